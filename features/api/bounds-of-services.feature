@api
Feature: The limits of Services and their endpoints
  Which fields suit which type of Service, what a change of type does, and what an endpoint may say.

  @API-972
  Rule: A Service's ports are sound, and told apart by name and by number

    Scenario: Each of several ports has a name, and no two have the same number and protocol
      Then dry runs that create Service "a" at "spec" get these answers:
        | at     | with                                                     | causes                                            | saying                                                                 |
        |        | ports: null                                              | .ports Required                                   |                                                                        |
        |        | ports: null, clusterIP: None                             | none                                              |                                                                        |
        |        | ports: null, type: ExternalName, externalName: a.example | none                                              |                                                                        |
        | .ports | [{port: 0}]                                              | (detail) [0].port Invalid, [0].targetPort Invalid |                                                                        |
        | .ports | [{port: 65535}]                                          | none                                              |                                                                        |
        | .ports | [{port: 65536}]                                          | (detail) [0].port Invalid, [0].targetPort Invalid |                                                                        |
        | .ports | [{port: 1, name: a.b}]                                   | [0].name Invalid                                  |                                                                        |
        | .ports | [{port: 1, protocol: SCTP}]                              | none                                              |                                                                        |
        | .ports | [{port: 1, protocol: ICMP}]                              | [0].protocol NotSupported                         | supported values: "SCTP", "TCP", "UDP"                                 |
        | .ports | [{port: 1, targetPort: web}]                             | none                                              |                                                                        |
        | .ports | [{port: 1, targetPort: Web}]                             | [0].targetPort Invalid                            | must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-) |
        | .ports | [{port: 1, targetPort: 65536}]                           | [0].targetPort Invalid                            |                                                                        |
        | .ports | [{port: 1, appProtocol: example.com/A}]                  | none                                              |                                                                        |
        | .ports | [{port: 1, appProtocol: "a b"}]                          | [0].appProtocol Invalid                           |                                                                        |
        | .ports | [{port: 1, nodePort: 30000}]                             | [0].nodePort Forbidden                            | may not be used when `type` is 'ClusterIP'                             |
        | .ports | [{port: 1}, {name: b, port: 2}]                          | [0].name Required                                 |                                                                        |
        | .ports | [{name: a, port: 1}, {name: a, port: 2}]                 | [1].name Duplicate                                |                                                                        |
        | .ports | [{name: a, port: 1}, {name: b, port: 1}]                 | [1] Duplicate                                     |                                                                        |
        | .ports | [{name: a, port: 1}, {name: b, port: 1, protocol: UDP}]  | none                                              |                                                                        |

    Scenario: Its other fields take only their listed values
      Then dry runs that create Service "a" at "spec" get these answers:
        | with                                                                                  | causes                                                 | returns                                                      | saying                                                                                       |
        | type: Other                                                                           | .type NotSupported                                     |                                                              | supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"                    |
        | selector: {a: "b c"}                                                                  | .selector Invalid                                      |                                                              | a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.' |
        | sessionAffinity: Cookie                                                               | .sessionAffinity NotSupported                          |                                                              | supported values: "ClientIP", "None"                                                         |
        | internalTrafficPolicy: Local                                                          | none                                                   |                                                              |                                                                                              |
        | internalTrafficPolicy: Near                                                           | .internalTrafficPolicy NotSupported                    |                                                              | supported values: "Cluster", "Local"                                                         |
        | sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 0}}     | .sessionAffinityConfig.clientIP.timeoutSeconds Invalid |                                                              | must be greater than 0 and less than 86400                                                   |
        | sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 1}}     | none                                                   |                                                              |                                                                                              |
        | sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 86400}} | none                                                   |                                                              |                                                                                              |
        | sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 86401}} | .sessionAffinityConfig.clientIP.timeoutSeconds Invalid |                                                              |                                                                                              |
        | trafficDistribution: PreferClose                                                      | none                                                   |                                                              |                                                                                              |
        | trafficDistribution: Nearest                                                          | .trafficDistribution NotSupported                      |                                                              |                                                                                              |
        | ipFamilyPolicy: PreferDualStack                                                       | none                                                   |                                                              |                                                                                              |
        | ipFamilyPolicy: Both                                                                  | .ipFamilyPolicy NotSupported                           |                                                              | supported values: "PreferDualStack", "RequireDualStack", "SingleStack"                       |
        | ipFamilies: [IPv5]                                                                    | .ipFamilies[0] NotSupported                            |                                                              | supported values: "IPv4", "IPv6"                                                             |
        | sessionAffinity: ClientIP                                                             |                                                        | .sessionAffinityConfig = {clientIP: {timeoutSeconds: 10800}} |                                                                                              |
        | sessionAffinityConfig: {clientIP: {timeoutSeconds: 5}}                                |                                                        | .sessionAffinityConfig = (absent)                            |                                                                                              |
      And dry runs that create Service "a" at "metadata.annotations" get these answers:
        | with                                                                                            | causes                                                            | saying                                                                                     |
        | service.kubernetes.io/topology-mode: Auto                                                       | none                                                              |                                                                                            |
        | service.kubernetes.io/topology-mode: Auto, service.kubernetes.io/topology-aware-hints: Auto     | none                                                              |                                                                                            |
        | service.kubernetes.io/topology-mode: Auto, service.kubernetes.io/topology-aware-hints: Disabled | metadata.annotations[service.kubernetes.io/topology-mode] Invalid | must match annotations[service.kubernetes.io/topology-aware-hints] when both are specified |

    @since:1.34
    Scenario: A Service may prefer endpoints in the same zone or on the same node
      Then dry runs that create Service "a" at "spec" get these answers:
        | with                                | causes |
        | trafficDistribution: PreferSameZone | none   |
        | trafficDistribution: PreferSameNode | none   |

  @API-973
  Rule: Each type of Service has fields that the others may not have

    Scenario: Balancers, node ports and aliases
      Then dry runs that create Service "a" at "spec" get these answers:
        | with                                                                      | causes                                        | returns                                                                                                                                       | saying                                                                               |
        | loadBalancerClass: a                                                      | .loadBalancerClass Forbidden                  |                                                                                                                                               | may only be used when `type` is 'LoadBalancer'                                       |
        | allocateLoadBalancerNodePorts: true                                       | .allocateLoadBalancerNodePorts Forbidden      |                                                                                                                                               |                                                                                      |
        | loadBalancerSourceRanges: [192.0.2.0/24]                                  | (detail) .LoadBalancerSourceRanges Forbidden  |                                                                                                                                               |                                                                                      |
        | externalTrafficPolicy: Local                                              | .externalTrafficPolicy Invalid                |                                                                                                                                               | may only be set for externally-accessible services                                   |
        | healthCheckNodePort: 30000                                                | .healthCheckNodePort Invalid                  |                                                                                                                                               | may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local' |
        | type: NodePort, externalTrafficPolicy: Local                              | none                                          |                                                                                                                                               |                                                                                      |
        | type: NodePort, externalTrafficPolicy: Near                               | .externalTrafficPolicy NotSupported           |                                                                                                                                               | supported values: "Cluster", "Local"                                                 |
        | type: NodePort, externalTrafficPolicy: Local, healthCheckNodePort: 30000  | .healthCheckNodePort Invalid                  |                                                                                                                                               |                                                                                      |
        | type: LoadBalancer, loadBalancerClass: "a b"                              | .loadBalancerClass Invalid                    |                                                                                                                                               |                                                                                      |
        | type: LoadBalancer, loadBalancerSourceRanges: [" 192.0.2.0/24 "]          | none                                          |                                                                                                                                               |                                                                                      |
        | type: LoadBalancer, loadBalancerSourceRanges: [web]                       | (detail) .LoadBalancerSourceRanges[0] Invalid |                                                                                                                                               |                                                                                      |
        | type: LoadBalancer, healthCheckNodePort: 30000                            | .healthCheckNodePort Invalid                  |                                                                                                                                               |                                                                                      |
        | type: NodePort, clusterIP: None                                           | .clusterIPs[0] Invalid                        |                                                                                                                                               | may not be set to 'None' for NodePort services                                       |
        | type: LoadBalancer, clusterIP: None                                       | .clusterIPs[0] Invalid                        |                                                                                                                                               |                                                                                      |
        | type: ExternalName                                                        | .externalName Required                        |                                                                                                                                               |                                                                                      |
        | type: ExternalName, externalName: a.example.                              | none                                          |                                                                                                                                               |                                                                                      |
        | type: ExternalName, externalName: A                                       | .externalName Invalid                         |                                                                                                                                               |                                                                                      |
        | type: ExternalName, externalName: "."                                     | .externalName Required                        |                                                                                                                                               |                                                                                      |
        | type: ExternalName, externalName: a.example, clusterIP: None              | .clusterIPs Forbidden                         |                                                                                                                                               | may not be set for ExternalName services                                             |
        | type: ExternalName, externalName: a.example, ipFamilies: [IPv4]           | .ipFamilies Forbidden                         |                                                                                                                                               |                                                                                      |
        | type: ExternalName, externalName: a.example, ipFamilyPolicy: SingleStack  | .ipFamilyPolicy Forbidden                     |                                                                                                                                               |                                                                                      |
        | type: ExternalName, externalName: a.example                               |                                               | .internalTrafficPolicy = (absent); .clusterIP = (absent)                                                                                      |                                                                                      |
        | type: ExternalName, externalName: a.example, internalTrafficPolicy: Local |                                               | .internalTrafficPolicy = (absent); .clusterIP = (absent)                                                                                      |                                                                                      |
        | type: NodePort                                                            |                                               | .externalTrafficPolicy = Cluster; .internalTrafficPolicy = Cluster; .allocateLoadBalancerNodePorts = (absent); .ports[0].nodePort = (present) |                                                                                      |
        | type: LoadBalancer, allocateLoadBalancerNodePorts: false                  |                                               | .ports[0].nodePort = (absent); .healthCheckNodePort = (absent)                                                                                |                                                                                      |
        | type: LoadBalancer, externalTrafficPolicy: Local                          |                                               | .allocateLoadBalancerNodePorts = true; .healthCheckNodePort = (present)                                                                       |                                                                                      |

    @detail
    Scenario: The annotation for source ranges is checked where the field is missing
      Then dry runs that create Service "a" get these answers:
        | with                                                                                                                                                         | causes                                                                                 |
        | metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: "192.0.2.0/24, 198.51.100.0/24"}}, spec: {type: LoadBalancer}               | none                                                                                   |
        | metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: "192.0.2.0/24,web"}}, spec: {type: LoadBalancer}                            | metadata.annotations[service.beta.kubernetes.io/load-balancer-source-ranges] Invalid   |
        | metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: " "}}, spec: {type: LoadBalancer}                                           | none                                                                                   |
        | metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 192.0.2.0/24}}                                                              | metadata.annotations[service.beta.kubernetes.io/load-balancer-source-ranges] Forbidden |
        | metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: web}}, spec: {type: LoadBalancer, loadBalancerSourceRanges: [192.0.2.0/24]} | none                                                                                   |

    @detail
    Scenario: External addresses are reachable ones, and make a Service an exposed one
      Then dry runs that create Service "a" at "spec" get these answers:
        | with                                                                  | causes                  | returns                          | warning                                                      | saying                                                  |
        | externalIPs: [192.0.2.1]                                              | none                    |                                  |                                                              |                                                         |
        | externalIPs: [web]                                                    | .externalIPs[0] Invalid |                                  |                                                              |                                                         |
        | externalIPs: [127.0.0.1]                                              | .externalIPs[0] Invalid |                                  |                                                              | may not be in the loopback range (127.0.0.0/8, ::1/128) |
        | externalIPs: [0.0.0.0]                                                | .externalIPs[0] Invalid |                                  |                                                              |                                                         |
        | externalIPs: [192.0.2.1]                                              |                         | .externalTrafficPolicy = Cluster |                                                              |                                                         |
        | externalIPs: [192.0.2.1], type: ExternalName, externalName: a.example |                         |                                  | spec.externalIPs is ignored when spec.type is "ExternalName" |                                                         |

    @detail @since:1.34
    Scenario: An external address draws a warning on a headless Service, or with a leading zero
      Then dry runs that create Service "a" at "spec" get these answers:
        | with                                      | warning                                           |
        | externalIPs: [192.0.2.1], clusterIP: None | spec.externalIPs is ignored for headless services |
        | externalIPs: [192.0.2.01]                 | spec.externalIPs[0]: non-standard IP address      |

    Scenario: Only a balancer has points of entry, each an address or a name
      Given Service "a" exists with:
        """
        spec: {type: LoadBalancer, loadBalancerClass: example.com/none, allocateLoadBalancerNodePorts: false}
        """
      And Service "b" exists
      Then dry runs that change the status of Service "a" at "status.loadBalancer.ingress[0]" get these answers:
        | with                             | causes               | returns            | saying                                    |
        | ip: web                          | .ip Invalid          |                    |                                           |
        | hostname: a.example              | none                 |                    |                                           |
        | hostname: A                      | .hostname Invalid    |                    |                                           |
        | hostname: 192.0.2.1              | .hostname Invalid    |                    | must be a DNS name, not an IP address     |
        | hostname: a.example, ipMode: VIP | .ipMode Forbidden    |                    | may not be specified when `ip` is not set |
        | ip: 192.0.2.1, ipMode: Proxy     | none                 |                    |                                           |
        | ip: 192.0.2.1, ipMode: Direct    | .ipMode NotSupported |                    | supported values: "Proxy", "VIP"          |
        | ip: 192.0.2.1                    |                      | .ipMode = VIP      |                                           |
        | hostname: a.example              |                      | .ipMode = (absent) |                                           |
      And dry runs that change the status of Service "b" at "status.loadBalancer.ingress[0]" get these answers:
        | with                | causes                                | saying                                              |
        | hostname: a.example | status.loadBalancer.ingress Forbidden | may only be used when `spec.type` is 'LoadBalancer' |

  @API-974
  Rule: A Service's addresses agree with each other, with their families and with its policy

    Scenario: The list starts with clusterIP, and has one address of each family at most
      Then dry runs that create Service "a" at "spec" get these answers:
        | with                                                                    | causes                                          | returns                                                                       | saying                                                                                  |
        | clusterIPs: [None]                                                      | .clusterIPs Invalid                             |                                                                               | must be empty when `clusterIP` is not specified                                         |
        | clusterIP: web                                                          | .clusterIPs[0] Invalid                          |                                                                               |                                                                                         |
        | clusterIP: None, clusterIPs: [None]                                     | none                                            |                                                                               |                                                                                         |
        | clusterIP: None, clusterIPs: [192.0.2.1]                                | .clusterIPs Invalid                             |                                                                               | first value must match `clusterIP`                                                      |
        | clusterIP: None, clusterIPs: [None, 192.0.2.1]                          | .clusterIPs Invalid                             |                                                                               | 'None' must be the first and only value                                                 |
        | clusterIP: 192.0.2.1, clusterIPs: [192.0.2.1, 192.0.2.2]                | .clusterIPs Invalid                             |                                                                               |                                                                                         |
        | clusterIP: 192.0.2.1, clusterIPs: [192.0.2.1, None]                     | .clusterIPs[1] Invalid                          |                                                                               |                                                                                         |
        | clusterIP: 192.0.2.1, clusterIPs: [192.0.2.1, "2001:db8::1"]            | .clusterIPs[1] Invalid, .ipFamilyPolicy Invalid |                                                                               | must be 'RequireDualStack' or 'PreferDualStack' when multiple cluster IPs are specified |
        | clusterIP: 192.0.2.1, clusterIPs: [192.0.2.1, "2001:db8::1", 192.0.2.2] | .clusterIPs Invalid                             |                                                                               | may only hold up to 2 values                                                            |
        | clusterIP: 192.0.2.1, ipFamilies: [IPv6]                                | .clusterIPs[0] Invalid                          |                                                                               | expected an IPv6 value as indicated by `ipFamilies[0]`                                  |
        | clusterIP: "2001:db8::1", ipFamilies: [IPv4]                            | .clusterIPs[0] Invalid                          |                                                                               |                                                                                         |
        | ipFamilies: [IPv4, IPv4]                                                | .ipFamilies[1] Duplicate                        |                                                                               |                                                                                         |
        | ipFamilies: [IPv4, IPv6]                                                | .ipFamilyPolicy Invalid                         |                                                                               | must be 'RequireDualStack' or 'PreferDualStack' when multiple IP families are specified |
        | clusterIP: None                                                         |                                                 | .ipFamilyPolicy = RequireDualStack; .ipFamilies = (in any order) [IPv4, IPv6] |                                                                                         |
        | clusterIP: None, ipFamilyPolicy: PreferDualStack                        |                                                 | .ipFamilyPolicy = PreferDualStack; .ipFamilies = (in any order) [IPv4, IPv6]  |                                                                                         |
        | clusterIP: None, ipFamilyPolicy: SingleStack, ipFamilies: [IPv6]        |                                                 | .ipFamilies = [IPv6]                                                          |                                                                                         |
        | clusterIP: None, selector: {a: b}                                       |                                                 | .ipFamilyPolicy = SingleStack; .clusterIPs = [None]                           |                                                                                         |

    @requires:component-flags
    Scenario: A cluster with one family refuses the other
      Given the API server runs with "--service-cluster-ip-range=10.96.0.0/16"
      Then dry runs that create Service "a" at "spec" get these answers:
        | with                             | causes                  | returns              | saying                                                                                 |
        | ipFamilies: [IPv4]               | none                    |                      |                                                                                        |
        | ipFamilies: [IPv6]               | .ipFamilies[0] Invalid  |                      | not configured on this cluster                                                         |
        | ipFamilyPolicy: RequireDualStack | .ipFamilyPolicy Invalid |                      | this cluster is not configured for dual-stack services                                 |
        | clusterIP: "2001:db8::1"         | .clusterIPs[0] Invalid  |                      | IPv6 is not configured on this cluster                                                 |
        | clusterIP: 10.96.0.77            | none                    |                      |                                                                                        |
        | clusterIP: 10.97.0.1             | .clusterIPs Invalid     |                      | failed to allocate IP 10.97.0.1: the provided IP (10.97.0.1) is not in the valid range |
        | ipFamilyPolicy: PreferDualStack  |                         | .ipFamilies = [IPv4] |                                                                                        |

  @API-975
  Rule: An update keeps what was allocated to a Service, and a change of type drops what the new type cannot have

    Scenario: Addresses and ports that an update leaves out are kept, and cannot be changed
      Given Service "a" exists with:
        """
        spec: {type: LoadBalancer, loadBalancerClass: example.com/none, externalTrafficPolicy: Local, ports: [{name: a, port: 1}, {name: b, port: 2}]}
        """
      And $ADDRESS is the "spec.clusterIP" of Service "a"
      And $FIRST is the "spec.ports[0].nodePort" of Service "a"
      And $SECOND is the "spec.ports[1].nodePort" of Service "a"
      And $HEALTH is the "spec.healthCheckNodePort" of Service "a"
      Then dry runs that change Service "a" at "spec" get these answers:
        | with                                                                                               | causes                                   | returns                                                                                                                                                                | saying                  |
        | clusterIP: null, clusterIPs: null, ipFamilyPolicy: null                                            |                                          | .clusterIP = $ADDRESS; .clusterIPs[0] = $ADDRESS; .ipFamilyPolicy = SingleStack                                                                                        |                         |
        | healthCheckNodePort: null                                                                          |                                          | .healthCheckNodePort = $HEALTH                                                                                                                                         |                         |
        | ports: [{name: b, port: 2}, {name: a, port: 3}]                                                    |                                          | .ports[0].nodePort = $SECOND; .ports[1].nodePort = $FIRST                                                                                                              |                         |
        | ports: [{name: a, port: 1}, {name: b, port: 2, nodePort: $FIRST}]                                  |                                          | .ports[0].nodePort = (not) $FIRST                                                                                                                                      |                         |
        | ports: [{name: a, port: 1, nodePort: $FIRST}, {name: b, port: 1, protocol: UDP, nodePort: $FIRST}] | none                                     |                                                                                                                                                                        |                         |
        | clusterIP: 192.0.2.1                                                                               | .clusterIPs[0] Invalid                   |                                                                                                                                                                        |                         |
        | loadBalancerClass: null                                                                            | .loadBalancerClass Invalid               |                                                                                                                                                                        | may not change once set |
        | loadBalancerClass: example.com/other                                                               | .loadBalancerClass Invalid               |                                                                                                                                                                        |                         |
        | healthCheckNodePort: 1                                                                             | .healthCheckNodePort Forbidden           |                                                                                                                                                                        | field is immutable      |
        | externalTrafficPolicy: Cluster                                                                     |                                          | .healthCheckNodePort = (absent)                                                                                                                                        |                         |
        | type: NodePort                                                                                     |                                          | .ports[0].nodePort = $FIRST; .healthCheckNodePort = (absent); .loadBalancerClass = (absent); .allocateLoadBalancerNodePorts = (absent); .externalTrafficPolicy = Local |                         |
        | type: ClusterIP                                                                                    |                                          | .ports[0].nodePort = (absent); .externalTrafficPolicy = (absent); .clusterIP = $ADDRESS                                                                                |                         |
        | type: ExternalName, externalName: a.example                                                        |                                          | .clusterIP = (absent); .clusterIPs = (absent); .ipFamilies = (absent); .ipFamilyPolicy = (absent); .internalTrafficPolicy = (absent)                                   |                         |
        | type: ClusterIP, loadBalancerClass: other                                                          | .loadBalancerClass Forbidden             |                                                                                                                                                                        |                         |
        | type: ClusterIP, allocateLoadBalancerNodePorts: false                                              | .allocateLoadBalancerNodePorts Forbidden |                                                                                                                                                                        |                         |
        | type: ClusterIP, externalTrafficPolicy: Cluster                                                    | .externalTrafficPolicy Invalid           |                                                                                                                                                                        |                         |
        | type: ClusterIP, ports: [{port: 1, nodePort: 1}]                                                   | .ports[0].nodePort Forbidden             |                                                                                                                                                                        |                         |

    Scenario: An alias that becomes a balancer is given all that it needs, and a former balancer loses its points of entry
      Given Service "alias" exists with:
        """
        spec: {type: ExternalName, externalName: a.example}
        """
      And Service "a" exists with:
        """
        spec: {type: LoadBalancer, loadBalancerClass: example.com/none, allocateLoadBalancerNodePorts: false}
        """
      And I send the status of Service "a" this merge patch:
        """
        status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
        """
      Then dry runs that change Service "alias" at "spec" get these answers:
        | with                                                                                  | returns                                                                                  |
        | type: LoadBalancer, loadBalancerClass: example.com/none, externalTrafficPolicy: Local | .clusterIP = (present); .ports[0].nodePort = (present); .healthCheckNodePort = (present) |
      And dry runs that change Service "a" at "spec" get these answers:
        | with             | returns                                                                |
        | type: NodePort   | status.loadBalancer.ingress = (absent); .ports[0].nodePort = (present) |
        | selector: {a: b} | status.loadBalancer.ingress[0].ip = 192.0.2.1                          |

  @API-976
  Rule: Endpoints and EndpointSlices hold sound addresses, ports and hints

    Scenario: A subset has addresses, and names its ports if it has several
      Then dry runs that create Endpoints "a" at "subsets[0]" get these answers:
        | with                                                                                            | causes                                                                                 | returns                  | saying                                          |
        | ports: [{port: 1}]                                                                              | . Required                                                                             |                          | must specify `addresses` or `notReadyAddresses` |
        | notReadyAddresses: [{ip: 192.0.2.1}]                                                            | none                                                                                   |                          |                                                 |
        | notReadyAddresses: [{ip: web}]                                                                  | .notReadyAddresses[0].ip Invalid                                                       |                          |                                                 |
        | addresses: [{ip: 192.0.2.1, hostname: a.b, nodeName: A}]                                        | .addresses[0].hostname Invalid, .addresses[0].nodeName Invalid                         |                          |                                                 |
        | addresses: [{ip: 192.0.2.1}], ports: [{port: 0}]                                                | .ports[0].port Invalid                                                                 |                          |                                                 |
        | addresses: [{ip: 192.0.2.1}], ports: [{port: 1, name: a.b, protocol: ICMP, appProtocol: "a b"}] | .ports[0].appProtocol Invalid, .ports[0].name Invalid, .ports[0].protocol NotSupported |                          |                                                 |
        | addresses: [{ip: 192.0.2.1}], ports: [{port: 1}, {port: 2, name: b}]                            | .ports[0].name Required                                                                |                          |                                                 |
        | addresses: [{ip: 192.0.2.1}], ports: [{port: 1}]                                                |                                                                                        | .ports[0].protocol = TCP |                                                 |

    Scenario: A slice's addresses are of its type
      Then dry runs that create EndpointSlice "a" get these answers:
        | with                                                            | causes                             | saying                                                          |
        | addressType: ""                                                 | addressType Required               |                                                                 |
        | addressType: IP                                                 | addressType NotSupported           | supported values: "FQDN", "IPv4", "IPv6"                        |
        | addressType: IPv4, endpoints: [{addresses: [192.0.2.1]}]        | none                               |                                                                 |
        | addressType: IPv4, endpoints: [{addresses: [web]}]              | endpoints[0].addresses[0] Invalid  |                                                                 |
        | addressType: IPv6, endpoints: [{addresses: ["2001:db8::1"]}]    | none                               |                                                                 |
        | addressType: IPv6, endpoints: [{addresses: [web]}]              | endpoints[0].addresses[0] Invalid  |                                                                 |
        | addressType: IP, endpoints: [{addresses: [192.0.2.1]}]          | addressType NotSupported           |                                                                 |
        | addressType: IP, endpoints: [{addresses: ["2001:db8::1"]}]      | addressType NotSupported           |                                                                 |
        | addressType: IP, endpoints: [{addresses: [web]}]                | addressType NotSupported           |                                                                 |
        | addressType: IPv4, endpoints: [{addresses: [127.0.0.1]}]        | endpoints[0].addresses[0] Invalid  |                                                                 |
        | addressType: FQDN, endpoints: [{addresses: [a.example]}]        | none                               |                                                                 |
        | addressType: FQDN, endpoints: [{addresses: [a.example.]}]       | none                               |                                                                 |
        | addressType: FQDN, endpoints: [{addresses: [example]}]          | endpoints[0].addresses[0] Invalid  | should be a domain with at least two segments separated by dots |
        | addressType: FQDN, endpoints: [{addresses: [A.example]}]        | endpoints[0].addresses[0] Invalid  | case alphanumeric characters                                    |
        | addressType: FQDN, endpoints: [{addresses: [(63 × a).example]}] | none                               |                                                                 |
        | addressType: FQDN, endpoints: [{addresses: [(64 × a).example]}] | endpoints[0].addresses[0] Invalid  |                                                                 |
        | addressType: FQDN, endpoints: [{addresses: [""]}]               | endpoints[0].addresses[0] Required |                                                                 |

    @since:1.33
    Scenario: A slice refuses an address of the other family, and IPv6 in capitals
      Then dry runs that create EndpointSlice "a" get these answers:
        | with                                                         | causes                            | saying                  |
        | addressType: IPv4, endpoints: [{addresses: ["2001:db8::1"]}] | endpoints[0].addresses Invalid    |                         |
        | addressType: IPv6, endpoints: [{addresses: [192.0.2.1]}]     | endpoints[0].addresses Invalid    | must be an IPv6 address |
        | addressType: IPv6, endpoints: [{addresses: ["2001:DB8::1"]}] | endpoints[0].addresses[0] Invalid |                         |

    Scenario: A slice has up to 1000 endpoints, each with up to 100 addresses and 8 hints
      Given EndpointSlice "a" is drafted with:
        """
        {addressType: IPv4, endpoints: [{addresses: [192.0.2.1]}]}
        """
      Then dry runs that create EndpointSlice "a" get these answers:
        | at           | with                                                     | causes                                                                              | returns                              | saying                          |
        |              | endpoints: [(1000 × {addresses: [192.0.2.1]},)]          | none                                                                                |                                      |                                 |
        |              | endpoints: [(1001 × {addresses: [192.0.2.1]},)]          | endpoints TooMany                                                                   |                                      |                                 |
        |              | ports: [{name: a.b, protocol: ICMP, appProtocol: "a b"}] | ports[0].appProtocol Invalid, ports[0].name Invalid, ports[0].protocol NotSupported |                                      |                                 |
        |              | ports: [{}, {}]                                          | ports[1].name Duplicate                                                             |                                      |                                 |
        |              | ports: [{name: a}, {name: b}]                            | none                                                                                |                                      |                                 |
        |              | ports: [{}]                                              |                                                                                     | ports[0] = {name: "", protocol: TCP} |                                 |
        | endpoints[0] | addresses: []                                            | .addresses Required                                                                 |                                      | must contain at least 1 address |
        | endpoints[0] | addresses: [(100 × 192.0.2.#,)]                          | none                                                                                |                                      |                                 |
        | endpoints[0] | addresses: [(101 × 192.0.2.#,)]                          | .addresses TooMany                                                                  |                                      |                                 |
        | endpoints[0] | nodeName: A, hostname: a.b                               | .hostname Invalid, .nodeName Invalid                                                |                                      |                                 |
        | endpoints[0] | hints: {forZones: [(8 × {name: a#},)]}                   | none                                                                                |                                      |                                 |
        | endpoints[0] | hints: {forZones: [(9 × {name: a#},)]}                   | .hints.forZones TooMany                                                             |                                      |                                 |
        | endpoints[0] | hints: {forZones: [{name: a}, {name: a}]}                | .hints.forZones[1].name Duplicate                                                   |                                      |                                 |
        | endpoints[0] | hints: {forZones: [{name: A}]}                           | none                                                                                |                                      |                                 |
        | endpoints[0] | hints: {forNodes: [(8 × {name: a#},)]}                   | none                                                                                |                                      |                                 |
        | endpoints[0] | deprecatedTopology: {a: b}                               |                                                                                     | .deprecatedTopology = (absent)       |                                 |

    @since:1.34
    Scenario: An endpoint has hints for up to 8 nodes, each with a valid name of its own
      Given EndpointSlice "a" is drafted with:
        """
        {addressType: IPv4, endpoints: [{addresses: [192.0.2.1]}]}
        """
      Then dry runs that create EndpointSlice "a" get these answers:
        | at           | with                                      | causes                            |
        | endpoints[0] | hints: {forNodes: [(9 × {name: a#},)]}    | .hints.forNodes TooMany           |
        | endpoints[0] | hints: {forNodes: [{name: a}, {name: a}]} | .hints.forNodes[1].name Duplicate |
        | endpoints[0] | hints: {forNodes: [{name: A}]}            | .hints.forNodes[0].name Invalid   |

    Scenario: A slice's type is fixed, and its generation rises with its content and its labels
      Given EndpointSlice "a" exists with:
        """
        {addressType: IPv4}
        """
      Then dry runs that change EndpointSlice "a" get these answers:
        | with                            | causes              | returns                 |
        | addressType: IPv6               | addressType Invalid |                         |
        | ports: [{}]                     |                     | metadata.generation = 2 |
        | metadata: {labels: {a: b}}      |                     | metadata.generation = 2 |
        | metadata: {annotations: {a: b}} |                     | metadata.generation = 1 |
