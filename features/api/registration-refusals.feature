@api
Feature: Webhooks and policies that are refused
  A configuration that would match nothing, or say one thing twice, is not stored.

  @API-804
  Rule: A webhook's rule names operations, groups, versions and resources, and nothing beside a wildcard that covers it

    Scenario Outline: A faulty rule of a webhook is refused
      When I create MutatingWebhookConfiguration "$ID" using "dryRun=All" with:
        """
        webhooks:
        - name: a.example.com
          sideEffects: None
          admissionReviewVersions: [v1]
          clientConfig: {url: "https://a.example"}
          rules: [{operations: <operations>, apiGroups: <groups>, apiVersions: <versions>, resources: <resources>}]
        """
      Then the response is 422 Invalid for these causes:
        | field                        | reason             |
        | webhooks[0].rules[0].<field> | FieldValue<reason> |

      Examples:
        | case                                  | operations | groups      | versions | resources                      | field          | reason       |
        | no operation                          | []         | [apps]      | [v1]     | [pods]                         | operations     | Required     |
        | a read                                | [GET]      | [apps]      | [v1]     | [pods]                         | operations[0]  | NotSupported |
        | no group                              | [CREATE]   | []          | [v1]     | [pods]                         | apiGroups      | Required     |
        | a group beside all                    | [CREATE]   | ["*", apps] | [v1]     | [pods]                         | apiGroups      | Invalid      |
        | an empty version                      | [CREATE]   | [apps]      | [""]     | [pods]                         | apiVersions[0] | Required     |
        | no resource                           | [CREATE]   | [apps]      | [v1]     | []                             | resources      | Required     |
        | a resource beside all                 | [CREATE]   | [apps]      | [v1]     | ["*", pods]                    | resources      | Invalid      |
        | anything beside everything            | [CREATE]   | [apps]      | [v1]     | [pods, "*/*"]                  | resources      | Invalid      |
        | a subresource after all of its kind's | [CREATE]   | [apps]      | [v1]     | [pods/*, pods/log]             | resources[1]   | Invalid      |
        | one kind's scale after every kind's   | [CREATE]   | [apps]      | [v1]     | ["*/scale", deployments/scale] | resources[1]   | Invalid      |

  @API-805
  Rule: A validating policy must match something and check something, with well-formed names and messages

    Scenario Outline: A faulty validating policy is refused
      When I create ValidatingAdmissionPolicy "$ID" using "dryRun=All" with:
        """
        spec:
          matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets]}]}
          <fields>
          validations: [<validation>]
        """
      Then the response is 422 Invalid for these causes:
        | field        | reason             |
        | spec.<field> | FieldValue<reason> |

      Examples:
        | case                          | fields                                      | validation                                 | field                  | reason       |
        | an unknown failure policy     | failurePolicy: Retry                        | {expression: "true"}                       | failurePolicy          | NotSupported |
        | parameters without a kind     | paramKind: {apiVersion: v1}                 | {expression: "true"}                       | paramKind.kind         | Required     |
        | a variable named by a keyword | variables: [{name: while, expression: "1"}] | {expression: "true"}                       | variables[0].name      | Invalid      |
        | a message of two lines        |                                             | {expression: "true", message: "one\\ntwo"} | validations[0].message | Invalid      |
        | an unknown reason             |                                             | {expression: "true", reason: NotFound}     | validations[0].reason  | NotSupported |

    Scenario: A validating policy that matches nothing and checks nothing is refused
      When I create ValidatingAdmissionPolicy "$ID" using "dryRun=All" with:
        """
        spec: {failurePolicy: Fail}
        """
      Then the response is 422 Invalid for these causes:
        | field                 | reason             |
        | spec.matchConstraints | FieldValueRequired |
        | spec.validations      | FieldValueRequired |
        | spec.auditAnnotations | FieldValueRequired |
