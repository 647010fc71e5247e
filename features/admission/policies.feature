@admission
Feature: Admission policies
  A policy is a rule in CEL that the API server runs itself. A binding puts it to work.
  Unless it says otherwise, the policy here is called $ID, and covers the Pods and Secrets of the scenario's namespace.

  @ADM-037
  Rule: A validating policy with a binding rejects a request for which an expression is false

    Background:
      Given a ValidatingAdmissionPolicy with:
        """
        matchConditions: [{name: pods, expression: "object.kind == 'Pod'"}]
        variables: [{name: images, expression: "object.spec.containers.map(c, c.image)"}]
        validations:
          - expression: "has(object.metadata.labels) && 'team' in object.metadata.labels"
            message: say whose it is
          - expression: "variables.images.all(image, image.startsWith('registry.example/'))"
            messageExpression: "variables.images[0] + ' is not ours'"
            reason: Forbidden
        """

    @assumes:no-sidecars
    Scenario: A policy with a binding rejects a request
      Given the policy is bound
      Then these reads and dry runs soon get these answers:
        | verb   | object     | with                                                                                           | answer | saying                                                                                                    |
        | create | Pod "a"    |                                                                                                | 422    | pods "a" is forbidden: ValidatingAdmissionPolicy '$ID' with binding '$ID' denied request: say whose it is |
        | create | Pod "a"    | metadata: {labels: {team: blue}}                                                               | 403    | denied request: $IMAGE is not ours                                                                        |
        | create | Pod "a"    | {metadata: {labels: {team: blue}}, spec: {containers: [{name: a, image: registry.example/a}]}} | 201    |                                                                                                           |
        | create | Secret "a" |                                                                                                | 201    |                                                                                                           |

    Scenario: A policy without a binding rejects nothing
      Given the policy is not bound
      When I create Pod "a" using "dryRun=All"
      Then the response is 201

    Scenario: A binding with a selector rejects only the objects that it selects
      Given the policy is bound with:
        """
        matchResources: {objectSelector: {matchLabels: {checked: "yes"}}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                 | answer |
        | create | Pod "a" |                                      | 201    |
        | create | Pod "a" | metadata: {labels: {checked: "yes"}} | 422    |

  @ADM-040
  Rule: A binding whose action is Warn lets the request through, with a warning

    Scenario: A failed validation under a Warn binding gives only a warning
      Given a ValidatingAdmissionPolicy with:
        """
        validations: [{expression: "false", message: think again}]
        """
      And the policy is bound with:
        """
        validationActions: [Warn]
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object     | answer | warning                                                                               |
        | create | Secret "a" | 201    | Validation failed for ValidatingAdmissionPolicy '$ID' with binding '$ID': think again |

  @ADM-041
  Rule: A policy's expression that fails follows the policy's failurePolicy

    Scenario Outline: An expression that reads a missing key follows the failurePolicy
      Given a ValidatingAdmissionPolicy with:
        """
        failurePolicy: <policy>
        validations: [{expression: "object.metadata.zz == 1"}]
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | verb   | object     | answer   | saying    |
        | create | Secret "a" | <answer> | <message> |

      Examples:
        | case       | policy | answer | message                                                                 |
        | by default | null   | 422    | expression 'object.metadata.zz == 1' resulted in error: no such key: zz |
        | ignored    | Ignore | 201    |                                                                         |

    Scenario: An expression that would run for hours is stopped
      Given $LONG stands for "x" repeated 300 times
      And a ValidatingAdmissionPolicy with:
        """
        variables: [{name: l, expression: "'$LONG'.split('')"}]
        validations: [{expression: "variables.l.all(a, variables.l.all(b, variables.l.all(c, variables.l.all(d, a == d))))"}]
        """
      And the policy is bound
      When I create Secret "a"
      Then the response is 422 Invalid, saying "cost limit exceeded"

    Scenario: An expression that does not compile is refused with its policy
      When I create ValidatingAdmissionPolicy "$ID" using "dryRun=All" with:
        """
        spec:
          matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]}
          validations: [{expression: "1 +"}]
        """
      Then the response is 422 Invalid for these causes:
        | field                          | message                       |
        | spec.validations[0].expression | (contains) compilation failed |

  @ADM-042 @requires:component-flags @since:1.34
  Rule: A mutating policy changes an object, between the built-in plugins and the webhooks

    Background:
      Given the API server runs with "--feature-gates=MutatingAdmissionPolicy=true --runtime-config=admissionregistration.k8s.io/v1beta1=true"

    @requires:callbacks
    Scenario: A mutating policy changes an object by an apply configuration
      Given a MutatingAdmissionPolicy with:
        """
        mutations:
          - patchType: ApplyConfiguration
            applyConfiguration:
              expression: "Object{metadata: Object.metadata{labels: {'account': object.spec.serviceAccountName}}}"
        """
      And the policy is bound
      And these admission webhooks:
        | name | kind     | resources |
        | spy  | mutating | pods      |
      When I create Pod "web" with:
        """
        metadata: {labels: {team: blue}}
        """
      Then the calls to the webhooks are, in order:
        | object.metadata.labels         |
        | {team: blue, account: default} |

    Scenario: A mutating policy changes an object by a JSON patch
      Given a MutatingAdmissionPolicy with:
        """
        mutations:
          - patchType: JSONPatch
            jsonPatch: {expression: "[JSONPatch{op: 'add', path: '/metadata/labels', value: {'seen': 'yes'}}]"}
        """
      And the policy is bound
      When I create Secret "a"
      Then Secret "a" has:
        | metadata.labels | {seen: "yes"} |

  @ADM-043 @requires:component-flags @until:1.35
  Rule: Mutating policies are off by default

    Scenario: A server with no flags serves no mutating policies
      Given an API server that nothing else uses
      When I send GET "/apis/admissionregistration.k8s.io/v1beta1/mutatingadmissionpolicies"
      Then the response is 404

  @ADM-050
  Rule: A policy's expression sees the old object, the request and the namespace

    Scenario: A policy lets only one user change a label
      Given Secret "a" exists with:
        """
        metadata: {labels: {owner: jane}}
        """
      And RoleBinding "team" gives ClusterRole "cluster-admin" to Group "team"
      And a ValidatingAdmissionPolicy with:
        """
        validations:
          - expression: "object.metadata.labels == oldObject.metadata.labels || request.userInfo.username == 'jane'"
            messageExpression: "'not in ' + namespaceObject.metadata.name"
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | user | groups | verb  | object     | with                             | answer | saying            |
        | jane | team   | patch | Secret "a" | metadata: {labels: {owner: bob}} | 200    |                   |
        | bob  | team   | patch | Secret "a" | metadata: {labels: {owner: bob}} | 422    | not in $NAMESPACE |
        | bob  | team   | patch | Secret "a" | stringData: {colour: red}        | 200    |                   |

  @ADM-051 @requires:component-flags
  Rule: A binding can hand its policy an object with parameters

    Scenario: A policy takes its limit from a ConfigMap
      Given an API server that nothing else uses
      And ConfigMap "limits" exists with:
        """
        data: {longest: "3"}
        """
      And a ValidatingAdmissionPolicy with:
        """
        paramKind: {apiVersion: v1, kind: ConfigMap}
        validations: [{expression: "size(object.metadata.name) <= int(params.data.longest)"}]
        """
      And the policy is bound with:
        """
        paramRef: {name: limits, parameterNotFoundAction: Deny}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object        | answer |
        | create | Secret "abc"  | 201    |
        | create | Secret "abcd" | 422    |
      When I delete ConfigMap "limits"
      Then these reads and dry runs soon get these answers:
        | verb   | object       | answer | saying                                                                 |
        | create | Secret "abc" | 422    | no params found for policy binding with `Deny` parameterNotFoundAction |

  @ADM-055
  Rule: A policy's exclusion wins over its rules that match

    Scenario: A policy judges all Secrets but the excluded one
      Given a ValidatingAdmissionPolicy with:
        """
        matchConstraints:
          excludeResourceRules: [{operations: ["*"], apiGroups: [""], apiVersions: [v1], resources: [secrets], resourceNames: [spared]}]
        validations: [{expression: "false"}]
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | verb   | object          | answer |
        | create | Secret "a"      | 422    |
        | create | Secret "spared" | 201    |

  @ADM-056 @requires:component-flags
  Rule: A policy can write into the audit log

    Scenario: A policy writes each new Secret's name into the audit log
      Given the API server's file "policy.yaml" holds:
        """
        apiVersion: audit.k8s.io/v1
        kind: Policy
        omitStages: [RequestReceived]
        rules: [{level: Metadata}]
        """
      And the API server runs with "--audit-policy-file=policy.yaml --audit-log-path=audit.log"
      And a ValidatingAdmissionPolicy with:
        """
        auditAnnotations: [{key: seen, valueExpression: "'it is ' + string(object.metadata.name)"}]
        """
      And the policy is bound
      When I create Secret "a"
      And I note the response's "Audit-Id" as $AUDIT_ID
      Then the events in the audit log "audit.log" for the request "$AUDIT_ID" soon are, in order:
        | annotations['$ID/seen'] |
        | it is a                 |
