import { messageOf } from "../../../common/errors.ts";
import { resourcePath, send } from "../../client/api.ts";
import { autoscalers, pods } from "../../client/built-in-types.ts";
import { discover, type Offered } from "../../client/discovery.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import type { CrossVersionObjectReference, HorizontalPodAutoscaler, Pod, Scale } from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import { hasCondition, setCondition } from "../../core/conditions.ts";
import { keyOf, qualified, splitApiVersion } from "../../core/objects.ts";
import { parseLabelSelector } from "../../core/selector-syntax.ts";
import { matchesRequirements } from "../../core/selectors.ts";
import { writeStatus } from "../workload.ts";
import { Metrics, milli } from "./metrics.ts";
import { type Limit, Pace } from "./pace.ts";
import { type Proposal, propose, type Situation } from "./proposals.ts";

const period = 15_000;

const limitMessages: Record<Limit | "DesiredWithinRange", string> = {
  DesiredWithinRange: "the desired count is within the acceptable range",
  TooManyReplicas: "the desired replica count is more than the maximum replica count",
  TooFewReplicas: "the desired replica count is less than the minimum replica count",
  ScaleUpLimit: "the desired replica count is increasing faster than the maximum scale rate",
  ScaleDownLimit: "the desired replica count is decreasing faster than the maximum scale rate",
};

/** A count, and the reason that its event gives. */
type Decision = [replicas: number, why: string];

/** By each autoscaler's key: whether its target had selected a pod at the last look. */
type Selections = Map<string, (pod: Pod) => boolean>;

/** One look at one autoscaler. */
class Review {
  readonly status: HorizontalPodAutoscaler["status"];
  readonly #manager: Manager;
  readonly #autoscaler: HorizontalPodAutoscaler;
  readonly #selections: Selections;
  readonly #now: number;

  constructor(manager: Manager, autoscaler: HorizontalPodAutoscaler, selections: Selections) {
    this.#selections = selections;
    this.#manager = manager;
    this.#autoscaler = autoscaler;
    this.#now = manager.clock.now();
    this.status = { ...autoscaler.status };
  }

