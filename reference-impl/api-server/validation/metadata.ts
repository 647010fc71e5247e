import type { Condition, ObjectMeta, OwnerReference } from "../../core/api.generated.ts";
import { type NameCheck, pathSegmentProblems, patternCheck, qualifiedNameProblems } from "../../core/names.ts";
import { forbidden, invalid, required, tooLong } from "../field-errors.ts";
import { dnsLabel, qualifiedName } from "./formats.ts";
import {
  all,
  type Check,
  each,
  eachUnindexed,
  fields,
  filled,
  fixed,
  format,
  maxBytes,
  must,
  nonNegative,
  oneOf,
  type Problems,
  present,
  unique,
} from "./rules.ts";
import { labels } from "./selectors.ts";

const annotationsLimit: number = 256 * 1024;
const annotationKey: Check<string> = format((key) => qualifiedNameProblems(key.toLowerCase()));

export const annotations: Check<Record<string, string>> = (at, map) => {
  if (!map) return undefined;
  const size = Object.entries(map).reduce(
    (sum, [key, value]) => sum + Buffer.byteLength(key) + Buffer.byteLength(value),
    0,
  );
  return [
    Object.keys(map).map((key) => annotationKey(at, key)),
    size > annotationsLimit && tooLong(at, annotationsLimit),
  ];
};

const notEmpty: Check<string> = must(Boolean, "must not be empty");

const owner = fields<OwnerReference>(
  {
    apiVersion: must((text) => /^([^/]*\/)?[^/]+$/.test(text), "version must not be empty"),
    kind: notEmpty,
    name: notEmpty,
    uid: notEmpty,
  },
  must(
    ({ apiVersion, kind }) => apiVersion !== "v1" || kind !== "Event",
    "/v1, Kind=Event is disallowed from being an owner",
  ),
);

const oneController: Check<OwnerReference[]> = (at, owners) => {
  const [first, ...others] = (owners ?? [])
    .filter(({ controller }) => controller)
    .map(({ kind, name }) => `${kind}/${name}`);
  return others.map((other) =>
    invalid(
      at,
      owners,
      `Only one reference can have Controller set to true. Found "true" in references for ${first} and ${other}`,
    ),
  );
};

const contents = fields<ObjectMeta>({ labels, annotations, ownerReferences: [eachUnindexed(owner), oneController] });

const finalizers: Check<string[]> = all(
  eachUnindexed(qualifiedName),
  must<string[]>(
    (names) => !names.includes("orphan") || !names.includes("foregroundDeletion"),
    "finalizer orphan and foregroundDeletion cannot be both set",
  ),
);

export const knownFinalizer: Check<string> = must(
  (name) => /\/|^(kubernetes|orphan|foregroundDeletion)$/.test(name),
  "name is neither a standard finalizer name nor is it fully qualified",
);

/** The checks that every object's metadata gets. */
export function wholeMetadata(at: string, metadata: ObjectMeta, nameProblems: NameCheck): Problems {
  const { generateName, name, namespace, generation } = metadata;
  // A prefix may end in a dash, since a suffix follows it.
  const prefixProblems: NameCheck = (prefix) =>
    nameProblems(nameProblems === pathSegmentProblems ? `${prefix}a` : prefix.replace(/.-$/, "a"));
  return [
    generateName && format(prefixProblems)(`${at}.generateName`, generateName),
    name ? format(nameProblems)(`${at}.name`, name) : required(`${at}.name`, "name or generateName is required"),
    namespace && dnsLabel(`${at}.namespace`, namespace),
    nonNegative(`${at}.generation`, generation),
    contents(at, metadata),
    finalizers(`${at}.finalizers`, metadata.finalizers),
  ];
}

