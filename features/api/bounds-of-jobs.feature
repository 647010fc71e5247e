@api
Feature: The limits of Jobs and CronJobs
  What a Job may ask for, what may change in it, and what a controller may report of it.

  @API-964
  Rule: A Job's counts are not negative, and those about indexes need the mode Indexed

    Scenario: Counts, modes and policies take only what makes sense
      Then dry runs that create Job "a" at "spec" get these answers:
        | with                                                                        | causes                                                   | saying                                                                         |
        | parallelism: -1                                                             | .parallelism Invalid                                     | must be greater than or equal to 0                                             |
        | completions: -1                                                             | .completions Invalid                                     | must be greater than or equal to 0                                             |
        | activeDeadlineSeconds: -1                                                   | .activeDeadlineSeconds Invalid                           | must be greater than or equal to 0                                             |
        | backoffLimit: -1                                                            | .backoffLimit Invalid                                    | must be greater than or equal to 0                                             |
        | ttlSecondsAfterFinished: -1                                                 | .ttlSecondsAfterFinished Invalid                         | must be greater than or equal to 0                                             |
        | completionMode: Other                                                       | .completionMode NotSupported                             | supported values: "NonIndexed", "Indexed"                                      |
        | completionMode: Other, backoffLimitPerIndex: 1                              | .completionMode NotSupported                             |                                                                                |
        | backoffLimitPerIndex: 1                                                     | .backoffLimitPerIndex Invalid                            | requires indexed completion mode                                               |
        | backoffLimitPerIndex: 1, maxFailedIndexes: 1                                | .backoffLimitPerIndex Invalid, .maxFailedIndexes Invalid |                                                                                |
        | successPolicy: {rules: [{succeededCount: 1}]}                               | .successPolicy Invalid                                   |                                                                                |
        | podReplacementPolicy: Failed                                                | none                                                     |                                                                                |
        | podReplacementPolicy: Always                                                | .podReplacementPolicy NotSupported                       | supported values: "Failed", "TerminatingOrFailed"                              |
        | podReplacementPolicy: TerminatingOrFailed, podFailurePolicy: {rules: []}    | .podReplacementPolicy NotSupported                       | supported values: "Failed"                                                     |
        | managedBy: example.com/a                                                    | none                                                     |                                                                                |
        | managedBy: a                                                                | .managedBy Invalid                                       | must be a domain-prefixed path (such as "acme.io/foo")                         |
        | managedBy: /a                                                               | .managedBy Invalid                                       |                                                                                |
        | managedBy: a/                                                               | .managedBy Invalid                                       |                                                                                |
        | managedBy: A/a                                                              | .managedBy Invalid                                       |                                                                                |
        | managedBy: "a/b c"                                                          | .managedBy Invalid                                       | Invalid path (regex used for validation is '[A-Za-z0-9/\\-._~%!$&'()*+,;=:]+') |
        | managedBy: ""                                                               | .managedBy Required                                      |                                                                                |
        | managedBy: a/(61 × b)                                                       | none                                                     |                                                                                |
        | managedBy: a/(62 × b)                                                       | .managedBy TooLong                                       |                                                                                |
        | template: {spec: {restartPolicy: Always}}                                   | .template.spec.restartPolicy Required                    | valid values: "OnFailure", "Never"                                             |
        | template: {spec: {restartPolicy: OnFailure}}                                | none                                                     |                                                                                |
        | template: {spec: {restartPolicy: Other}}                                    | .template.spec.restartPolicy NotSupported                | supported values: "OnFailure", "Never"                                         |
        | template: {spec: {restartPolicy: OnFailure}}, podFailurePolicy: {rules: []} | .template.spec.restartPolicy Invalid                     | only "Never" is supported when podFailurePolicy is specified                   |

    Scenario: An Indexed Job has a number of completions, and limits that grow tighter above 100000
      Given Job "a" is drafted with:
        """
        spec: {completionMode: Indexed, completions: 5}
        """
      Then dry runs that create Job "a" at "spec" get these answers:
        | with                                                                                      | causes                         | saying                                                                        |
        | completions: null, parallelism: 1                                                         | .completions Required          | when completion mode is Indexed                                               |
        | parallelism: 100000                                                                       | none                           |                                                                               |
        | parallelism: 100001                                                                       | .parallelism Invalid           | must be less than or equal to 100000 when completion mode is Indexed          |
        | backoffLimitPerIndex: 0                                                                   | none                           |                                                                               |
        | backoffLimitPerIndex: -1                                                                  | .backoffLimitPerIndex Invalid  | must be greater than or equal to 0                                            |
        | maxFailedIndexes: 1                                                                       | .backoffLimitPerIndex Required | when maxFailedIndexes is specified                                            |
        | backoffLimitPerIndex: 1, maxFailedIndexes: -1                                             | .maxFailedIndexes Invalid      | must be greater than or equal to 0                                            |
        | backoffLimitPerIndex: 1, maxFailedIndexes: 5                                              | none                           |                                                                               |
        | backoffLimitPerIndex: 1, maxFailedIndexes: 6                                              | .maxFailedIndexes Invalid      | must be less than or equal to completions                                     |
        | completions: 100001, parallelism: 10001                                                   | none                           |                                                                               |
        | backoffLimitPerIndex: 1, completions: 100000                                              | none                           |                                                                               |
        | backoffLimitPerIndex: 1, completions: 100000, maxFailedIndexes: 10001                     | none                           |                                                                               |
        | backoffLimitPerIndex: 1, completions: 100001                                              | .maxFailedIndexes Required     | must be specified when completions is above 100000                            |
        | backoffLimitPerIndex: 1, completions: 100001, maxFailedIndexes: 10001                     | .maxFailedIndexes Invalid      |                                                                               |
        | backoffLimitPerIndex: 1, completions: 100001, maxFailedIndexes: 10000, parallelism: 10000 | none                           |                                                                               |
        | backoffLimitPerIndex: 1, completions: 100001, maxFailedIndexes: 1, parallelism: 10001     | .parallelism Invalid           | 10000 when completions are above 100000 and used with backoff limit per index |
        | backoffLimitPerIndex: 1, completions: 100001, maxFailedIndexes: 100001                    | .maxFailedIndexes Invalid      | must be less than or equal to 100000                                          |
      And dry runs that create Job "a" get these answers:
        | with                                                      | causes                | saying                                                    | warning                                                                                                      |
        | metadata: {name: (61 × a)}, spec: {completions: 10}       | none                  |                                                           |                                                                                                              |
        | metadata: {name: (61 × a)}, spec: {completions: 11}       | metadata.name Invalid |                                                           |                                                                                                              |
        | metadata: {name: a.b}                                     | metadata.name Invalid | will not able to create pod with invalid DNS label: a.b-4 |                                                                                                              |
        | metadata: {name: a.b}, spec: {completions: 0}             | none                  |                                                           | this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended |
        | metadata: {name: a.b}, spec: {completionMode: NonIndexed} | none                  |                                                           | must not contain dots                                                                                        |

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
        | with                                                                                          | causes                                                          | saying                                      |
        | manualSelector: true                                                                          | (detail) .selector Required, .template.metadata.labels Invalid  |                                             |
        | manualSelector: true, selector: {matchLabels: {a: b}}                                         | .template.metadata.labels Invalid                               | `selector` does not match template `labels` |
        | manualSelector: true, selector: {matchLabels: {a: "b c"}}                                     | .selector.matchLabels Invalid                                   |                                             |
        | manualSelector: true, selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}} | none                                                            |                                             |
        | selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}}                       | .selector Invalid                                               | `selector` not auto-generated               |
        | template: {metadata: {labels: {job-name: a}}}                                                 | none                                                            |                                             |
        | template: {metadata: {labels: {job-name: b}}}                                                 | .template.metadata.labels[job-name] Invalid                     | must be 'a'                                 |
        | template: {metadata: {labels: {batch.kubernetes.io/job-name: b}}}                             | .template.metadata.labels[batch.kubernetes.io/job-name] Invalid |                                             |
        | template: {metadata: {labels: {controller-uid: b}}}                                           | .template.metadata.labels[controller-uid] Invalid               |                                             |

  @API-965
  Rule: Each rule of a Job's policies is complete, and within what the Job has

    Scenario: A rule about failures looks at exit codes or at conditions
      Given Job "a" is drafted with:
        """
        spec: {podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: [1]}}]}, template: {spec: {initContainers: [{name: init, image: a}]}}}
        """
      Then dry runs that create Job "a" at "spec.podFailurePolicy.rules[0]" get these answers:
        | with                                                             | causes                                  | saying                                                                  |
        | action: ""                                                       | .action Required                        | valid values: ["Count" "FailIndex" "FailJob" "Ignore"]                  |
        | action: Count                                                    | none                                    |                                                                         |
        | action: FailJob                                                  | none                                    |                                                                         |
        | action: FailIndex                                                | .action Invalid                         | requires the backoffLimitPerIndex to be set                             |
        | action: Retry                                                    | .action NotSupported                    | supported values: "Count", "FailIndex", "FailJob", "Ignore"             |
        | onExitCodes: {operator: ""}                                      | .onExitCodes.operator Required          | valid values: ["In" "NotIn"]                                            |
        | onExitCodes: {operator: Is}                                      | .onExitCodes.operator NotSupported      | supported values: "In", "NotIn"                                         |
        | onExitCodes: {values: []}                                        | .onExitCodes.values Invalid             | at least one value is required                                          |
        | onExitCodes: {values: [0]}                                       | .onExitCodes.values[0] Invalid          | must not be 0 for the In operator                                       |
        | onExitCodes: {values: [0], operator: NotIn}                      | none                                    |                                                                         |
        | onExitCodes: {values: [1, 1]}                                    | .onExitCodes.values[1] Duplicate        |                                                                         |
        | onExitCodes: {values: [2, 1]}                                    | .onExitCodes.values Invalid             | must be ordered                                                         |
        | onExitCodes: {values: [1, 3, 2]}                                 | .onExitCodes.values Invalid             |                                                                         |
        | onExitCodes: {values: [(255 × #,)]}                              | none                                    |                                                                         |
        | onExitCodes: {values: [(256 × #,)]}                              | .onExitCodes.values TooMany             |                                                                         |
        | onExitCodes: {containerName: app}                                | none                                    |                                                                         |
        | onExitCodes: {containerName: init}                               | none                                    |                                                                         |
        | onExitCodes: {containerName: other}                              | .onExitCodes.containerName Invalid      | must be one of the container or initContainer names in the pod template |
        | onExitCodes: null                                                | . Invalid                               | specifying one of OnExitCodes and OnPodConditions is required           |
        | onPodConditions: [{type: A}]                                     | . Invalid                               | specifying both OnExitCodes and OnPodConditions is not supported        |
        | onExitCodes: null, onPodConditions: [{type: "a b"}]              | .onPodConditions[0].type Invalid        |                                                                         |
        | onExitCodes: null, onPodConditions: [{type: A, status: "False"}] | none                                    |                                                                         |
        | onExitCodes: null, onPodConditions: [{type: A, status: Unknown}] | none                                    |                                                                         |
        | onExitCodes: null, onPodConditions: [{type: A, status: Maybe}]   | .onPodConditions[0].status NotSupported |                                                                         |
        | onExitCodes: null, onPodConditions: [(20 × {type: A},)]          | none                                    |                                                                         |
        | onExitCodes: null, onPodConditions: [(21 × {type: A},)]          | .onPodConditions TooMany                |                                                                         |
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
        | with                                             | causes                       | saying                                                                                          |
        | []                                               | . Required                   | at least one rules must be specified when the successPolicy is specified                        |
        | [{}]                                             | [0] Required                 | at least one of succeededCount or succeededIndexes must be specified                            |
        | [(20 × {succeededCount: 1},)]                    | none                         |                                                                                                 |
        | [(21 × {succeededCount: 1},)]                    | . TooMany                    | spec.successPolicy.rules: Too many: 21: must have at most 20 items                              |
        | [{succeededCount: -1}]                           | [0].succeededCount Invalid   | must be greater than or equal to 0                                                              |
        | [{succeededCount: 20}]                           | none                         |                                                                                                 |
        | [{succeededCount: 21}]                           | [0].succeededCount Invalid   | must be less than or equal to 20 (the number of specified completions)                          |
        | [{succeededIndexes: "0,2-4,19"}]                 | none                         |                                                                                                 |
        | [{succeededIndexes: "20"}]                       | [0].succeededIndexes Invalid |                                                                                                 |
        | [{succeededIndexes: "1,1"}]                      | [0].succeededIndexes Invalid | non-increasing order, previous: 1, current: 1                                                   |
        | [{succeededIndexes: "3-2"}]                      | [0].succeededIndexes Invalid |                                                                                                 |
        | [{succeededIndexes: "2-2"}]                      | [0].succeededIndexes Invalid |                                                                                                 |
        | [{succeededIndexes: "1-3,3"}]                    | [0].succeededIndexes Invalid |                                                                                                 |
        | [{succeededIndexes: "1-2-3"}]                    | [0].succeededIndexes Invalid | the fragment "1-2-3" violates the requirement that an index interval can have at most two parts |
        | [{succeededIndexes: "a"}]                        | [0].succeededIndexes Invalid | cannot convert string to integer for index: "a"                                                 |
        | [{succeededIndexes: "1a"}]                       | [0].succeededIndexes Invalid |                                                                                                 |
        | [{succeededIndexes: "a1"}]                       | [0].succeededIndexes Invalid |                                                                                                 |
        | [{succeededIndexes: "1,"}]                       | [0].succeededIndexes Invalid |                                                                                                 |
        | [{succeededIndexes: "1,3-5", succeededCount: 4}] | none                         |                                                                                                 |
        | [{succeededIndexes: "1,3-5", succeededCount: 5}] | [0].succeededCount Invalid   | 4 (the number of indexes in the specified succeededIndexes field)                               |

  @API-966
  Rule: Little of a Job can change, except where a suspended one that has never run will be placed

    Scenario: Its parallelism and limits may change, and its template and policies may not
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/nobody}
        """
      Then dry runs that change Job "a" at "spec" get these answers:
        | with                                                                                    | causes                                                                   | saying                                                               |
        | parallelism: 2                                                                          | none                                                                     |                                                                      |
        | backoffLimit: 1                                                                         | none                                                                     |                                                                      |
        | suspend: true                                                                           | none                                                                     |                                                                      |
        | parallelism: -1                                                                         | .parallelism Invalid                                                     |                                                                      |
        | completions: 2                                                                          | .completions Invalid                                                     |                                                                      |
        | completionMode: Indexed                                                                 | .completionMode Invalid                                                  |                                                                      |
        | managedBy: example.com/other                                                            | .managedBy Invalid                                                       |                                                                      |
        | podFailurePolicy: {rules: []}, podReplacementPolicy: Failed                             | .podFailurePolicy Invalid                                                |                                                                      |
        | template: {spec: {nodeSelector: {a: b}}}                                                | .template Invalid                                                        |                                                                      |
        | manualSelector: true, selector: {matchExpressions: [{key: job-name, operator: Exists}]} | .selector Invalid                                                        |                                                                      |
        | template: {metadata: {labels: {job-name: null}}}                                        | (detail) .template Invalid, .template.metadata.labels[job-name] Required | spec.template.metadata.labels[job-name]: Required value: must be 'a' |

    Scenario: An Indexed Job's completions change together with its parallelism
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/nobody, completionMode: Indexed, completions: 2, parallelism: 1, backoffLimitPerIndex: 1}
        """
      Then dry runs that change Job "a" at "spec" get these answers:
        | with                                          | causes                        | saying                                               |
        | completions: 3                                | .completions Invalid          | can only be modified in tandem with spec.parallelism |
        | completions: 3, parallelism: 3                | none                          |                                                      |
        | parallelism: 3                                | none                          |                                                      |
        | backoffLimitPerIndex: 2                       | .backoffLimitPerIndex Invalid |                                                      |
        | successPolicy: {rules: [{succeededCount: 1}]} | .successPolicy Invalid        |                                                      |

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
        | with                                                    | causes                                          | saying                                                                 |
        | active: -1                                              | .active Invalid                                 | must be greater than or equal to 0                                     |
        | succeeded: -1                                           | .succeeded Invalid                              | must be greater than or equal to 0                                     |
        | failed: -1                                              | .failed Invalid                                 | must be greater than or equal to 0                                     |
        | terminating: -1                                         | .terminating Invalid                            | must be greater than or equal to 0                                     |
        | ready: -1                                               | .ready Invalid                                  | must be greater than or equal to 0                                     |
        | active: 1, ready: 1                                     | none                                            |                                                                        |
        | active: 1, ready: 2                                     | .ready Invalid                                  | cannot set more ready pods than active                                 |
        | uncountedTerminatedPods: {succeeded: [a], failed: [b]}  | none                                            |                                                                        |
        | uncountedTerminatedPods: {succeeded: [a], failed: [a]}  | .uncountedTerminatedPods.failed[0] Duplicate    |                                                                        |
        | uncountedTerminatedPods: {succeeded: [a], failed: [""]} | .uncountedTerminatedPods.failed[0] Invalid      | must not be empty                                                      |
        | uncountedTerminatedPods: {succeeded: [a, a]}            | .uncountedTerminatedPods.succeeded[1] Duplicate |                                                                        |
        | completedIndexes: "0"                                   | .completedIndexes Invalid                       | cannot set non-empty completedIndexes when non-indexed completion mode |
        | failedIndexes: ""                                       | .failedIndexes Invalid                          | cannot set non-null failedIndexes when backoffLimitPerIndex is null    |
        | completionTime: "2020-01-01T00:00:00Z"                  | .completionTime Invalid                         | cannot set completionTime when there is no Complete=True condition     |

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
        | with                                                                                                                                                                      | causes                           | saying                                                                           |
        | completionTime: "2020-01-01T00:00:00Z", conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}]                                        | none                             |                                                                                  |
        | completionTime: "2020-01-01T00:00:00Z", conditions: [{type: Complete, status: "True"}]                                                                                    | .conditions Invalid              | cannot set Complete=True condition without the SuccessCriteriaMet=true condition |
        | completionTime: "2020-01-01T00:00:00Z", conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}, {type: FailureTarget, status: "True"}] | .conditions Invalid              | cannot set Complete=True and FailureTarget=true conditions                       |
        | completionTime: "2020-01-01T00:00:00Z", conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}, {type: Failed, status: "False"}]       | none                             |                                                                                  |
        | conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}]                                                                                | .completionTime Required         | completionTime is required for Complete jobs                                     |
        | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}]                                                                                       | none                             |                                                                                  |
        | conditions: [{type: Failed, status: "True"}]                                                                                                                              | .conditions Invalid              | cannot set Failed=True condition without the FailureTarget=true condition        |
        | conditions: [{type: FailureTarget, status: "True"}, {type: SuccessCriteriaMet, status: "True"}]                                                                           | .conditions Invalid              | cannot set SuccessCriteriaMet=True and FailureTarget=true conditions             |
        | completionTime: "2019-12-31T23:59:59Z", conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}]                                        | .completionTime Invalid          |                                                                                  |
        | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}], active: 1                                                                            | .active Invalid                  | active>0 is invalid for finished job                                             |
        | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}], terminating: 1                                                                       | .terminating Invalid             | terminating>0 is invalid for finished job                                        |
        | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}], terminating: 0                                                                       | none                             |                                                                                  |
        | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}], uncountedTerminatedPods: {failed: [a]}                                               | .uncountedTerminatedPods Invalid | empty for finished job                                                           |
        | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}], uncountedTerminatedPods: {succeeded: [a]}                                            | .uncountedTerminatedPods Invalid |                                                                                  |
        | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}], uncountedTerminatedPods: {}                                                          | none                             |                                                                                  |
        | completionTime: "2020-01-01T00:00:00Z", conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}], active: 1                             | .active Invalid                  |                                                                                  |
        | startTime: null                                                                                                                                                           | .startTime Required              | startTime cannot be removed for unsuspended job                                  |
        | startTime: "2020-01-02T00:00:00Z"                                                                                                                                         | .startTime Required              |                                                                                  |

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
        | verb   | object                         | at     | with                                                                                | causes                  | saying                                               |
        | change | the status of Job "complete"   | status | succeeded: 1                                                                        | .succeeded Invalid      | cannot decrease the succeeded counter                |
        | change | the status of Job "complete"   | status | succeeded: 3                                                                        | none                    |                                                      |
        | change | the status of Job "complete"   | status | completionTime: "2020-01-02T00:00:00Z"                                              | .completionTime Invalid |                                                      |
        | change | the status of Job "complete"   | status | completionTime: null, conditions: [{type: SuccessCriteriaMet, status: "True"}]      | .conditions Invalid     | disable the terminal Complete=True condition         |
        | change | the status of Job "failed"     | status | failed: null                                                                        | .failed Invalid         | cannot decrease the failed counter                   |
        | change | the status of Job "failed"     | status | failed: 3                                                                           | none                    |                                                      |
        | change | the status of Job "failed"     | status | conditions: [{type: FailureTarget, status: "True"}]                                 | .conditions Invalid     | disable the terminal Failed=True condition           |
        | change | the status of Job "succeeding" | status | conditions: null                                                                    | .conditions Invalid     | cannot disable the SuccessCriteriaMet=True condition |
        | change | the status of Job "failing"    | status | conditions: null                                                                    | .conditions Invalid     | disable the terminal FailureTarget=True condition    |
        | change | the status of Job "failing"    | status | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}] | .startTime Required     |                                                      |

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
        | verb   | object                | with                                                                                                           | causes                    | saying                                 |
        | change | the status of Job "a" | status: {startTime: null}                                                                                      | none                      |                                        |
        | change | the status of Job "a" | status: {startTime: null, conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}]} | status.startTime Required | startTime is required for finished job |
        | change | Job "a"               | spec: {template: {spec: {nodeSelector: {a: b}}}}                                                               | spec.template Invalid     |                                        |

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
        | with                                            | causes                    | saying                                                 |
        | completedIndexes: "0-8"                         | none                      |                                                        |
        | completedIndexes: "9"                           | .completedIndexes Invalid | error parsing completedIndexes: too large index: "9"   |
        | failedIndexes: "0-8"                            | none                      |                                                        |
        | failedIndexes: "9"                              | .failedIndexes Invalid    | error parsing failedIndexes: too large index: "9"      |
        | completedIndexes: "0,3-5", failedIndexes: "1-2" | none                      |                                                        |
        | completedIndexes: "0,3-5", failedIndexes: "2-3" | .failedIndexes Invalid    | failedIndexes and completedIndexes overlap at index: 3 |
        | completedIndexes: "0,3-5", failedIndexes: "5-6" | .failedIndexes Invalid    |                                                        |
        | completedIndexes: "0,3-5", failedIndexes: "6"   | none                      |                                                        |
        | completedIndexes: "0,3-5", failedIndexes: "1,4" | .failedIndexes Invalid    |                                                        |
        | succeeded: 1                                    | none                      |                                                        |

  @API-968
  Rule: A CronJob has a schedule without a zone, a zone that exists, and a name that leaves room for its Jobs'

    Scenario: Its own fields and its template are both checked
      Then dry runs that create CronJob "a" at "spec" get these answers:
        | with                                         | causes                                        | saying                                                               |
        | schedule: ""                                 | .schedule Required                            |                                                                      |
        | schedule: never                              | .schedule Invalid                             | expected exactly 5 fields, found 1: [never]                          |
        | schedule: "@daily"                           | none                                          |                                                                      |
        | schedule: "TZ=UTC 0 0 * * *"                 | .schedule Invalid                             | cannot use TZ or CRON_TZ in schedule, use timeZone field instead     |
        | schedule: "CRON_TZ=UTC 0 0 * * *"            | .schedule Invalid                             | spec.schedule: Invalid value: "CRON_TZ=UTC 0 0 * * *": cannot use TZ |
        | timeZone: Europe/Paris                       | none                                          |                                                                      |
        | timeZone: UTC                                | none                                          |                                                                      |
        | timeZone: ""                                 | .timeZone Invalid                             | timeZone must be nil or non-empty string                             |
        | timeZone: Mars/Olympus                       | .timeZone Invalid                             | unknown time zone Mars/Olympus                                       |
        | timeZone: Local                              | .timeZone Invalid                             |                                                                      |
        | startingDeadlineSeconds: 0                   | none                                          |                                                                      |
        | startingDeadlineSeconds: -1                  | .startingDeadlineSeconds Invalid              | must be greater than or equal to 0                                   |
        | successfulJobsHistoryLimit: 0                | none                                          |                                                                      |
        | successfulJobsHistoryLimit: -1               | .successfulJobsHistoryLimit Invalid           | must be greater than or equal to 0                                   |
        | failedJobsHistoryLimit: 0                    | none                                          |                                                                      |
        | failedJobsHistoryLimit: -1                   | .failedJobsHistoryLimit Invalid               | must be greater than or equal to 0                                   |
        | concurrencyPolicy: Forbid                    | none                                          |                                                                      |
        | concurrencyPolicy: Replace                   | none                                          |                                                                      |
        | concurrencyPolicy: Queue                     | .concurrencyPolicy NotSupported               | supported values: "Allow", "Forbid", "Replace"                       |
        | jobTemplate: {spec: {selector: {}}}          | .jobTemplate.spec.selector Invalid            | `selector` will be auto-generated                                    |
        | jobTemplate: {spec: {manualSelector: true}}  | .jobTemplate.spec.manualSelector NotSupported | supported values: "nil", "false"                                     |
        | jobTemplate: {spec: {manualSelector: false}} | none                                          |                                                                      |
        | jobTemplate: {spec: {parallelism: -1}}       | .jobTemplate.spec.parallelism Invalid         |                                                                      |
      And dry runs that create CronJob "a" at "metadata" get these answers:
        | with           | causes        | saying                             |
        | name: (52 × a) | none          |                                    |
        | name: (53 × a) | .name Invalid | must be no more than 52 characters |

    @detail
    Scenario: A zone is spelt as its file is named
      Then dry runs that create CronJob "a" at "spec" get these answers:
        | with                   | causes            |
        | timeZone: europe/paris | .timeZone Invalid |
        | timeZone: Europe/PARIS | .timeZone Invalid |
        | timeZone: Etc/UTC      | none              |
