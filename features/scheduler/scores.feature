@scheduler @disruptive @assumes:own-placement
Feature: Which of the feasible nodes wins
  Scores are not shown anywhere, so each scenario makes one node win clearly.

  Background:
    Given these made-up nodes:
      | name  | labels     |
      | $IDLE | zone: east |
      | $BUSY | zone: west |
    And these pods are submitted:
      | name | labels  | already on | container                                    |
      | old  | app: db | $BUSY      | resources: {requests: {cpu: 2, memory: 8Gi}} |

  @SCH-037 @myth
  Rule: Each scheduler plugin scores a node from 0 to 100, and the weighted sum decides
    Myth: A node's score is one number up to 100, from phases called Predicates and Priorities.

    Scenario: Avoiding a PreferNoSchedule taint outweighs a preferred node affinity
      Given these made-up nodes:
        | name   | labels    | spec                                                 |
        | $LIKED | disk: ssd | taints: [{key: dedicated, effect: PreferNoSchedule}] |
      When Pod "web" is submitted with:
        """
        spec:
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, preference: {matchExpressions: [{key: disk, operator: Exists}]}}]
        """
      Then Pod "web" is soon placed on "$IDLE"

    Scenario: A preferred pod affinity draws a pod to the busier node
      When Pod "web" is submitted with:
        """
        spec:
          affinity:
            podAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - {weight: 1, podAffinityTerm: {topologyKey: zone, labelSelector: {matchLabels: {app: db}}}}
        """
      Then Pod "web" is soon placed on "$BUSY"

    Scenario: A preference for spreading draws a pod to the busier node
      Given these pods are submitted:
        | name | labels   | already on |
        | twin | app: web | $IDLE      |
      When Pod "web" is submitted with:
        """
        spec:
          topologySpreadConstraints:
            - {topologyKey: zone, maxSkew: 1, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: web}}}
        """
      Then Pod "web" is soon placed on "$BUSY"

  @SCH-038
  Rule: The node with most room left wins, unless the pod prefers another

    Scenario: A plain pod goes to the node with most room
      When Pod "web" is submitted
      Then Pod "web" is soon placed on "$IDLE"

    Scenario: The slightest preference outweighs a node's room
      When Pod "web" is submitted with:
        """
        spec:
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - {weight: 1, preference: {matchExpressions: [{key: zone, operator: In, values: [west]}]}}
        """
      Then Pod "web" is soon placed on "$BUSY"

  @SCH-054 @assumes:own-images
  Rule: A node that has the pod's large image is preferred

    Scenario: A node with the pod's image wins over one with more room
      Given I send the status of Node "$BUSY" this merge patch:
        """
        status: {images: [{names: ["$ID:1"], sizeBytes: 900000000000}]}
        """
      And these made-up nodes:
        | name   |
        | $THIRD |
      When these pods are submitted:
        | name | container      |
        | web  | image: "$ID:1" |
      Then Pod "web" is soon placed on "$BUSY"
