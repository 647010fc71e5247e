@custom-resources
Feature: What validation rules may cost
  Rules run inside the API server, so their work is limited twice. The worst case is estimated from the schema when a
  definition is written, and the steps are counted when a rule runs.

  @CRD-120
  Rule: A definition is refused if its schema allows a value for which a rule would be far too costly

    Scenario Outline: One CEL rule is taken for a small value and refused for a large one
      When I define the custom kind Widget with:
        """
        spec:
          properties:
            small: {<small>, x-kubernetes-validations: &rules [{rule: "<rule>"}]}
            large: {<large>, x-kubernetes-validations: *rules}
        """
      Then the response is 422 Invalid for these causes:
        | field                                                         | reason              |
        | (contains) properties[large].x-kubernetes-validations[0].rule | FieldValueForbidden |

      Examples:
        | case                 | rule                                    | small                                                            | large                                               |
        | the number of items  | self.all(a, self.exists_one(b, a == b)) | type: array, maxItems: 100, items: {type: integer}               | type: array, maxItems: 3000, items: {type: integer} |
        | the length of a text | self.all(a, a.contains('x'))            | type: array, maxItems: 100, items: {type: string, maxLength: 63} | type: array, maxItems: 100, items: {type: string}   |

  @CRD-121
  Rule: The estimated cost of a CEL rule counts as often as its value can occur

    Scenario: One CEL rule is taken for a short list's items and refused for a long one's
      When I define the custom kind Widget with:
        """
        spec:
          properties:
            short:
              type: array
              maxItems: 10
              items: &text {type: string, maxLength: 10000, x-kubernetes-validations: [{rule: "self.contains('x')"}]}
            long: {type: array, maxItems: 10000, items: *text}
        """
      Then the response is 422 Invalid for these causes:
        | field                                                              | reason              |
        | (contains) properties[long].items.x-kubernetes-validations[0].rule | FieldValueForbidden |
      And the response is 422 Invalid, saying "estimated rule cost exceeds budget"

  @CRD-122 @detail
  Rule: A CEL rule's estimated cost may be ten million, and no more

    Scenario: A CEL rule under the cost limit is taken, and one over it is refused
      When I define the custom kind Widget with:
        """
        spec:
          properties:
            under: {type: array, maxItems: 1999999, items: {type: integer}, x-kubernetes-validations: &rules [{rule: "self.all(n, n > 0)"}]}
            over: {type: array, maxItems: 2000000, items: {type: integer}, x-kubernetes-validations: *rules}
        """
      Then the response is 422 Invalid for these causes:
        | field                                                        | reason              |
        | (contains) properties[over].x-kubernetes-validations[0].rule | FieldValueForbidden |
      And the response is 422 Invalid, saying "try simplifying the rule, or adding maxItems, maxProperties, and maxLength"

  @CRD-123 @detail
  Rule: The estimated costs of all the CEL rules of a schema have a limit together

    Scenario Outline: CEL rules just under their own limit count towards the schema's
      When I define the custom kind Widget with:
        """
        spec:
          properties:
            sizes:
              type: array
              maxItems: 1999999
              items: {type: integer}
              x-kubernetes-validations: [&r {rule: "self.all(n, n > 0)"}, <more>]
        """
      Then the response is <status>

      Examples:
        | case   | more                                   | status                                                                                                                                                 |
        | ten    | *r, *r, *r, *r, *r, *r, *r, *r, *r     | 201 Created                                                                                                                                            |
        | eleven | *r, *r, *r, *r, *r, *r, *r, *r, *r, *r | 422 Invalid, saying "contributed to estimated rule cost total … estimated rule cost total for entire OpenAPIv3 schema exceeds budget by factor of 1.1" |

  @CRD-124 @heavy
  Rule: A CEL rule that runs too long is stopped, and the object is refused although it keeps the rule

    Scenario Outline: A CEL rule of six nested loops runs into the cost limit
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            sizes:
              type: array
              maxItems: 10
              items: {type: integer}
              x-kubernetes-validations:
                - rule: self.all(a, self.all(b, self.all(c, self.all(d, self.all(e, self.all(f, f > 0))))))
        """
      When I create Widget "a" with:
        """
        spec: {sizes: <sizes>}
        """
      Then the response is <status>

      Examples:
        | case        | sizes                           | status                                                                                                      |
        | three items | [1, 2, 3]                       | 201 Created                                                                                                 |
        | ten items   | [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] | 422 Invalid, saying "actual cost limit exceeded': no further validation rules will be run due to call cost" |

  @CRD-125 @heavy @detail
  Rule: All the CEL rules that run for one object share one budget

    Scenario Outline: A CEL rule that runs for each item of a list uses up the object's budget on a long list
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            rows:
              type: array
              maxItems: 10
              items:
                type: array
                maxItems: 10
                items: {type: integer}
                x-kubernetes-validations:
                  - rule: self.all(a, self.all(b, self.all(c, self.all(d, self.all(e, e > 0)))))
                  - rule: self.all(a, self.all(b, self.all(c, self.all(d, self.all(e, e < 99)))))
        """
      When I create Widget "a" with:
        """
        spec: {rows: [&r [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], <more>]}
        """
      Then the response is <status>

      Examples:
        | case     | more                               | status                                                                                    |
        | two rows | *r                                 | 201 Created                                                                               |
        | ten rows | *r, *r, *r, *r, *r, *r, *r, *r, *r | 422 Invalid, saying "running out of cost budget, no further validation rules will be run" |
