import { afterEach, beforeEach, expect, test } from "vitest";
import { FaultyCluster } from "./faulty-cluster.ts";

let cluster = null;

beforeEach(async () => {
  cluster = await new FaultyCluster().start("https", 1);
  const scenario = 'Scenario: Any\nGiven Secret "a" exists\nThen Secret "a" is unchanged';
  cluster.scratch.write({ "own.feature": `@requires:nodes @requires:dns\nFeature: Own\n${scenario}\n` });
});
afterEach(() => cluster.stop());

test("a cluster whose pods get an answer from its name server has DNS, and the trial pod is removed", async () => {
  await cluster.run("own.feature");
  expect(cluster.statuses).toEqual(["passed"]);
  expect(cluster.requests).toContainEqual(
    expect.objectContaining({ method: "DELETE", url: expect.stringContaining("/pods/kube-tck-preflight-") }),
  );
});

test("where pods get no name server of the cluster's, scenarios that need one are skipped", async () => {
  cluster.fault = (request) => {
    request.body = request.body.replace('"restartPolicy":"Never"', '"dnsPolicy":"Default",$&');
    delete request.headers["content-length"];
  };
  const { stdout } = await cluster.run("own.feature");
  expect(cluster.statuses).toEqual(["skipped"]);
  expect(stdout).toContain("no name server of the cluster answered");
});
