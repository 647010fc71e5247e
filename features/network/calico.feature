@network @requires:network-lab @subject:bundled @evidence:kernel
Feature: Calico
  Calico itself is not run. A small program sets up what its documentation describes, and the scenarios show what follows
  from that: on upstream, in the Linux kernel and with BIRD, which is Calico's own BGP speaker.

  Background:
    Given these machines:
      | name | address  | pod range     |
      | a    | 10.0.1.1 | 10.244.1.0/24 |
      | b    | 10.0.1.2 | 10.244.2.0/24 |

  @NET-039
  Rule: With Calico there is no bridge: a pod's gateway is 169.254.1.1, for which its node answers

    Scenario: Calico routes even between pods of one node
      Given Calico runs with ipipMode Never
      And the pods "web, cache" run on "a"
      When "web" sends a packet to "cache"
      Then it arrives, by these hops:
        | leaves       | ttl |
        | web eth0     | 64  |
        | a cali-cache | 63  |
      And the routes of "web" that start with "0." are:
        | via         |
        | 169.254.1.1 |

  @NET-040
  Rule: With Calico each node announces its block by BGP, and the others route it there

    Scenario: A block's owner keeps a blackhole for the addresses that it has not given out
      Given Calico runs with ipipMode Never
      And the pod "web" runs on "a"
      Then the routes of "a" that start with "10.244." are:
        | to            | via      | link     | blackhole |
        | 10.244.1.0/26 |          |          | true      |
        | 10.244.1.2/32 |          | cali-web |           |
        | 10.244.2.0/26 | 10.0.1.2 | eth0     |           |
      When "web" sends a packet to "10.244.2.9"
      Then the packet has:
        | fate              | vanished |
        | last seen leaving | a eth0   |

  @NET-041 @myth
  Rule: With Calico and no tunnel, pods' packets cross the wire as they are
    Myth: Calico uses no tunnel by default.
    Its stock manifest always tunnels.

    Scenario: A pod's packet crosses one subnet without a tunnel
      Given Calico runs with ipipMode Never
      And the pod "web" runs on "a"
      And the pod "db" runs on "b"
      When "web" sends a packet of 1500 bytes to "db"
      Then it arrives
      And the packet that leaves "a eth0" has:
        | headers     | Ethernet, IP, UDP |
        | destination | 10.244.2.2        |

    Scenario: A pod's packet is dropped by a router that has not learnt the pods' routes
      Given these machines:
        | name | address  | pod range     |
        | c    | 10.0.2.1 | 10.244.3.0/24 |
      And Calico runs with ipipMode Never
      And the pod "web" runs on "a"
      And the pod "db" runs on "c"
      When "web" sends a packet to "db"
      Then the packet has:
        | fate | no route |

  @NET-042
  Rule: By default every Calico node has a BGP session with every other

    Scenario: Five nodes in a full mesh have ten BGP sessions
      Given these machines:
        | name | address  | pod range     |
        | c    | 10.0.1.3 | 10.244.3.0/24 |
        | d    | 10.0.1.4 | 10.244.4.0/24 |
        | e    | 10.0.1.5 | 10.244.5.0/24 |
      When Calico runs with ipipMode Never
      Then there are soon 10 BGP sessions
      And there are soon 4 BGP sessions of "b"

  @NET-043
  Rule: With a route reflector each node has one session, and still learns every block

    Scenario: Five nodes with a route reflector have four BGP sessions
      Given these machines:
        | name | address  | pod range     |
        | c    | 10.0.1.3 | 10.244.3.0/24 |
        | d    | 10.0.1.4 | 10.244.4.0/24 |
        | e    | 10.0.1.5 | 10.244.5.0/24 |
      When Calico runs with ipipMode Never and the route reflector "a"
      Then there are soon 4 BGP sessions
      And there are soon 1 BGP sessions of "b"
      And the routes of "b" that start with "10.244.5." are:
        | to            |
        | 10.244.5.0/26 |

  @NET-044 @myth
  Rule: A route reflector passes routes on, and no pod's traffic
    Myth: A route reflector is a proxy in the middle of the pods' traffic.

    Scenario: Traffic between two clients of a route reflector does not pass through it
      Given these machines:
        | name | address  | pod range     |
        | c    | 10.0.1.3 | 10.244.3.0/24 |
      And Calico runs with ipipMode Never and the route reflector "a"
      And the pod "web" runs on "c"
      And the pod "db" runs on "b"
      When "web" sends a packet to "db"
      Then it arrives, by these hops:
        | leaves    | for     |
        | web eth0  |         |
        | c eth0    | b eth0  |
        | b cali-db | db eth0 |

  @NET-045 @myth @requires:ipip @evidence:tshark
  Rule: With ipipMode Always, the kernel's tunl0 puts a second IP header in front
    Myth: BGP adds the outer IP header.
    It only spreads the routes.

    Background:
      Given these machines:
        | name | address  | pod range     |
        | c    | 10.0.2.1 | 10.244.3.0/24 |
      And Calico runs with ipipMode Always
      And the pod "web" runs on "a"
      And the pod "db" runs on "c"

    Scenario: An IPIP packet crosses routers, and costs 20 bytes
      When "web" sends a packet of 1480 bytes to "db"
      Then it arrives
      And the packet that leaves "a eth0" has:
        | headers     | Ethernet, IP, IP, UDP |
        | destination | 10.0.2.1              |
        | size        | 1500                  |
      And the routes of "a" that start with "10.244.2." are:
        | via      | link  | onlink |
        | 10.0.1.2 | tunl0 | true   |

    Scenario: A packet one byte too large for IPIP is dropped
      When "web" sends a packet of 1481 bytes to "db"
      Then the packet has:
        | fate | too big |

  @NET-046 @myth @requires:ipip @evidence:tshark
  Rule: With Calico's CrossSubnet, only nodes on other subnets are reached through the tunnel
    Myth: Nodes on several subnets need IPIP.
    VXLAN works too, and so do routers that take part in BGP.

    Scenario Outline: CrossSubnet chooses the tunnel by the other node's subnet
      Given these machines:
        | name | address  | pod range     |
        | c    | 10.0.2.1 | 10.244.3.0/24 |
      And Calico runs with ipipMode CrossSubnet
      And the pod "web" runs on "a"
      And the pod "db" runs on "<machine>"
      When "web" sends a packet to "db"
      Then it arrives
      And the packet that leaves "a eth0" has:
        | headers | <headers> |

      Examples:
        | case              | machine | headers               |
        | to its neighbour  | b       | Ethernet, IP, UDP     |
        | across the router | c       | Ethernet, IP, IP, UDP |
