import type { Job, Pod, PodFailurePolicyRule } from "../../core/api.generated.ts";
import { keyOf } from "../../core/objects.ts";

const backoff = { first: 10_000, longest: 600_000 };

/** Whether a pod that is being deleted holds its place until it has ended. */
export function awaitsEnd({ spec }: Job): boolean {
  return spec.podReplacementPolicy === "Failed";
}

export function hasFailed(job: Job, { metadata, status }: Pod): boolean {
  if (status.phase === "Failed") return true;
  return !awaitsEnd(job) && metadata.deletionTimestamp !== undefined && status.phase !== "Succeeded";
}

/** What about the pod meets the rule, in words. */
function evidenceFor({ onExitCodes, onPodConditions }: PodFailurePolicyRule, pod: Pod): string | undefined {
  const { conditions, containerStatuses = [], initContainerStatuses = [] } = pod.status;
  if (onExitCodes === undefined) {
    const found = conditions?.find(({ type, status }) =>
      onPodConditions?.some((pattern) => pattern.type === type && pattern.status === status),
    );
    return found && `Pod ${keyOf(pod)} has condition ${found.type}`;
  }
  const { containerName, operator, values } = onExitCodes;
  for (const { name, state } of [...containerStatuses, ...initContainerStatuses]) {
    const code = state?.terminated?.exitCode;
    if (code && (containerName ?? name) === name && values?.includes(code) === (operator === "In"))
      return `Container ${name} for pod ${keyOf(pod)} failed with exit code ${code}`;
  }
  return undefined;
}

/** The first rule of the failure policy that a failed pod meets. */
export function ruleFor({ spec }: Job, pod: Pod): { action: string; message: string } | undefined {
  for (const [index, rule] of (spec.podFailurePolicy?.rules ?? []).entries()) {
    const evidence = evidenceFor(rule, pod);
    if (evidence) return { action: rule.action, message: `${evidence} matching ${rule.action} rule at index ${index}` };
  }
  return undefined;
}

export function actionFor(job: Job, pod: Pod): string {
  return ruleFor(job, pod)?.action ?? "Count";
}

/** By the best evidence that the pod has. */
function endOf({ metadata, status }: Pod): number {
  const ends = (status.containerStatuses ?? []).map(({ state }) => Date.parse(state?.terminated?.finishedAt ?? ""));
  const unready = status.conditions?.find((each) => each.type === "Ready" && each.status === "False");
  const candidates = [
    Math.max(...ends),
    Date.parse(unready?.lastTransitionTime ?? ""),
    Date.parse(metadata.deletionTimestamp ?? "") - (metadata.deletionGracePeriodSeconds ?? 0) * 1000,
  ];
  return candidates.find(Number.isFinite) ?? Date.parse(metadata.creationTimestamp ?? "");
}

/** When a successor may come to the last of so many pods that have failed in a row. */
export function retryAt(last: Pod, failures: number): number {
  return endOf(last) + Math.min(backoff.first * 2 ** (failures - 1), backoff.longest);
}

/** The pods of one Job that have failed since one last succeeded. It outlasts them, but not the controller. */
export class Streak {
  readonly #uids = new Set<string>();
  #last: Pod | undefined;

  get retryAt(): number {
    return this.#last ? retryAt(this.#last, this.#uids.size) : 0;
  }

  /** Takes the pods that have succeeded or failed. One may be noted twice. */
  note(ended: Pod[]): void {
    for (const pod of ended.toSorted((a, b) => endOf(a) - endOf(b))) {
      const isFailure = pod.status.phase !== "Succeeded";
      this.#last = isFailure ? pod : undefined;
      if (isFailure) this.#uids.add(pod.metadata.uid);
      else this.#uids.clear();
    }
  }
}
