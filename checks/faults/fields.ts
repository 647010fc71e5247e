import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../../common/package-root.ts";
import { type FeatureFile, readFeatures } from "../../runner/selection/catalog.ts";
import { builtText, onEachCore, runMutant } from "./mutant.ts";

/** The folders of the reference that act on objects, and the areas whose scenarios watch them. */
const components: Record<string, string[]> = {
  controllers: ["workloads"],
  scheduler: ["scheduler"],
  kubelet: ["kubelet", "resize"],
  network: ["network"],
  "api-server/admission": ["admission"],
};

/** What users write into objects. A name of one word is too often a variable's as well. */
function fieldNames(): string[] {
  const types: Record<string, [string][]> = JSON.parse(
    readFileSync(packagePath("fixtures/api/wire-types.json"), "utf8"),
  );
  const written = Object.entries(types).filter(
    ([type]) => !/(Status|Condition|Request|Response|Meta)$|Review/.test(type),
  );
  return [...new Set(written.flatMap(([, fields]) => fields.map(([name]) => name)))].filter((name) =>
    /^[a-z]+[A-Z]/.test(name),
  );
}

function filesOf(component: string): string[] {
  return readdirSync(packagePath("dist", "reference-impl", component), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".js"))
    .map((name) => `${component}/${name.slice(0, -3)}`);
}

/** Several times what five Rules take when they pass. */
const patience = 12_000;
const features = readFeatures([]);

/** The first few Rules that name the field, those of the component's own areas before others. */
function rulesNaming(field: string, areas: string[]): { file: string; tag: string }[] {
  const isOwn = ({ scenarios }: FeatureFile): number => Number(areas.includes(scenarios[0]?.area ?? ""));
  return features
    .toSorted((a, b) => isOwn(b) - isOwn(a))
    .flatMap(({ file, document }) =>
      (document.feature?.children ?? []).flatMap(({ rule }) =>
        rule && JSON.stringify(rule).includes(field) ? { file, tag: rule.tags[0]?.name ?? "" } : [],
      ),
    )
    .slice(0, 5);
}

/** The component looks for the field under another name, and so never finds it. */
async function verdictOn(component: string, field: string): Promise<string> {
  const rules = rulesNaming(field, components[component] ?? []);
  if (rules.length === 0) return "UNNAMED";
  const name = new RegExp(`\\b${field}\\b`, "g");
  const texts = Object.fromEntries(
    filesOf(component).map((file) => [file, builtText(file).replace(name, `${field}_`)]),
  );
  const selection = [...new Set(rules.map(({ file }) => file)), `--tags=${rules.map(({ tag }) => tag).join(" or ")}`];
  const verdicts = await runMutant(texts, selection, patience);
  if (verdicts === undefined) return "noticed, by a scenario that waits in vain";
  return verdicts.some(({ status }) => status === "failed") ? "noticed" : "UNNOTICED";
}

const wanted = process.argv.slice(2);
const trials = Object.keys(components).flatMap((component) => {
  const code = filesOf(component)
    .map(builtText)
    .join("\n")
    .replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, "");
  const words = new Set(code.match(/\w+/g));
  return fieldNames()
    .filter(
      (field) => words.has(field) && (wanted.length === 0 || wanted.includes(component) || wanted.includes(field)),
    )
    .map((field) => ({ component, field }));
});
console.log(`${trials.length} fields`);
let unnoticed = 0;
await onEachCore(trials, async ({ component, field }) => {
  const verdict = await verdictOn(component, field).catch((error) => `UNTRIED (${error.message.split("\n")[0]})`);
  unnoticed += Number(!verdict.startsWith("noticed"));
  console.log(`${component}: ${field}: ${verdict}`);
});
console.log(`${trials.length - unnoticed} of ${trials.length} fields are noticed when they are ignored`);
