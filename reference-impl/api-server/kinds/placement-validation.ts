import type {
  Affinity,
  NodeSelectorRequirement,
  NodeSelectorTerm,
  PodAffinity,
  PodAffinityTerm,
  TopologySpreadConstraint,
} from "../../core/api.generated.ts";
import { qualifiedNameProblems } from "../../core/names.ts";
import { type FieldError, forbidden, invalid, required } from "../field-errors.ts";
import { check, validateLabelSelector } from "../metadata-validation.ts";
import { each, oneOf, present, when } from "./checks.ts";

const [mustHold, shouldHold] = [
  "requiredDuringSchedulingIgnoredDuringExecution",
  "preferredDuringSchedulingIgnoredDuringExecution",
] as const;

function validateWeight(field: string, weight: number): FieldError[] {
  return when(weight < 1 || weight > 100, () => invalid(`${field}.weight`, weight, "must be in the range 1-100"));
}

function validateOperands(field: string, { operator, values = [] }: NodeSelectorRequirement): FieldError[] {
  const at = `${field}.values`;
  if (/^(In|NotIn)$/.test(operator)) return present(at, values, "must be specified when `operator` is 'In' or 'NotIn'");
  if (/^(Exists|DoesNotExist)$/.test(operator))
    return when(values.length, () =>
      forbidden(at, "may not be specified when `operator` is 'Exists' or 'DoesNotExist'"),
    );
  if (/^(Gt|Lt)$/.test(operator))
    return when(values.length !== 1, () =>
      required(at, "must be specified single value when `operator` is 'Lt' or 'Gt'"),
    );
  return [invalid(`${field}.operator`, operator, "not a valid selector operator")];
}

function validateNodeTerm(field: string, { matchExpressions }: NodeSelectorTerm): FieldError[] {
  return each(`${field}.matchExpressions`, matchExpressions, (at, requirement) => [
    ...validateOperands(at, requirement),
    ...check(`${at}.key`, requirement.key, qualifiedNameProblems),
  ]);
}

function validatePodTerm(
  field: string,
  { labelSelector, namespaceSelector, topologyKey }: PodAffinityTerm,
): FieldError[] {
  return [
    ...validateLabelSelector(`${field}.labelSelector`, labelSelector),
    ...validateLabelSelector(`${field}.namespaceSelector`, namespaceSelector),
    ...present(`${field}.topologyKey`, topologyKey, "can not be empty"),
    ...check(`${field}.topologyKey`, topologyKey, qualifiedNameProblems),
  ];
}

function validatePodAffinity(field: string, affinity: PodAffinity = {}): FieldError[] {
  return [
    ...each(`${field}.${mustHold}`, affinity[mustHold], validatePodTerm),
    ...each(`${field}.${shouldHold}`, affinity[shouldHold], (at, { weight, podAffinityTerm }) => [
      ...validateWeight(at, weight),
      ...validatePodTerm(`${at}.podAffinityTerm`, podAffinityTerm),
    ]),
  ];
}

export function validateAffinity(
  field: string,
  { nodeAffinity = {}, podAffinity, podAntiAffinity }: Affinity = {},
): FieldError[] {
  const terms = nodeAffinity[mustHold]?.nodeSelectorTerms;
  const at = `${field}.nodeAffinity.${mustHold}.nodeSelectorTerms`;
  return [
    ...when(nodeAffinity[mustHold], () => [
      ...present(at, terms, "must have at least one node selector term"),
      ...each(at, terms, validateNodeTerm),
    ]),
    ...each(`${field}.nodeAffinity.${shouldHold}`, nodeAffinity[shouldHold], (place, { weight, preference }) => [
      ...validateWeight(place, weight),
      ...validateNodeTerm(`${place}.preference`, preference),
    ]),
    ...validatePodAffinity(`${field}.podAffinity`, podAffinity),
    ...validatePodAffinity(`${field}.podAntiAffinity`, podAntiAffinity),
  ];
}

export function validateSpread(
  field: string,
  { maxSkew, topologyKey, whenUnsatisfiable, labelSelector }: TopologySpreadConstraint,
): FieldError[] {
  return [
    ...when(maxSkew <= 0, () => invalid(`${field}.maxSkew`, maxSkew, "must be greater than zero")),
    ...present(`${field}.topologyKey`, topologyKey, "can not be empty"),
    ...oneOf(`${field}.whenUnsatisfiable`, whenUnsatisfiable, ["DoNotSchedule", "ScheduleAnyway"]),
    ...validateLabelSelector(`${field}.labelSelector`, labelSelector),
  ];
}
