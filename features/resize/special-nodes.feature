@resize @since:1.33
Feature: Where a resize meets other parts of the cluster
  Pinned CPUs and swap limit what a node can resize, and the scheduler has to count a pod whose size is changing.

  @RSZ-041 @requires:node-control @until:1.34 @since:1.34
  Rule: A static resource manager rules out resizing a Guaranteed pod

    Scenario: The CPU manager, and a pod of each class
      Given a node $NODE of its own, whose kubelet has:
        """
        {cpuManagerPolicy: static, systemReserved: {cpu: 500m}}
        """
      And a ready pod "sure" with:
        """
        containers: [{resources: {limits: {cpu: 200m, memory: 32Mi}}}]
        """
      And a ready pod "bursty" with:
        """
        containers: [{resources: {requests: {cpu: 200m}}}]
        """
      When I resize "sure" to "requests: {cpu: 300m}, limits: {cpu: 300m}"
      And I resize "bursty" to "requests: {cpu: 300m}"
      Then the pod "sure" soon has these conditions:
        | type             | reason     | message                                                                        |
        | PodResizePending | Infeasible | Resize is infeasible for Guaranteed Pods alongside CPU Manager policy "static" |
      And the resize of "bursty" is soon done

  @RSZ-042 @myth @requires:node-control @requires:swap
  Rule: A container that may swap needs a restart for a new memory request
    Every memory resize of such a pod is said to need one. A new limit does not.

    Scenario Outline: On a node with LimitedSwap
      Given a node $NODE of its own, whose kubelet has:
        """
        memorySwap: {swapBehavior: LimitedSwap}
        """
      And a ready pod "web" with:
        """
        containers: [{resources: {requests: {memory: 16Mi}, limits: {memory: 64Mi}}, resizePolicy: [{resourceName: memory, restartPolicy: <policy>}]}]
        """
      When I resize "web" to "<side>: {memory: 32Mi}"
      Then the resize of "web" is soon <outcome>

      Examples:
        | case                      | policy           | side     | outcome    |
        | a request                 | NotRequired      | requests | Infeasible |
        | a request, with a restart | RestartContainer | requests | done       |
        | a limit                   | NotRequired      | limits   | done       |

  @RSZ-043 @disruptive
  Rule: The scheduler counts the larger of what a pod wants and what it has

    Scenario: A pod that has shrunk only in its spec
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
      Then the pod "new" soon finds no node, because of "Insufficient cpu"
      When I send the status of Pod "old" this merge patch:
        """
        status: {containerStatuses: [{name: app, resources: {requests: {cpu: 200m}}}]}
        """
      Then the pod "new" is soon placed on "$NODE"
