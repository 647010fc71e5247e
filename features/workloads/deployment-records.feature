@workloads
Feature: What a Deployment records and cleans up
  A Deployment keeps its history in its ReplicaSets, and tells of its state in conditions. A step plays the kubelet.

  @WKL-910
  Rule: When the name of its next ReplicaSet is taken, a Deployment counts a collision and chooses another name

    Scenario: A Deployment leaves alone a stranger that has the name of its ReplicaSet
      Given Deployment "web" exists
      And $SET is the name of one of the ReplicaSets
      And I send Deployment "web" this merge patch:
        """
        spec: {paused: true}
        """
      And Deployment "web" soon has:
        | status.observedGeneration | 2        |
        | status.collisionCount     | (absent) |
      And I delete ReplicaSet "$SET"
      And ReplicaSet "$SET" exists with:
        """
        spec: {replicas: 0, selector: {matchLabels: {app: other}}, template: {metadata: {labels: {app: other}}}}
        """
      When I send Deployment "web" this merge patch:
        """
        spec: {paused: false}
        """
      Then the ReplicaSets soon are:
        | name       | owner.name | spec.replicas |
        | $SET       | (absent)   | 0             |
        | (not) $SET | web        | 1             |
      And Deployment "web" soon has:
        | status.collisionCount | (between) 1 9 |

  @WKL-911
  Rule: A paused Deployment can be scaled, and its progress is Unknown until something happens after it is resumed

    Scenario: A Deployment is paused, scaled and resumed while no pod is ready
      Given Deployment "web" exists
      And there is soon one Pod
      When I send Deployment "web" this merge patch:
        """
        spec: {paused: true, replicas: 2}
        """
      Then Deployment "web" soon has:
        | status.updatedReplicas                              | 2                      |
        | status.unavailableReplicas                          | 2                      |
        | status.conditions[?(@.type=="Progressing")].reason  | [DeploymentPaused]     |
        | status.conditions[?(@.type=="Progressing")].message | [Deployment is paused] |
      When I send Deployment "web" this merge patch:
        """
        spec: {paused: false}
        """
      Then Deployment "web" soon has:
        | status.conditions[?(@.type=="Progressing")].status  | [Unknown]               |
        | status.conditions[?(@.type=="Progressing")].reason  | [DeploymentResumed]     |
        | status.conditions[?(@.type=="Progressing")].message | [Deployment is resumed] |
      When 1 Pod of the image "$IMAGE" becomes ready
      Then Deployment "web" soon has:
        | status.conditions[?(@.type=="Progressing")].status | ["True"]            |
        | status.conditions[?(@.type=="Progressing")].reason | [ReplicaSetUpdated] |
        | status.conditions[?(@.type=="Available")].status   | ["False"]           |
        | status.unavailableReplicas                         | 1                   |
      And the conditions of Deployment "web" include:
        | type        | message                      |
        | Progressing | (contains) " is progressing. |

  @WKL-912
  Rule: A missed progress deadline stands through a pause, and ends when the rollout does

    Scenario: A Deployment that has timed out is paused, resumed and completed
      Given Deployment "web" exists with:
        """
        spec: {progressDeadlineSeconds: 1}
        """
      # A pod that is made after the deadline counts as progress, and the time starts again.
      And Deployment "web" soon has:
        | status.updatedReplicas                             | 1                          |
        | status.conditions[?(@.type=="Progressing")].reason | [ProgressDeadlineExceeded] |
      And the conditions of Deployment "web" include:
        | type        | message                                 |
        | Progressing | (contains) " has timed out progressing. |
      When I send Deployment "web" this merge patch:
        """
        spec: {paused: true}
        """
      Then Deployment "web" soon has:
        | status.observedGeneration                          | 2                          |
        | status.conditions[?(@.type=="Progressing")].reason | [ProgressDeadlineExceeded] |
      When I send Deployment "web" this merge patch:
        """
        spec: {paused: false}
        """
      And 1 Pod of the image "$IMAGE" becomes ready
      Then Deployment "web" soon has:
        | status.conditions[?(@.type=="Progressing")].status | ["True"]                 |
        | status.conditions[?(@.type=="Progressing")].reason | [NewReplicaSetAvailable] |
      And the conditions of Deployment "web" are:
        | type        | message                                   |
        | Available   | Deployment has minimum availability.      |
        | Progressing | (contains) " has successfully progressed. |

  @WKL-913
  Rule: Once a rollout is complete, a pod that stops being ready changes the condition Available and not Progressing

    Scenario: A complete Deployment loses its only ready pod, and does not time out
      Given Deployment "web" exists with:
        """
        spec: {progressDeadlineSeconds: 1}
        """
      And $POD is the name of one of the Pods
      And Pod "$POD" becomes ready
      And Deployment "web" soon has the condition Progressing with the reason NewReplicaSetAvailable
      And Deployment "web" has the condition Available with the reason MinimumReplicasAvailable
      When Pod "$POD" stops being ready
      Then Deployment "web" soon has:
        | status.conditions[?(@.type=="Available")].status             | ["False"] |
        | status.conditions[?(@.type=="Available")].lastTransitionTime | (present) |
        | status.conditions[?(@.type=="Available")].lastUpdateTime     | (present) |
      And Deployment "web" still has the condition Progressing with the reason NewReplicaSetAvailable

  @WKL-914
  Rule: A Deployment hands its annotations and its minReadySeconds to its present ReplicaSet, without a rollout

    Scenario: A new change cause and a new minReadySeconds reach the ReplicaSet that is there
      Given Deployment "web" exists with:
        """
        metadata: {annotations: {kubernetes.io/change-cause: first, kubectl.kubernetes.io/last-applied-configuration: "{}"}}
        """
      And $SET is the name of one of the ReplicaSets
      When I send Deployment "web" this merge patch:
        """
        {metadata: {annotations: {kubernetes.io/change-cause: second}}, spec: {minReadySeconds: 7}}
        """
      Then ReplicaSet "$SET" soon has:
        | metadata.annotations['kubernetes.io/change-cause']                       | second   |
        | metadata.annotations['kubectl.kubernetes.io/last-applied-configuration'] | (absent) |
        | metadata.annotations['deployment.kubernetes.io/revision']                | "1"      |
        | spec.minReadySeconds                                                     | 7        |
      And there is one ReplicaSet

  @WKL-915 @detail
  Rule: A ReplicaSet is annotated with its Deployment's size, and with the revisions that it has had before

    Scenario: Two templates take turns, and each ReplicaSet lists its earlier numbers
      Given Deployment "web" exists with:
        """
        spec: {replicas: 2, strategy: {rollingUpdate: {maxSurge: 3}}, template: {metadata: {annotations: {turn: a}}}}
        """
      And the ReplicaSets soon are:
        | metadata.annotations['deployment.kubernetes.io/desired-replicas'] | metadata.annotations['deployment.kubernetes.io/max-replicas'] |
        | "2"                                                               | "5"                                                           |
      When I send Deployment "web" this merge patch:
        """
        spec: {template: {metadata: {annotations: {turn: b}}}}
        """
      And there are soon 2 ReplicaSets
      And I send Deployment "web" this merge patch:
        """
        spec: {template: {metadata: {annotations: {turn: a}}}}
        """
      Then the ReplicaSets soon are:
        | metadata.annotations['deployment.kubernetes.io/revision'] | metadata.annotations['deployment.kubernetes.io/revision-history'] |
        | "3"                                                       | "1"                                                               |
        | "2"                                                       | (absent)                                                          |
      When I send Deployment "web" this merge patch:
        """
        spec: {template: {metadata: {annotations: {turn: b}}}}
        """
      And Deployment "web" soon has:
        | metadata.annotations['deployment.kubernetes.io/revision'] | "4" |
      And I send Deployment "web" this merge patch:
        """
        spec: {template: {metadata: {annotations: {turn: a}}}}
        """
      Then the ReplicaSets soon are:
        | metadata.annotations['deployment.kubernetes.io/revision'] | metadata.annotations['deployment.kubernetes.io/revision-history'] |
        | "5"                                                       | "1,3"                                                             |
        | "4"                                                       | "2"                                                               |

  @WKL-916 @assumes:own-images
  Rule: Scaling down in mid-rollout takes from each ReplicaSet in proportion

    Background:
      Given Deployment "web" exists with:
        """
        spec: {replicas: 6, strategy: {rollingUpdate: {maxSurge: 3, maxUnavailable: 0}}}
        """
      And 6 Pods of the image "$IMAGE" become ready
      And Deployment "web" soon has:
        | status.availableReplicas | 6 |
      And I send Deployment "web" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      And there are soon 9 Pods

    Scenario Outline: A paused rollout with six old pods and three new ones is scaled
      When I send Deployment "web" this merge patch:
        """
        spec: {paused: true, replicas: <replicas>}
        """
      Then the ReplicaSets soon are:
        | image  | spec.replicas |
        | $IMAGE | <old>         |
        | new    | <new>         |

      Examples:
        | case                                 | replicas | old | new |
        | a third of nine goes                 | 3        | 4   | 2   |
        | the larger set gives up a single pod | 5        | 5   | 3   |
        | the larger set gets a single pod     | 7        | 7   | 3   |
        | at zero there is no surge either     | 0        | 0   | 0   |

  @WKL-917 @assumes:own-images
  Rule: Where both bounds of a rolling update round to zero, one pod may be unavailable

    Scenario: A Deployment of two with no surge and a tenth unavailable replaces one pod
      Given Deployment "web" exists with:
        """
        spec: {replicas: 2, strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 10%}}}
        """
      And 2 Pods of the image "$IMAGE" become ready
      When I send Deployment "web" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      Then the Pods soon are:
        | image  |
        | $IMAGE |
        | new    |
      And Deployment "web" soon has:
        | status.replicas            | 2 |
        | status.updatedReplicas     | 1 |
        | status.readyReplicas       | 1 |
        | status.unavailableReplicas | 1 |

  @WKL-918 @assumes:own-images
  Rule: A Deployment drops the oldest ReplicaSets beyond revisionHistoryLimit, but only those without pods

    Scenario: A limit of zero spares the old ReplicaSet of a paused rollout
      Given Deployment "web" exists with:
        """
        spec: {revisionHistoryLimit: 0}
        """
      And 1 Pod of the image "$IMAGE" becomes ready
      And I send Deployment "web" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      And there are soon 2 Pods
      When I send Deployment "web" this merge patch:
        """
        spec: {paused: true}
        """
      Then there are still 2 ReplicaSets

    Scenario: Of three revisions, a limit of one keeps the last two
      Given Deployment "web" exists with:
        """
        spec: {replicas: 0, revisionHistoryLimit: 1}
        """
      And there is soon one ReplicaSet
      And I send Deployment "web" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: second}]}}}
        """
      And there are soon 2 ReplicaSets
      When I send Deployment "web" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: third}]}}}
        """
      Then the ReplicaSets soon are:
        | image  |
        | second |
        | third  |

  @WKL-919
  Rule: The condition ReplicaFailure rises from a ReplicaSet to its Deployment, and leaves both when the pods can be made

    Scenario: A quota holds back one of two pods, until the Deployment wants only one
      Given ResourceQuota "few" exists with:
        """
        spec: {hard: {pods: "1"}}
        """
      And ResourceQuota "few" soon has:
        | status.used.pods | "0" |
      When Deployment "web" exists with:
        """
        spec: {replicas: 2}
        """
      And $SET is the name of one of the ReplicaSets
      Then ReplicaSet "$SET" soon has the condition ReplicaFailure with the reason FailedCreate
      And Deployment "web" soon has the condition ReplicaFailure with the reason FailedCreate
      When I send Deployment "web" this merge patch:
        """
        spec: {replicas: 1}
        """
      Then ReplicaSet "$SET" soon has no condition ReplicaFailure
      And Deployment "web" soon has no condition ReplicaFailure

  @WKL-1020
  Rule: A Deployment's condition Progressing says whether its ReplicaSet was created or found

    Scenario: A new Deployment loses its conditions
      Given I watch Deployments
      And Deployment "web" exists
      And Deployment "web" soon has:
        | status.updatedReplicas | 1 |
      And $SET is the name of one of the ReplicaSets
      When I send the status of Deployment "web" this merge patch:
        """
        status: {conditions: null}
        """
      Then the events of watch 1 soon include, in order:
        | status.conditions[?(@.type=="Progressing")].status | status.conditions[?(@.type=="Progressing")].reason | status.conditions[?(@.type=="Progressing")].message |
        | ["True"]                                           | [NewReplicaSetCreated]                             | ['Created new replica set "$SET"']                  |
        | ["True"]                                           | [FoundNewReplicaSet]                               | ['Found new replica set "$SET"']                    |

  @WKL-1021
  Rule: The lastTransitionTime of a Deployment's condition moves only with its status, and lastUpdateTime also with its reason

    Scenario: Both conditions are dated back before the only pod becomes ready
      Given Deployment "web" exists with:
        """
        spec: {progressDeadlineSeconds: 2000000000}
        """
      And Deployment "web" soon has:
        | status.updatedReplicas | 1 |
      And things have settled
      And I send the status of Deployment "web" this strategic merge patch:
        """
        status:
          conditions:
            - {type: Progressing, lastTransitionTime: "2020-01-01T00:00:00Z", lastUpdateTime: "2020-01-01T00:00:00Z"}
            - {type: Available, lastTransitionTime: "2020-01-01T00:00:00Z", lastUpdateTime: "2020-01-01T00:00:00Z"}
        """
      When 1 Pod of the image "$IMAGE" becomes ready
      Then the conditions of Deployment "web" soon are:
        | type        | status | lastTransitionTime         | lastUpdateTime             |
        | Progressing | "True" | 2020-01-01T00:00:00Z       | (not) 2020-01-01T00:00:00Z |
        | Available   | "True" | (not) 2020-01-01T00:00:00Z | (not) 2020-01-01T00:00:00Z |

  @WKL-1022
  Rule: A Deployment is Available while no more pods are missing than its strategy allows

    Scenario Outline: Two of three pods are ready
      Given Deployment "web" exists with:
        """
        spec: {replicas: 3, strategy: <strategy>}
        """
      When 2 Pods of the image "$IMAGE" become ready
      Then Deployment "web" soon has:
        | status.availableReplicas                         | 2               |
        | status.conditions[?(@.type=="Available")].status | ["<available>"] |

      Examples:
        | case                    | strategy                               | available |
        | one may be missing      | {rollingUpdate: {maxUnavailable: 1}}   | True      |
        | a share is rounded down | {rollingUpdate: {maxUnavailable: 30%}} | False     |
        | Recreate allows none    | {type: Recreate}                       | False     |

  @WKL-1023 @detail @assumes:own-images
  Rule: Of two ReplicaSets of one size, a paused rollout favours the newer, and empties the older once the newer is complete

    Background:
      Given Deployment "web" exists with:
        """
        spec: {replicas: 2, strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}}
        """
      And 2 Pods of the image "$IMAGE" become ready
      And things have settled
      And I send Deployment "web" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      And there are soon 4 Pods
      And I send Deployment "web" this merge patch:
        """
        spec: {paused: true}
        """
      And Deployment "web" soon has:
        | status.observedGeneration | 3 |

    Scenario Outline: A paused rollout with two old pods and two new ones is scaled by one
      When I send Deployment "web" this merge patch:
        """
        spec: {replicas: <replicas>}
        """
      Then the ReplicaSets soon are:
        | image  | spec.replicas |
        | $IMAGE | <old>         |
        | new    | <new>         |

      Examples:
        | case | replicas | old | new |
        | up   | 3        | 2   | 3   |
        | down | 1        | 1   | 2   |

    Scenario: The new pods of a paused rollout become ready one after the other
      When 1 Pod of the image "new" becomes ready
      Then there are still 4 Pods
      When 1 Pod of the image "new" becomes ready
      Then the ReplicaSets soon are:
        | image  | spec.replicas |
        | $IMAGE | 0             |
        | new    | 2             |

  @WKL-1024 @assumes:own-images
  Rule: Recreate does not wait for an old pod that has ended

    Scenario: A failed pod stays beside the pod of the new template
      Given Deployment "web" exists with:
        """
        spec: {strategy: {type: Recreate}}
        """
      And 1 Pod of the image "$IMAGE" fails
      And there are soon 2 Pods
      When I send Deployment "web" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      Then the Pods soon are:
        | image  | status.phase |
        | $IMAGE | Failed       |
        | new    | Pending      |

  @WKL-1025
  Rule: A Deployment's ReplicaSet keeps the expressions of the selector, and has the labels of the template

    Scenario: A Deployment selects by an expression alone
      When Deployment "web" exists with:
        """
        spec: {selector: {matchLabels: null, matchExpressions: [{key: app, operator: Exists}]}, template: {metadata: {labels: {tier: front}}}}
        """
      Then the ReplicaSets soon are:
        | spec.selector.matchExpressions | spec.selector.matchLabels.pod-template-hash | metadata.labels.tier |
        | [{key: app, operator: Exists}] | (present)                                   | front                |

  @WKL-1201
  Rule: A Deployment whose selector has only expressions gets a ReplicaSet that selects by them and by its hash

    Scenario: A selector without matchLabels is handed on
      Given Deployment "web" exists with:
        """
        spec: {selector: {matchLabels: null, matchExpressions: [{key: app, operator: In, values: [web]}]}}
        """
      Then the ReplicaSets soon are:
        | spec.selector.matchExpressions[*].key | spec.selector.matchLabels.pod-template-hash | spec.selector.matchLabels.app | status.replicas |
        | [app]                                 | (present)                                   | (absent)                      | 1               |

  @WKL-1200 @detail
  Rule: A Deployment has no revision until it has a ReplicaSet

    Scenario: A Deployment that starts paused gets its first revision when it is resumed
      Given Deployment "web" exists with:
        """
        spec: {paused: true}
        """
      Then Deployment "web" soon has:
        | status.observedGeneration                                 | 1        |
        | metadata.annotations["deployment.kubernetes.io/revision"] | (absent) |
      When I send Deployment "web" this merge patch:
        """
        spec: {paused: false}
        """
      Then Deployment "web" soon has:
        | metadata.annotations["deployment.kubernetes.io/revision"] | "1" |

  @WKL-2710
  Rule: A Deployment takes an orphaned ReplicaSet with its own template as its first revision, and makes no other

    Scenario: A ReplicaSet that was made by hand is adopted and scaled
      Given ReplicaSet "by-hand" exists with:
        """
        metadata: {labels: {app: web}}
        """
      And $POD is the name of one of the Pods
      And things have settled
      When Deployment "web" exists with:
        """
        spec: {replicas: 2}
        """
      Then the ReplicaSets soon are:
        | name    | owner.name | spec.replicas | metadata.annotations['deployment.kubernetes.io/revision'] | metadata.annotations['deployment.kubernetes.io/revision-history'] |
        | by-hand | web        | 2             | "1"                                                       | (absent)                                                          |
      And the Pods soon include:
        | name |
        | $POD |

  @WKL-2711
  Rule: Of a ReplicaSet's conditions, only ReplicaFailure rises to its Deployment

    Scenario: Somebody writes a condition of their own into the ReplicaSet
      Given Deployment "web" exists
      And $SET is the name of one of the ReplicaSets
      When I send the status of ReplicaSet "$SET" this merge patch:
        """
        status: {conditions: [{type: Checked, status: "True"}]}
        """
      And 1 Pod of the image "$IMAGE" becomes ready
      Then Deployment "web" soon has:
        | status.readyReplicas      | 1                                       |
        | status.conditions[*].type | (in any order) [Available, Progressing] |
