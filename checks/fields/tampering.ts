// Makes every reference cluster of this process wrong about one field at a time.
import { clone, isObject, type JsonObject, objectIn } from "../../common/json.ts";
import { releases } from "../../common/versions.ts";
import { parseYaml } from "../../common/yaml.ts";
import { Admission, type Plugin } from "../../reference-impl/api-server/admission/admission.ts";
import { pluginsFor } from "../../reference-impl/api-server/admission/chain.ts";
import { builtInResources } from "../../reference-impl/api-server/built-in-resources.ts";
import type { Incoming, Reply } from "../../reference-impl/api-server/request.ts";
import { ApiServer } from "../../reference-impl/api-server/server.ts";
import { Store } from "../../reference-impl/api-server/store.ts";
import type { KubeObject } from "../../reference-impl/core/objects.ts";
import { type Place, placesOf, visitFields } from "./fields.ts";
import { veil } from "./veil.ts";

export interface Tampering {
  /** Clients get this field back, and the cluster acts as if it were unset. */
  ignored?: string;
  /** The cluster acts on this field, and clients never get it. */
  withheld?: string;
  /** The server takes this field out of each request of a client, before anything reads it. */
  dropped?: string;
  /** Is told which fields pass between clients and the server. */
  traffic?: { sent: Set<string>; served: Set<string> };
}

const unstoredKinds = /Review$|^(Binding|Eviction|Scale|TokenRequest)$/;
const resourcePath = /^\/(?:api\/([^/]+)|apis\/([^/]+\/[^/]+))\/(?:namespaces\/[^/]+\/)?([^/]+)/;

let present: Tampering = {};

export function tamper(tampering: Tampering): void {
  present = tampering;
}

function ignore(object: KubeObject | undefined): void {
  if (present.ignored && object) veil(present.ignored, object);
}

function served<T>(object: T): T {
  const { withheld, traffic } = present;
  if (traffic) visitFields(object, (id) => traffic.served.add(id));
  if (withheld === undefined) return object;
  const copy = clone(object);
  for (const { holder, name } of placesOf(withheld, copy)) delete holder[name];
  return copy;
}

function objectSentWith({ body }: Incoming): JsonObject | undefined {
  if (!Buffer.isBuffer(body) || body.length === 0) return undefined;
  try {
    const data = objectIn(body) ?? parseYaml(body.toString());
    return isObject(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

/** A patch names no kind, and nor need a create, so the path is asked. Of all kinds, only an Eviction holds DeleteOptions. */
function placesSent(id: string, sent: JsonObject, { method, path }: Incoming): Place[] {
  if (method === "DELETE") return placesOf(id, { apiVersion: "policy/v1", kind: "Eviction", deleteOptions: sent });
  const [, core, grouped, plural = ""] = resourcePath.exec(path) ?? [];
  const apiVersion = core ?? grouped ?? "";
  const kind = builtInResources(releases.usual).get(apiVersion)?.get(plural)?.kind;
  return placesOf(id, sent, { apiVersion, kind, ...sent });
}

/** A request that is never stored cannot be veiled, so an ignored field is taken out of its body too. */
function fromClient(incoming: Incoming): Incoming {
  const { ignored, dropped } = present;
  const id = dropped ?? ignored;
  const sent = id && objectSentWith(incoming);
  if (!sent || !(dropped || unstoredKinds.test(String(sent.kind)))) return incoming;
  const places = placesSent(id, sent, incoming);
  for (const { holder, name } of places) delete holder[name];
  return places.length > 0 ? { ...incoming, body: Buffer.from(JSON.stringify(sent)) } : incoming;
}

function toClient(incoming: Incoming, reply: Reply): Reply {
  const { traffic } = present;
  const { object, events } = reply;
  const sent = traffic && objectSentWith(incoming);
  visitFields(sent, (id) => traffic?.sent.add(id), sent?.apiVersion && sent.kind ? sent : object);
  return {
    ...reply,
    object: served(object),
    events: events && ((send) => events((event) => send({ ...event, object: served(event.object) }))),
  };
}

/** Wraps the reference's classes. Call it once, before the first cluster is made. */
export function prepareTampering(): void {
  const { put } = Store.prototype;
  Store.prototype.put = function (table, object) {
    ignore(object);
    put.call(this, table, object);
  };

  // Admission reads objects that are not stored yet.
  const veiling: Plugin = { name: "Veil", handles: () => true, mutate: ({ object }) => ignore(object) };
  const prepared = new WeakSet<ApiServer>();
  const { handle } = ApiServer.prototype;
  ApiServer.prototype.handle = async function (incoming) {
    if (!prepared.has(this)) {
      const admission = new Admission([veiling, ...pluginsFor(this.context.settings), veiling]);
      Object.assign(this.context, { admission });
      prepared.add(this);
    }
    const reply = await handle.call(this, incoming.user ? incoming : fromClient(incoming));
    return incoming.user ? reply : toClient(incoming, reply);
  };
}
