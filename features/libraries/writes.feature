@libraries @subject:client @client-requires:library
Feature: Writes, patches and subresources
  The server tells the kinds of patch apart by a header, and a subresource by its path.

  Background:
    Given the client reaches the cluster through a recording proxy

  @LIB-020
  Rule: A library's create answers with what the server has stored

    Scenario: A library returns the name that the server has made up
      When the library makes these calls:
        | call   | object     | with                                        |
        | create | Secret "a" | metadata: {name: null, generateName: made-} |
      Then the library's answer has:
        | object.metadata.name | (starts with) made- |
        | object.metadata.uid  | (present)           |

    Scenario: A library returns the defaults that the server has filled in
      When the library makes these calls:
        | call   | object           |
        | create | Deployment "web" |
      Then the library's answer has:
        | object.spec.strategy.type | RollingUpdate |

  @LIB-021
  Rule: An object that a library reads and puts back goes with the version that was read

    Scenario: A library writes an object back with the version that it read
      Given ConfigMap "a" exists
      When the library makes these calls:
        | call             | object        |
        | get and put back | ConfigMap "a" |
      Then the client sends these write requests:
        | body.metadata.resourceVersion | body.metadata.labels.seen |
        | $VERSION                      | again                     |

    Scenario: A library does not write over somebody else's change
      Given ConfigMap "a" exists
      And I send ConfigMap "a" this merge patch:
        """
        data: {by: somebody}
        """
      When the library makes these calls:
        | call    | object        | with                                                      | answer       |
        | replace | ConfigMap "a" | {metadata: {resourceVersion: "$VERSION"}, data: {by: me}} | 409 Conflict |
      Then ConfigMap "a" has:
        | data.by | somebody |

  @LIB-022
  Rule: A library sends each kind of patch under its own content type

    Background:
      Given Deployment "web" exists

    Scenario Outline: A library's patch that names another container is merged in its own way
      When the library makes these calls:
        | call   | object           | with    |
        | <case> | Deployment "web" | <patch> |
      Then the client sends these write requests:
        | headers.content-type             |
        | (starts with) application/<type> |
      And Deployment "web" has:
        | spec.template.spec.containers[*].name | (in any order) <containers> |

      Examples:
        | case                  | patch                                                                           | type                       | containers |
        | merge patch           | spec: {template: {spec: {containers: [{name: b, image: b}]}}}                   | merge-patch+json           | [b]        |
        | strategic merge patch | spec: {template: {spec: {containers: [{name: b, image: b}]}}}                   | strategic-merge-patch+json | [app, b]   |
        | JSON patch            | [{op: add, path: /spec/template/spec/containers/-, value: {name: b, image: b}}] | json-patch+json            | [app, b]   |

  @LIB-023
  Rule: A library sends a patch as it was given, with its nulls, empty values and directives

    Background:
      Given ConfigMap "a" exists with:
        """
        metadata: {labels: {example.com/tier: web}}
        data: {keep: "1", drop: "2"}
        """

    @assumes:own-labels
    Scenario Outline: A library sends a patch of a ConfigMap unchanged
      When the library makes these calls:
        | call   | object        | with    |
        | <call> | ConfigMap "a" | <patch> |
      Then ConfigMap "a" has:
        | <path> | <value> |

      Examples:
        | case                            | call                  | patch                                                    | path            | value                 |
        | null in a merge patch           | merge patch           | data: {drop: null}                                       | data            | {keep: "1"}           |
        | null in a strategic merge patch | strategic merge patch | data: {drop: null}                                       | data            | {keep: "1"}           |
        | an empty text                   | merge patch           | data: {drop: ""}                                         | data            | {keep: "1", drop: ""} |
        | a directive                     | strategic merge patch | data: {$patch: replace, new: "3"}                        | data            | {new: "3"}            |
        | an escaped slash in a pointer   | JSON patch            | [{op: remove, path: /metadata/labels/example.com~1tier}] | metadata.labels | (absent)              |
        | a move, which has a from        | JSON patch            | [{op: move, from: /data/drop, path: /data/new}]          | data            | {keep: "1", new: "2"} |

    Scenario: A library's JSON patch with a failing test changes nothing
      When the library makes these calls:
        | call       | object        | with                                                                  | answer |
        | JSON patch | ConfigMap "a" | [{op: test, path: /data/keep, value: "9"}, {op: remove, path: /data}] | 422    |
      Then ConfigMap "a" is unchanged

  @LIB-024
  Rule: A library's apply goes under its manager's name, and takes another's field only when forced

    Scenario: A library's apply creates an object, and owns only what it names
      When the library makes these calls:
        | call  | object        | using            | with                |
        | apply | ConfigMap "a" | fieldManager=ann | data: {colour: red} |
      Then the last of the client's requests has:
        | headers.content-type | (starts with) application/apply-patch+yaml |
      And ConfigMap "a" has:
        | metadata.managedFields[*].manager  | [ann]                        |
        | metadata.managedFields[0].fieldsV1 | {"f:data": {"f:colour": {}}} |

    Scenario Outline: A library applies a value that another manager owns
      When the library makes these calls:
        | call  | object        | using            | with                 | answer   |
        | apply | ConfigMap "a" | fieldManager=ann | data: {colour: red}  | ok       |
        | apply | ConfigMap "a" | <using>          | data: {colour: blue} | <answer> |
      Then ConfigMap "a" has:
        | data.colour | <colour> |

      Examples:
        | case          | using                       | answer       | colour |
        | without force | fieldManager=bob            | 409 Conflict | red    |
        | with force    | fieldManager=bob&force=true | ok           | blue   |

    Scenario: A library escapes a manager's name with signs that a URL reserves
      When the library makes these calls:
        | call  | object        | using                      | with                |
        | apply | ConfigMap "a" | fieldManager=c++ tool/v1#2 | data: {colour: red} |
      Then ConfigMap "a" has:
        | metadata.managedFields[0].manager | "c++ tool/v1#2" |

    Scenario: A library's apply sends no zero for a field that is left out
      When the library makes these calls:
        | call  | object           | using            |
        | apply | Deployment "web" | fieldManager=ann |
      Then the last of the client's requests has:
        | body.spec.replicas | (absent) |
        | body.spec.paused   | (absent) |

  @LIB-025
  Rule: A library's dry run changes nothing

    Background:
      Given Secret "a" exists

    Scenario Outline: A library's dry run leaves the Secrets as they were
      When the library makes these calls:
        | call   | object          | using             | with   |
        | <case> | Secret "<name>" | dryRun=true<more> | <with> |
      Then Secret "a" is unchanged
      And there is one Secret

      Examples:
        | case        | name | more              | with                                                    |
        | create      | b    |                   |                                                         |
        | replace     | a    |                   | metadata: {resourceVersion: "$VERSION", labels: {a: b}} |
        | merge patch | a    |                   | metadata: {labels: {a: b}}                              |
        | apply       | a    | &fieldManager=ann | metadata: {labels: {a: b}}                              |
        | delete      | a    |                   |                                                         |

  @LIB-026
  Rule: A library's write to a subresource goes to its own path

    Scenario Outline: A library writes the status of a Pod to its subresource
      Given Pod "a" exists
      When the library makes these calls:
        | call   | object                | using   | with   |
        | <case> | the status of Pod "a" | <using> | <with> |
      Then the client sends these write requests:
        | request                                              |
        | <method> /api/v1/namespaces/$NAMESPACE/pods/a/status |
      And Pod "a" has:
        | status.message | noted |

      Examples:
        | case        | using            | with                                                                | method |
        | merge patch |                  | status: {message: noted}                                            | PATCH  |
        | replace     |                  | {metadata: {resourceVersion: "$VERSION"}, status: {message: noted}} | PUT    |
        | apply       | fieldManager=ann | {spec: null, status: {message: noted}}                              | PATCH  |

    Scenario Outline: A library scales a Deployment through its subresource
      Given Deployment "web" exists
      When the library makes these calls:
        | call  | object           | using               |
        | scale | Deployment "web" | replicas=<replicas> |
      Then the last of the client's write requests has:
        | request | (contains) /deployments/web/scale |
      And Deployment "web" has:
        | spec.replicas | <replicas> |

      Examples:
        | case    | replicas |
        | up      | 2        |
        | to zero | 0        |

  @LIB-027
  Rule: A library's delete carries its options, and succeeds whether a Status or the object comes back

    Background:
      Given ConfigMap "held" exists with:
        """
        metadata: {finalizers: [example.com/hold]}
        """

    Scenario: A library deletes an object that goes at once
      Given ConfigMap "a" exists
      When the library makes these calls:
        | call   | object        |
        | delete | ConfigMap "a" |
      Then ConfigMap "a" does not exist

    Scenario: A library deletes an object that a finalizer holds
      When the library makes these calls:
        | call   | object           |
        | delete | ConfigMap "held" |
      Then ConfigMap "held" has:
        | metadata.deletionTimestamp | (present) |

    Scenario: A library's delete asks for the dependents to be orphaned
      When the library makes these calls:
        | call   | object           | using                    |
        | delete | ConfigMap "held" | propagationPolicy=Orphan |
      Then the last of the client's write requests has:
        | options.propagationPolicy | Orphan |

    Scenario: A library's delete sends a grace period of zero
      When the library makes these calls:
        | call   | object           | using                |
        | delete | ConfigMap "held" | gracePeriodSeconds=0 |
      Then the last of the client's write requests has:
        | options.gracePeriodSeconds | 0 |

  @LIB-028
  Rule: A library writes and reads a custom kind like a built-in one

    Background:
      Given the custom kind Widget is defined

    Scenario: A library creates, deletes and lists custom objects
      When the library makes these calls:
        | call   | object     | with            | lists |
        | create | Widget "a" | spec: {size: 1} |       |
        | create | Widget "b" |                 |       |
        | delete | Widget "b" |                 |       |
        | list   | Widgets    |                 | a     |
      Then the library's answer has:
        | items[0].spec.size | 1 |

    Scenario Outline: A library patches a custom object
      Given Widget "a" exists with:
        """
        spec: {size: 1}
        """
      When the library makes these calls:
        | call   | object     | using   | with    |
        | <case> | Widget "a" | <using> | <patch> |
      Then Widget "a" has:
        | spec.size | 2 |

      Examples:
        | case        | using                       | patch                                       |
        | merge patch |                             | spec: {size: 2}                             |
        | JSON patch  |                             | [{op: replace, path: /spec/size, value: 2}] |
        | apply       | fieldManager=ann&force=true | spec: {size: 2}                             |
