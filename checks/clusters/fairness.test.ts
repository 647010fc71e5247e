import { afterEach, beforeEach, expect, test } from "vitest";
import { FaultyCluster, refuse } from "./faulty-cluster.ts";

const admission = "/apis/admissionregistration.k8s.io/v1";
let cluster = null;

beforeEach(async () => {
  cluster = await new FaultyCluster().start();
});
afterEach(() => cluster.stop());

async function addPolicy(resource, expression, message) {
  const resourceRules = [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: [resource] }];
  const metadata = { name: "company" };
  await cluster.admin.json(`${admission}/validatingadmissionpolicies`, "POST", {
    metadata,
    spec: { matchConstraints: { resourceRules }, validations: [{ expression, message }] },
  });
  await cluster.admin.json(`${admission}/validatingadmissionpolicybindings`, "POST", {
    metadata,
    spec: { policyName: "company", validationActions: ["Deny"] },
  });
}

test("a policy's refusal is a skip in its words, also where a scenario expects a refusal or a controller meets it", async () => {
  await addPolicy("pods", "false", "no pods here");
  cluster.writeScenarios({
    Creates: 'Given Pod "a" exists\nThen Pod "a" is unchanged',
    "Expects a refusal": 'When I create Pod "a"\nThen the response is 422',
    "Expects none": 'Given Deployment "web" exists\nThen there are no Pods',
    "Has no pod": 'Given Secret "a" exists\nThen Secret "a" is unchanged',
  });
  const { code, stdout } = await cluster.run("own.feature");
  const skipped = { status: "skipped", reason: expect.stringContaining("no pods here") };
  expect(cluster.result.scenarios).toMatchObject([skipped, skipped, skipped, { status: "passed" }]);
  expect([code, stdout]).toEqual([0, expect.stringContaining("A policy refuses a plain pod")]);
});

test("a scenario's own policy is no reason to skip", async () => {
  await cluster.run("--tags=@ADM-037 or @ADM-046 or @ADM-048", "--workers=2");
  expect(new Set(cluster.statuses)).toEqual(new Set(["passed"]));
});

test("the pre-flight names the flag that helps, and the flag helps", async () => {
  await addPolicy(
    "namespaces",
    "'owner' in object.metadata.labels && has(object.metadata.annotations)",
    "name an owner",
  );
  expect(await cluster.cli(["preflight", "--tags=@API-009"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/--namespace-label.*name an owner/),
  });
  const flags = ["--namespace-label=owner=ci", "--namespace-annotation=example.com/why=a, b=c"];
  expect((await cluster.run("--tags=@API-009", ...flags)).stdout).toContain("2 passed");
  expect(
    JSON.parse(cluster.requests.findLast(({ method, url }) => method === "POST" && url === "/api/v1/namespaces").body)
      .metadata,
  ).toMatchObject({
    labels: { owner: "ci", "pod-security.kubernetes.io/enforce": "privileged" },
    annotations: { "example.com/why": "a, b=c" },
  });
});

test("the pre-flight tells of rights, a newer version, changed pods, a broken APIService and the skips to come", async () => {
  cluster.fault = (request, response) => {
    if (request.url === "/version") return response.end('{"gitVersion": "v1.99.0"}');
    if (request.url === "/apis/autoscaling/v2") return refuse(response, 503, "down");
    request.body = request.body.replace('"containers":[', '"containers":[{"name":"mesh","image":"mesh"},');
    return undefined;
  };
  const { code, stdout } = await cluster.cli(["preflight", "--tags=@WKL-031 or @RSZ-050 or @AUTHN-025"]);
  expect(code).toBe(0);
  for (const text of [
    "may do everything",
    "v1.99.0 is newer than any version",
    "adds containers to pods: mesh",
    "APIService of autoscaling/v2 is broken",
    /Will skip \d+: it assumes that no container is added/,
    /Will skip 1: .*refuses requests without credentials/,
  ])
    expect(stdout).toMatch(text);
  const { items } = await cluster.admin.json("/api/v1/namespaces?labelSelector=kube-tck.example/run");
  expect(items.filter(({ metadata }) => !metadata.deletionTimestamp)).toEqual([]);
});

test.each([
  [100, "1 passed, 0 failed, 0 skipped"],
  [101, "Skipped 1: it assumes that a deleted namespace does not wait behind those of an earlier run, but 101"],
])("behind %i terminating namespaces, the scenario that waits for its own gives: %s", async (length, text) => {
  const items = Array.from({ length }, (_, index) => ({
    metadata: { name: `tck-earlier-${index}`, deletionTimestamp: "2020-01-01T00:00:00Z" },
  }));
  cluster.fault = ({ url }, response) =>
    url.startsWith("/api/v1/namespaces?labelSelector=kube-tck.example%2Frun&")
      ? response.end(JSON.stringify({ items }))
      : undefined;
  expect((await cluster.run("--tags=@WKL-100")).stdout).toContain(text);
});

test("a backlog that has gone since the pre-flight skips nothing", async () => {
  const items = Array(101).fill({ metadata: { name: "tck-earlier", deletionTimestamp: "2020-01-01T00:00:00Z" } });
  let looks = 0;
  cluster.fault = ({ url }, response) =>
    url.startsWith("/api/v1/namespaces?labelSelector=kube-tck.example%2Frun&") && looks++ === 0
      ? response.end(JSON.stringify({ items }))
      : undefined;
  const { stdout } = await cluster.run("--tags=@WKL-100");
  expect(stdout).toContain("101 namespaces of earlier runs are still being deleted");
  expect(cluster.statuses).toEqual(["passed"]);
});

test("a failure's script sends each body as the server got it, with what the run has added", async () => {
  cluster.writeScenarios({ Fails: 'Given ClusterRole "$ID" exists\nThen ClusterRole "$ID" does not exist' });
  await cluster.run("own.feature");
  const { body } = cluster.requests.find(({ method, url }) => method === "POST" && url.endsWith("/clusterroles"));
  expect(body).toContain("kube-tck.example/run");
  expect(cluster.written).toContain(`--data-raw '${body}'`);
});

test("a wait that runs out shows the conditions and events that explain it", async () => {
  cluster.writeScenarios({
    Waits:
      'Given Pod "a" exists with:\n"""\nspec: {schedulerName: null}\n"""\nThen Pod "a" soon has:\n| status.phase | Running |',
  });
  const { stdout } = await cluster.run("own.feature", "--timeout-scale=0.05");
  expect(stdout).toMatch(/Conditions:\n.*pods\/a: PodScheduled is False: Unschedulable/);
  expect(stdout).toMatch(/Events:\n.*Pod a: Warning FailedScheduling/);
});

test("failures with one cause are explained once", async () => {
  cluster.fault = ({ method, url }, response) =>
    method === "POST" && url.endsWith("/secrets") ? refuse(response, 500, "the disk is full") : undefined;
  cluster.writeScenarios({
    One: 'Given Secret "a" exists\nThen Secret "a" is unchanged',
    Two: 'Given Secret "b" exists\nThen Secret "b" is unchanged',
    Other: 'When I read Secret "c"\nThen the response is 200',
  });
  const { stdout } = await cluster.run("own.feature");
  expect(stdout).toContain("FAILED own/one\nFAILED own/two\n  These 2 failed for one cause.");
  expect(stdout.match(/Requests:/g)).toHaveLength(2);
});
