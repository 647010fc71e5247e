import { mythIn } from "../../runner/handbook/book.ts";
import { type FeatureFile, shown } from "../../runner/selection/catalog.ts";
import { claimPattern, plainTags, valuedTags } from "../../runner/selection/tags.ts";

function scenarioProblems({ file, scenarios }: FeatureFile): string[] {
  return scenarios.flatMap(({ tags, area, line, claims, steps }) => {
    const isKnown = (tag: string): boolean =>
      tag === `@${area}` ||
      plainTags.includes(tag) ||
      claimPattern.test(tag) ||
      Object.keys(valuedTags).some((name) => tag.startsWith(`@${name}:`));
    const problems = [
      ...tags.filter((tag) => !isKnown(tag)).map((tag) => `unknown tag ${tag}`),
      ...(tags.includes(`@${area}`) ? [] : [`no tag @${area}`]),
      ...(claims.length === 1 ? [] : ["not under a Rule with exactly one id"]),
      ...(steps.some(({ keyword }) => keyword === "Then ") ? [] : ["no Then"]),
    ];
    return problems.map((problem) => `${shown(file)}:${line}: ${problem}`);
  });
}

function ruleProblems(features: FeatureFile[]): string[] {
  const seen = new Set<string>();
  return features.flatMap(({ file, document }) =>
    (document.feature?.children ?? [])
      .flatMap(({ rule }) => rule ?? [])
      .flatMap(({ tags, children, description, location }) => {
        const scenarios = children.flatMap(({ scenario }) => scenario ?? []);
        const tables = scenarios.flatMap(({ examples }) => examples);
        const isMyth = tags.some(({ name }) => name === "@myth");
        const problems: [unknown, string][] = [
          [scenarios.length === 0, "a Rule with no scenario"],
          [
            tags.some(({ name }) => claimPattern.test(name) && seen.size === seen.add(name).size),
            "a Rule with a duplicate id",
          ],
          [isMyth && !mythIn(description), 'a myth that is not told: start a line of the description with "Myth: "'],
          [!isMyth && mythIn(description), "a myth without the tag @myth"],
          [
            tables.some(({ tableHeader }) => !tableHeader?.cells.some(({ value }) => value === "case")),
            "examples without a case column",
          ],
        ];
        return problems
          .filter(([applies]) => applies)
          .map(([, problem]) => `${shown(file)}:${location.line}: ${problem}`);
      }),
  );
}

/** What is wrong with the suite itself. Reading the features has already refused duplicate scenario ids. */
export function suiteProblems(features: FeatureFile[]): string[] {
  return [
    ...new Set([
      ...features.flatMap(({ area }) =>
        area.order === undefined ? `${area.name} needs an area.yaml with a title and an order` : [],
      ),
      ...features.flatMap(scenarioProblems),
      ...ruleProblems(features),
    ]),
  ];
}
