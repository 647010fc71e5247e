import { messageOf } from "../../../common/errors.ts";
import type { Container, ImageVolumeSource, Pod, VolumeMount, Volume as VolumeSpec } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import { Quantity } from "../../core/quantity.ts";
import type { NodeContext } from "../context.ts";
import { expanded } from "../environment.ts";
import type { Sandbox } from "../runtime/container.ts";
import type { Mount } from "../runtime/mounts.ts";
import { imageFiles } from "../runtime/root-files.ts";
import { Volume } from "../runtime/volume.ts";
import { type Backing, lastingBacking } from "./disks.ts";
import { hostsFile } from "./hosts-file.ts";
import { giveToGroup } from "./ownership.ts";
import { Projection, sourcesOf } from "./projection.ts";

function limitOf({ emptyDir }: VolumeSpec): number {
  return Quantity.parse(emptyDir?.sizeLimit ?? "0").value || Number.POSITIVE_INFINITY;
}

/** An emptyDir, and every sort of volume that the reference does not know. */
function emptyVolume(pod: Pod, spec: VolumeSpec): Volume {
  const volume = spec.emptyDir?.medium === "Memory" ? new Volume(0o1777, true) : new Volume(0o777);
  if (volume.isInMemory) volume.capacity = Math.min(volume.capacity, limitOf(spec));
  giveToGroup(volume.top, pod.spec.securityContext?.fsGroup, false);
  return volume;
}

function subPathOf({ subPath, subPathExpr }: VolumeMount, environment: Record<string, string>): string | undefined {
  if (!subPathExpr) return subPath;
  const empty = [...subPathExpr.matchAll(/\$\$|\$\(([^)]*)\)/g)].flatMap(([, name]) =>
    name === undefined || environment[name] ? [] : name,
  );
  if (empty.length > 0) throw new Error(`missing value for ${[...new Set(empty)].sort().join(", ")}`);
  const path = expanded(subPathExpr, environment);
  if (path.startsWith("/")) throw new Error(`error SubPath \`${path}\` must not be an absolute path`);
  if (path.split("/").includes("..")) throw new Error(`unable to provision SubPath \`${path}\`: must not contain '..'`);
  return path;
}

/** A pod's volumes. */
export class PodVolumes {
  readonly #node: NodeContext;
  readonly #mounted = new Map<string, Backing>();
  readonly #projections = new Map<string, Projection>();
  /** What the kubelet and the runtime give every container of the pod unasked. */
  #shared: Mount[] | undefined;

  constructor(node: NodeContext) {
    this.#node = node;
  }

  /** Mounts what is not mounted yet, and brings the rest up to date. Resolves with whether all are there. */
  async sync(pod: Pod): Promise<boolean> {
    const { initContainers = [], containers, ephemeralContainers = [], volumes = [] } = pod.spec;
    const uses = [...initContainers, ...containers, ...ephemeralContainers].flatMap(
      ({ volumeMounts = [], volumeDevices = [] }) => [...volumeMounts, ...volumeDevices],
    );
    const used = volumes.filter(({ name }) => uses.some((use) => use.name === name));
    for (const spec of used) {
      try {
        await this.#mount(pod, spec);
      } catch (error) {
        const message = `MountVolume.SetUp failed for volume ${quote(spec.name)} : ${messageOf(error)}`;
        this.#node.record(pod, "Warning", "FailedMount", message);
      }
    }
    return this.#mounted.size === used.length;
  }

  /** Why the pod is to be evicted, if an emptyDir has outgrown its limit. */
  excess({ spec }: Pod): string | undefined {
    const full = spec.volumes?.find(
      (each) => each.emptyDir?.sizeLimit && (this.#mounted.get(each.name)?.volume.size ?? 0) > limitOf(each),
    );
    return full && `Usage of EmptyDir volume ${quote(full.name)} exceeds the limit "${full.emptyDir?.sizeLimit}". `;
  }

  /** The images that a container mounts, which are pulled before its own. */
  imagesFor({ spec }: Pod, { volumeMounts = [] }: Container): ImageVolumeSource[] {
    const mounted = spec.volumes?.filter(({ name }) => volumeMounts.some((mount) => mount.name === name));
    return (mounted ?? []).flatMap(({ image }) => image ?? []);
  }

  /** Of two mounts at one path, the later counts. */
  mountsFor(pod: Pod, sandbox: Sandbox, container: Container, environment: Record<string, string>): Mount[] {
    this.#shared ??= [hostsFile(this.#node, pod, sandbox), { path: "/dev/shm", volume: new Volume(0o1777, true) }];
    const own = (container.volumeMounts ?? []).map((mount) => {
      const backing = this.#mounted.get(mount.name) as Backing;
      const subPath = subPathOf(mount, environment);
      const top = backing.source ?? backing.volume.top;
      try {
        const source = subPath ? (top.find(subPath) ?? top.folder(subPath, top.mode)) : top;
        return { path: mount.mountPath, volume: backing.volume, source, readOnly: mount.readOnly || backing.readOnly };
      } catch {
        throw new Error(
          `failed to prepare subPath for volumeMount ${quote(mount.name)} of container ${quote(container.name)}`,
        );
      }
    });
    return [...this.#shared, ...own];
  }

  async #mount(pod: Pod, spec: VolumeSpec): Promise<void> {
    if (sourcesOf(spec)) {
      const projection = this.#projections.get(spec.name) ?? new Projection(this.#node, spec);
      this.#projections.set(spec.name, projection);
      await projection.refresh(pod);
      this.#mounted.set(spec.name, { volume: projection.volume, readOnly: true });
    } else if (!this.#mounted.has(spec.name)) {
      const backing = spec.image
        ? { volume: imageFiles(), readOnly: true }
        : await lastingBacking(this.#node, pod, spec);
      this.#mounted.set(spec.name, backing ?? { volume: emptyVolume(pod, spec) });
    }
  }
}
