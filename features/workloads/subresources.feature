@workloads
Feature: The scale, the status and the collections of workloads
  Every kind of workload takes these requests in the same way, while its controller is at work on it.

  @WKL-265
  Rule: A workload's pods follow its scale subresource, whether that is updated or patched

    Scenario Outline: A workload is scaled to two by an update, and to three by a patch
      Given <case> "web" exists with:
        """
        spec: <spec>
        """
      And the scale of <case> "web" soon has:
        | spec.replicas   | 1       |
        | status.replicas | 1       |
        | status.selector | app=web |
      When I read the scale of <case> "web" and put it back with:
        """
        spec: {replicas: 2}
        """
      Then <case> "web" has:
        | spec.replicas | 2 |
      And there are soon 2 Pods
      When I send the scale of <case> "web" this strategic merge patch:
        """
        spec: {replicas: 3}
        """
      Then <case> "web" soon has:
        | spec.replicas   | 3 |
        | status.replicas | 3 |

      Examples:
        | case                  | spec                            |
        | Deployment            | {}                              |
        | ReplicaSet            | {}                              |
        | ReplicationController | {}                              |
        | StatefulSet           | {podManagementPolicy: Parallel} |

  @WKL-266
  Rule: A workload's status can be read, updated and patched, and its controller keeps a condition that is not its own

    Scenario Outline: A workload's controller keeps a foreign condition through two writes
      Given <case> "web" exists with:
        """
        spec: {template: {spec: {nodeSelector: {pool: none-$ID}}}}
        """
      And <case> "web" soon has:
        | status.<sign> | 1 |
      And things have settled
      When I read the status of <case> "web" and put it back with:
        """
        status: {conditions: [{type: Checked, status: "True", reason: Updated}]}
        """
      Then the status of <case> "web" has:
        | status.conditions[?(@.type=="Checked")].reason | [Updated] |
      When I send the status of <case> "web" this strategic merge patch:
        """
        status: {conditions: [{type: Checked, status: "True", reason: Patched}]}
        """
      Then <case> "web" still has:
        | status.conditions[?(@.type=="Checked")].reason | [Patched] |

      Examples:
        | case                  | sign               |
        | DaemonSet             | observedGeneration |
        | Deployment            | replicas           |
        | Job                   | active             |
        | ReplicaSet            | replicas           |
        | ReplicationController | replicas           |
        | StatefulSet           | replicas           |

  @WKL-267
  Rule: A write to the status of a Job or a CronJob may carry an annotation

    Scenario Outline: A suspended Job's or CronJob's status is patched and updated with an annotation
      Given <case> "batch" exists with:
        """
        spec: {suspend: true}
        """
      When I send the status of <case> "batch" this merge patch:
        """
        {metadata: {annotations: {patched: "yes"}}, status: {<time>: "2024-06-01T00:00:00Z"}}
        """
      Then the response is 200 OK with:
        | metadata.annotations.patched | "yes"                |
        | status.<time>                | 2024-06-01T00:00:00Z |
      When I read the status of <case> "batch" and put it back with:
        """
        status: {<time>: "2024-07-01T00:00:00Z"}
        """
      Then the status of <case> "batch" has:
        | metadata.uid  | $UID                 |
        | status.<time> | 2024-07-01T00:00:00Z |

      Examples:
        | case    | time             |
        | CronJob | lastScheduleTime |
        | Job     | startTime        |

  @WKL-268
  Rule: The deletion of a collection of workloads takes those that its selector matches

    Scenario Outline: Deleting by label takes one of two workloads
      Given <case> "a" exists with:
        """
        {metadata: {labels: {batch: $ID}}, spec: {template: {spec: {nodeSelector: {pool: none-$ID}}}}}
        """
      And <case> "b" exists with:
        """
        spec: {template: {spec: {nodeSelector: {pool: none-$ID}}}}
        """
      When I list <case>s in all namespaces using "labelSelector=batch=$ID"
      Then the response lists "a"
      When I delete all <case>s using "labelSelector=batch=$ID"
      Then <case> "a" is soon gone
      And <case> "b" has:
        | metadata.deletionTimestamp | (absent) |

      Examples:
        | case                  |
        | DaemonSet             |
        | Deployment            |
        | Job                   |
        | ReplicaSet            |
        | ReplicationController |
        | StatefulSet           |

  @WKL-269
  Rule: A ReplicaSet's new template is only for the pods that it makes from then on

    @assumes:own-images
    Scenario: A ReplicaSet that is patched to another image uses it only for its new pod
      Given ReplicaSet "web" exists
      And I read ReplicaSet "web" and put it back with:
        """
        spec: {replicas: 2}
        """
      And there are soon 2 Pods
      When I send ReplicaSet "web" this strategic merge patch:
        """
        spec: {replicas: 3, template: {spec: {containers: [{name: app, image: new}]}}}
        """
      Then the Pods soon are:
        | image  |
        | $IMAGE |
        | $IMAGE |
        | new    |

  @WKL-715
  Rule: An autoscaler brings a workload into its range without any metric, but leaves one that is scaled to zero

    Scenario: Of three workloads one is scaled up, one down, and one stays at zero
      Given Deployment "few" exists with:
        """
        spec: {paused: true, replicas: 1}
        """
      And Deployment "many" exists with:
        """
        spec: {paused: true, replicas: 9}
        """
      And Deployment "none" exists with:
        """
        spec: {paused: true, replicas: 0}
        """
      When HorizontalPodAutoscaler "none" exists with:
        """
        spec: {minReplicas: 3, maxReplicas: 5, scaleTargetRef: {name: none}}
        """
      And HorizontalPodAutoscaler "few" exists with:
        """
        spec: {minReplicas: 3, maxReplicas: 5, scaleTargetRef: {name: few}}
        """
      And HorizontalPodAutoscaler "many" exists with:
        """
        spec: {minReplicas: 3, maxReplicas: 5, scaleTargetRef: {name: many}}
        """
      Then HorizontalPodAutoscaler "none" soon has:
        | status.conditions[?(@.type=="ScalingActive")].status | ["False"] |
      And the Deployments soon are:
        | name | spec.replicas |
        | few  | 3             |
        | many | 5             |
        | none | 0             |
      And HorizontalPodAutoscaler "many" soon has:
        | status.desiredReplicas | 5         |
        | status.lastScaleTime   | (present) |
