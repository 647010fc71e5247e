@admission
Feature: What the server adds to a Pod, and what it refuses
  Defaulting fills in empty fields. Then the built-in admission plugins change the object, or reject it.

  @ADM-003
  Rule: A Pod that names no service account gets "default"

    @quick
    Scenario: A Pod gets the default service account under both of the field's names
      When I create Pod "web" using "dryRun=All"
      Then the response is 201 with:
        | spec.serviceAccountName | default |
        | spec.serviceAccount     | default |

  @ADM-004
  Rule: A service account that a Pod names must exist

    Scenario: A Pod that names an existing service account is admitted
      Given ServiceAccount "robot" exists
      When I create Pod "web" using "dryRun=All" with:
        """
        spec: {serviceAccountName: robot}
        """
      Then the response is 201 with:
        | spec.serviceAccountName | robot |

    Scenario: A Pod that names a missing service account is refused
      When I create Pod "web" with:
        """
        spec: {serviceAccountName: ghost}
        """
      Then the response is 403 Forbidden, saying 'error looking up service account $NAMESPACE/ghost: serviceaccount "ghost" not found'

  @ADM-005
  Rule: A Pod gets a volume with a token, the cluster's authority and its namespace

    @assumes:own-mounts
    Scenario: A Pod's service account volume has three sources
      When I create Pod "web" using "dryRun=All"
      Then the response is 201 with:
        | spec.volumes[0].name                                                         | (starts with) kube-api-access-                                              |
        | spec.volumes[0].projected.defaultMode                                        | 420                                                                         |
        | spec.volumes[0].projected.sources[0]                                         | {serviceAccountToken: {path: token, expirationSeconds: 3607}}               |
        | spec.volumes[0].projected.sources[1]                                         | {configMap: {name: kube-root-ca.crt, items: [{key: ca.crt, path: ca.crt}]}} |
        | spec.volumes[0].projected.sources[2].downwardAPI.items[0].fieldRef.fieldPath | metadata.namespace                                                          |

  @ADM-006
  Rule: Every container mounts the service account's volume, unless it has something else in its place

    @assumes:own-mounts @assumes:no-sidecars
    Scenario: The token is mounted in each container that has no mount of its own there
      When I create Pod "web" using "dryRun=All" with:
        """
        spec:
          volumes: [{name: own, emptyDir: {}}]
          initContainers: [{name: init, image: app}]
          containers:
            - {name: plain, image: app}
            - {name: special, image: app, volumeMounts: [{name: own, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}]}
        """
      Then the response is 201 with:
        | spec.initContainers[0].volumeMounts[*].mountPath | [/var/run/secrets/kubernetes.io/serviceaccount] |
        | spec.containers[0].volumeMounts[*].readOnly      | [true]                                          |
        | spec.containers[1].volumeMounts[*].name          | [own]                                           |

  @ADM-007
  Rule: A Pod tolerates a node that is not ready, or unreachable, for five minutes

    @assumes:usual-toleration-times @assumes:own-placement
    Scenario: A new Pod gets the not-ready and unreachable tolerations
      When I create Pod "web" using "dryRun=All"
      Then the response is 201 with:
        | spec.tolerations[0] | {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}   |
        | spec.tolerations[1] | {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300} |

  @ADM-008
  Rule: Admission keeps a toleration that the Pod has already

    @assumes:usual-toleration-times
    Scenario Outline: A Pod's own toleration keeps its seconds
      When I create Pod "web" using "dryRun=All" with:
        """
        spec: {tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 10, key: <key>}]}
        """
      Then the response is 201 with:
        | spec.tolerations[*].tolerationSeconds | <seconds> |

      Examples:
        | case           | key                          | seconds        |
        | one of the two | node.kubernetes.io/not-ready | [10, 300]      |
        | every taint    | ""                           | [10]           |
        | another taint  | dedicated                    | [10, 300, 300] |

  @ADM-009
  Rule: A Pod without a priority class has priority 0

    @assumes:no-default-priority
    Scenario: A Pod without a priority class has priority 0 and may preempt
      When I create Pod "web" using "dryRun=All"
      Then the response is 201 with:
        | spec.priority         | 0                    |
        | spec.preemptionPolicy | PreemptLowerPriority |

  @ADM-010
  Rule: A Pod's priority comes from its class, and from nowhere else

    Scenario: A Pod gets the value and the policy of its priority class
      Given PriorityClass "$ID" exists with:
        """
        {value: 1000, preemptionPolicy: Never}
        """
      When I create Pod "web" using "dryRun=All" with:
        """
        spec: {priorityClassName: $ID}
        """
      Then the response soon is 201 with:
        | spec.priority         | 1000  |
        | spec.preemptionPolicy | Never |

    Scenario: A Pod with an unknown priority class or a priority of its own is refused
      Then these reads and dry runs soon get these answers:
        | verb   | object    | with                             | answer | saying                                                             |
        | create | Pod "web" | spec: {priorityClassName: ghost} | 403    | no PriorityClass with name ghost was found                         |
        | create | Pod "web" | spec: {priority: 5}              | 403    | the integer value of priority (5) must not be provided in pod spec |

  @ADM-011 @requires:component-flags
  Rule: Most of a Pod's empty fields are filled by defaulting, and not by a plugin

    Scenario: A Pod gets its defaults with the admission plugins turned off
      Given the API server runs with "--disable-admission-plugins=ServiceAccount,Priority,DefaultTolerationSeconds"
      When I create Pod "web" using "dryRun=All" with:
        """
        spec: {schedulerName: null}
        """
      Then the response is 201 with:
        | spec.restartPolicy                          | Always               |
        | spec.schedulerName                          | default-scheduler    |
        | spec.dnsPolicy                              | ClusterFirst         |
        | spec.terminationGracePeriodSeconds          | 30                   |
        | spec.enableServiceLinks                     | true                 |
        | spec.securityContext                        | {}                   |
        | spec.containers[0].terminationMessagePath   | /dev/termination-log |
        | spec.containers[0].terminationMessagePolicy | File                 |
        | spec.serviceAccountName                     | (absent)             |
        | spec.priority                               | (absent)             |
        | spec.tolerations                            | (absent)             |

  @ADM-012 @assumes:no-sidecars @assumes:usual-pull-policy
  Rule: imagePullPolicy is Always for the tag latest or no tag, and otherwise IfNotPresent

    Scenario Outline: The default imagePullPolicy follows the image's tag
      Given $DIGEST stands for "a" repeated 64 times
      When I create Pod "web" using "dryRun=All" with:
        """
        spec: {containers: [{name: app, image: "<image>"}]}
        """
      Then the response is 201 with:
        | spec.containers[0].imagePullPolicy | <policy> |

      Examples:
        | case                 | image                     | policy       |
        | a version            | app:1.2                   | IfNotPresent |
        | a digest alone       | app@sha256:$DIGEST        | IfNotPresent |
        | latest               | app:latest                | Always       |
        | latest with a digest | app:latest@sha256:$DIGEST | Always       |
        | no tag               | app                       | Always       |
        | a port is no tag     | registry:5000/app         | Always       |

  @ADM-014
  Rule: A Pod template gets the defaults of its fields, and only its Pods get what admission adds

    @assumes:no-default-priority
    Scenario: A Deployment's template gets defaults, and no service account
      When I create Deployment "web"
      Then the response is 201 with:
        | spec.template.spec.dnsPolicy          | ClusterFirst |
        | spec.template.spec.enableServiceLinks | (absent)     |
        | spec.template.spec.serviceAccountName | (absent)     |
        | spec.template.spec.volumes            | (absent)     |
        | spec.template.spec.tolerations        | (absent)     |
        | spec.template.spec.priority           | (absent)     |
      And the Pods soon are:
        | spec.serviceAccountName | spec.volumes | spec.tolerations | spec.priority |
        | default                 | (present)    | (present)        | 0             |

  @ADM-015 @subject:client
  Rule: A dry run on the server shows what defaults and admission change, and one on the client does not

    Scenario Outline: A dry run of a new Pod shows defaults only on the server
      Given the client reaches the cluster through a recording proxy
      And the file "pod.yaml" describes Pod "web"
      When the client runs `kubectl apply -f pod.yaml --dry-run=<case> -o json`
      Then the client's output has:
        | metadata.name           | web       |
        | spec.restartPolicy      | <changes> |
        | spec.serviceAccountName | <changes> |
      And Pod "web" does not exist

      Examples:
        | case   | changes   |
        | server | (present) |
        | client | (absent)  |

  @ADM-016
  Rule: A terminating namespace takes nothing new, and three namespaces can never be deleted

    Scenario: A terminating namespace refuses new objects
      Given ConfigMap "anchor" exists with:
        """
        metadata: {finalizers: [kube-tck.example/hold]}
        """
      When I delete Namespace "$NAMESPACE"
      Then these reads and dry runs soon get these answers:
        | verb   | object     | answer | saying                                                                              |
        | create | Secret "a" | 403    | unable to create new content in namespace $NAMESPACE because it is being terminated |

    Scenario: The three protected namespaces cannot be deleted
      Then these reads and dry runs soon get these answers:
        | verb   | object                  | answer | saying                            |
        | delete | Namespace "default"     | 403    | this namespace may not be deleted |
        | delete | Namespace "kube-system" | 403    | this namespace may not be deleted |
        | delete | Namespace "kube-public" | 403    | this namespace may not be deleted |

  @ADM-053 @requires:component-flags
  Rule: A claim or an Ingress that names no class gets the default one

    Background:
      Given an API server that nothing else uses

    Scenario: A claim without a class gets the default StorageClass
      Given StorageClass "usual" exists with:
        """
        {metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}, provisioner: example.com/none}
        """
      When I create PersistentVolumeClaim "data" using "dryRun=All" with:
        """
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then the response soon is 201 with:
        | spec.storageClassName | usual |

    Scenario: An Ingress without a class gets the default IngressClass
      Given IngressClass "usual" exists with:
        """
        {metadata: {annotations: {ingressclass.kubernetes.io/is-default-class: "true"}}, spec: {controller: example.com/none}}
        """
      When I create Ingress "web" using "dryRun=All" with:
        """
        spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}
        """
      Then the response soon is 201 with:
        | spec.ingressClassName | usual |

  @ADM-054
  Rule: A Pod gets the overhead and the placement of its RuntimeClass, which must exist

    @assumes:own-placement
    Scenario: A Pod gets its RuntimeClass's overhead, selector and tolerations
      Given RuntimeClass "$ID" exists with:
        """
        handler: sandbox
        overhead: {podFixed: {memory: 64Mi}}
        scheduling: {nodeSelector: {sandbox: "yes"}, tolerations: [{key: sandbox, operator: Exists}]}
        """
      When I create Pod "a" using "dryRun=All" with:
        """
        spec: {runtimeClassName: $ID}
        """
      Then the response is 201 with:
        | spec.overhead           | {memory: 64Mi}     |
        | spec.nodeSelector       | {sandbox: "yes"}   |
        | spec.tolerations[*].key | (contains) sandbox |

    Scenario: A Pod with a missing RuntimeClass is refused
      When I create Pod "a" with:
        """
        spec: {runtimeClassName: $ID}
        """
      Then the response is 403 Forbidden, saying 'RuntimeClass "$ID" not found'

  @ADM-057
  Rule: A Pod without pull secrets gets those of its service account

    @assumes:own-mounts
    Scenario Outline: A service account's pull secret goes to a Pod that has none
      Given ServiceAccount "puller" exists with:
        """
        imagePullSecrets: [{name: registry}]
        """
      When I create Pod "a" using "dryRun=All" with:
        """
        spec: {serviceAccountName: puller, imagePullSecrets: <own>}
        """
      Then the response soon is 201 with:
        | spec.imagePullSecrets[*].name | <found> |

      Examples:
        | case            | own           | found      |
        | none of its own | null          | [registry] |
        | one of its own  | [{name: own}] | [own]      |

  @ADM-058 @requires:component-flags
  Rule: The priority class that is the global default applies to every Pod that names none

    Scenario: A Pod that names no priority class gets the global default
      Given an API server that nothing else uses
      And ServiceAccount "runner" exists
      And PriorityClass "usual" exists with:
        """
        {value: 7, globalDefault: true}
        """
      When I create Pod "a" using "dryRun=All" with:
        """
        spec: {serviceAccountName: runner}
        """
      Then the response soon is 201 with:
        | spec.priorityClassName | usual |
        | spec.priority          | 7     |

  @ADM-803
  Rule: A Pod cannot choose another preemption policy than its priority class has

    Scenario: A Pod that would preempt is refused under a class that never does
      Given PriorityClass "$ID" exists with:
        """
        {value: 1, preemptionPolicy: Never}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object    | with                                                                   | answer | saying                           |
        | create | Pod "web" | spec: {priorityClassName: $ID, preemptionPolicy: Never}                | 201    |                                  |
        | create | Pod "web" | spec: {priorityClassName: $ID, preemptionPolicy: PreemptLowerPriority} | 403    | string value of PreemptionPolicy |

  @ADM-804 @assumes:usual-toleration-times @assumes:own-placement
  Rule: A toleration without an effect stands in for a default one, and one for NoSchedule does not

    Scenario Outline: A Pod that tolerates a node that is not ready gets the default toleration only if it lacks NoExecute
      When I create Pod "web" using "dryRun=All" with:
        """
        spec: {tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: <effect>}]}
        """
      Then the response is 201 with:
        | spec.tolerations[?(@.tolerationSeconds==300)].key | (in any order) <added> |

      Examples:
        | case            | effect     | added                                                          |
        | every effect    | null       | [node.kubernetes.io/unreachable]                               |
        | only NoSchedule | NoSchedule | [node.kubernetes.io/not-ready, node.kubernetes.io/unreachable] |

  @ADM-805
  Rule: A new node is tainted as not ready, once, beside its own taints

    Scenario Outline: A node that is created with a taint has that of not being ready too
      When I create Node "$ID" using "dryRun=All" with:
        """
        spec: {taints: [{key: <key>, effect: <effect>}]}
        """
      Then the response is 201 with:
        | spec.taints[?(@.key=="node.kubernetes.io/not-ready")].effect | (in any order) <effects> |

      Examples:
        | case           | key                          | effect     | effects                 |
        | another key    | dedicated                    | NoSchedule | [NoSchedule]            |
        | another effect | node.kubernetes.io/not-ready | NoExecute  | [NoExecute, NoSchedule] |
        | the very same  | node.kubernetes.io/not-ready | NoSchedule | [NoSchedule]            |
