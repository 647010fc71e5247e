@network @requires:network-lab @subject:bundled @evidence:kernel
Feature: How a packet gets from pod to pod
  Each machine is a network namespace, and a packet is followed as it leaves each link. "for" is whose MAC address it bears.
  On upstream the Linux kernel does the forwarding. The routes here are those of Flannel's host-gw.

  Background:
    Given these machines:
      | name | address  | pod range     |
      | a    | 10.0.1.1 | 10.244.1.0/24 |
      | b    | 10.0.1.2 | 10.244.2.0/24 |
    And Flannel runs with the host-gw backend
    And the pods "web, cache" run on "a"
    And the pod "db" runs on "b"

  @NET-023 @myth
  Rule: A pod's eth0 is one end of a veth pair, whose other end is on the bridge cni0, its gateway
    Myth: Pods are attached to docker0, and only host-gw has cni0.
    Flannel uses cni0 with every backend.

    Scenario: A pod's packet for its node arrives on the bridge
      When "web" sends a packet to "a"
      Then it arrives, by these hops:
        | leaves   | for    |
        | web eth0 | a cni0 |
      And the routes of "web" that start with "0." are:
        | to        | via        | link |
        | 0.0.0.0/0 | 10.244.1.1 | eth0 |

  @NET-024
  Rule: Two pods on one node talk through the bridge, without routing

    Scenario: A packet between pods of one node keeps its TTL and stays on the node
      When "web" sends a packet to "cache"
      Then it arrives, by these hops:
        | leaves       | for        | ttl |
        | web eth0     | cache eth0 | 64  |
        | a veth-cache | cache eth0 | 64  |

  @NET-025
  Rule: A packet for another node's pod is routed by both nodes

    Scenario: Both nodes lower the TTL of a packet between their pods
      When "web" sends a packet to "db"
      Then it arrives, by these hops:
        | leaves    | for     | ttl |
        | web eth0  | a cni0  | 64  |
        | a eth0    | b eth0  | 63  |
        | b veth-db | db eth0 | 62  |

    Scenario: A packet whose TTL is too low for two nodes is dropped
      When "web" sends a packet with a TTL of 2 to "db"
      Then the packet has:
        | fate              | TTL exceeded |
        | last seen leaving | a eth0       |

  @NET-047
  Rule: A packet that cannot be delivered is dropped, for a reason that has a name

    Scenario: A packet in a routing loop is dropped when its TTL runs out
      Given "a" is changed by hand:
        """
        - {add: route, to: 10.244.9.0/24, via: 10.0.1.2}
        """
      And "b" is changed by hand:
        """
        - {add: route, to: 10.244.9.0/24, via: 10.0.1.1}
        """
      When "web" sends a packet to "10.244.9.9"
      Then the packet has:
        | fate | TTL exceeded |

    Scenario: A packet for a range that nobody has finds no route
      When "web" sends a packet to "10.244.9.9"
      Then the packet has:
        | fate | no route |

    Scenario: A packet for an address that no pod has finds no neighbour
      When "web" sends a packet to "10.244.2.99"
      Then the packet has:
        | fate | no neighbour |

    Scenario: A packet for a MAC address that nobody has vanishes
      Given "a" is changed by hand:
        """
        - {add: neighbour, link: eth0, address: 10.0.1.2, mac: "02:00:00:00:00:99"}
        """
      When "web" sends a packet to "db"
      Then the packet has:
        | fate              | vanished |
        | last seen leaving | a eth0   |
