@custom-resources
Feature: The edges of a definition
  A definition with several faults gets a cause for each, and none for the sound parts beside them.

  @CRD-930
  Rule: A CEL rule has a text, a message of one line, and paths and old values that can be found

    Scenario: Each blank or broken part of a rule is named
      When I define the custom kind Widget with:
        """
        spec:
          properties: {size: {type: integer}}
          x-kubernetes-validations:
            - {rule: " "}
            - {rule: "true", message: "two\nlines"}
            - {rule: "true &&\ntrue"}
            - {rule: "true", messageExpression: " "}
            - {rule: "true", fieldPath: ".size["}
            - {rule: "true &&\ntrue", message: "one line\n", fieldPath: "['size']"}
            - {rule: "true\n", reason: FieldValueInvalid}
        """
      Then the response is 422 Invalid for these causes:
        | field                                                    | reason             |
        | (contains) x-kubernetes-validations[0].rule              | FieldValueRequired |
        | (contains) x-kubernetes-validations[1].message           | FieldValueInvalid  |
        | (contains) x-kubernetes-validations[2].message           | FieldValueRequired |
        | (contains) x-kubernetes-validations[3].messageExpression | FieldValueRequired |
        | (contains) x-kubernetes-validations[4].fieldPath         | FieldValueInvalid  |
      And the response is 422 Invalid, saying "rule is not specified … must not contain line breaks … message must be specified if rule contains line breaks … messageExpression must be non-empty if specified"

    Scenario: A message must compile and be cheap, and only the items of a keyed list have old values
      When I define the custom kind Widget with:
        """
        spec:
          properties:
            broken: {type: integer, x-kubernetes-validations: [{rule: "true", messageExpression: self.a}]}
            costly: {type: array, maxItems: 200, items: {type: string}, x-kubernetes-validations: [{rule: "true", messageExpression: "self.all(t, t.contains('a')) ? 'a' : 'b'"}]}
            plain: {type: array, maxItems: 5, items: &item {type: object, required: [k], properties: {k: {type: integer, x-kubernetes-validations: [{rule: self == oldSelf}]}}}}
            keyed: {type: array, maxItems: 5, items: *item, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [k]}
        """
      Then the response is 422 Invalid for these causes:
        | field                                                                             | reason              |
        | (contains) properties[broken].x-kubernetes-validations[0].messageExpression       | FieldValueInvalid   |
        | (contains) properties[costly].x-kubernetes-validations[0].messageExpression       | FieldValueForbidden |
        | (contains) properties[plain].items.properties[k].x-kubernetes-validations[0].rule | FieldValueInvalid   |
      And the response is 422 Invalid, saying "messageExpression compilation failed: ERROR … oldSelf cannot be used on the uncorrelatable portion of the schema"

    Scenario: A rule counts for every value that its map may have, and without a limit for all that a request can hold
      When I define the custom kind Widget with:
        """
        spec:
          properties:
            few: {type: object, maxProperties: 10, additionalProperties: &text {type: string, maxLength: 50, x-kubernetes-validations: [{rule: "self.contains('x')"}]}}
            many: {type: object, maxProperties: 1000000, additionalProperties: *text}
            any: {type: object, additionalProperties: *text}
            cheap: {type: array, items: {type: integer, x-kubernetes-validations: [{rule: self > 0}]}}
        """
      Then the response is 422 Invalid for these causes:
        | field                                                                             | reason              |
        | (contains) properties[many].additionalProperties.x-kubernetes-validations[0].rule | FieldValueForbidden |
        | (contains) properties[any].additionalProperties.x-kubernetes-validations[0].rule  | FieldValueForbidden |

  @CRD-931
  Rule: A CEL rule at the root sees the object's type and name, and any rule can report a missing or a repeated value

    Scenario: Rules at the root and below it give their own reasons and paths, and none runs for a null
      Given the custom kind Widget is defined with:
        """
        schema:
          type: object
          properties:
            size: {type: integer, nullable: true, x-kubernetes-validations: [{rule: self > 0, reason: FieldValueDuplicate}]}
            parts: {type: object, properties: {a: {type: object, properties: {b: {type: string}}}}}
          x-kubernetes-validations:
            - {rule: "self.kind == 'Widget' && self.apiVersion.endsWith('/v1') && self.metadata.name != 'bad'", reason: FieldValueRequired, fieldPath: ".parts.a['b']"}
        """
      Then these requests, one after another, get these answers:
        | request                                            | with                                                                   | answer | causes    | returns                                         | saying          |
        | POST Widget "bad"                                  |                                                                        | 422    | parts.a.b | details.causes[*].reason: [FieldValueRequired]  |                 |
        | POST Widget "a"                                    | size: 0                                                                | 422    | size      | details.causes[*].reason: [FieldValueDuplicate] | Duplicate value |
        | POST /apis/$GROUP/v1/namespaces/$NAMESPACE/widgets | {apiVersion: $GROUP/v1, kind: Widget, metadata: {name: a}, size: null} | 201    |           | size: null                                      |                 |

  @CRD-932
  Rule: A definition's names, scope, versions and conversion must each be usable

    Scenario: Each faulty part of a definition is named
      Given $SOUND stands for "{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}" repeated 1 times
      Then these requests, one after another, get these answers:
        | request                                        | using      | with                                                                                                                                                                                                                   | answer | causes                                                                                                                    | saying                                                                                                  |
        | POST CustomResourceDefinition "widgets.$GROUP" | dryRun=All | spec: {group: $GROUP, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [$SOUND]}                                                                                                                      | 201    |                                                                                                                           |                                                                                                         |
        | POST CustomResourceDefinition "widgets.$GROUP" | dryRun=All | spec: {group: $GROUP, names: {kind: Wid_get, plural: widgets, shortNames: [w, W], categories: [1a]}, versions: [$SOUND]}                                                                                               | 422    | spec.scope, spec.names.kind, spec.names.listKind, spec.names.singular, spec.names.shortNames[1], spec.names.categories[0] | may have mixed case, but should otherwise match                                                         |
        | POST CustomResourceDefinition "widgets.$GROUP" | dryRun=All | spec: {group: $GROUP, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [$SOUND], preserveUnknownFields: true}                                                                                         | 422    | spec.preserveUnknownFields                                                                                                | cannot set to true, set x-kubernetes-preserve-unknown-fields to true in spec.versions[*].schema instead |
        | POST CustomResourceDefinition "widgets.$GROUP" | dryRun=All | spec: {group: $GROUP, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [$SOUND, {name: v1, schema: {openAPIV3Schema: {type: object}}}]}                                                               | 422    | spec.versions                                                                                                             | must contain unique version names                                                                       |
        | POST CustomResourceDefinition "widgets.$GROUP" | dryRun=All | spec: {group: $GROUP, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [$SOUND, {name: V2, schema: {openAPIV3Schema: {type: string}}}]}                                                               | 422    | spec.versions[1].name, spec.versions[1].schema.openAPIV3Schema.type                                                       | must be object at the root                                                                              |
        | POST CustomResourceDefinition "widgets.$GROUP" | dryRun=All | spec: {group: $GROUP, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [$SOUND], conversion: {}}                                                                                                      | 422    | spec.conversion.strategy                                                                                                  |                                                                                                         |
        | POST CustomResourceDefinition "widgets.$GROUP" | dryRun=All | spec: {group: $GROUP, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [$SOUND], conversion: {strategy: None, webhook: {clientConfig: {url: "https://127.0.0.1"}}}}                                   | 422    | spec.conversion.webhookClientConfig                                                                                       | should not be set when strategy is not set to Webhook                                                   |
        | POST CustomResourceDefinition "widgets.$GROUP" | dryRun=All | spec: {group: $GROUP, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [$SOUND], conversion: {strategy: Webhook}}                                                                                     | 422    | spec.conversion.webhookClientConfig, spec.conversion.conversionReviewVersions                                             | required when strategy is set to Webhook                                                                |
        | POST CustomResourceDefinition "widgets.$GROUP" | dryRun=All | spec: {group: $GROUP, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [$SOUND], conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {url: "http://127.0.0.1"}}}} | 422    | spec.conversion.webhookClientConfig.url                                                                                   | 'https' is the only allowed URL scheme; desired format: https://host[/path]                             |

  @CRD-933
  Rule: A definition in one of Kubernetes' own groups must say whether it has been approved

    Scenario: Groups under k8s.io and kubernetes.io need the annotation, and those that only look alike do not
      Given $REST stands for "scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]" repeated 1 times
      Then these requests, one after another, get these answers:
        | request                                                   | using      | with                                                                                                  | answer | causes                                           | saying                                                                      |
        | POST CustomResourceDefinition "widgets.k8s.io"            | dryRun=All | spec: {group: k8s.io, $REST}                                                                          | 422    | metadata.annotations[api-approved.kubernetes.io] | protected groups must have approval annotation "api-approved.kubernetes.io" |
        | POST CustomResourceDefinition "widgets.$ID.kubernetes.io" | dryRun=All | spec: {group: $ID.kubernetes.io, $REST}                                                               | 422    | metadata.annotations[api-approved.kubernetes.io] |                                                                             |
        | POST CustomResourceDefinition "widgets.$ID.k8s.io"        | dryRun=All | {metadata: {annotations: {api-approved.kubernetes.io: unapproved}}, spec: {group: $ID.k8s.io, $REST}} | 201    |                                                  |                                                                             |
        | POST CustomResourceDefinition "widgets.$ID.x-k8s.io"      | dryRun=All | spec: {group: $ID.x-k8s.io, $REST}                                                                    | 201    |                                                  |                                                                             |
        | POST CustomResourceDefinition "widgets.k8s.io.$GROUP"     | dryRun=All | spec: {group: k8s.io.$GROUP, $REST}                                                                   | 201    |                                                  |                                                                             |

  @CRD-934
  Rule: A definition keeps its group, its plural and its kind, and its accepted names must be well formed

    Scenario: Other names can change, and these cannot
      Given the custom kind Widget is defined
      Then these requests, one after another, get these answers:
        | request                                                       | using      | type  | with                                       | answer | causes                      |
        | PATCH CustomResourceDefinition "widgets.$GROUP"               | dryRun=All | merge | spec: {names: {singular: gadget}}          | 200    |                             |
        | PATCH CustomResourceDefinition "widgets.$GROUP"               | dryRun=All | merge | spec: {names: {kind: Gadget}}              | 422    | spec.names.kind             |
        | PATCH the status of CustomResourceDefinition "widgets.$GROUP" | dryRun=All | merge | status: {acceptedNames: {plural: Widgets}} | 422    | status.acceptedNames.plural |
        | PATCH CustomResourceDefinition "widgets.$GROUP"               | dryRun=All | merge | spec: {names: {plural: gadgets}}           | 422    | spec.names.plural           |
        | PATCH CustomResourceDefinition "widgets.$GROUP"               | dryRun=All | merge | spec: {group: other.$GROUP}                | 422    | spec.group                  |

  @CRD-935
  Rule: A schema cannot use the parts of JSON Schema that refer elsewhere, or that give items by position

    Scenario: Each keyword that Kubernetes lacks is named
      When I send POST "/apis/apiextensions.k8s.io/v1/customresourcedefinitions?dryRun=All" with this "application/yaml" body:
        """
        metadata: {name: widgets.$GROUP}
        spec:
          group: $GROUP
          scope: Cluster
          names: {kind: Widget, plural: widgets}
          versions:
            - name: v1
              storage: true
              schema:
                openAPIV3Schema:
                  type: object
                  properties:
                    a: {type: object, id: a}
                    b: {type: object, patternProperties: {a: {type: string}}}
                    c: {type: object, definitions: {a: {type: string}}}
                    d: {type: object, dependencies: {a: [b], b: {type: string}}}
                    e: {type: array, items: [{type: string}], additionalItems: {type: string}}
                    f: {$ref: "#/a"}
                    g: {type: object, properties: {a: {type: string}}, additionalProperties: false}
                    h: {type: object, x-kubernetes-map-type: loose}
                    i: {type: array, items: {type: string}, x-kubernetes-list-type: bag}
                    sound: {type: object, x-kubernetes-map-type: granular, additionalProperties: true}
        """
      Then the response is 422 Invalid for these causes:
        | field                                           | reason                 |
        | (contains) properties[a].id                     | FieldValueForbidden    |
        | (contains) properties[b].patternProperties      | FieldValueForbidden    |
        | (contains) properties[c].definitions            | FieldValueForbidden    |
        | (contains) properties[d].dependencies           | FieldValueForbidden    |
        | (contains) properties[e].items                  | FieldValueForbidden    |
        | (contains) properties[e].additionalItems        | FieldValueForbidden    |
        | (contains) properties[f]                        | FieldValueForbidden    |
        | (contains) properties[g].additionalProperties   | FieldValueForbidden    |
        | (contains) properties[h].x-kubernetes-map-type  | FieldValueNotSupported |
        | (contains) properties[i].x-kubernetes-list-type | FieldValueNotSupported |
      And the response is 422 Invalid, saying 'id is not supported … items must be a schema object and not an array … supported values: "atomic", "granular" … supported values: "atomic", "set", "map"'

    Scenario: Choices describe no structure, and the metadata has no constraint but on its names
      When I define the custom kind Widget with:
        """
        schema:
          type: object
          properties:
            metadata: {type: object, maxProperties: 3, properties: {generateName: {type: string}}}
            a: {type: string, allOf: [{description: a}], oneOf: [{title: a}]}
            b: {type: object, properties: {c: {type: string}}, anyOf: [{properties: {c: {type: string}}}]}
            list: {type: array, items: {}}
            port: {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}]}
        """
      Then the response is 422 Invalid for these causes:
        | field                                                | reason              |
        | (contains) properties[metadata]                      | FieldValueForbidden |
        | (contains) properties[a].allOf[0].description        | FieldValueForbidden |
        | (contains) properties[a].oneOf[0].title              | FieldValueForbidden |
        | (contains) properties[b].anyOf[0].properties[c].type | FieldValueForbidden |
        | (contains) properties[list].items.type               | FieldValueRequired  |

  @CRD-936
  Rule: A selectable field is a text, a truth or an integer outside the metadata, and a column has a name

    Scenario: Each faulty selectable field and column is named
      When I define the custom kind Widget with:
        """
        schema:
          type: object
          properties:
            metadata: {type: object, properties: {name: {type: string}}}
            a: {type: boolean}
            b: {type: integer}
            c: {type: number}
        selectableFields: [{jsonPath: .a}, {jsonPath: .b}, {jsonPath: .c}, {jsonPath: .metadata.name}, {jsonPath: .none.a}]
        additionalPrinterColumns: [{name: "", type: number, jsonPath: .c}, {name: B, type: integers, jsonPath: .b}]
        subresources: {scale: {specReplicasPath: .spec.a, statusReplicasPath: .spec.a}}
        """
      Then the response is 422 Invalid for these causes:
        | field                                      |
        | spec.selectableFields[2].jsonPath          |
        | spec.selectableFields[3].jsonPath          |
        | spec.selectableFields[4].jsonPath          |
        | spec.additionalPrinterColumns[0].name      |
        | spec.additionalPrinterColumns[1].type      |
        | spec.subresources.scale.statusReplicasPath |
      And the response is 422 Invalid, saying "should be a json path under .status … must not point to fields in metadata"
