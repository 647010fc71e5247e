@api
Feature: The limits of webhooks, policies and other extensions
  A registration that could never work is refused when it is written, and not when it is first used.

  @API-1004
  Rule: A webhook has a name, a way to reach it, and policies from their lists

    Scenario: Its own fields are checked
      Given ValidatingWebhookConfiguration "a-$ID" is drafted with:
        """
        {webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {url: "https://hook.invalid"}, rules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [things]}]}]}
        """
      Then dry runs that create ValidatingWebhookConfiguration "a-$ID" at "webhooks[0]" get these answers:
        | with                                                      | causes                                 | returns                                                                                                                                      |
        | name: ""                                                  | .name Required                         |                                                                                                                                              |
        | name: example.com                                         | .name Invalid                          |                                                                                                                                              |
        | name: a.example.com.                                      | .name Invalid                          |                                                                                                                                              |
        | name: A.example.com                                       | .name Invalid                          |                                                                                                                                              |
        | failurePolicy: Ignore                                     | none                                   |                                                                                                                                              |
        | failurePolicy: Retry                                      | .failurePolicy NotSupported            |                                                                                                                                              |
        | matchPolicy: Exact                                        | none                                   |                                                                                                                                              |
        | matchPolicy: Loose                                        | .matchPolicy NotSupported              |                                                                                                                                              |
        | sideEffects: null                                         | .sideEffects Required                  |                                                                                                                                              |
        | sideEffects: NoneOnDryRun                                 | none                                   |                                                                                                                                              |
        | sideEffects: Some                                         | .sideEffects NotSupported              |                                                                                                                                              |
        | timeoutSeconds: 0                                         | .timeoutSeconds Invalid                |                                                                                                                                              |
        | timeoutSeconds: 1                                         | none                                   |                                                                                                                                              |
        | timeoutSeconds: 30                                        | none                                   |                                                                                                                                              |
        | timeoutSeconds: 31                                        | .timeoutSeconds Invalid                |                                                                                                                                              |
        | namespaceSelector: {matchLabels: {a: "b c"}}              | .namespaceSelector.matchLabels Invalid |                                                                                                                                              |
        | objectSelector: {matchLabels: {a: "b c"}}                 | .objectSelector.matchLabels Invalid    |                                                                                                                                              |
        | admissionReviewVersions: []                               | .admissionReviewVersions Required      |                                                                                                                                              |
        | admissionReviewVersions: [v1beta1]                        | none                                   |                                                                                                                                              |
        | admissionReviewVersions: [v2, v1]                         | none                                   |                                                                                                                                              |
        | admissionReviewVersions: [v2]                             | .admissionReviewVersions Invalid       |                                                                                                                                              |
        | admissionReviewVersions: [v12]                            | .admissionReviewVersions Invalid       |                                                                                                                                              |
        | admissionReviewVersions: [av1]                            | .admissionReviewVersions Invalid       |                                                                                                                                              |
        | admissionReviewVersions: [v1, v1]                         | .admissionReviewVersions[1] Invalid    |                                                                                                                                              |
        | admissionReviewVersions: [v1, V2]                         | .admissionReviewVersions[1] Invalid    |                                                                                                                                              |
        | matchConditions: [{name: "", expression: "true"}]         | .matchConditions[0].name Required      |                                                                                                                                              |
        | matchConditions: [{name: "a b", expression: "true"}]      | .matchConditions[0].name Invalid       |                                                                                                                                              |
        | matchConditions: [(2 × {name: a, expression: "true"},)]   | .matchConditions[1].name Duplicate     |                                                                                                                                              |
        | matchConditions: [(64 × {name: a#, expression: "true"},)] | none                                   |                                                                                                                                              |
        | matchConditions: [(65 × {name: a#, expression: "true"},)] | .matchConditions TooMany               |                                                                                                                                              |
        | timeoutSeconds: null                                      |                                        | .timeoutSeconds = 10; .failurePolicy = Fail; .matchPolicy = Equivalent; .namespaceSelector = {}; .objectSelector = {}; .rules[0].scope = "*" |
      And dry runs that create ValidatingWebhookConfiguration "a-$ID" at "webhooks[1]" get these answers:
        | with                                                                                                               | causes          |
        | name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {url: "https://hook.invalid"} | .name Duplicate |
        | name: b.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {url: "https://hook.invalid"} | none            |
      And dry runs that create MutatingWebhookConfiguration "a-$ID" at "webhooks[0]" get these answers:
        | with                                                                                                                                             | causes                           |
        | name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {url: "https://hook.invalid"}, reinvocationPolicy: IfNeeded | none                             |
        | name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {url: "https://hook.invalid"}, reinvocationPolicy: Always   | .reinvocationPolicy NotSupported |

    Scenario: It is reached at a plain https URL, or through a Service
      Given ValidatingWebhookConfiguration "a-$ID" is drafted with:
        """
        {webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {url: "https://hook.invalid"}, rules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [things]}]}]}
        """
      Then dry runs that create ValidatingWebhookConfiguration "a-$ID" at "webhooks[0].clientConfig" get these answers:
        | with                                                     | causes                               | returns             |
        | url: null                                                | . Required                           |                     |
        | service: {name: a, namespace: a}                         | . Required                           |                     |
        | url: "HTTPS://hook.invalid:8443/a%2Fb"                   | none                                 |                     |
        | url: "http://hook.invalid"                               | .url Invalid                         |                     |
        | url: "hook.invalid"                                      | .url Invalid                         |                     |
        | url: "https:///a"                                        | .url Invalid                         |                     |
        | url: "https://ann@hook.invalid"                          | .url Invalid                         |                     |
        | url: "https://hook.invalid/a@b"                          | none                                 |                     |
        | url: "https://hook.invalid?a=b"                          | .url Invalid                         |                     |
        | url: "https://hook.invalid/#a"                           | .url Invalid                         |                     |
        | url: "https://hook.invalid/%zz"                          | .url Required                        |                     |
        | url: "https://hook .invalid"                             | .url Required                        |                     |
        | url: null, service: {name: a}                            | (detail) .service.name Required      |                     |
        | url: null, service: {namespace: a}                       | (detail) .service.namespace Required |                     |
        | url: null, service: {name: a, namespace: a, port: 0}     | .service.port Invalid                |                     |
        | url: null, service: {name: a, namespace: a, port: 65535} | none                                 |                     |
        | url: null, service: {name: a, namespace: a, port: 65536} | .service.port Invalid                |                     |
        | url: null, service: {name: a, namespace: a, path: /}     | none                                 |                     |
        | url: null, service: {name: a, namespace: a, path: /a/b/} | none                                 |                     |
        | url: null, service: {name: a, namespace: a, path: ab}    | .service.path Invalid                |                     |
        | url: null, service: {name: a, namespace: a, path: /a//b} | .service.path Invalid                |                     |
        | url: null, service: {name: a, namespace: a, path: /A}    | .service.path Invalid                |                     |
        | url: null, service: {name: a, namespace: a}              |                                      | .service.port = 443 |

    Scenario: In a rule, a star leaves no room for what it covers
      Given ValidatingWebhookConfiguration "a-$ID" is drafted with:
        """
        {webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {url: "https://hook.invalid"}, rules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [things]}]}]}
        """
      Then dry runs that create ValidatingWebhookConfiguration "a-$ID" at "webhooks[0].rules[0]" get these answers:
        | with                                  | causes                      |
        | operations: []                        | .operations Required        |
        | operations: ["*"]                     | none                        |
        | operations: [CREATE, "*"]             | .operations Invalid         |
        | apiGroups: []                         | .apiGroups Required         |
        | apiGroups: ["*"]                      | none                        |
        | apiGroups: [CREATE, "*"]              | .apiGroups Invalid          |
        | apiVersions: []                       | .apiVersions Required       |
        | apiVersions: ["*"]                    | none                        |
        | apiVersions: [CREATE, "*"]            | .apiVersions Invalid        |
        | resources: []                         | .resources Required         |
        | resources: ["*"]                      | none                        |
        | resources: [CREATE, "*"]              | none                        |
        | operations: [CONNECT, DELETE, UPDATE] | none                        |
        | operations: [GET]                     | .operations[0] NotSupported |
        | apiVersions: [""]                     | .apiVersions[0] Required    |
        | scope: Cluster                        | none                        |
        | scope: Namespaced                     | none                        |
        | scope: Node                           | .scope NotSupported         |
        | resources: [""]                       | .resources[0] Required      |
        | resources: ["*/*"]                    | none                        |
        | resources: ["*/*", pods]              | .resources Invalid          |
        | resources: ["*", pods]                | .resources Invalid          |
        | resources: ["*", pods/log]            | none                        |
        | resources: [pods/*, pods/log]         | .resources[1] Invalid       |
        | resources: [pods/*, pods]             | none                        |
        | resources: ["*/log", pods/log]        | .resources[1] Invalid       |
        | resources: ["*/log", pods/exec]       | none                        |

  @API-1005
  Rule: A validating policy says what it matches and what must hold

    Scenario: Its rules, its kind of parameter and its variables are checked
      Given ValidatingAdmissionPolicy "a-$ID" is drafted with:
        """
        spec: {matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [things]}]}, validations: [{expression: "true"}]}
        """
      Then dry runs that create ValidatingAdmissionPolicy "a-$ID" at "spec" get these answers:
        | at                                 | with                                                             | causes                                                                                                                                                                                                                                                    | returns                                                                                                                                                     |
        |                                    | failurePolicy: Retry                                             | .failurePolicy NotSupported                                                                                                                                                                                                                               |                                                                                                                                                             |
        |                                    | matchConstraints: null                                           | .matchConstraints Required                                                                                                                                                                                                                                |                                                                                                                                                             |
        |                                    | matchConstraints: {resourceRules: null}                          | .matchConstraints.resourceRules Required                                                                                                                                                                                                                  |                                                                                                                                                             |
        |                                    | matchConstraints: {matchPolicy: Loose}                           | .matchConstraints.matchPolicy NotSupported                                                                                                                                                                                                                |                                                                                                                                                             |
        |                                    | matchConstraints: {namespaceSelector: {matchLabels: {a: "b c"}}} | .matchConstraints.namespaceSelector.matchLabels Invalid                                                                                                                                                                                                   |                                                                                                                                                             |
        |                                    | matchConstraints: {objectSelector: {matchLabels: {a: "b c"}}}    | .matchConstraints.objectSelector.matchLabels Invalid                                                                                                                                                                                                      |                                                                                                                                                             |
        |                                    | matchConstraints: {excludeResourceRules: [{}]}                   | .matchConstraints.excludeResourceRules[0].apiGroups Required, .matchConstraints.excludeResourceRules[0].apiVersions Required, .matchConstraints.excludeResourceRules[0].operations Required, .matchConstraints.excludeResourceRules[0].resources Required |                                                                                                                                                             |
        |                                    | matchConditions: [{name: "a b", expression: "true"}]             | .matchConditions[0].name Invalid                                                                                                                                                                                                                          |                                                                                                                                                             |
        |                                    | paramKind: {}                                                    | .paramKind.apiVersion Required, .paramKind.kind Required                                                                                                                                                                                                  |                                                                                                                                                             |
        |                                    | paramKind: {apiVersion: v1, kind: ConfigMap}                     | none                                                                                                                                                                                                                                                      |                                                                                                                                                             |
        |                                    | paramKind: {apiVersion: v1, kind: A_}                            | .paramKind.kind Invalid                                                                                                                                                                                                                                   |                                                                                                                                                             |
        |                                    | paramKind: {kind: A, apiVersion: a.b/v1}                         | none                                                                                                                                                                                                                                                      |                                                                                                                                                             |
        |                                    | paramKind: {kind: A, apiVersion: a/b/v1}                         | .paramKind.apiVersion Invalid                                                                                                                                                                                                                             |                                                                                                                                                             |
        |                                    | paramKind: {kind: A, apiVersion: A/v1}                           | .paramKind.apiVersion Invalid                                                                                                                                                                                                                             |                                                                                                                                                             |
        |                                    | paramKind: {kind: A, apiVersion: a/}                             | .paramKind.apiVersion Invalid                                                                                                                                                                                                                             |                                                                                                                                                             |
        |                                    | paramKind: {kind: A, apiVersion: a/V1}                           | .paramKind.apiVersion Invalid                                                                                                                                                                                                                             |                                                                                                                                                             |
        |                                    | variables: [{name: _a1B, expression: "1"}]                       | none                                                                                                                                                                                                                                                      |                                                                                                                                                             |
        |                                    | variables: [{name: " ", expression: "1"}]                        | .variables[0].name Required                                                                                                                                                                                                                               |                                                                                                                                                             |
        |                                    | variables: [{name: 1a, expression: "1"}]                         | .variables[0].name Invalid                                                                                                                                                                                                                                |                                                                                                                                                             |
        |                                    | variables: [{name: a-b, expression: "1"}]                        | .variables[0].name Invalid                                                                                                                                                                                                                                |                                                                                                                                                             |
        |                                    | variables: [{name: in, expression: "1"}]                         | .variables[0].name Invalid                                                                                                                                                                                                                                |                                                                                                                                                             |
        |                                    | variables: [{name: namespace, expression: "1"}]                  | .variables[0].name Invalid                                                                                                                                                                                                                                |                                                                                                                                                             |
        |                                    | variables: [{name: while, expression: "1"}]                      | .variables[0].name Invalid                                                                                                                                                                                                                                |                                                                                                                                                             |
        |                                    | failurePolicy: null                                              |                                                                                                                                                                                                                                                           | .failurePolicy = Fail; .matchConstraints.matchPolicy = Equivalent; .matchConstraints.namespaceSelector = {}; .matchConstraints.resourceRules[0].scope = "*" |
        | .matchConstraints.resourceRules[0] | resourceNames: [a, b]                                            | none                                                                                                                                                                                                                                                      |                                                                                                                                                             |
        | .matchConstraints.resourceRules[0] | resourceNames: [a, a]                                            | .resourceNames[1] Duplicate                                                                                                                                                                                                                               |                                                                                                                                                             |
        | .matchConstraints.resourceRules[0] | resourceNames: [a/b]                                             | .resourceNames[0] Invalid                                                                                                                                                                                                                                 |                                                                                                                                                             |

    Scenario: It has validations or annotations, each with a sound message, reason or key
      Given ValidatingAdmissionPolicy "a-$ID" is drafted with:
        """
        spec: {matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [things]}]}, validations: [{expression: "true"}]}
        """
      Then dry runs that create ValidatingAdmissionPolicy "a-$ID" at "spec" get these answers:
        | at              | with                                                                    | causes                                            |
        |                 | validations: null                                                       | .auditAnnotations Required, .validations Required |
        |                 | validations: null, auditAnnotations: [{key: a, valueExpression: "'a'"}] | none                                              |
        |                 | auditAnnotations: [{key: a/b, valueExpression: "'a'"}]                  | .auditAnnotations[0].key Invalid                  |
        |                 | auditAnnotations: [(2 × {key: a, valueExpression: "'a'"},)]             | .auditAnnotations[1].key Duplicate                |
        |                 | auditAnnotations: [(20 × {key: a#, valueExpression: "'a'"},)]           | none                                              |
        |                 | auditAnnotations: [(21 × {key: a#, valueExpression: "'a'"},)]           | .auditAnnotations Invalid                         |
        | .validations[0] | message: " "                                                            | .message Invalid                                  |
        | .validations[0] | message: "a\\nb"                                                        | .message Invalid                                  |
        | .validations[0] | message: "a\\n"                                                         | none                                              |
        | .validations[0] | messageExpression: " "                                                  | .messageExpression Invalid                        |
        | .validations[0] | reason: Forbidden                                                       | none                                              |
        | .validations[0] | reason: Invalid                                                         | none                                              |
        | .validations[0] | reason: RequestEntityTooLarge                                           | none                                              |
        | .validations[0] | reason: NotFound                                                        | .reason NotSupported                              |

    Scenario: Its status names the field of each warning, and is written without its labels
      Given ValidatingAdmissionPolicy "a-$ID" exists with:
        """
        spec: {matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [things]}]}, validations: [{expression: "true"}]}
        """
      Then dry runs that change the status of ValidatingAdmissionPolicy "a-$ID" get these answers:
        | with                                                                         | causes                                                                                                                  | returns                                                         |
        | status: {typeChecking: {expressionWarnings: [{fieldRef: spec, warning: a}]}} | none                                                                                                                    |                                                                 |
        | status: {typeChecking: {expressionWarnings: [{fieldRef: " ", warning: ""}]}} | status.typeChecking.expressionWarnings[0].fieldRef Required, status.typeChecking.expressionWarnings[0].warning Required |                                                                 |
        | status: {conditions: [{type: A, status: "True"}]}                            | status.conditions[0].lastTransitionTime Required, status.conditions[0].reason Required                                  |                                                                 |
        | metadata: {labels: {a: b}, annotations: {a: b}}                              |                                                                                                                         | metadata.labels.a = (absent); metadata.annotations.a = (absent) |

  @API-1006
  Rule: A binding names its policy and its actions, and picks parameters by name or by selector

    Scenario: Deny and Warn exclude each other, as do a name and a selector
      Given ValidatingAdmissionPolicyBinding "a-$ID" is drafted with:
        """
        spec: {policyName: none-$ID, validationActions: [Deny]}
        """
      Then dry runs that create ValidatingAdmissionPolicyBinding "a-$ID" at "spec" get these answers:
        | with                                                                                                             | causes                                                 | returns                                                                                       |
        | policyName: ""                                                                                                   | .policyName Required                                   |                                                                                               |
        | policyName: A                                                                                                    | .policyName Invalid                                    |                                                                                               |
        | validationActions: []                                                                                            | .validationActions Required                            |                                                                                               |
        | validationActions: [Audit, Warn]                                                                                 | none                                                   |                                                                                               |
        | validationActions: [Audit, Deny]                                                                                 | none                                                   |                                                                                               |
        | validationActions: [Deny, Warn]                                                                                  | .validationActions Invalid                             |                                                                                               |
        | validationActions: [Warn, Warn]                                                                                  | .validationActions[1] Duplicate                        |                                                                                               |
        | validationActions: [Log]                                                                                         | .validationActions[0] NotSupported                     |                                                                                               |
        | matchResources: {matchPolicy: Loose}                                                                             | .matchResources.matchPolicy NotSupported               |                                                                                               |
        | paramRef: {name: a}                                                                                              | .paramRef.parameterNotFoundAction Required             |                                                                                               |
        | paramRef: {name: a, parameterNotFoundAction: Skip}                                                               | .paramRef.parameterNotFoundAction NotSupported         |                                                                                               |
        | paramRef: {parameterNotFoundAction: Allow, name: a}                                                              | none                                                   |                                                                                               |
        | paramRef: {parameterNotFoundAction: Deny, selector: {}}                                                          | none                                                   |                                                                                               |
        | paramRef: {parameterNotFoundAction: Deny}                                                                        | .paramRef Required                                     |                                                                                               |
        | paramRef: {parameterNotFoundAction: Deny, name: a/b}                                                             | .paramRef.name Invalid                                 |                                                                                               |
        | paramRef: {parameterNotFoundAction: Deny, name: a, selector: {}}                                                 | .paramRef.name Forbidden, .paramRef.selector Forbidden |                                                                                               |
        | paramRef: {parameterNotFoundAction: Deny, selector: {matchLabels: {a: "b c"}}}                                   | .paramRef.selector.matchLabels Invalid                 |                                                                                               |
        | matchResources: {excludeResourceRules: [{operations: ["*"], apiGroups: [a], apiVersions: [v1], resources: [a]}]} |                                                        | .matchResources.matchPolicy = Equivalent; .matchResources.excludeResourceRules[0].scope = "*" |

  @API-1007
  Rule: An APIService is named after its version and group, and has priorities in range

    Scenario: Only one that names a Service has settings for TLS, and then one or the other
      Given APIService "v1.$GROUP" is drafted with:
        """
        spec: {group: $GROUP, version: v1, groupPriorityMinimum: 1, versionPriority: 1}
        """
      Then dry runs that create APIService "v1.$GROUP" at "spec" get these answers:
        | with                                                                          | causes                                              | returns             |
        | groupPriorityMinimum: 0                                                       | .groupPriorityMinimum Invalid                       |                     |
        | groupPriorityMinimum: 20000                                                   | none                                                |                     |
        | groupPriorityMinimum: 20001                                                   | .groupPriorityMinimum Invalid                       |                     |
        | versionPriority: 0                                                            | .versionPriority Invalid                            |                     |
        | versionPriority: 1000                                                         | none                                                |                     |
        | versionPriority: 1001                                                         | .versionPriority Invalid                            |                     |
        | version: v2                                                                   | metadata.name Invalid                               |                     |
        | version: V1                                                                   | (detail) metadata.name Invalid, .version Invalid    |                     |
        | version: ""                                                                   | (detail) metadata.name Invalid, .version Invalid    |                     |
        | group: A                                                                      | (detail) metadata.name Invalid, .group Invalid      |                     |
        | group: "", version: v2                                                        | metadata.name Invalid, .group Required              |                     |
        | caBundle: YQ==                                                                | .caBundle Invalid                                   |                     |
        | insecureSkipTLSVerify: true                                                   | .insecureSkipTLSVerify Invalid                      |                     |
        | service: {}                                                                   | .service.name Required, .service.namespace Required |                     |
        | service: {name: a, namespace: a, port: 0}                                     | .service.port Invalid                               |                     |
        | service: {name: a, namespace: a, port: 65535}                                 | none                                                |                     |
        | service: {name: a, namespace: a, port: 65536}                                 | .service.port Invalid                               |                     |
        | service: {name: a, namespace: a}, caBundle: YQ==                              | none                                                |                     |
        | service: {name: a, namespace: a}, insecureSkipTLSVerify: true                 | none                                                |                     |
        | service: {name: a, namespace: a}, caBundle: YQ==, insecureSkipTLSVerify: true | .insecureSkipTLSVerify Invalid                      |                     |
        | service: {name: a, namespace: a}                                              |                                                     | .service.port = 443 |

  @API-1008
  Rule: A definition's versions, columns and subresources have settings of a fixed form

    Scenario: A warning belongs to a deprecated version, and a column or a scale names known things
      Given CustomResourceDefinition "things.$GROUP" is drafted with:
        """
        spec: {group: $GROUP, scope: Namespaced, names: {plural: things, kind: Thing}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}
        """
      Then dry runs that create CustomResourceDefinition "things.$GROUP" at "spec.versions[0]" get these answers:
        | with                                                                                                                   | causes                                                      |
        | deprecationWarning: a                                                                                                  | .deprecationWarning Invalid                                 |
        | deprecated: true                                                                                                       | none                                                        |
        | deprecated: true, deprecationWarning: ""                                                                               | .deprecationWarning Invalid                                 |
        | deprecated: true, deprecationWarning: (256 × a)                                                                        | none                                                        |
        | deprecated: true, deprecationWarning: (257 × a)                                                                        | .deprecationWarning Invalid                                 |
        | additionalPrinterColumns: [{name: a, type: string, jsonPath: .a, format: byte}]                                        | none                                                        |
        | additionalPrinterColumns: [{name: a, type: string, jsonPath: .a, format: date}]                                        | none                                                        |
        | additionalPrinterColumns: [{name: a, type: string, jsonPath: .a, format: date-time}]                                   | none                                                        |
        | additionalPrinterColumns: [{name: a, type: string, jsonPath: .a, format: double}]                                      | none                                                        |
        | additionalPrinterColumns: [{name: a, type: string, jsonPath: .a, format: float}]                                       | none                                                        |
        | additionalPrinterColumns: [{name: a, type: string, jsonPath: .a, format: int32}]                                       | none                                                        |
        | additionalPrinterColumns: [{name: a, type: string, jsonPath: .a, format: int64}]                                       | none                                                        |
        | additionalPrinterColumns: [{name: a, type: string, jsonPath: .a, format: password}]                                    | none                                                        |
        | additionalPrinterColumns: [{name: a, type: string, jsonPath: .a, format: uuid}]                                        | (detail) spec.additionalPrinterColumns[0].format Invalid    |
        | subresources: {scale: {specReplicasPath: .spec.a, statusReplicasPath: .status.a, labelSelectorPath: .spec.b}}          | none                                                        |
        | subresources: {scale: {specReplicasPath: .spec.a, statusReplicasPath: .status.a, labelSelectorPath: .status.b}}        | none                                                        |
        | subresources: {scale: {specReplicasPath: .spec.a, statusReplicasPath: .status.a, labelSelectorPath: spec.b}}           | (detail) spec.subresources.scale.labelSelectorPath Invalid  |
        | subresources: {scale: {specReplicasPath: .spec.a, statusReplicasPath: .status.a, labelSelectorPath: .metadata.spec.b}} | (detail) spec.subresources.scale.labelSelectorPath Invalid  |
        | subresources: {scale: {specReplicasPath: .spec.a, statusReplicasPath: .status.a, labelSelectorPath: .specs}}           | (detail) spec.subresources.scale.labelSelectorPath Invalid  |
        | schema: {openAPIV3Schema: {nullable: true}}                                                                            | (detail) spec.validation.openAPIV3Schema.nullable Forbidden |
      And dry runs that create CustomResourceDefinition "things.$GROUP" at "spec" get these answers:
        | at           | with                                                                                                                                                               | causes                                                  |
        |              | names: {listKind: Thing}                                                                                                                                           | .names.listKind Invalid                                 |
        |              | conversion: {strategy: None, webhook: {conversionReviewVersions: [v1]}}                                                                                            | (detail) .conversion.conversionReviewVersions Forbidden |
        | .versions[1] | name: v2, served: true, storage: false, schema: {openAPIV3Schema: {type: object, nullable: true}}                                                                  | .schema.openAPIV3Schema.nullable Forbidden              |
        | .versions[1] | name: v2, served: true, storage: false, schema: {openAPIV3Schema: {type: object}}, additionalPrinterColumns: [{name: a, type: string, jsonPath: .a, format: uuid}] | .additionalPrinterColumns[0].format Invalid             |

    Scenario: Beside a status subresource, the root of a schema says nothing that spans the whole object
      Given CustomResourceDefinition "things.$GROUP" is drafted with:
        """
        spec: {group: $GROUP, scope: Namespaced, names: {plural: things, kind: Thing}, versions: [{name: v1, served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object}}}]}
        """
      Then dry runs that create CustomResourceDefinition "things.$GROUP" at "spec.versions[0].schema.openAPIV3Schema" get these answers:
        | with                                                                                                                     | causes                                                |
        | description: a, title: a, format: a, example: {}, externalDocs: {url: a}, required: [a], properties: {a: {type: string}} | none                                                  |
        | maximum: 1, exclusiveMaximum: true, minimum: 0, exclusiveMinimum: true, multipleOf: 1                                    | none                                                  |
        | maxLength: 1, minLength: 0, pattern: a, maxItems: 1, minItems: 0                                                         | none                                                  |
        | x-kubernetes-preserve-unknown-fields: true, x-kubernetes-validations: [{rule: "true"}]                                   | none                                                  |
        | minProperties: 1                                                                                                         | (detail) spec.validation.openAPIV3Schema Invalid      |
        | anyOf: [{required: [a]}]                                                                                                 | (detail) spec.validation.openAPIV3Schema Invalid      |
        | type: string                                                                                                             | (detail) spec.validation.openAPIV3Schema.type Invalid |

    Scenario: The names that a definition's status accepts are well formed
      Given the custom kind Widget is defined
      Then dry runs that change the status of CustomResourceDefinition "widgets.$GROUP" at "status.acceptedNames" get these answers:
        | with                             | causes                                         |
        | plural: A, singular: A           | .plural Invalid, .singular Invalid             |
        | kind: A_, listKind: B_           | .kind Invalid, .listKind Invalid               |
        | listKind: Widget                 | .listKind Invalid                              |
        | shortNames: [a], categories: [A] | .categories[0] Invalid                         |
        | shortNames: [A], categories: [A] | .categories[0] Invalid, .shortNames[0] Invalid |
