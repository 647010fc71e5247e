@api
Feature: Selecting and paging
  A list can be narrowed by labels and by a few fields, and fetched in pages.

  Background:
    Given these objects exist:
      """
      {apiVersion: v1, kind: Secret, metadata: {name: c}, type: example.com/note}
      ---
      {apiVersion: v1, kind: Secret, metadata: {name: a, labels: {team: blue, tier: web}}}
      ---
      {apiVersion: v1, kind: Secret, metadata: {name: b, labels: {team: red}}}
      """

  @API-044
  Rule: The pages of a list come in key order, all from one snapshot

    Scenario: A later page does not show changes made after the first
      When I list Secrets using "limit=2"
      Then the response is 200 OK with:
        | items[*].metadata.name      | [a, b] |
        | metadata.remainingItemCount | 1      |
      And I note the response's "metadata.continue" as $NEXT
      And I note the response's "metadata.resourceVersion" as $SNAPSHOT
      When I delete Secret "c"
      And I create Secret "d"
      And I list Secrets using "limit=2&continue=$NEXT"
      Then the response is 200 OK with:
        | items[*].metadata.name   | [c]       |
        | metadata.resourceVersion | $SNAPSHOT |
        | metadata.continue        | (absent)  |

    Scenario: A continue token that the server did not make gets 400
      When I list Secrets using "limit=2&continue=made-up"
      Then the response is 400 BadRequest

  @API-045
  Rule: Every kind can be selected by name and namespace, and some by a few more fields

    Scenario Outline: A list is filtered by a selectable field
      When I list Secrets using "fieldSelector=<selector>"
      Then the response lists "<names>"

      Examples:
        | case              | selector                      | names   |
        | name              | metadata.name=b               | b       |
        | not a name        | metadata.name!=b              | a, c    |
        | namespace         | metadata.namespace=$NAMESPACE | a, b, c |
        | another namespace | metadata.namespace=elsewhere  |         |
        | a Secret's type   | type=example.com/note         | c       |

    Scenario Outline: A selector on an unsupported field gets 400
      When I list <case> using "fieldSelector=<selector>"
      Then the response is 400 BadRequest, saying '<saying>'

      Examples:
        | case       | selector        | saying                                                                                  |
        | ConfigMaps | data.colour=red | "data.colour" is not a known field selector: only "metadata.name", "metadata.namespace" |
        | Pods       | spec.priority=0 | field label not supported: spec.priority                                                |

  @API-058
  Rule: A label selector lets through the objects that meet all its requirements

    Scenario Outline: A list is filtered by a label selector
      When I list Secrets using "labelSelector=<selector>"
      Then the response lists "<names>"

      Examples:
        | case                              | selector            | names |
        | equal                             | team=blue           | a     |
        | not equal includes the unlabelled | team!=blue          | b, c  |
        | in a set                          | team in (blue, red) | a, b  |
        | not in a set                      | team notin (red)    | a, c  |
        | has the label                     | tier                | a     |
        | lacks the label                   | !team               | c     |
        | two requirements                  | team,!tier          | b     |

    Scenario: A label selector that does not parse gets 400
      When I list Secrets using "labelSelector=team in blue"
      Then the response is 400 BadRequest

  @API-059
  Rule: A list can ask for the state at one exact resourceVersion

    Scenario: A list at an exact resourceVersion shows the earlier state
      When I list Secrets
      And I note the response's "metadata.resourceVersion" as $EARLIER
      And I delete Secret "a"
      And I list Secrets using "resourceVersion=$EARLIER&resourceVersionMatch=Exact"
      Then the response lists "a, b, c"

    Scenario Outline: An exact list without a usable resourceVersion gets 422
      When I list Secrets using "resourceVersionMatch=Exact<version>"
      Then the response is 422 Invalid

      Examples:
        | case | version            |
        | none |                    |
        | zero | &resourceVersion=0 |
