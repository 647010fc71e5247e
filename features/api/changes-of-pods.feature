@api
Feature: What may change in a stored pod
  Each way of writing a pod, whether the pod itself, its status, its size or its ephemeral containers, allows changes of its own.

  @API-936
  Rule: An update of a pod may change only its images, shorten its deadline, add tolerations and remove gates

    @assumes:no-sidecars @assumes:own-placement
    Scenario: Images may change, and the rest of a container may not
      Given Pod "a" exists with:
        """
        spec: {initContainers: [{name: init, image: a}], activeDeadlineSeconds: 1000, tolerations: [{key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 5}]}
        """
      Then dry runs that change Pod "a" at "spec" get these answers:
        | at                 | with                             | causes                             | saying                                                               |
        | .containers[0]     | image: other                     | none                               |                                                                      |
        | .containers[0]     | image: ""                        | .image Required                    |                                                                      |
        | .containers[0]     | image: " a"                      | .image Invalid                     |                                                                      |
        | .containers[0]     | workingDir: /a                   | spec Forbidden                     | pod updates may not change fields other                              |
        | .initContainers[0] | image: other                     | none                               |                                                                      |
        | .initContainers[0] | image: ""                        | .image Required                    |                                                                      |
        | .initContainers[0] | workingDir: /a                   | spec Forbidden                     |                                                                      |
        | .containers[1]     | name: b, image: b                | spec.containers Forbidden          | pod updates may not add or remove containers                         |
        |                    | initContainers: null             | .initContainers Forbidden          |                                                                      |
        |                    | hostname: a                      | . Forbidden                        |                                                                      |
        |                    | nodeSelector: {a: b}             | . Forbidden                        |                                                                      |
        |                    | schedulingGates: [{name: a}]     | .schedulingGates[0].name Forbidden | only deletion is allowed, but found new scheduling gate 'a'          |
        |                    | terminationGracePeriodSeconds: 1 | . Forbidden                        |                                                                      |
        |                    | activeDeadlineSeconds: 1         | none                               |                                                                      |
        |                    | activeDeadlineSeconds: 1000      | none                               |                                                                      |
        |                    | activeDeadlineSeconds: 1001      | .activeDeadlineSeconds Invalid     | must be less than or equal to previous value                         |
        |                    | activeDeadlineSeconds: 0         | .activeDeadlineSeconds Invalid     |                                                                      |
        |                    | activeDeadlineSeconds: -1        | .activeDeadlineSeconds Invalid     |                                                                      |
        |                    | activeDeadlineSeconds: null      | .activeDeadlineSeconds Invalid     | must not update from a positive integer to nil value                 |
        | .tolerations[0]    | tolerationSeconds: 9             | none                               |                                                                      |
        | .tolerations[0]    | tolerationSeconds: null          | none                               |                                                                      |
        | .tolerations[0]    | key: b                           | spec.tolerations Forbidden         | existing toleration can not be modified except its tolerationSeconds |

    Scenario: A pod without a deadline can be given one, and one without gates cannot be given an affinity
      Given Pod "a" exists
      Then dry runs that change Pod "a" at "spec" get these answers:
        | with                                                                                       | causes                         |
        | activeDeadlineSeconds: 2147483647                                                          | none                           |
        | activeDeadlineSeconds: 2147483648                                                          | .activeDeadlineSeconds Invalid |
        | affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1}]}} | . Forbidden                    |

    Scenario: The annotations for AppArmor and for a mirror pod cannot come, go or change
      Given Pod "a" exists with:
        """
        {metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: runtime/default}}, spec: {initContainers: [{name: init, image: a}]}}
        """
      Then dry runs that change Pod "a" at "metadata.annotations" get these answers:
        | with                                                                 | causes                                                                                                                          | saying                                        |
        | container.apparmor.security.beta.kubernetes.io/app: null             | metadata.annotations[container.apparmor.security.beta.kubernetes.io/app] Forbidden                                              | may not remove or update AppArmor annotations |
        | container.apparmor.security.beta.kubernetes.io/app: unconfined       | metadata.annotations[container.apparmor.security.beta.kubernetes.io/app] Forbidden                                              |                                               |
        | container.apparmor.security.beta.kubernetes.io/init: runtime/default | metadata.annotations[container.apparmor.security.beta.kubernetes.io/init] Forbidden                                             |                                               |
        | other: a                                                             | none                                                                                                                            |                                               |
        | controller.kubernetes.io/pod-deletion-cost: "1"                      | none                                                                                                                            |                                               |
        | controller.kubernetes.io/pod-deletion-cost: x                        | metadata.annotations[controller.kubernetes.io/pod-deletion-cost] Invalid                                                        |                                               |
        | kubernetes.io/config.mirror: a                                       | (detail) metadata.annotations[kubernetes.io/config.mirror] Forbidden, metadata.annotations[kubernetes.io/config.mirror] Invalid | may not add mirror pod annotation             |
      And dry runs that change the status of Pod "a" at "metadata.annotations" get these answers:
        | with                                                     | causes                                                                             |
        | container.apparmor.security.beta.kubernetes.io/app: null | metadata.annotations[container.apparmor.security.beta.kubernetes.io/app] Forbidden |
        | controller.kubernetes.io/pod-deletion-cost: x            | metadata.annotations[controller.kubernetes.io/pod-deletion-cost] Invalid           |

  @API-937
  Rule: While a pod is gated, its choice of nodes may be narrowed and not widened

    Scenario: Selectors and terms may grow, and gates may go
      Given Pod "a" exists with:
        """
        spec: {schedulingGates: [{name: a}, {name: b}], nodeSelector: {a: x, b: x}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}, {key: b, operator: Exists}]}, {matchFields: [{key: metadata.name, operator: In, values: [a]}]}, {}]}}}}
        """
      Then dry runs that change Pod "a" at "spec" get these answers:
        | with                                                                                          | causes                                                                                          | saying                                                                      |
        | schedulingGates: null                                                                         | none                                                                                            |                                                                             |
        | schedulingGates: [{name: b}]                                                                  | none                                                                                            |                                                                             |
        | schedulingGates: [{name: b}, {name: c}]                                                       | .schedulingGates[1].name Forbidden                                                              |                                                                             |
        | nodeSelector: {c: x}                                                                          | none                                                                                            |                                                                             |
        | nodeSelector: {a: z}                                                                          | .nodeSelector Invalid                                                                           |                                                                             |
        | nodeSelector: {b: null}                                                                       | .nodeSelector Invalid                                                                           |                                                                             |
        | nodeSelector: null                                                                            | .nodeSelector Invalid                                                                           | only additions to spec.nodeSelector are allowed (no mutations or deletions) |
        | affinity: null                                                                                | .affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms Invalid | no additions/deletions to non-empty NodeSelectorTerms list are allowed      |
        | affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a}]}} | . Forbidden                                                                                     |                                                                             |
      And dry runs that change Pod "a" at "spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms" get these answers:
        | at                      | with                                                           | causes                                                                                                 | saying                                                 |
        | [0].matchExpressions[2] | key: c, operator: Exists                                       | none                                                                                                   |                                                        |
        | [0].matchExpressions[1] | key: c                                                         | spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0] Invalid |                                                        |
        | [0]                     | matchFields: [{key: metadata.name, operator: In, values: [a]}] | none                                                                                                   |                                                        |
        | [0]                     | matchExpressions: null                                         | . Invalid                                                                                              | only additions are allowed (no mutations or deletions) |
        | [1]                     | matchExpressions: [{key: c, operator: Exists}]                 | none                                                                                                   |                                                        |
        | [1]                     | matchFields: [{key: metadata.name, operator: In, values: [b]}] | . Invalid                                                                                              |                                                        |
        | [2]                     | matchExpressions: [{key: c, operator: Exists}]                 | . Invalid                                                                                              |                                                        |
        | [3]                     | matchExpressions: [{key: c, operator: Exists}]                 | spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms Invalid    |                                                        |

    Scenario: A gated pod without an affinity can be given one
      Given Pod "a" exists with:
        """
        spec: {schedulingGates: [{name: a}]}
        """
      Then dry runs that change Pod "a" at "spec" get these answers:
        | with                                                                                                                                                | causes      |
        | nodeSelector: {a: b}                                                                                                                                | none        |
        | affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}}} | none        |
        | hostname: a                                                                                                                                         | . Forbidden |

  @API-938
  Rule: An ephemeral container has no ports, probes or resources, and stays as it was added

    Scenario: What would make it part of the pod's service is refused
      Given Pod "a" exists with:
        """
        spec: {volumes: [{name: v}], initContainers: [{name: init, image: a}]}
        """
      Then dry runs that change the ephemeralcontainers of Pod "a" at "spec.ephemeralContainers[0]" get these answers:
        | with                                                                        | causes                                 | returns                                                     | saying                                                          |
        | name: debug, image: a                                                       | none                                   |                                                             |                                                                 |
        | name: app, image: a                                                         | .name Duplicate                        |                                                             |                                                                 |
        | name: init, image: a                                                        | .name Duplicate                        |                                                             |                                                                 |
        | name: a, image: " a"                                                        | .image Invalid                         |                                                             |                                                                 |
        | name: a, image: a, targetContainerName: app                                 | none                                   |                                                             |                                                                 |
        | name: a, image: a, targetContainerName: init                                | none                                   |                                                             |                                                                 |
        | name: a, image: a, targetContainerName: a                                   | .targetContainerName NotFound          |                                                             | spec.ephemeralContainers[0].targetContainerName: Not found: "a" |
        | name: a, image: a, ports: [{containerPort: 1}]                              | .ports Forbidden                       |                                                             | cannot be set for an Ephemeral Container                        |
        | name: a, image: a, resources: {limits: {cpu: 1}}                            | .resources Forbidden                   |                                                             |                                                                 |
        | name: a, image: a, livenessProbe: {grpc: {port: 1}}                         | .livenessProbe Forbidden               |                                                             |                                                                 |
        | name: a, image: a, readinessProbe: {grpc: {port: 1}}                        | .readinessProbe Forbidden              |                                                             |                                                                 |
        | name: a, image: a, startupProbe: {grpc: {port: 1}}                          | .startupProbe Forbidden                |                                                             |                                                                 |
        | name: a, image: a, lifecycle: {}                                            | .lifecycle Forbidden                   |                                                             |                                                                 |
        | name: a, image: a, volumeMounts: [{name: v, mountPath: /v}]                 | none                                   |                                                             |                                                                 |
        | name: a, image: a, volumeMounts: [{name: v, mountPath: /v, subPath: a}]     | .volumeMounts[0].subPath Forbidden     |                                                             |                                                                 |
        | name: a, image: a, volumeMounts: [{name: v, mountPath: /v, subPathExpr: a}] | .volumeMounts[0].subPathExpr Forbidden |                                                             |                                                                 |
        | name: a, image: a                                                           |                                        | .imagePullPolicy = Always; .terminationMessagePolicy = File |                                                                 |

    @since:1.33
    Scenario: An ephemeral container has no resize policy
      Given Pod "a" exists with:
        """
        spec: {volumes: [{name: v}], initContainers: [{name: init, image: a}]}
        """
      Then dry runs that change the ephemeralcontainers of Pod "a" at "spec.ephemeralContainers[0]" get these answers:
        | with                                                                               | causes                  |
        | name: a, image: a, resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}] | .resizePolicy Forbidden |

    Scenario: One that has been added cannot change or go, and the subresource writes nothing else
      Given Pod "a" exists
      And I send the ephemeralcontainers of Pod "a" this merge patch:
        """
        spec: {ephemeralContainers: [{name: a, image: a}, {name: b, image: a}]}
        """
      Then dry runs that change the ephemeralcontainers of Pod "a" at "spec" get these answers:
        | with                                                                                 | causes                         | returns              | saying                                               |
        | ephemeralContainers: null                                                            | .ephemeralContainers Forbidden |                      |                                                      |
        | ephemeralContainers: [{name: a, image: a}]                                           | .ephemeralContainers Forbidden |                      | existing ephemeral containers "b" may not be removed |
        | ephemeralContainers: [{name: a, image: b}, {name: b, image: a}]                      | .ephemeralContainers Forbidden |                      | existing ephemeral containers "a" may not be changed |
        | ephemeralContainers: [{name: b, image: a}, {name: a, image: a}, {name: c, image: a}] | none                           |                      |                                                      |
        | hostname: a                                                                          |                                | .hostname = (absent) |                                                      |

  @API-939
  Rule: A pod's status holds only sound addresses, users and claims

    Scenario: A pod has one address of each family, and the first of its node's is hostIP
      Given Pod "a" exists with:
        """
        spec: {resourceClaims: [{name: a, resourceClaimTemplateName: a}]}
        """
      Then dry runs that change the status of Pod "a" at "status" get these answers:
        | with                                                                                            | causes                                                              | returns                                                                                                         | saying                                                        |
        | podIP: web                                                                                      | .podIPs[0] Invalid                                                  |                                                                                                                 | must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff) |
        | podIPs: [{ip: 192.0.2.1}, {ip: "2001:db8::1"}]                                                  | none                                                                |                                                                                                                 |                                                               |
        | podIPs: [{ip: 192.0.2.1}, {ip: 192.0.2.2}]                                                      | .podIPs Invalid                                                     |                                                                                                                 | may specify no more than one IP for each IP family            |
        | podIPs: [{ip: 192.0.2.1}, {ip: web}]                                                            | (detail) .podIPs InternalError, .podIPs Invalid, .podIPs[1] Invalid |                                                                                                                 | Internal error: failed to check for dual stack                |
        | podIPs: [{ip: 192.0.2.1}, {ip: "2001:db8::1"}, {ip: 192.0.2.2}]                                 | .podIPs Invalid                                                     |                                                                                                                 |                                                               |
        | hostIP: 192.0.2.1, hostIPs: [{ip: 192.0.2.1}]                                                   | none                                                                |                                                                                                                 |                                                               |
        | hostIP: 192.0.2.1, hostIPs: [{ip: 192.0.2.2}]                                                   | .hostIPs[0].ip Invalid                                              |                                                                                                                 | must be equal to `hostIP`                                     |
        | hostIP: 192.0.2.1, hostIPs: [{ip: 192.0.2.1}, {ip: 192.0.2.2}]                                  | .hostIPs Invalid                                                    |                                                                                                                 |                                                               |
        | hostIPs: [{ip: 192.0.2.1}]                                                                      | .hostIPs[0].ip Invalid                                              |                                                                                                                 |                                                               |
        | podIP: 192.0.2.1                                                                                |                                                                     | .podIPs = [{ip: "192.0.2.1"}]                                                                                   |                                                               |
        | podIP: 192.0.2.1, podIPs: [{ip: 192.0.2.2}]                                                     |                                                                     | .podIPs = [{ip: "192.0.2.1"}]                                                                                   |                                                               |
        | podIPs: [{ip: 192.0.2.2}]                                                                       |                                                                     | .podIP = 192.0.2.2                                                                                              |                                                               |
        | nominatedNodeName: a.b                                                                          | none                                                                |                                                                                                                 |                                                               |
        | nominatedNodeName: A                                                                            | .nominatedNodeName Invalid                                          |                                                                                                                 |                                                               |
        | qosClass: Guaranteed                                                                            | .qosClass Invalid                                                   |                                                                                                                 |                                                               |
        | qosClass: null                                                                                  |                                                                     | .qosClass = (present)                                                                                           |                                                               |
        | containerStatuses: [{name: app, allocatedResources: {cpu: 1u}, resources: {limits: {cpu: 1u}}}] |                                                                     | .containerStatuses[0].allocatedResources = {cpu: "1m"}; .containerStatuses[0].resources = {limits: {cpu: "1m"}} |                                                               |

    @since:1.34
    Scenario: A pod's status has sound conditions, generations and claims
      Given Pod "a" exists with:
        """
        spec: {resourceClaims: [{name: a, resourceClaimTemplateName: a}]}
        """
      Then dry runs that change the status of Pod "a" at "status" get these answers:
        | with                                                                                                   | causes                                                                                                                                                                                | saying                                                   |
        | conditions: [{type: "a b", status: "True"}]                                                            | (detail) .conditions[0].Type Invalid                                                                                                                                                  |                                                          |
        | observedGeneration: -1                                                                                 | .observedGeneration Invalid                                                                                                                                                           |                                                          |
        | conditions: [{type: A, status: "True", observedGeneration: -1}]                                        | .conditions[0].observedGeneration Invalid                                                                                                                                             |                                                          |
        | resourceClaimStatuses: [{name: a}]                                                                     | none                                                                                                                                                                                  |                                                          |
        | resourceClaimStatuses: [{name: b}]                                                                     | .resourceClaimStatuses[0].name Invalid                                                                                                                                                | must match the name of an entry in `spec.resourceClaims` |
        | resourceClaimStatuses: [{name: a}, {name: a}]                                                          | .resourceClaimStatuses[1].name Duplicate                                                                                                                                              |                                                          |
        | resourceClaimStatuses: [{name: a, resourceClaimName: A}]                                               | .resourceClaimStatuses[0].name Invalid                                                                                                                                                |                                                          |
        | containerStatuses: [{name: app, user: {linux: {uid: -1, gid: -1, supplementalGroups: [-1]}}}]          | .containerStatuses[0].user.linux.gid Invalid, .containerStatuses[0].user.linux.supplementalGroups[0] Invalid, .containerStatuses[0].user.linux.uid Invalid                            |                                                          |
        | initContainerStatuses: [{name: app, user: {linux: {uid: -1, gid: -1, supplementalGroups: [-1]}}}]      | .initContainerStatuses[0].user.linux.gid Invalid, .initContainerStatuses[0].user.linux.supplementalGroups[0] Invalid, .initContainerStatuses[0].user.linux.uid Invalid                |                                                          |
        | ephemeralContainerStatuses: [{name: app, user: {linux: {uid: -1, gid: -1, supplementalGroups: [-1]}}}] | .ephemeralContainerStatuses[0].user.linux.gid Invalid, .ephemeralContainerStatuses[0].user.linux.supplementalGroups[0] Invalid, .ephemeralContainerStatuses[0].user.linux.uid Invalid |                                                          |

    @assumes:own-security-context
    Scenario: A Windows pod's status may leave out its user, or leave it empty
      Given Pod "a" exists with:
        """
        spec: {os: {name: windows}}
        """
      Then dry runs that change the status of Pod "a" at "status.containerStatuses[0]" get these answers:
        | with                | causes |
        | name: app           | none   |
        | name: app, user: {} | none   |

    @since:1.33 @assumes:own-security-context
    Scenario: A Windows pod's status is refused if it names a Linux user
      Given Pod "a" exists with:
        """
        spec: {os: {name: windows}}
        """
      Then dry runs that change the status of Pod "a" at "status.containerStatuses[0]" get these answers:
        | with                                       | causes                | saying                          |
        | name: app, user: {linux: {uid: 1, gid: 1}} | .user.linux Forbidden | cannot be set for a windows pod |

    @since:1.34
    Scenario: A writer that leaves out an observed generation does not clear it, and none changes the owners
      Given Pod "a" exists
      And I send the status of Pod "a" this merge patch:
        """
        status: {observedGeneration: 1, conditions: [{type: A, status: "True", observedGeneration: 1}, {type: B, status: "True", observedGeneration: 2}]}
        """
      Then dry runs that change the status of Pod "a" get these answers:
        | with                                                                      | returns                                            |
        | status: {observedGeneration: null}                                        | status.observedGeneration = 1                      |
        | status: {conditions: [{type: A, status: "False"}]}                        | status.conditions[0].observedGeneration = 1        |
        | status: {conditions: [{type: B, status: "False"}]}                        | status.conditions[0].observedGeneration = 2        |
        | status: {conditions: [{type: C, status: "False"}]}                        | status.conditions[0].observedGeneration = (absent) |
        | metadata: {ownerReferences: [{apiVersion: v1, kind: A, name: a, uid: a}]} | metadata.ownerReferences = (absent)                |

  @API-940
  Rule: A container that has ended is reported as running again only if its pod restarts it

    Scenario: Under the policy Never, only a sidecar runs again
      Given Pod "a" exists with:
        """
        spec: {restartPolicy: Never, initContainers: [{name: init, image: a}, {name: side, image: a, restartPolicy: Always}], containers: [{name: good, image: a}, {name: bad, image: a}]}
        """
      And I send the status of Pod "a" this merge patch:
        """
        status: {initContainerStatuses: [{name: init, state: {terminated: {exitCode: 1}}}, {name: side, state: {terminated: {exitCode: 0}}}], containerStatuses: [{name: good, state: {terminated: {exitCode: 0}}}, {name: bad, state: {terminated: {exitCode: 1}}}], ephemeralContainerStatuses: [{name: debug, state: {terminated: {exitCode: 1}}}]}
        """
      Then dry runs that change the status of Pod "a" at "status" get these answers:
        | at                                   | with                          | causes      | saying                                          |
        | .initContainerStatuses[0].state      | terminated: null, running: {} | . Forbidden |                                                 |
        | .initContainerStatuses[1].state      | terminated: null, running: {} | none        |                                                 |
        | .containerStatuses[0].state          | terminated: null, running: {} | . Forbidden | may not be transitioned to non-terminated state |
        | .containerStatuses[1].state          | terminated: null, running: {} | . Forbidden |                                                 |
        | .ephemeralContainerStatuses[0].state | terminated: null, running: {} | . Forbidden |                                                 |
        | .ephemeralContainerStatuses[0].state | terminated: {exitCode: 2}     | none        |                                                 |

    Scenario: Under the policy OnFailure, a sidecar and what failed run again
      Given Pod "a" exists with:
        """
        spec: {restartPolicy: OnFailure, initContainers: [{name: init, image: a}, {name: side, image: a, restartPolicy: Always}], containers: [{name: good, image: a}, {name: bad, image: a}]}
        """
      And I send the status of Pod "a" this merge patch:
        """
        status: {initContainerStatuses: [{name: init, state: {terminated: {exitCode: 1}}}, {name: side, state: {terminated: {exitCode: 0}}}], containerStatuses: [{name: good, state: {terminated: {exitCode: 0}}}, {name: bad, state: {terminated: {exitCode: 1}}}], ephemeralContainerStatuses: [{name: debug, state: {terminated: {exitCode: 1}}}]}
        """
      Then dry runs that change the status of Pod "a" at "status" get these answers:
        | at                                   | with                          | causes      |
        | .initContainerStatuses[0].state      | terminated: null, running: {} | none        |
        | .initContainerStatuses[1].state      | terminated: null, running: {} | none        |
        | .containerStatuses[0].state          | terminated: null, running: {} | . Forbidden |
        | .containerStatuses[1].state          | terminated: null, running: {} | none        |
        | .ephemeralContainerStatuses[0].state | terminated: null, running: {} | . Forbidden |
        | .ephemeralContainerStatuses[0].state | terminated: {exitCode: 2}     | none        |

    Scenario: Under the policy Always, all but an ephemeral container run again
      Given Pod "a" exists with:
        """
        spec: {restartPolicy: Always, initContainers: [{name: init, image: a}, {name: side, image: a, restartPolicy: Always}], containers: [{name: good, image: a}, {name: bad, image: a}]}
        """
      And I send the status of Pod "a" this merge patch:
        """
        status: {initContainerStatuses: [{name: init, state: {terminated: {exitCode: 1}}}, {name: side, state: {terminated: {exitCode: 0}}}], containerStatuses: [{name: good, state: {terminated: {exitCode: 0}}}, {name: bad, state: {terminated: {exitCode: 1}}}], ephemeralContainerStatuses: [{name: debug, state: {terminated: {exitCode: 1}}}]}
        """
      Then dry runs that change the status of Pod "a" at "status" get these answers:
        | at                                   | with                          | causes      |
        | .initContainerStatuses[0].state      | terminated: null, running: {} | none        |
        | .initContainerStatuses[1].state      | terminated: null, running: {} | none        |
        | .containerStatuses[0].state          | terminated: null, running: {} | none        |
        | .containerStatuses[1].state          | terminated: null, running: {} | none        |
        | .ephemeralContainerStatuses[0].state | terminated: null, running: {} | . Forbidden |
        | .ephemeralContainerStatuses[0].state | terminated: {exitCode: 2}     | none        |

  @API-941 @since:1.34 @assumes:own-resources @assumes:no-sidecars
  Rule: A resize changes only CPU and memory, and keeps the containers and the class of service

    Scenario: Amounts may change, and nothing may be removed, renamed or added
      Given Pod "a" exists with:
        """
        spec: {containers: [{name: a, image: a, resources: {requests: {cpu: 1, memory: 1Gi, ephemeral-storage: 1Gi}, limits: {cpu: 2}}}, {name: b, image: a}], initContainers: [{name: side, image: a, restartPolicy: Always, resources: {requests: {cpu: 1}}}]}
        """
      Then dry runs that change the resize of Pod "a" at "spec" get these answers:
        | at                 | with                                                                 | causes                        | returns    | saying                                                           |
        | .containers[0]     | resources: {requests: {cpu: 2}}                                      | none                          |            |                                                                  |
        | .containers[0]     | resources: {requests: {cpu: 3}}                                      | .resources.requests Invalid   |            | must be less than or equal to cpu limit of 2                     |
        | .containers[0]     | resources: {requests: {memory: 2Gi}}                                 | none                          |            |                                                                  |
        | .containers[0]     | resources: {requests: {memory: null}}                                | .resources.requests Forbidden |            |                                                                  |
        | .containers[0]     | resources: {requests: {ephemeral-storage: 2Gi}}                      | spec Forbidden                |            |                                                                  |
        | .containers[0]     | resources: {limits: null}                                            | .resources.limits Forbidden   |            | resource limits cannot be removed                                |
        | .containers[0]     | resources: {limits: {memory: 2Gi}}                                   | none                          |            |                                                                  |
        | .containers[0]     | resources: {limits: {ephemeral-storage: 2Gi}}                        | spec Forbidden                |            |                                                                  |
        | .containers[0]     | resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}] | spec Forbidden                |            |                                                                  |
        | .containers[0]     | name: c                                                              | .name Forbidden               |            | containers may not be renamed or reordered on resize             |
        | .containers[0]     | image: b                                                             |                               | .image = a |                                                                  |
        | .containers[1]     | resources: {requests: {cpu: 1}}                                      | none                          |            |                                                                  |
        | .containers[2]     | name: c, image: a                                                    | spec.containers Forbidden     |            | containers may not be added or removed on resize                 |
        | .initContainers[0] | resources: {requests: {cpu: 2}}                                      | none                          |            |                                                                  |
        | .initContainers[0] | resources: {requests: {cpu: null}}                                   | .resources.requests Forbidden |            |                                                                  |
        | .initContainers[0] | resources: {requests: {ephemeral-storage: 1Gi}}                      | spec Forbidden                |            | only cpu and memory resources for sidecar containers are mutable |
        | .initContainers[0] | name: c                                                              | .name Forbidden               |            |                                                                  |
        |                    | initContainers: null                                                 | .initContainers Forbidden     |            |                                                                  |

    Scenario: Some pods cannot be resized at all
      Given Pod "windows" exists with:
        """
        spec: {os: {name: windows}, containers: [{name: a, image: a, resources: {requests: {cpu: 1}}}]}
        """
      And Pod "besteffort" exists
      And Pod "unsupported" exists with:
        """
        spec: {containers: [{name: app, image: a, resources: {requests: {cpu: 1}}}]}
        """
      And I send the status of Pod "unsupported" this merge patch:
        """
        status: {containerStatuses: [{name: app, state: {running: {}}}]}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                          | at                           | with               | causes                | saying                                               |
        | change | the resize of Pod "windows"     | spec.containers[0].resources | requests: {cpu: 2} | (detail) [] Forbidden |                                                      |
        | change | the resize of Pod "besteffort"  | spec.containers[0].resources | requests: {cpu: 2} | spec Invalid          | Pod QOS Class may not change as a result of resizing |
        | change | the resize of Pod "unsupported" | spec.containers[0].resources | requests: {cpu: 2} | spec Forbidden        | Pod running on node without support for resize       |

  @API-942
  Rule: A container's pull policy follows from its image, and its probes are filled in

    Scenario: The policy is Always only for a well-formed name whose tag is latest or missing
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0]" get these answers:
        | with                                | returns                         |
        | image: "web"                        | .imagePullPolicy = Always       |
        | image: "web:latest"                 | .imagePullPolicy = Always       |
        | image: "web:v1.2-a"                 | .imagePullPolicy = IfNotPresent |
        | image: "web:latest2"                | .imagePullPolicy = IfNotPresent |
        | image: "web@sha256:(64 × a)"        | .imagePullPolicy = IfNotPresent |
        | image: "web:latest@sha256:(64 × a)" | .imagePullPolicy = Always       |
        | image: "example.com:5000/my/web"    | .imagePullPolicy = Always       |
        | image: "example.com:5000/web:1"     | .imagePullPolicy = IfNotPresent |
        | image: "My-Host.Example/web"        | .imagePullPolicy = Always       |
        | image: "my--host.example/web"       | .imagePullPolicy = Always       |
        | image: "my-web__app.two"            | .imagePullPolicy = Always       |
        | image: "Web"                        | .imagePullPolicy = IfNotPresent |
        | image: "web:"                       | .imagePullPolicy = IfNotPresent |
        | image: "web-"                       | .imagePullPolicy = IfNotPresent |
        | image: "/web"                       | .imagePullPolicy = IfNotPresent |
        | image: "web:latest@sha256:a"        | .imagePullPolicy = IfNotPresent |

    @detail
    Scenario: A name that is too long to be pulled counts as malformed
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0]" get these answers:
        | with                         | returns                         |
        | image: "(247 × a)"           | .imagePullPolicy = Always       |
        | image: "(248 × a)"           | .imagePullPolicy = IfNotPresent |
        | image: "(247 × a):latest"    | .imagePullPolicy = Always       |
        | image: "b/(253 × a)"         | .imagePullPolicy = Always       |
        | image: "b/(254 × a)"         | .imagePullPolicy = IfNotPresent |
        | image: "a.example/(255 × a)" | .imagePullPolicy = Always       |
        | image: "a.example/(256 × a)" | .imagePullPolicy = IfNotPresent |
        | image: "localhost/(255 × a)" | .imagePullPolicy = Always       |

    Scenario: Probes and hooks get their timings, path and scheme
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0]" get these answers:
        | with                                         | returns                                                                                                                                      |
        | livenessProbe: {httpGet: {port: 1}}          | .livenessProbe = {httpGet: {path: /, port: 1, scheme: HTTP}, timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3} |
        | readinessProbe: {grpc: {port: 1}}            | .readinessProbe = {grpc: {port: 1, service: ""}, timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3}             |
        | startupProbe: {tcpSocket: {port: 1}}         | .startupProbe = {tcpSocket: {port: 1}, timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3}                       |
        | lifecycle: {postStart: {httpGet: {port: 1}}} | .lifecycle.postStart = {httpGet: {path: /, port: 1, scheme: HTTP}}                                                                           |
        | lifecycle: {preStop: {httpGet: {port: 1}}}   | .lifecycle.preStop = {httpGet: {path: /, port: 1, scheme: HTTP}}                                                                             |
        | resources: {limits: {cpu: 1}}                | .resources = {limits: {cpu: "1"}}                                                                                                            |
      And dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | with                                     | returns                                                            |
        | serviceAccount: a                        | .serviceAccountName = a; .serviceAccount = a                       |
        | serviceAccount: a, serviceAccountName: b | .serviceAccountName = b; .serviceAccount = b                       |
        | schedulerName: null                      | .schedulerName = default-scheduler; .enableServiceLinks = (absent) |

    @assumes:own-resources @assumes:own-placement
    Scenario: A pod is given more than a template
      Then dry runs that create Pod "a" at "spec" get these answers:
        | with                                                                                                  | returns                                                                                                                              |
        | terminationGracePeriodSeconds: -5                                                                     | .terminationGracePeriodSeconds = 1; .enableServiceLinks = true                                                                       |
        | terminationGracePeriodSeconds: 0                                                                      | .terminationGracePeriodSeconds = 0; .enableServiceLinks = true                                                                       |
        | initContainers: [{name: a, image: a, resources: {limits: {cpu: 2, memory: 1Gi}, requests: {cpu: 1}}}] | .initContainers[0].resources.requests = {cpu: "1", memory: "1Gi"}                                                                    |
        | initContainers: [{name: a, image: a, ports: [{containerPort: 80}]}]                                   | .initContainers[0].ports[0].hostPort = (absent)                                                                                      |
        | initContainers: [{name: a, image: a, ports: [{containerPort: 80}]}], hostNetwork: true                | .initContainers[0].ports[0].hostPort = 80                                                                                            |
        | schedulingGates: [{name: a}]                                                                          | status.conditions[*].type = [PodScheduled]; status.conditions[*].status = ["False"]; status.conditions[*].reason = [SchedulingGated] |

    @assumes:own-placement
    Scenario: Label keys become expressions of the selector, for the labels that the pod has
      Given Pod "a" is drafted with:
        """
        metadata: {labels: {a: x}}
        """
      Then dry runs that create Pod "a" at "spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0]" get these answers:
        | with                                                                                                 | causes                    | returns                                                                       | saying                                          |
        | topologyKey: z, labelSelector: {}, matchLabelKeys: [a, b]                                            |                           | .labelSelector = {matchExpressions: [{key: a, operator: In, values: [x]}]}    |                                                 |
        | topologyKey: z, labelSelector: {}, mismatchLabelKeys: [a, b]                                         |                           | .labelSelector = {matchExpressions: [{key: a, operator: NotIn, values: [x]}]} |                                                 |
        | topologyKey: z, labelSelector: {matchExpressions: [{key: c, operator: Exists}]}, matchLabelKeys: [a] |                           | .labelSelector.matchExpressions[*].key = [c, a]                               |                                                 |
        | topologyKey: z, matchLabelKeys: [a]                                                                  | .matchLabelKeys Forbidden |                                                                               |                                                 |
        | topologyKey: z, matchLabelKeys: [a], labelSelector: {matchLabels: {a: x}}                            | (detail) [0] Invalid      |                                                                               | exists in both matchLabelKeys and labelSelector |
      And dry runs that create Pod "a" at "spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution[0]" get these answers:
        | with                                                                                 | returns                                                                                    |
        | weight: 1, podAffinityTerm: {topologyKey: z, labelSelector: {}, matchLabelKeys: [a]} | .podAffinityTerm.labelSelector = {matchExpressions: [{key: a, operator: In, values: [x]}]} |

    @assumes:own-placement @since:1.34
    Scenario: A spread constraint's label keys become expressions of its selector
      Given Pod "a" is drafted with:
        """
        metadata: {labels: {a: x}}
        """
      Then dry runs that create Pod "a" at "spec.topologySpreadConstraints[0]" get these answers:
        | with                                                                                                 | returns                                                                    |
        | maxSkew: 1, topologyKey: z, whenUnsatisfiable: DoNotSchedule, labelSelector: {}, matchLabelKeys: [a] | .labelSelector = {matchExpressions: [{key: a, operator: In, values: [x]}]} |
