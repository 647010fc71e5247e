import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { JsonObject } from "../../../common/json.ts";
import { quote } from "../../core/go-text.ts";
import { ClientError, type Surroundings } from "../surroundings.ts";
import { anchored, type Kubeconfig, loadKubeconfig, type Part } from "./files.ts";
import { type Plugin, runPlugin } from "./plugin.ts";

/** Where requests go, and as whom. */
export interface Endpoint {
  server: string;
  namespace: string;
  tls: { ca?: Buffer; cert?: Buffer | string; key?: Buffer | string; servername?: string; rejectUnauthorized: boolean };
  authorization?: string;
}

type Fields = Record<string, string | undefined>;

/** A name that a flag gives must be defined. One that a context gives may dangle, and then stands for nothing. */
function chosen(config: Kubeconfig, part: Part, byFlag: string | undefined, byDefault: string | undefined): JsonObject {
  const entry = config[part].get(byFlag || byDefault || "");
  if (entry === undefined && byFlag)
    throw new ClientError(`${part === "user" ? "auth info" : part} ${quote(byFlag)} does not exist`);
  return entry === undefined ? {} : anchored(entry);
}

function contentOf(key: string, path: string): Buffer {
  try {
    return readFileSync(path);
  } catch {
    throw new ClientError(`unable to read ${key} ${path}`);
  }
}

/** A flag's file, or else the entry's data, or else its file. */
function pem(fields: Fields, key: string, byFlag: string | undefined, { directory }: Surroundings): Buffer | undefined {
  const path = byFlag ? resolve(directory, byFlag) : fields[key];
  const data = fields[`${key}-data`];
  if (data && !byFlag) return Buffer.from(data, "base64");
  return path ? contentOf(key, path) : undefined;
}

function credentialsOf(
  user: JsonObject,
  name: string,
  surroundings: Surroundings,
): Pick<Endpoint["tls"], "cert" | "key"> & { authorization?: string } {
  const { flags } = surroundings;
  const { username, password, tokenFile, token: inline } = user as Fields;
  const plugin = user.exec as Plugin | undefined;
  const cert = pem(user as Fields, "client-certificate", flags.clientCertificate, surroundings);
  const key = pem(user as Fields, "client-key", flags.clientKey, surroundings);
  const token = flags.token || (tokenFile ? contentOf("tokenFile", tokenFile).toString().trim() : inline);
  if (token && (username || password))
    throw new ClientError(
      `more than one authentication method found for ${name}; found [token basicAuth], only one is allowed`,
    );
  if (cert && !key)
    throw new ClientError(
      `client-key-data or client-key must be specified for ${name} to use the clientCert authentication method.`,
    );
  if (plugin?.apiVersion?.endsWith("/v1") && !plugin.interactiveMode)
    throw new ClientError(`interactiveMode must be specified for ${name} to use exec authentication plugin`);
  if (username || password)
    return {
      cert,
      key,
      authorization: `Basic ${Buffer.from(`${username ?? ""}:${password ?? ""}`).toString("base64")}`,
    };
  if (token || cert || !plugin) return { cert, key, authorization: token ? `Bearer ${token}` : undefined };
  const given = runPlugin(plugin, surroundings);
  return {
    cert: given.clientCertificateData,
    key: given.clientKeyData,
    authorization: given.token && `Bearer ${given.token}`,
  };
}

/** Settles the context, and lays the flags over its parts. */
export function endpointOf(surroundings: Surroundings): Endpoint {
  const { flags, variables } = surroundings;
  const config = loadKubeconfig(surroundings);
  const { currentContext } = config;
  if (!flags.context && currentContext && !config.context.has(currentContext)) {
    throw new ClientError(`context was not found for specified context: ${currentContext}`);
  }
  const context = chosen(config, "context", flags.context, currentContext) as Fields;
  const cluster = chosen(config, "cluster", flags.cluster, context.cluster) as Fields;
  const user = chosen(config, "user", flags.user, context.user);
  const server = flags.server || cluster.server || variables.KUBERNETES_MASTER || "http://localhost:8080";
  const namespace = flags.namespace || context.namespace || "default";
  // Credentials never travel in the clear.
  if (!server.startsWith("https://")) return { server, namespace, tls: { rejectUnauthorized: true } };
  const ca = flags.insecureSkipTlsVerify
    ? undefined
    : pem(cluster, "certificate-authority", flags.certificateAuthority, surroundings);
  const skipsChecks =
    flags.insecureSkipTlsVerify ?? (!flags.certificateAuthority && Boolean(cluster["insecure-skip-tls-verify"]));
  if (ca && skipsChecks)
    throw new ClientError("specifying a root certificates file with the insecure flag is not allowed");
  const { authorization, ...identity } = credentialsOf(user, flags.user ?? context.user ?? "", surroundings);
  const servername = flags.tlsServerName ?? (flags.server ? undefined : cluster["tls-server-name"]);
  return { server, namespace, authorization, tls: { ca, ...identity, servername, rejectUnauthorized: !skipsChecks } };
}
