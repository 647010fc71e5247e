import { equal } from "../../../common/json.ts";
import type { ClusterRole, RoleBinding } from "../../core/api.generated.ts";
import { pathSegmentProblems } from "../../core/names.ts";
import { invalid } from "../field-errors.ts";
import { aggregationRule, bindingOf, rbacGroup as group, policyRules } from "../validation/rbac.ts";
import { twiceOnUpdate } from "../validation/rules.ts";
import { column, joined, table, wide } from "./columns.ts";
import type { Kind } from "./kind.ts";

/** Here the prefix of a generated name has to be a path segment by itself. */
const nameProblems = (name: string): string[] => pathSegmentProblems(name);

function role(plural: string, namespaced: boolean): Kind<ClusterRole> {
  return {
    resource: `${plural}.${group}`,
    nameProblems,
    createsOnUpdate: true,
    validate: (object, old) =>
      twiceOnUpdate(old, [
        policyRules(namespaced)("rules", object.rules),
        aggregationRule("aggregationRule", object.aggregationRule),
      ]),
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
    nameProblems,
    createsOnUpdate: true,
    setDefaults({ roleRef, subjects = [] }) {
      roleRef.apiGroup ||= group;
      for (const subject of subjects)
        if (subject.kind === "User" || subject.kind === "Group") subject.apiGroup ||= group;
    },
    validate(object, old) {
      const { apiGroup, kind, name } = object.roleRef;
      const shown = { APIGroup: apiGroup, Kind: kind, Name: name };
      return [
        twiceOnUpdate(old, bindingOf(namespaced)("", object)),
        old && !equal(object.roleRef, old.roleRef) && invalid("roleRef", shown, "cannot change roleRef"),
      ];
    },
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
