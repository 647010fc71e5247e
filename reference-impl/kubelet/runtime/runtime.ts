import type { ContainerPort, ResourceRequirements } from "../../core/api.generated.ts";
import type { Clock } from "../../core/clock.ts";
import { quote } from "../../core/go-text.ts";
import type { Random } from "../../core/random.ts";
import type { NodeNetwork } from "../../network/node-network.ts";
import { busybox } from "../busybox/index.ts";
import { Container, type ContainerConfig, type Sandbox } from "./container.ts";
import { ProcessTable } from "./process.ts";
import { idsPerPod } from "./root-files.ts";

export interface SandboxConfig {
  /** Its namespace and name. */
  pod: string;
  hostname: string;
  handler?: string;
  hostNetwork?: boolean;
  hostUsers?: boolean;
  sharesProcesses?: boolean;
  sysctls?: Record<string, string>;
  resolvConf?: string;
  ports: ContainerPort[];
}

export interface RuntimeCall {
  call: string;
  pod?: string;
  /** A container's name, or an image's. */
  about?: string;
}

const keptCalls = 1000;
/** Registries under the names that are reserved for not existing. Any other has every image. */
const unreachable = /^[^/]*\.(invalid|example|test)(:\d+)?\//;

const sandboxImage = "registry.k8s.io/pause:3.8";

function fullNameOf(image: string): string {
  const name = image.replace(/^docker\.io\//, "");
  if (/^(localhost|[^/]*[.:][^/]*)\//.test(name)) return name;
  return `docker.io/${name.includes("/") ? "" : "library/"}${name}`;
}

/** A container runtime in the shape of the CRI. Nothing really runs: see `busybox/`. */
export class Runtime {
  readonly calls: RuntimeCall[] = [];
  /** Its own calls of the CNI plugin. */
  readonly pluginCalls: RuntimeCall[] = [];
  /** The names that a RuntimeClass may give, each with the variables that it adds to its containers. */
  readonly handlers = new Map<string, Record<string, string>>([["runc", {}]]);
  /** Whether a CNI plugin is configured. */
  isNetworkReady = true;
  /** It does not answer a listing. */
  isFrozen = false;
  onChange: () => void = () => {};
  /** Since when the node has had each. */
  readonly #images: Map<string, number>;
  readonly #containers = new Set<Container>();
  /** The first id of each range that a user namespace has. */
  readonly #takenIds = new Set<number | undefined>();
  readonly #clock: Clock;
  readonly #random: Random;
  readonly #network: NodeNetwork;

  constructor(clock: Clock, random: Random, network: NodeNetwork) {
    this.#clock = clock;
    this.#images = new Map(["busybox:1.35", sandboxImage].map((image) => [fullNameOf(image), clock.now()]));
    this.#random = random;
    this.#network = network;
  }

  runPodSandbox({
    handler = "runc",
    hostNetwork,
    hostUsers = true,
    sharesProcesses,
    ports,
    ...shared
  }: SandboxConfig): Sandbox {
    const { pod } = shared;
    this.#note({ call: "RunPodSandbox", pod });
    if (!this.handlers.has(handler))
      throw new Error(
        `rpc error: code = Unknown desc = failed to get sandbox runtime: no runtime for ${quote(handler)} is configured`,
      );
    const station = hostNetwork ? this.#network.own : this.#network.attach(ports);
    if (!hostNetwork) this.#note({ call: "ADD", pod }, this.pluginCalls);
    const firstHostId = hostUsers ? undefined : this.#takeIds();
    return {
      ...shared,
      station,
      handler,
      firstHostId,
      processes: sharesProcesses ? new ProcessTable(true) : undefined,
    };
  }

  stopPodSandbox({ pod, station }: Sandbox): void {
    this.#note({ call: "StopPodSandbox", pod });
    if (station !== this.#network.own) this.#note({ call: "DEL", pod }, this.pluginCalls);
    this.#network.detach(station);
  }

  removePodSandbox(sandbox: Sandbox): void {
    for (const container of this.#containers) if (container.sandbox === sandbox) this.removeContainer(container);
    this.#takenIds.delete(sandbox.firstHostId);
    this.#note({ call: "RemovePodSandbox", pod: sandbox.pod });
  }

  hasImage(image: string): boolean {
    return this.#images.has(fullNameOf(image));
  }

  pullImage(image: string): void {
    this.#note({ call: "PullImage", about: image });
    if (unreachable.test(image))
      throw new Error(
        `failed to pull and unpack image ${quote(image)}: failed to resolve reference ${quote(image)}: no such host`,
      );
    if (!this.hasImage(image)) this.#images.set(fullNameOf(image), this.#clock.now());
  }

  listImages(): string[] {
    return [...this.#images.keys()];
  }

  /** Those that no container has, living or dead, and that the node has had for long enough. */
  removeUnusedImages(leastAge: number): void {
    const used = new Set([sandboxImage, ...[...this.#containers].map(({ config }) => fullNameOf(config.image))]);
    for (const [image, since] of this.#images) {
      if (used.has(image) || this.#clock.now() - since < leastAge) continue;
      this.#note({ call: "RemoveImage", about: image });
      this.#images.delete(image);
    }
  }

  createContainer(sandbox: Sandbox, config: ContainerConfig): Container {
    const id = (this.#random.uuid() + this.#random.uuid()).replaceAll("-", "");
    const environment = { ...this.handlers.get(sandbox.handler ?? ""), ...config.environment };
    const container = new Container(id, { ...config, environment }, sandbox, this.#clock, busybox);
    this.#containers.add(this.#noteOf("CreateContainer", container));
    return container;
  }

  startContainer(container: Container): void {
    try {
      this.#noteOf("StartContainer", container).start();
    } finally {
      container.ended.then(() => this.onChange());
    }
  }

  /** Sends TERM, and KILL when the time is up. */
  async stopContainer(container: Container, milliseconds: number): Promise<void> {
    this.#noteOf("StopContainer", container).signal(15);
    await container.ended.finally(this.#clock.after(milliseconds, () => container.signal(9)));
  }

  updateContainerResources(container: Container, resources: ResourceRequirements): void {
    this.#noteOf("UpdateContainerResources", container).cgroup.resources = resources;
  }

  removeContainer(container: Container): void {
    if (this.#containers.delete(container)) this.#noteOf("RemoveContainer", container).signal(9);
  }

  listContainers(): Iterable<Container> {
    return this.#containers;
  }

  #takeIds(): number {
    let first = idsPerPod;
    while (this.#takenIds.has(first)) first += idsPerPod;
    this.#takenIds.add(first);
    return first;
  }

  #note(call: RuntimeCall, calls: RuntimeCall[] = this.calls): void {
    if (calls.push(call) > 2 * keptCalls) calls.splice(0, keptCalls);
  }

  #noteOf(call: string, container: Container): Container {
    this.#note({ call, pod: container.sandbox.pod, about: container.config.name });
    return container;
  }
}
