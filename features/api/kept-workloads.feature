@api
Feature: A workload keeps every field
  Each value differs from its default. A controller soon writes its own status, so there only the write's answer is checked.

  @API-702
  Rule: Every field of a workload, an autoscaler or a disruption budget comes back as it was written

    Scenario: A Deployment's fields come back
      When I create Deployment "a" with:
        """
        spec:
          replicas: 0
          paused: true
          minReadySeconds: 4
          progressDeadlineSeconds: 50
          revisionHistoryLimit: 3
          strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 2, maxUnavailable: 10%}}
          selector: {matchLabels: {app: web}, matchExpressions: [{key: track, operator: NotIn, values: [old]}]}
        """
      And I read Deployment "a"
      Then the response has all that was written
      When I send the status of Deployment "a" this merge patch:
        """
        status:
          observedGeneration: 1
          replicas: 7
          updatedReplicas: 6
          readyReplicas: 5
          availableReplicas: 4
          unavailableReplicas: 3
          collisionCount: 2
          conditions: [{type: example.com/Checked, status: "False", reason: ByHand, message: not yet, lastTransitionTime: "2030-01-02T03:04:05Z", lastUpdateTime: "2030-01-02T03:04:05Z"}]
        """
      Then the response has all that was written

    Scenario: A ReplicaSet's fields come back
      When I create ReplicaSet "a" with:
        """
        spec: {replicas: 0, minReadySeconds: 4}
        """
      And I read ReplicaSet "a"
      Then the response has all that was written
      When I send the status of ReplicaSet "a" this merge patch:
        """
        status:
          observedGeneration: 1
          replicas: 7
          fullyLabeledReplicas: 6
          readyReplicas: 5
          availableReplicas: 4
          conditions: [{type: example.com/Checked, status: "False", reason: ByHand, message: not yet, lastTransitionTime: "2030-01-02T03:04:05Z"}]
        """
      Then the response has all that was written

    Scenario: A ReplicationController's fields come back
      When I create ReplicationController "a" with:
        """
        spec: {replicas: 0, minReadySeconds: 4, selector: {app: web}}
        """
      And I read ReplicationController "a"
      Then the response has all that was written
      When I send the status of ReplicationController "a" this merge patch:
        """
        status:
          observedGeneration: 1
          replicas: 7
          fullyLabeledReplicas: 6
          readyReplicas: 5
          availableReplicas: 4
          conditions: [{type: example.com/Checked, status: "False", reason: ByHand, message: not yet, lastTransitionTime: "2030-01-02T03:04:05Z"}]
        """
      Then the response has all that was written

    Scenario: A StatefulSet's fields come back
      When I create StatefulSet "a" with:
        """
        spec:
          replicas: 0
          serviceName: all
          minReadySeconds: 4
          revisionHistoryLimit: 3
          ordinals: {start: 5}
          podManagementPolicy: Parallel
          updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 2}}
          persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Delete}
          volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
        """
      And I read StatefulSet "a"
      Then the response has all that was written
      When I send the status of StatefulSet "a" this merge patch:
        """
        status:
          observedGeneration: 1
          replicas: 7
          currentReplicas: 1
          updatedReplicas: 6
          readyReplicas: 5
          availableReplicas: 4
          collisionCount: 2
          currentRevision: a-1
          updateRevision: a-2
          conditions: [{type: example.com/Checked, status: "False", reason: ByHand, message: not yet, lastTransitionTime: "2030-01-02T03:04:05Z"}]
        """
      Then the response has all that was written

    Scenario: A DaemonSet's fields come back
      When I create DaemonSet "a" with:
        """
        spec:
          minReadySeconds: 4
          revisionHistoryLimit: 3
          updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
          template: {spec: {nodeSelector: {nowhere: $ID}}}
        """
      And I read DaemonSet "a"
      Then the response has all that was written
      When I send the status of DaemonSet "a" this merge patch:
        """
        status:
          observedGeneration: 1
          desiredNumberScheduled: 9
          currentNumberScheduled: 8
          updatedNumberScheduled: 7
          numberReady: 6
          numberAvailable: 5
          numberUnavailable: 4
          numberMisscheduled: 3
          collisionCount: 2
          conditions: [{type: example.com/Checked, status: "False", reason: ByHand, message: not yet, lastTransitionTime: "2030-01-02T03:04:05Z"}]
        """
      Then the response has all that was written

    Scenario: A ControllerRevision's fields come back
      When I create ControllerRevision "a" with:
        """
        {revision: 7, data: {spec: {any: [thing, 2]}}}
        """
      And I read ControllerRevision "a"
      Then the response has all that was written

    Scenario: A Job's fields come back
      When I create Job "a" with:
        """
        spec:
          managedBy: example.com/nobody
          manualSelector: true
          selector: {matchLabels: {job: own}}
          template: {metadata: {labels: {job: own}}}
          completionMode: Indexed
          completions: 9
          parallelism: 8
          backoffLimit: 7
          backoffLimitPerIndex: 2
          maxFailedIndexes: 3
          activeDeadlineSeconds: 900
          ttlSecondsAfterFinished: 800
          podReplacementPolicy: Failed
          successPolicy: {rules: [{succeededIndexes: 0-5, succeededCount: 4}]}
          podFailurePolicy:
            rules:
            - {action: FailIndex, onExitCodes: {containerName: app, operator: NotIn, values: [1, 2]}}
            - {action: Ignore, onPodConditions: [{type: DisruptionTarget, status: "False"}]}
        """
      And I read Job "a"
      Then the response has all that was written
      When I send the status of Job "a" this merge patch:
        """
        status:
          startTime: "2030-01-02T03:04:05Z"
          active: 5
          ready: 4
          terminating: 3
          succeeded: 2
          failed: 1
          completedIndexes: 0,2
          failedIndexes: "7"
          uncountedTerminatedPods: {succeeded: [a], failed: [b]}
          conditions: [{type: example.com/Checked, status: "False", reason: ByHand, message: not yet, lastTransitionTime: "2030-01-02T03:04:05Z", lastProbeTime: "2030-01-02T03:04:05Z"}]
        """
      And I read Job "a"
      Then the response has all that was written

    Scenario: A CronJob's fields come back
      When I create CronJob "a" with:
        """
        spec:
          schedule: 1 2 3 4 *
          timeZone: Asia/Tokyo
          suspend: true
          concurrencyPolicy: Replace
          startingDeadlineSeconds: 50
          successfulJobsHistoryLimit: 5
          failedJobsHistoryLimit: 4
          jobTemplate: {metadata: {labels: {a: b}}, spec: {suspend: true}}
        """
      And I read CronJob "a"
      Then the response has all that was written
      When I send the status of CronJob "a" this merge patch:
        """
        status:
          lastScheduleTime: "2030-01-02T03:04:05Z"
          lastSuccessfulTime: "2030-01-01T00:00:00Z"
          active: [{apiVersion: batch/v1, kind: Job, namespace: $NAMESPACE, name: a-1, uid: u, resourceVersion: "7"}]
        """
      Then the response has all that was written

    Scenario: An autoscaler's fields come back
      When I create HorizontalPodAutoscaler "a" with:
        """
        spec:
          scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: none}
          minReplicas: 2
          maxReplicas: 9
          behavior:
            scaleUp: {stabilizationWindowSeconds: 20, selectPolicy: Min, policies: [{type: Pods, value: 3, periodSeconds: 40}]}
            scaleDown: {selectPolicy: Disabled}
          metrics:
          - {type: Resource, resource: {name: memory, target: {type: Utilization, averageUtilization: 60}}}
          - {type: ContainerResource, containerResource: {name: cpu, container: app, target: {type: AverageValue, averageValue: 5m}}}
          - {type: Pods, pods: {metric: {name: a, selector: {matchLabels: {a: b}}}, target: {type: AverageValue, averageValue: "6"}}}
          - {type: Object, object: {describedObject: {kind: Service, name: a}, metric: {name: b}, target: {type: Value, value: "7"}}}
          - {type: External, external: {metric: {name: c}, target: {type: Value, value: "8"}}}
        """
      And I read HorizontalPodAutoscaler "a"
      Then the response has all that was written
      When I send the status of HorizontalPodAutoscaler "a" this merge patch:
        """
        status:
          observedGeneration: 1
          lastScaleTime: "2030-01-02T03:04:05Z"
          currentReplicas: 3
          desiredReplicas: 4
          conditions: [{type: example.com/Checked, status: "False", reason: ByHand, message: not yet, lastTransitionTime: "2030-01-02T03:04:05Z"}]
          currentMetrics:
          - {type: Resource, resource: {name: memory, current: {averageUtilization: 61, averageValue: 1Mi}}}
          - {type: ContainerResource, containerResource: {name: cpu, container: app, current: {averageValue: 6m}}}
          - {type: Pods, pods: {metric: {name: a}, current: {averageValue: "7"}}}
          - {type: Object, object: {describedObject: {kind: Service, name: a}, metric: {name: b}, current: {value: "8"}}}
          - {type: External, external: {metric: {name: c}, current: {value: "9"}}}
        """
      Then the response has all that was written

    Scenario: The fields of an autoscaler in version 1 come back
      When I create HorizontalPodAutoscaler "a" as autoscaling/v1 with:
        """
        spec:
          scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: none}
          minReplicas: 2
          maxReplicas: 9
          targetCPUUtilizationPercentage: 60
        """
      And I read HorizontalPodAutoscaler "a" as autoscaling/v1
      Then the response has all that was written
      When I send the status of HorizontalPodAutoscaler "a" as autoscaling/v1 this merge patch:
        """
        status: {observedGeneration: 1, lastScaleTime: "2030-01-02T03:04:05Z", currentReplicas: 3, desiredReplicas: 4, currentCPUUtilizationPercentage: 61}
        """
      Then the response has all that was written

    Scenario: A disruption budget's fields come back
      When I create PodDisruptionBudget "a" with:
        """
        spec: {maxUnavailable: 30%, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {app: web}}}
        """
      And I read PodDisruptionBudget "a"
      Then the response has all that was written
      When I send the status of PodDisruptionBudget "a" this merge patch:
        """
        status:
          observedGeneration: 1
          expectedPods: 7
          currentHealthy: 6
          desiredHealthy: 4
          disruptionsAllowed: 2
          disruptedPods: {web: "2030-01-02T03:04:05Z"}
          conditions: [{type: example.com/Checked, status: "False", reason: ByHand, message: not yet, lastTransitionTime: "2030-01-02T03:04:05Z", observedGeneration: 1}]
        """
      Then the response has all that was written

  @API-703
  Rule: Every field of an object's metadata, and of settings, quotas, Events and Leases, comes back as it was written

    Scenario: An object's metadata comes back
      Given ConfigMap "a" exists
      When I create ConfigMap "b" with:
        """
        metadata:
          generateName: b-
          labels: {example.com/team: blue, empty: ""}
          annotations: {note: "two\nlines, ünï ☃"}
          finalizers: [example.com/b, example.com/a]
          ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: a, uid: $UID, controller: true, blockOwnerDeletion: true}]
        immutable: true
        data: {text: "007", empty: ""}
        binaryData: {bytes: AP8=}
        """
      And I read ConfigMap "b"
      Then the response has all that was written

    Scenario: A Secret's fields come back
      When I create Secret "a" with:
        """
        {type: example.com/own, immutable: true, data: {bytes: AP8=}}
        """
      And I read Secret "a"
      Then the response has all that was written

    Scenario: A ServiceAccount's fields come back
      When I create ServiceAccount "a" with:
        """
        {automountServiceAccountToken: false, imagePullSecrets: [{name: b}, {name: a}], secrets: [{name: c}]}
        """
      And I read ServiceAccount "a"
      Then the response has all that was written

    Scenario: A LimitRange's fields come back
      When I create LimitRange "a" with:
        """
        spec:
          limits:
          - {type: Container, min: {cpu: 10m}, defaultRequest: {cpu: 20m}, default: {cpu: 30m}, max: {cpu: 40m}, maxLimitRequestRatio: {cpu: "2"}}
        """
      And I read LimitRange "a"
      Then the response has all that was written

    Scenario: A quota's fields come back
      When I create ResourceQuota "a" with:
        """
        spec:
          hard: {pods: "7"}
          scopes: [NotTerminating]
          scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [b, a]}]}
        """
      And I read ResourceQuota "a"
      Then the response has all that was written

    Scenario: A Lease's fields come back
      When I create Lease "a" with:
        """
        spec:
          holderIdentity: ann
          leaseDurationSeconds: 15
          leaseTransitions: 3
          acquireTime: "2030-01-02T03:04:05.000006Z"
          renewTime: "2030-01-02T03:04:07.000008Z"
        """
      And I read Lease "a"
      Then the response has all that was written

    Scenario: The fields of a core Event come back
      When I create Event "a" with:
        """
        involvedObject: {apiVersion: v1, kind: Pod, namespace: $NAMESPACE, name: web, uid: u, resourceVersion: "7", fieldPath: spec}
        related: {kind: Node, name: a}
        type: Warning
        action: Pull
        reason: Slow
        message: it took long
        count: 3
        source: {component: puller, host: a}
        reportingComponent: example.com/puller
        reportingInstance: puller-1
        firstTimestamp: "2030-01-01T00:00:00Z"
        lastTimestamp: "2030-01-02T03:04:05Z"
        eventTime: "2030-01-01T00:00:00.000001Z"
        series: {count: 4, lastObservedTime: "2030-01-02T03:04:05.000006Z"}
        """
      And I read Event "a"
      Then the response has all that was written

    Scenario: The fields of an Event in events.k8s.io come back
      When I create Event "a" as events.k8s.io/v1 with:
        """
        regarding: {kind: Pod, namespace: $NAMESPACE, name: web}
        related: {kind: Node, name: a}
        type: Warning
        action: Pull
        reason: Slow
        note: it took long
        reportingController: example.com/puller
        reportingInstance: puller-1
        eventTime: "2030-01-01T00:00:00.000001Z"
        series: {count: 4, lastObservedTime: "2030-01-02T03:04:05.000006Z"}
        """
      And I read Event "a" as events.k8s.io/v1
      Then the response has all that was written
