import { once } from "node:events";
import { connect, createServer, type Server, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { messageOf } from "../../../common/errors.ts";
import { type ClusterSetup, ComponentRefused } from "../../target.ts";
import { ControlPlane, type PlaneAddress } from "./control-plane.ts";

/** Idle control planes that are kept for the next scenario with the same flags. */
const idleLimit = 4;
/** The scenarios also hold with the usual 15 s, but would take that long for each decision. */
const controllerFlags = ["--horizontal-pod-autoscaler-sync-period=1s"];

interface Entry {
  /** Absent for a plane that is not shared. */
  key: string | undefined;
  plane: ControlPlane;
  started: Promise<void>;
  users: number;
}

interface Answer {
  address?: PlaneAddress;
  error?: string;
  refused?: boolean;
}

/** Control planes with other flags, which the runner's process owns. A lease is an open connection to its socket. */
export class Pool {
  readonly #entries = new Set<Entry>();
  // A worker that is killed with an answer unread resets its connection, which only ends its lease.
  readonly #server: Server = createServer((socket) => this.#serve(socket).catch(() => socket.destroy()));
  readonly #gates: string[];

  constructor(gates: string[] = []) {
    this.#gates = gates;
  }

  async listen(path: string): Promise<void> {
    await once(this.#server.listen(path).unref(), "listening");
  }

  async stop(): Promise<void> {
    this.#server.close();
    await Promise.all([...this.#entries].map(({ plane }) => plane.stop()));
  }

  #take(setup: ClusterSetup): Entry {
    const key = setup.exclusive && !setup.reusable ? undefined : JSON.stringify(setup);
    let entry = [...this.#entries].find(
      (each) => key !== undefined && each.key === key && !(setup.exclusive && each.users > 0),
    );
    if (entry === undefined) {
      const plane = new ControlPlane();
      entry = {
        key,
        plane,
        users: 0,
        started: plane.start({ apiServerFlags: setup.flags["kube-apiserver"], files: setup.files, gates: this.#gates }),
      };
      this.#entries.add(entry);
    }
    entry.users++;
    return entry;
  }

  async #release(entry: Entry): Promise<void> {
    entry.users--;
    const idle = [...this.#entries].filter(({ users }) => users === 0);
    const surplus = idle.filter(({ key }, index) => key === undefined || index < idle.length - idleLimit);
    // Without a key, a plane that is stopping cannot be taken.
    for (const each of surplus) each.key = undefined;
    await Promise.all(surplus.map((each) => each.plane.stop().then(() => this.#entries.delete(each))));
  }

  /** The first line asks for a plane, and each later one to restart its API server or to start its controllers. */
  async #serve(socket: Socket): Promise<void> {
    let entry: Entry | undefined;
    socket.on("error", () => {}).on("close", () => entry && this.#release(entry));
    for await (const line of createInterface({ input: socket }).on("error", () => {})) {
      const isFirst = entry === undefined;
      const leased = entry ?? this.#take(JSON.parse(line));
      entry = leased;
      const answer: Answer = await (isFirst
        ? leased.started
        : line.includes("restart")
          ? leased.plane.restartApiServer()
          : leased.plane.startControllers(["*"], controllerFlags)
      ).then(
        () => ({ address: leased.plane.address }),
        (error) => ({ error: messageOf(error), refused: error instanceof ComponentRefused }),
      );
      if (answer.error !== undefined) leased.key = undefined;
      socket.write(`${JSON.stringify(answer)}\n`);
    }
  }
}

export interface Lease {
  address: PlaneAddress;
  restart(): Promise<void>;
  start(): Promise<void>;
  release(): void;
}

export async function lease(poolPath: string, setup: ClusterSetup): Promise<Lease> {
  const socket = connect(poolPath);
  const lines = createInterface({ input: socket })[Symbol.asyncIterator]();
  const ask = async (message: unknown): Promise<PlaneAddress> => {
    socket.write(`${JSON.stringify(message)}\n`);
    const { address, error, refused }: Answer = JSON.parse(
      (await lines.next()).value ?? '{"error":"the runner has gone"}',
    );
    if (address !== undefined) return address;
    socket.destroy();
    throw refused ? new ComponentRefused(error) : new Error(error);
  };
  return {
    address: await ask(setup),
    start: async () => void (await ask("start")),
    restart: async () => void (await ask("restart")),
    release: () => socket.destroy(),
  };
}
