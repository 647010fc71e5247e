@api
Feature: Following a collection with pages and watches
  A client that follows a collection must miss nothing, however often it has to start again.

  @API-220
  Rule: Each page of a list says how many items remain, and all are of one version

    @quick
    Scenario: Pages of different sizes count what remains of five objects
      Given Secret "a" exists
      And Secret "b" exists
      And Secret "c" exists
      And Secret "d" exists
      And Secret "e" exists
      When I list Secrets using "limit=2"
      Then the response is 200 OK with:
        | items[*].metadata.name      | [a, b] |
        | metadata.remainingItemCount | 3      |
      And I note the response's "metadata.continue" as $NEXT
      And I note the response's "metadata.resourceVersion" as $SNAPSHOT
      When I list Secrets using "limit=1&continue=$NEXT"
      Then the response is 200 OK with:
        | items[*].metadata.name      | [c]       |
        | metadata.remainingItemCount | 2         |
        | metadata.resourceVersion    | $SNAPSHOT |
      And I note the response's "metadata.continue" as $NEXT
      When I list Secrets using "limit=3&continue=$NEXT"
      Then the response is 200 OK with:
        | items[*].metadata.name      | [d, e]    |
        | metadata.remainingItemCount | (absent)  |
        | metadata.continue           | (absent)  |
        | metadata.resourceVersion    | $SNAPSHOT |
      When I list Secrets
      Then the response lists "a, b, c, d, e"

  @API-221 @requires:component-flags @slow
  Rule: When a list's version has been compacted away, the refusal has a token that goes on from the same key in the present

    Scenario: A list whose version was compacted goes on from the continue token in the refusal
      Given the API server runs with "--etcd-compaction-interval=2s"
      And Secret "a" exists
      And Secret "b" exists
      And Secret "c" exists
      And I list Secrets using "limit=1"
      And I note the response's "metadata.continue" as $NEXT
      And I note the response's "metadata.resourceVersion" as $FIRST
      And Secret "d" exists
      When I list Secrets using "limit=1&continue=$NEXT"
      Then the response soon is 410 Expired, saying "The provided continue parameter is too old to display a consistent list result. You can start a new list without the continue parameter"
      And I note the response's "metadata.continue" as $NEXT
      When I list Secrets using "limit=1&continue=$NEXT"
      Then the response is 200 OK with:
        | items[*].metadata.name      | [b]          |
        | metadata.remainingItemCount | 2            |
        | metadata.resourceVersion    | (not) $FIRST |
      And I note the response's "metadata.continue" as $NEXT
      And I note the response's "metadata.resourceVersion" as $SECOND
      When I list Secrets using "limit=2&continue=$NEXT"
      Then the response is 200 OK with:
        | items[*].metadata.name      | [c, d]   |
        | metadata.remainingItemCount | (absent) |
        | metadata.resourceVersion    | $SECOND  |

  @API-222
  Rule: Watches that are open together each get the changes that their own selectors match

    Scenario: Three watches with different label selectors each get their own changes
      Given I watch ConfigMaps using "labelSelector=team=blue"
      And I watch ConfigMaps using "labelSelector=team=red"
      And I watch ConfigMaps using "labelSelector=team in (blue, red)"
      When I create ConfigMap "a" with:
        """
        metadata: {labels: {team: blue}}
        """
      And I read ConfigMap "a" and put it back with:
        """
        data: {step: one}
        """
      And I create ConfigMap "b" with:
        """
        metadata: {labels: {team: red}}
        """
      And I delete ConfigMap "a"
      And I delete ConfigMap "b"
      Then the events of watch 3 soon are, in order:
        | type     | name |
        | ADDED    | a    |
        | MODIFIED | a    |
        | ADDED    | b    |
        | DELETED  | a    |
        | DELETED  | b    |
      And the events of watch 1 soon are, in order:
        | type     | name | data.step |
        | ADDED    | a    | (absent)  |
        | MODIFIED | a    | one       |
        | DELETED  | a    | one       |
      And the events of watch 2 soon are, in order:
        | type    | name |
        | ADDED   | b    |
        | DELETED | b    |

  @API-223
  Rule: A watch hears nothing of an object while that does not match its selector

    Scenario: A watch misses the changes made while an object lacks its label
      Given I watch ConfigMaps using "labelSelector=team=blue"
      And ConfigMap "a" exists with:
        """
        metadata: {labels: {team: blue}}
        """
      When I read ConfigMap "a" and put it back with:
        """
        metadata: {labels: {team: red}}
        """
      And I read ConfigMap "a" and put it back with:
        """
        data: {step: unseen}
        """
      And I read ConfigMap "a" and put it back with:
        """
        metadata: {labels: {team: blue}}
        """
      And I read ConfigMap "a" and put it back with:
        """
        data: {step: seen}
        """
      And I delete ConfigMap "a"
      Then the watch delivers:
        | type     | data.step |
        | ADDED    | (absent)  |
        | DELETED  | (absent)  |
        | ADDED    | unseen    |
        | MODIFIED | seen      |
        | DELETED  | seen      |

  @API-224
  Rule: A watch from the version of a write or of an event delivers the later changes, in the order that every watch sees

    Scenario: A watch from an update's version delivers the later changes
      Given ConfigMap "a" exists
      And I read ConfigMap "a" and put it back with:
        """
        data: {step: one}
        """
      And I note the response's "metadata.resourceVersion" as $UPDATED
      And I read ConfigMap "a" and put it back with:
        """
        data: {step: two}
        """
      And I delete ConfigMap "a"
      When I watch ConfigMaps using "fieldSelector=metadata.name=a&resourceVersion=$UPDATED"
      Then the watch delivers:
        | type     | data.step |
        | MODIFIED | two       |
        | DELETED  | two       |

    Scenario: Watches from each event of racing writes agree on the order
      Given I watch Secrets
      And Secret "a" exists
      And Secret "b" exists
      When I send Secret "a" 8 merge patches at once, each like this:
        """
        metadata: {labels: {writer-$N: done}}
        """
      And I delete Secret "b"
      Then there are soon 11 events of watch 1
      And a watch from each event of watch 1 delivers the events after that one
