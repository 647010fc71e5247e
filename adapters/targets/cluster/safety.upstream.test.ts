import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { issue } from "../../../common/certificates.ts";
import { Scratch } from "../../../common/files.ts";
import { packagePath } from "../../../common/package-root.ts";
import { poll } from "../../../common/polling.ts";
import { kubeconfigOf, Wire } from "../../connection.ts";
import { ControlPlane } from "../upstream/control-plane.ts";

const plane = new ControlPlane();
const scratch = new Scratch();
let wire = null;
let before = {};

const setUp = `
    Given ClusterRole "$ID" exists
    And Pod "stuck" exists with:
      """
      {metadata: {finalizers: [kube-tck.example/hold]}, spec: {nodeName: nowhere}}
      """`;

/** Every object with its version, but for those that the control plane itself keeps changing. */
async function snapshot() {
  const { groups } = await wire.json("/apis");
  const versions = {};
  for (const root of ["/api/v1", ...groups.map(({ preferredVersion }) => `/apis/${preferredVersion.groupVersion}`)])
    for (const { name, verbs } of (await wire.json(root)).resources)
      if (verbs.includes("watch") && !/^(events|leases)$/.test(name))
        for (const { metadata } of (await wire.json(`${root}/${name}`)).items)
          versions[`${name} ${metadata.namespace}/${metadata.name}`] = metadata.resourceVersion;
  return versions;
}

const isAsBefore = () => poll(120_000, async () => expect(await snapshot()).toEqual(before));

function start(command, ...args) {
  const child = spawn(process.execPath, [packagePath("bin", "kube-tck.js"), command, "--kubeconfig=admin", ...args], {
    cwd: scratch.path,
  });
  const ended = Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]).then(
    ([[code], stdout, stderr]) => ({ code, stdout, stderr }),
  );
  return { child, ended };
}

const run = (...args) => start("run", "--target=cluster", ...args);
const stuckPods = async () => (await wire.json("/api/v1/pods?fieldSelector=metadata.name=stuck")).items;

beforeAll(async () => {
  await plane.start({});
  await plane.startControllers("all", ["--kube-api-qps=1000", "--kube-api-burst=1000"]);
  const { connection, keys } = plane.address;
  const { certificate, key } = issue(keys.authority, { commonName: "tenant", usage: "client" });
  const token = {
    apiVersion: "client.authentication.k8s.io/v1",
    kind: "ExecCredential",
    status: { clientCertificateData: certificate, clientKeyData: key },
  };
  const tenant = JSON.parse(kubeconfigOf(connection, "tenant"));
  tenant.users[0].user = {
    exec: { apiVersion: token.apiVersion, command: "echo", args: [JSON.stringify(token)], interactiveMode: "Never" },
  };
  scratch.write({
    admin: `\uFEFF${kubeconfigOf(connection, "admin").replaceAll("\n", "\r\n")}`,
    tenant: JSON.stringify(tenant),
    "waits.feature": `Feature: a\n  Scenario: Passes\n    Then Secret "a" does not exist\n  Scenario: Waits${setUp}\n    Then Pod "stuck" is soon gone\n`,
    "fails.feature": `Feature: a\n  Scenario: Fails${setUp}\n    Then Pod "stuck" does not exist\n`,
  });
  wire = new Wire(connection);
  const rbac = "/apis/rbac.authorization.k8s.io/v1";
  await wire.json(`${rbac}/clusterroles`, "POST", {
    metadata: { name: "tenant" },
    rules: [{ verbs: ["*"], apiGroups: [""], resources: ["namespaces", "configmaps", "serviceaccounts"] }],
  });
  await wire.json(`${rbac}/clusterrolebindings`, "POST", {
    metadata: { name: "tenant" },
    roleRef: { kind: "ClusterRole", name: "tenant" },
    subjects: [{ kind: "User", name: "tenant" }],
  });
  await poll(60_000, async () => {
    const earlier = before;
    before = await snapshot();
    expect(before).toEqual(earlier);
    expect(
      Object.keys(before).filter((name) => name.startsWith("configmaps") && name.endsWith("kube-root-ca.crt")),
    ).toHaveLength(4);
  });
}, 180_000);

afterAll(async () => {
  wire.close();
  await plane.stop();
  scratch.remove();
});

test("a run names its cluster, and leaves every object as it was", async () => {
  const tags = "@AUTHZ-022 or @AUTHZ-017 or @ADM-017 or @ADM-037 or @APF-015 or @SCH-032 or @CRD-001 or @NET-007";
  const { code, stdout } = await run("--allow-disruptive", `--tags=${tags}`).ended;
  expect([code, stdout]).toEqual([0, expect.stringContaining(`context admin at ${plane.address.connection.server}`)]);
  await isAsBefore();
});

test.each(["SIGINT", "SIGKILL"])("after %s, the run or `clean` removes what a scenario was holding", async (signal) => {
  const { child, ended } = run("waits.feature");
  await poll(60_000, async () => expect(await stuckPods()).toHaveLength(1));
  child.kill(signal);
  expect((await ended).code).toBe(signal === "SIGINT" ? 2 : null);
  if (signal === "SIGKILL")
    expect(await start("clean").ended).toMatchObject({ code: 0, stdout: expect.stringContaining("/clusterroles/") });
  await isAsBefore();
});

test("--keep-failed keeps the evidence", async () => {
  expect((await run("fails.feature", "--keep-failed").ended).code).toBe(1);
  expect((await stuckPods()).map(({ metadata }) => metadata.deletionTimestamp)).toEqual([undefined]);
  await start("clean").ended;
  await isAsBefore();
});

test("a user with few rights, from a credential plugin, gets skips", async () => {
  const { code, stdout } = await run(
    "--kubeconfig=tenant",
    "--tags=@API-009 or @AUTHZ-022 or @AUTHZ-003 or @CRD-001 or @CLI-011",
  ).ended;
  expect([code, stdout]).toEqual([0, expect.stringContaining('the user tenant cannot create resource "clusterroles"')]);
  expect(stdout).toMatch(/\n[1-9] passed, 0 failed/);
});

test("a cluster that dies gives a partial result", async () => {
  const { ended } = run("waits.feature");
  await poll(60_000, async () => expect(await stuckPods()).toHaveLength(1));
  await plane.stop();
  expect(await ended).toMatchObject({ code: 2, stderr: expect.stringContaining("the cluster stopped answering") });
  expect(JSON.parse(readFileSync(scratch.pathOf("reports/latest/result.json"), "utf8"))).toMatchObject({
    complete: false,
    scenarios: [{ status: "passed" }],
  });
});
