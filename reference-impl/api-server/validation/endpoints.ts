import type * as Api from "../../core/api.generated.ts";
import { required } from "../field-errors.ts";
import { familyOf, ip, ipWarnings, reachable, strictIp } from "./addresses.ts";
import { dnsLabel, domainName, labelValue, portNumber, protocol, qualifiedName, subdomain } from "./formats.ts";
import {
  all,
  type Check,
  each,
  fields,
  filled,
  maxItems,
  must,
  oneOf,
  orElse,
  over,
  type Problems,
  present,
  presentAs,
  unique,
  uniqueNames,
  unlessEmpty,
  upTo,
} from "./rules.ts";

const addresses: Check<Api.EndpointAddress[]> = each(
  fields<Api.EndpointAddress>({
    ip: [ip, reachable],
    hostname: dnsLabel,
    nodeName: subdomain,
  }),
);

export const subsets: Check<Api.EndpointSubset[]> = each(
  fields<Api.EndpointSubset>(
    {
      addresses,
      notReadyAddresses: addresses,
      ports: [
        (at, ports) =>
          ports && ports.length > 1 && over(at, ports, (place, { name }) => present(`${place}.name`, name)),
        each(fields({ name: dnsLabel, port: portNumber, protocol, appProtocol: qualifiedName })),
      ],
    },
    (at, subset) =>
      !subset.addresses && !subset.notReadyAddresses && required(at, "must specify `addresses` or `notReadyAddresses`"),
  ),
);

const spelling: Check<Api.EndpointAddress[]> = each(fields<Api.EndpointAddress>({ ip: ipWarnings }));

export const subsetWarnings: Check<Api.EndpointSubset[]> = each(
  fields<Api.EndpointSubset>({ addresses: spelling, notReadyAddresses: spelling }),
);

function addressOf(type: string): Check<string> {
  if (type === "FQDN") return domainName(2);
  if (type !== "IPv4" && type !== "IPv6") return () => undefined;
  const ofFamily = must<string>((text) => familyOf(text) === type, `must be an ${type} address`);
  const spelling = type === "IPv6" ? strictIp : ip;
  return (at, text) =>
    orElse(spelling(at, text), () => [ofFamily(at.replace(/\[\d+\]$/, ""), text), reachable(at, text)]);
}

function hints(nameRule: Check<string>): Check<{ name: string }[]> {
  return upTo(8, all<readonly { name: string }[]>(uniqueNames, each(fields<{ name: string }>({ name: nameRule }))));
}

const endpoint = fields<Api.Endpoint>({
  addresses: [presentAs("must contain at least 1 address"), maxItems(100)],
  nodeName: subdomain,
  hostname: dnsLabel,
  hints: fields({ forZones: hints(labelValue), forNodes: hints(subdomain) }),
});

export const endpointSlice = fields<Api.EndpointSlice>({
  addressType: filled(oneOf("FQDN", "IPv4", "IPv6")),
  endpoints: (at, items, { addressType }) =>
    upTo(1000, each<Api.Endpoint>(endpoint, fields({ addresses: each(addressOf(addressType)) })))(at, items),
  ports: upTo(
    20_000,
    all(
      each(fields({ name: unlessEmpty(dnsLabel), protocol, appProtocol: qualifiedName })),
      unique<Api.DiscoveryV1EndpointPort>(({ name }) => name, ".name"),
    ),
  ),
});

export function sliceWarnings({ endpoints, metadata }: Api.EndpointSlice): Problems {
  const isManaged = /^endpointslice(mirroring)?-controller\.k8s\.io$/.test(
    metadata.labels?.["endpointslice.kubernetes.io/managed-by"] ?? "",
  );
  return !isManaged && over("endpoints", endpoints, fields<Api.Endpoint>({ addresses: each(ipWarnings) }));
}
