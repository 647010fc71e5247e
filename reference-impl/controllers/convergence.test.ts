import fc from "fast-check";
import { expect, test } from "vitest";
import { readText } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { parseYaml } from "../../common/yaml.ts";
import { Api } from "../client/api.ts";
import * as types from "../client/built-in-types.ts";
import { Manager } from "../client/machinery/manager.ts";
import { ReferenceCluster } from "../cluster.ts";
import { Random } from "../core/random.ts";
import { Signal } from "../core/signal.ts";
import { manageLoggers } from "../logger-operator/controller.ts";
import { loggers } from "../logger-operator/logger.generated.ts";
import { runOnDemand } from "../loops.ts";
import { controllersOf } from "./index.ts";

const namespace = "default";
const failure = (code) => ({ kind: "Status", apiVersion: "v1", status: "Failure", code, message: "injected" });

/** Refuses some requests, loses the answer to others, and drops or expires watches, while `isOn` says so. */
function unreliable(transport, random, isOn) {
  const happens = (share) => isOn() && random.fraction() < share;
  return {
    async request(call) {
      const code = call.method !== "GET" && happens(0.1) ? 409 : happens(0.1) ? 500 : undefined;
      if (code !== undefined) return { status: code, headers: {}, body: failure(code) };
      const reply = await transport.request(call);
      if (happens(0.05)) throw new Error("connection reset");
      return reply;
    },
    watch(call, onEvent) {
      const dropped = new Signal();
      const drop = () => dropped.fire();
      call.signal.onFire(drop);
      return transport.watch({ ...call, signal: dropped }, (event) => {
        if (dropped.hasFired) return;
        if (!happens(0.1)) return onEvent(event);
        if (happens(0.5)) onEvent({ type: "ERROR", object: failure(410) });
        drop();
      });
    },
  };
}

/** A cluster whose controllers have a bad connection, and are restarted now and then. */
async function troubled(seed, check) {
  const cluster = new ReferenceCluster(seed);
  const random = new Random(seed);
  let isOn = true;
  let manager = null;
  const api = (type) => new Api(cluster.transport("test"), type);
  const all = async (type) => (await api(type).list(namespace)).items;
  const restart = () => {
    manager?.stop();
    const transport = unreliable(cluster.transport("controllers"), random, () => isOn);
    manager = new Manager({ transport, clock: cluster.clock, random });
    manageLoggers(manager);
    runOnDemand(manager, controllersOf("all", cluster.keys), cluster.store, 0);
  };
  const pass = async (seconds, phase) => {
    const status = { phase, conditions: [{ type: "Ready", status: phase === "Running" ? "True" : "False" }] };
    for (const pod of phase ? await all(types.pods) : [])
      if (pod.status.phase === "Pending") await api(types.pods).update({ ...pod, status }, "status");
    await cluster.clock.advance(seconds * 1000);
  };
  await cluster.start();
  await api(types.definitions).create(parseYaml(readText(packagePath("fixtures", "logger-operator", "crd.yaml"))));
  await cluster.clock.idle();
  restart();
  try {
    await check({
      api,
      all,
      async suffer(phase) {
        for (let round = 0; round < 4; round++) {
          if (random.fraction() < 0.2) restart();
          await pass(random.below(5), phase);
        }
      },
      async recover(phase) {
        isOn = false;
        for (let round = 0; round < 24; round++) await pass(round < 8 ? 100 : 1, phase);
      },
    });
  } finally {
    manager.stop();
    await cluster.stop();
  }
}

function converges(name, check) {
  const property = fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 5 }), (seed, count) =>
    troubled(seed, (cluster) => check(cluster, count)),
  );
  test(name, () => fc.assert(property, { seed: 4, numRuns: 8, endOnFailure: true }), 120_000);
}

const place = { namespace, name: "a" };
const labels = { app: "a" };
const template = (image, restartPolicy) => ({
  metadata: { labels },
  spec: { restartPolicy, containers: [{ name: "app", image }] },
});
const workload = (spec) => ({
  metadata: place,
  spec: { selector: { matchLabels: labels }, template: template("first"), ...spec },
});

converges("a Deployment ends with its count of the last template", async ({ api, all, suffer, recover }, replicas) => {
  await api(types.deployments).create(workload({ replicas: 3 }));
  await suffer("Running");
  await api(types.deployments).patch(place, { spec: { replicas, template: template("second") } });
  await suffer("Running");
  await recover("Running");
  expect((await all(types.pods)).map(({ spec }) => spec.containers[0].image)).toEqual(Array(replicas).fill("second"));
  const images = (await all(types.replicaSets)).map(({ spec }) => spec.template.spec.containers[0].image);
  expect(images).toEqual([...new Set(images)]);
  expect((await api(types.deployments).get(place)).status).toMatchObject({ replicas, availableReplicas: replicas });
});

