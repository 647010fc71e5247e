import type { RootMeta } from "./api.generated.ts";

export interface KubeObject {
  apiVersion?: string;
  kind?: string;
  metadata: RootMeta;
}

/** An object on its way to the server, which fills in whatever is left out. */
export type Draft<T> = T extends (infer Item)[]
  ? Draft<Item>[]
  : T extends object
    ? { [Key in keyof T]?: Draft<T[Key]> }
    : T;

/** `namespace/name`, or the name alone outside namespaces. */
export function keyOf({ metadata }: { metadata: { name: string; namespace?: string } }): string {
  return metadata.namespace ? `${metadata.namespace}/${metadata.name}` : metadata.name;
}

/** `apps/v1` gives `apps` and `v1`; `v1` gives the empty group. */
export function splitApiVersion(apiVersion: string): { group: string; version: string } {
  const slash = apiVersion.indexOf("/");
  return { group: apiVersion.slice(0, Math.max(0, slash)), version: apiVersion.slice(slash + 1) };
}

export function joinApiVersion(group: string, version: string): string {
  return group === "" ? version : `${group}/${version}`;
}

/** `deployments.apps` or `Deployment.apps`, as messages name a resource or a kind. */
export function qualified(name: string, group: string): string {
  return group === "" ? name : `${name}.${group}`;
}

/** Where client-side apply keeps the manifest that it last applied. */
export const lastAppliedAnnotation = "kubectl.kubernetes.io/last-applied-configuration";

export interface User {
  username: string;
  uid?: string;
  groups: string[];
  extra?: Record<string, string[]>;
}
