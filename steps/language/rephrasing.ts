import { definitions, type Run } from "./define.ts";
import { expressionOf } from "./parameters.ts";
import type { Sentence } from "./script.ts";
import { type Takes, yaml } from "./tables.ts";

/** Takes each parameter as it is written, quotes and all, and the doc string or table. */
type Rephrase = (written: string[], argument: Sentence["argument"]) => Sentence | Sentence[];

/** Keeps a released wording working as today's. In a text, `{1}` stands for the first parameter. */
export function formerly(pattern: string, today: string | Rephrase): void {
  const rephrase = ({ text, argument }: Sentence): Sentence[] => {
    const written = (expressionOf(pattern).match(text) ?? []).map(({ group }) => group.value ?? "");
    if (typeof today !== "string") return [today(written, argument)].flat();
    return [{ text: today.replace(/\{(\d)\}/g, (_, number) => written[number - 1] ?? ""), argument }];
  };
  definitions.push({ pattern, takes: yaml, run() {}, isFormer: true, rephrase });
}

/** The same for a wording that today's has no match for. */
export function formerStep<Args extends unknown[]>(pattern: string, takes: Takes, run: Run<Args>): void {
  definitions.push({ pattern, takes, run: run as Run<unknown[]>, isFormer: true });
}
