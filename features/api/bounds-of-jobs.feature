@api
Feature: The limits of Jobs and CronJobs
  What a Job may ask for, what may change in it, and what a controller may report of it.

  @API-964
  Rule: A Job's counts are not negative, and those about indexes need the mode Indexed

    Scenario: Counts, modes and policies take only what makes sense
      Then dry runs that create Job "a" at "spec" get these answers:
        | with                                                                        | causes                                                   |
        | parallelism: -1                                                             | .parallelism Invalid                                     |
        | completions: -1                                                             | .completions Invalid                                     |
        | activeDeadlineSeconds: -1                                                   | .activeDeadlineSeconds Invalid                           |
        | backoffLimit: -1                                                            | .backoffLimit Invalid                                    |
        | ttlSecondsAfterFinished: -1                                                 | .ttlSecondsAfterFinished Invalid                         |
        | completionMode: Other                                                       | .completionMode NotSupported                             |
        | completionMode: Other, backoffLimitPerIndex: 1                              | .completionMode NotSupported                             |
        | backoffLimitPerIndex: 1                                                     | .backoffLimitPerIndex Invalid                            |
        | backoffLimitPerIndex: 1, maxFailedIndexes: 1                                | .backoffLimitPerIndex Invalid, .maxFailedIndexes Invalid |
        | successPolicy: {rules: [{succeededCount: 1}]}                               | .successPolicy Invalid                                   |
        | podReplacementPolicy: Failed                                                | none                                                     |
        | podReplacementPolicy: Always                                                | .podReplacementPolicy NotSupported                       |
        | podReplacementPolicy: TerminatingOrFailed, podFailurePolicy: {rules: []}    | .podReplacementPolicy NotSupported                       |
        | managedBy: example.com/a                                                    | none                                                     |
        | managedBy: a                                                                | .managedBy Invalid                                       |
        | managedBy: /a                                                               | .managedBy Invalid                                       |
        | managedBy: a/                                                               | .managedBy Invalid                                       |
        | managedBy: A/a                                                              | .managedBy Invalid                                       |
        | managedBy: "a/b c"                                                          | .managedBy Invalid                                       |
        | managedBy: ""                                                               | .managedBy Required                                      |
        | managedBy: a/(61 × b)                                                       | none                                                     |
        | managedBy: a/(62 × b)                                                       | .managedBy TooLong                                       |
        | template: {spec: {restartPolicy: Always}}                                   | .template.spec.restartPolicy Required                    |
        | template: {spec: {restartPolicy: OnFailure}}                                | none                                                     |
        | template: {spec: {restartPolicy: Other}}                                    | .template.spec.restartPolicy NotSupported                |
        | template: {spec: {restartPolicy: OnFailure}}, podFailurePolicy: {rules: []} | .template.spec.restartPolicy Invalid                     |

    Scenario: An Indexed Job has a number of completions, and limits that grow tighter above 100000
      Given Job "a" is drafted with:
        """
        spec: {completionMode: Indexed, completions: 5}
        """
      Then dry runs that create Job "a" at "spec" get these answers:
        | with                                                                                      | causes                         |
        | completions: null, parallelism: 1                                                         | .completions Required          |
        | parallelism: 100000                                                                       | none                           |
        | parallelism: 100001                                                                       | .parallelism Invalid           |
        | backoffLimitPerIndex: 0                                                                   | none                           |
        | backoffLimitPerIndex: -1                                                                  | .backoffLimitPerIndex Invalid  |
        | maxFailedIndexes: 1                                                                       | .backoffLimitPerIndex Required |
        | backoffLimitPerIndex: 1, maxFailedIndexes: -1                                             | .maxFailedIndexes Invalid      |
        | backoffLimitPerIndex: 1, maxFailedIndexes: 5                                              | none                           |
        | backoffLimitPerIndex: 1, maxFailedIndexes: 6                                              | .maxFailedIndexes Invalid      |
        | completions: 100001, parallelism: 10001                                                   | none                           |
        | backoffLimitPerIndex: 1, completions: 100000                                              | none                           |
        | backoffLimitPerIndex: 1, completions: 100000, maxFailedIndexes: 10001                     | none                           |
        | backoffLimitPerIndex: 1, completions: 100001                                              | .maxFailedIndexes Required     |
        | backoffLimitPerIndex: 1, completions: 100001, maxFailedIndexes: 10001                     | .maxFailedIndexes Invalid      |
        | backoffLimitPerIndex: 1, completions: 100001, maxFailedIndexes: 10000, parallelism: 10000 | none                           |
        | backoffLimitPerIndex: 1, completions: 100001, maxFailedIndexes: 1, parallelism: 10001     | .parallelism Invalid           |
        | backoffLimitPerIndex: 1, completions: 100001, maxFailedIndexes: 100001                    | .maxFailedIndexes Invalid      |
      And dry runs that create Job "a" get these answers:
        | with                                                      | causes                |
        | metadata: {name: (61 × a)}, spec: {completions: 10}       | none                  |
        | metadata: {name: (61 × a)}, spec: {completions: 11}       | metadata.name Invalid |
        | metadata: {name: a.b}                                     | metadata.name Invalid |
        | metadata: {name: a.b}, spec: {completions: 0}             | none                  |
        | metadata: {name: a.b}, spec: {completionMode: NonIndexed} | none                  |

    Scenario: What a Job leaves out follows from what it has
      Then dry runs that create Job "a" at "spec" get these answers:
        | with                                                                        | returns                                                                                                                     |
        | parallelism: 2                                                              | .completions = (absent)                                                                                                     |
        | completions: 2                                                              | .parallelism = 1; .backoffLimit = 6; .podReplacementPolicy = TerminatingOrFailed; .suspend = false; .manualSelector = false |
        | completionMode: Indexed, backoffLimitPerIndex: 1                            | .backoffLimit = 2147483647; .completions = 1                                                                                |
        | podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: A}]}]} | .podReplacementPolicy = Failed; .podFailurePolicy.rules[0].onPodConditions[0].status = True                                 |
        | template: {metadata: {labels: {a: b}}}                                      | metadata.labels.a = b; metadata.labels.job-name = a                                                                         |
        | suspend: true                                                               | metadata.labels.job-name = a                                                                                                |
      And dry runs that create Job "a" get these answers:
        | with                       | returns                                                    |
        | metadata: {labels: {c: d}} | metadata.labels.c = d; metadata.labels.job-name = (absent) |

    Scenario: A selector is generated, unless the Job says that it is manual
      Then dry runs that create Job "a" at "spec" get these answers:
        | with                                                                                          | causes                                                          |
        | manualSelector: true                                                                          | (detail) .selector Required, .template.metadata.labels Invalid  |
        | manualSelector: true, selector: {matchLabels: {a: b}}                                         | .template.metadata.labels Invalid                               |
        | manualSelector: true, selector: {matchLabels: {a: "b c"}}                                     | .selector.matchLabels Invalid                                   |
        | manualSelector: true, selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}} | none                                                            |
        | selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}}                       | .selector Invalid                                               |
        | template: {metadata: {labels: {job-name: a}}}                                                 | none                                                            |
        | template: {metadata: {labels: {job-name: b}}}                                                 | .template.metadata.labels[job-name] Invalid                     |
        | template: {metadata: {labels: {batch.kubernetes.io/job-name: b}}}                             | .template.metadata.labels[batch.kubernetes.io/job-name] Invalid |
        | template: {metadata: {labels: {controller-uid: b}}}                                           | .template.metadata.labels[controller-uid] Invalid               |

  @API-965
  Rule: Each rule of a Job's policies is complete, and within what the Job has

    Scenario: A rule about failures looks at exit codes or at conditions
      Given Job "a" is drafted with:
        """
        spec: {podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: [1]}}]}, template: {spec: {initContainers: [{name: init, image: a}]}}}
        """
      Then dry runs that create Job "a" at "spec.podFailurePolicy.rules[0]" get these answers:
        | with                                                             | causes                                  |
        | action: ""                                                       | .action Required                        |
        | action: Count                                                    | none                                    |
        | action: FailJob                                                  | none                                    |
        | action: FailIndex                                                | .action Invalid                         |
        | action: Retry                                                    | .action NotSupported                    |
        | onExitCodes: {operator: ""}                                      | .onExitCodes.operator Required          |
        | onExitCodes: {operator: Is}                                      | .onExitCodes.operator NotSupported      |
        | onExitCodes: {values: []}                                        | .onExitCodes.values Invalid             |
        | onExitCodes: {values: [0]}                                       | .onExitCodes.values[0] Invalid          |
        | onExitCodes: {values: [0], operator: NotIn}                      | none                                    |
        | onExitCodes: {values: [1, 1]}                                    | .onExitCodes.values[1] Duplicate        |
        | onExitCodes: {values: [2, 1]}                                    | .onExitCodes.values Invalid             |
        | onExitCodes: {values: [1, 3, 2]}                                 | .onExitCodes.values Invalid             |
        | onExitCodes: {values: [(255 × #,)]}                              | none                                    |
        | onExitCodes: {values: [(256 × #,)]}                              | .onExitCodes.values TooMany             |
        | onExitCodes: {containerName: app}                                | none                                    |
        | onExitCodes: {containerName: init}                               | none                                    |
        | onExitCodes: {containerName: other}                              | .onExitCodes.containerName Invalid      |
        | onExitCodes: null                                                | . Invalid                               |
        | onPodConditions: [{type: A}]                                     | . Invalid                               |
        | onExitCodes: null, onPodConditions: [{type: "a b"}]              | .onPodConditions[0].type Invalid        |
        | onExitCodes: null, onPodConditions: [{type: A, status: "False"}] | none                                    |
        | onExitCodes: null, onPodConditions: [{type: A, status: Unknown}] | none                                    |
        | onExitCodes: null, onPodConditions: [{type: A, status: Maybe}]   | .onPodConditions[0].status NotSupported |
        | onExitCodes: null, onPodConditions: [(20 × {type: A},)]          | none                                    |
        | onExitCodes: null, onPodConditions: [(21 × {type: A},)]          | .onPodConditions TooMany                |
      And dry runs that create Job "a" at "spec.podFailurePolicy" get these answers:
        | with                                                            | causes         |
        | rules: [(20 × {action: Ignore, onPodConditions: [{type: A}]},)] | none           |
        | rules: [(21 × {action: Ignore, onPodConditions: [{type: A}]},)] | .rules TooMany |

    Scenario: A rule about success names indexes in rising order, and asks for no more than there are
      Given Job "a" is drafted with:
        """
        spec: {completionMode: Indexed, completions: 20}
        """
      Then dry runs that create Job "a" at "spec.successPolicy.rules" get these answers:
        | with                                             | causes                       |
        | []                                               | . Required                   |
        | [{}]                                             | [0] Required                 |
        | [(20 × {succeededCount: 1},)]                    | none                         |
        | [(21 × {succeededCount: 1},)]                    | . TooMany                    |
        | [{succeededCount: -1}]                           | [0].succeededCount Invalid   |
        | [{succeededCount: 20}]                           | none                         |
        | [{succeededCount: 21}]                           | [0].succeededCount Invalid   |
        | [{succeededIndexes: "0,2-4,19"}]                 | none                         |
        | [{succeededIndexes: "20"}]                       | [0].succeededIndexes Invalid |
        | [{succeededIndexes: "1,1"}]                      | [0].succeededIndexes Invalid |
        | [{succeededIndexes: "3-2"}]                      | [0].succeededIndexes Invalid |
        | [{succeededIndexes: "2-2"}]                      | [0].succeededIndexes Invalid |
        | [{succeededIndexes: "1-3,3"}]                    | [0].succeededIndexes Invalid |
        | [{succeededIndexes: "1-2-3"}]                    | [0].succeededIndexes Invalid |
        | [{succeededIndexes: "a"}]                        | [0].succeededIndexes Invalid |
        | [{succeededIndexes: "1a"}]                       | [0].succeededIndexes Invalid |
        | [{succeededIndexes: "a1"}]                       | [0].succeededIndexes Invalid |
        | [{succeededIndexes: "1,"}]                       | [0].succeededIndexes Invalid |
        | [{succeededIndexes: "1,3-5", succeededCount: 4}] | none                         |
        | [{succeededIndexes: "1,3-5", succeededCount: 5}] | [0].succeededCount Invalid   |

  @API-966
  Rule: Little of a Job can change, except where a suspended one that has never run will be placed

    Scenario: Its parallelism and limits may change, and its template and policies may not
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/nobody}
        """
      Then dry runs that change Job "a" at "spec" get these answers:
        | with                                                                                    | causes                                                                   |
        | parallelism: 2                                                                          | none                                                                     |
        | backoffLimit: 1                                                                         | none                                                                     |
        | suspend: true                                                                           | none                                                                     |
        | parallelism: -1                                                                         | .parallelism Invalid                                                     |
        | completions: 2                                                                          | .completions Invalid                                                     |
        | completionMode: Indexed                                                                 | .completionMode Invalid                                                  |
        | managedBy: example.com/other                                                            | .managedBy Invalid                                                       |
        | podFailurePolicy: {rules: []}, podReplacementPolicy: Failed                             | .podFailurePolicy Invalid                                                |
        | template: {spec: {nodeSelector: {a: b}}}                                                | .template Invalid                                                        |
        | manualSelector: true, selector: {matchExpressions: [{key: job-name, operator: Exists}]} | .selector Invalid                                                        |
        | template: {metadata: {labels: {job-name: null}}}                                        | (detail) .template Invalid, .template.metadata.labels[job-name] Required |

    Scenario: An Indexed Job's completions change together with its parallelism
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/nobody, completionMode: Indexed, completions: 2, parallelism: 1, backoffLimitPerIndex: 1}
        """
      Then dry runs that change Job "a" at "spec" get these answers:
        | with                                          | causes                        |
        | completions: 3                                | .completions Invalid          |
        | completions: 3, parallelism: 3                | none                          |
        | parallelism: 3                                | none                          |
        | backoffLimitPerIndex: 2                       | .backoffLimitPerIndex Invalid |
        | successPolicy: {rules: [{succeededCount: 1}]} | .successPolicy Invalid        |

    Scenario: A suspended Job that has not started may be told where to run
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/nobody, suspend: true}
        """
      Then dry runs that change Job "a" at "spec.template" get these answers:
        | with                                      | causes    |
        | metadata: {labels: {a: b}}                | none      |
        | metadata: {annotations: {a: b}}           | none      |
        | spec: {nodeSelector: {a: b}}              | none      |
        | spec: {tolerations: [{operator: Exists}]} | none      |
        | spec: {schedulingGates: [{name: a}]}      | none      |
        | spec: {affinity: {nodeAffinity: {}}}      | none      |
        | spec: {affinity: {podAffinity: {}}}       | . Invalid |
        | spec: {hostname: a}                       | . Invalid |

  @API-967
  Rule: A Job's status must tell one story

    Scenario: Counts are not negative, no pod is counted twice, and only an Indexed Job has indexes
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/nobody}
        """
      Then dry runs that change the status of Job "a" at "status" get these answers:
        | with                                                    | causes                                          |
        | active: -1                                              | .active Invalid                                 |
        | succeeded: -1                                           | .succeeded Invalid                              |
        | failed: -1                                              | .failed Invalid                                 |
        | terminating: -1                                         | .terminating Invalid                            |
        | ready: -1                                               | .ready Invalid                                  |
        | active: 1, ready: 1                                     | none                                            |
        | active: 1, ready: 2                                     | .ready Invalid                                  |
        | uncountedTerminatedPods: {succeeded: [a], failed: [b]}  | none                                            |
        | uncountedTerminatedPods: {succeeded: [a], failed: [a]}  | .uncountedTerminatedPods.failed[0] Duplicate    |
        | uncountedTerminatedPods: {succeeded: [a], failed: [""]} | .uncountedTerminatedPods.failed[0] Invalid      |
        | uncountedTerminatedPods: {succeeded: [a, a]}            | .uncountedTerminatedPods.succeeded[1] Duplicate |
        | completedIndexes: "0"                                   | .completedIndexes Invalid                       |
        | failedIndexes: ""                                       | .failedIndexes Invalid                          |
        | completionTime: "2020-01-01T00:00:00Z"                  | .completionTime Invalid                         |

    Scenario: A Job ends in one way, after the condition that announces it, with no pod left
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/nobody}
        """
      And I send the status of Job "a" this merge patch:
        """
        status: {startTime: "2020-01-01T00:00:00Z"}
        """
      Then dry runs that change the status of Job "a" at "status" get these answers:
        | with                                                                                                                                                                      | causes                           |
        | completionTime: "2020-01-01T00:00:00Z", conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}]                                        | none                             |
        | completionTime: "2020-01-01T00:00:00Z", conditions: [{type: Complete, status: "True"}]                                                                                    | .conditions Invalid              |
        | completionTime: "2020-01-01T00:00:00Z", conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}, {type: FailureTarget, status: "True"}] | .conditions Invalid              |
        | completionTime: "2020-01-01T00:00:00Z", conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}, {type: Failed, status: "False"}]       | none                             |
        | conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}]                                                                                | .completionTime Required         |
        | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}]                                                                                       | none                             |
        | conditions: [{type: Failed, status: "True"}]                                                                                                                              | .conditions Invalid              |
        | conditions: [{type: FailureTarget, status: "True"}, {type: SuccessCriteriaMet, status: "True"}]                                                                           | .conditions Invalid              |
        | completionTime: "2019-12-31T23:59:59Z", conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}]                                        | .completionTime Invalid          |
        | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}], active: 1                                                                            | .active Invalid                  |
        | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}], terminating: 1                                                                       | .terminating Invalid             |
        | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}], terminating: 0                                                                       | none                             |
        | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}], uncountedTerminatedPods: {failed: [a]}                                               | .uncountedTerminatedPods Invalid |
        | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}], uncountedTerminatedPods: {succeeded: [a]}                                            | .uncountedTerminatedPods Invalid |
        | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}], uncountedTerminatedPods: {}                                                          | none                             |
        | completionTime: "2020-01-01T00:00:00Z", conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}], active: 1                             | .active Invalid                  |
        | startTime: null                                                                                                                                                           | .startTime Required              |
        | startTime: "2020-01-02T00:00:00Z"                                                                                                                                         | .startTime Required              |

    Scenario: What has been reported is not taken back
      Given Job "complete" exists with:
        """
        spec: {managedBy: example.com/nobody}
        """
      And I send the status of Job "complete" this merge patch:
        """
        status: {startTime: "2020-01-01T00:00:00Z", completionTime: "2020-01-01T00:00:00Z", succeeded: 2, conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}]}
        """
      And Job "failed" exists with:
        """
        spec: {managedBy: example.com/nobody}
        """
      And I send the status of Job "failed" this merge patch:
        """
        status: {startTime: "2020-01-01T00:00:00Z", failed: 2, conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}]}
        """
      And Job "succeeding" exists with:
        """
        spec: {managedBy: example.com/nobody}
        """
      And I send the status of Job "succeeding" this merge patch:
        """
        status: {conditions: [{type: SuccessCriteriaMet, status: "True"}]}
        """
      And Job "failing" exists with:
        """
        spec: {managedBy: example.com/nobody}
        """
      And I send the status of Job "failing" this merge patch:
        """
        status: {conditions: [{type: FailureTarget, status: "True"}]}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                         | at     | with                                                                                | causes                  |
        | change | the status of Job "complete"   | status | succeeded: 1                                                                        | .succeeded Invalid      |
        | change | the status of Job "complete"   | status | succeeded: 3                                                                        | none                    |
        | change | the status of Job "complete"   | status | completionTime: "2020-01-02T00:00:00Z"                                              | .completionTime Invalid |
        | change | the status of Job "complete"   | status | completionTime: null, conditions: [{type: SuccessCriteriaMet, status: "True"}]      | .conditions Invalid     |
        | change | the status of Job "failed"     | status | failed: null                                                                        | .failed Invalid         |
        | change | the status of Job "failed"     | status | failed: 3                                                                           | none                    |
        | change | the status of Job "failed"     | status | conditions: [{type: FailureTarget, status: "True"}]                                 | .conditions Invalid     |
        | change | the status of Job "succeeding" | status | conditions: null                                                                    | .conditions Invalid     |
        | change | the status of Job "failing"    | status | conditions: null                                                                    | .conditions Invalid     |
        | change | the status of Job "failing"    | status | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}] | .startTime Required     |

    Scenario: A suspended Job may lose its start, and one with nothing to do needs none
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/nobody, suspend: true}
        """
      And I send the status of Job "a" this merge patch:
        """
        status: {startTime: "2020-01-01T00:00:00Z"}
        """
      And Job "empty" exists with:
        """
        spec: {managedBy: example.com/nobody, suspend: true, completions: 0}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                | with                                                                                                           | causes                    |
        | change | the status of Job "a" | status: {startTime: null}                                                                                      | none                      |
        | change | the status of Job "a" | status: {startTime: null, conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}]} | status.startTime Required |
        | change | Job "a"               | spec: {template: {spec: {nodeSelector: {a: b}}}}                                                               | spec.template Invalid     |

    @since:1.33
    Scenario: A Job with nothing to do may be complete without having started
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/nobody, suspend: true}
        """
      And I send the status of Job "a" this merge patch:
        """
        status: {startTime: "2020-01-01T00:00:00Z"}
        """
      And Job "empty" exists with:
        """
        spec: {managedBy: example.com/nobody, suspend: true, completions: 0}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                    | with                                                                                                                                         | causes |
        | change | the status of Job "empty" | status: {completionTime: "2020-01-01T00:00:00Z", conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}]} | none   |

    Scenario: Indexes are within the Job, and none has both succeeded and failed
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/nobody, completionMode: Indexed, completions: 9, parallelism: 9, backoffLimitPerIndex: 1}
        """
      And I send the status of Job "a" this merge patch:
        """
        status: {succeeded: 2}
        """
      Then dry runs that change the status of Job "a" at "status" get these answers:
        | with                                            | causes                    |
        | completedIndexes: "0-8"                         | none                      |
        | completedIndexes: "9"                           | .completedIndexes Invalid |
        | failedIndexes: "0-8"                            | none                      |
        | failedIndexes: "9"                              | .failedIndexes Invalid    |
        | completedIndexes: "0,3-5", failedIndexes: "1-2" | none                      |
        | completedIndexes: "0,3-5", failedIndexes: "2-3" | .failedIndexes Invalid    |
        | completedIndexes: "0,3-5", failedIndexes: "5-6" | .failedIndexes Invalid    |
        | completedIndexes: "0,3-5", failedIndexes: "6"   | none                      |
        | completedIndexes: "0,3-5", failedIndexes: "1,4" | .failedIndexes Invalid    |
        | succeeded: 1                                    | none                      |

  @API-968
  Rule: A CronJob has a schedule without a zone, a zone that exists, and a name that leaves room for its Jobs'

    Scenario: Its own fields and its template are both checked
      Then dry runs that create CronJob "a" at "spec" get these answers:
        | with                                         | causes                                        |
        | schedule: ""                                 | .schedule Required                            |
        | schedule: never                              | .schedule Invalid                             |
        | schedule: "@daily"                           | none                                          |
        | schedule: "TZ=UTC 0 0 * * *"                 | .schedule Invalid                             |
        | schedule: "CRON_TZ=UTC 0 0 * * *"            | .schedule Invalid                             |
        | timeZone: Europe/Paris                       | none                                          |
        | timeZone: UTC                                | none                                          |
        | timeZone: ""                                 | .timeZone Invalid                             |
        | timeZone: Mars/Olympus                       | .timeZone Invalid                             |
        | timeZone: Local                              | .timeZone Invalid                             |
        | startingDeadlineSeconds: 0                   | none                                          |
        | startingDeadlineSeconds: -1                  | .startingDeadlineSeconds Invalid              |
        | successfulJobsHistoryLimit: 0                | none                                          |
        | successfulJobsHistoryLimit: -1               | .successfulJobsHistoryLimit Invalid           |
        | failedJobsHistoryLimit: 0                    | none                                          |
        | failedJobsHistoryLimit: -1                   | .failedJobsHistoryLimit Invalid               |
        | concurrencyPolicy: Forbid                    | none                                          |
        | concurrencyPolicy: Replace                   | none                                          |
        | concurrencyPolicy: Queue                     | .concurrencyPolicy NotSupported               |
        | jobTemplate: {spec: {selector: {}}}          | .jobTemplate.spec.selector Invalid            |
        | jobTemplate: {spec: {manualSelector: true}}  | .jobTemplate.spec.manualSelector NotSupported |
        | jobTemplate: {spec: {manualSelector: false}} | none                                          |
        | jobTemplate: {spec: {parallelism: -1}}       | .jobTemplate.spec.parallelism Invalid         |
      And dry runs that create CronJob "a" at "metadata" get these answers:
        | with           | causes        |
        | name: (52 × a) | none          |
        | name: (53 × a) | .name Invalid |

    @detail
    Scenario: A zone is spelt as its file is named
      Then dry runs that create CronJob "a" at "spec" get these answers:
        | with                   | causes            |
        | timeZone: europe/paris | .timeZone Invalid |
        | timeZone: Europe/PARIS | .timeZone Invalid |
        | timeZone: Etc/UTC      | none              |
