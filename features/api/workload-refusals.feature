@api
Feature: What a workload must not say
  A controller trusts the object that it works on, so the server refuses what no controller could carry out.

  @API-611
  Rule: A workload's strategy must be one of its kind's, and must leave a way to make progress

    Scenario Outline: A strategy or a template that cannot work is refused
      When I create <kind> "a" using "dryRun=All" with:
        """
        spec: {<fields>}
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |

      Examples:
        | case                                 | kind        | fields                                                            | field                                            | reason                 |
        | an unknown strategy of a Deployment  | Deployment  | strategy: {type: Canary}                                          | spec.strategy                                    | FieldValueNotSupported |
        | an unknown strategy of a DaemonSet   | DaemonSet   | updateStrategy: {type: Recreate}                                  | spec.updateStrategy                              | FieldValueNotSupported |
        | an unknown strategy of a StatefulSet | StatefulSet | updateStrategy: {type: Recreate}                                  | spec.updateStrategy                              | FieldValueInvalid      |
        | a partition without a rolling update | StatefulSet | updateStrategy: {type: OnDelete, rollingUpdate: {partition: 1}}   | spec.updateStrategy.rollingUpdate                | FieldValueInvalid      |
        | both a surge and a gap on one node   | DaemonSet   | updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}} | spec.updateStrategy.rollingUpdate.maxSurge       | FieldValueInvalid      |
        | neither a surge nor a gap            | DaemonSet   | updateStrategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 0}} | spec.updateStrategy.rollingUpdate.maxUnavailable | FieldValueRequired     |
        | a deadline for a lasting pod         | ReplicaSet  | template: {spec: {activeDeadlineSeconds: 60}}                     | spec.template.spec.activeDeadlineSeconds         | FieldValueForbidden    |

  @API-612
  Rule: A Job's indexes, limits and policies must agree with each other

    Scenario Outline: A Job whose parts do not agree is refused
      When I create Job "a" using "dryRun=All" with:
        """
        spec: {<fields>}
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |

      Examples:
        | case                                      | fields                                                                                                         | field                                                    | reason             |
        | indexes without a count                   | completionMode: Indexed, parallelism: 2                                                                        | spec.completions                                         | FieldValueRequired |
        | a limit for each index without indexes    | backoffLimitPerIndex: 1                                                                                        | spec.backoffLimitPerIndex                                | FieldValueInvalid  |
        | failed indexes without a limit for each   | completionMode: Indexed, completions: 3, maxFailedIndexes: 1                                                   | spec.backoffLimitPerIndex                                | FieldValueRequired |
        | very many indexes that may all fail       | completionMode: Indexed, completions: 100001, backoffLimitPerIndex: 1                                          | spec.maxFailedIndexes                                    | FieldValueRequired |
        | a success policy without indexes          | successPolicy: {rules: [{succeededCount: 1}]}                                                                  | spec.successPolicy                                       | FieldValueInvalid  |
        | no exit codes                             | podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: []}}]}                        | spec.podFailurePolicy.rules[0].onExitCodes.values        | FieldValueInvalid  |
        | success as a failure                      | podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [0]}}]}                       | spec.podFailurePolicy.rules[0].onExitCodes.values[0]     | FieldValueInvalid  |
        | the codes of no container                 | podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {containerName: other, operator: In, values: [1]}}]} | spec.podFailurePolicy.rules[0].onExitCodes.containerName | FieldValueInvalid  |
        | failing an index without a limit for each | podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {operator: In, values: [1]}}]}                     | spec.podFailurePolicy.rules[0].action                    | FieldValueInvalid  |
        | a failure policy for pods that restart    | podFailurePolicy: {rules: []}, template: {spec: {restartPolicy: OnFailure}}                                    | spec.template.spec.restartPolicy                         | FieldValueInvalid  |
        | pods that always restart                  | template: {spec: {restartPolicy: Always}}                                                                      | spec.template.spec.restartPolicy                         | FieldValueRequired |

    Scenario Outline: A Job whose parts agree is accepted
      When I create Job "a" using "dryRun=All" with:
        """
        spec: {<fields>}
        """
      Then the response is 201 Created

      Examples:
        | case                                      | fields                                                                                                          |
        | the codes of a container                  | podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {containerName: app, operator: NotIn, values: [0]}}]} |
        | very many indexes, of which some may fail | completionMode: Indexed, completions: 100001, backoffLimitPerIndex: 1, maxFailedIndexes: 10000                  |

  @API-613
  Rule: A Job's success policy names only indexes that it has, in rising order

    Scenario Outline: A faulty success policy is refused
      When I create Job "a" using "dryRun=All" with:
        """
        spec: {completionMode: Indexed, completions: 5, successPolicy: {rules: <fields>}}
        """
      Then the response is 422 Invalid for these causes:
        | field                      | reason   |
        | spec.successPolicy.<field> | <reason> |

      Examples:
        | case                     | fields                                           | field                     | reason             |
        | no rule                  | []                                               | rules                     | FieldValueRequired |
        | an empty rule            | [{}]                                             | rules[0]                  | FieldValueRequired |
        | an index beyond the last | [{succeededIndexes: "5"}]                        | rules[0].succeededIndexes | FieldValueInvalid  |
        | falling indexes          | [{succeededIndexes: "2,1"}]                      | rules[0].succeededIndexes | FieldValueInvalid  |
        | an index twice           | [{succeededIndexes: "0-1,1"}]                    | rules[0].succeededIndexes | FieldValueInvalid  |
        | a range with three ends  | [{succeededIndexes: 0-1-2}]                      | rules[0].succeededIndexes | FieldValueInvalid  |
        | a word                   | [{succeededIndexes: first}]                      | rules[0].succeededIndexes | FieldValueInvalid  |
        | more than the Job has    | [{succeededCount: 6}]                            | rules[0].succeededCount   | FieldValueInvalid  |
        | more than the rule names | [{succeededIndexes: "0,3-4", succeededCount: 4}] | rules[0].succeededCount   | FieldValueInvalid  |

    Scenario Outline: A success policy at its limits is accepted
      When I create Job "a" using "dryRun=All" with:
        """
        spec: {completionMode: Indexed, completions: 5, successPolicy: {rules: <fields>}}
        """
      Then the response is 201 Created

      Examples:
        | case                    | fields                                           |
        | all that the Job has    | [{succeededCount: 5}]                            |
        | all that the rule names | [{succeededIndexes: "0,3-4", succeededCount: 3}] |

  @API-614
  Rule: Whoever manages a Job can only give it a status that a Job can have

    Scenario Outline: A status that no Job can have is refused
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/other, completionMode: Indexed, completions: 5, backoffLimitPerIndex: 1}
        """
      When I send the status of Job "a" this merge patch:
        """
        status: {<fields>}
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |
      And the response is 422 Invalid, saying '<saying>'

      Examples:
        | case                              | fields                                                                                          | field                                    | reason              | saying                                                                    |
        | more ready than active            | active: 1, ready: 2                                                                             | status.ready                             | FieldValueInvalid   | cannot set more ready pods than active                                    |
        | an index beyond the last          | completedIndexes: "5"                                                                           | status.completedIndexes                  | FieldValueInvalid   | error parsing completedIndexes: too large index: "5"                      |
        | a failed index that is no number  | failedIndexes: first                                                                            | status.failedIndexes                     | FieldValueInvalid   | cannot convert string to integer for index: "first"                       |
        | an index that has both ends       | completedIndexes: 0-2, failedIndexes: "2"                                                       | status.failedIndexes                     | FieldValueInvalid   | failedIndexes and completedIndexes overlap at index: 2                    |
        | a pod without a uid               | uncountedTerminatedPods: {failed: [""]}                                                         | status.uncountedTerminatedPods.failed[0] | FieldValueInvalid   | must not be empty                                                         |
        | a pod that has both ends          | uncountedTerminatedPods: {succeeded: [a], failed: [a]}                                          | status.uncountedTerminatedPods.failed[0] | FieldValueDuplicate | Duplicate value                                                           |
        | an end without success            | completionTime: "2020-01-02T00:00:00Z"                                                          | status.completionTime                    | FieldValueInvalid   | cannot set completionTime when there is no Complete=True condition        |
        | failed without warning            | startTime: "2020-01-01T00:00:00Z", conditions: [{type: Failed, status: "True"}]                 | status.conditions                        | FieldValueInvalid   | cannot set Failed=True condition without the FailureTarget=true condition |
        | bound both to fail and to succeed | conditions: [{type: FailureTarget, status: "True"}, {type: SuccessCriteriaMet, status: "True"}] | status.conditions                        | FieldValueInvalid   | cannot set SuccessCriteriaMet=True and FailureTarget=true conditions      |

    Scenario Outline: A status that a Job can have is accepted
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/other, completionMode: Indexed, completions: 5, backoffLimitPerIndex: 1}
        """
      When I send the status of Job "a" this merge patch:
        """
        status: {<fields>}
        """
      Then the response is 200 OK

      Examples:
        | case                        | fields                                    |
        | indexes with different ends | completedIndexes: 0-2, failedIndexes: 3-4 |
        | as many ready as active     | active: 2, ready: 2                       |

    Scenario Outline: A complete Job is refused without a start and an end in that order, or with pods left
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/other}
        """
      When I send the status of Job "a" this merge patch:
        """
        status: {conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}], <fields>}
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |

      Examples:
        | case                    | fields                                                                                                            | field                          | reason             |
        | no end                  | startTime: "2020-01-01T00:00:00Z"                                                                                 | status.completionTime          | FieldValueRequired |
        | no start                | completionTime: "2020-01-02T00:00:00Z"                                                                            | status.startTime               | FieldValueRequired |
        | an end before the start | startTime: "2020-01-03T00:00:00Z", completionTime: "2020-01-02T00:00:00Z"                                         | status.completionTime          | FieldValueInvalid  |
        | an active pod           | startTime: "2020-01-01T00:00:00Z", completionTime: "2020-01-02T00:00:00Z", active: 1                              | status.active                  | FieldValueInvalid  |
        | a terminating pod       | startTime: "2020-01-01T00:00:00Z", completionTime: "2020-01-02T00:00:00Z", terminating: 1                         | status.terminating             | FieldValueInvalid  |
        | an uncounted pod        | startTime: "2020-01-01T00:00:00Z", completionTime: "2020-01-02T00:00:00Z", uncountedTerminatedPods: {failed: [a]} | status.uncountedTerminatedPods | FieldValueInvalid  |

    Scenario: A complete Job's status is accepted: an end in the second of its start
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/other}
        """
      When I send the status of Job "a" this merge patch:
        """
        status: {conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}], startTime: "2020-01-01T00:00:00Z", completionTime: "2020-01-01T00:00:00Z"}
        """
      Then the response is 200 OK

  @API-615
  Rule: An autoscaler's metric has the one source that its type names, and one kind of target

    Scenario Outline: A faulty metric is refused
      When I create HorizontalPodAutoscaler "a" using "dryRun=All" with:
        """
        spec: {metrics: [{<fields>}]}
        """
      Then the response is 422 Invalid for these causes:
        | field                   | reason   |
        | spec.metrics[0].<field> | <reason> |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case                                     | fields                                                                                                                                                          | field                              | reason              | saying                                                          |
        | no source                                | type: Pods                                                                                                                                                      | pods                               | FieldValueRequired  | must populate information for the given metric source           |
        | A metric with a second source is refused | type: Pods, pods: {metric: {name: a}, target: {type: AverageValue, averageValue: 1}}, resource: {name: cpu, target: {type: Utilization, averageUtilization: 1}} | resource                           | FieldValueForbidden | must populate the given metric source only                      |
        | a resource without a target              | type: Resource, resource: {name: cpu, target: {type: Utilization}}                                                                                              | resource.target.averageUtilization | FieldValueRequired  | must set either a target raw value or a target utilization      |
        | a resource with two targets              | type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 1, averageValue: 1}}                                                      | resource.target.averageValue       | FieldValueForbidden | may not set both a target raw value and a target utilization    |
        | a target of zero                         | type: Pods, pods: {metric: {name: a}, target: {type: AverageValue, averageValue: 0}}                                                                            | pods.target.averageValue           | FieldValueInvalid   | must be positive                                                |
        | an outside metric with two targets       | type: External, external: {metric: {name: a}, target: {type: Value, value: 1, averageValue: 1}}                                                                 | external.target.value              | FieldValueForbidden | may not set both a target value for metric and a per-pod target |

      @detail
      Examples: Where the path is not quite the field's
        | case                               | fields                                                                                                      | field                        | reason             | saying                                                        |
        | an object without a target         | type: Object, object: {describedObject: {kind: Service, name: a}, metric: {name: a}, target: {type: Value}} | object.target.averageValue   | FieldValueRequired | must set either a target value or averageValue                |
        | an outside metric without a target | type: External, external: {metric: {name: a}, target: {type: Value}}                                        | external.target.averageValue | FieldValueRequired | must set either a target value for metric or a per-pod target |

  @API-616
  Rule: The bounds of a LimitRange and the scopes of a quota must be possible to meet

    Scenario Outline: A limit that nothing could meet is refused
      When I create LimitRange "a" using "dryRun=All" with:
        """
        spec: {limits: [{<fields>}]}
        """
      Then the response is 422 Invalid for these causes:
        | field                  | reason   |
        | spec.limits[0].<field> | <reason> |

      Examples:
        | case                                      | fields                                                                               | field                           | reason              |
        | a least above the most                    | type: Pod, min: {cpu: 2}, max: {cpu: 1}                                              | min[cpu]                        | FieldValueInvalid   |
        | a default request above the default limit | type: Container, default: {cpu: 1}, defaultRequest: {cpu: 2}                         | defaultRequest[cpu]             | FieldValueInvalid   |
        | a ratio below one                         | type: Pod, maxLimitRequestRatio: {cpu: 500m}                                         | maxLimitRequestRatio[cpu]       | FieldValueInvalid   |
        | a ratio beyond the bounds                 | type: Pod, min: {cpu: 1}, max: {cpu: 2}, maxLimitRequestRatio: {cpu: 3}              | maxLimitRequestRatio[cpu]       | FieldValueInvalid   |
        | a default for a whole pod                 | type: Pod, default: {cpu: 1}                                                         | default                         | FieldValueForbidden |
        | devices beyond their request              | type: Container, default: {example.com/gpu: 2}, defaultRequest: {example.com/gpu: 1} | defaultRequest[example.com/gpu] | FieldValueInvalid   |

      @detail
      Examples: Where the path is not quite the field's
        | case                   | fields                      | field  | reason             |
        | a claim without bounds | type: PersistentVolumeClaim | limits | FieldValueRequired |

    Scenario Outline: A limit that can just be met is accepted
      When I create LimitRange "a" using "dryRun=All" with:
        """
        spec: {limits: [{<fields>}]}
        """
      Then the response is 201 Created

      Examples:
        | case             | fields                                                                  |
        | the widest ratio | type: Pod, min: {cpu: 1}, max: {cpu: 2}, maxLimitRequestRatio: {cpu: 2} |
        | a single amount  | type: Pod, min: {cpu: 1}, max: {cpu: 1}, maxLimitRequestRatio: {cpu: 1} |

    Scenario Outline: A quota whose scope makes no sense is refused
      When I create ResourceQuota "a" using "dryRun=All" with:
        """
        spec: {<fields>}
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case                          | fields                               | field           | reason            | saying                                |
        | an unknown scope              | scopes: [Small]                      | spec.scopes     | FieldValueInvalid | unsupported scope                     |
        | opposite scopes               | scopes: [BestEffort, NotBestEffort]  | spec.scopes     | FieldValueInvalid | conflicting scopes                    |
        | CPU of pods that ask for none | scopes: [BestEffort], hard: {cpu: 1} | spec.scopes     | FieldValueInvalid | unsupported scope applied to resource |
        | half a pod                    | hard: {pods: 500m}                   | spec.hard[pods] | FieldValueInvalid | must be an integer                    |

      @detail
      Examples: Where the path is not quite the field's
        | case                             | fields                                                                                         | field                                        | reason             | saying                                                                                                |
        | a class without values           | scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In}]}                  | spec.scopeSelector.matchExpressions.values   | FieldValueRequired | must be at least one value when `operator` is 'In' or 'NotIn' for scope selector                      |
        | values for any class             | scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: Exists, values: [a]}]} | spec.scopeSelector.matchExpressions.values   | FieldValueInvalid  | must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector                      |
        | values for a scope that has none | scopeSelector: {matchExpressions: [{scopeName: Terminating, operator: In, values: [a]}]}       | spec.scopeSelector.matchExpressions.operator | FieldValueInvalid  | must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating |

  @API-617
  Rule: A Secret holds what its type calls for, and the keys of Secrets and ConfigMaps can be the names of files

    Scenario Outline: Faulty data is refused
      When I create <kind> "a" using "dryRun=All" with:
        """
        {<fields>}
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case                               | kind      | fields                                                                      | field                                                    | reason             | saying                                                                     |
        | an SSH Secret without a key        | Secret    | type: kubernetes.io/ssh-auth                                                | data[ssh-privatekey]                                     | FieldValueRequired | Required value                                                             |
        | a token of no account              | Secret    | type: kubernetes.io/service-account-token                                   | metadata.annotations[kubernetes.io/service-account.name] | FieldValueRequired | Required value                                                             |
        | no registry settings               | Secret    | type: kubernetes.io/dockerconfigjson                                        | data[.dockerconfigjson]                                  | FieldValueRequired | Required value                                                             |
        | registry settings that are no JSON | Secret    | type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: text} | data[.dockerconfigjson]                                  | FieldValueInvalid  | invalid character 'e' in literal true (expecting 'r')                      |
        | registry settings that are a list  | Secret    | type: kubernetes.io/dockercfg, stringData: {.dockercfg: "[]"}               | data[.dockercfg]                                         | FieldValueInvalid  | json: cannot unmarshal array into Go value of type map[string]interface {} |
        | the key of the folder itself       | ConfigMap | data: {".": a}                                                              | data[.]                                                  | FieldValueInvalid  | must not be '.'                                                            |
        | a key with two leading dots        | Secret    | stringData: {..a: b}                                                        | data[..a]                                                | FieldValueInvalid  | must not start with '..'                                                   |
        | a key for both text and bytes      | ConfigMap | data: {a: b}, binaryData: {a: Yg==}                                         | data[a]                                                  | FieldValueInvalid  | duplicate of key present in binaryData                                     |

    Scenario: A Secret for basic authentication needs a user or a password
      When I create Secret "a" using "dryRun=All" with:
        """
        {type: kubernetes.io/basic-auth}
        """
      Then the response is 422 Invalid for these causes:
        | field          | reason             |
        | data[password] | FieldValueRequired |
        | data[username] | FieldValueRequired |

    Scenario Outline: A Secret with what its type calls for is accepted
      When I create <kind> "a" using "dryRun=All" with:
        """
        {<fields>}
        """
      Then the response is 201 Created

      Examples:
        | case              | kind   | fields                                                                      |
        | a password alone  | Secret | type: kubernetes.io/basic-auth, stringData: {password: a}                   |
        | a user alone      | Secret | type: kubernetes.io/basic-auth, stringData: {username: a}                   |
        | an SSH key        | Secret | type: kubernetes.io/ssh-auth, stringData: {ssh-privatekey: a}               |
        | registry settings | Secret | type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: "{}"} |

  @API-800
  Rule: An autoscaler's scaling policies may be left out, but may not be an empty list

    Scenario: An empty list of policies is refused, and a missing one is filled in
      When I create HorizontalPodAutoscaler "a" using "dryRun=All" with:
        """
        spec: {behavior: {scaleUp: {policies: []}}}
        """
      Then the response is 422 Invalid for these causes:
        | field                          | reason             |
        | spec.behavior.scaleUp.policies | FieldValueRequired |
      And the response is 422 Invalid, saying "must specify at least one Policy"
      When I create HorizontalPodAutoscaler "a" using "dryRun=All" with:
        """
        spec: {behavior: {scaleUp: {selectPolicy: Min}}}
        """
      Then the response is 201 with:
        | spec.behavior.scaleUp.policies[*].type | (in any order) [Pods, Percent] |
