import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "a resize reaches only the first container that it changes",
    file: "kubelet/pod-worker",
    replace: ["for (const { running, spec } of changes)", "for (const { running, spec } of changes.slice(0, 1))"],
    caughtBy: "RSZ-204",
  },
  {
    name: "a running init container is not resized",
    file: "kubelet/pod-worker",
    replace: ["const changes = this.#all()", 'const changes = this.#all("sidecar", "app")'],
    caughtBy: "RSZ-500",
  },
  {
    name: "a resize that leaves the limits alone is not applied",
    file: "kubelet/pod-worker",
    replace: [
      "!equal(running.cgroup.resources, spec.resources)",
      "!equal(running.cgroup.resources.limits, spec.resources.limits)",
    ],
    caughtBy: "RSZ-501",
  },
  {
    name: "priority does not order resizes",
    file: "kubelet/allocation",
    replace: ["-(wanted.spec.priority ?? 0)", "0"],
    caughtBy: "RSZ-021",
  },
  {
    name: "the QoS class does not order resizes",
    file: "kubelet/allocation",
    replace: ['Number(wanted.status.qosClass !== "Guaranteed")', "0"],
    caughtBy: "RSZ-022",
  },
  {
    name: "a shrinking pod waits its turn",
    file: "kubelet/allocation",
    replace: ["Number(raises)", "0"],
    caughtBy: "RSZ-024",
  },
  {
    name: "the newest resize goes first",
    file: "kubelet/allocation",
    replace: ["pending?.since ?? Number.MAX_SAFE_INTEGER", "-(pending?.since ?? 0)"],
    caughtBy: "RSZ-023",
  },
  {
    name: "a deferred resize is never tried again",
    file: "kubelet/allocation",
    replace: ['grant.pending?.reason !== "Deferred"', "true"],
    caughtBy: "RSZ-019",
  },
  {
    name: "a limit below the usage is applied",
    file: "kubelet/pod-worker",
    replace: ["limit <= running.memoryUsage", "false"],
    caughtBy: "RSZ-028",
  },
  {
    name: "any resize restarts a container that has such a policy",
    file: "kubelet/allocation",
    replace: ["resourceName === resource &&", ""],
    caughtBy: "RSZ-014",
  },
  {
    name: "the scheduler counts only the spec",
    file: "core/pod-resources",
    replace: ["[resources.requests, allocatedResources]", "[]"],
    caughtBy: "RSZ-043",
  },
  {
    name: "a resize may change the QoS class",
    file: "api-server/kinds/pod-resize",
    replace: ["qosClassOf(pod.spec) !== old.status.qosClass", "false"],
    caughtBy: "RSZ-034",
  },
  {
    name: "the static memory manager allows a resize",
    file: "kubelet/configuration",
    replace: ['given.memoryManagerPolicy === "Static"', "false"],
    caughtBy: "RSZ-041",
  },
  {
    name: "kubectl patch ignores --subresource",
    file: "client/commands/selected",
    replace: ['"kubectl-patch"), options.subresource', '"kubectl-patch")'],
    caughtBy: "RSZ-100",
  },
  {
    name: "kubectl edit writes to the pod itself",
    file: "client/commands/edit",
    replace: ["query, options.subresource", "query"],
    caughtBy: "RSZ-101",
  },
  {
    name: "kubectl apply ignores --subresource",
    file: "client/commands/server-side-apply",
    replace: ["query, options.subresource", "query"],
    caughtBy: "RSZ-102",
  },
  {
    name: "the default resizePolicy is written into the pod",
    file: "api-server/kinds/pod-defaults",
    replace: [
      'container.terminationMessagePolicy ||= "File";',
      'container.terminationMessagePolicy ||= "File"; if (container.resources.requests) container.resizePolicy ??= [{ resourceName: "cpu", restartPolicy: "NotRequired" }];',
    ],
    caughtBy: "RSZ-011",
  },
  {
    name: "PodResizePending keeps its first generation",
    file: "kubelet/allocation",
    replace: [
      "observedGeneration: grant.wanted",
      "observedGeneration: grant.pending?.observedGeneration ?? grant.wanted",
    ],
    caughtBy: "RSZ-031",
  },
  {
    name: "a resize that is taken back stays pending",
    file: "kubelet/allocation",
    replace: ["grant.pending = undefined;", ""],
    caughtBy: "RSZ-048",
  },
];
