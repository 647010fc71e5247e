@network
Feature: The names of Services
  A Service's name had to start with a letter. Since 1.36 it may be any DNS label.

  @NET-210
  Rule: A Service's name may start with a digit since 1.36

    @until:1.35 @gate:RelaxedServiceNameValidation
    Scenario: Before 1.36 a Service named 7eleven is refused
      When I create Service "7eleven" using "dryRun=All"
      Then the response is 422 Invalid for these causes:
        | field         |
        | metadata.name |

    @since:1.36 @gate:RelaxedServiceNameValidation
    Scenario: A Service's name may start with a digit, and still has no dot
      Then these reads and dry runs soon get these answers:
        | verb   | object             | answer |
        | create | Service "7eleven"  | 201    |
        | create | Service "7.eleven" | 422    |

  @NET-211 @since:1.36 @gate:RelaxedServiceNameValidation
  Rule: An Ingress may lead to a Service whose name starts with a digit

    Scenario: A backend's name may start with a digit, and still has no dot
      Then these reads and dry runs soon get these answers:
        | verb   | object      | with                                                                    | answer |
        | create | Ingress "a" | spec: {defaultBackend: {service: {name: 7eleven, port: {number: 80}}}}  | 201    |
        | create | Ingress "a" | spec: {defaultBackend: {service: {name: 7.eleven, port: {number: 80}}}} | 422    |
