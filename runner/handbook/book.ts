import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Background, Feature, Rule } from "@cucumber/messages";
import { digestOf, type Happening } from "../../common/recording.ts";
import { readRecordings } from "../results/recordings.ts";
import type { Outcome, RunRecord } from "../results/result.ts";
import { readResult } from "../results/stored-results.ts";
import type { Area } from "../selection/areas.ts";
import { type FeatureFile, type Scenario, slug } from "../selection/catalog.ts";
import { claimPattern, valuesOf } from "../selection/tags.ts";

/** A Rule, as the handbook shows it. */
export interface Entry {
  id: string;
  /** The file of its own page. */
  page: string;
  area: Area;
  rule: Pick<Rule, "name" | "children">;
  /** The false belief that the Rule corrects. */
  myth: string | undefined;
  /** Without the myth. */
  description: string;
  scenarios: Scenario[];
}

export interface Chapter {
  area: Area;
  feature: Feature;
  background: Background | undefined;
  entries: Entry[];
}

export interface Published extends RunRecord {
  title: string;
  page: string;
  byId: Map<string, Outcome>;
}

export interface Recorded {
  /** Such as `Kubernetes 1.34.3`. */
  on: string;
  happenings: Happening[];
}

/** All that the pages are made from. */
export interface Book {
  /** In their order, and those that state none at the end. */
  areas: Area[];
  chapters: Chapter[];
  entries: Entry[];
  results: Published[];
  recordings: Map<Scenario, Recorded>;
}

const mythLine = /^\s*Myth: (.+)$/m;

export function mythIn(description: string): string | undefined {
  return mythLine.exec(description)?.[1];
}

export function pageOf(area: string): string {
  return `area-${slug(area)}.html`;
}

/** The place of a scenario, or of one of its steps, on its Rule's page. */
export function anchorOf({ id }: Scenario, step?: number): string {
  return [...id.split("/").slice(1), ...(step === undefined ? [] : [`step-${step + 1}`])].join(".");
}

export function nameOf({ name, version = "" }: { name: string; version?: string }): string {
  return `${name === "upstream" ? "Kubernetes" : name} ${version.replace(/^v/, "")}`.trim();
}

/** Scenarios outside any Rule stand under their feature's name. */
function chaptersOf(files: FeatureFile[]): Chapter[] {
  const pages = new Set<string>();
  const newPage = (id: string): string => {
    let page = `rule-${id.slice(0, 60)}.html`;
    for (let number = 2; pages.has(page); number++) page = `rule-${id.slice(0, 60)}-${number}.html`;
    pages.add(page);
    return page;
  };
  return files.flatMap(({ area, document: { feature }, scenarios }) => {
    if (feature === undefined) return [];
    const entry = (rule: Pick<Rule, "name" | "description" | "children" | "tags">, own: string | undefined): Entry => {
      const id = rule.tags.map(({ name }) => claimPattern.exec(name)?.[1]).find(Boolean) ?? slug(rule.name);
      return {
        id,
        page: newPage(id),
        area,
        rule,
        myth: mythIn(rule.description),
        description: rule.description.replace(mythLine, ""),
        scenarios: scenarios.filter((scenario) => scenario.rule === own),
      };
    };
    const children = feature.children.filter(({ scenario }) => scenario);
    const entries = [
      ...(children.length > 0 ? [entry({ name: feature.name, description: "", children, tags: [] }, undefined)] : []),
      ...feature.children.flatMap(({ rule }) => (rule ? entry(rule, rule.name) : [])),
    ];
    return { area, feature, background: feature.children.find(({ background }) => background)?.background, entries };
  });
}

function filesIn(folder: string, ending: string): string[] {
  return existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => name.endsWith(ending))
        .sort()
    : [];
}

function publishedIn(folder: string, known: Scenario[]): Published[] {
  return filesIn(folder, ".json").map((file) => {
    const record = readResult(join(folder, file), known);
    const isOfClient = record.outcomes.every(({ scenario }) => scenario.subject === "client");
    return {
      ...record,
      title: nameOf(isOfClient ? record.client : record.target),
      page: `result-${slug(file.replace(/\.json$/, ""))}.html`,
      byId: new Map(record.outcomes.map((outcome) => [outcome.scenario.id, outcome])),
    };
  });
}

/** A recording of steps that have changed since is left out. Of several files, the last by name counts. */
function recordingsIn(folder: string, known: Scenario[]): Map<Scenario, Recorded> {
  const found = new Map<Scenario, Recorded>();
  for (const file of filesIn(folder, ".json.br")) {
    const { target, scenarios } = readRecordings(join(folder, file));
    for (const scenario of known) {
      const own = [scenario.id, ...valuesOf(scenario.tags, "was")].map((id) => scenarios[id]).find(Boolean);
      if (own?.digest === digestOf(scenario.steps))
        found.set(scenario, { on: nameOf(target), happenings: own.happenings });
    }
  }
  return found;
}

export function readBook(files: FeatureFile[], reports: string): Book {
  const rank = ({ order }: Area): number => order ?? Number.MAX_VALUE;
  const chapters = chaptersOf(files).sort((a, b) => rank(a.area) - rank(b.area));
  const scenarios = files.flatMap((file) => file.scenarios);
  return {
    areas: [...new Map(chapters.map(({ area }) => [area.name, area])).values()],
    chapters,
    entries: chapters.flatMap(({ entries }) => entries),
    results: publishedIn(reports, scenarios),
    recordings: recordingsIn(reports, scenarios),
  };
}

export function entriesIn({ entries }: Book, area: Area): Entry[] {
  return entries.filter((entry) => entry.area.name === area.name);
}
