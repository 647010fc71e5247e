import type { Secret } from "../../core/api.generated.ts";
import type { User } from "../../core/objects.ts";
import type { Store } from "../store.ts";

/** The users of a `--token-auth-file`, by token. Throws at a line that is too short. */
export function staticTokens(csv: string): Map<string, User> {
  const users = new Map<string, User>();
  for (const line of csv.split(/\r?\n/).filter(Boolean)) {
    const cells = [...`,${line}`.matchAll(/,(?:"((?:[^"]|"")*)"|([^,]*))/g)];
    const [token, username = "", uid, groups] = cells.map(([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare);
    if (cells.length < 3)
      throw new Error(`token file must have at least 3 columns (token, user name, user uid), found ${cells.length}`);
    if (token) users.set(token, { username, uid, groups: groups ? groups.split(",") : [] });
  }
  return users;
}

/** The user of a token `ID.SECRET` that a Secret in kube-system vouches for. */
export function bootstrapUser(token: string, store: Store, now: number): User | undefined {
  const [, id, secret] = /^([a-z0-9]{6})\.([a-z0-9]{16})$/.exec(token) ?? [];
  const found = store.table("secrets").get(`kube-system/bootstrap-token-${id}`) as Secret | undefined;
  if (id === undefined || found?.type !== "bootstrap.kubernetes.io/token" || found.metadata.deletionTimestamp)
    return undefined;
  const field = (name: string): string => atob(found.data?.[name] ?? "");
  const groups = field("auth-extra-groups").split(",").filter(Boolean);
  const isGood =
    field("token-id") === id &&
    field("token-secret") === secret &&
    field("usage-bootstrap-authentication") === "true" &&
    (field("expiration") === "" || Date.parse(field("expiration")) > now) &&
    groups.every((group) => /^system:bootstrappers:[a-z0-9:-]{0,255}[a-z0-9]$/.test(group));
  return isGood
    ? { username: `system:bootstrap:${id}`, groups: ["system:bootstrappers", ...groups.sort()] }
    : undefined;
}
