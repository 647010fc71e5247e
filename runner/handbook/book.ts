import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Background, Feature, Rule } from "@cucumber/messages";
import type { Outcome, RunRecord } from "../results/result.ts";
import { readResult } from "../results/stored-results.ts";
import type { Area } from "../selection/areas.ts";
import { type FeatureFile, type Scenario, slug } from "../selection/catalog.ts";
import { claimPattern, valuesOf } from "../selection/tags.ts";

export interface Entry {
  id: string;
  /** Its permanent link. */
  href: string;
  rule: Pick<Rule, "name" | "description" | "children">;
  isMyth: boolean;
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

export function pageOf(area: string): string {
  return `area-${slug(area)}.html`;
}

/** Scenarios outside any Rule stand under their feature's name. */
export function chaptersOf(files: FeatureFile[]): Chapter[] {
  return files.flatMap(({ area, document: { feature }, scenarios }) => {
    if (feature === undefined) return [];
    const loose = feature.children.filter(({ scenario }) => scenario);
    const rules = feature.children.flatMap(({ rule }) => rule ?? []);
    const entry = (rule: Entry["rule"], tags: string[], own: string | undefined): Entry => {
      const id = tags.map((tag) => claimPattern.exec(tag)?.[1]).find(Boolean) ?? slug(rule.name);
      return {
        id,
        href: `${pageOf(area.name)}#${id}`,
        rule,
        isMyth: tags.includes("@myth"),
        scenarios: scenarios.filter((scenario) => scenario.rule === own),
      };
    };
    const entries = [
      ...(loose.length > 0 ? [entry({ name: feature.name, description: "", children: loose }, [], undefined)] : []),
      ...rules.map((rule) =>
        entry(
          rule,
          rule.tags.map(({ name }) => name),
          rule.name,
        ),
      ),
    ];
    return { area, feature, background: feature.children.find(({ background }) => background)?.background, entries };
  });
}

export function publishedIn(folder: string, known: Scenario[]): Published[] {
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  return files.sort().map((file) => {
    const record = readResult(join(folder, file), known);
    const { name, version = "" } = record.outcomes.every(({ scenario }) => scenario.subject === "client")
      ? record.client
      : record.target;
    const title = `${name === "upstream" ? "Kubernetes" : name} ${version}`;
    return {
      ...record,
      title,
      page: `result-${slug(file.replace(/\.json$/, ""))}.html`,
      byId: new Map(record.outcomes.map((outcome) => [outcome.scenario.id, outcome])),
    };
  });
}

/** What is real and has passed the Rule's scenarios, failing none. A count shows where it could not run them all. */
export function witnessesOf({ scenarios }: Entry, results: Published[]): string[] {
  const evidence = scenarios.flatMap(({ tags }) => valuesOf(tags, "evidence").slice(-1));
  if (evidence.includes("model")) return [];
  const names = results
    .filter(({ target }) => target.name === "upstream")
    .flatMap(({ byId, target, client }) => {
      const statuses = scenarios.map(({ id, subject }) =>
        subject === "client" && client.name === "reference" ? undefined : byId.get(id)?.status,
      );
      const passed = statuses.filter((status) => status === "passed").length;
      const name = evidence.includes("kernel") ? "the Linux kernel" : target.version.replace(/^v/, "Kubernetes ");
      return passed === 0 || statuses.includes("failed")
        ? []
        : passed < scenarios.length
          ? `${name} (${passed} of ${scenarios.length})`
          : name;
    });
  return [...new Set(names)];
}
