@custom-resources
Feature: Custom objects
  They get the same metadata and the same verbs as built-in ones, and no behaviour.

  Background:
    Given the custom kind Widget is defined

  @CRD-011
  Rule: A custom object has the standard metadata and takes every verb

    @quick
    Scenario: A watch sees a custom object's whole life
      When I watch Widgets
      And I create Widget "a"
      And I read Widget "a" and put it back with:
        """
        spec: {size: 2}
        """
      And I delete Widget "a"
      Then the watch delivers:
        | type     | metadata.generation | metadata.uid | metadata.creationTimestamp | metadata.resourceVersion |
        | ADDED    | 1                   | (present)    | (present)                  | (present)                |
        | MODIFIED | 2                   |              |                            |                          |
        | DELETED  | 2                   |              |                            |                          |

    Scenario: Custom objects are listed and deleted by label
      Given Widget "a" exists with:
        """
        metadata: {labels: {team: blue}}
        """
      And Widget "b" exists
      When I list Widgets using "labelSelector=team=blue"
      Then the response lists "a"
      When I delete all Widgets using "labelSelector=team=blue"
      And I list Widgets
      Then the response lists "b"

  @CRD-012
  Rule: Without a controller, a custom object is only stored

    Scenario: A custom object that asks for replicas gets none
      Given Widget "a" exists with:
        """
        spec: {replicas: 2}
        """
      When I watch Widgets using "resourceVersion=$VERSION&timeoutSeconds=1"
      Then the watch ends, having delivered:
        | type |
      And Widget "a" has:
        | status | (absent) |
      When I list Pods
      Then the response lists ""

  @CRD-013
  Rule: A custom object must state the type of its path, and have a name that is a DNS subdomain

    Scenario Outline: A custom object with a wrong type or name is refused
      When I create Widget "a" with:
        """
        <fields>
        """
      Then the response is <status>, saying '<saying>'

      Examples:
        | case            | fields                                          | status         | saying                                                                                                        |
        | another kind    | kind: Gadget                                    | 422 Invalid    | must be Widget                                                                                                |
        | another version | apiVersion: $GROUP/v2                           | 400 BadRequest | the API version in the data ($GROUP/v2) does not match the expected API version ($GROUP/v1)                   |
        | no kind         | {kind: null, metadata: {namespace: $NAMESPACE}} | 400 BadRequest | Object \'Kind\' is missing in \'{"apiVersion":"$GROUP/v1","metadata":{"name":"a","namespace":"$NAMESPACE"}}\' |
        | a bad name      | metadata: {name: NOT_OKAY}                      | 422 Invalid    | a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, \'-\' or \'.\'             |

  @CRD-014 @myth
  Rule: A custom object needs no spec, and outlives the loss of one
    Myth: Every object has a spec, and removing it deletes the object.
    Spec and status are conventions. Only the schema can require them.

    Scenario: A custom object stays when its spec is removed
      Given Widget "a" exists with:
        """
        spec: {size: 2}
        """
      When I send Widget "a" this merge patch:
        """
        spec: null
        """
      Then Widget "a" has:
        | metadata.uid | $UID     |
        | spec         | (absent) |

  @CRD-015
  Rule: In a list of custom objects, each item has its own type

    Scenario: The item of a custom list has its kind and apiVersion
      Given Widget "a" exists
      When I list Widgets
      Then the response is 200 OK with:
        | kind                     | WidgetList  |
        | metadata.resourceVersion | (present)   |
        | items[*].kind            | [Widget]    |
        | items[*].apiVersion      | [$GROUP/v1] |

  @CRD-029
  Rule: A PUT of a custom object must name its resourceVersion

    Scenario Outline: An update of a custom object depends on its resourceVersion
      Given Widget "a" exists
      When I replace Widget "a" with:
        """
        metadata: {resourceVersion: <version>}
        spec: {size: 2}
        """
      Then the response is <status>

      Examples:
        | case    | version    | status       |
        | current | "$VERSION" | 200 OK       |
        | none    | null       | 422 Invalid  |
        | stale   | "1"        | 409 Conflict |

  @CRD-030
  Rule: A custom object takes every type of patch but the strategic one

    Scenario Outline: A custom object is sent each type of patch
      Given Widget "a" exists
      When <write>:
        """
        <patch>
        """
      Then the response is <status>
      And Widget "a" has:
        | spec.size | <size> |

      Examples:
        | case      | write                                        | patch                                      | status                   | size     |
        | JSON      | I send Widget "a" this JSON patch            | [{op: add, path: /spec, value: {size: 2}}] | 200 OK                   | 2        |
        | merge     | I send Widget "a" this merge patch           | spec: {size: 2}                            | 200 OK                   | 2        |
        | apply     | "ann" applies Widget "a" with                | spec: {size: 2}                            | 200 OK                   | 2        |
        | strategic | I send Widget "a" this strategic merge patch | spec: {size: 2}                            | 415 UnsupportedMediaType | (absent) |
