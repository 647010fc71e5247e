@scheduler @disruptive @assumes:own-placement @assumes:no-sidecars
Feature: Attempts and retries, as any cluster shows them
  These scenarios use the cluster's own scheduler and made-up nodes. They see an attempt only by what it leaves in the pod.

  @SCH-940
  Rule: The scheduler neither judges nor reports on a pod that names its node, but counts its requests

    Scenario: A pod that is far too large names its node, and keeps a small one off
      Given these made-up nodes:
        | name  |
        | $NODE |
      When these pods are submitted:
        | name  | cpu | already on |
        | huge  | 100 | $NODE      |
        | small | 1   |            |
      Then Pod "small" soon finds no node, because of "Insufficient cpu"
      And Pod "huge" still has:
        | status.conditions | (absent) |
      And there are no events about Pod "huge"

  @SCH-941
  Rule: A waiting pod that is deleted is gone at once, and one that a finalizer holds is not placed any more

    Scenario: Two of three waiting pods are deleted before their node is opened
      Given these made-up nodes:
        | name  | spec                |
        | $NODE | unschedulable: true |
      And these pods are submitted:
        | name   |
        | plain  |
        | held   |
        | wanted |
      And Pod "wanted" soon finds no node, because of "unschedulable"
      And I send Pod "held" this merge patch:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      When I delete Pod "held"
      And I delete Pod "plain"
      Then Pod "plain" does not exist
      When I send Node "$NODE" this merge patch:
        """
        spec: {unschedulable: false}
        """
      Then Pod "wanted" is soon placed on "$NODE"
      And Pod "held" still has:
        | spec.nodeName | (absent) |
      And I send Pod "held" this merge patch:
        """
        metadata: {finalizers: null}
        """

  @SCH-942 @detail
  Rule: A waiting pod is told of the first filter that its node fails, and its condition keeps its time meanwhile

    Scenario: A node with four faults is mended step by step
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 1   |
      And these pods are submitted:
        | name | already on | labels   | container                                  |
        | port | $NODE      |          | ports: [{containerPort: 80, hostPort: 80}] |
        | foe  | $NODE      | app: foe |                                            |
      When Pod "web" is submitted with:
        """
        spec:
          containers: [{ports: [{containerPort: 80, hostPort: 80}], resources: {requests: {cpu: 2}}}]
          topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: foe}}}]
        """
      Then Pod "web" soon finds no node, because of "didn't have free ports"
      And $SINCE is the "status.conditions[0].lastTransitionTime" of Pod "web"
      And things have settled
      When I delete Pod "port" using "gracePeriodSeconds=0"
      Then Pod "web" soon finds no node, because of "Insufficient cpu"
      When I send the status of Node "$NODE" this merge patch:
        """
        status: {allocatable: {cpu: 4}}
        """
      Then Pod "web" soon finds no node, because of "didn't match pod topology spread constraints"
      When I send Node "$NODE" this merge patch:
        """
        metadata: {labels: {zone: east}}
        """
      Then Pod "web" soon finds no node, because of "didn't match pod anti-affinity rules"
      And Pod "web" has:
        | status.conditions[0].lastTransitionTime | $SINCE |
      When I delete Pod "foe" using "gracePeriodSeconds=0"
      Then Pod "web" is soon placed on "$NODE"

  @SCH-943 @exclusive:all @assumes:no-default-priority
  Rule: A Guaranteed pod does not overtake a BestEffort pod that has waited longer

    Scenario: A node with room for one pod gets the label that both wait for
      Given these made-up nodes:
        | name  | pods |
        | $NODE | 1    |
      And these pods are submitted:
        | name       | container                                  | spec                        |
        | early      |                                            | nodeSelector: {open: "yes"} |
        | guaranteed | resources: {limits: {cpu: 1, memory: 1Gi}} | nodeSelector: {open: "yes"} |
      And Pod "guaranteed" soon finds no node, because of "didn't match Pod's node affinity/selector"
      And things have settled
      When I send Node "$NODE" this merge patch:
        """
        metadata: {labels: {open: "yes"}}
        """
      Then the pods are soon placed like this:
        | pod        | node  |
        | early      | $NODE |
        | guaranteed | none  |

  @SCH-944 @requires:callbacks
  Rule: A pod whose binding is refused has the reason SchedulerError, and is tried again

    Scenario: A pod that needs the whole node is placed once the webhook is gone
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 1   |
      And these admission webhooks:
        | name | kind       | resources    | answer           |
        | veto | validating | pods/binding | {allowed: false} |
      When these pods are submitted:
        | name | cpu |
        | web  | 1   |
      Then Pod "web" soon has:
        | status.conditions[?(@.type=="PodScheduled")].reason | [SchedulerError] |
      When I delete ValidatingWebhookConfiguration "$ID-hooks"
      Then Pod "web" is soon placed on "$NODE"

  @SCH-945
  Rule: A gated pod can be given a node neither in its spec nor by a Binding

    Scenario: Two ways around a gate are tried
      Given Pod "web" is submitted with:
        """
        spec: {schedulingGates: [{name: a}]}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object        | with                                                | answer |
        | create | Pod "other"   | spec: {nodeName: $ID, schedulingGates: [{name: a}]} | 422    |
        | create | Binding "web" | target: {name: $ID}                                 | 409    |

  @SCH-946 @since:1.33
  Rule: A waiting pod gets the room that another gives up by a resize

    Scenario: A pod of three CPUs shrinks to one
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 4   |
      And these pods are submitted:
        | name | cpu | already on |
        | old  | 3   | $NODE      |
        | new  | 3   |            |
      And Pod "new" soon finds no node, because of "Insufficient cpu"
      When I resize "old" to "requests: {cpu: 1}"
      Then Pod "new" is soon placed on "$NODE"

  @SCH-947
  Rule: A pod that waits for a place among a node's pods gets it when the node allows more

    Scenario: A full node raises its number of pods
      Given these made-up nodes:
        | name  | pods |
        | $NODE | 1    |
      And these pods are submitted:
        | name | already on |
        | old  | $NODE      |
        | new  |            |
      And Pod "new" soon finds no node, because of "Too many pods"
      When I send the status of Node "$NODE" this merge patch:
        """
        status: {capacity: {pods: 2}, allocatable: {pods: 2}}
        """
      Then Pod "new" is soon placed on "$NODE"

  @SCH-948
  Rule: A volume that two pods share counts once against a node's limit, and a waiting pod is placed when the limit goes

    Scenario: A node that allows one volume has a pod with one
      Given these made-up nodes:
        | name  |
        | $NODE |
      And CSINode "$NODE" exists with:
        """
        spec: {drivers: [{name: $GROUP, nodeID: a, allocatable: {count: 1}}]}
        """
      And the claims "one, two" are bound to volumes of the CSI driver "$GROUP"
      And things have settled
      When these pods are submitted:
        | name  | already on | spec                                                             |
        | old   | $NODE      | volumes: [{name: data, persistentVolumeClaim: {claimName: one}}] |
        | same  |            | volumes: [{name: data, persistentVolumeClaim: {claimName: one}}] |
        | other |            | volumes: [{name: data, persistentVolumeClaim: {claimName: two}}] |
      Then the pods are soon placed like this:
        | pod   | node  | because                 |
        | same  | $NODE |                         |
        | other | none  | exceed max volume count |
      When I delete CSINode "$NODE"
      And CSINode "$NODE" exists with:
        """
        spec: {drivers: [{name: $GROUP, nodeID: a}]}
        """
      Then Pod "other" is soon placed on "$NODE"

  @SCH-2703
  Rule: The scheduler places all the pods that one change lets in

    Scenario: Thirty pods wait for a cordoned node
      Given these made-up nodes:
        | name  | spec                |
        | $NODE | unschedulable: true |
      And ReplicaSet "web" exists with:
        """
        spec:
          replicas: 30
          template:
            spec:
              schedulerName: default-scheduler
              terminationGracePeriodSeconds: 0
              nodeSelector: {kube-tck.example/scenario: $ID}
              tolerations: [{key: kube-tck.example/scenario, operator: Exists}]
              containers: [{name: app, image: $IMAGE, resources: {requests: {cpu: 1m, memory: 1Mi}}}]
        """
      And there are soon 30 Pods
      And things have settled
      When I send Node "$NODE" this merge patch:
        """
        spec: {unschedulable: false}
        """
      Then there are soon 30 Pods using "fieldSelector=spec.nodeName=$NODE"
