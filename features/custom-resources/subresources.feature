@custom-resources
Feature: Status, scale, columns and selectable fields of custom kinds
  What a built-in kind has in code, a custom one can ask for in its definition.

  @CRD-026
  Rule: Without the status subresource, status is a field like any other

    Background:
      Given the custom kind Widget is defined
      And Widget "a" exists

    Scenario: Without the status subresource, writing a custom object's status raises its generation
      When I send Widget "a" this merge patch:
        """
        status: {ready: true}
        """
      Then the response is 200 OK with:
        | status.ready        | true |
        | metadata.generation | 2    |

    Scenario: Without the status subresource, a custom object's status has no path of its own
      When I read the status of Widget "a"
      Then the response is 404

  @CRD-027
  Rule: With the status subresource, each path ignores what belongs to the other

    Background:
      Given the custom kind Widget is defined with:
        """
        subresources: {status: {}}
        """
      And Widget "a" exists with:
        """
        spec: {size: 1}
        status: {ready: false}
        """

    Scenario Outline: A custom object's main path ignores the status, and its status path ignores the rest
      When I send <target> this merge patch:
        """
        metadata: {labels: {team: blue}}
        spec: {size: 2}
        status: {ready: true}
        """
      Then Widget "a" has:
        | metadata.labels | <labels> |
        | spec.size       | <size>   |
        | status          | <status> |

      Examples:
        | case   | target                   | labels       | size | status        |
        | main   | Widget "a"               | {team: blue} | 2    | (absent)      |
        | status | the status of Widget "a" | (absent)     | 1    | {ready: true} |

  @CRD-028
  Rule: With the status subresource, the generation counts changes outside metadata and status

    Scenario Outline: A patch raises a custom object's generation only for some fields
      Given the custom kind Widget is defined with:
        """
        subresources: {status: {}}
        """
      And Widget "a" exists with:
        """
        spec: {size: 1}
        """
      When I send <target> this merge patch:
        """
        <patch>
        """
      Then the response is 200 OK with:
        | metadata.generation      | <generation> |
        | metadata.resourceVersion | <version>    |

      Examples:
        | case          | target                   | patch                            | generation | version        |
        | spec          | Widget "a"               | spec: {size: 2}                  | 2          | (not) $VERSION |
        | another field | Widget "a"               | extra: here                      | 2          | (not) $VERSION |
        | labels        | Widget "a"               | metadata: {labels: {team: blue}} | 1          | (not) $VERSION |
        | status        | the status of Widget "a" | status: {ready: true}            | 1          | (not) $VERSION |
        | no change     | Widget "a"               | spec: {size: 1}                  | 1          | $VERSION       |

  @CRD-031
  Rule: The scale subresource maps a Scale onto the fields that the definition names

    Scenario: A custom object's scale is read and written
      Given the custom kind Widget is defined with:
        """
        subresources:
          scale: {specReplicasPath: .spec.wanted, statusReplicasPath: .status.found, labelSelectorPath: .status.selector}
        """
      And Widget "a" exists with:
        """
        spec: {wanted: 2}
        status: {found: 1, selector: app=web}
        """
      Then the scale of Widget "a" has:
        | apiVersion | autoscaling/v1                   |
        | spec       | {replicas: 2}                    |
        | status     | {replicas: 1, selector: app=web} |
      When I send the scale of Widget "a" this merge patch:
        """
        spec: {replicas: 5}
        """
      Then Widget "a" has:
        | spec | {wanted: 5} |

  @CRD-032
  Rule: A custom kind's table shows the name and the age, or the name and the declared columns

    Background:
      Given my requests carry the header "Accept: application/json;as=Table;g=meta.k8s.io;v=v1"

    Scenario: A custom kind without columns shows its name and age
      Given the custom kind Widget is defined
      When I list Widgets
      Then the response is 200 OK with:
        | columnDefinitions[*].name | [Name, Age]    |
        | columnDefinitions[*].type | [string, date] |

    Scenario: A custom kind's table has its declared columns, also where a value is missing
      Given the custom kind Widget is defined with:
        """
        additionalPrinterColumns:
        - {name: Size, type: integer, jsonPath: .spec.size}
        - {name: Colour, type: string, jsonPath: .spec.colour}
        - {name: Ready, type: string, jsonPath: '.status.conditions[?(@.type=="Ready")].status'}
        """
      And Widget "a" exists with:
        """
        spec: {size: 3}
        status: {conditions: [{type: Painted, status: "False"}, {type: Ready, status: "True"}]}
        """
      When I list Widgets
      Then the response is 200 OK with:
        | columnDefinitions[*].name | [Name, Size, Colour, Ready] |
        | rows[*].cells             | [[a, 3, null, "True"]]      |

  @CRD-041 @since:1.32
  Rule: A field selector works on the fields that the definition makes selectable

    Background:
      Given the custom kind Widget is defined with:
        """
        selectableFields: [{jsonPath: .spec.colour}]
        spec:
          properties: {colour: {type: string}, size: {type: integer}}
        """

    Scenario: Custom objects are listed by a selectable field
      Given Widget "a" exists with:
        """
        spec: {colour: red}
        """
      And Widget "b" exists
      When I list Widgets using "fieldSelector=spec.colour=red"
      Then the response lists "a"

    Scenario: A selector on a field that is not selectable gets 400
      When I list Widgets using "fieldSelector=spec.size=1"
      Then the response is 400 BadRequest

  @CRD-700
  Rule: A printer column's type, format, description and priority reach the table

    Scenario: Two columns keep their own settings
      Given the custom kind Widget is defined with:
        """
        additionalPrinterColumns:
        - {name: Size, type: integer, format: int32, description: How large it is, jsonPath: .spec.size}
        - {name: Colour, type: string, priority: 2, jsonPath: .spec.colour}
        """
      And my requests carry the header "Accept: application/json;as=Table;g=meta.k8s.io;v=v1"
      When I list Widgets
      Then the response is 200 OK with:
        | columnDefinitions[1]          | {name: Size, type: integer, format: int32, description: How large it is, priority: 0} |
        | columnDefinitions[2].priority | 2                                                                                     |

  @CRD-701
  Rule: An embedded resource needs a type, and keeps its metadata without a schema for it

    Scenario: An embedded object is refused without a kind, and keeps its labels with one
      Given the custom kind Widget is defined with:
        """
        schema:
          type: object
          properties:
            spec: {type: object, x-kubernetes-embedded-resource: true, properties: {size: {type: integer}}}
        """
      When I send POST "/apis/$GROUP/v1/namespaces/$NAMESPACE/widgets" with this "application/yaml" body:
        """
        {apiVersion: $GROUP/v1, kind: Widget, metadata: {name: a}, spec: {apiVersion: v1, size: 1}}
        """
      Then the response is 422 Invalid for these causes:
        | field     |
        | spec.kind |
      When I send POST "/apis/$GROUP/v1/namespaces/$NAMESPACE/widgets" with this "application/yaml" body:
        """
        {apiVersion: $GROUP/v1, kind: Widget, metadata: {name: a}, spec: {apiVersion: v1, kind: Part, metadata: {labels: {team: blue}}}}
        """
      Then the response is 201 Created with:
        | spec | {apiVersion: v1, kind: Part, metadata: {labels: {team: blue}}} |
