import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import { createInterface } from "node:readline";
import { messageOf } from "../../../common/errors.ts";
import type { APIService } from "../../core/api.generated.ts";
import { contentOf, type Destination, dial } from "../../core/outbound.ts";
import { StatusError } from "../../core/status.ts";
import type { ServerContext } from "../context.ts";
import { json } from "../negotiation.ts";
import { type ApiRequest, type Reply, textReply } from "../request.ts";
import { serveResourceMetrics } from "./resource-metrics.ts";

/** Headers about one connection, and those by which a caller could pass for somebody else. */
const withheld =
  /^(:.*|host|connection|keep-alive|upgrade|te|transfer-encoding|content-length|accept-encoding|authorization|impersonate-.*|x-remote-.*)$/;

export function passedOn<Value>(headers: Record<string, Value | undefined>): Record<string, Value> {
  const entries = Object.entries(headers).filter(([name, value]) => value !== undefined && !withheld.test(name));
  return Object.fromEntries(entries) as Record<string, Value>;
}

/** The other server is told who the caller is, and never sees the caller's credentials. */
function headersOf({ headers, user, verb, body }: ApiRequest): OutgoingHttpHeaders {
  const extras = Object.entries(user.extra ?? {}).map(([key, values]) => [
    `x-remote-extra-${encodeURIComponent(key)}`,
    values,
  ]);
  const wantsProtobufEvents = verb === "watch" && headers.accept?.includes("protobuf");
  return {
    ...(body !== undefined && !Buffer.isBuffer(body) && { "content-type": json }),
    ...passedOn(headers),
    ...(wantsProtobufEvents && { accept: json }),
    "x-remote-user": user.username,
    "x-remote-group": [...(user.groups ?? [])],
    ...Object.fromEntries(extras),
  };
}

function eventsOf(response: IncomingMessage): Reply["events"] {
  return async (send) => {
    try {
      for await (const line of createInterface({ input: response })) if (line !== "") send(JSON.parse(line));
    } catch {
      // A watch that breaks off has ended, and its client starts another.
      response.destroy();
    }
  };
}

async function forward(
  { clock, stopping, settings }: ServerContext,
  request: ApiRequest,
  to: Destination,
): Promise<Reply> {
  const { method, body, verb } = request;
  const abort = new AbortController();
  const cancels = [request.signal, stopping].map((signal) => signal.onFire(() => abort.abort()));
  const release = clock.hold();
  const cancelDeadline = clock.after(settings.requestTimeout, () => abort.abort());
  const forget = (): void => {
    for (const cancel of cancels) cancel();
  };
  try {
    const content = Buffer.isBuffer(body) ? body : JSON.stringify(body);
    const length = content?.length ? { "content-length": Buffer.byteLength(content) } : {};
    const path = request.query.size > 0 ? `${request.path}?${request.query}` : request.path;
    const message = { method, path, headers: { ...headersOf(request), ...length }, body: content };
    const response = (await dial(to, { ...message, signal: abort.signal })).once("close", forget);
    const { statusCode: status = 502 } = response;
    const { "content-type": mediaType, ...headers } = passedOn<string | string[]>(response.headers);
    if (verb === "watch" && status === 200) return { status, headers, events: eventsOf(response) };
    return { status, headers, mediaType: mediaType?.toString(), content: await contentOf(response) };
  } catch (error) {
    forget();
    throw new StatusError(503, "ServiceUnavailable", `error trying to reach service: ${messageOf(error)}`);
  } finally {
    cancelDeadline();
    release();
  }
}

/** Hands a request that has been let in to the server behind an APIService. */
export async function proxy(server: ServerContext, request: ApiRequest, remote: APIService): Promise<Reply> {
  const resources = server.aggregator.standInEntriesOf(remote);
  if (resources && request.isResource) return serveResourceMetrics(server, request);
  if (resources) {
    const groupVersion = `${remote.spec.group}/${remote.spec.version}`;
    return {
      status: 200,
      mediaType: json,
      object: { kind: "APIResourceList", apiVersion: "v1", groupVersion, resources },
    };
  }
  let to: Destination;
  try {
    to = server.aggregator.destination(remote, "/");
  } catch {
    return textReply(503, "service unavailable\n");
  }
  return forward(server, request, to);
}
