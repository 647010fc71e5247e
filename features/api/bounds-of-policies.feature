@api
Feature: The limits of quotas, ranges, roles and priorities
  The kinds that limit others are themselves checked for what could never hold.

  @API-996
  Rule: The bounds of a LimitRange are in order, and suit its type

    Scenario: The minimum, the default request, the default and the maximum rise in this order
      Then dry runs that create LimitRange "a" at "spec.limits[0]" get these answers:
        | with                                                                                 | causes                                              | saying                                                        |
        | type: Container, min: {cpu: 2}, defaultRequest: {cpu: 1}, default: {cpu: 3}          | .defaultRequest[cpu] Invalid                        |                                                               |
        | type: Container, min: {cpu: 2}, defaultRequest: {cpu: 2}, default: {cpu: 3}          | none                                                |                                                               |
        | type: Container, min: {cpu: 2}, defaultRequest: {cpu: 4}, default: {cpu: 3}          | .defaultRequest[cpu] Invalid                        | default request value 4 is greater than default limit value 3 |
        | type: Container, max: {cpu: 2}, defaultRequest: {cpu: 2}, default: {cpu: 2}          | none                                                |                                                               |
        | type: Container, max: {cpu: 2}, defaultRequest: {cpu: 2}, default: {cpu: 3}          | .default[cpu] Invalid                               | default value 3 is greater than max value 2                   |
        | type: Container, max: {cpu: 2}, defaultRequest: {cpu: 3}, default: {cpu: 2}          | .defaultRequest[cpu] Invalid                        |                                                               |
        | type: Container, max: {cpu: 2}, defaultRequest: {cpu: 3}, default: {cpu: 3}          | .defaultRequest[cpu] Invalid, .default[cpu] Invalid |                                                               |
        | type: Container, min: {cpu: 2}, defaultRequest: {cpu: 2}, default: {cpu: 1}          | .defaultRequest[cpu] Invalid, .default[cpu] Invalid |                                                               |
        | type: Pod, min: {cpu: 2}, max: {cpu: 2}                                              | none                                                |                                                               |
        | type: Pod, min: {cpu: 3}, max: {cpu: 2}                                              | .min[cpu] Invalid                                   | min value 3 is greater than max value 2                       |
        | type: Pod, maxLimitRequestRatio: {cpu: 1}                                            | none                                                |                                                               |
        | type: Pod, maxLimitRequestRatio: {cpu: 999m}                                         | .maxLimitRequestRatio[cpu] Invalid                  | ratio 999m is less than 1                                     |
        | type: Pod, min: {cpu: 2}, max: {cpu: 6}, maxLimitRequestRatio: {cpu: 3}              | none                                                |                                                               |
        | type: Pod, min: {cpu: 2}, max: {cpu: 6}, maxLimitRequestRatio: {cpu: 3001m}          | .maxLimitRequestRatio[cpu] Invalid                  | ratio 3001m is greater than max/min = 3.000000                |
        | type: Pod, min: {cpu: 2}, maxLimitRequestRatio: {cpu: 9}                             | none                                                |                                                               |
        | type: Pod, max: {cpu: 2}, maxLimitRequestRatio: {cpu: 9}                             | none                                                |                                                               |
        | type: Container, default: {example.com/gpu: 2}, defaultRequest: {example.com/gpu: 1} | .defaultRequest[example.com/gpu] Invalid            |                                                               |
        | type: Container, default: {example.com/gpu: 2}                                       | none                                                |                                                               |

    Scenario: Each type bounds the resources that it has, and comes once
      Then dry runs that create LimitRange "a" at "spec.limits[0]" get these answers:
        | with                                                     | causes                                                | returns                                             | saying                                                                        |
        | type: Node                                               | .type Invalid                                         |                                                     | must be a standard limit type or fully qualified                              |
        | type: Pods                                               | .type Invalid                                         |                                                     |                                                                               |
        | type: MyPod                                              | .type Invalid                                         |                                                     |                                                                               |
        | type: example.com/a                                      | none                                                  |                                                     |                                                                               |
        | type: "a b"                                              | .type Invalid                                         |                                                     |                                                                               |
        | type: Pod, default: {cpu: 1}                             | .default Forbidden                                    |                                                     | may not be specified when `type` is 'Pod'                                     |
        | type: Pod, defaultRequest: {cpu: 1}                      | .defaultRequest Forbidden                             |                                                     |                                                                               |
        | type: Pod, min: {storage: 1}                             | .min[storage] Invalid                                 |                                                     | must be a standard resource for containers                                    |
        | type: Pod, max: {storage: 1}                             | .max[storage] Invalid                                 |                                                     |                                                                               |
        | type: Pod, maxLimitRequestRatio: {storage: 1}            | .maxLimitRequestRatio[storage] Invalid                |                                                     |                                                                               |
        | type: Container, default: {pods: 1}                      | .defaultRequest[pods] Invalid, .default[pods] Invalid |                                                     |                                                                               |
        | type: PersistentVolumeClaim                              | (detail) .limits Required                             |                                                     | either minimum or maximum storage value is required, but neither was provided |
        | type: PersistentVolumeClaim, min: {storage: 1}           | none                                                  |                                                     |                                                                               |
        | type: PersistentVolumeClaim, max: {storage: 1}           | none                                                  |                                                     |                                                                               |
        | type: PersistentVolumeClaim, max: {storage: 1, disks: 1} | .max[disks] Invalid                                   |                                                     | must be a standard resource type or fully qualified                           |
        | type: Container, max: {cpu: 2}                           |                                                       | .default = {cpu: "2"}; .defaultRequest = {cpu: "2"} |                                                                               |
        | type: Container, min: {cpu: 2}                           |                                                       | .default = (absent); .defaultRequest = {cpu: "2"}   |                                                                               |
        | type: Container, default: {cpu: 2}                       |                                                       | .default = {cpu: "2"}; .defaultRequest = {cpu: "2"} |                                                                               |
        | type: Pod, max: {cpu: 2}                                 |                                                       | .default = (absent)                                 |                                                                               |
      And dry runs that create LimitRange "a" at "spec.limits" get these answers:
        | with                             | causes             |
        | [{type: Pod}, {type: Pod}]       | [1].type Duplicate |
        | [{type: Pod}, {type: Container}] | none               |

  @API-997
  Rule: A quota counts known resources, and only those that its scopes can count

    Scenario: A resource is a standard one or has a prefix, and a count is whole
      Then dry runs that create ResourceQuota "a" at "spec.hard" get these answers:
        | with                         | causes                                    | saying                                |
        | pods: 500m                   | spec.hard[pods] Invalid                   | must be an integer                    |
        | resourcequotas: 500m         | spec.hard[resourcequotas] Invalid         |                                       |
        | services: 500m               | spec.hard[services] Invalid               |                                       |
        | services.nodeports: 500m     | spec.hard[services.nodeports] Invalid     |                                       |
        | services.loadbalancers: 500m | spec.hard[services.loadbalancers] Invalid |                                       |
        | replicationcontrollers: 500m | spec.hard[replicationcontrollers] Invalid |                                       |
        | secrets: 500m                | spec.hard[secrets] Invalid                |                                       |
        | configmaps: 500m             | spec.hard[configmaps] Invalid             |                                       |
        | persistentvolumeclaims: 500m | spec.hard[persistentvolumeclaims] Invalid |                                       |
        | requests.storage: 1          | none                                      |                                       |
        | requests.hugepages-2Mi: 1    | none                                      |                                       |
        | limits.ephemeral-storage: 1  | none                                      |                                       |
        | requests.memory: 1           | none                                      |                                       |
        | hugepages-2Mi: 1             | none                                      |                                       |
        | count/jobs.batch: 1          | none                                      |                                       |
        | storage: 1                   | spec.hard[storage] Invalid                | must be a standard resource for quota |
        | limits.storage: 1            | spec.hard[limits.storage] Invalid         |                                       |
        | jobs: 1                      | spec.hard[jobs] Invalid                   |                                       |
        | my.pods: 1                   | spec.hard[my.pods] Invalid                |                                       |
        | pods.x: 1                    | spec.hard[pods.x] Invalid                 |                                       |
        | my.limits.cpu: 1             | spec.hard[my.limits.cpu] Invalid          |                                       |
        | limits.cpus: 1               | spec.hard[limits.cpus] Invalid            |                                       |
        | cpu: 500m                    | none                                      |                                       |
        | cpu: -1                      | spec.hard[cpu] Invalid                    | must be greater than or equal to 0    |
      When ResourceQuota "a" exists
      Then dry runs that change the status of ResourceQuota "a" at "status" get these answers:
        | with             | causes              | saying                             |
        | hard: {pods: 1}  | none                |                                    |
        | hard: {pods: -1} | .hard[pods] Invalid |                                    |
        | used: {pods: 1}  | none                |                                    |
        | used: {pods: -1} | .used[pods] Invalid | must be greater than or equal to 0 |

    Scenario: A scope suits the resources, does not contradict another, and cannot change
      Then dry runs that create ResourceQuota "a" at "spec" get these answers:
        | with                                                                           | causes          | saying                                |
        | scopes: [Terminating], hard: {pods: 1, cpu: 1, limits.memory: 1}               | none            |                                       |
        | scopes: [Terminating], hard: {secrets: 1}                                      | .scopes Invalid |                                       |
        | scopes: [NotTerminating], hard: {pods: 1, cpu: 1, limits.memory: 1}            | none            |                                       |
        | scopes: [NotTerminating], hard: {secrets: 1}                                   | .scopes Invalid |                                       |
        | scopes: [NotBestEffort], hard: {pods: 1, cpu: 1, limits.memory: 1}             | none            |                                       |
        | scopes: [NotBestEffort], hard: {secrets: 1}                                    | .scopes Invalid |                                       |
        | scopes: [PriorityClass], hard: {pods: 1, cpu: 1, limits.memory: 1}             | none            |                                       |
        | scopes: [PriorityClass], hard: {secrets: 1}                                    | .scopes Invalid |                                       |
        | scopes: [CrossNamespacePodAffinity], hard: {pods: 1, cpu: 1, limits.memory: 1} | none            |                                       |
        | scopes: [CrossNamespacePodAffinity], hard: {secrets: 1}                        | .scopes Invalid |                                       |
        | scopes: [BestEffort], hard: {pods: 1, cpu: 1, limits.memory: 1}                | .scopes Invalid | unsupported scope applied to resource |
        | scopes: [BestEffort], hard: {secrets: 1}                                       | .scopes Invalid |                                       |
        | scopes: [BestEffort], hard: {pods: 1, count/pods: 1}                           | none            |                                       |
        | scopes: [Terminating], hard: {requests.storage: 1}                             | .scopes Invalid |                                       |
        | scopes: [VolumeAttributesClass], hard: {pods: 1}                               | .scopes Invalid |                                       |
        | scopes: [Other]                                                                | .scopes Invalid | unsupported scope                     |
        | scopes: [BestEffort, NotBestEffort]                                            | .scopes Invalid | conflicting scopes                    |
        | scopes: [Terminating, NotTerminating]                                          | .scopes Invalid |                                       |
        | scopes: [Terminating, NotBestEffort]                                           | none            |                                       |
      When ResourceQuota "a" exists with:
        """
        spec: {scopes: [Terminating, BestEffort]}
        """
      Then dry runs that change ResourceQuota "a" at "spec" get these answers:
        | with                              | causes          | saying             |
        | scopes: [Terminating]             | .scopes Invalid | field is immutable |
        | scopes: [BestEffort, Terminating] | none            |                    |

    @since:1.33
    Scenario: A quota on claims may have the scope VolumeAttributesClass
      Then dry runs that create ResourceQuota "a" at "spec" get these answers:
        | with                                                                                    | causes |
        | scopes: [VolumeAttributesClass], hard: {persistentvolumeclaims: 1, requests.storage: 1} | none   |

    Scenario: Only a scope about classes takes values
      Then dry runs that create ResourceQuota "a" at "spec.scopeSelector.matchExpressions" get these answers:
        | with                                                                                      | causes                      | saying                                                                                                |
        | [{scopeName: PriorityClass, operator: In}]                                                | (detail) .values Required   | must be at least one value when `operator` is 'In' or 'NotIn' for scope selector                      |
        | [{scopeName: PriorityClass, operator: In, values: [a]}]                                   | none                        |                                                                                                       |
        | [{scopeName: PriorityClass, operator: NotIn}]                                             | (detail) .values Required   |                                                                                                       |
        | [{scopeName: PriorityClass, operator: NotIn, values: [a]}]                                | none                        |                                                                                                       |
        | [{scopeName: PriorityClass, operator: Exists}]                                            | none                        |                                                                                                       |
        | [{scopeName: PriorityClass, operator: Exists, values: [a]}]                               | (detail) .values Invalid    | must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector                      |
        | [{scopeName: PriorityClass, operator: DoesNotExist}]                                      | none                        |                                                                                                       |
        | [{scopeName: PriorityClass, operator: DoesNotExist, values: [a]}]                         | (detail) .values Invalid    |                                                                                                       |
        | [{scopeName: PriorityClass, operator: Inside}]                                            | (detail) .operator Invalid  | not a valid selector operator                                                                         |
        | [{scopeName: PriorityClass, operator: Inside, values: [a]}]                               | (detail) .operator Invalid  |                                                                                                       |
        | [{scopeName: PriorityClass, operator: NotExists}]                                         | (detail) .operator Invalid  |                                                                                                       |
        | [{scopeName: PriorityClass, operator: NotExists, values: [a]}]                            | (detail) .operator Invalid  |                                                                                                       |
        | [{scopeName: BestEffort, operator: Exists}]                                               | none                        |                                                                                                       |
        | [{scopeName: BestEffort, operator: DoesNotExist}]                                         | (detail) .operator Invalid  | must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating |
        | [{scopeName: Other, operator: Exists}]                                                    | (detail) .scopeName Invalid | unsupported scope                                                                                     |
        | [{scopeName: Other, operator: DoesNotExist}]                                              | (detail) .scopeName Invalid |                                                                                                       |
        | [{scopeName: BestEffort, operator: Exists}, {scopeName: NotBestEffort, operator: Exists}] | . Invalid                   |                                                                                                       |
      And dry runs that create ResourceQuota "a" at "spec" get these answers:
        | with                                                                                               | causes                                  |
        | hard: {secrets: 1}, scopeSelector: {matchExpressions: [{scopeName: BestEffort, operator: Exists}]} | .scopeSelector.matchExpressions Invalid |

  @API-998
  Rule: A rule of RBAC is about resources or about URLs, and a binding names a role and subjects of known kinds

    Scenario: A rule has verbs, and only a ClusterRole's may name URLs
      Then these reads and dry runs soon get these answers:
        | verb   | object              | at              | with                                                    | causes                                                                                  | saying                                                                                               |
        | create | Role "a"            | rules[0]        | apiGroups: [""], resources: [pods]                      | .verbs Required                                                                         | verbs must contain at least one value                                                                |
        | create | Role "a"            | rules[0]        | verbs: [get]                                            | .apiGroups Required, .resources Required                                                | resource rules must supply at least one api group … resource rules must supply at least one resource |
        | create | Role "a"            | rules[0]        | verbs: [get], nonResourceURLs: [/a]                     | .nonResourceURLs Invalid                                                                | namespaced rules cannot apply to non-resource URLs                                                   |
        | create | ClusterRole "a-$ID" | rules[0]        | verbs: [get], nonResourceURLs: [/a]                     | none                                                                                    |                                                                                                      |
        | create | ClusterRole "a-$ID" | rules[0]        | verbs: [get], nonResourceURLs: [/a], apiGroups: [""]    | .nonResourceURLs Invalid                                                                | rules cannot apply to both regular resources and non-resource URLs                                   |
        | create | ClusterRole "a-$ID" | rules[0]        | verbs: [get], nonResourceURLs: [/a], resources: [pods]  | .nonResourceURLs Invalid                                                                |                                                                                                      |
        | create | ClusterRole "a-$ID" | rules[0]        | verbs: [get], nonResourceURLs: [/a], resourceNames: [a] | .nonResourceURLs Invalid                                                                |                                                                                                      |
        | create | ClusterRole "a-$ID" | aggregationRule | clusterRoleSelectors: []                                | .clusterRoleSelectors Required                                                          | at least one clusterRoleSelector required if aggregationRule is non-nil                              |
        | create | ClusterRole "a-$ID" | aggregationRule | clusterRoleSelectors: [{matchLabels: {a: b}}]           | none                                                                                    |                                                                                                      |
        | create | ClusterRole "a-$ID" | aggregationRule | clusterRoleSelectors: [{matchLabels: {a: "b c"}}]       | (detail) .clusterRoleSelectors[0] Invalid, .clusterRoleSelectors[0].matchLabels Invalid | invalid label selector                                                                               |

    Scenario: Each kind of subject has its own group, and an account of a cluster's binding has a namespace
      Given RoleBinding "a" is drafted with:
        """
        roleRef: {kind: Role, name: a}
        """
      And ClusterRoleBinding "a-$ID" is drafted with:
        """
        roleRef: {kind: ClusterRole, name: view}
        """
      Then dry runs that create RoleBinding "a" get these answers:
        | at          | with                                           | causes                        | returns                                                                             | saying                                              |
        |             | roleRef: {apiGroup: other}                     | roleRef.apiGroup NotSupported |                                                                                     | supported values: "rbac.authorization.k8s.io"       |
        |             | roleRef: {kind: Group}                         | roleRef.kind NotSupported     |                                                                                     | supported values: "Role", "ClusterRole"             |
        |             | roleRef: {kind: ClusterRole}                   | none                          |                                                                                     |                                                     |
        |             | roleRef: {name: ""}                            | roleRef.name Required         |                                                                                     |                                                     |
        |             | roleRef: {name: a/b}                           | roleRef.name Invalid          |                                                                                     |                                                     |
        | subjects[0] | kind: User, name: ""                           | .name Required                |                                                                                     |                                                     |
        | subjects[0] | kind: User, name: A                            | none                          |                                                                                     |                                                     |
        | subjects[0] | kind: ServiceAccount, name: ""                 | .name Required                |                                                                                     |                                                     |
        | subjects[0] | kind: ServiceAccount, name: A                  | .name Invalid                 |                                                                                     |                                                     |
        | subjects[0] | kind: Users, name: a                           | .kind NotSupported            |                                                                                     | supported values: "ServiceAccount", "User", "Group" |
        | subjects[0] | kind: MyGroup, name: a                         | .kind NotSupported            |                                                                                     |                                                     |
        | subjects[0] | kind: User, name: a, apiGroup: other           | .apiGroup NotSupported        |                                                                                     |                                                     |
        | subjects[0] | kind: Group, name: a, apiGroup: other          | .apiGroup NotSupported        |                                                                                     |                                                     |
        | subjects[0] | kind: ServiceAccount, name: a, apiGroup: other | .apiGroup NotSupported        |                                                                                     | supported values: ""                                |
        | subjects[0] | kind: Group, name: a                           |                               | .apiGroup = rbac.authorization.k8s.io; roleRef.apiGroup = rbac.authorization.k8s.io |                                                     |
        | subjects[0] | kind: ServiceAccount, name: a                  |                               | .apiGroup = (absent); roleRef.apiGroup = rbac.authorization.k8s.io                  |                                                     |
      And dry runs that create ClusterRoleBinding "a-$ID" get these answers:
        | with                                                      | causes                         | saying                          |
        | roleRef: {kind: Role}                                     | roleRef.kind NotSupported      | supported values: "ClusterRole" |
        | subjects: [{kind: ServiceAccount, name: a}]               | subjects[0].namespace Required |                                 |
        | subjects: [{kind: ServiceAccount, name: a, namespace: a}] | none                           |                                 |

  @API-999
  Rule: A PriorityClass of a user's has a value of at most a billion, which cannot change

    Scenario: Its name and its policy are checked too
      Given PriorityClass "a-$ID" exists with:
        """
        {value: 1}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                       | with                     | causes                        | returns                                                          | saying                                                                      |
        | create | PriorityClass "b-$ID"        | value: 1000000000        | none                          |                                                                  |                                                                             |
        | create | PriorityClass "b-$ID"        | value: 1000000001        | value Forbidden               |                                                                  | maximum allowed value of a user defined priority is 1000000000              |
        | create | PriorityClass "b-$ID"        | preemptionPolicy: Never  | none                          |                                                                  |                                                                             |
        | create | PriorityClass "b-$ID"        | preemptionPolicy: Always | preemptionPolicy NotSupported |                                                                  |                                                                             |
        | create | PriorityClass "system-$ID"   |                          | metadata.name Forbidden       |                                                                  | priority class names with 'system-' prefix are reserved for system use only |
        | create | PriorityClass "$ID-system-a" |                          | none                          |                                                                  |                                                                             |
        | change | PriorityClass "a-$ID"        | value: 2                 | value Forbidden               |                                                                  | may not be changed in an update.                                            |
        | change | PriorityClass "a-$ID"        | preemptionPolicy: Never  | preemptionPolicy Invalid      |                                                                  |                                                                             |
        | change | PriorityClass "a-$ID"        | description: a           |                               | preemptionPolicy = PreemptLowerPriority; metadata.generation = 1 |                                                                             |

  @API-1000
  Rule: A FlowSchema has a precedence and a level, and each of its rules says who asks for what

    Scenario: The precedence is from 2 to 10000, and a subject has the member that its kind names
      Given FlowSchema "a-$ID" is drafted with:
        """
        spec: {priorityLevelConfiguration: {name: a}, rules: [{subjects: [{kind: User, user: {name: a}}], resourceRules: [{verbs: [get], apiGroups: [""], resources: [pods], namespaces: [a]}], nonResourceRules: [{verbs: [get], nonResourceURLs: [/a]}]}]}
        """
      Then dry runs that create FlowSchema "a-$ID" at "spec" get these answers:
        | at                    | with                                                                        | causes                                                            | returns                    | saying                                                                                             |
        |                       | matchingPrecedence: -1                                                      | .matchingPrecedence Invalid                                       |                            | must be a positive value                                                                           |
        |                       | matchingPrecedence: 1                                                       | .matchingPrecedence Invalid                                       |                            | only the schema named 'exempt' may have matchingPrecedence 1                                       |
        |                       | matchingPrecedence: 2                                                       | none                                                              |                            |                                                                                                    |
        |                       | matchingPrecedence: 10000                                                   | none                                                              |                            |                                                                                                    |
        |                       | matchingPrecedence: 10001                                                   | .matchingPrecedence Invalid                                       |                            | must not be greater than 10000                                                                     |
        |                       | distinguisherMethod: {type: ByUser}                                         | none                                                              |                            |                                                                                                    |
        |                       | distinguisherMethod: {type: ByNamespace}                                    | none                                                              |                            |                                                                                                    |
        |                       | distinguisherMethod: {type: ByGroup}                                        | .distinguisherMethod.type NotSupported                            |                            | supported values: "ByNamespace", "ByUser"                                                          |
        |                       | priorityLevelConfiguration: {name: ""}                                      | .priorityLevelConfiguration.name Required                         |                            | must reference a priority level                                                                    |
        |                       | priorityLevelConfiguration: {name: A}                                       | .priorityLevelConfiguration.name Invalid                          |                            |                                                                                                    |
        |                       | matchingPrecedence: 0                                                       |                                                                   | .matchingPrecedence = 1000 |                                                                                                    |
        | .rules[0]             | subjects: []                                                                | .subjects Required                                                |                            | subjects must contain at least one value                                                           |
        | .rules[0]             | resourceRules: null                                                         | none                                                              |                            |                                                                                                    |
        | .rules[0]             | nonResourceRules: null                                                      | none                                                              |                            |                                                                                                    |
        | .rules[0]             | nonResourceRules: null, resourceRules: null                                 | . Required                                                        |                            | at least one of resourceRules and nonResourceRules has to be non-empty                             |
        | .rules[0].subjects[0] | kind: Robot                                                                 | .kind NotSupported                                                |                            | supported values: "Group", "ServiceAccount", "User"                                                |
        | .rules[0].subjects[0] | kind: Group                                                                 | (detail) .group Required, .user Forbidden                         |                            | user is forbidden when subject kind is not 'User' … group is required when subject kind is 'Group' |
        | .rules[0].subjects[0] | kind: ServiceAccount                                                        | (detail) .serviceAccount Required, .user Forbidden                |                            | serviceAccount is required when subject kind is 'ServiceAccount'                                   |
        | .rules[0].subjects[0] | user: {name: ""}                                                            | .user.name Required                                               |                            |                                                                                                    |
        | .rules[0].subjects[0] | kind: Group, user: null, group: {name: a}                                   | none                                                              |                            |                                                                                                    |
        | .rules[0].subjects[0] | kind: Group, user: null, group: {name: ""}                                  | .group.name Required                                              |                            |                                                                                                    |
        | .rules[0].subjects[0] | kind: ServiceAccount, user: null, serviceAccount: {name: "*", namespace: a} | none                                                              |                            |                                                                                                    |
        | .rules[0].subjects[0] | kind: ServiceAccount, user: null, serviceAccount: {name: A, namespace: a.b} | .serviceAccount.name Invalid, .serviceAccount.namespace Invalid   |                            |                                                                                                    |
        | .rules[0].subjects[0] | kind: ServiceAccount, user: null, serviceAccount: {}                        | .serviceAccount.name Required, .serviceAccount.namespace Required |                            | must specify namespace for service account                                                         |

    Scenario: A list is not empty, and a star stands alone in it
      Given FlowSchema "a-$ID" is drafted with:
        """
        spec: {priorityLevelConfiguration: {name: a}, rules: [{subjects: [{kind: User, user: {name: a}}], resourceRules: [{verbs: [get], apiGroups: [""], resources: [pods], namespaces: [a]}], nonResourceRules: [{verbs: [get], nonResourceURLs: [/a]}]}]}
        """
      Then dry runs that create FlowSchema "a-$ID" at "spec.rules[0].resourceRules[0]" get these answers:
        | with                                                                         | causes                 | saying                                                                                                       |
        | verbs: []                                                                    | .verbs Required        |                                                                                                              |
        | verbs: ["*"]                                                                 | none                   |                                                                                                              |
        | verbs: ["*", a]                                                              | .verbs Invalid         |                                                                                                              |
        | apiGroups: []                                                                | .apiGroups Required    |                                                                                                              |
        | apiGroups: ["*"]                                                             | none                   |                                                                                                              |
        | apiGroups: ["*", a]                                                          | .apiGroups Invalid     | if '*' is present, must not specify other api groups                                                         |
        | resources: []                                                                | .resources Required    |                                                                                                              |
        | resources: ["*"]                                                             | none                   |                                                                                                              |
        | resources: ["*", a]                                                          | .resources Invalid     |                                                                                                              |
        | namespaces: []                                                               | .namespaces Required   | resource rules that are not cluster scoped must supply at least one namespace                                |
        | namespaces: ["*"]                                                            | none                   |                                                                                                              |
        | namespaces: ["*", a]                                                         | .namespaces Invalid    | if '*' is present, must not specify other namespaces                                                         |
        | verbs: [create, delete, deletecollection, list, patch, proxy, update, watch] | none                   |                                                                                                              |
        | verbs: [get, fetch]                                                          | .verbs NotSupported    | supported values: "create", "delete", "deletecollection", "get", "list", "patch", "proxy", "update", "watch" |
        | namespaces: [a.b]                                                            | .namespaces[0] Invalid | each member of this list must be '*' or a DNS-1123 label;                                                    |
        | namespaces: [], clusterScope: true                                           | none                   |                                                                                                              |
      And dry runs that create FlowSchema "a-$ID" at "spec.rules[0].nonResourceRules[0]" get these answers:
        | with                      | causes                      | saying                               |
        | verbs: []                 | .verbs Required             |                                      |
        | nonResourceURLs: []       | .nonResourceURLs Required   |                                      |
        | nonResourceURLs: ["*"]    | none                        |                                      |
        | nonResourceURLs: [""]     | .nonResourceURLs[0] Invalid | must not be empty                    |
        | nonResourceURLs: [a/]     | .nonResourceURLs[0] Invalid | must start with slash                |
        | nonResourceURLs: [/]      | none                        |                                      |
        | nonResourceURLs: ["/a b"] | .nonResourceURLs[0] Invalid | must not contain white-space         |
        | nonResourceURLs: [/a//b]  | .nonResourceURLs[0] Invalid | must not contain double slash        |
        | nonResourceURLs: [/a/*]   | none                        |                                      |
        | nonResourceURLs: [/a*]    | .nonResourceURLs[0] Invalid | wildcard can only do suffix matching |
        | nonResourceURLs: [/*/a]   | .nonResourceURLs[0] Invalid |                                      |

  @API-1001
  Rule: A priority level is limited unless it is the exempt one, and its queues can be dealt

    Scenario: Shares and percentages are in range, and only a level that queues has queues
      Given PriorityLevelConfiguration "a-$ID" is drafted with:
        """
        spec: {type: Limited, limited: {limitResponse: {type: Queue, queuing: {}}}}
        """
      Then dry runs that create PriorityLevelConfiguration "a-$ID" at "spec" get these answers:
        | at                             | with                                                                                      | causes                                                                                   | returns                                                                                                                        | saying                                                                             |
        |                                | type: Exempt                                                                              | (detail) .limited Forbidden, .type Invalid                                               |                                                                                                                                | must be nil if the type is not Limited                                             |
        |                                | type: Other                                                                               | .type NotSupported                                                                       |                                                                                                                                | supported values: "Exempt", "Limited"                                              |
        |                                | limited: null                                                                             | .limited Required                                                                        |                                                                                                                                | must not be empty when type is Limited                                             |
        |                                | exempt: {}                                                                                | .exempt Forbidden                                                                        |                                                                                                                                | must be nil if the type is Limited                                                 |
        |                                | type: Exempt, limited: null, exempt: {nominalConcurrencyShares: -1, lendablePercent: 101} | .exempt.lendablePercent Invalid, .exempt.nominalConcurrencyShares Invalid, .type Invalid |                                                                                                                                | must be 'Exempt' if and only if                                                    |
        | .limited                       | nominalConcurrencyShares: 0                                                               | none                                                                                     |                                                                                                                                |                                                                                    |
        | .limited                       | nominalConcurrencyShares: -1                                                              | .nominalConcurrencyShares Invalid                                                        |                                                                                                                                | must be a non-negative integer                                                     |
        | .limited                       | lendablePercent: -1                                                                       | .lendablePercent Invalid                                                                 |                                                                                                                                |                                                                                    |
        | .limited                       | lendablePercent: 100                                                                      | none                                                                                     |                                                                                                                                |                                                                                    |
        | .limited                       | lendablePercent: 101                                                                      | .lendablePercent Invalid                                                                 |                                                                                                                                |                                                                                    |
        | .limited                       | borrowingLimitPercent: 0                                                                  | none                                                                                     |                                                                                                                                |                                                                                    |
        | .limited                       | borrowingLimitPercent: -1                                                                 | .borrowingLimitPercent Invalid                                                           |                                                                                                                                | if specified, must be a non-negative integer                                       |
        | .limited                       | limitResponse: {queuing: null}                                                            | .limitResponse.queuing Required                                                          |                                                                                                                                | must not be empty if limited.limitResponse.type is Limited                         |
        | .limited                       | limitResponse: {type: Reject}                                                             | .limitResponse.queuing Forbidden                                                         |                                                                                                                                | must be nil if limited.limitResponse.type is not Limited                           |
        | .limited                       | limitResponse: {type: Reject, queuing: null}                                              | none                                                                                     |                                                                                                                                |                                                                                    |
        | .limited                       | limitResponse: {type: Drop}                                                               | .limitResponse.type NotSupported                                                         |                                                                                                                                | supported values: "Queue", "Reject"                                                |
        | .limited                       | borrowingLimitPercent: null                                                               |                                                                                          | .nominalConcurrencyShares = 30; .lendablePercent = 0; .limitResponse.queuing = {queues: 64, handSize: 8, queueLengthLimit: 50} |                                                                                    |
        | .limited.limitResponse.queuing | queueLengthLimit: 1                                                                       | none                                                                                     |                                                                                                                                |                                                                                    |
        | .limited.limitResponse.queuing | queueLengthLimit: -1                                                                      | .queueLengthLimit Invalid                                                                |                                                                                                                                |                                                                                    |
        | .limited.limitResponse.queuing | handSize: -1                                                                              | .handSize Invalid                                                                        |                                                                                                                                | must be positive                                                                   |
        | .limited.limitResponse.queuing | handSize: 10                                                                              | none                                                                                     |                                                                                                                                |                                                                                    |
        | .limited.limitResponse.queuing | handSize: 11                                                                              | .handSize Invalid                                                                        |                                                                                                                                | required entropy bits of deckSize 64 and handSize 11 should not be greater than 60 |
        | .limited.limitResponse.queuing | queues: 7                                                                                 | .handSize Invalid                                                                        |                                                                                                                                |                                                                                    |
        | .limited.limitResponse.queuing | queues: 8                                                                                 | none                                                                                     |                                                                                                                                |                                                                                    |
        | .limited.limitResponse.queuing | queues: -1                                                                                | (detail) .handSize Invalid, .queues Invalid                                              |                                                                                                                                |                                                                                    |
        | .limited.limitResponse.queuing | handSize: 1, queues: 10000000                                                             | none                                                                                     |                                                                                                                                |                                                                                    |
        | .limited.limitResponse.queuing | handSize: 1, queues: 10000001                                                             | .queues Invalid                                                                          |                                                                                                                                | must not be greater than 10000000                                                  |

    Scenario: Each condition of a level or a schema has a type of its own, and writing one changes nothing else
      Given PriorityLevelConfiguration "a-$ID" exists with:
        """
        spec: {type: Limited, limited: {nominalConcurrencyShares: 0, limitResponse: {type: Reject}}}
        """
      Then dry runs that change the status of PriorityLevelConfiguration "a-$ID" get these answers:
        | with                                                          | causes                              | returns                                                     |
        | status: {conditions: [{type: A}, {type: B}]}                  | none                                |                                                             |
        | status: {conditions: [{type: A}, {type: A}]}                  | status.conditions[1].type Duplicate |                                                             |
        | status: {conditions: [{status: "True"}]}                      | status.conditions[0].type Required  |                                                             |
        | metadata: {labels: {a: b}}, status: {conditions: [{type: A}]} |                                     | metadata.labels.a = (absent); status.conditions[0].type = A |

    @disruptive
    Scenario: The specs of the mandatory schemas and of the level catch-all are fixed
      Then these reads and dry runs soon get these answers:
        | verb   | object                                 | with                                                                 | causes       | returns                                                         | saying                                      |
        | change | FlowSchema "exempt"                    | spec: {priorityLevelConfiguration: {name: a}}                        | spec Invalid |                                                                 | spec of 'exempt' must equal the fixed value |
        | change | FlowSchema "exempt"                    | metadata: {labels: {a: b}}                                           | none         |                                                                 |                                             |
        | change | FlowSchema "catch-all"                 | spec: {priorityLevelConfiguration: {name: a}}                        | spec Invalid |                                                                 |                                             |
        | change | FlowSchema "catch-all"                 | metadata: {labels: {a: b}}                                           | none         |                                                                 |                                             |
        | change | PriorityLevelConfiguration "catch-all" | spec: {limited: {lendablePercent: 1}}                                | spec Invalid |                                                                 |                                             |
        | change | PriorityLevelConfiguration "catch-all" | metadata: {labels: {a: b}}                                           | none         |                                                                 |                                             |
        | change | PriorityLevelConfiguration "exempt"    | spec: {exempt: {nominalConcurrencyShares: null, lendablePercent: 5}} |              | spec.exempt = {nominalConcurrencyShares: 0, lendablePercent: 5} |                                             |

  @API-1704
  Rule: A LimitRange may give huge pages or an extended resource a default request alone, but not one that differs from the default limit

    Scenario: Default requests are given with and without a default limit
      Then dry runs that create LimitRange "a" at "spec" get these answers:
        | with                                                                                             | causes                                           | saying                                                              |
        | limits: [{type: Container, defaultRequest: {a.example/b: 1}}]                                    | none                                             |                                                                     |
        | limits: [{type: Container, defaultRequest: {hugepages-2Mi: 2Mi}}]                                | none                                             |                                                                     |
        | limits: [{type: Container, defaultRequest: {a.example/b: 2}, default: {a.example/b: 2}}]         | none                                             |                                                                     |
        | limits: [{type: Container, defaultRequest: {a.example/b: 1}, default: {a.example/b: 2}}]         | .limits[0].defaultRequest[a.example/b] Invalid   | default value 2 must equal to defaultRequest value 1 in a.example/b |
        | limits: [{type: Container, defaultRequest: {hugepages-2Mi: 2Mi}, default: {hugepages-2Mi: 4Mi}}] | .limits[0].defaultRequest[hugepages-2Mi] Invalid |                                                                     |
