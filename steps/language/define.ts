import { isObject } from "../../common/json.ts";
import { Mistake } from "./mistakes.ts";
import { isMatch, valuesIn } from "./parameters.ts";
import { type Sentence, textsOf } from "./script.ts";
import { type Table, type Takes, tableOf, yaml } from "./tables.ts";
import type { World } from "./world.ts";

/** Takes the values of the pattern's parameters, then the doc string or table if the step has one. It may return "skipped". */
export type Run<Args extends unknown[]> = (world: World, ...args: Args) => unknown;

export interface StepDefinition {
  /** A Cucumber expression. A sentence that ends in a colon has a doc string or a table. */
  pattern: string;
  takes: Takes;
  run: Run<unknown[]>;
  /** A wording that the bundled features have given up, and that other people's may still use. */
  isFormer?: boolean;
  /** What a former wording comes to in today's. It stands in for `run`. */
  rephrase?(sentence: Sentence): Sentence[];
}

export const definitions: StepDefinition[] = [];
const matching = new Map<string, StepDefinition[]>();

/** Adds a step to the vocabulary. Unless it declares what it takes, that is one YAML document. */
export function step<Args extends unknown[]>(pattern: string, run: Run<Args>): void;
export function step<Args extends unknown[]>(pattern: string, takes: Takes, run: Run<Args>): void;
export function step(pattern: string, ...rest: [Run<unknown[]>] | [Takes, Run<unknown[]>]): void {
  matching.clear();
  if (rest.length === 1) definitions.push({ pattern, takes: yaml, run: rest[0] });
  else definitions.push({ pattern, takes: rest[0], run: rest[1] });
}

export function definitionsOf(text: string): StepDefinition[] {
  const found = matching.get(text) ?? definitions.filter(({ pattern }) => isMatch(text, pattern));
  matching.set(text, found);
  return found;
}

export function needsRealTime(sentences: readonly Sentence[]): boolean {
  return sentences.some(({ text }) => definitionsOf(text).some(({ takes }) => takes.isInRealTime));
}

function checkArgument({ text, argument }: Sentence, { checkText, checkTable }: Takes, args: unknown[]): void {
  if (!text.endsWith(":")) {
    if (argument !== undefined) throw new Mistake("the step takes no table or doc string, or lacks its colon");
  } else if (typeof argument === "string" && checkText) checkText(argument);
  else if (Array.isArray(argument) && checkTable) checkTable(tableOf(argument), args);
  else
    throw new Mistake(
      `the step needs ${[checkTable && "a table", checkText && "a doc string"].filter(Boolean).join(" or ")}`,
    );
}

/** Refuses all that is wrong with a sentence on any target, and returns the values of its parameters. */
export function readSentence(sentence: Sentence, { pattern, takes }: StepDefinition): unknown[] {
  const args = valuesIn(sentence.text, pattern);
  checkArgument(sentence, takes, args);
  return args;
}

function expanded(world: World, value: unknown, excepted: string[]): unknown {
  if (typeof value === "string") {
    world.placeholders.check(value, excepted);
    return world.expand(value);
  }
  if (Array.isArray(value)) return value.map((item) => expanded(world, item, excepted));
  if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return value ?? undefined;
  if (typeof value.script === "string") world.placeholders.admitVariables(value.script);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, expanded(world, item, excepted)]));
}

function asArgument(written: string | string[][]): string | Table {
  return typeof written === "string" ? written : tableOf(written);
}

function expandedArgument(world: World, { text, argument }: Sentence, takes: Takes): (string | Table)[] {
  if (argument === undefined) return [];
  if (takes.isVerbatim && typeof argument === "string") world.placeholders.admitVariables(argument);
  const whole = expanded(world, argument, takes.ownPlaceholders?.(asArgument(argument)) ?? []) as typeof argument;
  if (!takes.isExpectation) for (const each of textsOf({ text, argument: whole })) world.wording.noteYaml(each);
  return [asArgument(whole)];
}

/** Carries a sentence out. Placeholders such as `$NAMESPACE` are filled in before the step sees its arguments. */
async function perform(world: World, sentence: Sentence, definition: StepDefinition): Promise<unknown> {
  if (definition.rephrase) {
    for (const each of definition.rephrase(sentence)) {
      const [current] = definitionsOf(each.text);
      if (current === undefined) throw new Mistake(`no step is defined for "${each.text}"`);
      await perform(world, each, current);
    }
    return undefined;
  }
  if (definition.takes.isUndeclared) world.placeholders.admitAll([sentence.text, ...textsOf(sentence)].join(" "));
  const args = expanded(world, readSentence(sentence, definition), []) as unknown[];
  return definition.run(world, ...args, ...expandedArgument(world, sentence, definition.takes));
}

/** Carries out the scenario's next step, which has this definition. A mistake in it is told with its file and line. */
export async function performNext(world: World, definition: StepDefinition): Promise<unknown> {
  const sentence = world.script.advance();
  try {
    const result = await perform(world, sentence, definition);
    if (world.failure) throw world.failure;
    return result;
  } catch (error) {
    throw error instanceof Mistake ? new Mistake(`${sentence.place}: ${error.message}`) : error;
  }
}
