@api
Feature: The same promises, in the doors of each built-in kind
  Many kinds have a status, four have a scale, and a pod has doors of its own. A server may serve each by separate code.

  @API-730
  Rule: A strategic merge patch honours a dry run, a resourceVersion, validation and ownership, also through status and scale

    Scenario Outline: Dry, stale, invalid and strict strategic patches store nothing, and a plain one then does
      Given Deployment "a" exists with:
        """
        spec: {paused: true, replicas: 2}
        """
      And I send the status of Deployment "a" this merge patch:
        """
        status: {collisionCount: 2}
        """
      When I send <door> this strategic merge patch using "dryRun=All":
        """
        <side>: {<field>: 3}
        """
      Then the response is 200 OK with:
        | <side>.<field> | 3 |
      When I send <door> this strategic merge patch:
        """
        {metadata: {resourceVersion: "$VERSION"}, <side>: {<field>: 4}}
        """
      Then the response is 409 Conflict
      When I send <door> this strategic merge patch:
        """
        <side>: {<field>: -1}
        """
      Then the response is 422 Invalid, saying "<saying>"
      When I send <door> this strategic merge patch using "fieldValidation=Strict":
        """
        <side>: {<field>: 5, colour: red}
        """
      Then the response is 422 Invalid, saying "colour"
      And Deployment "a" has:
        | <side>.<field> | 2 |
      When I send <door> this strategic merge patch using "fieldManager=bob":
        """
        <side>: {<field>: 6}
        """
      Then the fields of Deployment "a" have these owners:
        | <side>.<field> | bob (<record>) |

      Examples:
        | case       | door                         | side   | field          | record           | saying                             |
        | the object | Deployment "a"               | spec   | replicas       | Update           | must be greater than or equal to 0 |
        | its status | the status of Deployment "a" | status | collisionCount | Update of status | must be greater than or equal to 0 |
        | its scale  | the scale of Deployment "a"  | spec   | replicas       | Update of scale  | must be greater than or equal to 0 |

  @API-731
  Rule: The scale of each workload honours a dry run and a resourceVersion, and refuses a count below zero

    Scenario Outline: Dry, stale and invalid writes to a workload's scale leave the count
      Given <case> "a" exists with:
        """
        spec: {replicas: 0}
        """
      And I send <case> "a" this merge patch:
        """
        metadata: {annotations: {team: blue}}
        """
      When I read the scale of <case> "a" and put it back using "dryRun=All" with:
        """
        spec: {replicas: 3}
        """
      Then the response is 200 OK with:
        | spec.replicas | 3 |
      When I replace the scale of <case> "a" with:
        """
        {metadata: {resourceVersion: "$VERSION"}, spec: {replicas: 4}}
        """
      Then the response is 409 Conflict
      When I send the scale of <case> "a" this merge patch:
        """
        spec: {replicas: -1}
        """
      Then the response is 422 Invalid
      And <case> "a" has:
        | spec.replicas | 0 |

      Examples:
        | case                  |
        | ReplicaSet            |
        | ReplicationController |
        | StatefulSet           |

  @API-732
  Rule: The status of each kind honours a dry run and a resourceVersion, and leaves the spec alone

    Scenario Outline: Dry and stale writes to a status store nothing, and a real one does not reach the spec
      Given <case> "a" exists with:
        """
        spec: {<start>}
        """
      And I send <case> "a" this merge patch:
        """
        metadata: {annotations: {team: blue}}
        """
      When I read the status of <case> "a" and put it back using "dryRun=All" with:
        """
        status: {<field>: <value>}
        """
      Then the response is 200 OK with:
        | status.<field> | <value> |
      When I read the status of <case> "a" and put it back with:
        """
        {metadata: {resourceVersion: "$VERSION"}, status: {<field>: <value>}}
        """
      Then the response is 409 Conflict
      And <case> "a" has:
        | status.<field> | (absent) |
      When I send the status of <case> "a" this merge patch:
        """
        {spec: {<setting>: 77}, status: {<field>: <value>}}
        """
      Then the response is 200 OK with:
        | status.<field> | <value>  |
        | spec.<setting> | (absent) |

      Examples:
        | case                  | start                                              | setting                 | field              | value                                                                      |
        | Pod                   |                                                    | activeDeadlineSeconds   | message            | checked                                                                    |
        | ReplicaSet            | replicas: 0                                        | minReadySeconds         | conditions         | [{type: Seen, status: "True", lastTransitionTime: "2030-01-01T00:00:00Z"}] |
        | ReplicationController | replicas: 0                                        | minReadySeconds         | conditions         | [{type: Seen, status: "True", lastTransitionTime: "2030-01-01T00:00:00Z"}] |
        | StatefulSet           | replicas: 0                                        | minReadySeconds         | conditions         | [{type: Seen, status: "True", lastTransitionTime: "2030-01-01T00:00:00Z"}] |
        | DaemonSet             | template: {spec: {nodeSelector: {pool: none-$ID}}} | minReadySeconds         | collisionCount     | 7                                                                          |
        | Job                   | managedBy: example.com/nobody                      | activeDeadlineSeconds   | active             | 1                                                                          |
        | CronJob               | suspend: true                                      | startingDeadlineSeconds | lastSuccessfulTime | "2020-01-01T00:00:00Z"                                                     |
        

  @API-733
  Rule: A pod's ephemeral containers and its size honour a dry run and a resourceVersion

    Scenario: Dry and stale writes add no ephemeral container
      Given Pod "a" exists
      And I send Pod "a" this merge patch:
        """
        metadata: {labels: {team: blue}}
        """
      When I send the ephemeralcontainers of Pod "a" this strategic merge patch using "dryRun=All":
        """
        spec: {ephemeralContainers: [{name: debug, image: $IMAGE}]}
        """
      Then the response is 200 OK with:
        | spec.ephemeralContainers[*].name | [debug] |
      When I read the ephemeralcontainers of Pod "a" and put it back with:
        """
        {metadata: {resourceVersion: "$VERSION"}, spec: {ephemeralContainers: [{name: debug, image: $IMAGE}]}}
        """
      Then the response is 409 Conflict
      And Pod "a" has:
        | spec.ephemeralContainers | (absent) |

    @since:1.33 @assumes:own-resources @assumes:no-sidecars
    Scenario: Dry and stale writes resize nothing
      Given Pod "a" exists with:
        """
        spec: {containers: [{name: app, image: $IMAGE, resources: {requests: {cpu: 10m}}}]}
        """
      And I send Pod "a" this merge patch:
        """
        metadata: {labels: {team: blue}}
        """
      When I send the resize of Pod "a" this strategic merge patch using "dryRun=All":
        """
        spec: {containers: [{name: app, resources: {requests: {cpu: 20m}}}]}
        """
      Then the response is 200 OK with:
        | spec.containers[0].resources.requests.cpu | 20m |
      When I send the resize of Pod "a" this strategic merge patch:
        """
        {metadata: {resourceVersion: "$VERSION"}, spec: {containers: [{name: app, resources: {requests: {cpu: 30m}}}]}}
        """
      Then the response is 409 Conflict
      And Pod "a" has:
        | spec.containers[0].resources.requests.cpu | 10m |

  @API-734
  Rule: An eviction honours a resourceVersion, a grace period and finalizers, as a delete does

    Scenario: An eviction that names an old resourceVersion is refused
      Given Pod "a" exists
      And I send Pod "a" this merge patch:
        """
        metadata: {labels: {team: blue}}
        """
      When I evict Pod "a" with these options:
        """
        preconditions: {resourceVersion: "$VERSION"}
        """
      Then the response is 409 Conflict, saying "the ResourceVersion in the precondition … object might have been modified"
      And Pod "a" has:
        | metadata.deletionTimestamp | (absent) |

    Scenario: An eviction gives a bound pod the time that it names
      Given Pod "a" exists with:
        """
        {metadata: {finalizers: [kube-tck.example/hold]}, spec: {nodeName: $ID}}
        """
      When I evict Pod "a" with these options:
        """
        gracePeriodSeconds: 3600
        """
      Then Pod "a" has:
        | metadata.deletionGracePeriodSeconds | 3600 |

    Scenario: An evicted pod waits for its finalizer, and one that is gone cannot be evicted
      Given Pod "a" exists with:
        """
        metadata: {finalizers: [kube-tck.example/hold]}
        """
      When I evict Pod "a"
      Then Pod "a" has:
        | metadata.deletionTimestamp | (present) |
      When I send Pod "a" this merge patch:
        """
        metadata: {finalizers: null}
        """
      And I evict Pod "a"
      Then the response is 404 NotFound

  @API-735
  Rule: A dry run uses up no quota, no disruption and no port

    Scenario: A quota has room for one Lease after two dry runs
      Given ResourceQuota "few" exists with:
        """
        spec: {hard: {count/leases.coordination.k8s.io: 1}}
        """
      And ResourceQuota "few" soon has:
        | status.used['count/leases.coordination.k8s.io'] | "0" |
      When I create Lease "a" using "dryRun=All"
      Then the response soon is 201
      When I create Lease "b" using "dryRun=All"
      And I create Lease "c"
      Then the response is 201

    Scenario: A budget allows its one eviction after a dry run of another
      Given StatefulSet "web" exists with:
        """
        spec: {replicas: 2, podManagementPolicy: Parallel}
        """
      And 2 Pods of the image "$IMAGE" become ready
      And PodDisruptionBudget "web" exists with:
        """
        spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}
        """
      And PodDisruptionBudget "web" soon has:
        | status.disruptionsAllowed | 1 |
      When I evict Pod "web-0" with these options:
        """
        dryRun: [All]
        """
      And I evict Pod "web-1"
      Then the response is 201
      When I evict Pod "web-0" with these options:
        """
        dryRun: [All]
        """
      Then the response is 429 TooManyRequests

    Scenario: A dry run of a Service's deletion does not free its port
      Given I create Service "a" with:
        """
        spec: {type: NodePort}
        """
      And I note the response's "spec.ports[0].nodePort" as $PORT
      When I delete Service "a" using "dryRun=All"
      And I send Service "a" this merge patch using "dryRun=All":
        """
        spec: {type: ClusterIP}
        """
      And I create Service "b" with:
        """
        spec: {type: NodePort, ports: [{port: 80, nodePort: $PORT}]}
        """
      Then the response is 422 Invalid, saying "provided port is already allocated"

  @API-736
  Rule: What is immutable cannot be changed by an update, any patch or an apply

    Scenario Outline: Five ways to write all leave an immutable value as it was
      Given <case> "a" exists with:
        """
        {<start>}
        """
      When I read <case> "a" and put it back with:
        """
        <side>: {<field>: <new>}
        """
      Then the response is 422 Invalid
      When I send <case> "a" this merge patch:
        """
        <side>: {<field>: <new>}
        """
      Then the response is 422 Invalid
      When I send <case> "a" this strategic merge patch:
        """
        <side>: {<field>: <new>}
        """
      Then the response is 422 Invalid
      When I send <case> "a" this JSON patch:
        """
        - {op: add, path: /<side>/<field>, value: <new>}
        """
      Then the response is 422 Invalid
      When "ann" applies <case> "a" using "force=true" with:
        """
        <side>: {<field>: <new>}
        """
      Then the response is 422 Invalid
      And <case> "a" has:
        | <side>.<field> | <old> |

      Examples:
        | case        | start                                   | side       | field       | old      | new    |
        | ConfigMap   | immutable: true, data: {colour: red}    | data       | colour      | red      | blue   |
        | Secret      | immutable: true, data: {colour: cmVk}   | stringData | colour      | (absent) | blue   |
        | Pod         | spec: {hostname: first}                 | spec       | hostname    | first    | second |
        | StatefulSet | spec: {replicas: 0, serviceName: first} | spec       | serviceName | first    | second |

  @API-737
  Rule: A Secret's stringData is folded into its data by every verb

    Scenario: A create, an update, a patch and an apply each add a key through stringData
      Given Secret "a" exists with:
        """
        {data: {one: b2xk}, stringData: {one: red}}
        """
      When I read Secret "a" and put it back with:
        """
        stringData: {two: green}
        """
      And I send Secret "a" this merge patch:
        """
        stringData: {three: blue}
        """
      And "ann" applies Secret "a" with:
        """
        stringData: {four: black}
        """
      Then Secret "a" has:
        | data       | {one: cmVk, two: Z3JlZW4=, three: Ymx1ZQ==, four: YmxhY2s=} |
        | stringData | (absent)                                                    |

  @API-738
  Rule: Only a Service of the type LoadBalancer takes a load balancer's address

    Scenario Outline: A balancer's address is refused by an update and by a patch of the status
      Given Service "a" exists with:
        """
        spec: {<spec>}
        """
      When I read the status of Service "a" and put it back with:
        """
        status: {loadBalancer: {ingress: [{hostname: lb.example}]}}
        """
      Then the response is 422 Invalid
      When I send the status of Service "a" this merge patch:
        """
        status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
        """
      Then the response is 422 Invalid

      Examples:
        | case            | spec                                          |
        | headless        | clusterIP: None                               |
        | a NodePort      | type: NodePort                                |
        | an ExternalName | type: ExternalName, externalName: web.example |
