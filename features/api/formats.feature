@api
Feature: JSON, YAML, protobuf and tables
  Content-Type says what a body is, and Accept what the answer should be.

  @API-013
  Rule: The API server answers in JSON by default

    Scenario: A request that asks for no format gets JSON
      When I send POST "/api/v1/namespaces/$NAMESPACE/configmaps" with this "application/json" body:
        """
        {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}}
        """
      Then the response is 201 Created with:
        | metadata.name | a |
      And the response has these headers:
        | Content-Type | application/json |

  @API-014 @myth
  Rule: The API server reads and writes YAML, and refuses an unknown format
    Myth: A request's body has to be JSON.

    Scenario: A body in YAML is accepted
      When I send POST "/api/v1/namespaces/$NAMESPACE/configmaps" with this "application/yaml" body:
        """
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: a
          labels: &shared {colour: red}
        data: *shared
        """
      Then ConfigMap "a" has:
        | data | {colour: red} |

    Scenario: A request for YAML gets YAML
      Given ConfigMap "a" exists
      And my requests carry the header "Accept: application/yaml"
      When I read ConfigMap "a"
      Then the response is 200 OK with:
        | metadata.uid | $UID |
      And the response has these headers:
        | Content-Type | application/yaml |

    Scenario: A body in XML gets 415
      When I send POST "/api/v1/namespaces/$NAMESPACE/configmaps" with this "application/xml" body:
        """
        <configmap/>
        """
      Then the response is 415 UnsupportedMediaType, saying "types include: application/json, application/yaml,"

    Scenario: A request for XML gets 406
      Given my requests carry the header "Accept: application/xml"
      When I list Secrets
      Then the response is 406 NotAcceptable

  @API-015
  Rule: Built-in kinds can be read and written as protobuf, and custom kinds cannot

    Scenario: The server reads the protobuf that it wrote
      Given my requests carry the header "Accept: application/vnd.kubernetes.protobuf"
      When I create ConfigMap "a" using "dryRun=All" with:
        """
        data: {colour: red}
        """
      Then the response is 201 Created with:
        | text | (starts with) k8s\0 |
      When I send POST "/api/v1/namespaces/$NAMESPACE/configmaps" with the body of that response
      Then ConfigMap "a" has:
        | data | {colour: red} |

    Scenario: An error comes as protobuf too
      Given my requests carry the header "Accept: application/vnd.kubernetes.protobuf"
      When I read ConfigMap "nothing"
      Then the response is 404 with:
        | text | (starts with) k8s\0 |
        | text | (contains) NotFound |

    Scenario Outline: A custom kind is not served as protobuf
      Given the custom kind Widget is defined
      And my requests carry the header "Accept: <accepted>"
      When I list Widgets
      Then the response is <status>

      Examples:
        | case             | accepted                                              | status |
        | protobuf alone   | application/vnd.kubernetes.protobuf                   | 406    |
        | protobuf or JSON | application/vnd.kubernetes.protobuf, application/json | 200 OK |

  @API-055
  Rule: A client can ask for a table, or for metadata alone

    Background:
      Given Secret "a" exists with:
        """
        stringData: {user: jane, colour: red}
        """

    Scenario: A client gets the table that kubectl get prints
      Given my requests carry the header "Accept: application/json;as=Table;g=meta.k8s.io;v=v1"
      When I list Secrets
      Then the response is 200 OK with:
        | kind                        | Table                   |
        | columnDefinitions[*].name   | [Name, Type, Data, Age] |
        | rows[0].cells[0]            | a                       |
        | rows[0].cells[2]            | 2                       |
        | rows[0].object.metadata.uid | $UID                    |

    Scenario: A client gets an object's metadata alone
      Given my requests carry the header "Accept: application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1"
      When I read Secret "a"
      Then the response is 200 OK with:
        | kind         | PartialObjectMetadata |
        | metadata.uid | $UID                  |
        | data         | (absent)              |

  @API-056
  Rule: A body that is broken, too large or too deep is refused, and the server goes on

    Scenario Outline: A broken body gets 400
      When I send POST "/api/v1/namespaces/$NAMESPACE/configmaps" with this "application/<type>" body:
        """
        <body>
        """
      Then the response is 400 BadRequest

      Examples:
        | case             | type                    | body                                             |
        | unfinished JSON  | json                    | {"metadata": {"name":                            |
        | a list           | json                    | [1, 2]                                           |
        | a wrong type     | json                    | {"metadata": {"name": "a"}, "data": {"size": 1}} |
        | unfinished YAML  | yaml                    | metadata: {name: [                               |
        | text as protobuf | vnd.kubernetes.protobuf | hello                                            |

    Scenario: A body of more than 3 MiB gets 413
      Given $FILLING stands for "x" repeated 3200000 times
      When I create ConfigMap "a" with:
        """
        data: {text: $FILLING}
        """
      Then the response is 413 RequestEntityTooLarge, saying "limit is 3145728"
      And ConfigMap "a" does not exist

    Scenario Outline: Lists nested 20,000 deep get 400
      Given $OPENING stands for "[" repeated 20000 times
      And $CLOSING stands for "]" repeated 20000 times
      When I send POST "/api/v1/namespaces/$NAMESPACE/configmaps" with this "application/<case>" body:
        """
        {"metadata": {"name": "a"}, "extra": $OPENING$CLOSING}
        """
      Then the response is 400 BadRequest, saying "<saying>"
      And ConfigMap "a" does not exist

      Examples:
        | case | saying                                                                                    |
        | json | couldn't get version/kind; json parse error: invalid character '[' exceeded max depth     |
        | yaml | the object provided is unrecognized (must be of type ConfigMap): yaml: exceeded max depth |

    Scenario: YAML aliases that stand for a billion values get 400
      When I send POST "/api/v1/namespaces/$NAMESPACE/configmaps" with this "application/yaml" body:
        """
        metadata: {name: a}
        a: &a [x, x, x, x, x, x, x, x, x, x]
        b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a]
        c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b]
        d: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c, *c]
        e: &e [*d, *d, *d, *d, *d, *d, *d, *d, *d, *d]
        f: &f [*e, *e, *e, *e, *e, *e, *e, *e, *e, *e]
        g: &g [*f, *f, *f, *f, *f, *f, *f, *f, *f, *f]
        h: &h [*g, *g, *g, *g, *g, *g, *g, *g, *g, *g]
        i: &i [*h, *h, *h, *h, *h, *h, *h, *h, *h, *h]
        """
      Then the response is 400 BadRequest, saying "yaml: document contains excessive aliasing"
      And ConfigMap "a" does not exist
