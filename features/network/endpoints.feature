@network @disruptive
Feature: EndpointSlices
  A controller lists the pods behind each Service. Here the scenario plays the kubelet, on a node that is only an object.

  Background:
    Given Node "$ID" exists with:
      """
      {metadata: {labels: {topology.kubernetes.io/zone: east}}, spec: {taints: [{key: kube-tck.example/scenario, effect: NoSchedule}]}}
      """
    And Pod "a" exists with:
      """
      metadata: {labels: {app: web}}
      spec: {nodeName: $ID, containers: [{name: app, image: app, ports: [{name: http, containerPort: 8080}]}]}
      """

  @NET-006
  Rule: A Service with a selector always has an EndpointSlice, for as long as it exists

    Background:
      Given Service "web" exists with:
        """
        spec: {selector: {app: none}}
        """
      And $SLICE is the name of one of the EndpointSlices

    Scenario: A Service has an EndpointSlice although no pod matches
      Then EndpointSlice "$SLICE" has:
        | metadata.generateName                                     | web-                            |
        | metadata.labels['kubernetes.io/service-name']             | web                             |
        | metadata.labels['endpointslice.kubernetes.io/managed-by'] | endpointslice-controller.k8s.io |
        | metadata.ownerReferences[0].uid                           | $UID                            |
        | endpoints                                                 | null                            |

    Scenario: A deleted EndpointSlice is replaced
      When I delete EndpointSlice "$SLICE"
      Then the EndpointSlices soon are:
        | name         |
        | (not) $SLICE |

    Scenario: An EndpointSlice goes with its Service
      When I delete Service "web"
      Then there are soon no EndpointSlices

  @NET-007
  Rule: A matching pod is an endpoint as soon as it has an address

    Scenario: A pod's endpoint names its node and its zone
      Given Service "web" exists with:
        """
        spec: {selector: {app: web}}
        """
      And the EndpointSlices soon are:
        | endpoints |
        | null      |
      When Pod "a" reports the address "192.0.2.1", and is ready
      Then the EndpointSlices soon are:
        | endpoints[*].addresses | endpoints[0].targetRef.name | endpoints[0].nodeName | endpoints[0].zone |
        | [[192.0.2.1]]          | a                           | $ID                   | east              |

  @NET-008
  Rule: An endpoint is ready and serving when its pod is ready

    Scenario Outline: A pod is listed as an endpoint whether or not it is ready
      Given Service "web" exists with:
        """
        spec: {selector: {app: web}}
        """
      When Pod "a" reports the address "192.0.2.1", and is <case>
      Then the EndpointSlices soon are:
        | endpoints[*].conditions                                |
        | [{ready: <flag>, serving: <flag>, terminating: false}] |

      Examples:
        | case    | flag  |
        | ready   | true  |
        | unready | false |

  @NET-009
  Rule: A pod leaves its EndpointSlice when it stops matching, finishes or is gone

    Background:
      Given Service "web" exists with:
        """
        spec: {selector: {app: web}}
        """
      And Pod "a" reports the address "192.0.2.1", and is ready
      And the EndpointSlices soon are:
        | endpoints[*].targetRef.name |
        | [a]                         |

    Scenario: A relabelled pod leaves its EndpointSlice
      When I send Pod "a" this merge patch:
        """
        metadata: {labels: {app: other}}
        """
      Then the EndpointSlices soon are:
        | endpoints[*] |
        | []           |

    Scenario: A finished pod leaves its EndpointSlice
      When I send the status of Pod "a" this merge patch:
        """
        status: {phase: Succeeded, conditions: [{type: Ready, status: "False"}]}
        """
      Then the EndpointSlices soon are:
        | endpoints[*] |
        | []           |

    Scenario: A deleted pod leaves its EndpointSlice
      When I delete Pod "a" using "gracePeriodSeconds=0"
      Then the EndpointSlices soon are:
        | endpoints[*] |
        | []           |

  @NET-010
  Rule: A ready pod that is being deleted is still serving, but no longer ready

    Scenario: A pod in its grace period is serving and not ready
      Given Service "web" exists with:
        """
        spec: {selector: {app: web}}
        """
      And Pod "a" reports the address "192.0.2.1", and is ready
      When I delete Pod "a"
      Then the EndpointSlices soon are:
        | endpoints[*].conditions                            |
        | [{ready: false, serving: true, terminating: true}] |

  @NET-011
  Rule: With publishNotReadyAddresses every endpoint is ready, and serving tells the truth

    Scenario: With publishNotReadyAddresses an unready pod's endpoint is ready and not serving
      Given Service "web" exists with:
        """
        spec: {selector: {app: web}, publishNotReadyAddresses: true}
        """
      When Pod "a" reports the address "192.0.2.1", and is unready
      Then the EndpointSlices soon are:
        | endpoints[*].conditions                             |
        | [{ready: true, serving: false, terminating: false}] |

  @NET-012
  Rule: A named targetPort is looked up in each pod

    Scenario: A named targetPort with two numbers makes two EndpointSlices
      Given Pod "b" exists with:
        """
        metadata: {labels: {app: web}}
        spec: {nodeName: $ID, containers: [{name: app, image: app, ports: [{name: http, containerPort: 9090}]}]}
        """
      And Pod "a" reports the address "192.0.2.1", and is ready
      And Pod "b" reports the address "192.0.2.2", and is ready
      When Service "web" exists with:
        """
        spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
        """
      Then the EndpointSlices soon are:
        | ports[*].port | endpoints[*].targetRef.name |
        | [8080]        | [a]                         |
        | [9090]        | [b]                         |

  @NET-013
  Rule: A Service without a selector gets its slice from an Endpoints object of the same name

    Scenario: Endpoints that are written by hand are mirrored into a slice
      Given Service "db" exists
      And there are still no EndpointSlices
      When Endpoints "db" exists with:
        """
        subsets: [{addresses: [{ip: 192.0.2.7}], ports: [{port: 5432}]}]
        """
      Then the EndpointSlices soon are:
        | metadata.labels['endpointslice.kubernetes.io/managed-by'] | endpoints[*].addresses | ports[*].port |
        | endpointslicemirroring-controller.k8s.io                  | [[192.0.2.7]]          | [5432]        |

    Scenario: An address that is not ready is mirrored as not ready
      Given Service "db" exists
      When I create Endpoints "db" with:
        """
        subsets: [{notReadyAddresses: [{ip: 192.0.2.7}], ports: [{port: 5432}]}]
        """
      Then the EndpointSlices soon are:
        | endpoints[*].addresses | endpoints[*].conditions.ready |
        | [[192.0.2.7]]          | [false]                       |

  @NET-049
  Rule: An EndpointSlice has the Service's ports, and a pod's hostname if the pod names the Service as its subdomain

    Scenario: An EndpointSlice has its Service's ports
      Given Service "web" exists with:
        """
        spec: {selector: {app: web}, ports: [{name: dns, port: 53, targetPort: 5353, protocol: UDP, appProtocol: domain}]}
        """
      When Pod "a" reports the address "192.0.2.1", and is ready
      Then the EndpointSlices soon are:
        | ports                                                         |
        | [{name: dns, port: 5353, protocol: UDP, appProtocol: domain}] |

    Scenario Outline: An endpoint's hostname depends on the pod's subdomain
      Given Service "db" exists with:
        """
        spec: {selector: {app: db}, clusterIP: None}
        """
      And Pod "b" exists with:
        """
        {metadata: {labels: {app: db}}, spec: {nodeName: $ID, hostname: primary, subdomain: <subdomain>}}
        """
      When Pod "b" reports the address "192.0.2.2", and is ready
      Then the EndpointSlices soon are:
        | endpoints[*].targetRef.name | endpoints[0].hostname |
        | [b]                         | <hostname>            |

      Examples:
        | case            | subdomain | hostname |
        | in this Service | db        | primary  |
        | in another      | other     | (absent) |

  @NET-940
  Rule: A selected slice belongs to its Service, is labelled as headless with it, and refers to each pod in full

    Scenario: A headless Service selects one pod
      Given $POD is the "metadata.uid" of Pod "a"
      And Pod "a" reports the address "192.0.2.1", and is ready
      When Service "web" exists with:
        """
        spec: {selector: {app: web}, clusterIP: None}
        """
      Then the EndpointSlices soon are:
        | owner                                                                                             | metadata.labels['service.kubernetes.io/headless'] | endpoints[*].targetRef                                   |
        | {apiVersion: v1, kind: Service, name: web, uid: $UID, controller: true, blockOwnerDeletion: true} | ""                                                | [{kind: Pod, namespace: $NAMESPACE, name: a, uid: $POD}] |

  @NET-943
  Rule: Endpoints and slices follow a change to the Service's target port, and lose a pod that has ended

    Scenario: A Service gets another target port, and then its only pod fails
      Given Pod "a" reports the address "192.0.2.1", and is ready
      And Service "web" exists with:
        """
        spec: {selector: {app: web}}
        """
      And Endpoints "web" soon has:
        | subsets[*].ports             | [[{port: 80, protocol: TCP}]] |
        | subsets[0].notReadyAddresses | (absent)                      |
      When I send Service "web" this merge patch:
        """
        spec: {ports: [{port: 80, targetPort: 8080}]}
        """
      Then the EndpointSlices soon are:
        | ports                                   |
        | [{name: "", port: 8080, protocol: TCP}] |
      And Endpoints "web" soon has:
        | subsets[*].ports[*].port | [8080] |
      When I send the status of Pod "a" this merge patch:
        """
        status: {phase: Failed, conditions: [{type: Ready, status: "False"}]}
        """
      Then Endpoints "web" soon has:
        | subsets | (absent) |

  @NET-947 @detail
  Rule: A pod whose Node does not exist is in no EndpointSlice until the Node comes, unless its Service publishes unready addresses

    Scenario: Two Services select a pod on a known node and one on an unknown node
      Given Pod "b" exists with:
        """
        {metadata: {labels: {app: web}}, spec: {nodeName: $ID-late}}
        """
      And Pod "a" reports the address "192.0.2.1", and is ready
      And Pod "b" reports the address "192.0.2.2", and is ready
      When Service "strict" exists with:
        """
        spec: {selector: {app: web}}
        """
      And Service "lenient" exists with:
        """
        spec: {selector: {app: web}, publishNotReadyAddresses: true}
        """
      Then the EndpointSlices soon are:
        | owner.name | endpoints[*].targetRef.name |
        | strict     | [a]                         |
        | lenient    | (in any order) [a, b]       |
      When Node "$ID-late" exists with:
        """
        spec: {taints: [{key: kube-tck.example/scenario, effect: NoSchedule}]}
        """
      Then the EndpointSlices soon include:
        | owner.name | endpoints[*].targetRef.name |
        | strict     | (in any order) [a, b]       |
