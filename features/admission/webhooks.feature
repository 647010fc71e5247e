@admission @requires:callbacks
Feature: Admission webhooks
  The API server asks an outside service about a write, over HTTPS, and waits for the answer.
  Unless its row says otherwise, a webhook is called when a Secret is created in the scenario's namespace, and allows it.

  @ADM-001
  Rule: Admission comes between authorization and storage

    Scenario: An object that a webhook rejects is not stored
      Given these admission webhooks:
        | name | kind       | answer           |
        | gate | validating | {allowed: false} |
      When I create Secret "a"
      Then the response is 400
      And Secret "a" does not exist

  @ADM-002
  Rule: Admission sees writes and connections, and no reads

    Background:
      Given Pod "web" exists with:
        """
        spec: {schedulerName: nobody}
        """
      And these admission webhooks:
        | name | kind       | operations | resources          |
        | spy  | validating | *          | secrets, pods/exec |

    Scenario: A webhook sees a Secret's create, update and delete, and no read
      When I create Secret "a"
      And I read Secret "a"
      And I list Secrets
      And I watch Secrets
      And I replace Secret "a" with:
        """
        stringData: {colour: red}
        """
      And I delete Secret "a"
      Then the calls to the webhooks are, in order:
        | operation |
        | CREATE    |
        | UPDATE    |
        | DELETE    |

    @assumes:no-sidecars
    Scenario: A webhook sees an exec with its options
      When I read the exec of Pod "web" using "command=ls&stdout=true"
      Then the response is 400 BadRequest, saying "does not have a host assigned"
      And the calls to the webhooks are, in order:
        | operation | subResource | object.kind    | object.command |
        | CONNECT   | exec        | PodExecOptions | [ls]           |

  @ADM-017
  Rule: A mutating webhook answers with a JSON patch, and the patched object is stored

    @assumes:own-labels
    Scenario: A webhook's patch adds one label and removes another
      Given these admission webhooks:
        | name  | kind     | patch                                                                                              |
        | label | mutating | [{op: add, path: /metadata/labels/seen, value: "yes"}, {op: remove, path: /metadata/labels/draft}] |
      When I create Secret "a" with:
        """
        metadata: {labels: {draft: "yes"}}
        """
      Then Secret "a" has:
        | metadata.labels | {seen: "yes"} |

  @ADM-018
  Rule: A webhook that rejects chooses the message, and any code from 400 up

    Scenario Outline: The client gets a rejecting webhook's code and message
      Given these admission webhooks:
        | name | kind   | answer                             |
        | gate | <kind> | {allowed: false, status: <status>} |
      When I create Secret "a"
      Then the response is <code>, saying 'admission webhook "gate.kube-tck.example" denied the request<ending>'

      Examples:
        | case                   | kind       | status                          | code | ending      |
        | with a code            | validating | {code: 403, message: not today} | 403  | : not today |
        | with a code of success | validating | {code: 200, message: not today} | 400  | : not today |
        | by a mutating webhook  | mutating   | {message: not today}            | 400  | : not today |

  @ADM-019
  Rule: A webhook is told who does what, to which object

    Scenario: A webhook is told the user and the objects of a create, a patch and a delete
      Given RoleBinding "boss" gives ClusterRole "cluster-admin" to User "jane"
      And these admission webhooks:
        | name | kind       | operations |
        | spy  | validating | *          |
      And I am the user "jane"
      When I create Secret "a"
      And I send Secret "a" this merge patch:
        """
        metadata: {labels: {team: blue}}
        """
      And I delete Secret "a"
      Then the calls to the webhooks are, in order:
        | operation | userInfo.username | name | object.metadata | oldObject.metadata |
        | CREATE    | jane              | a    | (lacks) blue    | (absent)           |
        | UPDATE    | jane              | a    | (contains) blue | (lacks) blue       |
        | DELETE    | jane              | a    | (absent)        | (contains) blue    |

    Scenario: Only a validating webhook sees a new object's uid
      Given these admission webhooks:
        | name  | kind       |
        | early | mutating   |
        | late  | validating |
      When I create Secret "a"
      Then the calls to the webhooks are, in order:
        | webhook | object.metadata.uid |
        | early   | (absent)            |
        | late    | (present)           |

  @ADM-020
  Rule: A webhook is called only for the requests that it matches

    Scenario: Rules, selectors and conditions choose which webhooks are called
      Given these admission webhooks:
        | name      | kind     | operations | resources | settings                                                                                    |
        | updates   | mutating | UPDATE     |           |                                                                                             |
        | pods      | mutating |            | pods      |                                                                                             |
        | apps      | mutating |            |           | rules: [{operations: [CREATE], apiGroups: [apps], apiVersions: [v1], resources: [secrets]}] |
        | elsewhere | mutating |            |           | namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $OTHER_NAMESPACE}}           |
        | red       | mutating |            |           | objectSelector: {matchLabels: {team: red}}                                                  |
        | blue      | mutating |            |           | objectSelector: {matchLabels: {team: blue}}                                                 |
        | named-a   | mutating |            |           | matchConditions: [{name: c, expression: "object.metadata.name == 'a'"}]                     |
        | named-b   | mutating |            |           | matchConditions: [{name: c, expression: "object.metadata.name == 'b'"}]                     |
      When I create Secret "a" with:
        """
        metadata: {labels: {team: blue}}
        """
      Then the calls to the webhooks are, in order:
        | webhook |
        | blue    |
        | named-a |

    Scenario: A webhook can match a request in another version of its resource
      Given these admission webhooks:
        | name       | kind     | settings                                                                                                             |
        | equivalent | mutating | rules: [{operations: [CREATE], apiGroups: [autoscaling], apiVersions: [v1], resources: [horizontalpodautoscalers]}]  |
        | exact      | mutating | {matchPolicy: Exact, rules: [{operations: [CREATE], apiGroups: [autoscaling], apiVersions: [v1], resources: ["*"]}]} |
      When I create HorizontalPodAutoscaler "a" as v2
      Then the calls to the webhooks are, in order:
        | webhook    | object.apiVersion | requestKind.version |
        | equivalent | autoscaling/v1    | v2                  |

  @ADM-027
  Rule: A validating webhook cannot change the object

    Scenario: A validating webhook's patch does not reach the object
      Given these admission webhooks:
        | name    | kind       | patch                                              |
        | meddler | validating | [{op: add, path: /metadata/labels, value: {a: b}}] |
      When I create Secret "a"
      Then the response is 500 InternalError, saying "validating webhook may not return response.patch"

  @ADM-030
  Rule: By default, a failed call to a webhook fails the request

    Scenario Outline: A broken webhook fails the request
      Given these admission webhooks:
        | name   | kind       | trouble |
        | broken | mutating   | <case>  |
        | later  | validating |         |
      When I create Secret "a"
      Then the response is 500 InternalError, saying 'failed calling webhook "broken.kube-tck.example": failed to call webhook'
      And the calls to the webhooks are, in order:
        | webhook |
        | broken  |

      Examples:
        | case             |
        | hangs up         |
        | answers 503      |
        | answers nonsense |

  @ADM-031
  Rule: With failurePolicy Ignore a failed call is skipped, but a rejection still counts

    Scenario Outline: A webhook with failurePolicy Ignore stops a request only by rejecting it
      Given these admission webhooks:
        | name | kind   | settings              | trouble   | answer   |
        | gate | <kind> | failurePolicy: Ignore | <trouble> | <answer> |
      When I create Secret "a"
      Then the response is <code>

      Examples:
        | case             | kind       | trouble          | answer           | code |
        | hangs up         | validating | hangs up         |                  | 201  |
        | answers nonsense | mutating   | answers nonsense |                  | 201  |
        | rejects          | validating |                  | {allowed: false} | 400  |

  @ADM-032
  Rule: A call to a webhook that takes longer than timeoutSeconds has failed

    Scenario Outline: A webhook that never answers times out
      Given these admission webhooks:
        | name | kind       | trouble       | settings                                   |
        | slow | validating | never answers | {timeoutSeconds: 1, failurePolicy: <case>} |
      When I create Secret "a"
      Then the response is <code>
      And the calls to the webhooks are, in order:
        | query      |
        | timeout=1s |

      Examples:
        | case   | code              |
        | Fail   | 500 InternalError |
        | Ignore | 201               |

  @ADM-033
  Rule: A webhook's answer must repeat the request's uid

    Scenario: A webhook's answer with another uid fails the request
      Given these admission webhooks:
        | name    | kind       | answer   |
        | muddled | validating | {uid: x} |
      When I create Secret "a"
      Then the response is 500 InternalError, saying "received invalid webhook response: expected response.uid="

  @ADM-034
  Rule: Webhooks are called for dry runs too, and are told so

    Scenario: A webhook can tell a dry run from a real request
      Given these admission webhooks:
        | name | kind     |
        | spy  | mutating |
      When I create Secret "a" using "dryRun=All"
      And I create Secret "a"
      Then the calls to the webhooks are, in order:
        | dryRun |
        | true   |
        | false  |

  @ADM-035
  Rule: A webhook's warnings reach the client

    Scenario Outline: A webhook's warnings reach the client with either verdict
      Given these admission webhooks:
        | name    | kind       | answer                                    |
        | advisor | validating | {allowed: <allowed>, warnings: [careful]} |
      When I create Secret "a"
      Then the response is <code>
      And the response has these headers:
        | Warning | 299 - "careful" |

      Examples:
        | case     | allowed | code |
        | allowed  | true    | 201  |
        | rejected | false   | 400  |

  @ADM-036
  Rule: A webhook's configuration is checked, and no webhook can guard it

    Scenario: A webhook configuration gets its defaults
      When I create MutatingWebhookConfiguration "$ID" using "dryRun=All" with:
        """
        webhooks: [{name: a.b.example, clientConfig: {url: "https://127.0.0.1"}, sideEffects: None, admissionReviewVersions: [v1]}]
        """
      Then the response is 201 with:
        | webhooks[0].failurePolicy      | Fail       |
        | webhooks[0].matchPolicy        | Equivalent |
        | webhooks[0].timeoutSeconds     | 10         |
        | webhooks[0].reinvocationPolicy | Never      |

    Scenario: An invalid webhook configuration is refused
      When I create ValidatingWebhookConfiguration "$ID" using "dryRun=All" with:
        """
        webhooks: [{name: a.b.example, clientConfig: {url: "http://127.0.0.1"}, sideEffects: Some, timeoutSeconds: 31}]
        """
      Then the response is 422 Invalid for these causes:
        | field                               | message                                           |
        | webhooks[0].clientConfig.url        | (contains) 'https' is the only allowed URL scheme |
        | webhooks[0].sideEffects             | (contains) "None", "NoneOnDryRun"                 |
        | webhooks[0].timeoutSeconds          | (contains) between 1 and 30 seconds               |
        | webhooks[0].admissionReviewVersions | (contains) Required value                         |

    Scenario: A webhook cannot forbid its own deletion
      Given these admission webhooks:
        | name | kind       | answer           | settings                                                                                                                                    |
        | lock | validating | {allowed: false} | {rules: [{operations: ["*"], apiGroups: [admissionregistration.k8s.io], apiVersions: ["*"], resources: [validatingwebhookconfigurations]}]} |
      When I delete ValidatingWebhookConfiguration "$ID-hooks"
      Then the response is 200
      And there are no calls to the webhooks

  @ADM-806
  Rule: A match condition that cannot be evaluated is a failure of its webhook, which is not called

    Scenario Outline: A condition on a label that the object lacks follows the failure policy
      Given these admission webhooks:
        | name | kind       | settings                                                                                                                                       | answer |
        | gate | validating | {failurePolicy: <case>, matchConditions: [{name: red, expression: "object.metadata.name != 'a' \|\| object.metadata.labels.colour == 'red'"}]} |        |
      When I create Secret "a"
      Then the response is <code>
      And there are no calls to the webhooks

      Examples:
        | case   | code          |
        | Fail   | 403 Forbidden |
        | Ignore | 201           |

  @ADM-970 @detail
  Rule: An internal error from a webhook's faulty answer is repeated as the one cause of the Status

    Scenario: A validating webhook answers with a patch
      Given these admission webhooks:
        | name    | kind       | patch                                              |
        | meddler | validating | [{op: add, path: /metadata/labels, value: {a: b}}] |
      When I create Secret "a"
      Then the response is 500 InternalError with:
        | details.causes[0].message | (contains) meddler |
        | details.causes[1]         | (absent)           |
