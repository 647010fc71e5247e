@api
Feature: Watching for changes
  A watch is a GET that stays open. Together with a list it lets a client keep an exact copy of a collection.

  @API-035
  Rule: A watch streams one event for each change, in order, each with the whole object

    @quick
    Scenario: A watch delivers an object's creation, change and deletion
      When I watch Secrets
      And I create Secret "a"
      And I send Secret "a" this merge patch:
        """
        metadata: {labels: {colour: red}}
        """
      And I delete Secret "a"
      Then the watch delivers:
        | type     | name | kind   | metadata.labels.colour |
        | ADDED    | a    | Secret | (absent)               |
        | MODIFIED | a    | Secret | red                    |
        | DELETED  | a    | Secret | red                    |

    Scenario: A watch delivers nothing from other namespaces
      When I watch Secrets
      And I create Secret "far" in namespace "$OTHER_NAMESPACE"
      And I create Secret "near"
      Then the watch delivers:
        | type  | name |
        | ADDED | near |

    Scenario: timeoutSeconds ends a watch
      Given Secret "a" exists
      When I watch Secrets using "timeoutSeconds=1"
      Then the watch ends, having delivered:
        | type  | name |
        | ADDED | a    |

  @API-036 @myth
  Rule: A watch's response is chunked, and only in HTTP/1.1
    Myth: A client asks for a stream by sending Transfer-Encoding: chunked.
    The client sends an ordinary GET.

    Scenario: A watch over HTTP/1.1 is chunked
      When I watch Secrets
      Then the response has these headers:
        | Transfer-Encoding | chunked |

    Scenario: A watch over HTTP/2 streams without chunks
      Given my requests use HTTP/2
      When I watch Secrets
      Then the response has these headers:
        | Transfer-Encoding | (absent) |
      When I create Secret "a"
      Then the watch delivers:
        | type  | name |
        | ADDED | a    |

  @API-037
  Rule: A watch that names no version to start from first reports what exists

    Scenario Outline: A watch without a version reports an object from before it
      Given Secret "old" exists
      When I watch Secrets using "resourceVersion=<version>"
      And I create Secret "new"
      Then the watch delivers:
        | type  | name |
        | ADDED | old  |
        | ADDED | new  |

      Examples:
        | case | version |
        | none |         |
        | zero | 0       |

  @API-038
  Rule: A watch from a list's resourceVersion delivers exactly the changes since that list

    Scenario: A watch from a list delivers the changes before and after it opened
      Given Secret "listed" exists
      When I list Secrets
      And I note the response's "metadata.resourceVersion" as $LISTED
      And I create Secret "between"
      And I delete Secret "listed"
      And I watch Secrets using "resourceVersion=$LISTED"
      And I create Secret "after"
      Then the watch delivers:
        | type    | name    |
        | ADDED   | between |
        | DELETED | listed  |
        | ADDED   | after   |

  @API-039
  Rule: A watch that allows bookmarks is told of versions to resume from

    @detail
    Scenario: A watch gets a bookmark shortly before its timeout
      # With the gate WatchList, a watch that names no version begins with a bookmark.
      When I list Secrets
      And I note the response's "metadata.resourceVersion" as $LISTED
      And I watch Secrets using "allowWatchBookmarks=true&timeoutSeconds=6&resourceVersion=$LISTED"
      And I create Secret "far" in namespace "$OTHER_NAMESPACE"
      Then the watch delivers:
        | type     | name     | metadata.resourceVersion |
        | BOOKMARK | (absent) | (not) $LISTED            |

    Scenario: A watch that does not allow bookmarks gets none
      When I watch Secrets using "timeoutSeconds=4"
      And I create Secret "far" in namespace "$OTHER_NAMESPACE"
      Then the watch ends, having delivered:
        | type |

  @API-040 @requires:component-flags
  Rule: A watch from a version that is no longer kept ends with a 410 event

    Scenario: A watch from a version before a restart ends with 410
      Given an API server that nothing else uses
      And Secret "a" exists
      When I create Secret "b"
      And the API server restarts
      And I watch Secrets using "resourceVersion=$VERSION"
      Then the response is 200 OK
      And the watch ends, having delivered:
        | type  | code | reason  |
        | ERROR | 410  | Expired |

  @API-041
  Rule: To a watch of one node's Pods, a Pod that is bound there is new

    Background:
      Given Pod "web" exists with:
        """
        spec: {schedulerName: nobody}
        """

    Scenario Outline: A watch reports a Pod's binding according to its selector
      When I watch Pods using "resourceVersion=$VERSION<selector>"
      And I send POST "/api/v1/namespaces/$NAMESPACE/pods/web/binding" with this "application/yaml" body:
        """
        {apiVersion: v1, kind: Binding, metadata: {name: web}, target: {name: node-$ID}}
        """
      Then the watch delivers:
        | type   | name | spec.nodeName |
        | <type> | web  | node-$ID      |

      Examples:
        | case            | selector                              | type     |
        | the node's Pods | &fieldSelector=spec.nodeName=node-$ID | ADDED    |
        | all Pods        |                                       | MODIFIED |

    Scenario: A list of a node's Pods has only those bound to it
      Given Pod "placed" exists with:
        """
        spec: {nodeName: node-$ID}
        """
      When I list Pods using "fieldSelector=spec.nodeName=node-$ID"
      Then the response lists "placed"

  @API-042
  Rule: To a watch with a selector, an object comes when it starts to match and goes when it stops

    Scenario: A watch with a selector adds and deletes an object as its label changes
      Given Secret "a" exists
      When I watch Secrets using "labelSelector=team=blue"
      And I create Secret "unlabelled"
      And I send Secret "a" this merge patch:
        """
        metadata: {labels: {team: blue}}
        """
      And I send Secret "a" this merge patch:
        """
        metadata: {labels: {team: red}}
        """
      Then the watch delivers:
        | type    | name | metadata.labels.team |
        | ADDED   | a    | blue                 |
        | DELETED | a    | blue                 |

  @API-043 @detail @requires:component-flags @requires:component-metrics
  Rule: Clients' watches are served from a cache, and add no watch on etcd

    Scenario: Ten more watches add no watch on etcd
      Given an API server that nothing else uses
      When I list Pods
      And $BEFORE is the "etcd_debugging_mvcc_watcher_total" of etcd's metrics
      And I open 10 watches of Pods
      Then etcd's metrics have:
        | etcd_debugging_mvcc_watcher_total | (between) 0 $BEFORE |

  @API-411 @since:1.35 @gate:WatchList
  Rule: A watch can stream a list, and marks its end with a bookmark
    1.34 does this too, unless its etcd is too old and the gate has been turned off.

    Scenario: A streaming list delivers the object that exists, a bookmark, and then what happens next
      Given PodTemplate "before" exists with:
        """
        template: {spec: {containers: [{name: app, image: app}]}}
        """
      When I watch PodTemplates using "sendInitialEvents=true&resourceVersionMatch=NotOlderThan&allowWatchBookmarks=true"
      Then the events of watch 1 soon include, in order:
        | type     | metadata.name | metadata.annotations['k8s.io/initial-events-end'] |
        | ADDED    | before        | (absent)                                          |
        | BOOKMARK | (absent)      | "true"                                            |
      When I delete PodTemplate "before"
      Then the events of watch 1 soon include, in order:
        | type     |
        | BOOKMARK |
        | DELETED  |
