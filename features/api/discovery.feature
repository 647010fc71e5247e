@api
Feature: What a server says that it serves
  Discovery comes as a document for each group and version, and aggregated into one.

  @API-210
  Rule: Each built-in group is listed with its versions, and each version with its resources

    @quick
    Scenario: Discovery lists the resources of the core group
      When I send GET "/api/v1"
      Then the response is 200 OK with:
        | groupVersion      | v1                    |
        | resources[*].name | (contains) namespaces |

    Scenario Outline: Discovery lists a resource of a named group
      When I send GET "/apis"
      Then the response is 200 OK with:
        | groups[?(@.name=="<group>")].versions[*].groupVersion | (contains) <group>/<version> |
      When I send GET "/apis/<group>"
      Then the response is 200 OK with:
        | versions[*].groupVersion | (contains) <group>/<version> |
      When I send GET "/apis/<group>/<version>"
      Then the response is 200 OK with:
        | groupVersion      | <group>/<version> |
        | resources[*].name | (contains) <case> |

      Examples:
        | case                                | group                        | version |
        | mutatingwebhookconfigurations       | admissionregistration.k8s.io | v1      |
        | validatingwebhookconfigurations     | admissionregistration.k8s.io | v1      |
        | validatingadmissionpolicies         | admissionregistration.k8s.io | v1      |
        | validatingadmissionpolicies/status  | admissionregistration.k8s.io | v1      |
        | validatingadmissionpolicybindings   | admissionregistration.k8s.io | v1      |
        | customresourcedefinitions           | apiextensions.k8s.io         | v1      |
        | apiservices                         | apiregistration.k8s.io       | v1      |
        | deployments                         | apps                         | v1      |
        | tokenreviews                        | authentication.k8s.io        | v1      |
        | selfsubjectaccessreviews            | authorization.k8s.io         | v1      |
        | horizontalpodautoscalers            | autoscaling                  | v1      |
        | jobs                                | batch                        | v1      |
        | certificatesigningrequests          | certificates.k8s.io          | v1      |
        | certificatesigningrequests/approval | certificates.k8s.io          | v1      |
        | certificatesigningrequests/status   | certificates.k8s.io          | v1      |
        | leases                              | coordination.k8s.io          | v1      |
        | endpointslices                      | discovery.k8s.io             | v1      |
        | events                              | events.k8s.io                | v1      |
        | flowschemas                         | flowcontrol.apiserver.k8s.io | v1      |
        | flowschemas/status                  | flowcontrol.apiserver.k8s.io | v1      |
        | prioritylevelconfigurations         | flowcontrol.apiserver.k8s.io | v1      |
        | prioritylevelconfigurations/status  | flowcontrol.apiserver.k8s.io | v1      |
        | ingresses                           | networking.k8s.io            | v1      |
        | ingressclasses                      | networking.k8s.io            | v1      |
        | runtimeclasses                      | node.k8s.io                  | v1      |
        | poddisruptionbudgets                | policy                       | v1      |
        | roles                               | rbac.authorization.k8s.io    | v1      |
        | priorityclasses                     | scheduling.k8s.io            | v1      |
        | csinodes                            | storage.k8s.io               | v1      |
        | csistoragecapacities                | storage.k8s.io               | v1      |
        | storageclasses                      | storage.k8s.io               | v1      |

    Scenario: Discovery lists a group's second version
      When I send GET "/apis/autoscaling/v2"
      Then the response is 200 OK with:
        | groupVersion      | autoscaling/v2                      |
        | resources[*].name | (contains) horizontalpodautoscalers |

  @API-211 @exclusive:aggregation @assumes:working-aggregation
  Rule: A group's preferred version is one that it serves

    Scenario: Every group serves its preferred version
      Then there are no API groups with a preferred version that is not served

  @API-212
  Rule: Aggregated discovery has the resources of built-in and of custom groups

    Background:
      Given my requests carry the header "Accept: application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"

    Scenario: Aggregated discovery has the core group
      When I send GET "/api"
      Then the response is 200 OK with:
        | kind                                                        | APIGroupDiscoveryList |
        | items[*].versions[?(@.version=="v1")].resources[*].resource | (contains) namespaces |

    Scenario: Aggregated discovery has the named groups
      When I send GET "/apis"
      Then the response is 200 OK with:
        | items[?(@.metadata.name=="admissionregistration.k8s.io")].versions[?(@.version=="v1")].resources[*].resource | (contains) mutatingwebhookconfigurations |
        | items[?(@.metadata.name=="apiextensions.k8s.io")].versions[?(@.version=="v1")].resources[*].resource         | (contains) customresourcedefinitions     |
        | items[?(@.metadata.name=="apiregistration.k8s.io")].versions[?(@.version=="v1")].resources[*].resource       | (contains) apiservices                   |
        | items[?(@.metadata.name=="apps")].versions[?(@.version=="v1")].resources[*].resource                         | (contains) deployments                   |
        | items[?(@.metadata.name=="authentication.k8s.io")].versions[?(@.version=="v1")].resources[*].resource        | (contains) tokenreviews                  |
        | items[?(@.metadata.name=="authorization.k8s.io")].versions[?(@.version=="v1")].resources[*].resource         | (contains) selfsubjectaccessreviews      |
        | items[?(@.metadata.name=="autoscaling")].versions[?(@.version=="v1")].resources[*].resource                  | (contains) horizontalpodautoscalers      |
        | items[?(@.metadata.name=="autoscaling")].versions[?(@.version=="v2")].resources[*].resource                  | (contains) horizontalpodautoscalers      |
        | items[?(@.metadata.name=="batch")].versions[?(@.version=="v1")].resources[*].resource                        | (contains) jobs                          |
        | items[?(@.metadata.name=="certificates.k8s.io")].versions[?(@.version=="v1")].resources[*].resource          | (contains) certificatesigningrequests    |
        | items[?(@.metadata.name=="coordination.k8s.io")].versions[?(@.version=="v1")].resources[*].resource          | (contains) leases                        |
        | items[?(@.metadata.name=="discovery.k8s.io")].versions[?(@.version=="v1")].resources[*].resource             | (contains) endpointslices                |
        | items[?(@.metadata.name=="events.k8s.io")].versions[?(@.version=="v1")].resources[*].resource                | (contains) events                        |
        | items[?(@.metadata.name=="flowcontrol.apiserver.k8s.io")].versions[?(@.version=="v1")].resources[*].resource | (contains) flowschemas                   |
        | items[?(@.metadata.name=="networking.k8s.io")].versions[?(@.version=="v1")].resources[*].resource            | (contains) ingresses                     |
        | items[?(@.metadata.name=="node.k8s.io")].versions[?(@.version=="v1")].resources[*].resource                  | (contains) runtimeclasses                |
        | items[?(@.metadata.name=="policy")].versions[?(@.version=="v1")].resources[*].resource                       | (contains) poddisruptionbudgets          |
        | items[?(@.metadata.name=="rbac.authorization.k8s.io")].versions[?(@.version=="v1")].resources[*].resource    | (contains) roles                         |
        | items[?(@.metadata.name=="scheduling.k8s.io")].versions[?(@.version=="v1")].resources[*].resource            | (contains) priorityclasses               |
        | items[?(@.metadata.name=="storage.k8s.io")].versions[?(@.version=="v1")].resources[*].resource               | (contains) csinodes                      |

    Scenario: Aggregated discovery has a custom kind while it is defined
      Given the custom kind Widget is defined
      When I send GET "/apis"
      Then the response soon is 200 OK with:
        | items[?(@.metadata.name=="$GROUP")].versions[*].version                   | [v1]                                         |
        | items[?(@.metadata.name=="$GROUP")].versions[*].resources[*].resource     | [widgets]                                    |
        | items[?(@.metadata.name=="$GROUP")].versions[*].resources[*].responseKind | [{group: $GROUP, version: v1, kind: Widget}] |
      When my requests carry the header "Accept: application/json"
      And I delete CustomResourceDefinition "widgets.$GROUP"
      And my requests carry the header "Accept: application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"
      And I send GET "/apis"
      Then the response soon is 200 OK with:
        | items[*].metadata.name | (lacks) $GROUP |

  @API-213 @detail
  Rule: The server's major and minor versions are numbers
    Some distributions put a plus sign after the minor one.

    Scenario: /version gives the major and the minor version as numbers
      When I send GET "/version"
      Then the response is 200 OK with:
        | major | "1"             |
        | minor | (between) 1 999 |

  @API-214
  Rule: A kind that is not stored cannot be had as a table

    Scenario Outline: A review cannot be asked for as a table
      Given my requests carry the header "Accept: <accept>"
      When I create SelfSubjectAccessReview "" with:
        """
        spec: {nonResourceAttributes: {path: /, verb: get}}
        """
      Then the response is <answer>

      Examples:
        | case       | accept                                       | answer            |
        | as a table | application/json;as=Table;v=v1;g=meta.k8s.io | 406 NotAcceptable |
        | as itself  | application/json                             | 201               |
