import { fail } from "../language/errors.ts";
import type { Library } from "../language/overloads.ts";
import { Duration, nanosPerSecond, Timestamp } from "../language/values.ts";

const nanosPerMillisecond = 1_000_000n;
const nanosPerUnit: Record<string, bigint> = {
  ns: 1n,
  us: 1000n,
  µs: 1000n,
  μs: 1000n,
  ms: nanosPerMillisecond,
  s: nanosPerSecond,
  m: 60n * nanosPerSecond,
  h: 3600n * nanosPerSecond,
};

/** Go's syntax, such as `1h2.5s`, exact to the nanosecond. */
export function parseDuration(text: string): Duration {
  if (!/^[-+]?(0|((\d{1,20}(\.\d*)?|\.\d+)(ns|[uµμm]s|[smh]))+)$/.test(text))
    fail("type conversion error from 'string' to 'google.protobuf.Duration'");
  let nanos = 0n;
  for (const [, whole = "", digits = "", unit = ""] of text.matchAll(/(\d*)(?:\.(\d*))?([^-+\d.]+)/g)) {
    const fraction = digits.slice(0, 18);
    nanos += (BigInt(whole + fraction) * (nanosPerUnit[unit] ?? 0n)) / 10n ** BigInt(fraction.length);
  }
  return new Duration(text.startsWith("-") ? -nanos : nanos);
}

export function showDuration({ nanos }: Duration): string {
  const seconds = Number(nanos / nanosPerSecond) + Number(nanos % nanosPerSecond) / 1e9;
  return `${Math.abs(seconds) < 1e-6 ? seconds.toFixed(9).replace(/\.?0+$/, "") : seconds}s`;
}

/** Of an offset such as `-02:30`, or `undefined` for anything else. */
function offsetMilliseconds(zone: string): number | undefined {
  const [, sign, hours, minutes, seconds = 0] = /^([-+]?)(\d+):(\d+)(?::(\d+))?$/.exec(zone) ?? [];
  if (hours === undefined) return undefined;
  return (sign === "-" ? -1000 : 1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

export function parseTimestamp(text: string): Timestamp {
  const [, local = "", fraction = "", zone = ""] =
    /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:[.,](\d+))?(Z|[-+](?:[01]\d|2[0-4]):[0-5]\d)$/.exec(text) ?? [];
  const milliseconds = Date.parse(`${local}Z`);
  if (Number.isNaN(milliseconds) || !new Date(milliseconds).toISOString().startsWith(local))
    fail("type conversion error from 'string' to 'google.protobuf.Timestamp'");
  const offset = offsetMilliseconds(zone) ?? 0;
  const nanos = BigInt(milliseconds - offset) * nanosPerMillisecond + BigInt(fraction.slice(0, 9).padEnd(9, "0"));
  return new Timestamp(nanos, offset === 0 ? "Z" : zone);
}

function roundDown(nanos: bigint, unit: bigint): bigint {
  return nanos / unit - (nanos % unit < 0n ? 1n : 0n);
}

function offsetIn(zone: string, milliseconds: number): number {
  if (zone === "Z" || zone === "" || zone === "UTC") return 0;
  return offsetMilliseconds(zone) ?? offsetMilliseconds(namedOffset(zone, milliseconds)) ?? 0;
}

const zoneFormats = new Map<string, Intl.DateTimeFormat>();

function namedOffset(timeZone: string, milliseconds: number): string {
  const key = timeZone.toLowerCase();
  try {
    const format = zoneFormats.get(key) ?? new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    zoneFormats.set(key, format);
    return format.format(milliseconds).split("GMT")[1] ?? "";
  } catch {
    return fail(`unknown time zone ${timeZone}`);
  }
}

/** A date whose UTC fields are what clocks in the zone show. */
function wallClock({ nanos }: Timestamp, zone: string): Date {
  const milliseconds = Number(roundDown(nanos, nanosPerMillisecond));
  return new Date(milliseconds + offsetIn(zone, milliseconds));
}

export function showTimestamp(time: Timestamp): string {
  const nanos = time.nanos - roundDown(time.nanos, nanosPerSecond) * nanosPerSecond;
  const fraction = `.${String(nanos).padStart(9, "0")}`.replace(/\.?0*$/, "");
  return `${wallClock(time, time.zone).toISOString().slice(0, 19)}${fraction}${time.zone}`;
}

const calendarFields: Record<string, (date: Date) => number> = {
  getFullYear: (date) => date.getUTCFullYear(),
  getMonth: (date) => date.getUTCMonth(),
  getDayOfYear: (date) => (date.getTime() - new Date(date).setUTCMonth(0, 1)) / 86_400_000,
  getDayOfMonth: (date) => date.getUTCDate() - 1,
  getDate: (date) => date.getUTCDate(),
  getDayOfWeek: (date) => date.getUTCDay(),
  getHours: (date) => date.getUTCHours(),
  getMinutes: (date) => date.getUTCMinutes(),
  getSeconds: (date) => date.getUTCSeconds(),
  getMilliseconds: (date) => date.getUTCMilliseconds(),
};

function calendar(): Library {
  const library: Library = {};
  for (const [name, read] of Object.entries(calendarFields)) {
    const inZone = (time: Timestamp, zone = "UTC"): bigint => BigInt(read(wallClock(time, zone)));
    library[`timestamp.${name}(): int`] = inZone;
    library[`timestamp.${name}(string): int`] = inZone;
  }
  return library;
}

function later(time: Timestamp, nanos: bigint): Timestamp {
  return new Timestamp(time.nanos + nanos, time.zone);
}

export function time(): Library {
  return {
    ...calendar(),
    "duration(string): duration": parseDuration,
    "timestamp(string): timestamp": parseTimestamp,
    "timestamp(int): timestamp": (seconds: bigint) => new Timestamp(seconds * nanosPerSecond),
    "int(timestamp): int": ({ nanos }: Timestamp) => roundDown(nanos, nanosPerSecond),
    "int(duration): int": ({ nanos }: Duration) => nanos,
    "duration.getHours(): int": ({ nanos }: Duration) => nanos / nanosPerSecond / 3600n,
    "duration.getMinutes(): int": ({ nanos }: Duration) => nanos / nanosPerSecond / 60n,
    "duration.getSeconds(): int": ({ nanos }: Duration) => nanos / nanosPerSecond,
    "duration.getMilliseconds(): int": ({ nanos }: Duration) => nanos / nanosPerMillisecond,
    "_+_(duration, duration): duration": (a: Duration, b: Duration) => new Duration(a.nanos + b.nanos),
    "_+_(duration, timestamp): timestamp": (a: Duration, b: Timestamp) => later(b, a.nanos),
    "_+_(timestamp, duration): timestamp": (a: Timestamp, b: Duration) => later(a, b.nanos),
    "_-_(duration, duration): duration": (a: Duration, b: Duration) => new Duration(a.nanos - b.nanos),
    "_-_(timestamp, duration): timestamp": (a: Timestamp, b: Duration) => later(a, -b.nanos),
    "_-_(timestamp, timestamp): duration": (a: Timestamp, b: Timestamp) => new Duration(a.nanos - b.nanos),
  };
}
