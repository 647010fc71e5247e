import type { KeyPair } from "../../common/certificates.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { manageCertificates } from "./certificates.ts";
import { manageCronJobs } from "./cron-jobs.ts";
import { manageDaemonSets } from "./daemon-sets.ts";
import { manageDeployments } from "./deployment/index.ts";
import { publishEndpoints } from "./endpoints.ts";
import { collectGarbage } from "./garbage-collector.ts";
import { manageJobs } from "./jobs.ts";
import { furnishNamespaces } from "./namespace-contents.ts";
import { finalizeNamespaces } from "./namespaces.ts";
import { monitorNodes } from "./nodes.ts";
import { countQuotas } from "./quotas.ts";
import { manageReplicaSets } from "./replica-sets.ts";
import { aggregateRoles } from "./role-aggregation.ts";
import { fillTokenSecrets } from "./token-secrets.ts";
import { bindVolumes } from "./volume-binding.ts";
import { protectVolumes } from "./volume-protection.ts";

/** `namespaces` is only what it takes for a namespace to be usable, and to go away. */
export type ControllerSet = "all" | "namespaces";

/** What kube-controller-manager runs. */
export function addControllers(
  manager: Manager,
  set: ControllerSet,
  { authority, serviceAccountKey }: { authority: KeyPair; serviceAccountKey: string },
): void {
  furnishNamespaces(manager, authority.certificate);
  aggregateRoles(manager);
  finalizeNamespaces(manager);
  if (set === "namespaces") return;
  manageCertificates(manager, authority);
  fillTokenSecrets(manager, authority.certificate, serviceAccountKey);
  const others = [
    bindVolumes,
    countQuotas,
    collectGarbage,
    manageCronJobs,
    manageDaemonSets,
    manageDeployments,
    manageJobs,
    manageReplicaSets,
    monitorNodes,
    protectVolumes,
    publishEndpoints,
  ];
  for (const add of others) add(manager);
}
