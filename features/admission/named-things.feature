@admission
Feature: What a webhook or a policy names
  Small fields that say in which version a webhook is asked, and where a policy's parameters are.

  @ADM-880 @requires:callbacks
  Rule: A webhook of either kind is asked in the first version of AdmissionReview that it lists, and v1beta1 needs no uid in the answer

    Scenario Outline: A webhook that answers with a wrong uid lists two versions
      Given these admission webhooks:
        | name | kind   | answer     | settings                            |
        | old  | <kind> | uid: other | admissionReviewVersions: <versions> |
      Then these reads and dry runs soon get these answers:
        | verb   | object     | answer |
        | create | Secret "a" | <code> |

      Examples:
        | case                   | kind       | versions          | code |
        | mutating, in v1beta1   | mutating   | [v9, v1beta1, v1] | 201  |
        | validating, in v1beta1 | validating | [v9, v1beta1, v1] | 201  |
        | validating, in v1      | validating | [v1, v1beta1]     | 500  |

  @ADM-881 @slow
  Rule: A binding takes a policy's parameters from the namespace that it names, and not from that of the request

    Scenario: Two namespaces have parameters of one name
      Given the custom kind Limit is defined
      And Limit "names" exists with:
        """
        spec: {longest: 1}
        """
      And Limit "names" in namespace "$OTHER_NAMESPACE" exists with:
        """
        spec: {longest: 3}
        """
      And a ValidatingAdmissionPolicy with:
        """
        paramKind: {apiVersion: $GROUP/v1, kind: Limit}
        validations: [{expression: "size(object.metadata.name) <= params.spec.longest"}]
        """
      When the policy is bound with:
        """
        paramRef: {name: names, namespace: $OTHER_NAMESPACE, parameterNotFoundAction: Deny}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object        | answer |
        | create | Secret "abcd" | 422    |
        | create | Secret "abc"  | 201    |

  @ADM-882
  Rule: A policy's types are checked against each kind that it names outright, and against none that a wildcard stands for

    Scenario Outline: An expression reads a field that only some kinds have
      Given a ValidatingAdmissionPolicy with:
        """
        matchConstraints: {resourceRules: [{operations: [CREATE], <rule>}]}
        validations: [{expression: "object.spec.replicas > 1"}]
        """
      Then ValidatingAdmissionPolicy "$ID" soon has:
        | status.observedGeneration                         | 1         |
        | status.typeChecking.expressionWarnings[0].warning | <warning> |

      Examples:
        | case                      | rule                                                                         | warning   |
        | one of two kinds lacks it | apiGroups: [apps], apiVersions: [v1], resources: [deployments, daemonsets]   | (present) |
        | both kinds have it        | apiGroups: [apps], apiVersions: [v1], resources: [deployments, statefulsets] | (absent)  |
        | the version is a wildcard | apiGroups: [apps], apiVersions: ["*"], resources: [daemonsets]               | (absent)  |
