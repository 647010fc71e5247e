import { valueAt } from "../../common/json.ts";
import { expectThat } from "../language/comparing.ts";
import type { World } from "../language/world.ts";
import { Addresses } from "../objects/addresses.ts";
import { manifestOf } from "../objects/manifests.ts";
import { describe, Session } from "../objects/session.ts";

export const markerRule = {
  operations: ["CREATE"],
  apiGroups: ["coordination.k8s.io"],
  apiVersions: ["v1"],
  resources: ["leases"],
};

/** Nothing else would say this of so small a Lease, however it words its messages. */
export const markerRefusal = { code: 413, reason: "RequestEntityTooLarge" };

/** Keeps a webhook or a policy to the scenario's own namespace. */
export function ownNamespace(world: World): unknown {
  return { matchLabels: { "kubernetes.io/metadata.name": world.expand("$NAMESPACE") } };
}

/**
 * A server learns of new webhooks and policies a little later, and in order. So the steps register one more after the
 * scenario's, which annotates or refuses a Lease with this label, and wait until it does.
 */
export async function awaitMarker(world: World, marker: string): Promise<void> {
  const session = world.state(Session);
  const address = await world.state(Addresses).of({ kind: "Lease" });
  const body = manifestOf(world, address, "marker", { metadata: { labels: { marker } } });
  await session.eventually(async () => {
    const response = await session.send({ method: "POST", path: `${address.collection}?dryRun=All`, body });
    const isAnnotated = valueAt(response.data, ["metadata", "annotations", "marker"]) === marker;
    expectThat(isAnnotated || response.status === markerRefusal.code, `${marker} to take effect`, describe(response));
  });
}
