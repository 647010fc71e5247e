@client @subject:client @client-requires:commands
Feature: What the commands make of their input
  Lists in a file, names from an image, selectors from an object, and a node's pods.

  Background:
    Given the client reaches the cluster through a recording proxy

  @CLI-920
  Rule: A List in a file stands for its items, each of which goes to the namespace that it names

    Scenario: A List of two ConfigMaps is created in two namespaces
      Given the file "list.yaml" holds:
        """
        apiVersion: v1
        kind: List
        items:
          - {apiVersion: v1, kind: ConfigMap, metadata: {name: here}}
          - {apiVersion: v1, kind: ConfigMap, metadata: {name: there, namespace: $OTHER_NAMESPACE}}
        """
      When the client runs `kubectl create -f list.yaml`
      Then ConfigMap "here" has:
        | metadata.namespace | $NAMESPACE |
      And ConfigMap "there" in namespace "$OTHER_NAMESPACE" has:
        | metadata.name | there |

  @CLI-921
  Rule: create deployment names its container after the image, without the registry, the tag or the digest

    Scenario Outline: A Deployment is made up on the client
      When the client runs `kubectl create deployment web --image <image> --dry-run=client -o json`
      Then the client's output has:
        | spec.template.spec.containers[0].name | <name>     |
        | spec.selector.matchLabels             | {app: web} |
        | spec.replicas                         | 1          |

      Examples:
        | case                           | image                               | name                     |
        | a registry and a tag           | registry.invalid:5000/team/shop:1.2 | shop                     |
        | a digest                       | shop@sha256:0123                    | shop                     |
        | signs that a name may not have | my_shop.v2                          | (starts with) my-shop-v2 |

  @CLI-922
  Rule: expose selects a pod by its labels and a Deployment by its matchLabels, and needs a selector that a Service can hold

    @assumes:own-labels
    Scenario: A pod without labels cannot be exposed, until it has one
      Given Pod "web" exists
      When the client runs `kubectl expose pod web --port=80`
      Then the client fails
      When the client runs `kubectl label pod web colour=red`
      And the client runs `kubectl expose pod web --port=80`
      Then Service "web" has:
        | spec.selector.colour     | red |
        | metadata.labels.colour   | red |
        | spec.ports[0].targetPort | 80  |
      And the client reports "service/web exposed"

    Scenario: Only a Deployment without matchExpressions is exposed
      Given Deployment "plain" exists with:
        """
        spec: {replicas: 0}
        """
      And Deployment "choosy" exists with:
        """
        spec: {replicas: 0, selector: {matchExpressions: [{key: track, operator: DoesNotExist}]}}
        """
      When the client runs `kubectl expose deployment choosy --port=80`
      Then the client fails
      When the client runs `kubectl expose deployment plain --port=80`
      Then Service "plain" has:
        | spec.selector | {app: web} |

  @CLI-923
  Rule: label says whether it has added a label, removed one or changed nothing

    Scenario Outline: A ConfigMap with one label is labelled
      Given ConfigMap "a" exists with:
        """
        metadata: {labels: {colour: red}}
        """
      When the client runs `kubectl label configmap a <change>`
      Then the client reports "configmap/a <report>"

      Examples:
        | case           | change     | report      |
        | a new label    | size=large | labeled     |
        | the same value | colour=red | not labeled |
        | a removal      | colour-    | unlabeled   |

  @CLI-924
  Rule: explain tells the type of a built-in field, through lists and maps

    Scenario Outline: A field of a built-in kind is explained
      When the client runs `kubectl explain <case>`
      Then the client's output has:
        | text | (contains) <heading> |
        | text | <more>               |

      Examples:
        | case                      | heading                           | more                           |
        | deployments.spec.replicas | FIELD: replicas <integer>         | (lacks) FIELDS:                |
        | deployments.spec          | FIELD: spec <DeploymentSpec>      | (starts with) GROUP:           |
        | pods.spec.containers      | FIELD: containers <[]Container>   | (contains) <string> -required- |
        | pods.spec.containers.args | FIELD: args <[]string>            | (starts with) KIND:            |
        | pods.metadata.labels      | FIELD: labels <map[string]string> | (contains) DESCRIPTION:        |

  @CLI-925
  Rule: describe shows an object's own events, and each container with its own state

    Scenario: A pod has two containers and one event, and another pod has an event too
      Given Pod "web" exists with:
        """
        spec: {containers: [{name: first, image: $IMAGE}, {name: second, image: $IMAGE}]}
        """
      And these objects exist:
        """
        {apiVersion: v1, kind: Event, metadata: {name: a}, reason: Noticed, involvedObject: {kind: Pod, namespace: $NAMESPACE, name: web, uid: $UID}}
        ---
        {apiVersion: v1, kind: Event, metadata: {name: b}, reason: Elsewhere, involvedObject: {kind: Pod, namespace: $NAMESPACE, name: db, uid: other}}
        """
      And I send the status of Pod "web" this merge patch:
        """
        status: {containerStatuses: [{name: second, restartCount: 7, state: {waiting: {}}}, {name: first, restartCount: 3, state: {running: {}}}]}
        """
      When the client runs `kubectl describe pod web`
      Then the lines of the client's output include, in order:
        | text               |
        | (contains) first:  |
        | (contains) Running |
        | (contains) second: |
        | (contains) Waiting |
        | (contains) Noticed |
      And the client's output has:
        | text | (lacks) Elsewhere |
      And the client's description has:
        | Node | <none> |

  @CLI-926 @disruptive
  Rule: drain cordons a node, and evicts nothing while one of its pods would be lost for good

    Background:
      Given these made-up nodes:
        | name  |
        | $NODE |
      And Pod "done" exists with:
        """
        spec: {nodeName: $NODE}
        """
      And Pod "done" succeeds

    Scenario Outline: A node is drained only once the pod that stands in the way has ended
      Given <case> "web" exists with:
        """
        spec: <spec>
        """
      And $POD is the name of one of the Pods using "fieldSelector=status.phase=Pending"
      When the client runs `kubectl drain $NODE <flag> --timeout 1m`
      Then the client fails, saying "<objection>"
      And Node "$NODE" has:
        | spec.unschedulable | true |
      And Pod "done" has:
        | metadata.deletionTimestamp | (absent) |
      When I delete <case> "web" using "propagationPolicy=Orphan&gracePeriodSeconds=0"
      And <case> "web" is soon gone
      And I delete all Pods using "fieldSelector=status.phase=Pending&gracePeriodSeconds=0"
      And the client runs `kubectl drain $NODE --ignore-daemonsets --timeout 1m`
      Then Pod "done" does not exist

      Examples:
        | case       | spec                                                                            | flag                | objection             |
        | Pod        | {nodeName: $NODE}                                                               | --ignore-daemonsets | declare no controller |
        | ReplicaSet | {template: {spec: {nodeName: $NODE, volumes: [{name: scratch, emptyDir: {}}]}}} | --ignore-daemonsets | local storage         |
        | DaemonSet  | {template: {spec: {nodeName: $NODE, tolerations: [{operator: Exists}]}}}        |                     | DaemonSet-managed     |

  @CLI-927 @detail
  Rule: view-last-applied does not fail for an object that was never applied

    Scenario: A ConfigMap has a last configuration only after an apply
      Given ConfigMap "a" exists
      When the client runs `kubectl apply view-last-applied configmap a`
      And the client applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      And the client runs `kubectl apply view-last-applied configmap a`
      Then the client's output has:
        | data.colour | red |

  @CLI-928 @requires:nodes @client-requires:pod-commands
  Rule: cp puts a file inside a folder that is there, and exec refuses a pod that has ended

    Scenario: A file is copied to the name of a folder
      Given Pod "web" is started and ready
      And the file "note" holds:
        """
        hello
        """
      When the client runs `kubectl cp note web:/tmp -c app`
      Then `cat /tmp/note` in "web" soon prints "hello"

    @assumes:no-sidecars
    Scenario Outline: exec opens no stream to a pod that is over
      Given Pod "over" is started with:
        """
        spec: {restartPolicy: Never, containers: [{script: exit <code>}]}
        """
      And Pod "web" is started and ready
      And Pod "over" soon has:
        | status.phase | <case> |
      When the client runs `kubectl exec over -- true`
      Then the client fails, saying "completed pod"
      And the client sends no stream requests
      When the client runs `kubectl exec web -- echo here`
      Then the client's output has:
        | text | here |

      Examples:
        | case      | code |
        | Succeeded | 0    |
        | Failed    | 1    |

  @CLI-929 @requires:nodes @client-requires:pod-commands
  Rule: port-forward to a Service takes the targetPort of the port that is asked for

    Scenario: A Service has two ports, and the second leads to the server
      Given these ready pods:
        | name | role   |
        | a    | server |
      And a Service for the servers, at $SERVICE_IP, with:
        """
        ports: [{name: closed, port: 80, targetPort: 9090}, {name: open, port: 81, targetPort: 8080}]
        """
      When the client starts `kubectl port-forward service/web :81`
      Then the page "/" from the client has:
        | text | a |
