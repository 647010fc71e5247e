import { expect, test } from "vitest";
import { clientStandingsOf, isConfirmed, standingsOf } from "./standing.ts";

const run = (statuses, { target = "upstream", client = "kubectl" } = {}) => ({
  target: { name: target, version: "v1.32.3" },
  client: { name: client, version: "v1" },
  byId: new Map(statuses.map((status, id) => [id, { status, reason: "why" }])),
});
const scenario = (id, tags = [], subject = "target") => ({ id, tags, subject });

test.each([
  ["all passed", [scenario(0)], run(["passed"]), "confirmed"],
  ["one is newer than the run", [scenario(0), scenario(1)], run(["passed"]), "confirmed in part"],
  ["one failed", [scenario(0), scenario(1)], run(["passed", "failed"]), "does not hold"],
  ["all were skipped", [scenario(0)], run(["skipped"]), "not run"],
  ["it holds only later", [scenario(0, ["@since:1.33"])], run([]), "does not hold"],
  ["only a model ran it", [scenario(0, ["@evidence:model"])], run(["passed"]), "not run"],
  ["only our own client ran it", [scenario(0, [], "client")], run(["passed"], { client: "reference" }), "not run"],
  ["only the reference ran it", [scenario(0)], run(["passed"], { target: "reference" }), undefined],
])("the verdict where %s", (_name, scenarios, result, wanted) => {
  expect(standingsOf(scenarios, [result])[0]?.verdict).toBe(wanted);
});

test("a failure in set-up is no evidence against a Rule", () => {
  const result = { ...run([]), byId: new Map([[0, { status: "failed", reason: "why", isInSetUp: true }]]) };
  expect(standingsOf([scenario(0)], [result])).toMatchObject([
    { verdict: "not run", reasons: [["Its set-up failed: why.", 1]] },
  ]);
});

test("of a feature's version and a Rule's, the later one is the reason", () => {
  const [{ reasons }] = standingsOf([scenario(0, ["@since:1.33", "@since:1.34"])], [run([])]);
  expect(reasons).toEqual([["It holds since 1.34.", 1]]);
});

test("a real client on the reference confirms a Rule about clients, and none about servers", () => {
  const results = [run(["passed", "passed", "failed"], { target: "reference", client: "client-go" })];
  expect(isConfirmed(scenario(0, [], "client"), results)).toBe(true);
  expect(isConfirmed(scenario(1), results)).toBe(false);
  expect(clientStandingsOf([scenario(2, [], "client")], results)).toMatchObject([
    { name: "client-go 1", verdict: "does not hold" },
  ]);
});
