@api
Feature: The limits of claims, volumes and storage classes
  What each may say when it is made, and the little that may change afterwards.

  @API-988
  Rule: A claim asks for some storage in a known mode, from one source at most

    Scenario: Its modes, size and names are checked
      Given PersistentVolumeClaim "a" is drafted with:
        """
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
        """
      Then dry runs that create PersistentVolumeClaim "a" at "spec" get these answers:
        | with                                          | causes                                | saying                                               |
        | accessModes: []                               | .accessModes Required                 | at least 1 access mode is required                   |
        | accessModes: [ReadOnlyMany, ReadWriteMany]    | none                                  |                                                      |
        | accessModes: [ReadWriteOncePod]               | none                                  |                                                      |
        | accessModes: [ReadWriteOncePod, ReadOnlyMany] | .accessModes Forbidden                | may not use ReadWriteOncePod with other access modes |
        | accessModes: [ReadWriteOncePod, Other]        | .accessModes NotSupported             |                                                      |
        | accessModes: [Other]                          | .accessModes NotSupported             |                                                      |
        | resources: {requests: null}                   | (detail) .resources[storage] Required |                                                      |
        | resources: {requests: {storage: 0}}           | (detail) .resources[storage] Invalid  | must be greater than zero                            |
        | selector: {matchLabels: {a: "b c"}}           | .selector.matchLabels Invalid         |                                                      |
        | volumeMode: Block                             | none                                  |                                                      |
        | volumeMode: Raw                               | .volumeMode NotSupported              |                                                      |
        | storageClassName: ""                          | none                                  |                                                      |
        | storageClassName: A                           | .storageClassName Invalid             |                                                      |
        | volumeAttributesClassName: ""                 | none                                  |                                                      |

    @since:1.34
    Scenario: A claim names its attributes class by a valid name
      Given PersistentVolumeClaim "a" is drafted with:
        """
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
        """
      Then dry runs that create PersistentVolumeClaim "a" at "spec" get these answers:
        | with                         | causes                             |
        | volumeAttributesClassName: A | .volumeAttributesClassName Invalid |

    Scenario: Each of dataSource and dataSourceRef is filled from the other, and they must agree
      Given PersistentVolumeClaim "a" is drafted with:
        """
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
        """
      Then dry runs that create PersistentVolumeClaim "a" at "spec" get these answers:
        | with                                                                                                            | causes                                                                                                                                                                                   | returns                                                           | saying                                                                |
        | dataSource: {kind: PersistentVolumeClaim, name: b}                                                              |                                                                                                                                                                                          | .dataSourceRef.kind = PersistentVolumeClaim; .dataSource.name = b |                                                                       |
        | dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: b}                                  |                                                                                                                                                                                          | .dataSourceRef.kind = VolumeSnapshot; .dataSource.name = b        |                                                                       |
        | dataSource: {apiGroup: example.com, kind: PersistentVolumeClaim, name: b}                                       |                                                                                                                                                                                          | .dataSourceRef.kind = (absent); .dataSource.name = (absent)       |                                                                       |
        | dataSource: {kind: PersistentVolumeClaims, name: b}                                                             |                                                                                                                                                                                          | .dataSourceRef.kind = (absent); .dataSource.name = (absent)       |                                                                       |
        | dataSourceRef: {apiGroup: example.com, kind: A, name: b}                                                        |                                                                                                                                                                                          | .dataSource = {apiGroup: example.com, kind: A, name: b}           |                                                                       |
        | dataSourceRef: {kind: A, name: b}                                                                               | .dataSource Invalid, .dataSourceRef Invalid                                                                                                                                              |                                                                   | must be 'PersistentVolumeClaim' when referencing the default apiGroup |
        | dataSourceRef: {apiGroup: A, kind: "", name: ""}                                                                | (detail) .dataSource.apiGroup Invalid, .dataSource.kind Required, .dataSource.name Required, .dataSourceRef.apiGroup Invalid, .dataSourceRef.kind Required, .dataSourceRef.name Required |                                                                   |                                                                       |
        | dataSource: {apiGroup: example.com, kind: A, name: b}, dataSourceRef: {apiGroup: example.com, kind: A, name: b} | none                                                                                                                                                                                     |                                                                   |                                                                       |
        | dataSource: {apiGroup: example.com, kind: A, name: b}, dataSourceRef: {apiGroup: example.com, kind: A, name: c} | . Invalid                                                                                                                                                                                |                                                                   | must match dataSourceRef                                              |

  @API-989
  Rule: Only a bound claim may grow, and little else of a claim can change

    Scenario: A claim that waits may be given a volume, and nothing more
      Given PersistentVolumeClaim "a" exists with:
        """
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: none-$ID}
        """
      Then dry runs that change PersistentVolumeClaim "a" at "spec" get these answers:
        | with                                  | causes                                   | saying                                                                                                    |
        | volumeName: a                         | none                                     |                                                                                                           |
        | resources: {requests: {storage: 3Gi}} | . Forbidden                              | spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims |
        | resources: {requests: {storage: 1Gi}} | . Forbidden                              |                                                                                                           |
        | storageClassName: other               | . Forbidden                              |                                                                                                           |
        | volumeMode: Block                     | (detail) . Forbidden, volumeMode Invalid |                                                                                                           |
        | accessModes: [ReadWriteMany]          | . Forbidden                              |                                                                                                           |
      And dry runs that change PersistentVolumeClaim "a" at "metadata.annotations" get these answers:
        | with                                       | causes                                                    |
        | volume.beta.kubernetes.io/storage-class: a | (detail) .volume.beta.kubernetes.io/storage-class Invalid |

    @since:1.34
    Scenario: A claim that waits cannot be given an attributes class
      Given PersistentVolumeClaim "a" exists with:
        """
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: none-$ID}
        """
      Then dry runs that change PersistentVolumeClaim "a" at "spec" get these answers:
        | with                         | causes      |
        | volumeAttributesClassName: a | . Forbidden |

    @assumes:no-default-storage-class
    Scenario: A claim without a class may be given one, which must be that of its annotation if it has one
      Given PersistentVolumeClaim "a" exists with:
        """
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
        """
      And PersistentVolumeClaim "annotated" exists with:
        """
        {metadata: {annotations: {volume.beta.kubernetes.io/storage-class: a-$ID}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                            | with                                                                                                   | causes                                                                        |
        | change | PersistentVolumeClaim "a"         | spec: {storageClassName: a}                                                                            | none                                                                          |
        | change | PersistentVolumeClaim "annotated" | spec: {storageClassName: a-$ID}                                                                        | none                                                                          |
        | change | PersistentVolumeClaim "annotated" | spec: {storageClassName: b}                                                                            | spec Forbidden                                                                |
        | change | PersistentVolumeClaim "annotated" | metadata: {annotations: null}                                                                          | (detail) metadata.annotations.volume.beta.kubernetes.io/storage-class Invalid |
        | change | PersistentVolumeClaim "annotated" | metadata: {annotations: null}, spec: {storageClassName: a-$ID}                                         | none                                                                          |
        | change | PersistentVolumeClaim "annotated" | metadata: {annotations: {volume.beta.kubernetes.io/storage-class: b}}, spec: {storageClassName: a-$ID} | (detail) metadata.annotations.volume.beta.kubernetes.io/storage-class Invalid |

    Scenario: A bound claim may ask for less again, but for more than it has
      Given StorageClass "a-$ID" exists with:
        """
        {provisioner: example.com/none, allowVolumeExpansion: true}
        """
      And PersistentVolume "a-$ID" exists with:
        """
        spec: {accessModes: [ReadWriteOnce], capacity: {storage: 2Gi}, storageClassName: a-$ID, csi: {driver: example.com, volumeHandle: $ID}}
        """
      And PersistentVolumeClaim "a" exists with:
        """
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: a-$ID, volumeName: a-$ID}
        """
      And PersistentVolumeClaim "a" soon has:
        | status.phase | Bound |
      And I send PersistentVolumeClaim "a" this merge patch:
        """
        spec: {resources: {requests: {storage: 4Gi}}}
        """
      Then dry runs that change PersistentVolumeClaim "a" at "spec" get these answers:
        | with                                  | causes                                         | saying                                     |
        | resources: {requests: {storage: 5Gi}} | none                                           |                                            |
        | resources: {requests: {storage: 3Gi}} | none                                           |                                            |
        | resources: {requests: {storage: 2Gi}} | (detail) .resources.requests.storage Forbidden | field can not be less than status.capacity |
        | volumeName: b                         | . Forbidden                                    |                                            |
        | volumeAttributesClassName: a          | none                                           |                                            |

    Scenario: Its status reports known states of storage, in amounts that are not negative
      Given PersistentVolumeClaim "a" exists with:
        """
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: none-$ID}
        """
      Then dry runs that change the status of PersistentVolumeClaim "a" at "status" get these answers:
        | with                                                             | causes                               | saying                            |
        | capacity: {storage: 1}                                           | none                                 |                                   |
        | capacity: {storage: -1}                                          | .capacity[storage] Invalid           | must be a valid resource quantity |
        | allocatedResources: {storage: 1}                                 | none                                 |                                   |
        | allocatedResources: {storage: -1}                                | .allocatedResources[storage] Invalid |                                   |
        | allocatedResources: {cpu: 1}                                     | .allocatedResources NotSupported     | supported values: "storage"       |
        | allocatedResources: {example.com/a: 1}                           | none                                 |                                   |
        | allocatedResources: {"a b": 1}                                   | .allocatedResources Invalid          |                                   |
        | allocatedResourceStatuses: {storage: ControllerResizeInProgress} | none                                 |                                   |
        | allocatedResourceStatuses: {storage: ControllerResizeInfeasible} | none                                 |                                   |
        | allocatedResourceStatuses: {storage: NodeResizeInProgress}       | none                                 |                                   |
        | allocatedResourceStatuses: {storage: NodeResizeInfeasible}       | none                                 |                                   |
        | allocatedResourceStatuses: {storage: NodeResizePending}          | none                                 |                                   |

    @since:1.34
    Scenario: A claim's status reports only known states of a resize, and only for storage
      Given PersistentVolumeClaim "a" exists with:
        """
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: none-$ID}
        """
      Then dry runs that change the status of PersistentVolumeClaim "a" at "status" get these answers:
        | with                                                | causes                                  | saying                                                                                                                                            |
        | allocatedResourceStatuses: {storage: Done}          | .allocatedResourceStatuses NotSupported | supported values: "ControllerResizeInProgress", "ControllerResizeInfeasible", "NodeResizeInProgress", "NodeResizeInfeasible", "NodeResizePending" |
        | allocatedResourceStatuses: {cpu: NodeResizePending} | .allocatedResourceStatuses NotSupported | supported values: "storage"                                                                                                                       |

  @API-990
  Rule: A PersistentVolume has a size and modes, and keeps its source and its place

    Scenario: Its capacity is storage alone, and its policy suits its source
      Given PersistentVolume "a-$ID" is drafted with:
        """
        spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, storageClassName: none-$ID, hostPath: {path: /a}}
        """
      Then dry runs that create PersistentVolume "a-$ID" at "spec" get these answers:
        | with                                                                                        | causes                                              | saying                                                                                 |
        | accessModes: []                                                                             | .accessModes Required                               |                                                                                        |
        | accessModes: [Other]                                                                        | .accessModes NotSupported                           | supported values: "ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod" |
        | capacity: null                                                                              | (detail) .capacity NotSupported, .capacity Required |                                                                                        |
        | capacity: {storage: 0}                                                                      | .capacity[storage] Invalid                          | must be greater than zero                                                              |
        | capacity: {cpu: 1}                                                                          | .capacity NotSupported                              | supported values: "storage"                                                            |
        | storageClassName: A                                                                         | .storageClassName Invalid                           |                                                                                        |
        | volumeMode: Raw                                                                             | .volumeMode NotSupported                            | supported values: "Block", "Filesystem"                                                |
        | persistentVolumeReclaimPolicy: Delete                                                       | none                                                |                                                                                        |
        | persistentVolumeReclaimPolicy: Recycle                                                      | none                                                |                                                                                        |
        | persistentVolumeReclaimPolicy: Keep                                                         | .persistentVolumeReclaimPolicy NotSupported         | supported values: "Delete", "Recycle", "Retain"                                        |
        | persistentVolumeReclaimPolicy: Recycle, hostPath: {path: /}                                 | .persistentVolumeReclaimPolicy Forbidden            | may not be 'recycle' for a hostPath mount of '/'                                       |
        | persistentVolumeReclaimPolicy: Delete, hostPath: {path: /}                                  | none                                                |                                                                                        |
        | nodeAffinity: {}                                                                            | .nodeAffinity.required Required                     | must specify required node constraints                                                 |
        | nodeAffinity: {required: {nodeSelectorTerms: []}}                                           | .nodeAffinity.required.nodeSelectorTerms Required   | must have at least one node selector term                                              |
        | hostPath: null, local: {path: /a}, nodeAffinity: {required: {nodeSelectorTerms: [{}]}}      | none                                                |                                                                                        |
        | hostPath: null, local: {path: /a/../b}, nodeAffinity: {required: {nodeSelectorTerms: [{}]}} | .local.path Invalid                                 | must not contain '..'                                                                  |
        | hostPath: null, csi: {driver: a, volumeHandle: a}, volumeAttributesClassName: a             | none                                                |                                                                                        |

    @since:1.34
    Scenario: Only a CSI volume has an attributes class, and its name is valid
      Given PersistentVolume "a-$ID" is drafted with:
        """
        spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, storageClassName: none-$ID, hostPath: {path: /a}}
        """
      Then dry runs that create PersistentVolume "a-$ID" at "spec" get these answers:
        | with                                                                             | causes                              | saying                                                   |
        | volumeAttributesClassName: a                                                     | .csi Required                       | has to be specified when using volumeAttributesClassName |
        | hostPath: null, csi: {driver: a, volumeHandle: a}, volumeAttributesClassName: A  | .volumeAttributesClassName Invalid  |                                                          |
        | hostPath: null, csi: {driver: a, volumeHandle: a}, volumeAttributesClassName: "" | .volumeAttributesClassName Required | an empty string is disallowed                            |

    Scenario: Only a Secret for expanding may be added to its source, and a former label in its affinity may give way to its successor
      Given PersistentVolume "a-$ID" exists with:
        """
        spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, storageClassName: none-$ID, volumeAttributesClassName: a, csi: {driver: example.com, volumeHandle: $ID}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/os, operator: Exists}]}]}}}
        """
      Then dry runs that change PersistentVolume "a-$ID" at "spec" get these answers:
        | at                                                              | with                                                      | causes                                     | saying                                                        |
        |                                                                 | capacity: {storage: 2Gi}                                  | none                                       |                                                               |
        |                                                                 | csi: {volumeHandle: b}                                    | (detail) .persistentvolumesource Forbidden | spec.persistentvolumesource is immutable after creation       |
        |                                                                 | csi: {controllerExpandSecretRef: {name: a, namespace: a}} | none                                       |                                                               |
        |                                                                 | csi: {nodeExpandSecretRef: {name: a, namespace: a}}       | (detail) .persistentvolumesource Forbidden |                                                               |
        |                                                                 | volumeMode: Block                                         | (detail) volumeMode Invalid                |                                                               |
        |                                                                 | nodeAffinity: null                                        | (detail) nodeAffinity Invalid              | field is immutable, except for updating from beta label to GA |
        |                                                                 | volumeAttributesClassName: b                              | none                                       |                                                               |
        | .nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0] | key: kubernetes.io/os                                     | none                                       |                                                               |
        | .nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0] | key: kubernetes.io/arch                                   | (detail) nodeAffinity Invalid              |                                                               |

    @since:1.34
    Scenario: A volume's attributes class cannot be removed
      Given PersistentVolume "a-$ID" exists with:
        """
        spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, storageClassName: none-$ID, volumeAttributesClassName: a, csi: {driver: example.com, volumeHandle: $ID}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/os, operator: Exists}]}]}}}
        """
      Then dry runs that change PersistentVolume "a-$ID" at "spec" get these answers:
        | with                            | causes                               | saying                                        |
        | volumeAttributesClassName: null | .volumeAttributesClassName Forbidden | update from non-nil value to nil is forbidden |

    Scenario: A volume without an affinity may be given one, and a Secret for expanding stays
      Given PersistentVolume "a-$ID" exists with:
        """
        spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, storageClassName: none-$ID, csi: {driver: example.com, volumeHandle: $ID, controllerExpandSecretRef: {name: a, namespace: a}}}
        """
      Then dry runs that change PersistentVolume "a-$ID" at "spec" get these answers:
        | with                                                                                              | causes                                     |
        | nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}} | none                                       |
        | csi: {controllerExpandSecretRef: {name: b}}                                                       | (detail) .persistentvolumesource Forbidden |

    Scenario: The time of a volume's phase moves only with the phase, unless the writer gives one
      Given PersistentVolume "a-$ID" exists with:
        """
        spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, storageClassName: none-$ID, nfs: {server: a, path: /}}
        """
      And PersistentVolume "a-$ID" soon has:
        | status.phase | Available |
      And I send the status of PersistentVolume "a-$ID" this merge patch:
        """
        status: {lastPhaseTransitionTime: "2020-01-01T00:00:00Z"}
        """
      Then dry runs that change the status of PersistentVolume "a-$ID" at "status" get these answers:
        | with                                                           | returns                                                 |
        | lastPhaseTransitionTime: null                                  | .lastPhaseTransitionTime = "2020-01-01T00:00:00Z"       |
        | phase: Failed                                                  | .lastPhaseTransitionTime = (not) "2020-01-01T00:00:00Z" |
        | phase: Failed, lastPhaseTransitionTime: null                   | .lastPhaseTransitionTime = (not) "2020-01-01T00:00:00Z" |
        | phase: Failed, lastPhaseTransitionTime: "2020-02-02T00:00:00Z" | .lastPhaseTransitionTime = "2020-02-02T00:00:00Z"       |

  @API-991
  Rule: A class of storage or of attributes names its driver, and its parameters are limited and fixed

    Scenario: A StorageClass has up to 512 parameters, and no topology twice
      Given StorageClass "a-$ID" is drafted with:
        """
        {provisioner: Example.com/a}
        """
      Then dry runs that create StorageClass "a-$ID" get these answers:
        | with                                                                                                                                                                  | causes                                                                                                                       | saying                                                |
        | provisioner: ""                                                                                                                                                       | provisioner Required                                                                                                         |                                                       |
        | provisioner: "a b"                                                                                                                                                    | provisioner Invalid                                                                                                          |                                                       |
        | reclaimPolicy: Retain                                                                                                                                                 | none                                                                                                                         |                                                       |
        | reclaimPolicy: Recycle                                                                                                                                                | reclaimPolicy NotSupported                                                                                                   | supported values: "Delete", "Retain"                  |
        | volumeBindingMode: WaitForFirstConsumer                                                                                                                               | none                                                                                                                         |                                                       |
        | volumeBindingMode: Later                                                                                                                                              | volumeBindingMode NotSupported                                                                                               | supported values: "Immediate", "WaitForFirstConsumer" |
        | parameters: {"": a}                                                                                                                                                   | parameters Invalid                                                                                                           | field can not be empty.                               |
        | parameters: {(512 × a#: b,)}                                                                                                                                          | none                                                                                                                         |                                                       |
        | parameters: {(513 × a#: b,)}                                                                                                                                          | parameters TooLong                                                                                                           |                                                       |
        | parameters: {a: (262143 × b)}                                                                                                                                         | none                                                                                                                         |                                                       |
        | parameters: {a: (262144 × b)}                                                                                                                                         | parameters TooLong                                                                                                           |                                                       |
        | allowedTopologies: [{matchLabelExpressions: []}]                                                                                                                      | allowedTopologies[0].matchLabelExpressions Duplicate                                                                         |                                                       |
        | allowedTopologies: [{matchLabelExpressions: [{key: a}]}]                                                                                                              | allowedTopologies[0].matchLabelExpressions[0].values Required                                                                |                                                       |
        | allowedTopologies: [{matchLabelExpressions: [{key: "a b", values: [x, x]}]}]                                                                                          | allowedTopologies[0].matchLabelExpressions[0].key Invalid, allowedTopologies[0].matchLabelExpressions[0].values[1] Duplicate |                                                       |
        | allowedTopologies: [{matchLabelExpressions: [{key: a, values: [x]}, {key: a, values: [z]}]}]                                                                          | allowedTopologies[0].matchLabelExpressions[1].key Duplicate                                                                  |                                                       |
        | allowedTopologies: [{matchLabelExpressions: [{key: a, values: [x, z]}]}, {matchLabelExpressions: [{key: a, values: [z, x]}]}]                                         | allowedTopologies[1].matchLabelExpressions Duplicate                                                                         |                                                       |
        | allowedTopologies: [{matchLabelExpressions: [{key: a, values: [x, z]}]}, {matchLabelExpressions: [{key: a, values: [x]}]}]                                            | none                                                                                                                         |                                                       |
        | allowedTopologies: [{matchLabelExpressions: [{key: a, values: [x, z]}]}, {matchLabelExpressions: [{key: b, values: [x, z]}]}]                                         | none                                                                                                                         |                                                       |
        | allowedTopologies: [{matchLabelExpressions: [{key: a, values: [x]}, {key: b, values: [x]}]}, {matchLabelExpressions: [{key: b, values: [x]}, {key: a, values: [x]}]}] | allowedTopologies[1].matchLabelExpressions Duplicate                                                                         |                                                       |
      When StorageClass "a-$ID" exists with:
        """
        {provisioner: example.com/none}
        """
      Then dry runs that change StorageClass "a-$ID" get these answers:
        | with                                    | causes                    | saying                               |
        | provisioner: b                          | provisioner Forbidden     |                                      |
        | parameters: {a: b}                      | parameters Forbidden      | updates to parameters are forbidden. |
        | reclaimPolicy: Retain                   | reclaimPolicy Forbidden   |                                      |
        | volumeBindingMode: WaitForFirstConsumer | volumeBindingMode Invalid |                                      |
        | allowVolumeExpansion: true              | none                      |                                      |

    @since:1.34
    Scenario: A VolumeAttributesClass has at least one parameter
      Given VolumeAttributesClass "a-$ID" exists with:
        """
        {driverName: example.com, parameters: {a: b}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                        | with                               | causes               | saying                                   |
        | create | VolumeAttributesClass "b-$ID" | driverName: a                      | parameters Required  | must contain at least one key/value pair |
        | create | VolumeAttributesClass "b-$ID" | parameters: {a: b}                 | driverName Required  |                                          |
        | create | VolumeAttributesClass "b-$ID" | driverName: a, parameters: {"": b} | parameters Invalid   |                                          |
        | change | VolumeAttributesClass "a-$ID" | driverName: b                      | driverName Forbidden |                                          |
        | change | VolumeAttributesClass "a-$ID" | parameters: {a: c}                 | parameters Forbidden |                                          |
        | change | VolumeAttributesClass "a-$ID" | metadata: {labels: {a: b}}         | none                 |                                          |

  @API-992
  Rule: What describes a CSI driver, its nodes and its capacity is well formed, and partly fixed

    Scenario: A driver's policies and tokens are checked, and how it attaches cannot change
      Then dry runs that create CSIDriver "a-$ID" at "spec" get these answers:
        | with                                                                  | causes                                      | returns                                                                                                                                                                                                      | saying                                                      |
        | fsGroupPolicy: File                                                   | none                                        |                                                                                                                                                                                                              |                                                             |
        | fsGroupPolicy: None                                                   | none                                        |                                                                                                                                                                                                              |                                                             |
        | fsGroupPolicy: Always                                                 | .fsGroupPolicy NotSupported                 |                                                                                                                                                                                                              | supported values: "File", "None", "ReadWriteOnceWithFSType" |
        | volumeLifecycleModes: [Ephemeral]                                     | none                                        |                                                                                                                                                                                                              |                                                             |
        | volumeLifecycleModes: [Inline]                                        | .volumeLifecycleModes NotSupported          |                                                                                                                                                                                                              | supported values: "Persistent", "Ephemeral"                 |
        | tokenRequests: [{audience: a, expirationSeconds: 599}]                | .tokenRequests[0].expirationSeconds Invalid |                                                                                                                                                                                                              | may not specify a duration less than 10 minutes             |
        | tokenRequests: [{audience: a}, {audience: b, expirationSeconds: 599}] | .tokenRequests[1].expirationSeconds Invalid |                                                                                                                                                                                                              |                                                             |
        | tokenRequests: [{audience: a}, {audience: a, expirationSeconds: 599}] | .tokenRequests[1].audience Duplicate        |                                                                                                                                                                                                              |                                                             |
        | podInfoOnMount: null                                                  |                                             | .attachRequired = true; .podInfoOnMount = false; .storageCapacity = false; .requiresRepublish = false; .seLinuxMount = false; .fsGroupPolicy = ReadWriteOnceWithFSType; .volumeLifecycleModes = [Persistent] |                                                             |
      When CSIDriver "a-$ID" exists
      Then dry runs that change CSIDriver "a-$ID" at "spec" get these answers:
        | with                              | causes                             | saying             |
        | attachRequired: false             | (detail) .attachedRequired Invalid | field is immutable |
        | volumeLifecycleModes: [Ephemeral] | .volumeLifecycleModes Invalid      |                    |
        | podInfoOnMount: true              | none                               |                    |

    Scenario: A node lists each driver once, and a driver that is listed cannot change
      Then dry runs that create CSINode "a-$ID" at "spec.drivers" get these answers:
        | with                                             | causes                                | saying                             |
        | [{name: a_b, nodeID: ""}]                        | [0].name Invalid, [0].nodeID Required |                                    |
        | [{name: a, nodeID: (256 × a)}]                   | none                                  |                                    |
        | [{name: a, nodeID: (257 × a)}]                   | [0].nodeID Invalid                    | must be 256 characters or less     |
        | [{name: a, nodeID: a, allocatable: {count: -1}}] | [0].allocatable.count Invalid         | must be greater than or equal to 0 |
        | [{name: a, nodeID: a, topologyKeys: [a, b]}]     | none                                  |                                    |
        | [{name: a, nodeID: a, topologyKeys: [a, a]}]     | [0] Duplicate                         |                                    |
        | [{name: a, nodeID: a, topologyKeys: [""]}]       | (detail) [0] Invalid, [0] Required    |                                    |
        | [{name: a, nodeID: a, topologyKeys: ["a b"]}]    | [0] Invalid                           |                                    |
        | [(2 × {name: a, nodeID: a},)]                    | [1].name Duplicate                    |                                    |
      When CSINode "a-$ID" exists with:
        """
        spec: {drivers: [{name: a, nodeID: a}]}
        """
      Then dry runs that change CSINode "a-$ID" at "spec.drivers" get these answers:
        | with                                         | causes |
        | []                                           | none   |
        | [{name: a, nodeID: a}, {name: b, nodeID: b}] | none   |

    @since:1.33
    Scenario: A driver that a node lists keeps its node id
      Given CSINode "a-$ID" exists with:
        """
        spec: {drivers: [{name: a, nodeID: a}]}
        """
      Then dry runs that change CSINode "a-$ID" at "spec.drivers" get these answers:
        | with                   | causes    | saying             |
        | [{name: a, nodeID: b}] | . Invalid | field is immutable |

    Scenario: A capacity keeps its class and its topology
      Given CSIStorageCapacity "a" exists with:
        """
        {storageClassName: a}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                 | with                                                         | causes                           | saying                             |
        | create | CSIStorageCapacity "b" | storageClassName: A                                          | storageClassName Invalid         |                                    |
        | create | CSIStorageCapacity "b" | storageClassName: a, capacity: -1                            | capacity Invalid                 | must be greater than or equal to 0 |
        | create | CSIStorageCapacity "b" | storageClassName: a, nodeTopology: {matchLabels: {a: "b c"}} | nodeTopology.matchLabels Invalid |                                    |
        | change | CSIStorageCapacity "a" | storageClassName: b                                          | storageClassName Invalid         |                                    |
        | change | CSIStorageCapacity "a" | nodeTopology: {}                                             | nodeTopology Invalid             |                                    |
        | change | CSIStorageCapacity "a" | capacity: 1Gi                                                | none                             |                                    |

  @API-993
  Rule: A VolumeAttachment names one volume or spells one out, and cannot change

    Scenario: A volume that is spelt out has no field that only a stored one can use
      Given VolumeAttachment "a-$ID" is drafted with:
        """
        spec: {attacher: example.com, nodeName: a, source: {inlineVolumeSpec: {accessModes: [ReadWriteOnce], csi: {driver: a, volumeHandle: a}}}}
        """
      Then dry runs that create VolumeAttachment "a-$ID" at "spec" get these answers:
        | at                       | with                                                       | causes                                                                               | saying                                                                            |
        |                          | attacher: ""                                               | (detail) .attacher Invalid, .attacher Required                                       |                                                                                   |
        |                          | attacher: a_b                                              | .attacher Invalid                                                                    |                                                                                   |
        |                          | nodeName: A                                                | .nodeName Invalid                                                                    |                                                                                   |
        |                          | source: {persistentVolumeName: a}                          | .source Forbidden                                                                    | must specify exactly one of inlineVolumeSpec and persistentVolumeName             |
        |                          | source: {inlineVolumeSpec: null}                           | .source Required                                                                     |                                                                                   |
        |                          | source: {inlineVolumeSpec: null, persistentVolumeName: ""} | (detail) .source.persistentVolumeName Invalid, .source.persistentVolumeName Required | must specify non empty persistentVolumeName                                       |
        |                          | source: {inlineVolumeSpec: null, persistentVolumeName: A}  | .source.persistentVolumeName Invalid                                                 |                                                                                   |
        | .source.inlineVolumeSpec | claimRef: {}                                               | .claimRef Forbidden                                                                  | may not be specified in the context of inline volumes                             |
        | .source.inlineVolumeSpec | capacity: {storage: 1}                                     | .capacity Forbidden                                                                  |                                                                                   |
        | .source.inlineVolumeSpec | persistentVolumeReclaimPolicy: Retain                      | none                                                                                 |                                                                                   |
        | .source.inlineVolumeSpec | persistentVolumeReclaimPolicy: Delete                      | .persistentVolumeReclaimPolicy Forbidden                                             | may only be Retain in the context of inline volumes                               |
        | .source.inlineVolumeSpec | nodeAffinity: {}                                           | .nodeAffinity Forbidden                                                              |                                                                                   |
        | .source.inlineVolumeSpec | storageClassName: a                                        | .storageClassName Forbidden                                                          |                                                                                   |
        | .source.inlineVolumeSpec | volumeMode: Filesystem                                     | none                                                                                 |                                                                                   |
        | .source.inlineVolumeSpec | volumeMode: Block                                          | .volumeMode Forbidden                                                                | may not specify volumeMode other than Filesystem in the context of inline volumes |
        | .source.inlineVolumeSpec | accessModes: []                                            | .accessModes Required                                                                |                                                                                   |
        | .source.inlineVolumeSpec | csi: null, nfs: {server: a, path: /}                       | .csi Required                                                                        | has to be specified in the context of inline volumes                              |

    Scenario: Its status holds short errors
      Given VolumeAttachment "a-$ID" exists with:
        """
        spec: {attacher: example.com, nodeName: none-$ID, source: {persistentVolumeName: none-$ID}}
        """
      Then dry runs that change VolumeAttachment "a-$ID" get these answers:
        | with                | causes       |
        | spec: {nodeName: b} | spec Invalid |
      And dry runs that change the status of VolumeAttachment "a-$ID" at "status" get these answers:
        | with                                  | causes                       | returns          |
        | attachError: {message: (1024 × a)}    | none                         |                  |
        | attachError: {message: (1025 × a)}    | .attachError.message TooLong |                  |
        | detachError: {message: (1024 × a)}    | none                         |                  |
        | detachError: {message: (1025 × a)}    | .detachError.message TooLong |                  |
        | attachmentMetadata: {a: (262143 × a)} | none                         |                  |
        | attachmentMetadata: {a: (262144 × a)} | .attachmentMetadata TooLong  |                  |
        | attached: true                        |                              | .attached = true |
