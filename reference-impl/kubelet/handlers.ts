import { messageOf } from "../../common/errors.ts";
import type { Container as ContainerSpec, LifecycleHandler, Probe } from "../core/api.generated.ts";
import { sleep } from "../core/clock.ts";
import type { NodeContext } from "./context.ts";
import type { Container } from "./runtime/container.ts";
import { Pipe } from "./runtime/pipe.ts";

type Handler = Pick<Probe, "grpc"> & LifecycleHandler;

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
  const { address } = container.sandbox.station;
  const named = (httpGet ?? tcpSocket ?? grpc)?.port;
  const port = spec.ports?.find(({ name }) => name === named)?.containerPort ?? Number(named);
  const connection = node.network.own.connect(address, port);
  if (typeof connection === "string") return `dial tcp ${address}:${port}: connect: ${connection.toLowerCase()}`;
  if (grpc) return `timeout: failed to connect service "${address}:${port}"`;
  const first = httpGet ? connection(httpGet.path ?? "/") : { status: 200, location: undefined };
  const { status } = first.location ? connection(first.location) : first;
  return status >= 200 && status < 400 ? undefined : `HTTP probe failed with statuscode: ${status}`;
}
