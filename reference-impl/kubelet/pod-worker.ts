import { messageOf } from "../../common/errors.ts";
import { equal } from "../../common/json.ts";
import { tolerating } from "../client/api.ts";
import { pods, runtimeClasses } from "../client/built-in-types.ts";
import type { Container as ContainerSpec, Pod, PodStatus } from "../core/api.generated.ts";
import { type Cancel, sleep } from "../core/clock.ts";
import { quote } from "../core/go-text.ts";
import { keyOf } from "../core/objects.ts";
import { isSidecar } from "../core/pod-resources.ts";
import { clusterDomain } from "../network/dns/records.ts";
import { Grant, type Refusal, restartsFor } from "./allocation.ts";
import type { NodeContext } from "./context.ts";
import { conditionsOf, containerStatus, isOutOfTheWay, phaseOf } from "./pod-status.ts";
import { resolvConfOf } from "./resolv-conf.ts";
import { Cgroup } from "./runtime/cgroup.ts";
import type { Sandbox } from "./runtime/container.ts";
import { sysctlsOf } from "./security.ts";
import { type Role, Slot } from "./slot.ts";
import { StatusWriter } from "./status-writer.ts";
import { PodVolumes } from "./volumes/pod-volumes.ts";

export const networkTrouble =
  "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized";
const retry = { soon: 1000, later: 10_000 };

function hostnameOf({ metadata, spec }: Pod): string {
  const { hostname = metadata.name, subdomain } = spec;
  const isFull = spec.setHostnameAsFQDN && subdomain;
  return (
    spec.hostnameOverride ?? (isFull ? `${hostname}.${subdomain}.${metadata.namespace}.svc.${clusterDomain}` : hostname)
  );
}

/** Brings one pod's containers to what its spec asks, one sync at a time. */
export class PodWorker {
  readonly grant: Grant;
  readonly slots = new Map<string, Slot>();
  /** Why the kubelet has given the pod up. */
  failure: Refusal | undefined;
  /** The object that takes its status: for a static pod, the mirror. */
  shownAs: Pod | undefined;
  /** It is no longer in the API, or in the folder of static pods. */
  isGone = false;
  readonly #node: NodeContext;
  readonly #volumes: PodVolumes;
  readonly #writer: StatusWriter;
  readonly #onStopped: () => void;
  readonly #admittedAt: number;
  #sandbox: Sandbox | undefined;
  #stage: "new" | "stopping" | "stopped" | "removed" = "new";
  #isDirty = false;
  #isBusy = false;
  #alarm: { due: number; cancel: Cancel } | undefined;
  #setbacks = 0;

  constructor(node: NodeContext, pod: Pod, onStopped: () => void) {
    this.grant = new Grant(pod);
    this.#node = node;
    this.#volumes = new PodVolumes(node);
    this.#writer = new StatusWriter(node.manager);
    this.#onStopped = onStopped;
    this.#admittedAt = node.manager.clock.now();
  }

  get pod(): Pod {
    return this.grant.wanted;
  }

  /** Somebody else has written over the status. */
  get isMisreported(): boolean {
    return this.shownAs !== undefined && this.#writer.isOverwrittenIn(this.shownAs);
  }

  get sandbox(): Sandbox | undefined {
    return this.#stage === "new" || this.#stage === "stopping" ? this.#sandbox : undefined;
  }

  /** Asks for a sync. Of several that are asked for, the soonest counts. */
  wake(milliseconds = 0): void {
    const { clock } = this.#node.manager;
    if (this.#stage === "removed" || (this.#alarm && this.#alarm.due <= clock.now() + milliseconds)) return;
    this.#alarm?.cancel();
    this.#alarm = { due: clock.now() + milliseconds, cancel: clock.after(milliseconds, () => this.#work()) };
  }

  async #work(): Promise<void> {
    const { manager, runtime, settings } = this.#node;
    this.#alarm = undefined;
    this.#isDirty = true;
    if (this.#isBusy || runtime.isFrozen || manager.signal.hasFired) return;
    [this.#isBusy, this.#isDirty] = [true, false];
    await this.#sync().catch((error) => {
      manager.log(`Error syncing pod ${keyOf(this.pod)}: ${messageOf(error)}`);
      this.#tryAgain();
    });
    this.#isBusy = false;
    if (this.#isDirty || this.#stage === "new") this.wake(this.#isDirty ? 0 : settings.syncPeriod);
  }

  #tryAgain(): void {
    this.wake(Math.min(retry.later, 50 * 2 ** this.#setbacks++));
  }

  get #grace(): number {
    return (this.pod.metadata.deletionGracePeriodSeconds ?? this.pod.spec.terminationGracePeriodSeconds ?? 30) * 1000;
  }

  #all(...roles: Role[]): Slot[] {
    return [...this.slots.values()].filter(({ role }) => roles.length === 0 || roles.includes(role));
  }

