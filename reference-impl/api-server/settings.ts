import { resolve } from "node:path";
import { messageOf, Unsupported } from "../../common/errors.ts";
import { readText } from "../../common/files.ts";
import { releases } from "../../common/versions.ts";
import { parseYaml } from "../../common/yaml.ts";
import { parseDuration, quote } from "../core/go-text.ts";
import type { User } from "../core/objects.ts";
import { noStandIns, type StandIns } from "../core/stand-ins.ts";
import { StartRefused } from "../core/start-refused.ts";
import { pluginNames } from "./admission/chain.ts";
import { loadFixture } from "./description.ts";
import { type Policy, parsePolicies } from "./security/abac.ts";
import type { WebhookSettings } from "./security/authorization-webhook.ts";
import { staticTokens } from "./security/listed-tokens.ts";
import type { OidcSettings } from "./security/oidc.ts";
import { ServiceRange } from "./service-range.ts";

/** What kube-apiserver's flags decide. Files are read once, at the start. */
export interface Settings {
  /** The minor version that the server behaves as. */
  minor: number;
  anonymous: boolean;
  /** On by default, as installers set it. */
  allowPrivileged: boolean;
  serviceRange: ServiceRange;
  /** No flag sets these. */
  standIns: StandIns;
  staticTokens: Map<string, User>;
  bootstrapTokens: boolean;
  /** The first one issues service accounts' tokens. */
  issuers: string[];
  audiences: string[];
  oidc: OidcSettings;
  authorizationModes: string[];
  policies?: Policy[];
  authorizationWebhook: WebhookSettings;
  disabledPlugins: string[];
  flowControl: boolean;
  inFlight: { reads: number; writes: number };
  auditPolicy?: string;
  auditLogPath?: string;
  featureGates: Map<string, boolean>;
  /** The alpha and beta apiVersions that are served. */
  runtimeConfig: string[];
  /** In milliseconds. */
  requestTimeout: number;
  /** In milliseconds. Without it, the store keeps as much of its past as it usually does. */
  compactionInterval?: number;
}

/** A flag's value, which a setter reads in the form that it needs. */
interface Value {
  text: string;
  path: string;
}

type Setter = (settings: Settings, value: Value) => unknown;

const modes: readonly string[] = ["AlwaysAllow", "AlwaysDeny", "ABAC", "Webhook", "RBAC", "Node"];
const gates: readonly string[] = ["WatchList", "MutatingAdmissionPolicy"];
const oidcFlags: readonly string[] = [
  "issuer-url",
  "client-id",
  "username-claim",
  "username-prefix",
  "groups-claim",
  "groups-prefix",
  "signing-algs",
];

function lacking(what: string): Unsupported {
  return new Unsupported("component-flags", `the reference's API server does not implement ${what}`);
}

function duration({ text }: Value): number {
  const milliseconds = parseDuration(text);
  if (milliseconds === undefined) throw new Error(`invalid duration ${quote(text)}`);
  return milliseconds;
}

function count({ text }: Value): number {
  if (!/^\d+$/.test(text)) throw new Error(`invalid number ${quote(text)}`);
  return Number(text);
}

function plugins({ text }: Value): string[] {
  const names = text.split(",").filter(Boolean);
  const stranger = names.find((name) => !pluginNames.includes(name));
  if (stranger !== undefined) throw lacking(`the admission plugin ${stranger}`);
  return names;
}

/** The first cluster and user of a kubeconfig. */
function webhookAddress({ path }: Value): WebhookSettings["address"] {
  const { clusters, users } = parseYaml(readText(path)) as Record<string, Record<string, Record<string, string>>[]>;
  const entry = { ...clusters?.[0]?.cluster, ...users?.[0]?.user };
  const material = (key: string): string | undefined =>
    entry[key] ? readText(resolve(path, "..", entry[key])) : entry[`${key}-data`] && atob(entry[`${key}-data`] ?? "");
  return {
    url: entry.server ?? "",
    token: entry.token,
    ca: material("certificate-authority"),
    cert: material("client-certificate"),
    key: material("client-key"),
  };
}

const set =
  <Key extends keyof Settings>(key: Key, read: (value: Value, old: Settings[Key]) => Settings[Key]): Setter =>
  (settings, value) =>
    Object.assign(settings, { [key]: read(value, settings[key]) });

const isOn = ({ text }: Value): boolean => text !== "false";

