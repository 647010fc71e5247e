import { existsSync } from "node:fs";
import { afterEach, beforeEach, expect, test } from "vitest";
import { FaultyCluster, refuse } from "./faulty-cluster.ts";

let cluster = null;

beforeEach(async () => {
  cluster = await new FaultyCluster().start();
  cluster.writeScenarios({
    Before: 'Given Secret "a" exists\nThen Secret "a" is unchanged',
    During: 'Given ConfigMap "a" exists\nThen ConfigMap "a" is unchanged',
    After: 'Given Secret "a" exists\nThen Secret "a" is unchanged',
  });
});
afterEach(() => cluster.stop());

/** From the second scenario on, everything but /version gets this answer. */
function breakDown(answer, milliseconds = Number.POSITIVE_INFINITY) {
  let start = null;
  cluster.fault = ({ method, url }, response) => {
    if (method === "POST" && url.endsWith("/configmaps")) start ??= Date.now();
    return start && Date.now() - start < milliseconds && url !== "/version" ? answer(response) : undefined;
  };
}

test.each([
  ["lost credentials", (response) => refuse(response, 401, "Unauthorized")],
  ["a login page", (response) => response.setHeader("content-type", "text/html").end("<html>Log in</html>")],
  ["500s on everything", (response) => refuse(response, 500, "etcd is down")],
  ["a hung API", () => "no answer"],
])("%s end the run with exit 2, no failure and nothing recorded", async (_, answer) => {
  breakDown(answer);
  const { code, stderr, stdout } = await cluster.run("own.feature", "--expect=known.yaml", "--update-expect");
  expect([code, stderr]).toEqual([2, expect.stringContaining("the cluster stopped answering")]);
  expect(cluster.result.complete).toBe(false);
  expect(cluster.result.scenarios.filter(({ id, status }) => id !== "own/before" || status !== "passed")).toEqual([]);
  expect(cluster.read("out/junit.xml")).toContain("<error ");
  expect(stdout).toContain("kube-tck clean --run");
  expect(existsSync(cluster.scratch.pathOf("known.yaml"))).toBe(false);
});

test.each([
  ["503s", (response) => refuse(response, 503, "restarting")],
  ["dropped connections", (response) => response.destroy()],
])("2 s of %s are survived, even with --fail-fast", async (_, answer) => {
  breakDown(answer, 2000);
  const { code, stdout } = await cluster.run("own.feature", "--fail-fast");
  expect([code, stdout]).toEqual([0, expect.stringContaining("run again")]);
  expect(cluster.statuses).toEqual(["passed", "passed", "passed"]);
});

test("a server that fails one kind of request is not out, and the scenario fails", async () => {
  cluster.fault = ({ method, url }, response) =>
    method === "POST" && url.endsWith("/configmaps") ? refuse(response, 500, "no") : undefined;
  expect((await cluster.run("own.feature")).code).toBe(1);
  expect(cluster.statuses).toEqual(["passed", "failed", "passed"]);
});
