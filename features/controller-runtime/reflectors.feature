@controller-runtime @subject:client @client-requires:informer
Feature: How an informer follows the server
  One list gives the state, and a watch every change after it. The rest is about what to do when the watch breaks.
  Since 1.35 client-go's informers stream by default. Here they do so only where a scenario asks for it.

  Background:
    Given the client reaches the cluster through a recording proxy
    And Secret "a" exists

  @CTL-001
  Rule: An informer lists once, watches from that list, and does not poll

    Scenario: An informer's first requests are one list and one watch
      When the client starts an informer on Secrets
      Then the client's next resource requests are:
        | request                                     | query.resourceVersion |
        | GET /api/v1/namespaces/$NAMESPACE/secrets   |                       |
        | WATCH /api/v1/namespaces/$NAMESPACE/secrets | (not) "0"             |
      When I create Secret "b"
      Then its cache soon holds "$NAMESPACE/a, $NAMESPACE/b"
      When things have settled
      Then the client sends no resource requests

  @CTL-002
  Rule: An informer's first list may come from the server's cache, and all its pages are fetched before the watch

    Scenario: An informer caches every page of its list
      Given Secret "b" exists
      And the proxy cuts lists into pages of 1
      When the client starts an informer on Secrets
      Then its cache soon holds "$NAMESPACE/a, $NAMESPACE/b"

    @detail @client-requires:shared-informers
    Scenario: client-go lists in pages of 500 from resourceVersion 0
      Given Secret "b" exists
      And the proxy cuts lists into pages of 1
      When the client starts an informer on Secrets
      Then the client's next resource requests are:
        | request             | query.limit | query.resourceVersion | query.continue |
        | (starts with) GET   | 500         | 0                     | (absent)       |
        | (starts with) GET   | 500         | (absent)              | (present)      |
        | (starts with) WATCH |             |                       |                |

  @CTL-003 @detail @client-requires:shared-informers
  Rule: Each watch of an informer asks for bookmarks, and to be ended after five to ten minutes

    Scenario: An informer's first watch asks for bookmarks and a timeout
      When the client starts an informer on Secrets
      Then the client's next resource requests are:
        | request             | query.allowWatchBookmarks | query.timeoutSeconds |
        | (starts with) GET   |                           |                      |
        | (starts with) WATCH | true                      | (between) 300 599    |

  @CTL-004 @client-requires:shared-informers
  Rule: A streaming informer asks a watch for the first state, and lists if the server will not

    Scenario: A streaming informer starts with a watch that asks for the initial events
      When the client starts an informer on Secrets using "streaming=true"
      Then the client's next resource requests are:
        | request             | query.sendInitialEvents | query.resourceVersionMatch |
        | (starts with) WATCH | true                    | NotOlderThan               |
      And its cache soon holds "$NAMESPACE/a"

    Scenario: A streaming informer lists when the server refuses its watch
      Given the proxy itself answers:
        | request | times | status |
        | WATCH   | 1     | 422    |
      When the client starts an informer on Secrets using "streaming=true"
      Then the client's next resource requests are:
        | request             | query.sendInitialEvents |
        | (starts with) WATCH | true                    |
        | (starts with) GET   | (absent)                |
        | (starts with) WATCH | (absent)                |

  @CTL-005
  Rule: When a watch ends, the next goes on from the last version seen, and nothing is lost

    Scenario: An informer gets a change that fell between two watches
      Given the client's informer is watching Secrets
      And Secret "seen" exists
      And its cache soon holds "$NAMESPACE/a, $NAMESPACE/seen"
      When the proxy withholds the events of the open watches
      And I create Secret "missed"
      And the proxy ends the open watches
      Then the client's next requests are:
        | request             | query.resourceVersion |
        | (starts with) WATCH | $VERSION              |
      And its cache soon holds "$NAMESPACE/a, $NAMESPACE/missed, $NAMESPACE/seen"

  @CTL-006
  Rule: A bookmark moves the version to resume from, and nothing else

    Scenario: After a bookmark, an informer's next watch starts from the bookmark's version
      Given the client's informer is watching Secrets
      And Secret "far" in namespace "$OTHER_NAMESPACE" exists
      When the proxy sends the open watches this event, and ends them:
        """
        {type: BOOKMARK, object: {apiVersion: v1, kind: Secret, metadata: {resourceVersion: "$VERSION"}}}
        """
      Then the client's next requests are:
        | request             | query.resourceVersion |
        | (starts with) WATCH | $VERSION              |
      When I create Secret "b"
      Then its first handler is next called with:
        | call | name |
        | add  | a    |
        | add  | b    |

  @CTL-007
  Rule: After a 410 the informer lists again, and watches from the new list

    Background:
      Given the client's informer is watching Secrets

    Scenario: An informer lists again when its watch has expired
      When the proxy ends the open watches with the error 410 Expired
      Then the client's next requests are:
        | request             |
        | (starts with) GET   |
        | (starts with) WATCH |

    @client-requires:shared-informers
    Scenario: An informer lists without a version when its last one is refused
      Given the proxy itself answers:
        | request | times | status |
        | GET     | 1     | 410    |
      When the proxy ends the open watches with the error 410 Expired
      Then the client's next requests are:
        | request             | query.resourceVersion |
        | (starts with) GET   | (not) "0"             |
        | (starts with) GET   | (absent)              |
        | (starts with) WATCH | (present)             |

  @CTL-008 @detail @client-requires:shared-informers
  Rule: After a failure the informer waits longer each time, and lists again unless it was only told to slow down

    @slow
    Scenario: An informer waits longer after each failed list
      Given the proxy itself answers:
        | request | status |
        | GET     | 500    |
      When the client starts an informer on Secrets
      Then the pauses between the client's next requests are "800 to 1600, 1600 to 3200, 3200 to 6400, 6400 to 12800, 12800 to 25600, 25600 to 51200, 30000 to 60000" ms

    Scenario Outline: An informer recovers from a refused watch
      Given the proxy itself answers:
        | request | times | status |
        | WATCH   | 1     | <case> |
      When the client starts an informer on Secrets
      Then the client's next resource requests are:
        | request              |
        | (starts with) GET    |
        | (starts with) WATCH  |
        | (starts with) <next> |
      And its cache soon holds "$NAMESPACE/a"

      Examples:
        | case | next  |
        | 429  | WATCH |
        | 500  | GET   |

  @CTL-009
  Rule: A new list replaces the cache, and the handlers hear the difference

    Scenario: After a new list, handlers hear what came, changed and went during the gap
      Given Secret "gone" exists
      And the client's informer is watching Secrets
      And its first handler is next called, in any order, with:
        | name |
        | a    |
        | gone |
      When the proxy withholds the events of the open watches
      And I create Secret "new"
      And I send Secret "a" this merge patch:
        """
        metadata: {labels: {colour: red}}
        """
      And I delete Secret "gone"
      And things have settled
      And the proxy ends the open watches with the error 410 Expired
      Then its first handler is next called, in any order, with:
        | call   | name |
        | add    | new  |
        | update | a    |
        | delete | gone |

  @CTL-010 @client-requires:shared-informers
  Rule: A delete that only a new list reveals comes as a tombstone, and a namesake as an update

    Background:
      Given the client's informer is watching Secrets
      And its cache soon holds "$NAMESPACE/a"
      And the proxy withholds the events of the open watches
      And I delete Secret "a"

    Scenario: An object that was deleted during a gap comes as a tombstone
      When things have settled
      And the proxy ends the open watches with the error 410 Expired
      Then its first handler is next called with:
        | call   | tombstone | object.metadata.resourceVersion |
        | add    | false     | $VERSION                        |
        | delete | true      | $VERSION                        |

    Scenario: An object that was created again during a gap comes as an update
      When I create Secret "a"
      And things have settled
      And the proxy ends the open watches with the error 410 Expired
      Then its first handler is next called with:
        | call   | old.metadata.uid | object.metadata.uid |
        | add    |                  | $UID                |
        | update | $UID             | (not) $UID          |

  @CTL-022
  Rule: An informer's namespace and selectors go on both the list and the watch

    Scenario: An informer drops an object that stops matching its selector
      Given Secret "b" exists with:
        """
        metadata: {labels: {team: blue}}
        """
      When the client starts an informer on Secrets using "labelSelector=team=blue&fieldSelector=type=Opaque"
      Then the client's next resource requests are:
        | request                                     | query.labelSelector | query.fieldSelector |
        | GET /api/v1/namespaces/$NAMESPACE/secrets   | team=blue           | type=Opaque         |
        | WATCH /api/v1/namespaces/$NAMESPACE/secrets | team=blue           | type=Opaque         |
      When I send Secret "b" this merge patch:
        """
        metadata: {labels: {team: red}}
        """
      Then its first handler is next called with:
        | call   | name |
        | add    | b    |
        | delete | b    |

  @CTL-042 @myth
  Rule: A custom kind is listed and watched like a built-in one
    Myth: A controller for a custom kind needs generated code.
    Generated types only make it more pleasant to write.

    Scenario: An informer follows a custom kind from nothing but its names
      Given the custom kind Widget is defined
      And the client's informer is watching Widgets
      When I create Widget "w"
      Then its cache soon holds "$NAMESPACE/w"
