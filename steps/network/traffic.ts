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
import { Addresses } from "../objects/addresses.ts";
import { createAll, fieldsIn } from "../objects/manifests.ts";
import { Session } from "../objects/session.ts";
import { startPod } from "../pods/building.ts";
import { outputOf } from "../pods/commands.ts";
import { awaitReady, openNodes, podPath, readPod } from "../pods/pods.ts";

/** It answers with its name, logs its clients, is ready while /tmp/ready exists, and serves on through its grace period. */
function serverOn(port: JsonObject): JsonObject {
  return {
    script: `hostname >/tmp/index.html; touch /tmp/ready; exec httpd -f -v -p 0.0.0.0:${port.containerPort} -h /tmp`,
    ports: [port],
    readinessProbe: { exec: { command: ["test", "-f", "/tmp/ready"] }, periodSeconds: 1, failureThreshold: 1 },
  };
}

/** `port` has fields of a server's ContainerPort, and `spec` those of the pod's spec. */
const podColumns = columns({ name: filled, "role?": free, "node?": free, "port?": free, "spec?": free });

step("these ready pods:", podColumns, async (world, table: Table) => {
  const nodes = table.hashes().some(({ node }) => node) ? await openNodes(world) : [];
  for (const { name = "", role, node = "", port, spec } of table.hashes()) {
    const chosen = nodes[["first", "second"].indexOf(node)];
    const nodeName = String(fieldAt(chosen, "metadata.name") ?? node);
    if (chosen) world.define(`${node.toUpperCase()}_NODE`, nodeName);
    if (chosen)
      world.define(
        `${node.toUpperCase()}_NODE_IP`,
        String(fieldAt(chosen, 'status.addresses[?(@.type=="InternalIP")].address')),
      );
    await startPod(world, name, {
      metadata: { labels: { role } },
      spec: {
        nodeName: nodeName || undefined,
        containers: [role === "server" ? serverOn({ containerPort: 8080, ...fieldsIn(`{${port ?? ""}}`) }) : {}],
        ...fieldsIn(`{${spec ?? ""}}`),
      },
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

/** A server has no UDP port open, so its kernel counts each datagram that comes for one. */
async function unclaimedDatagrams(world: World, pod: string): Promise<string | undefined> {
  return /^Udp: \d+ (\d+)/m.exec(await outputOf(world, pod, "cat /proc/net/snmp"))?.[1];
}

/** The servers at which one datagram arrives, or `silence`. */
async function receiversOf(world: World, client: string, address: string): Promise<string[]> {
  const { collection } = await world.state(Addresses).of({ kind: "Pod" });
  const pods = await world.state(Session).must({ method: "GET", path: `${collection}?labelSelector=role%3Dserver` });
  const servers = fieldAt(pods, "items[*].metadata.name") as string[];
  const count = (): Promise<unknown[]> => Promise.all(servers.map((server) => unclaimedDatagrams(world, server)));
  const before = await count();
  await outputOf(world, client, `timeout 1 nslookup -type=a datagram.invalid ${address} || true`);
  const after = await count();
  const reached = servers.filter((_, index) => after[index] !== before[index]);
  return reached.length > 0 ? reached : ["silence"];
}

choice<typeof answersTo>("traffic", { connections: answersTo, datagrams: receiversOf });

// Twenty connections all miss one of two servers once in half a million times.
const many = 20;

interface Outcome {
  connections: number;
  wanted: string;
  /** It is given `wanted` with its placeholders filled in. */
  holds(answers: string[], wanted: string): boolean;
}

function isServer(answer: string): boolean {
  return answer !== "refused" && answer !== "silence";
}

function exactly(connections: number, wanted: string): Outcome {
  return { connections, wanted, holds: (answers, names) => answers.join(", ") === names };
}

alternatives(
  "outcome",
  [
    "soon reach {string}",
    "soon all reach the same server",
    "are soon refused",
    "soon go unanswered",
    "soon reach nobody",
  ],
  ({ index, args: [names] }): Outcome | undefined =>
    [
      exactly(many, String(names)),
      {
        connections: many,
        wanted: "one server",
        holds: (found: string[]) => found.length === 1 && found.every(isServer),
      },
      exactly(1, "refused"),
      exactly(1, "silence"),
      { connections: 1, wanted: "no server", holds: (found: string[]) => !found.some(isServer) },
    ][index],
);

step(
  "{traffic} from {string} to {string} {outcome}",
  (world, send: typeof answersTo, client: string, address: string, { connections, wanted, holds }: Outcome) =>
    world.state(Session).eventually(async () => {
      const found = await send(world, client, address, connections);
      expectThat(holds(found, wanted), wanted, found);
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
