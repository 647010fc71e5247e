@workloads
Feature: StatefulSets
  A StatefulSet's pods are not alike: each has a number, and keeps its name and its claims when it is replaced. No
  scheduler takes the pods of these scenarios, so a step plays the kubelet.

  @WKL-200
  Rule: A StatefulSet's pod has its ordinal in its name, its hostname and its labels

    @quick
    Scenario: A StatefulSet's two pods are named after it, under the domain of its Service
      Given StatefulSet "db" exists with:
        """
        spec: {replicas: 2, serviceName: peers, podManagementPolicy: Parallel}
        """
      Then the Pods soon are:
        | name | owner.uid | spec.hostname | spec.subdomain | metadata.labels['statefulset.kubernetes.io/pod-name'] | metadata.labels['apps.kubernetes.io/pod-index'] |
        | db-0 | $UID      | db-0          | peers          | db-0                                                  | "0"                                             |
        | db-1 | $UID      | db-1          | peers          | db-1                                                  | "1"                                             |

  @WKL-201
  Rule: By default a StatefulSet makes a pod only while all those before it are ready

    Background:
      Given I watch Pods
      And StatefulSet "db" exists with:
        """
        spec: {replicas: 2}
        """
      And there is soon one Pod

    Scenario: A StatefulSet's second pod waits for the first
      Then there is still one Pod
      When 1 Pod of the image "$IMAGE" becomes ready
      Then the events of watch 1 soon include, in order:
        | type     | name | status.phase |
        | ADDED    | db-0 | Pending      |
        | MODIFIED | db-0 | Running      |
        | ADDED    | db-1 | Pending      |

    Scenario: A StatefulSet does not scale up while its first pod is unready
      Given 1 Pod of the image "$IMAGE" becomes ready
      And 1 Pod of the image "$IMAGE" becomes ready
      And StatefulSet "db" soon has:
        | status.readyReplicas | 2 |
      And Pod "db-0" stops being ready
      And StatefulSet "db" soon has:
        | status.readyReplicas | 1 |
      When I send StatefulSet "db" this merge patch:
        """
        spec: {replicas: 3}
        """
      Then there are still 2 Pods
      When Pod "db-0" becomes ready
      Then there are soon 3 Pods

  @WKL-202
  Rule: By default a StatefulSet removes its pods one by one from the highest, and only while those that stay are ready

    Background:
      Given StatefulSet "db" exists with:
        """
        spec: {replicas: 3}
        """
      And Pod "db-0" becomes ready
      And Pod "db-1" becomes ready
      And Pod "db-2" becomes ready

    Scenario: A StatefulSet's next pod stays until the highest is gone
      Given I send Pod "db-2" this merge patch:
        """
        metadata: {finalizers: [example.com/keep]}
        """
      And I watch Pods
      When I send StatefulSet "db" this merge patch:
        """
        spec: {replicas: 0}
        """
      Then Pod "db-2" soon has:
        | metadata.deletionTimestamp | (present) |
      And there are still 3 Pods
      When I send Pod "db-2" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then the events of watch 1 soon include, in order:
        | type    | name |
        | DELETED | db-2 |
        | DELETED | db-1 |
        | DELETED | db-0 |

    Scenario: A StatefulSet does not scale down while a pod that stays is unready
      Given Pod "db-0" stops being ready
      And StatefulSet "db" soon has:
        | status.replicas      | 3 |
        | status.readyReplicas | 2 |
      And things have settled
      When I send StatefulSet "db" this merge patch:
        """
        spec: {replicas: 1}
        """
      Then there are still 3 Pods
      When Pod "db-0" becomes ready
      Then the Pods soon are:
        | name |
        | db-0 |

    Scenario: A StatefulSet does not scale to zero while all its pods are unready
      Given Pod "db-0" stops being ready
      And Pod "db-1" stops being ready
      And Pod "db-2" stops being ready
      And things have settled
      When I send StatefulSet "db" this merge patch:
        """
        spec: {replicas: 0}
        """
      Then there are still 3 Pods

  @WKL-203
  Rule: A StatefulSet whose policy is Parallel scales without waiting for any pod

    Scenario: A Parallel StatefulSet scales up and down while no pod is ready
      Given StatefulSet "db" exists with:
        """
        spec: {podManagementPolicy: Parallel}
        """
      And there is soon one Pod
      When I send StatefulSet "db" this merge patch:
        """
        spec: {replicas: 3}
        """
      Then StatefulSet "db" soon has:
        | status.replicas      | 3        |
        | status.readyReplicas | (absent) |
      When I send StatefulSet "db" this merge patch:
        """
        spec: {replicas: 0}
        """
      Then there are soon no Pods

  @WKL-204
  Rule: A StatefulSet's ordinals begin at ordinals.start

    Scenario: Moving ordinals.start keeps the pod that both ranges hold
      Given StatefulSet "db" exists with:
        """
        spec: {replicas: 2, ordinals: {start: 9}, podManagementPolicy: Parallel}
        """
      And the Pods soon are:
        | name  |
        | db-9  |
        | db-10 |
      And I take note of Pod "db-10"
      When I send StatefulSet "db" this merge patch:
        """
        spec: {ordinals: {start: 10}}
        """
      Then the Pods soon are:
        | name  | metadata.uid |
        | db-10 | $UID         |
        | db-11 |              |

  @WKL-205
  Rule: A StatefulSet replaces a pod that has ended or is gone by one of the same name

    Background:
      Given StatefulSet "db" exists
      And $FIRST is the "metadata.uid" of Pod "db-0"

    Scenario Outline: A StatefulSet's pod that has ended is deleted and made again
      When 1 Pod of the image "$IMAGE" <ends>
      Then the Pods soon are:
        | name | metadata.uid | status.phase |
        | db-0 | (not) $FIRST | Pending      |

      Examples:
        | case              | ends     |
        | the pod failed    | fails    |
        | the pod succeeded | succeeds |

    Scenario: A StatefulSet's terminating pod gets no successor until it is gone
      Given I send Pod "db-0" this merge patch:
        """
        metadata: {finalizers: [example.com/keep]}
        """
      When I delete Pod "db-0"
      Then the Pods still are:
        | metadata.uid |
        | $FIRST       |
      When I send Pod "db-0" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then the Pods soon are:
        | name | metadata.uid |
        | db-0 | (not) $FIRST |

  @WKL-206
  Rule: A StatefulSet's pod counts as available, and lets the next one come, after minReadySeconds

    Scenario Outline: minReadySeconds decides whether a StatefulSet goes on from a long-ready pod
      Given StatefulSet "db" exists with:
        """
        spec: {replicas: 2, minReadySeconds: <seconds>}
        """
      And there is soon one Pod
      When I send the status of Pod "db-0" this merge patch:
        """
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2020-01-01T00:00:00Z"}]}
        """
      Then StatefulSet "db" soon has:
        | status.readyReplicas     | 1           |
        | status.availableReplicas | <available> |
        | status.replicas          | <pods>      |
      And there are still <pods> Pods

      Examples:
        | case                 | seconds    | available | pods |
        | a minute is wanted   | 60         | 1         | 2    |
        | a lifetime is wanted | 2000000000 | 0         | 1    |

  @WKL-207
  Rule: A StatefulSet adopts an orphan only if it has the name of one of its pods

    Scenario: Of two orphans, a StatefulSet adopts the one with the right name
      Given Pod "db-0" exists with:
        """
        metadata: {labels: {app: web}}
        """
      And Pod "db-backup-1" exists with:
        """
        metadata: {labels: {app: web}}
        """
      When I create StatefulSet "db" with:
        """
        spec: {updateStrategy: {type: OnDelete}}
        """
      Then the Pods soon are:
        | name        | owner.name | spec.hostname |
        | db-0        | db         | (absent)      |
        | db-backup-1 | (absent)   | (absent)      |
