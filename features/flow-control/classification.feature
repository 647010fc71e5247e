@flow-control
Feature: Sorting requests into priority levels
  A FlowSchema picks requests out, and sends them to a priority level, which has its own share of the server.

  @APF-001
  Rule: Every response names its FlowSchema and its priority level

    @quick
    Scenario: A response's headers hold the uids of its FlowSchema and level
      Given I take note of FlowSchema "global-default"
      And I am the user "$ID"
      When I send GET "/version"
      Then the response has these headers:
        | X-Kubernetes-PF-FlowSchema-UID    | $UID      |
        | X-Kubernetes-PF-PriorityLevel-UID | (present) |

  @APF-002
  Rule: A new cluster has eight priority levels

    @requires:component-flags
    Scenario: Two priority levels are mandatory, and six are suggested
      Given the API server runs with "--enable-priority-and-fairness=true"
      When I list PriorityLevelConfigurations
      Then the response lists "catch-all, exempt, global-default, leader-election, node-high, system, workload-high, workload-low"

  @APF-003
  Rule: Each limited priority level has its own shares and queues

    Scenario Outline: A suggested priority level has its shares and queues
      Then PriorityLevelConfiguration "<case>" has:
        | spec.limited.nominalConcurrencyShares | <shares>                                                   |
        | spec.limited.limitResponse.queuing    | {queues: <queues>, handSize: <hand>, queueLengthLimit: 50} |

      Examples:
        | case            | shares | queues | hand |
        | node-high       | 40     | 64     | 6    |
        | system          | 30     | 64     | 6    |
        | leader-election | 10     | 16     | 4    |
        | workload-high   | 40     | 128    | 6    |
        | workload-low    | 100    | 128    | 6    |
        | global-default  | 20     | 128    | 6    |

    Scenario: The level catch-all has no queues
      Then PriorityLevelConfiguration "catch-all" has:
        | spec.limited.nominalConcurrencyShares | 5              |
        | spec.limited.limitResponse            | {type: Reject} |

  @APF-004 @requires:component-flags
  Rule: A new cluster has a FlowSchema for each kind of client

    @since:1.34
    Scenario: The default FlowSchemas have their precedence
      Given the API server runs with "--enable-priority-and-fairness=true"
      Then the FlowSchemas soon are:
        | name                         | spec.matchingPrecedence | spec.priorityLevelConfiguration.name |
        | exempt                       | 1                       | exempt                               |
        | probes                       | 2                       | exempt                               |
        | system-leader-election       | 100                     | leader-election                      |
        | system-node-high             | 400                     | node-high                            |
        | system-nodes                 | 500                     | system                               |
        | kube-controller-manager      | 800                     | workload-high                        |
        | kube-scheduler               | 800                     | workload-high                        |
        | kube-system-service-accounts | 900                     | workload-high                        |
        | service-accounts             | 9000                    | workload-low                         |
        | global-default               | 9900                    | global-default                       |
        | catch-all                    | 10000                   | catch-all                            |

  @APF-005
  Rule: Flow control comes after authentication, and before authorization

    Scenario: A forbidden request has a priority level
      Then these reads and dry runs soon get these answers:
        | user | verb | object | answer | level          |
        | $ID  | list | Pods   | 403    | global-default |

    Scenario: A request with bad credentials has no priority level
      Given I present the token "nonsense"
      Then these reads and dry runs soon get these answers:
        | verb | object | answer | level |
        | list | Pods   | 401    | none  |

  @APF-007
  Rule: A node's heartbeats go to the priority level node-high

    Scenario: A node's requests for its Node, status and Lease go to node-high
      Given I am the user "system:node:$ID" in the groups "system:nodes"
      Then these reads and dry runs soon get these answers:
        | verb  | object                                     | schema           | level     |
        | get   | Node "$ID"                                 | system-node-high | node-high |
        | patch | the status of Node "$ID"                   | system-node-high | node-high |
        | get   | Lease "$ID" in namespace "kube-node-lease" | system-node-high | node-high |

  @APF-008
  Rule: A node's requests other than heartbeats go to the priority level system

    Scenario: A node's list of Services goes to the level system
      Then these reads and dry runs soon get these answers:
        | user            | groups       | verb | object   | schema       | level  |
        | system:node:$ID | system:nodes | list | Services | system-nodes | system |

  @APF-009 @myth
  Rule: kube-proxy has no priority level of its own
    Myth: kube-proxy is served at the nodes' level, just below system:masters.

    Scenario: kube-proxy gets a general priority level under either of its usual names
      Then these reads and dry runs soon get these answers:
        | user                                         | verb | object   | level          |
        | system:serviceaccount:kube-system:kube-proxy | list | Services | workload-high  |
        | system:kube-proxy                            | list | Services | global-default |

  @APF-010
  Rule: The control plane's leader elections go to the priority level leader-election

    Scenario: The control plane's Leases in kube-system go to leader-election
      Then these reads and dry runs soon get these answers:
        | user                                    | verb | object                               | level           |
        | system:kube-controller-manager          | get  | Lease "a" in namespace "kube-system" | leader-election |
        | system:kube-scheduler                   | get  | Lease "a" in namespace "kube-system" | leader-election |
        | system:serviceaccount:kube-system:robot | get  | Lease "a" in namespace "kube-system" | leader-election |
        | $ID                                     | get  | Lease "a" in namespace "kube-system" | global-default  |

  @APF-011
  Rule: The control plane's requests other than leader elections go to the priority level workload-high

    Scenario: Three components of the control plane go to workload-high
      Then these reads and dry runs soon get these answers:
        | user                                    | verb | object | schema                       | level         |
        | system:kube-controller-manager          | list | Pods   | kube-controller-manager      | workload-high |
        | system:kube-scheduler                   | list | Pods   | kube-scheduler               | workload-high |
        | system:serviceaccount:kube-system:robot | list | Pods   | kube-system-service-accounts | workload-high |

  @APF-012
  Rule: Service accounts outside kube-system go to the priority level workload-low

    Scenario: A service account of an ordinary namespace goes to workload-low
      Then these reads and dry runs soon get these answers:
        | user                                   | verb | object | schema           | level        |
        | system:serviceaccount:$NAMESPACE:robot | list | Pods   | service-accounts | workload-low |

  @APF-013
  Rule: A user whom no other FlowSchema matches goes to the priority level global-default

    Scenario: An ordinary user and an anonymous one go to global-default
      Then these reads and dry runs soon get these answers:
        | user             | verb | object | level          |
        | $ID              | list | Pods   | global-default |
        | system:anonymous | list | Pods   | global-default |

  @APF-014
  Rule: Health checks are exempt from flow control, whoever sends them

    Scenario: Health checks are exempt, and a request for the version is not
      Given I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb | object   | schema         | level          |
        | get  | /healthz | probes         | exempt         |
        | get  | /livez   | probes         | exempt         |
        | get  | /readyz  | probes         | exempt         |
        | get  | /version | global-default | global-default |

  @APF-015
  Rule: Among FlowSchemas the lowest matchingPrecedence wins, and then the name that sorts first

    Scenario Outline: One of two FlowSchemas for the same user wins
      Given these objects exist:
        """
        kind: FlowSchema
        metadata: {name: $ID-b}
        spec:
          matchingPrecedence: <b>
          priorityLevelConfiguration: {name: workload-low}
          rules: [{subjects: [{kind: User, user: {name: $ID}}], nonResourceRules: [{verbs: [get], nonResourceURLs: ["*"]}]}]
        ---
        kind: FlowSchema
        metadata: {name: $ID-a}
        spec:
          matchingPrecedence: 500
          priorityLevelConfiguration: {name: workload-low}
          rules: [{subjects: [{kind: User, user: {name: $ID}}], nonResourceRules: [{verbs: [get], nonResourceURLs: ["*"]}]}]
        """
      And FlowSchema "$ID-a" soon has:
        | status.conditions[*].reason | [Found] |
      Then these reads and dry runs soon get these answers:
        | user | verb | object   | schema         |
        | $ID  | get  | /version | $ID-<winner>   |
        | $ID  | list | Pods     | global-default |

      Examples:
        | case           | b   | winner |
        | a lower number | 499 | b      |
        | a tie          | 500 | a      |

  @APF-016
  Rule: A FlowSchema whose level is missing is ignored

    Scenario: A FlowSchema's status says that its level is missing
      Given FlowSchema "$ID" exists with:
        """
        spec:
          priorityLevelConfiguration: {name: ghost}
          rules: [{subjects: [{kind: User, user: {name: $ID}}], nonResourceRules: [{verbs: [get], nonResourceURLs: ["*"]}]}]
        """
      Then FlowSchema "$ID" soon has:
        | status.conditions[0].type   | Dangling |
        | status.conditions[0].status | True     |
        | status.conditions[0].reason | NotFound |
      And these reads and dry runs soon get these answers:
        | user | verb | object   | schema         |
        | $ID  | get  | /version | global-default |

  @APF-017 @requires:component-flags
  Rule: A priority level's seats are its share of the server's total, rounded up
    The default levels have 245 shares between them.

    Scenario Outline: A level's seats follow the sum of the server's two limits
      Given the API server runs with "<flags>"
      Then the metrics at "/metrics" soon have:
        | apiserver_flowcontrol_nominal_limit_seats{priority_level="catch-all"}    | <5 shares>   |
        | apiserver_flowcontrol_nominal_limit_seats{priority_level="workload-low"} | <100 shares> |

      Examples:
        | case           | flags                                                          | 5 shares | 100 shares |
        | 600 by default | --enable-priority-and-fairness=true                            | 13       | 245        |
        | 100            | --max-requests-inflight=70 --max-mutating-requests-inflight=30 | 3        | 41         |

  @APF-029
  Rule: The server restores and protects its default FlowSchemas and priority levels

    @slow @requires:component-flags
    Scenario: A deleted default FlowSchema comes back within a minute
      Given an API server that nothing else uses
      When I delete FlowSchema "probes"
      And 30 seconds pass
      Then FlowSchema "probes" soon has:
        | spec.matchingPrecedence | 2 |

    @disruptive
    Scenario: The FlowSchema and the priority level catch-all cannot be changed
      Then these reads and dry runs soon get these answers:
        | verb  | object                                 | with                                           | answer | saying                                         |
        | patch | FlowSchema "catch-all"                 | spec: {matchingPrecedence: 9999}               | 422    | spec of 'catch-all' must equal the fixed value |
        | patch | PriorityLevelConfiguration "catch-all" | spec: {limited: {nominalConcurrencyShares: 6}} | 422    | spec of 'catch-all' must equal the fixed value |

  @APF-030
  Rule: Priority levels and FlowSchemas have defaults, and handSize cannot exceed the number of queues

    Scenario: A priority level gets its defaults
      When I create PriorityLevelConfiguration "$ID" using "dryRun=All" with:
        """
        spec: {type: Limited, limited: {limitResponse: {type: Queue, queuing: {}}}}
        """
      Then the response is 201 with:
        | spec.limited.nominalConcurrencyShares | 30                                              |
        | spec.limited.limitResponse.queuing    | {queues: 64, handSize: 8, queueLengthLimit: 50} |

    Scenario: A FlowSchema gets the precedence 1000
      When I create FlowSchema "$ID" using "dryRun=All" with:
        """
        spec: {priorityLevelConfiguration: {name: workload-low}}
        """
      Then the response is 201 with:
        | spec.matchingPrecedence | 1000 |

    Scenario: A handSize of three with two queues is refused
      When I create PriorityLevelConfiguration "$ID" using "dryRun=All" with:
        """
        spec: {type: Limited, limited: {limitResponse: {type: Queue, queuing: {queues: 2, handSize: 3}}}}
        """
      Then the response is 422 Invalid, saying "should not be greater than queues (2)"

  @APF-031 @requires:component-flags
  Rule: Flow control can be turned off

    Scenario: Without flow control no response names a priority level
      Given the API server runs with "--enable-priority-and-fairness=false"
      Then these reads and dry runs soon get these answers:
        | user | verb | object   | answer | schema | level |
        | jane | get  | /version | 200    | none   | none  |

  @APF-032
  Rule: A FlowSchema's rule for resources names its namespaces, and covers the rest only with clusterScope

    Scenario Outline: A FlowSchema matches a user's lists by their namespace
      Given FlowSchema "$ID" exists with:
        """
        spec:
          matchingPrecedence: 500
          priorityLevelConfiguration: {name: workload-low}
          rules:
            - subjects: [{kind: User, user: {name: $ID}}]
              resourceRules: [{verbs: [list], apiGroups: [""], resources: [pods], <scope>}]
        """
      Then these reads and dry runs soon get these answers:
        | user | verb | object     | schema         |
        | $ID  | list | <matching> | $ID            |
        | $ID  | list | <other>    | global-default |
        | $ID  | list | Secrets    | global-default |

      Examples:
        | case           | scope                    | matching               | other                  |
        | in a namespace | namespaces: [$NAMESPACE] | Pods                   | Pods in all namespaces |
        | in the cluster | clusterScope: true       | Pods in all namespaces | Pods                   |

  @APF-700
  Rule: Every cluster has a priority level and a FlowSchema for what is exempt, and for what nothing else matches

    Scenario: The mandatory levels and FlowSchemas are there, whatever else is configured
      Then the PriorityLevelConfigurations include:
        | name      | spec.type | spec.limited.limitResponse.type |
        | exempt    | Exempt    | (absent)                        |
        | catch-all | Limited   | Reject                          |
      And the FlowSchemas include:
        | name      | spec.matchingPrecedence | spec.priorityLevelConfiguration.name |
        | exempt    | 1                       | exempt                               |
        | catch-all | 10000                   | catch-all                            |
