import { member } from "../../../common/json.ts";
import type {
  LabelSelector,
  NodeSelector,
  NodeSelectorRequirement,
  NodeSelectorTerm,
} from "../../core/api.generated.ts";
import { forbidden, invalid, required } from "../field-errors.ts";
import { labelValue, qualifiedName, subdomain } from "./formats.ts";
import { type Check, each, entries, fields, filled, must, type Problems, warning } from "./rules.ts";

export const labels: Check<Record<string, string>> = (at, map) =>
  map && Object.entries(map).map(([key, value]) => [qualifiedName(at, key), labelValue(at, value)]);

const unknownOperator = "not a valid selector operator";

/** Whether the values suit an operator of a label selector. */
export function operands(at: string, { operator, values }: { operator: string; values?: string[] }): Problems {
  if (operator === "In" || operator === "NotIn")
    return !values && required(`${at}.values`, "must be specified when `operator` is 'In' or 'NotIn'");
  if (operator === "Exists" || operator === "DoesNotExist")
    return values && forbidden(`${at}.values`, "may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
  return invalid(`${at}.operator`, operator, unknownOperator);
}

const keyAndValues = fields<NodeSelectorRequirement>({ key: qualifiedName, values: each(labelValue) });

export const labelSelector = fields<LabelSelector>({
  matchLabels: labels,
  matchExpressions: each<NodeSelectorRequirement>(operands, keyAndValues),
});

function nodeOperands(at: string, requirement: NodeSelectorRequirement): Problems {
  if (requirement.operator !== "Gt" && requirement.operator !== "Lt") return operands(at, requirement);
  const detail = "must be specified single value when `operator` is 'Lt' or 'Gt'";
  return requirement.values?.length !== 1 && required(`${at}.values`, detail);
}

const fieldRequirement = fields<NodeSelectorRequirement>({
  operator: must((operator) => operator === "In" || operator === "NotIn", unknownOperator),
  values: (at, values, { key, operator }) => [
    /^(In|NotIn)$/.test(operator) &&
      values?.length !== 1 &&
      required(at, "must be only one value when `operator` is 'In' or 'NotIn' for node field selector"),
    key === "metadata.name" && each(subdomain)(at, values),
  ],
  key: must((key) => key === "metadata.name", "not a valid field selector key"),
});

/** A mere preference may name values that no label can have. */
export const preferredNodes = fields<NodeSelectorTerm>({
  matchExpressions: each(nodeOperands, fields({ key: qualifiedName })),
  matchFields: each(fieldRequirement),
});

export const nodeSelector = fields<NodeSelector>({
  nodeSelectorTerms: filled(
    each(
      fields<NodeSelectorTerm>({
        matchExpressions: each(nodeOperands, keyAndValues),
        matchFields: each(fieldRequirement),
      }),
    ),
    "must have at least one node selector term",
  ),
});

/** Labels of nodes that have a successor, with the release that gave them up. */
export const formerLabels: Record<string, { since?: string; successor: string }> = {
  "beta.kubernetes.io/arch": { since: "v1.14", successor: "kubernetes.io/arch" },
  "beta.kubernetes.io/os": { since: "v1.14", successor: "kubernetes.io/os" },
  "failure-domain.beta.kubernetes.io/region": { since: "v1.17", successor: "topology.kubernetes.io/region" },
  "failure-domain.beta.kubernetes.io/zone": { since: "v1.17", successor: "topology.kubernetes.io/zone" },
  "beta.kubernetes.io/instance-type": { since: "v1.17", successor: "node.kubernetes.io/instance-type" },
  "node-role.kubernetes.io/master": { successor: "node-role.kubernetes.io/control-plane" },
};

function labelAdvice(key: string): string | undefined {
  const former = member(formerLabels, key);
  return former && `${former.since ? `deprecated since ${former.since}; ` : ""}use "${former.successor}" instead`;
}

export const formerLabel: Check<string> = (at, key) => {
  const advice = labelAdvice(key ?? "");
  return advice && warning(at, `${key} is ${advice}`);
};

export const labelAdviceAt: Check<string> = (at, key) => {
  const advice = labelAdvice(key ?? "");
  return advice && warning(at, advice);
};

export const formerLabelKeys: Check<Record<string, string>> = entries((at, _, key) => labelAdviceAt(at, key));

export const nodeTermWarnings = fields<NodeSelectorTerm>({ matchExpressions: each(fields({ key: formerLabel })) });
export const nodeSelectorWarnings = fields<NodeSelector>({ nodeSelectorTerms: each(nodeTermWarnings) });
