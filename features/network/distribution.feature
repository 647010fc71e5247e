@network @since:1.34 @disruptive
Feature: Keeping traffic close
  A Service's trafficDistribution becomes hints in its EndpointSlices, which kube-proxy follows. It is stable since 1.35.

  Background:
    Given Node "$ID" exists with:
      """
      metadata: {labels: {topology.kubernetes.io/zone: west-1}}
      spec: {unschedulable: true}
      """
    And Pod "a" exists with:
      """
      {metadata: {labels: {app: web}}, spec: {nodeName: $ID}}
      """
    And Pod "a" reports the address "192.0.2.1", and is ready

  @NET-200
  Rule: PreferSameZone, and its older name PreferClose, hint each endpoint for its own zone

    Scenario Outline: An endpoint gets a hint for its zone, and none for its node
      When Service "web" exists with:
        """
        spec: {selector: {app: web}, trafficDistribution: <case>}
        """
      Then the EndpointSlices soon are:
        | endpoints[*].hints             |
        | [{forZones: [{name: west-1}]}] |

      Examples:
        | case           |
        | PreferSameZone |
        | PreferClose    |

  @NET-201
  Rule: PreferSameNode hints each endpoint for its own node, and for its zone as well

    Scenario: An endpoint gets hints for its node and its zone
      When Service "web" exists with:
        """
        spec: {selector: {app: web}, trafficDistribution: PreferSameNode}
        """
      Then the EndpointSlices soon are:
        | endpoints[*].hints                                      |
        | [{forZones: [{name: west-1}], forNodes: [{name: $ID}]}] |

  @NET-202
  Rule: The hints go when a Service's trafficDistribution is removed

    Scenario: An endpoint keeps its zone and loses its hints
      Given Service "web" exists with:
        """
        spec: {selector: {app: web}, trafficDistribution: PreferSameZone}
        """
      And the EndpointSlices soon are:
        | endpoints[0].hints |
        | (present)          |
      When I send Service "web" this merge patch:
        """
        spec: {trafficDistribution: null}
        """
      Then the EndpointSlices soon are:
        | endpoints[0].zone | endpoints[0].hints |
        | west-1            | (absent)           |

  @NET-944
  Rule: An endpoint that is not ready gets no hints, and one on a node without a zone none for a zone

    Scenario: Three pods are behind a Service that prefers the same node
      Given Pod "unready" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: $ID}}
        """
      And Pod "unready" reports the address "192.0.2.2", and is unready
      And Node "$ID-plain" exists with:
        """
        spec: {unschedulable: true}
        """
      And Pod "zoneless" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: $ID-plain}}
        """
      And Pod "zoneless" reports the address "192.0.2.3", and is ready
      When Service "web" exists with:
        """
        spec: {selector: {app: web}, trafficDistribution: PreferSameNode}
        """
      Then the EndpointSlices soon are:
        | endpoints[*].targetRef.name           | endpoints[?(@.targetRef.name=="unready")].hints | endpoints[?(@.targetRef.name=="zoneless")].hints |
        | (in any order) [a, unready, zoneless] | []                                              | [{forNodes: [{name: $ID-plain}]}]                |
