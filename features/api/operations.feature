@api
Feature: The operations in OpenAPI, and the entries of discovery
  Generators of clients read each operation's name, action, body and result from here.

  @API-2220 @detail
  Rule: An operation in OpenAPI v3 has its action, its kind, and the types of its body and its result

    Scenario: The operations of the core group are described
      When I send GET "/openapi/v3/api/v1"
      Then the response is 200 with:
        | info.title                                                                                        | Kubernetes                                                                                           |
        | paths['/api/v1/configmaps'].get.operationId                                                       | listCoreV1ConfigMapForAllNamespaces                                                                  |
        | paths['/api/v1/configmaps'].get.x-kubernetes-action                                               | list                                                                                                 |
        | paths['/api/v1/configmaps'].get.requestBody                                                       | (absent)                                                                                             |
        | paths['/api/v1/configmaps'].get.responses['200'].content['application/yaml'].schema               | {$ref: "#/components/schemas/io.k8s.api.core.v1.ConfigMapList"}                                      |
        | paths['/api/v1/configmaps'].get.responses['401']                                                  | {description: Unauthorized}                                                                          |
        | paths['/api/v1/nodes'].get.parameters[?(@.name=="limit")].required                                | []                                                                                                   |
        | paths['/api/v1/nodes'].get.parameters[?(@.name=="limit")].in                                      | [query]                                                                                              |
        | paths['/api/v1/nodes'].post.operationId                                                           | createCoreV1Node                                                                                     |
        | paths['/api/v1/nodes'].post.x-kubernetes-action                                                   | post                                                                                                 |
        | paths['/api/v1/nodes'].post.requestBody.content                                                   | {"*/*": {schema: {$ref: "#/components/schemas/io.k8s.api.core.v1.Node"}}}                            |
        | paths['/api/v1/nodes'].delete.x-kubernetes-action                                                 | deletecollection                                                                                     |
        | paths['/api/v1/nodes'].delete.requestBody.content                                                 | {"*/*": {schema: {$ref: "#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.DeleteOptions"}}} |
        | paths['/api/v1/nodes'].delete.responses['200'].content['application/json'].schema                 | {$ref: "#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Status"}                           |
        | paths['/api/v1/nodes/{name}'].get.x-kubernetes-action                                             | get                                                                                                  |
        | paths['/api/v1/nodes/{name}'].get.requestBody                                                     | (absent)                                                                                             |
        | paths['/api/v1/nodes/{name}'].get.parameters[*].name                                              | []                                                                                                   |
        | paths['/api/v1/nodes/{name}'].put.x-kubernetes-action                                             | put                                                                                                  |
        | paths['/api/v1/nodes/{name}'].patch.x-kubernetes-action                                           | patch                                                                                                |
        | paths['/api/v1/nodes/{name}'].patch.requestBody.content['application/json-patch+json']            | {schema: {$ref: "#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Patch"}}                  |
        | paths['/api/v1/nodes/{name}'].patch.responses['200'].content['application/json'].schema           | {$ref: "#/components/schemas/io.k8s.api.core.v1.Node"}                                               |
        | paths['/api/v1/nodes/{name}'].delete.x-kubernetes-action                                          | delete                                                                                               |
        | paths['/api/v1/nodes/{name}'].parameters[?(@.in=="path")].required                                | [true]                                                                                               |
        | paths['/api/v1/nodes/{name}/status'].put.operationId                                              | replaceCoreV1NodeStatus                                                                              |
        | paths['/api/v1/nodes/{name}/status'].patch.operationId                                            | patchCoreV1NodeStatus                                                                                |
        | paths['/api/v1/nodes/{name}/status'].post                                                         | (absent)                                                                                             |
        | paths['/api/v1/namespaces/{namespace}/nodes']                                                     | (absent)                                                                                             |
        | paths['/api/v1/namespaces/{namespace}/pods/{name}'].parameters[?(@.in=="path")].name              | (in any order) [name, namespace]                                                                     |
        | paths['/api/v1/namespaces/{namespace}/pods/{name}/eviction'].post.operationId                     | createCoreV1NamespacedPodEviction                                                                    |
        | paths['/api/v1/namespaces/{namespace}/pods/{name}/eviction'].post.x-kubernetes-group-version-kind | {group: policy, version: v1, kind: Eviction}                                                         |
        | paths['/api/v1/namespaces/{namespace}/pods/{name}/eviction'].post.requestBody.content             | {"*/*": {schema: {$ref: "#/components/schemas/io.k8s.api.policy.v1.Eviction"}}}                      |
        | paths['/api/v1/namespaces/{namespace}/bindings/{name}']                                           | (absent)                                                                                             |
        | paths['/api/v1/bindings']                                                                         | (absent)                                                                                             |
        | components.schemas['io.k8s.api.core.v1.ContainerPort'].required                                   | [containerPort]                                                                                      |
        | components.schemas['io.k8s.api.apps.v1.Deployment']                                               | (absent)                                                                                             |

  @API-2221 @detail
  Rule: Both forms of discovery give each resource its scope, its names, its verbs and its subresources

    Scenario: A custom kind and the core group are discovered
      Given the custom kind Widget is defined with:
        """
        scope: Cluster
        names: {singular: one}
        subresources: {status: {}, scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size}}
        """
      When I send GET "/apis/$GROUP/v1"
      Then the response is 200 with:
        | resources[?(@.name=="widgets")].verbs  | [[delete, deletecollection, get, list, patch, create, update, watch]]                                                                   |
        | resources[?(@.name=="widgets/status")] | [{name: widgets/status, singularName: "", namespaced: false, kind: Widget, verbs: [get, patch, update]}]                                |
        | resources[?(@.name=="widgets/scale")]  | [{name: widgets/scale, singularName: "", namespaced: false, group: autoscaling, version: v1, kind: Scale, verbs: [get, patch, update]}] |
      When I send GET "/apis/$GROUP"
      Then the response is 200 with:
        | kind       | APIGroup                                 |
        | apiVersion | v1                                       |
        | versions   | [{groupVersion: $GROUP/v1, version: v1}] |
      When my requests carry the header "Accept: application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"
      And I send GET "/apis"
      Then the response is 200 with:
        | apiVersion                                                                    | apidiscovery.k8s.io/v2                                                                                                                                                                                                            |
        | items[*].metadata.name                                                        | (contains) apps                                                                                                                                                                                                                   |
        | items[?(@.metadata.name=="$GROUP")].versions[0].freshness                     | [Current]                                                                                                                                                                                                                         |
        | items[?(@.metadata.name=="$GROUP")].versions[0].resources[0].scope            | [Cluster]                                                                                                                                                                                                                         |
        | items[?(@.metadata.name=="$GROUP")].versions[0].resources[0].singularResource | [one]                                                                                                                                                                                                                             |
        | items[?(@.metadata.name=="$GROUP")].versions[0].resources[0].responseKind     | [{group: $GROUP, version: v1, kind: Widget}]                                                                                                                                                                                      |
        | items[?(@.metadata.name=="$GROUP")].versions[0].resources[0].subresources     | [[{subresource: status, responseKind: {group: $GROUP, version: v1, kind: Widget}, verbs: [get, patch, update]}, {subresource: scale, responseKind: {group: autoscaling, version: v1, kind: Scale}, verbs: [get, patch, update]}]] |
      When I send GET "/api"
      Then the response is 200 with:
        | kind                                                                     | APIGroupDiscoveryList                       |
        | items[*].metadata.name                                                   | []                                          |
        | items[0].versions[*].version                                             | [v1]                                        |
        | items[0].versions[0].resources[?(@.resource=="configmaps")].scope        | [Namespaced]                                |
        | items[0].versions[0].resources[?(@.resource=="configmaps")].subresources | []                                          |
        | items[0].versions[0].resources[?(@.resource=="configmaps")].responseKind | [{group: "", version: "", kind: ConfigMap}] |

  @API-2222 @detail
  Rule: An Accept of application/* alone reaches no built-in version, and a named type after it wins whatever its weight

    Scenario: Documents and objects are asked for in any application type, alone and beside YAML
      Given ConfigMap "a" exists
      And the custom kind Widget is defined
      Then these requests, one after another, get these answers:
        | request             | header                                       | answer            | headers                        |
        | GET /api            | Accept: application/*                        | 406 NotAcceptable |                                |
        | GET /api/v1         | Accept: application/*                        | 406 NotAcceptable |                                |
        | GET /apis/apps/v1   | Accept: application/*                        | 406 NotAcceptable |                                |
        | GET /version        | Accept: application/*                        | 406 NotAcceptable |                                |
        | GET /version        | Accept: application/yaml                     | 406               |                                |
        | GET /apis           | Accept: application/*                        | 200               | Content-Type: application/json |
        | GET /apis/apps      | Accept: application/*                        | 200               | Content-Type: application/json |
        | GET /apis/$GROUP/v1 | Accept: application/*                        | 200               | Content-Type: application/json |
        | GET /api/v1         | Accept: application/*,application/yaml;q=0.5 | 200               | Content-Type: application/yaml |
        | GET Widgets         | Accept: application/*,application/yaml;q=0.5 | 200               | Content-Type: application/yaml |
        | GET ConfigMap "a"   | Accept: application/*,application/yaml;q=0.5 | 200               | Content-Type: application/yaml |
        | GET ConfigMap "a"   | Accept: application/yaml;q=0.5,application/* | 200               | Content-Type: application/json |
        | GET ConfigMap "a"   | Accept: application/*,*/*;q=0.5              | 200               | Content-Type: application/json |
