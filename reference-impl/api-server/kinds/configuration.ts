import { equal } from "../../../common/json.ts";
import type { ConfigMap, Lease, LimitRange, ResourceQuota, Secret, ServiceAccount } from "../../core/api.generated.ts";
import { patternCheck } from "../../core/names.ts";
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
  const dots = key === "." || key === ".." ? [`must not be '${key}'`] : key.startsWith("..") ? ["must not start with '..'"] : [];
  return [...keyForm(key), ...dots];
}

function validateKeys(field: string, data: Record<string, string> = {}): FieldError[] {
  return Object.keys(data).flatMap((key) => check(`${field}[${key}]`, key, keyProblems));
}

function sizeOf(data: Record<string, string> | undefined, encoding: BufferEncoding): number {
  return Object.values(data ?? {}).reduce((sum, value) => sum + Buffer.byteLength(value ?? "", encoding), 0);
}

function validateFrozen<T extends { immutable?: boolean }>(object: T, old: T | undefined, keys: (keyof T & string)[]): FieldError[] {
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

function validateSecretType({ type = "", data = {}, metadata }: Secret): FieldError[] {
  const account = "kubernetes.io/service-account.name";
  if (type === "kubernetes.io/service-account-token") return when(!metadata.annotations?.[account], () => required(`metadata.annotations[${account}]`));
  const noLogin = type === "kubernetes.io/basic-auth" && !("username" in data || "password" in data);
  const keys = noLogin ? ["username", "password"] : Object.hasOwn(requiredKeys, type) ? (requiredKeys[type] ?? []) : [];
  return keys.filter((key) => !(key in data)).map((key) => required(`data[${key}]`));
}

export const secrets: Kind<Secret> = {
  resource: "secrets",
  setDefaults(secret) {
    secret.type ||= "Opaque";
    const encoded = Object.entries(secret.stringData ?? {}).map(([key, text]) => [key, Buffer.from(text).toString("base64")]);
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
  columns: table<Secret>(column("Type", ({ type }) => type), column("Data", ({ data }) => Object.keys(data ?? {}).length)),
};

export const serviceAccounts: Kind<ServiceAccount> = {
  resource: "serviceaccounts",
  returnsDeleted: true,
  columns: table<ServiceAccount>(column("Secrets", (account) => account.secrets?.length ?? 0)),
};

export const limitRanges: Kind<LimitRange> = {
  resource: "limitranges",
  createsOnUpdate: true,
  setDefaults({ spec }) {
    for (const limit of (spec.limits ?? []).filter(({ type }) => type === "Container")) {
      limit.default = { ...limit.max, ...limit.default };
      limit.defaultRequest = { ...limit.min, ...limit.default, ...limit.defaultRequest };
    }
  },
};

function usage({ status: { hard = {}, used = {} } }: ResourceQuota, ofLimits: boolean): string {
  const names = Object.keys(hard).filter((name) => name.startsWith("limits.") === ofLimits);
  return names.map((name) => `${name}: ${used[name] ?? 0}/${hard[name]}`).join(", ");
}

export const resourceQuotas: Kind<ResourceQuota> = {
  resource: "resourcequotas",
  returnsDeleted: true,
  columns: table<ResourceQuota>(column("Request", (quota) => usage(quota, false)), column("Limit", (quota) => usage(quota, true))),
};

export const leases: Kind<Lease> = {
  resource: "leases.coordination.k8s.io",
  createsOnUpdate: true,
  updateNeedsVersion: true,
  validate: ({ spec: { leaseDurationSeconds: seconds = 1 } }) => when(seconds <= 0, () => invalid("spec.leaseDurationSeconds", seconds, "must be greater than 0")),
  columns: table<Lease>(column("Holder", ({ spec }) => spec.holderIdentity ?? "")),
};
