@workloads
Feature: Evictions
  An eviction is a delete that asks first. It is a POST to the pod's eviction subresource, as kubectl drain sends it.

  @WKL-049
  Rule: An eviction deletes its pod, by the options that it carries

    Background:
      Given Pod "web" exists

    Scenario: With no options
      When I evict Pod "web"
      Then the response is 201
      And Pod "web" does not exist

    Scenario Outline: The pod stays
      When I evict Pod "web" with these options:
        """
        <options>
        """
      Then the response is <status>
      And Pod "web" is unchanged

      Examples:
        | case        | options                         | status |
        | a dry run   | {dryRun: [All]}                 | 201    |
        | another uid | {preconditions: {uid: another}} | 409    |

  @WKL-050 @requires:component-flags
  Rule: An eviction of a running pod takes one disruption from its budget, and is refused when none is left
    No controller manager runs here, so the scenario writes the budget's status.

    Background:
      Given an API server that nothing else uses
      And ServiceAccount "runner" exists
      And Pod "web" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {serviceAccountName: runner}}
        """
      And 1 Pod of the image "$IMAGE" becomes ready
      And PodDisruptionBudget "web" exists with:
        """
        spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
        """

    Scenario: One is left
      Given I send the status of PodDisruptionBudget "web" this merge patch:
        """
        status: {observedGeneration: 1, disruptionsAllowed: 1}
        """
      When I evict Pod "web"
      Then the response is 201
      And PodDisruptionBudget "web" has:
        | status.disruptionsAllowed | 0         |
        | status.disruptedPods.web  | (present) |

    Scenario: None is left, but a plain delete does not ask
      Given I send the status of PodDisruptionBudget "web" this merge patch:
        """
        status: {observedGeneration: 1, disruptionsAllowed: 0, desiredHealthy: 1, currentHealthy: 1}
        """
      When I evict Pod "web"
      Then the response is 429 TooManyRequests, saying "would violate the pod's disruption budget"
      When I delete Pod "web"
      Then Pod "web" does not exist
