import { clone } from "../../../common/json.ts";
import type { Eviction, Pod, PodDisruptionBudget } from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import { hasCondition } from "../../core/conditions.ts";
import { asDisruptionTarget, withAllowance } from "../../core/disruptions.ts";
import { matchesSelector } from "../../core/selectors.ts";
import { StatusError } from "../../core/status.ts";
import { admitSent } from "../admission/admission.ts";
import { builtInType } from "../built-in-resources.ts";
import type { Call } from "../context.ts";
import { bareError } from "../refusals.ts";
import type { Reply } from "../request.ts";
import { readObject } from "../verbs/body.ts";
import { settleNamespace } from "../verbs/create.ts";
import { deleteObject } from "../verbs/delete.ts";
import { isDryRun } from "../verbs/options.ts";
import { checkUrlName, done, existingPod } from "./pod-actions.ts";

/** A pod that is not ready serves nobody. By default it may go only while the others meet the budget. */
function isExempt(pod: Pod, { spec, status }: PodDisruptionBudget): boolean {
  if (hasCondition(pod.status, "Ready")) return false;
  if (spec.unhealthyPodEvictionPolicy === "AlwaysAllow") return true;
  return status.desiredHealthy > 0 && status.currentHealthy >= status.desiredHealthy;
}

/** Takes one disruption from the budget that covers a running pod, or refuses. */
function spendBudget({ server, namespace }: Call, pod: Pod, dryRun: boolean): void {
  if (/^(Pending|Succeeded|Failed)$/.test(pod.status.phase ?? "") || pod.metadata.deletionTimestamp) return;
  const table = "poddisruptionbudgets.policy";
  const budgets = (server.store.table(table).list(namespace) as PodDisruptionBudget[]).filter(({ spec }) =>
    matchesSelector(spec.selector, pod.metadata.labels),
  );
  if (budgets.length > 1) {
    throw bareError("This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.");
  }
  const [budget] = budgets;
  if (budget === undefined || isExempt(pod, budget)) return;
  const { disruptionsAllowed, desiredHealthy, currentHealthy, observedGeneration = 0 } = budget.status;
  const isFresh = observedGeneration >= (budget.metadata.generation ?? 0);
  if (!isFresh || disruptionsAllowed <= 0) {
    const state = isFresh
      ? `needs ${desiredHealthy} healthy pods and has ${currentHealthy} currently`
      : "is still being processed by the server.";
    const causes = [{ reason: "DisruptionBudget", message: `The disruption budget ${budget.metadata.name} ${state}` }];
    const message = "Cannot evict pod as it would violate the pod's disruption budget.";
    throw new StatusError(429, "TooManyRequests", message, { causes, retryAfterSeconds: isFresh ? undefined : 10 });
  }
  const now = server.clock.now();
  const spent = clone(budget);
  spent.status = withAllowance(spent.status, disruptionsAllowed - 1, now);
  spent.status.disruptedPods = { ...spent.status.disruptedPods, [pod.metadata.name]: timestamp(now) };
  if (!dryRun) server.store.put(table, spent);
}

async function markAsTarget(call: Call, name: string): Promise<void> {
  const { server, resource } = call;
  const before = existingPod(call, name);
  const pod = clone(before);
  pod.status = asDisruptionTarget(pod.status, "EvictionByEvictionAPI", "Eviction API: evicting", server.clock.now());
  const stored = await resource.toStorage(pod);
  if (existingPod(call, name) !== before) return markAsTarget(call, name);
  server.store.put("pods", stored);
}

export async function evict(call: Call): Promise<Reply> {
  const type = builtInType("policy/v1", "Eviction");
  const sent = readObject(call.request, type) as Eviction;
  settleNamespace(call, sent);
  const { metadata, deleteOptions = {} } = await admitSent(call, type, sent);
  checkUrlName(call, metadata.name, "Eviction");
  const dryRun = isDryRun(call.request) || deleteOptions.dryRun !== undefined;
  // The preconditions are checked first, since the condition gives the pod a new version.
  const { object } = await deleteObject(call, metadata.name, { ...deleteOptions, dryRun: ["All"] });
  spendBudget(call, existingPod(call, metadata.name), dryRun);
  if (dryRun) return { status: 201, object: done };
  await markAsTarget(call, metadata.name);
  await deleteObject(call, metadata.name, { ...deleteOptions, preconditions: { uid: object.metadata.uid } });
  return { status: 201, object: done };
}
