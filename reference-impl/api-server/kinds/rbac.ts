import { equal } from "../../../common/json.ts";
import type { PolicyRule, Role, RoleBinding } from "../../core/api.generated.ts";
import { pathSegmentProblems } from "../../core/names.ts";
import { type FieldError, invalid } from "../field-errors.ts";
import { each, oneOf, present, when } from "./checks.ts";
import { column, joined, table, wide } from "./columns.ts";
import type { Kind } from "./kind.ts";

const group = "rbac.authorization.k8s.io";

function validateRule(field: string, rule: PolicyRule, namespaced: boolean): FieldError[] {
  const urls = rule.nonResourceURLs;
  const verbs = present(`${field}.verbs`, rule.verbs, "verbs must contain at least one value");
  if (urls === undefined) {
    return [
      ...verbs,
      ...present(`${field}.apiGroups`, rule.apiGroups, "resource rules must supply at least one api group"),
      ...present(`${field}.resources`, rule.resources, "resource rules must supply at least one resource"),
    ];
  }
  const refuse = (why: string): FieldError => invalid(`${field}.nonResourceURLs`, urls, why);
  return [
    ...verbs,
    ...when(namespaced, () => refuse("namespaced rules cannot apply to non-resource URLs")),
    ...when(rule.apiGroups ?? rule.resources, () =>
      refuse("rules cannot apply to both regular resources and non-resource URLs"),
    ),
  ];
}

function role(plural: string, namespaced: boolean): Kind<Role> {
  return {
    resource: `${plural}.${group}`,
    nameProblems: pathSegmentProblems,
    createsOnUpdate: true,
    validate: ({ rules }) => each("rules", rules, (at, rule) => validateRule(at, rule, namespaced)),
  };
}

function subjectsOf({ subjects = [] }: RoleBinding, wanted: string): string {
  const found = subjects.filter(({ kind }) => kind === wanted);
  return joined(
    found.map(({ name, namespace = "" }) => (wanted === "ServiceAccount" ? `${namespace}/${name}` : name)),
    "",
    ", ",
  );
}

function binding(plural: string, namespaced: boolean): Kind<RoleBinding> {
  return {
    resource: `${plural}.${group}`,
    nameProblems: pathSegmentProblems,
    createsOnUpdate: true,
    setDefaults({ roleRef, subjects = [] }) {
      roleRef.apiGroup ||= group;
      for (const subject of subjects)
        if (subject.kind === "User" || subject.kind === "Group") subject.apiGroup ||= group;
    },
    validate: ({ roleRef, subjects }, old) => [
      ...oneOf("roleRef.apiGroup", roleRef.apiGroup, [group]),
      ...oneOf("roleRef.kind", roleRef.kind, namespaced ? ["Role", "ClusterRole"] : ["ClusterRole"]),
      ...present("roleRef.name", roleRef.name),
      ...each("subjects", subjects, (at, { kind, apiGroup, name, namespace }) => [
        ...present(`${at}.name`, name),
        ...oneOf(`${at}.kind`, kind, ["ServiceAccount", "User", "Group"]),
        ...when(kind === "User" || kind === "Group", () => oneOf(`${at}.apiGroup`, apiGroup, [group])),
        ...(kind === "ServiceAccount" && !namespaced ? present(`${at}.namespace`, namespace) : []),
      ]),
      ...when(old && !equal(roleRef, old.roleRef), () =>
        invalid(
          "roleRef",
          { APIGroup: roleRef.apiGroup, Kind: roleRef.kind, Name: roleRef.name },
          "cannot change roleRef",
        ),
      ),
    ],
    columns: table<RoleBinding>(
      column("Role", ({ roleRef }) => `${roleRef.kind}/${roleRef.name}`),
      ...["User", "Group", "ServiceAccount"].map((kind) =>
        wide<RoleBinding>(`${kind}s`, (object) => subjectsOf(object, kind)),
      ),
    ),
  };
}

export const rbacKinds: Kind[] = [
  role("roles", true),
  role("clusterroles", false),
  binding("rolebindings", true),
  binding("clusterrolebindings", false),
];
