import { afterEach, beforeEach, expect, test } from "vitest";
import { Leases } from "../../dist/adapters/targets/cluster/locks/leases.js";
import { SharedLocks } from "../../dist/adapters/targets/cluster/locks/shared-locks.js";
import { FaultyCluster, refuse } from "../../dist/checks/clusters/faulty-cluster.js";

const collection = "/apis/coordination.k8s.io/v1/namespaces/default/leases";
let cluster = null;

beforeEach(async () => {
  cluster = await new FaultyCluster().start();
});
afterEach(() => cluster.stop());

const shard = (runId, seconds) => new SharedLocks(new Leases(cluster.admin, { namespace: "default", runId, seconds }));
const leases = async () => (await cluster.admin.json(collection)).items;

test("no two shards have one lock, nothing runs beside all, and no Lease is left", async () => {
  const running = new Set();
  const meetings = new Set();
  const shards = ["one", "two", "three"].map((id) => shard(id));
  const wishes = [["a"], [], ["all"], ["b", "a"], [], ["a", "b"], ["Not_A/name"], ["b"]];
  await Promise.all(
    shards.map(async (locks, offset) => {
      for (const names of [...wishes.slice(offset), ...wishes.slice(0, offset)]) {
        const release = await locks.take(names);
        const own = { names };
        for (const other of running) meetings.add([...names, ...other.names]);
        running.add(own);
        for (let round = 0; round < 20; round++) await leases();
        running.delete(own);
        await release();
      }
    }),
  );
  expect(meetings.size).toBeGreaterThan(0);
  expect([...meetings].filter((names) => names.includes("all") || new Set(names).size < names.length)).toEqual([]);
  expect(await leases()).toEqual([]);
});

test("the Lease of a holder that has died is taken over, and somebody else's is not", async () => {
  const spec = { holderIdentity: "dead", leaseDurationSeconds: 1 };
  const labels = { "kube-tck.example/lease": "lock" };
  await cluster.admin.json(collection, "POST", { metadata: { name: "kube-tck-lock-a", labels }, spec });
  await cluster.admin.json(collection, "POST", { metadata: { name: "kube-tck-lock-b" }, spec });
  const start = performance.now();
  await (await shard("one").take(["a"]))();
  expect(performance.now() - start).toBeGreaterThanOrEqual(1000);
  await expect(shard("one").take(["b"])).rejects.toThrow("somebody else's Lease");
  expect((await leases()).map(({ metadata }) => metadata.name)).toEqual(["kube-tck-lock-b"]);
});

test("a holder renews its Lease", async () => {
  const release = await shard("one", 1).take(["all"]);
  await expect.poll(async () => (await leases())[0].spec.renewTime, { timeout: 30_000 }).toBeDefined();
  await release();
});

const scenario = (name) => `
  @exclusive:only-role
  Scenario: ${name}
    Given ClusterRole "only-one" exists
    When 2 seconds pass
    Then ClusterRole "only-one" has:
      | metadata.name | only-one |`;
const runShard = (index, ...flags) =>
  cluster.cli(["run", "--target=cluster", "own.feature", `--shard=${index}/2`, `--out=out-${index}`, ...flags]);

test("shards that CI starts take turns with a lock", async () => {
  cluster.scratch.write({ "own.feature": `Feature: Own${["a", "b", "c", "d"].map(scenario).join("")}` });
  const passed = { code: 0, stdout: expect.stringContaining("2 passed") };
  expect(await Promise.all([runShard(1), runShard(2)])).toMatchObject([passed, passed]);
  expect(await leases()).toEqual([]);
});

test("a shard that may not hold Leases says so and runs, unless it was told where to hold them", async () => {
  cluster.scratch.write({ "own.feature": `Feature: Own${scenario("a")}` });
  cluster.fault = ({ url }, response) => (url.includes("/leases") ? refuse(response, 403, "no Leases") : undefined);
  expect(await runShard(1)).toMatchObject({ code: 0, stdout: expect.stringContaining("cannot hold Leases") });
  expect(await runShard(1, "--lock-namespace=default")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no Leases"),
  });
});

test("a shard does not wait on a server that only pretends to delete a Lease", async () => {
  cluster.scratch.write({ "own.feature": `Feature: Own${scenario("a")}` });
  cluster.fault = ({ method, url }, response) =>
    method === "DELETE" && url.includes("/leases") ? response.end("{}") : undefined;
  expect(await runShard(1)).toMatchObject({ code: 0, stdout: expect.stringContaining("get 409, 200, 200, 200, 200") });
});
