import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { compareText, isObject, type JsonObject, sortKeys } from "../../common/json.ts";
import { packagePath } from "../../common/package-root.ts";
import { GoBinary } from "./go-binary.ts";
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

const bootstrapped: string[] = [
  "api/v1/namespaces",
  "api/v1/services",
  "apis/scheduling.k8s.io/v1/priorityclasses",
  "apis/apiregistration.k8s.io/v1/apiservices",
  "apis/flowcontrol.apiserver.k8s.io/v1/prioritylevelconfigurations",
  "apis/flowcontrol.apiserver.k8s.io/v1/flowschemas",
  ...["clusterroles", "clusterrolebindings", "roles", "rolebindings"].map(
    (name) => `apis/rbac.authorization.k8s.io/v1/${name}`,
  ),
];

/** What a new cluster holds, without what differs from one cluster to the next. */
async function defaultObjects(fetch: Fetch): Promise<[string, unknown][]> {
  const entries: [string, unknown][] = [];
  const varying = /^(uid|resourceVersion|creationTimestamp|managedFields|lastTransitionTime|description)$/;
  for (const path of bootstrapped) {
    const list = await fetch(`/${path}`);
    const kind = (list.kind as string).replace(/List$/, "");
    for (const item of list.items as { metadata: { name: string; namespace?: string } }[]) {
      const { name, namespace = "" } = item.metadata;
      const text = JSON.stringify({ kind, apiVersion: list.apiVersion, ...item }, (key, value) =>
        varying.test(key) ? undefined : value,
      );
      if (!name.startsWith("v1beta1.")) entries.push([`${kind} ${namespace}/${name}`, JSON.parse(text)]);
    }
  }
  return entries;
}

function flagNames(executable: string): string[] {
  const help = execFileSync(executable, ["--help"], { encoding: "utf8" });
  return [...help.matchAll(/^ +(?:-\w, )?--([\w-]+)/gm)].map(([, name = ""]) => name).sort();
}

/** Writes fixtures/api/ from a running API server and its executable. */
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
  writeEntries("default-objects.json", await defaultObjects(fetch));
  writeFileSync(
    packagePath("fixtures", "api", "flags.json"),
    `${JSON.stringify(flagNames(executable), undefined, 1)}\n`,
  );
  writeEntries("schemas.json", byKey(schemas));
  writeEntries("wire-types.json", byKey(types));
}
