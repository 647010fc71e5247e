import type { User } from "../../core/objects.ts";
import { badRequest } from "../refusals.ts";
import type { Incoming } from "../request.ts";
import { type Access, marked, resourceAccess, serviceAccountGroups, serviceAccountOf } from "./access.ts";
import type { Authorization } from "./authorization.ts";

const extraPrefix = "impersonate-extra-";

export function impersonates(headers: Incoming["headers"]): boolean {
  for (const name in headers) if (name.startsWith("impersonate-")) return true;
  return false;
}

/** The user that the Impersonate headers name, if the caller may be them. */
export async function impersonated(
  caller: User,
  headers: Incoming["headers"],
  authorization: Authorization,
): Promise<User> {
  const { "impersonate-user": username, "impersonate-uid": uid } = headers;
  if (!username) throw badRequest("requested a group, an extra or a uid without impersonating a user");
  const groups = headers["impersonate-group"]?.split(", ") ?? [];
  const extras = Object.entries(headers)
    .filter(([name]) => name.startsWith(extraPrefix))
    .map(([name, values = ""]) => [unescape(name.slice(extraPrefix.length)), values.split(", ")] as const);
  const account = serviceAccountOf(username);
  const group = "authentication.k8s.io";
  const needed: Partial<Access>[] = [
    account ? { plural: "serviceaccounts", ...account } : { plural: "users", name: username },
    ...groups.map((name) => ({ plural: "groups", name })),
    ...extras.flatMap(([subresource, values]) =>
      values.map((name) => ({ group, plural: "userextras", subresource, name })),
    ),
    ...(uid ? [{ group, plural: "uids", name: uid }] : []),
  ];
  for (const about of needed) await authorization.require(resourceAccess(caller, "impersonate", about));
  const extra = extras.length > 0 ? Object.fromEntries(extras) : undefined;
  return marked({
    username,
    uid,
    groups: account && groups.length === 0 ? serviceAccountGroups(account.namespace) : groups,
    extra,
  });
}
