import type { Manager } from "../client/machinery/manager.ts";
import { manageCronJobs } from "./cron-jobs.ts";
import { manageDaemonSets } from "./daemon-sets.ts";
import { manageDeployments } from "./deployment/index.ts";
import { collectGarbage } from "./garbage-collector.ts";
import { manageJobs } from "./jobs.ts";
import { furnishNamespaces } from "./namespace-contents.ts";
import { finalizeNamespaces } from "./namespaces.ts";
import { monitorNodes } from "./nodes.ts";
import { manageReplicaSets } from "./replica-sets.ts";
import { protectVolumes } from "./volume-protection.ts";

/** `namespaces` is only what it takes for a namespace to be usable, and to go away. */
export type ControllerSet = "all" | "namespaces";

/** What kube-controller-manager runs. `authority` is the cluster's certificate authority, in PEM. */
export function addControllers(manager: Manager, set: ControllerSet, authority: string): void {
  furnishNamespaces(manager, authority);
  finalizeNamespaces(manager);
  if (set === "namespaces") return;
  const others = [
    collectGarbage,
    manageCronJobs,
    manageDaemonSets,
    manageDeployments,
    manageJobs,
    manageReplicaSets,
    monitorNodes,
    protectVolumes,
  ];
  for (const add of others) add(manager);
}