  async #sync(): Promise<void> {
    this.#readSpec();
    const excess = this.#stage === "new" && this.#volumes.excess(this.pod);
    if (excess && !this.failure) {
      this.failure = { reason: "Evicted", message: excess };
      this.#node.record(this.pod, "Warning", "Evicted", excess);
    }
    const isOver = (): boolean => /Succeeded|Failed/.test(phaseOf(this.#all(), false));
    if (this.#stage === "new" && !this.isGone && !this.pod.metadata.deletionTimestamp && !this.failure && !isOver()) {
      if (await this.#prepare()) await this.#converge(this.#sandbox as Sandbox);
      if (!isOver()) return this.#report();
    }
    await this.#terminate();
  }

  #readSpec(): void {
    const { initContainers = [], containers, ephemeralContainers = [], activeDeadlineSeconds } = this.pod.spec;
    const surroundings = {
      node: this.#node,
      volumes: this.#volumes,
      pod: () => ({ ...this.pod, status: this.#addresses() }),
      running: (name: string) => this.slots.get(name)?.running,
      wake: (delay?: number) => this.wake(delay),
    };
    const note = (role: Role, spec: ContainerSpec): unknown =>
      this.slots.set(
        spec.name,
        Object.assign(this.slots.get(spec.name) ?? new Slot(role, spec, surroundings), {
          spec: this.grant.granted(spec),
        }),
      );
    for (const spec of initContainers) note(isSidecar(spec) ? "sidecar" : "init", spec);
    for (const spec of containers) note("app", spec);
    for (const spec of ephemeralContainers) note("ephemeral", spec);
    if (activeDeadlineSeconds === undefined || this.#stage !== "new") return;
    const left = this.#admittedAt + activeDeadlineSeconds * 1000 - this.#node.manager.clock.now();
    if (left > 0) this.wake(left);
    else
      this.failure ??= {
        reason: "DeadlineExceeded",
        message: "Pod was active on the node longer than the specified deadline",
      };
  }

  /** The volumes, and then the sandbox. Resolves with whether containers can start. */
  async #prepare(): Promise<boolean> {
    const { runtime, manager, name } = this.#node;
    const { spec } = this.pod;
    const complain = (reason: string, message: string, delay: number): false => {
      this.#node.record(this.pod, "Warning", reason, message);
      this.wake(delay);
      return false;
    };
    if (!this.#sandbox && !runtime.isNetworkReady && !spec.hostNetwork)
      return complain("NetworkNotReady", `network is not ready: ${networkTrouble}`, retry.soon);
    if (!(await this.#volumes.sync(this.pod))) {
      this.#tryAgain();
      return false;
    }
    try {
      this.#sandbox ??= runtime.runPodSandbox({
        pod: keyOf(this.pod),
        hostname: spec.hostNetwork ? name : hostnameOf(this.pod),
        handler:
          spec.runtimeClassName && (await manager.api(runtimeClasses).get({ name: spec.runtimeClassName })).handler,
        hostNetwork: spec.hostNetwork,
        hostUsers: spec.hostUsers,
        sharesProcesses: spec.shareProcessNamespace,
        sysctls: sysctlsOf(this.pod),
        resolvConf: resolvConfOf(this.pod),
        ports: spec.containers.flatMap(({ ports = [] }) => ports),
      });
      return true;
    } catch (error) {
      return complain("FailedCreatePodSandBox", `Failed to create pod sandbox: ${messageOf(error)}`, retry.later);
    }
  }

  async #converge(sandbox: Sandbox): Promise<void> {
    // A resize that has to wait for a container to stop shows meanwhile.
    if (this.grant.inProgress && !this.grant.inProgress.reason) await this.#report();
    for (const slot of this.#all("sidecar", "app")) await this.#stopIfUnfit(slot);
    this.#resize();
    const hasBegun = this.#all("app").some(({ current }) => current);
    for (const slot of this.#all("ephemeral")) if (slot.isDue) await slot.start(sandbox);
    for (const slot of this.#all("init", "sidecar", "app")) {
      if (slot.isDue) await slot.start(sandbox);
      if (slot.role !== "app" && !hasBegun && !isOutOfTheWay(slot)) return;
    }
  }

  async #stopIfUnfit(slot: Slot): Promise<void> {
    const { running, spec, probes } = slot;
    if (running === undefined) return;
    const differs = (name: string): boolean =>
      (["requests", "limits"] as const).some(
        (side) => spec.resources[side]?.[name] !== running.cgroup.resources[side]?.[name],
      );
    const change =
      running.config.image !== spec.image
        ? "definition changed, will be restarted"
        : ["cpu", "memory"].some((name) => differs(name) && restartsFor(spec, name)) && "resize requires restart";
    if (!change && !probes?.fatal) return;
    const restarts = Boolean(change) || slot.role === "sidecar" || this.pod.spec.restartPolicy !== "Never";
    const ownGrace = !change && probes?.fatal && spec[`${probes.fatal}Probe`]?.terminationGracePeriodSeconds;
    await slot.stop(
      ownGrace ? ownGrace * 1000 : this.#grace,
      restarts ? `Container ${spec.name} ${change || `failed ${probes?.fatal} probe, will be restarted`}` : undefined,
    );
    slot.isReplaced = restarts;
  }

  /** Applies what has been granted to the running containers: to all of them, or to none. */
  #resize(): void {
    const { inProgress } = this.grant;
    if (inProgress === undefined) return;
    const changes = this.#all().flatMap(({ running, spec }) =>
      running && !equal(running.cgroup.resources, spec.resources)
        ? [{ running, spec, limit: new Cgroup(spec.resources).memoryLimit }]
        : [],
    );
    const tight = changes.find(({ running, limit }) => limit !== undefined && limit <= running.memoryUsage);
    if (tight) {
      const message = `cannot decrease memory limits: attempting to set container ${quote(tight.spec.name)} memory limit (${tight.limit}) below current usage (${tight.running.memoryUsage})`;
      this.grant.inProgress = { ...inProgress, reason: "Error", message };
      this.wake(retry.later);
      return;
    }
    for (const { running, spec } of changes) this.#node.runtime.updateContainerResources(running, spec.resources);
    this.grant.inProgress = undefined;
    this.#node.record(
      this.pod,
      "Normal",
      "ResizeCompleted",
      `Pod resize completed: ${JSON.stringify({ containers: changes.map(({ spec: { name, resources } }) => ({ name, resources })) })}`,
    );
  }

