@custom-resources
Feature: The edges of CEL's libraries
  Each function is tried where its argument is empty, at the end of its range, or just beyond.
  The variable self is the text in the column of that name, and otherwise the empty text.

  @CRD-910
  Rule: CEL's functions for texts count characters, and fail for a position outside the text

    Scenario: Texts are cut, searched, split and joined at their edges
      Then these CEL expressions give:
        | expression                                                       | result               | saying                                    |
        | 'a😀bc'.substring(1, 3)                                           | '😀b'                 |                                           |
        | 'a😀bc'.indexOf('c')                                              | 3                    |                                           |
        | '😀a😀a'.indexOf('a', 2)                                           | 3                    |                                           |
        | 'ab'.substring(1, 1)                                             | ''                   |                                           |
        | 'ab'.substring(2, 1)                                             | (an error)           | invalid substring range. start: 2, end: 1 |
        | 'ab'.substring(0, 3)                                             | (an error)           |                                           |
        | 'ab'.substring(-1)                                               | (an error)           |                                           |
        | 'ab'.charAt(0)                                                   | 'a'                  |                                           |
        | 'ab'.charAt(3)                                                   | (an error)           | index out of range: 3                     |
        | 'ab'.indexOf('a')                                                | 0                    |                                           |
        | 'ab'.indexOf('', 1)                                              | 1                    |                                           |
        | 'ab'.indexOf('a', -1)                                            | (an error)           |                                           |
        | 'ab'.lastIndexOf('')                                             | 2                    |                                           |
        | 'ab'.lastIndexOf('b')                                            | 1                    |                                           |
        | 'a,b'.split(',', 2)                                              | ['a', 'b']           |                                           |
        | 'a,b'.split(',', 5)                                              | ['a', 'b']           |                                           |
        | 'a😀c'.split('', 2)                                               | ['a', '😀c']          |                                           |
        | 'ab'.replace('', '-')                                            | '-a-b-'              |                                           |
        | 'ab'.replace('', '-', 2)                                         | '-a-b'               |                                           |
        | 'aa'.replace('a', 'b', -1)                                       | 'bb'                 |                                           |
        | ' \t a b\u2003 '.trim()                                          | 'a b'                |                                           |
        | '  '.trim()                                                      | ''                   |                                           |
        | 'AB-CD'.lowerAscii() + 'ab-cd'.upperAscii()                      | 'ab-cdAB-CD'         |                                           |
        | ['ab'.startsWith('a'), 'ab'.startsWith('b'), 'ab'.contains('c')] | [true, false, false] |                                           |
        | strings.quote('\t"é')                                            | '"\x5ct\x5c"é"'      |                                           |
        | [matches('ab', 'b$'), matches('ab', '^b')]                       | [true, false]        |                                           |
        | 'baaac'.findAll('a*')                                            | ['', 'aaa', '']      |                                           |
        | 'aa'.findAll('a', 0)                                             | []                   |                                           |
        | 'a'.matches(self + '(')                                          | (an error)           |                                           |
        | 'a'.find('(')                                                    | (does not compile)   |                                           |
        | 'a'.findAll('(')                                                 | (does not compile)   |                                           |
        | 'a'.contains('(')                                                | false                |                                           |

    Scenario: A list of texts is joined with a separator, or with nothing
      Then these CEL expressions give:
        | schema                                                                              | self   | expression      | result     | saying              |
        | {type: array, maxItems: 3, items: {type: string, maxLength: 3}}                     | [a, b] | self.join()     | 'ab'       |                     |
        | {type: array, maxItems: 3, items: {type: string, maxLength: 3}}                     | [a, b] | self.join(', ') | 'a, b'     |                     |
        | {type: array, maxItems: 3, items: {x-kubernetes-int-or-string: true, maxLength: 3}} | [a, 1] | self.join()     | (an error) | join: invalid input |

    @since:1.33 @detail
    Scenario: A search that starts at the end of a text finds nothing
      Then these CEL expressions give:
        | expression               | result |
        | 'ab'.indexOf('b', 2)     | -1     |
        | 'ab'.lastIndexOf('b', 2) | -1     |

    @since:1.34 @detail
    Scenario: A search from the end of an empty text finds nothing
      Then these CEL expressions give:
        | expression          | result |
        | ''.lastIndexOf('b') | -1     |

  @CRD-911
  Rule: Each clause of a format takes one value of the types that it is for

    Scenario: A literal format is checked when it is compiled, and any other when it runs
      Then these CEL expressions give:
        | self  | expression                                      | result                     | saying                                                                                                |
        |       | '%d %b %o %x %X'.format([9u, 9u, 9u, 26u, 26u]) | '9 1001 11 1a 1A'          |                                                                                                       |
        |       | '%x %X %X'.format([b'j', b'j', 'j'])            | '6a 6A 6A'                 |                                                                                                       |
        |       | '%b'.format([false])                            | '0'                        |                                                                                                       |
        |       | '%s %s %s %s'.format([1, 2u, b'a', type(1)])    | '1 2 a int'                |                                                                                                       |
        |       | '%s %s'.format([duration('1m'), timestamp(0)])  | '60s 1970-01-01T00:00:00Z' |                                                                                                       |
        |       | '%.1f %.1f %.0f'.format([-1.26, 0.0, 2.7])      | '-1.3 0.0 3'               |                                                                                                       |
        |       | '%.10f'.format([0.5])                           | '0.5000000000'             |                                                                                                       |
        |       | '%d'.format([dyn(1)])                           | '1'                        |                                                                                                       |
        |       | '%d'.format(['a'])                              | (does not compile)         |                                                                                                       |
        |       | '%d'.format([dyn(self)])                        | (an error)                 | error during formatting: decimal clause can only be used on integers, was given string                |
        |       | '%o'.format([true])                             | (does not compile)         | error during formatting: octal clause can only be used on integers, was given bool                    |
        |       | '%x'.format([1.5])                              | (does not compile)         | only integers, byte buffers, and strings can be formatted as hex                                      |
        |       | '%f'.format([true])                             | (does not compile)         | fixed-point clause can only be used on doubles                                                        |
        |       | '%e'.format([true])                             | (does not compile)         | scientific clause can only be used on doubles                                                         |
        |       | '%b'.format([1.5])                              | (does not compile)         | only integers and bools can be formatted as binary                                                    |
        |       | '%s'.format([optional.of(1)])                   | (does not compile)         | string clause can only be used on strings, bools, bytes, ints, doubles, maps, lists, types, durations |
        |       | '%s'.format([[optional.of(1)]])                 | (does not compile)         |                                                                                                       |
        |       | '%s'.format([{'a': optional.of(1)}])            | (does not compile)         |                                                                                                       |
        |       | '%q'.format([1])                                | (does not compile)         |                                                                                                       |
        |       | '%d %d'.format([1])                             | (does not compile)         | index 1 out of range                                                                                  |
        |       | '%d'.format([1, 2])                             | (does not compile)         | too many arguments supplied to string.format (expected 1, got 2)                                      |
        |       | '%d'.format([1] + [2])                          | '1'                        |                                                                                                       |
        | %d    | self.format([1])                                | '1'                        |                                                                                                       |
        | %q    | self.format([1])                                | (an error)                 | could not parse formatting clause: unrecognized formatting clause "q"                                 |
        | %     | self.format([1])                                | (an error)                 |                                                                                                       |
        | %d %d | self.format([1])                                | (an error)                 | index 1 out of range                                                                                  |
        | %s    | self.format([[optional.of(1)]])                 | (an error)                 |                                                                                                       |

    @detail @since:1.33
    Scenario: Fractions are printed for American readers, and the members of lists and maps as literals
      Then these CEL expressions give:
        | self | expression                                            | result                                                | saying                                                                                    |
        |      | '%.1f'.format([1234567.1234])                         | '1,234,567.1'                                         |                                                                                           |
        |      | '%.4f'.format([123.0625])                             | '123.0625'                                            |                                                                                           |
        |      | '%.0f %.0f %.1f %.1f'.format([2.5, 3.5, 0.25, 0.251]) | '2 4 0.2 0.3'                                         |                                                                                           |
        |      | '%.1f'.format([1e21])                                 | '1,000,000,000,000,000,000,000.0'                     |                                                                                           |
        |      | '%f %f %f'.format(['NaN', 'Infinity', '-Infinity'])   | 'NaN ∞ -∞'                                            |                                                                                           |
        | 1.5  | '%f'.format([self])                                   | (an error)                                            | error during formatting: fixed-point clause can only be used on doubles, was given string |
        | NaNa | '%f'.format([self])                                   | (an error)                                            |                                                                                           |
        |      | '%e'.format([1052.032])                               | '1.052032×10⁰³'                                       |                                                                                           |
        |      | '%e'.format([2e-12])                                  | '2.000000×10⁻¹²'                                      |                                                                                           |
        |      | '%e'.format(['NaN'])                                  | '   NaN'                                              |                                                                                           |
        |      | '%s'.format([['a', b'b', 1.5, -0.0, true, null]])     | '["a", b"b", 1.500000, -0.000000, true, null]'        |                                                                                           |
        |      | '%s'.format([[1.0 / 0.0, [1u]]])                      | '["+Inf", [1]]'                                       |                                                                                           |
        |      | '%s'.format([[duration('1s'), timestamp(0)]])         | '[duration("1s"), timestamp("1970-01-01T00:00:00Z")]' |                                                                                           |
        |      | '%s'.format([{'b': 1, 'a': 'x', 'c': 2}])             | '{"a":"x", "b":1, "c":2}'                             |                                                                                           |

  @CRD-912
  Rule: CEL's durations are exact to the nanosecond, and its times lie between the years 1 and 9999

    Scenario: Durations and times are read, printed and added at their edges
      Then these CEL expressions give:
        | self                                | expression                                          | result                           | saying                                                             |
        | 0                                   | duration(self)                                      | duration('0s')                   |                                                                    |
        | 1                                   | duration(self)                                      | (an error)                       | type conversion error from 'string' to 'google.protobuf.Duration'  |
        | +.25h10.25m                         | duration(self)                                      | duration('1515s')                |                                                                    |
        | 1.s                                 | duration(self)                                      | duration('1000ms')               |                                                                    |
        | 1µs1μs1us1ns                        | duration(self)                                      | duration('3001ns')               |                                                                    |
        | 1s later                            | duration(self)                                      | (an error)                       |                                                                    |
        | in 1s                               | duration(self)                                      | (an error)                       |                                                                    |
        | 2562047h                            | duration(self).getHours()                           | 2562047                          |                                                                    |
        | 2562048h                            | duration(self)                                      | (an error)                       |                                                                    |
        | 2562047h                            | duration(self) + duration('1h')                     | (an error)                       |                                                                    |
        |                                     | [string(duration('0s')), string(duration('-10ns'))] | ['0s', '-0.00000001s']           |                                                                    |
        |                                     | string(duration('1us'))                             | '0.000001s'                      |                                                                    |
        |                                     | int(duration('1s'))                                 | 1000000000                       |                                                                    |
        |                                     | duration('15ms').getMilliseconds()                  | 15                               |                                                                    |
        |                                     | duration('1s') + timestamp(1)                       | timestamp(2)                     |                                                                    |
        |                                     | timestamp('soon')                                   | (does not compile)               |                                                                    |
        | 0001-01-01T00:00:00Z                | timestamp(self).getFullYear()                       | 1                                |                                                                    |
        | 0001-01-01T00:00:00Z                | timestamp(self) - duration('1s')                    | (an error)                       | timestamp overflow                                                 |
        | 9999-12-31T23:59:59Z                | timestamp(self).getFullYear()                       | 9999                             |                                                                    |
        | 9999-12-31T23:59:59Z                | timestamp(self) + duration('1s')                    | (an error)                       |                                                                    |
        | 2024-01-01T00:00:00                 | timestamp(self)                                     | (an error)                       | type conversion error from 'string' to 'google.protobuf.Timestamp' |
        | 2024-01-01T00:00:00Zulu             | timestamp(self)                                     | (an error)                       |                                                                    |
        | on 2024-01-01T00:00:00Z             | timestamp(self)                                     | (an error)                       |                                                                    |
        | 1970-01-01T23:00:00+23:00           | timestamp(self)                                     | timestamp(0)                     |                                                                    |
        | 2024-01-01T00:00:00.120-01:30       | string(timestamp(self))                             | '2024-01-01T00:00:00.12-01:30'   |                                                                    |
        | 2024-01-01T00:00:00.000000001+00:00 | string(timestamp(self))                             | '2024-01-01T00:00:00.000000001Z' |                                                                    |
        | 1969-12-31T23:59:59.5Z              | int(timestamp(self))                                | -1                               |                                                                    |
        | 1969-12-31T23:59:59.5Z              | string(timestamp(self))                             | self                             |                                                                    |
        | 1970-01-01T05:00:00+02:00           | timestamp(self).getHours()                          | 3                                |                                                                    |
        | UTC                                 | timestamp(0).getHours(self)                         | 0                                |                                                                    |
        | 10:45                               | timestamp(0).getMinutes(self)                       | 45                               |                                                                    |
        | Mars/Olympus                        | timestamp(0).getHours(self)                         | (an error)                       | unknown time zone Mars/Olympus                                     |

  @CRD-913
  Rule: A URL in CEL is absolute or starts with a slash, and is not mended

    Scenario: A URL with one flaw is refused, and its sound neighbour is read
      Then these CEL expressions give:
        | self                          | expression                                          | result            | saying                                                             |
        |                               | isURL(self)                                         | false             |                                                                    |
        |                               | url(self)                                           | (an error)        | URL parse error during conversion from string: parse "": empty url |
        | :a                            | url(self)                                           | (an error)        | missing protocol scheme                                            |
        | a/b                           | url(self)                                           | (an error)        | invalid URI for request                                            |
        | https://[::1                  | url(self)                                           | (an error)        | missing ']' in host                                                |
        | https://a:b                   | url(self)                                           | (an error)        | invalid port ":b" after host                                       |
        | https://a^b                   | url(self)                                           | (an error)        | invalid character "^" in host name                                 |
        | https://a%41                  | url(self)                                           | (an error)        | invalid URL escape "%41"                                           |
        | https://a/%zz                 | url(self)                                           | (an error)        | invalid URL escape "%zz"                                           |
        | https://a^@b                  | url(self)                                           | (an error)        | net/url: invalid userinfo                                          |
        | /a                            | url(self + '\\t')                                   | (an error)        | invalid control character in URL                                   |
        | :a                            | isURL(self)                                         | false             |                                                                    |
        | 1a://b                        | isURL(self)                                         | false             |                                                                    |
        | /a                            | isURL(self + '\t')                                  | false             |                                                                    |
        | /é                            | url(self).getEscapedPath()                          | '/%C3%A9'         |                                                                    |
        | *                             | url(self).getEscapedPath()                          | '*'               |                                                                    |
        | mailto:ann@a.example          | [url(self).getScheme(), url(self).getEscapedPath()] | ['mailto', '']    |                                                                    |
        | Git+SSH2://a.example          | url(self).getScheme()                               | 'git+ssh2'        |                                                                    |
        | https://[::1                  | isURL(self)                                         | false             |                                                                    |
        | https://[::1]x                | isURL(self)                                         | false             |                                                                    |
        | https://[::1]                 | [url(self).getHost(), url(self).getPort()]          | ['[::1]', '']     |                                                                    |
        | https://[fe80::1%25eth0]      | url(self).getHostname()                             | 'fe80::1%eth0'    |                                                                    |
        | https://a.example:            | url(self).getHostname()                             | 'a.example'       |                                                                    |
        | https://a.example:1x          | isURL(self)                                         | false             |                                                                    |
        | https://a b.example           | isURL(self)                                         | false             |                                                                    |
        | https://a%41.example          | isURL(self)                                         | false             |                                                                    |
        | https://a%C3%A9.example       | url(self).getHost()                                 | 'aé.example'      |                                                                    |
        | https://ann:se@cret@a.example | url(self).getHost()                                 | 'a.example'       |                                                                    |
        | https://a^n@a.example         | isURL(self)                                         | false             |                                                                    |
        | /a%2                          | isURL(self)                                         | false             |                                                                    |
        | /a%2fb                        | url(self).getEscapedPath()                          | '/a%2fb'          |                                                                    |
        | /a%41 b                       | url(self).getEscapedPath()                          | '/aA%20b'         |                                                                    |
        | /a#b                          | url(self).getEscapedPath()                          | '/a'              |                                                                    |
        | //a.example/b                 | [url(self).getScheme(), url(self).getHost()]        | ['', 'a.example'] |                                                                    |
        | /a//b                         | url(self).getHost()                                 | ''                |                                                                    |
        | /?a=1;b=2&c=%zz&d             | url(self).getQuery()                                | {'d': ['']}       |                                                                    |
        | /a                            | size(url(self).getQuery())                          | 0                 |                                                                    |
        | HTTPS://a.example/b c         | url(self) == url('https://a.example/b%20c')         | true              |                                                                    |
        | https://a.example/b           | url(self) == url('https://a.example/c')             | false             |                                                                    |
        | https://a.example/b           | url(self) == url('http://a.example/b')              | false             |                                                                    |

  @CRD-914
  Rule: CEL's addresses and networks are equal only in one family and with one length

    Scenario: Addresses and networks that nearly agree are told apart
      Then these CEL expressions give:
        | expression                                                                                                      | result                     | saying                                                  |
        | ip('0.0.0.1') == ip('::1')                                                                                      | false                      |                                                         |
        | ip('192.0.2.1') == ip('192.0.2.2')                                                                              | false                      |                                                         |
        | [string(ip('1:2:3:4:5:6:7:8')), string(ip('1::'))]                                                              | ['1:2:3:4:5:6:7:8', '1::'] |                                                         |
        | string(ip('0.0.2.1'))                                                                                           | '0.0.2.1'                  |                                                         |
        | ip(self)                                                                                                        | (an error)                 | IP Address "" parse error during conversion from string |
        | ip.isCanonical(self)                                                                                            | (an error)                 |                                                         |
        | cidr('192.0.2.0/24') == cidr('192.0.2.0/25')                                                                    | false                      |                                                         |
        | cidr('192.0.2.0/24') == cidr('192.0.2.1/24')                                                                    | false                      |                                                         |
        | cidr('192.0.2.0/24').containsCIDR(cidr('192.0.2.0/24'))                                                         | true                       |                                                         |
        | cidr('192.0.2.0/24').containsCIDR(cidr('192.0.3.0/25'))                                                         | false                      |                                                         |
        | ['192.0.2.0/08', '192.0.2.0/8x', 'a/192.0.2.0/8'].exists(t, isCIDR(t))                                          | false                      |                                                         |
        | ['0.0.0.0', '127.0.0.1', '169.254.0.1', '224.0.0.1', '::', '::1', 'fe80::1'].exists(t, ip(t).isGlobalUnicast()) | false                      |                                                         |
        | ['10.0.0.1', '240.0.0.1', '::2', 'fec0::1'].all(t, ip(t).isGlobalUnicast())                                     | true                       |                                                         |
        | [ip('ff12::1').isLinkLocalMulticast(), ip('ff05::1').isLinkLocalMulticast()]                                    | [true, false]              |                                                         |
        | type(ip('::1')) == net.IP && type(cidr('::/0')) == net.CIDR                                                     | true                       |                                                         |

  @CRD-915
  Rule: CEL compares quantities by their amounts, and lists by their items

    Scenario: Quantities and lists are compared and summed at their edges
      Then these CEL expressions give:
        | expression                                                     | result         | saying                   |
        | quantity('1k') == quantity('1Ki')                              | false          |                          |
        | quantity('1k').isGreaterThan(quantity('1000'))                 | false          |                          |
        | quantity(self)                                                 | (an error)     |                          |
        | quantity('1e3').asInteger() + quantity('2Ki').asInteger()      | 3048           |                          |
        | quantity('-1.5k').asInteger()                                  | -1500          |                          |
        | quantity('1.0005k').isInteger()                                | false          |                          |
        | quantity('1e-1').isInteger()                                   | false          |                          |
        | quantity('9E').isInteger()                                     | true           |                          |
        | quantity('10E').isInteger()                                    | false          |                          |
        | quantity('1').add(2).asInteger()                               | 3              |                          |
        | quantity('1').add(quantity('1m')).isInteger()                  | false          |                          |
        | quantity('1m').add(1).isInteger()                              | false          |                          |
        | [1u, 2u].sum()                                                 | 3u             |                          |
        | [9223372036854775807, 1].sum()                                 | (an error)     | integer overflow         |
        | [1].filter(n, false).sum()                                     | 0              |                          |
        | [1].filter(n, false).min()                                     | (an error)     | min called on empty list |
        | [duration('2s'), duration('1s')].min()                         | duration('1s') |                          |
        | [duration('2s'), duration('1s')].isSorted()                    | false          |                          |
        | sets.equivalent([1], [1, 2]) \|\| sets.equivalent([1, 2], [1]) | false          |                          |

    @detail
    Scenario: A quantity is an integer only if it was written as one, with few enough digits
      Then these CEL expressions give:
        | expression                                                                                            | result     |
        | [sign(quantity('-2')), sign(quantity('0')), sign(quantity('1m'))]                                     | [-1, 0, 1] |
        | ['1.0', '1000m', '1.5Ki', '100Ti', '1000000000000000000'].exists(t, quantity(t).isInteger())          | false      |
        | ['+01', '1.25k', '99Ti', '999999999999999999', '0000000000000000001'].all(t, quantity(t).isInteger()) | true       |
        | quantity('1').add(quantity('0m')).isInteger()                                                         | true       |
        | quantity('0m').add(1).isInteger()                                                                     | true       |
        | quantity('1000m').add(1).isInteger()                                                                  | false      |

  @CRD-916 @since:1.34
  Rule: Semantic versions are ordered by their numbers, and then by each part of the prerelease

    Scenario: Versions that nearly agree are told apart
      Then these CEL expressions give:
        | expression                                                                        | result                  | saying                              |
        | semver('1.0.0') == semver('1.0.1')                                                | false                   |                                     |
        | semver('1.0.0').isGreaterThan(semver('1.0.0'))                                    | false                   |                                     |
        | semver('1.0.0').isGreaterThan(semver('2.0.0'))                                    | false                   |                                     |
        | semver('1.0.0-9').compareTo(semver('1.0.0-1a'))                                   | -1                      |                                     |
        | semver('1.0.0-a9').compareTo(semver('1.0.0-a10'))                                 | 1                       |                                     |
        | semver('1.0.0-a.1').compareTo(semver('1.0.0-a'))                                  | 1                       |                                     |
        | semver('10.20.30-RC.ab.cd+ab.cd.ef').patch()                                      | 30                      |                                     |
        | isSemver('18446744073709551615.0.0')                                              | true                    |                                     |
        | isSemver('18446744073709551616.0.0')                                              | false                   |                                     |
        | ['1.0.0-', '1.0.0+', '1.0.0-a..b', '1.0.0.0', '1.0.0-a_b'].exists(t, isSemver(t)) | false                   |                                     |
        | semver('v1', true)                                                                | semver('1.0.0')         |                                     |
        | semver('001.00.100-rev.1', true)                                                  | semver('1.0.100-rev.1') |                                     |
        | semver(self)                                                                      | (an error)              | Version string empty                |
        | semver(self + '1.0')                                                              | (an error)              | No Major.Minor.Patch elements found |
        | semver(self + '1.0.x')                                                            | (an error)              | Invalid character(s) found in       |

  @CRD-917
  Rule: Each named format of CEL takes a text of its form, and lists what is wrong with another

    Scenario: Named formats take good texts and refuse near misses
      Then these CEL expressions give:
        | expression                                                                | result |
        | format.dns1123SubdomainPrefix().validate('a.b-').hasValue()               | false  |
        | format.dns1123SubdomainPrefix().validate('a_b-').hasValue()               | true   |
        | format.dns1123LabelPrefix().validate('a_-b').hasValue()                   | true   |
        | format.dns1035LabelPrefix().validate('ab-').hasValue()                    | false  |
        | format.labelValue().validate('A_b').hasValue()                            | false  |
        | format.qualifiedName().validate('a/b/c').hasValue()                       | true   |
        | format.uri().validate('/a').hasValue()                                    | false  |
        | format.byte().validate('YQ==').hasValue()                                 | false  |
        | format.uuid().validate('123e4567-e89b-12d3-a456-426614174000').hasValue() | false  |
        | format.datetime().validate('2024-02-29T00:00:00Z').hasValue()             | false  |
        | size(format.date().validate('2023-02-29').value())                        | 1      |
        | format.named('uuid').value() == format.uuid()                             | true   |
        | format.uri() == format.uuid()                                             | false  |
