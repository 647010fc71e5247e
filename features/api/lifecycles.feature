@api
Feature: The life of an object of any kind
  Every kind that is stored takes the same verbs. APIServices, signing requests and the Events of events.k8s.io have their
  lives told beside their other Rules.

  @API-200
  Rule: An object of any kind can be created, read, listed, watched, updated, patched and deleted

    Scenario Outline: An object takes every verb from its creation to its deletion
      Given I watch <kinds> using "labelSelector=life=$ID"
      When I create <case> "<name>" with:
        """
        {metadata: {labels: {life: $ID}, annotations: {step: created}}, <fields>}
        """
      Then the response is 201 Created
      And I note the response's "metadata.uid" as $CREATED
      And <case> "<name>" has:
        | kind         | <case>   |
        | metadata.uid | $CREATED |
      When I read <case> "<name>" and put it back with:
        """
        metadata: {annotations: {step: updated}}
        """
      Then the response is 200 OK with:
        | metadata.annotations.step | updated |
      When I send <case> "<name>" this merge patch:
        """
        metadata: {annotations: {step: merged}}
        """
      Then the response is 200 OK with:
        | metadata.annotations.step | merged |
      When I send <case> "<name>" this strategic merge patch:
        """
        metadata: {labels: {patched: $ID}}
        """
      And I list <kinds> in all namespaces using "labelSelector=patched=$ID"
      Then the response is 200 OK with:
        | items[*].metadata.uid              | [$CREATED] |
        | items[*].metadata.annotations.step | [merged]   |
      When I delete <case> "<name>"
      Then <case> "<name>" is soon gone
      And there are no <kinds> using "labelSelector=life=$ID"
      And the events of watch 1 soon include, in order:
        | type     | metadata.uid | metadata.annotations.step |
        | ADDED    | $CREATED     | created                   |
        | MODIFIED | $CREATED     | updated                   |
        | MODIFIED | $CREATED     | merged                    |
        | DELETED  | $CREATED     | merged                    |

      Examples: In a namespace
        | case                    | kinds                    | name  | fields                                                                                                            |
        | ConfigMap               | ConfigMaps               | a-$ID |                                                                                                                   |
        | ControllerRevision      | ControllerRevisions      | a-$ID | data: {}                                                                                                          |
        | CronJob                 | CronJobs                 | a-$ID |                                                                                                                   |
        | CSIStorageCapacity      | CSIStorageCapacities     | a-$ID | storageClassName: a-$ID                                                                                           |
        | DaemonSet               | DaemonSets               | a-$ID |                                                                                                                   |
        | Deployment              | Deployments              | a-$ID |                                                                                                                   |
        | Endpoints               | Endpoints                | a-$ID |                                                                                                                   |
        | EndpointSlice           | EndpointSlices           | a-$ID | addressType: IPv4                                                                                                 |
        | Event                   | Events                   | a-$ID | involvedObject: {kind: Pod, name: web, namespace: $NAMESPACE}                                                     |
        | HorizontalPodAutoscaler | HorizontalPodAutoscalers | a-$ID |                                                                                                                   |
        | Ingress                 | Ingresses                | a-$ID | spec: {ingressClassName: a-$ID, defaultBackend: {service: {name: web, port: {number: 80}}}}                       |
        | Job                     | Jobs                     | a-$ID |                                                                                                                   |
        | Lease                   | Leases                   | a-$ID |                                                                                                                   |
        | LimitRange              | LimitRanges              | a-$ID |                                                                                                                   |
        | NetworkPolicy           | NetworkPolicies          | a-$ID |                                                                                                                   |
        | PersistentVolumeClaim   | PersistentVolumeClaims   | a-$ID | spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}              |
        | Pod                     | Pods                     | a-$ID |                                                                                                                   |
        | PodDisruptionBudget     | PodDisruptionBudgets     | a-$ID |                                                                                                                   |
        | PodTemplate             | PodTemplates             | a-$ID | template: {spec: {containers: [{name: app, image: $IMAGE}]}}                                                      |
        | ReplicaSet              | ReplicaSets              | a-$ID |                                                                                                                   |
        | ReplicationController   | ReplicationControllers   | a-$ID | spec: {replicas: 0, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: $IMAGE}]}}} |
        | ResourceQuota           | ResourceQuotas           | a-$ID |                                                                                                                   |
        | Role                    | Roles                    | a-$ID |                                                                                                                   |
        | RoleBinding             | RoleBindings             | a-$ID | roleRef: {kind: Role, name: a}                                                                                    |
        | Secret                  | Secrets                  | a-$ID |                                                                                                                   |
        | Service                 | Services                 | a-$ID |                                                                                                                   |
        | ServiceAccount          | ServiceAccounts          | a-$ID |                                                                                                                   |
        | StatefulSet             | StatefulSets             | a-$ID |                                                                                                                   |

      Examples: Outside namespaces
        | case                             | kinds                             | name           | fields                                                                                                                                                                        |
        | ClusterRole                      | ClusterRoles                      | a-$ID          |                                                                                                                                                                               |
        | ClusterRoleBinding               | ClusterRoleBindings               | a-$ID          | roleRef: {kind: ClusterRole, name: a-$ID}                                                                                                                                     |
        | CSIDriver                        | CSIDrivers                        | a-$ID          |                                                                                                                                                                               |
        | CSINode                          | CSINodes                          | a-$ID          |                                                                                                                                                                               |
        | FlowSchema                       | FlowSchemas                       | a-$ID          | spec: {matchingPrecedence: 9999, priorityLevelConfiguration: {name: catch-all}}                                                                                               |
        | IngressClass                     | IngressClasses                    | a-$ID          | spec: {controller: example.com/none}                                                                                                                                          |
        | MutatingWebhookConfiguration     | MutatingWebhookConfigurations     | a-$ID          |                                                                                                                                                                               |
        | PersistentVolume                 | PersistentVolumes                 | a-$ID          | spec: {storageClassName: a-$ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: a}}                                               |
        | PriorityClass                    | PriorityClasses                   | a-$ID          |                                                                                                                                                                               |
        | PriorityLevelConfiguration       | PriorityLevelConfigurations       | a-$ID          | spec: {type: Limited, limited: {nominalConcurrencyShares: 0, limitResponse: {type: Reject}}}                                                                                  |
        | RuntimeClass                     | RuntimeClasses                    | a-$ID          | handler: none                                                                                                                                                                 |
        | StorageClass                     | StorageClasses                    | a-$ID          | provisioner: example.com/none                                                                                                                                                 |
        | ValidatingAdmissionPolicy        | ValidatingAdmissionPolicies       | a-$ID          | spec: {validations: [{expression: "true"}], matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets]}]}}        |
        | ValidatingAdmissionPolicyBinding | ValidatingAdmissionPolicyBindings | a-$ID          | spec: {policyName: none-$ID, validationActions: [Audit]}                                                                                                                      |
        | ValidatingWebhookConfiguration   | ValidatingWebhookConfigurations   | a-$ID          |                                                                                                                                                                               |
        | VolumeAttachment                 | VolumeAttachments                 | a-$ID          | spec: {attacher: $GROUP, nodeName: a-$ID, source: {persistentVolumeName: a-$ID}}                                                                                              |
        | CustomResourceDefinition         | CustomResourceDefinitions         | widgets.$GROUP | spec: {group: $GROUP, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]} |

      @assumes:working-aggregation @assumes:no-namespace-backlog
      Examples: A namespace itself
        | case      | kinds      | name  | fields |
        | Namespace | Namespaces | a-$ID |        |

      @since:1.34
      Examples: The newest kinds
        | case                  | kinds                   | name  | fields                                                                         |
        | ResourceClaim         | ResourceClaims          | a-$ID |                                                                                |
        | ResourceClaimTemplate | ResourceClaimTemplates  | a-$ID | spec: {spec: {}}                                                               |
        | DeviceClass           | DeviceClasses           | a-$ID |                                                                                |
        | ResourceSlice         | ResourceSlices          | a-$ID | spec: {driver: $GROUP, allNodes: true, pool: {name: a, resourceSliceCount: 1}} |
        | VolumeAttributesClass | VolumeAttributesClasses | a-$ID | driverName: $GROUP, parameters: {speed: low}                                   |

      @disruptive
      Examples: A machine
        | case | kinds | name  | fields                      |
        | Node | Nodes | a-$ID | spec: {unschedulable: true} |

      @disruptive @since:1.33
      Examples: Addresses, from the ranges that are set aside for documentation
        | case        | kinds        | name        | fields                                                         |
        | IPAddress   | IPAddresses  | 192.0.2.200 | spec: {parentRef: {group: $GROUP, resource: widgets, name: a}} |
        | ServiceCIDR | ServiceCIDRs | a-$ID       | spec: {cidrs: ["2001:db8:200::/112"]}                          |

  @API-201
  Rule: The deletion of a collection in a namespace takes the objects that its selector matches, and no others

    Scenario Outline: Deleting a namespaced collection takes the two of three that match
      Given <case> "a-$ID" exists with:
        """
        {metadata: {labels: {batch: $ID}}, <fields>}
        """
      And <case> "b-$ID" exists with:
        """
        {metadata: {labels: {batch: $ID}}, <fields>}
        """
      And <case> "c-$ID" exists with:
        """
        {metadata: {labels: {batch: other-$ID}}, <fields>}
        """
      When I list <kinds> using "labelSelector=batch=$ID"
      Then the response lists "a-$ID, b-$ID"
      When I delete all <kinds> using "labelSelector=batch=$ID"
      Then there are soon no <kinds> using "labelSelector=batch=$ID"
      And <case> "c-$ID" has:
        | metadata.deletionTimestamp | (absent) |

      Examples:
        | case                  | kinds                  | fields                                                                                               |
        | ConfigMap             | ConfigMaps             |                                                                                                      |
        | CronJob               | CronJobs               |                                                                                                      |
        | CSIStorageCapacity    | CSIStorageCapacities   | storageClassName: a-$ID                                                                              |
        | Endpoints             | Endpoints              |                                                                                                      |
        | EndpointSlice         | EndpointSlices         | addressType: IPv4                                                                                    |
        | Event                 | Events                 | involvedObject: {kind: Pod, name: web, namespace: $NAMESPACE}                                        |
        | Ingress               | Ingresses              | spec: {ingressClassName: a-$ID, defaultBackend: {service: {name: web, port: {number: 80}}}}          |
        | Lease                 | Leases                 |                                                                                                      |
        | LimitRange            | LimitRanges            |                                                                                                      |
        | PodDisruptionBudget   | PodDisruptionBudgets   |                                                                                                      |
        | PersistentVolumeClaim | PersistentVolumeClaims | spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}} |
        | PodTemplate           | PodTemplates           | template: {spec: {containers: [{name: app, image: $IMAGE}]}}                                         |
        | ResourceQuota         | ResourceQuotas         |                                                                                                      |
        | Secret                | Secrets                |                                                                                                      |
        | Service               | Services               |                                                                                                      |
        | ServiceAccount        | ServiceAccounts        |                                                                                                      |

  @API-202 @disruptive
  Rule: The deletion of a collection outside namespaces takes the objects that its selector matches, and no others

    Scenario Outline: Deleting a cluster-scoped collection takes the two of three that match
      Given <case> "a-$ID" exists with:
        """
        {metadata: {labels: {batch: $ID}}, <fields>}
        """
      And <case> "b-$ID" exists with:
        """
        {metadata: {labels: {batch: $ID}}, <fields>}
        """
      And <case> "c-$ID" exists with:
        """
        {metadata: {labels: {batch: other-$ID}}, <fields>}
        """
      When I list <kinds> using "labelSelector=batch=$ID"
      Then the response lists "a-$ID, b-$ID"
      When I delete all <kinds> using "labelSelector=batch=$ID"
      Then there are soon no <kinds> using "labelSelector=batch=$ID"
      And <case> "c-$ID" has:
        | metadata.deletionTimestamp | (absent) |

      Examples:
        | case                             | kinds                             | fields                                                                                                                                                                 |
        | FlowSchema                       | FlowSchemas                       | spec: {matchingPrecedence: 9999, priorityLevelConfiguration: {name: catch-all}}                                                                                        |
        | IngressClass                     | IngressClasses                    | spec: {controller: example.com/none}                                                                                                                                   |
        | MutatingWebhookConfiguration     | MutatingWebhookConfigurations     |                                                                                                                                                                        |
        | PriorityLevelConfiguration       | PriorityLevelConfigurations       | spec: {type: Limited, limited: {nominalConcurrencyShares: 0, limitResponse: {type: Reject}}}                                                                           |
        | RuntimeClass                     | RuntimeClasses                    | handler: none                                                                                                                                                          |
        | CSIDriver                        | CSIDrivers                        |                                                                                                                                                                        |
        | CSINode                          | CSINodes                          |                                                                                                                                                                        |
        | PersistentVolume                 | PersistentVolumes                 | spec: {storageClassName: a-$ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: a}}                                        |
        | StorageClass                     | StorageClasses                    | provisioner: example.com/none                                                                                                                                          |
        | VolumeAttachment                 | VolumeAttachments                 | spec: {attacher: $GROUP, nodeName: a-$ID, source: {persistentVolumeName: a-$ID}}                                                                                       |
        | ValidatingAdmissionPolicy        | ValidatingAdmissionPolicies       | spec: {validations: [{expression: "true"}], matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets]}]}} |
        | ValidatingAdmissionPolicyBinding | ValidatingAdmissionPolicyBindings | spec: {policyName: none-$ID, validationActions: [Audit]}                                                                                                               |
        | ValidatingWebhookConfiguration   | ValidatingWebhookConfigurations   |                                                                                                                                                                        |

  @API-203
  Rule: An update and a patch each change what an object holds

    Scenario Outline: One field is changed by an update and then by a patch
      Given <case> "a-$ID" exists with:
        """
        {<fields>}
        """
      When I read <case> "a-$ID" and put it back with:
        """
        <update>
        """
      Then <case> "a-$ID" has:
        | <path> | <updated> |
      When I send <case> "a-$ID" this strategic merge patch:
        """
        <patch>
        """
      Then <case> "a-$ID" has:
        | <path> | <patched> |

      Examples:
        | case                             | path                         | update                                         | updated | patch                                          | patched | fields                                                                                                                                                                 |
        | ConfigMap                        | data.a                       | data: {a: two}                                 | two     | data: {a: three}                               | three   | data: {a: one}                                                                                                                                                         |
        | Secret                           | data.a                       | data: {a: dHdv}                                | dHdv    | data: {a: c2l4}                                | c2l4    | data: {a: b25l}                                                                                                                                                        |
        | ServiceAccount                   | automountServiceAccountToken | automountServiceAccountToken: true             | true    | automountServiceAccountToken: false            | false   | automountServiceAccountToken: false                                                                                                                                    |
        | ResourceQuota                    | spec.hard.memory             | spec: {hard: {memory: 2Gi}}                    | 2Gi     | spec: {hard: {memory: 3Gi}}                    | 3Gi     | spec: {hard: {memory: 1Gi}}                                                                                                                                            |
        | LimitRange                       | spec.limits[0].min.cpu       | spec: {limits: [{type: Pod, min: {cpu: 20m}}]} | 20m     | spec: {limits: [{type: Pod, min: {cpu: 30m}}]} | 30m     | spec: {limits: [{type: Pod, min: {cpu: 10m}}]}                                                                                                                         |
        | PodTemplate                      | template.metadata.labels.a   | template: {metadata: {labels: {a: two}}}       | two     | template: {metadata: {labels: {a: three}}}     | three   | template: {spec: {containers: [{name: app, image: $IMAGE}]}}                                                                                                           |
        | Event                            | message                      | message: two                                   | two     | message: three                                 | three   | involvedObject: {kind: Pod, name: web, namespace: $NAMESPACE}                                                                                                          |
        | FlowSchema                       | spec.matchingPrecedence      | spec: {matchingPrecedence: 9998}               | 9998    | spec: {matchingPrecedence: 9997}               | 9997    | spec: {matchingPrecedence: 9999, priorityLevelConfiguration: {name: catch-all}}                                                                                        |
        | PriorityLevelConfiguration       | spec.limited.lendablePercent | spec: {limited: {lendablePercent: 20}}         | 20      | spec: {limited: {lendablePercent: 30}}         | 30      | spec: {type: Limited, limited: {nominalConcurrencyShares: 0, limitResponse: {type: Reject}}}                                                                           |
        | ValidatingAdmissionPolicy        | spec.failurePolicy           | spec: {failurePolicy: Ignore}                  | Ignore  | spec: {failurePolicy: Fail}                    | Fail    | spec: {validations: [{expression: "true"}], matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets]}]}} |
        | ValidatingAdmissionPolicyBinding | spec.validationActions[0]    | spec: {validationActions: [Deny]}              | Deny    | spec: {validationActions: [Warn]}              | Warn    | spec: {policyName: none-$ID, validationActions: [Audit]}                                                                                                               |

  @API-204
  Rule: A status can be read, updated and patched through its subresource

    Scenario Outline: A condition is written through the status subresource
      Given <case> "<name>" exists with:
        """
        {<fields>}
        """
      When I read the status of <case> "<name>"
      Then the response is 200 OK with:
        | kind         | <case> |
        | metadata.uid | $UID   |
      When I read the status of <case> "<name>" and put it back with:
        """
        status: {conditions: [{type: Checked, status: "True", reason: Updated, message: by hand, lastTransitionTime: "2030-01-01T00:00:00Z"}]}
        """
      Then the status of <case> "<name>" has:
        | status.conditions[?(@.type=="Checked")].reason | [Updated] |
      When I send the status of <case> "<name>" this merge patch:
        """
        status: {conditions: [{type: Checked, status: "True", reason: Patched, message: by hand, lastTransitionTime: "2030-01-01T00:00:00Z"}]}
        """
      Then <case> "<name>" has:
        | status.conditions[?(@.type=="Checked")].reason | [Patched] |

      Examples:
        | case                       | name           | fields                                                                                                                                                                        |
        | Namespace                  | a-$ID          |                                                                                                                                                                               |
        | Service                    | a-$ID          |                                                                                                                                                                               |
        | FlowSchema                 | a-$ID          | spec: {matchingPrecedence: 9999, priorityLevelConfiguration: {name: catch-all}}                                                                                               |
        | PriorityLevelConfiguration | a-$ID          | spec: {type: Limited, limited: {nominalConcurrencyShares: 0, limitResponse: {type: Reject}}}                                                                                  |
        | ValidatingAdmissionPolicy  | a-$ID          | spec: {validations: [{expression: "true"}], matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets]}]}}        |
        | CustomResourceDefinition   | widgets.$GROUP | spec: {group: $GROUP, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]} |

    Scenario: An Ingress's addresses are written through its status
      Given Ingress "a" exists with:
        """
        spec: {ingressClassName: a-$ID, defaultBackend: {service: {name: web, port: {number: 80}}}}
        """
      When I send the status of Ingress "a" this merge patch:
        """
        metadata: {annotations: {patched: "yes"}}
        status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
        """
      Then the response is 200 OK with:
        | metadata.annotations.patched | "yes"             |
        | status.loadBalancer.ingress  | [{ip: 192.0.2.1}] |
      When I read the status of Ingress "a" and put it back with:
        """
        status: {loadBalancer: {ingress: [{ip: 192.0.2.2}]}}
        """
      Then the status of Ingress "a" has:
        | metadata.uid                | $UID              |
        | status.loadBalancer.ingress | [{ip: 192.0.2.2}] |

  @API-205
  Rule: A key of a ConfigMap or a Secret cannot be empty

    Scenario Outline: An empty key is refused, and a key of one letter is taken
      Then these reads and dry runs soon get these answers:
        | verb   | object     | with             | answer |
        | create | <case> "a" | data: {"": b25l} | 422    |
        | create | <case> "a" | data: {a: b25l}  | 201    |

      Examples:
        | case      |
        | ConfigMap |
        | Secret    |

  @API-206
  Rule: An Event is found by its source, and takes a series of repetitions

    Scenario: A core Event takes a series of repetitions
      Given Event "a" exists with:
        """
        involvedObject: {kind: Pod, name: web, namespace: $NAMESPACE}
        source: {component: a-$ID}
        """
      When I read Event "a" and put it back with:
        """
        series: {count: 100, lastObservedTime: "2030-01-01T00:00:00.000000Z"}
        """
      And I list Events in all namespaces using "fieldSelector=source=a-$ID"
      Then the response is 200 OK with:
        | items[*].series | [{count: 100, lastObservedTime: "2030-01-01T00:00:00.000000Z"}] |

    Scenario: An Event of events.k8s.io is found by its source, changed and deleted
      Given Event "a" as events.k8s.io/v1 exists with:
        """
        metadata: {labels: {life: $ID}}
        regarding: {namespace: $NAMESPACE}
        eventTime: "2030-01-01T00:00:00.000000Z"
        reportingController: example.com/a-$ID
        reportingInstance: one
        action: Test
        reason: Tested
        type: Normal
        note: It happened
        """
      And Event "other" exists with:
        """
        involvedObject: {kind: Pod, name: web, namespace: $NAMESPACE}
        """
      When I list Events in all namespaces as events.k8s.io/v1 using "labelSelector=life=$ID"
      Then the response lists "a"
      When I list Events as events.k8s.io/v1 using "fieldSelector=reportingController=example.com/a-$ID"
      Then the response lists "a"
      When I list Events as v1 using "fieldSelector=source=example.com/a-$ID"
      Then the response lists "a"
      When I send Event "a" as events.k8s.io/v1 this strategic merge patch:
        """
        series: {count: 2, lastObservedTime: "2030-01-01T00:01:00.000000Z"}
        """
      Then Event "a" as events.k8s.io/v1 has:
        | series.count | 2           |
        | note         | It happened |
      When I read Event "a" as events.k8s.io/v1 and put it back with:
        """
        series: {count: 100, lastObservedTime: "2030-01-01T00:02:00.000000Z"}
        """
      Then Event "a" as events.k8s.io/v1 has:
        | series | {count: 100, lastObservedTime: "2030-01-01T00:02:00.000000Z"} |
      When I delete Event "a" as events.k8s.io/v1
      Then there are no Events in all namespaces as events.k8s.io/v1 using "labelSelector=life=$ID"

    Scenario: Events of events.k8s.io are deleted as a collection
      Given these objects exist:
        """
        {kind: Event, metadata: {name: a, labels: {batch: one}}, involvedObject: {namespace: $NAMESPACE}}
        ---
        {kind: Event, metadata: {name: b, labels: {batch: one}}, involvedObject: {namespace: $NAMESPACE}}
        ---
        {kind: Event, metadata: {name: c, labels: {batch: two}}, involvedObject: {namespace: $NAMESPACE}}
        """
      When I list Events as events.k8s.io/v1 using "labelSelector=batch=one"
      Then the response lists "a, b"
      When I delete all Events as events.k8s.io/v1 using "labelSelector=batch=one"
      And I list Events as events.k8s.io/v1 using "labelSelector=batch"
      Then the response lists "c"

  @API-207
  Rule: A list can span namespaces, and the deletion of a collection stays within one

    Scenario: LimitRanges of two namespaces are listed together and deleted apart
      Given LimitRange "a" exists with:
        """
        metadata: {labels: {batch: $ID}}
        """
      And LimitRange "a" in namespace "$OTHER_NAMESPACE" exists with:
        """
        metadata: {labels: {batch: $ID}}
        """
      And there are 2 LimitRanges in all namespaces using "labelSelector=batch=$ID"
      When I delete all LimitRanges using "labelSelector=batch=$ID"
      Then the LimitRanges in all namespaces using "labelSelector=batch=$ID" are:
        | metadata.namespace |
        | $OTHER_NAMESPACE   |
