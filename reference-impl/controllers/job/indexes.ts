import type { Container, Job, Pod, PodTemplateSpec } from "../../core/api.generated.ts";
import { contains, gapsIn, type Interval, intersection, intervalsIn, withNumbers } from "../../core/intervals.ts";
import { isActive } from "../pod-control.ts";
import { withLabels } from "../template-hash.ts";
import { actionFor, hasFailed } from "./failures.ts";
import { isTracked } from "./tracking.ts";

const indexKey = "batch.kubernetes.io/job-completion-index";
const countedKey = "batch.kubernetes.io/job-index-failure-count";
const ignoredKey = "batch.kubernetes.io/job-index-ignored-failure-count";
const variableName = "JOB_COMPLETION_INDEX";
/** A name has 63 characters, of which the server chooses five. */
const longestPrefix = 58;

function numberAt({ metadata }: Pod, key: string): number | undefined {
  const text = metadata.annotations?.[key] ?? "";
  return /^\d+$/.test(text) ? Number(text) : undefined;
}

/** How many pods of its index have failed before this one. */
export function predecessorsOf(pod: Pod): number {
  return (numberAt(pod, countedKey) ?? 0) + (numberAt(pod, ignoredKey) ?? 0);
}

function withIndexVariable(container: Container): Container {
  const { env = [] } = container;
  if (env.some(({ name }) => name === variableName)) return container;
  const fieldRef = { apiVersion: "v1", fieldPath: `metadata.labels['${indexKey}']` };
  return { ...container, env: [...env, { name: variableName, valueFrom: { fieldRef } }] };
}

/** Where each index of an Indexed Job stands. The status remembers those whose pods are gone. */
export class Indexes {
  readonly completed: Interval[];
  readonly failed: Interval[];
  /** By index: the failed pod that carries the index's count, and so is kept until it has a successor. */
  readonly awaitingRetry = new Map<number, Pod>();
  readonly #job: Job;

  constructor(job: Job, pods: Pod[]) {
    this.#job = job;
    const { completions = 0, backoffLimitPerIndex } = job.spec;
    const noted = (text?: string): Interval[] => intersection(intervalsIn(text), [[0, completions - 1]]);
    const tracked = pods.filter(isTracked);
    const successes = tracked.filter(({ status }) => status.phase === "Succeeded");
    const failedBefore = noted(job.status.failedIndexes);
    this.completed = withNumbers(noted(job.status.completedIndexes), this.#outside(failedBefore, successes));
    const failures = backoffLimitPerIndex === undefined ? [] : tracked.filter((pod) => hasFailed(job, pod));
    const last = failures.filter((pod) => this.#endsItsIndex(pod));
    this.failed = withNumbers(failedBefore, this.#outside(this.completed, last));
    const running = new Set(this.#outside([], pods.filter(isActive)));
    for (const pod of failures.toSorted((a, b) => predecessorsOf(a) - predecessorsOf(b))) {
      const index = this.of(pod);
      if (index !== undefined && !running.has(index) && !this.#isOver(index)) this.awaitingRetry.set(index, pod);
    }
  }

  /** A pod's index, if it is one of the Job's. */
  of(pod: Pod): number | undefined {
    const index = numberAt(pod, indexKey);
    return index !== undefined && index < (this.#job.spec.completions ?? 0) ? index : undefined;
  }

  /** The pods without an index, and those whose index a later pod of the list has too. */
  misfits(active: Pod[]): Pod[] {
    const keepers = new Map(active.map((pod) => [this.of(pod), pod]));
    return active.filter((pod) => this.of(pod) === undefined || keepers.get(this.of(pod)) !== pod);
  }

  /** The lowest indexes that are neither over nor held by one of the pods. */
  free(holders: Pod[], count: number): number[] {
    const taken = withNumbers([...this.completed, ...this.failed], this.#outside([], holders));
    const found: number[] = [];
    for (const index of gapsIn(taken, this.#job.spec.completions ?? 0)) if (found.push(index) >= count) break;
    return found;
  }

  /** A pod learns its index from its name, its hostname, a label, an annotation and a variable. */
  numbered(template: PodTemplateSpec, index: number): PodTemplateSpec {
    const { name } = this.#job.metadata;
    const mark = { [indexKey]: String(index) };
    const { metadata, spec } = withLabels(template, mark);
    const suffix = `-${index}-`;
    return {
      metadata: {
        ...metadata,
        annotations: { ...metadata.annotations, ...mark, ...this.#failureCounts(index) },
        generateName: name.slice(0, longestPrefix - suffix.length) + suffix,
      },
      spec: {
        ...spec,
        hostname: `${name}-${index}`,
        initContainers: spec.initContainers?.map(withIndexVariable),
        containers: spec.containers?.map(withIndexVariable) ?? null,
      },
    };
  }

  #failureCounts(index: number): Record<string, string> {
    if (this.#job.spec.backoffLimitPerIndex === undefined) return {};
    const before = this.awaitingRetry.get(index);
    if (before === undefined) return { [countedKey]: "0" };
    const isIgnored = actionFor(this.#job, before) === "Ignore";
    const ignored = (numberAt(before, ignoredKey) ?? 0) + Number(isIgnored);
    const counted = (numberAt(before, countedKey) ?? 0) + Number(!isIgnored);
    return { [countedKey]: String(counted), ...(ignored > 0 && { [ignoredKey]: String(ignored) }) };
  }

  #endsItsIndex(pod: Pod): boolean {
    const action = actionFor(this.#job, pod);
    const isSpent = (numberAt(pod, countedKey) ?? 0) >= (this.#job.spec.backoffLimitPerIndex ?? 0);
    return action === "FailIndex" || (action !== "Ignore" && isSpent);
  }

  #isOver(index: number): boolean {
    return contains(this.completed, index) || contains(this.failed, index);
  }

  #outside(set: Interval[], pods: Pod[]): number[] {
    return pods.flatMap((pod) => this.of(pod) ?? []).filter((index) => !contains(set, index));
  }
}
