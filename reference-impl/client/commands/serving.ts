// The commands that keep a local port open. Each gives a server that is yet to listen.
import { createServer as createWebServer } from "node:http";
import { createServer, type Server } from "node:net";
import { ClientError } from "../../../common/errors.ts";
import { forwardingProtocol, tunnelProtocol } from "../../../common/remote/channels.ts";
import { forwardOver } from "../../../common/remote/forwarding.ts";
import { createAgent, startRequest } from "../../../common/route.ts";
import type { Pod, Service } from "../../core/api.generated.ts";
import { Api, resourcePath } from "../api.ts";
import { pods, services } from "../built-in-types.ts";
import type { Session } from "../session.ts";
import { openStream } from "./streams.ts";

interface Forwarding {
  resource: "pod" | "service";
  name: string;
  port: number;
}

/** A Service only chooses a pod and its port. No traffic passes the Service's address. */
async function targetOf(session: Session, { resource, name, port }: Forwarding): Promise<{ pod: Pod; port: number }> {
  const { namespace } = session.endpoint;
  const allPods = new Api<Pod>(session.restClient(), pods);
  if (resource === "pod") return { pod: await allPods.get({ namespace, name }), port };
  const { spec } = await new Api<Service>(session.restClient(), services).get({ namespace, name });
  const target = spec.ports?.find((each) => each.port === port)?.targetPort;
  if (target === undefined) throw new ClientError(`Service ${name} does not have a service port ${port}`);
  const labelSelector = Object.entries(spec.selector ?? {})
    .map((pair) => pair.join("="))
    .join();
  const { items } = labelSelector ? await allPods.list(namespace, { labelSelector }) : { items: [] };
  const pod = items.find(({ status }) => status.phase === "Running");
  if (pod === undefined) throw new ClientError(`Service ${name} selects no running pod`);
  const named = pod.spec.containers.flatMap(({ ports = [] }) => ports).find((each) => each.name === target);
  return { pod, port: named?.containerPort ?? Number(target) };
}

/** All local connections share one to the API server. */
export async function portForwarder(session: Session, forwarding: Forwarding): Promise<Server> {
  const { pod, port } = await targetOf(session, forwarding);
  const protocols = { webSocket: [tunnelProtocol], spdy: [forwardingProtocol] };
  const stream = await openStream(session, resourcePath(pods, pod.metadata, "portforward"), protocols);
  const forward = forwardOver(stream);
  const server = createServer({ allowHalfOpen: true }, async (socket) => {
    socket.on("error", () => socket.destroy());
    const { data, failure } = await forward(port);
    socket.pipe(data).pipe(socket);
    const why = await failure.catch(String);
    if (why) session.surroundings.warn(why);
  });
  return server.on("close", () => stream.connection.destroy());
}

/** Passes plain HTTP on to the API server, with the client's credentials. */
export function apiProxy({ endpoint: { route, credentials, impersonation } }: Session, acceptPaths: string): Server {
  const accepted = acceptPaths.split(",").map((pattern) => new RegExp(pattern));
  return createWebServer(async (request, response) => {
    const {
      method,
      url: path = "",
      headers: { host = "", ...headers },
    } = request;
    const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(host);
    if (!isLocal || !accepted.some((pattern) => pattern.test(path.replace(/\?.*/, ""))))
      return void response.writeHead(403).end("Forbidden\n");
    const fail = (): void => void response.destroy();
    const identity = await credentials.current().catch(fail);
    if (identity === undefined) return;
    const options = { method, path, headers: { ...headers, ...impersonation }, agent: createAgent(route) };
    const sent = startRequest(route, identity, options).on("error", fail);
    sent.on("response", (answer) => answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)));
    response.on("close", () => sent.destroy());
    request.pipe(sent);
  });
}
