@workloads
Feature: How a Job keeps count
  A Job must count each pod once, and tell its own pods' failures from those that it has caused. A step plays the kubelet.

  @WKL-940
  Rule: An ignored failure uses up no retry of its index, and is counted in an annotation of its own

    Scenario: An index without retries gets a second pod after an ignored exit, and none after another
      Given Job "batch" exists with:
        """
        spec:
          completions: 1
          completionMode: Indexed
          backoffLimitPerIndex: 0
          podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: [75]}}]}
        """
      And $POD is the name of one of the Pods
      When I send the status of Pod "$POD" this merge patch:
        """
        status:
          phase: Failed
          containerStatuses: [{name: app, state: {terminated: {exitCode: 75, finishedAt: "2020-01-01T00:00:00Z"}}}]
        """
      Then the Pods soon are:
        | status.phase | metadata.annotations['batch.kubernetes.io/job-index-failure-count'] | metadata.annotations['batch.kubernetes.io/job-index-ignored-failure-count'] |
        | Failed       | "0"                                                                 | (absent)                                                                    |
        | Pending      | "0"                                                                 | "1"                                                                         |
      When the pod of index 0 exits with 1
      Then Job "batch" soon has:
        | status.failedIndexes | "0" |
        | status.failed        | 1   |

  @WKL-941
  Rule: A failure policy matches a condition by its type and its status, and an exit code of any container but not the code 0

    Scenario Outline: A pod fails with a status that a rule may match
      Given Job "batch" exists with:
        """
        spec:
          podFailurePolicy: {rules: [{action: FailJob, <rule>}]}
          template: {spec: {initContainers: [{name: first, image: $IMAGE}]}}
        """
      And $POD is the name of one of the Pods
      When I send the status of Pod "$POD" this merge patch:
        """
        status:
          phase: Failed
          conditions: [{type: Licensed, status: "False"}]
          initContainerStatuses: [{name: first, state: {terminated: {exitCode: <init code>}}}]
          containerStatuses: [{name: app, state: {<app>}}]
        """
      Then Job "batch" soon has:
        | status.failed                                  | 1          |
        | status.conditions[?(@.type=="Failed")].reason  | <reasons>  |
        | status.conditions[?(@.type=="Failed")].message | <messages> |

      Examples:
        | case                              | rule                                                 | init code | app                       | reasons            | messages                                                                                           |
        | the status is the same            | onPodConditions: [{type: Licensed, status: "False"}] | 0         | terminated: {exitCode: 1} | [PodFailurePolicy] | [Pod $NAMESPACE/$POD has condition Licensed matching FailJob rule at index 0]                      |
        | the status is True by default     | onPodConditions: [{type: Licensed}]                  | 0         | terminated: {exitCode: 1} | []                 | []                                                                                                 |
        | the type is another               | onPodConditions: [{type: Paid, status: "False"}]     | 0         | terminated: {exitCode: 1} | []                 | []                                                                                                 |
        | an init container has the code    | onExitCodes: {operator: In, values: [3]}             | 3         | waiting: {}               | [PodFailurePolicy] | [Container first for pod $NAMESPACE/$POD failed with exit code 3 matching FailJob rule at index 0] |
        | only a success is not in the list | onExitCodes: {operator: NotIn, values: [1]}          | 0         | terminated: {exitCode: 1} | []                 | []                                                                                                 |

  @WKL-942
  Rule: An Indexed Job deletes a pod whose index is missing, out of range or held by a pod that is further on

    Scenario Outline: A matching orphan joins an Indexed Job whose only pod is ready
      Given Job "batch" exists with:
        """
        spec:
          completions: 2
          completionMode: Indexed
          manualSelector: true
          selector: {matchLabels: {app: batch}}
          template: {metadata: {labels: {app: batch}}}
        """
      And $POD is the name of one of the Pods
      And Pod "$POD" becomes ready
      And Job "batch" soon has:
        | status.ready | 1 |
      When Pod "extra" exists with:
        """
        metadata: {labels: {app: batch}, annotations: {batch.kubernetes.io/job-completion-index: <index>}}
        """
      And I send Job "batch" this merge patch:
        """
        metadata: {labels: {touched: "yes"}}
        """
      Then the Pods soon are:
        | name |
        | $POD |
      And Job "batch" still has:
        | status.failed | (absent) |

      Examples:
        | case                   | index |
        | it has the same index  | "0"   |
        | its index is too high  | "2"   |
        | its index is no number | one   |
        | it has no index        | null  |

  @WKL-943
  Rule: A pod of an Indexed Job has its index in its name, however long the Job's name is, and its init containers get the variable too

    Scenario: The name of a Job of 60 characters is cut to make room for the index
      Given $LONG stands for "a" repeated 60 times
      And $CUT stands for "a" repeated 55 times
      When Job "$LONG" exists with:
        """
        spec:
          completions: 1
          completionMode: Indexed
          template: {spec: {initContainers: [{name: first, image: $IMAGE, env: [{name: COLOUR, value: red}]}]}}
        """
      And $POD is the name of one of the Pods
      Then Pod "$POD" has:
        | metadata.name                                       | (starts with) $CUT-0-           |
        | spec.hostname                                       | $LONG-0                         |
        | spec.initContainers[?(@.name=="first")].env[*].name | (contains) JOB_COMPLETION_INDEX |
        | spec.initContainers[?(@.name=="first")].env[*].name | (contains) COLOUR               |

  @WKL-944
  Rule: A Job lists an ended pod as uncounted, takes its finalizer off, and only then counts it

    Scenario Outline: A watch sees a pod's uid in the Job's status before the count rises
      Given Job "batch" exists with:
        """
        spec: {completions: 2}
        """
      And $POD is the name of one of the Pods
      And I take note of Pod "$POD"
      And Pod "$POD" has:
        | metadata.finalizers | (contains) batch.kubernetes.io/job-tracking |
      And I watch Jobs
      When Pod "$POD" <end>
      Then the events of watch 1 soon include, in order:
        | status.uncountedTerminatedPods.<case> | status.<case> |
        | [$UID]                                | (absent)      |
        | (absent)                              | 1             |
      And Pod "$POD" has:
        | metadata.finalizers | (absent) |

      Examples:
        | case      | end      |
        | succeeded | succeeds |
        | failed    | fails    |

  @WKL-945
  Rule: The pods that a Job leaves behind lose its finalizer

    Scenario: A running pod is orphaned by the deletion of its Job
      Given Job "batch" exists
      And 1 Pod of the image "$IMAGE" becomes ready
      When I delete Job "batch" using "propagationPolicy=Orphan"
      Then the Pods soon are:
        | owner    | metadata.finalizers | metadata.deletionTimestamp |
        | (absent) | (absent)            | (absent)                   |

  @WKL-946
  Rule: When its parallelism is lowered, a Job deletes the pods that have come least far, and they have not failed

    Scenario: Of three pods, the ready one stays
      Given Job "batch" exists with:
        """
        spec: {completions: 5, parallelism: 3, backoffLimit: 0}
        """
      And 1 Pod of the image "$IMAGE" becomes ready
      And Job "batch" soon has:
        | status.active | 3 |
        | status.ready  | 1 |
      When I send Job "batch" this merge patch:
        """
        spec: {parallelism: 1}
        """
      Then the Pods soon are:
        | status.phase |
        | Running      |
      And Job "batch" soon has:
        | status.active     | 1        |
        | status.failed     | (absent) |
        | status.conditions | (absent) |

  @WKL-947
  Rule: Under restartPolicy OnFailure, the restarts of all containers together count against backoffLimit

    Scenario Outline: A pod reports restarts of an init container and of an app container
      Given Job "batch" exists with:
        """
        spec:
          backoffLimit: <limit>
          template: {spec: {restartPolicy: OnFailure, initContainers: [{name: first, image: $IMAGE}]}}
        """
      And $POD is the name of one of the Pods
      When I send the status of Pod "$POD" this merge patch:
        """
        status:
          phase: Running
          initContainerStatuses: [{name: first, restartCount: <init>}]
          containerStatuses: [{name: app, restartCount: <app>}]
        """
      And things have settled
      Then Job "batch" soon has:
        | status.conditions[?(@.type=="FailureTarget")].reason | <reasons> |

      Examples:
        | case                              | limit | init | app | reasons                |
        | below the limit                   | 4     | 1    | 2   | []                     |
        | at the limit                      | 3     | 1    | 2   | [BackoffLimitExceeded] |
        | no restart under a limit of zero  | 0     | 0    | 0   | []                     |
        | one restart under a limit of zero | 0     | 0    | 1   | [BackoffLimitExceeded] |

  @WKL-948
  Rule: A Job's conditions say why it was suspended, resumed and completed

    Scenario: A Job that begins suspended runs to its end
      Given Job "batch" exists with:
        """
        spec: {suspend: true}
        """
      And Job "batch" soon has the condition Suspended with the reason JobSuspended
      When I send Job "batch" this merge patch:
        """
        spec: {suspend: false}
        """
      And 1 Pod of the image "$IMAGE" succeeds
      Then the conditions of Job "batch" soon are:
        | type               | status  | reason             | message                                   |
        | Suspended          | "False" | JobResumed         | Job resumed                               |
        | SuccessCriteriaMet | "True"  | CompletionsReached | Reached expected number of succeeded pods |
        | Complete           | "True"  | CompletionsReached | Reached expected number of succeeded pods |

  @WKL-949
  Rule: A CronJob's status refers to its running Job, until that has finished

    Scenario: A Job is active, and fails
      Given CronJob "report" exists with:
        """
        spec: {schedule: "0 0 1 1 *", jobTemplate: {spec: {backoffLimit: 0}}}
        """
      When I send the status of CronJob "report" this merge patch:
        """
        status: {lastScheduleTime: "2020-06-01T00:00:00Z"}
        """
      And $JOB is the name of one of the Jobs
      And I take note of Job "$JOB"
      Then CronJob "report" soon has:
        | status.active[*].name       | [$JOB]     |
        | status.active[0].namespace  | $NAMESPACE |
        | status.active[0].uid        | $UID       |
        | status.active[0].kind       | Job        |
        | status.active[0].apiVersion | batch/v1   |
      When 1 Pod of the image "$IMAGE" fails
      Then CronJob "report" soon has:
        | status.active             | (absent) |
        | status.lastSuccessfulTime | (absent) |

  @WKL-2400
  Rule: A Job that is being deleted takes its finalizer off its pods, although they have not ended

    Scenario: A finalizer of its own holds a deleted Job
      Given Job "batch" exists with:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      And the Pods soon are:
        | metadata.finalizers                |
        | [batch.kubernetes.io/job-tracking] |
      When I delete Job "batch" using "propagationPolicy=Background"
      Then the Pods soon are:
        | metadata.finalizers | metadata.deletionTimestamp |
        | (absent)            | (absent)                   |
      And Job "batch" still has:
        | status.failed | (absent) |
      And I send Job "batch" this merge patch:
        """
        metadata: {finalizers: null}
        """
