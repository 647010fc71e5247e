// Busybox serves no TLS. Its nc listens in the pod, and an exec brings the connection to a server in the runner.
import { Duplex } from "node:stream";
import { Channels, closingChannel, commandChannels } from "../../common/remote/channels.ts";
import { commandQuery } from "../../common/remote/commands.ts";
import { expectThat } from "../language/comparing.ts";
import { thing } from "../language/nouns.ts";
import { record } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import { withTls } from "../local-servers.ts";
import { describe, type Response, Session } from "../objects/session.ts";
import { podPath } from "./pods.ts";
import { upgraded } from "./upgrades.ts";

const protocol = "v5.channel.k8s.io";

/** The next connection that is made to a pod's port. */
async function nextConnection(world: World, pod: string, port: string): Promise<Duplex> {
  const query = commandQuery("app", ["nc", "-l", "-p", port], "");
  const stream = await upgraded(world, `${await podPath(world, pod, "exec")}?${query}`, false, [protocol]);
  if (typeof stream === "string") throw new Error(`the exec was refused: ${stream}`);
  const channels = new Channels(stream.connection, protocol);
  const connection = new Duplex({
    read() {},
    write(chunk, _, done) {
      channels.send(commandChannels.stdin, chunk);
      done();
    },
    final(done) {
      channels.send(closingChannel, Buffer.from([commandChannels.stdin]));
      done();
    },
  });
  channels.onData((channel, data) => channel === commandChannels.stdout && connection.push(data));
  return connection;
}

/** The server answers one request, with its first line. */
async function answerFromTls(world: World, path: string, target: string): Promise<object> {
  const [pod = "", port = ""] = target.split(":");
  const session = world.state(Session);
  const socket = withTls(await nextConnection(world, pod, port));
  world.defer(() => void socket.destroy());
  socket
    .on("error", () => {})
    .once("data", (request: Buffer) => {
      const [line = ""] = request.toString().split(" HTTP/");
      const headers = ["Connection: close", "Content-Type: text/plain", `Content-Length: ${Buffer.byteLength(line)}`];
      socket.end(["HTTP/1.1 200 OK", ...headers, "", line].join("\r\n"));
    });
  let response: Response | undefined;
  await session.eventually(async () => {
    response = await session.send({ method: "GET", path });
    expectThat(response.status !== 503, "the proxy to reach the port", describe(response));
  });
  return { status: response?.status, text: response?.bytes.toString() };
}

thing("the answer to GET {string} from a TLS server behind {string}", record("status text"), answerFromTls);
