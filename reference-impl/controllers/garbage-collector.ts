import { tolerating } from "../client/api.ts";
import { apiServices, definitions } from "../client/built-in-types.ts";
import { discover, type Offered } from "../client/discovery.ts";
import { Informer } from "../client/machinery/informer.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { WorkQueue } from "../client/machinery/work-queue.ts";
import type { OwnerReference } from "../core/api.generated.ts";
import { type KubeObject, splitApiVersion } from "../core/objects.ts";
import { Signal } from "../core/signal.ts";

interface Tracked {
  resource: Offered;
  object: KubeObject;
}

function awaits({ metadata }: KubeObject, finalizer: "orphan" | "foregroundDeletion"): boolean {
  return metadata.deletionTimestamp !== undefined && (metadata.finalizers?.includes(finalizer) ?? false);
}

/** An object can say by a finalizer what is to become of its dependents. */
function ownPolicyOf({ metadata: { finalizers = [] } }: KubeObject): "Orphan" | "Foreground" | "Background" {
  if (finalizers.includes("orphan")) return "Orphan";
  return finalizers.includes("foregroundDeletion") ? "Foreground" : "Background";
}

/** Deletes objects whose owners are gone, in every resource that discovery lists. Its keys are uids. */
class GarbageCollector {
  readonly #manager: Manager;
  readonly #queue: WorkQueue;
  readonly #objects = new Map<string, Tracked>();
  readonly #dependents = new Map<string, Set<string>>();
  /** By group and kind. */
  readonly #monitors = new Map<string, { resource: Offered; stop: Signal; synced: Promise<void> }>();

