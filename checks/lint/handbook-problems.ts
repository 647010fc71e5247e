import type { Vocabulary } from "../../runner/cucumber/vocabulary.ts";
import { type Glossary, glossaryFile } from "../../runner/handbook/glossary.ts";
import type { Source } from "../../runner/handbook/sources.ts";
import type { Scenario } from "../../runner/selection/catalog.ts";

/** The steps and parameters that the handbook would not explain, and the explanations of steps that are gone. */
export function glossaryProblems(
  { groups, parameters }: Glossary,
  { definitions, parameterTypes }: Vocabulary,
): string[] {
  const patterns = definitions.filter(({ isFormer }) => !isFormer).map(({ pattern }) => pattern);
  const explained = groups.flatMap(({ steps }) => Object.keys(steps));
  const phrases = [...patterns, ...parameterTypes.flatMap((type) => type.phrases ?? [])];
  const used = new Set(phrases.flatMap((phrase) => phrase.match(/(?<=\{)\w+(?=\})/g) ?? []));
  return [
    ...patterns.filter((each) => !explained.includes(each)).map((each) => `add a line that explains the step: ${each}`),
    ...explained.filter((each) => !patterns.includes(each)).map((each) => `there is no such step: ${each}`),
    ...[...used]
      .filter((name) => !(name in parameters))
      .map((name) => `add a line that explains the parameter: ${name}`),
  ].map((problem) => `${glossaryFile}: ${problem}`);
}

export function sourceProblems(sources: Source[], scenarios: readonly Scenario[]): string[] {
  const known = new Set(scenarios.flatMap(({ claims }) => claims));
  const unknown = sources.flatMap(({ rules }) => rules).filter((rule) => !known.has(rule));
  return unknown.map((rule) => `fixtures/sources.yaml: there is no Rule ${rule}`);
}
