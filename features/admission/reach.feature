@admission @requires:callbacks
Feature: What webhooks reach, and how they are reached
  A webhook usually runs in the cluster, behind a Service. It can judge objects of any kind, and its configuration can
  change while it runs.

  @ADM-130
  Rule: A webhook is called through its Service, and must show a certificate for that Service's name

    Background:
      Given webhooks are reached through Service "hook"
      And these admission webhooks:
        | name  | kind       | patch                                                     |
        | label | mutating   | [{op: add, path: /metadata/labels, value: {seen: "yes"}}] |
        | judge | validating |                                                           |

    Scenario: A mutating and a validating webhook are called through a Service
      When I create Secret "a"
      Then the calls to the webhooks are, in order:
        | webhook | object.metadata.labels.seen |
        | label   | (absent)                    |
        | judge   | "yes"                       |

    Scenario Outline: A webhook that cannot be called through its Service fails the request
      Given Service "alias" exists with:
        """
        spec: {type: ExternalName, externalName: localhost}
        """
      When I send MutatingWebhookConfiguration "$ID-hooks" this JSON patch:
        """
        [<change>]
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object     | answer | saying   |
        | create | Secret "a" | 500    | <saying> |

      Examples:
        | case                           | change                                                                   | saying                   |
        | no such Service                | {op: replace, path: /webhooks/0/clientConfig/service/name, value: none}  | service "none" not found |
        | a certificate for another name | {op: replace, path: /webhooks/0/clientConfig/service/name, value: alias} | certificate              |
        | no authority to trust          | {op: remove, path: /webhooks/0/clientConfig/caBundle}                    | certificate              |

  @ADM-162
  Rule: A webhook's caBundle may hold the webhook's own certificate in place of its authority

    Scenario: A webhook is called when its caBundle holds its own certificate
      Given these admission webhooks:
        | name  | kind       | answer                                                   |
        | judge | validating | {allowed: false, status: {code: 403, message: not here}} |
      When I send ValidatingWebhookConfiguration "$ID-hooks" this JSON patch:
        """
        - {op: replace, path: /webhooks/0/clientConfig/caBundle, value: $WEBHOOK_CERTIFICATE}
        - {op: replace, path: /webhooks/0/rules/0/resources, value: [configmaps]}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object        | answer | saying   |
        | create | ConfigMap "a" | 403    | not here |

  @ADM-163 @detail
  Rule: The API server follows a webhook's redirect with the code 307

    Scenario: A webhook that redirects to another path of its server still decides
      Given these admission webhooks:
        | name  | kind       | trouble   | answer                                                   |
        | judge | validating | redirects | {allowed: false, status: {code: 403, message: not here}} |
      When I create Secret "a"
      Then the response is 403, saying "not here"

  @ADM-131
  Rule: A validating webhook can deny a create, an update and a patch, outside the namespaces that its selector leaves out

    Background:
      Given ConfigMap "kept" exists
      And these admission webhooks:
        | name  | kind       | operations     | resources        | settings                                       | answer                                                   |
        | judge | validating | CREATE, UPDATE | configmaps, pods | objectSelector: {matchLabels: {banned: "yes"}} | {allowed: false, status: {code: 403, message: not here}} |

    Scenario: A webhook denies writes of Pods and ConfigMaps
      Then these reads and dry runs soon get these answers:
        | verb   | object                                        | with                                | answer | saying   |
        | create | Pod "a"                                       | metadata: {labels: {banned: "yes"}} | 403    | not here |
        | create | ConfigMap "a"                                 | metadata: {labels: {banned: "yes"}} | 403    | not here |
        | update | ConfigMap "kept"                              | metadata: {labels: {banned: "yes"}} | 403    | not here |
        | patch  | ConfigMap "kept"                              | metadata: {labels: {banned: "yes"}} | 403    | not here |
        | create | ConfigMap "a"                                 |                                     | 201    |          |
        | create | ConfigMap "a" in namespace "$OTHER_NAMESPACE" | metadata: {labels: {banned: "yes"}} | 201    |          |

    Scenario: A write that a webhook denies is not stored
      When I send ConfigMap "kept" this merge patch:
        """
        metadata: {labels: {banned: "yes"}}
        """
      Then the response is 403
      And ConfigMap "kept" is unchanged

  @ADM-132
  Rule: A webhook can deny attaching to a Pod

    Scenario: A webhook sees the options of an attach and denies it
      Given Pod "web" exists
      And these admission webhooks:
        | name  | kind       | operations | resources   | answer                                                       |
        | judge | validating | CONNECT    | pods/attach | {allowed: false, status: {code: 403, message: no attaching}} |
      When I send POST "/api/v1/namespaces/$NAMESPACE/pods/web/attach?stdin=true&container=app"
      Then the response is 403, saying "no attaching"
      And the calls to the webhooks are:
        | name | object.kind      | object.stdin | object.container |
        | web  | PodAttachOptions | true         | app              |

  @ADM-133
  Rule: A webhook can deny the creation, the update and the deletion of a custom object

    Scenario: A webhook denies banned custom objects, and guards a locked one
      Given the custom kind Widget is defined
      And Widget "a" exists with:
        """
        spec: {state: locked}
        """
      And these admission webhooks:
        | name | kind       | operations     | resources | settings                                                                     | answer                                            |
        | ban  | validating | CREATE, UPDATE | widgets   | matchConditions: [{name: c, expression: "object.spec.state == 'banned'"}]    | {allowed: false, status: {message: it is banned}} |
        | lock | validating | DELETE         | widgets   | matchConditions: [{name: c, expression: "oldObject.spec.state == 'locked'"}] | {allowed: false, status: {message: it is locked}} |
      When I create Widget "b" with:
        """
        spec: {state: banned}
        """
      Then the response is 400, saying "it is banned"
      And Widget "b" does not exist
      When I read Widget "a" and put it back with:
        """
        spec: {state: banned}
        """
      Then the response is 400, saying "it is banned"
      When I delete Widget "a"
      Then the response is 400, saying "it is locked"
      And Widget "a" is unchanged
      When I read Widget "a" and put it back with:
        """
        spec: {state: open}
        """
      And I delete Widget "a"
      Then Widget "a" does not exist

  @ADM-134
  Rule: A webhook can deny a CustomResourceDefinition

    Scenario: A webhook denies a definition that has a label
      Given these admission webhooks:
        | name  | kind       | answer                                            | settings                                                                                                                                                                       |
        | judge | validating | {allowed: false, status: {message: no new kinds}} | {objectSelector: {matchLabels: {banned: $ID}}, rules: [{operations: [CREATE], apiGroups: [apiextensions.k8s.io], apiVersions: ["*"], resources: [customresourcedefinitions]}]} |
      When I create CustomResourceDefinition "widgets.$GROUP" with:
        """
        metadata: {labels: {banned: $ID}}
        spec:
          group: $GROUP
          scope: Cluster
          names: {kind: Widget, plural: widgets}
          versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
        """
      Then the response is 400, saying "no new kinds"
      And CustomResourceDefinition "widgets.$GROUP" does not exist

  @ADM-135
  Rule: Webhooks can change a custom object in any storage version, and what its schema lacks is pruned afterwards

    Background:
      Given these admission webhooks:
        | name   | kind     | operations     | resources | patch                                               |
        | first  | mutating | CREATE, UPDATE | widgets   | [{op: add, path: /spec/first, value: done}]         |
        | second | mutating | CREATE, UPDATE | widgets   | [{op: copy, from: /spec/first, path: /spec/second}] |

    Scenario: Webhooks add fields to a custom kind that keeps every field
      Given the custom kind Widget is defined
      When I create Widget "a" with:
        """
        spec: {size: 1}
        """
      Then Widget "a" has:
        | spec | {size: 1, first: done, second: done} |

    Scenario: A webhook's field that the schema lacks is pruned
      Given the custom kind Widget is defined with:
        """
        spec:
          properties: {size: {type: integer}, first: {type: string}}
        """
      When I create Widget "a" with:
        """
        spec: {size: 1}
        """
      Then Widget "a" has:
        | spec | {size: 1, first: done} |

    Scenario: Webhooks change a custom object after its storage version has changed
      Given the custom kind Widget is defined with:
        """
        versions: [{name: v1}, {name: v2}]
        """
      And Widget "a" as v1 exists with:
        """
        spec: {size: 1}
        """
      And I redefine the custom kind Widget with:
        """
        versions: [{name: v1, storage: false}, {name: v2, storage: true}]
        """
      When I send Widget "a" as v2 this JSON patch:
        """
        [{op: replace, path: /spec, value: {size: 2}}]
        """
      Then Widget "a" as v2 has:
        | spec | {size: 2, first: done, second: done} |

  @ADM-136
  Rule: What each webhook adds to a built-in object is stored, with its defaults

    Scenario: A second webhook builds on what the first added to a ConfigMap
      Given these admission webhooks:
        | name   | kind     | resources  | patch                                               | settings                                                                |
        | first  | mutating | configmaps | [{op: add, path: /data/first, value: done}]         | matchConditions: [{name: c, expression: "object.metadata.name == 'a'"}] |
        | second | mutating | configmaps | [{op: copy, from: /data/first, path: /data/second}] | matchConditions: [{name: c, expression: "object.metadata.name == 'a'"}] |
      When I create ConfigMap "a" with:
        """
        data: {own: kept}
        """
      And I create ConfigMap "b" with:
        """
        data: {own: kept}
        """
      Then ConfigMap "a" has:
        | data | {own: kept, first: done, second: done} |
      And ConfigMap "b" has:
        | data | {own: kept} |

    Scenario: An init container that a webhook adds is stored with its defaults
      Given these admission webhooks:
        | name   | kind     | resources | patch                                                                          |
        | inject | mutating | pods      | [{op: add, path: /spec/initContainers, value: [{name: added, image: $IMAGE}]}] |
      When I create Pod "web"
      Then Pod "web" has:
        | spec.initContainers[?(@.name=="added")].terminationMessagePolicy | [File] |

  @ADM-137
  Rule: A webhook follows its configuration when that is updated or patched

    @assumes:own-labels
    Scenario Outline: A webhook is not called for creates while its rules leave them out
      Given these admission webhooks:
        | name | kind   | answer   | patch   |
        | hook | <case> | <answer> | <patch> |
      And $CLIENT is the "webhooks[0].clientConfig" of <configuration> "$ID-hooks"
      When I read <configuration> "$ID-hooks" and put it back with:
        """
        webhooks:
          - name: hook.kube-tck.example
            clientConfig: $CLIENT
            sideEffects: None
            admissionReviewVersions: [v1]
            namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NAMESPACE}}
            rules: [{operations: [UPDATE], apiGroups: [""], apiVersions: [v1], resources: [secrets]}]
        """
      And I create Secret "a" using "dryRun=All"
      Then the response soon is 201 with:
        | metadata.labels | (absent) |
      When I send <configuration> "$ID-hooks" this JSON patch:
        """
        [{op: replace, path: /webhooks/0/rules/0/operations, value: [CREATE]}]
        """
      And I create Secret "a" using "dryRun=All"
      Then the response soon is <code> with:
        | <path> | <value> |

      Examples:
        | case       | configuration                  | answer                                       | patch                                                    | code | path            | value              |
        | mutating   | MutatingWebhookConfiguration   |                                              | [{op: add, path: /metadata/labels, value: {seen: once}}] | 201  | metadata.labels | {seen: once}       |
        | validating | ValidatingWebhookConfiguration | {allowed: false, status: {message: not now}} |                                                          | 400  | message         | (contains) not now |

  @ADM-138 @disruptive
  Rule: Webhooks stop being called when their configurations are deleted as a collection

    Scenario Outline: Deleting two webhook configurations by label ends their calls
      Given these admission webhooks:
        | name | kind   | configuration | answer   | patch   |
        | a    | <case> | a             | <answer> | <patch> |
        | b    | <case> | b             | <answer> | <patch> |
      And I send <configuration> "$ID-a" this merge patch:
        """
        metadata: {labels: {batch: $ID}}
        """
      And I send <configuration> "$ID-b" this merge patch:
        """
        metadata: {labels: {batch: $ID}}
        """
      And I list <configuration>s using "labelSelector=batch=$ID"
      And the response lists "$ID-a, $ID-b"
      And I create Secret "a" using "dryRun=All"
      And the response is <code> with:
        | <path> | <value> |
      When I delete all <configuration>s using "labelSelector=batch=$ID"
      And I create Secret "a" using "dryRun=All"
      Then the response soon is 201 with:
        | metadata.labels | (absent) |

      Examples:
        | case       | configuration                  | answer                                       | patch                                                    | code | path            | value              |
        | mutating   | MutatingWebhookConfiguration   |                                              | [{op: add, path: /metadata/labels, value: {seen: once}}] | 201  | metadata.labels | {seen: once}       |
        | validating | ValidatingWebhookConfiguration | {allowed: false, status: {message: not now}} |                                                          | 400  | message         | (contains) not now |

  @ADM-139
  Rule: No webhook can change a webhook configuration, or keep it from being deleted

    Scenario Outline: Webhooks have no effect on webhook configurations
      Given these admission webhooks:
        | name  | kind       | patch                                                  | answer           | settings                                                                                                                                                          |
        | label | mutating   | [{op: add, path: /metadata/labels/seen, value: "yes"}] |                  | {objectSelector: {matchLabels: {guarded: $ID}}, rules: [{operations: [CREATE], apiGroups: [admissionregistration.k8s.io], apiVersions: ["*"], resources: ["*"]}]} |
        | lock  | validating |                                                        | {allowed: false} | {objectSelector: {matchLabels: {guarded: $ID}}, rules: [{operations: [DELETE], apiGroups: [admissionregistration.k8s.io], apiVersions: ["*"], resources: ["*"]}]} |
      When I create <case> "$ID" with:
        """
        metadata: {labels: {guarded: $ID}}
        """
      Then the response is 201 with:
        | metadata.labels.seen | (absent) |
      When I delete <case> "$ID"
      Then <case> "$ID" does not exist
      And there are no calls to the webhooks

      Examples:
        | case                           |
        | MutatingWebhookConfiguration   |
        | ValidatingWebhookConfiguration |

  @ADM-140 @slow
  Rule: A slow webhook is waited for as long as its timeout, which is ten seconds by default

    Scenario: A webhook that takes five seconds is waited for
      Given these admission webhooks:
        | name   | kind       | trouble | settings             |
        | stated | validating | holds   | timeoutSeconds: 10   |
        | usual  | validating | holds   | timeoutSeconds: null |
      When I start to create Secret "a"
      Then there are soon 2 calls held by the webhooks
      When 5 seconds pass
      And the webhooks let go
      Then every request that I started soon gets 201
      And the calls to the webhooks are:
        | query       |
        | timeout=10s |
        | timeout=10s |
