@apply
Feature: Patches on the server
  A JSON patch is a list of operations, a merge patch a partial object, and a strategic merge patch one with directives.

  @APL-041
  Rule: A JSON patch takes effect whole or not at all

    Background:
      Given ConfigMap "a" exists with:
        """
        data: {colour: red}
        """

    @quick
    Scenario: A JSON patch whose test holds takes effect
      When I send ConfigMap "a" this JSON patch:
        """
        - {op: test, path: /data/colour, value: red}
        - {op: move, from: /data/colour, path: /data/hue}
        """
      Then ConfigMap "a" has:
        | data | {hue: red} |

    Scenario Outline: A JSON patch whose later operation fails changes nothing
      When I send ConfigMap "a" this JSON patch:
        """
        - {op: add, path: /data/size, value: large}
        - <operation>
        """
      Then the response is 422 Invalid
      And ConfigMap "a" is unchanged

      Examples:
        | case           | operation                                    |
        | a test         | {op: test, path: /data/colour, value: green} |
        | a missing path | {op: remove, path: /data/shape}              |

    Scenario: A JSON patch that is no list gets 400
      When I send ConfigMap "a" this JSON patch:
        """
        data: {size: large}
        """
      Then the response is 400 BadRequest

  @APL-042
  Rule: Among patches, only an apply can be forced, and only an apply creates

    Scenario: force on a merge patch gets 422
      Given ConfigMap "a" exists
      When I send ConfigMap "a" this merge patch using "force=true":
        """
        data: {colour: red}
        """
      Then the response is 422 Invalid for these causes:
        | field | reason              |
        | force | FieldValueForbidden |

    Scenario: A merge patch of a missing object gets 404
      When I send ConfigMap "a" this merge patch:
        """
        data: {colour: red}
        """
      Then the response is 404 NotFound

  @APL-048
  Rule: Directives in a strategic merge patch delete, replace and order

    Background:
      Given PodTemplate "a" exists with:
        """
        metadata: {finalizers: [example.com/one, example.com/two], labels: {team: blue, tier: web}}
        template:
          spec:
            containers: [{name: one, image: "$IMAGE"}, {name: two, image: "$IMAGE"}]
            volumes: [{name: data, emptyDir: {}}]
        """

    Scenario Outline: A strategic merge patch's directive changes a list of objects
      When I send PodTemplate "a" this strategic merge patch:
        """
        template: {spec: <patch>}
        """
      Then PodTemplate "a" has:
        | template.spec.containers[*].name | <names> |

      Examples:
        | case    | patch                                                           | names           |
        | add     | {containers: [{name: new, image: "$IMAGE"}]}                    | [new, one, two] |
        | delete  | {containers: [{name: one, $patch: delete}]}                     | [two]           |
        | replace | {containers: [{name: new, image: "$IMAGE"}, {$patch: replace}]} | [new]           |
        | order   | {$setElementOrder/containers: [{name: two}, {name: one}]}       | [two, one]      |

    Scenario Outline: A strategic merge patch's directive changes a list of texts or a map
      When I send PodTemplate "a" this strategic merge patch:
        """
        metadata: <patch>
        """
      Then PodTemplate "a" has:
        | metadata.<field> | <value> |

      Examples:
        | case          | patch                                                    | field      | value                                                              |
        | add a text    | {finalizers: [example.com/new]}                          | finalizers | (in any order) [example.com/new, example.com/one, example.com/two] |
        | delete a text | {$deleteFromPrimitiveList/finalizers: [example.com/one]} | finalizers | [example.com/two]                                                  |
        | delete a key  | {labels: {tier: null}}                                   | labels     | {team: blue}                                                       |
        | replace a map | {labels: {$patch: replace, fresh: start}}                | labels     | {fresh: start}                                                     |

    Scenario: $retainKeys keeps only the listed members
      When I send PodTemplate "a" this strategic merge patch:
        """
        template: {spec: {volumes: [{name: data, $retainKeys: [name, secret], secret: {secretName: keys}}]}}
        """
      Then PodTemplate "a" has:
        | template.spec.volumes[0].secret.secretName | keys     |
        | template.spec.volumes[0].emptyDir          | (absent) |
