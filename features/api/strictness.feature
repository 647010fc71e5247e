@api
Feature: Strict field validation
  With fieldValidation=Strict the server refuses what it would otherwise drop, in built-in and in custom kinds.

  @API-240
  Rule: A strict write of a built-in kind is refused for an unknown or a repeated field, in its spec or in its metadata

    Scenario Outline: A strict write of a Deployment names each bad field
      When I send POST "/apis/apps/v1/namespaces/$NAMESPACE/deployments?fieldValidation=Strict&dryRun=All" with this "application/json" body:
        """
        {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {<metadata>"name": "a"},
         "spec": {<spec>"replicas": 0, "selector": {"matchLabels": {"app": "web"}},
          "template": {"metadata": {"labels": {"app": "web"}}, "spec": {"containers": [{"name": "app", "image": "$IMAGE"}]}}}}
        """
      Then the response is <answer> with:
        | message | <first>  |
        | message | <second> |

      Examples:
        | case            | metadata     | spec                        | answer | first                        | second                     |
        | in the spec     |              | "colour": 1, "replicas": 2, | 400    | (contains) "spec.colour"     | (contains) "spec.replicas" |
        | in the metadata | "colour": 1, |                             | 400    | (contains) "metadata.colour" | (lacks) "spec.replicas"    |

  @API-241
  Rule: A strict apply of a custom object takes what the schema declares or preserves, and no field twice

    Background:
      Given the custom kind Widget is defined with:
        """
        spec:
          x-kubernetes-preserve-unknown-fields: true
          properties:
            size: {type: integer}
            ports:
              type: array
              x-kubernetes-list-type: map
              x-kubernetes-list-map-keys: [port]
              items: {type: object, required: [port], properties: {port: {type: integer}}}
        """

    Scenario: A strict apply takes a custom object's declared fields
      When "ann" applies Widget "a" using "fieldValidation=Strict" with:
        """
        spec: {size: 1, ports: [{port: 80}]}
        """
      Then Widget "a" has:
        | spec | {size: 1, ports: [{port: 80}]} |

    Scenario: A strict apply takes any field of a kind that preserves them
      Given the custom kind Gadget is defined
      When "ann" applies Gadget "a" using "fieldValidation=Strict" with:
        """
        spec: {colour: red, ports: [{port: 80}]}
        """
      Then Gadget "a" has:
        | spec | {colour: red, ports: [{port: 80}]} |

    Scenario: A strict apply refuses a field that is there twice
      When I send PATCH "/apis/$GROUP/v1/namespaces/$NAMESPACE/widgets/a?fieldManager=ann&fieldValidation=Strict" with this "application/apply-patch+yaml" body:
        """
        apiVersion: $GROUP/v1
        kind: Widget
        metadata: {name: a}
        spec:
          colour: red
          colour: blue
        """
      Then the response is 400 BadRequest, saying '"colour"'
      And Widget "a" does not exist

  @API-242 @detail
  Rule: An apply of a custom object fails for a field that is not declared, also in its own or an embedded object's metadata
    That the answer is a 500 is not a promise.

    Scenario Outline: An apply of a custom object with one undeclared field fails
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            template: {type: object, x-kubernetes-embedded-resource: true, properties: {spec: {type: object}}}
        """
      When "ann" applies Widget "a" using "fieldValidation=Strict" with:
        """
        <fields>
        """
      Then the response is 500, saying "<path>: field not declared in schema"
      And Widget "a" does not exist

      Examples:
        | case                     | fields                                                                           | path                           |
        | at the root              | colour: red                                                                      | .colour                        |
        | in the metadata          | metadata: {colour: red}                                                          | .metadata.colour               |
        | in the embedded metadata | spec: {template: {apiVersion: v1, kind: Part, metadata: {name: b, colour: red}}} | .spec.template.metadata.colour |
