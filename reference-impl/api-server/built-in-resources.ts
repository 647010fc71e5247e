import { clone, equal, valueAt } from "../../common/json.ts";
import { releases } from "../../common/versions.ts";
import { type KubeObject, qualified, splitApiVersion } from "../core/objects.ts";
import { Shape } from "../core/shape.ts";
import { decodeTyped } from "./codec/typed.ts";
import { entriesIn, fieldsAfter, type ResourceEntry, schemasIn, typeNameOf } from "./description.ts";
import { builtInKinds } from "./kinds/index.ts";
import type { Kind } from "./kinds/kind.ts";
import type { BodyType, Resource } from "./resource.ts";

/** Two groups serve the same Events. */
const sharedTables: Record<string, string> = { "events.events.k8s.io": "events" };
const kinds = new Map(builtInKinds.map((kind) => [kind.resource, kind]));

export function builtInType(apiVersion: string, kind: string, minor: number = releases.usual): BodyType {
  const hidden = fieldsAfter(minor);
  const typeName = typeNameOf(apiVersion, kind) as string;
  return {
    apiVersion,
    kind,
    typeName,
    shape: Shape.named(typeName, schemasIn(minor)),
    decode(data) {
      const decoded = decodeTyped<KubeObject>({ ...data, apiVersion, kind }, typeName, false, hidden);
      // This is the one empty list that means something else than none: it clears the record.
      if (equal(valueAt(data, ["metadata", "managedFields"]), [])) decoded.object.metadata.managedFields = [];
      return decoded;
    },
    setDefaults() {},
  };
}

function rulesOf(table: string, minor: number): Kind {
  const kind = kinds.get(table) ?? { resource: table };
  return Object.assign({}, kind, ...(kind.later ?? []).map(([first, rules]) => minor >= first && rules));
}

function builtInResource(apiVersion: string, entry: ResourceEntry, all: ResourceEntry[], minor: number): Resource {
  const { group, version } = splitApiVersion(apiVersion);
  const { name: plural, kind, namespaced } = entry;
  const table = sharedTables[qualified(plural, group)] ?? qualified(plural, group);
  const rules = rulesOf(table, minor);
  const conversion = rules.conversions?.[apiVersion];
  const served = builtInType(apiVersion, kind, minor);
  const stored = conversion ? builtInType(conversion.storedAs, kind, minor) : served;
  const normalise = (type: BodyType, object: KubeObject): KubeObject => type.decode({ ...object }).object;
  const parts = all.filter(({ name }) => name.startsWith(`${plural}/`));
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

/** Resources by apiVersion, then by plural, in discovery's order. */
export type Served = ReadonlyMap<string, ReadonlyMap<string, Resource>>;

const byMinor = new Map<number, Served>();

/** Those of a release, with the ones that it serves only when a flag asks for them. */
export function builtInResources(minor: number): Served {
  const resourcesOf = (apiVersion: string, all: ResourceEntry[]): Map<string, Resource> => {
    const whole = all.filter(({ name }) => !name.includes("/"));
    return new Map(whole.map((entry) => [entry.name, builtInResource(apiVersion, entry, all, minor)]));
  };
  if (!byMinor.has(minor))
    byMinor.set(minor, new Map(Object.entries(entriesIn(minor)).map(([name, all]) => [name, resourcesOf(name, all)])));
  return byMinor.get(minor) as Served;
}
