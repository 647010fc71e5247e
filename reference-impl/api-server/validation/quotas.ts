// LimitRanges and ResourceQuotas.
import type {
  LimitRangeItem,
  LimitRangeSpec,
  ResourceQuotaSpec,
  ResourceQuotaStatus,
  ScopedResourceSelectorRequirement,
} from "../../core/api.generated.ts";
import { Quantity } from "../../core/quantity.ts";
import { forbidden, invalid, required } from "../field-errors.ts";
import { qualifiedName } from "./formats.ts";
import { amountOf, compare, containerResourceName, isQuotaResource, overcommits, resourceName } from "./resources.ts";
import { type Check, each, entries, fields, must, orElse, type Problems, unique } from "./rules.ts";

type Bound = "min" | "max" | "default" | "defaultRequest";

const wordFor: Record<Bound, string> = {
  min: "min",
  max: "max",
  default: "default",
  defaultRequest: "default request",
};

/** The lower bound, the upper one, the field that is blamed, and the one whose value is shown. */
const orderings: [Bound, Bound, Bound, Bound][] = [
  ["min", "max", "min", "min"],
  ["min", "defaultRequest", "defaultRequest", "defaultRequest"],
  ["defaultRequest", "max", "defaultRequest", "defaultRequest"],
  ["defaultRequest", "default", "defaultRequest", "defaultRequest"],
  ["min", "default", "default", "min"],
  ["default", "max", "default", "max"],
];

function bounds(at: string, limit: LimitRangeItem, name: string): Problems {
  const ratio = limit.maxLimitRequestRatio?.[name];
  const milli = (bound: Bound): number => Quantity.parse(limit[bound]?.[name] ?? "0").milli;
  const widest = milli("max") / milli("min");
  const badRatio = (why: string): Problems =>
    invalid(`${at}.maxLimitRequestRatio[${name}]`, ratio, `ratio ${ratio} is ${why}`);
  const size = limit.default?.[name];
  const request = limit.defaultRequest?.[name];
  return [
    orderings.map(([lower, upper, blamed, shown]) => {
      const low = limit[lower]?.[name];
      const high = limit[upper]?.[name];
      const upperWord = lower === "defaultRequest" && upper === "default" ? "default limit" : wordFor[upper];
      const detail = `${wordFor[lower]} value ${low} is greater than ${upperWord} value ${high}`;
      return low && high && compare(low, high) > 0 && invalid(`${at}.${blamed}[${name}]`, limit[shown]?.[name], detail);
    }),
    ratio && compare(ratio, "1") < 0 && badRatio("less than 1"),
    ratio &&
      limit.min?.[name] &&
      limit.max?.[name] &&
      Quantity.parse(ratio).milli / 1000 > widest &&
      badRatio(`greater than max/min = ${widest.toFixed(6)}`),
    size &&
      request &&
      !overcommits(name) &&
      compare(size, request) !== 0 &&
      invalid(
        `${at}.defaultRequest[${name}]`,
        request,
        `default value ${size} must equal to defaultRequest value ${request} in ${name}`,
      ),
  ];
}

const limitType: Check<string> = must(
  (type) => /\/|^(Pod|Container|PersistentVolumeClaim)$/.test(type),
  "must be a standard limit type or fully qualified",
);

function limit(at: string, given: LimitRangeItem): Problems {
  const { type } = given;
  const defaults = ["default", "defaultRequest"] as const;
  const item = type === "Pod" ? { ...given, default: undefined, defaultRequest: undefined } : given;
  const lists = ["max", "min", ...defaults, "maxLimitRequestRatio"] as const;
  const names = entries((place, _, name) =>
    (type === "Pod" || type === "Container" ? containerResourceName : resourceName)(place, name),
  );
  return [
    orElse(qualifiedName(`${at}.type`, type), () => limitType(`${at}.type`, type)),
    lists.map((list) => names(`${at}.${list}`, item[list])),
    type === "Pod" &&
      defaults.map((list) => given[list] && forbidden(`${at}.${list}`, "may not be specified when `type` is 'Pod'")),
    type === "PersistentVolumeClaim" &&
      !item.min?.storage &&
      !item.max?.storage &&
      required(`${at}.limits`, "either minimum or maximum storage value is required, but neither was provided"),
    [...new Set(lists.flatMap((list) => Object.keys(item[list] ?? {})))].map((name) => bounds(at, item, name)),
  ];
}

