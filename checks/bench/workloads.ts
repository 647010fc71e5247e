import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { Wire } from "../../adapters/connection.ts";
import { type Row, timed } from "./measure.ts";
import { currentVersion, drain, pods, readEvents } from "./pods.ts";
import { type Server, withReal, withServe } from "./servers.ts";

const jobs = "/apis/batch/v1/namespaces/default/jobs";
/** The real controller gathers a Job's pod events for a second, so a low parallelism would measure only that. */
const parallelism = 500;
// No scheduler answers to this name, so that only the controllers are measured.
const podSpec = { schedulerName: "none", containers: [{ name: "app", image: "busybox" }] };

/** From the write of the StatefulSet until a watch has delivered all its pods, each of which follows its claim. */
async function statefulTime(wire: Wire, replicas: number): Promise<number> {
  const labels = { app: "many" };
  const claim = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
  const spec = {
    replicas,
    podManagementPolicy: "Parallel",
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: podSpec },
    volumeClaimTemplates: [{ metadata: { name: "data" }, spec: claim }],
  };
  const version = await currentVersion(wire);
  return timed(() =>
    Promise.all([
      wire.json("/apis/apps/v1/namespaces/default/statefulsets", "POST", { metadata: { name: "many" }, spec }),
      readEvents(wire, version, replicas),
    ]),
  );
}

/** Plays a kubelet under which every pod succeeds at once. A new watch begins with the pods that are still pending. */
async function succeedUntil(wire: Wire, end: AbortSignal): Promise<void> {
  const lanes = Array.from({ length: 8 }, () => Promise.resolve());
  const report = (name: string): Promise<void> =>
    drain(wire, "PATCH", `${pods}/${name}/status`, { status: { phase: "Succeeded" } }).catch((error) => {
      // The real controller sometimes makes a pod too many, and deletes it.
      if (!String(error).endsWith("404")) throw error;
    });
  while (!end.aborted) {
    const watch = await wire.open({ path: `${pods}?watch=true&fieldSelector=status.phase%3DPending` });
    for await (const line of createInterface({ input: watch, signal: end })) {
      const name = line.startsWith('{"type":"ADDED"') ? /"name":"([^"]+)"/.exec(line)?.[1] : undefined;
      if (name) lanes.push((lanes.shift() as Promise<void>).then(() => report(name)));
    }
    watch.on("error", () => {}).destroy();
  }
  await Promise.all(lanes);
}

/** From the write of the Job until it is complete. */
async function jobTime(wire: Wire, completions: number): Promise<number> {
  const spec = { completions, parallelism, template: { spec: { ...podSpec, restartPolicy: "Never" } } };
  const end = new AbortController();
  const run = async (): Promise<void> => {
    await wire.json(jobs, "POST", { metadata: { name: "many" }, spec });
    while (!("completionTime" in (await wire.json<{ status: object }>(`${jobs}/many`)).status)) await setTimeout(100);
  };
  const [time] = await Promise.all([timed(run).finally(() => end.abort()), succeedUntil(wire, end.signal)]);
  return time;
}

/** Each run has a new server. */
async function compare(what: string, count: number, time: typeof jobTime): Promise<Row[]> {
  const run = (size: number) => (server: Server) => time(new Wire(server.connection), size);
  const own = await withServe(["--nodes=0"], run(count));
  const tenth = await withServe(["--nodes=0"], run(count / 10));
  const real = await withReal(run(count));
  return [
    { what, unit: "ms", own, peer: ["real controller manager", real] },
    { what: "The same, beside a tenth of the pods", unit: "ms", own, peer: [`${count / 10} pods`, tenth] },
  ];
}

export async function workloadRows(): Promise<Row[]> {
  return [
    ...(await compare("A StatefulSet has its 1000 pods and claims", 1000, statefulTime)),
    ...(await compare("A Job has its 5000 completions", 5000, jobTime)),
  ];
}
