import type { Fault } from "../fault.ts";
import { kindFaults } from "./workload-kinds.ts";

export const faults: Fault[] = [
  {
    name: "an autoscaler never wakes a workload",
    file: "controllers/autoscaler/index",
    replace: ['current === 0 && !hasCondition(this.status, "ScaledToZero")', "current === 0"],
    caughtBy: "WKL-500",
  },
  {
    name: "an autoscaler wakes a paused workload",
    file: "controllers/autoscaler/index",
    replace: ['current === 0 && !hasCondition(this.status, "ScaledToZero")', "current === 0 && minReplicas > 0"],
    caughtBy: "WKL-501",
  },
  {
    name: "a StatefulSet's maxUnavailable is rounded up",
    file: "controllers/stateful-set/members",
    replace: ["all.length, Math.floor)", "all.length)"],
    caughtBy: "WKL-502",
  },
  ...kindFaults,
  {
    name: "the surge is not bounded",
    file: "controllers/deployment/sizes",
    replace: ["replicas + boundsOf(deployment).surge - total(all, sizeOf)", "replicas"],
    caughtBy: "WKL-017",
  },
  {
    name: "ready pods go first",
    file: "controllers/pod-control",
    replace: ["Number(isReady(pod)),", "-Number(isReady(pod)),"],
    caughtBy: "WKL-008",
  },
  {
    name: "a terminating pod still counts",
    file: "controllers/pod-control",
    replace: ["!hasEnded(pod) && !pod.metadata.deletionTimestamp", "!hasEnded(pod)"],
    caughtBy: "WKL-013",
  },
  {
    name: "an owner is found by name alone",
    file: "controllers/garbage-collector",
    replace: ["owner?.metadata.uid === uid ? owner : undefined", "owner"],
    caughtBy: "WKL-028",
  },
  {
    name: "a foreground delete does not wait",
    file: "controllers/garbage-collector",
    replace: ["owner.uid === uid && owner.blockOwnerDeletion", "false"],
    caughtBy: "WKL-026",
  },
  {
    name: "an object goes with the first of its owners",
    file: "controllers/garbage-collector",
    replace: ["if (staying.length > 0)", "if (false)"],
    caughtBy: "WKL-029",
  },
  {
    name: "an eviction ignores its budget",
    file: "api-server/actions/eviction",
    replace: ["!isFresh || disruptionsAllowed <= 0", "false"],
    caughtBy: "WKL-050",
  },
  {
    name: "an eviction's dry run deletes",
    file: "api-server/actions/eviction",
    replace: ["|| deleteOptions.dryRun !== undefined", ""],
    caughtBy: "WKL-049",
  },
  {
    name: "a claim takes a volume of another mode",
    file: "core/volumes",
    replace: ["spec.volumeMode !== wanted.volumeMode", "false"],
    caughtBy: "WKL-051",
  },
  {
    name: "an autoscaler has no tolerance",
    file: "controllers/autoscaler/index",
    replace: ['?? "0.1"', '?? "0"'],
    caughtBy: "WKL-400",
  },
  {
    name: "an autoscaler follows its lowest metric",
    file: "controllers/autoscaler/index",
    replace: ["b.replicas - a.replicas", "a.replicas - b.replicas"],
    caughtBy: "WKL-401",
  },
  {
    name: "an autoscaler leaves out the pods that have no metric",
    file: "controllers/autoscaler/proposals",
    replace: ["assumed.length === 0", "true"],
    caughtBy: "WKL-402",
  },
  {
    name: "a scaling policy forgets what was done in its period",
    file: "controllers/autoscaler/index",
    replace: ["pace.noteChange(replicas - current,", "pace.noteChange(0,"],
    caughtBy: "WKL-403",
  },
  {
    name: "an autoscaler scales down at once",
    file: "controllers/autoscaler/pace",
    replace: ["Math.max(current, lowest), highest)", "Math.max(current, lowest), wanted)"],
    caughtBy: "WKL-404",
  },
  {
    name: "an autoscaler scales down although a metric is missing",
    file: "controllers/autoscaler/index",
    replace: ["failed >= 0 &&", "false &&"],
    caughtBy: "WKL-405",
  },
  {
    name: "every schedule is in UTC",
    file: "controllers/cron-jobs",
    replace: ['spec.timeZone ?? "UTC"', '"UTC"'],
    caughtBy: "WKL-041",
  },
  {
    name: "a deleted namespace loses its ConfigMaps while its Pods are there",
    file: "controllers/namespaces",
    replace: ["isPods(resource) && remains.resources.length > 0", "false"],
    caughtBy: "WKL-101",
  },
  {
    name: "a controller hears only of changes to a spec",
    file: "controllers/workload",
    replace: [
      "owners.onChange(queueSelf(queue));",
      "owners.onChange((before, after, event) => before?.metadata.generation === after?.metadata.generation || queueSelf(queue)(before, after, event));",
    ],
    caughtBy: "WKL-700",
  },
  {
    name: "a budget is not looked at again when its status changes",
    file: "controllers/disruption-budgets",
    replace: [
      "budgets.onChange(queueSelf(queue));",
      "budgets.onChange((before, after, event) => before?.metadata.generation === after?.metadata.generation || queueSelf(queue)(before, after, event));",
    ],
    caughtBy: "WKL-701",
  },
  {
    name: "a claim that has lost its protection stays without",
    file: "controllers/storage/protection",
    replace: ["isInUse(object) : isHeld", "isInUse(object) : true"],
    caughtBy: "WKL-705",
  },
  {
    name: "a DaemonSet does not notice a node's new labels",
    file: "controllers/daemon-set/index",
    replace: ["[node.metadata.labels, node.spec.taints]", "[node.spec.taints]"],
    caughtBy: "WKL-710",
  },
  {
    name: "a node that is short of processes gets no taint",
    file: "controllers/nodes",
    replace: ['PIDPressure: "pid-pressure",', ""],
    caughtBy: "WKL-713",
  },
  {
    name: "a silent node's pods stay ready",
    file: "controllers/nodes",
    replace: ['ready?.status === "True"', "false"],
    caughtBy: "WKL-292",
  },
  {
    name: "an autoscaler leaves a workload below its range",
    file: "controllers/autoscaler/index",
    replace: ["if (current < minReplicas)", "if (false)"],
    caughtBy: "WKL-715",
  },
];
