@admission
Feature: Expressions of admission policies
  An expression is compiled when its policy is written. The object has no type then, so a controller checks the policy
  against the schemas afterwards, and only warns.
  Unless it says otherwise, the policy here is called $ID, and covers the Pods and Secrets of the scenario's namespace.

  @ADM-100
  Rule: A policy is refused if an expression names what it cannot see, or has the wrong type

    Scenario Outline: A policy's expressions are checked when it is written
      When I create ValidatingAdmissionPolicy "$ID" using "dryRun=All" with:
        """
        spec:
          matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]}
          variables: [{name: size, expression: "size(object.spec.containers)"}, {name: other, expression: "<variable>"}]
          validations: [{expression: "<expression>", messageExpression: "<message>"}]
        """
      Then the response is 422 Invalid for these causes:
        | field        | reason            |
        | spec.<field> | FieldValueInvalid |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case                         | variable        | expression            | message                                    | field                            | saying                                                           |
        | a variable that reads itself | variables.other | true                  | request.name                               | variables[1].expression          | compilation failed: ERROR                                        |
        | an unknown variable          | variables.size  | variables.length > 1  | request.name                               | validations[0].expression        | undefined field 'length'                                         |
        | the type of a variable       | variables.size  | variables.other == '' | request.name                               | validations[0].expression        | found no matching overload for '_==_' applied to '(int, string)' |
        | a field that requests lack   | request.name    | request.title == ''   | request.name                               | validations[0].expression        | undefined field 'title'                                          |
        | parameters without a kind    | object.spec     | params.size == 1      | request.name                               | validations[0].expression        | undeclared reference to 'params' (in container '')               |
        | a message that is a number   | object.spec     | true                  | variables.size                             | validations[0].messageExpression | must evaluate to string but got int                              |
        | the authorizer in a message  | object.spec     | true                  | authorizer.path('/').check('get').reason() | validations[0].messageExpression | undeclared reference to 'authorizer' (in container '')           |

  @ADM-101
  Rule: A policy's variable is worked out only if an expression reads it

    Scenario: A failing variable matters only where an expression reads it
      Given a ValidatingAdmissionPolicy with:
        """
        variables: [{name: count, expression: "size(object.spec.containers)"}]
        validations: [{expression: "object.metadata.name == 'spared' ? true : variables.count > 0"}]
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | verb   | object          | answer | saying                                                           |
        | create | Secret "a"      | 422    | composited variable "count" fails to evaluate: no such key: spec |
        | create | Secret "spared" | 201    |                                                                  |

  @ADM-102
  Rule: An expression that runs too long has failed, and follows the policy's failurePolicy

    Scenario Outline: A policy whose expression is too costly follows its failurePolicy
      Given a ValidatingAdmissionPolicy with:
        """
        failurePolicy: <policy>
        variables: [{name: l, expression: "object.metadata.name.split('')"}]
        validations:
          - expression: >-
              !variables.l.all(a, variables.l.all(b, variables.l.all(c,
              variables.l.all(d, variables.l.all(e, variables.l.all(f, f != ''))))))
            reason: Forbidden
        matchConditions: [{name: ours, expression: "object.metadata.name.startsWith('abc')"}]
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | verb   | object              | answer   |
        | create | Secret "abc"        | 403      |
        | create | Secret "abcdefghij" | <answer> |

      Examples:
        | case             | policy | answer |
        | it must not fail | Fail   | 422    |
        | it may fail      | Ignore | 201    |

  @ADM-103
  Rule: A policy's expression can ask what a service account may do

    Scenario: A policy admits a Secret only if it is named after an account that may read Secrets
      Given Role "reader" exists with:
        """
        rules: [{verbs: [get], apiGroups: [""], resources: [secrets]}]
        """
      And RoleBinding "reader" exists with:
        """
        roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
        subjects: [{kind: ServiceAccount, namespace: $NAMESPACE, name: trusted}]
        """
      And a ValidatingAdmissionPolicy with:
        """
        validations:
          - expression: >-
              authorizer.serviceAccount(request.namespace, object.metadata.name)
              .group('').resource('secrets').namespace(request.namespace).check('get').allowed()
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | verb   | object            | answer |
        | create | Secret "trusted"  | 201    |
        | create | Secret "stranger" | 422    |

  @ADM-104
  Rule: The status of a policy names the expressions that do not fit a kind that it matches

    Scenario: A policy's status warns of the expressions that do not fit Pods
      Given a ValidatingAdmissionPolicy with:
        """
        matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]}
        validations:
          - expression: "object.spec.containers.all(c, c.livenessProbe.httpGet.port != 'web')"
          - expression: "object.spec.replicas > 1"
          - expression: "object.spec.priority > 1"
            messageExpression: "'only ' + object.spec.priority"
        """
      Then ValidatingAdmissionPolicy "$ID" soon has:
        | status.observedGeneration                          | 1                                                                           |
        | status.typeChecking.expressionWarnings[*].fieldRef | ["spec.validations[1].expression", "spec.validations[2].messageExpression"] |

    Scenario: A mended policy loses its type warnings
      Given a ValidatingAdmissionPolicy with:
        """
        validations: [{expression: "object.metadata.title != ''"}]
        """
      Then ValidatingAdmissionPolicy "$ID" soon has:
        | status.typeChecking.expressionWarnings[*].fieldRef | ["spec.validations[0].expression"] |
      When I send ValidatingAdmissionPolicy "$ID" this merge patch:
        """
        spec: {validations: [{expression: "object.metadata.name != ''"}]}
        """
      Then ValidatingAdmissionPolicy "$ID" soon has:
        | status.observedGeneration              | 2        |
        | status.typeChecking.expressionWarnings | (absent) |
