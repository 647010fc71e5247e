import type {
  CertificateSigningRequest,
  FlowSchema,
  MutatingWebhookConfiguration,
  PriorityLevelConfiguration,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicyBinding,
} from "../../core/api.generated.ts";
import { differsBeyond, each, present, specChanged } from "./checks.ts";
import { ageColumn, column, humanDuration, nameColumn, none, table } from "./columns.ts";
import type { Kind } from "./kind.ts";

function webhookConfiguration(plural: string, mutates: boolean): Kind<MutatingWebhookConfiguration> {
  return {
    resource: `${plural}.admissionregistration.k8s.io`,
    setDefaults({ webhooks = [] }) {
      for (const webhook of webhooks) {
        webhook.failurePolicy ??= "Fail";
        webhook.matchPolicy ??= "Equivalent";
        webhook.namespaceSelector ??= {};
        webhook.objectSelector ??= {};
        webhook.timeoutSeconds ??= 10;
        if (mutates) webhook.reinvocationPolicy ??= "Never";
        if (webhook.clientConfig.service) webhook.clientConfig.service.port ??= 443;
        for (const rule of webhook.rules ?? []) rule.scope ??= "*";
      }
    },
    validate: ({ webhooks }) =>
      each("webhooks", webhooks, (at, { name, sideEffects, admissionReviewVersions }) => [
        ...present(`${at}.name`, name),
        ...present(`${at}.sideEffects`, sideEffects, "must specify one of None, NoneOnDryRun"),
        ...present(`${at}.admissionReviewVersions`, admissionReviewVersions, "must specify one of v1, v1beta1"),
      ]),
    warnings: ({ webhooks }) => (webhooks ? ["the reference stores admission webhooks, but does not call them"] : []),
    raisesGeneration: (object, old) => differsBeyond(object, old, ["metadata"]),
    updateNeedsVersion: true,
    columns: table<MutatingWebhookConfiguration>(
      column("Webhooks", ({ webhooks }) => webhooks?.length ?? 0, "integer"),
    ),
  };
}

const admissionPolicies: Kind<ValidatingAdmissionPolicy> = {
  resource: "validatingadmissionpolicies.admissionregistration.k8s.io",
  setDefaults({ spec }) {
    spec.failurePolicy ??= "Fail";
  },
  warnings: () => ["the reference stores admission policies, but does not enforce them"],
  raisesGeneration: specChanged,
  columns: table<ValidatingAdmissionPolicy>(
    column("Validations", ({ spec }) => spec.validations?.length ?? 0, "integer"),
    column("ParamKind", ({ spec: { paramKind } }) =>
      paramKind ? `${paramKind.apiVersion}/${paramKind.kind}` : "<unset>",
    ),
  ),
};

const policyBindings: Kind<ValidatingAdmissionPolicyBinding> = {
  resource: "validatingadmissionpolicybindings.admissionregistration.k8s.io",
  raisesGeneration: specChanged,
  columns: table<ValidatingAdmissionPolicyBinding>(
    column("PolicyName", ({ spec }) => spec.policyName),
    column("ParamRef", ({ spec: { paramRef } }) =>
      paramRef?.name ? `${paramRef.namespace ?? "*"}/${paramRef.name}` : "<unset>",
    ),
  ),
};

const signingRequests: Kind<CertificateSigningRequest> = {
  resource: "certificatesigningrequests.certificates.k8s.io",
  prepare(request, old, { user: { username, uid, groups, extra } }) {
    request.spec = old ? structuredClone(old.spec) : { ...request.spec, username, uid, groups, extra };
  },
  validate: ({ spec }) => [
    ...present("spec.request", spec.request),
    ...present("spec.usages", spec.usages),
    ...present("spec.signerName", spec.signerName),
  ],
  fields: { "spec.signerName": ({ spec }) => spec.signerName },
  columns: [
    nameColumn,
    ageColumn,
    column("SignerName", ({ spec }) => spec.signerName),
    column("Requestor", ({ spec }) => spec.username),
    column("RequestedDuration", ({ spec }) =>
      spec.expirationSeconds ? humanDuration(spec.expirationSeconds * 1000) : none,
    ),
    column("Condition", ({ status: { conditions = [], certificate } }) => {
      const has = (type: string): boolean => conditions.some((condition) => condition.type === type);
      return [["Denied", "Approved"].find(has) ?? "Pending", has("Failed") && "Failed", certificate && "Issued"]
        .filter(Boolean)
        .join(",");
    }),
  ],
};

const flowSchemas: Kind<FlowSchema> = {
  resource: "flowschemas.flowcontrol.apiserver.k8s.io",
  setDefaults({ spec }) {
    spec.matchingPrecedence ||= 1000;
  },
  raisesGeneration: specChanged,
  columns: [
    ...table<FlowSchema>(
      column("PriorityLevel", ({ spec }) => spec.priorityLevelConfiguration.name),
      column("MatchingPrecedence", ({ spec }) => spec.matchingPrecedence),
      column("DistinguisherMethod", ({ spec }) => spec.distinguisherMethod?.type ?? none),
    ),
    column("MissingPL", ({ status }) => status.conditions?.find(({ type }) => type === "Dangling")?.status ?? "?"),
  ],
};

const priorityLevels: Kind<PriorityLevelConfiguration> = {
  resource: "prioritylevelconfigurations.flowcontrol.apiserver.k8s.io",
  raisesGeneration: specChanged,
  columns: table<PriorityLevelConfiguration>(
    column("Type", ({ spec }) => spec.type),
    column("NominalConcurrencyShares", ({ spec }) => spec.limited?.nominalConcurrencyShares ?? none),
    column("Queues", ({ spec }) => spec.limited?.limitResponse.queuing?.queues ?? none),
    column("HandSize", ({ spec }) => spec.limited?.limitResponse.queuing?.handSize ?? none),
    column("QueueLengthLimit", ({ spec }) => spec.limited?.limitResponse.queuing?.queueLengthLimit ?? none),
  ),
};

/** Kinds that configure the request pipeline. */
export const policyKinds: Kind[] = [
  webhookConfiguration("mutatingwebhookconfigurations", true),
  webhookConfiguration("validatingwebhookconfigurations", false),
  admissionPolicies,
  policyBindings,
  signingRequests,
  flowSchemas,
  priorityLevels,
];
