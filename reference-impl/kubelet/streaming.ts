import { messageOf } from "../../common/errors.ts";
import { quote } from "../core/go-text.ts";
import type { KubeletEndpoint, LogOptions, RemoteCommand } from "../core/kubelet-endpoint.ts";
import type { Signal } from "../core/signal.ts";
import { StatusError } from "../core/status.ts";
import type { PodWorker } from "./pod-worker.ts";
import type { Container } from "./runtime/container.ts";
import type { LogLine } from "./runtime/log.ts";
import { Pipe, type Write } from "./runtime/pipe.ts";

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

/** What the API server can ask of a kubelet. */
export function endpointOf(workerOf: (namespace: string, name: string) => PodWorker | undefined): KubeletEndpoint {
  return {
    logs({ namespace = "", name = "" }, options) {
      const run = loggedRun(workerOf(namespace, name), options, name);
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
    command({ namespace = "", name = "" }, container, argv) {
      const running = workerOf(namespace, name)?.slots.get(container)?.running;
      if (running === undefined)
        throw new Error(`unable to upgrade connection: container not found (${quote(container)})`);
      return (stdout, stderr, gone) =>
        argv
          ? execute(running, argv, stdout, stderr)
          : { stdin: running.stdin, exited: follow(running, ({ text }) => stdout(text), gone).then(() => 0) };
    },
  };
}
