import type { PodDisruptionBudgetSpec, PodDisruptionBudgetStatus } from "../../core/api.generated.ts";
import { asStruct, invalid } from "../field-errors.ts";
import { atMostAll, countOrPercent } from "./formats.ts";
import { conditions } from "./metadata.ts";
import { fields, isSet, nonNegative, oneOf } from "./rules.ts";
import { labelSelector } from "./selectors.ts";

export const budgetSpec = fields<PodDisruptionBudgetSpec>(
  {
    minAvailable: [countOrPercent, atMostAll],
    maxUnavailable: [countOrPercent, atMostAll],
    selector: labelSelector,
    unhealthyPodEvictionPolicy: oneOf("AlwaysAllow", "IfHealthyBudget"),
  },
  (at, spec) =>
    isSet(spec.minAvailable) &&
    isSet(spec.maxUnavailable) &&
    invalid(
      at,
      asStruct(spec, "minAvailable", "selector", "maxUnavailable", "unhealthyPodEvictionPolicy"),
      "minAvailable and maxUnavailable cannot be both set",
    ),
);

export const budgetStatus = fields<PodDisruptionBudgetStatus>({
  conditions,
  disruptionsAllowed: nonNegative,
  currentHealthy: nonNegative,
  desiredHealthy: nonNegative,
  expectedPods: nonNegative,
});
