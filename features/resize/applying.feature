@resize @requires:nodes @since:1.33
Feature: Resizing a running container
  The kubelet writes the new size into the container's cgroup, and then into the pod's status.

  @RSZ-008 @assumes:no-sidecars
  Rule: A container's status holds the resources that are in force

    @quick
    Scenario: A container's status has its resources before and after a resize
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{resources: {requests: {cpu: 1m}, limits: {cpu: 200m}}}]
        """
      Then the container "web" has:
        | resources | {requests: {cpu: 1m}, limits: {cpu: 200m}} |
      When I resize "web" to "limits: {cpu: 300m}"
      Then the response is 200 with:
        | spec.containers[0].resources.limits.cpu          | 300m |
        | status.containerStatuses[0].resources.limits.cpu | 200m |
      And the container "web" soon has:
        | resources.limits.cpu | 300m |

  @RSZ-009
  Rule: A new CPU limit reaches the cgroup without a restart

    Scenario Outline: A container's or a sidecar's new CPU limit reaches its cgroup
      Given Pod "web" is started and ready with:
        """
        spec:
          initContainers: [{name: side, restartPolicy: Always, resources: &size {requests: {cpu: 1m}, limits: {cpu: 500m}}}]
          containers: [{resources: *size}]
        """
      When I resize "web/<case>" to "limits: {cpu: 800m}"
      Then the cgroup of "web/<case>" soon has:
        | cpu quota | 80000 |
      And the container "web/<case>" has:
        | restartCount | 0 |

      Examples:
        | case |
        | app  |
        | side |

  @RSZ-010
  Rule: A higher memory limit reaches the cgroup while the process runs on

    Scenario: A container keeps its id, files and readiness through a memory resize
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{resources: {limits: {memory: 32Mi}}}]
        """
      And $CONTAINER is the "status.containerStatuses[0].containerID" of Pod "web"
      When I resize "web" to "limits: {memory: 64Mi}"
      Then the cgroup of "web" soon has:
        | memory limit | 67108864 |
      And the container "web" has:
        | containerID | $CONTAINER |
        | ready       | true       |

  @RSZ-013
  Rule: Under the resizePolicy RestartContainer, the container starts again with its new size

    Scenario: A memory resize under RestartContainer restarts the container
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{resources: {limits: {memory: 32Mi}}, resizePolicy: [{resourceName: memory, restartPolicy: RestartContainer}]}]
        """
      When I resize "web" to "limits: {memory: 64Mi}"
      Then the container "web" soon has:
        | restartCount            | 1    |
        | resources.limits.memory | 64Mi |
      And the cgroup of "web" soon has:
        | memory limit | 67108864 |
      And the events about Pod "web" soon include:
        | reason  | message                               |
        | Killing | Container app resize requires restart |

  @RSZ-014 @assumes:no-sidecars
  Rule: Only resizing a resource whose policy is RestartContainer restarts, and only that container

    Scenario Outline: Where only memory needs a restart, other resizes restart nothing
      Given Pod "web" is started and ready with:
        """
        spec:
          containers:
            - resources: {requests: {cpu: 1m}, limits: {cpu: 200m, memory: 32Mi}}
              resizePolicy: [{resourceName: memory, restartPolicy: RestartContainer}]
            - name: other
        """
      When I resize "web" to "limits: {<size>}"
      Then Pod "web" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress
      And Pod "web" soon has:
        | status.containerStatuses[*].restartCount | [<restarts>, 0] |

      Examples:
        | case      | size                    | restarts |
        | CPU alone | cpu: 300m               | 0        |
        | both      | cpu: 300m, memory: 64Mi | 1        |

  @RSZ-026 @until:1.35
  Rule: A resize that has been applied leaves no condition behind

    Scenario: An applied resize has neither resize condition, not even as False
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{resources: {requests: {cpu: 2m}}}]
        """
      And I resize "web" to "requests: {cpu: 1000}"
      And Pod "web" soon has the condition PodResizePending with the reason Infeasible
      When I resize "web" to "requests: {cpu: 3m}"
      Then Pod "web" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress
      And Pod "web" soon has no condition PodResizePending
      And Pod "web" soon has no condition PodResizeInProgress

  @RSZ-030 @since:1.34 @until:1.35
  Rule: status.observedGeneration is the latest generation that the kubelet has seen

    Scenario: observedGeneration counts a resize that is seen and not applied
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{resources: {requests: {cpu: 2m}}}]
        """
      When I resize "web" to "requests: {cpu: 1000}"
      Then Pod "web" soon has:
        | status.observedGeneration                          | 2  |
        | status.containerStatuses[0].resources.requests.cpu | 2m |

  @RSZ-049 @detail
  Rule: The kubelet records a resize in events

    @since:1.34
    Scenario: A completed resize gives the event ResizeCompleted
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{resources: {requests: {cpu: 2m}}}]
        """
      When I resize "web" to "requests: {cpu: 3m}"
      Then the events about Pod "web" soon include, in order:
        | type   | reason          | message                                                          |
        | Normal | ResizeCompleted | (starts with) Pod resize completed: {"containers":[{"name":"app" |

    @since:1.35 @until:1.35
    Scenario: A refused and a started resize each give an event
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{resources: {requests: {cpu: 2m}}}]
        """
      When I resize "web" to "requests: {cpu: 1000}"
      And Pod "web" soon has the condition PodResizePending with the reason Infeasible
      And I resize "web" to "requests: {cpu: 3m}"
      Then the events about Pod "web" soon include, in order:
        | type    | reason           |
        | Warning | ResizeInfeasible |
        | Normal  | ResizeStarted    |

  @RSZ-103 @since:1.34
  Rule: A resize that is granted and not yet applied has the condition PodResizeInProgress, with no reason

    Scenario: A resize is in progress while a preStop hook holds up the restart
      Given Pod "web" is started and ready with:
        """
        spec:
          terminationGracePeriodSeconds: 120
          containers:
            - resources: {limits: {memory: 32Mi}}
              resizePolicy: [{resourceName: memory, restartPolicy: RestartContainer}]
              lifecycle: {preStop: {exec: {command: [sh, -c, "while test -f /tmp/hold; do sleep 0.2; done"]}}}
        """
      And `touch /tmp/hold` runs in "web"
      When I resize "web" to "limits: {memory: 64Mi}"
      Then the conditions of Pod "web" soon include:
        | type                | status | reason   |
        | PodResizeInProgress | True   | (absent) |
      And the container "web" has:
        | resources.limits.memory | 32Mi |
      When I exec `rm /tmp/hold` in "web"
      Then Pod "web" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress

  @RSZ-104
  Rule: A downward API file follows a resize, and a variable keeps the size that its container started with

    Scenario: A resized CPU limit changes in a downward API file, and not in a variable
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: own, downwardAPI: {items: [{path: limit, resourceFieldRef: &limit {containerName: app, resource: limits.cpu, divisor: 1m}}]}}]
          containers:
            - resources: {requests: {cpu: 1m}, limits: {cpu: 200m}}
              env: [{name: LIMIT, valueFrom: {resourceFieldRef: *limit}}]
              volumeMounts: [{name: own, mountPath: /own}]
        """
      When I resize "web" to "limits: {cpu: 300m}"
      Then `echo $(cat /own/limit) $LIMIT` in "web" soon prints "300 200"

  @RSZ-204 @since:1.34 @assumes:no-sidecars
  Rule: One resize can raise one container and lower another

    Scenario: Two containers' CPU limits move in opposite directions, and the third keeps its own
      Given Pod "web" is started and ready with:
        """
        spec:
          containers:
            - {name: app, resources: &size {requests: {cpu: 1m}, limits: {cpu: 500m}}}
            - {name: second, resources: *size}
            - {name: third, resources: *size}
        """
      When I send the resize of Pod "web" this strategic merge patch:
        """
        spec: {containers: [{name: app, resources: {limits: {cpu: 800m}}}, {name: second, resources: {limits: {cpu: 300m}}}]}
        """
      Then the cgroup of "web/app" soon has:
        | cpu quota | 80000 |
      And the cgroup of "web/second" soon has:
        | cpu quota | 30000 |
      And the cgroup of "web/third" has:
        | cpu quota | 50000 |

  @RSZ-500 @since:1.36 @assumes:no-sidecars
  Rule: An init container is resized while it runs

    Scenario: A new CPU limit reaches the cgroup of an init container that has not finished
      Given Pod "web" is started with:
        """
        spec: {initContainers: [{name: init, resources: {requests: {cpu: 1m}, limits: {cpu: 500m}}}]}
        """
      And Pod "web" soon has:
        | status.initContainerStatuses[0].state.running | (present) |
      When I resize "web/init" to "limits: {cpu: 800m}"
      Then the cgroup of "web/init" soon has:
        | cpu quota | 80000 |
      And Pod "web" soon has:
        | status.initContainerStatuses[0].resources.limits.cpu | 800m |
        | status.initContainerStatuses[0].restartCount         | 0    |

  @RSZ-501 @since:1.34 @assumes:no-sidecars @assumes:own-resources
  Rule: A resize between two sizes that the kernel cannot tell apart is still reported
    A request of 1m and one of 2m both come to the least share of CPU that a cgroup can have.

    Scenario: A CPU request goes from 2m to 1m without a restart
      Given Pod "web" is started and ready with:
        """
        spec: {containers: [{resources: {requests: {cpu: 2m}}}]}
        """
      When I resize "web" to "requests: {cpu: 1m}"
      Then the container "web" soon has:
        | resources.requests.cpu | 1m |
        | restartCount           | 0  |
