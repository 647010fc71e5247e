// The example operators: each is linted in its own language's way, and its features run on both targets.
import { delimiter } from "node:path";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { goExample, ownAssets } from "../envtest/assets.ts";
import { allSucceed } from "./commands.ts";

function onBothTargets(name: string): string[][] {
  return ["reference", "upstream"].map((target) => [
    ...[process.execPath, packagePath("bin", "kube-tck.js"), "run", ".", `--target=${target}`, "--max-skipped=0"],
    `--out=${packagePath("reports", "latest", `${name}-${target}`)}`,
  ]);
}

export async function checkGoExample(): Promise<boolean> {
  const scratch = new Scratch();
  const KUBEBUILDER_ASSETS = await ownAssets(scratch, "--with=garbage-collection");
  const commands = [
    ["sh", "-c", 'test -z "$(gofmt -l .)"'],
    ["go", "build", "-o", "operator"],
    ["go", "vet"],
    ["go", "test", "-count=1"],
    ...onBothTargets("go"),
  ];
  return allSucceed(commands, goExample, { ...process.env, KUBEBUILDER_ASSETS }).finally(() => scratch.remove());
}

export function checkPythonExample(): Promise<boolean> {
  const environment = packagePath(".cache", "kopf");
  const commands = [
    ["python3", "-m", "venv", environment],
    ["pip", "install", "-q", "-r", "requirements.txt", "-r", "requirements-checks.txt"],
    ["ruff", "check", "--no-cache"],
    ["mypy", "--strict", "--ignore-missing-imports", `--cache-dir=${environment}/mypy`, "notes.py"],
    ...onBothTargets("kopf"),
  ];
  const PATH = `${environment}/bin${delimiter}${process.env.PATH}`;
  return allSucceed(commands, packagePath("examples", "kopf"), { ...process.env, PATH });
}

/** The adapters of other servers are linted, and one of them is built and run. */
export function checkServers(): Promise<boolean> {
  const python = packagePath(".cache", "servers", "py");
  const commands = [
    ["sh", "-c", 'test -z "$(gofmt -l .)"'],
    ["go", "vet", "./fake-client", "./mockkubeapiserver", "./serve"],
    ["python3", "-m", "venv", python],
    ["pip", "install", "-q", "-r", "kmock/requirements.txt", "-r", "../kopf/requirements-checks.txt"],
    ["ruff", "check", "--no-cache", "kmock"],
    ["mypy", "--strict", `--cache-dir=${python}/mypy`, "kmock/serve.py"],
    [process.execPath, "judge.js", "fabric8", "--tags=@API-020"],
  ];
  const PATH = `${python}/bin${delimiter}${process.env.PATH}`;
  return allSucceed(commands, packagePath("examples", "servers"), { ...process.env, PATH });
}
