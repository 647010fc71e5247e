@admission
Feature: What webhooks and policies see of a request, and what they may spend on it
  Namespaces, connections and other groups are each matched in their own way.

  @ADM-960 @requires:callbacks
  Rule: For a write to a Namespace, a webhook's namespaceSelector is matched against the labels that are being written

    Scenario: A webhook is called for the update that adds its label, and is told the Namespace's name twice
      Given these admission webhooks:
        | name | kind       | settings                                                                                                                                                         |
        | spy  | validating | {namespaceSelector: {matchLabels: {watched: $ID}}, rules: [{operations: [UPDATE], apiGroups: [""], apiVersions: [v1], resources: [namespaces], scope: Cluster}]} |
      Then these requests, one after another, get these answers:
        | request                      | using      | type  | with                                 | answer |
        | PATCH Namespace "$NAMESPACE" | dryRun=All | merge | metadata: {labels: {watched: other}} | 200    |
        | PATCH Namespace "$NAMESPACE" | dryRun=All | merge | metadata: {labels: {watched: $ID}}   | 200    |
      And the calls to the webhooks are:
        | name       | namespace  | object.metadata.labels.watched | oldObject.metadata.labels.watched |
        | $NAMESPACE | $NAMESPACE | $ID                            | (absent)                          |

  @ADM-961 @requires:callbacks
  Rule: A webhook on a connection gets the request's query as an object of options

    Scenario: An exec, a port-forward and a proxied request each have options of their own kind
      Given Pod "web" exists
      And these admission webhooks:
        | name  | kind       | operations | resources | answer                                |
        | judge | validating | CONNECT    | pods/*    | {allowed: false, status: {code: 403}} |
      Then these requests, one after another, get these answers:
        | request                                              | using                                                           | answer |
        | POST the exec of Pod "web"                           | command=ls&command=-l&stdout=1&stderr=true&tty=true&stdin=false | 403    |
        | POST the exec of Pod "web"                           | stdout=0&stdin=yes&container=app                                | 403    |
        | POST the portforward of Pod "web"                    | ports=80,81                                                     | 403    |
        | GET /api/v1/namespaces/$NAMESPACE/pods/web/proxy/a/b |                                                                 | 403    |
      And the calls to the webhooks are, in order:
        | subResource | kind.kind             | options | oldObject | object                                                                                           |
        | exec        | PodExecOptions        | null    | null      | {apiVersion: v1, kind: PodExecOptions, command: [ls, -l], stdout: true, stderr: true, tty: true} |
        | exec        | PodExecOptions        | null    | null      | {apiVersion: v1, kind: PodExecOptions, stdin: true, container: app, command: null}               |
        | portforward | PodPortForwardOptions | null    | null      | {apiVersion: v1, kind: PodPortForwardOptions, ports: [80, 81]}                                   |
        | proxy       | PodProxyOptions       | null    | null      | {apiVersion: v1, kind: PodProxyOptions, path: /a/b}                                              |

  @ADM-962 @requires:callbacks
  Rule: A webhook's denial may have any code of an error, and a patch beside it counts for nothing

    Scenario: Denials with the lowest code, the highest, only a reason and a patch are each passed on
      Given these admission webhooks:
        | name  | kind       | settings                                    | answer                                                                   |
        | low   | validating | objectSelector: {matchLabels: {try: low}}   | {allowed: false, status: {code: 401}}                                    |
        | high  | validating | objectSelector: {matchLabels: {try: high}}  | {allowed: false, status: {code: 599}}                                    |
        | terse | validating | objectSelector: {matchLabels: {try: terse}} | {allowed: false, status: {reason: Closed}}                               |
        | torn  | mutating   | objectSelector: {matchLabels: {try: torn}}  | {allowed: false, status: {code: 409}, patchType: JSONPatch, patch: e3t7} |
      Then these reads and dry runs soon get these answers:
        | verb   | object     | with                             | answer | saying                     |
        | create | Secret "a" | metadata: {labels: {try: low}}   | 401    | without explanation        |
        | create | Secret "a" | metadata: {labels: {try: high}}  | 599    |                            |
        | create | Secret "a" | metadata: {labels: {try: terse}} | 400    | denied the request: Closed |
        | create | Secret "a" | metadata: {labels: {try: torn}}  | 409    |                            |

  @ADM-963
  Rule: A policy's rule names subresources apart from their resource, and does not reach a resource of that name in another group

    Scenario: Of writes to two resources and their parts, only those that a rule names are refused
      Given the custom kind Widget is defined
      And CustomResourceDefinition "widgets.other.$GROUP" exists with:
        """
        spec:
          group: other.$GROUP
          scope: Namespaced
          names: {kind: Gizmo, plural: widgets}
          versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
        """
      And Deployment "a" exists with:
        """
        spec: {replicas: 0}
        """
      And a ValidatingAdmissionPolicy with:
        """
        matchConstraints:
          resourceRules:
            - {operations: [UPDATE], apiGroups: [apps], apiVersions: [v1], resources: ["*/scale"]}
            - {operations: [DELETE], apiGroups: [apps], apiVersions: [v1], resources: ["*"]}
            - {operations: [CREATE], apiGroups: [other.$GROUP], apiVersions: [v1], resources: [widgets]}
        validations: [{expression: "request.dryRun != true"}]
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | verb   | object                       | with                        | answer |
        | patch  | the scale of Deployment "a"  | spec: {replicas: 1}         | 422    |
        | patch  | the status of Deployment "a" | status: {collisionCount: 1} | 200    |
        | patch  | Deployment "a"               | spec: {replicas: 1}         | 200    |
        | delete | Deployment "a"               |                             | 422    |
        | create | Widget "a"                   |                             | 201    |

  @ADM-964
  Rule: A policy's refusal has the reason of its validation, and names the object and its resource

    Scenario: A validation without a message refuses a Secret
      Given a ValidatingAdmissionPolicy with:
        """
        validations: [{expression: " request.name != 'a' "}, {expression: "request.name != 'b'", reason: Forbidden}]
        """
      And the policy is bound
      When I create Secret "a" using "dryRun=All"
      Then the response soon is 422 Invalid with:
        | details.name              | a                                                 |
        | details.kind              | secrets                                           |
        | details.causes[0].message | (contains) failed expression: request.name != 'a' |
      When I create Secret "b" using "dryRun=All"
      Then the response is 403 Forbidden

  @ADM-965
  Rule: A policy whose kind of parameters is not served has failed, and follows its failurePolicy

    Scenario Outline: A policy takes parameters of a kind that nobody has defined
      Given a ValidatingAdmissionPolicy with:
        """
        failurePolicy: <case>
        paramKind: {apiVersion: $GROUP/v1, kind: Limit}
        validations: [{expression: "false", reason: Forbidden}]
        """
      And the policy is bound with:
        """
        paramRef: {name: a, parameterNotFoundAction: Allow}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object     | answer   | saying   |
        | create | Secret "a" | <answer> | <saying> |

      Examples:
        | case   | answer | saying                                                                                               |
        | Fail   | 422    | failed to configure policy: failed to find resource referenced by paramKind: '$GROUP/v1, Kind=Limit' |
        | Ignore | 201    |                                                                                                      |

  @ADM-966 @detail
  Rule: A policy's validations may cost ten million together, and its match conditions a quarter of that
    To look for a text in itself costs the square of a tenth of its length.

    Scenario: Thirteen validations fit their budget with a text of 8700 characters, and not with 8800
      Given $SHORT stands for "a" repeated 8700 times
      And $LONG stands for "a" repeated 8800 times
      And a ValidatingAdmissionPolicy with:
        """
        variables: [{name: text, expression: "string(object.metadata.annotations.text)"}]
        validations: [&v {expression: "variables.text.contains(variables.text)"}, *v, *v, *v, *v, *v, *v, *v, *v, *v, *v, *v, *v]
        auditAnnotations: [{key: a, valueExpression: "variables.text.contains(variables.text) ? 'yes' : 'no'"}]
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | verb   | object     | with                                    | answer | saying                     |
        | create | Secret "a" | metadata: {annotations: {text: $SHORT}} | 201    |                            |
        | create | Secret "a" | metadata: {annotations: {text: $LONG}}  | 422    | running out of cost budget |

    Scenario: Three conditions fit their budget with a text of 9100 characters, and not with 9200
      Given $SHORT stands for "a" repeated 9100 times
      And $LONG stands for "a" repeated 9200 times
      And a ValidatingAdmissionPolicy with:
        """
        matchConditions:
          - {name: a, expression: &e "string(object.metadata.annotations.text).contains(string(object.metadata.annotations.text))"}
          - {name: b, expression: *e}
          - {name: c, expression: *e}
        validations: [{expression: "!string(object.metadata.annotations.text).contains(string(object.metadata.annotations.text))", reason: Forbidden}]
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | verb   | object     | with                                    | answer |
        | create | Secret "a" | metadata: {annotations: {text: $SHORT}} | 403    |
        | create | Secret "a" | metadata: {annotations: {text: $LONG}}  | 422    |

  @ADM-967
  Rule: A policy's variable can ask the authorizer, and can be read by several expressions

    Scenario: A decision that a variable holds refuses the user who lacks the right
      Given Role "maker" has these rules:
        | verbs  | resources | resourceNames |
        | create | secrets   |               |
        | bless  | secrets   | mine          |
      And RoleBinding "maker" gives Role "maker" to User "$ID"
      And a ValidatingAdmissionPolicy with:
        """
        variables: [{name: may, expression: "authorizer.requestResource.check('bless').allowed()"}]
        validations: [{expression: variables.may, reason: Forbidden}, {expression: "variables.may || true"}]
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | user | verb   | object         | answer |
        | $ID  | create | Secret "mine"  | 201    |
        | $ID  | create | Secret "other" | 403    |
