@network @requires:nodes @requires:dns
Feature: The names of Services and pods
  The cluster's name server answers as Kubernetes' DNS specification says. The cluster's domain is an administrator's
  choice, and is usually cluster.local. A server here answers with its hostname on port 8080.

  Background:
    Given Pod "client" is started and ready
    And $DOMAIN is the "domain" of the resolver of "client"

  @NET-100
  Rule: A Service's name resolves to its cluster IP, and that address resolves back

    @quick
    Scenario: A Service without pods has DNS records from its creation to its deletion
      When I add a Service for the servers, at $SERVICE_IP
      Then the A records of "web.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | value       |
        | $SERVICE_IP |
      And the PTR records of "$SERVICE_IP" in "client" soon are:
        | value                      |
        | web.$NAMESPACE.svc.$DOMAIN |
      And there are no A records of "web.$OTHER_NAMESPACE.svc.$DOMAIN" in "client"
      When I delete Service "web"
      Then there are soon no A records of "web.$NAMESPACE.svc.$DOMAIN" in "client"

    Scenario: The API server's own Service resolves in any case of letters
      Given $ADDRESS is what `echo $KUBERNETES_SERVICE_HOST` prints in "client"
      Then the A records of "kubernetes.default.svc.$DOMAIN" in "client" soon are:
        | value    |
        | $ADDRESS |
      And the A records of "Kubernetes.DEFAULT.svc.$DOMAIN" in "client" soon are:
        | value    |
        | $ADDRESS |

  @NET-101
  Rule: A named port of a Service has an SRV record under its name and its protocol

    Scenario: An SRV record gives the Service's port, and not the pods'
      When I add a Service for the servers, at $SERVICE_IP, with:
        """
        ports: [{name: http, port: 80, targetPort: 8080}, {name: stats, port: 8125, protocol: UDP}]
        """
      Then the SRV records of "_http._tcp.web.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | port | value                      |
        | 80   | web.$NAMESPACE.svc.$DOMAIN |
      And the SRV records of "_stats._udp.web.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | port | value                      |
        | 8125 | web.$NAMESPACE.svc.$DOMAIN |
      And there are no SRV records of "_stats._tcp.web.$NAMESPACE.svc.$DOMAIN" in "client"

  @NET-102
  Rule: A headless Service's name resolves to the addresses of its ready pods

    Background:
      Given these ready pods:
        | name | role   |
        | a    | server |
        | b    | server |

    Scenario: A headless Service's records shrink as its pods stop being ready
      When I add a Service for the servers, at $SERVICE_IP, with:
        """
        clusterIP: None
        """
      Then the A records of "web.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | value |
        | $A_IP |
        | $B_IP |
      When `rm /tmp/ready` runs in "a"
      Then the A records of "web.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | value |
        | $B_IP |
      When `rm /tmp/ready` runs in "b"
      Then there are soon no A records of "web.$NAMESPACE.svc.$DOMAIN" in "client"

    Scenario: With publishNotReadyAddresses, a pod that is not ready has a record too
      Given `rm /tmp/ready` runs in "a"
      And the container "a" soon has:
        | ready | false |
      When I add a Service for the servers, at $SERVICE_IP, with:
        """
        {clusterIP: None, publishNotReadyAddresses: true}
        """
      Then the A records of "web.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | value |
        | $A_IP |
        | $B_IP |

  @NET-103
  Rule: A pod whose subdomain is a headless Service has a name of its own under that Service

    Scenario: A pod's hostname resolves under its own subdomain, and not under another
      Given these ready pods:
        | name | role   | spec                                |
        | a    | server | hostname: primary, subdomain: web   |
        | b    | server | hostname: replica, subdomain: other |
      When I add a Service for the servers, at $SERVICE_IP, with:
        """
        clusterIP: None
        """
      Then the A records of "primary.web.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | value |
        | $A_IP |
      And the PTR records of "$A_IP" in "client" soon are:
        | value                              |
        | primary.web.$NAMESPACE.svc.$DOMAIN |
      And connections from "client" to "primary.web:8080" soon reach "primary"
      And there are no A records of "replica.web.$NAMESPACE.svc.$DOMAIN" in "client"

  @NET-104
  Rule: A named port of a headless Service has an SRV record for each pod, with that pod's own port

    Scenario: Two pods that number a port differently each have an SRV record
      Given these ready pods:
        | name | role   | port                            | spec                          |
        | a    | server | name: main, containerPort: 8080 | hostname: one, subdomain: web |
        | b    | server | name: main, containerPort: 9090 | hostname: two, subdomain: web |
      When I add a Service for the servers, at $SERVICE_IP, with:
        """
        {clusterIP: None, ports: [{name: http, port: 80, targetPort: main}]}
        """
      Then the SRV records of "_http._tcp.web.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | port | value                          |
        | 8080 | one.web.$NAMESPACE.svc.$DOMAIN |
        | 9090 | two.web.$NAMESPACE.svc.$DOMAIN |

    Scenario: A pod without a hostname is given a name that resolves to it
      Given these ready pods:
        | name | role   |
        | a    | server |
      When I add a Service for the servers, at $SERVICE_IP, with:
        """
        {clusterIP: None, ports: [{name: http, port: 8080}]}
        """
      And there is soon one SRV record of "_http._tcp.web.$NAMESPACE.svc.$DOMAIN" in "client"
      And $TARGET is what `set -- $(nslookup -type=srv _http._tcp.web.$NAMESPACE.svc.$DOMAIN | grep 'service ='); echo $7` prints in "client"
      Then the A records of "$TARGET" in "client" soon are:
        | value |
        | $A_IP |

  @NET-105
  Rule: An ExternalName Service is a CNAME record, which follows the Service's changes

    Scenario: An ExternalName's record follows a new name, and then a cluster IP
      When Service "db" exists with:
        """
        spec: {type: ExternalName, externalName: one.example}
        """
      Then the CNAME records of "db.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | value       |
        | one.example |
      When I send Service "db" this merge patch:
        """
        spec: {externalName: two.example}
        """
      Then the CNAME records of "db.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | value       |
        | two.example |
      When I send Service "db" this merge patch:
        """
        spec: {type: ClusterIP, externalName: null}
        """
      And I note the response's "spec.clusterIP" as $ADDRESS
      Then the A records of "db.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | value    |
        | $ADDRESS |
      And there are soon no CNAME records of "db.$NAMESPACE.svc.$DOMAIN" in "client"

  @NET-106
  Rule: A pod finds a Service by a part of its name, and needs the namespace only for another namespace's

    Scenario Outline: A pod reaches a Service by each longer form of its name
      Given these ready pods:
        | name | role   |
        | a    | server |
      When I add a Service for the servers, at $SERVICE_IP, with:
        """
        {<fields>, ports: [{port: 8080}]}
        """
      Then connections from "client" to "web:8080" soon reach "a"
      And connections from "client" to "web.$NAMESPACE:8080" soon reach "a"
      And connections from "client" to "web.$NAMESPACE.svc:8080" soon reach "a"
      And connections from "client" to "web.$NAMESPACE.svc.$DOMAIN:8080" soon reach "a"

      Examples:
        | case                    | fields          |
        | of a Service with an IP | type: ClusterIP |
        | of a Service with no IP | clusterIP: None |

    Scenario: A pod reaches a Service in another namespace by adding that namespace
      Given these ready pods:
        | name | role   |
        | a    | server |
      And a Service for the servers, at $SERVICE_IP
      When Service "far" in namespace "$OTHER_NAMESPACE" exists with:
        """
        spec: {type: ExternalName, externalName: web.$NAMESPACE.svc.$DOMAIN}
        """
      Then connections from "client" to "far.$OTHER_NAMESPACE" soon reach "a"
      And there are no CNAME records of "far.$NAMESPACE.svc.$DOMAIN" in "client"

  @NET-107
  Rule: The cluster's name server answers over TCP too

    Scenario: A pod whose resolver uses only TCP resolves a Service
      Given these ready pods:
        | name | role   | spec                                   |
        | a    | server |                                        |
        | b    | client | dnsConfig: {options: [{name: use-vc}]} |
      When I add a Service for the servers, at $SERVICE_IP
      Then connections from "b" to "web" soon reach "a"

  @NET-108
  Rule: By default a pod searches its namespace, then all Services, and then the cluster's domain

    Scenario: A pod's resolv.conf has the cluster's search domains and ndots 5
      Then the resolver of "client" has:
        | searches[0] | $NAMESPACE.svc.$DOMAIN |
        | searches[1] | svc.$DOMAIN            |
        | searches[2] | $DOMAIN                |
        | options     | (contains) ndots:5     |

  @NET-109 @myth
  Rule: The dnsPolicy called Default gives a pod its node's resolver, and is not the default
    Myth: A pod that names no dnsPolicy gets Default.
    It gets ClusterFirst.

    Scenario: A pod with the dnsPolicy Default does not search the cluster's domain
      When Pod "plain" is started and ready with:
        """
        spec: {dnsPolicy: Default}
        """
      Then the resolver of "plain" has:
        | searches       | (lacks) $NAMESPACE.svc.$DOMAIN |
        | nameservers[0] | (present)                      |
      And Pod "client" has:
        | spec.dnsPolicy | ClusterFirst |

  @NET-110
  Rule: With the dnsPolicy None, a pod's resolver is its dnsConfig and nothing else

    Scenario: A pod that searches another namespace finds a Service there by its bare name
      Given $SERVER is the "nameservers[0]" of the resolver of "client"
      And I create Service "far" in namespace "$OTHER_NAMESPACE"
      And I note the response's "spec.clusterIP" as $ADDRESS
      When Pod "own" is started and ready with:
        """
        spec:
          dnsPolicy: None
          dnsConfig: {nameservers: [$SERVER], searches: [$OTHER_NAMESPACE.svc.$DOMAIN], options: [{name: ndots, value: "2"}]}
        """
      Then the resolver of "own" has:
        | nameservers | [$SERVER]                      |
        | searches    | [$OTHER_NAMESPACE.svc.$DOMAIN] |
        | options     | ["ndots:2"]                    |
      And the A records of "far" in "own" soon are:
        | value    |
        | $ADDRESS |

    Scenario: A pod's resolver can name only a server outside the cluster
      When Pod "own" is started and ready with:
        """
        spec: {dnsPolicy: None, dnsConfig: {nameservers: [192.0.2.53]}}
        """
      Then the resolver of "own" has:
        | nameservers | [192.0.2.53] |
        | searches    | []           |
        | options     | []           |

  @NET-111
  Rule: Under another policy than None, dnsConfig adds servers and search domains, and replaces options by name

    Scenario: dnsConfig adds a server, a search domain and an option
      Given $SERVER is the "nameservers[0]" of the resolver of "client"
      When Pod "own" is started and ready with:
        """
        spec:
          dnsConfig: {nameservers: [192.0.2.53], searches: [corp.example], options: [{name: ndots, value: "2"}, {name: edns0}]}
        """
      Then the resolver of "own" has:
        | nameservers[0] | $SERVER                 |
        | nameservers    | (contains) 192.0.2.53   |
        | searches[0]    | $NAMESPACE.svc.$DOMAIN  |
        | searches       | (contains) corp.example |
        | options        | (contains) ndots:2      |
        | options        | (contains) edns0        |
        | options        | (lacks) ndots:5         |

  @NET-112
  Rule: A pod finds its own hostname and its full name in /etc/hosts, with no Service

    Scenario: A pod with a subdomain finds its full name in /etc/hosts
      Given these ready pods:
        | name | role   | spec                              |
        | a    | server | hostname: primary, subdomain: web |
      Then `grep primary /etc/hosts` in "a" soon prints "(starts with) $A_IP"
      And connections from "a" to "primary:8080" soon reach "primary"
      And connections from "a" to "primary.web.$NAMESPACE.svc.$DOMAIN:8080" soon reach "primary"
      And there are no A records of "primary.web.$NAMESPACE.svc.$DOMAIN" in "a"

  @NET-113
  Rule: The cluster's name server tells which version of the DNS specification it follows

    Scenario: A TXT record gives the version of the DNS specification
      Then the TXT records of "dns-version.$DOMAIN" in "client" soon are:
        | value            |
        | (starts with) 1. |

  @NET-114 @detail
  Rule: A pod's address with dashes is a name under its namespace

    Scenario: A pod's dashed address resolves to that address
      Given $ADDRESS is the "status.podIP" of Pod "client"
      And $DASHED is what `echo $ADDRESS | tr . -` prints in "client"
      Then the A records of "$DASHED.$NAMESPACE.pod.$DOMAIN" in "client" soon are:
        | value    |
        | $ADDRESS |

  @NET-115 @requires:host-access
  Rule: A pod on the host's network gets the cluster's resolver only with ClusterFirstWithHostNet

    Scenario Outline: A hostNetwork pod's search domains follow its dnsPolicy
      When Pod "host" is started and ready with:
        """
        spec: {hostNetwork: true, dnsPolicy: <case>}
        """
      Then the resolver of "host" has:
        | searches | <relation> $NAMESPACE.svc.$DOMAIN |

      Examples:
        | case                    | relation   |
        | ClusterFirst            | (lacks)    |
        | ClusterFirstWithHostNet | (contains) |

  @NET-945
  Rule: An IPv6 endpoint of a headless Service has an AAAA record, and an IPv4 one an A record

    Scenario: A headless Service has a slice of each family that somebody has written
      When these objects exist:
        """
        {kind: Service, metadata: {name: db}, spec: {clusterIP: None}}
        ---
        kind: EndpointSlice
        metadata: {name: four, labels: {kubernetes.io/service-name: db}}
        addressType: IPv4
        ports: [{name: sql, port: 5432}]
        endpoints: [{addresses: [192.0.2.1]}]
        ---
        kind: EndpointSlice
        metadata: {name: six, labels: {kubernetes.io/service-name: db}}
        addressType: IPv6
        ports: [{name: sql, port: 5432}]
        endpoints: [{addresses: ["2001:db8::7"], hostname: six}]
        """
      Then the AAAA records of "db.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | value       |
        | 2001:db8::7 |
      And the A records of "db.$NAMESPACE.svc.$DOMAIN" in "client" soon are:
        | value     |
        | 192.0.2.1 |

  @NET-946
  Rule: The name server says NXDOMAIN for a Service that does not exist, and not for one that only lacks the type of record

    Scenario: A client asks for the IPv6 addresses of two names
      Given I add a Service for the servers, at $SERVICE_IP, with:
        """
        ipFamilies: [IPv4]
        """
      And there is soon one A record of "web.$NAMESPACE.svc.$DOMAIN" in "client"
      Then `nslookup -type=aaaa none.$NAMESPACE.svc.$DOMAIN 2>&1 | grep -c NXDOMAIN; true` in "client" soon prints "1"
      And `nslookup -type=aaaa web.$NAMESPACE.svc.$DOMAIN 2>&1 | grep -c NXDOMAIN; true` in "client" soon prints "0"
