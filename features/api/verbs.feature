@api
Feature: Reading and writing objects
  Every kind takes the same HTTP methods, on its collection and on each object.

  @API-008
  Rule: GET returns an object, or a list of a collection

    Scenario: GET returns one object
      Given ConfigMap "a" exists with:
        """
        data: {colour: red}
        """
      When I read ConfigMap "a"
      Then the response is 200 OK with:
        | kind         | ConfigMap     |
        | apiVersion   | v1            |
        | metadata.uid | $UID          |
        | data         | {colour: red} |

    Scenario: GET returns a collection as a list
      Given Secret "a" exists
      When I list Secrets
      Then the response is 200 OK with:
        | kind                     | SecretList |
        | metadata.resourceVersion | (present)  |
        | items[*].metadata.name   | [a]        |

    @detail
    Scenario: The items of a built-in list do not repeat their type
      Given Secret "a" exists
      When I list Secrets
      Then the response is 200 OK with:
        | items[0].metadata.name | a        |
        | items[0].kind          | (absent) |
        | items[0].apiVersion    | (absent) |

    Scenario: GET of a missing object gets 404
      When I read ConfigMap "nothing"
      Then the response is 404 NotFound with:
        | kind    | Status                            |
        | status  | Failure                           |
        | details | {name: nothing, kind: configmaps} |

  @API-009
  Rule: POST to a collection creates an object, unless its name is taken

    Scenario: POST with a new name creates the object
      When I create ConfigMap "a" with:
        """
        data: {colour: red}
        """
      Then the response is 201 Created with:
        | metadata.namespace       | $NAMESPACE |
        | metadata.resourceVersion | (present)  |
      And ConfigMap "a" has:
        | data | {colour: red} |

    Scenario: POST with a name that is taken gets 409
      Given ConfigMap "a" exists
      When I create ConfigMap "a" with:
        """
        data: {colour: red}
        """
      Then the response is 409 AlreadyExists
      And ConfigMap "a" is unchanged

  @API-010 @myth
  Rule: PUT replaces the whole object
    Myth: kubectl apply updates an object with PUT.
    PUT is what kubectl replace sends. For apply, see CLI-025.

    Scenario: PUT drops the fields that it omits
      Given ConfigMap "a" exists with:
        """
        metadata: {labels: {team: blue}}
        data: {colour: red, size: large}
        """
      When I replace ConfigMap "a" with:
        """
        data: {colour: green}
        """
      Then ConfigMap "a" has:
        | data            | {colour: green} |
        | metadata.labels | (absent)        |
        | metadata.uid    | $UID            |

    Scenario: PUT does not create a missing ConfigMap
      When I replace ConfigMap "a" with:
        """
        data: {colour: green}
        """
      Then the response is 404 NotFound

  @API-011 @myth
  Rule: PATCH changes part of an object, and its Content-Type says how
    Myth: The method behind kubectl patch is FETCH.

    Scenario Outline: Each type of patch changes part of a ConfigMap
      Given ConfigMap "a" exists with:
        """
        data: {colour: red}
        """
      When I send PATCH "/api/v1/namespaces/$NAMESPACE/configmaps/a?fieldManager=me" with this "application/<type>" body:
        """
        <patch>
        """
      Then ConfigMap "a" has:
        | data | {colour: red, size: large} |

      Examples:
        | case            | type                       | patch                                                                       |
        | JSON            | json-patch+json            | [{"op": "add", "path": "/data/size", "value": "large"}]                     |
        | merge           | merge-patch+json           | {"data": {"size": "large"}}                                                 |
        | strategic merge | strategic-merge-patch+json | {"data": {"size": "large"}}                                                 |
        | apply           | apply-patch+yaml           | {apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {size: large}} |

    Scenario: Plain JSON is no type of patch
      Given ConfigMap "a" exists
      When I send PATCH "/api/v1/namespaces/$NAMESPACE/configmaps/a" with this "application/json" body:
        """
        {"data": {"size": "large"}}
        """
      Then the response is 415 UnsupportedMediaType

    Scenario: A request with the unknown method FETCH gets 405
      Given ConfigMap "a" exists
      And my requests use HTTP/2
      When I send FETCH "/api/v1/namespaces/$NAMESPACE/configmaps/a"
      Then the response is 405 MethodNotAllowed

  @API-012
  Rule: DELETE removes an object, or every object of a collection that matches

    Scenario: DELETE removes one object
      Given ConfigMap "a" exists
      When I delete ConfigMap "a"
      Then the response is 200 OK with:
        | status  | Success                                  |
        | details | {name: a, kind: configmaps, uid: "$UID"} |
      And ConfigMap "a" does not exist

    Scenario Outline: DELETE of a collection removes the objects that match
      Given these objects exist:
        """
        {apiVersion: v1, kind: Secret, metadata: {name: a, labels: {team: blue}}}
        ---
        {apiVersion: v1, kind: Secret, metadata: {name: b, labels: {team: red}}}
        """
      When I delete all Secrets using "<selector>"
      Then the response lists "a"
      When I list Secrets
      Then the response lists "b"

      Examples:
        | case     | selector                      |
        | by label | labelSelector=team=blue       |
        | by field | fieldSelector=metadata.name=a |

  @API-049
  Rule: A name is unique only within one resource and one namespace

    Scenario Outline: The same name can be used in another resource or namespace
      Given ConfigMap "a" exists
      When I create <object>
      Then the response is 201 Created with:
        | metadata.uid | (not) $UID |
      And ConfigMap "a" is unchanged

      Examples:
        | case              | object                                        |
        | another namespace | ConfigMap "a" in namespace "$OTHER_NAMESPACE" |
        | another kind      | Secret "a"                                    |

  @API-053
  Rule: A finalizer keeps a deleted object until it is removed

    Background:
      Given ConfigMap "a" exists with:
        """
        metadata: {finalizers: [example.com/keep]}
        """
      When I delete ConfigMap "a"

    Scenario: A deleted object is marked, and goes with its last finalizer
      Then ConfigMap "a" has:
        | metadata.deletionTimestamp | (present) |
      When I send ConfigMap "a" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then ConfigMap "a" does not exist

    Scenario: A deleted object takes no new finalizer
      When I send ConfigMap "a" this merge patch:
        """
        metadata: {finalizers: [example.com/keep, example.com/more]}
        """
      Then the response is 422 Invalid with:
        | details.causes[0].field  | metadata.finalizers |
        | details.causes[0].reason | FieldValueForbidden |
      And the response is 422 Invalid, saying "no new finalizers can be added if the object is being deleted"

    Scenario: A deletionTimestamp cannot be taken back
      When I send ConfigMap "a" this merge patch:
        """
        metadata: {deletionTimestamp: null}
        """
      Then ConfigMap "a" has:
        | metadata.deletionTimestamp | (present) |

  @API-054
  Rule: A delete with preconditions removes only the very object that it names

    Scenario Outline: A delete whose precondition fails gets 409
      Given ConfigMap "a" exists
      When I delete ConfigMap "a" with these options:
        """
        preconditions: {<case>: "1"}
        """
      Then the response is 409 Conflict
      And ConfigMap "a" is unchanged

      Examples:
        | case            |
        | uid             |
        | resourceVersion |

    Scenario: A delete whose preconditions hold removes the object
      Given ConfigMap "a" exists
      When I delete ConfigMap "a" with these options:
        """
        preconditions: {uid: "$UID", resourceVersion: "$VERSION"}
        """
      Then ConfigMap "a" does not exist

  @API-032
  Rule: A dry run is defaulted, admitted and validated, but not stored

    Scenario: A dry run returns a Pod with its defaults and no resourceVersion
      When I create Pod "a" using "dryRun=All"
      Then the response is 201 Created with:
        | metadata.uid             | (present) |
        | metadata.resourceVersion | (absent)  |
        | spec.restartPolicy       | Always    |
        | spec.serviceAccountName  | default   |
      And Pod "a" does not exist

    Scenario: Watchers see nothing of a dry run
      When I watch Secrets
      And I create Secret "dry" using "dryRun=All"
      And I create Secret "real"
      Then the watch delivers:
        | type  | name |
        | ADDED | real |

  @API-033
  Rule: A dry run fails as the real request would, and changes nothing when it succeeds

    Scenario Outline: A dry run of a bad request gets the real request's error
      Given ConfigMap "a" exists
      When I create ConfigMap "<name>" using "dryRun=<value>"
      Then the response is <status>

      Examples:
        | case                   | name     | value | status            |
        | a name that is taken   | a        | All   | 409 AlreadyExists |
        | an invalid name        | NOT_OKAY | All   | 422 Invalid       |
        | a value other than All | b        | true  | 422 Invalid       |

    Scenario: A dry run without permission gets 403
      Given my requests carry the header "Impersonate-User: nobody-$ID"
      When I create ConfigMap "a" using "dryRun=All"
      Then the response is 403 Forbidden

    Scenario: A dry run of an update changes nothing
      Given ConfigMap "a" exists
      When I replace ConfigMap "a" using "dryRun=All" with:
        """
        data: {colour: red}
        """
      Then the response is 200 OK with:
        | data | {colour: red} |
      And ConfigMap "a" is unchanged

    Scenario: A dry run of a delete changes nothing
      Given ConfigMap "a" exists
      When I delete ConfigMap "a" using "dryRun=All"
      Then the response is 200 OK
      And ConfigMap "a" is unchanged

    Scenario: A dry run of deleting a collection changes nothing
      Given Secret "a" exists
      When I delete all Secrets using "dryRun=All"
      Then the response lists "a"
      And Secret "a" is unchanged

  @API-520
  Rule: Names that differ only in case, or where one has an underscore, are names of different objects
    A store that finds its keys by SQL's LIKE takes them for the same.

    Scenario Outline: A Role is not found under a name that is only like its own
      Given Role "a-b" exists
      Then Role "<name>" does not exist
      When I create Role "<name>"
      And I delete Role "<name>"
      Then Role "a-b" is unchanged

      Examples:
        | case          | name |
        | an underscore | a_b  |
        | capitals      | A-B  |

  @API-521
  Rule: Only a delete gives an object a deletionTimestamp

    Scenario: A deletionTimestamp is dropped from a create, and refused in a patch
      When I create ConfigMap "a" with:
        """
        metadata: {deletionTimestamp: "2030-01-01T00:00:00Z"}
        """
      Then the response is 201 Created with:
        | metadata.deletionTimestamp | (absent) |
      When I send ConfigMap "a" this merge patch:
        """
        metadata: {deletionTimestamp: "2030-01-01T00:00:00Z"}
        """
      Then the response is 422 Invalid
      And ConfigMap "a" has:
        | metadata.deletionTimestamp | (absent) |

  @API-522
  Rule: The deletion of a collection only marks an object that has a finalizer

    Scenario: Of two Secrets that are deleted together, the one with a finalizer stays
      Given these objects exist:
        """
        {kind: Secret, metadata: {name: free, labels: {batch: one}}}
        ---
        {kind: Secret, metadata: {name: held, labels: {batch: one}, finalizers: [example.com/keep]}}
        """
      When I delete all Secrets using "labelSelector=batch=one"
      Then Secret "free" does not exist
      And Secret "held" has:
        | metadata.deletionTimestamp | (present) |
      When I send Secret "held" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then Secret "held" does not exist

  @API-523
  Rule: A Secret's stringData is merged into its data, over a key of the same name, and is not stored

    Scenario: A Secret with both fields comes back with data alone
      When I create Secret "a" with:
        """
        {data: {kept: b2xk, both: b2xk}, stringData: {both: new, added: new}}
        """
      Then Secret "a" has:
        | data       | {kept: b2xk, both: bmV3, added: bmV3} |
        | stringData | (absent)                              |

  @API-524
  Rule: Kinds with the same name in two groups have objects of their own

    Scenario: A Widget of one group is not listed in the other
      Given the custom kind Widget is defined with:
        """
        group: other.$GROUP
        """
      And the custom kind Widget is defined
      When I create Widget "a" as $GROUP/v1
      Then there is one Widget as $GROUP/v1
      And there are no Widgets as other.$GROUP/v1
      And Widget "a" as other.$GROUP/v1 does not exist
