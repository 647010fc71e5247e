@admission
Feature: What each built-in plugin looks at
  A plugin judges one sort of write, and lets the writes beside it through.

  @ADM-940
  Rule: The level baseline allows each of the safe sysctls and SELinux types by its whole name, and no use of the host

    Background:
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}
        """

    Scenario: The safe names are admitted, and each way to the host is refused
      Then dry runs that create Pod "a" at "spec" get these answers:
        | with                                                                                                                                                                                       | answer | saying                                             |
        | securityContext: {sysctls: [{name: net.ipv4.ip_unprivileged_port_start, value: "1"}, {name: net.ipv4.ip_local_reserved_ports, value: "1"}, {name: net.ipv4.ping_group_range, value: 0 1}]} | 201    |                                                    |
        | securityContext: {sysctls: [{name: net.ipv4.tcp_syncookies, value: "1"}, {name: net.ipv4.tcp_fin_timeout, value: "1"}, {name: net.ipv4.tcp_wmem, value: "1"}]}                             | 201    |                                                    |
        | securityContext: {sysctls: [{name: net.ipv4.tcp_keepalive_intvl, value: "1"}, {name: net.ipv4.tcp_keepalive_probes, value: "1"}]}                                                          | 201    |                                                    |
        | securityContext: {seLinuxOptions: {type: container_kvm_t}}                                                                                                                                 | 201    |                                                    |
        | securityContext: {seLinuxOptions: {type: container_engine_t}}                                                                                                                              | 201    |                                                    |
        | securityContext: {seLinuxOptions: {type: container_t2}}                                                                                                                                    | 403    |                                                    |
        | securityContext: {seLinuxOptions: {type: my_container_t}}                                                                                                                                  | 403    |                                                    |
        | securityContext: {appArmorProfile: {type: Unconfined}}                                                                                                                                     | 403    | must not set AppArmor profile type to "Unconfined" |
        | securityContext: {appArmorProfile: {type: Localhost, localhostProfile: a}}                                                                                                                 | 201    |                                                    |
        | securityContext: {windowsOptions: {hostProcess: false}}                                                                                                                                    | 201    |                                                    |
        | hostPID: true                                                                                                                                                                              | 403    |                                                    |
        | hostNetwork: true                                                                                                                                                                          | 403    |                                                    |
        | volumes: [{name: a, emptyDir: {}}, {name: b, hostPath: {path: /b}}]                                                                                                                        | 403    |                                                    |
        | containers: [{name: a, image: a, ports: [{containerPort: 80}, {containerPort: 81, hostPort: 81}]}]                                                                                         | 403    |                                                    |
        | containers: [{name: a, image: a, securityContext: {privileged: false}}]                                                                                                                    | 201    |                                                    |

    @since:1.34
    Scenario: No probe and no hook may name a host
      Then dry runs that create Pod "a" at "spec.containers[0]" get these answers:
        | with                                                                                                                        | answer |
        | livenessProbe: {tcpSocket: {port: 80}}, readinessProbe: {exec: {command: [a]}}, lifecycle: {preStop: {httpGet: {port: 80}}} | 201    |
        | livenessProbe: {tcpSocket: {port: 80, host: a.example}}                                                                     | 403    |
        | readinessProbe: {httpGet: {port: 80, host: a.example}}                                                                      | 403    |
        | startupProbe: {httpGet: {port: 80, host: a.example}}                                                                        | 403    |
        | lifecycle: {postStart: {httpGet: {port: 80, host: a.example}}}                                                              | 403    |
        | lifecycle: {preStop: {httpGet: {port: 80, host: a.example}}}                                                                | 403    |

  @ADM-941 @assumes:no-sidecars @assumes:own-security-context
  Rule: The level restricted allows the volumes that the cluster provides, and no root user or unconfined profile on any level

    Scenario: A Pod that meets the level is changed in one setting at a time
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: restricted}}
        """
      And Pod "a" is drafted with:
        """
        spec:
          securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
          containers: [{name: a, image: a, securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}}]
        """
      Then dry runs that create Pod "a" get these answers:
        | at                                 | with                                                                                                                                  | answer | saying                                                                                                      |
        | spec                               | volumes: [{name: a, configMap: {name: a}}, {name: b, downwardAPI: {}}, {name: c, persistentVolumeClaim: {claimName: c}}]              | 201    |                                                                                                             |
        | spec                               | volumes: [{name: a, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}] | 201    |                                                                                                             |
        | spec                               | volumes: [{name: a, hostPath: {path: /a}}]                                                                                            | 403    | uses restricted volume type "hostPath"                                                                      |
        | spec.securityContext               | runAsUser: 0                                                                                                                          | 403    |                                                                                                             |
        | spec.securityContext               | runAsNonRoot: false                                                                                                                   | 403    | PodSecurity "restricted:latest": runAsNonRoot != true (pod must not set securityContext.runAsNonRoot=false) |
        | spec.securityContext               | seccompProfile: {type: Unconfined}                                                                                                    | 403    |                                                                                                             |
        | spec.containers[0].securityContext | runAsUser: 0                                                                                                                          | 403    |                                                                                                             |
        | spec.containers[0].securityContext | allowPrivilegeEscalation: true                                                                                                        | 403    |                                                                                                             |
        | spec.containers[0].securityContext | capabilities: null                                                                                                                    | 403    |                                                                                                             |
        | spec.containers[0].securityContext | capabilities: {drop: null, add: [NET_BIND_SERVICE]}                                                                                   | 403    |                                                                                                             |

  @ADM-942 @assumes:no-warnings @assumes:no-sidecars @assumes:own-security-context
  Rule: A namespace's Pods are warned of only when its enforced level is changed to one that they break

    Scenario: A level that the Pods meet, the same level and a looser one bring no warning
      Given Pod "first" exists
      And Pod "second" exists
      Then these requests, one after another, get these answers:
        | request                      | type  | with                                                                 | answer | headers                                                                                                                                                               | using      |
        | PATCH Namespace "$NAMESPACE" | merge | metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}   | 200    | Warning: (absent)                                                                                                                                                     |            |
        | PATCH Namespace "$NAMESPACE" | merge | metadata: {labels: {pod-security.kubernetes.io/enforce: restricted}} | 200    | Warning: (contains) violate the new PodSecurity enforce level; Warning: (contains) allowPrivilegeEscalation != false, unrestricted capabilities, runAsNonRoot != true | dryRun=All |
        | PATCH Namespace "$NAMESPACE" | merge | metadata: {labels: {pod-security.kubernetes.io/enforce: restricted}} | 200    | Warning: (contains) first (and 1 other pod)                                                                                                                           |            |
        | PATCH Namespace "$NAMESPACE" | merge | metadata: {labels: {team: blue}}                                     | 200    | Warning: (absent)                                                                                                                                                     |            |
        | PATCH Namespace "$NAMESPACE" | merge | metadata: {labels: {pod-security.kubernetes.io/enforce: privileged}} | 200    | Warning: (absent)                                                                                                                                                     |            |

  @ADM-943 @assumes:own-mounts @assumes:no-sidecars
  Rule: A Pod gets the volume of its token once, and only if a container needs it

    Scenario: A volume with the usual prefix is used as it is, and a mirror Pod gets no account
      Then dry runs that create Pod "a" get these answers:
        | with                                                                                                                                                                   | answer | returns                                                                                                                                                                                                                                       |
        | spec: {volumes: [{name: kube-api-access-own, emptyDir: {}}]}                                                                                                           | 201    | spec.volumes[*].name = [kube-api-access-own]; spec.containers[0].volumeMounts[*].name = [kube-api-access-own]                                                                                                                                 |
        | spec: {volumes: [{name: own, emptyDir: {}}], containers: [{name: a, image: a, volumeMounts: [{name: own, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}]}]} | 201    | spec.volumes[*].name = [own]                                                                                                                                                                                                                  |
        | spec: {volumes: [{name: own, emptyDir: {}}], containers: [{name: a, image: a, volumeMounts: [{name: own, mountPath: /own}]}]}                                          | 201    | spec.containers[0].volumeMounts[*].mountPath = [/own, /var/run/secrets/kubernetes.io/serviceaccount]; spec.volumes[1].projected.sources[2].downwardAPI.items = [{path: namespace, fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}}] |
        | metadata: {annotations: {kubernetes.io/config.mirror: a}}, spec: {nodeName: $ID}                                                                                       | 201    | spec.serviceAccountName = (absent); spec.volumes = (absent)                                                                                                                                                                                   |

  @ADM-944
  Rule: A terminating namespace tells a client why it takes nothing new, and lets what is there be changed

    Scenario: A create is refused with a cause that controllers look for, and an update goes through
      Given ConfigMap "anchor" exists with:
        """
        metadata: {finalizers: [kube-tck.example/hold]}
        """
      And I delete Namespace "$NAMESPACE"
      When I create Secret "a" using "dryRun=All"
      Then the response soon is 403 Forbidden for these causes:
        | field              | reason               |
        | metadata.namespace | NamespaceTerminating |
      And these requests, one after another, get these answers:
        | request                  | type  | with         | answer | returns   |
        | PATCH ConfigMap "anchor" | merge | data: {a: b} | 200    | data.a: b |

  @ADM-945
  Rule: A new claim, volume or class of volume attributes gets a finalizer that protects it, once

    Scenario: The finalizer of a claim or a volume comes after the object's own
      Then these requests, one after another, get these answers:
        | request                        | using      | with                                                                                                                                  | answer | returns                                                             |
        | POST PersistentVolumeClaim "a" | dryRun=All | {metadata: {finalizers: [a.example/keep]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}               | 201    | metadata.finalizers: [a.example/keep, kubernetes.io/pvc-protection] |
        | POST PersistentVolumeClaim "a" | dryRun=All | {metadata: {finalizers: [kubernetes.io/pvc-protection]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}} | 201    | metadata.finalizers: [kubernetes.io/pvc-protection]                 |
        | POST PersistentVolume "$ID"    | dryRun=All | spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, csi: {driver: a.example, volumeHandle: a}}                             | 201    | metadata.finalizers: [kubernetes.io/pv-protection]                  |

    @since:1.34
    Scenario: A class of volume attributes has a finalizer of its own
      Then these requests, one after another, get these answers:
        | request                          | using      | with                                        | answer | returns                                             |
        | POST VolumeAttributesClass "$ID" | dryRun=All | {driverName: a.example, parameters: {a: b}} | 201    | metadata.finalizers: [kubernetes.io/vac-protection] |

  @ADM-946
  Rule: A bound claim whose class does not exist can be labelled, and cannot grow

    Scenario: Only the larger request is refused
      Given PersistentVolume "$ID" exists with:
        """
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, csi: {driver: $GROUP, volumeHandle: a}}
        """
      And PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: a-$ID, volumeName: $ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And PersistentVolumeClaim "data" soon has:
        | status.phase | Bound |
      Then these reads and dry runs soon get these answers:
        | verb  | object                       | with                                          | answer | saying                                          |
        | patch | PersistentVolumeClaim "data" | metadata: {labels: {team: blue}}              | 200    |                                                 |
        | patch | PersistentVolumeClaim "data" | spec: {resources: {requests: {storage: 2Gi}}} | 403    | only dynamically provisioned pvc can be resized |

  @ADM-947
  Rule: To approve and to sign each take their own verb on the signer, or on all signers of its domain

    Scenario: One user may approve for a domain, and another may sign for one signer
      Given I make a key and submit CertificateSigningRequest "$ID" for "/CN=jane/O=system:masters" to the signer "$GROUP/own"
      And ClusterRole "$ID-approver" has these rules:
        | verbs   | apiGroups           | resources                                                              | resourceNames |
        | patch   | certificates.k8s.io | certificatesigningrequests/approval, certificatesigningrequests/status | $ID           |
        | approve | certificates.k8s.io | signers                                                                | $GROUP/*      |
      And ClusterRole "$ID-signer" has these rules:
        | verbs | apiGroups           | resources                                                              | resourceNames |
        | patch | certificates.k8s.io | certificatesigningrequests/approval, certificatesigningrequests/status | $ID           |
        | sign  | certificates.k8s.io | signers                                                                | $GROUP/own    |
      And ClusterRoleBinding "$ID-approver" gives ClusterRole "$ID-approver" to User "ann-$ID"
      And ClusterRoleBinding "$ID-signer" gives ClusterRole "$ID-signer" to User "bob-$ID"
      Then these reads and dry runs soon get these answers:
        | user    | verb  | object                                          | with                                                     | answer |
        | ann-$ID | patch | the approval of CertificateSigningRequest "$ID" | status: {conditions: [{type: Approved, status: "True"}]} | 200    |
        | bob-$ID | patch | the approval of CertificateSigningRequest "$ID" | status: {conditions: [{type: Approved, status: "True"}]} | 403    |
        | ann-$ID | patch | the status of CertificateSigningRequest "$ID"   | status: {conditions: [{type: Failed, status: "True"}]}   | 403    |
        | bob-$ID | patch | the status of CertificateSigningRequest "$ID"   | status: {conditions: [{type: Failed, status: "True"}]}   | 200    |
        | ann-$ID | patch | the status of CertificateSigningRequest "$ID"   | metadata: {labels: {team: blue}}                         | 200    |

  @ADM-948 @requires:component-flags
  Rule: --disable-admission-plugins turns plugins off by their names

    Scenario: Without their plugins, nothing is added to an object and nothing that it names need exist
      Given the API server runs with "--disable-admission-plugins=ServiceAccount,DefaultTolerationSeconds,TaintNodesByCondition,StorageObjectInUseProtection,DefaultStorageClass,DefaultIngressClass,RuntimeClass,LimitRanger,PodSecurity,CertificateSubjectRestriction"
      And these objects exist:
        """
        {kind: StorageClass, metadata: {name: $ID, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}, provisioner: example.com/none}
        ---
        {kind: IngressClass, metadata: {name: $ID, annotations: {ingressclass.kubernetes.io/is-default-class: "true"}}, spec: {controller: example.com/none}}
        ---
        {kind: LimitRange, metadata: {name: bounds}, spec: {limits: [{type: Pod, min: {cpu: 10m}}]}}
        """
      And I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: restricted}}
        """
      Then these requests, one after another, get these answers:
        | request                        | using      | with                                                                        | answer | returns                                                        |
        | POST Node "$ID"                | dryRun=All |                                                                             | 201    | spec.taints: (absent)                                          |
        | POST Pod "a"                   | dryRun=All | spec: {runtimeClassName: none}                                              | 201    | spec.tolerations: (absent)                                     |
        | POST PersistentVolumeClaim "a" | dryRun=All | spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}} | 201    | metadata.finalizers: (absent); spec.storageClassName: (absent) |
        | POST Ingress "a"               | dryRun=All | spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}          | 201    | spec.ingressClassName: (absent)                                |
      When I make a key and submit CertificateSigningRequest "$ID" for "/CN=jane/O=system:masters" to the signer "kubernetes.io/kube-apiserver-client"
      Then the response is 201

  @ADM-949 @requires:component-flags
  Rule: A quota or a disruption budget that its controller has not worked out yet allows nothing

    Scenario: Without controllers, a quota of unknown use refuses a create, and a new budget an eviction
      Given an API server that nothing else uses
      And ServiceAccount "runner" exists
      And these requests, one after another, get these answers:
        | request                                       | type  | with                                                                     | answer |
        | POST Pod "a"                                  |       | {metadata: {labels: {app: web}}, spec: {serviceAccountName: runner}}     | 201    |
        | PATCH the status of Pod "a"                   | merge | status: {phase: Running, conditions: [{type: Ready, status: "True"}]}    | 200    |
        | POST PodDisruptionBudget "all"                |       | spec: {minAvailable: 0, selector: {matchLabels: {app: web}}}             | 201    |
        | PATCH the status of PodDisruptionBudget "all" | merge | status: {disruptionsAllowed: 1}                                          | 200    |
        | POST ResourceQuota "few"                      |       | spec: {hard: {secrets: "5", count/secrets: "5"}}                         | 201    |
        | PATCH the status of ResourceQuota "few"       | merge | status: {hard: {secrets: "5", count/secrets: "5"}, used: {secrets: "0"}} | 200    |
      Then these reads and dry runs soon get these answers:
        | verb   | object        | answer | saying                                                          |
        | create | Secret "a"    | 403    | status unknown for quota: few, resources: count/secrets,secrets |
        | create | ConfigMap "a" | 201    |                                                                 |
      And these requests, one after another, get these answers:
        | request                                       | type  | with                                                         | answer              | returns                       | saying                                                            |
        | POST the eviction of Pod "a"                  |       | {apiVersion: policy/v1, kind: Eviction, metadata: {name: a}} | 429 TooManyRequests | details.retryAfterSeconds: 10 | Cannot evict pod as it would violate the pod's disruption budget. |
        | PATCH the status of PodDisruptionBudget "all" | merge | status: {observedGeneration: 1}                              | 200                 |                               |                                                                   |
        | POST the eviction of Pod "a"                  |       | {apiVersion: policy/v1, kind: Eviction, metadata: {name: a}} | 201                 | status: Success               |                                                                   |

  @ADM-950 @disruptive @exclusive:all @assumes:no-default-storage-class @assumes:no-classless-claims
  Rule: On any cluster a default class that comes later goes to a waiting claim that names none

    Scenario: Of two waiting claims, the one that asks for no class at all stays without
      Given these objects exist:
        """
        kind: PersistentVolumeClaim
        metadata: {name: classless}
        spec: {storageClassName: "", selector: {matchLabels: {for: $ID}}, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        ---
        kind: PersistentVolumeClaim
        metadata: {name: open}
        spec: {selector: {matchLabels: {for: $ID}}, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      When I create StorageClass "$ID" with:
        """
        {metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}, provisioner: example.com/none}
        """
      Then PersistentVolumeClaim "open" soon has:
        | spec.storageClassName | $ID |
      And PersistentVolumeClaim "classless" still has:
        | spec.storageClassName | "" |
