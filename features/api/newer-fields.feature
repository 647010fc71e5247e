@api
Feature: Fields that were turned on or became stable after 1.34
  While its feature gate is off, a field is dropped without a word. Once it is on, the field is kept and validated.

  @API-400 @since:1.35 @gate:ImageVolume @assumes:own-images
  Rule: An image volume is kept, and its pull policy is defaulted as a container's is

    Scenario Outline: An image volume gets the pull policy that goes with its tag
      When I create Pod "web" using "dryRun=All" with:
        """
        spec: {volumes: [{name: data, image: {reference: "<case>"}}]}
        """
      Then the response is 201 with:
        | spec.volumes[0].image | {reference: "<case>", pullPolicy: <policy>} |

      Examples:
        | case        | policy       |
        | data:1      | IfNotPresent |
        | data:latest | Always       |

  @API-401 @since:1.35 @gate:ImageVolume
  Rule: An image volume needs a reference in a pod, and not yet in a template

    Scenario: An image volume without a reference is refused in a Pod and accepted in a Deployment
      Then these reads and dry runs soon get these answers:
        | verb   | object         | with                                                           | answer |
        | create | Pod "a"        | spec: {volumes: [{name: data, image: {}}]}                     | 422    |
        | create | Deployment "a" | spec: {template: {spec: {volumes: [{name: data, image: {}}]}}} | 201    |

  @API-402 @since:1.35 @gate:ImageVolume
  Rule: An image volume's pull policy is one of the three that a container can have

    @assumes:own-mounts
    Scenario: An image volume with the pull policy Sometimes is refused
      When I create Pod "web" with:
        """
        spec: {volumes: [{name: data, image: {reference: data, pullPolicy: Sometimes}}]}
        """
      Then the response is 422 Invalid for these causes:
        | field                            | reason                 |
        | spec.volumes[0].image.pullPolicy | FieldValueNotSupported |
      And the response is 422 Invalid, saying 'supported values: "Always", "IfNotPresent", "Never"'

  @API-403 @since:1.35 @gate:HostnameOverride
  Rule: hostnameOverride is a DNS subdomain of at most 64 characters

    Scenario: A hostname with dots is accepted, and one with capitals or 65 characters is not
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                                                                        | answer |
        | create | Pod "a" | spec: {hostnameOverride: a234567890.234567890.234567890.234567890.234567890.234567890.234}  | 201    |
        | create | Pod "a" | spec: {hostnameOverride: a234567890.234567890.234567890.234567890.234567890.234567890.2345} | 422    |
        | create | Pod "a" | spec: {hostnameOverride: Mail}                                                              | 422    |

  @API-404 @since:1.35 @gate:HostnameOverride
  Rule: hostnameOverride goes with neither setHostnameAsFQDN nor hostNetwork

    Scenario Outline: A template that gets its hostname in two ways is refused
      When I create PodTemplate "web" with:
        """
        template: {spec: {hostnameOverride: mail, <case>: true, containers: [{name: app, image: app}]}}
        """
      Then the response is 422 Invalid for these causes:
        | field                          | reason              |
        | template.spec.hostnameOverride | FieldValueForbidden |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case              | saying                                              |
        | setHostnameAsFQDN | may not be specified when setHostnameAsFQDN is true |
        | hostNetwork       | may not be specified when hostNetwork is true       |

  @API-405 @since:1.35 @gate:ContainerRestartRules
  Rule: A container's restart rules need its own restartPolicy, a known action and exit codes

    @assumes:no-sidecars
    Scenario Outline: A container with an incomplete restart rule is refused
      When I create Pod "web" with:
        """
        spec: {containers: [{name: app, image: app, restartPolicy: <policy>, restartPolicyRules: [{<rule>}]}]}
        """
      Then the response is 422 Invalid for these causes:
        | field                      |
        | spec.containers[0].<field> |
      And the response is 422 Invalid, saying '<saying>'

      Examples:
        | case                | policy | rule                                                       | field                                    | saying                                                 |
        | no restartPolicy    | null   | action: Restart, exitCodes: {operator: In, values: [1]}    | restartPolicy                            | must specify restartPolicy when restart rules are used |
        | an unknown action   | Never  | action: Stop, exitCodes: {operator: In, values: [1]}       | restartPolicyRules[0].action             | supported values: "Restart"                            |
        | no exit codes       | Never  | action: Restart                                            | restartPolicyRules[0].exitCodes          | must be specified                                      |
        | an unknown operator | Never  | action: Restart, exitCodes: {operator: Above, values: [1]} | restartPolicyRules[0].exitCodes.operator | supported values: "In", "NotIn"                        |

  @API-406 @since:1.35 @gate:HPAConfigurableTolerance
  Rule: An autoscaler keeps a tolerance for each direction, which cannot be negative

    Scenario: A tolerance of 0.05 is kept, and one of -0.05 is refused
      When I create HorizontalPodAutoscaler "web" with:
        """
        spec: {behavior: {scaleUp: {tolerance: "0.05"}}}
        """
      Then the response is 201 with:
        | spec.behavior.scaleUp.tolerance   | 50m      |
        | spec.behavior.scaleDown.tolerance | (absent) |
      When I create HorizontalPodAutoscaler "other" with:
        """
        spec: {behavior: {scaleDown: {tolerance: "-0.05"}}}
        """
      Then the response is 422 Invalid for these causes:
        | field                             |
        | spec.behavior.scaleDown.tolerance |
      And the response is 422 Invalid, saying "must be greater than or equal to 0"

  @API-407 @since:1.35 @gate:MutableCSINodeAllocatableCount
  Rule: A CSIDriver may have its nodes' limits read again, at most every 10 seconds

    Scenario: An update period of 10 seconds is accepted, and one of 9 is not
      Then these reads and dry runs soon get these answers:
        | verb   | object            | with                                           | answer | saying                                      |
        | create | CSIDriver "a-$ID" | spec: {nodeAllocatableUpdatePeriodSeconds: 10} | 201    |                                             |
        | create | CSIDriver "a-$ID" | spec: {nodeAllocatableUpdatePeriodSeconds: 9}  | 422    | must be greater than or equal to 10 seconds |

  @API-408 @since:1.33
  Rule: A pod in a user namespace shares neither the node's processes nor its IPC
    User namespaces are on since 1.33, and stable since 1.36.

    Scenario: hostUsers false is refused beside hostPID or hostIPC
      Then these reads and dry runs soon get these answers:
        | verb   | object         | with                                                        | answer |
        | create | Deployment "a" | spec: {template: {spec: {hostUsers: false}}}                | 201    |
        | create | Deployment "a" | spec: {template: {spec: {hostUsers: false, hostPID: true}}} | 422    |
        | create | Deployment "a" | spec: {template: {spec: {hostUsers: false, hostIPC: true}}} | 422    |

  @API-409 @since:1.33
  Rule: Only a pod in a user namespace may have an unmasked /proc

    Scenario Outline: procMount Unmasked depends on hostUsers
      When I create PodTemplate "web" with:
        """
        template: {spec: {hostUsers: <host users>, containers: [{name: app, image: app, securityContext: {procMount: Unmasked}}]}}
        """
      Then the response is <status>

      Examples:
        | case                  | host users | status      |
        | in a user namespace   | false      | 201         |
        | with the node's users | null       | 422 Invalid |

  @API-410 @since:1.34
  Rule: The start of a pod's graceful deletion raises its generation
    A pod's generation is stable since 1.35.

    Scenario: A bound pod that is deleted with a grace period has generation 2
      Given Pod "web" exists with:
        """
        spec: {nodeName: $ID}
        """
      And Pod "web" has:
        | metadata.generation | 1 |
      When I delete Pod "web" using "gracePeriodSeconds=60"
      Then the response is 200 with:
        | metadata.deletionGracePeriodSeconds | 60 |
        | metadata.generation                 | 2  |

  @API-510 @since:1.34
  Rule: A pod's generation counts the changes of its spec, and nothing else

    @assumes:no-sidecars
    Scenario Outline: A patch of a pod raises its generation only if the spec changes
      Given Pod "web" exists with:
        """
        {metadata: {generation: 100}, spec: {initContainers: [{name: init, image: $IMAGE}]}}
        """
      When I send <what> "web" this strategic merge patch:
        """
        <patch>
        """
      Then Pod "web" has:
        | metadata.generation | <generation> |

      Examples:
        | case                      | what              | patch                                              | generation |
        | nothing                   | Pod               | {}                                                 | 1          |
        | an image                  | Pod               | spec: {containers: [{name: app, image: new}]}      | 2          |
        | an init container's image | Pod               | spec: {initContainers: [{name: init, image: new}]} | 2          |
        | a deadline                | Pod               | spec: {activeDeadlineSeconds: 5000}                | 2          |
        | an annotation             | Pod               | metadata: {annotations: {a: b}}                    | 1          |
        | the generation itself     | Pod               | metadata: {generation: 7}                          | 1          |
        | the status                | the status of Pod | status: {message: seen}                            | 1          |

    Scenario: A new toleration raises a pod's generation
      Given Pod "web" exists with:
        """
        spec: {tolerations: [{key: a, operator: Exists}]}
        """
      When I send Pod "web" this JSON patch:
        """
        [{op: add, path: /spec/tolerations/-, value: {key: b, operator: Exists}}]
        """
      Then Pod "web" has:
        | metadata.generation | 2 |

  @API-511 @since:1.37
  Rule: An autoscaler's generation counts the changes of its spec

    Scenario: A new maximum raises an autoscaler's generation, and a label does not
      Given HorizontalPodAutoscaler "web" exists
      When I send HorizontalPodAutoscaler "web" this merge patch:
        """
        metadata: {labels: {team: blue}}
        """
      And I send HorizontalPodAutoscaler "web" this merge patch:
        """
        spec: {maxReplicas: 7}
        """
      Then HorizontalPodAutoscaler "web" has:
        | metadata.generation | 2 |

  @API-512 @since:1.37 @gate:HPAScaleToZero
  Rule: An autoscaler's minimum may be zero only with a metric that does not come from its pods

    Scenario: A minimum of zero is accepted with an external metric, and refused with CPU alone
      Then these reads and dry runs soon get these answers:
        | verb   | object                      | with                                                                                                                    | answer | saying                                                                                  |
        | create | HorizontalPodAutoscaler "a" | spec: {minReplicas: 0, metrics: [{type: External, external: {metric: {name: queue}, target: {type: Value, value: 1}}}]} | 201    |                                                                                         |
        | create | HorizontalPodAutoscaler "a" | spec: {minReplicas: 0}                                                                                                  | 422    | must specify at least one Object or External metric to support scaling to zero replicas |

  @API-513 @since:1.37 @gate:MaxUnavailableStatefulSet
  Rule: A StatefulSet's maxUnavailable is above zero and at most 100%

    Scenario: A maxUnavailable of 2 or 100% is accepted, and one of 0 or 101% is not
      Then these reads and dry runs soon get these answers:
        | verb   | object          | with                                                            | answer | saying                                                                          |
        | create | StatefulSet "a" | spec: {updateStrategy: {rollingUpdate: {maxUnavailable: 2}}}    | 201    |                                                                                 |
        | create | StatefulSet "a" | spec: {updateStrategy: {rollingUpdate: {maxUnavailable: 100%}}} | 201    |                                                                                 |
        | create | StatefulSet "a" | spec: {updateStrategy: {rollingUpdate: {maxUnavailable: 0}}}    | 422    | spec.updateStrategy.rollingUpdate.maxUnavailable: Invalid value: 0: cannot be 0 |
        | create | StatefulSet "a" | spec: {updateStrategy: {rollingUpdate: {maxUnavailable: 101%}}} | 422    |                                                                                 |
