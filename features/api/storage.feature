@api
Feature: What etcd holds
  The API server keeps nothing itself. Each object is one key in etcd.

  @API-023 @myth @detail @requires:storage
  Rule: An object is stored in its resource's one storage version
    Myth: An object is stored in the version in which it was sent.
    That version decides only the response.

    Scenario: An autoscaler that is written in v1 is kept in the storage version
      When I create HorizontalPodAutoscaler "web" as autoscaling/v1
      Then the response is 201 Created with:
        | apiVersion | autoscaling/v1 |
      And the storage key "/registry/horizontalpodautoscalers/$NAMESPACE/web" has:
        | value.apiVersion | autoscaling/v2 |

  @API-028 @detail @requires:storage
  Rule: An object's key in etcd is made of the resource, the namespace if there is one, and the name

    Scenario Outline: An object is stored under its resource, namespace and name
      Given <case> "a-$ID" exists
      Then the storage key "/registry/<place>/a-$ID" has:
        | value.kind | <case> |

      Examples:
        | case                  | place                         |
        | Pod                   | pods/$NAMESPACE               |
        | Namespace             | namespaces                    |
        | Service               | services/specs/$NAMESPACE     |
        | Node                  | minions                       |
        | Endpoints             | services/endpoints/$NAMESPACE |
        | ReplicationController | controllers/$NAMESPACE        |

  @API-029 @myth @detail @requires:storage
  Rule: A key in etcd has no version in it, and for most built-in kinds no group
    Myth: An object's key in etcd is made of its group, version and resource.
    Those make up its URL.

    Scenario Outline: A kind of a named group is stored under a key without a version
      Given <case> "a" exists
      Then the storage key "/registry/<resource>/$NAMESPACE/a" has:
        | value.apiVersion | <apiVersion> |

      Examples:
        | case       | resource    | apiVersion                   |
        | Deployment | deployments | apps/v1                      |
        | Role       | roles       | rbac.authorization.k8s.io/v1 |

  @API-030 @detail @requires:storage
  Rule: Built-in objects are stored as protobuf and custom ones as JSON, and the resourceVersion is etcd's revision

    Scenario: A built-in object is stored as protobuf
      Given ConfigMap "a" exists
      Then the storage key "/registry/configmaps/$NAMESPACE/a" has:
        | format   | protobuf |
        | revision | $VERSION |

    Scenario: A custom object is stored as JSON
      Given the custom kind Widget is defined
      And Widget "a" exists
      Then the storage key "/registry/$GROUP/widgets/$NAMESPACE/a" has:
        | format                         | JSON     |
        | revision                       | $VERSION |
        | value.metadata.resourceVersion | (absent) |

  @API-051 @requires:component-flags
  Rule: Objects outlive the API server

    Scenario: An object is unchanged after the API server restarts
      Given an API server that nothing else uses
      And ConfigMap "a" exists with:
        """
        data: {colour: red}
        """
      When the API server restarts
      Then ConfigMap "a" is unchanged
