@api
Feature: What networks, storage and devices must not say
  Proxies, drivers and controllers outside Kubernetes act on these objects, and rely on the server to have checked them.

  @API-618
  Rule: An Ingress sends each absolute, clean path to exactly one backend

    Scenario Outline: A faulty path is refused
      When I create Ingress "a" using "dryRun=All" with:
        """
        spec: {rules: [{http: {paths: [{backend: {service: {name: a, port: {number: 80}}}, <fields>}]}}]}
        """
      Then the response is 422 Invalid for these causes:
        | field                               | reason   |
        | spec.rules[0].http.paths[0].<field> | <reason> |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case                                       | fields                                    | field    | reason                 | saying                                                              |
        | a relative prefix                          | pathType: Prefix, path: a                 | path     | FieldValueInvalid      | must be an absolute path                                            |
        | a relative path for the controller to read | pathType: ImplementationSpecific, path: a | path     | FieldValueInvalid      | must be an absolute path                                            |
        | two slashes                                | pathType: Exact, path: /a//b              | path     | FieldValueInvalid      | must not contain '//'                                               |
        | a step in place                            | pathType: Prefix, path: /a/./b            | path     | FieldValueInvalid      | must not contain '/./'                                              |
        | a step back                                | pathType: Prefix, path: /a/../b           | path     | FieldValueInvalid      | must not contain '/../'                                             |
        | a last step back                           | pathType: Exact, path: /a/..              | path     | FieldValueInvalid      | cannot end with '/..'                                               |
        | an encoded slash                           | pathType: Prefix, path: /a%2Fb            | path     | FieldValueInvalid      | must not contain '%2F'                                              |
        | an unknown type                            | pathType: Regex, path: /a                 | pathType | FieldValueNotSupported | supported values: \"Exact\", \"ImplementationSpecific\", \"Prefix\" |

    Scenario Outline: A path that fits its type is accepted
      When I create Ingress "a" using "dryRun=All" with:
        """
        spec: {rules: [{http: {paths: [{backend: {service: {name: a, port: {number: 80}}}, <fields>}]}}]}
        """
      Then the response is 201 Created

      Examples:
        | case                                   | fields                                        |
        | two slashes for the controller to read | pathType: ImplementationSpecific, path: /a//b |
        | no path for the controller to read     | pathType: ImplementationSpecific              |
        | a name that starts with a dot          | pathType: Prefix, path: /.well-known          |

    Scenario Outline: A faulty backend is refused
      When I create Ingress "a" using "dryRun=All" with:
        """
        spec: {<fields>}
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |

      Examples:
        | case                     | fields                                                                                      | field               | reason             |
        | no backend and no rule   | ingressClassName: a                                                                         | spec                | FieldValueInvalid  |
        | an empty backend         | defaultBackend: {}                                                                          | spec.defaultBackend | FieldValueInvalid  |
        | a Service and a resource | defaultBackend: {service: {name: a, port: {number: 80}}, resource: {kind: Bucket, name: a}} | spec.defaultBackend | FieldValueInvalid  |
        | a port's name and number | defaultBackend: {service: {name: a, port: {name: web, number: 80}}}                         | spec.defaultBackend | FieldValueInvalid  |
        | no port                  | defaultBackend: {service: {name: a}}                                                        | spec.defaultBackend | FieldValueRequired |

    Scenario: A backend that is no Service is accepted: a resource
      When I create Ingress "a" using "dryRun=All" with:
        """
        spec: {defaultBackend: {resource: {apiGroup: example.com, kind: Bucket, name: a}}}
        """
      Then the response is 201 Created

  @API-619
  Rule: A Service's addresses, ports and policies must fit its type

    Scenario Outline: A Service with a part that does not fit is refused
      When I create Service "a" using "dryRun=All" with:
        """
        spec: {<fields>}
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |

      Examples:
        | case                                          | fields                                                                   | field                      | reason            |
        | a node port without an address                | type: NodePort, clusterIP: None                                          | spec.clusterIPs[0]         | FieldValueInvalid |
        | an address beside None                        | clusterIP: None, clusterIPs: [None, 192.0.2.1]                           | spec.clusterIPs            | FieldValueInvalid |
        | addresses without the first                   | clusterIPs: [192.0.2.1]                                                  | spec.clusterIPs            | FieldValueInvalid |
        | a policy for outside traffic that never comes | externalTrafficPolicy: Local                                             | spec.externalTrafficPolicy | FieldValueInvalid |
        | a health check without a balancer             | type: NodePort, externalTrafficPolicy: Local, healthCheckNodePort: 30999 | spec.healthCheckNodePort   | FieldValueInvalid |

      @detail
      Examples: Where the path is not quite the field's
        | case                             | fields                                   | field                         | reason              |
        | source ranges without a balancer | loadBalancerSourceRanges: [192.0.2.0/24] | spec.LoadBalancerSourceRanges | FieldValueForbidden |

  @API-620
  Rule: An endpoint has an address that another machine could reach

    Scenario Outline: An address that leads nowhere is refused
      When I create EndpointSlice "a" using "dryRun=All" with:
        """
        {addressType: IPv4, endpoints: [{addresses: [<fields>]}]}
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |

      Examples:
        | case                     | fields      | field                     | reason            |
        | no address in particular | 0.0.0.0     | endpoints[0].addresses[0] | FieldValueInvalid |
        | loopback                 | 127.0.0.1   | endpoints[0].addresses[0] | FieldValueInvalid |
        | link-local               | 169.254.1.1 | endpoints[0].addresses[0] | FieldValueInvalid |
        | link-local multicast     | 224.0.0.1   | endpoints[0].addresses[0] | FieldValueInvalid |

    Scenario: An endpoint that can be reached is accepted: an address of a network
      When I create EndpointSlice "a" using "dryRun=All" with:
        """
        {addressType: IPv4, endpoints: [{addresses: [192.0.2.1]}]}
        """
      Then the response is 201 Created

  @API-621
  Rule: A network policy's peer is either a block or a selection, and a range of ports has a number at each end

    Scenario Outline: A faulty peer or range is refused
      When I create NetworkPolicy "a" using "dryRun=All" with:
        """
        spec: {ingress: [{<fields>}]}
        """
      Then the response is 422 Invalid for these causes:
        | field                   | reason   |
        | spec.ingress[0].<field> | <reason> |

      Examples:
        | case                               | fields                                                             | field                     | reason              |
        | an empty peer                      | from: [{}]                                                         | from[0]                   | FieldValueRequired  |
        | a block and pods                   | from: [{ipBlock: {cidr: 192.0.2.0/24}, podSelector: {}}]           | from[0]                   | FieldValueForbidden |
        | an exception outside the block     | from: [{ipBlock: {cidr: 192.0.2.0/24, except: [198.51.100.0/25]}}] | from[0].ipBlock.except[0] | FieldValueInvalid   |
        | an exception as large as the block | from: [{ipBlock: {cidr: 192.0.2.0/24, except: [192.0.2.0/24]}}]    | from[0].ipBlock.except[0] | FieldValueInvalid   |
        | an end without a start             | ports: [{endPort: 90}]                                             | ports[0].endPort          | FieldValueInvalid   |
        | a range from a name                | ports: [{port: web, endPort: 90}]                                  | ports[0].endPort          | FieldValueInvalid   |

  @API-622
  Rule: A claim's modes and sources must agree, and a volume's settings must fit its source

    Scenario Outline: A claim that contradicts itself is refused
      When I create PersistentVolumeClaim "a" using "dryRun=All" with:
        """
        spec: {resources: {requests: {storage: 1Gi}}, <fields>}
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |

      Examples:
        | case                  | fields                                                                                                                                  | field            | reason              |
        | one pod and many      | accessModes: [ReadWriteOncePod, ReadWriteMany]                                                                                          | spec.accessModes | FieldValueForbidden |
        | two different sources | accessModes: [ReadWriteOnce], dataSource: {kind: PersistentVolumeClaim, name: a}, dataSourceRef: {kind: PersistentVolumeClaim, name: b} | spec             | FieldValueInvalid   |

    Scenario: A source in the core group can only be a claim
      When I create PersistentVolumeClaim "a" using "dryRun=All" with:
        """
        spec: {resources: {requests: {storage: 1Gi}}, accessModes: [ReadWriteOnce], dataSourceRef: {kind: Secret, name: a}}
        """
      Then the response is 422 Invalid for these causes:
        | field              | reason            |
        | spec.dataSource    | FieldValueInvalid |
        | spec.dataSourceRef | FieldValueInvalid |

    Scenario: A claim that agrees with itself is accepted: one source in both fields
      When I create PersistentVolumeClaim "a" using "dryRun=All" with:
        """
        spec: {resources: {requests: {storage: 1Gi}}, accessModes: [ReadWriteOnce], dataSource: {kind: PersistentVolumeClaim, name: a}, dataSourceRef: {kind: PersistentVolumeClaim, name: a}}
        """
      Then the response is 201 Created

    Scenario Outline: A volume that contradicts itself is refused
      When I create PersistentVolume "$ID" using "dryRun=All" with:
        """
        spec: {accessModes: [ReadWriteOnce], <fields>}
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |

      Examples:
        | case                    | fields                                                                                | field                              | reason                 |
        | a local disk on no node | capacity: {storage: 1Gi}, local: {path: /a}                                           | spec.nodeAffinity                  | FieldValueRequired     |
        | recycling a node's root | capacity: {storage: 1Gi}, hostPath: {path: /}, persistentVolumeReclaimPolicy: Recycle | spec.persistentVolumeReclaimPolicy | FieldValueForbidden    |
        | a capacity in CPU       | capacity: {storage: 1Gi, cpu: 1}, nfs: {server: a.example, path: /a}                  | spec.capacity                      | FieldValueNotSupported |

  @API-623 @since:1.34
  Rule: A claim asks for devices in one way, and refers only to its own requests

    Scenario Outline: A faulty request is refused
      When I create ResourceClaim "a" using "dryRun=All" with:
        """
        spec: {devices: {requests: [{name: a, <fields>}]}}
        """
      Then the response is 422 Invalid for these causes:
        | field                | reason   |
        | spec.devices.<field> | <reason> |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case                             | fields                                                                         | field                                           | reason             | saying                                                   |
        | no way                           | exactly: null                                                                  | requests[0]                                     | FieldValueRequired | exactly one of `exactly` or `firstAvailable` is required |
        | two ways                         | exactly: {deviceClassName: a}, firstAvailable: [{name: b, deviceClassName: a}] | requests[0]                                     | FieldValueInvalid  | exactly one of `exactly` or `firstAvailable` is required |
        | a count of all                   | exactly: {deviceClassName: a, allocationMode: All, count: 2}                   | requests[0].exactly.count                       | FieldValueInvalid  | must not be specified when allocationMode is 'All'       |
        | a negative count                 | exactly: {deviceClassName: a, count: -1}                                       | requests[0].exactly.count                       | FieldValueInvalid  | must be greater than zero                                |
        | a selector that is no expression | exactly: {deviceClassName: a, selectors: [{cel: {expression: "device."}}]}     | requests[0].exactly.selectors[0].cel.expression | FieldValueInvalid  | Syntax error                                             |
        | a selector that gives a text     | exactly: {deviceClassName: a, selectors: [{cel: {expression: device.driver}}]} | requests[0].exactly.selectors[0].cel.expression | FieldValueInvalid  | must evaluate to bool or the unknown type, not string    |

    Scenario: A sound request is accepted: all that match
      When I create ResourceClaim "a" using "dryRun=All" with:
        """
        spec: {devices: {requests: [{name: a, exactly: {deviceClassName: a, allocationMode: All, selectors: [{cel: {expression: "device.driver == 'a'"}}]}}]}}
        """
      Then the response is 201 Created

    Scenario Outline: A faulty constraint or setting is refused
      When I create ResourceClaim "a" using "dryRun=All" with:
        """
        spec: {devices: {requests: [{name: a, firstAvailable: [{name: b, deviceClassName: a}]}], <fields>}}
        """
      Then the response is 422 Invalid for these causes:
        | field                | reason   |
        | spec.devices.<field> | <reason> |

      Examples:
        | case                          | fields                                                          | field                         | reason            |
        | an unknown request            | constraints: [{requests: [c], matchAttribute: example.com/a}]   | constraints[0].requests[0]    | FieldValueInvalid |
        | an unknown alternative        | constraints: [{requests: [a/c], matchAttribute: example.com/a}] | constraints[0].requests[0]    | FieldValueInvalid |
        | an attribute without a domain | constraints: [{matchAttribute: a}]                              | constraints[0].matchAttribute | FieldValueInvalid |
        | a malformed attribute         | constraints: [{matchAttribute: example.com/a-b}]                | constraints[0].matchAttribute | FieldValueInvalid |
        | parameters that are a list    | config: [{opaque: {driver: example.com, parameters: [a]}}]      | config[0].opaque.parameters   | FieldValueInvalid |

    Scenario: A sound constraint is accepted: an alternative of its own
      When I create ResourceClaim "a" using "dryRun=All" with:
        """
        spec: {devices: {requests: [{name: a, firstAvailable: [{name: b, deviceClassName: a}]}], constraints: [{requests: [a/b], matchAttribute: example.com/a}]}}
        """
      Then the response is 201 Created

  @API-624 @since:1.34
  Rule: A claim's status reserves and describes only what has been allocated to its requests

    Scenario Outline: A status that goes beyond the allocation is refused
      Given ResourceClaim "a" exists with:
        """
        spec: {devices: {requests: [{name: a, exactly: {deviceClassName: a}}]}}
        """
      When I send the status of ResourceClaim "a" this merge patch:
        """
        status: {<fields>}
        """
      Then the response is 422 Invalid for these causes:
        | field          | reason   |
        | status.<field> | <reason> |

      Examples:
        | case                            | fields                                                                                                | field                                 | reason                 |
        | a consumer before any device    | reservedFor: [{resource: pods, name: a, uid: a}]                                                      | reservedFor                           | FieldValueForbidden    |
        | a device for an unknown request | allocation: {devices: {results: [{request: b, driver: example.com, pool: a, device: a}]}}             | allocation.devices.results[0].request | FieldValueInvalid      |
        | a malformed device              | allocation: {devices: {results: [{request: a, driver: example.com, pool: a, device: A}]}}             | allocation.devices.results[0].device  | FieldValueInvalid      |
        | settings from nowhere           | allocation: {devices: {config: [{source: Elsewhere, opaque: {driver: example.com, parameters: {}}}]}} | allocation.devices.config[0].source   | FieldValueNotSupported |
        | news of a device that it lacks  | devices: [{driver: example.com, pool: a, device: a}]                                                  | devices[0]                            | FieldValueInvalid      |

  @API-625 @since:1.34
  Rule: A slice of devices says in one way where they are, and gives each attribute one value

    Scenario Outline: A faulty slice is refused
      When I create ResourceSlice "$ID" using "dryRun=All" with:
        """
        spec: {driver: example.com, pool: {name: a, generation: 1, resourceSliceCount: 1}, <fields>}
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |

      Examples:
        | case                         | fields                                                                                                                                  | field                                 | reason             |
        | no place                     | devices: [{name: a}]                                                                                                                    | spec                                  | FieldValueRequired |
        | two places                   | nodeName: a, allNodes: true                                                                                                             | spec                                  | FieldValueInvalid  |
        | two terms                    | nodeSelector: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}, {matchExpressions: [{key: b, operator: Exists}]}]} | spec.nodeSelector.nodeSelectorTerms   | FieldValueInvalid  |
        | an attribute without a value | allNodes: true, devices: [{name: a, attributes: {a: {}}}]                                                                               | spec.devices[0].attributes[a]         | FieldValueRequired |
        | an attribute with two        | allNodes: true, devices: [{name: a, attributes: {a: {int: 1, bool: true}}}]                                                             | spec.devices[0].attributes[a]         | FieldValueInvalid  |
        | a malformed version          | allNodes: true, devices: [{name: a, attributes: {a: {version: "1"}}}]                                                                   | spec.devices[0].attributes[a].version | FieldValueInvalid  |
        | a malformed name             | allNodes: true, devices: [{name: a, attributes: {a-b: {int: 1}}}]                                                                       | spec.devices[0].attributes[a-b]       | FieldValueInvalid  |

    Scenario: A sound slice is accepted: attributes of each type
      When I create ResourceSlice "$ID" using "dryRun=All" with:
        """
        spec: {driver: example.com, pool: {name: a, generation: 1, resourceSliceCount: 1}, allNodes: true, devices: [{name: a, attributes: {a: {int: 1}, example.com/b: {version: 1.2.3}, c: {string: a}, d: {bool: false}}}]}
        """
      Then the response is 201 Created

  @API-626
  Rule: A FlowSchema names its subjects and its paths without ambiguity

    Scenario Outline: A faulty subject is refused
      When I create FlowSchema "$ID" using "dryRun=All" with:
        """
        spec:
          priorityLevelConfiguration: {name: a}
          rules: [{nonResourceRules: [{verbs: [get], nonResourceURLs: [/a]}], subjects: [{<fields>}]}]
        """
      Then the response is 422 Invalid for these causes:
        | field                 | reason   |
        | spec.rules[0].<field> | <reason> |

      Examples:
        | case                | fields                                                        | field                           | reason                 |
        | an unknown kind     | kind: Robot                                                   | subjects[0].kind                | FieldValueNotSupported |
        | a user with a group | kind: User, user: {name: a}, group: {name: a}                 | subjects[0].group               | FieldValueForbidden    |
        | a malformed account | kind: ServiceAccount, serviceAccount: {namespace: a, name: A} | subjects[0].serviceAccount.name | FieldValueInvalid      |

    Scenario: A sound subject is accepted: every account of a namespace
      When I create FlowSchema "$ID" using "dryRun=All" with:
        """
        spec:
          priorityLevelConfiguration: {name: a}
          rules: [{nonResourceRules: [{verbs: [get], nonResourceURLs: [/a]}], subjects: [{kind: ServiceAccount, serviceAccount: {namespace: a, name: "*"}}]}]
        """
      Then the response is 201 Created

    Scenario Outline: A faulty rule of a FlowSchema is refused
      When I create FlowSchema "$ID" using "dryRun=All" with:
        """
        spec:
          priorityLevelConfiguration: {name: a}
          rules: [{subjects: [{kind: User, user: {name: a}}], <fields>}]
        """
      Then the response is 422 Invalid for these causes:
        | field        | reason   |
        | spec.<field> | <reason> |

      Examples:
        | case                    | fields                                                                               | field                                           | reason             |
        | no requests             | resourceRules: []                                                                    | rules[0]                                        | FieldValueRequired |
        | a relative path         | nonResourceRules: [{verbs: [get], nonResourceURLs: [a]}]                             | rules[0].nonResourceRules[0].nonResourceURLs[0] | FieldValueInvalid  |
        | a space                 | nonResourceRules: [{verbs: [get], nonResourceURLs: ["/a b"]}]                        | rules[0].nonResourceRules[0].nonResourceURLs[0] | FieldValueInvalid  |
        | two slashes             | nonResourceRules: [{verbs: [get], nonResourceURLs: [/a//b]}]                         | rules[0].nonResourceRules[0].nonResourceURLs[0] | FieldValueInvalid  |
        | a star in the middle    | nonResourceRules: [{verbs: [get], nonResourceURLs: ["/a/*/b"]}]                      | rules[0].nonResourceRules[0].nonResourceURLs[0] | FieldValueInvalid  |
        | a verb beside all verbs | nonResourceRules: [{verbs: ["*", get], nonResourceURLs: [/a]}]                       | rules[0].nonResourceRules[0].verbs              | FieldValueInvalid  |
        | no scope                | resourceRules: [{verbs: [get], apiGroups: [""], resources: [pods]}]                  | rules[0].resourceRules[0].namespaces            | FieldValueRequired |
        | a malformed namespace   | resourceRules: [{verbs: [get], apiGroups: [""], resources: [pods], namespaces: [A]}] | rules[0].resourceRules[0].namespaces[0]         | FieldValueInvalid  |

    Scenario: A sound rule of a FlowSchema is accepted: a star at the end
      When I create FlowSchema "$ID" using "dryRun=All" with:
        """
        spec:
          priorityLevelConfiguration: {name: a}
          rules: [{subjects: [{kind: User, user: {name: a}}], nonResourceRules: [{verbs: [get], nonResourceURLs: ["/a/*"]}]}]
        """
      Then the response is 201 Created

  @API-627
  Rule: A webhook is reached by a plain HTTPS URL or by a Service's clean path, and not by both

    Scenario Outline: A faulty way to a webhook is refused
      When I create ValidatingWebhookConfiguration "$ID" using "dryRun=All" with:
        """
        webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {<fields>}}]
        """
      Then the response is 422 Invalid for these causes:
        | field               | reason   |
        | webhooks[0].<field> | <reason> |

      Examples:
        | case                | fields                                                     | field                     | reason             |
        | both                | url: "https://a.example", service: {namespace: a, name: a} | clientConfig              | FieldValueRequired |
        | no host             | url: "https:///a"                                          | clientConfig.url          | FieldValueInvalid  |
        | a user              | url: "https://ann@a.example"                               | clientConfig.url          | FieldValueInvalid  |
        | a query             | url: "https://a.example?a=b"                               | clientConfig.url          | FieldValueInvalid  |
        | a fragment          | url: "https://a.example#a"                                 | clientConfig.url          | FieldValueInvalid  |
        | a relative path     | service: {namespace: a, name: a, path: ab}                 | clientConfig.service.path | FieldValueInvalid  |
        | an empty segment    | service: {namespace: a, name: a, path: /a//b}              | clientConfig.service.path | FieldValueInvalid  |
        | a malformed segment | service: {namespace: a, name: a, path: /A}                 | clientConfig.service.path | FieldValueInvalid  |

    Scenario: A sound way to a webhook is accepted: a path with a final slash
      When I create ValidatingWebhookConfiguration "$ID" using "dryRun=All" with:
        """
        webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {namespace: a, name: a, path: /a/b/}}}]
        """
      Then the response is 201 Created

  @API-806
  Rule: How a StorageClass provisions, and how a CSI driver attaches, cannot be changed

    Scenario Outline: A change to the way storage is provided is refused
      Given <kind> "$ID" exists with:
        """
        <before>
        """
      When I send <kind> "$ID" this merge patch:
        """
        <after>
        """
      Then the response is 422 Invalid for these causes:
        | field   |
        | <field> |

      Examples:
        | case             | kind         | before                       | after                                     | field                     |
        | a provisioner    | StorageClass | provisioner: $GROUP/a        | provisioner: $GROUP/b                     | provisioner               |
        | parameters       | StorageClass | provisioner: $GROUP/a        | parameters: {speed: high}                 | parameters                |
        | a reclaim policy | StorageClass | provisioner: $GROUP/a        | reclaimPolicy: Retain                     | reclaimPolicy             |
        | a binding mode   | StorageClass | provisioner: $GROUP/a        | volumeBindingMode: WaitForFirstConsumer   | volumeBindingMode         |
        | a driver's modes | CSIDriver    | spec: {attachRequired: true} | spec: {volumeLifecycleModes: [Ephemeral]} | spec.volumeLifecycleModes |

      @detail
      Examples: Where the path is not quite the field's
        | case               | kind      | before                       | after                         | field                 |
        | the need to attach | CSIDriver | spec: {attachRequired: true} | spec: {attachRequired: false} | spec.attachedRequired |

  @API-807
  Rule: In events.k8s.io an Event keeps what it says, and only a series of at least two can be added

    Background:
      Given I send POST "/apis/events.k8s.io/v1/namespaces/$NAMESPACE/events" with this "application/yaml" body:
        """
        metadata: {name: a}
        eventTime: "2020-01-01T00:00:00.000000Z"
        regarding: {kind: ConfigMap, namespace: $NAMESPACE, name: a}
        type: Normal
        reason: Looked
        action: Look
        note: All is well
        reportingController: example.com/watcher
        reportingInstance: one
        """

    Scenario Outline: A change to an Event is refused, and a series is taken
      When I send PATCH "/apis/events.k8s.io/v1/namespaces/$NAMESPACE/events/a" with this "application/merge-patch+json" body:
        """
        {<change>}
        """
      Then the response is 422 Invalid
      When I send PATCH "/apis/events.k8s.io/v1/namespaces/$NAMESPACE/events/a" with this "application/merge-patch+json" body:
        """
        {"series": {"count": 2, "lastObservedTime": "2020-01-01T00:01:00.000000Z"}}
        """
      Then the response is 200 with:
        | series.count | 2 |

      Examples:
        | case                    | change                                                                    |
        | its note                | "note": "All is lost"                                                     |
        | its reason              | "reason": "Stared"                                                        |
        | its type                | "type": "Warning"                                                         |
        | its action              | "action": "Stare"                                                         |
        | its object              | "regarding": {"name": "b"}                                                |
        | its time                | "eventTime": "2021-01-01T00:00:00.000000Z"                                |
        | its reporter            | "reportingController": "example.com/other"                                |
        | a series of one         | "series": {"count": 1, "lastObservedTime": "2020-01-01T00:01:00.000000Z"} |
        | a series without a time | "series": {"count": 2}                                                    |
