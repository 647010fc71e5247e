import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { json, text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createAuthority } from "../../../common/certificates.ts";
import { Scratch } from "../../../common/files.ts";
import { startCluster } from "../../../runner/index.ts";
import { eventually } from "../../../steps/language/waiting.ts";
import { Wire } from "../../connection.ts";

const local = createServer((request, response) => response.end(`local ${request.url}`));
const pods = "/api/v1/namespaces/default/pods";
let shared = null;

async function open(options) {
  const cluster = await startCluster(options);
  const wire = new Wire(cluster.connection);
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const headers = { "content-type": method === "PATCH" ? "application/merge-patch+json" : "application/json" };
    const response = await wire.open({ method, path, headers, body: JSON.stringify(body) });
    const content = await text(response);
    return {
      code: response.statusCode,
      warning: response.headers.warning,
      content,
      data: /^\{/.test(content) && JSON.parse(content),
    };
  };
  return {
    send,
    time: cluster.time,
    run: (name, container, spec) =>
      send(pods, { metadata: { name }, spec: { containers: [{ name: "app", ...container }], ...spec } }),
    soon: (path, wanted) => eventually(cluster.time, async () => expect((await send(path)).data).toMatchObject(wanted)),
    stop() {
      wire.close();
      return cluster.stop();
    },
  };
}

async function addSecretsWebhook(cluster, service) {
  const webhook = {
    ...{ name: "a.example.com", sideEffects: "None", admissionReviewVersions: ["v1"] },
    clientConfig: { service: { namespace: "default", name: service } },
    rules: [{ operations: ["CREATE"], apiGroups: [""], apiVersions: ["v1"], resources: ["secrets"] }],
  };
  await cluster.send("/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations", {
    metadata: { name: "a" },
    webhooks: [webhook],
  });
}

beforeAll(async () => {
  await once(local.listen(0, "127.0.0.1"), "listening");
  const images = {
    "shop/migrate": { exitCode: 3, runTime: "20s", log: "no database" },
    "slow:*": { ready: "30s", usage: { cpu: "250m" } },
    web: { forward: { 80: local.address().port } },
  };
  shared = await open({ preset: "charts", config: { images } });
});
afterAll(() => Promise.all([shared.stop(), once(local.close(), "close")]));

const notRestarted = { restartPolicy: "Never" };
const shell = (script) => ({ image: "busybox", command: ["sh", "-c", script] });
const ready = (isReady) => ({ status: { phase: "Running", containerStatuses: [{ ready: isReady }] } });

test.each([
  ["ordinary", { image: "tool:1" }, "Succeeded"],
  ["simulated", shell("exit 1"), "Failed"],
  ["unknown-program", shell("until psql -c 1; do sleep 1; done; exit 1"), "Succeeded"],
  ["unknown-syntax", shell("a=(1 2); exit 1"), "Succeeded"],
])("a pod that is not restarted ends: %s", async (name, container, phase) => {
  await shared.run(name, container, notRestarted);
  await shared.soon(`${pods}/${name}`, { status: { phase } });
});

test("a pod starts after an ordinary init container and without its Secret, but not without its ConfigMap", async () => {
  const env = [{ name: "A", valueFrom: { secretKeyRef: { name: "none", key: "a" } } }];
  const volumes = [{ name: "a", secret: { secretName: "none", items: [{ key: "b", path: "b" }] } }];
  const container = { image: "server", env, volumeMounts: [{ name: "a", mountPath: "/a" }] };
  await shared.run("secret", container, { volumes, initContainers: [{ name: "init", image: "tool" }] });
  await shared.run("map", { image: "server", envFrom: [{ configMapRef: { name: "none" } }] });
  await shared.soon(`${pods}/secret`, ready(true));
  await shared.soon("/api/v1/events?fieldSelector=reason=MissingSecret", { items: [{ type: "Warning" }] });
  await shared.soon(`${pods}/map`, {
    status: { containerStatuses: [{ state: { waiting: { reason: "CreateContainerConfigError" } } }] },
  });
});

test("an image does what the configuration says", async () => {
  await shared.run("migrate", { image: "registry.example/shop/migrate:2" }, notRestarted);
  await shared.run("slow", { image: "slow:1" });
  await shared.time.advance(15_000);
  expect((await shared.send(`${pods}/migrate`)).data).toMatchObject(ready(true));
  expect((await shared.send(`${pods}/slow`)).data).toMatchObject(ready(false));
  await shared.soon(`${pods}/slow`, ready(true));
  await shared.soon(`${pods}/migrate`, { status: { containerStatuses: [{ state: { terminated: { exitCode: 3 } } }] } });
  expect((await shared.send(`${pods}/migrate/log`)).content).toBe("no database\n");
  await shared.soon("/apis/metrics.k8s.io/v1beta1/namespaces/default/pods/slow", {
    containers: [{ usage: { cpu: "250m" } }],
  });
});

