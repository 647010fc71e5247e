@authorization
Feature: Role-based access control
  A role lists what may be done, and a binding says who may do it, and where. Here $ID is also a user's name.

  @AUTHZ-020
  Rule: RBAC is part of the API server, and has roles from the start

    Scenario: The API server serves the four kinds of RBAC
      When I send GET "/apis/rbac.authorization.k8s.io/v1"
      Then the response is 200 with:
        | resources[*].kind | (in any order) [ClusterRole, ClusterRoleBinding, Role, RoleBinding] |

    Scenario Outline: Each built-in role for people grants its own rights
      Given RoleBinding "team" gives ClusterRole "<case>" to User "$ID"
      And I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb   | object            | answer    |
        | list   | Pods              | 200       |
        | list   | Secrets           | <secrets> |
        | list   | Roles             | <roles>   |
        | create | ResourceQuota "a" | <quota>   |

      Examples:
        | case          | secrets | roles | quota |
        | view          | 403     | 403   | 403   |
        | edit          | 200     | 403   | 403   |
        | admin         | 200     | 200   | 403   |
        | cluster-admin | 200     | 200   | 201   |

  @AUTHZ-021
  Rule: A Role and a RoleBinding grant the listed verbs on the listed resources, in their namespace

    Scenario: Each part of a Role's rule limits what it grants
      Given Role "reader" has these rules:
        | verbs | resources           | apiGroups           |
        | list  | events, deployments | apps, events.k8s.io |
      And RoleBinding "reader" gives Role "reader" to User "$ID"
      And I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb   | object                                      | answer |
        | list   | Deployments                                 | 200    |
        | create | Deployment "web"                            | 403    |
        | list   | ReplicaSets                                 | 403    |
        | list   | Events as events.k8s.io/v1                  | 200    |
        | list   | Events as v1                                | 403    |
        | list   | Deployments in namespace "$OTHER_NAMESPACE" | 403    |
        | list   | Deployments in all namespaces               | 403    |

  @AUTHZ-022
  Rule: A ClusterRole and a ClusterRoleBinding grant their rules everywhere

    Scenario: A ClusterRoleBinding grants in every namespace, and outside them
      Given ClusterRole "$ID" has these rules:
        | verbs | resources          |
        | list  | limitranges, nodes |
      And ClusterRoleBinding "$ID" gives ClusterRole "$ID" to User "$ID"
      And I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb | object                        | answer |
        | list | LimitRanges                   | 200    |
        | list | LimitRanges in all namespaces | 200    |
        | list | Nodes                         | 200    |
        | list | Pods                          | 403    |

  @AUTHZ-023
  Rule: A RoleBinding to a ClusterRole grants its rules in one namespace

    Scenario: A RoleBinding to a ClusterRole grants nothing outside its namespace
      Given ClusterRole "$ID" has these rules:
        | verbs | resources   |
        | list  | pods, nodes |
      And RoleBinding "local" gives ClusterRole "$ID" to User "$ID"
      And I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb | object                               | answer |
        | list | Pods                                 | 200    |
        | list | Pods in namespace "$OTHER_NAMESPACE" | 403    |
        | list | Nodes                                | 403    |

  @AUTHZ-024
  Rule: A binding's subject is a user, a group or a service account

    Scenario: A user, a group and a service account each get a binding's rights
      Given Role "reader" has these rules:
        | verbs | resources |
        | list  | pods      |
      And RoleBinding "a" gives Role "reader" to User "jane"
      And RoleBinding "b" gives Role "reader" to Group "dev"
      And RoleBinding "c" gives Role "reader" to ServiceAccount "robot"
      Then these reads and dry runs soon get these answers:
        | user                                   | groups | verb | object | answer |
        | jane                                   |        | list | Pods   | 200    |
        | bob                                    | dev    | list | Pods   | 200    |
        | system:serviceaccount:$NAMESPACE:robot |        | list | Pods   | 200    |
        | dev                                    | jane   | list | Pods   | 403    |
        | robot                                  |        | list | Pods   | 403    |
        | system:serviceaccount:elsewhere:robot  |        | list | Pods   | 403    |

  @AUTHZ-025
  Rule: resourceNames keeps a rule to the objects that it names

    Scenario: Under resourceNames a request must name the object in its path, or select it
      Given Secret "mine" exists
      And Role "keeper" has these rules:
        | verbs             | resources | resourceNames |
        | get, list, create | secrets   | mine, new     |
      And RoleBinding "keeper" gives Role "keeper" to User "$ID"
      And I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb   | object          | using                            | answer |
        | get    | Secret "mine"   |                                  | 200    |
        | get    | Secret "theirs" |                                  | 403    |
        | list   | Secrets         |                                  | 403    |
        | list   | Secrets         | fieldSelector=metadata.name=mine | 200    |
        | create | Secret "new"    |                                  | 403    |

  @AUTHZ-026
  Rule: Permissions add up, and soon follow a change of a role or a binding
    The authorizer reads from a cache, so a request that comes right after a change may still get the old answer.

    Background:
      Given Role "pods" has these rules:
        | verbs | resources |
        | list  | pods      |
      And Role "secrets" has these rules:
        | verbs | resources |
        | list  | secrets   |
      And RoleBinding "pods" gives Role "pods" to User "$ID"
      And RoleBinding "secrets" gives Role "secrets" to User "$ID"
      And these reads and dry runs soon get these answers:
        | user | verb | object  | answer |
        | $ID  | list | Pods    | 200    |
        | $ID  | list | Secrets | 200    |

    Scenario: A user loses the rights of a deleted binding
      When I delete RoleBinding "secrets"
      Then these reads and dry runs soon get these answers:
        | user | verb | object  | answer |
        | $ID  | list | Pods    | 200    |
        | $ID  | list | Secrets | 403    |

    Scenario: A user's rights follow a changed role
      When I send Role "secrets" this merge patch:
        """
        rules: [{verbs: [list], apiGroups: [""], resources: [services]}]
        """
      Then these reads and dry runs soon get these answers:
        | user | verb | object   | answer |
        | $ID  | list | Services | 200    |
        | $ID  | list | Secrets  | 403    |

  @AUTHZ-027
  Rule: In RBAC, each subresource and each verb needs a rule of its own

    Background:
      Given Pod "web" exists with:
        """
        spec: {schedulerName: nobody}
        """

    Scenario: A rule does not cover neighbouring verbs and subresources
      Given Role "some" has these rules:
        | verbs              | resources |
        | get, patch, delete | pods      |
      And RoleBinding "some" gives Role "some" to User "$ID"
      And I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb             | object                  | answer | saying                                                            |
        | get              | Pod "web"               | 200    |                                                                   |
        | patch            | Pod "web"               | 200    |                                                                   |
        | delete           | Pod "web"               | 200    |                                                                   |
        | get              | the status of Pod "web" | 403    |                                                                   |
        | get              | the log of Pod "web"    | 403    | resource "pods/log" in API group "" in the namespace "$NAMESPACE" |
        | get              | the exec of Pod "web"   | 403    |                                                                   |
        | list             | Pods                    | 403    |                                                                   |
        | watch            | Pods                    | 403    |                                                                   |
        | update           | Pod "web"               | 403    |                                                                   |
        | deletecollection | Pods                    | 403    |                                                                   |

    Scenario: A rule can grant one subresource of every resource
      Given Role "status" has these rules:
        | verbs | resources |
        | get   | */status  |
      And RoleBinding "status" gives Role "status" to User "$ID"
      And I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb | object                  | answer |
        | get  | the status of Pod "web" | 200    |
        | get  | Pod "web"               | 403    |

  @AUTHZ-028
  Rule: Nobody can grant what they do not hold, without the verb escalate or bind

    Background:
      Given Role "manager" has these rules:
        | verbs  | resources           | apiGroups                 |
        | create | roles, rolebindings | rbac.authorization.k8s.io |
        | list   | pods                |                           |
      And RoleBinding "manager" gives Role "manager" to User "$ID"

    Scenario: Without escalate or bind, a user grants only what they hold
      Given I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb   | object          | with                                                            | answer | saying                                                     |
        | create | Role "a"        | rules: [{verbs: [list], apiGroups: [""], resources: [pods]}]    | 201    |                                                            |
        | create | Role "a"        | rules: [{verbs: [list], apiGroups: [""], resources: [secrets]}] | 403    | is attempting to grant RBAC permissions not currently held |
        | create | RoleBinding "a" | roleRef: {kind: Role, name: manager}                            | 201    |                                                            |
        | create | RoleBinding "a" | roleRef: {kind: ClusterRole, name: cluster-admin}               | 403    | is attempting to grant RBAC permissions not currently held |

    Scenario Outline: With escalate or bind, a user grants more than they hold
      Given Role "more" has these rules:
        | verbs  | resources           | apiGroups                 |
        | <case> | roles, clusterroles | rbac.authorization.k8s.io |
      And RoleBinding "more" gives Role "more" to User "$ID"
      And I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb   | object          | with                                                            | answer    |
        | create | Role "a"        | rules: [{verbs: [list], apiGroups: [""], resources: [secrets]}] | <role>    |
        | create | RoleBinding "a" | roleRef: {kind: ClusterRole, name: cluster-admin}               | <binding> |

      Examples:
        | case     | role | binding |
        | escalate | 201  | 403     |
        | bind     | 403  | 201     |

  @AUTHZ-029
  Rule: A binding keeps its role for life, whether or not the role exists

    Background:
      Given RoleBinding "haunted" gives Role "ghost" to User "$ID"

    Scenario: A binding to a missing role grants nothing
      Then these reads and dry runs soon get these answers:
        | user | verb | object | answer | saying                                                 |
        | $ID  | list | Pods   | 403    | RBAC: role.rbac.authorization.k8s.io "ghost" not found |

    Scenario: A binding's roleRef cannot be changed
      When I send RoleBinding "haunted" this merge patch:
        """
        roleRef: {name: other}
        """
      Then the response is 422 Invalid, saying "cannot change roleRef"

  @AUTHZ-030
  Rule: A path that is no resource is granted by nonResourceURLs, through a ClusterRoleBinding only

    Scenario: nonResourceURLs take effect through a ClusterRoleBinding, and not a RoleBinding
      Given ClusterRole "$ID" has these rules:
        | verbs | nonResourceURLs |
        | get   | /metrics        |
      And RoleBinding "local" gives ClusterRole "$ID" to User "$ID-local"
      And ClusterRoleBinding "$ID" gives ClusterRole "$ID" to User "$ID"
      Then these reads and dry runs soon get these answers:
        | user      | verb | object        | answer |
        | $ID       | get  | /metrics      | 200    |
        | $ID       | get  | /metrics/slis | 403    |
        | $ID-local | get  | /metrics      | 403    |

  @AUTHZ-038
  Rule: An aggregated ClusterRole has the rules of the roles that it selects

    Scenario: An aggregated ClusterRole gains and loses the rules of a part
      Given ClusterRole "$ID" exists with:
        """
        aggregationRule: {clusterRoleSelectors: [{matchLabels: {part-of: $ID}}]}
        """
      When ClusterRole "$ID-part" exists with:
        """
        metadata: {labels: {part-of: $ID}}
        rules: [{verbs: [list], apiGroups: [""], resources: [pods]}]
        """
      Then ClusterRole "$ID" soon has:
        | rules[*].resources | [[pods]] |
      When I delete ClusterRole "$ID-part"
      Then ClusterRole "$ID" soon has:
        | rules[*].resources | [] |
