@apply
Feature: What a plain write may do and an apply may not
  A create or an update is checked by the kind's own rules alone. An apply must also be able to say who owns what.

  @APL-100
  Rule: An apply is refused if a key repeats in a list, even where a create is not

    Scenario Outline: An apply of two list items with one key is refused
      When "ann" applies Deployment "a" with:
        """
        spec: {replicas: 0, template: {spec: {containers: [{name: app, image: "$IMAGE", <list>}]}}}
        """
      Then the response is 500, saying "<field>"
      And Deployment "a" does not exist
      When I create Deployment "a" with:
        """
        spec: {replicas: 0, template: {spec: {containers: [{name: app, image: "$IMAGE", <list>}]}}}
        """
      Then the response is 201 Created

      Examples:
        | case       | list                                                                | field  |
        | a variable | env: [{name: A, value: x}, {name: A, value: z}]                     | .env   |
        | a port     | ports: [{name: a, containerPort: 81}, {name: b, containerPort: 81}] | .ports |

  @APL-101 @detail
  Rule: Stored items with one key stay as they are until somebody applies that key

    Background:
      Given Deployment "a" exists with:
        """
        spec:
          replicas: 0
          template: {spec: {containers: [{name: app, image: "$IMAGE", env: [{name: A, value: one}, {name: A, value: two}]}]}}
        """

    Scenario: Two variables of one name stay when another variable is applied
      When "ann" applies Deployment "a" with:
        """
        spec: {template: {spec: {containers: [{name: app, image: "$IMAGE", env: [{name: B, value: three}]}]}}}
        """
      Then the response is 200 OK with:
        | spec.template.spec.containers[0].env[*].value | [one, two, three] |

    Scenario: Two variables of one name are replaced when that name is applied
      When "ann" applies Deployment "a" using "force=true" with:
        """
        spec: {template: {spec: {containers: [{name: app, image: "$IMAGE", env: [{name: A, value: three}]}]}}}
        """
      Then the response is 200 OK with:
        | spec.template.spec.containers[0].env[*].value | [three] |

  @APL-102
  Rule: An update that says nothing of ownership keeps it, and one with a single empty entry clears it

    Scenario Outline: An update keeps or clears the managedFields
      Given "ann" applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      When I read ConfigMap "a" and put it back with:
        """
        metadata: {managedFields: <entries>}
        """
      Then the fields of ConfigMap "a" have these owners:
        | data.colour | <owner> |

      Examples:
        | case            | entries | owner       |
        | no entries      | null    | ann (Apply) |
        | one empty entry | [{}]    | nobody      |

  @APL-2800
  Rule: Once managedFields is cleared, an update records no owner

    Scenario: A ConfigMap is changed after its record was cleared
      Given ConfigMap "a" exists with:
        """
        data: {colour: red}
        """
      And I send ConfigMap "a" this merge patch:
        """
        metadata: {managedFields: [{}]}
        """
      When I read ConfigMap "a" and put it back with:
        """
        data: {size: large}
        """
      Then ConfigMap "a" has:
        | data.size              | large    |
        | metadata.managedFields | (absent) |
