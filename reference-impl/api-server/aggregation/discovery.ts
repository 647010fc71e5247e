import type { JsonObject } from "../../../common/json.ts";
import type { APIService } from "../../core/api.generated.ts";
import type { ResourceEntry } from "../description.ts";
import type { Aggregator } from "./aggregator.ts";

/** One version of a group, as aggregated discovery has it. */
export interface DiscoveredVersion {
  group: string;
  document: JsonObject & { version: string };
}

function resourcesOf(entries: ResourceEntry[], { spec }: APIService): JsonObject[] {
  const responseKind = ({ group = spec.group, version = spec.version, kind }: ResourceEntry): JsonObject => ({
    group,
    version,
    kind,
  });
  const wholes = entries.filter(({ name }) => !name.includes("/"));
  return wholes.map((entry) => {
    const subresources = entries
      .filter(({ name }) => name.startsWith(`${entry.name}/`))
      .map((part) => ({
        subresource: part.name.slice(entry.name.length + 1),
        responseKind: responseKind(part),
        verbs: part.verbs,
      }));
    return {
      resource: entry.name,
      responseKind: responseKind(entry),
      scope: entry.namespaced ? "Namespaced" : "Cluster",
      singularResource: entry.singularName,
      verbs: entry.verbs,
      shortNames: entry.shortNames,
      categories: entry.categories,
      subresources: subresources.length > 0 ? subresources : undefined,
    };
  });
}

/** A version whose server does not answer is still listed, as stale. */
export function discoverRemotes(aggregator: Aggregator): Promise<DiscoveredVersion[]> {
  const versions = aggregator.remotes.map(async (remote) => {
    const { group = "", version = "" } = remote.spec;
    const entries = await aggregator.entriesOf(remote);
    const resources = entries && resourcesOf(entries, remote);
    return { group, document: { version, resources, freshness: entries ? "Current" : "Stale" } };
  });
  return Promise.all(versions);
}
