import { parseArgs } from "node:util";
import type { Operation, Overrides } from "../../adapters/client.ts";

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;
const many = { type: "string", multiple: true } as const;

const options = {
  ...{ kubeconfig: text, context: text, cluster: text, user: text, server: text, token: text, qps: text, burst: text },
  ...{
    "certificate-authority": text,
    "client-certificate": text,
    "client-key": text,
    "tls-server-name": text,
    "cache-dir": text,
  },
  ...{
    "insecure-skip-tls-verify": flag,
    "server-side": flag,
    "force-conflicts": flag,
    force: flag,
    prune: flag,
    "save-config": flag,
  },
  ...{
    "dry-run": text,
    "field-manager": text,
    validate: text,
    overwrite: text,
    type: text,
    image: text,
    "from-literal": many,
  },
  ...{ replicas: text, "current-replicas": text, minify: flag, flatten: flag, raw: flag },
  namespace: { ...text, short: "n" },
  filename: { ...many, short: "f" },
  recursive: { ...flag, short: "R" },
  selector: { ...text, short: "l" },
  output: { ...text, short: "o" },
  patch: { ...text, short: "p" },
} as const;

type Values = ReturnType<typeof parseArgs<{ options: typeof options; allowPositionals: true }>>["values"];

function numberOf(value: string | undefined): number | undefined {
  return value === undefined ? undefined : Number(value);
}

function configOperation(
  [verb, name = ""]: string[],
  { minify, flatten, raw, cluster, user, namespace, server, token }: Values,
): object | undefined {
  const operations: Record<string, object> = {
    "current-context": { do: verb },
    view: { do: "view-config", minify, flatten, raw },
    "use-context": { do: verb, name },
    "set-context": { do: verb, name, cluster, user, namespace },
    "set-cluster": { do: verb, name, server },
    "set-credentials": { do: verb, name, token },
  };
  return operations[verb ?? ""];
}

function apiOperation([verb, first = "", ...rest]: string[], values: Values): object | undefined {
  const write = {
    dryRun: values["dry-run"],
    fieldManager: values["field-manager"],
    returnObjects: values.output !== undefined,
  };
  const manifests = { paths: values.filename, recursive: values.recursive };
  const fromFiles = { ...write, manifests, validate: values.validate === "false" ? "ignore" : values.validate };
  const selection = { resource: first, names: rest, labelSelector: values.selector };
  const applying = {
    serverSide: values["server-side"],
    forceConflicts: values["force-conflicts"],
    force: values.force,
    prune: values.prune,
  };
  const literals = (values["from-literal"] ?? []).map((literal) => literal.split("="));
  const operations: Record<string, object> = {
    get: values.raw
      ? { do: "request", path: first }
      : { do: verb, ...selection, jsonPath: /^jsonpath=(.*)/.exec(values.output ?? "")?.[1] },
    create: { do: verb, ...fromFiles, saveConfig: values["save-config"] },
    "create deployment": { do: "create-deployment", ...write, name: rest[0], image: values.image },
    "create configmap": { do: "create-configmap", ...write, name: rest[0], data: Object.fromEntries(literals) },
    replace: { do: verb, ...fromFiles },
    apply: {
      do: verb,
      ...fromFiles,
      ...applying,
      overwrite: values.overwrite !== "false",
      labelSelector: values.selector,
    },
    "apply view-last-applied": { do: first, resource: rest[0], names: rest.slice(1) },
    diff: { do: verb, manifests, serverSide: values["server-side"] },
    patch: { do: verb, ...selection, ...write, patch: JSON.parse(values.patch ?? "null"), patchType: values.type },
    delete: { do: verb, ...selection, ...write },
    scale: {
      do: verb,
      ...selection,
      ...write,
      replicas: numberOf(values.replicas),
      currentReplicas: numberOf(values["current-replicas"]),
    },
    run: { do: verb, ...write, name: first, image: values.image },
    "api-resources": { do: verb },
    "api-versions": { do: verb },
  };
  return operations[`${verb} ${first}`] ?? operations[verb ?? ""];
}

/** Scenarios say what a client does in kubectl's words. This turns them into the message that every client takes. */
export function parseCommand(line: string): { operation: Operation; overrides: Overrides } {
  const args = (line.match(/(?:'[^']*'|\S)+/g) ?? []).map((word) => word.replaceAll("'", ""));
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const operation =
    positionals[0] === "config" ? configOperation(positionals.slice(1), values) : apiOperation(positionals, values);
  if (operation === undefined) throw new Error(`no client operation stands for "${line}"`);
  const { kubeconfig, context, namespace, cluster, user, server, token } = values;
  const overrides: Overrides = {
    ...{ kubeconfig, context, namespace, cluster, user, server, token },
    certificateAuthority: values["certificate-authority"],
    clientCertificate: values["client-certificate"],
    clientKey: values["client-key"],
    tlsServerName: values["tls-server-name"],
    insecureSkipTlsVerify: values["insecure-skip-tls-verify"],
    cacheDir: values["cache-dir"],
    qps: numberOf(values.qps),
    burst: numberOf(values.burst),
  };
  // The flags of `config set-…` are the values to store, not overrides.
  const edits = positionals[1]?.startsWith("set-");
  return JSON.parse(JSON.stringify({ operation, overrides: edits ? { kubeconfig } : overrides }));
}
