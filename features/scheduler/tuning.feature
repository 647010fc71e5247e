@scheduler @requires:component-flags
Feature: Tuning a scheduler
  A scheduler's configuration weighs its plugins, turns them on and off at each extension point, and says when to ask an extender.

  @SCH-930
  Rule: The scheduler refuses a configuration with a repeated profile, or with a number outside its range

    Scenario Outline: The scheduler refuses to start with one bad value
      Given a cluster of its own, with no nodes and no scheduler
      When I start a scheduler with:
        """
        <configuration>
        """
      Then it refuses to start, saying '<message>'

      Examples:
        | case                                   | configuration                                                                    | message                                                                 |
        | two profiles of one name               | profiles: [{schedulerName: a}, {schedulerName: b}, {schedulerName: a}]           | profiles[2].schedulerName: Duplicate value                              |
        | a negative share of nodes              | percentageOfNodesToScore: -1                                                     | percentageOfNodesToScore: Invalid value: -1: not in valid range [0-100] |
        | a profile's share over 100             | profiles: [{schedulerName: a, percentageOfNodesToScore: 101}]                    | profiles[0].percentageOfNodesToScore                                    |
        | no first backoff                       | podInitialBackoffSeconds: 0                                                      | podInitialBackoffSeconds: Invalid value: 0: must be greater than 0      |
        | an extender that scores with no weight | extenders: [{urlPrefix: "http://127.0.0.1:1", prioritizeVerb: score, weight: 0}] | extenders[0].weight: Invalid value: 0: must have a positive weight      |

  @SCH-931
  Rule: A profile can weigh a plugin, choose the resources that count, and turn plugins on and off at one extension point

    Background:
      Given a cluster of its own, with no nodes and no scheduler
      And these made-up nodes:
        | name  | labels    |
        | $IDLE |           |
        | $BUSY | disk: ssd |
      And these pods are submitted:
        | name    | already on | container                                     |
        | counter | $BUSY      | resources: {requests: {cpu: 3, memory: 1Mi}}  |
        | hoarder | $IDLE      | resources: {requests: {cpu: 1m, memory: 2Gi}} |

    Scenario Outline: A pod prefers the node whose CPU is busy
      Given a scheduler starts with:
        """
        profiles: [{schedulerName: default-scheduler, <profile>}]
        """
      When Pod "web" is submitted with:
        """
        spec:
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: disk, operator: Exists}]}}]
        """
      Then Pod "web" is soon placed on "<node>"

      Examples:
        | case                           | profile                                                                                                                                                                                                                                                                          | node  |
        | the usual weights              | percentageOfNodesToScore: 100                                                                                                                                                                                                                                                    | $BUSY |
        | room weighs more in scoring    | plugins: {score: {enabled: [{name: NodeResourcesFit, weight: 50}]}}                                                                                                                                                                                                              | $IDLE |
        | room weighs more at all points | plugins: {multiPoint: {enabled: [{name: NodeResourcesFit, weight: 50}]}}                                                                                                                                                                                                         | $IDLE |
        | only room is scored            | plugins: {score: {disabled: [{name: "*"}], enabled: [{name: NodeResourcesFit}]}}                                                                                                                                                                                                 | $IDLE |
        | only room for memory is scored | plugins: {score: {disabled: [{name: "*"}], enabled: [{name: NodeResourcesFit}]}}, pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: LeastAllocated, resources: [{name: memory, weight: 50}, {name: cpu, weight: 1}, {name: example.com/gpu, weight: 1}]}}}] | $BUSY |

    Scenario: Without the plugin DefaultPreemption, an important pod waits
      Given a scheduler starts with:
        """
        profiles: [{schedulerName: default-scheduler, plugins: {postFilter: {disabled: [{name: DefaultPreemption}]}}}]
        """
      When these pods are submitted:
        | name   | cpu | priority |
        | urgent | 4   | 100      |
      Then Pod "urgent" soon finds no node, because of "Insufficient cpu"
      And the Pods still include:
        | name    | metadata.deletionTimestamp |
        | counter | (absent)                   |
        | hoarder | (absent)                   |

    Scenario: A profile turns every plugin off, and then names all but the one that counts requests
      Given a scheduler starts with:
        """
        profiles:
          - schedulerName: default-scheduler
            plugins:
              multiPoint:
                disabled: [{name: "*"}]
                enabled: [{name: SchedulingGates}, {name: PrioritySort}, {name: NodeUnschedulable}, {name: NodeName},
                          {name: TaintToleration}, {name: NodeAffinity}, {name: NodePorts}, {name: VolumeRestrictions},
                          {name: NodeVolumeLimits}, {name: VolumeBinding}, {name: VolumeZone}, {name: PodTopologySpread},
                          {name: InterPodAffinity}, {name: DynamicResources}, {name: DefaultPreemption},
                          {name: NodeResourcesBalancedAllocation}, {name: ImageLocality}, {name: DefaultBinder}]
        """
      When these pods are submitted:
        | name   | cpu | spec                       |
        | huge   | 100 | nodeSelector: {disk: ssd}  |
        | choosy | 1   | nodeSelector: {disk: tape} |
      Then the pods are soon placed like this:
        | pod    | node  |
        | huge   | $BUSY |
        | choosy | none  |

  @SCH-932 @requires:callbacks
  Rule: An extender gets whole nodes unless it has a cache of them, and only the pods that ask for a resource that it manages

    Background:
      Given a cluster of its own, with no nodes and no scheduler
      And these made-up nodes:
        | name   | status                                                              |
        | $IDLE  | allocatable: {cpu: 16, memory: 16Gi, pods: 110, example.com/gpu: 1} |
        | $SMALL | allocatable: {cpu: 2, memory: 16Gi, pods: 110, example.com/gpu: 1}  |
      And an extender at $EXTENDER
      And the extender rejects the node "$IDLE"

    Scenario: An extender without a cache filters Node objects
      Given a scheduler starts with:
        """
        extenders: [{urlPrefix: $EXTENDER/, filterVerb: filter}]
        """
      When these pods are submitted:
        | name | cpu |
        | web  | 1   |
      Then Pod "web" is soon placed on "$SMALL"
      And the calls to the extender are:
        | pod | nodes | hasWholeNodes |
        | web | 2     | true          |

    Scenario: An extender that manages a device is not asked about a pod without one
      Given a scheduler starts with:
        """
        extenders: [{urlPrefix: $EXTENDER, filterVerb: filter, nodeCacheCapable: true, managedResources: [{name: example.com/gpu}]}]
        """
      When these pods are submitted:
        | name   | container                                         |
        | plain  | resources: {requests: {cpu: 1}}                   |
        | device | resources: {limits: {cpu: 1, example.com/gpu: 1}} |
      Then the pods are soon placed like this:
        | pod    | node   |
        | plain  | $IDLE  |
        | device | $SMALL |
      And the calls to the extender are:
        | pod    | hasWholeNodes |
        | device | false         |
