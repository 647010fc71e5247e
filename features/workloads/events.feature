@workloads @detail
Feature: The events of the workloads' controllers
  Each controller tells in events what it has done, and what it could not do. kubectl describe shows them.

  @WKL-950
  Rule: A workload's controller records each pod that it creates and deletes

    Scenario Outline: A workload is scaled from one pod to none
      Given <case> "web" exists
      And there is soon one Pod
      When I send <case> "web" this merge patch:
        """
        spec: {<size>: 0}
        """
      Then the events about <case> "web" soon include:
        | type   | reason           | source.component | message              |
        | Normal | SuccessfulCreate | <component>      | (contains) <created> |
        | Normal | SuccessfulDelete | <component>      | (contains) <deleted> |

      Examples:
        | case                  | size        | component              | created                                       | deleted                                       |
        | ReplicaSet            | replicas    | replicaset-controller  | Created pod: web-                             | Deleted pod: web-                             |
        | ReplicationController | replicas    | replication-controller | Created pod: web-                             | Deleted pod: web-                             |
        | StatefulSet           | replicas    | statefulset-controller | reate Pod web-0 in StatefulSet web successful | elete Pod web-0 in StatefulSet web successful |
        | Job                   | parallelism | job-controller         | Created pod: web-                             | Deleted pod: web-                             |

  @WKL-951
  Rule: A workload's controller warns of a pod that it cannot create

    Scenario Outline: A quota allows no pod
      Given ResourceQuota "none" exists with:
        """
        spec: {hard: {pods: "0"}}
        """
      And ResourceQuota "none" soon has:
        | status.used.pods | "0" |
      When <case> "web" exists
      Then the events about <case> "web" soon include:
        | type    | reason       | message                   |
        | Warning | FailedCreate | (contains) exceeded quota |
      And the events about <case> "web" include:
        | reason       | message              |
        | FailedCreate | (contains) <opening> |

      Examples:
        | case        | opening                                               |
        | ReplicaSet  | Error creating: pods                                  |
        | StatefulSet | reate Pod web-0 in StatefulSet web failed error: pods |
        | Job         | Error creating: pods                                  |

  @WKL-952
  Rule: A Deployment records each change to the size of a ReplicaSet

    Scenario: A Deployment is scaled up and down
      Given Deployment "web" exists with:
        """
        spec: {replicas: 2}
        """
      And $SET is the name of one of the ReplicaSets
      When I send Deployment "web" this merge patch:
        """
        spec: {replicas: 1}
        """
      Then the events about Deployment "web" soon are:
        | type   | reason            | source.component      | message                                  |
        | Normal | ScalingReplicaSet | deployment-controller | Scaled up replica set $SET from 0 to 2   |
        | Normal | ScalingReplicaSet | deployment-controller | Scaled down replica set $SET from 2 to 1 |

  @WKL-953
  Rule: A Job records that it is suspended and resumed, and how it ends

    Scenario Outline: A Job is resumed, and its only pod ends
      Given Job "batch" exists with:
        """
        spec: {suspend: true, backoffLimit: 0}
        """
      And Job "batch" soon has the condition Suspended
      When I send Job "batch" this merge patch:
        """
        spec: {suspend: false}
        """
      And 1 Pod of the image "$IMAGE" <case>
      Then the events about Job "batch" soon include:
        | type   | reason    | source.component | message       |
        | Normal | Suspended | job-controller   | Job suspended |
        | Normal | Resumed   | job-controller   | Job resumed   |
        | <type> | <reason>  | job-controller   | <message>     |

      Examples:
        | case     | type    | reason               | message                                     |
        | succeeds | Normal  | Completed            | Job completed                               |
        | fails    | Warning | BackoffLimitExceeded | Job has reached the specified backoff limit |

  @WKL-954
  Rule: A CronJob records the Job that it creates, and a StatefulSet the claim

    Scenario: A CronJob is due
      Given CronJob "report" exists with:
        """
        spec: {schedule: "0 0 1 1 *"}
        """
      When I send the status of CronJob "report" this merge patch:
        """
        status: {lastScheduleTime: "2020-06-01T00:00:00Z"}
        """
      And $JOB is the name of one of the Jobs
      Then the events about CronJob "report" soon include:
        | type   | reason           | source.component   | message          |
        | Normal | SuccessfulCreate | cronjob-controller | Created job $JOB |

    Scenario: A StatefulSet has a template for claims
      When StatefulSet "db" exists with:
        """
        spec:
          volumeClaimTemplates:
            - metadata: {name: data}
              spec: {storageClassName: none-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then the events about StatefulSet "db" soon include:
        | type   | reason           | source.component       | message                    |
        | Normal | SuccessfulCreate | statefulset-controller | (contains) Claim data-db-0 |

  @WKL-955
  Rule: A disruption budget records that it covers no pod, or cannot tell how many there should be

    Scenario: A budget's first pod has a controller without a scale
      Given PodDisruptionBudget "web" exists with:
        """
        spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}
        """
      And the events about PodDisruptionBudget "web" soon include:
        | type   | reason | source.component  | message                |
        | Normal | NoPods | controllermanager | No matching pods found |
      When Job "batch" exists with:
        """
        spec: {template: {metadata: {labels: {app: web}}}}
        """
      Then the events about PodDisruptionBudget "web" soon include:
        | type    | reason                          | message                                                       |
        | Warning | CalculateExpectedPodCountFailed | (starts with) Failed to calculate the number of expected pods |

  @WKL-956 @disruptive
  Rule: An eviction by taint is recorded, and so is its cancellation

    Scenario: A taint comes and goes on a node with a patient pod and an impatient one
      Given these made-up nodes:
        | name  |
        | $NODE |
      And these pods are submitted:
        | name      | already on | spec                                                                                       |
        | patient   | $NODE      | tolerations: [{key: trouble, operator: Exists, effect: NoExecute, tolerationSeconds: 600}] |
        | impatient | $NODE      |                                                                                            |
      And things have settled
      When I send Node "$NODE" this JSON patch:
        """
        - {op: add, path: /spec/taints/-, value: {key: trouble, effect: NoExecute}}
        """
      Then the Events using "fieldSelector=reason=TaintManagerEviction" soon include:
        | involvedObject.name | type   | source.component          | message                            |
        | impatient           | Normal | taint-eviction-controller | (starts with) Marking for deletion |
      When I send Node "$NODE" this merge patch:
        """
        spec: {taints: [{key: kube-tck.example/scenario, value: $ID, effect: NoSchedule}]}
        """
      Then the Events using "fieldSelector=reason=TaintManagerEviction" soon include:
        | involvedObject.name | type   | message                                       |
        | patient             | Normal | Cancelling deletion of Pod $NAMESPACE/patient |
      And the conditions of Pod "impatient" soon include:
        | type             | message                                        |
        | DisruptionTarget | Taint manager: deleting due to NoExecute taint |
