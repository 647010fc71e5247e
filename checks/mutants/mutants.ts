import { Random } from "../../reference-impl/core/random.ts";
import { Cache, digestOf } from "./cache.ts";
import type { Change, Sources } from "./sources.ts";

export interface Mutant {
  /** It lasts until the mutant's own line changes. */
  id: string;
  module: string;
  line: number;
  /** Offsets in the module's text. */
  start: number;
  end: number;
  /** Stryker's name, such as `EqualityOperator`. */
  mutator: string;
  original: string;
  replacement: string;
}

/** Their replacements are expressions that may bind less tightly than what they replace. */
const looselyBound = /^(ArithmeticOperator|ConditionalExpression|LogicalOperator|BooleanLiteral|MethodExpression)$/;

/** Stryker only finds the mutants. Each is marked as ignored, which spares it the work of placing them in the code. */
export async function mutantsOf(module: string, text: string): Promise<Mutant[]> {
  const { Instrumenter } = await import("@stryker-mutator/instrumenter");
  const silent = { debug() {}, info() {}, warn() {}, isDebugEnabled: () => false };
  const { mutants } = await new Instrumenter(silent as never).instrument(
    [{ name: `${module}.ts`, content: text, mutate: true }],
    { plugins: null, excludedMutations: [], ignorers: [{ shouldIgnore: () => "only listed" }] },
  );
  const lines = text.split("\n");
  const starts = [0];
  for (const line of lines) starts.push((starts.at(-1) as number) + line.length + 1);
  const counts = new Map<string, number>();
  return mutants.map(({ location, mutatorName: mutator, replacement }) => {
    const offsetOf = ({ line, column }: typeof location.start): number => (starts[line] as number) + column;
    const [start, end] = [offsetOf(location.start), offsetOf(location.end)];
    const original = text.slice(start, end);
    const look = [module, lines[location.start.line]?.trim(), mutator, replacement].join("\n");
    counts.set(look, (counts.get(look) ?? 0) + 1);
    const id = digestOf([look, counts.get(look)]).slice(0, 10);
    return { id, module, line: location.start.line + 1, start, end, mutator, original, replacement };
  });
}

export async function allMutants(sources: Sources): Promise<Mutant[]> {
  const cache = new Cache<Mutant[]>("list");
  const lists: Mutant[][] = [];
  for (const [module, text] of Object.entries(sources))
    lists.push(await cache.get([module, text], () => mutantsOf(module, text)));
  cache.save();
  return lists.flat();
}

/** In the order of the draw, so that any start of it is a random sample too. */
export function sampleOf<T>(items: readonly T[], size: number, seed: number): T[] {
  const random = new Random(seed);
  const rest = [...items];
  return Array.from({ length: Math.min(size, rest.length) }, () => rest.splice(random.below(rest.length), 1)[0] as T);
}

export function changeOf({ module, start, end, mutator, replacement }: Mutant, sources: Sources): Change {
  const text = sources[module] as string;
  const isStatement = /^(for \(|case |default:)/.test(replacement);
  // Parentheses would end an optional chain.
  const isInChain = mutator === "MethodExpression" && replacement.includes("?.");
  const code = looselyBound.test(mutator) && !isStatement && !isInChain ? `(${replacement})` : replacement;
  return { module, text: text.slice(0, start) + code + text.slice(end) };
}

export function describe({ module, line, original, replacement }: Mutant): string {
  const brief = (code: string): string => code.replace(/\s+/g, " ").replace(/(?<=^.{90}).+/, "…");
  return `${module}.ts:${line}: ${brief(original)} → ${brief(replacement)}`;
}
