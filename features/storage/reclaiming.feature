@storage
Feature: The end of a volume or a claim
  A volume and its claim point at each other. When one of them goes, the other shows it.

  Background:
    Given PersistentVolume "$ID" exists with:
      """
      spec:
        storageClassName: a-$ID
        capacity: {storage: 1Gi}
        accessModes: [ReadWriteOnce]
        csi: {driver: $GROUP, volumeHandle: a}
        claimRef: {namespace: $NAMESPACE, name: data}
      """
    And PersistentVolumeClaim "data" exists with:
      """
      spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
      """
    And PersistentVolumeClaim "data" soon has:
      | status.phase | Bound |

  @STO-010
  Rule: A retained volume is Available again once its reference to the old claim is removed

    @quick
    Scenario: A retained volume goes to another claim once its reference is removed
      Given I delete PersistentVolumeClaim "data"
      And PersistentVolume "$ID" soon has:
        | spec.persistentVolumeReclaimPolicy | Retain   |
        | status.phase                       | Released |
      When I send PersistentVolume "$ID" this merge patch:
        """
        spec: {claimRef: null}
        """
      Then PersistentVolume "$ID" soon has:
        | status.phase | Available |
      When I create PersistentVolumeClaim "next" with:
        """
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then PersistentVolumeClaim "next" soon has:
        | spec.volumeName | $ID |

  @STO-011
  Rule: A released volume with the policy Delete is left for its provisioner to delete

    Scenario: A released volume stays when no provisioner deletes it
      Given I send PersistentVolume "$ID" this merge patch:
        """
        metadata: {annotations: {pv.kubernetes.io/provisioned-by: $GROUP}}
        spec: {persistentVolumeReclaimPolicy: Delete}
        """
      When I delete PersistentVolumeClaim "data"
      Then PersistentVolume "$ID" soon has:
        | status.phase | Released |
      And PersistentVolume "$ID" still has:
        | status.phase               | Released |
        | metadata.deletionTimestamp | (absent) |

  @STO-012
  Rule: A deleted volume stays for as long as it is bound

    Scenario: A deleted volume stays until its claim is deleted
      When I delete PersistentVolume "$ID"
      Then PersistentVolume "$ID" still has:
        | metadata.deletionTimestamp | (present) |
        | status.phase               | Bound     |
      When I delete PersistentVolumeClaim "data"
      Then PersistentVolume "$ID" is soon gone

  @STO-013
  Rule: A claim whose volume has gone is Lost, and takes no other volume

    Scenario: A claim is Lost after its volume is forcibly deleted
      Given PersistentVolume "$ID-spare" exists with:
        """
        spec: {storageClassName: a-$ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: b}}
        """
      When I delete PersistentVolume "$ID"
      And I send PersistentVolume "$ID" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then PersistentVolumeClaim "data" soon has:
        | status.phase    | Lost |
        | spec.volumeName | $ID  |
      And PersistentVolume "$ID-spare" still has:
        | spec.claimRef | (absent) |
