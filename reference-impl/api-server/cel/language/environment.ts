import type { Functions } from "./overloads.ts";
import type { Type } from "./types.ts";
import type { CelMap, Value } from "./values.ts";

/** A type of which an expression can write a literal, as in `Name{field: 1}`. */
export interface Struct {
  /** The type of a literal. */
  type: Type;
  field(name: string): Type | undefined;
  create(fields: CelMap): Value;
}

/** All that an expression can name. */
export interface Environment {
  functions: Functions;
  variables: ReadonlyMap<string, Type>;
  constants: ReadonlyMap<string, Value>;
  struct(name: string): Struct | undefined;
}
