import type { LabelSelector, PodTemplateSpec } from "../../core/api.generated.ts";
import type { KubeObject } from "../../core/objects.ts";
import { formatRequirements, requirementsOf } from "../../core/selectors.ts";
import type { Column } from "./kind.ts";

export const none = "<none>";

/** Two units where the smaller one still matters, as in `3m20s`, and one beyond that. */
export function humanDuration(milliseconds: number): string {
  const seconds = Math.trunc(milliseconds / 1000);
  if (seconds < -1) return "<invalid>";
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.floor(seconds / unit)) as [
    number,
    number,
    number,
  ];
  const both = (large: number, unit: string, small: number, smallUnit: string): string =>
    `${large}${unit}${small === 0 ? "" : small + smallUnit}`;
  if (seconds < 120) return `${Math.max(0, seconds)}s`;
  if (minutes < 10) return both(minutes, "m", seconds % 60, "s");
  if (minutes < 180) return `${minutes}m`;
  if (hours < 8) return both(hours, "h", minutes % 60, "m");
  if (hours < 48) return `${hours}h`;
  if (days < 8) return both(days, "d", hours % 24, "h");
  if (days < 730) return `${days}d`;
  return both(Math.floor(days / 365), "y", days < 8 * 365 ? days % 365 : 0, "d");
}

export function since(time: string | null | undefined, now: number): string {
  return time ? humanDuration(now - Date.parse(time)) : "<unknown>";
}

export function column<T>(name: string, cell: Column<T>["cell"], type?: Column<T>["type"]): Column<T> {
  return { name, cell, type };
}

/** A column that only `-o wide` shows. */
export function wide<T>(name: string, cell: Column<T>["cell"]): Column<T> {
  return { name, cell, priority: 1 };
}

export const nameColumn: Column<KubeObject> = { name: "Name", format: "name", cell: ({ metadata }) => metadata.name };
export const ageColumn: Column<KubeObject> = column("Age", ({ metadata }, now) =>
  since(metadata.creationTimestamp, now),
);

export const defaultColumns: Column<KubeObject>[] = [
  nameColumn,
  column("Created At", ({ metadata }) => metadata.creationTimestamp, "date"),
];

/** The usual table: the name, these columns, the age, and then those for `-o wide`. */
export function table<T extends KubeObject>(...columns: Column<T>[]): Column<T>[] {
  return [
    nameColumn,
    ...columns.filter(({ priority }) => !priority),
    ageColumn,
    ...columns.filter(({ priority }) => priority),
  ];
}

export function joined(items: readonly unknown[] | null | undefined, empty = none, separator = ","): string {
  return items?.length ? items.join(separator) : empty;
}

/** The first three, and how many more there are. */
export function firstFew(items: readonly unknown[], empty: string): string {
  return joined(items.slice(0, 3), empty) + (items.length > 3 ? ` + ${items.length - 3} more...` : "");
}

export function selectorText(selector: LabelSelector | null | undefined): string {
  return formatRequirements(requirementsOf(selector ?? {}));
}

export function labelsText(matchLabels: Record<string, string> | undefined): string {
  return selectorText({ matchLabels }) || none;
}

export function containerColumns<T>(templateOf: (object: T) => PodTemplateSpec | undefined): Column<T>[] {
  const each = (object: T, key: "name" | "image"): string =>
    joined(
      templateOf(object)?.spec.containers?.map((container) => container[key]),
      "",
    );
  return [wide("Containers", (object) => each(object, "name")), wide("Images", (object) => each(object, "image"))];
}
