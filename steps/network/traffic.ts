import type { JsonObject } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { thing } from "../language/nouns.ts";
import { alternatives, choice } from "../language/parameters.ts";
import { fieldAt } from "../language/paths.ts";
import { record } from "../language/shapes.ts";
import { columns, filled, free, type Table } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { createAll } from "../objects/manifests.ts";
import { Session } from "../objects/session.ts";
import { startPod } from "../pods/building.ts";
import { outputOf } from "../pods/commands.ts";
import { awaitReady, openNodes, podPath, readPod } from "../pods/pods.ts";

/** It answers with its name, logs its clients, is ready while /tmp/ready exists, and serves on through its grace period. */
const server = {
  script: "hostname >/tmp/index.html; touch /tmp/ready; exec httpd -f -v -p 0.0.0.0:8080 -h /tmp",
  readinessProbe: { exec: { command: ["test", "-f", "/tmp/ready"] }, periodSeconds: 1, failureThreshold: 1 },
};

step("these ready pods:", columns({ name: filled, "role?": free, node: filled }), async (world, table: Table) => {
  const nodes = await openNodes(world);
  for (const { name = "", role, node = "" } of table.hashes()) {
    const chosen = nodes[["first", "second"].indexOf(node)];
    const nodeName = String(fieldAt(chosen, "metadata.name") ?? node);
    if (chosen)
      world.define(
        `${node.toUpperCase()}_NODE_IP`,
        String(fieldAt(chosen, 'status.addresses[?(@.type=="InternalIP")].address')),
      );
    await startPod(world, name, {
      metadata: { labels: { role } },
      spec: { nodeName, containers: [role === "server" ? server : {}] },
    });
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
  const [service] = await createAll(world, [{ kind: "Service", metadata: { name: "web" }, spec }]);
  world.define("SERVICE_IP", String(fieldAt(service, "spec.clusterIP")));
  world.define("NODE_PORT", String(fieldAt(service, "spec.ports[0].nodePort")));
}

step("(I add )a Service for the servers, at $SERVICE_IP(, with:)", expose);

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

// Twenty connections all miss one of two servers once in half a million times.
const many = 20;

interface Outcome {
  connections: number;
  /** Without it, any one server. */
  answers?: string;
}

alternatives(
  "outcome",
  ["soon reach {string}", "soon all reach the same server", "are soon refused", "soon go unanswered"],
  ({ index, args: [names] }) =>
    [
      { connections: many, answers: names },
      { connections: many },
      { connections: 1, answers: "refused" },
      { connections: 1, answers: "silence" },
    ][index],
);

step(
  "connections from {string} to {string} {outcome}",
  (world, client: string, address: string, { connections, answers }: Outcome) =>
    world.state(Session).eventually(async () => {
      const found = await answersTo(world, client, address, connections);
      const isOneServer = found.length === 1 && !/^(refused|silence)$/.test(found[0] ?? "");
      expectThat(answers === undefined ? isOneServer : found.join(", ") === answers, answers ?? "one server", found);
    }),
);

thing("the last client of {string}", record("address"), async (world, name: string) => {
  const path = `${await podPath(world, name, "log")}?tailLines=1&container=app`;
  const { bytes } = await world.state(Session).send({ method: "GET", path });
  return { address: /[\d.]{7,}/.exec(bytes.toString())?.[0] };
});

choice("readiness", { ready: "True", unready: "False" });

// Plays the kubelet.
step(
  "Pod {string} reports the address {string}, and is {readiness}",
  async (world, name: string, podIP: string, ready: string) => {
    const status = { phase: "Running", podIP, podIPs: [{ ip: podIP }], conditions: [{ type: "Ready", status: ready }] };
    await world.state(Session).must({
      method: "PATCH",
      path: await podPath(world, name, "status"),
      body: { status },
      contentType: "application/merge-patch+json",
    });
  },
);
