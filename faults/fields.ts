import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../common/package-root.ts";
import { readFeatures } from "../runner/catalog.ts";
import { builtText, onEachCore, runMutant } from "./mutant.ts";

/** The folders of the reference that act on objects, and the areas whose scenarios watch them. */
const components: Record<string, string[]> = {
  controllers: ["workloads", "network", "authentication", "admission"],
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

const features = readFeatures([]);

/** The Rules that name the field go first, since one of them usually fails and they take no time. */
function selectionsFor(field: string, areas: string[]): string[][] {
  const own = features.filter(({ scenarios }) => areas.includes(scenarios[0]?.area ?? ""));
  const naming = own.flatMap(({ document }) =>
    (document.feature?.children ?? []).flatMap(({ rule }) =>
      rule && JSON.stringify(rule).includes(field) ? (rule.tags[0]?.name ?? []) : [],
    ),
  );
  const folders = areas.map((area) => `features/${area}`);
  return [
    ...(naming.length > 0 ? [[...folders, `--tags=${naming.slice(0, 4).join(" or ")}`]] : []),
    ...folders.map((folder) => [folder]),
  ];
}

/** The component looks for the field under another name, and so never finds it. */
async function isNoticed(component: string, field: string): Promise<boolean> {
  const name = new RegExp(`\\b${field}\\b`, "g");
  const texts = Object.fromEntries(
    filesOf(component).map((file) => [file, builtText(file).replace(name, `${field}_`)]),
  );
  for (const selection of selectionsFor(field, components[component] ?? []))
    if ((await runMutant(texts, selection)).some(({ status }) => status === "failed")) return true;
  return false;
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
  const verdict = await isNoticed(component, field).then(
    (is) => (is ? "noticed" : "UNNOTICED"),
    (error) => `UNTRIED (${error.message})`,
  );
  unnoticed += Number(verdict !== "noticed");
  console.log(`${component}: ${field}: ${verdict}`);
});
console.log(`${trials.length - unnoticed} of ${trials.length} fields are noticed when they are ignored`);
process.exitCode = unnoticed === 0 ? 0 : 1;
