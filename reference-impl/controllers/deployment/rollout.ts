import { compareText, equal } from "../../../common/json.ts";
import { tolerating } from "../../client/api.ts";
import { deployments, pods, replicaSets } from "../../client/built-in-types.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import { controllerReference, isControlledBy } from "../../client/machinery/ownership.ts";
import type { Deployment, DeploymentStatus, ReplicaSet } from "../../core/api.generated.ts";
import { type KubeObject, lastAppliedAnnotation } from "../../core/objects.ts";
import { hasEnded } from "../pod-control.ts";
import { templateHash, withLabels } from "../template-hash.ts";
import { writeStatus } from "../workload.ts";
import {
  boundsOf,
  desiredAnnotation,
  maxAnnotation,
  newSize,
  rollingSizes,
  type Sizes,
  scaledSizes,
  sizeOf,
} from "./sizes.ts";
import { countedStatus, deadlineOf, isComplete, progressOf, withCondition, withProgress } from "./status.ts";

const hashLabel = "pod-template-hash";
const revisionAnnotation = "deployment.kubernetes.io/revision";
const historyAnnotation = "deployment.kubernetes.io/revision-history";

function revisionOf({ metadata }: KubeObject): bigint {
  return BigInt(/^\d+$/.exec(metadata.annotations?.[revisionAnnotation] ?? "")?.[0] ?? 0);
}

function byRevision(a: KubeObject, b: KubeObject): number {
  return Number(revisionOf(a) - revisionOf(b));
}

function annotated<T extends KubeObject>(object: T, annotations: Record<string, string>): T {
  return {
    ...object,
    metadata: { ...object.metadata, annotations: { ...object.metadata.annotations, ...annotations } },
  };
}

/** One pass over a Deployment and its ReplicaSets. */
export class Rollout {
  readonly #manager: Manager;
  readonly #deployment: Deployment;
  readonly #now: number;
  /** The set of the present template, and the others from the oldest on. */
  #newest: ReplicaSet | undefined;
  #old: ReplicaSet[];
  #status: DeploymentStatus;

  constructor(manager: Manager, deployment: Deployment, sets: ReplicaSet[]) {
    this.#manager = manager;
    this.#deployment = deployment;
    this.#now = manager.clock.now();
    this.#status = deployment.status;
    const sorted = sets.toSorted(
      (a, b) => compareText(a.metadata.creationTimestamp ?? "", b.metadata.creationTimestamp ?? "") || byRevision(a, b),
    );
    this.#newest = sorted.find((set) => this.#hasTemplate(set));
    this.#old = sorted.filter((set) => set !== this.#newest);
  }

