@storage
Feature: Classes and provisioning
  Kubernetes makes no volume itself. It marks a claim for the provisioner of its class, which the scenarios play.

  @STO-001
  Rule: A claim that no volume suits is handed to the provisioner of its class, and is bound to the volume that this makes for it

    Scenario: A claim that is older than its class is bound to the provisioned volume
      Given PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      When I create StorageClass "a-$ID" with:
        """
        provisioner: $GROUP
        """
      Then PersistentVolumeClaim "data" soon has:
        | metadata.annotations['volume.kubernetes.io/storage-provisioner'] | $GROUP  |
        | status.phase                                                     | Pending |
      When I take note of PersistentVolumeClaim "data"
      And I create PersistentVolume "$ID" with:
        """
        spec:
          storageClassName: a-$ID
          capacity: {storage: 3Gi}
          accessModes: [ReadWriteOnce, ReadOnlyMany]
          csi: {driver: $GROUP, volumeHandle: a}
          claimRef: {namespace: $NAMESPACE, name: data, uid: $UID}
        """
      Then PersistentVolumeClaim "data" soon has:
        | spec.volumeName         | $ID                                          |
        | status.phase            | Bound                                        |
        | status.capacity.storage | 3Gi                                          |
        | status.accessModes      | (in any order) [ReadWriteOnce, ReadOnlyMany] |
      And PersistentVolume "$ID" soon has:
        | status.phase | Bound |

    Scenario: A claim takes a free volume of its class instead of a new one
      Given StorageClass "a-$ID" exists with:
        """
        provisioner: $GROUP
        """
      And PersistentVolume "$ID" exists with:
        """
        spec: {storageClassName: a-$ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: a}}
        """
      And PersistentVolume "$ID" soon has:
        | status.phase | Available |
      When I create PersistentVolumeClaim "data" with:
        """
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then PersistentVolumeClaim "data" soon has:
        | spec.volumeName                                                  | $ID      |
        | metadata.annotations['volume.kubernetes.io/storage-provisioner'] | (absent) |

  @STO-002 @requires:component-flags
  Rule: A waiting claim that names no class gets a default class that comes later, but one with the empty name does not

    Scenario: The first default class goes to a claim without a class, and not to one with the empty name
      Given an API server that nothing else uses
      And the controller manager starts
      And these objects exist:
        """
        kind: PersistentVolumeClaim
        metadata: {name: classless}
        spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        ---
        kind: PersistentVolumeClaim
        metadata: {name: open}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      When I create StorageClass "usual" with:
        """
        {metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}, provisioner: example.com/disks}
        """
      Then PersistentVolumeClaim "open" soon has:
        | spec.storageClassName | usual |
      And PersistentVolumeClaim "classless" still has:
        | spec.storageClassName | "" |

  @STO-003
  Rule: A claim that names a volume waits while that volume does not suit it

    Scenario Outline: A claim waits for a named volume that is free but does not suit it
      Given PersistentVolume "$ID" exists with:
        """
        spec: {storageClassName: a-$ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: a}}
        """
      And PersistentVolume "$ID" soon has:
        | status.phase | Available |
      When I create PersistentVolumeClaim "data" with:
        """
        spec: {volumeName: $ID, storageClassName: <class>, accessModes: [<mode>], resources: {requests: {storage: <size>}}}
        """
      Then PersistentVolumeClaim "data" still has:
        | status.phase | Pending |
      When I create PersistentVolumeClaim "fitting" with:
        """
        spec: {volumeName: $ID, storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then PersistentVolume "$ID" soon has:
        | spec.claimRef.name | fitting |

      Examples:
        | case                | class | mode          | size |
        | too small           | a-$ID | ReadWriteOnce | 2Gi  |
        | another class       | b-$ID | ReadWriteOnce | 1Gi  |
        | another access mode | a-$ID | ReadWriteMany | 1Gi  |

  @STO-004
  Rule: A bound claim can grow only if its class allows expansion, and its capacity is then for the driver to report

    Background:
      Given StorageClass "a-$ID" exists with:
        """
        provisioner: $GROUP
        """
      And PersistentVolume "$ID" exists with:
        """
        spec:
          storageClassName: a-$ID
          capacity: {storage: 2Gi}
          accessModes: [ReadWriteOnce]
          csi: {driver: $GROUP, volumeHandle: a}
          claimRef: {namespace: $NAMESPACE, name: data}
        """
      And PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
        """
      And PersistentVolumeClaim "data" soon has:
        | status.phase | Bound |

    Scenario: A claim can grow only after its class allows expansion
      When I send PersistentVolumeClaim "data" this merge patch:
        """
        spec: {resources: {requests: {storage: 3Gi}}}
        """
      Then the response is 403 Forbidden
      When I send StorageClass "a-$ID" this merge patch:
        """
        allowVolumeExpansion: true
        """
      And I send PersistentVolumeClaim "data" this merge patch:
        """
        spec: {resources: {requests: {storage: 3Gi}}}
        """
      Then the response soon is 200
      When I send PersistentVolume "$ID" this merge patch:
        """
        spec: {capacity: {storage: 3Gi}}
        """
      Then PersistentVolumeClaim "data" still has:
        | spec.resources.requests.storage | 3Gi |
        | status.capacity.storage         | 2Gi |

    Scenario: A claim cannot shrink below its capacity
      When I send PersistentVolumeClaim "data" this merge patch:
        """
        spec: {resources: {requests: {storage: 1Gi}}}
        """
      Then the response is 422 Invalid

  @STO-005
  Rule: An ephemeral volume gets a claim that its pod owns, and that goes with the pod

    Scenario: An ephemeral claim is named after the pod and the volume
      Given Pod "web" exists with:
        """
        spec:
          volumes:
            - name: scratch
              ephemeral:
                volumeClaimTemplate:
                  metadata: {labels: {use: scratch}}
                  spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 3Gi}}}
        """
      Then PersistentVolumeClaim "web-scratch" soon has:
        | metadata.labels.use                    | scratch |
        | metadata.ownerReferences[*].uid        | [$UID]  |
        | metadata.ownerReferences[*].controller | [true]  |
        | spec.resources.requests.storage        | 3Gi     |
      When I delete Pod "web"
      Then PersistentVolumeClaim "web-scratch" is soon gone

    Scenario: An ephemeral volume does not take over somebody else's claim
      Given PersistentVolumeClaim "web-scratch" exists with:
        """
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      When I create Pod "web" with:
        """
        spec:
          volumes:
            - name: scratch
              ephemeral:
                volumeClaimTemplate:
                  spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 3Gi}}}
        """
      Then PersistentVolumeClaim "web-scratch" still has:
        | metadata.ownerReferences | (absent) |
      When I delete PersistentVolumeClaim "web-scratch"
      Then PersistentVolumeClaim "web-scratch" soon has:
        | spec.resources.requests.storage | 3Gi |

  @STO-006
  Rule: A pod may have an inline CSI volume

    Scenario: A pod with an inline CSI volume takes every verb and needs no claim
      Given CSIDriver "$GROUP" exists with:
        """
        spec: {volumeLifecycleModes: [Ephemeral]}
        """
      When I create Pod "web" with:
        """
        spec: {volumes: [{name: keys, csi: {driver: $GROUP, volumeAttributes: {size: small}}}]}
        """
      And I send Pod "web" this merge patch:
        """
        metadata: {annotations: {patched: "yes"}}
        """
      Then the Pods are:
        | name | metadata.annotations.patched | spec.volumes[?(@.name=="keys")].csi                 |
        | web  | "yes"                        | [{driver: $GROUP, volumeAttributes: {size: small}}] |
      And there are still no PersistentVolumeClaims
      When I delete Pod "web"
      Then Pod "web" is soon gone

  @STO-943 @detail
  Rule: An event says that a claim which has grown waits for its driver

    Scenario: A bound claim gets a label, and then asks for more
      Given StorageClass "a-$ID" exists with:
        """
        {provisioner: $GROUP, allowVolumeExpansion: true}
        """
      And PersistentVolume "$ID" exists with:
        """
        spec: {storageClassName: a-$ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: a}}
        """
      And PersistentVolumeClaim "data" exists with:
        """
        spec: {volumeName: $ID, storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And PersistentVolumeClaim "data" soon has:
        | status.phase | Bound |
      And I send PersistentVolumeClaim "data" this merge patch:
        """
        metadata: {labels: {touched: "yes"}}
        """
      And there are still no Events using "fieldSelector=reason=ExternalExpanding"
      When I send PersistentVolumeClaim "data" this merge patch:
        """
        spec: {resources: {requests: {storage: 2Gi}}}
        """
      Then the events about PersistentVolumeClaim "data" soon include:
        | type   | reason            | source.component | message                                               |
        | Normal | ExternalExpanding | volume_expand    | waiting for an external controller to expand this PVC |

  @STO-944
  Rule: Each ephemeral volume of a pod gets a claim with its template's annotations, and a new one if that is deleted

    Scenario: A pod without a node has two ephemeral volumes and an emptyDir
      Given Pod "web" exists with:
        """
        spec:
          volumes:
            - {name: plain, emptyDir: {}}
            - name: a
              ephemeral:
                volumeClaimTemplate:
                  metadata: {annotations: {note: kept}}
                  spec: &claim {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
            - {name: b, ephemeral: {volumeClaimTemplate: {spec: *claim}}}
        """
      And the PersistentVolumeClaims soon are:
        | name  | metadata.annotations.note |
        | web-a | kept                      |
        | web-b | (absent)                  |
      And I take note of PersistentVolumeClaim "web-b"
      When I delete PersistentVolumeClaim "web-b"
      Then PersistentVolumeClaim "web-b" soon has:
        | metadata.uid | (not) $UID |

  @STO-945 @detail
  Rule: A pod is warned when the claim of its ephemeral volume is somebody else's

    Scenario: A claim of that name is there before the pod
      Given PersistentVolumeClaim "web-scratch" exists with:
        """
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      When Pod "web" exists with:
        """
        spec:
          volumes:
            - name: scratch
              ephemeral:
                volumeClaimTemplate:
                  spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then the events about Pod "web" soon include:
        | type    | reason        | source.component | message                                 |
        | Warning | FailedBinding | ephemeral_volume | (starts with) ephemeral volume scratch: |

  @STO-2701
  Rule: A pod that is being deleted gets no new claim for its ephemeral volume

    Scenario: A finalizer holds the pod when its claim is deleted
      Given Pod "web" exists with:
        """
        metadata: {finalizers: [example.com/hold]}
        spec:
          volumes:
            - name: scratch
              ephemeral:
                volumeClaimTemplate:
                  spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And there is soon one PersistentVolumeClaim
      And I delete Pod "web"
      And things have settled
      When I delete PersistentVolumeClaim "web-scratch"
      Then there are soon no PersistentVolumeClaims
      And there are still no PersistentVolumeClaims
      And I send Pod "web" this merge patch:
        """
        metadata: {finalizers: null}
        """
