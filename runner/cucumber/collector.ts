import { resolve } from "node:path";
import { type Envelope, type TestStepResult, TimeConversion, type Timestamp } from "@cucumber/messages";
import { packageRoot } from "../../common/package-root.ts";
import type { Outcome } from "../results/result.ts";
import { failedInSetUp } from "../results/set-up.ts";
import type { Scenario } from "../selection/catalog.ts";
import { placeOf } from "../selection/plan.ts";
import { evidenceType, recordingType, skipType } from "./attachments.ts";
import { sourceOf } from "./sources.ts";

interface Case {
  scenario: Scenario;
  /** The index among the scenario's steps, by test step. Hooks have none. */
  steps: Map<string, number>;
}

function millisecondsOf(timestamp: Timestamp): number {
  return Math.round(TimeConversion.timestampToMillisecondsSinceEpoch(timestamp));
}

function reasonOf({ status, exception, message }: TestStepResult): string {
  if (status === "UNDEFINED") return "no step is defined for this sentence";
  return exception?.message ?? message ?? status.toLowerCase();
}

/** Turns Cucumber's messages into one outcome for each scenario. */
export function collector(
  scenarios: readonly Scenario[],
  onOutcome: (outcome: Outcome) => void,
): (envelope: Envelope) => void {
  const byPlace = new Map(scenarios.map((scenario) => [placeOf(sourceOf(scenario.file), scenario.line), scenario]));
  const lines = new Map<string, number>();
  const pickles = new Map<string, Scenario | undefined>();
  const cases = new Map<string, Case>();
  const running = new Map<string, Case & { outcome: Outcome }>();
  return ({ gherkinDocument, pickle, testCase, testCaseStarted, attachment, testStepFinished, testCaseFinished }) => {
    for (const { scenario } of gherkinDocument?.feature?.children.flatMap((child) => child.rule?.children ?? [child]) ??
      []) {
      for (const node of scenario ? [scenario, ...scenario.examples.flatMap(({ tableBody }) => tableBody)] : [])
        lines.set(node.id, node.location.line);
    }
    if (pickle)
      pickles.set(
        pickle.id,
        byPlace.get(placeOf(resolve(packageRoot, pickle.uri), lines.get(pickle.astNodeIds.at(-1) ?? "") ?? 0)),
      );
    if (testCase) {
      const steps = new Map(
        testCase.testSteps.filter(({ pickleStepId }) => pickleStepId).map(({ id }, index) => [id, index]),
      );
      cases.set(testCase.id, { scenario: pickles.get(testCase.pickleId) as Scenario, steps });
    }
    if (testCaseStarted) {
      const own = cases.get(testCaseStarted.testCaseId) as Case;
      const start = millisecondsOf(testCaseStarted.timestamp);
      running.set(testCaseStarted.id, {
        ...own,
        outcome: { scenario: own.scenario, status: "passed", start, stop: start },
      });
    }
    const current = running.get((attachment ?? testStepFinished ?? testCaseFinished)?.testCaseStartedId ?? "");
    if (current === undefined) return;
    const { outcome, steps } = current;
    if (attachment?.mediaType === evidenceType) outcome.evidence = attachment.body;
    if (attachment?.mediaType === recordingType) outcome.recording = JSON.parse(attachment.body);
    if (attachment?.fileName)
      outcome.files = [
        ...(outcome.files ?? []),
        {
          name: attachment.fileName,
          mediaType: attachment.mediaType,
          content: Buffer.from(attachment.body, attachment.contentEncoding === "BASE64" ? "base64" : "utf8"),
        },
      ];
    if (attachment?.mediaType === skipType)
      Object.assign(outcome, {
        status: "skipped",
        reason: attachment.body,
        step: steps.get(attachment.testStepId ?? ""),
      });
    if (
      testStepFinished &&
      outcome.status !== "failed" &&
      !["PASSED", "SKIPPED"].includes(testStepFinished.testStepResult.status)
    ) {
      Object.assign(outcome, {
        status: "failed",
        reason: reasonOf(testStepFinished.testStepResult),
        step: steps.get(testStepFinished.testStepId),
      });
    }
    if (testStepFinished?.testStepResult.status === "SKIPPED" && outcome.status === "passed")
      Object.assign(outcome, {
        status: "skipped",
        reason: 'a step returned "skipped"',
        step: steps.get(testStepFinished.testStepId),
      });
    if (testCaseFinished && current.scenario.steps.length === 0)
      Object.assign(outcome, { status: "failed", reason: "the scenario has no steps" });
    if (testCaseFinished)
      onOutcome({ ...outcome, isInSetUp: failedInSetUp(outcome), stop: millisecondsOf(testCaseFinished.timestamp) });
  };
}
