@network @requires:two-nodes @requires:dns
Feature: The types of Service, and changes between them
  A server here answers with its own name on port 8080, and the Service "web" offers that as port 80.

  Background:
    Given these ready pods:
      | name   | role   | node   |
      | client | client | first  |
      | a      | server | second |

  @NET-120
  Rule: A NodePort Service is reached by its name, at its cluster IP, and at its port on every node

    Scenario: A node port also answers on a node that has none of its pods
      When I add a Service for the servers, at $SERVICE_IP, with:
        """
        type: NodePort
        """
      Then connections from "client" to "web" soon reach "a"
      And connections from "client" to "$SERVICE_IP" soon reach "a"
      And connections from "client" to "$FIRST_NODE_IP:$NODE_PORT" soon reach "a"
      And connections from "client" to "$SECOND_NODE_IP:$NODE_PORT" soon reach "a"

  @NET-121
  Rule: An ExternalName Service that changes its type gets the addresses of the new type, and they lead to its pods

    Background:
      Given I create Service "web" with:
        """
        spec: {type: ExternalName, externalName: web.example, selector: {role: server}, ports: null}
        """
      And the response is 201 with:
        | spec.clusterIP | (absent) |

    Scenario: An ExternalName Service becomes a ClusterIP Service
      When I send Service "web" this merge patch:
        """
        spec: {type: ClusterIP, externalName: null, ports: [{port: 80, targetPort: 8080}]}
        """
      Then the response is 200 with:
        | spec.ports[0].nodePort | (absent) |
      And I note the response's "spec.clusterIP" as $ADDRESS
      And connections from "client" to "$ADDRESS" soon reach "a"
      And connections from "client" to "web" soon reach "a"

    Scenario: An ExternalName Service becomes a NodePort Service
      When I send Service "web" this merge patch:
        """
        spec: {type: NodePort, externalName: null, ports: [{port: 80, targetPort: 8080}]}
        """
      And I note the response's "spec.clusterIP" as $ADDRESS
      And I note the response's "spec.ports[0].nodePort" as $PORT
      Then connections from "client" to "$ADDRESS" soon reach "a"
      And connections from "client" to "web" soon reach "a"
      And connections from "client" to "$FIRST_NODE_IP:$PORT" soon reach "a"
      And connections from "client" to "$SECOND_NODE_IP:$PORT" soon reach "a"

  @NET-122
  Rule: A Service that becomes an ExternalName gives up its addresses, and its name then resolves to the other name's

    Scenario Outline: A Service becomes an alias of another Service
      Given $DOMAIN is the "domain" of the resolver of "client"
      And a Service for the servers, at $SERVICE_IP
      And I create Service "old" with:
        """
        spec: {type: <type>}
        """
      And the response is 201 with:
        | spec.clusterIP         | (present) |
        | spec.ports[0].nodePort | <port>    |
      When I send Service "old" this merge patch:
        """
        spec: {type: ExternalName, externalName: web.$NAMESPACE.svc.$DOMAIN}
        """
      Then the response is 200 with:
        | spec.clusterIP         | (absent) |
        | spec.ports[0].nodePort | (absent) |
      And the A records of "old.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | value       |
        | $SERVICE_IP |
      And connections from "client" to "old" soon reach "a"

      Examples:
        | case                    | type      | port      |
        | having had a cluster IP | ClusterIP | (absent)  |
        | having had a node port  | NodePort  | (present) |

  @NET-123
  Rule: Session affinity holds by every way to a Service, and can be turned off and on again

    Scenario Outline: Session affinity keeps one client with one of two servers
      Given these ready pods:
        | name | role   | node  |
        | b    | server | first |
      When I add a Service for the servers, at $SERVICE_IP, with:
        """
        {type: <type>, sessionAffinity: ClientIP}
        """
      Then connections from "client" to "<address>" soon all reach the same server
      When I send Service "web" this merge patch:
        """
        spec: {sessionAffinity: None}
        """
      Then connections from "client" to "<address>" soon reach "a, b"
      And connections from "client" to "web" soon reach "a, b"
      When I send Service "web" this merge patch:
        """
        spec: {sessionAffinity: ClientIP}
        """
      Then connections from "client" to "<address>" soon all reach the same server
      And connections from "client" to "web" soon all reach the same server

      Examples:
        | case            | type      | address                    |
        | at a cluster IP | ClusterIP | $SERVICE_IP                |
        | at a node port  | NodePort  | $SECOND_NODE_IP:$NODE_PORT |
