import { tolerating } from "../client/api.ts";
import type { Lister } from "../client/machinery/indexer.ts";
import type { Handler } from "../client/machinery/informer.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { controllerOf, controllerReference, isControlledBy, queueOwner } from "../client/machinery/ownership.ts";
import type { Typed } from "../client/machinery/scheme.ts";
import type { WorkQueue } from "../client/machinery/work-queue.ts";
import type { LabelSelector } from "../core/api.generated.ts";
import { type KubeObject, keyOf } from "../core/objects.ts";
import { matchesRequirements, matchesSelector, requirementsOf } from "../core/selectors.ts";

export type Selecting = KubeObject & { spec: { selector?: LabelSelector | null } };

/** The owner's dependents, after it has adopted the orphans that match its selector and released those that don't. */
export async function claim<T extends KubeObject>(manager: Manager, owner: Selecting, type: Typed<T>): Promise<T[]> {
  const { namespace, uid, deletionTimestamp } = owner.metadata;
  const api = manager.api(type);
  const requirements = requirementsOf(owner.spec.selector ?? {});
  const setOwner = ({ metadata }: T, reference: object): Promise<T | undefined> =>
    tolerating(
      [404],
      api.patch(metadata, { metadata: { uid: metadata.uid, ownerReferences: [reference] } }, "strategic-merge"),
    );
  const own: T[] = [];
  for (const candidate of manager.informer(type).lister.list(namespace)) {
    const isOwn = isControlledBy(candidate, owner);
    const matches = matchesRequirements(requirements, candidate.metadata.labels);
    if (isOwn && matches) own.push(candidate);
    if (deletionTimestamp) continue;
    if (isOwn && !matches) await setOwner(candidate, { $patch: "delete", uid });
    if (!matches || controllerOf(candidate) || candidate.metadata.deletionTimestamp) continue;
    // The cache may not show yet that the owner is being deleted and has just orphaned this very object.
    const { apiVersion = "", kind = "" } = owner;
    const live = await manager.api({ apiVersion, kind, plural: `${kind.toLowerCase()}s` }).get(owner.metadata);
    if (live.metadata.uid !== uid || live.metadata.deletionTimestamp)
      throw new Error(`${kind} ${keyOf(owner)} is gone`);
    const adopted = await setOwner(candidate, controllerReference(owner));
    if (adopted !== undefined) own.push(adopted);
  }
  return own;
}

/** A handler that queues a dependent's controller, or for an orphan every owner that could adopt it. */
export function queueClaimants(queue: WorkQueue, owners: Lister<Selecting>): Handler<KubeObject> {
  const queueController = queueOwner(queue, owners);
  return (before, after, delta) => {
    queueController(before, after, delta);
    for (const owner of after === undefined || controllerOf(after) ? [] : owners.list(after.metadata.namespace)) {
      if (matchesSelector(owner.spec.selector, after?.metadata.labels)) queue.add(keyOf(owner));
    }
  };
}
