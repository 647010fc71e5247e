@authorization
Feature: How authorizers explain themselves
  A review's reason and a refusal's message say what was missing.

  @AUTHZ-2200 @detail
  Rule: The Node authorizer says why it has no opinion

    Scenario: A node asks for what no kubelet needs
      Given Pod "web" exists with:
        """
        spec: {nodeName: $ID, volumes: [{name: a, secret: {secretName: a}}]}
        """
      And I am the user "system:node:$ID" in the groups "system:nodes"
      Then these reads and dry runs soon get these answers:
        | verb   | object                                         | answer | saying                                                                                                                                                                                                                           |
        | get    | /api/v1/namespaces/$NAMESPACE/secrets/a/status | 403    | User "system:node:$ID" cannot get resource "secrets/status" in API group "" in the namespace "$NAMESPACE": cannot read subresource                                                                                               |
        | get    | /api/v1/secrets/a                              | 403    | User "system:node:$ID" cannot get resource "secrets" in API group "" at the cluster scope: can only read namespaced object of this type                                                                                          |
        | get    | the status of PersistentVolume "a"             | 403    | User "system:node:$ID" cannot get resource "persistentvolumes/status" in API group "" at the cluster scope: cannot get subresource                                                                                               |
        | delete | PersistentVolume "a"                           | 403    | User "system:node:$ID" cannot delete resource "persistentvolumes" in API group "" at the cluster scope: can only get individual resources of this type                                                                           |
        | list   | ServiceAccounts                                | 403    | serviceaccounts is forbidden: User "system:node:$ID" cannot list resource "serviceaccounts" in API group "" in the namespace "$NAMESPACE": can only create tokens for individual service accounts                                |
        | get    | Lease "$ID"                                    | 403    | User "system:node:$ID" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "$NAMESPACE": can only access leases in the "kube-node-lease" system namespace                                           |
        | get    | Lease "other" in namespace "kube-node-lease"   | 403    | User "system:node:$ID" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-node-lease": can only access node lease with the same name as the requesting node                                  |
        | list   | Leases in namespace "kube-node-lease"          | 403    | leases.coordination.k8s.io is forbidden: User "system:node:$ID" cannot list resource "leases" in API group "coordination.k8s.io" in the namespace "kube-node-lease": can only get, create, update, patch, or delete a node lease |
        | list   | CSINodes                                       | 403    | csinodes.storage.k8s.io is forbidden: User "system:node:$ID" cannot list resource "csinodes" in API group "storage.k8s.io" at the cluster scope: can only get, create, update, patch, or delete a CSINode                        |
        | list   | Nodes                                          | 403    | nodes is forbidden: User "system:node:$ID" cannot list resource "nodes" in API group "" at the cluster scope: node '$ID' cannot read all nodes, only its own Node object                                                         |
        | get    | Node "other"                                   | 403    | User "system:node:$ID" cannot get resource "nodes" in API group "" at the cluster scope: node '$ID' cannot read 'other', only its own Node object                                                                                |
        | list   | Pods                                           | 403    | pods is forbidden: User "system:node:$ID" cannot list resource "pods" in API group "" in the namespace "$NAMESPACE": can only list/watch pods with spec.nodeName field selector                                                  |
        | list   | Secrets                                        | 403    | secrets is forbidden: User "system:node:$ID" cannot list resource "secrets" in API group "" in the namespace "$NAMESPACE": No Object name found                                                                                  |

  @AUTHZ-2201 @detail
  Rule: A refusal to grant lists each right that the user lacks, and the roles that could not be found

    Scenario: A user whose other binding leads nowhere writes Roles
      Given Role "writer" has these rules:
        | verbs  | apiGroups                 | resources |
        | create | rbac.authorization.k8s.io | roles     |
      And RoleBinding "writer" gives Role "writer" to User "$ID"
      And RoleBinding "lost" gives Role "lost" to User "$ID"
      And I am the user "$ID"
      And dry runs that create Role "a" get these answers:
        | with                                                    | answer | saying                                                                  |
        | rules: [{verbs: [get], apiGroups: [a], resources: [b]}] | 403    | resolution errors: [role … .rbac.authorization.k8s.io "lost" not found] |
      Then dry runs that create Role "a" get these answers:
        | with                                                                                                                                   | answer | causes                  | saying                                                                                                                                                                                                                                                                                                               |
        | rules: [{verbs: [get, list], apiGroups: [a], resources: [b/c/d], resourceNames: [e]}, {verbs: [get], apiGroups: [""], resources: [f]}] | 403    |                         | user "$ID" (groups=["system:authenticated"]) is attempting to grant RBAC permissions not currently held: … {APIGroups:[""], Resources:["f"], Verbs:["get"]} … {APIGroups:["a"], Resources:["b/c/d"], ResourceNames:["e"], Verbs:["get" "list"]}; resolution errors: [ … .rbac.authorization.k8s.io "lost" not found] |
        | rules: [{apiGroups: [a], resources: [b]}]                                                                                              | 422    | rules[0].verbs Required | Required value: verbs must contain at least one value                                                                                                                                                                                                                                                                |

  @AUTHZ-2202 @detail
  Rule: A review's reason names the binding, and a ServiceAccount without a namespace is one of the binding's

    Scenario: Accounts are bound to a Role with rules and to one without
      Given Role "reader" has these rules:
        | verbs | apiGroups | resources |
        | get   | $GROUP    | widgets   |
      And Role "empty" exists
      And these objects exist:
        """
        {kind: RoleBinding, metadata: {name: a}, roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: empty}, subjects: [{kind: ServiceAccount, name: robot}]}
        ---
        {kind: RoleBinding, metadata: {name: b}, roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}, subjects: [{kind: ServiceAccount, name: robot}]}
        """
      And SubjectAccessReview "" is drafted with:
        """
        spec: {user: "system:serviceaccount:$NAMESPACE:robot", resourceAttributes: {namespace: $NAMESPACE, group: $GROUP, resource: widgets}}
        """
      Then dry runs that create SubjectAccessReview "" at "spec.resourceAttributes" get these answers:
        | with                                                                                                                    | returns                                                                                                                            |
        | verb: get                                                                                                               | status.allowed = true; status.reason = (contains) RoleBinding "b/$NAMESPACE" of Role "reader" to ServiceAccount "robot/$NAMESPACE" |
        | verb: null                                                                                                              | status = {allowed: false}                                                                                                          |
        | verb: get, fieldSelector: {requirements: [{key: a, operator: In, values: [b]}, {key: a, operator: NotIn, values: [b]}]} | status.evaluationError = (absent)                                                                                                  |
        | verb: get, fieldSelector: {requirements: [{key: a, operator: In, values: [b, c]}]}                                      | status.evaluationError = (contains) fieldSelector ignored due to parse error                                                       |
        | verb: get, fieldSelector: {requirements: [{key: a, operator: Inside, values: [b]}]}                                     | status.evaluationError = (contains) fieldSelector ignored due to parse error                                                       |
        | verb: get, labelSelector: {requirements: [{key: a, operator: XExists}]}                                                 | status.evaluationError = (contains) labelSelector ignored due to parse error                                                       |
        | verb: get, labelSelector: {requirements: [{key: a, operator: Inside}]}                                                  | status.evaluationError = (contains) labelSelector ignored due to parse error                                                       |
        | verb: get, labelSelector: {requirements: [{key: a, operator: DoesNotExist}]}                                            | status.evaluationError = (absent)                                                                                                  |
