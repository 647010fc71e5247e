@kubelet
Feature: The kubelet and its node
  The kubelet drives a container runtime below it, and keeps its Node up to date above it.

  @KLT-008 @requires:node-control @since:1.33
  Rule: The kubelet works through the Container Runtime Interface

    Scenario: A resize is a call from the kubelet to the runtime
      Given a node $NODE of its own
      And Pod "web" is started and ready with:
        """
        spec:
          containers: [{resources: {requests: {cpu: 10m}}}]
        """
      When I resize "web" to "requests: {cpu: 20m}"
      Then the calls to the runtime for Pod "web" soon are, in order:
        | call                     |
        | RunPodSandbox            |
        | CreateContainer          |
        | StartContainer           |
        | UpdateContainerResources |

  @KLT-010 @myth
  Rule: A new pod costs one call for the sandbox, and then two for each container
    Myth: RunPodSandbox starts the pod's containers.
    It makes only what they share.

    @requires:node-control
    Scenario: The runtime is asked for the sandbox, and then to create and start each container
      Given a node $NODE of its own
      When Pod "web" is started with:
        """
        spec:
          containers: [{name: a}, {name: b}]
        """
      Then the calls to the runtime for Pod "web" soon are, in order:
        | call            | about |
        | RunPodSandbox   |       |
        | CreateContainer | a     |
        | StartContainer  | a     |
        | CreateContainer | b     |
        | StartContainer  | b     |

    @requires:nodes
    Scenario: A new pod's events are Pulled, Created and Started
      When Pod "web" is started
      Then the events about Pod "web" soon include, in order:
        | type   | reason  |
        | Normal | Pulled  |
        | Normal | Created |
        | Normal | Started |

  @KLT-033 @slow @requires:node-control
  Rule: A node whose runtime has not answered for three minutes is not ready

    Scenario: A node is not ready while its runtime hangs, and recovers with it
      Given a node $NODE of its own
      When the node's runtime hangs
      And 150 seconds pass
      And 30 seconds pass
      Then Node "$NODE" soon has:
        | status.conditions[?(@.type=="Ready")].status | ["False"] |
      When the node's runtime recovers
      Then Node "$NODE" soon has:
        | status.conditions[?(@.type=="Ready")].status | ["True"] |

  @KLT-034 @requires:node-control
  Rule: The kubelet also syncs each pod on a timer

    Scenario: A changed ConfigMap reaches a volume with the kubelet's periodic sync
      Given a node $NODE of its own, whose kubelet has:
        """
        syncFrequency: 3s
        """
      And ConfigMap "settings" exists with:
        """
        data: {colour: red}
        """
      And Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: settings, configMap: {name: settings}}]
          containers: [{volumeMounts: [{name: settings, mountPath: /settings}], envFrom: [{configMapRef: {name: settings}}]}]
        """
      And things have settled
      When I send ConfigMap "settings" this merge patch:
        """
        data: {colour: green}
        """
      Then `cat /settings/colour; echo " $colour"` in "web" soon prints "green red"

  @KLT-037 @requires:nodes
  Rule: The kubelet registers its Node, and renews a Lease every 10 seconds

    Scenario: A kubelet has a Node, and a Lease that it keeps renewing
      Given a node $NODE
      Then Node "$NODE" has:
        | status.conditions[?(@.type=="Ready")].reason | [KubeletReady] |
        | status.allocatable.pods                      | (present)      |
      When I read Lease "$NODE" in namespace "kube-node-lease"
      And I note the response's "spec.renewTime" as $RENEWED
      Then Lease "$NODE" in namespace "kube-node-lease" soon has:
        | spec.renewTime                         | (not) $RENEWED |
        | spec.holderIdentity                    | $NODE          |
        | spec.leaseDurationSeconds              | 40             |
        | metadata.ownerReferences[*].apiVersion | [v1]           |
        | metadata.ownerReferences[*].kind       | [Node]         |
        | metadata.ownerReferences[*].name       | [$NODE]        |

  @KLT-059 @myth @requires:node-control
  Rule: A node's heartbeat is its Lease alone
    Myth: A heartbeat carries the state of the node and its containers.
    Those are written when they change.

    @slow
    Scenario: An idle node's status is not written for half a minute
      Given a node $NODE of its own
      And Pod "web" is started and ready
      And 25 seconds pass
      And I take note of Pod "web"
      And I take note of Node "$NODE"
      When 25 seconds pass
      Then Pod "web" is unchanged
      And Node "$NODE" is unchanged

  @KLT-051 @myth @requires:node-control
  Rule: What runs a node's system pods shows in their owners
    Myth: The control plane and kube-proxy are systemd services, like the kubelet.
    kubeadm runs the first as static pods, and the second as a DaemonSet. This shows the two mechanisms, and does not
    run kubeadm.

    Scenario: A static pod and a DaemonSet's pod have different owners
      Given a node $NODE of its own
      When the node's folder of static pods holds Pod "server" with:
        """
        spec:
          containers: [{}]
        """
      And DaemonSet "proxy" exists with:
        """
        spec:
          template: {spec: {schedulerName: null, nodeSelector: {kubernetes.io/hostname: $NODE}, tolerations: [{operator: Exists}]}}
        """
      Then the Pods soon are:
        | owner.kind | owner.name | spec.nodeName | status.phase |
        | Node       | $NODE      | $NODE         | Running      |
        | DaemonSet  | proxy      | $NODE         | Running      |

  @KLT-052 @requires:node-control
  Rule: A manifest in the kubelet's folder is a static pod, which the API shows as a mirror

    Background:
      Given a node $NODE of its own, whose kubelet has:
        """
        syncFrequency: 3s
        """
      And the node's folder of static pods holds Pod "web" with:
        """
        spec:
          containers: [{env: [{name: EDITION, value: first}]}]
        """
      And `echo $EDITION; touch /mark` in "web-$NODE" soon prints "first"

    Scenario: Deleting a mirror pod does not stop the static pod
      Given I take note of Pod "web-$NODE"
      When I delete Pod "web-$NODE" using "gracePeriodSeconds=0"
      Then Pod "web-$NODE" soon has:
        | metadata.uid                                        | (not) $UID |
        | metadata.annotations['kubernetes.io/config.mirror'] | (present)  |
      And `ls /mark` in "web-$NODE" soon prints "/mark"

    Scenario: A static pod follows its file's change and removal
      When the node's folder of static pods holds Pod "web" with:
        """
        spec:
          containers: [{env: [{name: EDITION, value: second}]}]
        """
      Then `echo $EDITION` in "web-$NODE" soon prints "second"
      When the node's static pod "web" is removed
      Then Pod "web-$NODE" is soon gone

  @KLT-056 @requires:node-control @requires:out-of-memory
  Rule: When the node as a whole runs out of memory, the kubelet records it

    Scenario: A node that runs out of memory gets an event
      Given a node $NODE of its own
      And Pod "web" is started and ready
      When the node runs out of memory
      Then the Events in namespace "default" using "fieldSelector=reason=SystemOOM,involvedObject.name=$NODE" soon are:
        | type    | message                              |
        | Warning | (starts with) System OOM encountered |

  @KLT-057 @requires:node-control
  Rule: A node that is short of disk says so, is tainted, and turns pods away

    Scenario: A disk threshold that cannot be met puts the node under disk pressure
      Given a node $NODE of its own, whose kubelet has:
        """
        evictionHard: {nodefs.available: 99.9%}
        """
      Then Node "$NODE" soon has:
        | status.conditions[?(@.type=="DiskPressure")].status | ["True"]                                    |
        | spec.taints[*].key                                  | (contains) node.kubernetes.io/disk-pressure |
      When Pod "web" is started
      Then Pod "web" soon has:
        | status.phase   | Failed                                             |
        | status.reason  | Evicted                                            |
        | status.message | (contains) The node had condition: [DiskPressure]. |

  @KLT-058 @requires:node-control
  Rule: Without a pod network the node is not ready, and pods wait

    Scenario: A node is not ready until its CNI configuration comes back
      Given a node $NODE of its own
      When the node loses its CNI configuration
      Then Node "$NODE" soon has:
        | status.conditions[?(@.type=="Ready")].status | ["False"] |
      When Pod "web" is started
      Then the events about Pod "web" soon include, in order:
        | type    | reason          | message                                                            |
        | Warning | NetworkNotReady | (contains) container runtime network not ready: NetworkReady=false |
      When the node gets its CNI configuration back
      Then Pod "web" is soon ready

  @KLT-060 @requires:node-control
  Rule: When a deleted pod's containers have stopped, its sandbox is stopped and all is removed

    Scenario: The runtime is asked to stop and remove a deleted pod's sandbox
      Given a node $NODE of its own
      And Pod "web" is started and ready
      When I delete Pod "web"
      Then the calls to the runtime for Pod "web" soon are, in order:
        | call             |
        | RunPodSandbox    |
        | CreateContainer  |
        | StartContainer   |
        | StopContainer    |
        | StopPodSandbox   |
        | RemoveContainer  |
        | RemovePodSandbox |

  @KLT-951 @requires:node-control @detail
  Rule: A mirror pod says where its static pod came from, belongs to its Node, and tolerates every NoExecute taint

    Scenario: A manifest is put into the kubelet's folder
      Given a node $NODE of its own
      When the node's folder of static pods holds Pod "web" with:
        """
        metadata: {annotations: {note: kept}}
        """
      And Pod "web-$NODE" soon has the condition Ready
      And $HASH is the "metadata.annotations['kubernetes.io/config.mirror']" of Pod "web-$NODE"
      Then Pod "web-$NODE" has:
        | metadata.annotations['kubernetes.io/config.source'] | file                                    |
        | metadata.annotations['kubernetes.io/config.hash']   | $HASH                                   |
        | metadata.annotations.note                           | kept                                    |
        | metadata.ownerReferences[*].apiVersion              | [v1]                                    |
        | metadata.ownerReferences[*].kind                    | [Node]                                  |
        | metadata.ownerReferences[*].controller              | [true]                                  |
        | spec.tolerations                                    | [{operator: Exists, effect: NoExecute}] |

  @KLT-952 @requires:node-control @detail
  Rule: The kubelet gives a reason for a node's lack of disk or of a network

    Scenario: A node has both troubles
      Given a node $NODE of its own, whose kubelet has:
        """
        evictionHard: {nodefs.available: 99.9%}
        """
      When the node loses its CNI configuration
      Then the conditions of Node "$NODE" soon include:
        | type         | status  | reason                 | message                      |
        | DiskPressure | "True"  | KubeletHasDiskPressure | kubelet has disk pressure    |
        | Ready        | "False" | KubeletNotReady        | (contains) network not ready |

  @KLT-2704 @requires:node-control
  Rule: A kubelet offers as many pods as its maxPods, and rejects one more

    Scenario: A second pod is sent to a node for one
      Given a node $NODE of its own, whose kubelet has:
        """
        maxPods: 1
        """
      And Pod "first" is started and ready
      When Pod "second" is started with:
        """
        spec: {nodeName: $NODE}
        """
      Then Pod "second" soon has:
        | status.phase   | Failed                                              |
        | status.reason  | OutOfpods                                           |
        | status.message | (contains) pods, requested: 1, used: 1, capacity: 1 |
      And Node "$NODE" has:
        | status.allocatable.pods | "1" |

  @KLT-2705 @requires:node-control @detail
  Rule: A kubelet rejects a pod that does not tolerate a NoExecute taint of its node

    Scenario: Two pods are sent to a tainted node, and one has the toleration
      Given a node $NODE of its own
      And I send Node "$NODE" this JSON patch:
        """
        - {op: add, path: /spec/taints/-, value: {key: repair, effect: NoExecute}}
        """
      And Pod "tolerant" is started and ready with:
        """
        spec: {nodeName: $NODE, tolerations: [{operator: Exists}]}
        """
      When Pod "plain" is started with:
        """
        spec: {nodeName: $NODE}
        """
      Then the Events using "fieldSelector=reason=TaintToleration" soon are:
        | involvedObject.name | type    | message                                                                           |
        | plain               | Warning | Predicate TaintToleration failed: node(s) had taints that the pod didn't tolerate |

  @KLT-2706 @requires:node-control @detail
  Rule: A kubelet restores the reason and the message of its node's condition Ready

    Scenario: Each is overwritten in turn, and the status is left as it is
      Given a node $NODE of its own
      When I send the status of Node "$NODE" this strategic merge patch:
        """
        status: {conditions: [{type: Ready, reason: Other}]}
        """
      Then the conditions of Node "$NODE" soon include:
        | type  | reason       |
        | Ready | KubeletReady |
      When I send the status of Node "$NODE" this strategic merge patch:
        """
        status: {conditions: [{type: Ready, message: other}]}
        """
      Then the conditions of Node "$NODE" soon include:
        | type  | message                                       |
        | Ready | (starts with) kubelet is posting ready status |
