// The flags that several commands have.
import { type Command, InvalidArgumentError, Option } from "commander";
import { defaultOut } from "../reports/output.ts";

export function wholeNumber(most: number, least = 1): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most)
      throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
    return Number(text);
  };
}

function filtering(command: Command): Command {
  return command
    .option("--tags <expression>", 'select by tags, such as "@api and not @slow"')
    .addOption(
      new Option(
        "--profile <name>",
        "core leaves out what Kubernetes does not promise, and quick is a small sample of core",
      )
        .choices(["quick", "core", "all"])
        .default("all"),
    );
}

export function selecting(command: Command): Command {
  return filtering(command)
    .argument("[path...]", "feature files or folders (default: the bundled features)")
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

export function namespaceName(text: string): string {
  if (!/^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/.test(text))
    throw new InvalidArgumentError("Give the name of a namespace.");
  return text;
}

export function judging(command: Command): Command {
  return command
    .option("--expect <file>", "the scenarios that are known to fail or to be skipped")
    .option("--update-expect", "write the outcomes into that file")
    .option("--max-skipped <percent>", "fail if a greater share of the scenarios is skipped", percentage)
    .option("--out <dir>", "where the results go", defaultOut);
}

function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function listed(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(",")];
}

export function reaching(command: Command): Command {
  return command
    .option("--kubeconfig <file>", "for a cluster (default: KUBECONFIG, then ~/.kube/config)")
    .option("--context <name>", "for a cluster (default: the current context)");
}

/** The flags that say how scenarios may use a target. */
function using(command: Command): Command {
  return command
    .option("--require <capability>", "fail, instead of skipping, where it is missing (repeatable)", listed, [])
    .option("--image <name>", "the busybox image of the scenarios' pods", "busybox:1.35")
    .option("--allow-disruptive", "on a cluster, also run scenarios that could affect other tenants")
    .option("--timeout-scale <factor>", "multiply every timeout", positiveNumber)
    .option("--namespace-label <key=value>", "a label for the run's namespaces (repeatable)", pairs)
    .option("--namespace-annotation <key=value>", "an annotation for the run's namespaces (repeatable)", pairs);
}

/** The flags that choose a target and a client, and say how scenarios may use them. */
export function starting(command: Command, defaultTarget: string): Command {
  command
    .option("--target <name>", "reference, upstream, cluster, or an adapter's path", defaultTarget)
    .option(
      "--client <name>",
      "reference, kubectl, client-go, client-node, fabric8, kube-rs, lightkube, python, or an adapter's path (default: kubectl on upstream, else reference)",
    );
  return using(reaching(command))
    .option(
      "--capability <name>",
      "one that your features declare, and that the target or client has (repeatable)",
      listed,
    )
    .option("--nodes <n>", "nodes that run pods (default: 2 on reference, 0 on upstream)", wholeNumber(200, 0))
    .option("--load-image <archive>", "on upstream, an image for the nodes (repeatable)", repeated)
    .option("--kubernetes-version <version>", "what the reference behaves as, from 1.34 to 1.37")
    .option("--over-tls", "reach the reference over TLS, and not within the process")
    .option("--with-gates", "on upstream, turn on the feature gates that the scenarios name")
    .option("--steps <file>", "a module with steps of your own (repeatable)", repeated)
    .option("--namespace <name>", "on a cluster, run in this existing namespace, one scenario at a time", namespaceName)
    .option(
      "--lock-namespace <name>",
      "on a cluster, where shards share their locks (default: default)",
      namespaceName,
    );
}

/** The flags that `job` hands on to its pods. */
export function inPods(command: Command): Command {
  return using(filtering(command))
    .option("--shards <n>", "how many pods share the scenarios", wholeNumber(100), 2)
    .option("--workers <n>", "scenarios at a time in each pod", wholeNumber(64));
}
