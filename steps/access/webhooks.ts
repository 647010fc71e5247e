import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import type { JsonObject } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { step, type Table } from "../language/define.ts";
import { expectRows, expectThat, meets } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { base64, credentials, serveLocally } from "../local-servers.ts";
import { createAll } from "../objects/requests.ts";
import { Session } from "../objects/session.ts";
import { awaitMarker, markerRule, ownNamespace } from "./marker.ts";

type Row = Record<string, string>;

const troubles: Record<string, (response: ServerResponse) => unknown> = {
  "hangs up": (response) => response.destroy(),
  "never answers": () => {},
  "answers 503": (response) => response.writeHead(503).end(),
  "answers nonsense": (response) => response.end("<html>"),
};

/** The scenario's admission webhooks, all behind one server. */
export class Webhooks {
  readonly calls: JsonObject[] = [];
  /** The answers that are being held back, oldest first. */
  readonly held: (() => void)[] = [];
  isHolding = true;
  readonly #rows = new Map<string, Row>();
  readonly #world: World;
  #url: string | undefined;

  constructor(world: World) {
    this.#world = world;
  }

  async register(rows: Row[]): Promise<void> {
    this.#url ??= await serveLocally(this.#world, "https", (request, response) => this.#answer(request, response));
    for (const kind of new Set(rows.map((row) => row.kind))) {
      const own = rows.filter((row) => row.kind === kind);
      for (const name of new Set(own.map(({ configuration }) => configuration)))
        await this.#configure(
          kind,
          name || "hooks",
          own.filter(({ configuration }) => configuration === name).map((row) => this.#webhookOf(row)),
        );
      const marker = `marker-${this.#rows.size}`;
      const settings = JSON.stringify({ rules: [markerRule], objectSelector: { matchLabels: { marker } } });
      await this.#configure(kind, marker, [this.#webhookOf({ name: marker, answer: "{allowed: false}", settings })]);
      await awaitMarker(this.#world, marker);
    }
  }

  #configure(kind: string | undefined, name: string, webhooks: unknown[]): Promise<void> {
    if (kind !== "mutating" && kind !== "validating") throw new Error("a webhook's kind is mutating or validating");
    const metadata = { name: this.#world.expand(`$ID-${name}`) };
    return createAll(this.#world, [
      { kind: `${kind === "mutating" ? "Mutating" : "Validating"}WebhookConfiguration`, metadata, webhooks },
    ]);
  }

  #webhookOf(row: Row): unknown {
    const [operations, resources] = [row.operations || "CREATE", row.resources || "secrets"].map((cell) =>
      cell.split(", "),
    );
    if (row.trouble && row.trouble !== "holds" && !troubles[row.trouble])
      throw new Error(`unknown trouble: choose holds, ${Object.keys(troubles).join(", ")}`);
    if (row.trouble === "holds") this.#world.state(Session).openRequests++;
    this.#rows.set(`/${row.name}`, row);
    return {
      name: `${row.name}.kube-tck.example`,
      clientConfig: { url: `${this.#url}/${row.name}`, caBundle: base64(credentials().authority.certificate) },
      rules: [{ operations, apiGroups: ["*"], apiVersions: ["*"], resources, scope: "Namespaced" }],
      namespaceSelector: ownNamespace(this.#world),
      ...{ sideEffects: "None", admissionReviewVersions: ["v1"], timeoutSeconds: 30 },
      ...(parseYaml(row.settings || "{}") as JsonObject),
    };
  }

  async #answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = "", query] = (incoming.url ?? "").split("?");
    const { name = "", answer, patch, trouble = "" } = this.#rows.get(path) ?? {};
    const { apiVersion, kind, request } = (await json(incoming)) as { request: JsonObject } & JsonObject;
    const at = await this.#world.state(Session).now();
    if (!name.startsWith("marker-")) this.calls.push({ webhook: name, query, at, ...request });
    if (troubles[trouble]) return void troubles[trouble](response);
    if (trouble === "holds" && this.isHolding && !request.dryRun)
      await new Promise<void>((resolve) => this.held.push(resolve));
    const patching = patch && { patchType: "JSONPatch", patch: base64(JSON.stringify(parseYaml(patch))) };
    const own = { uid: request.uid, allowed: true, ...patching, ...(parseYaml(answer || "{}") as JsonObject) };
    response.setHeader("content-type", "application/json").end(JSON.stringify({ apiVersion, kind, response: own }));
  }
}

step("these admission webhooks:", (world, table: Table) => world.state(Webhooks).register(table.hashes()));
step("the webhooks were called with:", (world, table: Table) => expectRows(world.state(Webhooks).calls, table));

step("no webhook was called", (world) => {
  const { calls } = world.state(Webhooks);
  expectThat(
    calls.length === 0,
    "no call",
    calls.map(({ webhook, operation }) => `${webhook} ${operation}`),
  );
});

step("the webhooks soon hold {int} request(s)", (world, count: number) => {
  const { held } = world.state(Webhooks);
  return world.state(Session).eventually(() => expectThat(held.length === count, String(count), held.length));
});

step("the webhooks let go", (world) => {
  const webhooks = world.state(Webhooks);
  webhooks.isHolding = false;
  for (const release of webhooks.held.splice(0)) release();
});

step(
  "the webhooks let {int} request(s) go, each when another has taken the last one's place",
  async (world, count: number) => {
    const { held } = world.state(Webhooks);
    const places = held.length;
    for (let turn = 0; turn < count; turn++) {
      held.shift()?.();
      await world
        .state(Session)
        .eventually(() => expectThat(held.length === places, `${places} held requests`, held.length));
    }
  },
);

step("a request of the user {string} has reached the webhooks", (world, username: string) => {
  const users = world.state(Webhooks).calls.map(({ userInfo }) => (userInfo as JsonObject).username);
  expectThat(users.includes(username), username, users);
});

step(
  "the calls soon come after pauses of {string} seconds, each up to a second longer",
  async (world, text: string) => {
    const { calls } = world.state(Webhooks);
    const wanted = text.split(", ").map(Number);
    await world
      .state(Session)
      .eventually(() => expectThat(calls.length > wanted.length, `${wanted.length + 1} calls`, calls.length));
    const pauses = wanted.map((_, index) => (Number(calls[index + 1]?.at) - Number(calls[index]?.at)) / 1000);
    // Half a second more is for a busy machine.
    expectThat(
      wanted.every((least, index) => meets(pauses[index], `(between) ${least} ${least + 1.5}`)),
      `pauses of ${text}`,
      pauses,
    );
  },
);
