@workloads @disruptive
Feature: Where a DaemonSet's pods stay
  The nodes are made up, and no scheduler takes the pods. Each node has a taint that keeps other people's pods off it.
  A change to a node need not wake the controller, so some scenarios also add a node or touch the DaemonSet.

  Background:
    Given these made-up nodes:
      | name    | labels    |
      | $FIRST  | pool: $ID |
      | $SECOND | pool: $ID |

  @WKL-920
  Rule: A DaemonSet's pod tolerates a node's troubles, and has no time limit on a node that is lost

    Scenario Outline: A daemon gets tolerations that its template lacks
      When DaemonSet "agent" exists with:
        """
        spec:
          template:
            spec:
              hostNetwork: <host network>
              nodeSelector: {pool: $ID}
              tolerations:
                - {key: kube-tck.example/scenario, operator: Exists}
                - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 5}
                - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoSchedule}
        """
      And $POD is the name of one of the Pods
      Then Pod "$POD" has:
        | spec.tolerations[?(@.key=="node.kubernetes.io/not-ready")]                     | [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}] |
        | spec.tolerations[?(@.key=="node.kubernetes.io/unreachable")].effect            | (in any order) [NoSchedule, NoExecute]                                     |
        | spec.tolerations[?(@.key=="node.kubernetes.io/unreachable")].tolerationSeconds | []                                                                         |
        | spec.tolerations[?(@.key=="node.kubernetes.io/disk-pressure")].effect          | [NoSchedule]                                                               |
        | spec.tolerations[?(@.key=="node.kubernetes.io/memory-pressure")].effect        | [NoSchedule]                                                               |
        | spec.tolerations[?(@.key=="node.kubernetes.io/pid-pressure")].effect           | [NoSchedule]                                                               |
        | spec.tolerations[?(@.key=="node.kubernetes.io/unschedulable")].effect          | [NoSchedule]                                                               |
        | spec.tolerations[?(@.key=="node.kubernetes.io/network-unavailable")].effect    | <without a network>                                                        |

      Examples:
        | case                  | host network | without a network |
        | on the pod network    | false        | []                |
        | on the host's network | true         | [NoSchedule]      |

  @WKL-921
  Rule: A daemon stays under a new NoSchedule taint and counts as misscheduled, but goes under NoExecute

    Scenario: A node is tainted after its daemon has come, and the next node that joins shows it
      Given DaemonSet "agent" exists with:
        """
        spec: {template: {spec: {nodeSelector: {pool: $ID}, tolerations: [{key: kube-tck.example/scenario, operator: Exists}]}}}
        """
      And 2 Pods of the image "$IMAGE" become ready
      When I send Node "$FIRST" this merge patch:
        """
        spec: {taints: [{key: kube-tck.example/scenario, value: $ID, effect: NoSchedule}, {key: dedicated, effect: NoSchedule}]}
        """
      And these made-up nodes join:
        | name   | labels    |
        | $THIRD | pool: $ID |
      Then DaemonSet "agent" soon has:
        | status.desiredNumberScheduled | 2 |
        | status.currentNumberScheduled | 2 |
        | status.numberReady            | 1 |
        | status.numberMisscheduled     | 1 |
      And there are still 3 Pods
      When I send Node "$FIRST" this merge patch:
        """
        spec: {taints: [{key: kube-tck.example/scenario, value: $ID, effect: NoSchedule}, {key: dedicated, effect: NoExecute}]}
        """
      And I send DaemonSet "agent" this merge patch:
        """
        metadata: {labels: {touched: "yes"}}
        """
      Then the Pods soon are:
        | spec.affinity.nodeAffinity.*.nodeSelectorTerms[0].matchFields[0].values |
        | [[$SECOND]]                                                             |
        | [[$THIRD]]                                                              |
      And DaemonSet "agent" soon has:
        | status.numberMisscheduled | 0 |

  @WKL-922
  Rule: A DaemonSet removes the pod that was meant for a node that is gone

    Scenario: A pod that was never bound goes with its node
      Given DaemonSet "agent" exists with:
        """
        spec: {template: {spec: {nodeSelector: {pool: $ID}, tolerations: [{operator: Exists}]}}}
        """
      And there are soon 2 Pods
      When I delete Node "$FIRST"
      And I send DaemonSet "agent" this merge patch:
        """
        metadata: {labels: {touched: "yes"}}
        """
      Then the Pods soon are:
        | spec.affinity.nodeAffinity.*.nodeSelectorTerms[0].matchFields[0].values |
        | [[$SECOND]]                                                             |

  @WKL-923
  Rule: Of two pods on one node that its selector matches, a DaemonSet keeps the older

    Scenario: A second pod is adopted and deleted, and one with other labels is left alone
      Given DaemonSet "agent" exists with:
        """
        spec: {updateStrategy: {type: OnDelete}, template: {spec: {nodeName: $FIRST, tolerations: [{operator: Exists}]}}}
        """
      And $POD is the name of one of the Pods
      When Pod "stranger" exists with:
        """
        {metadata: {labels: {app: other}}, spec: {nodeName: $FIRST}}
        """
      And Pod "twin" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: $FIRST}}
        """
      Then the Pods soon are:
        | name     | owner.name | metadata.deletionTimestamp |
        | $POD     | agent      | (absent)                   |
        | twin     | agent      | (present)                  |
        | stranger | (absent)   | (absent)                   |

  @WKL-924
  Rule: A node gets its next daemon only when the last is gone, unless the DaemonSet may surge

    Scenario Outline: A daemon is deleted, and no kubelet ends it
      Given DaemonSet "agent" exists with:
        """
        spec:
          updateStrategy: {rollingUpdate: {<bounds>}}
          template: {spec: {nodeName: $FIRST, tolerations: [{operator: Exists}]}}
        """
      And $POD is the name of one of the Pods
      When I delete Pod "$POD"
      Then there are soon <meanwhile> Pods
      And there are still <meanwhile> Pods
      When I delete Pod "$POD" using "gracePeriodSeconds=0"
      Then the Pods soon are:
        | name       |
        | (not) $POD |

      Examples:
        | case            | bounds                         | meanwhile |
        | without a surge | maxSurge: 0, maxUnavailable: 1 | 1         |
        | with a surge    | maxSurge: 1, maxUnavailable: 0 | 2         |

  @WKL-925
  Rule: A DaemonSet goes on replacing a pod that keeps failing

    Scenario: A node's daemon fails three times, and the fourth becomes ready
      Given DaemonSet "agent" exists with:
        """
        spec: {template: {spec: {nodeSelector: {kubernetes.io/hostname: $FIRST}, tolerations: [{operator: Exists}]}}}
        """
      When 1 Pod of the image "$IMAGE" fails
      And 1 Pod of the image "$IMAGE" fails
      And 1 Pod of the image "$IMAGE" fails
      And 1 Pod of the image "$IMAGE" becomes ready
      Then the Pods soon are:
        | status.phase |
        | Running      |

  @WKL-926 @assumes:own-images
  Rule: A DaemonSet's rolling update replaces the old pods that are not ready at once, whatever its bounds

    Scenario Outline: Both pods of a DaemonSet are down when its template changes
      Given DaemonSet "agent" exists with:
        """
        spec:
          updateStrategy: {rollingUpdate: {<bounds>}}
          template: {spec: {nodeSelector: {pool: $ID}, tolerations: [{operator: Exists}]}}
        """
      And there are soon 2 Pods
      When I send DaemonSet "agent" this strategic merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      Then DaemonSet "agent" soon has:
        | status.observedGeneration | 2 |
        | status.numberUnavailable  | 2 |
      And the Pods soon include:
        | image |
        | new   |
        | new   |

      Examples:
        | case                   | bounds                         |
        | one may be unavailable | maxSurge: 0, maxUnavailable: 1 |
        | one may surge          | maxSurge: 1, maxUnavailable: 0 |

  @WKL-1040
  Rule: A DaemonSet's required node affinity chooses its nodes, and its pods keep their other affinities and their own tolerations

    Scenario: A template has three affinities, and tolerates a trouble by value
      When DaemonSet "agent" exists with:
        """
        spec:
          template:
            spec:
              tolerations:
                - {key: kube-tck.example/scenario, operator: Exists}
                - {key: node.kubernetes.io/disk-pressure, operator: Equal, effect: NoSchedule}
              affinity:
                nodeAffinity:
                  requiredDuringSchedulingIgnoredDuringExecution:
                    nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [$SECOND]}]}]
                  preferredDuringSchedulingIgnoredDuringExecution: [{weight: 7, preference: {matchExpressions: [{key: disk, operator: Exists}]}}]
                podAntiAffinity:
                  requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}]
        """
      And $POD is the name of one of the Pods
      Then Pod "$POD" has:
        | spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms | [{matchFields: [{key: metadata.name, operator: In, values: [$SECOND]}]}] |
        | spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[*].weight        | [7]                                                                      |
        | spec.affinity.podAntiAffinity                                                               | (present)                                                                |
        | spec.tolerations[?(@.key=="node.kubernetes.io/disk-pressure")].operator                     | (in any order) [Equal, Exists]                                           |
      And there is still one Pod

  @WKL-1041 @detail
  Rule: A DaemonSet adopts a matching pod that is meant for no node, and neither counts nor deletes it

    Scenario: Four orphans have no affinity that names a node
      Given Pod "plain" exists with:
        """
        metadata: {labels: {app: web}}
        """
      And Pod "empty" exists with:
        """
        metadata: {labels: {app: web}}
        spec: {affinity: {}}
        """
      And Pod "free" exists with:
        """
        metadata: {labels: {app: web}}
        spec: {affinity: {nodeAffinity: {}}}
        """
      And Pod "choosy" exists with:
        """
        metadata: {labels: {app: web}}
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: Exists}]}]}
        """
      When DaemonSet "agent" exists with:
        """
        spec: {template: {spec: {nodeSelector: {pool: $ID}, tolerations: [{operator: Exists}]}}}
        """
      Then DaemonSet "agent" soon has:
        | status.currentNumberScheduled | 2 |
        | status.numberMisscheduled     | 0 |
      And there are still 6 Pods
      And Pod "plain" has:
        | metadata.ownerReferences[*].name | [agent] |

  @WKL-1042 @detail
  Rule: A DaemonSet's pod is labelled with the hash and the generation of its template, and its creation is recorded

    Scenario: A DaemonSet's template changes once
      Given DaemonSet "agent" exists with:
        """
        spec: {revisionHistoryLimit: 0, template: {spec: {nodeSelector: {kubernetes.io/hostname: $FIRST}, tolerations: [{operator: Exists}]}}}
        """
      And the Pods soon are:
        | metadata.labels.pod-template-generation |
        | "1"                                     |
      When I send DaemonSet "agent" this merge patch:
        """
        spec: {template: {metadata: {labels: {take: second}}}}
        """
      And $REVISION is the name of one of the ControllerRevisions using "labelSelector=take=second"
      And $HASH is the "metadata.labels.controller-revision-hash" of ControllerRevision "$REVISION"
      Then the Pods soon are:
        | metadata.labels.pod-template-generation | metadata.labels.controller-revision-hash |
        | "2"                                     | $HASH                                    |
      And the events about DaemonSet "agent" soon include:
        | type   | reason           | source.component     |
        | Normal | SuccessfulCreate | daemonset-controller |

  @WKL-2714
  Rule: A DaemonSet replaces a failed pod that a finalizer holds, and counts only the successor

    Scenario: A node has a failed daemon that cannot go, and a ready one
      Given DaemonSet "agent" exists with:
        """
        spec: {template: {spec: {nodeSelector: {kubernetes.io/hostname: $FIRST}, tolerations: [{operator: Exists}]}}}
        """
      And $POD is the name of one of the Pods
      And I send Pod "$POD" this merge patch:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      And things have settled
      When Pod "$POD" fails
      And 1 Pod of the image "$IMAGE" becomes ready
      Then DaemonSet "agent" soon has:
        | status.currentNumberScheduled | 1 |
        | status.numberReady            | 1 |
      And I send Pod "$POD" this merge patch:
        """
        metadata: {finalizers: null}
        """
