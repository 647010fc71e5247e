import { clone } from "../../../common/json.ts";
import type { Binding, Eviction, Pod, PodDisruptionBudget } from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import { aggregate, quote } from "../../core/go-text.ts";
import { matchesSelector } from "../../core/selectors.ts";
import { type Status, StatusError } from "../../core/status.ts";
import { admitSent } from "../admission/admission.ts";
import { builtInType } from "../built-in-resources.ts";
import { type Call, storedObject } from "../context.ts";
import { unsupported } from "../field-errors.ts";
import { badRequest, bareError, conflict, missing } from "../refusals.ts";
import type { Reply } from "../request.ts";
import type { Resource } from "../resource.ts";
import { flatten, present } from "../validation/rules.ts";
import { readObject } from "../verbs/body.ts";
import { settleNamespace } from "../verbs/create.ts";
import { deleteObject } from "../verbs/delete.ts";
import { isDryRun } from "../verbs/options.ts";

const done: Status = { kind: "Status", apiVersion: "v1", metadata: {}, status: "Success", code: 201 };

export function existingPod(call: Call, name: string): Pod {
  const pod = storedObject(call, name);
  if (pod === undefined) throw missing(call.resource, name);
  return pod as Pod;
}

function checkUrlName({ request }: Call, name: string, kind: string): void {
  if (request.name !== "" && request.name !== name)
    throw badRequest(`name in URL does not match name in ${kind} object`);
}

export async function bind(sent: Call): Promise<Reply> {
  const type = builtInType("v1", "Binding");
  const given = readObject(sent.request, type) as Binding;
  settleNamespace(sent, given);
  const binding = await admitSent(sent, type, given);
  return assign({ ...sent, resource: sent.server.catalog.find("", "v1", "pods") as Resource }, binding);
}

async function assign(call: Call, binding: Binding): Promise<Reply> {
  const { server, request } = call;
  const { metadata, target } = binding;
  checkUrlName(call, metadata.name, "Binding");
  if (!metadata.name) throw badRequest("Name parameter required.");
  const errors = flatten([
    target.kind && target.kind !== "Node" && unsupported("target.kind", target.kind, ["Node", "<empty>"]),
    present("target.name", target.name),
  ]);
  if (errors.length > 0) throw bareError(aggregate(errors.map(({ field, message }) => `${field}: ${message}`)));
  const pod = clone(existingPod(call, metadata.name));
  const refuse = (why: string): Error => conflict({ group: "", plural: "pods/binding" }, metadata.name, why);
  if (metadata.uid && metadata.uid !== pod.metadata.uid)
    throw refuse(`Precondition failed: UID in precondition: ${metadata.uid}, UID in object meta: ${pod.metadata.uid}`);
  if (pod.metadata.deletionTimestamp)
    throw refuse(`pod ${metadata.name} is being deleted, cannot be assigned to a host`);
  if (pod.spec.nodeName) throw refuse(`pod ${metadata.name} is already assigned to node ${quote(pod.spec.nodeName)}`);
  if (pod.spec.schedulingGates) throw refuse(`pod ${metadata.name} has non-empty .spec.schedulingGates`);
  pod.spec.nodeName = target.name;
  pod.metadata.annotations = { ...pod.metadata.annotations, ...metadata.annotations };
  const scheduled = {
    type: "PodScheduled",
    status: "True",
    lastProbeTime: null,
    lastTransitionTime: timestamp(server.clock.now()),
  };
  pod.status.conditions = [...(pod.status.conditions ?? []).filter(({ type }) => type !== scheduled.type), scheduled];
  const before = storedObject(call, metadata.name);
  const stored = await call.resource.toStorage(pod);
  if (storedObject(call, metadata.name) !== before) return assign(call, binding);
  if (!isDryRun(request)) server.store.put("pods", stored);
  return { status: 201, object: done };
}

/** Takes one disruption from the budget that covers a running pod, or refuses. */
function spendBudget({ server, namespace }: Call, pod: Pod, dryRun: boolean): void {
  const table = "poddisruptionbudgets.policy";
  const budgets = (server.store.table(table).list(namespace) as PodDisruptionBudget[]).filter(({ spec }) =>
    matchesSelector(spec.selector, pod.metadata.labels),
  );
  const [budget] = budgets;
  if (budget === undefined || pod.status.phase !== "Running" || pod.metadata.deletionTimestamp) return;
  if (budgets.length > 1) {
    throw bareError("This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.");
  }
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
  const spent = clone(budget);
  spent.status.disruptionsAllowed--;
  spent.status.disruptedPods = { ...spent.status.disruptedPods, [pod.metadata.name]: timestamp(server.clock.now()) };
  if (!dryRun) server.store.put(table, spent);
}

export async function evict(call: Call): Promise<Reply> {
  const type = builtInType("policy/v1", "Eviction");
  const sent = readObject(call.request, type) as Eviction;
  settleNamespace(call, sent);
  const { metadata, deleteOptions = {} } = await admitSent(call, type, sent);
  checkUrlName(call, metadata.name, "Eviction");
  const dryRun = isDryRun(call.request) || deleteOptions.dryRun !== undefined;
  spendBudget(call, existingPod(call, metadata.name), dryRun);
  await deleteObject(call, metadata.name, { ...deleteOptions, dryRun: dryRun ? ["All"] : [] });
  return { status: 201, object: done };
}
