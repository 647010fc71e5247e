@kubelet @requires:nodes
Feature: A running pod through the API
  What can be done to a pod while its kubelet runs it, and what those who watch it see.

  @KLT-190
  Rule: A watch sees a pod added, run, marked as deleted and then removed

    Scenario: A watch by label follows a pod from its creation to its removal
      Given I watch Pods using "labelSelector=life=$ID"
      When Pod "web" is started and ready with:
        """
        metadata: {labels: {life: $ID}}
        """
      Then there is one Pod using "labelSelector=life=$ID"
      When I delete Pod "web"
      Then the events of watch 1 soon include, in order:
        | type     | status.phase | metadata.deletionTimestamp |
        | ADDED    | Pending      | (absent)                   |
        | MODIFIED | Running      | (absent)                   |
        | MODIFIED | Running      | (present)                  |
        | DELETED  |              | (present)                  |
      And there are no Pods using "labelSelector=life=$ID"

  @KLT-191
  Rule: A running pod takes a new label by an update, and selectors find it by that one

    Scenario: A running pod is relabelled by an update
      Given Pod "web" is started and ready with:
        """
        metadata: {labels: {team: blue}}
        """
      And there is one Pod using "labelSelector=team=blue"
      When I read Pod "web" and put it back with:
        """
        metadata: {labels: {team: green}}
        """
      Then there is one Pod using "labelSelector=team=green"
      And there are no Pods using "labelSelector=team=blue"

  @KLT-192
  Rule: An activeDeadlineSeconds that is set on a running pod ends that pod

    Scenario: A deadline of two seconds ends a running pod
      Given Pod "web" is started and ready
      When I read Pod "web" and put it back with:
        """
        spec: {activeDeadlineSeconds: 2}
        """
      Then Pod "web" soon has:
        | status.phase  | Failed           |
        | status.reason | DeadlineExceeded |

  @KLT-193
  Rule: The deletion of a collection of running pods stops and removes those that its selector matches

    Scenario: Deleting by selector removes two of three running pods
      Given Pod "a" is started with:
        """
        metadata: {labels: {team: blue}}
        """
      And Pod "b" is started with:
        """
        metadata: {labels: {team: blue}}
        """
      And Pod "c" is started
      And there are soon 3 Pods using "fieldSelector=status.phase=Running"
      When I delete all Pods using "labelSelector=team=blue&gracePeriodSeconds=1"
      Then the Pods soon are:
        | name | metadata.deletionTimestamp |
        | c    | (absent)                   |

  @KLT-194
  Rule: The status of a running pod can be patched and replaced through its subresource

    Scenario: A running pod's message, reason and Ready condition are written through its status
      Given Pod "web" is started and ready
      When I send the status of Pod "web" this merge patch:
        """
        status: {message: Looked at by hand, reason: Inspection}
        """
      Then the response is 200 with:
        | status.message | (contains) Looked at by hand |
        | status.reason  | Inspection                   |
      When I read the status of Pod "web" and put it back with:
        """
        status: {conditions: [{type: Ready, status: "False"}, {type: ContainersReady, status: "False"}]}
        """
      Then the response is 200 with:
        | status.conditions[*].status | ["False", "False"] |
      When I delete Pod "web"
      Then Pod "web" is soon gone

  @KLT-195 @assumes:no-sidecars
  Rule: Init containers that have succeeded stay in the status as terminated and ready, and do not run again

    Scenario Outline: Two finished init containers stay terminated and ready
      When Pod "web" is started with:
        """
        spec: {restartPolicy: <policy>, initContainers: [{name: a, script: exit}, {name: b, script: exit}], containers: [{script: <script>}]}
        """
      Then Pod "web" soon has:
        | status.containerStatuses[0].state.<state> | (present) |
        | status.phase                              | <phase>   |
      And Pod "web" still has:
        | status.initContainerStatuses[*].state.terminated.exitCode | [0, 0]       |
        | status.initContainerStatuses[*].ready                     | [true, true] |
        | status.initContainerStatuses[*].restartCount              | [0, 0]       |
        | status.containerStatuses[0].restartCount                  | 0            |
        | status.conditions[?(@.type=="Initialized")].status        | ["True"]     |

      Examples:
        | case                                 | policy | script | state      | phase     |
        | before a server that always restarts | Always | echo   | running    | Running   |
        | before a task that never restarts    | Never  | exit   | terminated | Succeeded |

  @KLT-196
  Rule: An ephemeral container has a log and takes an exec, and more can be added but none removed

    Scenario: Ephemeral containers are added by a patch and by an update
      Given Pod "web" is started and ready with:
        """
        spec: {terminationGracePeriodSeconds: 1}
        """
      When I send the ephemeralcontainers of Pod "web" this strategic merge patch:
        """
        spec: {ephemeralContainers: [{name: first, image: $IMAGE, command: [sh, -c, "echo polo; sleep 1d"]}]}
        """
      Then `echo marco` in "web/first" soon prints "marco"
      When I read the log of Pod "web" using "container=first"
      Then the response soon is 200 with:
        | text | "polo\\n" |
      And Pod "web" soon has:
        | status.ephemeralContainerStatuses[*].name          | [first]   |
        | status.ephemeralContainerStatuses[0].state.running | (present) |
      And $FIRST is the "spec.ephemeralContainers[0]" of Pod "web"
      When I read the ephemeralcontainers of Pod "web" and put it back with:
        """
        spec: {ephemeralContainers: [$FIRST, {name: second, image: $IMAGE, command: [sleep, 1d]}]}
        """
      Then Pod "web" soon has:
        | spec.ephemeralContainers[*].name                   | [first, second] |
        | status.ephemeralContainerStatuses[1].state.running | (present)       |
      When I send the ephemeralcontainers of Pod "web" this JSON patch:
        """
        [{op: remove, path: /spec/ephemeralContainers/0}]
        """
      Then the response is 422 Invalid

  @KLT-197 @assumes:no-sidecars
  Rule: The kubelet makes the request of an httpGet hook, after a container has started or before it is stopped

    Background:
      Given Pod "server" is started and ready with:
        """
        spec:
          containers: [{script: "touch /tmp/hook; httpd -f -v -p 8080 -h /tmp 2>/tmp/calls &", readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}}]
        """
      And $SERVER is the "status.podIP" of Pod "server"
      And $NODE is the "spec.nodeName" of Pod "server"

    Scenario Outline: An httpGet hook calls another pod's address
      When Pod "web" is started and ready with:
        """
        spec: {nodeName: $NODE, containers: [{lifecycle: {<case>: {httpGet: {host: "$SERVER", port: 8080, path: /hook}}}}]}
        """
      Then `grep -c response:200 /tmp/calls` in "server" soon prints "<started>"
      When I delete Pod "web"
      Then Pod "web" is soon gone
      And `grep -c response:200 /tmp/calls` in "server" soon prints "1"

      Examples:
        | case      | started |
        | postStart | 1       |
        | preStop   | 0       |

    @detail
    Scenario: An answer of 404 does not fail an httpGet hook
      When Pod "web" is started and ready with:
        """
        spec: {nodeName: $NODE, containers: [{lifecycle: {postStart: {httpGet: {host: "$SERVER", port: 8080, path: /missing}}}}]}
        """
      Then `grep -c response:404 /tmp/calls` in "server" soon prints "1"
      And the container "web" still has:
        | restartCount | 0 |
