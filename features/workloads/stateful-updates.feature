@workloads @assumes:own-images
Feature: Updating a StatefulSet
  Each template is kept as a ControllerRevision. A pod is updated by being deleted, and made again from the new one.

  Background:
    Given StatefulSet "db" exists with:
      """
      spec: {replicas: 3}
      """
    And Pod "db-0" becomes ready
    And Pod "db-1" becomes ready
    And Pod "db-2" becomes ready
    And StatefulSet "db" soon has:
      | status.readyReplicas | 3 |
    And $OLD is the "status.currentRevision" of StatefulSet "db"

  @WKL-215
  Rule: A StatefulSet's rolling update goes from the highest pod down, and waits for each to be ready

    Scenario: A StatefulSet's update is rolled out, and then rolled back
      When I send StatefulSet "db" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      Then StatefulSet "db" soon has:
        | status.currentRevision | $OLD       |
        | status.updateRevision  | (not) $OLD |
        | status.currentReplicas | 2          |
        | status.updatedReplicas | 1          |
      And $NEW is the "status.updateRevision" of StatefulSet "db"
      And the Pods still are:
        | name | image  | metadata.labels.controller-revision-hash |
        | db-0 | $IMAGE | $OLD                                     |
        | db-1 | $IMAGE | $OLD                                     |
        | db-2 | new    | $NEW                                     |
      When 1 Pod of the image "new" becomes ready
      Then the Pods soon are:
        | name | image  |
        | db-0 | $IMAGE |
        | db-1 | new    |
        | db-2 | new    |
      When 1 Pod of the image "new" becomes ready
      And 1 Pod of the image "new" becomes ready
      Then StatefulSet "db" soon has:
        | status.currentRevision | $NEW |
        | status.currentReplicas | 3    |
      When I send StatefulSet "db" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: "$IMAGE"}]}}}
        """
      Then the Pods soon are:
        | name | image  | metadata.labels.controller-revision-hash |
        | db-0 | new    | $NEW                                     |
        | db-1 | new    | $NEW                                     |
        | db-2 | $IMAGE | $OLD                                     |
      When 1 Pod of the image "$IMAGE" becomes ready
      And 1 Pod of the image "$IMAGE" becomes ready
      And 1 Pod of the image "$IMAGE" becomes ready
      Then StatefulSet "db" soon has:
        | status.currentRevision | $OLD |
        | status.updateRevision  | $OLD |
        | status.updatedReplicas | 3    |

  @WKL-216
  Rule: A StatefulSet's pods below the partition keep the old template, even when they are made again

    Scenario: A StatefulSet's pods are updated as the partition is lowered to zero
      When I send StatefulSet "db" this merge patch:
        """
        spec:
          updateStrategy: {rollingUpdate: {partition: 4}}
          template: {spec: {containers: [{name: app, image: new}]}}
        """
      Then StatefulSet "db" soon has:
        | status.updateRevision | (not) $OLD |
      And StatefulSet "db" still has:
        | status.currentReplicas | 3 |
      And $NEW is the "status.updateRevision" of StatefulSet "db"
      When I send StatefulSet "db" this merge patch:
        """
        spec: {updateStrategy: {rollingUpdate: {partition: 2}}}
        """
      And 1 Pod of the image "new" becomes ready
      And I delete Pod "db-0"
      And I delete Pod "db-2"
      And 1 Pod of the image "$IMAGE" becomes ready
      And 1 Pod of the image "new" becomes ready
      Then the Pods still are:
        | name | image  | metadata.labels.controller-revision-hash |
        | db-0 | $IMAGE | $OLD                                     |
        | db-1 | $IMAGE | $OLD                                     |
        | db-2 | new    | $NEW                                     |
      When I send StatefulSet "db" this merge patch:
        """
        spec: {updateStrategy: {rollingUpdate: {partition: 0}}}
        """
      And 1 Pod of the image "new" becomes ready
      And 1 Pod of the image "new" becomes ready
      Then StatefulSet "db" soon has:
        | status.currentRevision | $NEW |
        | status.updatedReplicas | 3    |

  @WKL-217
  Rule: With OnDelete, a StatefulSet's pod gets the new template only when somebody deletes it

    Scenario: Under OnDelete only the deleted pod gets the new template
      When I send StatefulSet "db" this merge patch:
        """
        spec:
          updateStrategy: {type: OnDelete, rollingUpdate: null}
          template: {spec: {containers: [{name: app, image: new}]}}
        """
      And StatefulSet "db" soon has:
        | status.updateRevision | (not) $OLD |
      And I delete Pod "db-1"
      And 1 Pod of the image "new" becomes ready
      Then the Pods still are:
        | name | image  |
        | db-0 | $IMAGE |
        | db-1 | new    |
        | db-2 | $IMAGE |

  @WKL-218 @myth
  Rule: Putting the old template back does not replace a StatefulSet's pod that never became ready
    Myth: Reverting the template is enough to undo a StatefulSet's broken update.
    The controller waits for the broken pod as for any other. Somebody has to delete it.

    Scenario: A StatefulSet stays stuck after a broken update is taken back
      Given I send StatefulSet "db" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: broken}]}}}
        """
      And Pod "db-2" soon has:
        | spec.containers[*].image | (contains) broken |
      When I send StatefulSet "db" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: "$IMAGE"}]}}}
        """
      Then Pod "db-2" still has:
        | spec.containers[*].image | (contains) broken |
      When I delete Pod "db-2"
      Then Pod "db-2" soon has:
        | metadata.labels.controller-revision-hash | $OLD |

  @WKL-219 @since:1.33
  Rule: A StatefulSet keeps the revisions that are in use, and revisionHistoryLimit others

    Scenario Outline: A StatefulSet trims its revisions after three more templates
      Given I send StatefulSet "db" this merge patch:
        """
        spec:
          revisionHistoryLimit: <limit>
          updateStrategy: {rollingUpdate: {partition: 3}}
          template: {metadata: {annotations: {take: second}}}
        """
      And there are soon 2 ControllerRevisions
      When I send StatefulSet "db" this merge patch:
        """
        spec: {template: {metadata: {annotations: {take: third}}}}
        """
      And the ControllerRevisions soon include:
        | revision |
        | 3        |
      And I send StatefulSet "db" this merge patch:
        """
        spec: {template: {metadata: {annotations: {take: fourth}}}}
        """
      Then the ControllerRevisions soon include:
        | revision | owner.name | data.spec.template.metadata.annotations.take |
        | 1        | db         | (absent)                                     |
        | 4        | db         | fourth                                       |
      And there are soon <count> ControllerRevisions

      Examples:
        | case                       | limit | count |
        | none is kept               | 0     | 2     |
        | one other is kept          | 1     | 3     |
        | a negative limit keeps all | -1    | 4     |

  @WKL-502 @since:1.37 @gate:MaxUnavailableStatefulSet
  Rule: A StatefulSet's rolling update takes as many pods down at once as maxUnavailable allows

    Scenario Outline: Two of three pods go at once, and the third waits until they are back
      When I send StatefulSet "db" this merge patch:
        """
        spec:
          updateStrategy: {rollingUpdate: {maxUnavailable: <case>}}
          template: {spec: {containers: [{name: app, image: new}]}}
        """
      Then the Pods soon are:
        | name | image  |
        | db-0 | $IMAGE |
        | db-1 | new    |
      When Pod "db-1" becomes ready
      Then the Pods soon are:
        | name | image  |
        | db-0 | $IMAGE |
        | db-1 | new    |
        | db-2 | new    |
      When Pod "db-2" becomes ready
      Then the Pods soon include:
        | name | image |
        | db-0 | new   |

      Examples:
        | case |
        | 2    |
        | 90%  |

  @WKL-2722
  Rule: A StatefulSet that has finished a rollout drops the revision that it left, if it keeps no history

    @since:1.33
    Scenario: The first revision stays until the last of its pods is replaced
      When I send StatefulSet "db" this merge patch:
        """
        spec: {revisionHistoryLimit: 0, template: {spec: {containers: [{name: app, image: new}]}}}
        """
      And 1 Pod of the image "new" becomes ready
      And 1 Pod of the image "new" becomes ready
      Then there are still 2 ControllerRevisions
      When 1 Pod of the image "new" becomes ready
      Then the ControllerRevisions soon are:
        | revision |
        | 2        |
