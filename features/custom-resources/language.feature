@custom-resources
Feature: The edges of the CEL language
  An expression has a result, or fails when it runs, or does not compile, in which case its definition is refused.
  Where a row gives no schema, self is a text.

  @CRD-900
  Rule: A CEL literal is read exactly, and one that its type cannot hold does not compile

    Scenario: Literals at the ends of their types are read, and those beyond are refused
      Then these CEL expressions give:
        | expression                           | result                         | saying                                                  |
        | 9223372036854775807 - 1              | 9223372036854775806            |                                                         |
        | 9223372036854775808                  | (does not compile)             | invalid int literal                                     |
        | -9223372036854775808 + 1             | -9223372036854775807           |                                                         |
        | -9223372036854775809                 | (does not compile)             |                                                         |
        | 18446744073709551615u - 1U           | 18446744073709551614u          |                                                         |
        | 18446744073709551616u                | (does not compile)             | invalid uint literal                                    |
        | -1u                                  | (does not compile)             | found no matching overload for '-_' applied to '(uint)' |
        | 0xffu + 0xA0U                        | 415u                           |                                                         |
        | -0x10                                | -16                            |                                                         |
        | .25 + 12.75                          | 13.0                           |                                                         |
        | 12e10 / 1E+10                        | 12.0                           |                                                         |
        | 25.0e-01 + 10e-01 + 1.0E+10          | 10000000003.5                  |                                                         |
        | 1e309                                | (does not compile)             | invalid double literal                                  |
        | '\a\b\f\\n\r\t\v'                    | '\x07\x08\x0c\x0a\x0d\x09\x0b' |                                                         |
        | '\'\"\?\`'                           | '\x27\x22\x3f\x60'             |                                                         |
        | '\X41\377'                           | 'Aÿ'                           |                                                         |
        | size('\ud7ff\ue000\U0010FFFF')       | 3                              |                                                         |
        | '\U00110000'                         | (does not compile)             |                                                         |
        | '\q'                                 | (does not compile)             | Syntax error: token recognition error at                |
        | '\400'                               | (does not compile)             |                                                         |
        | size(b'\xff\377') + size(B'ÿ')       | 4                              |                                                         |
        | b'\u0041'                            | (does not compile)             |                                                         |
        | R"a\tb" + r'cd'                      | 'a\x5ctbcd'                    |                                                         |
        | r'''a'\t''' + r"""b"\t"""            | 'a\x27\x5ctb\x22\x5ct'         |                                                         |
        | """a"\x41""" + '''b'\x41''' + "c\"d" | 'a"Ab\'Ac"d'                   |                                                         |
        | size(br'\t')                         | 2                              |                                                         |
        | 'a                                   | (does not compile)             |                                                         |
        | [1, 2,] + []                         | [1, 2]                         |                                                         |
        | {'a': 1,}                            | {'a': 1}                       |                                                         |
        | size([,])                            | 0                              |                                                         |
        | [1 2]                                | (does not compile)             |                                                         |
        | {'a' 1}                              | (does not compile)             |                                                         |

    @since:1.33
    Scenario: Half of a surrogate pair is no character
      Then these CEL expressions give:
        | expression   | result             |
        | '\ud800'     | (does not compile) |
        | '\udfff'     | (does not compile) |
        | '\U0001F600' | '😀'                |

  @CRD-901
  Rule: CEL binds operators in the usual order, and refuses what breaks its grammar

    Scenario: Expressions are grouped as the grammar says
      Then these CEL expressions give:
        | expression                            | result             | saying                                                     |
        | true \|\| false && false              | true               |                                                            |
        | (true \|\| false) && false            | false              |                                                            |
        | false \|\| false \|\| false \|\| true | true               |                                                            |
        | true && true && false && true         | false              |                                                            |
        | 1 + 1 in [2]                          | true               |                                                            |
        | 8 / 4 / 2 + 7 % 4 * 2                 | 7                  |                                                            |
        | false ? 1 : false ? 2 : 3             | 3                  |                                                            |
        | true ? 1                              | (does not compile) | Syntax error: mismatched input ']' expecting ':'           |
        | !!true                                | true               |                                                            |
        | !!!true                               | false              |                                                            |
        | --size('a')                           | 1                  |                                                            |
        | -size('a')                            | -1                 |                                                            |
        | 2 - -1                                | 3                  |                                                            |
        | 1 = 1                                 | (does not compile) |                                                            |
        | 1 # 1                                 | (does not compile) | Syntax error: token recognition error at: '#'              |
        | 1 +                                   | (does not compile) | expecting {'[', '{', '('                                   |
        | size('a'                              | (does not compile) |                                                            |
        | [1].all(while, true)                  | (does not compile) | reserved identifier: while                                 |
        | [1].all(whiles, whiles == 1)          | true               |                                                            |
        | [1].all(awhile, awhile == 1)          | true               |                                                            |
        | {'in': 1}.in                          | (does not compile) |                                                            |
        | {'true': 1}.true                      | (does not compile) | Syntax error: mismatched input 'true' expecting IDENTIFIER |
        | {'while': 1}.while                    | 1                  |                                                            |
        | .size('a')                            | 1                  |                                                            |

  @CRD-902
  Rule: CEL checks types before it runs, and checks a value of the type dyn when it meets it

    Scenario: A wrong type does not compile, and behind dyn it is an error
      Then these CEL expressions give:
        | expression                             | result             | saying                                                           |
        | colour                                 | (does not compile) |                                                                  |
        | colour(1)                              | (does not compile) |                                                                  |
        | Colour{}                               | (does not compile) |                                                                  |
        | self.colour                            | (does not compile) | type 'string' does not support field selection                   |
        | dyn(self).colour                       | (an error)         |                                                                  |
        | contains(self, 'a')                    | (does not compile) |                                                                  |
        | 1 && true                              | (does not compile) |                                                                  |
        | true \|\| 1                            | (does not compile) |                                                                  |
        | dyn(self) && true                      | (an error)         | no such overload                                                 |
        | true && dyn(self)                      | (an error)         | no such overload                                                 |
        | dyn(self) && false                     | false              |                                                                  |
        | dyn(self) \|\| true                    | true               |                                                                  |
        | 1 ? 2 : 3                              | (does not compile) |                                                                  |
        | dyn(self) ? 2 : 3                      | (an error)         | no such overload                                                 |
        | true ? 2 : 'a'                         | (does not compile) |                                                                  |
        | self + 1                               | (does not compile) |                                                                  |
        | dyn(self) + 1                          | (an error)         | no such overload                                                 |
        | size(dyn({'a': 1}))                    | 1                  |                                                                  |
        | size(dyn(size(self)))                  | (an error)         | no such overload                                                 |
        | dyn(self) < 1                          | (an error)         | no such overload                                                 |
        | 1 == 1.0                               | (does not compile) | found no matching overload for '_==_' applied to '(int, double)' |
        | 1 == null                              | (does not compile) |                                                                  |
        | duration('1s') == null                 | false              |                                                                  |
        | null == timestamp(0)                   | false              |                                                                  |
        | size([[1], []] + [[], [2]])            | 4                  |                                                                  |
        | [] + [1] + []                          | [1]                |                                                                  |
        | [1] + ['a']                            | (does not compile) |                                                                  |
        | {'a': 1, 2: 1}                         | (does not compile) |                                                                  |
        | {'a': 1, 'b': 'c'}                     | (does not compile) |                                                                  |
        | [[1], ['a']]                           | (does not compile) |                                                                  |
        | size([dyn(1), dyn('a')])               | 2                  |                                                                  |
        | [?1]                                   | (does not compile) | expected type 'optional_type(int)' but found 'int'               |
        | [1]['a']                               | (does not compile) |                                                                  |
        | [1][dyn(self)]                         | (an error)         | unsupported index type 'string' in list                          |
        | [5, 6][dyn(1u)] + [5, 6][dyn(1.0)]     | 12                 |                                                                  |
        | [5, 6][dyn(0.5)]                       | (an error)         |                                                                  |
        | [5, 6][-1]                             | (an error)         | index out of bounds                                              |
        | dyn(self)[0]                           | (an error)         |                                                                  |
        | {'a': 1}[self]                         | (an error)         |                                                                  |
        | {1: 'a'}[dyn(1u)] + {1: 'b'}[dyn(1.0)] | 'ab'               |                                                                  |
        | dyn(1.5) in {1: 'a'}                   | false              |                                                                  |
        | dyn(optional.of(1)).orValue(2)         | 1                  |                                                                  |

    @since:1.33
    Scenario: A value of the type dyn is joined or looped over as what it turns out to be
      Then these CEL expressions give:
        | expression              | result     |
        | dyn(self) + dyn('a')    | 'a'        |
        | dyn([1]) + dyn([2])     | [1, 2]     |
        | dyn([1]).all(n, n == 1) | true       |
        | dyn(self).all(c, true)  | (an error) |

  @CRD-903
  Rule: Two CEL values are equal only if they are of one kind and have the same content

    Scenario: Values that nearly agree are not equal
      Then these CEL expressions give:
        | expression                                                      | result                             | saying                       |
        | 1u == 2u                                                        | false                              |                              |
        | dyn(1u) == '1'                                                  | false                              |                              |
        | dyn(1) == '1'                                                   | false                              |                              |
        | dyn(true) == 1                                                  | false                              |                              |
        | b'a' == b'b'                                                    | false                              |                              |
        | dyn(b'a') == 'a'                                                | false                              |                              |
        | dyn([1]) == 1                                                   | false                              |                              |
        | [1, 2] == [1, 3]                                                | false                              |                              |
        | {'a': 1} == {'b': 1}                                            | false                              |                              |
        | {'a': 1, 'b': 2} == {'a': 1, 'b': 3}                            | false                              |                              |
        | dyn({'a': 1}) == ['a']                                          | false                              |                              |
        | duration('1s') == duration('2s')                                | false                              |                              |
        | dyn(duration('0s')) == timestamp(0)                             | false                              |                              |
        | timestamp(1) == timestamp(2)                                    | false                              |                              |
        | dyn(timestamp(0)) == duration('0s')                             | false                              |                              |
        | type(1) == uint                                                 | false                              |                              |
        | [optional.none()] == [optional.none()]                          | true                               |                              |
        | [optional.none()] == [optional.of(1)]                           | false                              |                              |
        | [optional.of(1)] == [optional.none()]                           | false                              |                              |
        | [optional.of(1)] == [optional.of(2)]                            | false                              |                              |
        | dyn(optional.of(1)) == 1                                        | false                              |                              |
        | 0.0 / 0.0 == 0.0 / 0.0                                          | false                              |                              |
        | 0.0 / 0.0 < 1.0                                                 | (an error)                         | NaN values cannot be ordered |
        | [1 >= 2, 2 >= 2, 3 <= 2, 2 > 2, 2 < 2]                          | [false, true, false, false, false] |                              |
        | [true < false, b'b' < b'a', 'b' <= 'a']                         | [false, false, false]              |                              |
        | '\uffff' < '\U00010000'                                         | true                               |                              |
        | 9007199254740993 > 9007199254740992                             | true                               |                              |
        | [type(true), type(1.0), type(b''), type(null)] == [bool]        | (does not compile)                 |                              |
        | type(true) == bool && type(1.0) == double && type(b'') == bytes | true                               |                              |
        | type(null) == null_type && type(int) == type                    | true                               |                              |
        | type(optional.none()) == optional_type                          | true                               |                              |
        | type(duration('1s')) == google.protobuf.Duration                | true                               |                              |
        | type(timestamp(0)) == google.protobuf.Timestamp                 | true                               |                              |

  @CRD-904
  Rule: CEL's arithmetic and its conversions work up to the ends of a type, and fail beyond them

    Scenario: Numbers and texts are converted where the other type can hold them
      Then these CEL expressions give:
        | self                     | expression                                              | result                | saying                                           |
        | 0                        | 1 / int(self)                                           | (an error)            | division by zero                                 |
        | 0                        | 1u / uint(self)                                         | (an error)            |                                                  |
        | 0                        | 1u % uint(self)                                         | (an error)            | modulus by zero                                  |
        | -9223372036854775808     | int(self) + 1                                           | -9223372036854775807  |                                                  |
        | -9223372036854775808     | -int(self)                                              | (an error)            | integer overflow                                 |
        | -9223372036854775808     | int(self) / -1                                          | (an error)            | integer overflow                                 |
        | -9223372036854775808     | int(self) % -1                                          | (an error)            | integer overflow                                 |
        | 9223372036854775808      | int(self)                                               | (an error)            |                                                  |
        | 9223372036854775808      | int(uint(self))                                         | (an error)            | integer overflow                                 |
        | 9223372036854775808      | int(double(self))                                       | (an error)            | integer overflow                                 |
        | +000000000000000000012   | int(self)                                               | 12                    |                                                  |
        | x12                      | int(self)                                               | (an error)            | type conversion error from 'string' to 'int'     |
        | 18446744073709551615     | uint(self)                                              | 18446744073709551615u |                                                  |
        | 18446744073709551616     | uint(self)                                              | (an error)            |                                                  |
        | 18446744073709551616     | uint(double(self))                                      | (an error)            | unsigned integer overflow                        |
        | 000000000000000000000012 | uint(self)                                              | 12u                   |                                                  |
        | +1                       | uint(self)                                              | (an error)            | type conversion error from 'string' to 'uint'    |
        | 1x                       | uint(self)                                              | (an error)            |                                                  |
        | 0                        | uint(double(self))                                      | 0u                    |                                                  |
        | -1                       | uint(double(self))                                      | (an error)            | unsigned integer overflow                        |
        | 1e19                     | uint(double(self))                                      | 10000000000000000000u |                                                  |
        | -12.75E+10               | double(self)                                            | -127500000000.0       |                                                  |
        | .25                      | double(self)                                            | 0.25                  |                                                  |
        | +1.                      | double(self)                                            | 1.0                   |                                                  |
        | 1e999                    | double(self)                                            | (an error)            | type conversion error from 'string' to 'double'  |
        |                          | double(self)                                            | (an error)            |                                                  |
        | 1,5                      | double(self)                                            | (an error)            |                                                  |
        | NaN                      | double(self) == double(self)                            | false                 |                                                  |
        | nano                     | double(self)                                            | (an error)            |                                                  |
        | a nan                    | double(self)                                            | (an error)            |                                                  |
        | Inf                      | double(self)                                            | 1.0 / 0.0             |                                                  |
        | +infinity                | double(self)                                            | 1.0 / 0.0             |                                                  |
        | -inf                     | double(self)                                            | -1.0 / 0.0            |                                                  |
        | info                     | double(self)                                            | (an error)            |                                                  |
        | --inf                    | double(self)                                            | (an error)            |                                                  |
        |                          | ['t', 'T', 'True', 'TRUE'].all(t, bool(t))              | true                  |                                                  |
        |                          | ['f', 'F', 'False', 'FALSE'].exists(f, bool(f))         | false                 |                                                  |
        | 10                       | bool(self)                                              | (an error)            | type conversion error from 'string' to 'bool'    |
        | 01                       | bool(self)                                              | (an error)            |                                                  |
        |                          | string(b'\xff' + bytes(self))                           | (an error)            | invalid UTF-8 in bytes, cannot convert to string |
        |                          | [int(1), int(uint(1u)), int(double(1.0))]               | [1, 1, 1]             |                                                  |
        |                          | bool(true) && bytes(b'a') == b'a' && string('a') == 'a' | true                  |                                                  |
        |                          | timestamp(timestamp(1)) + duration(duration('1s'))      | timestamp(2)          |                                                  |

    @detail
    Scenario: A double becomes a text with an exponent only if it is small or large
      Then these CEL expressions give:
        | expression         | result    |
        | string(0.0)        | '0'       |
        | string(-0.0)       | '-0'      |
        | string(0.0001)     | '0.0001'  |
        | string(0.00009)    | '9e-05'   |
        | string(-999999.0)  | '-999999' |
        | string(1000000.0)  | '1e+06'   |
        | string(1.5e21)     | '1.5e+21' |
        | string(1.0 / 0.0)  | '+Inf'    |
        | string(-1.0 / 0.0) | '-Inf'    |
        | string(0.0 / 0.0)  | 'NaN'     |

  @CRD-905
  Rule: A CEL macro needs a list or a map and a plain name, and an error in it counts only if no other item decides

    Scenario: Macros with one variable stop at an answer, and not at an error
      Then these CEL expressions give:
        | expression                          | result             | saying                                                                                         |
        | [0, 2].all(n, 2 / n == 2)           | false              |                                                                                                |
        | [0, 1].all(n, 2 / n == 2)           | (an error)         |                                                                                                |
        | [0, 1].exists(n, 2 / n == 2)        | true               |                                                                                                |
        | [0, 2].exists(n, 2 / n == 2)        | (an error)         |                                                                                                |
        | [0, 1].exists_one(n, 2 / n == 2)    | (an error)         |                                                                                                |
        | [0, 1].map(n, 2 / n)                | (an error)         |                                                                                                |
        | [1, 2].map(n, [3].map(m, n * m))    | [[3], [6]]         |                                                                                                |
        | [1, 2].map(n, [3].map(n, n)[0] + n) | [4, 5]             |                                                                                                |
        | [[1]].map(l, l + [2] + l)           | [[1, 2, 1]]        |                                                                                                |
        | [1].all(n, true) && n == 1          | (does not compile) |                                                                                                |
        | [1].all(n, n)                       | (does not compile) |                                                                                                |
        | [1].all(1, true)                    | (does not compile) | argument must be a simple name                                                                 |
        | [1].all(__result__, true)           | (does not compile) |                                                                                                |
        | self.all(c, true)                   | (does not compile) | expression of type 'string' cannot be range of a comprehension (must be list, map, or dynamic) |
        | [].all(l, l.all(n, n.a == 1))       | true               |                                                                                                |
        | {'a': 1}.all(key, key == 1)         | (does not compile) |                                                                                                |
        | has(self)                           | (does not compile) | invalid argument to has() macro                                                                |
        | has({'a': 1}['a'])                  | (does not compile) |                                                                                                |
        | has({'a': 1}.a, 1)                  | (does not compile) |                                                                                                |

    @since:1.33
    Scenario: Macros with two variables can filter, and refuse a key that comes twice
      Then these CEL expressions give:
        | expression                                    | result             | saying                              |
        | [5, 6].exists_one(i, n, i + n == 7)           | true               |                                     |
        | [5, 6].all(n, n, true)                        | (does not compile) | duplicate variable name: n          |
        | ['a'].all(i, s, i == s)                       | (does not compile) |                                     |
        | [5, 6].transformMap(i, n, n > 5, n * 2)       | {1: 12}            |                                     |
        | [5, 6].transformMapEntry(i, n, n > 5, {n: i}) | {6: 1}             |                                     |
        | [5, 5].transformMapEntry(i, n, {n: i})        | (an error)         | insert failed: key 5 already exists |
        | [1, 2].map(a, [a].transformMap(i, n, n))      | [{0: 1}, {0: 2}]   |                                     |

  @CRD-906
  Rule: An optional value stays optional along a path, and only value() fails where there is none

    Scenario: Optional values are stepped into, mapped and unwrapped
      Then these CEL expressions give:
        | expression                                                            | result             | saying                      |
        | {'a': {'b': 1}}.?a.b                                                  | optional.of(1)     |                             |
        | {'a': {'b': 1}}.?a.c.hasValue()                                       | false              |                             |
        | {'a': {'b': 1}}.?c.b.hasValue()                                       | false              |                             |
        | {'a': [1]}.?a[0]                                                      | optional.of(1)     |                             |
        | {'a': [1]}.?a[?1].hasValue()                                          | false              |                             |
        | {'a': {'b': 1}}.?a['b']                                               | optional.of(1)     |                             |
        | {'a': {'b': 1}}.?a[?'c'].hasValue()                                   | false              |                             |
        | optional.of(1).or(optional.of(2))                                     | optional.of(1)     |                             |
        | [1][?1].value()                                                       | (an error)         | optional.none() dereference |
        | [1][?1].optMap(n, n + 1).hasValue()                                   | false              |                             |
        | optional.of(1).optMap(n)                                              | (does not compile) |                             |
        | optional.ofNonZeroValue(false).hasValue()                             | false              |                             |
        | optional.ofNonZeroValue(true).hasValue()                              | true               |                             |
        | optional.ofNonZeroValue(null).hasValue()                              | false              |                             |
        | optional.ofNonZeroValue(0u).hasValue()                                | false              |                             |
        | optional.ofNonZeroValue({}).hasValue()                                | false              |                             |
        | optional.ofNonZeroValue(duration('0s')).hasValue()                    | false              |                             |
        | optional.ofNonZeroValue(duration('1s')).hasValue()                    | true               |                             |
        | optional.ofNonZeroValue(timestamp(0)).hasValue()                      | true               |                             |
        | optional.ofNonZeroValue(timestamp('0001-01-01T00:00:00Z')).hasValue() | false              |                             |
        | optional.ofNonZeroValue(optional.of('')).hasValue()                   | true               |                             |

    @since:1.33
    Scenario: A list gives its ends as optional values, and a list of those gives what is there
      Then these CEL expressions give:
        | expression                          | result         |
        | [1, 2, 3].first()                   | optional.of(1) |
        | [1, 2, 3].last()                    | optional.of(3) |
        | [].last().hasValue()                | false          |
        | optional.unwrap([[1][?0], [1][?1]]) | [1]            |
        | [[1][?1], [2][?0]].unwrapOpt()      | [2]            |

  @CRD-907 @detail
  Rule: A literal of one of protobuf's well-known types is a plain CEL value

    Scenario: Wrappers, times and JSON values give what they hold, or their zero
      Then these CEL expressions give:
        | expression                                                              | result                  | saying                    |
        | google.protobuf.BoolValue{}                                             | false                   |                           |
        | google.protobuf.BoolValue{value: true}                                  | true                    |                           |
        | google.protobuf.BytesValue{value: b'a'}                                 | b'a'                    |                           |
        | google.protobuf.StringValue{}                                           | ''                      |                           |
        | google.protobuf.StringValue{value: 'a'} == null                         | false                   |                           |
        | google.protobuf.StringValue{value: 1}                                   | (does not compile)      |                           |
        | google.protobuf.StringValue{text: 'a'}                                  | (does not compile)      | undefined field 'text'    |
        | google.protobuf.DoubleValue{value: 0.1}                                 | 0.1                     |                           |
        | google.protobuf.FloatValue{value: 0.1}                                  | 0.10000000149011612     |                           |
        | google.protobuf.Int64Value{value: 2147483648}                           | 2147483648              |                           |
        | google.protobuf.Int32Value{value: 2147483647}                           | 2147483647              |                           |
        | google.protobuf.Int32Value{value: 2147483648}                           | (an error)              | integer overflow          |
        | google.protobuf.UInt64Value{value: 4294967296u}                         | 4294967296u             |                           |
        | google.protobuf.UInt32Value{value: 4294967295u}                         | 4294967295u             |                           |
        | google.protobuf.UInt32Value{value: 4294967296u}                         | (an error)              | unsigned integer overflow |
        | google.protobuf.Duration{seconds: 2, nanos: 5}                          | duration('2s5ns')       |                           |
        | google.protobuf.Timestamp{seconds: 60}                                  | timestamp(60)           |                           |
        | google.protobuf.ListValue{values: ['a']}                                | ['a']                   |                           |
        | size(google.protobuf.ListValue{})                                       | 0                       |                           |
        | google.protobuf.Struct{fields: {'a': 'b'}}                              | {'a': 'b'}              |                           |
        | size(google.protobuf.Struct{})                                          | 0                       |                           |
        | google.protobuf.Value{number_value: 1.5}                                | 1.5                     |                           |
        | google.protobuf.Value{string_value: 'a'}                                | 'a'                     |                           |
        | google.protobuf.Value{bool_value: true}                                 | true                    |                           |
        | google.protobuf.Value{list_value: ['a']}                                | ['a']                   |                           |
        | google.protobuf.Value{struct_value: {'a': 'b'}}                         | {'a': 'b'}              |                           |
        | google.protobuf.Value{null_value: google.protobuf.NullValue.NULL_VALUE} | null                    |                           |
        | google.protobuf.Empty{}                                                 | google.protobuf.Empty{} |                           |
        | google.protobuf.Any{type_url: 'a', value: b''}                          | (an error)              |                           |

  @CRD-908
  Rule: A CEL rule sees dates, durations, keyed lists and awkward names as its schema describes them

    Scenario: The schema decides what self is
      Then these CEL expressions give:
        | schema                                                                                           | self                                                            | expression                                                                    | result                            |
        | {type: boolean}                                                                                  | true                                                            | !self                                                                         | false                             |
        | {type: boolean}                                                                                  | true                                                            | self + 1                                                                      | (does not compile)                |
        | {type: string, format: date}                                                                     | "2024-02-29"                                                    | self                                                                          | timestamp('2024-02-29T00:00:00Z') |
        | {type: string, format: duration}                                                                 | 1.5h                                                            | self                                                                          | duration('90m')                   |
        | {type: string, format: duration}                                                                 | 1w 2d                                                           | self                                                                          | duration('216h')                  |
        | {type: string, format: duration}                                                                 | 2 Weeks 10 days                                                 | self                                                                          | duration('576h')                  |
        | {type: string, format: duration}                                                                 | 2 hours 3 minutes 4 seconds                                     | self                                                                          | duration('2h3m4s')                |
        | {type: string, format: duration}                                                                 | 1d 2h 3m 4s 5ms                                                 | self                                                                          | duration('26h3m4.005s')           |
        | {type: object, properties: {if: {type: integer}}}                                                | {if: 1}                                                         | self.__if__                                                                   | 1                                 |
        | {type: object, properties: {iffy: {type: integer}}}                                              | {iffy: 1}                                                       | self.__iffy__                                                                 | (does not compile)                |
        | {type: object, properties: {a.b/c__d: {type: integer}}}                                          | {a.b/c__d: 1}                                                   | self.a__dot__b__slash__c__underscores__d                                      | 1                                 |
        | {type: object, properties: {a__b: {type: integer}}}                                              | {a__b: 1}                                                       | self.a__b                                                                     | (does not compile)                |
        | {type: object, properties: {a: {type: integer}}, x-kubernetes-preserve-unknown-fields: true}     | {a: 1, b: 2}                                                    | has(dyn(self).b)                                                              | false                             |
        | {type: object, additionalProperties: {type: number}}                                             | {a-b: 1}                                                        | self                                                                          | {'a-b': 1.0}                      |
        | {type: object, additionalProperties: {type: number}}                                             | {a: 1}                                                          | self.a + 1                                                                    | (does not compile)                |
        | {type: object, additionalProperties: {type: string, nullable: true}}                             | {a: null}                                                       | 'a' in self                                                                   | true                              |
        | {type: array, items: {type: integer}, x-kubernetes-list-type: set}                               | [1, 2]                                                          | self + [2]                                                                    | [2, 1]                            |
        | {type: array, items: {type: integer}}                                                            | [1, 2]                                                          | self + [3, 2]                                                                 | [1, 2, 3, 2]                      |
        | {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true} | {apiVersion: v1, kind: A, metadata: {name: b, generateName: c}} | self.apiVersion + self.kind + self.metadata.name + self.metadata.generateName | 'v1Abc'                           |
        | {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true} | {}                                                              | self.metadata.labels                                                          | (does not compile)                |

    Scenario: Keyed lists are compared and joined by their keys
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            lists:
              type: array
              maxItems: 4
              items:
                type: array
                maxItems: 4
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [k]
                items: {type: object, required: [k], properties: {k: {type: integer}, v: {type: integer}}}
          x-kubernetes-validations: [{rule: "self.lists[0] + self.lists[1] == self.lists[2]"}]
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object     | with                                                                            | answer |
        | create | Widget "a" | spec: {lists: [[{k: 1}, {k: 2}], [], [{k: 2}, {k: 1}]]}                         | 201    |
        | create | Widget "a" | spec: {lists: [[{k: 1}, {k: 2}], [], [{k: 3}, {k: 1}]]}                         | 422    |
        | create | Widget "a" | spec: {lists: [[{k: 1, v: 1}, {k: 2}], [{k: 1, v: 2}], [{k: 1, v: 2}, {k: 2}]]} | 201    |
        | create | Widget "a" | spec: {lists: [[{k: 1, v: 1}, {k: 2}], [{k: 1, v: 2}], [{k: 1, v: 1}, {k: 2}]]} | 422    |

  @CRD-970 @detail
  Rule: A field of the format duration may spell its units as words, up to weeks

    Scenario: Each spelling of a unit has its length in a rule
      Then these CEL expressions give:
        | schema                           | self         | expression                 | result |
        | {type: string, format: duration} | "2 sec"      | self == duration('2s')     | true   |
        | {type: string, format: duration} | "2 seconds"  | self == duration('2s')     | true   |
        | {type: string, format: duration} | "2 min"      | self == duration('2m')     | true   |
        | {type: string, format: duration} | "2 minutes"  | self == duration('2m')     | true   |
        | {type: string, format: duration} | "2 hr"       | self == duration('2h')     | true   |
        | {type: string, format: duration} | "2 hours"    | self == duration('2h')     | true   |
        | {type: string, format: duration} | "2d"         | self == duration('48h')    | true   |
        | {type: string, format: duration} | "2 days"     | self == duration('48h')    | true   |
        | {type: string, format: duration} | "2w"         | self == duration('336h')   | true   |
        | {type: string, format: duration} | "2 wk"       | self == duration('336h')   | true   |
        | {type: string, format: duration} | "1 week"     | self == duration('168h')   | true   |
        | {type: string, format: duration} | "2 weeks"    | self == duration('336h')   | true   |
        | {type: string, format: duration} | "1 day 5 ms" | self == duration('24h5ms') | true   |

  @CRD-971
  Rule: Numbers of different types can be ordered, and only an e between digits starts an exponent

    Scenario: Integers, unsigned integers and doubles are compared
      Then these CEL expressions give:
        | expression    | result |
        | 1 < 1.5       | true   |
        | 1.5 > 1       | true   |
        | 2 >= 2u       | true   |
        | 1u < 2        | true   |
        | 1u <= 1.0     | true   |
        | 2.5 > 2u      | true   |
        | -1 < 0u       | true   |
        | !(2 < 1.5)    | true   |
        | 1e2 == 100.0  | true   |
        | 1E+2 == 100.0 | true   |
        | 25e-1 == 2.5  | true   |
        | 1+2 == 3      | true   |
        | 3-2 == 1      | true   |
        | 2*3 == 6      | true   |
