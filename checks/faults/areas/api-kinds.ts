import type { Fault } from "../fault.ts";

/** Those of the area `api` that concern the defaults and the validation of single kinds. */
export const kindFaults: Fault[] = [
  {
    name: "a claim's status loses its allocation",
    file: "api-server/kinds/devices",
    replace: ['dropGated(status.allocation, "allocationTimestamp");', "delete status.allocation;"],
    caughtBy: "API-503",
  },
  {
    name: "any write raises a pod's generation",
    file: "api-server/kinds/pod",
    replace: ["raisesGeneration: specChanged,", "raisesGeneration: () => true,"],
    caughtBy: "API-510",
  },
  {
    name: "a trust bundle cannot be updated",
    file: "api-server/kinds/certificates",
    replace: ['old?.spec, "signerName")', 'old && {}, "trustBundle")'],
    caughtBy: "API-501",
  },
  {
    name: "a migration's status refuses every condition",
    file: "api-server/kinds/migrations",
    replace: ["endings.every((type) => hasCondition(status, type))", "status.conditions"],
    caughtBy: "API-502",
  },
  {
    name: "a rule's taint gets no time",
    file: "api-server/kinds/devices",
    replace: ["!taint.timeAdded || isStale", "isStale"],
    caughtBy: "API-504",
  },
  {
    name: "a device's taints are always dropped",
    file: "api-server/kinds/devices",
    replace: ["minor < since.deviceTaints", "true"],
    caughtBy: "API-505",
  },
  {
    name: "a DeviceClass may stand for cpu",
    file: "api-server/validation/devices",
    replace: ["extendedResourceName: extendedName,", ""],
    caughtBy: "API-506",
  },
  {
    name: "a slice's pool is taken to be its driver",
    file: "api-server/kinds/devices",
    replace: ['"spec.pool.name": ({ spec }) => spec.pool.name', '"spec.pool.name": ({ spec }) => spec.driver'],
    caughtBy: "API-507",
  },
  {
    name: "an autoscaler has no generation",
    file: "api-server/kinds/autoscaling",
    replace: ["{ raisesGeneration: specChanged }", "{}"],
    caughtBy: "API-511",
  },
  {
    name: "any autoscaler may go to zero",
    file: "api-server/validation/autoscalers",
    replace: ["minReplicas === 0 &&", "false &&"],
    caughtBy: "API-512",
  },
  {
    name: "a StatefulSet's maxUnavailable may be zero",
    file: "api-server/validation/workloads",
    replace: ['invalid(at, most, "cannot be 0")', "false"],
    caughtBy: "API-513",
  },
  {
    name: "a Secret's data wins over its stringData",
    file: "api-server/kinds/configuration",
    replace: [
      "{ ...secret.data, ...Object.fromEntries(encoded) }",
      "{ ...Object.fromEntries(encoded), ...secret.data }",
    ],
    caughtBy: "API-523",
  },
  {
    name: "a value of a set may be in any case",
    file: "api-server/validation/rules",
    replace: ["!allowed.includes(value)", "!allowed.some((each) => each.toLowerCase() === value.toLowerCase())"],
    caughtBy: "API-100",
  },
  {
    name: "a required field may be empty",
    file: "api-server/validation/rules",
    replace: ["isEmpty(value) && required(at);", "value === null && required(at);"],
    caughtBy: "API-101",
  },
  {
    name: "a second alternative is ignored",
    file: "api-server/validation/rules",
    replace: ["others.map(", "others.slice(1).map("],
    caughtBy: "API-102",
  },
  {
    name: "two items may share a key",
    file: "api-server/validation/rules",
    replace: ["items.length < 2", "items.length < 3"],
    caughtBy: "API-103",
  },
  {
    name: "the top of a range is outside it",
    file: "api-server/validation/rules",
    replace: ["value <= most", "value < most"],
    caughtBy: "API-104",
  },
  {
    name: "every time zone is known",
    file: "api-server/validation/cron-jobs",
    replace: ["!isTimeZone(name)", "false"],
    caughtBy: "API-105",
  },
  {
    name: "a mount may name any volume",
    file: "api-server/validation/pods/mounts",
    replace: ["!volumes.has(name)", "false"],
    caughtBy: "API-106",
  },
  {
    name: "a deadline may equal the wait for readiness",
    file: "api-server/validation/workloads",
    replace: ["seconds <= minReadySeconds", "seconds < minReadySeconds"],
    caughtBy: "API-107",
  },
  {
    name: "no field is immutable",
    file: "api-server/validation/rules",
    replace: ["!equal(value, old) && invalid", "false && invalid"],
    caughtBy: "API-108",
  },
  {
    name: "any Service may have a balancer's address",
    file: "api-server/validation/services",
    replace: ['points && spec.type !== "LoadBalancer"', "false"],
    caughtBy: "API-109",
  },
  {
    name: "a local review may be about any namespace",
    file: "api-server/validation/reviews",
    replace: ["about.namespace !== metadata.namespace", "false"],
    caughtBy: "API-111",
  },
  {
    name: "an affinity lasts an hour",
    file: "api-server/kinds/services",
    replace: ["?? 10_800", "?? 3600"],
    caughtBy: "API-120",
  },
  {
    name: "a fraction of a byte gets no warning",
    file: "api-server/validation/resources",
    replace: ["names.map((name) =>", "[].map((name) =>"],
    caughtBy: "API-122",
  },
  {
    name: "a headless Service takes a load balancer's status",
    file: "api-server/validation/services",
    replace: [
      'points && spec.type !== "LoadBalancer"',
      'points && spec.type !== "LoadBalancer" && spec.clusterIP !== "None"',
    ],
    caughtBy: "API-738",
  },
  {
    name: "the default preemptionPolicy replaces a PriorityClass's own",
    file: "api-server/kinds/cluster",
    replace: ["priorityClass.preemptionPolicy ??=", "priorityClass.preemptionPolicy ="],
    caughtBy: "API-706",
  },
  {
    name: "the default count replaces a device request's own",
    file: "api-server/kinds/devices",
    replace: ["wish.count ||= 1;", "wish.count = 1;"],
    caughtBy: "API-707",
  },
];
