import type { JsonObject } from "../../../common/json.ts";
import type { Event } from "../../core/api.generated.ts";
import { pathSegmentProblems } from "../../core/names.ts";
import type { KubeObject } from "../../core/objects.ts";
import { anyEvent, eventChanges, newEvent } from "../validation/events.ts";
import { subdomain } from "../validation/formats.ts";
import { column, nameColumn, since, wide } from "./columns.ts";
import type { Kind } from "./kind.ts";

/** The core group's field names, and those of events.k8s.io. */
const renamed: [string, string][] = [
  ["involvedObject", "regarding"],
  ["message", "note"],
  ["source", "deprecatedSource"],
  ["firstTimestamp", "deprecatedFirstTimestamp"],
  ["lastTimestamp", "deprecatedLastTimestamp"],
  ["count", "deprecatedCount"],
  ["reportingComponent", "reportingController"],
];

function rename<T>(object: KubeObject, names: [string, string][]): T {
  const lookup = new Map(names);
  return Object.fromEntries(
    Object.entries(object as unknown as JsonObject).map(([key, value]) => [lookup.get(key) ?? key, value]),
  ) as T;
}

function fields(subject: string, reporter: string): Record<string, (event: Event) => string> {
  const parts = ["kind", "namespace", "name", "uid", "apiVersion", "resourceVersion", "fieldPath"] as const;
  return {
    ...Object.fromEntries(
      parts.map((part) => [`${subject}.${part}`, (event: Event) => event.involvedObject[part] ?? ""]),
    ),
    reason: ({ reason }) => reason ?? "",
    type: ({ type }) => type ?? "",
    [reporter]: ({ reportingComponent }) => reportingComponent,
  };
}

function firstSeen({ firstTimestamp, eventTime }: Event): string | null {
  return firstTimestamp ?? eventTime;
}

export const events: Kind<Event> = {
  resource: "events",
  nameProblems: pathSegmentProblems,
  createsOnUpdate: true,
  validate: (event, old, { apiVersion }) => [
    anyEvent(event, apiVersion),
    apiVersion !== "v1" &&
      (old ? eventChanges(event, old) : [subdomain("metadata.name", event.metadata.name), newEvent("", event)]),
  ],
  fields: {
    ...fields("involvedObject", "reportingComponent"),
    source: (event) => event.source.component ?? event.reportingComponent,
  },
  conversions: {
    "events.k8s.io/v1": {
      storedAs: "v1",
      fromStored: (event) => rename(event, renamed),
      toStored: (event) =>
        rename(
          event,
          renamed.map(([core, other]) => [other, core]),
        ),
      fields: fields("regarding", "reportingController"),
    },
  },
  columns: [
    column("Last Seen", (event, now) =>
      since(event.series?.lastObservedTime ?? event.lastTimestamp ?? firstSeen(event), now),
    ),
    column("Type", ({ type }) => type ?? ""),
    column("Reason", ({ reason }) => reason ?? ""),
    column("Object", ({ involvedObject: { kind = "", name } }) => kind.toLowerCase() + (name ? `/${name}` : "")),
    wide("Subobject", ({ involvedObject }) => involvedObject.fieldPath ?? ""),
    wide("Source", ({ source, reportingComponent, reportingInstance }) =>
      [source.component ?? reportingComponent, source.host ?? reportingInstance].filter(Boolean).join(", "),
    ),
    column("Message", ({ message = "" }) => message.trim()),
    wide("First Seen", (event, now) => since(firstSeen(event), now)),
    wide("Count", ({ series, count }) => series?.count ?? count ?? 1),
    { ...nameColumn, priority: 1 },
  ],
};
