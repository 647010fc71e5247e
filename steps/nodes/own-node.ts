import { createPrivateKey, X509Certificate } from "node:crypto";
import type { NodeSetup, OwnNode } from "../../adapters/target.ts";
import type { JsonObject } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { parseYaml } from "../../common/yaml.ts";
import { certificateShape, fieldsOfCertificate } from "../access/identities.ts";
import { step } from "../language/define.ts";
import { provided } from "../language/mistakes.ts";
import { list, thing } from "../language/nouns.ts";
import { choice } from "../language/parameters.ts";
import { anyOf, ofKind, record } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import { offered } from "../objects/components.ts";
import { Isolation } from "../objects/isolation.ts";
import { fieldsIn } from "../objects/manifests.ts";
import { checkSentFields } from "../objects/sent-fields.ts";
import { Session } from "../objects/session.ts";
import { Placement, podOf } from "../pods/building.ts";

class Own {
  node: OwnNode | undefined;
}

function nodeOf(world: World): OwnNode {
  return provided(world.state(Own).node, "gave the scenario a node of its own");
}

/** A taint keeps other pods off it, and the scenario's pods are sent there by name. */
async function add(world: World, configuration = "{}", more: Partial<NodeSetup> = {}): Promise<void> {
  const { cluster } = await world.state(Session).connect();
  const name = world.expand("$ID");
  const taints = [{ key: "kube-tck.example/scenario", value: name, effect: "NoSchedule" }];
  const node = await offered(
    cluster.addNode?.bind(cluster),
    "node-control",
  )({ name, configuration: parseYaml(configuration) as JsonObject, taints, ...more });
  world.defer(() => node.close());
  world.define("NODE", name);
  world.state(Own).node = node;
  world.state(Placement).spec = { nodeName: name };
}

step("a node $NODE of its own(, whose kubelet has:)", add);
step("a node $NODE of its own joins with the $TOKEN", (world) =>
  add(world, "{}", { joinToken: world.placeholders.valueOf("TOKEN") }),
);
step("a node $NODE of its own, whose runtime also has the handler {string}", (world, handler: string) =>
  add(world, "{}", { handler }),
);

thing(
  "the certificate in the kubelet's file {string}",
  anyOf(certificateShape, record("hasKey")),
  async (world, file: string) => {
    const pem = await nodeOf(world).readFile(file);
    const certificate = new X509Certificate(pem);
    const hasKey = pem.includes("PRIVATE KEY") && certificate.checkPrivateKey(createPrivateKey(pem));
    return { ...fieldsOfCertificate(certificate), hasKey };
  },
);

step("the node's folder of static pods holds Pod {string} with:", async (world, name: string, fields: string) => {
  const namespace = world.expand("$NAMESPACE");
  const own = mergePatch(podOf(world, name, fieldsIn(fields)), { metadata: { namespace }, spec: { nodeName: null } });
  await checkSentFields(world, own, ofKind("v1", "Pod"));
  await world.state(Isolation).prepare(namespace);
  await nodeOf(world).setManifest(`${name}.json`, JSON.stringify(own));
});

step("the node's static pod {string} is removed", (world, name: string) =>
  nodeOf(world).setManifest(`${name}.json`, undefined),
);

type Incident = (node: OwnNode) => Promise<void>;

choice<Incident>("incident", {
  " loses its CNI configuration": (node) => node.setNetworkReady(false),
  " gets its CNI configuration back": (node) => node.setNetworkReady(true),
  " runs out of memory": (node) => offered(node.exhaustMemory, "out-of-memory")(),
  "'s runtime hangs": (node) => node.setRuntimeFrozen(true),
  "'s runtime recovers": (node) => node.setRuntimeFrozen(false),
  "'s kubelet hangs": (node) => offered(node.setKubeletFrozen, "node-control")(true),
  "'s kubelet recovers": (node) => offered(node.setKubeletFrozen, "node-control")(false),
  "'s kube-proxy stops": (node) => node.stopProxy(),
});

step("the node{incident}", (world, incident: Incident) => incident(nodeOf(world)));

list("call(s) to the network plugin for Pod {string}", record("call"), async (world, name: string) => {
  const calls = await offered(nodeOf(world).pluginCalls, "node-control")();
  return calls.filter(({ pod }) => pod === world.expand(`$NAMESPACE/${name}`));
});

// A kubelet may repeat a call, which does no harm.
list("call(s) to the runtime for Pod {string}", record("call about"), async (world, name: string) => {
  const calls = (await nodeOf(world).runtimeCalls()).filter(({ pod }) => pod === world.expand(`$NAMESPACE/${name}`));
  return [...new Map(calls.map((call) => [`${call.call} ${call.about}`, call])).values()];
});
