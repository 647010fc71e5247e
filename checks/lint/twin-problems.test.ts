import { expect, test } from "vitest";
import { twinProblems } from "./twin-problems.ts";

const flags = ["@requires:component-flags"];
const scenarios = [
  { claims: ["A-1"], tags: flags },
  { claims: ["A-2"], tags: flags },
  { claims: ["A-3"], tags: flags },
  { claims: ["A-3"], tags: [] },
];

test("a Rule that only runs on components of its own needs a twin or a reason", () => {
  expect(twinProblems({ twins: { "A-1": "A-3" }, reasons: [{ reason: "", rules: ["A-2"] }] }, scenarios)).toEqual([]);
  expect(twinProblems({ twins: { "A-1": "A-2", "A-3": "A-3" }, reasons: [] }, scenarios)).toEqual([
    "fixtures/own-components.yaml: A-2 has neither a twin nor a reason",
    "fixtures/own-components.yaml: A-3 is no Rule that needs component-flags",
    "fixtures/own-components.yaml: the twin A-2 is no Rule that runs without component-flags",
  ]);
});
