import type { OwnerReference } from "../../core/api.generated.ts";
import { type KubeObject, keyOf } from "../../core/objects.ts";
import type { Lister } from "./indexer.ts";
import type { Handler } from "./informer.ts";
import type { WorkQueue } from "./work-queue.ts";

export function controllerOf({ metadata }: KubeObject): OwnerReference | undefined {
  return metadata.ownerReferences?.find(({ controller }) => controller);
}

/** Only the uid decides: a namesake is another object. */
export function isControlledBy(object: KubeObject, owner: KubeObject): boolean {
  return controllerOf(object)?.uid === owner.metadata.uid;
}

export function controllerReference({
  apiVersion = "",
  kind = "",
  metadata: { name, uid },
}: KubeObject): OwnerReference {
  return { apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true };
}

/** The cached object that controls a dependent. */
export function ownerIn<T extends KubeObject>(owners: Lister<T>, dependent: KubeObject | undefined): T | undefined {
  const reference = dependent && controllerOf(dependent);
  const owner =
    reference && owners.get(keyOf({ metadata: { name: reference.name, namespace: dependent.metadata.namespace } }));
  return owner?.metadata.uid === reference?.uid ? owner : undefined;
}

/** A handler that queues an object's own key, unless it is gone. */
export function queueSelf(queue: WorkQueue): Handler<KubeObject> {
  return (_, after) => after && queue.add(keyOf(after));
}

/** A handler that queues the key of a dependent's controller, past and present. A resync is no change. */
export function queueOwner(queue: WorkQueue, owners: Lister<KubeObject>): Handler<KubeObject> {
  return (before, after) => {
    if (before?.metadata.resourceVersion === after?.metadata.resourceVersion) return;
    for (const owner of [ownerIn(owners, before), ownerIn(owners, after)]) if (owner) queue.add(keyOf(owner));
  };
}
