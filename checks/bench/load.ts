import { Wire } from "../../adapters/connection.ts";
import type { Connection } from "../../adapters/target.ts";
import { eightAtATime, median, type Row, residentMegabytes, timed } from "./measure.ts";
import { currentVersion, drain, pods, readEvents, relabel, unscheduledPod } from "./pods.ts";
import { type Server, withReal, withServe } from "./servers.ts";

const podCount = 10_000;
const lists = 6;
const watchCount = 100;
const watchedWrites = 1000;

type Figure = Omit<Row, "peer">;

function createPods(wire: Wire, count: number): Promise<void> {
  return eightAtATime(count, (index) => drain(wire, "POST", pods, unscheduledPod(`pod-${index}`)));
}

/** From the first write until every watch has delivered the last. */
async function fanOutTime(wire: Wire): Promise<number> {
  const version = await currentVersion(wire);
  const readers: Promise<void>[] = [];
  await eightAtATime(
    watchCount,
    () => new Promise<void>((opened) => readers.push(readEvents(wire, version, watchedWrites, opened))),
  );
  return timed(() =>
    Promise.all([...readers, eightAtATime(watchedWrites, (index) => relabel(wire, `pod-${index}`, 2))]),
  );
}

async function figuresOf({ connection, processIds }: Server): Promise<Figure[]> {
  const wire = new Wire(connection);
  const time = async (what: string, task: () => Promise<unknown>): Promise<Figure> => ({
    what,
    unit: "ms",
    own: await timed(task),
  });
  const creates = await time(`${podCount} pods are created`, () => createPods(wire, podCount));
  const memory = { what: `Resident memory with ${podCount} pods`, unit: "MB", own: residentMegabytes(processIds) };
  const gets = await time("Each is read", () =>
    eightAtATime(podCount, (index) => drain(wire, "GET", `${pods}/pod-${index}`)),
  );
  const patches = await time("Each is patched", () =>
    eightAtATime(podCount, (index) => relabel(wire, `pod-${index}`, 1)),
  );
  const listTimes: number[] = [];
  while (listTimes.length < lists) listTimes.push(await timed(() => drain(wire, "GET", pods)));
  const fanOut = {
    what: `${watchedWrites} writes reach ${watchCount} watches`,
    unit: "ms",
    own: await fanOutTime(wire),
  };
  return [
    creates,
    gets,
    patches,
    { what: "All are listed", unit: "ms", own: listTimes[0] ?? 0 },
    { what: "All are listed again", unit: "ms", own: median(listTimes.slice(1)) },
    fanOut,
    memory,
  ];
}

export async function loadRows(): Promise<Row[]> {
  const own = await withServe(["--nodes=0"], figuresOf);
  const real = await withReal(figuresOf);
  return own.map((figure, index) => ({ ...figure, peer: ["real control plane", real[index]?.own ?? Number.NaN] }));
}

async function listInPages(connection: Connection): Promise<void> {
  const wire = new Wire(connection);
  for (let token: string | undefined = ""; token !== undefined; )
    token = (await wire.json<{ metadata: { continue?: string } }>(`${pods}?limit=500&continue=${token}`)).metadata
      .continue;
}

/** The time in which pods are created, listed and deleted, and the memory that they add. */
function lifeOf(count: number): Promise<[milliseconds: number, megabytes: number]> {
  return withServe(["--nodes=0"], async ({ connection, processIds }) => {
    const wire = new Wire(connection);
    const idle = residentMegabytes(processIds);
    const creating = await timed(() => createPods(wire, count));
    const memory = residentMegabytes(processIds) - idle;
    const rest = await timed(() => listInPages(connection).then(() => drain(wire, "DELETE", pods)));
    return [creating + rest, memory];
  });
}

export async function scaleRows(): Promise<Row[]> {
  const few = await lifeOf(podCount / 2);
  const many = await lifeOf(podCount * 5);
  const peer = `${podCount / 2} pods`;
  return [
    { what: `${podCount * 5} pods are created, listed and deleted`, unit: "ms", own: many[0], peer: [peer, few[0]] },
    { what: "The memory that they add", unit: "MB", own: many[1], peer: [peer, few[1]] },
  ];
}
