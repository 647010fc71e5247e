@workloads
Feature: Putting back what somebody else has overwritten
  A controller acts on what is there, and not on what it remembers having written. So it mends its own objects and reports,
  even though nothing that it reports on has changed.

  @WKL-700
  Rule: A workload's controller corrects a status that somebody else has overwritten

    Scenario Outline: A workload's counts come back after they are overwritten
      Given <case> "web" exists with:
        """
        spec: {replicas: 3<more>}
        """
      And 2 Pods of the image "$IMAGE" become ready
      And <case> "web" soon has:
        | status.replicas          | 3 |
        | status.availableReplicas | 2 |
      When I send the status of <case> "web" this merge patch:
        """
        status: {replicas: 9, readyReplicas: 0, availableReplicas: 0}
        """
      Then <case> "web" soon has:
        | status.replicas          | 3 |
        | status.readyReplicas     | 2 |
        | status.availableReplicas | 2 |

      Examples:
        | case                  | more                            |
        | Deployment            |                                 |
        | ReplicaSet            |                                 |
        | ReplicationController |                                 |
        | StatefulSet           | , podManagementPolicy: Parallel |

    Scenario: A Job's count of active pods comes back
      Given Job "work" exists with:
        """
        spec: {parallelism: 3, completions: 5}
        """
      And Job "work" soon has:
        | status.active | 3 |
      When I send the status of Job "work" this merge patch:
        """
        status: {active: 7}
        """
      Then Job "work" soon has:
        | status.active | 3 |
      And there are 3 Pods

    Scenario: A DaemonSet that suits no node stops claiming pods
      Given DaemonSet "agent" exists with:
        """
        spec: {template: {spec: {nodeSelector: {pool: none-$ID}}}}
        """
      And DaemonSet "agent" soon has:
        | status.observedGeneration | 1 |
      When I send the status of DaemonSet "agent" this merge patch:
        """
        status: {desiredNumberScheduled: 4, numberReady: 3}
        """
      Then DaemonSet "agent" soon has:
        | status.desiredNumberScheduled | 0 |
        | status.numberReady            | 0 |

  @WKL-701
  Rule: A disruption budget's status is corrected when somebody else has overwritten it

    Scenario: A budget takes back the disruptions that it was made to allow
      Given ReplicaSet "web" exists with:
        """
        spec: {replicas: 3}
        """
      And 3 Pods of the image "$IMAGE" become ready
      And PodDisruptionBudget "web" exists with:
        """
        spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}
        """
      And PodDisruptionBudget "web" soon has:
        | status.disruptionsAllowed | 2 |
      When I send the status of PodDisruptionBudget "web" this merge patch:
        """
        status: {disruptionsAllowed: 9, currentHealthy: 10}
        """
      Then PodDisruptionBudget "web" soon has:
        | status.disruptionsAllowed | 2 |
        | status.currentHealthy     | 3 |

  @WKL-702
  Rule: A StatefulSet gives its pod back the label with its name

    Scenario: A label with the pod's name returns after it is removed
      Given StatefulSet "db" exists
      And Pod "db-0" becomes ready
      And I take note of Pod "db-0"
      When I send Pod "db-0" this merge patch:
        """
        metadata: {labels: {statefulset.kubernetes.io/pod-name: null}}
        """
      Then Pod "db-0" soon has:
        | metadata.labels['statefulset.kubernetes.io/pod-name'] | db-0 |
        | metadata.uid                                          | $UID |

  @WKL-703
  Rule: A controller adopts again a dependent whose reference to it was removed

    Scenario Outline: A dependent gets its owner back, and no second one is made
      Given <case> "web" exists
      And $PART is the name of one of the <part>s
      And I take note of <case> "web"
      When I send <part> "$PART" this merge patch:
        """
        metadata: {ownerReferences: null}
        """
      Then the <part>s soon are:
        | metadata.ownerReferences[*].uid |
        | [$UID]                          |

      Examples:
        | case        | part       |
        | Deployment  | ReplicaSet |
        | ReplicaSet  | Pod        |
        | StatefulSet | Pod        |

  @WKL-704
  Rule: A namespace keeps the label with its name, whatever is written

    Scenario: The label with a namespace's name survives its removal and another value
      When I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {kubernetes.io/metadata.name: null}}
        """
      Then the response is 200 OK with:
        | metadata.labels['kubernetes.io/metadata.name'] | $NAMESPACE |
      When I read Namespace "$NAMESPACE" and put it back with:
        """
        metadata: {labels: {kubernetes.io/metadata.name: other}}
        """
      Then the response is 200 OK with:
        | metadata.labels['kubernetes.io/metadata.name'] | $NAMESPACE |

  @WKL-705
  Rule: The protection of a claim or a volume comes back when its finalizer is removed

    Scenario Outline: A finalizer that protects storage returns
      Given <case> "$ID" exists with:
        """
        spec: {storageClassName: $ID, accessModes: [ReadWriteOnce], <size>}
        """
      When I send <case> "$ID" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then <case> "$ID" soon has:
        | metadata.finalizers | (contains) <finalizer> |

      Examples:
        | case                  | size                                                                      | finalizer                    |
        | PersistentVolumeClaim | resources: {requests: {storage: 1Gi}}                                     | kubernetes.io/pvc-protection |
        | PersistentVolume      | capacity: {storage: 1Gi}, csi: {driver: disks.example, volumeHandle: $ID} | kubernetes.io/pv-protection  |

  @WKL-706
  Rule: What a controller fills in is filled in again after somebody has emptied or changed it

    Scenario: An aggregated ClusterRole loses a rule that was written into it
      Given ClusterRole "$ID-part" exists with:
        """
        metadata: {labels: {part-of: $ID}}
        rules: [{verbs: [list], apiGroups: [""], resources: [pods]}]
        """
      And ClusterRole "$ID" exists with:
        """
        aggregationRule: {clusterRoleSelectors: [{matchLabels: {part-of: $ID}}]}
        """
      And ClusterRole "$ID" soon has:
        | rules[*].resources | [[pods]] |
      When I send ClusterRole "$ID" this merge patch:
        """
        rules: [{verbs: [list], apiGroups: [""], resources: [configmaps]}]
        """
      Then ClusterRole "$ID" soon has:
        | rules[*].resources | [[pods]] |

    Scenario: A Secret of the token type gets a token and the authority again
      Given ServiceAccount "robot" exists
      And Secret "key" exists with:
        """
        metadata: {annotations: {kubernetes.io/service-account.name: robot}}
        type: kubernetes.io/service-account-token
        """
      And Secret "key" soon has:
        | data.token | (present) |
      When I send Secret "key" this merge patch:
        """
        data: {token: null, ca.crt: b2xk}
        """
      Then Secret "key" soon has:
        | data.token     | (present)  |
        | data['ca.crt'] | (not) b2xk |

    Scenario Outline: A Secret of the token type loses one of its three entries, and keeps a namespace of its own
      Given ServiceAccount "robot" exists
      And Secret "key" exists with:
        """
        metadata: {annotations: {kubernetes.io/service-account.name: robot}}
        type: kubernetes.io/service-account-token
        data: {namespace: b3du}
        """
      And Secret "key" soon has:
        | data.token | (present) |
      When I send Secret "key" this merge patch:
        """
        data: {<change>}
        """
      Then Secret "key" soon has:
        | data.token     | (present)   |
        | data['ca.crt'] | (not) b2xk  |
        | data.namespace | <namespace> |

      Examples:
        | case          | change          | namespace  |
        | the authority | ca.crt: b2xk    | b3du       |
        | the token     | token: null     | b3du       |
        | the namespace | namespace: null | (not) b3du |

  @WKL-707 @requires:nodes
  Rule: A kubelet restores a running pod's addresses and its containers' states

    Scenario: A pod's address and its container's readiness come back
      Given Pod "web" is started and ready
      And $ADDRESS is the "status.podIP" of Pod "web"
      When I send the status of Pod "web" this JSON patch:
        """
        - {op: remove, path: /status/podIP}
        - {op: remove, path: /status/podIPs}
        - {op: replace, path: /status/containerStatuses/0/ready, value: false}
        """
      Then Pod "web" soon has:
        | status.podIP                             | $ADDRESS |
        | status.containerStatuses[0].ready        | true     |
        | status.containerStatuses[0].restartCount | 0        |

  @WKL-708 @requires:component-flags
  Rule: Controllers catch up with what happened while they were away

    Background:
      Given an API server that nothing else uses
      And ServiceAccount "runner" exists

    Scenario: A controller manager that starts late collects, adopts and counts
      Given Secret "owner" exists
      And Secret "part" exists with:
        """
        metadata: {ownerReferences: [{apiVersion: v1, kind: Secret, name: owner, uid: $UID}]}
        """
      And I delete Secret "owner"
      And Pod "early" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {serviceAccountName: runner}}
        """
      And ReplicaSet "web" exists with:
        """
        spec: {replicas: 3}
        """
      When the controller manager starts
      Then Secret "part" is soon gone
      And Pod "early" soon has:
        | metadata.ownerReferences[*].name | [web] |
      And there are soon 3 Pods

    @slow
    Scenario: Controllers go on after the API server has restarted, and keep the pods that they had
      Given the controller manager starts
      And ReplicaSet "web" exists with:
        """
        spec: {replicas: 1}
        """
      And $POD is the name of one of the Pods
      When the API server restarts
      And I send ReplicaSet "web" this merge patch:
        """
        spec: {replicas: 3}
        """
      Then there are soon 3 Pods
      And Pod "$POD" has:
        | metadata.deletionTimestamp | (absent) |

  @WKL-802
  Rule: A Secret of the token type gets its namespace back, and keeps its token meanwhile

    Scenario: A token's Secret loses its namespace and its authority, and gets both again
      Given ServiceAccount "robot" exists
      And Secret "key" exists with:
        """
        metadata: {annotations: {kubernetes.io/service-account.name: robot}}
        type: kubernetes.io/service-account-token
        stringData: {token: my-own}
        """
      And Secret "key" soon has:
        | data.namespace | (present) |
      When I send Secret "key" this merge patch:
        """
        data: {namespace: null, ca.crt: null}
        """
      Then Secret "key" soon has:
        | data.namespace | (present) |
        | data['ca.crt'] | (present) |
        | data.token     | bXktb3du  |
