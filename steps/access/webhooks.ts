import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import type { JsonObject } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { list } from "../language/nouns.ts";
import { meets } from "../language/relations.ts";
import { anything, embedded, listOf, ofKind, record, scalar, textMap } from "../language/shapes.ts";
import { columns, filled, free, oneOf, type Row, type Table } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { base64 } from "../local-servers.ts";
import { type ClientConfigOf, serveWebhooks } from "../objects/backends.ts";
import { createAll, fieldsIn } from "../objects/manifests.ts";
import { checkSentFields } from "../objects/sent-fields.ts";
import { Session } from "../objects/session.ts";
import { userInfo } from "../objects/unpublished-kinds.ts";
import { awaitMarker, markerRefusal, markerRule, ownNamespace } from "./marker.ts";

const troubles: Record<string, (response: ServerResponse) => unknown> = {
  "hangs up": (response) => response.destroy(),
  "never answers": () => {},
  "answers 503": (response) => response.writeHead(503).end(),
  "answers nonsense": (response) => response.end("<html>"),
};

const webhookTable = columns({
  name: filled,
  kind: oneOf("mutating", "validating"),
  "configuration?": free,
  "operations?": free,
  "resources?": free,
  "settings?": free,
  "answer?": free,
  "patch?": free,
  "trouble?": oneOf("holds", "redirects", ...Object.keys(troubles)),
});

const groupVersionKind = record("group version kind");
const groupVersionResource = record("group version resource");

/** An AdmissionRequest, with the webhook's name, the query of the call and its time. */
const callShape = record("webhook query at uid subResource requestSubResource name namespace operation dryRun", {
  kind: groupVersionKind,
  requestKind: groupVersionKind,
  resource: groupVersionResource,
  requestResource: groupVersionResource,
  userInfo,
  object: embedded,
  oldObject: embedded,
  options: anything,
});

const answerShape = record("uid allowed patch patchType", {
  status: ofKind("v1", "Status"),
  warnings: listOf(scalar),
  auditAnnotations: textMap,
});

/** The scenario's admission webhooks, all behind one server. */
export class Webhooks {
  readonly calls: JsonObject[] = [];
  /** The answers that are being held back, oldest first. */
  readonly held: (() => void)[] = [];
  isHolding = true;
  readonly #rows = new Map<string, Row>();
  readonly #world: World;
  #clientConfigOf: ClientConfigOf | undefined;

  constructor(world: World) {
    this.#world = world;
  }

  get isInUse(): boolean {
    return this.#clientConfigOf !== undefined;
  }

  async register(rows: Row[]): Promise<void> {
    for (const { answer } of rows) await checkSentFields(this.#world, fieldsIn(answer), answerShape);
    this.#clientConfigOf ??= await serveWebhooks(this.#world, (request, response) => this.#answer(request, response));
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
      const answer = JSON.stringify({ allowed: false, status: markerRefusal });
      await this.#configure(kind, marker, [this.#webhookOf({ name: marker, answer, settings })]);
      await awaitMarker(this.#world, marker);
    }
  }

  async #configure(kind: string | undefined, name: string, webhooks: unknown[]): Promise<void> {
    const metadata = { name: this.#world.expand(`$ID-${name}`) };
    await createAll(this.#world, [
      { kind: `${kind === "mutating" ? "Mutating" : "Validating"}WebhookConfiguration`, metadata, webhooks },
    ]);
  }

  #webhookOf(row: Row): unknown {
    const [operations, resources] = [row.operations || "CREATE", row.resources || "secrets"].map((cell) =>
      cell.split(", "),
    );
    if (row.trouble === "holds") this.#world.state(Session).openRequests++;
    this.#rows.set(`/${row.name}`, row);
    return {
      name: `${row.name}.kube-tck.example`,
      clientConfig: this.#clientConfigOf?.(`/${row.name}`),
      rules: [{ operations, apiGroups: ["*"], apiVersions: ["*"], resources, scope: "Namespaced" }],
      namespaceSelector: ownNamespace(this.#world),
      ...{ sideEffects: "None", admissionReviewVersions: ["v1"], timeoutSeconds: 30 },
      ...(parseYaml(row.settings || "{}") as JsonObject),
    };
  }

  async #answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = "", query] = (incoming.url ?? "").split("?");
    const { name = "", answer, patch, trouble = "" } = this.#rows.get(path) ?? {};
    if (trouble === "redirects" && query !== "moved")
      return void response.writeHead(307, { location: `${path}?moved` }).end();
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

function webhooksOf(world: World): Webhooks {
  const webhooks = world.state(Webhooks);
  if (!webhooks.isInUse) throw new Mistake("no earlier step set up admission webhooks");
  return webhooks;
}

step("these admission webhooks:", webhookTable, (world, table: Table) =>
  world.state(Webhooks).register(table.hashes()),
);

list("call(s) to the webhooks", callShape, (world) => webhooksOf(world).calls);
list("call(s) held by the webhooks", record("place"), (world) => webhooksOf(world).held.map((_, place) => ({ place })));

step("the webhooks let go", (world) => {
  const webhooks = webhooksOf(world);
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
