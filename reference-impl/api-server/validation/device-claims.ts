import { equal } from "../../../common/json.ts";
import type * as Api from "../../core/api.generated.ts";
import { forbidden, invalid, required } from "../field-errors.ts";
import { interfaceAddress } from "./addresses.ts";
import { attributeName, deviceSelectors, driverData, opaque, poolName } from "./devices.ts";
import { dnsLabel, driverName, labelValue, qualifiedName, subdomain } from "./formats.ts";
import { conditions } from "./metadata.ts";
import {
  all,
  type Check,
  each,
  fields,
  filled,
  immutable,
  isSet,
  maxBytes,
  maxItems,
  must,
  oneOf,
  type Problems,
  present,
  unique,
  uniqueItems,
  uniqueNames,
  upTo,
} from "./rules.ts";
import { nodeSelector } from "./selectors.ts";

function count(at: string, wanted = 0, { allocationMode: mode }: Api.ExactDeviceRequest): Problems {
  if (mode === "All") return wanted !== 0 && invalid(at, wanted, "must not be specified when allocationMode is 'All'");
  return mode === "ExactCount" && wanted <= 0 && invalid(at, wanted, "must be greater than zero");
}

const toleration = fields<Api.DeviceToleration>({
  key: qualifiedName,
  operator: oneOf("Equal", "Exists"),
  value: (at, value, { operator }) =>
    operator === "Exists"
      ? value && invalid(at, value, "must be empty for operator `Exists`")
      : operator === "Equal" && labelValue(at, value),
  effect: oneOf("NoExecute", "NoSchedule"),
});

const exactly = fields<Api.ExactDeviceRequest>({
  deviceClassName: filled(subdomain),
  selectors: deviceSelectors,
  allocationMode: oneOf("All", "ExactCount"),
  count,
  tolerations: each(toleration),
});

const alternatives: Check<Api.DeviceSubRequest[]> = upTo(
  8,
  all(each<Api.DeviceSubRequest>(fields({ name: dnsLabel }), exactly), uniqueNames),
);

const request = fields<Api.DeviceRequest>({ name: dnsLabel }, (at, own) => {
  const detail = "exactly one of `exactly` or `firstAvailable` is required";
  return [
    !own.exactly && !own.firstAvailable && required(at, detail),
    alternatives(`${at}.firstAvailable`, own.firstAvailable),
    exactly(`${at}.exactly`, own.exactly),
    own.exactly && own.firstAvailable && invalid(at, null, `${detail}, but multiple fields are set`),
  ];
});

/** The name of one of these requests, or of one of its alternatives. */
function requestName(requests: Api.DeviceRequest[] | null): Check<string> {
  const known = (requests ?? []).flatMap(({ name, firstAvailable = [] }) => [
    name,
    ...firstAvailable.map((other) => `${name}/${other.name}`),
  ]);
  const detail =
    "must be the name of a request in the claim or the name of a request and a subrequest separated by '/'";
  return (at, text) => {
    const parts = (text as string).split("/");
    return [
      parts.length <= 2 && parts.map((part) => dnsLabel(at, part)),
      !known.includes(text as string) && invalid(at, text, detail),
    ];
  };
}

function requestNames(requests: Api.DeviceRequest[] | null): Check<string[]> {
  return all<readonly string[]>(upTo(32, each(requestName(requests))), uniqueItems);
}

const matchAttribute: Check<string> = (at, name) =>
  isSet(name)
    ? [attributeName(at, name), name && !name.includes("/") && invalid(at, name, "must include a domain")]
    : required(at);

export function claimSpec(at: string, { devices }: Api.ResourceClaimSpec): Problems {
  const requests = requestNames(devices.requests);
  return fields<Api.DeviceClaim>({
    requests: all<readonly Api.DeviceRequest[]>(upTo(32, each(request)), uniqueNames),
    constraints: upTo(
      32,
      each(
        fields({
          requests,
          matchAttribute: (place, name, constraint) =>
            (isSet(name) || !isSet(constraint.distinctAttribute)) && matchAttribute(place, name),
          distinctAttribute: (place, name, constraint) =>
            isSet(name) && !isSet(constraint.matchAttribute) && matchAttribute(place, name),
        }),
      ),
    ),
    config: upTo(32, each(fields({ requests, opaque }))),
  })(`${at}.devices`, devices);
}

function allocation({ devices: { requests } }: Api.ResourceClaimSpec): Check<Api.AllocationResult> {
  return fields({
    devices: fields({
      results: upTo(
        32,
        each(fields({ request: requestName(requests), driver: driverName, pool: poolName, device: dnsLabel })),
      ),
      config: upTo(
        64,
        each(fields({ source: filled(oneOf("FromClaim", "FromClass")), requests: requestNames(requests), opaque })),
      ),
    }),
    nodeSelector,
  });
}

function idOf({ driver, pool, device }: Api.AllocatedDeviceStatus | Api.DeviceRequestAllocationResult): string {
  return `${driver}/${pool}/${device}`;
}

const deviceStatus = fields<Api.AllocatedDeviceStatus>({
  driver: driverName,
  pool: poolName,
  device: dnsLabel,
  conditions: [maxItems(8), conditions],
  data: driverData,
  networkData: fields({
    interfaceName: maxBytes(256),
    hardwareAddress: maxBytes(128),
    ips: upTo(16, all<readonly string[]>(each(interfaceAddress), uniqueItems)),
  }),
});

const consumers: Check<Api.ResourceClaimConsumerReference[]> = upTo(
  256,
  all(
    each(fields({ resource: present, name: present, uid: present })),
    unique<Api.ResourceClaimConsumerReference>(({ uid }) => uid, ".uid"),
  ),
);

export function claimStatus({ spec, status }: Api.ResourceV1ResourceClaim, old: Api.ResourceV1ResourceClaim): Problems {
  const allocated = status.allocation?.devices.results?.map(idOf) ?? [];
  const isAllocated = must<Api.AllocatedDeviceStatus>(
    (device) => allocated.includes(idOf(device)),
    "must be an allocated device in the claim",
  );
  return [
    consumers("status.reservedFor", status.reservedFor),
    !equal(status.devices, old.status.devices) && each(deviceStatus, isAllocated)("status.devices", status.devices),
    unique(idOf, ".deviceID")("status.devices", status.devices),
    status.reservedFor &&
      !status.allocation &&
      forbidden("status.reservedFor", "may not be specified when `allocated` is not set"),
    status.allocation && old.status.allocation
      ? immutable("status.allocation", status.allocation, old.status.allocation)
      : allocation(spec)("status.allocation", status.allocation),
  ];
}
