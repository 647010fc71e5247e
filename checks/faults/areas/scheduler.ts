import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "the queue is first in, first out",
    file: "scheduler/queue",
    replace: ["b.info.priority - a.info.priority ||", ""],
    caughtBy: "SCH-019",
  },
  {
    name: "any event requeues a pod",
    file: "scheduler/queue",
    replace: ["plugin.helps?.(info, event)", "true"],
    caughtBy: "SCH-015",
  },
  {
    name: "the backoff does not grow",
    file: "scheduler/queue",
    replace: ["initial * 2 **", "initial * 1 **"],
    caughtBy: "SCH-013",
  },
  {
    name: "the pool is never flushed",
    file: "scheduler/queue",
    replace: ["> this.#settings.longestInPool", "> Infinity"],
    caughtBy: "SCH-017",
  },
  {
    name: "a pod is not booked before it is bound",
    file: "scheduler/scheduler",
    replace: ["cache.book(info, node.metadata.name);", ""],
    caughtBy: "SCH-043",
  },
  {
    name: "an exact fit is refused",
    file: "scheduler/plugins/resources",
    replace: ["if (amount <=", "if (amount <"],
    caughtBy: "SCH-030",
  },
  {
    name: "TCP and UDP clash",
    file: "core/placement",
    replace: ["port === one.port", "parseInt(port) === parseInt(one.port)"],
    caughtBy: "SCH-029",
  },
  {
    name: "promised room is given away",
    file: "scheduler/attempt",
    replace: ["this.#rivals.size > 0 &&", "false &&"],
    caughtBy: "SCH-048",
  },
  {
    name: "a pod of equal priority is preempted",
    file: "scheduler/preemption",
    replace: ["priority < attempt.pod.priority", "priority <= attempt.pod.priority"],
    caughtBy: "SCH-049",
  },
  {
    name: "every search starts at the first node",
    file: "scheduler/attempt",
    replace: ["(start + this.visited)", "this.visited"],
    caughtBy: "SCH-041",
  },
  {
    name: "all scores weigh the same",
    file: "scheduler/plugins/nodes",
    replace: ["weight: 3,", "weight: 1,"],
    caughtBy: "SCH-037",
  },
  {
    name: "a spread constraint counts tainted nodes",
    file: "scheduler/plugins/spread",
    replace: ['constraint.nodeTaintsPolicy === "Honor"', "false"],
    caughtBy: "SCH-055",
  },
  {
    name: "the scheduler ignores scheduling gates",
    file: "scheduler/queue",
    replace: ['info.pod.spec.schedulingGates ? "gated" : "active"', '"active"'],
    caughtBy: "SCH-700",
  },
  {
    name: "a change to a node wakes no waiting pod",
    file: "scheduler/scheduler",
    replace: ["this.#announce(nodeEvents(before, after));", "before || this.#announce(nodeEvents(before, after));"],
    caughtBy: "SCH-702",
  },
  {
    name: "a pod that has failed keeps its room",
    file: "scheduler/scheduler",
    replace: [",status.phase!=Failed", ""],
    caughtBy: "SCH-703",
  },
  {
    name: "a pod that leaves the pool goes to the back",
    file: "scheduler/queue",
    replace: ["#requeue(waiting, label) {", "#requeue(waiting, label) { waiting.turn = this.#turns++;"],
    caughtBy: "SCH-021",
  },
];
