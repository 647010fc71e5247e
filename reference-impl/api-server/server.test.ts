import { afterEach, beforeEach, expect, test } from "vitest";
import { createAuthority, issue } from "../../common/certificates.ts";
import { Unsupported } from "../../common/errors.ts";
import { Credentials } from "../../common/kubeconfig/credentials.ts";
import { HttpsTransport } from "../client/https-transport.ts";
import { ReferenceCluster } from "../cluster.ts";
import { settingsOf } from "./settings.ts";

const secrets = "/api/v1/namespaces/default/secrets";
let cluster: ReferenceCluster;
const request = (method, path, body, query) => cluster.transport("test").request({ method, path, body, query });

beforeEach(async () => {
  cluster = new ReferenceCluster(1);
  await cluster.start("all");
});
afterEach(() => cluster.stop());

async function statusOver(identity) {
  const route = { server: await cluster.listen(), certificateAuthority: cluster.keys.authority.certificate };
  const transport = new HttpsTransport({ route, credentials: new Credentials(async () => identity) }, cluster.clock);
  return (await transport.request({ method: "GET", path: secrets }).finally(() => transport.close())).status;
}

function certificateFrom(authority, more) {
  const { certificate, key } = issue(authority, {
    commonName: "admin",
    organizations: ["system:masters"],
    usage: "client",
    ...more,
  });
  return { clientCertificate: certificate, clientKey: key };
}

test.each([
  ["no credentials", 403, () => ({})],
  ["the cluster's certificate", 200, () => certificateFrom(cluster.keys.authority)],
  ["another authority of the same name", 401, () => certificateFrom(createAuthority("kubernetes"))],
  ["an expired certificate", 401, () => certificateFrom(cluster.keys.authority, { notAfter: Date.now() - 60_000 })],
  ["a server's certificate", 401, () => certificateFrom(cluster.keys.authority, { usage: "server" })],
  ["an unsigned token", 401, () => ({ authorization: `Bearer ${btoa('{"alg":"none"}')}.${btoa("{}")}.` })],
])("%s gets %i", async (_, code, credentials) => expect(await statusOver(credentials())).toBe(code));

test("a service account's token works until it expires", async () => {
  const { body } = await request("POST", "/api/v1/namespaces/default/serviceaccounts/default/token", { spec: {} });
  const review = async () =>
    (await request("POST", "/apis/authentication.k8s.io/v1/tokenreviews", { spec: { token: body.status.token } })).body
      .status;
  expect((await review()).user.username).toBe("system:serviceaccount:default:default");
  await cluster.clock.advance(2 * 3_600_000);
  expect((await review()).authenticated).toBeUndefined();
});

test("old history is forgotten, and a page or a watch that needs it gets 410", async () => {
  for (const name of ["a", "b"]) await request("POST", secrets, { metadata: { name } });
  const { metadata } = (await request("GET", secrets, undefined, { limit: "1" })).body;
  await request("POST", secrets, { metadata: { name: "c" } });
  await cluster.clock.advance(11 * 60_000);
  for (let count = 0; count < 110; count++) await request("POST", secrets, { metadata: { generateName: "more-" } });
  const expired = await request("GET", secrets, undefined, { limit: "1", continue: metadata.continue });
  expect(expired.status).toBe(410);
  expect(
    (await request("GET", secrets, undefined, { limit: "1", continue: expired.body.metadata.continue })).body.items[0]
      .metadata.name,
  ).toBe("b");
  const events = [];
  await cluster
    .transport("test")
    .watch(
      { method: "GET", path: secrets, query: { watch: "1", resourceVersion: metadata.resourceVersion } },
      (event) => events.push(event),
    );
  expect(events).toMatchObject([{ type: "ERROR", object: { code: 410 } }]);
});

async function widgetWith(spec, value, more) {
  const schema = { openAPIV3Schema: { type: "object", properties: { spec } } };
  const versions = ["v1", "v2"].map((name) => ({ name, served: true, storage: name === "v1", schema }));
  const definition = {
    metadata: { name: "widgets.a.example" },
    spec: { group: "a.example", scope: "Cluster", names: { kind: "Widget", plural: "widgets" }, versions, ...more },
  };
  expect((await request("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", definition)).status).toBe(
    201,
  );
  await cluster.clock.idle();
  return (
    await request("POST", "/apis/a.example/v2/widgets", {
      apiVersion: "a.example/v2",
      kind: "Widget",
      metadata: { name: "a" },
      spec: value,
    })
  ).body;
}

test("a runaway rule is stopped", async () => {
  const rule = "self.all(a, self.all(b, self.all(c, self.all(d, a + b + c + d >= 0))))";
  const { message } = await widgetWith(
    { type: "array", maxItems: 22, items: { type: "integer" }, "x-kubernetes-validations": [{ rule }] },
    Array(22).fill(1),
  );
  expect(message).toContain("cost limit exceeded");
});

test("a pattern cannot be made to backtrack", async () => {
  const spec = {
    type: "string",
    pattern: "^(a+)+$",
    "x-kubernetes-validations": [{ rule: "self.matches('^(a+)+$')" }],
  };
  expect((await widgetWith(spec, `${"a".repeat(5000)}!`)).details.causes).toHaveLength(2);
});

test("a conversion webhook behind a missing Service fails, and names it", async () => {
  const webhook = { conversionReviewVersions: ["v1"], clientConfig: { service: { namespace: "a", name: "b" } } };
  expect(
    (await widgetWith({ type: "string" }, "a", { conversion: { strategy: "Webhook", webhook } })).message,
  ).toContain('service "b" not found');
});

test("a real flag that is not implemented is not ignored", () => {
  expect(() => settingsOf(["--tracing-config-file=a"])).toThrow(Unsupported);
});
