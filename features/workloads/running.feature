@workloads @requires:nodes
Feature: Workloads whose pods run
  Here a scheduler places the pods and a kubelet runs them, so each status comes from what a container really does.

  @WKL-300
  Rule: Each replica of a workload runs its image, and answers at its own address

    Scenario Outline: A workload's one replica serves its hostname
      Given <case> "web" exists with:
        """
        spec:
          template:
            spec:
              schedulerName: null
              terminationGracePeriodSeconds: 1
              containers: [{name: app, image: "$IMAGE", command: [sh, -c, "hostname >/tmp/index.html; exec httpd -f -p 8080 -h /tmp"]}]
        """
      And $POD is the name of one of the Pods
      And Pod "client" is started and ready
      Then <case> "web" soon has:
        | status.availableReplicas | 1 |
      And $ADDRESS is the "status.podIP" of Pod "$POD"
      And connections from "client" to "$ADDRESS:8080" soon reach "$POD"

      Examples:
        | case                  |
        | Deployment            |
        | ReplicaSet            |
        | ReplicationController |
        | StatefulSet           |

  @WKL-301 @requires:two-nodes @disruptive
  Rule: A DaemonSet's pod runs on every node that takes pods, and comes back there when it is deleted

    Scenario: A DaemonSet runs on each of at least two nodes
      Given DaemonSet "agent" exists with:
        """
        spec:
          template:
            spec:
              schedulerName: null
              nodeSelector: {kubernetes.io/os: linux}
              containers: [{name: app, image: "$IMAGE", command: [sh, -c, "trap 'exit 0' TERM; sleep 1d & wait"]}]
        """
      And DaemonSet "agent" soon has:
        | status.numberAvailable   | (between) 2 100000 |
        | status.numberUnavailable | (absent)           |
      And $POD is the name of one of the Pods
      And $NODE is the "spec.nodeName" of Pod "$POD"
      When I delete Pod "$POD"
      Then the Pods using "fieldSelector=spec.nodeName=$NODE" soon are:
        | name       | status.phase |
        | (not) $POD | Running      |

  @WKL-302 @requires:node-control
  Rule: A DaemonSet's pod starts and stops as a node's label comes and goes

    Scenario: A DaemonSet's pod follows a node that is labelled and relabelled
      Given a node $NODE of its own
      And DaemonSet "agent" exists with:
        """
        spec:
          template:
            spec:
              schedulerName: null
              nodeSelector: {colour: blue-$ID}
              tolerations: [{operator: Exists}]
              containers: [{name: app, image: "$IMAGE", command: [sh, -c, "trap 'exit 0' TERM; sleep 1d & wait"]}]
        """
      And there are still no Pods
      When I send Node "$NODE" this merge patch:
        """
        metadata: {labels: {colour: blue-$ID}}
        """
      Then the Pods soon are:
        | spec.nodeName | status.phase |
        | $NODE         | Running      |
      When I send Node "$NODE" this merge patch:
        """
        metadata: {labels: {colour: green-$ID}}
        """
      Then there are soon no Pods

  @WKL-303 @assumes:no-sidecars
  Rule: With restartPolicy OnFailure a Job's container is retried within its pod, until it succeeds or the backoff limit is reached

    Scenario: A Job completes although each of its two tasks fails once
      When I create Job "batch" with:
        """
        spec:
          completions: 2
          parallelism: 2
          template:
            spec:
              schedulerName: null
              restartPolicy: OnFailure
              volumes: [{name: notes, emptyDir: {}}]
              containers:
              - name: app
                image: $IMAGE
                command: [sh, -c, "test -f /notes/tried && exit 0; touch /notes/tried; exit 1"]
                volumeMounts: [{name: notes, mountPath: /notes}]
        """
      Then Job "batch" soon has the condition Complete
      And the Pods are:
        | status.phase | status.containerStatuses[0].restartCount |
        | Succeeded    | 1                                        |
        | Succeeded    | 1                                        |

    Scenario: A Job whose task always fails is failed, and its pod is deleted
      When I create Job "batch" with:
        """
        spec:
          backoffLimit: 1
          template:
            spec:
              schedulerName: null
              restartPolicy: OnFailure
              containers: [{name: app, image: "$IMAGE", command: ["false"]}]
        """
      Then Job "batch" soon has the condition Failed with the reason BackoffLimitExceeded
      And there are soon no Pods

  @WKL-304 @assumes:no-sidecars
  Rule: The containers of an Indexed Job read their index, and their exit codes decide the Job

    Scenario Outline: Each container of an Indexed Job compares its index with its hostname
      When I create Job "batch" with:
        """
        spec:
          completions: 3
          parallelism: 3
          completionMode: Indexed
          backoffLimitPerIndex: 0
          template:
            spec:
              schedulerName: null
              containers:
              - name: app
                image: $IMAGE
                command: [sh, -c, 'test $(hostname) = batch-$JOB_COMPLETION_INDEX && test $JOB_COMPLETION_INDEX != <failing>']
        """
      Then Job "batch" soon has the condition <outcome>
      And Job "batch" has:
        | status.completedIndexes | <completed> |

      Examples:
        | case                 | failing | outcome  | completed |
        | all succeed          | none    | Complete | "0-2"     |
        | the middle one fails | 1       | Failed   | "0,2"     |

  @WKL-305 @requires:node-control
  Rule: A StatefulSet makes a pod again that its node has turned away, until the node takes it

    Scenario: A StatefulSet's pod runs once another pod gives up the host port
      Given a node $NODE of its own
      And Pod "holder" is started and ready with:
        """
        spec: {containers: [{ports: [{containerPort: 80, hostPort: 21017}]}]}
        """
      And I watch Pods using "labelSelector=app=web"
      When I create StatefulSet "db" with:
        """
        spec:
          template:
            spec:
              nodeName: $NODE
              containers:
              - name: app
                image: $IMAGE
                command: [sh, -c, "trap 'exit 0' TERM; sleep 1d & wait"]
                ports: [{containerPort: 80, hostPort: 21017}]
        """
      Then the events of watch 1 soon include, in order:
        | type    | name | status.phase |
        | DELETED | db-0 | Failed       |
        | ADDED   | db-0 | Pending      |
      When I delete Pod "holder"
      Then StatefulSet "db" soon has:
        | status.readyReplicas | 1 |

  @WKL-306
  Rule: A kubelet restores a status that somebody else has overwritten

    Scenario: A kubelet restores a pod's Ready, and keeps a condition that is not its own
      Given Pod "web" is started and ready
      When I send the status of Pod "web" this strategic merge patch:
        """
        status: {conditions: [{type: Ready, status: "False"}, {type: example.com/checked, status: "True"}]}
        """
      Then Pod "web" soon has:
        | status.conditions[?(@.type=="Ready")].status               | ["True"] |
        | status.conditions[?(@.type=="example.com/checked")].status | ["True"] |

    @requires:node-control
    Scenario: A kubelet corrects a false MemoryPressure on its node
      Given a node $NODE of its own
      When I send the status of Node "$NODE" this strategic merge patch:
        """
        status: {conditions: [{type: MemoryPressure, status: "True"}]}
        """
      Then Node "$NODE" soon has:
        | status.conditions[?(@.type=="MemoryPressure")].status | ["False"] |

  @WKL-307 @requires:node-control @slow
  Rule: In a kubelet's outage its pods lose Ready, and they get it back from the kubelet without a restart

    Scenario: A pod loses and regains Ready while its kubelet hangs for a minute
      Given a node $NODE of its own
      And Pod "web" is started and ready
      When the node's kubelet hangs
      And 30 seconds pass
      Then Node "$NODE" soon has:
        | status.conditions[?(@.type=="Ready")].status | [Unknown] |
      And Pod "web" soon has:
        | status.conditions[?(@.type=="Ready")].status | ["False"] |
      When the node's kubelet recovers
      Then Node "$NODE" soon has the condition Ready
      And Pod "web" is soon ready
      And the container "web/app" has:
        | restartCount | 0 |
