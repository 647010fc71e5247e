import { createHash } from "node:crypto";
import type { ApiServer } from "../../reference-impl/api-server/server.ts";
import type { Store } from "../../reference-impl/api-server/store.ts";
import { Transcript } from "../../steps/recording/transcript.ts";
import type { Load } from "./modules.ts";
import type { Sightings } from "./sightings.ts";

const tapped = new WeakSet<object>();
const digests = new WeakMap<object, string>();
let sightings: Sightings | undefined;

/** The taps report to these from now on. */
export function reportTo(next: Sightings | undefined): void {
  sightings = next;
}

/** OpenAPI documents are too large to take apart. */
function digestOf(document: unknown): string {
  const isShared = typeof document === "object" && document !== null;
  const bytes = (): string | Buffer => (Buffer.isBuffer(document) ? document : JSON.stringify(document ?? ""));
  const digest =
    (isShared && digests.get(document)) || createHash("sha1").update(bytes()).digest("base64").slice(0, 12);
  if (isShared) digests.set(document, digest);
  return digest;
}

function tapServer(server: ApiServer): void {
  const { handle } = server;
  server.handle = async function (this: ApiServer, incoming) {
    const reply = await handle.call(this, incoming);
    // The cluster's own components are no clients.
    if (incoming.user || !sightings) return reply;
    const { method, path } = incoming;
    const { status, headers, mediaType, events, stream } = reply;
    const subject = `${method} ${path} ${status}`;
    const body = reply.object ?? reply.content;
    sightings.note(subject, { headers: { ...headers }, mediaType });
    sightings.note(subject, path.startsWith("/openapi/") ? digestOf(body) : body);
    if (events)
      reply.events = (send) =>
        events((event) => {
          sightings?.note(`${subject} ${event.type}`, event.object);
          send(event);
        });
    if (stream)
      reply.stream = (write) =>
        stream((data) => {
          sightings?.note(subject, data);
          write(data);
        });
    return reply;
  };
}

/** A watch would show every write. */
function tapStore(store: Store): void {
  const { put, remove } = store;
  store.put = function (this: Store, table, object) {
    sightings?.note(`${table} ${object?.metadata?.name}`, object);
    put.call(this, table, object);
  };
  store.remove = function (this: Store, table, key) {
    sightings?.note(`${table} ${key}`, "removed");
    remove.call(this, table, key);
  };
}

export function tapReference(load: Load): void {
  const server = load<{ ApiServer: typeof ApiServer }>("reference-impl/api-server/server").ApiServer.prototype;
  const store = load<{ Store: typeof Store }>("reference-impl/api-server/store").Store.prototype;
  if (!tapped.has(server)) tapServer(server);
  if (!tapped.has(store)) tapStore(store);
  tapped.add(server).add(store);
}

/** What the steps would record: a client's requests and output, that of pods, and the calls that webhooks get. */
export function tapSteps(): void {
  Transcript.prototype.noteOutput = ({ source, content }) => sightings?.note(source, content);
  Transcript.prototype.noteExchange = ({ method, path, headers, body, isOfClient }) => {
    if (isOfClient) sightings?.note(`the client's ${method} ${path}`, { headers, body });
  };
}
