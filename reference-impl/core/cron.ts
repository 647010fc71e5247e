// The schedules of CronJobs. Libraries for JavaScript read other dialects, and treat a change of the clocks differently.
import { parseDuration, quote } from "./go-text.ts";

const minute = 60_000;
/** Kubernetes looks no further for a time. */
const horizon = 5 * 366 * 24 * 60 * minute;

const columns = [
  { least: 0, most: 59, names: [] },
  { least: 0, most: 23, names: [] },
  { least: 1, most: 31, names: [] },
  { least: 1, most: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec".split(" ") },
  { least: 0, most: 6, names: "sun mon tue wed thu fri sat".split(" ") },
];

const descriptors: Record<string, string> = {
  "@yearly": "0 0 1 1 *",
  "@annually": "0 0 1 1 *",
  "@monthly": "0 0 1 * *",
  "@weekly": "0 0 * * 0",
  "@daily": "0 0 * * *",
  "@midnight": "0 0 * * *",
  "@hourly": "0 * * * *",
};

interface Field {
  values: number[];
  /** It has a star or a question mark, without a step. */
  isOpen: boolean;
}

/** The minute, the hour, the day of the month, the month and the day of the week. */
type Fields = [Field, Field, Field, Field, Field];

/** A calendar's fields, or the milliseconds of `@every`. */
export type Schedule = Fields | number;

/** The field that one range stands for, or why it is none. */
function parseRange(range: string, { least, most, names }: (typeof columns)[number]): Field | string {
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
  const stride = Number(step ?? 1);
  if (stride === 0) return `step of range should be a positive number: ${range}`;
  const length = Math.floor((last - first) / stride) + 1;
  return { values: Array.from({ length }, (_, index) => first + index * stride), isOpen: isAny && stride === 1 };
}

/** The schedule, or why the text is none. */
export function parseSchedule(text: string): Schedule | string {
  if (text.startsWith("@every ")) {
    const duration = text.slice("@every ".length);
    const period = parseDuration(duration);
    if (period === undefined) {
      const unit = duration.match(/(?<=\d)[^\d.]+/g)?.find((each) => parseDuration(`1${each}`) === undefined);
      const why = unit ? `unknown unit ${quote(unit)} in` : "invalid";
      return `failed to parse duration ${text}: time: ${why} duration ${quote(duration)}`;
    }
    return Math.max(1, Math.floor(period / 1000)) * 1000;
  }
  const plain = text.startsWith("@") ? descriptors[text] : text;
  if (plain === undefined) return `unrecognized descriptor: ${text}`;
  const parts = plain.split(/\s+/).filter(Boolean);
  if (parts.length !== 5) return `expected exactly 5 fields, found ${parts.length}: [${parts.join(" ")}]`;
  const parsed = columns.map((column, index) =>
    (parts[index]?.split(",") ?? []).filter(Boolean).map((range) => parseRange(range, column)),
  );
  return (
    parsed.flat().find((range) => typeof range === "string") ??
    ((parsed as Field[][]).map((ranges) => ({
      values: ranges.flatMap(({ values }) => values),
      isOpen: ranges.some(({ isOpen }) => isOpen),
    })) as Fields)
  );
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** Such as `+09:00`, or `Z`. */
function offsetAt(time: number, timeZone: string): string {
  if (timeZone === "UTC") return "Z";
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  formats.set(timeZone, format);
  return /[+-](?!00:00)\d\d:\d\d/.exec(format.format(time))?.[0] ?? "Z";
}

/** A date whose UTC fields show what the zone's clocks do. */
function wallClock(time: number, timeZone: string): Date {
  return new Date(time - Date.parse(`1970-01-01T00:00:00${offsetAt(time, timeZone)}`));
}

export function localTimestamp(time: number, timeZone: string): string {
  return wallClock(time, timeZone).toISOString().slice(0, 19) + offsetAt(time, timeZone);
}

/** Where both kinds of day are restricted, either will do. */
function isOnDay([, , days, months, weekdays]: Fields, date: Date): boolean {
  const byMonth = days.values.includes(date.getUTCDate());
  const byWeek = weekdays.values.includes(date.getUTCDay());
  const isDay = days.isOpen || weekdays.isOpen ? byMonth && byWeek : byMonth || byWeek;
  return isDay && months.values.includes(date.getUTCMonth() + 1);
}

/** The first whole minute that matches, from one time towards another. An hour that the clocks repeat matches twice. */
function search(fields: Fields, timeZone: string, from: number, to: number): number | undefined {
  const direction = to < from ? -1 : 1;
  const [minutes, hours] = fields;
  for (let time = from; (to - time) * direction >= 0; ) {
    const date = wallClock(time, timeZone);
    const isDay = isOnDay(fields, date);
    const isHour = isDay && hours.values.includes(date.getUTCHours());
    if (isHour && minutes.values.includes(date.getUTCMinutes())) return time;
    const toEdge = (length: number): number => {
      const elapsed = (date.getUTCHours() * 60 + date.getUTCMinutes()) % length;
      return direction > 0 ? length - elapsed : elapsed + 1;
    };
    // A leap stops short of the day's edge, which a change of the clocks may have brought nearer.
    time += direction * minute * (isHour ? 1 : Math.max(toEdge(30), isDay ? 0 : toEdge(24 * 60) - 180));
  }
  return undefined;
}

/** Of the scheduled times after `since`: the latest that has come by `now`, and the first that has not. */
export function timesOf(
  schedule: Schedule,
  timeZone: string,
  since: number,
  now: number,
): { due: number | undefined; next: number | undefined } {
  if (typeof schedule === "number") {
    const latest = since + Math.max(0, Math.floor((now - since) / schedule)) * schedule;
    return { due: latest > since ? latest : undefined, next: latest + schedule };
  }
  const whole = (time: number): number => Math.floor(time / minute) * minute;
  const start = whole(Math.max(since, now));
  return {
    due: start > since ? search(schedule, timeZone, start, Math.max(since + 1, start - horizon)) : undefined,
    next: search(schedule, timeZone, start + minute, start + horizon),
  };
}
