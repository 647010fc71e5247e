@workloads
Feature: Selectors with expressions
  Most selectors only list labels. A controller must also follow one that has expressions, and all of them together.

  Background:
    Given Pod "red" exists with:
      """
      metadata: {labels: {app: web, team: red}}
      """
    And Pod "blue" exists with:
      """
      metadata: {labels: {app: web, team: blue}}
      """
    And Pod "green" exists with:
      """
      metadata: {labels: {app: web, team: green, old: "yes"}}
      """
    And Pod "plain" exists with:
      """
      metadata: {labels: {app: web}}
      """

  @WKL-720
  Rule: A disruption budget covers the pods that meet every expression of its selector

    Scenario Outline: A budget counts the pods that its expressions let through
      Given 4 Pods of the image "$IMAGE" become ready
      When I create PodDisruptionBudget "web" with:
        """
        spec: {minAvailable: 1, selector: {matchLabels: {app: web}, matchExpressions: [<expressions>]}}
        """
      Then PodDisruptionBudget "web" soon has:
        | status.currentHealthy | <count> |

      Examples:
        | case                         | expressions                                                       | count |
        | one of several values        | {key: team, operator: In, values: [black, blue, green]}           | 2     |
        | none of several, or no label | {key: team, operator: NotIn, values: [black, blue]}               | 3     |
        | one label and not another    | {key: team, operator: Exists}, {key: old, operator: DoesNotExist} | 2     |

  @WKL-721
  Rule: A ReplicaSet adopts only the pods that meet every expression of its selector

    Scenario: A ReplicaSet adopts two of four orphans
      When I create ReplicaSet "web" with:
        """
        spec:
          replicas: 2
          selector: {matchExpressions: [{key: team, operator: Exists}, {key: team, operator: NotIn, values: [black, red]}]}
          template: {metadata: {labels: {team: blue}}}
        """
      Then the Pods soon include:
        | name  | metadata.ownerReferences[*].name |
        | red   | []                               |
        | blue  | [web]                            |
        | green | [web]                            |
        | plain | []                               |
