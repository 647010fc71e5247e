@charts @subject:bundled @requires:stand-ins
Feature: The preset for charts
  The reference runs no image. Under this preset it stands in for whatever a chart would wait for. These Rules are about
  kube-tck and not about Kubernetes, so no real cluster confirms them.

  Background:
    Given a local web server at $PORT, and a local webhook at $TLS_PORT that refuses everything
    And a cluster of its own is served with:
      """
      preset: charts
      config:
        images:
          shop/hungry: {usage: {cpu: 250m, memory: 64Mi}}
          shop/busy: {usage: {cpu: 2}}
          shop/hook: {forward: {8443: $TLS_PORT}}
          shop/unready-hook: {forward: $TLS_PORT, ready: false}
      """

  @CHT-2400
  Rule: A container that its pod waits for ends with 0, and any other is ready at once and runs on

    Scenario: Images that no node could pull have probes that would take an hour
      When these objects exist:
        """
        kind: Pod
        metadata: {name: web}
        spec:
          schedulerName: null
          initContainers: [{name: first, image: registry.invalid/first}, {name: side, image: shop/side, restartPolicy: Always}]
          containers:
            - name: app
              image: registry.invalid/app
              imagePullPolicy: Always
              startupProbe: {tcpSocket: {port: 80}, initialDelaySeconds: 3600}
        ---
        kind: Pod
        metadata: {name: hook}
        spec:
          schedulerName: null
          restartPolicy: OnFailure
          initContainers: [{name: side, image: shop/side, restartPolicy: Always}]
          containers: [{name: app, image: "registry.invalid/hook:1", imagePullPolicy: Never}]
        """
      Then Pod "web" is soon ready
      And Pod "hook" soon has:
        | status.phase                                 | Succeeded |
        | status.initContainerStatuses[*].restartCount | [0]       |
      When 30 seconds pass
      Then Pod "web" has:
        | status.initContainerStatuses[0].state.terminated.exitCode | 0         |
        | status.initContainerStatuses[*].restartCount              | [0, 0]    |
        | status.containerStatuses[0].restartCount                  | 0         |
        | status.containerStatuses[0].state.running                 | (present) |

  @CHT-2401
  Rule: A script in busybox runs as far as the simulated shell can follow it, and is taken to have worked from there

    Scenario: One script fails, one needs an unknown program, and one has unknown syntax
      When Pod "test" is started with:
        """
        spec:
          restartPolicy: Never
          containers:
            - {name: fails, script: exit 3}
            - {name: program, script: "echo before; psql; echo after; exit 3"}
            - {name: syntax, script: "cat <(true); exit 3"}
        """
      Then Pod "test" soon has:
        | status.containerStatuses[*].name                      | [fails, program, syntax] |
        | status.containerStatuses[*].state.terminated.exitCode | [3, 0, 0]                |
      When I read the log of Pod "test" using "container=program"
      Then the response is 200 with:
        | text | (starts with) before                                                                       |
        | text | (contains) kube-tck cannot simulate the program psql, and takes the command to have worked |
        | text | (lacks) after                                                                              |
      When I read the log of Pod "test" using "container=syntax"
      Then the response is 200 with:
        | text | (contains) cannot simulate the syntax of this script |

    Scenario: A server's script gives up, and its container then answers on every port
      Given Pod "web" is started and ready with:
        """
        spec: {containers: [{script: nginx}]}
        """
      And Pod "client" is started and ready with:
        """
        spec: {containers: [{script: "trap 'echo stopped > /dev/termination-log; exit 7' TERM; sleep 1d & wait"}]}
        """
      And $ADDRESS is the "status.podIP" of Pod "web"
      Then `wget -qO- $ADDRESS:1234` in "client" soon prints "web"
      And `wget -qS -O /dev/null $ADDRESS 2>&1 | grep -i content-type` in "client" soon prints "content-type: text/plain"
      When I send Pod "client" this merge patch:
        """
        spec: {activeDeadlineSeconds: 1}
        """
      Then the container "client" soon has:
        | state.terminated.exitCode | 7 |

  @CHT-2402
  Rule: A pod starts with empty values for a Secret that is missing or empty, but waits for a ConfigMap

    Scenario: One pod needs Secrets, one can do without, and one needs a ConfigMap
      Given these objects exist:
        """
        {kind: Secret, metadata: {name: empty}, data: null}
        ---
        {kind: Secret, metadata: {name: full}, stringData: {key: value}}
        """
      When Pod "web" is started and ready with:
        """
        spec:
          containers:
            - env:
                - {name: A, valueFrom: {secretKeyRef: {name: missing, key: key}}}
                - {name: B, valueFrom: {secretKeyRef: {name: empty, key: key}}}
                - {name: C, valueFrom: {secretKeyRef: {name: full, key: key}}}
                - {name: D, valueFrom: {secretKeyRef: {name: optional, key: key, optional: true}}}
        """
      And Pod "stuck" is started with:
        """
        spec: {containers: [{envFrom: [{configMapRef: {name: missing}}]}]}
        """
      Then `env | grep '^[A-D]=' | sort` in "web" soon prints "A= B= C=value"
      And the Events using "fieldSelector=reason=MissingSecret" soon are:
        | involvedObject.name | type    | message                                            |
        | web                 | Warning | (starts with) secret "missing" is missing or empty |
        | web                 | Warning | (starts with) secret "empty" is missing or empty   |
      And the container "stuck" soon has:
        | state.waiting.reason | CreateContainerConfigError |

  @CHT-2403
  Rule: A claim of any class gets a volume, which grows with it and goes as its class says

    Scenario: A claim names no class
      When PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: null, accessModes: [ReadWriteMany], volumeMode: Block, resources: {requests: {storage: 1Gi}}}
        """
      And I take note of PersistentVolumeClaim "data"
      Then PersistentVolumeClaim "data" soon has:
        | status.phase          | Bound    |
        | spec.storageClassName | standard |
        | spec.volumeName       | pvc-$UID |
      And PersistentVolume "pvc-$UID" has:
        | metadata.annotations     | {pv.kubernetes.io/provisioned-by: kube-tck.example/volumes, kube-tck.example/stand-in: "true"} |
        | spec.accessModes         | [ReadWriteMany]                                                                                |
        | spec.volumeMode          | Block                                                                                          |
        | spec.csi                 | {driver: volumes.kube-tck.example, volumeHandle: $UID}                                         |
        | spec.claimRef.apiVersion | v1                                                                                             |
        | spec.claimRef.kind       | PersistentVolumeClaim                                                                          |
      When I send PersistentVolumeClaim "data" this merge patch:
        """
        spec: {resources: {requests: {storage: 2Gi}}}
        """
      Then PersistentVolumeClaim "data" soon has:
        | status.capacity.storage | 2Gi |
      And PersistentVolume "pvc-$UID" has:
        | spec.capacity.storage | 2Gi |
      When I delete PersistentVolumeClaim "data"
      Then PersistentVolume "pvc-$UID" is soon gone

    Scenario: A chart brings classes and a volume of its own
      Given these objects exist:
        """
        {kind: StorageClass, metadata: {name: kept}, provisioner: $GROUP, reclaimPolicy: Retain, allowVolumeExpansion: true}
        ---
        {kind: StorageClass, metadata: {name: late}, provisioner: $GROUP, volumeBindingMode: WaitForFirstConsumer}
        ---
        kind: PersistentVolume
        metadata: {name: own, annotations: {pv.kubernetes.io/provisioned-by: $GROUP}}
        spec:
          storageClassName: kept
          persistentVolumeReclaimPolicy: Delete
          capacity: {storage: 1Gi}
          accessModes: [ReadWriteOnce]
          csi: {driver: $GROUP, volumeHandle: a}
          claimRef: {namespace: $NAMESPACE, name: own}
        ---
        kind: PersistentVolumeClaimList
        apiVersion: v1
        items:
          - metadata: {name: kept}
            spec: {storageClassName: kept, accessModes: [ReadWriteOnce], resources: {requests: {storage: 3Gi}}}
          - metadata: {name: late}
            spec: {storageClassName: late, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
          - metadata: {name: own}
            spec: {volumeName: own, storageClassName: kept, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And the PersistentVolumeClaims soon are:
        | name | status.phase |
        | kept | Bound        |
        | late | Pending      |
        | own  | Bound        |
      When I send PersistentVolumeClaim "own" this merge patch:
        """
        spec: {resources: {requests: {storage: 2Gi}}}
        """
      Then PersistentVolumeClaim "own" still has:
        | status.capacity.storage | 1Gi |
      When I delete all PersistentVolumeClaims
      And things have settled
      Then the PersistentVolumes soon are:
        | spec.claimRef.name | spec.capacity.storage | status.phase |
        | kept               | 3Gi                   | Released     |
        | own                | 1Gi                   | Released     |

  @CHT-2404
  Rule: A LoadBalancer Service gets the address that it asks for, or the next in 198.18.0.0/16

    Scenario: Three Services want a load balancer, and one does not
      When Service "plain" exists
      And Service "first" exists with:
        """
        spec: {type: LoadBalancer}
        """
      And Service "second" exists with:
        """
        spec: {type: LoadBalancer}
        """
      And Service "choosy" exists with:
        """
        spec: {type: LoadBalancer, loadBalancerIP: 192.0.2.7}
        """
      And things have settled
      Then the Services soon are:
        | name   | status.loadBalancer.ingress[*].ip |
        | plain  | (absent)                          |
        | first  | [198.18.0.1]                      |
        | second | [198.18.0.2]                      |
        | choosy | [192.0.2.7]                       |

  @CHT-2405
  Rule: The metrics API tells what the configuration says of each running pod, and of each node the sum

    Scenario: Two pods run on one node, one on another, and one nowhere
      Given Pod "a" is started and ready with:
        """
        metadata: {labels: {app: shop}}
        spec: {nodeName: node-1, containers: [{name: hungry, image: shop/hungry}, {name: idle, image: shop/idle}]}
        """
      And Pod "b" is started and ready with:
        """
        spec: {nodeName: node-1, containers: [{image: shop/busy}]}
        """
      And Pod "c" in namespace "$OTHER_NAMESPACE" exists with:
        """
        spec: {nodeName: node-2}
        """
      And Pod "pending" exists
      And Pod "c" in namespace "$OTHER_NAMESPACE" soon has the condition Ready
      When I send GET "/apis/metrics.k8s.io/v1beta1/namespaces/$NAMESPACE/pods/a"
      Then the response is 200 with:
        | apiVersion         | metrics.k8s.io/v1beta1                                                                           |
        | kind               | PodMetrics                                                                                       |
        | metadata.namespace | $NAMESPACE                                                                                       |
        | window             | 0s                                                                                               |
        | timestamp          | (present)                                                                                        |
        | containers         | [{name: hungry, usage: {cpu: 250m, memory: 64Mi}}, {name: idle, usage: {cpu: "0", memory: 1Mi}}] |
      When I send GET "/apis/metrics.k8s.io/v1beta1/nodes"
      Then the response is 200 with:
        | kind                   | NodeMetricsList                                                                |
        | metadata               | {}                                                                             |
        | items[*].metadata.name | [node-1, node-2, node-3]                                                       |
        | items[*].usage         | [{cpu: 2250m, memory: 67Mi}, {cpu: "0", memory: 2Mi}, {cpu: "0", memory: 1Mi}] |
      When I send GET "/apis/metrics.k8s.io/v1beta1/namespaces/$NAMESPACE/pods"
      Then the response lists "a, b"
      When I send GET "/apis/metrics.k8s.io/v1beta1/pods"
      Then the response is 200 with:
        | items[*].metadata.name | (in any order) [a, b, c] |
      When I send GET "/apis/metrics.k8s.io/v1beta1/pods?labelSelector=app%3Dshop"
      Then the response lists "a"
      When I send GET "/apis/metrics.k8s.io/v1beta1/pods?labelSelector=app%3Dnone"
      Then the response is 200 with:
        | items | [] |
      When I send GET "/apis/metrics.k8s.io/v1beta1/namespaces/$NAMESPACE/pods/pending"
      Then the response is 404 NotFound, saying 'pods.metrics.k8s.io "pending" not found'
      When I send GET "/apis/metrics.k8s.io/v1beta1/services"
      Then the response is 404
      When I send DELETE "/apis/metrics.k8s.io/v1beta1/nodes/node-1"
      Then the response is 405

  @CHT-2406
  Rule: An APIService with nothing behind it is available and serves no resource, unless it is that of the metrics

    Scenario: A chart registers an API of its own, and then a metrics server
      When APIService "v1.$GROUP" exists with:
        """
        spec: {group: $GROUP, version: v1, groupPriorityMinimum: 2000, versionPriority: 200, service: {namespace: $NAMESPACE, name: none}}
        """
      Then the conditions of APIService "v1.$GROUP" soon are:
        | type      | status | reason | message                               |
        | Available | "True" | Passed | the preset for charts makes no checks |
      When I send GET "/apis/$GROUP/v1"
      Then the response is 200 with:
        | apiVersion   | v1              |
        | kind         | APIResourceList |
        | groupVersion | $GROUP/v1       |
        | resources    | []              |
      When I send GET "/apis/$GROUP/v1/pods"
      Then the response is 404
      When I send GET "/apis"
      Then the response is 200 with:
        | groups[?(@.name=="metrics.k8s.io")].versions[*].version | [v1beta1] |
      When APIService "v1beta1.metrics.k8s.io" exists with:
        """
        spec: {group: metrics.k8s.io, version: v1beta1, groupPriorityMinimum: 100, versionPriority: 100, service: {namespace: $NAMESPACE, name: none}}
        """
      And I send GET "/apis/metrics.k8s.io/v1beta1"
      Then the response is 200 with:
        | resources[0] | {name: nodes, singularName: "", kind: NodeMetrics, namespaced: false, verbs: [get, list]} |
        | resources[1] | {name: pods, singularName: "", kind: PodMetrics, namespaced: true, verbs: [get, list]}    |
      When my requests carry the header "Accept: application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"
      And I send GET "/apis"
      Then the response is 200 with:
        | items[?(@.metadata.name=="metrics.k8s.io")].versions[*].resources[*].scope | [Cluster, Namespaced] |

  @CHT-2407
  Rule: A webhook is called only if it leads to a local program, and else the request goes through with a warning

    Scenario Outline: A webhook that would refuse every Secret is registered
      Given Pod "hook" is started with:
        """
        metadata: {labels: {app: hook}}
        spec: {containers: [{name: other, image: shop/other}, {name: hook, image: <image>}]}
        """
      And these objects exist:
        """
        kind: Service
        metadata: {name: hook}
        spec: {selector: {app: hook}, ports: [{name: metrics, port: 80}, {name: https, port: 443, targetPort: 8443}]}
        ---
        {kind: Service, metadata: {name: empty}, spec: {selector: {app: none}, ports: [{name: https, port: 443}]}}
        ---
        {kind: Service, metadata: {name: alias}, spec: {type: ExternalName, externalName: localhost.}}
        ---
        kind: ValidatingWebhookConfiguration
        metadata: {name: $ID}
        webhooks:
          - name: judge.example.com
            admissionReviewVersions: [v1]
            sideEffects: None
            clientConfig: <config>
            rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [secrets]}]
        """
      And Pod "hook" soon has:
        | status.phase | Running |
      And things have settled
      Then dry runs that create Secret "a" get these answers:
        | with         | answer   | warning   |
        | type: Opaque | <answer> | <warning> |

      Examples:
        | case                                    | image             | config                                                           | answer | warning                       |
        | a forwarded port                        | shop/hook         | {service: {namespace: $NAMESPACE, name: hook}}                   | 400    | none                          |
        | a port that is not forwarded            | shop/hook         | {service: {namespace: $NAMESPACE, name: hook, port: 80}}         | 201    | nothing is behind the webhook |
        | a port that the Service lacks           | shop/hook         | {service: {namespace: $NAMESPACE, name: hook, port: 81}}         | 201    | nothing is behind the webhook |
        | a pod that is not ready                 | shop/unready-hook | {service: {namespace: $NAMESPACE, name: hook}}                   | 201    | nothing is behind the webhook |
        | a Service without pods                  | shop/hook         | {service: {namespace: $NAMESPACE, name: empty}}                  | 201    | nothing is behind the webhook |
        | a missing Service                       | shop/hook         | {service: {namespace: $NAMESPACE, name: none}}                   | 201    | nothing is behind the webhook |
        | an alias of loopback, with no authority | shop/hook         | {service: {namespace: $NAMESPACE, name: alias, port: $TLS_PORT}} | 500    | none                          |
        | a URL on loopback, with no authority    | shop/hook         | {url: "https://127.0.0.1:$TLS_PORT/"}                            | 500    | none                          |

  @CHT-2408
  Rule: A conversion webhook with nothing behind it changes only the apiVersion

    Scenario: A definition names a Service that does not exist
      Given the custom kind Widget is defined with:
        """
        versions: [{name: v1}, {name: v2}]
        conversion:
          strategy: Webhook
          webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: $NAMESPACE, name: none}}}
        """
      When Widget "a" as v1 exists with:
        """
        spec: {size: 1}
        """
      Then Widget "a" as v2 has:
        | apiVersion | $GROUP/v2 |
        | spec.size  | 1         |

  @CHT-2409
  Rule: An unknown image runs as root unless its pod forbids that, and answers on every port with its hostname

    Scenario: One pod has runAsNonRoot, and one has not
      When Pod "careful" is started and ready with:
        """
        spec: {securityContext: {runAsNonRoot: true}, containers: [{image: shop/busybox-tools}]}
        """
      And Pod "plain" is started and ready with:
        """
        spec: {containers: [{image: shop/not-busybox, livenessProbe: {exec: {command: ["false"]}}}]}
        """
      And $ADDRESS is the "status.podIP" of Pod "careful"
      Then `id -u` in "careful" soon prints "65532"
      And `id -u; wget -qO- $ADDRESS:81; wget -qO- $ADDRESS:82` in "plain" soon prints "0 careful careful"
