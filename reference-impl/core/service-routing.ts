import type { APIService, Service } from "./api.generated.ts";
import { quote } from "./go-text.ts";
import type { Destination } from "./outbound.ts";

/** A Service's port, as a webhook or an APIService names it. */
export interface ServicePlace {
  namespace?: string;
  name?: string;
  port?: number;
}

export function keyOfService({ namespace, name }: ServicePlace): string {
  return `${namespace}/${name}`;
}

export function originOf({ namespace, name, port = 443 }: ServicePlace): string {
  return `https://${name}.${namespace}.svc:${port}`;
}

/**
 * The host that a call to a Service goes to. Throws where there is none. Only an ExternalName leads anywhere: a cluster
 * address is never dialled, and behind it are simulated pods, none of which speaks TLS.
 */
export function hostBehind({ name = "", port = 443 }: ServicePlace, service: Service | undefined): string {
  if (service === undefined) throw new Error(`service ${quote(name)} not found`);
  const { type, externalName = "", clusterIP, ports = [] } = service.spec;
  if (type === "ExternalName") return externalName.replace(/\.$/, "");
  if (clusterIP === "None") throw new Error('cannot route to service with ClusterIP "None"');
  if (!ports.some((each) => each.port === port))
    throw new Error(`no service port ${port} found for service ${quote(name)}`);
  throw new Error(`dial tcp ${clusterIP}:${port}: connect: connection refused`);
}

export function authorityIn(caBundle: string | undefined): string | undefined {
  return caBundle ? atob(caBundle) : undefined;
}

/** Where a request for an aggregated API goes. Throws as `hostBehind` does. */
export function destinationOf(
  { spec }: APIService,
  service: Service | undefined,
  path: string,
  forwarded?: Pick<Destination, "via" | "port">,
): Destination {
  const place = spec.service ?? {};
  return {
    url: originOf(place) + path,
    ...(forwarded ?? { via: hostBehind(place, service) }),
    ca: authorityIn(spec.caBundle),
    rejectUnauthorized: forwarded ? Boolean(spec.caBundle) : !spec.insecureSkipTLSVerify,
  };
}

/** The aggregator's own identity, when it asks an extension server what it serves. */
export const aggregatorHeaders = { "x-remote-user": "system:kube-aggregator", "x-remote-group": "system:masters" };
