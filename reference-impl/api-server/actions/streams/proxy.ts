import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { connect } from "node:tls";
import { messageOf } from "../../../../common/errors.ts";
import { bytesOf } from "../../../../common/streams.ts";
import { requestPage } from "../../../network/http.ts";
import { admitConnection } from "../../admission/admission.ts";
import { passedOn } from "../../aggregation/proxy.ts";
import { type Call, storedObject } from "../../context.ts";
import { missing } from "../../refusals.ts";
import type { Reply } from "../../request.ts";
import { kubeletOn, unavailable } from "./kubelets.ts";
import { type ProxyName, placeOfPod, placeOfService, proxyNameOf } from "./proxy-places.ts";

const linkAttributes = /(<\w+\b[^>]*?\s(?:action|background|cite|data|formaction|href|poster|src)=")(\/(?!\/)[^"]*)/gi;

/** Throws a Status where the name leads nowhere. What it gives throws where no connection can be made. */
function wayTo(call: Call, wanted: ProxyName): { host: string; open(): Duplex } {
  const { server, resource } = call;
  if (resource.table === "nodes") {
    if (storedObject(call, wanted.name) === undefined) throw missing(resource, wanted.name);
    return { host: wanted.name, open: kubeletOn(call, wanted.name).visit };
  }
  const { address, port } = (resource.table === "pods" ? placeOfPod : placeOfService)(call, wanted);
  const open = (): Duplex => {
    const socket = server.dial(address, port);
    if (typeof socket === "string") throw new Error(`dial tcp ${address}:${port}: connect: ${socket.toLowerCase()}`);
    // Kubernetes does not check a pod's certificate either.
    return wanted.scheme === "https" ? connect({ socket, rejectUnauthorized: false }) : socket;
  };
  return { host: `${address}:${port}`, open };
}

/** Links from the root, in a page or a redirection, are made to lead through the proxy too. */
async function replyOf(response: IncomingMessage, prefix: string): Promise<Reply> {
  const { statusCode: status = 502 } = response;
  const { "content-type": type = "text/plain; charset=utf-8", ...headers } = passedOn(response.headers);
  const mediaType = String(type);
  const through = (link: string): string => (/^\/(?!\/)/.test(link) && !link.startsWith(prefix) ? prefix + link : link);
  if (typeof headers.location === "string") headers.location = through(headers.location);
  if (mediaType.startsWith("text/html") && !headers["content-encoding"]) {
    const page = (await bytesOf(response)).toString("latin1");
    const rewritten = page.replace(linkAttributes, (_, before, link) => before + through(link));
    return { status, headers, mediaType, content: Buffer.from(rewritten, "latin1") };
  }
  const stream: Reply["stream"] = async (write) => {
    for await (const chunk of response) write(chunk);
  };
  return { status, headers, mediaType, stream };
}

/** The proxy subresource of a pod, a Service or a node. */
export async function passOn(call: Call): Promise<Reply> {
  const { method, path, query, headers, body, signal } = call.request;
  const prefix = path.split("/", call.namespace === "" ? 6 : 8).join("/");
  await admitConnection(call, path.slice(prefix.length) || undefined);
  const { host, open } = wayTo(call, proxyNameOf(call));
  const search = query.size > 0 ? `?${query}` : "";
  if (path === prefix && (method === "GET" || method === "HEAD"))
    return { status: 301, headers: { location: `${path}/${search}` } };
  const forwarded = { "x-forwarded-uri": path, "x-forwarded-proto": "https", "x-forwarded-for": "127.0.0.1" };
  try {
    const socket = open();
    signal.onFire(() => socket.destroy());
    const request = {
      method,
      path: (path.slice(prefix.length) || "/") + search,
      headers: { ...passedOn(headers), ...forwarded, host },
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    };
    return await replyOf(await requestPage(socket, request), prefix);
  } catch (error) {
    throw unavailable(`error trying to reach service: ${messageOf(error)}`);
  }
}
