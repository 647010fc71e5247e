@api @requires:component-flags
Feature: What the audit log holds
  The first rule of the audit policy that matches a request decides how much of it is written.

  @API-1130
  Rule: An audit rule matches by user, group, verb, namespace, resource, name or path, and its level says which bodies are kept

    Scenario: Requests that share one Audit-Id are each written at the level of their own rule, or not at all
      Given the API server's file "policy.yaml" holds:
        """
        apiVersion: audit.k8s.io/v1
        kind: Policy
        omitStages: [RequestReceived]
        rules:
          - {level: None, users: [nobody]}
          - {level: None, userGroups: [nobody]}
          - {level: None, namespaces: [nowhere]}
          - {level: None, verbs: [delete]}
          - {level: Metadata, nonResourceURLs: [/ver*, /livez]}
          - {level: RequestResponse, resources: [{resources: [configmaps], resourceNames: [loud]}]}
          - {level: Request, resources: [{group: apps}, {resources: [configmaps, "*/status"]}], omitStages: [ResponseStarted]}
          - {level: Metadata, userGroups: ["system:authenticated"], resources: [{resources: [secrets]}]}
        """
      And the API server runs with "--audit-policy-file=policy.yaml --audit-log-path=audit.log"
      And my requests carry the header "Audit-Id: $ID"
      And these requests, one after another, get these answers:
        | user   | request                                  | type  | with         | answer |
        |        | GET /version                             |       |              | 200    |
        |        | GET /readyz                              |       |              | 200    |
        |        | POST ConfigMap "loud"                    |       | data: {a: b} | 201    |
        |        | PATCH ConfigMap "loud"                   | merge | data: {a: c} | 200    |
        |        | DELETE ConfigMap "loud"                  |       |              | 200    |
        |        | GET ConfigMap "a" in namespace "nowhere" |       |              | 404    |
        |        | GET Service "a"                          |       |              | 404    |
        |        | GET the status of Service "a"            |       |              | 404    |
        |        | GET Deployment "a"                       |       |              | 404    |
        |        | POST Secret "a"                          |       |              | 201    |
        | nobody | GET Secret "a"                           |       |              | 403    |
      Then the events in the audit log "audit.log" for the request "$ID" soon are, in order:
        | level           | verb   | requestURI             | objectRef.apiGroup | objectRef.subresource | requestObject.data | responseObject.data | responseStatus.reason | impersonatedUser.username |
        | Metadata        | get    | /version               | (absent)           | (absent)              | (absent)           | (absent)            | (absent)              | (absent)                  |
        | Request         | create | (contains) configmaps  | (absent)           | (absent)              | {a: b}             | (absent)            | (absent)              | (absent)                  |
        | RequestResponse | patch  | (contains) configmaps  | (absent)           | (absent)              | {a: c}             | {a: c}              | (absent)              | (absent)                  |
        | Request         | get    | (contains) services    | (absent)           | status                |                    |                     | NotFound              | (absent)                  |
        | Request         | get    | (contains) deployments | apps               | (absent)              |                    |                     | NotFound              | (absent)                  |
        | Metadata        | create | (contains) secrets     | (absent)           | (absent)              | (absent)           | (absent)            | (absent)              | (absent)                  |
        | Metadata        | get    | (contains) secrets     | (absent)           | (absent)              | (absent)           | (absent)            | Forbidden             | nobody                    |

  @API-1131 @requires:callbacks
  Rule: Webhooks, policies and Pod Security each leave their notes in the audit log, and let the request through

    Scenario: A Pod that is only audited is created, and its event has the annotations of all three
      Given the API server's file "policy.yaml" holds:
        """
        apiVersion: audit.k8s.io/v1
        kind: Policy
        omitStages: [RequestReceived]
        rules: [{level: Metadata}]
        """
      And the API server runs with "--audit-policy-file=policy.yaml --audit-log-path=audit.log"
      And ServiceAccount "runner" exists
      And I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/audit: restricted}}
        """
      And these admission webhooks:
        | name  | kind       | resources | answer                          |
        | clerk | validating | pods      | auditAnnotations: {seen: today} |
      And a ValidatingAdmissionPolicy with:
        """
        validations: [{expression: "false", message: not so}]
        auditAnnotations: [{key: empty, valueExpression: "''"}]
        """
      And the policy is bound with:
        """
        validationActions: [Audit]
        """
      When I create Pod "a" with:
        """
        spec: {serviceAccountName: runner}
        """
      And I note the response's "Audit-Id" as $AUDIT_ID
      Then the events in the audit log "audit.log" for the request "$AUDIT_ID" soon are:
        | responseStatus.code | annotations['clerk.kube-tck.example/seen'] | annotations['validation.policy.admission.k8s.io/validation_failure'] | annotations['pod-security.kubernetes.io/audit-violations'] | annotations['$ID/empty'] | annotations['authorization.k8s.io/decision'] |
        | 201                 | today                                      | (contains) not so                                                    | (contains) restricted:latest                               | (absent)                 | allow                                        |
