import fc from "fast-check";
import { expect, test } from "vitest";
import { localTimestamp, parseSchedule, timesOf } from "./cron.ts";

function upcoming(text, zone, from, count) {
  const times = [Date.parse(from)];
  while (times.length <= count) times.push(timesOf(parseSchedule(text), zone, times.at(-1), times.at(-1)).next);
  return times.slice(1).map((time) => localTimestamp(time, zone));
}

test.each([
  ["0/30 * * * *", "UTC", "2025-01-01T00:00:00Z", ["2025-01-01T00:30:00Z", "2025-01-01T01:00:00Z"]],
  ["0 0 13 * FRI", "UTC", "2025-01-09T00:00:00Z", ["2025-01-10T00:00:00Z", "2025-01-13T00:00:00Z"]],
  ["0 0 */1 * FRI", "UTC", "2025-01-09T00:00:00Z", ["2025-01-10T00:00:00Z", "2025-01-17T00:00:00Z"]],
  ["0 0 */10 * FRI", "UTC", "2025-01-09T00:00:00Z", ["2025-01-10T00:00:00Z", "2025-01-11T00:00:00Z"]],
  ["0 0 29 2 ?", "Asia/Kathmandu", "2025-01-01T00:00:00Z", ["2028-02-29T00:00:00+05:45"]],
  ["30 2 * * *", "America/New_York", "2025-03-08T12:00:00Z", ["2025-03-10T02:30:00-04:00"]],
  [
    "30 1 * * *",
    "America/New_York",
    "2025-11-02T00:00:00Z",
    ["2025-11-02T01:30:00-04:00", "2025-11-02T01:30:00-05:00"],
  ],
  ["@every 90.5s", "UTC", "2025-01-01T00:00:07Z", ["2025-01-01T00:01:37Z"]],
])("%s in %s after %s", (text, zone, from, times) => {
  expect(upcoming(text, zone, from, times.length)).toEqual(times);
});

test("a day that never comes has no time", () => {
  expect(timesOf(parseSchedule("0 0 30 2 *"), "UTC", 0, Date.UTC(2025, 0))).toEqual({});
});

test("the search backwards finds the time that the search forwards has passed last", () => {
  const field = (least, most) =>
    fc.oneof(
      fc.constant("*"),
      fc.tuple(fc.integer({ min: least, max: most }), fc.constantFrom("", "/2", "/7")).map((parts) => parts.join("")),
    );
  const schedules = fc.tuple(field(0, 59), field(0, 23), field(1, 28), field(1, 12), field(0, 6));
  const zones = fc.constantFrom("UTC", "Europe/Berlin", "Australia/Lord_Howe", "America/Santiago");
  const property = fc.property(schedules, zones, fc.nat(365 * 86_400), (fields, zone, seconds) => {
    const schedule = parseSchedule(fields.join(" "));
    const since = Date.UTC(2025, 0) + seconds * 1000;
    const first = timesOf(schedule, zone, since, since).next;
    const second = timesOf(schedule, zone, first, first).next;
    expect(timesOf(schedule, zone, since, first - 1)).toEqual({ next: first });
    expect(timesOf(schedule, zone, since, second - 1)).toEqual({ due: first, next: second });
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
