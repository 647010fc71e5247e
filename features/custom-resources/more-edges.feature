@custom-resources
Feature: The edges of formats, keywords and messages
  Each keyword of a schema and each part of a rule is tried where it only just holds.

  @CRD-951 @detail @until:1.34
  Rule: Up to 1.34 the formats for Kubernetes' own names hold for any text

    Scenario: A short name with a dot and a long one with a capital are taken
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            short: {type: string, format: k8s-short-name}
            long: {type: string, format: k8s-long-name}
        """
      Then dry runs that create Widget "a" at "spec" get these answers:
        | with                | causes |
        | short: a.b, long: A | none   |

  @CRD-952
  Rule: A computed message is used only if it is one line of at most 5 KiB

    Scenario: A blank, a broken and a long message give way to the fixed one
      Given the custom kind Widget is defined with:
        """
        spec:
          properties: {text: {type: string, maxLength: 6000}}
          x-kubernetes-validations: [{rule: "false", message: the fixed one, messageExpression: self.text}]
        """
      Then dry runs that create Widget "a" at "spec" get these answers:
        | with                | answer | saying        |
        | text: (5117 × a)end | 422    | aend          |
        | text: (5118 × a)end | 422    | the fixed one |
        | text: " "           | 422    | the fixed one |
        | text: "a\\nb"       | 422    | the fixed one |
        | text: null          | 422    | the fixed one |

  @CRD-953
  Rule: A rule reports under the path of its value or of its fieldPath, with the keys of maps in brackets

    Scenario: Rules in maps and with awkward paths name their fields
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            byName: {type: object, maxProperties: 3, additionalProperties: {type: integer, x-kubernetes-validations: [{rule: self > 0}]}}
            it's: {type: integer}
            size: {type: integer}
          x-kubernetes-validations:
            - {rule: "!has(self.size) || self.size != 1", fieldPath: .byName.a}
            - {rule: "!has(self.size) || self.size != 2", fieldPath: "['it\\'s']"}
            - {rule: "!has(self.size) || self.size != 3", fieldPath: "['byName']['a.b']", reason: FieldValueForbidden}
        """
      Then dry runs that create Widget "a" at "spec" get these answers:
        | with                 | causes                 | saying                |
        | byName: {a: 1, b: 0} | .byName[b] Invalid     | failed rule: self > 0 |
        | size: 1              | .byName[a] Invalid     |                       |
        | size: 2              | .it's Invalid          |                       |
        | size: 3              | .byName[a.b] Forbidden |                       |
        | size: 4              | none                   |                       |

  @CRD-954
  Rule: A CEL rule needs a value with a type, and cannot see the fields that have none

    Scenario: Lists and maps of anything are hidden from a rule
      Then these CEL expressions give:
        | schema                                                                                                              | self | expression  | result             |
        | {type: object, properties: {a: {type: array, items: {x-kubernetes-preserve-unknown-fields: true}}}}                 | {}   | has(self.a) | (does not compile) |
        | {type: object, properties: {a: {type: object, additionalProperties: {x-kubernetes-preserve-unknown-fields: true}}}} | {}   | has(self.a) | (does not compile) |
        | {type: object, properties: {a: {type: array, items: {type: string}}}}                                               | {}   | has(self.a) | false              |
      When I define the custom kind Widget with:
        """
        spec:
          properties:
            free: {x-kubernetes-preserve-unknown-fields: true, x-kubernetes-validations: [{rule: "true"}]}
        """
      Then the response is 422 Invalid for these causes:
        | field                                                |
        | (contains) properties[free].x-kubernetes-validations |
      And the response is 422 Invalid, saying "Internal error: internal error: failed to construct type information for x-kubernetes-validations rules"

  @CRD-955 @since:1.33
  Rule: CEL's less usual values are summed and read at their edges

    Scenario: Mixed lists, zones and reserved words give their results
      Then these CEL expressions give:
        | schema                                                                      | self                  | expression                             | result               | saying           |
        |                                                                             |                       | [dyn(1), dyn(1u)].sum()                | (an error)           | no such overload |
        |                                                                             |                       | timestamp(3600).getHours(self)         | 1                    |                  |
        |                                                                             |                       | [1].exists(n, has({'a': n}.?a))        | (does not compile)   |                  |
        |                                                                             |                       | optional.unwrap([dyn(optional.of(1))]) | [1]                  |                  |
        |                                                                             |                       | 1 2                                    | (does not compile)   |                  |
        |                                                                             |                       | int('a')                               | (does not compile)   |                  |
        | {type: string, format: duration}                                            | 1 wk 1 hr 1 min 1 sec | self                                   | duration('169h1m1s') |                  |
        | {type: object, properties: {iffy: {type: integer}, motif: {type: integer}}} | {iffy: 1, motif: 2}   | self.iffy + self.motif                 | 3                    |                  |

  @CRD-956 @requires:callbacks
  Rule: A conversion webhook is asked in the first version of the review that the server knows

    Scenario: An answer without the uid is taken in v1beta1, which did not check it
      Given a conversion webhook that changes its answer by "{uid: other}"
      And the custom kind Widget is defined with:
        """
        versions: [{name: v1}, {name: v2}]
        conversion: $WEBHOOK
        """
      When I send CustomResourceDefinition "widgets.$GROUP" this merge patch:
        """
        spec: {conversion: {webhook: {conversionReviewVersions: [v9, v1beta1, v1]}}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object           | answer |
        | create | Widget "a" as v2 | 201    |

  @CRD-957 @detail @since:1.33
  Rule: A text inside a formatted list is quoted with an escape for each character that cannot be seen

    Scenario: Control characters and odd spaces are escaped, and letters are not
      Then these CEL expressions give:
        | expression                                    | result                              |
        | '%s'.format([['\a\b\f\x0a\r\t\v']])           | r'["\a\b\f' + '\x5cn' + r'\r\t\v"]' |
        | '%s'.format([['\x22\x5c é']])                 | '["\x5c"\x5c\x5c é"]'               |
        | '%s'.format([['\x01\u0080\u00a0\U000e0001']]) | r'["\x01\u0080\u00a0\U000e0001"]'   |
