@workloads
Feature: ReplicationControllers
  The forerunner of the ReplicaSet, whose selector is a plain map of labels.

  @WKL-260
  Rule: A ReplicationController keeps as many pods as it asks for, and counts those that are ready

    Scenario: A ReplicationController replaces a lost pod, and is scaled down
      Given ReplicationController "web" exists with:
        """
        spec: {replicas: 2}
        """
      And $POD is the name of one of the Pods
      When I delete Pod "$POD"
      And 2 Pods of the image "$IMAGE" become ready
      Then ReplicationController "web" soon has:
        | spec.selector            | {app: web} |
        | status.replicas          | 2          |
        | status.readyReplicas     | 2          |
        | status.availableReplicas | 2          |
      When I send ReplicationController "web" this merge patch:
        """
        spec: {replicas: 1}
        """
      Then the Pods soon are:
        | owner.kind            | owner.uid |
        | ReplicationController | $UID      |

  @WKL-261
  Rule: A ReplicationController adopts matching orphans, and releases pods that stop matching

    Scenario: A ReplicationController adopts the matching pod, and releases it when relabelled
      Given Pod "stray" exists with:
        """
        metadata: {labels: {app: web}}
        """
      And Pod "other" exists
      When I create ReplicationController "web"
      Then the Pods soon are:
        | name  | owner.name |
        | stray | web        |
        | other | (absent)   |
      When I send Pod "stray" this merge patch:
        """
        metadata: {labels: {app: other}}
        """
      Then the Pods soon are:
        | name               | owner.name |
        | stray              | (absent)   |
        | other              | (absent)   |
        | (starts with) web- | web        |

  @WKL-262
  Rule: A ReplicationController that a quota holds back says so in a condition, until it fits

    Scenario: A ReplicationController wants three pods where a quota allows two
      Given ResourceQuota "few" exists with:
        """
        spec: {hard: {pods: "2"}}
        """
      And ResourceQuota "few" soon has:
        | status.used.pods | "0" |
      When I create ReplicationController "web" with:
        """
        spec: {replicas: 3}
        """
      Then ReplicationController "web" soon has the condition ReplicaFailure with the reason FailedCreate
      And there are soon 2 Pods
      When I send ReplicationController "web" this merge patch:
        """
        spec: {replicas: 2}
        """
      Then ReplicationController "web" soon has no condition ReplicaFailure
