import type {
  MatchCondition,
  MatchResources,
  MutatingAdmissionPolicy,
  MutatingWebhook,
  MutatingWebhookConfiguration,
  RuleWithOperations,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicyBinding,
  WebhookClientConfig,
} from "../../core/api.generated.ts";
import { validateConditionExpressions, validatePolicyExpressions } from "../cel/admission-validation.ts";
import { type FieldError, invalid, required } from "../field-errors.ts";
import { validateLabelSelector } from "../metadata-validation.ts";
import { differsBeyond, each, oneOf, present, specChanged, uniqueness, when } from "./checks.ts";
import { column, table } from "./columns.ts";
import type { Kind } from "./kind.ts";

type Policy = ValidatingAdmissionPolicy & MutatingAdmissionPolicy;

const group = "admissionregistration.k8s.io";

function defaultMatch(
  match: MatchResources | undefined,
  rules = [...(match?.resourceRules ?? []), ...(match?.excludeResourceRules ?? [])],
): void {
  if (match === undefined) return;
  match.matchPolicy ??= "Equivalent";
  match.namespaceSelector ??= {};
  match.objectSelector ??= {};
  for (const rule of rules) rule.scope ??= "*";
}

function validateRule(at: string, rule: RuleWithOperations): FieldError[] {
  return [
    ...present(`${at}.operations`, rule.operations),
    ...each(`${at}.operations`, rule.operations, (field, operation) =>
      oneOf(field, operation, ["*", "CONNECT", "CREATE", "DELETE", "UPDATE"]),
    ),
    ...(["apiGroups", "apiVersions", "resources"] as const).flatMap((key) => present(`${at}.${key}`, rule[key])),
    ...oneOf(`${at}.scope`, rule.scope, ["*", "Cluster", "Namespaced"]),
  ];
}

function validateConditions(field: string, conditions: MatchCondition[] | undefined): FieldError[] {
  return each(field, conditions, (at, { name }) => present(`${at}.name`, name));
}

function validateAddress(field: string, { url, service }: WebhookClientConfig): FieldError[] {
  if ((url === undefined) === (service === undefined))
    return [required(field, "exactly one of url or service is required")];
  if (url === undefined) return [];
  const form = "; desired format: https://host[/path]";
  const scheme = /^([a-z][\w+.-]*):/i.exec(url)?.[1] ?? "";
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  return [
    ...when(scheme !== "https", () => invalid(`${field}.url`, scheme, `'https' is the only allowed URL scheme${form}`)),
    ...when(!parsed?.host, () => invalid(`${field}.url`, "", `host must be specified${form}`)),
    ...when(parsed?.search, () =>
      invalid(`${field}.url`, parsed?.search.slice(1), "query parameters are not permitted in the URL"),
    ),
  ];
}

function validateWebhook(at: string, webhook: MutatingWebhook): FieldError[] {
  const { name, sideEffects, timeoutSeconds = 10, admissionReviewVersions: versions } = webhook;
  return [
    ...present(`${at}.name`, name),
    ...when(name && name.split(".").length < 3, () =>
      invalid(`${at}.name`, name, "should be a domain with at least three segments separated by dots"),
    ),
    ...each(`${at}.rules`, webhook.rules, validateRule),
    ...oneOf(`${at}.failurePolicy`, webhook.failurePolicy, ["Fail", "Ignore"]),
    ...oneOf(`${at}.matchPolicy`, webhook.matchPolicy, ["Equivalent", "Exact"]),
    ...present(`${at}.sideEffects`, sideEffects, "must specify one of None, NoneOnDryRun"),
    ...oneOf(`${at}.sideEffects`, sideEffects, ["None", "NoneOnDryRun"]),
    ...when(timeoutSeconds < 1 || timeoutSeconds > 30, () =>
      invalid(`${at}.timeoutSeconds`, timeoutSeconds, "the timeout value must be between 1 and 30 seconds"),
    ),
    ...validateLabelSelector(`${at}.namespaceSelector`, webhook.namespaceSelector),
    ...validateLabelSelector(`${at}.objectSelector`, webhook.objectSelector),
    ...oneOf(`${at}.reinvocationPolicy`, webhook.reinvocationPolicy, ["IfNeeded", "Never"]),
    ...validateAddress(`${at}.clientConfig`, webhook.clientConfig),
    ...validateConditions(`${at}.matchConditions`, webhook.matchConditions),
    ...validateConditionExpressions(at, webhook),
    ...present(`${at}.admissionReviewVersions`, versions, "must specify one of v1, v1beta1"),
    ...when(versions?.length && !versions.some((version) => /^v1(beta1)?$/.test(version)), () =>
      invalid(`${at}.admissionReviewVersions`, versions, "must include at least one of v1, v1beta1"),
    ),
  ];
}

