import type { JsonObject } from "../common/json.ts";
import { type NamespaceSettings, runLabel } from "./target.ts";

/** A cluster's default level of Pod Security may refuse the scenarios' pods, so the run's namespaces name their own. */
export function podSecurityLabels(level = ""): Record<string, string> {
  const modes = level === "" ? [] : ["enforce", "warn", "audit"];
  return Object.fromEntries(modes.map((mode) => [`pod-security.kubernetes.io/${mode}`, level]));
}

export function namespaceOf(
  name: string | undefined,
  runId: string,
  { labels, annotations }: NamespaceSettings,
): JsonObject {
  const metadata = { name, labels: { ...labels, [runLabel]: runId }, annotations };
  return { apiVersion: "v1", kind: "Namespace", metadata };
}

/** Pods need this account. A controller may be slow to make it, and a bare API server has none to do so. */
export const defaultAccount: JsonObject = { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "default" } };

/** Every namespace has these, so scenarios count on them, and may read them. */
export const furniture: readonly string[] = ["configmaps/kube-root-ca.crt", "serviceaccounts/default"];
