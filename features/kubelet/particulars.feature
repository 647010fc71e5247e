@kubelet @requires:nodes
Feature: Particulars of a running pod
  Small things that programs and tools rely on: what a container finds around it, and how its status is laid out.

  @KLT-940
  Rule: A kubelet takes each of the safe sysctls without being configured for it

    Scenario: One pod sets every safe sysctl of the network
      When Pod "tuned" is started with:
        """
        spec:
          securityContext:
            sysctls:
              - {name: net.ipv4.ip_local_port_range, value: "40000 50000"}
              - {name: net.ipv4.ip_local_reserved_ports, value: "45000"}
              - {name: net.ipv4.ip_unprivileged_port_start, value: "500"}
              - {name: net.ipv4.ping_group_range, value: "0 100"}
              - {name: net.ipv4.tcp_fin_timeout, value: "31"}
              - {name: net.ipv4.tcp_keepalive_intvl, value: "32"}
              - {name: net.ipv4.tcp_keepalive_probes, value: "3"}
              - {name: net.ipv4.tcp_rmem, value: "4096 65536 131072"}
              - {name: net.ipv4.tcp_syncookies, value: "0"}
              - {name: net.ipv4.tcp_wmem, value: "4096 65536 131072"}
        """
      Then `sysctl -n net.ipv4.tcp_fin_timeout net.ipv4.tcp_keepalive_intvl net.ipv4.tcp_syncookies` in "tuned" soon prints "31 32 0"

  @KLT-941 @detail
  Rule: The event about a failed probe says which of the probes it was

    Scenario: One container fails its readiness probe, and another its startup probe
      When Pod "web" is started with:
        """
        spec:
          containers:
            - {name: a, readinessProbe: {exec: {command: ["false"]}, periodSeconds: 1}}
            - {name: b, startupProbe: {exec: {command: ["false"]}, periodSeconds: 1, failureThreshold: 100}}
        """
      Then the events about Pod "web" soon include:
        | type    | reason    | involvedObject.fieldPath | message                              |
        | Warning | Unhealthy | spec.containers{a}       | (starts with) Readiness probe failed |
        | Warning | Unhealthy | spec.containers{b}       | (starts with) Startup probe failed   |

  @KLT-942
  Rule: A probe with a host calls that address, and not its own pod

    Scenario: A pod that serves nothing is ready by another pod's server
      Given Pod "server" is started and ready with:
        """
        spec: {containers: [{script: "echo up >/tmp/index.html; httpd -p 8080 -h /tmp"}]}
        """
      And $ADDRESS is the "status.podIP" of Pod "server"
      When Pod "web" is started with:
        """
        spec:
          containers:
            - {name: http, readinessProbe: {httpGet: {host: $ADDRESS, port: 8080}, periodSeconds: 1}}
            - {name: tcp, readinessProbe: {tcpSocket: {host: $ADDRESS, port: 8080}, periodSeconds: 1}}
        """
      Then Pod "web" is soon ready

  @KLT-943 @detail @assumes:no-sidecars
  Rule: A pod's status lists its containers by name, and its init containers in the order of the spec

    Scenario: Neither list of a spec is in alphabetical order
      When Pod "web" is started and ready with:
        """
        spec:
          initContainers: [{name: z, script: exit}, {name: x, script: exit}]
          containers: [{name: b}, {name: c}, {name: a}]
        """
      Then Pod "web" has:
        | status.initContainerStatuses[*].name | [z, x]    |
        | status.containerStatuses[*].name     | [a, b, c] |

  @KLT-944 @assumes:no-sidecars
  Rule: The status of a container that has ended keeps the id that it ran under

    Scenario: A running container is told to end
      Given Pod "web" is started and ready with:
        """
        spec: {restartPolicy: Never, containers: [{script: "until test -e /tmp/go; do sleep 0.2; done; exit 0"}]}
        """
      And $RUN is the "containerID" of the container "web"
      When `(sleep 1; touch /tmp/go) >/dev/null 2>&1 &` runs in "web"
      Then the container "web" soon has:
        | state.terminated.containerID | $RUN           |
        | containerID                  | (contains) :// |
        | started                      | false          |

  @KLT-945
  Rule: The containers of a pod share /dev/shm, which any user can write, and another pod has its own

    Scenario: A container that is not root leaves a file in shared memory
      Given Pod "web" is started and ready with:
        """
        spec: {containers: [{name: a, securityContext: {runAsUser: 1000}}, {name: b}]}
        """
      And Pod "other" is started and ready
      When `echo shared >/dev/shm/note` runs in "web/a"
      Then `cat /dev/shm/note` in "web/b" soon prints "shared"
      And `test -e /dev/shm/note || echo none` in "other" soon prints "none"

  @KLT-946 @detail
  Rule: A pod's /etc/hosts has the usual names of IPv6

    Scenario: A plain pod reads its hosts file
      When Pod "web" is started and ready
      Then `echo $(grep ip6 /etc/hosts)` in "web" soon prints "::1 localhost ip6-localhost ip6-loopback fe00::0 ip6-localnet fe00::0 ip6-mcastprefix fe00::1 ip6-allnodes fe00::2 ip6-allrouters"
      And `grep -c HostAliases /etc/hosts; true` in "web" soon prints "0"

  @KLT-947 @since:1.33 @assumes:no-sidecars
  Rule: The status of a read-only mount says that it is not recursively so, and that of another mount says nothing

    Scenario: One volume is mounted twice
      When Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: data, emptyDir: {}}]
          containers: [{volumeMounts: [{name: data, mountPath: /a, readOnly: true}, {name: data, mountPath: /b}]}]
        """
      Then the container "web" has:
        | volumeMounts[?(@.name=="data")] | [{name: data, mountPath: /a, readOnly: true, recursiveReadOnly: Disabled}, {name: data, mountPath: /b}] |

  @KLT-948 @assumes:no-sidecars
  Rule: A container that waits for an init container has no log, and one in its first run has no previous log

    Scenario: An init container is still running
      Given Pod "web" is started with:
        """
        spec: {initContainers: [{name: first, command: [sh, -c, "trap 'exit 1' TERM; sleep 1d & wait"]}]}
        """
      And `true` in "web/first" soon prints ""
      And the container "web/first" soon has:
        | state.running | (present) |
      When I read the log of Pod "web" using "container=app"
      Then the response is 400 BadRequest, saying "is waiting to start: PodInitializing"
      When I read the log of Pod "web" using "container=first&previous=true"
      Then the response is 400 BadRequest, saying "previous terminated container"

  @KLT-949
  Rule: A volume that no container mounts does not hold up its pod

    Scenario: A pod has an unused volume of a ConfigMap that is missing
      When Pod "web" is started with:
        """
        spec: {volumes: [{name: unused, configMap: {name: missing}}]}
        """
      Then Pod "web" is soon ready

  @KLT-950
  Rule: An exec reaches the pod of its own namespace, although its node has a namesake from another

    Scenario: Two namesakes run on one node
      Given Pod "web" is started and ready
      And $NODE is the "spec.nodeName" of Pod "web"
      And Pod "web" in namespace "$OTHER_NAMESPACE" exists with:
        """
        spec:
          nodeName: $NODE
          containers: [{name: app, image: $IMAGE, command: [sh, -c, "trap 'exit 0' TERM; sleep 1d & wait"]}]
        """
      And Pod "web" in namespace "$OTHER_NAMESPACE" soon has the condition Ready
      Then `hostname; echo $HOSTNAME; cat /var/run/secrets/kubernetes.io/serviceaccount/namespace` in "web" soon prints "web web $NAMESPACE"

  @KLT-2700
  Rule: A volume without sources is an empty folder, and a host alias without names is its address alone

    Scenario: A pod leaves three lists out
      When Pod "web" is started and ready with:
        """
        spec:
          hostAliases: [{ip: 192.0.2.7}]
          volumes: [{name: a, downwardAPI: {}}, {name: b, projected: {}}]
          containers: [{volumeMounts: [{name: a, mountPath: /a}, {name: b, mountPath: /b}]}]
        """
      Then `echo "[$(ls /a)] [$(ls /b)]"; grep 192.0.2.7 /etc/hosts` in "web" soon prints "[] [] 192.0.2.7"
      And `touch /b/new` in "web" soon prints "(contains) Read-only file system"

  @KLT-2701
  Rule: In a subPathExpr, two dollar signs stand for one, and keep a name from being filled in

    Scenario: A folder is named after a variable that the container lacks
      When Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: work, emptyDir: {}}]
          containers: [{volumeMounts: [{name: work, mountPath: /part, subPathExpr: a$$(b)}, {name: work, mountPath: /whole}]}]
        """
      Then `ls /whole` in "web" soon prints "a$(b)"

  @KLT-2702
  Rule: An HTTP probe without headers of its own names the kubelet as its agent, and the pod's address as its host

    Scenario: A server writes down two headers of a plain probe
      Given ConfigMap "programs" exists with:
        """
        data:
          health: |
            #!/bin/sh
            echo "${HTTP_HOST} ${HTTP_USER_AGENT}" > /tmp/seen
            printf 'Content-Type: text/plain\r\n\r\nwell'
        """
      When Pod "web" is started and ready with:
        """
        spec:
          containers:
            - script: httpd -p 8080 -h /www
              volumeMounts: [{name: programs, mountPath: /www/cgi-bin}]
              readinessProbe: {periodSeconds: 1, httpGet: {port: 8080, path: /cgi-bin/health}}
          volumes: [{name: programs, configMap: {name: programs, defaultMode: 0755}}]
        """
      And $ADDRESS is the "status.podIP" of Pod "web"
      Then `cat /tmp/seen` in "web" soon prints "(contains) :8080 kube-probe"
      And `cat /tmp/seen` in "web" soon prints "(contains) $ADDRESS"

  @KLT-2703
  Rule: A kubelet does not run a pod that has ended before it was bound

    Scenario Outline: A pod with a final phase is bound to a node
      Given a node $NODE
      And Pod "web" exists with:
        """
        spec: {restartPolicy: Never}
        """
      And Pod "web" <case>
      When Pod "web" is bound to Node "$NODE"
      And things have settled
      Then Pod "web" still has:
        | status.phase | <phase>  |
        | status.podIP | (absent) |

      Examples:
        | case     | phase     |
        | succeeds | Succeeded |
        | fails    | Failed    |
