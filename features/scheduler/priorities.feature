@scheduler
Feature: Priority classes
  A class gives pods a number, by which the scheduler decides who has to make room for whom.

  @SCH-100
  Rule: A PriorityClass's description can change, and its value cannot

    Scenario: A PriorityClass's description and value are each patched and updated
      Given PriorityClass "a-$ID" exists with:
        """
        value: 1
        """
      When I send PriorityClass "a-$ID" this strategic merge patch:
        """
        value: 10
        """
      Then the response is 422 Invalid
      When I read PriorityClass "a-$ID" and put it back with:
        """
        value: 10
        """
      Then the response is 422 Invalid
      When I send PriorityClass "a-$ID" this strategic merge patch:
        """
        description: patched
        """
      Then the response is 200 OK with:
        | description | patched |
      When I read PriorityClass "a-$ID" and put it back with:
        """
        description: updated
        """
      Then PriorityClass "a-$ID" has:
        | value       | 1       |
        | description | updated |

  @SCH-101 @disruptive @assumes:own-placement @assumes:no-sidecars
  Rule: A pod of a system class outranks the highest class that users can make

    Scenario: A critical pod preempts on a full node
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 2   |
      And these pods are submitted:
        | name    | cpu | priority   | already on | spec                             |
        | lower   | 1   | 999999999  | $NODE      | terminationGracePeriodSeconds: 0 |
        | highest | 1   | 1000000000 | $NODE      | terminationGracePeriodSeconds: 0 |
      When these pods are submitted:
        | name     | cpu | spec                                       |
        | critical | 1   | priorityClassName: system-cluster-critical |
      Then the Pods soon are:
        | name     | spec.nodeName | spec.priority |
        | highest  | $NODE         | 1000000000    |
        | critical | $NODE         | 2000000000    |

  @SCH-102 @disruptive @assumes:own-placement @assumes:no-sidecars @assumes:own-resources
  Rule: A ReplicaSet replaces a pod that was preempted, and the successor waits without preempting its betters

    Scenario: A fourth pod preempts the lowest of three ReplicaSets that fill a node
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 1   |
      And these objects exist:
        """
        kind: List
        items:
        - {kind: PriorityClass, metadata: {name: low-$ID}, value: 1}
        - {kind: PriorityClass, metadata: {name: middle-$ID}, value: 2}
        - {kind: PriorityClass, metadata: {name: high-$ID}, value: 3}
        - kind: ReplicaSet
          metadata: {name: low}
          spec:
            selector: {matchLabels: {rank: low}}
            template:
              metadata: {labels: {rank: low}}
              spec:
                priorityClassName: low-$ID
                containers: [{name: app, image: "$IMAGE", resources: {requests: {cpu: 200m}}}]
                nodeSelector: &here {kubernetes.io/hostname: $NODE}
                tolerations: &anything [{operator: Exists}]
                terminationGracePeriodSeconds: 0
        - kind: ReplicaSet
          metadata: {name: middle}
          spec:
            selector: {matchLabels: {rank: middle}}
            template:
              metadata: {labels: {rank: middle}}
              spec:
                priorityClassName: middle-$ID
                containers: [{name: app, image: "$IMAGE", resources: {requests: {cpu: 300m}}}]
                nodeSelector: *here
                tolerations: *anything
                terminationGracePeriodSeconds: 0
        - kind: ReplicaSet
          metadata: {name: high}
          spec:
            selector: {matchLabels: {rank: high}}
            template:
              metadata: {labels: {rank: high}}
              spec:
                priorityClassName: high-$ID
                containers: [{name: app, image: "$IMAGE", resources: {requests: {cpu: 450m}}}]
                nodeSelector: *here
                tolerations: *anything
                terminationGracePeriodSeconds: 0
        """
      And there are soon 3 Pods using "fieldSelector=spec.nodeName=$NODE"
      And $SPARED is the name of one of the Pods using "labelSelector=rank=high"
      When these pods are submitted:
        | name   | cpu  | priority |
        | urgent | 500m | 4        |
      Then Pod "urgent" is soon placed on "$NODE"
      And the Pods soon are:
        | name                  | spec.nodeName |
        | urgent                | $NODE         |
        | $SPARED               | $NODE         |
        | (starts with) middle- | (absent)      |
        | (starts with) low-    | (absent)      |
