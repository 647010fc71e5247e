import { alternatives } from "./parameters.ts";
import type { Shape } from "./shapes.ts";
import type { World } from "./world.ts";

type Reader<Args extends unknown[], Result> = (world: World, ...args: Args) => Promise<Result> | Result;

/** Something with fields, which a table names by their paths. */
interface Structure {
  shape: Shape;
  read: Reader<unknown[], unknown>;
}

/** Something with figures, such as metrics, which a table names in their own way. */
interface Gauge {
  /** Throws a `Mistake` for what cannot be a figure's name. */
  checkName(name: string): void;
  read: Reader<unknown[], (name: string) => Promise<unknown> | unknown>;
}

interface List {
  /** Of one item. */
  shape: Shape | Reader<unknown[], Shape>;
  read: Reader<unknown[], readonly unknown[]>;
  /** Released features say that it is empty with a table that has only its header. */
  takesEmptyTable?: boolean;
}

export type Thing = Structure | Gauge;

/** A noun as a sentence has it. */
export interface Mention {
  index: number;
  args: unknown[];
}

const things: Thing[] = [];
const thingPhrases: string[] = [];
const lists: List[] = [];
const listPhrases: string[] = [];

alternatives("thing", thingPhrases, (mention): Mention => mention);
alternatives("list", listPhrases, (mention): Mention => mention);

/** Adds a noun that can stand before `has:`. */
export function thing<Args extends unknown[]>(phrase: string, shape: Shape, read: Reader<Args, unknown>): void {
  thingPhrases.push(phrase);
  things.push({ shape, read } as Structure);
}

/** The same for a noun whose table names figures. */
export function gauge<Args extends unknown[]>(
  phrase: string,
  checkName: Gauge["checkName"],
  read: Reader<Args, (name: string) => Promise<unknown> | unknown>,
): void {
  thingPhrases.push(phrase);
  things.push({ checkName, read } as Gauge);
}

/** Adds a noun that can be counted, and that can stand before `are:` and `include:`. It has no article. */
export function list<Args extends unknown[]>(
  phrase: string,
  shape: Shape | Reader<Args, Shape>,
  read: Reader<Args, readonly unknown[]>,
  options: Pick<List, "takesEmptyTable"> = {},
): void {
  listPhrases.push(phrase);
  lists.push({ shape, read, ...options } as List);
}

export function thingNamed({ index }: Mention): Thing {
  return things[index] as Thing;
}

export function listNamed({ index }: Mention): List {
  return lists[index] as List;
}
