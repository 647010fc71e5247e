import { expect, test } from "vitest";
import { RandomWorkloads } from "../../checks/random-workloads.ts";
import { Api, tolerating } from "../client/api.ts";
import { nodes, pods } from "../client/built-in-types.ts";
import { ReferenceCluster } from "../cluster.ts";
import { figuresOf, heldAmounts, sum } from "../core/pod-resources.ts";
import { Random } from "../core/random.ts";
import { allocatableOf } from "./cache.ts";

test.each([1, 2, 3, 4, 5, 6])(
  "no node is overcommitted, and no pod is lost between the queues (seed %i)",
  async (seed) => {
    const cluster = new ReferenceCluster(seed);
    const workloads = new RandomWorkloads(new Random(seed));
    await cluster.start("namespaces");
    const scheduler = await cluster.startScheduler();
    const [podApi, nodeApi] = [pods, nodes].map((type) => new Api(cluster.transport("test"), type));
    const actions = {
      node: async (name) => {
        const node = workloads.node(name);
        await nodeApi.update({ ...(await nodeApi.create(node)), spec: node.spec });
      },
      pod: (name) =>
        podApi.create(
          workloads.pod(name, {
            priorityClassName: workloads.pick(undefined, "system-node-critical"),
            terminationGracePeriodSeconds: 0,
          }),
        ),
      remove: async () => {
        const pod = workloads.pick(...(await podApi.list()).items);
        await (pod && tolerating([404], podApi.delete(pod.metadata)));
      },
      wait: () => cluster.clock.advance(workloads.pick(0, 1000, 400_000)),
    };
    for (let turn = 0; turn < 120; turn++) {
      await actions[turn % 20 === 3 ? "node" : workloads.pick("pod", "pod", "remove", "wait")](`n${turn}`);
      const { items } = await podApi.list();
      for (const node of (await nodeApi.list()).items) {
        const own = items.filter(({ spec }) => spec.nodeName === node.metadata.name);
        const used = { ...figuresOf(own.map((pod) => heldAmounts(pod)).reduce(sum, {})), pods: own.length };
        for (const [name, amount] of Object.entries(used))
          expect(amount).toBeLessThanOrEqual(allocatableOf(node)[name] ?? 0);
      }
    }
    await cluster.clock.advance(20_000);
    const { items } = await podApi.list();
    const queued = [...scheduler.metrics().matchAll(/^scheduler_pending_pods.* (\d+)$/gm)].reduce(
      (all, [, count]) => all + Number(count),
      0,
    );
    expect(queued).toBe(items.filter(({ spec }) => !spec.nodeName).length);
    expect(queued).toBeLessThan(items.length);
    await cluster.stop();
  },
);
