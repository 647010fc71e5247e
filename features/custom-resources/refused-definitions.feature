@custom-resources
Feature: What a definition must not say
  The server prunes, merges and publishes by a definition, so it refuses one that it could not follow.

  @CRD-600
  Rule: A field's schema is refused if it has a keyword that Kubernetes lacks, or one that does not fit its type

    Scenario Outline: A faulty schema of a field is refused
      When I create CustomResourceDefinition "widgets.$GROUP" using "dryRun=All" with:
        """
        spec:
          group: $GROUP
          scope: Namespaced
          names: {kind: Widget, plural: widgets}
          versions:
            - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {a: {<fields>}}}}}
        """
      Then the response is 422 Invalid for these causes:
        | field                                                 | reason   |
        | spec.validation.openAPIV3Schema.properties[a].<field> | <reason> |

      Examples:
        | case                            | fields                                                                                                                            | field                                | reason                |
        | a list without items            | type: array                                                                                                                       | items                                | FieldValueRequired    |
        | unique items                    | type: array, items: {type: string}, uniqueItems: true                                                                             | uniqueItems                          | FieldValueForbidden   |
        | a list type on a text           | type: string, x-kubernetes-list-type: atomic                                                                                      | type                                 | FieldValueInvalid     |
        | keys without a list type        | type: array, x-kubernetes-list-map-keys: [k], items: {type: object}                                                               | x-kubernetes-list-type               | FieldValueRequired    |
        | a map without keys              | type: array, x-kubernetes-list-type: map, items: {type: object}                                                                   | x-kubernetes-list-map-keys           | FieldValueRequired    |
        | a key that items lack           | type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [k], items: {type: object}                                  | x-kubernetes-list-map-keys           | FieldValueInvalid     |
        | a key that may be missing       | type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [k], items: {type: object, properties: {k: {type: string}}} | items.properties[k].default          | FieldValueRequired    |
        | a set of objects that merge     | type: array, x-kubernetes-list-type: set, items: {type: object}                                                                   | items.x-kubernetes-map-type          | FieldValueInvalid     |
        | a pattern that is none          | type: string, pattern: "("                                                                                                        | pattern                              | FieldValueInvalid     |
        | fields both named and free      | type: object, properties: {b: {type: string}}, additionalProperties: {type: string}                                               | additionalProperties                 | FieldValueForbidden   |
        | keeping turned off              | type: object, x-kubernetes-preserve-unknown-fields: false                                                                         | x-kubernetes-preserve-unknown-fields | FieldValueInvalid     |
        | a type within a choice          | type: string, anyOf: [{type: string}]                                                                                             | anyOf[0].type                        | FieldValueForbidden   |
        | a default with an unknown field | type: object, default: {b: 1}                                                                                                     | default                              | FieldValueInvalid     |
        | a default with a wrong field    | type: object, properties: {b: {type: string}}, default: {b: 1}                                                                    | default.b                            | FieldValueTypeInvalid |

    Scenario Outline: A list whose items can be told apart is accepted
      When I create CustomResourceDefinition "widgets.$GROUP" using "dryRun=All" with:
        """
        spec:
          group: $GROUP
          scope: Namespaced
          names: {kind: Widget, plural: widgets}
          versions:
            - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {a: {<fields>}}}}}
        """
      Then the response is 201 Created

      Examples:
        | case                    | fields                                                                                                                                        |
        | a key with a default    | type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [k], items: {type: object, properties: {k: {type: string, default: a}}} |
        | a set of atomic objects | type: array, x-kubernetes-list-type: set, items: {type: object, x-kubernetes-map-type: atomic}                                                |

  @CRD-601
  Rule: A version's root is an object, and its columns, selectable fields and scale point to what can be read

    Scenario Outline: A faulty version is refused
      When I create CustomResourceDefinition "widgets.$GROUP" using "dryRun=All" with:
        """
        spec:
          group: $GROUP
          scope: Namespaced
          names: {kind: Widget, plural: widgets}
          versions:
            - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {list: {type: array, items: {type: string}}}}}, <fields>}
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |

      Examples:
        | case                               | fields                                                                                                      | field                                     | reason            |
        | a column of an unknown type        | additionalPrinterColumns: [{name: A, type: list, jsonPath: .list}]                                          | spec.additionalPrinterColumns[0].type     | FieldValueInvalid |
        | selecting by a list                | selectableFields: [{jsonPath: .list}]                                                                       | spec.selectableFields[0].jsonPath         | FieldValueInvalid |
        | selecting by no field              | selectableFields: [{jsonPath: .other}]                                                                      | spec.selectableFields[0].jsonPath         | FieldValueInvalid |
        | a wanted count in the status       | subresources: {scale: {specReplicasPath: .status.a, statusReplicasPath: .status.a}}                         | spec.subresources.scale.specReplicasPath  | FieldValueInvalid |
        | a selector outside spec and status | subresources: {scale: {specReplicasPath: .spec.a, statusReplicasPath: .status.a, labelSelectorPath: .list}} | spec.subresources.scale.labelSelectorPath | FieldValueInvalid |
        | a warning for a version in use     | deprecationWarning: old                                                                                     | spec.versions[0].deprecationWarning       | FieldValueInvalid |
        | an empty warning                   | deprecated: true, deprecationWarning: ""                                                                    | spec.versions[0].deprecationWarning       | FieldValueInvalid |

      @detail
      Examples: Where the path is not quite the field's
        | case                           | fields                                                              | field                                     | reason            |
        | a column without a leading dot | additionalPrinterColumns: [{name: A, type: string, jsonPath: list}] | spec.additionalPrinterColumns[0].JSONPath | FieldValueInvalid |

    Scenario Outline: A faulty root is refused
      When I create CustomResourceDefinition "widgets.$GROUP" using "dryRun=All" with:
        """
        spec:
          group: $GROUP
          scope: Namespaced
          names: {kind: Widget, plural: widgets}
          versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {<fields>}}}]
        """
      Then the response is 422 Invalid for these causes:
        | field                                   | reason   |
        | spec.validation.openAPIV3Schema.<field> | <reason> |

      Examples:
        | case                   | fields                                                                                     | field                | reason              |
        | a text                 | type: string                                                                               | type                 | FieldValueInvalid   |
        | null                   | type: object, nullable: true                                                               | nullable             | FieldValueForbidden |
        | free fields            | type: object, additionalProperties: {type: string}                                         | additionalProperties | FieldValueForbidden |
        | a constraint on labels | type: object, properties: {metadata: {type: object, properties: {labels: {type: object}}}} | properties[metadata] | FieldValueForbidden |

    Scenario: A sound root is accepted: a constraint on the name
      When I create CustomResourceDefinition "widgets.$GROUP" using "dryRun=All" with:
        """
        spec:
          group: $GROUP
          scope: Namespaced
          names: {kind: Widget, plural: widgets}
          versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {metadata: {type: object, properties: {name: {type: string, maxLength: 9}}}}}}}]
        """
      Then the response is 201 Created
