# A template without containers stands for several samples, each with the spec of one of pods.yaml.
{
  apiVersion: v1,
  kind: PodTemplate,
  metadata: { name: template },
  template: { metadata: { labels: { app: web } }, spec: {} },
}
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: deployment }
spec:
  replicas: 3
  minReadySeconds: 5
  progressDeadlineSeconds: 100
  selector: { matchLabels: { app: web }, matchExpressions: [{ key: track, operator: NotIn, values: [canary] }] }
  strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 1, maxUnavailable: 10% } }
  template:
    {
      metadata: { labels: { app: web }, annotations: { note: text } },
      spec: { restartPolicy: Always, activeDeadlineSeconds: null },
    }
status:
  {
    observedGeneration: 1,
    replicas: 3,
    updatedReplicas: 3,
    readyReplicas: 2,
    availableReplicas: 2,
    collisionCount: 1,
    conditions: [{ type: Available, status: "True" }],
  }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: recreated }
spec:
  {
    selector: { matchLabels: { app: web } },
    strategy: { type: Recreate },
    template: { metadata: { labels: { app: web } }, spec: { containers: [{ name: main, image: main }] } },
  }
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: { name: set }
spec:
  {
    replicas: 2,
    selector: { matchLabels: { app: web } },
    template: { metadata: { labels: { app: web } }, spec: { restartPolicy: Always, activeDeadlineSeconds: null } },
  }
status: { replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: ReplicationController
metadata: { name: controller }
spec:
  {
    replicas: 2,
    selector: { app: web },
    template: { metadata: { labels: { app: web } }, spec: { restartPolicy: Always, activeDeadlineSeconds: null } },
  }
status: { replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: daemons }
spec:
  selector: { matchLabels: { app: web } }
  updateStrategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 0, maxUnavailable: 10% } }
  template: { metadata: { labels: { app: web } }, spec: { restartPolicy: Always, activeDeadlineSeconds: null } }
status: { currentNumberScheduled: 1, desiredNumberScheduled: 2, numberReady: 1, collisionCount: 1 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: stateful }
spec:
  serviceName: web
  ordinals: { start: 1 }
  podManagementPolicy: Parallel
  selector: { matchLabels: { app: web } }
  updateStrategy: { type: RollingUpdate, rollingUpdate: { partition: 1 } }
  persistentVolumeClaimRetentionPolicy: { whenDeleted: Delete }
  volumeClaimTemplates:
    [{ metadata: { name: data }, spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } } }]
  template: { metadata: { labels: { app: web } }, spec: { restartPolicy: Always, activeDeadlineSeconds: null } }
status:
  { replicas: 2, readyReplicas: 1, currentReplicas: 1, updatedReplicas: 1, availableReplicas: 1, collisionCount: 1 }
---
{
  apiVersion: apps/v1,
  kind: ControllerRevision,
  metadata: { name: revision },
  revision: 1,
  data: { spec: { replicas: 1 } },
}
---
apiVersion: batch/v1
kind: Job
metadata: { name: job }
spec:
  {
    parallelism: 2,
    completions: 4,
    ttlSecondsAfterFinished: 60,
    activeDeadlineSeconds: 100,
    suspend: true,
    template: { spec: { restartPolicy: OnFailure } },
  }
---
apiVersion: batch/v1
kind: Job
metadata: { name: indexed }
spec:
  completionMode: Indexed
  completions: 5
  parallelism: 5
  backoffLimitPerIndex: 1
  maxFailedIndexes: 2
  managedBy: example.com/queue
  successPolicy: { rules: [{ succeededIndexes: "0,2-3", succeededCount: 2 }] }
  podFailurePolicy:
    rules:
      - { action: FailIndex, onExitCodes: { containerName: main, operator: In, values: [1, 42] } }
      - { action: Ignore, onPodConditions: [{ type: DisruptionTarget }] }
  template: { spec: { restartPolicy: Never, containers: [{ name: main, image: main }] } }
status:
  {
    startTime: "2020-01-01T00:00:00Z",
    active: 2,
    ready: 1,
    succeeded: 1,
    failed: 1,
    completedIndexes: "0",
    failedIndexes: "1",
    uncountedTerminatedPods: { succeeded: [a], failed: [b] },
  }
---
apiVersion: batch/v1
kind: Job
metadata: { name: finished }
spec:
  {
    manualSelector: true,
    selector: { matchLabels: { app: once } },
    template:
      {
        metadata: { labels: { app: once } },
        spec: { restartPolicy: Never, containers: [{ name: main, image: main }] },
      },
  }
status:
  startTime: "2020-01-01T00:00:00Z"
  completionTime: "2020-01-01T01:00:00Z"
  succeeded: 1
  conditions: [{ type: SuccessCriteriaMet, status: "True" }, { type: Complete, status: "True" }]
---
apiVersion: batch/v1
kind: CronJob
metadata: { name: nightly }
spec:
  {
    schedule: "*/5 1-3 * JAN mon",
    timeZone: Europe/Paris,
    startingDeadlineSeconds: 60,
    concurrencyPolicy: Forbid,
    jobTemplate: { spec: { backoffLimit: 2, template: { spec: { restartPolicy: Never } } } },
  }
status: { active: [{ kind: Job, name: nightly-1 }], lastScheduleTime: "2020-01-01T00:00:00Z" }
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: { name: simple }
spec:
  {
    scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web },
    minReplicas: 2,
    maxReplicas: 5,
    targetCPUUtilizationPercentage: 50,
  }
status: { currentReplicas: 2, desiredReplicas: 3, currentCPUUtilizationPercentage: 70 }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: rich }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }
  maxReplicas: 5
  metrics:
    - { type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 50 } } }
    - {
        type: ContainerResource,
        containerResource: { name: memory, container: main, target: { type: AverageValue, averageValue: 1Gi } },
      }
    - { type: Pods, pods: { metric: { name: requests }, target: { type: AverageValue, averageValue: "10" } } }
    - {
        type: Object,
        object:
          {
            describedObject: { apiVersion: v1, kind: Service, name: web },
            metric: { name: hits },
            target: { type: Value, value: 2k },
          },
      }
    - {
        type: External,
        external:
          { metric: { name: queue, selector: { matchLabels: { queue: jobs } } }, target: { type: Value, value: "30" } },
      }
  behavior:
    {
      scaleDown:
        { stabilizationWindowSeconds: 60, selectPolicy: Min, policies: [{ type: Pods, value: 1, periodSeconds: 60 }] },
    }
status:
  {
    currentReplicas: 2,
    desiredReplicas: 3,
    currentMetrics:
      [{ type: Resource, resource: { name: cpu, current: { averageUtilization: 70, averageValue: 70m } } }],
  }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: budget }
spec: { minAvailable: 50%, selector: { matchLabels: { app: none } }, unhealthyPodEvictionPolicy: AlwaysAllow }
status:
  {
    currentHealthy: 2,
    desiredHealthy: 1,
    expectedPods: 2,
    disruptionsAllowed: 1,
    conditions:
      [{ type: DisruptionAllowed, status: "True", reason: SufficientPods, lastTransitionTime: "2020-01-01T00:00:00Z" }],
  }
