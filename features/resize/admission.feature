@resize @since:1.36 @assumes:no-sidecars @assumes:own-resources
Feature: Resizes that the API server judges since 1.36
  Admission refuses what the pod's node could never grant, and an ordinary init container is no longer fixed.

  @RSZ-200 @disruptive
  Rule: A resize to more than the pod's node can allocate is refused at admission

    Scenario Outline: A resize is admitted up to what the node can allocate, and refused beyond it
      Given Node "$ID" exists with:
        """
        metadata: {labels: {kubernetes.io/os: linux}}
        spec: {unschedulable: true}
        status: {capacity: {cpu: 4, memory: 2Gi}, allocatable: {cpu: 2, memory: 1Gi}}
        """
      And Pod "web" exists with:
        """
        spec:
          nodeName: $ID
          containers:
            - {name: app, image: app, resources: {requests: {cpu: 500m, memory: 64Mi}}}
            - {name: other, image: app, resources: {requests: {cpu: 500m}}}
        """
      When I resize "web" to "requests: {<size>}"
      Then the response soon is <status> with:
        | <path> | <value> |

      Examples:
        | case                         | size           | status | path                                      | value          |
        | all of its CPU               | cpu: 1500m     | 200    | spec.containers[0].resources.requests.cpu | 1500m          |
        | more CPU, with its neighbour | cpu: 1501m     | 403    | details.causes[*].reason                  | [NodeCapacity] |
        | more memory                  | memory: 1025Mi | 403    | details.causes[*].reason                  | [NodeCapacity] |

  @RSZ-201 @disruptive
  Rule: A resize is refused at admission unless the pod's node is labelled as Linux

    Scenario: A pod on a Windows node cannot be resized
      Given Node "$ID" exists with:
        """
        metadata: {labels: {kubernetes.io/os: windows}}
        spec: {unschedulable: true}
        status: {capacity: {cpu: 4, memory: 2Gi}}
        """
      And Pod "web" exists with:
        """
        spec: {nodeName: $ID, containers: [{name: app, image: app, resources: {requests: {cpu: 500m}}}]}
        """
      When I resize "web" to "requests: {cpu: 600m}"
      Then the response soon is 403 with:
        | details.causes[*].reason | [UnsupportedPlatform] |

  @RSZ-202
  Rule: A resize needs the pod's node to exist, unless it changes nothing or the pod is not bound

    Scenario Outline: A resize is refused on a missing node, unless it changes nothing or the pod is not bound
      Given Pod "web" exists with:
        """
        spec: {nodeName: <node>, containers: [{name: app, image: app, resources: {requests: {cpu: 500m}}}]}
        """
      When I resize "web" to "requests: {cpu: <cpu>}"
      Then the response is <status>

      Examples:
        | case                             | node | cpu  | status |
        | on a missing node                | $ID  | 600m | 403    |
        | on a missing node, to equal size | $ID  | 0.5  | 200    |
        | not bound, to any size           | null | 9000 | 200    |

  @RSZ-203
  Rule: The CPU and memory of an ordinary init container can be resized

    Scenario: An init container's CPU request is raised, and its storage cannot be
      Given Pod "web" exists with:
        """
        spec: {initContainers: [{name: init, image: app, resources: {requests: {cpu: 100m}}}]}
        """
      When I resize "web/init" to "requests: {cpu: 200m}"
      Then Pod "web" has:
        | spec.initContainers[0].resources.requests.cpu | 200m |
      When I resize "web/init" to "requests: {ephemeral-storage: 1Gi}"
      Then the response is 422 Invalid
