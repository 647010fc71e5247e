import { createPrivateKey } from "node:crypto";
import { signToken } from "../../common/tokens.ts";
import { tolerating } from "../client/api.ts";
import { secrets, serviceAccounts } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { keyOf } from "../core/objects.ts";
import { legacyClaim, legacyIssuer } from "../core/token-secrets.ts";

const nameKey = "kubernetes.io/service-account.name";
const uidKey = "kubernetes.io/service-account.uid";

/** Fills in a Secret that asks for a service account's token, and deletes it when the account goes. */
export function fillTokenSecrets(manager: Manager, authority: string, key: string): void {
  const all = manager.informer(secrets);
  const api = manager.api(secrets);
  const queue = manager.control(async (secretKey) => {
    const secret = all.lister.get(secretKey);
    if (secret?.type !== "kubernetes.io/service-account-token") return;
    const { namespace = "", annotations = {} } = secret.metadata;
    const account = await tolerating(
      [404],
      manager.api(serviceAccounts).get({ namespace, name: annotations[nameKey] }),
    );
    if (!account || (annotations[uidKey] ?? account.metadata.uid) !== account.metadata.uid)
      return tolerating([404], api.delete(secret.metadata));
    const { token, namespace: named, "ca.crt": trusted } = secret.data ?? {};
    if (token && named && trusted === btoa(authority)) return;
    const { name, uid } = account.metadata;
    const facts = {
      namespace,
      "secret.name": secret.metadata.name,
      "service-account.name": name,
      "service-account.uid": uid,
    };
    const claims = Object.fromEntries(Object.entries(facts).map(([fact, value]) => [legacyClaim + fact, value]));
    const payload = { iss: legacyIssuer, ...claims, sub: `system:serviceaccount:${namespace}:${name}` };
    const data = {
      ...secret.data,
      "ca.crt": btoa(authority),
      namespace: named || btoa(namespace),
      token: token || btoa(signToken(payload, createPrivateKey(key))),
    };
    return api.update({
      ...secret,
      metadata: { ...secret.metadata, annotations: { ...annotations, [uidKey]: uid } },
      data,
    });
  }, 1);
  all.onChange((_, after) => after?.type === "kubernetes.io/service-account-token" && queue.add(keyOf(after)));
  manager.informer(serviceAccounts).onChange((before, after) => {
    for (const secret of before && !after ? all.lister.list(before.metadata.namespace) : []) queue.add(keyOf(secret));
  });
}
