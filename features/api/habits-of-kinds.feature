@api
Feature: Where kinds differ under the same verb
  Every kind takes a PUT and a DELETE, but each has its own answer to some of them.

  @API-1340 @detail
  Rule: The kind decides whether a PUT creates or needs a version, what a DELETE returns, and whether there is a generation

    Scenario Outline: A kind answers a PUT of a missing object, a PUT without a version and a DELETE
      Given <case> "a-$ID" exists with:
        """
        {<fields>}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object         | with       | answer        | returns                            |
        | update | <case> "b-$ID" | {<fields>} | <missing>     |                                    |
        | update | <case> "a-$ID" | {<fields>} | <unversioned> |                                    |
        | delete | <case> "a-$ID" |            | 200           | kind = <deleted>                   |
        | get    | <case> "a-$ID" |            | 200           | metadata.generation = <generation> |

      Examples:
        | case                             | missing | unversioned | deleted               | generation | fields                                                                                                                                                                 |
        | ConfigMap                        | 404     | 200         | Status                | (absent)   |                                                                                                                                                                        |
        | ControllerRevision               | 404     | 200         | Status                | (absent)   | data: {}                                                                                                                                                               |
        | CronJob                          | 404     | 200         | Status                | 1          |                                                                                                                                                                        |
        | CSIStorageCapacity               | 404     | 422         | Status                | (absent)   | storageClassName: a-$ID                                                                                                                                                |
        | DaemonSet                        | 404     | 200         | Status                | 1          |                                                                                                                                                                        |
        | Deployment                       | 404     | 200         | Status                | 1          |                                                                                                                                                                        |
        | Endpoints                        | 201     | 200         | Status                | (absent)   |                                                                                                                                                                        |
        | EndpointSlice                    | 404     | 200         | Status                | 1          | addressType: IPv4                                                                                                                                                      |
        | Event                            | 201     | 200         | Status                | (absent)   | involvedObject: {kind: Pod, name: web, namespace: $NAMESPACE}                                                                                                          |
        | HorizontalPodAutoscaler          | 404     | 200         | Status                | (absent)   |                                                                                                                                                                        |
        | Ingress                          | 404     | 200         | Status                | 1          | spec: {ingressClassName: a-$ID, defaultBackend: {service: {name: web, port: {number: 80}}}}                                                                            |
        | Lease                            | 201     | 422         | Status                | (absent)   |                                                                                                                                                                        |
        | LimitRange                       | 201     | 200         | Status                | (absent)   |                                                                                                                                                                        |
        | NetworkPolicy                    | 404     | 200         | Status                | 1          |                                                                                                                                                                        |
        | PersistentVolumeClaim            | 404     | 200         | PersistentVolumeClaim | (absent)   | spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}                                                                   |
        | PodDisruptionBudget              | 404     | 422         | Status                | 1          |                                                                                                                                                                        |
        | PodTemplate                      | 404     | 200         | PodTemplate           | 1          | template: {spec: {containers: [{name: app, image: $IMAGE}]}}                                                                                                           |
        | ReplicaSet                       | 404     | 200         | Status                | 1          |                                                                                                                                                                        |
        | ReplicationController            | 404     | 200         | ReplicationController | 1          | spec: {replicas: 0, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: $IMAGE}]}}}                                                      |
        | ResourceQuota                    | 404     | 200         | ResourceQuota         | (absent)   |                                                                                                                                                                        |
        | Role                             | 201     | 200         | Status                | (absent)   |                                                                                                                                                                        |
        | RoleBinding                      | 201     | 200         | Status                | (absent)   | roleRef: {kind: Role, name: a}                                                                                                                                         |
        | Secret                           | 404     | 200         | Status                | (absent)   |                                                                                                                                                                        |
        | Service                          | 201     | 200         | Service               | (absent)   |                                                                                                                                                                        |
        | ServiceAccount                   | 404     | 200         | ServiceAccount        | (absent)   |                                                                                                                                                                        |
        | StatefulSet                      | 404     | 200         | Status                | 1          |                                                                                                                                                                        |
        | ClusterRole                      | 201     | 200         | Status                | (absent)   |                                                                                                                                                                        |
        | ClusterRoleBinding               | 201     | 200         | Status                | (absent)   | roleRef: {kind: ClusterRole, name: a-$ID}                                                                                                                              |
        | CSIDriver                        | 404     | 422         | CSIDriver             | (absent)   |                                                                                                                                                                        |
        | CSINode                          | 404     | 422         | CSINode               | (absent)   |                                                                                                                                                                        |
        | FlowSchema                       | 404     | 200         | Status                | 1          | spec: {matchingPrecedence: 9999, priorityLevelConfiguration: {name: catch-all}}                                                                                        |
        | IngressClass                     | 404     | 200         | Status                | 1          | spec: {controller: example.com/none}                                                                                                                                   |
        | MutatingWebhookConfiguration     | 404     | 422         | Status                | 1          |                                                                                                                                                                        |
        | PersistentVolume                 | 404     | 200         | PersistentVolume      | (absent)   | spec: {storageClassName: a-$ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: a}}                                        |
        | PriorityClass                    | 404     | 200         | Status                | 1          |                                                                                                                                                                        |
        | PriorityLevelConfiguration       | 404     | 200         | Status                | 1          | spec: {type: Limited, limited: {nominalConcurrencyShares: 0, limitResponse: {type: Reject}}}                                                                           |
        | RuntimeClass                     | 201     | 422         | Status                | (absent)   | handler: none                                                                                                                                                          |
        | StorageClass                     | 404     | 200         | StorageClass          | (absent)   | provisioner: example.com/none                                                                                                                                          |
        | ValidatingAdmissionPolicy        | 404     | 422         | Status                | 1          | spec: {validations: [{expression: "true"}], matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets]}]}} |
        | ValidatingAdmissionPolicyBinding | 404     | 422         | Status                | 1          | spec: {policyName: none-$ID, validationActions: [Audit]}                                                                                                               |
        | ValidatingWebhookConfiguration   | 404     | 422         | Status                | 1          |                                                                                                                                                                        |
        | VolumeAttachment                 | 404     | 422         | VolumeAttachment      | (absent)   | spec: {attacher: $GROUP, nodeName: a-$ID, source: {persistentVolumeName: a-$ID}}                                                                                       |

      @since:1.34
      Examples: The newest kinds
        | case                  | missing | unversioned | deleted               | generation | fields                                                                         |
        | ResourceClaim         | 404     | 200         | ResourceClaim         | (absent)   |                                                                                |
        | ResourceClaimTemplate | 404     | 200         | ResourceClaimTemplate | (absent)   | spec: {spec: {}}                                                               |
        | DeviceClass           | 404     | 200         | DeviceClass           | 1          |                                                                                |
        | ResourceSlice         | 404     | 200         | ResourceSlice         | 1          | spec: {driver: $GROUP, allNodes: true, pool: {name: a, resourceSliceCount: 1}} |
        | VolumeAttributesClass | 404     | 200         | VolumeAttributesClass | (absent)   | driverName: $GROUP, parameters: {speed: low}                                   |

  @API-1341
  Rule: A change of what an object asks for raises its generation, and a new label does not

    Scenario Outline: An object is labelled and changed
      Given <case> "a-$ID" exists with:
        """
        {<fields>}
        """
      Then dry runs that change <case> "a-$ID" get these answers:
        | with                       | returns                 |
        | metadata: {labels: {a: b}} | metadata.generation = 1 |
        | <change>                   | metadata.generation = 2 |

      Examples:
        | case                             | change                                                                                                                                       | fields                                                                                                                                                                 |
        | CronJob                          | spec: {suspend: true}                                                                                                                        |                                                                                                                                                                        |
        | DaemonSet                        | spec: {minReadySeconds: 1}                                                                                                                   |                                                                                                                                                                        |
        | Ingress                          | spec: {ingressClassName: b}                                                                                                                  | spec: {ingressClassName: a-$ID, defaultBackend: {service: {name: web, port: {number: 80}}}}                                                                            |
        | Job                              | spec: {parallelism: 2}                                                                                                                       |                                                                                                                                                                        |
        | NetworkPolicy                    | spec: {policyTypes: [Egress]}                                                                                                                |                                                                                                                                                                        |
        | PodDisruptionBudget              | spec: {minAvailable: 1}                                                                                                                      |                                                                                                                                                                        |
        | PodTemplate                      | template: {spec: {hostname: a}}                                                                                                              | template: {spec: {containers: [{name: app, image: $IMAGE}]}}                                                                                                           |
        | ReplicationController            | spec: {minReadySeconds: 1}                                                                                                                   | spec: {replicas: 0, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: $IMAGE}]}}}                                                      |
        | StatefulSet                      | spec: {minReadySeconds: 1}                                                                                                                   |                                                                                                                                                                        |
        | FlowSchema                       | spec: {matchingPrecedence: 9998}                                                                                                             | spec: {matchingPrecedence: 9999, priorityLevelConfiguration: {name: catch-all}}                                                                                        |
        | PriorityLevelConfiguration       | spec: {limited: {lendablePercent: 1}}                                                                                                        | spec: {type: Limited, limited: {nominalConcurrencyShares: 0, limitResponse: {type: Reject}}}                                                                           |
        | ValidatingWebhookConfiguration   | webhooks: [{name: a.b.example, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {namespace: $NAMESPACE, name: a}}}] |                                                                                                                                                                        |
        | ValidatingAdmissionPolicy        | spec: {failurePolicy: Ignore}                                                                                                                | spec: {validations: [{expression: "true"}], matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets]}]}} |
        | ValidatingAdmissionPolicyBinding | spec: {validationActions: [Warn]}                                                                                                            | spec: {policyName: none-$ID, validationActions: [Audit]}                                                                                                               |
