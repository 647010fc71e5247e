import type { Wire } from "../../connection.ts";

export interface Resource {
  /** Such as `/apis/apps/v1`. */
  root: string;
  name: string;
  namespaced: boolean;
  verbs?: string[];
}

export interface Discovery {
  resources: Resource[];
  /** The group versions that are listed and do not answer. */
  broken: string[];
}

/** Short, since an aggregated server that is down can hang. */
const patience = 3000;

/** Kubernetes' own groups are served by the API server itself, except those of metrics. */
export function mayBeAggregated(apiVersion: string): boolean {
  return apiVersion.includes(".") && !/(?<!metrics)\.k8s\.io\//.test(apiVersion);
}

/** The resources of each group's preferred version. */
export async function discover(wire: Wire): Promise<Discovery> {
  const { groups } = await wire.json<{ groups?: { preferredVersion?: { groupVersion: string } }[] }>("/apis");
  const broken: string[] = [];
  const read = async (root: string, milliseconds?: number): Promise<Resource[]> => {
    const { resources } = await wire.json<{ resources?: Resource[] }>(root, "GET", undefined, milliseconds);
    return (resources ?? []).map((resource) => ({ ...resource, root }));
  };
  const lists = await Promise.all([
    read("/api/v1"),
    ...(groups ?? [])
      .flatMap(({ preferredVersion }) => preferredVersion?.groupVersion ?? [])
      .map((version) =>
        read(`/apis/${version}`, mayBeAggregated(version) ? patience : undefined).catch((error) => {
          // A definition may have gone since the groups were listed.
          if (![403, 404].includes(error.status)) broken.push(version);
          return [];
        }),
      ),
  ]);
  return { resources: lists.flat(), broken };
}
