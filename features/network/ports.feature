@network @requires:nodes
Feature: Ports and protocols
  A server here answers with its own name, on port 8080 unless it is given another. It has no UDP port, so a datagram has
  reached it when its kernel has counted one.

  @NET-130
  Rule: A Service follows its pods as they come and go, in its Endpoints and in its traffic

    Scenario: A Service follows its pods from none to two and back
      Given Pod "client" is started and ready
      And a Service for the servers, at $SERVICE_IP
      And Endpoints "web" soon has:
        | subsets | (absent) |
      When these ready pods:
        | name | role   |
        | a    | server |
      Then Endpoints "web" soon has:
        | subsets[*].addresses[*].ip | [$A_IP] |
        | subsets[*].ports[*].port   | [8080]  |
      And connections from "client" to "$SERVICE_IP" soon reach "a"
      When these ready pods:
        | name | role   |
        | b    | server |
      Then Endpoints "web" soon has:
        | subsets[*].addresses[*].ip | (in any order) [$A_IP, $B_IP] |
      And connections from "client" to "$SERVICE_IP" soon reach "a, b"
      When I delete Pod "a" using "gracePeriodSeconds=1"
      Then Endpoints "web" soon has:
        | subsets[*].addresses[*].ip | [$B_IP] |
      And connections from "client" to "$SERVICE_IP" soon reach "b"
      When I delete Pod "b" using "gracePeriodSeconds=1"
      Then Endpoints "web" soon has:
        | subsets | (absent) |

  @NET-131
  Rule: Each port of a Service leads only to the pods that have its named targetPort

    @quick
    Scenario: Each of a Service's two ports leads to the one pod that has it
      Given these ready pods:
        | name   | role   | port                             |
        | client | client |                                  |
        | a      | server | name: shop, containerPort: 8080  |
        | b      | server | name: admin, containerPort: 9090 |
      When I add a Service for the servers, at $SERVICE_IP, with:
        """
        ports: [{name: one, port: 80, targetPort: shop}, {name: two, port: 81, targetPort: admin}]
        """
      Then connections from "client" to "$SERVICE_IP:80" soon reach "a"
      And connections from "client" to "$SERVICE_IP:81" soon reach "b"
      And Endpoints "web" soon has:
        | subsets[*].ports[*].port               | (in any order) [8080, 9090] |
        | subsets[*].addresses[*].targetRef.name | (in any order) [a, b]       |
      When I delete Pod "a" using "gracePeriodSeconds=1"
      Then Endpoints "web" soon has:
        | subsets[*].ports[*].port   | [9090]  |
        | subsets[*].addresses[*].ip | [$B_IP] |
      When I delete Pod "b" using "gracePeriodSeconds=1"
      Then Endpoints "web" soon has:
        | subsets | (absent) |

  @NET-132
  Rule: A Service can have one port number for both TCP and UDP, and carries only the protocols that it lists

    Scenario: A Service carries both protocols, then only TCP, then only UDP
      Given these ready pods:
        | name   | role   |
        | client | client |
        | a      | server |
      When I add a Service for the servers, at $SERVICE_IP, with:
        """
        ports: [{name: tcp, port: 80, targetPort: 8080}, {name: udp, port: 80, targetPort: 8080, protocol: UDP}]
        """
      Then Endpoints "web" soon has:
        | subsets[*].ports[*].protocol | (in any order) [TCP, UDP] |
      And connections from "client" to "$SERVICE_IP" soon reach "a"
      And datagrams from "client" to "$SERVICE_IP:80" soon reach "a"
      When I send Service "web" this merge patch:
        """
        spec: {ports: [{name: tcp, port: 80, targetPort: 8080}]}
        """
      Then datagrams from "client" to "$SERVICE_IP:80" soon reach nobody
      And connections from "client" to "$SERVICE_IP" soon reach "a"
      When I send Service "web" this merge patch:
        """
        spec: {ports: [{name: udp, port: 80, targetPort: 8080, protocol: UDP}]}
        """
      Then connections from "client" to "$SERVICE_IP" soon reach nobody
      And datagrams from "client" to "$SERVICE_IP:80" soon reach "a"

  @NET-133
  Rule: A Service without a selector takes each port's endpoints from the slices that are written for it

    Scenario Outline: A Service takes each of two ports from a slice of its own
      Given these ready pods:
        | name   | role   | port                |
        | client | client |                     |
        | a      | server |                     |
        | b      | server | containerPort: 9090 |
      And `mkdir /tmp/more; echo more >/tmp/more/index.html; httpd -p 9090 -h /tmp/more` runs in "a"
      And a Service for the servers, at $SERVICE_IP, with:
        """
        {selector: null, ports: [{name: one, port: 80}, {name: two, port: 81}]}
        """
      When these objects exist:
        """
        kind: EndpointSlice
        metadata: {name: one, labels: {kubernetes.io/service-name: web}}
        addressType: IPv4
        ports: [{name: one, port: 8080}]
        endpoints: [{addresses: [$A_IP]}]
        ---
        kind: EndpointSlice
        metadata: {name: two, labels: {kubernetes.io/service-name: web}}
        addressType: IPv4
        ports: [{name: two, port: 9090}]
        endpoints: [{addresses: [<address>]}]
        """
      Then connections from "client" to "$SERVICE_IP:80" soon reach "a"
      And connections from "client" to "$SERVICE_IP:81" soon reach "<server>"
      And Endpoints "web" does not exist

      Examples:
        | case        | address | server |
        | of one pod  | $A_IP   | more   |
        | of two pods | $B_IP   | b      |

  @NET-134 @requires:two-nodes
  Rule: A datagram from a pod arrives at the pod whose address it has

    Scenario: A datagram reaches a pod on the same node and on another
      Given these ready pods:
        | name   | role   | node   |
        | client | client | first  |
        | a      | server | first  |
        | b      | server | second |
      Then datagrams from "client" to "$A_IP:8081" soon reach "a"
      And datagrams from "client" to "$B_IP:8081" soon reach "b"

  @NET-135 @requires:two-nodes
  Rule: A node reaches the pods of every node at their own addresses

    Scenario Outline: A kubelet's probe reaches another pod that it names as its host
      Given these ready pods:
        | name   | role   | node   |
        | client | client | first  |
        | a      | server | <node> |
      And $NODE is the "spec.nodeName" of Pod "client"
      When Pod "asker" is started with:
        """
        spec: {nodeName: $NODE, containers: [{readinessProbe: {periodSeconds: 1, httpGet: {host: $A_IP, port: 8080}}}]}
        """
      Then Pod "asker" is soon ready
      And the last client of "a" soon has:
        | address | (present) |

      Examples:
        | case            | node   |
        | on its own node | first  |
        | on another node | second |

  @NET-137 @requires:two-nodes @requires:host-access
  Rule: A pod on the host's network reaches the pods of every node

    Scenario: A hostNetwork pod reaches pods with connections and with datagrams
      Given these ready pods:
        | name | role   | node   | spec              |
        | host | client | first  | hostNetwork: true |
        | a    | server | first  |                   |
        | b    | server | second |                   |
      Then connections from "host" to "$A_IP:8080" soon reach "a"
      And connections from "host" to "$B_IP:8080" soon reach "b"
      And datagrams from "host" to "$A_IP:8081" soon reach "a"
      And datagrams from "host" to "$B_IP:8081" soon reach "b"

  @NET-136 @disruptive
  Rule: Pods on one node can have the same hostPort at different addresses or protocols, and each gets its own traffic

    Scenario: One hostPort serves TCP on loopback, and TCP and UDP at the node's address
      Given these ready pods:
        | name   | role   | node  |
        | client | client | first |
      And $HOST is the "metadata.labels['kubernetes.io/hostname']" of Node "$FIRST_NODE"
      When these ready pods:
        | name | role   | port                                                   | spec                                          |
        | a    | server | hostPort: 24321, hostIP: 127.0.0.1                     | nodeSelector: {kubernetes.io/hostname: $HOST} |
        | b    | server | hostPort: 24321, hostIP: $FIRST_NODE_IP                | nodeSelector: {kubernetes.io/hostname: $HOST} |
        | c    | server | hostPort: 24321, hostIP: $FIRST_NODE_IP, protocol: UDP | nodeSelector: {kubernetes.io/hostname: $HOST} |
      Then connections from "client" to "$FIRST_NODE_IP:24321" soon reach "b"
      And datagrams from "client" to "$FIRST_NODE_IP:24321" soon reach "c"
      When Pod "asker" is started and ready with:
        """
        spec: {nodeName: $FIRST_NODE, containers: [{readinessProbe: {periodSeconds: 1, httpGet: {host: 127.0.0.1, port: 24321}}}]}
        """
      Then the last client of "a" soon has:
        | address | (present) |

  @NET-2703 @disruptive
  Rule: A hostPort at 0.0.0.0 answers at the node's address, and outlasts the hostPort of another pod

    Scenario: One of two pods with host ports is deleted
      Given these ready pods:
        | name   | role   | node  |
        | client | client | first |
      And $HOST is the "metadata.labels['kubernetes.io/hostname']" of Node "$FIRST_NODE"
      And these ready pods:
        | name | role   | port                             | spec                                          |
        | a    | server | hostPort: 24331, hostIP: 0.0.0.0 | nodeSelector: {kubernetes.io/hostname: $HOST} |
        | b    | server | hostPort: 24332                  | nodeSelector: {kubernetes.io/hostname: $HOST} |
      And connections from "client" to "$FIRST_NODE_IP:24332" soon reach "b"
      When I delete Pod "b" using "gracePeriodSeconds=1"
      And Pod "b" is soon gone
      Then connections from "client" to "$FIRST_NODE_IP:24332" are soon refused
      And connections from "client" to "$FIRST_NODE_IP:24331" soon reach "a"
