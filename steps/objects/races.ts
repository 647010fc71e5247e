import { mergePatch } from "../../common/merge-patch.ts";
import { parseYaml } from "../../common/yaml.ts";
import { step, type Table } from "../language/define.ts";
import { expectRows } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { Addresses, type Reference } from "./addresses.ts";
import { type Request, Session } from "./session.ts";

class Race {
  statuses: number[] = [];
}

/** `$N` in the text stands for each request's number. */
async function race(world: World, count: number, text: string, requestOf: (change: unknown) => Request): Promise<void> {
  const changes = Array.from({ length: count }, (_, index) => parseYaml(text.replace(/\$N\b/g, String(index + 1))));
  const responses = await Promise.all(changes.map((change) => world.state(Session).send(requestOf(change))));
  world.state(Race).statuses = responses.map(({ status }) => status);
}

step(
  "I send {object} {int} merge patches at once, each like this:",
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
  async (world, object: Reference, count: number, text: string) => {
    const { path } = await world.state(Addresses).of(object);
    const read = await world.state(Session).must({ method: "GET", path });
    await race(world, count, text, (change) => ({ method: "PUT", path, body: mergePatch(read, change) }));
  },
);

step("the responses are:", (world, table: Table) => {
  const { statuses } = world.state(Race);
  expectRows(
    [...new Set(statuses)].map((code) => ({ code, count: statuses.filter((each) => each === code).length })),
    table,
    false,
  );
});
