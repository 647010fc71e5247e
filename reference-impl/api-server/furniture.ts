import type { ConfigMap, EndpointSlice, Endpoints, Service, ServiceCIDR } from "../core/api.generated.ts";
import type { Draft, KubeObject } from "../core/objects.ts";
import { addressRecordOf } from "../core/service-addresses.ts";

/** Where pods would find the API server. It is an address for documentation, which nothing dials. */
const advertised = "192.0.2.1";

/** What an API server publishes about itself. It depends on the server's keys and flags, so no fixture holds it. */
export function furnitureOf(service: Service, cidr: string, authority: string, now: string): KubeObject[] {
  const { name, namespace } = service.metadata;
  const ports = [{ name: "https", protocol: "TCP", port: Number(service.spec.ports?.[0]?.targetPort) }];
  const authentication: Draft<ConfigMap> = {
    kind: "ConfigMap",
    apiVersion: "v1",
    metadata: { name: "extension-apiserver-authentication", namespace: "kube-system" },
    data: { "client-ca-file": authority },
  };
  const endpoints: Draft<Endpoints> = {
    kind: "Endpoints",
    apiVersion: "v1",
    metadata: { name, namespace, labels: { "endpointslice.kubernetes.io/skip-mirror": "true" } },
    subsets: [{ addresses: [{ ip: advertised }], ports }],
  };
  const slice: Draft<EndpointSlice> = {
    kind: "EndpointSlice",
    apiVersion: "discovery.k8s.io/v1",
    metadata: { name, namespace, generation: 1, labels: { "kubernetes.io/service-name": name } },
    addressType: "IPv4",
    endpoints: [{ addresses: [advertised], conditions: { ready: true } }],
    ports,
  };
  const range: Draft<ServiceCIDR> = {
    kind: "ServiceCIDR",
    apiVersion: "networking.k8s.io/v1",
    metadata: { name },
    spec: { cidrs: [cidr] },
    status: {
      conditions: [
        {
          type: "Ready",
          status: "True",
          lastTransitionTime: now,
          reason: "",
          message: "Kubernetes default Service CIDR is ready",
        },
      ],
    },
  };
  return [authentication, endpoints, slice, range, addressRecordOf(service)] as KubeObject[];
}
