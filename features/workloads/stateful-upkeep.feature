@workloads
Feature: A StatefulSet's revisions and claims when others interfere
  The claims name a class that does not exist, so no volume is made for them. A step plays the kubelet.

  @WKL-930
  Rule: When the name of its next ControllerRevision is taken, a StatefulSet or a DaemonSet counts a collision and chooses another

    Scenario Outline: A workload finds a stranger under the name that its revision had before
      Given <case> "db" exists with:
        """
        spec: {template: {spec: {nodeSelector: {pool: $ID}}}}
        """
      And $TAKEN is the name of one of the ControllerRevisions
      And I delete <case> "db"
      And there are soon no ControllerRevisions
      And ControllerRevision "$TAKEN" exists with:
        """
        {revision: 7, data: {other: thing}}
        """
      When <case> "db" exists with:
        """
        spec: {template: {spec: {nodeSelector: {pool: $ID}}}}
        """
      Then the ControllerRevisions soon are:
        | name         | owner.name | revision |
        | $TAKEN       | (absent)   | 7        |
        | (not) $TAKEN | db         | 1        |
      And <case> "db" soon has:
        | status.collisionCount | (between) 1 9 |

      Examples:
        | case        |
        | StatefulSet |
        | DaemonSet   |

  @WKL-931
  Rule: A StatefulSet's status counts its pods by revision, and the update becomes current when all are updated and ready

    Scenario: The counts follow a rolling update of two pods
      Given StatefulSet "db" exists with:
        """
        spec: {replicas: 2, podManagementPolicy: Parallel}
        """
      And 2 Pods of the image "$IMAGE" become ready
      And $OLD is the "status.currentRevision" of StatefulSet "db"
      When I send StatefulSet "db" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      Then StatefulSet "db" soon has:
        | status.replicas        | 2          |
        | status.readyReplicas   | 1          |
        | status.currentReplicas | 1          |
        | status.updatedReplicas | 1          |
        | status.currentRevision | $OLD       |
        | status.updateRevision  | (not) $OLD |
      When 1 Pod of the image "new" becomes ready
      Then StatefulSet "db" soon has:
        | status.currentReplicas | (absent) |
        | status.updatedReplicas | 2        |
        | status.currentRevision | $OLD     |
      When 1 Pod of the image "new" becomes ready
      Then StatefulSet "db" soon has:
        | status.currentReplicas | 2          |
        | status.currentRevision | (not) $OLD |

  @WKL-932
  Rule: A StatefulSet adopts a pod of the right name only if its selector matches that pod

    Scenario: Of two orphans with the names of its pods, a StatefulSet takes the one with its label
      Given Pod "db-0" exists with:
        """
        metadata: {labels: {app: web}}
        """
      And Pod "db-1" exists with:
        """
        metadata: {labels: {app: other}}
        """
      When StatefulSet "db" exists with:
        """
        spec: {replicas: 2, updateStrategy: {type: OnDelete}}
        """
      Then Pod "db-0" soon has:
        | metadata.ownerReferences[*].name | [db] |
      And Pod "db-1" still has:
        | metadata.ownerReferences | (absent) |

  @WKL-933
  Rule: A StatefulSet makes no pod on a claim that is being deleted, and makes the claim anew once it is gone

    Scenario: A finalizer holds a deleted claim, and with it the pod's successor
      Given StatefulSet "db" exists with:
        """
        spec:
          volumeClaimTemplates:
            - metadata: {name: data, finalizers: [example.com/hold]}
              spec: {storageClassName: none-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And there is soon one Pod
      And I take note of PersistentVolumeClaim "data-db-0"
      When I delete PersistentVolumeClaim "data-db-0"
      And things have settled
      And I delete Pod "db-0"
      Then there are still no Pods
      When I send PersistentVolumeClaim "data-db-0" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then there is soon one Pod
      And PersistentVolumeClaim "data-db-0" soon has:
        | metadata.uid | (not) $UID |
      And I send PersistentVolumeClaim "data-db-0" this merge patch:
        """
        metadata: {finalizers: null}
        """

  @WKL-934
  Rule: A StatefulSet's retention policy leaves a claim that something else controls, and keeps other owners on the rest

    Scenario: One claim has another controller, and one has a plain owner
      Given ConfigMap "keeper" exists
      And these objects exist:
        """
        kind: PersistentVolumeClaim
        metadata: {name: data-db-0, ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: keeper, uid: $UID, controller: true}]}
        spec: {storageClassName: none-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        ---
        kind: PersistentVolumeClaim
        metadata: {name: data-db-1, ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: keeper, uid: $UID}]}
        spec: {storageClassName: none-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      When StatefulSet "db" exists with:
        """
        spec:
          replicas: 2
          podManagementPolicy: Parallel
          persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}
          volumeClaimTemplates:
            - metadata: {name: data}
              spec: {storageClassName: none-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And 2 Pods of the image "$IMAGE" become ready
      Then the PersistentVolumeClaims soon are:
        | name      | metadata.ownerReferences[*].name |
        | data-db-0 | [keeper]                         |
        | data-db-1 | (in any order) [keeper, db]      |

  @WKL-935
  Rule: A StatefulSet's pending pod keeps the other volumes of its template, and gets a lost claim again

    Scenario: The claim of a pod that has no node is deleted
      Given StatefulSet "db" exists with:
        """
        spec:
          template: {spec: {volumes: [{name: scratch, emptyDir: {}}]}}
          volumeClaimTemplates:
            - metadata: {name: data}
              spec: {storageClassName: none-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And Pod "db-0" soon has:
        | spec.volumes[*].name | (contains) scratch |
        | spec.volumes[*].name | (contains) data    |
      And I take note of PersistentVolumeClaim "data-db-0"
      When I delete PersistentVolumeClaim "data-db-0"
      And things have settled
      And I send StatefulSet "db" this merge patch:
        """
        metadata: {labels: {touched: "yes"}}
        """
      Then PersistentVolumeClaim "data-db-0" soon has:
        | metadata.uid | (not) $UID |

  @WKL-1030 @detail
  Rule: A ControllerRevision has its workload's annotations, its hash as a label, and a patch that replaces the template

    Scenario Outline: A workload with a change cause gets its first revision
      When <case> "db" exists with:
        """
        metadata: {annotations: {kubernetes.io/change-cause: first}}
        spec: {template: {spec: {nodeSelector: {pool: $ID}}}}
        """
      And $REVISION is the name of one of the ControllerRevisions
      And $HASH is the "metadata.labels['<label>']" of ControllerRevision "$REVISION"
      Then ControllerRevision "db-$HASH" has:
        | metadata.annotations['kubernetes.io/change-cause'] | first   |
        | metadata.labels.app                                | web     |
        | data.spec.template['$patch']                       | replace |

      Examples:
        | case        | label                         |
        | StatefulSet | controller.kubernetes.io/hash |
        | DaemonSet   | controller-revision-hash      |

  @WKL-1031 @assumes:own-images
  Rule: A StatefulSet's partition counts from its first ordinal

    Scenario: Of the pods 5 and 6, a partition of one keeps the first at the old template
      Given StatefulSet "db" exists with:
        """
        spec: {replicas: 2, ordinals: {start: 5}, podManagementPolicy: Parallel, updateStrategy: {rollingUpdate: {partition: 1}}}
        """
      And 2 Pods of the image "$IMAGE" become ready
      And $FIRST is the "metadata.uid" of Pod "db-5"
      When I send StatefulSet "db" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      And 1 Pod of the image "new" becomes ready
      And I delete Pod "db-5"
      Then the Pods soon are:
        | name | image  | metadata.uid |
        | db-5 | $IMAGE | (not) $FIRST |
        | db-6 | new    |              |

  @WKL-1032 @assumes:own-images
  Rule: A StatefulSet whose strategy is RollingUpdate and nothing more replaces all its pods

    Scenario: A StatefulSet without a partition gets a new image
      Given StatefulSet "db" exists with:
        """
        spec: {replicas: 2, podManagementPolicy: Parallel, updateStrategy: {type: RollingUpdate}}
        """
      And 2 Pods of the image "$IMAGE" become ready
      When I send StatefulSet "db" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      And 1 Pod of the image "new" becomes ready
      Then the Pods soon are:
        | name | image |
        | db-0 | new   |
        | db-1 | new   |

  @WKL-1033
  Rule: A StatefulSet that scales down in order removes an unready pod if all below it are ready

    Scenario: The highest of three pods is not ready
      Given StatefulSet "db" exists with:
        """
        spec: {replicas: 3}
        """
      And Pod "db-0" becomes ready
      And Pod "db-1" becomes ready
      And there are soon 3 Pods
      When I send StatefulSet "db" this merge patch:
        """
        spec: {replicas: 1}
        """
      Then the Pods soon are:
        | name |
        | db-0 |

  @WKL-1034
  Rule: The retention policy makes a StatefulSet or its departing pod the owner of a claim, and Retain takes that back

    Scenario: A finalizer holds the pod that a StatefulSet has scaled away
      Given StatefulSet "db" exists with:
        """
        spec:
          replicas: 2
          podManagementPolicy: Parallel
          persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Delete}
          volumeClaimTemplates:
            - metadata: {name: data, annotations: {note: kept}}
              spec: {storageClassName: none-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And there are soon 2 Pods
      And I send Pod "db-1" this merge patch:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      And things have settled
      When I send StatefulSet "db" this merge patch:
        """
        spec: {replicas: 1}
        """
      Then the PersistentVolumeClaims soon are:
        | name      | metadata.annotations.note | metadata.ownerReferences[*].kind | owner.name |
        | data-db-0 | kept                      | [StatefulSet]                    | db         |
        | data-db-1 | kept                      | [Pod]                            | db-1       |
      When I send StatefulSet "db" this merge patch:
        """
        spec: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain}}
        """
      Then PersistentVolumeClaim "data-db-0" soon has:
        | metadata.ownerReferences | (absent) |
      And I send Pod "db-1" this merge patch:
        """
        metadata: {finalizers: null}
        """

  @WKL-2712
  Rule: A StatefulSet whose claims go with their pods makes no pod on a claim that still belongs to an earlier pod of that name

    Scenario Outline: A claim has lost one owner, and stays for a second that cannot be looked up
      Given PersistentVolumeClaim "data-db-0" exists with:
        """
        metadata:
          ownerReferences:
            - {apiVersion: $GROUP/v1, kind: Nothing, name: a, uid: a-$ID}
            - {apiVersion: v1, kind: <kind>, name: <owner>, uid: former-$ID}
        spec: {storageClassName: none-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And things have settled
      When StatefulSet "db" exists with:
        """
        spec:
          persistentVolumeClaimRetentionPolicy: {whenScaled: <policy>}
          volumeClaimTemplates:
            - metadata: {name: data}
              spec: {storageClassName: none-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then there are soon <pods> Pods
      And there are still <pods> Pods

      Examples:
        | case                   | policy | kind   | owner | pods |
        | it was the earlier pod | Delete | Pod    | db-0  | 0    |
        | it was another pod     | Delete | Pod    | db-7  | 1    |
        | it was of another kind | Delete | Secret | db-0  | 1    |
        | claims are retained    | Retain | Pod    | db-0  | 1    |

  @WKL-2713
  Rule: A StatefulSet that is made again takes over the pods and the revisions that its predecessor has orphaned

    Scenario: A StatefulSet is replaced without a restart of its pod
      Given StatefulSet "db" exists
      And Pod "db-0" becomes ready
      And $POD is the "metadata.uid" of Pod "db-0"
      And $REVISION is the name of one of the ControllerRevisions
      And things have settled
      And I delete StatefulSet "db" using "propagationPolicy=Orphan"
      And StatefulSet "db" is soon gone
      When StatefulSet "db" exists
      Then the ControllerRevisions soon are:
        | name      | owner.uid | revision |
        | $REVISION | $UID      | 1        |
      And the Pods soon are:
        | metadata.uid | owner.uid |
        | $POD         | $UID      |
