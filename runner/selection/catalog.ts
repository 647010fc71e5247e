import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { AstBuilder, compile, GherkinClassicTokenMatcher, Parser } from "@cucumber/gherkin";
import { type GherkinDocument, IdGenerator, type Pickle, type Scenario as ScenarioNode } from "@cucumber/messages";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { packagePath } from "../../common/package-root.ts";
import { claimPattern, type Subject, tagProblem, valuesOf } from "./tags.ts";

/** One scenario, or one row of an outline. */
export interface Scenario {
  id: string;
  claims: string[];
  tags: string[];
  subject: Subject;
  /** The name of the feature file's folder. */
  area: string;
  feature: string;
  rule: string | undefined;
  name: string;
  file: string;
  line: number;
  /** Each with its keyword and line. */
  steps: { keyword: string; text: string; line: number }[];
}

export interface FeatureFile {
  file: string;
  document: GherkinDocument;
  scenarios: Scenario[];
}

export function shown(file: string): string {
  const path = relative(process.cwd(), file);
  return path.startsWith("..") ? file : path;
}

export function slug(text: string): string {
  return (
    text
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? ""
  );
}

function filesUnder(path: string): string[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found === undefined) throw new CannotRun(`no such file or folder: ${shown(path)}`);
  if (!found.isDirectory()) return [path];
  const entries = readdirSync(path, { withFileTypes: true }).filter((entry) =>
    entry.isDirectory()
      ? entry.name !== "node_modules" && !entry.name.startsWith(".")
      : entry.name.endsWith(".feature"),
  );
  return entries
    .map(({ name }) => join(path, name))
    .sort()
    .flatMap(filesUnder);
}

function scenariosOf(file: string, document: GherkinDocument, pickles: readonly Pickle[]): Scenario[] {
  const children = document.feature?.children ?? [];
  const placed = children.flatMap(({ rule, ...own }) => (rule?.children ?? [own]).map((child) => ({ ...child, rule })));
  const steps = new Map(
    placed.flatMap((child) => (child.scenario ?? child.background)?.steps ?? []).map((step) => [step.id, step]),
  );
  return pickles.map((pickle) => {
    const [nodeId, rowId] = pickle.astNodeIds;
    const { rule, scenario } = placed.find((child) => child.scenario?.id === nodeId) as (typeof placed)[number] & {
      scenario: ScenarioNode;
    };
    const examples = scenario.examples.find(({ tableBody }) => tableBody.some(({ id }) => id === rowId));
    const row = examples?.tableBody.find(({ id }) => id === rowId);
    const column = examples?.tableHeader?.cells.findIndex(({ value }) => value === "case") ?? -1;
    const rowName = row && (row.cells[column]?.value ?? row.cells.map(({ value }) => value).join(" "));
    const tags = [...new Set(pickle.tags.map(({ name }) => name))];
    const claims = tags.flatMap((tag) => claimPattern.exec(tag)?.[1] ?? []);
    const feature = document.feature?.name ?? "";
    return {
      id: [claims[0] ?? slug(feature), slug(scenario.name), ...(rowName === undefined ? [] : [slug(rowName)])].join(
        "/",
      ),
      claims,
      tags,
      subject: (valuesOf(tags, "subject").at(-1) ?? "target") as Subject,
      area: basename(dirname(file)),
      feature,
      rule: rule?.name,
      name: rowName === undefined ? pickle.name : `${pickle.name}: ${rowName}`,
      file,
      line: (row ?? scenario).location.line,
      steps: pickle.steps.map(({ text, astNodeIds: [id = ""] }) => ({
        keyword: steps.get(id)?.keyword ?? "",
        text,
        line: steps.get(id)?.location.line ?? 0,
      })),
    };
  });
}

function readFeature(file: string): FeatureFile {
  const newId = IdGenerator.incrementing();
  try {
    const document = new Parser(new AstBuilder(newId), new GherkinClassicTokenMatcher()).parse(
      readFileSync(file, "utf8"),
    );
    return { file, document, scenarios: scenariosOf(file, document, compile(document, file, newId)) };
  } catch (error) {
    const first = (error as { errors?: Error[] }).errors?.[0] ?? error;
    throw new CannotRun(`${shown(file)}: ${messageOf(first).split("\n")[0]}`);
  }
}

/** Reads the feature files under the paths, or the bundled ones. Ids must be unique, and tags understood. */
export function readFeatures(
  paths: readonly string[],
  isWanted: (file: string) => boolean = () => true,
): FeatureFile[] {
  const roots = paths.length === 0 ? [packagePath("features")] : paths.map((path) => resolve(path));
  const features = [...new Set(roots.flatMap(filesUnder))].filter(isWanted).map(readFeature);
  const places = new Map<string, string>();
  for (const { id, tags, file, line } of features.flatMap(({ scenarios }) => scenarios)) {
    const place = `${shown(file)}:${line}`;
    const problem = places.has(id)
      ? `the id ${id} is already that of ${places.get(id)}`
      : tags.map(tagProblem).find(Boolean);
    if (problem !== undefined) throw new CannotRun(`${place}: ${problem}`);
    places.set(id, place);
  }
  return features;
}
