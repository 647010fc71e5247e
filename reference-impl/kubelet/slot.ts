import { messageOf } from "../../common/errors.ts";
import type { Container as ContainerSpec, Pod } from "../core/api.generated.ts";
import { quote } from "../core/go-text.ts";
import { Hindrance, type NodeContext } from "./context.ts";
import { environmentOf, expanded } from "./environment.ts";
import { runHandler } from "./handlers.ts";
import { Probes } from "./probes.ts";
import type { Container, ContainerConfig, Sandbox } from "./runtime/container.ts";
import type { Understudy } from "./runtime/understudy.ts";
import { credentialsOf } from "./security.ts";
import { TerminationMessage } from "./termination-message.ts";
import type { PodVolumes } from "./volumes/pod-volumes.ts";

export type Role = "init" | "sidecar" | "app" | "ephemeral";

export interface Surroundings {
  node: NodeContext;
  volumes: PodVolumes;
  /** As the kubelet has admitted it, with its addresses. */
  pod(): Pod;
  /** The pod's container of that name, while it runs. */
  running(name: string): Container | undefined;
  wake(milliseconds?: number): void;
}

const listOf = {
  init: "initContainers",
  sidecar: "initContainers",
  app: "containers",
  ephemeral: "ephemeralContainers",
};
const backoff = { first: 10_000, longest: 300_000, forgottenAfter: 600_000 };
const leastGrace = 2000;
const configRetry = 10_000;
const imageName = /^([\w.-]+(:\d+)?\/)?[a-z0-9]+([._/-]+[a-z0-9]+)*(:\w[\w.-]{0,127})?(@\w+:[\da-f]{32,})?$/;

function doubled(delay: number): number {
  return Math.min(backoff.longest, delay * 2 || backoff.first);
}

/** One container of a pod's spec, through all its runs. */
export class Slot {
  readonly role: Role;
  spec: ContainerSpec;
  current: Container | undefined;
  previous: Container | undefined;
  restartCount = 0;
  hindrance: Hindrance | undefined;
  probes: Probes | undefined;
  /** It was stopped to be started anew, whatever the restart policy says. */
  isReplaced = false;
  readonly #pod: Surroundings;
  #restartDelay = 0;
  #pull = { delay: 0, notBefore: 0 };

  constructor(role: Role, spec: ContainerSpec, pod: Surroundings) {
    this.role = role;
    this.spec = spec;
    this.#pod = pod;
  }

  get running(): Container | undefined {
    return this.current?.ending ? undefined : this.current;
  }

  get hasSucceeded(): boolean {
    return this.current?.ending?.exitCode === 0 && !this.isReplaced;
  }

  /** Whether it is yet to start, or to start again. */
  get isDue(): boolean {
    if (this.running) return false;
    if (!this.current || this.isReplaced || this.role === "sidecar") return true;
    const code = this.current.ending?.exitCode ?? 0;
    if (
      this.spec.restartPolicyRules?.some(
        ({ exitCodes }) => (exitCodes?.values?.includes(code) ?? false) === (exitCodes?.operator === "In"),
      )
    )
      return true;
    const policy =
      this.role === "ephemeral" ? "Never" : (this.spec.restartPolicy ?? this.#pod.pod().spec.restartPolicy);
    return policy !== "Never" && (!this.hasSucceeded || (policy === "Always" && this.role === "app"));
  }

  async start(sandbox: Sandbox): Promise<void> {
    try {
      this.#serveBackoff();
      for (const { reference, pullPolicy } of this.#pod.volumes.imagesFor(this.#pod.pod(), this.spec))
        this.#ensureImage(reference, pullPolicy);
      this.#ensureImage(this.spec.image, this.spec.imagePullPolicy, this.#understudy() !== undefined);
      await this.#launch(sandbox);
      this.hindrance = undefined;
    } catch (error) {
      this.hindrance =
        error instanceof Hindrance ? error : new Hindrance("CreateContainerConfigError", messageOf(error));
      if (this.hindrance.reason.endsWith("BackOff")) return;
      this.#record(
        "Warning",
        "Failed",
        `Error: ${this.hindrance.reason.includes("Image") ? this.hindrance.reason : this.hindrance.message}`,
      );
      this.#pod.wake(this.hindrance.reason === "ErrImagePull" ? 1000 : configRetry);
    }
  }

  /** Runs the preStop hook, and gives the process what is left of the time. */
  async stop(milliseconds: number, why = `Stopping container ${this.spec.name}`): Promise<void> {
    const { node } = this.#pod;
    const container = this.running;
    const hook = this.spec.lifecycle?.preStop;
    if (container === undefined) return;
    const deadline = node.manager.clock.now() + milliseconds;
    this.#record("Normal", "Killing", why);
    if (hook && milliseconds > 0 && (await runHandler(node, this.spec, container, hook, milliseconds)) !== undefined)
      this.#record("Warning", "FailedPreStopHook", "PreStopHook failed");
    await node.runtime.stopContainer(container, Math.max(leastGrace, deadline - node.manager.clock.now()));
  }

  #record(type: "Normal" | "Warning", reason: string, message: string): void {
    const fieldPath = `spec.${listOf[this.role]}{${this.spec.name}}`;
    this.#pod.node.record({ ...this.#pod.pod(), fieldPath }, type, reason, message);
  }

