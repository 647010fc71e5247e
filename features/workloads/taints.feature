@workloads @disruptive
Feature: Pods on a node that is tainted, silent or gone
  The node is made up. It has no kubelet, so a pod that is deleted there stays terminating.

  Background:
    Given these made-up nodes:
      | name  |
      | $NODE |

  @WKL-290
  Rule: A NoExecute taint evicts the pods that do not tolerate it, whatever their budget

    Scenario Outline: A NoExecute taint evicts the pods that do not tolerate it, and a NoSchedule taint none
      Given these pods are submitted:
        | name     | already on | spec                                      |
        | plain    | $NODE      |                                           |
        | tolerant | $NODE      | tolerations: [{key: repair, value: disk}] |
        | choosy   | $NODE      | tolerations: [{key: repair, value: fan}]  |
      And Pod "plain" becomes ready
      And PodDisruptionBudget "all" exists with:
        """
        spec: {selector: {}, minAvailable: 3}
        """
      When I send Node "$NODE" this JSON patch:
        """
        [{op: add, path: /spec/taints/-, value: {key: repair, value: disk, effect: <effect>}}]
        """
      And things have settled
      Then the Pods soon are:
        | name     | metadata.deletionTimestamp | status.conditions[?(@.type=="DisruptionTarget")].reason |
        | plain    | <deleted>                  | <reasons>                                               |
        | choosy   | <deleted>                  | <reasons>                                               |
        | tolerant | (absent)                   | []                                                      |

      Examples:
        | case                   | effect     | deleted   | reasons                  |
        | NoExecute evicts       | NoExecute  | (present) | [DeletionByTaintManager] |
        | NoSchedule evicts none | NoSchedule | (absent)  | []                       |

  @WKL-291
  Rule: tolerationSeconds delays an eviction by taint, which is called off if the taint goes first

    Background:
      Given these pods are submitted:
        | name    | already on | spec                                                                                     |
        | hasty   | $NODE      | tolerations: [{key: repair, operator: Exists, effect: NoExecute, tolerationSeconds: 1}]  |
        | patient | $NODE      | tolerations: [{key: repair, operator: Exists, effect: NoExecute, tolerationSeconds: 12}] |
      And I send Node "$NODE" this JSON patch:
        """
        [{op: add, path: /spec/taints/0, value: {key: repair, effect: NoExecute}}]
        """
      And the Pods soon are:
        | name    | metadata.deletionTimestamp |
        | hasty   | (present)                  |
        | patient | (absent)                   |

    Scenario: A pod with longer tolerationSeconds is evicted later
      Then Pod "patient" soon has:
        | metadata.deletionTimestamp | (present) |

    Scenario: A pod outlives its tolerationSeconds when the taint is removed
      When I send Node "$NODE" this JSON patch:
        """
        [{op: test, path: /spec/taints/0/key, value: repair}, {op: remove, path: /spec/taints/0}]
        """
      And 14 seconds pass
      Then Pod "patient" has:
        | metadata.deletionTimestamp | (absent) |

  @WKL-292 @slow
  Rule: The pods of a silent node lose Ready, and the node's return alone does not give it back

    Scenario: A pod stays unready after its silent node reports ready again
      Given these pods are submitted:
        | name | already on |
        | web  | $NODE      |
      And Pod "web" becomes ready
      When 30 seconds pass
      Then Pod "web" has the condition Ready
      And Pod "web" soon has:
        | status.phase                                 | Running   |
        | status.conditions[?(@.type=="Ready")].status | ["False"] |
      When I send the status of Node "$NODE" this strategic merge patch:
        """
        status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: "2030-01-01T00:00:00Z"}]}
        """
      Then Pod "web" still has:
        | status.conditions[?(@.type=="Ready")].status | ["False"] |

  @WKL-293
  Rule: The control plane removes the pods of a node that is deleted, and the terminating pods of one that is out of service

    Background:
      Given these pods are submitted:
        | name | already on |
        | web  | $NODE      |

    @slow
    Scenario: The pod of a deleted Node is failed and removed
      Given I send Pod "web" this merge patch:
        """
        metadata: {finalizers: [example.com/keep]}
        """
      When I delete Node "$NODE"
      And 35 seconds pass
      Then Pod "web" soon has:
        | metadata.deletionGracePeriodSeconds                      | 0                                |
        | status.phase                                             | Failed                           |
        | status.conditions[?(@.type=="DisruptionTarget")].reason  | [DeletionByPodGC]                |
        | status.conditions[?(@.type=="DisruptionTarget")].message | ["PodGC: node no longer exists"] |

    Scenario: A terminating pod goes when its unready node is tainted out-of-service
      Given I send the status of Node "$NODE" this merge patch:
        """
        status: {conditions: [{type: Ready, status: "False"}]}
        """
      When I send Node "$NODE" this JSON patch:
        """
        [{op: add, path: /spec/taints/-, value: {key: node.kubernetes.io/out-of-service, effect: NoExecute}}]
        """
      Then Pod "web" is soon gone

  @WKL-1083
  Rule: A pod that comes to a node with two NoExecute taints must tolerate both, and stays for the shorter of its two times

    Scenario: Three pods are sent by name to a node that is tainted already
      Given I send Node "$NODE" this JSON patch:
        """
        - {op: add, path: /spec/taints/-, value: {key: disk, effect: NoExecute}}
        - {op: add, path: /spec/taints/-, value: {key: fan, effect: NoExecute}}
        """
      And things have settled
      When these pods are submitted:
        | name  | already on | spec                                                                                                                                                           |
        | both  | $NODE      | tolerations: [{key: disk, operator: Exists}, {key: fan, operator: Exists, effect: NoExecute, tolerationSeconds: 600}]                                          |
        | one   | $NODE      | tolerations: [{key: disk, operator: Exists}]                                                                                                                   |
        | brief | $NODE      | tolerations: [{key: disk, operator: Exists, effect: NoExecute, tolerationSeconds: 600}, {key: fan, operator: Exists, effect: NoExecute, tolerationSeconds: 1}] |
      Then the Pods soon are:
        | name  | metadata.deletionTimestamp |
        | both  | (absent)                   |
        | one   | (present)                  |
        | brief | (present)                  |
