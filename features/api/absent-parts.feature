@api
Feature: Objects that lack an optional part
  A check or a column that looks into a part of an object must also cope with an object that has none.

  @API-2210 @detail
  Rule: An object that lacks the part which a check looks into is refused for that part

    @since:1.34
    Scenario: Secrets, claims, Jobs, slices and others leave out what their checks read
      Then these reads and dry runs soon get these answers:
        | verb   | object                                    | with                                                                                                                                                                       | answer | causes                                                                                                                                                              | saying                                                                                                                                                             |
        | create | Secret "a"                                | type: kubernetes.io/tls, data: null                                                                                                                                        | 422    | data[tls.crt] Required, data[tls.key] Required                                                                                                                      | Required value                                                                                                                                                     |
        | create | Secret "a"                                | type: kubernetes.io/dockerconfigjson, data: {.dockerconfigjson: ""}                                                                                                        | 422    | data[.dockerconfigjson] Invalid                                                                                                                                     | Invalid value: "<secret contents redacted>": unexpected end of JSON input                                                                                          |
        | create | Secret "a"                                | type: kubernetes.io/service-account-token                                                                                                                                  | 422    | metadata.annotations[kubernetes.io/service-account.name] Required                                                                                                   | Required value                                                                                                                                                     |
        | create | PersistentVolumeClaim "a"                 | spec: {accessModes: [ReadWriteOnce], resources: {requests: null}}                                                                                                          | 422    | spec.resources[storage] Required                                                                                                                                    | Required value                                                                                                                                                     |
        | create | Job "a"                                   | spec: {template: {spec: {containers: null}}, podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, containerName: a}}]}}                                | 422    | spec.podFailurePolicy.rules[0].onExitCodes.containerName Invalid, spec.podFailurePolicy.rules[0].onExitCodes.values Invalid, spec.template.spec.containers Required | Invalid value: "a": must be one of the container or initContainer names in the pod template … Invalid value: null: at least one value is required … Required value |
        | create | Job "a"                                   | spec: {completionMode: Indexed, completions: 1, successPolicy: {}}                                                                                                         | 422    | spec.successPolicy.rules Required                                                                                                                                   | Required value: at least one rules must be specified when the successPolicy is specified                                                                           |
        | create | Pod "a"                                   | spec: {containers: null, initContainers: [{name: a, image: a}]}                                                                                                            | 422    | spec.containers Required                                                                                                                                            | Required value                                                                                                                                                     |
        | create | Service "a"                               | spec: {type: NodePort, ports: null}                                                                                                                                        | 422    | spec.ports Required                                                                                                                                                 | Required value                                                                                                                                                     |
        | create | PriorityClass "system-$ID"                | value: 1                                                                                                                                                                   | 422    | metadata.name Forbidden                                                                                                                                             | Forbidden: priority class names with 'system-' prefix are reserved for system use only. error: system-$ID is not a known system priority class                     |
        | create | APIService "v1."                          | spec: {version: v2, groupPriorityMinimum: 1, versionPriority: 1}                                                                                                           | 422    | metadata.name Invalid, spec.group Required                                                                                                                          | Invalid value: "v1.": must be `spec.version+"."+spec.group`: "v2." … Required value: only v1 may have an empty group and it better be legacy kube                  |
        | create | FlowSchema "a-$ID"                        | spec: {priorityLevelConfiguration: {name: a}, rules: [{subjects: [{kind: User, user: {name: a}}], resourceRules: [{apiGroups: [a], resources: [a], clusterScope: true}]}]} | 422    | spec.rules[0].resourceRules[0].verbs Required                                                                                                                       | Required value: verbs must contain at least one value                                                                                                              |
        | create | CustomResourceDefinition "widgets.$GROUP" | spec: {group: $GROUP, scope: Cluster, names: {plural: widgets}}                                                                                                            | 422    | spec.versions Invalid, spec.names.singular Required, spec.names.kind Required, spec.names.listKind Required, status.storedVersions Invalid                          | Invalid value: null: must have at least one stored version … Required value                                                                                        |
        | create | the token of ServiceAccount "default"     | spec: {boundObjectRef: {}}                                                                                                                                                 | 400    |                                                                                                                                                                     | cannot bind token to object of type /, Kind=                                                                                                                       |
        | create | the token of ServiceAccount "default"     | spec: {boundObjectRef: {kind: Secret}}                                                                                                                                     | 400    |                                                                                                                                                                     | Name parameter required.                                                                                                                                           |
        | create | LocalSubjectAccessReview ""               | spec: {user: a, resourceAttributes: {verb: get}}                                                                                                                           | 422    | spec.resourceAttributes.namespace Invalid                                                                                                                           | Invalid value: "": must match metadata.namespace                                                                                                                   |

    @since:1.34
    Scenario: Updates take away a claim's requests, a pod's tolerations and a node's ranges
      Given PersistentVolumeClaim "a" exists with:
        """
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And Pod "a" exists with:
        """
        spec: {tolerations: [{key: a, operator: Exists}]}
        """
      And Service "a" exists with:
        """
        spec: {type: NodePort}
        """
      Then these reads and dry runs soon get these answers:
        | verb  | object                    | with                                            | answer | causes                                                                                      | saying                                                                                                                                                                                        |
        | patch | PersistentVolumeClaim "a" | spec: {resources: {requests: null}}             | 422    | spec.resources[storage] Required, spec Forbidden, spec.resources.requests.storage Forbidden | Forbidden: field can not be less than status.capacity … Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims … Required value |
        | patch | Pod "a"                   | spec: {tolerations: null}                       | 422    | spec.tolerations Forbidden                                                                  | Forbidden: existing toleration can not be modified except its tolerationSeconds                                                                                                               |
        | patch | Pod "a"                   | spec: {containers: null}                        | 422    | spec.containers Required, spec.containers Forbidden                                         | Forbidden: pod updates may not add or remove containers … Required value                                                                                                                      |
        | patch | Pod "a"                   | spec: {schedulingGates: [{name: a}, {name: a}]} | 422    | spec.schedulingGates[1] Duplicate, spec.schedulingGates[1].name Forbidden                   | Duplicate value: "a" … Forbidden: only deletion is allowed, but found new scheduling gate 'a'                                                                                                 |
        | patch | the status of Pod "a"     | status: {hostIPs: [{ip: 192.0.2.1}]}            | 422    | status.hostIPs[0].ip Invalid                                                                | Invalid value: "192.0.2.1": must be equal to `hostIP`                                                                                                                                         |
        | patch | the status of Pod "a"     | status: {resourceClaimStatuses: [{name: a}]}    | 422    | status.resourceClaimStatuses[0].name Invalid                                                | Invalid value: "a": must match the name of an entry in `spec.resourceClaims`                                                                                                                  |
        | patch | Service "a"               | spec: {ports: null}                             | 422    | spec.ports Required                                                                         | Required value                                                                                                                                                                                |
        | patch | Service "a"               | spec: {type: ClusterIP, ports: null}            | 422    | spec.ports Required                                                                         | Required value                                                                                                                                                                                |

  @API-2211 @detail
  Rule: A TLS Secret is accepted with a warning that says which half of its pair is unusable

    Scenario: The certificate is missing, and then the key
      Given $CA is the certificate of a new authority
      Then dry runs that create Secret "a" get these answers:
        | with                                                                           | answer | warning                                               |
        | type: kubernetes.io/tls, data: null, stringData: {tls.crt: "", tls.key: ""}    | 201    | tls: failed to find any PEM data in certificate input |
        | type: kubernetes.io/tls, data: null, stringData: {tls.crt: "$CA", tls.key: ""} | 201    | tls: failed to find any PEM data in key input         |

  @API-2212 @detail @since:1.34
  Rule: A device's attribute is named in full in a cause, unless its key is longer than 96 characters

    Scenario: Keys have 96 and 97 characters, or more than one slash
      Given ResourceSlice "a-$ID" is drafted with:
        """
        spec: {driver: a.example, allNodes: true, pool: {name: a, resourceSliceCount: 1}}
        """
      Then dry runs that create ResourceSlice "a-$ID" at "spec" get these answers:
        | with                                                                         | answer | causes                                                                                                                               | saying                                                                                                                    |
        | devices: [{name: a, attributes: {(48 × a)(48 × b): {bool: true}}}]           | 422    | spec.devices[0].attributes[aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb] TooLong | Too long: may not be more than 32 bytes                                                                                   |
        | devices: [{name: a, attributes: {(48 × a)(49 × b): {bool: true}}}]           | 422    | spec.devices[0].attributes[aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa...bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb] TooLong | Too long: may not be more than 32 bytes                                                                                   |
        | devices: [{name: a, attributes: {a/b/c: {bool: true}}}]                      | 201    |                                                                                                                                      |                                                                                                                           |
        | devices: [{name: a, attributes: {a: {version: 10.20.30-0.rc-1.12a+b-1.02}}}] | 201    |                                                                                                                                      |                                                                                                                           |
        | devices: [{name: a, attributes: {a: {version: 1.2.3-01}}}]                   | 422    | spec.devices[0].attributes[a].version Invalid                                                                                        | Invalid value: "1.2.3-01": must be a string compatible with semver.org spec 2.0.0                                         |
        | allNodes: null, nodeSelector: {}                                             | 422    | spec.nodeSelector.nodeSelectorTerms Required, spec.nodeSelector.nodeSelectorTerms Invalid                                            | Invalid value: null: must have exactly one node selector term … Required value: must have at least one node selector term |

  @API-2213 @detail
  Rule: A Service may not use a node port twice, nor take the health check port of another

    Scenario: Two ports name one node port, and two Services one port for health checks
      Given Service "a" exists with:
        """
        spec: {type: LoadBalancer, externalTrafficPolicy: Local, loadBalancerClass: $GROUP/none}
        """
      And $PORT is the "spec.healthCheckNodePort" of Service "a"
      Then these requests, one after another, get these answers:
        | request          | with                                                                                                                 | answer | causes                                                        | saying                                                                                                                                                                                                                                                   |
        | POST Service "b" | spec: {type: LoadBalancer, externalTrafficPolicy: Local, loadBalancerClass: $GROUP/none, healthCheckNodePort: $PORT} | 500    |                                                               | Internal error occurred: failed to allocate requested HealthCheck NodePort $PORT: provided port is already allocated                                                                                                                                     |
        | POST Service "b" | spec: {ports: [{name: a, port: 1, nodePort: 30001}, {name: b, port: 2, nodePort: 30001}]}                            | 422    | spec.ports[0].nodePort, spec.ports[1].nodePort                | Duplicate value: 30001 … Forbidden: may not be used when `type` is 'ClusterIP'                                                                                                                                                                           |
        | POST Service "b" | spec: {externalIPs: [192.0.2.1, 0.0.0.0, "ff12::1", "febf::1"]}                                                      | 422    | spec.externalIPs[1], spec.externalIPs[2], spec.externalIPs[3] | Invalid value: "0.0.0.0": may not be unspecified (0.0.0.0) … Invalid value: "febf::1": may not be in the link-local range (169.254.0.0/16, fe80::/10) … Invalid value: "ff12::1": may not be in the link-local multicast range (224.0.0.0/24, ff02::/10) |

  @API-2214 @requires:component-flags
  Rule: Services get the free addresses of their range and none outside it, until the range is full

    @since:1.34
    Scenario: A range of eight addresses is used up
      Given the API server runs with "--service-cluster-ip-range=10.96.0.0/29"
      Then these requests, one after another, get these answers:
        | request          | with                             | returns                                 | answer | causes          | saying                                                                                                                       |
        | POST Service "a" | spec: {clusterIP: 10.95.255.255} |                                         | 422    | spec.clusterIPs | Invalid value: ["10.95.255.255"]: failed to allocate IP 10.95.255.255: the provided network does not match the current range |
        | POST Service "a" | spec: {clusterIP: 10.96.0.8}     |                                         | 422    | spec.clusterIPs | Invalid value: ["10.96.0.8"]: failed to allocate IP 10.96.0.8: the provided network does not match the current range         |
        | POST Service "a" | spec: {clusterIP: 10.96.0.6}     | spec.clusterIP = 10.96.0.6              | 201    |                 |                                                                                                                              |
        | POST Service "b" |                                  | spec.clusterIP = (starts with) 10.96.0. | 201    |                 |                                                                                                                              |
        | POST Service "c" |                                  | spec.clusterIP = (starts with) 10.96.0. | 201    |                 |                                                                                                                              |
        | POST Service "d" |                                  | spec.clusterIP = (starts with) 10.96.0. | 201    |                 |                                                                                                                              |
        | POST Service "e" |                                  | spec.clusterIP = (starts with) 10.96.0. | 201    |                 |                                                                                                                              |
        | POST Service "f" |                                  |                                         | 500    |                 | Internal error occurred: failed to allocate a serviceIP: range is full                                                       |

  @API-2215 @detail
  Rule: The columns of a Table have a placeholder for what an object lacks, and the value where it has one

    Scenario: Objects with and without their optional parts are shown
      Then these reads and dry runs soon get these answers:
        | verb   | object                              | with                                                                                              | shows                                                                                            | answer |
        | create | Node "a-$ID"                        | status: {nodeInfo: {osImage: a, kernelVersion: b, containerRuntimeVersion: c}}                    | OS-Image = a; Kernel-Version = b; Container-Runtime = c                                          | 201    |
        | create | PersistentVolumeClaim "a"           | spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}} | StorageClass = ""                                                                                | 201    |
        | create | PriorityLevelConfiguration "a-$ID"  | spec: {type: Limited, limited: {limitResponse: {type: Reject}}}                                   | Queues = <none>; HandSize = <none>; QueueLengthLimit = <none>                                    | 201    |
        | get    | PriorityLevelConfiguration "exempt" |                                                                                                   | NominalConcurrencyShares = <none>; Queues = <none>; HandSize = <none>; QueueLengthLimit = <none> | 200    |
        | create | EndpointSlice "a"                   | addressType: IPv4, ports: [{name: a}, {name: b, port: 80}]                                        | Ports = a,80                                                                                     | 201    |
        | create | Service "a"                         | spec: {selector: {b: c, a: d}}                                                                    | Selector = a=d,b=c                                                                               | 201    |

  @API-2216 @detail
  Rule: The Table of ComponentStatuses says of each whether it is healthy

    Scenario: The status of etcd is shown
      Then these reads and dry runs soon get these answers:
        | verb | object                   | columns                      | shows                                                     | answer | warning                                    |
        | get  | ComponentStatus "etcd-0" | Name, Status, Message, Error | Name = etcd-0; Status = Healthy; Message = ok; Error = "" | 200    | v1 ComponentStatus is deprecated in v1.19+ |

  @API-2217 @detail
  Rule: A volume of a retired driver is accepted with a warning for most drivers

    Scenario: Volumes of StorageOS, Quobyte and Flocker are created
      Given PersistentVolume "a-$ID" is drafted with:
        """
        spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}
        """
      Then dry runs that create PersistentVolume "a-$ID" at "spec" get these answers:
        | with                                          | answer | warning                                                       |
        | storageos: {volumeName: a}                    | 201    | spec.storageOS: deprecated in v1.22, non-functional in v1.25+ |
        | quobyte: {registry: "a.example:1", volume: a} | 201    | none                                                          |
        | flocker: {datasetName: a}                     | 201    | none                                                          |

  @API-2218 @detail
  Rule: A quota's scope takes only the resources that it can count, by their whole names

    @since:1.34
    Scenario: Each scope is tried with a resource whose name only ends or starts like its own
      Then dry runs that create ResourceQuota "a" at "spec" get these answers:
        | with                                                                                            | answer | causes                                               | saying                                                                              |
        | scopes: [VolumeAttributesClass], hard: {persistentvolumeclaims: 1, requests.storage: 1}         | 201    |                                                      |                                                                                     |
        | scopes: [VolumeAttributesClass], hard: {pods: 1}                                                | 422    | spec.scopes Invalid                                  | Invalid value: ["VolumeAttributesClass"]: unsupported scope applied to resource     |
        | scopes: [Terminating], hard: {pods: 1, cpu: 1, memory: 1, requests.cpu: 1, limits.memory: 1}    | 201    |                                                      |                                                                                     |
        | scopes: [Terminating], hard: {requests.storage: 1}                                              | 422    | spec.scopes Invalid                                  | Invalid value: ["Terminating"]: unsupported scope applied to resource               |
        | scopes: [NotTerminating], hard: {secrets: 1}                                                    | 422    | spec.scopes Invalid                                  | Invalid value: ["NotTerminating"]: unsupported scope applied to resource            |
        | scopes: [NotBestEffort], hard: {secrets: 1}                                                     | 422    | spec.scopes Invalid                                  | Invalid value: ["NotBestEffort"]: unsupported scope applied to resource             |
        | scopes: [PriorityClass], hard: {secrets: 1}                                                     | 422    | spec.scopes Invalid                                  | Invalid value: ["PriorityClass"]: unsupported scope applied to resource             |
        | scopes: [CrossNamespacePodAffinity], hard: {secrets: 1}                                         | 422    | spec.scopes Invalid                                  | Invalid value: ["CrossNamespacePodAffinity"]: unsupported scope applied to resource |
        | scopes: [BestEffort], hard: {cpu: 1}                                                            | 422    | spec.scopes Invalid                                  | Invalid value: ["BestEffort"]: unsupported scope applied to resource                |
        | scopes: [Colour], hard: {cpu: 1}                                                                | 422    | spec.scopes Invalid                                  | Invalid value: ["Colour"]: unsupported scope                                        |
        | scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: Inside}]}               | 422    | spec.scopeSelector.matchExpressions.operator Invalid | Invalid value: "Inside": not a valid selector operator                              |
        | scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: XExists, values: [a]}]} | 422    | spec.scopeSelector.matchExpressions.operator Invalid | Invalid value: "XExists": not a valid selector operator                             |
