@workloads
Feature: Settings that differ from their defaults
  A controller that ignores a setting passes every example that uses the default. These use other values.

  @WKL-730 @assumes:own-images
  Rule: A rolling update follows the maxSurge and the maxUnavailable that are written, as counts or as shares

    Scenario Outline: The first step of a rollout of seven pods goes as far as both limits allow
      Given Deployment "web" exists with:
        """
        spec: {replicas: 7, strategy: {rollingUpdate: {maxSurge: <surge>, maxUnavailable: <unavailable>}}}
        """
      And 7 Pods of the image "$IMAGE" become ready
      And Deployment "web" soon has:
        | status.availableReplicas | 7 |
      When I send Deployment "web" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: new}]}}}
        """
      And things have settled
      Then the ReplicaSets soon are:
        | image  | spec.replicas |
        | $IMAGE | <old>         |
        | new    | <new>         |

      Examples:
        | case                                  | surge | unavailable | old | new |
        | no surge                              | 0     | 3           | 4   | 3   |
        | none unavailable                      | 4     | 0           | 7   | 4   |
        | a surge rounds up, and the other down | 60%   | 40%         | 5   | 7   |

  @WKL-731
  Rule: A ReplicaSet and a ReplicationController count a pod as available only after their own minReadySeconds

    Scenario Outline: Two ready pods are not available while ten minutes are asked for
      Given <case> "web" exists with:
        """
        spec: {replicas: 3, minReadySeconds: 600}
        """
      When 2 Pods of the image "$IMAGE" become ready
      Then <case> "web" soon has:
        | status.readyReplicas      | 2        |
        | status.availableReplicas  | (absent) |
        | status.observedGeneration | 1        |

      Examples:
        | case                  |
        | ReplicaSet            |
        | ReplicationController |

  @WKL-732
  Rule: A workload's status says which generation its controller has seen, and how many pods it has

    Scenario Outline: A workload that is scaled twice reports its third generation
      Given <case> "web" exists with:
        """
        spec: {replicas: 0<more>}
        """
      When I send <case> "web" this merge patch:
        """
        spec: {replicas: 1}
        """
      And I send <case> "web" this merge patch:
        """
        spec: {replicas: 4}
        """
      Then <case> "web" soon has:
        | status.observedGeneration | 3 |
        | status.replicas           | 4 |
        | status.<count>            | 4 |

      Examples:
        | case                  | more                            | count                |
        | ReplicaSet            |                                 | fullyLabeledReplicas |
        | ReplicationController |                                 | fullyLabeledReplicas |
        | StatefulSet           | , podManagementPolicy: Parallel | updatedReplicas      |

  @WKL-733
  Rule: With manualSelector, a Job keeps the selector that it was given, and takes the pods that match it

    Scenario: A Job with its own selector adopts a pod, and makes only the one that it still needs
      Given Pod "early" exists with:
        """
        metadata: {labels: {batch: seven}}
        """
      And things have settled
      When I create Job "work" with:
        """
        spec:
          parallelism: 2
          manualSelector: true
          selector: {matchLabels: {batch: seven}}
          template: {metadata: {labels: {batch: seven}}}
        """
      Then the response is 201 Created with:
        | spec.selector | {matchLabels: {batch: seven}} |
      And the Pods soon are:
        | name                | owner.name |
        | early               | work       |
        | (starts with) work- | work       |

  @WKL-734
  Rule: A failure policy's rule looks only at the container that it names

    Scenario: An exit code that would fail the Job in another container counts as an ordinary failure
      Given Job "work" exists with:
        """
        spec:
          backoffLimit: 0
          podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {containerName: helper, operator: In, values: [42]}}]}
          template: {spec: {containers: [{name: app, image: $IMAGE}, {name: helper, image: $IMAGE}]}}
        """
      When 1 Pod of the image "$IMAGE" exits with 42
      Then Job "work" soon has:
        | status.conditions[?(@.type=="Failed")].reason | [BackoffLimitExceeded] |
        | status.conditions[0].lastTransitionTime       | (present)              |

  @WKL-735
  Rule: A CronJob's Job has the labels and annotations of the template, and its success is recorded in the CronJob

    Scenario: A Job that is made up for a missed time has its template's metadata, and succeeds
      Given CronJob "yearly" exists with:
        """
        spec: {schedule: "0 0 1 1 *", jobTemplate: {metadata: {labels: {team: blue}, annotations: {note: kept}}}}
        """
      When I send the status of CronJob "yearly" this merge patch:
        """
        status: {lastScheduleTime: "2024-06-01T00:00:00Z"}
        """
      Then the Jobs soon are:
        | metadata.labels.team | metadata.annotations.note |
        | blue                 | kept                      |
      When 1 Pod of the image "$IMAGE" succeeds
      Then CronJob "yearly" soon has:
        | status.lastSuccessfulTime | (present) |

  @WKL-803
  Rule: A ReplicaSet counts as fully labelled only the pods that have every label of its template

    Scenario: A ReplicaSet of two counts the pod that it made, and not the one that it adopted
      Given Pod "stray" exists with:
        """
        metadata: {labels: {app: web}}
        """
      And things have settled
      When I create ReplicaSet "web" with:
        """
        spec: {replicas: 2, template: {metadata: {labels: {track: new}}}}
        """
      Then ReplicaSet "web" soon has:
        | status.replicas             | 2 |
        | status.fullyLabeledReplicas | 1 |

  @WKL-804
  Rule: With a plain minAvailable, a budget expects the pods that are there, even those without a controller

    Scenario: A budget over two pods without a controller expects two
      Given Pod "a" exists with:
        """
        metadata: {labels: {app: web}}
        """
      And Pod "b" exists with:
        """
        metadata: {labels: {app: web}}
        """
      When I create PodDisruptionBudget "web" with:
        """
        spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
        """
      Then PodDisruptionBudget "web" soon has:
        | status.expectedPods   | 2 |
        | status.desiredHealthy | 1 |

  @WKL-805 @assumes:no-sidecars @assumes:own-mounts
  Rule: A container of an Indexed Job that sets JOB_COMPLETION_INDEX itself keeps its own value

    Scenario: Of two containers, only the one without the variable is given it
      When I create Job "web" with:
        """
        spec:
          completionMode: Indexed
          completions: 1
          template:
            spec:
              containers:
              - {name: a, image: $IMAGE, env: [{name: JOB_COMPLETION_INDEX, value: mine}]}
              - {name: b, image: $IMAGE}
        """
      Then the Pods soon are:
        | spec.containers[0].env                      | spec.containers[1].env[*].name |
        | [{name: JOB_COMPLETION_INDEX, value: mine}] | [JOB_COMPLETION_INDEX]         |

  @WKL-806
  Rule: A token's Secret that names its account with another uid is deleted

    Scenario: Of two Secrets for one account, only the one with the right uid stays
      Given ServiceAccount "robot" exists
      And Secret "right" exists with:
        """
        metadata: {annotations: {kubernetes.io/service-account.name: robot, kubernetes.io/service-account.uid: "$UID"}}
        type: kubernetes.io/service-account-token
        """
      When I create Secret "wrong" with:
        """
        metadata: {annotations: {kubernetes.io/service-account.name: robot, kubernetes.io/service-account.uid: former-$ID}}
        type: kubernetes.io/service-account-token
        """
      Then Secret "wrong" is soon gone
      And Secret "right" soon has:
        | data.token | (present) |

  @WKL-2716
  Rule: A deleted ServiceAccount takes only the Secrets of the token type with it

    Scenario: Two Secrets name the account, and one of them is opaque
      Given ServiceAccount "robot" exists
      And these objects exist:
        """
        {kind: Secret, metadata: {name: plain, annotations: {kubernetes.io/service-account.name: robot}}}
        ---
        {kind: Secret, metadata: {name: key, annotations: {kubernetes.io/service-account.name: robot}}, type: kubernetes.io/service-account-token}
        """
      And Secret "key" soon has:
        | data.token | (present) |
      When I delete ServiceAccount "robot"
      Then Secret "key" is soon gone
      And Secret "plain" still has:
        | data | (absent) |
