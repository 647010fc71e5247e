import { existsSync, readFileSync } from "node:fs";
import { isIPv6 } from "node:net";
import { join, resolve } from "node:path";
import { ClientError } from "../errors.ts";
import { type JsonObject, valueAt } from "../json.ts";
import type { Route } from "../route.ts";
import { Credentials, type Identity } from "./credentials.ts";
import { type Kubeconfig, loadKubeconfig, type Part, withAbsolutePaths } from "./files.ts";
import { type Plugin, pluginCredentials } from "./plugin.ts";
import { proxyFor } from "./proxy.ts";
import type { KubeconfigSource } from "./source.ts";

/** Where requests go, and as whom. */
export interface Endpoint {
  route: Route;
  namespace: string;
  credentials: Credentials;
  /** The headers that the user's `as` fields ask for. */
  impersonation?: Record<string, string | string[]>;
  /** What named the server: a flag or a context, the pod around this process, or nothing. */
  origin: "kubeconfig" | "pod" | "default";
  context: string;
}

type Fields = Record<string, string | undefined>;

const podAccount = "/var/run/secrets/kubernetes.io/serviceaccount";
const tokenFileLifetime = 60_000;

/** A name that a flag gives must be defined. One that a context gives may dangle, and then stands for nothing. */
function chosen(config: Kubeconfig, part: Part, byFlag: string | undefined, byDefault: string | undefined): JsonObject {
  const entry = config[part].get(byFlag || byDefault || "");
  if (entry === undefined && byFlag)
    throw new ClientError(`${part === "user" ? "auth info" : part} "${byFlag}" does not exist`);
  return entry === undefined ? {} : withAbsolutePaths(entry);
}

function contentOf(key: string, path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    throw new ClientError(`unable to read ${key} ${path}`);
  }
}

/** A flag's file, or else the entry's data, or else its file. */
function pem(fields: Fields, key: string, byFlag: string | undefined, directory: string): string | undefined {
  const path = byFlag ? resolve(directory, byFlag) : fields[key];
  const data = fields[`${key}-data`];
  if (data && !byFlag) return Buffer.from(data, "base64").toString();
  return path ? contentOf(key, path) : undefined;
}

function credentialsOf(user: JsonObject, name: string, cluster: JsonObject, source: KubeconfigSource): Credentials {
  const { flags, directory, clock = Date } = source;
  const { username, password, tokenFile } = user as Fields;
  const plugin = user.exec as Plugin | undefined;
  const provided = (valueAt(user, ["auth-provider", "config"]) ?? {}) as Fields;
  const inline = (user as Fields).token || provided["id-token"] || provided["access-token"];
  const readToken = (): string | undefined =>
    flags.token || (tokenFile ? contentOf("tokenFile", tokenFile).trim() : inline);
  const token = readToken();
  const clientCertificate = pem(user as Fields, "client-certificate", flags.clientCertificate, directory);
  const clientKey = pem(user as Fields, "client-key", flags.clientKey, directory);
  const basic = (username || password) && Buffer.from(`${username ?? ""}:${password ?? ""}`).toString("base64");
  if (token && basic)
    throw new ClientError(
      `more than one authentication method found for ${name}; found [token basicAuth], only one is allowed`,
    );
  if (clientCertificate && !clientKey)
    throw new ClientError(
      `client-key-data or client-key must be specified for ${name} to use the clientCert authentication method.`,
    );
  if (plugin?.apiVersion?.endsWith("/v1") && !plugin.interactiveMode)
    throw new ClientError(`interactiveMode must be specified for ${name} to use exec authentication plugin`);
  if (plugin && !token && !basic && !clientCertificate) return pluginCredentials(plugin, cluster, source);
  return new Credentials(async (): Promise<Identity> => {
    const latest = readToken();
    const authorization = basic ? `Basic ${basic}` : latest ? `Bearer ${latest}` : undefined;
    // Somebody else rotates the token in a file.
    const expiresAt = tokenFile ? clock.now() + tokenFileLifetime : undefined;
    return { authorization, clientCertificate, clientKey, expiresAt };
  }, clock);
}

