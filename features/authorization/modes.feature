@authorization
Feature: The chain of authorizers
  Each authorizer allows a request, denies it, or has no opinion. What none allows is forbidden.

  @AUTHZ-001 @requires:component-flags
  Rule: --authorization-mode lists known modes, each once

    Scenario Outline: The server refuses to start with a bad list of authorization modes
      When I start an API server with "--authorization-mode=<modes>"
      Then it refuses to start, saying '<message>'

      Examples:
        | case            | modes     | message                                      |
        | an unknown mode | RBAC,Foo  | authorization-mode "Foo" is not a valid mode |
        | a mode twice    | RBAC,RBAC | has mode specified more than once            |

  @AUTHZ-002 @requires:component-flags @requires:callbacks
  Rule: The first authorizer that allows ends the chain

    Scenario: A webhook is not asked about what RBAC has allowed
      Given the API server's file "webhook" names an authorization webhook that answers:
        | user | status          |
        | bob  | {allowed: true} |
      And the API server runs with "--authorization-mode=RBAC,Webhook --authorization-webhook-config-file=webhook"
      And I am the user "bob"
      When I send GET "/version"
      And I send GET "/metrics"
      Then the calls to the authorization webhook are, in order:
        | spec.nonResourceAttributes.path |
        | /metrics                        |

  @AUTHZ-003
  Rule: An authorization refusal names the user, the verb, the resource and the scope

    @quick
    Scenario: A user who may do nothing is told what was refused
      Given I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb | object           | answer | saying                                                                                                        |
        | list | Secrets          | 403    | secrets is forbidden: User "$ID" cannot list resource "secrets" in API group "" in the namespace "$NAMESPACE" |
        | get  | Deployment "web" | 403    | deployments.apps "web" is forbidden: User "$ID" cannot get resource "deployments" in API group "apps"         |
        | list | Nodes            | 403    | cannot list resource "nodes" in API group "" at the cluster scope                                             |
        | get  | /metrics         | 403    | forbidden: User "$ID" cannot get path "/metrics"                                                              |

  @AUTHZ-004
  Rule: A forbidden request reaches neither storage nor admission

    Scenario: A forbidden request learns nothing about the object
      Given Secret "real" exists
      And I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb   | object             | answer |
        | get    | Secret "real"      | 403    |
        | get    | Secret "missing"   | 403    |
        | create | Secret "NOT VALID" | 403    |

    @requires:callbacks
    Scenario: A forbidden request reaches no webhook
      Given these admission webhooks:
        | name | kind     |
        | spy  | mutating |
      And I am the user "$ID"
      When I create Secret "a"
      Then the response is 403 Forbidden
      And there are no calls to the webhooks

  @AUTHZ-005 @requires:component-flags
  Rule: The group system:masters may do anything, whatever RBAC says

    Scenario: system:masters needs neither the role nor the binding cluster-admin
      Given an API server that nothing else uses
      And I delete ClusterRoleBinding "cluster-admin"
      And I delete ClusterRole "cluster-admin"
      Then these reads and dry runs soon get these answers:
        | user | groups         | verb | object                    | answer |
        | jane | system:masters | list | Secrets in all namespaces | 200    |
        | jane | dev            | list | Secrets in all namespaces | 403    |

  @AUTHZ-006 @requires:component-flags
  Rule: The group kubeadm:cluster-admins has power only while a binding gives it some, and system:masters needs none
    kubeadm puts the user of admin.conf in the first group and makes that binding, as the scenario does here. The user of
    super-admin.conf is in the second.

    Scenario: kubeadm:cluster-admins loses its power with its binding
      Given an API server that nothing else uses
      And these reads and dry runs soon get these answers:
        | user             | groups                 | verb | object | answer |
        | kubernetes-admin | kubeadm:cluster-admins | list | Nodes  | 403    |
      And ClusterRoleBinding "kubeadm:cluster-admins" gives ClusterRole "cluster-admin" to Group "kubeadm:cluster-admins"
      And these reads and dry runs soon get these answers:
        | user             | groups                 | verb | object | answer |
        | kubernetes-admin | kubeadm:cluster-admins | list | Nodes  | 200    |
      When I delete ClusterRoleBinding "kubeadm:cluster-admins"
      And I delete ClusterRoleBinding "cluster-admin"
      Then these reads and dry runs soon get these answers:
        | user                   | groups                 | verb | object | answer |
        | kubernetes-admin       | kubeadm:cluster-admins | list | Nodes  | 403    |
        | kubernetes-super-admin | system:masters         | list | Nodes  | 200    |

  @AUTHZ-007 @requires:component-flags
  Rule: AlwaysAllow lets every authenticated user do anything

    Scenario: AlwaysAllow after RBAC allows what RBAC does not
      Given the API server runs with "--authorization-mode=RBAC,AlwaysAllow"
      Then these reads and dry runs soon get these answers:
        | user | verb | object                    | answer |
        | bob  | list | Secrets in all namespaces | 200    |
        | bob  | get  | /metrics                  | 200    |

  @AUTHZ-008 @requires:component-flags
  Rule: AlwaysAllow turns anonymous access off

    Scenario: Under AlwaysAllow a request without credentials is turned away
      Given the API server runs with "--authorization-mode=RBAC,AlwaysAllow"
      And my requests carry no credentials
      When I send GET "/healthz"
      Then the response is 401 Unauthorized

  @AUTHZ-009 @myth @requires:component-flags
  Rule: AlwaysDeny alone forbids everything, except to system:masters
    Myth: Under AlwaysDeny nobody has any access.

    Scenario: Under AlwaysDeny only system:masters gets through
      Given the API server runs with "--authorization-mode=AlwaysDeny"
      Then these reads and dry runs soon get these answers:
        | user             | groups         | verb | object     | answer | saying                     |
        | bob              |                | list | Namespaces | 403    | : Everything is forbidden. |
        | system:anonymous |                | get  | /healthz   | 403    |                            |
        | jane             | system:masters | list | Namespaces | 200    |                            |

  @AUTHZ-010 @myth @requires:component-flags
  Rule: AlwaysDeny has no opinion, so a later authorizer can still allow
    Myth: AlwaysDeny rejects every request.

    Scenario: RBAC after AlwaysDeny still allows a request
      Given the API server runs with "--authorization-mode=AlwaysDeny,RBAC"
      And RoleBinding "boss" gives ClusterRole "cluster-admin" to User "jane"
      Then these reads and dry runs soon get these answers:
        | user | verb | object  | answer |
        | jane | list | Secrets | 200    |
        | bob  | list | Secrets | 403    |

  @AUTHZ-031
  Rule: An access review asks what the authorizers would decide, and does nothing

    Background:
      Given Role "deleter" has these rules:
        | verbs  | resources |
        | delete | secrets   |
      And RoleBinding "chores" gives Role "deleter" to User "$ID"
      And Secret "a" exists

    Scenario: An access review tells what somebody else may do
      When I create SubjectAccessReview "" with:
        """
        spec: {user: $ID, resourceAttributes: {verb: delete, resource: secrets, name: a, namespace: $NAMESPACE}}
        """
      Then the response soon is 201 with:
        | status.allowed | true                                                                             |
        | status.reason  | RBAC: allowed by RoleBinding "chores/$NAMESPACE" of Role "deleter" to User "$ID" |
      And Secret "a" is unchanged

    Scenario Outline: A user reviews their own access, as kubectl auth can-i does
      Given I am the user "$ID"
      When I create SelfSubjectAccessReview "" with:
        """
        spec: {resourceAttributes: {verb: <verb>, resource: secrets, namespace: $NAMESPACE}}
        """
      Then the response soon is 201 with:
        | status.allowed | <allowed> |

      Examples:
        | case | verb   | allowed |
        | yes  | delete | true    |
        | no   | get    | false   |

    Scenario: A rules review lists a user's rules in a namespace
      Given I am the user "$ID"
      When I create SelfSubjectRulesReview "" with:
        """
        spec: {namespace: $NAMESPACE}
        """
      Then the response soon is 201 with:
        | status.resourceRules | (contains) {verbs: [delete], apiGroups: [""], resources: [secrets]} |

  @AUTHZ-032 @requires:component-flags
  Rule: ABAC needs a file of policies

    Scenario: The server refuses to start with ABAC and no policy file
      When I start an API server with "--authorization-mode=ABAC"
      Then it refuses to start, saying "authorization-mode ABAC's authorization policy file not passed"

  @AUTHZ-033 @requires:component-flags
  Rule: Under ABAC a request is allowed if some line matches it

    Scenario: ABAC allows by a line for a user and by one for a group
      Given the API server's file "policies" holds:
        """
        {"apiVersion": "abac.authorization.kubernetes.io/v1beta1", "kind": "Policy", "spec": {"user": "bob", "namespace": "default", "resource": "secrets", "readonly": true}}
        {"apiVersion": "abac.authorization.kubernetes.io/v1beta1", "kind": "Policy", "spec": {"group": "ops", "namespace": "*", "resource": "*", "apiGroup": "apps"}}
        """
      And the API server runs with "--authorization-mode=ABAC --authorization-policy-file=policies"
      Then these reads and dry runs soon get these answers:
        | user | groups | verb   | object                            | answer | saying               |
        | bob  |        | list   | Secrets in namespace "default"    | 200    |                      |
        | bob  |        | create | Secret "a" in namespace "default" | 403    | : No policy matched. |
        | bob  |        | list   | Pods in namespace "default"       | 403    |                      |
        | bob  |        | list   | Secrets                           | 403    |                      |
        | eve  | ops    | create | Deployment "web"                  | 201    |                      |
        | eve  | ops    | list   | Secrets                           | 403    |                      |

  @AUTHZ-034 @requires:component-flags @requires:callbacks
  Rule: In the authorization mode Webhook, an outside service decides

    Scenario Outline: An authorization webhook is told the attributes of the request
      Given the API server's file "webhook" names an authorization webhook that answers:
        | user | status          |
        | bob  | {allowed: true} |
      And the API server runs with "--authorization-mode=Webhook --authorization-webhook-config-file=webhook <flag>"
      And I am the user "bob" in the groups "dev"
      When I read Namespace "default"
      Then the response is 200
      And the calls to the authorization webhook are, in order:
        | apiVersion                     | spec.user | spec.<groups>                 | spec.resourceAttributes.verb | spec.resourceAttributes.name |
        | authorization.k8s.io/<version> | bob       | [dev, "system:authenticated"] | get                          | default                      |

      Examples:
        | case       | flag                               | version | groups |
        | by default | --anonymous-auth=true              | v1beta1 | group  |
        | in v1      | --authorization-webhook-version=v1 | v1      | groups |

  @AUTHZ-035 @myth @requires:component-flags @requires:callbacks
  Rule: An authorization webhook can pass a request on, or end the chain with a denial
    Myth: Every authorizer is asked until one allows.
    A denial stops that too.

    Scenario: RBAC decides after a webhook's pass, and not after its denial
      Given the API server's file "webhook" names an authorization webhook that answers:
        | user | status                                          |
        | bob  | {allowed: false}                                |
        | eve  | {allowed: false, denied: true, reason: not Eve} |
      And the API server runs with "--authorization-mode=Webhook,RBAC --authorization-webhook-config-file=webhook"
      Then these reads and dry runs soon get these answers:
        | user | verb | object   | answer | saying    |
        | bob  | get  | /version | 200    |           |
        | eve  | get  | /version | 403    | : not Eve |

  @AUTHZ-036 @requires:component-flags @requires:callbacks
  Rule: An authorization webhook's answers are cached
    For 5 minutes if they allow, and for 30 seconds if not.

    Background:
      Given the API server's file "webhook" names an authorization webhook that answers:
        | user | status          |
        | bob  | {allowed: true} |
      And the API server runs with "--authorization-mode=Webhook --authorization-webhook-config-file=webhook"
      And these reads and dry runs soon get these answers:
        | user | verb | object   | answer |
        | bob  | get  | /version | 200    |
        | eve  | get  | /version | 403    |

    Scenario: Repeated requests are authorized from the cache
      Then these reads and dry runs soon get these answers:
        | user | verb | object   | answer |
        | bob  | get  | /version | 200    |
        | eve  | get  | /version | 403    |
      And the calls to the authorization webhook are, in order:
        | spec.user |
        | bob       |
        | eve       |

    @slow
    Scenario: After 31 seconds a cached refusal has expired
      When 31 seconds pass
      Then these reads and dry runs soon get these answers:
        | user | verb | object   | answer |
        | bob  | get  | /version | 200    |
        | eve  | get  | /version | 403    |
      And the calls to the authorization webhook are, in order:
        | spec.user |
        | bob       |
        | eve       |
        | eve       |

  @AUTHZ-037 @requires:component-flags @requires:callbacks
  Rule: An authorization webhook that fails allows nothing

    Scenario: After a failing authorization webhook, only what RBAC allows gets through
      Given the API server's file "webhook" names an authorization webhook that answers:
        | user | status |
        | bob  | 400    |
      And the API server runs with "--authorization-mode=Webhook,RBAC --authorization-webhook-config-file=webhook"
      Then these reads and dry runs soon get these answers:
        | user | verb | object   | answer | saying                 |
        | bob  | get  | /version | 200    |                        |
        | bob  | get  | /metrics | 500    | Internal Server Error: |

  @AUTHZ-943 @requires:component-flags @requires:callbacks
  Rule: Flags say how long an authorization webhook's answers are kept, and it is told every attribute that a request has

    Scenario: After the second for which they are kept, an allowed and a refused request are asked about again
      Given the API server's file "webhook" names an authorization webhook that answers:
        | user | status          |
        | bob  | {allowed: true} |
      And the API server runs with "--authorization-mode=Webhook --authorization-webhook-config-file=webhook --authorization-webhook-cache-authorized-ttl=1s --authorization-webhook-cache-unauthorized-ttl=1s"
      And these requests, one after another, get these answers:
        | user | request                         | header              | answer |
        | bob  | GET the scale of Deployment "a" | Impersonate-Uid: u1 | 404    |
        | ann  | GET /version                    |                     | 403    |
      When 2 seconds pass
      Then these requests, one after another, get these answers:
        | user | request                         | header              | answer |
        | bob  | GET the scale of Deployment "a" | Impersonate-Uid: u1 | 404    |
        | ann  | GET /version                    |                     | 403    |
      And the calls to the authorization webhook are, in order:
        | kind                | spec.user | spec.uid | spec.nonResourceAttributes  | spec.resourceAttributes                                                                                          |
        | SubjectAccessReview | bob       | u1       | (absent)                    | {namespace: $NAMESPACE, verb: get, group: apps, version: v1, resource: deployments, subresource: scale, name: a} |
        | SubjectAccessReview | ann       | (absent) | {path: /version, verb: get} | (absent)                                                                                                         |
        |                     | bob       |          |                             |                                                                                                                  |
        |                     | ann       |          |                             |                                                                                                                  |
