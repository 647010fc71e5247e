@apply
Feature: The edges of patches
  Each row sends one patch. A dry run leaves the object as it was for the next row.

  @APL-900
  Rule: A JSON patch reaches into lists by index, and is refused where its path leads nowhere

    Background:
      Given Role "a" exists with:
        """
        metadata: {annotations: {a.example/b: c}}
        rules: [{apiGroups: [""], resources: [pods], verbs: [get, list, watch]}]
        """

    Scenario: Operations on the items of a list work up to its end, and not beyond
      Then these requests, one after another, get these answers:
        | request        | using      | type | with                                                                               | answer | returns                                   | saying                                                         |
        | PATCH Role "a" | dryRun=All | JSON | [{op: add, path: /rules/0/verbs/1, value: patch}]                                  | 200    | rules[0].verbs: [get, patch, list, watch] |                                                                |
        | PATCH Role "a" | dryRun=All | JSON | [{op: add, path: /rules/0/verbs/3, value: patch}]                                  | 200    | rules[0].verbs: [get, list, watch, patch] |                                                                |
        | PATCH Role "a" | dryRun=All | JSON | [{op: add, path: /rules/0/verbs/4, value: patch}]                                  | 422    |                                           | the server rejected our request due to an error in our request |
        | PATCH Role "a" | dryRun=All | JSON | [{op: replace, path: /rules/0/verbs/2, value: patch}]                              | 200    | rules[0].verbs: [get, list, patch]        |                                                                |
        | PATCH Role "a" | dryRun=All | JSON | [{op: replace, path: /rules/0/verbs/3, value: patch}]                              | 422    |                                           |                                                                |
        | PATCH Role "a" | dryRun=All | JSON | [{op: remove, path: /rules/0/verbs/0}]                                             | 200    | rules[0].verbs: [list, watch]             |                                                                |
        | PATCH Role "a" | dryRun=All | JSON | [{op: remove, path: /rules/0/verbs/3}]                                             | 422    |                                           |                                                                |
        | PATCH Role "a" | dryRun=All | JSON | [{op: remove, path: /rules/0/verbs/1e0}]                                           | 422    |                                           |                                                                |
        | PATCH Role "a" | dryRun=All | JSON | [{op: move, from: /rules/0/verbs/0, path: /rules/0/verbs/-}]                       | 200    | rules[0].verbs: [list, watch, get]        |                                                                |
        | PATCH Role "a" | dryRun=All | JSON | [{op: copy, from: /rules/0, path: /rules/-}, {op: remove, path: /rules/1/verbs/0}] | 200    | rules[*].verbs[0]: [get, list]            |                                                                |
        | PATCH Role "a" | dryRun=All | JSON | [{op: test, path: /metadata/annotations/a.example~1b, value: c}]                   | 200    |                                           |                                                                |
        | PATCH Role "a" | dryRun=All | JSON | [{op: add, path: /metadata/labels/a, value: b}]                                    | 422    |                                           |                                                                |
        | PATCH Role "a" | dryRun=All | JSON | [{op: add, path: /metadata/name/a, value: b}]                                      | 422    |                                           |                                                                |
        | PATCH Role "a" | dryRun=All | JSON | [{op: remove, path: rules}]                                                        | 422    |                                           |                                                                |
        | PATCH Role "a" | dryRun=All | JSON | [{op: remove}]                                                                     | 422    |                                           |                                                                |
        | PATCH Role "a" | dryRun=All | JSON | [{op: swap, path: /rules/0/verbs/0, value: get}]                                   | 422    |                                           |                                                                |

    @detail
    Scenario: A negative index counts from the end, and a missing member tests as null
      Then these requests, one after another, get these answers:
        | request        | using      | type | with                                               | answer | returns                                   |
        | PATCH Role "a" | dryRun=All | JSON | [{op: remove, path: /rules/0/verbs/-3}]            | 200    | rules[0].verbs: [list, watch]             |
        | PATCH Role "a" | dryRun=All | JSON | [{op: remove, path: /rules/0/verbs/-4}]            | 422    |                                           |
        | PATCH Role "a" | dryRun=All | JSON | [{op: add, path: /rules/0/verbs/-1, value: patch}] | 200    | rules[0].verbs: [get, list, watch, patch] |
        | PATCH Role "a" | dryRun=All | JSON | [{op: test, path: /metadata/labels, value: null}]  | 200    |                                           |

  @APL-901
  Rule: A patch is refused if it is malformed, or if its result is not an object of the kind

    Scenario: Malformed patches get 400, and those with a wrong result 422
      Given ConfigMap "a" exists
      Then these requests, one after another, get these answers:
        | request             | type                                        | text                                                       | answer         | causes       | saying                                                                     |
        | PATCH ConfigMap "a" | JSON                                        | []                                                         | 200            |              |                                                                            |
        | PATCH ConfigMap "a" | JSON                                        | [{"op": "test", "path": "/kind", "value": "ConfigMap"}, 1] | 400 BadRequest |              | error decoding patch:                                                      |
        | PATCH ConfigMap "a" | JSON                                        | [{                                                         | 400 BadRequest |              | unexpected end of JSON input                                               |
        | PATCH ConfigMap "a" | merge                                       | []                                                         | 400 BadRequest |              |                                                                            |
        | PATCH ConfigMap "a" | merge                                       | data: {}                                                   | 400 BadRequest |              | invalid character 'd' looking for beginning of value                       |
        | PATCH ConfigMap "a" | merge                                       | {1: 2}                                                     | 400 BadRequest |              | invalid character '1' looking for beginning of object key string           |
        | PATCH ConfigMap "a" | merge                                       | {"a" 1}                                                    | 400 BadRequest |              | invalid character '1' after object key                                     |
        | PATCH ConfigMap "a" | merge                                       | {"a": 1 2}                                                 | 400 BadRequest |              | invalid character '2' after object key:value pair                          |
        | PATCH ConfigMap "a" | merge                                       | {"a": [1 2]}                                               | 400 BadRequest |              | invalid character '2' after array element                                  |
        | PATCH ConfigMap "a" | merge                                       | {} 1                                                       | 400 BadRequest |              | invalid character '1' after top-level value                                |
        | PATCH ConfigMap "a" | strategic                                   | []                                                         | 400 BadRequest |              | json: cannot unmarshal array into Go value of type map[string]interface {} |
        | PATCH ConfigMap "a" | apply                                       | []                                                         | 422 Invalid    | fieldManager | is required for apply patch                                                |
        | PATCH ConfigMap "a" | merge                                       | {"data": {"a": 1}}                                         | 422 Invalid    | patch        |                                                                            |
        | PATCH ConfigMap "a" | strategic                                   | {"data": {"a": 1}}                                         | 422 Invalid    | patch        | cannot convert int64 to string                                             |
        | PATCH ConfigMap "a" | strategic                                   | {"immutable": "yes"}                                       | 422 Invalid    | patch        | unrecognized type: bool                                                    |
        | PATCH ConfigMap "a" | merge                                       | {"kind": "Secret"}                                         | 422 Invalid    | patch        |                                                                            |
        | PATCH ConfigMap "a" | merge                                       | {"apiVersion": "v2"}                                       | 422 Invalid    | patch        |                                                                            |
        | PATCH ConfigMap "a" | merge                                       | {"metadata": {"resourceVersion": null}}                    | 200            |              |                                                                            |
        | PATCH ConfigMap "a" | application/merge-patch+json; charset=utf-8 | {}                                                         | 200            |              |                                                                            |
      And ConfigMap "a" is unchanged

    @detail
    Scenario: A JSON patch has at most ten thousand operations, whose names and paths are texts
      Given ConfigMap "a" exists
      And $TESTS stands for '{"op": "test", "path": "/kind", "value": "ConfigMap"},' repeated 9999 times
      Then these requests, one after another, get these answers:
        | request             | type      | text                                                                                                    | answer | saying                                                                           |
        | PATCH ConfigMap "a" | JSON      | [$TESTS {"op": "test", "path": "/data", "value": null}]                                                 | 200    |                                                                                  |
        | PATCH ConfigMap "a" | JSON      | [$TESTS {"op": "test", "path": "/data", "value": null}, {"op": "test", "path": "/data", "value": null}] | 413    | The allowed maximum operations in a JSON patch is 10000, got 10001               |
        | PATCH ConfigMap "a" | JSON      | [{"op": 1, "path": "/data", "value": null}]                                                             | 400    | json: cannot unmarshal number into Go struct field jsonPatchOp.op of type string |
        | PATCH ConfigMap "a" | JSON      | [{"op": "remove", "path": 1}]                                                                           | 400    |                                                                                  |
        | PATCH ConfigMap "a" | JSON      | [{"op": "move", "from": 1, "path": "/data", "value": null}]                                             | 400    |                                                                                  |
        | PATCH ConfigMap "a" | JSON      | [{"op": "test", "path": "/data", "value": null, "top": 1, "paths": 1}]                                  | 200    |                                                                                  |
        | PATCH ConfigMap "a" | strategic | {"kind": "Secret"}                                                                                      | 200    |                                                                                  |

    @detail
    Scenario: A JSON patch cannot blow an object up by copies
      Given $TEXT stands for "a" repeated 100000 times
      And $COPIES stands for '{"op": "copy", "from": "/data/a", "path": "/data/b"},' repeated 20 times
      And ConfigMap "a" exists with:
        """
        data: {a: $TEXT}
        """
      Then these requests, one after another, get these answers:
        | request             | type | text                                                  | answer |
        | PATCH ConfigMap "a" | JSON | [$COPIES {"op": "remove", "path": "/data/b"}]         | 200    |
        | PATCH ConfigMap "a" | JSON | [$COPIES $COPIES {"op": "remove", "path": "/data/b"}] | 422    |

  @APL-902
  Rule: A strategic merge patch keeps the order of what it does not name, and its directives must agree with its content

    Background:
      Given PodTemplate "a" exists with:
        """
        metadata: {labels: {team: blue}, finalizers: [a.example/a, a.example/b]}
        template:
          spec:
            containers: [{name: app, image: "$IMAGE"}]
            volumes: [{name: a, emptyDir: {}}, {name: b, emptyDir: {}}, {name: c, emptyDir: {}}]
        """

    Scenario: Directives order, delete and retain, and a malformed one gets 400
      Then these requests, one after another, get these answers:
        | request               | using      | type      | with                                                                                                                                        | answer | returns                                                                                       | saying                             |
        | PATCH PodTemplate "a" | dryRun=All | strategic | template: {spec: {volumes: [{name: b}]}}                                                                                                    | 200    | template.spec.volumes[*].name: [a, b, c]                                                      |                                    |
        | PATCH PodTemplate "a" | dryRun=All | strategic | template: {spec: {volumes: [{name: c}, {name: a}]}}                                                                                         | 200    | template.spec.volumes[*].name: [b, c, a]                                                      |                                    |
        | PATCH PodTemplate "a" | dryRun=All | strategic | template: {spec: {volumes: [{name: b}, {name: d}]}}                                                                                         | 200    | template.spec.volumes[*].name: [a, b, d, c]                                                   |                                    |
        | PATCH PodTemplate "a" | dryRun=All | strategic | template: {spec: {volumes: [{name: d}, {name: d, emptyDir: {medium: Memory}}]}}                                                             | 200    | template.spec.volumes[*].name: [d, a, b, c]; template.spec.volumes[0].emptyDir.medium: Memory |                                    |
        | PATCH PodTemplate "a" | dryRun=All | strategic | template: {spec: {$setElementOrder/volumes: [{name: c}, {name: d}, {name: a}], volumes: [{name: d}, {name: a}, {name: b, $patch: delete}]}} | 200    | template.spec.volumes[*].name: [c, d, a]                                                      |                                    |
        | PATCH PodTemplate "a" | dryRun=All | strategic | template: {spec: {$setElementOrder/initContainers: [{name: a}]}}                                                                            | 200    | template.spec.initContainers: (absent)                                                        |                                    |
        | PATCH PodTemplate "a" | dryRun=All | strategic | metadata: {$setElementOrder/finalizers: [a.example/b, a.example/a]}                                                                         | 200    | metadata.finalizers: [a.example/b, a.example/a]                                               |                                    |
        | PATCH PodTemplate "a" | dryRun=All | strategic | metadata: {finalizers: [a.example/b]}                                                                                                       | 200    | metadata.finalizers: [a.example/a, a.example/b]                                               |                                    |
        | PATCH PodTemplate "a" | dryRun=All | strategic | metadata: {labels: {$patch: delete}}                                                                                                        | 200    | metadata.labels: (absent)                                                                     |                                    |
        | PATCH PodTemplate "a" | dryRun=All | strategic | metadata: {annotations: {a: b, c: null}}                                                                                                    | 200    | metadata.annotations: {a: b}                                                                  |                                    |
        | PATCH PodTemplate "a" | dryRun=All | strategic | template: {spec: {imagePullSecrets: [{name: a, $patch: delete}, {name: b}]}}                                                                | 200    | template.spec.imagePullSecrets: [{name: b}]                                                   |                                    |
        | PATCH PodTemplate "a" | dryRun=All | strategic | template: {spec: {volumes: [{name: a, $retainKeys: [name, secret], secret: {secretName: s}, emptyDir: null}]}}                              | 200    | template.spec.volumes[0].secret.secretName: s                                                 |                                    |
        | PATCH PodTemplate "a" | dryRun=All | strategic | template: {spec: {volumes: [{name: a, $retainKeys: [name], secret: {secretName: s}}]}}                                                      | 400    |                                                                                               | invalid patch format of retainKeys |
        | PATCH PodTemplate "a" | dryRun=All | strategic | template: {spec: {volumes: [{name: a, $retainKeys: name}]}}                                                                                 | 400    |                                                                                               |                                    |

    @detail
    Scenario: A strategic merge patch that cannot be followed gets 500
      Then these requests, one after another, get these answers:
        | request               | type      | with                                                                                                  | answer | saying                                                             |
        | PATCH PodTemplate "a" | strategic | template: {spec: {volumes: [{emptyDir: {}}]}}                                                         | 500    | map: map[emptyDir:map[]] does not contain declared merge key: name |
        | PATCH PodTemplate "a" | strategic | template: {spec: {volumes: [a]}}                                                                      | 500    | list element types are not identical: [[map[emptyDir:map[] name:a] |
        | PATCH PodTemplate "a" | strategic | template: {spec: {volumes: [{$patch: merge}]}}                                                        | 500    | merging lists cannot yet be specified in the patch                 |
        | PATCH PodTemplate "a" | strategic | template: {spec: {volumes: [{$patch: swap}]}}                                                         | 500    | unknown patch type: swap in map                                    |
        | PATCH PodTemplate "a" | strategic | template: {spec: {$setElementOrder/volumes: a}}                                                       | 500    |                                                                    |
        | PATCH PodTemplate "a" | strategic | metadata: {labels: {$patch: swap}}                                                                    | 500    | unknown patch type: swap in map                                    |
        | PATCH PodTemplate "a" | strategic | metadata: {finalizers: [[a]]}                                                                         | 500    |                                                                    |
        | PATCH PodTemplate "a" | strategic | template: {spec: {$setElementOrder/volumes: [{name: a}], volumes: [{name: b}]}}                       | 500    | The order in patch list                                            |
        | PATCH PodTemplate "a" | strategic | template: {spec: {$setElementOrder/volumes: [{name: a}, {name: b}], volumes: [{name: b}, {name: a}]}} | 500    | [map[name:b] map[name:a]]                                          |
      And PodTemplate "a" is unchanged

  @APL-903
  Rule: An apply is refused if it is of another kind, or names the uid of an object that is not there

    Scenario: Applies that cannot be meant create nothing
      Then these requests, one after another, get these answers:
        | request             | using            | type  | with                             | answer         | saying                                                                                 |
        | PATCH ConfigMap "a" | fieldManager=ann | apply | kind: Secret                     | 400 BadRequest | invalid object type: /v1, Kind=Secret                                                  |
        | PATCH ConfigMap "a" | fieldManager=ann | apply | metadata: {uid: "1234"}          | 409 Conflict   | uid mismatch: the provided object specified uid 1234, and no existing object was found |
        | PATCH ConfigMap "a" | fieldManager=ann | apply | metadata: {namespace: other}     | 400 BadRequest | the namespace of the provided object does not match the namespace sent on the request  |
        | PATCH ConfigMap "a" | fieldManager=ann | apply | metadata: {name: b}              | 400 BadRequest | the name of the object (b) does not match the name on the URL (a)                      |
        | GET ConfigMap "a"   |                  |       |                                  | 404 NotFound   |                                                                                        |
        | PATCH ConfigMap "a" | fieldManager=ann | apply | metadata: {resourceVersion: "7"} | 201            |                                                                                        |

  @APL-904 @detail
  Rule: An apply with a value of the wrong type, or an item without its key, gets 500

    Scenario: Applies that do not fit the schema create nothing
      Then these requests, one after another, get these answers:
        | request           | using                       | type  | with                                                                                                      | answer | saying                                                                                                |
        | PATCH Service "a" | fieldManager=ann            | apply | spec: []                                                                                                  | 500    | failed to create typed patch object (/a; /v1, Kind=Service): .spec: expected map, got &{[]}           |
        | PATCH Service "a" | fieldManager=ann            | apply | spec: {ports: {}}                                                                                         | 500    | failed to create typed patch object (/a; /v1, Kind=Service): .spec.ports: expected list, got &{map[]} |
        | PATCH Service "a" | fieldManager=ann            | apply | spec: {type: 1}                                                                                           | 500    |                                                                                                       |
        | PATCH Service "a" | fieldManager=ann            | apply | spec: {publishNotReadyAddresses: "true"}                                                                  | 500    | expected boolean, got &{true}                                                                         |
        | PATCH Service "a" | fieldManager=ann            | apply | spec: {ports: [{port: "80"}]}                                                                             | 500    |                                                                                                       |
        | PATCH Service "a" | fieldManager=ann            | apply | spec: {ports: [80]}                                                                                       | 500    | with keys may not have non-map elements                                                               |
        | PATCH Service "a" | fieldManager=ann            | apply | spec: {ports: [null]}                                                                                     | 500    | with keys may not have a null element                                                                 |
        | PATCH Service "a" | fieldManager=ann            | apply | spec: {externalIPs: [1]}                                                                                  | 500    | .spec.externalIPs[0]: expected string, got &value.valueUnstructured{Value:1}                          |
        | PATCH Secret "a"  | fieldManager=ann            | apply | data: {a: "?"}                                                                                            | 500    | Kind=Secret) to proper version                                                                        |
        | PATCH Service "a" | fieldManager=ann&dryRun=All | apply | spec: {clusterIP: None, type: null, publishNotReadyAddresses: true, ports: [{port: 80, targetPort: web}]} | 201    |                                                                                                       |

  @APL-905 @detail
  Rule: An apply puts its own items in its order, and leaves the items and entries of others where they are

    Scenario: Two managers take turns at one list and one map
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            set: {type: array, items: {type: string}, x-kubernetes-list-type: set}
            map: {type: object, additionalProperties: {type: string}}
        """
      Then these requests, one after another, get these answers:
        | request          | using            | type  | with                                | answer | returns                                   |
        | PATCH Widget "a" | fieldManager=ann | apply | spec: {set: [a, b, c], map: {a: x}} | 201    | spec.set: [a, b, c]                       |
        | PATCH Widget "a" | fieldManager=bob | apply | spec: {set: [b, d]}                 | 200    | spec.set: [a, b, c, d]                    |
        | PATCH Widget "a" | fieldManager=bob | apply | spec: {set: [e, b, d]}              | 200    | spec.set: [a, e, b, c, d]                 |
        | PATCH Widget "a" | fieldManager=bob | apply | spec: {set: [d, e, b]}              | 200    | spec.set: [a, c, d, e, b]                 |
        | PATCH Widget "a" | fieldManager=cat | apply | spec: {set: null, map: null}        | 200    | spec: {set: [a, c, d, e, b], map: {a: x}} |
        | PATCH Widget "a" | fieldManager=cat | apply | spec: {set: [], map: {}}            | 200    | spec: {set: [a, c, d, e, b], map: {a: x}} |
        | PATCH Widget "a" | fieldManager=ann | apply | spec: {map: {b: z}}                 | 200    | spec: {set: [d, e, b], map: {b: z}}       |

  @APL-906
  Rule: A conflict of applies names each field in dispute

    Scenario: An apply conflicts with two managers, over a map's entry and a list's item
      Then these requests, one after another, get these answers:
        | request           | using            | type  | with                                                           | answer       | causes                                                   | saying                 |
        | PATCH Service "a" | fieldManager=ann | apply | spec: {ports: [{port: 80, name: web}]}                         | 201          |                                                          |                        |
        | PATCH Service "a" | fieldManager=bob | merge | spec: {selector: {app: web}}                                   | 200          |                                                          |                        |
        | PATCH Service "a" | fieldManager=cat | apply | spec: {selector: {tier: web}, ports: [{port: 80, name: http}]} | 409 Conflict | .spec.selector, .spec.ports[port=80,protocol="TCP"].name | port=80,protocol="TCP" |

  @APL-907 @detail
  Rule: Malformed managedFields are ignored, and the record stays as it was

    Scenario: Only a well-formed entry replaces the record
      Given "ann" applies ConfigMap "a" with:
        """
        data: {a: b}
        """
      Then these requests, one after another, get these answers:
        | request             | type  | with                                                                                                                           | answer | returns                                  |
        | PATCH ConfigMap "a" | merge | metadata: {managedFields: [{manager: bob, operation: Swap, apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {"f:data": {}}}]}   | 200    | metadata.managedFields[*].manager: [ann] |
        | PATCH ConfigMap "a" | merge | metadata: {managedFields: [{manager: bob, operation: Apply, fieldsType: FieldsV1, fieldsV1: {"f:data": {}}}]}                  | 200    | metadata.managedFields[*].manager: [ann] |
        | PATCH ConfigMap "a" | merge | metadata: {managedFields: [{manager: bob, operation: Apply, apiVersion: v1, fieldsType: FieldsV2, fieldsV1: {"f:data": {}}}]}  | 200    | metadata.managedFields[*].manager: [ann] |
        | PATCH ConfigMap "a" | merge | metadata: {managedFields: [{manager: bob, operation: Apply, apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {data: {}}}]}      | 200    | metadata.managedFields[*].manager: [ann] |
        | PATCH ConfigMap "a" | merge | metadata: {managedFields: [{manager: bob, operation: Apply, apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {"f:data": 1}}]}   | 200    | metadata.managedFields[*].manager: [ann] |
        | PATCH ConfigMap "a" | merge | metadata: {managedFields: [{manager: bob, operation: Update, apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {"f:data": {}}}]} | 200    | metadata.managedFields[*].manager: [bob] |
        | PATCH ConfigMap "a" | merge | metadata: {managedFields: []}                                                                                                  | 200    | metadata.managedFields: (absent)         |

  @APL-908 @detail
  Rule: Beyond ten updaters, the oldest are folded into the manager "ancient-changes"

    Scenario: The eleventh updater folds the first two into one, and an applier does not count
      Given "applier" applies ConfigMap "a" with:
        """
        data: {z: x}
        """
      Then these requests, one after another, get these answers:
        | request             | using          | type  | with         | answer | returns                                                                                  |
        | PATCH ConfigMap "a" | fieldManager=b | merge | data: {b: x} | 200    |                                                                                          |
        | PATCH ConfigMap "a" | fieldManager=c | merge | data: {c: x} | 200    |                                                                                          |
        | PATCH ConfigMap "a" | fieldManager=d | merge | data: {d: x} | 200    |                                                                                          |
        | PATCH ConfigMap "a" | fieldManager=e | merge | data: {e: x} | 200    |                                                                                          |
        | PATCH ConfigMap "a" | fieldManager=f | merge | data: {f: x} | 200    |                                                                                          |
        | PATCH ConfigMap "a" | fieldManager=g | merge | data: {g: x} | 200    |                                                                                          |
        | PATCH ConfigMap "a" | fieldManager=h | merge | data: {h: x} | 200    |                                                                                          |
        | PATCH ConfigMap "a" | fieldManager=i | merge | data: {i: x} | 200    |                                                                                          |
        | PATCH ConfigMap "a" | fieldManager=j | merge | data: {j: x} | 200    |                                                                                          |
        | PATCH ConfigMap "a" | fieldManager=k | merge | data: {k: x} | 200    | metadata.managedFields[*].manager: [applier, b, c, d, e, f, g, h, i, j, k]               |
        | PATCH ConfigMap "a" | fieldManager=l | merge | data: {l: x} | 200    | metadata.managedFields[*].manager: [applier, ancient-changes, d, e, f, g, h, i, j, k, l] |
      And the fields of ConfigMap "a" have these owners:
        | data.b | ancient-changes (Update) |
        | data.c | ancient-changes (Update) |
        | data.d | d (Update)               |

  @APL-909
  Rule: Ownership follows a field from one version of its kind to another

    Scenario: A field that is applied in two versions conflicts in both, and stays while one of them has it
      Then these requests, one after another, get these answers:
        | request                                 | using            | type  | with                                                                                                     | answer | returns             |
        | PATCH HorizontalPodAutoscaler "a" as v2 | fieldManager=ann | apply | spec: {maxReplicas: 9, minReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}} | 201    |                     |
        | PATCH HorizontalPodAutoscaler "a" as v1 | fieldManager=bob | apply | spec: {minReplicas: 4}                                                                                   | 409    |                     |
        | PATCH HorizontalPodAutoscaler "a" as v1 | fieldManager=bob | apply | spec: {minReplicas: 3}                                                                                   | 200    |                     |
        | PATCH HorizontalPodAutoscaler "a" as v2 | fieldManager=ann | apply | spec: {maxReplicas: 9, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}}                 | 200    | spec.minReplicas: 3 |
        | PATCH HorizontalPodAutoscaler "a" as v2 | fieldManager=bob | apply | spec: {maxReplicas: 9}                                                                                   | 200    | spec.minReplicas: 1 |
