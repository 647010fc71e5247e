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

  @API-1540
  Rule: An audit event says who asked for what, from where and when, and a watch has a stage more than other requests

    Scenario: A watch is written three times, and a read of a subresource as its rule says
      Given the API server's file "policy.yaml" holds:
        """
        apiVersion: audit.k8s.io/v1
        kind: Policy
        rules:
          - {level: Metadata, verbs: [watch], namespaces: [kube-public]}
          - {level: Metadata, resources: [{resources: [services/*]}], omitStages: [RequestReceived]}
          - {level: Request, resources: [{group: coordination.k8s.io, resources: ["*"]}], omitStages: [RequestReceived]}
        """
      And the API server runs with "--audit-policy-file=policy.yaml --audit-log-path=audit.log"
      And my requests carry the header "Audit-Id: $ID"
      And these requests, one after another, get these answers:
        | request                                    | using                       | header               | answer |
        | GET the status of Service "a"              |                             | User-Agent: tool/1.0 | 404    |
        | GET Lease "a"                              |                             |                      | 404    |
        | GET Secret "a"                             |                             |                      | 404    |
        | GET /version                               |                             |                      | 200    |
        | GET /api/v1/namespaces/kube-public/secrets | timeoutSeconds=1&watch=true |                      | 200    |
      Then the events in the audit log "audit.log" for the request "$ID" soon are, in order:
        | stage            | requestURI                                                         | objectRef                                                                                         | responseStatus.code | responseStatus.status |
        | ResponseComplete | /api/v1/namespaces/$NAMESPACE/services/a/status                    | {resource: services, namespace: $NAMESPACE, name: a, apiVersion: v1, subresource: status}         | 404                 | Failure               |
        | ResponseComplete | (contains) leases                                                  | {resource: leases, namespace: $NAMESPACE, name: a, apiGroup: coordination.k8s.io, apiVersion: v1} | 404                 | Failure               |
        | RequestReceived  | /api/v1/namespaces/kube-public/secrets?timeoutSeconds=1&watch=true | {resource: secrets, namespace: kube-public, apiVersion: v1}                                       | (absent)            | (absent)              |
        | ResponseStarted  |                                                                    |                                                                                                   | 200                 |                       |
        | ResponseComplete |                                                                    |                                                                                                   | 200                 |                       |
      And the events in the audit log "audit.log" for the request "$ID" include:
        | kind  | apiVersion      | auditID | userAgent | sourceIPs[0] | requestReceivedTimestamp | stageTimestamp | user.username |
        | Event | audit.k8s.io/v1 | $ID     | tool/1.0  | (present)    | (present)                | (present)      | (present)     |
