import { Api } from "../../../reference-impl/client/api.ts";
import { nodes, storageClasses } from "../../../reference-impl/client/built-in-types.ts";
import type { ReferenceCluster } from "../../../reference-impl/cluster.ts";
import type { StandIns } from "../../../reference-impl/core/stand-ins.ts";
import { loop } from "../../../reference-impl/loops.ts";
import { addressLoadBalancers } from "../../../reference-impl/stand-ins/load-balancer.ts";
import { defaultClass, provisionVolumes } from "../../../reference-impl/stand-ins/provisioner.ts";
import { addNodes } from "./nodes.ts";

/** Enough for a chart that spreads three replicas over nodes or zones, and for what production charts request. */
const usualCount = 3;
const capacity = { cpu: "64", memory: "256Gi", "ephemeral-storage": "1Ti", pods: "250" };

/** Adds what charts take for granted in a cloud's cluster. */
export async function furnishForCharts(
  reference: ReferenceCluster,
  standIns: StandIns,
  count: number = usualCount,
): Promise<void> {
  const transport = reference.transport("kube-tck");
  await new Api(transport, storageClasses).create(defaultClass);
  await reference.startAddOns([
    loop(provisionVolumes, "persistentvolumeclaims"),
    loop(addressLoadBalancers, "services"),
  ]);
  await addNodes(reference, count, { standIns, capacity, allocatable: capacity });
  for (let number = 1; number <= count; number++) {
    const labels = { "topology.kubernetes.io/region": "region-1", "topology.kubernetes.io/zone": `zone-${number}` };
    await new Api(transport, nodes).patch({ name: `node-${number}` }, { metadata: { labels } });
  }
}
