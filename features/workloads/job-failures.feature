@workloads
Feature: When a Job's pods fail
  A failure policy tells failures apart, and an Indexed Job can keep an account for each index. No scheduler takes the pods of
  these scenarios, so a step plays the kubelet.

  @WKL-230
  Rule: A failure policy can fail a Job at once, by a container's exit code

    Scenario Outline: One pod's exit code decides a Job that has six retries left
      Given Job "batch" exists with:
        """
        spec:
          completions: 2
          parallelism: 2
          podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {containerName: app, operator: <operator>, values: [1, 42]}}]}
        """
      And there are soon 2 Pods
      When 1 Pod of the image "$IMAGE" exits with <code>
      Then Job "batch" soon has:
        | status.failed                                        | (between) 1 2 |
        | status.conditions[?(@.type=="FailureTarget")].reason | <reasons>     |
        | status.conditions[?(@.type=="Failed")].reason        | <reasons>     |

      Examples:
        | case                       | operator | code | reasons            |
        | In matches a listed code   | In       | 42   | [PodFailurePolicy] |
        | In misses another code     | In       | 2    | []                 |
        | NotIn matches another code | NotIn    | 2    | [PodFailurePolicy] |
        | NotIn misses a listed code | NotIn    | 42   | []                 |

  @WKL-231
  Rule: The first rule of a failure policy that matches decides, and a failure that is ignored uses up no retry

    Scenario: An exit code is ignored before a later rule could fail the Job
      Given Job "batch" exists with:
        """
        spec:
          backoffLimit: 0
          podFailurePolicy:
            rules:
            - {action: Ignore, onExitCodes: {operator: In, values: [75]}}
            - {action: FailJob, onExitCodes: {operator: NotIn, values: [1]}}
        """
      When 1 Pod of the image "$IMAGE" exits with 75
      And 1 Pod of the image "$IMAGE" exits with 0
      Then Job "batch" soon has:
        | status.conditions[*].type | (contains) Complete |
        | status.failed             | (absent)            |

    Scenario Outline: A Job that ignores disruptions survives its pod's eviction, and fails on a plain delete
      Given Job "batch" exists with:
        """
        spec:
          backoffLimit: 0
          completions: 1
          completionMode: Indexed
          podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}
          template: {spec: {nodeName: gone-$ID}}
        """
      And $POD is the name of one of the Pods
      And Pod "$POD" becomes ready
      When I <verb> Pod "$POD"
      And Pod "$POD" exits with 137
      Then Job "batch" soon has:
        | status.failed                                 | <failed>  |
        | status.conditions[?(@.type=="Failed")].reason | <reasons> |
      And there are soon <successors> Pods using "fieldSelector=status.phase=Pending"

      Examples:
        | case                      | verb   | failed   | reasons                | successors |
        | an eviction is ignored    | evict  | (absent) | []                     | 1          |
        | a plain delete is counted | delete | 1        | [BackoffLimitExceeded] | 0          |

  @WKL-232
  Rule: With backoffLimitPerIndex, each index has retries of its own, and the others run on when one has failed

    Scenario: One of three indexes fails after its one retry, and the others run on
      Given Job "batch" exists with:
        """
        spec: {completions: 3, parallelism: 2, completionMode: Indexed, backoffLimitPerIndex: 1}
        """
      When the pod of index 1 fails
      Then the Pods soon include:
        | name                   | metadata.annotations['batch.kubernetes.io/job-index-failure-count'] |
        | (starts with) batch-1- | "0"                                                                 |
        | (starts with) batch-1- | "1"                                                                 |
      When the pod of index 1 fails
      Then Job "batch" soon has:
        | status.failedIndexes | "1"      |
        | status.active        | 2        |
        | status.conditions    | (absent) |
      When the pod of index 0 succeeds
      And the pod of index 2 succeeds
      Then Job "batch" soon has:
        | status.completedIndexes                        | "0,2"                    |
        | status.succeeded                               | 2                        |
        | status.failed                                  | 2                        |
        | status.conditions[?(@.type=="Failed")].reason  | [FailedIndexes]          |
        | status.conditions[?(@.type=="Failed")].message | [Job has failed indexes] |

  @WKL-233
  Rule: A Job stops as soon as more indexes have failed than maxFailedIndexes

    Scenario: A Job that allows one failed index stops at the second
      Given Job "batch" exists with:
        """
        spec: {completions: 4, completionMode: Indexed, backoffLimitPerIndex: 0, maxFailedIndexes: 1}
        """
      When the pod of index 0 fails
      And the pod of index 1 fails
      Then Job "batch" soon has:
        | status.failedIndexes                           | "0,1"                                                             |
        | status.failed                                  | 2                                                                 |
        | status.conditions[?(@.type=="Failed")].reason  | [MaxFailedIndexesExceeded]                                        |
        | status.conditions[?(@.type=="Failed")].message | [Job has exceeded the specified maximal number of failed indexes] |
      And there are 2 Pods

  @WKL-234
  Rule: The action FailIndex gives an index up without using its retries

    Scenario: An index that exits with the fatal code is given up
      Given Job "batch" exists with:
        """
        spec:
          completions: 2
          parallelism: 2
          completionMode: Indexed
          backoffLimitPerIndex: 3
          podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {operator: In, values: [42]}}]}
        """
      When the pod of index 0 exits with 42
      And the pod of index 1 exits with 0
      Then Job "batch" soon has:
        | status.failedIndexes                          | "0"             |
        | status.completedIndexes                       | "1"             |
        | status.failed                                 | 1               |
        | status.succeeded                              | 1               |
        | status.conditions[?(@.type=="Failed")].reason | [FailedIndexes] |

  @WKL-235
  Rule: podReplacementPolicy says whether a Job replaces a pod that is still terminating

    Scenario Outline: A Job's podReplacementPolicy decides on a pod that never finishes terminating
      Given Job "batch" exists with:
        """
        spec:
          completions: 1
          completionMode: Indexed
          podReplacementPolicy: <policy>
          template: {spec: {nodeName: gone-$ID}}
        """
      And $POD is the name of one of the Pods
      When I delete Pod "$POD"
      And 12 seconds pass
      Then Job "batch" soon has:
        | status.terminating | 1        |
        | status.active      | <active> |
        | status.failed      | <failed> |
      When Pod "$POD" fails
      Then Job "batch" soon has:
        | status.terminating | 0 |
        | status.active      | 1 |
        | status.failed      | 1 |

      Examples:
        | case                                 | policy              | active   | failed   |
        | TerminatingOrFailed does not wait    | TerminatingOrFailed | 1        | 1        |
        | Failed waits until the pod has ended | Failed              | (absent) | (absent) |

  @WKL-236
  Rule: A Job is doomed at once, but is Failed only when its last pod has ended

    Scenario: A failing Job waits for a pod that is slow to go
      Given Job "batch" exists with:
        """
        spec: {completions: 2, parallelism: 2, backoffLimit: 0, template: {spec: {nodeName: gone-$ID}}}
        """
      And there are soon 2 Pods
      When 1 Pod of the image "$IMAGE" fails
      Then Job "batch" soon has:
        | status.terminating        | 1               |
        | status.conditions[*].type | [FailureTarget] |
      And Job "batch" still has:
        | status.conditions[*].type | [FailureTarget] |
      When I delete all Pods using "gracePeriodSeconds=0"
      Then Job "batch" soon has:
        | status.failed             | 2                       |
        | status.conditions[*].type | [FailureTarget, Failed] |

  @WKL-237
  Rule: A Job pauses after a failure, from the time at which the pod ended

    Scenario Outline: A Job times its retry from the end of its failed pod
      Given Job "batch" exists
      And $POD is the name of one of the Pods
      When I send the status of Pod "$POD" this merge patch:
        """
        status:
          phase: Failed
          containerStatuses: [{name: app, image: "$IMAGE", state: {terminated: {exitCode: 1, finishedAt: "<ended>"}}}]
        """
      Then Job "batch" soon has:
        | status.failed | 1 |
      And there are soon <pods> Pods
      And there are still <pods> Pods

      Examples:
        | case                     | ended                | pods |
        | the pause is long over   | 2020-01-01T00:00:00Z | 2    |
        | the pause is yet to come | 2200-01-01T00:00:00Z | 1    |
