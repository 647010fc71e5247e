@workloads
Feature: Disruption budgets
  A controller works out how many of a budget's pods can be spared, and each eviction takes one of those.

  Background:
    Given StatefulSet "web" exists with:
      """
      spec: {replicas: 3, podManagementPolicy: Parallel}
      """
    And Pod "web-0" becomes ready
    And Pod "web-1" becomes ready
    And Pod "web-2" becomes ready

  @WKL-280
  Rule: A disruption budget allows as many disruptions as it has ready pods beyond those that it needs

    Scenario Outline: A disruption budget over three ready pods works out what it allows
      When I create PodDisruptionBudget "web" with:
        """
        spec: {selector: {matchLabels: {app: web}}, <limit>}
        """
      Then PodDisruptionBudget "web" soon has:
        | status.observedGeneration                                | 1         |
        | status.expectedPods                                      | 3         |
        | status.currentHealthy                                    | 3         |
        | status.desiredHealthy                                    | <needed>  |
        | status.disruptionsAllowed                                | <allowed> |
        | status.conditions[?(@.type=="DisruptionAllowed")].reason | <reason>  |

      Examples:
        | case                              | limit               | needed | allowed | reason             |
        | one must stay                     | minAvailable: 1     | 1      | 2       | [SufficientPods]   |
        | more must stay than there are     | minAvailable: 4     | 4      | 0       | [InsufficientPods] |
        | a share that stays is rounded up  | minAvailable: 40%   | 2      | 1       | [SufficientPods]   |
        | one may go                        | maxUnavailable: 1   | 2      | 1       | [SufficientPods]   |
        | a share that may go is rounded up | maxUnavailable: 40% | 1      | 2       | [SufficientPods]   |

    Scenario Outline: A budget's empty selector covers every pod, and a missing one none
      When I create PodDisruptionBudget "web" with:
        """
        spec: {selector: <selector>, minAvailable: 1}
        """
      Then PodDisruptionBudget "web" soon has:
        | status.observedGeneration | 1         |
        | status.currentHealthy     | <covered> |

      Examples:
        | case                    | selector | covered |
        | the selector is empty   | {}       | 3       |
        | the selector is missing | null     | 0       |

  @WKL-281
  Rule: A disruption budget's total is what the pods' controllers want, and without a scale it allows nothing

    Scenario: A disruption budget counts a Deployment's pod that cannot be created
      Given ResourceQuota "few" exists with:
        """
        spec: {hard: {pods: "4"}}
        """
      And ResourceQuota "few" soon has:
        | status.used.pods | "3" |
      And Deployment "more" exists with:
        """
        spec: {replicas: 2, selector: {matchLabels: {app: more}}, template: {metadata: {labels: {app: more}}}}
        """
      And 1 Pod of the image "$IMAGE" becomes ready
      When I create PodDisruptionBudget "all" with:
        """
        spec: {selector: {}, maxUnavailable: 1}
        """
      Then PodDisruptionBudget "all" soon has:
        | status.expectedPods       | 5 |
        | status.currentHealthy     | 4 |
        | status.disruptionsAllowed | 0 |

    Scenario: A disruption budget that covers a Job's pod allows nothing
      Given Job "batch" exists
      And 1 Pod of the image "$IMAGE" becomes ready
      When I create PodDisruptionBudget "all" with:
        """
        spec: {selector: {}, maxUnavailable: 3}
        """
      Then PodDisruptionBudget "all" soon has:
        | status.disruptionsAllowed                                | 0            |
        | status.conditions[?(@.type=="DisruptionAllowed")].reason | [SyncFailed] |

  @WKL-282
  Rule: An eviction that a budget refuses goes through once a pod is ready again, or the budget is eased or gone

    Background:
      Given PodDisruptionBudget "web" exists with:
        """
        spec: {selector: {matchLabels: {app: web}}, minAvailable: 2}
        """
      And PodDisruptionBudget "web" soon has:
        | status.disruptionsAllowed | 1 |
      # A budget that has not seen the pod go takes a successor of the same name for it, and leaves that out for two minutes.
      And I send Pod "web-0" this merge patch:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      And I evict Pod "web-0"
      When I evict Pod "web-1"
      Then the response is 429 TooManyRequests for these causes:
        | reason           |
        | DisruptionBudget |
      And PodDisruptionBudget "web" soon has:
        | status.disruptedPods | (absent) |
      And I send Pod "web-0" this merge patch:
        """
        metadata: {finalizers: null}
        """

    Scenario: A refused eviction goes through when the evicted pod's successor is ready
      When 1 Pod of the image "$IMAGE" becomes ready
      And PodDisruptionBudget "web" soon has:
        | status.disruptionsAllowed | 1 |
      And I evict Pod "web-1"
      Then the response is 201

    Scenario: Evictions follow a budget that is eased, tightened and deleted
      When I read PodDisruptionBudget "web" and put it back with:
        """
        spec: {minAvailable: 0}
        """
      And PodDisruptionBudget "web" soon has:
        | status.disruptionsAllowed | 2 |
      And I evict Pod "web-1"
      Then the response is 201
      When I send PodDisruptionBudget "web" this merge patch:
        """
        spec: {minAvailable: 100%}
        """
      And PodDisruptionBudget "web" soon has:
        | status.desiredHealthy | 3 |
      And I evict Pod "web-2"
      Then the response is 429 TooManyRequests
      When I delete PodDisruptionBudget "web"
      And I evict Pod "web-2"
      Then the response is 201

  @WKL-283
  Rule: A running pod that is not ready may be evicted while its budget is met, or always if the budget's policy says so

    Scenario Outline: An unready pod's eviction follows the policy of a budget that allows no disruption
      Given Pod "web-0" stops being ready
      And PodDisruptionBudget "web" exists with:
        """
        spec: {selector: {matchLabels: {app: web}}, minAvailable: <needed>, unhealthyPodEvictionPolicy: <policy>}
        """
      And PodDisruptionBudget "web" soon has:
        | status.currentHealthy     | 2 |
        | status.disruptionsAllowed | 0 |
      When I evict Pod "<pod>"
      Then the response is <answer>

      Examples:
        | case                                    | needed | policy          | pod   | answer |
        | by default it goes if the budget is met | 2      | null            | web-0 | 201    |
        | by default it stays if it is not        | 3      | null            | web-0 | 429    |
        | IfHealthyBudget is the default          | 3      | IfHealthyBudget | web-0 | 429    |
        | AlwaysAllow lets it go                  | 3      | AlwaysAllow     | web-0 | 201    |
        | AlwaysAllow still protects a ready pod  | 3      | AlwaysAllow     | web-1 | 429    |

  @WKL-284
  Rule: A pod that two budgets cover cannot be evicted

    Scenario: An eviction is refused although both of a pod's budgets would allow it
      Given these objects exist:
        """
        {kind: PodDisruptionBudget, metadata: {name: a}, spec: {selector: {}, minAvailable: 0}}
        ---
        {kind: PodDisruptionBudget, metadata: {name: b}, spec: {selector: {}, minAvailable: 0}}
        """
      And the PodDisruptionBudgets soon are:
        | status.disruptionsAllowed |
        | 3                         |
        | 3                         |
      When I evict Pod "web-0"
      Then the response is 500

  @WKL-285
  Rule: A pod that a budget's status lists as disrupted does not count as healthy

    Scenario: A budget's healthy count follows its list of disrupted pods
      Given PodDisruptionBudget "web" exists with:
        """
        spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}
        """
      And PodDisruptionBudget "web" soon has:
        | status.disruptionsAllowed | 2 |
      When I read the status of PodDisruptionBudget "web" and put it back with:
        """
        status: {disruptedPods: {web-0: "2200-01-01T00:00:00Z", web-1: "2020-01-01T00:00:00Z", gone: "2200-01-01T00:00:00Z"}}
        """
      Then the status of PodDisruptionBudget "web" soon has:
        | status.disruptedPods      | {web-0: "2200-01-01T00:00:00Z"} |
        | status.disruptionsAllowed | 1                               |
      When I send the status of PodDisruptionBudget "web" this merge patch:
        """
        status: {disruptedPods: null}
        """
      Then PodDisruptionBudget "web" soon has:
        | status.disruptedPods      | (absent) |
        | status.disruptionsAllowed | 2        |

  @WKL-1060
  Rule: A disruption budget without a limit allows nothing, and one that may lose more pods than it has needs none

    Scenario Outline: A budget over three ready pods has an odd limit
      When I create PodDisruptionBudget "web" with:
        """
        spec: {selector: {matchLabels: {app: web}}, maxUnavailable: <limit>}
        """
      Then PodDisruptionBudget "web" soon has:
        | status.currentHealthy     | 3          |
        | status.expectedPods       | <expected> |
        | status.desiredHealthy     | 0          |
        | status.disruptionsAllowed | <expected> |

      Examples:
        | case          | limit | expected |
        | there is none | null  | 0        |
        | five may go   | 5     | 3        |

  @WKL-1061
  Rule: A disruption budget stops counting a ready pod that is being deleted, or that loses its label

    Scenario: Of three ready pods one is deleted and held, and one is relabelled
      Given PodDisruptionBudget "web" exists with:
        """
        spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}
        """
      And I send Pod "web-0" this merge patch:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      When I delete Pod "web-0"
      Then PodDisruptionBudget "web" soon has:
        | status.currentHealthy | 2 |
      When I send Pod "web-1" this merge patch:
        """
        metadata: {labels: {app: other}}
        """
      Then PodDisruptionBudget "web" soon has:
        | status.currentHealthy | 1 |
      And I send Pod "web-0" this merge patch:
        """
        metadata: {finalizers: null}
        """

  @WKL-2723
  Rule: A disruption budget counts a pod that gains its label, and stops counting one that is gone

    Scenario: A pod without a controller joins three others, and is removed
      Given PodDisruptionBudget "web" exists with:
        """
        spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}
        """
      And Pod "extra" exists
      And Pod "extra" becomes ready
      And PodDisruptionBudget "web" soon has:
        | status.currentHealthy | 3 |
      When I send Pod "extra" this merge patch:
        """
        metadata: {labels: {app: web}}
        """
      Then PodDisruptionBudget "web" soon has:
        | status.currentHealthy | 4 |
      When I delete Pod "extra"
      Then PodDisruptionBudget "web" soon has:
        | status.currentHealthy | 3 |
        | status.expectedPods   | 3 |
