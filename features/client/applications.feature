@client @subject:client @requires:nodes @client-requires:commands
Feature: An application from the command line
  A ReplicationController of servers is created from a file, looked at, offered as a Service, scaled and deleted.

  Background:
    Given the client reaches the cluster through a recording proxy
    And the file "web.yaml" holds:
      """
      apiVersion: v1
      kind: ReplicationController
      metadata: {name: web}
      spec:
        replicas: 2
        template:
          metadata: {labels: {app: web}}
          spec:
            terminationGracePeriodSeconds: 1
            containers:
              - name: app
                image: $IMAGE
                command: [sh, -c, "echo hello >/tmp/index.html; exec httpd -f -p 8080 -h /tmp"]
                readinessProbe: {periodSeconds: 1, tcpSocket: {port: 8080}}
      """
    And the client runs `kubectl create -f web.yaml`
    And ReplicationController "web" soon has:
      | status.readyReplicas | 2 |

  @CLI-140
  Rule: A ReplicationController that a client creates, scales and deletes has as many serving pods as it was told

    Scenario: A ReplicationController serves from two pods, then one, two and none
      Given $POD is the name of one of the Pods
      And I send GET "/api/v1/namespaces/$NAMESPACE/pods/$POD:8080/proxy/"
      And the response soon is 200 with:
        | text | "hello\\n" |
      When the client runs `kubectl scale rc web --replicas=1`
      Then the Pods soon are:
        | status.phase |
        | Running      |
      When the client runs `kubectl scale rc web --replicas=2`
      Then the Pods soon are:
        | status.phase |
        | Running      |
        | Running      |
      When the client runs `kubectl delete rc web`
      Then there are soon no Pods
      And there are no ReplicationControllers

  @CLI-141
  Rule: expose makes a Service with the selector of a controller, or of another Service

    Scenario: Two exposed Services have their own ports, and both lead to the pods' port
      When the client runs `kubectl expose rc web --name=first --port=1234 --target-port=8080`
      And the client runs `kubectl expose service first --name=second --port=2345 --target-port=8080`
      Then the Services are:
        | name   | spec.selector | spec.ports                                      |
        | first  | {app: web}    | [{protocol: TCP, port: 1234, targetPort: 8080}] |
        | second | {app: web}    | [{protocol: TCP, port: 2345, targetPort: 8080}] |
      And the Endpoints soon are:
        | name   | subsets[*].ports[*].port | subsets[0].addresses[1].ip |
        | first  | [8080]                   | (present)                  |
        | second | [8080]                   | (present)                  |

  @CLI-142
  Rule: patch annotates a running pod of a controller

    Scenario: patch annotates one of a controller's two pods and leaves the other
      Given $POD is the name of one of the Pods
      When the client runs `kubectl patch pod $POD -p '{"metadata":{"annotations":{"x":"y"}}}'`
      Then the Pods are:
        | name       | metadata.annotations.x |
        | $POD       | y                      |
        | (not) $POD | (absent)               |

  @CLI-143
  Rule: describe tells people about an object, and about those that belong to it

    @assumes:own-images @assumes:no-sidecars @assumes:own-resources
    Scenario: describe shows a pod
      Given $POD is the name of one of the Pods
      And $NODE is the "spec.nodeName" of Pod "$POD"
      And $ADDRESS is the "status.podIP" of Pod "$POD"
      When the client runs `kubectl describe pod $POD`
      Then the client's description has:
        | Name          | $POD                      |
        | Namespace     | $NAMESPACE                |
        | Node          | (starts with) $NODE/      |
        | Labels        | app=web                   |
        | Annotations   | (present)                 |
        | Status        | Running                   |
        | IP            | $ADDRESS                  |
        | Controlled By | ReplicationController/web |
        | Image         | $IMAGE                    |
        | State         | Running                   |
        | QoS Class     | BestEffort                |

    @assumes:own-images
    Scenario: describe shows a ReplicationController with its pods
      When the client runs `kubectl describe rc web`
      Then the client's description has:
        | Name        | web                                            |
        | Selector    | app=web                                        |
        | Replicas    | 2 current / 2 desired                          |
        | Pods Status | 2 Running / 0 Waiting / 0 Succeeded / 0 Failed |
        | Image       | $IMAGE                                         |

    Scenario: describe shows a Service with its endpoints
      Given the client runs `kubectl expose rc web --port=80 --target-port=8080`
      And $ADDRESS is the "spec.clusterIP" of Service "web"
      And $ENDPOINT is the "subsets[0].addresses[1].ip" of Endpoints "web"
      And the EndpointSlices soon include:
        | endpoints[*].addresses[*] |
        | (contains) $ENDPOINT      |
      When the client runs `kubectl describe service web`
      Then the client's description has:
        | Selector         | app=web                   |
        | Type             | ClusterIP                 |
        | IP               | $ADDRESS                  |
        | Port             | <unset> 80/TCP            |
        | Endpoints        | (contains) $ENDPOINT:8080 |
        | Session Affinity | None                      |

    Scenario: describe shows a node with its pods
      Given $POD is the name of one of the Pods
      And $NODE is the "spec.nodeName" of Pod "$POD"
      And $KUBELET is the "status.nodeInfo.kubeletVersion" of Node "$NODE"
      When the client runs `kubectl describe node $NODE`
      Then the client's description has:
        | Name                      | $NODE               |
        | CreationTimestamp         | (present)           |
        | Conditions                | ""                  |
        | InternalIP                | (present)           |
        | Capacity                  | ""                  |
        | Kernel Version            | (present)           |
        | OS Image                  | (present)           |
        | Container Runtime Version | (present)           |
        | Kubelet Version           | $KUBELET            |
        | Non-terminated Pods       | (contains) in total |

    Scenario: describe shows a namespace
      When the client runs `kubectl describe namespace $NAMESPACE`
      Then the client's description has:
        | Name   | $NAMESPACE |
        | Labels | (present)  |
        | Status | Active     |
