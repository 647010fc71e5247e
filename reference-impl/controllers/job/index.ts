import { tolerating } from "../../client/api.ts";
import { jobs } from "../../client/built-in-types.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import type { Job } from "../../core/api.generated.ts";
import { keyOf } from "../../core/objects.ts";
import { controlPods, type Pass } from "../workload.ts";
import { Streak } from "./failures.ts";
import { Progress } from "./progress.ts";
import { byOpenAccount, freeOrphans, isTracked, tracking, untrack } from "./tracking.ts";
import { finalConditionOf } from "./verdict.ts";

const ownName = "kubernetes.io/job-controller";

/** Runs pods until enough of them have succeeded, or too many have failed. */
export function manageJobs(manager: Manager): void {
  const streaks = new Map<string, Streak>();
  const sync = async (pass: Pass<Job>): Promise<void> => {
    const { metadata } = pass.owner;
    if (finalConditionOf(pass.owner)) {
      for (const pod of pass.pods.filter(isTracked)) await untrack(manager, pod);
      return;
    }
    // The cached Job may be older than the cached pods, and a count based on it would be made twice.
    const live = await tolerating([404], manager.api(jobs).get(metadata));
    if (live?.metadata.resourceVersion !== metadata.resourceVersion) return;
    const streak = streaks.get(metadata.uid) ?? new Streak();
    streaks.set(metadata.uid, streak);
    await new Progress(manager, pass, streak).sync();
  };
  controlPods(manager, jobs, sync, {
    index: byOpenAccount,
    finalizers: [tracking],
    manages: ({ spec }) => (spec.managedBy ?? ownName) === ownName,
  });
  manager.informer(jobs).onChange((before, after) => {
    if (before && before.metadata.uid !== after?.metadata.uid) streaks.delete(before.metadata.uid);
  });
  freeOrphans(manager);
}

/** Deletes a finished Job, and its pods, when its time to live is up. */
export function expireJobs(manager: Manager): void {
  const all = manager.informer(jobs);
  const queue = manager.control(async (key) => {
    const job = all.lister.get(key);
    if (job === undefined || job.metadata.deletionTimestamp) return;
    const finished = Date.parse(finalConditionOf(job)?.lastTransitionTime ?? "");
    const left = finished + (job.spec.ttlSecondsAfterFinished ?? Number.NaN) * 1000 - manager.clock.now();
    if (Number.isNaN(left)) return;
    if (left > 0) return queue.addAfter(key, left);
    const { uid, resourceVersion } = job.metadata;
    const options = { propagationPolicy: "Foreground", preconditions: { uid, resourceVersion } };
    await tolerating([404], manager.api(jobs).delete(job.metadata, options));
  });
  all.onChange((_, after) => after?.spec.ttlSecondsAfterFinished !== undefined && queue.add(keyOf(after)));
}
