@api
Feature: The limits of workloads' specs and statuses
  Deployments, ReplicaSets, ReplicationControllers, DaemonSets, StatefulSets and what scales or guards them.

  @API-954
  Rule: Every workload has counts that are not negative, a selector that finds its template, and pods that run for good

    Scenario: The same mistakes are refused in each kind
      Then these reads and dry runs soon get these answers:
        | verb   | object                    | at                 | with                                  | causes                                                         | saying                                                                         |
        | create | Deployment "a"            | spec               | replicas: -1                          | .replicas Invalid                                              | must be greater than or equal to 0                                             |
        | create | ReplicaSet "a"            | spec               | replicas: -1                          | .replicas Invalid                                              |                                                                                |
        | create | ReplicationController "a" | spec               | replicas: -1                          | .replicas Invalid                                              |                                                                                |
        | create | StatefulSet "a"           | spec               | replicas: -1                          | .replicas Invalid                                              |                                                                                |
        | create | Deployment "a"            | spec               | minReadySeconds: -1                   | .minReadySeconds Invalid                                       |                                                                                |
        | create | ReplicationController "a" | spec               | minReadySeconds: -1                   | .minReadySeconds Invalid                                       |                                                                                |
        | create | DaemonSet "a"             | spec               | minReadySeconds: -1                   | .minReadySeconds Invalid                                       | must be greater than or equal to 0                                             |
        | create | Deployment "a"            | spec               | revisionHistoryLimit: -1              | .revisionHistoryLimit Invalid                                  |                                                                                |
        | create | DaemonSet "a"             | spec               | revisionHistoryLimit: -1              | .revisionHistoryLimit Invalid                                  | must be greater than or equal to 0                                             |
        | create | StatefulSet "a"           | spec               | revisionHistoryLimit: -1              | none                                                           |                                                                                |
        | create | Deployment "a"            | spec               | selector: null                        | (detail) .selector Required, .template.metadata.labels Invalid |                                                                                |
        | create | Deployment "a"            | spec               | selector: {matchLabels: null}         | .selector Invalid                                              |                                                                                |
        | create | Deployment "a"            | spec               | selector: {matchLabels: {app: other}} | .template.metadata.labels Invalid                              |                                                                                |
        | create | Deployment "a"            | spec               | selector: {matchLabels: {app: "a b"}} | (detail) .selector Invalid, .selector.matchLabels Invalid      | invalid label selector                                                         |
        | create | ReplicaSet "a"            | spec               | selector: null                        | (detail) .selector Required, .template.metadata.labels Invalid |                                                                                |
        | create | ReplicaSet "a"            | spec               | selector: {matchLabels: null}         | .selector Invalid                                              | empty selector is invalid for deployment                                       |
        | create | ReplicaSet "a"            | spec               | selector: {matchLabels: {app: other}} | .template.metadata.labels Invalid                              |                                                                                |
        | create | ReplicaSet "a"            | spec               | selector: {matchLabels: {app: "a b"}} | (detail) .selector Invalid, .selector.matchLabels Invalid      |                                                                                |
        | create | DaemonSet "a"             | spec               | selector: null                        | .template.metadata.labels Invalid                              |                                                                                |
        | create | DaemonSet "a"             | spec               | selector: {matchLabels: null}         | .selector Invalid                                              |                                                                                |
        | create | DaemonSet "a"             | spec               | selector: {matchLabels: {app: other}} | .template.metadata.labels Invalid                              |                                                                                |
        | create | DaemonSet "a"             | spec               | selector: {matchLabels: {app: "a b"}} | .selector.matchLabels Invalid                                  |                                                                                |
        | create | StatefulSet "a"           | spec               | selector: null                        | (detail) .selector Required, .template.metadata.labels Invalid |                                                                                |
        | create | StatefulSet "a"           | spec               | selector: {matchLabels: null}         | .selector Invalid                                              |                                                                                |
        | create | StatefulSet "a"           | spec               | selector: {matchLabels: {app: other}} | .template.metadata.labels Invalid                              |                                                                                |
        | create | StatefulSet "a"           | spec               | selector: {matchLabels: {app: "a b"}} | (detail) .selector Invalid, .selector.matchLabels Invalid      |                                                                                |
        | create | ReplicationController "a" | spec               | selector: {app: other}                | .template.metadata.labels Invalid                              |                                                                                |
        | create | ReplicationController "a" | spec               | template: null                        | .selector Required, .template Required                         |                                                                                |
        | create | ReplicationController "a" | spec               | template: {metadata: null}            | .selector Required                                             |                                                                                |
        | create | ReplicaSet "a"            | spec.template.spec | restartPolicy: Never                  | .restartPolicy NotSupported                                    |                                                                                |
        | create | ReplicaSet "a"            | spec.template.spec | activeDeadlineSeconds: 1              | .activeDeadlineSeconds Forbidden                               | activeDeadlineSeconds in ReplicaSet is not Supported                           |
        | create | ReplicaSet "a"            | spec.template.spec | dnsPolicy: Other                      | .dnsPolicy NotSupported                                        |                                                                                |
        | create | ReplicationController "a" | spec.template.spec | restartPolicy: Never                  | .restartPolicy NotSupported                                    |                                                                                |
        | create | ReplicationController "a" | spec.template.spec | activeDeadlineSeconds: 1              | .activeDeadlineSeconds Forbidden                               | activeDeadlineSeconds in ReplicationController is not Supported                |
        | create | ReplicationController "a" | spec.template.spec | dnsPolicy: Other                      | .dnsPolicy NotSupported                                        |                                                                                |
        | create | DaemonSet "a"             | spec.template.spec | restartPolicy: Never                  | .restartPolicy NotSupported                                    | supported values: "Always"                                                     |
        | create | DaemonSet "a"             | spec.template.spec | activeDeadlineSeconds: 1              | .activeDeadlineSeconds Forbidden                               | activeDeadlineSeconds in DaemonSet is not Supported                            |
        | create | DaemonSet "a"             | spec.template.spec | dnsPolicy: Other                      | .dnsPolicy NotSupported                                        | supported values: "ClusterFirstWithHostNet", "ClusterFirst", "Default", "None" |
        | create | StatefulSet "a"           | spec.template.spec | restartPolicy: Never                  | .restartPolicy NotSupported                                    |                                                                                |
        | create | StatefulSet "a"           | spec.template.spec | activeDeadlineSeconds: 1              | .activeDeadlineSeconds Forbidden                               | activeDeadlineSeconds in StatefulSet is not Supported                          |

    @since:1.34
    Scenario: A StatefulSet's template is checked like that of the other kinds
      Then these reads and dry runs soon get these answers:
        | verb   | object          | at                 | with             | causes                  |
        | create | StatefulSet "a" | spec.template.spec | dnsPolicy: Other | .dnsPolicy NotSupported |

    @detail
    Scenario: Beside a malformed selector, each kind looks at a different part of the template
      Then these reads and dry runs soon get these answers:
        | verb   | object          | at   | with                                                                                              | causes                                                                                                          | saying                     |
        | create | Deployment "a"  | spec | selector: {matchLabels: {app: "a b"}}, template: {spec: {restartPolicy: Never, dnsPolicy: Other}} | .selector Invalid, .selector.matchLabels Invalid                                                                |                            |
        | create | DaemonSet "a"   | spec | selector: {matchLabels: {app: "a b"}}, template: {spec: {restartPolicy: Never, dnsPolicy: Other}} | .selector.matchLabels Invalid, .template.spec.dnsPolicy NotSupported, .template.spec.restartPolicy NotSupported | supported values: "Always" |
        | create | StatefulSet "a" | spec | selector: {matchLabels: {app: "a b"}}, template: {spec: {restartPolicy: Never, dnsPolicy: Other}} | .selector Invalid, .selector.matchLabels Invalid, .template.spec.restartPolicy NotSupported                     |                            |

    Scenario: A selector cannot change, except a ReplicationController's
      Given Deployment "a" exists with:
        """
        spec: {replicas: 0}
        """
      And ReplicaSet "a" exists with:
        """
        spec: {replicas: 0}
        """
      And ReplicationController "a" exists with:
        """
        spec: {replicas: 0}
        """
      And DaemonSet "a" exists with:
        """
        spec: {template: {spec: {nodeSelector: {none: $ID}}}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                    | at   | with                                                                    | causes            |
        | change | Deployment "a"            | spec | selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}} | .selector Invalid |
        | change | ReplicaSet "a"            | spec | selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}} | .selector Invalid |
        | change | DaemonSet "a"             | spec | selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}} | .selector Invalid |
        | change | ReplicationController "a" | spec | selector: {a: b}, template: {metadata: {labels: {a: b}}}                | none              |

  @API-955
  Rule: A rolling update must be able to make progress

    Scenario: A Deployment may surge or lose pods, and its deadline is longer than its pods' wait
      Then dry runs that create Deployment "a" at "spec" get these answers:
        | at                      | with                                            | causes                            | saying                                                                    |
        |                         | strategy: {type: Recreate}                      | none                              |                                                                           |
        |                         | strategy: {type: Other}                         | .strategy NotSupported            | supported values: "Recreate", "RollingUpdate"                             |
        |                         | strategy: {type: Recreate, rollingUpdate: {}}   | .strategy.rollingUpdate Forbidden | may not be specified when strategy `type` is 'Recreate'                   |
        |                         | progressDeadlineSeconds: -1, minReadySeconds: 5 | .progressDeadlineSeconds Invalid  | must be greater than or equal to 0                                        |
        |                         | progressDeadlineSeconds: 5, minReadySeconds: 5  | .progressDeadlineSeconds Invalid  | must be greater than minReadySeconds                                      |
        |                         | progressDeadlineSeconds: 6, minReadySeconds: 5  | none                              |                                                                           |
        | .strategy.rollingUpdate | maxUnavailable: -1                              | .maxUnavailable Invalid           |                                                                           |
        | .strategy.rollingUpdate | maxUnavailable: 0                               | none                              |                                                                           |
        | .strategy.rollingUpdate | maxUnavailable: 101                             | none                              |                                                                           |
        | .strategy.rollingUpdate | maxUnavailable: 100%                            | none                              |                                                                           |
        | .strategy.rollingUpdate | maxUnavailable: 101%                            | .maxUnavailable Invalid           |                                                                           |
        | .strategy.rollingUpdate | maxUnavailable: "5"                             | .maxUnavailable Invalid           |                                                                           |
        | .strategy.rollingUpdate | maxUnavailable: -5%                             | .maxUnavailable Invalid           |                                                                           |
        | .strategy.rollingUpdate | maxUnavailable: 5%x                             | .maxUnavailable Invalid           |                                                                           |
        | .strategy.rollingUpdate | maxUnavailable: 1.5%                            | .maxUnavailable Invalid           |                                                                           |
        | .strategy.rollingUpdate | maxSurge: -1                                    | .maxSurge Invalid                 | must be greater than or equal to 0                                        |
        | .strategy.rollingUpdate | maxSurge: 0                                     | none                              |                                                                           |
        | .strategy.rollingUpdate | maxSurge: 200%                                  | none                              |                                                                           |
        | .strategy.rollingUpdate | maxSurge: many                                  | .maxSurge Invalid                 | a valid percent string must be a numeric string followed by an ending '%' |
        | .strategy.rollingUpdate | maxUnavailable: 0, maxSurge: 0                  | .maxUnavailable Invalid           | may not be 0 when `maxSurge` is 0                                         |
        | .strategy.rollingUpdate | maxUnavailable: 0, maxSurge: 00%                | .maxUnavailable Invalid           |                                                                           |
        | .strategy.rollingUpdate | maxUnavailable: 0%, maxSurge: 0                 | .maxUnavailable Invalid           |                                                                           |
        | .strategy.rollingUpdate | maxUnavailable: 0%, maxSurge: 00%               | .maxUnavailable Invalid           |                                                                           |
        | .strategy.rollingUpdate | maxUnavailable: 10%, maxSurge: 0                | none                              |                                                                           |
        | .strategy.rollingUpdate | maxUnavailable: 10%, maxSurge: 00%              | none                              |                                                                           |
        | .strategy.rollingUpdate | maxUnavailable: 10, maxSurge: 0                 | none                              |                                                                           |
        | .strategy.rollingUpdate | maxUnavailable: 10, maxSurge: 00%               | none                              |                                                                           |

    Scenario: A DaemonSet either surges or loses pods
      Then dry runs that create DaemonSet "a" at "spec.updateStrategy" get these answers:
        | at             | with                              | causes                   | returns                   | saying                                         |
        |                | type: OnDelete                    | none                     |                           |                                                |
        |                | type: Recreate                    | . NotSupported           |                           | supported values: "RollingUpdate", "OnDelete"  |
        |                | type: OnDelete                    |                          | .rollingUpdate = (absent) |                                                |
        | .rollingUpdate | maxUnavailable: 0                 | .maxUnavailable Required |                           | cannot be 0 when maxSurge is 0                 |
        | .rollingUpdate | maxUnavailable: -1                | .maxUnavailable Invalid  |                           |                                                |
        | .rollingUpdate | maxUnavailable: 100%              | none                     |                           |                                                |
        | .rollingUpdate | maxUnavailable: 101%              | .maxUnavailable Invalid  |                           |                                                |
        | .rollingUpdate | maxSurge: 1                       | .maxSurge Invalid        |                           | may not be set when maxUnavailable is non-zero |
        | .rollingUpdate | maxSurge: 10%                     | .maxSurge Invalid        |                           |                                                |
        | .rollingUpdate | maxUnavailable: 0, maxSurge: 1    | none                     |                           |                                                |
        | .rollingUpdate | maxUnavailable: 0, maxSurge: 100% | none                     |                           |                                                |
        | .rollingUpdate | maxUnavailable: 0, maxSurge: 101% | .maxSurge Invalid        |                           |                                                |
        | .rollingUpdate | maxUnavailable: 0, maxSurge: -1   | .maxSurge Invalid        |                           |                                                |

    Scenario: A StatefulSet's policies take only their listed values
      Then dry runs that create StatefulSet "a" at "spec" get these answers:
        | with                                                        | causes                                                         | returns                                                                           | saying                                          |
        | podManagementPolicy: Parallel                               | none                                                           |                                                                                   |                                                 |
        | podManagementPolicy: Parallels                              | .podManagementPolicy Invalid                                   |                                                                                   | must be 'OrderedReady' or 'Parallel'            |
        | podManagementPolicy: NotOrderedReady                        | .podManagementPolicy Invalid                                   |                                                                                   |                                                 |
        | updateStrategy: {type: OnDelete}                            | none                                                           |                                                                                   |                                                 |
        | updateStrategy: {type: Recreate}                            | .updateStrategy Invalid                                        |                                                                                   | must be 'RollingUpdate' or 'OnDelete'           |
        | updateStrategy: {type: OnDelete, rollingUpdate: {}}         | .updateStrategy.rollingUpdate Invalid                          |                                                                                   | only allowed for updateStrategy 'RollingUpdate' |
        | updateStrategy: {rollingUpdate: {partition: -1}}            | .updateStrategy.rollingUpdate.partition Invalid                |                                                                                   | must be greater than or equal to 0              |
        | persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete} | none                                                           |                                                                                   |                                                 |
        | persistentVolumeClaimRetentionPolicy: {whenDeleted: Keep}   | .persistentVolumeClaimRetentionPolicy.whenDeleted NotSupported |                                                                                   | supported values: "Retain", "Delete"            |
        | persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}  | none                                                           |                                                                                   |                                                 |
        | persistentVolumeClaimRetentionPolicy: {whenScaled: Keep}    | .persistentVolumeClaimRetentionPolicy.whenScaled NotSupported  |                                                                                   | supported values: "Retain", "Delete"            |
        | ordinals: {start: 0}                                        | none                                                           |                                                                                   |                                                 |
        | ordinals: {start: -1}                                       | .ordinals.start Invalid                                        |                                                                                   | must be greater than or equal to 0              |
        | serviceName: a                                              | none                                                           |                                                                                   |                                                 |
        | updateStrategy: {type: RollingUpdate}                       |                                                                | .updateStrategy.rollingUpdate = (absent)                                          |                                                 |
        | updateStrategy: {type: OnDelete}                            |                                                                | .updateStrategy.rollingUpdate = (absent)                                          |                                                 |
        | updateStrategy: {rollingUpdate: {partition: 2}}             |                                                                | .updateStrategy.type = RollingUpdate; .updateStrategy.rollingUpdate.partition = 2 |                                                 |
        | persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}  |                                                                | .persistentVolumeClaimRetentionPolicy = {whenDeleted: Retain, whenScaled: Delete} |                                                 |

    @since:1.34
    Scenario: A StatefulSet's Service is a DNS label, and its claim templates ask for storage
      Then dry runs that create StatefulSet "a" at "spec" get these answers:
        | with                                                                                | causes                                                             |
        | serviceName: a.b                                                                    | .serviceName Invalid                                               |
        | volumeClaimTemplates: [{metadata: {name: v}, spec: {accessModes: [ReadWriteOnce]}}] | (detail) .volumeClaimTemplates[0].spec.resources[storage] Required |

  @API-956
  Rule: A StatefulSet's pods mount its claims, and only some of its spec can change

    Scenario: A claim template counts as a volume, and is given a claim's defaults
      Given StatefulSet "a" is drafted with:
        """
        {spec: {volumeClaimTemplates: [{metadata: {name: v}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}}
        """
      Then dry runs that create StatefulSet "a" at "spec.template" get these answers:
        | with                                                                                                      | causes                                                                    |
        | spec: {volumes: [{name: v}], containers: [{name: a, image: a, volumeMounts: [{name: v, mountPath: /a}]}]} | none                                                                      |
        | spec: {volumes: [{name: w}], containers: [{name: a, image: a, volumeMounts: [{name: v, mountPath: /a}]}]} | none                                                                      |
        | spec: {volumes: [{name: w}], containers: [{name: a, image: a, volumeMounts: [{name: w, mountPath: /a}]}]} | none                                                                      |
        | spec: {containers: [{name: a, image: a, volumeDevices: [{name: v, devicePath: /a}]}]}                     | none                                                                      |
        | metadata: {labels: {a: "b c"}}                                                                            | (detail) .labels Invalid                                                  |
        | metadata: {annotations: {"a b": c}}                                                                       | (detail) .annotations Invalid                                             |
        | metadata: {annotations: {controller.kubernetes.io/pod-deletion-cost: x}}                                  | (detail) .annotations[controller.kubernetes.io/pod-deletion-cost] Invalid |
      And dry runs that create StatefulSet "a" at "spec.volumeClaimTemplates[0]" get these answers:
        | with                | returns                                                                                                 |
        | metadata: {name: w} | .kind = PersistentVolumeClaim; .apiVersion = v1; .spec.volumeMode = Filesystem; .status.phase = Pending |

    @since:1.34
    Scenario: A StatefulSet's container cannot mount a volume that nothing defines
      Given StatefulSet "a" is drafted with:
        """
        {spec: {volumeClaimTemplates: [{metadata: {name: v}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}}
        """
      Then dry runs that create StatefulSet "a" at "spec.template" get these answers:
        | with                                                                                                      | causes                                            |
        | spec: {volumes: [{name: v}], containers: [{name: a, image: a, volumeMounts: [{name: w, mountPath: /a}]}]} | .spec.containers[0].volumeMounts[0].name NotFound |

    Scenario: Its size, template and policies may change, and its identity may not
      Given StatefulSet "a" exists with:
        """
        spec: {replicas: 0}
        """
      Then dry runs that change StatefulSet "a" at "spec" get these answers:
        | with                                                                                                                       | causes      | saying                                                                                                 |
        | replicas: 1                                                                                                                | none        |                                                                                                        |
        | ordinals: {start: 1}                                                                                                       | none        |                                                                                                        |
        | template: {spec: {dnsPolicy: Default}}                                                                                     | none        |                                                                                                        |
        | updateStrategy: {rollingUpdate: {partition: 1}}                                                                            | none        |                                                                                                        |
        | persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}                                                                 | none        |                                                                                                        |
        | minReadySeconds: 1                                                                                                         | none        |                                                                                                        |
        | serviceName: a                                                                                                             | . Forbidden | updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy' |
        | podManagementPolicy: Parallel                                                                                              | . Forbidden |                                                                                                        |
        | volumeClaimTemplates: [{metadata: {name: v}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}] | . Forbidden |                                                                                                        |

    @since:1.33
    Scenario: A StatefulSet's limit on revisions may change
      Given StatefulSet "a" exists with:
        """
        spec: {replicas: 0}
        """
      Then dry runs that change StatefulSet "a" at "spec" get these answers:
        | with                    | causes |
        | revisionHistoryLimit: 1 | none   |

    Scenario: A ControllerRevision holds an object, which cannot change
      Given ControllerRevision "a" exists with:
        """
        {revision: 1, data: {a: b}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                 | with                   | causes           | saying                             |
        | create | ControllerRevision "b" | revision: 0, data: {}  | none             |                                    |
        | create | ControllerRevision "b" | revision: -1, data: {} | revision Invalid | must be greater than or equal to 0 |
        | create | ControllerRevision "b" | revision: 1            | data Required    | data is mandatory                  |
        | create | ControllerRevision "b" | revision: 1, data: [a] | data Required    | data must be a valid JSON object   |
        | change | ControllerRevision "a" | revision: 2            | none             |                                    |
        | change | ControllerRevision "a" | data: {a: c}           | data Invalid     |                                    |

  @API-957
  Rule: No count in a workload's status is negative, or larger than the count that it is a part of

    Scenario: Ready, available, updated and labelled pods are among the replicas
      Given Deployment "a" exists with:
        """
        spec: {replicas: 0}
        """
      And ReplicaSet "a" exists with:
        """
        spec: {replicas: 0}
        """
      And ReplicationController "a" exists with:
        """
        spec: {replicas: 0}
        """
      And StatefulSet "a" exists with:
        """
        spec: {replicas: 0}
        """
      And DaemonSet "a" exists with:
        """
        spec: {template: {spec: {nodeSelector: {none: $ID}}}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                                  | at     | with                                                | causes                                             | saying                                      |
        | change | the status of Deployment "a"            | status | replicas: 1, readyReplicas: 2, availableReplicas: 2 | .availableReplicas Invalid, .readyReplicas Invalid |                                             |
        | change | the status of Deployment "a"            | status | replicas: 2, readyReplicas: 2, availableReplicas: 2 | none                                               |                                             |
        | change | the status of ReplicaSet "a"            | status | replicas: 1, readyReplicas: 2, availableReplicas: 2 | .availableReplicas Invalid, .readyReplicas Invalid |                                             |
        | change | the status of ReplicaSet "a"            | status | replicas: 2, readyReplicas: 2, availableReplicas: 2 | none                                               |                                             |
        | change | the status of ReplicationController "a" | status | replicas: 1, readyReplicas: 2, availableReplicas: 2 | .availableReplicas Invalid, .readyReplicas Invalid |                                             |
        | change | the status of ReplicationController "a" | status | replicas: 2, readyReplicas: 2, availableReplicas: 2 | none                                               |                                             |
        | change | the status of StatefulSet "a"           | status | replicas: 1, readyReplicas: 2, availableReplicas: 2 | .availableReplicas Invalid, .readyReplicas Invalid |                                             |
        | change | the status of StatefulSet "a"           | status | replicas: 2, readyReplicas: 2, availableReplicas: 2 | none                                               |                                             |
        | change | the status of Deployment "a"            | status | updatedReplicas: 1                                  | .updatedReplicas Invalid                           | cannot be greater than status.replicas      |
        | change | the status of Deployment "a"            | status | replicas: 1, availableReplicas: 1                   | .availableReplicas Invalid                         |                                             |
        | change | the status of Deployment "a"            | status | collisionCount: -1                                  | .collisionCount Invalid                            | must be greater than or equal to 0          |
        | change | the status of StatefulSet "a"           | status | updatedReplicas: 1                                  | .updatedReplicas Invalid                           |                                             |
        | change | the status of StatefulSet "a"           | status | replicas: 1, availableReplicas: 1                   | .availableReplicas Invalid                         | cannot be greater than status.readyReplicas |
        | change | the status of StatefulSet "a"           | status | collisionCount: -1                                  | .collisionCount Invalid                            |                                             |
        | change | the status of StatefulSet "a"           | status | currentReplicas: 1                                  | .currentReplicas Invalid                           |                                             |
        | change | the status of ReplicaSet "a"            | status | fullyLabeledReplicas: 1                             | .fullyLabeledReplicas Invalid                      |                                             |
        | change | the status of ReplicaSet "a"            | status | observedGeneration: -1                              | .observedGeneration Invalid                        | must be greater than or equal to 0          |
        | change | the status of DaemonSet "a"             | status | numberReady: 1                                      | none                                               |                                             |
        | change | the status of DaemonSet "a"             | status | numberReady: -1                                     | .numberReady Invalid                               | must be greater than or equal to 0          |
        | change | the status of DaemonSet "a"             | status | numberMisscheduled: -1                              | .numberMisscheduled Invalid                        | must be greater than or equal to 0          |

    Scenario: The count of collisions never falls
      Given Deployment "a" exists with:
        """
        spec: {replicas: 0, paused: true}
        """
      And I send the status of Deployment "a" this merge patch:
        """
        status: {collisionCount: 2}
        """
      Then dry runs that change the status of Deployment "a" at "status" get these answers:
        | with                 | causes                  | saying                |
        | collisionCount: 1    | .collisionCount Invalid | cannot be decremented |
        | collisionCount: 2    | none                    |                       |
        | collisionCount: 3    | none                    |                       |
        | collisionCount: null | .collisionCount Invalid |                       |

    Scenario: A budget has one bound, and counts that are not negative
      Given PodDisruptionBudget "a" exists
      Then dry runs that change PodDisruptionBudget "a" at "spec" get these answers:
        | with                                        | causes                                   | saying                                             |
        | minAvailable: 0                             | none                                     |                                                    |
        | minAvailable: -1                            | .minAvailable Invalid                    | must be greater than or equal to 0                 |
        | minAvailable: 100%                          | none                                     |                                                    |
        | minAvailable: 101%                          | .minAvailable Invalid                    | must not be greater than 100%                      |
        | maxUnavailable: 0                           | none                                     |                                                    |
        | maxUnavailable: -1                          | .maxUnavailable Invalid                  | must be greater than or equal to 0                 |
        | maxUnavailable: 100%                        | none                                     |                                                    |
        | maxUnavailable: 101%                        | .maxUnavailable Invalid                  |                                                    |
        | minAvailable: 1, maxUnavailable: 1          | . Invalid                                | minAvailable and maxUnavailable cannot be both set |
        | selector: {matchLabels: {a: "b c"}}         | .selector.matchLabels Invalid            |                                                    |
        | unhealthyPodEvictionPolicy: AlwaysAllow     | none                                     |                                                    |
        | unhealthyPodEvictionPolicy: IfHealthyBudget | none                                     |                                                    |
        | unhealthyPodEvictionPolicy: Never           | .unhealthyPodEvictionPolicy NotSupported | supported values: "AlwaysAllow", "IfHealthyBudget" |
      And dry runs that change the status of PodDisruptionBudget "a" at "status" get these answers:
        | with                   | causes                      | saying                             |
        | disruptionsAllowed: -1 | .disruptionsAllowed Invalid | must be greater than or equal to 0 |
        | currentHealthy: -1     | .currentHealthy Invalid     | must be greater than or equal to 0 |
        | desiredHealthy: -1     | .desiredHealthy Invalid     | must be greater than or equal to 0 |
        | expectedPods: -1       | .expectedPods Invalid       | must be greater than or equal to 0 |

  @API-958
  Rule: A condition of the newer sort has a type, a status, a time and a reason in one word

    Scenario: The conditions of a budget show the form
      Given PodDisruptionBudget "a" exists
      Then dry runs that change the status of PodDisruptionBudget "a" at "status.conditions" get these answers:
        | with                                                                                                       | causes                                               | saying                                                  |
        | [{type: A, status: "False", reason: A, lastTransitionTime: "2020-01-01T00:00:00Z"}]                        | none                                                 |                                                         |
        | [{type: A, status: Unknown, reason: A, lastTransitionTime: "2020-01-01T00:00:00Z"}]                        | none                                                 |                                                         |
        | [{type: A, status: Maybe, reason: A, lastTransitionTime: "2020-01-01T00:00:00Z"}]                          | [0].status NotSupported                              | supported values: "False", "True", "Unknown"            |
        | [{type: "a b", status: "True", reason: A, lastTransitionTime: "2020-01-01T00:00:00Z"}]                     | [0].type Invalid                                     |                                                         |
        | [{type: A, status: "True"}]                                                                                | [0].lastTransitionTime Required, [0].reason Required |                                                         |
        | [{type: A, status: "True", reason: "a_1,B:c_", lastTransitionTime: "2020-01-01T00:00:00Z"}]                | none                                                 |                                                         |
        | [{type: A, status: "True", reason: 1a, lastTransitionTime: "2020-01-01T00:00:00Z"}]                        | [0].reason Invalid                                   | a condition reason must start with alphabetic character |
        | [{type: A, status: "True", reason: "a,", lastTransitionTime: "2020-01-01T00:00:00Z"}]                      | [0].reason Invalid                                   |                                                         |
        | [{type: A, status: "True", reason: "a b", lastTransitionTime: "2020-01-01T00:00:00Z"}]                     | [0].reason Invalid                                   |                                                         |
        | [{type: A, status: "True", reason: (1024 × a), lastTransitionTime: "2020-01-01T00:00:00Z"}]                | none                                                 |                                                         |
        | [{type: A, status: "True", reason: (1025 × a), lastTransitionTime: "2020-01-01T00:00:00Z"}]                | [0].reason TooLong                                   |                                                         |
        | [{type: A, status: "True", reason: A, lastTransitionTime: "2020-01-01T00:00:00Z", observedGeneration: -1}] | [0].observedGeneration Invalid                       | must be greater than or equal to zero                   |
        | [{type: A, status: "True", reason: A, lastTransitionTime: "2020-01-01T00:00:00Z", observedGeneration: 1}]  | none                                                 |                                                         |
        | [{type: A, status: "True", reason: A, lastTransitionTime: "2020-01-01T00:00:00Z", message: (32768 × a)}]   | none                                                 |                                                         |
        | [{type: A, status: "True", reason: A, lastTransitionTime: "2020-01-01T00:00:00Z", message: (32769 × a)}]   | [0].message TooLong                                  |                                                         |
        | [(2 × {type: A, status: "True", reason: A, lastTransitionTime: "2020-01-01T00:00:00Z"},)]                  | [1].type Duplicate                                   |                                                         |
        | [(2 × {type: A#, status: "True", reason: A, lastTransitionTime: "2020-01-01T00:00:00Z"},)]                 | none                                                 |                                                         |

  @API-959
  Rule: An autoscaler names something scalable, and each of its metrics has one source with a target that suits it

    Scenario: The target has a kind, a name and a group, and the bounds are in order
      Then dry runs that create HorizontalPodAutoscaler "a" at "spec" get these answers:
        | with                                                          | causes                        | saying                                         |
        | maxReplicas: 0                                                | .maxReplicas Invalid          |                                                |
        | maxReplicas: 1                                                | none                          |                                                |
        | minReplicas: 3                                                | none                          |                                                |
        | minReplicas: 4                                                | .maxReplicas Invalid          | must be greater than or equal to `minReplicas` |
        | scaleTargetRef: {kind: ""}                                    | .scaleTargetRef.kind Required |                                                |
        | scaleTargetRef: {kind: a/b}                                   | .scaleTargetRef.kind Invalid  |                                                |
        | scaleTargetRef: {name: ""}                                    | .scaleTargetRef.name Required |                                                |
        | scaleTargetRef: {name: ..}                                    | .scaleTargetRef.name Invalid  |                                                |
        | scaleTargetRef: {apiVersion: v1, kind: ReplicationController} | none                          |                                                |
      When HorizontalPodAutoscaler "a" exists
      Then dry runs that change the status of HorizontalPodAutoscaler "a" at "status" get these answers:
        | with                | causes                   | saying                             |
        | currentReplicas: -1 | .currentReplicas Invalid | must be greater than or equal to 0 |
        | desiredReplicas: -1 | .desiredReplicas Invalid | must be greater than or equal to 0 |

    @since:1.34
    Scenario: An autoscaler's target has an apiVersion with a group
      Then dry runs that create HorizontalPodAutoscaler "a" at "spec" get these answers:
        | with                                | causes                             | saying                                |
        | scaleTargetRef: {apiVersion: a/b/c} | .scaleTargetRef.apiVersion Invalid | unexpected GroupVersion string: a/b/c |
        | scaleTargetRef: {apiVersion: v1}    | .scaleTargetRef.apiVersion Invalid |                                       |
        | scaleTargetRef: {apiVersion: /v1}   | .scaleTargetRef.apiVersion Invalid |                                       |
        | scaleTargetRef: {apiVersion: null}  | .scaleTargetRef.apiVersion Invalid | apiVersion must specify API group     |

    Scenario: A metric has the source that its type names, and no other
      Then dry runs that create HorizontalPodAutoscaler "a" at "spec.metrics[0]" get these answers:
        | with                                                                                                                                                             | causes                                                                                                                                                                                                                   | saying                                                                                            |
        | type: ""                                                                                                                                                         | (detail) .type NotSupported, .type Required                                                                                                                                                                              | must specify a metric source type                                                                 |
        | type: Other                                                                                                                                                      | .type NotSupported                                                                                                                                                                                                       | supported values: "ContainerResource", "External", "Object", "Pods", "Resource"                   |
        | type: Object                                                                                                                                                     | .object Required                                                                                                                                                                                                         |                                                                                                   |
        | type: External                                                                                                                                                   | .external Required                                                                                                                                                                                                       |                                                                                                   |
        | type: Pods                                                                                                                                                       | .pods Required                                                                                                                                                                                                           | must populate information for the given metric source                                             |
        | type: Resource                                                                                                                                                   | .resource Required                                                                                                                                                                                                       |                                                                                                   |
        | type: ContainerResource                                                                                                                                          | .containerResource Required                                                                                                                                                                                              |                                                                                                   |
        | type: Pods, pods: {metric: {name: a}, target: {type: AverageValue, averageValue: 1}}                                                                             | none                                                                                                                                                                                                                     |                                                                                                   |
        | type: Resource, pods: {metric: {name: a}, target: {type: AverageValue, averageValue: 1}}                                                                         | .resource Required                                                                                                                                                                                                       |                                                                                                   |
        | type: Pods, pods: {metric: {name: a}, target: {type: AverageValue, averageValue: 1}}, resource: {name: cpu, target: {type: Utilization, averageUtilization: 1}}  | .resource Forbidden                                                                                                                                                                                                      | must populate the given metric source only                                                        |
        | type: Other, pods: {metric: {name: a}, target: {type: AverageValue, averageValue: 1}}, resource: {name: cpu, target: {type: Utilization, averageUtilization: 1}} | .pods Forbidden, .resource Forbidden, .type NotSupported                                                                                                                                                                 |                                                                                                   |
        | type: Object, object: {}                                                                                                                                         | (detail) .object.describedObject.kind Required, .object.describedObject.name Required, .object.metric.name Required, .object.target.averageValue Required, .object.target.type Invalid, .object.target.type Required     | must set either a target value or averageValue                                                    |
        | type: External, external: {}                                                                                                                                     | (detail) .external.metric.name Required, .external.target.averageValue Required, .external.target.type Invalid, .external.target.type Required                                                                           | must specify a metric target type … must set either a target value for metric or a per-pod target |
        | type: Pods, pods: {}                                                                                                                                             | (detail) .pods.metric.name Required, .pods.target.averageValue Required, .pods.target.type Invalid, .pods.target.type Required                                                                                           | must specify a metric name … must specify a positive target averageValue                          |
        | type: Resource, resource: {}                                                                                                                                     | (detail) .resource.name Required, .resource.target.averageUtilization Required, .resource.target.type Invalid, .resource.target.type Required                                                                            | must specify a resource name … must set either a target raw value or a target utilization         |
        | type: ContainerResource, containerResource: {}                                                                                                                   | (detail) .containerResource.container Required, .containerResource.name Required, .containerResource.target.averageUtilization Required, .containerResource.target.type Invalid, .containerResource.target.type Required | must specify a container                                                                          |

    Scenario: A target has one positive amount
      Then dry runs that create HorizontalPodAutoscaler "a" at "spec.metrics[0]" get these answers:
        | with                                                                                                                       | causes                                                                | saying                                                          |
        | type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 0}}                                  | .resource.target.averageUtilization Invalid                           |                                                                 |
        | type: Resource, resource: {name: cpu, target: {type: AverageValue, averageValue: 0}}                                       | .resource.target.averageValue Invalid                                 | must be positive                                                |
        | type: Resource, resource: {name: cpu, target: {type: AverageValue, averageValue: 1m}}                                      | none                                                                  |                                                                 |
        | type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 1, averageValue: 1}}                 | .resource.target.averageValue Forbidden                               | may not set both a target raw value and a target utilization    |
        | type: Resource, resource: {name: cpu, target: {type: Values, averageValue: 1}}                                             | .resource.target.type Invalid                                         | must be either Utilization, Value, or AverageValue              |
        | type: Resource, resource: {name: cpu, target: {type: MyValue, averageValue: 1}}                                            | .resource.target.type Invalid                                         |                                                                 |
        | type: External, external: {metric: {name: a}, target: {type: Value, value: 1}}                                             | none                                                                  |                                                                 |
        | type: External, external: {metric: {name: a/b}, target: {type: Value, value: 1}}                                           | .external.metric.name Invalid                                         |                                                                 |
        | type: External, external: {metric: {name: a}, target: {type: Value, value: 0}}                                             | .external.target.value Invalid                                        |                                                                 |
        | type: External, external: {metric: {name: a}, target: {type: Value, averageValue: 1}}                                      | none                                                                  |                                                                 |
        | type: External, external: {metric: {name: a}, target: {type: Value, value: 1, averageValue: 1}}                            | .external.target.value Forbidden                                      | may not set both a target value for metric and a per-pod target |
        | type: Object, object: {describedObject: {kind: A, name: a}, metric: {name: a}, target: {type: Value, value: 1}}            | none                                                                  |                                                                 |
        | type: Object, object: {describedObject: {kind: A, name: a}, metric: {name: a}, target: {type: Value, averageValue: 1}}     | none                                                                  |                                                                 |
        | type: Object, object: {describedObject: {kind: A, name: a}, metric: {name: a}, target: {type: Value, value: -1}}           | .object.target.value Invalid                                          | must be positive                                                |
        | type: ContainerResource, containerResource: {name: cpu, container: a, target: {type: Utilization, averageUtilization: 1}}  | none                                                                  |                                                                 |
        | type: ContainerResource, containerResource: {name: pods, container: A, target: {type: Utilization, averageUtilization: 1}} | .containerResource.container Invalid, .containerResource.name Invalid |                                                                 |

    Scenario: A window lasts up to an hour, and a policy's period up to half an hour
      Then dry runs that create HorizontalPodAutoscaler "a" at "spec.behavior" get these answers:
        | with                                                                    | causes                                        | returns                                                                                                                                                                                                                                                            | saying                                     |
        | scaleUp: {stabilizationWindowSeconds: -1}                               | .scaleUp.stabilizationWindowSeconds Invalid   |                                                                                                                                                                                                                                                                    | must be greater than or equal to zero      |
        | scaleUp: {stabilizationWindowSeconds: 0}                                | none                                          |                                                                                                                                                                                                                                                                    |                                            |
        | scaleUp: {stabilizationWindowSeconds: 3600}                             | none                                          |                                                                                                                                                                                                                                                                    |                                            |
        | scaleUp: {stabilizationWindowSeconds: 3601}                             | .scaleUp.stabilizationWindowSeconds Invalid   |                                                                                                                                                                                                                                                                    |                                            |
        | scaleDown: {stabilizationWindowSeconds: -1}                             | .scaleDown.stabilizationWindowSeconds Invalid |                                                                                                                                                                                                                                                                    |                                            |
        | scaleDown: {stabilizationWindowSeconds: 0}                              | none                                          |                                                                                                                                                                                                                                                                    |                                            |
        | scaleDown: {stabilizationWindowSeconds: 3600}                           | none                                          |                                                                                                                                                                                                                                                                    |                                            |
        | scaleDown: {stabilizationWindowSeconds: 3601}                           | .scaleDown.stabilizationWindowSeconds Invalid |                                                                                                                                                                                                                                                                    |                                            |
        | scaleUp: {selectPolicy: Disabled}                                       | none                                          |                                                                                                                                                                                                                                                                    |                                            |
        | scaleUp: {selectPolicy: Min}                                            | none                                          |                                                                                                                                                                                                                                                                    |                                            |
        | scaleUp: {selectPolicy: Some}                                           | .scaleUp.selectPolicy NotSupported            |                                                                                                                                                                                                                                                                    | supported values: "Disabled", "Max", "Min" |
        | scaleDown: {policies: [{type: Pods, value: 1, periodSeconds: 1800}]}    | none                                          |                                                                                                                                                                                                                                                                    |                                            |
        | scaleDown: {policies: [{type: Nodes, value: 1, periodSeconds: 1800}]}   | .scaleDown.policies[0].type NotSupported      |                                                                                                                                                                                                                                                                    | supported values: "Percent", "Pods"        |
        | scaleDown: {policies: [{type: Percent, value: 0, periodSeconds: 1}]}    | .scaleDown.policies[0].value Invalid          |                                                                                                                                                                                                                                                                    | must be greater than zero                  |
        | scaleDown: {policies: [{type: Percent, value: 1, periodSeconds: 0}]}    | .scaleDown.policies[0].periodSeconds Invalid  |                                                                                                                                                                                                                                                                    | must be greater than zero                  |
        | scaleDown: {policies: [{type: Percent, value: 1, periodSeconds: 1801}]} | .scaleDown.policies[0].periodSeconds Invalid  |                                                                                                                                                                                                                                                                    |                                            |
        | scaleUp: {selectPolicy: Min}                                            |                                               | .scaleUp = {stabilizationWindowSeconds: 0, selectPolicy: Min, policies: [{type: Pods, value: 4, periodSeconds: 15}, {type: Percent, value: 100, periodSeconds: 15}]}; .scaleDown = {selectPolicy: Max, policies: [{type: Percent, value: 100, periodSeconds: 15}]} |                                            |

  @API-960 @detail
  Rule: Version 1 of an autoscaler carries in annotations what it has no fields for

    Scenario: Metrics, behaviour and conditions are read from annotations, and written to them
      Given HorizontalPodAutoscaler "a" exists with:
        """
        spec: {behavior: {scaleUp: {selectPolicy: Min}}, metrics: [{type: Resource, resource: {name: memory, target: {type: Utilization, averageUtilization: 7}}}, {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}]}
        """
      And HorizontalPodAutoscaler "b" exists with:
        """
        spec: {metrics: [{type: External, external: {metric: {name: a, selector: {matchLabels: {a: b}}}, target: {type: Value, value: 1}}}]}
        """
      And HorizontalPodAutoscaler "c" exists with:
        """
        spec: {metrics: [{type: Object, object: {describedObject: {kind: A, name: a}, metric: {name: a, selector: {matchLabels: {a: b}}}, target: {type: AverageValue, averageValue: 2}}}]}
        """
      And HorizontalPodAutoscaler "d" exists with:
        """
        spec: {metrics: [{type: Resource, resource: {name: cpu, target: {type: AverageValue, averageValue: 3}}}]}
        """
      And HorizontalPodAutoscaler "e" exists
      Then these reads and dry runs soon get these answers:
        | verb   | object                                                      | with                                                                                                                                                 | returns                                                                                                                                                                                                                                        |
        | get    | HorizontalPodAutoscaler "a" as autoscaling/v1               |                                                                                                                                                      | spec.targetCPUUtilizationPercentage = 50; metadata.annotations["autoscaling.alpha.kubernetes.io/metrics"] = (contains) "targetAverageUtilization":7                                                                                            |
        | get    | HorizontalPodAutoscaler "a" as autoscaling/v1               |                                                                                                                                                      | metadata.annotations["autoscaling.alpha.kubernetes.io/behavior"] = (contains) "SelectPolicy":"Min"                                                                                                                                             |
        | get    | HorizontalPodAutoscaler "b" as autoscaling/v1               |                                                                                                                                                      | spec.targetCPUUtilizationPercentage = (absent); metadata.annotations["autoscaling.alpha.kubernetes.io/metrics"] = (contains) "metricSelector":; metadata.annotations["autoscaling.alpha.kubernetes.io/metrics"] = (contains) "targetValue":"1" |
        | get    | HorizontalPodAutoscaler "c" as autoscaling/v1               |                                                                                                                                                      | metadata.annotations["autoscaling.alpha.kubernetes.io/metrics"] = (contains) "averageValue":"2"; metadata.annotations["autoscaling.alpha.kubernetes.io/metrics"] = (contains) "selector":                                                      |
        | get    | HorizontalPodAutoscaler "c" as autoscaling/v1               |                                                                                                                                                      | metadata.annotations["autoscaling.alpha.kubernetes.io/metrics"] = (contains) "targetValue":"0"                                                                                                                                                 |
        | get    | HorizontalPodAutoscaler "d" as autoscaling/v1               |                                                                                                                                                      | spec.targetCPUUtilizationPercentage = (absent); metadata.annotations["autoscaling.alpha.kubernetes.io/metrics"] = (contains) "targetAverageValue":"3"                                                                                          |
        | get    | HorizontalPodAutoscaler "e" as autoscaling/v1               |                                                                                                                                                      | spec.targetCPUUtilizationPercentage = 80; metadata.annotations["autoscaling.alpha.kubernetes.io/metrics"] = (absent); metadata.annotations["autoscaling.alpha.kubernetes.io/behavior"] = (absent)                                              |
        | change | HorizontalPodAutoscaler "a" as autoscaling/v1               | metadata: {labels: {a: b}}                                                                                                                           | metadata.annotations["autoscaling.alpha.kubernetes.io/metrics"] = (present)                                                                                                                                                                    |
        | change | HorizontalPodAutoscaler "b" as autoscaling/v1               | metadata: {labels: {a: b}}                                                                                                                           | metadata.annotations["autoscaling.alpha.kubernetes.io/metrics"] = (present)                                                                                                                                                                    |
        | change | HorizontalPodAutoscaler "d" as autoscaling/v1               | metadata: {labels: {a: b}}                                                                                                                           | metadata.annotations["autoscaling.alpha.kubernetes.io/metrics"] = (present)                                                                                                                                                                    |
        | change | HorizontalPodAutoscaler "a" as autoscaling/v1               | metadata: {labels: {a: b}}                                                                                                                           | metadata.annotations["autoscaling.alpha.kubernetes.io/behavior"] = (contains) "SelectPolicy":"Min"; spec.targetCPUUtilizationPercentage = 50                                                                                                   |
        | change | HorizontalPodAutoscaler "a" as autoscaling/v1               | metadata: {annotations: {autoscaling.alpha.kubernetes.io/metrics: broken}}, spec: {minReplicas: null}                                                | metadata.annotations["autoscaling.alpha.kubernetes.io/metrics"] = (absent); spec.minReplicas = 1                                                                                                                                               |
        | change | the status of HorizontalPodAutoscaler "a" as autoscaling/v1 | status: {currentCPUUtilizationPercentage: 40}                                                                                                        | status.currentCPUUtilizationPercentage = 40; metadata.annotations["autoscaling.alpha.kubernetes.io/current-metrics"] = (contains) "currentAverageValue":"0"                                                                                    |
        | change | the status of HorizontalPodAutoscaler "a" as autoscaling/v1 | metadata: {annotations: {autoscaling.alpha.kubernetes.io/current-metrics: '[{"type":"External","external":{"metricName":"a","currentValue":"5"}}]'}} | status.currentCPUUtilizationPercentage = (absent); metadata.annotations["autoscaling.alpha.kubernetes.io/current-metrics"] = (contains) "currentValue":"5"                                                                                     |
        | change | the status of HorizontalPodAutoscaler "a" as autoscaling/v1 | metadata: {annotations: {autoscaling.alpha.kubernetes.io/conditions: '[{"type":"Odd","status":"True"}]'}}                                            | metadata.annotations["autoscaling.alpha.kubernetes.io/conditions"] = (contains) "type":"Odd"                                                                                                                                                   |
