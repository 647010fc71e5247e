// ConfigMaps and Secrets.
import { createPrivateKey, X509Certificate } from "node:crypto";
import { messageOf } from "../../../common/errors.ts";
import { equal, isObject, member } from "../../../common/json.ts";
import type { ConfigMap, Secret } from "../../core/api.generated.ts";
import { parseJson } from "../codec/json.ts";
import { jsonTypeOf } from "../codec/typed.ts";
import { forbidden, invalid, required, tooLong } from "../field-errors.ts";
import { configKey } from "./formats.ts";
import { type Check, entries, fixed, type Problems } from "./rules.ts";

const sizeLimit: number = 1024 * 1024;
const keys: Check<Record<string, unknown>> = entries((at, _, key) => configKey(at, key));

function sizeOf(data: Record<string, string> | undefined, encoding: BufferEncoding): number {
  return Object.values(data ?? {}).reduce((sum, value) => sum + Buffer.byteLength(value ?? "", encoding), 0);
}

function frozen<T extends { immutable?: boolean }>(
  object: T,
  old: T | undefined,
  ...lists: (keyof T & string)[]
): Problems {
  return (
    old?.immutable &&
    ["immutable" as const, ...lists].map(
      (key) => !equal(object[key], old[key]) && forbidden(key, "field is immutable when `immutable` is set"),
    )
  );
}

export function configMap(map: ConfigMap, old: ConfigMap | undefined): Problems {
  const { data, binaryData } = map;
  return [
    frozen(map, old, "data", "binaryData"),
    keys("data", data),
    binaryData &&
      Object.keys(data ?? {}).map(
        (key) =>
          Object.hasOwn(binaryData, key) && invalid(`data[${key}]`, key, "duplicate of key present in binaryData"),
      ),
    keys("binaryData", binaryData),
    sizeOf(data, "utf8") + sizeOf(binaryData, "base64") > sizeLimit && tooLong("[]", sizeLimit),
  ];
}

const requiredKeys: Record<string, string[]> = {
  "kubernetes.io/tls": ["tls.crt", "tls.key"],
  "kubernetes.io/dockercfg": [".dockercfg"],
  "kubernetes.io/dockerconfigjson": [".dockerconfigjson"],
};

function jsonObject(at: string, encoded: string): Problems {
  const refuse = (why: string): Problems => invalid(at, "<secret contents redacted>", why);
  try {
    const { value } = parseJson(Buffer.from(encoded, "base64").toString());
    return (
      value !== null &&
      !isObject(value) &&
      refuse(`json: cannot unmarshal ${jsonTypeOf(value)} into Go value of type map[string]interface {}`)
    );
  } catch (error) {
    return refuse(messageOf(error));
  }
}

function contentOfType({ type = "", data = {}, metadata }: Secret): Problems {
  const account = "kubernetes.io/service-account.name";
  if (type === "kubernetes.io/service-account-token")
    return !metadata.annotations?.[account] && required(`metadata.annotations[${account}]`);
  if (type === "kubernetes.io/ssh-auth") return !data["ssh-privatekey"] && required("data[ssh-privatekey]");
  if (type === "kubernetes.io/basic-auth")
    return !("username" in data || "password" in data) && [required("data[username]"), required("data[password]")];
  return member(requiredKeys, type)?.map((key) =>
    key in data ? key.startsWith(".docker") && jsonObject(`data[${key}]`, data[key] ?? "") : required(`data[${key}]`),
  );
}

export function secret(object: Secret, old: Secret | undefined): Problems {
  return [
    fixed("", object, old, "type"),
    frozen(object, old, "data"),
    keys("data", object.data),
    sizeOf(object.data, "base64") > sizeLimit && tooLong("data", sizeLimit),
    contentOfType(object),
  ];
}

/** Warns of a TLS Secret whose certificate and key are no pair. */
export function secretWarning({ type, data }: Secret): string | false {
  if (type !== "kubernetes.io/tls") return false;
  const certificate = atob(data?.["tls.crt"] ?? "");
  const key = atob(data?.["tls.key"] ?? "");
  if (!certificate.includes("-----BEGIN ")) return "tls: failed to find any PEM data in certificate input";
  if (!key.includes("-----BEGIN ")) return "tls: failed to find any PEM data in key input";
  try {
    return (
      !new X509Certificate(certificate).checkPrivateKey(createPrivateKey(key)) &&
      "tls: private key does not match public key"
    );
  } catch (error) {
    return `tls: ${messageOf(error)}`;
  }
}
