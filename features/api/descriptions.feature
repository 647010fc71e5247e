@api
Feature: How the server describes its own operations
  Generators of clients read the paths of OpenAPI, and kubectl looks there for the patch types and parameters that a kind takes.

  @API-801
  Rule: OpenAPI gives each verb of a kind its method, its action and the kind's name

    Scenario Outline: An operation on Deployments is described
      When I send GET "/openapi/v3/apis/apps/v1"
      Then the response is 200 with:
        | paths['/apis/apps/v1/namespaces/{namespace}/deployments<rest>'].<method>['x-kubernetes-action']             | <case>                                       |
        | paths['/apis/apps/v1/namespaces/{namespace}/deployments<rest>'].<method>['x-kubernetes-group-version-kind'] | {group: apps, version: v1, kind: Deployment} |
        | paths['/apis/apps/v1/namespaces/{namespace}/deployments<rest>'].<method>.operationId                        | <id>                                         |

      Examples:
        | case             | rest           | method | id                                         |
        | list             |                | get    | listAppsV1NamespacedDeployment             |
        | post             |                | post   | createAppsV1NamespacedDeployment           |
        | deletecollection |                | delete | deleteAppsV1CollectionNamespacedDeployment |
        | get              | /{name}        | get    | readAppsV1NamespacedDeployment             |
        | put              | /{name}/status | put    | replaceAppsV1NamespacedDeploymentStatus    |
        | patch            | /{name}        | patch  | patchAppsV1NamespacedDeployment            |
        | delete           | /{name}        | delete | deleteAppsV1NamespacedDeployment           |

  @API-802
  Rule: OpenAPI says which parameters and bodies an operation takes, and what it answers

    Scenario: The operations on one ConfigMap have their parameters, bodies and answers
      When I send GET "/openapi/v3/api/v1"
      Then the response is 200 with:
        | paths['/api/v1/namespaces/{namespace}/configmaps/{name}'].parameters[?(@.required==true)].name                                         | (in any order) [name, namespace]                                    |
        | paths['/api/v1/namespaces/{namespace}/configmaps/{name}'].put.parameters[*].name                                                       | (contains) fieldValidation                                          |
        | paths['/api/v1/namespaces/{namespace}/configmaps/{name}'].put.parameters[*].name                                                       | (lacks) force                                                       |
        | paths['/api/v1/namespaces/{namespace}/configmaps/{name}'].patch.parameters[?(@.name=="force")].schema.type                             | [boolean]                                                           |
        | paths['/api/v1/namespaces/{namespace}/configmaps/{name}'].delete.parameters[?(@.name=="gracePeriodSeconds")].schema.type               | [integer]                                                           |
        | paths['/api/v1/namespaces/{namespace}/configmaps/{name}'].patch.requestBody.content['application/strategic-merge-patch+json'].schema.* | ["#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Patch"] |
        | paths['/api/v1/namespaces/{namespace}/configmaps/{name}'].get.requestBody                                                              | (absent)                                                            |
        | paths['/api/v1/namespaces/{namespace}/configmaps/{name}'].get.responses['200'].content['application/json'].schema.*                    | ["#/components/schemas/io.k8s.api.core.v1.ConfigMap"]               |
        | paths['/api/v1/namespaces/{namespace}/configmaps'].get.responses['200'].content['application/json'].schema.*                           | ["#/components/schemas/io.k8s.api.core.v1.ConfigMapList"]           |

  @API-803 @detail
  Rule: The root path lists the paths that the server has

    Scenario: The root names the API groups, the probes and the descriptions
      When I send GET "/"
      Then the response is 200 with:
        | paths | (contains) /api          |
        | paths | (contains) /apis/apps/v1 |
        | paths | (contains) /readyz       |
        | paths | (contains) /openapi/v3   |
        | paths | (contains) /version      |
