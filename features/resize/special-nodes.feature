@resize @since:1.33
Feature: Where a resize meets other parts of the cluster
  Pinned CPUs and swap limit what a node can resize, and the scheduler has to count a pod whose size is changing.

  @RSZ-041 @requires:node-control @until:1.34 @since:1.34
  Rule: A static resource manager rules out resizing a Guaranteed pod

    Scenario: The static CPU manager makes a Guaranteed pod's resize Infeasible
      Given a node $NODE of its own, whose kubelet has:
        """
        {cpuManagerPolicy: static, systemReserved: {cpu: 500m}}
        """
      And Pod "sure" is started and ready with:
        """
        spec:
          containers: [{resources: {limits: {cpu: 200m, memory: 32Mi}}}]
        """
      And Pod "bursty" is started and ready with:
        """
        spec:
          containers: [{resources: {requests: {cpu: 200m}}}]
        """
      When I resize "sure" to "requests: {cpu: 300m}, limits: {cpu: 300m}"
      And I resize "bursty" to "requests: {cpu: 300m}"
      Then the conditions of Pod "sure" soon include:
        | type             | reason     | message                                                                        |
        | PodResizePending | Infeasible | Resize is infeasible for Guaranteed Pods alongside CPU Manager policy "static" |
      And Pod "bursty" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress

    Scenario: The static memory manager makes a Guaranteed pod's resize Infeasible
      Given a node $NODE of its own, whose kubelet has:
        """
        memoryManagerPolicy: Static
        systemReserved: {memory: 100Mi}
        evictionHard: {memory.available: 100Mi}
        reservedMemory: [{numaNode: 0, limits: {memory: 200Mi}}]
        """
      And Pod "sure" is started and ready with:
        """
        spec:
          containers: [{resources: {limits: {cpu: 200m, memory: 32Mi}}}]
        """
      And Pod "bursty" is started and ready with:
        """
        spec:
          containers: [{resources: {requests: {memory: 32Mi}}}]
        """
      When I resize "sure" to "requests: {memory: 48Mi}, limits: {memory: 48Mi}"
      And I resize "bursty" to "requests: {memory: 48Mi}"
      Then the conditions of Pod "sure" soon include:
        | type             | reason     | message                                                                           |
        | PodResizePending | Infeasible | Resize is infeasible for Guaranteed Pods alongside Memory Manager policy "Static" |
      And Pod "bursty" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress

  @RSZ-042 @myth @requires:node-control @requires:swap
  Rule: A container that may swap needs a restart for a new memory request
    Myth: Every memory resize of a pod that may swap needs a restart.
    A new limit does not.

    Scenario Outline: A memory resize on a node with LimitedSwap depends on the resizePolicy
      Given a node $NODE of its own, whose kubelet has:
        """
        memorySwap: {swapBehavior: LimitedSwap}
        """
      And Pod "web" is started and ready with:
        """
        spec:
          containers: [{resources: {requests: {memory: 16Mi}, limits: {memory: 64Mi}}, resizePolicy: [{resourceName: memory, restartPolicy: <policy>}]}]
        """
      When I resize "web" to "<side>: {memory: 32Mi}"
      Then Pod "web" soon <outcome>

      Examples:
        | case                      | policy           | side     | outcome                                                                                   |
        | a request                 | NotRequired      | requests | has the condition PodResizePending with the reason Infeasible                             |
        | a request, with a restart | RestartContainer | requests | runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress |
        | a limit                   | NotRequired      | limits   | runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress |

  @RSZ-043 @disruptive @assumes:own-placement
  Rule: The scheduler counts the larger of what a pod wants and what it has

    Scenario: The scheduler counts the old size of a pod that has shrunk only in its spec
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 2   |
      And these pods are submitted:
        | name | cpu  | already on |
        | old  | 200m | $NODE      |
      And I send the status of Pod "old" this merge patch:
        """
        status: {containerStatuses: [{name: app, resources: {requests: {cpu: 1500m}}}]}
        """
      When these pods are submitted:
        | name | cpu |
        | new  | 1   |
      Then Pod "new" soon finds no node, because of "Insufficient cpu"
      When I send the status of Pod "old" this merge patch:
        """
        status: {containerStatuses: [{name: app, resources: {requests: {cpu: 200m}}}]}
        """
      Then Pod "new" is soon placed on "$NODE"
