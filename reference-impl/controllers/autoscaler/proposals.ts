// How many replicas one metric asks for.
import type {
  CrossVersionObjectReference,
  MetricSpec,
  MetricStatus,
  MetricTarget,
  MetricValueStatus,
  Pod,
  Scale,
} from "../../core/api.generated.ts";
import { Quantity } from "../../core/quantity.ts";
import { isReady } from "../pod-control.ts";
import { type Metrics, milli, type Sample, sum } from "./metrics.ts";

const cpuWarmUp = 300_000;
const firstReadinessDelay = 30_000;

export interface Situation {
  scale: Scale;
  pods: Pod[];
  metrics: Metrics;
  now: number;
  /** Whether a ratio of use to target is too near 1 to act on. */
  tolerates(ratio: number): boolean;
  resourceOf(object: CrossVersionObjectReference): Promise<string>;
}

interface Reading {
  replicas: number;
  current: MetricValueStatus;
}

export interface Proposal {
  replicas: number;
  status: MetricStatus;
  /** What the metric is called in events and conditions. */
  title: string;
}

/** How the samples of some pods compare with the target, and what is assumed of a pod that has none. */
interface Gauge {
  read(values: Map<string, number>): { ratio: number; current: MetricValueStatus };
  assumedWhenShrinking(pod: string): number;
}

function text(thousandths: number): string {
  return Quantity.ofMilli(thousandths).toString();
}

function averageOf(values: Map<string, number>): number {
  return Math.floor(sum(values.values()) / values.size);
}

function averageGauge(target: number): Gauge {
  return {
    read: (values) => ({ ratio: averageOf(values) / target, current: { averageValue: text(averageOf(values)) } }),
    assumedWhenShrinking: () => target,
  };
}

function requestOf({ metadata, spec }: Pod, resource: string, only?: string): number {
  const own = only === undefined ? spec.resources?.requests?.[resource] : undefined;
  if (own !== undefined) return milli(own);
  const sidecars = spec.initContainers?.filter(({ restartPolicy }) => restartPolicy === "Always") ?? [];
  const counted = [...spec.containers, ...sidecars].filter(({ name }) => name === (only ?? name));
  const lacking = counted.find(({ resources }) => resources?.requests?.[resource] === undefined);
  if (lacking) throw new Error(`missing request for ${resource} in container ${lacking.name} of Pod ${metadata.name}`);
  return sum(counted.map(({ resources }) => milli(resources?.requests?.[resource] ?? 0)));
}

function utilizationGauge(percent: number, requests: Map<string, number>): Gauge {
  return {
    read(values) {
      const requested = sum([...values.keys()].map((pod) => requests.get(pod) ?? 0));
      if (requested === 0) throw new Error("no metrics returned matched known pods");
      const averageUtilization = Math.floor((sum(values.values()) * 100) / requested);
      const current = { averageUtilization, averageValue: text(averageOf(values)) };
      return { ratio: averageUtilization / percent, current };
    },
    assumedWhenShrinking: (pod) => Math.floor(((requests.get(pod) ?? 0) * Math.max(100, percent)) / 100),
  };
}

/** A program uses more CPU while it starts than it will later. */
function isWarmingUp({ status }: Pod, { since }: Sample, now: number): boolean {
  const ready = status.conditions?.find(({ type }) => type === "Ready");
  if (ready === undefined || !status.startTime) return true;
  const started = Date.parse(status.startTime);
  const changed = Date.parse(ready.lastTransitionTime ?? "") || 0;
  return started + cpuWarmUp > now
    ? ready.status === "False" || since < changed
    : ready.status === "False" && started + firstReadinessDelay > changed;
}

const noPods = "no pods returned by selector while calculating replica count";

