// Runs controller-runtime's own envtest suites on the real programs and on the reference, and compares them spec by spec.
import { cpSync, readFileSync } from "node:fs";
import { Scratch } from "../../common/files.ts";
import { execute, mustExecute } from "../../common/programs.ts";
import { goExample, ownAssets, realAssets } from "./assets.ts";

interface Spec {
  ContainerHierarchyTexts: string[] | null;
  LeafNodeText: string;
  LeafNodeType: string;
  State: string;
}

const suites = process.argv.length > 2 ? process.argv.slice(2) : ["client", "cache", "manager", "envtest"];
const goal = 0.99;
const scratch = new Scratch();
const source = scratch.pathOf("source");

/** The names of the specs that pass. Several may have one name. */
async function passing(suite: string, KUBEBUILDER_ASSETS: string): Promise<string[]> {
  const report = scratch.pathOf(`${suite}.json`);
  const args = ["test", "-count=1", "-timeout=30m", `./pkg/${suite}`, `-ginkgo.json-report=${report}`];
  await execute("go", args, { cwd: source, env: { ...process.env, KUBEBUILDER_ASSETS } });
  const reports: { SpecReports: Spec[] }[] = JSON.parse(readFileSync(report, "utf8"));
  return reports
    .flatMap(({ SpecReports }) => SpecReports)
    .filter(({ LeafNodeType, State }) => LeafNodeType === "It" && State === "passed")
    .map(({ ContainerHierarchyTexts, LeafNodeText }) => [...(ContainerHierarchyTexts ?? []), LeafNodeText].join(" "));
}

try {
  const module = await mustExecute("go", [
    "-C",
    goExample,
    "mod",
    "download",
    "-json",
    "sigs.k8s.io/controller-runtime",
  ]);
  cpSync(JSON.parse(module).Dir, source, { recursive: true });
  await mustExecute("chmod", ["-R", "u+w", source]);
  const own = await ownAssets(scratch);
  const total = { wanted: 0, missed: 0 };
  for (const suite of suites) {
    const missed = await passing(suite, realAssets());
    const wanted = missed.length;
    for (const name of await passing(suite, own)) if (missed.includes(name)) missed.splice(missed.indexOf(name), 1);
    console.log(`pkg/${suite}: ${wanted - missed.length} of the ${wanted} specs that pass on the real programs`);
    for (const name of missed) console.log(`  ${name}`);
    Object.assign(total, { wanted: total.wanted + wanted, missed: total.missed + missed.length });
  }
  process.exitCode = 1 - total.missed / total.wanted >= goal ? 0 : 1;
} finally {
  scratch.remove();
}
