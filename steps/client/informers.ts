import { Unsupported } from "../../common/errors.ts";
import { valueAt } from "../../common/json.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { thing } from "../language/nouns.ts";
import { choice, optional, parameter } from "../language/parameters.ts";
import { embedded, listOf, record, scalar } from "../language/shapes.ts";
import { itemTable, type Table } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { Addresses, checkedQuery, type Reference, type Using } from "../objects/addresses.ts";
import { judgeRows } from "../objects/judging.ts";
import { ProxiedWatches } from "./proxied-watches.ts";
import { Recorder } from "./recorder.ts";
import { Tasks } from "./tasks.ts";

interface Cache {
  hasSynced: boolean;
  keys: string[];
  hasHandlers?: boolean;
}

parameter("handler", /(first|second) handler/, (name) => name);
parameter("informing", /(?: using "([^"]*)")?/, (query?: string) =>
  checkedQuery(query ?? "", ["labelSelector", "fieldSelector", "resyncSeconds", "streaming"]),
);
optional("forNamespace", " for the namespace {string}");
choice("order", { ", in any order,": false, "": true });
choice("handlerChange", { "is added": "add-handler", "is stuck": "block-handler", "goes on": "unblock-handler" });

const callShape = record("handler call name delta initial tombstone", {
  object: embedded,
  old: embedded,
  cached: embedded,
});

async function startInformer(world: World, kinds: Reference, { query }: Using): Promise<void> {
  const { apiVersion, kind, plural, namespaced } = await world.state(Addresses).of(kinds);
  const {
    labelSelector,
    fieldSelector,
    resyncSeconds = "0",
    streaming,
  } = Object.fromEntries(new URLSearchParams(query));
  const namespace = (namespaced && (kinds.namespace ?? world.expand("$NAMESPACE"))) || undefined;
  const options = {
    namespace,
    labelSelector,
    fieldSelector,
    resyncSeconds: Number(resyncSeconds),
    streaming: streaming === "true",
  };
  await world.state(Tasks).start({ run: "informer", resource: { apiVersion, kind, plural }, ...options });
}

async function cacheOf(world: World, namespace?: string): Promise<Cache> {
  return (await world.state(Tasks).ask({ ask: "cache", namespace })) as Cache;
}

function expectKeys(world: World, keys: string, namespace?: string): Promise<void> {
  return world.state(Tasks).eventually(async () => {
    const cache = await cacheOf(world, namespace);
    expectThat(cache.hasSynced && cache.keys.join(", ") === keys, `a synced cache with "${keys}"`, cache);
  });
}

/** Takes the calls that it checks, so that the next step sees only later ones. */
async function expectCalls(world: World, handler: string, isOrdered: boolean, table: Table): Promise<void> {
  if ((await cacheOf(world)).hasHandlers === false)
    throw new Unsupported("informer", "the client's informer is a cache that calls no handlers");
  const { calls } = world.state(Tasks);
  const count = table.hashes().length;
  const own = (): typeof calls => calls.filter((call) => call.handler === handler).slice(0, count);
  const rows = (): unknown[] => own().map((call) => ({ ...call, name: valueAt(call.object, ["metadata", "name"]) }));
  const compare = (): Promise<void> => judgeRows(world, rows(), callShape, table, { isOrdered });
  await world.state(Tasks).eventually(() => (own().length < count ? compare() : undefined));
  await compare();
  for (const call of own()) calls.splice(calls.indexOf(call), 1);
}

step("the client starts an informer on {kinds}{informing}", startInformer);

step("the client's informer is watching {kinds}{informing}", async (world, kinds: Reference, using: Using) => {
  await startInformer(world, kinds, using);
  const { open } = world.state(ProxiedWatches);
  await world
    .state(Tasks)
    .eventually(async () =>
      expectThat((await cacheOf(world)).hasSynced && open.size > 0, "a synced cache and a watch", open.size),
    );
  world.state(Recorder).requests = [];
});

step("its cache soon holds {string}{forNamespace}", expectKeys);
thing("its cache", record("hasSynced", { keys: listOf(scalar) }), (world) => cacheOf(world));

step("its {handler} is next called{order} with:", itemTable, expectCalls);

step(
  "its {handler} {handlerChange}",
  async (world, handler: string, ask: "add-handler" | "block-handler" | "unblock-handler") => {
    await world.state(Tasks).ask({ ask, handler });
  },
);
