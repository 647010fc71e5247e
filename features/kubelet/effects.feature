@kubelet @requires:nodes
Feature: Fields that are easy to accept and ignore
  A server can store each of these and do nothing about it. Each scenario looks for what the field does.

  @KLT-700
  Rule: A variable whose source is optional and missing is left out, and the container starts

    Scenario: A container starts without four optional sources, and with the key that is there
      Given ConfigMap "settings" exists with:
        """
        data: {colour: red}
        """
      When Pod "web" is started and ready with:
        """
        spec:
          containers:
          - envFrom: [{configMapRef: {name: none, optional: true}}, {secretRef: {name: none, optional: true}}]
            env:
            - {name: SIZE, valueFrom: {configMapKeyRef: {name: settings, key: size, optional: true}}}
            - {name: WORD, valueFrom: {secretKeyRef: {name: none, key: word, optional: true}}}
            - {name: COLOUR, valueFrom: {configMapKeyRef: {name: settings, key: colour, optional: true}}}
        """
      Then `echo "${SIZE}:${WORD}:${COLOUR}"` in "web" soon prints "::red"

  @KLT-701
  Rule: With setHostnameAsFQDN, a pod's hostname is its full name

    Scenario: A pod's hostname has its subdomain and its namespace
      When Pod "web" is started and ready with:
        """
        spec: {hostname: a, subdomain: b, setHostnameAsFQDN: true}
        """
      Then `hostname` in "web" soon prints "(starts with) a.b.$NAMESPACE.svc."

  @KLT-702
  Rule: A probe's own terminationGracePeriodSeconds takes the place of the pod's when that probe has a container killed

    Scenario: A container that ignores TERM is restarted long before its pod's grace period ends
      When Pod "web" is started with:
        """
        spec:
          terminationGracePeriodSeconds: 600
          containers:
          - command: [sh, -c, "if [ -e /data/ran ]; then trap 'exit 0' TERM; touch /data/again; fi; touch /data/ran; sleep 1d & wait"]
            volumeMounts: [{name: data, mountPath: /data}]
            livenessProbe:
              exec: {command: [test, -e, /data/again]}
              initialDelaySeconds: 2
              periodSeconds: 1
              failureThreshold: 2
              terminationGracePeriodSeconds: 1
          volumes: [{name: data, emptyDir: {}}]
        """
      Then the container "web" soon has:
        | lastState.terminated.exitCode | 137 |

  @KLT-703
  Rule: A probe runs as often as its periodSeconds says

    Scenario: A startup probe that passes at its ninth run does so well within the time that the default period would take
      When Pod "web" is started with:
        """
        spec:
          containers:
          - startupProbe:
              exec: {command: [sh, -c, "echo run >> /tmp/runs; test $(cat /tmp/runs | wc -l) -gt 8"]}
              periodSeconds: 1
              timeoutSeconds: 5
              failureThreshold: 100
        """
      Then the container "web" soon has:
        | started | true |

  @KLT-704
  Rule: An ephemeral container has its own arguments, variables, folder, mounts and user

    Scenario: An ephemeral container writes down what each of its fields gave it
      Given ConfigMap "settings" exists with:
        """
        data: {COLOUR: red}
        """
      And Pod "web" is started and ready with:
        """
        spec:
          containers: [{volumeMounts: [{name: settings, mountPath: /settings}, {name: notes, mountPath: /notes}]}]
          volumes: [{name: settings, configMap: {name: settings}}, {name: notes, emptyDir: {}}]
        """
      When I send the ephemeralcontainers of Pod "web" this strategic merge patch:
        """
        spec:
          ephemeralContainers:
          - name: debug
            image: $IMAGE
            command: [sh, -c]
            args: ['echo "${SIZE} ${COLOUR} $(pwd) $(cat /shown/COLOUR) $(id -u)" > /notes/seen']
            env: [{name: SIZE, value: large}]
            envFrom: [{configMapRef: {name: settings}}]
            workingDir: /tmp
            volumeMounts: [{name: settings, mountPath: /shown}, {name: notes, mountPath: /notes}]
            securityContext: {runAsUser: 1234}
        """
      Then `cat /notes/seen` in "web" soon prints "large red /tmp red 1234"

  @KLT-705 @assumes:own-security-context
  Rule: A container's own runAsNonRoot comes before its pod's

    Scenario: Of two containers that would run as root, only the one that forbids it is held back
      When Pod "web" is started with:
        """
        spec:
          securityContext: {runAsUser: 0, runAsNonRoot: false}
          containers: [{name: lax}, {name: strict, securityContext: {runAsNonRoot: true}}]
        """
      Then the container "web/strict" soon has:
        | state.waiting.reason | CreateContainerConfigError |
      And the container "web/lax" soon has:
        | state.running | (present) |

  @KLT-706
  Rule: A node reports its addresses, its kubelet's port and what it runs on

    Scenario: A node's status has what clients look for in it
      Given a node $NODE
      Then Node "$NODE" has:
        | status.addresses[*].type                    | (contains) InternalIP |
        | status.addresses[0].address                 | (present)             |
        | status.daemonEndpoints.kubeletEndpoint.Port | (between) 1 65535     |
        | status.nodeInfo.operatingSystem             | linux                 |
        | status.nodeInfo.architecture                | (present)             |
        | status.nodeInfo.kernelVersion               | (present)             |
        | status.nodeInfo.osImage                     | (present)             |
        | status.nodeInfo.kubeletVersion              | (starts with) v1.     |
        | status.nodeInfo.containerRuntimeVersion     | (contains) ://        |
        | status.conditions[0].lastTransitionTime     | (present)             |

  @KLT-707 @assumes:no-sidecars
  Rule: A running pod's status has its addresses as lists, and each container's image, start and readiness

    Scenario: A running pod reports on a container that is ready and on one that has not started up
      Given Pod "web" is started with:
        """
        spec:
          containers:
          - name: quick
          - {name: slow, startupProbe: {exec: {command: ["false"]}, failureThreshold: 1000}}
        """
      And $ADDRESS is the "status.podIP" of Pod "web"
      And $HOST is the "status.hostIP" of Pod "web"
      Then Pod "web" soon has:
        | status.podIPs[0].ip  | $ADDRESS |
        | status.hostIPs[0].ip | $HOST    |
      And the container "web/quick" soon has:
        | ready                   | true           |
        | started                 | true           |
        | image                   | (present)      |
        | imageID                 | (present)      |
        | containerID             | (contains) :// |
        | state.running.startedAt | (present)      |
      And the container "web/slow" soon has:
        | state.running | (present) |
        | ready         | false     |
        | started       | false     |

  @KLT-800
  Rule: An HTTP probe sends its httpHeaders, also in place of those that the kubelet would send

    Scenario: A server writes down the headers and the query of a probe
      Given ConfigMap "programs" exists with:
        """
        data:
          health: |
            #!/bin/sh
            echo "${HTTP_X_COLOUR} ${HTTP_HOST} ${HTTP_USER_AGENT} ${QUERY_STRING}" > /tmp/seen
            printf 'Content-Type: text/plain\r\n\r\nwell'
        """
      When Pod "web" is started and ready with:
        """
        spec:
          containers:
          - script: httpd -p 8080 -h /www
            volumeMounts: [{name: programs, mountPath: /www/cgi-bin}]
            readinessProbe:
              periodSeconds: 1
              httpGet:
                port: 8080
                path: /cgi-bin/health?deep=1
                httpHeaders: [{name: X-Colour, value: red}, {name: Host, value: shop.example}, {name: User-Agent, value: doctor}]
          volumes: [{name: programs, configMap: {name: programs, defaultMode: 0755}}]
        """
      Then `cat /tmp/seen` in "web" soon prints "red shop.example doctor deep=1"

  @KLT-801
  Rule: A probe with the scheme HTTPS fails on a server that speaks plain HTTP

    Scenario: Of two probes of one plain server, only the one over HTTP makes its container ready
      When Pod "web" is started with:
        """
        spec:
          containers:
          - name: plain
            script: touch /tmp/index.html; httpd -p 8080 -h /tmp
            readinessProbe: {periodSeconds: 1, httpGet: {port: 8080, scheme: HTTP}}
          - name: secure
            readinessProbe: {periodSeconds: 1, httpGet: {port: 8080, scheme: HTTPS}}
        """
      Then the container "web/plain" soon has:
        | ready | true |
      And the container "web/secure" soon has:
        | state.running | (present) |
      And the container "web/secure" still has:
        | ready | false |
      And the events about Pod "web" soon include:
        | reason    | message                                              |
        | Unhealthy | (contains) server gave HTTP response to HTTPS client |

  @KLT-802
  Rule: An ephemeral container sees the processes of its targetContainerName, and of no other container

    Scenario Outline: An ephemeral container lists the processes that it can see
      Given Pod "web" is started and ready with:
        """
        spec: {containers: [{name: a, command: [sleep, "11111"]}, {name: b, command: [sleep, "22222"]}]}
        """
      When I send the ephemeralcontainers of Pod "web" this strategic merge patch:
        """
        spec:
          ephemeralContainers: [{name: debug, image: $IMAGE, command: [sleep, "33333"], targetContainerName: <target>}]
        """
      Then `ps` in "web/debug" soon prints "(contains) sleep 33333"
      And `ps` in "web/debug" soon prints "(<relation>) sleep 22222"
      And `ps` in "web/debug" soon prints "(lacks) sleep 11111"
      And `cat /proc/1/cmdline` in "web/debug" soon prints "(contains) <first>"

      Examples:
        | case          | target | relation | first |
        | with a target | b      | contains | 22222 |
        | without one   | null   | lacks    | 33333 |

  @KLT-803
  Rule: An ephemeral container that ends leaves its termination message, and is not restarted

    Scenario Outline: An ephemeral container fails, and its status says why
      Given Pod "web" is started and ready
      When I send the ephemeralcontainers of Pod "web" this strategic merge patch:
        """
        spec:
          ephemeralContainers: [{name: debug, image: $IMAGE, command: [sh, -c, "printf logged; <script> exit 3"], <field>}]
        """
      Then Pod "web" soon has:
        | status.ephemeralContainerStatuses[0].state.terminated.exitCode | 3         |
        | status.ephemeralContainerStatuses[0].state.terminated.message  | <message> |
      And Pod "web" still has:
        | status.ephemeralContainerStatuses[0].restartCount | 0       |
        | status.phase                                      | Running |

      Examples:
        | case              | field                                           | script                     | message |
        | from its own path | terminationMessagePath: /tmp/why                | printf written > /tmp/why; | written |
        | from its log      | terminationMessagePolicy: FallbackToLogsOnError |                            | logged  |

  @KLT-804 @since:1.33 @assumes:no-sidecars
  Rule: A container's status lists its mounts, and what the node has allocated to it

    Scenario: A running container reports a mount that is read-only, one that is not, and its requests
      When Pod "web" is started and ready with:
        """
        spec:
          automountServiceAccountToken: false
          containers:
          - resources: {requests: {cpu: 15m, memory: 12Mi}}
            volumeMounts: [{name: notes, mountPath: /notes}, {name: sealed, mountPath: /sealed, readOnly: true}]
          volumes: [{name: notes, emptyDir: {}}, {name: sealed, emptyDir: {}}]
        """
      Then the container "web" soon has:
        | volumeMounts[*].name                        | [notes, sealed]   |
        | volumeMounts[*].mountPath                   | [/notes, /sealed] |
        | volumeMounts[?(@.readOnly==true)].mountPath | [/sealed]         |
        | allocatedResources.cpu                      | 15m               |
        | allocatedResources.memory                   | 12Mi              |

  @KLT-805
  Rule: The defaultMode of a projected volume holds for every file that has no mode of its own

    Scenario: A projected volume has one file with its default mode, and one with its own
      Given ConfigMap "settings" exists with:
        """
        data: {a: one, b: two}
        """
      When Pod "web" is started and ready with:
        """
        spec:
          containers: [{volumeMounts: [{name: all, mountPath: /all}]}]
          volumes:
          - name: all
            projected:
              defaultMode: 0754
              sources: [{configMap: {name: settings, items: [{key: a, path: a}, {key: b, path: b, mode: 0664}]}}]
        """
      Then `echo $(stat -L -c %a /all/a /all/b)` in "web" soon prints "754 664"

  @KLT-806 @assumes:no-sidecars
  Rule: The kubelet's event about a container names that container in its fieldPath

    Scenario: The start of an init container and that of an app container are told apart
      When Pod "web" is started and ready with:
        """
        spec: {initContainers: [{name: first, command: ["true"]}], containers: [{name: second}]}
        """
      Then the events about Pod "web" soon include:
        | reason  | involvedObject.fieldPath   |
        | Started | spec.initContainers{first} |
        | Started | spec.containers{second}    |

    Scenario: A sidecar is named as an init container, and an ephemeral container as such
      Given Pod "web" is started and ready with:
        """
        spec: {initContainers: [{name: side, restartPolicy: Always}]}
        """
      When I send the ephemeralcontainers of Pod "web" this strategic merge patch:
        """
        spec: {ephemeralContainers: [{name: debug, image: $IMAGE, command: ["true"]}]}
        """
      Then the events about Pod "web" soon include:
        | reason  | involvedObject.fieldPath        |
        | Started | spec.initContainers{side}       |
        | Started | spec.ephemeralContainers{debug} |

  @KLT-807
  Rule: A preStop hook that fails is reported in an event, and the container stops all the same

    Scenario: A pod whose preStop hook exits with an error is deleted
      Given Pod "web" is started and ready with:
        """
        spec: {containers: [{lifecycle: {preStop: {exec: {command: ["false"]}}}}]}
        """
      When I delete Pod "web"
      Then the Events using "fieldSelector=reason=FailedPreStopHook" soon include:
        | involvedObject.name | type    | message            |
        | web                 | Warning | PreStopHook failed |
      And Pod "web" is soon gone
