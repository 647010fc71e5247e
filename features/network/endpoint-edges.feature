@network
Feature: Endpoints and traffic at their edges
  Pods that lack a port, addresses that are not ready, slices of other managers, and clients that come back.

  @NET-900
  Rule: A pod whose port has the right name and another protocol is no endpoint for that port

    Scenario: Of two pods with a port called main, the one with UDP is left out of the Endpoints
      Given Pod "tcp" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: a-$ID, containers: [{name: app, image: $IMAGE, ports: [{name: main, containerPort: 8080}]}]}}
        """
      And Pod "udp" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: a-$ID, containers: [{name: app, image: $IMAGE, ports: [{name: main, containerPort: 9090, protocol: UDP}]}]}}
        """
      And Pod "tcp" reports the address "192.0.2.1", and is ready
      And Pod "udp" reports the address "192.0.2.2", and is ready
      When Service "web" exists with:
        """
        spec: {selector: {app: web}, ports: [{port: 80, targetPort: main}]}
        """
      Then Endpoints "web" soon has:
        | subsets[*].addresses[*].ip | [192.0.2.1] |
        | subsets[*].ports[*].port   | [8080]      |

  @NET-901
  Rule: A headless Service needs no port to have endpoints

    Scenario: A ready pod and an unready one are listed without ports
      Given Pod "up" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: a-$ID}}
        """
      And Pod "down" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: a-$ID}}
        """
      And Pod "up" reports the address "192.0.2.1", and is ready
      And Pod "down" reports the address "192.0.2.2", and is unready
      When Service "web" exists with:
        """
        spec: {selector: {app: web}, clusterIP: None, ports: null}
        """
      Then Endpoints "web" soon has:
        | subsets[*].addresses[*].ip         | [192.0.2.1] |
        | subsets[*].notReadyAddresses[*].ip | [192.0.2.2] |
        | subsets[0].ports                   | (absent)    |

  @NET-902
  Rule: A mirrored slice tells ready addresses from the others, keeps their hostnames and nodes, and belongs to the Endpoints

    Scenario: Endpoints with one address of each sort are mirrored
      Given Service "db" exists
      When Endpoints "db" exists with:
        """
        subsets:
          - addresses: [{ip: 192.0.2.1, hostname: up, nodeName: a-$ID}]
            notReadyAddresses: [{ip: 192.0.2.2, hostname: down}]
            ports: [{port: 5432}]
        """
      Then the EndpointSlices soon are:
        | endpoints[?(@.conditions.ready==true)].hostname | endpoints[?(@.conditions.ready==false)].hostname | endpoints[*].nodeName | ports[*].name | owner.kind | owner.uid | owner.controller | owner.blockOwnerDeletion |
        | [up]                                            | [down]                                           | [a-$ID]               | [""]          | Endpoints  | $UID      | true             | true                     |

  @NET-903
  Rule: The controller of EndpointSlices leaves alone a slice that has another manager, or is for another Service

    Scenario: Two Services each get a slice beside the one that somebody has written
      Given EndpointSlice "manual" exists with:
        """
        metadata: {labels: {kubernetes.io/service-name: web, endpointslice.kubernetes.io/managed-by: example.com}}
        addressType: IPv4
        ports: [{port: 80}]
        endpoints: [{addresses: [192.0.2.1]}]
        """
      When Service "web" exists with:
        """
        spec: {selector: {app: none}}
        """
      And Service "db" exists with:
        """
        spec: {selector: {app: none}}
        """
      Then the EndpointSlices soon are:
        | name               | metadata.labels['endpointslice.kubernetes.io/managed-by'] | owner.name |
        | manual             | example.com                                               | (absent)   |
        | (starts with) web- | endpointslice-controller.k8s.io                           | web        |
        | (starts with) db-  | endpointslice-controller.k8s.io                           | db         |
      And EndpointSlice "manual" has:
        | endpoints[*].addresses | [[192.0.2.1]] |

  @NET-904 @requires:nodes
  Rule: A pod reaches itself through a Service that it is behind

    Scenario: The only server of a Service calls that Service
      Given these ready pods:
        | name | role   |
        | a    | server |
      When I add a Service for the servers, at $SERVICE_IP
      Then connections from "a" to "$SERVICE_IP" soon reach "a"

  @NET-905 @requires:nodes
  Rule: Session affinity ends when its pod is no longer an endpoint, or when the client has been silent for timeoutSeconds

    Background:
      Given these ready pods:
        | name   | role   |
        | client | client |
        | a      | server |
        | b      | server |

    Scenario: A client moves on when its server stops being ready
      Given a Service for the servers, at $SERVICE_IP, with:
        """
        sessionAffinity: ClientIP
        """
      And connections from "client" to "$SERVICE_IP" soon all reach the same server
      And $SERVER is what `wget -q -O - http://$SERVICE_IP/` prints in "client"
      When `rm /tmp/ready` runs in "$SERVER"
      Then `timeout 2 wget -q -O - http://$SERVICE_IP/ | grep -v $SERVER | wc -l` in "client" soon prints "1"

    Scenario: A client that pauses for longer than the timeout comes to the other server too
      Given a Service for the servers, at $SERVICE_IP, with:
        """
        {sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 1}}}
        """
      And connections from "client" to "$SERVICE_IP" soon all reach the same server
      When Pod "visitor" is started and ready with:
        """
        spec: {containers: [{script: "while true; do wget -q -O - http://$SERVICE_IP/ >> /tmp/met; sleep 2; done"}]}
        """
      Then `grep -q a /tmp/met && grep -q b /tmp/met && echo both` in "visitor" soon prints "both"

  @NET-906 @requires:two-nodes
  Rule: At a Service's healthCheckNodePort, each node tells a load balancer whether it has a ready endpoint

    Scenario: Only the node of the server is healthy, until the server stops being ready
      Given these ready pods:
        | name   | role   | node   |
        | client | client | first  |
        | a      | server | second |
      When I add a Service for the servers, at $SERVICE_IP, with:
        """
        {type: LoadBalancer, loadBalancerClass: example.com/none, externalTrafficPolicy: Local}
        """
      And $PORT is the "spec.healthCheckNodePort" of Service "web"
      Then `timeout 2 wget -q -O - http://$SECOND_NODE_IP:$PORT/healthz | grep -c 'localEndpoints": *1'` in "client" soon prints "1"
      And `timeout 2 wget -q -O - http://$SECOND_NODE_IP:$PORT/healthz | grep -c 'name": *"web'` in "client" soon prints "1"
      And `timeout 2 wget -q -O - http://$FIRST_NODE_IP:$PORT/healthz 2>&1 | grep -c 503` in "client" soon prints "1"
      When `rm /tmp/ready` runs in "a"
      Then `timeout 2 wget -q -O - http://$SECOND_NODE_IP:$PORT/healthz 2>&1 | grep -c 503` in "client" soon prints "1"
      When I delete Service "web"
      Then connections from "client" to "$SECOND_NODE_IP:$PORT" soon reach nobody

  @NET-907 @requires:nodes @requires:dns
  Rule: A headless Service's name has the addresses of its own slices only, and an endpoint without conditions counts as ready

    Scenario: Two headless Services have slices that somebody has written
      Given Pod "client" is started and ready
      And $DOMAIN is the "domain" of the resolver of "client"
      When these objects exist:
        """
        {kind: Service, metadata: {name: web}, spec: {clusterIP: None}}
        ---
        {kind: Service, metadata: {name: db}, spec: {clusterIP: None}}
        ---
        kind: EndpointSlice
        metadata: {name: web, labels: {kubernetes.io/service-name: web}}
        addressType: IPv4
        ports: [{name: http, port: 80}]
        endpoints: [{addresses: [192.0.2.1]}, {addresses: [192.0.2.2], conditions: {ready: false}}]
        ---
        kind: EndpointSlice
        metadata: {name: db, labels: {kubernetes.io/service-name: db}}
        addressType: IPv4
        ports: [{name: sql, port: 5432}]
        endpoints: [{addresses: [192.0.2.3]}]
        """
      Then the A records of "web.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | value     |
        | 192.0.2.1 |
      And the A records of "db.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | value     |
        | 192.0.2.3 |

  @NET-2700
  Rule: Endpoints without ports are mirrored, and a slice without labels belongs to no Service

    Scenario: A Service gets a mirrored slice beside a stray one
      Given EndpointSlice "stray" exists with:
        """
        {addressType: IPv4, endpoints: [{addresses: [192.0.2.9]}]}
        """
      And Service "db" exists
      When Endpoints "db" exists with:
        """
        subsets: [{addresses: [{ip: 192.0.2.7}]}]
        """
      Then the EndpointSlices soon are:
        | name              | endpoints[*].addresses | ports[*] |
        | stray             | [[192.0.2.9]]          | []       |
        | (starts with) db- | [[192.0.2.7]]          | []       |

  @NET-2701 @requires:nodes
  Rule: A Service's traffic passes over the slices that have no port, no endpoint or no label

    Scenario: Of four slices that somebody has written, one is of use
      Given these ready pods:
        | name   | role   |
        | client | client |
        | a      | server |
        | b      | server |
      And a Service for the servers, at $SERVICE_IP, with:
        """
        {selector: null, ports: [{port: 80}]}
        """
      When these objects exist:
        """
        kind: EndpointSliceList
        apiVersion: discovery.k8s.io/v1
        items:
          - {metadata: {name: stray}, addressType: IPv4, ports: [{port: 8080}], endpoints: [{addresses: [$B_IP]}]}
          - {metadata: {name: portless, labels: &web {kubernetes.io/service-name: web}}, addressType: IPv4, endpoints: [{addresses: [$B_IP]}]}
          - {metadata: {name: empty, labels: *web}, addressType: IPv4, ports: [{port: 8080}]}
          - {metadata: {name: whole, labels: *web}, addressType: IPv4, ports: [{port: 8080}], endpoints: [{addresses: [$A_IP]}]}
        """
      Then connections from "client" to "$SERVICE_IP" soon reach "a"

  @NET-2702 @requires:nodes @requires:dns
  Rule: A headless Service's name has the addresses of a slice without ports, whatever empty or stray slices there are

    Scenario: Of three slices that somebody has written, one has an address for the Service
      Given Pod "client" is started and ready
      And $DOMAIN is the "domain" of the resolver of "client"
      And Service "db" exists with:
        """
        spec: {clusterIP: None, ports: null}
        """
      When these objects exist:
        """
        kind: EndpointSliceList
        apiVersion: discovery.k8s.io/v1
        items:
          - {metadata: {name: stray}, addressType: IPv4, endpoints: [{addresses: [192.0.2.9]}]}
          - {metadata: {name: empty, labels: &db {kubernetes.io/service-name: db}}, addressType: IPv4}
          - {metadata: {name: portless, labels: *db}, addressType: IPv4, endpoints: [{addresses: [192.0.2.1]}]}
        """
      Then the A records of "db.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | value     |
        | 192.0.2.1 |
