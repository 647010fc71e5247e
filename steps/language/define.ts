import type { World } from "./world.ts";

/** A step's data table. Cucumber's own fits it. */
export interface Table {
  /** Every row, the first one included. */
  raw(): string[][];
  /** The rows after the first, keyed by the first. */
  hashes(): Record<string, string>[];
}

export interface StepDefinition {
  /** A Cucumber expression. */
  pattern: string;
  /** A wording that the bundled features have given up, and that other people's may still use. */
  isFormer?: boolean;
  /** Takes the expression's parameters, then the doc string or table if the step has one. */
  run(world: World, ...args: unknown[]): Promise<void> | void;
}

export interface ParameterType {
  name: string;
  regexp: RegExp;
  /** Takes the regexp's capture groups, or the whole match where it has none. */
  transformer(...groups: string[]): unknown;
}

export const definitions: StepDefinition[] = [];
export const parameterTypes: ParameterType[] = [];

/** Adds a step to the vocabulary. Placeholders such as `$NAMESPACE` are filled in before `run` sees its arguments. */
export function step<Args extends unknown[]>(
  pattern: string,
  run: (world: World, ...args: Args) => Promise<void> | void,
): void {
  definitions.push({
    pattern,
    run: (world, ...args) => run(world, ...(args.map((arg) => expanded(world, arg)) as Args)),
  });
}

/** Keeps a released wording working, out of the handbook. */
export function formerStep<Args extends unknown[]>(
  pattern: string,
  run: (world: World, ...args: Args) => Promise<void> | void,
): void {
  step(pattern, run);
  Object.assign(definitions.at(-1) ?? {}, { isFormer: true });
}

/** Adds a `{name}` that step patterns can use. */
export function parameter<T>(name: string, regexp: RegExp, transformer: (...groups: string[]) => T): void {
  parameterTypes.push({ name, regexp, transformer });
}

export interface Placeholder {
  name: string;
}

parameter("placeholder", /\$([A-Z][A-Z0-9_]*)/, (name = ""): Placeholder => ({ name }));

function expanded(world: World, value: unknown): unknown {
  if (typeof value === "string") return world.expand(value);
  if (typeof value !== "object" || value === null) return value ?? undefined;
  if (Array.isArray(value)) return value.map((item) => expanded(world, item));
  if ("raw" in value && typeof value.raw === "function") return tableOf(expanded(world, value.raw()) as string[][]);
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, expanded(world, item)]));
}

function tableOf(rows: string[][]): Table {
  const [header = [], ...body] = rows;
  return {
    raw: () => rows,
    hashes: () => body.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column] ?? ""]))),
  };
}
