import type { Vocabulary } from "../../runner/cucumber/vocabulary.ts";
import { type FeatureFile, mistakeIn, shown } from "../../runner/selection/catalog.ts";
import { readSentence, type StepDefinition } from "../../steps/language/define.ts";
import { Mistake } from "../../steps/language/mistakes.ts";
import { expressionOf } from "../../steps/language/parameters.ts";
import type { Sentence } from "../../steps/language/script.ts";

/** The vocabulary may only grow with the suite. */
const scenariosForEachForm = 6;

function matching(definitions: StepDefinition[], text: string): StepDefinition[] {
  return definitions.filter(({ pattern }) => expressionOf(pattern).regexp.test(text));
}

function problemOf(sentence: Sentence, [definition, ...others]: StepDefinition[]): string | undefined {
  if (definition === undefined) return "undefined step";
  if (others.length > 0) return `ambiguous step: ${[definition, ...others].map(({ pattern }) => pattern).join(" | ")}`;
  try {
    const today = definition.rephrase?.(sentence).map(({ text }) => `"${text}"`);
    if (definition.isFormer) return `a former wording${today ? `, which is now ${today.join(" and ")}` : ""}`;
    readSentence(sentence, definition);
    return undefined;
  } catch (error) {
    if (error instanceof Mistake) return error.message;
    throw error;
  }
}

/** What is wrong with the features' steps on any target, and the steps that they do not use. */
export function stepProblems(features: FeatureFile[], { definitions }: Vocabulary): string[] {
  const unused = new Set(definitions.filter(({ isFormer }) => !isFormer));
  const problems = new Set<string | undefined>();
  for (const scenario of features.flatMap(({ scenarios }) => scenarios)) {
    problems.add(mistakeIn(scenario, (text) => matching(definitions, text).length > 0));
    for (const step of scenario.steps) {
      const own = matching(definitions, step.text);
      for (const definition of own) unused.delete(definition);
      const problem = problemOf(step, own);
      problems.add(problem && `${shown(scenario.file)}:${step.line}: ${problem}`);
    }
  }
  return [...problems, ...[...unused].map(({ pattern }) => `unused step: ${pattern}`)].filter(
    (each) => each !== undefined,
  );
}

/** The nouns, and the other phrases that parameters are made of, which no step has. */
export function phraseProblems(features: FeatureFile[], { parameterTypes }: Vocabulary): string[] {
  const texts = features.flatMap(({ scenarios }) => scenarios.flatMap(({ steps }) => steps.map(({ text }) => text)));
  const all = [...new Set(texts)].join("\n");
  return parameterTypes
    .flatMap(({ phrases = [] }) => phrases)
    .filter((phrase) => !new RegExp(expressionOf(phrase).regexp.source.slice(1, -1)).test(all))
    .map((phrase) => `unused phrase: ${phrase}`);
}

/** An outline is written once, whatever its rows. */
export function countsOf(features: FeatureFile[], { definitions }: Vocabulary): { written: number; forms: number } {
  const written = features
    .flatMap(({ document }) => document.feature?.children ?? [])
    .flatMap((child) => child.rule?.children ?? [child])
    .filter(({ scenario }) => scenario).length;
  return { written, forms: definitions.filter(({ isFormer }) => !isFormer).length };
}

export function sizeProblems({ written, forms }: ReturnType<typeof countsOf>): string[] {
  const most = Math.floor(written / scenariosForEachForm);
  return forms > most ? [`${written} written scenarios may have ${most} step forms, and there are ${forms}`] : [];
}
