import { parseArgs } from "node:util";
import { inParallel } from "../../common/parallel.ts";
import { loadVocabulary } from "../../runner/cucumber/vocabulary.ts";
import { readFeatures } from "../../runner/selection/catalog.ts";
import { type Field, stableFields } from "./fields.ts";
import { fieldProblems } from "./problems.ts";
import {
  type Depth,
  isCovered,
  readFindings,
  readLeads,
  readOmissions,
  runsAnywhere,
  writeFindings,
} from "./records.ts";
import { survey } from "./survey.ts";
import { actorsWords, followLead, tryField } from "./trial.ts";
import { dismissWorkers, width } from "./workers.ts";

const components: readonly string[] = ["controllers", "scheduler", "kubelet", "network", "api-server/admission"];

/** A component of the reference stands for the fields that its code names. Any other word is a part of a field's id. */
function meaningOf(word: string): (field: Field) => boolean {
  if (!components.includes(word)) return ({ id }) => `.${id}.`.includes(`.${word}.`);
  const names = actorsWords(word);
  return ({ name }) => names.has(name);
}

const { values, positionals } = parseArgs({ options: { open: { type: "boolean" } }, allowPositionals: true });
const fields = stableFields();
const findings = readFindings();
const leads = readLeads();
const meanings = positionals.map(meaningOf);
const wanted = fields
  .filter((field) => meanings.length === 0 || meanings.some((means) => means(field)))
  .filter(({ id }) => !values.open || !isCovered(findings.get(id)));
if (wanted.length === 0) throw new Error("no field is meant: name a group, a type or a field, such as apps or Probe");

await loadVocabulary();
const scenarios = readFeatures([]).flatMap((feature) => feature.scenarios);
const surveyed = await survey(scenarios.filter(runsAnywhere));
console.log(`${wanted.length} fields, ${surveyed.length} scenarios`);
await inParallel(wanted, width, async (field) => {
  const lead = leads.get(field.id);
  const finding = await (lead ? followLead(field, surveyed, lead) : tryField(field, surveyed, findings.get(field.id)));
  if (finding) findings.set(field.id, finding);
  else findings.delete(field.id);
  console.log(`${field.id}: ${finding ? `${finding.depth} ${finding.rule}` : "unchecked"}`);
});
dismissWorkers();
writeFindings(findings);

const problems = fieldProblems(fields, findings, leads, readOmissions(), scenarios);
for (const problem of problems) console.log(problem);
const count = (depth?: Depth): number => fields.filter(({ id }) => findings.get(id)?.depth === depth).length;
console.log(
  `Of ${fields.length} fields, ${count("effect")} are checked for their effect, ${count("reported")} to be reported, ${count("dropped")} not to be dropped, ${count("stored")} only to be stored, and ${count()} not at all`,
);
process.exitCode = problems.length === 0 ? 0 : 1;
