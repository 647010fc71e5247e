import type { User } from "../../core/objects.ts";
import type { ApiRequest } from "../request.ts";

/** A request as an authorizer sees it. */
export interface Access {
  user: User;
  isResource: boolean;
  verb: string;
  group: string;
  version?: string;
  namespace: string;
  plural: string;
  name: string;
  subresource: string;
  path: string;
  /** The node that a list or a watch is narrowed to. */
  selectedNode?: string;
}

/** Neither allowed nor denied is no opinion, and the next authorizer is asked. */
export interface Decision {
  allowed: boolean;
  denied?: boolean;
  reason: string;
  evaluationError?: string;
}

export type Authorizer = (access: Access) => Decision | Promise<Decision>;

export const allow: Decision = { allowed: true, reason: "" };

export function noOpinion(reason = ""): Decision {
  return { allowed: false, reason };
}

export function resourceAccess(user: User, verb: string, about: Partial<Access>): Access {
  return {
    user,
    verb,
    isResource: true,
    group: "",
    namespace: "",
    plural: "",
    name: "",
    subresource: "",
    path: "",
    ...about,
  };
}

export function isReadOnly({ verb }: Access): boolean {
  return verb === "get" || verb === "list" || verb === "watch";
}

export function matchesPath(pattern: string, path: string): boolean {
  return pattern.endsWith("*") ? path.startsWith(pattern.replace(/\*+$/, "")) : pattern === path;
}

/** Whether a rule's list has the value, or `*`. */
export function lists(values: readonly string[] | null | undefined, value: string): boolean {
  return values?.some((each) => each === "*" || each === value) ?? false;
}

/** The node that a user stands for. It takes both the name and the group. */
export function nodeNameOf({ username, groups }: User): string | undefined {
  return username.startsWith("system:node:") && groups.includes("system:nodes") ? username.slice(12) : undefined;
}

export function serviceAccountOf(username: string): { namespace: string; name: string } | undefined {
  const [, namespace, name] = /^system:serviceaccount:([^:]+):([^:]+)$/.exec(username) ?? [];
  return namespace && name ? { namespace, name } : undefined;
}

export function serviceAccountGroups(namespace: string): string[] {
  return ["system:serviceaccounts", `system:serviceaccounts:${namespace}`];
}

/** Adds the group that says whether the user is known. */
export function marked(user: User): User {
  if (user.groups.some((group) => group === "system:authenticated" || group === "system:unauthenticated")) return user;
  const group = user.username === "system:anonymous" ? "system:unauthenticated" : "system:authenticated";
  return { ...user, groups: [...user.groups, group] };
}

function selected(field: string, { verb, query }: ApiRequest): string | undefined {
  if ((verb !== "list" && verb !== "watch") || !query.has("fieldSelector")) return undefined;
  return new RegExp(`(?:^|,)${field}==?([^,\\\\]*)(?:,|$)`).exec(query.get("fieldSelector") ?? "")?.[1];
}

/** A list or watch of one name is authorized as a request for that name. */
export function accessOf(request: ApiRequest): Access {
  const { user, isResource, verb, group, version, namespace, plural, subresource, path } = request;
  const name = request.name || (selected("metadata\\.name", request) ?? "");
  const selectedNode = selected("spec\\.nodeName", request);
  return { user, isResource, verb, group, version, namespace, plural, name, subresource, path, selectedNode };
}
