import { messageOf } from "../../common/errors.ts";
import { quote } from "../core/go-text.ts";
import type { KubeletEndpoint, LogOptions, RemoteCommand } from "../core/kubelet-endpoint.ts";
import { Signal } from "../core/signal.ts";
import { StatusError } from "../core/status.ts";
import { Socket } from "../network/socket.ts";
import type { PodWorker } from "./pod-worker.ts";
import type { Container } from "./runtime/container.ts";
import type { LogLine } from "./runtime/log.ts";
import { Pipe, type Write } from "./runtime/pipe.ts";
import { kubeletServer } from "./server.ts";

const kubeletPort = 10_250;
const waitingTexts: Record<string, string> = {
  ErrImagePull: "image can't be pulled",
  ImagePullBackOff: "trying and failing to pull image",
};

function loggedRun(worker: PodWorker | undefined, { container: name, previous }: LogOptions, pod: string): Container {
  const slot = worker?.slots.get(name);
  const run = previous && !slot?.hindrance ? slot?.previous : slot?.current;
  if (run) return run;
  const reason = slot?.hindrance?.reason ?? (worker?.pod.spec.initContainers ? "PodInitializing" : "ContainerCreating");
  const where = `container ${quote(name)} in pod ${quote(pod)}`;
  throw new StatusError(
    400,
    "BadRequest",
    previous
      ? `previous terminated ${where} not found`
      : `${where} is waiting to start: ${waitingTexts[reason] ?? reason}`,
  );
}

async function follow({ log, ended }: Container, listener: (line: LogLine) => void, gone: Signal): Promise<void> {
  log.followers.add(listener);
  await Promise.race([ended, new Promise<void>((resolve) => gone.onFire(resolve))]);
  log.followers.delete(listener);
}

function execute(container: Container, argv: string[], stdout: Write, stderr: Write): RemoteCommand {
  try {
    const stdin = new Pipe();
    return { stdin, exited: container.exec(argv, { stdin, stdout, stderr }).exited };
  } catch (error) {
    throw new Error(`error executing command in container: failed to exec in container: ${messageOf(error)}`);
  }
}

/** When the client's input ends, either the container's does, or the client is let go and the container reads on. */
function attach(container: Container, isOnce: boolean, listener: (line: LogLine) => void, gone: Signal): RemoteCommand {
  const detached = new Signal();
  gone.onFire(() => detached.fire());
  return {
    stdin: { write: container.stdin.write, close: () => (isOnce ? container.stdin.close() : detached.fire()) },
    exited: follow(container, listener, detached).then(() => 0),
  };
}

/** What the API server can ask of a kubelet. */
export function endpointOf(workers: () => PodWorker[]): KubeletEndpoint {
  const workerOf = ({ namespace, name }: { namespace?: string; name?: string }): PodWorker | undefined =>
    workers().findLast(({ pod: { metadata } }) => metadata.namespace === namespace && metadata.name === name);
  return {
    logs(pod, options) {
      const run = loggedRun(workerOf(pod), options, pod.name ?? "");
      const { tailLines = Number.POSITIVE_INFINITY, since = 0, timestamps } = options;
      const shown = ({ at, text }: LogLine): string =>
        timestamps ? `${new Date(at).toISOString().replace("Z", "000000Z")} ${text}` : text;
      return async (write, gone) => {
        const lines = run.log.lines.slice(Math.max(0, run.log.lines.length - tailLines));
        write(
          lines
            .filter(({ at }) => at >= since)
            .map(shown)
            .join(""),
        );
        if (options.follow) await follow(run, (line) => write(shown(line)), gone);
      };
    },
    command(pod, container, argv) {
      const { running, spec } = workerOf(pod)?.slots.get(container) ?? {};
      if (running === undefined)
        throw new Error(`unable to upgrade connection: container not found (${quote(container)})`);
      return (stdout, stderr, gone) =>
        argv
          ? execute(running, argv, stdout, stderr)
          : attach(running, Boolean(spec?.stdinOnce), ({ text, isError }) => (isError ? stderr : stdout)(text), gone);
    },
    connect(pod, port) {
      const socket = workerOf(pod)?.sandbox?.station.connect("127.0.0.1", port) ?? "pod not found";
      if (typeof socket !== "string") return socket;
      throw new Error(`failed to connect to localhost:${port} inside the pod's namespace: ${socket.toLowerCase()}`);
    },
    visit() {
      const [near, far] = Socket.pair(["127.0.0.1", kubeletPort], ["127.0.0.1", 0]);
      kubeletServer(() => workers().map(({ pod }) => pod))(far, kubeletPort);
      return near;
    },
  };
}