const setters: Record<string, Setter> = {
  "anonymous-auth": set("anonymous", isOn),
  "allow-privileged": set("allowPrivileged", isOn),
  "service-cluster-ip-range": set("serviceRange", ({ text }) => new ServiceRange(text)),
  "token-auth-file": set("staticTokens", ({ path }) => staticTokens(readText(path))),
  "enable-bootstrap-token-auth": set("bootstrapTokens", isOn),
  "service-account-issuer": set("issuers", ({ text }, old) => [...old, text]),
  "api-audiences": set("audiences", ({ text }) => text.split(",")),
  ...Object.fromEntries(
    oidcFlags.map((name) => [`oidc-${name}`, set("oidc", ({ text }, old) => ({ ...old, [name]: text }))]),
  ),
  "oidc-ca-file": set("oidc", ({ path }, old) => ({ ...old, "ca-file": readText(path) })),
  "authorization-mode": set("authorizationModes", ({ text }) => text.split(",")),
  "authorization-policy-file": set("policies", ({ path }) => parsePolicies(readText(path))),
  "authorization-webhook-config-file": set("authorizationWebhook", (value, old) => ({
    ...old,
    address: webhookAddress(value),
  })),
  "authorization-webhook-version": set("authorizationWebhook", ({ text }, old) => ({ ...old, version: text })),
  "authorization-webhook-cache-authorized-ttl": set("authorizationWebhook", (value, old) => ({
    ...old,
    keepAllowed: duration(value),
  })),
  "authorization-webhook-cache-unauthorized-ttl": set("authorizationWebhook", (value, old) => ({
    ...old,
    keepRefused: duration(value),
  })),
  // Every plugin that the reference has is on already.
  "enable-admission-plugins": (_, value) => plugins(value),
  "disable-admission-plugins": set("disabledPlugins", (value, old) => [...old, ...plugins(value)]),
  "enable-priority-and-fairness": set("flowControl", isOn),
  "max-requests-inflight": set("inFlight", (value, old) => ({ ...old, reads: count(value) })),
  "max-mutating-requests-inflight": set("inFlight", (value, old) => ({ ...old, writes: count(value) })),
  "audit-policy-file": set("auditPolicy", ({ path }) => readText(path)),
  "audit-log-path": set("auditLogPath", ({ path }) => path),
  "request-timeout": set("requestTimeout", duration),
  "etcd-compaction-interval": set("compactionInterval", duration),
  "runtime-config": set("runtimeConfig", ({ text }) => {
    if (text.replace(/=true$/, "") !== "admissionregistration.k8s.io/v1beta1")
      throw lacking(`--runtime-config=${text}`);
    return [text.replace(/=true$/, "")];
  }),
  "feature-gates"(settings, { text }) {
    for (const [name = "", state] of text.split(",").map((gate) => gate.split("="))) {
      if (!gates.includes(name)) throw lacking(`the feature gate ${name}`);
      settings.featureGates.set(name, state === "true");
    }
  },
};

function problemOf({ authorizationModes: chosen, policies, authorizationWebhook, oidc }: Settings): string | undefined {
  const stranger = chosen.find((mode) => !modes.includes(mode));
  const problems: [unknown, string][] = [
    [stranger !== undefined, `authorization-mode ${quote(stranger ?? "")} is not a valid mode`],
    [
      new Set(chosen).size < chosen.length,
      `authorization-mode [${chosen.map(quote).join(" ")}] has mode specified more than once`,
    ],
    [chosen.includes("ABAC") && !policies, "authorization-mode ABAC's authorization policy file not passed"],
    [!chosen.includes("ABAC") && policies, "cannot specify --authorization-policy-file without mode ABAC"],
    [
      chosen.includes("Webhook") && !authorizationWebhook.address,
      "authorization-mode Webhook's authorization config file not passed",
    ],
    [
      !oidc["issuer-url"] !== !oidc["client-id"],
      "oidc-issuer-url and oidc-client-id must be specified together when any oidc-* flags are set",
    ],
  ];
  return problems.find(([applies]) => applies)?.[1];
}

/** Reads flags of the form `--name=value`. A real flag that the reference lacks is `Unsupported`, never ignored. */
export function settingsOf(flags: readonly string[] = [], directory = ".", minor: number = releases.usual): Settings {
  const settings: Settings = {
    minor,
    anonymous: true,
    allowPrivileged: true,
    serviceRange: new ServiceRange(),
    standIns: noStandIns,
    staticTokens: new Map(),
    bootstrapTokens: false,
    issuers: ["https://kubernetes.default.svc"],
    audiences: [],
    oidc: {},
    authorizationModes: ["Node", "RBAC"],
    authorizationWebhook: { version: "v1beta1", keepAllowed: 300_000, keepRefused: 30_000 },
    disabledPlugins: [],
    flowControl: true,
    inFlight: { reads: 400, writes: 200 },
    featureGates: new Map(),
    runtimeConfig: [],
    requestTimeout: 60_000,
  };
  for (const flag of flags) {
    const [, name = flag, text = "true"] = /^--([^=]+)(?:=(.*))?$/s.exec(flag) ?? [];
    if (!Object.hasOwn(setters, name))
      throw loadFixture<string[]>("flags").includes(name)
        ? lacking(`--${name}`)
        : new StartRefused(`Error: unknown flag: --${name}`);
    try {
      setters[name]?.(settings, { text, path: resolve(directory, text) });
    } catch (error) {
      throw error instanceof Unsupported
        ? error
        : new StartRefused(`invalid argument ${quote(text)} for "--${name}" flag: ${messageOf(error)}`);
    }
  }
  const problem = problemOf(settings);
  if (problem !== undefined) throw new StartRefused(problem);
  if (settings.audiences.length === 0) settings.audiences = settings.issuers;
  // Otherwise anybody at all could do anything.
  if (settings.authorizationModes.includes("AlwaysAllow")) settings.anonymous = false;
  return settings;
}
