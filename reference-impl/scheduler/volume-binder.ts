import { csiDrivers, storageCapacities, storageClasses, volumeClaims, volumes } from "../client/built-in-types.ts";
import type { Lister } from "../client/machinery/indexer.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type {
  CSIDriver,
  CSIStorageCapacity,
  Node,
  PersistentVolume,
  PersistentVolumeClaim,
  StorageClass,
} from "../core/api.generated.ts";
import { sleep } from "../core/clock.ts";
import { keyOf } from "../core/objects.ts";
import { matchesSelector } from "../core/selectors.ts";
import { Signal } from "../core/signal.ts";
import {
  classNameOf,
  freeFor,
  isFullyBound,
  keptFor,
  markOf,
  reaches,
  reservedFor,
  sizeOf,
  waitsForConsumer,
  withMarks,
} from "../core/volumes.ts";

type Claim = PersistentVolumeClaim;

/** A claim without a volume is to be provisioned. */
export interface Choice {
  claim: Claim;
  volume?: PersistentVolume;
}

const bindTimeout = 600_000;

/** Chooses volumes for the claims that wait for their first consumer, and holds the pod back until they are bound. */
export class VolumeBinder {
  readonly #manager: Manager;
  readonly #claims: Lister<Claim>;
  readonly #volumes: Lister<PersistentVolume>;
  readonly #classes: Lister<StorageClass>;
  readonly #drivers: Lister<CSIDriver>;
  readonly #capacities: Lister<CSIStorageCapacity>;
  /** What is chosen for pods that are not bound yet. The caches learn of it later. */
  readonly #promised = new Map<Choice[], Node>();
  /** By a claim's key, what to wake when it changes. */
  readonly #waiting = new Map<string, Signal>();

  constructor(manager: Manager) {
    this.#manager = manager;
    this.#claims = manager.informer(volumeClaims).lister;
    this.#volumes = manager.informer(volumes).lister;
    this.#classes = manager.informer(storageClasses).lister;
    this.#drivers = manager.informer(csiDrivers).lister;
    this.#capacities = manager.informer(storageCapacities).lister;
    manager.informer(volumeClaims).onChange((_before, _after, { object }) => {
      this.#waiting.get(keyOf(object))?.fire();
      this.#waiting.delete(keyOf(object));
    });
  }

  isDelayed(claim: Claim): boolean {
    return !claim.spec.volumeName && waitsForConsumer(this.#classOf(claim));
  }

  /** What would serve the delayed claims on the node, or why nothing would. */
  choose(claims: Claim[], node: Node): Choice[] | string {
    const promises = [...this.#promised].flatMap(([choices, place]) => choices.map((each) => ({ ...each, place })));
    const taken = new Set(promises.map(({ volume }) => volume?.metadata.name));
    const all = this.#volumes.list();
    const choices: Choice[] = [];
    const unserved = "node(s) didn't find available persistent volumes to bind";
    for (const claim of claims.toSorted(
      (a, b) => sizeOf(a.spec.resources.requests) - sizeOf(b.spec.resources.requests),
    )) {
      const promise = promises.find((each) => each.claim.metadata.uid === claim.metadata.uid);
      const kept = promise?.volume ?? keptFor(claim, all);
      const selected = markOf(claim, "selectedNode") ?? (kept ? undefined : promise?.place.metadata.name);
      if ((selected ?? node.metadata.name) !== node.metadata.name || (kept && !reaches(kept, node))) return unserved;
      const isFree = (each: PersistentVolume): boolean => !taken.has(each.metadata.name) && reaches(each, node);
      const volume = kept ?? (selected ? undefined : freeFor(claim, all).find(isFree));
      if (volume === undefined && !this.#canProvision(claim, node)) return unserved;
      if (volume === undefined && !this.#hasCapacity(claim, node)) return "node(s) did not have enough free storage";
      taken.add(volume?.metadata.name);
      choices.push({ claim, volume });
    }
    return choices;
  }

  /** Resolves when every claim is bound to a volume that the node can reach. */
  async bind(choices: Choice[], node: Node): Promise<void> {
    this.#promised.set(choices, node);
    try {
      const written: Claim[] = [];
      for (const choice of choices) written.push(await this.#write(choice, node));
      for (const claim of written) await this.#await(claim, node);
    } finally {
      this.#promised.delete(choices);
    }
  }

  async #write({ claim, volume }: Choice, { metadata }: Node): Promise<Claim> {
    if (volume === undefined)
      return this.#manager.api(volumeClaims).update(withMarks(claim, { selectedNode: metadata.name }));
    if (volume.spec.claimRef?.uid !== claim.metadata.uid)
      await this.#manager.api(volumes).update(reservedFor(volume, claim));
    return claim;
  }

  async #await(written: Claim, node: Node): Promise<void> {
    const { clock, signal } = this.#manager;
    const key = keyOf(written);
    const deadline = clock.now() + bindTimeout;
    while (clock.now() < deadline && !signal.hasFired) {
      const claim = this.#claims.get(key);
      if (claim?.metadata.uid !== written.metadata.uid) throw new Error(`PVC "${key}" has been deleted`);
      if (isFullyBound(claim)) {
        const volume = await this.#manager.api(volumes).get({ name: claim.spec.volumeName });
        if (reaches(volume, node)) return;
        throw new Error(`pv "${volume.metadata.name}" node affinity doesn't match node "${node.metadata.name}"`);
      }
      // A provisioner that cannot serve the node takes the mark off, so that another is chosen.
      const isCurrent = Number(claim.metadata.resourceVersion) >= Number(written.metadata.resourceVersion);
      if (isCurrent && markOf(claim, "selectedNode") !== markOf(written, "selectedNode"))
        throw new Error(`provisioning failed for PVC "${claim.metadata.name}"`);
      if (!this.#waiting.has(key)) this.#waiting.set(key, new Signal());
      await sleep(clock, deadline - clock.now(), this.#waiting.get(key));
    }
    throw new Error("context deadline exceeded");
  }

  #classOf(claim: Claim): StorageClass | undefined {
    return this.#classes.get(classNameOf(claim) ?? "");
  }

  #canProvision(claim: Claim, { metadata: { labels = {} } }: Node): boolean {
    const { provisioner, allowedTopologies } = this.#classOf(claim) ?? {};
    const isAllowed = allowedTopologies?.some(({ matchLabelExpressions = [] }) =>
      matchLabelExpressions.every(({ key, values }) => values?.includes(labels[key] as string)),
    );
    return provisioner !== "kubernetes.io/no-provisioner" && (isAllowed ?? true);
  }

  #hasCapacity(claim: Claim, { metadata }: Node): boolean {
    if (!this.#drivers.get(this.#classOf(claim)?.provisioner ?? "")?.spec.storageCapacity) return true;
    return this.#capacities
      .list()
      .some(
        ({ storageClassName, nodeTopology, capacity, maximumVolumeSize = capacity }) =>
          storageClassName === classNameOf(claim) &&
          nodeTopology !== undefined &&
          matchesSelector(nodeTopology, metadata.labels) &&
          sizeOf({ storage: maximumVolumeSize ?? "0" }) >= sizeOf(claim.spec.resources.requests),
      );
  }
}
