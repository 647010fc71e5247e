import { callbackify } from "node:util";
import type { GherkinDocument, Pickle } from "@cucumber/messages";
import type { PlacedSentence } from "../../steps/language/script.ts";
import { sentenceOf } from "../selection/catalog.ts";

/** A scenario's steps as they are written, each with its place in the file of this name. */
export function sentencesOf(file: string, { feature }: GherkinDocument, { steps }: Pickle): PlacedSentence[] {
  const nodes = (feature?.children ?? [])
    .flatMap((child) => child.rule?.children ?? [child])
    .flatMap(({ scenario, background }) => (scenario ?? background)?.steps ?? []);
  return steps.map((step) => {
    const node = nodes.find(({ id }) => id === step.astNodeIds[0]);
    return { ...sentenceOf(step), place: `${file}:${node?.location.line}`, isOfOutline: step.astNodeIds.length > 1 };
  });
}

/**
 * Cucumber wants a function with one parameter for each argument, or with one more, which is then a callback. A step may
 * come with a doc string or without, so this one has room for it, and takes the callback where there is none.
 */
export function asStepFunction<This>(pattern: string, run: (this: This) => Promise<unknown>): (this: This) => unknown {
  const length = (pattern.match(/(?<!\\)\{/g)?.length ?? 0) + 1;
  function bound(this: This, ...args: unknown[]): unknown {
    return args.length === length ? callbackify(run).call(this, args.at(-1) as () => void) : run.call(this);
  }
  return Object.defineProperty(bound, "length", { value: length });
}
