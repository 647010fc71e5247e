import { compareText, sortKeys } from "../../common/json.ts";
import { releases } from "../../common/versions.ts";
import { keyOf, qualified, splitApiVersion } from "../core/objects.ts";
import { encodeProtobuf } from "./codec/protobuf.ts";
import { entriesIn } from "./description.ts";
import type { Store } from "./store.ts";

/** Prefixes that are older than their resource's present name. */
const oddPrefixes: Record<string, string> = {
  nodes: "minions",
  services: "services/specs",
  endpoints: "services/endpoints",
  replicationcontrollers: "controllers",
  "ingresses.networking.k8s.io": "ingress",
};

const builtInTables = new Set(
  Object.entries(entriesIn(releases.latestSimulated)).flatMap(([apiVersion, entries]) =>
    entries.map(({ name }) => qualified(name, splitApiVersion(apiVersion).group)),
  ),
);

/** Custom resources, and the two groups that extend the API, are stored as JSON under their group. */
export function isExtension(table: string): boolean {
  return !builtInTables.has(table) || /\.api(extensions|registration)\.k8s\.io$/.test(table);
}

export function storageKey(table: string, key: string): string {
  const [plural = "", ...group] = table.split(".");
  return `/registry/${isExtension(table) ? `${group.join(".")}/${plural}` : (oddPrefixes[table] ?? plural)}/${key}`;
}

/** The store as etcd would hold it. */
export function storageEntries(
  store: Store,
  prefix: string,
): { key: string; value: Uint8Array; modRevision: string }[] {
  const entries = store.tableNames().flatMap((table) =>
    store
      .table(table)
      .list()
      .filter((object) => storageKey(table, keyOf(object)).startsWith(prefix))
      .map((object) => {
        const { resourceVersion: modRevision = "", ...metadata } = object.metadata;
        const bare = { ...object, metadata };
        const value = isExtension(table) ? Buffer.from(`${JSON.stringify(sortKeys(bare))}\n`) : encodeProtobuf(bare);
        return { key: storageKey(table, keyOf(object)), value, modRevision };
      }),
  );
  return entries.sort((a, b) => compareText(a.key, b.key));
}
