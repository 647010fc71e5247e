@workloads
Feature: How a workload makes, counts and drops its pods
  What the controllers that own pods have in common. No scheduler takes the pods, so a step plays the kubelet.

  @WKL-1010
  Rule: A workload's pod has the annotations and the finalizers of its template

    Scenario Outline: A template has an annotation and a finalizer
      When <case> "web" exists with:
        """
        spec: {template: {metadata: {annotations: {note: kept}, finalizers: [example.com/hold]}}}
        """
      And $POD is the name of one of the Pods
      Then Pod "$POD" has:
        | metadata.annotations.note | kept                        |
        | metadata.finalizers       | (contains) example.com/hold |
        | metadata.generateName     | web-                        |
      And I send Pod "$POD" this merge patch:
        """
        metadata: {finalizers: null}
        """

      Examples:
        | case        |
        | ReplicaSet  |
        | StatefulSet |
        | Job         |

  @WKL-1011
  Rule: A workload that is being deleted neither replaces nor adopts anything

    Scenario Outline: A finalizer holds a deleted workload, which loses what it had made and is offered an orphan
      Given <case> "web" exists with:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      And $PART is the name of one of the <part>s
      And I delete <case> "web" using "propagationPolicy=Background"
      And things have settled
      When I delete <part> "$PART"
      And <part> "web-7" exists with:
        """
        metadata: {labels: {app: web}}
        """
      Then <part> "$PART" is soon gone
      And the <part>s still are:
        | name  | owner    |
        | web-7 | (absent) |
      And I send <case> "web" this merge patch:
        """
        metadata: {finalizers: null}
        """

      Examples:
        | case        | part       |
        | ReplicaSet  | Pod        |
        | StatefulSet | Pod        |
        | Job         | Pod        |
        | Deployment  | ReplicaSet |

  @WKL-1012
  Rule: A workload does not adopt a pod that is being deleted

    Scenario: A matching orphan is held by a finalizer
      Given Pod "leaving" exists with:
        """
        metadata: {labels: {app: web}, finalizers: [example.com/hold]}
        """
      And I delete Pod "leaving"
      And things have settled
      When ReplicaSet "web" exists
      Then the Pods soon are:
        | name               | owner.name |
        | leaving            | (absent)   |
        | (starts with) web- | web        |
      And I send Pod "leaving" this merge patch:
        """
        metadata: {finalizers: null}
        """

  @WKL-1013
  Rule: A ready pod becomes available when minReadySeconds are over, with no further change

    Scenario Outline: A pod has to be ready for two seconds
      Given <case> "web" exists with:
        """
        spec: {minReadySeconds: 2}
        """
      And $POD is the name of one of the Pods
      And $NOW is the "metadata.creationTimestamp" of Pod "$POD"
      When I send the status of Pod "$POD" this merge patch:
        """
        status:
          phase: Running
          conditions: [{type: Checked, status: "True", lastTransitionTime: "2200-01-01T00:00:00Z"}, {type: Ready, status: "True", lastTransitionTime: "$NOW"}]
        """
      Then <case> "web" soon has:
        | status.availableReplicas | 1 |

      Examples:
        | case        |
        | ReplicaSet  |
        | StatefulSet |

  @WKL-1014 @detail
  Rule: A ReplicaSet drops a pod in an unknown state before a running one, then the one that became ready last, then the one that restarts most

    Scenario Outline: A ReplicaSet of one adopts two pods that differ in one respect
      Given Pod "a" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: a-$ID, terminationGracePeriodSeconds: 0}}
        """
      And Pod "b" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: b-$ID, terminationGracePeriodSeconds: 0}}
        """
      And $NOW is the "metadata.creationTimestamp" of Pod "b"
      And I send the status of Pod "a" this merge patch:
        """
        status:
          phase: Running
          conditions: [{type: Ready, status: "True", lastTransitionTime: "2020-01-01T00:00:00Z"}]
          containerStatuses: [{name: app, restartCount: 1}]
        """
      And I send the status of Pod "b" this merge patch:
        """
        status:
          phase: <phase>
          conditions: [{type: Ready, status: "True", lastTransitionTime: "<ready since>"}]
          containerStatuses: [{name: app, restartCount: <restarts>}]
        """
      And things have settled
      When I create ReplicaSet "web"
      Then the Pods soon are:
        | name   |
        | <kept> |

      Examples:
        | case                          | phase   | ready since          | restarts | kept |
        | the second's state is unknown | Unknown | 2020-01-01T00:00:00Z | 0        | a    |
        | the second became ready later | Running | $NOW                 | 0        | a    |
        | the second has restarted more | Running | 2020-01-01T00:00:00Z | 2        | a    |
        | the second has restarted less | Running | 2020-01-01T00:00:00Z | 0        | b    |

  @WKL-1015 @detail
  Rule: A workload's controller reports a pod that it may not delete

    Background:
      Given a ValidatingAdmissionPolicy with:
        """
        matchConstraints: {resourceRules: [{operations: [DELETE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]}
        validations: [{expression: "false"}]
        """
      And the policy is bound
      And Pod "probe" exists
      And these reads and dry runs soon get these answers:
        | verb   | object      | answer |
        | delete | Pod "probe" | 422    |

    Scenario Outline: A workload that is scaled to zero warns of the pod that stays
      Given <case> "web" exists
      And there are soon 2 Pods
      When I send <case> "web" this merge patch:
        """
        spec: {replicas: 0}
        """
      Then the events about <case> "web" soon include:
        | type    | reason       | message              |
        | Warning | FailedDelete | (contains) <opening> |
      And <case> "web" soon has:
        | status.conditions[?(@.type=="ReplicaFailure")].reason | <reasons> |

      Examples:
        | case        | reasons        | opening                                               |
        | ReplicaSet  | [FailedDelete] | Error deleting: pods                                  |
        | StatefulSet | []             | elete Pod web-0 in StatefulSet web failed error: pods |

  @WKL-1016
  Rule: A deleted pod that has no node is marked as failed, unless it has ended

    Scenario: Finalizers hold a pending pod and one that has succeeded
      Given Pod "done" exists with:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      And Pod "done" succeeds
      And Pod "pending" exists with:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      When I delete all Pods
      Then the Pods soon are:
        | name    | status.phase | status.conditions[?(@.type=="DisruptionTarget")].reason |
        | done    | Succeeded    | []                                                      |
        | pending | Failed       | []                                                      |
      And I send Pod "done" this merge patch:
        """
        metadata: {finalizers: null}
        """
      And I send Pod "pending" this merge patch:
        """
        metadata: {finalizers: null}
        """
