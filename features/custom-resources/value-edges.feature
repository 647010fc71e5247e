@custom-resources
Feature: The edges of custom objects
  Values are tried just inside and just outside what a schema, a column or a webhook allows.

  @CRD-940
  Rule: A format holds for the whole text, and a format that Kubernetes does not know holds for any

    Scenario: Texts in each format are taken, and the same with something before or after them are not
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            byte: {type: array, items: {type: string, format: byte}}
            cidr: {type: array, items: {type: string, format: cidr}}
            date: {type: array, items: {type: string, format: date}}
            time: {type: array, items: {type: string, format: datetime}}
            email: {type: array, items: {type: string, format: email}}
            colour: {type: array, items: {type: string, format: hexcolor}}
            mac: {type: array, items: {type: string, format: mac}}
            uri: {type: array, items: {type: string, format: uri}}
            uuid: {type: array, items: {type: string, format: uuid}}
            uuid3: {type: array, items: {type: string, format: uuid3}}
            uuid4: {type: array, items: {type: string, format: uuid4}}
            uuid5: {type: array, items: {type: string, format: uuid5}}
            other: {type: array, items: {type: string, format: poem}}
        """
      Then these requests, one after another, get these answers:
        | request         | with                                                                                                                    | answer | causes                                                 | saying                                                                          |
        | POST Widget "a" | spec: {byte: [YWJj, "!WJj", "YWJ!"]}                                                                                    | 422    | spec.byte[1], spec.byte[2]                             |                                                                                 |
        | POST Widget "a" | spec: {cidr: ["::/128", "::/129", a/0, 192.0.2.0, 192.0.2.0/8/8]}                                                       | 422    | spec.cidr[1], spec.cidr[2], spec.cidr[3], spec.cidr[4] |                                                                                 |
        | POST Widget "a" | spec: {date: ["2024-02-29", "2023-02-29", "2024-13-01", "2024-02", "2024-02-29T00:00:00.000Z"]}                         | 422    | spec.date[1], spec.date[2], spec.date[3], spec.date[4] |                                                                                 |
        | POST Widget "a" | spec: {time: ["2024-02-29t19:00:00.125z", "2023-02-29T00:00:00Z", "2024-02-29T00:00:00Z!", "2024-02-29!T00:00:00Z"]}    | 422    | spec.time[1], spec.time[2], spec.time[3]               |                                                                                 |
        | POST Widget "a" | spec: {email: [ann@a.example, a@b@a.example, ann@]}                                                                     | 422    | spec.email[1], spec.email[2]                           |                                                                                 |
        | POST Widget "a" | spec: {colour: [ABC, "x#abc", "#abcx"]}                                                                                 | 422    | spec.colour[1], spec.colour[2]                         |                                                                                 |
        | POST Widget "a" | spec: {mac: [00-1A-2b-3c-4d-5e, x00-1a-2b-3c-4d-5e, 00-1a-2b-3c-4d-5ex]}                                                | 422    | spec.mac[1], spec.mac[2]                               |                                                                                 |
        | POST Widget "a" | spec: {uri: [/a, a/]}                                                                                                   | 422    | spec.uri[1]                                            | spec.uri[1]: Invalid value: "a/": spec.uri[1] in body must be of type uri: "a/" |
        | POST Widget "a" | spec: {uuid: [123e4567e89b12d3a456426614174000, x123e4567e89b12d3a456426614174000, 123e4567e89b12d3a456426614174000x]}  | 422    | spec.uuid[1], spec.uuid[2]                             |                                                                                 |
        | POST Widget "a" | spec: {uuid3: [123e4567e89b32d3a456426614174000, x123e4567e89b32d3a456426614174000, 123e4567e89b32d3a456426614174000x]} | 422    | spec.uuid3[1], spec.uuid3[2]                           |                                                                                 |
        | POST Widget "a" | spec: {uuid4: [123e4567e89b42d3a456426614174000, x123e4567e89b42d3a456426614174000, 123e4567e89b42d3a456426614174000x]} | 422    | spec.uuid4[1], spec.uuid4[2]                           |                                                                                 |
        | POST Widget "a" | spec: {uuid5: [123e4567e89b52d3a456426614174000, x123e4567e89b52d3a456426614174000, 123e4567e89b52d3a456426614174000x]} | 422    | spec.uuid5[1], spec.uuid5[2]                           |                                                                                 |
        | POST Widget "a" | spec: {other: [anything]}                                                                                               | 201    |                                                        |                                                                                 |

  @CRD-941
  Rule: Defaults and pruning reach into the items of lists and the values of maps

    Scenario: A null item gets its default, and an embedded object's metadata is pruned
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            sizes: {type: array, items: {type: integer, default: 7}}
            names: {type: array, items: {type: string}}
            parts: {type: array, items: {type: object, properties: {size: {type: integer, default: 7}}}}
            byName: {type: object, additionalProperties: {type: object, properties: {size: {type: integer, default: 7}}}}
            free: {type: array, x-kubernetes-preserve-unknown-fields: true, items: {type: object}}
            inner: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
        """
      Then these requests, one after another, get these answers:
        | request         | using                             | with                                                                       | answer | causes                 | returns                             | saying                                               |
        | POST Widget "a" | dryRun=All                        | spec: {sizes: [1, null]}                                                   | 201    |                        | spec.sizes: [1, 7]                  |                                                      |
        | POST Widget "a" | dryRun=All                        | spec: {names: [a, null]}                                                   | 422    | spec.names[1]          |                                     | spec.names[1] in body must be of type string: "null" |
        | POST Widget "a" | dryRun=All                        | spec: {parts: [{size: 1}, {colour: red}]}                                  | 201    |                        | spec.parts: [{size: 1}, {size: 7}]  |                                                      |
        | POST Widget "a" | dryRun=All                        | spec: {byName: {a/b~c: {colour: red}}}                                     | 201    |                        | spec.byName: {a/b~c: {size: 7}}     |                                                      |
        | POST Widget "a" | dryRun=All                        | spec: {byName: {a/b~c: {size: big}}}                                       | 422    | spec.byName.a/b~c.size |                                     |                                                      |
        | POST Widget "a" | dryRun=All                        | spec: {free: [{colour: {shade: red}}]}                                     | 201    |                        | spec.free: [{colour: {shade: red}}] |                                                      |
        | POST Widget "a" | dryRun=All                        | spec: {inner: {apiVersion: v1, kind: A, metadata: {name: a, colour: red}}} | 201    |                        | spec.inner.metadata: {name: a}      |                                                      |
        | POST Widget "a" | dryRun=All&fieldValidation=Strict | spec: {inner: {apiVersion: v1, kind: A, metadata: {name: a, colour: red}}} | 400    |                        |                                     |                                                      |

  @CRD-942
  Rule: A printer column shows a value only if it has the column's type

    Scenario: Values of other types leave their cells empty, and an integer column drops the fraction
      Given the custom kind Widget is defined with:
        """
        additionalPrinterColumns:
          - {name: Integer, type: integer, jsonPath: .spec.value}
          - {name: Number, type: number, jsonPath: .spec.value}
          - {name: Boolean, type: boolean, jsonPath: .spec.value}
          - {name: String, type: string, jsonPath: .spec.value}
          - {name: Date, type: date, jsonPath: .spec.value}
        """
      And my requests carry the header "Accept: application/json;as=Table;g=meta.k8s.io;v=v1"
      Then these requests, one after another, get these answers:
        | request         | with                                  | answer | returns                                              |
        | POST Widget "a" | spec: {value: 1.5}                    | 201    | rows[0].cells: [a, 1, 1.5, null, "1.5", null]        |
        | POST Widget "b" | spec: {value: false}                  | 201    | rows[0].cells: [b, null, null, false, "false", null] |
        | POST Widget "c" | spec: {value: soon}                   | 201    | rows[0].cells[1]: null; rows[0].cells[4]: soon       |
        | POST Widget "d" | spec: {value: "2000-01-01T00:00:00Z"} | 201    | rows[0].cells[5]: (contains) y                       |
        | POST Widget "e" | spec: {}                              | 201    | rows[0].cells: [e, null, null, null, null, null]     |

  @CRD-943
  Rule: The counts behind a scale are whole numbers from zero up, and a scale can give an object its first

    Scenario: A fraction or a negative count is refused, and a patch of the scale makes the missing fields
      Given the custom kind Widget is defined with:
        """
        subresources: {scale: {specReplicasPath: .spec.pool.size, statusReplicasPath: .status.size}}
        """
      Then these requests, one after another, get these answers:
        | request                       | type  | with                      | answer | causes          | returns                 | saying                                                                     |
        | POST Widget "a"               |       | spec: {pool: {size: 1.5}} | 422    | .spec.pool.size |                         | .spec.pool.size accessor error: 1.5 is of the type float64, expected int64 |
        | POST Widget "a"               |       | status: {size: -1}        | 422    | .status.size    |                         | should be a non-negative integer                                           |
        | POST Widget "a"               |       | status: {size: 0}         | 201    |                 |                         |                                                                            |
        | GET the scale of Widget "a"   |       |                           | 500    |                 |                         | the spec replicas field ".spec.pool.size" does not exist                   |
        | PATCH the scale of Widget "a" | merge | spec: {replicas: 2}       | 200    |                 | spec.replicas: 2        |                                                                            |
        | GET Widget "a"                |       |                           | 200    |                 | spec: {pool: {size: 2}} |                                                                            |

  @CRD-944 @requires:callbacks
  Rule: A conversion webhook may change an object's labels, and neither its type nor its identity

    Scenario: A conversion that changes a label is taken, and one that changes the kind, the version or the name fails
      Given a conversion webhook that lays each object's spec.change over it
      And the custom kind Widget is defined with:
        """
        versions: [{name: v1}, {name: v2}]
        conversion: $WEBHOOK
        """
      Then these requests, one after another, get these answers:
        | request               | using      | with                                                                                            | answer | returns                                                                              | saying                                                        |
        | POST Widget "a" as v2 | dryRun=All | spec: {change: {metadata: {labels: {a: b}, annotations: {c: d}, finalizers: [a.example/keep]}}} | 201    | metadata.labels: {a: b}; metadata.annotations: {c: d}; metadata.finalizers: (absent) |                                                               |
        | POST Widget "a" as v2 | dryRun=All | spec: {change: {kind: Gadget}}                                                                  | 500    |                                                                                      | invalid kind (expected Widget, received Gadget)               |
        | POST Widget "a" as v2 | dryRun=All | spec: {change: {apiVersion: $GROUP/v3}}                                                         | 500    |                                                                                      | invalid groupVersion (expected $GROUP/v1, received $GROUP/v3) |
        | POST Widget "a" as v2 | dryRun=All | spec: {change: {metadata: {name: b}}}                                                           | 500    |                                                                                      | must have the same name: a != b                               |
        | POST Widget "a" as v2 | dryRun=All | spec: {change: {metadata: {namespace: b}}}                                                      | 500    |                                                                                      | must have the same namespace: $NAMESPACE != b                 |
        | POST Widget "a" as v2 | dryRun=All | spec: {change: {metadata: {uid: b}}}                                                            | 500    |                                                                                      | must have the same UID                                        |

  @CRD-945 @requires:callbacks
  Rule: A conversion webhook's answer must repeat the uid, report a success, and hold every object

    Scenario Outline: A request in another version fails if the conversion's answer is not whole
      Given a conversion webhook that changes its answer by "<change>"
      And the custom kind Widget is defined with:
        """
        versions: [{name: v1}, {name: v2}]
        conversion: $WEBHOOK
        """
      Then these requests, one after another, get these answers:
        | request               | using      | answer | saying                                                   |
        | POST Widget "a" as v1 | dryRun=All | 201    |                                                          |
        | POST Widget "a" as v2 | dryRun=All | 500    | conversion webhook for $GROUP/v2, Kind=Widget … <saying> |

      Examples:
        | case        | change                   | saying                                       |
        | another uid | {uid: other}             | failed: expected response.uid= … got "other" |
        | no result   | {result: null}           | response.result.status was '', not 'Success' |
        | no objects  | {convertedObjects: null} | returned 0 objects, expected 1               |

  @CRD-946 @detail
  Rule: The warning about a deprecated version names the best newer one that is served and not deprecated

    Scenario: An alpha version points to the best of its successors, and a stable one to no lesser version
      Given the custom kind Widget is defined with:
        """
        versions:
          - {name: v1beta1}
          - {name: v1beta2}
          - {name: v1alpha1, deprecated: true}
          - {name: v1, deprecated: true}
          - {name: v2, served: false}
        """
      Then these reads and dry runs soon get these answers:
        | verb | object              | answer | warning                         |
        | list | Widgets as v1alpha1 | 200    | use $GROUP/v1beta2 Widget       |
        | list | Widgets as v1       | 200    | $GROUP/v1 Widget is deprecated" |
        | list | Widgets as v1beta1  | 200    | none                            |

  @CRD-947
  Rule: OpenAPI has a custom kind's list and its embedded objects, and version 2 leaves out what it cannot say

    Background:
      Given the custom kind Widget is defined with:
        """
        spec:
          required: [size, maybe]
          properties:
            size: {type: integer, format: int32, description: How big it is, oneOf: [{minimum: 1}, {maximum: -1}]}
            maybe: {type: object, nullable: true, properties: {a: {type: string}}}
            free: {type: array, x-kubernetes-preserve-unknown-fields: true, items: {type: string}}
            open: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {a: {type: string}}}
            names: {type: array, items: {type: string}}
            byName: {type: object, additionalProperties: {type: integer}}
            inner: {type: object, x-kubernetes-embedded-resource: true, properties: {a: {type: string}}}
        selectableFields: [{jsonPath: .spec.size}]
        """

    Scenario: Version 3 has the kind, its list and its operations
      When I send GET "/openapi/v3/apis/$GROUP/v1"
      Then the response soon is 200 with:
        | components.schemas['example.kube-tck.$ID.v1.Widget'].x-kubernetes-group-version-kind                       | [{group: $GROUP, version: v1, kind: Widget}]            |
        | components.schemas['example.kube-tck.$ID.v1.Widget'].x-kubernetes-selectable-fields                        | [{fieldPath: spec.size}]                                |
        | components.schemas['example.kube-tck.$ID.v1.Widget'].properties.kind.type                                  | string                                                  |
        | components.schemas['example.kube-tck.$ID.v1.Widget'].properties.apiVersion.type                            | string                                                  |
        | components.schemas['example.kube-tck.$ID.v1.Widget'].properties.metadata.allOf[0]                          | (contains) meta.v1.ObjectMeta                           |
        | components.schemas['example.kube-tck.$ID.v1.Widget'].properties.spec.properties.maybe.nullable             | true                                                    |
        | components.schemas['example.kube-tck.$ID.v1.Widget'].properties.spec.properties.inner.required             | (in any order) [apiVersion, kind]                       |
        | components.schemas['example.kube-tck.$ID.v1.Widget'].properties.spec.properties.inner.properties.kind.type | string                                                  |
        | components.schemas['example.kube-tck.$ID.v1.WidgetList'].type                                              | object                                                  |
        | components.schemas['example.kube-tck.$ID.v1.WidgetList'].required                                          | [items]                                                 |
        | components.schemas['example.kube-tck.$ID.v1.WidgetList'].properties.items.type                             | array                                                   |
        | components.schemas['example.kube-tck.$ID.v1.WidgetList'].properties.items.items.*                          | ["#/components/schemas/example.kube-tck.$ID.v1.Widget"] |
        | components.schemas['example.kube-tck.$ID.v1.WidgetList'].properties.metadata.allOf[0]                      | (contains) meta.v1.ListMeta                             |
        | components.schemas['io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta'].properties.continue.type               | string                                                  |
        | paths['/apis/$GROUP/v1/widgets'].get.x-kubernetes-action                                                   | list                                                    |
        | paths['/apis/$GROUP/v1/widgets'].post                                                                      | (absent)                                                |
        | paths['/apis/$GROUP/v1/widgets'].get.responses['200'].content                                              | (lacks) protobuf                                        |
        | paths['/apis/$GROUP/v1/namespaces/{namespace}/widgets/{name}'].patch.requestBody.content                   | (lacks) strategic                                       |

    Scenario: Version 2 in protobuf has the kind, with nothing about what may be null or is left open
      Then the OpenAPI v2 document in protobuf soon has:
        | swagger                                                                                                   | "2.0"                                                                    |
        | info.title                                                                                                | Kubernetes                                                               |
        | info.version                                                                                              | (contains) 1.                                                            |
        | definitions['example.kube-tck.$ID.v1.Widget'].x-kubernetes-group-version-kind                             | [{group: $GROUP, version: v1, kind: Widget}]                             |
        | definitions['example.kube-tck.$ID.v1.Widget'].properties.metadata                                         | (contains) #/definitions/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta |
        | definitions['example.kube-tck.$ID.v1.Widget'].properties.spec.required                                    | [size]                                                                   |
        | definitions['example.kube-tck.$ID.v1.Widget'].properties.spec.properties.size.type                        | integer                                                                  |
        | definitions['example.kube-tck.$ID.v1.Widget'].properties.spec.properties.size.format                      | int32                                                                    |
        | definitions['example.kube-tck.$ID.v1.Widget'].properties.spec.properties.size.description                 | How big it is                                                            |
        | definitions['example.kube-tck.$ID.v1.Widget'].properties.spec.properties.maybe.type                       | (absent)                                                                 |
        | definitions['example.kube-tck.$ID.v1.Widget'].properties.spec.properties.maybe.properties.a               | (absent)                                                                 |
        | definitions['example.kube-tck.$ID.v1.Widget'].properties.spec.properties.free.type                        | (absent)                                                                 |
        | definitions['example.kube-tck.$ID.v1.Widget'].properties.spec.properties.free.items                       | (absent)                                                                 |
        | definitions['example.kube-tck.$ID.v1.Widget'].properties.spec.properties.open.properties.a                | (absent)                                                                 |
        | definitions['example.kube-tck.$ID.v1.Widget'].properties.spec.properties.names.items.type                 | string                                                                   |
        | definitions['example.kube-tck.$ID.v1.Widget'].properties.spec.properties.byName.additionalProperties.type | integer                                                                  |
        | definitions['io.k8s.apimachinery.pkg.api.resource.Quantity'].type                                         | string                                                                   |
        | paths['/api/v1/namespaces/{namespace}/secrets'].post.operationId                                          | createCoreV1NamespacedSecret                                             |
        | paths['/api/v1/namespaces/{namespace}/secrets'].post.consumes                                             | ["*/*"]                                                                  |
        | paths['/api/v1/namespaces/{namespace}/secrets/{name}'].*.x-kubernetes-action                              | (in any order) [get, put, patch, delete]                                 |
        | paths['/api/v1/namespaces/{namespace}/secrets/{name}'].patch.consumes                                     | (contains) application/apply-patch+yaml                                  |
        | paths['/api/v1/namespaces/{namespace}/secrets/{name}'].patch.parameters[?(@.name=="dryRun")]              | [{in: query, name: dryRun, type: string}]                                |
