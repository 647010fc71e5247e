import type { Duplex } from "node:stream";
import { messageOf } from "../../../../common/errors.ts";
import { Channels, closingChannel, commandChannels, versionOf } from "../../../../common/remote/channels.ts";
import { SpdySession } from "../../../../common/remote/spdy.ts";
import type { RemoteCommand } from "../../../core/kubelet-endpoint.ts";
import type { Call } from "../../context.ts";
import { badRequest } from "../../refusals.ts";
import { flag, type Reply } from "../../request.ts";
import { upgradeReply, wantsWebSocket } from "./handshakes.ts";
import { admittedPod, containerOf, kubeletToUpgradeTo } from "./kubelets.ts";

const protocols = {
  webSocket: ["v5.", "v4.", "v4.base64.", "base64.", ""].map((start) => `${start}channel.k8s.io`),
  spdy: ["v4.", "v3.", "v2.", ""].map((start) => `${start}channel.k8s.io`),
};

type Output = "stdout" | "stderr" | "error";

/** A command's streams, whichever protocol carries them. */
interface Carrier {
  send(stream: Output, data: string | Buffer): void;
  feed(stdin: RemoteCommand["stdin"]): void;
  close?(): Promise<void>;
}

function channelCarrier(connection: Duplex, protocol: string, wanted: string[]): Carrier {
  const channels = new Channels(connection, protocol);
  // An empty message tells the client that the command can be talked to.
  channels.send(wanted.includes("stdout") ? 1 : wanted.includes("stderr") ? 2 : 3, "");
  return {
    send: (stream, data) => channels.send(commandChannels[stream], data),
    feed: (stdin) =>
      channels.onData((channel, data) => {
        if (channel === commandChannels.stdin) stdin.write(data);
        if (channel === closingChannel && data[0] === commandChannels.stdin) stdin.close();
      }),
  };
}

/** Resolves when the client has opened a stream for each that it has asked for. */
async function spdyCarrier(connection: Duplex, wanted: string[]): Promise<Carrier | undefined> {
  const streams = new Map<string, Duplex>();
  const session = await new Promise<SpdySession | undefined>((resolve) => {
    const opening = new SpdySession(connection, (stream, { streamtype = "" }) => {
      streams.set(streamtype, streamtype === "stdin" ? stream : stream.resume());
      if (wanted.every((type) => streams.has(type))) resolve(opening);
    });
    opening.closed.then(() => resolve(undefined));
  });
  return (
    session && {
      send: (stream, data) => streams.get(stream)?.write(data),
      feed: (stdin) =>
        streams
          .get("stdin")
          ?.on("data", stdin.write)
          .on("end", () => stdin.close()),
      async close() {
        await Promise.all([...streams.values()].map((stream) => new Promise((resolve) => stream.end(resolve))));
        session.close();
      },
    }
  );
}

function statusOf(code: number): { status: string; message?: string; [more: string]: unknown } {
  if (code === 0) return { status: "Success" };
  return {
    status: "Failure",
    message: `command terminated with non-zero exit code: exit code ${code}`,
    reason: "NonZeroExitCode",
    details: { causes: [{ reason: "ExitCode", message: String(code) }] },
  };
}

/** Before version 4, only a failure was told of, and in words. */
async function outcomeOf(exited: Promise<number>, protocol: string): Promise<string> {
  const status = await exited.then(statusOf, (error) => ({
    status: "Failure",
    message: `Internal error occurred: ${messageOf(error)}`,
    reason: "InternalError",
    code: 500,
  }));
  return versionOf(protocol) < 4 ? (status.message ?? "") : JSON.stringify({ metadata: {}, ...status });
}

/** An exec or an attach. */
export async function runCommand(call: Call): Promise<Reply> {
  const { request } = call;
  const { query, subresource, signal } = request;
  const pod = await admittedPod(call);
  const container = containerOf(call, pod);
  const kubelet = kubeletToUpgradeTo(call, pod);
  const isTerminal = flag(query, "tty");
  const wanted = ["stdin", "stdout", "stderr"].filter(
    (name) => flag(query, name) && !(isTerminal && name === "stderr"),
  );
  if (wanted.length === 0) throw badRequest("you must specify at least 1 of stdin, stdout, stderr");
  const run = async ({ send, feed }: Carrier): Promise<number> => {
    const writer =
      (stream: Output) =>
      (data: string | Buffer): void => {
        if (isTerminal)
          send("stdout", Buffer.from(Buffer.from(data).toString("latin1").replaceAll("\n", "\r\n"), "latin1"));
        else if (wanted.includes(stream)) send(stream, data);
      };
    const start = kubelet.command(
      pod.metadata,
      container,
      subresource === "exec" ? query.getAll("command") : undefined,
    );
    const { stdin, exited } = start(writer("stdout"), writer("stderr"), signal);
    if (wanted.includes("stdin")) {
      feed(stdin);
      signal.onFire(() => stdin.close());
    } else if (subresource === "exec") stdin.close();
    return exited;
  };
  return upgradeReply(
    request,
    protocols[wantsWebSocket(request) ? "webSocket" : "spdy"],
    async (connection, protocol) => {
      const resizing = isTerminal && versionOf(protocol) >= 3 ? ["resize"] : [];
      const carrier = wantsWebSocket(request)
        ? channelCarrier(connection, protocol, wanted)
        : await spdyCarrier(connection, ["error", ...wanted, ...resizing]);
      carrier?.send("error", await outcomeOf(run(carrier), protocol));
      await carrier?.close?.();
    },
  );
}
