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

  @SCH-955
  Rule: The weights of the preferences that a node meets add up

    Scenario Outline: The busy node meets two preferences of 30, and the idle one a single preference
      When Pod "web" is submitted with:
        """
        spec:
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - {weight: 30, preference: {matchExpressions: [{key: zone, operator: In, values: [west]}]}}
                - {weight: 30, preference: {matchExpressions: [{key: zone, operator: NotIn, values: [east]}]}}
                - {weight: <case>, preference: {matchExpressions: [{key: zone, operator: In, values: [east]}]}}
        """
      Then Pod "web" is soon placed on "<node>"

      Examples:
        | case | node  |
        | 35   | $BUSY |
        | 70   | $IDLE |

  @SCH-956
  Rule: A PreferNoSchedule taint counts against a node only for the pods that do not tolerate it

    Scenario Outline: The idle node has such a taint
      Given I send Node "$IDLE" this JSON patch:
        """
        - {op: add, path: /spec/taints/-, value: {key: dedicated, effect: PreferNoSchedule}}
        """
      And things have settled
      When these pods are submitted:
        | name | spec                                          |
        | web  | tolerations: [{key: <key>, operator: Exists}] |
      Then Pod "web" is soon placed on "<node>"

      Examples:
        | case            | key       | node  |
        | it is tolerated | dedicated | $IDLE |
        | another is      | reserved  | $BUSY |

  @SCH-957 @detail @assumes:no-sidecars @assumes:own-resources
  Rule: A node whose CPU and memory would be used evenly wins over one with a little more room

    Scenario: A pod that needs CPU joins one that needs memory
      Given these pods are submitted:
        | name    | already on | container                                    |
        | counter | $IDLE      | resources: {requests: {cpu: 1, memory: 1Mi}} |
      And these made-up nodes:
        | name   |
        | $THIRD |
      And these pods are submitted:
        | name    | already on | container                                     |
        | hoarder | $THIRD     | resources: {requests: {cpu: 1m, memory: 5Gi}} |
      When these pods are submitted:
        | name | container                                    |
        | web  | resources: {requests: {cpu: 1, memory: 1Mi}} |
      Then Pod "web" is soon placed on "$THIRD"

  @SCH-958 @detail @assumes:own-images
  Rule: The image of an init container also draws a pod to a node, and one without a tag counts as latest

    Scenario: The busy node has the image of a pod's init container
      Given I send the status of Node "$BUSY" this merge patch:
        """
        status: {images: [{names: [other], sizeBytes: 1}, {names: ["registry.invalid:5000/$ID:latest"], sizeBytes: 900000000000}]}
        """
      And things have settled
      When these pods are submitted:
        | name | spec                                                                |
        | web  | initContainers: [{name: first, image: "registry.invalid:5000/$ID"}] |
      Then Pod "web" is soon placed on "$BUSY"

  @SCH-2701 @assumes:no-sidecars @assumes:own-resources
  Rule: A node is scored although it reports no memory, or an image without a name

    Scenario: The only node with the preferred label reports both
      Given these made-up nodes:
        | name | labels    | status                                                                |
        | $ODD | disk: ssd | allocatable: {cpu: 4, memory: 0, pods: 110}, images: [{sizeBytes: 1}] |
      When Pod "web" is submitted with:
        """
        spec:
          containers: [{resources: {requests: {cpu: 1}}}]
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: disk, operator: Exists}]}}]
        """
      Then Pod "web" is soon placed on "$ODD"
