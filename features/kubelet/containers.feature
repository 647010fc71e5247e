@kubelet @requires:nodes
Feature: What a container is, and how it ends
  A container is a process in namespaces and a cgroup. The kubelet reports its end, and decides whether it starts again.

  @KLT-009 @myth
  Rule: A CRI runtime runs the containers
    Myth: The kubelet starts dockershim and a network plugin.
    It has had neither since 1.24.

    Scenario: The Node and the container's id both name the runtime
      Given Pod "web" is started and ready
      And $NODE is the "spec.nodeName" of Pod "web"
      Then Node "$NODE" has:
        | status.nodeInfo.containerRuntimeVersion | (contains) :// |
      And the container "web" has:
        | containerID | (contains) :// |

  @KLT-013
  Rule: A pod's containers share its network, and not their files

    Scenario: A container reaches its neighbour's server, and not its files
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{name: server, script: "echo hello >/tmp/index.html; httpd -p 8080 -h /tmp"}, {name: client}]
        """
      Then `wget -q -O - http://127.0.0.1:8080/` in "web/client" soon prints "hello"
      And `cat /tmp/index.html` in "web/client" soon prints "(contains) No such file or directory"

  @KLT-014
  Rule: A container is a process on the node's kernel, and a cgroup holds its limits

    Scenario: A container sees the node's kernel and its own cgroup limits
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{resources: {requests: {cpu: 1m}, limits: {cpu: 200m, memory: 32Mi}}}]
        """
      And $NODE is the "spec.nodeName" of Pod "web"
      When $KERNEL is what `uname -r` prints in "web"
      Then Node "$NODE" has:
        | status.nodeInfo.kernelVersion | $KERNEL |
      And the cgroup of "web" soon has:
        | cpu quota    | 20000    |
        | memory limit | 33554432 |

  @KLT-023
  Rule: A pod's phase follows its containers

    @assumes:no-sidecars
    Scenario Outline: A pod's phase follows from how its two containers stand
      When Pod "web" is started with:
        """
        spec: {restartPolicy: <policy>, containers: [{name: a, script: exit <code>}, {name: b, script: <second>}]}
        """
      Then Pod "web" soon has:
        | status.phase                                 | <phase>                      |
        | status.conditions[?(@.type=="Ready")].reason | [<reason>]                   |
        | status.containerStatuses[0]                  | (contains) "exitCode":<code> |

      Examples:
        | case                            | policy    | code | second | phase     | reason             |
        | both succeed                    | Never     | 0    | exit   | Succeeded | PodCompleted       |
        | one fails                       | Never     | 1    | exit   | Failed    | PodFailed          |
        | one fails and one runs          | Never     | 1    | echo   | Running   | ContainersNotReady |
        | one fails and will be restarted | OnFailure | 1    | exit   | Running   | ContainersNotReady |

    Scenario: A pod that outlives its activeDeadlineSeconds fails
      When Pod "web" is started with:
        """
        spec:
          activeDeadlineSeconds: 1
        """
      Then Pod "web" soon has:
        | status.phase   | Failed                                                        |
        | status.reason  | DeadlineExceeded                                              |
        | status.message | Pod was active on the node longer than the specified deadline |

  @KLT-031
  Rule: A new image restarts its container in the same pod, and a new label restarts nothing

    Scenario: A new label restarts nothing, and a new image restarts the container
      Given Pod "web" is started and ready
      When I send Pod "web" this merge patch:
        """
        metadata: {labels: {team: blue}}
        """
      Then the container "web" still has:
        | restartCount | 0 |
      When I send Pod "web" this strategic merge patch:
        """
        spec: {containers: [{name: app, image: "registry.invalid/app:2"}]}
        """
      Then the events about Pod "web" soon include, in order:
        | reason  | message                                             |
        | Killing | Container app definition changed, will be restarted |
        | Pulling | Pulling image "registry.invalid/app:2"              |

  @KLT-032
  Rule: The kubelet notices by itself that a container has ended
    It lists the runtime's containers every second.

    Scenario: The kubelet reports an ended container with no prompt from the API
      Given Pod "web" is started and ready with:
        """
        spec:
          restartPolicy: Never
        """
      When I exec `kill 1` in "web"
      And 5 seconds pass
      Then the container "web" has:
        | state.terminated.reason | Completed |

  @KLT-038
  Rule: restartPolicy says after which exits a container starts again

    @assumes:no-sidecars
    Scenario Outline: restartPolicy restarts a container in the same pod, with the same address
      Given Pod "web" is started and ready with:
        """
        spec: {restartPolicy: <policy>, containers: [{script: "trap 'exit <code>' USR1"}]}
        """
      And $ADDRESS is the "status.podIP" of Pod "web"
      When I exec `kill -USR1 1` in "web"
      Then Pod "web" soon has:
        | status.containerStatuses[0].restartCount                | <restarts> |
        | status.containerStatuses[0].<state>.terminated.exitCode | <code>     |
        | status.phase                                            | <phase>    |
        | status.podIP                                            | $ADDRESS   |

      Examples:
        | case                     | policy    | code | restarts | state     | phase     |
        | Always, after success    | Always    | 0    | 1        | lastState | Running   |
        | OnFailure, after failure | OnFailure | 7    | 1        | lastState | Running   |
        | OnFailure, after success | OnFailure | 0    | 0        | state     | Succeeded |
        | Never, after failure     | Never     | 7    | 0        | state     | Failed    |

    Scenario: A command that does not exist ends with StartError
      When Pod "web" is started with:
        """
        spec: {restartPolicy: Never, containers: [{command: [nonsense]}]}
        """
      Then the container "web" soon has:
        | state.terminated.reason   | StartError |
        | state.terminated.exitCode | 128        |

  @KLT-039
  Rule: A container's first restart is at once, and later ones wait 10 seconds, then 20, and so on

    Scenario: A container that keeps failing gets BackOff events
      When Pod "web" is started with:
        """
        spec:
          containers: [{script: exit 1}]
        """
      Then the events about Pod "web" soon include, in order:
        | type    | reason  | message                                                                       |
        | Warning | BackOff | (starts with) Back-off restarting failed container app in pod web_$NAMESPACE( |
      And the container "web" soon has:
        | restartCount | (between) 1 2 |

    @slow
    Scenario: The delay between a container's restarts doubles
      When Pod "web" is started with:
        """
        spec:
          containers: [{script: exit 1}]
        """
      Then the container "web" soon has:
        | restartCount | 3 |
      When 25 seconds pass
      Then the container "web" has:
        | restartCount | 3 |
      And the container "web" soon has:
        | restartCount | 4 |

  @KLT-040
  Rule: A container's own restart rules need 1.35

    @until:1.34 @since:1.34 @gate:ContainerRestartRules
    Scenario: Before 1.35 a container's restart rules are dropped
      When I create Pod "web" using "dryRun=All" with:
        """
        spec:
          containers: [{name: app, image: app, restartPolicy: Never, restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [42]}}]}]
        """
      Then the response is 201 with:
        | spec.containers[0].restartPolicy      | (absent) |
        | spec.containers[0].restartPolicyRules | (absent) |

    @since:1.35 @gate:ContainerRestartRules @assumes:no-sidecars
    Scenario Outline: A container's own rule restarts it only after the code 42
      Given Pod "web" is started and ready with:
        """
        spec:
          containers:
            - script: "trap 'exit <code>' USR1"
              restartPolicy: Never
              restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [42]}}]
        """
      When I exec `kill -USR1 1` in "web"
      Then Pod "web" soon has:
        | status.phase                             | <phase>    |
        | status.containerStatuses[0].restartCount | <restarts> |

      Examples:
        | case         | code | phase   | restarts |
        | that code    | 42   | Running | 1        |
        | another code | 1    | Failed  | 0        |

    @since:1.35 @gate:ContainerRestartRules @assumes:no-sidecars
    Scenario Outline: A container's own rule restarts it after every code but 42
      Given Pod "web" is started and ready with:
        """
        spec:
          containers:
            - script: "trap 'exit <code>' USR1"
              restartPolicy: Never
              restartPolicyRules: [{action: Restart, exitCodes: {operator: NotIn, values: [42]}}]
        """
      When I exec `kill -USR1 1` in "web"
      Then Pod "web" soon has:
        | status.phase                             | <phase>    |
        | status.containerStatuses[0].restartCount | <restarts> |

      Examples:
        | case         | code | phase   | restarts |
        | that code    | 42   | Failed  | 0        |
        | another code | 1    | Running | 1        |

  @KLT-053 @requires:out-of-memory
  Rule: A container that wants more memory than its limit is killed by the kernel

    Background:
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{script: "trap 'dd if=/dev/zero of=/dev/null bs=48M count=1; echo done >/result; sleep 1d' USR1", resources: {limits: {memory: 32Mi}}}]
        """

    Scenario: An OOMKilled container is restarted like any other
      When I exec `kill -USR1 1` in "web"
      Then the container "web" soon has:
        | lastState.terminated.reason   | OOMKilled |
        | lastState.terminated.exitCode | 137       |
        | restartCount                  | 1         |

    Scenario: A container whose memory limit was raised in time is not killed
      Given I resize "web" to "limits: {memory: 64Mi}"
      And Pod "web" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress
      When I exec `kill -USR1 1` in "web"
      Then `cat /result` in "web" soon prints "done"

  @KLT-054 @since:1.33
  Rule: A container that wants more CPU than its limit is throttled

    Scenario: A container is throttled until its CPU limit is raised
      Given Pod "busy" is started and ready with:
        """
        spec:
          containers: [{script: "while true; do :; done &", resources: {requests: {cpu: 1m}, limits: {cpu: 200m}}}]
        """
      Then the cgroup of "busy" soon has:
        | throttled periods | (between) 3 1000000 |
      When I resize "busy" to "limits: {cpu: 2}"
      Then the cgroup of "busy" soon has:
        | throttled periods in a second | 0 |
      And the container "busy" has:
        | restartCount | 0 |

  @KLT-055
  Rule: Each container has its own processes, unless the pod shares them

    Scenario Outline: A container sees its neighbour's process only if the pod shares them
      Given Pod "web" is started and ready with:
        """
        spec: {shareProcessNamespace: <shared>, containers: [{name: a, script: "sleep 12345 &"}, {name: b, command: [sleep, 1d]}]}
        """
      Then `ps` in "web/b" soon prints "(<relation>) sleep 12345"
      And `cat /proc/1/cmdline` in "web/b" soon prints "(<first>) 1d"

      Examples:
        | case       | shared | relation | first    |
        | by default | null   | lacks    | contains |
        | shared     | true   | contains | lacks    |

  @KLT-064
  Rule: A pod's status says where it ran, and when its containers started and ended

    Scenario: A pod whose container ends at once reports its node and its times
      When Pod "web" is started with:
        """
        spec: {restartPolicy: Never, containers: [{script: "exit 0"}]}
        """
      Then the container "web" soon has:
        | state.terminated.startedAt   | (present)      |
        | state.terminated.finishedAt  | (present)      |
        | state.terminated.containerID | (contains) :// |
      And Pod "web" has:
        | status.hostIP    | (present) |
        | status.startTime | (present) |

  @KLT-065 @requires:host-access
  Rule: A pod on the host's network has its node's address

    Scenario: A hostNetwork pod has the node's address, and an ordinary pod its own
      Given Pod "plain" is started and ready
      And $PLAIN_HOST is the "status.hostIP" of Pod "plain"
      And Pod "host" is started and ready with:
        """
        spec:
          hostNetwork: true
        """
      When $HOST is the "status.hostIP" of Pod "host"
      Then Pod "host" has:
        | status.podIP | $HOST |
      And Pod "plain" has:
        | status.podIP | (not) $PLAIN_HOST |

  @KLT-066
  Rule: An ephemeral container joins a running pod, and restarts nothing

    Scenario: An ephemeral container runs and ends without disturbing the pod
      Given Pod "web" is started and ready
      When I send the ephemeralcontainers of Pod "web" this strategic merge patch:
        """
        spec: {ephemeralContainers: [{name: debug, image: $IMAGE, command: [sh, -c, "exit 3"]}]}
        """
      Then Pod "web" soon has:
        | status.ephemeralContainerStatuses[0].state.terminated.exitCode | 3       |
        | status.containerStatuses[0].restartCount                       | 0       |
        | status.phase                                                   | Running |
