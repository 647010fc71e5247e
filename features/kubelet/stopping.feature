@kubelet
Feature: Deleting a pod
  The API server only marks a running pod as deleted. Its kubelet stops the containers, and then removes the object.

  @KLT-041
  Rule: Deleting a bound pod only marks it, and a second delete can shorten its time but not lengthen it

    Scenario: A deleted pod stays marked on a node that has no kubelet
      Given Pod "web" exists with:
        """
        spec: {nodeName: $ID}
        """
      When I delete Pod "web"
      Then Pod "web" has:
        | metadata.deletionTimestamp          | (present) |
        | metadata.deletionGracePeriodSeconds | 30        |
      When I delete Pod "web" using "gracePeriodSeconds=20"
      And I delete Pod "web" using "gracePeriodSeconds=50"
      Then Pod "web" has:
        | metadata.deletionGracePeriodSeconds | 20 |

    Scenario: A delete that names no time takes the pod's own
      Given Pod "web" exists with:
        """
        spec: {nodeName: $ID, terminationGracePeriodSeconds: 45}
        """
      When I delete Pod "web"
      Then Pod "web" has:
        | metadata.deletionGracePeriodSeconds | 45 |

  @KLT-042
  Rule: A pod that is unbound, has finished, or is deleted by force goes at once

    Scenario Outline: A pod goes without waiting for any kubelet
      Given Pod "web" exists with:
        """
        spec: {nodeName: <node>}
        """
      And I send the status of Pod "web" this merge patch:
        """
        status: {phase: <phase>}
        """
      When I delete Pod "web" using "gracePeriodSeconds=<seconds>"
      Then Pod "web" does not exist

      Examples:
        | case     | node | phase     | seconds |
        | unbound  | null | Pending   | 30      |
        | finished | $ID  | Succeeded | 30      |
        | by force | $ID  | Running   | 0       |

  @KLT-043 @requires:nodes
  Rule: The kubelet runs the preStop hook, sends TERM, and sends KILL when the time is up

    Scenario: A process that ignores TERM is killed when the time is up
      Given Pod "web" is started and ready with:
        """
        spec:
          terminationGracePeriodSeconds: 3
          containers:
            - script: "trap 'echo TERM >>/dev/termination-log' TERM; while true; do sleep 0.1; done"
              lifecycle: {preStop: {exec: {command: [sh, -c, "echo hook >>/dev/termination-log"]}}}
        """
      And I send Pod "web" this merge patch:
        """
        metadata: {finalizers: [kube-tck.example/witness]}
        """
      When I delete Pod "web"
      Then Pod "web" soon has:
        | status.containerStatuses[0].state.terminated.message  | "hook\\nTERM\\n" |
        | status.containerStatuses[0].state.terminated.exitCode | 137              |
        | status.phase                                          | Failed           |
        | metadata.deletionGracePeriodSeconds                   | 0                |

    Scenario: A process that ends on TERM is not waited for
      Given Pod "web" is started and ready with:
        """
        spec:
          terminationGracePeriodSeconds: 3600
        """
      When I delete Pod "web"
      Then Pod "web" is soon gone

  @KLT-044 @requires:nodes
  Rule: Sidecars get TERM after the containers have ended, the last one first

    Scenario: Containers and sidecars get TERM in order
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: notes, emptyDir: {}}]
          initContainers:
            - {name: one, restartPolicy: Always, script: "trap 'echo $(cat /n/order) one >/dev/termination-log; exit' TERM; sleep 1d & wait", volumeMounts: &notes [{name: notes, mountPath: /n}]}
            - {name: two, restartPolicy: Always, script: "trap 'echo two >>/n/order; exit' TERM; sleep 1d & wait", volumeMounts: *notes}
          containers: [{script: "trap 'sleep 1; echo app >>/n/order; exit' TERM; sleep 1d & wait", volumeMounts: *notes}]
        """
      And I send Pod "web" this merge patch:
        """
        metadata: {finalizers: [kube-tck.example/witness]}
        """
      When I delete Pod "web"
      Then the container "web/one" soon has:
        | state.terminated.message | (starts with) app two one |

  @KLT-035 @requires:nodes
  Rule: The containers of a pod that was deleted by force are stopped too

    Scenario: A force-deleted pod's address stops answering
      Given Pod "server" is started and ready with:
        """
        spec:
          containers: [{script: "echo hello >/tmp/index.html; httpd -p 8080 -h /tmp"}]
        """
      And $SERVER is the "status.podIP" of Pod "server"
      And Pod "client" is started and ready
      And `wget -q -O - http://$SERVER:8080/` in "client" soon prints "hello"
      When I delete Pod "server" using "gracePeriodSeconds=0"
      Then `timeout 1 wget -q -O - http://$SERVER:8080/ || echo silence` in "client" soon prints "(contains) silence"
