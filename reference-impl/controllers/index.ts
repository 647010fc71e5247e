import type { KeyPair } from "../../common/certificates.ts";
import type { Node, Pod } from "../core/api.generated.ts";
import type { KubeObject } from "../core/objects.ts";
import { type Loop, loop } from "../loops.ts";
import { autoscale } from "./autoscaler/index.ts";
import { manageCertificates } from "./certificates.ts";
import { manageCronJobs } from "./cron-jobs.ts";
import { manageDaemonSets } from "./daemon-set/index.ts";
import { manageDeployments } from "./deployment/index.ts";
import { countDisruptions } from "./disruption-budgets.ts";
import { publishEndpoints } from "./endpoints/index.ts";
import { collectGarbage } from "./garbage-collector.ts";
import { expireJobs, manageJobs } from "./job/index.ts";
import { furnishNamespaces } from "./namespace-contents.ts";
import { finalizeNamespaces } from "./namespaces.ts";
import { monitorNodes } from "./nodes.ts";
import { checkPolicyTypes } from "./policy-types.ts";
import { countQuotas } from "./quotas.ts";
import { manageReplicaSets, manageReplicationControllers } from "./replica-sets.ts";
import { aggregateRoles } from "./role-aggregation.ts";
import { manageStatefulSets } from "./stateful-set/index.ts";
import { bindClaims } from "./storage/binding.ts";
import { claimEphemeralVolumes, hasEphemeralVolume } from "./storage/ephemeral.ts";
import { announceExpansions } from "./storage/expansion.ts";
import { protectAttributesClasses, protectVolumes } from "./storage/protection.ts";
import { reclaimVolumes } from "./storage/reclaiming.ts";
import { migrateStorage } from "./storage-migration.ts";
import { collectStrandedPods } from "./stranded-pods.ts";
import { evictByTaints, evictingTaints } from "./taint-eviction.ts";
import { fillTokenSecrets } from "./token-secrets.ts";

/** `namespaces` is only what it takes for a namespace to be usable, and to go away. */
export type ControllerSet = "all" | "namespaces" | "garbage-collection";

interface Keys {
  authority: KeyPair;
  serviceAccountKey: string;
}

/** A finalizer may be one that orphans or awaits dependents. */
function concernsCollector({ metadata }: KubeObject): boolean {
  return Boolean(metadata.ownerReferences ?? (metadata.deletionTimestamp && metadata.finalizers));
}

function canBeStranded({ metadata, spec }: Pod): boolean {
  return Boolean(spec.nodeName ?? metadata.deletionTimestamp);
}

/** What kube-controller-manager runs. */
export function controllersOf(set: ControllerSet, { authority, serviceAccountKey }: Keys): Loop[] {
  const forNamespaces = [
    loop((manager) => furnishNamespaces(manager, authority.certificate), "namespaces", "serviceaccounts", "configmaps"),
    loop(aggregateRoles, "clusterroles.rbac.authorization.k8s.io"),
    loop(finalizeNamespaces, "namespaces"),
  ];
  const collector: Loop = { add: collectGarbage, hasWork: (_table, object) => concernsCollector(object) };
  if (set === "namespaces") return forNamespaces;
  if (set === "garbage-collection") return [collector];
  return [
    ...forNamespaces,
    loop((manager) => manageCertificates(manager, authority), "certificatesigningrequests.certificates.k8s.io"),
    loop((manager) => fillTokenSecrets(manager, authority.certificate, serviceAccountKey), "secrets"),
    loop(autoscale, "horizontalpodautoscalers.autoscaling"),
    loop(bindClaims, "persistentvolumeclaims"),
    loop(reclaimVolumes, "persistentvolumes"),
    loop(announceExpansions, "persistentvolumeclaims"),
    { add: claimEphemeralVolumes, hasWork: (table, object) => table === "pods" && hasEphemeralVolume(object as Pod) },
    loop(protectVolumes, "persistentvolumeclaims", "persistentvolumes"),
    loop(protectAttributesClasses, "volumeattributesclasses.storage.k8s.io"),
    loop(checkPolicyTypes, "validatingadmissionpolicies.admissionregistration.k8s.io"),
    loop(migrateStorage, "storageversionmigrations.storagemigration.k8s.io"),
    loop(countQuotas, "resourcequotas"),
    loop(manageCronJobs, "cronjobs.batch"),
    loop(manageDaemonSets, "daemonsets.apps"),
    loop(manageDeployments, "deployments.apps"),
    loop(manageJobs, "jobs.batch"),
    loop(expireJobs, "jobs.batch"),
    loop(manageReplicaSets, "replicasets.apps"),
    loop(manageReplicationControllers, "replicationcontrollers"),
    loop(manageStatefulSets, "statefulsets.apps"),
    loop(monitorNodes, "nodes"),
    loop(countDisruptions, "poddisruptionbudgets.policy"),
    { add: evictByTaints, hasWork: (table, object) => table === "nodes" && evictingTaints(object as Node).length > 0 },
    { add: collectStrandedPods, hasWork: (table, object) => table === "pods" && canBeStranded(object as Pod) },
    loop(publishEndpoints, "services", "endpoints", "endpointslices.discovery.k8s.io"),
    collector,
  ];
}
