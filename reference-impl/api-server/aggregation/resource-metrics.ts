// What a metrics server would answer, made up from the stored pods and from the configured use of their images.
import type { JsonObject } from "../../../common/json.ts";
import type { APIService, Node, Pod } from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import type { KubeObject } from "../../core/objects.ts";
import { Quantity } from "../../core/quantity.ts";
import { parseLabelSelector } from "../../core/selector-syntax.ts";
import { matchesRequirements } from "../../core/selectors.ts";
import { StatusError } from "../../core/status.ts";
import type { ServerContext } from "../context.ts";
import type { ResourceEntry } from "../description.ts";
import { json } from "../negotiation.ts";
import { methodNotAllowed, noSuchPath } from "../refusals.ts";
import type { ApiRequest, Reply } from "../request.ts";

type Usage = Record<"cpu" | "memory", string>;

const group = "metrics.k8s.io";
const apiVersion = `${group}/v1beta1`;
/** No CPU at all, so that no autoscaler grows a workload, however small its requests are. */
const idle: Usage = { cpu: "0", memory: "1Mi" };

/** It is not stored, so that a chart can still create an APIService of this name. */
export const metricsService = {
  metadata: { name: `v1beta1.${group}` },
  spec: { group, version: "v1beta1", versionPriority: 100, service: {} },
  status: {},
} as APIService;

export const metricsEntries: ResourceEntry[] = [
  { name: "nodes", singularName: "", kind: "NodeMetrics", namespaced: false, verbs: ["get", "list"] },
  { name: "pods", singularName: "", kind: "PodMetrics", namespaced: true, verbs: ["get", "list"] },
];

function containersOf({ settings }: ServerContext, { spec }: Pod): { name: string; usage: Usage }[] {
  return spec.containers.map(({ name, image = "" }) => ({
    name,
    usage: { ...idle, ...settings.standIns.partOf(image)?.usage },
  }));
}

function runningPods({ store }: ServerContext, namespace?: string): Pod[] {
  return (store.table("pods").list(namespace) as Pod[]).filter(({ status }) => status.phase === "Running");
}

function usageOf(server: ServerContext, { metadata }: Node): Usage {
  const own = runningPods(server).filter(({ spec }) => spec.nodeName === metadata.name);
  const used = own.flatMap((pod) => containersOf(server, pod));
  const total = (name: keyof Usage): string =>
    used.reduce((sum, { usage }) => sum.plus(Quantity.parse(usage[name])), Quantity.parse(idle[name])).toString();
  return { cpu: total("cpu"), memory: total("memory") };
}

export function serveResourceMetrics(server: ServerContext, request: ApiRequest): Reply {
  const { plural, namespace, name, verb, query } = request;
  const { kind } = metricsEntries.find((entry) => entry.name === plural) ?? {};
  if (kind === undefined || request.group !== group) throw noSuchPath();
  if (verb !== "get" && verb !== "list") throw methodNotAllowed();
  const wanted = parseLabelSelector(query.get("labelSelector") ?? "");
  const now = timestamp(server.clock.now());
  const all: KubeObject[] =
    plural === "pods" ? runningPods(server, namespace || undefined) : server.store.table("nodes").list();
  const items = all
    .filter(({ metadata }) => (name === "" || metadata.name === name) && matchesRequirements(wanted, metadata.labels))
    .map((object): JsonObject => {
      const { metadata: own } = object;
      return {
        metadata: { name: own.name, namespace: own.namespace, labels: own.labels, creationTimestamp: now },
        timestamp: now,
        window: "0s",
        ...(plural === "pods"
          ? { containers: containersOf(server, object as Pod) }
          : { usage: usageOf(server, object as Node) }),
      };
    });
  if (name !== "" && items.length === 0)
    throw new StatusError(404, "NotFound", `${plural}.${group} "${name}" not found`);
  const object =
    name === "" ? { kind: `${kind}List`, apiVersion, metadata: {}, items } : { kind, apiVersion, ...items[0] };
  return { status: 200, mediaType: json, object };
}
