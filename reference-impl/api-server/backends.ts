import type { EndpointSlice, Pod, Service } from "../core/api.generated.ts";
import { type Destination, isLoopback } from "../core/outbound.ts";
import { keyOfService, type ServicePlace } from "../core/service-routing.ts";
import { localPortOfPod, type StandIns } from "../core/stand-ins.ts";
import type { Store } from "./store.ts";

export function serviceAt(store: Store, place: ServicePlace): Service | undefined {
  return store.table("services").get(keyOfService(place)) as Service | undefined;
}

/** The way to a Service's port, where the configuration leads that of one of its ready pods to loopback. */
export function forwardedWay(
  store: Store,
  standIns: StandIns,
  place: ServicePlace,
): Pick<Destination, "via" | "port"> | undefined {
  const wanted = serviceAt(store, place)?.spec.ports?.find(({ port }) => port === (place.port ?? 443));
  const slices = store.table("endpointslices.discovery.k8s.io").list(place.namespace) as EndpointSlice[];
  for (const { metadata, ports, endpoints } of wanted ? slices : []) {
    const target = ports?.find(({ name = "" }) => name === (wanted?.name ?? ""))?.port;
    if (!target || metadata.labels?.["kubernetes.io/service-name"] !== place.name) continue;
    for (const { conditions, targetRef } of endpoints ?? []) {
      const pod = store.table("pods").get(`${place.namespace}/${targetRef?.name}`) as Pod | undefined;
      const port = pod && conditions?.ready !== false && localPortOfPod(standIns, pod, target);
      if (port) return { via: "127.0.0.1", port };
    }
  }
  return undefined;
}

/** Whether only an image that does not run could answer at the Service. */
export function leadsNowhere(store: Store, standIns: StandIns, place: ServicePlace): boolean {
  const isLocal = isLoopback(serviceAt(store, place)?.spec.externalName?.replace(/\.$/, "") ?? "");
  return !isLocal && !forwardedWay(store, standIns, place);
}
