import { clone, equal, isObject, type JsonObject, member, setMember } from "../../../common/json.ts";
import { PatchError } from "./patch-error.ts";

/** A few `copy` operations could otherwise double a document until memory runs out. */
const copyLimit: number = 3 * 1024 * 1024;

interface Place {
  parent: JsonObject | unknown[];
  key: string;
}

function indexIn(list: unknown[], key: string, room: number): number {
  const index = /^-?\d+$/.test(key) ? Number(key) : Number.NaN;
  // Kubernetes' library counts a negative index from the end.
  const position = index < 0 ? index + list.length + room : index;
  if (!(position >= 0 && position < list.length + room)) throw new PatchError(`invalid index: ${key}`);
  return position;
}

function read({ parent, key }: Place): unknown {
  return Array.isArray(parent) ? parent[indexIn(parent, key, 0)] : member(parent, key);
}

function locate(holder: JsonObject, pointer: unknown): Place {
  if (typeof pointer !== "string" || !/^(\/|$)/.test(pointer)) throw new PatchError("the path is not a JSON pointer");
  let place: Place = { parent: holder, key: "document" };
  for (const token of pointer.split("/").slice(1)) {
    const parent = read(place);
    if (!isObject(parent) && !Array.isArray(parent)) throw new PatchError(`missing path: ${pointer}`);
    place = { parent, key: token.replaceAll("~1", "/").replaceAll("~0", "~") };
  }
  return place;
}

function add({ parent, key }: Place, value: unknown): void {
  if (!Array.isArray(parent)) setMember(parent, key, value);
  else parent.splice(key === "-" ? parent.length : indexIn(parent, key, 1), 0, value);
}

function remove({ parent, key }: Place): unknown {
  if (Array.isArray(parent)) return parent.splice(indexIn(parent, key, 0), 1)[0];
  const value = member(parent, key);
  if (value === undefined) throw new PatchError(`missing key: ${key}`);
  delete parent[key];
  return value;
}

/** Applies a JSON patch (RFC 6902) to a copy of the document, wholly or not at all. */
export function jsonPatch(document: unknown, operations: readonly JsonObject[]): unknown {
  const holder: JsonObject = { document: clone(document) };
  let copied = 0;
  for (const { op, path, from, value = null } of operations) {
    if (op === "add") {
      add(locate(holder, path), clone(value));
    } else if (op === "remove") {
      remove(locate(holder, path));
    } else if (op === "replace") {
      // Unlike the RFC, Kubernetes lets `replace` set a key that is missing.
      const place = locate(holder, path);
      if (Array.isArray(place.parent)) place.parent[indexIn(place.parent, place.key, 0)] = clone(value);
      else add(place, clone(value));
    } else if (op === "move") {
      const moved = remove(locate(holder, from));
      add(locate(holder, path), moved);
    } else if (op === "copy") {
      const source = read(locate(holder, from)) ?? null;
      copied += JSON.stringify(source).length;
      if (copied > copyLimit) throw new PatchError("the copies are too large");
      add(locate(holder, path), clone(source));
    } else if (op === "test") {
      if (!equal(read(locate(holder, path)) ?? null, value)) throw new PatchError(`testing value ${path} failed`);
    } else {
      throw new PatchError(`unexpected kind: ${op}`);
    }
  }
  return holder.document;
}
