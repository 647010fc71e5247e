import type { Scenario } from "../../runner/selection/catalog.ts";
import type { Field } from "./fields.ts";
import { type Finding, isCovered, type Lead, names, type Omission, runsAnywhere } from "./records.ts";

/** Each field of the stable API is covered by a Rule that any cluster can run, or is left out for a reason. */
export function fieldProblems(
  fields: Field[],
  findings: Map<string, Finding>,
  leads: Map<string, Lead>,
  omissions: Omission[],
  scenarios: Scenario[],
): string[] {
  const rules = new Set(scenarios.filter(runsAnywhere).flatMap(({ claims }) => claims));
  const open = fields.filter(({ id }) => !isCovered(findings.get(id)));
  const patterns = omissions.flatMap((omission) => omission.fields);
  return [
    ...open
      .filter((field) => !patterns.some((pattern) => names(pattern, field)))
      .map(({ id }) => `no Rule is known to check what ${id} does, and fixtures/fields-left-out.yaml lacks it`),
    ...patterns
      .filter((pattern) => !open.some((field) => names(pattern, field)))
      .map((pattern) => `fixtures/fields-left-out.yaml has ${pattern}, which is covered or is no field`),
    ...[...leads]
      .filter(([id, { rule }]) => findings.get(id)?.rule !== rule)
      .map(([id, { rule }]) => `checks/fields/leads.yaml names ${rule} for ${id}, and it was not seen to fail`),
    ...omissions.filter(({ reason }) => !reason).map((each) => `${each.fields[0]} is left out without a reason`),
    ...[...findings]
      .filter(([, { rule }]) => !rules.has(rule))
      .map(([id, { rule }]) => `${rule} is no core Rule for any cluster: run "npm run faults:fields -- ${id}"`),
  ];
}
