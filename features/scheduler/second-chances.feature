@scheduler @assumes:own-placement
Feature: Waiting and placement, as any cluster shows them
  These scenarios use the cluster's own scheduler, and look only at pods. They cannot see its queues, but they see what
  comes of them.

  @SCH-700
  Rule: A pod with scheduling gates is not tried until the last is removed, and no gate can be added

    Scenario: A pod that suits no node is found unschedulable only after its second gate goes
      Given Pod "gated" is submitted with:
        """
        spec: {schedulingGates: [{name: a}, {name: b}]}
        """
      When I send Pod "gated" this merge patch:
        """
        spec: {schedulingGates: [{name: b}, {name: c}]}
        """
      Then the response is 422 Invalid
      When I send Pod "gated" this merge patch:
        """
        spec: {schedulingGates: [{name: b}]}
        """
      Then Pod "gated" still has:
        | status.conditions[?(@.type=="PodScheduled")].reason | [SchedulingGated] |
      When I send Pod "gated" this merge patch:
        """
        spec: {schedulingGates: null}
        """
      Then Pod "gated" soon has:
        | status.conditions[?(@.type=="PodScheduled")].reason | [Unschedulable] |

  @SCH-701
  Rule: The scheduler leaves alone a pod that names another scheduler

    Scenario: Of two pods that suit no node, only the scheduler's own is found unschedulable
      When these pods are submitted:
        | name    | spec                  |
        | foreign | schedulerName: nobody |
        | own     |                       |
      Then Pod "own" soon has:
        | status.conditions[?(@.type=="PodScheduled")].reason | [Unschedulable] |
      And Pod "foreign" still has:
        | status.conditions | (absent) |

  @SCH-702 @disruptive
  Rule: A waiting pod is placed as soon as a node comes or changes so that it fits

    Scenario: A waiting pod goes to a larger node that joins
      Given these made-up nodes:
        | name   | cpu |
        | $SMALL | 2   |
      And these pods are submitted:
        | name  | cpu |
        | large | 3   |
      And Pod "large" soon finds no node, because of "Insufficient cpu"
      When I send the status of Node "$SMALL" this merge patch:
        """
        status: {capacity: {cpu: 4}, allocatable: {cpu: 4}}
        """
      Then Pod "large" is soon placed on "$SMALL"
      When these pods are submitted:
        | name   | cpu |
        | larger | 5   |
      And Pod "larger" soon finds no node, because of "Insufficient cpu"
      And these made-up nodes join:
        | name   | cpu |
        | $LARGE | 8   |
      Then Pod "larger" is soon placed on "$LARGE"

    Scenario: A waiting pod is placed when its node is uncordoned, and another when the node gets a label
      Given these made-up nodes:
        | name  | spec                |
        | $NODE | unschedulable: true |
      And these pods are submitted:
        | name   | spec                       |
        | plain  |                            |
        | choosy | nodeSelector: {disk: fast} |
      And the pods are soon placed like this:
        | pod    | node |
        | plain  | none |
        | choosy | none |
      When I send Node "$NODE" this merge patch:
        """
        spec: {unschedulable: false}
        """
      Then the pods are soon placed like this:
        | pod    | node  |
        | plain  | $NODE |
        | choosy | none  |
      When I send Node "$NODE" this merge patch:
        """
        metadata: {labels: {disk: fast}}
        """
      Then Pod "choosy" is soon placed on "$NODE"

  @SCH-703 @disruptive
  Rule: A waiting pod gets the room of one that has ended or is gone, and not of one that is terminating

    Background:
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 4   |
      And these pods are submitted:
        | name | cpu | already on |
        | old  | 3   | $NODE      |
        | new  | 3   |            |
      And Pod "new" soon finds no node, because of "Insufficient cpu"

    Scenario: A waiting pod is placed only when the deleted one is gone
      When I delete Pod "old"
      Then Pod "new" still has:
        | spec.nodeName | (absent) |
      When I delete Pod "old" using "gracePeriodSeconds=0"
      Then Pod "new" is soon placed on "$NODE"

    Scenario Outline: A waiting pod is placed when the other has ended
      When Pod "old" <case>
      Then Pod "new" is soon placed on "$NODE"

      Examples:
        | case     |
        | succeeds |
        | fails    |

  @SCH-704 @disruptive
  Rule: A waiting pod is placed when it gets the toleration or the companion that it lacked

    Scenario: A waiting pod is placed when a toleration is added to it
      Given these made-up nodes:
        | name  | spec                                           |
        | $NODE | taints: [{key: dedicated, effect: NoSchedule}] |
      And Pod "web" is submitted
      And Pod "web" soon finds no node, because of "untolerated taint"
      When I send Pod "web" this JSON patch:
        """
        - {op: add, path: /spec/tolerations/-, value: {key: dedicated, operator: Exists}}
        """
      Then Pod "web" is soon placed on "$NODE"

    Scenario: A waiting pod joins a pod that gets the label of its affinity
      Given these made-up nodes:
        | name    |
        | $FIRST  |
        | $SECOND |
      And these pods are submitted:
        | name | already on | spec                                                                                                                                                        |
        | db   | $SECOND    |                                                                                                                                                             |
        | web  |            | affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}]}} |
      And Pod "web" soon finds no node, because of "didn't match pod affinity rules"
      When I send Pod "db" this merge patch:
        """
        metadata: {labels: {app: db}}
        """
      Then Pod "web" is soon placed on "$SECOND"

  @SCH-705 @disruptive
  Rule: The cluster's scheduler gives a node no more volumes of a CSI driver than its CSINode allows

    Scenario: A third volume waits on a node that takes two, until a pod is gone
      Given these made-up nodes:
        | name  |
        | $NODE |
      And CSINode "$NODE" exists with:
        """
        spec: {drivers: [{name: disks.example, nodeID: a, allocatable: {count: 2}}]}
        """
      And the claims "one, two, three" are bound to volumes of the CSI driver "disks.example"
      And things have settled
      And these pods are submitted:
        | name   | spec                                                             |
        | first  | volumes: [{name: data, persistentVolumeClaim: {claimName: one}}] |
        | second | volumes: [{name: data, persistentVolumeClaim: {claimName: two}}] |
      And the pods are soon placed like this:
        | pod    | node  |
        | first  | $NODE |
        | second | $NODE |
      When these pods are submitted:
        | name  | spec                                                               |
        | third | volumes: [{name: data, persistentVolumeClaim: {claimName: three}}] |
      Then Pod "third" soon finds no node, because of "node(s) exceed max volume count"
      When I delete Pod "first" using "gracePeriodSeconds=0"
      Then Pod "third" is soon placed on "$NODE"

  @SCH-706 @requires:nodes
  Rule: On the cluster's own nodes, a pod is placed only where its requests, its selector and its affinities allow

    Scenario: Pods that ask for the impossible wait, and one that can be pleased is placed
      Given a node $NODE
      And $HOST is the "metadata.labels['kubernetes.io/hostname']" of Node "$NODE"
      And Pod "db" is started with:
        """
        {metadata: {labels: {app: db}}, spec: {nodeSelector: {kubernetes.io/hostname: $HOST}}}
        """
      And Pod "db" is soon placed on "$NODE"
      When Pod "huge" is started with:
        """
        spec: {containers: [{resources: {requests: {example.com/none: 1}, limits: {example.com/none: 1}}}]}
        """
      And Pod "elsewhere" is started with:
        """
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: In, values: [none-$ID]}]}]
        """
      And Pod "rival" is started with:
        """
        spec:
          nodeSelector: {kubernetes.io/hostname: $HOST}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}
        """
      And Pod "friend" is started with:
        """
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}
        """
      Then the pods are soon placed like this:
        | pod       | node  |
        | huge      | none  |
        | elsewhere | none  |
        | rival     | none  |
        | friend    | $NODE |
      When I delete Pod "db"
      Then Pod "rival" is soon placed on "$NODE"

  @SCH-707 @disruptive
  Rule: A preferred anti-affinity steers a pod away from the heavier of its dislikes

    Scenario Outline: A pod goes to the node of the pod that it dislikes less
      Given these made-up nodes:
        | name    |
        | $FIRST  |
        | $SECOND |
      And these pods are submitted:
        | name  | already on | labels     |
        | db    | $FIRST     | app: db    |
        | cache | $SECOND    | app: cache |
      And things have settled
      When Pod "web" is submitted with:
        """
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - {weight: <db>, podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}}
              - {weight: <cache>, podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: cache}}}}
        """
      Then Pod "web" is soon placed on "<node>"

      Examples:
        | case                   | db | cache | node    |
        | the first weighs more  | 80 | 20    | $SECOND |
        | the second weighs more | 20 | 80    | $FIRST  |

  @SCH-708 @disruptive
  Rule: A toleration counts only if its key, its value and its effect all match the taint's

    Scenario: Of four pods, only the one whose toleration matches in full is placed
      Given these made-up nodes:
        | name  | spec                                                        |
        | $NODE | taints: [{key: dedicated, value: blue, effect: NoSchedule}] |
      When these pods are submitted:
        | name   | spec                                                             |
        | key    | tolerations: [{key: reserved, value: blue, effect: NoSchedule}]  |
        | value  | tolerations: [{key: dedicated, value: red, effect: NoSchedule}]  |
        | effect | tolerations: [{key: dedicated, value: blue, effect: NoExecute}]  |
        | full   | tolerations: [{key: dedicated, value: blue, effect: NoSchedule}] |
      Then the pods are soon placed like this:
        | pod    | node  |
        | key    | none  |
        | value  | none  |
        | effect | none  |
        | full   | $NODE |

  @SCH-2400 @disruptive
  Rule: A pod that waits for its spread constraint is placed when a node gets the topology's label, or a rival pod goes

    Scenario: The only node gets a zone, and then a second zone comes that has no room
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 4   |
      And these pods are submitted:
        | name  | cpu | labels   | spec                                                                                                                                            |
        | first | 1   | app: web | topologySpreadConstraints: [{maxSkew: 1, topologyKey: $GROUP/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}] |
      And Pod "first" soon finds no node, because of "missing required label"
      When I send Node "$NODE" this merge patch:
        """
        metadata: {labels: {$GROUP/zone: east}}
        """
      Then Pod "first" is soon placed on "$NODE"
      When these made-up nodes join:
        | name  | cpu  | labels            |
        | $TINY | 100m | $GROUP/zone: west |
      And things have settled
      And these pods are submitted:
        | name   | cpu | labels   | spec                                                                                                                                            |
        | second | 1   | app: web | topologySpreadConstraints: [{maxSkew: 1, topologyKey: $GROUP/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}] |
      Then Pod "second" soon finds no node, because of "didn't match pod topology spread constraints"
      When I delete Pod "first" using "gracePeriodSeconds=0"
      Then Pod "second" is soon placed on "$NODE"