  /** Returns when to look again. */
  async sync(): Promise<number> {
    const deployment = this.#deployment;
    const { paused } = deployment.spec;
    const isLeaving = deployment.metadata.deletionTimestamp !== undefined;
    const isScaling = this.#all().some(
      (set) =>
        sizeOf(set) > 0 &&
        Number(set.metadata.annotations?.[desiredAnnotation] ?? sizeOf(deployment)) !== sizeOf(deployment),
    );
    if (!isLeaving) {
      this.#notePause();
      await this.#refreshNewest();
      await (paused || isScaling ? this.#resize(scaledSizes(deployment, this.#newest, this.#old)) : this.#roll());
    }
    const counted = countedStatus({ ...deployment, status: this.#status }, this.#newest, this.#all(), this.#now);
    const status =
      isLeaving || paused || isScaling ? counted : withProgress(deployment, counted, this.#newest, this.#now);
    if (!isLeaving && (paused || isComplete(deployment, status))) await this.#trimHistory();
    const revision = revisionOf(this.#newest ?? deployment);
    if (revision === revisionOf(deployment)) await writeStatus(this.#manager, deployments, deployment, status);
    else
      await this.#manager
        .api(deployments)
        .update({ ...annotated(deployment, { [revisionAnnotation]: String(revision) }), status }, "status");
    return deadlineOf(deployment, status);
  }

  #all(): ReplicaSet[] {
    return this.#newest ? [...this.#old, this.#newest] : this.#old;
  }

  #hasTemplate({ spec }: ReplicaSet): boolean {
    const unhashed = { [hashLabel]: undefined };
    return equal(withLabels(spec.template, unhashed), withLabels(this.#deployment.spec.template, unhashed));
  }

  #say(status: string, reason: string, message: string): void {
    this.#status = withCondition(this.#status, { type: "Progressing", status, reason, message }, this.#now);
  }

  #notePause(): void {
    const { reason } = progressOf(this.#status) ?? {};
    if (reason === "ProgressDeadlineExceeded") return;
    if (this.#deployment.spec.paused) this.#say("Unknown", "DeploymentPaused", "Deployment is paused");
    else if (reason === "DeploymentPaused") this.#say("Unknown", "DeploymentResumed", "Deployment is resumed");
  }

  #sizeAnnotations(): Record<string, string> {
    const replicas = sizeOf(this.#deployment);
    return {
      [desiredAnnotation]: String(replicas),
      [maxAnnotation]: String(replicas + boundsOf(this.#deployment).surge),
    };
  }

  /** The Deployment's own annotations, and the next revision unless the set already has the latest. */
  #newestAnnotations(set: ReplicaSet | undefined): Record<string, string> {
    const own = Object.entries(this.#deployment.metadata.annotations ?? {}).filter(
      ([key]) => key !== lastAppliedAnnotation && !key.startsWith("deployment.kubernetes.io/"),
    );
    const had = set ? revisionOf(set) : 0n;
    const next = (this.#old.toSorted(byRevision).map(revisionOf).at(-1) ?? 0n) + 1n;
    const history =
      had > 0 && had < next
        ? [set?.metadata.annotations?.[historyAnnotation], had].filter(Boolean).join(",")
        : undefined;
    return {
      ...Object.fromEntries(own),
      [revisionAnnotation]: String(had > next ? had : next),
      ...(history && { [historyAnnotation]: history }),
    };
  }

  async #refreshNewest(): Promise<void> {
    const set = this.#newest;
    if (set === undefined) return;
    const wanted = {
      ...annotated(set, this.#newestAnnotations(set)),
      spec: { ...set.spec, minReadySeconds: this.#deployment.spec.minReadySeconds },
    };
    if (!equal(wanted, set)) this.#newest = await this.#manager.api(replicaSets).update(wanted);
    if (progressOf(this.#status) === undefined)
      this.#say("True", "FoundNewReplicaSet", `Found new replica set "${set.metadata.name}"`);
  }

  async #createNewest(): Promise<ReplicaSet> {
    const deployment = this.#deployment;
    const { metadata, spec } = deployment;
    const api = this.#manager.api(replicaSets);
    const hash = templateHash(spec.template, deployment.status.collisionCount);
    const template = withLabels(spec.template, { [hashLabel]: hash });
    const replicas = newSize(deployment, 0, this.#old);
    const place = { name: `${metadata.name}-${hash}`, namespace: metadata.namespace };
    const annotations = { ...this.#newestAnnotations(undefined), ...this.#sizeAnnotations() };
    const selector = { ...spec.selector, matchLabels: { ...spec.selector?.matchLabels, [hashLabel]: hash } };
    const created = await tolerating(
      [409],
      api.create({
        metadata: {
          ...place,
          labels: template.metadata.labels,
          annotations,
          ownerReferences: [controllerReference(deployment)],
        },
        spec: { replicas, minReadySeconds: spec.minReadySeconds, selector, template },
      }),
    );
    const set = created ?? (await api.get(place));
    if (!isControlledBy(set, deployment) || !this.#hasTemplate(set)) {
      await writeStatus(this.#manager, deployments, deployment, {
        ...deployment.status,
        collisionCount: (deployment.status.collisionCount ?? 0) + 1,
      });
      throw new Error(`the name ${place.name} is taken`);
    }
    if (created) this.#recordScaling(set, 0, replicas);
    this.#say("True", "NewReplicaSetCreated", `Created new replica set "${place.name}"`);
    return set;
  }

  async #roll(): Promise<void> {
    const deployment = this.#deployment;
    if (deployment.spec.strategy.type === "Recreate") {
      const { lister } = this.#manager.informer(pods);
      const isEmpty = (set: ReplicaSet): boolean =>
        sizeOf(set) + set.status.replicas === 0 &&
        set.status.observedGeneration === set.metadata.generation &&
        lister.ownedBy(set.metadata.uid).every(hasEnded);
      if (!this.#old.every(isEmpty)) return this.#resize(this.#old.filter(sizeOf).map((set) => [set, 0]));
    }
    this.#newest ??= await this.#createNewest();
    await this.#resize(rollingSizes(deployment, this.#newest, this.#old.filter(sizeOf)));
  }

  async #resize(sizes: Sizes): Promise<void> {
    for (const [set, replicas] of sizes) {
      const wanted = { ...annotated(set, this.#sizeAnnotations()), spec: { ...set.spec, replicas } };
      if (equal(wanted, set)) continue;
      const written = await this.#manager.api(replicaSets).update(wanted);
      if (set === this.#newest) this.#newest = written;
      this.#old = this.#old.map((each) => (each === set ? written : each));
      this.#recordScaling(set, sizeOf(set), replicas);
    }
  }

  #recordScaling({ metadata }: ReplicaSet, from: number, to: number): void {
    const message = `Scaled ${to > from ? "up" : "down"} replica set ${metadata.name} from ${from} to ${to}`;
    if (from !== to)
      this.#manager.recorder("deployment-controller")(this.#deployment, "Normal", "ScalingReplicaSet", message);
  }

  async #trimHistory(): Promise<void> {
    const kept = this.#old.filter(({ metadata }) => !metadata.deletionTimestamp).sort(byRevision);
    for (const set of kept.slice(0, Math.max(0, kept.length - (this.#deployment.spec.revisionHistoryLimit ?? 10)))) {
      if (sizeOf(set) + set.status.replicas === 0)
        await tolerating([404], this.#manager.api(replicaSets).delete(set.metadata));
    }
  }
}
