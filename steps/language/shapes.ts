import { isObject } from "../../common/json.ts";
import { jsonPath } from "../../common/json-path.ts";
import type { Move } from "./paths.ts";

/** The fields that a value can have. With no member set, it is a text, a number or a boolean. */
export interface Shape {
  fields?: Record<string, Shape>;
  /** Of a map's values. */
  others?: Shape;
  items?: Shape;
  anyOf?: Shape[];
  /** It is an object of this kind, or the part of one that the names lead to. */
  kind?: { apiVersion: string; kind: string; names: string[] };
  /** It is an object that tells its own kind. */
  isEmbedded?: boolean;
  /** Nothing is known of it. */
  isOpen?: boolean;
  /** It is a message in an implementation's own words. */
  isProse?: boolean;
}

export type ShapeOfKind = (apiVersion: string, kind: string) => Promise<Shape>;

export const scalar: Shape = {};
export const prose: Shape = { isProse: true };
export const anything: Shape = { isOpen: true };
export const embedded: Shape = { isEmbedded: true };
export const textMap: Shape = { others: scalar };

/** `scalars` are names with spaces between them. */
export function record(scalars: string, fields: Record<string, Shape> = {}): Shape {
  const names = scalars.split(" ").filter(Boolean);
  return { fields: { ...Object.fromEntries(names.map((name) => [name, scalar])), ...fields } };
}

export function listOf(items: Shape): Shape {
  return { items };
}

export function anyOf(...shapes: Shape[]): Shape {
  return { anyOf: shapes };
}

/** The names lead through lists to their items. */
export function ofKind(apiVersion: string, kind: string, ...names: string[]): Shape {
  return { kind: { apiVersion, kind, names } };
}

export function membersOf(shapes: readonly Shape[], name: string): Shape[] {
  return shapes.flatMap(({ fields = {}, others, isOpen }) => {
    if (isOpen) return anything;
    return (Object.hasOwn(fields, name) ? fields[name] : others) ?? [];
  });
}

export function itemsOf(shapes: readonly Shape[]): Shape[] {
  return shapes.flatMap(({ items, isOpen }) => (isOpen ? anything : (items ?? [])));
}

function childrenOf(shapes: readonly Shape[]): Shape[] {
  return [
    ...itemsOf(shapes),
    ...shapes.flatMap(({ fields = {}, others }) => [Object.values(fields), others ?? []].flat()),
  ];
}

function kindTold(value: unknown): Shape {
  if (!isObject(value) || typeof value.apiVersion !== "string" || typeof value.kind !== "string") return anything;
  return ofKind(value.apiVersion, value.kind);
}

/** The same shapes, with none that stands for others. */
async function resolved(shapes: readonly Shape[], values: unknown[], shapeOf: ShapeOfKind): Promise<Shape[]> {
  const plain: Shape[] = [];
  for (const shape of shapes) {
    if (shape.anyOf) plain.push(...(await resolved(shape.anyOf, values, shapeOf)));
    else if (shape.isEmbedded)
      plain.push(...(await resolved(values.length === 0 ? [anything] : values.map(kindTold), values, shapeOf)));
    else if (shape.kind) {
      let found = await resolved([await shapeOf(shape.kind.apiVersion, shape.kind.kind)], values, shapeOf);
      for (const name of shape.kind.names) found = membersOf(found, name).map((each) => each.items ?? each);
      plain.push(...found);
    } else plain.push(shape);
  }
  return [...new Set(plain)];
}

/** Where a path leaves the shape, and which fields there are at that place. */
export interface Gap {
  /** Up to and with the move that leads nowhere. */
  path: string;
  choices: string[];
}

function gapAt(path: string, shapes: readonly Shape[]): Gap {
  const choices = shapes.flatMap(({ fields = {}, items }) => (items ? "an index such as [0]" : Object.keys(fields)));
  return { path: path.replace(/^\./, ""), choices: [...new Set(choices)] };
}

function shapesAfter(move: Move, shapes: Shape[]): Shape[] {
  if (move.to === "descendants") return [anything];
  if (move.to === "item") return itemsOf(shapes);
  if (move.to !== "member") return childrenOf(shapes);
  return /^\d+$/.test(move.name) ? [...itemsOf(shapes), ...membersOf(shapes, move.name)] : membersOf(shapes, move.name);
}

/** The shapes at the end of a path from some values. A field that one of the values really has is never a gap. */
export async function follow(
  start: readonly Shape[],
  roots: readonly unknown[],
  moves: readonly Move[],
  shapeOf: ShapeOfKind,
): Promise<Shape[] | Gap> {
  let values = [...roots];
  let shapes = await resolved(start, values, shapeOf);
  let path = "";
  for (const move of moves) {
    const next = shapesAfter(move, shapes);
    if (move.to === "descendants") return next;
    path += move.text;
    if (move.to === "matches") {
      const candidates = values.flatMap((value) => jsonPath(value, "[*]"));
      const tested = await follow(next, candidates, move.tested, shapeOf);
      if (!Array.isArray(tested)) return { ...tested, path: path.replace(/^\./, "") };
    }
    values = values.flatMap((value) => jsonPath(value, move.text));
    if (next.length === 0 && values.length === 0) return gapAt(path, shapes);
    shapes = await resolved(next.length === 0 ? [anything] : next, values, shapeOf);
  }
  return shapes;
}

/** The fields of a value that the shape lacks. The directives of a strategic merge patch are no fields. */
export async function gapsIn(value: unknown, start: readonly Shape[], shapeOf: ShapeOfKind, path = ""): Promise<Gap[]> {
  if (typeof value !== "object" || value === null) return [];
  const shapes = await resolved(start, [value], shapeOf);
  const gaps: Gap[] = [];
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries())
      gaps.push(...(await gapsIn(item, itemsOf(shapes), shapeOf, `${path}[${index}]`)));
    return gaps;
  }
  // A value of the wrong type is for the server to refuse.
  if (shapes.some(({ isOpen }) => isOpen) || !shapes.some(({ fields, others }) => fields ?? others)) return [];
  for (const [name, item] of Object.entries(value)) {
    if (name.startsWith("$") || item === undefined) continue;
    const members = membersOf(shapes, name);
    if (members.length === 0) gaps.push(gapAt(`${path}.${name}`, shapes));
    else gaps.push(...(await gapsIn(item, members, shapeOf, `${path}.${name}`)));
  }
  return gaps;
}
