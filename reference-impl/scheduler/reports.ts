import { resourcePath, send, tolerating } from "../client/api.ts";
import { pods } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { Pod } from "../core/api.generated.ts";
import { timestamp } from "../core/clock.ts";
import type { Condition } from "../core/conditions.ts";
import type { Eviction } from "./preemption.ts";

/** All that the scheduler writes: bindings, conditions, events and the deletion of victims. */
export class Reports {
  readonly #manager: Manager;

  constructor(manager: Manager) {
    this.#manager = manager;
  }

  async bind(pod: Pod, node: string): Promise<void> {
    const { name, namespace, uid } = pod.metadata;
    const body = {
      apiVersion: "v1",
      kind: "Binding",
      metadata: { name, namespace, uid },
      target: { kind: "Node", name: node },
    };
    await send(this.#manager.transport, { method: "POST", path: resourcePath(pods, pod.metadata, "binding"), body });
    this.#record(pod, pod, "Normal", "Scheduled", `Successfully assigned ${namespace}/${name} to ${node}`, "Binding");
  }

  async fail(pod: Pod, reason: string, message: string, nominatedNodeName: string | undefined): Promise<void> {
    const old = pod.status.conditions?.find(({ type }) => type === "PodScheduled");
    this.#record(pod, pod, "Warning", "FailedScheduling", message, "Scheduling");
    if (old?.message !== message || nominatedNodeName !== pod.status.nominatedNodeName)
      await this.#setCondition(
        pod,
        { type: "PodScheduled", status: "False", reason, message },
        { nominatedNodeName: nominatedNodeName ?? null },
      );
  }

  async evict(preemptor: Pod, { node, victims }: Eviction): Promise<void> {
    const message = `${preemptor.spec.schedulerName}: preempting to accommodate a higher priority pod`;
    for (const { pod } of victims.filter((each) => !each.pod.metadata.deletionTimestamp)) {
      await this.#setCondition(pod, {
        type: "DisruptionTarget",
        status: "True",
        reason: "PreemptionByScheduler",
        message,
      });
      await tolerating([404], this.#manager.api(pods).delete(pod.metadata));
      this.#record(
        preemptor,
        pod,
        "Normal",
        "Preempted",
        `Preempted by pod ${preemptor.metadata.uid} on node ${node}`,
        "Preempting",
      );
    }
  }

  #record(scheduled: Pod, about: Pod, ...event: [type: string, reason: string, message: string, action: string]): void {
    this.#manager.recorder(scheduled.spec.schedulerName ?? "")(about, ...event);
  }

  #setCondition({ metadata, status }: Pod, condition: Condition, rest: object = {}): Promise<unknown> {
    const old = status.conditions?.find((each) => each.type === condition.type && each.status === condition.status);
    const times = {
      lastTransitionTime: old?.lastTransitionTime ?? timestamp(this.#manager.clock.now()),
      observedGeneration: metadata.generation,
    };
    return tolerating(
      [404],
      this.#manager
        .api(pods)
        .patch(
          metadata,
          { status: { conditions: [{ ...condition, ...times }], ...rest } },
          "strategic-merge",
          "status",
        ),
    );
  }
}
