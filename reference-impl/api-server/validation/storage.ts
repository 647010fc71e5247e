// The kinds of the group storage.k8s.io.

import { equal } from "../../../common/json.ts";
import type * as Api from "../../core/api.generated.ts";
import { qualifiedNameProblems } from "../../core/names.ts";
import { duplicate, forbidden, invalid, required, tooLong } from "../field-errors.ts";
import { driverName, qualifiedName, subdomain } from "./formats.ts";
import { inlineVolumeSpec } from "./persistent-volumes.ts";
import { notNegative } from "./resources.ts";
import {
  all,
  atLeast,
  type Check,
  each,
  eachUnindexed,
  fields,
  filled,
  fixed,
  format,
  isSet,
  maxBytes,
  memory,
  must,
  nonNegative,
  oneOf,
  over,
  type Problems,
  present,
  unique,
  uniqueItems,
  unlessEmpty,
} from "./rules.ts";
import { formerLabel, labelAdviceAt, labelSelector } from "./selectors.ts";

const sizeLimit: number = 256 * 1024;
const provisioner: Check<string> = filled(format((name) => qualifiedNameProblems(name.toLowerCase())));

function sizeOf(map: Record<string, string>): number {
  return Buffer.byteLength(Object.entries(map).flat().join(""));
}

const parameters: Check<Record<string, string>> = (at, map) => {
  if (!map) return undefined;
  if (Object.keys(map).length > 512) return tooLong(at, 512);
  return [
    Object.hasOwn(map, "") && invalid(at, "", "field can not be empty."),
    sizeOf(map) > sizeLimit && tooLong(at, sizeLimit),
  ];
};

const topologyTerm = fields<Api.TopologySelectorTerm>({
  matchLabelExpressions: [
    each(fields({ values: [present, uniqueItems], key: qualifiedName })),
    unique(({ key }) => key, ".key"),
  ],
});

const uniqueTerms: Check<Api.TopologySelectorTerm[]> = (at, terms) => {
  // Kubernetes takes an empty term for a repeat, too.
  const isRepeat = memory([""]);
  return over(at, terms, (place, { matchLabelExpressions = [] }) => {
    const meaning = matchLabelExpressions.map(({ key, values }) => `${key}=${[...new Set(values)].sort()}`);
    return isRepeat([...new Set(meaning)].sort().join(" ")) && duplicate(`${place}.matchLabelExpressions`, "");
  });
};

export const storageClass = fields<Api.StorageClass>({
  provisioner,
  parameters,
  reclaimPolicy: unlessEmpty(oneOf("Delete", "Retain")),
  volumeBindingMode: oneOf("Immediate", "WaitForFirstConsumer"),
  allowedTopologies: [each(topologyTerm), uniqueTerms],
});

export const storageClassWarnings = fields<Api.StorageClass>({
  allowedTopologies: each(fields({ matchLabelExpressions: each(fields({ key: labelAdviceAt })) })),
});

/** The fields of a class, which refuse a change in words of their own. */
export function fixedInClass<T>(object: T, old: T | undefined, ...keys: (keyof T & string)[]): Problems {
  return (
    isSet(old) && keys.map((key) => !equal(object[key], old[key]) && forbidden(key, `updates to ${key} are forbidden.`))
  );
}

export const attributesClass = fields<Api.VolumeAttributesClass>({
  driverName: provisioner,
  parameters: filled(parameters, "must contain at least one key/value pair"),
});

export const driverSpec = fields<Api.CSIDriverSpec>({
  fsGroupPolicy: oneOf("File", "None", "ReadWriteOnceWithFSType"),
  tokenRequests: [
    unique(({ audience }) => audience, ".audience"),
    (at, requests) =>
      over(
        at,
        requests,
        (place, request) =>
          requests?.find(({ audience }) => audience === request.audience) === request &&
          tokenLifetime(`${place}.expirationSeconds`, request.expirationSeconds),
      ),
  ],
  nodeAllocatableUpdatePeriodSeconds: atLeast(10, "must be greater than or equal to 10 seconds"),
  volumeLifecycleModes: eachUnindexed(oneOf("Persistent", "Ephemeral")),
});

export const tokenLifetime: Check<number> = all(
  must((seconds) => seconds >= 600, "may not specify a duration less than 10 minutes"),
  must((seconds) => seconds <= 2 ** 32, "may not specify a duration larger than 2^32 seconds"),
);

export function driverChanges({ spec }: Api.CSIDriver, old: Api.CSIDriver): Problems {
  return [
    spec.attachRequired !== old.spec.attachRequired &&
      invalid("spec.attachedRequired", spec.attachRequired, "field is immutable"),
    fixed("spec", spec, old.spec, "volumeLifecycleModes"),
  ];
}

function topologyKeys(at: string, { topologyKeys: keys }: Api.CSINodeDriver): Problems {
  const isRepeat = memory();
  return keys?.map((key) => [present(at, key), isRepeat(key) && duplicate(at, key), qualifiedName(at, key)]);
}

export const nodeDrivers: Check<Api.CSINodeDriver[]> = all<Api.CSINodeDriver[]>(
  each(
    fields<Api.CSINodeDriver>(
      {
        name: driverName,
        nodeID: [present, must((id) => id.length <= 256, "must be 256 characters or less")],
        allocatable: fields({ count: nonNegative }),
      },
      topologyKeys,
    ),
  ),
  unique(({ name }) => name, ".name"),
);

/** A driver may come and go, but not change. */
export function nodeDriverChanges({ spec }: Api.CSINode, old: Api.CSINode): Problems {
  return old.spec.drivers?.map((earlier) =>
    spec.drivers?.map(
      (driver) =>
        driver.name === earlier.name &&
        !equal(driver, earlier) &&
        invalid("spec.drivers", driver, "field is immutable"),
    ),
  );
}

export const capacity = fields<Api.CSIStorageCapacity>({
  nodeTopology: labelSelector,
  storageClassName: subdomain,
  capacity: notNegative,
});

function attachmentSource(at: string, source: Api.VolumeAttachmentSource): Problems {
  const { persistentVolumeName: name, inlineVolumeSpec: inline } = source;
  const exactlyOne = "must specify exactly one of inlineVolumeSpec and persistentVolumeName";
  if (isSet(name) === isSet(inline)) return inline ? forbidden(at, exactlyOne) : required(at, exactlyOne);
  return [
    name === "" && required(`${at}.persistentVolumeName`, "must specify non empty persistentVolumeName"),
    inlineVolumeSpec(`${at}.inlineVolumeSpec`, inline),
  ];
}

const volumeError = fields<Api.VolumeError>({ message: maxBytes(1024), errorCode: nonNegative });

export const attachment = fields<Api.VolumeAttachment>({
  spec: fields({ attacher: present, source: attachmentSource, nodeName: subdomain }),
  status: fields({
    attachmentMetadata: (at, map) => map && sizeOf(map) > sizeLimit && tooLong(at, sizeLimit),
    attachError: volumeError,
    detachError: volumeError,
  }),
});

export const newAttachment = fields<Api.VolumeAttachmentSpec>({
  attacher: driverName,
  source: fields({ persistentVolumeName: subdomain }),
});

export const topologyWarnings = fields<Api.LabelSelector>({
  matchLabels: (at, map) => Object.keys(map ?? {}).map((key) => labelAdviceAt(`${at}.${key}`, key)),
  matchExpressions: each(fields({ key: formerLabel })),
});
