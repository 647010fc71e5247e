import { messageOf } from "../../../common/errors.ts";
import { since } from "../../../common/versions.ts";
import type { Pod } from "../../core/api.generated.ts";
import type { KubeletEndpoint } from "../../core/kubelet-endpoint.ts";
import { StatusError } from "../../core/status.ts";
import { admitConnection } from "../admission/admission.ts";
import type { Call } from "../context.ts";
import { badRequest } from "../refusals.ts";
import { type Channels, flag, integer, type Reply } from "../request.ts";
import { accessOf } from "../security/access.ts";
import { existingPod } from "./pod-actions.ts";

const channel = { stdin: 0, stdout: 1, stderr: 2, outcome: 3, close: 255 };
const protocols = ["v5.channel.k8s.io", "v4.channel.k8s.io"];

function unavailable(message: string): StatusError {
  return new StatusError(503, "ServiceUnavailable", message);
}

function containerOf({ request }: Call, { metadata: { name }, spec }: Pod): string {
  const wanted = request.query.get("container");
  const names = [...(spec.initContainers ?? []), ...spec.containers, ...(spec.ephemeralContainers ?? [])].map(
    (container) => container.name,
  );
  if (wanted && !names.includes(wanted)) throw badRequest(`container ${wanted} is not valid for pod ${name}`);
  if (!wanted && spec.containers.length > 1)
    throw badRequest(`a container name must be specified for pod ${name}, choose one of: [${names.join(" ")}]`);
  return wanted || (spec.containers[0]?.name ?? "");
}

function kubeletOf({ server }: Call, { spec: { nodeName = "" } }: Pod): KubeletEndpoint {
  const kubelet = server.kubelets.get(nodeName);
  if (kubelet === undefined) throw unavailable(`the node ${nodeName} has no kubelet in the reference`);
  return kubelet;
}

export function readLog(call: Call): Reply {
  const { name, query, signal } = call.request;
  const pod = existingPod(call, name);
  const container = containerOf(call, pod);
  const seconds = integer(query, "sinceSeconds");
  if (!pod.spec.nodeName) return { status: 204 };
  const since =
    seconds === undefined ? Date.parse(query.get("sinceTime") ?? "") || 0 : call.server.clock.now() - seconds * 1000;
  const switches = {
    follow: flag(query, "follow"),
    previous: flag(query, "previous"),
    timestamps: flag(query, "timestamps"),
  };
  const stream = kubeletOf(call, pod).logs(pod.metadata, {
    container,
    since,
    tailLines: integer(query, "tailLines"),
    ...switches,
  });
  let room = integer(query, "limitBytes") ?? Number.POSITIVE_INFINITY;
  return {
    status: 200,
    mediaType: "text/plain",
    stream: (write) =>
      new Promise((end, fail) => {
        const writeWithinLimit = (data: string | Buffer): void => {
          const bytes = Buffer.from(data).subarray(0, Math.max(0, room));
          if (bytes.length > 0) write(bytes);
          room -= bytes.length;
          if (room <= 0) end();
        };
        stream(writeWithinLimit, signal).then(end, fail);
      }),
  };
}

function outcomeOf(code: number): object {
  const details = { causes: [{ reason: "ExitCode", message: String(code) }] };
  return code === 0
    ? { status: "Success" }
    : {
        status: "Failure",
        reason: "NonZeroExitCode",
        details,
        message: `command terminated with non-zero exit code: exit code ${code}`,
      };
}

/** An exec or an attach. Each message of the WebSocket starts with the number of its stream. */
export async function runCommand(call: Call): Promise<Reply> {
  const { name, query, headers, subresource, signal } = call.request;
  if (call.server.settings.minor >= since.streamsNeedCreate)
    await call.server.authorization.require({ ...accessOf(call.request), verb: "create" });
  await admitConnection(call);
  const pod = existingPod(call, name);
  const container = containerOf(call, pod);
  if (!pod.spec.nodeName) throw badRequest(`pod ${name} does not have a host assigned`);
  if (!headers.upgrade) throw badRequest("Upgrade request required");
  const protocol = protocols.find((each) => headers["sec-websocket-protocol"]?.includes(each));
  const kubelet = kubeletOf(call, pod);
  const upgrade = async ({ send, onMessage }: Channels): Promise<void> => {
    const writer =
      (stream: "stdout" | "stderr" | "outcome") =>
      (data: string | Buffer): void => {
        if (stream === "outcome" || flag(query, stream))
          send(Buffer.concat([Buffer.from([channel[stream]]), Buffer.from(data)]));
      };
    const run = async (): Promise<number> => {
      const start = kubelet.command(
        pod.metadata,
        container,
        subresource === "exec" ? query.getAll("command") : undefined,
      );
      const { stdin, exited } = start(writer("stdout"), writer(flag(query, "tty") ? "stdout" : "stderr"), signal);
      if (!flag(query, "stdin") && subresource === "exec") stdin.close();
      onMessage((message) =>
        message[0] === channel.stdin ? stdin.write(message.subarray(1)) : message[0] === channel.close && stdin.close(),
      );
      return exited;
    };
    writer("stdout")("");
    const outcome = await run().then(outcomeOf, (error) => ({
      status: "Failure",
      reason: "InternalError",
      code: 500,
      message: `Internal error occurred: ${messageOf(error)}`,
    }));
    writer("outcome")(JSON.stringify({ metadata: {}, ...outcome }));
  };
  if (protocol) return { status: 101, headers: { "sec-websocket-protocol": protocol }, upgrade };
  throw badRequest(`the reference speaks only WebSocket, with ${protocols.join(" or ")}`);
}

/** A port-forward or a proxied request would go to a pod's or a node's address, and the reference dials nothing. */
export async function refuseProxying(call: Call): Promise<Reply> {
  await admitConnection(call);
  const isUnbound = call.resource.table === "pods" && !existingPod(call, call.request.name).spec.nodeName;
  throw isUnbound
    ? badRequest(`pod ${call.request.name} does not have a host assigned`)
    : unavailable("the reference does not forward connections");
}
