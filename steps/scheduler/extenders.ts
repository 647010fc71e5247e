import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import type { JsonObject } from "../../common/json.ts";
import { step, type Table } from "../language/define.ts";
import { expectRows, expectThat } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { serveLocally } from "../local-servers.ts";
import { Session } from "../objects/session.ts";

/** A scheduler's extender, which lets every node pass unless a step says otherwise. */
class Extender {
  readonly calls: JsonObject[] = [];
  readonly seen = new Set<string>();
  held: { pod: string; release: PromiseLike<unknown> } | undefined;
  letGo: (() => void) | undefined;
  failures = 0;
  vetoed = "";
  favourite = "";

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { Pod, NodeNames } = (await json(request)) as { Pod: { metadata: { name: string } }; NodeNames: string[] };
    const pod = Pod.metadata.name;
    const newNodes = NodeNames.filter((name) => !this.seen.has(name)).length;
    if (request.url === "/prioritize") return void response.end(JSON.stringify([{ Host: this.favourite, Score: 10 }]));
    this.calls.push({ pod, nodes: NodeNames.length, newNodes });
    for (const name of NodeNames) this.seen.add(name);
    if (this.held?.pod === pod) await this.held.release;
    if (this.failures-- > 0) return void response.writeHead(500).end();
    const FailedNodes = NodeNames.includes(this.vetoed) ? { [this.vetoed]: "the extender says no" } : {};
    response.end(JSON.stringify({ NodeNames: NodeNames.filter((name) => name !== this.vetoed), FailedNodes }));
  }
}

function set(world: World, fields: Partial<Extender>): void {
  Object.assign(world.state(Extender), fields);
}

step("an extender at $EXTENDER", async (world) =>
  world.define(
    "EXTENDER",
    await serveLocally(world, "http", (request, response) => world.state(Extender).answer(request, response)),
  ),
);
step("the extender rejects the node {string}", (world, vetoed: string) => set(world, { vetoed }));
step("the extender favours the node {string}", (world, favourite: string) => set(world, { favourite }));
step("the extender fails {int} time(s)", (world, failures: number) => set(world, { failures }));

step("the extender will hold its answer about the pod {string}", (world, pod: string) => {
  world.state(Session).openRequests++;
  set(world, { held: { pod, release: new Promise<void>((letGo) => set(world, { letGo })) } });
});

step("the extender is soon holding it", (world) => {
  const { calls, held } = world.state(Extender);
  return world
    .state(Session)
    .eventually(() => expectThat(calls.at(-1)?.pod === held?.pod, `a call about ${held?.pod}`, calls));
});

step("the extender lets go", (world) => {
  world.state(Extender).letGo?.();
  world.state(Session).openRequests--;
});

step("the extender is soon asked about:", (world, table: Table) =>
  world.state(Session).eventually(() => expectRows(world.state(Extender).calls, table)),
);
