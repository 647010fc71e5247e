@api
Feature: The limits of a pod's own fields
  Most rows change the template of a Deployment, which is held to the rules of a pod.

  @API-920
  Rule: A pod's names, policies and resolver settings have fixed forms and limits

    Scenario: Each field that names something has the form of that name
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | with                                             | causes                                                           | saying                                            |
        | serviceAccountName: a.b                          | none                                                             |                                                   |
        | serviceAccountName: A                            | .serviceAccountName Invalid                                      |                                                   |
        | nodeName: a.b                                    | none                                                             |                                                   |
        | nodeName: A                                      | .nodeName Invalid                                                |                                                   |
        | priorityClassName: a.b                           | none                                                             |                                                   |
        | priorityClassName: A                             | .priorityClassName Invalid                                       |                                                   |
        | runtimeClassName: a.b                            | none                                                             |                                                   |
        | runtimeClassName: A                              | .runtimeClassName Invalid                                        |                                                   |
        | hostname: a                                      | none                                                             |                                                   |
        | hostname: a.b                                    | .hostname Invalid                                                |                                                   |
        | subdomain: a                                     | none                                                             |                                                   |
        | subdomain: a.b                                   | .subdomain Invalid                                               |                                                   |
        | nodeSelector: {a: "b c"}                         | .nodeSelector Invalid                                            |                                                   |
        | readinessGates: [{conditionType: example.com/A}] | none                                                             |                                                   |
        | readinessGates: [{conditionType: "a b"}]         | .readinessGates[0].conditionType Invalid                         |                                                   |
        | schedulingGates: [{name: a}, {name: b}]          | none                                                             |                                                   |
        | schedulingGates: [{name: a}, {name: a}]          | .schedulingGates[1] Duplicate                                    |                                                   |
        | schedulingGates: [{name: "a b"}]                 | .schedulingGates[0] Invalid                                      |                                                   |
        | hostAliases: [{ip: 192.0.2.1, hostnames: [a.b]}] | none                                                             |                                                   |
        | hostAliases: [{ip: 192.0.2.1, hostnames: [A]}]   | .hostAliases[0].hostnames[0] Invalid                             |                                                   |
        | hostAliases: [{ip: web, hostnames: [a.b]}]       | .hostAliases[0].ip Invalid                                       |                                                   |
        | hostAliases: [{ip: web, hostnames: [A]}]         | .hostAliases[0].hostnames[0] Invalid, .hostAliases[0].ip Invalid |                                                   |
        | preemptionPolicy: Never                          | none                                                             |                                                   |
        | preemptionPolicy: PreemptLowerPriority           | none                                                             |                                                   |
        | preemptionPolicy: Always                         | .preemptionPolicy NotSupported                                   | supported values: "PreemptLowerPriority", "Never" |
        | preemptionPolicy: ""                             | .preemptionPolicy Required                                       |                                                   |
        | overhead: {cpu: -1}                              | (detail) .overhead.limits[cpu] Invalid                           | must be greater than or equal to 0                |
      And dry runs that create PodTemplate "a" at "template.spec" get these answers:
        | with                                                                 | causes                         | saying                                           |
        | containers: [{name: a, image: a}], activeDeadlineSeconds: 0          | .activeDeadlineSeconds Invalid |                                                  |
        | containers: [{name: a, image: a}], activeDeadlineSeconds: 1          | none                           |                                                  |
        | containers: [{name: a, image: a}], activeDeadlineSeconds: 2147483647 | none                           |                                                  |
        | containers: [{name: a, image: a}], activeDeadlineSeconds: 2147483648 | .activeDeadlineSeconds Invalid |                                                  |
        | containers: [{name: a, image: a}], restartPolicy: Sometimes          | .restartPolicy NotSupported    | supported values: "Always", "OnFailure", "Never" |

    Scenario: A resolver has up to 3 servers and 32 search domains
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | at         | with                                                                                                         | causes                            | saying                                                                            |
        |            | dnsPolicy: Default                                                                                           | none                              |                                                                                   |
        |            | dnsPolicy: ClusterFirstWithHostNet                                                                           | none                              |                                                                                   |
        |            | dnsPolicy: Cluster                                                                                           | .dnsPolicy NotSupported           |                                                                                   |
        |            | dnsPolicy: None                                                                                              | .dnsConfig Required               | must provide `dnsConfig` when `dnsPolicy` is None                                 |
        |            | dnsPolicy: None, dnsConfig: {}                                                                               | .dnsConfig.nameservers Required   | must provide at least one DNS nameserver when `dnsPolicy` is None                 |
        |            | dnsPolicy: None, dnsConfig: {nameservers: [192.0.2.1]}                                                       | none                              |                                                                                   |
        |            | dnsPolicy: None, dnsConfig: {nameservers: [web]}                                                             | .dnsConfig.nameservers[0] Invalid |                                                                                   |
        | .dnsConfig | nameservers: [(3 × 192.0.2.#,)]                                                                              | none                              |                                                                                   |
        | .dnsConfig | nameservers: [(4 × 192.0.2.#,)]                                                                              | .nameservers Invalid              | must not have more than 3 nameservers                                             |
        | .dnsConfig | searches: [(32 × a#,)]                                                                                       | none                              |                                                                                   |
        | .dnsConfig | searches: [(33 × a#,)]                                                                                       | .searches Invalid                 | must not have more than 32 search paths                                           |
        | .dnsConfig | searches: [(253 × a), (253 × b), (253 × c), (253 × d), (253 × e), (253 × f), (253 × g), (253 × h), (16 × i)] | none                              |                                                                                   |
        | .dnsConfig | searches: [(253 × a), (253 × b), (253 × c), (253 × d), (253 × e), (253 × f), (253 × g), (253 × h), (17 × i)] | .searches Invalid                 | must not have more than 2048 characters (including spaces) in the search list     |
        | .dnsConfig | searches: [a.b.]                                                                                             | none                              |                                                                                   |
        | .dnsConfig | searches: [a_]                                                                                               | .searches[0] Invalid              |                                                                                   |
        | .dnsConfig | searches: [A]                                                                                                | .searches[0] Invalid              | a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters |
        | .dnsConfig | searches: [a..]                                                                                              | .searches[0] Invalid              |                                                                                   |
        | .dnsConfig | searches: [(253 × a)]                                                                                        | none                              |                                                                                   |
        | .dnsConfig | searches: [(254 × a)]                                                                                        | .searches[0] Invalid              |                                                                                   |
        | .dnsConfig | options: [{name: a}]                                                                                         | none                              |                                                                                   |
        | .dnsConfig | options: [{value: a}]                                                                                        | .options[0] Required              | must not be empty                                                                 |

    @since:1.33
    Scenario: A search domain may be a single dot, or hold underscores
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | at         | with               | causes |
        | .dnsConfig | searches: [.]      | none   |
        | .dnsConfig | searches: [_a.b_c] | none   |

  @API-921
  Rule: Tolerations, affinities and spread constraints must be well formed

    Scenario: A toleration's operator, value and effect suit each other
      Then dry runs that create Deployment "a" at "spec.template.spec.tolerations[0]" get these answers:
        | with                                             | causes                 | saying                                                                                   |
        | operator: Exists                                 | none                   |                                                                                          |
        | operator: Equal                                  | .operator Invalid      | operator must be Exists when `key` is empty, which means "match all values and all keys" |
        | key: a                                           | none                   |                                                                                          |
        | key: "a b"                                       | .key Invalid           |                                                                                          |
        | key: a, operator: Equal, value: b                | none                   |                                                                                          |
        | key: a, operator: Equal, value: "b c"            | .operator Invalid      |                                                                                          |
        | key: a, operator: Exists, value: b               | .operator Invalid      | value must be empty when `operator` is 'Exists'                                          |
        | key: a, operator: In                             | .operator NotSupported | supported values: "Equal", "Exists"                                                      |
        | key: a, operator: In, value: "b c"               | .operator NotSupported |                                                                                          |
        | key: a, value: "b c"                             | .operator Invalid      |                                                                                          |
        | key: a, effect: NoSchedule                       | none                   |                                                                                          |
        | key: a, effect: PreferNoSchedule                 | none                   |                                                                                          |
        | key: a, effect: NoExecute                        | none                   |                                                                                          |
        | key: a, effect: Never                            | .effect NotSupported   |                                                                                          |
        | key: a, tolerationSeconds: 5                     | .effect Invalid        | effect must be 'NoExecute' when `tolerationSeconds` is set                               |
        | key: a, tolerationSeconds: 5, effect: NoSchedule | .effect Invalid        |                                                                                          |
        | key: a, tolerationSeconds: 5, effect: NoExecute  | none                   |                                                                                          |

    Scenario: A node selector's values suit its operator
      Then dry runs that create Deployment "a" at "spec.template.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution" get these answers:
        | at                    | with                                                                 | causes                                | saying                                                                            |
        |                       | nodeSelectorTerms: []                                                | .nodeSelectorTerms Required           |                                                                                   |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: a, operator: In}]                           | .matchExpressions[0].values Required  |                                                                                   |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: a, operator: In, values: ["1"]}]            | none                                  |                                                                                   |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: a, operator: NotIn}]                        | .matchExpressions[0].values Required  |                                                                                   |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: a, operator: NotIn, values: ["1"]}]         | none                                  |                                                                                   |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: a, operator: Exists}]                       | none                                  |                                                                                   |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: a, operator: Exists, values: ["1"]}]        | .matchExpressions[0].values Forbidden |                                                                                   |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: a, operator: DoesNotExist}]                 | none                                  |                                                                                   |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: a, operator: DoesNotExist, values: ["1"]}]  | .matchExpressions[0].values Forbidden |                                                                                   |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: a, operator: Gt}]                           | .matchExpressions[0].values Required  | must be specified single value when `operator` is 'Lt' or 'Gt'                    |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: a, operator: Gt, values: ["1"]}]            | none                                  |                                                                                   |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: a, operator: Lt}]                           | .matchExpressions[0].values Required  |                                                                                   |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: a, operator: Lt, values: ["1"]}]            | none                                  |                                                                                   |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: a, operator: Gt, values: ["1", "2"]}]       | .matchExpressions[0].values Required  |                                                                                   |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: a, operator: Is}]                           | .matchExpressions[0].operator Invalid |                                                                                   |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: "a b", operator: Exists}]                   | .matchExpressions[0].key Invalid      |                                                                                   |
        | .nodeSelectorTerms[0] | matchFields: [{key: metadata.name, operator: In, values: [a]}]       | none                                  |                                                                                   |
        | .nodeSelectorTerms[0] | matchFields: [{key: metadata.name, operator: NotIn, values: [a]}]    | none                                  |                                                                                   |
        | .nodeSelectorTerms[0] | matchFields: [{key: metadata.name, operator: In}]                    | .matchFields[0].values Required       | must be only one value when `operator` is 'In' or 'NotIn' for node field selector |
        | .nodeSelectorTerms[0] | matchFields: [{key: metadata.name, operator: NotIn, values: [a, b]}] | .matchFields[0].values Required       |                                                                                   |
        | .nodeSelectorTerms[0] | matchFields: [{key: metadata.name, operator: In, values: [A]}]       | .matchFields[0].values[0] Invalid     |                                                                                   |
        | .nodeSelectorTerms[0] | matchFields: [{key: metadata.name, operator: Exists}]                | .matchFields[0].operator Invalid      |                                                                                   |
        | .nodeSelectorTerms[0] | matchFields: [{key: metadata.name, operator: Into}]                  | .matchFields[0].operator Invalid      | not a valid selector operator                                                     |
        | .nodeSelectorTerms[0] | matchFields: [{key: metadata.name, operator: NotNotIn}]              | .matchFields[0].operator Invalid      |                                                                                   |
        | .nodeSelectorTerms[0] | matchFields: [{key: spec.podCIDR, operator: In, values: [A]}]        | .matchFields[0].key Invalid           |                                                                                   |

    @since:1.33
    Scenario: A node selector's value has the form of a label's value
      Then dry runs that create Deployment "a" at "spec.template.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution" get these answers:
        | at                    | with                                                        | causes                                 |
        | .nodeSelectorTerms[0] | matchExpressions: [{key: a, operator: In, values: ["b c"]}] | .matchExpressions[0].values[0] Invalid |

    Scenario: A preference weighs from 1 to 100
      Then dry runs that create Deployment "a" at "spec.template.spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0]" get these answers:
        | with                                                                                 | causes                                          | saying                         |
        | weight: 0                                                                            | .weight Invalid                                 | must be in the range 1-100     |
        | weight: 1                                                                            | none                                            |                                |
        | weight: 100                                                                          | none                                            |                                |
        | weight: 101                                                                          | .weight Invalid                                 |                                |
        | weight: 1, preference: {matchExpressions: [{key: "a b", operator: Exists}]}          | .preference.matchExpressions[0].key Invalid     |                                |
        | weight: 1, preference: {matchExpressions: [{key: a, operator: In}]}                  | .preference.matchExpressions[0].values Required |                                |
        | weight: 1, preference: {matchExpressions: [{key: a, operator: In, values: ["b c"]}]} | none                                            |                                |
        | weight: 1, preference: {matchFields: [{key: a, operator: In, values: [a]}]}          | .preference.matchFields[0].key Invalid          | not a valid field selector key |
      And dry runs that create Deployment "a" at "spec.template.spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution[0]" get these answers:
        | with                                               | causes                                                |
        | weight: 0, podAffinityTerm: {topologyKey: a}       | .weight Invalid                                       |
        | weight: 0, podAffinityTerm: {topologyKey: "a b"}   | .podAffinityTerm.topologyKey Invalid, .weight Invalid |
        | weight: 100, podAffinityTerm: {topologyKey: a}     | none                                                  |
        | weight: 100, podAffinityTerm: {topologyKey: "a b"} | .podAffinityTerm.topologyKey Invalid                  |

    Scenario: A term about other pods has a topology key, and label keys only beside a selector
      Then dry runs that create Deployment "a" at "spec.template.spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0]" get these answers:
        | with                                                                                                                      | causes                                               | saying                                              |
        | topologyKey: ""                                                                                                           | (detail) .topologyKey Invalid, .topologyKey Required |                                                     |
        | topologyKey: a                                                                                                            | none                                                 |                                                     |
        | topologyKey: a, labelSelector: {matchLabels: {a: "b c"}}                                                                  | .labelSelector.matchLabels Invalid                   |                                                     |
        | topologyKey: a, namespaceSelector: {matchLabels: {a: "b c"}}                                                              | .namespaceSelector.matchLabels Invalid               |                                                     |
        | topologyKey: a, namespaces: [a]                                                                                           | none                                                 |                                                     |
        | topologyKey: a, namespaces: [a.b]                                                                                         | (detail) .namespace Invalid                          |                                                     |
        | topologyKey: a, matchLabelKeys: [a]                                                                                       | .matchLabelKeys Forbidden                            |                                                     |
        | topologyKey: a, matchLabelKeys: [a], labelSelector: {}                                                                    | none                                                 |                                                     |
        | topologyKey: a, matchLabelKeys: ["a b"], labelSelector: {}                                                                | .matchLabelKeys[0] Invalid                           |                                                     |
        | topologyKey: a, mismatchLabelKeys: [a]                                                                                    | .mismatchLabelKeys Forbidden                         |                                                     |
        | topologyKey: a, mismatchLabelKeys: [a], labelSelector: {}                                                                 | none                                                 |                                                     |
        | topologyKey: a, mismatchLabelKeys: ["a b"], labelSelector: {}                                                             | .mismatchLabelKeys[0] Invalid                        |                                                     |
        | topologyKey: a, labelSelector: {}, matchLabelKeys: [a], mismatchLabelKeys: [a]                                            | .matchLabelKeys[0] Invalid                           | exists in both matchLabelKeys and mismatchLabelKeys |
        | topologyKey: a, labelSelector: {}, matchLabelKeys: [a], mismatchLabelKeys: [b]                                            | none                                                 |                                                     |
        | topologyKey: a, matchLabelKeys: [a], labelSelector: {matchLabels: {a: x}, matchExpressions: [{key: a, operator: Exists}]} | (detail) [0] Invalid                                 |                                                     |
        | topologyKey: a, matchLabelKeys: [b], labelSelector: {matchLabels: {a: x}, matchExpressions: [{key: a, operator: Exists}]} | none                                                 |                                                     |

    Scenario: A spread constraint has a positive skew, and no twin
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.topologySpreadConstraints" get these answers:
        | at  | with                                                          | causes                                                                                              | saying                                                                         |
        | [0] | maxSkew: 0                                                    | .maxSkew Invalid                                                                                    | must be greater than zero                                                      |
        | [0] | topologyKey: ""                                               | .topologyKey Required                                                                               | can not be empty                                                               |
        | [0] | whenUnsatisfiable: ScheduleAnyway                             | none                                                                                                |                                                                                |
        | [0] | whenUnsatisfiable: Wait                                       | .whenUnsatisfiable NotSupported                                                                     | supported values: "DoNotSchedule", "ScheduleAnyway"                            |
        | [0] | whenUnsatisfiable: ScheduleAnyway, minDomains: 1              | .minDomains Invalid                                                                                 | can only use minDomains if whenUnsatisfiable=DoNotSchedule, not ScheduleAnyway |
        | [0] | minDomains: 0                                                 | .minDomains Invalid                                                                                 | must be greater than zero                                                      |
        | [0] | minDomains: 1                                                 | none                                                                                                |                                                                                |
        | [0] | nodeAffinityPolicy: Honor                                     | none                                                                                                |                                                                                |
        | [0] | nodeAffinityPolicy: Ignore                                    | none                                                                                                |                                                                                |
        | [0] | nodeAffinityPolicy: Obey                                      | .nodeAffinityPolicy NotSupported                                                                    | supported values: "Honor", "Ignore"                                            |
        | [0] | nodeTaintsPolicy: Honor                                       | none                                                                                                |                                                                                |
        | [0] | nodeTaintsPolicy: Ignore                                      | none                                                                                                |                                                                                |
        | [0] | nodeTaintsPolicy: Obey                                        | .nodeTaintsPolicy NotSupported                                                                      | supported values: "Honor", "Ignore"                                            |
        | [0] | matchLabelKeys: [a]                                           | .matchLabelKeys Forbidden                                                                           | must not be specified when labelSelector is not set                            |
        | [0] | matchLabelKeys: [a], labelSelector: {}                        | none                                                                                                |                                                                                |
        | [0] | labelSelector: {matchLabels: {a: "b c"}}                      | .labelSelector.matchLabels Invalid                                                                  |                                                                                |
        | [1] | maxSkew: 2, topologyKey: a, whenUnsatisfiable: DoNotSchedule  | (detail) spec.template.spec.topologySpreadConstraints[0].{topologyKey, whenUnsatisfiable} Duplicate | {a, DoNotSchedule}                                                             |
        | [1] | maxSkew: 2, topologyKey: a, whenUnsatisfiable: ScheduleAnyway | none                                                                                                |                                                                                |
        | [1] | maxSkew: 2, topologyKey: b, whenUnsatisfiable: DoNotSchedule  | none                                                                                                |                                                                                |

  @API-922
  Rule: A pod that names its operating system has no settings of the other

    Scenario: A Windows pod has no Linux settings of its own
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {os: {name: windows}}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | at               | with                                | causes                           | saying                          |
        |                  | hostPID: true                       | .hostPID Forbidden               | cannot be set for a windows pod |
        |                  | hostIPC: true                       | .hostIPC Forbidden               |                                 |
        |                  | shareProcessNamespace: true         | .shareProcessNamespace Forbidden |                                 |
        |                  | hostNetwork: true                   | none                             |                                 |
        | .securityContext | runAsUser: 1                        | .runAsUser Forbidden             |                                 |
        | .securityContext | runAsGroup: 1                       | .runAsGroup Forbidden            |                                 |
        | .securityContext | fsGroup: 1                          | .fsGroup Forbidden               |                                 |
        | .securityContext | appArmorProfile: {type: Unconfined} | .appArmorProfile Forbidden       |                                 |
        | .securityContext | seccompProfile: {type: Unconfined}  | .seccompProfile Forbidden        |                                 |
        | .securityContext | seLinuxOptions: {}                  | .seLinuxOptions Forbidden        |                                 |
        | .securityContext | fsGroupChangePolicy: Always         | .fsGroupChangePolicy Forbidden   |                                 |
        | .securityContext | sysctls: [{name: a, value: b}]      | .sysctls Forbidden               |                                 |
        | .securityContext | supplementalGroups: [1]             | .supplementalGroups Forbidden    |                                 |
        | .securityContext | runAsNonRoot: true                  | none                             |                                 |
        | .securityContext | windowsOptions: {}                  | none                             |                                 |

    @since:1.33
    Scenario: A Windows pod says nothing of user namespaces, or of the policies for groups and SELinux
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {os: {name: windows}}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | at               | with                            | causes                              |
        |                  | hostUsers: true                 | .hostUsers Forbidden                |
        | .securityContext | supplementalGroupsPolicy: Merge | .supplementalGroupsPolicy Forbidden |
        | .securityContext | seLinuxChangePolicy: Recursive  | .seLinuxChangePolicy Forbidden      |

    Scenario: Nor have its containers, and a Linux pod has no Windows settings
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {os: {name: windows}}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].securityContext" get these answers:
        | with                                | causes                              |
        | runAsUser: 1                        | .runAsUser Forbidden                |
        | runAsGroup: 1                       | .runAsGroup Forbidden               |
        | appArmorProfile: {type: Unconfined} | .appArmorProfile Forbidden          |
        | seccompProfile: {type: Unconfined}  | .seccompProfile Forbidden           |
        | seLinuxOptions: {}                  | .seLinuxOptions Forbidden           |
        | capabilities: {}                    | .capabilities Forbidden             |
        | windowsOptions: {}                  | none                                |
        | readOnlyRootFilesystem: false       | .readOnlyRootFilesystem Forbidden   |
        | privileged: false                   | .privileged Forbidden               |
        | allowPrivilegeEscalation: false     | .allowPrivilegeEscalation Forbidden |
        | procMount: Default                  | .procMount Forbidden                |
      And dry runs that create Deployment "b" at "spec.template.spec" get these answers:
        | with                                                                                        | causes                                                  | saying                                        |
        | os: {name: ""}                                                                              | .os.name Required                                       |                                               |
        | os: {name: plan9}                                                                           | .os NotSupported                                        | supported values: "linux", "windows"          |
        | os: {name: linux}, hostPID: true                                                            | none                                                    |                                               |
        | os: {name: linux}, securityContext: {windowsOptions: {}}                                    | .securityContext.windowsOptions Forbidden               | windows options cannot be set for a linux pod |
        | os: {name: linux}, containers: [{name: a, image: a, securityContext: {windowsOptions: {}}}] | .containers[0].securityContext.windowsOptions Forbidden |                                               |

  @API-923
  Rule: What a pod shares with its node must not contradict its other settings

    Scenario: A pod with its own users or a shared process namespace stays out of the node's namespaces
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | with                                                                                        | causes                                                  | saying                                                   |
        | hostUsers: true, hostNetwork: true                                                          | none                                                    |                                                          |
        | hostUsers: true, hostPID: true                                                              | none                                                    |                                                          |
        | hostUsers: true, hostIPC: true                                                              | none                                                    |                                                          |
        | hostPID: true, shareProcessNamespace: true                                                  | (detail) .securityContext.shareProcessNamespace Invalid | ShareProcessNamespace and HostPID cannot both be enabled |
        | hostPID: true, shareProcessNamespace: false                                                 | none                                                    |                                                          |
        | hostUsers: false, containers: [{name: a, image: a, securityContext: {procMount: Unmasked}}] | none                                                    |                                                          |

    @since:1.34
    Scenario: A pod with its own users shares neither the node's namespaces nor block devices, and only such a pod may unmask proc
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | with                                                                                                                                                         | causes                                           | saying                                      |
        | hostUsers: false, hostNetwork: true                                                                                                                          | .hostNetwork Forbidden                           |                                             |
        | hostUsers: false, hostPID: true                                                                                                                              | (detail) .HostPID Forbidden                      | when `hostUsers` is false                   |
        | hostUsers: false, hostIPC: true                                                                                                                              | (detail) .HostIPC Forbidden                      |                                             |
        | hostUsers: true, containers: [{name: a, image: a, securityContext: {procMount: Unmasked}}]                                                                   | .containers[0].securityContext.procMount Invalid | `hostUsers` must be false to use `Unmasked` |
        | hostUsers: false, volumes: [{name: v, persistentVolumeClaim: {claimName: a}}], containers: [{name: a, image: a, volumeDevices: [{name: v, devicePath: /a}]}] | .containers[0].volumeDevices Forbidden           |                                             |

    @requires:component-flags
    Scenario: Host processes need the node's network, and all containers or none are such
      Given the API server runs with "--allow-privileged=true"
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | with                                                                                                                                                                    | causes                                                            | saying                                                                                        |
        | securityContext: {windowsOptions: {hostProcess: true}}                                                                                                                  | .hostNetwork Invalid                                              | hostNetwork must be true if pod contains any hostProcess containers                           |
        | hostNetwork: true, securityContext: {windowsOptions: {hostProcess: true}}                                                                                               | none                                                              |                                                                                               |
        | hostNetwork: true, containers: [{name: a, image: a, securityContext: {windowsOptions: {hostProcess: true}}}]                                                            | none                                                              |                                                                                               |
        | hostNetwork: true, containers: [{name: a, image: a, securityContext: {windowsOptions: {hostProcess: true}}}, {name: b, image: a}]                                       | . Invalid                                                         | If pod contains any hostProcess containers then all containers must be HostProcess containers |
        | hostNetwork: true, securityContext: {windowsOptions: {hostProcess: true}}, containers: [{name: a, image: a, securityContext: {windowsOptions: {hostProcess: true}}}]    | none                                                              |                                                                                               |
        | hostNetwork: true, securityContext: {windowsOptions: {hostProcess: true}}, containers: [{name: a, image: a, securityContext: {windowsOptions: {hostProcess: false}}}]   | .containers[0].securityContext.windowsOptions.hostProcess Invalid | pod hostProcess value must be identical if both are specified, was true                       |
        | hostNetwork: true, securityContext: {windowsOptions: {hostProcess: false}}, containers: [{name: a, image: a, securityContext: {windowsOptions: {hostProcess: true}}}]   | .containers[0].securityContext.windowsOptions.hostProcess Invalid |                                                                                               |
        | hostNetwork: true, securityContext: {windowsOptions: {hostProcess: false}}, containers: [{name: a, image: a, securityContext: {windowsOptions: {hostProcess: false}}}]  | none                                                              |                                                                                               |
        | containers: [{name: a, image: a, securityContext: {privileged: true, allowPrivilegeEscalation: true}}]                                                                  | none                                                              |                                                                                               |
        | containers: [{name: a, image: a, securityContext: {privileged: true, allowPrivilegeEscalation: false}}]                                                                 | .containers[0].securityContext Invalid                            | cannot set `allowPrivilegeEscalation` to false and `privileged` to true                       |
        | volumes: [{name: v}], containers: [{name: a, image: a, securityContext: {privileged: true}, volumeMounts: [{name: v, mountPath: /v, mountPropagation: Bidirectional}]}] | none                                                              |                                                                                               |

    @requires:component-flags
    Scenario: A server that allows no privileged containers allows no host processes either
      Given the API server runs with "--allow-privileged=false"
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | with                                                                       | causes                                              | saying                                                  |
        | hostNetwork: true, securityContext: {windowsOptions: {hostProcess: true}}  | . Forbidden                                         | hostProcess containers are disallowed by cluster policy |
        | hostNetwork: true, securityContext: {windowsOptions: {hostProcess: false}} | none                                                |                                                         |
        | containers: [{name: a, image: a, securityContext: {privileged: true}}]     | .containers[0].securityContext.privileged Forbidden | disallowed by cluster policy                            |
        | containers: [{name: a, image: a, securityContext: {privileged: false}}]    | none                                                |                                                         |

  @API-924
  Rule: The annotations that mean something on a pod must be sound, and agree with its fields

    Scenario: A deletion cost is a 32-bit number, and a profile is one of the known forms
      Then dry runs that create Deployment "a" at "spec.template.metadata.annotations" get these answers:
        | with                                                                | causes                                                                                           | warning                                                          | saying                                                 |
        | controller.kubernetes.io/pod-deletion-cost: "0"                     | none                                                                                             |                                                                  |                                                        |
        | controller.kubernetes.io/pod-deletion-cost: "-15"                   | none                                                                                             |                                                                  |                                                        |
        | controller.kubernetes.io/pod-deletion-cost: "2147483647"            | none                                                                                             |                                                                  |                                                        |
        | controller.kubernetes.io/pod-deletion-cost: "2147483648"            | (detail) spec.template.annotations[controller.kubernetes.io/pod-deletion-cost] Invalid           |                                                                  |                                                        |
        | controller.kubernetes.io/pod-deletion-cost: "+1"                    | (detail) spec.template.annotations[controller.kubernetes.io/pod-deletion-cost] Invalid           |                                                                  |                                                        |
        | controller.kubernetes.io/pod-deletion-cost: "01"                    | (detail) spec.template.annotations[controller.kubernetes.io/pod-deletion-cost] Invalid           |                                                                  |                                                        |
        | controller.kubernetes.io/pod-deletion-cost: "1.0"                   | (detail) spec.template.annotations[controller.kubernetes.io/pod-deletion-cost] Invalid           |                                                                  |                                                        |
        | controller.kubernetes.io/pod-deletion-cost: ""                      | (detail) spec.template.annotations[controller.kubernetes.io/pod-deletion-cost] Invalid           |                                                                  |                                                        |
        | seccomp.security.alpha.kubernetes.io/pod: docker/default            | none                                                                                             | non-functional in v1.27+; use the "seccompProfile" field instead |                                                        |
        | seccomp.security.alpha.kubernetes.io/pod: runtime/default           | none                                                                                             |                                                                  |                                                        |
        | seccomp.security.alpha.kubernetes.io/pod: unconfined                | none                                                                                             |                                                                  |                                                        |
        | seccomp.security.alpha.kubernetes.io/pod: localhost/a               | none                                                                                             |                                                                  |                                                        |
        | seccomp.security.alpha.kubernetes.io/pod: localhost/../a            | (detail) spec.template.annotations.seccomp.security.alpha.kubernetes.io/pod Invalid              |                                                                  |                                                        |
        | seccomp.security.alpha.kubernetes.io/pod: localhost//a              | (detail) spec.template.annotations.seccomp.security.alpha.kubernetes.io/pod Invalid              |                                                                  |                                                        |
        | seccomp.security.alpha.kubernetes.io/pod: other                     | (detail) spec.template.annotations.seccomp.security.alpha.kubernetes.io/pod Invalid              |                                                                  | must be a valid seccomp profile                        |
        | container.seccomp.security.alpha.kubernetes.io/app: unconfined      | none                                                                                             |                                                                  |                                                        |
        | container.seccomp.security.alpha.kubernetes.io/app: other           | (detail) spec.template.annotations.container.seccomp.security.alpha.kubernetes.io/app Invalid    |                                                                  |                                                        |
        | container.apparmor.security.beta.kubernetes.io/app: ""              | none                                                                                             |                                                                  |                                                        |
        | container.apparmor.security.beta.kubernetes.io/app: runtime/default | none                                                                                             |                                                                  |                                                        |
        | container.apparmor.security.beta.kubernetes.io/app: localhost/a     | none                                                                                             |                                                                  |                                                        |
        | container.apparmor.security.beta.kubernetes.io/app: docker/default  | (detail) spec.template.annotations[container.apparmor.security.beta.kubernetes.io/app] Invalid   |                                                                  | invalid AppArmor profile name: "docker/default"        |
        | container.apparmor.security.beta.kubernetes.io/other: unconfined    | (detail) spec.template.annotations[container.apparmor.security.beta.kubernetes.io/other] Invalid |                                                                  | container not found                                    |
        | kubernetes.io/config.mirror: a                                      | (detail) spec.template.annotations[kubernetes.io/config.mirror] Invalid                          |                                                                  | must set spec.nodeName if mirror pod annotation is set |
        | "a b": c                                                            | (detail) spec.template.annotations Invalid                                                       |                                                                  |                                                        |

    Scenario: A profile that is named in both ways is the same
      Given Deployment "a" is drafted with:
        """
        spec: {template: {metadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: docker/default, container.seccomp.security.alpha.kubernetes.io/app: localhost/a, container.apparmor.security.beta.kubernetes.io/app: localhost/b}}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | at                             | with                                                    | causes                                                                          | saying                                                        |
        | .securityContext               | seccompProfile: {type: RuntimeDefault}                  | none                                                                            |                                                               |
        | .securityContext               | seccompProfile: {type: Unconfined}                      | .seccompProfile.type Forbidden                                                  |                                                               |
        | .securityContext               | seccompProfile: {type: Other}                           | .seccompProfile.type NotSupported                                               | supported values: "Localhost", "RuntimeDefault", "Unconfined" |
        | .securityContext               | appArmorProfile: {type: RuntimeDefault}                 | spec.template.spec.containers[0].securityContext.appArmorProfile.type Forbidden | apparmor type in annotation and field must match              |
        | .securityContext               | appArmorProfile: {type: Localhost, localhostProfile: b} | none                                                                            |                                                               |
        | .containers[0].securityContext | seccompProfile: {type: RuntimeDefault}                  | .seccompProfile.type Forbidden                                                  |                                                               |
        | .containers[0].securityContext | seccompProfile: {type: Localhost, localhostProfile: a}  | none                                                                            |                                                               |
        | .containers[0].securityContext | seccompProfile: {type: Localhost, localhostProfile: b}  | .seccompProfile.localhostProfile Forbidden                                      | seccomp profile in annotation and field must match            |
        | .containers[0].securityContext | appArmorProfile: {type: RuntimeDefault}                 | .appArmorProfile.type Forbidden                                                 |                                                               |
        | .containers[0].securityContext | appArmorProfile: {type: Localhost, localhostProfile: a} | .appArmorProfile.localhostProfile Forbidden                                     |                                                               |
        | .containers[0].securityContext | appArmorProfile: {type: Localhost, localhostProfile: b} | none                                                                            |                                                               |

    @assumes:own-security-context
    Scenario: A new pod's AppArmor annotation becomes its container's field
      Then dry runs that create Pod "a" get these answers:
        | with                                                                                                                                                          | causes                                             | returns                                                                                        |
        | metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: unconfined}}                                                                     |                                                    | spec.containers[0].securityContext = {appArmorProfile: {type: Unconfined}}                     |
        | metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: runtime/default}}                                                                |                                                    | spec.containers[0].securityContext = {appArmorProfile: {type: RuntimeDefault}}                 |
        | metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: localhost/a}}                                                                    |                                                    | spec.containers[0].securityContext = {appArmorProfile: {type: Localhost, localhostProfile: a}} |
        | metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: ""}}                                                                             |                                                    | spec.containers[0].securityContext = (absent)                                                  |
        | metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: unconfined}}, spec: {securityContext: {appArmorProfile: {type: Unconfined}}}     |                                                    | spec.containers[0].securityContext = (absent)                                                  |
        | metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: unconfined}}, spec: {securityContext: {appArmorProfile: {type: RuntimeDefault}}} |                                                    | spec.containers[0].securityContext = {appArmorProfile: {type: Unconfined}}                     |
        | metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: unconfined}}, spec: {os: {name: windows}}                                        |                                                    | spec.containers[0].securityContext = (absent)                                                  |
        | metadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: unconfined}}, spec: {securityContext: {seccompProfile: {type: RuntimeDefault}}}            | spec.securityContext.seccompProfile.type Forbidden |                                                                                                |

  @API-925 @since:1.34
  Rule: A pod's own resources cover those of its containers

    Scenario: They are CPU, memory and huge pages, and no less than the containers ask for
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {containers: [{name: a, image: a, resources: {requests: {cpu: 1}, limits: {cpu: 2}}}, {name: b, image: a, resources: {requests: {cpu: 1}, limits: {cpu: 2}}}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | with                                                                                                                                            | causes                                                                                              | saying                                                             |
        | resources: {requests: {cpu: 2}}                                                                                                                 | none                                                                                                |                                                                    |
        | resources: {requests: {cpu: 1999m}}                                                                                                             | .resources.requests[cpu] Invalid                                                                    | must be greater than or equal to aggregate container requests of 2 |
        | resources: {limits: {cpu: 2}}                                                                                                                   | none                                                                                                |                                                                    |
        | resources: {limits: {cpu: 1999m}}                                                                                                               | (detail) .resources.containers[0][cpu].limits Invalid, .resources.containers[1][cpu].limits Invalid |                                                                    |
        | resources: {limits: {memory: 1}}                                                                                                                | none                                                                                                |                                                                    |
        | resources: {limits: {ephemeral-storage: 1}}                                                                                                     | .resources.limits[ephemeral-storage] NotSupported                                                   | supported values: "cpu", "hugepages-", "memory"                    |
        | resources: {limits: {example.com/cpu: 1}}                                                                                                       | .resources.limits[example.com/cpu] NotSupported                                                     | supported values: "cpu", "hugepages-", "memory"                    |
        | resources: {limits: {cpus: 1}}                                                                                                                  | .resources.limits[cpus] Invalid                                                                     |                                                                    |
        | resources: {requests: {memory: 2}, limits: {memory: 1}}                                                                                         | .resources.requests Invalid                                                                         |                                                                    |
        | resources: {claims: [{name: a}]}                                                                                                                | (detail) .resources.claims Forbidden, .resources.claims[0] NotFound                                 | must be one of the names in pod.spec.resourceClaims which is empty |
        | resources: {claims: [{name: a}]}, resourceClaims: [{name: a, resourceClaimName: a}]                                                             | .resources.claims Forbidden                                                                         | claims may not be set for Resources at pod-level                   |
        | resources: {}, os: {name: windows}                                                                                                              | .resources Forbidden                                                                                | may not be set for a windows pod                                   |
        | resources: {}, os: {name: linux}                                                                                                                | none                                                                                                |                                                                    |
        | resources: {limits: {cpu: 2, hugepages-2Mi: 2Mi}}, containers: [(2 × {name: a#, image: a, resources: {limits: {cpu: 1, hugepages-2Mi: 2Mi}}},)] | .resources.limits[hugepages-2Mi] Invalid                                                            | must be greater than or equal to aggregate container limits of 4Mi |
        | resources: {limits: {cpu: 2, hugepages-2Mi: 4Mi}}, containers: [(2 × {name: a#, image: a, resources: {limits: {cpu: 1, hugepages-2Mi: 2Mi}}},)] | none                                                                                                |                                                                    |

    @assumes:own-resources @assumes:no-sidecars
    Scenario: What a pod leaves out follows from its limits and its containers
      Then dry runs that create Pod "a" at "spec" get these answers:
        | with                                                                                                                                            | returns                                                                                             |
        | resources: {limits: {cpu: 2, memory: 1Gi}}, containers: [{name: a, image: a, resources: {requests: {cpu: 1, ephemeral-storage: 1}}}]            | .resources = {limits: {cpu: "2", memory: "1Gi"}, requests: {cpu: "1", memory: "1Gi"}}               |
        | resources: {requests: {cpu: 2}}, containers: [{name: a, image: a, resources: {requests: {cpu: 1, ephemeral-storage: 1}}}]                       | .resources = {requests: {cpu: "2"}}                                                                 |
        | resources: {limits: {cpu: 2}, requests: {cpu: 1500m}}, containers: [{name: a, image: a, resources: {requests: {cpu: 1, ephemeral-storage: 1}}}] | .resources = {limits: {cpu: "2"}, requests: {cpu: "1500m"}}                                         |
        | resources: {limits: {cpu: 2}}, containers: [{name: a, image: a, resources: {requests: {memory: 1Mi}}}]                                          | .resources = {limits: {cpu: "2"}, requests: {cpu: "2", memory: "1Mi"}}                              |
        | resources: {requests: {cpu: 2}}, containers: [{name: a, image: a, resources: {limits: {cpu: 1, hugepages-2Mi: 2Mi}}}]                           | .resources = {limits: {hugepages-2Mi: "2Mi"}, requests: {cpu: "2", hugepages-2Mi: "2Mi"}}           |
        | resources: {limits: {cpu: 2}}, containers: [{name: a, image: a, resources: {limits: {cpu: 1, hugepages-2Mi: 2Mi}}}]                             | .resources = {limits: {cpu: "2", hugepages-2Mi: "2Mi"}, requests: {cpu: "1", hugepages-2Mi: "2Mi"}} |
        | resources: {limits: {cpu: 2, hugepages-2Mi: 4Mi}}, containers: [{name: a, image: a, resources: {limits: {cpu: 1, hugepages-2Mi: 2Mi}}}]         | .resources = {limits: {cpu: "2", hugepages-2Mi: "4Mi"}, requests: {cpu: "1", hugepages-2Mi: "4Mi"}} |

  @API-926
  Rule: A pod is held to some rules that a template is not

    @assumes:own-images
    Scenario: A new pod has exact image names, no ephemeral containers, and no node while it is gated
      Then these reads and dry runs soon get these answers:
        | verb   | object         | with                                                                     | causes                                                                   | saying                                                    |
        | create | Pod "a"        | spec: {containers: [{name: a, image: " a"}]}                             | spec.containers[0].image Invalid                                         | must not have leading or trailing whitespace              |
        | create | Pod "a"        | spec: {initContainers: [{name: a, image: " a"}]}                         | spec.initContainers[0].image Invalid                                     |                                                           |
        | create | Deployment "a" | spec: {template: {spec: {containers: [{name: a, image: " a"}]}}}         | none                                                                     |                                                           |
        | create | Pod "a"        | spec: {ephemeralContainers: [{name: a, image: a}]}                       | spec.ephemeralContainers Forbidden                                       | cannot be set on create                                   |
        | create | Pod "a"        | spec: {nodeName: none-$ID}                                               | none                                                                     |                                                           |
        | create | Pod "a"        | spec: {nodeName: none-$ID, schedulingGates: [{name: a}]}                 | spec.nodeName Forbidden                                                  | cannot be set until all schedulingGates have been cleared |
        | create | Pod "a"        | metadata: {annotations: {controller.kubernetes.io/pod-deletion-cost: x}} | metadata.annotations[controller.kubernetes.io/pod-deletion-cost] Invalid | must be a 32bit integer                                   |

    @assumes:own-mounts
    Scenario: The name of a pod's ephemeral claim is valid, and no other volume uses that claim
      Given Pod "a" is drafted with:
        """
        spec: {volumes: [{name: v, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1}}}}}}, {name: w}]}
        """
      Then dry runs that create Pod "a" get these answers:
        | at              | with                                             | causes                                   | warning                                                                                                 | saying                                                             |
        |                 | metadata: {name: (251 × a)}                      | none                                     | this is used in the Pod's hostname, which can result in surprising behavior; a DNS label is recommended |                                                                    |
        |                 | metadata: {name: (252 × a)}                      | spec.volumes[0].name Invalid             |                                                                                                         | -v": must be no more than 253 characters                           |
        | spec.volumes[2] | name: x, persistentVolumeClaim: {claimName: a-v} | .persistentVolumeClaim.claimName Invalid |                                                                                                         | must not reference a PVC that gets created for an ephemeral volume |
        | spec.volumes[2] | name: x, persistentVolumeClaim: {claimName: a-w} | none                                     |                                                                                                         |                                                                    |
        | spec.volumes[2] | name: x, persistentVolumeClaim: {claimName: b-v} | none                                     |                                                                                                         |                                                                    |
