@api
Feature: The limits of a container's fields
  The rows change the container of a Deployment, whose template is held to the rules of a pod.

  @API-910
  Rule: A container's name, policies and ports take only their listed values and forms

    Scenario: The name is a DNS label, and each policy is one of a few words
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0]" get these answers:
        | with                                                                 | causes                                 | saying                                              |
        | name: ""                                                             | .name Required                         |                                                     |
        | name: (63 × a)                                                       | none                                   |                                                     |
        | name: (64 × a)                                                       | .name Invalid                          |                                                     |
        | name: a.b                                                            | .name Invalid                          |                                                     |
        | image: ""                                                            | .image Required                        |                                                     |
        | imagePullPolicy: Always                                              | none                                   |                                                     |
        | imagePullPolicy: IfNotPresent                                        | none                                   |                                                     |
        | imagePullPolicy: Never                                               | none                                   |                                                     |
        | imagePullPolicy: Sometimes                                           | .imagePullPolicy NotSupported          | supported values: "Always", "IfNotPresent", "Never" |
        | terminationMessagePolicy: File                                       | none                                   |                                                     |
        | terminationMessagePolicy: FallbackToLogsOnError                      | none                                   |                                                     |
        | terminationMessagePolicy: Logs                                       | .terminationMessagePolicy NotSupported | supported values: "File", "FallbackToLogsOnError"   |
        | resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}]      | none                                   |                                                     |
        | resizePolicy: [{resourceName: memory, restartPolicy: NotRequired}]   | none                                   |                                                     |
        | resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}] | none                                   |                                                     |
      And dry runs that create Job "a" at "spec.template.spec.containers[0]" get these answers:
        | with                                                            | causes |
        | resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}] | none   |

    @since:1.33
    Scenario: A resize policy names CPU or memory once, with a restart policy that suits the pod
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0]" get these answers:
        | with                                                                   | causes                     | saying                                              |
        | resizePolicy: [{resourceName: storage, restartPolicy: NotRequired}]    | .resizePolicy NotSupported | supported values: "cpu", "memory"                   |
        | resizePolicy: [{resourceName: "", restartPolicy: NotRequired}]         | .resizePolicy Required     |                                                     |
        | resizePolicy: [{resourceName: cpu, restartPolicy: Always}]             | .resizePolicy NotSupported | supported values: "NotRequired", "RestartContainer" |
        | resizePolicy: [(2 × {resourceName: cpu, restartPolicy: NotRequired},)] | .resizePolicy[1] Duplicate |                                                     |
      And dry runs that create Job "a" at "spec.template.spec.containers[0]" get these answers:
        | with                                                                 | causes                | saying                                                |
        | resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}] | .resizePolicy Invalid | must be 'NotRequired' when `restartPolicy` is 'Never' |

    Scenario: A port has a number up to 65535, and may have a short name with a letter in it
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].ports" get these answers:
        | with                                                                                    | causes                             | saying                                 |
        | [{containerPort: 0}]                                                                    | [0].containerPort Required         |                                        |
        | [{containerPort: -1}]                                                                   | [0].containerPort Invalid          |                                        |
        | [{containerPort: 1}]                                                                    | none                               |                                        |
        | [{containerPort: 65535}]                                                                | none                               |                                        |
        | [{containerPort: 65536}]                                                                | [0].containerPort Invalid          |                                        |
        | [{containerPort: 80, hostPort: 65535}]                                                  | none                               |                                        |
        | [{containerPort: 80, hostPort: 65536}]                                                  | [0].hostPort Invalid               |                                        |
        | [{containerPort: 80, protocol: SCTP}]                                                   | none                               |                                        |
        | [{containerPort: 80, protocol: UDP}]                                                    | none                               |                                        |
        | [{containerPort: 80, protocol: ICMP}]                                                   | [0].protocol NotSupported          |                                        |
        | [{containerPort: 80, name: (15 × a)}]                                                   | none                               |                                        |
        | [{containerPort: 80, name: (16 × a)}]                                                   | [0].name Invalid                   | must be no more than 15 characters     |
        | [{containerPort: 80, name: 1-a}]                                                        | none                               |                                        |
        | [{containerPort: 80, name: "80"}]                                                       | [0].name Invalid                   | must contain at least one letter (a-z) |
        | [{containerPort: 80, name: a--b}]                                                       | [0].name Invalid                   | must not contain consecutive hyphens   |
        | [{containerPort: 80, name: -a}]                                                         | [0].name Invalid                   | must not begin or end with a hyphen    |
        | [{containerPort: 80, name: a-}]                                                         | [0].name Invalid                   |                                        |
        | [{containerPort: 80, name: aB}]                                                         | [0].name Invalid                   |                                        |
        | [{containerPort: 80, name: Ba}]                                                         | [0].name Invalid                   |                                        |
        | [(2 × {containerPort: #, name: a},)]                                                    | [1].name Duplicate                 |                                        |
        | [(2 × {containerPort: #, name: a#},)]                                                   | none                               |                                        |
        | [(2 × {containerPort: #, name: A},)]                                                    | [0].name Invalid, [1].name Invalid |                                        |
        | [{containerPort: 1, hostPort: 80}, {containerPort: 2, hostPort: 80}]                    | [1].hostPort Duplicate             |                                        |
        | [{containerPort: 1, hostPort: 80}, {containerPort: 2, hostPort: 80, protocol: UDP}]     | none                               |                                        |
        | [{containerPort: 1, hostPort: 80}, {containerPort: 2, hostPort: 80, hostIP: 192.0.2.1}] | none                               |                                        |

    Scenario: Names are unique among all containers, and host ports among those that run together
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | with                                                                                              | causes                                         | warning                                                                      | saying                                                |
        | containers: []                                                                                    | .containers Required                           |                                                                              |                                                       |
        | containers: [(2 × {name: a, image: a},)]                                                          | .containers[1].name Duplicate                  |                                                                              |                                                       |
        | initContainers: [{name: app, image: a}]                                                           | .initContainers[0].name Duplicate              |                                                                              |                                                       |
        | containers: [(2 × {name: a#, image: a, ports: [{containerPort: 80, hostPort: 80}]},)]             | .containers[1].ports[0].hostPort Duplicate     |                                                                              |                                                       |
        | initContainers: [(2 × {name: a#, image: a, ports: [{containerPort: 80, hostPort: 80}]},)]         | none                                           | duplicate port definition with spec.template.spec.initContainers[0].ports[0] |                                                       |
        | initContainers: [{name: a, image: a, ports: [(2 × {containerPort: #, hostPort: 80},)]}]           | .initContainers[0].ports[1].hostPort Duplicate |                                                                              |                                                       |
        | hostNetwork: true, containers: [{name: a, image: a, ports: [{containerPort: 80}]}]                | none                                           |                                                                              |                                                       |
        | hostNetwork: true, containers: [{name: a, image: a, ports: [{containerPort: 80, hostPort: 80}]}]  | none                                           |                                                                              |                                                       |
        | hostNetwork: true, containers: [{name: a, image: a, ports: [{containerPort: 80, hostPort: 81}]}]  | .containers[0].ports[0].hostPort Invalid       |                                                                              | must match `containerPort` when `hostNetwork` is true |
        | hostNetwork: false, containers: [{name: a, image: a, ports: [{containerPort: 80}]}]               | none                                           |                                                                              |                                                       |
        | hostNetwork: false, containers: [{name: a, image: a, ports: [{containerPort: 80, hostPort: 80}]}] | none                                           |                                                                              |                                                       |
        | hostNetwork: false, containers: [{name: a, image: a, ports: [{containerPort: 80, hostPort: 81}]}] | none                                           |                                                                              |                                                       |
        | ephemeralContainers: [{name: a, image: a}]                                                        | .ephemeralContainers Forbidden                 |                                                                              | ephemeral containers not allowed in pod template      |

  @API-911
  Rule: A variable has one source, and reads only the fields and resources that are offered to it

    Scenario: A variable's name has no equals sign, and its value comes from one place
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].env[0]" get these answers:
        | with                                                                                      | causes                                                                           | saying                                                                                           |
        | name: ""                                                                                  | .name Required                                                                   |                                                                                                  |
        | name: "a b~"                                                                              | none                                                                             |                                                                                                  |
        | name: a=b                                                                                 | .name Invalid                                                                    |                                                                                                  |
        | name: é                                                                                   | .name Invalid                                                                    | a valid environment variable name must consist only of printable ASCII characters other than '=' |
        | name: "="                                                                                 | .name Invalid                                                                    |                                                                                                  |
        | name: A, valueFrom: {}                                                                    | .valueFrom Invalid                                                               | must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`         |
        | name: A, value: b, valueFrom: {secretKeyRef: {name: a, key: b}}                           | .valueFrom Invalid                                                               | may not be specified when `value` is not empty                                                   |
        | name: A, valueFrom: {secretKeyRef: {name: a, key: b}, configMapKeyRef: {name: a, key: b}} | .valueFrom Invalid                                                               |                                                                                                  |
        | name: A, valueFrom: {secretKeyRef: {name: a, key: b}}                                     | none                                                                             |                                                                                                  |
        | name: A, valueFrom: {secretKeyRef: {key: ""}}                                             | .valueFrom.secretKeyRef.key Required, .valueFrom.secretKeyRef.name Invalid       |                                                                                                  |
        | name: A, valueFrom: {secretKeyRef: {name: A_, key: a/b}}                                  | .valueFrom.secretKeyRef.key Invalid, .valueFrom.secretKeyRef.name Invalid        |                                                                                                  |
        | name: A, valueFrom: {configMapKeyRef: {name: a, key: b}}                                  | none                                                                             |                                                                                                  |
        | name: A, valueFrom: {configMapKeyRef: {key: ""}}                                          | .valueFrom.configMapKeyRef.key Required, .valueFrom.configMapKeyRef.name Invalid |                                                                                                  |
        | name: A, valueFrom: {configMapKeyRef: {name: A_, key: a/b}}                               | .valueFrom.configMapKeyRef.key Invalid, .valueFrom.configMapKeyRef.name Invalid  |                                                                                                  |
      And dry runs that create Deployment "a" at "spec.template.spec.containers[0].envFrom[0]" get these answers:
        | with                                          | causes                                           | saying                                               |
        | prefix: A_                                    | spec.template.spec.containers[0].envFrom Invalid | must specify one of: `configMapRef` or `secretRef`   |
        | configMapRef: {name: a}                       | none                                             |                                                      |
        | configMapRef: {name: ""}                      | .configMapRef.name Required                      |                                                      |
        | configMapRef: {name: A}                       | .configMapRef.name Invalid                       |                                                      |
        | configMapRef: {name: a-_}                     | .configMapRef.name Invalid                       |                                                      |
        | secretRef: {name: a}                          | none                                             |                                                      |
        | secretRef: {name: ""}                         | .secretRef.name Required                         |                                                      |
        | secretRef: {name: A}                          | .secretRef.name Invalid                          |                                                      |
        | secretRef: {name: a-_}                        | .secretRef.name Invalid                          |                                                      |
        | prefix: a=, secretRef: {name: a}              | .prefix Invalid                                  |                                                      |
        | configMapRef: {name: a}, secretRef: {name: a} | spec.template.spec.containers[0].envFrom Invalid | may not have more than one field specified at a time |

    Scenario: A variable can read who and where its pod is, and single labels or annotations
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {containers: [{name: app, image: a, env: [{name: A}]}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].env[0].valueFrom.fieldRef" get these answers:
        | with                                       | causes                  | saying                                                                                                                                                                                  |
        | fieldPath: metadata.name                   | none                    |                                                                                                                                                                                         |
        | fieldPath: metadata.namespace              | none                    |                                                                                                                                                                                         |
        | fieldPath: metadata.uid                    | none                    |                                                                                                                                                                                         |
        | fieldPath: spec.nodeName                   | none                    |                                                                                                                                                                                         |
        | fieldPath: spec.serviceAccountName         | none                    |                                                                                                                                                                                         |
        | fieldPath: status.hostIP                   | none                    |                                                                                                                                                                                         |
        | fieldPath: status.hostIPs                  | none                    |                                                                                                                                                                                         |
        | fieldPath: status.podIP                    | none                    |                                                                                                                                                                                         |
        | fieldPath: status.podIPs                   | none                    |                                                                                                                                                                                         |
        | fieldPath: metadata.labels                 | .fieldPath NotSupported |                                                                                                                                                                                         |
        | fieldPath: metadata.annotations            | .fieldPath NotSupported |                                                                                                                                                                                         |
        | fieldPath: spec.restartPolicy              | .fieldPath NotSupported |                                                                                                                                                                                         |
        | fieldPath: spec.schedulerName              | .fieldPath NotSupported |                                                                                                                                                                                         |
        | fieldPath: status.phase                    | .fieldPath NotSupported | supported values: "metadata.name", "metadata.namespace", "metadata.uid", "spec.nodeName", "spec.serviceAccountName", "status.hostIP", "status.hostIPs", "status.podIP", "status.podIPs" |
        | fieldPath: spec.priority                   | .fieldPath Invalid      | error converting fieldPath: field label not supported: spec.priority                                                                                                                    |
        | fieldPath: ""                              | .fieldPath Required     |                                                                                                                                                                                         |
        | fieldPath: "metadata.labels['a.b/c']"      | none                    |                                                                                                                                                                                         |
        | fieldPath: "metadata.labels['A.b/c']"      | . Invalid               |                                                                                                                                                                                         |
        | fieldPath: "metadata.annotations['A.b/c']" | none                    |                                                                                                                                                                                         |
        | fieldPath: "metadata.annotations['a b']"   | . Invalid               |                                                                                                                                                                                         |
        | fieldPath: "metadata.name['a']"            | .fieldPath Invalid      | field label does not support subscript: metadata.name['a']                                                                                                                              |
        | fieldPath: "metadata.labels['a']x"         | .fieldPath Invalid      |                                                                                                                                                                                         |
        | fieldPath: metadata.name, apiVersion: v2   | .fieldPath Invalid      | error converting fieldPath: unsupported pod version: v2                                                                                                                                 |

    Scenario: A variable can read a request or a limit, in a unit that suits it
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {containers: [{name: app, image: a, env: [{name: A}]}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].env[0].valueFrom.resourceFieldRef" get these answers:
        | with                                             | causes                 | saying                                                  |
        | resource: ""                                     | .resource Required     |                                                         |
        | resource: limits.gpu                             | .resource NotSupported |                                                         |
        | resource: cpu                                    | .resource NotSupported |                                                         |
        | resource: my.limits.hugepages-2Mi                | .resource NotSupported |                                                         |
        | resource: requests.cpu, divisor: 1m              | none                   |                                                         |
        | resource: requests.cpu, divisor: "1"             | none                   |                                                         |
        | resource: requests.cpu, divisor: 1k              | .divisor Invalid       |                                                         |
        | resource: limits.memory, divisor: "1"            | none                   |                                                         |
        | resource: limits.memory, divisor: 1k             | none                   |                                                         |
        | resource: limits.memory, divisor: 1M             | none                   |                                                         |
        | resource: limits.memory, divisor: 1G             | none                   |                                                         |
        | resource: limits.memory, divisor: 1T             | none                   |                                                         |
        | resource: limits.memory, divisor: 1P             | none                   |                                                         |
        | resource: limits.memory, divisor: 1E             | none                   |                                                         |
        | resource: limits.memory, divisor: 1Ki            | none                   |                                                         |
        | resource: limits.memory, divisor: 1Mi            | none                   |                                                         |
        | resource: limits.memory, divisor: 1Gi            | none                   |                                                         |
        | resource: limits.memory, divisor: 1Ti            | none                   |                                                         |
        | resource: limits.memory, divisor: 1Pi            | none                   |                                                         |
        | resource: limits.memory, divisor: 1Ei            | none                   |                                                         |
        | resource: limits.memory, divisor: 1m             | .divisor Invalid       | 1, 1k, 1M, 1G, 1T, 1P, 1E, 1Ki, 1Mi, 1Gi, 1Ti, 1Pi, 1Ei |
        | resource: limits.memory, divisor: 2Mi            | .divisor Invalid       |                                                         |
        | resource: limits.ephemeral-storage, divisor: 1Mi | none                   |                                                         |
        | resource: limits.ephemeral-storage, divisor: 1m  | .divisor Invalid       | are supported with the local ephemeral storage resource |
        | resource: requests.hugepages-2Mi, divisor: 1Mi   | none                   |                                                         |
        | resource: requests.hugepages-2Mi, divisor: 1m    | .divisor Invalid       |                                                         |
        | resource: limits.hugepages-1Gi, divisor: 1Mi     | none                   |                                                         |
        | resource: limits.hugepages-1Gi, divisor: 1m      | .divisor Invalid       |                                                         |
        | resource: limits.gpu, divisor: 1m                | .resource NotSupported |                                                         |

    @detail
    Scenario: The former name of spec.nodeName is still read, and a source's name may end in a dash
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0]" get these answers:
        | with                                                            | causes |
        | env: [{name: A, valueFrom: {fieldRef: {fieldPath: spec.host}}}] | none   |
        | envFrom: [{secretRef: {name: a-}}]                              | none   |

  @API-912
  Rule: A container asks for known resources, in amounts that suit them

    Scenario: A request is at most its limit, and equals it where nothing can be overcommitted
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].resources" get these answers:
        | with                                                         | causes                                    | saying                                             |
        | requests: {cpu: 0}, limits: {cpu: 2}                         | none                                      |                                                    |
        | requests: {cpu: -1}, limits: {cpu: 2}                        | .requests[cpu] Invalid                    | must be greater than or equal to 0                 |
        | requests: {cpu: 2}, limits: {cpu: 2}                         | none                                      |                                                    |
        | requests: {cpu: 2001m}, limits: {cpu: 2}                     | .requests Invalid                         |                                                    |
        | limits: {ephemeral-storage: 1}                               | none                                      |                                                    |
        | limits: {storage: 1}                                         | .limits[storage] Invalid                  |                                                    |
        | limits: {pods: 1}                                            | .limits[pods] Invalid                     |                                                    |
        | limits: {gpu: 1}                                             | .limits[gpu] Invalid                      |                                                    |
        | limits: {cpus: 1}                                            | .limits[cpus] Invalid                     |                                                    |
        | limits: {my-cpu: 1}                                          | .limits[my-cpu] Invalid                   |                                                    |
        | limits: {requests.cpu: 1}                                    | .limits[requests.cpu] Invalid             |                                                    |
        | limits: {example.com/gpu: 1}                                 | none                                      |                                                    |
        | limits: {requests.example.com/gpu: 1}                        | .limits[requests.example.com/gpu] Invalid | doesn't follow extended resource name standard     |
        | limits: {kubernetes.io/a: 1}                                 | none                                      |                                                    |
        | limits: {example.com/a b: 1}                                 | .limits[example.com/a b] Invalid          |                                                    |
        | limits: {(245 × a)/gpu: 1}                                   | .limits[(245 × a)/gpu] Invalid            |                                                    |
        | limits: {example.com/gpu: 500m}                              | .limits[example.com/gpu] Invalid          |                                                    |
        | limits: {kubernetes.io/a: 500m}                              | none                                      |                                                    |
        | requests: {example.com/gpu: 1}                               | .limits Required                          | Limit must be set for non overcommitable resources |
        | requests: {kubernetes.io/a: 1}                               | none                                      |                                                    |
        | requests: {example.com/gpu: 1}, limits: {example.com/gpu: 2} | .requests Invalid                         | must be equal to example.com/gpu limit of 2        |
        | requests: {example.com/gpu: 2}, limits: {example.com/gpu: 2} | none                                      |                                                    |
        | requests: {example.com/gpu: 3}, limits: {example.com/gpu: 2} | .requests Invalid                         |                                                    |

    Scenario: Huge pages come whole, and beside CPU or memory
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].resources" get these answers:
        | with                                                                 | causes                          | saying                                            |
        | limits: {hugepages-2Mi: 4Mi}                                         | . Forbidden                     | HugePages require cpu or memory                   |
        | limits: {hugepages-2Mi: 4Mi, cpu: 1}                                 | none                            |                                                   |
        | limits: {hugepages-2Mi: 4Mi, memory: 1Gi}                            | none                            |                                                   |
        | limits: {hugepages-2Mi: 4Mi}, requests: {cpu: 1}                     | none                            |                                                   |
        | limits: {cpu: 1, hugepages-2Mi: 3Mi}                                 | .limits[hugepages-2Mi] Invalid  |                                                   |
        | limits: {cpu: 1, hugepages-1Gi: 1Gi}                                 | none                            |                                                   |
        | limits: {cpu: 1, hugepages-16Ki: 32Ki}                               | none                            |                                                   |
        | limits: {cpu: 1, hugepages-2M: 4M}                                   | none                            |                                                   |
        | limits: {cpu: 1, hugepages-4096: 8192}                               | none                            |                                                   |
        | limits: {cpu: 1, hugepages-big: 1}                                   | .limits[hugepages-big] Invalid  |                                                   |
        | limits: {cpu: 1, hugepages-0: 0}                                     | .limits[hugepages-0] Invalid    | 0 is not positive integer multiple of hugepages-0 |
        | limits: {cpu: 1, hugepages-x2Mi: 2Mi}                                | .limits[hugepages-x2Mi] Invalid |                                                   |
        | limits: {cpu: 1, hugepages-2Mix: 2Mi}                                | .limits[hugepages-2Mix] Invalid |                                                   |
        | limits: {cpu: 1, hugepages-2Mi: 4Mi}, requests: {hugepages-2Mi: 2Mi} | .requests Invalid               |                                                   |

    @since:1.34
    Scenario: A container uses only the pod's claims, each once as a whole or once for each request
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {resourceClaims: [{name: a, resourceClaimName: a}, {name: b, resourceClaimName: b}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].resources.claims" get these answers:
        | with                                           | causes              | saying                                                    |
        | [{name: a}, {name: b}]                         | none                |                                                           |
        | [{name: c}]                                    | [0] NotFound        | must be one of the names in pod.spec.resourceClaims: a, b |
        | [{name: ""}]                                   | [0] Required        |                                                           |
        | [{name: a}, {name: a}]                         | [1] Duplicate       |                                                           |
        | [{name: a, request: A}]                        | [0].request Invalid |                                                           |
        | [{name: a, request: x}, {name: a, request: z}] | none                |                                                           |
        | [{name: a, request: x}, {name: b, request: x}] | none                |                                                           |
        | [{name: a, request: x}, {name: a, request: x}] | [1] Duplicate       |                                                           |
        | [{name: a}, {name: a, request: x}]             | [1] Duplicate       |                                                           |
        | [{name: a, request: x}, {name: a}]             | [1] Duplicate       |                                                           |
        | [{name: a, request: x}, {name: b}]             | none                |                                                           |
      And dry runs that create Deployment "a" at "spec.template.spec.resourceClaims" get these answers:
        | with                                                            | causes                                | saying                                                                             |
        | [{name: a, resourceClaimTemplateName: a}]                       | none                                  |                                                                                    |
        | [{name: A, resourceClaimTemplateName: a}]                       | [0].name Invalid                      |                                                                                    |
        | [{name: "", resourceClaimTemplateName: a}]                      | [0].name Required                     |                                                                                    |
        | [{name: a}]                                                     | [0] Invalid                           | must specify one of: `resourceClaimName`, `resourceClaimTemplateName`              |
        | [{name: a, resourceClaimName: A}]                               | [0].resourceClaimName Invalid         |                                                                                    |
        | [{name: a, resourceClaimTemplateName: A}]                       | [0].resourceClaimTemplateName Invalid |                                                                                    |
        | [{name: a, resourceClaimName: a, resourceClaimTemplateName: a}] | [0] Invalid                           | at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified |
        | [(2 × {name: a, resourceClaimName: a},)]                        | [1].name Duplicate                    |                                                                                    |
        | [(2 × {name: "", resourceClaimName: a},)]                       | [0].name Required, [1].name Required  |                                                                                    |

  @API-913
  Rule: A probe or a hook has one sound handler, and timings within their limits

    Scenario: Each handler names what it calls
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].readinessProbe" get these answers:
        | with                                                       | causes                       | saying                                                             |
        | periodSeconds: 1                                           | . Required                   | must specify a handler type                                        |
        | exec: {}                                                   | .exec.command Required       |                                                                    |
        | exec: {command: [a]}, tcpSocket: {port: 80}                | .tcpSocket Forbidden         | may not specify more than 1 handler type                           |
        | httpGet: {port: web}                                       | none                         |                                                                    |
        | httpGet: {port: Web}                                       | .httpGet.port Invalid        |                                                                    |
        | httpGet: {port: 0}                                         | .httpGet.port Invalid        |                                                                    |
        | httpGet: {port: 65535}                                     | none                         |                                                                    |
        | tcpSocket: {port: web}                                     | none                         |                                                                    |
        | tcpSocket: {port: Web}                                     | .tcpSocket.port Invalid      |                                                                    |
        | tcpSocket: {port: 0}                                       | .tcpSocket.port Invalid      |                                                                    |
        | tcpSocket: {port: 65535}                                   | none                         |                                                                    |
        | grpc: {port: 0}                                            | .grpc.port Invalid           |                                                                    |
        | grpc: {port: 65535}                                        | none                         |                                                                    |
        | grpc: {port: 65536}                                        | .grpc.port Invalid           |                                                                    |
        | httpGet: {port: 80, scheme: HTTPS}                         | none                         |                                                                    |
        | httpGet: {port: 80, scheme: FTP}                           | .httpGet.scheme NotSupported | supported values: "HTTP", "HTTPS"                                  |
        | httpGet: {port: 80, httpHeaders: [{name: X-a1, value: b}]} | none                         |                                                                    |
        | httpGet: {port: 80, httpHeaders: [{name: X_a, value: b}]}  | .httpGet.httpHeaders Invalid | a valid HTTP header must consist of alphanumeric characters or '-' |
      And dry runs that create Deployment "a" at "spec.template.spec.containers[0].lifecycle" get these answers:
        | with                                                  | causes                           | saying                                       |
        | postStart: {}                                         | .postStart Required              | must specify a handler type                  |
        | postStart: {exec: {}}                                 | .postStart.exec.command Required |                                              |
        | postStart: {httpGet: {port: 0}}                       | .postStart.httpGet.port Invalid  |                                              |
        | postStart: {sleep: {seconds: 30}}                     | none                             |                                              |
        | postStart: {sleep: {seconds: 31}}                     | .postStart.sleep Invalid         |                                              |
        | preStop: {}                                           | .preStop Required                | must specify a handler type                  |
        | preStop: {exec: {}}                                   | .preStop.exec.command Required   |                                              |
        | preStop: {httpGet: {port: 0}}                         | .preStop.httpGet.port Invalid    |                                              |
        | preStop: {sleep: {seconds: 30}}                       | none                             |                                              |
        | preStop: {sleep: {seconds: 31}}                       | .preStop.sleep Invalid           | less than terminationGracePeriodSeconds (30) |
        | preStop: {sleep: {seconds: -1}}                       | .preStop.sleep Invalid           |                                              |
        | preStop: {sleep: {seconds: 31}, exec: {command: [a]}} | .preStop.sleep Forbidden         | may not specify more than 1 handler type     |

    @since:1.33
    Scenario: A hook may sleep for no time at all
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].lifecycle" get these answers:
        | with                           | causes |
        | preStop: {sleep: {seconds: 0}} | none   |

    Scenario: Timings are not negative, and only readiness may need several successes
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0]" get these answers:
        | with                                                                | causes                                                | saying                                                                                      |
        | livenessProbe: {grpc: {port: 1}, initialDelaySeconds: -1}           | .livenessProbe.initialDelaySeconds Invalid            | must be greater than or equal to 0                                                          |
        | livenessProbe: {grpc: {port: 1}, timeoutSeconds: -1}                | .livenessProbe.timeoutSeconds Invalid                 | must be greater than or equal to 0                                                          |
        | livenessProbe: {grpc: {port: 1}, periodSeconds: -1}                 | .livenessProbe.periodSeconds Invalid                  | must be greater than or equal to 0                                                          |
        | livenessProbe: {grpc: {port: 1}, failureThreshold: -1}              | .livenessProbe.failureThreshold Invalid               | must be greater than or equal to 0                                                          |
        | livenessProbe: {grpc: {port: 1}, successThreshold: 2}               | .livenessProbe.successThreshold Invalid               |                                                                                             |
        | livenessProbe: {grpc: {port: 1}, terminationGracePeriodSeconds: 1}  | none                                                  |                                                                                             |
        | readinessProbe: {grpc: {port: 1}, successThreshold: 2}              | none                                                  |                                                                                             |
        | readinessProbe: {grpc: {port: 1}, terminationGracePeriodSeconds: 1} | .readinessProbe.terminationGracePeriodSeconds Invalid | must not be set for readinessProbes                                                         |
        | startupProbe: {grpc: {port: 1}, successThreshold: 2}                | .startupProbe.successThreshold Invalid                | spec.template.spec.containers[0].startupProbe.successThreshold: Invalid value: 2: must be 1 |
        | startupProbe: {grpc: {port: 1}, terminationGracePeriodSeconds: 1}   | none                                                  |                                                                                             |
        | readinessProbe: {grpc: {port: 1}, successThreshold: -1}             | .readinessProbe.successThreshold Invalid              | must be greater than or equal to 0                                                          |
        | startupProbe: {grpc: {port: 1}, terminationGracePeriodSeconds: 0}   | .startupProbe.terminationGracePeriodSeconds Invalid   |                                                                                             |

    Scenario: An init container has probes and hooks only if it is a sidecar
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {terminationGracePeriodSeconds: 5, initContainers: [{name: init, image: a}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.initContainers[0]" get these answers:
        | with                                                               | causes                           | saying                                                          |
        | livenessProbe: {grpc: {port: 1}}                                   | .livenessProbe Forbidden         |                                                                 |
        | readinessProbe: {grpc: {port: 1}}                                  | .readinessProbe Forbidden        |                                                                 |
        | startupProbe: {grpc: {port: 1}}                                    | .startupProbe Forbidden          |                                                                 |
        | restartPolicy: Always, livenessProbe: {grpc: {port: 1}}            | none                             |                                                                 |
        | restartPolicy: Always, readinessProbe: {grpc: {port: 1}}           | none                             |                                                                 |
        | restartPolicy: Always, startupProbe: {grpc: {port: 1}}             | none                             |                                                                 |
        | lifecycle: {preStop: {sleep: {seconds: 5}}}                        | .lifecycle Forbidden             | may not be set for init containers without restartPolicy=Always |
        | lifecycle: {preStop: {sleep: {seconds: 6}}}                        | .lifecycle Forbidden             |                                                                 |
        | restartPolicy: Always, lifecycle: {preStop: {sleep: {seconds: 5}}} | none                             |                                                                 |
        | restartPolicy: Always, lifecycle: {preStop: {sleep: {seconds: 6}}} | .lifecycle.preStop.sleep Invalid |                                                                 |

  @API-914
  Rule: A mount stays inside its volume, and its options take only their listed values

    Scenario: Subpaths are relative, and a recursive mount is read-only and not propagated
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {volumes: [{name: v}], containers: [{name: app, image: a, volumeMounts: [{name: v, mountPath: /v}]}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].volumeMounts[0]" get these answers:
        | with                                                                             | causes                                                                                | saying                                                               |
        | name: ""                                                                         | (detail) .name NotFound, .name Required                                               |                                                                      |
        | name: w                                                                          | .name NotFound                                                                        |                                                                      |
        | mountPath: ""                                                                    | .mountPath Required                                                                   |                                                                      |
        | subPath: a/..b                                                                   | none                                                                                  |                                                                      |
        | subPath: a/../b                                                                  | (detail) spec.template.spec.containers[0].volumeMounts.subPath Invalid                |                                                                      |
        | subPath: /a                                                                      | (detail) spec.template.spec.containers[0].volumeMounts.subPath Invalid                | must be a relative path                                              |
        | subPathExpr: a/..b                                                               | none                                                                                  |                                                                      |
        | subPathExpr: a/../b                                                              | (detail) spec.template.spec.containers[0].volumeMounts.subPathExpr Invalid            |                                                                      |
        | subPathExpr: /a                                                                  | (detail) spec.template.spec.containers[0].volumeMounts.subPathExpr Invalid            |                                                                      |
        | mountPropagation: None                                                           | none                                                                                  |                                                                      |
        | mountPropagation: HostToContainer                                                | none                                                                                  |                                                                      |
        | mountPropagation: Shared                                                         | (detail) spec.template.spec.containers[0].volumeMounts.mountPropagation NotSupported  | supported values: "Bidirectional", "HostToContainer", "None"         |
        | recursiveReadOnly: Disabled                                                      | none                                                                                  |                                                                      |
        | recursiveReadOnly: IfPossible                                                    | (detail) spec.template.spec.containers[0].volumeMounts.recursiveReadOnly Forbidden    | may only be specified when readOnly is true                          |
        | recursiveReadOnly: Always                                                        | (detail) spec.template.spec.containers[0].volumeMounts.recursiveReadOnly NotSupported | supported values: "Disabled", "Enabled", "IfPossible"                |
        | readOnly: true, recursiveReadOnly: Enabled                                       | none                                                                                  |                                                                      |
        | readOnly: true, recursiveReadOnly: Enabled, mountPropagation: None               | none                                                                                  |                                                                      |
        | readOnly: true, recursiveReadOnly: Enabled, mountPropagation: HostToContainer    | (detail) spec.template.spec.containers[0].volumeMounts.recursiveReadOnly Forbidden    | may only be specified when mountPropagation is None or not specified |
        | readOnly: true, recursiveReadOnly: IfPossible                                    | none                                                                                  |                                                                      |
        | readOnly: true, recursiveReadOnly: IfPossible, mountPropagation: None            | none                                                                                  |                                                                      |
        | readOnly: true, recursiveReadOnly: IfPossible, mountPropagation: HostToContainer | (detail) spec.template.spec.containers[0].volumeMounts.recursiveReadOnly Forbidden    |                                                                      |

    Scenario: A block device comes from a claim, which may be an ephemeral one
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {volumes: [{name: v, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1}}}}}}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].volumeDevices" get these answers:
        | with                               | causes                                        |
        | [{name: v, devicePath: /dev/..a}]  | none                                          |
        | [{name: "", devicePath: /dev/..a}] | (detail) [0].name NotFound, [0].name Required |
