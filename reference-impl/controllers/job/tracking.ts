import { tolerating } from "../../client/api.ts";
import { jobs, pods } from "../../client/built-in-types.ts";
import type { Index } from "../../client/machinery/indexer.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import { controllerOf, ownerIn } from "../../client/machinery/ownership.ts";
import type { JobStatus, Pod } from "../../core/api.generated.ts";
import { keyOf } from "../../core/objects.ts";
import { byController } from "../claiming.ts";
import { hasEnded } from "../pod-control.ts";

/** Keeps a pod until its Job has counted it. */
export const tracking = "batch.kubernetes.io/job-tracking";

export type Outcome = "succeeded" | "failed";

export function isTracked({ metadata }: Pod): boolean {
  return metadata.finalizers?.includes(tracking) ?? false;
}

/** Leaves out the pods that have been counted, so that a pass costs no more towards the end of a long Job. */
export const byOpenAccount: Index<Pod> = (pod) =>
  hasEnded(pod) && !isTracked(pod) && controllerOf(pod) ? [] : byController(pod);

/** With a version, only if the pod still has it. */
export function untrack(manager: Manager, { metadata }: Pod, resourceVersion?: string): Promise<unknown> {
  const patch = { metadata: { resourceVersion, "$deleteFromPrimitiveList/finalizers": [tracking] } };
  return tolerating([404], manager.api(pods).patch(metadata, patch, "strategic-merge"));
}

/**
 * Counts each ended pod exactly once, whatever fails in between: its uid goes into the status, then it loses its
 * finalizer, and only then does the uid turn into a count.
 */
export function tally(before: JobStatus, own: Pod[], ended: Record<Outcome, Pod[]>): JobStatus {
  const tracked = new Set(own.filter(isTracked).map(({ metadata }) => metadata.uid));
  const known = new Set(Object.values(before.uncountedTerminatedPods ?? {}).flat());
  const status = { ...before, uncountedTerminatedPods: {} };
  for (const outcome of ["succeeded", "failed"] as const) {
    const noted = before.uncountedTerminatedPods?.[outcome] ?? [];
    const fresh = ended[outcome].map(({ metadata }) => metadata.uid).filter((uid) => !known.has(uid));
    const waiting = [...noted.filter((uid) => tracked.has(uid)), ...fresh];
    status[outcome] = (before[outcome] ?? 0) + noted.filter((uid) => !tracked.has(uid)).length;
    if (waiting.length > 0) Object.assign(status.uncountedTerminatedPods, { [outcome]: waiting });
  }
  return status;
}

export function totalOf(status: JobStatus, outcome: Outcome): number {
  return (status[outcome] ?? 0) + (status.uncountedTerminatedPods?.[outcome]?.length ?? 0);
}

/** Nobody else would free the pods of a Job that is gone, or that has released them. */
export function freeOrphans(manager: Manager): void {
  const allJobs = manager.informer(jobs);
  const allPods = manager.informer(pods);
  const isOrphan = (pod: Pod): boolean => isTracked(pod) && !ownerIn(allJobs.lister, pod);
  const queue = manager.control(async (key) => {
    const pod = allPods.lister.get(key);
    if (pod === undefined || !isOrphan(pod)) return;
    const { namespace, resourceVersion } = pod.metadata;
    const reference = controllerOf(pod);
    const job = reference && (await tolerating([404], manager.api(jobs).get({ name: reference.name, namespace })));
    if (job === undefined || job.metadata.uid !== reference?.uid) await untrack(manager, pod, resourceVersion);
  });
  allPods.onChange((_, after) => after && isOrphan(after) && queue.add(keyOf(after)));
  allJobs.onChange((before, after) => {
    if (before === undefined || before.metadata.uid === after?.metadata.uid) return;
    for (const pod of allPods.lister.ownedBy(before.metadata.uid)) queue.add(keyOf(pod));
  });
}
