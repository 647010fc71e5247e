import { isObject, type JsonObject, valueAt } from "../../common/json.ts";
import { keepSecret } from "../../common/secrets.ts";
import { placeIn } from "./places.ts";

const lastApplied = "kubectl.kubernetes.io/last-applied-configuration";

/** A wrong server may leave the kind out, or answer with a list where one object was asked for. */
function secretsIn(data: JsonObject, path: string): JsonObject[] {
  const isOfSecrets = placeIn(path)?.plural === "secrets" || /^Secret(List)?$/.test(String(data.kind));
  const objects = [data, ...(Array.isArray(data.items) ? data.items : [])].filter(isObject);
  return objects.filter(({ kind }) => isOfSecrets || kind === "Secret");
}

/** Has every report hide the data of the Secrets in a body. Returns the body without that data, if it had any. */
export function withoutSecretData(data: JsonObject | undefined, path: string): JsonObject | undefined {
  if (data === undefined || secretsIn(data, path).length === 0) return undefined;
  const copy = structuredClone(data);
  for (const secret of secretsIn(copy, path)) {
    for (const entries of [secret.data, secret.stringData].filter(isObject))
      for (const [key, value] of Object.entries(entries)) {
        keepSecret(String(value));
        // The namespace is in a token's Secret, and in every path that a failure shows.
        if (key !== "namespace") keepSecret(Buffer.from(String(value), "base64").toString());
        entries[key] = "(hidden)";
      }
    const annotations = valueAt(secret, ["metadata", "annotations"]);
    if (isObject(annotations) && lastApplied in annotations) annotations[lastApplied] = "(hidden)";
  }
  return copy;
}
