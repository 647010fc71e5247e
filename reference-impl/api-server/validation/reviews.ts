import type {
  FieldSelectorRequirement,
  LabelSelectorRequirement,
  SubjectAccessReview,
} from "../../core/api.generated.ts";
import { invalid, required } from "../field-errors.ts";
import { labelValue, qualifiedName } from "./formats.ts";
import { type Check, each, fields, isSet, type Problems, presentAs } from "./rules.ts";
import { operands } from "./selectors.ts";

/** An operator that this server does not know yet is passed on to the authorizers. */
function knownOperands(at: string, requirement: LabelSelectorRequirement): Problems {
  return /^(In|NotIn|Exists|DoesNotExist)$/.test(requirement.operator) && operands(at, requirement);
}

function selector<T>(requirement: Check<T>): Check<{ rawSelector?: string; requirements?: T[] }> {
  return fields({ requirements: each(requirement) }, (at, { rawSelector, requirements }) => [
    rawSelector &&
      requirements &&
      invalid(`${at}.rawSelector`, rawSelector, "may not specified at the same time as requirements"),
    !rawSelector &&
      !requirements &&
      required(`${at}.requirements`, `when ${at} is specified, requirements or rawSelector is required`),
  ]);
}

const attributes = fields<NonNullable<SubjectAccessReview["spec"]["resourceAttributes"]>>({
  fieldSelector: selector(fields<FieldSelectorRequirement>({ key: presentAs("must be specified") }, knownOperands)),
  labelSelector: selector(
    fields<LabelSelectorRequirement>({ key: qualifiedName, values: each(labelValue) }, knownOperands),
  ),
});

/** A review of any of the three kinds. A local one is about its own namespace. */
export function accessReviewProblems({ kind, metadata, spec }: SubjectAccessReview): Problems {
  const { resourceAttributes: about, nonResourceAttributes: path } = spec;
  const isLocal = kind === "LocalSubjectAccessReview";
  const saysMore = Object.entries(metadata).some(
    ([key, value]) => isSet(value) && key !== "managedFields" && !(isLocal && key === "namespace"),
  );
  return [
    about &&
      path &&
      invalid("spec.nonResourceAttributes", path, "cannot be specified in combination with resourceAttributes"),
    !about &&
      !path &&
      invalid(
        "spec.resourceAttributes",
        null,
        "exactly one of nonResourceAttributes or resourceAttributes must be specified",
      ),
    kind !== "SelfSubjectAccessReview" &&
      !spec.user &&
      !spec.groups &&
      invalid("spec.user", "", "at least one of user or group must be specified"),
    attributes("spec.resourceAttributes", about),
    saysMore && invalid("metadata", metadata, isLocal ? "must be empty except for namespace" : "must be empty"),
    isLocal &&
      about &&
      about.namespace !== metadata.namespace &&
      invalid("spec.resourceAttributes.namespace", about.namespace ?? "", "must match metadata.namespace"),
    isLocal && path && invalid("spec.nonResourceAttributes", path, "disallowed on this kind of request"),
  ];
}