/** Pods without a usable sample are counted against the change, so that it is never greater than the truth would make it. */
function fromPods(situation: Situation, samples: Map<string, Sample>, gauge: Gauge, isCpu = false): Reading {
  const { pods, tolerates, now } = situation;
  const present = situation.scale.spec.replicas ?? 0;
  if (pods.length === 0) throw new Error(noPods);
  const values = new Map<string, number>();
  const unready: string[] = [];
  const missing: string[] = [];
  for (const pod of pods) {
    const { name, deletionTimestamp } = pod.metadata;
    const sample = samples.get(name);
    if (deletionTimestamp || pod.status.phase === "Failed") continue;
    if (pod.status.phase === "Pending" || (sample && isCpu && isWarmingUp(pod, sample, now))) unready.push(name);
    else if (sample === undefined) missing.push(name);
    else values.set(name, sample.value);
  }
  if (values.size === 0) throw new Error("did not receive metrics for targeted pods (pods might be unready)");
  const { ratio, current } = gauge.read(values);
  const assumed = ratio > 1 ? [...missing, ...unready] : missing;
  if (assumed.length === 0) return { replicas: tolerates(ratio) ? present : Math.ceil(ratio * values.size), current };
  for (const name of ratio === 1 ? [] : assumed) values.set(name, ratio > 1 ? 0 : gauge.assumedWhenShrinking(name));
  const { ratio: cautious } = gauge.read(values);
  const replicas = Math.ceil(cautious * values.size);
  const turnsRound = (ratio - 1) * (cautious - 1) < 0 || (cautious - 1) * (replicas - present) < 0;
  return { replicas: tolerates(cautious) || turnsRound ? present : replicas, current };
}

function fromTotal({ scale, pods, tolerates }: Situation, total: number, target: MetricTarget): Reading {
  if (target.averageValue !== undefined) {
    const found = scale.status.replicas;
    const each = milli(target.averageValue);
    const replicas = tolerates(total / (each * found)) ? found : Math.ceil(total / each);
    return { replicas, current: { averageValue: text(Math.ceil(total / Math.max(found, 1))) } };
  }
  const ratio = total / milli(target.value ?? 0);
  const ready = pods.filter((pod) => pod.status.phase === "Running" && isReady(pod)).length;
  const present = scale.spec.replicas ?? 0;
  if (present > 0 && !tolerates(ratio) && pods.length === 0)
    throw new Error(`unable to calculate ready pods: ${noPods}`);
  const replicas = present === 0 ? Math.ceil(ratio) : tolerates(ratio) ? present : Math.ceil(ratio * ready);
  return { replicas, current: { value: text(total) } };
}

export async function propose(situation: Situation, spec: MetricSpec): Promise<Proposal> {
  const { metrics, scale } = situation;
  const { type, pods, object, external, containerResource } = spec;
  const selector = scale.status.selector ?? "";
  if (pods) {
    const { metric, target } = pods;
    const gauge = averageGauge(milli(target.averageValue ?? 0));
    const { replicas, current } = fromPods(situation, await metrics.ofPods(metric, selector), gauge);
    return { replicas, status: { type, pods: { metric, current } }, title: `pods metric ${metric.name}` };
  }
  if (object) {
    const { metric, target, describedObject } = object;
    const total = await metrics.ofObject(
      metric,
      `${await situation.resourceOf(describedObject)}/${describedObject.name}`,
    );
    const { replicas, current } = fromTotal(situation, total, target);
    const title = `${describedObject.kind} metric ${metric.name}`;
    return { replicas, status: { type, object: { metric, current, describedObject } }, title };
  }
  if (external) {
    const { metric, target } = external;
    const { replicas, current } = fromTotal(situation, await metrics.external(metric), target);
    return { replicas, status: { type, external: { metric, current } }, title: `external metric ${metric.name}` };
  }
  const { name, target } = containerResource ?? (spec.resource as NonNullable<MetricSpec["resource"]>);
  const container = containerResource?.container;
  const samples = await metrics.ofResource(name, selector, container).catch((error: Error) => {
    const what = target.averageValue === undefined ? "utilization" : "usage";
    throw new Error(`failed to get ${name} ${what}: unable to get metrics for resource ${name}: ${error.message}`);
  });
  const requests = (): Map<string, number> =>
    new Map(situation.pods.map((pod) => [pod.metadata.name, requestOf(pod, name, container)]));
  const gauge =
    target.averageValue === undefined
      ? utilizationGauge(target.averageUtilization ?? 0, requests())
      : averageGauge(milli(target.averageValue));
  const { replicas, current } = fromPods(situation, samples, gauge, name === "cpu");
  const share = target.averageValue === undefined ? " utilization (percentage of request)" : "";
  return container === undefined
    ? { replicas, status: { type, resource: { name, current } }, title: `${name} resource${share}` }
    : {
        replicas,
        status: { type, containerResource: { name, container, current } },
        title: `${name} container resource${share}`,
      };
}
