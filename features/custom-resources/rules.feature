@custom-resources
Feature: Validation rules of custom kinds
  A rule is an expression in CEL beside a schema. It is checked against the schema's types when the definition is
  written, and runs on each write of an object.

  @CRD-100
  Rule: A definition is refused if a CEL rule does not fit the types that its schema gives

    Scenario Outline: A CEL rule's types are checked when its definition is written
      When I define the custom kind Widget with:
        """
        spec:
          properties:
            size: {type: integer, nullable: true}
            since: {type: string, format: date-time}
            port: {x-kubernetes-int-or-string: true}
            free: {x-kubernetes-preserve-unknown-fields: true}
            ports: {type: array, maxItems: 5, items: {type: object, properties: {name: {type: string}}}}
          x-kubernetes-validations: [{rule: "<fits>"}, {rule: "<does not>"}]
        """
      Then the response is 422 Invalid for these causes:
        | field                                       | reason            |
        | (contains) x-kubernetes-validations[1].rule | FieldValueInvalid |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case                     | fits                                           | does not                            | saying                                                                      |
        | a field of an item       | has(self.ports[0].name)                        | has(self.ports[0].title)            | \| has(self.ports[0].title)                                                 |
        | the variable of a loop   | self.ports.all(p, p.name != '')                | self.ports.all(p, p.name != 0)      | found no matching overload for '_!=_' applied to '(string, int)'            |
        | a nullable field         | self.size == 1                                 | self.size == '1'                    | found no matching overload for '_==_' applied to '(int, string)'            |
        | a string with a format   | self.since > timestamp('2020-01-01T00:00:00Z') | self.since > '2020-01-01T00:00:00Z' | found no matching overload for '_>_' applied to '(timestamp, string)'       |
        | integers and fractions   | self.size < 1.5                                | self.size + 1.5 > 0                 | found no matching overload for '_+_' applied to '(int, double)'             |
        | a result of unknown type | self.port == 80                                | self.port                           | cel expression must evaluate to a bool                                      |
        | a field without a type   | has(self.port)                                 | has(self.free)                      | undefined field 'free'                                                      |
        | a list of two types      | self.port in ['http', 'https']                 | self.port in ['http', 80]           | expected type 'string' but found 'int'                                      |
        | an optional value        | self.?size.orValue(0) > 1                      | self.?size > 1                      | found no matching overload for '_>_' applied to '(optional_type(int), int)' |
        | a literal pattern        | self.port.matches('[a-z]')                     | self.port.matches('[a-z')           | invalid matches argument                                                    |
        | a literal duration       | duration('24h') > duration('1s')               | duration('1d') > duration('1s')     | invalid duration argument                                                   |

  @CRD-101
  Rule: A definition is refused if the options that go with a CEL rule cannot be used

    Scenario Outline: A CEL rule's options are checked when its definition is written
      When I define the custom kind Widget with:
        """
        spec:
          properties: {size: {type: integer}}
          x-kubernetes-validations: [{rule: self.size > 0, <member>: <value>}]
        """
      Then the response is 422 Invalid for these causes:
        | field                                           | reason   |
        | (contains) x-kubernetes-validations[0].<member> | <reason> |
      And the response is 422 Invalid, saying '<saying>'

      Examples:
        | case                        | member            | value      | reason                 | saying                                                                                                    |
        | a message that is a number  | messageExpression | self.size  | FieldValueInvalid      | messageExpression must evaluate to a string                                                               |
        | a blank message             | message           | " "        | FieldValueInvalid      | must be non-empty if specified                                                                            |
        | a path to no field          | fieldPath         | .colour    | FieldValueInvalid      | must be a valid path                                                                                      |
        | an unknown reason           | reason            | OutOfStock | FieldValueNotSupported | supported values: "FieldValueDuplicate", "FieldValueForbidden", "FieldValueInvalid", "FieldValueRequired" |
        | an old value that is unused | optionalOldSelf   | true       | FieldValueInvalid      | may not be set if oldSelf is not used in rule                                                             |

  @CRD-102
  Rule: A broken CEL rule is reported with the field, the reason and the message that it names

    Scenario Outline: A broken CEL rule gives the cause that it declares
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            size: {type: integer}
            note: {type: string}
            limits: {type: object, additionalProperties: {type: integer}}
          x-kubernetes-validations: [{rule: self.size < 3, message: too big, <more>}]
        """
      When I create Widget "a" with:
        """
        spec: {size: 7}
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   | message              |
        | <field> | <reason> | (contains) <message> |

      Examples:
        | case                 | more                                                     | field            | reason              | message      |
        | a field              | fieldPath: .size                                         | spec.size        | FieldValueInvalid   | too big      |
        | a key of a map       | fieldPath: ".limits['a.b']"                              | spec.limits[a.b] | FieldValueInvalid   | too big      |
        | a reason             | reason: FieldValueForbidden                              | spec             | FieldValueForbidden | too big      |
        | a computed message   | messageExpression: "'%d is too big'.format([self.size])" | spec             | FieldValueInvalid   | 7 is too big |
        | a message that fails | messageExpression: self.note                             | spec             | FieldValueInvalid   | too big      |

  @CRD-103
  Rule: A CEL rule runs once for each item of a list and each value of a map, and names the one that breaks it

    @quick
    Scenario: A CEL rule names the wrong item of a list and the wrong value of a map
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            sizes: {type: array, maxItems: 5, items: &even {type: integer, x-kubernetes-validations: [{rule: self % 2 == 0}]}}
            limits: {type: object, maxProperties: 5, additionalProperties: *even}
        """
      When I create Widget "a" with:
        """
        spec: {sizes: [2, 3, 4], limits: {cpu: 2, disk: 5}}
        """
      Then the response is 422 Invalid for these causes:
        | field             |
        | spec.limits[disk] |
        | spec.sizes[1]     |

  @CRD-104
  Rule: A CEL rule sees a value with the type that its schema gives it

    Scenario Outline: A CEL rule tells two values of its field's type apart
      Given the custom kind Widget is defined with:
        """
        spec:
          properties: {value: <schema>}
          x-kubernetes-validations: [{rule: "<rule>", message: not so}]
        """
      And Widget "good" exists with:
        """
        spec: {value: <good>}
        """
      When I create Widget "bad" with:
        """
        spec: {value: <bad>}
        """
      Then the response is 422 Invalid for these causes:
        | field | message           |
        | spec  | (contains) not so |

      Examples:
        | case                 | schema                                                             | rule                                           | good                        | bad                         |
        | a whole number       | {type: number}                                                     | self.value / 2.0 == 1.5                        | 3                           | 4                           |
        | a duration           | {type: string, format: duration}                                   | self.value > duration('1h')                    | 61m                         | 3599s                       |
        | a time               | {type: string, format: date-time}                                  | self.value < timestamp('2030-01-01T00:00:00Z') | "2030-01-01T01:00:00+02:00" | "2029-12-31T23:00:00-02:00" |
        | bytes                | {type: string, format: byte}                                       | size(self.value) == 2                          | aGk=                        | aGV5                        |
        | an integer or string | {x-kubernetes-int-or-string: true}                                 | type(self.value) == int                        | 80                          | "80"                        |
        | null                 | {type: string, nullable: true}                                     | !has(self.value)                               | null                        | ""                          |
        | a set                | {type: array, items: {type: integer}, x-kubernetes-list-type: set} | self.value == [1, 2]                           | [2, 1]                      | [1, 3]                      |
        | a plain list         | {type: array, items: {type: integer}}                              | self.value == [1, 2]                           | [1, 2]                      | [2, 1]                      |
        | a name with a dash   | {type: object, properties: {max-size: {type: integer}}}            | self.value.max__dash__size == 1                | {max-size: 1}               | {max-size: 2}               |

  @CRD-105 @since:1.34
  Rule: A CEL rule can use optional values, loops with two variables, and the libraries of Kubernetes

    Scenario Outline: A CEL rule that uses a library takes one text and refuses another
      Given the custom kind Widget is defined with:
        """
        spec:
          properties: {text: {type: string, maxLength: 40}}
          x-kubernetes-validations: [{rule: "<rule>", message: not so}]
        """
      And Widget "good" exists with:
        """
        spec: {text: "<good>"}
        """
      When I create Widget "bad" with:
        """
        spec: {text: "<bad>"}
        """
      Then the response is 422 Invalid for these causes:
        | field | message           |
        | spec  | (contains) not so |

      Examples:
        | case             | rule                                                         | good                 | bad                  |
        | optional values  | {'a': 1, 'b': 2}[?self.text].optMap(n, n > 1).orValue(false) | b                    | c                    |
        | two variables    | self.text.split(',').all(i, word, size(word) == i + 1)       | a,bb,ccc             | a,ccc,bb             |
        | strings          | self.text.trim().lowerAscii().substring(1) == 'éb'           | AéB                  | AÉB                  |
        | patterns         | self.text.findAll('[0-9]+').map(n, int(n)).sum() == 12       | 10 and 2             | 1 and 2              |
        | lists            | self.text.split('').map(c, int(c)).isSorted()                | 1223                 | 1232                 |
        | sets             | sets.equivalent(self.text.split(''), ['a', 'b'])             | bab                  | aa                   |
        | URLs             | url(self.text).getPort() == '443'                            | https://[::1]:443/a  | https://a.test/:443  |
        | addresses        | ip.isCanonical(self.text)                                    | 2001:db8::1          | 2001:db8:0::1        |
        | networks         | cidr('192.0.2.0/25').containsCIDR(self.text)                 | 192.0.2.64/26        | 192.0.2.0/24         |
        | quantities       | quantity(self.text).isGreaterThan(quantity('1G'))            | 954Mi                | 953Mi                |
        | versions         | semver(self.text).isLessThan(semver('1.10.0'))               | 1.10.0-rc.1          | 1.10.0+build         |
        | formats of names | !format.dns1035Label().validate(self.text).hasValue()        | a1                   | 1a                   |
        | time zones       | timestamp(self.text).getHours('Europe/Berlin') == 12         | 2030-07-01T10:00:00Z | 2030-01-01T10:00:00Z |

  @CRD-106
  Rule: A CEL rule that fails to run refuses the object, unless the other side of a logical operator decides

    Scenario Outline: A CEL rule that reads an absent field fails, unless the other side of && decides
      Given the custom kind Widget is defined with:
        """
        spec:
          properties: {size: {type: integer}, most: {type: integer}}
          x-kubernetes-validations: [{rule: "!(self.size > self.most && self.size > 1)"}]
        """
      When I create Widget "a" with:
        """
        spec: {size: <size>}
        """
      Then the response is <status>

      Examples:
        | case                   | size | status      |
        | the other side decides | 1    | 201 Created |
        | it does not            | 2    | 422 Invalid |

  @CRD-107
  Rule: A CEL rule with optionalOldSelf also runs when there is no old value

    Background:
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            step:
              type: integer
              x-kubernetes-validations: [{rule: self == oldSelf.orValue(0) + 1, optionalOldSelf: true}]
        """

    Scenario: A rule with optionalOldSelf refuses a create
      When I create Widget "a" with:
        """
        spec: {step: 2}
        """
      Then the response is 422 Invalid for these causes:
        | field     |
        | spec.step |

    Scenario: A rule with optionalOldSelf lets a valid update through
      Given Widget "a" exists with:
        """
        spec: {step: 1}
        """
      When I send Widget "a" this merge patch:
        """
        spec: {step: 2}
        """
      Then the response is 200 OK

  @CRD-108
  Rule: An update may keep a value that breaks a newer CEL rule, and gets a warning

    Scenario: A value that breaks a newer rule may be kept, but not changed to another such
      Given the custom kind Widget is defined
      And Widget "a" exists with:
        """
        spec: {size: 9}
        """
      And I redefine the custom kind Widget with:
        """
        spec:
          properties:
            size: {type: integer, x-kubernetes-validations: [{rule: self < 3, message: too big by now}]}
            note: {type: string}
        """
      When I send Widget "a" this merge patch:
        """
        spec: {note: hello}
        """
      Then the response is 200 OK
      And the response has these headers:
        | Warning | (contains) too big by now |
      When I send Widget "a" this merge patch:
        """
        spec: {size: 8}
        """
      Then the response is 422 Invalid

  @CRD-109
  Rule: A default in a schema must keep the CEL rules of its field

    Scenario: A definition whose default breaks a CEL rule is refused
      When I define the custom kind Widget with:
        """
        spec:
          properties:
            size: {type: integer, default: 7, x-kubernetes-validations: [{rule: self < 3, message: too big}]}
        """
      Then the response is 422 Invalid for these causes:
        | field                               | message            |
        | (contains) properties[size].default | (contains) too big |
