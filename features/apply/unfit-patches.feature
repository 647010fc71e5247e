@apply
Feature: Patches and manifests that do not fit
  The server tells which part of a patch or of an applied manifest it could not merge.

  @APL-2200 @detail
  Rule: An applied manifest is refused with the path and the type of each value that does not fit the schema

    Scenario: Values of other types and list items without a name are applied
      Then these requests, one after another, get these answers:
        | request               | type  | using            | with                                                         | answer | saying                                                                                                                                                                                 |
        | PATCH ConfigMap "a"   | apply | fieldManager=ann | data: [a, null]                                              | 500    | failed to create typed patch object (/a; /v1, Kind=ConfigMap): .data: expected map, got &{[a <nil>]}                                                                                   |
        | PATCH ConfigMap "a"   | apply | fieldManager=ann | data: {a: 1}                                                 | 500    | failed to create typed patch object (/a; /v1, Kind=ConfigMap): .data.a: expected string, got &value.valueUnstructured{Value:1}                                                         |
        | PATCH ConfigMap "a"   | apply | fieldManager=ann | {data: {a: true}, immutable: "yes"}                          | 500    | failed to create typed patch object (/a; /v1, Kind=ConfigMap): errors: … .data.a: expected string, got &value.valueUnstructured{Value:true} … .immutable: expected boolean, got &{yes} |
        | PATCH ConfigMap "a"   | apply | fieldManager=ann | metadata: {finalizers: {b: 1, a: 2}}                         | 500    | failed to create typed patch object (/a; /v1, Kind=ConfigMap): .metadata.finalizers: expected list, got &{map[a:2 b:1]}                                                                |
        | PATCH ConfigMap "a"   | apply | fieldManager=ann | metadata: {finalizers: [a.example/b, a.example/b]}           | 500    | failed to create typed patch object (/a; /v1, Kind=ConfigMap): .metadata.finalizers: duplicate entries for key [="a.example/b"]                                                        |
        | PATCH ConfigMap "a"   | apply | fieldManager=ann | metadata: {generation: true}                                 | 500    | failed to create typed patch object (/a; /v1, Kind=ConfigMap): .metadata.generation: expected numeric (int or float), got bool                                                         |
        | PATCH ConfigMap "a"   | apply | fieldManager=ann | metadata: {generation: one}                                  | 500    | failed to create typed patch object (/a; /v1, Kind=ConfigMap): .metadata.generation: expected numeric (int or float), got string                                                       |
        | PATCH ConfigMap "a"   | apply | fieldManager=ann | metadata: {ownerReferences: [null]}                          | 500    | failed to create typed patch object (/a; /v1, Kind=ConfigMap): .metadata.ownerReferences: element 0: associative list with keys may not have a null element                            |
        | PATCH ConfigMap "a"   | apply | fieldManager=ann | metadata: {ownerReferences: [a]}                             | 500    | failed to create typed patch object (/a; /v1, Kind=ConfigMap): .metadata.ownerReferences: element 0: associative list with keys may not have non-map elements                          |
        | PATCH PodTemplate "a" | apply | fieldManager=ann | template: {spec: {imagePullSecrets: [{name: a}, {name: a}]}} | 500    | failed to create typed patch object (/a; /v1, Kind=PodTemplate): .template.spec.imagePullSecrets: duplicate entries for key [name="a"]                                                 |
        | PATCH PodTemplate "a" | apply | fieldManager=ann | template: {spec: {containers: [{name: a, args: [b, 1]}]}}    | 500    | failed to create typed patch object (/a; /v1, Kind=PodTemplate): .template.spec.containers[name="a"].args[1]: expected string, got &value.valueUnstructured{Value:1}                   |
        | PATCH Secret "a"      | apply | fieldManager=ann | data: {a: "!"}                                               | 500    | failed to convert new object ( … /a; /v1, Kind=Secret) to proper version: unable to convert unstructured object to /v1, Kind=Secret: … illegal base64 data at input byte 0             |
        | PATCH ConfigMap "a"   | apply | fieldManager=ann | metadata: {uid: other}                                       | 409    | Operation cannot be fulfilled on configmaps "a": uid mismatch: the provided object specified uid other, and no existing object was found                                               |
        | PATCH ConfigMap "a"   | apply | fieldManager=ann | kind: Secret                                                 | 400    | invalid object type: /v1, Kind=Secret                                                                                                                                                  |

    @since:1.34
    Scenario: An item of a custom list has none of its keys
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            parts:
              type: array
              x-kubernetes-list-type: map
              x-kubernetes-list-map-keys: [name, side]
              items: {type: object, required: [name, side], properties: {name: {type: string}, side: {type: string}, size: {type: number}}}
        """
      Then these requests, one after another, get these answers:
        | request          | type  | using            | with                                           | answer | saying                                                                                                                                                                                                                             |
        | PATCH Widget "a" | apply | fieldManager=ann | spec: {parts: [{size: 1}]}                     | 500    | failed to create typed patch object (/a; $GROUP/v1, Kind=Widget): .spec.parts: element 0: associative list with keys has an element that omits all key fields ["name" "side"] (and doesn't have default values for any key fields) |
        | PATCH Widget "a" | apply | fieldManager=ann | spec: {parts: [{name: a, side: b, size: big}]} | 500    | failed to create typed patch object (/a; $GROUP/v1, Kind=Widget): .spec.parts[name="a",side="b"].size: expected numeric (int or float), got string                                                                                 |
        | PATCH Widget "a" | apply | fieldManager=ann | spec: {parts: [{name: a, side: b, size: 1.5}]} | 201    |                                                                                                                                                                                                                                    |

  @APL-2201 @detail
  Rule: A patch is refused if it is not of its type's form, or leaves a value of the wrong type

    Scenario: Each type of patch is malformed in its own ways
      Given ConfigMap "a" exists with:
        """
        {metadata: {finalizers: []}, data: {a: b}}
        """
      Then these requests, one after another, get these answers:
        | request             | type      | text                                                                    | answer | causes | saying                                                                                                   |
        | PATCH ConfigMap "a" | JSON      | {}                                                                      | 400    |        | error decoding patch: json: cannot unmarshal object into Go value of type []handlers.jsonPatchOp         |
        | PATCH ConfigMap "a" | JSON      | [{"op": "add", "path": 1}]                                              | 400    |        | error decoding patch: json: cannot unmarshal number into Go struct field jsonPatchOp.path of type string |
        | PATCH ConfigMap "a" | JSON      | [{"op": "copy", "path": "/data/b", "from": true}]                       | 400    |        | error decoding patch: json: cannot unmarshal bool into Go struct field jsonPatchOp.from of type string   |
        | PATCH ConfigMap "a" | JSON      | [{"op": "test", "path": "/data/a", "value": "b", "top": 1, "paths": 1}] | 200    |        |                                                                                                          |
        | PATCH ConfigMap "a" | JSON      | [{"op": "add", "path": "/data/b", "value": 1}]                          | 422    | patch  | json: cannot unmarshal number into Go struct field ConfigMap.data of type string                         |
        | PATCH ConfigMap "a" | merge     | []                                                                      | 400    |        | error decoding patch: json: cannot unmarshal array into Go value of type map[string]interface {}         |
        | PATCH ConfigMap "a" | merge     | {"kind": "Secret"}                                                      | 422    | patch  |                                                                                                          |
        | PATCH ConfigMap "a" | merge     | {"kind": null}                                                          | 200    |        |                                                                                                          |
        | PATCH ConfigMap "a" | merge     | {"apiVersion": null}                                                    | 400    |        |                                                                                                          |
        | PATCH ConfigMap "a" | strategic | []                                                                      | 400    |        | json: cannot unmarshal array into Go value of type map[string]interface {}                               |
        | PATCH ConfigMap "a" | strategic | {"apiVersion": null}                                                    | 200    |        |                                                                                                          |
        | PATCH ConfigMap "a" | strategic | {"data": {"b": 1}}                                                      | 422    | patch  | patch: Invalid value: "map[data:map[b:1]]": cannot convert int64 to string                               |
        | PATCH ConfigMap "a" | strategic | {"data": {"b": true}}                                                   | 422    | patch  | patch: Invalid value: "map[data:map[b:true]]":                                                           |
        | PATCH ConfigMap "a" | strategic | {"immutable": "yes"}                                                    | 422    | patch  | patch: Invalid value: "map[immutable:yes]": unrecognized type: bool                                      |
        | PATCH ConfigMap "a" | strategic | {"metadata": {"generation": "one"}}                                     | 422    | patch  | patch: Invalid value: "map[metadata:map[generation:one]]": unrecognized type: int64                      |
        | PATCH ConfigMap "a" | strategic | {"binaryData": {"b": "!"}}                                              | 422    | patch  | patch: Invalid value: "map[binaryData:map[b:!]]": … illegal base64 data at input byte 0                  |
        | PATCH ConfigMap "a" | strategic | {"data": {"$patch": null}}                                              | 500    |        | unknown patch type: … in map: map[$patch:<nil>]                                                          |
        | PATCH ConfigMap "a" | strategic | {"data": {"$patch": "shuffle", "c": [1, null], "b": {}}}                | 500    |        | unknown patch type: shuffle in map: map[$patch:shuffle b:map[] c:[1 <nil>]]                              |

  @APL-2202 @detail
  Rule: The directives for the lists of a strategic merge patch must be lists, and agree with the patch

    Scenario: A template's containers are ordered and deleted in ways that contradict each other
      Given PodTemplate "a" exists with:
        """
        template: {spec: {containers: [{name: a, image: a}, {name: b, image: b}]}}
        """
      Then these requests, one after another, get these answers:
        | request               | type      | using      | text                                                                                                                                  | returns                                                   | answer | saying                                                                                                                  |
        | PATCH PodTemplate "a" | strategic | dryRun=All | {"template": {"spec": {"$setElementOrder/containers": [], "containers": [{"name": "b", "image": "c"}]}}}                              | template.spec.containers[*].image = (in any order) [a, c] | 200    |                                                                                                                         |
        | PATCH PodTemplate "a" | strategic | dryRun=All | {"template": {"spec": {"$setElementOrder/containers": [{"name": "a"}, {"name": "b"}], "containers": [{"name": "b"}, {"name": "a"}]}}} |                                                           | 500    | The order in patch list: … [map[name:b] map[name:a]] … doesn't match $setElementOrder list: … [map[name:a] map[name:b]] |
        | PATCH PodTemplate "a" | strategic | dryRun=All | {"template": {"spec": {"$setElementOrder/containers": [{"name": "c"}], "containers": [{"name": "c", "image": "c"}]}}}                 | template.spec.containers[*].name = [c, a, b]              | 200    |                                                                                                                         |
        | PATCH PodTemplate "a" | strategic | dryRun=All | {"template": {"spec": {"containers": [{"$patch": "merge"}]}}}                                                                         |                                                           | 500    | merging lists cannot yet be specified in the patch                                                                      |
        | PATCH PodTemplate "a" | strategic | dryRun=All | {"template": {"spec": {"containers": [{"$patch": "shuffle"}]}}}                                                                       |                                                           | 500    | unknown patch type: shuffle in map: map[$patch:shuffle]                                                                 |
        | PATCH PodTemplate "a" | strategic | dryRun=All | {"template": {"spec": {"containers": [{"image": "c"}]}}}                                                                              |                                                           | 500    | map: map[image:c] does not contain declared merge key: name                                                             |
        | PATCH PodTemplate "a" | strategic | dryRun=All | {"template": {"spec": {"$retainKeys": "containers"}}}                                                                                 |                                                           | 400    | invalid patch format of retainKeys                                                                                      |

  @APL-2203 @detail
  Rule: A conflict names the subresource and the version in which each other manager wrote

    Scenario: An apply meets a write to the scale and another apply
      Given these requests, one after another, get these answers:
        | request                           | type  | using            | with                                                                                                                                                                                  | answer |
        | PATCH ReplicaSet "a"              | apply | fieldManager=ann | spec: {replicas: 1, minReadySeconds: 1, selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {schedulerName: none, containers: [{name: a, image: $IMAGE}]}}} | 201    |
        | PATCH the scale of ReplicaSet "a" | merge | fieldManager=bob | spec: {replicas: 2}                                                                                                                                                                   | 200    |
      Then these requests, one after another, get these answers:
        | request              | type  | using           | with                                    | answer | saying                                                                                                                                                           |
        | PATCH ReplicaSet "a" | apply | fieldManager=cy | spec: {replicas: 3}                     | 409    | Apply failed with 1 conflict: conflict with "bob" with subresource "scale" using apps/v1: .spec.replicas                                                         |
        | PATCH ReplicaSet "a" | apply | fieldManager=cy | spec: {replicas: 3, minReadySeconds: 2} | 409    | Apply failed with 2 conflicts: conflicts with "ann": … - .spec.minReadySeconds … conflicts with "bob" with subresource "scale" using apps/v1: … - .spec.replicas |

  @APL-2204 @detail
  Rule: A manager in a version that is not served is forgotten, and an applied null keeps the entries of others

    Scenario: A write names a manager of an unknown version, and an apply sends null for a map
      Given ConfigMap "a" exists with:
        """
        data: {colour: red, size: big}
        """
      Then these requests, one after another, get these answers:
        | request             | type  | using           | with                                                                                                                                                                                                                                                        | answer | returns                                   |
        | PATCH ConfigMap "a" | merge |                 | metadata: {managedFields: [{manager: bob, operation: Update, apiVersion: v9, fieldsType: FieldsV1, fieldsV1: {"f:data": {"f:colour": {}}}}, {manager: ann, operation: Update, apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {"f:data": {"f:size": {}}}}]} | 200    | metadata.managedFields[*].manager = [ann] |
        | PATCH ConfigMap "a" | apply | fieldManager=cy | data: null                                                                                                                                                                                                                                                  | 200    | data = {colour: red, size: big}           |
