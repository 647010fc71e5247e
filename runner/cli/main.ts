import { readFileSync } from "node:fs";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { CannotRun } from "../../common/errors.ts";
import { packagePath } from "../../common/package-root.ts";
import { concealed } from "../../common/secrets.ts";
import { defaultOut, type Output, printable } from "../reports/output.ts";
import type { Selection } from "../selection/select.ts";

export interface Environment {
  stdout: Output;
  stderr: Output;
}

function wholeNumber(most: number, least = 1): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most)
      throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
    return Number(text);
  };
}

function selecting(command: Command): Command {
  return command
    .argument("[path...]", "feature files or folders (default: the bundled features)")
    .option("--tags <expression>", 'select by tags, such as "@api and not @slow"')
    .addOption(
      new Option("--profile <name>", "core leaves out what Kubernetes does not promise")
        .choices(["core", "all"])
        .default("all"),
    )
    .option("--shard <i/n>", "take the i-th of n equal parts");
}

function positiveNumber(text: string): number {
  if (!(Number(text) > 0 && Number(text) <= 1000)) throw new InvalidArgumentError("Give a number above 0, up to 1000.");
  return Number(text);
}

function percentage(text: string): number {
  const share = /^\d+(\.\d+)?%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  if (!(share <= 100)) throw new InvalidArgumentError("Give a percentage from 0 to 100.");
  return share;
}

function pairs(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, key, value = ""] = /^([\w./-]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError("Give KEY=VALUE.");
  return { ...earlier, [key]: value };
}

function namespaceName(text: string): string {
  if (!/^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/.test(text))
    throw new InvalidArgumentError("Give the name of a namespace.");
  return text;
}

function judging(command: Command): Command {
  return command
    .option("--expect <file>", "the scenarios that are known to fail or to be skipped")
    .option("--update-expect", "write the outcomes into that file")
    .option("--max-skipped <percent>", "fail if a greater share of the scenarios is skipped", percentage)
    .option("--out <dir>", "where the results go", defaultOut);
}

/** The flags that choose a target and a client, and say how scenarios may use them. */
function starting(command: Command, defaultTarget: string): Command {
  return command
    .option("--target <name>", "reference, upstream, cluster, or an adapter's path", defaultTarget)
    .option(
      "--client <name>",
      "reference, kubectl, client-go, client-node, fabric8, kube-rs, lightkube, python, or an adapter's path (default: kubectl on upstream, else reference)",
    )
    .option("--kubeconfig <file>", "for --target cluster (default: KUBECONFIG, then ~/.kube/config)")
    .option("--context <name>", "for --target cluster (default: the current context)")
    .option(
      "--require <capability>",
      "fail, instead of skipping, where it is missing (repeatable)",
      (value, all: string[]) => [...all, ...value.split(",")],
      [],
    )
    .option(
      "--capability <name>",
      "one that your features declare, and that the target or client has (repeatable)",
      (value, all: string[] = []) => [...all, ...value.split(",")],
    )
    .option("--nodes <n>", "nodes that run pods (default: 2 on reference, 0 on upstream)", wholeNumber(200, 0))
    .option("--kubernetes-version <version>", "what the reference behaves as, from 1.34 to 1.37")
    .option("--over-tls", "reach the reference over TLS, and not within the process")
    .option("--with-gates", "on upstream, turn on the feature gates that the scenarios name")
    .option("--image <name>", "the busybox image of the scenarios' pods", "busybox:1.35")
    .option("--allow-disruptive", "on a cluster, also run scenarios that could affect other tenants")
    .option("--timeout-scale <factor>", "multiply every timeout", positiveNumber)
    .option("--steps <file>", "a module with steps of your own (repeatable)", (path, all: string[] = []) => [
      ...all,
      path,
    ])
    .option("--namespace <name>", "on a cluster, run in this existing namespace, one scenario at a time", namespaceName)
    .option("--namespace-label <key=value>", "a label for the run's namespaces (repeatable)", pairs)
    .option("--namespace-annotation <key=value>", "an annotation for the run's namespaces (repeatable)", pairs);
}

async function list(paths: string[], options: Selection & { json?: boolean }, stdout: Output): Promise<number> {
  const scenarios = (await import("../selection/select.ts")).select(paths, options);
  const { officialTestsOf, readOfficialList } = await import("../selection/official.ts");
  const official = readOfficialList();
  const entries = scenarios.map(({ id, claims, tags }) => ({
    id,
    claims,
    tags,
    official: officialTestsOf(official, claims),
  }));
  stdout.write(`${options.json ? JSON.stringify(entries, undefined, 2) : entries.map(({ id }) => id).join("\n")}\n`);
  return 0;
}

