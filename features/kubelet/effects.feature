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
