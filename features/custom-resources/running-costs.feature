@custom-resources @detail @since:1.34
Feature: What a rule costs when it runs
  A rule is stopped once it has cost more than a million. Here two searches use up all but 1996 of that, and the expression
  takes its share. Each ten characters of the padding cost 1 more, so `left` is 1996 less the expression's cost.

  @CRD-950
  Rule: A running CEL rule pays for each step, by the real sizes of its values

    Scenario Outline: An expression leaves so much of the limit, and no more
      Given $LONG stands for "aaaaa" repeated 1997 times
      And the custom kind Widget is defined with:
        """
        spec:
          properties:
            padding: {type: string, maxLength: 20000}
            text: &text {type: string, maxLength: 100}
            none: *text
            list: {type: array, maxItems: 2, items: *text}
            map: {type: object, maxProperties: 2, additionalProperties: *text}
          x-kubernetes-validations:
            - rule: "'$LONG'.contains('$LONG') && self.padding.contains('a') && (<expression>)"
        """
      And Widget "a" is drafted with:
        """
        spec: {list: [aaaaaaaaaaaaaaaaaaaaaaaaa, bbbbbbbbbbbbbbbbbbbbbbbbb], map: {a: bbbbbbbbbbbbbbbbbbbbbbbbb}}
        """
      Then dry runs that create Widget "a" at "spec" get these answers:
        | with                                                   | answer |
        | text: (95 × a), padding: (<left> × 0123456789)a        | 201    |
        | text: (95 × a), padding: (<left> × 0123456789)(11 × a) | 422    |

      Examples:
        | case            | expression                                                                                                                                                           | left |
        | paths           | has(self.map.a) && !has(self.none) && self.list[0] != self.map['a'] && self.list[size(self.map)] != ''                                                               | 1977 |
        | choices         | (self.text == '' ? self.list : self.list)[0] != '' && size(true ? self.text : '') > 0                                                                                | 1989 |
        | optional paths  | self.?text.hasValue() && !self.?none.hasValue() && self.list[?5].orValue('a') == 'a'                                                                                 | 1987 |
        | constants       | self.text != string(1) && !(self.text in ['a', 'b']) && !(size(self.list) in [1, 3]) && has(self.text) in [true] && {'a': [1]}.a != [2]                              | 1982 |
        | lists and maps  | self.text in [self.text, 'a', 'b'] && 'a' in {'a': self.text} && !([self.text] in [['a'], ['b'], ['c']])                                                             | 1930 |
        | comparisons     | self.text == self.text && self.text <= self.text + self.text && bytes(self.text) > b'a' && string(bytes(self.text)) != self.list[0]                                  | 1906 |
        | unknown types   | dyn(self.text) <= dyn(self.text) && size(dyn(self.text) + dyn(self.text)) > 0 && dyn('c') in dyn(['a', 'b', 'c'])                                                    | 1979 |
        | loops           | self.list.all(t, t != '') && self.list.exists(t, t != '') && self.list.map(t, t).size() == 2 && self.list.exists_one(t, t == self.list[0])                           | 1923 |
        | errors          | int(self.text) + 1 > 0 \|\| self.none == '' \|\| true                                                                                                                | 1989 |
        | rewritten texts | size(self.text.upperAscii().trim().substring(1).replace('A', 'b').split('c')) == 1 && strings.quote(self.text) != self.text.format([])                               | 1890 |
        | joined lists    | self.list.join() != self.list.join('0123456789') && self.list.isSorted() && self.list.indexOf('c') < 0 && [self.map].indexOf(self.map) == 0 && [1, 2, 3].sum() == 6  | 1931 |
        | sets            | sets.contains(self.list, self.list) && sets.equivalent(self.list, self.list) && !sets.intersects(self.list, ['a', 'b', 'c'])                                         | 1964 |
        | readers         | !isIP(self.text) && !isCIDR(self.text) && !isQuantity(self.text) && !isSemver(self.text) && !isURL(self.text) && url('/' + self.text).getHost() == ''                | 1917 |
        | networks        | cidr('2001:db8::/96').containsIP('2001:db8::1234') && cidr('2001:db8::/96').containsIP(ip('2001:db8::1')) && ip.isCanonical('2001:db8::1') && ip('::1') == ip('::1') | 1976 |
        | ranges          | cidr('2001:db8::/96').containsCIDR('2001:db8::/112') && cidr('2001:db8::/96').containsCIDR(cidr('2001:db8::/112'))                                                   | 1976 |
        | formats         | format.dns1123Label().validate(self.text).hasValue() && format.uuid().validate(self.text).hasValue()                                                                 | 1728 |

      @until:1.34
      Examples:
        | case            | expression                                                                                                                                                           | left |
        | searches        | self.text.startsWith('a') && self.text.endsWith('a') && self.text.indexOf('b') < self.text.lastIndexOf('a')                                                          | 1949 |
        | patterns        | self.text.matches('^[a-z]+') && matches(self.text, '^[a-z]+') && self.text.find('[0-9]+') == '' && size(self.text.findAll('b')) == 0                                 | 1935 |
