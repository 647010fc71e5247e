import { Wire } from "../../adapters/connection.ts";
import { poll } from "../../common/polling.ts";
import { median, type Row, residentMegabytes, timed } from "./measure.ts";
import { currentVersion, drain, pods, readEvents, relabel, unscheduledPod } from "./pods.ts";
import { type Server, withServe } from "./servers.ts";

const minutes = 10;
const writes = 40_000;

/** A namespace comes, runs a Deployment behind a Service, rolls it over and goes, while a client watches and another leaves. */
async function cycle(wire: Wire, name: string): Promise<void> {
  const namespace = `/api/v1/namespaces/${name}`;
  const labels = { app: name };
  const deployments = `/apis/apps/v1/namespaces/${name}/deployments`;
  const template = (image: string): object => ({
    metadata: { labels },
    spec: { terminationGracePeriodSeconds: 0, containers: [{ name: "app", image }] },
  });
  const rolledOut = (generation: number): Promise<void> =>
    poll(60_000, async () => {
      const { status } = await wire.json<{ status: Record<string, number> }>(`${deployments}/web`);
      if (
        status.observedGeneration !== generation ||
        [status.replicas, status.updatedReplicas, status.readyReplicas].some((count) => count !== 3)
      )
        throw new Error(`${name} has not rolled out`);
    });
  await drain(wire, "POST", "/api/v1/namespaces", { metadata: { name } });
  const watch = (await wire.open({ path: `${namespace}/pods?watch=true` })).resume();
  await drain(wire, "POST", `${namespace}/services`, {
    metadata: { name: "web" },
    spec: { selector: labels, ports: [{ port: 80 }] },
  });
  await drain(wire, "POST", deployments, {
    metadata: { name: "web" },
    spec: { replicas: 3, selector: { matchLabels: labels }, template: template("busybox:1.35") },
  });
  await rolledOut(1);
  await drain(wire, "PATCH", `${deployments}/web`, { spec: { template: template("busybox:1.36") } });
  await rolledOut(2);
  watch.destroy();
  await drain(wire, "DELETE", namespace);
}

/** The median memory of the last two minutes beside that of the sixth, when the histories have filled. */
async function churn({ connection, processIds }: Server): Promise<Row[]> {
  const wire = new Wire(connection);
  const start = performance.now();
  const byMinute = Array.from({ length: minutes }, (): number[] => []);
  let cycles = 0;
  const client = async (): Promise<void> => {
    for (let samples = byMinute[0]; samples; samples = byMinute[Math.floor((performance.now() - start) / 60_000)]) {
      samples.push(residentMegabytes(processIds));
      await cycle(wire, `churn-${cycles++}`);
    }
  };
  await Promise.all([client(), client()]);
  const what = `Memory after ${minutes} minutes and ${cycles} rollouts`;
  const own = median(byMinute.slice(-2).flat());
  return [
    { what, unit: "MB", own, peer: ["the goal", 250] },
    { what: "The same", unit: "MB", own, peer: ["in the sixth minute", median(byMinute[5] ?? [])] },
  ];
}

export function churnRows(): Promise<Row[]> {
  return withServe([], churn);
}

function writeTime(hasStalledWatch: boolean): Promise<number> {
  return withServe(["--nodes=0"], async ({ connection }) => {
    const wire = new Wire(connection);
    await drain(wire, "POST", pods, unscheduledPod("busy"));
    if (hasStalledWatch) (await wire.open({ path: `${pods}?watch=true` })).on("error", () => {});
    const reading = readEvents(wire, await currentVersion(wire), writes);
    return timed(async () => {
      for (let round = 0; round < writes; round++) await relabel(wire, "busy", round);
      await reading;
    });
  });
}

export async function enduranceRows(): Promise<Row[]> {
  const what = `${writes} writes reach a watch while another is not read`;
  return [{ what, unit: "ms", own: await writeTime(true), peer: ["without that one", await writeTime(false)] }];
}
