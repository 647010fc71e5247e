import { equal } from "../../common/json.ts";
import { tolerating } from "../client/api.ts";
import { pods } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { Pod, PodCondition, PodStatus } from "../core/api.generated.ts";
import { timestamp } from "../core/clock.ts";
import type { Verdict } from "./pod-status.ts";

const ownTypes =
  /^(PodResize(Pending|InProgress)|PodReadyToStartContainers|Initialized|Ready|ContainersReady|PodScheduled)$/;

/** Writes a pod's status when it has changed. Others' conditions stay. */
export class StatusWriter {
  readonly #manager: Manager;
  #written: unknown;

  constructor(manager: Manager) {
    this.#manager = manager;
  }

  async write({ metadata }: Pod, own: PodStatus, verdicts: Verdict[]): Promise<void> {
    const api = this.#manager.api(pods);
    const news = [metadata.uid, own, verdicts];
    if (equal(news, this.#written)) return;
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
    await api.update(
      { ...stored, status: JSON.parse(JSON.stringify({ ...own, qosClass, nominatedNodeName, startTime, conditions })) },
      "status",
    );
    this.#written = news;
  }
}
