@network
Feature: Services' addresses
  The API server hands out cluster IPs and node ports as it stores a Service. No packet is sent here.

  @NET-001
  Rule: A Service gets a cluster IP of its own

    Scenario: A Service with the defaults gets a cluster IP
      When I create Service "web"
      Then the response is 201 with:
        | spec.type                  | ClusterIP                                   |
        | spec.ports                 | [{port: 80, targetPort: 80, protocol: TCP}] |
        | spec.sessionAffinity       | None                                        |
        | spec.internalTrafficPolicy | Cluster                                     |
        | spec.ipFamilyPolicy        | SingleStack                                 |
        | spec.ipFamilies[0]         | (starts with) IPv                           |
      When I note the response's "spec.clusterIP" as $ADDRESS
      And I create Service "other"
      Then the response is 201 with:
        | spec.clusterIP | (not) $ADDRESS |

  @NET-002
  Rule: A cluster IP stays for the life of its Service

    Scenario: A cluster IP cannot be changed, and an update that leaves it out keeps it
      Given I create Service "web"
      And I note the response's "spec.clusterIP" as $ADDRESS
      When I send Service "web" this merge patch:
        """
        spec: {clusterIP: 10.96.9.9, clusterIPs: [10.96.9.9]}
        """
      Then the response is 422 Invalid, saying "may not change once set"
      When I replace Service "web" with:
        """
        spec: {selector: {app: other}}
        """
      Then Service "web" has:
        | spec.clusterIP | $ADDRESS |

  @NET-003
  Rule: A Service may ask for a cluster IP that is free and within the range

    Scenario: A cluster IP that is taken is refused until it is freed
      Given I create Service "first"
      And I note the response's "spec.clusterIP" as $ADDRESS
      When I create Service "second" with:
        """
        spec: {clusterIP: $ADDRESS}
        """
      Then the response is 422 Invalid, saying "provided IP is already allocated"
      When I delete Service "first"
      And I create Service "second" with:
        """
        spec: {clusterIP: $ADDRESS}
        """
      Then the response soon is 201

    Scenario: A cluster IP outside the range is refused
      When I create Service "web" with:
        """
        spec: {clusterIP: 192.0.2.1}
        """
      Then the response is 422 Invalid, saying "failed to allocate IP 192.0.2.1"

  @NET-004
  Rule: A NodePort Service also gets a port of the nodes, which no other has

    @was:NET-004/a-free-one-a-taken-one-and-one-outside-the-range
    Scenario: A free node port is given out, and a taken one is refused
      When I create Service "first" with:
        """
        spec: {type: NodePort}
        """
      Then the response is 201 with:
        | spec.ports[0].nodePort | (between) 1 65535 |
      When I note the response's "spec.ports[0].nodePort" as $PORT
      And I create Service "second" with:
        """
        spec: {type: NodePort, ports: [{port: 80, nodePort: $PORT}]}
        """
      Then the response is 422 Invalid, saying "provided port is already allocated"

    @detail
    Scenario: Node ports range from 30000 to 32767 by default
      When I create Service "first" with:
        """
        spec: {type: NodePort}
        """
      Then the response is 201 with:
        | spec.ports[0].nodePort | (between) 30000 32767 |
      When I create Service "second" with:
        """
        spec: {type: NodePort, ports: [{port: 80, nodePort: 80}]}
        """
      Then the response is 422 Invalid, saying "The range of valid ports is 30000-32767"

  @NET-005
  Rule: A headless Service has no virtual address, and an ExternalName Service none at all

    Scenario: A headless Service still gets an EndpointSlice
      When Service "web" exists with:
        """
        spec: {clusterIP: None, ports: null, selector: {app: web}}
        """
      Then the EndpointSlices soon are:
        | metadata.labels                                |
        | (contains) "service.kubernetes.io/headless":"" |

    Scenario: An ExternalName Service has no cluster IP
      When I create Service "db" with:
        """
        spec: {type: ExternalName, externalName: db.example}
        """
      Then the response is 201 with:
        | spec.clusterIP | (absent) |

  @NET-022 @disruptive
  Rule: A Node's podCIDR is set once

    Scenario: A podCIDR is copied to podCIDRs, and cannot be changed
      Given Node "$ID" exists with:
        """
        spec: {podCIDR: 192.0.2.0/24, unschedulable: true}
        """
      Then Node "$ID" has:
        | spec.podCIDRs | [192.0.2.0/24] |
      When I send Node "$ID" this merge patch:
        """
        spec: {podCIDR: 198.51.100.0/24, podCIDRs: [198.51.100.0/24]}
        """
      Then the response is 422 Invalid, saying 'node updates may not change podCIDR except from "" to valid'
