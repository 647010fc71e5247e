import type { Environment, Struct } from "./language/environment.ts";
import { functionsOf } from "./language/overloads.ts";
import { rewriting } from "./language/prices.ts";
import { bool, dyn, int, listOf, mapOf, objectOf, string, type Type, timestamp } from "./language/types.ts";

function texts(...names: string[]): Record<string, Type> {
  return Object.fromEntries(names.map((name) => [name, string]));
}

export function requestType(): Type {
  const kind = objectOf("kubernetes.GroupVersionKind", texts("group", "version", "kind"));
  const resource = objectOf("kubernetes.GroupVersionResource", texts("group", "version", "resource"));
  const user = { ...texts("username", "uid"), groups: listOf(string), extra: mapOf(string, listOf(string)) };
  return objectOf("kubernetes.AdmissionRequest", {
    ...texts("subResource", "requestSubResource", "name", "namespace", "operation"),
    kind,
    resource,
    requestKind: kind,
    requestResource: resource,
    userInfo: objectOf("kubernetes.UserInfo", user),
    dryRun: bool,
    options: dyn,
  });
}

export function namespaceType(): Type {
  const condition = { ...texts("status", "type", "message", "reason"), lastTransitionTime: timestamp };
  return objectOf("kubernetes.Namespace", {
    metadata: objectOf("kubernetes.NamespaceMetadata", {
      ...texts("name", "generateName", "namespace", "UID", "resourceVersion"),
      labels: mapOf(string, string),
      annotations: mapOf(string, string),
      creationTimestamp: timestamp,
      deletionTimestamp: timestamp,
      deletionGracePeriodSeconds: int,
      generation: int,
      finalizers: listOf(string),
    }),
    spec: objectOf("kubernetes.NamespaceSpec", { finalizers: listOf(string) }),
    status: objectOf("kubernetes.NamespaceStatus", {
      conditions: listOf(objectOf("kubernetes.NamespaceCondition", condition)),
      phase: string,
    }),
  });
}

function patchStruct(name: string): Struct | undefined {
  if (!/^(JSONPatch$|Object$|Object\.)/.test(name)) return undefined;
  const operation = objectOf(name, { ...texts("op", "path", "from"), value: dyn });
  const field = (key: string): Type | undefined => (name === "JSONPatch" ? operation.field?.(key) : dyn);
  return { type: { ...operation, field }, field, create: (fields) => fields };
}

function escapeKey(key: string): string {
  return key.replaceAll("~", "~0").replaceAll("/", "~1");
}

/** Adds what a mutation needs: `Object{…}`, `JSONPatch{…}` and `jsonpatch.escapeKey`. */
export function patchEnvironment(environment: Environment): Environment {
  const added = functionsOf([{ "jsonpatch::escapeKey(string): string": [escapeKey, rewriting] }]);
  return {
    ...environment,
    functions: new Map([...environment.functions, ...added]),
    struct: (name) => patchStruct(name) ?? environment.struct(name),
  };
}
