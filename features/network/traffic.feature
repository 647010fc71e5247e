@network @requires:two-nodes
Feature: Connections between pods, and through Services
  A server here answers with its own name on port 8080, and a Service offers that as port 80.

  @NET-014
  Rule: A connection to a Service's cluster IP reaches a pod behind it

    Scenario Outline: A cluster IP leads to its pod, on whichever node that is
      Given these ready pods:
        | name   | role   | node   |
        | client | client | first  |
        | a      | server | <node> |
      When I add a Service for the servers, at $SERVICE_IP
      Then connections from "client" to "$SERVICE_IP" soon reach "a"

      Examples:
        | case             | node   |
        | on another node  | second |
        | on the same node | first  |

  @NET-015 @myth @requires:node-control
  Rule: kube-proxy writes rules into its node's kernel, and carries no traffic itself
    Myth: kube-proxy carries the connections to Services, or looks their names up.
    The rules go on working without it, and only go stale.

    Scenario: A deleted Service keeps working while kube-proxy is stopped
      Given a node $NODE of its own
      And these ready pods:
        | name   | role   | node  |
        | client | client | $NODE |
        | a      | server | first |
      And a Service for the servers, at $SERVICE_IP
      And connections from "client" to "$SERVICE_IP" soon reach "a"
      When the node's kube-proxy stops
      And I delete Service "web"
      And things have settled
      Then connections from "client" to "$SERVICE_IP" soon reach "a"

  @NET-016
  Rule: Each connection to a Service goes to one of its ready endpoints

    Scenario: Connections reach two ready pods, and then the one that is left
      Given these ready pods:
        | name   | role   | node   |
        | client | client | first  |
        | a      | server | second |
        | b      | server | second |
      When I add a Service for the servers, at $SERVICE_IP
      Then connections from "client" to "$SERVICE_IP" soon reach "a, b"
      When `rm /tmp/ready` runs in "a"
      Then connections from "client" to "$SERVICE_IP" soon reach "b"

  @NET-017
  Rule: A cluster IP keeps the client's address, and a node port does not

    Scenario: A server sees the client's address through a cluster IP, and not through a node port
      Given these ready pods:
        | name   | role   | node   |
        | client | client | first  |
        | a      | server | second |
      And a Service for the servers, at $SERVICE_IP, with:
        """
        type: NodePort
        """
      When connections from "client" to "$SERVICE_IP" soon reach "a"
      Then the last client of "a" soon has:
        | address | $CLIENT_IP |
      When connections from "client" to "$FIRST_NODE_IP:$NODE_PORT" soon reach "a"
      Then the last client of "a" soon has:
        | address | (not) $CLIENT_IP |

  @NET-018
  Rule: With no ready endpoint, one that is terminating but still serves will do, and with none a connection is refused

    Scenario: A Service's only pod serves while it terminates, and then connections are refused
      Given these ready pods:
        | name   | role   | node   |
        | client | client | first  |
        | a      | server | second |
      And a Service for the servers, at $SERVICE_IP
      When I delete Pod "a" using "gracePeriodSeconds=3600"
      And things have settled
      Then connections from "client" to "$SERVICE_IP" soon reach "a"
      When I delete Pod "a" using "gracePeriodSeconds=0"
      Then connections from "client" to "$SERVICE_IP" are soon refused

  @NET-019
  Rule: With sessionAffinity ClientIP, a client stays with one pod

    Scenario: Session affinity lasts three hours by default
      Given these ready pods:
        | name   | role   | node   |
        | client | client | first  |
        | a      | server | second |
        | b      | server | second |
      And a Service for the servers, at $SERVICE_IP
      And connections from "client" to "$SERVICE_IP" soon reach "a, b"
      When I send Service "web" this merge patch:
        """
        spec: {sessionAffinity: ClientIP}
        """
      Then connections from "client" to "$SERVICE_IP" soon all reach the same server
      And Service "web" has:
        | spec.sessionAffinityConfig.clientIP.timeoutSeconds | 10800 |

  @NET-020
  Rule: With internalTrafficPolicy Local, only the endpoints on the client's node are used

    Scenario: internalTrafficPolicy Local serves a client beside the server, and no other
      Given these ready pods:
        | name | role   | node   |
        | near | client | second |
        | far  | client | first  |
        | a    | server | second |
      When I add a Service for the servers, at $SERVICE_IP, with:
        """
        internalTrafficPolicy: Local
        """
      Then connections from "near" to "$SERVICE_IP" soon reach "a"
      When things have settled
      Then connections from "far" to "$SERVICE_IP" soon go unanswered

  @NET-021
  Rule: Every pod reaches every other at its own address, without NAT

    Scenario Outline: A pod sees the address of the pod that calls it
      Given these ready pods:
        | name   | role   | node   |
        | client | client | first  |
        | a      | server | <node> |
      When connections from "client" to "$A_IP:8080" soon reach "a"
      Then the last client of "a" soon has:
        | address | $CLIENT_IP |

      Examples:
        | case             | node   |
        | on the same node | first  |
        | on another node  | second |

  @NET-026 @myth @requires:node-control
  Rule: The runtime calls a CNI plugin once for each sandbox
    Myth: The network plugin implements the Container Runtime Interface.
    It is a program that the runtime runs, and that then ends.

    Scenario: A CNI plugin is called to add and to remove a pod, and not for a restart
      Given a node $NODE of its own
      When Pod "web" is started with:
        """
        spec:
          volumes: [{name: notes, emptyDir: {}}]
          containers:
            - {script: "test -f /n/ran || { touch /n/ran; exit 1; }", volumeMounts: [{name: notes, mountPath: /n}]}
            - {name: other}
        """
      And the container "web" soon has:
        | restartCount  | 1         |
        | state.running | (present) |
      Then the calls to the network plugin for Pod "web" are:
        | call |
        | ADD  |
      When I delete Pod "web"
      Then the calls to the network plugin for Pod "web" soon include, in order:
        | call |
        | ADD  |
        | DEL  |

    Scenario: Without a CNI configuration, old pods keep their network and new ones get none
      Given a node $NODE of its own
      And these ready pods:
        | name   | role   | node  |
        | client | client | $NODE |
        | a      | server | $NODE |
      When the node loses its CNI configuration
      And Node "$NODE" soon has:
        | status.conditions[?(@.type=="Ready")].status | ["False"] |
      And Pod "late" is started
      Then connections from "client" to "$A_IP:8080" soon reach "a"
      And the events about Pod "late" soon include, in order:
        | reason          |
        | NetworkNotReady |

  @NET-048
  Rule: With externalTrafficPolicy Local, a node port keeps the client's address

    Scenario: A Local node port on the server's node keeps the client's address
      Given these ready pods:
        | name   | role   | node   |
        | client | client | first  |
        | a      | server | second |
      When I add a Service for the servers, at $SERVICE_IP, with:
        """
        {type: NodePort, externalTrafficPolicy: Local}
        """
      And connections from "client" to "$SECOND_NODE_IP:$NODE_PORT" soon reach "a"
      Then the last client of "a" soon has:
        | address | $CLIENT_IP |

  @NET-806 @since:1.34
  Rule: With PreferSameNode, a client gets the endpoint on its own node, and another only when that one is not ready

    Scenario: Connections stay on the client's node until the server there stops being ready
      Given these ready pods:
        | name   | role   | node   |
        | client | client | first  |
        | near   | server | first  |
        | far    | server | second |
      And a Service for the servers, at $SERVICE_IP
      And connections from "client" to "$SERVICE_IP" soon reach "far, near"
      When I send Service "web" this merge patch:
        """
        spec: {trafficDistribution: PreferSameNode}
        """
      Then connections from "client" to "$SERVICE_IP" soon reach "near"
      When `rm /tmp/ready` runs in "near"
      Then connections from "client" to "$SERVICE_IP" soon reach "far"
