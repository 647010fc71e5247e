import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "a stranger's Deployment is taken over",
    file: "logger-operator/controller",
    replace: ["!isControlledBy(existing, logger)", "false"],
    caughtBy: "LOG-023",
  },
  {
    name: "a Deployment's changes queue nothing",
    file: "logger-operator/controller",
    replace: ["allDeployments.onChange(queueOwner(queue, allLoggers.lister));", ""],
    caughtBy: "LOG-026",
  },
  {
    name: "the Deployment has no owner",
    file: "logger-operator/controller",
    replace: ["[controllerReference(logger)]", "[]"],
    caughtBy: "LOG-012",
  },
  {
    name: "a Logger without a count resets the Deployment's",
    file: "logger-operator/controller",
    replace: ["replicas ?? existing.spec.replicas", "replicas ?? 1"],
    caughtBy: "LOG-027",
  },
  {
    name: "the garbage collector knows no custom kinds",
    file: "controllers/garbage-collector",
    replace: ['kind !== "Event" &&', 'kind !== "Event" && kind !== "Logger" &&'],
    caughtBy: "LOG-033",
  },
];
