@workloads
Feature: Evictions
  An eviction is a delete that asks first. It is a POST to the pod's eviction subresource, as kubectl drain sends it.

  @WKL-049
  Rule: An eviction deletes its pod, by the options that it carries

    Background:
      Given Pod "web" exists

    Scenario: An eviction with no options deletes its pod
      When I evict Pod "web"
      Then the response is 201
      And Pod "web" does not exist

    Scenario Outline: An eviction's options can leave its pod in place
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

    Scenario: An eviction takes a budget's last disruption
      Given I send the status of PodDisruptionBudget "web" this merge patch:
        """
        status: {observedGeneration: 1, disruptionsAllowed: 1}
        """
      When I evict Pod "web"
      Then the response is 201
      And PodDisruptionBudget "web" has:
        | status.disruptionsAllowed | 0         |
        | status.disruptedPods.web  | (present) |

    Scenario: An eviction with no disruption left gets 429, but a plain delete does not ask
      Given I send the status of PodDisruptionBudget "web" this merge patch:
        """
        status: {observedGeneration: 1, disruptionsAllowed: 0, desiredHealthy: 1, currentHealthy: 1}
        """
      When I evict Pod "web"
      Then the response is 429 TooManyRequests, saying "would violate the pod's disruption budget"
      When I delete Pod "web"
      Then Pod "web" does not exist

  @WKL-286
  Rule: An eviction marks its pod as a target of disruption, and a plain delete does not

    Scenario Outline: Only an evicted pod gets the condition DisruptionTarget
      Given Pod "web" exists with:
        """
        spec: {nodeName: gone-$ID}
        """
      When I <verb> Pod "web"
      Then Pod "web" has:
        | metadata.deletionTimestamp                              | (present) |
        | status.conditions[?(@.type=="DisruptionTarget")].reason | <reasons> |

      Examples:
        | case           | verb   | reasons                 |
        | by an eviction | evict  | [EvictionByEvictionAPI] |
        | by a delete    | delete | []                      |

  @WKL-287 @requires:nodes @requires:node-control @client-requires:commands @disruptive
  Rule: A drain ends when the node has only its daemons left, and takes no more pods at a time than their budget allows

    Scenario: A drain moves a ReplicaSet's two pods while one stays ready
      Given a node $NODE of its own
      And DaemonSet "agent" exists with:
        """
        spec:
          selector: {matchLabels: {app: agent}}
          template:
            metadata: {labels: {app: agent}}
            spec:
              nodeName: $NODE
              tolerations: [{operator: Exists}]
              containers: [{name: app, image: "$IMAGE", command: [sh, -c, "trap 'exit 0' TERM; sleep 1d & wait"]}]
        """
      And ReplicaSet "web" exists with:
        """
        spec:
          replicas: 2
          template:
            spec:
              nodeName: $NODE
              containers: [{name: app, image: "$IMAGE", command: [sh, -c, "trap 'exit 0' TERM; sleep 1d & wait"]}]
        """
      And PodDisruptionBudget "web" exists with:
        """
        spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}
        """
      And PodDisruptionBudget "web" soon has:
        | status.currentHealthy | 2 |
      And I send ReplicaSet "web" this merge patch:
        """
        spec: {template: {spec: {nodeName: null, schedulerName: default-scheduler}}}
        """
      And I watch PodDisruptionBudgets
      And the client reaches the cluster through a recording proxy
      When the client runs `kubectl drain $NODE --ignore-daemonsets --timeout 10m`
      Then the Pods using "fieldSelector=spec.nodeName=$NODE" are:
        | owner.name |
        | agent      |
      And Node "$NODE" has:
        | spec.unschedulable | true |
      And the events of watch 1 soon include, in order:
        | status.currentHealthy |
        | 1                     |
        | 2                     |
        | 1                     |
        | 2                     |
