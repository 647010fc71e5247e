// Describes the kinds that came after the newest kube-apiserver that is to be had, from the Go module k8s.io/api.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { JsonObject } from "../../common/json.ts";
import { packagePath } from "../../common/package-root.ts";
import { releases } from "../../common/versions.ts";
import type { WireTypes } from "../../reference-impl/core/wire-types.ts";
import { GoSource } from "./go-source.ts";
import { renderTypes } from "./typescript.ts";

const kinds = [
  { group: "certificates", kind: "ClusterTrustBundle", namespaced: false },
  { group: "certificates", kind: "PodCertificateRequest", namespaced: true },
  { group: "resource", kind: "DeviceTaintRule", namespaced: false },
  { group: "storagemigration", kind: "StorageVersionMigration", namespaced: false },
];
/** Older structs that have gained a field. */
const grown = ["io.k8s.api.core.v1.PodCertificateProjection"];
const verbs = ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch"];

function folderOf(module: string): string {
  const args = ["mod", "download", "-json", `k8s.io/${module}@v0.${releases.latestSimulated}.0`];
  return JSON.parse(execFileSync("go", args, { encoding: "utf8" })).Dir;
}

function sourceOf(name: string): GoSource {
  const [, , module = "", ...folders] = name.split(".").slice(0, -1);
  const files = module === "api" ? ["types.go"] : ["types.go", "group_version.go"];
  const paths = files.map((file) => join(folderOf(module), ...folders, file));
  return new GoSource(paths, name.replace(/\w+$/, ""));
}

/** Writes fixtures/api/newer.json, and the TypeScript types of it and of the rest of that folder. */
export function describeNewerKinds(): void {
  const usual: WireTypes = JSON.parse(readFileSync(packagePath("fixtures", "api", "wire-types.json"), "utf8"));
  const resources: Record<string, JsonObject[]> = {};
  const schemas: Record<string, JsonObject> = {};
  const wireTypes: WireTypes = {};
  const add = (name: string, more?: JsonObject): void => {
    const { schema, fields, needs } = sourceOf(name).describe(name.replace(/.*\./, ""));
    schemas[name] = { ...schema, ...more };
    wireTypes[name] = fields;
    for (const needed of needs) if (!(needed in usual || needed in wireTypes)) add(needed);
  };
  for (const { group, kind, namespaced } of kinds) {
    const typeName = `io.k8s.api.${group}.v1.${kind}`;
    for (const suffix of ["", "List"]) {
      const identity = { group: `${group}.k8s.io`, kind: kind + suffix, version: "v1" };
      add(typeName + suffix, { "x-kubernetes-group-version-kind": [identity] });
    }
    const singularName = kind.toLowerCase();
    const entries = [{ name: `${singularName}s`, singularName, namespaced, kind, verbs }];
    if (wireTypes[typeName]?.some(([field]) => field === "status"))
      entries.push({
        name: `${singularName}s/status`,
        singularName: "",
        namespaced,
        kind,
        verbs: ["get", "patch", "update"],
      });
    resources[`${group}.k8s.io/v1`] = [...(resources[`${group}.k8s.io/v1`] ?? []), ...entries];
  }
  for (const name of grown) add(name);
  const lines = (entries: object): string =>
    Object.entries(entries)
      .map(([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`)
      .join(",\n");
  const parts = Object.entries({ resources, schemas, wireTypes }).map(([key, part]) => `"${key}":{\n${lines(part)}\n}`);
  writeFileSync(packagePath("fixtures", "api", "newer.json"), `{\n${parts.join(",\n")}\n}\n`);
  writeFileSync(packagePath("reference-impl", "core", "api.generated.ts"), renderTypes({ ...usual, ...wireTypes }));
}
