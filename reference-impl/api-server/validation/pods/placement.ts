import type {
  Affinity,
  LabelSelector,
  PodAffinity,
  PodAffinityTerm,
  Toleration,
  TopologySpreadConstraint,
} from "../../../core/api.generated.ts";
import { labelValueProblems } from "../../../core/names.ts";
import { duplicate, forbidden, invalid } from "../../field-errors.ts";
import { dnsLabel, qualifiedName } from "../formats.ts";
import {
  all,
  atLeast,
  between,
  type Check,
  each,
  eachUnindexed,
  fields,
  isSet,
  oneOf,
  over,
  type Problems,
  presentAs,
  reportedAs,
} from "../rules.ts";
import { labelSelector, nodeSelector, preferredNodes } from "../selectors.ts";

export const taintEffect: Check<string> = oneOf("NoSchedule", "PreferNoSchedule", "NoExecute");

function operator(at: string, written: string | undefined, { key, value = "" }: Toleration): Problems {
  const anyKey = 'operator must be Exists when `key` is empty, which means "match all values and all keys"';
  const problems = (written ?? "Equal") === "Equal" ? labelValueProblems(value) : [];
  return [
    !key && written !== "Exists" && invalid(at, written ?? "", anyKey),
    problems.length > 0 && invalid(at, value, problems.join(";")),
    written === "Exists" && value && invalid(at, value, "value must be empty when `operator` is 'Exists'"),
    oneOf("Equal", "Exists")(at, written),
  ];
}

export const tolerations: Check<Toleration[]> = each(
  fields<Toleration>({
    key: qualifiedName,
    operator,
    effect: [
      (at, effect, { tolerationSeconds }) =>
        isSet(tolerationSeconds) &&
        effect !== "NoExecute" &&
        invalid(at, effect ?? "", "effect must be 'NoExecute' when `tolerationSeconds` is set"),
      taintEffect,
    ],
  }),
);

const weight: Check<number> = between(1, 100, "must be in the range 1-100");
const topologyKey: Check<unknown> = presentAs("can not be empty");

function labelKeys(at: string, keys: string[] | undefined, term: { labelSelector?: LabelSelector }): Problems {
  return (
    keys &&
    (term.labelSelector
      ? each(qualifiedName)(at, keys)
      : forbidden(at, "must not be specified when labelSelector is not set"))
  );
}

/** A pod's selector has been given an expression for each of the keys by now, so only a second mention is a fault. */
function keysBesideSelector(at: string, term: { labelSelector?: LabelSelector; matchLabelKeys?: string[] }): Problems {
  const { labelSelector: selector, matchLabelKeys: keys = [] } = term;
  const isRepeat = new Set(Object.keys(selector?.matchLabels ?? {}));
  return selector?.matchExpressions?.map(({ key }) => {
    const clashes = isRepeat.size === isRepeat.add(key).size && keys.includes(key);
    return (
      clashes && invalid(`${at}[${keys.lastIndexOf(key)}]`, key, "exists in both matchLabelKeys and labelSelector")
    );
  });
}

const podTerm = fields<PodAffinityTerm>(
  {
    labelSelector,
    namespaceSelector: labelSelector,
    namespaces: reportedAs("namespace", eachUnindexed(dnsLabel)),
    matchLabelKeys: [
      labelKeys,
      (at, keys, { mismatchLabelKeys }) =>
        over(
          at,
          keys,
          (place, key) =>
            mismatchLabelKeys?.includes(key) &&
            invalid(place, key, "exists in both matchLabelKeys and mismatchLabelKeys"),
        ),
    ],
    mismatchLabelKeys: labelKeys,
    topologyKey: [topologyKey, qualifiedName],
  },
  keysBesideSelector,
);

const podAffinity = fields<PodAffinity>({
  requiredDuringSchedulingIgnoredDuringExecution: each(podTerm),
  preferredDuringSchedulingIgnoredDuringExecution: each(fields({ weight, podAffinityTerm: podTerm })),
});

export const affinity = fields<Affinity>({
  nodeAffinity: fields({
    requiredDuringSchedulingIgnoredDuringExecution: nodeSelector,
    preferredDuringSchedulingIgnoredDuringExecution: each(fields({ weight, preference: preferredNodes })),
  }),
  podAffinity,
  podAntiAffinity: podAffinity,
});

const aboveZero: Check<number> = atLeast(1, "must be greater than zero");
const nodePolicy: Check<string> = oneOf("Honor", "Ignore");

const spread = fields<TopologySpreadConstraint>(
  {
    maxSkew: aboveZero,
    topologyKey,
    whenUnsatisfiable: oneOf("DoNotSchedule", "ScheduleAnyway"),
    minDomains: [
      aboveZero,
      (at, count, { whenUnsatisfiable: action }) =>
        isSet(count) &&
        action !== "DoNotSchedule" &&
        invalid(at, count, `can only use minDomains if whenUnsatisfiable=DoNotSchedule, not ${action}`),
    ],
    nodeAffinityPolicy: nodePolicy,
    nodeTaintsPolicy: nodePolicy,
    matchLabelKeys: labelKeys,
    labelSelector,
  },
  keysBesideSelector,
);

export const spreadConstraints: Check<TopologySpreadConstraint[]> = all<TopologySpreadConstraint[]>(
  each(spread),
  (at, constraints) => {
    const pairs = constraints?.map((each) => `{${each.topologyKey}, ${each.whenUnsatisfiable}}`);
    return over(
      at,
      pairs,
      (place, pair, index) =>
        pairs?.includes(pair, index + 1) && duplicate(`${place}.{topologyKey, whenUnsatisfiable}`, pair),
    );
  },
);
