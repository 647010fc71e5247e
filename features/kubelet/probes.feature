@kubelet @requires:nodes
Feature: Probes
  The kubelet asks a container whether it has started, whether it is ready, and whether it is still alive.

  @KLT-024
  Rule: A container is not ready until its readiness probe succeeds, and its Services go by that

    @assumes:no-sidecars
    Scenario: A container becomes ready when its probe's file appears
      Given Service "web" exists with:
        """
        spec: {selector: {app: web}}
        """
      And Pod "web" is started with:
        """
        metadata: {labels: {app: web}}
        spec:
          containers: [{readinessProbe: {exec: {command: [test, -f, /ready]}, periodSeconds: 1}}]
        """
      Then the EndpointSlices soon are:
        | endpoints[*].conditions.ready |
        | [false]                       |
      When `touch /ready` runs in "web"
      Then the EndpointSlices soon are:
        | endpoints[*].conditions.ready |
        | [true]                        |

  @KLT-025
  Rule: A readiness probe that keeps failing makes the pod unready, and restarts nothing

    Scenario Outline: A pod's readiness follows the loss of its probe's file
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{script: touch /ready, readinessProbe: {exec: {command: [test, -f, /ready]}, periodSeconds: 1, failureThreshold: <threshold>}}]
        """
      When `rm /ready` runs in "web"
      And 3 seconds pass
      Then the conditions of Pod "web" soon include:
        | type            | status  | message   |
        | Ready           | <ready> | <message> |
        | ContainersReady | <ready> | <message> |
      And Pod "web" has:
        | status.phase                             | Running |
        | status.containerStatuses[0].restartCount | 0       |

      Examples:
        | case             | threshold | ready | message                               |
        | often enough     | 2         | False | containers with unready status: [app] |
        | not often enough | 1000      | True  | (absent)                              |

  @KLT-026
  Rule: A liveness probe that keeps failing has the container killed, and restartPolicy does the rest

    Scenario Outline: A container is killed when its liveness probe starts to fail
      Given Pod "web" is started and ready with:
        """
        spec:
          restartPolicy: <case>
          containers: [{livenessProbe: {exec: {command: [test, "!", -f, /sick]}, periodSeconds: 1, failureThreshold: 1}}]
        """
      When I exec `touch /sick` in "web"
      Then the events about Pod "web" soon include, in order:
        | type    | reason    | message                             |
        | Warning | Unhealthy | (starts with) Liveness probe failed |
        | Normal  | Killing   | <message>                           |
      And the container "web" soon has:
        | restartCount  | <restarts> |
        | state.<state> | (present)  |

      Examples:
        | case   | restarts | state      | message                                                |
        | Always | 1        | running    | Container app failed liveness probe, will be restarted |
        | Never  | 0        | terminated | Stopping container app                                 |

  @KLT-027
  Rule: Until the startup probe succeeds, no other probe runs

    Scenario: A failing liveness probe does not run before the startup probe succeeds
      Given Pod "web" is started with:
        """
        spec:
          containers:
            - startupProbe: {exec: {command: [test, -f, /started]}, periodSeconds: 1, failureThreshold: 100}
              livenessProbe: {exec: {command: [test, -f, /started]}, periodSeconds: 1, failureThreshold: 1}
        """
      And the container "web" soon has:
        | state.running | (present) |
      When 3 seconds pass
      Then the container "web" has:
        | started      | false |
        | restartCount | 0     |
      When `touch /started` runs in "web"
      Then the container "web" soon has:
        | started | true |

    Scenario: A startup probe that keeps failing restarts the container
      When Pod "web" is started with:
        """
        spec:
          containers: [{startupProbe: {exec: {command: ["false"]}, periodSeconds: 1, failureThreshold: 2}}]
        """
      Then the container "web" soon has:
        | restartCount | (between) 1 9 |

  @KLT-028
  Rule: A probe runs a command, or calls the pod's address from the node

    Scenario Outline: A passing probe makes the pod ready
      When Pod "web" is started with:
        """
        spec:
          containers:
            - script: "mkdir /tmp/folder; touch /tmp/index.html /tmp/folder/index.html; httpd -p 8080 -h /tmp"
              ports: [{name: http, containerPort: 8080}]
              readinessProbe: {periodSeconds: 1, <probe>}
        """
      Then Pod "web" is soon ready

      Examples:
        | case                    | probe                                             |
        | 200                     | httpGet: {port: http}                             |
        | a redirect              | httpGet: {port: 8080, path: /folder}              |
        | a slow command, in time | timeoutSeconds: 30, exec: {command: [sleep, "2"]} |
        | an open port            | tcpSocket: {port: 8080}                           |

    Scenario Outline: A failing probe gives an Unhealthy event
      When Pod "web" is started with:
        """
        spec:
          containers: [{script: "httpd -p 8080 -h /; httpd -p 127.0.0.1:9090", readinessProbe: {periodSeconds: 1, <probe>}}]
        """
      Then the events about Pod "web" soon include, in order:
        | reason    | message              |
        | Unhealthy | (contains) <message> |
      And the container "web" has:
        | ready | false |

      Examples:
        | case                          | probe                                 | message                                         |
        | 404                           | httpGet: {port: 8080, path: /missing} | HTTP probe failed with statuscode: 404          |
        | a redirect to a 404           | httpGet: {port: 8080, path: /tmp}     | HTTP probe failed with statuscode: 404          |
        | a port on loopback only       | tcpSocket: {port: 9090}               | :9090: connect: connection refused              |
        | no gRPC server                | grpc: {port: 8080}                    | failed to connect service                       |
        | a command that takes too long | exec: {command: [sleep, "5"]}         | command timed out: "sleep 5" timed out after 1s |

  @KLT-029
  Rule: A probe has defaults, and needs a handler

    @assumes:no-sidecars
    Scenario: A probe gets its defaults
      When I create Pod "web" using "dryRun=All" with:
        """
        spec: {containers: [{name: app, image: app, livenessProbe: {tcpSocket: {port: 80}}}]}
        """
      Then the response is 201 with:
        | spec.containers[0].livenessProbe | {tcpSocket: {port: 80}, periodSeconds: 10, timeoutSeconds: 1, successThreshold: 1, failureThreshold: 3} |

    @assumes:no-sidecars
    Scenario: An invalid probe is refused
      When I create Pod "web" with:
        """
        spec:
          initContainers: [{name: init, image: app, livenessProbe: {tcpSocket: {port: 80}}}]
          containers: [{name: app, image: app, readinessProbe: {}, livenessProbe: {tcpSocket: {port: 80}, successThreshold: 2}}]
        """
      Then the response is 422 Invalid for these causes:
        | field                                             | message                                                                    |
        | spec.containers[0].readinessProbe                 | (contains) must specify a handler type                                     |
        | spec.containers[0].livenessProbe.successThreshold | (contains) must be 1                                                       |
        | spec.initContainers[0].livenessProbe              | (contains) may not be set for init containers without restartPolicy=Always |

  @KLT-030
  Rule: A pod with a readiness gate is not ready until somebody sets that condition

    Scenario: A pod becomes ready when its readiness gate's condition is set
      Given Pod "web" is started with:
        """
        spec:
          readinessGates: [{conditionType: example.com/balanced}]
        """
      Then the conditions of Pod "web" soon include:
        | type            | status | reason                 |
        | ContainersReady | True   |                        |
        | Ready           | False  | ReadinessGatesNotReady |
      When I send the status of Pod "web" this strategic merge patch:
        """
        status: {conditions: [{type: example.com/balanced, status: "True"}]}
        """
      Then Pod "web" is soon ready

  @KLT-063
  Rule: A probe waits for its initial delay, and for enough successes in a row

    Scenario Outline: A passing probe does not make a container ready before its time
      Given Pod "web" is started with:
        """
        spec:
          containers: [{readinessProbe: {exec: {command: ["true"]}, periodSeconds: 1, <case>: 600}}]
        """
      And the container "web" soon has:
        | state.running | (present) |
      When 3 seconds pass
      Then the container "web" has:
        | ready | false |

      Examples:
        | case                |
        | initialDelaySeconds |
        | successThreshold    |

    Scenario: A probe with a period of one second runs that often
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{readinessProbe: {periodSeconds: 1, exec: {command: [sh, -c, "echo probed >> /tmp/count"]}}}]
        """
      When 6 seconds pass
      And I exec `sh -c 'test $(cat /tmp/count | wc -l) -gt 2'` in "web"
      Then the exec has:
        | code | 0 |

  @KLT-200
  Rule: A container whose liveness probes keep passing is not restarted

    Scenario: Passing exec, HTTP and TCP liveness probes restart nothing
      Given Pod "web" is started and ready with:
        """
        spec:
          containers:
            - name: file
              script: touch /tmp/health
              livenessProbe: {exec: {command: [cat, /tmp/health]}, initialDelaySeconds: 2, periodSeconds: 1, timeoutSeconds: 10}
            - name: http
              script: "touch /tmp/health; httpd -p 8080 -h /tmp"
              livenessProbe: {httpGet: {port: 8080, path: /health}, initialDelaySeconds: 2, periodSeconds: 1, timeoutSeconds: 10}
            - name: tcp
              script: "httpd -p 8081 -h /tmp"
              livenessProbe: {tcpSocket: {port: 8081}, initialDelaySeconds: 2, periodSeconds: 1, timeoutSeconds: 10}
        """
      When 8 seconds pass
      Then Pod "web" still has:
        | status.containerStatuses[*].restartCount | (lacks) 1     |
        | status.containerStatuses[*].restartCount | (lacks) 2     |
        | status.containerStatuses[*].ready        | (lacks) false |

  @KLT-201
  Rule: A container is restarted each time that its liveness probe over the network fails

    Scenario: A container is restarted each time that its health page goes
      Given Pod "web" is started and ready with:
        """
        spec:
          containers:
            - script: "touch /tmp/health; httpd -p 8080 -h /tmp"
              livenessProbe: {httpGet: {port: 8080, path: /health}, initialDelaySeconds: 2, periodSeconds: 1, timeoutSeconds: 10}
        """
      When `until rm /tmp/health; do sleep 0.1; done` runs in "web"
      Then the container "web" soon has:
        | restartCount  | 1         |
        | state.running | (present) |
      When `until rm /tmp/health; do sleep 0.1; done` runs in "web"
      Then the container "web" soon has:
        | restartCount | 2 |

    @slow
    Scenario: A missing health page takes the count of restarts up to five
      When Pod "web" is started with:
        """
        spec:
          containers: [{script: "httpd -p 8080 -h /tmp", livenessProbe: {httpGet: {port: 8080, path: /health}, periodSeconds: 1}}]
        """
      Then the container "web" soon has:
        | restartCount | 2 |
      And the container "web" soon has:
        | restartCount | 3 |
      When 20 seconds pass
      Then the container "web" soon has:
        | restartCount | 4 |
      When 55 seconds pass
      Then the container "web" soon has:
        | restartCount | 5 |

    Scenario Outline: A container is restarted when nothing listens on its probe's port
      When Pod "web" is started with:
        """
        spec:
          containers: [{livenessProbe: {<case>: {port: 2333}, periodSeconds: 1, failureThreshold: 2}}]
        """
      Then the container "web" soon has:
        | restartCount | (between) 1 9 |

      Examples:
        | case      |
        | tcpSocket |
        | grpc      |

  @KLT-202
  Rule: A container becomes ready once the initial delay of its readiness probe is over

    Scenario: The first readiness probe comes at least five seconds after the start
      When Pod "web" is started and ready with:
        """
        spec:
          containers:
            - script: "date +%s >/tmp/started"
              readinessProbe: {exec: {command: [sh, -c, "date +%s >>/tmp/probed"]}, initialDelaySeconds: 8, periodSeconds: 1}
        """
      Then `echo $(( $(head -n 1 /tmp/probed) - $(cat /tmp/started) ))` in "web" soon prints "(between) 5 60"
      And the container "web" has:
        | restartCount | 0 |
