import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { messageOf, Unsupported } from "../../common/errors.ts";
import { parseDuration, quote } from "../core/go-text.ts";
import { loadFixture } from "./description.ts";

/** The server will not start so. The message is what kube-apiserver would print. */
export class StartRefused extends Error {}

/** What kube-apiserver's flags decide. Files are read once, at the start. */
export interface Settings {
  /** The minor version that the server behaves as. */
  minor: number;
  anonymous: boolean;
  authorizationModes: string[];
  tokenFile?: string;
  auditPolicy?: string;
  auditLogPath?: string;
  featureGates: Map<string, boolean>;
  /** In milliseconds. */
  requestTimeout: number;
  issuer: string;
}

type Setter = (settings: Settings, value: string, pathOf: (name: string) => string) => void;

const realModes: readonly string[] = ["AlwaysAllow", "AlwaysDeny", "ABAC", "Webhook", "RBAC", "Node"];
const ownModes: readonly string[] = ["AlwaysAllow", "AlwaysDeny", "RBAC"];

function lacking(what: string): Unsupported {
  return new Unsupported("component-flags", `the reference's API server does not implement ${what}`);
}

function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    throw new StartRefused(messageOf(error));
  }
}

const setters: Record<string, Setter> = {
  "anonymous-auth"(settings, value) {
    settings.anonymous = value !== "false";
  },
  "authorization-mode"(settings, value) {
    const modes = value.split(",");
    for (const mode of modes) {
      if (!realModes.includes(mode)) throw new StartRefused(`authorization-mode ${quote(mode)} is not a valid mode`);
      if (!ownModes.includes(mode)) throw lacking(`the authorization mode ${mode}`);
    }
    if (new Set(modes).size < modes.length) {
      throw new StartRefused(`authorization-mode [${modes.map(quote).join(" ")}] has mode specified more than once`);
    }
    settings.authorizationModes = modes;
  },
  "token-auth-file"(settings, value, pathOf) {
    settings.tokenFile = read(pathOf(value));
  },
  "audit-policy-file"(settings, value, pathOf) {
    settings.auditPolicy = read(pathOf(value));
  },
  "audit-log-path"(settings, value, pathOf) {
    settings.auditLogPath = pathOf(value);
  },
  "feature-gates"(settings, value) {
    for (const [name = "", state] of value.split(",").map((gate) => gate.split("="))) {
      if (name !== "WatchList") throw lacking(`the feature gate ${name}`);
      settings.featureGates.set(name, state === "true");
    }
  },
  "request-timeout"(settings, value) {
    const timeout = parseDuration(value);
    if (timeout === undefined) throw new StartRefused(`invalid argument ${quote(value)} for "--request-timeout" flag`);
    settings.requestTimeout = timeout;
  },
  "service-account-issuer"(settings, value) {
    settings.issuer = value;
  },
};

/** Reads flags of the form `--name=value`. A real flag that the reference lacks is `Unsupported`, never ignored. */
export function settingsOf(flags: readonly string[] = [], directory = ".", minor = 34): Settings {
  const settings: Settings = {
    minor,
    anonymous: true,
    authorizationModes: ["RBAC"],
    featureGates: new Map(),
    requestTimeout: 60_000,
    issuer: "https://kubernetes.default.svc",
  };
  for (const flag of flags) {
    const [, name = flag, value = "true"] = /^--([^=]+)(?:=(.*))?$/s.exec(flag) ?? [];
    if (Object.hasOwn(setters, name)) setters[name]?.(settings, value, (file) => resolve(directory, file));
    else if (loadFixture<string[]>("flags").includes(name)) throw lacking(`--${name}`);
    else throw new StartRefused(`Error: unknown flag: --${name}`);
  }
  // Otherwise anybody at all could do anything.
  if (settings.authorizationModes.includes("AlwaysAllow")) settings.anonymous = false;
  return settings;
}
