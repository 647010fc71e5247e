import { once } from "node:events";
import { connect as connectHttp2 } from "node:http2";
import { connect } from "node:tls";
import { afterEach, beforeEach, expect, test } from "vitest";
import { Credentials } from "../../../common/kubeconfig/credentials.ts";
import { poll } from "../../../common/polling.ts";
import { HttpsTransport } from "../../client/https-transport.ts";
import { ReferenceCluster } from "../../cluster.ts";
import { Random } from "../../core/random.ts";
import { Signal } from "../../core/signal.ts";
import { backlogLimit } from "./streaming.ts";

const maps = "/api/v1/namespaces/default/configmaps";
let cluster: ReferenceCluster;
let server: string;
let tls: object;

beforeEach(async () => {
  cluster = new ReferenceCluster(1);
  await cluster.start("all");
  server = await cluster.listen();
  tls = { ca: cluster.keys.authority.certificate, cert: cluster.keys.admin.certificate, key: cluster.keys.admin.key };
});
afterEach(() => cluster.stop());

const write = (method, path, body) => cluster.transport("test").request({ method, path, body });
const watcherCount = () => cluster.store.table("configmaps").listenerCount;
const socketCount = () => process.getActiveResourcesInfo().filter((name) => name === "TCPSocketWrap").length;
const soon = (check) => poll(30_000, check);

async function sent(text) {
  const socket = connect({ host: "127.0.0.1", port: Number(new URL(server).port), ...tls }).on("error", () => {});
  await once(socket, "secureConnect");
  await new Promise((resolve) => socket.write(text, resolve));
  return socket;
}

const stalledWatches = {
  "HTTP/1.1": () => sent(`GET ${maps}?watch=true HTTP/1.1\r\nhost: a\r\n\r\n`),
  "HTTP/2": () => {
    const session = connectHttp2(server, tls).on("error", () => {});
    session.request({ ":path": `${maps}?watch=true` }).on("error", () => {});
    return session;
  },
};

test.each(Object.keys(stalledWatches))(
  "a watcher that stops reading %s is cut off, and another misses nothing",
  async (protocol) => {
    const before = watcherCount();
    const route = { server, certificateAuthority: tls.ca };
    const credentials = new Credentials(async () => ({ clientCertificate: tls.cert, clientKey: tls.key }));
    const transport = new HttpsTransport({ route, credentials }, cluster.clock);
    const over = new Signal();
    const seen = [];
    await write("POST", maps, { metadata: { name: "big" } });
    const stalled = await stalledWatches[protocol]();
    const query = { watch: "true", fieldSelector: "metadata.name=big" };
    transport.watch({ method: "GET", path: maps, query, signal: over }, ({ object }) => seen.push(object.data?.round));
    await soon(() => expect(watcherCount()).toBe(before + 2));
    const ballast = "x".repeat(1_000_000);
    // The kernel's buffers take some of it.
    const rounds = Array.from({ length: Math.ceil(backlogLimit / ballast.length) + 20 }, (_, round) => String(round));
    for (const round of rounds) {
      await write("PUT", `${maps}/big`, { metadata: { name: "big" }, data: { round, ballast } });
      await soon(() => expect(seen.at(-1)).toBe(round));
    }
    await soon(() => expect(watcherCount()).toBe(before + 1));
    expect(seen).toEqual([undefined, ...rounds]);
    over.fire();
    stalled.destroy();
  },
);

test("watchers that stop reading share one limit", async () => {
  const before = watcherCount();
  await write("POST", maps, { metadata: { name: "big" } });
  const stalled = await Promise.all(Array.from({ length: 16 }, stalledWatches["HTTP/1.1"]));
  await soon(() => expect(watcherCount()).toBe(before + stalled.length));
  const ballast = "x".repeat(1_000_000);
  // Each is sent a quarter of the limit, so four fit in, and a few more since the kernel buffers some of it.
  for (let round = 0; round < backlogLimit / 4 / ballast.length; round++) {
    await write("PUT", `${maps}/big`, { metadata: { name: "big" }, data: { round: String(round), ballast } });
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  await soon(() => expect(watcherCount() - before).toBeLessThan(7));
  expect(watcherCount()).toBeGreaterThan(before);
  for (const socket of stalled) socket.destroy();
});

test("clients that leave at any point lose no acknowledged write, and leave nothing behind", async () => {
  const random = new Random(1);
  const acknowledged = [];
  const unsent = [];
  await soon(() => expect(socketCount()).toBe(0));
  const before = watcherCount();
  const visit = async (name) => {
    const body = JSON.stringify({ metadata: { name } });
    const create = `POST ${maps} HTTP/1.1\r\nhost: a\r\ncontent-length: ${body.length}\r\n\r\n${body}`;
    const manner = random.below(4);
    const texts = [
      create,
      create,
      create.slice(0, 1 + random.below(create.length - 1)),
      `GET ${maps}?watch=true HTTP/1.1\r\nhost: a\r\n\r\n`,
    ];
    const socket = await sent(texts[manner]);
    if (manner === 0 && String(await once(socket, "data")).startsWith("HTTP/1.1 201")) acknowledged.push(name);
    if (manner === 2) unsent.push(name);
    socket.destroy();
  };
  for (let batch = 0; batch < 20; batch++)
    await Promise.all(Array.from({ length: 10 }, (_, index) => visit(`a-${batch}-${index}`)));
  await soon(() => expect([socketCount(), watcherCount()]).toEqual([0, before]));
  // This would wait for ever on a request that is still counted as running.
  await cluster.clock.idle();
  const stored = (await write("GET", maps)).body.items.map(({ metadata }) => metadata.name);
  expect(acknowledged.length).toBeGreaterThan(30);
  expect(stored).toEqual(expect.arrayContaining(acknowledged));
  expect(stored.filter((name) => unsent.includes(name))).toEqual([]);
});
