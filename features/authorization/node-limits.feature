@authorization
Feature: The limits of a node's rights
  Each request here is one that a kubelet makes, or differs from such a request in one point. The node is called $ID.

  @AUTHZ-900
  Rule: A node may get the claims, the volumes and the accounts of its Pods, and write only a claim's status

    Scenario: A node reaches what its Pod uses, one object at a time
      Given PersistentVolume "$ID" exists with:
        """
        spec:
          storageClassName: $ID
          accessModes: [ReadWriteOnce]
          capacity: {storage: 1Gi}
          csi: {driver: a.example, volumeHandle: a}
          claimRef: {namespace: $NAMESPACE, name: data}
        """
      And Pod "web" exists with:
        """
        spec:
          nodeName: $ID
          volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
          initContainers: [{name: a, image: a, envFrom: [{secretRef: {name: early}}]}]
        """
      And I am the user "system:node:$ID" in the groups "system:nodes"
      Then these reads and dry runs soon get these answers:
        | verb   | object                                                       | using                                          | with                             | answer | saying                                                 |
        | get    | PersistentVolume "$ID"                                       |                                                |                                  | 200    |                                                        |
        | get    | PersistentVolume "$ID-other"                                 |                                                |                                  | 403    |                                                        |
        | get    | the status of PersistentVolume "$ID"                         |                                                |                                  | 403    | cannot get subresource                                 |
        | delete | PersistentVolume "$ID"                                       |                                                |                                  | 403    | can only get individual resources of this type         |
        | get    | PersistentVolumeClaim "data"                                 |                                                |                                  | 404    |                                                        |
        | get    | PersistentVolumeClaim "other"                                |                                                |                                  | 403    |                                                        |
        | get    | PersistentVolumeClaim "data" in namespace "$OTHER_NAMESPACE" |                                                |                                  | 403    |                                                        |
        | patch  | PersistentVolumeClaim "data"                                 |                                                | {}                               | 403    |                                                        |
        | patch  | the status of PersistentVolumeClaim "data"                   |                                                | {}                               | 404    |                                                        |
        | update | the status of PersistentVolumeClaim "data"                   |                                                |                                  | 404    |                                                        |
        | patch  | the status of PersistentVolumeClaim "other"                  |                                                | {}                               | 403    |                                                        |
        | get    | Secret "early"                                               |                                                |                                  | 404    |                                                        |
        | watch  | Secrets                                                      | fieldSelector=metadata.name=early              |                                  | 200    |                                                        |
        | list   | Secrets                                                      | fieldSelector=type=Opaque,metadata.name==early |                                  | 200    |                                                        |
        | list   | Secrets                                                      | fieldSelector=metadata.name!=early             |                                  | 403    |                                                        |
        | list   | Secrets in all namespaces                                    | fieldSelector=metadata.name=early              |                                  | 403    | can only read namespaced object of this type           |
        | get    | /api/v1/namespaces/$NAMESPACE/secrets/early/status           |                                                |                                  | 403    | cannot read subresource                                |
        | get    | Pod "web"                                                    |                                                |                                  | 200    |                                                        |
        | get    | Pod "other"                                                  |                                                |                                  | 403    |                                                        |
        | get    | the log of Pod "web"                                         |                                                |                                  | 403    |                                                        |
        | patch  | Pod "web"                                                    |                                                | {}                               | 403    |                                                        |
        | delete | Pod "web"                                                    |                                                |                                  | 200    |                                                        |
        | patch  | the status of Pod "web"                                      |                                                | metadata: {labels: {team: blue}} | 403    | node "$ID" cannot update labels through pod status     |
        | delete | ServiceAccount "default"                                     |                                                |                                  | 403    | can only create tokens for individual service accounts |
      And Pod "web" has:
        | status.phase | Pending |

  @AUTHZ-901
  Rule: A node gets a token only for a Pod of its own, and evicts only its own Pods

    Scenario: A token must name the node's own Pod, with its uid
      Given Pod "theirs" exists with:
        """
        spec: {nodeName: $ID-other}
        """
      And $THEIRS is the "metadata.uid" of Pod "theirs"
      And Pod "mine" exists with:
        """
        spec: {nodeName: $ID}
        """
      And I am the user "system:node:$ID" in the groups "system:nodes"
      Then these reads and dry runs soon get these answers:
        | verb   | object                                | with                                                                            | answer | saying                                                            |
        | create | the token of ServiceAccount "default" | spec: {boundObjectRef: {apiVersion: v1, kind: Pod, name: mine, uid: $UID}}      | 201    |                                                                   |
        | create | the token of ServiceAccount "default" | spec: {boundObjectRef: {apiVersion: v1, kind: Pod, name: mine}}                 | 403    | node requested token with a pod binding without a uid             |
        | create | the token of ServiceAccount "default" | spec: {boundObjectRef: {apiVersion: v1, kind: Pod, name: theirs, uid: $THEIRS}} | 403    | node requested token bound to a pod scheduled on a different node |
        | create | the token of ServiceAccount "default" | spec: {boundObjectRef: {apiVersion: v1, kind: Secret, name: mine, uid: $UID}}   | 403    | node requested token not bound to a pod                           |
        | create | the token of ServiceAccount "default" | spec: {}                                                                        | 403    |                                                                   |
        | create | the token of ServiceAccount "other"   | spec: {boundObjectRef: {apiVersion: v1, kind: Pod, name: mine, uid: $UID}}      | 403    |                                                                   |
        | create | the eviction of Pod "mine"            | {apiVersion: policy/v1, kind: Eviction}                                         | 201    |                                                                   |
        | create | the eviction of Pod "theirs"          | {apiVersion: policy/v1, kind: Eviction}                                         | 403    | can only evict pods with spec.nodeName set to itself              |

  @AUTHZ-902 @disruptive
  Rule: A node creates only mirror Pods that are bound to it, are owned by it, and refer to nothing

    @assumes:own-mounts
    Scenario: A mirror Pod is refused for each thing that it lacks or needs
      Given Node "$ID" exists
      And I am the user "system:node:$ID" in the groups "system:nodes"
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                                                                                                                                                                                                    | answer | saying                                                                                             |
        | create | Pod "a" | {metadata: {annotations: {kubernetes.io/config.mirror: a}, ownerReferences: [{apiVersion: v1, kind: Node, name: $ID, uid: $UID, controller: true}]}, spec: {nodeName: $ID}}                                             | 201    |                                                                                                    |
        | create | Pod "a" | {metadata: {ownerReferences: [{apiVersion: v1, kind: Node, name: $ID, uid: $UID, controller: true}]}, spec: {nodeName: $ID}}                                                                                            | 403    | pod does not have "kubernetes.io/config.mirror" annotation, node "$ID" can only create mirror pods |
        | create | Pod "a" | {metadata: {annotations: {kubernetes.io/config.mirror: a}}, spec: {nodeName: $ID}}                                                                                                                                      | 403    | node "$ID" can only create pods with an owner reference set to itself                              |
        | create | Pod "a" | {metadata: {annotations: {kubernetes.io/config.mirror: a}, ownerReferences: [{apiVersion: v1, kind: Node, name: $ID, uid: $UID, controller: true}]}, spec: {nodeName: other}}                                           | 403    | node "$ID" can only create pods with spec.nodeName set to itself                                   |
        | create | Pod "a" | {metadata: {annotations: {kubernetes.io/config.mirror: a}, ownerReferences: [{apiVersion: v1, kind: Node, name: other, uid: $UID, controller: true}]}, spec: {nodeName: $ID}}                                           | 403    |                                                                                                    |
        | create | Pod "a" | {metadata: {annotations: {kubernetes.io/config.mirror: a}, ownerReferences: [{apiVersion: v1, kind: Node, name: $ID, uid: other, controller: true}]}, spec: {nodeName: $ID}}                                            | 403    |                                                                                                    |
        | create | Pod "a" | {metadata: {annotations: {kubernetes.io/config.mirror: a}, ownerReferences: [{apiVersion: v1, kind: Node, name: $ID, uid: $UID}]}, spec: {nodeName: $ID}}                                                               | 403    |                                                                                                    |
        | create | Pod "a" | {metadata: {annotations: {kubernetes.io/config.mirror: a}, ownerReferences: [{apiVersion: v1, kind: Node, name: $ID, uid: $UID, controller: true}]}, spec: {nodeName: $ID, volumes: [{name: a, configMap: {name: a}}]}} | 403    | node "$ID" can not create pods that reference configmaps                                           |

  @AUTHZ-903 @disruptive
  Rule: A node cannot change its own taints, nor the labels that Kubernetes keeps from kubelets

    Scenario: A node sets the labels that describe its machine, and no others under kubernetes.io or k8s.io
      Given Node "$ID" exists with:
        """
        metadata: {labels: {node-role.kubernetes.io/worker: ""}}
        """
      And I am the user "system:node:$ID" in the groups "system:nodes"
      Then these reads and dry runs soon get these answers:
        | verb   | object                   | with                                                                                                               | answer | saying                                                     |
        | patch  | Node "$ID"               | metadata: {labels: {team: blue, notk8s.io/a: b, kubernetes.io/os: linux, beta.kubernetes.io/arch: arm64}}          | 200    |                                                            |
        | patch  | Node "$ID"               | metadata: {labels: {topology.kubernetes.io/zone: a, node.kubernetes.io/disk: b, my.kubelet.kubernetes.io/disk: c}} | 200    |                                                            |
        | patch  | Node "$ID"               | metadata: {labels: {kubernetes.io/osx: a}}                                                                         | 403    |                                                            |
        | patch  | Node "$ID"               | metadata: {labels: {my.kubernetes.io/os: a}}                                                                       | 403    |                                                            |
        | patch  | Node "$ID"               | metadata: {labels: {k8s.io/a: b}}                                                                                  | 403    | is not allowed to modify labels                            |
        | patch  | Node "$ID"               | metadata: {labels: {node-role.kubernetes.io/worker: null}}                                                         | 403    |                                                            |
        | patch  | Node "$ID"               | spec: {taints: [{key: a, effect: NoSchedule}]}                                                                     | 403    | node "$ID" is not allowed to modify taints                 |
        | patch  | the status of Node "$ID" | status: {capacity: {cpu: "1"}}                                                                                     | 200    |                                                            |
        | delete | Node "$ID"               |                                                                                                                    | 403    |                                                            |
        | list   | Nodes                    |                                                                                                                    | 403    | node '$ID' cannot read all nodes, only its own Node object |

  @AUTHZ-904
  Rule: A node writes only the Lease and the CSINode that bear its name

    Scenario: A node's Lease and CSINode are its own, and no other's is
      Given I am the user "system:node:$ID" in the groups "system:nodes"
      Then these reads and dry runs soon get these answers:
        | verb   | object                                           | with                | answer | saying                                                               |
        | create | Lease "$ID-other" in namespace "kube-node-lease" |                     | 403    | can only access node lease with the same name as the requesting node |
        | get    | Lease "$ID" in namespace "kube-node-lease"       |                     | 404    |                                                                      |
        | patch  | Lease "$ID" in namespace "kube-node-lease"       | {}                  | 404    |                                                                      |
        | delete | Lease "$ID" in namespace "kube-node-lease"       |                     | 404    |                                                                      |
        | list   | Leases in namespace "kube-node-lease"            |                     | 403    |                                                                      |
        | create | CSINode "$ID"                                    | spec: {drivers: []} | 201    |                                                                      |
        | create | CSINode "$ID-other"                              | spec: {drivers: []} | 403    | can only access CSINode with the same name as the requesting node    |
        | update | CSINode "$ID"                                    | spec: {drivers: []} | 404    |                                                                      |
        | get    | CSINode "$ID-other"                              |                     | 403    |                                                                      |
        | watch  | CSINodes                                         |                     | 403    | can only get, create, update, patch, or delete a CSINode             |

  @AUTHZ-940 @disruptive
  Rule: A node's mirror Pod has the Node as its only owner, and names no pull secret or account

    @assumes:own-mounts
    Scenario: A mirror Pod is refused for an owner of another kind, a second owner, or one that blocks deletion
      Given Node "$ID" exists
      And Pod "a" is drafted with:
        """
        metadata:
          annotations: {kubernetes.io/config.mirror: a}
          ownerReferences: [{apiVersion: v1, kind: Node, name: $ID, uid: $UID, controller: true}]
        spec: {nodeName: $ID}
        """
      And I am the user "system:node:$ID" in the groups "system:nodes"
      Then dry runs that create Pod "a" get these answers:
        | at                          | with                                            | answer |
        | metadata.ownerReferences[0] | blockOwnerDeletion: false                       | 201    |
        | metadata.ownerReferences[0] | blockOwnerDeletion: true                        | 403    |
        | metadata.ownerReferences[0] | kind: Secret                                    | 403    |
        | metadata.ownerReferences[0] | apiVersion: v2                                  | 403    |
        | metadata.ownerReferences[1] | {apiVersion: v1, kind: Secret, name: a, uid: a} | 403    |
        | spec                        | imagePullSecrets: [{name: a}]                   | 403    |
        | spec                        | serviceAccountName: default                     | 403    |

  @AUTHZ-941
  Rule: A node registers under its own name, with its taints and with the labels that a kubelet may set

    Scenario: Each label of a kubelet is accepted, and its neighbours are not
      Given I am the user "system:node:$ID" in the groups "system:nodes"
      Then dry runs that create Node "$ID" get these answers:
        | with                                                                                                                                  | answer |
        | spec: {taints: [{key: a, effect: NoSchedule}]}                                                                                        | 201    |
        | metadata: {labels: {kubernetes.io/hostname: a, kubernetes.io/arch: a, beta.kubernetes.io/os: a, beta.kubernetes.io/instance-type: a}} | 201    |
        | metadata: {labels: {topology.kubernetes.io/region: a, failure-domain.beta.kubernetes.io/zone: a, kubelet.kubernetes.io/abc: a}}       | 201    |
        | metadata: {labels: {topology.kubernetes.io/rack: a}}                                                                                  | 403    |
        | metadata: {labels: {node-restriction.kubernetes.io/a: a}}                                                                             | 403    |
        | metadata: {labels: {mynode.kubernetes.io/a: a}}                                                                                       | 403    |
        | metadata: {name: $ID-other}                                                                                                           | 403    |

  @AUTHZ-942
  Rule: A node has each verb that a kubelet uses on its own objects, and none beside them

    Scenario: Reviews of a node's access allow its own writes and reads
      Given Pod "web" exists with:
        """
        spec: {nodeName: $ID, volumes: [{name: a, configMap: {name: settings}}]}
        """
      And SubjectAccessReview "" is drafted with:
        """
        spec: {user: "system:node:$ID", groups: ["system:nodes"]}
        """
      Then dry runs that create SubjectAccessReview "" at "spec.resourceAttributes" get these answers:
        | with                                                                                                               | answer | returns                |
        | verb: update, resource: nodes, name: $ID                                                                           | 201    | status.allowed = true  |
        | verb: update, resource: nodes, subresource: status, name: $ID                                                      | 201    | status.allowed = true  |
        | verb: watch, resource: nodes, name: $ID                                                                            | 201    | status.allowed = true  |
        | verb: list, resource: nodes, name: $ID                                                                             | 201    | status.allowed = true  |
        | verb: get, resource: nodes, subresource: proxy, name: $ID                                                          | 201    | status.allowed = false |
        | verb: update, resource: pods, subresource: status, namespace: $NAMESPACE, name: web                                | 201    | status.allowed = true  |
        | verb: watch, resource: pods, namespace: $NAMESPACE, name: web                                                      | 201    | status.allowed = true  |
        | verb: watch, resource: pods, fieldSelector: {rawSelector: "status.phase=Running,spec.nodeName=$ID"}                | 201    | status.allowed = true  |
        | verb: watch, resource: pods, fieldSelector: {rawSelector: "metadata.name=$ID"}                                     | 201    | status.allowed = false |
        | verb: watch, resource: pods, fieldSelector: {requirements: [{key: spec.nodeName, operator: NotIn, values: [$ID]}]} | 201    | status.allowed = false |
        | verb: get, resource: configmaps, namespace: $NAMESPACE, name: settings                                             | 201    | status.allowed = true  |
        | verb: get, resource: configmaps, name: settings                                                                    | 201    | status.allowed = false |
        | verb: update, resource: configmaps, namespace: $NAMESPACE, name: settings                                          | 201    | status.allowed = false |
        | verb: get, resource: secrets, namespace: $NAMESPACE, name: settings                                                | 201    | status.allowed = false |
        | verb: update, group: coordination.k8s.io, resource: leases, namespace: kube-node-lease, name: $ID                  | 201    | status.allowed = true  |
        | verb: watch, group: coordination.k8s.io, resource: leases, namespace: kube-node-lease, name: $ID                   | 201    | status.allowed = false |
        | verb: update, group: coordination.k8s.io, resource: leases, namespace: $NAMESPACE, name: $ID                       | 201    | status.allowed = false |
        | verb: list, resource: services                                                                                     | 201    | status.allowed = true  |
        | verb: create, resource: services, namespace: $NAMESPACE                                                            | 201    | status.allowed = false |
