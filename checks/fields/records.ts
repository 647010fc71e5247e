import { readFileSync, writeFileSync } from "node:fs";
import { parse, stringify } from "yaml";
import { packagePath } from "../../common/package-root.ts";
import { gitVersion } from "../../common/versions.ts";
import type { Scenario } from "../../runner/selection/catalog.ts";
import { versionLimitOf } from "../../runner/selection/plan.ts";
import { valuesOf } from "../../runner/selection/tags.ts";
import type { Field } from "./fields.ts";

/**
 * What a Rule checks of a field. `effect`: it fails if the cluster serves the field but does not act on it. `reported`: it
 * fails if the cluster does not fill the field in. `dropped`: it is about the field's effect, and fails if the server drops the
 * field from requests. `stored`: it fails only if what was written does not come back.
 */
export type Depth = "effect" | "reported" | "dropped" | "stored";

export interface Finding {
  depth: Depth;
  rule: string;
}

/** A Rule that somebody has picked for a field, and the depths at which it is to be tried. */
export interface Lead {
  rule: string;
  depths: Depth[];
}

export interface Omission {
  reason: string;
  /** Each is a field, a type, or the start of either with a `*` after it. */
  fields: string[];
}

const findingsFile: string = packagePath("checks", "fields", "findings.yaml");
const anyClustersCapabilities: readonly string[] = ["callbacks", "dns", "nodes", "two-nodes"];

/** Whether `--target cluster --profile core` can run it. */
export function runsAnywhere({ subject, tags }: Scenario): boolean {
  return (
    subject === "target" &&
    !tags.includes("@detail") &&
    versionLimitOf(tags, gitVersion()) === undefined &&
    valuesOf(tags, "requires").every((name) => anyClustersCapabilities.includes(name))
  );
}

/** By the field's id. */
export function readFindings(): Map<string, Finding> {
  const lines: Record<string, string> = parse(readFileSync(findingsFile, "utf8")) ?? {};
  return new Map(
    Object.entries(lines).map(([id, line]) => {
      const [depth, rule] = line.split(" ") as [Depth, string];
      return [id, { depth, rule }];
    }),
  );
}

export function writeFindings(findings: Map<string, Finding>): void {
  const lines = new Map([...findings].map(([id, { depth, rule }]) => [id, `${depth} ${rule}`]));
  const heading =
    "# Written by `npm run faults:fields`: what is checked of each field, and a Rule that was seen to fail.";
  writeFileSync(findingsFile, `${heading}\n${stringify(lines, { sortMapEntries: true })}`);
}

/** By the field's id. */
export function readLeads(): Map<string, Lead> {
  const file = packagePath("checks", "fields", "leads.yaml");
  const groups: Record<"written" | "filled in", Record<string, string>> = parse(readFileSync(file, "utf8"));
  const leadsOf = (rules: Record<string, string>, depths: Depth[]): [string, Lead][] =>
    Object.entries(rules).map(([id, rule]) => [id, { rule, depths }]);
  return new Map([...leadsOf(groups.written, ["effect", "dropped"]), ...leadsOf(groups["filled in"], ["reported"])]);
}

export function readOmissions(): Omission[] {
  return parse(readFileSync(packagePath("fixtures", "fields-left-out.yaml"), "utf8"));
}

export function names(pattern: string, { id, type }: Field): boolean {
  return pattern.endsWith("*") ? id.startsWith(pattern.slice(0, -1)) : pattern === id || pattern === type;
}

export function isCovered(finding: Finding | undefined): boolean {
  return finding !== undefined && finding.depth !== "stored";
}
