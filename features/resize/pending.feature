@resize @requires:nodes @since:1.33 @exclusive:node-room
Feature: Resizes that a node cannot grant yet
  The API server accepts any valid size. The kubelet decides whether it fits, and says so in a condition.
  "The room" is the CPU that one node had free when the scenario began.

  @RSZ-017
  Rule: A resize to a request above all that the node has is Infeasible
    Since 1.36 the API server refuses such a resize with 403, so that the kubelet never sees it.

    @until:1.35
    Scenario Outline: A container keeps its size after an Infeasible resize
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{resources: {requests: {cpu: 2m, memory: 8Mi}}}]
        """
      When I resize "web" to "requests: {<size>}"
      Then the conditions of Pod "web" soon include:
        | type             | status | reason     | message                                                   |
        | PodResizePending | True   | Infeasible | (starts with) Node didn't have enough capacity: <message> |
      And the container "web" has:
        | resources.requests | {cpu: 2m, memory: 8Mi} |

      Examples:
        | case | size                   | message                                        |
        | CPU  | cpu: 1000              | cpu, requested: 1000000, capacity:             |
        | both | cpu: 1000, memory: 1Pi | memory, requested: 1125899906842624, capacity: |

    Scenario: A resized limit may be above all that the node has
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{resources: {requests: {cpu: 2m}, limits: {cpu: 1}}}]
        """
      When I resize "web" to "limits: {cpu: 1000}"
      Then Pod "web" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress

  @RSZ-018
  Rule: A resize that fits the node, but not beside the other pods, is Deferred

    Scenario: A resize is Deferred when two pods want most of one node
      Given these ready pods share the free CPU of one node:
        | name   | share |
        | filler | 60%   |
        | web    | 10%   |
      When I resize "web" to 60% of the room
      Then the conditions of Pod "web" soon include:
        | type             | reason   | message                                                         |
        | PodResizePending | Deferred | (starts with) Node didn't have enough resource: cpu, requested: |

    @requires:node-control @since:1.34
    Scenario: A resize to all of a node's CPU is Deferred while another pod has some
      Given a node $NODE of its own
      And $ALL is the "status.allocatable.cpu" of Node "$NODE"
      And Pod "other" is started and ready with:
        """
        spec: {containers: [{resources: {requests: {cpu: 1m}}}]}
        """
      And Pod "web" is started and ready with:
        """
        spec: {containers: [{resources: {requests: {cpu: 1m}}}]}
        """
      When I resize "web" to "requests: {cpu: $ALL}"
      Then Pod "web" soon has the condition PodResizePending with the reason Deferred
      When I delete Pod "other"
      Then Pod "web" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress

  @RSZ-019 @since:1.34 @assumes:no-sidecars
  Rule: A deferred resize is applied as soon as there is room, with no new request

    Scenario: Deleting a neighbour lets a deferred resize through
      Given these ready pods share the free CPU of one node:
        | name   | share |
        | filler | 60%   |
        | web    | 10%   |
      And I resize "web" to 60% of the room
      And Pod "web" soon has the condition PodResizePending with the reason Deferred
      When I delete Pod "filler"
      Then Pod "web" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress

  @RSZ-020 @since:1.34
  Rule: Deferred resizes are also tried again when a pod shrinks

    Scenario: Shrinking a neighbour lets a deferred resize through
      Given these ready pods share the free CPU of one node:
        | name   | share |
        | filler | 60%   |
        | web    | 10%   |
      And I resize "web" to 60% of the room
      And Pod "web" soon has the condition PodResizePending with the reason Deferred
      When I resize "filler" to 10% of the room
      Then Pod "web" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress

  @RSZ-021 @since:1.34 @assumes:no-default-priority @assumes:no-sidecars
  Rule: Of two deferred resizes, the pod with the higher priority goes first

    Scenario: A higher priority's deferred resize goes first although it came later
      Given these ready pods share the free CPU of one node:
        | name   | share | priority |
        | filler | 60%   |          |
        | early  | 10%   |          |
        | late   | 10%   | 100      |
      And I resize "early" to 60% of the room
      And Pod "early" soon has the condition PodResizePending with the reason Deferred
      And I resize "late" to 60% of the room
      And Pod "late" soon has the condition PodResizePending with the reason Deferred
      When I delete Pod "filler"
      Then Pod "late" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress
      And Pod "early" soon has the condition PodResizePending with the reason Deferred

  @RSZ-022 @since:1.34 @assumes:no-sidecars
  Rule: Of two deferred resizes at equal priority, a Guaranteed pod's goes first

    Scenario: A Guaranteed pod's deferred resize goes first although it came later
      Given these ready pods share the free CPU of one node:
        | name   | share | class      |
        | filler | 60%   |            |
        | early  | 10%   | Burstable  |
        | late   | 10%   | Guaranteed |
      And I resize "early" to 60% of the room
      And Pod "early" soon has the condition PodResizePending with the reason Deferred
      And I resize "late" to 60% of the room
      And Pod "late" soon has the condition PodResizePending with the reason Deferred
      When I delete Pod "filler"
      Then Pod "late" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress
      And Pod "early" soon has the condition PodResizePending with the reason Deferred

  @RSZ-023 @since:1.34 @assumes:no-sidecars
  Rule: Among pods of equal priority and class, the resize that has waited longest goes first

    Scenario: The earlier deferred resize goes first, whichever pod is older
      Given these ready pods share the free CPU of one node:
        | name   | share |
        | filler | 60%   |
        | late   | 10%   |
        | early  | 10%   |
      And I resize "early" to 60% of the room
      And Pod "early" soon has the condition PodResizePending with the reason Deferred
      And 2 seconds pass
      And I resize "late" to 60% of the room
      And Pod "late" soon has the condition PodResizePending with the reason Deferred
      When I delete Pod "filler"
      Then Pod "early" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress
      And Pod "late" soon has the condition PodResizePending with the reason Deferred

  @RSZ-024 @myth @since:1.34
  Rule: A resize that raises no request goes before all others
    Myth: Priority is the first rule in the order of pending resizes.
    It is the second, so that the room which a pod frees is there for the others.

    Scenario: A pod of lower priority shrinks, and a deferred resize of higher priority gets the room
      Given these ready pods share the free CPU of one node:
        | name    | share | priority |
        | lesser  | 60%   |          |
        | greater | 10%   | 100      |
      And I resize "greater" to 60% of the room
      And Pod "greater" soon has the condition PodResizePending with the reason Deferred
      When I resize "lesser" to 10% of the room
      Then Pod "lesser" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress
      And Pod "greater" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress

  @RSZ-025 @since:1.34 @assumes:no-sidecars
  Rule: A resize that still does not fit holds back no other

    Scenario: A smaller resize passes one that still does not fit
      Given these ready pods share the free CPU of one node:
        | name   | share | priority |
        | stayer | 40%   |          |
        | filler | 35%   |          |
        | large  | 5%    | 100      |
        | small  | 5%    |          |
      And I resize "large" to 80% of the room
      And Pod "large" soon has the condition PodResizePending with the reason Deferred
      And I resize "small" to 40% of the room
      And Pod "small" soon has the condition PodResizePending with the reason Deferred
      When I delete Pod "filler"
      Then Pod "small" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress
      And Pod "large" soon has the condition PodResizePending with the reason Deferred

  @RSZ-031 @since:1.34 @until:1.35
  Rule: PodResizePending names the generation that was last refused

    Scenario: After two refused resizes, PodResizePending names the second generation
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{resources: {requests: {cpu: 2m}}}]
        """
      And I resize "web" to "requests: {cpu: 1000}"
      And Pod "web" soon has the condition PodResizePending with the reason Infeasible
      When I resize "web" to "requests: {cpu: 2000}"
      Then the conditions of Pod "web" soon include:
        | type             | observedGeneration |
        | PodResizePending | 3                  |

  @RSZ-048
  Rule: A new resize replaces one that is pending

    Scenario: A resize back to the size in force ends a pending one
      Given these ready pods share the free CPU of one node:
        | name   | share |
        | filler | 60%   |
        | web    | 10%   |
      And I resize "web" to 60% of the room
      And Pod "web" soon has the condition PodResizePending with the reason Deferred
      When I resize "web" to 10% of the room
      Then Pod "web" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress

  @RSZ-051 @myth @until:1.35 @assumes:no-sidecars
  Rule: Why a resize is pending shows only in the pod's status
    Myth: kubectl describe shows why a resize is pending.
    It prints each condition's type and status, and the spec's resources.

    Scenario: While a resize is pending, the spec has the new size and the status the old
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{resources: {requests: {cpu: 2m}}}]
        """
      When I resize "web" to "requests: {cpu: 1000}"
      Then Pod "web" soon has:
        | spec.containers[0].resources.requests.cpu               | 1k           |
        | status.containerStatuses[0].resources.requests.cpu      | 2m           |
        | status.conditions[?(@.type=="PodResizePending")].reason | [Infeasible] |
