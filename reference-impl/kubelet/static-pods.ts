import { createHash } from "node:crypto";
import { parseYaml } from "../../common/yaml.ts";
import { tolerating } from "../client/api.ts";
import { pods } from "../client/built-in-types.ts";
import type { Node, Pod } from "../core/api.generated.ts";
import { mirrorAnnotation } from "../core/pod-references.ts";
import type { NodeContext } from "./context.ts";

/** The pod that a manifest in the node's folder stands for, with its defaults. Its uid is the hash of the manifest. */
export async function staticPodOf(
  { name: nodeName, manager }: NodeContext,
  node: Node,
  manifest: string,
): Promise<Pod> {
  const { metadata, spec } = parseYaml(manifest) as Pod;
  const uid = createHash("md5")
    .update(nodeName + manifest)
    .digest("hex");
  const annotations = {
    ...metadata.annotations,
    "kubernetes.io/config.source": "file",
    "kubernetes.io/config.hash": uid,
    [mirrorAnnotation]: uid,
  };
  const ownerReferences = [
    { apiVersion: "v1", kind: "Node", name: nodeName, uid: node.metadata.uid, controller: true },
  ];
  const tolerations = [...(spec.tolerations ?? []), { operator: "Exists", effect: "NoExecute" }];
  const place = { name: `${metadata.name}-${nodeName}`, namespace: metadata.namespace ?? "default" };
  await tolerating([404], manager.api(pods).delete(place, { gracePeriodSeconds: 0 }));
  const mirror = await manager.api(pods).create({
    metadata: { ...metadata, ...place, annotations, ownerReferences },
    spec: { ...spec, nodeName, tolerations },
  });
  return { ...mirror, metadata: { ...mirror.metadata, uid } };
}

/** Deleting a mirror does nothing to the static pod, which is shown again. */
export async function restoreMirror({ manager }: NodeContext, { metadata, spec }: Pod): Promise<void> {
  await tolerating(
    [409],
    manager.api(pods).create({
      metadata: { ...metadata, uid: undefined, resourceVersion: undefined, managedFields: undefined },
      spec,
    }),
  );
}
