@admission
Feature: What webhooks and policies are told, and what they may answer
  Each webhook or validation here is for the objects of one name, so that one scenario can try many answers.

  @ADM-920 @requires:callbacks
  Rule: A mutating webhook's patch must come with its type, and must fit the object

    Scenario: A patch without a type is a failed call, and one that cannot be applied fails the request in any case
      Given these admission webhooks:
        | name    | kind       | operations | settings                                                               | patch                              | answer               |
        | untyped | mutating   |            | objectSelector: {matchLabels: {try: untyped}}                          | []                                 | patchType: null      |
        | bare    | mutating   |            | objectSelector: {matchLabels: {try: bare}}                             |                                    | patchType: JSONPatch |
        | excused | mutating   |            | {failurePolicy: Ignore, objectSelector: {matchLabels: {try: excused}}} |                                    | patchType: JSONPatch |
        | typed   | validating |            | objectSelector: {matchLabels: {try: typed}}                            |                                    | patchType: JSONPatch |
        | astray  | mutating   |            | {failurePolicy: Ignore, objectSelector: {matchLabels: {try: astray}}}  | [{op: remove, path: /data/none}]   |                      |
        | wrong   | mutating   |            | objectSelector: {matchLabels: {try: wrong}}                            | [{op: add, path: /type, value: 1}] |                      |
        | late    | mutating   | DELETE     | objectSelector: {matchLabels: {try: late}}                             | [{op: add, path: /type, value: a}] |                      |
        | empty   | mutating   | *          | objectSelector: {matchLabels: {try: empty}}                            | []                                 |                      |
      Then these requests, one after another, get these answers:
        | request           | with                               | answer | saying                                                                   |
        | POST Secret "a"   | metadata: {labels: {try: untyped}} | 500    | webhook returned response.patch but not response.patchType               |
        | POST Secret "b"   | metadata: {labels: {try: bare}}    | 500    | webhook returned response.patchType but not response.patch               |
        | POST Secret "c"   | metadata: {labels: {try: excused}} | 201    |                                                                          |
        | POST Secret "d"   | metadata: {labels: {try: typed}}   | 500    | validating webhook may not return response.patchType                     |
        | POST Secret "e"   | metadata: {labels: {try: astray}}  | 500    | missing path                                                             |
        | POST Secret "f"   | metadata: {labels: {try: wrong}}   | 500    |                                                                          |
        | POST Secret "g"   | metadata: {labels: {try: late}}    | 201    |                                                                          |
        | DELETE Secret "g" |                                    | 500    | admission webhook "late.kube-tck.example" attempted to modify the object |
        | PUT Secret "g"    | metadata: {labels: {try: empty}}   | 200    |                                                                          |
        | DELETE Secret "g" |                                    | 200    |                                                                          |

  @ADM-921 @requires:callbacks
  Rule: A webhook is called in the first review version that it lists and the server knows, and only v1 must repeat the uid

    Scenario: An answer with another uid counts in v1beta1, and is a failed call in v1
      Given these admission webhooks:
        | name  | kind       | settings                                                                                | answer                                                                       |
        | old   | validating | {admissionReviewVersions: [v9, v1beta1, v1], objectSelector: {matchLabels: {try: old}}} | uid: other                                                                   |
        | new   | validating | {admissionReviewVersions: [v9, v1, v1beta1], objectSelector: {matchLabels: {try: new}}} | uid: other                                                                   |
        | sound | validating | {admissionReviewVersions: [v9, v1], objectSelector: {matchLabels: {try: sound}}}        |                                                                              |
        | no    | validating | objectSelector: {matchLabels: {try: "no"}}                                              | {allowed: false, status: {code: 399, reason: Closed, details: {name: gate}}} |
      Then these requests, one after another, get these answers:
        | request         | with                             | answer     | returns            |
        | POST Secret "a" | metadata: {labels: {try: old}}   | 201        |                    |
        | POST Secret "b" | metadata: {labels: {try: new}}   | 500        |                    |
        | POST Secret "c" | metadata: {labels: {try: sound}} | 201        |                    |
        | POST Secret "d" | metadata: {labels: {try: "no"}}  | 400 Closed | details.name: gate |

  @ADM-922 @requires:callbacks
  Rule: A webhook is told the options of a request, and the kind and the subresource that it is about

    Scenario: A create without a name, a write to a scale and a delete each bring their options
      Given Deployment "web" exists with:
        """
        spec: {replicas: 0}
        """
      And these admission webhooks:
        | name | kind     | operations | resources                  |
        | spy  | mutating | *          | secrets, deployments/scale |
      Then these requests, one after another, get these answers:
        | request                             | using                                   | type  | with                                     | answer |
        | POST Secret "a"                     | fieldManager=ann&fieldValidation=Strict |       |                                          | 201    |
        | POST Secret "a"                     | dryRun=All                              |       | metadata: {name: null, generateName: b-} | 201    |
        | PATCH the scale of Deployment "web" | fieldManager=bob&dryRun=All             | merge | spec: {replicas: 1}                      | 200    |
        | DELETE Secret "a"                   | propagationPolicy=Background            |       |                                          | 200    |
      And the calls to the webhooks are, in order:
        | name     | namespace  | kind.kind | requestKind.kind | requestResource                                   | requestSubResource | options                                                                                       |
        | a        | $NAMESPACE | Secret    | Secret           | {group: "", version: v1, resource: secrets}       | (absent)           | {apiVersion: meta.k8s.io/v1, kind: CreateOptions, fieldManager: ann, fieldValidation: Strict} |
        | (absent) | $NAMESPACE | Secret    | Secret           |                                                   | (absent)           | {apiVersion: meta.k8s.io/v1, kind: CreateOptions, dryRun: [All]}                              |
        | web      | $NAMESPACE | Scale     | Scale            | {group: apps, version: v1, resource: deployments} | scale              | {apiVersion: meta.k8s.io/v1, kind: UpdateOptions, dryRun: [All], fieldManager: bob}           |
        | a        | $NAMESPACE | Secret    | Secret           |                                                   | (absent)           | {apiVersion: meta.k8s.io/v1, kind: DeleteOptions, propagationPolicy: Background}              |

  @ADM-923 @requires:callbacks @detail
  Rule: Warnings that are too long together are each cut to 256 characters, and the last are left out

    Scenario: Warnings of 4096 characters come whole, and one more character cuts them
      Given $LONG stands for "a" repeated 4092 times
      And $CUT stands for "a" repeated 256 times
      And these admission webhooks:
        | name | kind       | settings                                   | answer                                                                                                                               |
        | fits | validating | objectSelector: {matchLabels: {try: fits}} | warnings: [$LONG, last]                                                                                                              |
        | over | validating | objectSelector: {matchLabels: {try: over}} | warnings: [$LONG, later, last]                                                                                                       |
        | many | validating | objectSelector: {matchLabels: {try: many}} | warnings: [1$LONG, 2$CUT, 3$CUT, 4$CUT, 5$CUT, 6$CUT, 7$CUT, 8$CUT, 9$CUT, b$CUT, c$CUT, d$CUT, e$CUT, f$CUT, g$CUT, kept$CUT, lost] |
      When I create Secret "a" with:
        """
        metadata: {labels: {try: fits}}
        """
      Then the response has these headers:
        | Warning | 299 - "$LONG", 299 - "last" |
      When I create Secret "b" with:
        """
        metadata: {labels: {try: over}}
        """
      Then the response has these headers:
        | Warning | 299 - "$CUT", 299 - "later", 299 - "last" |
      When I create Secret "c" with:
        """
        metadata: {labels: {try: many}}
        """
      Then the response has these headers:
        | Warning | (contains) kept |
        | Warning | (lacks) lost    |

  @ADM-924
  Rule: A validation's reason chooses the code, and a computed message counts only if it is one line of text

    Scenario: Each validation refuses the Secret of its name in its own way
      Given a ValidatingAdmissionPolicy with:
        """
        validations:
          - {expression: "request.name != 'a'", reason: RequestEntityTooLarge}
          - {expression: "request.name != 'b'", message: as written, messageExpression: "' as ' + 'computed '"}
          - {expression: "request.name != 'c'", message: as written, messageExpression: "' '"}
          - {expression: "request.name != 'd'", message: as written, messageExpression: "'two\\nlines'"}
          - {expression: "request.name != 'e'", message: as written, messageExpression: "string(object.none)"}
          - {expression: "!(request.name in ['a', 'f'])", reason: Forbidden}
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | verb   | object     | answer | saying      |
        | create | Secret "a" | 413    |             |
        | create | Secret "b" | 422    | as computed |
        | create | Secret "c" | 422    | as written  |
        | create | Secret "d" | 422    | as written  |
        | create | Secret "e" | 422    | as written  |
        | create | Secret "f" | 403    |             |
        | create | Secret "g" | 201    |             |

  @ADM-925
  Rule: A policy can ask the authorizer about paths, subresources, names and the request itself

    Scenario: Each question is answered for the caller, and one that names nothing is an error
      Given Role "some" has these rules:
        | verbs  | apiGroups | resources         | resourceNames |
        | create |           | secrets           |               |
        | bless  |           | secrets           | itself        |
        | get    | apps      | deployments/scale | web           |
      And RoleBinding "some" gives Role "some" to User "$ID"
      And a ValidatingAdmissionPolicy with:
        """
        variables:
          - {name: scale, expression: "authorizer.group('apps').resource('deployments').subresource('scale').namespace(request.namespace)"}
        validations:
          - {reason: Forbidden, expression: "request.name != 'path' || authorizer.path('/version').check('get').allowed()"}
          - {reason: Forbidden, expression: "request.name != 'other-path' || authorizer.path('/$ID').check('get').allowed()"}
          - {reason: Forbidden, expression: "request.name != 'no-path' || authorizer.path(' ').check('get').allowed()"}
          - {reason: Forbidden, expression: "!(request.name in ['web', 'db']) || variables.scale.name(request.name).check('get').allowed()"}
          - {reason: Forbidden, expression: "request.name != 'selected' || variables.scale.name('web').labelSelector('a').fieldSelector('a=b').check('get').allowed()"}
          - {reason: Forbidden, expression: "!request.name.endsWith('self') || authorizer.requestResource.check('bless').allowed()"}
          - {reason: Forbidden, expression: "request.name != 'sound' || [variables.scale.check('get')].all(d, !d.errored() && d.error() == '')"}
          - {reason: Forbidden, expression: "request.name != 'no-resource' || authorizer.group('').resource('').check('get').allowed()"}
          - {reason: Forbidden, expression: "request.name != 'no-account' || authorizer.serviceAccount('a', 'A').path('/version').check('get').allowed()"}
          - {reason: Forbidden, expression: "request.name != 'no-place' || authorizer.serviceAccount('a.b', 'a').path('/version').check('get').allowed()"}
        """
      And the policy is bound
      And I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb   | object               | answer | saying                            |
        | create | Secret "path"        | 201    |                                   |
        | create | Secret "other-path"  | 403    |                                   |
        | create | Secret "web"         | 201    |                                   |
        | create | Secret "db"          | 403    |                                   |
        | create | Secret "selected"    | 201    |                                   |
        | create | Secret "itself"      | 201    |                                   |
        | create | Secret "myself"      | 403    |                                   |
        | create | Secret "sound"       | 201    |                                   |
        | create | Secret "no-path"     | 422    | path must not be empty            |
        | create | Secret "no-resource" | 422    | resource must not be empty        |
        | create | Secret "no-account"  | 422    | Invalid service account name      |
        | create | Secret "no-place"    | 422    | Invalid service account namespace |

  @ADM-926
  Rule: The request and the namespace have typed fields in a policy, and each expression must have the type of its place

    Scenario: A policy may name every field of the request and the namespace, and none with another type
      When I create ValidatingAdmissionPolicy "$ID" using "dryRun=All" with:
        """
        spec:
          matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]}
          variables:
            - {name: list, expression: "[1]"}
            - {name: map, expression: "{'a': 1}"}
            - {name: user, expression: request.userInfo}
            - {name: address, expression: "ip('::1')"}
            - {name: maybe, expression: "optional.of(1)"}
            - {name: blank, expression: " "}
          matchConditions: [{name: a, expression: "size(variables.list) == 1"}, {name: b, expression: "1"}]
          auditAnnotations: [{key: a, valueExpression: "null"}, {key: b, valueExpression: "1"}]
          validations:
            - expression: variables.list[0] == 'a'
            - expression: variables.map.a == 'a'
            - expression: request.dryRun == 'a'
            - expression: namespaceObject.metadata.generation == 'a'
            - expression: namespaceObject.status.conditions[0].title == 'a'
            - expression: variables.user == 1 && variables.address == 1 && variables.maybe == 1
            - expression: >-
                '' in [request.kind.group, request.requestKind.version, request.kind.kind, request.resource.group,
                request.requestResource.version, request.resource.resource, request.subResource, request.requestSubResource,
                request.operation, request.userInfo.username, request.userInfo.uid, request.userInfo.groups[0], request.userInfo.extra.a[0]]
            - expression: >-
                [namespaceObject.metadata].all(m, m.creationTimestamp < m.deletionTimestamp && m.deletionGracePeriodSeconds > 0 &&
                '' in [m.name, m.generateName, m.UID, m.resourceVersion, m.labels.a, m.annotations.a, m.finalizers[0]])
            - expression: >-
                namespaceObject.status.conditions.all(c, c.lastTransitionTime > timestamp(0) &&
                '' in [c.status, c.type, c.message, c.reason, namespaceObject.status.phase, namespaceObject.spec.finalizers[0]])
        """
      Then the response is 422 Invalid for these causes:
        | field                                    | reason             |
        | spec.variables[5].expression             | FieldValueRequired |
        | spec.matchConditions[1].expression       | FieldValueInvalid  |
        | spec.matchConditions[0].expression       | FieldValueInvalid  |
        | spec.auditAnnotations[1].valueExpression | FieldValueInvalid  |
        | spec.validations[0].expression           | FieldValueInvalid  |
        | spec.validations[1].expression           | FieldValueInvalid  |
        | spec.validations[2].expression           | FieldValueInvalid  |
        | spec.validations[3].expression           | FieldValueInvalid  |
        | spec.validations[4].expression           | FieldValueInvalid  |

  @ADM-927
  Rule: A false match condition excuses a request from a policy, even beside a condition that fails

    Scenario: A condition that fails refuses only the request for which no other is false
      Given a ValidatingAdmissionPolicy with:
        """
        matchConditions:
          - {name: failing, expression: "object.metadata.labels.team == 'blue'"}
          - {name: deciding, expression: "request.name != 'spared'"}
        validations: [{expression: "false", reason: Forbidden}]
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | verb   | object          | with                             | answer |
        | create | Secret "a"      | metadata: {labels: {team: blue}} | 403    |
        | create | Secret "a"      |                                  | 422    |
        | create | Secret "spared" |                                  | 201    |

  @ADM-928
  Rule: A policy whose binding names no parameters runs once, with params as null

    Scenario: A policy tells that it has no parameters
      Given the custom kind Limit is defined
      And a ValidatingAdmissionPolicy with:
        """
        paramKind: {apiVersion: $GROUP/v1, kind: Limit}
        validations: [{expression: "params == null && request.name == 'a'", reason: Forbidden}]
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | verb   | object     | answer |
        | create | Secret "a" | 201    |
        | create | Secret "b" | 403    |
