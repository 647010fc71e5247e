@custom-resources
Feature: Custom kinds in OpenAPI, and what clients make of that
  The schema of each served version is published, so that a client can check and explain a kind that it has never seen.

  @CRD-170
  Rule: OpenAPI version 2 has the schema of each custom kind for as long as it is defined

    Scenario Outline: OpenAPI version 2 gains and loses a second definition beside the first
      Given the custom kind Widget is defined with:
        """
        spec: {required: [size], properties: {size: {type: integer, description: In millimetres.}}}
        """
      And the custom kind Gadget is defined with:
        """
        group: <group>
        name: <version>
        spec: {properties: {parts: {type: array, items: {type: string}}}}
        """
      When I send GET "/openapi/v2"
      Then the response soon is 200 with:
        | definitions['example.kube-tck.$ID.v1.Widget'].properties.spec | {type: object, required: [size], properties: {size: {type: integer, description: In millimetres.}}} |
        | definitions['<prefix>.<version>.Gadget'].properties.spec      | {type: object, properties: {parts: {type: array, items: {type: string}}}}                           |
      When I delete CustomResourceDefinition "gadgets.<group>"
      And I send GET "/openapi/v2"
      Then the response soon is 200 with:
        | definitions['example.kube-tck.$ID.v1.Widget'].type | object   |
        | definitions['<prefix>.<version>.Gadget']           | (absent) |

      Examples:
        | case                          | group        | prefix                     | version |
        | in another group              | other.$GROUP | example.kube-tck.$ID.other | v1beta1 |
        | in another version            | $GROUP       | example.kube-tck.$ID       | v2      |
        | in the same group and version | $GROUP       | example.kube-tck.$ID       | v1      |

  @CRD-171
  Rule: OpenAPI version 2 has each version that a definition serves, and no other

    Background:
      Given the custom kind Widget is defined with:
        """
        versions:
          - {name: v1, spec: {description: The first.}}
          - {name: v2, spec: {description: The second.}}
        """
      And I send GET "/openapi/v2"
      And the response soon is 200 with:
        | definitions['example.kube-tck.$ID.v1.Widget'].properties.spec.description | The first.  |
        | definitions['example.kube-tck.$ID.v2.Widget'].properties.spec.description | The second. |

    Scenario Outline: OpenAPI version 2 follows a change to a definition's second version
      When I send CustomResourceDefinition "widgets.$GROUP" this JSON patch:
        """
        [{op: replace, path: /spec/versions/1/<field>, value: <value>}]
        """
      And I send GET "/openapi/v2"
      Then the response soon is 200 with:
        | definitions['example.kube-tck.$ID.v1.Widget'].properties.spec.description | The first. |
        | definitions['example.kube-tck.$ID.v2.Widget']                             | (absent)   |
        | definitions['example.kube-tck.$ID.v3.Widget'].properties.spec.description | <third>    |

      Examples:
        | case                   | field  | value | third       |
        | it is renamed          | name   | v3    | The second. |
        | it is no longer served | served | false | (absent)    |

  @CRD-172 @client-requires:commands
  Rule: A client can create and apply a custom object that meets its schema, and none that does not

    Background:
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            parts:
              type: array
              items: {type: object, required: [name], properties: {name: {type: string}, state: {type: string, enum: [new, worn]}}}
        """
      And the client reaches the cluster through a recording proxy

    Scenario Outline: A client creates and applies a valid custom object
      Given the file "a.yaml" describes Widget "a" with:
        """
        spec: {parts: [{name: lid, state: new}]}
        """
      When the client runs `kubectl <case> -f a.yaml`
      Then Widget "a" has:
        | spec.parts | [{name: lid, state: new}] |

      Examples:
        | case   |
        | create |
        | apply  |

    Scenario Outline: A client can neither create nor apply an invalid custom object
      Given the file "a.yaml" describes Widget "a" with:
        """
        spec: <spec>
        """
      When the client runs `kubectl create -f a.yaml`
      Then the client fails, saying '<saying>'
      When the client runs `kubectl apply -f a.yaml`
      Then the client fails, saying '<saying>'
      And Widget "a" does not exist

      Examples:
        | case                     | spec                                | saying                             |
        | an unknown field         | {colour: red}                       | unknown field "spec.colour"        |
        | a missing field          | {parts: [{state: new}]}             | spec.parts[0].name: Required value |
        | a value outside the enum | {parts: [{name: lid, state: lost}]} | Unsupported value: "lost"          |

  @CRD-173 @client-requires:commands @client-requires:explain
  Rule: A client can create, apply and explain a custom kind that preserves unknown fields

    Scenario Outline: A client handles a custom kind wherever it preserves unknown fields
      Given the custom kind Widget is defined with:
        """
        names: {shortNames: [w$ID]}
        schema: {type: object, <schema>}
        """
      And the client reaches the cluster through a recording proxy
      And the file "a.yaml" describes Widget "a" with:
        """
        spec: {any: {thing: [{at: all}]}}
        """
      And the file "b.yaml" describes Widget "b" with:
        """
        spec: {any: {thing: [{at: all}]}}
        """
      And I send GET "/openapi/v3"
      And the response soon is 200 with:
        | paths['apis/$GROUP/v1'] | (present) |
      When the client runs `kubectl create -f a.yaml`
      And the client runs `kubectl apply -f b.yaml`
      Then the Widgets are:
        | name | spec                        |
        | a    | {any: {thing: [{at: all}]}} |
        | b    | {any: {thing: [{at: all}]}} |
      When the client runs `kubectl explain w$ID`
      Then the client's output has:
        | text | (contains) Widget       |
        | text | (contains) DESCRIPTION: |
        | text | (contains) <described>  |

      Examples:
        | case                 | schema                                                                                                           | described         |
        | with no other schema | x-kubernetes-preserve-unknown-fields: true                                                                       | empty             |
        | at the root          | x-kubernetes-preserve-unknown-fields: true, description: Open at the root., properties: {status: {type: object}} | Open at the root. |
        | in a field           | description: Open within., properties: {spec: {type: object, x-kubernetes-preserve-unknown-fields: true}}        | Open within.      |

  @CRD-174 @client-requires:explain
  Rule: A client explains a custom kind's fields by their types and descriptions, at any depth

    Background:
      Given the custom kind Widget is defined with:
        """
        names: {shortNames: [w$ID]}
        schema:
          type: object
          description: A thing with parts.
          properties:
            spec:
              type: object
              description: What is wanted.
              properties:
                parts:
                  type: array
                  description: What it is made of.
                  items: {type: object, properties: {tags: {type: array, description: For finding it., items: {type: string}}}}
        """
      And the client reaches the cluster through a recording proxy
      And I send GET "/openapi/v3"
      And the response soon is 200 with:
        | paths['apis/$GROUP/v1'] | (present) |

    Scenario Outline: explain describes a custom kind or one of its fields
      When the client runs `kubectl explain w$ID<path>`
      Then the client's output has:
        | text | (contains) <own>       |
        | text | (contains) <field>     |
        | text | (contains) <type>      |
        | text | (contains) <described> |

      Examples:
        | case         | path        | own                 | field             | type       | described           |
        | the kind     |             | A thing with parts. | apiVersion        | <Object>   | What is wanted.     |
        | its metadata | .metadata   | ObjectMeta          | creationTimestamp | <string>   | DESCRIPTION:        |
        | its spec     | .spec       | What is wanted.     | parts             | <[]Object> | What it is made of. |
        | a list       | .spec.parts | What it is made of. | tags              | <[]string> | For finding it.     |

    Scenario: explain fails for a field that a custom kind lacks
      When the client runs `kubectl explain w$ID.spec.colour`
      Then the client fails, saying 'field "colour" does not exist'
