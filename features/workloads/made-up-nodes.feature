@workloads @disruptive
Feature: What follows a node, as any cluster shows it
  The nodes are made up, and have a taint that keeps other people's pods off them.

  Background:
    Given these made-up nodes:
      | name    | labels      |
      | $FIRST  | pool: $ID   |
      | $SECOND | pool: $ID   |
      | $THIRD  | pool: other |

  @WKL-710
  Rule: A DaemonSet's pods follow the labels of the nodes

    Scenario: A DaemonSet takes on a node that starts to match, and leaves one that stops
      Given DaemonSet "agent" exists with:
        """
        spec: {template: {spec: {nodeSelector: {pool: $ID}, tolerations: [{operator: Exists}]}}}
        """
      And there are soon 2 Pods
      When I send Node "$THIRD" this merge patch:
        """
        metadata: {labels: {pool: $ID}}
        """
      And I send Node "$FIRST" this merge patch:
        """
        metadata: {labels: {pool: other}}
        """
      Then the Pods soon are:
        | spec.affinity.nodeAffinity.*.nodeSelectorTerms[0].matchFields[0].values |
        | [[$SECOND]]                                                             |
        | [[$THIRD]]                                                              |

  @WKL-711
  Rule: A DaemonSet gives a pod to a cordoned node, and to a tainted one only with a toleration

    Scenario: Of a cordoned and a tainted node only the first gets a pod, until the taint is tolerated
      Given I send Node "$FIRST" this merge patch:
        """
        spec: {unschedulable: true}
        """
      And I send Node "$SECOND" this JSON patch:
        """
        - {op: add, path: /spec/taints/-, value: {key: dedicated, effect: NoSchedule}}
        """
      And things have settled
      When I create DaemonSet "agent" with:
        """
        spec:
          template:
            spec:
              nodeSelector: {pool: $ID}
              tolerations:
              - {key: kube-tck.example/scenario, operator: Exists}
              - {key: node.kubernetes.io/unreachable, operator: Exists}
        """
      Then the Pods soon are:
        | spec.affinity.nodeAffinity.*.nodeSelectorTerms[0].matchFields[0].values |
        | [[$FIRST]]                                                              |
      And DaemonSet "agent" soon has:
        | status.desiredNumberScheduled | 1 |
      When I send DaemonSet "agent" this JSON patch:
        """
        - {op: add, path: /spec/template/spec/tolerations/-, value: {key: dedicated, operator: Exists}}
        """
      Then DaemonSet "agent" soon has:
        | status.desiredNumberScheduled | 2 |

  @WKL-712 @assumes:own-images
  Rule: With OnDelete, a DaemonSet's pod gets the new template only when somebody deletes it

    Scenario: Only the deleted one of a DaemonSet's two pods gets the new image
      Given DaemonSet "agent" exists with:
        """
        spec:
          updateStrategy: {type: OnDelete}
          template: {spec: {nodeSelector: {pool: $ID}, tolerations: [{operator: Exists}]}}
        """
      And 2 Pods of the image "$IMAGE" become ready
      And $POD is the name of one of the Pods
      When I send DaemonSet "agent" this strategic merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: newer}]}}}
        """
      And DaemonSet "agent" soon has:
        | status.observedGeneration | 2 |
      Then the Pods still are:
        | image  |
        | $IMAGE |
        | $IMAGE |
      When I delete Pod "$POD"
      Then the Pods soon are:
        | image  |
        | $IMAGE |
        | newer  |

  @WKL-713
  Rule: A node has a taint for each of its troubles, which comes back if it is removed and goes with the trouble

    Scenario Outline: A node's taint follows its condition
      When I send the status of Node "$FIRST" this strategic merge patch:
        """
        status: {conditions: [{type: <case>, status: "True"}]}
        """
      Then Node "$FIRST" soon has:
        | spec.taints[?(@.key=="node.kubernetes.io/<taint>")].effect | [NoSchedule] |
      When I send Node "$FIRST" this merge patch:
        """
        spec: {taints: [{key: kube-tck.example/scenario, value: $ID, effect: NoSchedule}]}
        """
      Then Node "$FIRST" soon has:
        | spec.taints[?(@.key=="node.kubernetes.io/<taint>")].effect | [NoSchedule] |
      When I send the status of Node "$FIRST" this strategic merge patch:
        """
        status: {conditions: [{type: <case>, status: "False"}]}
        """
      Then Node "$FIRST" soon has:
        | spec.taints[*].key | (lacks) node.kubernetes.io/<taint> |

      Examples:
        | case               | taint               |
        | MemoryPressure     | memory-pressure     |
        | DiskPressure       | disk-pressure       |
        | PIDPressure        | pid-pressure        |
        | NetworkUnavailable | network-unavailable |

  @WKL-714 @slow
  Rule: A node that falls silent is marked and tainted as unreachable, until it reports again

    Scenario: A silent node loses its taint when it reports that it is ready
      When 30 seconds pass
      Then Node "$FIRST" soon has:
        | status.conditions[?(@.type=="Ready")].status | [Unknown]                                 |
        | spec.taints[?(@.effect=="NoSchedule")].key   | (contains) node.kubernetes.io/unreachable |
      When I send the status of Node "$FIRST" this strategic merge patch:
        """
        status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: "2030-01-01T00:00:00Z"}]}
        """
      Then Node "$FIRST" soon has:
        | spec.taints[*].key | (lacks) node.kubernetes.io/unreachable |

  @WKL-716
  Rule: A DaemonSet counts a pod as ready at once, and as available only after minReadySeconds

    Scenario: Two ready pods are not available while ten minutes are asked for
      Given DaemonSet "agent" exists with:
        """
        spec: {minReadySeconds: 600, template: {spec: {nodeSelector: {pool: $ID}, tolerations: [{operator: Exists}]}}}
        """
      When 2 Pods of the image "$IMAGE" become ready
      Then DaemonSet "agent" soon has:
        | status.currentNumberScheduled | 2        |
        | status.numberReady            | 2        |
        | status.numberUnavailable      | 2        |
        | status.numberAvailable        | (absent) |

  @WKL-1080 @slow
  Rule: A node that renews its Lease stays ready, while all the conditions of a silent one become Unknown

    Scenario: Of two nodes that write no status, one renews its Lease
      Given Lease "$FIRST" in namespace "kube-node-lease" exists with:
        """
        spec: {holderIdentity: $FIRST, renewTime: "2020-01-01T00:00:00.000000Z"}
        """
      And I send the status of Node "$SECOND" this strategic merge patch:
        """
        status: {conditions: [{type: MemoryPressure, status: "False"}]}
        """
      When 30 seconds pass
      And I send Lease "$FIRST" in namespace "kube-node-lease" this merge patch:
        """
        spec: {renewTime: "2020-01-01T00:00:30.000000Z"}
        """
      Then the conditions of Node "$SECOND" soon are:
        | type           | status  | reason                 | message                              |
        | Ready          | Unknown | NodeStatusUnknown      | Kubelet stopped posting node status. |
        | MemoryPressure | Unknown | NodeStatusUnknown      | Kubelet stopped posting node status. |
        | DiskPressure   | Unknown | NodeStatusNeverUpdated | Kubelet never posted node status.    |
        | PIDPressure    | Unknown | NodeStatusNeverUpdated | Kubelet never posted node status.    |
      And Node "$FIRST" still has the condition Ready

  @WKL-1081 @slow @detail
  Rule: Events tell of a node that has fallen silent, and of each pod that loses Ready with it

    Scenario: A node with a ready pod writes no status
      Given these pods are submitted:
        | name | already on |
        | web  | $FIRST     |
      And Pod "web" becomes ready
      When 30 seconds pass
      Then the events about Pod "web" soon include:
        | type    | reason       | source.component | message           |
        | Warning | NodeNotReady | node-controller  | Node is not ready |
      And the events about Node "$FIRST" soon include:
        | type   | reason       | source.component | message                                 |
        | Normal | NodeNotReady | node-controller  | Node $FIRST status is now: NodeNotReady |

  @WKL-1082
  Rule: A node that is cordoned, or says that it is not ready, is tainted for as long as that lasts

    Scenario Outline: A node gets a taint, and loses it again
      When I send <part> "$FIRST" this strategic merge patch:
        """
        <trouble>
        """
      Then Node "$FIRST" soon has:
        | spec.taints[?(@.effect=="NoSchedule")].key | (contains) node.kubernetes.io/<case> |
      When I send <part> "$FIRST" this strategic merge patch:
        """
        <relief>
        """
      Then Node "$FIRST" soon has:
        | spec.taints[*].key | [kube-tck.example/scenario] |

      Examples:
        | case          | part               | trouble                                                | relief                                                |
        | unschedulable | Node               | spec: {unschedulable: true}                            | spec: {unschedulable: false}                          |
        | not-ready     | the status of Node | status: {conditions: [{type: Ready, status: "False"}]} | status: {conditions: [{type: Ready, status: "True"}]} |

  @WKL-2717 @slow
  Rule: A silent node's readiness becomes Unknown also if it was not ready before, or has never reported

    Scenario: One node last said that it was not ready, and another has no status
      Given Node "$ID-mute" exists with:
        """
        spec: {taints: [{key: kube-tck.example/scenario, effect: NoSchedule}]}
        """
      And I send the status of Node "$FIRST" this strategic merge patch:
        """
        status: {conditions: [{type: Ready, status: "False"}]}
        """
      When 30 seconds pass
      Then Node "$ID-mute" has no condition Ready
      And the conditions of Node "$FIRST" soon include:
        | type  | status  | reason            |
        | Ready | Unknown | NodeStatusUnknown |
      And the conditions of Node "$ID-mute" soon include:
        | type  | status  | reason                 |
        | Ready | Unknown | NodeStatusNeverUpdated |
