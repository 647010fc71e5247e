import type { Surprise } from "../results/expectations.ts";
import type { Outcome, RunRecord } from "../results/result.ts";
import type { Objection } from "../results/verdict.ts";
import { setUpMessage } from "./set-up-failures.ts";
import { explanation } from "./terminal.ts";

interface TestCase {
  suite: string;
  name: string;
  milliseconds: number;
  verdict?: { element: "failure" | "error" | "skipped"; message: string; text?: string };
}

function escaped(value: unknown): string {
  // XML has no way to write most control characters, or half of a surrogate pair.
  const allowed = String(value).replace(/[^\P{Cc}\n\r\t]|[\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
  return allowed.replace(/[<>&"\n\r\t]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function element(name: string, attributes: Record<string, unknown>, content = ""): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${pairs.join("")}${content === "" ? "/>" : `>${content}</${name}>`}\n`;
}

/** A case fails exactly where it makes the exit code 1, so a known failure is a skip and an unexpected pass a failure. */
function verdictOf(outcome: Outcome, surprise: Surprise | undefined): TestCase["verdict"] {
  const { status, reason = "" } = outcome;
  if (status === "failed") {
    const text = explanation(outcome);
    if (!surprise) return { element: "skipped", message: `a known failure: ${reason}`, text };
    // To JUnit, a failure is a check that did not hold, and an error is whatever kept a test from its checks.
    return outcome.isInSetUp
      ? { element: "error", message: setUpMessage(outcome), text }
      : { element: "failure", message: reason, text };
  }
  if (surprise)
    return { element: "failure", message: `${status}, and was expected to have ${surprise.expected}`, text: reason };
  return status === "skipped" ? { element: "skipped", message: reason } : undefined;
}

function countOf(cases: TestCase[], name: string): number {
  return cases.filter(({ verdict }) => verdict?.element === name).length;
}

function totals(cases: TestCase[]): Record<string, number> {
  const time = cases.reduce((sum, { milliseconds }) => sum + milliseconds, 0) / 1000;
  return { tests: cases.length, failures: countOf(cases, "failure"), errors: countOf(cases, "error"), time };
}

function caseXml({ suite, name, milliseconds, verdict }: TestCase): string {
  const content = verdict && element(verdict.element, { message: verdict.message }, escaped(verdict.text ?? ""));
  return element("testcase", { name, classname: suite, time: milliseconds / 1000 }, content);
}

/** As the schema of Jenkins' xUnit plugin has it. What is wrong with the run as a whole is a case of the suite `kube-tck`. */
export function junitXml({ outcomes }: RunRecord, surprises: Surprise[], objections: Objection[]): string {
  const surpriseOf = new Map(surprises.map((surprise) => [surprise.outcome, surprise]));
  const cases: TestCase[] = [
    ...outcomes.map((outcome) => ({
      suite: outcome.scenario.area,
      name: outcome.scenario.id,
      milliseconds: Math.max(0, outcome.stop - outcome.start),
      verdict: verdictOf(outcome, surpriseOf.get(outcome)),
    })),
    ...objections.map(
      ({ exitCode, message }): TestCase => ({
        suite: "kube-tck",
        name: "the run as a whole",
        milliseconds: 0,
        verdict: { element: exitCode === 2 ? "error" : "failure", message },
      }),
    ),
  ];
  const suites = [...new Set(cases.map(({ suite }) => suite))].map((name) => {
    const own = cases.filter(({ suite }) => suite === name);
    return element(
      "testsuite",
      { name, ...totals(own), skipped: countOf(own, "skipped") },
      `\n${own.map(caseXml).join("")}`,
    );
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("testsuites", { name: "kube-tck", ...totals(cases) }, `\n${suites.join("")}`)}`;
}
