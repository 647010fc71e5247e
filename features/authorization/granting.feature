@authorization
Feature: Granting, impersonating and reviewing, part by part
  A right is compared with what its holder has in each of its parts: verb, group, resource, subresource, name and path.

  @AUTHZ-910
  Rule: Whoever holds a right for one name, subresource or path cannot grant it for more

    Scenario: A user writes ClusterRoles with what they hold, and none with more or with an aggregation rule
      Given ClusterRole "$ID" has these rules:
        | verbs  | apiGroups                 | resources         | resourceNames | nonResourceURLs |
        | create | rbac.authorization.k8s.io | clusterroles      |               |                 |
        | get    | $GROUP                    | widgets, */status | web           |                 |
        | get    |                           |                   |               | /$ID/*          |
      And ClusterRoleBinding "$ID" gives ClusterRole "$ID" to User "$ID"
      And I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb   | object              | with                                                                                                     | answer | saying                                                             |
        | create | ClusterRole "$ID-a" |                                                                                                          | 201    |                                                                    |
        | create | ClusterRole "$ID-a" | rules: [{verbs: [get], apiGroups: [$GROUP], resources: [widgets, gadgets/status], resourceNames: [web]}] | 201    |                                                                    |
        | create | ClusterRole "$ID-a" | rules: [{verbs: [get], apiGroups: [$GROUP], resources: [widgets]}]                                       | 403    |                                                                    |
        | create | ClusterRole "$ID-a" | rules: [{verbs: [get], apiGroups: [$GROUP], resources: [widgets], resourceNames: [web, db]}]             | 403    |                                                                    |
        | create | ClusterRole "$ID-a" | rules: [{verbs: [get], apiGroups: [$GROUP], resources: [widgets/scale], resourceNames: [web]}]           | 403    |                                                                    |
        | create | ClusterRole "$ID-a" | rules: [{verbs: ["*"], apiGroups: [$GROUP], resources: [widgets], resourceNames: [web]}]                 | 403    | APIGroups:["$GROUP"], Resources:["widgets"], ResourceNames:["web"] |
        | create | ClusterRole "$ID-a" | rules: [{verbs: [get], nonResourceURLs: [/$ID/a]}]                                                       | 201    |                                                                    |
        | create | ClusterRole "$ID-a" | rules: [{verbs: [get], nonResourceURLs: [/$ID]}]                                                         | 403    | {NonResourceURLs:["/$ID"], Verbs:["get"]}                          |
        | create | ClusterRole "$ID-a" | aggregationRule: {clusterRoleSelectors: [{matchLabels: {a: $ID}}]}                                       | 403    | must have cluster-admin privileges to use the aggregationRule      |

  @AUTHZ-911
  Rule: A role with more than its editor holds can lose a finalizer or be deleted, and cannot be changed or bound

    Scenario: Only the bookkeeping of a stronger role is open, and a missing role cannot be bound
      Given Role "editor" has these rules:
        | verbs                 | apiGroups                 | resources           |
        | create, patch, delete | rbac.authorization.k8s.io | roles, rolebindings |
      And RoleBinding "editor" gives Role "editor" to User "$ID"
      And Role "strong" exists with:
        """
        {metadata: {finalizers: [a.example/keep]}, rules: [{verbs: [get], apiGroups: [""], resources: [secrets]}]}
        """
      And I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb   | object          | with                                 | answer | saying                                       |
        | patch  | Role "strong"   | metadata: {finalizers: null}         | 200    |                                              |
        | patch  | Role "strong"   | metadata: {labels: {team: blue}}     | 403    | user "$ID" (groups=["system:authenticated"]) |
        | delete | Role "strong"   |                                      | 200    |                                              |
        | create | RoleBinding "a" | roleRef: {kind: Role, name: strong}  | 403    |                                              |
        | create | RoleBinding "a" | roleRef: {kind: Role, name: missing} | 404    |                                              |

  @AUTHZ-912
  Rule: To impersonate a uid, an extra or a service account takes a right for that very value

    Scenario: A service account takes on the parts of a user that it has been granted
      Given ClusterRole "$ID" has these rules:
        | verbs       | apiGroups             | resources                       | resourceNames |
        | impersonate |                       | users, groups, serviceaccounts  | $ID           |
        | impersonate | authentication.k8s.io | uids, userextras/a.example/team | $ID           |
      And ClusterRoleBinding "$ID" gives ClusterRole "$ID" to ServiceAccount "default"
      And I ask for a $TOKEN of ServiceAccount "default"
      And I present the token "$TOKEN"
      And these reads and dry runs soon get these answers:
        | user | verb | object   | answer |
        | $ID  | get  | /version | 200    |
      Then these requests, one after another, get these answers:
        | user                             | groups | request                                                | header                                    | with | answer | returns                                                   |
        | $ID                              |        | POST /apis/authentication.k8s.io/v1/selfsubjectreviews | Impersonate-Uid: $ID                      | {}   | 201    | status.userInfo.uid: $ID; status.userInfo.extra: (absent) |
        | $ID                              |        | POST /apis/authentication.k8s.io/v1/selfsubjectreviews | Impersonate-Uid: other                    | {}   | 403    |                                                           |
        | $ID                              |        | POST /apis/authentication.k8s.io/v1/selfsubjectreviews | Impersonate-Extra-a.example%2fteam: $ID   | {}   | 201    | status.userInfo.extra: {a.example/team: [$ID]}            |
        | $ID                              |        | POST /apis/authentication.k8s.io/v1/selfsubjectreviews | Impersonate-Extra-a.example%2fteam: other | {}   | 403    |                                                           |
        | $ID                              |        | POST /apis/authentication.k8s.io/v1/selfsubjectreviews | Impersonate-Extra-team: $ID               | {}   | 403    |                                                           |
        | system:serviceaccount:shop:$ID   | $ID    | POST /apis/authentication.k8s.io/v1/selfsubjectreviews |                                           | {}   | 201    | status.userInfo.groups: [$ID, "system:authenticated"]     |
        | system:serviceaccount:shop:other |        | POST /apis/authentication.k8s.io/v1/selfsubjectreviews |                                           | {}   | 403    |                                                           |

    Scenario: An impersonated user is marked as authenticated only if no group says already whether it is
      Then these requests, one after another, get these answers:
        | user                        | groups                    | request                                                | with | answer | returns                                               |
        | jane                        | system:authenticated, dev | POST /apis/authentication.k8s.io/v1/selfsubjectreviews | {}   | 201    | status.userInfo.groups: ["system:authenticated", dev] |
        | jane                        | system:unauthenticated    | POST /apis/authentication.k8s.io/v1/selfsubjectreviews | {}   | 403    |                                                       |
        | system:anonymous            |                           | POST /apis/authentication.k8s.io/v1/selfsubjectreviews | {}   | 403    |                                                       |
        | system:serviceaccount:a:b:c |                           | POST /apis/authentication.k8s.io/v1/selfsubjectreviews | {}   | 201    | status.userInfo.groups: ["system:authenticated"]      |

  @AUTHZ-913
  Rule: An access review is decided without a selector that cannot be read, and says so

    Scenario: Selectors that can be read leave no error, and the others leave one
      Then these requests, one after another, get these answers:
        | request                                                 | with                                                                                                                                                                                                      | answer | returns                           |
        | POST /apis/authorization.k8s.io/v1/subjectaccessreviews | spec: {user: $ID, resourceAttributes: {verb: list, resource: pods, labelSelector: {rawSelector: a}, fieldSelector: {rawSelector: a=b}}}                                                                   | 201    | status.evaluationError: (absent)  |
        | POST /apis/authorization.k8s.io/v1/subjectaccessreviews | spec: {user: $ID, resourceAttributes: {verb: list, resource: pods, fieldSelector: {rawSelector: a}}}                                                                                                      | 201    | status.evaluationError: (present) |
        | POST /apis/authorization.k8s.io/v1/subjectaccessreviews | spec: {user: $ID, resourceAttributes: {verb: list, resource: pods, labelSelector: {rawSelector: a in}}}                                                                                                   | 201    | status.evaluationError: (present) |
        | POST /apis/authorization.k8s.io/v1/subjectaccessreviews | spec: {user: $ID, resourceAttributes: {verb: list, resource: pods, labelSelector: {requirements: [{key: a, operator: Exists}]}, fieldSelector: {requirements: [{key: a, operator: NotIn, values: [b]}]}}} | 201    | status.evaluationError: (absent)  |
        | POST /apis/authorization.k8s.io/v1/subjectaccessreviews | spec: {user: $ID, resourceAttributes: {verb: list, resource: pods, fieldSelector: {requirements: [{key: a, operator: In, values: [b]}, {key: a, operator: In, values: [b, c]}]}}}                         | 201    | status.evaluationError: (present) |
        | POST /apis/authorization.k8s.io/v1/subjectaccessreviews | spec: {user: $ID, resourceAttributes: {verb: list, resource: pods, fieldSelector: {requirements: [{key: a, operator: Inside, values: [b]}]}}}                                                             | 201    | status.evaluationError: (present) |
        | POST /apis/authorization.k8s.io/v1/subjectaccessreviews | spec: {user: $ID, resourceAttributes: {verb: list, resource: pods, labelSelector: {requirements: [{key: a, operator: Inside, values: [b]}]}}}                                                             | 201    | status.evaluationError: (present) |

  @AUTHZ-914
  Rule: An access review of a node's list is decided by its field selector

    Scenario: A node may list the Pods that are selected by its own name
      Then these requests, one after another, get these answers:
        | request                                                 | with                                                                                                                                                                                            | answer | returns               |
        | POST /apis/authorization.k8s.io/v1/subjectaccessreviews | spec: {user: "system:node:$ID", groups: ["system:nodes"], resourceAttributes: {verb: list, resource: pods, fieldSelector: {rawSelector: spec.nodeName=$ID}}}                                    | 201    | status.allowed: true  |
        | POST /apis/authorization.k8s.io/v1/subjectaccessreviews | spec: {user: "system:node:$ID", groups: ["system:nodes"], resourceAttributes: {verb: list, resource: pods, fieldSelector: {rawSelector: spec.nodeName!=$ID}}}                                   | 201    | status.allowed: false |
        | POST /apis/authorization.k8s.io/v1/subjectaccessreviews | spec: {user: "system:node:$ID", groups: ["system:nodes"], resourceAttributes: {verb: list, resource: pods, fieldSelector: {requirements: [{key: spec.nodeName, operator: In, values: [$ID]}]}}} | 201    | status.allowed: true  |
        | POST /apis/authorization.k8s.io/v1/subjectaccessreviews | spec: {user: "system:node:$ID", groups: ["system:nodes"], resourceAttributes: {verb: list, resource: pods, fieldSelector: {requirements: [{key: metadata.name, operator: In, values: [$ID]}]}}} | 201    | status.allowed: false |

  @AUTHZ-915
  Rule: On any cluster the group system:masters may do anything, and a user of that name may not

    Scenario: A review allows system:masters a verb that nobody has been granted
      Then these requests, one after another, get these answers:
        | request                                                 | with                                                                                                               | answer | returns               |
        | POST /apis/authorization.k8s.io/v1/subjectaccessreviews | spec: {user: $ID, groups: ["system:masters"], resourceAttributes: {verb: bless, group: $GROUP, resource: widgets}} | 201    | status.allowed: true  |
        | POST /apis/authorization.k8s.io/v1/subjectaccessreviews | spec: {user: "system:masters", resourceAttributes: {verb: bless, group: $GROUP, resource: widgets}}                | 201    | status.allowed: false |

  @AUTHZ-916
  Rule: A RoleBinding's service account without a namespace is the one in the binding's own

    Scenario: Of two accounts with one name, only the local one is bound
      Given Role "reader" has these rules:
        | verbs | resources |
        | list  | secrets   |
      And RoleBinding "reader" exists with:
        """
        roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
        subjects: [{kind: ServiceAccount, name: robot}]
        """
      Then these reads and dry runs soon get these answers:
        | user                                   | verb | object  | answer |
        | system:serviceaccount:$NAMESPACE:robot | list | Secrets | 200    |
        | system:serviceaccount:other:robot      | list | Secrets | 403    |
