@storage
Feature: Volumes and claims that do not agree
  A binding is written twice, in the volume and in the claim, and anybody can write either half. The controller sorts it out.

  @STO-900
  Rule: A claim that names a volume waits while that is missing or kept for another, and gets it once it is free

    Scenario: The named volume comes late, and is kept for another claim at first
      Given PersistentVolumeClaim "data" exists with:
        """
        spec: {volumeName: $ID, storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And PersistentVolumeClaim "data" still has:
        | status.phase | Pending |
      When PersistentVolume "$ID" exists with:
        """
        spec:
          storageClassName: a-$ID
          capacity: {storage: 1Gi}
          accessModes: [ReadWriteOnce]
          csi: {driver: $GROUP, volumeHandle: a}
          claimRef: {namespace: $NAMESPACE, name: other}
        """
      Then PersistentVolumeClaim "data" still has:
        | status.phase | Pending |
      When I send PersistentVolume "$ID" this merge patch:
        """
        spec: {claimRef: {name: data}}
        """
      Then PersistentVolumeClaim "data" soon has:
        | status.phase | Bound |
      And PersistentVolume "$ID" soon has:
        | spec.claimRef.uid | (present) |
        | status.phase      | Bound     |

  @STO-901
  Rule: A second volume that points at a bound claim is set free, or released if it was provisioned to be deleted

    Scenario Outline: A claim has its volume, and another volume claims it too
      Given the claims "data" are bound to volumes of the CSI driver "$GROUP"
      And $CLAIM is the "metadata.uid" of PersistentVolumeClaim "data"
      When PersistentVolume "$ID" exists with:
        """
        metadata: {annotations: {<annotation>}}
        spec:
          storageClassName: a-$ID
          capacity: {storage: 1Gi}
          accessModes: [ReadWriteOnce]
          persistentVolumeReclaimPolicy: <policy>
          csi: {driver: $GROUP, volumeHandle: b}
          claimRef: {namespace: $NAMESPACE, name: data, uid: $CLAIM}
        """
      Then PersistentVolume "$ID" soon has:
        | status.phase                                                 | <phase>  |
        | spec.claimRef.name                                           | <name>   |
        | spec.claimRef.uid                                            | <uid>    |
        | metadata.annotations['pv.kubernetes.io/bound-by-controller'] | (absent) |
      And PersistentVolumeClaim "data" has:
        | spec.volumeName | $ID-data |

      Examples:
        | case                             | annotation                                  | policy | phase     | name     | uid      |
        | a user has reserved it           |                                             | Delete | Available | data     | (absent) |
        | the controller had chosen it     | pv.kubernetes.io/bound-by-controller: "yes" | Retain | Available | (absent) | (absent) |
        | it was provisioned to be kept    | pv.kubernetes.io/provisioned-by: $GROUP     | Retain | Available | data     | (absent) |
        | it was provisioned to be deleted | pv.kubernetes.io/provisioned-by: $GROUP     | Delete | Released  | data     | $CLAIM   |

  @STO-902
  Rule: A volume whose claim is gone has Failed if nobody can carry out its reclaim policy

    Scenario Outline: A Fibre Channel volume points at a claim that no longer exists
      When PersistentVolume "$ID" exists with:
        """
        spec:
          storageClassName: a-$ID
          capacity: {storage: 1Gi}
          accessModes: [ReadWriteOnce]
          persistentVolumeReclaimPolicy: <case>
          fc: {wwids: [$ID]}
          claimRef: {namespace: $NAMESPACE, name: gone, uid: gone-$ID}
        """
      Then PersistentVolume "$ID" soon has:
        | status.phase   | <phase>   |
        | status.message | <message> |

      Examples:
        | case    | phase    | message   |
        | Retain  | Released | (absent)  |
        | Delete  | Failed   | (present) |
        | Recycle | Failed   | (present) |

  @STO-903
  Rule: A claim that is marked as bound to a volume that belongs to another claim is Lost

    Scenario: A copy of a bound claim is created under another name
      Given the claims "data" are bound to volumes of the CSI driver "$GROUP"
      And PersistentVolume "$ID-data" soon has:
        | status.phase | Bound |
      When PersistentVolumeClaim "copy" exists with:
        """
        metadata: {annotations: {pv.kubernetes.io/bind-completed: "yes"}}
        spec: {volumeName: $ID-data, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then the PersistentVolumeClaims soon are:
        | name | status.phase |
        | data | Bound        |
        | copy | Lost         |

  @STO-904
  Rule: A claim takes a volume of its own volume mode, and one with fewer access modes before a smaller one

    Scenario: A claim for a block device passes over a file system and a volume that many can use
      Given these objects exist:
        """
        kind: PersistentVolume
        metadata: {name: $ID-files}
        spec: {storageClassName: a-$ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: a}}
        ---
        kind: PersistentVolume
        metadata: {name: $ID-many}
        spec: {storageClassName: a-$ID, volumeMode: Block, capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce, ReadWriteMany], csi: {driver: $GROUP, volumeHandle: b}}
        ---
        kind: PersistentVolume
        metadata: {name: $ID-block}
        spec: {storageClassName: a-$ID, volumeMode: Block, capacity: {storage: 3Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: c}}
        """
      And things have settled
      When PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: a-$ID, volumeMode: Block, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then PersistentVolumeClaim "data" soon has:
        | spec.volumeName | $ID-block |
      And PersistentVolume "$ID-block" has:
        | spec.claimRef.apiVersion      | v1                    |
        | spec.claimRef.kind            | PersistentVolumeClaim |
        | spec.claimRef.resourceVersion | (present)             |

  @STO-905 @detail
  Rule: Annotations say that a binding is complete, and which of its two halves the controller has chosen

    Scenario Outline: A claim and a volume are bound, with or without naming each other
      Given PersistentVolume "$ID" exists with:
        """
        spec: {storageClassName: a-$ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: a}, claimRef: <claim>}
        """
      And PersistentVolume "$ID" soon has:
        | status.phase | Available |
      When PersistentVolumeClaim "data" exists with:
        """
        spec: {volumeName: <volume>, storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then PersistentVolumeClaim "data" soon has:
        | metadata.annotations['pv.kubernetes.io/bind-completed']      | "yes"          |
        | metadata.annotations['pv.kubernetes.io/bound-by-controller'] | <on the claim> |
      And PersistentVolume "$ID" has:
        | metadata.annotations['pv.kubernetes.io/bound-by-controller'] | <on the volume> |

      Examples:
        | case                       | claim                               | volume | on the claim | on the volume |
        | neither names the other    | null                                | null   | "yes"        | "yes"         |
        | the claim names the volume | null                                | $ID    | (absent)     | "yes"         |
        | the volume names the claim | {namespace: $NAMESPACE, name: data} | null   | "yes"        | (absent)      |

  @STO-906 @detail
  Rule: An event says why a claim has no volume, or why a volume could not be reclaimed

    Scenario: Eight claims lack a volume, each for another reason
      Given these objects exist:
        """
        {kind: StorageClass, metadata: {name: $ID-driver}, provisioner: $GROUP}
        ---
        {kind: StorageClass, metadata: {name: $ID-late}, provisioner: $GROUP, volumeBindingMode: WaitForFirstConsumer}
        ---
        {kind: StorageClass, metadata: {name: $ID-manual}, provisioner: kubernetes.io/no-provisioner}
        ---
        kind: PersistentVolume
        metadata: {name: $ID-small}
        spec: {storageClassName: $ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: a}}
        ---
        kind: PersistentVolume
        metadata: {name: $ID-kept}
        spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: b}, claimRef: {namespace: $NAMESPACE, name: other}}
        """
      And things have settled
      When these objects exist:
        """
        kind: PersistentVolumeClaimList
        apiVersion: v1
        items:
          - metadata: {name: classless}
            spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Pi}}}
          - metadata: {name: unknown}
            spec: {storageClassName: $ID-none, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
          - metadata: {name: manual}
            spec: {storageClassName: $ID-manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
          - metadata: {name: driver}
            spec: {storageClassName: $ID-driver, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
          - metadata: {name: late}
            spec: {storageClassName: $ID-late, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
          - metadata: {name: large}
            spec: {volumeName: $ID-small, storageClassName: $ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
          - metadata: {name: second}
            spec: {volumeName: $ID-kept, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
          - metadata: {name: lost, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
            spec: {volumeName: $ID-gone, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then the Events soon include:
        | involvedObject.name | type    | reason               | source.component            | message                                                                    |
        | classless           | Normal  | FailedBinding        | persistentvolume-controller | no persistent volumes available for this claim and no storage class is set |
        | unknown             | Warning | ProvisioningFailed   | persistentvolume-controller | storageclass.storage.k8s.io "$ID-none" not found                           |
        | manual              | Warning | ProvisioningFailed   | persistentvolume-controller | (starts with) no volume plugin matched                                     |
        | driver              | Normal  | ExternalProvisioning | persistentvolume-controller | (contains) either by the external provisioner '$GROUP' or manually         |
        | late                | Normal  | WaitForFirstConsumer | persistentvolume-controller | waiting for first consumer to be created before binding                    |
        | large               | Warning | VolumeMismatch       | persistentvolume-controller | (starts with) Cannot bind to requested volume "$ID-small"                  |
        | second              | Warning | FailedBinding        | persistentvolume-controller | volume "$ID-kept" already bound to a different claim.                      |
        | lost                | Warning | ClaimLost            | persistentvolume-controller | (starts with) Bound claim has lost its PersistentVolume                    |

    Scenario: A claim is marked as bound to another claim's volume
      Given the claims "data" are bound to volumes of the CSI driver "$GROUP"
      And PersistentVolume "$ID-data" soon has:
        | status.phase | Bound |
      When PersistentVolumeClaim "copy" exists with:
        """
        metadata: {annotations: {pv.kubernetes.io/bind-completed: "yes"}}
        spec: {volumeName: $ID-data, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then the events about PersistentVolumeClaim "copy" soon include:
        | type    | reason        | message                                               |
        | Warning | ClaimMisbound | (starts with) Two claims are bound to the same volume |

    Scenario Outline: A volume's reclaim policy cannot be carried out
      When PersistentVolume "$ID" exists with:
        """
        spec:
          capacity: {storage: 1Gi}
          accessModes: [ReadWriteOnce]
          persistentVolumeReclaimPolicy: <case>
          fc: {wwids: [$ID]}
          claimRef: {namespace: $NAMESPACE, name: gone, uid: gone-$ID}
        """
      Then the events about PersistentVolume "$ID" soon include:
        | type    | reason             | source.component            | message              |
        | Warning | VolumeFailed<case> | persistentvolume-controller | (contains) <message> |

      Examples:
        | case    | message                             |
        | Delete  | error getting deleter volume plugin |
        | Recycle | No recycler plugin found            |

  @STO-907
  Rule: The protection of a claim takes only its own finalizer away, and a pod without a node does not hold the claim

    Scenario: A deleted claim has a second finalizer, and a pending pod names it
      Given PersistentVolumeClaim "data" exists with:
        """
        metadata: {finalizers: [example.com/hold]}
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And Pod "web" exists with:
        """
        spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
        """
      When I delete PersistentVolumeClaim "data"
      Then PersistentVolumeClaim "data" soon has:
        | metadata.finalizers | [example.com/hold] |
      And I send PersistentVolumeClaim "data" this merge patch:
        """
        metadata: {finalizers: null}
        """

  @STO-908 @since:1.34
  Rule: A deleted VolumeAttributesClass stays while a claim or a volume names it

    Scenario Outline: A class is deleted before the only object that names it
      Given VolumeAttributesClass "$ID" exists with:
        """
        {driverName: $GROUP, parameters: {speed: high}}
        """
      And <case> "$ID" exists with:
        """
        spec: {volumeAttributesClassName: $ID, storageClassName: a-$ID, accessModes: [ReadWriteOnce], <rest>}
        """
      And things have settled
      When I delete VolumeAttributesClass "$ID"
      Then VolumeAttributesClass "$ID" still has:
        | metadata.deletionTimestamp | (present) |
      When I delete <case> "$ID"
      Then VolumeAttributesClass "$ID" is soon gone

      Examples:
        | case                  | rest                                                             |
        | PersistentVolumeClaim | resources: {requests: {storage: 1Gi}}                            |
        | PersistentVolume      | capacity: {storage: 1Gi}, csi: {driver: $GROUP, volumeHandle: a} |

  @STO-940
  Rule: A volume that is to be deleted is left for the provisioner that is named on it, unless that claims to be built in

    Scenario Outline: A provisioned Fibre Channel volume has lost its claim, and is then to be retained
      When PersistentVolume "$ID" exists with:
        """
        metadata: {annotations: {pv.kubernetes.io/provisioned-by: <provisioner>}}
        spec:
          capacity: {storage: 1Gi}
          accessModes: [ReadWriteOnce]
          persistentVolumeReclaimPolicy: Delete
          fc: {wwids: [$ID]}
          claimRef: {namespace: $NAMESPACE, name: gone, uid: gone-$ID}
        """
      Then PersistentVolume "$ID" soon has:
        | status.phase | <phase> |
      When I send PersistentVolume "$ID" this merge patch:
        """
        spec: {persistentVolumeReclaimPolicy: Retain}
        """
      Then PersistentVolume "$ID" still has:
        | status.phase | <phase> |

      Examples:
        | case                         | provisioner           | phase    |
        | it is external               | $GROUP/disks          | Released |
        | it is not built in after all | kubernetes.io/nothing | Failed   |

  @STO-941
  Rule: A Lost claim is bound again when a free volume of the name that it holds appears

    Scenario: A claim is restored from a backup before its volume
      Given PersistentVolumeClaim "data" exists with:
        """
        metadata: {annotations: {pv.kubernetes.io/bind-completed: "yes"}}
        spec: {volumeName: $ID, storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And PersistentVolumeClaim "data" soon has:
        | status.phase | Lost |
      When PersistentVolume "$ID" exists with:
        """
        spec: {storageClassName: a-$ID, capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: a}}
        """
      Then PersistentVolumeClaim "data" soon has:
        | status.phase            | Bound |
        | status.capacity.storage | 2Gi   |

  @STO-942 @since:1.34
  Rule: A claim's status names the attributes class of its volume, and keeps a deleted class as the current or the wanted one

    Scenario: A claim is bound to a volume of its attributes class
      Given PersistentVolume "$ID" exists with:
        """
        spec: {volumeAttributesClassName: $ID, storageClassName: a-$ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: a}}
        """
      When PersistentVolumeClaim "data" exists with:
        """
        spec: {volumeAttributesClassName: $ID, storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then PersistentVolumeClaim "data" soon has:
        | status.currentVolumeAttributesClassName | $ID |

    Scenario Outline: Only a claim's status names a deleted class
      Given VolumeAttributesClass "$ID" exists with:
        """
        {driverName: $GROUP, parameters: {speed: high}}
        """
      And the claims "data" are bound to volumes of the CSI driver "$GROUP"
      And PersistentVolumeClaim "data" soon has:
        | status.phase | Bound |
      And I send the status of PersistentVolumeClaim "data" this merge patch:
        """
        status: {<status>}
        """
      And things have settled
      When I delete VolumeAttributesClass "$ID"
      Then VolumeAttributesClass "$ID" still has:
        | metadata.finalizers | [kubernetes.io/vac-protection] |
      When I delete PersistentVolumeClaim "data"
      Then VolumeAttributesClass "$ID" is soon gone

      Examples:
        | case               | status                                                                      |
        | as the current one | currentVolumeAttributesClassName: $ID                                       |
        | as the wanted one  | modifyVolumeStatus: {status: Pending, targetVolumeAttributesClassName: $ID} |

  @STO-2702
  Rule: A claim that is marked as bound and names no volume is Lost

    Scenario: A claim is restored with its annotations and without its volume's name
      When PersistentVolumeClaim "data" exists with:
        """
        metadata: {annotations: {pv.kubernetes.io/bind-completed: "yes"}}
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then PersistentVolumeClaim "data" soon has:
        | status.phase | Lost |
