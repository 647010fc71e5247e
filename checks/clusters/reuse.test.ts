import { afterEach, beforeEach, expect, test } from "vitest";
import { FaultyCluster } from "./faulty-cluster.ts";

let cluster = null;

beforeEach(async () => {
  cluster = await new FaultyCluster().start();
});
afterEach(() => cluster.stop());

const label = 'this merge patch:\n"""\nmetadata: {labels: {a: b}}\n"""';
const done = 'Then Secret "none" does not exist';

test("a namespace goes to a later scenario only if it is as new, and a failure's script still makes it", async () => {
  cluster.fault = (request) =>
    void Object.assign(request, { url: request.url.replace("secrets?dryRun=All", "secrets") });
  cluster.writeScenarios({
    "Has a controller act": `Given Deployment "a" exists\n${done}`,
    "Changes its namespace": `When I send Namespace "$NAMESPACE" ${label}\n${done}`,
    "Changes its account": `When I send ServiceAccount "default" ${label}\n${done}`,
    "Has a dry run stored": `When I create Secret "a" using "dryRun=All"\n${done}`,
    "Has a pod scheduled": `Given Pod "a" exists with:\n"""\nspec: {schedulerName: default-scheduler}\n"""\n${done}`,
    Fails: 'Then Secret "none" is unchanged',
    "Leaves nothing": `Given Secret "a" exists\nAnd Pod "a" exists\n${done}`,
    Waits: "When 3 seconds pass",
    Inherits: 'Given Secret "a" exists\nThen there are no Pods\nAnd there are no Secrets',
    "Finds none": `Given Secret "a" exists\n${done}`,
  });
  await cluster.run("own.feature");
  expect(cluster.result.scenarios.filter(({ status }) => status !== "passed").map(({ id }) => id)).toEqual([
    "own/fails",
    "own/inherits",
  ]);
  const secretsMade = cluster.requests.filter(({ method, url }) => method === "POST" && url.endsWith("/secrets"));
  const [left, inherited, fresh] = secretsMade.map(({ url }) => url.split("/")[4]);
  expect(inherited).toBe(left);
  expect(fresh).toMatch(/-(9|10)$/);
  expect(cluster.written).toMatch(new RegExp(`send 'POST' '/api/v1/namespaces' .*"name":"${left}"`));
  const { items } = await cluster.admin.json("/api/v1/namespaces");
  expect(items.filter(({ metadata }) => metadata.name.startsWith("tck-") && !metadata.deletionTimestamp)).toEqual([]);
});
