@scheduler @requires:component-flags
Feature: The scheduler's queues
  A pod that needs a node waits in one of four places. The active queue holds those to be tried next, and the backoff queue
  those that must pause first. The unschedulable pool holds those that fit nowhere, and gated pods are not tried at all.
  A move is seen in the scheduler's metrics, so each scenario has a scheduler to itself.

  Background:
    Given a cluster of its own, with no nodes and no scheduler
    And these made-up nodes:
      | name  | cpu |
      | $NODE | 2   |

  @SCH-003
  Rule: A pod that names its node passes the scheduler by

    Scenario: It is in no queue and meets no filter, but its requests count
      Given a scheduler starts
      When these pods are submitted:
        | name | cpu | already on |
        | huge | 100 | $NODE      |
        | lost |     | nowhere    |
      And things have settled
      Then no pod has left the API server
      And Pod "huge" has:
        | status.conditions | (absent) |
      And there are still no Events
      When these pods are submitted:
        | name  | cpu |
        | small | 1   |
      Then Pod "small" soon finds no node, because of "Insufficient cpu"

  @SCH-004
  Rule: A new pod enters the active queue, and is tried at once

    Scenario: And is then in no queue
      Given a scheduler starts
      When Pod "web" is submitted
      Then the pod moves from the API server to the active queue
      And Pod "web" is soon placed on "$NODE"
      And the scheduler's metrics soon have:
        | scheduler_pending_pods | 0 |

  @SCH-005
  Rule: A pod that fits nowhere moves to the unschedulable pool, and is left there

    Scenario: Too large for any node
      Given a scheduler starts
      When these pods are submitted:
        | name | cpu |
        | huge | 100 |
      Then the pod moves from its attempt to the unschedulable pool
      When things have settled
      Then 1 pod waits in the unschedulable pool, and none elsewhere
      And the scheduler's metrics soon have:
        | scheduler_schedule_attempts_total{result="unschedulable"} | 1 |
        | scheduler_unschedulable_pods{plugin="NodeResourcesFit"}   | 1 |

  @SCH-007
  Rule: A new node that could take a pod brings it out of the pool

    Scenario: A larger node
      Given a scheduler starts
      And these pods are submitted:
        | name  | cpu |
        | large | 3   |
      And 1 pod waits in the unschedulable pool, and none elsewhere
      When these made-up nodes join:
        | name   | cpu |
        | $LARGE | 4   |
      Then Pod "large" is soon placed on "$LARGE"
      And the scheduler's metrics soon have:
        | scheduler_queue_incoming_pods_total{event="NodeAdd"} | 1 |

  @SCH-008
  Rule: So does a change to a node that lets the pod fit

    Scenario Outline: The node was closed to it
      Given I send Node "$NODE" this merge patch:
        """
        spec: {<before>}
        """
      And a scheduler starts
      And Pod "web" is submitted
      And 1 pod waits in the unschedulable pool, and none elsewhere
      When I send Node "$NODE" this merge patch:
        """
        spec: {<after>}
        """
      Then Pod "web" is soon placed on "$NODE"
      And the scheduler's metrics soon have:
        | scheduler_queue_incoming_pods_total{event="NodeUpdateNodeTaint"} | 1 |

      Examples:
        | case        | before                                         | after                |
        | by a taint  | taints: [{key: dedicated, effect: NoSchedule}] | taints: null         |
        | by a cordon | unschedulable: true                            | unschedulable: false |

    Scenario: The node grows
      Given a scheduler starts
      And these pods are submitted:
        | name  | cpu |
        | large | 3   |
      And 1 pod waits in the unschedulable pool, and none elsewhere
      When I send the status of Node "$NODE" this merge patch:
        """
        status: {allocatable: {cpu: 3}}
        """
      Then Pod "large" is soon placed on "$NODE"
      And the scheduler's metrics soon have:
        | scheduler_queue_incoming_pods_total{event="NodeUpdateNodeAllocatable"} | 1 |

  @SCH-009
  Rule: A pod whose backoff is over goes from the pool straight to the active queue

    Scenario: Three seconds after its failure
      Given a scheduler starts
      And these pods are submitted:
        | name | spec                      |
        | web  | nodeSelector: {disk: ssd} |
      And 1 pod waits in the unschedulable pool, and none elsewhere
      When 3 seconds pass
      And I send Node "$NODE" this merge patch:
        """
        metadata: {labels: {disk: ssd}}
        """
      Then the pod moves from the unschedulable pool to the active queue

  @SCH-010
  Rule: A pod whose backoff is not over goes from the pool to the backoff queue

    Scenario: With a backoff of a minute
      Given a scheduler starts with:
        """
        {podInitialBackoffSeconds: 60, podMaxBackoffSeconds: 60}
        """
      And these pods are submitted:
        | name | spec                      |
        | web  | nodeSelector: {disk: ssd} |
      And 1 pod waits in the unschedulable pool, and none elsewhere
      When I send Node "$NODE" this merge patch:
        """
        metadata: {labels: {disk: ssd}}
        """
      Then the pod moves from the unschedulable pool to the backoff queue

  @SCH-011 @since:1.33
  Rule: An idle scheduler does not wait for a backoff to end

    Scenario: With a backoff of ten minutes
      Given a scheduler starts with:
        """
        {podInitialBackoffSeconds: 600, podMaxBackoffSeconds: 600}
        """
      And these pods are submitted:
        | name | spec                      |
        | web  | nodeSelector: {disk: ssd} |
      And 1 pod waits in the unschedulable pool, and none elsewhere
      When I send Node "$NODE" this merge patch:
        """
        metadata: {labels: {disk: ssd}}
        """
      Then the pod moves from the backoff queue to the active queue, on "PopFromBackoffQ"
      And Pod "web" is soon placed on "$NODE"

  @SCH-012
  Rule: A pod leaves the backoff queue for the active queue when its backoff ends

    Scenario: After an attempt without any node
      Given I delete Node "$NODE"
      And a scheduler starts
      When Pod "web" is submitted
      Then the pod moves from its attempt to the backoff queue
      And the pod moves from the backoff queue to the active queue, on "BackoffComplete"

  @SCH-013 @requires:callbacks
  Rule: The backoff doubles with each failure, up to a limit
    The backoff queue is checked once a second.

    Background:
      Given these admission webhooks:
        | name | kind       | resources    | answer           |
        | veto | validating | pods/binding | {allowed: false} |

    Scenario: With a limit of two seconds
      Given a scheduler starts with:
        """
        podMaxBackoffSeconds: 2
        """
      When Pod "web" is submitted
      Then the calls soon come after pauses of "1, 2, 2" seconds, each up to a second longer

    @slow
    Scenario: By default
      Given a scheduler starts
      When Pod "web" is submitted
      Then the calls soon come after pauses of "1, 2, 4, 8, 10" seconds, each up to a second longer

  @SCH-014
  Rule: After an error a pod skips the pool, serves its backoff, and is tried again

    @requires:callbacks
    Scenario: A binding is refused
      Given these admission webhooks:
        | name | kind       | resources    | answer                                       |
        | veto | validating | pods/binding | {allowed: false, status: {message: not now}} |
      And a scheduler starts
      When these pods are submitted:
        | name | cpu |
        | web  | 2   |
      Then the pod moves from its attempt to the backoff queue
      And Pod "web" soon has:
        | status.conditions[0].reason  | SchedulerError                                                                                             |
        | status.conditions[0].message | running Bind plugin "DefaultBinder": admission webhook "veto.kube-tck.example" denied the request: not now |
      When I delete ValidatingWebhookConfiguration "$ID-hooks"
      Then the pod moves from the backoff queue to the active queue, on "BackoffComplete"
      And Pod "web" is soon placed on "$NODE"

    @requires:callbacks
    Scenario: An extender fails
      Given an extender at $EXTENDER
      And the extender fails 1 time
      And a scheduler starts with:
        """
        extenders: [{urlPrefix: $EXTENDER, filterVerb: filter, nodeCacheCapable: true}]
        """
      When Pod "web" is submitted
      Then the pod moves from its attempt to the backoff queue
      And Pod "web" is soon placed on "$NODE"

  @SCH-015 @myth
  Rule: Only a change that could help takes a pod out of the pool
    Any change to a node is said to requeue the unschedulable pods. The plugins that rejected a pod say which changes count.

    Scenario: Another label, an annotation, a heartbeat and more room
      Given a scheduler starts
      And these pods are submitted:
        | name | spec                      |
        | web  | nodeSelector: {disk: ssd} |
      And 1 pod waits in the unschedulable pool, and none elsewhere
      When I send Node "$NODE" this merge patch:
        """
        metadata: {labels: {disk: tape}, annotations: {note: hello}}
        """
      And I send the status of Node "$NODE" this merge patch:
        """
        status: {allocatable: {cpu: 8}, conditions: [{type: Ready, status: "True", lastHeartbeatTime: "2030-01-01T00:00:00Z"}]}
        """
      And things have settled
      Then no pod has left the unschedulable pool

  @SCH-016
  Rule: A pod that is gone or has ended frees its room, and one that is terminating does not

    Background:
      Given a scheduler starts
      And these pods are submitted:
        | name | cpu | already on |
        | old  | 2   | $NODE      |
        | new  | 2   |            |
      And 1 pod waits in the unschedulable pool, and none elsewhere

    Scenario: Deleted
      When I delete Pod "old"
      And things have settled
      Then no pod has left the unschedulable pool
      When I delete Pod "old" using "gracePeriodSeconds=0"
      Then Pod "new" is soon placed on "$NODE"
      And the scheduler's metrics soon have:
        | scheduler_queue_incoming_pods_total{event="AssignedPodDelete"} | 1 |

    Scenario: Ended
      When I send the status of Pod "old" this merge patch:
        """
        status: {phase: Succeeded}
        """
      Then Pod "new" is soon placed on "$NODE"

  @SCH-017
  Rule: A pod that has been in the pool for five minutes is tried again anyway
    The pool is checked every 30 seconds.

    @slow
    Scenario: With that time cut to five seconds
      Given a scheduler starts with the flag "--pod-max-in-unschedulable-pods-duration=5s"
      When these pods are submitted:
        | name | cpu |
        | huge | 100 |
      Then the pod moves from the unschedulable pool to the active queue, on "UnschedulableTimeout"

    @slow
    Scenario: Not within a minute by default
      Given a scheduler starts
      And these pods are submitted:
        | name | cpu |
        | huge | 100 |
      And 1 pod waits in the unschedulable pool, and none elsewhere
      When 61 seconds pass
      Then no pod has left the unschedulable pool

  @SCH-018
  Rule: A pending pod that is deleted is gone at once, from its queue too

    Scenario: From the pool
      Given a scheduler starts
      And these pods are submitted:
        | name | cpu |
        | huge | 100 |
      And 1 pod waits in the unschedulable pool, and none elsewhere
      When I delete Pod "huge"
      Then Pod "huge" does not exist
      And the scheduler's metrics soon have:
        | scheduler_pending_pods | 0 |

  @SCH-023
  Rule: A pod with scheduling gates is not tried until the last is removed

    Background:
      Given a scheduler starts
      And these pods are submitted:
        | name | spec                                    |
        | web  | schedulingGates: [{name: a}, {name: b}] |

    Scenario: One gate after the other
      When I send Pod "web" this merge patch:
        """
        spec: {schedulingGates: [{name: b}]}
        """
      Then 1 pod waits among the gated pods, and none elsewhere
      And Pod "web" has:
        | status.conditions[0].reason  | SchedulingGated                                         |
        | status.conditions[0].message | Scheduling is blocked due to non-empty scheduling gates |
      When I send Pod "web" this merge patch:
        """
        spec: {schedulingGates: null}
        """
      Then the pod moves from the gated pods to the active queue
      And Pod "web" is soon placed on "$NODE"

    Scenario: No new gate, and no way around them
      Then these reads and dry runs soon get these answers:
        | verb   | object        | with                                                  | answer | saying                                                    |
        | patch  | Pod "web"     | spec: {schedulingGates: [{name: c}]}                  | 422    | only deletion is allowed                                  |
        | create | Pod "other"   | spec: {nodeName: $NODE, schedulingGates: [{name: a}]} | 422    | cannot be set until all schedulingGates have been cleared |
        | create | Binding "web" | target: {name: $NODE}                                 | 409    | has non-empty .spec.schedulingGates                       |

  @SCH-050
  Rule: With no nodes at all, a pod goes round through the backoff queue

    Scenario: It never enters the pool
      Given I delete Node "$NODE"
      And a scheduler starts
      When Pod "web" is submitted
      Then Pod "web" soon finds no node, because of "no nodes available to schedule pods"
      And the pod moves from its attempt to the backoff queue
      When these made-up nodes join:
        | name   |
        | $FIRST |
      Then Pod "web" is soon placed on "$FIRST"
      And the scheduler's metrics soon have:
        | scheduler_queue_incoming_pods_total{event="NodeAdd",queue="active"} | 0 |
