// Policies and their bindings. Their expressions are compiled in cel/admission-validation.ts.

import type * as Api from "../../core/api.generated.ts";
import { dns1035LabelProblems } from "../../core/names.ts";
import { forbidden, invalid, required } from "../field-errors.ts";
import { failurePolicy, matchResources } from "./admission-matching.ts";
import { kindName } from "./definitions.ts";
import { pathSegment, qualifiedName, subdomain } from "./formats.ts";
import { conditions } from "./metadata.ts";
import {
  all,
  type Check,
  each,
  eachUnindexed,
  fields,
  filled,
  format,
  isSet,
  maxItems,
  must,
  oneOf,
  over,
  type Problems,
  present,
  unique,
  uniqueItems,
} from "./rules.ts";
import { labelSelector } from "./selectors.ts";

export const matchConditions: Check<Api.MatchCondition[]> = all<Api.MatchCondition[]>(
  maxItems(64),
  each(fields({ name: filled(qualifiedName) })),
  unique(({ name }) => name || undefined, ".name"),
);

const label: Check<string> = format(dns1035LabelProblems);

const apiVersion: Check<string> = filled((at, text) => {
  const [version, group, ...surplus] = (text as string).split("/").reverse();
  if (surplus.length > 0) return invalid(at, text, `unexpected GroupVersion string: ${text}`);
  return [group && subdomain(at, group), version ? label(at, version) : invalid(at, text, "version must be specified")];
});

const reserved =
  "true false null in as break const continue else for function if import let loop package namespace return var void while";

const variableName: Check<string> = (at, name) =>
  name?.trim()
    ? (!/^[_a-z]\w*$/i.test(name) || reserved.split(" ").includes(name)) &&
      invalid(at, name, "must be a valid CEL identifier")
    : required(at, "name is not specified");

const anyPolicy = fields<Api.MutatingAdmissionPolicySpec>({
  failurePolicy,
  paramKind: fields({ apiVersion, kind: filled(kindName) }),
  matchConstraints: [present, matchResources, fields({ resourceRules: present })],
  matchConditions,
  variables: each(fields({ name: variableName })),
});

const validation = fields<Api.Validation>({
  message: [
    must((text) => text.trim(), "must be non-empty if specified"),
    must((text) => !/[\n\r]/.test(text.trim()), "must not contain line breaks"),
  ],
  messageExpression: must((text) => text.trim(), "must be non-empty if specified"),
  reason: oneOf("Forbidden", "Invalid", "RequestEntityTooLarge"),
});

export function validatingPolicy({ metadata, spec }: Api.ValidatingAdmissionPolicy): Problems {
  const neither = "validations or auditAnnotations must contain at least one item";
  const annotations = spec.auditAnnotations;
  return [
    anyPolicy("spec", spec),
    !spec.validations &&
      !annotations && [required("spec.validations", neither), required("spec.auditAnnotations", neither)],
    each(validation)("spec.validations", spec.validations),
    annotations &&
      annotations.length > 20 &&
      invalid("spec.auditAnnotations", annotations, "must not have more than 20 auditAnnotations"),
    over("spec.auditAnnotations", annotations, (at, { key }) =>
      metadata.name
        ? qualifiedName(`${at}.key`, `${metadata.name}/${key}`)
        : invalid(`${at}.key`, key, "requires metadata.name be non-empty"),
    ),
    unique<Api.AuditAnnotation>(({ key }) => key, ".key")("spec.auditAnnotations", annotations),
  ];
}

function mutation(at: string, given: Api.Mutation): Problems {
  const { patchType } = given;
  if (patchType !== "JSONPatch" && patchType !== "ApplyConfiguration")
    return filled(oneOf("ApplyConfiguration", "JSONPatch"))(`${at}.patchType`, patchType);
  const wanted = patchType === "JSONPatch" ? "jsonPatch" : "applyConfiguration";
  const other = patchType === "JSONPatch" ? "applyConfiguration" : "jsonPatch";
  return [
    !given[wanted] && required(`${at}.${wanted}`, `must be specified when patchType is ${patchType}`),
    given[other] && invalid(`${at}.${other}`, `{${other}}`, `must not be specified when patchType is ${patchType}`),
  ];
}

/** What is deleted cannot be changed. */
const mutableResources = fields<Api.MatchResources>({
  resourceRules: eachUnindexed(
    fields<Api.NamedRuleWithOperations>({ operations: eachUnindexed(oneOf("*", "CONNECT", "CREATE", "UPDATE")) }),
  ),
});

export const mutatingPolicySpec: Check<Api.MutatingAdmissionPolicySpec> = all(
  anyPolicy,
  fields<Api.MutatingAdmissionPolicySpec>({
    matchConstraints: mutableResources,
    mutations: filled(each(mutation), "mutations must contain at least one item"),
    reinvocationPolicy: filled(oneOf("IfNeeded", "Never")),
  }),
);

export const policyStatus = fields<Api.ValidatingAdmissionPolicyStatus>({
  typeChecking: fields({
    expressionWarnings: each(fields({ warning: present, fieldRef: (at, path) => !path.trim() && required(at) })),
  }),
  conditions,
});

const exclusive = "name and selector are mutually exclusive";

const paramRef = fields<Api.ParamRef>(
  {
    name: [pathSegment, (at, name, { selector }) => name && selector && forbidden(at, exclusive)],
    selector: [labelSelector, (at, selector, { name }) => name && selector && forbidden(at, exclusive)],
    parameterNotFoundAction: filled(oneOf("Deny", "Allow")),
  },
  (at, { name, selector }) => !name && !isSet(selector) && required(at, "one of name or selector must be specified"),
);

const anyBinding = fields<Api.MutatingAdmissionPolicyBindingSpec>({
  policyName: filled(subdomain),
  paramRef,
  matchResources,
});

export const mutatingBindingSpec: Check<Api.MutatingAdmissionPolicyBindingSpec> = all(
  anyBinding,
  fields<Api.MutatingAdmissionPolicyBindingSpec>({ matchResources: mutableResources }),
);

const actions: Check<string[]> = all<string[]>(
  each(oneOf("Audit", "Deny", "Warn")),
  uniqueItems,
  must(
    (chosen) => !chosen.includes("Deny") || !chosen.includes("Warn"),
    "must not contain both Deny and Warn (repeating the same validation failure information in the API response and headers serves no purpose)",
  ),
);

export const validatingBindingSpec: Check<Api.ValidatingAdmissionPolicyBindingSpec> = all(
  anyBinding,
  fields<Api.ValidatingAdmissionPolicyBindingSpec>({
    validationActions: filled(actions, "at least one validation action is required"),
  }),
);
