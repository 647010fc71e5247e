import { equal } from "../../../common/json.ts";
import type { ClusterRole, PolicyRule, RoleBinding } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import type { KubeObject } from "../../core/objects.ts";
import { missing, refused } from "../refusals.ts";
import { type Access, resourceAccess } from "../security/access.ts";
import { missingRole, rbacGroup, ruleAllows } from "../security/rbac.ts";
import type { Attempt, Plugin } from "./admission.ts";

const everything: PolicyRule[] = [
  { verbs: ["*"], apiGroups: ["*"], resources: ["*"] },
  { verbs: ["*"], nonResourceURLs: ["*"] },
];

/** Each single thing that a rule allows. */
function atomsOf({
  verbs,
  apiGroups = [],
  resources = [],
  resourceNames = [""],
  nonResourceURLs = [],
}: PolicyRule): Partial<Access>[] {
  const objects = apiGroups.flatMap((group) =>
    resources.flatMap((resource) => {
      const [plural, subresource = ""] = resource.split(/\/(.*)/);
      return resourceNames.map((name) => ({ group, plural, subresource, name }));
    }),
  );
  const paths = nonResourceURLs.map((path) => ({ isResource: false, path }));
  return [...objects, ...paths].flatMap((about) => (verbs ?? []).map((verb) => ({ ...about, verb })));
}

function describe(lacking: Access[]): string {
  const listed = (...values: string[]): string => `[${values.map(quote).join(" ")}]`;
  const verbs = new Map<string, string[]>();
  for (const { isResource, group, plural, subresource, name, path, verb } of lacking) {
    const what = isResource
      ? `APIGroups:${listed(group)}, Resources:${listed(subresource ? `${plural}/${subresource}` : plural)}${name && `, ResourceNames:${listed(name)}`}`
      : `NonResourceURLs:${listed(path)}`;
    verbs.set(what, [...(verbs.get(what) ?? []), verb]);
  }
  return [...verbs]
    .map(([what, each]) => `{${what}, Verbs:${listed(...each)}}`)
    .sort()
    .join("\n");
}

function requireHeld(
  { call: { server, request, resource, namespace }, name }: Attempt,
  rules: PolicyRule[],
  why?: string,
): void {
  const { user } = request;
  const grants = server.authorization.rbac.grantsOf(user, namespace);
  const held = grants.flatMap((grant) => grant.rules ?? []);
  const wanted = rules.flatMap(atomsOf).map((about) => resourceAccess(user, "", about));
  const lacking = wanted.filter((access) => !held.some((rule) => ruleAllows(rule, access)));
  if (lacking.length === 0) return;
  const errors = grants.filter((grant) => !grant.rules).map(({ binding }) => missingRole(binding.roleRef));
  const who = `user ${quote(user.username)} (groups=[${user.groups.map(quote).join(" ")}])`;
  const unresolved = errors.length > 0 ? `; resolution errors: [${errors.join(" ")}]` : "";
  throw refused(
    resource,
    name,
    why ?? `${who} is attempting to grant RBAC permissions not currently held:\n${describe(lacking)}${unresolved}`,
  );
}

/** The garbage collector must be able to take owners and finalizers off anything. */
function withoutBookkeeping(object: KubeObject | undefined): unknown {
  return (
    object && {
      ...object,
      metadata: { ...object.metadata, ownerReferences: null, finalizers: null, managedFields: null },
    }
  );
}

/** Nobody grants more than they hold, unless they have the verb `escalate` or `bind`. */
export const escalation: Plugin = {
  name: "RBAC",
  handles: ({ call, operation }) =>
    call.resource.group === rbacGroup && operation !== "DELETE" && !call.request.user.groups.includes("system:masters"),
  async validate(attempt) {
    const { server, request, resource, namespace } = attempt.call;
    if (equal(withoutBookkeeping(attempt.object), withoutBookkeeping(attempt.old))) return;
    const may = async (verb: string, plural: string, name: string): Promise<boolean> =>
      (
        await server.authorization.decide(
          resourceAccess(request.user, verb, { group: rbacGroup, namespace, plural, name }),
        )
      ).allowed;
    const { roleRef, rules, aggregationRule } = attempt.object as Partial<RoleBinding & ClusterRole>;
    if (roleRef !== undefined) {
      if (await may("bind", `${roleRef.kind.toLowerCase()}s`, roleRef.name)) return;
      const bound = server.authorization.rbac.rulesOf(roleRef, namespace);
      if (bound === undefined) throw missing(resource, roleRef.name);
      return requireHeld(attempt, bound);
    }
    if (await may("escalate", resource.plural, request.name)) return;
    requireHeld(attempt, rules ?? []);
    if ((aggregationRule ?? (attempt.old as ClusterRole | undefined)?.aggregationRule)?.clusterRoleSelectors)
      requireHeld(attempt, everything, "must have cluster-admin privileges to use the aggregationRule");
  },
};
