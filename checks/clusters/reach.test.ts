import { createServer } from "node:http";
import { connect } from "node:net";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { FaultyCluster, listening, refuse, token } from "./faulty-cluster.ts";

const steps = 'Given Secret "a" exists\nThen Secret "a" is unchanged';
let cluster = null;

beforeEach(async () => {
  cluster = await new FaultyCluster().start();
  cluster.writeScenarios({ One: steps, Two: steps, Three: steps });
});
afterEach(() => cluster.stop());

/** Its tokens are token-1, token-2 and so on, and it notes what it is told. */
function usePlugin(expiry) {
  const script = `#!/bin/sh
echo "$KUBERNETES_EXEC_INFO" >>calls
echo "Log in at the usual place" >&2
echo '{"apiVersion": "client.authentication.k8s.io/v1", "status": {"token": "token-'$(grep -c . calls)'"${expiry}}}'`;
  cluster.scratch.write({ "team/bin/plugin": script }, 0o755);
  const exec = {
    apiVersion: "client.authentication.k8s.io/v1",
    command: "./bin/plugin",
    interactiveMode: "IfAvailable",
    provideClusterInfo: true,
  };
  cluster.writeKubeconfig({ exec }, {}, "team/config");
}

test("a plugin beside its kubeconfig runs once for all workers, is told of the cluster, and its prompt shows", async () => {
  usePlugin(', "expirationTimestamp": "2999-01-01T00:00:00Z"');
  cluster.accepts = (authorization) => authorization === "Bearer token-1";
  expect(await cluster.run("own.feature", "--kubeconfig=team/config", "--workers=3")).toMatchObject({
    code: 0,
    stderr: "Log in at the usual place\n",
  });
  expect(JSON.parse(cluster.read("calls"))).toMatchObject({
    kind: "ExecCredential",
    spec: { interactive: false, cluster: { server: `https://127.0.0.1:${cluster.port}` } },
  });
});

test.each([
  ["a plugin", () => usePlugin(""), () => {}],
  [
    "a tokenFile",
    () => {
      cluster.scratch.write({ "team/token": "token-1\n" });
      cluster.writeKubeconfig({ tokenFile: "token" }, {}, "team/config");
    },
    () => cluster.scratch.write({ "team/token": "token-2\n" }),
  ],
])("a token that ends in the middle of a scenario is renewed from %s", async (_, setUp, rotate) => {
  setUp();
  let valid = "Bearer token-1";
  cluster.accepts = (authorization) => authorization === valid;
  cluster.fault = ({ url }) => {
    if (!url.endsWith("/secrets/a")) return;
    valid = "Bearer token-2";
    rotate();
  };
  const { code, stdout } = await cluster.run("own.feature", "--kubeconfig=team/config");
  expect([code, valid, stdout.includes("run again")]).toEqual([0, "Bearer token-2", false]);
});

/** Leads every tunnel to the cluster, whatever it is asked for. */
async function startProxy() {
  const asked = new Set();
  const proxy = createServer().on("connect", ({ url, headers }, socket) => {
    asked.add(`${url} ${headers["proxy-authorization"]}`);
    const onward = connect(cluster.port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const each of [socket, onward]) each.on("error", () => {});
    socket.pipe(onward).pipe(socket);
  });
  onTestFinished(() => proxy.close());
  return { asked, url: `http://ci:sesame@127.0.0.1:${await listening(proxy)}` };
}

test("proxy-url leads every request through the proxy", async () => {
  const { asked, url } = await startProxy();
  cluster.writeKubeconfig({ token }, { server: "https://127.0.0.1:1", "proxy-url": url });
  expect((await cluster.run("own.feature")).code).toBe(0);
  expect([...asked]).toEqual([`127.0.0.1:1 Basic ${btoa("ci:sesame")}`]);
});

test("HTTPS_PROXY does so for a server that is not on loopback", async () => {
  const { asked, url } = await startProxy();
  cluster.writeKubeconfig({ token }, { server: "https://cluster.test" });
  expect((await cluster.cli(["run", "own.feature", "--target=cluster"], { HTTPS_PROXY: url })).code).toBe(0);
  expect([...asked]).toEqual([expect.stringContaining("cluster.test:443")]);
});

test("an http:// server gets no credentials, and a scenario that brings its own is skipped", async () => {
  await cluster.stop();
  cluster = await new FaultyCluster().start("http");
  cluster.accepts = () => true;
  cluster.writeScenarios({
    One: steps,
    Token: 'Given I present the token "nonsense"\nWhen I list Secrets\nThen the response is 401',
  });
  await cluster.run("own.feature");
  expect(cluster.statuses).toEqual(["passed", "skipped"]);
  expect(cluster.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
});

test("a 429 with Retry-After is waited out, unless the scenario is about it", async () => {
  const refused = new Set();
  cluster.fault = ({ method, url }, response) => {
    if (!/\/secrets(\/a)?$/.test(url) || method === "DELETE" || refused.has(url)) return undefined;
    refused.add(url);
    return refuse(response, 429, "slow down", { "retry-after": "1" });
  };
  cluster.writeScenarios({ One: steps, About: 'When I create Secret "a"\nThen the response is 429' });
  await cluster.run("own.feature");
  expect([cluster.statuses, refused.size]).toEqual([["passed", "passed"], 3]);
});
