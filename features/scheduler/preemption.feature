@scheduler @disruptive @assumes:own-placement
Feature: Making room for a more important pod
  There is no kubelet here, so a scenario ends a victim's grace period itself.

  Background:
    Given these made-up nodes:
      | name  | cpu |
      | $NODE | 3   |
    And these pods are submitted:
      | name    | cpu | priority | already on |
      | middle  | 1   | 20       | $NODE      |
      | lowest  | 1   | 10       | $NODE      |
      | highest | 1   | 30       | $NODE      |

  @SCH-048 @assumes:no-sidecars @assumes:no-default-priority
  Rule: Preemption deletes as few lesser pods as make room, and the pod waits for them to go

    Scenario: Preemption takes one victim where that is enough
      When these pods are submitted:
        | name   | cpu | priority |
        | urgent | 1   | 100      |
      Then Pod "urgent" soon has:
        | status.nominatedNodeName | $NODE    |
        | spec.nodeName            | (absent) |
      And the Pods soon are:
        | name    | metadata.deletionGracePeriodSeconds | status.conditions[?(@.type=="DisruptionTarget")].reason |
        | lowest  | 30                                  | [PreemptionByScheduler]                                 |
        | middle  | (absent)                            | []                                                      |
        | highest | (absent)                            | []                                                      |
        | urgent  | (absent)                            | []                                                      |
      And the conditions of Pod "lowest" include:
        | type             | message                                                            |
        | DisruptionTarget | default-scheduler: preempting to accommodate a higher priority pod |
      And the events about Pod "lowest" soon include, in order:
        | reason    | message                  |
        | Preempted | (contains) on node $NODE |
      When I delete Pod "lowest" using "gracePeriodSeconds=0"
      Then Pod "urgent" is soon placed on "$NODE"

    Scenario: Preemption chooses the node whose victims matter least
      Given these made-up nodes:
        | name   | cpu |
        | $OTHER | 1   |
      And these pods are submitted:
        | name   | cpu | priority | already on |
        | trifle | 1   | 5        | $OTHER     |
      When these pods are submitted:
        | name   | cpu | priority |
        | urgent | 1   | 100      |
      Then Pod "urgent" soon has:
        | status.nominatedNodeName | $OTHER |

    Scenario: Room that preemption has freed is kept for the nominated pod
      Given these pods are submitted:
        | name   | cpu | priority |
        | urgent | 2   | 100      |
      And Pod "middle" soon has:
        | metadata.deletionTimestamp | (present) |
      When I delete Pod "lowest" using "gracePeriodSeconds=0"
      And these pods are submitted:
        | name    | cpu |
        | chancer | 1   |
      Then Pod "chancer" soon finds no node, because of "Insufficient cpu"

  @SCH-049
  Rule: Nothing is preempted where it is not allowed, or would not help

    Scenario Outline: A pod that fits nowhere preempts nothing
      When these pods are submitted:
        | name | cpu   | priority   | spec   |
        | new  | <cpu> | <priority> | <spec> |
      Then Pod "new" soon has:
        | status.conditions[0].message | (contains) <reason> |
        | status.nominatedNodeName     | (absent)            |
      And Pod "lowest" has:
        | metadata.deletionTimestamp | (absent) |

      Examples:
        | case                  | cpu | priority | spec                    | reason                                                  |
        | it never preempts     | 1   | 100      | preemptionPolicy: Never | preemption: not eligible due to preemptionPolicy=Never. |
        | it ranks no higher    | 1   | 10       |                         | 1 No preemption victims found for incoming pod          |
        | the node is too small | 4   | 100      |                         | Preemption is not helpful for scheduling                |

  @SCH-802 @assumes:no-sidecars @assumes:no-default-priority
  Rule: Preemption spares a pod whose disruption budget allows nothing, if another victim will do

    Scenario: The least important pod stays under its budget, and the next one goes
      Given I send Pod "lowest" this merge patch:
        """
        metadata: {labels: {guarded: "yes"}}
        """
      And PodDisruptionBudget "guard" exists with:
        """
        spec: {minAvailable: 1, selector: {matchLabels: {guarded: "yes"}}}
        """
      And things have settled
      When these pods are submitted:
        | name   | cpu | priority |
        | urgent | 1   | 100      |
      Then the Pods soon are:
        | name    | metadata.deletionTimestamp |
        | lowest  | (absent)                   |
        | middle  | (present)                  |
        | highest | (absent)                   |
        | urgent  | (absent)                   |
