import { randomUUID } from "node:crypto";
import { type IncomingMessage, STATUS_CODES } from "node:http";
import { kubeconfigOf } from "../../adapters/connection.ts";
import { Unsupported } from "../../common/errors.ts";
import { objectIn } from "../../common/json.ts";
import { bytesOf } from "../../common/streams.ts";
import { step } from "../language/define.ts";
import { provided } from "../language/mistakes.ts";
import { alternatives } from "../language/parameters.ts";
import { columns, free, oneOf, type Table, type Takes } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { credentials, serveLocally } from "../local-servers.ts";
import { queryNames } from "../objects/addresses.ts";
import { headerNames } from "../objects/headers.ts";
import { Isolation } from "../objects/isolation.ts";
import { withoutSecretData } from "../objects/secret-data.ts";
import { Session } from "../objects/session.ts";
import { identityInProtobuf } from "./protobuf-metadata.ts";
import { ProxiedWatches } from "./proxied-watches.ts";
import {
  type Answer,
  checkRequestStart,
  type Recorded,
  Recorder,
  refusal,
  requestStart,
  unanswered,
} from "./recorder.ts";
import { tunnel } from "./tunnels.ts";
import { Workspace } from "./workspace.ts";

interface Interception {
  /** The start of a request, such as `GET /api/v1`. */
  request: string;
  /** A parameter that the request must have. */
  parameter?: string;
  times: number;
  answer: Answer;
}

interface Caller {
  isProgram: boolean;
  /** What its requests carry in place of the run's own credentials. */
  token?: string;
}

const objection = "the proxy says no";
const madeUpGroup = /^GET \/apis\/(made-up-\d+\.example\/v1)$/;

/** Stands between the client and the cluster, records what passes, and can answer in the cluster's place. */
export class RecordingProxy {
  readonly interceptions: Interception[] = [];
  hidesAggregation = false;
  pageSize: number | undefined;
  /** Requests that start so wait for `release`. */
  hold: { request: string; released: Promise<void>; release(): void } | undefined;
  madeUpGroups = 0;
  readonly #world: World;
  /** The proxy acts with the run's own rights, so it serves nobody but the client under test. */
  readonly #callers = new Map<string, Caller>();
  #server: Promise<string> | undefined;

  constructor(world: World) {
    this.#world = world;
  }

  async start(): Promise<void> {
    const server = await this.#admit({ isProgram: false }, "~/.kube/config");
    this.#world.state(Workspace).variables.KUBERNETES_MASTER = server;
    this.#world.define("HOST_PORT", new URL(server).host.replace(":", "_"));
  }

  /** Lets an outside program in, and returns the path of its kubeconfig. */
  async admitProgram(token?: string): Promise<string> {
    const file = `~/.kube/program-${this.#callers.size}`;
    await this.#admit({ isProgram: true, token }, file);
    return this.#world.state(Workspace).pathOf(file);
  }

