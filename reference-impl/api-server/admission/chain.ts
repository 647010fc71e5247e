import type { Settings } from "../settings.ts";
import type { Plugin } from "./admission.ts";
import { certificatePlugins } from "./certificates.ts";
import { escalation } from "./escalation.ts";
import { limitRanger } from "./limit-ranger.ts";
import { nodeRestriction } from "./node-restriction.ts";
import * as simple from "./plugins.ts";
import { podSecurity } from "./pod-security.ts";
import { podResizeValidator, podTopologyLabels } from "./pods-and-nodes.ts";
import { mutatingPolicies, validatingPolicies } from "./policies.ts";
import { resourceQuota } from "./quota.ts";
import { serviceAccount } from "./service-account.ts";
import { mutatingWebhooks, validatingWebhooks } from "./webhooks.ts";

/** In the order in which kube-apiserver runs them. */
const chain: readonly Plugin[] = [
  simple.namespaceLifecycle,
  limitRanger,
  serviceAccount,
  nodeRestriction,
  simple.taintNodesByCondition,
  podSecurity,
  simple.priority,
  simple.defaultTolerationSeconds,
  simple.defaultStorageClass,
  simple.storageObjectInUseProtection,
  simple.persistentVolumeClaimResize,
  simple.runtimeClass,
  ...certificatePlugins,
  simple.defaultIngressClass,
  podTopologyLabels,
  podResizeValidator,
  mutatingPolicies,
  mutatingWebhooks,
  validatingPolicies,
  validatingWebhooks,
  resourceQuota,
];

export const pluginNames: readonly string[] = chain.map(({ name }) => name);

/** The check for escalation is part of RBAC's storage in Kubernetes, so no flag turns it off. */
export function pluginsFor({ disabledPlugins }: Settings): Plugin[] {
  return [escalation, ...chain.filter(({ name }) => !disabledPlugins.includes(name))];
}
