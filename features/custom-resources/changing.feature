@custom-resources
Feature: Definitions in use, and as they change
  Objects outlast changes to their definition, and are converted for whoever lists, watches or selects them.

  @CRD-160 @requires:callbacks
  Rule: A conversion webhook behind a Service converts single objects, and lists that mix stored versions

    Background:
      Given webhooks are reached through Service "convert"
      And a conversion webhook that calls spec.size of v1 spec.width in v2
      And the custom kind Widget is defined with:
        """
        versions: [{name: v1}, {name: v2}]
        conversion: $WEBHOOK
        """
      And Widget "a" as v1 exists with:
        """
        spec: {size: 1}
        """

    Scenario: A conversion webhook converts one object
      Then Widget "a" as v2 has:
        | apiVersion | $GROUP/v2  |
        | spec       | {width: 1} |

    Scenario: A conversion webhook converts a list of objects stored in two versions
      Given I redefine the custom kind Widget with:
        """
        versions: [{name: v1, storage: false}, {name: v2, storage: true}]
        conversion: $WEBHOOK
        """
      And Widget "b" as v1 exists with:
        """
        spec: {size: 2}
        """
      Then the Widgets as v2 are:
        | name | apiVersion | spec       |
        | a    | $GROUP/v2  | {width: 1} |
        | b    | $GROUP/v2  | {width: 2} |
      And the Widgets as v1 are:
        | name | apiVersion | spec      |
        | a    | $GROUP/v1  | {size: 1} |
        | b    | $GROUP/v1  | {size: 2} |

  @CRD-161 @requires:callbacks @since:1.32
  Rule: Lists, watches and deletions select by the fields of the version that they ask for

    Scenario: A selector uses the field's name in the version that is asked for
      Given webhooks are reached through Service "convert"
      And a conversion webhook that calls spec.colour of v1 spec.paint in v2
      And the custom kind Widget is defined with:
        """
        conversion: $WEBHOOK
        versions:
          - name: v1
            selectableFields: [{jsonPath: .spec.colour}]
            spec: {properties: {colour: {type: string}, size: {type: string}}}
          - name: v2
            selectableFields: [{jsonPath: .spec.paint}, {jsonPath: .spec.size}]
            spec: {properties: {paint: {type: string}, size: {type: string}}}
        """
      And I watch Widgets as v2 using "fieldSelector=spec.paint=red"
      And I watch Widgets as v2 using "fieldSelector=spec.paint=red,spec.size=small"
      And I watch Widgets as v1 using "fieldSelector=spec.colour=blue"
      And these objects exist:
        """
        {apiVersion: $GROUP/v2, kind: Widget, metadata: {name: a}, spec: {paint: red, size: small}}
        ---
        {apiVersion: $GROUP/v2, kind: Widget, metadata: {name: b}, spec: {paint: red, size: large}}
        ---
        {apiVersion: $GROUP/v2, kind: Widget, metadata: {name: c}, spec: {paint: blue}}
        """
      When I list Widgets as v2 using "fieldSelector=spec.paint=red"
      Then the response lists "a, b"
      When I list Widgets as v2 using "fieldSelector=spec.paint=red,spec.size=small"
      Then the response lists "a"
      When I list Widgets as v1 using "fieldSelector=spec.colour=blue"
      Then the response lists "c"
      When I delete all Widgets as v2 using "fieldSelector=spec.paint=red,spec.size=small"
      And I read Widget "b" as v2 and put it back with:
        """
        spec: {paint: blue}
        """
      Then there are no Widgets as v2 using "fieldSelector=spec.paint=red"
      And the events of watch 1 soon are, in order:
        | type    | name |
        | ADDED   | a    |
        | ADDED   | b    |
        | DELETED | a    |
        | DELETED | b    |
      And the events of watch 2 soon are, in order:
        | type    | name |
        | ADDED   | a    |
        | DELETED | a    |
      And the events of watch 3 soon are, in order:
        | type  | name |
        | ADDED | c    |
        | ADDED | b    |

  @CRD-162 @disruptive
  Rule: CustomResourceDefinitions are listed and deleted by their labels

    Scenario: Two of three definitions are listed and deleted by their label
      Given the custom kind Widget is defined
      And the custom kind Gadget is defined
      And the custom kind Sprocket is defined
      And I send CustomResourceDefinition "widgets.$GROUP" this merge patch:
        """
        metadata: {labels: {batch: $ID}}
        """
      And I send CustomResourceDefinition "gadgets.$GROUP" this merge patch:
        """
        metadata: {labels: {batch: $ID}}
        """
      When I list CustomResourceDefinitions using "labelSelector=batch=$ID"
      Then the response lists "gadgets.$GROUP, widgets.$GROUP"
      When I delete all CustomResourceDefinitions using "labelSelector=batch=$ID"
      Then there are soon no CustomResourceDefinitions using "labelSelector=batch=$ID"
      And CustomResourceDefinition "sprockets.$GROUP" has:
        | metadata.deletionTimestamp | (absent) |

  @CRD-163
  Rule: A default that was filled in on a write stays when the schema drops it, and one that was filled in on a read does not

    Scenario: Only a stored default stays when the schema moves it to another field
      Given the custom kind Widget is defined with:
        """
        spec: {properties: {size: {type: integer}, colour: {type: string}}}
        """
      And Widget "early" exists with:
        """
        spec: {}
        """
      And I redefine the custom kind Widget with:
        """
        spec: {properties: {size: {type: integer, default: 7}, colour: {type: string}}}
        """
      And Widget "early" soon has:
        | spec | {size: 7} |
      And Widget "late" exists with:
        """
        spec: {}
        """
      When I redefine the custom kind Widget with:
        """
        spec: {properties: {size: {type: integer}, colour: {type: string, default: red}}}
        """
      Then the Widgets soon are:
        | name  | spec                   |
        | early | {colour: red}          |
        | late  | {size: 7, colour: red} |

  @CRD-164
  Rule: A watch of one custom object's name hears of that object alone

    Scenario: A watch of one cluster-scoped custom object hears nothing of another
      Given the custom kind Widget is defined with:
        """
        scope: Cluster
        """
      And I watch Widgets using "fieldSelector=metadata.name=a"
      And I watch Widgets using "fieldSelector=metadata.name=b"
      When I create Widget "a"
      And I create Widget "b"
      And I send Widget "b" this merge patch:
        """
        spec: {size: 2}
        """
      And I send Widget "a" this merge patch:
        """
        spec: {size: 1}
        """
      And I delete Widget "a"
      And I delete Widget "b"
      Then the events of watch 1 soon are, in order:
        | type     | name | spec.size |
        | ADDED    | a    | (absent)  |
        | MODIFIED | a    | 1         |
        | DELETED  | a    | 1         |
      And the events of watch 2 soon are, in order:
        | type     | name | spec.size |
        | ADDED    | b    | (absent)  |
        | MODIFIED | b    | 2         |
        | DELETED  | b    | 2         |
