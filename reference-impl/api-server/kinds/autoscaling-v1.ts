import { isObject, type JsonObject } from "../../../common/json.ts";
import type {
  AutoscalingV1HorizontalPodAutoscaler,
  HorizontalPodAutoscaler,
  MetricSpec,
  MetricStatus,
} from "../../core/api.generated.ts";
import type { Conversion } from "./kind.ts";

export type Autoscaler = HorizontalPodAutoscaler;
type Metric = MetricSpec | MetricStatus;

const prefix = "autoscaling.alpha.kubernetes.io/";

/** How version 1 names a metric's parts, in the annotations that carry what it has no fields for. */
function oldNames(type: string, side: "target" | "current"): Record<string, string> {
  return {
    averageUtilization: `${side}AverageUtilization`,
    averageValue: type === "Object" ? "averageValue" : `${side}AverageValue`,
    value: `${side}Value`,
  };
}

export function sourceKey(type: string): string {
  return type.charAt(0).toLowerCase() + type.slice(1);
}

export function sourceOf(metric: Metric): JsonObject {
  const source = (metric as unknown as JsonObject)[sourceKey(metric.type)];
  return isObject(source) ? source : {};
}

function toOld(metric: Metric, side: "target" | "current"): JsonObject {
  const {
    name,
    container,
    describedObject,
    metric: id = {},
    [side]: amounts = {},
  } = sourceOf(metric) as Record<string, JsonObject>;
  // Version 1 cannot leave out the amount that a metric of this type reports, nor the value of an object's.
  const reported: JsonObject =
    side === "current"
      ? { [/^(Object|External)$/.test(metric.type) ? "value" : "averageValue"]: "0" }
      : { value: metric.type === "Object" ? "0" : undefined };
  const values = Object.entries(oldNames(metric.type, side)).map(([now, old]) => [old, amounts[now] ?? reported[now]]);
  const selector = { [metric.type === "External" ? "metricSelector" : "selector"]: id.selector };
  const source = {
    name,
    target: describedObject,
    metricName: id.name,
    ...Object.fromEntries(values),
    ...selector,
    container,
  };
  return { type: metric.type, [sourceKey(metric.type)]: source };
}

function fromOld<T extends Metric>(metric: T, side: "target" | "current"): T {
  const source = sourceOf(metric);
  const amounts = Object.fromEntries(
    Object.entries(oldNames(metric.type, side)).map(([now, old]) => [now, source[old]]),
  );
  const type =
    amounts.averageUtilization !== undefined
      ? "Utilization"
      : amounts.averageValue !== undefined
        ? "AverageValue"
        : "Value";
  const id = source.metricName
    ? { name: source.metricName, selector: source.selector ?? source.metricSelector }
    : undefined;
  const { name, container, target: describedObject } = source;
  return {
    type: metric.type,
    [sourceKey(metric.type)]: { name, container, describedObject, metric: id, [side]: { type, ...amounts } },
  } as unknown as T;
}

export function cpuMetric(averageUtilization: number): MetricSpec {
  return { type: "Resource", resource: { name: "cpu", target: { type: "Utilization", averageUtilization } } };
}

function isCpuShare({ resource }: MetricSpec): boolean {
  return resource?.name === "cpu" && resource.target.averageUtilization !== undefined;
}

/** Go writes the behaviour's internal form, whose fields start with a capital. */
function recased(value: unknown, change: (letter: string) => string): string {
  return JSON.stringify(value).replace(/"(\w)(?=\w*":)/g, (_, letter: string) => `"${change(letter)}`);
}

export const versionOne: Conversion<Autoscaler, AutoscalingV1HorizontalPodAutoscaler> = {
  storedAs: "autoscaling/v2",
  setDefaults({ spec }) {
    spec.minReplicas ??= 1;
  },
  fromStored({
    metadata,
    spec: { metrics = [], behavior, ...spec },
    status: { currentMetrics, conditions, ...status },
  }) {
    const carry = (name: string, text: string | undefined): void => {
      if (text !== undefined && text !== "[]")
        metadata.annotations = { ...metadata.annotations, [prefix + name]: text };
    };
    carry(
      "metrics",
      JSON.stringify(metrics.filter((metric) => !isCpuShare(metric)).map((metric) => toOld(metric, "target"))),
    );
    carry("current-metrics", JSON.stringify(currentMetrics?.map((metric) => toOld(metric, "current"))));
    carry(
      "behavior",
      behavior &&
        recased(
          {
            scaleUp: { ...behavior.scaleUp, tolerance: null },
            scaleDown: { stabilizationWindowSeconds: null, ...behavior.scaleDown, tolerance: null },
          },
          (letter) => letter.toUpperCase(),
        ),
    );
    carry("conditions", JSON.stringify(conditions));
    const current = currentMetrics?.find(({ resource }) => resource?.name === "cpu")?.resource?.current
      .averageUtilization;
    return {
      metadata,
      spec: { ...spec, targetCPUUtilizationPercentage: metrics.find(isCpuShare)?.resource?.target.averageUtilization },
      status: { currentReplicas: 0, ...status, currentCPUUtilizationPercentage: current },
    };
  },
  toStored({ metadata, spec: { targetCPUUtilizationPercentage: cpu, ...spec }, status }) {
    const take = <T>(name: string): T | undefined => {
      const text = metadata.annotations?.[prefix + name];
      delete metadata.annotations?.[prefix + name];
      try {
        return JSON.parse(
          name === "behavior" ? recased(JSON.parse(text ?? ""), (letter) => letter.toLowerCase()) : (text ?? ""),
        );
      } catch {
        return undefined;
      }
    };
    const metrics = [
      ...(take<MetricSpec[]>("metrics") ?? []).map((metric) => fromOld(metric, "target")),
      ...(cpu === undefined ? [] : [cpuMetric(cpu)]),
    ];
    const { currentCPUUtilizationPercentage: averageUtilization } = status;
    const cpuNow: MetricStatus = { type: "Resource", resource: { name: "cpu", current: { averageUtilization } } };
    const annotated = take<MetricStatus[]>("current-metrics")?.map((metric) => fromOld(metric, "current"));
    const currentMetrics = annotated ?? (averageUtilization === undefined ? [] : [cpuNow]);
    return {
      metadata,
      spec: { ...spec, metrics, behavior: take("behavior") },
      status: {
        ...status,
        currentMetrics: currentMetrics.length > 0 ? currentMetrics : null,
        conditions: take("conditions"),
      },
    } as Autoscaler;
  },
};
