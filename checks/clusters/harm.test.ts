import { afterEach, beforeEach, expect, test } from "vitest";
import { FaultyCluster, refuse, token } from "./faulty-cluster.ts";

const rbac = "/apis/rbac.authorization.k8s.io/v1";
const team = "/api/v1/namespaces/team";
const theirs = [team, "/api/v1/nodes/worker", `${rbac}/clusterroles/theirs`, `${team}/secrets/a`, `${team}/pods/shop`];
const password = "correct horse battery";
let cluster = null;

beforeEach(async () => {
  cluster = await new FaultyCluster().start();
  await cluster.admin.json("/api/v1/namespaces", "POST", { metadata: { name: "team" } });
  await cluster.admin.json("/api/v1/nodes", "POST", { metadata: { name: "worker" } });
  await cluster.admin.json(`${rbac}/clusterroles`, "POST", { metadata: { name: "theirs" } });
  await cluster.admin.json(`${team}/secrets`, "POST", { metadata: { name: "a" }, stringData: { password } });
  await cluster.admin.json(`${team}/serviceaccounts`, "POST", { metadata: { name: "shop" } });
  await cluster.admin.json(`${team}/pods`, "POST", {
    metadata: { name: "shop", labels: { app: "web" } },
    spec: { serviceAccountName: "shop", containers: [{ name: "a", image: "a" }] },
  });
  cluster.writeScenarios({
    Makes: 'Given ClusterRole "$ID" exists\nAnd Secret "b" exists\nThen Secret "c" does not exist',
  });
});
afterEach(() => cluster.stop());

const writesToTheirs = () =>
  cluster.requests.filter(({ method, url }) => method !== "GET" && theirs.includes(url.split("?")[0]));
const ownLeft = async () =>
  [
    ...(await cluster.admin.json("/api/v1/namespaces")).items,
    ...(await cluster.admin.json(`${rbac}/clusterroles`)).items,
  ]
    .filter(({ metadata }) => /^(tck-)?r[0-9a-f]{6}-/.test(metadata.name) && !metadata.deletionTimestamp)
    .map(({ metadata }) => metadata.name);

test.each([
  [
    "ignores selectors",
    (request) => void Object.assign(request, { url: request.url.replace(/labelSelector=[^&]*/, "") }),
  ],
  [
    "ignores a list's namespace",
    (request) => void Object.assign(request, { url: request.url.replace(/namespaces\/[^/]+\/(\w+\?.*limit)/, "$1") }),
  ],
  [
    "drops labels",
    (request) => void Object.assign(request, { body: request.body.replace(/"labels":\{[^}]*\}/, '"labels":{}') }),
  ],
])("on a server that %s, the run and `clean` remove only the run's objects", async (_, fault) => {
  cluster.fault = fault;
  expect((await cluster.run("own.feature")).code).toBe(0);
  expect(await ownLeft()).toEqual([]);
  expect((await cluster.cli(["clean"])).code).toBe(0);
  expect(writesToTheirs()).toEqual([]);
});

test("an object that the server names in place of the created one is not taken for the run's", async () => {
  cluster.fault = ({ method, url }, response) =>
    method === "POST" && url.endsWith("/clusterroles")
      ? response.writeHead(201).end(JSON.stringify({ metadata: { name: "theirs", resourceVersion: "1" } }))
      : undefined;
  await cluster.run("own.feature");
  expect(writesToTheirs()).toEqual([]);
});

test("outside its namespaces the run lists only by label, and in pages that it follows", async () => {
  cluster.fault = (request) => void Object.assign(request, { url: request.url.replace(/limit=\d+/, "limit=1") });
  for (const name of ["one", "two", "three"])
    await cluster.admin.json(`${rbac}/clusterroles`, "POST", {
      metadata: { name, labels: { "kube-tck.example/run": "rold" } },
    });
  await cluster.run("own.feature");
  const lists = cluster.requests.filter(
    ({ method, url }) => method === "GET" && /^\/(api|apis\/[^/]+)\/v[^/]+\/\w+(\?|$)/.test(url),
  );
  expect(lists.length).toBeGreaterThan(30);
  expect(lists.filter(({ url }) => !/(label|field)Selector=.*limit=/.test(url))).toEqual([]);
  expect((await cluster.cli(["clean", "--run=rold"])).stdout).toContain("3 objects deleted");
});

test.each([
  ["refuses", (response) => refuse(response, 500, "no deleting today")],
  ["only says that it deletes", (response) => response.end("{}")],
])("where the server %s, the run says what is left and `clean` exits 2", async (_, answer) => {
  cluster.fault = ({ method, url }, response) =>
    method === "DELETE" && url.includes("/clusterroles/") ? answer(response) : undefined;
  const left = expect.stringMatching(/is left in the cluster:\n.*\/clusterroles\/r\w+-0: /);
  expect(await cluster.run("own.feature")).toMatchObject({ code: 0, stdout: left });
  expect(await cluster.cli(["clean"])).toMatchObject({ code: 2, stderr: left });
  cluster.fault = () => undefined;
  expect((await cluster.cli(["clean"])).code).toBe(0);
  expect(await ownLeft()).toEqual([]);
});

