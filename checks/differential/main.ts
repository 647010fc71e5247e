import { cpSync, readdirSync, readFileSync } from "node:fs";
import { basename, delimiter, dirname } from "node:path";
import { createTwoFilesPatch } from "diff";
import { kubeconfigOf, Wire } from "../../adapters/connection.ts";
import type { Connection } from "../../adapters/target.ts";
import { ControlPlane } from "../../adapters/targets/upstream/control-plane.ts";
import { privateNetwork } from "../../adapters/targets/upstream/network.ts";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { poll } from "../../common/polling.ts";
import { execute, kubeProgram } from "../../common/programs.ts";
import { runEnclosed } from "../../runner/cli/enclosure.ts";
import { startServe } from "../served-reference.ts";
import { normalise } from "./normalise.ts";
import { compareSchedulers } from "./scheduler.ts";
import { compareValidation } from "./validation/compare.ts";

/** The real controllers that match `serve --controllers namespaces`. With no others, objects hold still. */
const namespaceControllers: string[] = [
  "namespace",
  "serviceaccount",
  "root-ca-cert-publisher",
  "clusterrole-aggregation",
];
const prelude: string = readFileSync(packagePath("checks", "differential", "prelude.sh"), "utf8");

/** Runs a script in a new namespace and a copy of the files, and returns what it printed. */
async function transcript(script: string, connection: Connection): Promise<string> {
  const name = basename(script, ".sh");
  const scratch = new Scratch();
  const wire = new Wire(connection);
  try {
    await wire.json("/api/v1/namespaces", "POST", { metadata: { name } });
    for (const path of ["serviceaccounts/default", "configmaps/kube-root-ca.crt"])
      await poll(30_000, () => wire.json(`/api/v1/namespaces/${name}/${path}`));
    cpSync(packagePath("checks", "differential", "files"), scratch.path, { recursive: true });
    scratch.write({ kubeconfig: kubeconfigOf(connection, "cluster", name) }, 0o600);
    const PATH = [
      dirname(kubeProgram("kubectl")),
      dirname(kubeProgram("helm")),
      dirname(process.execPath),
      process.env.PATH,
    ].join(delimiter);
    const env = {
      PATH,
      HOME: scratch.path,
      KUBECONFIG: scratch.pathOf("kubeconfig"),
      NAMESPACE: name,
      TZ: "UTC",
      HELPERS: packagePath("dist", "checks", "differential"),
    };
    const { code, stdout, stderr } = await execute("bash", ["-c", `${prelude}\n${readFileSync(script, "utf8")}`], {
      cwd: scratch.path,
      env,
      timeout: 180_000,
    });
    // Both sides would agree on a script that is broken.
    if (code !== 0 || stderr !== "")
      throw new Error(`${name} did not run to its end: ${stderr}\n${stdout.slice(-1500)}`);
    return normalise(stdout);
  } finally {
    wire.close();
    scratch.remove();
  }
}

async function compare(scripts: string[], real: Connection, reference: Connection): Promise<number> {
  let failed = 0;
  for (const script of scripts) {
    const [expected, found] = await Promise.all([transcript(script, real), transcript(script, reference)]);
    const commands = expected.match(/^\$ /gm)?.length;
    console.log(`${expected === found ? "same" : "DIFFERENT"}: ${basename(script)}, ${commands} commands`);
    if (process.env.SHOW) console.log(expected);
    if (expected !== found)
      console.log(createTwoFilesPatch("real", "reference", expected, found, "", "", { context: 2 }));
    failed += Number(expected !== found);
  }
  return failed;
}

async function compareWith(controllers: "all" | "namespaces", scripts: string[]): Promise<number> {
  if (scripts.length === 0) return 0;
  const plane = new ControlPlane();
  const scratch = new Scratch();
  const served = await startServe(scratch.pathOf("kubeconfig"), `--controllers=${controllers}`, "--nodes=0");
  try {
    await plane.start({ controllers: controllers === "all" ? "all" : namespaceControllers });
    return await compare(scripts, plane.address.connection, served.connection);
  } finally {
    await Promise.all([plane.stop(), served.stop()]);
    scratch.remove();
  }
}

async function main(given: string[]): Promise<number> {
  if (given[0] === "validation") return (await compareValidation(given.slice(1))) ? 0 : 1;
  const folder = packagePath("checks", "differential", "scripts");
  const scripts =
    given.length > 0
      ? given.filter((name) => name !== "scheduler")
      : readdirSync(folder).map((name) => `${folder}/${name}`);
  const schedulers = given.length === 0 || given.includes("scheduler") ? [await compareSchedulers()] : [];
  const lively = scripts.filter((script) => readFileSync(script, "utf8").startsWith("# controllers: all"));
  const still = scripts.filter((script) => !lively.includes(script));
  const failed =
    (await compareWith("namespaces", still)) + (await compareWith("all", lively)) + Number(schedulers.includes(false));
  console.log(`${scripts.length + schedulers.length - failed} passed, ${failed} failed, 0 skipped`);
  return failed === 0 ? 0 : 1;
}

process.exitCode = (await runEnclosed(privateNetwork)) ?? (await main(process.argv.slice(2)));
