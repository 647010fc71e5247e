@api
Feature: The limits of Ingresses, network policies and nodes
  What routes, admits or carries traffic must be well formed before any controller reads it.

  @API-980
  Rule: An Ingress has rules or a default, and each names a host, a path and a backend in a fixed form

    Scenario: A backend is a Service with one port, or a resource
      Then dry runs that create Ingress "a" at "spec" get these answers:
        | at              | with                                                                | causes                                                                     | saying                                               |
        |                 | ingressClassName: a                                                 | . Invalid                                                                  | either `defaultBackend` or `rules` must be specified |
        | .defaultBackend | service: null                                                       | . Invalid                                                                  | resource or service backend is required              |
        | .defaultBackend | service: {name: "", port: {number: 1}}                              | .service.name Required                                                     |                                                      |
        | .defaultBackend | service: {name: a.b, port: {number: 1}}                             | .service.name Invalid                                                      |                                                      |
        | .defaultBackend | service: {name: a, port: {}}                                        | . Required                                                                 | port name or number is required                      |
        | .defaultBackend | service: {name: a, port: {name: web}}                               | none                                                                       |                                                      |
        | .defaultBackend | service: {name: a, port: {name: Web}}                               | .service.port.name Invalid                                                 |                                                      |
        | .defaultBackend | service: {name: a, port: {number: 65535}}                           | none                                                                       |                                                      |
        | .defaultBackend | service: {name: a, port: {number: 65536}}                           | .service.port.number Invalid                                               |                                                      |
        | .defaultBackend | service: {name: a, port: {name: web, number: 1}}                    | . Invalid                                                                  | cannot set both port name & port number              |
        | .defaultBackend | resource: {kind: A, name: a}                                        | none                                                                       |                                                      |
        | .defaultBackend | resource: {kind: "", name: ""}                                      | .resource.kind Required, .resource.name Required                           |                                                      |
        | .defaultBackend | resource: {apiGroup: A, kind: a/b, name: a/b}                       | .resource.apiGroup Invalid, .resource.kind Invalid, .resource.name Invalid |                                                      |
        | .defaultBackend | resource: {kind: A, name: a}, service: {name: a, port: {number: 1}} | . Invalid                                                                  | cannot set both resource and service backends        |

    Scenario: A path is absolute, and an exact one or a prefix has nothing to resolve
      Given Ingress "a" is drafted with:
        """
        spec: {rules: [{http: {paths: [{pathType: Prefix, path: /, backend: {service: {name: a, port: {number: 1}}}}]}}]}
        """
      Then dry runs that create Ingress "a" at "spec.rules[0].http.paths[0]" get these answers:
        | with                                          | causes                 | saying                                                        |
        | path: ""                                      | .path Invalid          | must be an absolute path                                      |
        | path: a/                                      | .path Invalid          |                                                               |
        | path: /a/.b                                   | none                   |                                                               |
        | path: /a//b                                   | .path Invalid          |                                                               |
        | path: /a/./b                                  | .path Invalid          |                                                               |
        | path: /a/../b                                 | .path Invalid          |                                                               |
        | path: /a%2fb                                  | .path Invalid          | must not contain '%2f'                                        |
        | path: /a%2Fb                                  | .path Invalid          | must not contain '%2F'                                        |
        | path: /a/..                                   | .path Invalid          |                                                               |
        | path: /a/.                                    | .path Invalid          | cannot end with '/.'                                          |
        | pathType: null                                | .pathType Required     | pathType must be specified                                    |
        | pathType: Regex                               | .pathType NotSupported | supported values: "Exact", "ImplementationSpecific", "Prefix" |
        | pathType: Exact                               | none                   |                                                               |
        | pathType: Exact, path: /a//b                  | .path Invalid          |                                                               |
        | pathType: ImplementationSpecific, path: null  | none                   |                                                               |
        | pathType: ImplementationSpecific, path: a/    | .path Invalid          | must be an absolute path                                      |
        | pathType: ImplementationSpecific, path: /a//b | none                   |                                                               |
        | backend: {service: null}                      | .backend Invalid       |                                                               |
      And dry runs that create Ingress "a" at "spec.rules[0].http" get these answers:
        | with      | causes          |
        | paths: [] | .paths Required |

    Scenario: A host is a name, whose first label may be a star
      Given Ingress "a" is drafted with:
        """
        spec: {rules: [{}]}
        """
      Then dry runs that create Ingress "a" at "spec" get these answers:
        | with                             | causes                     | saying                                                                                |
        | rules: [{host: "a.example"}]     | none                       |                                                                                       |
        | rules: [{host: "*.a-b.example"}] | none                       |                                                                                       |
        | rules: [{host: "*"}]             | .rules[0].host Invalid     | a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain |
        | rules: [{host: "a.*.example"}]   | .rules[0].host Invalid     |                                                                                       |
        | rules: [{host: "*a.example"}]    | .rules[0].host Invalid     |                                                                                       |
        | rules: [{host: "192.0.2.1"}]     | .rules[0].host Invalid     | must be a DNS name, not an IP address                                                 |
        | rules: [{host: "A.example"}]     | .rules[0].host Invalid     |                                                                                       |
        | tls: [{hosts: ["*.example"]}]    | none                       |                                                                                       |
        | tls: [{hosts: [A]}]              | .tls[0].hosts[0] Invalid   |                                                                                       |
        | tls: [{secretName: A}]           | .tls[0].secretName Invalid |                                                                                       |
        | ingressClassName: A              | .ingressClassName Invalid  |                                                                                       |
      And dry runs that create Ingress "a" get these answers:
        | with                                                                                   | causes                                                   | saying                                                |
        | metadata: {annotations: {kubernetes.io/ingress.class: a}}, spec: {ingressClassName: a} | none                                                     |                                                       |
        | metadata: {annotations: {kubernetes.io/ingress.class: a}}, spec: {ingressClassName: b} | (detail) annotations.kubernetes.io/ingress.class Invalid | must match `ingressClassName` when both are specified |
      When Ingress "a" exists with:
        """
        {metadata: {annotations: {kubernetes.io/ingress.class: a}}, spec: {rules: [{host: $GROUP}]}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                    | with                                                       | causes                                          |
        | change | Ingress "a"               | spec: {ingressClassName: b}                                | none                                            |
        | change | the status of Ingress "a" | status: {loadBalancer: {ingress: [{ip: web}]}}             | status.loadBalancer.ingress[0].ip Invalid       |
        | change | the status of Ingress "a" | status: {loadBalancer: {ingress: [{hostname: 192.0.2.1}]}} | status.loadBalancer.ingress[0].hostname Invalid |
        | change | the status of Ingress "a" | status: {loadBalancer: {ingress: [{hostname: a.example}]}} | none                                            |

    Scenario: A class names its controller for good, and its parameters have a namespace only if their scope calls for one
      Given IngressClass "a-$ID" is drafted with:
        """
        spec: {controller: example.com/a}
        """
      Then dry runs that create IngressClass "a-$ID" at "spec" get these answers:
        | with                                                             | causes                                               | saying                                   |
        | controller: null                                                 | .controller Required                                 |                                          |
        | controller: nginx                                                | .controller Invalid                                  |                                          |
        | controller: a/(248 × b)                                          | none                                                 |                                          |
        | controller: a/(249 × b)                                          | .controller TooLong                                  |                                          |
        | parameters: {kind: A, name: a}                                   | none                                                 |                                          |
        | parameters: {kind: A, name: a, namespace: a}                     | .parameters.namespace Forbidden                      | `parameters.scope` is set to 'Cluster'   |
        | parameters: {kind: A, name: a, scope: Namespace}                 | .parameters.namespace Required                       | `parameters.scope` is set to 'Namespace' |
        | parameters: {kind: A, name: a, scope: Namespace, namespace: a}   | none                                                 |                                          |
        | parameters: {kind: A, name: a, scope: Namespace, namespace: a.b} | .parameters.namespace Invalid                        |                                          |
        | parameters: {kind: A, name: a, scope: World}                     | .parameters.scope NotSupported                       | supported values: "Cluster", "Namespace" |
        | parameters: {}                                                   | .parameters.kind Required, .parameters.name Required |                                          |
      When IngressClass "a-$ID" exists with:
        """
        spec: {controller: example.com/a}
        """
      Then dry runs that change IngressClass "a-$ID" at "spec" get these answers:
        | with                           | causes              | returns                                              |
        | controller: example.com/b      | .controller Invalid |                                                      |
        | parameters: {kind: A, name: a} |                     | .parameters.scope = Cluster; metadata.generation = 2 |

  @API-981
  Rule: A network policy's ports are sound, and each of its peers is pods or a range

    Scenario: A range of ports starts at a number, and ends at no lower one
      Then dry runs that create NetworkPolicy "a" at "spec.ingress[0].ports[0]" get these answers:
        | with                    | causes                 | returns                                       | saying                                            |
        | protocol: UDP           | none                   |                                               |                                                   |
        | protocol: SCTP          | none                   |                                               |                                                   |
        | protocol: ICMP          | .protocol NotSupported |                                               | supported values: "TCP", "UDP", "SCTP"            |
        | port: 0                 | .port Invalid          |                                               |                                                   |
        | port: web               | none                   |                                               |                                                   |
        | port: Web               | .port Invalid          |                                               |                                                   |
        | endPort: 5              | .endPort Invalid       |                                               | may not be specified when `port` is not specified |
        | port: web, endPort: 5   | .endPort Invalid       |                                               | may not be specified when `port` is non-numeric   |
        | port: 5, endPort: 4     | .endPort Invalid       |                                               | must be greater than or equal to `port`           |
        | port: 5, endPort: 5     | none                   |                                               |                                                   |
        | port: 5, endPort: 65536 | .endPort Invalid       |                                               |                                                   |
        | port: 1                 |                        | .protocol = TCP; spec.policyTypes = [Ingress] |                                                   |
      And dry runs that create NetworkPolicy "a" at "spec" get these answers:
        | with                                     | causes                                                      | returns                                                              | saying                                    |
        | egress: [{ports: [{}]}]                  |                                                             | .egress[0].ports[0].protocol = TCP; .policyTypes = [Ingress, Egress] |                                           |
        | egress: [{ports: [{port: 0}], to: [{}]}] | .egress[0].ports[0].port Invalid, .egress[0].to[0] Required |                                                                      |                                           |
        | policyTypes: [Egress]                    | none                                                        |                                                                      |                                           |
        | policyTypes: [Both]                      | .policyTypes[0] NotSupported                                |                                                                      | supported values: "Ingress", "Egress"     |
        | policyTypes: [Ingress, Egress]           | none                                                        |                                                                      |                                           |
        | policyTypes: [Ingress, Egress, Ingress]  | .policyTypes Invalid                                        |                                                                      | may not specify more than two policyTypes |
        | podSelector: {matchLabels: {a: "b c"}}   | .podSelector.matchLabels Invalid                            |                                                                      |                                           |

    Scenario: An exception lies strictly within its range
      Then dry runs that create NetworkPolicy "a" at "spec.ingress[0].from[0]" get these answers:
        | with                                                     | causes                                 | saying                                        |
        | podSelector: null                                        | . Required                             | must specify a peer                           |
        | podSelector: {}                                          | none                                   |                                               |
        | podSelector: {matchLabels: {a: "b c"}}                   | .podSelector.matchLabels Invalid       |                                               |
        | podSelector: {}, ipBlock: {cidr: 192.0.2.0/24}           | . Forbidden                            | may not specify both ipBlock and another peer |
        | namespaceSelector: {}                                    | none                                   |                                               |
        | namespaceSelector: {matchLabels: {a: "b c"}}             | .namespaceSelector.matchLabels Invalid |                                               |
        | namespaceSelector: {}, ipBlock: {cidr: 192.0.2.0/24}     | . Forbidden                            |                                               |
        | ipBlock: {cidr: ""}                                      | .ipBlock.cidr Required                 |                                               |
        | ipBlock: {cidr: web}                                     | .ipBlock.cidr Invalid                  |                                               |
        | ipBlock: {cidr: 192.0.2.0/24, except: [192.0.2.128/25]}  | none                                   |                                               |
        | ipBlock: {cidr: 192.0.2.0/24, except: [192.0.2.0/24]}    | .ipBlock.except[0] Invalid             | must be a strict subset of `cidr`             |
        | ipBlock: {cidr: 192.0.2.0/24, except: [198.51.100.0/25]} | .ipBlock.except[0] Invalid             |                                               |
        | ipBlock: {cidr: 192.0.2.0/24, except: ["2001:db8::/64"]} | .ipBlock.except[0] Invalid             |                                               |
        | ipBlock: {cidr: 192.0.2.0/24, except: [web]}             | .ipBlock.except[0] Invalid             |                                               |

  @API-982
  Rule: A node's taints, ranges and amounts are well formed

    Scenario: A taint has a key and an effect, and comes once
      Then dry runs that create Node "a-$ID" at "spec" get these answers:
        | with                                                                | causes                                                                    | returns                      | saying                                                          |
        | taints: [{key: a, effect: PreferNoSchedule}]                        | none                                                                      |                              |                                                                 |
        | taints: [{key: a}]                                                  | (detail) metadata.taints[0].effect Required                               |                              |                                                                 |
        | taints: [{key: a, effect: Never}]                                   | (detail) metadata.taints[0].effect NotSupported                           |                              | supported values: "NoSchedule", "PreferNoSchedule", "NoExecute" |
        | taints: [{key: "a b", value: "b c", effect: NoExecute}]             | (detail) metadata.taints[0].key Invalid, metadata.taints[0].value Invalid |                              |                                                                 |
        | taints: [{key: a, effect: NoExecute}, {key: a, effect: NoExecute}]  | (detail) metadata.taints[1] Duplicate                                     |                              |                                                                 |
        | taints: [{key: a, effect: NoExecute}, {key: a, effect: NoSchedule}] | none                                                                      |                              |                                                                 |
        | taints: [{key: a, effect: NoExecute}, {key: b, effect: NoExecute}]  | none                                                                      |                              |                                                                 |
        | podCIDRs: [web], podCIDR: 192.0.2.0/24                              | none                                                                      |                              |                                                                 |
        | podCIDRs: [192.0.2.0/24, "2001:db8::/64"], podCIDR: 192.0.2.0/24    | none                                                                      |                              |                                                                 |
        | podCIDRs: [192.0.2.0/25, 192.0.2.128/25], podCIDR: 192.0.2.0/24     | none                                                                      |                              |                                                                 |
        | podCIDRs: [192.0.2.0/24, web], podCIDR: 192.0.2.0/24                | (detail) .podCIDRs InternalError, .podCIDRs Invalid, .podCIDRs[1] Invalid |                              |                                                                 |
        | podCIDR: web                                                        | .podCIDRs[0] Invalid                                                      |                              | must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64) |
        | podCIDR: 192.0.2.0/24                                               |                                                                           | .podCIDRs = ["192.0.2.0/24"] |                                                                 |
        | podCIDR: 192.0.2.0/24, podCIDRs: [198.51.100.0/24]                  |                                                                           | .podCIDRs = ["192.0.2.0/24"] |                                                                 |
      And dry runs that create Node "a-$ID" at "status" get these answers:
        | with                      | causes                                                     | saying                             |
        | capacity: {cpu: -1}       | (detail) .allocatable.cpu Invalid, .capacity.cpu Invalid   |                                    |
        | capacity: {pods: 500m}    | (detail) .allocatable.pods Invalid, .capacity.pods Invalid |                                    |
        | capacity: {cpu: 500m}     | none                                                       |                                    |
        | allocatable: {cpu: -1}    | (detail) .allocatable.cpu Invalid                          | must be greater than or equal to 0 |
        | allocatable: {pods: 500m} | (detail) .allocatable.pods Invalid                         |                                    |
        | allocatable: {cpu: 500m}  | none                                                       |                                    |

  @API-983 @disruptive
  Rule: A node's ranges and its provider's id are set once

    Scenario: They may be given to a node that has none
      Given Node "new-$ID" exists with:
        """
        spec: {unschedulable: true}
        """
      And Node "set-$ID" exists with:
        """
        spec: {unschedulable: true, providerID: a, podCIDR: 192.0.2.0/24, podCIDRs: [192.0.2.0/24]}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                       | at     | with                                              | causes                                                   | saying                                                         |
        | change | Node "new-$ID"               | spec   | providerID: a                                     | none                                                     |                                                                |
        | change | Node "new-$ID"               | spec   | externalID: a                                     | .externalID Forbidden                                    | may not be updated                                             |
        | change | Node "new-$ID"               | spec   | taints: [{key: a}]                                | (detail) metadata.taints[0].effect Required              |                                                                |
        | change | Node "set-$ID"               | spec   | providerID: b                                     | .providerID Forbidden                                    | node updates may not change providerID except from "" to valid |
        | change | Node "set-$ID"               | spec   | providerID: null                                  | .providerID Forbidden                                    |                                                                |
        | change | Node "set-$ID"               | spec   | podCIDR: 198.51.100.0/24                          | .podCIDRs Forbidden                                      | node updates may not change podCIDR except from "" to valid    |
        | change | Node "set-$ID"               | spec   | podCIDR: null, podCIDRs: null                     | .podCIDRs Forbidden                                      |                                                                |
        | change | Node "set-$ID"               | spec   | podCIDRs: [192.0.2.0/24, "2001:db8::/64"]         | .podCIDRs Forbidden                                      |                                                                |
        | change | Node "set-$ID"               | spec   | unschedulable: false                              | none                                                     |                                                                |
        | change | the status of Node "new-$ID" | status | capacity: {cpu: -1}                               | (detail) .allocatable.cpu Invalid, .capacity.cpu Invalid |                                                                |
        | change | the status of Node "new-$ID" | status | addresses: [(2 × {type: Hostname, address: a},)]  | .addresses[1] Duplicate                                  |                                                                |
        | change | the status of Node "new-$ID" | status | addresses: [(2 × {type: Hostname, address: a#},)] | none                                                     |                                                                |

  @API-984
  Rule: A RuntimeClass names its handler for good, and what it adds to pods is held to their rules

    Scenario: The overhead, the selector and the tolerations are checked
      Given RuntimeClass "a-$ID" is drafted with:
        """
        {handler: a}
        """
      Then dry runs that create RuntimeClass "a-$ID" get these answers:
        | with                                                                                  | causes                                                          | saying                             |
        | handler: ""                                                                           | handler Invalid                                                 |                                    |
        | handler: a.b                                                                          | handler Invalid                                                 |                                    |
        | overhead: {podFixed: {cpu: 1}}                                                        | none                                                            |                                    |
        | overhead: {podFixed: {cpu: -1}}                                                       | (detail) overhead.limits[cpu] Invalid                           | must be greater than or equal to 0 |
        | scheduling: {nodeSelector: {a: "b c"}}                                                | scheduling.nodeSelector Invalid                                 |                                    |
        | scheduling: {tolerations: [{}]}                                                       | (detail) scheduling.tolerations.tolerations[0].operator Invalid |                                    |
        | scheduling: {tolerations: [(2 × {key: a, effect: NoExecute, tolerationSeconds: #},)]} | scheduling.tolerations[1] Duplicate                             |                                    |
        | scheduling: {tolerations: [(2 × {key: a#},)]}                                         | none                                                            |                                    |
      When RuntimeClass "a-$ID" exists with:
        """
        {handler: a}
        """
      Then dry runs that change RuntimeClass "a-$ID" get these answers:
        | with                           | causes          |
        | handler: b                     | handler Invalid |
        | overhead: {podFixed: {cpu: 1}} | none            |

  @API-985 @since:1.33 @disruptive
  Rule: The parent of an IPAddress and the ranges of a ServiceCIDR cannot change

    Scenario: Only a range of the other family may be added
      Given ServiceCIDR "a-$ID" exists with:
        """
        spec: {cidrs: ["2001:db8:77::/120"]}
        """
      Then dry runs that change ServiceCIDR "a-$ID" at "spec" get these answers:
        | with                                              | causes            | saying             |
        | cidrs: ["2001:db8:77::/120"]                      | none              |                    |
        | cidrs: ["2001:db8:78::/120"]                      | .cidrs[0] Invalid |                    |
        | cidrs: []                                         | .cidrs Invalid    | field is immutable |
        | cidrs: ["2001:db8:77::/120", 192.0.2.0/24]        | none              |                    |
        | cidrs: ["2001:db8:77::/120", "2001:db8:78::/120"] | .cidrs Invalid    |                    |
        | cidrs: [192.0.2.0/24, "2001:db8:77::/120"]        | .cidrs[0] Invalid | field is immutable |
      When IPAddress "2001:db8:79::1" exists with:
        """
        spec: {parentRef: {group: $GROUP, resource: things, name: a}}
        """
      Then dry runs that change IPAddress "2001:db8:79::1" get these answers:
        | with                         | causes                 |
        | spec: {parentRef: {name: b}} | spec.parentRef Invalid |
        | metadata: {labels: {a: b}}   | none                   |
