import type { ContainerStatus, Pod, PodStatus } from "../../../core/api.generated.ts";
import { isSidecar } from "../../../core/pod-resources.ts";
import { forbidden, invalid } from "../../field-errors.ts";
import { ip, ipWarnings, oneForEachFamily } from "../addresses.ts";
import { qualifiedName, subdomain } from "../formats.ts";
import {
  type Check,
  each,
  fields,
  immutable,
  nonNegative,
  over,
  type Problems,
  reportedAs,
  uniqueNames,
} from "../rules.ts";
import { unixId } from "./security.ts";

const lists = ["containerStatuses", "initContainerStatuses", "ephemeralContainerStatuses"] as const;

const addresses: Check<{ ip: string }[]> = (at, items) => {
  const texts = items?.map((item) => item.ip);
  return [each(ip)(at, texts), oneForEachFamily(at, texts, "IP")];
};

const ownFields = fields<PodStatus>({
  conditions: each(fields({ type: reportedAs("Type", qualifiedName), observedGeneration: nonNegative })),
  observedGeneration: nonNegative,
  nominatedNodeName: subdomain,
  resourceClaimStatuses: [uniqueNames, each(fields({ resourceClaimName: reportedAs("name", subdomain) }))],
  podIPs: addresses,
  hostIPs: [
    (at, items, { hostIP }) =>
      items && items[0]?.ip !== (hostIP ?? "") && invalid(`${at}[0].ip`, items[0]?.ip, "must be equal to `hostIP`"),
    addresses,
  ],
});

const linuxUser = fields<{ uid: number; gid: number; supplementalGroups?: number[] }>({
  uid: unixId,
  gid: unixId,
  supplementalGroups: each(unixId),
});

function mayRestart({ spec }: Pod, list: (typeof lists)[number], { name, state }: ContainerStatus): boolean {
  if (list === "ephemeralContainerStatuses") return false;
  const container = (list === "containerStatuses" ? spec.containers : spec.initContainers)?.find(
    (each) => each.name === name,
  );
  if (container && (isSidecar(container) || container.restartPolicyRules)) return true;
  const policy = container?.restartPolicy ?? spec.restartPolicy;
  return policy === "Always" || (policy === "OnFailure" && state.terminated?.exitCode !== 0);
}

export function podStatus({ spec, status }: Pod, old: Pod): Problems {
  return [
    ownFields("status", status),
    immutable("status.qosClass", status.qosClass, old.status.qosClass),
    over(
      "status.resourceClaimStatuses",
      status.resourceClaimStatuses,
      (at, { name }) =>
        !spec.resourceClaims?.some((claim) => claim.name === name) &&
        invalid(`${at}.name`, name, "must match the name of an entry in `spec.resourceClaims`"),
    ),
    lists.map((list) => [
      over(
        `status.${list}`,
        old.status[list],
        (at, earlier) =>
          earlier.state.terminated &&
          !mayRestart(old, list, earlier) &&
          status[list]?.map(
            ({ name, state }) =>
              name === earlier.name &&
              !state.terminated &&
              forbidden(`${at}.state`, "may not be transitioned to non-terminated state"),
          ),
      ),
      over(`status.${list}`, status[list], (at, { user }) =>
        spec.os?.name === "windows"
          ? user?.linux && forbidden(`${at}.user.linux`, "cannot be set for a windows pod")
          : linuxUser(`${at}.user.linux`, user?.linux),
      ),
    ]),
  ];
}

const spelling: Check<{ ip: string }[]> = each(fields({ ip: ipWarnings }));

export const podStatusWarnings = fields<PodStatus>({ podIPs: spelling, hostIPs: spelling });
