import { valueAt } from "../../common/json.ts";
import { parameter, step, type Table } from "../language/define.ts";
import { expectRows, expectThat } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { Addresses, type Reference, type Using } from "../objects/addresses.ts";
import { ProxiedWatches } from "./proxied-watches.ts";
import { Recorder } from "./recorder.ts";
import { Tasks } from "./tasks.ts";

interface Cache {
  hasSynced: boolean;
  keys: string[];
}

parameter("handler", /(first|second) handler/, (name) => name);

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
async function expectCalls(world: World, handler: string, table: Table, ordered: boolean): Promise<void> {
  const { calls } = world.state(Tasks);
  const count = table.hashes().length;
  const own = (): typeof calls => calls.filter((call) => call.handler === handler).slice(0, count);
  const rows = (): unknown[] => own().map((call) => ({ ...call, name: valueAt(call.object, ["metadata", "name"]) }));
  await world.state(Tasks).eventually(() => (own().length < count ? expectRows(rows(), table, ordered) : undefined));
  expectRows(rows(), table, ordered);
  for (const call of own()) calls.splice(calls.indexOf(call), 1);
}

step("the client starts an informer on {kinds}{using}", startInformer);

step("the client's informer is watching {kinds}{using}", async (world, kinds: Reference, using: Using) => {
  await startInformer(world, kinds, using);
  const { open } = world.state(ProxiedWatches);
  await world
    .state(Tasks)
    .eventually(async () =>
      expectThat((await cacheOf(world)).hasSynced && open.size > 0, "a synced cache and a watch", open.size),
    );
  world.state(Recorder).requests = [];
});

step("its cache soon holds {string}", expectKeys);
step("its cache soon holds {string} for the namespace {string}", expectKeys);

step("its cache has not synced", async (world) => {
  const cache = await cacheOf(world);
  expectThat(!cache.hasSynced, "a cache that has not synced", cache);
});

step("its {handler} is next called with:", (world, handler: string, table: Table) =>
  expectCalls(world, handler, table, true),
);
step("its {handler} is next called, in any order, with:", (world, handler: string, table: Table) =>
  expectCalls(world, handler, table, false),
);
step(
  "its {handler} is added",
  async (world, handler: string) => void (await world.state(Tasks).ask({ ask: "add-handler", handler })),
);
step(
  "its {handler} is stuck",
  async (world, handler: string) => void (await world.state(Tasks).ask({ ask: "block-handler", handler })),
);
step(
  "its {handler} goes on",
  async (world, handler: string) => void (await world.state(Tasks).ask({ ask: "unblock-handler", handler })),
);
