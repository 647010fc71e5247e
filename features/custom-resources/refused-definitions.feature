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
      And the response is 422 Invalid, saying '<saying>'

      Examples:
        | case                            | fields                                                                                                                            | field                                | reason                | saying                                                                                              |
        | a list without items            | type: array                                                                                                                       | items                                | FieldValueRequired    | must be specified                                                                                   |
        | unique items                    | type: array, items: {type: string}, uniqueItems: true                                                                             | uniqueItems                          | FieldValueForbidden   | uniqueItems cannot be set to true since the runtime complexity becomes quadratic                    |
        | a list type on a text           | type: string, x-kubernetes-list-type: atomic                                                                                      | type                                 | FieldValueInvalid     | must be array if x-kubernetes-list-type is specified                                                |
        | keys without a list type        | type: array, x-kubernetes-list-map-keys: [k], items: {type: object}                                                               | x-kubernetes-list-type               | FieldValueRequired    | must be map if x-kubernetes-list-map-keys is non-empty                                              |
        | a map without keys              | type: array, x-kubernetes-list-type: map, items: {type: object}                                                                   | x-kubernetes-list-map-keys           | FieldValueRequired    | must not be empty if x-kubernetes-list-type is map                                                  |
        | a key that items lack           | type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [k], items: {type: object}                                  | x-kubernetes-list-map-keys           | FieldValueInvalid     | entries must all be names of item properties                                                        |
        | a key that may be missing       | type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [k], items: {type: object, properties: {k: {type: string}}} | items.properties[k].default          | FieldValueRequired    | this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property |
        | a set of objects that merge     | type: array, x-kubernetes-list-type: set, items: {type: object}                                                                   | items.x-kubernetes-map-type          | FieldValueInvalid     | must be atomic as item of a list with x-kubernetes-list-type=set                                    |
        | a pattern that is none          | type: string, pattern: "("                                                                                                        | pattern                              | FieldValueInvalid     | must be a valid regular expression, but isn\'t: error parsing regexp: missing closing ): `(`        |
        | fields both named and free      | type: object, properties: {b: {type: string}}, additionalProperties: {type: string}                                               | additionalProperties                 | FieldValueForbidden   | additionalProperties and properties are mutual exclusive                                            |
        | keeping turned off              | type: object, x-kubernetes-preserve-unknown-fields: false                                                                         | x-kubernetes-preserve-unknown-fields | FieldValueInvalid     | must be true or undefined                                                                           |
        | a type within a choice          | type: string, anyOf: [{type: string}]                                                                                             | anyOf[0].type                        | FieldValueForbidden   | must be empty to be structural                                                                      |
        | a default with an unknown field | type: object, default: {b: 1}                                                                                                     | default                              | FieldValueInvalid     | must not have unknown fields                                                                        |
        | a default with a wrong field    | type: object, properties: {b: {type: string}}, default: {b: 1}                                                                    | default.b                            | FieldValueTypeInvalid | b in body must be of type string: "integer"                                                         |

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
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case                               | fields                                                                                                      | field                                     | reason            | saying                                                   |
        | a column of an unknown type        | additionalPrinterColumns: [{name: A, type: list, jsonPath: .list}]                                          | spec.additionalPrinterColumns[0].type     | FieldValueInvalid | must be one of boolean,date,integer,number,string        |
        | selecting by a list                | selectableFields: [{jsonPath: .list}]                                                                       | spec.selectableFields[0].jsonPath         | FieldValueInvalid | must point to a field of type string, boolean or integer |
        | selecting by no field              | selectableFields: [{jsonPath: .other}]                                                                      | spec.selectableFields[0].jsonPath         | FieldValueInvalid | is an invalid path: does not refer to a valid field      |
        | a wanted count in the status       | subresources: {scale: {specReplicasPath: .status.a, statusReplicasPath: .status.a}}                         | spec.subresources.scale.specReplicasPath  | FieldValueInvalid | should be a json path under .spec                        |
        | a selector outside spec and status | subresources: {scale: {specReplicasPath: .spec.a, statusReplicasPath: .status.a, labelSelectorPath: .list}} | spec.subresources.scale.labelSelectorPath | FieldValueInvalid | should be a json path under either .spec or .status      |
        | a warning for a version in use     | deprecationWarning: old                                                                                     | spec.versions[0].deprecationWarning       | FieldValueInvalid | can only be set for deprecated versions                  |
        | an empty warning                   | deprecated: true, deprecationWarning: ""                                                                    | spec.versions[0].deprecationWarning       | FieldValueInvalid | must not be an empty string                              |

      @detail
      Examples: Where the path is not quite the field's
        | case                           | fields                                                              | field                                     | reason            | saying                                     |
        | a column without a leading dot | additionalPrinterColumns: [{name: A, type: string, jsonPath: list}] | spec.additionalPrinterColumns[0].JSONPath | FieldValueInvalid | must be a simple json path starting with . |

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
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case                   | fields                                                                                     | field                | reason              | saying                                                                                           |
        | a text                 | type: string                                                                               | type                 | FieldValueInvalid   | must be object at the root                                                                       |
        | null                   | type: object, nullable: true                                                               | nullable             | FieldValueForbidden | nullable cannot be true at the root                                                              |
        | free fields            | type: object, additionalProperties: {type: string}                                         | additionalProperties | FieldValueForbidden | must not be used at the root                                                                     |
        | a constraint on labels | type: object, properties: {metadata: {type: object, properties: {labels: {type: object}}}} | properties[metadata] | FieldValueForbidden | must not specify anything other than name and generateName, but metadata is implicitly specified |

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
