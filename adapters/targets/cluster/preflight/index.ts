import { isOpenNode, runsLinux } from "../../../../common/objects.ts";
import { listInPages } from "../../../listing.ts";
import { outlast } from "../../../outage.ts";
import { nodeCapabilities, type TargetInfo } from "../../../target.ts";
import { namespaceBacklog } from "../backlog.ts";
import { discover } from "../discovery.ts";
import { probeAuthentication, probeRights } from "./access.ts";
import { callsBack } from "./callbacks.ts";
import { probeCertificates } from "./certificates.ts";
import { probeIngressClass, probeOtherKinds, probeStorageClass, probeWaitingClaims } from "./defaults.ts";
import { hasDns } from "./dns.ts";
import { probeLeases } from "./leases.ts";
import { probeNamespace } from "./namespace.ts";
import { probePods } from "./pods.ts";
import type { Probe } from "./probe.ts";

type Found = Pick<TargetInfo, "capabilities" | "restrictedUser" | "deviations" | "findings" | "podSecurity"> & {
  leaseNamespace?: string;
};

async function probeAggregation({ wire, deviations }: Probe): Promise<void> {
  const { broken } = await discover(wire);
  if (broken.length > 0)
    deviations["working-aggregation"] =
      `the APIService of ${broken.join(", ")} is broken, and until it works no namespace finishes deleting`;
}

/** This passes by itself, so each scenario that minds it looks again. */
async function probeBacklog({ wire, findings }: Probe): Promise<void> {
  const backlog = await namespaceBacklog(wire);
  if (backlog) findings.push(`${backlog}. While that lasts, scenarios that wait for a namespace to go are skipped.`);
}

async function countOpenNodes({ wire }: Probe): Promise<number> {
  const selection = { labelSelector: runsLinux, isWhole: true };
  return (await listInPages(wire, "/api/v1/nodes", selection).catch(() => [])).filter(isOpenNode).length;
}

/** Finds out how this cluster is set up. What leaves a trace, such as a certificate, is tried only if a scenario needs it. */
export async function preflight(given: Omit<Probe, "deviations" | "findings">): Promise<Found> {
  const probe: Probe = { ...given, deviations: {}, findings: [] };
  const { deviations, findings, needs = [] } = probe;
  const restrictedUser = await outlast(() => probeRights(probe));
  const { name, podSecurity } = await outlast(() => probeNamespace(probe));
  const [nodes, hasCallbacks, leaseNamespace] = await Promise.all([
    needs.some((need) => need.endsWith("nodes")) ? countOpenNodes(probe) : 0,
    needs.includes("callbacks") && callsBack(probe),
    probeLeases(probe),
    probeBacklog(probe),
    outlast(() => probeAggregation(probe)),
    name && outlast(() => probePods(probe, name)),
    name && outlast(() => probeStorageClass(probe, name)),
    name && outlast(() => probeOtherKinds(probe, name)),
    needs.includes("no-default-ingress-class") && outlast(() => probeIngressClass(probe)),
    needs.includes("no-classless-claims") && outlast(() => probeWaitingClaims(probe)),
    probeAuthentication(probe),
  ]);
  if (needs.includes("client-certificates") && !deviations["client-certificates"]) await probeCertificates(probe);
  const resolves = needs.includes("dns") && nodes > 0 && name !== undefined && (await hasDns(probe, name));
  // `stop` leaves everything alone after --keep-failed. What cannot be deleted now is in the ledger.
  if (name && !probe.namespaces?.borrowed)
    await probe.wire.json(`/api/v1/namespaces/${name}`, "DELETE").catch(() => {});
  const capabilities = [
    ...(hasCallbacks ? ["callbacks" as const] : []),
    ...(resolves ? ["dns" as const] : []),
    ...nodeCapabilities(nodes),
  ];
  return { capabilities, restrictedUser, deviations, findings, podSecurity, leaseNamespace };
}
