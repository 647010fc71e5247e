# Webhooks, policies and flow schemas match nothing that a case sends.
{
  apiVersion: rbac.authorization.k8s.io/v1,
  kind: Role,
  metadata: { name: reader },
  rules: [{ apiGroups: [""], resources: [pods], resourceNames: [web], verbs: [get] }],
}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: "example:reader" }
rules: [{ nonResourceURLs: [/metrics], verbs: [get] }, { apiGroups: [apps], resources: [deployments], verbs: [list] }]
---
{
  apiVersion: rbac.authorization.k8s.io/v1,
  kind: ClusterRole,
  metadata: { name: gathering },
  aggregationRule: { clusterRoleSelectors: [{ matchLabels: { gather: "yes" } }] },
}
---
{
  apiVersion: rbac.authorization.k8s.io/v1,
  kind: RoleBinding,
  metadata: { name: readers },
  roleRef: { kind: Role, name: reader },
  subjects: [{ kind: User, name: ada }, { kind: ServiceAccount, name: robot }],
}
---
{
  apiVersion: rbac.authorization.k8s.io/v1,
  kind: ClusterRoleBinding,
  metadata: { name: readers },
  roleRef: { kind: ClusterRole, name: view },
  subjects: [{ kind: Group, name: team }, { kind: ServiceAccount, name: robot, namespace: cases }],
}
---
apiVersion: authorization.k8s.io/v1
kind: SubjectAccessReview
metadata: {}
spec:
  user: nobody
  groups: [guests]
  resourceAttributes:
    {
      namespace: cases,
      verb: list,
      resource: secrets,
      fieldSelector: { requirements: [{ key: type, operator: In, values: [a] }] },
      labelSelector: { rawSelector: a=b },
    }
---
{
  apiVersion: authorization.k8s.io/v1,
  kind: LocalSubjectAccessReview,
  metadata: { namespace: cases },
  spec: { user: nobody, resourceAttributes: { namespace: cases, verb: get, resource: secrets } },
}
---
{
  apiVersion: authorization.k8s.io/v1,
  kind: SelfSubjectAccessReview,
  metadata: {},
  spec: { nonResourceAttributes: { path: /metrics, verb: get } },
}
---
{ apiVersion: authorization.k8s.io/v1, kind: SelfSubjectRulesReview, metadata: {}, spec: { namespace: cases } }
---
{ apiVersion: authentication.k8s.io/v1, kind: TokenReview, metadata: {}, spec: { token: unknown, audiences: [api] } }
---
{ apiVersion: authentication.k8s.io/v1, kind: SelfSubjectReview, metadata: {} }
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata: { name: request }
spec:
  {
    signerName: example.com/signer,
    usages: [client auth, digital signature],
    expirationSeconds: 3600,
    request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlISU1IQUNBUUF3RGpFTU1Bb0dBMVVFQXd3RFlXUmhNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRApRZ0FFSndMTHpxcFBtMVExL0ErQTVXbnNmbG1veHlxdThUc2RKK2pjdzcra0RhMVc3cnZoSGdOQUJ3aEp5WER2ClNSTkEwa1F6S1NtVFJJS3psRk0wRmlGM2FLQUFNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUNJUURqNjJ5bUczVGoKUG1rMFpMMGxFQnRHWUs4QWZXWDNZN2VFdTFaczlwN003Z0lnUXVLalVjczdPMVBRQWFKNWRxdVpoblJ4OTFiawphQnN0NVR5Q3RkYjZVUVk9Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=,
  }
status: { conditions: [{ type: Checked, status: "True", reason: Fine }] }
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: { name: guard }
webhooks:
  - name: guard.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    timeoutSeconds: 5
    clientConfig: { url: "https://127.0.0.1:1/guard" }
    objectSelector: { matchLabels: { guarded: "yes" } }
    matchConditions: [{ name: named, expression: "object.metadata.name != 'a'" }]
    rules:
      [
        {
          operations: [CREATE, UPDATE],
          apiGroups: [none.example.com],
          apiVersions: [v1],
          resources: [things, things/status],
          scope: Namespaced,
        },
      ]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: { name: filler }
webhooks:
  - name: filler.example.com
    admissionReviewVersions: [v1, v1beta1]
    sideEffects: NoneOnDryRun
    reinvocationPolicy: IfNeeded
    clientConfig: { service: { namespace: cases, name: absent, path: /fill/in } }
    rules: [{ operations: ["*"], apiGroups: [none.example.com], apiVersions: ["*"], resources: ["*"] }]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: { name: small }
spec:
  paramKind: { apiVersion: example.com/v1, kind: Limit }
  matchConstraints:
    resourceRules: [{ operations: [CREATE], apiGroups: [none.example.com], apiVersions: [v1], resources: [things] }]
    excludeResourceRules:
      [
        {
          operations: [CREATE],
          apiGroups: [none.example.com],
          apiVersions: [v1],
          resources: [things],
          resourceNames: [big],
        },
      ]
  matchConditions: [{ name: named, expression: "object.metadata.name != 'a'" }]
  variables: [{ name: size, expression: object.spec.size }]
  validations:
    [{ expression: "object.spec.size < 5", message: too big, messageExpression: "'too' + ' big'", reason: Forbidden }]
  auditAnnotations: [{ key: size, valueExpression: string(object.spec.size) }]
status: { typeChecking: { expressionWarnings: [{ fieldRef: "spec.validations[0].expression", warning: unknown }] } }
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: { name: small }
spec:
  {
    policyName: absent,
    validationActions: [Deny, Audit],
    paramRef: { name: limit, namespace: cases, parameterNotFoundAction: Deny },
    matchResources: { namespaceSelector: { matchLabels: { small: "yes" } } },
  }
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: { name: marking }
spec:
  reinvocationPolicy: Never
  matchConstraints:
    { resourceRules: [{ operations: [CREATE], apiGroups: [none.example.com], apiVersions: [v1], resources: [things] }] }
  mutations:
    - { patchType: ApplyConfiguration, applyConfiguration: { expression: "Object{spec: Object.spec{size: 1}}" } }
    - { patchType: JSONPatch, jsonPatch: { expression: "[JSONPatch{op: 'remove', path: '/spec/old'}]" } }
---
{
  apiVersion: admissionregistration.k8s.io/v1beta1,
  kind: MutatingAdmissionPolicyBinding,
  metadata: { name: marking },
  spec: { policyName: absent, paramRef: { selector: {}, parameterNotFoundAction: Allow } },
}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: { name: guests }
spec:
  priorityLevelConfiguration: { name: global-default }
  matchingPrecedence: 500
  distinguisherMethod: { type: ByUser }
  rules:
    - subjects:
        [
          { kind: User, user: { name: guest } },
          { kind: Group, group: { name: guests } },
          { kind: ServiceAccount, serviceAccount: { namespace: cases, name: "*" } },
        ]
      resourceRules: [{ verbs: [get, list], apiGroups: [""], resources: [pods], namespaces: [cases] }]
      nonResourceRules: [{ verbs: ["*"], nonResourceURLs: [/healthz, /logs/*] }]
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: { name: guests }
spec:
  {
    type: Limited,
    limited:
      {
        nominalConcurrencyShares: 5,
        lendablePercent: 50,
        borrowingLimitPercent: 20,
        limitResponse: { type: Queue, queuing: { queues: 16, handSize: 4, queueLengthLimit: 10 } },
      },
  }
status: { conditions: [{ type: Checked, status: "True" }] }
