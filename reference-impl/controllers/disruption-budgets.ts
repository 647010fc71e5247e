import { messageOf } from "../../common/errors.ts";
import { resourcePath, send, tolerating } from "../client/api.ts";
import * as types from "../client/built-in-types.ts";
import { discover } from "../client/discovery.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { controllerOf, queueSelf } from "../client/machinery/ownership.ts";
import type { OwnerReference, Pod, PodDisruptionBudget, Scale } from "../core/api.generated.ts";
import { withAllowance } from "../core/disruptions.ts";
import { keyOf } from "../core/objects.ts";
import { matchesSelector } from "../core/selectors.ts";
import { shareOf } from "../core/shares.ts";
import { isReady } from "./pod-control.ts";
import { writeStatus } from "./workload.ts";

/** A pod whose eviction was granted counts as gone for this long, even if it is still there. */
const evictionTimeout = 120_000;
const scalable = [types.deployments, types.replicaSets, types.replicationControllers, types.statefulSets];

/** The Scale of the workload behind a pod's controller, which for a Deployment's ReplicaSet is the Deployment. */
async function scaleBehind(manager: Manager, owner: OwnerReference, namespace: string | undefined): Promise<Scale> {
  const { transport } = manager;
  const place = { name: owner.name, namespace };
  if (owner.kind === "ReplicaSet") {
    const above = controllerOf(await manager.api(types.replicaSets).get(place));
    if (above?.kind === "Deployment") return scaleBehind(manager, above, namespace);
  }
  const isOwners = (type: { apiVersion: string; kind: string }): boolean =>
    type.apiVersion === owner.apiVersion && type.kind === owner.kind;
  const type = scalable.find(isOwners) ?? (await discover(transport)).find(isOwners);
  const path = type && resourcePath(type, place, "scale");
  const scale = path && (await tolerating([404], send<Scale>(transport, { method: "GET", path })));
  if (!scale || scale.metadata.uid !== owner.uid) throw new Error(`found no scale of ${owner.kind} "${owner.name}"`);
  return scale;
}

/** Only a plain minAvailable needs no total. Otherwise that is what the pods' controllers want. */
async function expectationsOf(
  manager: Manager,
  { metadata, spec: { minAvailable, maxUnavailable } }: PodDisruptionBudget,
  covered: Pod[],
): Promise<{ expectedPods: number; desiredHealthy: number }> {
  if (typeof minAvailable === "number") return { expectedPods: covered.length, desiredHealthy: minAvailable };
  if ((minAvailable ?? maxUnavailable) === undefined) return { expectedPods: 0, desiredHealthy: 0 };
  const owners = new Map(covered.flatMap((pod) => controllerOf(pod) ?? []).map((owner) => [owner.uid, owner]));
  const scales = await Promise.all([...owners.values()].map((each) => scaleBehind(manager, each, metadata.namespace)));
  const sizes = new Map(scales.map((scale) => [scale.metadata.uid, scale.spec.replicas ?? 0]));
  const expectedPods = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  const desiredHealthy =
    minAvailable === undefined
      ? Math.max(0, expectedPods - shareOf(maxUnavailable, expectedPods))
      : shareOf(minAvailable, expectedPods);
  return { expectedPods, desiredHealthy };
}

/** Returns when to look again. */
async function sync(manager: Manager, budget: PodDisruptionBudget): Promise<number> {
  const { metadata, spec, status } = budget;
  const now = manager.clock.now();
  const record = manager.recorder("controllermanager");
  const all = manager.informer(types.pods).lister.list(metadata.namespace);
  const covered = all.filter((pod) => matchesSelector(spec.selector, pod.metadata.labels));
  if (covered.length === 0) record(budget, "Normal", "NoPods", "No matching pods found");
  const expected = await expectationsOf(manager, budget, covered).catch(async (error) => {
    const why = messageOf(error);
    record(
      budget,
      "Warning",
      "CalculateExpectedPodCountFailed",
      `Failed to calculate the number of expected pods: ${why}`,
    );
    await writeStatus(manager, types.disruptionBudgets, budget, withAllowance(status, 0, now, why));
    throw error;
  });
  const staying = covered.filter((pod) => !pod.metadata.deletionTimestamp);
  const names = new Set(staying.map((pod) => pod.metadata.name));
  const granted = Object.entries(status.disruptedPods ?? {}).filter(
    ([name, time]) => names.has(name) && Date.parse(time) + evictionTimeout > now,
  );
  const disruptedPods = granted.length > 0 ? Object.fromEntries(granted) : undefined;
  const currentHealthy = staying.filter((pod) => isReady(pod) && !disruptedPods?.[pod.metadata.name]).length;
  const allowed = expected.expectedPods > 0 ? Math.max(0, currentHealthy - expected.desiredHealthy) : 0;
  const counted = { ...status, ...expected, currentHealthy, disruptedPods, observedGeneration: metadata.generation };
  await writeStatus(manager, types.disruptionBudgets, budget, withAllowance(counted, allowed, now));
  return Math.min(...granted.map(([, time]) => Date.parse(time) + evictionTimeout));
}

/** Says in each PodDisruptionBudget's status how many of its pods may be evicted. */
export function countDisruptions(manager: Manager): void {
  const budgets = manager.informer(types.disruptionBudgets);
  const queue = manager.control(async (key) => {
    const budget = budgets.lister.get(key);
    const next = budget ? await sync(manager, budget) : Number.POSITIVE_INFINITY;
    if (Number.isFinite(next)) queue.addAfter(key, next - manager.clock.now());
  });
  budgets.onChange(queueSelf(queue));
  manager.informer(types.pods).onChange((before, after, { object }) => {
    for (const budget of budgets.lister.list(object.metadata.namespace)) {
      const covers = (pod?: Pod): unknown => pod && matchesSelector(budget.spec.selector, pod.metadata.labels);
      if (covers(before) || covers(after)) queue.add(keyOf(budget));
    }
  });
}
