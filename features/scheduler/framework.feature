@scheduler @requires:component-flags
Feature: The steps of an attempt
  PreFilter, then the filters on each node, then the scores. A configuration chooses the plugins, and can add extenders.

  Background:
    Given a cluster of its own, with no nodes and no scheduler

  @SCH-024
  Rule: The scheduler's PreFilter runs once, and can end the attempt, narrow the nodes or switch a filter off

    Background:
      Given these made-up nodes:
        | name |
        | $ONE |
        | $TWO |
      And a scheduler starts

    Scenario: PreFilter runs once for a plain pod
      When Pod "web" is submitted
      Then the scheduler's metrics soon have:
        | scheduler_plugin_evaluation_total{extension_point="PreFilter",plugin="NodeResourcesFit"} | 1 |
        | scheduler_plugin_evaluation_total{extension_point="Filter",plugin="NodeResourcesFit"}    | 2 |
        | scheduler_plugin_evaluation_total{extension_point="Filter",plugin="NodePorts"}           | 0 |
        | scheduler_plugin_evaluation_total{extension_point="Filter"}                              | 8 |

    Scenario: PreFilter ends the attempt of a pod whose claim is missing
      When these pods are submitted:
        | name | spec                                                           |
        | web  | volumes: [{name: data, persistentVolumeClaim: {claimName: c}}] |
      Then Pod "web" soon finds no node, because of '0/2 nodes are available: persistentvolumeclaim "c" not found'
      And the scheduler's metrics soon have:
        | scheduler_plugin_evaluation_total{extension_point="Filter"} | 0 |

    Scenario: PreFilter narrows the nodes for an affinity to a node's name
      When Pod "web" is submitted with:
        """
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [$TWO]}]}]
        """
      Then Pod "web" is soon placed on "$TWO"
      And the scheduler's metrics soon have:
        | scheduler_plugin_evaluation_total{extension_point="Filter",plugin="NodeResourcesFit"} | 1 |

  @SCH-025
  Rule: The scheduler's filters run in a fixed order

    Scenario: A node that fails every filter gives the next reason each time it is mended
      Given these made-up nodes:
        | name  | cpu | spec                                                                |
        | $NODE | 1   | unschedulable: true, taints: [{key: dedicated, effect: NoSchedule}] |
      And these pods are submitted:
        | name | already on | labels   | container                                  |
        | port | $NODE      |          | ports: [{containerPort: 80, hostPort: 80}] |
        | foe  | $NODE      | app: foe |                                            |
      And a scheduler starts
      When Pod "web" is submitted with:
        """
        spec:
          nodeSelector: {disk: ssd}
          containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80}], resources: {requests: {cpu: 2}}}]
          topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: disk, labelSelector: {matchLabels: {app: foe}}}]
        """
      Then Pod "web" soon finds no node, because of "node(s) were unschedulable"
      When I send Node "$NODE" this merge patch:
        """
        spec: {unschedulable: false}
        """
      Then Pod "web" soon finds no node, because of "node(s) had untolerated taint"
      When I send Node "$NODE" this merge patch:
        """
        spec: {taints: null}
        """
      Then Pod "web" soon finds no node, because of "node(s) didn't match Pod's node affinity/selector"
      When I send Node "$NODE" this merge patch:
        """
        metadata: {labels: {disk: ssd}}
        """
      Then Pod "web" soon finds no node, because of "node(s) didn't have free ports"
      When I delete Pod "port" using "gracePeriodSeconds=0"
      Then Pod "web" soon finds no node, because of "Insufficient cpu"
      When I send the status of Node "$NODE" this merge patch:
        """
        status: {allocatable: {cpu: 2}}
        """
      Then Pod "web" soon finds no node, because of "node(s) didn't match pod topology spread constraints"
      When I send Node "$NODE" this merge patch:
        """
        metadata: {labels: {zone: east}}
        """
      Then Pod "web" soon finds no node, because of "node(s) didn't match pod anti-affinity rules"
      When I delete Pod "foe" using "gracePeriodSeconds=0"
      Then Pod "web" is soon placed on "$NODE"

  @SCH-026
  Rule: The first filter that rejects a node is the last that sees it

    Scenario: A node that is cordoned and too small is rejected for the cordon alone
      Given these made-up nodes:
        | name    | spec                |
        | $CLOSED | unschedulable: true |
        | $OPEN   |                     |
      And a scheduler starts
      When these pods are submitted:
        | name | cpu |
        | huge | 100 |
      Then Pod "huge" soon finds no node, because of "0/2 nodes are available: 1 Insufficient cpu, 1 node(s) were unschedulable"
      And the scheduler's metrics soon have:
        | scheduler_plugin_evaluation_total{extension_point="Filter",plugin="NodeUnschedulable"} | 2 |
        | scheduler_plugin_evaluation_total{extension_point="Filter",plugin="TaintToleration"}   | 1 |

  @SCH-033
  Rule: A node takes no more volumes of a CSI driver than its CSINode allows

    Scenario Outline: A pod with a second CSI volume is placed only if the node's limit allows two
      Given these made-up nodes:
        | name  |
        | $NODE |
      And CSINode "$NODE" exists with:
        """
        spec: {drivers: [{name: disks.example, nodeID: a, allocatable: {count: <limit>}}]}
        """
      And the claims "one, two" are bound to volumes of the CSI driver "disks.example"
      And a scheduler starts
      When these pods are submitted:
        | name   | spec                                                             |
        | first  | volumes: [{name: data, persistentVolumeClaim: {claimName: one}}] |
        | second | volumes: [{name: data, persistentVolumeClaim: {claimName: two}}] |
      Then the pods are soon placed like this:
        | pod    | node   | because                         |
        | first  | $NODE  |                                 |
        | second | <node> | node(s) exceed max volume count |

      Examples:
        | case           | limit | node  |
        | over the limit | 1     | none  |
        | within it      | 2     | $NODE |

  @SCH-036
  Rule: The only feasible node is chosen without scoring

    Scenario Outline: Nodes are scored only when more than one is feasible
      Given these made-up nodes:
        | name   | cpu |
        | $LARGE | 8   |
        | $SMALL | 2   |
      And a scheduler starts
      When these pods are submitted:
        | name | cpu   |
        | web  | <cpu> |
      Then Pod "web" is soon placed on "$LARGE"
      And the scheduler's metrics soon have:
        | scheduler_framework_extension_point_duration_seconds_count{extension_point="Score"} | <rounds> |

      Examples:
        | case            | cpu | rounds |
        | one is feasible | 4   | 0      |
        | both are        | 2   | 1      |

  @SCH-039 @requires:callbacks
  Rule: With fewer than 100 nodes, every node is filtered

    Scenario: A small cluster has every node filtered although the configuration says 10 per cent
      Given 99 made-up nodes
      And an extender at $EXTENDER
      And a scheduler starts with:
        """
        percentageOfNodesToScore: 10
        extenders: [{urlPrefix: $EXTENDER, filterVerb: filter, nodeCacheCapable: true}]
        """
      When Pod "web" is submitted
      Then the calls to the extender soon are, in order:
        | nodes |
        | 99    |

  @SCH-040 @requires:callbacks
  Rule: With more than 100 nodes, the scheduler's search stops at a share of them, and at no fewer than 100

    Scenario: Three profiles search different shares of 220 nodes
      Given 220 made-up nodes
      And an extender at $EXTENDER
      And a scheduler starts with:
        """
        percentageOfNodesToScore: 50
        profiles:
          - {schedulerName: tenth, percentageOfNodesToScore: 10}
          - {schedulerName: half}
          - {schedulerName: all, percentageOfNodesToScore: 100}
        extenders: [{urlPrefix: $EXTENDER, filterVerb: filter, nodeCacheCapable: true}]
        """
      When these pods are submitted:
        | name | spec                 |
        | a    | schedulerName: tenth |
        | b    | schedulerName: half  |
        | c    | schedulerName: all   |
      Then the calls to the extender soon are, in order:
        | pod | nodes |
        | a   | 100   |
        | b   | 110   |
        | c   | 220   |

  @SCH-041 @requires:callbacks
  Rule: By default the scheduler searches 50 per cent of the nodes less one for every 125, starting where the last search ended

    Scenario: The searches for two pods cover different parts of 220 nodes
      The real scheduler filters 16 nodes at a time, so the two searches may share a few.
      Given 220 made-up nodes
      And an extender at $EXTENDER
      And a scheduler starts with:
        """
        extenders: [{urlPrefix: $EXTENDER, filterVerb: filter, nodeCacheCapable: true}]
        """
      When Pod "a" is submitted
      And Pod "b" is submitted
      Then the calls to the extender soon are, in order:
        | pod | nodes | newNodes         |
        | a   | 107   | 107              |
        | b   | 107   | (between) 50 107 |

  @SCH-042
  Rule: A scheduler configuration that makes no sense is refused, by field

    Scenario Outline: The scheduler refuses to start with one bad field
      When I start a scheduler with:
        """
        <configuration>
        """
      Then it refuses to start, saying '<message>'

      Examples:
        | case              | configuration                                               | message                                                                     |
        | no parallelism    | parallelism: 0                                              | parallelism: Invalid value: 0: should be an integer value greater than zero |
        | over 100 per cent | percentageOfNodesToScore: 101                               | percentageOfNodesToScore: Invalid value: 101: not in valid range [0-100]    |
        | a short limit     | {podInitialBackoffSeconds: 5, podMaxBackoffSeconds: 2}      | podMaxBackoffSeconds: Invalid value: 2                                      |
        | an unknown field  | paralelism: 2                                               | strict decoding error: unknown field "paralelism"                           |
        | an unknown plugin | profiles: [{plugins: {filter: {enabled: [{name: Magic}]}}}] | "Magic" does not exist                                                      |

    Scenario: The scheduler works with a parallelism of one
      Given these made-up nodes:
        | name  |
        | $NODE |
      And a scheduler starts with:
        """
        parallelism: 1
        """
      When Pod "web" is submitted
      Then Pod "web" is soon placed on "$NODE"

  @SCH-047 @myth
  Rule: The scheduler is extended by profiles of its built-in plugins, by extenders, or by another scheduler
    Myth: The scheduler loads Go plugins at run time.
    Its plugins are compiled in.

    Background:
      Given these made-up nodes:
        | name  |
        | $IDLE |
        | $BUSY |
      And these pods are submitted:
        | name | cpu | already on |
        | old  | 1   | $BUSY      |

    Scenario: Three profiles place pods differently, and an unknown scheduler name is ignored
      Given a scheduler starts with:
        """
        profiles:
          - schedulerName: default-scheduler
          - schedulerName: packer
            plugins: {multiPoint: {disabled: [{name: NodeResourcesBalancedAllocation}]}}
            pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]
          - schedulerName: careless
            plugins: {multiPoint: {disabled: [{name: NodeResourcesFit}]}}
        """
      When these pods are submitted:
        | name    | spec                  |
        | ignored | schedulerName: nobody |
        | packed  | schedulerName: packer |
        | spread  |                       |
      Then the pods are soon placed like this:
        | pod    | node  |
        | packed | $BUSY |
        | spread | $IDLE |
      When these pods are submitted:
        | name | cpu | spec                                                                   |
        | huge | 100 | schedulerName: careless, nodeSelector: {kubernetes.io/hostname: $IDLE} |
      Then Pod "huge" is soon placed on "$IDLE"
      And Pod "ignored" has:
        | status.conditions | (absent) |

    @requires:callbacks
    Scenario: An extender filters nodes
      Given an extender at $EXTENDER
      And the extender rejects the node "$IDLE"
      And a scheduler starts with:
        """
        extenders: [{urlPrefix: $EXTENDER, filterVerb: filter, nodeCacheCapable: true}]
        """
      When these pods are submitted:
        | name  | cpu |
        | small | 1   |
        | large | 4   |
      Then the pods are soon placed like this:
        | pod   | node  | because                                    |
        | small | $BUSY |                                            |
        | large | none  | 1 Insufficient cpu, 1 the extender says no |

    @requires:callbacks
    Scenario: An extender scores nodes
      Given an extender at $EXTENDER
      And the extender favours the node "$BUSY"
      And a scheduler starts with:
        """
        extenders: [{urlPrefix: $EXTENDER, prioritizeVerb: prioritize, weight: 1, nodeCacheCapable: true}]
        """
      When Pod "web" is submitted
      Then Pod "web" is soon placed on "$BUSY"

    @requires:callbacks
    Scenario: A pod is placed although an ignorable extender fails
      Given an extender at $EXTENDER
      And the extender fails 1000 times
      And a scheduler starts with:
        """
        extenders: [{urlPrefix: $EXTENDER, filterVerb: filter, ignorable: true, nodeCacheCapable: true}]
        """
      When Pod "web" is submitted
      Then Pod "web" is soon placed on "$IDLE"

    @requires:callbacks
    Scenario Outline: An extender that fails to score has no say
      Given an extender at $EXTENDER
      And the extender fails <failures> times
      And a scheduler starts with:
        """
        extenders: [{urlPrefix: $EXTENDER, prioritizeVerb: filter, weight: 1, nodeCacheCapable: true}]
        """
      When Pod "web" is submitted
      Then Pod "web" is soon placed on "$IDLE"
      And there is one call to the extender

      Examples:
        | case                     | failures |
        | it answers with an error | 1000     |
        | its answer is not a list | 0        |
