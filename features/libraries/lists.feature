@libraries @subject:client @client-requires:library
Feature: Lists, their pages and their selectors
  A program that is given a part of a list for the whole will clean up what still exists.

  Background:
    Given the client reaches the cluster through a recording proxy
    And Secret "a" exists with:
      """
      metadata: {labels: {team: blue, example.com/tier: web}}
      """
    And Secret "b" exists with:
      """
      metadata: {labels: {team: red, blank: ""}}
      type: example.com/key
      """
    And Secret "c" exists

  @LIB-001
  Rule: A library's list brings the objects of its namespace, and the version to watch from

    Scenario: A library lists only the namespace that it is asked for
      Given Secret "far" in namespace "$OTHER_NAMESPACE" exists
      When the library makes these calls:
        | call | object  | lists   |
        | list | Secrets | a, b, c |
      Then the library's answer has:
        | resourceVersion | (present) |

    Scenario: A library lists namesakes from all namespaces
      Given Secret "twin-$ID" exists
      And Secret "twin-$ID" in namespace "$OTHER_NAMESPACE" exists
      When the library makes these calls:
        | call | object                    | using                                |
        | list | Secrets in all namespaces | fieldSelector=metadata.name=twin-$ID |
      Then the library's answer has:
        | items[*].metadata.namespace | (in any order) [$NAMESPACE, $OTHER_NAMESPACE] |

    Scenario: A library lists a kind without namespaces at the root
      When the library makes these calls:
        | call | object     | using                                  | lists      |
        | list | Namespaces | fieldSelector=metadata.name=$NAMESPACE | $NAMESPACE |
      Then the last of the client's requests has:
        | request | GET /api/v1/namespaces |

  @LIB-002
  Rule: To a library, a list without items is empty, and no error

    Scenario Outline: A library reads a list without items as empty
      Given the proxy itself answers:
        | request                 | status | body                                                                                               |
        | GET /api/v1/namespaces/ | 200    | {"apiVersion": "v1", "kind": "SecretList", "metadata": {"resourceVersion": "7"}, "items": <items>} |
      When the library makes these calls:
        | call | object  |
        | list | Secrets |
      Then the library's answer has:
        | items | [] |

      Examples:
        | case                           | items |
        | an empty array                 | []    |
        | null, as Go writes a nil slice | null  |

  @LIB-003
  Rule: A library's caller can go from page to page with the server's token

    Scenario: A library's caller fetches three objects in pages of two
      When the library makes these calls:
        | call | object  | using   | lists |
        | list | Secrets | limit=2 | a, b  |
      And $NEXT is the "continue" of the library's answer
      And the library makes these calls:
        | call | object  | using                  | lists |
        | list | Secrets | limit=2&continue=$NEXT | c     |
      Then the last of the client's requests has:
        | query.continue | $NEXT |
        | query.limit    | 2     |

    Scenario: A library escapes a continue token with signs that a URL reserves
      Given the proxy itself answers:
        | request | parameter | status | reason  |
        | GET     | continue  | 410    | Expired |
      When the library makes these calls:
        | call | object  | using                    | answer      |
        | list | Secrets | limit=1&continue=a+b/c== | 410 Expired |
      Then the last of the client's requests has:
        | query.continue | a+b/c== |

  @LIB-004
  Rule: A library's own loop over pages fetches them all, with the same selectors

    Scenario: A library's loop fetches three pages of one object
      When the library makes these calls:
        | call           | object  | using   | lists   |
        | list all pages | Secrets | limit=1 | a, b, c |
      Then the last of the client's requests has:
        | query.continue | (present) |

    Scenario: A library's loop sends its selector with each page
      When the library makes these calls:
        | call           | object  | using                      | lists |
        | list all pages | Secrets | limit=1&labelSelector=team | a, b  |
      Then the last of the client's requests has:
        | query.labelSelector | team |

  @LIB-005
  Rule: A library's loop over pages that is interrupted gives an error or the whole list, and never a part

    Scenario Outline: A library's loop gives no partial list when its second page is refused
      Given the proxy itself answers:
        | request | parameter | times | status   | reason   |
        | GET     | continue  | 1     | <status> | <reason> |
      When the library makes these calls:
        | call           | object  | using   | answer         | lists   |
        | list all pages | Secrets | limit=2 | ok or <status> | a, b, c |
        | list all pages | Secrets | limit=2 | ok             | a, b, c |
      Then the last of the client's requests has:
        | query.continue | (present) |

      Examples:
        | case                  | status | reason        |
        | its token has expired | 410    | Expired       |
        | the server fails      | 500    | InternalError |

  @LIB-006
  Rule: A selector reaches the server through a library with its meaning intact

    Scenario Outline: A library lists what a selector matches
      When the library makes these calls:
        | call | object  | using      |
        | list | Secrets | <selector> |
      Then the library's answer has:
        | items[*].metadata.name | <found> |

      Examples:
        | case                              | selector                                     | found  |
        | equality                          | labelSelector=team=blue                      | [a]    |
        | inequality                        | labelSelector=team!=blue                     | [b, c] |
        | a set, with its spaces and commas | labelSelector=team in (red,green)            | [b]    |
        | absence                           | labelSelector=!team                          | [c]    |
        | two terms                         | labelSelector=team,team!=red                 | [a]    |
        | a key with a slash                | labelSelector=example.com/tier=web           | [a]    |
        | an empty value                    | labelSelector=blank=                         | [b]    |
        | a field                           | fieldSelector=type=example.com/key           | [b]    |
        | a label and a field               | labelSelector=team&fieldSelector=type=Opaque | [a]    |

  @LIB-007
  Rule: A library that deletes a collection by a selector deletes only what matches

    Scenario Outline: A library deletes only the one Secret that a selector matches
      When the library makes these calls:
        | call       | object  | using      |
        | delete all | Secrets | <selector> |
      Then the Secrets are:
        | name |
        | a    |
        | c    |

      Examples:
        | case       | selector                      |
        | by a label | labelSelector=team=red        |
        | by a field | fieldSelector=metadata.name=b |
