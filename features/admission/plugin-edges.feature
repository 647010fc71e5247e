@admission
Feature: The edges of the built-in plugins
  Each plugin is tried at its bounds, and with an object that has already what the plugin would add.

  @ADM-910 @assumes:no-sidecars @assumes:own-resources
  Rule: A LimitRange's bounds hold for requests and limits alike, and its ratio needs both

    Scenario: Containers at each bound are admitted, and those beyond it are not
      Given LimitRange "bounds" exists with:
        """
        spec:
          limits:
            - {type: Container, min: {memory: 10Mi}, max: {memory: 20Mi}, maxLimitRequestRatio: {cpu: "2"}}
            - {type: PersistentVolumeClaim, max: {storage: 1Gi}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                    | with                                                                                                                                                           | answer | saying                                                                                         |
        | create | Pod "a"                   | spec: {containers: [{name: a, image: a, resources: {requests: {cpu: 100m, memory: 10Mi}, limits: {cpu: 200m, memory: 20Mi}}}]}                                 | 201    |                                                                                                |
        | create | Pod "a"                   | spec: {containers: [{name: a, image: a, resources: {requests: {cpu: 100m}, limits: {cpu: 201m}}}]}                                                             | 403    |                                                                                                |
        | create | Pod "a"                   | spec: {containers: [{name: a, image: a, resources: {requests: {cpu: 100m}}}]}                                                                                  | 403    | cpu max limit to request ratio per Container is 2, but no limit is specified or limit is 0     |
        | create | Pod "a"                   | spec: {containers: [{name: a, image: a, resources: {requests: {cpu: "0"}, limits: {cpu: 1m}}}]}                                                                | 403    | cpu max limit to request ratio per Container is 2, but no request is specified or request is 0 |
        | create | Pod "a"                   | spec: {containers: [{name: a, image: a, resources: {requests: {memory: 9Mi}, limits: {cpu: 1m}}}]}                                                             | 403    |                                                                                                |
        | create | Pod "a"                   | spec: {containers: [{name: a, image: a, resources: {limits: {cpu: 1m}}}], initContainers: [{name: b, image: a, resources: {limits: {cpu: 1m, memory: 21Mi}}}]} | 403    |                                                                                                |
        | create | PersistentVolumeClaim "a" | spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}                                                                                    | 201    |                                                                                                |
      When I create Pod "a" using "dryRun=All" with:
        """
        spec:
          containers: [{name: a, image: a, resources: {limits: {cpu: 1m, memory: 15Mi}}}]
          initContainers: [{name: b, image: a, resources: {limits: {cpu: 1m}}}]
        """
      Then the response is 201 with:
        | spec.containers[0].resources.limits.memory | 15Mi                                                                 |
        | spec.initContainers[0].resources           | {limits: {cpu: 1m, memory: 20Mi}, requests: {cpu: 1m, memory: 20Mi}} |

    Scenario: A bound on Pods refuses one that does not say what it takes
      Given LimitRange "bounds" exists with:
        """
        spec: {limits: [{type: Pod, min: {cpu: 10m}, max: {memory: 20Mi}}]}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                                                                                                                                            | answer | saying                                                     |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {requests: {cpu: 10m}, limits: {memory: 20Mi}}}]}                                                            | 201    |                                                            |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {limits: {memory: 20Mi}}}]}                                                                                  | 403    | minimum cpu usage per Pod is 10m.  No request is specified |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {requests: {cpu: 10m, memory: 20Mi}}}]}                                                                      | 403    |                                                            |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {requests: {cpu: 10m}, limits: {memory: 20Mi}}}, {name: b, image: a, resources: {requests: {memory: 1Mi}}}]} | 403    |                                                            |

  @ADM-911 @assumes:own-placement
  Rule: A Pod may repeat what its RuntimeClass sets, and cannot contradict it

    Scenario: Overheads and node selectors must agree, and a toleration is not added twice
      Given RuntimeClass "$ID" exists with:
        """
        handler: a
        overhead: {podFixed: {cpu: 10m}}
        scheduling: {nodeSelector: {disk: fast}, tolerations: [{key: a, operator: Exists}, {key: b, operator: Exists}]}
        """
      And RuntimeClass "$ID-plain" exists with:
        """
        handler: a
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                                                            | answer | saying                                                                                          |
        | create | Pod "a" | spec: {runtimeClassName: $ID, overhead: {cpu: 10m}, nodeSelector: {disk: fast}} | 201    |                                                                                                 |
        | create | Pod "a" | spec: {runtimeClassName: $ID, overhead: {cpu: 20m}}                             | 403    | pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead                      |
        | create | Pod "a" | spec: {runtimeClassName: $ID, nodeSelector: {disk: slow}}                       | 403    | conflict: runtimeClass.scheduling.nodeSelector[disk] = fast; pod.spec.nodeSelector[disk] = slow |
        | create | Pod "a" | spec: {runtimeClassName: $ID-plain}                                             | 201    |                                                                                                 |
        | create | Pod "a" | spec: {runtimeClassName: $ID-plain, overhead: {cpu: 10m}}                       | 403    | pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead              |
        | create | Pod "a" | spec: {overhead: {cpu: 10m}}                                                    | 403    |                                                                                                 |
      When I create Pod "a" using "dryRun=All" with:
        """
        spec: {runtimeClassName: $ID, nodeSelector: {zone: east}, tolerations: [{key: a, operator: Exists}]}
        """
      Then the response is 201 with:
        | spec.nodeSelector                        | {disk: fast, zone: east} |
        | spec.tolerations[?(@.key=="a")].operator | [Exists]                 |
        | spec.tolerations[?(@.key=="b")].operator | [Exists]                 |

  @ADM-912
  Rule: A quota counts the storage and the claims of a namespace, in all and for each class

    Scenario: Claims are refused by the first limit that they would exceed
      Given ResourceQuota "storage" exists with:
        """
        spec:
          hard:
            requests.storage: 10Gi
            $ID-fast.storageclass.storage.k8s.io/requests.storage: 2Gi
            $ID-rare.storageclass.storage.k8s.io/persistentvolumeclaims: "0"
        """
      And ResourceQuota "storage" soon has:
        | status.used['requests.storage'] | "0" |
      Then these reads and dry runs soon get these answers:
        | verb   | object                    | with                                                                                                     | answer |
        | create | PersistentVolumeClaim "a" | spec: {storageClassName: $ID-slow, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}} | 201    |
        | create | PersistentVolumeClaim "a" | spec: {storageClassName: $ID-slow, accessModes: [ReadWriteOnce], resources: {requests: {storage: 11Gi}}} | 403    |
        | create | PersistentVolumeClaim "a" | spec: {storageClassName: $ID-fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}  | 201    |
        | create | PersistentVolumeClaim "a" | spec: {storageClassName: $ID-fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 3Gi}}}  | 403    |
        | create | PersistentVolumeClaim "a" | spec: {storageClassName: $ID-rare, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}  | 403    |

  @ADM-913 @assumes:no-sidecars @assumes:own-resources
  Rule: A quota wants every container to say what it takes, and stops counting a Pod that has failed

    Scenario: An init container must have its limit too, and a failed Pod makes room
      Given ResourceQuota "memory" exists with:
        """
        spec: {hard: {limits.memory: 10Mi}}
        """
      And ResourceQuota "memory" soon has:
        | status.used['limits.memory'] | "0" |
      And Pod "first" exists with:
        """
        spec: {restartPolicy: Never, containers: [{name: a, image: a, resources: {limits: {memory: 6Mi}}}]}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                                                                                                 | answer | saying                                                  |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {limits: {memory: 4Mi}}}]}                                        | 201    |                                                         |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {limits: {memory: 5Mi}}}]}                                        | 403    |                                                         |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {requests: {memory: 1Mi}}}]}                                      | 403    | failed quota: memory: must specify limits.memory for: a |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {limits: {memory: 1Mi}}}], initContainers: [{name: b, image: a}]} | 403    |                                                         |
      When I send the status of Pod "first" this merge patch:
        """
        status: {phase: Failed}
        """
      Then ResourceQuota "memory" soon has:
        | status.used['limits.memory'] | "0" |

  @ADM-914 @disruptive @exclusive:all
  Rule: On any cluster the newest default class goes to a claim or an Ingress that names none in any way

    @assumes:no-default-storage-class @assumes:no-classless-claims
    Scenario: A claim gets the default StorageClass, unless it names a class or asks for none
      Given StorageClass "$ID-b" exists with:
        """
        {metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}, provisioner: example.com/none}
        """
      And StorageClass "$ID-a" exists with:
        """
        {metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}, provisioner: example.com/none}
        """
      And StorageClass "$ID-0" exists with:
        """
        {metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "false"}}, provisioner: example.com/none}
        """
      When I create PersistentVolumeClaim "a" using "dryRun=All" with:
        """
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then the response soon is 201 with:
        | spec.storageClassName | $ID-a |
      And these requests, one after another, get these answers:
        | request                        | using      | with                                                                                                                                                   | answer | returns                         |
        | POST PersistentVolumeClaim "a" | dryRun=All | spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}                                                      | 201    | spec.storageClassName: ""       |
        | POST PersistentVolumeClaim "a" | dryRun=All | {metadata: {annotations: {volume.beta.kubernetes.io/storage-class: old}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}} | 201    | spec.storageClassName: (absent) |
      When 2 seconds pass
      And StorageClass "$ID-z" exists with:
        """
        {metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}, provisioner: example.com/none}
        """
      And I create PersistentVolumeClaim "a" using "dryRun=All" with:
        """
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then the response soon is 201 with:
        | spec.storageClassName | $ID-z |

    @assumes:no-default-ingress-class
    Scenario: An Ingress gets the default IngressClass, unless a field or the older annotation names one
      Given IngressClass "$ID" exists with:
        """
        {metadata: {annotations: {ingressclass.kubernetes.io/is-default-class: "true"}}, spec: {controller: example.com/none}}
        """
      When I create Ingress "a" using "dryRun=All" with:
        """
        spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}
        """
      Then the response soon is 201 with:
        | spec.ingressClassName | $ID |
      And these requests, one after another, get these answers:
        | request          | using      | with                                                                                                                              | answer | returns                         |
        | POST Ingress "a" | dryRun=All | spec: {ingressClassName: own, defaultBackend: {service: {name: web, port: {number: 80}}}}                                         | 201    | spec.ingressClassName: own      |
        | POST Ingress "a" | dryRun=All | {metadata: {annotations: {kubernetes.io/ingress.class: old}}, spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}} | 201    | spec.ingressClassName: (absent) |

  @ADM-915 @disruptive @exclusive:all @assumes:no-default-priority
  Rule: On any cluster the global default priority class goes to new Pods, and not to those that are there

    Scenario: A Pod that is older than the default class keeps its priority through an update
      Given Pod "old" exists
      And PriorityClass "$ID" exists with:
        """
        {value: 7, globalDefault: true, preemptionPolicy: Never}
        """
      When I create Pod "new" using "dryRun=All"
      Then the response soon is 201 with:
        | spec.priorityClassName | $ID   |
        | spec.priority          | 7     |
        | spec.preemptionPolicy  | Never |
      When I read Pod "old" and put it back with:
        """
        spec: {priority: null, preemptionPolicy: null}
        """
      Then the response is 200 with:
        | spec.priority         | 0                    |
        | spec.preemptionPolicy | PreemptLowerPriority |

  @ADM-916
  Rule: A binding takes only a Pod that is there and is staying, and only to a Node

    Scenario: A binding of a missing or a deleted Pod is refused, and that of another carries its annotations over
      Given Pod "leaving" exists with:
        """
        metadata: {finalizers: [a.example/keep]}
        """
      And Pod "a" exists with:
        """
        metadata: {annotations: {own: kept}}
        """
      And I send the status of Pod "a" this merge patch:
        """
        status: {conditions: [{type: Other, status: "True"}, {type: PodScheduled, status: "False"}]}
        """
      Then these requests, one after another, get these answers:
        | request                                     | with                                                                            | answer | returns                                                                                                                                                        | saying                                                     |
        | DELETE Pod "leaving"                        |                                                                                 | 200    |                                                                                                                                                                |                                                            |
        | POST the binding of Pod "leaving"           | {metadata: {name: leaving}, target: {name: $ID}}                                | 409    |                                                                                                                                                                | pod leaving is being deleted, cannot be assigned to a host |
        | POST the binding of Pod "none"              | {metadata: {name: none}, target: {name: $ID}}                                   | 404    |                                                                                                                                                                |                                                            |
        | POST /api/v1/namespaces/$NAMESPACE/bindings | target: {name: $ID}                                                             | 400    |                                                                                                                                                                | Name parameter required.                                   |
        | POST /api/v1/namespaces/$NAMESPACE/bindings | {metadata: {name: a, annotations: {by: hand}}, target: {kind: Node, name: $ID}} | 201    | status: Success                                                                                                                                                |                                                            |
        | GET Pod "a"                                 |                                                                                 | 200    | metadata.annotations.by: hand; metadata.annotations.own: kept; status.conditions[*].type: [Other, PodScheduled]; status.conditions[*].status: ["True", "True"] |                                                            |

    @detail
    Scenario: A binding to something other than a named Node gets 500
      Given Pod "a" exists
      Then these requests, one after another, get these answers:
        | request                     | with                                                  | answer | saying                                                          |
        | POST the binding of Pod "a" | {metadata: {name: a}, target: {kind: Pod, name: $ID}} | 500    | target.kind: Unsupported value: "Pod": supported values: "Node" |
        | POST the binding of Pod "a" | {metadata: {name: a}, target: {kind: Node}}           | 500    | target.name: Required value                                     |
