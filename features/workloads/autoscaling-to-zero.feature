@workloads @requires:callbacks @disruptive @exclusive:aggregation @assumes:no-sidecars @assumes:own-resources @since:1.37
Feature: Autoscaling to zero, as any cluster shows it
  These scenarios use the cluster's own controllers. They serve the metrics themselves, and are skipped where the cluster has a
  server for external metrics.

  Background:
    Given the metrics APIs report:
      | of      | metric | value |
      | outside | idle   | 0     |
      | outside | busy   | 3     |

  @WKL-2600 @gate:HPAScaleToZero
  Rule: On any cluster an autoscaler whose minimum is zero takes an idle workload to zero, and wakes it when there is work

    Scenario: A queue that is empty leads to no pod, and one with three items to three
      Given Deployment "web" exists with:
        """
        spec: {paused: true, replicas: 1}
        """
      When HorizontalPodAutoscaler "web" exists with:
        """
        spec:
          scaleTargetRef: {name: web}
          minReplicas: 0
          maxReplicas: 10
          behavior: {scaleDown: {stabilizationWindowSeconds: 0}}
          metrics: [{type: External, external: {metric: {name: idle}, target: {type: AverageValue, averageValue: 1}}}]
        """
      Then Deployment "web" soon has:
        | spec.replicas | 0 |
      When I send HorizontalPodAutoscaler "web" this merge patch:
        """
        spec: {metrics: [{type: External, external: {metric: {name: busy}, target: {type: AverageValue, averageValue: 1}}}]}
        """
      Then Deployment "web" soon has:
        | spec.replicas | 3 |

  @WKL-2601
  Rule: On any cluster an autoscaler whose minimum is zero does not wake a workload that somebody else took to zero

    Scenario: A workload that starts at zero stays there, although there is work
      Given Deployment "web" exists with:
        """
        spec: {paused: true, replicas: 0}
        """
      When HorizontalPodAutoscaler "web" exists with:
        """
        spec:
          scaleTargetRef: {name: web}
          minReplicas: 0
          metrics: [{type: External, external: {metric: {name: busy}, target: {type: AverageValue, averageValue: 1}}}]
        """
      Then HorizontalPodAutoscaler "web" soon has:
        | status.conditions[?(@.type=="ScalingActive")].reason | [ScalingDisabled] |
      And Deployment "web" still has:
        | spec.replicas | 0 |
