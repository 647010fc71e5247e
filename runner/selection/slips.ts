// What Gherkin accepts in silence, although nobody can have meant it.
import type { Background, Feature, Rule, Scenario as ScenarioNode } from "@cucumber/messages";

export interface Slip {
  line: number;
  problem: string;
}

/** A line of a description. */
export interface Remark {
  line: number;
  text: string;
  /** It stands where a step could, and does not go on with a sentence. */
  mayBeStep: boolean;
}

/** What Kubernetes itself prints in angle brackets. */
const printedWords = ["none", "unknown", "unset", "nil", "invalid", "pending"];

export function remarksOf(node: Feature | Rule | Background | ScenarioNode, source: readonly string[]): Remark[] {
  const texts = node.description.split("\n").map((text) => text.trim());
  return texts.flatMap((text, index) => {
    if (text === "") return [];
    const line = source.findIndex((each, number) => number >= node.location.line && each.trim() === text) + 1;
    return { line, text, mayBeStep: "steps" in node && /(^|[.!?])$/.test(texts[index - 1] ?? "") };
  });
}

/** A step whose keyword is in lower case or misspelt, or that no scenario holds. */
export function lostStep(remarks: readonly Remark[], isDefined: (text: string) => boolean): Slip | undefined {
  const lost = remarks.find(
    ({ text, mayBeStep }) =>
      (mayBeStep && /^(given|when|then|and|but)\b/i.test(text)) ||
      isDefined(text) ||
      isDefined(text.replace(/^\S+\s+/, "")),
  );
  return lost && { line: lost.line, problem: `Gherkin takes "${lost.text}" for a description, and not for a step` };
}

export function rowlessOutline({ keyword, examples, location }: ScenarioNode): Slip | undefined {
  const empty = examples.find(({ tableBody }) => tableBody.length === 0);
  const hasNone = examples.length === 0 && /Outline|Template/.test(keyword);
  return empty || hasNone
    ? { line: (empty?.location ?? location).line, problem: "an outline without rows" }
    : undefined;
}

/** A `<name>` in an outline's steps for which the examples have no column. */
export function unfilledName({ steps }: ScenarioNode, columns: readonly string[]): Slip | undefined {
  for (const { text, docString, dataTable, location } of steps) {
    const cells = dataTable?.rows.flatMap((row) => row.cells.map(({ value }) => value)) ?? [];
    const written = [text, docString?.content, ...cells].join("\n");
    const name = [...written.matchAll(/<(\w(?:[\w -]*\w)?)>/g)]
      .map(([, each = ""]) => each)
      .find((each) => !columns.includes(each) && !printedWords.includes(each) && !written.includes(`</${each}>`));
    if (name !== undefined) return { line: location.line, problem: `the examples have no column for <${name}>` };
  }
  return undefined;
}
