// @ngrok/webernetes has a typed client and no HTTP server, so this puts a thin one in front. What it has no method
// for is a skip. The adapter answers only the creation of the default service account by itself.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Cluster, setHeaderOptions, Watch } from "@ngrok/webernetes";

const groups = {
  v1: ["corev1", "Namespace", "Node", "Pod", "Service", "Event"],
  "apps/v1": ["appsv1", "Deployment", "ReplicaSet"],
  "discovery.k8s.io/v1": ["discoveryv1", "EndpointSlice"],
};
const verbs = { POST: "create", PUT: "replace", PATCH: "patch", DELETE: "delete" };

const pluralOf = (kind) => `${kind.toLowerCase()}s`;
const isNamespaced = (kind) => kind !== "Namespace" && kind !== "Node";
const lacking = (message) => [501, { kind: "Status", reason: "NotImplemented", code: 501, message }];

async function answer(cluster, request, response) {
  const { pathname, searchParams } = new URL(request.url, "https://localhost");
  const query = Object.fromEntries(searchParams);
  const [, apiVersion, namespace, plural, name, part = ""] =
    /^\/apis?\/(v1|[^/]+\/v1)(?:\/namespaces\/([^/]+)(?=\/(?!status)))?(?:\/(\w+)(?:\/([^/]+)(?:\/(\w+))?)?)?$/.exec(
      pathname,
    ) ?? [];
  const [client, ...kinds] = groups[apiVersion] ?? [];
  const kind = kinds.find((each) => pluralOf(each) === plural);
  if (plural === "serviceaccounts" && (await text(request)).includes('"name":"default"')) return [409, {}];
  if (request.headers["impersonate-user"] || request.headers.accept || !kind)
    return lacking(`webernetes has no ${request.method} ${plural ?? pathname} of this sort`);
  if (query.watch) {
    const send = (type, object) => response.write(`${JSON.stringify({ type, object })}\n`);
    const watch = await new Watch(cluster.kubeConfig).watch(pathname, query, send, () => response.end());
    return void response.on("close", () => watch.abort()).flushHeaders();
  }
  const verb = verbs[request.method] ?? (name ? "read" : "list");
  const scope = namespace ? `Namespaced${kind}` : isNamespaced(kind) ? `${kind}ForAllNamespaces` : kind;
  const method = `${verb === "delete" && !name ? "deleteCollection" : verb}${scope}${part.replace(/^./, (letter) => letter.toUpperCase())}`;
  const api = cluster.api[client];
  const type = request.headers["content-type"] ?? "json";
  const body = await text(request);
  if (!api[method] || !type.endsWith("json"))
    return lacking(`webernetes has no ${method}${api[method] ? ` for ${type}` : ""}`);
  const numbers = ["limit", "gracePeriodSeconds"]
    .filter((each) => each in query)
    .map((each) => [each, Number(query[each])]);
  const parameters = {
    ...query,
    ...Object.fromEntries(numbers),
    _continue: query.continue,
    namespace,
    name,
    body: body ? JSON.parse(body) : undefined,
  };
  return [verb === "create" ? 201 : 200, await api[method](parameters, setHeaderOptions("Content-Type", type))];
}

export const target = {
  start: async () => ({
    name: "webernetes",
    version: "v1.34.0-webernetes.0.3.5",
    freshClusters: true,
    isPartial: true,
    lacksDiscovery: true,
    deviations: { "direct-authentication": "webernetes asks for none" },
    shared: null,
  }),
  async open() {
    const cluster = new Cluster({ nodes: 1 });
    await cluster.init();
    const server = createServer(async (request, response) => {
      const refusal = (error) => [error.code ?? 500, error.body ?? { kind: "Status", message: error.message }];
      const [status, body] = (await answer(cluster, request, response).catch(refusal)) ?? [];
      if (status)
        response
          .writeHead(status, { "content-type": "application/json" })
          .end(typeof body === "string" ? body : JSON.stringify(body));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return {
      connection: { server: `http://127.0.0.1:${server.address().port}` },
      close: () => cluster.close().finally(() => server.close().closeAllConnections()),
    };
  },
  async stop() {},
};
