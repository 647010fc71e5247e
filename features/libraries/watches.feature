@libraries @subject:client @client-requires:library
Feature: A library's watch
  A watch is a stream of lines that the network cuts where it likes, and that can end at any time.

  Background:
    Given the client reaches the cluster through a recording proxy
    And Secret "old" exists

  @LIB-050
  Rule: A library's watch reports each change after its version, in order

    Scenario: A library's watch reports an object's creation, change and deletion
      Given the library makes these calls:
        | call  | object  | using                    |
        | watch | Secrets | resourceVersion=$VERSION |
      When I create Secret "a"
      And I send Secret "a" this merge patch:
        """
        metadata: {labels: {colour: red}}
        """
      And I delete Secret "a"
      Then the reports from the library soon are, in order:
        | type     | name | object.metadata.labels.colour |
        | ADDED    | a    | (absent)                      |
        | MODIFIED | a    | red                           |
        | DELETED  | a    | red                           |

    Scenario: A library's watch reports a change from before it was opened
      Given I create Secret "a"
      When the library makes these calls:
        | call  | object  | using                    |
        | watch | Secrets | resourceVersion=$VERSION |
      Then the reports from the library soon are:
        | type  | name |
        | ADDED | a    |

    Scenario: A library's watch reports only what its selector matches
      Given the library makes these calls:
        | call  | object  | using                                                  |
        | watch | Secrets | resourceVersion=$VERSION&fieldSelector=metadata.name=b |
      When I create Secret "a"
      And I create Secret "b"
      Then the reports from the library soon are:
        | name |
        | b    |

    Scenario: A library's watch takes a selector with a slash, spaces and a comma
      Given the library makes these calls:
        | call  | object  | using                                                               |
        | watch | Secrets | resourceVersion=$VERSION&labelSelector=example.com/tier in (web,db) |
      When I create Secret "a"
      And I create Secret "b" with:
        """
        metadata: {labels: {example.com/tier: web}}
        """
      Then the reports from the library soon are:
        | name |
        | b    |

    Scenario: A library's watch reports a custom object
      Given the custom kind Widget is defined
      And Widget "old" exists
      And the library makes these calls:
        | call  | object  | using                    |
        | watch | Widgets | resourceVersion=$VERSION |
      When I create Widget "a" with:
        """
        spec: {size: 1}
        """
      Then the reports from the library soon are:
        | type  | object.spec.size |
        | ADDED | 1                |

  @LIB-051
  Rule: To a library's watch, an event is a whole line, however the stream is cut

    Background:
      Given the library makes these calls:
        | call  | object  | using                    |
        | watch | Secrets | resourceVersion=$VERSION |

    Scenario Outline: A library's watch reads two events that do not come in two pieces
      When the proxy <mishap> the open watches
      And I create Secret "a" with:
        """
        metadata: {annotations: {word: "é 役 🚀"}}
        """
      And I create Secret "b"
      Then the reports from the library soon are, in order:
        | name | object.metadata.annotations.word |
        | a    | "é 役 🚀"                          |
        | b    | (absent)                         |

      Examples:
        | case                                  | mishap                   |
        | cut in mid-line and inside characters | splits each event of     |
        | both in one piece                     | joins each two events of |

    Scenario: A library's watch reads an event of 200 kB
      When the library makes these calls:
        | call   | object     | with                                            |
        | create | Secret "a" | metadata: {annotations: {text: $LONG_TEXT-end}} |
      Then the reports from the library soon are:
        | name | object.metadata.annotations.text |
        | a    | (contains) x-end                 |

    Scenario Outline: A library's watch reads a value with something like the end of a line
      When I create Secret "a" with:
        """
        metadata: {annotations: {text: "one<sign>two"}}
        """
      Then the reports from the library soon are:
        | type  | object.metadata.annotations.text |
        | ADDED | "one<sign>two"                   |

      Examples:
        | case                        | sign    |
        | a line feed                 | \\n     |
        | Unicode's next line, U+0085 | \\u0085 |

  @LIB-052
  Rule: A library's watch that cannot go on tells its caller why

    Scenario: A library reports that its watch is forbidden
      Given the proxy itself answers:
        | request | status |
        | WATCH   | 403    |
      When the library makes these calls:
        | call  | object  | using                    |
        | watch | Secrets | resourceVersion=$VERSION |
      Then the reports from the library soon include:
        | type  | code |
        | ERROR | 403  |

    Scenario: A library reports the event that says its watch has expired
      Given the library makes these calls:
        | call  | object  | using                    |
        | watch | Secrets | resourceVersion=$VERSION |
      And there is soon one open watch
      And the proxy itself answers:
        | request | status | body                                                                                                                                               |
        | WATCH   | 200    | {"type": "ERROR", "object": {"apiVersion": "v1", "kind": "Status", "status": "Failure", "code": 410, "reason": "Expired", "message": "too old"}}\n |
      When the proxy ends the open watches with the error 410 Expired
      Then the reports from the library soon include:
        | type  | code |
        | ERROR | 410  |

  @LIB-053
  Rule: A library's watch that breaks either goes on or says that it is over, and is never silent

    Scenario Outline: A library's watch is not silent after its stream has broken
      Given the library makes these calls:
        | call  | object  | using                    |
        | watch | Secrets | resourceVersion=$VERSION |
      When the proxy <mishap> the open watches
      And I create Secret "a"
      Then there are soon some reports from the library

      Examples:
        | case                                 | mishap                          |
        | the server ends it                   | ends                            |
        | the connection is lost               | drops                           |
        | it is lost in the middle of an event | breaks off in the next event of |

  @LIB-054 @client-requires:resuming-watch
  Rule: A library's watch goes on from the last version that it has seen, with nothing lost and nothing twice

    Background:
      Given the library makes these calls:
        | call  | object  | using                                         |
        | watch | Secrets | resourceVersion=$VERSION&labelSelector=!other |
      And Secret "seen" exists
      And there is soon one report from the library
      And the requests so far are set aside

    Scenario: A library's watch reports a change that falls between two requests
      When the proxy withholds the events of the open watches
      And I create Secret "missed"
      And the proxy ends the open watches
      Then the reports from the library soon are, in order:
        | name   |
        | seen   |
        | missed |

    Scenario: A library resumes a watch with the last version and its selector
      When the proxy ends the open watches
      Then the client's next requests are:
        | query.resourceVersion | query.labelSelector |
        | $VERSION              | !other              |

    Scenario: A library resumes a watch after a delete without repeating it
      When I delete Secret "seen"
      And there are soon 2 reports from the library
      And the proxy ends the open watches
      And I create Secret "new"
      Then the reports from the library soon are, in order:
        | type    | name |
        | ADDED   | seen |
        | DELETED | seen |
        | ADDED   | new  |

    Scenario: A library resumes a watch from a bookmark
      Given Secret "far" in namespace "$OTHER_NAMESPACE" exists
      When the proxy sends the open watches this event, and ends them:
        """
        {type: BOOKMARK, object: {apiVersion: v1, kind: Secret, metadata: {resourceVersion: "$VERSION"}}}
        """
      Then the client's next requests are:
        | query.resourceVersion |
        | $VERSION              |

  @LIB-055 @client-requires:resuming-watch
  Rule: A library keeps its place in a watch also where an event fits none of its models

    Scenario: A library resumes the watch of a custom kind from the last event
      Given the custom kind Widget is defined
      And Widget "old" exists
      And the library makes these calls:
        | call  | object  | using                    |
        | watch | Widgets | resourceVersion=$VERSION |
      And Widget "seen" exists
      And there is soon one report from the library
      And the requests so far are set aside
      When the proxy ends the open watches
      Then the client's next requests are:
        | query.resourceVersion |
        | $VERSION              |

    # A library that never asks for bookmarks gets none from a real server.
    @detail
    Scenario: A library resumes from a bookmark whose required fields are null, as the server sends it
      Given the library makes these calls:
        | call  | object | using                    |
        | watch | Pods   | resourceVersion=$VERSION |
      And there is soon one open watch
      And the requests so far are set aside
      And Pod "far" in namespace "$OTHER_NAMESPACE" exists
      When the proxy sends the open watches this event, and ends them:
        """
        type: BOOKMARK
        object: {apiVersion: v1, kind: Pod, metadata: {resourceVersion: "$VERSION"}, spec: {containers: null}, status: {}}
        """
      Then the client's next requests are:
        | query.resourceVersion |
        | $VERSION              |