  async #terminate(): Promise<void> {
    const { manager, runtime } = this.#node;
    if (this.#stage === "new") {
      this.#stage = "stopping";
      await this.#stopContainers();
      if (this.#sandbox) runtime.stopPodSandbox(this.#sandbox);
      this.#stage = "stopped";
      this.#onStopped();
    }
    if (!this.isGone) await this.#report();
    if (!this.isGone && !this.pod.metadata.deletionTimestamp) return;
    const { metadata } = this.pod;
    if (!this.isGone)
      await tolerating(
        [404, 409],
        manager.api(pods).delete(metadata, { gracePeriodSeconds: 0, preconditions: { uid: metadata.uid } }),
      );
    if (this.#sandbox) runtime.removePodSandbox(this.#sandbox);
    this.#stage = "removed";
    this.#alarm?.cancel();
  }

  /** Sidecars go last, and in reverse. A later delete may shorten the time. */
  async #stopContainers(): Promise<void> {
    const { clock, signal } = this.#node.manager;
    const start = this.#node.manager.clock.now();
    const left = (): number => Math.max(0, start + (this.isGone ? 0 : this.#grace) - clock.now());
    const hurry = async (): Promise<void> => {
      for (
        await sleep(clock, 2 * retry.soon, signal);
        this.#stage === "stopping" && !signal.hasFired;
        await sleep(clock, retry.soon, signal)
      )
        if (left() === 0) for (const { running } of this.#all()) running?.signal(9);
    };
    hurry();
    await Promise.all(this.#all("init", "app", "ephemeral").map((slot) => slot.stop(left())));
    for (const slot of this.#all("sidecar").reverse()) await slot.stop(left());
  }

  #addresses(): PodStatus {
    const hostIP = this.#node.network.own.address;
    const podIP = this.#sandbox?.station.address;
    return { hostIP, hostIPs: [{ ip: hostIP }], podIP, podIPs: podIP === undefined ? undefined : [{ ip: podIP }] };
  }

  async #report(): Promise<void> {
    const { pod, failure, shownAs } = this;
    const isEnding = this.#stage !== "new";
    if (shownAs === undefined) return;
    const observedGeneration = pod.metadata.generation;
    if (failure && !this.#sandbox)
      return this.#writer.write(shownAs, { phase: "Failed", observedGeneration, ...failure }, []);
    const phase = failure ? "Failed" : phaseOf(this.#all(), isEnding);
    const statuses = (...roles: Role[]): PodStatus["containerStatuses"] =>
      this.#all(...roles).map((slot) => containerStatus(slot, pod, isEnding));
    const { since: _, ...pending } = this.grant.pending ?? {};
    const resizing = isEnding
      ? []
      : [this.grant.pending && (pending as typeof this.grant.inProgress), this.grant.inProgress].filter(
          (each) => each !== undefined,
        );
    const status = {
      ...{ phase, observedGeneration, ...failure, ...this.#addresses() },
      initContainerStatuses: statuses("init", "sidecar"),
      containerStatuses: statuses("app")?.sort((a, b) => (a.name < b.name ? -1 : 1)),
      ephemeralContainerStatuses: statuses("ephemeral"),
    };
    await this.#writer.write(shownAs, status, [
      ...resizing,
      ...conditionsOf(pod, this.#all(), phase, Boolean(this.#sandbox) && !isEnding),
    ]);
  }
}
