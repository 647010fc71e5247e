@admission @requires:callbacks
Feature: The order of admission
  Defaults, the built-in mutating plugins, mutating policies, mutating webhooks, the object's own validation,
  the built-in validating plugins, validating policies, validating webhooks, and last the quota.

  @ADM-013
  Rule: Defaults are filled in before the first webhook, and again after each patch

    @assumes:usual-pull-policy @assumes:no-sidecars
    Scenario: A container that a webhook adds gets its defaults
      Given these admission webhooks:
        | name   | kind     | resources | patch                                                                     |
        | inject | mutating | pods      | [{op: add, path: /spec/containers/-, value: {name: proxy, image: proxy}}] |
        | spy    | mutating | pods      |                                                                           |
      When I create Pod "web" using "dryRun=All"
      Then the calls to the webhooks are, in order:
        | webhook | object.spec.containers[*].imagePullPolicy |
        | inject  | [IfNotPresent]                            |
        | spy     | [IfNotPresent, Always]                    |

  @ADM-021
  Rule: The built-in mutating plugins run before the webhooks

    @assumes:no-default-priority
    Scenario: The first webhook sees what the built-in plugins added to a Pod
      Given these admission webhooks:
        | name | kind     | resources |
        | spy  | mutating | pods      |
      When I create Pod "web" using "dryRun=All"
      Then the calls to the webhooks are, in order:
        | object.spec.serviceAccountName | object.spec.volumes | object.spec.tolerations | object.spec.priority |
        | default                        | (present)           | (present)               | 0                    |

  @ADM-022
  Rule: Mutating webhooks take turns, by their configuration's name and then by their place in it

    Scenario: Each mutating webhook sees what those before it did
      Given these admission webhooks:
        | name    | kind     | configuration | patch                                                      |
        | third   | mutating | b             |                                                            |
        | z-first | mutating | a             | [{op: add, path: /metadata/labels, value: {last: first}}]  |
        | second  | mutating | a             | [{op: add, path: /metadata/labels, value: {last: second}}] |
      When I create Secret "a"
      Then the calls to the webhooks are, in order:
        | webhook | object.metadata.labels.last |
        | z-first | (absent)                    |
        | second  | first                       |
        | third   | second                      |

  @ADM-023
  Rule: Validating admission starts when all mutation is over

    @assumes:own-labels
    Scenario: A validating webhook runs after a mutating one, whatever their names
      Given these admission webhooks:
        | name  | kind       | configuration | patch                                                    |
        | check | validating | a             |                                                          |
        | label | mutating   | z             | [{op: add, path: /metadata/labels, value: {team: blue}}] |
      And a ValidatingAdmissionPolicy with:
        """
        validations: [{expression: "object.metadata.labels.team == 'blue'"}]
        """
      And the policy is bound
      When I create Secret "a"
      Then the calls to the webhooks are, in order:
        | webhook | object.metadata.labels |
        | label   | (absent)               |
        | check   | {team: blue}           |

  @ADM-024
  Rule: An object's own validation runs between mutating and validating admission

    Scenario: A webhook repairs an invalid object
      Given these admission webhooks:
        | name   | kind     | patch                                                 |
        | repair | mutating | [{op: add, path: /metadata/labels/team, value: blue}] |
      When I create Secret "a" with:
        """
        metadata: {labels: {team: "not valid!"}}
        """
      Then the response is 201

    Scenario: An object that a webhook makes invalid reaches no validating webhook
      Given these admission webhooks:
        | name  | kind       | patch                                                            |
        | break | mutating   | [{op: add, path: /metadata/labels, value: {team: "not valid!"}}] |
        | check | validating |                                                                  |
      When I create Secret "a"
      Then the response is 422 Invalid
      And the calls to the webhooks are, in order:
        | webhook |
        | break   |

  @ADM-025 @myth
  Rule: Validating webhooks are all called at once
    Myth: Validating webhooks check a request one after another.
    Only mutating webhooks take turns.

    Scenario: Three validating webhooks are all called before any has answered
      Given these admission webhooks:
        | name | kind       | trouble | answer           |
        | a    | validating | holds   |                  |
        | b    | validating | holds   | {allowed: false} |
        | c    | validating | holds   |                  |
      When I start to create Secret "a"
      Then there are soon 3 calls held by the webhooks
      When the webhooks let go
      Then every request that I started soon gets 400

  @ADM-026
  Rule: A request is not answered before every admission webhook has answered

    Scenario: A request waits for two mutating webhooks, one after the other
      Given these admission webhooks:
        | name | kind     | trouble |
        | a    | mutating | holds   |
        | b    | mutating | holds   |
      When I start to create Secret "a"
      Then there is soon one call held by the webhooks
      When the webhooks let 1 request go, each when another has taken the last one's place
      Then there are still no answers to the requests that I started
      And Secret "a" does not exist
      When the webhooks let go
      Then every request that I started soon gets 201

  @ADM-028
  Rule: With reinvocationPolicy IfNeeded, a webhook gets a second call if the object changed after its first

    Scenario: Webhooks are called again when later ones changed the object
      Given these admission webhooks:
        | name | kind     | settings                     | patch                                                 |
        | a    | mutating | reinvocationPolicy: IfNeeded | [{op: add, path: /metadata/labels, value: {last: a}}] |
        | b    | mutating |                              | [{op: add, path: /metadata/labels, value: {last: b}}] |
        | c    | mutating | reinvocationPolicy: IfNeeded | [{op: add, path: /metadata/labels, value: {last: c}}] |
      When I create Secret "a"
      Then the calls to the webhooks are, in order:
        | webhook |
        | a       |
        | b       |
        | c       |
        | a       |
        | c       |

    Scenario: A webhook is not called again when only it changed the object
      Given these admission webhooks:
        | name | kind     | settings                     | patch                                                 |
        | a    | mutating | reinvocationPolicy: IfNeeded | [{op: add, path: /metadata/labels, value: {last: a}}] |
        | b    | mutating |                              |                                                       |
      When I create Secret "a"
      Then the calls to the webhooks are, in order:
        | webhook |
        | a       |
        | b       |

  @ADM-029
  Rule: After a webhook's change, the built-in plugins run again

    @assumes:no-sidecars @assumes:own-mounts
    Scenario: A container that a webhook injects gets the token too
      Given these admission webhooks:
        | name   | kind     | resources | patch                                                                     |
        | inject | mutating | pods      | [{op: add, path: /spec/containers/-, value: {name: proxy, image: proxy}}] |
      When I create Pod "web" using "dryRun=All"
      Then the response is 201 with:
        | spec.containers[1].volumeMounts[*].mountPath | [/var/run/secrets/kubernetes.io/serviceaccount] |

  @ADM-038
  Rule: Validating policies run after the built-in plugins, and before validating webhooks

    Scenario: Pod Security refuses a Pod before a validating policy does
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}
        """
      And these admission webhooks:
        | name | kind       | resources |
        | spy  | validating | pods      |
      And a ValidatingAdmissionPolicy with:
        """
        validations: [{expression: "false"}]
        """
      And the policy is bound
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                      | answer | saying                    |
        | create | Pod "a" |                           | 422    | ValidatingAdmissionPolicy |
        | create | Pod "a" | spec: {hostNetwork: true} | 403    | PodSecurity               |
      And there are no calls to the webhooks

  @ADM-039 @myth
  Rule: The quota is the last check of admission
    Myth: All built-in validating plugins run before any webhook.
    ResourceQuota runs last, so that nothing can reject a request that has been counted.

    Scenario: A webhook sees a request that the quota then refuses
      Given ResourceQuota "none" exists with:
        """
        spec: {hard: {secrets: 0}}
        """
      And these reads and dry runs soon get these answers:
        | verb   | object     | answer | saying         |
        | create | Secret "a" | 403    | exceeded quota |
      And these admission webhooks:
        | name | kind       |
        | spy  | validating |
      When I create Secret "a"
      Then the response is 403 Forbidden, saying "exceeded quota"
      And the calls to the webhooks are, in order:
        | webhook |
        | spy     |
