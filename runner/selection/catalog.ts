import { readdirSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { AstBuilder, compile, GherkinClassicTokenMatcher, Parser } from "@cucumber/gherkin";
import {
  type GherkinDocument,
  IdGenerator,
  type Pickle,
  type PickleStep,
  type Scenario as ScenarioNode,
} from "@cucumber/messages";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { readText } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import type { Sentence } from "../../steps/language/script.ts";
import { type Area, readArea, readFormerIds } from "./areas.ts";
import { lostStep, type Remark, remarksOf, rowlessOutline, type Slip, unfilledName } from "./slips.ts";
import { claimPattern, type Subject, tagProblem, valuesOf } from "./tags.ts";

/** A scenario's file and its own part of it, as Gherkin has read them. */
export interface Origin {
  text: string;
  document: GherkinDocument;
  pickle: Pickle;
}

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
  steps: (Sentence & { keyword: string; line: number })[];
  /** Those that its area declares, with their meanings. */
  ownCapabilities?: Record<string, string>;
  /** The descriptions that it stands under, and its own. */
  remarks?: Remark[];
  slip?: Slip;
  origin?: Origin;
}

export interface FeatureFile {
  file: string;
  area: Area;
  document: GherkinDocument;
  scenarios: Scenario[];
}

const newId = IdGenerator.incrementing();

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

function sentenceOf({ text, argument }: PickleStep): Sentence {
  const rows = argument?.dataTable?.rows.map(({ cells }) => cells.map(({ value }) => value));
  return { text, argument: rows ?? argument?.docString?.content };
}

/** What is wrong with the way a scenario is written, with its file and line. */
export function mistakeIn(
  { file, slip, remarks = [] }: Scenario,
  isDefined: (text: string) => boolean,
): string | undefined {
  const found = slip ?? lostStep(remarks, isDefined);
  return found && `${shown(file)}:${found.line}: ${found.problem}`;
}

function scenariosOf(
  { file, area, document }: Omit<FeatureFile, "scenarios">,
  text: string,
  pickles: readonly Pickle[],
  formerIds: [former: string, present: string][],
): Scenario[] {
  const source = text.split("\n");
  const children = document.feature?.children ?? [];
  const placed = children.flatMap(({ rule, ...own }) => (rule?.children ?? [own]).map((child) => ({ ...child, rule })));
  const steps = new Map(
    placed.flatMap((child) => (child.scenario ?? child.background)?.steps ?? []).map((step) => [step.id, step]),
  );
  const rowless = placed.map(({ scenario }) => scenario && rowlessOutline(scenario)).find(Boolean);
  if (rowless) throw new CannotRun(`${shown(file)}:${rowless.line}: ${rowless.problem}`);
  return pickles.map((pickle) => {
    const [nodeId, rowId] = pickle.astNodeIds;
    const { rule, scenario } = placed.find((child) => child.scenario?.id === nodeId) as (typeof placed)[number] & {
      scenario: ScenarioNode;
    };
    const examples = scenario.examples.find(({ tableBody }) => tableBody.some(({ id }) => id === rowId));
    const row = examples?.tableBody.find(({ id }) => id === rowId);
    const columns = examples?.tableHeader?.cells.map(({ value }) => value);
    const column = columns?.indexOf("case") ?? -1;
    const backgrounds = placed
      .filter((child) => !child.rule || child.rule === rule)
      .map(({ background }) => background);
    const rowName = row && (row.cells[column]?.value ?? row.cells.map(({ value }) => value).join(" "));
    const tags = [...new Set(pickle.tags.map(({ name }) => name))];
    const claims = tags.flatMap((tag) => claimPattern.exec(tag)?.[1] ?? []);
    const feature = document.feature?.name ?? "";
    const stem = `${claims[0] ?? slug(feature)}/${slug(scenario.name)}`;
    const ending = rowName === undefined ? "" : `/${slug(rowName)}`;
    const was = formerIds.filter(([, present]) => present === stem).map(([former]) => `@was:${former}${ending}`);
    return {
      id: stem + ending,
      claims,
      tags: [...tags, ...was],
      subject: (valuesOf(tags, "subject").at(-1) ?? "target") as Subject,
      area: area.name,
      feature,
      rule: rule?.name,
      name: rowName === undefined ? pickle.name : `${pickle.name}: ${rowName}`,
      file,
      line: (row ?? scenario).location.line,
      steps: pickle.steps.map((step) => {
        const node = steps.get(step.astNodeIds[0] ?? "");
        return { ...sentenceOf(step), keyword: node?.keyword ?? "", line: node?.location.line ?? 0 };
      }),
      ownCapabilities: area.capabilities,
      remarks: [document.feature, rule, ...backgrounds, scenario].flatMap((node) =>
        node ? remarksOf(node, source) : [],
      ),
      slip: columns && unfilledName(scenario, columns),
      origin: { text, document, pickle },
    };
  });
}

function readFeature(file: string, formerIds: [string, string][]): FeatureFile {
  const area = readArea(dirname(file));
  try {
    const text = readText(file);
    const document = new Parser(new AstBuilder(newId), new GherkinClassicTokenMatcher()).parse(text);
    const feature = { file, area, document };
    return { ...feature, scenarios: scenariosOf(feature, text, compile(document, file, newId), formerIds) };
  } catch (error) {
    if (error instanceof CannotRun) throw error;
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
  const files = [...new Set(roots.flatMap(filesUnder))].filter(isWanted);
  const folders = [...new Set(files.map((file) => dirname(file)))];
  const formerIds = new Map(folders.map((folder) => [folder, Object.entries(readFormerIds(folder))]));
  const features = files.map((file) => readFeature(file, formerIds.get(dirname(file)) ?? []));
  const places = new Map<string, string>();
  for (const { id, tags, file, line, ownCapabilities = {} } of features.flatMap(({ scenarios }) => scenarios)) {
    const place = `${shown(file)}:${line}`;
    const problem = places.has(id)
      ? `the id ${id} is already that of ${places.get(id)}`
      : tags.map((tag) => tagProblem(tag, Object.keys(ownCapabilities))).find(Boolean);
    if (problem !== undefined) throw new CannotRun(`${place}: ${problem}`);
    places.set(id, place);
  }
  return features;
}
