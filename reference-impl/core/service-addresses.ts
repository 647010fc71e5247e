import type { IPAddress, Service } from "./api.generated.ts";
import type { Draft } from "./objects.ts";

const managerLabel = "ipaddress.kubernetes.io/managed-by";
const allocator = "ipallocator.k8s.io";

/** The object that records a Service's cluster IP as taken. */
export function addressRecordOf({ metadata: { namespace, name }, spec }: Service): Draft<IPAddress> {
  return {
    kind: "IPAddress",
    apiVersion: "networking.k8s.io/v1",
    metadata: {
      name: spec.clusterIP,
      labels: { "ipaddress.kubernetes.io/ip-family": "IPv4", [managerLabel]: allocator },
    },
    spec: { parentRef: { resource: "services", namespace, name } },
  };
}

export function isAddressRecord({ metadata }: IPAddress): boolean {
  return metadata.labels?.[managerLabel] === allocator;
}
