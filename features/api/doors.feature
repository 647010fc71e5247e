@api
Feature: One promise, through every door
  An object can be changed by an update, a patch or an apply, and through its status or its scale. What the API promises
  for one of these holds for all of them, on a built-in kind and on a custom one.

  Background:
    Given the custom kind Widget is defined with:
      """
      subresources:
        status: {}
        scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}
      schema:
        type: object
        properties:
          spec: {type: object, properties: {replicas: {type: integer, minimum: 0}, paused: {type: boolean}}}
          status: {type: object, properties: {replicas: {type: integer}, collisionCount: {type: integer, minimum: 0}}}
      """

  @API-300
  Rule: A dry run of an update, a patch or an apply shows the change and stores nothing, also through status and scale

    Scenario Outline: Dry runs of each verb store nothing, and a real write then does
      Given <kind> "a" exists with:
        """
        spec: {paused: true, replicas: 2}
        """
      When I read <door> and put it back using "dryRun=All" with:
        """
        <side>: {<field>: 3}
        """
      Then the response is 200 OK with:
        | <side>.<field> | 3 |
      When I send <door> this merge patch using "dryRun=All":
        """
        <side>: {<field>: 4}
        """
      Then the response is 200 OK with:
        | <side>.<field> | 4 |
      When "ann" applies <door> using "dryRun=All&force=true" with:
        """
        <side>: {<field>: 5}
        """
      Then the response is 200 OK with:
        | <side>.<field> | 5 |
      And <kind> "a" has:
        | spec.replicas         | 2        |
        | status.collisionCount | (absent) |
        | metadata.generation   | 1        |
      When I send <door> this merge patch:
        """
        <side>: {<field>: 6}
        """
      Then <kind> "a" has:
        | <side>.<field> | 6 |

      Examples:
        | case                       | kind       | door                         | side   | field          |
        | a Deployment               | Deployment | Deployment "a"               | spec   | replicas       |
        | the status of a Deployment | Deployment | the status of Deployment "a" | status | collisionCount |
        | the scale of a Deployment  | Deployment | the scale of Deployment "a"  | spec   | replicas       |
        | a Widget                   | Widget     | Widget "a"                   | spec   | replicas       |
        | the status of a Widget     | Widget     | the status of Widget "a"     | status | collisionCount |

  @API-301
  Rule: An update, a patch or an apply that names an old resourceVersion is refused, also through status and scale

    Scenario Outline: A stale write is refused although only a label has changed
      Given <kind> "a" exists with:
        """
        spec: {paused: true, replicas: 2}
        """
      And I send <kind> "a" this merge patch:
        """
        metadata: {labels: {team: blue}}
        """
      When I replace <door> with:
        """
        metadata: {resourceVersion: "$VERSION"}
        <side>: {<field>: 3}
        """
      Then the response is 409 Conflict
      When I send <door> this merge patch:
        """
        metadata: {resourceVersion: "$VERSION"}
        <side>: {<field>: 4}
        """
      Then the response is 409 Conflict
      When "ann" applies <door> using "force=true" with:
        """
        metadata: {resourceVersion: "$VERSION"}
        <side>: {<field>: 5}
        """
      Then the response is 409 Conflict
      And <kind> "a" has:
        | spec.replicas         | 2        |
        | status.collisionCount | (absent) |

      Examples:
        | case                       | kind       | door                         | side   | field          |
        | a Deployment               | Deployment | Deployment "a"               | spec   | replicas       |
        | the status of a Deployment | Deployment | the status of Deployment "a" | status | collisionCount |
        | the scale of a Deployment  | Deployment | the scale of Deployment "a"  | spec   | replicas       |
        | a Widget                   | Widget     | Widget "a"                   | spec   | replicas       |
        | the status of a Widget     | Widget     | the status of Widget "a"     | status | collisionCount |

  @API-302
  Rule: An update that names another uid is refused, also through status and scale

    Scenario Outline: An update with the uid of an earlier object is refused
      Given <kind> "a" exists with:
        """
        spec: {paused: true, replicas: 2}
        """
      When I read <door> and put it back with:
        """
        metadata: {uid: 00000000-0000-4000-8000-000000000000}
        <side>: {<field>: 3}
        """
      Then the response is 409 Conflict
      And <kind> "a" has:
        | spec.replicas         | 2        |
        | status.collisionCount | (absent) |

      Examples:
        | case                       | kind       | door                         | side   | field          |
        | a Deployment               | Deployment | Deployment "a"               | spec   | replicas       |
        | the status of a Deployment | Deployment | the status of Deployment "a" | status | collisionCount |
        | the scale of a Deployment  | Deployment | the scale of Deployment "a"  | spec   | replicas       |
        | a Widget                   | Widget     | Widget "a"                   | spec   | replicas       |
        | the status of a Widget     | Widget     | the status of Widget "a"     | status | collisionCount |
        | the scale of a Widget      | Widget     | the scale of Widget "a"      | spec   | replicas       |

  @API-303
  Rule: An update, a patch or an apply with an invalid value is refused, also through status and scale

    Scenario Outline: An update, a patch and an apply each refuse a count below zero
      Given <kind> "a" exists with:
        """
        spec: {paused: true, replicas: 2}
        """
      When I read <door> and put it back with:
        """
        <side>: {<field>: -1}
        """
      Then the response is 422 Invalid, saying "<saying>"
      When I send <door> this merge patch:
        """
        <side>: {<field>: -1}
        """
      Then the response is 422 Invalid
      When "ann" applies <door> using "force=true" with:
        """
        <side>: {<field>: -1}
        """
      Then the response is 422 Invalid
      And <kind> "a" has:
        | spec.replicas         | 2        |
        | status.collisionCount | (absent) |

      Examples:
        | case                       | kind       | door                         | side   | field          | saying                                   |
        | a Deployment               | Deployment | Deployment "a"               | spec   | replicas       | must be greater than or equal to 0       |
        | the status of a Deployment | Deployment | the status of Deployment "a" | status | collisionCount | must be greater than or equal to 0       |
        | the scale of a Deployment  | Deployment | the scale of Deployment "a"  | spec   | replicas       | must be greater than or equal to 0       |
        | a Widget                   | Widget     | Widget "a"                   | spec   | replicas       | should be a non-negative integer         |
        | the status of a Widget     | Widget     | the status of Widget "a"     | status | collisionCount | status.collisionCount: Invalid value: -1 |

  @API-304
  Rule: A strict update or patch with an unknown field is refused, also through status and scale

    Scenario Outline: An unknown field is refused under Strict, and otherwise warned of
      Given <kind> "a" exists with:
        """
        spec: {paused: true, replicas: 2}
        """
      When I read <door> and put it back using "fieldValidation=Strict" with:
        """
        <side>: {<field>: 3, colour: red}
        """
      Then the response is 400 BadRequest
      When I send <door> this merge patch using "fieldValidation=Strict":
        """
        <side>: {<field>: 4, colour: red}
        """
      Then the response is 422 Invalid, saying "colour"
      When I send <door> this merge patch using "fieldValidation=Warn":
        """
        <side>: {<field>: 5, colour: red}
        """
      Then the response has these headers:
        | warning | (contains) colour |
      And <kind> "a" has:
        | <side>.<field> | 5        |
        | <side>.colour  | (absent) |

      Examples:
        | case                       | kind       | door                         | side   | field          |
        | a Deployment               | Deployment | Deployment "a"               | spec   | replicas       |
        | the status of a Deployment | Deployment | the status of Deployment "a" | status | collisionCount |
        | the scale of a Deployment  | Deployment | the scale of Deployment "a"  | spec   | replicas       |
        | a Widget                   | Widget     | Widget "a"                   | spec   | replicas       |
        | the status of a Widget     | Widget     | the status of Widget "a"     | status | collisionCount |
        | the scale of a Widget      | Widget     | the scale of Widget "a"      | spec   | replicas       |

  @API-305
  Rule: An update takes over the field that it changes, so that an apply then conflicts, also through status and scale

    Scenario Outline: An apply conflicts after another manager's update
      Given <kind> "a" exists with:
        """
        spec: {paused: true, replicas: 2}
        """
      And "ann" applies <door> using "force=true" with:
        """
        <side>: {<field>: 3}
        """
      When I read <door> and put it back using "fieldManager=bob" with:
        """
        <side>: {<field>: 4}
        """
      Then the fields of <kind> "a" have these owners:
        | <side>.<field> | bob (<record>) |
      When "ann" applies <door> with:
        """
        <side>: {<field>: 3}
        """
      Then the response is 409 Conflict
      And <kind> "a" has:
        | <side>.<field> | 4 |

      Examples:
        | case                       | kind       | door                         | side   | field          | record           |
        | a Deployment               | Deployment | Deployment "a"               | spec   | replicas       | Update           |
        | the status of a Deployment | Deployment | the status of Deployment "a" | status | collisionCount | Update of status |
        | the scale of a Deployment  | Deployment | the scale of Deployment "a"  | spec   | replicas       | Update of scale  |
        | a Widget                   | Widget     | Widget "a"                   | spec   | replicas       | Update           |
        | the status of a Widget     | Widget     | the status of Widget "a"     | status | collisionCount | Update of status |

  @API-306
  Rule: A status or a scale cannot be read or written where there is no object

    Scenario Outline: No verb creates an object through its status or scale
      When I read <door>
      Then the response is 404 NotFound
      When I send <door> this merge patch:
        """
        <side>: {<field>: 3}
        """
      Then the response is 404 NotFound
      When "ann" applies <door> with:
        """
        <side>: {<field>: 3}
        """
      Then the response is 404 NotFound
      And <kind> "a" does not exist

      Examples:
        | case                       | kind       | door                         | side   | field          |
        | the status of a Deployment | Deployment | the status of Deployment "a" | status | collisionCount |
        | the scale of a Deployment  | Deployment | the scale of Deployment "a"  | spec   | replicas       |
        | the status of a Widget     | Widget     | the status of Widget "a"     | status | collisionCount |
        | the scale of a Widget      | Widget     | the scale of Widget "a"      | spec   | replicas       |

  @API-307
  Rule: The deletion of an object or of a collection honours a dry run and preconditions

    Scenario Outline: Dry runs and failed preconditions delete nothing
      Given <kind> "a" exists with:
        """
        spec: {paused: true, replicas: 2}
        """
      When I delete <kind> "a" using "dryRun=All"
      And I delete all <kind>s using "dryRun=All"
      And I delete <kind> "a" with these options:
        """
        preconditions: {resourceVersion: "1"}
        """
      Then the response is 409 Conflict
      When I delete <kind> "a" with these options:
        """
        preconditions: {uid: another}
        """
      Then the response is 409 Conflict
      And <kind> "a" has:
        | metadata.deletionTimestamp | (absent) |
      When I delete all <kind>s
      Then <kind> "a" does not exist

      Examples:
        | case            | kind       |
        | a built-in kind | Deployment |
        | a custom kind   | Widget     |

  @API-308
  Rule: A list, a watch and the deletion of a collection each take only what both of their selectors match

    Scenario Outline: A list, a watch and a collection's deletion take only what matches both selectors
      Given I watch <kind>s using "labelSelector=team in (red,blue)&fieldSelector=metadata.name!=b"
      And <kind> "a" exists with:
        """
        metadata: {labels: {team: green}}
        """
      And <kind> "b" exists with:
        """
        metadata: {labels: {team: red}}
        """
      And <kind> "c" exists with:
        """
        metadata: {labels: {team: blue}}
        """
      When I list <kind>s using "labelSelector=team in (red,blue)&fieldSelector=metadata.name!=b"
      Then the response lists "c"
      When I delete all <kind>s using "labelSelector=team in (red,blue)&fieldSelector=metadata.name!=b"
      Then the <kind>s are:
        | name |
        | a    |
        | b    |
      And the watch delivers:
        | type    | name |
        | ADDED   | c    |
        | DELETED | c    |

      Examples:
        | case            | kind   |
        | a built-in kind | Secret |
        | a custom kind   | Widget |

  @API-309
  Rule: An eviction honours a dry run and preconditions, and a binding a dry run and its pod's uid

    Scenario: Evictions and bindings that must not take effect leave the pod as it was
      Given Pod "a" exists
      When I send POST "/api/v1/namespaces/$NAMESPACE/pods/a/eviction?dryRun=All" with this "application/yaml" body:
        """
        {apiVersion: policy/v1, kind: Eviction, metadata: {name: a}}
        """
      Then the response is 201
      When I send POST "/api/v1/namespaces/$NAMESPACE/pods/a/eviction" with this "application/yaml" body:
        """
        {apiVersion: policy/v1, kind: Eviction, metadata: {name: a}, deleteOptions: {preconditions: {uid: another}}}
        """
      Then the response is 409 Conflict, saying "the UID in the precondition"
      When I send POST "/api/v1/namespaces/$NAMESPACE/pods/a/binding?dryRun=All" with this "application/yaml" body:
        """
        {apiVersion: v1, kind: Binding, metadata: {name: a}, target: {name: a-$ID}}
        """
      Then the response is 201
      When I send POST "/api/v1/namespaces/$NAMESPACE/pods/a/binding" with this "application/yaml" body:
        """
        {apiVersion: v1, kind: Binding, metadata: {name: a, uid: another}, target: {name: a-$ID}}
        """
      Then the response is 409 Conflict, saying "StorageError: invalid object, Code: 4, Key: /registry/pods/$NAMESPACE/a … Precondition failed: UID in precondition: another, UID in object meta"
      And Pod "a" has:
        | spec.nodeName              | (absent) |
        | metadata.deletionTimestamp | (absent) |

  @API-310
  Rule: The scale of a custom kind honours a dry run and a resourceVersion, and refuses a count below zero
    No apply is tried here, since Kubernetes 1.34 answers one to a custom kind's scale with 500.

    Scenario: Dry, stale and invalid writes to a custom kind's scale leave the count
      Given Widget "a" exists with:
        """
        spec: {replicas: 2}
        """
      And I send Widget "a" this merge patch:
        """
        metadata: {labels: {team: blue}}
        """
      When I read the scale of Widget "a" and put it back using "dryRun=All" with:
        """
        spec: {replicas: 3}
        """
      And I send the scale of Widget "a" this merge patch using "dryRun=All":
        """
        spec: {replicas: 4}
        """
      Then the response is 200 OK with:
        | spec.replicas | 4 |
      When I replace the scale of Widget "a" with:
        """
        {metadata: {resourceVersion: "$VERSION"}, spec: {replicas: 5}}
        """
      Then the response is 409 Conflict
      When I send the scale of Widget "a" this merge patch:
        """
        spec: {replicas: -1}
        """
      Then the response is 422 Invalid
      And Widget "a" has:
        | spec.replicas | 2 |