function changedMetadata(metadata: ObjectMeta, old: ObjectMeta): Problems {
  const added = old.deletionTimestamp
    ? (metadata.finalizers ?? []).filter((name) => !old.finalizers?.includes(name))
    : [];
  const shown = added.toSorted().map((name) => JSON.stringify(name));
  const detail = `no new finalizers can be added if the object is being deleted, found new finalizers []string{${shown.join(", ")}}`;
  return [
    added.length > 0 && forbidden("metadata.finalizers", detail),
    fixed("metadata", metadata, old, "name", "namespace", "uid", "creationTimestamp"),
    fixed("metadata", metadata, old, "deletionTimestamp", "deletionGracePeriodSeconds"),
    contents("metadata", metadata),
  ];
}

/** The resources whose finalizers may have any name. */
const lenient =
  /^(events|poddisruptionbudgets\.policy)$|\.(admissionregistration|apiextensions|apiregistration|coordination|node)\.k8s\.io$/;

type Pass = "whole" | "changes";

/**
 * After the checks of every update, a built-in kind repeats some, and so reports a cause several times. Those that are
 * not named here repeat both sorts for the object, and the second for a subresource.
 */
const repeats: [RegExp, Pass[]][] = [
  [/^events$|^poddisruptionbudgets\b|^(cronjobs|validatingadmissionpolicies).*\/status$/, []],
  [/^certificatesigningrequests\b/, ["whole", "changes"]],
  [/\//, ["changes"]],
  [/^(limitranges|endpointslices)\b|\.(admissionregistration|flowcontrol)\./, ["whole"]],
  [/^(deployments|replicasets|daemonsets|statefulsets|cronjobs|horizontalpodautoscalers|podtemplates)\b/, ["changes"]],
  [/^(services|servicecidrs|resourcequotas|resourceslices|priorityclasses|csidrivers|events|leases)\b/, ["changes"]],
  [/^customresourcedefinitions\b/, ["changes"]],
  [/^(persistentvolumes|csinodes|volumeattachments)\b/, ["whole", "whole"]],
  [/^(persistentvolumeclaims|volumeattributesclasses)\b|\.rbac\./, ["whole", "whole", "changes"]],
];

export interface Subject {
  /** Such as `deployments.apps`. */
  resource: string;
  subresource: string;
  isCustom: boolean;
  nameProblems: NameCheck;
}

export function metadataProblems(subject: Subject, metadata: ObjectMeta, old: ObjectMeta | undefined): Problems {
  const { resource, subresource, isCustom, nameProblems } = subject;
  const names =
    !isCustom && !lenient.test(resource) && each(knownFinalizer)("metadata.finalizers", metadata.finalizers);
  const whole = (): Problems => wholeMetadata("metadata", metadata, nameProblems);
  if (old === undefined) return [whole(), names];
  const changes = changedMetadata(metadata, old);
  if (isCustom) return [whole(), changes];
  const endpoint = subresource ? `${resource}/${subresource}` : resource;
  const [, passes = ["whole", "changes"]] = repeats.find(([pattern]) => pattern.test(endpoint)) ?? [];
  return [
    wholeMetadata("metadata", metadata, pathSegmentProblems),
    changes,
    passes.map((pass) => [pass === "whole" ? whole() : changes, names]),
  ];
}

const reasonProblems: NameCheck = patternCheck(
  Number.POSITIVE_INFINITY,
  "[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?",
  "a condition reason must start with alphabetic character, optionally followed by a string of alphanumeric characters or '_,:', and must end with an alphanumeric character or '_'",
  "my_name",
  "MY_NAME",
  "MyName",
  "ReasonA,ReasonB",
  "ReasonA:ReasonB",
);

/** A list of the conditions that newer kinds share. */
export const conditions: Check<Condition[]> = all<Condition[]>(
  unique(({ type }) => type, ".type"),
  each(
    fields<Condition>({
      type: qualifiedName,
      status: oneOf("False", "True", "Unknown"),
      observedGeneration: must((generation) => generation >= 0, "must be greater than or equal to zero"),
      lastTransitionTime: present,
      reason: filled(all(format(reasonProblems), maxBytes(1024))),
      message: maxBytes(32_768),
    }),
  ),
);
