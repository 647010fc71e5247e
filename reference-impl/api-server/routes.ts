import { gitVersion, since } from "../../common/versions.ts";
import { sample } from "../core/metrics.ts";
import { proxy } from "./aggregation/proxy.ts";
import { groupsOf } from "./catalog.ts";
import type { ServerContext } from "./context.ts";
import { serveDiscovery } from "./discovery/discovery.ts";
import { serveOpenApi } from "./discovery/openapi.ts";
import { json, negotiate } from "./negotiation.ts";
import { methodNotAllowed, noSuchPath } from "./refusals.ts";
import { type ApiRequest, type Reply, textReply } from "./request.ts";
import { serveIssuerDocument } from "./security/issuer-discovery.ts";
import { serveResource } from "./verbs/route.ts";

function versionReply(minor: number, { headers }: ApiRequest): Reply {
  const object = {
    major: "1",
    minor: String(minor),
    emulationMajor: "1",
    emulationMinor: String(minor),
    minCompatibilityMajor: "1",
    minCompatibilityMinor: String(minor - 1),
    gitVersion: gitVersion(minor),
    gitCommit: "",
    gitTreeState: "",
    buildDate: "1970-01-01T00:00:00Z",
    goVersion: "",
    compiler: "kube-tck",
    platform: `${process.platform}/${process.arch}`,
  };
  return { status: 200, object, mediaType: negotiate(headers.accept, { types: [json] }).mediaType };
}

function metricsReply({ store, flowControl, settings }: ServerContext): Reply {
  const resizeGate = sample(
    "kubernetes_feature_enabled",
    { name: "InPlacePodVerticalScaling", stage: settings.minor < since.stableResize ? "BETA" : "" },
    1,
  );
  const counts = store
    .tableNames()
    .map((name) => `apiserver_storage_objects{resource="${name}"} ${store.table(name).size}\n`);
  return textReply(
    200,
    `# TYPE apiserver_storage_objects gauge\n${counts.join("")}${resizeGate}${flowControl?.metrics() ?? ""}`,
  );
}

function servePath(server: ServerContext, request: ApiRequest): Promise<Reply | undefined> | Reply | undefined {
  const { aggregator, catalog, settings } = server;
  const [root, ...rest] = request.segments;
  if (root === "api" || root === "apis") return serveDiscovery(catalog.served, aggregator, request);
  if (root === ".well-known" || root === "openid") return serveIssuerDocument(server, request);
  if (root === "openapi") return serveOpenApi(catalog.served, request, `1.${settings.minor}`);
  if (root === "healthz" || root === "livez" || root === "readyz") {
    if (rest.length > 0 && rest.join("/") !== "ping") return undefined;
    return textReply(200, request.query.has("verbose") ? `[+]ping ok\n${root} check passed\n` : "ok");
  }
  if (request.path === "/debug/api_priority_and_fairness/dump_priority_levels")
    return server.flowControl && textReply(200, server.flowControl.dump());
  if (rest.length > 0) return undefined;
  if (root === "version") return versionReply(settings.minor, request);
  if (root === "metrics") return metricsReply(server);
  if (root !== undefined) return undefined;
  const apis = [...catalog.served.keys()].map((apiVersion) => `/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}`);
  const others = ["api", "apis", "healthz", "livez", "metrics", "openapi/v2", "openapi/v3", "readyz", "version"];
  return { status: 200, object: { paths: [...apis, ...others.map((path) => `/${path}`)].sort() }, mediaType: json };
}

/** Finds the handler of a request that has been let in. */
export async function route(server: ServerContext, request: ApiRequest): Promise<Reply> {
  const remote = server.aggregator.remoteFor(request.segments);
  if (remote !== undefined) return proxy(server, request, remote);
  const resource = request.isResource ? server.catalog.find(request.group, request.version, request.plural) : undefined;
  if (resource !== undefined) return serveResource(server, request, resource);
  const reply = request.isResource ? undefined : await servePath(server, request);
  const [root, group = ""] = request.segments;
  if (reply !== undefined) {
    const isOnlyRead = root === "api" || root === "apis" || root === "version";
    if (isOnlyRead && request.verb !== "get" && request.verb !== "head") throw methodNotAllowed();
    return reply;
  }
  // Only built-in groups have a handler that knows how to say "not found" in the API's own terms.
  const first = groupsOf(server.catalog.served).get(group)?.[0];
  const [sample] = server.catalog.served.get(first ?? "")?.values() ?? [];
  if (root === "api" || (root === "apis" && sample !== undefined && sample.definition === undefined))
    throw noSuchPath();
  return textReply(404, "404 page not found\n");
}
