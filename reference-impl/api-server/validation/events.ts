import type { Event } from "../../core/api.generated.ts";
import { invalid, required } from "../field-errors.ts";
import { qualifiedName } from "./formats.ts";
import { all, type Check, fields, fixed, immutable, type Problems, present } from "./rules.ts";

function atMost(limit: number): Check<string> {
  return (at, text = "") =>
    Buffer.byteLength(text ?? "") > limit && invalid(at, "", `can have at most ${limit} characters`);
}

const reported = fields<Event>({
  reportingInstance: [present, atMost(128)],
  action: [present, atMost(128)],
  reason: [present, atMost(128)],
  message: atMost(1024),
});

/** An event with an `eventTime` is of the newer sort, and has to say more. */
export function anyEvent(event: Event, apiVersion: string): Problems {
  const { namespace = "" } = event.involvedObject;
  const own = event.metadata.namespace ?? "";
  const isAtHome = event.eventTime
    ? namespace !== "" || /^(default|kube-system)$/.test(own)
    : (namespace || "default") === own;
  return [
    !isAtHome && invalid("involvedObject.namespace", namespace, "does not match event.namespace"),
    event.eventTime && [
      all<string>(present, qualifiedName)(
        apiVersion === "v1" ? "reportingComponent" : "reportingController",
        event.reportingComponent,
      ),
      reported("", event),
    ],
  ];
}

const series = fields<NonNullable<Event["series"]>>({
  count: (at, count = 0) => count < 2 && invalid(at, "", "should be at least 2"),
  lastObservedTime: present,
});

const unset: Check<unknown> = (at, value) => Boolean(value) && invalid(at, "", "needs to be unset");

/** What events.k8s.io asks besides. */
export const newEvent = fields<Event>({
  series,
  eventTime: (at, time) => !time && required(at),
  type: (at, type = "") => !/^(Normal|Warning)$/.test(type) && invalid(at, "", `has invalid value: ${type}`),
  firstTimestamp: unset,
  lastTimestamp: unset,
  count: unset,
  source: (at, { component, host }) => unset(at, component ?? host),
});

export function eventChanges(event: Event, old: Event): Problems {
  return [
    series("series", event.series),
    fixed("", event, old, "involvedObject", "reason", "message", "source", "firstTimestamp", "lastTimestamp", "count"),
    fixed("", event, old, "reason", "type", "eventTime", "action", "related", "reportingInstance"),
    immutable("reportingController", event.reportingComponent, old.reportingComponent),
  ];
}
