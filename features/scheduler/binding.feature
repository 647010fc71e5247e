@scheduler
Feature: From a new pod to a bound one
  The scheduler is a client of the API server like any other. It watches pods, and writes a Binding for each.

  @SCH-001 @myth @requires:component-flags
  Rule: The scheduler lists and watches pods at the API server
    Myth: The scheduler reads pods from etcd.
    Only the API server reads etcd.

    Scenario: The audit log shows the scheduler's requests for pods
      Given the API server's file "policy.yaml" holds:
        """
        apiVersion: audit.k8s.io/v1
        kind: Policy
        omitStages: [RequestReceived]
        rules: [{level: Metadata, resources: [{resources: [pods]}]}]
        """
      And an API server that nothing else uses runs with "--audit-policy-file=policy.yaml --audit-log-path=audit.log"
      When a scheduler starts
      Then the events in the audit log "audit.log" for the client "kube-scheduler" soon are, in order:
        | verb  | requestURI                                                                      |
        | list  | (contains) fieldSelector=status.phase%21%3DSucceeded%2Cstatus.phase%21%3DFailed |
        | watch | (contains) fieldSelector=status.phase%21%3DSucceeded%2Cstatus.phase%21%3DFailed |

  @SCH-002 @assumes:own-resources @assumes:no-sidecars
  Rule: Creating a pod does not assign it to a node

    @quick
    Scenario: The answer to a pod's create names no node
      When I create Pod "web" with:
        """
        spec: {schedulerName: null, nodeSelector: {kubernetes.io/hostname: $ID}}
        """
      Then the response is 201 with:
        | spec.nodeName | (absent)                               |
        | status        | {phase: Pending, qosClass: BestEffort} |

  @SCH-043 @assumes:no-sidecars @assumes:own-placement
  Rule: A pod is booked on its node before its binding is stored

    @disruptive
    Scenario: A burst of pods never overcommits a node
      Given these made-up nodes:
        | name  | cpu |
        | $NODE | 2   |
      When these pods are submitted:
        | name | cpu |
        | a    | 1   |
        | b    | 1   |
        | c    | 1   |
        | d    | 1   |
      Then the pods are soon placed like this:
        | pod | node  | because          |
        | a   | $NODE |                  |
        | b   | $NODE |                  |
        | c   | none  | Insufficient cpu |
        | d   | none  | Insufficient cpu |

    @requires:component-flags @requires:callbacks
    Scenario Outline: A pod's room is booked while a webhook holds its binding
      Given a cluster of its own, with no nodes and no scheduler
      And these made-up nodes:
        | name  | cpu |
        | $NODE | 1   |
      And these admission webhooks:
        | name | kind       | resources    | trouble | answer               | settings                                                            |
        | slow | validating | pods/binding | holds   | {allowed: <allowed>} | matchConditions: [{name: a, expression: "request.name == 'first'"}] |
      And a scheduler starts
      When these pods are submitted:
        | name   | cpu |
        | first  | 1   |
        | second | 1   |
      Then Pod "second" soon finds no node, because of "Insufficient cpu"
      And Pod "first" has:
        | spec.nodeName | (absent) |
      When the webhooks let go
      Then Pod "<winner>" is soon placed on "$NODE"

      Examples:
        | case           | allowed | winner |
        | and allows it  | true    | first  |
        | and refuses it | false   | second |

  @SCH-044
  Rule: A Binding sets the node and the condition PodScheduled, in one write

    Scenario: A Binding by hand can name a node that does not exist
      Given Pod "web" exists with:
        """
        spec: {schedulerName: nobody}
        """
      And I watch Pods using "resourceVersion=$VERSION"
      When I send POST "/api/v1/namespaces/$NAMESPACE/pods/web/binding" with this "application/yaml" body:
        """
        {metadata: {name: web}, target: {kind: Node, name: $ID}}
        """
      Then the response is 201 with:
        | status | Success |
      And the watch delivers:
        | type     | spec.nodeName | status.conditions[*].type | status.phase |
        | MODIFIED | $ID           | [PodScheduled]            | Pending      |

  @SCH-045
  Rule: A pod is bound once

    Scenario: Neither a second Binding nor an update moves a bound pod
      Given Pod "web" exists with:
        """
        spec: {schedulerName: nobody}
        """
      And Pod "web" is bound to Node "$ID"
      Then these reads and dry runs soon get these answers:
        | verb   | object        | with                    | answer | saying                                       |
        | create | Binding "web" | target: {name: other}   | 409    | pod web is already assigned to node "$ID"    |
        | patch  | Pod "web"     | spec: {nodeName: other} | 422    | pod updates may not change fields other than |

  @SCH-046 @disruptive @detail
  Rule: The scheduler records the binding in an event

    Scenario: A bound pod gets the event Scheduled
      Given these made-up nodes:
        | name  |
        | $NODE |
      When Pod "web" is submitted
      Then the Events using "fieldSelector=reason=Scheduled,involvedObject.name=web" soon are:
        | type   | action  | reportingComponent | message                                       |
        | Normal | Binding | default-scheduler  | Successfully assigned $NAMESPACE/web to $NODE |

  @SCH-051 @requires:component-flags
  Rule: A scheduling attempt reads nothing from the API server

    Scenario: Scheduling a pod costs one request about pods or nodes
      Given the API server's file "policy.yaml" holds:
        """
        apiVersion: audit.k8s.io/v1
        kind: Policy
        omitStages: [RequestReceived]
        rules: [{level: Metadata, verbs: [get, create], resources: [{resources: [nodes, pods, pods/binding]}]}]
        """
      And an API server that nothing else uses runs with "--audit-policy-file=policy.yaml --audit-log-path=audit.log"
      And these made-up nodes:
        | name  |
        | $NODE |
      And a scheduler starts
      When Pod "web" is submitted
      Then the Events soon are:
        | reason    |
        | Scheduled |
      And the events in the audit log "audit.log" for the client "kube-scheduler" soon are, in order:
        | verb   | objectRef.resource | objectRef.subresource |
        | create | pods               | binding               |
