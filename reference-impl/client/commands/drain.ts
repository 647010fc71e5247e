import { ClientError } from "../../../common/errors.ts";
import type { Node, Pod } from "../../core/api.generated.ts";
import { sleep } from "../../core/clock.ts";
import { keyOf } from "../../core/objects.ts";
import { mirrorAnnotation } from "../../core/pod-references.ts";
import { hasCode } from "../../core/status.ts";
import { Api, resourcePath, send, tolerating } from "../api.ts";
import { nodes, pods } from "../built-in-types.ts";
import { controllerOf } from "../machinery/ownership.ts";
import type { Session } from "../session.ts";
import type { Report } from "./handle.ts";

const pause = { afterRefusal: 5000, betweenLooks: 1000 };

interface DrainOptions {
  name: string;
  ignoreDaemonSets?: boolean;
  timeoutSeconds: number;
}

function isDaemon(pod: Pod): boolean {
  return controllerOf(pod)?.kind === "DaemonSet";
}

function objectionTo(pod: Pod, { ignoreDaemonSets }: DrainOptions): string | undefined {
  if (/Succeeded|Failed/.test(pod.status.phase ?? "")) return undefined;
  if (isDaemon(pod)) return ignoreDaemonSets ? undefined : "DaemonSet-managed Pods";
  if (pod.spec.volumes?.some(({ emptyDir }) => emptyDir)) return "Pods with local storage";
  return controllerOf(pod) ? undefined : "Pods that declare no controller";
}

/** Asks until the pod's budget allows it, and then waits for the pod to go. */
async function evict(session: Session, { metadata: { name, namespace, uid } }: Pod, deadline: number): Promise<void> {
  const transport = session.restClient();
  const { clock } = session.surroundings;
  const place = { name, namespace };
  const body = { apiVersion: "policy/v1", kind: "Eviction", metadata: place };
  const wait = async (milliseconds: number): Promise<void> => {
    if (clock.now() + milliseconds > deadline)
      throw new ClientError(`error when evicting pods/"${name}": timeout reached`);
    await sleep(clock, milliseconds);
  };
  for (;;) {
    try {
      await tolerating([404], send(transport, { method: "POST", path: resourcePath(pods, place, "eviction"), body }));
      break;
    } catch (error) {
      if (!hasCode(error, 429)) throw error;
      await wait(pause.afterRefusal);
    }
  }
  while ((await tolerating([404], new Api<Pod>(transport, pods).get(place)))?.metadata.uid === uid)
    await wait(pause.betweenLooks);
}

/** Cordons a node, and evicts its pods. If one of them cannot be, none is. */
export async function drain(session: Session, options: DrainOptions, report: Report): Promise<void> {
  const { name } = options;
  const transport = session.restClient();
  await new Api<Node>(transport, nodes).patch({ name }, { spec: { unschedulable: true } }, "strategic-merge");
  report.changes.push({ object: `node/${name}`, action: "cordoned" });
  const { items } = await new Api<Pod>(transport, pods).list(undefined, { fieldSelector: `spec.nodeName=${name}` });
  const own = items.filter(({ metadata }) => metadata.annotations?.[mirrorAnnotation] === undefined);
  const objections = own.flatMap((pod) => {
    const objection = objectionTo(pod, options);
    return objection ? `cannot delete ${objection}: ${keyOf(pod)}` : [];
  });
  if (objections.length > 0) throw new ClientError(`unable to drain node "${name}": ${objections.join(", ")}`);
  const leaving = own.filter((pod) => !isDaemon(pod));
  const deadline = session.surroundings.clock.now() + options.timeoutSeconds * 1000;
  await Promise.all(leaving.map((pod) => evict(session, pod, deadline)));
  for (const { metadata } of leaving) report.changes.push({ object: `pod/${metadata.name}`, action: "evicted" });
  report.changes.push({ object: `node/${name}`, action: "drained" });
}
