@api
Feature: What the server publishes about itself
  Besides discovery, a server has a version, a few objects of its own, and an older form of OpenAPI.

  @API-1520 @detail @since:1.33
  Rule: The version names the release that the server is, and the one that it behaves as

    Scenario: Each of the three versions has a major and a minor number
      When I send GET "/version"
      Then the response is 200 with:
        | gitVersion            | (starts with) v1. |
        | minor                 | (present)         |
        | emulationMajor        | "1"               |
        | emulationMinor        | (present)         |
        | minCompatibilityMajor | "1"               |
        | minCompatibilityMinor | (present)         |
        | buildDate             | (present)         |
        | compiler              | (present)         |
        | platform              | (contains) /      |

  @API-1521 @detail @since:1.33
  Rule: The server keeps the address, the range and the endpoints of its own Service, and tells extension servers whom to trust

    Scenario: The objects behind the Service kubernetes are there
      Given $ADDRESS is the "spec.clusterIP" of Service "kubernetes" in namespace "default"
      Then IPAddress "$ADDRESS" has:
        | apiVersion                                            | networking.k8s.io/v1                                       |
        | spec.parentRef                                        | {resource: services, namespace: default, name: kubernetes} |
        | metadata.labels['ipaddress.kubernetes.io/managed-by'] | ipallocator.k8s.io                                         |
        | metadata.labels['ipaddress.kubernetes.io/ip-family']  | (starts with) IPv                                          |
      And ServiceCIDR "kubernetes" has:
        | spec.cidrs[0]               | (contains) / |
        | status.conditions[*].type   | [Ready]      |
        | status.conditions[*].status | ["True"]     |
      And ConfigMap "extension-apiserver-authentication" in namespace "kube-system" has:
        | data['client-ca-file']     | (contains) BEGIN CERTIFICATE |
        | metadata.uid               | (present)                    |
        | metadata.creationTimestamp | (present)                    |

    @requires:nodes
    Scenario: The endpoints of the Service kubernetes are ready, and are not mirrored
      Then Endpoints "kubernetes" in namespace "default" has:
        | metadata.labels['endpointslice.kubernetes.io/skip-mirror'] | "true"    |
        | subsets[0].addresses[0].ip                                 | (present) |
        | subsets[0].ports[*].name                                   | [https]   |
        | subsets[0].ports[*].protocol                               | [TCP]     |
      And EndpointSlice "kubernetes" in namespace "default" has:
        | addressType                   | (starts with) IPv |
        | endpoints[0].conditions.ready | true              |

  @API-1522 @detail
  Rule: The root path also lists the core version, the metrics and the other probes, and /api the address for every client

    Scenario: The root and /api are read
      When I send GET "/"
      Then the response is 200 with:
        | paths | (contains) /api/v1     |
        | paths | (contains) /apis       |
        | paths | (contains) /healthz    |
        | paths | (contains) /livez      |
        | paths | (contains) /metrics    |
        | paths | (contains) /openapi/v2 |
      When I send GET "/api"
      Then the response is 200 with:
        | serverAddressByClientCIDRs[*].clientCIDR | (contains) 0.0.0.0/0 |

  @API-1523
  Rule: OpenAPI v2 gives operations their media types and options, and refers to its own definitions

    Scenario: The patch of a ConfigMap and the fields of a Pod are described
      When I send GET "/openapi/v2"
      Then the response is 200 with:
        | swagger                                                                                                     | "2.0"                                               |
        | info.title                                                                                                  | Kubernetes                                          |
        | paths['/api/v1/namespaces/{namespace}/configmaps/{name}'].patch.consumes                                    | (contains) application/merge-patch+json             |
        | paths['/api/v1/namespaces/{namespace}/configmaps/{name}'].patch.parameters[?(@.name=="dryRun")].type        | [string]                                            |
        | paths['/api/v1/namespaces/{namespace}/configmaps/{name}'].patch.parameters[?(@.name=="dryRun")].uniqueItems | [true]                                              |
        | paths['/api/v1/namespaces/{namespace}/configmaps/{name}'].get.consumes                                      | ["*/*"]                                             |
        | paths['/api/v1/namespaces/{namespace}/configmaps/{name}'].get.responses['200'].description                  | OK                                                  |
        | paths['/api/v1/namespaces/{namespace}/configmaps/{name}'].get.responses['401'].description                  | Unauthorized                                        |
        | paths['/api/v1/namespaces/{namespace}/configmaps/{name}'].parameters[?(@.name=="name")].in                  | [path]                                              |
        | definitions['io.k8s.api.core.v1.Pod'].properties.spec.*                                                     | (contains) #/definitions/io.k8s.api.core.v1.PodSpec |
        | definitions['io.k8s.api.core.v1.PodSpec'].required                                                          | [containers]                                        |
        | definitions['io.k8s.api.core.v1.PodSpec'].properties.containers.items.*                                     | ["#/definitions/io.k8s.api.core.v1.Container"]      |
        | definitions['io.k8s.api.core.v1.PodSpec'].properties.nodeSelector.additionalProperties                      | {type: string}                                      |
        | definitions['io.k8s.apimachinery.pkg.api.resource.Quantity'].type                                           | string                                              |
      And the response has these headers:
        | Content-Type | application/json |
        | ETag         | (present)        |

  @API-1524
  Rule: OpenAPI v3 names an operation after its group, and offers protobuf only for built-in kinds

    Scenario: The operations on ClusterRoles and on a custom kind are described
      Given the custom kind Widget is defined with:
        """
        subresources: {scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size}}
        """
      When I send GET "/openapi/v3/apis/rbac.authorization.k8s.io/v1"
      Then the response is 200 with:
        | info.version                                                                                                                 | (present)                           |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].get.operationId                                                     | listRbacAuthorizationV1ClusterRole  |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].get.responses['200'].description                                    | OK                                  |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].get.responses['200'].content['application/vnd.kubernetes.protobuf'] | (present)                           |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles/{name}'].parameters[?(@.name=="name")].schema                         | [{type: string, uniqueItems: true}] |
        | paths['/apis/rbac.authorization.k8s.io/v1/roles'].post                                                                       | (absent)                            |
      When I send GET "/openapi/v3/apis/$GROUP/v1"
      Then the response soon is 200 with:
        | paths['/apis/$GROUP/v1/namespaces/{namespace}/widgets/{name}'].get.responses['200'].content['application/yaml'].schema.*           | (present)                                                |
        | paths['/apis/$GROUP/v1/namespaces/{namespace}/widgets/{name}'].get.responses['200'].content['application/vnd.kubernetes.protobuf'] | (absent)                                                 |
        | paths['/apis/$GROUP/v1/namespaces/{namespace}/widgets/{name}'].patch.requestBody.content['application/strategic-merge-patch+json'] | (absent)                                                 |
        | paths['/apis/$GROUP/v1/namespaces/{namespace}/widgets/{name}/scale'].get.responses['200'].content['application/json'].schema.*     | ["#/components/schemas/io.k8s.api.autoscaling.v1.Scale"] |

  @API-1525 @detail
  Rule: The local APIService of a custom kind is marked as managed, and is there only for a version that is served

    Scenario: A version gets its APIService when it is served, and loses it when it no longer is
      Given the custom kind Widget is defined with:
        """
        versions: [{name: v1}, {name: v2, served: false}]
        """
      Then APIService "v1.$GROUP" soon has:
        | metadata.labels['kube-aggregator.kubernetes.io/automanaged'] | "true"                                                                         |
        | spec                                                         | {group: $GROUP, version: v1, groupPriorityMinimum: 1000, versionPriority: 100} |
        | status.conditions[*].status                                  | ["True"]                                                                       |
      And APIService "v2.$GROUP" does not exist
      When I redefine the custom kind Widget with:
        """
        versions: [{name: v1, served: false}, {name: v2}]
        """
      Then APIService "v1.$GROUP" is soon gone
      And APIService "v2.$GROUP" soon has the condition Available

  @API-1706
  Rule: OpenAPI v3 lists an operation's query parameters with their types

    Scenario: The options for listing, writing and deleting ClusterRoles are described
      When I send GET "/openapi/v3/apis/rbac.authorization.k8s.io/v1"
      Then the response is 200 with:
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles/{name}'].delete.parameters[?(@.name=="dryRun")].schema.type             | [string]  |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles/{name}'].delete.parameters[?(@.name=="gracePeriodSeconds")].schema.type | [integer] |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles/{name}'].delete.parameters[?(@.name=="orphanDependents")].schema.type   | [boolean] |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles/{name}'].delete.parameters[?(@.name=="propagationPolicy")].schema.type  | [string]  |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].delete.parameters[?(@.name=="dryRun")].schema.type                    | [string]  |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].delete.parameters[?(@.name=="gracePeriodSeconds")].schema.type        | [integer] |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].delete.parameters[?(@.name=="orphanDependents")].schema.type          | [boolean] |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].delete.parameters[?(@.name=="propagationPolicy")].schema.type         | [string]  |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].get.parameters[?(@.name=="continue")].schema.type                     | [string]  |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].get.parameters[?(@.name=="limit")].schema.type                        | [integer] |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].get.parameters[?(@.name=="labelSelector")].schema.type                | [string]  |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].get.parameters[?(@.name=="fieldSelector")].schema.type                | [string]  |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].get.parameters[?(@.name=="resourceVersion")].schema.type              | [string]  |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].get.parameters[?(@.name=="resourceVersionMatch")].schema.type         | [string]  |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].get.parameters[?(@.name=="timeoutSeconds")].schema.type               | [integer] |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].get.parameters[?(@.name=="watch")].schema.type                        | [boolean] |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].get.parameters[?(@.name=="allowWatchBookmarks")].schema.type          | [boolean] |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].get.parameters[?(@.name=="sendInitialEvents")].schema.type            | [boolean] |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].delete.parameters[?(@.name=="labelSelector")].schema.type             | [string]  |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles'].post.parameters[?(@.name=="fieldManager")].schema.type                | [string]  |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles/{name}'].put.parameters[?(@.name=="dryRun")].schema.type                | [string]  |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles/{name}'].patch.parameters[?(@.name=="force")].schema.type               | [boolean] |
        | paths['/apis/rbac.authorization.k8s.io/v1/clusterroles/{name}'].patch.parameters[?(@.name=="fieldValidation")].schema.type     | [string]  |

  @API-1707 @detail
  Rule: An operation's id in OpenAPI v3 is made of its verb, group, version, scope, kind and subresource

    Scenario: The operations on Deployments have their ids
      When I send GET "/openapi/v3/apis/apps/v1"
      Then the response is 200 with:
        | paths['/apis/apps/v1/deployments'].get.operationId                                     | listAppsV1DeploymentForAllNamespaces       |
        | paths['/apis/apps/v1/namespaces/{namespace}/deployments'].get.operationId              | listAppsV1NamespacedDeployment             |
        | paths['/apis/apps/v1/namespaces/{namespace}/deployments'].post.operationId             | createAppsV1NamespacedDeployment           |
        | paths['/apis/apps/v1/namespaces/{namespace}/deployments'].delete.operationId           | deleteAppsV1CollectionNamespacedDeployment |
        | paths['/apis/apps/v1/namespaces/{namespace}/deployments/{name}'].get.operationId       | readAppsV1NamespacedDeployment             |
        | paths['/apis/apps/v1/namespaces/{namespace}/deployments/{name}'].put.operationId       | replaceAppsV1NamespacedDeployment          |
        | paths['/apis/apps/v1/namespaces/{namespace}/deployments/{name}'].patch.operationId     | patchAppsV1NamespacedDeployment            |
        | paths['/apis/apps/v1/namespaces/{namespace}/deployments/{name}'].delete.operationId    | deleteAppsV1NamespacedDeployment           |
        | paths['/apis/apps/v1/namespaces/{namespace}/deployments/{name}/scale'].get.operationId | readAppsV1NamespacedDeploymentScale        |

  @API-1708 @detail
  Rule: The list of resources has an apiVersion in a named group, and none in the core group

    Scenario: The resources of v1 and of apps/v1 are listed
      Then these requests, one after another, get these answers:
        | request           | answer | returns                                     |
        | GET /api/v1       | 200    | kind: APIResourceList; apiVersion: (absent) |
        | GET /apis/apps/v1 | 200    | kind: APIResourceList; apiVersion: v1       |

  @API-2800
  Rule: OpenAPI v3 says which parameters a list takes, which of them it needs, and what it returns

    Scenario: The lists of ConfigMaps and of a custom kind are described
      Given the custom kind Widget is defined
      When I send GET "/openapi/v3/api/v1"
      Then the response is 200 with:
        | paths['/api/v1/namespaces/{namespace}/configmaps'].get.parameters[?(@.name=="limit")].schema.type            | [integer]                                                 |
        | paths['/api/v1/namespaces/{namespace}/configmaps'].get.parameters[?(@.name=="watch")].schema.type            | [boolean]                                                 |
        | paths['/api/v1/namespaces/{namespace}/configmaps'].get.parameters[?(@.name=="continue")].schema.type         | [string]                                                  |
        | paths['/api/v1/namespaces/{namespace}/configmaps'].get.parameters[?(@.name=="labelSelector")].in             | [query]                                                   |
        | paths['/api/v1/namespaces/{namespace}/configmaps'].get.parameters[?(@.name=="fieldSelector")].in             | [query]                                                   |
        | paths['/api/v1/namespaces/{namespace}/configmaps'].get.parameters[?(@.required==true)].name                  | []                                                        |
        | paths['/api/v1/namespaces/{namespace}/configmaps'].parameters[?(@.required==true)].name                      | [namespace]                                               |
        | paths['/api/v1/namespaces/{namespace}/configmaps'].get.responses['200'].content['application/json'].schema.* | ["#/components/schemas/io.k8s.api.core.v1.ConfigMapList"] |
      When I send GET "/openapi/v3/apis/$GROUP/v1"
      Then the response soon is 200 with:
        | paths['/apis/$GROUP/v1/namespaces/{namespace}/widgets'].get.parameters[?(@.name=="limit")].schema.type | [integer]   |
        | paths['/apis/$GROUP/v1/namespaces/{namespace}/widgets'].get['x-kubernetes-action']                     | list        |
        | paths['/apis/$GROUP/v1/namespaces/{namespace}/widgets'].parameters[?(@.required==true)].name           | [namespace] |
