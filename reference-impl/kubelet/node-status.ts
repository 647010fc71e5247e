import { equal } from "../../common/json.ts";
import { gitVersion } from "../../common/versions.ts";
import { tolerating } from "../client/api.ts";
import { leases, nodes } from "../client/built-in-types.ts";
import type { Node, Taint } from "../core/api.generated.ts";
import { microTimestamp, timestamp } from "../core/clock.ts";
import type { Condition } from "../core/conditions.ts";
import type { NodeContext } from "./context.ts";
import { kernelVersion } from "./runtime/container.ts";

const reportPeriod = 300_000;
const mostImages = 50;
/** A simulated image has no layers. This is too little for the scheduler to care where it is. */
const imageSize: number = 2 ** 21;

/** Registers the Node, and keeps its status and its Lease. */
export class Heartbeat {
  readonly #node: NodeContext;
  #reportedAt = 0;

  constructor(node: NodeContext) {
    this.#node = node;
  }

  async register(taints: Taint[]): Promise<void> {
    const {
      name,
      manager,
      settings: { capacity, allocatable, minor },
      network,
    } = this.#node;
    const labels = { "kubernetes.io/hostname": name, "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64" };
    const status = {
      ...{ capacity, allocatable, daemonEndpoints: { kubeletEndpoint: { Port: 10250 } } },
      addresses: [
        { type: "InternalIP", address: network.own.address },
        { type: "Hostname", address: name },
      ],
      nodeInfo: {
        kernelVersion,
        kubeletVersion: gitVersion(minor),
        containerRuntimeVersion: "containerd://simulated",
        osImage: "kube-tck",
        operatingSystem: "linux",
        architecture: "amd64",
      },
    };
    const { metadata } = await manager
      .api(nodes)
      .create({ metadata: { name, labels }, spec: { taints, podCIDR: network.podRange }, status });
    const ownerReferences = [{ apiVersion: "v1", kind: "Node", name, uid: metadata.uid }];
    await tolerating(
      [409],
      manager.api(leases).create({
        metadata: { name, namespace: "kube-node-lease", ownerReferences },
        spec: { holderIdentity: name, leaseDurationSeconds: 40 },
      }),
    );
  }

  /** `trouble` is why the node is not ready. The status is written only when the Node shows another, or it is old. */
  async beat(node: Node, trouble: string | undefined): Promise<void> {
    const { name, manager, settings, runtime } = this.#node;
    const now = this.#node.manager.clock.now();
    await manager
      .api(leases)
      .patch({ name, namespace: "kube-node-lease" }, { spec: { renewTime: microTimestamp(now) } });
    const condition = (type: string, isSo: boolean, reason: string, message: string): Condition => ({
      type,
      status: isSo ? "True" : "False",
      reason,
      message,
    });
    const conditions = [
      condition("MemoryPressure", false, "KubeletHasSufficientMemory", "kubelet has sufficient memory available"),
      settings.isShortOfDisk
        ? condition("DiskPressure", true, "KubeletHasDiskPressure", "kubelet has disk pressure")
        : condition("DiskPressure", false, "KubeletHasNoDiskPressure", "kubelet has no disk pressure"),
      condition("PIDPressure", false, "KubeletHasSufficientPID", "kubelet has sufficient PID available"),
      condition(
        "Ready",
        !trouble,
        trouble ? "KubeletNotReady" : "KubeletReady",
        trouble ?? "kubelet is posting ready status",
      ),
    ];
    const images = runtime
      .listImages()
      .slice(0, mostImages)
      .map((image) => ({ names: [image], sizeBytes: imageSize }));
    const isShown = ({ type, status, reason, message }: Condition): unknown =>
      node.status.conditions?.some(
        (each) => each.type === type && each.status === status && each.reason === reason && each.message === message,
      );
    if (conditions.every(isShown) && equal(images, node.status.images) && now - this.#reportedAt < reportPeriod) return;
    const dated = conditions.map((each) => ({
      ...each,
      lastHeartbeatTime: timestamp(now),
      lastTransitionTime:
        node.status.conditions?.find(({ type, status }) => type === each.type && status === each.status)
          ?.lastTransitionTime ?? timestamp(now),
    }));
    await manager.api(nodes).patch({ name }, { status: { conditions: dated, images } }, "strategic-merge", "status");
    this.#reportedAt = now;
  }
}
