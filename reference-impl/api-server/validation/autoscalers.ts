import type * as Api from "../../core/api.generated.ts";
import { forbidden, invalid, required } from "../field-errors.ts";
import { dnsLabel, pathSegment } from "./formats.ts";
import { aboveZero, containerResourceName } from "./resources.ts";
import {
  atLeast,
  type Check,
  each,
  fields,
  filled,
  isSet,
  must,
  nonNegative,
  oneOf,
  type Problems,
  positive,
  presentAs,
  type Table,
} from "./rules.ts";

const reference = fields<Api.CrossVersionObjectReference>({
  kind: filled(pathSegment),
  name: filled(pathSegment),
  apiVersion: (at, text = "") =>
    text.split("/").length > 2 && invalid(at, text, `unexpected GroupVersion string: ${text}`),
});

/** Of the core group, only ReplicationControllers can be scaled. */
function scalable(at: string, { apiVersion = "", kind }: Api.CrossVersionObjectReference): Problems {
  const lacksGroup = /^([^/]*|\/[^/]*)$/.test(apiVersion) && kind !== "ReplicationController";
  return lacksGroup && invalid(`${at}.apiVersion`, apiVersion, "apiVersion must specify API group");
}

const amount: Check<string> = (at, value) => aboveZero(at, value) && invalid(at, value, "must be positive");

const target = fields<Api.MetricTarget>({
  type: [
    presentAs("must specify a metric target type"),
    must(
      (type) => /^(Utilization|Value|AverageValue)$/.test(type),
      "must be either Utilization, Value, or AverageValue",
    ),
  ],
  value: amount,
  averageValue: amount,
  averageUtilization: positive,
});

function shareOrAmount(at: string, { averageUtilization, averageValue }: Api.MetricTarget): Problems {
  if (isSet(averageUtilization) !== isSet(averageValue)) return undefined;
  return isSet(averageValue)
    ? forbidden(`${at}.averageValue`, "may not set both a target raw value and a target utilization")
    : required(`${at}.averageUtilization`, "must set either a target raw value or a target utilization");
}

const metric = fields<Api.MetricIdentifier>({ name: filled(pathSegment, "must specify a metric name") });
const resourceName = "must specify a resource name";

const sources: Table<Api.MetricSpec> = {
  object: fields(
    { describedObject: reference, metric, target },
    (at, { target: { value, averageValue } }) =>
      !value &&
      !averageValue &&
      required(`${at}.target.averageValue`, "must set either a target value or averageValue"),
  ),
  external: fields({ metric, target }, (at, { target: { value, averageValue } }) => [
    !value &&
      !averageValue &&
      required(`${at}.target.averageValue`, "must set either a target value for metric or a per-pod target"),
    value &&
      averageValue &&
      forbidden(`${at}.target.value`, "may not set both a target value for metric and a per-pod target"),
  ]),
  pods: fields({
    metric,
    target: [target, fields({ averageValue: presentAs("must specify a positive target averageValue") })],
  }),
  resource: fields({ name: presentAs(resourceName), target: [target, shareOrAmount] }),
  containerResource: fields({
    name: filled(containerResourceName, resourceName),
    container: filled(dnsLabel, "must specify a container"),
    target: [target, shareOrAmount],
  }),
};

const metricType = oneOf("ContainerResource", "External", "Object", "Pods", "Resource");

function metricSpec(at: string, spec: Api.MetricSpec): Problems {
  const given = (Object.keys(sources) as (keyof Api.MetricSpec)[]).filter((key) => spec[key]);
  const [first] = given;
  const expected = spec.type.replace(/^./, (letter) => letter.toLowerCase()) as keyof Api.MetricSpec;
  const unknownType = metricType(`${at}.type`, spec.type);
  return [
    presentAs("must specify a metric source type")(`${at}.type`, spec.type),
    unknownType,
    first && fields<Api.MetricSpec>({ [first]: sources[first] })(at, spec),
    unknownType ||
      (!spec[expected] && required(`${at}.${expected}`, "must populate information for the given metric source")),
    given.length > 1 &&
      given.map(
        (key) =>
          (unknownType || key !== expected) && forbidden(`${at}.${key}`, "must populate the given metric source only"),
      ),
  ];
}

const atMost = (most: number): Check<number> => must((value) => value <= most, `must be less than or equal to ${most}`);
const someAtAll: Check<number> = atLeast(1, "must be greater than zero");

const scalingRules = fields<Api.HPAScalingRules>({
  stabilizationWindowSeconds: [atLeast(0, "must be greater than or equal to zero"), atMost(3600)],
  tolerance: must((amount) => !amount.startsWith("-"), "must be greater than or equal to 0"),
  selectPolicy: oneOf("Disabled", "Max", "Min"),
  policies: [
    presentAs("must specify at least one Policy"),
    each(fields({ type: oneOf("Percent", "Pods"), value: someAtAll, periodSeconds: [someAtAll, atMost(1800)] })),
  ],
});

export const autoscalerSpec = fields<Api.HorizontalPodAutoscalerSpec>({
  maxReplicas: [
    positive,
    (at, most, { minReplicas = 1 }) =>
      most < minReplicas && invalid(at, most, "must be greater than or equal to `minReplicas`"),
  ],
  scaleTargetRef: [reference, scalable],
  metrics: [
    each(metricSpec),
    (at, metrics, { minReplicas }) =>
      minReplicas === 0 &&
      !metrics?.some(({ type }) => type === "Object" || type === "External") &&
      forbidden(at, "must specify at least one Object or External metric to support scaling to zero replicas"),
  ],
  behavior: fields({ scaleUp: scalingRules, scaleDown: scalingRules }),
});

export const autoscalerStatus = fields<Api.HorizontalPodAutoscalerStatus>({
  currentReplicas: nonNegative,
  desiredReplicas: nonNegative,
});
