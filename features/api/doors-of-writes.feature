@api
Feature: What a write does, whichever verb carries it
  A server has one piece of code for each verb and each sort of patch, and any of them can forget a promise that the others keep.

  Background:
    Given the custom kind Widget is defined with:
      """
      subresources:
        status: {}
        scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}
      schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              replicas: {type: integer, minimum: 0}
              paused: {type: boolean}
              revisionHistoryLimit: {type: integer, default: 10}
          status: {type: object, properties: {replicas: {type: integer}, collisionCount: {type: integer, minimum: 0}}}
      """

  @API-710
  Rule: A JSON patch honours a dry run, a resourceVersion and validation, also through status and scale

    Scenario Outline: Dry, stale, invalid and strict JSON patches store nothing, and a plain one then does
      Given <kind> "a" exists with:
        """
        spec: {paused: true, replicas: 2}
        """
      And I send the status of <kind> "a" this merge patch:
        """
        status: {collisionCount: 2}
        """
      When I send <door> this JSON patch using "dryRun=All":
        """
        - {op: replace, path: /<side>/<field>, value: 3}
        """
      Then the response is 200 OK with:
        | <side>.<field> | 3 |
      When I send <door> this JSON patch:
        """
        - {op: replace, path: /metadata/resourceVersion, value: "$VERSION"}
        - {op: replace, path: /<side>/<field>, value: 4}
        """
      Then the response is 409 Conflict
      When I send <door> this JSON patch:
        """
        - {op: replace, path: /<side>/<field>, value: -1}
        """
      Then the response is 422 Invalid, saying "<saying>"
      When I send <door> this JSON patch using "fieldValidation=Strict":
        """
        - {op: replace, path: /<side>/<field>, value: 5}
        - {op: add, path: /<side>/colour, value: red}
        """
      Then the response is 422 Invalid, saying "colour"
      When I send <door> this JSON patch using "fieldManager=bob":
        """
        - {op: test, path: /<side>/<field>, value: 2}
        - {op: replace, path: /<side>/<field>, value: 6}
        """
      Then <kind> "a" has:
        | <side>.<field> | 6 |

      Examples:
        | case                       | kind       | door                         | side   | field          | saying                                                     |
        | a Deployment               | Deployment | Deployment "a"               | spec   | replicas       | must be greater than or equal to 0                         |
        | the status of a Deployment | Deployment | the status of Deployment "a" | status | collisionCount | must be greater than or equal to 0                         |
        | the scale of a Deployment  | Deployment | the scale of Deployment "a"  | spec   | replicas       | must be greater than or equal to 0                         |
        | a Widget                   | Widget     | Widget "a"                   | spec   | replicas       | spec.replicas in body should be greater than or equal to 0 |
        | the status of a Widget     | Widget     | the status of Widget "a"     | status | collisionCount | status.collisionCount: Invalid value: -1                   |
        | the scale of a Widget      | Widget     | the scale of Widget "a"      | spec   | replicas       | greater than or equal to 0                                 |

  @API-711
  Rule: A patch takes over the field that it changes, also through status and scale

    Scenario Outline: A merge patch and a JSON patch each become the field's only owner
      Given <kind> "a" exists with:
        """
        spec: {paused: true, replicas: 2}
        """
      When I send <door> this merge patch using "fieldManager=ann":
        """
        <side>: {<field>: 3}
        """
      Then the fields of <kind> "a" have these owners:
        | <side>.<field> | ann (<record>) |
      When I send <door> this JSON patch using "fieldManager=bob":
        """
        - {op: replace, path: /<side>/<field>, value: 4}
        """
      Then the fields of <kind> "a" have these owners:
        | <side>.<field> | bob (<record>) |

      Examples:
        | case                       | kind       | door                         | side   | field          | record           |
        | a Deployment               | Deployment | Deployment "a"               | spec   | replicas       | Update           |
        | the status of a Deployment | Deployment | the status of Deployment "a" | status | collisionCount | Update of status |
        | the scale of a Deployment  | Deployment | the scale of Deployment "a"  | spec   | replicas       | Update of scale  |
        | a Widget                   | Widget     | Widget "a"                   | spec   | replicas       | Update           |
        | the status of a Widget     | Widget     | the status of Widget "a"     | status | collisionCount | Update of status |

  @API-712
  Rule: Applies to a status conflict, can be forced, and remove what they no longer name

    Scenario Outline: A status field passes from one applier to another, who then drops it
      Given <kind> "a" exists
      And "ann" applies the status of <kind> "a" with:
        """
        status: {<field>: <first>}
        """
      When "bob" applies the status of <kind> "a" with:
        """
        status: {<field>: <second>}
        """
      Then the response is 409 Conflict
      When "bob" applies the status of <kind> "a" using "force=true" with:
        """
        status: {<field>: <second>}
        """
      Then the fields of <kind> "a" have these owners:
        | status.<field> | bob (Apply of status) |
      When "bob" applies <kind> "a" with:
        """
        metadata: {labels: {team: blue}}
        """
      Then <kind> "a" has:
        | status.<field> | <second> |
      When "bob" applies the status of <kind> "a" with:
        """
        status: {<other>}
        """
      Then <kind> "a" has:
        | status.<field>       | (absent) |
        | metadata.labels.team | blue     |

      Examples:
        | case            | kind   | field          | first | second | other           |
        | a built-in kind | Pod    | message        | red   | blue   | reason: Checked |
        | a custom kind   | Widget | collisionCount | 3     | 4      | replicas: 0     |

  @API-713
  Rule: No verb writes a status through the object, or a spec through the status

    Scenario Outline: An update, both patches and an apply each write only their own side
      Given <kind> "a" exists with:
        """
        spec: {paused: true, replicas: 2}
        """
      And I send the status of <kind> "a" this merge patch:
        """
        status: {collisionCount: 2}
        """
      When I read <door> and put it back with:
        """
        {spec: {replicas: 3}, status: {collisionCount: 3}}
        """
      Then <kind> "a" has:
        | <written> | 3 |
        | <spared>  | 2 |
      When I send <door> this merge patch:
        """
        {spec: {replicas: 4}, status: {collisionCount: 4}}
        """
      Then <kind> "a" has:
        | <written> | 4 |
        | <spared>  | 2 |
      When I send <door> this JSON patch:
        """
        - {op: replace, path: /spec/replicas, value: 5}
        - {op: replace, path: /status/collisionCount, value: 5}
        """
      Then <kind> "a" has:
        | <written> | 5 |
        | <spared>  | 2 |
      When "ann" applies <door> using "force=true" with:
        """
        {spec: {replicas: 6}, status: {collisionCount: 6}}
        """
      Then <kind> "a" has:
        | <written>           | 6            |
        | <spared>            | 2            |
        | metadata.generation | <generation> |

      Examples:
        | case                       | kind       | door                         | written               | spared                | generation |
        | a Deployment               | Deployment | Deployment "a"               | spec.replicas         | status.collisionCount | 5          |
        | the status of a Deployment | Deployment | the status of Deployment "a" | status.collisionCount | spec.replicas         | 1          |
        | a Widget                   | Widget     | Widget "a"                   | spec.replicas         | status.collisionCount | 5          |
        | the status of a Widget     | Widget     | the status of Widget "a"     | status.collisionCount | spec.replicas         | 1          |

  @API-714
  Rule: A write to a scale raises the generation, and changes nothing but the count

    Scenario Outline: An update and a patch of a scale each count, and their labels are dropped
      Given <kind> "a" exists with:
        """
        {metadata: {labels: {team: blue}}, spec: {paused: true, replicas: 2, revisionHistoryLimit: 7}}
        """
      When I read the scale of <kind> "a" and put it back with:
        """
        {metadata: {labels: {team: red}}, spec: {replicas: 3}}
        """
      And I send the scale of <kind> "a" this merge patch:
        """
        {metadata: {labels: {team: green}}, spec: {replicas: 0}}
        """
      Then <kind> "a" has:
        | spec.replicas             | 0    |
        | spec.revisionHistoryLimit | 7    |
        | metadata.labels.team      | blue |
        | metadata.generation       | 3    |

      Examples:
        | case            | kind       |
        | a built-in kind | Deployment |
        | a custom kind   | Widget     |

  @API-715
  Rule: A field that a write removes gets its default again, whichever verb removed it

    Scenario Outline: A default returns after an update, both patches and an apply
      Given <kind> "a" exists with:
        """
        spec: {paused: true, replicas: 0, revisionHistoryLimit: 3}
        """
      When I read <kind> "a" and put it back using "dryRun=All" with:
        """
        spec: {revisionHistoryLimit: null}
        """
      Then the response is 200 OK with:
        | spec.revisionHistoryLimit | 10 |
      When I send <kind> "a" this merge patch using "dryRun=All":
        """
        spec: {revisionHistoryLimit: null}
        """
      Then the response is 200 OK with:
        | spec.revisionHistoryLimit | 10 |
      When I send <kind> "a" this JSON patch using "dryRun=All":
        """
        - {op: remove, path: /spec/revisionHistoryLimit}
        """
      Then the response is 200 OK with:
        | spec.revisionHistoryLimit | 10 |
      When "ann" applies <kind> "a" using "force=true" with:
        """
        spec: {paused: true, revisionHistoryLimit: 4}
        """
      And "ann" applies <kind> "a" with:
        """
        spec: {paused: true}
        """
      Then the response is 200 OK with:
        | spec.revisionHistoryLimit | 10 |

      Examples:
        | case            | kind       |
        | a built-in kind | Deployment |
        | a custom kind   | Widget     |

  @API-716
  Rule: No write renames an object, and no patch changes its uid

    Scenario Outline: Writes that name another object are refused
      Given <kind> "a" exists with:
        """
        spec: {paused: true, replicas: 2}
        """
      When I read <door> and put it back with:
        """
        {metadata: {name: b}, <side>: {<field>: 3}}
        """
      Then the response is 400 BadRequest
      When I send <door> this merge patch:
        """
        {metadata: {name: b}, <side>: {<field>: 4}}
        """
      Then the response is 400 BadRequest
      When I send <kind> "a" this merge patch:
        """
        {metadata: {uid: 00000000-0000-4000-8000-000000000000}, spec: {replicas: 5}}
        """
      Then the response is 422 Invalid
      And <kind> "b" does not exist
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

  @API-717
  Rule: A watch hears of each write that changes something, and of no dry run and no write that changes nothing

    Scenario Outline: Only the real changes to a custom object reach its watch
      Given Widget "a" exists with:
        """
        spec: {replicas: 2}
        """
      And I watch Widgets using "resourceVersion=$VERSION"
      When I send <door> this merge patch:
        """
        <side>: {replicas: 3}
        """
      And I take note of Widget "a"
      And I send <door> this merge patch:
        """
        <side>: {replicas: 3}
        """
      And I read <door> and put it back with:
        """
        <side>: {replicas: 3}
        """
      And I send <door> this merge patch using "dryRun=All":
        """
        <side>: {replicas: 4}
        """
      And I delete Widget "a" using "dryRun=All"
      Then Widget "a" is unchanged
      When I read <door> and put it back with:
        """
        <side>: {replicas: 5}
        """
      Then the watch delivers:
        | type     | name | <side>.replicas |
        | MODIFIED | a    | 3               |
        | MODIFIED | a    | 5               |

      Examples:
        | case       | door                     | side   |
        | the object | Widget "a"               | spec   |
        | its status | the status of Widget "a" | status |
        | its scale  | the scale of Widget "a"  | spec   |

  @API-718
  Rule: A create stores nothing in a dry run, whether it is a POST or an apply, and never stores a status

    Scenario Outline: Two dry creates leave no object, and a real apply makes one without its status
      When I create <kind> "a" using "dryRun=All" with:
        """
        {spec: {<spec>}, status: {<field>: 3}}
        """
      Then the response is 201 Created with:
        | status.<field> | (absent) |
      When "ann" applies <kind> "a" using "dryRun=All" with:
        """
        spec: {<spec>}
        """
      Then the response is 201 Created
      And <kind> "a" does not exist
      When "ann" applies <kind> "a" with:
        """
        {spec: {<spec>}, status: {<field>: 3}}
        """
      Then the response is 201 Created with:
        | status.<field> | (absent) |

      Examples:
        | case            | kind                | spec            | field              |
        | a built-in kind | PodDisruptionBudget | minAvailable: 1 | observedGeneration |
        | a custom kind   | Widget              | replicas: 1     | collisionCount     |

  @API-719
  Rule: A deleted object goes with its last finalizer, whichever verb removes that, but not in a dry run

    Scenario Outline: Four objects of a deleted collection wait for their finalizers, and go by four verbs
      Given these objects exist:
        """
        {apiVersion: <version>, kind: <kind>, metadata: {name: a, finalizers: [kube-tck.example/hold]}}
        ---
        {apiVersion: <version>, kind: <kind>, metadata: {name: b, finalizers: [kube-tck.example/hold]}}
        ---
        {apiVersion: <version>, kind: <kind>, metadata: {name: c, finalizers: [kube-tck.example/hold, kube-tck.example/other]}}
        """
      And "ann" applies <kind> "d" with:
        """
        metadata: {finalizers: [kube-tck.example/hold]}
        """
      When I delete all <kind>s
      And I send <kind> "a" this merge patch using "dryRun=All":
        """
        metadata: {finalizers: null}
        """
      And I send <kind> "c" this JSON patch:
        """
        - {op: remove, path: /metadata/finalizers/0}
        """
      Then the <kind>s are:
        | name | metadata.deletionTimestamp |
        | a    | (present)                  |
        | b    | (present)                  |
        | c    | (present)                  |
        | d    | (present)                  |
      When I send <kind> "a" this merge patch:
        """
        metadata: {finalizers: null}
        """
      And I read <kind> "b" and put it back with:
        """
        metadata: {finalizers: []}
        """
      And I send <kind> "c" this JSON patch:
        """
        - {op: remove, path: /metadata/finalizers/0}
        """
      And "ann" applies <kind> "d" with:
        """
        metadata: {labels: {done: "yes"}}
        """
      Then there are no <kind>s

      Examples:
        | case            | kind   | version   |
        | a built-in kind | Secret | v1        |
        | a custom kind   | Widget | $GROUP/v1 |

  @API-720
  Rule: A selector that makes no sense is refused by a list, a watch and the deletion of a collection, which deletes nothing

    Scenario Outline: A bad selector is not taken for no selector
      Given <kind> "a" exists
      When I list <kind>s using "<selector>"
      Then the response is 400 BadRequest
      When I list <kind>s using "watch=true&timeoutSeconds=1&<selector>"
      Then the response is 400 BadRequest
      When I delete all <kind>s using "<selector>"
      Then the response is 400 BadRequest
      And <kind> "a" is unchanged

      Examples:
        | case                                | kind   | selector                       |
        | broken labels of a built-in kind    | Secret | labelSelector=team in (red     |
        | an unknown field of a built-in kind | Secret | fieldSelector=spec.colour!=red |
        | broken labels of a custom kind      | Widget | labelSelector=team in (red     |
        | an unknown field of a custom kind   | Widget | fieldSelector=spec.colour!=red |

  @API-721
  Rule: The pages of a list with a selector hold every match once, as it was when the first page was read

    Scenario Outline: A second page neither forgets the selector nor shows later writes
      Given these objects exist:
        """
        {apiVersion: <version>, kind: <kind>, metadata: {name: a, labels: {team: red}}}
        ---
        {apiVersion: <version>, kind: <kind>, metadata: {name: b, labels: {team: blue}}}
        ---
        {apiVersion: <version>, kind: <kind>, metadata: {name: c, labels: {team: blue}}}
        ---
        {apiVersion: <version>, kind: <kind>, metadata: {name: d, labels: {team: red}}}
        ---
        {apiVersion: <version>, kind: <kind>, metadata: {name: e, labels: {team: blue}}}
        ---
        {apiVersion: <version>, kind: <kind>, metadata: {name: f, labels: {team: blue}}}
        """
      When I list <kind>s using "labelSelector=team=blue&limit=2"
      Then the response is 200 OK with:
        | items[*].metadata.name      | [b, c]   |
        | metadata.remainingItemCount | (absent) |
      When I note the response's "metadata.continue" as $NEXT
      And I delete <kind> "e"
      And I send <kind> "d" this merge patch:
        """
        metadata: {labels: {team: blue}}
        """
      And I list <kind>s using "labelSelector=team=blue&limit=3&continue=$NEXT"
      Then the response is 200 OK with:
        | items[*].metadata.name | [e, f] |
      When I list <kind>s using "limit=2"
      Then the response is 200 OK with:
        | items[*].metadata.name      | [a, b] |
        | metadata.remainingItemCount | 3      |

      Examples:
        | case            | kind   | version   |
        | a built-in kind | Secret | v1        |
        | a custom kind   | Widget | $GROUP/v1 |

  @API-722
  Rule: An update and a patch can each rewrite managedFields, but not through a subresource

    Scenario Outline: A field is handed on by an update and by a patch, and not by a write to the status
      Given <kind> "a" exists with:
        """
        spec: {paused: true, replicas: 0}
        """
      When I read <kind> "a" and put it back with:
        """
        metadata:
          managedFields:
          - {manager: ann, operation: Apply, apiVersion: <version>, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:paused": {}}}}
        """
      Then the fields of <kind> "a" have these owners:
        | spec.paused | ann (Apply) |
      When I send <kind> "a" this merge patch:
        """
        metadata:
          managedFields:
          - {manager: bob, operation: Apply, apiVersion: <version>, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:paused": {}}}}
        """
      Then the fields of <kind> "a" have these owners:
        | spec.paused | bob (Apply) |
      When I read the status of <kind> "a" and put it back with:
        """
        metadata:
          managedFields:
          - {manager: eve, operation: Apply, apiVersion: <version>, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:paused": {}}}}
        """
      Then the fields of <kind> "a" have these owners:
        | spec.paused | bob (Apply) |

      Examples:
        | case            | kind       | version   |
        | a built-in kind | Deployment | apps/v1   |
        | a custom kind   | Widget     | $GROUP/v1 |

  @API-723
  Rule: Admission judges every verb and every subresource that a policy names

    Scenario Outline: A policy refuses a count by an update, both patches and an apply
      Given <kind> "a" exists with:
        """
        spec: {paused: true, replicas: 2}
        """
      And I send the status of <kind> "a" this merge patch:
        """
        status: {collisionCount: 2}
        """
      And a ValidatingAdmissionPolicy with:
        """
        matchConstraints:
          resourceRules: [{operations: [UPDATE], apiGroups: [<group>], apiVersions: [v1], resources: [<resource>]}]
        validations: [{expression: "object.<side>.<field> < 5", reason: Forbidden}]
        """
      And the policy is bound
      When I read <door> and put it back with:
        """
        <side>: {<field>: 5}
        """
      Then the response is 403 Forbidden
      When I send <door> this merge patch:
        """
        <side>: {<field>: 6}
        """
      Then the response is 403 Forbidden
      When I send <door> this JSON patch:
        """
        - {op: replace, path: /<side>/<field>, value: 7}
        """
      Then the response is 403 Forbidden
      When "ann" applies <door> using "force=true" with:
        """
        <side>: {<field>: 8}
        """
      Then the response is 403 Forbidden
      When I send <door> this merge patch:
        """
        <side>: {<field>: 4}
        """
      Then the response is 200 OK

      Examples:
        | case                       | kind       | door                         | group  | resource           | side   | field          |
        | a Deployment               | Deployment | Deployment "a"               | apps   | deployments        | spec   | replicas       |
        | the status of a Deployment | Deployment | the status of Deployment "a" | apps   | deployments/status | status | collisionCount |
        | the scale of a Deployment  | Deployment | the scale of Deployment "a"  | apps   | deployments/scale  | spec   | replicas       |
        | the status of a Widget     | Widget     | the status of Widget "a"     | $GROUP | widgets/status     | status | collisionCount |

    Scenario Outline: A policy on deletions also guards an object against the deletion of its collection
      Given <kind> "a" exists with:
        """
        metadata: {labels: {guarded: "yes"}}
        """
      And a ValidatingAdmissionPolicy with:
        """
        matchConstraints:
          resourceRules: [{operations: [DELETE], apiGroups: [<group>], apiVersions: [v1], resources: [<resource>]}]
        validations: [{expression: "oldObject.metadata.?labels.guarded.orValue('') != 'yes'", reason: Forbidden}]
        """
      And the policy is bound
      When I delete all <kind>s
      Then the response is 403 Forbidden
      When I send <kind> "a" this merge patch:
        """
        metadata: {labels: {guarded: "no"}}
        """
      And I delete all <kind>s
      Then <kind> "a" does not exist

      Examples:
        | case            | kind   | group  | resource |
        | a built-in kind | Secret | ""     | secrets  |
        | a custom kind   | Widget | $GROUP | widgets  |

  @API-724
  Rule: The deletion of a custom object, or of its collection, records the policy for dependents and honours preconditions

    Background:
      Given Widget "a" exists

    Scenario Outline: A custom object that is deleted with a policy is marked for the garbage collector
      Given I send Widget "a" this merge patch:
        """
        metadata: {finalizers: [kube-tck.example/hold]}
        """
      And I watch Widgets
      When I delete <what> using "propagationPolicy=<policy>"
      Then the events of watch 1 soon include:
        | type     | metadata.finalizers    |
        | MODIFIED | (contains) <finalizer> |

      Examples:
        | case                            | what        | policy     | finalizer          |
        | one object, orphaning           | Widget "a"  | Orphan     | orphan             |
        | a collection, in the foreground | all Widgets | Foreground | foregroundDeletion |

    Scenario: Deleting a custom collection conflicts on a precondition that its object does not meet
      When I send DELETE "/apis/$GROUP/v1/namespaces/$NAMESPACE/widgets" with this "application/json" body:
        """
        {"preconditions": {"uid": "other"}}
        """
      Then the response is 409 Conflict
      And Widget "a" is unchanged
