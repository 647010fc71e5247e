import { minorOf } from "../../common/versions.ts";
import { grouped } from "../reports/causes.ts";
import type { Outcome } from "../results/result.ts";
import type { Scenario } from "../selection/catalog.ts";
import { versionLimitOf } from "../selection/plan.ts";
import { valuesOf } from "../selection/tags.ts";
import { nameOf, type Published } from "./book.ts";

export type Verdict = "confirmed" | "confirmed in part" | "does not hold" | "not run";

/** What is known of some scenarios on one real version, or with one real client. */
export interface Standing {
  /** Such as `1.34`, or `python 35.0.0`. */
  name: string;
  verdict: Verdict;
  /** Whole sentences, each with the number of scenarios that it is about. */
  reasons: [reason: string, count: number][];
}

type Finding = [verdict: Verdict, reason: string];

function sentence(text: string): string {
  return `${text[0]?.toUpperCase() ?? ""}${text.slice(1).replace(/\.?$/, ".")}`;
}

function failure({ reason = "", isInSetUp }: Partial<Outcome>): Finding {
  const [line] = reason.split("\n");
  return isInSetUp
    ? ["not run", sentence(`Its set-up failed: ${line}`)]
    : ["does not hold", sentence(`It failed: ${line}`)];
}

/** `runs` are those of one version, perhaps with several clients. */
function findingOf(scenario: Scenario, version: string, runs: Published[]): Finding {
  const { id, tags, subject } = scenario;
  const evidence = valuesOf(tags, "evidence").at(-1);
  const limit = versionLimitOf(tags, version);
  if (limit) return ["does not hold", `It holds ${limit}.`];
  if (evidence === "model") return ["not run", "It has run only on this project's model."];
  const tried = runs
    .filter(({ client }) => subject !== "client" || client.name !== "reference")
    .flatMap((run) => (run.byId.has(id) ? { ...run.byId.get(id), run } : []));
  const [passed, failed, skipped] = ["passed", "failed", "skipped"].map((wanted) =>
    tried.find(({ status }) => status === wanted),
  );
  if (passed) {
    const { target, client } = passed.run;
    const where =
      evidence === "kernel"
        ? "the Linux kernel, with no part for Kubernetes"
        : `Kubernetes ${target.version.replace(/^v/, "")}`;
    const how = {
      target: "",
      client: `, with ${client.name} ${client.version}`,
      bundled: ", with this project's own code as the subject",
    };
    return ["confirmed", `It passed on ${where}${how[subject]}.`];
  }
  if (failed) return failure(failed);
  return ["not run", skipped?.reason ? sentence(skipped.reason) : "No published run of this version includes it."];
}

function verdictOf(findings: Finding[]): Verdict {
  const all = (wanted: Verdict): boolean => findings.length > 0 && findings.every(([verdict]) => verdict === wanted);
  if (all("confirmed")) return "confirmed";
  if (all("does not hold") || findings.some(([, reason]) => reason.startsWith("It failed"))) return "does not hold";
  return findings.some(([verdict]) => verdict === "confirmed") ? "confirmed in part" : "not run";
}

/** The published runs on real Kubernetes by minor version, the oldest first. */
export function realRuns(results: Published[]): [version: string, runs: Published[]][] {
  const real = results.filter(({ target }) => target.name === "upstream" && minorOf(target.version ?? "") >= 0);
  const byVersion = grouped(real, ({ target }) => `1.${minorOf(target.version)}`);
  return [...byVersion].sort(([a], [b]) => minorOf(a) - minorOf(b));
}

function standingOf(name: string, findings: Finding[]): Standing {
  const reasons = [...grouped(findings, ([, reason]) => reason)];
  return { name, verdict: verdictOf(findings), reasons: reasons.map(([reason, all]) => [reason, all.length]) };
}

export function standingsOf(scenarios: Scenario[], results: Published[]): Standing[] {
  return realRuns(results).map(([version, runs]) =>
    standingOf(
      version,
      scenarios.map((scenario) => findingOf(scenario, version, runs)),
    ),
  );
}

/** Where the subject is a client, a real one tells something on any server. Those that ran none of the scenarios are left out. */
export function clientStandingsOf(scenarios: Scenario[], results: Published[]): Standing[] {
  const findingIn = ({ byId, target }: Published, { id }: Scenario): Finding => {
    const { status, isInSetUp, reason = "The published run does not include it" } = byId.get(id) ?? {};
    if (status === "passed") return ["confirmed", `It passed against ${nameOf(target)}.`];
    return status === "failed" ? failure({ reason, isInSetUp }) : ["not run", sentence(reason)];
  };
  const own = scenarios.filter(({ subject }) => subject === "client");
  return results
    .filter(({ target, client }) => client.name !== "reference" && target.name !== "upstream")
    .map((run) =>
      standingOf(
        nameOf(run.client),
        own.map((scenario) => findingIn(run, scenario)),
      ),
    )
    .filter(({ verdict }) => verdict !== "not run");
}

export function isConfirmed(scenario: Scenario, results: Published[]): boolean {
  const standings = [...standingsOf([scenario], results), ...clientStandingsOf([scenario], results)];
  return standings.some(({ verdict }) => verdict === "confirmed");
}