function impersonationOf(user: JsonObject, name: string): Endpoint["impersonation"] {
  const extras = Object.entries(user["as-user-extra"] ?? {}).map(([key, values]) => [
    `impersonate-extra-${encodeURIComponent(key).replace(/[()]/g, (sign) => (sign === "(" ? "%28" : "%29"))}`,
    values,
  ]);
  const headers = [
    ["impersonate-user", user.as],
    ["impersonate-uid", user["as-uid"]],
    ["impersonate-group", user["as-groups"]],
    ...extras,
  ].filter(([, value]) => value?.length > 0);
  if (headers.length > 0 && !user.as)
    throw new ClientError(`requesting uid, groups or user-extra for ${name} without impersonating a user`);
  return headers.length > 0 ? Object.fromEntries(headers) : undefined;
}

/** The entries that stand in for a kubeconfig inside a pod. */
function podEntries({ variables }: KubeconfigSource): Record<Part, JsonObject> | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port, POD_NAMESPACE } = variables;
  const tokenFile = join(podAccount, "token");
  if (!host || !port || !existsSync(tokenFile)) return undefined;
  const namespaceFile = join(podAccount, "namespace");
  return {
    cluster: {
      server: `https://${isIPv6(host) ? `[${host}]` : host}:${port}`,
      "certificate-authority": join(podAccount, "ca.crt"),
    },
    user: { tokenFile },
    context: { namespace: POD_NAMESPACE || (existsSync(namespaceFile) && contentOf("file", namespaceFile).trim()) },
  };
}

function trustOf(cluster: Fields, { flags, directory }: KubeconfigSource): Omit<Route, "server"> {
  const certificateAuthority = flags.insecureSkipTlsVerify
    ? undefined
    : pem(cluster, "certificate-authority", flags.certificateAuthority, directory);
  const skipsChecks =
    flags.insecureSkipTlsVerify ?? (!flags.certificateAuthority && Boolean(cluster["insecure-skip-tls-verify"]));
  if (certificateAuthority && skipsChecks)
    throw new ClientError("specifying a root certificates file with the insecure flag is not allowed");
  const tlsServerName = flags.tlsServerName ?? (flags.server ? undefined : cluster["tls-server-name"]);
  return { certificateAuthority, tlsServerName, insecureSkipTlsVerify: skipsChecks };
}

/** Settles the context, and lays the flags over its parts. Entries that the context does not use may be incomplete. */
export function endpointOf(source: KubeconfigSource): Endpoint {
  const { flags, variables } = source;
  const config = loadKubeconfig(source);
  const { currentContext } = config;
  if (!flags.context && currentContext && !config.context.has(currentContext))
    throw new ClientError(`context was not found for specified context: ${currentContext}`);
  const context = chosen(config, "context", flags.context, currentContext) as Fields;
  const named = chosen(config, "cluster", flags.cluster, context.cluster);
  const isNamed = Boolean(flags.server || named.server);
  const pod = isNamed || flags.context || currentContext ? undefined : podEntries(source);
  const cluster = (pod?.cluster ?? named) as Fields;
  const user = pod?.user ?? chosen(config, "user", flags.user, context.user);
  const userName = flags.user ?? context.user ?? "";
  const server = flags.server || cluster.server || variables.KUBERNETES_MASTER || "http://localhost:8080";
  const isSecure = server.startsWith("https://");
  const route: Route = {
    server,
    proxy: proxyFor(server, cluster["proxy-url"], variables),
    ...(isSecure && trustOf(cluster, source)),
  };
  const clusterInfo = {
    server,
    "tls-server-name": route.tlsServerName,
    "insecure-skip-tls-verify": route.insecureSkipTlsVerify || undefined,
    "certificate-authority-data":
      route.certificateAuthority && Buffer.from(route.certificateAuthority).toString("base64"),
    "proxy-url": cluster["proxy-url"],
    config: (named.extensions as JsonObject[] | undefined)?.find(
      ({ name }) => name === "client.authentication.k8s.io/exec",
    )?.extension,
  };
  return {
    route,
    namespace: flags.namespace || context.namespace || (pod?.context.namespace as string) || "default",
    // Credentials never travel in the clear.
    credentials: credentialsOf(
      isSecure ? user : {},
      userName,
      clusterInfo,
      isSecure ? source : { ...source, flags: {} },
    ),
    impersonation: impersonationOf(user, userName),
    origin: isNamed ? "kubeconfig" : pod ? "pod" : "default",
    context: flags.context || currentContext,
  };
}
