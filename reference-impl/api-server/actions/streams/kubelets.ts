import { since } from "../../../../common/versions.ts";
import type { Pod } from "../../../core/api.generated.ts";
import type { KubeletEndpoint } from "../../../core/kubelet-endpoint.ts";
import { StatusError } from "../../../core/status.ts";
import { admitConnection } from "../../admission/admission.ts";
import type { Call } from "../../context.ts";
import { badRequest } from "../../refusals.ts";
import { accessOf } from "../../security/access.ts";
import { existingPod } from "../pod-actions.ts";

export function unavailable(message: string): StatusError {
  return new StatusError(503, "ServiceUnavailable", message);
}

export function containerOf({ request }: Call, { metadata: { name }, spec }: Pod): string {
  const wanted = request.query.get("container");
  const names = [...(spec.initContainers ?? []), ...spec.containers, ...(spec.ephemeralContainers ?? [])].map(
    (container) => container.name,
  );
  if (wanted && !names.includes(wanted)) throw badRequest(`container ${wanted} is not valid for pod ${name}`);
  if (!wanted && spec.containers.length > 1)
    throw badRequest(`a container name must be specified for pod ${name}, choose one of: [${names.join(" ")}]`);
  return wanted || (spec.containers[0]?.name ?? "");
}

export function kubeletOn({ server }: Call, node: string): KubeletEndpoint {
  const kubelet = server.kubelets.get(node);
  if (kubelet === undefined) throw unavailable(`the node ${node} has no kubelet in the reference`);
  return kubelet;
}

/** The pod of an exec, an attach or a port-forward that has been let in. */
export async function admittedPod(call: Call): Promise<Pod> {
  if (call.server.settings.minor >= since.streamsNeedCreate)
    await call.server.authorization.require({ ...accessOf(call.request), verb: "create" });
  await admitConnection(call);
  return existingPod(call, call.request.name);
}

export function kubeletToUpgradeTo(call: Call, { metadata: { name }, spec: { nodeName } }: Pod): KubeletEndpoint {
  if (!nodeName) throw badRequest(`pod ${name} does not have a host assigned`);
  if (!call.request.headers.upgrade) throw badRequest("Upgrade request required");
  return kubeletOn(call, nodeName);
}
