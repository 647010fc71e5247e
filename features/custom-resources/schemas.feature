@custom-resources
Feature: Schemas of custom kinds
  On each write the server prunes an object by its schema, fills in defaults, and validates it, in that order.
  In these definitions, "spec" stands for a schema whose one property is that object.

  @CRD-016 @myth
  Rule: A schema must give a type for the root and for every property
    Myth: A schema that lists properties need not say "type: object".

    Scenario Outline: A schema with a missing type is refused
      When I define the custom kind Widget with:
        """
        schema: <schema>
        """
      Then the response is 422 Invalid for these causes:
        | field              | reason             |
        | (contains) <field> | FieldValueRequired |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case       | schema                                                       | field                       | saying                                        |
        | the root   | {properties: {size: {type: integer}}}                        | openAPIV3Schema.type        | must not be empty at the root                 |
        | a property | {type: object, properties: {size: {minimum: 1}}}             | properties[size].type       | must not be empty for specified object fields |
        | an item    | {type: object, properties: {tags: {type: array, items: {}}}} | properties[tags].items.type | must not be empty for specified array items   |

  @CRD-017
  Rule: A custom object must have its schema's required fields, and need not have the others

    Background:
      Given the custom kind Widget is defined with:
        """
        spec:
          required: [name, size]
          properties: {name: {type: string}, size: {type: integer}, note: {type: string}}
        """

    Scenario: A custom object without its required fields is refused
      When I create Widget "a" with:
        """
        spec: {note: hello}
        """
      Then the response is 422 Invalid for these causes:
        | field     | reason             |
        | spec.name | FieldValueRequired |
        | spec.size | FieldValueRequired |

    Scenario: A custom object without an optional field is taken
      When I create Widget "a" with:
        """
        spec: {name: first, size: 1}
        """
      Then the response is 201 Created

  @CRD-018
  Rule: A wrong type or a number below its minimum is refused, on every kind of write

    Scenario Outline: A custom object with a bad size is refused
      Given the custom kind Widget is defined with:
        """
        spec:
          properties: {size: {type: integer, minimum: 1}}
        """
      And Widget "a" exists with:
        """
        spec: {size: 1}
        """
      When <write>:
        """
        spec: {size: <size>}
        """
      Then the response is 422 Invalid for these causes:
        | field     | reason   |
        | spec.size | <reason> |
      And Widget "a" is unchanged

      Examples:
        | case              | write                                  | size | reason                |
        | text in a create  | I create Widget "b" with               | "5"  | FieldValueTypeInvalid |
        | zero in an update | I read Widget "a" and put it back with | 0    | FieldValueInvalid     |
        | zero in a patch   | I send Widget "a" this merge patch     | 0    | FieldValueInvalid     |

  @CRD-019 @myth
  Rule: A schema's minimum says nothing about a string
    Myth: "minimum: 1" keeps a string from being empty.
    That takes minLength.

    Scenario Outline: An empty string is judged by minLength, and not by minimum
      Given the custom kind Widget is defined with:
        """
        spec:
          properties: {name: {type: string, <case>: 1}}
        """
      When I create Widget "a" with:
        """
        spec: {name: ""}
        """
      Then the response is <status>

      Examples:
        | case      | status      |
        | minimum   | 201 Created |
        | minLength | 422 Invalid |

  @CRD-020
  Rule: A schema's constraints on values are enforced, and all violations come back at once

    Background:
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            colour: {type: string, enum: [red, green]}
            code: {type: string, pattern: "^[a-z]+$"}
            size: {type: integer, maximum: 3}
            name: {type: string, maxLength: 2}
            tags: {type: array, maxItems: 1, items: {type: string}}
            count: {type: integer, format: int32}
        """

    Scenario: A custom object that just breaks each constraint gets a cause for each
      When I create Widget "a" with:
        """
        spec: {colour: blue, code: a1, size: 4, name: abc, tags: [a, b]}
        """
      Then the response is 422 Invalid for these causes:
        | field       | reason                 |
        | spec.colour | FieldValueNotSupported |
        | spec.code   | FieldValueInvalid      |
        | spec.size   | FieldValueInvalid      |
        | spec.name   | FieldValueTooLong      |
        | spec.tags   | FieldValueTooMany      |
      And the response is 422 Invalid, saying 'supported values: "red", "green" … must have at most 1 item'

    Scenario: A custom object that just meets each constraint is taken
      When I create Widget "a" with:
        """
        spec: {colour: green, code: a, size: 3, name: ab, tags: [a]}
        """
      Then the response is 201 Created

    @detail @until:1.34
    Scenario: The format int32 sets no limit
      When I create Widget "a" with:
        """
        spec: {count: 1099511627776}
        """
      Then the response is 201 Created

  @CRD-021 @myth
  Rule: A field that the schema does not declare is dropped with a warning, or refused on request
    Myth: An optional field is stored even if the schema leaves it out.

    Background:
      Given the custom kind Widget is defined with:
        """
        spec:
          properties: {size: {type: integer}}
        """

    Scenario: An undeclared field is dropped with a warning by default
      When I create Widget "a" with:
        """
        spec: {size: 1, colour: red}
        status: {ready: true}
        """
      Then the response has these headers:
        | Warning | (contains) spec.colour |
      And Widget "a" has:
        | spec   | {size: 1} |
        | status | (absent)  |

    Scenario: An undeclared field is refused under strict field validation
      When I create Widget "a" using "fieldValidation=Strict" with:
        """
        spec: {size: 1, colour: red}
        """
      Then the response is 400 BadRequest, saying "spec.colour"
      And Widget "a" does not exist

  @CRD-022
  Rule: A schema can keep unknown fields, down to where it declares properties again

    Scenario: An object that preserves unknown fields loses them only in its declared part
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-preserve-unknown-fields: true
          properties:
            declared: {type: object, properties: {size: {type: integer}}}
        """
      When I create Widget "a" with:
        """
        spec: {free: {any: [thing]}, declared: {size: 1, colour: red}}
        """
      Then Widget "a" has:
        | spec | {free: {any: [thing]}, declared: {size: 1}} |

  @CRD-023
  Rule: A default fills in a missing field of an object that is there

    Scenario Outline: A required field with a default is filled in
      Given the custom kind Widget is defined with:
        """
        spec:
          required: [size]
          properties: {size: {type: integer, default: 7}}
        """
      When I send POST "/apis/$GROUP/v1/namespaces/$NAMESPACE/widgets" with this "application/yaml" body:
        """
        apiVersion: $GROUP/v1
        kind: Widget
        metadata: {name: a}
        <spec>
        """
      Then the response is 201 Created with:
        | spec | <result> |

      Examples:
        | case      | spec               | result    |
        | missing   | spec: {}           | {size: 7} |
        | null      | spec: {size: null} | {size: 7} |
        | given     | spec: {size: 0}    | {size: 0} |
        | no parent |                    | (absent)  |

    Scenario: A default that is added later shows in old objects
      Given the custom kind Widget is defined
      And Widget "a" exists with:
        """
        spec: {}
        """
      When I redefine the custom kind Widget with:
        """
        spec:
          properties: {size: {type: integer, default: 7}}
        """
      Then Widget "a" soon has:
        | spec.size                | 7        |
        | metadata.resourceVersion | $VERSION |

  @CRD-024
  Rule: Rules in CEL are checked on each write, and those with oldSelf on updates alone

    Background:
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            least: {type: integer}
            most: {type: integer}
            colour:
              type: string
              enum: [red, green]
              x-kubernetes-validations: [{rule: self == oldSelf, message: the colour is for good}]
          x-kubernetes-validations: [{rule: self.least <= self.most, message: least is over most}]
        """
      And Widget "a" exists with:
        """
        spec: {least: 1, most: 1, colour: red}
        """

    Scenario Outline: A write that breaks a CEL rule is refused
      When <write>:
        """
        spec: <spec>
        """
      Then the response is 422 Invalid for these causes:
        | field   | message              |
        | <field> | (contains) <message> |

      Examples:
        | case             | write                              | spec                | field       | message                |
        | in a create      | I create Widget "b" with           | {least: 2, most: 1} | spec        | least is over most     |
        | in a patch       | I send Widget "a" this merge patch | {least: 2}          | spec        | least is over most     |
        | by the old value | I send Widget "a" this merge patch | {colour: green}     | spec.colour | the colour is for good |

    @detail
    Scenario: CEL rules are not tried after a value outside its enum
      When I create Widget "b" with:
        """
        spec: {least: 2, most: 1, colour: blue}
        """
      Then the response is 422 Invalid with:
        | message | (contains) some validation rules were not checked |
        | message | (lacks) least is over most                        |

  @CRD-040
  Rule: A CEL rule must compile against its schema

    Scenario Outline: A definition with a CEL rule that does not compile is refused
      When I define the custom kind Widget with:
        """
        spec:
          properties: {size: {type: integer}}
          x-kubernetes-validations: [{rule: "<rule>"}]
        """
      Then the response is 422 Invalid for these causes:
        | field                                       |
        | (contains) x-kubernetes-validations[0].rule |

      Examples:
        | case             | rule               |
        | bad syntax       | self.size >        |
        | an unknown field | self.colour == 1   |
        | a wrong type     | self.size == 'big' |
        | no verdict       | self.size + 1      |

  @CRD-025
  Rule: A stricter schema leaves stored objects alone, and lets them be updated elsewhere

    Background:
      Given the custom kind Widget is defined
      And Widget "a" exists with:
        """
        spec: {size: 9}
        """
      And I redefine the custom kind Widget with:
        """
        spec:
          properties: {size: {type: integer, maximum: 3}, note: {type: string}}
        """

    Scenario Outline: An object from before a stricter schema is updated
      When I send Widget "a" this merge patch:
        """
        spec: <change>
        """
      Then the response is <status>
      And Widget "a" has:
        | spec.size | 9 |

      Examples:
        | case             | change        | status      |
        | of another field | {note: hello} | 200 OK      |
        | of the bad field | {size: 8}     | 422 Invalid |

  @CRD-044
  Rule: A schema can also bound sizes, leave out a limit itself, and combine alternatives

    Scenario Outline: A schema's keyword takes one value and refuses its neighbour
      Given the custom kind Widget is defined with:
        """
        spec:
          properties: {value: <schema>}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object     | with                  | answer | saying   |
        | create | Widget "a" | spec: {value: <good>} | 201    |          |
        | create | Widget "a" | spec: {value: <bad>}  | 422    | <saying> |

      Examples:
        | case             | schema                                                                  | good         | bad          | saying                                                      |
        | exclusiveMinimum | {type: integer, minimum: 1, exclusiveMinimum: true}                     | 2            | 1            | should be greater than 1                                    |
        | exclusiveMaximum | {type: integer, maximum: 3, exclusiveMaximum: true}                     | 2            | 3            | should be less than 3                                       |
        | multipleOf       | {type: integer, multipleOf: 5}                                          | 10           | 11           | should be a multiple of 5                                   |
        | minItems         | {type: array, minItems: 2, items: {type: string}}                       | [a, b]       | [a]          | should have at least 2 items                                |
        | a set            | {type: array, x-kubernetes-list-type: set, items: {type: string}}       | [a, b]       | [a, a]       | Duplicate value: "a"                                        |
        | minProperties    | {type: object, minProperties: 1, additionalProperties: {type: integer}} | {a: 1}       | {}           | should have at least 1 properties                           |
        | maxProperties    | {type: object, maxProperties: 1, additionalProperties: {type: integer}} | {a: 1}       | {a: 1, b: 2} | must have at most 1 item                                    |
        | allOf            | {type: integer, allOf: [{minimum: 1}, {maximum: 3}]}                    | 3            | 4            | should be less than or equal to 3                           |
        | anyOf            | {type: integer, anyOf: [{maximum: 1}, {minimum: 3}]}                    | 3            | 2            | "spec.value" must validate at least one schema (anyOf)      |
        | oneOf            | {type: integer, oneOf: [{maximum: 5}, {minimum: 3}]}                    | 2            | 4            | one and only one schema (oneOf). Found 2 valid alternatives |
        | not              | {type: integer, not: {enum: [13]}}                                      | 12           | 13           | must not validate the schema (not)                          |
        | format           | {type: string, format: date}                                            | "2024-02-29" | "2023-02-30" | must be of type date: "2023-02-30"                          |

  @CRD-045
  Rule: A null in a custom object is dropped, unless its field is nullable

    Scenario: A nullable field keeps its null, and another loses it
      Given the custom kind Widget is defined with:
        """
        spec:
          properties: {plain: {type: string}, kept: {type: string, nullable: true}}
        """
      When I send POST "/apis/$GROUP/v1/namespaces/$NAMESPACE/widgets" with this "application/yaml" body:
        """
        {apiVersion: $GROUP/v1, kind: Widget, metadata: {name: a}, spec: {plain: null, kept: null}}
        """
      Then the response is 201 with:
        | spec | {kept: null} |

  @CRD-046
  Rule: With optionalOldSelf, a rule about the old value is checked on a create too

    Scenario: A rule with optionalOldSelf makes a counter start at zero
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            count:
              type: integer
              x-kubernetes-validations: [{rule: "oldSelf.hasValue() || self == 0", optionalOldSelf: true}]
        """
      And Widget "old" exists with:
        """
        spec: {count: 0}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object       | with             | answer |
        | create | Widget "new" | spec: {count: 1} | 422    |
        | patch  | Widget "old" | spec: {count: 1} | 200    |
