import type { ListMeta } from "../../core/api.generated.ts";
import { type KubeObject, keyOf } from "../../core/objects.ts";
import { StatusError } from "../../core/status.ts";
import type { Call } from "../context.ts";
import { badRequest } from "../refusals.ts";
import { integer } from "../request.ts";
import { filterOf } from "./filter.ts";
import { awaitRevision, checkListOptions, requestedRevision } from "./revisions.ts";

export interface Page {
  /** In the form that the rules see. */
  items: KubeObject[];
  metadata: ListMeta;
}

interface Position {
  rv: number;
  /** The first key of the next page, relative to the list's namespace. */
  start: string;
}

function readToken(token: string): Position {
  try {
    const { v, rv, start } = JSON.parse(Buffer.from(token, "base64url").toString());
    if (v === "meta.k8s.io/v1" && Number.isInteger(rv) && typeof start === "string") return { rv, start };
  } catch {}
  throw badRequest("invalid continue token: continue key is not valid");
}

function writeToken(position: Position): string {
  return Buffer.from(JSON.stringify({ v: "meta.k8s.io/v1", ...position })).toString("base64url");
}

/** Also offers a token that goes on from the same key in the present state. */
class ExpiredToken extends StatusError {
  readonly #start: string;

  constructor(start: string) {
    const advice =
      "You can start a new list without the continue parameter, or use the continue token in this response to retrieve the remainder of the results.";
    super(410, "Expired", `The provided continue parameter is too old to display a consistent list result. ${advice}`);
    this.#start = start;
  }

  override toStatus(): ReturnType<StatusError["toStatus"]> {
    return { ...super.toStatus(), metadata: { continue: writeToken({ rv: -1, start: this.#start }) } };
  }
}

async function startOf(call: Call, limit: number): Promise<Position> {
  const { server, request, resource } = call;
  const { horizon } = server.store.table(resource.table).history;
  const requested = requestedRevision(call);
  const token = request.query.get("continue");
  if (token) {
    if (requested) throw badRequest("specifying resource version is not allowed when using continue");
    const { rv, start } = readToken(token);
    if (rv >= 0 && rv < horizon) throw new ExpiredToken(start);
    return { rv: rv < 0 ? server.store.revision : rv, start };
  }
  await awaitRevision(call, requested);
  const match = request.query.get("resourceVersionMatch");
  if (!requested || !(match === "Exact" || (!match && limit > 0))) return { rv: server.store.revision, start: "" };
  if (requested >= horizon) return { rv: requested, start: "" };
  throw new StatusError(410, "Expired", "The resourceVersion for the provided list is too old.");
}

export async function list(call: Call): Promise<Page> {
  const { server, request, resource, namespace } = call;
  const filter = filterOf(call);
  checkListOptions(call);
  // A list at "any version" comes from the cache, which does not page.
  const anyVersion = request.query.get("resourceVersion") === "0" && !request.query.get("continue");
  const limit = anyVersion ? 0 : (integer(request.query, "limit") ?? 0);
  const { rv, start } = await startOf(call, limit);
  const relativeKey = (object: KubeObject): string => (namespace === "" ? keyOf(object) : object.metadata.name);
  const table = server.store.table(resource.table);
  const { objects, count } = table.range(namespace, rv, start, filter === undefined && limit > 0 ? limit : undefined);
  const candidates = await resource.fromStorage(objects);
  const matching = filter === undefined ? candidates : candidates.filter(filter);
  const items = limit > 0 ? matching.slice(0, limit) : matching;
  const metadata: ListMeta = { resourceVersion: String(rv) };
  const last = items.at(-1);
  if (limit > 0 && items.length === limit && last && (count > objects.length || last !== candidates.at(-1))) {
    metadata.continue = writeToken({ rv, start: `${relativeKey(last)}\0` });
    if (filter === undefined) metadata.remainingItemCount = count - limit;
  }
  return { items, metadata };
}
