import { spawnSync } from "node:child_process";
import { ClientError, type Surroundings } from "../surroundings.ts";

export interface Plugin {
  apiVersion?: string;
  command?: string;
  args?: string[] | null;
  env?: { name: string; value: string }[] | null;
  interactiveMode?: string;
  installHint?: string;
}

export interface PluginCredentials {
  token?: string;
  clientCertificateData?: string;
  clientKeyData?: string;
}

/** Runs a credential plugin, and returns what it printed. */
export function runPlugin(
  { apiVersion, command = "", args, env, installHint }: Plugin,
  { variables, directory }: Surroundings,
): PluginCredentials {
  const info = JSON.stringify({ kind: "ExecCredential", apiVersion, spec: { interactive: false } });
  const own = Object.fromEntries((env ?? []).map(({ name, value }) => [name, value]));
  const { error, status, stdout } = spawnSync(command, args ?? [], {
    cwd: directory,
    env: { ...variables, ...own, KUBERNETES_EXEC_INFO: info },
    encoding: "utf8",
    timeout: 60_000,
  });
  const refuse = (why: string): Error => new ClientError(`getting credentials: ${why}`);
  if (error !== undefined)
    throw refuse(`exec: executable ${command} not found${installHint ? `\n\n${installHint}` : ""}`);
  if (status !== 0) throw refuse(`exec: executable ${command} failed with exit code ${status}`);
  let printed: { apiVersion?: string; status?: PluginCredentials };
  try {
    printed = JSON.parse(stdout);
  } catch {
    throw refuse("decoding stdout: it is not JSON");
  }
  if (printed.apiVersion !== apiVersion)
    throw refuse(
      `exec plugin is configured to use API version ${apiVersion}, plugin returned version ${printed.apiVersion}`,
    );
  if (!printed.status?.token && !printed.status?.clientCertificateData)
    throw refuse("exec plugin didn't return a token or cert/key pair");
  return printed.status;
}
