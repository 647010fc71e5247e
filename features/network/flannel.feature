@network @requires:network-lab @subject:bundled @evidence:kernel
Feature: Flannel
  Flannel itself is not run. A small program sets up what its documentation and source describe, and the scenarios show what
  follows from that: on upstream, in the Linux kernel. The machine c is behind a router.

  Background:
    Given these machines:
      | name | address  | pod range     |
      | a    | 10.0.1.1 | 10.244.1.0/24 |
      | c    | 10.0.2.1 | 10.244.3.0/24 |

  @NET-027 @evidence:model
  Rule: Flannel takes a node's subnet from its podCIDR, and publishes on the Node what peers need

    Scenario: Flannel serves a node with a podCIDR, and not one without
      Given Flannel runs with the vxlan backend
      When these machines join:
        | name | address  | pod range |
        | bare | 10.0.1.9 |           |
      Then the Node of "a" has:
        | annotations['flannel.alpha.coreos.com/backend-type'] | vxlan              |
        | annotations['flannel.alpha.coreos.com/public-ip']    | 10.0.1.1           |
        | annotations['flannel.alpha.coreos.com/backend-data'] | (contains) VtepMAC |
      And the Node of "bare" has:
        | annotations | {} |
      And there are no routes of "bare" that start with "10.244"

  @NET-028
  Rule: Flannel's UDP backend sends each packet as the payload of a datagram to port 8285

    Background:
      Given Flannel runs with the udp backend
      And the pod "web" runs on "a"
      And the pod "db" runs on "c"

    Scenario: Flannel's UDP backend costs 28 bytes
      When "web" sends a packet of 1472 bytes to "db"
      Then it arrives
      And the packet that leaves "a eth0" has:
        | headers           | Ethernet, IP, UDP, IP, UDP |
        | port              | 8285                       |
        | destination       | 10.0.2.1                   |
        | inner.destination | 10.244.3.2                 |
        | size              | 1500                       |

    Scenario: A packet one byte too large for the UDP backend is dropped
      When "web" sends a packet of 1473 bytes to "db"
      Then the packet has:
        | fate | too big |

  @NET-029 @myth
  Rule: With the UDP backend every packet passes through flanneld
    Myth: Flannel's UDP backend has been abandoned.
    It still ships, for debugging and for kernels without VXLAN.

    Scenario: The UDP backend's traffic stops when flanneld does
      Given Flannel runs with the udp backend
      And the pod "web" runs on "a"
      And the pod "db" runs on "c"
      When flanneld stops on "a"
      And "web" sends a packet to "db"
      Then the packet has:
        | fate | vanished |
      And the routes of "a" that start with "10.244.0." are:
        | to            | link     |
        | 10.244.0.0/16 | flannel0 |

    Scenario: A packet vanishes at a node whose flanneld has stopped
      Given Flannel runs with the udp backend
      And the pod "web" runs on "a"
      And the pod "db" runs on "c"
      When flanneld stops on "c"
      And "web" sends a packet to "db"
      Then the packet has:
        | fate | vanished |

  @NET-030
  Rule: Flannel's VXLAN backend has a kernel device with VNI 1 on port 8472, which costs 50 bytes

    Background:
      Given Flannel runs with the vxlan backend
      And the pod "web" runs on "a"
      And the pod "db" runs on "c"

    Scenario: The largest packet fits into VXLAN
      When "web" sends a packet of 1450 bytes to "db"
      Then it arrives
      And the packet that leaves "a eth0" has:
        | vni  | 1    |
        | port | 8472 |
        | size | 1500 |

    Scenario: A packet one byte too large for VXLAN is dropped
      When "web" sends a packet of 1451 bytes to "db"
      Then the packet has:
        | fate | too big |

    Scenario: A node's own packets come from the VXLAN device's address
      When "a" sends a packet to "db"
      Then the packet that leaves "a eth0" has:
        | inner.source | 10.244.1.0 |

  @NET-031 @myth
  Rule: With VXLAN, the way to another node takes a route, a neighbour entry and a forwarding entry
    Myth: One route supplies the MAC address of the tunnel's other end.

    Background:
      Given Flannel runs with the vxlan backend
      And the pod "web" runs on "a"
      And the pod "db" runs on "c"

    Scenario: The route to another node's pods leads through flannel.1
      Then the routes of "a" that start with "10.244.3." are:
        | to            | via        | link      | onlink |
        | 10.244.3.0/24 | 10.244.3.0 | flannel.1 | true   |

    Scenario: With another neighbour entry no forwarding entry fits, and the packet is lost
      Given "a" is changed by hand:
        """
        - {add: neighbour, link: flannel.1, address: 10.244.3.0, mac: "02:00:00:00:00:99"}
        """
      When "web" sends a packet to "db"
      Then the packet has:
        | fate              | vanished |
        | last seen leaving | web eth0 |

  @NET-032
  Rule: A VXLAN packet is the pod's packet in an Ethernet frame, in UDP between the nodes

    Scenario: A VXLAN packet on the wire has seven headers
      Given Flannel runs with the vxlan backend
      And the pod "web" runs on "a"
      And the pod "db" runs on "c"
      When "web" sends a packet to "db"
      Then the packet that leaves "a eth0" has:
        | headers     | Ethernet, IP, UDP, VXLAN, Ethernet, IP, UDP                     |
        | source      | 10.0.1.1                                                        |
        | destination | 10.0.2.1                                                        |
        | inner       | {for: c flannel.1, source: 10.244.1.2, destination: 10.244.3.2} |

  @NET-033
  Rule: VXLAN crosses routers, and needs no daemon to go on

    Scenario: VXLAN carries packets with flanneld stopped on both ends
      Given Flannel runs with the vxlan backend
      And the pod "web" runs on "a"
      And the pod "db" runs on "c"
      When flanneld stops on "a"
      And flanneld stops on "c"
      And "web" sends a packet to "db"
      Then it arrives, by these hops:
        | leaves      | destination | ttl |
        | web eth0    | 10.244.3.2  | 64  |
        | a eth0      | 10.0.2.1    | 63  |
        | router lan2 | 10.0.2.1    | 63  |
        | c veth-db   | 10.244.3.2  | 62  |

  @NET-034
  Rule: With Flannel's DirectRouting, only nodes on other subnets are reached through the tunnel

    Scenario Outline: DirectRouting chooses the tunnel by the other node's subnet
      Given Flannel runs with the vxlan backend and DirectRouting
      And these machines join:
        | name | address  | pod range     |
        | b    | 10.0.1.2 | 10.244.2.0/24 |
      And the pod "web" runs on "a"
      And the pod "db" runs on "<machine>"
      When "web" sends a packet to "db"
      Then it arrives
      And the packet that leaves "a eth0" has:
        | vni | <vni> |

      Examples:
        | case              | machine | vni      |
        | to its neighbour  | b       | (absent) |
        | across the router | c       | 1        |

  @NET-035
  Rule: host-gw makes each node the next hop for its pods, and adds no header

    Scenario: host-gw carries a packet of the wire's full size
      Given Flannel runs with the host-gw backend
      And these machines join:
        | name | address  | pod range     |
        | b    | 10.0.1.2 | 10.244.2.0/24 |
      And the pod "web" runs on "a"
      And the pod "db" runs on "b"
      When "web" sends a packet of 1500 bytes to "db"
      Then it arrives
      And the packet that leaves "a eth0" has:
        | headers     | Ethernet, IP, UDP |
        | source      | 10.244.1.2        |
        | destination | 10.244.2.2        |
      And the routes of "a" that start with "10.244.2." are:
        | to            | via      | link |
        | 10.244.2.0/24 | 10.0.1.2 | eth0 |

  @NET-036
  Rule: host-gw cannot reach a node behind a router

    Scenario: The kernel refuses host-gw's route to a node behind a router
      Given Flannel runs with the host-gw backend
      And the pod "web" runs on "a"
      And the pod "db" runs on "c"
      When "web" sends a packet to "db"
      Then the packet has:
        | fate | no route |
      And the routes that the kernel refused include:
        | machine | to            |
        | a       | 10.244.3.0/24 |

  @NET-037 @evidence:model
  Rule: Flannel's routes follow the nodes, and host-gw puts back one that is deleted

    Background:
      Given Flannel runs with the host-gw backend
      And these machines join:
        | name | address  | pod range     |
        | b    | 10.0.1.2 | 10.244.2.0/24 |

    Scenario: Flannel removes the route to a node that leaves
      When the machine "b" leaves the cluster
      Then the routes of "a" that start with "10.244.2." are:
        | to |

    Scenario: host-gw puts back a route that somebody deletes
      Given "a" is changed by hand:
        """
        - {remove: route, to: 10.244.2.0/24}
        """
      When flanneld makes its periodic check
      Then the routes of "a" that start with "10.244.2." are:
        | via      |
        | 10.0.1.2 |

  @NET-038
  Rule: With --ip-masq, a packet that leaves the pod network takes its node's address

    Scenario Outline: --ip-masq decides a packet's source address by its destination
      Given Flannel runs with the vxlan backend and --ip-masq
      And the pod "web" runs on "a"
      And the pod "db" runs on "c"
      When "web" sends a packet to "<destination>"
      Then it arrives
      And the packet that leaves "a eth0" has:
        | inner.source | <source> |

      Examples:
        | case         | destination | source     |
        | to a machine | c           | 10.0.1.1   |
        | to a pod     | db          | 10.244.1.2 |
