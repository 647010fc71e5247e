@workloads
Feature: Deployments and ReplicaSets
  A Deployment keeps a ReplicaSet for its template, and the ReplicaSet keeps the pods. No scheduler takes the pods of
  these scenarios, so a step plays the kubelet.

  @WKL-001
  Rule: Controllers act after a write, and not during it

    Scenario: A Deployment's create is answered before its controller acts
      When I create Deployment "web"
      Then the response is 201 Created with:
        | metadata.generation | 1  |
        | status              | {} |
      And Deployment "web" soon has:
        | status.replicas | 1 |

  @WKL-002 @myth
  Rule: The Deployment owns a ReplicaSet, and the ReplicaSet owns the pods
    Myth: The Deployment's controller creates the pods, and the Deployment owns them.

    Scenario: Owner references lead from the pods to the Deployment
      Given Deployment "web" exists
      And $SET is the name of one of the ReplicaSets
      Then the ReplicaSets soon are:
        | owner                                                                                                       |
        | {apiVersion: apps/v1, kind: Deployment, name: web, uid: "$UID", controller: true, blockOwnerDeletion: true} |
      And the Pods soon are:
        | owner.kind | owner.name | owner.controller | owner.blockOwnerDeletion |
        | ReplicaSet | $SET       | true             | true                     |

  @WKL-003
  Rule: A hash of the template is in the names and labels of the ReplicaSet and its pods

    Scenario: A ReplicaSet and its pods carry one template hash
      Given Deployment "web" exists
      And there is soon one ReplicaSet
      When I list ReplicaSets
      And I note the response's "items[0].metadata.labels.pod-template-hash" as $HASH
      Then ReplicaSet "web-$HASH" has:
        | spec.selector.matchLabels | {app: web, pod-template-hash: "$HASH"} |
      And the Pods soon are:
        | name                     | metadata.labels.pod-template-hash |
        | (starts with) web-$HASH- | $HASH                             |

  @WKL-004
  Rule: A Deployment has one replica and rolls by quarters, unless it says otherwise

    Scenario: A Deployment gets its defaults
      When I create Deployment "web"
      Then the response is 201 Created with:
        | spec.replicas                | 1                                                                          |
        | spec.strategy                | {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}} |
        | spec.revisionHistoryLimit    | 10                                                                         |
        | spec.progressDeadlineSeconds | 600                                                                        |

  @WKL-005
  Rule: Scaling a Deployment up resizes the ReplicaSet that is there, and keeps its pods

    Background:
      Given Deployment "web" exists with:
        """
        spec: {replicas: 2}
        """
      And there are soon 2 Pods
      And $POD is the name of one of the Pods
      When I send Deployment "web" this merge patch:
        """
        spec: {replicas: 3}
        """

    Scenario: Scaling from two to three keeps the ReplicaSet and its pods
      Then there are soon 3 Pods
      And there is one Pod using "fieldSelector=metadata.name=$POD"
      And the ReplicaSets soon are:
        | spec.replicas | metadata.annotations['deployment.kubernetes.io/revision'] |
        | 3             | "1"                                                       |

    @detail
    Scenario: Scaling is recorded in ScalingReplicaSet events
      Then the Events using "fieldSelector=reason=ScalingReplicaSet" soon are:
        | message                | source.component      |
        | (contains) from 0 to 2 | deployment-controller |
        | (contains) from 2 to 3 | deployment-controller |

  @WKL-006 @client-requires:commands
  Rule: scale, replace and apply all lead to the same pods

    Scenario Outline: scale, replace and apply each take a Deployment from one replica to three
      Given the client reaches the cluster through a recording proxy
      And Deployment "web" exists
      And Deployment "web" soon has:
        | status.replicas | 1 |
      And things have settled
      And the file "three.yaml" describes Deployment "web" with:
        """
        spec: {replicas: 3}
        """
      When the client runs `kubectl <case> <arguments>`
      Then there are soon 3 Pods
      And there is one ReplicaSet

      Examples:
        | case    | arguments                   |
        | scale   | deployment web --replicas 3 |
        | replace | -f three.yaml               |
        | apply   | -f three.yaml               |

  @WKL-007
  Rule: Scaling down deletes the surplus pods, and keeps the ReplicaSet even at zero

    Scenario Outline: A Deployment is scaled down from three replicas
      Given Deployment "web" exists with:
        """
        spec: {replicas: 3}
        """
      And there are soon 3 Pods
      When I send Deployment "web" this merge patch:
        """
        spec: {replicas: <replicas>}
        """
      Then the response is <status>
      And there are soon <pods> Pods
      And there is one ReplicaSet

      Examples:
        | case       | replicas | status      | pods |
        | to one     | 1        | 200 OK      | 1    |
        | to zero    | 0        | 200 OK      | 0    |
        | below zero | -1       | 422 Invalid | 3    |

  @WKL-008
  Rule: When a ReplicaSet has too many pods, those that are least missed go first

    Scenario Outline: A ReplicaSet of one chooses between two pods that it adopts
      Given Pod "spare" exists with:
        """
        metadata: {annotations: {controller.kubernetes.io/pod-deletion-cost: "<spare's cost>"}}
        spec: {schedulerName: nobody, nodeName: <spare's node>, terminationGracePeriodSeconds: 0}
        """
      And Pod "kept" exists with:
        """
        spec: {nodeName: kept-$ID}
        """
      And I send the status of Pod "spare" this merge patch:
        """
        status: {phase: <spare's phase>, conditions: [{type: Ready, status: "<spare is ready>"}]}
        """
      And I send the status of Pod "kept" this merge patch:
        """
        status: {phase: <kept's phase>, conditions: [{type: Ready, status: "<kept is ready>"}]}
        """
      # The labels come last, so that a controller whose cache lags never chooses by an earlier status.
      And I send Pod "spare" this merge patch:
        """
        metadata: {labels: {app: web}}
        """
      And I send Pod "kept" this merge patch:
        """
        metadata: {labels: {app: web}}
        """
      When I create ReplicaSet "web"
      Then the Pods soon are:
        | name |
        | kept |

      Examples:
        | case         | spare's node | spare's phase | spare is ready | spare's cost | kept's phase | kept is ready |
        | unassigned   | null         | Running       | True           | 9            | Pending      | False         |
        | pending      | spare-$ID    | Pending       | True           | 9            | Running      | False         |
        | not ready    | spare-$ID    | Running       | False          | 9            | Running      | True          |
        | a lower cost | spare-$ID    | Running       | True           | -9           | Running      | True          |

  @WKL-009 @myth
  Rule: A ReplicaSet counts its real pods
    Myth: A controller decides what to do by comparing the spec with the status.

    Scenario: A ReplicaSet corrects a false status
      Given ReplicaSet "web" exists
      And $POD is the name of one of the Pods
      When I send the status of ReplicaSet "web" this merge patch:
        """
        status: {replicas: 9}
        """
      Then ReplicaSet "web" soon has:
        | status.replicas | 1 |
      And the Pods soon are:
        | name |
        | $POD |

  @WKL-010
  Rule: What happens to pods flows up into the status of their owners

    Scenario: The owners' status counts one of two pods as ready
      Given Deployment "web" exists with:
        """
        spec: {replicas: 2}
        """
      Then Deployment "web" soon has:
        | status.updatedReplicas     | 2        |
        | status.unavailableReplicas | 2        |
        | status.readyReplicas       | (absent) |
      When 1 Pod of the image "$IMAGE" becomes ready
      Then the ReplicaSets soon are:
        | status.replicas | status.readyReplicas | status.availableReplicas |
        | 2               | 1                    | 1                        |
      And Deployment "web" soon has:
        | status.availableReplicas   | 1 |
        | status.unavailableReplicas | 1 |

  @WKL-011
  Rule: observedGeneration says which generation the controller has seen

    Scenario Outline: A Deployment's observedGeneration follows a change
      Given Deployment "web" exists
      When I send Deployment "web" this merge patch:
        """
        <patch>
        """
      Then Deployment "web" soon has:
        | metadata.generation       | <generation> |
        | status.observedGeneration | <generation> |

      Examples:
        | case        | patch                                 | generation |
        | spec        | spec: {replicas: 0}                   | 2          |
        | annotations | metadata: {annotations: {note: text}} | 2          |
        | labels      | metadata: {labels: {team: blue}}      | 1          |

  @WKL-012
  Rule: When a Deployment is as it should be, its controller writes nothing

    Scenario: A Deployment at rest is not written when its controller looks again
      Given Deployment "web" exists
      And 1 Pod of the image "$IMAGE" becomes ready
      And Deployment "web" soon has:
        | status.conditions[*].reason | (contains) NewReplicaSetAvailable |
      And things have settled
      And I take note of Deployment "web"
      And $SET is the name of one of the ReplicaSets
      When I send ReplicaSet "$SET" this merge patch:
        """
        metadata: {annotations: {note: text}}
        """
      Then Deployment "web" is still unchanged

  @WKL-013
  Rule: A pod that is deleted, terminating or failed is replaced

    Background:
      Given ReplicaSet "web" exists
      And $POD is the name of one of the Pods

    Scenario: A ReplicaSet replaces a deleted pod
      When I delete Pod "$POD"
      Then the Pods soon are:
        | name       |
        | (not) $POD |

    Scenario: A ReplicaSet replaces a pod that is still terminating
      Given I send Pod "$POD" this merge patch:
        """
        metadata: {finalizers: [example.com/keep]}
        """
      # Without a node, the pod collector could mark it as failed at any moment, and a failed pod is replaced too.
      And Pod "$POD" is bound to Node "node-$ID"
      When I delete Pod "$POD"
      Then the Pods soon are:
        | name       | status.phase |
        | $POD       | Pending      |
        | (not) $POD | Pending      |
      And I send Pod "$POD" this merge patch:
        """
        metadata: {finalizers: null}
        """

    Scenario: A failed pod is left beside its successor
      When 1 Pod of the image "$IMAGE" fails
      Then the Pods soon are:
        | name       | status.phase |
        | $POD       | Failed       |
        | (not) $POD | Pending      |

  @WKL-014
  Rule: A Deployment undoes changes to its ReplicaSet

    Background:
      Given Deployment "web" exists
      And $SET is the name of one of the ReplicaSets
      And I take note of ReplicaSet "$SET"

    Scenario: A Deployment makes its deleted ReplicaSet again
      When I delete ReplicaSet "$SET"
      Then ReplicaSet "$SET" soon has:
        | metadata.uid | (not) $UID |

    Scenario: A Deployment undoes the scaling of its ReplicaSet
      When I send ReplicaSet "$SET" this merge patch:
        """
        spec: {replicas: 3}
        """
      Then ReplicaSet "$SET" soon has:
        | spec.replicas | 1 |

  @WKL-015
  Rule: After several quick changes to a Deployment, the last one counts

    Scenario: A Deployment that is scaled to six, one and two ends at two
      Given Deployment "web" exists with:
        """
        spec: {replicas: 6}
        """
      When I send Deployment "web" this merge patch:
        """
        spec: {replicas: 1}
        """
      And I send Deployment "web" this merge patch:
        """
        spec: {replicas: 2}
        """
      Then Deployment "web" soon has:
        | status.observedGeneration | 3 |
        | status.replicas           | 2 |
      And there are soon 2 Pods

  @WKL-021
  Rule: A ReplicaSet reports a pod's create that is refused, and tries until it works

    Scenario: A Deployment gets its pods when their service account comes late
      Given Deployment "web" exists with:
        """
        spec: {template: {spec: {serviceAccountName: late}}}
        """
      Then Deployment "web" soon has:
        | status.conditions[?(@.type=="ReplicaFailure")].reason | [FailedCreate] |
      When I create ServiceAccount "late"
      Then there is soon one Pod
      And Deployment "web" soon has:
        | status.conditions[*].type | (lacks) ReplicaFailure |

  @WKL-022
  Rule: A Deployment's selector is required, must match the template, and cannot be changed

    Scenario Outline: A Deployment with a bad selector is refused
      When I create Deployment "web" with:
        """
        spec: {selector: <selector>}
        """
      Then the response is 422 Invalid with:
        | details.causes[*].field | (contains) <field> |

      Examples:
        | case     | selector                    | field                         |
        | none     | null                        | spec.selector                 |
        | no match | {matchLabels: {app: other}} | spec.template.metadata.labels |

    Scenario: A Deployment's selector cannot be changed, even with labels to match
      Given Deployment "web" exists
      When I send Deployment "web" this merge patch:
        """
        spec: {selector: {matchLabels: {app: other}}, template: {metadata: {labels: {app: other}}}}
        """
      Then the response is 422 Invalid for these causes:
        | field         |
        | spec.selector |

  @WKL-023
  Rule: A ReplicaSet adopts matching orphans, and releases pods that stop matching

    Scenario: A ReplicaSet adopts a pod, and releases it when it is relabelled
      Given Pod "stray" exists with:
        """
        metadata: {labels: {app: web}}
        spec: {schedulerName: nobody}
        """
      When I create ReplicaSet "web"
      Then the Pods soon are:
        | name  | owner.name |
        | stray | web        |
      When I send Pod "stray" this merge patch:
        """
        metadata: {labels: {app: other}}
        """
      Then the Pods soon are:
        | name               | owner.name |
        | stray              | (absent)   |
        | (starts with) web- | web        |

    Scenario: A ReplicaSet does not adopt another controller's pod
      Given ConfigMap "boss" exists
      And Pod "taken" exists with:
        """
        metadata:
          labels: {app: web}
          ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: boss, uid: "$UID", controller: true}]
        spec: {schedulerName: nobody}
        """
      When I create ReplicaSet "web"
      Then the Pods soon are:
        | name               | owner.name |
        | taken              | boss       |
        | (starts with) web- | web        |

  @WKL-035
  Rule: A pod needs no controller, and without one it is not replaced

    Scenario: A pod that was created directly is not replaced
      When I create Pod "alone" with:
        """
        spec: {schedulerName: nobody}
        """
      Then the response is 201 Created with:
        | metadata.ownerReferences | (absent) |
      When I delete Pod "alone"
      Then there are still no Pods

  @WKL-036 @myth @requires:component-flags
  Rule: Scaling is the controller manager's work
    Myth: The scheduler scales workloads and rolls them out.
    It only finds nodes for pods that exist.

    Scenario: A Deployment gets pods only once the controller manager runs, and needs no scheduler
      Given an API server that nothing else uses
      And Deployment "web" exists with:
        """
        spec: {replicas: 2, template: {spec: {schedulerName: default-scheduler}}}
        """
      Then there are still no ReplicaSets
      When the controller manager starts
      Then the Pods soon are:
        | spec.nodeName |
        | (absent)      |
        | (absent)      |

  @WKL-801
  Rule: A ReplicaSet that has a controller deletes a pod that shares its node before one that is alone

    Scenario: A ReplicaSet that shrinks from three pods to two keeps the newest, which has a node to itself
      Given Pod "a" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: shared-$ID, terminationGracePeriodSeconds: 0}}
        """
      And Pod "b" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: shared-$ID, terminationGracePeriodSeconds: 0}}
        """
      And 2 seconds pass
      And Pod "alone" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: own-$ID, terminationGracePeriodSeconds: 0}}
        """
      And ConfigMap "owner" exists
      And things have settled
      And ReplicaSet "web" exists with:
        """
        metadata: {ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: owner, uid: "$UID", controller: true}]}
        spec: {replicas: 3}
        """
      And ReplicaSet "web" soon has:
        | status.replicas | 3 |
      When I send ReplicaSet "web" this merge patch:
        """
        spec: {replicas: 2}
        """
      Then the Pods soon are:
        | spec.nodeName |
        | shared-$ID    |
        | own-$ID       |
