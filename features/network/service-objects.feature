@network
Feature: Services and Endpoints as objects
  Endpoints are the older form of what EndpointSlices tell. No packet is sent here.

  @NET-140
  Rule: The API server has a Service of its own, called kubernetes, in the namespace default

    Scenario: The Service kubernetes offers HTTPS, and is listed among all Services
      Then Service "kubernetes" in namespace "default" has:
        | spec.ports[?(@.name=="https")].port     | [443] |
        | spec.ports[?(@.name=="https")].protocol | [TCP] |
      And the Services in all namespaces include:
        | name       | metadata.namespace |
        | kubernetes | default            |

  @NET-141 @requires:nodes
  Rule: The Endpoints and the EndpointSlice of the Service kubernetes name the same API servers

    Scenario: The Service kubernetes has the same addresses and port in both kinds
      Given $ADDRESSES is the "subsets[*].addresses[*].ip" of Endpoints "kubernetes" in namespace "default"
      And $PORTS is the "subsets[*].ports[*].port" of Endpoints "kubernetes" in namespace "default"
      Then EndpointSlice "kubernetes" in namespace "default" has:
        | metadata.labels['kubernetes.io/service-name'] | kubernetes                |
        | endpoints[*].addresses[*]                     | (in any order) $ADDRESSES |
        | ports[*].port                                 | $PORTS                    |

  @NET-142
  Rule: A Service with a selector has Endpoints for as long as it exists, even if no pod matches

    Scenario: A Service without pods has empty Endpoints, which go with it
      When Service "web" exists with:
        """
        spec: {selector: {app: none}}
        """
      Then Endpoints "web" soon has:
        | subsets | (absent) |
      When I delete Service "web"
      Then Endpoints "web" is soon gone

  @NET-143 @requires:nodes
  Rule: Several Services can select one pod, and each lists it with the ports that it asks for

    Background:
      Given these ready pods:
        | name | role   | port                             |
        | a    | server | name: shop, containerPort: 3000  |
        | b    | server | name: other, containerPort: 3001 |
      When these objects exist:
        """
        kind: Service
        metadata: {name: by-number}
        spec: {selector: {role: server}, ports: [{name: http, port: 80, targetPort: 3000}]}
        ---
        kind: Service
        metadata: {name: by-name}
        spec: {selector: {role: server}, ports: [{name: http, port: 80, targetPort: shop}]}
        ---
        kind: Service
        metadata: {name: unmatched}
        spec: {selector: {role: none}, ports: [{port: 80}]}
        """

    Scenario: Each Service lists a shared pod in its Endpoints
      Then Endpoints "by-number" soon has:
        | subsets[*].addresses[*].targetRef.name | (in any order) [a, b]                     |
        | subsets[*].ports[*]                    | [{name: http, port: 3000, protocol: TCP}] |
      And Endpoints "by-name" soon has:
        | subsets[*].addresses[*].ip | [$A_IP]                                   |
        | subsets[*].ports[*]        | [{name: http, port: 3000, protocol: TCP}] |
      And Endpoints "unmatched" soon has:
        | subsets | (absent) |

    Scenario: Each Service lists a shared pod in EndpointSlices, which come back when deleted
      Then the EndpointSlices using "labelSelector=kubernetes.io/service-name=by-name" soon include:
        | endpoints[*].addresses[*] | ports                                     |
        | [$A_IP]                   | [{name: http, port: 3000, protocol: TCP}] |
      And the EndpointSlices using "labelSelector=kubernetes.io/service-name=by-number" soon include:
        | endpoints[*].targetRef.name | ports[*].port |
        | (in any order) [a, b]       | [3000]        |
      When I delete all EndpointSlices using "labelSelector=kubernetes.io/service-name=by-number"
      And I note the response's "items[0].metadata.name" as $SLICE
      Then the EndpointSlices using "labelSelector=kubernetes.io/service-name=by-number" soon are:
        | name         | endpoints[*].targetRef.name |
        | (not) $SLICE | (in any order) [a, b]       |

  @NET-144
  Rule: A mirrored slice follows its Endpoints through an update and a deletion

    Scenario: A mirrored slice follows a new address, and goes with its Endpoints
      Given Service "db" exists
      And Endpoints "db" exists with:
        """
        subsets: [{addresses: [{ip: 192.0.2.7}], ports: [{port: 5432}]}]
        """
      And the EndpointSlices soon are:
        | endpoints[*].addresses | ports[*].port |
        | [[192.0.2.7]]          | [5432]        |
      When I read Endpoints "db" and put it back with:
        """
        subsets: [{addresses: [{ip: 192.0.2.8}], ports: [{port: 5432}]}]
        """
      Then the EndpointSlices soon are:
        | endpoints[*].addresses |
        | [[192.0.2.8]]          |
      When I delete Endpoints "db"
      Then there are soon no EndpointSlices

  @NET-145
  Rule: A strategic merge patch of Endpoints replaces their subsets as a whole

    Scenario: A patch of Endpoints leaves only the new address and port
      Given Endpoints "db" exists with:
        """
        subsets: [{addresses: [{ip: 192.0.2.7}], ports: [{name: old, port: 80}]}]
        """
      When I send Endpoints "db" this strategic merge patch:
        """
        subsets: [{addresses: [{ip: 192.0.2.8}], ports: [{name: new, port: 8080}]}]
        """
      Then Endpoints "db" has:
        | subsets | [{addresses: [{ip: 192.0.2.8}], ports: [{name: new, port: 8080, protocol: TCP}]}] |

  @NET-146
  Rule: A load balancer's address is written to its Service's status, and watchers see it

    Scenario: A LoadBalancer Service's status is written where nothing implements its class
      Given I watch Services
      And Service "web" exists with:
        """
        spec: {type: LoadBalancer, loadBalancerClass: $GROUP/none, allocateLoadBalancerNodePorts: false}
        """
      When I send the status of Service "web" this merge patch:
        """
        metadata: {annotations: {patched: "yes"}}
        status: {loadBalancer: {ingress: [{ip: 203.0.113.1}]}}
        """
      Then the status of Service "web" has:
        | status.loadBalancer.ingress[*].ip | [203.0.113.1] |
      And the events of watch 1 soon include:
        | type     | metadata.annotations.patched | status.loadBalancer.ingress[*].ip |
        | MODIFIED | "yes"                        | [203.0.113.1]                     |

  @NET-147
  Rule: A Service that stops being a NodePort frees its port for another

    Scenario Outline: Another Service gets the node port that the first gave up
      Given I create Service "first" with:
        """
        spec: {type: NodePort}
        """
      And I note the response's "spec.ports[0].nodePort" as $PORT
      When I send Service "first" this merge patch:
        """
        spec: {<fields>}
        """
      And I create Service "second" with:
        """
        spec: {type: NodePort, ports: [{port: 80, nodePort: $PORT}]}
        """
      Then the response soon is 201

      Examples:
        | case                          | fields                                        |
        | when it has only a cluster IP | type: ClusterIP                               |
        | when it is an ExternalName    | type: ExternalName, externalName: web.example |

  @NET-148 @disruptive @since:1.33
  Rule: The status of a ServiceCIDR can be updated and patched

    Scenario: A condition is written to a ServiceCIDR's status
      Given ServiceCIDR "a-$ID" exists with:
        """
        spec: {cidrs: ["2001:db8:148::/112"]}
        """
      When I read the status of ServiceCIDR "a-$ID" and put it back with:
        """
        status: {conditions: [{type: Checked, status: "True", reason: Updated, message: by hand, lastTransitionTime: "2030-01-01T00:00:00Z"}]}
        """
      Then the response is 200 with:
        | status.conditions[?(@.type=="Checked")].reason | [Updated] |
      When I send the status of ServiceCIDR "a-$ID" this merge patch:
        """
        status: {conditions: [{type: Checked, status: "True", reason: Patched, message: by hand, lastTransitionTime: "2030-01-01T00:00:00Z"}]}
        """
      Then the response is 200 with:
        | status.conditions[?(@.type=="Checked")].reason | [Patched] |

  @NET-149 @disruptive @since:1.33
  Rule: IPAddresses and ServiceCIDRs are served in networking.k8s.io, and can be deleted by a selector

    Scenario Outline: Deleting by selector takes one of two IPAddresses or ServiceCIDRs
      Given I send GET "/apis/networking.k8s.io/v1"
      And the response is 200 with:
        | resources[*].kind | (contains) <case> |
      And <case> "<first>" exists with:
        """
        {metadata: {labels: {pair: $ID, doomed: $ID}}, spec: {<first spec>}}
        """
      And <case> "<second>" exists with:
        """
        {metadata: {labels: {pair: $ID}}, spec: {<second spec>}}
        """
      When I delete all <kinds> using "labelSelector=doomed=$ID"
      Then the <kinds> using "labelSelector=pair=$ID" soon are:
        | name     |
        | <second> |

      Examples:
        | case        | kinds        | first       | first spec                                             | second      | second spec                                            |
        | IPAddress   | IPAddresses  | 192.0.2.149 | parentRef: {group: $GROUP, resource: widgets, name: a} | 192.0.2.150 | parentRef: {group: $GROUP, resource: widgets, name: b} |
        | ServiceCIDR | ServiceCIDRs | a-$ID       | cidrs: ["2001:db8:149::/112"]                          | b-$ID       | cidrs: ["2001:db8:150::/112"]                          |

  @NET-808
  Rule: An update that leaves out a Service's node ports keeps each with the port of its name

    Scenario: Two ports change places, and each keeps its node port
      Given Service "web" exists with:
        """
        spec: {type: NodePort, ports: [{name: a, port: 80}, {name: b, port: 81}]}
        """
      And $A is the "spec.ports[0].nodePort" of Service "web"
      And $B is the "spec.ports[1].nodePort" of Service "web"
      When I send Service "web" this merge patch:
        """
        spec: {ports: [{name: b, port: 81}, {name: a, port: 80}]}
        """
      Then the response is 200 with:
        | spec.ports[*].nodePort | [$B, $A] |

  @NET-950 @since:1.33
  Rule: An IPAddress names the Service that has a cluster IP, for as long as it has it

    Scenario: One Service is deleted and another becomes an ExternalName, and both give their addresses back
      Given Service "web" exists
      And Service "db" exists
      And $WEB is the "spec.clusterIP" of Service "web"
      And $DB is the "spec.clusterIP" of Service "db"
      Then IPAddress "$WEB" soon has:
        | spec.parentRef.resource                               | services           |
        | spec.parentRef.namespace                              | $NAMESPACE         |
        | spec.parentRef.name                                   | web                |
        | metadata.labels['ipaddress.kubernetes.io/managed-by'] | ipallocator.k8s.io |
      When I delete Service "web"
      Then IPAddress "$WEB" is soon gone
      And IPAddress "$DB" still has:
        | spec.parentRef.name | db |
      When I send Service "db" this merge patch:
        """
        spec: {type: ExternalName, externalName: db.example}
        """
      Then IPAddress "$DB" is soon gone
