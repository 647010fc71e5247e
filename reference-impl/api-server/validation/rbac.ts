import type { AggregationRule, PolicyRule, RoleBinding, Subject } from "../../core/api.generated.ts";
import { invalid } from "../field-errors.ts";
import { pathSegment, subdomain } from "./formats.ts";
import {
  type Check,
  each,
  evenEmpty,
  fields,
  filled,
  oneOf,
  type Problems,
  passes,
  present,
  presentAs,
  unlessEmpty,
} from "./rules.ts";
import { labelSelector } from "./selectors.ts";

export const rbacGroup = "rbac.authorization.k8s.io";

const aboutResources = fields<PolicyRule>({
  apiGroups: presentAs("resource rules must supply at least one api group"),
  resources: presentAs("resource rules must supply at least one resource"),
});

export function policyRules(isNamespaced: boolean): Check<PolicyRule[]> {
  return each((at, rule) => {
    const refuse = (why: string): Problems => invalid(`${at}.nonResourceURLs`, rule.nonResourceURLs, why);
    return [
      presentAs("verbs must contain at least one value")(`${at}.verbs`, rule.verbs),
      rule.nonResourceURLs
        ? [
            isNamespaced && refuse("namespaced rules cannot apply to non-resource URLs"),
            (rule.apiGroups ?? rule.resources ?? rule.resourceNames) &&
              refuse("rules cannot apply to both regular resources and non-resource URLs"),
          ]
        : aboutResources(at, rule),
    ];
  });
}

export const aggregationRule = fields<AggregationRule>({
  clusterRoleSelectors: [
    presentAs("at least one clusterRoleSelector required if aggregationRule is non-nil"),
    each(
      labelSelector,
      (at, selector) => !passes(labelSelector(at, selector)) && invalid(at, selector, "invalid label selector"),
    ),
  ],
});

export function bindingOf(isNamespaced: boolean): Check<RoleBinding> {
  const account = fields<Subject>({
    name: unlessEmpty(subdomain),
    apiGroup: oneOf(""),
    ...(!isNamespaced && { namespace: present }),
  });
  return fields<RoleBinding>({
    roleRef: fields({
      apiGroup: oneOf(rbacGroup),
      kind: isNamespaced ? oneOf("Role", "ClusterRole") : oneOf("ClusterRole"),
      name: filled(pathSegment),
    }),
    subjects: each<Subject>(
      fields({ name: present, kind: oneOf("ServiceAccount", "User", "Group") }),
      (at, subject) => {
        if (subject.kind === "ServiceAccount") return account(at, subject);
        return /^(User|Group)$/.test(subject.kind) && evenEmpty(oneOf(rbacGroup))(`${at}.apiGroup`, subject.apiGroup);
      },
    ),
  });
}
