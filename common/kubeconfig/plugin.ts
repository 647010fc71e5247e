import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { isatty } from "node:tty";
import { ClientError } from "../errors.ts";
import type { JsonObject } from "../json.ts";
import { Credentials, type Identity } from "./credentials.ts";
import type { KubeconfigSource } from "./source.ts";

export interface Plugin {
  apiVersion?: string;
  command?: string;
  args?: string[] | null;
  env?: { name: string; value: string }[] | null;
  interactiveMode?: string;
  installHint?: string;
  provideClusterInfo?: boolean;
}

interface ExecCredential {
  apiVersion?: string;
  status?: { token?: string; clientCertificateData?: string; clientKeyData?: string; expirationTimestamp?: string };
}

/** A person may have to log in with a browser. */
const patience = 300_000;
/** Between two calls, so that a server which refuses every token does not start a storm of logins. */
const leastPause = 1000;

function failure(why: string): ClientError {
  return new ClientError(`getting credentials: ${why}`);
}

async function outputOf(plugin: Plugin, cluster: JsonObject, source: KubeconfigSource): Promise<string> {
  const { apiVersion, command = "", args, env, installHint, interactiveMode, provideClusterInfo } = plugin;
  const interactive = interactiveMode !== "Never" && Boolean(source.isAttended) && isatty(0);
  if (interactiveMode === "Always" && !interactive)
    throw failure("exec plugin cannot support interactive mode: standard input is not a terminal");
  const spec = { interactive, cluster: provideClusterInfo ? cluster : undefined };
  const child = spawn(command, args ?? [], {
    cwd: source.directory,
    env: {
      ...source.variables,
      ...Object.fromEntries((env ?? []).map(({ name, value }) => [name, value])),
      KUBERNETES_EXEC_INFO: JSON.stringify({ kind: "ExecCredential", apiVersion, spec }),
    },
    stdio: [interactive ? "inherit" : "ignore", "pipe", source.isAttended ? "inherit" : "ignore"],
  });
  const timer = setTimeout(() => child.kill(), patience);
  const [output, [code, signal]] = await Promise.all([text(child.stdout), once(child, "exit")])
    .catch(() => {
      throw failure(`exec: executable ${command} not found${installHint ? `\n\n${installHint}` : ""}`);
    })
    .finally(() => clearTimeout(timer));
  if (code !== 0) throw failure(`exec: executable ${command} failed with ${signal ?? `exit code ${code}`}`);
  return output;
}

function identityIn(output: string, { apiVersion }: Plugin, now: number): Identity {
  let printed: ExecCredential;
  try {
    printed = JSON.parse(output) ?? {};
  } catch {
    throw failure("decoding stdout: it is not JSON");
  }
  if (printed.apiVersion !== apiVersion)
    throw failure(
      `exec plugin is configured to use API version ${apiVersion}, plugin returned version ${printed.apiVersion}`,
    );
  const { token, clientCertificateData, clientKeyData, expirationTimestamp = "" } = printed.status ?? {};
  if (!token && !clientCertificateData) throw failure("exec plugin didn't return a token or cert/key pair");
  return {
    authorization: token && `Bearer ${token}`,
    clientCertificate: clientCertificateData,
    clientKey: clientKeyData,
    expiresAt: Math.max(Date.parse(expirationTimestamp), now + leastPause) || undefined,
  };
}

/** `cluster` is what a plugin with `provideClusterInfo` is told. */
export function pluginCredentials(plugin: Plugin, cluster: JsonObject, source: KubeconfigSource): Credentials {
  const { clock = Date } = source;
  let nextCall = 0;
  return new Credentials(async () => {
    if (clock.now() < nextCall) await delay(nextCall - clock.now());
    try {
      return identityIn(await outputOf(plugin, cluster, source), plugin, clock.now());
    } finally {
      nextCall = clock.now() + leastPause;
    }
  }, clock);
}
