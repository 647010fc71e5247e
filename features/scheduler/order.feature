@scheduler @requires:component-flags @requires:callbacks
Feature: Whose turn it is
  An idle scheduler takes each pod as it comes. Here an extender keeps it busy with one pod, while others line up.

  Background:
    Given a cluster of its own, with no nodes and no scheduler
    And these made-up nodes:
      | name  |
      | $NODE |
    And an extender at $EXTENDER
    And the extender will hold its answer about the pod "first"
    And a scheduler starts with:
      """
      extenders: [{urlPrefix: $EXTENDER, filterVerb: filter, nodeCacheCapable: true, httpTimeout: 60s}]
      """

  @SCH-019 @myth
  Rule: The scheduler's active queue hands out pods by priority
    Myth: The scheduler's queue is first in, first out.

    Scenario: Pods of three priorities are tried from the highest down
      Given Pod "first" is submitted
      And there is soon one call held by the extender
      When these pods are submitted:
        | name   | priority |
        | low    |          |
        | middle | 10       |
        | high   | 1000     |
      And 3 pods wait in the active queue, and none elsewhere
      And the extender lets go
      Then the calls to the extender soon are, in order:
        | pod    |
        | first  |
        | high   |
        | middle |
        | low    |

  @SCH-020
  Rule: At equal priority, the scheduler tries first the pod that came first

    Scenario: Pods of equal priority are tried in order of arrival, whatever their names
      Given Pod "first" is submitted
      And there is soon one call held by the extender
      When these pods are submitted:
        | name |
        | c    |
        | a    |
        | b    |
      And 3 pods wait in the active queue, and none elsewhere
      And the extender lets go
      Then the calls to the extender soon are, in order:
        | pod   |
        | first |
        | c     |
        | a     |
        | b     |

    Scenario: A pod that is deleted in line is not tried, and one that is deleted during its attempt takes no room
      Given these pods are submitted:
        | name  | cpu |
        | first | 4   |
      And there is soon one call held by the extender
      And these pods are submitted:
        | name | cpu |
        | gone | 4   |
        | last | 4   |
      And 2 pods wait in the active queue, and none elsewhere
      When I delete Pod "first"
      And I delete Pod "gone"
      And 1 pod waits in the active queue, and none elsewhere
      And the extender lets go
      Then Pod "last" is soon placed on "$NODE"
      And the calls to the extender are, in order:
        | pod   |
        | first |
        | last  |

  @SCH-021 @myth
  Rule: A pod's place in the scheduler's queue dates from its last failure
    Myth: A pod goes to the back when it returns to the active queue.
    A move between queues changes nothing.

    Scenario: A pod that failed before another came is tried first, although it returns later
      Given these pods are submitted:
        | name | spec                      |
        | old  | nodeSelector: {disk: ssd} |
      And 1 pod waits in the unschedulable pool, and none elsewhere
      And 3 seconds pass
      And Pod "first" is submitted
      And there is soon one call held by the extender
      When Pod "new" is submitted
      And the scheduler's metrics soon have:
        | scheduler_pending_pods{queue="active"} | 1 |
      And I send Node "$NODE" this merge patch:
        """
        metadata: {labels: {disk: ssd}}
        """
      And 2 pods wait in the active queue, and none elsewhere
      And the extender lets go
      Then the calls to the extender soon are, in order:
        | pod   |
        | first |
        | old   |
        | new   |

  @SCH-022 @myth
  Rule: The QoS class plays no part in the order of the scheduler's queue
    Myth: Guaranteed pods are scheduled first, and BestEffort pods last.

    Scenario: A Guaranteed pod keeps its place between two BestEffort pods
      Given Pod "first" is submitted
      And there is soon one call held by the extender
      When these pods are submitted:
        | name       | priority | container                                  |
        | early      |          |                                            |
        | guaranteed |          | resources: {limits: {cpu: 1, memory: 1Gi}} |
        | urgent     | 10       |                                            |
      And 3 pods wait in the active queue, and none elsewhere
      And the extender lets go
      Then the calls to the extender soon are, in order:
        | pod        |
        | first      |
        | urgent     |
        | early      |
        | guaranteed |
