import type { Call } from "../../context.ts";
import { forbidden, invalid } from "../../field-errors.ts";
import { invalidObject } from "../../refusals.ts";
import { type ApiRequest, flag, integer, type Reply } from "../../request.ts";
import { existingPod } from "../pod-actions.ts";
import { upgradeReply, wantsWebSocket } from "./handshakes.ts";
import { containerOf, kubeletOn } from "./kubelets.ts";

type Stream = NonNullable<Reply["stream"]>;

function checkLogOptions({ name, query }: ApiRequest): void {
  const isBelow = (option: string, least: number): boolean => (integer(query, option) ?? least) < least;
  const tooSmall = (option: string, why: string): ReturnType<typeof invalid> =>
    invalid(option, integer(query, option), why);
  const errors = [
    isBelow("tailLines", 0) && tooSmall("tailLines", "must be greater than or equal to 0"),
    isBelow("limitBytes", 1) && tooSmall("limitBytes", "must be greater than 0"),
    query.has("sinceSeconds") && query.has("sinceTime")
      ? forbidden("", "at most one of `sinceTime` or `sinceSeconds` may be specified")
      : isBelow("sinceSeconds", 1) && tooSmall("sinceSeconds", "must be greater than 0"),
  ].filter((error) => error !== false);
  if (errors.length > 0) throw invalidObject({ group: "", kind: "PodLogOptions" }, name, errors);
}

function limited(stream: Stream, limit: number): Stream {
  let room = limit;
  return (write) =>
    new Promise((end, fail) => {
      const writeWithinLimit = (data: string | Buffer): void => {
        const bytes = Buffer.from(data).subarray(0, Math.max(0, room));
        if (bytes.length > 0) write(bytes);
        room -= bytes.length;
        if (room <= 0) end();
      };
      stream(writeWithinLimit).then(end, fail);
    });
}

/** The messages have no channel, and the first is empty. */
function overWebSocket(request: ApiRequest, stream: Stream): Reply {
  return upgradeReply(request, ["binary.k8s.io", "base64.binary.k8s.io"], (connection, protocol) => {
    const send = (data: string | Buffer): void =>
      void connection.write(protocol.startsWith("base64") ? Buffer.from(data).toString("base64") : Buffer.from(data));
    send("");
    return stream(send);
  });
}

export function readLog(call: Call): Reply {
  const { name, query, signal } = call.request;
  checkLogOptions(call.request);
  const pod = existingPod(call, name);
  const container = containerOf(call, pod);
  const seconds = integer(query, "sinceSeconds");
  if (!pod.spec.nodeName) return { status: 204 };
  const read = kubeletOn(call, pod.spec.nodeName).logs(pod.metadata, {
    container,
    since:
      seconds === undefined ? Date.parse(query.get("sinceTime") ?? "") || 0 : call.server.clock.now() - seconds * 1000,
    tailLines: integer(query, "tailLines"),
    follow: flag(query, "follow"),
    previous: flag(query, "previous"),
    timestamps: flag(query, "timestamps"),
  });
  const stream = limited((write) => read(write, signal), integer(query, "limitBytes") ?? Number.POSITIVE_INFINITY);
  return wantsWebSocket(call.request)
    ? overWebSocket(call.request, stream)
    : { status: 200, mediaType: "text/plain", stream };
}
