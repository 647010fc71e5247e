import type {
  LabelSelector,
  MatchResources,
  MutatingAdmissionPolicy,
  MutatingWebhookConfiguration,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicyBinding,
} from "../../core/api.generated.ts";
import type { KubeObject } from "../../core/objects.ts";
import { validateConditionExpressions, validatePolicyExpressions } from "../cel/admission-validation.ts";
import { betaPolicies, stablePolicies } from "../description.ts";
import {
  mutatingBindingSpec,
  mutatingPolicySpec,
  policyStatus,
  validatingBindingSpec,
  validatingPolicy,
} from "../validation/admission-policies.ts";
import { over } from "../validation/rules.ts";
import { webhooks as webhookRules } from "../validation/webhooks.ts";
import { differsBeyond, specChanged, statusAlone } from "./changes.ts";
import { column, table } from "./columns.ts";
import type { Kind } from "./kind.ts";

/** A selector as Go prints the struct, rather than in the syntax of a query. */
function selectorDump({ matchLabels = {}, matchExpressions = [] }: LabelSelector): string {
  const labels = Object.keys(matchLabels)
    .sort()
    .map((key) => `${key}: ${matchLabels[key]},`);
  const item = "LabelSelectorRequirement";
  const expressions = matchExpressions.map(
    ({ key, operator, values = [] }) => `${item}{Key:${key},Operator:${operator},Values:[${values.join(" ")}],},`,
  );
  return `&LabelSelector{MatchLabels:map[string]string{${labels.join("")}},MatchExpressions:[]${item}{${expressions.join("")}},}`;
}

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
    validate: ({ webhooks }) => [
      webhookRules("webhooks", webhooks),
      over("webhooks", webhooks, validateConditionExpressions),
    ],
    raisesGeneration: (object, old) => differsBeyond(object, old, ["metadata"]),
    updateNeedsVersion: true,
    columns: table<MutatingWebhookConfiguration>(
      column("Webhooks", ({ webhooks }) => webhooks?.length ?? 0, "integer"),
    ),
  };
}

function policy(sort: string, items: "validations" | "mutations"): Kind<Policy> {
  return {
    resource: `${sort}admissionpolicies.${group}`,
    setDefaults({ spec }) {
      spec.failurePolicy ??= "Fail";
      defaultMatch(spec.matchConstraints);
    },
    validate: (object) => [
      sort === "validating" ? validatingPolicy(object) : mutatingPolicySpec("spec", object.spec),
      validatePolicyExpressions(object.spec),
    ],
    parts: {
      status: {
        select: statusAlone,
        validate: ({ status }) => policyStatus("status", status),
      },
    },
    raisesGeneration: specChanged,
    updateNeedsVersion: true,
    columns: table<Policy>(
      column(items === "validations" ? "Validations" : "Mutations", ({ spec }) => spec[items]?.length ?? 0, "integer"),
      column("ParamKind", ({ spec: { paramKind } }) =>
        paramKind ? `${paramKind.apiVersion}/${paramKind.kind}` : "<unset>",
      ),
    ),
  };
}

function binding(sort: string): Kind<ValidatingAdmissionPolicyBinding> {
  return {
    resource: `${sort}admissionpolicybindings.${group}`,
    setDefaults: ({ spec }) => defaultMatch(spec.matchResources),
    validate: ({ spec }) => (sort === "validating" ? validatingBindingSpec : mutatingBindingSpec)("spec", spec),
    raisesGeneration: specChanged,
    updateNeedsVersion: true,
    columns: table<ValidatingAdmissionPolicyBinding>(
      column("PolicyName", ({ spec }) => spec.policyName),
      column("ParamRef", ({ spec: { paramRef } }) => {
        if (paramRef?.name) return `${paramRef.namespace ?? "*"}/${paramRef.name}`;
        return paramRef?.selector ? selectorDump(paramRef.selector) : "<unset>";
      }),
    ),
  };
}

function alsoStable(kind: Kind): Kind {
  const same = (object: KubeObject): KubeObject => object;
  const conversion = { storedAs: betaPolicies, fromStored: same, toStored: same, setDefaults: kind.setDefaults };
  return { ...kind, conversions: { [stablePolicies]: conversion } };
}

export const admissionKinds: Kind[] = [
  ...["mutating", "validating"].map(webhookConfiguration),
  binding("validating"),
  policy("validating", "validations"),
  ...[binding("mutating"), policy("mutating", "mutations")].map(alsoStable),
];
