import type { Envelope, Pickle, Timestamp } from "@cucumber/messages";
import { definitionsOf } from "../../steps/language/define.ts";
import type { Outcome } from "../results/result.ts";
import type { Origin } from "../selection/catalog.ts";

/** The library's enums as their texts, so that it need not be loaded. */
type Plain<T> = T extends string ? `${T}` : { [Key in keyof T]: Plain<T[Key]> };
export type Message = Plain<Envelope>;
type StepResult = Omit<NonNullable<Message["testStepFinished"]>["testStepResult"], "duration">;
type Attachment = NonNullable<Message["attachment"]>;

export const hookIds = { setUp: "set-up", cleanUp: "clean-up" };

export function testCaseId({ id }: Pickle): string {
  return `case-${id}`;
}

export function timestampOf(milliseconds: number): Timestamp {
  return { seconds: Math.floor(milliseconds / 1000), nanos: (milliseconds % 1000) * 1e6 };
}

/** Among the set-up, the steps and the clean-up, the place of the one that failed or skipped. */
function decidingPlace({ scenario, status, step, stepTimes = [] }: Outcome): number {
  if (status === "passed") return Number.POSITIVE_INFINITY;
  if (step !== undefined) return step + 1;
  return stepTimes.length === 0 ? 0 : scenario.steps.length + 1;
}

function resultAt(place: number, outcome: Outcome): StepResult {
  const { scenario, status, reason: message, stepTimes = [] } = outcome;
  const sentence = scenario.steps[place - 1];
  const definitions = sentence ? definitionsOf(sentence.text).length : 1;
  if (definitions !== 1) return { status: definitions === 0 ? "UNDEFINED" : "AMBIGUOUS" };
  if (place !== decidingPlace(outcome)) return { status: sentence && place > stepTimes.length ? "SKIPPED" : "PASSED" };
  return status === "failed"
    ? { status: "FAILED", message, exception: { type: "Error", message } }
    : { status: "SKIPPED" };
}

function attachmentsOf({ status, reason = "", evidence, recording, files = [] }: Outcome): Attachment[] {
  const texts = {
    "text/x.kube-tck.skip-reason+plain": status === "skipped" && reason,
    "text/x.kube-tck.evidence+plain": evidence,
    "application/x.kube-tck.recording+json": recording && JSON.stringify(recording),
  };
  return [
    ...Object.entries(texts).flatMap(([mediaType, body]): Attachment[] =>
      body ? [{ mediaType, body, contentEncoding: "IDENTITY" }] : [],
    ),
    ...files.map(
      ({ name, mediaType, content }): Attachment => ({
        fileName: name,
        mediaType,
        ...(mediaType.startsWith("text/")
          ? { body: content.toString(), contentEncoding: "IDENTITY" }
          : { body: content.toString("base64"), contentEncoding: "BASE64" }),
      }),
    ),
  ];
}

/** What happened in one scenario, step by step. */
export function attemptMessages(outcome: Outcome): Message[] {
  const { scenario, start, stop, stepTimes = [] } = outcome;
  const caseId = testCaseId((scenario.origin as Origin).pickle);
  const testCaseStartedId = `${caseId}-started`;
  const lastStop = stepTimes.at(-1)?.stop ?? stop;
  const times = [
    { start, stop: stepTimes[0]?.start ?? stop },
    ...scenario.steps.map((_, index) => stepTimes[index] ?? { start: lastStop, stop: lastStop }),
    { start: lastStop, stop },
  ];
  const attachedAt = Math.min(decidingPlace(outcome), times.length - 1);
  const steps = times.flatMap((time, place): Message[] => {
    const ids = { testCaseStartedId, testStepId: `${caseId}-${place}` };
    const testStepResult = { duration: timestampOf(time.stop - time.start), ...resultAt(place, outcome) };
    return [
      { testStepStarted: { ...ids, timestamp: timestampOf(time.start) } },
      ...(place === attachedAt ? attachmentsOf(outcome) : []).map((each) => ({ attachment: { ...ids, ...each } })),
      { testStepFinished: { ...ids, testStepResult, timestamp: timestampOf(time.stop) } },
    ];
  });
  return [
    { testCaseStarted: { id: testCaseStartedId, testCaseId: caseId, attempt: 0, timestamp: timestampOf(start) } },
    ...steps,
    { testCaseFinished: { testCaseStartedId, timestamp: timestampOf(stop), willBeRetried: false } },
  ];
}
