@logger-operator @subject:bundled
Feature: The Logger kind
  A Logger asks for pods that write a line at an interval. Its definition is fixtures/logger-operator/crd.yaml, which
  most scenarios install in a group of their own.

  @LOG-001 @myth @exclusive:loggers
  Rule: The Logger's definition is loggers.example.com, namespaced, with the one version v1
    Myth: The definition can be written in v1beta1, with an untyped schema.
    Old tutorials do so: see CRD-002 and CRD-016.

    Scenario: The bundled file defines the kind Logger
      Given the objects of the file "$PACKAGE/fixtures/logger-operator/crd.yaml" exist
      Then CustomResourceDefinition "loggers.example.com" has:
        | spec.names               | {kind: Logger, plural: loggers, singular: logger, listKind: LoggerList} |
        | spec.scope               | Namespaced                                                              |
        | spec.versions[*].name    | [v1]                                                                    |
        | spec.versions[0].storage | true                                                                    |

  @LOG-002
  Rule: A Logger needs a spec with a name and an interval

    Scenario Outline: A Logger without a required part is refused
      Given the Logger kind is defined
      When I create Logger "a" with:
        """
        <removal>
        """
      Then the response is 422 Invalid for these causes:
        | field  | reason             |
        | <case> | FieldValueRequired |

      Examples:
        | case              | removal                    |
        | spec              | spec: null                 |
        | spec.name         | spec: {name: null}         |
        | spec.timeInterval | spec: {timeInterval: null} |

  @LOG-003
  Rule: A Logger's interval is an integer of at least 1

    Scenario Outline: A Logger's interval is validated
      Given the Logger kind is defined
      When I create Logger "a" with:
        """
        spec: {timeInterval: <interval>}
        """
      Then the response is <status>

      Examples:
        | case | interval | status      |
        | one  | 1        | 201 Created |
        | zero | 0        | 422 Invalid |
        | text | "5"      | 422 Invalid |

  @LOG-004 @myth
  Rule: It takes minLength to refuse a Logger's empty name
    Myth: "minimum: 1" refuses an empty name.
    minimum is for numbers.

    Scenario Outline: A Logger's empty name is refused only with minLength
      Given the Logger kind is defined with "<case>: 1" in place of "minLength: 1"
      When I create Logger "a" with:
        """
        spec: {name: ""}
        """
      Then the response is <status>

      Examples:
        | case      | status      |
        | minLength | 422 Invalid |
        | minimum   | 201 Created |

  @LOG-005 @myth
  Rule: A Logger's optional replica count is stored because the schema declares it
    Myth: An optional field can be left out of the schema.
    It would be lost.

    Scenario Outline: A Logger's replica count is kept only if the schema declares it
      Given the Logger kind is defined with "<property>:" in place of "replicas:"
      When I create Logger "a" with:
        """
        spec: {replicas: 2}
        """
      Then Logger "a" has:
        | spec.replicas | <stored> |

      Examples:
        | case         | property | stored   |
        | declared     | replicas | 2        |
        | not declared | copies   | (absent) |

  @LOG-007 @myth
  Rule: A list of Loggers has them under "items"
    Myth: A list can have its objects under a name such as "loggers".
    A client that looks for that name sees none.

    Scenario: A LoggerList has its one Logger under items
      Given the Logger kind is defined
      And Logger "a" exists
      When I list Loggers
      Then the response is 200 OK with:
        | kind                     | LoggerList |
        | items[*].metadata.name   | [a]        |
        | loggers                  | (absent)   |
        | metadata.resourceVersion | (present)  |

  @LOG-013
  Rule: The logger image's program takes the name and the interval as its arguments

    Scenario: The logger program prints the name and the interval that it is given
      When the program "node $PACKAGE/reference-impl/logger-operator/image/main.js shop 3000" runs
      Then it soon logs "Logger Name:  shop"
      And it soon logs "Logger TimeInterval:  3000"

    Scenario: The logger program exits with 1 when an argument is missing
      When the program "node $PACKAGE/reference-impl/logger-operator/image/main.js shop" runs
      Then it soon logs "logger name and timeInterval must be given."
      And it soon exits with 1

  @LOG-014 @myth
  Rule: The logger program's interval is in milliseconds
    Myth: The interval is in seconds.

    Scenario: An interval of 100 gives a line long before 100 seconds are over
      When the program "node $PACKAGE/reference-impl/logger-operator/image/main.js shop 100" runs
      Then it soon logs "Logging user activity ..."

  @LOG-035 @exclusive:loggers
  Rule: The operator is an ordinary client, and needs only a kubeconfig

    Scenario: The operator runs as a program outside the cluster
      Given the client reaches the cluster through a recording proxy
      And the objects of the file "$PACKAGE/fixtures/logger-operator/crd.yaml" exist
      And the program "node $PACKAGE/bin/logger-operator.js --namespace $NAMESPACE" runs
      And it soon logs "Started the workers"
      When the objects of the file "$PACKAGE/fixtures/logger-operator/example.yaml" exist
      Then the Deployments soon are:
        | name           | owner.apiVersion | spec.template.spec.containers[0].args |
        | example-logger | example.com/v1   | [example-logger, "3000"]              |
