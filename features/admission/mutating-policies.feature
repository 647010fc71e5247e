@admission @since:1.36
Feature: Mutating admission policies
  A MutatingAdmissionPolicy changes objects by CEL expressions, inside the API server. It is stable since 1.36.

  @ADM-200
  Rule: Mutating policies and their bindings are served as v1 without any flag

    Scenario: Discovery lists both kinds of mutating policy under v1
      When I send GET "/apis/admissionregistration.k8s.io/v1"
      Then the response is 200 with:
        | resources[*].name | (contains) mutatingadmissionpolicies      |
        | resources[*].kind | (contains) MutatingAdmissionPolicyBinding |

  @ADM-201 @gate:MutatingAdmissionPolicy
  Rule: A mutating policy's apply configuration changes the fields that it names, and keeps the others

    Scenario: A policy adds two replicas to a new Deployment
      Given a MutatingAdmissionPolicy with:
        """
        matchConstraints:
          resourceRules: [{operations: [CREATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments]}]
        mutations:
          - patchType: ApplyConfiguration
            applyConfiguration: {expression: "Object{spec: Object.spec{replicas: object.spec.replicas + 2}}"}
        """
      And the policy is bound
      When I create Deployment "web" using "dryRun=All" with:
        """
        spec: {replicas: 3, minReadySeconds: 7}
        """
      Then the response is 201 with:
        | spec.replicas        | 5 |
        | spec.minReadySeconds | 7 |

  @ADM-202 @gate:MutatingAdmissionPolicy
  Rule: The mutations of a policy run in order, each on the result of the one before

    Scenario: A second mutation reads the annotation that the first has set
      Given a MutatingAdmissionPolicy with:
        """
        mutations:
          - patchType: JSONPatch
            jsonPatch: {expression: "[JSONPatch{op: 'add', path: '/metadata/annotations', value: {'first': 'a'}}]"}
          - patchType: ApplyConfiguration
            applyConfiguration:
              expression: "Object{metadata: Object.metadata{annotations: {'second': object.metadata.annotations.first + 'b'}}}"
        """
      And the policy is bound
      When I create Secret "a"
      Then Secret "a" has:
        | metadata.annotations.first  | a  |
        | metadata.annotations.second | ab |

  @ADM-203 @gate:MutatingAdmissionPolicy
  Rule: A mutating policy changes only the objects that meet its match conditions

    Scenario: A mutating policy changes only the Secret that its match condition names
      Given a MutatingAdmissionPolicy with:
        """
        matchConditions: [{name: only-a, expression: "object.metadata.name == 'a'"}]
        mutations:
          - patchType: ApplyConfiguration
            applyConfiguration: {expression: "Object{metadata: Object.metadata{labels: {'seen': 'once'}}}"}
        """
      And the policy is bound
      When I create Secret "a"
      And I create Secret "b"
      Then Secret "a" has:
        | metadata.labels.seen | once |
      And Secret "b" has:
        | metadata.labels.seen | (absent) |

  @ADM-204 @gate:MutatingAdmissionPolicy
  Rule: A mutating policy has no effect until a binding names it

    Scenario Outline: A policy with a variable labels a Secret only if it is bound
      Given a MutatingAdmissionPolicy with:
        """
        variables: [{name: twice, expression: "object.metadata.name + object.metadata.name"}]
        mutations:
          - patchType: ApplyConfiguration
            applyConfiguration: {expression: "Object{metadata: Object.metadata{labels: {'seen': string(variables.twice)}}}"}
        """
      And the policy is <case>
      When I create Secret "ab"
      Then Secret "ab" has:
        | metadata.labels.seen | <label> |

      Examples:
        | case      | label    |
        | bound     | abab     |
        | not bound | (absent) |

  @ADM-205 @gate:MutatingAdmissionPolicy
  Rule: A mutating policy's failurePolicy decides what becomes of a request on which its expression fails

    Scenario Outline: A mutating policy whose expression reads a missing label follows its failurePolicy
      Given a MutatingAdmissionPolicy with:
        """
        failurePolicy: <case>
        mutations:
          - patchType: ApplyConfiguration
            applyConfiguration: {expression: "Object{metadata: Object.metadata{labels: {'copy': object.metadata.labels.missing}}}"}
        """
      And the policy is bound
      When I create Secret "a"
      Then the response is <status>

      Examples:
        | case   | status |
        | Fail   | 403    |
        | Ignore | 201    |

  @ADM-206 @gate:MutatingAdmissionPolicy
  Rule: A mutating policy sees the old object on an update

    Scenario: A policy keeps the former value of a label in an annotation
      Given Secret "a" exists with:
        """
        metadata: {labels: {owner: jane}}
        """
      And a MutatingAdmissionPolicy with:
        """
        mutations:
          - patchType: ApplyConfiguration
            applyConfiguration:
              expression: "Object{metadata: Object.metadata{annotations: {'former': oldObject.metadata.labels.owner}}}"
        """
      And the policy is bound
      When I send Secret "a" this merge patch:
        """
        metadata: {labels: {owner: bob}}
        """
      Then Secret "a" has:
        | metadata.labels.owner       | bob  |
        | metadata.annotations.former | jane |
