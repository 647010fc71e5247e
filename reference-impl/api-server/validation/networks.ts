// NetworkPolicies, and the addresses and ranges of Services.
import type * as Api from "../../core/api.generated.ts";
import { forbidden, invalid, required } from "../field-errors.ts";
import { cidr, cidrWarnings, contains, familyOf, parseSubnet, strictCidr } from "./addresses.ts";
import { pathSegment, portNumber, portOrName, subdomain } from "./formats.ts";
import {
  type Check,
  each,
  fields,
  filled,
  isSet,
  oneOf,
  over,
  type Problems,
  passes,
  present,
  unlessEmpty,
} from "./rules.ts";
import { labelSelector } from "./selectors.ts";

function endPort(at: string, end: number | undefined, { port }: Api.NetworkPolicyPort): Problems {
  if (!isSet(end)) return undefined;
  if (!isSet(port)) return invalid(at, end, "may not be specified when `port` is not specified");
  if (typeof port === "string") return invalid(at, end, "may not be specified when `port` is non-numeric");
  return [end < port && invalid(at, port, "must be greater than or equal to `port`"), portNumber(at, end)];
}

const ports: Check<Api.NetworkPolicyPort[]> = each(
  fields<Api.NetworkPolicyPort>({ protocol: oneOf("TCP", "UDP", "SCTP"), port: portOrName, endPort }),
);

const ipBlock: Check<Api.IPBlock> = (at, block) => {
  const outer = block && parseSubnet(block.cidr);
  if (!outer) return block && filled(cidr)(`${at}.cidr`, block.cidr);
  return over(`${at}.except`, block.except, (place, text) => {
    const inner = parseSubnet(text);
    if (!inner) return cidr(place, text);
    return (
      !(contains(outer, inner.address) && inner.bits > outer.bits) &&
      invalid(place, text, "must be a strict subset of `cidr`")
    );
  });
};

const peers: Check<Api.NetworkPolicyPeer[]> = each(
  fields<Api.NetworkPolicyPeer>(
    { podSelector: labelSelector, namespaceSelector: labelSelector, ipBlock },
    (at, peer) => {
      const selects = isSet(peer.podSelector ?? peer.namespaceSelector);
      return peer.ipBlock
        ? selects && forbidden(at, "may not specify both ipBlock and another peer")
        : !selects && required(at, "must specify a peer");
    },
  ),
);

export const policySpec = fields<Api.NetworkPolicySpec>({
  podSelector: labelSelector,
  ingress: each(fields({ ports, from: peers })),
  egress: each(fields({ ports, to: peers })),
  policyTypes: (at, types = []) =>
    types.length > 2
      ? invalid(at, types, "may not specify more than two policyTypes")
      : each(oneOf("Ingress", "Egress"))(at, types),
});

const spelling: Check<Api.NetworkPolicyPeer[]> = each(
  fields<Api.NetworkPolicyPeer>({ ipBlock: fields({ cidr: cidrWarnings, except: each(cidrWarnings) }) }),
);

export const policyWarnings = fields<Api.NetworkPolicySpec>({
  ingress: each(fields({ from: spelling })),
  egress: each(fields({ to: spelling })),
});

export const addressSpec = fields<Api.IPAddressSpec>({
  parentRef: [
    present,
    fields({
      group: unlessEmpty(subdomain),
      resource: filled(pathSegment),
      name: filled(pathSegment),
      namespace: pathSegment,
    }),
  ],
});

export const serviceRanges: Check<string[]> = filled((at, ranges) => {
  if (!ranges || ranges.length > 2) return invalid(at, ranges, "may only hold up to 2 values");
  const inEach = each(strictCidr)(at, ranges);
  const isDual = ranges.every(parseSubnet) && new Set(ranges.map(familyOf)).size === 2;
  return [
    inEach,
    ranges.length === 2 &&
      passes(inEach) &&
      !isDual &&
      invalid(at, ranges, "may specify no more than one IP for each IP family, i.e 192.168.0.0/24 and 2001:db8::/64"),
  ];
}, "at least one CIDR required");

/** A range of the other family may be added. */
export function serviceRangeChanges(ranges: string[] = [], old: string[] = []): Problems {
  const isGrowing = old.length === 1 && ranges.length === 2;
  if (!isGrowing && ranges.length !== old.length) return invalid("spec.cidrs", ranges, "field is immutable");
  const changed = over(
    "spec.cidrs",
    old,
    (at, range, index) => range !== ranges[index] && invalid(at, ranges[index], "field is immutable"),
  );
  return [changed, isGrowing && serviceRanges("spec.cidrs", ranges)];
}
