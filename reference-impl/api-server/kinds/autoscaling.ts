import type { JsonObject } from "../../../common/json.ts";
import type {
  HPAScalingPolicy,
  HPAScalingRules,
  MetricSpec,
  MetricStatus,
  MetricTarget,
} from "../../core/api.generated.ts";
import { type FieldError, invalid, required } from "../field-errors.ts";
import { type Autoscaler, cpuMetric, sourceKey, sourceOf, versionOne } from "./autoscaling-v1.ts";
import { each, oneOf, present, when } from "./checks.ts";
import { column, none, table } from "./columns.ts";
import type { Kind } from "./kind.ts";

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
