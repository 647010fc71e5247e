import { afterEach, beforeEach, expect, test } from "vitest";
import { FaultyCluster } from "../../dist/checks/clusters/faulty-cluster.js";
import { poll } from "../../dist/common/polling.js";
import { parseYamlDocuments } from "../../dist/common/yaml.js";

// The cluster has no nodes, so the tests play the kubelet: they run a pod's arguments here, and write its status.
const flags = ["--runner-image=tck", "--shards=2", "--tags=@API-009 or @API-013", "--out=out"];
let cluster = null;
let taken = null;

beforeEach(async () => {
  cluster = await new FaultyCluster().start();
  taken = new Set();
});
afterEach(() => cluster.stop());

const pathOf = ({ metadata }) => `/api/v1/namespaces/${metadata.namespace}/pods/${metadata.name}`;
const end = (pod, status) => cluster.admin.json(`${pathOf(pod)}/status`, "PATCH", { status });

/** Skips the Job's backoff while it waits. */
async function nextPod(index) {
  const selector = `batch.kubernetes.io/job-completion-index%3D${index}`;
  const pod = await poll(60_000, async () => {
    const { items } = await cluster.admin.json(`/api/v1/pods?labelSelector=${selector}`);
    const fresh = items.find(({ metadata }) => !taken.has(metadata.name));
    if (fresh) return fresh;
    await cluster.time.advance(1000);
    throw new Error("no new pod");
  });
  taken.add(pod.metadata.name);
  return pod;
}

async function runPod(index, ...more) {
  const pod = await nextPod(index);
  const args = [...pod.spec.containers[0].args, `--out=pod-${index}`, ...more];
  expect(await cluster.cli(args, { JOB_COMPLETION_INDEX: `${index}` })).toMatchObject({ code: 0 });
  await end(pod, { phase: "Succeeded" }).catch(() => {});
}

async function leftBehind() {
  const collections = ["/api/v1/namespaces", "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings"];
  const lists = await Promise.all(
    collections.map((path) => cluster.admin.json(`${path}?labelSelector=kube-tck.example/run`)),
  );
  return lists.flatMap(({ items }) => items).filter(({ metadata }) => !metadata.deletionTimestamp);
}

test("a shard whose pod is killed runs again, the results are merged, and nothing is left", async () => {
  const launched = cluster.cli(["job", ...flags]);
  const killed = await nextPod(0);
  await cluster.admin.json(`/api/v1/namespaces/${killed.metadata.namespace}/configmaps`, "POST", {
    metadata: { name: "shard-1" },
    data: { runs: "rdead00" },
  });
  await cluster.admin.json("/api/v1/namespaces", "POST", {
    metadata: { name: "of-the-killed-pod", labels: { "kube-tck.example/run": "rdead00" } },
  });
  await end(killed, { phase: "Failed" });
  await runPod(0);
  expect((await leftBehind()).map(({ metadata }) => metadata.name)).not.toContain("of-the-killed-pod");
  await runPod(1);
  expect(await launched).toMatchObject({ code: 0, stdout: expect.stringContaining("Shards done: 2 of 2") });
  const listed = (await cluster.cli(["list", flags[2]])).stdout.trim().split("\n");
  expect(cluster.result).toMatchObject({ complete: true, scenarios: listed.map((id) => ({ id, status: "passed" })) });
  expect(cluster.read("out/shards/shard-2/junit.xml")).toContain("<testcase");
  expect(await leftBehind()).toEqual([]);
});

test("a shard that never delivers is no pass", async () => {
  const launched = cluster.cli(["job", ...flags]);
  await runPod(0);
  for (let tries = 0; tries < 3; tries++) await end(await nextPod(1), { phase: "Failed" });
  expect(await launched).toMatchObject({ code: 2, stderr: expect.stringContaining("these shards are missing: 2/2") });
  expect(cluster.result.complete).toBe(false);
  expect(await leftBehind()).toEqual([]);
});

test("an image that has other scenarios is no pass", async () => {
  const launched = cluster.cli(["job", ...flags, "--shards=1"]);
  await runPod(0, "--tags=@API-013");
  expect(await launched).toMatchObject({ code: 2, stderr: expect.stringContaining("no shard ran API-009/") });
});

test("an image that cannot be had is named", async () => {
  const launched = cluster.cli(["job", ...flags]);
  const state = { waiting: { reason: "InvalidImageName", message: "tck is no name" } };
  await end(await nextPod(0), { containerStatuses: [{ name: "shard", state }] });
  expect(await launched).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("InvalidImageName: tck is no name"),
  });
  expect(await leftBehind()).toEqual([]);
});

test("--print sends nothing, and keeps the kubelet from expanding what the user gave", async () => {
  const { stdout } = await cluster.cli(["job", ...flags, "--print", "--namespace-annotation=note=$(HOME)"]);
  const objects = parseYamlDocuments(stdout).map(({ value }) => value);
  expect(objects.map(({ kind }) => kind)).toEqual(["Namespace", "ServiceAccount", "ClusterRoleBinding", "Job"]);
  expect(objects[3].spec.template.spec.containers[0].args).toContain("--namespace-annotation=note=$$(HOME)");
  expect(cluster.requests).toEqual([]);
});
