import { messageOf } from "../../../common/errors.ts";
import { equal } from "../../../common/json.ts";
import type { ConfigMap, Lease, Secret, ServiceAccount } from "../../core/api.generated.ts";
import { patternCheck } from "../../core/names.ts";
import { parseJson } from "../codec/json.ts";
import { type FieldError, forbidden, invalid, required, tooLong } from "../field-errors.ts";
import { check, validateImmutable } from "../metadata-validation.ts";
import { when } from "./checks.ts";
import { column, table } from "./columns.ts";
import type { Kind } from "./kind.ts";

const sizeLimit: number = 1024 * 1024;

const keyForm = patternCheck(
  253,
  "[-._a-zA-Z0-9]+",
  "a valid config key must consist of alphanumeric characters, '-', '_' or '.'",
  "key.name",
  "KEY_NAME",
  "key-name",
);

function keyProblems(key: string): string[] {
  const dots =
    key === "." || key === ".." ? [`must not be '${key}'`] : key.startsWith("..") ? ["must not start with '..'"] : [];
  return [...keyForm(key), ...dots];
}

function validateKeys(field: string, data: Record<string, string> = {}): FieldError[] {
  return Object.keys(data).flatMap((key) => check(`${field}[${key}]`, key, keyProblems));
}

function sizeOf(data: Record<string, string> | undefined, encoding: BufferEncoding): number {
  return Object.values(data ?? {}).reduce((sum, value) => sum + Buffer.byteLength(value ?? "", encoding), 0);
}

function validateFrozen<T extends { immutable?: boolean }>(
  object: T,
  old: T | undefined,
  keys: (keyof T & string)[],
): FieldError[] {
  const changed = old?.immutable ? ["immutable" as const, ...keys].filter((key) => !equal(object[key], old[key])) : [];
  return changed.map((key) => forbidden(key, "field is immutable when `immutable` is set"));
}

export const configMaps: Kind<ConfigMap> = {
  resource: "configmaps",
  validate: (map, old) => [
    ...validateFrozen(map, old, ["data", "binaryData"]),
    ...validateKeys("data", map.data),
    ...Object.keys(map.data ?? {})
      .filter((key) => Object.hasOwn(map.binaryData ?? {}, key))
      .map((key) => invalid(`data[${key}]`, key, "duplicate of key present in binaryData")),
    ...validateKeys("binaryData", map.binaryData),
    ...when(sizeOf(map.data, "utf8") + sizeOf(map.binaryData, "base64") > sizeLimit, () => tooLong("[]", sizeLimit)),
  ],
  columns: table<ConfigMap>(column("Data", ({ data, binaryData }) => Object.keys({ ...data, ...binaryData }).length)),
};

const requiredKeys: Record<string, string[]> = {
  "kubernetes.io/tls": ["tls.crt", "tls.key"],
  "kubernetes.io/dockercfg": [".dockercfg"],
  "kubernetes.io/dockerconfigjson": [".dockerconfigjson"],
  "kubernetes.io/ssh-auth": ["ssh-privatekey"],
};

function validateContent(key: string, encoded: string): FieldError[] {
  try {
    if (key.startsWith(".docker")) parseJson(Buffer.from(encoded, "base64").toString());
    return [];
  } catch (error) {
    return [invalid(`data[${key}]`, "<secret contents redacted>", messageOf(error))];
  }
}

function validateSecretType({ type = "", data = {}, metadata }: Secret): FieldError[] {
  const account = "kubernetes.io/service-account.name";
  if (type === "kubernetes.io/service-account-token")
    return when(!metadata.annotations?.[account], () => required(`metadata.annotations[${account}]`));
  const noLogin = type === "kubernetes.io/basic-auth" && !("username" in data || "password" in data);
  const keys = noLogin ? ["username", "password"] : Object.hasOwn(requiredKeys, type) ? (requiredKeys[type] ?? []) : [];
  return keys.flatMap((key) => (key in data ? validateContent(key, data[key] ?? "") : [required(`data[${key}]`)]));
}

export const secrets: Kind<Secret> = {
  resource: "secrets",
  setDefaults(secret) {
    secret.type ||= "Opaque";
    const encoded = Object.entries(secret.stringData ?? {}).map(([key, text]) => [
      key,
      Buffer.from(text).toString("base64"),
    ]);
    if (encoded.length > 0) secret.data = { ...secret.data, ...Object.fromEntries(encoded) };
    delete secret.stringData;
  },
  validate: (secret, old) => [
    ...(old ? validateImmutable("type", secret.type, old.type) : []),
    ...validateFrozen(secret, old, ["data"]),
    ...validateKeys("data", secret.data),
    ...when(sizeOf(secret.data, "base64") > sizeLimit, () => tooLong("data", sizeLimit)),
    ...validateSecretType(secret),
  ],
  fields: { type: ({ type }) => type ?? "" },
  columns: table<Secret>(
    column("Type", ({ type }) => type),
    column("Data", ({ data }) => Object.keys(data ?? {}).length),
  ),
};

export const serviceAccounts: Kind<ServiceAccount> = {
  resource: "serviceaccounts",
  returnsDeleted: true,
  columns: table<ServiceAccount>(column("Secrets", (account) => account.secrets?.length ?? 0)),
};

export const leases: Kind<Lease> = {
  resource: "leases.coordination.k8s.io",
  createsOnUpdate: true,
  updateNeedsVersion: true,
  validate: ({ spec: { leaseDurationSeconds: seconds = 1 } }) =>
    when(seconds <= 0, () => invalid("spec.leaseDurationSeconds", seconds, "must be greater than 0")),
  columns: table<Lease>(column("Holder", ({ spec }) => spec.holderIdentity ?? "")),
};
