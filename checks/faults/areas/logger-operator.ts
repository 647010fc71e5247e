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
  {
    name: "a definition's singular is replaced by its plural",
    file: "api-server/custom/definition",
    replace: ["spec.names.singular ||= spec.names.kind.toLowerCase();", "spec.names.singular = spec.names.plural;"],
    caughtBy: "LOG-001",
  },
  {
    name: "the Deployment is looked up by the queue's key",
    file: "logger-operator/controller",
    replace: ["allDeployments.lister.get(", "allDeployments.lister.get(key, "],
    caughtBy: "LOG-015",
  },
  {
    name: "the Deployment is read from the server",
    file: "logger-operator/controller",
    replace: [
      "allDeployments.lister.get(",
      "await ((_) => manager.api(deployments).get({ ...logger.metadata, name }).catch(() => undefined))(",
    ],
    caughtBy: "LOG-018",
  },
  {
    name: "the program takes the interval first",
    file: "../../reference-impl/logger-operator/image/main",
    replace: ["[name, interval]", "[interval, name]"],
    caughtBy: "LOG-013",
  },
  {
    name: "the program's interval is in seconds",
    file: "../../reference-impl/logger-operator/image/main",
    replace: ["Number(interval)", "Number(interval) * 1000"],
    caughtBy: "LOG-014",
  },
];
