import { equal, member } from "../../common/json.ts";
import type { LabelSelector, ObjectMeta, OwnerReference } from "../core/api.generated.ts";
import { dnsLabelProblems, labelValueProblems, type NameCheck, qualifiedNameProblems } from "../core/names.ts";
import { splitApiVersion } from "../core/objects.ts";
import { type FieldError, forbidden, invalid, required, tooLong } from "./field-errors.ts";

const annotationsLimit: number = 256 * 1024;

/** One "Invalid value" for each problem that the check finds. */
export function check(field: string, value: string, problemsOf: NameCheck): FieldError[] {
  return problemsOf(value).map((problem) => invalid(field, value, problem));
}

export function validateImmutable(field: string, value: unknown, old: unknown): FieldError[] {
  return equal(value, old) ? [] : [invalid(field, value, "field is immutable")];
}

export function validateLabels(field: string, labels: Record<string, string> = {}): FieldError[] {
  return Object.entries(labels).flatMap(([key, value]) => [
    ...check(field, key, qualifiedNameProblems),
    ...check(field, value, labelValueProblems),
  ]);
}

export function validateAnnotations(field: string, annotations: Record<string, string> = {}): FieldError[] {
  const errors: FieldError[] = [];
  let size = 0;
  for (const [key, value] of Object.entries(annotations)) {
    errors.push(...check(field, key, () => qualifiedNameProblems(key.toLowerCase())));
    size += Buffer.byteLength(key) + Buffer.byteLength(value);
  }
  return size > annotationsLimit ? [...errors, tooLong(field, annotationsLimit)] : errors;
}

export function validateLabelSelector(field: string, selector: LabelSelector | null | undefined): FieldError[] {
  const errors = validateLabels(`${field}.matchLabels`, selector?.matchLabels);
  for (const [index, { key, operator, values = [] }] of (selector?.matchExpressions ?? []).entries()) {
    const at = `${field}.matchExpressions[${index}]`;
    const takesValues = member({ In: true, NotIn: true, Exists: false, DoesNotExist: false }, operator);
    if (takesValues === undefined) {
      errors.push(invalid(`${at}.operator`, operator, "not a valid selector operator"));
    } else if (takesValues && values.length === 0) {
      errors.push(required(`${at}.values`, "must be specified when `operator` is 'In' or 'NotIn'"));
    } else if (!takesValues && values.length > 0) {
      errors.push(forbidden(`${at}.values`, "may not be specified when `operator` is 'Exists' or 'DoesNotExist'"));
    }
    errors.push(...check(`${at}.key`, key, qualifiedNameProblems));
    errors.push(...values.flatMap((value, position) => check(`${at}.values[${position}]`, value, labelValueProblems)));
  }
  return errors;
}

function validateOwners(field: string, owners: OwnerReference[] = []): FieldError[] {
  const errors: FieldError[] = [];
  let controller: string | undefined;
  for (const owner of owners) {
    if (splitApiVersion(owner.apiVersion).version === "") {
      errors.push(invalid(`${field}.apiVersion`, owner.apiVersion, "version must not be empty"));
    }
    for (const key of ["kind", "name", "uid"] as const) {
      if (owner[key] === "") errors.push(invalid(`${field}.${key}`, "", "must not be empty"));
    }
    if (owner.apiVersion === "v1" && owner.kind === "Event") {
      errors.push(invalid(field, owner, "/v1, Kind=Event is disallowed from being an owner"));
    }
    if (!owner.controller) continue;
    const name = `${owner.kind}/${owner.name}`;
    if (controller !== undefined) {
      const detail = `Only one reference can have Controller set to true. Found "true" in references for ${controller} and ${name}`;
      errors.push(invalid(field, owners, detail));
    }
    controller ??= name;
  }
  return errors;
}

function validateFinalizers(field: string, finalizers: string[] = []): FieldError[] {
  const errors = finalizers.flatMap((finalizer) => check(field, finalizer, qualifiedNameProblems));
  if (finalizers.includes("orphan") && finalizers.includes("foregroundDeletion")) {
    errors.push(invalid(field, finalizers, "finalizer orphan and foregroundDeletion cannot be both set"));
  }
  return errors;
}

/** The checks that every object's metadata gets. */
export function validateMetadata(metadata: ObjectMeta, nameProblems: NameCheck, field = "metadata"): FieldError[] {
  const { generateName, name, namespace, generation = 0 } = metadata;
  // A prefix may end in a dash, since a suffix follows it.
  const prefixProblems: NameCheck = (prefix) => nameProblems(prefix.replace(/.-$/, "a"));
  return [
    ...(generateName ? check(`${field}.generateName`, generateName, prefixProblems) : []),
    ...(name
      ? check(`${field}.name`, name, nameProblems)
      : [required(`${field}.name`, "name or generateName is required")]),
    ...(namespace ? check(`${field}.namespace`, namespace, dnsLabelProblems) : []),
    ...(generation < 0 ? [invalid(`${field}.generation`, generation, "must be greater than or equal to 0")] : []),
    ...validateLabels(`${field}.labels`, metadata.labels),
    ...validateAnnotations(`${field}.annotations`, metadata.annotations),
    ...validateOwners(`${field}.ownerReferences`, metadata.ownerReferences),
    ...validateFinalizers(`${field}.finalizers`, metadata.finalizers),
  ];
}

export function validateMetadataUpdate(metadata: ObjectMeta, old: ObjectMeta): FieldError[] {
  const added = old.deletionTimestamp
    ? (metadata.finalizers ?? []).filter((name) => !old.finalizers?.includes(name))
    : [];
  const shown = added.toSorted().map((name) => JSON.stringify(name));
  const detail = `no new finalizers can be added if the object is being deleted, found new finalizers []string{${shown.join(", ")}}`;
  const fixed = [
    "name",
    "namespace",
    "uid",
    "creationTimestamp",
    "deletionTimestamp",
    "deletionGracePeriodSeconds",
  ] as const;
  return [
    ...(added.length > 0 ? [forbidden("metadata.finalizers", detail)] : []),
    ...fixed.flatMap((key) => validateImmutable(`metadata.${key}`, metadata[key], old[key])),
  ];
}

/** Only built-in kinds insist on this. */
export function validateFinalizerNames({ finalizers = [] }: ObjectMeta): FieldError[] {
  return finalizers.flatMap((name, index) =>
    /\/|^(kubernetes|orphan|foregroundDeletion)$/.test(name)
      ? []
      : [
          invalid(
            `metadata.finalizers[${index}]`,
            name,
            "name is neither a standard finalizer name nor is it fully qualified",
          ),
        ],
  );
}
