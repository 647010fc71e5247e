import { afterEach, beforeEach, expect, test } from "vitest";
import { FaultyCluster } from "./faulty-cluster.ts";

let cluster = null;

beforeEach(async () => {
  cluster = await new FaultyCluster().start();
});
afterEach(() => cluster.stop());

const label = 'this merge patch:\n"""\nmetadata: {labels: {a: b}}\n"""';
const done = 'Then Secret "none" does not exist';
const waits = "When 4 seconds pass\nThen there are no Nodes";
const marks = `Given Lease "mark" exists\n${done}`;

function markedNamespaces() {
  const marking = cluster.requests.filter(({ method, url }) => method === "POST" && url.endsWith("/leases"));
  return marking.map(({ url }) => url.split("/")[5]);
}

function failures() {
  return cluster.result.scenarios.filter(({ status }) => status !== "passed").map(({ id }) => id);
}

test("a namespace goes to a later scenario only if it is as new, and a failure's script still makes it", async () => {
  cluster.fault = (request) =>
    void Object.assign(request, { url: request.url.replace("secrets?dryRun=All", "secrets") });
  cluster.writeScenarios({
    "Has a quota": `Given ResourceQuota "a" exists\n${done}`,
    "Changes its namespace": `When I send Namespace "$NAMESPACE" ${label}\n${done}`,
    "Changes its account": `When I send ServiceAccount "default" ${label}\n${done}`,
    "Has a dry run stored": `When I create Secret "a" using "dryRun=All"\n${done}`,
    Fails: 'Then Secret "none" is unchanged',
    "Leaves nothing": `Given Secret "a" exists\nAnd Pod "a" exists\nAnd ClusterRole "$ID" exists\n${marks}`,
    Waits: waits,
    "Reads events": `${marks}\nAnd there are no Events`,
    // Its last step fails, so that it gets a script.
    Inherits: `${marks}\nAnd there are no Pods\nAnd there are no Secrets\nAnd there are no Leases`,
    "Finds none": marks,
  });
  await cluster.run("own.feature");
  expect(failures()).toEqual(["own/fails", "own/inherits"]);
  expect(cluster.result.scenarios.find(({ id }) => id === "own/inherits").reason).toContain("mark");
  const [left, reading, inherited, fresh] = markedNamespaces();
  expect(inherited).toBe(left);
  expect([reading, fresh].map((name) => name.split("-").at(-1) - left.split("-").at(-1))).toEqual([2, 4]);
  expect(cluster.written).toMatch(new RegExp(`send 'POST' '/api/v1/namespaces' .*"name":"${left}"`));
  const { items } = await cluster.admin.json("/api/v1/namespaces");
  expect(items.filter(({ metadata }) => metadata.name.startsWith("tck-") && !metadata.deletionTimestamp)).toEqual([]);
});

const leavesOrphans = `Given Deployment "a" exists
And there is soon one Pod
When I delete Deployment "a" using "propagationPolicy=Orphan"
${marks}`;

test("what controllers have left is deleted, and the namespace is handed on once that is seen gone", async () => {
  cluster.writeScenarios({
    "Leaves orphans": leavesOrphans,
    Waits: waits,
    "Comes too early": marks,
    "Waits again": waits,
    Inherits: `${marks}\nAnd there are no Pods\nAnd there are no ReplicaSets`,
  });
  await cluster.run("own.feature");
  expect(failures()).toEqual([]);
  const [left, early, inherited] = markedNamespaces();
  expect(early).not.toBe(left);
  expect(inherited).toBe(left);
});

test("no collection is deleted on a server that lists other namespaces' objects in it", async () => {
  const items = [{ metadata: { name: "theirs", namespace: "other" } }];
  cluster.fault = ({ url }, response) =>
    url.includes("/replicasets?limit=") ? response.end(JSON.stringify({ items })) : undefined;
  cluster.writeScenarios({ "Leaves orphans": leavesOrphans, Waits: waits, "Finds none": marks });
  await cluster.run("own.feature");
  expect(failures()).toEqual([]);
  expect(new Set(markedNamespaces()).size).toBe(2);
  expect(
    cluster.requests.filter(({ method, url }) => method === "DELETE" && /\/(replicasets|pods)$/.test(url)),
  ).toEqual([]);
});

test("a namespace is not handed on while an object outside it stays", async () => {
  cluster.fault = ({ method, url }, response) =>
    method === "DELETE" && url.includes("/clusterroles/") ? response.writeHead(500).end() : undefined;
  cluster.writeScenarios({ Leaves: `Given ClusterRole "$ID" exists\n${marks}`, Waits: waits, "Finds none": marks });
  await cluster.run("own.feature");
  expect(failures()).toEqual([]);
  expect(new Set(markedNamespaces()).size).toBe(2);
});
