import { ClientError } from "../../../common/errors.ts";
import { type CommandResult, commandQuery, converse } from "../../../common/remote/commands.ts";
import { type Upgraded, UpgradeRefused, upgradeToSpdy, upgradeToWebSocket } from "../../../common/remote/upgrades.ts";
import type { Pod } from "../../core/api.generated.ts";
import { Api, resourcePath, send } from "../api.ts";
import { pods } from "../built-in-types.ts";
import type { Session } from "../session.ts";
import type { Report } from "./handle.ts";

export interface InPod {
  pod: string;
  container?: string;
}

/** A container that has been found. */
export interface Chosen {
  pod: Pod;
  container: string;
}

/** Without a name, the container that the pod's annotation names, or else its first. */
export async function choose(session: Session, { pod: name, container }: InPod): Promise<Chosen> {
  const pod = await new Api<Pod>(session.restClient(), pods).get({ namespace: session.endpoint.namespace, name });
  const names = pod.spec.containers.map((each) => each.name);
  const usual = names.find((each) => each === pod.metadata.annotations?.["kubectl.kubernetes.io/default-container"]);
  return { pod, container: container ?? usual ?? names[0] ?? "" };
}

/** Asks for a WebSocket, and if the server or something before it refuses, for SPDY. */
export async function openStream(
  { endpoint: { route, credentials, impersonation } }: Session,
  path: string,
  protocols: { webSocket: string[]; spdy: string[] },
): Promise<Upgraded> {
  const request = { route, identity: await credentials.current(), path, headers: impersonation };
  return upgradeToWebSocket(request, protocols.webSocket).catch((error) =>
    error instanceof UpgradeRefused ? upgradeToSpdy(request, protocols.spdy) : Promise.reject(error),
  );
}

const commandProtocols = {
  webSocket: ["v5.channel.k8s.io"],
  spdy: ["v4.", "v3.", "v2.", ""].map((start) => `${start}channel.k8s.io`),
};

export async function runIn(
  session: Session,
  { pod, container }: Chosen,
  argv: string[],
  input?: Buffer,
): Promise<CommandResult> {
  if (pod.status.phase === "Succeeded" || pod.status.phase === "Failed")
    throw new ClientError(`cannot exec into a container in a completed pod; current phase is ${pod.status.phase}`);
  const path = `${resourcePath(pods, pod.metadata, "exec")}?${commandQuery(container, argv, input)}`;
  return openStream(session, path, commandProtocols)
    .then((stream) => converse(stream, input))
    .finally(session.surroundings.clock.hold());
}

export function insistOnSuccess({ code, error, stderr }: CommandResult): void {
  if (code !== 0) throw new ClientError(`${stderr}${error ?? `command terminated with exit code ${code}`}`);
}

export async function exec(session: Session, options: InPod & { command: string[] }, report: Report): Promise<void> {
  const result = await runIn(session, await choose(session, options), options.command);
  report.text = result.stdout.toString();
  insistOnSuccess(result);
}

interface LogOptions extends InPod {
  tailLines?: number;
  limitBytes?: number;
  sinceSeconds?: number;
  timestamps?: boolean;
  previous?: boolean;
}

export async function logs(session: Session, options: LogOptions, report: Report): Promise<void> {
  const { pod, container } = await choose(session, options);
  const { tailLines, limitBytes, sinceSeconds, timestamps, previous } = options;
  const given = Object.entries({ container, tailLines, limitBytes, sinceSeconds, timestamps, previous });
  const query = Object.fromEntries(
    given.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
  report.text = await send(session.restClient(), {
    method: "GET",
    path: resourcePath(pods, pod.metadata, "log"),
    query,
  });
}
