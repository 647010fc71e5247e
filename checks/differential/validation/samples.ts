import { readdirSync, readFileSync } from "node:fs";
import { clone, isObject, type JsonObject, valueAt } from "../../../common/json.ts";
import { packagePath } from "../../../common/package-root.ts";
import { parseYamlDocuments } from "../../../common/yaml.ts";
import { builtInEntries, typeNameOf } from "../../../reference-impl/api-server/description.ts";

/** A valid object, and where it is written. */
export interface Sample {
  object: JsonObject;
  kind: string;
  /** The OpenAPI name of its type. */
  type: string;
  collection: string;
  path: string;
  /** False for a review or a binding. */
  isStored: boolean;
  /** The subresources that take the whole object. */
  parts: string[];
}

export const namespace = "cases";
/** With these an API server takes every sample. */
export const serverFlags: string[] = [
  "--allow-privileged=true",
  "--runtime-config=admissionregistration.k8s.io/v1beta1=true",
  "--feature-gates=MutatingAdmissionPolicy=true",
];

const folder: string = packagePath("checks", "differential", "validation", "samples");
const templatePaths: string[][] = [["template"], ["spec", "template"], ["spec", "jobTemplate", "spec", "template"]];

function read(file: string): JsonObject[] {
  return parseYamlDocuments(readFileSync(`${folder}/${file}`, "utf8")).map(({ value }) => value as JsonObject);
}

function sampleOf(object: JsonObject): Sample {
  const { apiVersion, kind, metadata } = object as { apiVersion: string; kind: string; metadata: JsonObject };
  const entries = builtInEntries[apiVersion] ?? [];
  const [whole, ...parts] = entries.filter((entry) => entry.kind === kind);
  if (whole === undefined) throw new Error(`no resource serves ${apiVersion} ${kind}`);
  const root = apiVersion === "v1" ? "/api/v1" : `/apis/${apiVersion}`;
  const collection = `${root}${whole.namespaced ? `/namespaces/${metadata.namespace ?? namespace}` : ""}/${whole.name}`;
  return {
    object,
    kind,
    type: typeNameOf(apiVersion, kind) as string,
    collection,
    path: `${collection}/${metadata.name}`,
    isStored: whole.verbs.includes("update"),
    parts: parts.filter(({ verbs }) => verbs.includes("update")).map(({ name }) => name.slice(whole.name.length + 1)),
  };
}

/** A workload whose template has no containers, once with the spec of each pod. */
function withTemplates(object: JsonObject, pods: JsonObject[]): JsonObject[] {
  const path = templatePaths.find((each) => isObject(valueAt(object, [...each, "spec"])));
  if (path === undefined || valueAt(object, [...path, "spec", "containers"])) return [object];
  return pods.map((pod, index) => {
    const copy = clone(object);
    const template = valueAt(copy, path) as { spec: JsonObject };
    template.spec = { ...clone(pod.spec as JsonObject), ...template.spec };
    (copy.metadata as { name: string }).name += `-${index}`;
    return copy;
  });
}

export const setting: Sample[] = read("setting.yaml").map(sampleOf);

export const samples: Sample[] = readdirSync(folder)
  .filter((file) => file !== "setting.yaml")
  .sort()
  .flatMap(read)
  .flatMap((object) => withTemplates(object, read("pods.yaml")))
  .map(sampleOf);

/** The kinds that can be written and have no sample. */
export function uncoveredKinds(): string[] {
  return Object.entries(builtInEntries).flatMap(([apiVersion, entries]) =>
    entries
      .filter(({ name, verbs }) => !name.includes("/") && verbs.includes("create"))
      .filter(({ kind }) => !samples.some(({ object }) => object.apiVersion === apiVersion && object.kind === kind))
      .map(({ kind }) => `${apiVersion} ${kind}`),
  );
}
