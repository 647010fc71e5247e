import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import type { JsonObject } from "../../common/json.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { list } from "../language/nouns.ts";
import { choice } from "../language/parameters.ts";
import { record } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import { serveLocally } from "../local-servers.ts";
import { Session } from "../objects/session.ts";

interface Named {
  metadata: { name: string };
}

/** An extender that keeps no cache of nodes gets them whole, and answers in the same way. */
interface Question {
  Pod: Named;
  Nodes?: { items: Named[] } | null;
  NodeNames?: string[] | null;
}

/** A scheduler's extender, which lets every node pass unless a step says otherwise. */
class Extender {
  readonly calls: JsonObject[] = [];
  readonly seen = new Set<string>();
  held: { pod: string; release: PromiseLike<unknown> } | undefined;
  holding: JsonObject[] = [];
  letGo: (() => void) | undefined;
  isServed = false;
  failures = 0;
  vetoed = "";
  favourite = "";

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { Pod, Nodes, NodeNames: given } = (await json(request)) as Question;
    const NodeNames = given ?? Nodes?.items.map(({ metadata }) => metadata.name) ?? [];
    const pod = Pod.metadata.name;
    const newNodes = NodeNames.filter((name) => !this.seen.has(name)).length;
    if (request.url === "/prioritize") return void response.end(JSON.stringify([{ Host: this.favourite, Score: 10 }]));
    const call = { pod, nodes: NodeNames.length, newNodes, hasWholeNodes: Boolean(Nodes) };
    this.calls.push(call);
    for (const name of NodeNames) this.seen.add(name);
    if (this.held?.pod === pod) {
      this.holding.push(call);
      await this.held.release;
      this.holding = [];
    }
    if (this.failures-- > 0) return void response.writeHead(500).end();
    const FailedNodes = NodeNames.includes(this.vetoed) ? { [this.vetoed]: "the extender says no" } : {};
    const kept = Nodes
      ? { Nodes: { items: Nodes.items.filter(({ metadata }) => metadata.name !== this.vetoed) } }
      : { NodeNames: NodeNames.filter((name) => name !== this.vetoed) };
    response.end(JSON.stringify({ ...kept, FailedNodes }));
  }
}

function extenderOf(world: World): Extender {
  const extender = world.state(Extender);
  if (!extender.isServed) throw new Mistake("no earlier step started an extender");
  return extender;
}

function set(world: World, fields: Partial<Extender>): void {
  Object.assign(extenderOf(world), fields);
}

step("an extender at $EXTENDER", async (world) => {
  const extender = world.state(Extender);
  extender.isServed = true;
  world.define(
    "EXTENDER",
    await serveLocally(world, "http", (request, response) => extender.answer(request, response)),
  );
});

choice("opinion", { rejects: "vetoed", favours: "favourite" });

step("the extender {opinion} the node {string}", (world, opinion: "vetoed" | "favourite", node: string) =>
  set(world, { [opinion]: node }),
);
step("the extender fails {int} time(s)", (world, failures: number) => set(world, { failures }));

step("the extender will hold its answer about the pod {string}", (world, pod: string) => {
  world.state(Session).openRequests++;
  set(world, { held: { pod, release: new Promise<void>((letGo) => set(world, { letGo })) } });
});

step("the extender lets go", (world) => {
  world.state(Extender).letGo?.();
  world.state(Session).openRequests--;
});

const callShape = record("pod nodes newNodes hasWholeNodes");

list("call(s) to the extender", callShape, (world) => extenderOf(world).calls);
list("call(s) held by the extender", callShape, (world) => extenderOf(world).holding);
