@client @subject:client @client-requires:commands
Feature: Commands on objects in unusual states
  Failed pods and mirror pods, a Service that leads nowhere, and the kinds and files that a command takes or leaves.

  Background:
    Given the client reaches the cluster through a recording proxy

  @CLI-940
  Rule: describe counts a controller's own pods by their phase, and shows a Service that has no endpoints

    Scenario: A ReplicationController has one pod that has failed, and one that waits in its place
      Given ReplicationController "web" exists with:
        """
        spec: {replicas: 1}
        """
      And $POD is the name of one of the Pods
      And Pod "$POD" fails
      And there are soon 2 Pods
      And $SPACE is the "metadata.uid" of Namespace "$NAMESPACE"
      And Pod "stranger" exists with:
        """
        metadata: {labels: {app: web}, ownerReferences: [{apiVersion: v1, kind: Namespace, name: $NAMESPACE, uid: $SPACE, controller: true}]}
        """
      When the client runs `kubectl describe rc web`
      Then the client's description has:
        | Pods Status | 0 Running / 1 Waiting / 0 Succeeded / 1 Failed |

    Scenario: A Service without endpoints has a named port
      Given Service "web" exists with:
        """
        spec: {ports: [{name: dns, port: 53, protocol: UDP}], sessionAffinity: ClientIP}
        """
      When the client runs `kubectl describe service web`
      Then the client's description has:
        | Selector         | <none>     |
        | Port             | dns 53/UDP |
        | Endpoints        | <none>     |
        | Session Affinity | ClientIP   |
        | Events           | <none>     |

  @CLI-941 @disruptive
  Rule: drain leaves a mirror pod, and takes a pod that has failed

    Scenario: A node has a mirror pod and a failed pod, neither with a controller
      Given these made-up nodes:
        | name  |
        | $NODE |
      And Pod "mirror" exists with:
        """
        {metadata: {annotations: {kubernetes.io/config.mirror: a}}, spec: {nodeName: $NODE}}
        """
      And Pod "broken" exists with:
        """
        spec: {nodeName: $NODE}
        """
      And Pod "broken" fails
      When the client runs `kubectl drain $NODE --timeout 1m`
      Then Pod "broken" does not exist
      And Pod "mirror" has:
        | metadata.deletionTimestamp | (absent) |

  @CLI-942 @client-requires:subresources
  Rule: edit sends a merge patch for a custom kind, and no write if the editor has changed nothing

    Scenario: A Widget is left as it is, and then edited
      Given the custom kind Widget is defined
      And Widget "a" exists with:
        """
        spec: {colour: red}
        """
      And the program "paint" is:
        """
        #!/bin/sh
        text=$(sed "s/colour: red/colour: $1/" "$2") && echo "$text" >"$2"
        """
      And the variable EDITOR is "./paint red"
      When the client runs `kubectl edit widgets.$GROUP a`
      Then the client sends no write requests
      When the variable EDITOR is "./paint green"
      And the client runs `kubectl edit widgets.$GROUP a`
      Then the last of the client's write requests has:
        | headers.content-type  | application/merge-patch+json |
        | query.fieldManager    | kubectl-edit                 |
        | query.fieldValidation | Strict                       |
        | body                  | {spec: {colour: green}}      |
      And the client reports "widget.$GROUP/a edited"

  @CLI-943
  Rule: patch and label write under their own names, and patch says when it has changed nothing

    Scenario: A ConfigMap is patched twice in the same way, and labelled
      Given ConfigMap "a" exists with:
        """
        data: {old: value}
        """
      When the client runs `kubectl patch configmap a --type json -p '[{"op": "add", "path": "/data", "value": {"a": "b"}}]'`
      Then the client reports "configmap/a patched"
      When the client runs `kubectl patch configmap a --type merge -p '{"data": {"a": "b"}}'`
      Then the client reports "configmap/a patched (no change)"
      When the client runs `kubectl label configmap a colour=red`
      Then ConfigMap "a" has:
        | metadata.managedFields[*].manager | (contains) kubectl-patch |
        | metadata.managedFields[*].manager | (contains) kubectl-label |

  @CLI-944 @slow
  Rule: apply prunes the usual kinds of workloads, networks and storage, and no Role

    Scenario: An object of each kind has the label and the annotation of an earlier apply
      Given these requests, one after another, get these answers:
        | request                                                | with                                                                                                                                                                                                          | answer |
        | POST Endpoints "old-endpoints"                         | {metadata: {labels: {app: $ID}, annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}}}                                                                                                       | 201    |
        | POST PersistentVolumeClaim "old-persistentvolumeclaim" | {metadata: {labels: {app: $ID}, annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}}, spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}} | 201    |
        | POST Pod "old-pod"                                     | {metadata: {labels: {app: $ID}, annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}}}                                                                                                       | 201    |
        | POST ReplicationController "old-replicationcontroller" | {metadata: {labels: {app: $ID}, annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}}, spec: {replicas: 0}}                                                                                  | 201    |
        | POST Secret "old-secret"                               | {metadata: {labels: {app: $ID}, annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}}}                                                                                                       | 201    |
        | POST Service "old-service"                             | {metadata: {labels: {app: $ID}, annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}}}                                                                                                       | 201    |
        | POST Job "old-job"                                     | {metadata: {labels: {app: $ID}, annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}}, spec: {suspend: true}}                                                                                | 201    |
        | POST CronJob "old-cronjob"                             | {metadata: {labels: {app: $ID}, annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}}, spec: {suspend: true}}                                                                                | 201    |
        | POST Ingress "old-ingress"                             | {metadata: {labels: {app: $ID}, annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}}, spec: {ingressClassName: a-$ID, defaultBackend: {service: {name: web, port: {number: 80}}}}}          | 201    |
        | POST DaemonSet "old-daemonset"                         | {metadata: {labels: {app: $ID}, annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}}}                                                                                                       | 201    |
        | POST Deployment "old-deployment"                       | {metadata: {labels: {app: $ID}, annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}}, spec: {replicas: 0}}                                                                                  | 201    |
        | POST ReplicaSet "old-replicaset"                       | {metadata: {labels: {app: $ID}, annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}}, spec: {replicas: 0}}                                                                                  | 201    |
        | POST StatefulSet "old-statefulset"                     | {metadata: {labels: {app: $ID}, annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}}, spec: {replicas: 0}}                                                                                  | 201    |
        | POST Role "old-role"                                   | {metadata: {labels: {app: $ID}, annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}}}                                                                                                       | 201    |
      And the file "kept.yaml" describes ConfigMap "kept" with:
        """
        metadata: {labels: {app: $ID}}
        """
      When the client runs `kubectl apply -f kept.yaml --prune -l app=$ID`
      Then these reads and dry runs soon get these answers:
        | verb | object                                            | answer |
        | get  | ConfigMap "kept"                                  | 200    |
        | get  | Endpoints "old-endpoints"                         | 404    |
        | get  | PersistentVolumeClaim "old-persistentvolumeclaim" | 404    |
        | get  | Pod "old-pod"                                     | 404    |
        | get  | ReplicationController "old-replicationcontroller" | 404    |
        | get  | Secret "old-secret"                               | 404    |
        | get  | Service "old-service"                             | 404    |
        | get  | Job "old-job"                                     | 404    |
        | get  | CronJob "old-cronjob"                             | 404    |
        | get  | Ingress "old-ingress"                             | 404    |
        | get  | DaemonSet "old-daemonset"                         | 404    |
        | get  | Deployment "old-deployment"                       | 404    |
        | get  | ReplicaSet "old-replicaset"                       | 404    |
        | get  | StatefulSet "old-statefulset"                     | 404    |
        | get  | Role "old-role"                                   | 200    |

  @CLI-945
  Rule: create, replace and expose write under their own names

    Scenario: Each command's last write names its manager
      Given the file "a.yaml" describes ConfigMap "a" with:
        """
        data: {colour: red}
        """
      When the client runs `kubectl create -f a.yaml`
      Then the last of the client's write requests has:
        | query.fieldManager | kubectl-create |
      When the client runs `kubectl replace -f a.yaml`
      Then the last of the client's write requests has:
        | query.fieldManager    | kubectl-replace |
        | query.fieldValidation | Strict          |
      And the client reports "configmap/a replaced"
      When the client runs `kubectl create deployment web --image $IMAGE --dry-run=server -o json`
      Then the client's output has:
        | metadata.labels.app | web |
      And the last of the client's write requests has:
        | query.fieldManager    | kubectl-create |
        | query.fieldValidation | Strict         |
      Given Service "first" exists with:
        """
        spec: {selector: {app: web}}
        """
      When the client runs `kubectl expose service first --name=second --port=80`
      Then the last of the client's write requests has:
        | query.fieldManager | kubectl-expose |

  @CLI-946
  Rule: A folder's manifests are its files that end in .json, .yaml or .yml

    Scenario: A backup of a manifest is passed over
      Given the file "app/a.yml" describes ConfigMap "a"
      And the file "app/b.yaml.bak" describes ConfigMap "b"
      And the file "app/c.json" holds:
        """
        {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "c"}}
        """
      When the client runs `kubectl create -f app`
      Then these reads and dry runs soon get these answers:
        | verb | object        | answer |
        | get  | ConfigMap "a" | 200    |
        | get  | ConfigMap "b" | 404    |
        | get  | ConfigMap "c" | 200    |

  @CLI-947
  Rule: With OpenAPI v2 alone, apply still merges a built-in kind's lists by their keys

    Scenario: A container that somebody else has added outlasts an apply
      Given the proxy itself answers:
        | request         | status |
        | GET /openapi/v3 | 404    |
      And the client applies PodTemplate "a" with:
        """
        template: {spec: {containers: [{name: app, image: old}]}}
        """
      And I send PodTemplate "a" this strategic merge patch:
        """
        template: {spec: {containers: [{name: more, image: other}]}}
        """
      When the client applies PodTemplate "a" with:
        """
        template: {spec: {containers: [{name: app, image: new}]}}
        """
      Then PodTemplate "a" has:
        | template.spec.containers[*].image | (in any order) [new, other] |

  @CLI-948
  Rule: cluster-info calls a Service by its label for a name, and leads to its first port

    Scenario: A Service of the cluster has a title and a named port
      Given Service "shown" exists with:
        """
        metadata: {labels: {kubernetes.io/cluster-service: "true", kubernetes.io/name: Lookup}}
        spec: {ports: [{name: dns, port: 53}, {name: other, port: 54}]}
        """
      When the client runs `kubectl cluster-info -n $NAMESPACE`
      Then the client's output has:
        | text | (contains) Lookup                    |
        | text | (contains) /services/shown:dns/proxy |

  @CLI-949
  Rule: delete takes the objects that a selector matches, and refuses to go without a name or a selector

    Scenario: Of two Secrets, only the one with the label goes
      Given Secret "a" exists with:
        """
        metadata: {labels: {team: blue}}
        """
      And Secret "b" exists
      When the client runs `kubectl delete secret`
      Then the client fails
      When the client runs `kubectl delete secret -l team=blue`
      Then the last of the client's write requests has:
        | body.propagationPolicy | Background |
      And Secret "a" does not exist
      And Secret "b" has:
        | metadata.deletionTimestamp | (absent) |
