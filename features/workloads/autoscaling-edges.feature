@workloads @requires:callbacks @disruptive @exclusive:aggregation @assumes:no-sidecars @assumes:own-resources
Feature: Autoscaling at its edges
  Each scenario serves the metrics itself, and has several StatefulSets side by side. No pod runs, so a new one stays pending.

  @WKL-1000
  Rule: Of several metrics an autoscaler follows the highest, and while one cannot be read it scales up but not down

    Scenario: Five workloads of three pods have two metrics each
      Given these autoscaled StatefulSets:
        | name    | replicas | autoscaler                                                                                                                                                                                                                                    |
        | first   | 3        | metrics: [{type: External, external: {metric: {name: high}, target: &each {type: AverageValue, averageValue: 10}}}, {type: External, external: {metric: {name: low}, target: *each}}]                                                         |
        | second  | 3        | metrics: [{type: External, external: {metric: {name: low}, target: &each {type: AverageValue, averageValue: 10}}}, {type: External, external: {metric: {name: high}, target: *each}}]                                                         |
        | rising  | 3        | metrics: [{type: External, external: {metric: {name: lost}, target: &each {type: AverageValue, averageValue: 10}}}, {type: External, external: {metric: {name: high}, target: *each}}]                                                        |
        | level   | 3        | metrics: [{type: External, external: {metric: {name: lost}, target: &each {type: AverageValue, averageValue: 10}}}, {type: External, external: {metric: {name: even}, target: *each}}]                                                        |
        | falling | 3        | metrics: [{type: External, external: {metric: {name: lost}, target: &each {type: AverageValue, averageValue: 10}}}, {type: External, external: {metric: {name: low}, target: *each}}], behavior: {scaleDown: {stabilizationWindowSeconds: 0}} |
      When the metrics APIs report:
        | of      | metric | value |
        | outside | low    | 10    |
        | outside | even   | 30    |
        | outside | high   | 50    |
      Then the HorizontalPodAutoscalers soon are:
        | name    | status.conditions[?(@.type=="ScalingActive")].status | status.currentMetrics[*].type |
        | first   | ["True"]                                             | [External, External]          |
        | second  | ["True"]                                             | [External, External]          |
        | rising  | ["True"]                                             | ["", External]                |
        | level   | ["True"]                                             | ["", External]                |
        | falling | ["False"]                                            |                               |
      And the StatefulSets still are:
        | name    | spec.replicas |
        | first   | 5             |
        | second  | 5             |
        | rising  | 5             |
        | level   | 3             |
        | falling | 3             |
      And HorizontalPodAutoscaler "level" has:
        | status.currentMetrics[1].external.current | {averageValue: "10"} |

  @WKL-1001 @detail
  Rule: An autoscaler trusts the CPU of a running pod only if it was measured after the pod became ready, and never that of a failed one

    Scenario: Each of five workloads has two pods at twice the target, and a third whose sample is in doubt
      Given these autoscaled StatefulSets:
        | name      | replicas | metric                                                                                 |
        | early     | 3        | type: Resource, resource: {name: cpu, target: {type: AverageValue, averageValue: 50m}} |
        | young     | 3        | type: Resource, resource: {name: cpu, target: {type: AverageValue, averageValue: 50m}} |
        | unstarted | 3        | type: Resource, resource: {name: cpu, target: {type: AverageValue, averageValue: 50m}} |
        | unjudged  | 3        | type: Resource, resource: {name: cpu, target: {type: AverageValue, averageValue: 50m}} |
        | mourning  | 2        | type: Resource, resource: {name: cpu, target: {type: AverageValue, averageValue: 50m}} |
      And $NOW is the "metadata.creationTimestamp" of Pod "early-0"
      And I send the status of Pod "early-0" this merge patch:
        """
        status: {startTime: "$NOW", conditions: [{type: Ready, status: "True", lastTransitionTime: "2100-01-01T00:00:00Z"}]}
        """
      And I send the status of Pod "young-0" this merge patch:
        """
        status: {startTime: "$NOW"}
        """
      And I send the status of Pod "unstarted-0" this merge patch:
        """
        status: {startTime: null}
        """
      And I send the status of Pod "unjudged-0" this merge patch:
        """
        status: {conditions: [{type: Initialized, status: "True"}]}
        """
      And Pod "dead" exists with:
        """
        metadata: {labels: {app: mourning}}
        """
      And I send the status of Pod "dead" this merge patch:
        """
        status: {phase: Failed, startTime: "2020-01-01T00:00:00Z", conditions: [{type: Ready, status: "True"}]}
        """
      And things have settled
      When the metrics APIs report:
        | of                        | metric | value |
        | container early-0/app     | cpu    | 100m  |
        | container early-1/app     | cpu    | 100m  |
        | container early-2/app     | cpu    | 100m  |
        | container young-0/app     | cpu    | 100m  |
        | container young-1/app     | cpu    | 100m  |
        | container young-2/app     | cpu    | 100m  |
        | container unstarted-0/app | cpu    | 100m  |
        | container unstarted-1/app | cpu    | 100m  |
        | container unstarted-2/app | cpu    | 100m  |
        | container unjudged-0/app  | cpu    | 100m  |
        | container unjudged-1/app  | cpu    | 100m  |
        | container unjudged-2/app  | cpu    | 100m  |
        | container mourning-0/app  | cpu    | 100m  |
        | container mourning-1/app  | cpu    | 100m  |
        | container dead/app        | cpu    | 900m  |
      Then the HorizontalPodAutoscalers soon are:
        | name      | status.desiredReplicas |
        | early     | 4                      |
        | young     | 6                      |
        | unstarted | 4                      |
        | unjudged  | 4                      |
        | mourning  | 4                      |

  @WKL-1002 @since:1.33
  Rule: An autoscaler keeps the count at the very edge of its tolerance, and where pods without a metric would turn the change round

    Scenario: Of seven workloads, only the two just outside the tolerance are scaled
      Given these autoscaled StatefulSets:
        | name    | replicas | metric                                                                                             | autoscaler                                             |
        | at-top  | 1        | type: Pods, pods: {metric: {name: load}, target: {type: AverageValue, averageValue: 100}}          |                                                        |
        | over    | 1        | type: Pods, pods: {metric: {name: load}, target: {type: AverageValue, averageValue: 100}}          |                                                        |
        | at-foot | 10       | type: External, external: {metric: {name: ninety}, target: {type: AverageValue, averageValue: 10}} | behavior: {scaleDown: {stabilizationWindowSeconds: 0}} |
        | under   | 10       | type: External, external: {metric: {name: less}, target: {type: AverageValue, averageValue: 10}}   | behavior: {scaleDown: {stabilizationWindowSeconds: 0}} |
        | near    | 2        | type: External, external: {metric: {name: ninety}, target: {type: Value, value: 85}}               |                                                        |
        | turned  | 3        | type: Pods, pods: {metric: {name: load}, target: {type: AverageValue, averageValue: 100}}          | behavior: {scaleDown: {stabilizationWindowSeconds: 0}} |
        | exact   | 3        | type: Pods, pods: {metric: {name: load}, target: {type: AverageValue, averageValue: 100}}          | behavior: {scaleDown: {stabilizationWindowSeconds: 0}} |
      When the metrics APIs report:
        | of            | metric | value |
        | pods/at-top-0 | load   | 110   |
        | pods/over-0   | load   | 111   |
        | outside       | ninety | 90    |
        | outside       | less   | 89    |
        | pods/turned-0 | load   | 150   |
        | pods/exact-0  | load   | 100   |
      Then the HorizontalPodAutoscalers soon are:
        | name    | status.desiredReplicas | status.conditions[?(@.type=="ScalingActive")].status | status.conditions[?(@.type=="ScalingLimited")].status |
        | at-top  | 1                      | ["True"]                                             | ["False"]                                             |
        | over    | 2                      | ["True"]                                             | ["False"]                                             |
        | at-foot | 10                     | ["True"]                                             | ["False"]                                             |
        | under   | 9                      | ["True"]                                             | ["False"]                                             |
        | near    | 2                      | ["True"]                                             | ["False"]                                             |
        | turned  | 3                      | ["True"]                                             | ["False"]                                             |
        | exact   | 3                      | ["True"]                                             | ["False"]                                             |

  @WKL-1003 @detail
  Rule: Without a policy, one step of an autoscaler goes no further than to twice the count or to four, and a total counts only ready pods

    Scenario: Two workloads would need twenty pods, and a third has one pod that is not ready
      Given these autoscaled StatefulSets:
        | name   | replicas | metric                                                                                            |
        | one    | 1        | type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}} |
        | three  | 3        | type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}} |
        | ailing | 3        | type: External, external: {metric: {name: queue}, target: {type: Value, value: 100}}              |
      And Pod "ailing-0" stops being ready
      And things have settled
      And I watch HorizontalPodAutoscalers
      When the metrics APIs report:
        | of      | metric | value |
        | outside | queue  | 200   |
      Then the events of watch 1 soon include:
        | name   | status.currentReplicas | status.desiredReplicas | status.conditions[?(@.type=="ScalingLimited")].status | status.conditions[?(@.type=="AbleToScale")].status | status.conditions[?(@.type=="AbleToScale")].reason |
        | one    | 1                      | 4                      | ["True"]                                              | ["True"]                                           | [SucceededRescale]                                 |
        | three  | 3                      | 6                      | ["True"]                                              | ["True"]                                           | [SucceededRescale]                                 |
        | ailing | 3                      | 4                      | ["False"]                                             | ["True"]                                           | [SucceededRescale]                                 |

  @WKL-1004 @since:1.34
  Rule: An autoscaler measures a pod's use against the pod's own request if it has one, and a container's against the container's

    Scenario: Two workloads have pods that ask for twice as much as their container
      Given these autoscaled StatefulSets:
        | name  | replicas | metric                                                                                                                          | pod                                   |
        | whole | 1        | type: Resource, resource: {name: memory, target: {type: Utilization, averageUtilization: 50}}                                   | resources: {requests: {memory: 200M}} |
        | part  | 1        | type: ContainerResource, containerResource: {name: memory, container: app, target: {type: Utilization, averageUtilization: 50}} | resources: {requests: {memory: 200M}} |
      When the metrics APIs report:
        | of                    | metric | value |
        | container whole-0/app | memory | 150M  |
        | container part-0/app  | memory | 150M  |
      Then the HorizontalPodAutoscalers soon are:
        | name  | status.desiredReplicas |
        | whole | 2                      |
        | part  | 3                      |

  @WKL-2700 @detail
  Rule: An autoscaler warns of a metric that it cannot use, and says what is missing

    Scenario: Each of seven workloads lacks something else
      Given these autoscaled StatefulSets:
        | name     | replicas | metric                                                                                                                      | pod                                                                          |
        | amount   | 1        | type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 50M}}                                   |                                                                              |
        | share    | 1        | type: Resource, resource: {name: memory, target: {type: Utilization, averageUtilization: 50}}                               |                                                                              |
        | free     | 1        | type: Resource, resource: {name: memory, target: {type: Utilization, averageUtilization: 50}}                               | containers: [{name: app, image: $IMAGE, resources: {requests: {memory: 0}}}] |
        | part     | 1        | type: ContainerResource, containerResource: {name: memory, container: log, target: {type: AverageValue, averageValue: 50M}} |                                                                              |
        | custom   | 1        | type: Pods, pods: {metric: {name: nothing}, target: {type: AverageValue, averageValue: 10}}                                 |                                                                              |
        | outside  | 1        | type: External, external: {metric: {name: nothing}, target: {type: Value, value: 10}}                                       |                                                                              |
        | starting | 1        | type: Pods, pods: {metric: {name: load}, target: {type: AverageValue, averageValue: 10}}                                    |                                                                              |
      And I send the status of Pod "starting-0" this merge patch:
        """
        status: {phase: Pending}
        """
      When the metrics APIs report:
        | of                   | metric | value |
        | container free-0/app | memory | 90M   |
        | container part-0/app | memory | 90M   |
        | pods/starting-0      | load   | 90    |
        | outside              | queue  | 1     |
      Then the Events soon include:
        | involvedObject.name | type    | reason                           | message                                                                                                                    |
        | amount              | Warning | FailedGetResourceMetric          | failed to get memory usage: unable to get metrics for resource memory: no metrics returned from resource metrics API       |
        | share               | Warning | FailedGetResourceMetric          | failed to get memory utilization: unable to get metrics for resource memory: no metrics returned from resource metrics API |
        | free                | Warning | FailedGetResourceMetric          | (contains) no metrics returned matched known pods                                                                          |
        | part                | Warning | FailedGetContainerResourceMetric |                                                                                                                            |
        | custom              | Warning | FailedGetPodsMetric              | (contains) no metrics returned from custom metrics API                                                                     |
        | outside             | Warning | FailedGetExternalMetric          | (contains) no metrics returned from external metrics API                                                                   |
        | starting            | Warning | FailedGetPodsMetric              | (contains) did not receive metrics for targeted pods (pods might be unready)                                               |
      And the StatefulSets include:
        | name     | spec.replicas |
        | free     | 1             |
        | part     | 1             |
        | starting | 1             |

  @WKL-2701 @detail
  Rule: An autoscaler's event says whether a metric or its range made it scale

    Scenario: One workload is busy, one is idle, and one is below its minimum
      Given these autoscaled StatefulSets:
        | name | replicas | metric                                                                                   | autoscaler                                             |
        | busy | 1        | type: Pods, pods: {metric: {name: load}, target: {type: AverageValue, averageValue: 10}} | maxReplicas: 2                                         |
        | idle | 2        | type: Pods, pods: {metric: {name: load}, target: {type: AverageValue, averageValue: 10}} | behavior: {scaleDown: {stabilizationWindowSeconds: 0}} |
        | few  | 1        | type: Pods, pods: {metric: {name: load}, target: {type: AverageValue, averageValue: 10}} | minReplicas: 2                                         |
      When the metrics APIs report:
        | of          | metric | value |
        | pods/busy-0 | load   | 20    |
        | pods/idle-0 | load   | 1     |
        | pods/idle-1 | load   | 1     |
      Then the Events using "fieldSelector=reason=SuccessfulRescale" soon include:
        | involvedObject.name | message                                                                |
        | busy                | New size: 2; reason: pods metric load above target                     |
        | idle                | New size: 1; reason: All metrics below target                          |
        | few                 | New size: 2; reason: Current number of replicas below Spec.MinReplicas |

  @WKL-2702
  Rule: A pod has no sample of a resource while one of its containers reports none

    Scenario: The pod that would double the count has a container that reports only its CPU
      Given these autoscaled StatefulSets:
        | name | replicas | metric                                                                                    |
        | web  | 2        | type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 50M}} |
      When the metrics APIs report:
        | of                  | metric | value |
        | container web-0/app | memory | 50M   |
        | container web-1/app | memory | 150M  |
        | container web-1/log | cpu    | 1m    |
      Then HorizontalPodAutoscaler "web" soon has:
        | status.currentMetrics[0].resource.current.averageValue | 50M |
        | status.desiredReplicas                                 | 2   |
