@api @detail
Feature: The cells of each kind's table
  A column has a type, and some are only for wide output. A cell has a placeholder where its object has nothing to show.

  @API-1300
  Rule: Each kind's table has its own columns, with their types, and some of them for wide output only

    Scenario: The tables of workloads have their columns
      Then these reads and dry runs soon get these answers:
        | verb | object                 | columns                                                                                                                                                                       |
        | list | Pods                   | Name, Ready, Status, Restarts, Age, IP (wide), Node (wide), Nominated Node (wide), Readiness Gates (wide)                                                                     |
        | list | PodTemplates           | Name, Containers, Images, Pod Labels                                                                                                                                          |
        | list | Deployments            | Name, Ready, Up-to-date, Available, Age, Containers (wide), Images (wide), Selector (wide)                                                                                    |
        | list | ReplicaSets            | Name, Desired (integer), Current (integer), Ready (integer), Age, Containers (wide), Images (wide), Selector (wide)                                                           |
        | list | ReplicationControllers | Name, Desired (integer), Current (integer), Ready (integer), Age, Containers (wide), Images (wide), Selector (wide)                                                           |
        | list | StatefulSets           | Name, Ready, Age, Containers (wide), Images (wide)                                                                                                                            |
        | list | DaemonSets             | Name, Desired (integer), Current (integer), Ready (integer), Up-to-date (integer), Available (integer), Node Selector, Age, Containers (wide), Images (wide), Selector (wide) |
        | list | ControllerRevisions    | Name, Controller, Revision, Age                                                                                                                                               |
        | list | Jobs                   | Name, Status, Completions, Duration, Age, Containers (wide), Images (wide), Selector (wide)                                                                                   |
        | list | CronJobs               | Name, Schedule, Timezone, Suspend (boolean), Active (integer), Last Schedule, Age, Containers (wide), Images (wide), Selector (wide)                                          |
        | list | PodDisruptionBudgets   | Name, Min Available, Max Unavailable, Allowed Disruptions (integer), Age                                                                                                      |

    Scenario: The tables of settings, records and storage have their columns
      Then these reads and dry runs soon get these answers:
        | verb | object                            | columns                                                                                                                                     |
        | list | ConfigMaps                        | Name, Data, Age                                                                                                                             |
        | list | Secrets                           | Name, Type, Data, Age                                                                                                                       |
        | list | ServiceAccounts                   | Name, Secrets, Age                                                                                                                          |
        | list | Namespaces                        | Name, Status, Age                                                                                                                           |
        | list | Roles                             | Name, Created At (date)                                                                                                                     |
        | list | ClusterRoleBindings               | Name, Role, Age, Users (wide), Groups (wide), ServiceAccounts (wide)                                                                        |
        | list | Events                            | Last Seen, Type, Reason, Object, Subobject (wide), Source (wide), Message, First Seen (wide), Count (wide), Name (wide)                     |
        | list | CertificateSigningRequests        | Name, Age, SignerName, Requestor, RequestedDuration, Condition                                                                              |
        | list | Nodes                             | Name, Status, Roles, Age, Version, Internal-IP (wide), External-IP (wide), OS-Image (wide), Kernel-Version (wide), Container-Runtime (wide) |
        | list | PriorityClasses                   | Name, Value (integer), Global-Default (boolean), Age, PreemptionPolicy                                                                      |
        | list | RuntimeClasses                    | Name, Handler, Age                                                                                                                          |
        | list | APIServices                       | Name, Service, Available, Age                                                                                                               |
        | list | MutatingWebhookConfigurations     | Name, Webhooks (integer), Age                                                                                                               |
        | list | ValidatingAdmissionPolicies       | Name, Validations (integer), ParamKind, Age                                                                                                 |
        | list | ValidatingAdmissionPolicyBindings | Name, PolicyName, ParamRef, Age                                                                                                             |
        | list | CSIDrivers                        | Name, AttachRequired (boolean), PodInfoOnMount (boolean), StorageCapacity (boolean), TokenRequests, RequiresRepublish (boolean), Modes, Age |
        | list | CSINodes                          | Name, Drivers (integer), Age                                                                                                                |
        | list | CSIStorageCapacities              | Name, Created At (date)                                                                                                                     |
        | list | VolumeAttachments                 | Name, Attacher, PV, Node, Attached (boolean), Age                                                                                           |

    @since:1.34
    Scenario: The tables of the newer kinds have their columns
      Then these reads and dry runs soon get these answers:
        | verb | object                  | columns                       |
        | list | ResourceQuotas          | Name, Request, Limit, Age     |
        | list | IPAddresses             | Name, ParentRef               |
        | list | ServiceCIDRs            | Name, CIDRs, Age              |
        | list | DeviceClasses           | Name, Age                     |
        | list | ResourceClaims          | Name, State, Age              |
        | list | ResourceClaimTemplates  | Name, Age                     |
        | list | ResourceSlices          | Name, Node, Driver, Pool, Age |
        | list | VolumeAttributesClasses | Name, DriverName, Age         |

  @API-1301
  Rule: A new object's row shows what it was given, and a placeholder for what it was not

    Scenario: The rows of settings and policies are filled in
      Given ValidatingAdmissionPolicy "$ID" is drafted with:
        """
        spec: {matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets]}]}}
        """
      And ValidatingAdmissionPolicyBinding "$ID" is drafted with:
        """
        spec: {policyName: a, validationActions: [Audit]}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                                 | with                                                                                                                                         | shows                                                                                                       |
        | create | ConfigMap "a"                          | data: {a: b}, binaryData: {c: eA==}                                                                                                          | Name = a; Data = 2                                                                                          |
        | create | Secret "a"                             | data: {a: eA==}                                                                                                                              | Type = Opaque; Data = 1                                                                                     |
        | create | Secret "a"                             | type: a                                                                                                                                      | Type = a; Data = 0                                                                                          |
        | create | ServiceAccount "a"                     |                                                                                                                                              | Secrets = 0                                                                                                 |
        | create | ServiceAccount "a"                     | secrets: [{name: a}]                                                                                                                         | Secrets = 1                                                                                                 |
        | create | Namespace "a-$ID"                      |                                                                                                                                              | Status = Active                                                                                             |
        | create | Lease "a"                              |                                                                                                                                              | Holder = ""                                                                                                 |
        | create | RuntimeClass "$ID"                     | handler: a                                                                                                                                   | Handler = a                                                                                                 |
        | create | PodDisruptionBudget "a"                | spec: {minAvailable: 2}                                                                                                                      | Min Available = "2"; Max Unavailable = N/A                                                                  |
        | create | RoleBinding "a"                        | roleRef: {kind: ClusterRole, name: view}                                                                                                     | Users = ""; Groups = ""; ServiceAccounts = ""                                                               |
        | create | RoleBinding "a"                        | roleRef: {kind: ClusterRole, name: view}, subjects: [{kind: ServiceAccount, name: b}]                                                        | ServiceAccounts = /b                                                                                        |
        | create | FlowSchema "$ID"                       | spec: {priorityLevelConfiguration: {name: a}}                                                                                                | DistinguisherMethod = <none>                                                                                |
        | create | PriorityLevelConfiguration "$ID"       | spec: {type: Limited, limited: {limitResponse: {type: Reject}}}                                                                              | Queues = <none>; HandSize = <none>; QueueLengthLimit = <none>                                               |
        | create | ValidatingWebhookConfiguration "$ID"   |                                                                                                                                              | Webhooks = 0                                                                                                |
        | create | ValidatingWebhookConfiguration "$ID"   | webhooks: [{name: a.b.example, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {namespace: $NAMESPACE, name: a}}}] | Webhooks = 1                                                                                                |
        | create | ValidatingAdmissionPolicy "$ID"        | spec: {validations: [{expression: "true"}]}                                                                                                  | Validations = 1; ParamKind = <unset>                                                                        |
        | create | ValidatingAdmissionPolicy "$ID"        | spec: {auditAnnotations: [{key: a, valueExpression: "'a'"}], paramKind: {apiVersion: v1, kind: Secret}}                                      | Validations = 0; ParamKind = v1/Secret                                                                      |
        | create | ValidatingAdmissionPolicyBinding "$ID" |                                                                                                                                              | PolicyName = a; ParamRef = <unset>                                                                          |
        | create | ValidatingAdmissionPolicyBinding "$ID" | spec: {paramRef: {name: b, parameterNotFoundAction: Allow}}                                                                                  | ParamRef = "*/b"                                                                                            |
        | create | ValidatingAdmissionPolicyBinding "$ID" | spec: {paramRef: {namespace: c, name: b, parameterNotFoundAction: Allow}}                                                                    | ParamRef = c/b                                                                                              |
        | create | ValidatingAdmissionPolicyBinding "$ID" | spec: {paramRef: {selector: {}, parameterNotFoundAction: Allow}}                                                                             | ParamRef = "&LabelSelector{MatchLabels:map[string]string{},MatchExpressions:[]LabelSelectorRequirement{},}" |
        | create | ValidatingAdmissionPolicyBinding "$ID" | spec: {paramRef: {selector: {matchLabels: {c: d, a: b}}, parameterNotFoundAction: Allow}}                                                    | ParamRef = (contains) string{a: b,c: d,}                                                                    |
        | create | ValidatingAdmissionPolicyBinding "$ID" | spec: {paramRef: {selector: {matchExpressions: [{key: k, operator: In, values: [u, v]}]}, parameterNotFoundAction: Allow}}                   | ParamRef = (contains) Requirement{Key:k,Operator:In,Values:[u v],},                                         |
        | create | Node "$ID"                             |                                                                                                                                              | OS-Image = <unknown>; Container-Runtime = <unknown>; Internal-IP = <none>                                   |
        | create | Node "$ID"                             | status: {nodeInfo: {kernelVersion: a}, addresses: [{type: ExternalIP, address: 192.0.2.1}]}                                                  | Kernel-Version = a; External-IP = 192.0.2.1                                                                 |
        | create | Node "$ID"                             | status: {conditions: [{type: DiskPressure, status: "False"}, {type: Ready, status: "True"}]}                                                 | Status = Ready                                                                                              |
        | create | Node "$ID"                             | metadata: {labels: {node-role.kubernetes.io/web: "", kubernetes.io/role: web, a.node-role.kubernetes.io/b: "", c: d}}                        | Roles = web                                                                                                 |

    Scenario: The rows of Services and what goes with them are filled in
      Then these reads and dry runs soon get these answers:
        | verb   | object             | with                                                                                                                                                                                                         | shows                                             |
        | create | Service "a"        | spec: {type: LoadBalancer, allocateLoadBalancerNodePorts: false}                                                                                                                                             | External-IP = <pending>; Port(s) = 80/TCP         |
        | create | Service "a"        | spec: {type: NodePort}                                                                                                                                                                                       | External-IP = <none>; Port(s) = (starts with) 80: |
        | create | Service "a"        | spec: {clusterIP: None, ports: null}                                                                                                                                                                         | Port(s) = <none>                                  |
        | create | Endpoints "a"      |                                                                                                                                                                                                              | Endpoints = <none>                                |
        | create | Endpoints "a"      | subsets: [{addresses: [(3 × {ip: 192.0.2.#},)]}]                                                                                                                                                             | Endpoints = 192.0.2.1,192.0.2.2,192.0.2.3         |
        | create | Endpoints "a"      | subsets: [{notReadyAddresses: [{ip: 192.0.2.1}], ports: [{port: 80}]}]                                                                                                                                       | Endpoints = ""                                    |
        | create | Endpoints "a"      | subsets: [{addresses: [{ip: "2001:db8::1"}], ports: [{port: 80}]}]                                                                                                                                           | Endpoints = "[2001:db8::1]:80"                    |
        | create | EndpointSlice "a"  | addressType: IPv4                                                                                                                                                                                            | Ports = <unset>; Endpoints = <unset>              |
        | create | Ingress "a"        | spec: {rules: [{}, {host: a.example}]}                                                                                                                                                                       | Hosts = a.example                                 |
        | create | IngressClass "$ID" | spec: {controller: example.com/a}                                                                                                                                                                            | Parameters = <none>                               |
        | create | IngressClass "$ID" | spec: {controller: example.com/a, parameters: {kind: A, name: b}}                                                                                                                                            | Parameters = A/b                                  |
        | create | NetworkPolicy "a"  |                                                                                                                                                                                                              | Pod-Selector = <none>                             |
        | create | NetworkPolicy "a"  | spec: {podSelector: {matchLabels: {e: f}, matchExpressions: [{key: d, operator: NotIn, values: [z, x]}, {key: c, operator: In, values: [x]}, {key: b, operator: DoesNotExist}, {key: a, operator: Exists}]}} | Pod-Selector = "a,!b,c in (x),d notin (x,z),e=f"  |

    Scenario: The rows of storage are filled in
      Given PersistentVolume "$ID" is drafted with:
        """
        spec: {capacity: {storage: 1Gi}, nfs: {server: a.example, path: /a}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                    | with                                                                                                                            | shows                                             |
        | create | PersistentVolume "$ID"    | spec: {accessModes: [ReadWriteMany]}                                                                                            | Access Modes = RWX; Claim = ""; StorageClass = "" |
        | create | PersistentVolume "$ID"    | spec: {accessModes: [ReadWriteOncePod]}                                                                                         | Access Modes = RWOP                               |
        | create | PersistentVolume "$ID"    | metadata: {annotations: {volume.beta.kubernetes.io/storage-class: a}}, spec: {accessModes: [ReadWriteMany]}                     | StorageClass = a                                  |
        | create | PersistentVolumeClaim "a" | spec: {accessModes: [ReadWriteOnce], storageClassName: "", resources: {requests: {storage: 1Gi}}}                               | Volume = ""; Capacity = ""; StorageClass = ""     |
        | create | StorageClass "$ID"        | provisioner: example.com/a                                                                                                      | Name = $ID; AllowVolumeExpansion = false          |
        | create | StorageClass "$ID"        | provisioner: example.com/a, metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}                      | Name = $ID (default)                              |
        | create | StorageClass "$ID"        | provisioner: example.com/a, metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "false"}}                     | Name = $ID                                        |
        | create | CSIDriver "$ID"           |                                                                                                                                 | TokenRequests = <unset>                           |
        | create | CSINode "$ID"             |                                                                                                                                 | Drivers = 0                                       |
        | create | CSINode "$ID"             | spec: {drivers: [{name: a, nodeID: a}]}                                                                                         | Drivers = 1                                       |
        | create | VolumeAttachment "$ID"    | spec: {attacher: a, nodeName: a, source: {inlineVolumeSpec: {accessModes: [ReadWriteOnce], csi: {driver: a, volumeHandle: a}}}} | PV = ""                                           |

    Scenario: The rows of templates, revisions and Jobs are filled in
      Then these reads and dry runs soon get these answers:
        | verb   | object                 | with                                                                                                                                                           | shows                                                                                                                              |
        | create | PodTemplate "a"        | template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: c}, {name: b, image: d}]}}                                                         | Containers = a,b; Images = c,d; Pod Labels = a=b                                                                                   |
        | create | ControllerRevision "a" | data: {}, revision: 3                                                                                                                                          | Controller = <none>; Revision = 3                                                                                                  |
        | create | ControllerRevision "a" | data: {}, metadata: {ownerReferences: [{apiVersion: v1, kind: A, name: a, uid: a}, {apiVersion: apps/v1, kind: DaemonSet, name: b, uid: b, controller: true}]} | Controller = daemonset.apps/b                                                                                                      |
        | create | Job "a"                | spec: {parallelism: 1}                                                                                                                                         | Status = Running; Completions = 0/1; Duration = ""; Containers = app; Selector = (starts with) batch.kubernetes.io/controller-uid= |
        | create | Job "a"                | spec: {parallelism: 2, completions: 5}                                                                                                                         | Completions = 0/5                                                                                                                  |
        | create | CronJob "a"            |                                                                                                                                                                | Timezone = <none>; Suspend = "False"                                                                                               |

    @since:1.34
    Scenario: The rows of addresses and devices are filled in
      Then these reads and dry runs soon get these answers:
        | verb   | object                      | with                                                                           | shows                                |
        | create | IPAddress "192.0.2.78"      | spec: {parentRef: {resource: things, name: a}}                                 | ParentRef = things/a                 |
        | create | IPAddress "192.0.2.78"      | spec: {parentRef: {group: a.example, resource: things, namespace: b, name: a}} | ParentRef = things.a.example/b/a     |
        | create | ServiceCIDR "$ID"           | spec: {cidrs: [192.0.2.0/24, "2001:db8::/64"]}                                 | CIDRs = "192.0.2.0/24,2001:db8::/64" |
        | create | ResourceSlice "$ID"         | spec: {driver: a, allNodes: true, pool: {name: b, resourceSliceCount: 1}}      | Node = ""; Driver = a; Pool = b      |
        | create | ResourceSlice "$ID"         | spec: {driver: a, nodeName: c, pool: {name: b, resourceSliceCount: 1}}         | Node = c                             |
        | create | VolumeAttributesClass "$ID" | driverName: a, parameters: {b: c}                                              | DriverName = a                       |

  @API-1302
  Rule: An event's row prefers its series and its older fields, and falls back on the newer ones

    Scenario: Each cell of an event is taken from the first field that is set
      # A time in the future is shown as invalid, which tells it from the others.
      Given Event "a" is drafted with:
        """
        involvedObject: {namespace: $NAMESPACE}
        """
      Then dry runs that create Event "a" get these answers:
        | with                                                                                                                 | shows                                                                                                                                              |
        |                                                                                                                      | Last Seen = <unknown>; First Seen = <unknown>; Type = ""; Reason = ""; Object = ""; Subobject = ""; Source = ""; Message = ""; Count = 1; Name = a |
        | type: Normal, reason: Made, message: " by hand ", count: 3                                                           | Type = Normal; Reason = Made; Message = by hand; Count = 3                                                                                         |
        | involvedObject: {kind: Pod, name: web, fieldPath: spec}                                                              | Object = pod/web; Subobject = spec                                                                                                                 |
        | involvedObject: {kind: Pod}                                                                                          | Object = pod                                                                                                                                       |
        | source: {component: a, host: b}, reportingComponent: c, reportingInstance: d                                         | Source = a, b                                                                                                                                      |
        | reportingComponent: c, reportingInstance: d                                                                          | Source = c, d                                                                                                                                      |
        | source: {component: a}                                                                                               | Source = a                                                                                                                                         |
        | firstTimestamp: "2001-01-01T00:00:00Z"                                                                               | First Seen = (contains) y; Last Seen = (contains) y                                                                                                |
        | firstTimestamp: "2001-01-01T00:00:00Z", lastTimestamp: "2200-01-01T00:00:00Z"                                        | First Seen = (contains) y; Last Seen = <invalid>                                                                                                   |
        | lastTimestamp: "2001-01-01T00:00:00Z", count: 3, series: {count: 5, lastObservedTime: "2200-01-01T00:00:00.000000Z"} | Last Seen = <invalid>; Count = 5                                                                                                                   |
        | eventTime: "2001-01-01T00:00:00.000000Z", reason: A, action: A, reportingInstance: a, reportingComponent: a          | First Seen = (contains) y                                                                                                                          |

  @API-1303
  Rule: An object's row follows its status

    Scenario: The rows of workloads count their pods
      Given Deployment "a" exists with:
        """
        spec: {replicas: 0}
        """
      And ReplicaSet "b" exists with:
        """
        spec: {replicas: 0, selector: {matchLabels: {app: b}}, template: {metadata: {labels: {app: b}}}}
        """
      And StatefulSet "a" exists with:
        """
        spec: {replicas: 0}
        """
      And DaemonSet "a" exists with:
        """
        spec: {template: {spec: {nodeSelector: {none: $ID}}}}
        """
      And CronJob "a" exists
      Then these reads and dry runs soon get these answers:
        | verb   | object                        | with                                                                                                                          | shows                                                              |
        | get    | Deployment "a"                |                                                                                                                               | Ready = 0/0; Up-to-date = 0; Available = 0; Selector = app=web     |
        | change | the status of Deployment "a"  | status: {replicas: 4, updatedReplicas: 3, readyReplicas: 2, availableReplicas: 1}                                             | Ready = 2/0; Up-to-date = 3; Available = 1                         |
        | change | the status of ReplicaSet "b"  | status: {replicas: 4, readyReplicas: 2}                                                                                       | Desired = 0; Current = 4; Ready = 2                                |
        | change | the status of StatefulSet "a" | status: {replicas: 4, readyReplicas: 2}                                                                                       | Ready = 2/0                                                        |
        | change | the status of DaemonSet "a"   | status: {desiredNumberScheduled: 5, currentNumberScheduled: 4, numberReady: 3, updatedNumberScheduled: 2, numberAvailable: 1} | Desired = 5; Current = 4; Ready = 3; Up-to-date = 2; Available = 1 |
        | change | the status of CronJob "a"     | status: {active: [{name: a}], lastScheduleTime: "2001-01-01T00:00:00Z"}                                                       | Active = 1; Last Schedule = (contains) y                           |

    Scenario: A Job's row names its most final condition, and its time at the edges of each unit
      Given Job "a" exists with:
        """
        {metadata: {finalizers: [example.com/keep]}, spec: {managedBy: example.com/other}}
        """
      Then dry runs that change the status of Job "a" at "status" get these answers:
        | with                                                                                                                                                                  | shows                                    |
        | conditions: [{type: Suspended, status: "True"}]                                                                                                                       | Status = Suspended                       |
        | conditions: [{type: Suspended, status: "False"}]                                                                                                                      | Status = Running                         |
        | conditions: [{type: FailureTarget, status: "True"}]                                                                                                                   | Status = FailureTarget                   |
        | conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}], startTime: "2001-01-01T00:00:00Z"                                                | Status = Failed; Duration = (contains) y |
        | conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}], startTime: "2001-01-01T00:00:00Z", completionTime: "2001-01-01T00:00:00Z" | Duration = 0s                            |
        | conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}], startTime: "2001-01-01T00:00:00Z", completionTime: "2001-01-01T03:00:00Z" | Duration = 3h                            |
        | conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}], startTime: "2001-01-01T00:00:00Z", completionTime: "2001-01-03T00:00:00Z" | Duration = 2d                            |
        | conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}], startTime: "2001-01-01T00:00:00Z", completionTime: "2003-01-01T00:00:00Z" | Duration = 2y                            |
      When I delete Job "a" using "propagationPolicy=Background"
      Then these reads and dry runs soon get these answers:
        | verb | object  | shows                |
        | get  | Job "a" | Status = Terminating |

    @assumes:no-sidecars
    Scenario: A pod's row tells of its gates, its init containers and its addresses
      Given Pod "a" exists with:
        """
        metadata: {finalizers: [example.com/keep]}
        spec:
          readinessGates: [{conditionType: A}, {conditionType: B}, {conditionType: C}]
          initContainers: [{name: first, image: a}, {name: second, image: a}, {name: side, image: a, restartPolicy: Always}]
          containers: [{name: a, image: a}, {name: b, image: a}]
        """
      And Pod "gated" exists with:
        """
        spec: {schedulingGates: [{name: a}]}
        """
      Then these reads and dry runs soon get these answers:
        | verb | object      | shows                                                                                                                   |
        | get  | Pod "gated" | Status = SchedulingGated; Restarts = "0"; IP = <none>; Node = <none>; Nominated Node = <none>; Readiness Gates = <none> |
        | get  | Pod "a"     | Ready = 0/3; Status = Pending; Readiness Gates = 0/3                                                                    |
      And dry runs that change the status of Pod "a" at "status" get these answers:
        | with                                                                                                                                                                                         | shows                                    |
        | podIP: 192.0.2.1, nominatedNodeName: a                                                                                                                                                       | IP = 192.0.2.1; Nominated Node = a       |
        | conditions: [{type: A, status: "True"}, {type: B, status: "False"}, {type: D, status: "True"}]                                                                                               | Readiness Gates = 1/3; Status = Pending  |
        | reason: NodeLost                                                                                                                                                                             | Status = NodeLost                        |
        | initContainerStatuses: [{name: first, restartCount: 2, state: {terminated: {exitCode: 3}}}]                                                                                                  | Status = Init:ExitCode:3; Restarts = "2" |
        | initContainerStatuses: [{name: first, started: true, state: {running: {}}}]                                                                                                                  | Status = Init:0/3                        |
        | initContainerStatuses: [{name: first, state: {terminated: {exitCode: 0}}}, {name: second, state: {waiting: {reason: PodInitializing}}}]                                                      | Status = Init:1/3                        |
        | initContainerStatuses: [{name: first, restartCount: 2, state: {terminated: {exitCode: 0}}}], containerStatuses: [{name: a, restartCount: 1}, {name: b, restartCount: 4}]                     | Restarts = "5"                           |
        | initContainerStatuses: [{name: side, restartCount: 2}], containerStatuses: [{name: a, restartCount: 1, state: {waiting: {reason: Slow}}}]                                                    | Status = Init:0/3; Restarts = "2"        |
        | initContainerStatuses: [{name: side, restartCount: 2}], containerStatuses: [{name: a, restartCount: 1, state: {waiting: {reason: Slow}}}], conditions: [{type: Initialized, status: "True"}] | Status = Slow; Restarts = "3"            |
        | containerStatuses: [{name: a, restartCount: 1, lastState: {terminated: {finishedAt: "2200-01-01T00:00:00Z"}}}, {name: b, lastState: {terminated: {finishedAt: "2001-01-01T00:00:00Z"}}}]     | Restarts = "1 (<invalid> ago)"           |
        | containerStatuses: [{name: a, lastState: {terminated: {finishedAt: "2001-01-01T00:00:00Z"}}}]                                                                                                | Restarts = "0"                           |
        | containerStatuses: [{name: a, state: {terminated: {reason: Completed}}}, {name: b, ready: true, state: {running: {}}}], conditions: [{type: Ready, status: "True"}]                          | Status = Running                         |
        | containerStatuses: [{name: a, state: {terminated: {reason: Completed}}}, {name: b, state: {running: {}}}]                                                                                    | Status = Completed; Ready = 0/3          |
        | containerStatuses: [{name: a, state: {waiting: {reason: Slow}}}, {name: b, ready: true, state: {running: {}}}]                                                                               | Status = Slow; Ready = 1/3               |
      When I delete Pod "a"
      Then dry runs that change the status of Pod "a" at "status" get these answers:
        | with             | shows            |
        | reason: NodeLost | Status = Unknown |
        | phase: Failed    | Status = Failed  |

    Scenario: An autoscaler's row sets each metric beside its target
      Given HorizontalPodAutoscaler "a" exists with:
        """
        spec:
          metrics:
            - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}
            - {type: Object, object: {describedObject: {kind: A, name: a}, metric: {name: a}, target: {type: Value, value: 7}}}
        """
      Then dry runs that change the status of HorizontalPodAutoscaler "a" at "status" get these answers:
        | with                                                                                                                                                    | shows                                               |
        | currentReplicas: 2, currentMetrics: [{type: Resource, resource: {name: cpu, current: {averageUtilization: 20}}}]                                        | Replicas = 2; Targets = "cpu: 20%/50%, <unknown>/7" |
        | currentMetrics: [{type: Resource, resource: {name: cpu, current: {averageValue: 1}}}, {type: Object, object: {metric: {name: a}, current: {value: 3}}}] | Targets = "cpu: <unknown>/50%, 3/7"                 |

    Scenario: The rows of a balancer, an Ingress and a claim show what they have been given
      Given Service "a" exists with:
        """
        spec: {type: LoadBalancer, loadBalancerClass: example.com/none, allocateLoadBalancerNodePorts: false}
        """
      And Ingress "a" exists with:
        """
        spec: {ingressClassName: $ID, rules: [{host: $GROUP}]}
        """
      And PersistentVolumeClaim "a" exists with:
        """
        metadata: {finalizers: [example.com/keep]}
        spec: {accessModes: [ReadWriteOnce], storageClassName: $ID, volumeName: $ID, resources: {requests: {storage: 1Gi}}}
        """
      When I delete PersistentVolumeClaim "a"
      Then these reads and dry runs soon get these answers:
        | verb   | object                                  | with                                                                                            | shows                                                    |
        | change | the status of Service "a"               | status: {loadBalancer: {ingress: [{hostname: a}, {ip: 192.0.2.1, hostname: b}, {hostname: a}]}} | External-IP = 192.0.2.1,a                                |
        | change | the status of Ingress "a"               | status: {loadBalancer: {ingress: [{hostname: a}, {ip: 192.0.2.1}]}}                             | Address = 192.0.2.1,a                                    |
        | change | the status of PersistentVolumeClaim "a" | status: {capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce]}                                | Status = Terminating; Capacity = 2Gi; Access Modes = RWO |

    Scenario: A signing request's row names its verdict, and whether it has failed or been issued
      Given I make a key and submit CertificateSigningRequest "$ID" for "/CN=ann" to the signer "example.com/nobody"
      And $REQUEST is the "spec.request" of CertificateSigningRequest "$ID"
      And $USER is the "spec.username" of CertificateSigningRequest "$ID"
      Then these reads and dry runs soon get these answers:
        | verb   | object                            | with                                                                                      | shows                                                                   |
        | get    | CertificateSigningRequest "$ID"   |                                                                                           | SignerName = example.com/nobody; Requestor = $USER; Condition = Pending |
        | create | CertificateSigningRequest "b-$ID" | spec: {request: $REQUEST, signerName: a.example/b, usages: [any]}                         | RequestedDuration = <none>                                              |
        | create | CertificateSigningRequest "b-$ID" | spec: {request: $REQUEST, signerName: a.example/b, usages: [any], expirationSeconds: 600} | RequestedDuration = 10m                                                 |
      When I send the status of CertificateSigningRequest "$ID" this merge patch:
        """
        status: {certificate: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSHJNSUdlb0FNQ0FRSUNGREd1Tm9CWHB4bDRZS2p2NitYS3M5dE5LRHp4TUFVR0F5dGxjREFNTVFvd0NBWURWUVFEREFGaE1DQVhEVEkyTVRJek1UQTBNemd4TkZvWUR6SXhNall4TWpBM01EUXpPREUwV2pBTU1Rb3dDQVlEVlFRRERBRmhNQ293QlFZREsyVndBeUVBbDFGMFFtUGpBaEFZeUdYdy8rZk9hWm9IYzlOZFFmNk9ZY0tjdkZNZlYzR2pFREFPTUF3R0ExVWRFd0VCL3dRQ01BQXdCUVlESzJWd0EwRUFBVGgxRjYrWXN1dnRhV1Z0cWtNQmxzUURGVVZWU3l3YXdlaHQwRFhJa3lrM0VocGxUb3lEaXJSazlZKzFxU1RkNzFoSmxJc09nWGpWbDhVanozL3ZCZz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
        """
      Then these reads and dry runs soon get these answers:
        | verb | object                          | shows                      |
        | get  | CertificateSigningRequest "$ID" | Condition = Pending,Issued |
      When I send the approval of CertificateSigningRequest "$ID" this merge patch:
        """
        status: {conditions: [{type: Approved, status: "True"}, {type: Failed, status: "True"}]}
        """
      Then these reads and dry runs soon get these answers:
        | verb | object                          | shows                              |
        | get  | CertificateSigningRequest "$ID" | Condition = Approved,Failed,Issued |

    Scenario: The rows of an APIService and a FlowSchema show a condition
      Given the custom kind Widget is defined
      And FlowSchema "$ID" exists with:
        """
        spec: {matchingPrecedence: 9999, priorityLevelConfiguration: {name: $ID}}
        """
      And APIService "v1.$GROUP" soon has the condition Available
      Then these reads and dry runs soon get these answers:
        | verb   | object                         | with                                                                                                              | shows                               |
        | get    | APIService "v1.$GROUP"         |                                                                                                                   | Service = Local; Available = "True" |
        | create | APIService "v2.$GROUP"         | spec: {group: $GROUP, version: v2, groupPriorityMinimum: 1, versionPriority: 1, service: {namespace: a, name: b}} | Service = a/b; Available = Unknown  |
        | change | the status of FlowSchema "$ID" | status: {conditions: [{type: A, status: "False"}, {type: Dangling, status: "True"}]}                              | MissingPL = "True"                  |

    @since:1.34
    Scenario: A ResourceClaim's row lists its states
      Given ResourceClaim "a" exists with:
        """
        metadata: {finalizers: [example.com/keep]}
        """
      Then these reads and dry runs soon get these answers:
        | verb | object            | shows           |
        | get  | ResourceClaim "a" | State = pending |
      When I send the status of ResourceClaim "a" this merge patch:
        """
        status: {allocation: {}, reservedFor: [{resource: things, name: a, uid: a}]}
        """
      And I delete ResourceClaim "a"
      Then these reads and dry runs soon get these answers:
        | verb | object            | shows                              |
        | get  | ResourceClaim "a" | State = deleted,allocated,reserved |

  @API-1304
  Rule: The table of ComponentStatuses says whether etcd is healthy

    @requires:storage
    Scenario: The row of etcd is Healthy, with a message and no error
      Then these reads and dry runs soon get these answers:
        | verb | object                   | answer | columns                      | shows                                      | warning                                    |
        | get  | ComponentStatus "etcd-0" | 200    | Name, Status, Message, Error | Status = Healthy; Message = ok; Error = "" | v1 ComponentStatus is deprecated in v1.19+ |
