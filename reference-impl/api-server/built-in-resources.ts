import { clone, equal, valueAt } from "../../common/json.ts";
import { type KubeObject, qualified, splitApiVersion } from "../core/objects.ts";
import { Shape } from "../core/shape.ts";
import { decodeTyped } from "./codec/typed.ts";
import {
  betaPolicies,
  builtInEntries,
  type ResourceEntry,
  schemas,
  stablePolicies,
  typeNameOf,
} from "./description.ts";
import { builtInKinds } from "./kinds/index.ts";
import type { Kind } from "./kinds/kind.ts";
import type { BodyType, Resource } from "./resource.ts";

/** Two groups serve the same Events. */
const sharedTables: Record<string, string> = { "events.events.k8s.io": "events" };
const kinds = new Map(builtInKinds.map((kind) => [kind.resource, kind]));

export function builtInType(apiVersion: string, kind: string): BodyType {
  const typeName = typeNameOf(apiVersion, kind) as string;
  return {
    apiVersion,
    kind,
    typeName,
    shape: Shape.named(typeName, schemas),
    decode(data) {
      const decoded = decodeTyped<KubeObject>({ ...data, apiVersion, kind }, typeName);
      // This is the one empty list that means something else than none: it clears the record.
      if (equal(valueAt(data, ["metadata", "managedFields"]), [])) decoded.object.metadata.managedFields = [];
      return decoded;
    },
    setDefaults() {},
  };
}

function builtInResource(apiVersion: string, entry: ResourceEntry): Resource {
  const { group, version } = splitApiVersion(apiVersion);
  const { name: plural, kind, namespaced } = entry;
  const table = sharedTables[qualified(plural, group)] ?? qualified(plural, group);
  const rules: Kind = kinds.get(table) ?? { resource: table };
  const conversion = rules.conversions?.[apiVersion];
  const served = builtInType(apiVersion, kind);
  const stored = conversion ? builtInType(conversion.storedAs, kind) : served;
  const normalise = (type: BodyType, object: KubeObject): KubeObject => type.decode({ ...object }).object;
  const parts = (builtInEntries[apiVersion] ?? []).filter(({ name }) => name.startsWith(`${plural}/`));
  return {
    ...served,
    group,
    version,
    plural,
    listKind: `${kind}List`,
    namespaced,
    entry,
    subresources: new Map(parts.map((part) => [part.name.slice(plural.length + 1), part])),
    table,
    rules,
    deprecation: rules.deprecation,
    fields: conversion?.fields ?? rules.fields ?? {},
    setDefaults: (object) => (conversion ?? rules).setDefaults?.(object),
    toRules(object) {
      if (conversion === undefined) return object;
      const converted = normalise(stored, conversion.toStored(clone(object)));
      rules.setDefaults?.(converted);
      return converted;
    },
    toServed: (object) => (conversion ? normalise(served, conversion.fromStored(clone(object))) : object),
    async toStorage(object) {
      const data = { ...object, apiVersion: stored.apiVersion, kind };
      // Definitions are the only built-in kind that is not stored as protobuf.
      return decodeTyped<KubeObject>(data, stored.typeName as string, group !== "apiextensions.k8s.io").object;
    },
    fromStorage: async (objects) => objects,
  };
}

/** By apiVersion, then by plural. The catalog leaves out what its version does not serve. */
export const builtInResources: ReadonlyMap<string, ReadonlyMap<string, Resource>> = new Map(
  Object.entries(builtInEntries).map(([apiVersion, entries]) => {
    const promoted = apiVersion === stablePolicies ? (builtInEntries[betaPolicies] ?? []) : [];
    const whole = [...promoted, ...entries].filter(({ name }) => !name.includes("/"));
    return [apiVersion, new Map(whole.map((entry) => [entry.name, builtInResource(apiVersion, entry)]))];
  }),
);