function webhookConfiguration(sort: string): Kind<MutatingWebhookConfiguration> {
  return {
    resource: `${sort}webhookconfigurations.${group}`,
    setDefaults({ webhooks = [] }) {
      for (const webhook of webhooks) {
        defaultMatch(webhook, webhook.rules);
        webhook.failurePolicy ??= "Fail";
        webhook.timeoutSeconds ??= 10;
        if (sort === "mutating") webhook.reinvocationPolicy ??= "Never";
        if (webhook.clientConfig.service) webhook.clientConfig.service.port ??= 443;
      }
    },
    validate({ webhooks }) {
      const unique = uniqueness();
      return each("webhooks", webhooks, (at, webhook) => [
        ...validateWebhook(at, webhook),
        ...unique(`${at}.name`, webhook.name),
      ]);
    },
    raisesGeneration: (object, old) => differsBeyond(object, old, ["metadata"]),
    updateNeedsVersion: true,
    columns: table<MutatingWebhookConfiguration>(
      column("Webhooks", ({ webhooks }) => webhooks?.length ?? 0, "integer"),
    ),
  };
}

function validatePolicy({ spec }: Policy, sort: string): FieldError[] {
  const neither = "validations or auditAnnotations must contain at least one item";
  return [
    ...oneOf("spec.failurePolicy", spec.failurePolicy, ["Fail", "Ignore"]),
    ...(spec.matchConstraints
      ? present("spec.matchConstraints.resourceRules", spec.matchConstraints.resourceRules)
      : [required("spec.matchConstraints")]),
    ...each("spec.matchConstraints.resourceRules", spec.matchConstraints?.resourceRules, validateRule),
    ...validateConditions("spec.matchConditions", spec.matchConditions),
    ...validatePolicyExpressions(spec),
    ...when(sort === "validating" && !spec.validations && !spec.auditAnnotations, () => [
      required("spec.validations", neither),
      required("spec.auditAnnotations", neither),
    ]),
    ...each("spec.validations", spec.validations, (at, { reason }) => [
      ...oneOf(`${at}.reason`, reason, ["Forbidden", "Invalid", "RequestEntityTooLarge"]),
    ]),
  ];
}

function policy(sort: string, items: "validations" | "mutations"): Kind<Policy> {
  return {
    resource: `${sort}admissionpolicies.${group}`,
    setDefaults({ spec }) {
      spec.failurePolicy ??= "Fail";
      defaultMatch(spec.matchConstraints);
    },
    validate: (object) => validatePolicy(object, sort),
    raisesGeneration: specChanged,
    columns: table<Policy>(
      column(items === "validations" ? "Validations" : "Mutations", ({ spec }) => spec[items]?.length ?? 0, "integer"),
      column("ParamKind", ({ spec: { paramKind } }) =>
        paramKind ? `${paramKind.apiVersion}/${paramKind.kind}` : "<unset>",
      ),
    ),
  };
}

function binding(sort: string): Kind<ValidatingAdmissionPolicyBinding> {
  const both =
    "must not contain both Deny and Warn (repeating the same validation failure information in the API response and headers serves no purpose)";
  return {
    resource: `${sort}admissionpolicybindings.${group}`,
    setDefaults: ({ spec }) => defaultMatch(spec.matchResources),
    validate: ({ spec: { policyName, paramRef, validationActions: actions } }) => [
      ...present("spec.policyName", policyName),
      ...(paramRef ? present("spec.paramRef.parameterNotFoundAction", paramRef.parameterNotFoundAction) : []),
      ...each("spec.validationActions", actions, (at, action) => oneOf(at, action, ["Audit", "Deny", "Warn"])),
      ...when(actions?.includes("Deny") && actions.includes("Warn"), () =>
        invalid("spec.validationActions", actions, both),
      ),
      ...(sort === "validating"
        ? present("spec.validationActions", actions, "at least one validation action is required")
        : []),
    ],
    raisesGeneration: specChanged,
    columns: table<ValidatingAdmissionPolicyBinding>(
      column("PolicyName", ({ spec }) => spec.policyName),
      column("ParamRef", ({ spec: { paramRef } }) =>
        paramRef?.name ? `${paramRef.namespace ?? "*"}/${paramRef.name}` : "<unset>",
      ),
    ),
  };
}

export const admissionKinds: Kind[] = [
  ...["mutating", "validating"].flatMap((sort): Kind[] => [webhookConfiguration(sort), binding(sort)]),
  policy("validating", "validations"),
  policy("mutating", "mutations"),
];
