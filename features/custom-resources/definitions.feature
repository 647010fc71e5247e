@custom-resources
Feature: Defining a kind
  A CustomResourceDefinition adds a kind to a running server. Here a definition is written in short: its group is the
  scenario's own, its plural is the kind in lower case with an s, and it has one version, v1, that allows any field.

  @CRD-001
  Rule: A CustomResourceDefinition is a cluster-scoped object like any other

    Scenario: A definition is read, patched and deleted
      Given the custom kind Widget is defined
      When I send CustomResourceDefinition "widgets.$GROUP" this merge patch:
        """
        metadata: {labels: {team: blue}}
        """
      Then CustomResourceDefinition "widgets.$GROUP" has:
        | apiVersion           | apiextensions.k8s.io/v1 |
        | metadata.labels.team | blue                    |
        | metadata.namespace   | (absent)                |
      When I delete CustomResourceDefinition "widgets.$GROUP"
      Then CustomResourceDefinition "widgets.$GROUP" is soon gone

  @CRD-002 @myth
  Rule: CustomResourceDefinitions are served in v1 alone, where each version needs a schema of its own
    Myth: A definition is written in v1beta1, with one spec.validation for all its versions.
    That form was removed in 1.22.

    Scenario: The old version of the API for definitions gets 404
      When I list CustomResourceDefinitions as v1beta1
      Then the response is 404

    Scenario: A definition with its schema in the old place is refused
      When I create CustomResourceDefinition "widgets.$GROUP" with:
        """
        spec:
          group: $GROUP
          scope: Namespaced
          names: {kind: Widget, plural: widgets}
          versions: [{name: v1, served: true, storage: true}]
          validation: {openAPIV3Schema: {type: object}}
        """
      Then the response is 422 Invalid for these causes:
        | field                                   | reason             |
        | spec.versions[0].schema.openAPIV3Schema | FieldValueRequired |

  @CRD-003
  Rule: Until it is defined, a kind is unknown

    Scenario: The path of an undefined kind gets 404
      When I send GET "/apis/$GROUP/v1/namespaces/$NAMESPACE/widgets"
      Then the response is 404

    @subject:client @client-requires:commands
    Scenario: A manifest of an undefined kind fails until the kind is defined
      Given the client reaches the cluster through a recording proxy
      And the file "a.yaml" holds:
        """
        ---
        {apiVersion: $GROUP/v1, kind: Widget, metadata: {name: a}}
        """
      When the client runs `kubectl apply -f a.yaml`
      Then the client fails, saying "ensure CRDs are installed first"
      When the custom kind Widget is defined
      And the client runs `kubectl apply -f a.yaml`
      Then the client reports "widget.$GROUP/a created"

  @CRD-004
  Rule: Soon after it is created a definition is established, and its kind is served

    Scenario: A new definition is established, and its kind can be listed
      When I define the custom kind Widget with:
        """
        scope: Namespaced
        """
      Then the response is 201 Created with:
        | status.conditions[*].type | [] |
      And CustomResourceDefinition "widgets.$GROUP" soon has:
        | status.conditions[?(@.type=="NamesAccepted")].status | ["True"] |
        | status.conditions[?(@.type=="Established")].status   | ["True"] |
        | status.acceptedNames.kind                            | Widget   |
      When I send GET "/apis/$GROUP/v1/widgets"
      Then the response soon is 200 with:
        | kind | WidgetList |

  @CRD-005
  Rule: A definition's name is its plural and its group, and the group has a dot in it

    Scenario Outline: A definition with a bad name or group is refused
      When I create CustomResourceDefinition "<name>" with:
        """
        spec:
          group: <group>
          scope: Namespaced
          names: {kind: Widget, plural: widgets}
          versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
        """
      Then the response is 422 Invalid for these causes:
        | field   |
        | <field> |
      And the response is 422 Invalid, saying '<saying>'

      Examples:
        | case         | name           | group  | field         | saying                                   |
        | another name | gadgets.$GROUP | $GROUP | metadata.name | must be spec.names.plural+"."+spec.group |
        | no dot       | widgets.$ID    | $ID    | spec.group    | should be a domain with at least one dot |

  @CRD-006
  Rule: A definition needs only the kind and the plural, and the other names follow from them

    Scenario: A definition gets its singular and its list kind by default
      Given the custom kind Widget is defined
      Then CustomResourceDefinition "widgets.$GROUP" has:
        | spec.names      | {kind: Widget, plural: widgets, singular: widget, listKind: WidgetList} |
        | spec.conversion | {strategy: None}                                                        |

  @CRD-007
  Rule: A namespaced kind is served under its group, version, namespace and plural

    Background:
      Given the custom kind Widget is defined

    Scenario: A namespaced custom kind is served in its namespace, and across all
      Given Widget "a" exists
      When I send GET "/apis/$GROUP/v1/namespaces/$NAMESPACE/widgets/a"
      Then the response is 200 OK
      When I send GET "/apis/$GROUP/v1/widgets"
      Then the response lists "a"

    Scenario Outline: A namespaced custom kind is not served at other paths
      When I send GET "/apis/<path>"
      Then the response is <status>

      Examples:
        | case             | path                                            | status       |
        | another group    | other.$GROUP/v1/widgets                         | 404          |
        | another version  | $GROUP/v2/widgets                               | 404          |
        | the singular     | $GROUP/v1/widget                                | 404          |
        | a missing object | $GROUP/v1/namespaces/$NAMESPACE/widgets/nothing | 404 NotFound |

  @CRD-008
  Rule: Objects of a cluster-scoped kind have no namespace, and the scope is for good

    Background:
      Given the custom kind Widget is defined with:
        """
        scope: Cluster
        """

    Scenario: A cluster-scoped object drops a namespace in its body, and has no namespaced path
      When I create Widget "a" with:
        """
        metadata: {namespace: $NAMESPACE}
        """
      Then the response is 201 Created with:
        | metadata.namespace | (absent) |
      When I send GET "/apis/$GROUP/v1/namespaces/$NAMESPACE/widgets/a"
      Then the response is 404

    Scenario: A definition's scope cannot be changed
      When I redefine the custom kind Widget with:
        """
        scope: Namespaced
        """
      Then the response is 422 Invalid for these causes:
        | field      |
        | spec.scope |

  @CRD-009
  Rule: Discovery lists an established kind with all its names

    Background:
      Given the custom kind Widget is defined with:
        """
        names: {shortNames: [wd], categories: [toys]}
        subresources: {status: {}}
        """

    Scenario: Discovery lists a custom group and its resources
      When I send GET "/apis/$GROUP"
      Then the response soon is 200 with:
        | preferredVersion.version | v1 |
      When I send GET "/apis/$GROUP/v1"
      Then the response soon is 200 with:
        | resources[*].name         | [widgets, widgets/status]                                                          |
        | resources[0].kind         | Widget                                                                             |
        | resources[0].singularName | widget                                                                             |
        | resources[0].namespaced   | true                                                                               |
        | resources[0].shortNames   | [wd]                                                                               |
        | resources[0].categories   | [toys]                                                                             |
        | resources[0].verbs        | (in any order) [create, delete, deletecollection, get, list, patch, update, watch] |
        | resources[1].verbs        | (in any order) [get, patch, update]                                                |

    @subject:client @client-requires:commands
    Scenario Outline: A client finds a custom kind by any of its names
      Given the client reaches the cluster through a recording proxy
      When the client runs `kubectl get <name>.$GROUP`
      Then the client sends "GET /apis/$GROUP/v1/namespaces/$NAMESPACE/widgets" 1 time

      Examples:
        | case       | name    |
        | plural     | widgets |
        | kind       | Widget  |
        | short name | wd      |

  @CRD-010
  Rule: A custom kind's schema is published in OpenAPI

    Scenario: OpenAPI has a custom kind's field with its description
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            size: {type: integer, description: In millimetres.}
        """
      When I send GET "/openapi/v3/apis/$GROUP/v1"
      Then the response soon is 200 with:
        | components.schemas.*.properties.spec.properties.size | [{type: integer, description: In millimetres.}] |

  @CRD-038
  Rule: A definition whose names are taken in its group waits until they are free

    Scenario Outline: A second definition waits for a name that the first has taken
      Given the custom kind Widget is defined with:
        """
        names: {shortNames: [wd]}
        """
      When I define the custom kind Gadget with:
        """
        names: <names>
        """
      Then CustomResourceDefinition "gadgets.$GROUP" soon has:
        | status.conditions[?(@.type=="NamesAccepted")].reason | [<reason>] |
        | status.conditions[?(@.type=="Established")].status   | ["False"]  |
      When I send GET "/apis/$GROUP/v1/gadgets"
      Then the response is 404
      When I delete CustomResourceDefinition "widgets.$GROUP"
      When I send GET "/apis/$GROUP/v1/gadgets"
      Then the response soon is 200 with:
        | items | [] |

      Examples:
        | case       | names              | reason             |
        | kind       | {kind: Widget}     | ListKindConflict   |
        | short name | {shortNames: [wd]} | ShortNamesConflict |

  @CRD-039
  Rule: Deleting a CustomResourceDefinition deletes its objects first

    @since:1.34
    Scenario: A deleted definition waits for an object with a finalizer
      Given the custom kind Widget is defined
      And Widget "plain" exists
      And Widget "held" exists with:
        """
        metadata: {finalizers: [example.com/keep]}
        """
      When I delete CustomResourceDefinition "widgets.$GROUP"
      Then Widget "plain" is soon gone
      And CustomResourceDefinition "widgets.$GROUP" has:
        | status.conditions[?(@.type=="Terminating")].status | ["True"] |
      When I create Widget "late"
      Then the response is 403 Forbidden, saying "create not allowed while custom resource definition is terminating"
      When I send Widget "held" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then CustomResourceDefinition "widgets.$GROUP" is soon gone
      When I send GET "/apis"
      Then the response soon is 200 with:
        | groups[*].name | (lacks) $GROUP |

  @CRD-500 @since:1.37 @detail
  Rule: The table of definitions shows each one's scope and versions

    Scenario: A definition's row tells which version is stored
      Given the custom kind Widget is defined
      And my requests carry the header "Accept: application/json;as=Table;g=meta.k8s.io;v=v1"
      When I read CustomResourceDefinition "widgets.$GROUP"
      Then the response is 200 OK with:
        | columnDefinitions[1].name | Scope       |
        | columnDefinitions[2].name | Versions    |
        | rows[0].cells[1]          | Namespaced  |
        | rows[0].cells[2]          | v1(storage) |
