import { readFileSync } from "node:fs";
import { Command, CommanderError, Option } from "commander";
import { CannotRun } from "../../common/errors.ts";
import { packagePath } from "../../common/package-root.ts";
import { concealed } from "../../common/secrets.ts";
import { defaultOut, type Output, printable } from "../reports/output.ts";
import type { Selection } from "../selection/select.ts";
import { inPods, judging, namespaceName, reaching, selecting, starting, wholeNumber } from "./flags.ts";

export interface Environment {
  stdout: Output;
  stderr: Output;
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
  judging(
    reaching(inPods(program.command("job").description("run scenarios inside a cluster, as the shards of a Job"))),
  )
    .requiredOption("--runner-image <name>", "an image that was built from the Containerfile")
    .option("--cluster-role <name>", "the ClusterRole that the shards act with", "cluster-admin")
    .option("--print", "only print the manifests")
    .action(async (options) => finish(await (await import("../in-cluster/launch.ts")).launchJob(options, stdout)));
  reaching(inPods(program.command("job-shard", { hidden: true }).description("be one pod of that Job")))
    .requiredOption("--launch <id>", "the id of the whole run")
    .requiredOption("--out <dir>", "where the results go")
    .action(async (options) => finish(await (await import("../in-cluster/shard.ts")).runShard(options, stdout)));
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
    if (args[0] === "run" || (args[0] === "job" && !args.includes("--print")))
      (await import("./earlier-results.ts")).removeEarlierResults(args.slice(1));
    await commandLine(environment, (code) => (exitCode = code)).parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const message = error instanceof CannotRun ? error.message : String((error as Error).stack ?? error);
    environment.stderr.write(`kube-tck: ${printable(concealed(message))}\n`);
    return 2;
  }
}
