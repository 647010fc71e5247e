@api @detail @since:1.34 @until:1.34
Feature: Fields whose feature gates are off in 1.34
  The schema has them, so no client is told of an unknown field. The server drops them before it validates the object.

  @API-1315
  Rule: A gated field of a pod is dropped, and what is beside it stays

    Scenario: A template loses its stop signal, restart rules, image volumes and certificates
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | at                 | with                                                                                                                                                          | returns                                                           |
        |                    | hostnameOverride: a                                                                                                                                           | .hostnameOverride = (absent)                                      |
        | .containers[0]     | lifecycle: {stopSignal: SIGHUP}                                                                                                                               | .lifecycle = (absent)                                             |
        | .containers[0]     | lifecycle: {stopSignal: SIGHUP, preStop: {sleep: {seconds: 1}}}                                                                                               | .lifecycle = {preStop: {sleep: {seconds: 1}}}                     |
        | .containers[0]     | restartPolicy: Never, restartPolicyRules: [{action: Stop}]                                                                                                    | .restartPolicy = (absent); .restartPolicyRules = (absent)         |
        | .containers[0]     | env: [{name: a, valueFrom: {fieldRef: {fieldPath: metadata.name}, fileKeyRef: {volumeName: a, path: a, key: a}}}]                                             | .env[0].valueFrom.fileKeyRef = (absent)                           |
        | .initContainers[0] | name: a, image: a, restartPolicy: Never                                                                                                                       | .restartPolicy = (absent)                                         |
        | .initContainers[0] | name: a, image: a, restartPolicy: Always                                                                                                                      | .restartPolicy = Always                                           |
        |                    | volumes: [{name: a, image: {reference: a}}, {name: b}], containers: [{name: a, image: a, volumeMounts: [{name: a, mountPath: /a}, {name: b, mountPath: /b}]}] | .volumes[*].name = [b]; .containers[0].volumeMounts[*].name = [b] |
        | .volumes[0]        | name: a, projected: {sources: [{clusterTrustBundle: {name: a, path: a}}, {podCertificate: {keyPath: b}}]}                                                     | .projected.sources = [{}, {}]                                     |

    Scenario: Every kind that holds a pod's spec drops such a field
      Given Pod "a" exists
      Then these reads and dry runs soon get these answers:
        | verb   | object                             | at                                  | with                                                                     | returns                                 |
        | create | Pod "b"                            | spec                                | hostnameOverride: a                                                      | .hostnameOverride = (absent)            |
        | create | PodTemplate "a"                    | template.spec                       | hostnameOverride: a, containers: [{name: a, image: a}]                   | .hostnameOverride = (absent)            |
        | create | DaemonSet "a"                      | spec.template.spec                  | hostnameOverride: a                                                      | .hostnameOverride = (absent)            |
        | create | StatefulSet "a"                    | spec.template.spec                  | hostnameOverride: a                                                      | .hostnameOverride = (absent)            |
        | create | Job "a"                            | spec.template.spec                  | hostnameOverride: a                                                      | .hostnameOverride = (absent)            |
        | create | CronJob "a"                        | spec.jobTemplate.spec.template.spec | hostnameOverride: a                                                      | .hostnameOverride = (absent)            |
        | change | the ephemeralcontainers of Pod "a" | spec.ephemeralContainers[0]         | name: a, image: a, restartPolicy: Never                                  | .restartPolicy = (absent)               |
        | change | the status of Pod "a"              | status                              | extendedResourceClaimStatus: {resourceClaimName: a, requestMappings: []} | .extendedResourceClaimStatus = (absent) |
        | change | the status of Pod "a"              | status.containerStatuses[0]         | name: app, allocatedResourcesStatus: [{name: a}]                         | .allocatedResourcesStatus = (absent)    |

  @API-1316
  Rule: A gated field of any other kind is dropped

    Scenario: Leases, nodes, workloads and storage lose their gated fields
      Given Deployment "a" exists with:
        """
        spec: {replicas: 0}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                       | at                                | with                                                                                                                                   | returns                                                        |
        | create | Lease "a"                    | spec                              | strategy: OldestEmulationVersion, preferredHolder: a                                                                                   | .strategy = (absent); .preferredHolder = (absent)              |
        | create | Node "$ID"                   | spec                              | configSource: {configMap: {namespace: a, name: a, kubeletConfigKey: a}}                                                                | .configSource = (absent)                                       |
        | create | Node "$ID"                   | status                            | config: {error: a}                                                                                                                     | .config = (absent)                                             |
        | create | StatefulSet "a"              | spec.updateStrategy.rollingUpdate | maxUnavailable: 2                                                                                                                      | . = {partition: 0}                                             |
        | create | HorizontalPodAutoscaler "a"  | spec.behavior                     | scaleUp: {tolerance: 1}, scaleDown: {tolerance: 1}                                                                                     | .scaleUp.tolerance = (absent); .scaleDown.tolerance = (absent) |
        | create | PersistentVolumeClaim "a"    | spec                              | accessModes: [ReadWriteOnce], resources: {requests: {storage: 1}}, dataSourceRef: {kind: PersistentVolumeClaim, namespace: a, name: b} | .dataSourceRef = (absent); .dataSource = (absent)              |
        | change | the status of Deployment "a" | status                            | terminatingReplicas: 1                                                                                                                 | .terminatingReplicas = (absent)                                |

    Scenario: Classes, slices and claims of devices lose their gated fields
      Given ResourceSlice "$ID" is drafted with:
        """
        spec: {driver: $GROUP, allNodes: true, pool: {name: a, resourceSliceCount: 1}, devices: [{name: a}]}
        """
      And ResourceClaim "a" exists with:
        """
        spec: {devices: {requests: [{name: a, exactly: {deviceClassName: a}}]}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                          | at                                   | with                                                                                                                                    | returns                                                        |
        | create | DeviceClass "$ID"               | spec                                 | extendedResourceName: example.com/a                                                                                                     | .extendedResourceName = (absent)                               |
        | create | ResourceSlice "$ID"             | spec                                 | perDeviceNodeSelection: true, sharedCounters: [{name: a, counters: {a: {value: 1}}}]                                                    | .perDeviceNodeSelection = (absent); .sharedCounters = (absent) |
        | create | ResourceSlice "$ID"             | spec.devices[0]                      | consumesCounters: [{counterSet: a}], nodeName: a, nodeSelector: {}, allNodes: true, allowMultipleAllocations: true                      | . = {name: a}                                                  |
        | create | ResourceSlice "$ID"             | spec.devices[0]                      | taints: [{key: a}], bindsToNode: true, bindingConditions: [a], bindingFailureConditions: [b]                                            | . = {name: a}                                                  |
        | create | ResourceSlice "$ID"             | spec.devices[0].capacity             | a: {value: 1, requestPolicy: {default: 1}}                                                                                              | .a = {value: "1"}                                              |
        | create | ResourceClaim "b"               | spec.devices.requests[0]             | name: a, exactly: {deviceClassName: a, capacity: {requests: {a: 1}}}                                                                    | .exactly.capacity = (absent)                                   |
        | create | ResourceClaimTemplate "b"       | spec.spec.devices.requests[0]        | name: a, exactly: {deviceClassName: a, capacity: {requests: {a: 1}}}                                                                    | .exactly.capacity = (absent)                                   |
        | change | the status of ResourceClaim "a" | status.allocation                    | allocationTimestamp: "2020-01-01T00:00:00Z"                                                                                             | .allocationTimestamp = (absent)                                |
        | change | the status of ResourceClaim "a" | status.allocation.devices.results[0] | request: a, driver: a, pool: a, device: a, shareID: a, consumedCapacity: {a: 1}, bindingConditions: [a], bindingFailureConditions: [b]  | . = {request: a, driver: a, pool: a, device: a}                |
        | change | the status of ResourceClaim "a" | status                               | allocation: {devices: {results: [{request: a, driver: a, pool: a, device: a}]}}, devices: [{driver: a, pool: a, device: a, shareID: a}] | .devices[0].shareID = (absent)                                 |
