import { equal } from "../../../common/json.ts";
import { tolerating } from "../../client/api.ts";
import { storageClasses, volumeClaims, volumes } from "../../client/built-in-types.ts";
import type { Lister } from "../../client/machinery/indexer.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import { queueSelf } from "../../client/machinery/ownership.ts";
import type { PersistentVolume, PersistentVolumeClaim, StorageClass } from "../../core/api.generated.ts";
import { keyOf } from "../../core/objects.ts";
import {
  classNameOf,
  defaultClassOf,
  freeFor,
  isFor,
  keptFor,
  markOf,
  mismatchOf,
  reservedFor,
  waitsForConsumer,
  withMarks,
} from "../../core/volumes.ts";

type Claim = PersistentVolumeClaim;

/** The claims' side of the volume controller. */
class Binder {
  readonly #manager: Manager;
  readonly #volumes: Lister<PersistentVolume>;
  readonly #classes: Lister<StorageClass>;
  /** By a claim's uid, the volume that was given to it, until the claim is seen to name one. The cache may lag. */
  readonly #given = new Map<string, string>();

  constructor(manager: Manager) {
    this.#manager = manager;
    this.#volumes = manager.informer(volumes).lister;
    this.#classes = manager.informer(storageClasses).lister;
  }

  sync(claim: Claim): Promise<unknown> {
    if (markOf(claim, "bindCompleted")) return this.#keep(claim);
    return claim.spec.volumeName ? this.#bindByName(claim, claim.spec.volumeName) : this.#search(claim);
  }

  forget({ metadata }: Claim): void {
    this.#given.delete(metadata.uid);
  }

  async #search(claim: Claim): Promise<unknown> {
    const given = this.#given.get(claim.metadata.uid);
    if (given !== undefined) return this.#resume(claim, given);
    const all = this.#volumes.list();
    const waits = waitsForConsumer(this.#classes.get(classNameOf(claim) ?? ""));
    // A volume with modes to spare is kept for a claim that needs them, even where it is the smaller one.
    const byModes = (a: PersistentVolume, b: PersistentVolume): number =>
      (a.spec.accessModes?.length ?? 0) - (b.spec.accessModes?.length ?? 0);
    const volume = keptFor(claim, all) ?? (waits ? undefined : freeFor(claim, all).sort(byModes)[0]);
    if (volume) return this.#bind(claim, volume);
    const storageClassName = classNameOf(claim) ?? defaultClassOf(this.#classes.list(), "storageclass.kubernetes.io");
    if (storageClassName !== classNameOf(claim))
      return this.#manager.api(volumeClaims).update({ ...claim, spec: { ...claim.spec, storageClassName } });
    if (waits && !markOf(claim, "selectedNode"))
      return this.#tell(
        claim,
        "Normal",
        "WaitForFirstConsumer",
        "waiting for first consumer to be created before binding",
      );
    if (storageClassName) return this.#handOver(claim, storageClassName);
    const message = "no persistent volumes available for this claim and no storage class is set";
    return this.#tell(claim, "Normal", "FailedBinding", message);
  }

  async #resume(claim: Claim, name: string): Promise<unknown> {
    const volume = await tolerating([404], this.#manager.api(volumes).get({ name }));
    if (volume && isFor(volume, claim)) return this.#bind(claim, volume);
    this.forget(claim);
    return this.#search(claim);
  }

