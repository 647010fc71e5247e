import { count, type Outcome, type RunRecord } from "../results/result.ts";
import { explanation } from "./terminal.ts";

function escaped(value: unknown): string {
  // XML has no way to write most control characters, or half of a surrogate pair.
  const allowed = String(value).replace(/[^\P{Cc}\n\r\t]|[\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
  return allowed.replace(/[<>&"\n\r\t]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function element(name: string, attributes: Record<string, unknown>, content = ""): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${pairs.join("")}${content === "" ? "/>" : `>${content}</${name}>`}\n`;
}

function totals(outcomes: readonly Outcome[]): Record<string, number> {
  const time = outcomes.reduce((sum, { start, stop }) => sum + stop - start, 0) / 1000;
  return { tests: outcomes.length, failures: count(outcomes, "failed"), skipped: count(outcomes, "skipped"), time };
}

function testCase(outcome: Outcome): string {
  const { scenario, status, reason: message, start, stop } = outcome;
  const verdict =
    status === "failed"
      ? element("failure", { message }, escaped(explanation(outcome)))
      : status === "skipped"
        ? element("skipped", { message })
        : "";
  return element("testcase", { name: scenario.id, classname: scenario.area, time: (stop - start) / 1000 }, verdict);
}

export function junitXml({ outcomes }: RunRecord): string {
  const suites = [...new Set(outcomes.map(({ scenario }) => scenario.area))].map((name) => {
    const own = outcomes.filter(({ scenario }) => scenario.area === name);
    return element("testsuite", { name, ...totals(own) }, `\n${own.map(testCase).join("")}`);
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("testsuites", { name: "kube-tck", ...totals(outcomes) }, `\n${suites.join("")}`)}`;
}
