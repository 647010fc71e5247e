import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "probes do not wait for the startup probe",
    file: "kubelet/probes",
    replace: ['this.#verdicts("Startup", startupProbe)', "[true]"],
    caughtBy: "KLT-027",
  },
  {
    name: "one failed probe is enough",
    file: "kubelet/probes",
    replace: ["successThreshold : failureThreshold", "successThreshold : 1"],
    caughtBy: "KLT-025",
  },
  {
    name: "sidecars stop in the order of the spec",
    file: "kubelet/pod-worker",
    replace: [".reverse()", ""],
    caughtBy: "KLT-044",
  },
  {
    name: "containers do not wait for init containers",
    file: "kubelet/pod-worker",
    replace: ["!hasBegun && !isOutOfTheWay(slot)", "false"],
    caughtBy: "KLT-018",
  },
  {
    name: "restarts have no backoff",
    file: "kubelet/slot",
    replace: ["this.#restartDelay = doubled(this.#restartDelay)", "this.#restartDelay = 0"],
    caughtBy: "KLT-039",
  },
  {
    name: "the preStop hook is skipped",
    file: "kubelet/slot",
    replace: ["this.spec.lifecycle?.preStop", "undefined"],
    caughtBy: "KLT-043",
  },
  {
    name: "Always does not pull",
    file: "kubelet/slot",
    replace: ['imagePullPolicy !== "Always" &&', ""],
    caughtBy: "KLT-016",
  },
  {
    name: "readiness gates are ignored",
    file: "kubelet/pod-status",
    replace: ["spec.readinessGates ?? []", "[]"],
    caughtBy: "KLT-030",
  },
  {
    name: "a missing volume does not hold the pod up",
    file: "kubelet/volumes/pod-volumes",
    replace: ["return this.#mounted.size ===", "return true || 0 ==="],
    caughtBy: "KLT-006",
  },
  {
    name: "tailLines is ignored",
    file: "kubelet/streaming",
    replace: ["run.log.lines.length - tailLines", "0"],
    caughtBy: "KLT-045",
  },
  {
    name: "every probe has the default period",
    file: "kubelet/probes",
    replace: ["periodSeconds * 1000", "10_000"],
    caughtBy: "KLT-063",
  },
];
