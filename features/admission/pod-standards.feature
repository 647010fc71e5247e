@admission
Feature: The Pod Security Standards, setting by setting
  Each Pod here breaks one demand of a level, or only just keeps it. All are dry runs.

  @ADM-900
  Rule: The level baseline allows the usual capabilities, sysctls, SELinux types and profiles, and no others

    Scenario: Each setting is tried with a value that baseline allows, and with one that it forbids
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                                                                                                                                                                                                              | answer | saying                                                            |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, securityContext: {capabilities: {add: [AUDIT_WRITE, CHOWN, DAC_OVERRIDE, FOWNER, FSETID, KILL, MKNOD, NET_BIND_SERVICE, SETFCAP, SETGID, SETPCAP, SETUID, SYS_CHROOT]}}}]}                | 201    |                                                                   |
        | create | Pod "a" | spec: {initContainers: [{name: a, image: a, securityContext: {capabilities: {add: [CHOWN, NET_RAW]}}}]}                                                                                                                           | 403    | must not include "NET_RAW" in securityContext.capabilities.add    |
        | create | Pod "a" | spec: {securityContext: {sysctls: [{name: kernel.shm_rmid_forced, value: "1"}, {name: net.ipv4.ip_local_port_range, value: 1024 4096}, {name: net.ipv4.tcp_keepalive_time, value: "60"}, {name: net.ipv4.tcp_rmem, value: "1"}]}} | 201    |                                                                   |
        | create | Pod "a" | spec: {securityContext: {sysctls: [{name: net.ipv4.tcp_rmem_more, value: "1"}]}}                                                                                                                                                  | 403    |                                                                   |
        | create | Pod "a" | spec: {securityContext: {sysctls: [{name: a.net.ipv4.tcp_rmem, value: "1"}]}}                                                                                                                                                     | 403    |                                                                   |
        | create | Pod "a" | spec: {securityContext: {seLinuxOptions: {type: container_t}}}                                                                                                                                                                    | 201    |                                                                   |
        | create | Pod "a" | spec: {securityContext: {seLinuxOptions: {type: container_init_t}}}                                                                                                                                                               | 201    |                                                                   |
        | create | Pod "a" | spec: {securityContext: {seLinuxOptions: {level: s0}}}                                                                                                                                                                            | 201    |                                                                   |
        | create | Pod "a" | spec: {securityContext: {seLinuxOptions: {user: system_u}}}                                                                                                                                                                       | 403    | set forbidden securityContext.seLinuxOptions: user may not be set |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, securityContext: {seLinuxOptions: {role: system_r}}}]}                                                                                                                                    | 403    | set forbidden securityContext.seLinuxOptions: role may not be set |
        | create | Pod "a" | spec: {securityContext: {appArmorProfile: {type: RuntimeDefault}, seccompProfile: {type: Localhost, localhostProfile: a}}}                                                                                                        | 201    |                                                                   |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, securityContext: {seccompProfile: {type: Unconfined}}}]}                                                                                                                                  | 403    |                                                                   |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, securityContext: {procMount: Default}}]}                                                                                                                                                  | 201    |                                                                   |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, ports: [{containerPort: 80}], livenessProbe: {httpGet: {port: 80}}}]}                                                                                                                     | 201    |                                                                   |
        | create | Pod "a" | spec: {hostIPC: true}                                                                                                                                                                                                             | 403    |                                                                   |
        | create | Pod "a" | spec: {securityContext: {runAsUser: 0}, volumes: [{name: a, nfs: {server: a.example, path: /a}}]}                                                                                                                                 | 201    |                                                                   |

  @ADM-901 @assumes:no-sidecars @assumes:own-security-context
  Rule: The level restricted takes each safeguard from the Pod or from all its containers, and asks less of Windows

    Scenario: Each safeguard is left out, moved or undone in turn
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: restricted}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                                                                                                                                                                                                          | answer | saying                                                                                                  |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, securityContext: {runAsNonRoot: true, runAsUser: 1, seccompProfile: {type: RuntimeDefault}, allowPrivilegeEscalation: false, capabilities: {drop: [ALL], add: [NET_BIND_SERVICE]}}}]} | 201    |                                                                                                         |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, securityContext: {seccompProfile: {type: RuntimeDefault}, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}}]}                                                            | 403    | must set securityContext.runAsNonRoot=true                                                              |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, securityContext: {runAsNonRoot: true, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}}]}                                                                                | 403    | must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost"                         |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, securityContext: {runAsNonRoot: true, seccompProfile: {type: Unconfined}, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}}]}                                            | 403    |                                                                                                         |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}, capabilities: {drop: [ALL]}}}]}                                                                         | 403    |                                                                                                         |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}, allowPrivilegeEscalation: false, capabilities: {drop: [KILL]}}}]}                                       | 403    |                                                                                                         |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}, allowPrivilegeEscalation: false, capabilities: {drop: [ALL], add: [KILL]}}}]}                           | 403    |                                                                                                         |
        | create | Pod "a" | spec: {os: {name: linux}, securityContext: {runAsNonRoot: true}}                                                                                                                                                              | 403    |                                                                                                         |
        | create | Pod "a" | spec: {os: {name: windows}, securityContext: {runAsNonRoot: true}}                                                                                                                                                            | 201    |                                                                                                         |
        | create | Pod "a" | spec: {os: {name: windows}}                                                                                                                                                                                                   | 403    | pod or container "app"                                                                                  |
        | create | Pod "a" | spec: {os: {name: windows}, securityContext: {runAsNonRoot: true}, containers: [{name: a, image: a, securityContext: {runAsNonRoot: false}}]}                                                                                 | 403    |                                                                                                         |
        | create | Pod "a" | spec: {os: {name: windows}, securityContext: {runAsNonRoot: true}, containers: [{name: a, image: a, ports: [{containerPort: 80, hostPort: 80}]}]}                                                                             | 403    |                                                                                                         |
        | create | Pod "a" | spec: {os: {name: windows}, securityContext: {runAsNonRoot: true}, volumes: [{name: a}, {name: b, secret: {secretName: b}}, {name: c, csi: {driver: c.example}}]}                                                             | 201    |                                                                                                         |
        | create | Pod "a" | spec: {os: {name: windows}, securityContext: {runAsNonRoot: true}, volumes: [{name: a, nfs: {server: a.example, path: /a}}]}                                                                                                  | 403    | PodSecurity "restricted:latest": restricted volume types (volume "a" uses restricted volume type "nfs") |

  @ADM-902
  Rule: A namespace's Pod Security labels name a known level and a version

    Scenario: A label with an unknown level or a malformed version is refused
      Then these requests, one after another, get these answers:
        | request                      | using      | type  | with                                                                                                                 | answer | causes                                                    | saying                     |
        | PATCH Namespace "$NAMESPACE" | dryRun=All | merge | metadata: {labels: {pod-security.kubernetes.io/warn: baseline, pod-security.kubernetes.io/warn-version: v1.30}}      | 200    |                                                           |                            |
        | PATCH Namespace "$NAMESPACE" | dryRun=All | merge | metadata: {labels: {pod-security.kubernetes.io/audit: restricted, pod-security.kubernetes.io/audit-version: latest}} | 200    |                                                           |                            |
        | PATCH Namespace "$NAMESPACE" | dryRun=All | merge | metadata: {labels: {pod-security.kubernetes.io/enforce: privileged, my.pod-security.kubernetes.io/warn: loud}}       | 200    |                                                           |                            |
        | PATCH Namespace "$NAMESPACE" | dryRun=All | merge | metadata: {labels: {pod-security.kubernetes.io/enforce: strict}}                                                     | 422    | metadata.labels[pod-security.kubernetes.io/enforce]       |                            |
        | PATCH Namespace "$NAMESPACE" | dryRun=All | merge | metadata: {labels: {pod-security.kubernetes.io/warn-version: v1.30.1}}                                               | 422    | metadata.labels[pod-security.kubernetes.io/warn-version]  | must be "latest" or "v1.x" |
        | PATCH Namespace "$NAMESPACE" | dryRun=All | merge | metadata: {labels: {pod-security.kubernetes.io/audit-version: the-latest}}                                           | 422    | metadata.labels[pod-security.kubernetes.io/audit-version] |                            |

  @ADM-903 @assumes:no-warnings @assumes:no-sidecars
  Rule: What a namespace enforces is warned about in the template of every workload, unless its label warn says less

    Scenario: Each kind with a template gets a warning, until the namespace asks for none
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: restricted, pod-security.kubernetes.io/warn: null}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                    | with                                                  | answer | warning           |
        | create | ReplicaSet "a"            |                                                       | 201    | restricted:latest |
        | create | StatefulSet "a"           |                                                       | 201    | restricted:latest |
        | create | DaemonSet "a"             |                                                       | 201    | restricted:latest |
        | create | ReplicationController "a" |                                                       | 201    | restricted:latest |
        | create | Job "a"                   |                                                       | 201    | restricted:latest |
        | create | CronJob "a"               |                                                       | 201    | restricted:latest |
        | create | PodTemplate "a"           | template: {spec: {containers: [{name: a, image: a}]}} | 201    | restricted:latest |
      When I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/warn: baseline}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | answer | warning | saying                                                                    |
        | create | Job "a" | 201    | none    |                                                                           |
        | create | Pod "a" | 403    | none    | must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true |

  @ADM-904 @assumes:no-sidecars @assumes:own-security-context
  Rule: A Pod that is older than its namespace's level can be labelled, and cannot get another image or a debugger

    Scenario: Only the updates that change what runs are judged
      Given Pod "a" exists
      And I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: restricted}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                             | with                                                   | answer | saying                                                       |
        | patch  | Pod "a"                            | metadata: {labels: {team: blue}}                       | 200    |                                                              |
        | patch  | the status of Pod "a"              | status: {message: hello}                               | 200    |                                                              |
        | patch  | the ephemeralcontainers of Pod "a" | spec: {ephemeralContainers: [{name: debug, image: a}]} | 403    | allowPrivilegeEscalation != false (containers "app", "debug" |
        | delete | Pod "a"                            |                                                        | 200    |                                                              |
      And these requests, one after another, get these answers:
        | request       | type      | with                                            | answer |
        | PATCH Pod "a" | strategic | spec: {containers: [{name: app, image: other}]} | 403    |
