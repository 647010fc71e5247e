import { compareText } from "../../../common/json.ts";
import type { ClusterRole, PolicyRule, RoleBinding, RoleRef, Subject } from "../../core/api.generated.ts";
import { aggregate, quote } from "../../core/go-text.ts";
import type { KubeObject, User } from "../../core/objects.ts";
import type { Signal } from "../../core/signal.ts";
import type { Store } from "../store.ts";
import { type Access, type Decision, lists, matchesPath } from "./access.ts";

export interface Grant {
  binding: RoleBinding;
  subject: Subject;
  /** Absent where the role does not exist. */
  rules: PolicyRule[] | undefined;
}

export const rbacGroup = "rbac.authorization.k8s.io";

export function ruleAllows(rule: PolicyRule, access: Access): boolean {
  const { verb, plural, subresource, name } = access;
  if (!lists(rule.verbs, verb)) return false;
  if (!access.isResource) return rule.nonResourceURLs?.some((pattern) => matchesPath(pattern, access.path)) ?? false;
  const covers = subresource
    ? lists(rule.resources, `${plural}/${subresource}`) || rule.resources?.includes(`*/${subresource}`)
    : lists(rule.resources, plural);
  return Boolean(covers) && lists(rule.apiGroups, access.group) && (rule.resourceNames?.includes(name) ?? true);
}

export function missingRole({ kind, name }: RoleRef): string {
  return `${kind.toLowerCase()}.${rbacGroup} ${quote(name)} not found`;
}

function describe({ binding: { kind, metadata, roleRef }, subject }: Grant): string {
  const placed = (name: string, place: string | undefined): string => quote(place ? `${name}/${place}` : name);
  const home = subject.kind === "ServiceAccount" ? subject.namespace || metadata.namespace : undefined;
  return `${kind} ${placed(metadata.name, metadata.namespace)} of ${roleRef.kind} ${quote(roleRef.name)} to ${subject.kind} ${placed(subject.name, home)}`;
}

function indexKey({ kind, name, namespace }: Subject, place = ""): string {
  if (kind !== "ServiceAccount") return `${place} ${kind} ${name}`;
  return `${place} User system:serviceaccount:${namespace || place}:${name}`;
}

/** Roles and bindings. Bindings are indexed by subject, so that other people's cost a request nothing. */
export class Rbac {
  readonly #store: Store;
  readonly #stopping: Signal;
  #index: Map<string, Map<RoleBinding, Subject>> | undefined;

  constructor(store: Store, stopping: Signal) {
    this.#store = store;
    this.#stopping = stopping;
  }

  rulesOf({ kind, name }: RoleRef, namespace: string): PolicyRule[] | undefined {
    const [table, key] = kind === "Role" ? ["roles", `${namespace}/${name}`] : ["clusterroles", name];
    const role = this.#store.table(`${table}.${rbacGroup}`).get(key) as ClusterRole | undefined;
    return role && (role.rules ?? []);
  }

  /** What the bindings give a user: cluster-wide, then in the namespace. */
  grantsOf({ username, groups }: User, namespace: string): Grant[] {
    this.#index ??= this.#buildIndex();
    const grants: Grant[] = [];
    for (const place of namespace === "" ? [""] : ["", namespace]) {
      const found: Grant[] = [];
      for (const key of [`${place} User ${username}`, ...groups.map((group) => `${place} Group ${group}`)]) {
        for (const [binding, subject] of this.#index.get(key) ?? [])
          found.push({ binding, subject, rules: this.rulesOf(binding.roleRef, namespace) });
      }
      grants.push(...found.sort((a, b) => compareText(a.binding.metadata.name, b.binding.metadata.name)));
    }
    return grants;
  }

  decide(access: Access): Decision {
    const grants = this.grantsOf(access.user, access.namespace);
    const grant = grants.find(({ rules }) => rules?.some((rule) => ruleAllows(rule, access)));
    if (grant !== undefined) return { allowed: true, reason: `RBAC: allowed by ${describe(grant)}` };
    const errors = grants.filter(({ rules }) => rules === undefined).map(({ binding }) => missingRole(binding.roleRef));
    return { allowed: false, reason: errors.length === 0 ? "" : `RBAC: ${aggregate(errors)}` };
  }

  #buildIndex(): Map<string, Map<RoleBinding, Subject>> {
    const index = new Map<string, Map<RoleBinding, Subject>>();
    const note = (object: KubeObject | undefined, isStored: boolean): void => {
      const binding = object as RoleBinding;
      for (const subject of binding?.subjects ?? []) {
        const key = indexKey(subject, binding.metadata.namespace);
        if (isStored) index.set(key, (index.get(key) ?? new Map()).set(binding, subject));
        else if (index.get(key)?.delete(binding) && index.get(key)?.size === 0) index.delete(key);
      }
    };
    for (const table of ["clusterrolebindings", "rolebindings"].map((name) =>
      this.#store.table(`${name}.${rbacGroup}`),
    )) {
      for (const binding of table.list()) note(binding, true);
      const cancel = table.listen(({ before, after }) => {
        note(before, false);
        note(after, true);
      });
      this.#stopping.onFire(cancel);
    }
    return index;
  }
}
