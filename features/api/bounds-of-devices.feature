@api
Feature: The limits of devices and their claims
  Dynamic resource allocation bounds every list and every name, so that the scheduler's work is bounded too.

  @API-1012 @since:1.34
  Rule: A slice names its driver and pool, reaches nodes in one way, and describes up to 128 devices

    Scenario: Its driver, pool and nodes are checked, and cannot change
      Given ResourceSlice "a-$ID" is drafted with:
        """
        spec: {driver: $GROUP, allNodes: true, pool: {name: a, resourceSliceCount: 1}}
        """
      Then dry runs that create ResourceSlice "a-$ID" at "spec" get these answers:
        | with                                                                                              | causes                                                                 | saying                                                                                      |
        | driver: a_b                                                                                       | .driver Invalid                                                        |                                                                                             |
        | pool: {name: a/b.c}                                                                               | none                                                                   |                                                                                             |
        | pool: {name: a/B}                                                                                 | .pool.name Invalid                                                     |                                                                                             |
        | pool: {name: ""}                                                                                  | .pool.name Required                                                    |                                                                                             |
        | pool: {name: (126 × a/)a}                                                                         | none                                                                   |                                                                                             |
        | pool: {name: (126 × a/)ab}                                                                        | .pool.name TooLong                                                     |                                                                                             |
        | pool: {resourceSliceCount: 0}                                                                     | .pool.resourceSliceCount Invalid                                       | must be greater than zero                                                                   |
        | pool: {generation: -1}                                                                            | .pool.generation Invalid                                               | must be greater than or equal to                                                            |
        | allNodes: null                                                                                    | . Required                                                             | exactly one of `nodeName`, `nodeSelector`, `allNodes`, `perDeviceNodeSelection` is required |
        | allNodes: false                                                                                   | (detail) . Required, .allNodes Invalid                                 | must be either unset or set to true                                                         |
        | nodeName: a                                                                                       | . Invalid                                                              | but multiple fields are set                                                                 |
        | allNodes: null, nodeName: a                                                                       | none                                                                   |                                                                                             |
        | allNodes: null, nodeName: A                                                                       | .nodeName Invalid                                                      |                                                                                             |
        | allNodes: null, nodeName: ""                                                                      | . Required, .nodeName Invalid                                          | must be either unset or set to a non-empty string                                           |
        | allNodes: null, nodeSelector: {nodeSelectorTerms: [{}]}                                           | none                                                                   |                                                                                             |
        | allNodes: null, nodeSelector: {nodeSelectorTerms: [{}, {}]}                                       | .nodeSelector.nodeSelectorTerms Invalid                                | must have exactly one node selector term                                                    |
        | allNodes: null, nodeSelector: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In}]}]} | .nodeSelector.nodeSelectorTerms[0].matchExpressions[0].values Required | must be specified when `operator` is 'In' or 'NotIn'                                        |
        | devices: [{name: a.b}]                                                                            | .devices[0].name Invalid                                               |                                                                                             |
        | devices: [{name: a}, {name: a}]                                                                   | .devices[1].name Duplicate                                             |                                                                                             |
        | devices: [(128 × {name: a#},)]                                                                    | none                                                                   |                                                                                             |
        | devices: [(129 × {name: a#},)]                                                                    | .devices TooMany                                                       |                                                                                             |
      When ResourceSlice "a-$ID" exists with:
        """
        spec: {driver: $GROUP, allNodes: true, pool: {name: a, resourceSliceCount: 1}}
        """
      Then dry runs that change ResourceSlice "a-$ID" at "spec" get these answers:
        | with                        | causes             | returns                 |
        | driver: b                   | .driver Invalid    |                         |
        | pool: {name: b}             | .pool.name Invalid |                         |
        | allNodes: null, nodeName: a | .nodeName Invalid  |                         |
        | pool: {generation: 1}       |                    | metadata.generation = 2 |
        | allNodes: true              |                    | metadata.generation = 1 |

    Scenario: An attribute has a C identifier for a name, and one value
      Given ResourceSlice "a-$ID" is drafted with:
        """
        spec: {driver: $GROUP, allNodes: true, pool: {name: a, resourceSliceCount: 1}, devices: [{name: a}]}
        """
      Then dry runs that create ResourceSlice "a-$ID" at "spec.devices[0]" get these answers:
        | with                                                                  | causes                         | saying                                                           |
        | attributes: {_A1: {int: 1}}                                           | none                           |                                                                  |
        | attributes: {1a: {int: 1}}                                            | .attributes[1a] Invalid        | a valid C identifier must start with alphabetic character or '_' |
        | attributes: {(32 × a): {int: 1}}                                      | none                           |                                                                  |
        | attributes: {(33 × a): {int: 1}}                                      | .attributes[(33 × a)] TooLong  |                                                                  |
        | attributes: {example.com/a: {int: 1}}                                 | none                           |                                                                  |
        | attributes: {/a: {int: 1}}                                            | .attributes[/a] Required       | the domain must not be empty                                     |
        | attributes: {a/: {int: 1}}                                            | .attributes[a/] Required       | the name must not be empty                                       |
        | attributes: {a_b/a: {int: 1}}                                         | .attributes[a_b/a] Invalid     |                                                                  |
        | attributes: {a/a-b: {int: 1}}                                         | .attributes[a/a-b] Invalid     |                                                                  |
        | attributes: {"": {int: 1}}                                            | .attributes[] Required         | spec.devices[0].attributes[]: Required value: name required      |
        | attributes: {a: {}}                                                   | .attributes[a] Required        | exactly one value must be specified                              |
        | attributes: {a: {int: 1, bool: true}}                                 | .attributes[a] Invalid         | exactly one value must be specified                              |
        | attributes: {a: {string: (64 × a)}}                                   | none                           |                                                                  |
        | attributes: {a: {string: (65 × a)}}                                   | .attributes[a].string TooLong  |                                                                  |
        | attributes: {a: {version: 1.0.0-(59 × a)}}                            | .attributes[a].version TooLong |                                                                  |
        | attributes: {a: {version: "10.20.30-rc.1.0a+b-1.02"}}                 | none                           |                                                                  |
        | attributes: {a: {version: "1.2"}}                                     | .attributes[a].version Invalid | must be a string compatible with semver.org spec 2.0.0           |
        | attributes: {a: {version: "v1.2.3"}}                                  | .attributes[a].version Invalid |                                                                  |
        | attributes: {a: {version: "01.2.3"}}                                  | .attributes[a].version Invalid |                                                                  |
        | attributes: {a: {version: "1.2.3.4"}}                                 | .attributes[a].version Invalid |                                                                  |
        | attributes: {a: {version: "1.2.3-01"}}                                | .attributes[a].version Invalid |                                                                  |
        | attributes: {a: {version: "1.2.3-"}}                                  | .attributes[a].version Invalid |                                                                  |
        | attributes: {a: {version: "1.2.3+"}}                                  | .attributes[a].version Invalid |                                                                  |
        | capacity: {a-b: {value: 1}}                                           | .capacity[a-b] Invalid         |                                                                  |
        | attributes: {(31 × a#: {int: 1},)}, capacity: {(1 × b#: {value: 1},)} | none                           |                                                                  |
        | attributes: {(31 × a#: {int: 1},)}, capacity: {(2 × b#: {value: 1},)} | . Invalid                      | the total number of attributes and capacities must not exceed 32 |

  @API-1013 @since:1.34
  Rule: A class selects devices by expressions, and configures them with objects of up to 10 KiB

    Scenario: Each list has up to 32 items
      Then dry runs that create DeviceClass "a-$ID" at "spec" get these answers:
        | with                                                          | causes                                                                           | saying                    |
        | selectors: [{}]                                               | .selectors[0].cel Required                                                       |                           |
        | selectors: [{cel: {expression: "true"}}]                      | none                                                                             |                           |
        | selectors: [{cel: {expression: "1 +"}}]                       | .selectors[0].cel.expression Invalid                                             | compilation failed: ERROR |
        | selectors: [{cel: {expression: "true(10236 ×  )"}}]           | none                                                                             |                           |
        | selectors: [{cel: {expression: "true(10237 ×  )"}}]           | .selectors[0].cel.expression TooLong                                             |                           |
        | selectors: [(32 × {cel: {expression: "true"}},)]              | none                                                                             |                           |
        | selectors: [(33 × {cel: {expression: "true"}},)]              | .selectors TooMany                                                               |                           |
        | config: [{}]                                                  | .config[0].opaque Required                                                       |                           |
        | config: [{opaque: {driver: a_b}}]                             | (detail) .config[0].opaque.driver Invalid, .config[0].opaque.parameters Required |                           |
        | config: [(32 × {opaque: {driver: a, parameters: {}}},)]       | none                                                                             |                           |
        | config: [(33 × {opaque: {driver: a, parameters: {}}},)]       | .config TooMany                                                                  |                           |
        | config: [{opaque: {driver: a, parameters: [a]}}]              | .config[0].opaque.parameters Invalid                                             | <value omitted>           |
        | config: [{opaque: {driver: a, parameters: {a: (10232 × b)}}}] | none                                                                             |                           |
        | config: [{opaque: {driver: a, parameters: {a: (10233 × b)}}}] | .config[0].opaque.parameters TooLong                                             |                           |

  @API-1014 @since:1.34
  Rule: A claim's requests are complete, and its constraints and settings name those requests

    Scenario: A request is exact, or a list of up to 8 alternatives
      Given ResourceClaim "a" is drafted with:
        """
        spec: {devices: {requests: [{name: a, exactly: {deviceClassName: a}}, {name: b, firstAvailable: [{name: c, deviceClassName: a}]}]}}
        """
      Then dry runs that create ResourceClaim "a" at "spec.devices.requests" get these answers:
        | at  | with                                                    | causes                                                                       | returns                                                                                  | saying                                                                                |
        | [0] | name: a.b                                               | .name Invalid                                                                |                                                                                          |                                                                                       |
        | [0] | name: b                                                 | spec.devices.requests[1].name Duplicate                                      |                                                                                          |                                                                                       |
        | [0] | exactly: null                                           | . Required                                                                   |                                                                                          |                                                                                       |
        | [0] | firstAvailable: [{name: a, deviceClassName: a}]         | . Invalid                                                                    |                                                                                          | exactly one of `exactly` or `firstAvailable` is required, but multiple fields are set |
        | [0] | exactly: {deviceClassName: ""}                          | .exactly.deviceClassName Required                                            |                                                                                          |                                                                                       |
        | [0] | exactly: {deviceClassName: A}                           | .exactly.deviceClassName Invalid                                             |                                                                                          |                                                                                       |
        | [0] | exactly: {selectors: [{}]}                              | .exactly.selectors[0].cel Required                                           |                                                                                          |                                                                                       |
        | [0] | exactly: {allocationMode: All}                          | none                                                                         |                                                                                          |                                                                                       |
        | [0] | exactly: {allocationMode: All, count: 1}                | .exactly.count Invalid                                                       |                                                                                          | must not be specified when allocationMode is 'All'                                    |
        | [0] | exactly: {allocationMode: Some}                         | .exactly.allocationMode NotSupported                                         |                                                                                          | supported values: "All", "ExactCount"                                                 |
        | [0] | exactly: {count: -1}                                    | .exactly.count Invalid                                                       |                                                                                          | must be greater than zero                                                             |
        | [0] | exactly: {count: 0}                                     |                                                                              | .exactly = {deviceClassName: a, allocationMode: ExactCount, count: 1}                    |                                                                                       |
        | [0] | exactly: {allocationMode: All}                          |                                                                              | .exactly = {deviceClassName: a, allocationMode: All}                                     |                                                                                       |
        | [1] | firstAvailable: [{name: A, deviceClassName: ""}]        | .firstAvailable[0].deviceClassName Required, .firstAvailable[0].name Invalid |                                                                                          |                                                                                       |
        | [1] | firstAvailable: [(2 × {name: a, deviceClassName: a},)]  | .firstAvailable[1].name Duplicate                                            |                                                                                          |                                                                                       |
        | [1] | firstAvailable: [(8 × {name: a#, deviceClassName: a},)] | none                                                                         |                                                                                          |                                                                                       |
        | [1] | firstAvailable: [(9 × {name: a#, deviceClassName: a},)] | .firstAvailable TooMany                                                      |                                                                                          |                                                                                       |
        | [1] | name: b                                                 |                                                                              | .firstAvailable[0] = {name: c, deviceClassName: a, allocationMode: ExactCount, count: 1} |                                                                                       |
        |     | [(32 × {name: a#, exactly: {deviceClassName: a}},)]     | none                                                                         |                                                                                          |                                                                                       |
        |     | [(33 × {name: a#, exactly: {deviceClassName: a}},)]     | . TooMany                                                                    |                                                                                          |                                                                                       |

    Scenario: A constraint or a setting is about requests that the claim has
      Given ResourceClaim "a" is drafted with:
        """
        spec: {devices: {requests: [{name: a, exactly: {deviceClassName: a}}, {name: b, firstAvailable: [{name: c, deviceClassName: a}]}]}}
        """
      Then dry runs that create ResourceClaim "a" at "spec.devices" get these answers:
        | with                                                        | causes                                                              | saying                                                                                                |
        | constraints: [{matchAttribute: a/b, requests: [a, b, b/c]}] | none                                                                |                                                                                                       |
        | constraints: [{matchAttribute: a/b, requests: [c]}]         | .constraints[0].requests[0] Invalid                                 | must be the name of a request in the claim or the name of a request and a subrequest separated by '/' |
        | constraints: [{matchAttribute: a/b, requests: [a/c]}]       | .constraints[0].requests[0] Invalid                                 |                                                                                                       |
        | constraints: [{matchAttribute: a/b, requests: [b/c/d]}]     | .constraints[0].requests[0] Invalid                                 |                                                                                                       |
        | constraints: [{matchAttribute: a/b, requests: [A]}]         | .constraints[0].requests[0] Invalid                                 |                                                                                                       |
        | constraints: [{matchAttribute: a/b, requests: [a, a]}]      | .constraints[0].requests[1] Duplicate                               |                                                                                                       |
        | constraints: [{}]                                           | .constraints[0].matchAttribute Required                             |                                                                                                       |
        | constraints: [{matchAttribute: b}]                          | .constraints[0].matchAttribute Invalid                              | must include a domain                                                                                 |
        | constraints: [{matchAttribute: a/1}]                        | .constraints[0].matchAttribute Invalid                              |                                                                                                       |
        | constraints: [(32 × {matchAttribute: a/b},)]                | none                                                                |                                                                                                       |
        | constraints: [(33 × {matchAttribute: a/b},)]                | .constraints TooMany                                                |                                                                                                       |
        | config: [{requests: [c]}]                                   | (detail) .config[0].opaque Required, .config[0].requests[0] Invalid |                                                                                                       |
        | config: [(32 × {opaque: {driver: a, parameters: {}}},)]     | none                                                                |                                                                                                       |
        | config: [(33 × {opaque: {driver: a, parameters: {}}},)]     | .config TooMany                                                     |                                                                                                       |

    Scenario: A template is held to the same rules, and neither it nor a claim can change
      Given ResourceClaim "a" exists with:
        """
        spec: {devices: {requests: [{name: a, exactly: {deviceClassName: a}}, {name: b, firstAvailable: [{name: c, deviceClassName: a}]}]}}
        """
      And ResourceClaimTemplate "a" exists with:
        """
        spec: {spec: {devices: {requests: [{name: a, exactly: {deviceClassName: a}}, {name: b, firstAvailable: [{name: c, deviceClassName: a}]}]}}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                    | with                                             | causes                                 | returns                                                                                            | saying                                       |
        | create | ResourceClaimTemplate "b" | spec: {metadata: {name: a}}                      | spec.metadata.name Forbidden           |                                                                                                    | spec.metadata.name: Forbidden: cannot be set |
        | create | ResourceClaimTemplate "b" | spec: {spec: {devices: {requests: [{name: a}]}}} | spec.spec.devices.requests[0] Required |                                                                                                    |                                              |
        | change | ResourceClaimTemplate "a" | spec: {metadata: {labels: {a: b}}}               | spec Invalid                           |                                                                                                    |                                              |
        | change | ResourceClaimTemplate "a" | metadata: {labels: {a: b}}                       | none                                   |                                                                                                    |                                              |
        | change | ResourceClaim "a"         | spec: {devices: {requests: null}}                | spec Invalid                           |                                                                                                    |                                              |
        | change | ResourceClaim "a"         | metadata: {labels: {a: b}}                       | none                                   |                                                                                                    |                                              |
        | get    | ResourceClaimTemplate "a" |                                                  |                                        | spec.spec.devices.requests[0].exactly = {deviceClassName: a, allocationMode: ExactCount, count: 1} |                                              |

    Scenario: Only a namespace that is labelled for it may ask for admin access
      Given Namespace "a-$ID" exists with:
        """
        metadata: {labels: {resource.kubernetes.io/admin-access: "true"}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                                 | at                         | with                                                                                                                       | causes                                                  | saying                           |
        | create | ResourceClaim "a"                      | spec.devices.requests      | [{name: a, exactly: {deviceClassName: a, adminAccess: true}}]                                                              | (detail) [0].adminAccess Forbidden                      | admin access to devices requires |
        | create | ResourceClaim "a" in namespace "a-$ID" | spec.devices.requests      | [{name: a, exactly: {deviceClassName: a, adminAccess: true}}]                                                              | none                                                    |                                  |
        | create | ResourceClaim "a"                      | spec.devices.requests      | [{name: a, firstAvailable: [{name: a, deviceClassName: a}]}, {name: b, exactly: {deviceClassName: a, adminAccess: true}}]  | (detail) [1].adminAccess Forbidden                      |                                  |
        | create | ResourceClaim "a"                      | spec.devices.requests      | [{name: a, firstAvailable: [{name: a, deviceClassName: a}]}, {name: b, exactly: {deviceClassName: a, adminAccess: false}}] | none                                                    |                                  |
        | create | ResourceClaimTemplate "a"              | spec.spec.devices.requests | [{name: a, exactly: {deviceClassName: a, adminAccess: true}}]                                                              | (detail) spec.devices.requests[0].adminAccess Forbidden |                                  |

  @API-1015 @since:1.34
  Rule: A claim's status allocates its own requests once, and reports only on allocated devices

    Scenario: An allocation is well formed, and comes before any reservation
      Given ResourceClaim "a" exists with:
        """
        spec: {devices: {requests: [{name: a, exactly: {deviceClassName: a}}, {name: b, firstAvailable: [{name: c, deviceClassName: a}]}]}}
        """
      Then dry runs that change the status of ResourceClaim "a" at "status" get these answers:
        | at                  | with                                                                              | causes                                                                                                        | saying                                           |
        |                     | reservedFor: [{resource: pods, name: a, uid: a}]                                  | .reservedFor Forbidden                                                                                        | may not be specified when `allocated` is not set |
        |                     | allocation: {nodeSelector: {nodeSelectorTerms: []}}                               | .allocation.nodeSelector.nodeSelectorTerms Required                                                           |                                                  |
        | .allocation.devices | results: [{request: b/c, driver: a, pool: a, device: a}]                          | none                                                                                                          |                                                  |
        | .allocation.devices | results: [{request: c, driver: a_b, pool: A, device: a.b}]                        | .results[0].device Invalid, .results[0].driver Invalid, .results[0].pool Invalid, .results[0].request Invalid |                                                  |
        | .allocation.devices | results: [{request: a, driver: a, pool: a, device: a, adminAccess: true}]         | .results[0].adminAccess Forbidden                                                                             |                                                  |
        | .allocation.devices | results: [(32 × {request: a, driver: a, pool: a, device: a},)]                    | none                                                                                                          |                                                  |
        | .allocation.devices | results: [(33 × {request: a, driver: a, pool: a, device: a},)]                    | .results TooMany                                                                                              |                                                  |
        | .allocation.devices | config: [{source: FromClaim, opaque: {driver: a, parameters: {}}}]                | none                                                                                                          |                                                  |
        | .allocation.devices | config: [{source: FromClass, opaque: {driver: a, parameters: {}}}]                | none                                                                                                          |                                                  |
        | .allocation.devices | config: [{source: "", opaque: {driver: a, parameters: {}}}]                       | .config[0].source Required                                                                                    |                                                  |
        | .allocation.devices | config: [{source: Other, opaque: {driver: a, parameters: {}}}]                    | .config[0].source NotSupported                                                                                | supported values: "FromClaim", "FromClass"       |
        | .allocation.devices | config: [{source: FromClaim, requests: [c], opaque: {driver: a, parameters: {}}}] | .config[0].requests[0] Invalid                                                                                |                                                  |
        | .allocation.devices | config: [{source: FromClaim}]                                                     | .config[0].opaque Required                                                                                    |                                                  |
        | .allocation.devices | config: [(64 × {source: FromClaim, opaque: {driver: a, parameters: {}}},)]        | none                                                                                                          |                                                  |
        | .allocation.devices | config: [(65 × {source: FromClaim, opaque: {driver: a, parameters: {}}},)]        | .config TooMany                                                                                               |                                                  |

    Scenario: An allocated claim has up to 256 consumers, and a status for each device
      Given ResourceClaim "a" exists with:
        """
        spec: {devices: {requests: [{name: a, exactly: {deviceClassName: a}}, {name: b, firstAvailable: [{name: c, deviceClassName: a}]}]}}
        """
      And I send the status of ResourceClaim "a" this merge patch:
        """
        status: {allocation: {devices: {results: [{request: a, driver: a, pool: a, device: a}]}}}
        """
      Then dry runs that change the status of ResourceClaim "a" at "status" get these answers:
        | with                                                                                                                                               | causes                                                                                                         | saying                                                                     |
        | allocation: null                                                                                                                                   | none                                                                                                           |                                                                            |
        | allocation: {devices: {results: null}}                                                                                                             | .allocation Invalid                                                                                            |                                                                            |
        | reservedFor: [{}]                                                                                                                                  | .reservedFor[0].name Required, .reservedFor[0].resource Required, .reservedFor[0].uid Required                 |                                                                            |
        | reservedFor: [(256 × {resource: a, name: a, uid: a#},)]                                                                                            | none                                                                                                           |                                                                            |
        | reservedFor: [(257 × {resource: a, name: a, uid: a#},)]                                                                                            | .reservedFor TooMany                                                                                           |                                                                            |
        | devices: [{driver: a, pool: a, device: a}]                                                                                                         | none                                                                                                           |                                                                            |
        | devices: [{driver: a, pool: a, device: a}, {driver: a, pool: a, device: a}]                                                                        | (detail) .devices[1].deviceID Duplicate                                                                        |                                                                            |
        | devices: [{driver: a, pool: a, device: b}]                                                                                                         | .devices[0] Invalid                                                                                            | must be an allocated device in the claim                                   |
        | devices: [{driver: a_b, pool: A, device: a.b}]                                                                                                     | (detail) .devices[0] Invalid, .devices[0].device Invalid, .devices[0].driver Invalid, .devices[0].pool Invalid |                                                                            |
        | devices: [{driver: a, pool: a, device: a, data: {}}]                                                                                               | none                                                                                                           |                                                                            |
        | devices: [{driver: a, pool: a, device: a, data: [a]}]                                                                                              | .devices[0].data Invalid                                                                                       | must be a valid JSON object                                                |
        | devices: [{driver: a, pool: a, device: a, conditions: [{type: A, status: "True"}]}]                                                                | .devices[0].conditions[0].lastTransitionTime Required, .devices[0].conditions[0].reason Required               |                                                                            |
        | devices: [{driver: a, pool: a, device: a, conditions: [(8 × {type: A#, status: "True", reason: A, lastTransitionTime: "2020-01-01T00:00:00Z"},)]}] | none                                                                                                           |                                                                            |
        | devices: [{driver: a, pool: a, device: a, conditions: [(9 × {type: A#, status: "True", reason: A, lastTransitionTime: "2020-01-01T00:00:00Z"},)]}] | .devices[0].conditions TooMany                                                                                 |                                                                            |
        | devices: [{driver: a, pool: a, device: a, networkData: {interfaceName: (256 × a), hardwareAddress: (128 × a)}}]                                    | none                                                                                                           |                                                                            |
        | devices: [{driver: a, pool: a, device: a, networkData: {interfaceName: (257 × a), hardwareAddress: (129 × a)}}]                                    | .devices[0].networkData.hardwareAddress TooLong, .devices[0].networkData.interfaceName TooLong                 |                                                                            |
        | devices: [{driver: a, pool: a, device: a, networkData: {ips: [192.0.2.1]}}]                                                                        | .devices[0].networkData.ips[0] Invalid                                                                         | must be a valid address in CIDR form, (e.g. 10.9.8.7/24 or 2001:db8::1/64) |
        | devices: [{driver: a, pool: a, device: a, networkData: {ips: ["2001:DB8::1/64"]}}]                                                                 | .devices[0].networkData.ips[0] Invalid                                                                         | must be in canonical form ("2001:db8::1/64")                               |
        | devices: [{driver: a, pool: a, device: a, networkData: {ips: [(2 × 192.0.2.1/24,)]}}]                                                              | .devices[0].networkData.ips[1] Duplicate                                                                       |                                                                            |
        | devices: [{driver: a, pool: a, device: a, networkData: {ips: [(16 × 192.0.2.#/24,)]}}]                                                             | none                                                                                                           |                                                                            |
        | devices: [{driver: a, pool: a, device: a, networkData: {ips: [(17 × 192.0.2.#/24,)]}}]                                                             | .devices[0].networkData.ips TooMany                                                                            |                                                                            |

  @API-1016 @since:1.36 @gate:DRADeviceTaints
  Rule: A device's taints and a request's tolerations are well formed

    Scenario: A toleration's value suits its operator, and a device has no taint without an effect
      Then dry runs that create ResourceClaim "a" at "spec.devices.requests[0]" get these answers:
        | with                                                                                | causes                                        | returns                                  | saying                                      |
        | name: a, exactly: {deviceClassName: a, tolerations: [{key: "a b"}]}                 | .exactly.tolerations[0].key Invalid           |                                          |                                             |
        | name: a, exactly: {deviceClassName: a, tolerations: [{operator: In}]}               | .exactly.tolerations[0].operator NotSupported |                                          |                                             |
        | name: a, exactly: {deviceClassName: a, tolerations: [{operator: Exists}]}           | none                                          |                                          |                                             |
        | name: a, exactly: {deviceClassName: a, tolerations: [{operator: Exists, value: a}]} | .exactly.tolerations[0].value Invalid         |                                          | must be empty for operator `Exists`         |
        | name: a, exactly: {deviceClassName: a, tolerations: [{value: "b c"}]}               | .exactly.tolerations[0].value Invalid         |                                          |                                             |
        | name: a, exactly: {deviceClassName: a, tolerations: [{effect: NoSchedule}]}         | none                                          |                                          |                                             |
        | name: a, exactly: {deviceClassName: a, tolerations: [{effect: NoExecute}]}          | none                                          |                                          |                                             |
        | name: a, exactly: {deviceClassName: a, tolerations: [{effect: Never}]}              | .exactly.tolerations[0].effect NotSupported   |                                          | supported values: "NoExecute", "NoSchedule" |
        | name: a, exactly: {deviceClassName: a, tolerations: [{key: a}]}                     |                                               | .exactly.tolerations[0].operator = Equal |                                             |
      When ResourceSlice "a-$ID" is drafted with:
        """
        spec: {driver: $GROUP, allNodes: true, pool: {name: a, resourceSliceCount: 1}, devices: [{name: a}]}
        """
      Then dry runs that create ResourceSlice "a-$ID" at "spec.devices[0]" get these answers:
        | with                                                     | causes                                           |
        | taints: [{key: a}]                                       | .taints[0].effect Required                       |
        | taints: [{key: a, effect: NoExecute}]                    | none                                             |
        | taints: [{key: "a b", value: "b c", effect: NoSchedule}] | .taints[0].key Invalid, .taints[0].value Invalid |
