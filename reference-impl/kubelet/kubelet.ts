import { equal } from "../../common/json.ts";
import { since } from "../../common/versions.ts";
import { tolerating } from "../client/api.ts";
import { nodes, pods, services } from "../client/built-in-types.ts";
import type { Informer } from "../client/machinery/informer.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { WorkQueue } from "../client/machinery/work-queue.ts";
import type { Node, Pod } from "../core/api.generated.ts";
import type { KubeletEndpoint } from "../core/kubelet-endpoint.ts";
import { keyOf } from "../core/objects.ts";
import { mirrorAnnotation } from "../core/pod-references.ts";
import type { NodeNetwork } from "../network/node-network.ts";
import { Allocation } from "./allocation.ts";
import type { KubeletSettings } from "./configuration.ts";
import type { NodeContext } from "./context.ts";
import { Heartbeat } from "./node-status.ts";
import { networkTrouble, PodWorker } from "./pod-worker.ts";
import type { Container } from "./runtime/container.ts";
import { Runtime } from "./runtime/runtime.ts";
import { sysctlRefusal } from "./security.ts";
import { restoreMirror, staticPodOf } from "./static-pods.ts";
import { endpointOf } from "./streaming.ts";
import type { Disks } from "./volumes/disks.ts";

const period = { heartbeat: 10_000, relist: 1000, unhealthy: 180_000 };

/** Runs the pods that are bound to one node. */
export class Kubelet {
  readonly context: NodeContext;
  readonly heartbeat: Heartbeat;
  readonly endpoint: KubeletEndpoint;
  /** By uid. */
  readonly #workers = new Map<string, PodWorker>();
  readonly #staticPods = new Map<string, PodWorker>();
  readonly #allocation: Allocation;
  readonly #nodes: Informer<Node>;
  readonly #chores: WorkQueue;
  readonly #seenEnded = new WeakSet<Container>();
  #lastListing: number;
  #isFrozen = false;

