@workloads
Feature: Owners, finalizers and garbage
  An object can name its owners. When they are all gone, the garbage collector deletes it.

  @WKL-024
  Rule: An owner reference needs a type, a name and a uid, and only one can be the controller

    Scenario Outline: An invalid owner reference is refused
      When I create ConfigMap "a" with:
        """
        metadata: {ownerReferences: <references>}
        """
      Then the response is 422 Invalid

      Examples:
        | case            | references                                                                                                                             |
        | no uid          | [{apiVersion: v1, kind: Secret, name: a}]                                                                                              |
        | no kind         | [{apiVersion: v1, name: a, uid: a}]                                                                                                    |
        | two controllers | [{apiVersion: v1, kind: Secret, name: a, uid: a, controller: true}, {apiVersion: v1, kind: Secret, name: b, uid: b, controller: true}] |

  @WKL-025
  Rule: By default an owner goes at once, and its dependents follow, level by level

    @quick
    Scenario: A deleted Deployment goes at once, and its ReplicaSets and pods follow
      Given Deployment "web" exists
      And there is soon one Pod
      When I delete Deployment "web"
      Then Deployment "web" does not exist
      And there are soon no ReplicaSets
      And there are soon no Pods

  @WKL-026
  Rule: In a foreground deletion, the owner stays until its blocking dependents are gone

    Scenario: A foreground deletion waits for a pod that is slow to go
      Given Deployment "web" exists
      And $POD is the name of one of the Pods
      And I send Pod "$POD" this merge patch:
        """
        metadata: {finalizers: [example.com/keep]}
        """
      And things have settled
      When I delete Deployment "web" using "propagationPolicy=Foreground"
      Then the ReplicaSets soon are:
        | metadata.finalizers  |
        | [foregroundDeletion] |
      And Deployment "web" has:
        | metadata.deletionTimestamp | (present)            |
        | metadata.finalizers        | [foregroundDeletion] |
      When I send Pod "$POD" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then Deployment "web" is soon gone

  @WKL-027
  Rule: Orphaned dependents stay, without their reference, for a new owner to adopt

    Scenario: A Deployment that is made again adopts its predecessor's orphans
      Given Deployment "web" exists
      And $POD is the name of one of the Pods
      And things have settled
      When I delete Deployment "web" using "propagationPolicy=Orphan"
      Then the response is 200 OK with:
        | metadata.finalizers | [orphan] |
      And Deployment "web" is soon gone
      And the ReplicaSets soon are:
        | owner    |
        | (absent) |
      When I create Deployment "web"
      Then the ReplicaSets soon are:
        | owner.name |
        | web        |
      And the Pods soon are:
        | name |
        | $POD |

  @WKL-028
  Rule: An owner counts only with the right uid, and in the same namespace

    Scenario Outline: A dependent whose owner does not count is collected
      Given Secret "owner" in namespace "<namespace>" exists
      When I create ConfigMap "dependent" with:
        """
        metadata: {ownerReferences: [{apiVersion: v1, kind: Secret, name: owner, uid: "<uid>"}]}
        """
      Then ConfigMap "dependent" is soon gone

      Examples:
        | case              | namespace        | uid       |
        | another uid       | $NAMESPACE       | other-$ID |
        | another namespace | $OTHER_NAMESPACE | $UID      |

  @WKL-029
  Rule: An object with several owners goes with the last of them

    Scenario: A dependent of two owners goes with the second
      When I create Secret "first"
      And I note the response's "metadata.uid" as $FIRST
      And Secret "second" exists
      And I create ConfigMap "dependent" with:
        """
        metadata:
          ownerReferences:
          - {apiVersion: v1, kind: Secret, name: first, uid: "$FIRST"}
          - {apiVersion: v1, kind: Secret, name: second, uid: "$UID"}
        """
      And I delete Secret "first"
      Then ConfigMap "dependent" soon has:
        | metadata.ownerReferences[*].name | [second] |
      When I delete Secret "second"
      Then ConfigMap "dependent" is soon gone

  @WKL-030
  Rule: An object that a finalizer keeps can still be read and changed

    Scenario: An object is updated after its delete while a finalizer keeps it
      Given ConfigMap "a" exists with:
        """
        metadata: {finalizers: [example.com/keep]}
        """
      When I delete ConfigMap "a"
      Then the response is 200 OK with:
        | metadata.deletionGracePeriodSeconds | 0 |
      When I send ConfigMap "a" this merge patch:
        """
        data: {colour: red}
        """
      Then ConfigMap "a" has:
        | data.colour                | red       |
        | metadata.deletionTimestamp | (present) |

  @WKL-031 @assumes:working-aggregation @assumes:no-namespace-backlog
  Rule: A deleted namespace takes no new objects, is emptied, and then goes

    Scenario: A deleted namespace waits for an object with a finalizer
      Given Secret "plain" exists
      And ConfigMap "held" exists with:
        """
        metadata: {finalizers: [example.com/keep]}
        """
      When I delete Namespace "$NAMESPACE"
      Then Namespace "$NAMESPACE" soon has:
        | status.phase                                  | Terminating                     |
        | status.conditions[?(@.status=="True")].reason | (contains) SomeResourcesRemain  |
        | status.conditions[?(@.status=="True")].reason | (contains) SomeFinalizersRemain |
      And Secret "plain" does not exist
      When I create Secret "late"
      Then the response is 403 Forbidden for these causes:
        | reason               |
        | NamespaceTerminating |
      When I send ConfigMap "held" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then Namespace "$NAMESPACE" is soon gone

  @WKL-038
  Rule: Every namespace has a default ServiceAccount

    Scenario: A deleted default ServiceAccount comes back
      Given there is soon one ServiceAccount
      And I take note of ServiceAccount "default"
      When I delete ServiceAccount "default"
      Then ServiceAccount "default" soon has:
        | metadata.uid | (not) $UID |

  @WKL-275
  Rule: The propagation policy decides whether the pods of a ReplicationController or a Job go with it, and by default they stay

    Scenario Outline: The policy of an owner's deletion decides on its two pods
      Given <kind> "old" exists with:
        """
        spec: {<count>: 2}
        """
      And there are soon 2 Pods
      And things have settled
      When I delete <kind> "old" with these options:
        """
        <options>
        """
      Then <kind> "old" is soon gone
      And there are soon <left> Pods
      And there are still <left> Pods

      Examples:
        | case                                      | kind                  | count       | options                         | left |
        | a ReplicationController in the background | ReplicationController | replicas    | {propagationPolicy: Background} | 0    |
        | a ReplicationController that orphans      | ReplicationController | replicas    | {propagationPolicy: Orphan}     | 2    |
        | a ReplicationController by default        | ReplicationController | replicas    | {}                              | 2    |
        | a Job in the background                   | Job                   | parallelism | {propagationPolicy: Background} | 0    |
        | a Job in the foreground                   | Job                   | parallelism | {propagationPolicy: Foreground} | 0    |
        | a Job by default                          | Job                   | parallelism | {}                              | 2    |

  @WKL-276
  Rule: A deletion in the foreground waits for a pod that has no other owner, and spares one that has

    Scenario: A foreground deletion spares a shared pod, and waits for a slow one
      Given ReplicationController "staying" exists with:
        """
        spec: {replicas: 0, template: {metadata: {labels: {app: other}}}}
        """
      And $STAYING is the "metadata.uid" of ReplicationController "staying"
      And ReplicationController "leaving" exists with:
        """
        spec: {replicas: 2}
        """
      And there are soon 2 Pods
      And $SHARED is the name of one of the Pods
      And $SLOW is the name of one of the Pods using "fieldSelector=metadata.name!=$SHARED"
      And I send Pod "$SHARED" this strategic merge patch:
        """
        metadata: {ownerReferences: [{apiVersion: v1, kind: ReplicationController, name: staying, uid: "$STAYING"}]}
        """
      And I send Pod "$SLOW" this merge patch:
        """
        metadata: {finalizers: [example.com/keep]}
        """
      And things have settled
      When I delete ReplicationController "leaving" using "propagationPolicy=Foreground"
      Then ReplicationController "leaving" still has:
        | metadata.finalizers | [foregroundDeletion] |
      When I send Pod "$SLOW" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then ReplicationController "leaving" is soon gone
      And the Pods are:
        | name    | metadata.ownerReferences[*].name | metadata.deletionTimestamp |
        | $SHARED | [staying]                        | (absent)                   |

  @WKL-277
  Rule: Owners that block each other in a circle are all deleted

    Scenario: Three pods that own each other all go when one is deleted in the foreground
      Given Pod "a" exists
      And Pod "b" exists with:
        """
        metadata: {ownerReferences: [{apiVersion: v1, kind: Pod, name: a, uid: "$UID", blockOwnerDeletion: true}]}
        """
      And Pod "c" exists with:
        """
        metadata: {ownerReferences: [{apiVersion: v1, kind: Pod, name: b, uid: "$UID", blockOwnerDeletion: true}]}
        """
      And I send Pod "a" this merge patch:
        """
        metadata: {ownerReferences: [{apiVersion: v1, kind: Pod, name: c, uid: "$UID", blockOwnerDeletion: true}]}
        """
      And there are still 3 Pods
      When I delete Pod "a" using "propagationPolicy=Foreground"
      Then there are soon no Pods

  @WKL-800
  Rule: A collected object that has the finalizer orphan leaves its own dependents behind

    Scenario: The collection of a chain of three stops after the one with the finalizer
      Given Secret "top" exists
      And ConfigMap "middle" exists with:
        """
        metadata: {finalizers: [orphan], ownerReferences: [{apiVersion: v1, kind: Secret, name: top, uid: "$UID"}]}
        """
      And ConfigMap "bottom" exists with:
        """
        metadata: {ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: middle, uid: "$UID"}]}
        """
      And things have settled
      When I delete Secret "top"
      Then ConfigMap "middle" is soon gone
      And ConfigMap "bottom" still has:
        | metadata.ownerReferences | (absent) |
