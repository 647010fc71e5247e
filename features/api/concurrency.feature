@api
Feature: Writers that meet
  Nothing is locked. A write can name the resourceVersion that it is based on, and is refused if that is stale.

  @API-031
  Rule: Each change gives a new resourceVersion, and a write that names an old one is refused

    Background:
      Given Secret "a" exists with:
        """
        metadata: {labels: {colour: red}}
        """

    @quick
    Scenario: A write that names the current resourceVersion gets a new one
      When I replace Secret "a" with:
        """
        metadata: {resourceVersion: "$VERSION", labels: {colour: green}}
        """
      Then the response is 200 OK with:
        | metadata.resourceVersion | (not) $VERSION |

    Scenario Outline: A write that names a stale resourceVersion gets 409
      When I send Secret "a" this merge patch:
        """
        metadata: {labels: {colour: green}}
        """
      And <write>:
        """
        metadata: {resourceVersion: "$VERSION", labels: {colour: blue}}
        """
      Then the response is 409 Conflict
      And Secret "a" has:
        | metadata.labels.colour | green |

      Examples:
        | case   | write                              |
        | update | I replace Secret "a" with          |
        | patch  | I send Secret "a" this merge patch |

    Scenario: A write that changes nothing keeps the resourceVersion
      When I watch Secrets using "resourceVersion=$VERSION"
      And I send Secret "a" this merge patch:
        """
        metadata: {labels: {colour: red}}
        """
      And I create Secret "b"
      Then Secret "a" is unchanged
      And the watch delivers:
        | type  | name |
        | ADDED | b    |

  @API-050
  Rule: Patches that name no version all take effect, and of updates that name the same one only one does

    Scenario: Five patches at once all take effect
      Given ConfigMap "a" exists
      When I send ConfigMap "a" 5 merge patches at once, each like this:
        """
        data: {key$N: set}
        """
      Then the responses are:
        | code | count |
        | 200  | 5     |
      And ConfigMap "a" has:
        | data | {key1: set, key2: set, key3: set, key4: set, key5: set} |

    Scenario: Of five updates at once, one succeeds and four conflict
      Given ConfigMap "a" exists
      When I read ConfigMap "a" and put back 5 copies at once, each with:
        """
        data: {key$N: set}
        """
      Then the responses are:
        | code | count |
        | 200  | 1     |
        | 409  | 4     |
      And ConfigMap "a" has:
        | data.* | [set] |
