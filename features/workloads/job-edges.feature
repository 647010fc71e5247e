@workloads
Feature: Jobs at their edges
      When a retry comes, what does not count against a Job, and what is cleared away after it. A step plays the kubelet.

  @WKL-1050 @detail
  Rule: A Job's pause begins when the last container of its failed pod ended, or else when that pod stopped being ready

    Scenario Outline: A failed pod's status holds several times
      Given Job "batch" exists with:
        """
        spec: {template: {spec: {containers: [{name: a, image: $IMAGE}, {name: b, image: $IMAGE}]}}}
        """
      And $POD is the name of one of the Pods
      When I send the status of Pod "$POD" this merge patch:
        """
        status:
          phase: Failed
          conditions:
            - {type: Checked, status: "False", lastTransitionTime: "2020-01-01T00:00:00Z"}
            - {type: Ready, status: "<ready>", lastTransitionTime: "<since>-01-01T00:00:00Z"}
          containerStatuses:
            - {name: a, state: {terminated: {exitCode: 1, finishedAt: "2020-01-01T00:00:00Z"}}}
            - {name: b, state: {<second container>}}
        """
      Then Job "batch" soon has:
        | status.failed | 1 |
      And there are soon <pods> Pods
      And there are still <pods> Pods

      Examples:
        | case                                 | second container                                              | ready | since | pods |
        | the later container counts           | terminated: {exitCode: 1, finishedAt: "2200-01-01T00:00:00Z"} | False | 2020  | 1    |
        | containers come before the condition | terminated: {exitCode: 1, finishedAt: "2021-01-01T00:00:00Z"} | False | 2200  | 2    |
        | one container never ended            | waiting: {}                                                   | False | 2200  | 1    |
        | the pod never stopped being ready    | waiting: {}                                                   | True  | 2200  | 2    |

  @WKL-1051 @detail
  Rule: A success ends a Job's pause after a failure

    Scenario: One of two pods fails with a pause that is yet to come, and then the other succeeds
      Given Job "batch" exists with:
        """
        spec: {completions: 3, parallelism: 2}
        """
      And there are soon 2 Pods
      And $POD is the name of one of the Pods
      And I send the status of Pod "$POD" this merge patch:
        """
        status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 1, finishedAt: "2200-01-01T00:00:00Z"}}}]}
        """
      And Job "batch" soon has:
        | status.failed | 1 |
      And there are still 2 Pods
      When 1 Pod of the image "$IMAGE" succeeds
      Then there are soon 4 Pods

  @WKL-1052
  Rule: With backoffLimitPerIndex, each index has a pause of its own, and counts its failures on from pod to pod

    Scenario: One index waits while the other is retried twice
      Given Job "batch" exists with:
        """
        spec: {completions: 2, parallelism: 2, completionMode: Indexed, backoffLimitPerIndex: 2}
        """
      And $WAITING is the name of one of the Pods using "labelSelector=batch.kubernetes.io/job-completion-index=0"
      And $FIRST is the name of one of the Pods using "labelSelector=batch.kubernetes.io/job-completion-index=1"
      And I send the status of Pod "$WAITING" this merge patch:
        """
        status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 1, finishedAt: "2200-01-01T00:00:00Z"}}}]}
        """
      When I send the status of Pod "$FIRST" this merge patch:
        """
        status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 1, finishedAt: "2020-01-01T00:00:00Z"}}}]}
        """
      And $SECOND is the name of one of the Pods using "fieldSelector=status.phase=Pending"
      And I send the status of Pod "$SECOND" this merge patch:
        """
        status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 1, finishedAt: "2020-01-01T00:00:00Z"}}}]}
        """
      Then the Pods using "fieldSelector=status.phase=Pending" soon are:
        | spec.hostname | metadata.annotations['batch.kubernetes.io/job-index-failure-count'] | metadata.annotations['batch.kubernetes.io/job-index-ignored-failure-count'] |
        | batch-1       | "2"                                                                 | (absent)                                                                    |

  @WKL-1053
  Rule: A suspended Job has no start time, and its deadline does not run

    Scenario: A Job with a deadline of one second fails only after it is resumed
      Given Job "batch" exists with:
        """
        spec: {suspend: true, activeDeadlineSeconds: 1}
        """
      And Job "batch" soon has the condition Suspended
      And Job "batch" still has:
        | status.conditions[*].type | [Suspended] |
        | status.startTime          | (absent)    |
      When I send Job "batch" this merge patch:
        """
        spec: {suspend: false}
        """
      Then Job "batch" soon has:
        | status.conditions[?(@.type=="Failed")].reason | [DeadlineExceeded] |
        | status.conditions[0].lastProbeTime            | (present)          |
        | status.completionTime                         | (absent)           |

  @WKL-1054
  Rule: Restarts count against a Job only under restartPolicy OnFailure, and only while their pod has not ended

    Scenario Outline: A pod reports five restarts where the limit is two
      Given Job "batch" exists with:
        """
        spec: {completions: 2, backoffLimit: 2, template: {spec: {restartPolicy: <policy>}}}
        """
      And $POD is the name of one of the Pods
      When I send the status of Pod "$POD" this merge patch:
        """
        status: {phase: <phase>, conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: app, restartCount: 5}]}
        """
      Then Job "batch" soon has:
        | status.<count>    | 1        |
        | status.active     | 1        |
        | status.conditions | (absent) |

      Examples:
        | case                  | policy    | phase     | count     |
        | the policy is Never   | Never     | Running   | ready     |
        | the pod has succeeded | OnFailure | Succeeded | succeeded |

  @WKL-1055
  Rule: A Job's finalizer is put on a pod that it adopts, and taken off a pod that no Job controls

    Scenario: A Job adopts a pod, and counts its success
      Given Pod "early" exists with:
        """
        metadata: {labels: {batch: seven}}
        """
      And things have settled
      When Job "batch" exists with:
        """
        spec: {manualSelector: true, selector: {matchLabels: {batch: seven}}, template: {metadata: {labels: {batch: seven}}}}
        """
      Then Pod "early" soon has:
        | metadata.finalizers | [batch.kubernetes.io/job-tracking] |
      When Pod "early" succeeds
      Then Job "batch" soon has the condition Complete

    Scenario: A pod names an earlier Job of the same name as its controller
      Given Job "batch" exists with:
        """
        spec: {suspend: true}
        """
      When I create Pod "left" with:
        """
        metadata:
          finalizers: [batch.kubernetes.io/job-tracking]
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: batch, uid: former-$ID, controller: true}]
        """
      Then Pod "left" is soon gone

  @WKL-1056
  Rule: A Job whose time to live is up stays until its pods are gone

    Scenario: A finalizer holds the pod of an expired Job
      Given Job "batch" exists with:
        """
        spec: {ttlSecondsAfterFinished: 1, template: {metadata: {finalizers: [example.com/hold]}}}
        """
      And $POD is the name of one of the Pods
      When Pod "$POD" succeeds
      Then Job "batch" soon has:
        | metadata.finalizers | [foregroundDeletion] |
      When I send Pod "$POD" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then Job "batch" is soon gone

  @WKL-1057
  Rule: An Indexed Job that shrinks forgets the successes beyond its new size

    Scenario: The last of three indexes has succeeded when the Job is cut to two
      Given Job "batch" exists with:
        """
        spec: {completions: 3, parallelism: 3, completionMode: Indexed}
        """
      And the pod of index 1 succeeds
      And the pod of index 2 succeeds
      And Job "batch" soon has:
        | status.completedIndexes | "1,2" |
      When I send Job "batch" this merge patch:
        """
        spec: {completions: 2, parallelism: 2}
        """
      Then Job "batch" soon has:
        | status.completedIndexes | "1"      |
        | status.succeeded        | 1        |
        | status.failedIndexes    | (absent) |
        | status.conditions       | (absent) |

  @WKL-1058
  Rule: A CronJob's history keeps the newest Jobs, and an older one takes its pods with it

    Scenario: A second Job succeeds where one is kept
      Given CronJob "report" exists with:
        """
        spec: {suspend: true, successfulJobsHistoryLimit: 1}
        """
      And $OWNER is the "metadata.uid" of CronJob "report"
      And Job "earlier" exists with:
        """
        metadata: {ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: report, uid: $OWNER, controller: true}]}
        """
      And 1 Pod of the image "$IMAGE" succeeds
      And Job "earlier" soon has the condition Complete
      And things have settled
      When Job "later" exists with:
        """
        metadata: {ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: report, uid: $OWNER, controller: true}]}
        """
      And 1 Pod of the image "$IMAGE" succeeds
      Then the Pods soon are:
        | owner.name |
        | later      |
      And the Jobs are:
        | name  |
        | later |

  @WKL-1059
  Rule: A CronJob that is being deleted starts no Job

    Scenario: A time is due while a finalizer holds the CronJob
      Given CronJob "yearly" exists with:
        """
        {metadata: {finalizers: [example.com/hold]}, spec: {schedule: "0 0 1 1 *"}}
        """
      And I delete CronJob "yearly"
      When I send the status of CronJob "yearly" this merge patch:
        """
        status: {lastScheduleTime: "2024-06-01T00:00:00Z"}
        """
      Then there are still no Jobs
      And I send CronJob "yearly" this merge patch:
        """
        metadata: {finalizers: null}
        """

  @WKL-2704
  Rule: An Indexed Job does not count a failed pod that has no index

    Scenario: A Job without retries adopts a failed orphan, and completes
      Given Pod "stray" exists with:
        """
        metadata: {labels: {app: batch}}
        """
      And Pod "stray" fails
      And things have settled
      When Job "batch" exists with:
        """
        spec:
          completions: 1
          completionMode: Indexed
          backoffLimitPerIndex: 0
          manualSelector: true
          selector: {matchLabels: {app: batch}}
          template: {metadata: {labels: {app: batch}}}
        """
      And the pod of index 0 succeeds
      Then Job "batch" soon has the condition Complete
      And Job "batch" has:
        | status.failed        | (absent) |
        | status.failedIndexes | ""       |

  @WKL-2705
  Rule: A failure about which the pod says nothing matches no rule of a failure policy, and counts

    Scenario: A pod fails with no condition, and with a container that has no state
      Given Job "batch" exists with:
        """
        spec:
          backoffLimit: 0
          podFailurePolicy:
            rules:
              - {action: Ignore, onPodConditions: [{type: DisruptionTarget}]}
              - {action: Ignore, onExitCodes: {operator: NotIn, values: [1]}}
        """
      And $POD is the name of one of the Pods
      When I send the status of Pod "$POD" this merge patch:
        """
        status: {phase: Failed, containerStatuses: [{name: app}]}
        """
      Then Job "batch" soon has the condition Failed with the reason BackoffLimitExceeded

  @WKL-2706
  Rule: A condition Failed whose status is False does not end a Job

    Scenario: A Job with such a condition runs to its end
      Given Job "batch" exists
      And Job "batch" soon has:
        | status.active | 1 |
      When I send the status of Job "batch" this merge patch:
        """
        status: {conditions: [{type: Failed, status: "False"}]}
        """
      And things have settled
      And 1 Pod of the image "$IMAGE" succeeds
      Then Job "batch" soon has the condition Complete

  @WKL-2707
  Rule: A CronJob runs a time once, even if its status forgets that run

    Scenario Outline: The last run is dated back a second time
      Given CronJob "yearly" exists with:
        """
        spec: {schedule: "0 0 1 1 *", concurrencyPolicy: <case>}
        """
      And I send the status of CronJob "yearly" this merge patch:
        """
        status: {lastScheduleTime: "2024-06-01T00:00:00Z"}
        """
      And $JOB is the name of one of the Jobs
      And I take note of Job "$JOB"
      And CronJob "yearly" soon has:
        | status.active[*].name | [$JOB] |
      When I send the status of CronJob "yearly" this merge patch:
        """
        status: {lastScheduleTime: "2024-06-01T00:00:00Z"}
        """
      Then the Jobs still are:
        | metadata.uid |
        | $UID         |
      And there are no Events using "fieldSelector=type=Warning"

      Examples:
        | case    |
        | Allow   |
        | Replace |

  @WKL-2708
  Rule: A CronJob remembers its last success after that Job is gone

    Scenario: The only Job succeeds and is deleted
      Given CronJob "yearly" exists with:
        """
        spec: {schedule: "0 0 1 1 *"}
        """
      And I send the status of CronJob "yearly" this merge patch:
        """
        status: {lastScheduleTime: "2024-06-01T00:00:00Z"}
        """
      And $JOB is the name of one of the Jobs
      And 1 Pod of the image "$IMAGE" succeeds
      And Job "$JOB" soon has the condition Complete
      And $END is the "status.completionTime" of Job "$JOB"
      And CronJob "yearly" soon has:
        | status.lastSuccessfulTime | $END |
      When I delete Job "$JOB" using "propagationPolicy=Background"
      Then CronJob "yearly" still has:
        | status.lastSuccessfulTime | $END |

  @WKL-2724 @detail
  Rule: A Job that is suspended and over its backoff limit at once fails, and is not marked as suspended

    Scenario: One patch suspends a Job and lowers its limit below its failures
      Given Job "batch" exists
      And 1 Pod of the image "$IMAGE" fails
      And Job "batch" soon has:
        | status.failed | 1 |
      When I send Job "batch" this merge patch:
        """
        spec: {suspend: true, backoffLimit: 0}
        """
      Then Job "batch" soon has the condition Failed with the reason BackoffLimitExceeded
      And Job "batch" has no condition Suspended
