@controller-runtime @subject:client @client-requires:informer
Feature: An informer's cache and its handlers
  Each change goes through a queue into the cache, and from there to every handler.

  Background:
    Given the client reaches the cluster through a recording proxy
    And Secret "a" exists

  @CTL-011 @detail @client-requires:shared-informers
  Rule: An informer tells its handlers whether an add comes from the first list
    The type of a delta stays inside the informer's queue.

    Scenario: An add from the first list is marked as initial, and one from the watch is not
      Given the client's informer is watching Secrets
      When I create Secret "b"
      And I send Secret "b" this merge patch:
        """
        metadata: {labels: {n: "1"}}
        """
      And I delete Secret "b"
      Then its first handler is next called with:
        | name | call   | initial |
        | a    | add    | true    |
        | b    | add    | false   |
        | b    | update |         |
        | b    | delete |         |

  @CTL-012 @myth @client-requires:shared-informers
  Rule: A handler gets every change of an object, in order, however slow it is
    Myth: An informer's queue keeps only the latest state of each object.
    It is the work queue that merges.

    Scenario: A stuck handler later gets three updates in order
      Given the client's informer is watching Secrets
      And its first handler is stuck
      When I send Secret "a" this merge patch:
        """
        metadata: {labels: {step: one}}
        """
      And I send Secret "a" this merge patch:
        """
        metadata: {labels: {step: two}}
        """
      And I send Secret "a" this merge patch:
        """
        metadata: {labels: {step: three}}
        """
      And things have settled
      And its first handler goes on
      Then its first handler is next called with:
        | call   | object.metadata.labels.step |
        | add    | (absent)                    |
        | update | one                         |
        | update | two                         |
        | update | three                       |

  @CTL-013 @detail @since:1.33 @client-requires:shared-informers
  Rule: An informer keeps the order of the watch across objects

    Scenario: A handler hears of one object, another, and the first again
      Given the client's informer is watching Secrets
      And its first handler is stuck
      When I create Secret "b"
      And I delete Secret "a"
      And I delete Secret "b"
      And things have settled
      And its first handler goes on
      Then its first handler is next called with:
        | call   | name |
        | add    | a    |
        | add    | b    |
        | delete | a    |
        | delete | b    |

  @CTL-014
  Rule: An informer's cache is updated before its handlers are called

    Scenario: A handler finds its change already in the cache
      Given the client's informer is watching Secrets
      And its first handler is next called with:
        | name |
        | a    |
      And Secret "b" exists
      Then its first handler is next called with:
        | name | cached.metadata.resourceVersion |
        | b    | $VERSION                        |

  @CTL-015
  Rule: Handlers hear of adds, updates and deletes, and what existed before counts as added

    Background:
      Given the client's informer is watching Secrets
      And I send Secret "a" this merge patch:
        """
        metadata: {labels: {colour: red}}
        """

    Scenario: A handler hears the add, update and delete of an object from before its start
      When I delete Secret "a"
      Then its first handler is next called with:
        | call   | object.metadata.labels.colour |
        | add    | (absent)                      |
        | update | red                           |
        | delete | red                           |

    @client-requires:shared-informers
    Scenario: A handler's update also brings the old object
      Then its first handler is next called with:
        | call   | old.metadata.resourceVersion |
        | add    | (absent)                     |
        | update | $VERSION                     |

  @CTL-016 @client-requires:shared-informers
  Rule: A late handler first hears of all that is cached, and a stuck one holds nobody up

    Scenario: A second handler is served beside a stuck one
      Given the client's informer is watching Secrets
      And its first handler is stuck
      And Secret "b" exists
      And its cache soon holds "$NAMESPACE/a, $NAMESPACE/b"
      When its second handler is added
      And I delete Secret "a"
      Then its second handler is next called, in any order, with:
        | call | name |
        | add  | a    |
        | add  | b    |
      And its second handler is next called with:
        | call   | name |
        | delete | a    |

  @CTL-017
  Rule: An object's key is its namespace and its name, or its name alone

    Scenario: One name in two namespaces gives two cache keys
      Given Secret "twin-$ID" exists
      And Secret "twin-$ID" in namespace "$OTHER_NAMESPACE" exists
      When the client starts an informer on Secrets in all namespaces using "fieldSelector=metadata.name=twin-$ID"
      Then its cache soon holds "$NAMESPACE-other/twin-$ID, $NAMESPACE/twin-$ID"

    Scenario: An object without a namespace is cached under its name alone
      When the client starts an informer on Namespaces using "fieldSelector=metadata.name=$NAMESPACE"
      Then its cache soon holds "$NAMESPACE"

  @CTL-018
  Rule: An informer's cache is indexed by namespace, and the index follows each change

    Scenario: The namespace index follows the deletion of one of two namesakes
      Given Secret "twin-$ID" exists
      And Secret "twin-$ID" in namespace "$OTHER_NAMESPACE" exists
      And the client's informer is watching Secrets in all namespaces using "fieldSelector=metadata.name=twin-$ID"
      Then its cache soon holds "$NAMESPACE/twin-$ID" for the namespace "$NAMESPACE"
      When I delete Secret "twin-$ID"
      Then its cache soon holds "" for the namespace "$NAMESPACE"
      And its cache soon holds "$OTHER_NAMESPACE/twin-$ID" for the namespace "$OTHER_NAMESPACE"
      And the client sends no requests

  @CTL-019 @client-requires:shared-informers
  Rule: All controllers of a program share one list, one watch and one cache for each type

    Scenario: A second controller shares the first one's informer
      Given the client's informer is watching Secrets
      When its second handler is added
      Then its second handler is next called with:
        | call | name |
        | add  | a    |
      And there is soon one open watch
      And the client sends no requests

  @CTL-020
  Rule: A lister reads the cache and never the server, so it can be behind

    Scenario: A lister is behind while the watch is late
      Given the client's informer is watching Secrets
      And its cache soon holds "$NAMESPACE/a"
      When the proxy withholds the events of the open watches
      And I create Secret "b"
      And things have settled
      Then its cache soon holds "$NAMESPACE/a"
      And the client sends no requests

  @CTL-023 @myth
  Rule: An informer has synced once a first complete list is in its cache
    Myth: Synced means that the objects have reached their desired state.
    It says nothing about that, nor about how fresh the cache is.

    Scenario: An informer is synced after an empty list, and stays so with the server gone
      Given the proxy holds back "GET"
      When the client starts an informer on Secrets using "labelSelector=none"
      Then its cache still has:
        | hasSynced | false |
      When the proxy lets go
      Then its cache soon holds ""
      When there is soon one open watch
      And the proxy itself answers:
        | request | status |
        |         | 500    |
      And the proxy ends the open watches
      And things have settled
      Then its cache soon holds ""

  @CTL-025 @client-requires:shared-informers
  Rule: A resync delivers every cached object again as an update, with no request

    Scenario: A resync each second delivers the cached objects again
      Given the client's informer is watching Secrets using "resyncSeconds=1"
      Then its first handler is next called with:
        | call   | old.metadata.resourceVersion | object.metadata.resourceVersion |
        | add    |                              | $VERSION                        |
        | update | $VERSION                     | $VERSION                        |
        | update | $VERSION                     | $VERSION                        |
      And the client sends no requests
