import type { JsonObject } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { step } from "../language/define.ts";
import { record } from "../language/shapes.ts";
import { columns, filled, free, type Table } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { base64, credentials, serveLocally } from "../local-servers.ts";
import { fieldsIn } from "../objects/manifests.ts";
import { checkSentFields } from "../objects/sent-fields.ts";
import { kubeconfigEntries } from "../objects/unpublished-kinds.ts";
import { ForwardProxy } from "./forward-proxy.ts";
import { type Answer, type Recorded, Recorder, refusal } from "./recorder.ts";
import { Workspace } from "./workspace.ts";

const clusters = ["red", "blue", "green", "home"];

const configMaps = {
  name: "configmaps",
  singularName: "configmap",
  namespaced: true,
  kind: "ConfigMap",
  verbs: ["create", "get", "list"],
};

/** Enough of an API for a client to get or create a ConfigMap. The first segment of the path names the cluster. */
function answer({ request, headers, body }: Recorded): Answer {
  if (headers.authorization === "Bearer revoked-token") return refusal(401, "Unauthorized", "Unauthorized");
  const path = request.replace(/^\w+ \/[^/]*/, "");
  const documents: Record<string, JsonObject> = {
    "/api": { kind: "APIVersions", versions: ["v1"] },
    "/apis": { kind: "APIGroupList", apiVersion: "v1", groups: [] },
    "/api/v1": { kind: "APIResourceList", groupVersion: "v1", resources: [configMaps] },
  };
  return {
    status: 200,
    body: body ??
      documents[path] ?? { apiVersion: "v1", kind: "ConfigMap", metadata: { name: path.split("/").at(-1) } },
  };
}

function entriesOf(world: World, name: string): { cluster: JsonObject; user: JsonObject; context: JsonObject } {
  return {
    cluster: {
      server: world.placeholders.valueOf(`${name.toUpperCase()}_SERVER`),
      "certificate-authority-data": world.expand("$CA"),
    },
    user: { token: `${name}-token` },
    context: { cluster: name, user: name },
  };
}

function writeKubeconfig(
  world: World,
  file: string,
  named: Record<string, JsonObject>,
  current: string | undefined,
): void {
  const list = (part: string): JsonObject[] =>
    Object.entries(named).map(([name, entries]) => ({ name, [part]: entries[part] }));
  const config = {
    apiVersion: "v1",
    kind: "Config",
    clusters: list("cluster"),
    users: list("user"),
    contexts: list("context"),
    "current-context": current,
  };
  world.state(Workspace).write(file, `${JSON.stringify(config, undefined, 2)}\n`);
}

step("a mock server that stands for every cluster", async (world) => {
  const handler = world.state(Recorder).handler(answer);
  const { authority, stranger, client } = credentials();
  // Each cluster has a port, and not a path, since kubectl before 1.34 drops a server's path from `get --raw`.
  const serve = (scheme: "http" | "https", name: string): Promise<string> =>
    serveLocally(world, scheme, (incoming, outgoing) =>
      handler(Object.assign(incoming, { url: `/${name}${incoming.url}` }), outgoing),
    );
  for (const name of clusters) world.define(`${name.toUpperCase()}_SERVER`, await serve("https", name));
  const placeholders = {
    PLAIN_SERVER: await serve("http", "red"),
    PROXY: await world.state(ForwardProxy).open(world.placeholders.valueOf("RED_SERVER")),
    CA: base64(authority.certificate),
    OTHER_CA: base64(stranger.certificate),
    OTHER_KEY: base64(stranger.key),
  };
  for (const [name, value] of Object.entries({
    ...placeholders,
    CERTIFICATE: base64(client.certificate),
    KEY: base64(client.key),
  }))
    world.define(name, value);
  const { variables } = world.state(Workspace);
  variables.KUBERNETES_MASTER = await serve("http", "fallback");
  world.define("HOME", variables.HOME ?? "");
});

step(
  "these kubeconfig files:",
  columns({ file: filled, "contexts?": free, "current-context?": free }),
  (world, table: Table) => {
    for (const { file = "", contexts = "", "current-context": current } of table.hashes()) {
      const names = contexts.split(/, */).filter(Boolean);
      writeKubeconfig(world, file, Object.fromEntries(names.map((name) => [name, entriesOf(world, name)])), current);
    }
  },
);

step(
  "the kubeconfig {string} has the context {string} with:",
  async (world, file: string, name: string, text: string) => {
    const fields = fieldsIn(text);
    await checkSentFields(world, fields, record("", kubeconfigEntries));
    writeKubeconfig(world, file, { [name]: mergePatch(entriesOf(world, name), fields) as JsonObject }, name);
  },
);

step("the folder {string} holds ca.crt, jane.crt and jane.key", (world, folder: string) => {
  const { authority, client } = credentials();
  const files = { "ca.crt": authority.certificate, "jane.crt": client.certificate, "jane.key": client.key };
  for (const [name, pem] of Object.entries(files)) world.state(Workspace).write(`${folder}/${name}`, pem);
});