  constructor(name: string, manager: Manager, settings: KubeletSettings, network: NodeNetwork, disks: Disks) {
    const runtime = new Runtime(manager.clock, manager.random, network);
    this.context = { name, manager, settings, runtime, network, disks, record: manager.recorder("kubelet") };
    this.heartbeat = new Heartbeat(this.context);
    this.endpoint = endpointOf(() => [...this.#workers.values()]);
    this.#allocation = new Allocation(settings);
    this.#nodes = manager.informer(nodes, { fieldSelector: `metadata.name=${name}` });
    this.#lastListing = manager.clock.now();
    this.#chores = manager.control(async (chore) => (chore === "heartbeat" ? this.#beat() : this.#relist()), 1);
    this.#chores.add("heartbeat");
    // A listing that would find nothing new is left out.
    runtime.onChange = () => this.#chores.addAfter("relist", period.relist - (manager.clock.now() % period.relist));
    manager.informer(services);
    manager.informer(pods, { fieldSelector: `spec.nodeName=${name}` }).onChange((before, after) => {
      if (before && before.metadata.uid !== after?.metadata.uid) this.#remove(before);
      if (after) this.#update(after);
    });
  }

  /** Adds, changes or removes a file in the folder of static pods. */
  async setManifest(file: string, content: string | undefined): Promise<void> {
    const old = this.#staticPods.get(file);
    this.#staticPods.delete(file);
    if (old) this.#remove({ ...old.pod, metadata: { ...old.pod.metadata, annotations: {} } });
    if (old)
      await tolerating([404], this.context.manager.api(pods).delete(old.pod.metadata, { gracePeriodSeconds: 0 }));
    if (content === undefined) return;
    const pod = await staticPodOf(this.context, this.#node as Node, content);
    const worker = this.#admit(pod);
    this.#staticPods.set(file, worker);
    this.#update(await this.context.manager.api(pods).get(pod.metadata));
  }

  /** The machine as a whole runs out of memory, and the kernel kills the largest container. */
  exhaustMemory(): void {
    const [victim] = [...this.context.runtime.listContainers()]
      .filter(({ ending }) => !ending)
      .sort((a, b) => b.memoryUsage - a.memoryUsage);
    victim?.starve();
    const message = `System OOM encountered${victim ? `, victim process: ${victim.config.argv[0]}, pid: 1` : ""}`;
    if (this.#node) this.context.manager.recorder("kubelet")(this.#node, "Warning", "SystemOOM", message);
  }

  /** A kubelet that hangs sends no heartbeat, and tends no pod. */
  setFrozen(isFrozen: boolean): void {
    this.#isFrozen = isFrozen;
    this.context.runtime.isFrozen = isFrozen;
    for (const worker of this.#workers.values()) worker.wake();
  }

  get #node(): Node | undefined {
    return this.#nodes.lister.get(this.context.name);
  }

  #admit(pod: Pod): PodWorker {
    const worker = new PodWorker(this.context, pod, () => {
      this.#allocation.release(worker.grant);
      this.#retryResizes();
    });
    const pressure =
      this.context.settings.isShortOfDisk && (pod.spec.priority ?? 0) < 2e9
        ? { reason: "Evicted", message: "The node had condition: [DiskPressure]. " }
        : undefined;
    const foreign =
      (pod.spec.os?.name ?? "linux") === "linux"
        ? undefined
        : { reason: "PodOSNotSupported", message: "the pod is for another operating system than the node's" };
    const refusal =
      pressure ??
      foreign ??
      sysctlRefusal(pod, this.context.settings) ??
      this.#allocation.admit(worker.grant, this.#node);
    if (refusal) this.context.record(pod, "Warning", refusal.reason, refusal.message);
    worker.failure = refusal && { ...refusal, message: `Pod was rejected: ${refusal.message}` };
    this.#workers.set(pod.metadata.uid, worker);
    worker.wake();
    return worker;
  }

  #update(pod: Pod): void {
    const staticUid = pod.metadata.annotations?.[mirrorAnnotation];
    const known = this.#workers.get(staticUid ?? pod.metadata.uid);
    if (staticUid !== undefined && pod.metadata.deletionTimestamp)
      this.context.manager
        .api(pods)
        .delete(pod.metadata, { gracePeriodSeconds: 0, preconditions: { uid: pod.metadata.uid } })
        .catch(() => {});
    if (!known && (staticUid !== undefined || /Succeeded|Failed/.test(pod.status.phase ?? ""))) return;
    const worker = known ?? this.#admit(pod);
    const old = worker.pod;
    const isNewlyShown = worker.shownAs?.metadata.uid !== pod.metadata.uid;
    worker.shownAs = pod;
    if (staticUid === undefined) worker.grant.wanted = pod;
    if (old.metadata.generation !== worker.pod.metadata.generation) {
      this.#allocation.reconsider(worker.grant);
      this.#retryResizes();
    }
    // The echo of the kubelet's own status is no news, unless a readiness gate may have opened.
    const essence = ({ metadata, spec, status }: Pod): unknown => [
      metadata.labels,
      metadata.annotations,
      metadata.generation,
      metadata.deletionGracePeriodSeconds,
      spec.readinessGates && status.conditions,
    ];
    if (isNewlyShown || worker.isMisreported || !equal(essence(old), essence(worker.pod))) worker.wake();
  }

  #remove({ metadata }: Pod): void {
    const staticUid = metadata.annotations?.[mirrorAnnotation];
    const worker = this.#workers.get(staticUid ?? metadata.uid);
    if (worker === undefined) return;
    if (staticUid !== undefined) return void restoreMirror(this.context, worker.pod).catch(() => {});
    this.#workers.delete(metadata.uid);
    worker.isGone = true;
    worker.wake();
  }

  #retryResizes(): void {
    const { manager, settings, record } = this.context;
    for (const { wanted, pending } of this.#allocation.retry(manager.clock.now())) {
      if (settings.minor >= since.resizeRetryEvents)
        record(
          wanted,
          pending ? "Warning" : "Normal",
          `Resize${pending?.reason ?? "Started"}`,
          pending?.message ?? "Pod resize started",
        );
      this.#workers.get(wanted.metadata.uid)?.wake();
    }
  }

  /** The pod lifecycle event generator: finds the containers that have ended since the last listing. */
  #relist(): void {
    const { runtime, manager } = this.context;
    if (runtime.isFrozen) return;
    const hasStalled = manager.clock.now() - this.#lastListing > 2 * period.heartbeat;
    const ended = [...runtime.listContainers()].filter(
      (container) => container.ending && !this.#seenEnded.has(container),
    );
    const affected = new Set(ended.map(({ sandbox }) => sandbox.pod));
    for (const container of ended) this.#seenEnded.add(container);
    if (hasStalled || affected.size > 0)
      for (const worker of this.#workers.values()) if (hasStalled || affected.has(keyOf(worker.pod))) worker.wake();
    this.#lastListing = manager.clock.now();
  }

  async #beat(): Promise<void> {
    const { runtime, manager, settings } = this.context;
    this.#chores.addAfter("heartbeat", period.heartbeat);
    if (this.#isFrozen) return;
    if (settings.isShortOfDisk) runtime.removeUnusedImages(settings.leastImageAge);
    this.#relist();
    const isStuck = manager.clock.now() - this.#lastListing > period.unhealthy;
    const trouble = isStuck
      ? "PLEG is not healthy: pleg was last seen active over 3m0s ago; threshold is 3m0s"
      : runtime.isNetworkReady
        ? undefined
        : networkTrouble;
    if (this.#node) await this.heartbeat.beat(this.#node, trouble);
  }
}
