@workloads
Feature: The life of a Job
  What ends a Job early, what may change while it runs, and what becomes of it afterwards.

  @WKL-240
  Rule: A success policy completes an Indexed Job as soon as one of its rules is met, and the other pods are deleted

    Scenario Outline: A success policy is met as indexes 3 and 1 of four succeed
      Given Job "batch" exists with:
        """
        spec: {completions: 4, parallelism: 4, completionMode: Indexed, successPolicy: {rules: <rules>}}
        """
      When the pod of index 3 succeeds
      Then Job "batch" soon has:
        | status.completedIndexes | "3"      |
        | status.conditions       | (absent) |
      When the pod of index 1 succeeds
      Then Job "batch" soon has:
        | status.conditions[*].type                        | [SuccessCriteriaMet, Complete]   |
        | status.conditions[*].reason                      | [SuccessPolicy, SuccessPolicy]   |
        | status.completedIndexes                          | "1,3"                            |
        | status.active                                    | (absent)                         |
        | status.ready                                     | 0                                |
        | status.terminating                               | 0                                |
        | status.conditions[?(@.type=="Complete")].message | [Matched rules at index <index>] |
      And there are soon 2 Pods

      Examples:
        | case                        | rules                                              | index |
        | any two will do             | [{succeededCount: 2}]                              | 0     |
        | two named ones are needed   | [{succeededIndexes: "1,3"}]                        | 0     |
        | one of a range will do      | [{succeededIndexes: 0-2, succeededCount: 1}]       | 0     |
        | only the second rule is met | [{succeededIndexes: "0"}, {succeededIndexes: "1"}] | 1     |

    Scenario: A success policy that asks for all indexes is still given as the reason
      Given Job "batch" exists with:
        """
        spec: {completions: 2, parallelism: 2, completionMode: Indexed, successPolicy: {rules: [{succeededCount: 2}]}}
        """
      When 2 Pods of the image "$IMAGE" succeed
      Then Job "batch" soon has:
        | status.conditions[*].type   | [SuccessCriteriaMet, Complete] |
        | status.conditions[*].reason | [SuccessPolicy, SuccessPolicy] |
        | status.completedIndexes     | "0,1"                          |

  @WKL-241
  Rule: ttlSecondsAfterFinished deletes a Job and its pods, but only once it has finished

    Scenario Outline: A finished Job whose time to live is zero is deleted
      Given Job "batch" exists with:
        """
        spec: {ttlSecondsAfterFinished: 0, backoffLimit: 0}
        """
      And there is still one Job
      When 1 Pod of the image "$IMAGE" <ends>
      Then Job "batch" is soon gone
      And there are soon no Pods

      Examples:
        | case              | ends     |
        | the Job completes | succeeds |
        | the Job fails     | fails    |

    Scenario: A finished Job is deleted when its time to live is cut to a second
      Given Job "batch" exists with:
        """
        spec: {ttlSecondsAfterFinished: 3600, completions: 0}
        """
      And Job "batch" soon has the condition Complete
      And there is still one Job
      When I send Job "batch" this merge patch:
        """
        spec: {ttlSecondsAfterFinished: 1}
        """
      Then Job "batch" is soon gone

    Scenario: A Job that finished without a time to live is deleted when it gets one
      Given Job "batch" exists with:
        """
        spec: {completions: 0}
        """
      And Job "batch" soon has the condition Complete
      And there is still one Job
      When I send Job "batch" this merge patch:
        """
        spec: {ttlSecondsAfterFinished: 0}
        """
      Then Job "batch" is soon gone

  @WKL-242
  Rule: The Job controller leaves a Job alone whose managedBy names another

    Scenario: Of two Jobs with managedBy, only the built-in controller's gets pods
      Given Job "foreign" exists with:
        """
        spec: {managedBy: example.com/queue}
        """
      When I create Job "own" with:
        """
        spec: {managedBy: kubernetes.io/job-controller}
        """
      Then the Pods soon are:
        | owner.name |
        | own        |
      And Job "foreign" is still unchanged

  @WKL-243
  Rule: A running Job's parallelism and limits may change, and what its pods do may not

    Scenario: A running Job takes changes to some fields and refuses others
      Given Job "batch" exists with:
        """
        spec: {completions: 4}
        """
      And Job "batch" soon has:
        | status.active | 1 |
      Then these reads and dry runs soon get these answers:
        | verb  | object      | with                                                | answer |
        | patch | Job "batch" | spec: {parallelism: 3}                              | 200    |
        | patch | Job "batch" | spec: {backoffLimit: 1, activeDeadlineSeconds: 600} | 200    |
        | patch | Job "batch" | spec: {completions: 5}                              | 422    |
        | patch | Job "batch" | spec: {completionMode: Indexed}                     | 422    |
        | patch | Job "batch" | spec: {managedBy: example.com/queue}                | 422    |
        | patch | Job "batch" | spec: {template: {spec: {nodeSelector: {a: b}}}}    | 422    |

    Scenario: A Job's parallelism is raised and lowered, and the surplus pods have not failed
      Given Job "batch" exists with:
        """
        spec: {completions: 4}
        """
      When I send Job "batch" this merge patch:
        """
        spec: {parallelism: 9}
        """
      Then there are soon 4 Pods
      When I send Job "batch" this merge patch:
        """
        spec: {parallelism: 2}
        """
      Then there are soon 2 Pods
      And Job "batch" soon has:
        | status.active | 2        |
        | status.failed | (absent) |

  @WKL-244
  Rule: A Job that has been suspended from the start can still be told where to run

    Scenario: A suspended Job takes a node selector before it is resumed
      Given Job "batch" exists with:
        """
        spec: {suspend: true}
        """
      And Job "batch" soon has the condition Suspended
      When I send Job "batch" this merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, image: other}]}}}
        """
      Then the response is 422 Invalid
      When I send Job "batch" this merge patch:
        """
        spec: {suspend: false, template: {spec: {nodeSelector: {queue: night}}}}
        """
      Then the Pods soon are:
        | spec.nodeSelector.queue |
        | night                   |
      And Job "batch" soon has:
        | status.startTime                                 | (present) |
        | status.conditions[?(@.type=="Suspended")].status | ["False"] |

  @WKL-245
  Rule: An Indexed Job can be resized, if its completions and its parallelism move together

    Scenario: An Indexed Job grows to three, and shrinks to the one index that has succeeded
      Given Job "batch" exists with:
        """
        spec: {completions: 2, parallelism: 2, completionMode: Indexed}
        """
      And the pod of index 0 succeeds
      When I send Job "batch" this merge patch:
        """
        spec: {completions: 3}
        """
      Then the response is 422 Invalid
      When I send Job "batch" this merge patch:
        """
        spec: {completions: 3, parallelism: 3}
        """
      Then the Pods soon are:
        | spec.hostname |
        | batch-0       |
        | batch-1       |
        | batch-2       |
      When I send Job "batch" this merge patch:
        """
        spec: {completions: 1, parallelism: 1}
        """
      Then Job "batch" soon has:
        | status.conditions[*].type | (contains) Complete |
        | status.completedIndexes   | "0"                 |
        | status.failed             | (absent)            |

  @WKL-246
  Rule: A Job adopts a matching orphan, and releases a pod that stops matching

    Scenario: A Job adopts a pod that lost its owner, and releases it when it loses its labels
      Given Job "batch" exists with:
        """
        spec: {completions: 4, parallelism: 2}
        """
      And there are soon 2 Pods
      And $POD is the name of one of the Pods
      When I send Pod "$POD" this merge patch:
        """
        metadata: {ownerReferences: null}
        """
      Then Pod "$POD" soon has:
        | metadata.ownerReferences[*].uid | [$UID] |
      When I send Pod "$POD" this merge patch:
        """
        metadata: {labels: null}
        """
      Then Pod "$POD" soon has:
        | metadata.ownerReferences | (absent) |
        | metadata.finalizers      | (absent) |

  @WKL-247
  Rule: A Job without a count of completions starts no more pods after its first success, and waits for the others

    Scenario: A Job of two workers starts no more after the first succeeds
      Given Job "batch" exists with:
        """
        spec: {parallelism: 2}
        """
      And there are soon 2 Pods
      When 1 Pod of the image "$IMAGE" succeeds
      Then Job "batch" soon has:
        | status.succeeded  | 1        |
        | status.conditions | (absent) |
      And there are still 2 Pods
      When 1 Pod of the image "$IMAGE" succeeds
      Then Job "batch" soon has the condition Complete

  @WKL-248 @since:1.34
  Rule: A Job that is resumed starts its time anew
    On 1.33.4 the status of such a Job stays as it was while suspended.

    Scenario: A Job that is suspended and resumed gets a new start time
      Given Job "batch" exists
      And Job "batch" soon has:
        | status.active | 1 |
      And $STARTED is the "status.startTime" of Job "batch"
      And I send Job "batch" this merge patch:
        """
        spec: {suspend: true}
        """
      And Job "batch" soon has the condition Suspended
      And things have settled
      When I send Job "batch" this merge patch:
        """
        spec: {suspend: false}
        """
      Then Job "batch" soon has:
        | status.active    | 1              |
        | status.startTime | (not) $STARTED |
