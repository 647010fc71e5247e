@workloads @requires:component-flags
Feature: Nodes, and the pods that follow them
  These scenarios make up Node objects, so each has a cluster of its own.

  Background:
    Given an API server that nothing else uses
    And the controller manager starts
    And Node "first" exists with:
      """
      metadata: {labels: {disk: fast}}
      status: {conditions: [{type: Ready, status: "True"}]}
      """
    And Node "first" soon has:
      | spec.taints | (absent) |

  @WKL-032 @slow
  Rule: A node that is silent for 50 seconds is marked and tainted as unreachable

    Scenario: A silent node is marked while a later one is not yet
      When 40 seconds pass
      Then Node "first" has:
        | status.conditions[?(@.type=="Ready")].status | ["True"] |
      When I create Node "second" with:
        """
        status: {conditions: [{type: Ready, status: "True"}]}
        """
      Then Node "first" soon has:
        | status.conditions[?(@.type=="Ready")].reason                   | [NodeStatusUnknown]                    |
        | spec.taints[?(@.key=="node.kubernetes.io/unreachable")].effect | (in any order) [NoSchedule, NoExecute] |

    Scenario: A node that renews its Lease stays ready
      Given Lease "first" in namespace "kube-node-lease" exists with:
        """
        spec: {holderIdentity: first, renewTime: "2020-01-01T00:00:00.000000Z"}
        """
      When 35 seconds pass
      And I send Lease "first" in namespace "kube-node-lease" this merge patch:
        """
        spec: {renewTime: "2020-01-01T00:00:35.000000Z"}
        """
      And 30 seconds pass
      Then Node "first" has:
        | status.conditions[?(@.type=="Ready")].status | ["True"] |

  @WKL-034
  Rule: A DaemonSet keeps one pod for each node that suits it, pinned by node affinity

    Scenario: A DaemonSet follows nodes that come, and one that stops matching
      Given Node "slow" exists with:
        """
        status: {conditions: [{type: Ready, status: "True"}]}
        """
      And DaemonSet "agent" exists with:
        """
        spec: {template: {spec: {nodeSelector: {disk: fast}}}}
        """
      Then the Pods soon are:
        | spec.nodeName | spec.affinity.nodeAffinity.*.nodeSelectorTerms[0].matchFields |
        | (absent)      | [[{key: metadata.name, operator: In, values: [first]}]]       |
      Given $POD is the name of one of the Pods
      And Pod "$POD" is bound to Node "first"
      When I send Node "slow" this merge patch:
        """
        metadata: {labels: {disk: fast}}
        """
      Then there are soon 2 Pods
      When I send Node "first" this merge patch:
        """
        metadata: {labels: {disk: worn}}
        """
      Then the Pods soon are:
        | spec.affinity.nodeAffinity.*.nodeSelectorTerms[0].matchFields[0].values | metadata.deletionTimestamp |
        | [[first]]                                                               | (present)                  |
        | [[slow]]                                                                | (absent)                   |
      And DaemonSet "agent" soon has:
        | status.desiredNumberScheduled | 1 |

  @WKL-046
  Rule: A DaemonSet's new template replaces its pods, unless its strategy is OnDelete

    Scenario Outline: A DaemonSet's strategy decides whether a new image reaches its pods
      Given DaemonSet "agent" exists with:
        """
        spec: {updateStrategy: {type: <case>}}
        """
      And there is soon one Pod
      When I send DaemonSet "agent" this strategic merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: newer}]}}}
        """
      And things have settled
      Then the Pods soon are:
        | image   |
        | <image> |

      Examples:
        | case          | image  |
        | RollingUpdate | newer  |
        | OnDelete      | $IMAGE |

  @WKL-047
  Rule: A DaemonSet's pod needs a toleration for a taint, but not for a cordon

    Scenario Outline: A DaemonSet wants a pod on a cordoned node, and on a tainted one only with a toleration
      Given I send Node "first" this merge patch:
        """
        spec: <node>
        """
      And things have settled
      When I create DaemonSet "agent" with:
        """
        spec: {template: {spec: {tolerations: <tolerations>}}}
        """
      Then DaemonSet "agent" soon has:
        | status.observedGeneration     | 1       |
        | status.desiredNumberScheduled | <count> |

      Examples:
        | case      | node                                             | tolerations                          | count |
        | cordoned  | {unschedulable: true}                            | []                                   | 1     |
        | tainted   | {taints: [{key: dedicated, effect: NoSchedule}]} | []                                   | 0     |
        | tolerated | {taints: [{key: dedicated, effect: NoSchedule}]} | [{key: dedicated, operator: Exists}] | 1     |
