@flow-control @requires:callbacks @exclusive:priority-levels
Feature: Seats and queues
  A request needs one of its level's seats to run. Here the group $ID has a level of its own, with about three seats,
  and a webhook keeps requests in their seats for as long as the scenario likes.

  Background:
    Given these objects exist:
      """
      kind: PriorityLevelConfiguration
      metadata: {name: $ID}
      spec:
        type: Limited
        limited:
          nominalConcurrencyShares: 1
          borrowingLimitPercent: 0
          limitResponse: {type: Queue, queuing: {queues: 512, handSize: 2, queueLengthLimit: 4}}
      ---
      kind: FlowSchema
      metadata: {name: $ID}
      spec:
        priorityLevelConfiguration: {name: $ID}
        distinguisherMethod: {type: ByUser}
        rules:
          - subjects: [{kind: Group, group: {name: $ID}}]
            resourceRules: [{verbs: ["*"], apiGroups: [""], resources: [secrets], namespaces: [$NAMESPACE]}]
      """
    And RoleBinding "team" gives ClusterRole "cluster-admin" to Group "$ID"
    And these admission webhooks:
      | name | kind       | trouble |
      | slow | validating | holds   |
    And I am the user "busy" in the groups "$ID"
    And these reads and dry runs soon get these answers:
      | verb | object  | answer | level |
      | list | Secrets | 200    | $ID   |

  @APF-006
  Rule: system:masters is exempt from flow control

    Scenario: system:masters gets through while a priority level is full
      Given creates of Secrets take every seat of the level "$ID"
      When I am the user "jane" in the groups "$ID, system:masters"
      And I list Secrets
      Then the response is 200
      And these reads and dry runs soon get these answers:
        | user | groups              | verb | object  | answer | level  |
        | jane | $ID, system:masters | list | Secrets | 200    | exempt |
      And there are still no answers to the requests that I started

  @APF-018 @myth
  Rule: A flow can queue handSize times queueLengthLimit requests, whatever the level's shares
    Myth: A level's shares decide the size of its queues too.
    They decide only its seats.

    Scenario: A flow with two queues of four can queue eight requests
      Given creates of Secrets take every seat of the level "$ID"
      When 8 more creates of Secrets wait at the level "$ID"
      And I list Secrets
      Then the response is 429
      And the metrics at "/metrics" soon have:
        | apiserver_flowcontrol_rejected_requests_total{priority_level="$ID",reason="queue-full"} | 1 |

  @APF-019
  Rule: A request that finds a free seat in its priority level runs at once

    Scenario: A request takes a free seat beside one that is running
      Given I start to create Secret "a"
      And there is soon one call held by the webhooks
      When I list Secrets
      Then the response is 200
      And there are still no answers to the requests that I started

  @APF-020
  Rule: A request that finds every seat of its priority level taken waits for one

    Scenario: A queued request runs when a seat comes free
      Given creates of Secrets take every seat of the level "$ID"
      When 1 more create of Secrets waits at the level "$ID"
      Then there are still no answers to the requests that I started
      When the webhooks let go
      Then every request that I started soon gets 201

  @APF-021
  Rule: A request that finds its queue full gets 429, and a time to come back

    Scenario: A full queue answers 429 in plain text
      Given creates of Secrets take every seat of the level "$ID"
      And 8 more creates of Secrets wait at the level "$ID"
      When I list Secrets
      Then the response is 429 with:
        | text | (starts with) Too many requests, please try again later. |
      And the response has these headers:
        | Retry-After | 1 |
      And the metrics at "/metrics" soon have:
        | apiserver_flowcontrol_rejected_requests_total{priority_level="$ID",reason="queue-full"} | 1 |

  @APF-022
  Rule: A priority level of type Reject queues nothing

    Scenario: A level of type Reject refuses a request when every seat is taken
      Given I am the administrator
      And PriorityLevelConfiguration "$ID-strict" exists with:
        """
        spec: {type: Limited, limited: {nominalConcurrencyShares: 1, borrowingLimitPercent: 0, limitResponse: {type: Reject}}}
        """
      And I send FlowSchema "$ID" this merge patch:
        """
        spec: {priorityLevelConfiguration: {name: $ID-strict}}
        """
      And I am the user "busy" in the groups "$ID"
      And these reads and dry runs soon get these answers:
        | verb | object  | level      |
        | list | Secrets | $ID-strict |
      And creates of Secrets take every seat of the level "$ID-strict"
      When I list Secrets
      Then the response is 429
      And the metrics at "/metrics" soon have:
        | apiserver_flowcontrol_rejected_requests_total{priority_level="$ID-strict",reason="concurrency-limit"} | 1 |

  @APF-023
  Rule: A request waits in a queue for a quarter of its timeout at most

    Scenario: A queued request with a timeout of two seconds is refused early
      Given creates of Secrets take every seat of the level "$ID"
      When I list Secrets using "timeout=2s"
      Then the response is 429
      And the metrics at "/metrics" soon have:
        | apiserver_flowcontrol_rejected_requests_total{priority_level="$ID",reason="time-out"} | 1 |

  @APF-025 @myth
  Rule: A priority level that is full does not hold up another
    Myth: Priority levels are a ranking, in which higher ones are served first.
    They are compartments.

    Scenario: A user's requests at another level pass a full one
      Given creates of Secrets take every seat of the level "$ID"
      And 1 more create of Secrets waits at the level "$ID"
      When I list Pods
      Then the response is 200
      And these reads and dry runs soon get these answers:
        | verb | object | answer | level          |
        | list | Pods   | 200    | global-default |
      And there are still no answers to the requests that I started

  @APF-026
  Rule: Each flow has queues of its own within a priority level

    Scenario: One user's queues are full while another's still take requests
      Given creates of Secrets take every seat of the level "$ID"
      And 8 more creates of Secrets wait at the level "$ID"
      And I list Secrets
      And the response is 429
      When I am the user "quiet" in the groups "$ID"
      Then 1 more create of Secrets waits at the level "$ID"
      When the webhooks let go
      Then every request that I started soon gets 201

  @APF-027
  Rule: A priority level's queues are served fairly, and not in order of arrival
    What counts is the time in seats. One of the busy user's two queues has had fewer seats than the other, so it stays
    ahead of a newcomer until it has had its share of that time.

    Scenario: A quiet user's request overtakes most of a busy user's eight
      Given creates of Secrets take every seat of the level "$ID"
      And 8 more creates of Secrets wait at the level "$ID"
      And I am the user "quiet" in the groups "$ID"
      And 1 more create of Secrets waits at the level "$ID"
      When 3 seconds pass
      And the webhooks let 4 requests go, each when another has taken the last one's place
      Then the calls to the webhooks include:
        | userInfo.username |
        | quiet             |

  @APF-028
  Rule: A watch gives its seat in flow control back once it has started

    Scenario: A priority level holds more watches than it has seats
      Given I watch Secrets using "resourceVersion=0"
      And I watch Secrets using "resourceVersion=0"
      And I watch Secrets using "resourceVersion=0"
      And I watch Secrets using "resourceVersion=0"
      When I list Secrets using "timeout=4s"
      Then the response is 200
