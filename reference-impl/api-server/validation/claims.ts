import { equal } from "../../../common/json.ts";
import type {
  PersistentVolumeClaim,
  PersistentVolumeClaimSpec,
  PersistentVolumeClaimStatus,
  TypedObjectReference,
} from "../../core/api.generated.ts";
import { forbidden, invalid, unsupported } from "../field-errors.ts";
import { qualifiedName, subdomain } from "./formats.ts";
import { aboveZero, compare, fractionalBytes, isNative } from "./resources.ts";
import {
  all,
  type Check,
  eachUnindexed,
  entries,
  fields,
  filled,
  immutable,
  isSet,
  must,
  oneOf,
  orElse,
  type Problems,
  present,
  presentAs,
  unlessEmpty,
} from "./rules.ts";
import { labelSelector } from "./selectors.ts";

export const classAnnotation = "volume.beta.kubernetes.io/storage-class";

const sharedModes = ["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce"];

export const accessModes: Check<string[]> = all<string[]>(
  eachUnindexed(oneOf(...sharedModes, "ReadWriteOncePod")),
  (at, modes) =>
    modes?.includes("ReadWriteOncePod") &&
    modes.some((mode) => sharedModes.includes(mode)) &&
    forbidden(at, "may not use ReadWriteOncePod with other access modes"),
);

export const volumeMode: Check<string> = oneOf("Block", "Filesystem");
export const size: Check<string> = must((amount) => !amount.startsWith("-"), "must be a valid resource quantity");

const dataSource = fields<TypedObjectReference>(
  { name: present, kind: present, apiGroup: unlessEmpty(subdomain) },
  (at, { apiGroup, kind }) =>
    !apiGroup &&
    kind !== "PersistentVolumeClaim" &&
    invalid(at, kind, "must be 'PersistentVolumeClaim' when referencing the default apiGroup"),
);

function sourcesAgree(at: string, { dataSource: local, dataSourceRef: other }: PersistentVolumeClaimSpec): Problems {
  if (!local || !other) return undefined;
  if (other.namespace)
    return invalid(at, `${at}.dataSource`, "may not be specified when dataSourceRef.namespace is specified");
  return (
    !equal(local, { ...other, namespace: undefined }) && invalid(at, `${at}.dataSource`, "must match dataSourceRef")
  );
}

export const claimSpec = fields<PersistentVolumeClaimSpec>(
  {
    accessModes: [presentAs("at least 1 access mode is required"), accessModes],
    selector: labelSelector,
    resources: (at, { requests }) => filled(aboveZero)(`${at}[storage]`, requests?.storage),
    storageClassName: unlessEmpty(subdomain),
    volumeMode,
    dataSource,
    dataSourceRef: [dataSource, fields({ namespace: unlessEmpty(subdomain) })],
    volumeAttributesClassName: unlessEmpty(subdomain),
  },
  sourcesAgree,
);

export const claimWarnings = fields<PersistentVolumeClaimSpec>({
  resources: fields({ requests: fractionalBytes("storage"), limits: fractionalBytes("storage") }),
});

export function claimChanges({ metadata, spec }: PersistentVolumeClaim, old: PersistentVolumeClaim): Problems {
  const annotated = metadata.annotations?.[classAnnotation];
  const wasAnnotated = old.metadata.annotations?.[classAnnotation];
  const getsClass =
    !isSet(old.spec.storageClassName) && (wasAnnotated ?? spec.storageClassName) === spec.storageClassName;
  const movesClass = getsClass && isSet(wasAnnotated) && !isSet(annotated);
  const wanted = spec.resources.requests?.storage ?? "0";
  const before = old.spec.resources.requests?.storage ?? "0";
  const allowed = structuredClone(old.spec);
  allowed.volumeName ??= spec.volumeName;
  if (getsClass) allowed.storageClassName = spec.storageClassName;
  if (old.status.phase === "Bound") {
    allowed.resources.requests = { ...allowed.resources.requests, storage: spec.resources.requests?.storage as string };
    allowed.volumeAttributesClassName = spec.volumeAttributesClassName;
  }
  const losesAttributes =
    old.status.currentVolumeAttributesClassName &&
    old.spec.volumeAttributesClassName !== spec.volumeAttributesClassName &&
    !spec.volumeAttributesClassName;
  return [
    !movesClass && immutable(`metadata.annotations.${classAnnotation}`, annotated ?? "", wasAnnotated ?? ""),
    !equal(spec, allowed) &&
      forbidden(
        "spec",
        "spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims",
      ),
    compare(wanted, before) < 0 &&
      compare(wanted, old.status.capacity?.storage ?? "0") <= 0 &&
      forbidden("spec.resources.requests.storage", "field can not be less than status.capacity"),
    immutable("volumeMode", spec.volumeMode, old.spec.volumeMode),
    losesAttributes &&
      forbidden(
        "spec.volumeAttributesClassName",
        `update to ${isSet(spec.volumeAttributesClassName) ? "empty string" : "nil"} is forbidden when status.currentVolumeAttributesClassName is not nil`,
      ),
  ];
}

function storageName(at: string, name: string): Problems {
  return orElse(qualifiedName(at, name), () => isNative(name) && oneOf("storage")(at, name));
}

const resizeStates = [
  "ControllerResizeInProgress",
  "ControllerResizeInfeasible",
  "NodeResizeInProgress",
  "NodeResizeInfeasible",
  "NodeResizePending",
];

export const claimStatus = fields<PersistentVolumeClaimStatus>({
  capacity: entries(size),
  allocatedResourceStatuses: (at, states) =>
    Object.entries(states ?? {}).map(([name, state]) => [
      storageName(at, name),
      !resizeStates.includes(state) && unsupported(at, name, resizeStates),
    ]),
  allocatedResources: (at, amounts) =>
    Object.entries(amounts ?? {}).map(([name, amount]) =>
      orElse(storageName(at, name), () => size(`${at}[${name}]`, amount)),
    ),
});