converges("a deleted owner leaves nothing behind", async ({ api, all, suffer, recover }, replicas) => {
  await api(types.deployments).create(workload({ replicas }));
  await suffer();
  await api(types.deployments).delete(place, { propagationPolicy: replicas % 2 ? "Foreground" : "Background" });
  await suffer();
  await recover();
  expect((await Promise.all([types.deployments, types.replicaSets, types.pods].map(all))).flat()).toEqual([]);
});

converges("a Job counts each of its pods once", async ({ api, all, suffer, recover }, completions) => {
  const spec = { completions, parallelism: 2, template: template("first", "Never") };
  await api(types.jobs).create({ metadata: place, spec });
  await suffer("Succeeded");
  await recover("Succeeded");
  const { status } = await api(types.jobs).get(place);
  const pods = await all(types.pods);
  expect(status.conditions.map(({ type }) => type)).toContain("Complete");
  expect(status.succeeded).toBeGreaterThanOrEqual(completions);
  expect(pods.map((pod) => [pod.status.phase, pod.metadata.finalizers])).toEqual(
    Array(status.succeeded).fill(["Succeeded", undefined]),
  );
});

converges("an Indexed Job fails each index as often as it may", async ({ api, all, suffer, recover }, completions) => {
  const indexed = { completionMode: "Indexed", backoffLimitPerIndex: 1, template: template("first", "Never") };
  await api(types.jobs).create({ metadata: place, spec: { completions, parallelism: 5, ...indexed } });
  await suffer("Failed");
  await recover("Failed");
  const { status } = await api(types.jobs).get(place);
  const pods = await all(types.pods);
  expect(status.conditions.map(({ reason }) => reason)).toEqual(["FailedIndexes", "FailedIndexes"]);
  expect(status.failed).toBeGreaterThanOrEqual(2 * completions);
  expect(pods.map((pod) => pod.metadata.finalizers)).toEqual(Array(status.failed).fill(undefined));
});

converges("a finished Job expires with its pods", async ({ api, all, suffer, recover }, completions) => {
  const spec = { completions, parallelism: 5, ttlSecondsAfterFinished: 2, template: template("first", "Never") };
  await api(types.jobs).create({ metadata: place, spec });
  await suffer("Succeeded");
  await recover("Succeeded");
  expect([...(await all(types.jobs)), ...(await all(types.pods))]).toEqual([]);
});

converges("a StatefulSet ends with its pods and claims", async ({ api, all, suffer, recover }, replicas) => {
  const claim = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
  await api(types.statefulSets).create(
    workload({
      replicas: 3,
      podManagementPolicy: replicas % 2 ? "Parallel" : "OrderedReady",
      volumeClaimTemplates: [{ metadata: { name: "data" }, spec: claim }],
    }),
  );
  await suffer("Running");
  await api(types.statefulSets).patch(place, { spec: { replicas, template: template("second") } });
  await suffer("Running");
  await recover("Running");
  const names = Array.from({ length: replicas }, (_, ordinal) => `a-${ordinal}`);
  const pods = (await all(types.pods)).map(({ metadata, spec }) => [metadata.name, spec.containers[0].image]);
  expect(pods).toEqual(names.map((name) => [name, "second"]));
  const claims = (await all(types.volumeClaims)).map(({ metadata }) => metadata.name);
  expect(claims.slice(0, replicas)).toEqual(names.map((name) => `data-${name}`));
  const { status } = await api(types.statefulSets).get(place);
  expect(status).toMatchObject({ availableReplicas: replicas, currentRevision: status.updateRevision });
  const revisions = (await all(types.controllerRevisions)).map(({ data }) => JSON.stringify(data));
  expect(revisions).toEqual([...new Set(revisions)]);
});

converges("a budget counts a ReplicationController's pods", async ({ api, all, suffer, recover }, replicas) => {
  const selector = { matchLabels: labels };
  await api(types.disruptionBudgets).create({ metadata: place, spec: { selector, minAvailable: "50%" } });
  await api(types.replicationControllers).create(workload({ replicas: 3, selector: labels }));
  await suffer("Running");
  await api(types.replicationControllers).patch(place, { spec: { replicas } });
  await suffer("Running");
  await recover("Running");
  expect(await all(types.pods)).toHaveLength(replicas);
  const { status } = await api(types.disruptionBudgets).get(place);
  expect(status).toMatchObject({ expectedPods: replicas, disruptionsAllowed: Math.floor(replicas / 2) });
});

converges("pods leave a tainted node and a missing one", async ({ api, all, suffer, recover }, tolerationSeconds) => {
  await api(types.serviceAccounts).create({ metadata: place });
  const taint = { key: "repair", effect: "NoExecute" };
  await api(types.nodes).create({ metadata: { name: "tainted" }, spec: { taints: [taint] } });
  for (const [name, nodeName, toleration] of [
    ["hasty", "tainted", { ...taint, tolerationSeconds }],
    ["stranded", "missing", taint],
    ["tolerant", "tainted", taint],
  ]) {
    const spec = { ...template("first").spec, nodeName, tolerations: [toleration], terminationGracePeriodSeconds: 0 };
    await api(types.pods).create({ metadata: { namespace, name }, spec: { ...spec, serviceAccountName: place.name } });
    await suffer();
  }
  await recover();
  expect((await all(types.pods)).map(({ metadata }) => metadata.name)).toEqual(["tolerant"]);
});

