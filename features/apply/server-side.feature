@apply
Feature: Server-side apply
  A manager sends the fields that it cares about. The server merges them in, and records in managedFields who owns what.

  @APL-010
  Rule: A server-side apply creates the object if it is missing, and leaves no annotation

    @quick @assumes:own-labels
    Scenario: Server-side apply creates an object and then changes it
      When "ann" applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      Then the response is 201 Created with:
        | metadata.annotations | (absent) |
      When "ann" applies ConfigMap "a" with:
        """
        data: {colour: green}
        """
      Then the response is 200 OK with:
        | data | {colour: green} |

  @APL-011
  Rule: The applied fields are recorded under the manager's name

    Scenario: An apply leaves an entry in managedFields
      When "ann" applies ConfigMap "a" with:
        """
        data: {colour: red, size: large}
        """
      Then ConfigMap "a" has:
        | metadata.managedFields[*].manager    | [ann]                                      |
        | metadata.managedFields[0].operation  | Apply                                      |
        | metadata.managedFields[0].apiVersion | v1                                         |
        | metadata.managedFields[0].time       | (present)                                  |
        | metadata.managedFields[0].fieldsType | FieldsV1                                   |
        | metadata.managedFields[0].fieldsV1   | {"f:data": {"f:colour": {}, "f:size": {}}} |

    Scenario: List items are owned by their key, and defaults by nobody
      When "ann" applies PodTemplate "a" with:
        """
        template: {spec: {containers: [{name: app, image: "$IMAGE"}]}}
        """
      Then the fields of PodTemplate "a" have these owners:
        | template.spec.containers[name=app]                 | ann (Apply) |
        | template.spec.containers[name=app].image           | ann (Apply) |
        | template.spec.containers[name=app].imagePullPolicy | nobody      |

  @APL-012
  Rule: An apply that would change another manager's field is refused whole

    Background:
      Given "ann" applies ConfigMap "a" with:
        """
        data: {colour: red, size: large}
        """
      And I take note of ConfigMap "a"

    Scenario: An apply with two disputed fields names both and changes nothing
      When "bob" applies ConfigMap "a" with:
        """
        data: {colour: green, size: small, shape: round}
        """
      Then the response is 409 Conflict for these causes:
        | reason               | field        | message        |
        | FieldManagerConflict | .data.colour | (contains) ann |
        | FieldManagerConflict | .data.size   | (contains) ann |
      And ConfigMap "a" is unchanged

    @detail
    Scenario: An apply's conflict names the manager and the field
      When "bob" applies ConfigMap "a" with:
        """
        data: {colour: green}
        """
      Then the response is 409, saying 'Apply failed with 1 conflict: conflict with "ann": .data.colour'

  @APL-013
  Rule: A forced apply takes the field over

    Scenario: A forced apply removes the entry of an owner that is left with nothing
      Given "ann" applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      When "bob" applies ConfigMap "a" using "force=true" with:
        """
        data: {colour: green}
        """
      Then ConfigMap "a" has:
        | data.colour                       | green |
        | metadata.managedFields[*].manager | [bob] |

  @APL-014
  Rule: Field ownership can be edited like any other metadata

    Scenario: An entry of managedFields is handed to another manager
      Given "ann" applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      When I send ConfigMap "a" this JSON patch:
        """
        - {op: replace, path: /metadata/managedFields/0/manager, value: bob}
        """
      And "bob" applies ConfigMap "a" with:
        """
        data: {colour: green}
        """
      Then the response is 200 OK with:
        | data.colour | green |

  @APL-015 @myth
  Rule: Field ownership stops applies, and no other write
    Myth: Only a field's owner can change it.

    Scenario: A patch takes a field, and its former owner's apply then conflicts
      Given "ann" applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      When I send ConfigMap "a" this merge patch using "fieldManager=bob":
        """
        data: {colour: green}
        """
      Then the fields of ConfigMap "a" have these owners:
        | data.colour | bob (Update) |
      When "ann" applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      Then the response is 409 Conflict

  @APL-016 @myth
  Rule: Managers that apply the same value own the field together
    Myth: Each field has exactly one owner.

    Scenario: Neither owner of a shared field can change it alone
      Given "ann" applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      When "bob" applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      Then the fields of ConfigMap "a" have these owners:
        | data.colour | ann (Apply), bob (Apply) |
      When "ann" applies ConfigMap "a" with:
        """
        data: {colour: green}
        """
      Then the response is 409 Conflict

  @APL-017
  Rule: Managers of different fields do not conflict, down to the items of a keyed list

    Background:
      Given "ann" applies PodTemplate "a" with:
        """
        template: {spec: {containers: [{name: app, image: "$IMAGE", args: [one]}]}}
        """

    Scenario: Two managers each own a container of one list
      When "bob" applies PodTemplate "a" with:
        """
        template: {spec: {containers: [{name: sidecar, image: "$IMAGE"}]}}
        """
      Then PodTemplate "a" has:
        | template.spec.containers[*].name | [app, sidecar] |
      And the fields of PodTemplate "a" have these owners:
        | template.spec.containers[name=app]     | ann (Apply) |
        | template.spec.containers[name=sidecar] | bob (Apply) |

    Scenario: Two managers conflict over a list without keys
      When "bob" applies PodTemplate "a" with:
        """
        template: {spec: {containers: [{name: app, args: [one, two]}]}}
        """
      Then the response is 409 Conflict for these causes:
        | field                                      |
        | .template.spec.containers[name="app"].args |

  @APL-018 @myth
  Rule: Every write is recorded in managedFields, and all but applies with the operation Update
    Myth: managedFields is a sign that somebody used server-side apply.

    Scenario Outline: A create is recorded under its manager's name
      Given my requests carry the header "User-Agent: robot/1.0 (linux)"
      When I create ConfigMap "a" using "<query>" with:
        """
        data: {colour: red}
        """
      Then the fields of ConfigMap "a" have these owners:
        | data.colour | <manager> (Update) |

      Examples:
        | case           | query            | manager |
        | the parameter  | fieldManager=ann | ann     |
        | the user agent |                  | robot   |

  @APL-031
  Rule: A field that its manager no longer applies goes, unless somebody else owns it too

    Scenario: A manager's dropped field goes, and one that it shares stays
      Given "ann" applies ConfigMap "a" with:
        """
        data: {own: "1", shared: "1", kept: "1"}
        """
      And "bob" applies ConfigMap "a" with:
        """
        data: {shared: "1"}
        """
      When "ann" applies ConfigMap "a" with:
        """
        data: {kept: "1"}
        """
      Then ConfigMap "a" has:
        | data | {shared: "1", kept: "1"} |
      And the fields of ConfigMap "a" have these owners:
        | data.shared | bob (Apply) |

    Scenario: A dropped list item goes, and a dropped field goes back to its default
      Given "ann" applies PodTemplate "a" with:
        """
        template: {spec: {restartPolicy: Never, containers: [{name: app, image: "$IMAGE"}, {name: sidecar, image: "$IMAGE"}]}}
        """
      When "ann" applies PodTemplate "a" with:
        """
        template: {spec: {containers: [{name: app, image: "$IMAGE"}]}}
        """
      Then PodTemplate "a" has:
        | template.spec.containers[*].name | [app]  |
        | template.spec.restartPolicy      | Always |

  @APL-032
  Rule: Repeating a server-side apply changes nothing, not even a time

    Scenario: Applying the same fields twice leaves the object unchanged
      Given "ann" applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      And I send ConfigMap "a" this JSON patch:
        """
        - {op: replace, path: /metadata/managedFields/0/time, value: "2001-01-01T00:00:00Z"}
        - {op: add, path: /data/size, value: large}
        """
      And I take note of ConfigMap "a"
      When "ann" applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      Then ConfigMap "a" is unchanged

  @APL-033
  Rule: An apply must name its manager and its type, and fit the object that it is sent to

    Scenario Outline: A malformed server-side apply is refused
      Given ConfigMap "a" exists
      When "<manager>" applies ConfigMap "a" with:
        """
        <fields>
        """
      Then the response is <status>, saying "<saying>"
      And ConfigMap "a" is unchanged

      Examples:
        | case            | manager | fields                                      | status         | saying                                                                                      |
        | no manager      |         | data: {colour: red}                         | 422 Invalid    | is required for apply patch                                                                 |
        | no type         | ann     | {apiVersion: null, kind: null}              | 400 BadRequest | invalid object type: /, Kind=                                                               |
        | managedFields   | ann     | metadata: {managedFields: [{manager: bob}]} | 400 BadRequest | metadata.managedFields must be nil                                                          |
        | another name    | ann     | metadata: {name: b}                         | 400 BadRequest | the name of the object (b) does not match the name on the URL (a)                           |
        | a stale version | ann     | metadata: {resourceVersion: "1"}            | 409 Conflict   | the object has been modified; please apply your changes to the latest version and try again |

  @APL-034
  Rule: An apply with an unknown field is refused, even with field validation off

    Scenario: A server-side apply with a misspelt field is refused
      When "ann" applies ConfigMap "a" using "fieldValidation=Ignore" with:
        """
        date: {colour: red}
        """
      Then the response is 500, saying ".date"
      And ConfigMap "a" does not exist

  @APL-035
  Rule: Scaling takes over the ownership of the replica count

    Scenario: An apply of the old replica count conflicts after scaling
      Given Deployment "web" exists with:
        """
        spec: {paused: true, replicas: 2}
        """
      And "ann" applies Deployment "web" with:
        """
        spec: {replicas: 2}
        """
      When I send the scale of Deployment "web" this merge patch using "fieldManager=scaler":
        """
        spec: {replicas: 3}
        """
      Then the fields of Deployment "web" have these owners:
        | spec.replicas | scaler (Update of scale) |
      When "ann" applies Deployment "web" with:
        """
        spec: {replicas: 2}
        """
      Then the response is 409 Conflict for these causes:
        | field          |
        | .spec.replicas |
      And the response is 409 Conflict, saying 'conflict with "scaler" with subresource "scale" using apps/v1'

  @APL-036
  Rule: After managedFields is cleared, an apply finds the fields owned by "before-first-apply"

    Scenario: An apply after clearing managedFields conflicts with the manager before-first-apply
      Given ConfigMap "a" exists with:
        """
        data: {colour: red}
        """
      When I send ConfigMap "a" this merge patch:
        """
        metadata: {managedFields: [{}]}
        """
      Then the response is 200 OK with:
        | metadata.managedFields | (absent) |
      When "ann" applies ConfigMap "a" with:
        """
        data: {colour: green}
        """
      Then the response is 409 Conflict, saying "before-first-apply"

  @APL-046
  Rule: An apply needs no resourceVersion, whatever was written in between

    Scenario: A status is applied after a finalizer was patched in
      Given "ann" applies Service "web" with:
        """
        spec: {ports: [{port: 80}]}
        """
      And I send Service "web" this merge patch:
        """
        metadata: {finalizers: [example.com/keep]}
        """
      When "ann" applies the status of Service "web" with:
        """
        status: {conditions: [{type: Seen, status: "True", reason: Test, message: "", lastTransitionTime: "2030-01-01T00:00:00Z"}]}
        """
      Then the response is 200 OK with:
        | metadata.finalizers | [example.com/keep] |
      And the fields of Service "web" have these owners:
        | status.conditions[type=Seen] | ann (Apply of status) |
        | spec.ports                   | nobody                |

  @APL-047
  Rule: In a custom kind, the schema says which lists and maps can be shared

    Scenario Outline: Two managers each apply a part of a custom object's list or map
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            parts: <schema>
        """
      And "ann" applies Widget "a" with:
        """
        spec: {parts: <ann's>}
        """
      When "bob" applies Widget "a" with:
        """
        spec: {parts: <bob's>}
        """
      Then the response is <status>
      And Widget "a" has:
        | spec.parts | <result> |

      Examples:
        | case          | schema                                                                                                                                                | ann's     | bob's     | status | result             |
        | a plain list  | {type: array, items: {type: string}}                                                                                                                  | [a]       | [b]       | 409    | [a]                |
        | a set         | {type: array, items: {type: string}, x-kubernetes-list-type: set}                                                                                     | [a]       | [b]       | 200    | [a, b]             |
        | a keyed list  | {type: array, items: {type: object, required: [id], properties: {id: {type: string}}}, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [id]} | [{id: a}] | [{id: b}] | 200    | [{id: a}, {id: b}] |
        | a plain map   | {type: object, additionalProperties: {type: integer}}                                                                                                 | {a: 1}    | {b: 2}    | 200    | {a: 1, b: 2}       |
        | an atomic map | {type: object, additionalProperties: {type: integer}, x-kubernetes-map-type: atomic}                                                                  | {a: 1}    | {b: 2}    | 409    | {a: 1}             |