test("a pod's port leads to the local one, and its others do not", async () => {
  await shared.run("web", { image: "web" });
  await shared.soon(`${pods}/web`, ready(true));
  expect((await shared.send(`${pods}/web:80/proxy/a`)).content).toBe("local /a");
  expect((await shared.send(`${pods}/web:81/proxy/a`)).content).toBe("web\n");
});

test("a webhook whose pod's port leads to a local one is called there", async () => {
  const { certificate: cert, key } = createAuthority("unknown");
  const judge = createSecureServer({ cert, key }, async (incoming, outgoing) => {
    const { request, ...review } = await json(incoming);
    outgoing.end(JSON.stringify({ ...review, response: { uid: request.uid, allowed: false, status: { code: 418 } } }));
  });
  await once(judge.listen(0, "127.0.0.1"), "listening");
  const cluster = await open({
    preset: "charts",
    config: { images: { judge: { forward: { 9443: judge.address().port } } } },
  });
  onTestFinished(() => cluster.stop().then(() => judge.close()));
  const metadata = { name: "judge", labels: { app: "judge" } };
  await cluster.send(pods, { metadata, spec: { containers: [{ name: "app", image: "judge" }] } });
  const spec = { selector: metadata.labels, ports: [{ port: 443, targetPort: 9443 }] };
  await cluster.send("/api/v1/namespaces/default/services", { metadata, spec });
  await addSecretsWebhook(cluster, "judge");
  await cluster.soon(`${pods}/judge`, ready(true));
  await cluster.time.advance(5000);
  expect((await cluster.send("/api/v1/namespaces/default/secrets", { metadata })).code).toBe(418);
});

test("a claim gets a volume, which grows and goes with it, and a LoadBalancer gets an address", async () => {
  const claims = "/api/v1/namespaces/default/persistentvolumeclaims";
  const size = (storage) => ({ resources: { requests: { storage } } });
  await shared.send(claims, { metadata: { name: "a" }, spec: { accessModes: ["ReadWriteOnce"], ...size("1Gi") } });
  await shared.soon(`${claims}/a`, { status: { phase: "Bound" } });
  await shared.send(`${claims}/a`, { spec: size("2Gi") }, "PATCH");
  await shared.soon(`${claims}/a`, { status: { capacity: { storage: "2Gi" } } });
  await shared.send(`${claims}/a`, undefined, "DELETE");
  await shared.soon("/api/v1/persistentvolumes", { items: [] });
  const services = "/api/v1/namespaces/default/services";
  await shared.send(services, { metadata: { name: "a" }, spec: { type: "LoadBalancer", ports: [{ port: 80 }] } });
  await shared.soon(`${services}/a`, { status: { loadBalancer: { ingress: [{ ip: "198.18.0.1" }] } } });
});

test.each([
  ["charts", 201, "Succeeded"],
  [undefined, 500, "Running"],
])(
  "with the preset %s, a webhook with nothing behind it gives %i, and a pod ends up %s",
  async (preset, code, phase) => {
    const cluster = await open({ preset });
    onTestFinished(() => cluster.stop());
    await addSecretsWebhook(cluster, "none");
    const answer = await cluster.send("/api/v1/namespaces/default/secrets", { metadata: { name: "a" } });
    expect([answer.code, answer.warning?.includes("a.example.com")]).toEqual([code, preset && true]);
    await cluster.run("a", { image: "tool" }, notRestarted);
    await cluster.time.advance(60_000);
    await cluster.soon(`${pods}/a`, { status: { phase } });
  },
);

test.each([
  ["images: {a/b: {exitcode: 1}}", "images.a/b has the unknown field exitcode"],
  ["images: {a: {runTime: soon}}", '"soon" is not a duration'],
  ["images: {a: {forward: 70000}}", "images.a.forward must be <= 65535"],
  ["\uFEFFimages:\r\n  a: {usage: {cpu: much}}\r\n", "quantit"],
])("the configuration %j is refused", async (content, cause) => {
  const scratch = new Scratch();
  onTestFinished(() => scratch.remove());
  scratch.write({ "serve.yaml": content });
  await expect(startCluster({ config: scratch.pathOf("serve.yaml") })).rejects.toThrow(cause);
});
