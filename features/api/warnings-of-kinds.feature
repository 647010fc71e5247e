@api
Feature: What is allowed, and draws a warning
  A write that is hardly ever meant succeeds, and the server says what is odd about it. Kubernetes may add and drop warnings.

  @API-946 @detail @assumes:no-warnings
  Rule: A pod template draws a warning for what repeats, hides or cannot work

    Scenario: Repeated names, empty names and fractions of a byte
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | at             | with                                                                                                                                 | warning                                                                                                             |
        |                | hostAliases: [{ip: 192.0.2.1}, {ip: 192.0.2.1}]                                                                                      | spec.template.spec.hostAliases[1].ip: duplicate ip "192.0.2.1"                                                      |
        |                | hostAliases: [{ip: 192.0.2.1}, {ip: 192.0.2.2}]                                                                                      | none                                                                                                                |
        |                | imagePullSecrets: [{name: a}, {name: a}]                                                                                             | spec.template.spec.imagePullSecrets[1].name: duplicate name "a"                                                     |
        |                | imagePullSecrets: [{name: a}, {name: b}]                                                                                             | none                                                                                                                |
        |                | imagePullSecrets: [{name: a}, {name: ""}]                                                                                            | spec.template.spec.imagePullSecrets[1].name: invalid empty name                                                     |
        |                | terminationGracePeriodSeconds: 0                                                                                                     | none                                                                                                                |
        |                | terminationGracePeriodSeconds: -1                                                                                                    | spec.template.spec.terminationGracePeriodSeconds: must be >=                                                        |
        |                | overhead: {memory: 1m}                                                                                                               | spec.template.spec.overhead[memory]: fractional byte value                                                          |
        |                | dnsConfig: {nameservers: ["2001:db8::1"]}                                                                                            | none                                                                                                                |
        |                | volumes: [{name: v, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1m}}}}}}] | spec.template.spec.volumes[0].ephemeral.volumeClaimTemplate.spec.resources.requests[storage]: fractional byte value |
        | .containers[0] | resources: {limits: {memory: 1m}}                                                                                                    | spec.template.spec.containers[0].resources.limits[memory]: fractional byte value                                    |
        | .containers[0] | resources: {requests: {ephemeral-storage: 1m}}                                                                                       | spec.template.spec.containers[0].resources.requests[ephemeral-storage]: fractional byte value                       |
        | .containers[0] | resources: {limits: {cpu: 1m, memory: 1}}                                                                                            | none                                                                                                                |
        | .containers[0] | env: [{name: A}, {name: B}]                                                                                                          | none                                                                                                                |
        | .containers[0] | env: [{name: A}, {name: A}]                                                                                                          | spec.template.spec.containers[0].env[1]: hides previous definition                                                  |
        | .containers[0] | env: [{name: A}, {name: A, value: "$(A):b"}]                                                                                         | none                                                                                                                |
        | .containers[0] | env: [{name: A}, {name: A, value: "$(A)"}]                                                                                           | spec.template.spec.containers[0].env[1]: hides previous definition                                                  |

    @since:1.33
    Scenario: A host alias or a name server with an unusual spelling draws a warning
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | with                                             | warning                                                                 |
        | hostAliases: [{ip: 192.0.2.1}, {ip: 192.0.2.02}] | spec.template.spec.hostAliases[1].ip: non-standard IP address           |
        | dnsConfig: {nameservers: [192.0.2.01]}           | spec.template.spec.dnsConfig.nameservers[0]: non-standard IP address    |
        | dnsConfig: {nameservers: ["2001:DB8::1"]}        | spec.template.spec.dnsConfig.nameservers[0]: IPv6 address "2001:DB8::1" |
        | dnsConfig: {nameservers: ["::ffff:192.0.2.1"]}   | spec.template.spec.dnsConfig.nameservers[0]: non-standard IP address    |

    Scenario: Ports that clash with another container's
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {containers: [{name: a, image: a, ports: [{name: web, containerPort: 80, hostPort: 80}, {containerPort: 90}]}], initContainers: [{name: b, image: a}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.initContainers[0].ports[0]" get these answers:
        | with                                               | warning                                                                                                                               |
        | containerPort: 81                                  | none                                                                                                                                  |
        | containerPort: 80                                  | spec.template.spec.containers[0].ports[0]: overlapping port definition                                                                |
        | containerPort: 90                                  | spec.template.spec.containers[0].ports[1]: duplicate port definition                                                                  |
        | containerPort: 80, protocol: UDP                   | none                                                                                                                                  |
        | containerPort: 80, hostPort: 80                    | spec.template.spec.containers[0].ports[0]: duplicate port definition                                                                  |
        | containerPort: 80, hostPort: 81                    | none                                                                                                                                  |
        | containerPort: 90, hostPort: 90                    | spec.template.spec.containers[0].ports[1]: overlapping port definition                                                                |
        | containerPort: 80, hostPort: 80, hostIP: 192.0.2.1 | spec.template.spec.containers[0].ports[0]: dangerously ambiguous port                                                                 |
        | containerPort: 80, hostPort: 81, hostIP: 192.0.2.1 | none                                                                                                                                  |
        | containerPort: 81, hostIP: 192.0.2.1               | spec.template.spec.initContainers[0].ports[0]: hostIP set without … {Name: HostPort:0 ContainerPort:81 Protocol:TCP HostIP:192.0.2.1} |
        | containerPort: 81, name: other                     | none                                                                                                                                  |

    @since:1.33
    Scenario: An init container's port with the name of another container's draws a warning
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {containers: [{name: a, image: a, ports: [{name: web, containerPort: 80, hostPort: 80}, {containerPort: 90}]}], initContainers: [{name: b, image: a}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.initContainers[0].ports[0]" get these answers:
        | with                         | warning                                                        |
        | containerPort: 81, name: web | spec.template.spec.containers[0].ports[0]: duplicate port name |

    Scenario: Files that hide each other
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {volumes: [{name: v}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0]" get these answers:
        | with                                                                                                                                  | warning                                                                                      |
        | configMap: {name: a, items: [{key: a, path: a}, {key: b, path: a}]}                                                                   | volume "v" (ConfigMap "a"): overlapping paths: "a" with "a"                                  |
        | configMap: {name: a, items: [{key: a, path: a}, {key: b, path: ab}]}                                                                  | none                                                                                         |
        | configMap: {name: a, items: [{key: a, path: a/b}, {key: b, path: ab}]}                                                                | none                                                                                         |
        | configMap: {name: a, items: [{key: a, path: a/b}, {key: b, path: a/c}]}                                                               | none                                                                                         |
        | configMap: {name: a, items: [{key: a, path: a//}, {key: b, path: a}]}                                                                 | volume "v" (ConfigMap "a"): overlapping paths: "a" with "a"                                  |
        | configMap: {name: a, items: [{key: a, path: a//}, {key: b, path: ab}]}                                                                | none                                                                                         |
        | secret: {secretName: a, items: [{key: a, path: a}, {key: b, path: b/a}]}                                                              | none                                                                                         |
        | downwardAPI: {items: [(2 × {path: a, fieldRef: {fieldPath: metadata.name}},)]}                                                        | volume "v" (DownwardAPI): overlapping paths: "a" with "a"                                    |
        | downwardAPI: {items: [(2 × {path: a#, fieldRef: {fieldPath: metadata.name}},)]}                                                       | none                                                                                         |
        | projected: {sources: [{}]}                                                                                                            | volume "v" (Projected) has no sources provided                                               |
        | projected: {sources: [{serviceAccountToken: {path: a}}, {secret: {name: a, items: [{key: a, path: a/b}]}}]}                           | volume "v" (Projected): overlapping paths: "a/b" (Secret "a") with "a" (ServiceAccountToken) |
        | projected: {sources: [{serviceAccountToken: {path: a}}, {configMap: {name: a, items: [{key: a, path: a/b}]}}]}                        | volume "v" (Projected): overlapping paths: "a/b" (ConfigMap "a") with "a"                    |
        | projected: {sources: [{serviceAccountToken: {path: a}}, {downwardAPI: {items: [{path: a/b, fieldRef: {fieldPath: metadata.name}}]}}]} | volume "v" (Projected): overlapping paths: "a/b" (DownwardAPI) with "a"                      |

    @since:1.34
    Scenario: A projected token beside a whole Secret draws no warning
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {volumes: [{name: v}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0]" get these answers:
        | with                                                                          | warning |
        | projected: {sources: [{serviceAccountToken: {path: a}}, {secret: {name: a}}]} | none    |

    Scenario: Terms that select no pod, or a value that no label can have
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | at        | with                                                                                                                                                  | warning                                                                                                                                            |
        |           | topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule}]                                                           | spec.template.spec.topologySpreadConstraints[0].labelSelector: a null labelSelector                                                                |
        |           | topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}]                                        | none                                                                                                                                               |
        | .affinity | podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a}]}                                                                     | spec.template.spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].labelSelector: a null labelSelector                      |
        | .affinity | podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, labelSelector: {}}]}                                                  | none                                                                                                                                               |
        | .affinity | podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {topologyKey: a}}]}                                  | spec.template.spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].podAffinityTerm.labelSelector: a null labelSelector |
        | .affinity | nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: a, operator: In, values: [b]}]}}]} | none                                                                                                                                               |

    @since:1.33
    Scenario: A preferred node selector with a value that no label can have draws a warning
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | at        | with                                                                                                                                                      | warning                                                                                                                                      |
        | .affinity | nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: a, operator: In, values: ["b c"]}]}}]} | spec.template.spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].preference.matchExpressions[0].values[0]: b c is |

  @API-947 @detail @assumes:no-warnings
  Rule: A label, an annotation or a type of volume that has been given up draws a warning

    Scenario: Former labels of nodes, wherever nodes are selected
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | with                                                                                                                               | warning                                                                                                              |
        | nodeSelector: {beta.kubernetes.io/arch: a}                                                                                         | spec.template.spec.nodeSelector[beta.kubernetes.io/arch]: deprecated since v1.14                                     |
        | nodeSelector: {beta.kubernetes.io/os: a}                                                                                           | spec.template.spec.nodeSelector[beta.kubernetes.io/os]: deprecated since v1.14                                       |
        | nodeSelector: {failure-domain.beta.kubernetes.io/region: a}                                                                        | spec.template.spec.nodeSelector[failure-domain.beta.kubernetes.io/region]: deprecated since v1.17                    |
        | nodeSelector: {failure-domain.beta.kubernetes.io/zone: a}                                                                          | spec.template.spec.nodeSelector[failure-domain.beta.kubernetes.io/zone]: deprecated since v1.17                      |
        | nodeSelector: {beta.kubernetes.io/instance-type: a}                                                                                | spec.template.spec.nodeSelector[beta.kubernetes.io/instance-type]: deprecated since v1.17                            |
        | nodeSelector: {node-role.kubernetes.io/master: a}                                                                                  | spec.template.spec.nodeSelector[node-role.kubernetes.io/master]: use "node-role.kubernetes.io/control-plane" instead |
        | nodeSelector: {kubernetes.io/os: a}                                                                                                | none                                                                                                                 |
        | topologySpreadConstraints: [{maxSkew: 1, topologyKey: beta.kubernetes.io/os, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}] | spec.template.spec.topologySpreadConstraints[0].topologyKey: beta.kubernetes.io/os is deprecated                     |
      And dry runs that create Deployment "a" at "spec.template.spec.affinity.nodeAffinity" get these answers:
        | with                                                                                                                                             | warning                                                                                                                                                                   |
        | requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/os, operator: Exists}]}]}      | spec.template.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].key: beta.kubernetes.io/os is deprecated |
        | requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}                          | none                                                                                                                                                                      |
        | preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: beta.kubernetes.io/os, operator: Exists}]}}] | spec.template.spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].preference.matchExpressions[0].key: beta.kubernetes.io/os is deprecated       |
      And these reads and dry runs soon get these answers:
        | verb   | object                 | with                                                                                                      | warning                                                                   |
        | create | RuntimeClass "a-$ID"   | handler: a                                                                                                | none                                                                      |
        | create | RuntimeClass "a-$ID"   | handler: a, scheduling: {nodeSelector: {beta.kubernetes.io/os: a}}                                        | scheduling.nodeSelector: deprecated since v1.14                           |
        | create | StorageClass "a-$ID"   | provisioner: a, allowedTopologies: [{matchLabelExpressions: [{key: beta.kubernetes.io/os, values: [a]}]}] | allowedTopologies[0].matchLabelExpressions[0].key: deprecated since v1.14 |
        | create | StorageClass "a-$ID"   | provisioner: a, allowedTopologies: [{matchLabelExpressions: [{key: a, values: [a]}]}]                     | none                                                                      |
        | create | CSIStorageCapacity "a" | storageClassName: a, nodeTopology: {matchLabels: {beta.kubernetes.io/os: a}}                              | nodeTopology.matchLabels.beta.kubernetes.io/os: deprecated since v1.14    |
        | create | CSIStorageCapacity "a" | storageClassName: a, nodeTopology: {matchExpressions: [{key: beta.kubernetes.io/os, operator: Exists}]}   | nodeTopology.matchExpressions[0].key: beta.kubernetes.io/os is deprecated |
        | create | CSIStorageCapacity "a" | storageClassName: a, nodeTopology: {matchLabels: {a: b}}                                                  | none                                                                      |

    Scenario: Annotations that fields have replaced
      Then dry runs that create Deployment "a" at "spec.template" get these answers:
        | with                                                                                                                                                                                      | warning                                                                                                          |
        | metadata: {annotations: {scheduler.alpha.kubernetes.io/critical-pod: unconfined}}                                                                                                         | spec.template.metadata.annotations[scheduler.alpha.kubernetes.io/critical-pod]: non-functional in v1.16+         |
        | metadata: {annotations: {security.alpha.kubernetes.io/sysctls: unconfined}}                                                                                                               | spec.template.metadata.annotations[security.alpha.kubernetes.io/sysctls]: non-functional in v1.11+               |
        | metadata: {annotations: {security.alpha.kubernetes.io/unsafe-sysctls: unconfined}}                                                                                                        | spec.template.metadata.annotations[security.alpha.kubernetes.io/unsafe-sysctls]: non-functional in v1.11+        |
        | metadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: unconfined}}                                                                                                           | spec.template.metadata.annotations[seccomp.security.alpha.kubernetes.io/pod]: non-functional in v1.27+           |
        | metadata: {annotations: {container.seccomp.security.alpha.kubernetes.io/app: unconfined}}                                                                                                 | spec.template.metadata.annotations[container.seccomp.security.alpha.kubernetes.io/app]: non-functional in v1.27+ |
        | metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: unconfined}}                                                                                                 | spec.template.metadata.annotations[container.apparmor.security.beta.kubernetes.io/app]: deprecated since v1.30   |
        | metadata: {annotations: {other: unconfined}}                                                                                                                                              | none                                                                                                             |
        | metadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: unconfined}}, spec: {securityContext: {seccompProfile: {type: Unconfined}}}                                            | none                                                                                                             |
        | metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: unconfined}}, spec: {securityContext: {appArmorProfile: {type: Unconfined}}}                                 | none                                                                                                             |
        | metadata: {annotations: {container.seccomp.security.alpha.kubernetes.io/a: unconfined}}, spec: {containers: [{name: a, image: a, securityContext: {seccompProfile: {type: Unconfined}}}]} | none                                                                                                             |
      And these reads and dry runs soon get these answers:
        | verb   | object                    | with                                                                                                                                             | warning                                                                                          |
        | create | Pod "a"                   | metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: unconfined}}                                                        | metadata.annotations[container.apparmor.security.beta.kubernetes.io/app]: deprecated since v1.30 |
        | create | ServiceAccount "a"        | metadata: {annotations: {kubernetes.io/enforce-mountable-secrets: "true"}}                                                                       | metadata.annotations[kubernetes.io/enforce-mountable-secrets]: deprecated in v1.32+              |
        | create | ServiceAccount "a"        | metadata: {annotations: {other: "true"}}                                                                                                         | none                                                                                             |
        | create | Service "a"               | metadata: {annotations: {service.kubernetes.io/topology-aware-hints: Auto}}                                                                      | annotation service.kubernetes.io/topology-aware-hints is deprecated, please                      |
        | create | Ingress "a"               | metadata: {annotations: {kubernetes.io/ingress.class: a}}, spec: {rules: [{}]}                                                                   | annotation "kubernetes.io/ingress.class" is deprecated, please use                               |
        | create | Ingress "a"               | metadata: {annotations: {kubernetes.io/ingress.class: a}}, spec: {rules: [{}], ingressClassName: a}                                              | none                                                                                             |
        | create | PersistentVolumeClaim "a" | metadata: {annotations: {volume.beta.kubernetes.io/storage-class: a}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1}}} | metadata.annotations[volume.beta.kubernetes.io/storage-class]: deprecated since v1.8             |

    Scenario: Types of volume whose plug-in is gone, in a pod
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {volumes: [{name: v}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0]" get these answers:
        | with                                            | warning                                                                 |
        | photonPersistentDisk: {pdID: a}                 | spec.template.spec.volumes[0].photonPersistentDisk: deprecated in v1.11 |
        | scaleIO: {gateway: a, system: a, volumeName: a} | spec.template.spec.volumes[0].scaleIO: deprecated in v1.16              |
        | storageos: {volumeName: a}                      | spec.template.spec.volumes[0].storageOS: deprecated in v1.22            |
        | quobyte: {volume: a, registry: "a:1"}           | spec.template.spec.volumes[0].quobyte: deprecated in v1.22              |
        | glusterfs: {endpoints: a, path: a}              | spec.template.spec.volumes[0].glusterfs: deprecated in v1.25            |
        | cephfs: {monitors: [a]}                         | spec.template.spec.volumes[0].cephfs: deprecated in v1.28               |
        | rbd: {monitors: [a], image: a}                  | spec.template.spec.volumes[0].rbd: deprecated in v1.28                  |
        | flocker: {datasetName: a}                       | spec.template.spec.volumes[0].flocker: deprecated in v1.22              |
        | nfs: {server: a, path: /}                       | none                                                                    |
        | gitRepo: {repository: a}                        | spec.template.spec.volumes[0].gitRepo: deprecated in v1.11              |

    Scenario: The same types in a PersistentVolume, and its former settings
      Given PersistentVolume "a-$ID" is drafted with:
        """
        spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}
        """
      Then dry runs that create PersistentVolume "a-$ID" at "spec" get these answers:
        | with                                                                                                                                             | warning                                                                                                      |
        | photonPersistentDisk: {pdID: a}                                                                                                                  | spec.photonPersistentDisk: deprecated in v1.11                                                               |
        | scaleIO: {gateway: a, system: a, volumeName: a}                                                                                                  | spec.scaleIO: deprecated in v1.16                                                                            |
        | glusterfs: {endpoints: a, path: a}                                                                                                               | spec.glusterfs: deprecated in v1.25                                                                          |
        | cephfs: {monitors: [a]}                                                                                                                          | spec.cephfs: deprecated in v1.28                                                                             |
        | rbd: {monitors: [a], image: a}                                                                                                                   | spec.rbd: deprecated in v1.28                                                                                |
        | flocker: {datasetName: a}                                                                                                                        | none                                                                                                         |
        | nfs: {server: a, path: /}                                                                                                                        | none                                                                                                         |
        | nfs: {server: a, path: /}, persistentVolumeReclaimPolicy: Recycle                                                                                | spec.persistentVolumeReclaimPolicy: The Recycle reclaim                                                      |
        | nfs: {server: a, path: /}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/os, operator: Exists}]}]}} | spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].key: beta.kubernetes.io/os is deprecated |
      And dry runs that create PersistentVolume "a-$ID" get these answers:
        | with                                                                                                     | warning                                                                               |
        | metadata: {annotations: {volume.beta.kubernetes.io/storage-class: a}}, spec: {nfs: {server: a, path: /}} | metadata.annotations[volume.beta.kubernetes.io/storage-class]: deprecated since v1.8  |
        | metadata: {annotations: {volume.beta.kubernetes.io/mount-options: a}}, spec: {nfs: {server: a, path: /}} | metadata.annotations[volume.beta.kubernetes.io/mount-options]: deprecated since v1.31 |

  @API-948 @detail @assumes:no-warnings
  Rule: A workload is warned of its name when it is made, and of its template when that is written

    Scenario: A name with a dot makes poor host names, and every kind's template is looked at
      Then these reads and dry runs soon get these answers:
        | verb   | object                      | with                                                                                                                              | warning                                                                                                                                    |
        | create | Pod "a.b"                   |                                                                                                                                   | metadata.name: this is used                                                                                                                |
        | create | Deployment "a.b"            |                                                                                                                                   | metadata.name: this is used                                                                                                                |
        | create | ReplicaSet "a.b"            |                                                                                                                                   | metadata.name: this is used                                                                                                                |
        | create | ReplicationController "a.b" |                                                                                                                                   | metadata.name: this is used                                                                                                                |
        | create | Job "a.b"                   |                                                                                                                                   | metadata.name: this is used                                                                                                                |
        | create | CronJob "a.b"               |                                                                                                                                   | metadata.name: this is used … this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended |
        | create | DaemonSet "a.b"             |                                                                                                                                   | none                                                                                                                                       |
        | create | ReplicaSet "a"              | spec: {template: {spec: {imagePullSecrets: [{name: ""}]}}}                                                                        | spec.template.spec.imagePullSecrets[0].name: invalid empty name                                                                            |
        | create | ReplicationController "a"   | spec: {template: {spec: {imagePullSecrets: [{name: ""}]}}}                                                                        | spec.template.spec.imagePullSecrets[0].name: invalid empty name                                                                            |
        | create | Job "a"                     | spec: {template: {spec: {imagePullSecrets: [{name: ""}]}}}                                                                        | spec.template.spec.imagePullSecrets[0].name: invalid empty name                                                                            |
        | create | DaemonSet "a"               | spec: {template: {spec: {imagePullSecrets: [{name: ""}]}}}                                                                        | spec.template.spec.imagePullSecrets[0].name: invalid empty name                                                                            |
        | create | StatefulSet "a"             | spec: {template: {spec: {imagePullSecrets: [{name: ""}]}}}                                                                        | spec.template.spec.imagePullSecrets[0].name: invalid empty name                                                                            |
        | create | CronJob "a"                 | spec: {jobTemplate: {spec: {template: {spec: {imagePullSecrets: [{name: ""}]}}}}}                                                 | spec.jobTemplate.spec.template.spec.imagePullSecrets[0].name: invalid empty name                                                           |
        | create | PodTemplate "a"             | template: {spec: {containers: [{name: a, image: a}], imagePullSecrets: [{name: ""}]}}                                             | template.spec.imagePullSecrets[0].name: invalid empty name                                                                                 |
        | create | Pod "a"                     | {spec: {imagePullSecrets: [{name: ""}]}}                                                                                          | spec.imagePullSecrets[0].name: invalid empty name                                                                                          |
        | create | StatefulSet "a"             | spec: {revisionHistoryLimit: 0}                                                                                                   | none                                                                                                                                       |
        | create | StatefulSet "a"             | spec: {volumeClaimTemplates: [{metadata: {name: v}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1m}}}}]} | spec.volumeClaimTemplates[0].resources.requests[storage]: fractional byte value                                                            |

    @since:1.33
    Scenario: A StatefulSet with a negative limit on revisions draws a warning
      Then these reads and dry runs soon get these answers:
        | verb   | object          | with                             | warning                                     |
        | create | StatefulSet "a" | spec: {revisionHistoryLimit: -1} | spec.revisionHistoryLimit: a negative value |

    Scenario: An update that leaves the spec alone draws none
      Given Deployment "a.b" exists with:
        """
        spec: {replicas: 0, template: {spec: {imagePullSecrets: [{name: ""}]}}}
        """
      And DaemonSet "a.b" exists with:
        """
        spec: {template: {spec: {imagePullSecrets: [{name: ""}], nodeSelector: {none: $ID}}}}
        """
      And CronJob "a.b" exists with:
        """
        spec: {jobTemplate: {spec: {template: {spec: {imagePullSecrets: [{name: ""}]}}}}}
        """
      And PodTemplate "a.b" exists with:
        """
        template: {spec: {containers: [{name: a, image: a}], imagePullSecrets: [{name: ""}]}}
        """
      And Pod "a.b" exists
      And ServiceAccount "a.b" exists with:
        """
        metadata: {annotations: {kubernetes.io/enforce-mountable-secrets: "true"}}
        """
      And Ingress "a.b" exists with:
        """
        {metadata: {annotations: {kubernetes.io/ingress.class: a}}, spec: {rules: [{host: $GROUP}]}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object               | with                                                                      | warning                                                                          |
        | change | Deployment "a.b"     | metadata: {labels: {a: b}}                                                | none                                                                             |
        | change | DaemonSet "a.b"      | metadata: {labels: {a: b}}                                                | none                                                                             |
        | change | CronJob "a.b"        | metadata: {labels: {a: b}}                                                | none                                                                             |
        | change | PodTemplate "a.b"    | metadata: {labels: {a: b}}                                                | none                                                                             |
        | change | Pod "a.b"            | metadata: {labels: {a: b}}                                                | none                                                                             |
        | change | ServiceAccount "a.b" | metadata: {labels: {a: b}}                                                | none                                                                             |
        | change | Ingress "a.b"        | metadata: {labels: {a: b}}                                                | none                                                                             |
        | change | Deployment "a.b"     | spec: {minReadySeconds: 1}                                                | spec.template.spec.imagePullSecrets[0].name: invalid empty name                  |
        | change | Deployment "a.b"     | spec: {template: {spec: {hostname: a}}}                                   | spec.template.spec.imagePullSecrets[0].name: invalid empty name                  |
        | change | Deployment "a.b"     | spec: {template: {spec: {imagePullSecrets: null}}}                        | none                                                                             |
        | change | DaemonSet "a.b"      | spec: {minReadySeconds: 1}                                                | none                                                                             |
        | change | DaemonSet "a.b"      | spec: {template: {spec: {hostname: a}}}                                   | spec.template.spec.imagePullSecrets[0].name: invalid empty name                  |
        | change | DaemonSet "a.b"      | spec: {template: {spec: {imagePullSecrets: null}}}                        | none                                                                             |
        | change | CronJob "a.b"        | spec: {suspend: true}                                                     | spec.jobTemplate.spec.template.spec.imagePullSecrets[0].name: invalid empty name |
        | change | CronJob "a.b"        | spec: {jobTemplate: {spec: {template: {spec: {imagePullSecrets: null}}}}} | none                                                                             |
        | change | PodTemplate "a.b"    | template: {spec: {hostname: a}}                                           | template.spec.imagePullSecrets[0].name: invalid empty name                       |

  @API-949 @detail @assumes:no-warnings
  Rule: An address in an odd spelling, or a field that will be ignored, draws a warning

    Scenario: A Service is warned of fields that its type has no use for
      Then dry runs that create Service "a" at "spec" get these answers:
        | with                                                         | warning                                                           |
        | clusterIP: None                                              | none                                                              |
        | sessionAffinity: ClientIP                                    | none                                                              |
        | externalName: a.example                                      | spec.externalName is ignored when spec.type is not "ExternalName" |
        | externalName: a.example, type: ExternalName                  | none                                                              |
        | loadBalancerIP: 192.0.2.0                                    | none                                                              |
        | type: LoadBalancer, loadBalancerSourceRanges: [192.0.2.0/24] | none                                                              |

    @since:1.34
    Scenario: A Service is warned of what a headless one ignores, and of a balancer's oddly spelt addresses
      Then dry runs that create Service "a" at "spec" get these answers:
        | with                                                         | warning                                                     |
        | clusterIP: None, loadBalancerIP: 192.0.2.1                   | spec.loadBalancerIP is ignored for headless services        |
        | clusterIP: None, sessionAffinity: ClientIP                   | spec.SessionAffinity is ignored for headless services       |
        | loadBalancerIP: 192.0.2.01                                   | spec.loadBalancerIP: non-standard IP address                |
        | type: LoadBalancer, loadBalancerSourceRanges: [192.0.2.1/24] | spec.loadBalancerSourceRanges[0]: CIDR value "192.0.2.1/24" |

    Scenario: Ranges and addresses have one spelling that every program reads alike
      Then dry runs that create NetworkPolicy "a" at "spec" get these answers:
        | with                                                                      | warning |
        | ingress: [{from: [{ipBlock: {cidr: "192.0.2.0/24"}}]}]                    | none    |
        | ingress: [{from: [{ipBlock: {cidr: "2001:db8::/64"}}]}]                   | none    |
        | egress: [{to: [{ipBlock: {cidr: 192.0.2.0/24, except: [192.0.2.0/25]}}]}] | none    |
      And these reads and dry runs soon get these answers:
        | verb   | object            | with                                                                                                                                                              | warning                              |
        | create | EndpointSlice "a" | addressType: IPv4, endpoints: [{addresses: [192.0.2.1]}]                                                                                                          | none                                 |
        | create | EndpointSlice "a" | addressType: IPv4, endpoints: [{addresses: [192.0.2.01]}], metadata: {labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}}          | none                                 |
        | create | EndpointSlice "a" | addressType: IPv4, endpoints: [{addresses: [192.0.2.01]}], metadata: {labels: {endpointslice.kubernetes.io/managed-by: endpointslicemirroring-controller.k8s.io}} | none                                 |
        | create | EndpointSlice "a" | addressType: FQDN                                                                                                                                                 | spec.addressType: FQDN endpoints are |
        | create | Node "a-$ID"      | spec: {podCIDR: 192.0.2.0/24}                                                                                                                                     | none                                 |
        | create | Node "a-$ID"      | spec: {externalID: a}                                                                                                                                             | spec.externalID: this field is       |

    @since:1.33
    Scenario: A NetworkPolicy's range with an unusual spelling draws a warning
      Then dry runs that create NetworkPolicy "a" at "spec" get these answers:
        | with                                                                      | warning                                                           |
        | ingress: [{from: [{ipBlock: {cidr: "192.0.2.1/24"}}]}]                    | spec.ingress[0].from[0].ipBlock.cidr: CIDR value "192.0.2.1/24"   |
        | ingress: [{from: [{ipBlock: {cidr: "192.0.02.0/24"}}]}]                   | spec.ingress[0].from[0].ipBlock.cidr: non-standard CIDR value     |
        | ingress: [{from: [{ipBlock: {cidr: "192.0.02.1/24"}}]}]                   | spec.ingress[0].from[0].ipBlock.cidr: CIDR value "192.0.02.1/24"  |
        | ingress: [{from: [{ipBlock: {cidr: "2001:DB8::/64"}}]}]                   | spec.ingress[0].from[0].ipBlock.cidr: IPv6 CIDR value             |
        | ingress: [{from: [{ipBlock: {cidr: "2001:db8::1/64"}}]}]                  | spec.ingress[0].from[0].ipBlock.cidr: CIDR value "2001:db8::1/64" |
        | ingress: [{from: [{ipBlock: {cidr: "::ffff:192.0.2.0/120"}}]}]            | spec.ingress[0].from[0].ipBlock.cidr: non-standard CIDR value     |
        | egress: [{to: [{ipBlock: {cidr: 192.0.2.0/24, except: [192.0.2.1/25]}}]}] | spec.egress[0].to[0].ipBlock.except[0]: CIDR value "192.0.2.1/25" |
      And these reads and dry runs soon get these answers:
        | verb   | object            | with                                                                                                                                                        | warning                                                                                     |
        | create | Endpoints "a"     | subsets: [{addresses: [{ip: 192.0.2.01}]}]                                                                                                                  | subsets[0].addresses[0].ip: non-standard IP address                                         |
        | create | Endpoints "a"     | subsets: [{notReadyAddresses: [{ip: 192.0.2.01}]}]                                                                                                          | subsets[0].notReadyAddresses[0].ip: non-standard IP address                                 |
        | create | EndpointSlice "a" | addressType: IPv4, endpoints: [{addresses: [192.0.2.01]}]                                                                                                   | endpoints[0].addresses[0]: non-standard IP address                                          |
        | create | EndpointSlice "a" | addressType: IPv4, endpoints: [{addresses: [192.0.2.01]}], metadata: {labels: {endpointslice.kubernetes.io/managed-by: my-endpointslice-controller.k8s.io}} | endpoints[0].addresses[0]: non-standard IP address                                          |
        | create | Node "a-$ID"      | spec: {podCIDR: 192.0.2.1/24}                                                                                                                               | spec.podCIDRs[0]: CIDR value "192.0.2.1/24" … (should be "192.0.2.0/24" or "192.0.2.1/32"?) |

    Scenario: So do the addresses in a status
      Given Pod "a" exists
      And Ingress "a" exists with:
        """
        spec: {rules: [{host: $GROUP}]}
        """
      And Service "a" exists with:
        """
        spec: {type: LoadBalancer, loadBalancerClass: example.com/none, allocateLoadBalancerNodePorts: false}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                    | with                                                 | warning |
        | change | the status of Pod "a"     | status: {podIP: 192.0.2.1}                           | none    |
        | change | the status of Ingress "a" | status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}} | none    |
        | change | the status of Service "a" | status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}} | none    |

    @since:1.33
    Scenario: An address with an unusual spelling draws a warning in a status too
      Given Pod "a" exists
      And Ingress "a" exists with:
        """
        spec: {rules: [{host: $GROUP}]}
        """
      And Service "a" exists with:
        """
        spec: {type: LoadBalancer, loadBalancerClass: example.com/none, allocateLoadBalancerNodePorts: false}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                    | with                                                      | warning                                                 |
        | change | the status of Pod "a"     | status: {podIP: 192.0.2.01}                               | status.podIPs[0].ip: non-standard IP address            |
        | change | the status of Pod "a"     | status: {hostIP: 192.0.2.01, hostIPs: [{ip: 192.0.2.01}]} | status.hostIPs[0].ip: non-standard IP address           |
        | change | the status of Ingress "a" | status: {loadBalancer: {ingress: [{ip: 192.0.2.01}]}}     | status.loadBalancer.ingress[0]: non-standard IP address |
        | change | the status of Service "a" | status: {loadBalancer: {ingress: [{ip: 192.0.2.01}]}}     | status.loadBalancer.ingress[0]: non-standard IP address |

  @API-950 @detail @assumes:no-warnings
  Rule: A claim for a fraction of a byte, or a TLS Secret that holds no key pair, draws a warning

    Scenario: Both are stored all the same
      Given $CA is the certificate of a new authority
      Then these reads and dry runs soon get these answers:
        | verb   | object                    | with                                                                                                | warning                                                 |
        | create | PersistentVolumeClaim "a" | spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1}}}                           | none                                                    |
        | create | PersistentVolumeClaim "a" | spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1500m}}}                       | spec.resources.requests[storage]: fractional byte value |
        | create | PersistentVolumeClaim "a" | spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1}, limits: {storage: 1500m}}} | spec.resources.limits[storage]: fractional byte value   |
        | create | Secret "a"                | type: kubernetes.io/tls, stringData: {tls.crt: a, tls.key: b}                                       | tls: failed to find                                     |
        | create | Secret "a"                | type: Opaque, stringData: {tls.crt: a, tls.key: b}                                                  | none                                                    |
        | create | Secret "a"                | type: kubernetes.io/tls, stringData: {tls.crt: "$CA", tls.key: b}                                   | tls: failed to find                                     |

  @API-2000 @detail @since:1.33
  Rule: A request for Endpoints draws a warning that names their successor

    Scenario: A create of Endpoints points to EndpointSlices
      Then dry runs that create Endpoints "a" get these answers:
        | warning                                                                     |
        | v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice |
