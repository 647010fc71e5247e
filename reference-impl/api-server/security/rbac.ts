import type { ClusterRole, PolicyRule, RoleBinding, Subject } from "../../core/api.generated.ts";
import { aggregate, quote } from "../../core/go-text.ts";
import type { User } from "../../core/objects.ts";
import type { RequestInfo } from "../request.ts";
import type { Store } from "../store.ts";

/** A request as an authorizer sees it. */
export interface Access extends Omit<RequestInfo, "segments" | "version"> {
  user: User;
  path: string;
}

export interface Decision {
  allowed: boolean;
  reason: string;
}

export interface Grant {
  /** The binding, role and subject, in words. */
  source: string;
  rules: PolicyRule[];
  /** The role does not exist. */
  error?: string;
}

const group = "rbac.authorization.k8s.io";

function isSubject({ kind, name, namespace }: Subject, user: User, bindingNamespace: string): boolean {
  if (kind === "Group") return user.groups.includes(name);
  return user.username === (kind === "User" ? name : `system:serviceaccount:${namespace || bindingNamespace}:${name}`);
}

/** What the bindings give a user: cluster-wide, then in the namespace. */
export function* grantsOf(store: Store, user: User, namespace: string): Generator<Grant> {
  const inNamespace = namespace === "" ? [] : store.table(`rolebindings.${group}`).list(namespace);
  for (const binding of [...store.table(`clusterrolebindings.${group}`).list(), ...inNamespace] as RoleBinding[]) {
    const { kind, metadata, roleRef, subjects = [] } = binding;
    const subject = subjects.find((each) => isSubject(each, user, metadata.namespace ?? ""));
    if (subject === undefined) continue;
    const roleKind = roleRef.kind.toLowerCase();
    const key = roleKind === "role" ? `${namespace}/${roleRef.name}` : roleRef.name;
    const role = store.table(`${roleKind}s.${group}`).get(key) as ClusterRole | undefined;
    const placed = (name: string, place: string | undefined): string => quote(place ? `${name}/${place}` : name);
    const home = subject.kind === "ServiceAccount" ? subject.namespace || metadata.namespace : undefined;
    yield {
      source: `${kind} ${placed(metadata.name, metadata.namespace)} of ${roleRef.kind} ${quote(roleRef.name)} to ${subject.kind} ${placed(subject.name, home)}`,
      rules: role?.rules ?? [],
      error: role ? undefined : `${roleKind}.${group} ${quote(roleRef.name)} not found`,
    };
  }
}

function lists(values: string[] | null | undefined, value: string): boolean {
  return values?.some((each) => each === "*" || each === value) ?? false;
}

export function matchesPath(pattern: string, path: string): boolean {
  return pattern.endsWith("*") ? path.startsWith(pattern.replace(/\*+$/, "")) : pattern === path;
}

export function ruleAllows(rule: PolicyRule, access: Access): boolean {
  const { verb, plural, subresource, name } = access;
  if (!lists(rule.verbs, verb)) return false;
  if (!access.isResource) return rule.nonResourceURLs?.some((pattern) => matchesPath(pattern, access.path)) ?? false;
  const covers = subresource
    ? lists(rule.resources, `${plural}/${subresource}`) || rule.resources?.includes(`*/${subresource}`)
    : lists(rule.resources, plural);
  return Boolean(covers) && lists(rule.apiGroups, access.group) && (rule.resourceNames?.includes(name) ?? true);
}

export function decideByRbac(store: Store, access: Access): Decision {
  const errors: string[] = [];
  for (const { source, rules, error } of grantsOf(store, access.user, access.namespace)) {
    if (rules.some((rule) => ruleAllows(rule, access))) return { allowed: true, reason: `RBAC: allowed by ${source}` };
    if (error !== undefined) errors.push(error);
  }
  return { allowed: false, reason: errors.length === 0 ? "" : `RBAC: ${aggregate(errors)}` };
}
