@kubelet @requires:nodes
Feature: How the kubelet judges a pod, and what it reports
  Probes, conditions and termination messages, at their edges.

  @KLT-900
  Rule: A pod's conditions give the reason why it is not initialized, or not ready

    Scenario: A pod passes its init container, its probe and its readiness gate one at a time
      When Pod "web" is started with:
        """
        spec:
          readinessGates: [{conditionType: example.com/open}]
          initContainers: [{name: first, command: [sh, -c, "trap 'exit 1' TERM; until test -e /tmp/go; do sleep 0.2; done"]}]
          containers: [{readinessProbe: {exec: {command: [test, -e, /tmp/go]}, periodSeconds: 1}}]
        """
      And `true` in "web/first" soon prints ""
      Then the conditions of Pod "web" soon include:
        | type                      | status  | reason                   | message                                    |
        | PodReadyToStartContainers | "True"  | (absent)                 |                                            |
        | Initialized               | "False" | ContainersNotInitialized | containers with incomplete status: [first] |
        | ContainersReady           | "False" | ContainersNotReady       | containers with unready status: [app]      |
        | Ready                     | "False" | ContainersNotReady       | containers with unready status: [app]      |
      When `(sleep 1; touch /tmp/go) >/dev/null 2>&1 &` runs in "web/first"
      And I send the status of Pod "web" this strategic merge patch:
        """
        status: {conditions: [{type: example.com/open, status: "False"}]}
        """
      And `touch /tmp/go` in "web" soon prints ""
      Then the conditions of Pod "web" soon include:
        | type            | status  | reason                 | message                                                                      |
        | Initialized     | "True"  | (absent)               |                                                                              |
        | ContainersReady | "True"  | (absent)               |                                                                              |
        | Ready           | "False" | ReadinessGatesNotReady | the status of pod readiness gate "example.com/open" is not "True", but False |

  @KLT-901 @detail @assumes:no-sidecars
  Rule: A pod that has ended is not ready and has no sandbox, and its conditions say how it ended

    Scenario Outline: A pod's only container exits
      When Pod "web" is started with:
        """
        spec: {restartPolicy: Never, containers: [{script: exit <code>}]}
        """
      Then the conditions of Pod "web" soon are:
        | type                      | status  | reason        |
        | PodScheduled              | "True"  | (absent)      |
        | PodReadyToStartContainers | "False" | (absent)      |
        | Initialized               | "True"  | <initialized> |
        | ContainersReady           | "False" | <reason>      |
        | Ready                     | "False" | <reason>      |

      Examples:
        | case        | code | reason       | initialized  |
        | it succeeds | 0    | PodCompleted | PodCompleted |
        | it fails    | 1    | PodFailed    | (absent)     |

  @KLT-902
  Rule: An HTTP probe passes on a code from 200 to 399 that comes in time, and follows redirections only so far

    Scenario: Six containers probe one server, which gives each another answer
      Given ConfigMap "programs" exists with:
        """
        data:
          code: |
            #!/bin/sh
            printf 'Status: %s Whatever\r\n\r\n' "$QUERY_STRING"
          away: |
            #!/bin/sh
            printf 'Status: 302 Found\r\nLocation: %s\r\n\r\n' "$QUERY_STRING"
          circle: |
            #!/bin/sh
            printf 'Status: 302 Found\r\nLocation: /cgi-bin/circle\r\n\r\n'
          slow: |
            #!/bin/sh
            sleep 3; printf 'Status: 200 OK\r\n\r\n'
        """
      When Pod "web" is started with:
        """
        spec:
          volumes: [{name: programs, configMap: {name: programs, defaultMode: 0755}}]
          containers:
            - name: highest
              script: httpd -p 8080 -h /www
              volumeMounts: [{name: programs, mountPath: /www/cgi-bin}]
              readinessProbe: {periodSeconds: 1, timeoutSeconds: 10, httpGet: {port: 8080, path: "cgi-bin/code?399"}}
            - {name: refused, readinessProbe: {periodSeconds: 1, httpGet: {port: 8080, path: "/cgi-bin/code?400"}}}
            - {name: circle, readinessProbe: {periodSeconds: 2, timeoutSeconds: 10, httpGet: {port: 8080, path: /cgi-bin/circle}}}
            - {name: hasty, readinessProbe: {periodSeconds: 1, timeoutSeconds: 1, httpGet: {port: 8080, path: /cgi-bin/slow}}}
            - {name: away, readinessProbe: {periodSeconds: 1, timeoutSeconds: 10, httpGet: {port: 8080, path: "/cgi-bin/away?http://other.invalid/"}}}
            - {name: patient, readinessProbe: {periodSeconds: 1, timeoutSeconds: 10, httpGet: {port: 8080, path: /cgi-bin/slow}}}
        """
      Then Pod "web" soon has:
        | status.containerStatuses[?(@.ready==true)].name | (contains) highest |
        | status.containerStatuses[?(@.ready==true)].name | (contains) away    |
        | status.containerStatuses[?(@.ready==true)].name | (contains) patient |
      And Pod "web" still has:
        | status.containerStatuses[?(@.ready==false)].name | (in any order) [refused, circle, hasty] |
      And the Events using "fieldSelector=reason=Unhealthy" soon include:
        | involvedObject.fieldPath | message                               |
        | spec.containers{circle}  | (contains) stopped after 10 redirects |
        | spec.containers{hasty}   | (contains) context deadline exceeded  |

  @KLT-903
  Rule: Only results in a row count towards a probe's thresholds

    Scenario: Two probes pass and fail by turns, and neither reaches its threshold of two
      When Pod "web" is started with:
        """
        spec:
          containers:
            - livenessProbe:
                exec: {command: [sh, -c, "rm /tmp/live || { touch /tmp/live; false; }"]}
                periodSeconds: 1
                timeoutSeconds: 10
                failureThreshold: 2
              readinessProbe:
                exec: {command: [sh, -c, "echo >>/tmp/runs; rm /tmp/ready || { touch /tmp/ready; false; }"]}
                periodSeconds: 1
                timeoutSeconds: 10
                successThreshold: 2
                failureThreshold: 100
        """
      And `test $(wc -l </tmp/runs) -gt 5 && echo enough` in "web" soon prints "enough"
      Then the container "web" still has:
        | ready        | false |
        | restartCount | 0     |

  @KLT-904 @assumes:no-sidecars
  Rule: A sidecar is started again when it ends or fails its liveness probe, even in a pod that never restarts

    Scenario Outline: A sidecar has trouble in its first run only
      When Pod "web" is started with:
        """
        spec:
          restartPolicy: Never
          volumes: [{name: notes, emptyDir: {}}]
          initContainers:
            - name: side
              restartPolicy: Always
              script: "echo >>/notes/runs; test $(wc -l </notes/runs) -gt 1 || <first run>"
              volumeMounts: [{name: notes, mountPath: /notes}]
              livenessProbe: {exec: {command: [test, "!", -e, /tmp/ill]}, periodSeconds: 1, timeoutSeconds: 10, failureThreshold: 1}
        """
      Then Pod "web" soon has:
        | status.initContainerStatuses[0].restartCount  | 1         |
        | status.initContainerStatuses[0].state.running | (present) |
        | status.containerStatuses[0].restartCount      | 0         |
        | status.phase                                  | Running   |

      Examples:
        | case            | first run                    |
        | it ends well    | { sleep 2; exit 0; }         |
        | its probe fails | { sleep 2; touch /tmp/ill; } |

  @KLT-905 @assumes:no-sidecars
  Rule: A termination message is the last 4096 bytes of its file, or the last 80 lines or 2048 bytes of the log

    Scenario: Three containers say too much as they fail
      When Pod "web" is started with:
        """
        spec:
          restartPolicy: Never
          containers:
            - {name: file, script: "seq 1000000 1000999 >/dev/termination-log; exit 1"}
            - {name: lines, terminationMessagePolicy: FallbackToLogsOnError, script: "seq 101 200; exit 1"}
            - name: bytes
              terminationMessagePolicy: FallbackToLogsOnError
              script: "for n in $(seq 100 179); do echo $n is a line with all 32 bytes; done; exit 1"
        """
      Then the container "web/file" soon has:
        | state.terminated.message | (starts with) 1000488 |
      And the container "web/lines" soon has:
        | state.terminated.message | (starts with) 121 |
      And the container "web/bytes" soon has:
        | state.terminated.message | (starts with) 116 is |

  @KLT-906 @assumes:own-images @assumes:usual-pull-policy @assumes:no-sidecars
  Rule: A container whose image has no valid name waits with InvalidImageName, and has no log yet

    Scenario: Of seven images that may not be pulled, three are well named
      When Pod "web" is started with:
        """
        spec:
          containers:
            - {name: port, imagePullPolicy: Never, image: "registry.invalid:5000/team/my_app-2.x:V1.0-rc_1"}
            - {name: bare, imagePullPolicy: Never, image: no-such-image}
            - {name: digest, imagePullPolicy: Never, image: "registry.invalid/app@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"}
            - {name: capitals, imagePullPolicy: Never, image: registry.invalid/App}
            - {name: dash, imagePullPolicy: Never, image: registry.invalid/app-}
            - {name: tag, imagePullPolicy: Never, image: "registry.invalid/app:-1"}
            - {name: short, imagePullPolicy: Never, image: "registry.invalid/app@sha256:0123"}
        """
      Then Pod "web" soon has:
        | status.containerStatuses[?(@.state.waiting.reason=="ErrImageNeverPull")].name | (in any order) [port, bare, digest]         |
        | status.containerStatuses[?(@.state.waiting.reason=="InvalidImageName")].name  | (in any order) [capitals, dash, tag, short] |
      When I read the log of Pod "web" using "container=dash"
      Then the response is 400 BadRequest, saying "is waiting to start: InvalidImageName"

  @KLT-907 @detail @assumes:no-sidecars @assumes:usual-pull-policy
  Rule: The kubelet records the steps of a container's life as Normal events, and its troubles as warnings

    Scenario: A container is killed for its liveness probe until it has to wait
      When Pod "web" is started with:
        """
        spec:
          containers: [{livenessProbe: {exec: {command: ["false"]}, initialDelaySeconds: 1, periodSeconds: 1, failureThreshold: 1}}]
        """
      Then the events about Pod "web" soon include:
        | type    | reason    | source.component | involvedObject.fieldPath | message                                                |
        | Normal  | Pulled    | kubelet          | spec.containers{app}     |                                                        |
        | Normal  | Created   | kubelet          | spec.containers{app}     |                                                        |
        | Normal  | Started   | kubelet          | spec.containers{app}     |                                                        |
        | Warning | Unhealthy | kubelet          | spec.containers{app}     | (starts with) Liveness probe failed                    |
        | Normal  | Killing   | kubelet          | spec.containers{app}     | Container app failed liveness probe, will be restarted |
        | Warning | BackOff   | kubelet          | spec.containers{app}     |                                                        |

  @KLT-908 @assumes:own-security-context
  Rule: The kubelet rejects a pod for another operating system, or one whose host port is taken

    Scenario: A pod for Windows is sent to a Linux node by name, and so is one for Linux
      Given a node $NODE
      When Pod "foreign" is started with:
        """
        spec: {nodeName: $NODE, os: {name: windows}}
        """
      And Pod "native" is started with:
        """
        spec: {nodeName: $NODE, os: {name: linux}}
        """
      Then Pod "foreign" soon has:
        | status.phase  | Failed            |
        | status.reason | PodOSNotSupported |
      And Pod "native" is soon ready

    @disruptive
    Scenario: A second pod asks for a host port, and a third gets it once the first is gone
      Given a node $NODE
      And Pod "first" is started and ready with:
        """
        spec: {nodeName: $NODE, containers: [{ports: [{containerPort: 80, hostPort: 24908}]}]}
        """
      When Pod "second" is started with:
        """
        spec: {nodeName: $NODE, containers: [{ports: [{containerPort: 80, hostPort: 24908}]}]}
        """
      Then Pod "second" soon has:
        | status.phase   | Failed                                                        |
        | status.reason  | NodePorts                                                     |
        | status.message | (contains) didn't have free ports for the requested pod ports |
      When I delete Pod "first"
      And Pod "first" is soon gone
      And Pod "third" is started with:
        """
        spec: {nodeName: $NODE, containers: [{ports: [{containerPort: 80, hostPort: 24908}]}]}
        """
      Then Pod "third" is soon ready

  @KLT-909
  Rule: A node reports its capacity and its usual labels, and has a condition for each pressure

    Scenario: A node that takes pods has capacity and no pressure
      Given a node $NODE
      Then Node "$NODE" has:
        | status.capacity.cpu                       | (present) |
        | status.capacity.memory                    | (present) |
        | status.capacity.pods                      | (present) |
        | metadata.labels['kubernetes.io/os']       | linux     |
        | metadata.labels['kubernetes.io/arch']     | (present) |
        | metadata.labels['kubernetes.io/hostname'] | (present) |
      And the conditions of Node "$NODE" include:
        | type           | status  |
        | MemoryPressure | "False" |
        | DiskPressure   | "False" |
        | PIDPressure    | "False" |

    @detail
    Scenario: The kubelet gives a reason for each of a healthy node's conditions
      Given a node $NODE
      Then the conditions of Node "$NODE" include:
        | type           | status  | reason                     | message                                       |
        | MemoryPressure | "False" | KubeletHasSufficientMemory | kubelet has sufficient memory available       |
        | DiskPressure   | "False" | KubeletHasNoDiskPressure   | kubelet has no disk pressure                  |
        | PIDPressure    | "False" | KubeletHasSufficientPID    | kubelet has sufficient PID available          |
        | Ready          | "True"  | KubeletReady               | (starts with) kubelet is posting ready status |

  @KLT-910 @detail
  Rule: A kubelet lists its pods on its own port

    Scenario: A node's proxy serves the kubelet's pods, and no page that it lacks
      Given Pod "web" is started and ready
      And $NODE is the "spec.nodeName" of Pod "web"
      When I send GET "/api/v1/nodes/$NODE/proxy/pods/"
      Then the response is 200 with:
        | kind                                                       | PodList |
        | apiVersion                                                 | v1      |
        | items[?(@.metadata.namespace=="$NAMESPACE")].metadata.name | [web]   |
      When I send GET "/api/v1/nodes/$NODE/proxy/nothing"
      Then the response is 404
