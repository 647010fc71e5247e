import type { Outcome } from "./result.ts";

/** Whether a scenario failed in a Given, or in making its namespace, and so says nothing about its Rule. */
export function failedInSetUp({ scenario, status, step, reason = "" }: Outcome): boolean {
  if (status !== "failed" || step === undefined) return false;
  const keywords = scenario.steps.slice(0, step + 1).map(({ keyword }) => keyword.trim());
  const isGiven = keywords.includes("Given") && !keywords.some((each) => each === "When" || each === "Then");
  return isGiven || reason.startsWith("POST /api/v1/namespaces got ");
}
