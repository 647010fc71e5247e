// The plugins that look at the node of a pod.
import { since } from "../../../common/versions.ts";
import type { Binding, Node, Pod } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import type { KubeObject } from "../../core/objects.ts";
import { amountsOf, podAmounts } from "../../core/pod-resources.ts";
import { refused } from "../refusals.ts";
import { type Attempt, creates, type Plugin } from "./admission.ts";

const topologyKeys: readonly string[] = ["topology.kubernetes.io/zone", "topology.kubernetes.io/region"];

function nodeOf({ call }: Attempt, name = ""): Node | undefined {
  return call.server.store.table("nodes").get(name) as Node | undefined;
}

export const podTopologyLabels: Plugin = {
  name: "PodTopologyLabels",
  handles: (attempt) =>
    attempt.call.server.settings.minor >= since.topologyLabels &&
    (creates("pods")(attempt) || attempt.type?.kind === "Binding"),
  mutate(attempt) {
    const { metadata, target, spec } = attempt.object as KubeObject &
      Partial<Pick<Binding, "target"> & Pick<Pod, "spec">>;
    const labels = nodeOf(attempt, target?.kind === "Node" ? target.name : spec?.nodeName)?.metadata.labels ?? {};
    const copied = Object.entries(labels).filter(([key]) => topologyKeys.includes(key));
    if (copied.length > 0) metadata.labels = { ...metadata.labels, ...Object.fromEntries(copied) };
  },
};

export const podResizeValidator: Plugin = {
  name: "PodResizeValidator",
  handles: ({ call }) => call.server.settings.minor >= since.resizeAdmission && call.request.subresource === "resize",
  validate(attempt) {
    const { metadata, spec } = attempt.object as Pod;
    if (!spec.nodeName || metadata.generation === attempt.old?.metadata.generation) return;
    const refuse = (why: string, reason?: string): Error =>
      refused(attempt.call.resource, attempt.name, why, reason ? { causes: [{ reason }] } : undefined);
    const node = nodeOf(attempt, spec.nodeName);
    if (node === undefined) throw refuse(`node ${quote(spec.nodeName)} not found`);
    const requests = podAmounts(spec, "requests");
    const allocatable = amountsOf(node.status.allocatable);
    const shortages = Object.entries({ cpu: 1, memory: 1000 }).flatMap(([name, unit]) => {
      const [wanted = 0, most = 0] = [requests, allocatable].map((amounts) => (amounts[name]?.milli ?? 0) / unit);
      return wanted > most ? `${name}, requested: ${wanted}, allocatable: ${most}` : [];
    });
    if (shortages.length > 0)
      throw refuse(`Node didn't have enough allocatable resources: ${shortages.join("; ")}`, "NodeCapacity");
    const system = node.metadata.labels?.["kubernetes.io/os"] ?? "";
    const why = `pod resize is only supported on linux nodes, node ${quote(spec.nodeName)} is ${quote(system)}`;
    if (system !== "linux") throw refuse(why, "UnsupportedPlatform");
  },
};
