@custom-resources
Feature: Paths of printer columns
  A column of a custom kind shows the first value that its JSONPath finds.

  @CRD-130
  Rule: The path of a printer column can compare values, and can name several keys or indexes

    Scenario Outline: A printer column shows what its JSONPath selects
      Given my requests carry the header "Accept: application/json;as=Table;g=meta.k8s.io;v=v1"
      And the custom kind Widget is defined with:
        """
        additionalPrinterColumns: [{name: Found, type: string, jsonPath: "<path>"}]
        """
      And Widget "a" exists with:
        """
        spec: {ports: [{name: web, port: 443}, {name: ssh, port: 22}, {name: admin, port: 8443}]}
        """
      When I list Widgets
      Then the response is 200 OK with:
        | rows[*].cells | [[a, <cell>]] |

      Examples:
        | case            | path                                 | cell  |
        | greater         | .spec.ports[?(@.port > 443)].name    | admin |
        | at least        | .spec.ports[?(@.port >= 443)].name   | web   |
        | less            | .spec.ports[?(@.port < 100)].name    | ssh   |
        | texts           | .spec.ports[?(@.name <= 'ssh')].name | ssh   |
        | several indexes | .spec.ports[2,0].name                | admin |
        | several keys    | .spec.ports[1]['title','name']       | ssh   |
