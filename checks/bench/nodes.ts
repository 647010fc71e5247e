import { Wire } from "../../adapters/connection.ts";
import type { Connection } from "../../adapters/target.ts";
import { target as upstream } from "../../adapters/targets/upstream/index.ts";
import { poll } from "../../common/polling.ts";
import { eightAtATime, median, type Row, residentMegabytes, timed } from "./measure.ts";
import { pods } from "./pods.ts";
import { type Server, withServe } from "./servers.ts";

const rounds = 20;
const podCount = 1000;
const nodeCount = 20;

function create(wire: Wire, name: string): Promise<unknown> {
  return wire.json(pods, "POST", {
    metadata: { name },
    spec: { containers: [{ name: "app", image: "busybox:1.35" }] },
  });
}

/** From the create until a watch says that the pod is ready. The first half of the rounds only warms up. */
async function readyTime(connection: Connection): Promise<number> {
  const wire = new Wire(connection);
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const watch = await wire.open({
      path: `${pods}?watch=true&resourceVersion=0&fieldSelector=metadata.name=timed-${round}`,
    });
    const untilReady = async (): Promise<void> => {
      await create(wire, `timed-${round}`);
      for await (const chunk of watch) if (chunk.includes('"ready":true')) return;
    };
    times.push(await timed(untilReady));
  }
  wire.close();
  return median(times.slice(rounds / 2));
}

async function memoryWhenFull({ connection, processIds }: Server): Promise<number> {
  const wire = new Wire(connection);
  await eightAtATime(podCount - rounds, (index) => create(wire, `idle-${index}`));
  await poll(120_000, async () => {
    const { items } = await wire.json<{ items: unknown[] }>(`${pods}?fieldSelector=status.phase!=Running&limit=1`);
    if (items.length > 0) throw new Error("pods are still starting");
  });
  return residentMegabytes(processIds);
}

export async function nodeRows(): Promise<Row[]> {
  const [own, memory] = await withServe(
    [`--nodes=${nodeCount}`],
    async (server) => [await readyTime(server.connection), await memoryWhenFull(server)] as const,
  );
  const real = await upstream
    .start({ nodes: 1 })
    .then(({ shared }) => readyTime(shared.connection))
    .finally(() => upstream.stop());
  return [
    { what: "A new pod is ready", unit: "ms", own, peer: ["real node", real] },
    { what: `${podCount} idle pods on ${nodeCount} nodes`, unit: "MB", own: memory, peer: ["the goal", 400] },
  ];
}
