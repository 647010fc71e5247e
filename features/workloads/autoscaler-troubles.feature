@workloads
Feature: An autoscaler that cannot do its work
  An autoscaler says in its conditions why it does nothing. None of these scenarios needs a metric.

  @WKL-904
  Rule: An autoscaler says that it is not able to scale a target that is missing, of an unknown kind or without a scale

    Scenario: Three autoscalers have no target to scale
      Given Job "batch" exists
      When HorizontalPodAutoscaler "missing" exists
      And HorizontalPodAutoscaler "unknown" exists with:
        """
        spec: {scaleTargetRef: {apiVersion: $GROUP/v1, kind: Deployment}}
        """
      And HorizontalPodAutoscaler "fixed" exists with:
        """
        spec: {scaleTargetRef: {apiVersion: batch/v1, kind: Job, name: batch}}
        """
      Then the HorizontalPodAutoscalers soon are:
        | name    | status.conditions[*].type | status.conditions[*].status | status.conditions[*].reason |
        | missing | [AbleToScale]             | ["False"]                   | [FailedGetScale]            |
        | unknown | [AbleToScale]             | ["False"]                   | [FailedGetScale]            |
        | fixed   | [AbleToScale]             | ["False"]                   | [FailedGetScale]            |
      And the conditions of HorizontalPodAutoscaler "unknown" include:
        | type        | message                                                                                   |
        | AbleToScale | (contains) was unable to get the target's current scale: no matches for kind "Deployment" |

  @WKL-905
  Rule: Two autoscalers whose targets select the same pods both stop scaling

    Scenario: Two autoscalers have one ReplicaSet as their target, and a third has its own
      Given ReplicaSet "web" exists
      And ReplicaSet "db" exists with:
        """
        spec: {selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}}}
        """
      When these objects exist:
        """
        {kind: HorizontalPodAutoscaler, metadata: {name: a}, spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: ReplicaSet, name: web}}}
        ---
        {kind: HorizontalPodAutoscaler, metadata: {name: b}, spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: ReplicaSet, name: web}}}
        ---
        {kind: HorizontalPodAutoscaler, metadata: {name: c}, spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: ReplicaSet, name: db}}}
        """
      Then the HorizontalPodAutoscalers soon are:
        | name | status.conditions[?(@.type=="ScalingActive")].status | status.conditions[?(@.type=="ScalingActive")].reason |
        | a    | ["False"]                                            | [AmbiguousSelector]                                  |
        | b    | ["False"]                                            | [AmbiguousSelector]                                  |
        | c    | ["False"]                                            | [FailedGetResourceMetric]                            |
      When I delete HorizontalPodAutoscaler "b"
      Then HorizontalPodAutoscaler "a" soon has:
        | status.conditions[?(@.type=="ScalingActive")].reason | [FailedGetResourceMetric] |

  @WKL-906
  Rule: An autoscaler that is written in autoscaling/v1 scales its target, and reports in that version

    Scenario: Two autoscalers of the first version bring their workloads into range
      Given Deployment "few" exists with:
        """
        spec: {paused: true, replicas: 1}
        """
      And Deployment "many" exists with:
        """
        spec: {paused: true, replicas: 9}
        """
      When HorizontalPodAutoscaler "few" as autoscaling/v1 exists with:
        """
        spec: {minReplicas: 3, maxReplicas: 5, scaleTargetRef: {name: few}}
        """
      And HorizontalPodAutoscaler "many" as autoscaling/v1 exists with:
        """
        spec: {minReplicas: 3, maxReplicas: 5, scaleTargetRef: {name: many}}
        """
      Then the HorizontalPodAutoscalers as autoscaling/v1 soon are:
        | name | status.currentReplicas | status.desiredReplicas | status.lastScaleTime |
        | few  | (between) 1 3          | 3                      | (present)            |
        | many | (between) 5 9          | 5                      | (present)            |
      And the Deployments are:
        | name | spec.replicas |
        | few  | 3             |
        | many | 5             |

  @WKL-907 @detail
  Rule: An autoscaler records each change of size, and warns of each failure

    Scenario: One autoscaler scales its target, and another has none
      Given Deployment "web" exists with:
        """
        spec: {paused: true, replicas: 9}
        """
      When HorizontalPodAutoscaler "web" exists
      And HorizontalPodAutoscaler "lost" exists with:
        """
        spec: {scaleTargetRef: {name: missing}}
        """
      Then the events about HorizontalPodAutoscaler "web" soon include:
        | type   | reason            | source.component          | message                                                                |
        | Normal | SuccessfulRescale | horizontal-pod-autoscaler | New size: 3; reason: Current number of replicas above Spec.MaxReplicas |
      And the events about HorizontalPodAutoscaler "lost" soon include:
        | type    | reason         | message                        |
        | Warning | FailedGetScale | (contains) "missing" not found |

  @WKL-1005 @slow
  Rule: An autoscaler says when its target's scale has no selector, or refuses the new count

    Scenario: A custom kind has a scale without a selector, and allows two replicas at most
      Given the custom kind Widget is defined with:
        """
        subresources: {scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}}
        schema:
          type: object
          properties: {spec: {type: object, properties: {replicas: {type: integer, maximum: 2}}}}
        """
      And Widget "web" exists with:
        """
        spec: {replicas: 1}
        """
      When HorizontalPodAutoscaler "blind" exists with:
        """
        spec: {scaleTargetRef: {apiVersion: $GROUP/v1, kind: Widget, name: web}}
        """
      And HorizontalPodAutoscaler "refused" exists with:
        """
        spec: {minReplicas: 3, scaleTargetRef: {apiVersion: $GROUP/v1, kind: Widget, name: web}}
        """
      Then the conditions of HorizontalPodAutoscaler "blind" soon are:
        | type          | status  | reason            | message                                                       |
        | AbleToScale   | "True"  | SucceededGetScale | the HPA controller was able to get the target's current scale |
        | ScalingActive | "False" | InvalidSelector   | (contains) selector                                           |
      And the conditions of HorizontalPodAutoscaler "refused" soon are:
        | type        | status  | reason            | message                                          |
        | AbleToScale | "False" | FailedUpdateScale | (contains) was unable to update the target scale |

  @WKL-2703
  Rule: An autoscaler's target without an apiVersion is in the core group, and an autoscaler of another namespace is no rival

    Scenario: Two namespaces have a ReplicationController with the same selector, and an autoscaler for it
      Given ReplicationController "web" exists
      And ReplicationController "web" in namespace "$OTHER_NAMESPACE" exists
      When HorizontalPodAutoscaler "web" in namespace "$OTHER_NAMESPACE" exists with:
        """
        spec: {scaleTargetRef: {apiVersion: v1, kind: ReplicationController}}
        """
      And HorizontalPodAutoscaler "web" exists with:
        """
        spec: {scaleTargetRef: {apiVersion: null, kind: ReplicationController}}
        """
      Then HorizontalPodAutoscaler "web" soon has:
        | status.conditions[*].reason | [SucceededGetScale, FailedGetResourceMetric] |
      And HorizontalPodAutoscaler "web" in namespace "$OTHER_NAMESPACE" soon has:
        | status.conditions[*].reason | [SucceededGetScale, FailedGetResourceMetric] |
