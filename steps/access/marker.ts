import { expectThat } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { Addresses, manifestOf } from "../objects/addresses.ts";
import { describe, Session } from "../objects/session.ts";

export const markerRule = {
  operations: ["CREATE"],
  apiGroups: ["coordination.k8s.io"],
  apiVersions: ["v1"],
  resources: ["leases"],
};

/** Keeps a webhook or a policy to the scenario's own namespace. */
export function ownNamespace(world: World): unknown {
  return { matchLabels: { "kubernetes.io/metadata.name": world.expand("$NAMESPACE") } };
}

/**
 * A server learns of new webhooks and policies a little later, and in order. So the steps register one more after the
 * scenario's, which refuses a Lease with this label, and wait until it does.
 */
export async function awaitMarker(world: World, marker: string): Promise<void> {
  const session = world.state(Session);
  const address = await world.state(Addresses).of({ kind: "Lease" });
  const body = manifestOf(address, "marker", `metadata: {labels: {marker: ${marker}}}`);
  await session.eventually(async () => {
    const response = await session.send({ method: "POST", path: `${address.collection}?dryRun=All`, body });
    expectThat(
      response.status >= 400 && response.bytes.includes(marker),
      `${marker} to take effect`,
      describe(response),
    );
  });
}
