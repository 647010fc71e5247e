@custom-resources @detail
Feature: How the cost of a rule is estimated
  To read a variable or a field costs 1, and so do most calls. To go through a text costs a tenth of its bytes, and a
  character counts as four bytes. Where a row gives no schema, self is a text of at most 100 characters.

  @CRD-920
  Rule: The estimate of a CEL rule adds up its operators, its literals, and each round of its loops

    @since:1.33
    Scenario: Operators, literals and loops have their estimates
      Then these CEL rules are estimated to cost:
        | schema                                                                                | rule                                                   | cost |
        |                                                                                       | self == 'a' \|\| self != self                          | 44   |
        |                                                                                       | self < self + self                                     | 123  |
        |                                                                                       | b'a' + bytes(self) > bytes(self)                       | 403  |
        |                                                                                       | string(bytes(self)).contains(self)                     | 6602 |
        |                                                                                       | (self == '' ? self : self + 'abc').contains(self)      | 1684 |
        |                                                                                       | self in [self, 'a', 'b']                               | 15   |
        |                                                                                       | {self: self + self}[self].contains(self)               | 3316 |
        |                                                                                       | [self, 'a'].all(t, t.contains(self))                   | 3222 |
        |                                                                                       | {self: 1}.all(t, t.contains(self))                     | 1637 |
        |                                                                                       | {1: self}.all(n, t, t.contains(self))                  | 1637 |
        |                                                                                       | ([self] + ['a']).all(t, t.contains(self))              | 3233 |
        |                                                                                       | (true ? ['a'] : [self, self]).all(t, t.contains(self)) | 3223 |
        |                                                                                       | dyn(self).contains(self)                               | 1603 |
        |                                                                                       | google.protobuf.BoolValue{value: self == ''} == true   | 42   |
        | {type: object, properties: {a: {type: string, maxLength: 10}}}                        | has(self.a) && self.a.contains(self.a)                 | 21   |
        | {type: object, properties: {a: {type: integer}}}                                      | self.?a == optional.of(1)                              | 4    |
        | {type: object, properties: {a: {type: integer}}}                                      | self.?a.optMap(n, n + 1).hasValue()                    | 20   |
        | {type: array, maxItems: 5, items: {type: string, maxLength: 10}}                      | self[0].contains(self[1])                              | 20   |
        | {type: array, maxItems: 5, items: {type: string, maxLength: 10}}                      | self.exists(t, t.contains(t))                          | 112  |
        | {type: array, maxItems: 5, items: {type: string, maxLength: 10}}                      | self.all(i, t, t.contains(t) && i > 0)                 | 117  |
        | {type: array, maxItems: 5, items: {type: integer}}                                    | self.exists_one(n, n > 0)                              | 23   |
        | {type: array, maxItems: 5, items: {type: integer}}                                    | 1 in self.filter(n, n > 0).map(n, n)                   | 168  |
        | {type: object, maxProperties: 5, additionalProperties: {type: string, maxLength: 10}} | self.all(k, self[k].contains(self[k]))                 | 127  |
        | {type: object, maxProperties: 5, additionalProperties: {type: string, maxLength: 10}} | self.all(k, v, v.contains(v) && k.contains(v))         | 117  |

  @CRD-921
  Rule: The estimate of a library's function grows with the texts and the lists that it goes through

    @since:1.34
    Scenario: The functions for texts, lists, addresses and formats have their estimates
      Then these CEL rules are estimated to cost:
        | schema                                                           | rule                                                                                        | cost |
        |                                                                  | self.startsWith('a') && 'a'.endsWith(self)                                                  | 43   |
        |                                                                  | self.matches('[a-z]+[0-9]+')                                                                | 124  |
        |                                                                  | self.find('[a-z]+').contains(self)                                                          | 1684 |
        |                                                                  | self.findAll('a').all(t, true) && self.findAll('a', 1).all(t, true)                         | 2486 |
        |                                                                  | self.indexOf('a') + self.indexOf('a', 1) > self.lastIndexOf('a') + self.lastIndexOf('a', 1) | 167  |
        |                                                                  | self.lowerAscii().upperAscii().trim().substring(1).substring(1, 2).contains(self)           | 1802 |
        |                                                                  | self.replace('abc', 'a').contains(self)                                                     | 1682 |
        |                                                                  | self.replace('ab', 'abcdef', 1).contains(self)                                              | 4882 |
        |                                                                  | self.replace('', 'ab').contains(self)                                                       | 4922 |
        |                                                                  | self.split(',').all(t, true)                                                                | 1282 |
        |                                                                  | self.split(',', 3).all(t, true)                                                             | 91   |
        |                                                                  | strings.quote(self).contains(self)                                                          | 3282 |
        |                                                                  | size(self.format([1])) > 0                                                                  | 53   |
        |                                                                  | isURL(self) && url(self) == url(self)                                                       | 124  |
        |                                                                  | isQuantity(self) && quantity(self) == quantity(self)                                        | 124  |
        |                                                                  | isSemver(self) && isSemver(self, true) && semver(self) == semver(self, true)                | 165  |
        |                                                                  | isIP(self) && ip.isCanonical(self) && ip(self) == ip(self)                                  | 205  |
        |                                                                  | isCIDR(self) && cidr(self).containsIP(self) && cidr(self).containsIP(ip(self))              | 213  |
        |                                                                  | cidr(self).containsCIDR(self) && cidr(self).containsCIDR(cidr(self))                        | 178  |
        |                                                                  | format.uuid().validate(self).hasValue() && format.uuid() == format.uri()                    | 1292 |
        | {type: array, maxItems: 5, items: {type: string, maxLength: 10}} | self.join().contains(self[0])                                                               | 103  |
        | {type: array, maxItems: 5, items: {type: string, maxLength: 10}} | self.join('0123456789').contains(self[0])                                                   | 123  |
        | {type: array, maxItems: 5, items: {type: string, maxLength: 10}} | self.isSorted() && self.indexOf('a') > self.lastIndexOf('a')                                | 79   |
        | {type: array, maxItems: 5, items: {type: integer}}               | self.sum() > self.min() + self.max()                                                        | 20   |
        | {type: array, maxItems: 5, items: {type: integer}}               | sets.contains(self, [1, 2]) && sets.intersects(self, self)                                  | 50   |
        | {type: array, maxItems: 5, items: {type: integer}}               | sets.equivalent(self, [1, 2])                                                               | 32   |

    @since:1.34 @until:1.34
    Scenario: Called as a function, matches costs the same for any text
      Then these CEL rules are estimated to cost:
        | schema | rule               | cost |
        |        | matches(self, 'a') | 2    |

  @CRD-922
  Rule: Where a schema sets no limit, the estimate reckons with as many of the smallest values as a request can hold

    @since:1.33
    Scenario: Lists, maps and texts without a limit have their estimates
      Then these CEL rules are estimated to cost:
        | schema                                                                                                                             | rule               | cost    |
        | {type: string}                                                                                                                     | self.contains('a') | 314574  |
        | {type: string, enum: [a, aaaaaaaaaaaaaaaaaaaaé]}                                                                                   | self.contains('a') | 4       |
        | {type: string, format: byte, maxLength: 100}                                                                                       | self == self       | 12      |
        | {type: string, format: byte}                                                                                                       | self == self       | 314575  |
        | {x-kubernetes-int-or-string: true}                                                                                                 | self == self       | 314575  |
        | {type: array, items: {type: boolean}}                                                                                              | true in self       | 629146  |
        | {type: array, items: {type: number}}                                                                                               | 1.0 in self        | 1572864 |
        | {type: array, items: {type: string}}                                                                                               | self == self       | 104860  |
        | {type: array, items: {type: string, format: duration}}                                                                             | self == self       | 78646   |
        | {type: array, items: {type: string, format: date}}                                                                                 | self == self       | 24200   |
        | {type: array, items: {type: string, format: date-time}}                                                                            | self == self       | 14301   |
        | {type: array, items: {type: object, required: [name, kind], properties: {name: {type: string}, kind: {type: string, default: a}}}} | self == self       | 24200   |
        | {type: object, additionalProperties: {type: integer}}                                                                              | self == self       | 44941   |
