import { joinApiVersion, splitApiVersion } from "../core/objects.ts";
import type { Transport } from "../core/transport.ts";
import { type ResourceName, send, tolerating } from "./api.ts";

/** A resource that a server offers. Those of a group's preferred version come first. */
export interface Offered extends ResourceName {
  group: string;
  kind: string;
  singular: string;
  namespaced: boolean;
  verbs: string[];
  shortNames: string[];
}

interface Entry {
  name?: string;
  resource?: string;
  kind?: string;
  responseKind?: { kind: string };
  singularName?: string;
  singularResource?: string;
  namespaced?: boolean;
  scope?: string;
  verbs: string[];
  shortNames?: string[];
}

/** `/api` or `/apis`, aggregated or not. */
interface Root {
  items?: { metadata: { name?: string }; versions: { version: string; resources?: Entry[]; freshness?: string }[] }[];
  versions?: string[];
  groups?: { versions: { groupVersion: string }[] }[];
}

const accept = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,application/json";
const query = { timeout: "32s" };

function offeredIn(apiVersion: string, entries: Entry[] = []): Offered[] {
  return entries
    .filter(({ name }) => !name?.includes("/"))
    .map((entry) => ({
      apiVersion,
      group: splitApiVersion(apiVersion).group,
      plural: entry.resource ?? entry.name ?? "",
      kind: entry.responseKind?.kind ?? entry.kind ?? "",
      singular: entry.singularResource ?? entry.singularName ?? "",
      namespaced: entry.namespaced ?? entry.scope === "Namespaced",
      verbs: entry.verbs,
      shortNames: entry.shortNames ?? [],
    }));
}

async function discoverUnder(transport: Transport, path: string): Promise<Offered[]> {
  const {
    items,
    versions,
    groups = [],
  } = await send<Root>(transport, { method: "GET", path, query, headers: { accept } });
  if (items !== undefined) {
    return items.flatMap((group) =>
      group.versions.flatMap(({ version, resources }) =>
        offeredIn(joinApiVersion(group.metadata.name ?? "", version), resources),
      ),
    );
  }
  // An older server has to be asked about each version.
  const apiVersions = versions ?? groups.flatMap((group) => group.versions.map(({ groupVersion }) => groupVersion));
  const lists = apiVersions.map(async (apiVersion) => {
    const list = await tolerating(
      [404, 503],
      send<{ resources: Entry[] }>(transport, { method: "GET", path: `${path}/${apiVersion}`, query }),
    );
    return offeredIn(apiVersion, list?.resources);
  });
  return (await Promise.all(lists)).flat();
}

export async function discover(transport: Transport): Promise<Offered[]> {
  return [...(await discoverUnder(transport, "/api")), ...(await discoverUnder(transport, "/apis"))];
}

/** The apiVersions that are registered, and whose servers do not say what they serve. */
export async function staleVersions(transport: Transport): Promise<string[]> {
  const { items = [] } = await send<Root>(transport, { method: "GET", path: "/apis", query, headers: { accept } });
  return items.flatMap(({ metadata, versions }) =>
    versions.filter(({ freshness }) => freshness === "Stale").map(({ version }) => `${metadata.name}/${version}`),
  );
}
