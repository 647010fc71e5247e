@admission
Feature: Conditions of webhooks, and policies about workloads
  Both are written in CEL, and are compiled when they are stored.

  @ADM-160
  Rule: A webhook's match conditions are stored and can be updated, and one that does not compile is refused

    Scenario Outline: A webhook configuration's match conditions are stored, updated and checked
      Given <case> "$ID" exists with:
        """
        webhooks:
          - {name: a.b.example, clientConfig: {url: "https://127.0.0.1"}, sideEffects: None, admissionReviewVersions: [v1],
             matchConditions: [{name: first, expression: "object.metadata.name == 'a'"}]}
        """
      And <case> "$ID" has:
        | webhooks[0].matchConditions | [{name: first, expression: "object.metadata.name == 'a'"}] |
      When I read <case> "$ID" and put it back with:
        """
        webhooks:
          - {name: a.b.example, clientConfig: {url: "https://127.0.0.1"}, sideEffects: None, admissionReviewVersions: [v1],
             matchConditions: [{name: first, expression: "true"}, {name: second, expression: "request.name != 'b'"}]}
        """
      Then <case> "$ID" has:
        | webhooks[0].matchConditions | [{name: first, expression: "true"}, {name: second, expression: "request.name != 'b'"}] |
      When I create <case> "bad-$ID" with:
        """
        webhooks:
          - {name: a.b.example, clientConfig: {url: "https://127.0.0.1"}, sideEffects: None, admissionReviewVersions: [v1],
             matchConditions: [{name: first, expression: "... [] nonsense"}]}
        """
      Then the response is 422 Invalid for these causes:
        | field                                     | message                       |
        | webhooks[0].matchConditions[0].expression | (contains) compilation failed |

      Examples:
        | case                           |
        | MutatingWebhookConfiguration   |
        | ValidatingWebhookConfiguration |

  @ADM-161
  Rule: A policy judges the kinds that it names, by the object, its namespace, and variables that build on each other

    @quick
    Scenario: A policy admits only Deployments with an odd number of replicas above one
      Given a ValidatingAdmissionPolicy with:
        """
        matchConstraints:
          namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NAMESPACE}}
          resourceRules: [{operations: [CREATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments]}]
        variables:
          - {name: replicas, expression: object.spec.replicas}
          - {name: isOdd, expression: "variables.replicas % 2 == 1"}
        validations:
          - {expression: "variables.replicas > 1", messageExpression: "'too few: ' + string(object.spec.replicas)"}
          - {expression: variables.isOdd, message: not odd}
          - {expression: "namespaceObject.metadata.name == '$NAMESPACE'"}
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | verb   | object         | with                | answer | saying     |
        | create | Deployment "a" | spec: {replicas: 1} | 422    | too few: 1 |
        | create | Deployment "a" | spec: {replicas: 2} | 422    | not odd    |
        | create | Deployment "a" | spec: {replicas: 3} | 201    |            |
        | create | ReplicaSet "a" | spec: {replicas: 1} | 201    |            |
