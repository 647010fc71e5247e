@storage @disruptive @assumes:own-placement @assumes:no-sidecars
Feature: Volumes that decide where a pod goes
  The nodes are made up, and the scenarios play the provisioner. The node in the east has more room, so a pod that is free to
  choose goes there.

  Background:
    Given these made-up nodes:
      | name  | labels                                                                  | cpu |
      | $EAST | topology.kubernetes.io/zone: east, topology.kubernetes.io/region: north | 16  |
      | $WEST | topology.kubernetes.io/zone: west, topology.kubernetes.io/region: south | 2   |

  @STO-920
  Rule: The zone and region labels of a bound volume keep its pod to nodes that have one of those values

    Scenario Outline: A pod's volume is labelled with a place
      Given the claims "data" are bound to volumes of the CSI driver "$GROUP"
      And I send PersistentVolume "$ID-data" this merge patch:
        """
        metadata: {labels: {<label>}}
        """
      And things have settled
      When these pods are submitted:
        | name | cpu | spec                                                              |
        | web  | 1   | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
      Then the pods are soon placed like this:
        | pod | node   | because                  |
        | web | <node> | no available volume zone |

      Examples:
        | case                            | label                                                                   | node  |
        | one zone                        | topology.kubernetes.io/zone: west                                       | $WEST |
        | one of two zones                | topology.kubernetes.io/zone: middle__west                               | $WEST |
        | a region                        | topology.kubernetes.io/region: south                                    | $WEST |
        | a zone and a region that differ | topology.kubernetes.io/zone: west, topology.kubernetes.io/region: north | none  |
        | a label that names no place     | colour: west                                                            | $EAST |

    Scenario: A node that has no such label takes a pod whatever the zone of its volume
      Given these made-up nodes:
        | name      |
        | $ANYWHERE |
      And the claims "data" are bound to volumes of the CSI driver "$GROUP"
      And I send PersistentVolume "$ID-data" this merge patch:
        """
        metadata: {labels: {topology.kubernetes.io/zone: middle}}
        """
      And things have settled
      When these pods are submitted:
        | name | cpu | spec                                                              |
        | web  | 1   | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
      Then Pod "web" is soon placed on "$ANYWHERE"

    Scenario: A node that has a region and no zone takes no pod whose volume has a zone
      Given these made-up nodes:
        | name      | labels                               |
        | $REGIONAL | topology.kubernetes.io/region: north |
      And the claims "data" are bound to volumes of the CSI driver "$GROUP"
      And I send PersistentVolume "$ID-data" this merge patch:
        """
        metadata: {labels: {topology.kubernetes.io/zone: middle}}
        """
      And things have settled
      When these pods are submitted:
        | name | spec                                                              |
        | web  | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
      Then Pod "web" soon finds no node, because of "no available volume zone"

  @STO-921
  Rule: A pod finds no node while its claim is being deleted, is Lost, or is ephemeral and not its own

    Scenario: A finalizer holds a bound claim that has been deleted
      Given the claims "data" are bound to volumes of the CSI driver "$GROUP"
      And I send PersistentVolumeClaim "data" this merge patch:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      And I delete PersistentVolumeClaim "data"
      And things have settled
      When these pods are submitted:
        | name | spec                                                              |
        | web  | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
      Then Pod "web" soon finds no node, because of "is being deleted"
      And I send PersistentVolumeClaim "data" this merge patch:
        """
        metadata: {finalizers: null}
        """

    Scenario: A claim is bound to a volume that does not exist
      Given PersistentVolumeClaim "data" exists with:
        """
        metadata: {annotations: {pv.kubernetes.io/bind-completed: "yes"}}
        spec: {volumeName: $ID-gone, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And PersistentVolumeClaim "data" soon has:
        | status.phase | Lost |
      When these pods are submitted:
        | name | spec                                                              |
        | web  | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
      Then Pod "web" soon finds no node, because of "bound to non-existent persistentvolume"

    Scenario: A bound claim has the name that a pod's ephemeral volume would get
      Given the claims "web-data" are bound to volumes of the CSI driver "$GROUP"
      When Pod "web" is submitted with:
        """
        spec:
          volumes:
            - name: data
              ephemeral:
                volumeClaimTemplate:
                  spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then Pod "web" soon finds no node, because of "pod is not owner"

  @STO-922
  Rule: Without a provisioner, a pod waits until one node can reach a volume of its own for each of its claims

    Scenario: A pod with two claims is placed when a second volume comes
      Given these objects exist:
        """
        {kind: StorageClass, metadata: {name: a-$ID}, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
        ---
        kind: PersistentVolumeClaim
        metadata: {name: large}
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
        ---
        kind: PersistentVolumeClaim
        metadata: {name: small}
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        ---
        kind: PersistentVolume
        metadata: {name: $ID-first}
        spec: {storageClassName: a-$ID, capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: a}}
        """
      And things have settled
      When these pods are submitted:
        | name | cpu | spec                                                                                                                  |
        | web  | 1   | volumes: [{name: a, persistentVolumeClaim: {claimName: large}}, {name: b, persistentVolumeClaim: {claimName: small}}] |
      Then Pod "web" soon finds no node, because of "didn't find available persistent volumes to bind"
      When PersistentVolume "$ID-second" exists with:
        """
        spec:
          storageClassName: a-$ID
          capacity: {storage: 3Gi}
          accessModes: [ReadWriteOnce]
          csi: {driver: $GROUP, volumeHandle: b}
          nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [west]}]}]}}
        """
      Then Pod "web" is soon placed on "$WEST"
      And the PersistentVolumeClaims are:
        | name  | spec.volumeName |
        | small | $ID-first       |
        | large | $ID-second      |

  @STO-923
  Rule: The scheduler keeps to the node that is selected in a claim, and chooses again when the provisioner gives that node up

    Background:
      Given StorageClass "a-$ID" exists with:
        """
        {provisioner: $GROUP, volumeBindingMode: WaitForFirstConsumer}
        """
      And PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And things have settled
      And these pods are submitted:
        | name | cpu | spec                                                              |
        | web  | 1   | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
      And PersistentVolumeClaim "data" soon has:
        | metadata.annotations['volume.kubernetes.io/selected-node'] | $EAST |

    Scenario: A second pod of the claim cannot go to another node
      When these pods are submitted:
        | name  | spec                                                                                                                 |
        | other | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], nodeSelector: {topology.kubernetes.io/zone: west} |
      Then Pod "other" soon finds no node, because of "didn't find available persistent volumes to bind"

    Scenario: The provisioner takes the mark off, and the first node is cordoned by then
      Given I send Node "$EAST" this merge patch:
        """
        spec: {unschedulable: true}
        """
      And PersistentVolumeClaim "data" still has:
        | metadata.annotations['volume.kubernetes.io/selected-node'] | $EAST |
      When I send PersistentVolumeClaim "data" this merge patch:
        """
        metadata: {annotations: {volume.kubernetes.io/selected-node: null}}
        """
      Then PersistentVolumeClaim "data" soon has:
        | metadata.annotations['volume.kubernetes.io/selected-node'] | $WEST |
      And the events about Pod "web" soon include:
        | reason           | message                                                                                     |
        | FailedScheduling | running PreBind plugin "VolumeBinding": binding volumes: provisioning failed for PVC "data" |

    Scenario: The provisioner makes a volume that only the other node can reach
      When I take note of PersistentVolumeClaim "data"
      And PersistentVolume "$ID" exists with:
        """
        spec:
          storageClassName: a-$ID
          capacity: {storage: 1Gi}
          accessModes: [ReadWriteOnce]
          csi: {driver: $GROUP, volumeHandle: a}
          claimRef: {namespace: $NAMESPACE, name: data, uid: $UID}
          nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [west]}]}]}}
        """
      Then Pod "web" is soon placed on "$WEST"

    Scenario: A pod with another claim gets another node meanwhile
      Given PersistentVolumeClaim "more" exists with:
        """
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      When these pods are submitted:
        | name  | spec                                                                                                                 |
        | other | volumes: [{name: data, persistentVolumeClaim: {claimName: more}}], nodeSelector: {topology.kubernetes.io/zone: west} |
      Then PersistentVolumeClaim "more" soon has:
        | metadata.annotations['volume.kubernetes.io/selected-node'] | $WEST |

  @STO-924
  Rule: A report of capacity counts only for its class and its nodes, and its maximumVolumeSize comes before its capacity

    Scenario Outline: The roomy node has a report that does not cover a claim of 2Gi
      Given these objects exist:
        """
        {kind: CSIDriver, metadata: {name: $GROUP}, spec: {storageCapacity: true}}
        ---
        {kind: CSIStorageCapacity, metadata: {name: east}, capacity: 9Gi, <report>}
        ---
        kind: CSIStorageCapacity
        metadata: {name: west}
        storageClassName: a-$ID
        maximumVolumeSize: 2Gi
        nodeTopology: {matchLabels: {topology.kubernetes.io/zone: west}}
        ---
        {kind: StorageClass, metadata: {name: a-$ID}, provisioner: $GROUP, volumeBindingMode: WaitForFirstConsumer}
        ---
        kind: PersistentVolumeClaim
        metadata: {name: data}
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
        """
      And things have settled
      When these pods are submitted:
        | name | cpu | spec                                                              |
        | web  | 1   | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
      Then PersistentVolumeClaim "data" soon has:
        | metadata.annotations['volume.kubernetes.io/selected-node'] | $WEST |

      Examples:
        | case                    | report                                                            |
        | its volumes are small   | storageClassName: a-$ID, nodeTopology: {}, maximumVolumeSize: 1Gi |
        | it is for another class | storageClassName: b-$ID, nodeTopology: {}                         |
        | it names no nodes       | storageClassName: a-$ID                                           |

  @STO-946
  Rule: A class allows a node that meets every expression of one of its topologies

    Scenario: The roomy node meets half of each topology
      Given StorageClass "a-$ID" exists with:
        """
        provisioner: $GROUP
        volumeBindingMode: WaitForFirstConsumer
        allowedTopologies:
          - matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [east]}, {key: topology.kubernetes.io/region, values: [south]}]
          - matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [east, west]}, {key: topology.kubernetes.io/region, values: [south]}]
        """
      And CSIDriver "$GROUP" exists with:
        """
        spec: {storageCapacity: false}
        """
      And PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And things have settled
      When these pods are submitted:
        | name | cpu | spec                                                              |
        | web  | 1   | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
      Then PersistentVolumeClaim "data" soon has:
        | metadata.annotations['volume.kubernetes.io/selected-node'] | $WEST |

  @STO-947
  Rule: A pod that waits for storage is taken up again when its claim comes, and when its driver reports room

    Scenario: The claim comes after the pod, and the report after the claim
      Given these objects exist:
        """
        {kind: CSIDriver, metadata: {name: $GROUP}, spec: {storageCapacity: true}}
        ---
        {kind: StorageClass, metadata: {name: a-$ID}, provisioner: $GROUP, volumeBindingMode: WaitForFirstConsumer}
        """
      And things have settled
      And these pods are submitted:
        | name | cpu | spec                                                              |
        | web  | 1   | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
      And Pod "web" soon finds no node, because of "not found"
      When PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then Pod "web" soon finds no node, because of "did not have enough free storage"
      When CSIStorageCapacity "west" exists with:
        """
        {storageClassName: a-$ID, capacity: 1Gi, nodeTopology: {matchLabels: {topology.kubernetes.io/zone: west}}}
        """
      Then PersistentVolumeClaim "data" soon has:
        | metadata.annotations['volume.kubernetes.io/selected-node'] | $WEST |

  @STO-948 @assumes:no-default-priority
  Rule: A more important pod preempts the holder of a ReadWriteOncePod claim, and gets the claim when that is gone

    Scenario: Two pods want one claim
      Given PersistentVolume "$ID" exists with:
        """
        spec: {storageClassName: a-$ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOncePod], csi: {driver: $GROUP, volumeHandle: a}}
        """
      And PersistentVolumeClaim "data" exists with:
        """
        spec: {volumeName: $ID, storageClassName: a-$ID, accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}}
        """
      And PersistentVolumeClaim "data" soon has:
        | status.phase | Bound |
      When these pods are submitted:
        | name   | priority | already on | spec                                                              |
        | holder | 10       | $WEST      | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
        | urgent | 100      |            | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
      Then Pod "holder" soon has:
        | metadata.deletionTimestamp | (present) |
      And Pod "urgent" soon has:
        | status.nominatedNodeName | $WEST |
      When I delete Pod "holder" using "gracePeriodSeconds=0"
      Then Pod "urgent" is soon placed on "$WEST"

  @STO-2400
  Rule: A pod whose claim is replaced while its volume is being made is scheduled anew, with the new claim

    Scenario: The first node is cordoned, and the claim is deleted and made again
      Given StorageClass "a-$ID" exists with:
        """
        {provisioner: $GROUP, volumeBindingMode: WaitForFirstConsumer}
        """
      And PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And things have settled
      And these pods are submitted:
        | name | cpu | spec                                                              |
        | web  | 1   | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
      And PersistentVolumeClaim "data" soon has:
        | metadata.annotations['volume.kubernetes.io/selected-node'] | $EAST |
      And I send Node "$EAST" this merge patch:
        """
        spec: {unschedulable: true}
        """
      When I delete PersistentVolumeClaim "data"
      And PersistentVolumeClaim "data" is soon gone
      Then Pod "web" soon finds no node, because of "not found"
      When PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then PersistentVolumeClaim "data" soon has:
        | metadata.annotations['volume.kubernetes.io/selected-node'] | $WEST |

  @STO-2700
  Rule: A volume that is not a CSI driver's does not count against that driver's limit on a node

    Scenario: A node that allows one volume of a driver takes a pod with that and a Fibre Channel one
      Given CSINode "$WEST" exists with:
        """
        spec: {drivers: [{name: $GROUP, nodeID: west, allocatable: {count: 1}}]}
        """
      And the claims "one" are bound to volumes of the CSI driver "$GROUP"
      And PersistentVolume "$ID" exists with:
        """
        spec: {storageClassName: a-$ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], fc: {wwids: [$ID]}}
        """
      And PersistentVolumeClaim "two" exists with:
        """
        spec: {volumeName: $ID, storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      When Pod "web" is submitted with:
        """
        spec:
          nodeSelector: {topology.kubernetes.io/zone: west}
          volumes: [{name: one, persistentVolumeClaim: {claimName: one}}, {name: two, persistentVolumeClaim: {claimName: two}}]
        """
      Then Pod "web" is soon placed on "$WEST"
