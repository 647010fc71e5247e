import type { FlowcontrolV1Subject, FlowSchema, PolicyRulesWithSubjects } from "../../core/api.generated.ts";
import type { User } from "../../core/objects.ts";
import { type Access, lists, serviceAccountOf } from "../security/access.ts";

function isSubject({ user, group, serviceAccount }: FlowcontrolV1Subject, { username, groups }: User): boolean {
  if (user) return user.name === "*" || user.name === username;
  if (group) return group.name === "*" || groups.includes(group.name);
  const account = serviceAccountOf(username);
  return (
    account !== undefined &&
    account.namespace === serviceAccount?.namespace &&
    lists([serviceAccount.name], account.name)
  );
}

/** Unlike in RBAC, a URL also covers what lies below it. */
function coversPath(pattern: string, path: string): boolean {
  return pattern === "*" || pattern === path || path.startsWith(pattern.replace(/\/?\*?$/, "/"));
}

function covers({ resourceRules = [], nonResourceRules = [] }: PolicyRulesWithSubjects, access: Access): boolean {
  const { verb, group, plural, subresource, namespace, path } = access;
  if (!access.isResource)
    return nonResourceRules.some(
      (rule) => lists(rule.verbs, verb) && rule.nonResourceURLs?.some((url) => coversPath(url, path)),
    );
  return resourceRules.some(
    (rule) =>
      lists(rule.verbs, verb) &&
      lists(rule.apiGroups, group) &&
      lists(rule.resources, subresource ? `${plural}/${subresource}` : plural) &&
      (namespace === "" ? rule.clusterScope : lists(rule.namespaces, namespace)),
  );
}

export function matchesSchema({ spec }: FlowSchema, access: Access): boolean {
  return (
    spec.rules?.some(
      (rule) => rule.subjects?.some((subject) => isSubject(subject, access.user)) && covers(rule, access),
    ) ?? false
  );
}

/** The name of the request's flow. */
export function flowOf({ metadata, spec }: FlowSchema, { user, namespace }: Access): string {
  const method = spec.distinguisherMethod?.type;
  return `${metadata.name}\0${method === "ByUser" ? user.username : method === "ByNamespace" ? namespace : ""}`;
}
