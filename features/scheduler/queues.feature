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

    Scenario: A pod that names its node is in no queue and meets no filter, but its requests count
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

    Scenario: A new pod is tried at once and is then in no queue
      Given a scheduler starts
      When Pod "web" is submitted
      Then the pod moves from the API server to the active queue
      And Pod "web" is soon placed on "$NODE"
      And the scheduler's metrics soon have:
        | scheduler_pending_pods                                           | 0 |
        | scheduler_queue_incoming_pods_total{event="UnschedulablePodAdd"} | 1 |

  @SCH-005
  Rule: A pod that fits nowhere moves to the unschedulable pool, and is left there

    Scenario: A pod that is too large for any node stays in the unschedulable pool
      Given a scheduler starts
      When these pods are submitted:
        | name | cpu |
        | huge | 100 |
      Then the pod moves from its attempt to the unschedulable pool
      When things have settled
      Then 1 pod waits in the unschedulable pool, and none elsewhere
      And the scheduler's metrics soon have:
        | scheduler_schedule_attempts_total{result="unschedulable"}           | 1 |
        | scheduler_unschedulable_pods{plugin="NodeResourcesFit"}             | 1 |
        | scheduler_queue_incoming_pods_total{event="ScheduleAttemptFailure"} | 1 |
        | scheduler_preemption_attempts_total                                 | 1 |

  @SCH-007
  Rule: A new node that could take a pod brings it out of the unschedulable pool

    Scenario: A pod leaves the unschedulable pool when a larger node is added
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
  Rule: A change to a node that lets a pod fit brings it out of the unschedulable pool

    Scenario Outline: A pod leaves the unschedulable pool when a node is opened to it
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

    Scenario: A pod leaves the unschedulable pool when a node grows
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
  Rule: A pod whose backoff is over goes from the unschedulable pool straight to the active queue

    Scenario: Three seconds after its failure, a pod goes from the pool to the active queue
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
  Rule: A pod whose backoff is not over goes from the unschedulable pool to the backoff queue

    Scenario: With a backoff of a minute, a pod goes from the pool to the backoff queue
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

    Scenario: An idle scheduler tries a pod whose backoff is ten minutes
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

    Scenario: A pod that found no node at all returns to the active queue after its backoff
      Given I delete Node "$NODE"
      And a scheduler starts
      When Pod "web" is submitted
      Then the pod moves from its attempt to the backoff queue
      And the pod moves from the backoff queue to the active queue, on "BackoffComplete"

  @SCH-013 @requires:callbacks
  Rule: The scheduler's backoff doubles with each failure of a pod, up to a limit
    The backoff queue is checked once a second.

    Background:
      Given these admission webhooks:
        | name | kind       | resources    | answer           |
        | veto | validating | pods/binding | {allowed: false} |

    Scenario: A pod's backoff stops doubling at a limit of two seconds
      Given a scheduler starts with:
        """
        podMaxBackoffSeconds: 2
        """
      When Pod "web" is submitted
      Then the calls soon come after pauses of "1, 2, 2" seconds, each up to a second longer

    @slow
    Scenario: By default a pod's backoff doubles up to ten seconds
      Given a scheduler starts
      When Pod "web" is submitted
      Then the calls soon come after pauses of "1, 2, 4, 8, 10" seconds, each up to a second longer

  @SCH-014
  Rule: After an error a pod skips the unschedulable pool, serves its backoff, and is tried again

    @requires:callbacks
    Scenario: A pod whose binding is refused goes to the backoff queue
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
    Scenario: A pod whose extender fails goes to the backoff queue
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
  Rule: Only a change that could help takes a pod out of the unschedulable pool
    Myth: Any change to a node requeues the unschedulable pods.
    The plugins that rejected a pod say which changes count.

    Scenario: Changes to a node that cannot help leave a pod in the pool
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

    Scenario: Changes that cannot help leave pods in the pool that lack room, a host port or a domain
      Given a scheduler starts
      And these pods are submitted:
        | name   | cpu | already on | container                                    |
        | holder |     | $NODE      | ports: [{containerPort: 80, hostPort: 8080}] |
      And Pod "foreign" in namespace "$OTHER_NAMESPACE" exists with:
        """
        spec: {nodeName: $NODE}
        """
      And things have settled
      And these pods are submitted:
        | name   | labels   | container                                    | spec                                                                                                                                     |
        | large  |          | resources: {requests: {cpu: 8}}              |                                                                                                                                          |
        | port   |          | ports: [{containerPort: 80, hostPort: 8080}] |                                                                                                                                          |
        | spread | app: web |                                              | topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}] |
      And 3 pods wait in the unschedulable pool, and none elsewhere
      When I send Node "$NODE" this merge patch:
        """
        metadata: {labels: {disk: tape}}
        """
      And I send the status of Node "$NODE" this merge patch:
        """
        status: {allocatable: {cpu: 7}}
        """
      And I send Pod "foreign" in namespace "$OTHER_NAMESPACE" this merge patch:
        """
        metadata: {labels: {app: web}}
        """
      And things have settled
      Then no pod has left the unschedulable pool

    Scenario: A pod that waits for a host port stays in the pool when a pod without that port goes
      Given a scheduler starts
      And these pods are submitted:
        | name   | already on | container                                    |
        | holder | $NODE      | ports: [{containerPort: 80, hostPort: 8080}] |
        | other  | $NODE      | ports: [{containerPort: 80, hostPort: 9090}] |
        | web    |            | ports: [{containerPort: 80, hostPort: 8080}] |
      And 1 pod waits in the unschedulable pool, and none elsewhere
      When I delete Pod "other" using "gracePeriodSeconds=0"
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

    Scenario: A deleted pod frees its room only when it is gone
      When I delete Pod "old"
      And things have settled
      Then no pod has left the unschedulable pool
      When I delete Pod "old" using "gracePeriodSeconds=0"
      Then Pod "new" is soon placed on "$NODE"
      And the scheduler's metrics soon have:
        | scheduler_queue_incoming_pods_total{event="AssignedPodDelete"} | 1 |

    Scenario: A pod that has ended frees its room
      When I send the status of Pod "old" this merge patch:
        """
        status: {phase: Succeeded}
        """
      Then Pod "new" is soon placed on "$NODE"

  @SCH-017
  Rule: A pod that has been in the unschedulable pool for five minutes is tried again anyway
    The pool is checked every 30 seconds.

    @slow
    Scenario: A pod leaves the pool when its time there is cut to five seconds
      Given a scheduler starts with the flag "--pod-max-in-unschedulable-pods-duration=5s"
      When these pods are submitted:
        | name | cpu |
        | huge | 100 |
      Then the pod moves from the unschedulable pool to the active queue, on "UnschedulableTimeout"

    @slow
    Scenario: By default a pod stays in the pool for more than a minute
      Given a scheduler starts
      And these pods are submitted:
        | name | cpu |
        | huge | 100 |
      And 1 pod waits in the unschedulable pool, and none elsewhere
      When 61 seconds pass
      Then no pod has left the unschedulable pool

  @SCH-018
  Rule: A pending pod that is deleted is gone at once, from its queue too

    Scenario: A deleted pod is gone from the unschedulable pool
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

    Scenario: A gated pod waits while its gates are removed one after the other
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
      And the scheduler's metrics soon have:
        | scheduler_queue_incoming_pods_total{event="UnschedulablePodUpdatePodSchedulingGatesEliminated"} | 1 |

    Scenario: A gated pod takes no new gate, and has no way around its gates
      Then these reads and dry runs soon get these answers:
        | verb   | object        | with                                                  | answer | saying                                                    |
        | patch  | Pod "web"     | spec: {schedulingGates: [{name: c}]}                  | 422    | only deletion is allowed                                  |
        | create | Pod "other"   | spec: {nodeName: $NODE, schedulingGates: [{name: a}]} | 422    | cannot be set until all schedulingGates have been cleared |
        | create | Binding "web" | target: {name: $NODE}                                 | 409    | has non-empty .spec.schedulingGates                       |

  @SCH-050
  Rule: With no nodes at all, a pod goes round through the backoff queue

    Scenario: Without any node a pod never enters the unschedulable pool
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
