import { isIP } from "node:net";
import { since } from "../../../common/versions.ts";
import { parseDuration } from "../../core/go-text.ts";
import { dnsLabelProblems, dnsSubdomainProblems } from "../../core/names.ts";

function like(pattern: RegExp): (text: string) => boolean {
  return (text) => pattern.test(text);
}

function isDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

function isDateTime(text: string): boolean {
  return (
    isDate(text.slice(0, 10)) && /^t([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?(z|[-+]\d\d:\d\d)$/i.test(text.slice(10))
  );
}

const second = 1_000_000_000n;
const units: [short: string[], start: string, nanos: bigint][] = [
  [["ns"], "nano", 1n],
  [["us", "µs"], "micro", 1000n],
  [["ms"], "milli", 1_000_000n],
  [["s"], "sec", second],
  [["m"], "min", 60n * second],
  [["h", "hr"], "hour", 3600n * second],
  [["d"], "day", 86_400n * second],
  [["w", "wk"], "week", 604_800n * second],
];

/** The nanoseconds of a span such as `2 days 1h`. Other words are passed over, but one unit must be known. */
export function spanOf(text: string): bigint | undefined {
  let total: bigint | undefined;
  for (const [, amount = "", word = ""] of text.toLowerCase().matchAll(/(\d{1,19})\s*([a-zµ]+)/g)) {
    const unit = units.find(([short, start]) => short.includes(word) || word.startsWith(start));
    if (unit) total = (total ?? 0n) + BigInt(amount) * unit[2];
  }
  return total;
}

/** The string formats that the API server checks. It ignores any other. */
export const formats: Record<string, (text: string) => boolean> = {
  byte: (text) => text.length % 4 === 0 && /^[A-Za-z0-9+/]+={0,2}$/.test(text),
  cidr: (text) =>
    /^[^/]*\/\d{1,3}$/.test(text) &&
    Number(text.split("/")[1]) <= ([0, 0, 0, 0, 32, 0, 128][isIP(text.split("/")[0] ?? "")] || -1),
  date: isDate,
  "date-time": isDateTime,
  datetime: isDateTime,
  duration: (text) => parseDuration(text) !== undefined || spanOf(text) !== undefined,
  email: like(/^[^@\s]+@[^@\s]+$/),
  hexcolor: like(/^#?([0-9a-f]{3}){1,2}$/i),
  hostname: (text) => dnsSubdomainProblems(text.toLowerCase()).length === 0,
  ipv4: (text) => isIP(text) === 4,
  ipv6: (text) => isIP(text) === 6,
  "k8s-long-name": (text) => dnsSubdomainProblems(text).length === 0,
  "k8s-short-name": (text) => dnsLabelProblems(text).length === 0,
  mac: like(/^[0-9a-f]{2}([:-][0-9a-f]{2}){5}$/i),
  uri: (text) => text.startsWith("/") || URL.canParse(text),
  uuid: like(/^[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$/i),
  uuid3: like(/^[0-9a-f]{8}-?[0-9a-f]{4}-?3[0-9a-f]{3}-?[0-9a-f]{4}-?[0-9a-f]{12}$/i),
  uuid4: like(/^[0-9a-f]{8}-?[0-9a-f]{4}-?4[0-9a-f]{3}-?[89ab][0-9a-f]{3}-?[0-9a-f]{12}$/i),
  uuid5: like(/^[0-9a-f]{8}-?[0-9a-f]{4}-?5[0-9a-f]{3}-?[89ab][0-9a-f]{3}-?[0-9a-f]{12}$/i),
};

export function isChecked(format: string, minor: number): boolean {
  return Object.hasOwn(formats, format) && (!format.startsWith("k8s-") || minor >= since.nameFormats);
}
