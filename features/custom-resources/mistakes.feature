@custom-resources
Feature: What the server says of a mistake in CEL or in a value
  The wording is not promised, but it is what the author of a rule or of an object has to go by.

  @CRD-2200 @detail
  Rule: An expression that does not compile is refused with its mistake and its place

    @since:1.34
    Scenario: Expressions have mistakes of syntax, of names and of types
      Then these CEL expressions give:
        | expression                                                                        | result             | saying                                                                                                                                                |
        | self.size(1, 'a')                                                                 | (does not compile) | found no matching overload for 'size' applied to 'string.(int, string)'                                                                               |
        | self.startsWith([{1: 2u}])                                                        | (does not compile) | found no matching overload for 'startsWith' applied to 'string.(list(map(int, uint)))'                                                                |
        | size(optional.of(1.0))                                                            | (does not compile) | found no matching overload for 'size' applied to '(optional_type(double))'                                                                            |
        | size(type(1))                                                                     | (does not compile) | found no matching overload for 'size' applied to '(type(int))'                                                                                        |
        | size(null)                                                                        | (does not compile) | found no matching overload for 'size' applied to '(null)'                                                                                             |
        | size(duration('1s'), timestamp(0))                                                | (does not compile) | found no matching overload for 'size' applied to '(duration, timestamp)'                                                                              |
        | size(url(self), ip(self), cidr(self), quantity(self), semver(self), format.uri()) | (does not compile) | found no matching overload for 'size' applied to '(kubernetes.URL, net.IP, net.CIDR, kubernetes.Quantity, kubernetes.Semver, kubernetes.NamedFormat)' |
        | size([], {}, dyn(1))                                                              | (does not compile) | found no matching overload for 'size' applied to '(list(dyn), map(dyn, dyn), dyn)'                                                                    |
        | [1, 'a']                                                                          | (does not compile) | expected type 'int' but found 'string'                                                                                                                |
        | [1].all(n, n, true)                                                               | (does not compile) | duplicate variable name: n                                                                                                                            |
        | while                                                                             | (does not compile) | reserved identifier: while                                                                                                                            |
        | 1x2                                                                               | (does not compile) | Syntax error: … input 'x2' expecting                                                                                                                  |
        | 'a'.matches('(')                                                                  | (does not compile) | invalid matches argument                                                                                                                              |
        | duration('soon')                                                                  | (does not compile) | invalid duration argument                                                                                                                             |
        | [].map(l, l + [l])[0] + 1                                                         | (does not compile) | found no matching overload for '_+_' applied to '(dyn, list(dyn))'                                                                                    |

  @CRD-2201 @detail
  Rule: A rule that fails as it runs is reported with the reason

    @since:1.33
    Scenario: Operators, conversions and functions are given what they cannot take
      Then these CEL expressions give:
        | self         | expression                                     | result     | saying                                                     |
        | 0            | 1 % int(self)                                  | (an error) | modulus by zero                                            |
        | 1            | 9223372036854775807 + int(self)                | (an error) | integer overflow                                           |
        | 1            | 0u - uint(self)                                | (an error) | unsigned integer overflow                                  |
        | a            | string(b'\\xff' + bytes(self))                 | (an error) | invalid UTF-8 in bytes, cannot convert to string           |
        | NaN          | double(self) < 1.0                             | (an error) | NaN values cannot be ordered                               |
        | 253402300800 | timestamp(int(self))                           | (an error) | timestamp overflow                                         |
        | 1            | [1][int(self)]                                 | (an error) | index out of bounds: 1                                     |
        | a            | dyn(self) ? 1 : 2                              | (an error) | no such overload                                           |
        | 1            | [1][?int(self)].value()                        | (an error) | optional.none() dereference                                |
        | a            | [self, self].transformMapEntry(i, s, {s: i})   | (an error) | insert failed: key a already exists                        |
        | a            | [1].filter(n, self == '').min()                | (an error) | min called on empty list                                   |
        | a            | [1].filter(n, self == '').max()                | (an error) | max called on empty list                                   |
        | ab           | self.substring(2, 1)                           | (an error) | invalid substring range. start: 2, end: 1                  |
        | ab           | self.charAt(3)                                 | (an error) | index out of range: 3                                      |
        | %d           | self.format(['a'])                             | (an error) | error during formatting:                                   |
        | (            | 'a'.matches(self)                              | (an error) | error parsing regexp: missing closing ): `(`               |
        | 1m           | quantity(self).asInteger()                     | (an error) | cannot convert value to integer                            |
        | a            | cidr(self)                                     | (an error) | network address parse error during conversion from string: |
        | 2147483648   | google.protobuf.Int32Value{value: int(self)}   | (an error) | integer overflow                                           |
        | 4294967296   | google.protobuf.UInt32Value{value: uint(self)} | (an error) | unsigned integer overflow                                  |

  @CRD-2202 @detail
  Rule: A named format lists what is wrong with a text

    Scenario: Texts break each format, and each rule of a URI
      Then these CEL expressions give:
        | self     | expression                                                  | result                                                         |
        | a        | format.uuid().validate(self).value()                        | ['does not match the UUID format']                             |
        | !        | format.byte().validate(self).value()                        | ['invalid base64']                                             |
        | a        | format.date().validate(self).value()                        | ['invalid date']                                               |
        | a        | format.datetime().validate(self).value()                    | ['invalid datetime']                                           |
        |          | format.uri().validate(self).value()                         | ['parse "": empty url']                                        |
        | a        | format.uri().validate(self).value()                         | ['parse "a": invalid URI for request']                         |
        | :a       | format.uri().validate(self).value()                         | ['parse ":a": missing protocol scheme']                        |
        | /%zzz    | format.uri().validate(self).value()                         | ['parse "/%zzz": invalid URL escape "%zz"']                    |
        | a://[b   | format.uri().validate(self).value()                         | ['parse "a://[b": missing \\x27]\\x27 in host']                |
        | a://b:c  | format.uri().validate(self).value()                         | ['parse "a://b:c": invalid port ":c" after host']              |
        | a://b c  | format.uri().validate(self).value()                         | ['parse "a://b c": invalid character " " in host name']        |
        | a://b%41 | format.uri().validate(self).value()                         | ['parse "a://b%41": invalid URL escape "%41"']                 |
        | a://b^@c | format.uri().validate(self).value()                         | ['parse "a://b^@c": net/url: invalid userinfo']                |
        | /        | format.uri().validate(self + '\\t').value()                 | ['parse "/\\x5ct": net/url: invalid control character in URL'] |
        | a-b      | format.dns1123LabelPrefix().validate(self + '-').hasValue() | false                                                          |
        | a.b      | format.dns1123Label().validate(self).value()                | ['must not contain dots']                                      |
        | /a       | format.qualifiedName().validate(self).value()               | ['prefix part must be non-empty']                              |

  @CRD-2203 @detail
  Rule: A value that breaks its schema is refused with the keyword's demand

    Scenario: Values break bounds, types and alternatives
      Given the custom kind Widget is defined with:
        """
        schema:
          type: object
          required: [spec]
          maxProperties: 4
          properties:
            extra: {type: string}
            spec:
              type: object
              properties:
                step: {type: integer, multipleOf: 3}
                open: {type: number, minimum: 0, exclusiveMinimum: true, maximum: 1, exclusiveMaximum: true}
                word: {type: string, minLength: 2, pattern: "^[a-z]*$"}
                sign: {type: string, maxLength: 1}
                pair: {type: array, minItems: 2, items: {type: string}}
                lone: {type: array, maxItems: 1, items: {type: string}}
                some: {type: object, minProperties: 1, maxProperties: 1, additionalProperties: {type: string}}
                maybe: {type: string, nullable: true}
                port: {x-kubernetes-int-or-string: true}
                level: {type: integer, enum: [1, 2]}
                any: {type: integer, anyOf: [{maximum: 1}, {minimum: 9}]}
                one: {type: integer, oneOf: [{multipleOf: 2}, {multipleOf: 3}]}
                not: {type: integer, not: {minimum: 1}}
                day: {type: string, format: date}
        """
      Then dry runs that create Widget "a" get these answers:
        | with                       | answer | causes                          | saying                                                                                                                                                       |
        | spec: {step: 4}            | 422    | spec.step Invalid               | Invalid value: 4: spec.step in body should be a multiple of 3                                                                                                |
        | spec: {open: 0}            | 422    | spec.open Invalid               | Invalid value: 0: spec.open in body should be greater than 0                                                                                                 |
        | spec: {open: 1}            | 422    | spec.open Invalid               | Invalid value: 1: spec.open in body should be less than 1                                                                                                    |
        | spec: {word: a}            | 422    | spec.word Invalid               | Invalid value: "a": spec.word in body should be at least 2 chars long                                                                                        |
        | spec: {word: AB}           | 422    | spec.word Invalid               | Invalid value: "AB": spec.word in body should match '^[a-z]*$'                                                                                               |
        | spec: {sign: ab}           | 422    | spec.sign TooLong               | Too long: may not be more than 1 byte                                                                                                                        |
        | spec: {pair: [a]}          | 422    | spec.pair Invalid               | Invalid value: 1: spec.pair in body should have at least 2 items                                                                                             |
        | spec: {pair: [a, null]}    | 422    | spec.pair[1] TypeInvalid        | Invalid value: "null": spec.pair[1] in body must be of type string: "null"                                                                                   |
        | spec: {lone: [a, b]}       | 422    | spec.lone TooMany               | Too many: 2: must have at most 1 item                                                                                                                        |
        | spec: {some: {}}           | 422    | spec.some Invalid               | Invalid value: 0: spec.some in body should have at least 1 properties                                                                                        |
        | spec: {some: {a: b, c: d}} | 422    | spec.some TooMany               | Too many: 2: must have at most 1 item                                                                                                                        |
        | spec: {maybe: 1}           | 422    | spec.maybe TypeInvalid          | Invalid value: "integer": spec.maybe in body must be of type string: "integer"                                                                               |
        | spec: {maybe: 1.5}         | 422    | spec.maybe TypeInvalid          | Invalid value: "number": spec.maybe in body must be of type string: "number"                                                                                 |
        | spec: {maybe: []}          | 422    | spec.maybe TypeInvalid          | Invalid value: "array": spec.maybe in body must be of type string: "array"                                                                                   |
        | spec: {port: true}         | 422    | spec.port TypeInvalid           | Invalid value: "boolean": spec.port in body must be of type integer,string: "boolean"                                                                        |
        | spec: {level: 3}           | 422    | spec.level NotSupported         | Unsupported value: 3: supported values: "1", "2"                                                                                                             |
        | spec: {any: 2}             | 422    | <nil> Invalid, spec.any Invalid | Invalid value: "": "spec.any" must validate at least one schema (anyOf) … Invalid value: 2: spec.any in body should be less than or equal to 1               |
        | spec: {one: 6}             | 422    | <nil> Invalid                   | Invalid value: "": "spec.one" must validate one and only one schema (oneOf). Found 2 valid alternatives                                                      |
        | spec: {one: 1}             | 422    | <nil> Invalid, spec.one Invalid | Invalid value: "": "spec.one" must validate one and only one schema (oneOf). Found none valid … Invalid value: 1: spec.one in body should be a multiple of 2 |
        | spec: {not: 1}             | 422    | <nil> Invalid                   | Invalid value: "": "spec.not" must not validate the schema (not)                                                                                             |
        | spec: {day: soon}          | 422    | spec.day TypeInvalid            | Invalid value: "soon": spec.day in body must be of type date: "soon"                                                                                         |
        | extra: a                   | 422    | spec Required                   | Required value                                                                                                                                               |
        | spec: {}, extra: a         | 422    | <nil> TooMany                   | Too many: 5: must have at most 4 items                                                                                                                       |

  @CRD-2204 @detail @until:1.34
  Rule: A rule on the whole object has no field, and a broken one without a message is quoted

    Scenario: Rules at the root are broken and fail
      Given the custom kind Widget is defined with:
        """
        schema:
          type: object
          properties: {size: {type: integer}}
          x-kubernetes-validations:
            - {rule: " self.size != 1 "}
            - {rule: "4 / self.size > 0", message: " too small "}
            - {rule: self.size != 2, reason: FieldValueDuplicate}
            - {rule: self.size != 3, messageExpression: "self.size / 0 == 1 ? 'a' : 'b'"}
        """
      Then dry runs that create Widget "a" get these answers:
        | with    | answer | causes          | saying                                                               |
        | size: 0 | 422    | <nil> Invalid   | Invalid value: "object": division by zero evaluating rule: too small |
        | size: 1 | 422    | <nil> Invalid   | Invalid value: "object": failed rule: self.size != 1                 |
        | size: 2 | 422    | <nil> Duplicate | Duplicate value: "object"                                            |
        | size: 3 | 422    | <nil> Invalid   | Invalid value: "object": failed rule: self.size != 3                 |
        | size: 4 | 201    |                 |                                                                      |
        | size: 5 | 422    | <nil> Invalid   | Invalid value: "object": too small                                   |

  @CRD-2205 @requires:callbacks @detail
  Rule: A conversion fails with the reason if the webhook's answer is incomplete

    Scenario Outline: A webhook leaves a part out of its answer
      Given a conversion webhook that changes its answer by "<change>"
      And the custom kind Widget is defined with:
        """
        versions: [{name: v1}, {name: v2}]
        conversion: $WEBHOOK
        """
      When I create Widget "a" as v2
      Then the response is 500, saying "<saying>"

      Examples:
        | case         | change                                                      | saying                                                                        |
        | the result   | {result: null}                                              | Kind=Widget failed: response.result.status was '', not 'Success'              |
        | the message  | {result: {status: Failure}}                                 | response.result.status was 'Failure', not 'Success'                           |
        | the objects  | {convertedObjects: null}                                    | returned 0 objects, expected 1                                                |
        | the metadata | {convertedObjects: [{apiVersion: $GROUP/v1, kind: Widget}]} | conversion webhook for $GROUP/v2, Kind=Widget … must have the same name: a != |
