import type { Readable } from "node:stream";
import { step } from "../language/define.ts";
import { provided } from "../language/mistakes.ts";
import { thing } from "../language/nouns.ts";
import { record } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import { Session } from "../objects/session.ts";
import { containerNamed, podPath } from "./pods.ts";
import { upgraded, type Way } from "./upgrades.ts";

class Followed {
  log: { text: string; isOver: boolean } | undefined;
}

async function open(world: World, path: string, { isSpdy = false, protocol }: Way): Promise<Readable> {
  if (isSpdy || protocol !== undefined) {
    const stream = await upgraded(world, path, isSpdy, protocol ? [protocol] : []);
    if (typeof stream === "string") throw new Error(`the log was refused: ${stream}`);
    return stream.connection;
  }
  const abort = new AbortController();
  world.defer(() => abort.abort());
  return (await world.state(Session).stream({ method: "GET", path }, abort.signal)).stream;
}

step("I follow the log of {string}{way}", async (world, target: string, way: Way) => {
  const { pod, container } = containerNamed(target);
  const stream = await open(world, `${await podPath(world, pod, "log")}?container=${container}&follow=true`, way);
  const log = { text: "", isOver: false };
  world.state(Followed).log = log;
  stream.on("error", () => {}).on("end", () => Object.assign(log, { isOver: true }));
  stream.on("data", (chunk: Buffer) => {
    log.text += way.protocol?.includes("base64") ? Buffer.from(chunk.toString(), "base64") : chunk;
  });
});

thing("the followed log", record("text isOver"), (world) => provided(world.state(Followed).log, "followed a log"));