  /** The first restart is at once. */
  #serveBackoff(): void {
    const { ending, startedAt = 0 } = this.current ?? {};
    if (ending === undefined) return;
    if ((this.isReplaced && !this.probes?.fatal) || ending.at - startedAt > backoff.forgottenAfter)
      this.#restartDelay = 0;
    const left = ending.at + this.#restartDelay - this.#pod.node.manager.clock.now();
    if (left <= 0) return;
    const { name, namespace, uid } = this.#pod.pod().metadata;
    const seconds = this.#restartDelay / 1000;
    const delay = seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m${seconds % 60}s`;
    const pod = `${name}_${namespace}(${uid})`;
    this.#record("Warning", "BackOff", `Back-off restarting failed container ${this.spec.name} in pod ${pod}`);
    this.#pod.wake(left);
    throw new Hindrance(
      "CrashLoopBackOff",
      `back-off ${delay} restarting failed container=${this.spec.name} pod=${pod}`,
    );
  }

  #ensureImage(image = "", imagePullPolicy?: string, isPlayed = this.#pod.node.settings.standIns.isLenient): void {
    const { runtime, manager } = this.#pod.node;
    const name = quote(image);
    const now = manager.clock.now();
    if (!imageName.test(image))
      throw new Hindrance(
        "InvalidImageName",
        `Failed to apply default image tag ${name}: couldn't parse image name ${name}: invalid reference format`,
      );
    const isPresent = runtime.hasImage(image) || isPlayed;
    if (imagePullPolicy !== "Always" && isPresent) {
      this.#record("Normal", "Pulled", `Container image ${name} already present on machine`);
      return;
    }
    if (imagePullPolicy === "Never")
      throw new Hindrance("ErrImageNeverPull", `Container image ${name} is not present with pull policy of Never`);
    if (now < this.#pull.notBefore && this.hindrance?.message.includes(name)) {
      this.#record("Normal", "BackOff", `Back-off pulling image ${name}`);
      this.#pod.wake(this.#pull.notBefore - now);
      throw new Hindrance("ImagePullBackOff", `Back-off pulling image ${name}`);
    }
    this.#record("Normal", "Pulling", `Pulling image ${name}`);
    try {
      if (!isPlayed) runtime.pullImage(image);
    } catch (error) {
      this.#pull = { delay: doubled(this.#pull.delay), notBefore: now + doubled(this.#pull.delay) };
      this.#record("Warning", "Failed", `Failed to pull image ${name}: ${messageOf(error)}`);
      throw new Hindrance("ErrImagePull", messageOf(error));
    }
    this.#record("Normal", "Pulled", `Successfully pulled image ${name}`);
  }

  #understudy(): Understudy | undefined {
    const { partOf, isLenient } = this.#pod.node.settings.standIns;
    const part = partOf(this.spec.image ?? "");
    const isAwaited = this.role === "init" || (this.role === "app" && this.#pod.pod().spec.restartPolicy !== "Always");
    return part || isLenient ? { ...part, isAwaited, triesCommand: part === undefined } : undefined;
  }

  async #configure(sandbox: Sandbox): Promise<ContainerConfig> {
    const { node, volumes } = this.#pod;
    const pod = this.#pod.pod();
    const { spec } = this;
    const { name, image = "", command = [], args = [], resources, stdin, tty } = spec;
    const variables = await environmentOf(node, pod, spec);
    const message = new TerminationMessage(spec);
    const targetName = pod.spec.ephemeralContainers?.find((each) => each.name === name)?.targetContainerName;
    const target = targetName ? this.#pod.running(targetName) : undefined;
    if (targetName && !target)
      throw new Hindrance("CreateContainerConfigError", `unable to find target container ${targetName}`);
    return {
      ...{ name, image, resources, stdin, tty, target },
      argv: [...command, ...args].map((text) => expanded(text, variables)),
      environment: { PATH: "/bin", HOSTNAME: sandbox.hostname, HOME: "/", ...variables },
      mounts: [...volumes.mountsFor(pod, sandbox, spec, variables), message.mount],
      user: credentialsOf(pod, spec),
      workingFolder: spec.workingDir || undefined,
      hasReadOnlyRoot: spec.securityContext?.readOnlyRootFilesystem,
      understudy: this.#understudy(),
      lastWords: (container, exitCode) => message.read(container, exitCode),
    };
  }

  async #launch(sandbox: Sandbox): Promise<void> {
    const { node } = this.#pod;
    const pod = this.#pod.pod();
    const { spec } = this;
    const { name, lifecycle } = spec;
    const config = await this.#configure(sandbox);
    if (this.previous) node.runtime.removeContainer(this.previous);
    if (this.current) this.#restartDelay = doubled(this.#restartDelay);
    const container = node.runtime.createContainer(sandbox, config);
    Object.assign(this, {
      restartCount: this.restartCount + Number(Boolean(this.current)),
      previous: this.current,
      current: container,
      isReplaced: false,
      probes: undefined,
    });
    this.#record("Normal", "Created", `Created container: ${name}`);
    try {
      node.runtime.startContainer(container);
    } catch (error) {
      throw new Hindrance("RunContainerError", messageOf(error));
    }
    this.#record("Normal", "Started", `Started container ${name}`);
    if (
      lifecycle?.postStart &&
      (await runHandler(node, spec, container, lifecycle.postStart, 3_600_000)) !== undefined
    ) {
      this.#record("Warning", "FailedPostStartHook", "PostStartHook failed");
      await this.stop((pod.spec.terminationGracePeriodSeconds ?? 30) * 1000, "FailedPostStartHook");
      throw new Hindrance("PostStartHookError", "PostStartHook failed");
    }
    this.probes = new Probes(node, spec, container, {
      failed: (message) => this.#record("Warning", "Unhealthy", message),
      changed: () => this.#pod.wake(),
    });
  }
}
