@custom-resources
Feature: What CEL's functions and a schema's formats give
  A rule that works on one cluster must work on the next. In the lists of rules here each states facts, and only the last is
  false, which shows that they have all been run.

  @CRD-602
  Rule: CEL's own operators, conversions and macros give what its specification says

    Scenario: CEL's facts about arithmetic hold
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-validations:
            - rule: >-
                7 / 2 == 3 && -7 / 2 == -3 && -7 % 2 == -1
            - rule: >-
                7u - 2u == 5u && 7u / 2u == 3u && 7u % 2u == 1u && 2u * 3u + 1u == 7u
            - rule: >-
                7.0 / 2.0 == 3.5 && 1.5 * 2.0 - 1.0 == 2.0 && -(1.5) + 0.5 == -1.0
            - rule: >-
                2 + 3 * 4 == 14 && 10 - 3 - 2 == 5 && 0x1F == 31 && 1.5e2 == 150.0
            - rule: >-
                1.0 / 0.0 > 1e308
            - {rule: "false", message: the last rule}
        """
      When I create Widget "a" with:
        """
        spec: {}
        """
      Then the response is 422 Invalid for these causes:
        | field | message                  |
        | spec  | (contains) the last rule |

    Scenario: CEL's facts about comparisons hold
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-validations:
            - rule: >-
                1 < 1.5 && 2u > 1 && 2.0 >= 2 && 2 <= 2u && !(2 < 2.0) && !(2u > 2)
            - rule: >-
                'a' < 'b' && 'B' < 'a' && 'ab' > 'a' && b'a' < b'b' && false < true
            - rule: >-
                [1, 2] == [1, 2] && [1, 2] != [2, 1] && [1] != [1, 1]
            - rule: >-
                {'a': 1, 'b': 2} == {'b': 2, 'a': 1} && {'a': 1} != {'a': 2} && {'a': 1} != {'a': 1, 'b': 2}
            - rule: dyn(1) == 1.0 && dyn(1u) == 1 && dyn('1') != 1 && dyn(null) == null
            - rule: >-
                2 in [1, 2] && !(3 in [1, 2]) && 'a' in {'a': 1} && !('b' in {'a': 1})
            - {rule: "false", message: the last rule}
        """
      When I create Widget "a" with:
        """
        spec: {}
        """
      Then the response is 422 Invalid for these causes:
        | field | message                  |
        | spec  | (contains) the last rule |

    Scenario: CEL's facts about conversions hold
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-validations:
            - rule: int('-12') == -12 && int(1.9) == 1 && int(-1.9) == -1 && int(3u) == 3
            - rule: uint('12') == 12u && uint(3) == 3u && uint(1.9) == 1u
            - rule: double('1.5') == 1.5 && double(2) == 2.0 && double(2u) == 2.0
            - rule: string(12) == '12' && string(12u) == '12' && string(1.5) == '1.5' && string(true) == 'true'
            - rule: string(b'\xc3\xa9') == 'é' && bytes('é') == b'\303\251' && size(bytes('é')) == 2
            - rule: bool('true') && bool('1') && !bool('false') && !bool('0')
            - rule: >-
                type(1) == int && type('a') == string && type([1]) == list && type({'a': 1}) == map && type(1u) == uint
            - {rule: "false", message: the last rule}
        """
      When I create Widget "a" with:
        """
        spec: {}
        """
      Then the response is 422 Invalid for these causes:
        | field | message                  |
        | spec  | (contains) the last rule |

    Scenario: CEL's facts about literals hold
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-validations:
            - rule: >-
                '\x41\101\u0041' == 'AAA' && size('\U0001F600') == 1
            - rule: size('\n\t\\') == 3 && size(r'\n') == 2
            - rule: >-
                '''a'b''' == "a'b"
            - rule: >-
                [1] + [2] == [1, 2] && b'a' + b'b' == b'ab' && [4, 5][1] == 5 && {1: 'a'}[1] == 'a'
            - {rule: "false", message: the last rule}
        """
      When I create Widget "a" with:
        """
        spec: {}
        """
      Then the response is 422 Invalid for these causes:
        | field | message                  |
        | spec  | (contains) the last rule |

    @since:1.33
    Scenario: CEL's facts about macros hold
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-validations:
            - rule: >-
                [1, 2].exists(n, n == 2) && ![1, 2].exists(n, n == 3)
            - rule: >-
                [1, 2].exists_one(n, n > 1) && ![2, 3].exists_one(n, n > 1)
            - rule: >-
                [1, 2, 3].filter(n, n != 2) == [1, 3] && [1, 2, 3].map(n, n > 1, n * 2) == [4, 6]
            - rule: >-
                {'a': 1}.map(key, key) == ['a'] && has({'a': 1}.a) && !has({'a': 1}.b)
            - rule: >-
                [5, 6].transformList(i, n, i + n) == [5, 7] && [5, 6].transformList(i, n, i > 0, n) == [6]
            - rule: >-
                {'a': 1}.transformMap(key, n, n + 1) == {'a': 2} && {'a': 1}.transformMapEntry(key, n, {n: key}) == {1: 'a'}
            - rule: >-
                [5, 6].existsOne(i, n, i == 1 && n == 6) && {'a': 1}.exists(key, n, key == 'a' && n == 1)
            - {rule: "false", message: the last rule}
        """
      When I create Widget "a" with:
        """
        spec: {}
        """
      Then the response is 422 Invalid for these causes:
        | field | message                  |
        | spec  | (contains) the last rule |

    @since:1.33
    Scenario: CEL's facts about optional values hold
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-validations:
            - rule: optional.of(1).value() == 1 && !optional.none().hasValue()
            - rule: >-
                !optional.ofNonZeroValue('').hasValue() && !optional.ofNonZeroValue(0).hasValue() && optional.ofNonZeroValue([0]).hasValue()
            - rule: >-
                [1][?1].or(optional.of(2)).value() == 2 && [1][?0].orValue(2) == 1
            - rule: >-
                [?optional.of(1), ?[1][?5]] == [1] && {?'a': [1][?5], ?'b': optional.of(2)} == {'b': 2}
            - rule: >-
                {'a': 1}.?a.optFlatMap(n, optional.of(n + 1)) == optional.of(2)
            - {rule: "false", message: the last rule}
        """
      When I create Widget "a" with:
        """
        spec: {}
        """
      Then the response is 422 Invalid for these causes:
        | field | message                  |
        | spec  | (contains) the last rule |

    Scenario: CEL's facts about times hold
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-validations:
            - rule: timestamp('2024-02-29T13:14:15.016Z').getFullYear() == 2024 && timestamp('2024-02-29T13:14:15.016Z').getMonth() == 1
            - rule: timestamp('2024-02-29T13:14:15Z').getDate() == 29 && timestamp('2024-02-29T13:14:15Z').getDayOfMonth() == 28
            - rule: timestamp('2024-02-29T13:14:15Z').getDayOfWeek() == 4 && timestamp('2024-02-29T13:14:15Z').getDayOfYear() == 59
            - rule: timestamp('2024-02-29T13:14:15Z').getMinutes() == 14 && timestamp('2024-02-29T13:14:15Z').getSeconds() == 15
            - rule: timestamp('2024-02-29T13:14:15.016Z').getMilliseconds() == 16
            - rule: timestamp('2024-02-29T13:14:15Z').getMinutes('+05:30') == 44 && timestamp('2024-02-29T13:14:15Z').getHours('-02:00') == 11
            - rule: timestamp('2024-03-01T01:00:00+01:00') - timestamp('2024-02-28T00:00:00Z') == duration('48h')
            - rule: timestamp('2024-01-01T00:00:00Z') + duration('1h') > timestamp('2024-01-01T02:00:00Z') - duration('61m')
            - rule: int(timestamp('1970-01-01T00:01:00Z')) == 60 && string(timestamp(60)) == '1970-01-01T00:01:00Z'
            - rule: duration('1h30m').getMinutes() == 90 && duration('1.5h').getHours() == 1 && duration('-90s').getSeconds() == -90
            - rule: duration('1s') + duration('500ms') == duration('2s') - duration('500000us') && string(duration('1m1.5s')) == '61.5s'
            - {rule: "false", message: the last rule}
        """
      When I create Widget "a" with:
        """
        spec: {}
        """
      Then the response is 422 Invalid for these causes:
        | field | message                  |
        | spec  | (contains) the last rule |

  @CRD-603
  Rule: Each function of the libraries that Kubernetes adds to CEL gives its documented result

    Scenario: CEL's facts about strings hold
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-validations:
            - rule: >-
                'héllo'.charAt(1) == 'é' && 'ab'.charAt(2) == ''
            - rule: >-
                'abab'.indexOf('b') == 1 && 'abab'.indexOf('b', 2) == 3 && 'abab'.indexOf('c') == -1 && 'abab'.indexOf('') == 0
            - rule: >-
                'abab'.lastIndexOf('a') == 2 && 'abab'.lastIndexOf('a', 1) == 0 && 'abab'.lastIndexOf('c') == -1
            - rule: >-
                'aaa'.replace('a', 'b') == 'bbb' && 'aaa'.replace('a', 'b', 2) == 'bba' && 'aaa'.replace('a', 'b', 0) == 'aaa'
            - rule: >-
                'a,b,c'.split(',', 2) == ['a', 'b,c'] && 'a,b'.split(',', 0) == [] && 'a,b'.split(',', -1) == ['a', 'b']
            - rule: >-
                'hello'.substring(1, 3) == 'el' && 'aé'.upperAscii() == 'Aé'
            - rule: >-
                'abc'.endsWith('bc') && !'abc'.endsWith('ab') && 'abc'.contains('b') && 'abc'.matches('b.$') && !'abc'.matches('^b')
            - rule: >-
                'a1b22'.find('[0-9]+') == '1' && 'a'.find('[0-9]') == '' && 'a1b2c3'.findAll('[0-9]', 2) == ['1', '2']
            - rule: strings.quote('a\n') == '"a\\n"'
            - {rule: "false", message: the last rule}
        """
      When I create Widget "a" with:
        """
        spec: {}
        """
      Then the response is 422 Invalid for these causes:
        | field | message                  |
        | spec  | (contains) the last rule |

    Scenario: CEL's facts about formatted texts hold
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-validations:
            - rule: >-
                '%s has %d%%'.format(['ann', 5]) == 'ann has 5%'
            - rule: >-
                '%.2f %f'.format([1.256, 1.5]) == '1.26 1.500000'
            - rule: >-
                '%b %o %x %X'.format([5, 8, 255, 255]) == '101 10 ff FF'
            - rule: >-
                '%x'.format(['hi']) == '6869' && '%b'.format([true]) == '1'
            - rule: >-
                '%s %s %s'.format([true, 1.5, null]) == 'true 1.5 null'
            - rule: >-
                '%s'.format([[1, 2]]) == '[1, 2]'
            - {rule: "false", message: the last rule}
        """
      When I create Widget "a" with:
        """
        spec: {}
        """
      Then the response is 422 Invalid for these causes:
        | field | message                  |
        | spec  | (contains) the last rule |

    Scenario: CEL's facts about lists and sets hold
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-validations:
            - rule: >-
                [3, 1, 2].min() == 1 && [1, 3, 2].max() == 3
            - rule: >-
                [1.5, 2.0].sum() == 3.5 && [duration('1s'), duration('2s')].sum() == duration('3s')
            - rule: >-
                [1, 2, 1].indexOf(1) == 0 && [1, 2, 1].lastIndexOf(1) == 2 && [1].indexOf(3) == -1
            - rule: sets.contains([1, 2], [2]) && !sets.contains([2], [1, 2])
            - rule: sets.intersects([1, 2], [2, 3]) && !sets.intersects([1], [2])
            - {rule: "false", message: the last rule}
        """
      When I create Widget "a" with:
        """
        spec: {}
        """
      Then the response is 422 Invalid for these causes:
        | field | message                  |
        | spec  | (contains) the last rule |

    Scenario: CEL's facts about URLs hold
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-validations:
            - rule: isURL('https://a.example/b') && isURL('/b') && !isURL('b/c') && !isURL('https://a.example:x')
            - rule: url('https://ann@a.example:8443/b').getScheme() == 'https' && url('/b').getScheme() == ''
            - rule: url('https://ann@a.example:8443/b').getHost() == 'a.example:8443' && url('https://a.example').getPort() == ''
            - rule: url('https://a.example:8443/b').getHostname() == 'a.example' && url('https://[::1]:80/').getHostname() == '::1'
            - rule: url('https://a.example/b c').getEscapedPath() == '/b%20c' && url('https://a.example').getEscapedPath() == ''
            - rule: >-
                url('https://a.example/?k=a&k=b+c&j=%41#f').getQuery() == {'k': ['a', 'b c'], 'j': ['A']}
            - {rule: "false", message: the last rule}
        """
      When I create Widget "a" with:
        """
        spec: {}
        """
      Then the response is 422 Invalid for these causes:
        | field | message                  |
        | spec  | (contains) the last rule |

    Scenario: CEL's facts about addresses and networks hold
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-validations:
            - rule: isIP('192.0.2.1') && isIP('::1') && !isIP('192.0.2.01') && !isIP('::ffff:192.0.2.1') && !isIP('fe80::1%eth0')
            - rule: ip('192.0.2.1').family() == 4 && ip('::1').family() == 6 && string(ip('2001:DB8:0::1')) == '2001:db8::1'
            - rule: ip('0.0.0.0').isUnspecified() && ip('::').isUnspecified() && !ip('::1').isUnspecified()
            - rule: ip('127.1.2.3').isLoopback() && ip('::1').isLoopback() && !ip('128.0.0.1').isLoopback()
            - rule: ip('169.254.1.1').isLinkLocalUnicast() && ip('fe80::1').isLinkLocalUnicast() && !ip('192.0.2.1').isLinkLocalUnicast()
            - rule: ip('224.0.0.1').isLinkLocalMulticast() && ip('ff02::1').isLinkLocalMulticast() && !ip('224.0.1.1').isLinkLocalMulticast()
            - rule: ip('192.0.2.1').isGlobalUnicast() && !ip('255.255.255.255').isGlobalUnicast() && !ip('ff00::1').isGlobalUnicast()
            - rule: isCIDR('192.0.2.1/32') && isCIDR('::/128') && !isCIDR('192.0.2.0/33') && !isCIDR('192.0.2.0')
            - rule: cidr('192.0.2.0/25').containsIP('192.0.2.127') && !cidr('192.0.2.0/25').containsIP(ip('192.0.2.128')) && !cidr('::/0').containsIP('192.0.2.1')
            - rule: cidr('192.0.2.9/24').masked() == cidr('192.0.2.0/24') && cidr('192.0.2.9/24').prefixLength() == 24
            - rule: cidr('192.0.2.9/24').ip() == ip('192.0.2.9') && string(cidr('192.0.2.9/24')) == '192.0.2.9/24'
            - {rule: "false", message: the last rule}
        """
      When I create Widget "a" with:
        """
        spec: {}
        """
      Then the response is 422 Invalid for these causes:
        | field | message                  |
        | spec  | (contains) the last rule |

    Scenario: CEL's facts about quantities hold
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-validations:
            - rule: isQuantity('1.5Gi') && !isQuantity('1.5GB') && quantity('1k') == quantity('1000')
            - rule: quantity('2k').isInteger() && !quantity('1500m').isInteger() && quantity('2k').asInteger() == 2000
            - rule: quantity('500m').asApproximateFloat() == 0.5
            - rule: quantity('1k').add(quantity('1')).add(2) == quantity('1003') && quantity('1k').sub(quantity('1')).sub(2) == quantity('997')
            - rule: quantity('1').isLessThan(quantity('2')) && !quantity('1').isLessThan(quantity('1'))
            - rule: quantity('1').compareTo(quantity('2')) == -1 && quantity('1Ki').compareTo(quantity('1024')) == 0
            - {rule: "false", message: the last rule}
        """
      When I create Widget "a" with:
        """
        spec: {}
        """
      Then the response is 422 Invalid for these causes:
        | field | message                  |
        | spec  | (contains) the last rule |

    @since:1.34
    Scenario: CEL's facts about versions hold
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-validations:
            - rule: isSemver('1.2.3-a.1+b') && !isSemver('1.2') && !isSemver('v1.2.3') && !isSemver('01.2.3') && !isSemver('1.2.3-01')
            - rule: isSemver('v1.02', true) && semver('v1.02', true) == semver('1.2.0')
            - rule: semver('1.2.3').major() == 1 && semver('1.2.3').minor() == 2 && semver('1.2.3').patch() == 3
            - rule: semver('1.0.0-a.10').isGreaterThan(semver('1.0.0-a.9')) && semver('1.0.0-a').isGreaterThan(semver('1.0.0-1'))
            - rule: semver('1.0.0-a').compareTo(semver('1.0.0-a.1')) == -1 && semver('1.0.0+a').compareTo(semver('1.0.0+b')) == 0
            - {rule: "false", message: the last rule}
        """
      When I create Widget "a" with:
        """
        spec: {}
        """
      Then the response is 422 Invalid for these causes:
        | field | message                  |
        | spec  | (contains) the last rule |

    Scenario: CEL's facts about formats hold
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-validations:
            - rule: format.named('dns1123Label').hasValue() && !format.named('colour').hasValue()
            - rule: >-
                !format.dns1123Label().validate('1a').hasValue() && format.dns1123Label().validate('a.b').hasValue()
            - rule: >-
                !format.dns1123Subdomain().validate('a.b').hasValue() && format.dns1123Subdomain().validate('a-').hasValue()
            - rule: >-
                !format.dns1123LabelPrefix().validate('a-').hasValue() && format.dns1035LabelPrefix().validate('1a-').hasValue()
            - rule: >-
                !format.qualifiedName().validate('a.b/C').hasValue() && format.labelValue().validate('a/b').hasValue()
            - rule: >-
                !format.date().validate('2024-02-29').hasValue() && format.datetime().validate('2024-02-29').hasValue()
            - rule: format.uuid().validate('a').hasValue() && format.byte().validate('a').hasValue() && format.uri().validate('a').hasValue()
            - {rule: "false", message: the last rule}
        """
      When I create Widget "a" with:
        """
        spec: {}
        """
      Then the response is 422 Invalid for these causes:
        | field | message                  |
        | spec  | (contains) the last rule |

  @CRD-604
  Rule: A CEL operation that has no result is an error, and never wraps around or makes one up

    Scenario Outline: A rule that compares a result with itself refuses an object only where there is none
      Given the custom kind Widget is defined with:
        """
        spec:
          properties: {text: {type: string, maxLength: 30}}
          x-kubernetes-validations: [{rule: "[<operation>].all(result, result == result)"}]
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
        | field |
        | spec  |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case                              | operation                       | good                 | bad                  | saying                                                                               |
        | a sum beyond 64 bits              | int(self.text) + 1              | 9223372036854775806  | 9223372036854775807  | integer overflow evaluating rule: [int(self.text) + 1].all(result, result == result) |
        | an unsigned number below zero     | uint(self.text) - 1u            | 1                    | 0                    | unsigned integer overflow                                                            |
        | a remainder of nothing            | 1 % int(self.text)              | 1                    | 0                    | modulus by zero                                                                      |
        | a fraction read as a whole number | int(self.text)                  | 1                    | 1.5                  | type conversion error from 'string' to 'int'                                         |
        | a negative number made unsigned   | uint(int(self.text))            | 0                    | -1                   | unsigned integer overflow                                                            |
        | a huge number made whole          | int(double(self.text))          | 1e18                 | 1e19                 | integer overflow                                                                     |
        | an index beyond a list            | [1, 2][int(self.text)]          | 1                    | 2                    | index out of bounds                                                                  |
        | an index beyond a text            | 'ab'.substring(int(self.text))  | 2                    | 3                    | index out of range: 3                                                                |
        | a duration in days                | duration(self.text)             | 24h                  | 1d                   | type conversion error from 'string' to 'google.protobuf.Duration'                    |
        | a day that no year has            | timestamp(self.text)            | 2024-02-29T00:00:00Z | 2024-02-30T00:00:00Z | type conversion error from 'string' to 'google.protobuf.Timestamp'                   |
        | a fraction of a quantity          | quantity(self.text).asInteger() | 1k                   | 1m                   | cannot convert value to integer                                                      |

  @CRD-605
  Rule: A text with a format must have that form

    Scenario Outline: A format takes one text and refuses another
      Given the custom kind Widget is defined with:
        """
        spec:
          properties: {text: {type: string, format: <case>}}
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
        | field     |
        | spec.text |

      Examples:
        | case      | good                                 | bad                                  |
        | ipv4      | 192.0.2.1                            | ::1                                  |
        | ipv6      | ::1                                  | 192.0.2.1                            |
        | cidr      | 192.0.2.0/32                         | 192.0.2.0/33                         |
        | mac       | 00:1a:2b:3c:4d:5e                    | 00:1a:2b:3c:4d                       |
        | hostname  | Shop.example                         | shop..example                        |
        | uri       | https://a.example/b                  | a/b                                  |
        | email     | ann@a.example                        | ann                                  |
        | uuid      | 123e4567-e89b-12d3-a456-426614174000 | 123e4567                             |
        | uuid4     | 123e4567-e89b-42d3-a456-426614174000 | 123e4567-e89b-12d3-a456-426614174000 |
        | uuid3     | 123e4567-e89b-32d3-a456-426614174000 | 123e4567-e89b-42d3-a456-426614174000 |
        | uuid5     | 123e4567-e89b-52d3-a456-426614174000 | 123e4567-e89b-52d3-c456-426614174000 |
        | byte      | YQ==                                 | YQ=                                  |
        | duration  | 1h30m                                | soon                                 |
        | date-time | 2024-02-29T23:59:59+01:00            | 2024-02-29T24:00:00Z                 |
        | hexcolor  | #a1b2c3                              | #a1b2                                |
