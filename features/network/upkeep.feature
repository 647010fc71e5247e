@network
Feature: The upkeep of a Service's endpoints
  The controllers keep Endpoints and EndpointSlices true, whatever else is written into them. No node is made up here:
  a pod that does not run only names one.

  @NET-700
  Rule: An ExternalName Service gets no endpoints, even if it has a selector

    Scenario: Of two Services with one selector, only the one with an address gets endpoints
      Given Pod "a" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: $ID}}
        """
      And Pod "a" reports the address "192.0.2.1", and is ready
      When Service "alias" exists with:
        """
        spec: {type: ExternalName, externalName: web.example, selector: {app: web}}
        """
      And Service "web" exists with:
        """
        spec: {selector: {app: web}}
        """
      Then Endpoints "web" soon has:
        | subsets[*].addresses[*].ip | [192.0.2.1] |
      And the EndpointSlices soon are:
        | metadata.labels['kubernetes.io/service-name'] |
        | web                                           |
      And Endpoints "alias" still does not exist

  @NET-701
  Rule: An EndpointSlice that a controller manages is put right when it is changed or deleted

    Scenario: A slice loses an address that was written into it, and is replaced when it is deleted
      Given Service "web" exists with:
        """
        spec: {selector: {app: none}}
        """
      And $SLICE is the name of one of the EndpointSlices
      And things have settled
      When I send EndpointSlice "$SLICE" this merge patch:
        """
        endpoints: [{addresses: [192.0.2.99]}]
        """
      Then the EndpointSlices soon are:
        | endpoints[*].addresses[*] |
        | []                        |
      When I delete all EndpointSlices
      Then the EndpointSlices soon are:
        | name         |
        | (not) $SLICE |

    Scenario: A mirrored slice returns to the address of its Endpoints
      Given Service "db" exists
      And Endpoints "db" exists with:
        """
        subsets: [{addresses: [{ip: 192.0.2.7}], ports: [{port: 5432}]}]
        """
      And $SLICE is the name of one of the EndpointSlices
      And things have settled
      When I send EndpointSlice "$SLICE" this merge patch:
        """
        endpoints: [{addresses: [192.0.2.99]}]
        """
      Then the EndpointSlices soon are:
        | endpoints[*].addresses |
        | [[192.0.2.7]]          |

  @NET-702
  Rule: The Endpoints of a Service with a selector come back when they are deleted, and follow a new selector

    Background:
      Given Pod "a" exists with:
        """
        {metadata: {labels: {app: web, track: old}}, spec: {nodeName: $ID}}
        """
      And Pod "b" exists with:
        """
        {metadata: {labels: {app: web, track: new}}, spec: {nodeName: $ID}}
        """
      And Pod "c" exists with:
        """
        {metadata: {labels: {app: web, track: new}}, spec: {nodeName: $ID}}
        """
      And Pod "d" exists with:
        """
        {metadata: {labels: {app: db, track: new}}, spec: {nodeName: $ID}}
        """
      And Pod "a" reports the address "192.0.2.1", and is ready
      And Pod "b" reports the address "192.0.2.2", and is ready
      And Pod "c" reports the address "192.0.2.3", and is unready
      And Pod "d" reports the address "192.0.2.4", and is ready
      And Service "web" exists with:
        """
        spec: {selector: {app: web}}
        """
      And Endpoints "web" soon has:
        | subsets[*].addresses[*].ip | (in any order) [192.0.2.1, 192.0.2.2] |

    Scenario: Deleted Endpoints return with every address
      When I delete Endpoints "web"
      Then Endpoints "web" soon has:
        | subsets[*].addresses[*].ip         | (in any order) [192.0.2.1, 192.0.2.2] |
        | subsets[*].notReadyAddresses[*].ip | [192.0.2.3]                           |

    Scenario: Endpoints hold only the pods that have both labels of a new selector
      When I send Service "web" this merge patch:
        """
        spec: {selector: {track: new}}
        """
      Then Endpoints "web" soon has:
        | subsets[*].addresses[*].ip         | [192.0.2.2] |
        | subsets[*].notReadyAddresses[*].ip | [192.0.2.3] |

  @NET-703 @requires:nodes
  Rule: The EndpointSlice of running pods follows their readiness and their labels

    Scenario: Of three running pods one is not ready, and one leaves the Service
      Given Pod "a" is started and ready with:
        """
        metadata: {labels: {app: web}}
        """
      And Pod "b" is started and ready with:
        """
        metadata: {labels: {app: web}}
        """
      And Pod "c" is started with:
        """
        {metadata: {labels: {app: web}}, spec: {readinessGates: [{conditionType: example.com/never}]}}
        """
      When Service "web" exists with:
        """
        spec: {selector: {app: web}, ipFamilyPolicy: SingleStack}
        """
      Then the EndpointSlices soon are:
        | endpoints[?(@.conditions.ready==true)].targetRef.name | endpoints[?(@.conditions.ready==false)].targetRef.name |
        | (in any order) [a, b]                                 | [c]                                                    |
      When I send Pod "a" this merge patch:
        """
        metadata: {labels: {app: other}}
        """
      Then the EndpointSlices soon are:
        | endpoints[*].targetRef.name |
        | (in any order) [b, c]       |

  @NET-704
  Rule: Endpoints give each address its pod, node and hostname, and each port its protocols

    Scenario: The Endpoints of a headless Service describe a pod of its subdomain
      Given Pod "a" exists with:
        """
        {metadata: {labels: {app: db}}, spec: {nodeName: $ID, hostname: primary, subdomain: db}}
        """
      And Pod "a" reports the address "192.0.2.1", and is ready
      When I create Service "db" with:
        """
        spec: {selector: {app: db}, clusterIP: None, ports: [{name: dns, port: 53, targetPort: 5353, protocol: UDP, appProtocol: domain}]}
        """
      Then Endpoints "db" soon has:
        | subsets[0].addresses[0].hostname       | primary                                                       |
        | subsets[0].addresses[0].nodeName       | $ID                                                           |
        | subsets[0].addresses[0].targetRef.kind | Pod                                                           |
        | subsets[0].addresses[0].targetRef.name | a                                                             |
        | subsets[0].ports                       | [{name: dns, port: 5353, protocol: UDP, appProtocol: domain}] |
