import type { Duplex } from "node:stream";
import { finished } from "node:stream/promises";
import { messageOf } from "../../../../common/errors.ts";
import { Channels, forwardingProtocol, tunnelProtocol } from "../../../../common/remote/channels.ts";
import { SpdySession } from "../../../../common/remote/spdy.ts";
import type { Call } from "../../context.ts";
import { badRequest } from "../../refusals.ts";
import type { Reply } from "../../request.ts";
import { upgradeReply, wantsWebSocket } from "./handshakes.ts";
import { admittedPod, kubeletToUpgradeTo } from "./kubelets.ts";

/** Carries one connection to a port until the pod has no more to say. Resolves with what went wrong, if anything did. */
type Carry = (port: number, join: (socket: Duplex) => void) => Promise<string>;

/** Each connection is two streams with the same request id, one for its bytes and one for an error. */
function overSpdy(connection: Duplex, carry: Carry): Promise<void> {
  const halves = new Map<string, Duplex>();
  return new SpdySession(connection, async (stream, { requestid = "", streamtype, port }) => {
    const other = halves.get(requestid);
    if (other === undefined) return void halves.set(requestid, stream);
    halves.delete(requestid);
    const [data, errors] = streamtype === "data" ? [stream, other] : [other, stream];
    errors.resume().end(await carry(Number(port), (socket) => data.pipe(socket).pipe(data, { end: false })));
    data.resume().end();
  }).closed;
}

/** Each port of the query has one connection and two channels, which start with the port's number. */
function overChannels(channels: Channels, ports: number[], carry: Carry): Promise<unknown> {
  const sockets = new Map<number, Duplex>();
  channels.onData((channel, data) => sockets.get(channel)?.write(data));
  const forward = async (port: number, index: number): Promise<void> => {
    const [data, errors] = [2 * index, 2 * index + 1];
    for (const channel of [data, errors]) channels.send(channel, Buffer.from([port & 0xff, port >> 8]));
    const failure = await carry(port, (socket) =>
      sockets.set(
        data,
        socket.on("data", (chunk) => channels.send(data, chunk)),
      ),
    );
    sockets.delete(data);
    if (failure) channels.send(errors, failure);
  };
  return Promise.all(ports.map(forward));
}

function portsIn(query: URLSearchParams): number[] {
  const texts = query.getAll("ports").flatMap((list) => list.split(","));
  if (texts.length === 0) throw badRequest('query parameter "port" is required');
  const wrong = texts.find((text) => !/^\d+$/.test(text) || Number(text) < 1 || Number(text) > 65_535);
  if (wrong !== undefined) throw badRequest(`unable to parse "${wrong}" as a port`);
  return texts.map(Number);
}

export async function forwardPorts(call: Call): Promise<Reply> {
  const { request } = call;
  const pod = await admittedPod(call);
  const kubelet = kubeletToUpgradeTo(call, pod);
  const carry: Carry = async (port, join) => {
    try {
      const socket = kubelet.connect(pod.metadata, port);
      const forget = request.signal.onFire(() => socket.destroy());
      join(socket);
      await finished(socket, { writable: false }).finally(forget);
      socket.destroy();
      return "";
    } catch (error) {
      return `error forwarding port ${port} to pod ${pod.metadata.name}, uid ${pod.metadata.uid}: ${messageOf(error)}`;
    }
  };
  if (!wantsWebSocket(request) || request.headers["sec-websocket-protocol"]?.includes(tunnelProtocol))
    return upgradeReply(request, [forwardingProtocol, tunnelProtocol], (connection) => overSpdy(connection, carry));
  const ports = portsIn(request.query);
  return upgradeReply(request, ["v4.channel.k8s.io", "v4.base64.channel.k8s.io"], (connection, protocol) =>
    overChannels(new Channels(connection, protocol), ports, carry),
  );
}
