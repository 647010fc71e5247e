import type { CronJobSpec } from "../../core/api.generated.ts";
import { parseSchedule } from "../../core/cron.ts";
import { invalid, unsupported } from "../field-errors.ts";
import { type Check, fields, filled, isSet, must, nonNegative, oneOf } from "./rules.ts";

const schedule: Check<string> = filled((at, text) => {
  const parsed = parseSchedule((text as string).replace(/^(CRON_)?TZ=\S* +/, ""));
  return [
    typeof parsed === "string" && invalid(at, text, parsed),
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