  /** Kubernetes provisions nothing itself. It marks the claim for the class's provisioner. */
  async #handOver(claim: Claim, className: string): Promise<void> {
    const provisioner = this.#classes.get(className)?.provisioner;
    const fail = (why: string): void => this.#tell(claim, "Warning", "ProvisioningFailed", why);
    if (provisioner === undefined) return fail(`storageclass.storage.k8s.io "${className}" not found`);
    if (provisioner.startsWith("kubernetes.io/")) return fail(`no volume plugin matched name: ${provisioner}`);
    if (markOf(claim, "provisioner") !== provisioner)
      await this.#manager.api(volumeClaims).update(withMarks(claim, { provisioner, formerProvisioner: provisioner }));
    else {
      const message = `Waiting for a volume to be created either by the external provisioner '${provisioner}' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.`;
      this.#tell(claim, "Normal", "ExternalProvisioning", message);
    }
  }

  async #bindByName(claim: Claim, name: string): Promise<void> {
    const volume = this.#volumes.get(name);
    if (volume === undefined) return;
    if (isFor(volume, claim)) return this.#bind(claim, volume);
    if (volume.spec.claimRef)
      return this.#tell(claim, "Warning", "FailedBinding", `volume "${name}" already bound to a different claim.`);
    const mismatch = mismatchOf(volume, claim);
    if (mismatch === undefined) return this.#bind(claim, volume);
    this.#tell(claim, "Warning", "VolumeMismatch", `Cannot bind to requested volume "${name}": ${mismatch}`);
  }

  async #keep(claim: Claim): Promise<void> {
    const isOwn = (volume?: PersistentVolume): volume is PersistentVolume =>
      volume !== undefined && (!volume.spec.claimRef || isFor(volume, claim));
    const { volumeName: name } = claim.spec;
    const cached = this.#volumes.get(name ?? "");
    const volume = isOwn(cached) || !name ? cached : await tolerating([404], this.#manager.api(volumes).get({ name }));
    if (isOwn(volume)) return this.#bind(claim, volume);
    if (claim.status.phase === "Lost") return;
    await this.#manager.api(volumeClaims).update({ ...claim, status: { phase: "Lost" } }, "status");
    if (volume)
      this.#tell(
        claim,
        "Warning",
        "ClaimMisbound",
        "Two claims are bound to the same volume, this one is bound incorrectly",
      );
    else
      this.#tell(
        claim,
        "Warning",
        "ClaimLost",
        "Bound claim has lost its PersistentVolume. Data on the volume is lost!",
      );
  }

  /** The volume is written first, at the version that was seen, so that two claims never get one. */
  async #bind(claim: Claim, volume: PersistentVolume): Promise<void> {
    const claims = this.#manager.api(volumeClaims);
    if (!claim.spec.volumeName) this.#given.set(claim.metadata.uid, volume.metadata.name);
    if (volume.spec.claimRef?.uid !== claim.metadata.uid)
      await this.#manager.api(volumes).update(reservedFor(volume, claim));
    let bound = claim;
    if (!markOf(claim, "bindCompleted")) {
      const marked = withMarks(claim, {
        bindCompleted: "yes",
        ...(!claim.spec.volumeName && { boundByController: "yes" }),
      });
      bound = await claims.update({ ...marked, spec: { ...claim.spec, volumeName: volume.metadata.name } });
    }
    // Later changes of the capacity are for a resizer to report.
    const { accessModes, capacity, volumeAttributesClassName: currentVolumeAttributesClassName } = volume.spec;
    const firsts = bound.status.phase === "Bound" ? {} : { phase: "Bound", capacity, currentVolumeAttributesClassName };
    const status = { ...bound.status, accessModes, ...firsts };
    if (!equal(status, bound.status)) await claims.update({ ...bound, status }, "status");
  }

  #tell(claim: Claim, type: string, reason: string, message: string): void {
    this.#manager.recorder("persistentvolume-controller")(claim, type, reason, message);
  }
}

/** Binds each claim to a volume, or hands it to a provisioner. */
export function bindClaims(manager: Manager): void {
  const binder = new Binder(manager);
  const claims = manager.informer(volumeClaims);
  const queue = manager.control(async (key) => {
    const claim = claims.lister.get(key);
    if (claim) await binder.sync(claim);
  }, 1);
  const queueUnbound = (): void => {
    for (const claim of claims.lister.list()) if (claim.status.phase !== "Bound") queue.add(keyOf(claim));
  };
  claims.onChange(queueSelf(queue));
  claims.onChange((_before, after, { object }) => (!after || after.spec.volumeName) && binder.forget(object));
  manager.informer(storageClasses).onChange(queueUnbound);
  manager.informer(volumes).onChange((before, after) => {
    for (const { namespace, name } of [before, after].flatMap((volume) => volume?.spec.claimRef ?? []))
      queue.add(`${namespace}/${name}`);
    if (after && !after.spec.claimRef) queueUnbound();
  });
}
