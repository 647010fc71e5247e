@workloads
Feature: Owners that are odd, and what goes with them
  The garbage collector deletes only what it is sure about, and a disruption budget counts only by owners that it can find.

  @WKL-960
  Rule: An object stays if its owner cannot be looked up

    Scenario: Of two objects whose owners are missing, the one that names an unknown kind stays
      When these objects exist:
        """
        {kind: ConfigMap, metadata: {name: unsure, ownerReferences: [{apiVersion: $GROUP/v1, kind: Nothing, name: a, uid: a-$ID}]}}
        ---
        {kind: ConfigMap, metadata: {name: sure, ownerReferences: [{apiVersion: v1, kind: Secret, name: b, uid: b-$ID}]}}
        """
      Then ConfigMap "sure" is soon gone
      And ConfigMap "unsure" still has:
        | metadata.deletionTimestamp | (absent) |

    Scenario: An object outside namespaces is not collected for an owner of a namespaced kind
      When these objects exist:
        """
        {kind: ClusterRole, metadata: {name: $ID-unsure, ownerReferences: [{apiVersion: v1, kind: Secret, name: a, uid: a-$ID}]}}
        ---
        kind: ClusterRole
        metadata:
          name: $ID-sure
          ownerReferences: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, name: $ID-gone, uid: b-$ID}]
        """
      Then ClusterRole "$ID-sure" is soon gone
      And ClusterRole "$ID-unsure" still has:
        | metadata.deletionTimestamp | (absent) |

  @WKL-961
  Rule: An owner that orphans a dependent takes only its own reference away, by either of the options for that

    Scenario Outline: One of a ConfigMap's two owners is deleted
      Given Secret "first" exists
      And $FIRST is the "metadata.uid" of Secret "first"
      And Secret "second" exists
      And these objects exist:
        """
        kind: ConfigMap
        metadata:
          name: shared
          ownerReferences: [{apiVersion: v1, kind: Secret, name: first, uid: $FIRST}, {apiVersion: v1, kind: Secret, name: second, uid: $UID}]
        ---
        {kind: ConfigMap, metadata: {name: own, ownerReferences: [{apiVersion: v1, kind: Secret, name: first, uid: $FIRST}]}}
        """
      And things have settled
      When I delete Secret "first" with these options:
        """
        <option>
        """
      Then Secret "first" is soon gone
      And ConfigMap "shared" has:
        | metadata.ownerReferences[*].name | [second] |
      And ConfigMap "own" still has:
        | metadata.ownerReferences | (absent) |

      Examples:
        | case             | option                    |
        | the policy       | propagationPolicy: Orphan |
        | the older option | orphanDependents: true    |

  @WKL-962
  Rule: A deletion in the foreground waits only for the dependents that block this very owner

    Scenario Outline: A finalizer holds the dependent of an owner that is deleted in the foreground
      Given Secret "owner" exists
      And ConfigMap "held" exists with:
        """
        metadata:
          finalizers: [example.com/hold]
          ownerReferences: [{apiVersion: v1, kind: Secret, name: owner, uid: $UID, blockOwnerDeletion: <blocks>}]
        """
      And things have settled
      When I delete Secret "owner" using "propagationPolicy=Foreground"
      Then ConfigMap "held" soon has:
        | metadata.deletionTimestamp | (present) |
      And there are soon <owners> Secrets using "fieldSelector=metadata.name=owner"
      And there are still <owners> Secrets using "fieldSelector=metadata.name=owner"
      And I send ConfigMap "held" this merge patch:
        """
        metadata: {finalizers: null}
        """
      And Secret "owner" is soon gone

      Examples:
        | case        | blocks | owners |
        | it blocks   | true   | 1      |
        | it does not | false  | 0      |

    Scenario: A dependent that is on its way out blocks only the second of its owners
      Given Secret "first" exists
      And $FIRST is the "metadata.uid" of Secret "first"
      And Secret "second" exists
      And ConfigMap "held" exists with:
        """
        metadata:
          finalizers: [example.com/hold]
          ownerReferences:
            - {apiVersion: v1, kind: Secret, name: first, uid: $FIRST}
            - {apiVersion: v1, kind: Secret, name: second, uid: $UID, blockOwnerDeletion: true}
        """
      And I delete ConfigMap "held"
      And things have settled
      When I delete Secret "first" using "propagationPolicy=Foreground"
      And I delete Secret "second" using "propagationPolicy=Foreground"
      Then Secret "first" is soon gone
      And Secret "second" still has:
        | metadata.finalizers | [foregroundDeletion] |
      And I send ConfigMap "held" this merge patch:
        """
        metadata: {finalizers: null}
        """

  @WKL-963
  Rule: A disruption budget takes its total from a bare ReplicaSet and a ReplicationController, and adds nothing for a pod without a controller

    Scenario: A budget covers the pods of two controllers, and a lone one
      Given ReplicaSet "a" exists with:
        """
        spec: {replicas: 2}
        """
      And ReplicationController "b" exists with:
        """
        spec: {template: {metadata: {labels: {app: b}}}}
        """
      And Pod "lone" exists
      And 4 Pods of the image "$IMAGE" become ready
      When PodDisruptionBudget "all" exists with:
        """
        spec: {selector: {}, maxUnavailable: 1}
        """
      Then PodDisruptionBudget "all" soon has:
        | status.expectedPods   | 3 |
        | status.desiredHealthy | 2 |
        | status.currentHealthy | 4 |

  @WKL-964 @assumes:no-namespace-backlog
  Rule: A namespace that cannot be emptied says in its conditions what holds it

    Scenario: A ConfigMap's finalizer holds a deleted namespace
      Given ConfigMap "held" in namespace "$OTHER_NAMESPACE" exists with:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      When I delete Namespace "$OTHER_NAMESPACE"
      Then the conditions of Namespace "$OTHER_NAMESPACE" soon include:
        | type                                        | status  | reason               | message                                                                                          |
        | NamespaceContentRemaining                   | "True"  | SomeResourcesRemain  | Some resources are remaining: configmaps. has 1 resource instances                               |
        | NamespaceFinalizersRemaining                | "True"  | SomeFinalizersRemain | Some content in the namespace has finalizers remaining: example.com/hold in 1 resource instances |
        | NamespaceDeletionContentFailure             | "False" | ContentDeleted       | All content successfully deleted, may be waiting on finalization                                 |
        | NamespaceDeletionGroupVersionParsingFailure | "False" | ParsedGroupVersions  | All legacy kube types successfully parsed                                                        |
      And Namespace "$OTHER_NAMESPACE" has:
        | status.phase | Terminating |
      And I send ConfigMap "held" in namespace "$OTHER_NAMESPACE" this merge patch:
        """
        metadata: {finalizers: null}
        """

    Scenario: Three objects of two kinds hold a deleted namespace by two finalizers
      Given these objects exist:
        """
        {kind: ConfigMap, metadata: {name: a, finalizers: [example.com/keep]}}
        ---
        {kind: ConfigMap, metadata: {name: b, finalizers: [example.com/keep]}}
        ---
        {kind: Secret, metadata: {name: c, finalizers: [example.com/hold]}}
        """
      When I delete Namespace "$NAMESPACE"
      Then the conditions of Namespace "$NAMESPACE" soon include:
        | reason               | message                                                                                               |
        | SomeResourcesRemain  | Some resources are remaining: configmaps. has 2 resource instances, secrets. has 1 resource instances |
        | SomeFinalizersRemain | (contains) example.com/hold in 1 resource instances, example.com/keep in 2 resource instances         |

  @WKL-965 @assumes:client-certificates
  Rule: A kubelet's signer marks an approved request as Failed if it is not for a node, or has the wrong usages

    Scenario Outline: A request for a client certificate is approved, and gets none
      Given I make a key and submit CertificateSigningRequest "$ID" for "<subject>" to the signer "kubernetes.io/<signer>"
      And CertificateSigningRequest "$ID" still has no condition Approved
      When I approve CertificateSigningRequest "$ID"
      Then CertificateSigningRequest "$ID" soon has the condition Failed with the reason SignerValidationFailure
      And CertificateSigningRequest "$ID" has:
        | status.certificate | (absent) |
      And the conditions of CertificateSigningRequest "$ID" include:
        | type   | message   |
        | Failed | <message> |

      Examples:
        | case                           | signer                        | subject                                  | message                                              |
        | the group is not that of nodes | kube-apiserver-client-kubelet | /CN=system:node:$ID/O=dev                | subject organization is not system:nodes             |
        | there is a second group        | kube-apiserver-client-kubelet | /CN=system:node:$ID/O=system:nodes/O=dev | subject organization is not system:nodes             |
        | the name is not a node's       | kube-apiserver-client-kubelet | /CN=$ID/O=system:nodes                   | subject common name does not begin with system:node: |
        | the signer is for servers      | kubelet-serving               | /CN=system:node:$ID/O=system:nodes       | (present)                                            |

  @WKL-966
  Rule: A ReplicationController's own selector, and not its template's labels, says which pods it adopts

    Scenario: An orphan has the selected label and lacks another of the template
      Given Pod "orphan" exists with:
        """
        metadata: {labels: {app: web}}
        """
      When ReplicationController "web" exists with:
        """
        spec: {selector: {app: web}, template: {metadata: {labels: {app: web, track: new}}}}
        """
      Then the Pods soon are:
        | name   | owner.name |
        | orphan | web        |

  @WKL-1062
  Rule: A disruption budget counts a Deployment's size once, however many ReplicaSets have its pods

    Scenario: A Deployment of two has four pods in mid-rollout
      Given Deployment "web" exists with:
        """
        spec: {replicas: 2, strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}}
        """
      And 2 Pods of the image "$IMAGE" become ready
      And I send Deployment "web" this merge patch:
        """
        spec: {template: {metadata: {annotations: {take: second}}}}
        """
      And there are soon 4 Pods
      When PodDisruptionBudget "web" exists with:
        """
        spec: {selector: {}, maxUnavailable: 1}
        """
      Then PodDisruptionBudget "web" soon has:
        | status.expectedPods       | 2 |
        | status.disruptionsAllowed | 1 |

  @WKL-1064
  Rule: A collected object that has the finalizer foregroundDeletion waits for its own dependents

    Scenario: The middle of a chain of three stays while a finalizer holds the last
      Given Secret "top" exists
      And ConfigMap "middle" exists with:
        """
        metadata: {finalizers: [foregroundDeletion], ownerReferences: [{apiVersion: v1, kind: Secret, name: top, uid: $UID}]}
        """
      And ConfigMap "bottom" exists with:
        """
        metadata:
          finalizers: [example.com/hold]
          ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: middle, uid: $UID, blockOwnerDeletion: true}]
        """
      And things have settled
      When I delete Secret "top"
      Then ConfigMap "bottom" soon has:
        | metadata.deletionTimestamp | (present) |
      And ConfigMap "middle" still has:
        | metadata.finalizers | [foregroundDeletion] |
      When I send ConfigMap "bottom" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then ConfigMap "middle" is soon gone

  @WKL-1065
  Rule: An owner outside namespaces keeps a dependent within one, and the collector leaves an owner's other finalizers

    Scenario: A ClusterRole with a finalizer of its own is deleted in the foreground
      Given ClusterRole "$ID" exists with:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      And ConfigMap "part" exists with:
        """
        metadata: {ownerReferences: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, name: $ID, uid: $UID}]}
        """
      And ConfigMap "part" is still unchanged
      When I delete ClusterRole "$ID" using "propagationPolicy=Foreground"
      Then ClusterRole "$ID" soon has:
        | metadata.finalizers | [example.com/hold] |
      When I send ClusterRole "$ID" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then ConfigMap "part" is soon gone

  @WKL-1066 @assumes:client-certificates
  Rule: The permission selfnodeclient gets a node's signing request approved only for the sender's own name

    Scenario: A node asks for another node's certificate, and then for its own
      Given ClusterRoleBinding "$ID" gives ClusterRole "system:certificates.k8s.io:certificatesigningrequests:selfnodeclient" to Group "$ID"
      And ClusterRoleBinding "$ID-sends" gives ClusterRole "system:node-bootstrapper" to Group "$ID"
      And I am the user "system:node:$ID" in the groups "$ID"
      And these reads and dry runs soon get these answers:
        | verb | object                     | answer |
        | list | CertificateSigningRequests | 200    |
      When I make a key and submit CertificateSigningRequest "$ID-other" for "/CN=system:node:other-$ID/O=system:nodes" to the signer "kubernetes.io/kube-apiserver-client-kubelet"
      And I make a key and submit CertificateSigningRequest "$ID" for "/CN=system:node:$ID/O=system:nodes" to the signer "kubernetes.io/kube-apiserver-client-kubelet"
      Then CertificateSigningRequest "$ID" soon has the condition Approved
      And CertificateSigningRequest "$ID-other" still has no condition Approved
      And the conditions of CertificateSigningRequest "$ID" are:
        | type     | message                                                                   |
        | Approved | Auto approving self kubelet client certificate after SubjectAccessReview. |

  @WKL-2715
  Rule: A disruption budget allows nothing while the controller of one of its pods is of an unknown kind

    Scenario: A ready pod names a controller that the cluster does not serve
      Given Pod "web" exists with:
        """
        metadata: {ownerReferences: [{apiVersion: $GROUP/v1, kind: StatefulSet, name: web, uid: a-$ID, controller: true}]}
        """
      And Pod "web" becomes ready
      When PodDisruptionBudget "all" exists with:
        """
        spec: {selector: {}, maxUnavailable: 1}
        """
      Then PodDisruptionBudget "all" soon has:
        | status.disruptionsAllowed                                | 0            |
        | status.conditions[?(@.type=="DisruptionAllowed")].reason | [SyncFailed] |

  @WKL-2800
  Rule: A delete with the policy Background takes the finalizer orphan off, and the dependents go too

    Scenario: An owner that asks for orphaning is deleted in the background
      Given ConfigMap "owner" exists with:
        """
        metadata: {finalizers: [orphan]}
        """
      And Secret "dependent" exists with:
        """
        metadata: {ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: owner, uid: "$UID"}]}
        """
      When I delete ConfigMap "owner" using "propagationPolicy=Background"
      Then ConfigMap "owner" does not exist
      And Secret "dependent" is soon gone
