@admission
Feature: Defaults and parameters, as any cluster shows them
  These need no API server of their own.

  @ADM-700
  Rule: A Pod's empty fields get their defaults

    Scenario: A Pod that says little gets the usual policies, times and paths
      When I create Pod "web" using "dryRun=All" with:
        """
        spec: {schedulerName: null}
        """
      Then the response is 201 with:
        | spec.restartPolicy                          | Always               |
        | spec.schedulerName                          | default-scheduler    |
        | spec.dnsPolicy                              | ClusterFirst         |
        | spec.terminationGracePeriodSeconds          | 30                   |
        | spec.enableServiceLinks                     | true                 |
        | spec.containers[0].terminationMessagePath   | /dev/termination-log |
        | spec.containers[0].terminationMessagePolicy | File                 |

  @ADM-701
  Rule: A policy takes its parameters from the object that its binding names, or from each that it selects

    Background:
      Given the custom kind Limit is defined
      And these objects exist:
        """
        {apiVersion: $GROUP/v1, kind: Limit, metadata: {name: loose, labels: {used: "yes"}}, spec: {longest: 5}}
        ---
        {apiVersion: $GROUP/v1, kind: Limit, metadata: {name: tight, labels: {used: "yes"}}, spec: {longest: 3}}
        ---
        {apiVersion: $GROUP/v1, kind: Limit, metadata: {name: unused}, spec: {longest: 1}}
        """
      And a ValidatingAdmissionPolicy with:
        """
        paramKind: {apiVersion: $GROUP/v1, kind: Limit}
        validations: [{expression: "size(object.metadata.name) <= params.spec.longest"}]
        """

    @slow
    Scenario: A policy follows the parameters that are named, selected and missing
      Given the policy is bound with:
        """
        paramRef: {name: loose, namespace: $NAMESPACE, parameterNotFoundAction: Deny}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object          | answer |
        | create | Secret "abcde"  | 201    |
        | create | Secret "abcdef" | 422    |
      When I send ValidatingAdmissionPolicyBinding "$ID" this merge patch:
        """
        spec: {paramRef: {name: null, selector: {matchLabels: {used: "yes"}}}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object        | answer |
        | create | Secret "abc"  | 201    |
        | create | Secret "abcd" | 422    |
      When I delete all Limits
      Then these reads and dry runs soon get these answers:
        | verb   | object     | answer |
        | create | Secret "a" | 422    |
      When I send ValidatingAdmissionPolicyBinding "$ID" this merge patch:
        """
        spec: {paramRef: {parameterNotFoundAction: Allow}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object          | answer |
        | create | Secret "abcdef" | 201    |

  @ADM-702 @requires:callbacks
  Rule: A webhook of either kind is called only for the namespaces, objects, scopes, versions and conditions that it names

    Scenario Outline: Of webhooks that differ in one setting, only those that match are called
      Given these admission webhooks:
        | name       | kind   | settings                                                                                                                                  |
        | elsewhere  | <case> | namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $OTHER_NAMESPACE}}                                                         |
        | not-blue   | <case> | objectSelector: {matchExpressions: [{key: team, operator: NotIn, values: [green, blue]}]}                                                 |
        | any-team   | <case> | objectSelector: {matchExpressions: [{key: team, operator: Exists}]}                                                                       |
        | named-b    | <case> | matchConditions: [{name: c, expression: "true"}, {name: d, expression: "object.metadata.name == 'b'"}]                                    |
        | cluster    | <case> | rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [secrets], scope: Cluster}]                                 |
        | namespaced | <case> | rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [secrets], scope: Namespaced}]                              |
        | equivalent | <case> | rules: [{operations: [CREATE], apiGroups: [autoscaling], apiVersions: [v1], resources: [horizontalpodautoscalers]}]                       |
        | exact      | <case> | {matchPolicy: Exact, rules: [{operations: [CREATE], apiGroups: [autoscaling], apiVersions: [v1], resources: [horizontalpodautoscalers]}]} |
      When I create Secret "a" with:
        """
        metadata: {labels: {team: blue}}
        """
      And I create HorizontalPodAutoscaler "a" as v2
      Then the calls to the webhooks are:
        | webhook    |
        | any-team   |
        | namespaced |
        | equivalent |

      Examples:
        | case       |
        | mutating   |
        | validating |

  @ADM-703
  Rule: A policy judges only the namespaces, scopes and versions that its constraints and its binding name

    Scenario: A policy lets through what is in another namespace, scope or version
      Given a ValidatingAdmissionPolicy with:
        """
        matchConstraints:
          matchPolicy: Exact
          resourceRules:
          - {operations: [CREATE], apiGroups: [autoscaling], apiVersions: [v1], resources: [horizontalpodautoscalers]}
          - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [secrets], scope: Namespaced}
          - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [services], scope: Cluster}
        validations: [{expression: "false"}]
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | verb   | object                                     | answer |
        | create | Secret "a"                                 | 422    |
        | create | Secret "a" in namespace "$OTHER_NAMESPACE" | 201    |
        | create | Service "a"                                | 201    |
        | create | HorizontalPodAutoscaler "a" as v1          | 422    |
        | create | HorizontalPodAutoscaler "a" as v2          | 201    |

  @ADM-704 @requires:callbacks
  Rule: A mutating webhook is told its own timeout

    Scenario: Two mutating webhooks are each called with their timeout
      Given these admission webhooks:
        | name  | kind     | settings           |
        | brief | mutating | timeoutSeconds: 13 |
        | long  | mutating | timeoutSeconds: 23 |
      When I create Secret "a"
      Then the calls to the webhooks are:
        | webhook | query       |
        | brief   | timeout=13s |
        | long    | timeout=23s |
