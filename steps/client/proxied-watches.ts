import type { IncomingMessage } from "node:http";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { parseYaml } from "../../common/yaml.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { list } from "../language/nouns.ts";
import { optional } from "../language/parameters.ts";
import { record } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import type { Status } from "../objects/responses.ts";
import { Recorder } from "./recorder.ts";
import { Tasks } from "./tasks.ts";

interface OpenWatch {
  toClient: PassThrough;
  isMuted: boolean;
}

/** The watches that pass through the recording proxy. */
export class ProxiedWatches {
  readonly open = new Set<OpenWatch>();

  /** Passes events on whole, so that one of the proxy's own can go between two. */
  relay(fromServer: IncomingMessage): PassThrough {
    const watch = { toClient: new PassThrough(), isMuted: false };
    this.open.add(watch);
    createInterface({ input: fromServer })
      .on("line", (line) => watch.isMuted || watch.toClient.writableEnded || watch.toClient.write(`${line}\n`))
      .on("close", () => watch.toClient.end())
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

step("the proxy withholds the events of the open watches", async (world) => {
  for (const watch of await openWatches(world)) watch.isMuted = true;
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
