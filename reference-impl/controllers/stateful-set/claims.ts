import { equal } from "../../../common/json.ts";
import { tolerating } from "../../client/api.ts";
import { volumeClaims } from "../../client/built-in-types.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import { controllerReference } from "../../client/machinery/ownership.ts";
import type { OwnerReference, PersistentVolumeClaim, Pod, StatefulSet } from "../../core/api.generated.ts";
import { claimName } from "./identity.ts";

/** The claims of one StatefulSet's pods. */
export class Claims {
  readonly #manager: Manager;
  readonly #set: StatefulSet;
  readonly #templates: PersistentVolumeClaim[];

  constructor(manager: Manager, set: StatefulSet) {
    this.#manager = manager;
    this.#set = set;
    this.#templates = set.spec.volumeClaimTemplates ?? [];
  }

  /** Whether a claim of an earlier pod of this name is on its way out. A new pod would lose it. */
  areLeaving(pod: string): boolean {
    const goesWithPod = this.#set.spec.persistentVolumeClaimRetentionPolicy?.whenScaled === "Delete";
    return this.#existing(pod).some(
      ({ metadata }) =>
        metadata.deletionTimestamp ||
        (goesWithPod && metadata.ownerReferences?.some(({ kind, name }) => kind === "Pod" && name === pod)),
    );
  }

  async createMissing(pod: string): Promise<void> {
    const set = this.#set;
    for (const template of this.#templates.filter((each) => !this.#find(each, pod))) {
      const name = claimName(template, pod);
      const metadata = {
        ...template.metadata,
        name,
        namespace: set.metadata.namespace,
        labels: { ...template.metadata.labels, ...set.spec.selector?.matchLabels },
        ownerReferences: [...(template.metadata.ownerReferences ?? []), ...this.#owners(undefined)],
      };
      if (await tolerating([409], this.#manager.api(volumeClaims).create({ metadata, spec: template.spec }))) {
        const message = `create Claim ${name} Pod ${pod} in StatefulSet ${set.metadata.name} success`;
        this.#manager.recorder("statefulset-controller")(set, "Normal", "SuccessfulCreate", message);
      }
    }
  }

  /** The garbage collector does the deleting. A claim that something else controls gets no owner from here. */
  async applyRetention(pod: Pod, isCondemned: boolean): Promise<void> {
    const isOurs = ({ kind, name }: OwnerReference): boolean =>
      [pod, this.#set].some((each) => each.kind === kind && each.metadata.name === name);
    for (const claim of this.#existing(pod.metadata.name)) {
      const before = claim.metadata.ownerReferences ?? [];
      const others = before.filter((each) => !isOurs(each));
      const isTaken = others.some(({ controller }) => controller);
      const ownerReferences = isTaken ? others : [...others, ...this.#owners(isCondemned ? pod : undefined)];
      if (!equal(ownerReferences, before))
        await this.#manager.api(volumeClaims).update({ ...claim, metadata: { ...claim.metadata, ownerReferences } });
    }
  }

  #owners(condemned: Pod | undefined): OwnerReference[] {
    const { whenScaled, whenDeleted } = this.#set.spec.persistentVolumeClaimRetentionPolicy ?? {};
    if (condemned && whenScaled === "Delete") return [controllerReference(condemned)];
    return whenDeleted === "Delete" ? [controllerReference(this.#set)] : [];
  }

  #find(template: PersistentVolumeClaim, pod: string): PersistentVolumeClaim | undefined {
    return this.#manager
      .informer(volumeClaims)
      .lister.get(`${this.#set.metadata.namespace}/${claimName(template, pod)}`);
  }

  #existing(pod: string): PersistentVolumeClaim[] {
    return this.#templates.flatMap((template) => this.#find(template, pod) ?? []);
  }
}
