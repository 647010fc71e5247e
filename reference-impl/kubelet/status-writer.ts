import { equal } from "../../common/json.ts";
import { tolerating } from "../client/api.ts";
import { pods } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { Pod, PodCondition, PodStatus } from "../core/api.generated.ts";
import { timestamp } from "../core/clock.ts";
import type { Verdict } from "./pod-status.ts";

const ownTypes =
  /^(PodResize(Pending|InProgress)|PodReadyToStartContainers|Initialized|Ready|ContainersReady|PodScheduled)$/;

function ownPart({ conditions, ...rest }: PodStatus): unknown {
  return [rest, conditions?.filter(({ type }) => ownTypes.test(type))];
}

/** Writes a pod's status when it has changed, or has been overwritten. Others' conditions stay. */
export class StatusWriter {
  readonly #manager: Manager;
  #written: unknown;
  /** The pod as the last write left it. */
  #result: Pod | undefined;

  constructor(manager: Manager) {
    this.#manager = manager;
  }

  isOverwrittenIn({ metadata, status }: Pod): boolean {
    const result = this.#result;
    const isLater = Number(metadata.resourceVersion) > Number(result?.metadata.resourceVersion);
    return result !== undefined && isLater && !equal(ownPart(status), ownPart(result.status));
  }

  async write(pod: Pod, own: PodStatus, verdicts: Verdict[]): Promise<void> {
    const { metadata } = pod;
    const api = this.#manager.api(pods);
    const news = [metadata.uid, own, verdicts];
    if (equal(news, this.#written) && !this.isOverwrittenIn(pod)) return;
    const stored = await tolerating([404], api.get(metadata));
    if (stored?.metadata.uid !== metadata.uid) return;
    const old = stored.status.conditions ?? [];
    const now = timestamp(this.#manager.clock.now());
    const dated = (verdict: Verdict): PodCondition => ({
      observedGeneration: own.observedGeneration,
      ...verdict,
      lastProbeTime: null,
      lastTransitionTime:
        old.find(({ type, status }) => type === verdict.type && status === verdict.status)?.lastTransitionTime ?? now,
    });
    const conditions = [...old.filter(({ type }) => !ownTypes.test(type)), ...verdicts.map(dated)];
    const { qosClass, nominatedNodeName, startTime = now } = stored.status;
    this.#result = await api.update(
      { ...stored, status: JSON.parse(JSON.stringify({ ...own, qosClass, nominatedNodeName, startTime, conditions })) },
      "status",
    );
    this.#written = news;
  }
}
