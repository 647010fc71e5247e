import { tolerating } from "../client/api.ts";
import type { Index, Lister } from "../client/machinery/indexer.ts";
import type { Handler } from "../client/machinery/informer.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { controllerOf, controllerReference, isControlledBy, queueOwner } from "../client/machinery/ownership.ts";
import type { Typed } from "../client/machinery/scheme.ts";
import type { WorkQueue } from "../client/machinery/work-queue.ts";
import type { LabelSelector } from "../core/api.generated.ts";
import { type KubeObject, keyOf } from "../core/objects.ts";
import { matchesRequirements, matchesSelector, requirementsOf } from "../core/selectors.ts";

export type Selecting = KubeObject & { spec: { selector?: LabelSelector | Record<string, string> | null } };

/** Where the dependents of one kind of owner differ from the usual. */
export interface Claiming<Owner, T> {
  /** What a dependent needs beside its labels. */
  belongs?(owner: Owner, dependent: T): boolean;
  /** Like `byController`, but it may leave out the dependents that need no more attention. */
  index?: Index<T>;
  /** What an orphan gets when it is adopted. */
  finalizers?: string[];
}

/** An object without a controller is found under its namespace, which no uid equals. */
export const byController: Index<KubeObject> = (object) => [
  controllerOf(object)?.uid ?? `${object.metadata.namespace}/`,
];

/** A ReplicationController's selector is a plain map. */
function selectorOf({ kind, spec }: Selecting): LabelSelector {
  return (kind === "ReplicationController" ? { matchLabels: spec.selector } : (spec.selector ?? {})) as LabelSelector;
}

/** The owner's dependents, after it has adopted the orphans that match its selector and released those that don't. */
export async function claim<Owner extends Selecting, T extends KubeObject>(
  manager: Manager,
  owner: Owner,
  type: Typed<T>,
  { belongs = () => true, index = byController, finalizers }: Claiming<Owner, T> = {},
): Promise<T[]> {
  const { namespace, uid, deletionTimestamp } = owner.metadata;
  const api = manager.api(type);
  const requirements = requirementsOf(selectorOf(owner));
  const setOwner = ({ metadata }: T, reference: object, added?: object): Promise<T | undefined> =>
    tolerating(
      [404],
      api.patch(
        metadata,
        { metadata: { uid: metadata.uid, ownerReferences: [reference], ...added } },
        "strategic-merge",
      ),
    );
  const own: T[] = [];
  const { lister } = manager.informer(type);
  for (const candidate of [...lister.find(index, uid), ...lister.find(index, `${namespace}/`)]) {
    if (candidate.metadata.namespace !== namespace) continue;
    const isOwn = isControlledBy(candidate, owner);
    const matches = matchesRequirements(requirements, candidate.metadata.labels) && belongs(owner, candidate);
    if (isOwn && matches) own.push(candidate);
    if (deletionTimestamp) continue;
    if (isOwn && !matches) await setOwner(candidate, { $patch: "delete", uid });
    if (!matches || controllerOf(candidate) || candidate.metadata.deletionTimestamp) continue;
    // The cache may not show yet that the owner is being deleted and has just orphaned this very object.
    const { apiVersion = "", kind = "" } = owner;
    const live = await manager.api({ apiVersion, kind, plural: `${kind.toLowerCase()}s` }).get(owner.metadata);
    if (live.metadata.uid !== uid || live.metadata.deletionTimestamp)
      throw new Error(`${kind} ${keyOf(owner)} is gone`);
    const adopted = await setOwner(candidate, controllerReference(owner), finalizers && { finalizers });
    if (adopted !== undefined) own.push(adopted);
  }
  return own;
}

/** A handler that queues a dependent's controller, or for an orphan every owner that could adopt it. */
export function queueClaimants(queue: WorkQueue, owners: Lister<Selecting>): Handler<KubeObject> {
  const queueController = queueOwner(queue, owners);
  return (before, after, delta) => {
    queueController(before, after, delta);
    if (after === undefined || controllerOf(after)) return;
    for (const owner of owners.list(after.metadata.namespace)) {
      if (matchesSelector(selectorOf(owner), after.metadata.labels)) queue.add(keyOf(owner));
    }
  };
}
