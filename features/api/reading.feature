@api
Feature: How selectors and values are read
  A server that guessed at a malformed selector or value would act on other objects than its client meant.

  @API-640
  Rule: A selector that breaks the grammar is refused

    Scenario Outline: A list with a malformed selector gets 400
      When I list ConfigMaps using "<query>"
      Then the response is 400 BadRequest, saying "<saying>"

      Examples:
        | case                        | query                            | saying                                                              |
        | values without a comma      | labelSelector=a in (b c)         | unable to parse requirement: found 'c', expected: ',' or ')'        |
        | an unclosed set             | labelSelector=a in (b            | unable to parse requirement: found '', expected: ',' or ')'         |
        | an unknown operator         | labelSelector=a is b             | found 'is', expected: in, notin, =, ==, !=, gt, lt                  |
        | no key                      | labelSelector==b                 | found '=', expected: !, identifier, or 'end of string'              |
        | a set that opens twice      | labelSelector=a in ((            | found '(', expected: ',', ')' or identifier                         |
        | a sign among the values     | labelSelector=a in (b,=)         | found '=', expected: ',', or identifier                             |
        | a final comma               | labelSelector=a=b,               | found '', expected: identifier after ','                            |
        | terms without a comma       | labelSelector=a=b c=d            | found 'c', expected: ',' or 'end of string'                         |
        | a comparison with a word    | labelSelector=a>b                | for 'Gt', 'Lt' operators, the value must be an integer              |
        | a malformed key             | labelSelector=-a=b               | must consist of alphanumeric characters, '-', '_' or '.'            |
        | a malformed value           | labelSelector=a=-b               | values[0][a]: Invalid value: \"-b\":                                |
        | a field without an operator | fieldSelector=metadata.name      | invalid selector: 'metadata.name'; can't understand 'metadata.name' |
        | an unescaped sign           | fieldSelector=metadata.name=a=b  | invalid field selector: unescaped character in value: 61            |
        | an unknown escape           | fieldSelector=metadata.name=a\\b | invalid field selector: invalid escape sequence: \\b                |

  @API-641
  Rule: A value of another type than its field's is refused, and never converted

    Scenario Outline: A create with a value that cannot be decoded gets 400
      When I create <kind> "a" using "dryRun=All" with:
        """
        <fields>
        """
      Then the response is 400 BadRequest

      Examples:
        | case                            | kind          | fields                                          |
        | a fraction for a count          | Deployment    | spec: {replicas: 1.5}                           |
        | a count beyond 32 bits          | Deployment    | spec: {replicas: 2147483648}                    |
        | a text for a truth              | Deployment    | spec: {paused: "true"}                          |
        | a text for a list               | Service       | spec: {externalIPs: 192.0.2.1}                  |
        | a text for an object            | Deployment    | spec: {strategy: Recreate}                      |
        | a number for bytes              | Secret        | data: {a: 1}                                    |
        | bytes without their padding     | Secret        | data: {a: YQ}                                   |
        | a time without a zone           | Lease         | spec: {renewTime: "2020-01-01T00:00:00.000000"} |
        | a quantity with an unknown unit | ResourceQuota | spec: {hard: {memory: 1GB}}                     |
        | a quantity with two units       | ResourceQuota | spec: {hard: {memory: 1kk}}                     |

  @API-642
  Rule: Each kind's own fields can select it

    Scenario Outline: A field selector finds the object whose field has that value, and no other
      Given <kind> "a" exists with:
        """
        <a>
        """
      And <kind> "b" exists with:
        """
        <b>
        """
      When I list <kind>s using "fieldSelector=<selector>"
      Then the response lists "a"

      Examples:
        | case                   | kind    | selector                  | a                                                   | b                                                   |
        | a Service's type       | Service | spec.type=ExternalName    | spec: {type: ExternalName, externalName: a.example} | spec: {clusterIP: None}                             |
        | a Service's address    | Service | spec.clusterIP=None       | spec: {clusterIP: None}                             | spec: {type: ExternalName, externalName: a.example} |
        | a pod's restart policy | Pod     | spec.restartPolicy=Never  | spec: {restartPolicy: Never}                        | spec: {restartPolicy: OnFailure}                    |
        | a pod's scheduler      | Pod     | spec.schedulerName=no-one | spec: {schedulerName: no-one}                       | spec: {schedulerName: nobody}                       |
