import { textsOf } from "../../steps/language/script.ts";
import { grouped } from "../reports/causes.ts";
import { type Scenario, slug } from "../selection/catalog.ts";
import type { Book, Entry } from "./book.ts";
import type { Glossary } from "./glossary.ts";
import { saidIn } from "./happenings.ts";

/** What fixtures/handbook/search.js looks through. Each text has a line for each passage. */
interface Findable {
  href: string;
  title: string;
  /** Its area, or its group of steps. */
  place: string;
  /** Descriptions and the titles of scenarios. */
  about: string;
  steps?: string;
  /** From the recordings. */
  said?: string;
  /** For each line of `said`, the share of the Rule's scenarios that have it. */
  shares?: number[];
}

function passages(texts: (string | undefined)[]): string {
  const lines = texts.flatMap((text = "") => text.split("\n")).map((line) => line.trim());
  return [...new Set(lines)].filter(Boolean).join("\n");
}

function findableRule({ id, page, area, rule, myth, description, scenarios }: Entry, { recordings }: Book): Findable {
  const steps = scenarios.flatMap((scenario) => scenario.steps);
  const rowsOf = (step: (typeof steps)[number]): string[] =>
    Array.isArray(step.argument) ? step.argument.map((row) => row.join(" | ")) : textsOf(step);
  const linesOf = (scenario: Scenario): string[] =>
    passages(recordings.get(scenario)?.happenings.flatMap(saidIn) ?? []).split("\n");
  const said = grouped(scenarios.flatMap(linesOf).filter(Boolean), (line) => line);
  return {
    href: page,
    title: `${id} ${rule.name}`,
    place: area.title,
    about: passages([
      myth && `False belief: ${myth}`,
      description,
      ...scenarios.map(({ name }) => name),
      ...rule.children.map(({ scenario }) => scenario?.description),
    ]),
    steps: passages(steps.flatMap((step) => [step.text, ...rowsOf(step)])),
    said: [...said.keys()].join("\n"),
    shares: [...said.values()].map(({ length }) => Math.round((100 * length) / scenarios.length) / 100),
  };
}

/** The place of a step on the steps page. */
export function stepAnchor(pattern: string): string {
  return `step-${slug(pattern)}`;
}

/** A script, since a page that is opened from a file may load no JSON. */
export function searchIndex(book: Book, { groups }: Glossary): string {
  const steps = groups.flatMap(({ title, steps }) =>
    Object.entries(steps).map(([pattern, about]) => ({
      href: `steps.html#${stepAnchor(pattern)}`,
      title: `Step: ${pattern}`,
      place: title,
      about,
    })),
  );
  const findables: Findable[] = [...book.entries.map((entry) => findableRule(entry, book)), ...steps];
  return `globalThis.findables = ${JSON.stringify(findables)};\n`;
}
