// The adapters in other languages: each is linted in its own language's way, and its library is run.
import { delimiter } from "node:path";
import { packagePath } from "../../common/package-root.ts";
import { allSucceed } from "./commands.ts";

/** Pace is measured apart, on a machine that is not saturated. */
const quick = "@subject:client and not @slow and not @client-requires:throttling";
/** What every library passes: a call of each sort, and a kubeconfig. */
const sample = "@CFG-009 or @LIB-001 or @LIB-022 or @LIB-050";

function scenariosOf(client: string, tags: string): string[] {
  return [
    ...[process.execPath, packagePath("bin", "kube-tck.js"), "run", `--client=${client}`, `--tags=${tags}`],
    ...["--workers=4", `--out=${packagePath("reports", "latest", client)}`],
  ];
}

function inFolder(name: string, commands: string[][], variables: NodeJS.ProcessEnv = {}): Promise<boolean> {
  const env = { ...process.env, ...variables };
  return allSucceed(commands, packagePath("adapters", "clients", name), env);
}

/** client-go is the judge of the Rules on libraries and informers, so it may fail none. */
export function checkClientGo(): Promise<boolean> {
  return inFolder("client-go", [
    ["sh", "-c", 'test -z "$(gofmt -l .)"'],
    ["go", "vet"],
    scenariosOf("client-go", quick),
  ]);
}

/** Its build is its lint, since javac takes every warning for an error. */
export function checkFabric8(): Promise<boolean> {
  return inFolder("fabric8", [scenariosOf("fabric8", sample)]);
}

export function checkKubeRs(): Promise<boolean> {
  const commands = [
    ["cargo", "fmt", "--check"],
    ["cargo", "clippy", "--quiet", "--locked", "--", "--deny=warnings"],
    scenariosOf("kube-rs", sample),
  ];
  return inFolder("kube-rs", commands, {
    CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? packagePath(".cache", "cargo"),
  });
}

export function checkPythonLibraries(): Promise<boolean> {
  const environment = packagePath(".cache", "python-checks");
  const commands = [
    ["python3", "-m", "venv", environment],
    ["pip", "install", "-q", "-r", packagePath("examples", "kopf", "requirements-checks.txt")],
    ["ruff", "check", "--no-cache"],
    ["ruff", "format", "--check", "--no-cache"],
    ["mypy", "--strict", "--ignore-missing-imports", `--cache-dir=${environment}/mypy`, "."],
    scenariosOf("python", sample),
    scenariosOf("lightkube", sample),
  ];
  return inFolder("python", commands, { PATH: `${environment}/bin${delimiter}${process.env.PATH}` });
}
