import type { JsonObject } from "../../../common/json.ts";
import { splitApiVersion } from "../../core/objects.ts";
import type { Aggregator } from "../aggregation/aggregator.ts";
import { type DiscoveredVersion, discoverRemotes } from "../aggregation/discovery.ts";
import { groupsOf, type Served } from "../catalog.ts";
import type { ResourceEntry } from "../description.ts";
import { json, negotiate, parseAccept } from "../negotiation.ts";
import type { ApiRequest, Reply } from "../request.ts";
import type { Resource } from "../resource.ts";
import { documentOf, serveDocument } from "./documents.ts";

const aggregatedType = `${json};g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList`;

function responseKind(entry: ResourceEntry, { group, version, definition }: Resource): JsonObject {
  const own = definition ? { group, version } : { group: "", version: "" };
  return { group: entry.group ?? own.group, version: entry.version ?? own.version, kind: entry.kind };
}

function aggregatedResource(resource: Resource): JsonObject {
  const { entry } = resource;
  const subresources = [...resource.subresources].map(([subresource, part]) => ({
    subresource,
    responseKind: responseKind(part, resource),
    verbs: part.verbs,
  }));
  return {
    resource: entry.name,
    responseKind: responseKind(entry, resource),
    scope: entry.namespaced ? "Namespaced" : "Cluster",
    singularResource: entry.singularName,
    verbs: entry.verbs,
    shortNames: entry.shortNames,
    categories: entry.categories,
    subresources: subresources.length > 0 ? subresources : undefined,
  };
}

function aggregated(served: Served, core: boolean, remotes: DiscoveredVersion[]): JsonObject {
  const groups = new Map<string, DiscoveredVersion["document"][]>();
  for (const [group, apiVersions] of groupsOf(served)) {
    if ((group === "") !== core) continue;
    const versions = apiVersions.map((apiVersion) => ({
      version: splitApiVersion(apiVersion).version,
      resources: [...(served.get(apiVersion)?.values() ?? [])].map(aggregatedResource),
      freshness: "Current",
    }));
    groups.set(group, versions);
  }
  for (const { group, document } of remotes) {
    const others = (groups.get(group) ?? []).filter(({ version }) => version !== document.version);
    groups.set(group, [...others, document]);
  }
  const items = [...groups].map(([group, versions]) => ({ metadata: { name: group || undefined }, versions }));
  return { kind: "APIGroupDiscoveryList", apiVersion: "apidiscovery.k8s.io/v2", metadata: {}, items };
}

function allGroups(served: Served, aggregator: Aggregator): Map<string, string[]> {
  const groups = groupsOf(served);
  for (const { spec } of aggregator.remotes) {
    const { group = "", version } = spec;
    groups.set(group, [...new Set([...(groups.get(group) ?? []), `${group}/${version}`])]);
  }
  return groups;
}

function groupDocument(name: string, apiVersions: string[]): JsonObject {
  const versions = apiVersions.map((groupVersion) => ({
    groupVersion,
    version: splitApiVersion(groupVersion).version,
  }));
  return { name, versions, preferredVersion: versions[0] };
}

function plainDocument(
  served: Served,
  aggregator: Aggregator,
  { segments, headers }: ApiRequest,
): JsonObject | undefined {
  const [root, ...rest] = segments;
  const groups = allGroups(served, aggregator);
  if (root === "api" && rest.length === 0) {
    const serverAddressByClientCIDRs = [{ clientCIDR: "0.0.0.0/0", serverAddress: headers.host ?? "" }];
    return { kind: "APIVersions", versions: ["v1"], serverAddressByClientCIDRs };
  }
  if (rest.length === 0) {
    const named = [...groups].filter(([name]) => name !== "").map((group) => groupDocument(...group));
    return { kind: "APIGroupList", apiVersion: "v1", groups: named };
  }
  const groupVersion = rest.join("/");
  if (root === "apis" && rest.length === 1) {
    const apiVersions = groups.get(groupVersion);
    return apiVersions && { kind: "APIGroup", apiVersion: "v1", ...groupDocument(groupVersion, apiVersions) };
  }
  const found = served.get(groupVersion);
  if (found === undefined) return undefined;
  const resources = [...found.values()].flatMap(({ entry, subresources }) => [entry, ...subresources.values()]);
  return { kind: "APIResourceList", apiVersion: root === "api" ? undefined : "v1", groupVersion, resources };
}

function wantsAggregated(accept: string | undefined): boolean {
  const usable = parseAccept(accept).find(({ parameters }) => !parameters.has("as") || parameters.get("v") === "v2");
  return usable?.parameters.get("as") === "APIGroupDiscoveryList";
}

/** `/api`, `/apis`, and the documents of groups and versions beneath them. */
export async function serveDiscovery(
  served: Served,
  aggregator: Aggregator,
  request: ApiRequest,
): Promise<Reply | undefined> {
  const [root = "", ...rest] = request.segments;
  if (rest.length === 0 && wantsAggregated(request.headers.accept)) {
    const remotes = root === "apis" ? await discoverRemotes(aggregator) : [];
    // What other servers serve can change at any time, so a document with them in it is not kept.
    const document = documentOf(remotes.length > 0 ? remotes : served, root, () =>
      aggregated(served, root === "api", remotes),
    );
    return serveDocument(request, document, aggregatedType, "public");
  }
  const object = plainDocument(served, aggregator, request);
  if (object === undefined) return undefined;
  // The lists of groups and the documents of custom kinds have plain handlers, which take `application/*`.
  const [first] = served.get(rest.join("/"))?.values() ?? [];
  const isBuiltIn = root === "api" || (first !== undefined && first.definition === undefined);
  const { mediaType } = negotiate(request.headers.accept, { isBuiltIn, hasProtobuf: object.apiVersion === "v1" });
  return { status: 200, object, mediaType };
}
