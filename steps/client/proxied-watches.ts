import type { IncomingMessage } from "node:http";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { parseYaml } from "../../common/yaml.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { list } from "../language/nouns.ts";
import { choice, optional } from "../language/parameters.ts";
import { record } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import type { Status } from "../objects/responses.ts";
import { Recorder } from "./recorder.ts";
import { Tasks } from "./tasks.ts";

interface OpenWatch {
  toClient: PassThrough;
  isMuted: boolean;
  /** Passes one line on. The next waits for it. */
  pass(line: Buffer): Promise<void> | void;
}

/** Keeps two writes from reaching the client as one. */
const gap = 15;

function write({ toClient }: OpenWatch, bytes: Buffer): void {
  if (toClient.writable) toClient.write(bytes);
}

function drop({ toClient }: OpenWatch): void {
  toClient.destroy(new Error("the proxy drops the connection"));
}

/** Cuts a line in its middle, inside each character of several bytes, and before its end. */
async function writeInPieces(watch: OpenWatch, line: Buffer): Promise<void> {
  let start = 0;
  for (let end = 1; end <= line.length; end++) {
    if (end !== line.length >> 1 && end < line.length - 1 && (line[end - 1] ?? 0) < 0xc0) continue;
    write(watch, line.subarray(start, end));
    start = end;
    await delay(gap);
  }
}

const mishaps: Record<string, (watch: OpenWatch) => void> = {
  "withholds the events of"(watch) {
    watch.isMuted = true;
  },
  "splits each event of"(watch) {
    watch.pass = (line) => writeInPieces(watch, line);
  },
  "joins each two events of"(watch) {
    const held: Buffer[] = [];
    watch.pass = (line) => {
      if (held.push(line) === 2) write(watch, Buffer.concat(held.splice(0)));
    };
  },
  "breaks off in the next event of"(watch) {
    watch.pass = async (line) => {
      write(watch, line.subarray(0, line.length >> 1));
      await delay(gap);
      drop(watch);
    };
  },
  drops: drop,
};

/** The watches that pass through the recording proxy. */
export class ProxiedWatches {
  readonly open = new Set<OpenWatch>();

  /** Passes events on whole, so that one of the proxy's own can go between two. */
  relay(fromServer: IncomingMessage): PassThrough {
    const watch: OpenWatch = { toClient: new PassThrough(), isMuted: false, pass: (line) => write(watch, line) };
    let passed: Promise<unknown> = Promise.resolve();
    this.open.add(watch);
    createInterface({ input: fromServer })
      .on("line", (line) => {
        if (!watch.isMuted) passed = passed.then(() => watch.pass(Buffer.from(`${line}\n`)));
      })
      .on("close", () => passed.then(() => watch.toClient.end()))
      .on("error", () => {});
    return watch.toClient.on("close", () => {
      this.open.delete(watch);
      fromServer.destroy();
    });
  }
}

async function openWatches(world: World): Promise<OpenWatch[]> {
  const { open } = world.state(ProxiedWatches);
  await world.state(Tasks).eventually(() => expectThat(open.size > 0, "an open watch", undefined));
  return [...open];
}

choice("mishap", mishaps);

step("the proxy {mishap} the open watches", async (world, befall: (watch: OpenWatch) => void) => {
  for (const watch of await openWatches(world)) befall(watch);
});

async function endWatches(world: World, event: unknown): Promise<void> {
  for (const watch of await openWatches(world)) {
    world.state(ProxiedWatches).open.delete(watch);
    watch.toClient.end(event === undefined ? "" : `${JSON.stringify(event)}\n`);
  }
}

optional("withError", " with the error {status}");

step("the proxy ends the open watches{withError}", (world, status?: Status) =>
  endWatches(
    world,
    status && { type: "ERROR", object: { apiVersion: "v1", kind: "Status", status: "Failure", ...status } },
  ),
);

step("the proxy sends the open watches this event, and ends them:", (world, event: string) =>
  endWatches(world, parseYaml(event)),
);

list("open watch(es)", record("isMuted"), (world) => {
  world.state(Recorder).insistOnServer();
  return [...world.state(ProxiedWatches).open].map(({ isMuted }) => ({ isMuted }));
});
