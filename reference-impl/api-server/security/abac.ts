import { type Access, allow, type Decision, isReadOnly, matchesPath, noOpinion } from "./access.ts";

export interface Policy {
  user?: string;
  group?: string;
  readonly?: boolean;
  apiGroup?: string;
  namespace?: string;
  resource?: string;
  nonResourcePath?: string;
}

/** Reads an `--authorization-policy-file`. Throws at a line that is not JSON. */
export function parsePolicies(text: string): Policy[] {
  return text.split("\n").flatMap((line, index) => {
    if (/^\s*(#|$)/.test(line)) return [];
    try {
      const { spec = {} } = JSON.parse(line);
      // A wildcard stands for everybody who is known, and never for the anonymous user.
      return [
        spec.user === "*" || spec.group === "*" ? { ...spec, user: undefined, group: "system:authenticated" } : spec,
      ];
    } catch {
      throw new Error(`error reading policy file, line ${index + 1}: ${line}`);
    }
  });
}

function matches(
  { user, group, readonly, apiGroup = "", namespace = "", resource = "", nonResourcePath = "" }: Policy,
  access: Access,
): boolean {
  const isSubject =
    (user || group) && (!user || user === access.user.username) && (!group || access.user.groups.includes(group));
  if (!isSubject || (readonly && !isReadOnly(access))) return false;
  if (!access.isResource) return matchesPath(nonResourcePath, access.path);
  const fits = (pattern: string, value: string): boolean => pattern === "*" || pattern === value;
  return fits(namespace, access.namespace) && fits(resource, access.plural) && fits(apiGroup, access.group);
}

export function decideByPolicies(policies: readonly Policy[], access: Access): Decision {
  return policies.some((policy) => matches(policy, access)) ? allow : noOpinion("No policy matched.");
}
