import { isObject, type JsonObject } from "../../../common/json.ts";
import type {
  AutoscalingV1HorizontalPodAutoscaler,
  HorizontalPodAutoscaler,
  HPAScalingPolicy,
  HPAScalingRules,
  MetricSpec,
  MetricStatus,
  MetricTarget,
} from "../../core/api.generated.ts";
import { type FieldError, invalid, required } from "../field-errors.ts";
import { each, oneOf, present, when } from "./checks.ts";
import { column, none, table } from "./columns.ts";
import type { Conversion, Kind } from "./kind.ts";

type Autoscaler = HorizontalPodAutoscaler;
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

function sourceKey(type: string): string {
  return type.charAt(0).toLowerCase() + type.slice(1);
}

function sourceOf(metric: Metric): JsonObject {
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
  const values = Object.entries(oldNames(metric.type, side)).map(([now, old]) => [old, amounts[now]]);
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

function cpuMetric(averageUtilization: number): MetricSpec {
  return { type: "Resource", resource: { name: "cpu", target: { type: "Utilization", averageUtilization } } };
}

function isCpuShare({ resource }: MetricSpec): boolean {
  return resource?.name === "cpu" && resource.target.averageUtilization !== undefined;
}

/** Go writes the behaviour's internal form, whose fields start with a capital. */
function recased(value: unknown, change: (letter: string) => string): string {
  return JSON.stringify(value).replace(/"(\w)(?=\w*":)/g, (_, letter: string) => `"${change(letter)}`);
}

const versionOne: Conversion<Autoscaler, AutoscalingV1HorizontalPodAutoscaler> = {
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
    const currentMetrics = (take<MetricStatus[]>("current-metrics") ?? []).map((metric) => fromOld(metric, "current"));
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

function targetText(metric: MetricSpec, status: MetricStatus | undefined): string {
  const show = (amounts: unknown): string | undefined => {
    const { averageUtilization, averageValue, value } = (amounts ?? {}) as JsonObject;
    const isShare = (sourceOf(metric).target as JsonObject | undefined)?.averageUtilization !== undefined;
    return isShare
      ? averageUtilization === undefined
        ? undefined
        : `${averageUtilization}%`
      : ((averageValue ?? value) as string | undefined);
  };
  const { name, target } = sourceOf(metric);
  const isAverage = (metric.object ?? metric.external)?.target.averageValue !== undefined;
  return `${name ? `${name}: ` : ""}${(status && show(sourceOf(status).current)) ?? "<unknown>"}/${show(target)}${isAverage ? " (avg)" : ""}`;
}

function validateMetric(field: string, metric: MetricSpec): FieldError[] {
  const at = `${field}.${sourceKey(metric.type)}`;
  const target = sourceOf(metric).target as MetricTarget | undefined;
  if (!metric.type) return [required(`${field}.type`, "must specify a metric source type")];
  if (target === undefined) return [required(at, "must populate information for the given metric source")];
  return [
    ...present(`${at}.target.type`, target.type, "must specify a metric target type"),
    ...when(!/^(Utilization|Value|AverageValue)$/.test(target.type), () =>
      invalid(`${at}.target.type`, target.type, "must be either Utilization, Value, or AverageValue"),
    ),
    ...when(metric.resource && !target.averageUtilization && !target.averageValue, () =>
      required(`${at}.target.averageUtilization`, "must set either a target raw value or a target utilization"),
    ),
  ];
}

function validatePolicy(field: string, policy: HPAScalingPolicy): FieldError[] {
  return [
    ...oneOf(`${field}.type`, policy.type, ["Percent", "Pods"]),
    ...(["value", "periodSeconds"] as const).flatMap((key) =>
      when(policy[key] <= 0, () => invalid(`${field}.${key}`, policy[key], "must be greater than zero")),
    ),
  ];
}

function scalingRules(given: HPAScalingRules | undefined, defaults: HPAScalingRules): HPAScalingRules {
  return { selectPolicy: "Max", ...defaults, ...given };
}

export const autoscalers: Kind<Autoscaler> = {
  resource: "horizontalpodautoscalers.autoscaling",
  setDefaults({ spec }) {
    spec.minReplicas ??= 1;
    spec.metrics ??= [cpuMetric(80)];
    if (!spec.behavior) return;
    const doubling = { type: "Percent", value: 100, periodSeconds: 15 };
    spec.behavior = {
      scaleUp: scalingRules(spec.behavior.scaleUp, {
        stabilizationWindowSeconds: 0,
        policies: [{ type: "Pods", value: 4, periodSeconds: 15 }, doubling],
      }),
      scaleDown: scalingRules(spec.behavior.scaleDown, { policies: [{ ...doubling }] }),
    };
  },
  validate: ({ spec: { behavior, minReplicas = 1, maxReplicas, scaleTargetRef, metrics } }) => [
    ...when(minReplicas < 1, () => invalid("spec.minReplicas", minReplicas, "must be greater than or equal to 1")),
    ...when(maxReplicas < 1, () => invalid("spec.maxReplicas", maxReplicas, "must be greater than 0")),
    ...when(maxReplicas < minReplicas, () =>
      invalid("spec.maxReplicas", maxReplicas, "must be greater than or equal to `minReplicas`"),
    ),
    ...present("spec.scaleTargetRef.kind", scaleTargetRef.kind),
    ...present("spec.scaleTargetRef.name", scaleTargetRef.name),
    ...each("spec.metrics", metrics, validateMetric),
    ...(["scaleUp", "scaleDown"] as const).flatMap((way) =>
      each(`spec.behavior.${way}.policies`, behavior?.[way]?.policies, validatePolicy),
    ),
  ],
  conversions: { "autoscaling/v1": versionOne },
  columns: table<Autoscaler>(
    column("Reference", ({ spec: { scaleTargetRef: target } }) => `${target.kind}/${target.name}`),
    column("Targets", ({ spec: { metrics = [] }, status }) => {
      const texts = metrics.map((metric, index) => targetText(metric, status.currentMetrics?.[index]));
      return (texts.slice(0, 2).join(", ") || none) + (texts.length > 2 ? ` + ${texts.length - 2} more...` : "");
    }),
    column("MinPods", ({ spec }) => String(spec.minReplicas)),
    column("MaxPods", ({ spec }) => spec.maxReplicas),
    column("Replicas", ({ status }) => status.currentReplicas ?? 0),
  ),
};