  constructor(manager: Manager) {
    this.#manager = manager;
    this.#queue = manager.control((uid) => this.#reconcile(uid));
    const discovery = manager.control(() => this.#monitorAll(), 1);
    manager.informer(definitions).onChange(() => discovery.add("all"));
    manager
      .informer(apiServices)
      .onChange((_before, _after, { object }) => object.spec.service && discovery.add("all"));
    manager.signal.onFire(() => this.#monitors.forEach(({ stop }) => void stop.fire()));
    discovery.add("all");
  }

  async #monitorAll(): Promise<void> {
    const manager = this.#manager;
    const offered = (await discover(manager.transport)).filter(
      ({ kind, verbs }) => kind !== "Event" && verbs.includes("watch"),
    );
    // A group's preferred version comes first, so it is set last.
    const wanted = new Map(offered.toReversed().map((resource) => [`${resource.group}/${resource.kind}`, resource]));
    for (const [id, { resource, stop }] of this.#monitors) {
      if (wanted.get(id)?.apiVersion === resource.apiVersion) continue;
      stop.fire();
      this.#monitors.delete(id);
      for (const tracked of this.#objects.values())
        if (tracked.resource === resource) this.#track(resource, tracked.object, undefined);
    }
    for (const [id, resource] of wanted) {
      if (this.#monitors.has(id) || manager.signal.hasFired) continue;
      const stop = new Signal();
      // A custom resource can go away, and then its informer has to stop.
      const isCustom = resource.group.includes(".") && !resource.group.endsWith(".k8s.io");
      const informer = isCustom ? new Informer(manager.api(resource)) : manager.informer(resource);
      informer.onChange((before, after) => this.#track(resource, before, after));
      const synced = informer.start(
        isCustom ? { clock: manager.clock, random: manager.random, signal: stop } : manager,
      );
      this.#monitors.set(id, { resource, stop, synced: isCustom ? Promise.resolve() : synced });
    }
  }

  #track(resource: Offered, before: KubeObject | undefined, after: KubeObject | undefined): void {
    if (before && after && before.metadata.uid !== after.metadata.uid) this.#track(resource, before, undefined);
    const { uid } = ((after ?? before) as KubeObject).metadata;
    const were = this.#objects.get(uid)?.object.metadata.ownerReferences ?? [];
    const are = after?.metadata.ownerReferences ?? [];
    for (const owner of were) {
      this.#dependents.get(owner.uid)?.delete(uid);
      if (this.#dependents.get(owner.uid)?.size === 0) this.#dependents.delete(owner.uid);
      if (this.#objects.get(owner.uid)?.object.metadata.deletionTimestamp) this.#queue.add(owner.uid);
    }
    for (const owner of are) this.#dependents.set(owner.uid, (this.#dependents.get(owner.uid) ?? new Set()).add(uid));
    if (after === undefined) this.#objects.delete(uid);
    else this.#objects.set(uid, { resource, object: after });
    if (after === undefined || awaits(after, "foregroundDeletion"))
      for (const dependent of this.#dependents.get(uid) ?? []) this.#queue.add(dependent);
    if (after && (after.metadata.deletionTimestamp || are.some((owner) => !this.#isSolid(owner, after))))
      this.#queue.add(uid);
  }

  /** Whether the cache alone shows that the owner is there to stay. */
  #isSolid({ uid }: OwnerReference, dependent: KubeObject): boolean {
    const { namespace = dependent.metadata.namespace, deletionTimestamp } = this.#objects.get(uid)?.object.metadata ?? {
      deletionTimestamp: "gone",
    };
    return namespace === dependent.metadata.namespace && deletionTimestamp === undefined;
  }

  /** The owner as it is now. A cache that lacks it may only be behind. */
  async #liveOwner(
    { apiVersion, kind, name, uid }: OwnerReference,
    { metadata }: KubeObject,
  ): Promise<KubeObject | undefined> {
    const resource = this.#monitors.get(`${splitApiVersion(apiVersion).group}/${kind}`)?.resource;
    if (resource === undefined || (resource.namespaced && !metadata.namespace))
      throw new Error(`cannot look up the owner ${kind} ${name}`);
    const owner = await tolerating(
      [404],
      this.#manager.api(resource).get({ name, namespace: resource.namespaced ? metadata.namespace : undefined }),
    );
    return owner?.metadata.uid === uid ? owner : undefined;
  }

  /** Fails with a conflict if the object has changed since the decision. */
  #patch({ resource, object: { metadata } }: Tracked, change: object): Promise<unknown> {
    return tolerating(
      [404],
      this.#manager
        .api(resource)
        .patch(metadata, { metadata: { ...change, resourceVersion: metadata.resourceVersion } }),
    );
  }

  async #finalize(tracked: Tracked, dependents: Tracked[]): Promise<void> {
    const { uid, finalizers = [] } = tracked.object.metadata;
    const finalizer = awaits(tracked.object, "orphan") ? "orphan" : "foregroundDeletion";
    const references = ({ object }: Tracked): OwnerReference[] => object.metadata.ownerReferences ?? [];
    if (finalizer === "orphan") {
      for (const dependent of dependents)
        await this.#patch(dependent, { ownerReferences: references(dependent).filter((owner) => owner.uid !== uid) });
    } else if (
      !awaits(tracked.object, finalizer) ||
      dependents.flatMap(references).some((owner) => owner.uid === uid && owner.blockOwnerDeletion)
    ) {
      return;
    }
    await this.#patch(tracked, { finalizers: finalizers.filter((name) => name !== finalizer) });
  }

  async #reconcile(uid: string): Promise<unknown> {
    await Promise.all([...this.#monitors.values()].map(({ synced }) => synced));
    const tracked = this.#objects.get(uid);
    if (tracked === undefined) return;
    const { resource, object } = tracked;
    const { ownerReferences = [], resourceVersion, deletionTimestamp } = object.metadata;
    const dependents = [...(this.#dependents.get(uid) ?? [])].flatMap((each) => this.#objects.get(each) ?? []);
    if (deletionTimestamp) return this.#finalize(tracked, dependents);
    const owners = await Promise.all(ownerReferences.map((reference) => this.#liveOwner(reference, object)));
    const staying = ownerReferences.filter((_, index) => owners[index] && !awaits(owners[index], "foregroundDeletion"));
    if (staying.length === ownerReferences.length) return;
    if (staying.length > 0) return this.#patch(tracked, { ownerReferences: staying });
    // A dependent that already awaits its own may be waiting for this object, in a circle.
    const closesCircle = owners.some(Boolean) && dependents.some((each) => awaits(each.object, "foregroundDeletion"));
    if (closesCircle && ownerReferences.some(({ blockOwnerDeletion }) => blockOwnerDeletion)) {
      const unblocked = ownerReferences.map((reference) => ({ ...reference, blockOwnerDeletion: false }));
      return this.#patch(tracked, { ownerReferences: unblocked });
    }
    const propagationPolicy = owners.some(Boolean) && dependents.length > 0 ? "Foreground" : ownPolicyOf(object);
    return tolerating(
      [404],
      this.#manager
        .api(resource)
        .delete(object.metadata, { propagationPolicy, preconditions: { uid, resourceVersion } }),
    );
  }
}

export function collectGarbage(manager: Manager): void {
  new GarbageCollector(manager);
}
