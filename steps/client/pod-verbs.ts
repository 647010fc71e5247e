// The verbs of kubectl that reach into a pod, or that keep a local port open.
import { Mistake } from "../language/mistakes.ts";
import type { Line } from "./command-line.ts";

const secondsIn: Record<string, number> = { s: 1, m: 60, h: 3600 };

function logs(line: Line): object {
  const since = line.flag("since");
  return {
    do: "logs",
    pod: line.word("a pod"),
    container: line.flag("container"),
    tailLines: line.number("tail"),
    limitBytes: line.number("limit-bytes"),
    sinceSeconds: since && Number.parseInt(since, 10) * (secondsIn[since.slice(-1)] ?? 1),
    timestamps: line.flag("timestamps"),
    previous: line.flag("previous"),
  };
}

function copy(line: Line): object {
  const [from, to] = [line.word("a source"), line.word("a destination")];
  if (from.includes(":") === to.includes(":")) throw new Mistake("one of the two paths must start with a pod's name");
  const [remote, localPath] = from.includes(":") ? [from, to] : [to, from];
  const [pod, remotePath] = remote.split(":");
  const direction = remote === to ? "to-pod" : "from-pod";
  return { do: "cp", direction, pod, container: line.flag("container"), localPath, remotePath };
}

export const podVerbs: Record<string, (line: Line) => object> = {
  logs,
  cp: copy,
  exec: (line) => ({ do: "exec", pod: line.word("a pod"), container: line.flag("container"), command: line.rest() }),
};

function portForward(line: Line): object {
  const [resource, name] = line.word("a pod or a Service").split("/");
  const port = /^:(\d+)$/.exec(line.word("a port"))?.[1];
  if (name === undefined || port === undefined || (resource !== "pod" && resource !== "service"))
    throw new Mistake("the step forwards a free port, as in pod/NAME :PORT or service/NAME :PORT");
  return { run: "port-forward", resource, name, port: Number(port) };
}

/** Whoever reaches the proxy has the run's rights, so a scenario must say for which paths. */
function proxy(line: Line): object {
  const unixSocket = line.flag("unix-socket");
  if (unixSocket === undefined && line.required("port") !== "0") throw new Mistake("the step takes only --port=0");
  return { run: "proxy", unixSocket, acceptPaths: line.required("accept-paths") };
}

export const servingVerbs: Record<string, (line: Line) => object> = { "port-forward": portForward, proxy };
