import type { Service } from "../core/api.generated.ts";
import { type Clock, timestamp } from "../core/clock.ts";
import { type KubeObject, qualified, splitApiVersion } from "../core/objects.ts";
import type { Random } from "../core/random.ts";
import { builtInEntries, loadFixture } from "./description.ts";
import { furnitureOf } from "./furniture.ts";
import type { ServiceRange } from "./service-range.ts";
import { Store } from "./store.ts";

let defaults: Record<string, KubeObject> | undefined;

/** By `Kind namespace/name`. Not to be changed. */
export function defaultObjects(): Record<string, KubeObject> {
  defaults ??= loadFixture<Record<string, KubeObject>>("default-objects");
  return defaults;
}

/** A store with what a real API server creates for itself: namespaces, default roles, its own Service and so on. */
export function bootstrapStore(clock: Clock, random: Random, authority: string, range: ServiceRange): Store {
  const store = new Store(clock);
  const key = "Service default/kubernetes";
  const usual = defaultObjects()[key] as Service;
  const clusterIP = range.addressAt(1);
  const service = { ...usual, spec: { ...usual.spec, clusterIP, clusterIPs: [clusterIP] } };
  for (const object of [
    ...Object.values({ ...defaultObjects(), [key]: service }),
    ...furnitureOf(service, range.cidr, authority, timestamp(clock.now())),
  ]) {
    const { apiVersion = "", kind } = object;
    const plural = builtInEntries[apiVersion]?.find((entry) => entry.kind === kind && !entry.name.includes("/"))?.name;
    const metadata = { ...object.metadata, uid: random.uuid(), creationTimestamp: timestamp(clock.now()) };
    store.put(qualified(plural ?? "", splitApiVersion(apiVersion).group), { ...object, metadata });
  }
  return store;
}
