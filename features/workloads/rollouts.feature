@workloads
Feature: Rolling out a new template
  A new template gets a new ReplicaSet, and the Deployment moves its replicas over.

  @WKL-016
  Rule: The replicas move to a new revision as its pods become available, and the old ReplicaSet stays empty

    @quick @assumes:own-images
    Scenario: A Deployment moves its one replica to a new revision
      Given Deployment "web" exists
      And 1 Pod of the image "$IMAGE" becomes ready
      When I send Deployment "web" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      Then there are soon 2 Pods
      When 1 Pod of the image "new" becomes ready
      Then the ReplicaSets soon are:
        | image  | spec.replicas | metadata.annotations['deployment.kubernetes.io/revision'] |
        | $IMAGE | 0             | "1"                                                       |
        | new    | 1             | "2"                                                       |

  @WKL-017
  Rule: A rolling update stays within maxSurge and maxUnavailable

    @assumes:own-images
    Scenario: Ten replicas roll within a quarter each way
      Given Deployment "web" exists with:
        """
        spec: {replicas: 10}
        """
      And 10 Pods of the image "$IMAGE" become ready
      And Deployment "web" soon has:
        | status.availableReplicas | 10 |
      When I send Deployment "web" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      And things have settled
      Then the ReplicaSets soon are:
        | image  | spec.replicas |
        | $IMAGE | 8             |
        | new    | 5             |
      When 5 Pods of the image "new" become ready
      Then the ReplicaSets soon are:
        | image  | spec.replicas |
        | $IMAGE | 3             |
        | new    | 10            |
      When 5 Pods of the image "new" become ready
      Then the ReplicaSets soon are:
        | image  | spec.replicas |
        | $IMAGE | 0             |
        | new    | 10            |

  @WKL-018
  Rule: With Recreate, no new pod is made until all the old ones are gone

    @assumes:own-images
    Scenario: Recreate waits for an old pod that is slow to go
      Given Deployment "web" exists with:
        """
        spec: {strategy: {type: Recreate}}
        """
      And $POD is the name of one of the Pods
      And I send Pod "$POD" this merge patch:
        """
        metadata: {finalizers: [example.com/keep]}
        """
      When I send Deployment "web" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      And things have settled
      Then the ReplicaSets soon are:
        | image  | spec.replicas |
        | $IMAGE | 0             |
      When I send Pod "$POD" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then the Pods soon are:
        | image |
        | new   |

  @WKL-019
  Rule: An earlier template gets its old ReplicaSet back, under the next revision

    Scenario Outline: A Deployment goes to a new template and back to the old one
      Given Deployment "web" exists with:
        """
        spec: {replicas: 0, revisionHistoryLimit: <limit>}
        """
      And $FIRST is the name of one of the ReplicaSets
      And I take note of ReplicaSet "$FIRST"
      When I send Deployment "web" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      And Deployment "web" soon has:
        | metadata.annotations['deployment.kubernetes.io/revision'] | "2" |
      And there are soon <kept> ReplicaSets
      And I send Deployment "web" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: "$IMAGE"}]}}}
        """
      Then ReplicaSet "$FIRST" soon has:
        | metadata.annotations['deployment.kubernetes.io/revision'] | "3"   |
        | metadata.uid                                              | <uid> |

      Examples:
        | case            | limit | kept | uid        |
        | it was kept     | 10    | 2    | $UID       |
        | with no history | 0     | 1    | (not) $UID |

  @WKL-020
  Rule: Conditions say whether a Deployment is available and making progress

    Scenario: A Deployment's conditions change when its pod becomes ready
      Given Deployment "web" exists
      Then Deployment "web" soon has:
        | status.conditions[*].reason | (in any order) [MinimumReplicasUnavailable, ReplicaSetUpdated] |
      When 1 Pod of the image "$IMAGE" becomes ready
      Then Deployment "web" soon has:
        | status.conditions[*].reason | (in any order) [MinimumReplicasAvailable, NewReplicaSetAvailable] |

    Scenario: A Deployment that makes no progress says so, and is not rolled back
      Given Deployment "web" exists with:
        """
        spec: {progressDeadlineSeconds: 2}
        """
      Then Deployment "web" soon has:
        | status.updatedReplicas                             | 1                          |
        | status.conditions[?(@.type=="Progressing")].status | ["False"]                  |
        | status.conditions[?(@.type=="Progressing")].reason | [ProgressDeadlineExceeded] |
      And there is one Pod

    Scenario: A paused Deployment's progress is Unknown
      Given Deployment "web" exists with:
        """
        spec: {paused: true}
        """
      Then Deployment "web" soon has:
        | status.conditions[?(@.type=="Progressing")].status | [Unknown]          |
        | status.conditions[?(@.type=="Progressing")].reason | [DeploymentPaused] |
      And there are still no ReplicaSets

  @WKL-037
  Rule: Scaling in mid-rollout is shared between the ReplicaSets in proportion

    Scenario: Scaling from ten to fifteen is shared between ReplicaSets of eight and five
      Given Deployment "web" exists with:
        """
        spec: {replicas: 10, strategy: {rollingUpdate: {maxSurge: 3, maxUnavailable: 2}}}
        """
      And 10 Pods of the image "$IMAGE" become ready
      And I send Deployment "web" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      And the ReplicaSets soon are:
        | status.replicas | status.availableReplicas |
        | 8               | 8                        |
        | 5               | (absent)                 |
      When I send Deployment "web" this merge patch:
        """
        spec: {replicas: 15}
        """
      Then the ReplicaSets soon are:
        | image  | spec.replicas |
        | $IMAGE | 11            |
        | new    | 7             |

  @WKL-048
  Rule: A pod counts as available once it has been ready for minReadySeconds

    Scenario Outline: minReadySeconds decides whether a long-ready pod is available
      Given Deployment "web" exists with:
        """
        spec: {minReadySeconds: <seconds>, progressDeadlineSeconds: 2000000001}
        """
      And $POD is the name of one of the Pods
      When I send the status of Pod "$POD" this merge patch:
        """
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2020-01-01T00:00:00Z"}]}
        """
      Then Deployment "web" soon has:
        | status.readyReplicas     | 1           |
        | status.availableReplicas | <available> |

      Examples:
        | case               | seconds    | available |
        | a minute is wanted | 60         | 1         |
        | a lifetime is      | 2000000000 | (absent)  |

  @WKL-270 @assumes:own-images
  Rule: A Deployment adopts a matching ReplicaSet as an old revision, and rolls on from it

    Background:
      Given ReplicaSet "earlier" exists with:
        """
        metadata: {labels: {app: web}, annotations: {deployment.kubernetes.io/revision: "9007199254740994"}}
        """
      And 1 Pod of the image "$IMAGE" becomes ready
      And ReplicaSet "earlier" soon has:
        | status.availableReplicas | 1 |
      And Deployment "web" exists with:
        """
        spec: {template: {spec: {containers: [{name: app, image: second}]}}}
        """

    Scenario: A Deployment goes on from an adopted revision that needs 64 bits
      When 1 Pod of the image "second" becomes ready
      Then the ReplicaSets soon are:
        | image  | owner.name | spec.replicas | metadata.annotations['deployment.kubernetes.io/revision'] |
        | $IMAGE | web        | 0             | "9007199254740994"                                        |
        | second | web        | 1             | "9007199254740995"                                        |

    Scenario: A third template overtakes a rollout that is stuck, and the working pod stays until then
      Given there are soon 2 Pods
      When I send Deployment "web" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: third}]}}}
        """
      Then the Pods soon are:
        | image  |
        | $IMAGE |
        | third  |
      When 1 Pod of the image "third" becomes ready
      Then the ReplicaSets soon are:
        | image  | spec.replicas | status.replicas |
        | $IMAGE | 0             | 0               |
        | second | 0             | 0               |
        | third  | 1             | 1               |
