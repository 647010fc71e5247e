@scheduler @disruptive @assumes:own-placement @assumes:no-sidecars @assumes:no-default-priority
Feature: Whom the scheduler serves first, and whom it preempts
  The nodes are made up. No kubelet ends a victim, so it stays as a pod that is being deleted.

  @SCH-900 @exclusive:all
  Rule: When room comes for some of the waiting pods, it goes by priority, and then to the pod that has waited longest

    Scenario: A node gets the label that four pods wait for, and has room for two
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 2   |
      And these pods are submitted:
        | name    | cpu | priority | spec                                                 |
        | lowest  | 1   | 5        | nodeSelector: {open: "yes"}, preemptionPolicy: Never |
        | sooner  | 1   | 10       | nodeSelector: {open: "yes"}, preemptionPolicy: Never |
        | later   | 1   | 10       | nodeSelector: {open: "yes"}, preemptionPolicy: Never |
        | highest | 1   | 20       | nodeSelector: {open: "yes"}, preemptionPolicy: Never |
      And Pod "highest" soon finds no node, because of "didn't match Pod's node affinity/selector"
      And things have settled
      When I send Node "$NODE" this merge patch:
        """
        metadata: {labels: {open: "yes"}}
        """
      Then the pods are soon placed like this:
        | pod     | node  |
        | highest | $NODE |
        | sooner  | $NODE |
        | later   | none  |
        | lowest  | none  |

  @SCH-901
  Rule: Nobody is preempted if the pod would not fit even without all the lesser pods

    Scenario: Most of a node is held by a more important pod
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 3   |
      And these pods are submitted:
        | name    | cpu | priority | already on |
        | lesser  | 1   | 10       | $NODE      |
        | greater | 2   | 200      | $NODE      |
      When these pods are submitted:
        | name   | cpu | priority |
        | urgent | 2   | 100      |
      Then Pod "urgent" soon finds no node, because of "Insufficient cpu"
      And Pod "lesser" still has:
        | metadata.deletionTimestamp | (absent) |
      When these pods are submitted:
        | name   | cpu | priority |
        | modest | 1   | 100      |
      Then Pod "lesser" soon has:
        | metadata.deletionTimestamp | (present) |

  @SCH-902 @detail
  Rule: Of two victims of equal priority, the one that started later is preempted

    Scenario Outline: Two pods fill a node, and one must go
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 2   |
      And these pods are submitted:
        | name | cpu | priority | already on |
        | a    | 1   | 10       | $NODE      |
        | b    | 1   | 10       | $NODE      |
      And I send the status of Pod "<elder>" this merge patch:
        """
        status: {startTime: "2020-01-01T00:00:00Z"}
        """
      And I send the status of Pod "<case>" this merge patch:
        """
        status: {startTime: <start>}
        """
      When these pods are submitted:
        | name   | cpu | priority |
        | urgent | 1   | 100      |
      Then the Pods soon include:
        | name    | metadata.deletionTimestamp |
        | <elder> | (absent)                   |
        | <case>  | (present)                  |

      Examples:
        | case | elder | start                  |
        | a    | b     | "2021-01-01T00:00:00Z" |
        | b    | a     | null                   |

  @SCH-903
  Rule: Preemption chooses the node where no budget is broken, then where the highest victim is lowest, and then where fewest go

    Background:
      Given these made-up nodes:
        | name | cpu |
        | $ONE | 2   |
        | $TWO | 2   |

    Scenario Outline: One node has one victim, and the other has two
      Given these pods are submitted:
        | name  | cpu | priority | already on | labels         |
        | large | 2   | <large>  | $ONE       |                |
        | a     | 1   | 20       | $TWO       | guarded: "yes" |
        | b     | 1   | 10       | $TWO       | guarded: "yes" |
      And 3 Pods of the image "$IMAGE" become ready
      And PodDisruptionBudget "guard" exists with:
        """
        spec: {minAvailable: <must stay>, selector: {matchLabels: {guarded: "yes"}}}
        """
      And PodDisruptionBudget "guard" soon has:
        | status.currentHealthy | 2 |
      And things have settled
      When these pods are submitted:
        | name   | cpu | priority |
        | urgent | 2   | 100      |
      Then Pod "urgent" soon has:
        | status.nominatedNodeName | <node> |

      Examples:
        | case                                   | large | must stay | node |
        | both victims rank below the one        | 25    | 0         | $TWO |
        | the highest victims rank the same      | 20    | 0         | $ONE |
        | a budget can spare only one of the two | 25    | 1         | $ONE |

  @SCH-904
  Rule: A pod of higher priority takes the room that was freed for another, which then loses its nomination

    Scenario: A second preemptor comes while the victim of the first is leaving
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 1   |
      And these pods are submitted:
        | name   | cpu | priority | already on |
        | victim | 1   | 10       | $NODE      |
        | first  | 1   | 100      |            |
      And Pod "first" soon has:
        | status.nominatedNodeName | $NODE |
      When these pods are submitted:
        | name   | cpu | priority |
        | second | 1   | 200      |
      And Pod "second" soon has:
        | status.nominatedNodeName | $NODE |
      And I delete Pod "victim" using "gracePeriodSeconds=0"
      Then Pod "second" is soon placed on "$NODE"
      And Pod "first" soon has:
        | spec.nodeName            | (absent) |
        | status.nominatedNodeName | (absent) |

  @SCH-905
  Rule: Preemption also clears a host port, or a pod that an anti-affinity objects to

    Scenario Outline: A node has room, and a lesser pod is in the way all the same
      Given these made-up nodes:
        | name  |
        | $NODE |
      And these pods are submitted:
        | name      | priority | already on | labels  | container                                    |
        | bystander | 5        | $NODE      |         |                                              |
        | obstacle  | 10       | $NODE      | app: db | ports: [{containerPort: 80, hostPort: 8080}] |
      When these pods are submitted:
        | name   | priority | container   | spec   |
        | urgent | 100      | <container> | <spec> |
      Then the Pods soon include:
        | name      | metadata.deletionTimestamp |
        | obstacle  | (present)                  |
        | bystander | (absent)                   |
      When I delete Pod "obstacle" using "gracePeriodSeconds=0"
      Then Pod "urgent" is soon placed on "$NODE"

      Examples:
        | case             | container                                    | spec                                                                                                                                                            |
        | a host port      | ports: [{containerPort: 80, hostPort: 8080}] |                                                                                                                                                                 |
        | an anti-affinity |                                              | affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}]}} |

  @SCH-906 @detail
  Rule: The scheduler's events name their action, their scheduler and their type

    Scenario: A pod fails to fit, preempts another, and is bound
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 1   |
      And these pods are submitted:
        | name   | cpu | priority | already on |
        | victim | 1   | 10       | $NODE      |
        | urgent | 1   | 100      |            |
      And Pod "victim" soon has:
        | metadata.deletionTimestamp | (present) |
      When I delete Pod "victim" using "gracePeriodSeconds=0"
      Then the Events soon include:
        | involvedObject.name | type    | reason           | action     | reportingComponent | message                                          |
        | urgent              | Warning | FailedScheduling | Scheduling | default-scheduler  | (starts with) 0/                                 |
        | victim              | Normal  | Preempted        | Preempting | default-scheduler  | (starts with) Preempted by pod                   |
        | urgent              | Normal  | Scheduled        | Binding    | default-scheduler  | Successfully assigned $NAMESPACE/urgent to $NODE |

  @SCH-960
  Rule: A disruption budget of another namespace protects no pod from preemption

    Scenario: The least important pod goes although a foreign budget selects its label
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 2   |
      And these pods are submitted:
        | name   | cpu | priority | already on | labels         |
        | lowest | 1   | 10       | $NODE      | guarded: "yes" |
        | middle | 1   | 20       | $NODE      |                |
      And PodDisruptionBudget "guard" in namespace "$OTHER_NAMESPACE" exists with:
        """
        spec: {minAvailable: 1, selector: {matchLabels: {guarded: "yes"}}}
        """
      And things have settled
      When these pods are submitted:
        | name   | cpu | priority |
        | urgent | 1   | 100      |
      Then the Pods soon include:
        | name   | metadata.deletionTimestamp |
        | lowest | (present)                  |
        | middle | (absent)                   |

  @SCH-961
  Rule: A pod preempts nobody else while its victim is still leaving

    Scenario: A node with a lesser victim is opened after the first has been chosen
      Given these made-up nodes:
        | name | cpu | spec                |
        | $ONE | 1   |                     |
        | $TWO | 1   | unschedulable: true |
      And these pods are submitted:
        | name   | cpu | priority | already on |
        | victim | 1   | 10       | $ONE       |
        | trifle | 1   | 5        | $TWO       |
        | urgent | 1   | 100      |            |
      And Pod "victim" soon has:
        | metadata.deletionTimestamp | (present) |
      And things have settled
      When I send Node "$TWO" this merge patch:
        """
        spec: {unschedulable: false}
        """
      And things have settled
      Then Pod "trifle" still has:
        | metadata.deletionTimestamp | (absent) |
      And Pod "urgent" has:
        | status.nominatedNodeName | $ONE |

  @SCH-962 @since:1.34
  Rule: Room is kept for a nominated pod against its equals, until it is deleted

    Scenario: One of two victims has gone when a pod of the same priority comes
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 2   |
      And these pods are submitted:
        | name   | cpu | priority | already on |
        | a      | 1   | 10       | $NODE      |
        | b      | 1   | 10       | $NODE      |
        | urgent | 2   | 100      |            |
      And the Pods soon are:
        | name   | metadata.deletionTimestamp | status.nominatedNodeName |
        | a      | (present)                  |                          |
        | b      | (present)                  |                          |
        | urgent | (absent)                   | $NODE                    |
      And I delete Pod "a" using "gracePeriodSeconds=0"
      When these pods are submitted:
        | name  | cpu | priority | spec                    |
        | equal | 1   | 100      | preemptionPolicy: Never |
      Then Pod "equal" soon finds no node, because of "Insufficient cpu"
      When I delete Pod "urgent"
      Then Pod "equal" is soon placed on "$NODE"

  @SCH-963
  Rule: Preemption also frees a place among a node's pods, removes a pod that objects to the new one, or evens out a spread

    Scenario Outline: A lesser pod is in the way, although the node has CPU and memory
      Given these made-up nodes:
        | name    | pods   | labels     | spec                |
        | $NODE   | <pods> | zone: east |                     |
        | $CLOSED | 9      | zone: west | unschedulable: true |
      And these pods are submitted:
        | name     | priority | already on | labels   | spec       |
        | obstacle | 10       | $NODE      | app: web | <old spec> |
      When these pods are submitted:
        | name   | priority | labels   | spec       |
        | urgent | 100      | app: web | <new spec> |
      Then Pod "obstacle" soon has:
        | status.conditions[?(@.type=="DisruptionTarget")].status | ["True"] |
      When I delete Pod "obstacle" using "gracePeriodSeconds=0"
      Then Pod "urgent" is soon placed on "$NODE"

      Examples:
        | case                  | pods | old spec                                                                                                                                       | new spec                                                                                                                                 |
        | the node is full      | 1    |                                                                                                                                                |                                                                                                                                          |
        | the old pod objects   | 9    | affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}}]}} |                                                                                                                                          |
        | the zone has too many | 9    |                                                                                                                                                | topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}] |

  @SCH-2702
  Rule: A pod that waits for its victim is not held up by others that leave its node for other reasons

    Scenario: The victim goes, a more important pod takes its room, and a deleted bystander stays
      Given these made-up nodes:
        | name | cpu | spec                |
        | $ONE | 1   |                     |
        | $TWO | 1   | unschedulable: true |
      And these pods are submitted:
        | name      | cpu | priority | already on |
        | bystander | 0   | 5        | $ONE       |
        | victim    | 1   | 10       | $ONE       |
        | trifle    | 1   | 20       | $TWO       |
        | urgent    | 1   | 100      |            |
      And Pod "urgent" soon has:
        | status.nominatedNodeName | $ONE |
      And I evict Pod "bystander"
      When these pods are submitted:
        | name    | cpu | priority | already on |
        | greater | 1   | 200      | $ONE       |
      And I send Node "$TWO" this merge patch:
        """
        spec: {unschedulable: false}
        """
      And things have settled
      And I delete Pod "victim" using "gracePeriodSeconds=0"
      Then Pod "urgent" soon has:
        | status.nominatedNodeName | $TWO |
      And Pod "trifle" soon has:
        | metadata.deletionTimestamp | (present) |
