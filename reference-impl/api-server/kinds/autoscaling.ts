import type { JsonObject } from "../../../common/json.ts";
import { since } from "../../../common/versions.ts";
import type { HPAScalingRules, MetricSpec, MetricStatus } from "../../core/api.generated.ts";
import { autoscalerSpec, autoscalerStatus } from "../validation/autoscalers.ts";
import { atLeast } from "../validation/rules.ts";
import { type Autoscaler, cpuMetric, sourceOf, versionOne } from "./autoscaling-v1.ts";
import { dropGated, specChanged } from "./changes.ts";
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
  prepare({ spec }, _, { minor }) {
    if (minor >= since.autoscalerTolerance) return;
    for (const rules of [spec.behavior?.scaleUp, spec.behavior?.scaleDown]) dropGated(rules, "tolerance");
  },
  validate: ({ spec }, _, { minor }) => [
    atLeast(minor < since.scalingToZero ? 1 : 0)("spec.minReplicas", spec.minReplicas),
    autoscalerSpec("spec", spec),
  ],
  later: [[since.autoscalerGeneration, { raisesGeneration: specChanged }]],
  parts: { status: { validate: ({ status }) => autoscalerStatus("status", status) } },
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
