import type { ConfigMapVolumeSource, PersistentVolumeClaimSpec, Volume } from "../../core/api.generated.ts";
import { dnsLabelProblems } from "../../core/names.ts";
import { type FieldError, forbidden, invalid } from "../field-errors.ts";
import { each, named, oneOf, present, when } from "./checks.ts";

const hostPathTypes: readonly string[] = [
  "",
  "BlockDevice",
  "CharDevice",
  "Directory",
  "DirectoryOrCreate",
  "File",
  "FileOrCreate",
  "Socket",
];

function staysBelow(path: string): string[] {
  return path.split("/").includes("..") ? ["must not contain '..'"] : [];
}

export function relativePathProblems(path: string): string[] {
  return [...(path.startsWith("/") ? ["must be a relative path"] : []), ...staysBelow(path)];
}

function validateFiles(
  field: string,
  { defaultMode = 0, items }: Pick<ConfigMapVolumeSource, "defaultMode" | "items">,
): FieldError[] {
  return [
    ...when(defaultMode < 0 || defaultMode > 0o777, () =>
      invalid(`${field}.defaultMode`, defaultMode, "must be a number between 0 and 0777 (octal), both inclusive"),
    ),
    ...each(`${field}.items`, items, (at, { key, path }) => [
      ...present(`${at}.key`, key),
      ...named(`${at}.path`, path, relativePathProblems),
    ]),
  ];
}

export function validateVolume(field: string, volume: Volume): FieldError[] {
  const { name, emptyDir, hostPath, secret, configMap, persistentVolumeClaim: claim } = volume;
  const [, ...surplus] = Object.keys(volume)
    .filter((key) => key !== "name")
    .sort((a, b) => Number(b === "emptyDir") - Number(a === "emptyDir"));
  return [
    ...surplus.map((key) => forbidden(`${field}.${key}`, "may not specify more than 1 volume type")),
    ...when(emptyDir?.sizeLimit?.startsWith("-"), () =>
      forbidden(`${field}.emptyDir.sizeLimit`, "SizeLimit field must be a valid resource quantity"),
    ),
    ...(hostPath
      ? [
          ...named(`${field}.hostPath.path`, hostPath.path, staysBelow),
          ...oneOf(`${field}.hostPath.type`, hostPath.type, hostPathTypes),
        ]
      : []),
    ...(secret
      ? [...present(`${field}.secret.secretName`, secret.secretName), ...validateFiles(`${field}.secret`, secret)]
      : []),
    ...(configMap
      ? [...present(`${field}.configMap.name`, configMap.name), ...validateFiles(`${field}.configMap`, configMap)]
      : []),
    ...(claim ? present(`${field}.persistentVolumeClaim.claimName`, claim.claimName) : []),
    ...named(`${field}.name`, name, dnsLabelProblems),
  ];
}

export const accessModes: Record<string, string> = {
  ReadWriteOnce: "RWO",
  ReadOnlyMany: "ROX",
  ReadWriteMany: "RWX",
  ReadWriteOncePod: "RWOP",
};

export function validateModes(field: string, modes: string[] | undefined, detail: string): FieldError[] {
  return [
    ...present(field, modes, detail),
    ...(modes ?? []).flatMap((mode) => oneOf(field, mode, Object.keys(accessModes).sort())),
  ];
}

export function validateClaimSpec(field: string, spec: PersistentVolumeClaimSpec): FieldError[] {
  const size = spec.resources.requests?.storage;
  return [
    ...validateModes(`${field}.accessModes`, spec.accessModes, "at least 1 access mode is required"),
    ...present(`${field}.resources[storage]`, size),
    ...when(size === "0" || size?.startsWith("-"), () =>
      invalid(`${field}.resources[storage]`, size, "must be greater than zero"),
    ),
    ...oneOf(`${field}.volumeMode`, spec.volumeMode, ["Block", "Filesystem"]),
  ];
}
