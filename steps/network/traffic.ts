import type { JsonObject } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { step, type Table } from "../language/define.ts";
import { expectThat, fieldAt } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { Addresses } from "../objects/addresses.ts";
import { createAll } from "../objects/requests.ts";
import { Session } from "../objects/session.ts";
import { outputOf } from "../pods/commands.ts";
import { awaitReady, openNodes, podPath, readPod, startPod } from "../pods/pods.ts";

/** It answers with its name, logs its clients, is ready while /tmp/ready exists, and serves on through its grace period. */
const server = {
  script: "hostname >/tmp/index.html; touch /tmp/ready; exec httpd -f -v -p 0.0.0.0:8080 -h /tmp",
  readinessProbe: { exec: { command: ["test", "-f", "/tmp/ready"] }, periodSeconds: 1, failureThreshold: 1 },
};

step("these ready pods:", async (world, table: Table) => {
  const nodes = await openNodes(world);
  for (const { name = "", role, node = "" } of table.hashes()) {
    const chosen = nodes[["first", "second"].indexOf(node)];
    const nodeName = String(fieldAt(chosen, "metadata.name") ?? node);
    if (chosen)
      world.define(
        `${node.toUpperCase()}_NODE_IP`,
        String(fieldAt(chosen, 'status.addresses[?(@.type=="InternalIP")].address')),
      );
    await startPod(world, name, { nodeName, labels: { role }, containers: [role === "server" ? server : {}] });
  }
  for (const { name = "" } of table.hashes()) {
    await awaitReady(world, name);
    world.define(`${name.toUpperCase()}_IP`, String(fieldAt(await readPod(world, name), "status.podIP")));
  }
});

async function expose(world: World, fields = "{}"): Promise<void> {
  const spec = {
    selector: { role: "server" },
    ports: [{ port: 80, targetPort: 8080 }],
    ...(parseYaml(fields) as JsonObject),
  };
  await createAll(world, [{ kind: "Service", metadata: { name: "web" }, spec }]);
  const service = await world
    .state(Session)
    .must({ method: "GET", path: (await world.state(Addresses).of({ kind: "Service", name: "web" })).path });
  world.define("SERVICE_IP", String(fieldAt(service, "spec.clusterIP")));
  world.define("NODE_PORT", String(fieldAt(service, "spec.ports[0].nodePort")));
}

step("(I add )a Service for the servers, at $SERVICE_IP", expose);
step("(I add )a Service for the servers, at $SERVICE_IP, with:", expose);

/** Who answers: the servers' names, `refused` or `silence`. */
async function answersTo(world: World, client: string, address: string, count: number): Promise<string[]> {
  const output = await outputOf(
    world,
    client,
    `for i in $(seq ${count}); do timeout 2 wget -q -O - http://${address}/ 2>&1 || { echo; echo failed; break; }; done`,
  );
  const lines = output.split("\n");
  if (lines.at(-1) !== "failed") return [...new Set(lines)].sort();
  return [output.includes("refused") ? "refused" : "silence"];
}

function expectAnswers(world: World, client: string, address: string, count: number, wanted: string): Promise<void> {
  return world.state(Session).eventually(async () => {
    const found = await answersTo(world, client, address, count);
    expectThat(
      wanted === "any one"
        ? found.length === 1 && !/^(refused|silence)$/.test(found[0] ?? "")
        : found.join(", ") === wanted,
      wanted,
      found,
    );
  });
}

// Twenty connections all miss one of two servers once in half a million times.
const many = 20;
step(
  "connections from {string} to {string} soon reach {string}",
  (world, client: string, address: string, names: string) => expectAnswers(world, client, address, many, names),
);
step("connections from {string} to {string} soon all reach the same server", (world, client: string, address: string) =>
  expectAnswers(world, client, address, many, "any one"),
);
step("connections from {string} to {string} are soon refused", (world, client: string, address: string) =>
  expectAnswers(world, client, address, 1, "refused"),
);
step("connections from {string} to {string} soon go unanswered", (world, client: string, address: string) =>
  expectAnswers(world, client, address, 1, "silence"),
);

step("the last client that {string} saw {word} {string}", (world, name: string, relation: string, address: string) =>
  world.state(Session).eventually(async () => {
    const { bytes } = await world
      .state(Session)
      .send({ method: "GET", path: `${await podPath(world, name, "log")}?tailLines=1` });
    const seen = /[\d.]{7,}/.exec(bytes.toString())?.[0];
    expectThat(seen && (seen === address) === (relation === "was"), `a client that ${relation} ${address}`, seen);
  }),
);

// Plays the kubelet.
step(
  "the pod {string} reports the address {string}, and is {word}",
  async (world, name: string, podIP: string, state: string) => {
    const status = {
      phase: "Running",
      podIP,
      podIPs: [{ ip: podIP }],
      conditions: [{ type: "Ready", status: state === "ready" ? "True" : "False" }],
    };
    await world.state(Session).must({
      method: "PATCH",
      path: await podPath(world, name, "status"),
      body: { status },
      contentType: "application/merge-patch+json",
    });
  },
);
