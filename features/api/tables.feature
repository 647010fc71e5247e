@api
Feature: The columns that kubectl prints
  The server chooses each kind's columns and fills them in, so every client shows the same table.

  @API-633 @detail
  Rule: Each kind's table sums up its spec

    Scenario Outline: A new object's row
      Given my requests carry the header "Accept: application/json;as=Table;g=meta.k8s.io;v=v1"
      When I create <kind> "$ID" using "dryRun=All" with:
        """
        {<fields>}
        """
      Then the response is 201 Created with:
        | columnDefinitions[*].name | <columns> |
        | rows[*].cells[1:<age>]    | <cells>   |

      Examples:
        | case                             | kind                       | fields                                                                                                                                                                                                                                                                                            | columns                                                                                               | age | cells                                                                     |
        | Endpoints                        | Endpoints                  | subsets: [{addresses: [{ip: 192.0.2.1}, {ip: 192.0.2.2}], ports: [{name: a, port: 80}, {name: b, port: 81}]}]                                                                                                                                                                                     | [Name, Endpoints, Age]                                                                                | 2   | ["192.0.2.1:80,192.0.2.2:80,192.0.2.1:81 + 1 more..."]                    |
        | a slice                          | EndpointSlice              | addressType: IPv4, endpoints: [{addresses: [192.0.2.1]}], ports: [{name: a, port: 80}, {name: b}]                                                                                                                                                                                                 | [Name, AddressType, Ports, Endpoints, Age]                                                            | 4   | [IPv4, "80,b", 192.0.2.1]                                                 |
        | an Ingress                       | Ingress                    | spec: {ingressClassName: a, tls: [{hosts: [a.example]}], rules: [{host: a.example}, {host: b.example}]}                                                                                                                                                                                           | [Name, Class, Hosts, Address, Ports, Age]                                                             | 5   | [a, "a.example,b.example", "", "80, 443"]                                 |
        | an Ingress for every host        | Ingress                    | spec: {ingressClassName: a, defaultBackend: {service: {name: a, port: {number: 80}}}}                                                                                                                                                                                                             | [Name, Class, Hosts, Address, Ports, Age]                                                             | 5   | [a, "*", "", "80"]                                                        |
        | an IngressClass                  | IngressClass               | spec: {controller: example.com/a, parameters: {apiGroup: example.com, kind: Settings, name: a}}                                                                                                                                                                                                   | [Name, Controller, Parameters, Age]                                                                   | 3   | [example.com/a, Settings.example.com/a]                                   |
        | a network policy                 | NetworkPolicy              | spec: {podSelector: {matchLabels: {app: web}}}                                                                                                                                                                                                                                                    | [Name, Pod-Selector, Age]                                                                             | 2   | [app=web]                                                                 |
        | an autoscaler                    | HorizontalPodAutoscaler    | spec: {minReplicas: 2}                                                                                                                                                                                                                                                                            | [Name, Reference, Targets, MinPods, MaxPods, Replicas, Age]                                           | 6   | [Deployment/web, "cpu: <unknown>/80%", "2", 3, 0]                         |
        | an autoscaler with three metrics | HorizontalPodAutoscaler    | spec: {metrics: [{type: External, external: {metric: {name: a}, target: {type: AverageValue, averageValue: 5}}}, {type: Pods, pods: {metric: {name: b}, target: {type: AverageValue, averageValue: 2}}}, {type: Pods, pods: {metric: {name: c}, target: {type: AverageValue, averageValue: 2}}}]} | [Name, Reference, Targets, MinPods, MaxPods, Replicas, Age]                                           | 6   | [Deployment/web, "<unknown>/5 (avg), <unknown>/2 + 1 more...", "1", 3, 0] |
        | a budget                         | PodDisruptionBudget        | spec: {maxUnavailable: 10%}                                                                                                                                                                                                                                                                       | [Name, Min Available, Max Unavailable, Allowed Disruptions, Age]                                      | 4   | [N/A, 10%, 0]                                                             |
        | a StorageClass                   | StorageClass               | provisioner: example.com/a, allowVolumeExpansion: true                                                                                                                                                                                                                                            | [Name, Provisioner, ReclaimPolicy, VolumeBindingMode, AllowVolumeExpansion, Age]                      | 5   | [example.com/a, Delete, Immediate, true]                                  |
        | a CSI driver                     | CSIDriver                  | spec: {podInfoOnMount: true, tokenRequests: [{audience: a}]}                                                                                                                                                                                                                                      | [Name, AttachRequired, PodInfoOnMount, StorageCapacity, TokenRequests, RequiresRepublish, Modes, Age] | 7   | [true, true, false, a, false, Persistent]                                 |
        | an attachment                    | VolumeAttachment           | spec: {attacher: example.com, nodeName: a, source: {persistentVolumeName: b}}                                                                                                                                                                                                                     | [Name, Attacher, PV, Node, Attached, Age]                                                             | 5   | [example.com, b, a, false]                                                |
        | a priority level                 | PriorityLevelConfiguration | spec: {type: Limited, limited: {limitResponse: {type: Queue, queuing: {}}}}                                                                                                                                                                                                                       | [Name, Type, NominalConcurrencyShares, Queues, HandSize, QueueLengthLimit, Age]                       | 6   | [Limited, 30, 64, 8, 50]                                                  |
        | a Lease                          | Lease                      | spec: {holderIdentity: ann}                                                                                                                                                                                                                                                                       | [Name, Holder, Age]                                                                                   | 2   | [ann]                                                                     |

    Scenario Outline: A new object's row, where more columns follow its age
      Given my requests carry the header "Accept: application/json;as=Table;g=meta.k8s.io;v=v1"
      When I create <kind> "$ID" using "dryRun=All" with:
        """
        {<fields>}
        """
      Then the response is 201 Created with:
        | columnDefinitions[*].name | <columns> |
        | rows[*].cells[1:<age>]    | <cells>   |
        | rows[*].cells[<rest>:]    | <further> |

      Examples:
        | case                    | kind                  | fields                                                                                                                                                                          | columns                                                                                                                     | age | cells                                                  | rest | further                |
        | a Service               | Service               | spec: {clusterIP: None, selector: {app: web}, ports: [{name: a, port: 80}, {name: b, port: 53, protocol: UDP}]}                                                                 | [Name, Type, Cluster-IP, External-IP, Port(s), Age, Selector]                                                               | 5   | [ClusterIP, None, <none>, "80/TCP,53/UDP"]             | 6    | [app=web]              |
        | an alias                | Service               | spec: {type: ExternalName, externalName: shop.example}                                                                                                                          | [Name, Type, Cluster-IP, External-IP, Port(s), Age, Selector]                                                               | 5   | [ExternalName, <none>, shop.example, 80/TCP]           | 6    | [<none>]               |
        | a CronJob               | CronJob               | spec: {timeZone: Etc/UTC, suspend: true}                                                                                                                                        | [Name, Schedule, Timezone, Suspend, Active, Last Schedule, Age, Containers, Images, Selector]                               | 6   | [0 0 29 2 *, Etc/UTC, "True", 0, <none>]               | 7    | [app, $IMAGE, <none>]  |
        | a DaemonSet             | DaemonSet             | spec: {template: {spec: {nodeSelector: {disk: fast}}}}                                                                                                                          | [Name, Desired, Current, Ready, Up-to-date, Available, Node Selector, Age, Containers, Images, Selector]                    | 7   | [0, 0, 0, 0, 0, disk=fast]                             | 8    | [app, $IMAGE, app=web] |
        | a StatefulSet           | StatefulSet           | spec: {replicas: 3}                                                                                                                                                             | [Name, Ready, Age, Containers, Images]                                                                                      | 2   | [0/3]                                                  | 3    | [app, $IMAGE]          |
        | a ReplicationController | ReplicationController | spec: {replicas: 3}                                                                                                                                                             | [Name, Desired, Current, Ready, Age, Containers, Images, Selector]                                                          | 4   | [3, 0, 0]                                              | 5    | [app, $IMAGE, app=web] |
        | a binding               | RoleBinding           | roleRef: {kind: ClusterRole, name: view}, subjects: [{kind: User, name: ann}, {kind: User, name: bob}, {kind: Group, name: dev}, {kind: ServiceAccount, namespace: a, name: b}] | [Name, Role, Age, Users, Groups, ServiceAccounts]                                                                           | 2   | [ClusterRole/view]                                     | 3    | ["ann, bob", dev, a/b] |
        | a volume                | PersistentVolume      | spec: {capacity: {storage: 1Gi}, accessModes: [ReadOnlyMany, ReadWriteOnce], storageClassName: a, claimRef: {namespace: a, name: b}, nfs: {server: a.example, path: /a}}        | [Name, Capacity, Access Modes, Reclaim Policy, Status, Claim, StorageClass, VolumeAttributesClass, Reason, Age, VolumeMode] | 9   | [1Gi, "RWO,ROX", Retain, Pending, a/b, a, <unset>, ""] | 10   | [Filesystem]           |
        | a claim                 | PersistentVolumeClaim | spec: {accessModes: [ReadWriteOnce], storageClassName: a, volumeName: b, resources: {requests: {storage: 1Gi}}}                                                                 | [Name, Status, Volume, Capacity, Access Modes, StorageClass, VolumeAttributesClass, Age, VolumeMode]                        | 7   | [Pending, b, "0", "", a, <unset>]                      | 8    | [Filesystem]           |
        | a PriorityClass         | PriorityClass         | value: 7                                                                                                                                                                        | [Name, Value, Global-Default, Age, PreemptionPolicy]                                                                        | 3   | [7, false]                                             | 4    | [PreemptLowerPriority] |
        | a FlowSchema            | FlowSchema            | spec: {priorityLevelConfiguration: {name: a}, distinguisherMethod: {type: ByUser}}                                                                                              | [Name, PriorityLevel, MatchingPrecedence, DistinguisherMethod, Age, MissingPL]                                              | 4   | [a, 1000, ByUser]                                      | 5    | ["?"]                  |

  @API-634 @detail @assumes:no-sidecars
  Rule: A pod's row tells the most pressing thing about it

    Scenario Outline: The row of a pod with a sidecar and two containers
      Given Pod "a" exists with:
        """
        spec:
          initContainers: [{name: side, image: "$IMAGE", restartPolicy: Always}]
          containers: [{name: a, image: "$IMAGE"}, {name: b, image: "$IMAGE"}]
        """
      And my requests carry the header "Accept: application/json;as=Table;g=meta.k8s.io;v=v1"
      When I send the status of Pod "a" this merge patch:
        """
        status: {<fields>}
        """
      Then the response is 200 OK with:
        | rows[*].cells[1:3] | <cells> |

      Examples:
        | case                 | fields                                                                                                                                              | cells                    |
        | evicted              | phase: Failed, reason: Evicted                                                                                                                      | [0/3, Evicted]           |
        | starting             | initContainerStatuses: [{name: side, state: {running: {}}}]                                                                                         | [0/3, Init:0/1]          |
        | unable to start      | initContainerStatuses: [{name: side, state: {waiting: {reason: ErrImagePull}}}]                                                                     | [0/3, Init:ErrImagePull] |
        | ended by a signal    | phase: Running, containerStatuses: [{name: a, state: {terminated: {exitCode: 137, signal: 9}}}]                                                     | [0/3, Signal:9]          |
        | ended with a code    | phase: Running, containerStatuses: [{name: a, state: {terminated: {exitCode: 3}}}]                                                                  | [0/3, ExitCode:3]        |
        | half done            | phase: Running, containerStatuses: [{name: a, state: {terminated: {exitCode: 0, reason: Completed}}}, {name: b, ready: true, state: {running: {}}}] | [1/3, NotReady]          |
        | with a ready sidecar | phase: Running, initContainerStatuses: [{name: side, started: true, ready: true, state: {running: {}}}]                                             | [1/3, Running]           |

  @API-635 @detail
  Rule: A Job's row tells its state, its progress and how long it took

    Scenario Outline: The row of a Job that is complete
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/other, parallelism: 2}
        """
      And my requests carry the header "Accept: application/json;as=Table;g=meta.k8s.io;v=v1"
      When I send the status of Job "a" this merge patch:
        """
        status:
          conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}]
          succeeded: 1
          startTime: "2020-01-01T00:00:00Z"
          completionTime: "<fields>"
        """
      Then the response is 200 OK with:
        | rows[*].cells[1:4] | <cells> |

      Examples:
        | case              | fields               | cells                       |
        | under two minutes | 2020-01-01T00:01:59Z | [Complete, 1/1 of 2, 119s]  |
        | two minutes       | 2020-01-01T00:02:00Z | [Complete, 1/1 of 2, 2m]    |
        | under ten minutes | 2020-01-01T00:09:59Z | [Complete, 1/1 of 2, 9m59s] |
        | over ten minutes  | 2020-01-01T00:10:30Z | [Complete, 1/1 of 2, 10m]   |
        | three hours       | 2020-01-01T03:01:00Z | [Complete, 1/1 of 2, 3h1m]  |
        | eight hours       | 2020-01-01T08:30:00Z | [Complete, 1/1 of 2, 8h]    |
        | two days          | 2020-01-03T01:00:00Z | [Complete, 1/1 of 2, 2d1h]  |
        | eight days        | 2020-01-09T01:00:00Z | [Complete, 1/1 of 2, 8d]    |
        | two years         | 2022-01-01T00:00:00Z | [Complete, 1/1 of 2, 2y1d]  |
        | eight years       | 2028-02-01T00:00:00Z | [Complete, 1/1 of 2, 8y]    |

  @API-808 @detail
  Rule: A node's row tells whether it is ready and takes pods, its roles, and what it runs

    Scenario Outline: The row of a node
      Given my requests carry the header "Accept: application/json;as=Table;g=meta.k8s.io;v=v1"
      When I create Node "$ID" using "dryRun=All" with:
        """
        metadata: {labels: {<labels>}}
        spec: {unschedulable: <cordoned>}
        status:
          conditions: [<conditions>]
          addresses: [{type: Hostname, address: a}, {type: InternalIP, address: 192.0.2.1}]
          nodeInfo: {kubeletVersion: v1.2.3, osImage: Plan 9, containerRuntimeVersion: "runner://4"}
        """
      Then the response is 201 Created with:
        | columnDefinitions[*].name | [Name, Status, Roles, Age, Version, Internal-IP, External-IP, OS-Image, Kernel-Version, Container-Runtime] |
        | rows[*].cells[1:3]        | <cells>                                                                                                    |
        | rows[*].cells[4:]         | [v1.2.3, 192.0.2.1, <none>, Plan 9, <unknown>, "runner://4"]                                               |

      Examples:
        | case                | labels                                                       | cordoned | conditions                     | cells                                   |
        | ready               | node-role.kubernetes.io/b: "", node-role.kubernetes.io/a: "" | false    | {type: Ready, status: "True"}  | [Ready, "a,b"]                          |
        | silent and cordoned | kubernetes.io/role: worker                                   | true     | {type: Ready, status: Unknown} | ["NotReady,SchedulingDisabled", worker] |
        | never heard of      |                                                              | false    |                                | [Unknown, <none>]                       |

  @API-809 @detail
  Rule: A quota's row sets what is used beside what is allowed, with requests and limits apart

    Scenario: The row of a quota on Secrets, requests and limits
      Given ResourceQuota "a" exists with:
        """
        spec: {hard: {secrets: 1k, requests.cpu: 1500m, limits.memory: 1Gi}}
        """
      And ResourceQuota "a" soon has:
        | status.used.secrets | (present) |
      And my requests carry the header "Accept: application/json;as=Table;g=meta.k8s.io;v=v1"
      When I read ResourceQuota "a"
      Then the response is 200 OK with:
        | rows[0].cells | (contains) "requests.cpu: 0/1500m, secrets: 0/1k" |
        | rows[0].cells | (contains) "limits.memory: 0/1Gi"                 |

  @API-810 @detail @assumes:no-sidecars
  Rule: A pod's row counts its restarts, and calls it Terminating unless it has ended

    Scenario Outline: The row of a pod that is being deleted
      Given Pod "a" exists with:
        """
        metadata: {finalizers: [example.com/keep]}
        """
      And I delete Pod "a"
      And my requests carry the header "Accept: application/json;as=Table;g=meta.k8s.io;v=v1"
      When I send the status of Pod "a" this merge patch:
        """
        status:
          phase: <phase>
          containerStatuses: [{name: app, restartCount: 3, state: {<state>}, lastState: {terminated: {exitCode: 1, finishedAt: "2001-01-01T00:00:00Z"}}}]
        """
      Then the response is 200 OK with:
        | rows[0].cells[2] | <status>          |
        | rows[0].cells[3] | (starts with) 3 ( |
        | rows[0].cells[3] | (contains) y ago) |

      Examples:
        | case      | phase     | state                                        | status      |
        | running   | Running   | running: {}                                  | Terminating |
        | succeeded | Succeeded | terminated: {exitCode: 0, reason: Completed} | Completed   |
