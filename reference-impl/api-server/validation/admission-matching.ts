// Which requests a webhook or a policy is about.
import type { MatchResources, NamedRuleWithOperations, RuleWithOperations } from "../../core/api.generated.ts";
import { invalid, required } from "../field-errors.ts";
import { pathSegment } from "./formats.ts";
import { type Check, each, fields, must, oneOf, over, type Problems, present, uniqueItems } from "./rules.ts";
import { labelSelector } from "./selectors.ts";

function starAlone(what: string): Check<string[]> {
  return must((items) => items.length < 2 || !items.includes("*"), `if '*' is present, must not specify other ${what}`);
}

/** No entry may be covered by an earlier wildcard. */
function resources(at: string, names: string[] = []): Problems {
  const refuse = (why: string): Problems => invalid(at, names, why);
  return [
    over(at, names, (place, name, index) => {
      if (name === "") return required(place);
      const [, resource, subresource] = /^([^/]*)\/(.*)$/s.exec(name) ?? [];
      const wildcards = resource === undefined ? [] : [`${resource}/*`, `*/${subresource}`];
      return wildcards.map(
        (wildcard) =>
          names.slice(0, index).includes(wildcard) &&
          invalid(place, name, `if '${wildcard}' is present, must not specify ${name}`),
      );
    }),
    names.length > 1 && names.includes("*/*") && refuse("if '*/*' is present, must not specify other resources"),
    names.includes("*") &&
      names.findLast((name) => name && !name.includes("/")) !== "*" &&
      refuse("if '*' is present, must not specify other resources without subresources"),
  ];
}

export const operationRule = fields<RuleWithOperations>({
  operations: [present, starAlone("operations"), each(oneOf("*", "CONNECT", "CREATE", "DELETE", "UPDATE"))],
  apiGroups: [present, starAlone("API groups")],
  apiVersions: [present, starAlone("API versions"), each(present)],
  resources: [present, resources],
  scope: oneOf("*", "Cluster", "Namespaced"),
});

export const matchPolicy: Check<string> = oneOf("Equivalent", "Exact");
export const failurePolicy: Check<string> = oneOf("Fail", "Ignore");

const namedRules: Check<NamedRuleWithOperations[]> = each<NamedRuleWithOperations>(
  fields({ resourceNames: [each(pathSegment), uniqueItems] }),
  operationRule,
);

export const matchResources = fields<MatchResources>({
  matchPolicy,
  namespaceSelector: labelSelector,
  objectSelector: labelSelector,
  resourceRules: namedRules,
  excludeResourceRules: namedRules,
});
