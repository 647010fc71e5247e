@api
Feature: What discovery and OpenAPI say of each resource
  A client that knows no kind beforehand learns all that it needs from these documents.

  @API-1150
  Rule: Both forms of discovery give a resource's scope, names, verbs and subresources

    Background:
      Given the custom kind Widget is defined with:
        """
        scope: Cluster
        names: {shortNames: [w$ID], categories: [c$ID]}
        subresources: {status: {}, scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size}}
        """

    Scenario: The plain document of a version describes a custom kind, its status and its scale
      When I send GET "/apis/$GROUP/v1"
      Then the response soon is 200 with:
        | groupVersion                                        | $GROUP/v1                                                                          |
        | resources[*].name                                   | (in any order) [widgets, widgets/status, widgets/scale]                            |
        | resources[*].namespaced                             | [false, false, false]                                                              |
        | resources[?(@.name=="widgets")].verbs[*]            | (in any order) [create, delete, deletecollection, get, list, patch, update, watch] |
        | resources[?(@.name=="widgets/status")].verbs[*]     | (in any order) [get, patch, update]                                                |
        | resources[?(@.name=="widgets/status")].kind         | [Widget]                                                                           |
        | resources[?(@.name=="widgets/status")].singularName | [""]                                                                               |
        | resources[?(@.name=="widgets/scale")].group         | [autoscaling]                                                                      |
        | resources[?(@.name=="widgets/scale")].version       | [v1]                                                                               |
        | resources[?(@.name=="widgets/scale")].kind          | [Scale]                                                                            |

    Scenario: Aggregated discovery describes a custom kind and a built-in one
      Given my requests carry the header "Accept: application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"
      When I send GET "/apis"
      Then the response soon is 200 with:
        | apiVersion                                                                                                 | apidiscovery.k8s.io/v2                                                                                      |
        | items[?(@.metadata.name=="$GROUP")].versions[*].freshness                                                  | [Current]                                                                                                   |
        | items[?(@.metadata.name=="$GROUP")].versions[*].resources[*].scope                                         | [Cluster]                                                                                                   |
        | items[?(@.metadata.name=="$GROUP")].versions[*].resources[*].shortNames                                    | [[w$ID]]                                                                                                    |
        | items[?(@.metadata.name=="$GROUP")].versions[*].resources[*].categories                                    | [[c$ID]]                                                                                                    |
        | items[?(@.metadata.name=="$GROUP")].versions[*].resources[*].subresources[*].subresource                   | (in any order) [scale, status]                                                                              |
        | items[?(@.metadata.name=="$GROUP")].versions[*].resources[*].subresources[*].responseKind                  | (in any order) [{group: autoscaling, version: v1, kind: Scale}, {group: $GROUP, version: v1, kind: Widget}] |
        | items[?(@.metadata.name=="apps")].versions[*].resources[?(@.resource=="deployments")].scope                | [Namespaced]                                                                                                |
        | items[?(@.metadata.name=="apps")].versions[*].resources[?(@.resource=="controllerrevisions")].subresources | (absent)                                                                                                    |
        | items[*].versions[*].resources[*].resource                                                                 | (lacks) configmaps                                                                                          |

  @API-1151
  Rule: Discovery is aggregated only for a client that asks for a version of it that the server has

    Scenario: The first usable clause of Accept chooses the form of /api
      Then these requests, one after another, get these answers:
        | request     | header                                                                                                                                            | answer | returns                                                                   | headers                                           |
        | GET /api    | Accept: application/json;g=apidiscovery.k8s.io;v=v9;as=APIGroupDiscoveryList,application/json                                                     | 200    | kind: APIVersions; serverAddressByClientCIDRs[0].serverAddress: (present) |                                                   |
        | GET /api    | Accept: application/json;g=apidiscovery.k8s.io;v=v9;as=APIGroupDiscoveryList,application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList | 200    | items[*].versions[*].version: [v1]; items[0].metadata.name: (absent)      | Content-Type: (contains) as=APIGroupDiscoveryList |
        | GET /api/v1 | Accept: application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,application/json                                                     | 200    | kind: APIResourceList; groupVersion: v1                                   |                                                   |
        | GET /apis   |                                                                                                                                                   | 200    | apiVersion: v1; groups[*].name: (lacks) ""                                |                                                   |

  @API-1152
  Rule: A client that has an OpenAPI document's ETag gets 304, and the index leads to a document that may be kept

    Scenario: The document of the core group is sent again only for another ETag
      Given I send GET "/openapi/v3"
      And I note the response's "paths['api/v1'].serverRelativeURL" as $URL
      And I send GET "$URL"
      And I note the response's "ETag" as $ETAG
      Then these requests, one after another, get these answers:
        | request                | header                 | answer | returns                                | headers                                                                      |
        | GET /openapi/v3/api/v1 | If-None-Match: $ETAG   | 304    |                                        |                                                                              |
        | GET /openapi/v3/api/v1 | If-None-Match: "other" | 200    | openapi: 3.0.0; info.title: Kubernetes | Vary: (contains) Accept; Cache-Control: (lacks) immutable; Expires: (absent) |
        | GET $URL               |                        | 200    |                                        | Cache-Control: (contains) immutable; Expires: (present)                      |

  @API-1153
  Rule: OpenAPI lists every option of a list, a write and a delete, with its type

    Scenario: The operations on Leases have their options, and a scale has its own kind
      When I send GET "/openapi/v3/apis/coordination.k8s.io/v1"
      Then the response is 200 with:
        | paths['/apis/coordination.k8s.io/v1/leases'].get.operationId                                                                            | listCoordinationV1LeaseForAllNamespaces                                     |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases'].get.parameters[?(@.schema.type=="boolean")].name                    | (in any order) [allowWatchBookmarks, sendInitialEvents, watch]              |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases'].get.parameters[?(@.schema.type=="integer")].name                    | (in any order) [limit, timeoutSeconds]                                      |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases'].get.parameters[*].name                                              | (contains) continue                                                         |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases'].get.parameters[*].name                                              | (contains) fieldSelector                                                    |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases'].get.parameters[*].name                                              | (contains) resourceVersion                                                  |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases'].get.parameters[*].name                                              | (contains) resourceVersionMatch                                             |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases'].get.requestBody                                                     | (absent)                                                                    |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases'].post.parameters[?(@.schema.type=="string")].name                    | (in any order) [dryRun, fieldManager, fieldValidation]                      |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases'].post.parameters[*].in                                               | [query, query, query]                                                       |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases'].post.parameters[*].required                                         | (absent)                                                                    |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases'].post.requestBody.content['*/*'].schema.*                            | ["#/components/schemas/io.k8s.api.coordination.v1.Lease"]                   |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases'].post.responses['401'].description                                   | Unauthorized                                                                |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases'].delete.parameters[*].name                                           | (contains) labelSelector                                                    |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases'].delete.parameters[*].name                                           | (contains) propagationPolicy                                                |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases/{name}'].delete.parameters[*].name                                    | (contains) dryRun                                                           |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases/{name}'].delete.parameters[?(@.name=="orphanDependents")].schema.type | [boolean]                                                                   |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases/{name}'].delete.requestBody.content['*/*'].schema.*                   | ["#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.DeleteOptions"] |
        | paths['/apis/coordination.k8s.io/v1/namespaces/{namespace}/leases/{name}'].delete.responses['200'].content['application/yaml'].schema.* | ["#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Status"]        |
      When I send GET "/openapi/v3/api/v1"
      Then the response is 200 with:
        | paths['/api/v1/namespaces/{namespace}/replicationcontrollers/{name}/scale'].get.x-kubernetes-group-version-kind | {group: autoscaling, version: v1, kind: Scale}  |
        | paths['/api/v1/namespaces/{namespace}/replicationcontrollers/{name}/scale'].patch.operationId                   | patchCoreV1NamespacedReplicationControllerScale |
        | paths['/api/v1/namespaces/{namespace}/replicationcontrollers/{name}/scale'].post                                | (absent)                                        |
        | paths['/api/v1/namespaces/{namespace}/pods/{name}/eviction'].post.operationId                                   | createCoreV1NamespacedPodEviction               |
        | paths['/api/v1/nodes/{name}'].get.operationId                                                                   | readCoreV1Node                                  |
        | paths['/api/v1/namespaces/{namespace}/bindings/{name}']                                                         | (absent)                                        |

  @API-1154
  Rule: Versions that are not numbered in Kubernetes' way come last in discovery, in the order of their names

    Scenario: Odd names come after an alpha version, and the minor numbers of betas count as numbers
      Given the custom kind Widget is defined with:
        """
        versions: [{name: v1x}, {name: av1}, {name: v1alpha1}, {name: v1beta2}, {name: v1beta10}, {name: v10alpha1}]
        """
      When I send GET "/apis/$GROUP"
      Then the response soon is 200 with:
        | versions[*].version | [v1beta10, v1beta2, v10alpha1, v1alpha1, av1, v1x] |
