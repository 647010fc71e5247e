@scheduler @disruptive @assumes:own-placement
Feature: Which nodes can take a pod
  Filters strike out the nodes that cannot. The nodes here are only objects, with 4 CPUs unless a row says otherwise.
  They take no pods but the scenario's, and its pods go nowhere else.

  @SCH-006
  Rule: A failed scheduling attempt says why, in a condition and in an event

    Scenario: A pod that finds too little CPU is told so
      Given these made-up nodes:
        | name  |
        | $NODE |
      When these pods are submitted:
        | name | cpu |
        | huge | 100 |
      Then Pod "huge" soon has:
        | status.phase                 | Pending                       |
        | status.conditions[0].type    | PodScheduled                  |
        | status.conditions[0].status  | False                         |
        | status.conditions[0].reason  | Unschedulable                 |
        | status.conditions[0].message | (contains) 1 Insufficient cpu |
      And $EVENT is the name of one of the Events using "fieldSelector=reason=FailedScheduling,involvedObject.name=huge"
      And Event "$EVENT" has:
        | type               | Warning                       |
        | action             | Scheduling                    |
        | reportingComponent | default-scheduler             |
        | message            | (contains) 1 Insufficient cpu |

  @SCH-150
  Rule: A pod with scheduling gates gets no node until the last gate is removed

    Scenario: A pod with two gates waits while one without is placed
      Given these made-up nodes:
        | name  |
        | $NODE |
      When these pods are submitted:
        | name  | spec                                    |
        | gated | schedulingGates: [{name: a}, {name: b}] |
        | free  |                                         |
      Then Pod "free" is soon placed on "$NODE"
      When I send Pod "gated" this merge patch:
        """
        spec: {schedulingGates: [{name: b}]}
        """
      Then Pod "gated" still has:
        | spec.nodeName               | (absent)        |
        | status.conditions[0].reason | SchedulingGated |
      When I send Pod "gated" this merge patch:
        """
        spec: {schedulingGates: null}
        """
      Then Pod "gated" is soon placed on "$NODE"

  @SCH-027
  Rule: A taint keeps off the pods that do not tolerate it, unless it is only a preference

    Scenario Outline: A taint's effect decides whether pods without its toleration are kept off the node
      Given these made-up nodes:
        | name  | spec                                                  |
        | $NODE | taints: [{key: dedicated, value: db, effect: <case>}] |
      When these pods are submitted:
        | name  | spec                                        |
        | plain |                                             |
        | wrong | tolerations: [{key: dedicated, value: web}] |
        | right | tolerations: [{key: dedicated, value: db}]  |
      Then the pods are soon placed like this:
        | pod   | node     | because           |
        | plain | <others> | untolerated taint |
        | wrong | <others> | untolerated taint |
        | right | $NODE    |                   |

      Examples:
        | case             | others |
        | NoSchedule       | none   |
        | NoExecute        | none   |
        | PreferNoSchedule | $NODE  |

  @SCH-028
  Rule: A node must meet both the nodeSelector and the required affinity
    The affinity's terms are alternatives. The expressions of one term must all hold.

    Scenario Outline: A pod is placed only if the node meets both its nodeSelector and its affinity
      Given these made-up nodes:
        | name  | labels                |
        | $NODE | disk: ssd, cores: "8" |
      When Pod "web" is submitted with:
        """
        spec:
          nodeSelector: {disk: <disk>}
          affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [<terms>]}}}
        """
      Then the pods are soon placed like this:
        | pod | node   | because                                   |
        | web | <node> | didn't match Pod's node affinity/selector |

      Examples:
        | case                        | disk | terms                                                                                                    | node  |
        | both hold                   | ssd  | {matchExpressions: [{key: cores, operator: Gt, values: ["4"]}]}                                          | $NODE |
        | the selector fails          | tape | {matchExpressions: [{key: cores, operator: Exists}]}                                                     | none  |
        | its name is ruled out       | ssd  | {matchFields: [{key: metadata.name, operator: NotIn, values: [$NODE]}]}                                  | none  |
        | one term of two holds       | ssd  | {matchExpressions: [{key: gpu, operator: Exists}]}, {matchExpressions: [{key: cores, operator: Exists}]} | $NODE |
        | one expression of two holds | ssd  | {matchExpressions: [{key: gpu, operator: Exists}, {key: cores, operator: Exists}]}                       | none  |

  @SCH-029 @myth
  Rule: Two pods cannot have the same host port on one node
    Myth: The filter NodePorts checks the nodePorts of Services.
    It checks the host ports of pods.

    Scenario Outline: Two host ports conflict only if their number, protocol and address overlap
      Given these made-up nodes:
        | name  |
        | $NODE |
      When these pods are submitted:
        | name | already on | container                                                      |
        | old  | $NODE      | ports: [{containerPort: 80, hostPort: 8080, hostIP: 10.0.0.1}] |
        | new  |            | ports: [{containerPort: 80, <port>}]                           |
      Then the pods are soon placed like this:
        | pod | node   | because                                            |
        | new | <node> | didn't have free ports for the requested pod ports |

      Examples:
        | case                | port                             | node  |
        | on every address    | hostPort: 8080                   | none  |
        | on the same address | hostPort: 8080, hostIP: 10.0.0.1 | none  |
        | on another address  | hostPort: 8080, hostIP: 10.0.0.2 | $NODE |
        | over UDP            | hostPort: 8080, protocol: UDP    | $NODE |
        | on another port     | hostPort: 8081                   | $NODE |

    Scenario: A host port on every address keeps off a later pod that wants a single address
      Given these made-up nodes:
        | name  |
        | $NODE |
      When these pods are submitted:
        | name | already on | container                                                      |
        | old  | $NODE      | ports: [{containerPort: 80, hostPort: 8080, hostIP: 0.0.0.0}]  |
        | new  |            | ports: [{containerPort: 80, hostPort: 8080, hostIP: 10.0.0.1}] |
      Then Pod "new" soon finds no node, because of "didn't have free ports for the requested pod ports"

  @SCH-030 @assumes:own-resources @assumes:no-sidecars
  Rule: A pod fits if its requests and those already there stay within what the node offers

    Scenario: Requests count to the last millicore, and limits do not
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 2   |
      When these pods are submitted:
        | name    | container                                             |
        | greedy  | resources: {requests: {cpu: 500m}, limits: {cpu: 64}} |
        | exact   | resources: {requests: {cpu: 1500m}}                   |
        | over    | resources: {requests: {cpu: 1m}}                      |
        | modest  |                                                       |
        | special | resources: {limits: {example.com/gpu: 1}}             |
      Then the pods are soon placed like this:
        | pod     | node  | because                      |
        | greedy  | $NODE |                              |
        | exact   | $NODE |                              |
        | over    | none  | Insufficient cpu             |
        | modest  | $NODE |                              |
        | special | none  | Insufficient example.com/gpu |

    Scenario: A node that has its most pods takes no more
      Given these made-up nodes:
        | name  | pods |
        | $NODE | 1    |
      When these pods are submitted:
        | name | already on |
        | old  | $NODE      |
        | new  |            |
      Then Pod "new" soon finds no node, because of "Too many pods"

  @SCH-031
  Rule: A pod asks for the larger of its peak during init and what runs together afterwards

    Scenario Outline: Init containers and sidecars decide whether a pod of 600m fits one CPU
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 1   |
      When these pods are submitted:
        | name | cpu  | spec                                             |
        | web  | 600m | initContainers: [{name: init, image: a, <init>}] |
      Then the pods are soon placed like this:
        | pod | node   | because          |
        | web | <node> | Insufficient cpu |

      Examples:
        | case                         | init                                                      | node  |
        | after an init container      | resources: {requests: {cpu: 1}}                           | $NODE |
        | after a larger one           | resources: {requests: {cpu: 1100m}}                       | none  |
        | beside a sidecar             | restartPolicy: Always, resources: {requests: {cpu: 500m}} | none  |
        | a limit stands for a request | restartPolicy: Always, resources: {limits: {cpu: 500m}}   | none  |

  @SCH-032
  Rule: A pod's volumes limit where it can go

    Background:
      Given these made-up nodes:
        | name  |
        | $NEAR |
        | $FAR  |

    Scenario: A pod finds no node while its claim is missing or unbound
      When these pods are submitted:
        | name | spec                                                              |
        | web  | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
      Then Pod "web" soon finds no node, because of 'persistentvolumeclaim "data" not found'
      When PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Pi}}}
        """
      Then Pod "web" soon finds no node, because of "pod has unbound immediate PersistentVolumeClaims"

    @since:1.34
    Scenario: A pod goes only to the node that its volume is on
      Given PersistentVolume "$ID" exists with:
        """
        spec:
          storageClassName: $ID
          capacity: {storage: 1Gi}
          accessModes: [ReadWriteOncePod]
          csi: {driver: disks.example, volumeHandle: $ID}
          nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [$NEAR]}]}]}}
        """
      And PersistentVolume "$ID" soon has:
        | status.phase | Available |
      And PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: $ID, accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}}
        """
      When these pods are submitted:
        | name   | spec                                                                                                            |
        | astray | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], nodeSelector: {kubernetes.io/hostname: $FAR} |
      Then Pod "astray" soon finds no node, because of "didn't match PersistentVolume's node affinity"
      When these pods are submitted:
        | name   | spec                                                              |
        | first  | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
        | second | volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] |
      Then the pods are soon placed like this:
        | pod    | node  | because                                                    |
        | first  | $NEAR |                                                            |
        | second | none  | ReadWriteOncePod access mode already in-use by another pod |

  @SCH-034
  Rule: A spread constraint keeps the domains within maxSkew of each other

    Background:
      Given these made-up nodes:
        | name     | labels     | cpu |
        | $EAST    | zone: east | 4   |
        | $WEST    | zone: west | 1   |
        | $NOWHERE |            | 4   |
      And these pods are submitted:
        | name | labels   | already on |
        | old  | app: web | $EAST      |

    Scenario Outline: maxSkew decides whether a second pod may go into the zone of the first
      When Pod "new" is submitted with:
        """
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: app, resources: {requests: {cpu: 2}}}]
          topologySpreadConstraints:
            - {topologyKey: zone, maxSkew: <skew>, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
        """
      Then the pods are soon placed like this:
        | pod | node   | because                                                                                                                                 |
        | new | <node> | 1 node(s) didn't match pod topology spread constraints, 1 node(s) didn't match pod topology spread constraints (missing required label) |

      Examples:
        | case          | skew | node  |
        | a skew of one | 1    | none  |
        | a skew of two | 2    | $EAST |

  @SCH-035
  Rule: Pod affinity admits the domains that hold a matching pod, and anti-affinity rejects them

    Background:
      Given these made-up nodes:
        | name  | labels     |
        | $EAST | zone: east |
        | $WEST | zone: west |

    Scenario Outline: Pod affinity and anti-affinity place a pod by a database's zone
      Given these pods are submitted:
        | name | labels  | already on |
        | db   | app: db | $EAST      |
      When Pod "web" is submitted with:
        """
        metadata: {labels: {app: web}}
        spec:
          nodeSelector: {zone: <zone>}
          affinity:
            <kind>:
              requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: <app>}}}]
        """
      Then the pods are soon placed like this:
        | pod | node   | because  |
        | web | <node> | <reason> |

      Examples:
        | case                            | kind            | app | zone | node  | reason                               |
        | with it                         | podAffinity     | db  | east | $EAST |                                      |
        | with it, in the west            | podAffinity     | db  | west | none  | didn't match pod affinity rules      |
        | with its own kind, as the first | podAffinity     | web | west | $WEST |                                      |
        | away from it                    | podAntiAffinity | db  | west | $WEST |                                      |
        | away from it, in the east       | podAntiAffinity | db  | east | none  | didn't match pod anti-affinity rules |

    Scenario: Anti-affinity also keeps later pods away
      Given Pod "hermit" is submitted with:
        """
        spec:
          nodeName: $EAST
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}}]
        """
      When these pods are submitted:
        | name | labels   | spec                       |
        | web  | app: web | nodeSelector: {zone: east} |
        | db   | app: db  | nodeSelector: {zone: east} |
      Then the pods are soon placed like this:
        | pod | node  | because                                          |
        | web | none  | didn't satisfy existing pods anti-affinity rules |
        | db  | $EAST |                                                  |

  @SCH-052
  Rule: A spread constraint can expect more domains than there are

    Scenario: minDomains holds pods back when there is one zone of two
      Given these made-up nodes:
        | name  | labels     |
        | $EAST | zone: east |
      And these pods are submitted:
        | name | labels   | already on |
        | old  | app: web | $EAST      |
      When Pod "new" is submitted with:
        """
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
            - {topologyKey: zone, maxSkew: 1, minDomains: 2, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
        """
      Then Pod "new" soon finds no node, because of "didn't match pod topology spread constraints"

  @SCH-053
  Rule: A pod affinity looks in the pod's own namespace, unless it names others

    Scenario Outline: Anti-affinity counts a pod only in the namespaces that it looks in
      Given these made-up nodes:
        | name  | labels     |
        | $EAST | zone: east |
      And these pods are submitted:
        | name | labels  | already on |
        | db   | app: db | $EAST      |
      When Pod "web" is submitted with:
        """
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: db}}, <scope>}]
        """
      Then the pods are soon placed like this:
        | pod | node   | because       |
        | web | <node> | anti-affinity |

      Examples:
        | case                 | scope                                           | node  |
        | another by name      | namespaces: [elsewhere]                         | $EAST |
        | others by a selector | namespaceSelector: {matchLabels: {team: other}} | $EAST |
        | all by a selector    | namespaceSelector: {}                           | none  |

  @SCH-055
  Rule: A spread constraint chooses which pods and which nodes it counts
    The eastern zone holds one pod of the app. The western one is empty, but the new pod cannot go there.

    Scenario Outline: A spread constraint's policy decides whether a tainted node counts
      Given these made-up nodes:
        | name  | labels     | spec                                           |
        | $WEST | zone: west | taints: [{key: dedicated, effect: NoSchedule}] |
        | $EAST | zone: east |                                                |
      And these pods are submitted:
        | name | labels                  | already on |
        | old  | app: web, revision: one | $EAST      |
      When Pod "new" is submitted with:
        """
        metadata: {labels: {app: web, revision: two}}
        spec:
          topologySpreadConstraints:
            - {topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, <more>}
        """
      Then the pods are soon placed like this:
        | pod | node   | because                                      |
        | new | <node> | didn't match pod topology spread constraints |

      Examples:
        | case                           | more                       | node  |
        | by default it counts           |                            | none  |
        | unless taints are honoured     | nodeTaintsPolicy: Honor    | $EAST |
        | another revision's pods do not | matchLabelKeys: [revision] | $EAST |

    Scenario Outline: A spread constraint's policy decides whether an unselected zone counts
      Given these made-up nodes:
        | name  | labels     |
        | $WEST | zone: west |
        | $EAST | zone: east |
      And these pods are submitted:
        | name | labels   | already on |
        | old  | app: web | $EAST      |
      When Pod "new" is submitted with:
        """
        metadata: {labels: {app: web}}
        spec:
          nodeSelector: {zone: east}
          topologySpreadConstraints:
            - {topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, <more>}
        """
      Then the pods are soon placed like this:
        | pod | node   | because                                      |
        | new | <node> | didn't match pod topology spread constraints |

      Examples:
        | case                            | more                       | node  |
        | by default the west is left out |                            | $EAST |
        | unless affinity is ignored      | nodeAffinityPolicy: Ignore | none  |

  @SCH-056
  Rule: A RuntimeClass adds its overhead to what a pod asks for

    Scenario: A pod of 600m with an overhead of 500m does not fit a node with one CPU
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 1   |
      And RuntimeClass "$ID" exists with:
        """
        {handler: sandbox, overhead: {podFixed: {cpu: 500m}}}
        """
      When these pods are submitted:
        | name | cpu  | spec                  |
        | web  | 600m | runtimeClassName: $ID |
      Then Pod "web" soon finds no node, because of "Insufficient cpu"

  @SCH-800
  Rule: A cordoned node takes only the pods that tolerate being unschedulable

    Scenario: Of two pods that tolerate the cordon's key, only the one for NoSchedule is placed
      Given these made-up nodes:
        | name  |
        | $NODE |
      And I send Node "$NODE" this merge patch:
        """
        spec: {unschedulable: true}
        """
      And things have settled
      And the Nodes using "fieldSelector=spec.unschedulable=true" include:
        | name  |
        | $NODE |
      When these pods are submitted:
        | name   | spec                                                                                         |
        | daemon | tolerations: [{key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoSchedule}] |
        | other  | tolerations: [{key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoExecute}]  |
      Then the pods are soon placed like this:
        | pod    | node  | because       |
        | daemon | $NODE |               |
        | other  | none  | unschedulable |

  @SCH-801
  Rule: An affinity by a node's name can rule one node out and leave the others, or name two that must agree

    Scenario Outline: A pod is placed by the names in its affinity
      Given these made-up nodes:
        | name   |
        | $NODE  |
        | $OTHER |
      When Pod "web" is submitted with:
        """
        spec:
          affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [<fields>]}]}}}
        """
      Then the pods are soon placed like this:
        | pod | node   | because                     |
        | web | <node> | pod affinity terms conflict |

      Examples:
        | case               | fields                                                                                                    | node   |
        | one is ruled out   | {key: metadata.name, operator: NotIn, values: [$NODE]}                                                    | $OTHER |
        | one is named twice | {key: metadata.name, operator: In, values: [$NODE]}, {key: metadata.name, operator: In, values: [$NODE]}  | $NODE  |
        | both are required  | {key: metadata.name, operator: In, values: [$NODE]}, {key: metadata.name, operator: In, values: [$OTHER]} | none   |
