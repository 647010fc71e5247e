import type { CronJobSpec } from "../../core/api.generated.ts";
import { parseDuration, quote } from "../../core/go-text.ts";
import { invalid, unsupported } from "../field-errors.ts";
import { type Check, fields, filled, isSet, must, nonNegative, oneOf } from "./rules.ts";

const columns = [
  { least: 0, most: 59, names: [] },
  { least: 0, most: 23, names: [] },
  { least: 1, most: 31, names: [] },
  { least: 1, most: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec".split(" ") },
  { least: 0, most: 6, names: "sun mon tue wed thu fri sat".split(" ") },
];

function rangeProblem(range: string, { least, most, names }: (typeof columns)[number]): string | undefined {
  const [span = "", step, ...moreSteps] = range.split("/");
  const isAny = /^[*?](-|$)/.test(span);
  const bounds = isAny ? [] : span.split("-");
  const numberOf = (bound: string): number => {
    const index = (names as string[]).indexOf(bound.toLowerCase());
    return index >= 0 ? index + least : /^\+?\d+$/.test(bound) ? Number(bound) : Number.NaN;
  };
  const word =
    bounds.slice(0, 2).find((bound) => Number.isNaN(numberOf(bound))) ??
    (/^\+?\d+$/.test(step ?? "1") ? undefined : step);
  if (word !== undefined)
    return `failed to parse int from ${word}: strconv.Atoi: parsing ${quote(word)}: invalid syntax`;
  if (bounds.length > 2) return `too many hyphens: ${range}`;
  if (moreSteps.length > 0) return `too many slashes: ${range}`;
  const [first = least, last = isAny || step ? most : first] = bounds.map(numberOf);
  if (first < least) return `beginning of range (${first}) below minimum (${least}): ${range}`;
  if (last > most) return `end of range (${last}) above maximum (${most}): ${range}`;
  if (first > last) return `beginning of range (${first}) beyond end of range (${last}): ${range}`;
  return Number(step) === 0 ? `step of range should be a positive number: ${range}` : undefined;
}

function scheduleProblem(schedule: string): string | undefined {
  if (/^@(yearly|annually|monthly|weekly|daily|midnight|hourly)$/.test(schedule)) return undefined;
  if (schedule.startsWith("@every ")) {
    const text = schedule.slice("@every ".length);
    return isSet(parseDuration(text))
      ? undefined
      : `failed to parse duration ${schedule}: time: invalid duration ${quote(text)}`;
  }
  if (schedule.startsWith("@")) return `unrecognized descriptor: ${schedule}`;
  const parts = schedule.split(/\s+/).filter(Boolean);
  if (parts.length !== 5) return `expected exactly 5 fields, found ${parts.length}: [${parts.join(" ")}]`;
  return columns
    .flatMap((column, index) =>
      parts[index]
        ?.split(",")
        .filter(Boolean)
        .map((range) => rangeProblem(range, column)),
    )
    .find(Boolean);
}

const schedule: Check<string> = filled((at, text) => {
  const problem = scheduleProblem((text as string).replace(/^(CRON_)?TZ=\S* +/, ""));
  return [
    problem && invalid(at, text, problem),
    text?.includes("TZ") && invalid(at, text, "cannot use TZ or CRON_TZ in schedule, use timeZone field instead"),
  ];
});

/** Node knows a zone in any case, and Go only as its file is named. */
function isTimeZone(timeZone: string): boolean {
  try {
    const known = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
    return /^[A-Z]/.test(timeZone) && (known === timeZone || known.toLowerCase() !== timeZone.toLowerCase());
  } catch {
    return false;
  }
}

const timeZone: Check<string> = (at, name) => {
  if (name === "") return invalid(at, name, "timeZone must be nil or non-empty string");
  return isSet(name) && !isTimeZone(name) && invalid(at, name, `unknown time zone ${name}`);
};

/** All but the template's own spec. */
export const cronJobSpec = fields<CronJobSpec>({
  schedule,
  startingDeadlineSeconds: nonNegative,
  timeZone,
  concurrencyPolicy: oneOf("Allow", "Forbid", "Replace"),
  jobTemplate: fields({
    spec: fields({
      selector: must(() => false, "`selector` will be auto-generated"),
      manualSelector: (at, isManual) => isManual && unsupported(at, isManual, ["nil", "false"]),
    }),
  }),
  successfulJobsHistoryLimit: nonNegative,
  failedJobsHistoryLimit: nonNegative,
});
