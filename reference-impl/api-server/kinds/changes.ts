import { equal } from "../../../common/json.ts";
import type { KubeObject } from "../../core/objects.ts";

export function specChanged(object: { spec?: unknown }, old: { spec?: unknown }): boolean {
  return !equal(object.spec, old.spec);
}

/** Whether anything but these members differs. */
export function differsBeyond<T extends object>(value: T, old: T, mutable: readonly (keyof T)[]): boolean {
  const masked = Object.fromEntries(mutable.map((key) => [key, undefined]));
  return !equal({ ...value, ...masked }, { ...old, ...masked });
}

/** Drops the fields whose feature gates are off in the release that the server behaves as. */
export function dropGated<T extends object>(holder: T | null | undefined, ...keys: (keyof T)[]): void {
  for (const key of keys) if (holder?.[key] !== undefined) delete holder[key];
}

/** Selects for a status that is written without the labels, annotations, owners and finalizers beside it. */
export function statusAlone<T extends KubeObject & { status: unknown }>({ metadata, status }: T, stored: T): T {
  const { labels, annotations, ownerReferences, finalizers, deletionTimestamp } = stored.metadata;
  return {
    ...stored,
    metadata: { ...metadata, labels, annotations, ownerReferences, finalizers, deletionTimestamp },
    status,
  };
}
