import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "a container that its pod waits for runs on",
    file: "kubelet/runtime/understudy",
    replace: ["isAwaited || exitCode !== undefined", "exitCode !== undefined"],
    caughtBy: "CHT-2400",
  },
  {
    name: "a volume that is to be retained is deleted",
    file: "stand-ins/provisioner",
    replace: ['volume.spec.persistentVolumeReclaimPolicy === "Delete"', "true"],
    caughtBy: "CHT-2403",
  },
  {
    name: "a pattern matches the end of a longer name",
    file: "stand-ins/configuration",
    replace: ["(^|/)", ""],
    caughtBy: "CHT-2410",
  },
  {
    name: "a pod waits for a Secret that is empty",
    file: "kubelet/environment",
    replace: ["!object?.data", "!object"],
    caughtBy: "CHT-2402",
  },
  {
    name: "every Service gets a load balancer",
    file: "stand-ins/load-balancer",
    replace: ['service?.spec.type !== "LoadBalancer"', "!service"],
    caughtBy: "CHT-2404",
  },
  {
    name: "a pending pod has metrics",
    file: "api-server/aggregation/resource-metrics",
    replace: ['status.phase === "Running"', "true"],
    caughtBy: "CHT-2405",
  },
];
