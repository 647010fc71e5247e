import type { ConfigMap, Lease, Secret, ServiceAccount } from "../../core/api.generated.ts";
import { configMap, secret as secretRules, secretWarning } from "../validation/configuration.ts";
import { isSet, nonNegative, positive } from "../validation/rules.ts";
import { dropGated } from "./changes.ts";
import { column, table } from "./columns.ts";
import type { Kind } from "./kind.ts";

export const configMaps: Kind<ConfigMap> = {
  resource: "configmaps",
  validate: configMap,
  columns: table<ConfigMap>(column("Data", ({ data, binaryData }) => Object.keys({ ...data, ...binaryData }).length)),
};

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
  validate: secretRules,
  warnings: secretWarning,
  fields: { type: ({ type }) => type ?? "" },
  columns: table<Secret>(
    column("Type", ({ type }) => type),
    column("Data", ({ data }) => Object.keys(data ?? {}).length),
  ),
};

const mountableSecrets = "kubernetes.io/enforce-mountable-secrets";

export const serviceAccounts: Kind<ServiceAccount> = {
  resource: "serviceaccounts",
  returnsDeleted: true,
  prepare(account) {
    account.secrets &&= account.secrets.map(({ name }) => ({ name }));
  },
  warnings: ({ metadata }, old) =>
    isSet(metadata.annotations?.[mountableSecrets]) &&
    !isSet(old?.metadata.annotations?.[mountableSecrets]) &&
    `metadata.annotations[${mountableSecrets}]: deprecated in v1.32+; prefer separate namespaces to isolate access to mounted secrets`,
  columns: table<ServiceAccount>(column("Secrets", (account) => account.secrets?.length ?? 0)),
};

export const leases: Kind<Lease> = {
  resource: "leases.coordination.k8s.io",
  createsOnUpdate: true,
  updateNeedsVersion: true,
  prepare: ({ spec }) => dropGated(spec, "strategy", "preferredHolder"),
  validate: ({ spec }) => [
    positive("spec.leaseDurationSeconds", spec.leaseDurationSeconds),
    nonNegative("spec.leaseTransitions", spec.leaseTransitions),
  ],
  columns: table<Lease>(column("Holder", ({ spec }) => spec.holderIdentity ?? "")),
};
