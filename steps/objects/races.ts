import { mergePatch } from "../../common/merge-patch.ts";
import { parseYaml } from "../../common/yaml.ts";
import { step } from "../language/define.ts";
import { provided } from "../language/mistakes.ts";
import { list } from "../language/nouns.ts";
import { record } from "../language/shapes.ts";
import { counting, yaml } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { Addresses, type Reference } from "./addresses.ts";
import { type Request, Session } from "./session.ts";

class Race {
  statuses: number[] | undefined;
}

/** `$N` in the text stands for each request's number. */
async function race(world: World, count: number, text: string, requestOf: (change: unknown) => Request): Promise<void> {
  const changes = Array.from({ length: count }, (_, index) => parseYaml(text.replace(/\$N\b/g, String(index + 1))));
  const responses = await Promise.all(changes.map((change) => world.state(Session).send(requestOf(change))));
  world.state(Race).statuses = responses.map(({ status }) => status);
}

step(
  "I send {object} {int} merge patches at once, each like this:",
  counting(yaml),
  async (world, object: Reference, count: number, text: string) => {
    const { path } = await world.state(Addresses).of(object);
    await race(world, count, text, (body) => ({
      method: "PATCH",
      path,
      body,
      contentType: "application/merge-patch+json",
    }));
  },
);

step(
  "I read {object} and put back {int} copies at once, each with:",
  counting(yaml),
  async (world, object: Reference, count: number, text: string) => {
    const { path } = await world.state(Addresses).of(object);
    const read = await world.state(Session).must({ method: "GET", path });
    await race(world, count, text, (change) => ({ method: "PUT", path, body: mergePatch(read, change) }));
  },
);

list("responses", record("code count"), (world) => {
  const statuses = provided(world.state(Race).statuses, "sent several requests at once");
  return [...new Set(statuses)].map((code) => ({ code, count: statuses.filter((each) => each === code).length }));
});