  async run(paceFrom: (replicas: number) => Pace): Promise<void> {
    const found = await this.#target().catch((error) =>
      this.#fail("AbleToScale", "FailedGetScale", "was unable to get the target's current scale", error),
    );
    if (found === undefined) return;
    const { scale, path } = found;
    const current = scale.spec.replicas ?? 0;
    const pace = paceFrom(current);
    this.#set(
      "AbleToScale",
      true,
      "SucceededGetScale",
      "the HPA controller was able to get the target's current scale",
    );
    Object.assign(this.status, { currentReplicas: current, currentMetrics: null });
    const decision = await this.#decide(scale, current, pace);
    if (decision === undefined) return;
    const [replicas, why] = decision;
    if (replicas !== current) {
      try {
        await send(this.#manager.transport, { method: "PUT", path, body: { ...scale, spec: { replicas } } });
      } catch (error) {
        return this.#fail("AbleToScale", "FailedUpdateScale", "was unable to update the target scale", error);
      }
      pace.noteChange(replicas - current, this.#now);
      this.status.lastScaleTime = timestamp(this.#now);
      const message = `the HPA controller was able to update the target scale to ${replicas}`;
      this.#set("AbleToScale", true, "SucceededRescale", message);
      this.#noteZero(replicas === 0);
      this.#tell("Normal", "SuccessfulRescale", `New size: ${replicas}; reason: ${why}`);
    }
    this.status.desiredReplicas = replicas;
  }

  #noteZero(isZero: boolean): void {
    if (isZero) this.#set("ScaledToZero", true, "ScaledToZero", "the HPA controller scaled the workload to zero");
    else if (this.#autoscaler.spec.minReplicas === 0 || hasCondition(this.status, "ScaledToZero"))
      this.#set("ScaledToZero", false, "NotScaledToZero", "the HPA controller did not scale the workload to zero");
  }

  async #resourceOf({ apiVersion = "", kind }: CrossVersionObjectReference): Promise<Offered> {
    const { group } = splitApiVersion(apiVersion);
    const type = (await discover(this.#manager.transport)).find((each) => each.group === group && each.kind === kind);
    if (type === undefined) throw new Error(`no matches for kind "${kind}" in group "${group}"`);
    return type;
  }

  async #target(): Promise<{ scale: Scale; path: string }> {
    const { metadata, spec } = this.#autoscaler;
    const place = { namespace: metadata.namespace, name: spec.scaleTargetRef.name };
    const path = resourcePath(await this.#resourceOf(spec.scaleTargetRef), place, "scale");
    return { path, scale: await send<Scale>(this.#manager.transport, { method: "GET", path }) };
  }

  async #decide(scale: Scale, current: number, pace: Pace): Promise<Decision | undefined> {
    const { spec } = this.#autoscaler;
    const { minReplicas = 1, maxReplicas } = spec;
    // Only a workload that the autoscaler itself has taken to zero is woken. Any other has been paused.
    if (current === 0 && !hasCondition(this.status, "ScaledToZero")) {
      const message = "scaling is disabled since the replica count of the target is zero";
      this.#set("ScalingActive", false, "ScalingDisabled", message);
      return [0, message];
    }
    if (current > maxReplicas) return [maxReplicas, "Current number of replicas above Spec.MaxReplicas"];
    if (current < minReplicas) return [minReplicas, "Current number of replicas below Spec.MinReplicas"];
    const proposal = await this.#highestProposal(scale, current);
    if (proposal === undefined) return undefined;
    const steady = pace.stabilize(spec, current, proposal.replicas, this.#now);
    const held = (way: string, recent: string, extreme: string): [string, string] => [
      `Scale${way}Stabilized`,
      `recent recommendations were ${recent} than current one, applying the ${extreme} recent recommendation`,
    ];
    const [reason, message] =
      steady === proposal.replicas
        ? ["ReadyForNewScale", "recommended size matches current size"]
        : steady > proposal.replicas
          ? held("Down", "higher", "highest")
          : held("Up", "lower", "lowest");
    this.#set("AbleToScale", true, reason, message);
    const [replicas, limit = "DesiredWithinRange"] = pace.limit(spec, current, steady, this.#now);
    this.#set("ScalingLimited", replicas !== steady, limit, limitMessages[limit]);
    return [replicas, replicas > current ? `${proposal.title} above target` : "All metrics below target"];
  }

  /** A metric that cannot be read might be the high one, so the others may only raise the count. */
  async #highestProposal(scale: Scale, current: number): Promise<Proposal | undefined> {
    if (!scale.status.selector)
      return this.#fail(
        "ScalingActive",
        "InvalidSelector",
        "found no selector in the target's scale",
        "it is required",
      );
    const { metrics = [] } = this.#autoscaler.spec;
    const situation = this.#situation(scale, scale.status.selector);
    const rivals = [...this.#selections].filter(([, selects]) => situation.pods.some(selects)).map(([key]) => key);
    if (rivals.length > 1)
      return this.#fail("ScalingActive", "AmbiguousSelector", "shares its pods with another", rivals.join(", "));
    const results = await Promise.allSettled(metrics.map((metric) => propose(situation, metric)));
    this.status.currentMetrics = results.map((each) => ("value" in each ? each.value.status : { type: "" }));
    const proposals = results.flatMap((each) => ("value" in each ? each.value : []));
    const [highest] = proposals.sort((a, b) => b.replicas - a.replicas);
    const failed = results.findIndex((each) => "reason" in each);
    if (highest === undefined || (failed >= 0 && highest.replicas < current)) {
      const { reason } = results[failed] as PromiseRejectedResult;
      const what = "was unable to compute the replica count";
      return this.#fail("ScalingActive", `FailedGet${metrics[failed]?.type}Metric`, what, reason);
    }
    const message = `the HPA was able to successfully calculate a replica count from ${highest.title}`;
    this.#set("ScalingActive", true, "ValidMetricFound", message);
    return highest;
  }

  #situation(scale: Scale, selector: string): Situation {
    const { metadata, spec } = this.#autoscaler;
    const requirements = parseLabelSelector(selector);
    const [down = 0, up = 0] = [spec.behavior?.scaleDown, spec.behavior?.scaleUp].map(
      (rules) => milli(rules?.tolerance ?? "0.1") / 1000,
    );
    const selects = ({ metadata: { namespace, labels } }: Pod): boolean =>
      namespace === metadata.namespace && matchesRequirements(requirements, labels);
    this.#selections.set(keyOf(this.#autoscaler), selects);
    return {
      scale,
      now: this.#now,
      pods: this.#manager.informer(pods).lister.list(metadata.namespace).filter(selects),
      metrics: new Metrics(this.#manager.transport, metadata.namespace ?? ""),
      tolerates: (ratio) => ratio >= 1 - down && ratio <= 1 + up,
      resourceOf: (object) => this.#resourceOf(object).then(({ plural, group }) => qualified(plural, group)),
    };
  }

  #set(type: string, holds: boolean, reason: string, message: string): void {
    setCondition(this.status, { type, status: holds ? "True" : "False", reason, message }, timestamp(this.#now));
  }

  #fail(type: string, reason: string, what: string, error: unknown): undefined {
    this.#set(type, false, reason, `the HPA ${what}: ${messageOf(error)}`);
    this.#tell("Warning", reason, messageOf(error));
  }

  #tell(type: string, reason: string, message: string): void {
    this.#manager.recorder("horizontal-pod-autoscaler")(this.#autoscaler, type, reason, message);
  }
}

/** Looks at each autoscaler once in a period, the first time a period after it was made. */
export function autoscale(manager: Manager): void {
  const informer = manager.informer(autoscalers);
  const paces = new Map<string, Pace>();
  const selections: Selections = new Map();
  manager.informer(pods);
  const queue = manager.control(async (key) => {
    const autoscaler = informer.lister.get(key);
    if (autoscaler === undefined) {
      paces.delete(key);
      selections.delete(key);
      return;
    }
    queue.addAfter(key, period);
    const review = new Review(manager, autoscaler, selections);
    await review.run((replicas) => {
      const pace = paces.get(key) ?? new Pace(replicas, manager.clock.now());
      paces.set(key, pace);
      return pace;
    });
    await writeStatus(manager, autoscalers, autoscaler, review.status);
  });
  informer.onChange((_, after) => after && queue.addAfter(keyOf(after), period));
}
