import { readFileSync } from "node:fs";
import { delimiter } from "node:path";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { succeeds } from "./commands.ts";
import { checkGoExample, checkPythonExample, checkServers } from "./examples.ts";
import { checkFabric8, checkKubeRs, checkPythonLibraries } from "./libraries.ts";

export interface Stage {
  name: string;
  /** Resolves with whether it passed. */
  run(): Promise<boolean>;
}

/** One of the checks that take turns. */
export interface Extra extends Stage {
  /** The files that it is about. */
  about: RegExp;
}

/** Where .ci/run installs actionlint and the Python client. */
const tools = packagePath(".cache", "tools", "bin");
const withTools = { ...process.env, PATH: `${tools}${delimiter}${process.env.PATH}` };

export function node(...args: string[]): Promise<boolean> {
  return succeeds(process.execPath, args);
}

export function scenarios(out: string, ...flags: string[]): Promise<boolean> {
  return node("bin/kube-tck.js", "run", ...flags, `--out=reports/latest/${out}`);
}

/** actionlint reads an action only through a repository's workflow that uses it. */
async function lintAction(): Promise<boolean> {
  const project = new Scratch();
  project.write({
    ".git/HEAD": "",
    "action.yml": readFileSync(packagePath("action.yml")),
    ".github/workflows/ci.yml": readFileSync(packagePath("examples", "ci", "github.yml")),
  });
  return succeeds("actionlint", [], { cwd: project.path, env: withTools }).finally(() => project.remove());
}

export const extras: Extra[] = [
  { name: "the GitHub Action", about: /^(action\.yml|examples\/ci\/)/, run: lintAction },
  {
    name: "a program of the one-shot protocol",
    about: /^(fixtures\/python|adapters\/clients\/program)\//,
    run: () =>
      succeeds(
        process.execPath,
        [
          "bin/kube-tck.js",
          "run",
          "--client=fixtures/python/client.py",
          "--tags=@CFG-009 or @CFG-020",
          "--out=reports/latest/one-shot",
        ],
        { env: withTools },
      ),
  },
  { name: "the adapter for fabric8", about: /^adapters\/clients\/fabric8\//, run: checkFabric8 },
  { name: "the adapter for kube-rs", about: /^adapters\/clients\/kube-rs\//, run: checkKubeRs },
  { name: "the adapters in Python", about: /^adapters\/clients\/python\//, run: checkPythonLibraries },
  {
    // These measure a client's pace, which takes a machine that is not saturated.
    name: "kubectl's pace on upstream",
    about: /^features\/client\/pacing/,
    run: () => scenarios("pacing", "--target=upstream", "--tags=@client-requires:throttling", "--workers=2"),
  },
  {
    name: "client-go on upstream",
    about: /^features\/(controller-runtime|libraries)\//,
    run: () =>
      scenarios(
        "machinery",
        "--target=upstream",
        "--client=client-go",
        "--workers=4",
        "--tags=(@controller-runtime or @libraries) and @subject:client",
      ),
  },
  {
    name: "kubectl on the reference",
    about: /^(adapters\/clients\/kubectl|reference-impl\/api-server\/discovery)\//,
    run: () => scenarios("kubectl", "--client=kubectl", "--tags=@subject:client"),
  },
  {
    name: "a company's cluster",
    about: /^(features|checks\/company)\//,
    run: () =>
      scenarios(
        "company",
        "--target=dist/checks/company/target.js",
        "--profile=core",
        "--allow-disruptive",
        "--tags=not @kubeconfig and not @custom-resources",
      ),
  },
  {
    name: "the operator in Go, and envtest",
    about: /^(examples\/controller-runtime|steps\/operators|adapters\/targets\/reference\/envtest)\//,
    run: checkGoExample,
  },
  { name: "the adapters of other servers", about: /^examples\/servers\//, run: checkServers },
  { name: "the operator in Python", about: /^(examples\/kopf|steps\/operators)\//, run: checkPythonExample },
  {
    name: "the tests that need real programs",
    about: /^(adapters\/targets|runner\/cli)\//,
    run: () => node("node_modules/vitest/vitest.mjs", "run", "--config=vitest.upstream.config.js"),
  },
  {
    name: "the comparison with real Kubernetes",
    about: /^(checks\/differential|reference-impl\/(api-server|scheduler))\//,
    run: () => node("dist/checks/differential/main.js"),
  },
  {
    name: "generated writes on both servers",
    about: /^(checks\/differential\/validation|reference-impl\/api-server\/(kinds|validation))\//,
    run: () => node("dist/checks/differential/main.js", "validation"),
  },
];
