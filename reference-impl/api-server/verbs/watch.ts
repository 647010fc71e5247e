import type { JsonObject } from "../../../common/json.ts";
import type { Cancel } from "../../core/clock.ts";
import type { KubeObject } from "../../core/objects.ts";
import { StatusError } from "../../core/status.ts";
import type { WatchEvent } from "../../core/transport.ts";
import type { Call } from "../context.ts";
import type { Change } from "../history.ts";
import { flag, integer } from "../request.ts";
import { readStored } from "../resource.ts";
import { type Filter, filterOf } from "./filter.ts";
import { awaitRevision, checkListOptions, requestedRevision } from "./revisions.ts";

type Send = (event: WatchEvent<JsonObject>) => void;
/** Shows an object in the form that the client asked for. */
export type Present = (object: KubeObject) => JsonObject;

const bookmarkPeriod = 60_000;
/** The last bookmark comes this long before the timeout, so that the next watch starts from a fresh version. */
const lastBookmarkLead = 2000;
const shortestDefaultTimeout = 1800;

/** One client's watch: turns the table's changes into events, strictly in order. */
class Watcher {
  readonly #call: Call;
  readonly #filter: Filter | undefined;
  readonly #present: Present;
  readonly #send: Send;
  readonly #cleanUps: Cancel[] = [];
  #queue: Promise<void> = Promise.resolve();
  #sent: number;
  #isOver = false;

  constructor(call: Call, filter: Filter | undefined, present: Present, send: Send, from: number) {
    this.#call = call;
    this.#filter = filter;
    this.#present = present;
    this.#send = send;
    this.#sent = from;
  }

  async run(initial: KubeObject[] | undefined, seconds: number): Promise<void> {
    const { server, request, resource } = this.#call;
    const table = server.store.table(resource.table);
    const from = this.#sent;
    const ended = new Promise<void>((resolve) => this.#cleanUps.push(resolve));
    if (initial !== undefined) this.#enqueue(() => this.#sendInitial(initial));
    for (const change of table.history.since(from)) this.#enqueue(() => this.#sendChange(change));
    const end = (): void => this.#enqueue(async () => this.#end());
    this.#cleanUps.push(
      table.listen((change) => change.revision > from && this.#enqueue(() => this.#sendChange(change))),
      server.clock.after(seconds * 1000, end),
      server.catalog.onRetired(resource, end),
    );
    this.#cleanUps.push(request.signal.onFire(end), server.stopping.onFire(end));
    if (flag(request.query, "allowWatchBookmarks")) this.#scheduleBookmarks(seconds * 1000 - lastBookmarkLead);
    return ended;
  }

  #end(): void {
    this.#isOver = true;
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
  }

  #enqueue(task: () => Promise<void>): void {
    this.#queue = this.#queue.then(async () => {
      try {
        if (!this.#isOver) await task();
      } catch (error) {
        this.#end();
        if (!(error instanceof StatusError)) throw error;
        this.#send({ type: "ERROR", object: { ...error.toStatus() } });
      }
    });
  }

  #scheduleBookmarks(untilLast: number): void {
    const { clock, store } = this.#call.server;
    let cancel: Cancel = () => {};
    const schedule = (remaining: number): void => {
      if (remaining <= 0) return;
      cancel = clock.after(Math.min(bookmarkPeriod, remaining), () => {
        const { revision } = store;
        this.#enqueue(async () => (revision > this.#sent ? this.#sendBookmark(revision) : undefined));
        schedule(remaining - bookmarkPeriod);
      });
    };
    schedule(untilLast);
    this.#cleanUps.push(() => cancel());
  }

  #sendBookmark(revision: number, annotations?: Record<string, string>): void {
    const { resource } = this.#call;
    const { apiVersion, kind } = resource;
    const { object } = resource.decode({
      apiVersion,
      kind,
      metadata: { resourceVersion: String(revision), annotations },
    });
    this.#sent = revision;
    this.#send({ type: "BOOKMARK", object: this.#present(resource.toRules(object)) });
  }

  async #sendInitial(stored: KubeObject[]): Promise<void> {
    const { request, resource } = this.#call;
    for (const object of await resource.fromStorage(stored)) {
      if (this.#filter?.(object) ?? true) this.#send({ type: "ADDED", object: this.#present(object) });
    }
    if (flag(request.query, "sendInitialEvents") && flag(request.query, "allowWatchBookmarks")) {
      this.#sendBookmark(this.#sent, { "k8s.io/initial-events-end": "true" });
    }
  }

  async #visible(stored: KubeObject | undefined): Promise<KubeObject | undefined> {
    const object = stored && (await readStored(this.#call.resource, stored));
    return object && (this.#filter?.(object) ?? true) ? object : undefined;
  }

  async #sendChange({ revision, key, before, after }: Change): Promise<void> {
    const { namespace } = this.#call;
    if (namespace !== "" && !key.startsWith(`${namespace}/`)) return;
    const now = await this.#visible(after);
    const earlier = now && this.#filter === undefined ? before : await this.#visible(before);
    if (now !== undefined) {
      this.#send({ type: earlier ? "MODIFIED" : "ADDED", object: this.#present(now) });
    } else if (earlier !== undefined) {
      const metadata = { ...earlier.metadata, resourceVersion: String(revision) };
      this.#send({ type: "DELETED", object: this.#present({ ...earlier, metadata }) });
    }
    if (now ?? earlier) this.#sent = revision;
  }
}

/** Checks a watch request, and returns the stream. The starting point is fixed by then. */
export async function watch(call: Call, present: Present): Promise<(send: Send) => Promise<void>> {
  const { server, request, resource, namespace } = call;
  const { query } = request;
  const filter = filterOf(call);
  checkListOptions(call);
  const requested = requestedRevision(call);
  const seconds = integer(query, "timeoutSeconds") || shortestDefaultTimeout * (1 + server.random.fraction());
  const sendsInitial = query.has("sendInitialEvents") ? flag(query, "sendInitialEvents") : !requested;
  if (sendsInitial) await awaitRevision(call, requested);
  const table = server.store.table(resource.table);
  const from = sendsInitial || !requested ? server.store.revision : requested;
  const initial = sendsInitial ? table.list(namespace) : undefined;
  return async (send) => {
    const oldest = Math.max(table.history.horizon, server.startRevision);
    if (from >= oldest) return new Watcher(call, filter, present, send, from).run(initial, seconds);
    const expired = new StatusError(410, "Expired", `too old resource version: ${from} (${oldest})`);
    send({ type: "ERROR", object: { ...expired.toStatus() } });
  };
}