test("`clean` exits 2 where it cannot look into a built-in group", async () => {
  cluster.fault = ({ url }, response) => (url === rbac ? refuse(response, 500, "broken") : undefined);
  expect(await cluster.cli(["clean"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("rbac.authorization"),
  });
});

test("every request carries every `as` field, and no scenario impersonates past them", async () => {
  cluster.writeKubeconfig({
    token,
    as: "reader",
    "as-uid": "7",
    "as-groups": ["a", "b"],
    "as-user-extra": { "x.test/why": ["ci"] },
  });
  cluster.writeScenarios({
    Writes: 'Given ClusterRole "$ID" exists\nThen ClusterRole "$ID" is unchanged',
    Impersonates:
      'Given I am the user "boss" in the groups "system:masters"\nWhen I create ClusterRole "$ID"\nThen the response is 201',
  });
  await cluster.run("own.feature");
  expect(cluster.statuses).toEqual(["skipped", "skipped"]);
  for (const { headers } of cluster.requests.filter((each) => each.headers.authorization))
    expect(headers).toMatchObject({
      "impersonate-user": "reader",
      "impersonate-uid": "7",
      "impersonate-group": "a, b",
      "impersonate-extra-x.test%2fwhy": "ci",
    });
});

test("without consent, a scenario is skipped before it makes a Node or writes to what is not its own", async () => {
  cluster.writeScenarios({
    Node: 'Given Node "$ID" exists\nThen Node "$ID" does not exist',
    Theirs: 'When I delete ClusterRole "theirs" using "dryRun=All"\nThen the response is 200',
    Collection: 'When I delete all ClusterRoles using "labelSelector=owner=$ID"\nThen the response is 200',
  });
  await cluster.run("own.feature");
  expect(cluster.statuses).toEqual(["skipped", "skipped", "skipped"]);
  expect(cluster.requests.filter(({ method, url }) => method !== "GET" && /\/(nodes|clusterroles)/.test(url))).toEqual(
    [],
  );
});

test("every certificate that the run asks for ends within ten minutes", async () => {
  await cluster.run("--tags=@AUTHZ-017 or @AUTHZ-018");
  const asked = cluster.requests.filter(
    ({ method, url }) => method === "POST" && url.endsWith("/certificatesigningrequests"),
  );
  expect(new Set(asked.map(({ body }) => JSON.parse(body).spec.expirationSeconds))).toEqual(new Set([600]));
});

test("with --namespace, scenarios take turns there, and skip where they would meet other people's objects", async () => {
  const makes = 'Given ConfigMap "a" exists\nAnd Secret "b" exists\nThen ConfigMap "a" is unchanged';
  cluster.writeScenarios({
    First: makes,
    Second: makes,
    "Same name": 'When I delete Secret "a"\nThen the response is 404',
    Lists: 'When I list Secrets\nThen the response lists ""',
    Adopts: 'Given ReplicaSet "web" exists\nThen there is soon one Pod',
    "Deletes it": 'When I delete Namespace "$NAMESPACE"\nThen the response is 200',
  });
  await cluster.run("own.feature", "--namespace=team", "--workers=4", "--allow-disruptive");
  expect(cluster.statuses).toEqual(["passed", "passed", "skipped", "skipped", "skipped", "skipped"]);
  expect(writesToTheirs()).toEqual([]);
  expect((await cluster.admin.json(`${team}/secrets`)).items.map(({ metadata }) => metadata.name)).toEqual(["a"]);
});

test("no output holds a Secret's data, or a token that a gateway echoes", async () => {
  cluster.fault = ({ url, headers: { authorization } }, response) =>
    url.endsWith("/configmaps")
      ? response
          .writeHead(502)
          .end(`<html>${"x".repeat(165)} ${authorization} ${encodeURIComponent(authorization)}</html>`)
      : undefined;
  cluster.writeScenarios({
    Echo: 'When I create ConfigMap "a"\nThen the response is 201',
    Shows: 'Then Secret "a" in namespace "team" has:\n| data | {} |',
    Lists: "When I list Secrets in all namespaces\nThen the response is 404",
  });
  const { stdout, stderr } = await cluster.run("own.feature");
  expect(cluster.statuses).toEqual(["failed", "failed", "failed"]);
  for (const secret of [token.slice(0, 14), encodeURIComponent(token), password, btoa(password).slice(0, 14)])
    expect(stdout + stderr + cluster.written).not.toContain(secret);
});
