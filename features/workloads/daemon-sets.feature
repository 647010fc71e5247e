@workloads @disruptive @assumes:own-images
Feature: Updating a DaemonSet
  The nodes are made up, and no scheduler takes the pods, so a step plays the kubelet.

  Background:
    Given these made-up nodes:
      | name    | labels    |
      | $FIRST  | pool: $ID |
      | $SECOND | pool: $ID |
      | $THIRD  | pool: $ID |
    And DaemonSet "agent" exists with:
      """
      spec: {template: {spec: {nodeSelector: {pool: $ID}, tolerations: [{operator: Exists}]}}}
      """
    And 3 Pods of the image "$IMAGE" become ready
    And DaemonSet "agent" soon has:
      | status.numberAvailable | 3 |

  @WKL-220
  Rule: A DaemonSet replaces a pod that is deleted or has ended

    Scenario Outline: A DaemonSet replaces the one of three pods that it loses
      Given $POD is the name of one of the Pods
      When <loss>
      Then Pod "$POD" is soon gone
      And the Pods soon are:
        | spec.affinity.nodeAffinity.*.nodeSelectorTerms[0].matchFields[0].values |
        | [[$FIRST]]                                                              |
        | [[$SECOND]]                                                             |
        | [[$THIRD]]                                                              |

      Examples:
        | case               | loss                |
        | the pod is deleted | I delete Pod "$POD" |
        | the pod fails      | Pod "$POD" fails    |

  @WKL-221
  Rule: A DaemonSet's rolling update leaves at most maxUnavailable nodes without an available pod

    Scenario Outline: A DaemonSet's update goes on as its new pods become ready
      When I send DaemonSet "agent" this merge patch:
        """
        spec:
          updateStrategy: {rollingUpdate: {maxUnavailable: <limit>}}
          template: {spec: {containers: [{name: app, image: new}]}}
        """
      Then DaemonSet "agent" soon has:
        | status.updatedNumberScheduled | <at once> |
        | status.numberUnavailable      | <at once> |
      And there are still <kept> Pods using "fieldSelector=status.phase=Running"
      When 1 Pod of the image "new" becomes ready
      And 1 Pod of the image "new" becomes ready
      And 1 Pod of the image "new" becomes ready
      Then DaemonSet "agent" soon has:
        | status.updatedNumberScheduled | 3 |
        | status.numberAvailable        | 3 |

      Examples:
        | case                       | limit | at once | kept |
        | one node at a time         | 1     | 1       | 2    |
        | 40% of three is rounded up | 40%   | 2       | 1    |

  @WKL-222
  Rule: With maxSurge, a DaemonSet's old pod stays until the new one beside it is available

    Scenario: A surging DaemonSet has two pods on one node at a time
      When I send DaemonSet "agent" this merge patch:
        """
        spec:
          updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
          template: {spec: {containers: [{name: app, image: new}]}}
        """
      Then there are soon 4 Pods
      And the Pods still are:
        | image  |
        | $IMAGE |
        | $IMAGE |
        | $IMAGE |
        | new    |
      When 1 Pod of the image "new" becomes ready
      Then the Pods soon are:
        | image  | status.phase |
        | $IMAGE | Running      |
        | $IMAGE | Running      |
        | new    | Running      |
        | new    | Pending      |
      When 1 Pod of the image "new" becomes ready
      And 1 Pod of the image "new" becomes ready
      Then the Pods soon are:
        | image |
        | new   |
        | new   |
        | new   |

  @WKL-223
  Rule: A DaemonSet's rollback reuses the old revision, and restarts no pod that still has it

    Scenario: A DaemonSet's broken update is taken back
      Given $OLD is the name of one of the ControllerRevisions
      And I send DaemonSet "agent" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: broken}]}}}
        """
      And the Pods soon include:
        | image  |
        | broken |
      When I send DaemonSet "agent" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: "$IMAGE"}]}}}
        """
      And 1 Pod of the image "$IMAGE" becomes ready
      Then the Pods still are:
        | image  | status.phase |
        | $IMAGE | Running      |
        | $IMAGE | Running      |
        | $IMAGE | Running      |
      And the ControllerRevisions are:
        | name       | revision | data.spec.template.spec.containers[0].image |
        | (not) $OLD | 2        | broken                                      |
        | $OLD       | 3        | $IMAGE                                      |

  @WKL-224
  Rule: A DaemonSet drops the revisions beyond revisionHistoryLimit, unless a pod still has them

    Scenario: A DaemonSet without history keeps only the revisions that are in use
      Given I send DaemonSet "agent" this merge patch:
        """
        spec:
          revisionHistoryLimit: 0
          updateStrategy: {type: OnDelete, rollingUpdate: null}
          template: {metadata: {annotations: {take: second}}}
        """
      And there are soon 2 ControllerRevisions
      When I send DaemonSet "agent" this merge patch:
        """
        spec: {template: {metadata: {annotations: {take: third}}}}
        """
      Then the ControllerRevisions soon are:
        | revision |
        | 1        |
        | 3        |

  @WKL-225
  Rule: A DaemonSet numbers its revisions on from the highest that it finds, whoever made that

    Scenario: A DaemonSet goes on from revisions that were labelled, added and deleted by hand
      Given $OLD is the name of one of the ControllerRevisions using "labelSelector=app=web"
      And I send ControllerRevision "$OLD" this strategic merge patch:
        """
        metadata: {labels: {age: old}}
        """
      When I create ControllerRevision "by-hand" with:
        """
        {metadata: {labels: {app: web}}, revision: 7, data: {}}
        """
      Then the ControllerRevisions using "labelSelector=app=web" soon are:
        | name    | owner.name | revision | metadata.labels.age |
        | by-hand | agent      | 7        | (absent)            |
        | $OLD    | agent      | 8        | old                 |
      When I delete ControllerRevision "by-hand"
      And I send DaemonSet "agent" this merge patch:
        """
        spec: {template: {spec: {terminationGracePeriodSeconds: 1}}}
        """
      Then there is soon one ControllerRevision using "labelSelector=app=web,!age"
      When I delete all ControllerRevisions using "labelSelector=age=old"
      Then the ControllerRevisions soon are:
        | revision |
        | 9        |
