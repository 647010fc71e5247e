import { writeFileSync } from "node:fs";
import { compareText, isObject, type JsonObject, sortKeys } from "../../common/json.ts";
import { packagePath } from "../../common/package-root.ts";
import { GoBinary } from "./go-binary.ts";
import { renderTypes } from "./typescript.ts";
import { readWireTypes } from "./wire-types.ts";

/** Reads a path of a running API server as JSON. */
export type Fetch = (path: string) => Promise<JsonObject>;

/** Types that travel in requests or responses without appearing in OpenAPI. */
const unpublishedTypes: string[] = ["PartialObjectMetadata", "PartialObjectMetadataList"].map(
  (name) => `io.k8s.apimachinery.pkg.apis.meta.v1.${name}`,
);

function withoutDescriptions(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(withoutDescriptions);
  if (!isObject(schema)) return schema;
  // A property that is called "description" has a schema as its value, and stays.
  const kept = Object.entries(schema).filter(([key, value]) => key !== "description" || typeof value !== "string");
  return Object.fromEntries(kept.map(([key, value]) => [key, withoutDescriptions(value)]));
}

/** One entry on each line, so that a new Kubernetes version gives a readable diff. */
function writeEntries(file: string, entries: [string, unknown][]): void {
  const lines = entries.map(([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`);
  writeFileSync(packagePath("fixtures", "api", file), `{\n${lines.join(",\n")}\n}\n`);
}

const byKey = (object: object): [string, unknown][] => Object.entries(object).sort(([a], [b]) => compareText(a, b));

/** Writes fixtures/api/ and the TypeScript types from a running API server and its executable. */
export async function describeApi(fetch: Fetch, executable: string): Promise<void> {
  const groups = (await fetch("/apis")).groups as { versions: { groupVersion: string }[] }[];
  const groupVersions = ["v1", ...groups.flatMap((group) => group.versions.map((version) => version.groupVersion))];
  const resources: [string, unknown][] = [];
  const schemas: JsonObject = {};
  for (const groupVersion of groupVersions) {
    const path = `${groupVersion === "v1" ? "/api" : "/apis"}/${groupVersion}`;
    resources.push([groupVersion, (await fetch(path)).resources]);
    const { components } = await fetch(`/openapi/v3${path}`);
    Object.assign(schemas, sortKeys(withoutDescriptions((components as JsonObject).schemas)));
  }
  const types = readWireTypes(new GoBinary(executable), [...Object.keys(schemas), ...unpublishedTypes]);
  writeEntries("resources.json", resources);
  writeEntries("schemas.json", byKey(schemas));
  writeEntries("wire-types.json", byKey(types));
  writeFileSync(packagePath("reference-impl", "core", "api.generated.ts"), renderTypes(types));
}
