import { readFileSync } from "node:fs";
import { compareText } from "../../common/json.ts";
import { packagePath } from "../../common/package-root.ts";
import { since } from "../../common/versions.ts";
import { joinApiVersion } from "../core/objects.ts";
import type { Schemas } from "../core/shape.ts";
import type { WireTypes } from "../core/wire-types.ts";

/** A resource or subresource as discovery lists it. */
export interface ResourceEntry {
  name: string;
  singularName: string;
  namespaced: boolean;
  group?: string;
  version?: string;
  kind: string;
  verbs: string[];
  shortNames?: string[];
  categories?: string[];
  storageVersionHash?: string;
}

export function loadFixture<T>(name: string): T {
  return JSON.parse(readFileSync(packagePath("fixtures", "api", `${name}.json`), "utf8"));
}

type Entries = Record<string, ResourceEntry[]>;

const newer = loadFixture<{ resources: Entries; schemas: Schemas; wireTypes: WireTypes }>("newer");

/** The built-in resources of the usual release by apiVersion, in discovery's order. */
export const builtInEntries: Entries = loadFixture("resources");
const usualSchemas = loadFixture<Schemas>("schemas");
const usualTypes = loadFixture<WireTypes>("wire-types");
/** Those of the latest release. */
export const schemas: Schemas = { ...usualSchemas, ...newer.schemas };
export const wireTypes: WireTypes = { ...usualTypes, ...newer.wireTypes };

export function schemasIn(minor: number): Schemas {
  return minor < since.newerKinds ? usualSchemas : schemas;
}

/** By struct, the names of some of its fields. */
export type FieldNames = Record<string, string[] | undefined>;

const addedFields: FieldNames = {};
for (const [type, fields] of Object.entries(newer.wireTypes)) {
  const former = usualTypes[type]?.map(([name]) => name);
  if (former) addedFields[type] = fields.map(([name]) => name).filter((name) => !former.includes(name));
}

/** The fields of `wireTypes` that a release does not know yet. */
export function fieldsAfter(minor: number): FieldNames {
  return minor < since.newerKinds ? addedFields : {};
}

export const stablePolicies = "admissionregistration.k8s.io/v1";
export const betaPolicies = "admissionregistration.k8s.io/v1beta1";

/** The built-in resources of a release. */
export function entriesIn(minor: number): Entries {
  const entries = { ...builtInEntries };
  const added = [
    minor >= since.mutatingPolicies && { [stablePolicies]: builtInEntries[betaPolicies] ?? [] },
    minor >= since.newerKinds && newer.resources,
  ];
  for (const [apiVersion, more] of added.flatMap((each) => Object.entries(each || {})))
    entries[apiVersion] = [...(entries[apiVersion] ?? []), ...more].sort((a, b) => compareText(a.name, b.name));
  return entries;
}

export const metaTypes = "io.k8s.apimachinery.pkg.apis.meta.v1.";

const typeNames = new Map<string, string>();
for (const [name, schema] of Object.entries(schemas)) {
  for (const { group, version, kind } of schema["x-kubernetes-group-version-kind"] ?? []) {
    typeNames.set(`${joinApiVersion(group, version)} ${kind}`, name);
    // Mutating policies became stable as they were.
    if (joinApiVersion(group, version) === betaPolicies && kind.startsWith("Mutating"))
      typeNames.set(`${stablePolicies} ${kind}`, name);
  }
}

/** The OpenAPI name of a built-in kind. */
export function typeNameOf(apiVersion: string, kind: string): string | undefined {
  const shared = apiVersion === "meta.k8s.io/v1" && Object.hasOwn(wireTypes, metaTypes + kind);
  return shared ? metaTypes + kind : typeNames.get(`${apiVersion} ${kind}`);
}
