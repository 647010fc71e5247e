@workloads @requires:component-flags @requires:callbacks
Feature: Autoscaling
  A HorizontalPodAutoscaler compares metrics with its targets, and sets the scale of a workload. The scenarios serve the
  metrics. Their workload is a Widget, which has a scale and no controller, so its two pods stay whatever count is asked for.

  Background:
    Given an API server that nothing else uses
    And the custom kind Widget is defined with:
      """
      subresources:
        scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas, labelSelectorPath: .status.selector}
      """
    And Widget "web" exists with:
      """
      {spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      """
    And these objects exist:
      """
      kind: Pod
      metadata: {name: a, labels: {app: web}}
      spec: {containers: [{name: app, image: $IMAGE, resources: {requests: {cpu: 100m, memory: 100M}}}]}
      ---
      kind: Pod
      metadata: {name: b, labels: {app: web}}
      spec: {containers: [{name: app, image: $IMAGE, resources: {requests: {cpu: 100m, memory: 100M}}}]}
      """
    And 2 Pods of the image "$IMAGE" become ready

  @WKL-400
  Rule: An autoscaler multiplies the count by the ratio of use to target, and rounds up, unless the ratio is within a tenth of 1

    Scenario: An autoscaler ignores use 8% above its target, and scales for 60% above
      Given the metrics APIs report:
        | of              | metric | value |
        | container a/app | memory | 48M   |
        | container b/app | memory | 60M   |
      And HorizontalPodAutoscaler "web" exists with:
        """
        spec:
          scaleTargetRef: {apiVersion: $GROUP/v1, kind: Widget, name: web}
          maxReplicas: 10
          metrics: [{type: Resource, resource: {name: memory, target: {type: Utilization, averageUtilization: 50}}}]
        """
      When the controller manager starts
      Then HorizontalPodAutoscaler "web" soon has:
        | status.currentMetrics[0].resource.current.averageUtilization | 54       |
        | status.desiredReplicas                                       | 2        |
        | status.lastScaleTime                                         | (absent) |
      When the metrics APIs report:
        | of              | metric | value |
        | container a/app | memory | 40M   |
        | container b/app | memory | 120M  |
      Then HorizontalPodAutoscaler "web" soon has:
        | status.currentMetrics[0].resource.current.averageUtilization | 80        |
        | status.desiredReplicas                                       | 4         |
        | status.lastScaleTime                                         | (present) |
      And Widget "web" has:
        | spec.replicas | 4 |

  @WKL-401
  Rule: An autoscaler follows a metric of a container, of pods, of an object or from outside, and of several the highest

    Scenario Outline: An autoscaler takes its count from each source of metrics
      Given the metrics APIs report:
        | of                 | metric   | value |
        | container a/app    | memory   | 150M  |
        | container a/helper | memory   | 900M  |
        | container b/app    | memory   | 150M  |
        | pods/a             | requests | 20    |
        | pods/b             | requests | 30    |
        | services/web       | latency  | 300m  |
        | outside            | queue    | 40    |
        | outside            | queue    | 25    |
      And HorizontalPodAutoscaler "web" exists with:
        """
        spec:
          scaleTargetRef: {apiVersion: $GROUP/v1, kind: Widget, name: web}
          maxReplicas: 30
          behavior: {scaleUp: {policies: [{type: Pods, value: 30, periodSeconds: 1}]}}
          metrics:
            - {type: ContainerResource, containerResource: {name: memory, container: app, target: {type: AverageValue, averageValue: 100M}}}
            - {<metric>}
        """
      When the controller manager starts
      Then Widget "web" soon has:
        | spec.replicas | <count> |

      Examples:
        | case                        | count | metric                                                                                                                                           |
        | one container of each pod   | 3     | type: Pods, pods: {metric: {name: requests}, target: {type: AverageValue, averageValue: 100}}                                                    |
        | the average of the pods     | 5     | type: Pods, pods: {metric: {name: requests}, target: {type: AverageValue, averageValue: 10}}                                                     |
        | a value of another object   | 6     | type: Object, object: {describedObject: {apiVersion: v1, kind: Service, name: web}, metric: {name: latency}, target: {type: Value, value: 100m}} |
        | a sum from outside, per pod | 7     | type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}                                                |

  @WKL-402
  Rule: An autoscaler counts a pod that has no metric, or is not ready yet, against the change

    Background:
      Given HorizontalPodAutoscaler "web" exists with:
        """
        spec:
          scaleTargetRef: {apiVersion: $GROUP/v1, kind: Widget, name: web}
          maxReplicas: 10
          behavior: {scaleDown: {stabilizationWindowSeconds: 0}}
          metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}]
        """
      And I send the status of Pod "a" this merge patch:
        """
        status: {startTime: "2020-01-01T00:00:00Z"}
        """

    Scenario: A pod without a metric is taken to be busy on the way down, and idle on the way up
      Given the metrics APIs report:
        | of              | metric | value |
        | container a/app | cpu    | 5m    |
      When the controller manager starts
      Then HorizontalPodAutoscaler "web" soon has:
        | status.currentMetrics[0].resource.current.averageUtilization | 5                  |
        | status.desiredReplicas                                       | 2                  |
        | status.conditions[?(@.type=="AbleToScale")].reason           | [ReadyForNewScale] |
      When the metrics APIs report:
        | of              | metric | value |
        | container a/app | cpu    | 108m  |
      Then HorizontalPodAutoscaler "web" soon has:
        | status.currentMetrics[0].resource.current.averageUtilization | 108 |
        | status.desiredReplicas                                       | 2   |
      When the metrics APIs report:
        | of              | metric | value |
        | container a/app | cpu    | 140m  |
      Then HorizontalPodAutoscaler "web" soon has:
        | status.currentMetrics[0].resource.current.averageUtilization | 140 |
        | status.desiredReplicas                                       | 3   |

    Scenario: The CPU that a pod uses before it is first ready is left out
      Given I send the status of Pod "b" this merge patch:
        """
        status:
          startTime: "2020-01-01T00:00:00Z"
          conditions: [{type: Ready, status: "False", lastTransitionTime: "2020-01-01T00:00:00Z"}]
        """
      And the metrics APIs report:
        | of              | metric | value |
        | container a/app | cpu    | 80m   |
        | container b/app | cpu    | 400m  |
      When the controller manager starts
      Then HorizontalPodAutoscaler "web" soon has:
        | status.currentMetrics[0].resource.current.averageUtilization | 80 |
        | status.desiredReplicas                                       | 2  |

  @WKL-403
  Rule: An autoscaler keeps to its range and to its scaling policies

    Scenario Outline: An autoscaler limits a metric that asks for 20 pods
      Given the metrics APIs report:
        | of      | metric | value |
        | outside | queue  | 200   |
      And HorizontalPodAutoscaler "web" exists with:
        """
        spec:
          scaleTargetRef: {apiVersion: $GROUP/v1, kind: Widget, name: web}
          maxReplicas: <most>
          metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
          behavior:
            scaleUp:
              selectPolicy: <select>
              policies: [{type: Pods, value: 1, periodSeconds: 600}, {type: Percent, value: 200, periodSeconds: 600}]
        """
      When the controller manager starts
      Then HorizontalPodAutoscaler "web" soon has:
        | status.currentReplicas                                | <count>    |
        | status.desiredReplicas                                | <count>    |
        | status.conditions[?(@.type=="ScalingLimited")].status | ["True"]   |
        | status.conditions[?(@.type=="ScalingLimited")].reason | [<reason>] |

      Examples:
        | case                     | most | select   | count | reason          |
        | the maximum              | 5    | Max      | 5     | TooManyReplicas |
        | the most generous policy | 30   | Max      | 6     | ScaleUpLimit    |
        | the strictest policy     | 30   | Min      | 3     | ScaleUpLimit    |
        | no scaling up at all     | 30   | Disabled | 2     | ScaleUpLimit    |

    Scenario: An autoscaler's range holds without any metric, but a workload at zero is left there
      Given HorizontalPodAutoscaler "web" exists with:
        """
        spec: {scaleTargetRef: {apiVersion: $GROUP/v1, kind: Widget, name: web}, minReplicas: 3, maxReplicas: 5}
        """
      When the controller manager starts
      Then Widget "web" soon has:
        | spec.replicas | 3 |
      When I send Widget "web" this merge patch:
        """
        spec: {replicas: 9}
        """
      Then Widget "web" soon has:
        | spec.replicas | 5 |
      When I send Widget "web" this merge patch:
        """
        spec: {replicas: 0}
        """
      Then HorizontalPodAutoscaler "web" soon has:
        | status.conditions[?(@.type=="ScalingActive")].reason  | [ScalingDisabled]                                                   |
        | status.conditions[?(@.type=="ScalingActive")].message | [scaling is disabled since the replica count of the target is zero] |
      And Widget "web" has:
        | spec.replicas | 0 |

  @WKL-404
  Rule: An autoscaler scales down only to the highest count that it wanted during its stabilisation window

    Scenario: An autoscaler scales down only after its window is shortened
      Given the metrics APIs report:
        | of      | metric | value |
        | outside | queue  | 40    |
      And HorizontalPodAutoscaler "web" exists with:
        """
        spec:
          scaleTargetRef: {apiVersion: $GROUP/v1, kind: Widget, name: web}
          maxReplicas: 10
          metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
          behavior: {scaleDown: {stabilizationWindowSeconds: 600}}
        """
      And the controller manager starts
      And Widget "web" soon has:
        | spec.replicas | 4 |
      When the metrics APIs report:
        | of      | metric | value |
        | outside | queue  | 10    |
      Then HorizontalPodAutoscaler "web" soon has:
        | status.conditions[?(@.type=="AbleToScale")].reason | [ScaleDownStabilized] |
        | status.desiredReplicas                             | 4                     |
      When I send HorizontalPodAutoscaler "web" this merge patch:
        """
        spec: {behavior: {scaleDown: {stabilizationWindowSeconds: 5}}}
        """
      Then Widget "web" soon has:
        | spec.replicas | 1 |

  @WKL-405
  Rule: While one of its metrics cannot be read, an autoscaler scales up but not down

    Scenario: With one unreadable metric, an autoscaler holds on a low one and scales up on a high one
      Given the metrics APIs report:
        | of      | metric | value |
        | outside | queue  | 10    |
      And HorizontalPodAutoscaler "web" exists with:
        """
        spec:
          scaleTargetRef: {apiVersion: $GROUP/v1, kind: Widget, name: web}
          maxReplicas: 10
          behavior: {scaleDown: {stabilizationWindowSeconds: 0}}
          metrics:
            - {type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}
            - {type: External, external: {metric: {name: unknown}, target: {type: AverageValue, averageValue: 10}}}
        """
      When the controller manager starts
      Then HorizontalPodAutoscaler "web" soon has:
        | status.conditions[?(@.type=="ScalingActive")].status | ["False"] |
      And Widget "web" still has:
        | spec.replicas | 2 |
      When the metrics APIs report:
        | of      | metric | value |
        | outside | queue  | 30    |
      Then Widget "web" soon has:
        | spec.replicas | 3 |

  @WKL-500 @since:1.37 @gate:HPAScaleToZero
  Rule: An autoscaler whose minimum is zero takes an idle workload to zero, and wakes it when there is work

    Scenario: An empty queue leads to no pod, and three items to three
      Given the metrics APIs report:
        | of      | metric | value |
        | outside | queue  | 0     |
      And HorizontalPodAutoscaler "web" exists with:
        """
        spec:
          scaleTargetRef: {apiVersion: $GROUP/v1, kind: Widget, name: web}
          minReplicas: 0
          behavior: {scaleDown: {stabilizationWindowSeconds: 0}}
          metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 1}}}]
          maxReplicas: 10
        """
      When the controller manager starts
      Then Widget "web" soon has:
        | spec.replicas | 0 |
      When the metrics APIs report:
        | of      | metric | value |
        | outside | queue  | 3     |
      Then Widget "web" soon has:
        | spec.replicas | 3 |

  @WKL-501 @since:1.37
  Rule: An autoscaler whose minimum is zero does not wake a workload that somebody else took to zero

    Scenario: A workload that was scaled to zero by hand stays there, although there is work
      Given the metrics APIs report:
        | of      | metric | value |
        | outside | queue  | 3     |
      And I send Widget "web" this merge patch:
        """
        spec: {replicas: 0}
        """
      And HorizontalPodAutoscaler "web" exists with:
        """
        spec:
          scaleTargetRef: {apiVersion: $GROUP/v1, kind: Widget, name: web}
          minReplicas: 0
          metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 1}}}]
        """
      When the controller manager starts
      Then HorizontalPodAutoscaler "web" soon has:
        | status.conditions[?(@.type=="ScalingActive")].reason | [ScalingDisabled] |
      And Widget "web" still has:
        | spec.replicas | 0 |
