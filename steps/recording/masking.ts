import { isObject } from "../../common/json.ts";
import { concealed } from "../../common/secrets.ts";

const hidden = "(hidden)";
const credentialField = /^(token|password|authorization|cookie|client-key-data|tls\.key)$/i;
const credentialInText = /("?(?:token|password|client-key-data|tls\.key)"?\s*:\s*"?)[^"\s]+/g;
const secretPart = /^(data|stringData|kubectl\.kubernetes\.io\/last-applied-configuration)$/;

function hiddenWhole(value: unknown): unknown {
  return isObject(value) ? Object.fromEntries(Object.keys(value).map((key) => [key, hidden])) : value && hidden;
}

/** A copy without credentials and without the data of Secrets. `isOfSecret` is for a body that need not name its kind. */
export function masked(value: unknown, isOfSecret = false): unknown {
  if (typeof value === "string") return concealed(value.replace(credentialInText, `$1${hidden}`));
  if (Array.isArray(value)) return value.map((item) => masked(item, isOfSecret));
  if (!isObject(value)) return value;
  const isSecret = isOfSecret || /^Secret(List)?$/.test(String(value.kind));
  // A JSON patch has the data under `value`.
  const isHidden = (key: string): boolean =>
    credentialField.test(key) || (isSecret && (secretPart.test(key) || (key === "value" && "op" in value)));
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key, isHidden(key) ? hiddenWhole(member) : masked(member, isSecret)]),
  );
}
