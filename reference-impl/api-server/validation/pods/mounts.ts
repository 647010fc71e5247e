import type { Container, Volume, VolumeMount } from "../../../core/api.generated.ts";
import { forbidden, invalid, notFound } from "../../field-errors.ts";
import { relativePath } from "../formats.ts";
import { fields, memory, oneOf, over, type Problems, present } from "../rules.ts";

function recursion(
  at: string,
  mode: string | undefined,
  { readOnly, mountPropagation = "None" }: VolumeMount,
): Problems {
  if (mode !== "Enabled" && mode !== "IfPossible") return oneOf("Disabled", "Enabled", "IfPossible")(at, mode);
  return [
    !readOnly && forbidden(at, "may only be specified when readOnly is true"),
    mountPropagation !== "None" &&
      forbidden(at, "may only be specified when mountPropagation is None or not specified"),
  ];
}

/** Kubernetes reports these without the index of the mount. */
const mountOptions = fields<VolumeMount>({
  subPath: relativePath,
  subPathExpr: relativePath,
  mountPropagation: oneOf("Bidirectional", "HostToContainer", "None"),
  recursiveReadOnly: recursion,
});

export function mounts(at: string, container: Container, volumes: ReadonlyMap<string, Volume>): Problems {
  const { volumeMounts, volumeDevices = [], securityContext } = container;
  const isRepeat = memory();
  const devicePaths = new Map(volumeDevices.map(({ name, devicePath }) => [name, devicePath]));
  return over(at, volumeMounts, (place, mount) => {
    const { name, mountPath, subPath, subPathExpr } = mount;
    return [
      present(`${place}.name`, name),
      !volumes.has(name) && notFound(`${place}.name`, name),
      present(`${place}.mountPath`, mountPath),
      isRepeat(mountPath) && invalid(`${place}.mountPath`, mountPath, "must be unique"),
      devicePaths.has(name) && invalid(`${place}.name`, name, "must not already exist in volumeDevices"),
      [...devicePaths.values()].includes(mountPath) &&
        invalid(`${place}.mountPath`, mountPath, "must not already exist as a path in volumeDevices"),
      subPath &&
        subPathExpr &&
        invalid(`${place}.subPathExpr`, subPathExpr, "subPathExpr and subPath are mutually exclusive"),
      mountOptions(at, mount),
      mount.mountPropagation === "Bidirectional" &&
        !securityContext?.privileged &&
        forbidden(
          `${at}.mountPropagation`,
          "Bidirectional mount propagation is available only to privileged containers",
        ),
    ];
  });
}

export function devices(
  at: string,
  { volumeDevices, volumeMounts = [] }: Container,
  volumes: ReadonlyMap<string, Volume>,
): Problems {
  if (!volumeDevices) return undefined;
  const isRepeatedName = memory();
  const isRepeatedPath = memory();
  const mountPaths = new Map(volumeMounts.map(({ name, mountPath }) => [name, mountPath]));
  return over(at, volumeDevices, (place, { name, devicePath }) => {
    const volume = volumes.get(name);
    const badName = (why: string): Problems => invalid(`${place}.name`, name, why);
    const badPath = (why: string): Problems => invalid(`${place}.devicePath`, devicePath, why);
    return [
      present(`${place}.name`, name),
      name && isRepeatedName(name) && badName("must be unique"),
      !volume && notFound(`${place}.name`, name),
      volume &&
        !volume.persistentVolumeClaim &&
        !volume.ephemeral &&
        badName("can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode"),
      present(`${place}.devicePath`, devicePath),
      devicePath.split("/").includes("..")
        ? badPath("can not contain backsteps ('..')")
        : isRepeatedPath(devicePath) && badPath("must be unique"),
      mountPaths.has(name) && badName("must not already exist in volumeMounts"),
      [...mountPaths.values()].includes(devicePath) && badPath("must not already exist as a path in volumeMounts"),
    ];
  });
}
