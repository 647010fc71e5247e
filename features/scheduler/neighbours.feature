@scheduler @disruptive @assumes:own-placement @assumes:no-sidecars
Feature: How the pods that are there steer a new one
  The nodes are made up. The one in the east has more room, so a pod that is free to choose goes there.

  Background:
    Given these made-up nodes:
      | name  | labels              | cpu |
      | $EAST | zone: east, rack: a | 16  |
      | $WEST | zone: west, rack: b | 4   |

  @SCH-910
  Rule: The affinities of a pod that is already there draw a matching pod to it, or push that away

    Scenario Outline: A new pod has no wishes of its own
      Given these pods are submitted:
        | name | already on | spec                   |
        | old  | <home>     | affinity: {<affinity>} |
      When these pods are submitted:
        | name | cpu | labels   |
        | web  | 1   | app: web |
      Then Pod "web" is soon placed on "<node>"

      Examples:
        | case              | home  | affinity                                                                                                                                                          | node  |
        | it is liked       | $WEST | podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {topologyKey: zone, labelSelector: {matchLabels: {app: web}}}}]}     | $WEST |
        | another is liked  | $WEST | podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {topologyKey: zone, labelSelector: {matchLabels: {app: db}}}}]}      | $EAST |
        | it is needed      | $WEST | podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}}]}                                    | $WEST |
        | another is needed | $WEST | podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: db}}}]}                                     | $EAST |
        | it is disliked    | $EAST | podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {topologyKey: zone, labelSelector: {matchLabels: {app: web}}}}]} | $WEST |

  @SCH-911
  Rule: A pod with two required affinities needs a node that shares each of their domains with the companion

    Scenario: Only a node in both the zone and the rack of a full node will do
      Given these made-up nodes:
        | name  | labels              | cpu | pods |
        | $FULL | zone: east, rack: b | 4   | 2    |
      And these pods are submitted:
        | name | cpu | labels  | already on |
        | db   | 4   | app: db | $FULL      |
      When Pod "web" is submitted with:
        """
        spec:
          containers: [{resources: {requests: {cpu: 1}}}]
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - {topologyKey: zone, labelSelector: {matchLabels: {app: db}}}
                - {topologyKey: rack, labelSelector: {matchLabels: {app: db}}}
        """
      Then Pod "web" soon finds no node, because of "didn't match pod affinity rules"
      When I send Node "$WEST" this merge patch:
        """
        metadata: {labels: {zone: east}}
        """
      Then Pod "web" is soon placed on "$WEST"

  @SCH-912
  Rule: matchLabelKeys narrows an affinity to pods with the pod's own value of a label, and mismatchLabelKeys to those with another

    Scenario Outline: A pod avoids some of the pods of its application
      Given these pods are submitted:
        | name  | labels                         | already on |
        | old   | app: web, track: <in the east> | $EAST      |
        | other | app: web, track: <in the west> | $WEST      |
      When Pod "web" is submitted with:
        """
        metadata: {labels: {app: web, track: blue}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}, <case>: [track]}]
        """
      Then Pod "web" is soon placed on "$WEST"

      Examples:
        | case              | in the east | in the west |
        | matchLabelKeys    | blue        | green       |
        | mismatchLabelKeys | green       | blue        |

  @SCH-913
  Rule: Pods of another namespace count neither for a spread constraint nor for an anti-affinity that names no namespace

    Scenario Outline: The roomy node has a matching pod of another namespace
      Given Pod "foreign" in namespace "$OTHER_NAMESPACE" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: $EAST}}
        """
      When these pods are submitted:
        | name | cpu | labels   | spec   |
        | web  | 1   | app: web | <spec> |
      Then Pod "web" is soon placed on "$EAST"

      Examples:
        | case                | spec                                                                                                                                           |
        | a spread constraint | topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]       |
        | an anti-affinity    | affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}}]}} |

  @SCH-914
  Rule: A pod that a spread constraint holds back is placed as soon as the pods or the nodes change so that it fits

    Scenario Outline: A pod needs the east, which has one pod more than the west
      Given these pods are submitted:
        | name      | labels   | already on |
        | old       | app: web | $EAST      |
        | bystander | app: db  | $WEST      |
      And Pod "web" is submitted with:
        """
        metadata: {labels: {app: web}}
        spec:
          containers: [{resources: {requests: {cpu: 5}}}]
          topologySpreadConstraints:
            - {topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: Honor, labelSelector: {matchLabels: {app: web}}}
        """
      And Pod "web" soon finds no node, because of "didn't match pod topology spread constraints"
      When I send <object> this merge patch:
        """
        <change>
        """
      Then Pod "web" is soon placed on "$EAST"

      Examples:
        | case                              | object          | change                                                                                                                |
        | a pod in the east stops matching  | Pod "old"       | metadata: {labels: {app: db}}                                                                                         |
        | a pod in the west starts to match | Pod "bystander" | metadata: {labels: {app: web}}                                                                                        |
        | the western node joins the east   | Node "$WEST"    | metadata: {labels: {zone: east}}                                                                                      |
        | the western node is tainted       | Node "$WEST"    | spec: {taints: [{key: kube-tck.example/scenario, value: $ID, effect: NoSchedule}, {key: repair, effect: NoSchedule}]} |

  @SCH-915
  Rule: A pod that waits for a host port is placed when its holder is gone, or when a node joins

    Background:
      Given these pods are submitted:
        | name | already on | container                                    |
        | east | $EAST      | ports: [{containerPort: 80, hostPort: 8080}] |
        | west | $WEST      | ports: [{containerPort: 80, hostPort: 8080}] |
        | web  |            | ports: [{containerPort: 80, hostPort: 8080}] |
      And Pod "web" soon finds no node, because of "didn't have free ports"

    Scenario: The holder of the port on one node is deleted
      When I delete Pod "west" using "gracePeriodSeconds=0"
      Then Pod "web" is soon placed on "$WEST"

    Scenario: A third node joins
      When these made-up nodes join:
        | name |
        | $NEW |
      Then Pod "web" is soon placed on "$NEW"

  @SCH-916
  Rule: A preference for spreading ranks a node without the topology's label last

    Scenario: A pod goes to a zone that has a twin, and not to a roomy node outside all zones
      Given these made-up nodes:
        | name     | cpu |
        | $NOWHERE | 64  |
      And these pods are submitted:
        | name | labels   | already on |
        | a    | app: web | $EAST      |
        | b    | app: web | $EAST      |
        | c    | app: web | $WEST      |
      When Pod "web" is submitted with:
        """
        spec:
          containers: [{resources: {requests: {cpu: 1}}}]
          topologySpreadConstraints:
            - {topologyKey: zone, maxSkew: 1, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: web}}}
        """
      Then Pod "web" is soon placed on "$WEST"

  @SCH-917 @detail
  Rule: By default the scheduler keeps the pods of one ReplicaSet apart

    Scenario: A second replica goes to the node with less room
      Given ReplicaSet "web" exists with:
        """
        spec:
          template:
            spec:
              schedulerName: default-scheduler
              nodeSelector: {kube-tck.example/scenario: $ID}
              tolerations: [{key: kube-tck.example/scenario, operator: Exists}]
              containers: [{name: app, image: $IMAGE, resources: {requests: {cpu: 500m}}}]
        """
      And the Pods soon are:
        | spec.nodeName |
        | $EAST         |
      When I send ReplicaSet "web" this merge patch:
        """
        spec: {replicas: 2}
        """
      Then the Pods soon are:
        | spec.nodeName |
        | $EAST         |
        | $WEST         |

  @SCH-918 @assumes:own-resources
  Rule: A pod that asks for none of a resource fits on a node that has too little of it

    Scenario: A node's CPU is overbooked, and only a pod that asks for some is kept off
      Given these pods are submitted:
        | name    | cpu | already on |
        | glutton | 5   | $WEST      |
      When these pods are submitted:
        | name   | cpu | spec                       |
        | frugal | 0   | nodeSelector: {zone: west} |
        | modest | 1m  | nodeSelector: {zone: west} |
      Then the pods are soon placed like this:
        | pod    | node  | because          |
        | frugal | $WEST |                  |
        | modest | none  | Insufficient cpu |

  @SCH-919
  Rule: A node's limit on the volumes of one CSI driver does not count those of another

    Scenario: A node that allows one volume of a driver takes a pod with that and two others
      Given CSINode "$WEST" exists with:
        """
        spec: {drivers: [{name: a.$GROUP, nodeID: west, allocatable: {count: 1}}, {name: b.$GROUP, nodeID: west}]}
        """
      And the claims "one" are bound to volumes of the CSI driver "a.$GROUP"
      And the claims "two, three" are bound to volumes of the CSI driver "b.$GROUP"
      When Pod "web" is submitted with:
        """
        spec:
          nodeSelector: {zone: west}
          volumes:
            - {name: one, persistentVolumeClaim: {claimName: one}}
            - {name: two, persistentVolumeClaim: {claimName: two}}
            - {name: three, persistentVolumeClaim: {claimName: three}}
        """
      Then Pod "web" is soon placed on "$WEST"

  @SCH-950
  Rule: A spread constraint stops counting a domain whose node is deleted, and counts no pod that is being deleted

    Background:
      Given these pods are submitted:
        | name | labels   | already on |
        | old  | app: web | $EAST      |
      And Pod "web" is submitted with:
        """
        metadata: {labels: {app: web}}
        spec:
          containers: [{resources: {requests: {cpu: 5}}}]
          topologySpreadConstraints:
            - {topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: Honor, labelSelector: {matchLabels: {app: web}}}
        """
      And Pod "web" soon finds no node, because of "didn't match pod topology spread constraints"

    Scenario: The empty zone's only node is deleted
      When I delete Node "$WEST"
      Then Pod "web" is soon placed on "$EAST"

    Scenario: The pod in the east is being deleted when another comes
      Given I delete Pod "old"
      When these pods are submitted:
        | name | cpu | labels   | spec                                                                                                                                     |
        | next | 5   | app: web | topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}] |
      Then there are soon 2 Pods using "fieldSelector=spec.nodeName=$EAST"

  @SCH-951
  Rule: A pod that waits for a companion is placed when that comes, also in a namespace that its affinity names

    Scenario: A database starts in the west, in another namespace
      Given Pod "web" is submitted with:
        """
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: db}}, namespaces: [$OTHER_NAMESPACE]}]
        """
      And Pod "web" soon finds no node, because of "didn't match pod affinity rules"
      When Pod "db" in namespace "$OTHER_NAMESPACE" exists with:
        """
        {metadata: {labels: {app: db}}, spec: {nodeName: $WEST}}
        """
      Then Pod "web" is soon placed on "$WEST"

  @SCH-952
  Rule: A pod with an affinity to its own kind needs a node with the topology's label, and the next one joins it

    Scenario: Only the smaller node has the label, and a larger one gets another value of it later
      Given I send Node "$WEST" this merge patch:
        """
        metadata: {labels: {row: a}}
        """
      When these pods are submitted:
        | name  | cpu | labels   | spec                                                                                                                                      |
        | first | 1   | app: web | affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: row, labelSelector: {matchLabels: {app: web}}}]}} |
      Then Pod "first" is soon placed on "$WEST"
      When I send Node "$EAST" this merge patch:
        """
        metadata: {labels: {row: b}}
        """
      And these pods are submitted:
        | name   | cpu | labels   | spec                                                                                                                                      |
        | second | 5   | app: web | affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: row, labelSelector: {matchLabels: {app: web}}}]}} |
      Then Pod "second" soon finds no node, because of "didn't match pod affinity rules"

  @SCH-953 @detail
  Rule: By default the scheduler also keeps the pods of a StatefulSet or a ReplicationController apart

    Scenario Outline: The second pod of a workload goes to the node with less room
      Given <case> "web" exists with:
        """
        spec:
          <order>
          template:
            spec:
              schedulerName: default-scheduler
              nodeSelector: {kube-tck.example/scenario: $ID}
              tolerations: [{key: kube-tck.example/scenario, operator: Exists}]
              containers: [{name: app, image: $IMAGE, resources: {requests: {cpu: 500m}}}]
        """
      And the Pods soon are:
        | spec.nodeName |
        | $EAST         |
      When I send <case> "web" this merge patch:
        """
        spec: {replicas: 2}
        """
      Then the Pods soon are:
        | spec.nodeName |
        | $EAST         |
        | $WEST         |

      Examples:
        | case                  | order                         |
        | StatefulSet           | podManagementPolicy: Parallel |
        | ReplicationController | replicas: 1                   |

  @SCH-2700
  Rule: A preference that every node meets alike leaves the choice to the nodes' room

    Scenario Outline: Both zones hold a matching pod, or neither does
      Given these pods are submitted:
        | name | labels  | already on |
        | a    | app: db | $EAST      |
        | b    | app: db | $WEST      |
      When these pods are submitted:
        | name | cpu | spec   |
        | web  | 2   | <spec> |
      Then Pod "web" is soon placed on "$EAST"

      Examples:
        | case                | spec                                                                                                                                                                     |
        | an affinity         | affinity: {podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 9, podAffinityTerm: {topologyKey: zone, labelSelector: {matchLabels: {app: db}}}}]}} |
        | a spread constraint | topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: web}}}]                                |