export const limitRangeSpec = fields<LimitRangeSpec>({ limits: [each(limit), unique(({ type }) => type, ".type")] });

const amounts: Check<Record<string, string>> = entries((at, amount, name) => [
  resourceName(at, name),
  !name.includes("/") && !isQuotaResource(name) && invalid(at, name, "must be a standard resource for quota"),
  amountOf(at, amount, name),
]);

const ofPods = /^(pods|((requests|limits)\.)?(cpu|memory))$/;

/** The standard resources that a quota of each scope can count. */
const scopes = new Map([
  ["Terminating", ofPods],
  ["NotTerminating", ofPods],
  ["NotBestEffort", ofPods],
  ["PriorityClass", ofPods],
  ["CrossNamespacePodAffinity", ofPods],
  ["BestEffort", /^pods$/],
  ["VolumeAttributesClass", /^(persistentvolumeclaims|requests\.storage)$/],
]);

function scopesSuit(at: string, names: string[], { hard = {} }: ResourceQuotaSpec): Problems {
  const standard = Object.keys(hard).filter(isQuotaResource);
  return [
    names.map((scope) =>
      standard.map(
        (name) =>
          scopes.get(scope)?.test(name) === false && invalid(at, names, "unsupported scope applied to resource"),
      ),
    ),
    ["BestEffort", "Terminating"].map(
      (scope) => names.includes(scope) && names.includes(`Not${scope}`) && invalid(at, names, "conflicting scopes"),
    ),
  ];
}

const scopeRequirement = fields<ScopedResourceSelectorRequirement>({
  scopeName: must((name) => scopes.has(name), "unsupported scope"),
  operator: [
    (at, operator, { scopeName }) =>
      scopes.has(scopeName) &&
      !scopeName.endsWith("Class") &&
      operator !== "Exists" &&
      invalid(
        at,
        operator,
        "must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating, ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or ResourceQuotaScopeCrossNamespacePodAffinity",
      ),
    must((operator) => /^(In|NotIn|Exists|DoesNotExist)$/.test(operator), "not a valid selector operator"),
  ],
  values: (at, values, { operator }) =>
    values
      ? /^(Exists|DoesNotExist)$/.test(operator) &&
        invalid(at, values, "must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector")
      : /^(In|NotIn)$/.test(operator) &&
        required(at, "must be at least one value when `operator` is 'In' or 'NotIn' for scope selector"),
});

export const quotaSpec = fields<ResourceQuotaSpec>({
  hard: amounts,
  scopes: (at, names = [], spec) => [
    names.map((name) => !scopes.has(name) && invalid(at, names, "unsupported scope")),
    scopesSuit(at, names, spec),
  ],
  scopeSelector(at, selector, spec) {
    const requirements = selector?.matchExpressions ?? [];
    return [
      requirements.map((requirement) => scopeRequirement(`${at}.matchExpressions`, requirement)),
      scopesSuit(
        `${at}.matchExpressions`,
        requirements.map(({ scopeName }) => scopeName),
        spec,
      ),
    ];
  },
});

export const quotaStatus = fields<ResourceQuotaStatus>({ hard: amounts, used: amounts });

export function quotaWarnings({ hard = {} }: ResourceQuotaSpec): string[] {
  return ["cpu", "memory", "storage", "ephemeral-storage"].flatMap((name) => {
    const key = hard[`requests.${name}`] ? `requests.${name}` : name;
    const request = hard[key];
    const most = hard[`limits.${name}`];
    return request && most && compare(request, most) > 0
      ? [`ResourceQuota ${key} (${request}) should be less than limits.${name} (${most})`]
      : [];
  });
}