/** Each command imports what it needs when it runs, so that `serve` starts fast and stays small. */
export function commandLine({ stdout, stderr }: Environment, finish: (code: number) => void): Command {
  const { description, version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const program = new Command("kube-tck").description(description).version(version).exitOverride();
  program.configureOutput({
    writeOut: (text) => stdout.write(text),
    writeErr: (text) => stderr.write(text),
    outputError: (text, write) =>
      write(
        `kube-tck: ${text
          .replace(/^error: /, "")
          .trim()
          .replaceAll("\n", " ")}\n`,
      ),
  });
  judging(starting(selecting(program.command("run").description("run scenarios against a target")), "reference"))
    .option("--workers <n>", "scenarios at a time", wholeNumber(64))
    .option("--shuffle [seed]", "run in a random order, or in that of an earlier seed", wholeNumber(2 ** 32, 0))
    .option("--failed [result]", "run only what failed in an earlier result (default: the one in --out)")
    .option("--keep-failed", "leave what failed scenarios created in the cluster")
    .option("--fail-fast", "stop at the first outcome that is not as expected")
    .option("--record <file>", "keep the requests and answers of passed scenarios, for the handbook (NAME.json.br)")
    .option("--report", "also draw the Allure report, as report.html")
    .action(async (paths, options) => finish(await (await import("./run.ts")).run(paths, options, stdout)));
  starting(
    selecting(program.command("preflight").description("tell how a run would fare on a cluster")),
    "cluster",
  ).action(async (paths, options) => finish(await (await import("./preflight.ts")).preflight(paths, options, stdout)));
  selecting(program.command("list").description("print the ids of scenarios"))
    .option("--json", "print an array of { id, claims, tags, official }")
    .action(async (paths, options) => finish(await list(paths, options, stdout)));
  program
    .command("serve")
    .description("offer the reference as a cluster, on loopback")
    .requiredOption("--kubeconfig <file>", "written once the cluster is ready")
    .addOption(
      new Option("--controllers <set>", "with namespaces, workloads are only stored")
        .choices(["all", "namespaces"])
        .default("all"),
    )
    .option(
      "--apiserver-flag <flag>",
      "a flag of kube-apiserver, such as --token-auth-file=F (repeatable)",
      (flag, all: string[] = []) => [...all, flag],
    )
    .addOption(new Option("--preset <name>", "with charts, charts work without their images").choices(["charts"]))
    .option("--config <file>", "what the containers of certain images do")
    .option("--nodes <n>", "simulated nodes (default: 2, and 3 under the preset)", wholeNumber(250, 0))
    .option("--kubernetes-version <version>", "what it behaves as, from 1.34 (the default) to 1.37")
    .option("--port <n>", "the port (default: a free one)", wholeNumber(65_535))
    .action(async (options) => finish(await (await import("./serve.ts")).serve(options, stdout)));
  program
    .command("envtest <dir>")
    .description("write a folder for KUBEBUILDER_ASSETS, whose kube-apiserver and etcd are the reference")
    .option("--with <list>", "what envtest lacks: garbage-collection, namespaces or pods, with commas between", "")
    .action(async (folder, options) => (await import("./envtest.ts")).writeAssets(folder, options.with, stdout));
  program
    .command("report")
    .description("draw the Allure report of a run, as report.html")
    .option("--out <dir>", "where the run's results are", defaultOut)
    .action(
      async ({ out }) =>
        void stdout.write(`Report: ${await (await import("../reports/allure.ts")).writeAllurePage(out)}\n`),
    );
  program
    .command("compare <a> <b>")
    .description("show where two results differ")
    .action(async (a, b) => finish((await import("./combine.ts")).compare([a, b], stdout)));
  judging(program.command("merge <result...>").description("join the results of shards or reruns")).action(
    async (paths, options) => finish((await import("./combine.ts")).merge(paths, options, stdout)),
  );
  program
    .command("clean")
    .description("remove what runs have left in a cluster")
    .option("--kubeconfig <file>", "default: KUBECONFIG, then ~/.kube/config")
    .option("--context <name>", "default: the current context")
    .option("--namespace <name>", "where a run with --namespace has been", namespaceName)
    .option("--run <id>", "only what this run left")
    .action(async (options) => finish(await (await import("./clean.ts")).clean(options, stdout)));
  program
    .command("handbook [path...]")
    .description("write the features and the published results as a static site")
    .requiredOption("--out <dir>", "where the site goes")
    .option("--reports <dir>", "a folder of results and recordings (default: the published ones)")
    .action(
      async (paths, options) =>
        void stdout.write(`Handbook: ${await (await import("../handbook/index.ts")).writeHandbook(paths, options)}\n`),
    );
  return program;
}

/** Returns the exit code: 0 when all is as expected, 1 when a scenario failed, and 2 when it could not run. */
export async function main(args: string[], environment: Environment): Promise<number> {
  let exitCode = 0;
  try {
    if (args[0] === "run") (await import("./earlier-results.ts")).removeEarlierResults(args.slice(1));
    await commandLine(environment, (code) => (exitCode = code)).parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const message = error instanceof CannotRun ? error.message : String((error as Error).stack ?? error);
    environment.stderr.write(`kube-tck: ${printable(concealed(message))}\n`);
    return 2;
  }
}
