@libraries @subject:client @client-requires:library
Feature: Values on their way through a library's models
  Most programs read an object, change one thing and write all of it back. Whatever the models lose is then lost in the cluster.

  Background:
    Given the client reaches the cluster through a recording proxy

  @LIB-040
  Rule: A field or a value that is newer than the library does not keep it from reading an object

    Scenario Outline: A library reads a Service from a later release
      Given the proxy itself answers:
        | request                 | status | body                                                                          |
        | GET /api/v1/namespaces/ | 200    | {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "a"}, <members>} |
      When the library makes these calls:
        | call | object      |
        | get  | Service "a" |
      Then the library's answer has:
        | object.spec.clusterIP | None |

      Examples:
        | case                          | members                                                                       |
        | a field at the top            | "novelty": {"a": 1}, "spec": {"clusterIP": "None"}                            |
        | a field in the spec           | "spec": {"clusterIP": "None", "novelty": [1]}                                 |
        | a new value of an enumeration | "spec": {"clusterIP": "None", "type": "Novelty", "sessionAffinity": "Cookie"} |
        | null for a list               | "spec": {"clusterIP": "None", "ports": null}                                  |

      @detail
      Examples:
        | case                            | members                                                                                        |
        | a required field that is absent | "spec": {"clusterIP": "None"}, "status": {"conditions": [{"type": "Ready", "status": "True"}]} |

  @LIB-041
  Rule: A custom object keeps every field through a library's read and write

    Background:
      Given the custom kind Widget is defined

    Scenario Outline: A library writes a custom object's spec back unchanged
      Given Widget "a" exists with:
        """
        spec: <spec>
        """
      When the library makes these calls:
        | call             | object     |
        | get and put back | Widget "a" |
      Then Widget "a" has:
        | metadata.labels.seen | again  |
        | spec                 | <spec> |

      Examples:
        | case                              | spec                                                               |
        | names in several styles           | {snake_case: 1, camelCase: 2, with-dash: 3, _continue: 4}          |
        | empty values                      | {map: {}, list: [], text: "", zero: 0, "no": false}                |
        | null in a list                    | {list: [1, null, 2]}                                               |
        | texts that look like other things | {time: "2024-01-02T03:04:05+02:00", number: "007", switch: "true"} |
        | fractions                         | {small: 0.1, tiny: 1.5e-9}                                         |

  @LIB-042
  Rule: A library writes an integer of 64 bits back digit for digit
    A double holds only 53 bits, and 9007199254740993 is the first integer that it changes.

    Scenario: A library keeps a 64-bit integer in a built-in kind
      Given the proxy itself answers:
        | request                 | status | body                                                                                                                                                                                             |
        | GET /api/v1/namespaces/ | 200    | {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a", "namespace": "$NAMESPACE", "resourceVersion": "1"}, "spec": {"containers": [], "terminationGracePeriodSeconds": 9007199254740993}} |
        | PUT                     | 409    |                                                                                                                                                                                                  |
      When the library makes these calls:
        | call             | object  | answer |
        | get and put back | Pod "a" | 409    |
      Then the last of the client's write requests has:
        | text | (contains) 9007199254740993 |

    Scenario: A library keeps a 64-bit integer in a custom kind
      Given the custom kind Widget is defined
      And the proxy itself answers:
        | request                         | status | body                                                                                                                                                          |
        | GET /apis/$GROUP/v1/namespaces/ | 200    | {"apiVersion": "$GROUP/v1", "kind": "Widget", "metadata": {"name": "a", "namespace": "$NAMESPACE", "resourceVersion": "1"}, "spec": {"id": 9007199254740993}} |
        | PUT                             | 409    |                                                                                                                                                               |
      When the library makes these calls:
        | call             | object     | answer |
        | get and put back | Widget "a" | 409    |
      Then the last of the client's write requests has:
        | text | (contains) 9007199254740993 |

  @LIB-043
  Rule: A built-in object keeps its values through a library's read and write

    Scenario Outline: A library writes a built-in object's value back unchanged
      Given <kind> "a" exists with:
        """
        <fields>
        """
      When the library makes these calls:
        | call             | object     |
        | get and put back | <kind> "a" |
      Then <kind> "a" has:
        | metadata.labels.seen | again   |
        | <path>               | <value> |

      Examples: Numbers and texts
        | case                                  | kind      | fields                                        | path                               | value                       |
        | a port by number                      | Service   | spec: {ports: [{port: 80, targetPort: 8080}]} | spec.ports[*].targetPort           | [8080]                      |
        | a port by name                        | Service   | spec: {ports: [{port: 80, targetPort: web}]}  | spec.ports[*].targetPort           | [web]                       |
        | a zero that differs from the default  | Pod       | spec: {terminationGracePeriodSeconds: 0}      | spec.terminationGracePeriodSeconds | 0                           |
        | a false that differs from the default | Pod       | spec: {enableServiceLinks: false}             | spec.enableServiceLinks            | false                       |
        | bytes that are no UTF-8               | Secret    | data: {key: /+8A/w==}                         | data.key                           | /+8A/w==                    |
        | an empty value                        | ConfigMap | data: {blank: ""}                             | data                               | {blank: ""}                 |
        | characters of up to four bytes        | ConfigMap | data: {word: "é 役 🚀"}                         | data.word                          | "é 役 🚀"                     |
        | a text that looks like a time         | ConfigMap | data: {at: "2024-01-02T03:04:05+02:00"}       | data.at                            | "2024-01-02T03:04:05+02:00" |

      Examples: Times
        | case                           | kind  | fields                                           | path           | value                         |
        | microseconds                   | Lease | spec: {renewTime: "2024-01-02T03:04:05.123456Z"} | spec.renewTime | "2024-01-02T03:04:05.123456Z" |
        | microseconds that are all zero | Lease | spec: {renewTime: "2024-01-02T03:04:05.000000Z"} | spec.renewTime | "2024-01-02T03:04:05.000000Z" |

      Examples: Structures
        | case                                 | kind          | fields                                                                                             | path                                   | value                               |
        | a field whose name is a keyword      | NetworkPolicy | spec: {podSelector: {}, ingress: [{from: [{ipBlock: {cidr: 10.0.0.0/8, except: [10.1.0.0/16]}}]}]} | spec.ingress[0].from[0].ipBlock.except | [10.1.0.0/16]                       |
        | an empty selector, which selects all | NetworkPolicy | spec: {podSelector: {}, ingress: [{from: [{namespaceSelector: {}}]}]}                              | spec.ingress                           | [{from: [{namespaceSelector: {}}]}] |
        | an empty rule, which allows all      | NetworkPolicy | spec: {podSelector: {}, ingress: [{}]}                                                             | spec.ingress                           | [{}]                                |
        | the empty name of the core group     | Role          | rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]                                        | rules[0].apiGroups                     | [""]                                |

  @LIB-044
  Rule: A library keeps a quantity and a percentage as the server has them

    @assumes:no-sidecars @assumes:own-resources
    Scenario Outline: A library writes a container's limit back unchanged
      Given Pod "a" exists with:
        """
        spec: {containers: [{name: app, image: $IMAGE, resources: {limits: {<name>: "<amount>"}}}]}
        """
      When the library makes these calls:
        | call             | object  |
        | get and put back | Pod "a" |
      Then the client sends these write requests:
        | body.spec.containers[0].resources.limits.<name> |
        | "<amount>"                                      |

      Examples:
        | case           | name   | amount |
        | thousandths    | cpu    | 1500m  |
        | a whole number | cpu    | 2      |
        | a power of two | memory | 1536Mi |
        | an exponent    | memory | 129e6  |

    Scenario: A library reads a percentage beside a number
      Given Deployment "web" exists with:
        """
        spec: {strategy: {rollingUpdate: {maxSurge: 30%, maxUnavailable: 0}}}
        """
      When the library makes these calls:
        | call | object           |
        | get  | Deployment "web" |
      Then the library's answer has:
        | object.spec.strategy.rollingUpdate | {maxSurge: 30%, maxUnavailable: 0} |

  @LIB-045
  Rule: A library's read and write leave other managers their fields

    Scenario: A library writes an object back without taking another manager's fields
      Given "ann" applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      When the library makes these calls:
        | call             | object        |
        | get and put back | ConfigMap "a" |
      Then ConfigMap "a" has:
        | metadata.labels.seen                                 | again                          |
        | metadata.managedFields[?(@.manager=="ann")].fieldsV1 | [{"f:data": {"f:colour": {}}}] |
