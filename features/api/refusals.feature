@api
Feature: What a built-in kind refuses
  Each kind has rules beyond its schema. A refusal names the field, however deep it lies, and the kind of mistake.

  @API-100
  Rule: A field with a fixed set of values takes no other, not even in another case

    Scenario Outline: A value outside a field's set is refused
      When I create <kind> "a" using "dryRun=All" with:
        """
        <fields>
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason                 |
        | <field> | FieldValueNotSupported |

      Examples:
        | case             | kind                  | fields                                                            | field                            |
        | a protocol       | Service               | spec: {ports: [{port: 80, protocol: tcp}]}                        | spec.ports[0].protocol           |
        | an affinity      | Service               | spec: {sessionAffinity: Cookie}                                   | spec.sessionAffinity             |
        | a policy         | CronJob               | spec: {concurrencyPolicy: Queue}                                  | spec.concurrencyPolicy           |
        | a restart policy | Deployment            | spec: {template: {spec: {restartPolicy: Never}}}                  | spec.template.spec.restartPolicy |
        | a direction      | NetworkPolicy         | spec: {policyTypes: [Both]}                                       | spec.policyTypes[0]              |
        | an access mode   | PersistentVolumeClaim | spec: {accessModes: [RWO], resources: {requests: {storage: 1Gi}}} | spec.accessModes                 |

  @API-101
  Rule: A field that the rest of the object calls for must be there

    Scenario Outline: An object without a field that it calls for is refused
      When I create <kind> "a" using "dryRun=All" with:
        """
        <fields>
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason             |
        | <field> | FieldValueRequired |

      Examples:
        | case                         | kind    | fields                                                                                           | field                                                         |
        | the name of one of two ports | Service | spec: {ports: [{name: a, port: 80}, {port: 81}]}                                                 | spec.ports[1].name                                            |
        | the key of a certificate     | Secret  | {type: kubernetes.io/tls, stringData: {tls.crt: text}}                                           | data[tls.key]                                                 |
        | the verbs of a rule          | Role    | rules: [{apiGroups: [""], resources: [pods]}]                                                    | rules[0].verbs                                                |
        | the name of a claim          | Job     | spec: {template: {spec: {volumes: [{name: v, persistentVolumeClaim: {claimName: ""}}]}}}         | spec.template.spec.volumes[0].persistentVolumeClaim.claimName |
        | the type of a path           | Ingress | spec: {rules: [{http: {paths: [{path: /, backend: {service: {name: a, port: {number: 80}}}}]}}]} | spec.rules[0].http.paths[0].pathType                          |

  @API-102
  Rule: Of fields that are alternatives, exactly one is given

    Scenario Outline: A container is refused unless it gives exactly one alternative
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {containers: [{name: app, image: "$IMAGE", <fields>}]}}}
        """
      Then the response is 422 Invalid for these causes:
        | field                                    | reason   |
        | spec.template.spec.containers[0].<field> | <reason> |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case                     | fields                                                                        | field                     | reason              | saying                                         |
        | a probe with two actions | livenessProbe: {httpGet: {port: 80}, tcpSocket: {port: 80}}                   | livenessProbe.tcpSocket   | FieldValueForbidden | may not specify more than 1 handler type       |
        | a probe with none        | readinessProbe: {periodSeconds: 5}                                            | readinessProbe            | FieldValueRequired  | must specify a handler type                    |
        | a hook with two actions  | lifecycle: {preStop: {exec: {command: [sync]}, httpGet: {port: 80}}}          | lifecycle.preStop.httpGet | FieldValueForbidden | may not specify more than 1 handler type       |
        | a value and its source   | env: [{name: A, value: b, valueFrom: {fieldRef: {fieldPath: metadata.name}}}] | env[0].valueFrom          | FieldValueInvalid   | may not be specified when `value` is not empty |

    Scenario: A disruption budget that is given both ways is refused
      When I create PodDisruptionBudget "a" using "dryRun=All" with:
        """
        spec: {minAvailable: 1, maxUnavailable: 1}
        """
      Then the response is 422 Invalid for these causes:
        | field | reason            |
        | spec  | FieldValueInvalid |

  @API-103
  Rule: What identifies an item of a list does not repeat

    Scenario Outline: The second of two list items with one key is refused
      When I create <kind> "a" using "dryRun=All" with:
        """
        <fields>
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason              |
        | <field> | FieldValueDuplicate |

      Examples:
        | case               | kind      | fields                                                                     | field                                     |
        | a port's name      | Service   | spec: {ports: [{name: a, port: 80}, {name: a, port: 81}]}                  | spec.ports[1].name                        |
        | a port's number    | Service   | spec: {ports: [{name: a, port: 80}, {name: b, port: 80}]}                  | spec.ports[1]                             |
        | a volume's name    | DaemonSet | spec: {template: {spec: {volumes: [{name: v}, {name: v}]}}}                | spec.template.spec.volumes[1].name        |
        | a container's name | Job       | spec: {template: {spec: {initContainers: [{name: app, image: "$IMAGE"}]}}} | spec.template.spec.initContainers[0].name |

    Scenario: One port number may appear in two protocols
      When I create Service "a" using "dryRun=All" with:
        """
        spec: {ports: [{name: a, port: 53}, {name: b, port: 53, protocol: UDP}]}
        """
      Then the response is 201 Created

  @API-104
  Rule: A number lies within its field's range, whose ends belong to it

    Scenario Outline: The last number in a field's range is taken, and the next is refused
      When I create <kind> "a" using "dryRun=All" with:
        """
        spec: <inside>
        """
      Then the response is 201 Created
      When I create <kind> "a" using "dryRun=All" with:
        """
        spec: <outside>
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason            |
        | <field> | FieldValueInvalid |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case         | kind                | inside                                                         | outside                                                        | field                                        | saying                                                                                 |
        | a port       | Service             | {ports: [{port: 80, targetPort: 65535}]}                       | {ports: [{port: 80, targetPort: 65536}]}                       | spec.ports[0].targetPort                     | spec.ports[0].targetPort: Invalid value: 65536: must be between 1 and 65535, inclusive |
        | a count      | StatefulSet         | {replicas: 0}                                                  | {replicas: -1}                                                 | spec.replicas                                | must be greater than or equal to 0                                                     |
        | a percentage | PodDisruptionBudget | {minAvailable: 100%}                                           | {minAvailable: 101%}                                           | spec.minAvailable                            | must not be greater than 100%                                                          |
        | a duration   | Lease               | {leaseDurationSeconds: 1}                                      | {leaseDurationSeconds: 0}                                      | spec.leaseDurationSeconds                    | must be greater than 0                                                                 |
        | a user       | Job                 | {template: {spec: {securityContext: {runAsUser: 2147483647}}}} | {template: {spec: {securityContext: {runAsUser: 2147483648}}}} | spec.template.spec.securityContext.runAsUser | spec.template.spec.securityContext.runAsUser: Invalid value: 2147483648                |

  @API-105
  Rule: A text field refuses a value that lacks the form it asks for

    Scenario Outline: A text in the wrong form is refused
      When I create <kind> "a" using "dryRun=All" with:
        """
        <fields>
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason            |
        | <field> | FieldValueInvalid |

      Examples:
        | case          | kind          | fields                                                       | field                             |
        | a schedule    | CronJob       | spec: {schedule: "61 * * * *"}                               | spec.schedule                     |
        | a time zone   | CronJob       | spec: {timeZone: Europe/Atlantis}                            | spec.timeZone                     |
        | a range       | NetworkPolicy | spec: {egress: [{to: [{ipBlock: {cidr: 192.0.2.0/33}}]}]}    | spec.egress[0].to[0].ipBlock.cidr |
        | a host        | Ingress       | spec: {rules: [{host: "shop.*.example"}]}                    | spec.rules[0].host                |
        | a port's name | Service       | spec: {ports: [{port: 80, targetPort: longer-than-fifteen}]} | spec.ports[0].targetPort          |
        | a host name   | Deployment    | spec: {template: {spec: {hostname: web.example}}}            | spec.template.spec.hostname       |

  @API-106
  Rule: A name that points within the object must find something, and one that points outside need not

    Scenario: A mount of a volume that the Pod lacks is refused
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {containers: [{name: app, image: "$IMAGE", volumeMounts: [{name: data, mountPath: /data}]}]}}}
        """
      Then the response is 422 Invalid for these causes:
        | field                                                 | reason             |
        | spec.template.spec.containers[0].volumeMounts[0].name | FieldValueNotFound |

    Scenario: A volume of a Secret that the namespace lacks is taken
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec:
          template:
            spec:
              volumes: [{name: data, secret: {secretName: missing}}]
              containers: [{name: app, image: "$IMAGE", volumeMounts: [{name: data, mountPath: /data}]}]
        """
      Then the response is 201 Created

  @API-107
  Rule: Fields that are each valid must also agree with each other

    Scenario Outline: Two fields that contradict each other are refused
      When I create <kind> "a" using "dryRun=All" with:
        """
        <fields>
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |

      Examples:
        | case                   | kind                    | fields                                                              | field                                      | reason              |
        | no room to roll        | Deployment              | spec: {strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 0}}} | spec.strategy.rollingUpdate.maxUnavailable | FieldValueInvalid   |
        | nothing to roll        | Deployment              | spec: {strategy: {type: Recreate, rollingUpdate: {maxSurge: 1}}}    | spec.strategy.rollingUpdate                | FieldValueForbidden |
        | a deadline too early   | Deployment              | spec: {minReadySeconds: 60, progressDeadlineSeconds: 60}            | spec.progressDeadlineSeconds               | FieldValueInvalid   |
        | a minimum too high     | HorizontalPodAutoscaler | spec: {minReplicas: 4, maxReplicas: 3}                              | spec.maxReplicas                           | FieldValueInvalid   |
        | a node port, no nodes  | Service                 | spec: {type: ClusterIP, ports: [{port: 80, nodePort: 30080}]}       | spec.ports[0].nodePort                     | FieldValueForbidden |
        | a range that runs back | NetworkPolicy           | spec: {ingress: [{ports: [{port: 90, endPort: 80}]}]}               | spec.ingress[0].ports[0].endPort           | FieldValueInvalid   |

  @API-108
  Rule: Some fields keep the value that they were created with

    Scenario Outline: An immutable field refuses a value that a create would take
      Given <kind> "a" exists with:
        """
        <before>
        """
      When I send <kind> "a" this merge patch:
        """
        <after>
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |

      Examples:
        | case             | kind          | before                         | after                         | field       | reason              |
        | a Secret's type  | Secret        | type: example.com/a            | type: example.com/b           | type        | FieldValueInvalid   |
        | a binding's role | RoleBinding   | roleRef: {kind: Role, name: a} | roleRef: {name: b}            | roleRef     | FieldValueInvalid   |
        | sealed data      | ConfigMap     | immutable: true                | data: {colour: red}           | data        | FieldValueForbidden |
        | a quota's scopes | ResourceQuota | spec: {scopes: [BestEffort]}   | spec: {scopes: [Terminating]} | spec.scopes | FieldValueInvalid   |

  @API-109
  Rule: A status is validated too, and against the spec

    Scenario Outline: A status that cannot be true is refused
      Given <kind> "a" exists
      When I send the status of <kind> "a" this merge patch:
        """
        status: <status>
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case                          | kind                    | status                                              | field                       | reason              | saying                                              |
        | more ready than there are     | Deployment              | {replicas: 1, readyReplicas: 2}                     | status.readyReplicas        | FieldValueInvalid   | cannot be greater than status.replicas              |
        | a negative count              | HorizontalPodAutoscaler | {desiredReplicas: -1}                               | status.desiredReplicas      | FieldValueInvalid   | must be greater than or equal to 0                  |
        | an address without a balancer | Service                 | {loadBalancer: {ingress: [{hostname: lb.example}]}} | status.loadBalancer.ingress | FieldValueForbidden | may only be used when `spec.type` is 'LoadBalancer' |

  @API-110
  Rule: A write to the status that names an old resourceVersion is refused

    Scenario: A stale write to the status is refused although only a label has changed
      Given Service "a" exists
      And I take note of Service "a"
      And I send Service "a" this merge patch:
        """
        metadata: {labels: {team: blue}}
        """
      When I send the status of Service "a" this merge patch:
        """
        metadata: {resourceVersion: "$VERSION"}
        status: {conditions: [{type: Seen, status: "True", reason: Test, lastTransitionTime: "2030-01-01T00:00:00Z"}]}
        """
      Then the response is 409 Conflict
      And Service "a" has:
        | status.conditions | (absent) |

  @API-111
  Rule: A request that stores nothing must still be about what its URL names

    Scenario Outline: An Eviction that names another Pod than its URL is refused
      Given Pod "a" exists
      And Pod "b" exists
      When I send POST "/api/v1/namespaces/$NAMESPACE/pods/a/eviction" with this "application/yaml" body:
        """
        {apiVersion: policy/v1, kind: Eviction, metadata: <metadata>}
        """
      Then the response is 400 BadRequest
      And Pod "a" has:
        | metadata.deletionTimestamp | (absent) |
      And Pod "b" has:
        | metadata.deletionTimestamp | (absent) |

      Examples:
        | case              | metadata                        |
        | another name      | {name: b}                       |
        | another namespace | {name: a, namespace: elsewhere} |

    Scenario Outline: A LocalSubjectAccessReview must be about its URL's namespace
      When I send POST "/apis/authorization.k8s.io/v1/namespaces/$NAMESPACE/localsubjectaccessreviews" with this "application/yaml" body:
        """
        apiVersion: authorization.k8s.io/v1
        kind: LocalSubjectAccessReview
        spec: {user: ann, resourceAttributes: {verb: get, resource: secrets, namespace: "<namespace>"}}
        """
      Then the response is <answer>

      Examples:
        | case              | namespace   | answer      |
        | its own namespace | $NAMESPACE  | 201 Created |
        | another namespace | kube-system | 422 Invalid |
