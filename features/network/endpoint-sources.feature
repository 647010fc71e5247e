@network
Feature: What endpoints are made from
  A Service's endpoints take their labels from the Service, and their addresses from some of its pods or from Endpoints that
  somebody has written. No node is made up here: a pod that does not run only names one.

  @NET-800
  Rule: Endpoints and EndpointSlices carry the labels of their Service, and follow a change to them

    Scenario: A Service's endpoints gain the label that it gains, and lose the one that it loses
      Given Service "web" exists with:
        """
        {metadata: {labels: {team: red, tier: front}}, spec: {selector: {app: none}}}
        """
      And Endpoints "web" soon has:
        | metadata.labels.team | red |
      When I send Service "web" this merge patch:
        """
        metadata: {labels: {team: null, track: new}}
        """
      Then Endpoints "web" soon has:
        | metadata.labels.team  | (absent) |
        | metadata.labels.tier  | front    |
        | metadata.labels.track | new      |
      And the EndpointSlices soon are:
        | metadata.labels.team | metadata.labels.tier | metadata.labels.track |
        | (absent)             | front                | new                   |

  @NET-801
  Rule: Only the Endpoints of a headless Service are labelled as headless

    Scenario Outline: Endpoints have the label headless if their Service has no address
      When Service "web" exists with:
        """
        spec: {selector: {app: none}, clusterIP: <address>}
        """
      Then Endpoints "web" soon has:
        | metadata.labels['service.kubernetes.io/headless'] | <label> |

      Examples:
        | case            | address | label    |
        | headless        | None    | ""       |
        | with an address | null    | (absent) |

  @NET-802
  Rule: Endpoints with the label skip-mirror get no EndpointSlice

    Scenario: A mirrored slice goes when its Endpoints get the label, and returns when it is false
      Given Service "db" exists
      And Endpoints "db" exists with:
        """
        subsets: [{addresses: [{ip: 192.0.2.7}], ports: [{port: 5432}]}]
        """
      And there is soon one EndpointSlice
      When I send Endpoints "db" this merge patch:
        """
        metadata: {labels: {endpointslice.kubernetes.io/skip-mirror: "true"}}
        """
      Then there are soon no EndpointSlices
      When I send Endpoints "db" this merge patch:
        """
        metadata: {labels: {endpointslice.kubernetes.io/skip-mirror: "false"}}
        """
      Then the EndpointSlices soon are:
        | endpoints[*].addresses |
        | [[192.0.2.7]]          |

  @NET-803
  Rule: Mirrored addresses of each family go into a slice of that family

    Scenario: Endpoints with an IPv4 and an IPv6 address are mirrored to two slices
      Given Service "db" exists
      When Endpoints "db" exists with:
        """
        subsets: [{addresses: [{ip: 192.0.2.7}], notReadyAddresses: [{ip: "2001:db8::7"}], ports: [{port: 5432}]}]
        """
      Then the EndpointSlices soon are:
        | addressType | endpoints[*].addresses | endpoints[*].conditions.ready |
        | IPv4        | [[192.0.2.7]]          | [true]                        |
        | IPv6        | [["2001:db8::7"]]      | [false]                       |

  @NET-804
  Rule: A Service that gets a selector loses its mirrored slice

    Scenario: The address that was written by hand leaves the slices of a Service that now selects
      Given Service "db" exists
      And Endpoints "db" exists with:
        """
        subsets: [{addresses: [{ip: 192.0.2.7}], ports: [{port: 5432}]}]
        """
      And the EndpointSlices soon are:
        | endpoints[*].addresses[*] |
        | [192.0.2.7]               |
      When I send Service "db" this merge patch:
        """
        spec: {selector: {app: none}}
        """
      Then the EndpointSlices soon are:
        | endpoints[*].addresses[*] |
        | []                        |

  @NET-805 @since:1.33
  Rule: A named targetPort may be a sidecar's, but not that of an init container that ends

    Scenario: Of two named ports of init containers, only the sidecar's reaches the Endpoints
      Given Pod "a" exists with:
        """
        metadata: {labels: {app: web}}
        spec:
          nodeName: $ID
          initContainers:
          - {name: once, image: $IMAGE, ports: [{name: setup, containerPort: 7070}]}
          - {name: beside, image: $IMAGE, restartPolicy: Always, ports: [{name: metrics, containerPort: 9090}]}
        """
      And Pod "a" reports the address "192.0.2.1", and is ready
      When Service "web" exists with:
        """
        spec: {selector: {app: web}, ports: [{name: a, port: 70, targetPort: setup}, {name: b, port: 90, targetPort: metrics}]}
        """
      Then Endpoints "web" soon has:
        | subsets[*].ports[*].port | [9090] |

  @NET-807
  Rule: A pod that is being deleted leaves the Endpoints altogether

    Scenario: A pod in its grace period is neither among the ready addresses nor among the others
      Given Pod "leaving" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: $ID}}
        """
      And Pod "staying" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: $ID}}
        """
      And Pod "leaving" reports the address "192.0.2.1", and is ready
      And Pod "staying" reports the address "192.0.2.2", and is ready
      And Service "web" exists with:
        """
        spec: {selector: {app: web}}
        """
      And Endpoints "web" soon has:
        | subsets[*].addresses[*].ip | (in any order) [192.0.2.1, 192.0.2.2] |
      When I delete Pod "leaving"
      Then Endpoints "web" soon has:
        | subsets[*].addresses[*].ip         | [192.0.2.2] |
        | subsets[*].notReadyAddresses[*].ip | []          |

  @NET-941 @since:1.33 @detail
  Rule: The Endpoints that the controller writes are labelled with its name

    Scenario: A Service with a selector gets Endpoints
      When Service "web" exists with:
        """
        spec: {selector: {app: none}}
        """
      Then Endpoints "web" soon has:
        | metadata.labels['endpoints.kubernetes.io/managed-by'] | endpoint-controller |

  @NET-942
  Rule: A mirrored slice follows the labels, the ports and the family of its Endpoints, and goes with them

    Scenario: Endpoints move from an IPv4 address to an IPv6 one, and are deleted
      Given Service "db" exists
      And Endpoints "db" exists with:
        """
        {metadata: {labels: {team: red}}, subsets: [{addresses: [{ip: 192.0.2.7}], ports: [{name: sql, port: 5432}]}]}
        """
      And the EndpointSlices soon are:
        | addressType | metadata.labels.team | ports[*].name |
        | IPv4        | red                  | [sql]         |
      When I send Endpoints "db" this merge patch:
        """
        subsets: [{addresses: [{ip: "2001:db8::7"}], ports: [{name: sql, port: 5433}]}]
        """
      Then the EndpointSlices soon are:
        | addressType | endpoints[*].addresses | ports[*].port |
        | IPv6        | [["2001:db8::7"]]      | [5433]        |
      When I delete Endpoints "db"
      Then there are soon no EndpointSlices
