// A run in Cucumber's messages, for the tools that read those.
import { readFileSync } from "node:fs";
import { release } from "node:os";
import { relative, sep } from "node:path";
import type { Group } from "@cucumber/cucumber-expressions";
import type * as messages from "@cucumber/messages";
import { packagePath, packageRoot } from "../../common/package-root.ts";
import { definitions, definitionsOf } from "../../steps/language/define.ts";
import { argumentsIn, parameterTypes } from "../../steps/language/parameters.ts";
import type { Outcome, RunRecord } from "../results/result.ts";
import type { Origin } from "../selection/catalog.ts";
import { attemptMessages, hookIds, type Message, testCaseId, timestampOf } from "./attempt-messages.ts";

const runId = "run";

function uriOf(file: string): string {
  return relative(packageRoot, file).replaceAll(sep, "/");
}

function meta(): Message {
  const { name, version, dependencies } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  return {
    meta: {
      protocolVersion: dependencies["@cucumber/messages"],
      implementation: { name, version },
      cpu: { name: process.arch },
      os: { name: process.platform, version: release() },
      runtime: { name: "node.js", version: process.versions.node },
    },
  };
}

function featureMessages(outcomes: readonly Outcome[]): Message[] {
  const told = new Set<string>();
  return outcomes.flatMap(({ scenario: { file, origin } }): Message[] => {
    const { text, document, pickle } = origin as Origin;
    const uri = uriOf(file);
    const own = { pickle: { ...pickle, uri } };
    if (told.has(file)) return [own];
    told.add(file);
    return [
      { source: { uri, data: text, mediaType: "text/x.cucumber.gherkin+plain" } },
      { gherkinDocument: { ...document, uri } },
      own,
    ];
  });
}

function vocabularyMessages(): Message[] {
  const sourceReference = {};
  return [
    ...parameterTypes.map(({ name, regexp }) => ({
      parameterType: {
        id: `parameter-${name}`,
        name,
        regularExpressions: [regexp.source],
        preferForRegularExpressionMatch: false,
        useForSnippets: false,
      },
    })),
    ...definitions.map(
      ({ pattern }, index): Message => ({
        stepDefinition: {
          id: `step-${index}`,
          pattern: { source: pattern, type: "CUCUMBER_EXPRESSION" },
          sourceReference,
        },
      }),
    ),
    { hook: { id: hookIds.setUp, name: "set-up", type: "BEFORE_TEST_CASE", sourceReference } },
    { hook: { id: hookIds.cleanUp, name: "clean-up", type: "AFTER_TEST_CASE", sourceReference } },
  ];
}

function plainGroup({ start, value, children }: Group): messages.Group {
  return { start, value, children: children?.map(plainGroup) };
}

function matchesOf(text: string): Partial<messages.TestStep> {
  const matching = definitionsOf(text);
  return {
    stepDefinitionIds: matching.map((definition) => `step-${definitions.indexOf(definition)}`),
    stepMatchArgumentsLists: matching.map(({ pattern }) => ({
      stepMatchArguments: argumentsIn(text, pattern).map(({ group, parameterType }) => ({
        group: plainGroup(group),
        parameterTypeName: parameterType.name,
      })),
    })),
  };
}

function testCase({ scenario }: Outcome): Message {
  const { pickle } = scenario.origin as Origin;
  const id = testCaseId(pickle);
  const steps = [
    { hookId: hookIds.setUp },
    ...pickle.steps.map(({ id: pickleStepId, text }) => ({ pickleStepId, ...matchesOf(text) })),
    { hookId: hookIds.cleanUp },
  ];
  const testSteps = steps.map((step, index) => ({ id: `${id}-${index}`, ...step }));
  return { testCase: { id, pickleId: pickle.id, testRunStartedId: runId, testSteps } };
}

/** A message on each line. The scenarios are in the order in which they started. */
export function cucumberMessages({ outcomes, start, stop, complete }: RunRecord): string {
  const inOrder = outcomes.toSorted((a, b) => a.start - b.start || a.stop - b.stop);
  const success = complete && outcomes.every(({ status }) => status !== "failed");
  const all: Message[] = [
    meta(),
    ...featureMessages(outcomes),
    ...vocabularyMessages(),
    { testRunStarted: { id: runId, timestamp: timestampOf(start) } },
    ...inOrder.map(testCase),
    ...inOrder.flatMap(attemptMessages),
    { testRunFinished: { testRunStartedId: runId, timestamp: timestampOf(stop), success } },
  ];
  return all.map((message) => `${JSON.stringify(message)}\n`).join("");
}
