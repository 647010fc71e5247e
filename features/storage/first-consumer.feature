@storage @disruptive
Feature: Claims that wait for their first consumer
  With WaitForFirstConsumer the scheduler chooses a node first, and only then is a volume chosen or made for it.

  Background:
    Given these made-up nodes:
      | name  | labels     | cpu |
      | $EAST | zone: east | 8   |
      | $WEST | zone: west | 1   |
    And PersistentVolumeClaim "data" exists with:
      """
      spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
      """

  @STO-020
  Rule: A claim that waits for a consumer is bound only when a pod uses it, to a volume that the pod's node can reach

    Scenario: A waiting claim passes over a smaller volume in the wrong zone
      Given StorageClass "a-$ID" exists with:
        """
        {provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
        """
      And PersistentVolumeClaim "data" still has:
        | status.phase | Pending |
      And these objects exist:
        """
        kind: PersistentVolume
        metadata: {name: $ID-east}
        spec:
          storageClassName: a-$ID
          capacity: {storage: 2Gi}
          accessModes: [ReadWriteOnce]
          csi: {driver: $GROUP, volumeHandle: east}
          nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [east]}]}]}}
        ---
        kind: PersistentVolume
        metadata: {name: $ID-west}
        spec:
          storageClassName: a-$ID
          capacity: {storage: 5Gi}
          accessModes: [ReadWriteOnce]
          csi: {driver: $GROUP, volumeHandle: west}
          nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [west]}]}]}}
        """
      And PersistentVolumeClaim "data" still has:
        | status.phase | Pending |
      When these pods are submitted:
        | name | spec                                                                                          |
        | web  | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], nodeSelector: {zone: west} |
      Then Pod "web" is soon placed on "$WEST"
      And PersistentVolumeClaim "data" has:
        | spec.volumeName | $ID-west |

  @STO-021
  Rule: The scheduler tells the provisioner of a node that the class allows, and binds the pod only once the volume exists

    Scenario: A volume is provisioned for a node in the zone that its class allows
      Given StorageClass "a-$ID" exists with:
        """
        provisioner: $GROUP
        volumeBindingMode: WaitForFirstConsumer
        allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [west]}]}]
        """
      And PersistentVolumeClaim "data" still has:
        | metadata.annotations['volume.kubernetes.io/storage-provisioner'] | (absent) |
      When these pods are submitted:
        | name | cpu  | spec                                                              |
        | web  | 500m | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
      Then PersistentVolumeClaim "data" soon has:
        | metadata.annotations['volume.kubernetes.io/selected-node']       | $WEST  |
        | metadata.annotations['volume.kubernetes.io/storage-provisioner'] | $GROUP |
      And Pod "web" still has:
        | spec.nodeName | (absent) |
      When I take note of PersistentVolumeClaim "data"
      And I create PersistentVolume "$ID" with:
        """
        spec:
          storageClassName: a-$ID
          capacity: {storage: 2Gi}
          accessModes: [ReadWriteOnce]
          csi: {driver: $GROUP, volumeHandle: a}
          claimRef: {namespace: $NAMESPACE, name: data, uid: $UID}
        """
      Then Pod "web" is soon placed on "$WEST"

  @STO-022
  Rule: The scheduler chooses no node for a new volume where its driver reports too little capacity

    Scenario: A pod goes to the node whose zone has storage capacity
      Given these objects exist:
        """
        {kind: CSIDriver, metadata: {name: $GROUP}, spec: {storageCapacity: true}}
        ---
        {kind: CSIStorageCapacity, metadata: {name: east}, storageClassName: a-$ID, capacity: 1Gi, nodeTopology: {matchLabels: {zone: east}}}
        ---
        {kind: CSIStorageCapacity, metadata: {name: west}, storageClassName: a-$ID, capacity: 2Gi, nodeTopology: {matchLabels: {zone: west}}}
        ---
        {kind: StorageClass, metadata: {name: a-$ID}, provisioner: $GROUP, volumeBindingMode: WaitForFirstConsumer}
        """
      And things have settled
      When these pods are submitted:
        | name | cpu  | spec                                                              |
        | web  | 500m | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
      Then PersistentVolumeClaim "data" soon has:
        | metadata.annotations['volume.kubernetes.io/selected-node'] | $WEST |
