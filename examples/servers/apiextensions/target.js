// The server of custom resources of Kubernetes 1.37, on its own. A front makes up namespaces, which it has no notion of,
// and answers 501 for the rest of a cluster's API.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { request as forward } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { CannotRun, createAuthority, issueCertificate } from "kube-tck";
import { built } from "../built.js";

const endings = [];
const isItsOwn = /^\/apis\/(apiextensions\.k8s\.io|(?![^/]*\.k8s\.io(\/|$))[^/.]+\.[^/]+)(\/|$)/;
const plugins =
  "NamespaceLifecycle,MutatingAdmissionPolicy,MutatingAdmissionWebhook,ValidatingAdmissionPolicy,ValidatingAdmissionWebhook";
// It insists on being told where the rest of the cluster is, and works without an answer.
const kubeconfig = (server) => ({
  clusters: [{ name: "front", cluster: { server } }],
  contexts: [{ name: "front", context: { cluster: "front" } }],
  "current-context": "front",
});

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  return listen(server).finally(() => server.close());
}

function front(backend) {
  return createServer(async (request, response) => {
    const { method, url, headers } = request;
    const isSetUp = method === "POST" && /^\/api\/v1\/namespaces(\/[^/]+\/serviceaccounts)?$/.test(url);
    if (isSetUp && /"name":"(default|tck-[^"]*)"/.test(await text(request))) return response.writeHead(200).end("{}");
    if (headers["impersonate-user"] || !(url === "/readyz" || isItsOwn.test(url.split("?")[0])))
      return response.writeHead(501).end('{"message": "it serves only definitions and custom resources"}');
    const onward = forward({ ...backend, method, path: url, headers }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers).flushHeaders();
      pipeline(answer, response, () => {});
    });
    request.pipe(onward.on("error", () => response.destroy()));
  });
}

/** @type {import("kube-tck").Target<import("kube-tck").Connection>} */
export const target = {
  async start() {
    const cwd = mkdtempSync(join(tmpdir(), "apiextensions-"));
    endings.unshift(() => rmSync(cwd, { recursive: true, maxRetries: 5 }));
    const authority = createAuthority("apiextensions");
    const serving = issueCertificate(authority, { commonName: "api", usage: "server", hosts: ["127.0.0.1"] });
    const admin = issueCertificate(authority, {
      commonName: "admin",
      usage: "client",
      organizations: ["system:masters"],
    });
    const port = await freePort();
    const identity = { ca: authority.certificate, cert: admin.certificate, key: admin.key };
    const proxy = front({ host: "127.0.0.1", port, ...identity });
    const server = `http://127.0.0.1:${await listen(proxy)}`;
    endings.unshift(() => proxy.close().closeAllConnections());
    const files = {
      ca: identity.ca,
      crt: serving.certificate,
      key: serving.key,
      config: JSON.stringify(kubeconfig(server)),
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    const etcd = `http://127.0.0.1:${await freePort()}`;
    const peer = `http://127.0.0.1:${await freePort()}`;
    const commands = {
      etcd: `--listen-client-urls=${etcd} --advertise-client-urls=${etcd} --listen-peer-urls=${peer}`,
      apiextensions: `--etcd-servers=${etcd} --bind-address=127.0.0.1 --secure-port=${port} --client-ca-file=ca
        --tls-cert-file=crt --tls-private-key-file=key --kubeconfig=config --authentication-kubeconfig=config
        --authorization-kubeconfig=config --authentication-skip-lookup --enable-priority-and-fairness=false
        --disable-admission-plugins=${plugins}`,
    };
    for (const [name, flags] of Object.entries(commands)) {
      const child = spawn(built("bin", name), flags.split(/\s+/), { cwd, stdio: "ignore" });
      endings.unshift(() => child.kill("SIGKILL"));
    }
    const isReady = () =>
      fetch(`${server}/readyz`)
        .then((answer) => answer.text(), String)
        .then(works);
    for (let tries = 0; !(await isReady()); tries++) {
      if (tries === 600) throw new CannotRun("apiextensions-apiserver did not become ready");
      await delay(200);
    }
    const manner = { isPartial: true, lacksDiscovery: true, isDisposable: true };
    const deviations = { "direct-authentication": "a front sends its own" };
    return {
      name: "apiextensions",
      version: "v1.37.0",
      capabilities: ["callbacks"],
      ...manner,
      deviations,
      shared: { server },
    };
  },
  open: async ({ shared }) => ({ connection: shared, async close() {} }),
  async stop() {
    for (const end of endings.splice(0)) end();
  },
};

/** Its informers wait for the rest of the cluster for ever. */
function works(report) {
  return report === "ok" || (report.includes("[+]") && !/\[-\](?!informer-sync)/.test(report));
}
