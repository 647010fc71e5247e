@kubelet @requires:nodes
Feature: From a bound pod to running containers
  Unless its manifest says otherwise, a started pod's container is busybox, is called "app", runs its script if it has one, and then idles.

  @KLT-001 @myth
  Rule: A kubelet learns of its pods by watching for its own node name
    Myth: The scheduler sends its decision to the kubelet.
    The two only ever talk to the API server.

    Scenario: To a kubelet's watch, a binding looks like a new pod
      Given Pod "web" exists
      And I watch Pods using "fieldSelector=spec.nodeName=$ID&resourceVersion=$VERSION"
      When Pod "web" is bound to Node "$ID"
      Then the watch delivers:
        | type  | metadata.name | status.conditions[*].type |
        | ADDED | web           | [PodScheduled]            |

  @KLT-002
  Rule: A pod that names its node is run like any other

    Scenario: A pod that names its node runs without any scheduler
      Given a node $NODE
      When Pod "web" is started with:
        """
        spec: {nodeName: $NODE, schedulerName: nobody}
        """
      Then Pod "web" is soon ready

  @KLT-003
  Rule: A node may list and report on its own pods only

    Scenario: A node is refused another node's pod
      Given Pod "theirs" exists with:
        """
        spec: {nodeName: $ID-other}
        """
      And I am the user "system:node:$ID" in the groups "system:nodes"
      Then these reads and dry runs soon get these answers:
        | verb  | object                     | using                           | answer |
        | list  | Pods in all namespaces     | fieldSelector=spec.nodeName=$ID | 200    |
        | list  | Pods in all namespaces     |                                 | 403    |
        | patch | the status of Pod "theirs" |                                 | 403    |

  @KLT-004
  Rule: The kubelet rejects a pod that does not fit its node

    Scenario Outline: A pod that is sent to a node by name and does not fit is rejected
      Given a node $NODE
      When Pod "web" is started with:
        """
        spec: {nodeName: $NODE, <spec>}
        """
      Then Pod "web" soon has:
        | status.phase   | Failed                          |
        | status.reason  | <reason>                        |
        | status.message | (starts with) Pod was rejected: |
        | status.podIP   | (absent)                        |
        | status.message | (contains) <message>            |

      Examples:
        | case                   | spec                                               | reason       | message                                                                          |
        | too large              | containers: [{resources: {requests: {cpu: 1000}}}] | OutOfcpu     | Node didn't have enough resource: cpu, requested: 1000000                        |
        | meant for another node | nodeSelector: {disk: $ID}                          | NodeAffinity | Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector |

  @KLT-005
  Rule: A pod is Pending until all its containers have been created

    Scenario: A pod is Pending while one of its two containers cannot be created
      Given Pod "web" is started with:
        """
        spec:
          containers: [{name: app}, {name: late, envFrom: [{configMapRef: {name: settings}}]}]
        """
      And the container "web/app" soon has:
        | state.running | (present) |
      Then Pod "web" has:
        | status.phase | Pending |
      When ConfigMap "settings" exists
      Then Pod "web" soon has:
        | status.phase | Running |

  @KLT-006
  Rule: Volumes are mounted before the sandbox is made

    @assumes:no-sidecars
    Scenario: A pod waits with FailedMount for a Secret that comes late
      Given Pod "web" is started with:
        """
        spec:
          volumes: [{name: keys, secret: {secretName: keys}}]
          containers: [{volumeMounts: [{name: keys, mountPath: /keys}]}]
        """
      Then the events about Pod "web" soon include, in order:
        | reason      | message                                                              |
        | FailedMount | MountVolume.SetUp failed for volume "keys" : secret "keys" not found |
      And Pod "web" soon has:
        | status.podIP                                     | (absent)          |
        | status.containerStatuses[0].state.waiting.reason | ContainerCreating |
      When Secret "keys" exists with:
        """
        stringData: {door: open sesame}
        """
      Then `cat /keys/door` in "web" soon prints "open sesame"

    Scenario: The service account's files are mounted read-only
      Given Pod "web" is started and ready
      Then `ls /var/run/secrets/kubernetes.io/serviceaccount` in "web" soon prints "ca.crt namespace token"
      And `touch /var/run/secrets/kubernetes.io/serviceaccount/x` in "web" soon prints "(contains) Read-only file system"

  @KLT-007 @myth
  Rule: A variable whose source is missing holds up its container, and not the sandbox
    Myth: All of a pod's Secrets and ConfigMaps are checked before its sandbox is made.
    Only those of its volumes are.

    Scenario: A container waits for a variable's ConfigMap that comes late
      Given Pod "web" is started with:
        """
        spec:
          containers:
            - env:
                - {name: COLOUR, valueFrom: {configMapKeyRef: {name: settings, key: colour}}}
                - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
                - {name: BOTH, value: $(COLOUR) $(POD)}
        """
      Then Pod "web" soon has:
        | status.podIP                              | (present)                                                                     |
        | status.containerStatuses[0].state.waiting | {reason: CreateContainerConfigError, message: configmap "settings" not found} |
      When ConfigMap "settings" exists with:
        """
        data: {colour: red}
        """
      Then `echo $BOTH` in "web" soon prints "red web"

  @KLT-011
  Rule: A pod has its network before its images are pulled

    Scenario: A pod whose image cannot be pulled already has its network
      When Pod "web" is started with:
        """
        spec:
          containers: [{image: "registry.invalid/app:1"}]
        """
      Then Pod "web" soon has:
        | status.podIP                                     | (present)            |
        | status.containerStatuses[0].state.waiting.reason | (contains) ImagePull |
      And the conditions of Pod "web" soon include:
        | type                      | status |
        | PodReadyToStartContainers | True   |

  @KLT-012
  Rule: Without a sandbox no container is created, and the kubelet keeps trying

    Scenario: No container is created while the runtime refuses the sandbox
      Given RuntimeClass "$ID" exists with:
        """
        handler: unheard-of
        """
      When Pod "web" is started with:
        """
        spec:
          runtimeClassName: $ID
        """
      Then the events about Pod "web" soon include, in order:
        | type    | reason                 | message                                     | count           |
        | Warning | FailedCreatePodSandBox | (starts with) Failed to create pod sandbox: | (between) 2 100 |
      And the conditions of Pod "web" soon include:
        | type                      | status |
        | PodReadyToStartContainers | False  |

  @KLT-015
  Rule: A RuntimeClass names the handler that the runtime is asked for

    Scenario: A pod stays Pending if the runtime lacks its RuntimeClass's handler
      Given RuntimeClass "$ID" exists with:
        """
        handler: unheard-of
        """
      When Pod "web" is started with:
        """
        spec:
          runtimeClassName: $ID
        """
      Then the events about Pod "web" soon include, in order:
        | type    | reason                 | message               |
        | Warning | FailedCreatePodSandBox | (contains) unheard-of |
      And Pod "web" has:
        | status.phase | Pending |

  @KLT-016 @myth
  Rule: imagePullPolicy says when an image is pulled
    Myth: An image is pulled only when the node lacks it.
    That is one policy of three: see ADM-012 for the default.

    Scenario: Always pulls an image that the node has, and IfNotPresent does not
      Given Pod "first" is started and ready
      And $NODE is the "spec.nodeName" of Pod "first"
      When Pod "eager" is started with:
        """
        spec: {nodeName: $NODE, containers: [{imagePullPolicy: Always}]}
        """
      And Pod "content" is started with:
        """
        spec: {nodeName: $NODE, containers: [{imagePullPolicy: IfNotPresent}]}
        """
      Then the events about Pod "eager" soon include, in order:
        | reason  |
        | Pulling |
      And the events about Pod "content" soon include, in order:
        | type   | reason | message                                                           |
        | Normal | Pulled | (starts with) Container image "$IMAGE" already present on machine |

    @assumes:usual-pull-policy
    Scenario: Never gives ErrImageNeverPull for an image that the node lacks
      When Pod "web" is started with:
        """
        spec:
          containers: [{image: "registry.invalid/app:1", imagePullPolicy: Never}]
        """
      Then the container "web" soon has:
        | state.waiting.reason  | ErrImageNeverPull                                                                 |
        | state.waiting.message | Container image "registry.invalid/app:1" is not present with pull policy of Never |

  @KLT-017
  Rule: An image pull that fails is tried again after a backoff

    Scenario: An unreachable registry gives ErrImagePull and then a backoff
      When Pod "web" is started with:
        """
        spec:
          containers: [{image: "registry.invalid/app:1"}]
        """
      Then the events about Pod "web" soon include, in order:
        | type    | reason  | message                                         |
        | Normal  | Pulling |                                                 |
        | Warning | Failed  | Error: ErrImagePull                             |
        | Normal  | BackOff | Back-off pulling image "registry.invalid/app:1" |
      And the container "web" soon has:
        | state.waiting.reason | ImagePullBackOff |
      And the events about Pod "web" include:
        | reason | message                                                      |
        | Failed | (starts with) Failed to pull image "registry.invalid/app:1": |
      When I read the log of Pod "web" using "container=app"
      Then the response soon is 400 BadRequest, saying "is waiting to start: trying and failing to pull image"

    Scenario: A malformed image name gives InvalidImageName
      When Pod "web" is started with:
        """
        spec:
          containers: [{image: "Not/A Name"}]
        """
      Then the container "web" soon has:
        | state.waiting.reason  | InvalidImageName                                             |
        | state.waiting.message | (starts with) Failed to apply default image tag "Not/A Name" |

  @KLT-018
  Rule: Init containers run one at a time, each to success, before the others start

    Scenario: Nothing else starts while the first init container waits
      Given Pod "web" is started with:
        """
        spec:
          volumes: [{name: notes, emptyDir: {}}]
          initContainers:
            - {name: a, script: "until test -f /go; do sleep 0.1; done; echo a >>/notes/order; exit", volumeMounts: &notes [{name: notes, mountPath: /notes}]}
            - {name: b, script: "echo b >>/notes/order; exit", volumeMounts: *notes}
          containers: [{script: "echo app >>/notes/order", volumeMounts: *notes}]
        """
      And the container "web/a" soon has:
        | state.running | (present) |
      Then the conditions of Pod "web" soon include:
        | type        | status | reason                   | message                                  |
        | Initialized | False  | ContainersNotInitialized | containers with incomplete status: [a b] |
      And Pod "web" has:
        | status.phase                                     | Pending         |
        | status.containerStatuses[0].state.waiting.reason | PodInitializing |
      When I exec `touch /go` in "web/a"
      Then `cat /notes/order` in "web" soon prints "a b app"

  @KLT-019
  Rule: An init container that fails is run again, unless the pod's restartPolicy is Never

    @assumes:no-sidecars
    Scenario Outline: A failing init container is retried as the pod's restartPolicy says
      When Pod "web" is started with:
        """
        spec: {restartPolicy: <case>, initContainers: [{name: init, script: exit 3}]}
        """
      Then Pod "web" soon has:
        | status.phase                                 | <phase>    |
        | status.initContainerStatuses[0].restartCount | <restarts> |
        | status.containerStatuses[0].state.waiting    | (present)  |

      Examples:
        | case      | phase   | restarts      |
        | Always    | Pending | (between) 1 9 |
        | OnFailure | Pending | (between) 1 9 |
        | Never     | Failed  | 0             |

  @KLT-020
  Rule: A sidecar starts before the containers, and runs beside them

    Scenario: A container waits for a sidecar's startup probe, and the pod for its readiness
      Given Pod "web" is started with:
        """
        spec:
          initContainers:
            - name: side
              restartPolicy: Always
              startupProbe: {exec: {command: [test, -f, /started]}, periodSeconds: 1, failureThreshold: 100}
              readinessProbe: {exec: {command: [test, -f, /ready]}, periodSeconds: 1}
        """
      And the container "web/side" soon has:
        | state.running | (present) |
      Then the container "web/app" has:
        | state.waiting.reason | PodInitializing |
      When `touch /started` runs in "web/side"
      Then the conditions of Pod "web" soon include:
        | type  | status | message                                |
        | Ready | False  | containers with unready status: [side] |
      When `touch /ready` runs in "web/side"
      Then Pod "web" is soon ready

    Scenario: A sidecar is restarted whatever the pod's policy
      Given Pod "web" is started and ready with:
        """
        spec: {restartPolicy: Never, initContainers: [{name: side, restartPolicy: Always}]}
        """
      When I exec `kill 1` in "web/side"
      Then the container "web/side" soon has:
        | restartCount | 1 |

    @assumes:no-sidecars
    Scenario: A sidecar does not keep its pod from completing
      When Pod "job" is started with:
        """
        spec: {restartPolicy: Never, initContainers: [{name: side, restartPolicy: Always}], containers: [{script: exit}]}
        """
      Then Pod "job" soon has:
        | status.phase                                     | Succeeded |
        | status.initContainerStatuses[0].state.terminated | (present) |

  @KLT-021
  Rule: Containers start in the order of the spec, and only a postStart hook holds the next one back

    Scenario: A container that is never ready does not hold the next one back
      When Pod "web" is started with:
        """
        spec:
          containers: [{name: z, readinessProbe: {exec: {command: ["false"]}}}, {name: a}]
        """
      Then the events about Pod "web" soon include, in order:
        | reason  | message                |
        | Started | (contains) container z |
        | Started | (contains) container a |

    Scenario: A postStart hook holds the next container back
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: notes, emptyDir: {}}]
          containers:
            - name: first
              lifecycle: {postStart: {exec: {command: [sh, -c, "sleep 1; echo hook >>/notes/order"]}}}
              volumeMounts: &notes [{name: notes, mountPath: /notes}]
            - {name: second, script: "echo second >>/notes/order", volumeMounts: *notes}
        """
      Then `cat /notes/order` in "web/second" soon prints "hook second"

  @KLT-022
  Rule: A pod that has started has five conditions, all True

    Scenario: A pod has five True conditions after a normal start
      Given Pod "web" is started and ready
      Then Pod "web" has:
        | status.conditions[*].type   | (in any order) [PodScheduled, PodReadyToStartContainers, Initialized, ContainersReady, Ready] |
        | status.conditions[*].status | ["True", "True", "True", "True", "True"]                                                      |

    @assumes:no-sidecars
    Scenario: A pod without init containers is Initialized before it has a sandbox
      When Pod "web" is started with:
        """
        spec: {volumes: [{name: v, secret: {secretName: missing}}], containers: [{volumeMounts: [{name: v, mountPath: /v}]}]}
        """
      Then the conditions of Pod "web" soon include:
        | type                      | status |
        | Initialized               | True   |
        | PodReadyToStartContainers | False  |

  @KLT-061
  Rule: A container's variables come from the spec, from whole objects and from the Services around it

    Scenario: A container gets variables from each source
      Given Secret "keys" exists with:
        """
        stringData: {DOOR: sesame}
        """
      And Service "shop" exists
      And things have settled
      And Pod "web" is started and ready with:
        """
        spec:
          hostname: front
          containers:
            - envFrom: [{prefix: KEY_, secretRef: {name: keys}}, {configMapRef: {name: missing, optional: true}}]
              env: [{name: CORES, valueFrom: {resourceFieldRef: {resource: requests.cpu, divisor: 1m}}}]
              resources: {requests: {cpu: 3m}}
        """
      Then `echo $KEY_DOOR $CORES $HOSTNAME $SHOP_SERVICE_PORT` in "web" soon prints "sesame 3 front 80"

    Scenario: Without service links only the API server's Service gives variables
      Given Service "shop" exists
      And Pod "web" is started and ready with:
        """
        spec:
          enableServiceLinks: false
        """
      Then `echo "[$SHOP_SERVICE_PORT]"; echo $KUBERNETES_SERVICE_PORT` in "web" soon prints "(starts with) [] 443"

    Scenario: Variables take single keys, and another container's resources
      Given Secret "keys" exists with:
        """
        stringData: {door: sesame}
        """
      And Pod "web" is started and ready with:
        """
        spec:
          containers:
            - env:
                - {name: DOOR, valueFrom: {secretKeyRef: {name: keys, key: door}}}
                - {name: GATE, valueFrom: {secretKeyRef: {name: keys, key: gate, optional: true}}}
                - {name: CORES, valueFrom: {resourceFieldRef: {containerName: other, resource: requests.cpu, divisor: 1m}}}
            - {name: other, resources: {requests: {cpu: 4m}}}
        """
      Then `echo "$DOOR [$GATE] $CORES"` in "web" soon prints "sesame [] 4"

  @KLT-062
  Rule: A volume can show chosen keys, the pod's own fields, or one file

    @assumes:own-labels
    Scenario: Three mounts show chosen keys, the pod's labels and one file
      Given ConfigMap "settings" exists with:
        """
        data: {colour: red, size: large}
        """
      And Pod "web" is started and ready with:
        """
        metadata: {labels: {team: blue}}
        spec:
          volumes:
            - {name: some, configMap: {name: settings, items: [{key: colour, path: paint}]}}
            - {name: own, downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}]}}
            - {name: all, configMap: {name: settings}}
          containers:
            - volumeMounts: [{name: some, mountPath: /some}, {name: own, mountPath: /own}, {name: all, mountPath: /size, subPath: size}]
        """
      Then `echo $(ls /some) $(cat /own/labels) $(cat /size)` in "web" soon prints 'paint team="blue" large'

    Scenario: A volume shows a ConfigMap's binary data
      Given ConfigMap "files" exists with:
        """
        binaryData: {greeting: aGVsbG8=}
        """
      And Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: files, configMap: {name: files}}]
          containers: [{volumeMounts: [{name: files, mountPath: /files}]}]
        """
      Then `cat /files/greeting` in "web" soon prints "hello"

    Scenario: A read-only mount takes no writes
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: work, emptyDir: {}}]
          containers: [{volumeMounts: [{name: work, mountPath: /open}, {name: work, mountPath: /shut, readOnly: true}]}]
        """
      Then `touch /open/a; touch /shut/b 2>/dev/null; ls /shut` in "web" soon prints "a"

    Scenario: A projected token has its audience and is bound to the pod
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: token, projected: {sources: [{serviceAccountToken: {path: token, audience: vault, expirationSeconds: 1200}}]}}]
          containers: [{volumeMounts: [{name: token, mountPath: /vault}]}]
        """
      When $TOKEN is what `cat /vault/token` prints in "web"
      Then the claims of the $TOKEN have:
        | aud                   | [vault]                |
        | lifetime              | 1200                   |
        | ['kubernetes.io'].pod | {name: web, uid: $UID} |

  @KLT-970 @detail
  Rule: The kubelet records a warning about a pod that it rejects

    Scenario: A pod that is meant for another node gets an event with the reason
      Given a node $NODE
      When Pod "web" is started with:
        """
        spec: {nodeName: $NODE, nodeSelector: {disk: $ID}}
        """
      Then the events about Pod "web" soon include:
        | type    | reason       |
        | Warning | NodeAffinity |
