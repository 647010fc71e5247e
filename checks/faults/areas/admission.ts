import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "only a certificate that has signed itself is trusted",
    file: "core/outbound",
    replace: ["allowPartialTrustChain: true", "allowPartialTrustChain: false"],
    caughtBy: "ADM-162",
  },
  {
    name: "the quota is checked before the webhooks",
    file: "api-server/admission/chain",
    replace: ["validatingWebhooks,\n    resourceQuota,", "resourceQuota, validatingWebhooks,"],
    caughtBy: "ADM-039",
  },
  {
    name: "no webhook is called again",
    file: "api-server/admission/admission",
    replace: ['policy === "IfNeeded"', "false"],
    caughtBy: "ADM-028",
  },
  {
    name: "a policy's variables have no types",
    file: "api-server/cel/admission-expressions",
    replace: ["typeAsVariable(variable.type)", "dyn"],
    caughtBy: "ADM-100",
  },
  {
    name: "a question about a service account is asked about the caller",
    file: "api-server/cel/libraries/authorizer",
    replace: ["{ user }", "{}"],
    caughtBy: "ADM-103",
  },
  {
    name: "a changed policy is not checked against the schemas again",
    file: "controllers/policy-types",
    replace: ["status?.observedGeneration === metadata.generation", "status?.observedGeneration"],
    caughtBy: "ADM-104",
  },
  {
    name: "a policy's errors are always ignored",
    file: "api-server/admission/policies",
    replace: ['spec.failurePolicy === "Ignore" ?', "true ?"],
    caughtBy: "ADM-041",
  },
  {
    name: "a validating webhook's verdict is dropped",
    file: "api-server/admission/webhooks",
    replace: ['outcome.status === "rejected"', "false"],
    caughtBy: "ADM-025",
  },
  {
    name: "Pod Security is off",
    file: "api-server/admission/chain",
    replace: ["podSecurity,", ""],
    caughtBy: "ADM-048",
  },
  {
    name: "limit ranges are off",
    file: "api-server/admission/chain",
    replace: ["limitRanger,", ""],
    caughtBy: "ADM-045",
  },
  {
    name: "exclusions are ignored",
    file: "api-server/admission/matching",
    replace: ["|| firstCovered(match.excludeResourceRules)", ""],
    caughtBy: "ADM-055",
  },
  {
    name: "matchPolicy Exact is ignored",
    file: "api-server/admission/matching",
    replace: ['match.matchPolicy === "Exact" ||', ""],
    caughtBy: "ADM-020",
  },
  {
    name: "a webhook behind a Service may show any certificate",
    file: "api-server/webhook-calls",
    replace: ["{ url, ...way,", "{ url, ...way, rejectUnauthorized: !way,"],
    caughtBy: "ADM-130",
  },
  {
    name: "a webhook's redirect is not followed",
    file: "core/outbound",
    replace: ["left = 10", "left = 0"],
    caughtBy: "ADM-163",
  },
  {
    name: "a policy without its parameters lets everything through",
    file: "api-server/admission/policies",
    replace: ['paramRef.parameterNotFoundAction !== "Deny"', "true"],
    caughtBy: "ADM-701",
  },
  {
    name: "a rule's scope is ignored",
    file: "api-server/admission/matching",
    replace: ['[rule.scope ?? "*"]', '["*"]'],
    caughtBy: "ADM-702",
  },
  {
    name: "validating webhooks take turns",
    file: "api-server/admission/webhooks",
    replace: [
      "consult(webhook, attempt, review, false)",
      "(attempt.turn = Promise.resolve(attempt.turn).then(() => consult(webhook, attempt, review, false)))",
    ],
    caughtBy: "ADM-025",
  },
];