  async #admit(caller: Caller, file: string): Promise<string> {
    const world = this.#world;
    const namespace = world.expand("$NAMESPACE");
    await world.state(Isolation).prepare(namespace);
    this.#server ??= serveLocally(
      world,
      "https",
      world.state(Recorder).handler((...args) => this.#answer(...args)),
    );
    const connection = {
      server: await this.#server,
      certificateAuthority: credentials().authority.certificate,
      authorization: `Bearer ${randomUUID()}`,
    };
    this.#callers.set(connection.authorization, caller);
    world.state(Workspace).write(file, kubeconfigOf(connection, "proxy", namespace));
    return connection.server;
  }

  async #answer(recorded: Recorded, incoming: IncomingMessage, bytes: Buffer): Promise<Answer> {
    const caller = this.#callers.get(recorded.headers.authorization ?? "");
    if (caller === undefined) return refusal(401, "Unauthorized", "Unauthorized");
    delete recorded.headers.authorization;
    if (this.hold && recorded.request.startsWith(this.hold.request)) await this.hold.released;
    const interception = this.interceptions.find(
      ({ request, parameter, times }) =>
        times > 0 && recorded.request.startsWith(request) && (!parameter || Boolean(recorded.query[parameter])),
    );
    if (interception !== undefined) {
      interception.times--;
      if (interception.answer.status === unanswered) await this.#forward(caller, recorded, incoming, bytes);
      return interception.answer;
    }
    const groupVersion = madeUpGroup.exec(recorded.request)?.[1];
    const resources = [{ name: "things", singularName: "thing", kind: "Thing", namespaced: true, verbs: ["get"] }];
    return groupVersion
      ? { status: 200, body: { kind: "APIResourceList", apiVersion: "v1", groupVersion, resources } }
      : this.#forward(caller, recorded, incoming, bytes).catch((error) =>
          // The step ends in the skip. A client that is hung up on would try again for a long time.
          error instanceof Unsupported ? refusal(403, "Forbidden", error.message) : Promise.reject(error),
        );
  }

  async #forward(
    { isProgram, token }: Caller,
    recorded: Recorded,
    { method = "GET", url = "" }: IncomingMessage,
    bytes: Buffer,
  ): Promise<Answer> {
    const { request, headers: sent } = recorded;
    if (sent.upgrade && !request.startsWith("WATCH")) return tunnel(this.#world, recorded, url, token);
    const start = performance.now();
    const {
      host: _host,
      connection: _connection,
      upgrade: _upgrade,
      "accept-encoding": _encoding,
      "transfer-encoding": _transfer,
      ...headers
    } = sent;
    const path =
      this.pageSize && request.startsWith("GET")
        ? url.replace(/\blimit=\d+/, `limit=${this.pageSize}`).replace("resourceVersion=0", "")
        : url;
    if (this.hidesAggregation && /^GET \/apis?$/.test(request)) headers.accept = "application/json";
    await this.#world.state(Isolation).prepare(path);
    const session = this.#world.state(Session);
    const { channel } = await session.connect();
    const original = { method, path, body: recorded.body, isForeign: isProgram };
    const admitted = await session.admit(original);
    const content = admitted.body === original.body ? bytes : Buffer.from(JSON.stringify(admitted.body));
    const wire = token ? channel.wireOf(token) : channel.wire;
    const response = await wire.open({ method, path, headers, body: content.length > 0 ? content : undefined });
    recorded.held = performance.now() - start;
    const { "content-length": _length, "transfer-encoding": _chunked, ...received } = response.headers;
    if (request.startsWith("WATCH") && response.statusCode === 200)
      return { status: 200, headers: received, body: this.#world.state(ProxiedWatches).relay(response) };
    const status = response.statusCode ?? 502;
    const body = await bytesOf(response);
    // Most reads are of discovery, which is large and concerns no observer.
    const data = method !== "GET" || status >= 400 || path.includes("/secrets") ? objectIn(body) : undefined;
    withoutSecretData(data, path);
    const created = status === 201 ? identityInProtobuf(body) : undefined;
    const asked = created ? { ...original, body: identityInProtobuf(bytes) ?? original.body } : original;
    session.notice(asked, { status, headers: received, bytes: body, data: created ?? data });
    const answer = {
      status,
      headers: { ...received, ...(received.warning && { warning: response.headersDistinct.warning as never }) },
      body,
    };
    return this.hidesAggregation && request === "GET /apis" ? { ...answer, body: this.#groupList(body) } : answer;
  }

  /** Other scenarios' groups come and go, so they are left out. */
  #groupList(body: Buffer): unknown {
    const list: { groups: { name: string }[] } = JSON.parse(body.toString());
    const madeUp = Array.from({ length: this.madeUpGroups }, (_, index) => {
      const version = { groupVersion: `made-up-${index}.example/v1`, version: "v1" };
      return { name: `made-up-${index}.example`, versions: [version], preferredVersion: version };
    });
    return { ...list, groups: [...list.groups.filter(({ name }) => !name.endsWith(".kube-tck.example")), ...madeUp] };
  }
}

step("the client reaches the cluster through a recording proxy", (world) => world.state(RecordingProxy).start());

alternatives("discoveryChange", ["hides aggregated", "adds {int} API groups to"], ({ args: [count] }) => count ?? 0);

step("the proxy {discoveryChange} discovery", (world, madeUpGroups: number) => {
  Object.assign(world.state(RecordingProxy), { hidesAggregation: true, madeUpGroups });
});

/** Any other column is a header of the answer, written as HTTP has it or in lower case. */
const answerTable: Takes = {
  checkTable(table, args) {
    const isHeader = (name: string): boolean => headerNames.includes(name.toLowerCase()) || /^x-/i.test(name);
    const headers = (table.raw()[0] ?? []).filter(isHeader).map((name) => [`${name}?`, free]);
    const declared = columns({
      request: requestStart,
      status: [/^(\d+|lost)$/, "a code, or lost where the cluster acts and its answer never arrives"],
      "parameter?": oneOf(...queryNames),
      "reason?": free,
      "body?": free,
      "times?": [/^(always|\d+)$/, "a number or always"],
      "Retry-After?": free,
      ...Object.fromEntries(headers),
    });
    declared.checkTable?.(table, args);
  },
};

step("the proxy itself answers:", answerTable, (world, table: Table) => {
  world.wording.supply(objection);
  for (const { request = "", parameter, times, status, reason, body, ...headers } of table.hashes()) {
    const code = status === "lost" ? unanswered : Number(status);
    const answer = {
      ...refusal(code, reason || (STATUS_CODES[code]?.replaceAll(" ", "") ?? ""), objection),
      ...(body && { body: Buffer.from(body) }),
      headers: Object.fromEntries([
        ["content-type", "application/json"],
        ...Object.entries(headers).flatMap(([name, value]) => (value === "" ? [] : [[name.toLowerCase(), value]])),
      ]),
    };
    world.state(RecordingProxy).interceptions.push({
      request,
      parameter,
      times: !times || times === "always" ? Number.POSITIVE_INFINITY : Number(times),
      answer,
    });
  }
});

step("the proxy cuts lists into pages of {int}", (world, pageSize: number) => {
  world.state(RecordingProxy).pageSize = pageSize;
});

step("the proxy holds back {string}", (world, request: string) => {
  checkRequestStart(request);
  const hold = { request, released: Promise.resolve(), release() {} };
  hold.released = new Promise((release) => Object.assign(hold, { release }));
  world.state(RecordingProxy).hold = hold;
});

step("the proxy lets go", (world) =>
  provided(world.state(RecordingProxy).hold, "had the proxy hold anything back").release(),
);
