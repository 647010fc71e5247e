import type * as Api from "../../core/api.generated.ts";
import { dnsLabelProblems } from "../../core/names.ts";
import { forbidden, invalid, required, unsupported } from "../field-errors.ts";
import { dnsLabel, subdomain } from "./formats.ts";
import {
  atLeast,
  between,
  type Check,
  each,
  fields,
  filled,
  must,
  oneOf,
  over,
  type Problems,
  present,
  unique,
} from "./rules.ts";

type Subject = NonNullable<Api.PolicyRulesWithSubjects["subjects"]>[number];

const named = fields<{ name: string }>({ name: present });

const subjects = {
  serviceAccount: fields<Api.ServiceAccountSubject>({
    name: filled((at, name) => name !== "*" && subdomain(at, name)),
    namespace: filled(dnsLabel, "must specify namespace for service account"),
  }),
  user: named,
  group: named,
};

function subject(at: string, given: Subject): Problems {
  const { kind } = given;
  const kinds = { serviceAccount: "ServiceAccount", user: "User", group: "Group" } as const;
  if (!Object.values<string>(kinds).includes(kind))
    return unsupported(`${at}.kind`, kind, ["Group", "ServiceAccount", "User"]);
  return (Object.keys(kinds) as (keyof typeof kinds)[]).map((key) =>
    kinds[key] === kind
      ? filled(subjects[key] as Check<unknown>, `${key} is required when subject kind is '${kind}'`)(
          `${at}.${key}`,
          given[key],
        )
      : given[key] && forbidden(`${at}.${key}`, `${key} is forbidden when subject kind is not '${kinds[key]}'`),
  );
}

/** A list that is not empty, and either a lone `*` or passes the rule. */
function starOr(what: string, rule: Check<string[]> = () => undefined, list = what): Check<string[]> {
  return filled((at, items) => {
    if (!items?.includes("*")) return rule(at, items);
    return items.length > 1 && invalid(at, items, `if '*' is present, must not specify other ${what}`);
  }, `${list} must contain at least one value`);
}

const knownVerbs = ["create", "delete", "deletecollection", "get", "list", "patch", "proxy", "update", "watch"];
const verbs = starOr(
  "verbs",
  (at, items) => items?.some((verb) => !knownVerbs.includes(verb)) && unsupported(at, items, knownVerbs),
);

function urlProblem(path: string): string | false {
  if (path === "") return "must not be empty";
  if (!path.startsWith("/")) return "must start with slash";
  if (path.includes(" ")) return "must not contain white-space";
  if (path.includes("//")) return "must not contain double slash";
  return path.replace(/\/\*$/, "").includes("*") && "wildcard can only do suffix matching";
}

function namespaces(at: string, names: string[] | null, { clusterScope }: Api.ResourcePolicyRule): Problems {
  if (!names?.length)
    return (
      !clusterScope && required(at, "resource rules that are not cluster scoped must supply at least one namespace")
    );
  const intro = "each member of this list must be '*' or a DNS-1123 label; ";
  return starOr(
    "namespaces",
    each((place, name) => dnsLabelProblems(name).map((problem) => invalid(place, name, intro + problem))),
  )(at, names);
}

const rule = fields<Api.PolicyRulesWithSubjects>(
  {
    subjects: filled(each(subject), "subjects must contain at least one value"),
    resourceRules: each(fields({ verbs, apiGroups: starOr("api groups"), resources: starOr("resources"), namespaces })),
    nonResourceRules: each(
      fields({
        verbs,
        nonResourceURLs: starOr(
          "non-resource URLs",
          (at, paths) =>
            over(at, paths, (place, path) => {
              const problem = urlProblem(path);
              return problem && invalid(place, path, problem);
            }),
          "nonResourceURLs",
        ),
      }),
    ),
  },
  (at, { resourceRules, nonResourceRules }) =>
    !resourceRules &&
    !nonResourceRules &&
    required(at, "at least one of resourceRules and nonResourceRules has to be non-empty"),
);

const aboveZero: Check<number> = atLeast(1, "must be positive");

export const flowSchemaSpec = fields<Api.FlowSchemaSpec>({
  matchingPrecedence: [
    atLeast(1, "must be a positive value"),
    must((value) => value <= 10_000, "must not be greater than 10000"),
  ],
  distinguisherMethod: fields({ type: oneOf("ByNamespace", "ByUser") }),
  priorityLevelConfiguration: fields({ name: filled(subdomain, "must reference a priority level") }),
  rules: each(rule),
});

function handSize(at: string, size: number, { queues }: Api.QueuingConfiguration): Problems {
  if (size <= 0) return aboveZero(at, size);
  if (size > queues) return invalid(at, size, `should not be greater than queues (${queues})`);
  const detail = `required entropy bits of deckSize ${queues} and handSize ${size} should not be greater than 60`;
  return Math.ceil(Math.log2(queues) * size) > 60 && invalid(at, size, detail);
}

const queuing = fields<Api.QueuingConfiguration>({
  queueLengthLimit: aboveZero,
  queues: [aboveZero, must((count) => count <= 10_000_000, "must not be greater than 10000000")],
  handSize,
});

const limitResponse = fields<Api.LimitResponse>({
  type: oneOf("Queue", "Reject"),
  queuing(at, settings, { type }) {
    if (type === "Queue")
      return filled(queuing, "must not be empty if limited.limitResponse.type is Limited")(at, settings);
    return type === "Reject" && settings && forbidden(at, "must be nil if limited.limitResponse.type is not Limited");
  },
});

const shares = {
  nominalConcurrencyShares: atLeast(0, "must be a non-negative integer"),
  lendablePercent: between(0, 100),
};

const limited = fields<Api.LimitedPriorityLevelConfiguration>({
  nominalConcurrencyShares: shares.nominalConcurrencyShares,
  limitResponse,
  lendablePercent: shares.lendablePercent,
  borrowingLimitPercent: atLeast(0, "if specified, must be a non-negative integer"),
});

export const priorityLevelSpec = fields<Api.PriorityLevelConfigurationSpec>({
  type: oneOf("Exempt", "Limited"),
  exempt: (at, settings, { type }) =>
    type === "Exempt"
      ? fields<Api.ExemptPriorityLevelConfiguration>(shares)(at, settings)
      : type === "Limited" && settings && forbidden(at, "must be nil if the type is Limited"),
  limited: (at, settings, { type }) =>
    type === "Limited"
      ? filled(limited, "must not be empty when type is Limited")(at, settings)
      : type === "Exempt" && settings && forbidden(at, "must be nil if the type is not Limited"),
});

export const flowStatus = fields<{ conditions?: { type?: string }[] }>({
  conditions: [unique(({ type = "" }) => type, ".type"), each(fields({ type: present }))],
});
