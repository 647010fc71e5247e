import { createPrivateKey, X509Certificate } from "node:crypto";
import type { OwnNode } from "../../adapters/target.ts";
import type { JsonObject } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { step, type Table } from "../language/define.ts";
import { expectRows, expectThat } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { offered } from "../objects/components.ts";
import { Isolation } from "../objects/isolation.ts";
import { Session } from "../objects/session.ts";
import { Placement, podOf } from "../pods/pods.ts";

class Own {
  node: OwnNode | undefined;
}

function nodeOf(world: World): OwnNode {
  const { node } = world.state(Own);
  if (node === undefined) throw new Error("no earlier step gave the scenario a node of its own");
  return node;
}

/** A taint keeps other pods off it, and the scenario's pods are sent there by name. */
async function add(world: World, configuration = "{}", joinToken?: string): Promise<void> {
  const { cluster } = await world.state(Session).connect();
  const name = world.expand("$ID");
  const taints = [{ key: "kube-tck.example/scenario", value: name, effect: "NoSchedule" }];
  const node = await offered(
    cluster.addNode?.bind(cluster),
    "node-control",
  )({ name, configuration: parseYaml(configuration) as JsonObject, joinToken, taints });
  world.defer(() => node.close());
  world.define("NODE", name);
  world.state(Own).node = node;
  world.state(Placement).spec = { nodeName: name };
}

step("a node $NODE of its own", add);
step("a node $NODE of its own, whose kubelet has:", add);

step("a node $NODE of its own joins with the $TOKEN", (world) => add(world, "{}", world.expand("$TOKEN")));

step(
  "the kubelet's file {string} holds a key, and a certificate for {string}",
  async (world, file: string, user: string) => {
    const pem = await nodeOf(world).readFile(file);
    const certificate = new X509Certificate(pem);
    expectThat(
      certificate.subject.split("\n").includes(`CN=${user}`) && certificate.checkPrivateKey(createPrivateKey(pem)),
      `a key pair of ${user}`,
      certificate.subject,
    );
  },
);

step("the node's static pod {string} is:", async (world, name: string, spec: string) => {
  const pod = podOf(world, name, { ...(parseYaml(spec) as JsonObject), nodeName: undefined });
  const namespace = world.expand("$NAMESPACE");
  await world.state(Isolation).prepare(namespace);
  await nodeOf(world).setManifest(`${name}.json`, JSON.stringify({ ...pod, metadata: { name, namespace } }));
});

step("the node's static pod {string} is removed", (world, name: string) =>
  nodeOf(world).setManifest(`${name}.json`, undefined),
);
step("the node loses its CNI configuration", (world) => nodeOf(world).setNetworkReady(false));
step("the node gets its CNI configuration back", (world) => nodeOf(world).setNetworkReady(true));
step("the node's runtime hangs", (world) => nodeOf(world).setRuntimeFrozen(true));
step("the node's runtime recovers", (world) => nodeOf(world).setRuntimeFrozen(false));
step("the node's kube-proxy stops", (world) => nodeOf(world).stopProxy());
step("the node runs out of memory", (world) => offered(nodeOf(world).exhaustMemory, "out-of-memory")());

// A kubelet may repeat a call, which does no harm.
step("the runtime soon has had these calls for the pod {string}:", (world, name: string, table: Table) =>
  world.state(Session).eventually(async () => {
    const calls = (await nodeOf(world).runtimeCalls()).filter(({ pod }) => pod === world.expand(`$NAMESPACE/${name}`));
    expectRows([...new Map(calls.map((call) => [`${call.call} ${call.about}`, call])).values()], table);
  }),
);
