@workloads @requires:callbacks @disruptive @exclusive:aggregation @assumes:no-sidecars @assumes:own-resources
Feature: Autoscaling on metrics, as any cluster shows it
  These scenarios use the cluster's own controllers. They serve the metrics themselves, and are skipped where the cluster has a
  server for the API that they need. Each has several StatefulSets side by side. No pod runs, so a new one stays pending.

  @WKL-900
  Rule: An autoscaler compares what pods use with what they ask for, or with an amount, and reports what it has found

    Scenario: Seven workloads of two pods are scaled by their memory or their CPU
      Given these autoscaled StatefulSets:
        | name    | replicas | metric                                                                                                                          | pod                                                                                                                                      |
        | near    | 2        | type: Resource, resource: {name: memory, target: {type: Utilization, averageUtilization: 50}}                                   |                                                                                                                                          |
        | share   | 2        | type: Resource, resource: {name: memory, target: {type: Utilization, averageUtilization: 50}}                                   |                                                                                                                                          |
        | amount  | 2        | type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 50M}}                                       |                                                                                                                                          |
        | unasked | 2        | type: Resource, resource: {name: memory, target: {type: Utilization, averageUtilization: 50}}                                   | containers: [{name: app, image: $IMAGE}]                                                                                                 |
        | sidecar | 2        | type: Resource, resource: {name: memory, target: {type: Utilization, averageUtilization: 50}}                                   | initContainers: [{name: log, image: $IMAGE, restartPolicy: Always, resources: {requests: {memory: 100M}}}, {name: first, image: $IMAGE}] |
        | part    | 2        | type: ContainerResource, containerResource: {name: memory, container: app, target: {type: Utilization, averageUtilization: 50}} | initContainers: [{name: log, image: $IMAGE, restartPolicy: Always}]                                                                      |
        | cpu     | 2        |                                                                                                                                 |                                                                                                                                          |
      And I send HorizontalPodAutoscaler "cpu" as autoscaling/v1 this merge patch:
        """
        spec: {targetCPUUtilizationPercentage: 30}
        """
      When the metrics APIs report:
        | of                      | metric | value |
        | container near-0/app    | memory | 48M   |
        | container near-1/app    | memory | 60M   |
        | container share-0/app   | memory | 40M   |
        | container share-1/app   | memory | 122M  |
        | container amount-0/app  | memory | 70M   |
        | container amount-1/app  | memory | 80M   |
        | container unasked-0/app | memory | 900M  |
        | container unasked-1/app | memory | 900M  |
        | container sidecar-0/app | memory | 100M  |
        | container sidecar-0/log | memory | 50M   |
        | container sidecar-1/app | memory | 100M  |
        | container sidecar-1/log | memory | 50M   |
        | container part-0/app    | memory | 70M   |
        | container part-0/log    | memory | 900M  |
        | container part-1/app    | memory | 70M   |
        | container cpu-0/app     | cpu    | 60m   |
        | container cpu-1/app     | cpu    | 60m   |
      Then the HorizontalPodAutoscalers soon include:
        | name    | status.desiredReplicas | status.currentMetrics[0].type | status.currentMetrics[0].resource                                     |
        | near    | 2                      | Resource                      | {name: memory, current: {averageUtilization: 54, averageValue: 54M}}  |
        | share   | 4                      | Resource                      | {name: memory, current: {averageUtilization: 81, averageValue: 81M}}  |
        | amount  | 3                      | Resource                      | {name: memory, current: {averageValue: 75M}}                          |
        | sidecar | 3                      | Resource                      | {name: memory, current: {averageUtilization: 75, averageValue: 150M}} |
      And HorizontalPodAutoscaler "part" soon has:
        | status.currentMetrics[0].containerResource | {name: memory, container: app, current: {averageUtilization: 70, averageValue: 70M}} |
      And the conditions of HorizontalPodAutoscaler "unasked" soon include:
        | type          | status  | reason                  | message                                                                |
        | ScalingActive | "False" | FailedGetResourceMetric | (contains) missing request for memory in container app of Pod unasked- |
      And the StatefulSets soon are:
        | name    | spec.replicas |
        | near    | 2             |
        | share   | 4             |
        | amount  | 3             |
        | unasked | 2             |
        | sidecar | 3             |
        | part    | 3             |
        | cpu     | 4             |
      And HorizontalPodAutoscaler "cpu" as autoscaling/v1 soon has:
        | status.currentCPUUtilizationPercentage | 60 |
        | status.desiredReplicas                 | 4  |
      And the HorizontalPodAutoscalers include:
        | name   | status.conditions[?(@.type=="ScalingActive")].message                                                                           |
        | share  | [the HPA was able to successfully calculate a replica count from memory resource utilization (percentage of request)]           |
        | amount | [the HPA was able to successfully calculate a replica count from memory resource]                                               |
        | part   | [the HPA was able to successfully calculate a replica count from memory container resource utilization (percentage of request)] |

  @WKL-901
  Rule: An autoscaler follows a metric of its pods, of another object or from outside, and takes only the series that it selects

    Scenario: Five workloads of two pods are scaled by custom and external metrics
      Given these autoscaled StatefulSets:
        | name    | replicas | metric                                                                                                                                                                                 |
        | pods    | 2        | type: Pods, pods: {metric: {name: requests}, target: {type: AverageValue, averageValue: 10}}                                                                                           |
        | object  | 2        | type: Object, object: {describedObject: {apiVersion: v1, kind: Service, name: web}, metric: {name: latency, selector: {matchLabels: {verb: get}}}, target: {type: Value, value: 100m}} |
        | shared  | 2        | type: Object, object: {describedObject: {apiVersion: v1, kind: Service, name: shop}, metric: {name: visits}, target: {type: AverageValue, averageValue: 10}}                           |
        | outside | 2        | type: External, external: {metric: {name: queue, selector: {matchLabels: {topic: mail}}}, target: {type: Value, value: 20}}                                                            |
        | unknown | 2        | type: External, external: {metric: {name: nothing}, target: {type: Value, value: 20}}                                                                                                  |
      When the metrics APIs report:
        | of            | metric   | value | labels             |
        | pods/pods-0   | requests | 10    |                    |
        | pods/pods-1   | requests | 20    |                    |
        | services/web  | latency  | 900m  | verb=put           |
        | services/web  | latency  | 150m  | verb=get           |
        | services/shop | visits   | 35    |                    |
        | outside       | queue    | 10    | topic=mail,shard=a |
        | outside       | queue    | 20    | topic=mail,shard=b |
        | outside       | queue    | 900   | topic=print        |
      Then the HorizontalPodAutoscalers soon are:
        | name    | status.desiredReplicas | status.conditions[?(@.type=="ScalingActive")].reason |
        | pods    | 3                      | [ValidMetricFound]                                   |
        | object  | 3                      | [ValidMetricFound]                                   |
        | shared  | 4                      | [ValidMetricFound]                                   |
        | outside | 3                      | [ValidMetricFound]                                   |
        | unknown |                        | [FailedGetExternalMetric]                            |
      And the conditions of HorizontalPodAutoscaler "unknown" include:
        | type          | message                                                        |
        | ScalingActive | (starts with) the HPA was unable to compute the replica count: |
        | AbleToScale   | the HPA controller was able to get the target's current scale  |
      And HorizontalPodAutoscaler "pods" has:
        | status.currentMetrics[0].pods | {metric: {name: requests}, current: {averageValue: "15"}} |
      And HorizontalPodAutoscaler "object" has:
        | status.currentMetrics[0].object.describedObject.name | web     |
        | status.currentMetrics[0].object.metric.name          | latency |
        | status.currentMetrics[0].object.current.value        | 150m    |
      And HorizontalPodAutoscaler "outside" has:
        | status.currentMetrics[0].external.metric.name   | queue |
        | status.currentMetrics[0].external.current.value | "30"  |
      And the conditions of HorizontalPodAutoscaler "outside" include:
        | type          | message                               |
        | ScalingActive | (contains) from external metric queue |
      And the HorizontalPodAutoscalers include:
        | name   | status.conditions[?(@.type=="ScalingActive")].message                                    |
        | pods   | [the HPA was able to successfully calculate a replica count from pods metric requests]   |
        | object | [the HPA was able to successfully calculate a replica count from Service metric latency] |

  @WKL-902
  Rule: In either direction an autoscaler keeps to its range, its policies and its stabilisation window, and says which held it back

    Scenario: Six workloads of four pods would need one, and six of two would need twenty
      Given these autoscaled StatefulSets:
        | name       | replicas | metric                                                                                           | autoscaler                                                                                                                                                                        |
        | floor      | 4        | type: External, external: {metric: {name: low}, target: {type: AverageValue, averageValue: 10}}  | minReplicas: 2, behavior: {scaleDown: {stabilizationWindowSeconds: 0}}                                                                                                            |
        | free       | 4        | type: External, external: {metric: {name: low}, target: {type: AverageValue, averageValue: 10}}  | behavior: {scaleDown: {stabilizationWindowSeconds: 0}}                                                                                                                            |
        | down-max   | 4        | type: External, external: {metric: {name: low}, target: {type: AverageValue, averageValue: 10}}  | behavior: {scaleDown: {stabilizationWindowSeconds: 0, policies: [{type: Pods, value: 1, periodSeconds: 900}, {type: Percent, value: 30, periodSeconds: 900}]}}                    |
        | down-min   | 4        | type: External, external: {metric: {name: low}, target: {type: AverageValue, averageValue: 10}}  | behavior: {scaleDown: {stabilizationWindowSeconds: 0, selectPolicy: Min, policies: [{type: Pods, value: 1, periodSeconds: 900}, {type: Percent, value: 30, periodSeconds: 900}]}} |
        | down-never | 4        | type: External, external: {metric: {name: low}, target: {type: AverageValue, averageValue: 10}}  | behavior: {scaleDown: {stabilizationWindowSeconds: 0, selectPolicy: Disabled}}                                                                                                    |
        | down-later | 4        | type: External, external: {metric: {name: low}, target: {type: AverageValue, averageValue: 10}}  | behavior: {scaleDown: {stabilizationWindowSeconds: 900}}                                                                                                                          |
        | ceiling    | 2        | type: External, external: {metric: {name: high}, target: {type: AverageValue, averageValue: 10}} | maxReplicas: 4                                                                                                                                                                    |
        | up-max     | 2        | type: External, external: {metric: {name: high}, target: {type: AverageValue, averageValue: 10}} | behavior: {scaleUp: {policies: [{type: Pods, value: 3, periodSeconds: 900}, {type: Percent, value: 60, periodSeconds: 900}]}}                                                     |
        | up-min     | 2        | type: External, external: {metric: {name: high}, target: {type: AverageValue, averageValue: 10}} | behavior: {scaleUp: {selectPolicy: Min, policies: [{type: Pods, value: 3, periodSeconds: 900}, {type: Percent, value: 60, periodSeconds: 900}]}}                                  |
        | up-never   | 2        | type: External, external: {metric: {name: high}, target: {type: AverageValue, averageValue: 10}} | behavior: {scaleUp: {selectPolicy: Disabled}}                                                                                                                                     |
        | up-later   | 2        | type: External, external: {metric: {name: high}, target: {type: AverageValue, averageValue: 10}} | behavior: {scaleUp: {stabilizationWindowSeconds: 900}}                                                                                                                            |
        | up-often   | 2        | type: External, external: {metric: {name: high}, target: {type: AverageValue, averageValue: 10}} | maxReplicas: 4, behavior: {scaleUp: {policies: [{type: Pods, value: 1, periodSeconds: 1}]}}                                                                                       |
      When the metrics APIs report:
        | of      | metric | value |
        | outside | low    | 10    |
        | outside | high   | 200   |
      Then the HorizontalPodAutoscalers soon include:
        | name       | status.currentReplicas | status.desiredReplicas | status.conditions[?(@.type=="ScalingLimited")].reason | status.conditions[?(@.type=="AbleToScale")].reason |
        | floor      | 2                      | 2                      | [TooFewReplicas]                                      | [ReadyForNewScale]                                 |
        | free       | 1                      | 1                      | [DesiredWithinRange]                                  | [ReadyForNewScale]                                 |
        | down-max   | 2                      | 2                      | [ScaleDownLimit]                                      | [ReadyForNewScale]                                 |
        | down-min   | 3                      | 3                      | [ScaleDownLimit]                                      | [ReadyForNewScale]                                 |
        | down-never | 4                      | 4                      | [ScaleDownLimit]                                      | [ReadyForNewScale]                                 |
        | down-later | 4                      | 4                      | [DesiredWithinRange]                                  | [ScaleDownStabilized]                              |
        | ceiling    | 4                      | 4                      | [TooManyReplicas]                                     | [ReadyForNewScale]                                 |
        | up-max     | 5                      | 5                      | [ScaleUpLimit]                                        | [ReadyForNewScale]                                 |
        | up-min     | 4                      | 4                      | [ScaleUpLimit]                                        | [ReadyForNewScale]                                 |
        | up-never   | 2                      | 2                      | [ScaleUpLimit]                                        | [ReadyForNewScale]                                 |
        | up-later   | 2                      | 2                      | [DesiredWithinRange]                                  | [ScaleUpStabilized]                                |
        | up-often   |                        | 4                      | [TooManyReplicas]                                     |                                                    |
      And the HorizontalPodAutoscalers include:
        | name     | status.conditions[?(@.type=="ScalingLimited")].status | status.conditions[?(@.type=="ScalingLimited")].message                       |
        | floor    | ["True"]                                              | [the desired replica count is less than the minimum replica count]           |
        | free     | ["False"]                                             | [the desired count is within the acceptable range]                           |
        | down-max | ["True"]                                              | [the desired replica count is decreasing faster than the maximum scale rate] |
        | ceiling  | ["True"]                                              | [the desired replica count is more than the maximum replica count]           |
        | up-max   | ["True"]                                              | [the desired replica count is increasing faster than the maximum scale rate] |
      And the HorizontalPodAutoscalers include:
        | name       | status.conditions[?(@.type=="AbleToScale")].message                                                 |
        | free       | [recommended size matches current size]                                                             |
        | down-later | ["recent recommendations were higher than current one, applying the highest recent recommendation"] |
        | up-later   | ["recent recommendations were lower than current one, applying the lowest recent recommendation"]   |

  @WKL-903
  Rule: An autoscaler leaves out a pod that is being deleted, and counts one that is starting or has no metric against the change

    Scenario: Each of six workloads has one pod that is not as it should be
      Given these autoscaled StatefulSets:
        | name      | replicas | metric                                                                                 | autoscaler                                             |
        | leaving   | 3        | type: Resource, resource: {name: cpu, target: {type: AverageValue, averageValue: 50m}} |                                                        |
        | starting  | 3        | type: Resource, resource: {name: cpu, target: {type: AverageValue, averageValue: 50m}} |                                                        |
        | relapsed  | 3        | type: Resource, resource: {name: cpu, target: {type: AverageValue, averageValue: 50m}} |                                                        |
        | warming   | 3        | type: Resource, resource: {name: cpu, target: {type: AverageValue, averageValue: 50m}} |                                                        |
        | mute-up   | 3        | type: Resource, resource: {name: cpu, target: {type: AverageValue, averageValue: 50m}} |                                                        |
        | mute-down | 3        | type: Resource, resource: {name: cpu, target: {type: AverageValue, averageValue: 50m}} | behavior: {scaleDown: {stabilizationWindowSeconds: 0}} |
      And I send Pod "leaving-0" this merge patch:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      And I delete Pod "leaving-0"
      And I send the status of Pod "starting-0" this merge patch:
        """
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2020-01-01T00:00:00Z"}]}
        """
      And I send the status of Pod "relapsed-0" this merge patch:
        """
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2021-01-01T00:00:00Z"}]}
        """
      And $NOW is the "metadata.creationTimestamp" of Pod "warming-0"
      And I send the status of Pod "warming-0" this merge patch:
        """
        status: {startTime: "$NOW", conditions: [{type: Ready, status: "False", lastTransitionTime: "2100-01-01T00:00:00Z"}]}
        """
      When the metrics APIs report:
        | of                        | metric | value |
        | container leaving-0/app   | cpu    | 100m  |
        | container leaving-1/app   | cpu    | 100m  |
        | container leaving-2/app   | cpu    | 100m  |
        | container starting-0/app  | cpu    | 100m  |
        | container starting-1/app  | cpu    | 100m  |
        | container starting-2/app  | cpu    | 100m  |
        | container relapsed-0/app  | cpu    | 100m  |
        | container relapsed-1/app  | cpu    | 100m  |
        | container relapsed-2/app  | cpu    | 100m  |
        | container warming-0/app   | cpu    | 100m  |
        | container warming-1/app   | cpu    | 100m  |
        | container warming-2/app   | cpu    | 100m  |
        | container mute-up-0/app   | cpu    | 70m   |
        | container mute-up-1/app   | cpu    | 70m   |
        | container mute-down-1/app | cpu    | 10m   |
        | container mute-down-2/app | cpu    | 10m   |
      Then the HorizontalPodAutoscalers soon are:
        | name      | status.desiredReplicas | status.conditions[?(@.type=="ScalingActive")].status |
        | leaving   | 4                      | ["True"]                                             |
        | starting  | 4                      | ["True"]                                             |
        | relapsed  | 6                      | ["True"]                                             |
        | warming   | 4                      | ["True"]                                             |
        | mute-up   | 3                      | ["True"]                                             |
        | mute-down | 2                      | ["True"]                                             |
      And I send Pod "leaving-0" this merge patch:
        """
        metadata: {finalizers: null}
        """

  @WKL-2602 @detail
  Rule: An autoscaler does not scale by a total while its target has replicas but no pod

    Scenario: A paused Deployment that never made its pod keeps its count
      Given the metrics APIs report:
        | of      | metric | value |
        | outside | queue  | 30    |
      And Deployment "web" exists with:
        """
        spec: {paused: true, replicas: 2}
        """
      When HorizontalPodAutoscaler "web" exists with:
        """
        spec:
          scaleTargetRef: {name: web}
          metrics: [{type: External, external: {metric: {name: queue}, target: {type: Value, value: 10}}}]
        """
      Then HorizontalPodAutoscaler "web" soon has:
        | status.conditions[?(@.type=="ScalingActive")].reason | [FailedGetExternalMetric] |
      And Deployment "web" has:
        | spec.replicas | 2 |
      And the conditions of HorizontalPodAutoscaler "web" include:
        | type          | message                                                                                                 |
        | ScalingActive | (contains) unable to calculate ready pods: no pods returned by selector while calculating replica count |
