import { clone } from "../../../common/json.ts";
import { since } from "../../../common/versions.ts";
import type { Binding, Pod } from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import { aggregate, quote } from "../../core/go-text.ts";
import type { Status } from "../../core/status.ts";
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
import { isDryRun } from "../verbs/options.ts";
import { checkUid } from "../verbs/update.ts";

export const done: Status = { kind: "Status", apiVersion: "v1", metadata: {}, status: "Success", code: 201 };

export function existingPod(call: Call, name: string): Pod {
  const pod = storedObject(call, name);
  if (pod === undefined) throw missing(call.resource, name);
  return pod as Pod;
}

export function checkUrlName({ request }: Call, name: string, kind: string): void {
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
  checkUid({ ...call, request: { ...request, name: metadata.name } }, metadata.uid, pod);
  if (pod.metadata.deletionTimestamp)
    throw refuse(`pod ${metadata.name} is being deleted, cannot be assigned to a host`);
  if (pod.spec.nodeName) throw refuse(`pod ${metadata.name} is already assigned to node ${quote(pod.spec.nodeName)}`);
  if (pod.spec.schedulingGates) throw refuse(`pod ${metadata.name} has non-empty .spec.schedulingGates`);
  pod.spec.nodeName = target.name;
  pod.metadata.annotations = { ...pod.metadata.annotations, ...metadata.annotations };
  if (server.settings.minor >= since.topologyLabels)
    pod.metadata.labels = { ...pod.metadata.labels, ...metadata.labels };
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
