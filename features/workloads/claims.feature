@workloads
Feature: Volumes and their claims
  A controller pairs each claim with a volume that exists. The area Storage tells how volumes are made and reclaimed.

  @WKL-051
  Rule: A claim is bound to the smallest volume that suits it

    Scenario Outline: A claim chooses between a small volume and a large one
      Given PersistentVolume "$ID-small" exists with:
        """
        metadata: {labels: {size: small}}
        spec: {storageClassName: $ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /unused}}
        """
      And PersistentVolume "$ID-large" exists with:
        """
        metadata: {labels: {size: large}}
        spec: {storageClassName: $ID, capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce, ReadOnlyMany], hostPath: {path: /unused}}
        """
      And PersistentVolume "$ID-large" soon has:
        | status.phase | Available |
      When I create PersistentVolumeClaim "data" with:
        """
        spec: {storageClassName: $ID, accessModes: [<mode>], resources: {requests: {storage: <size>}}, <more>}
        """
      Then PersistentVolumeClaim "data" soon has:
        | status.phase    | Bound        |
        | spec.volumeName | $ID-<volume> |

      Examples:
        | case           | mode          | size | more                                   | volume |
        | both suit      | ReadWriteOnce | 1Gi  |                                        | small  |
        | by size        | ReadWriteOnce | 2Gi  |                                        | large  |
        | by access mode | ReadOnlyMany  | 1Gi  |                                        | large  |
        | by label       | ReadWriteOnce | 1Gi  | selector: {matchLabels: {size: large}} | large  |
        | by name        | ReadWriteOnce | 1Gi  | volumeName: $ID-large                  | large  |

    Scenario Outline: A claim stays Pending when the only volume does not suit
      Given PersistentVolume "$ID" exists with:
        """
        spec: {storageClassName: <class>, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /unused}, <more>}
        """
      When I create PersistentVolumeClaim "data" with:
        """
        spec: {storageClassName: $ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then PersistentVolumeClaim "data" still has:
        | status.phase | Pending |

      Examples:
        | case                   | class     | more                                           |
        | another class          | $ID-other |                                                |
        | a block device         | $ID       | volumeMode: Block                              |
        | kept for another claim | $ID       | claimRef: {namespace: $NAMESPACE, name: other} |

  @WKL-052
  Rule: A volume whose claim is gone is Released, and goes to nobody else

    Scenario: A claim that is made again does not get its released volume
      Given PersistentVolume "$ID" exists with:
        """
        spec: {storageClassName: $ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /unused}}
        """
      And PersistentVolume "$ID" soon has:
        | status.phase | Available |
      And PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: $ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And PersistentVolumeClaim "data" soon has:
        | status.phase | Bound |
      When I delete PersistentVolumeClaim "data"
      Then PersistentVolume "$ID" soon has:
        | status.phase | Released |
      When I create PersistentVolumeClaim "data" with:
        """
        spec: {storageClassName: $ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then PersistentVolumeClaim "data" still has:
        | status.phase | Pending |

  @WKL-053 @disruptive
  Rule: A deleted claim stays while a pod on a node uses it

    Scenario: A deleted claim stays until its pod is gone
      Given Node "$ID" exists with:
        """
        spec: {taints: [{key: kube-tck.example/scenario, effect: NoSchedule}]}
        """
      And PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: $ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And Pod "web" exists with:
        """
        spec: {nodeName: $ID, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
        """
      When I delete PersistentVolumeClaim "data"
      Then PersistentVolumeClaim "data" still has:
        | metadata.finalizers | [kubernetes.io/pvc-protection] |
      When I delete Pod "web" using "gracePeriodSeconds=0"
      Then PersistentVolumeClaim "data" is soon gone
