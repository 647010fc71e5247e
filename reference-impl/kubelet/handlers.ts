import { messageOf } from "../../common/errors.ts";
import type { Container as ContainerSpec, HTTPGetAction, LifecycleHandler, Probe } from "../core/api.generated.ts";
import { sleep } from "../core/clock.ts";
import { requestPage } from "../network/http.ts";
import type { Socket } from "../network/socket.ts";
import type { NodeContext } from "./context.ts";
import type { Container } from "./runtime/container.ts";
import { Pipe } from "./runtime/pipe.ts";

type Handler = Pick<Probe, "grpc"> & LifecycleHandler;

const mostRedirections = 10;

async function execute(
  { manager }: NodeContext,
  container: Container,
  argv: string[],
  milliseconds: number,
): Promise<string | undefined> {
  let output = "";
  const keep = (data: string | Buffer): void => {
    output += data;
  };
  const process = container.exec(argv, { stdin: Pipe.of(""), stdout: keep, stderr: keep });
  const cancel = manager.clock.after(milliseconds, () => {
    keep(`command timed out: "${argv.join(" ")}" timed out after ${milliseconds / 1000}s`);
    process.signal(9);
  });
  return (await process.exited.finally(cancel)) === 0 ? undefined : output;
}

/** Redirections are followed as long as they stay on the server. */
async function statusOf(
  { manager: { clock } }: NodeContext,
  dial: () => Socket,
  { path = "/", httpHeaders = [] }: HTTPGetAction,
  milliseconds: number,
): Promise<number> {
  const own = Object.fromEntries(httpHeaders.map(({ name, value }) => [name.toLowerCase(), value]));
  const get = async (path: string, redirections: number): Promise<number> => {
    const socket = dial();
    const headers = { host: `${socket.remoteAddress}:${socket.remotePort}`, "user-agent": "kube-probe", ...own };
    const cancel = clock.after(milliseconds, () => socket.emit("error", new Error("context deadline exceeded")));
    const { statusCode = 0, headers: received } = await requestPage(socket, { path, headers }).finally(() => {
      cancel();
      socket.destroy();
    });
    if (statusCode < 300 || statusCode >= 400 || !received.location?.startsWith("/")) return statusCode;
    if (redirections === mostRedirections) throw new Error(`stopped after ${mostRedirections} redirects`);
    return get(received.location, redirections + 1);
  };
  return get(path.replace(/^\/?/, "/"), 0);
}

/** Runs a probe or a hook. Resolves with why it failed, if it did. Network calls go from the node to the pod's address. */
export async function runHandler(
  node: NodeContext,
  spec: ContainerSpec,
  container: Container,
  handler: Handler,
  milliseconds: number,
): Promise<string | undefined> {
  const { exec, httpGet, tcpSocket, grpc } = handler;
  if (handler.sleep) await sleep(node.manager.clock, Math.min(milliseconds, handler.sleep.seconds * 1000));
  if (handler.sleep || container.isOpaque) return undefined;
  if (exec) return execute(node, container, exec.command ?? [], milliseconds).catch(messageOf);
  const address = (httpGet ?? tcpSocket)?.host || container.sandbox.station.address;
  const named = (httpGet ?? tcpSocket ?? grpc)?.port;
  const port = spec.ports?.find(({ name }) => name === named)?.containerPort ?? Number(named);
  const dial = (): Socket => {
    const socket = node.network.own.connect(address, port);
    if (typeof socket === "string") throw new Error(`dial tcp ${address}:${port}: connect: ${socket.toLowerCase()}`);
    return socket;
  };
  try {
    const isHook = !("periodSeconds" in handler);
    // No simulated program speaks TLS or gRPC. A hook then tries again without TLS, and a probe does not.
    const needsTls = httpGet?.scheme === "HTTPS" && !isHook;
    if (!httpGet || needsTls) dial().destroy();
    if (needsTls) return "http: server gave HTTP response to HTTPS client";
    if (grpc) return `timeout: failed to connect service "${address}:${port}"`;
    const status = httpGet ? await statusOf(node, dial, httpGet, milliseconds) : 200;
    // Any answer will do for a hook.
    return isHook || (status >= 200 && status < 400) ? undefined : `HTTP probe failed with statuscode: ${status}`;
  } catch (error) {
    return messageOf(error);
  }
}