converges("a CronJob starts no time twice", async ({ api, all, suffer, recover }) => {
  const jobTemplate = { spec: { template: template("first", "Never") } };
  await api(types.cronJobs).create({ metadata: place, spec: { schedule: "* * * * *", jobTemplate } });
  for (let round = 0; round < 8; round++) await suffer();
  await recover();
  const { status } = await api(types.cronJobs).get(place);
  const jobs = await all(types.jobs);
  expect(jobs.length).toBeGreaterThan(10);
  expect(status.active.map(({ uid }) => uid).sort()).toEqual(jobs.map(({ metadata }) => metadata.uid).sort());
  expect(await all(types.pods)).toHaveLength(jobs.length);
});

converges("a DaemonSet ends with one new pod for each node", async ({ api, all, suffer, recover }, count) => {
  const names = Array.from({ length: count }, (_, index) => `node-${index}`);
  const tolerant = template("first");
  tolerant.spec.tolerations = [{ operator: "Exists" }];
  await api(types.daemonSets).create(workload({ template: tolerant }));
  for (const name of names)
    await api(types.nodes)
      .create({ metadata: { name } })
      .then(() => suffer("Running"));
  const rollingUpdate = count % 2 ? { maxSurge: 1, maxUnavailable: 0 } : {};
  await api(types.daemonSets).patch(place, {
    spec: { updateStrategy: { rollingUpdate }, template: template("second") },
  });
  await suffer("Running");
  await recover("Running");
  expect((await all(types.pods)).map(({ spec }) => spec.containers[0].image)).toEqual(Array(count).fill("second"));
  const terms = (pod) =>
    pod.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms;
  expect((await all(types.pods)).map((pod) => terms(pod)[0].matchFields[0].values[0]).sort()).toEqual(names);
});

converges("each claim ends with a volume of its own, and releases it", async ({ api, all, suffer, recover }, count) => {
  const names = Array.from({ length: count + 1 }, (_, index) => `a-${index}`);
  const [accessModes, size] = [["ReadWriteOnce"], { storage: "1Gi" }];
  for (const name of names) {
    const csi = { driver: "disks.example", volumeHandle: name };
    await api(types.volumes).create({ metadata: { name }, spec: { accessModes, capacity: size, csi } });
    const spec = { accessModes, resources: { requests: size } };
    await api(types.volumeClaims).create({ metadata: { namespace, name }, spec });
  }
  await suffer();
  await recover();
  await api(types.volumeClaims).delete({ namespace, name: names[0] });
  await recover();
  const { items } = await api(types.volumes).list();
  const holders = items.map(({ metadata, spec, status }) => [spec.claimRef.name, metadata.name, status.phase]).sort();
  const claims = (await all(types.volumeClaims)).map(({ metadata, spec }) => [metadata.name, spec.volumeName, "Bound"]);
  expect(holders).toEqual([[names[0], expect.any(String), "Released"], ...claims]);
});

converges("an autoscaler brings its workload into its range", async ({ api, all, suffer, recover }, minReplicas) => {
  const scaleTargetRef = { apiVersion: "apps/v1", kind: "Deployment", name: "a" };
  const spec = { scaleTargetRef, minReplicas, maxReplicas: minReplicas };
  await api(types.deployments).create(workload({ replicas: 3 }));
  await api(types.autoscalers).create({ metadata: place, spec });
  for (let round = 0; round < 4; round++) await suffer("Running");
  await recover("Running");
  expect(await all(types.pods)).toHaveLength(minReplicas);
});

converges("a namespace is furnished, and a deleted one goes", async ({ api, suffer, recover }) => {
  for (const name of ["kept", "doomed"]) await api(types.namespaces).create({ metadata: { name } });
  await api(types.deployments).create({ ...workload({}), metadata: { namespace: "doomed", name: "a" } });
  await suffer();
  await api(types.namespaces).delete({ name: "doomed" });
  await suffer();
  await recover();
  await expect(api(types.namespaces).get({ name: "doomed" })).rejects.toThrow("not found");
  expect((await api(types.pods).list()).items).toEqual([]);
  expect((await api(types.serviceAccounts).list("kept")).items).toHaveLength(1);
});

converges("a Logger ends with one Deployment of its last spec", async ({ api, all, suffer, recover }, replicas) => {
  const { apiVersion, kind } = loggers;
  await api(loggers).create({ apiVersion, kind, metadata: place, spec: { name: "a", timeInterval: 1 } });
  await suffer();
  await api(loggers).patch(place, { spec: { timeInterval: 2, replicas } });
  await suffer();
  await recover();
  const specs = (await all(types.deployments)).map(({ spec }) => [
    spec.replicas,
    spec.template.spec.containers[0].args,
  ]);
  expect(specs).toEqual([[replicas, ["a", "2"]]]);
  expect((await api(loggers).get(place)).status.state).toBe("Available");
});
