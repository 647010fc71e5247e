@api
Feature: Kinds that became stable in 1.34 or later
  They take the same verbs as any other kind. 1.37 adds four: ClusterTrustBundle, PodCertificateRequest, DeviceTaintRule and
  StorageVersionMigration.

  @API-500 @since:1.37
  Rule: The four kinds that are stable since 1.37 are served as v1 without any flag

    Scenario Outline: Discovery lists a kind of 1.37 under v1 of its group
      When I send GET "/apis/<group>.k8s.io/v1"
      Then the response is 200 with:
        | resources[?(@.name=="<plural>")].kind       | [<case>]       |
        | resources[?(@.name=="<plural>")].namespaced | [<namespaced>] |

      Examples:
        | case                    | group            | plural                   | namespaced |
        | ClusterTrustBundle      | certificates     | clustertrustbundles      | false      |
        | PodCertificateRequest   | certificates     | podcertificaterequests   | true       |
        | DeviceTaintRule         | resource         | devicetaintrules         | false      |
        | StorageVersionMigration | storagemigration | storageversionmigrations | false      |

  @API-501 @disruptive
  Rule: An object of a newer kind can be created, watched, updated, patched, applied, and deleted alone or by a selector

    Scenario Outline: An object of a newer kind takes every verb
      Given $ANCHOR is the certificate of a new authority
      And I watch <kinds> using "labelSelector=life=$ID"
      And <case> "b-$ID" exists with:
        """
        {metadata: {labels: {spared: $ID}}, <fields>}
        """
      When I create <case> "a-$ID" with:
        """
        {metadata: {labels: {life: $ID}, annotations: {step: created}}, <fields>}
        """
      And I read <case> "a-$ID" and put it back with:
        """
        metadata: {annotations: {step: updated}}
        """
      And I send <case> "a-$ID" this merge patch:
        """
        metadata: {annotations: {step: merged}}
        """
      And I send <case> "a-$ID" this strategic merge patch:
        """
        metadata: {annotations: {step: patched}}
        """
      And "ann" applies <case> "a-$ID" with:
        """
        metadata: {labels: {applied: $ID}}
        """
      And I list <kinds> in all namespaces using "labelSelector=applied=$ID"
      Then the response lists "a-$ID"
      When I delete all <kinds> using "labelSelector=life=$ID"
      Then <case> "a-$ID" is soon gone
      And the events of watch 1 soon include, in order:
        | type     | metadata.annotations.step |
        | ADDED    | created                   |
        | MODIFIED | updated                   |
        | MODIFIED | merged                    |
        | MODIFIED | patched                   |
        | DELETED  | patched                   |
      And there is one <case> using "labelSelector=spared=$ID"
      When I delete <case> "b-$ID"
      Then <case> "b-$ID" is soon gone

      @since:1.34
      Examples: Of 1.34
        | case                  | kinds                   | fields                                                                         |
        | DeviceClass           | DeviceClasses           | spec: {}                                                                       |
        | ResourceClaim         | ResourceClaims          | spec: {}                                                                       |
        | ResourceClaimTemplate | ResourceClaimTemplates  | spec: {spec: {}}                                                               |
        | ResourceSlice         | ResourceSlices          | spec: {driver: $GROUP, allNodes: true, pool: {name: a, resourceSliceCount: 1}} |
        | VolumeAttributesClass | VolumeAttributesClasses | driverName: $GROUP, parameters: {speed: low}                                   |

      @since:1.36 @gate:MutatingAdmissionPolicy
      Examples: Mutating policies
        | case                           | kinds                           | fields                                                                                                                                                                                                                                                                 |
        | MutatingAdmissionPolicy        | MutatingAdmissionPolicies       | spec: {reinvocationPolicy: Never, matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets]}]}, mutations: [{patchType: JSONPatch, jsonPatch: {expression: "[JSONPatch{op: 'remove', path: '/spec'}]"}}]} |
        | MutatingAdmissionPolicyBinding | MutatingAdmissionPolicyBindings | spec: {policyName: none-$ID}                                                                                                                                                                                                                                           |

      @since:1.37 @gate:ClusterTrustBundle
      Examples: Trust bundles
        | case               | kinds               | fields                         |
        | ClusterTrustBundle | ClusterTrustBundles | spec: {trustBundle: "$ANCHOR"} |

      @since:1.37 @gate:DRADeviceTaints
      Examples: Taints of devices
        | case            | kinds            | fields                                                                             |
        | DeviceTaintRule | DeviceTaintRules | spec: {deviceSelector: {driver: $GROUP}, taint: {key: broken, effect: NoSchedule}} |

      @since:1.37
      Examples: Kinds whose fields were others in 1.34
        | case                    | kinds                    | fields                                               |
        | PodCertificateRequest   | PodCertificateRequests   | spec: {signerName: $GROUP/pods}                      |
        | StorageVersionMigration | StorageVersionMigrations | spec: {resource: {group: $GROUP, resource: widgets}} |

  @API-502 @since:1.37
  Rule: The status of a DeviceTaintRule or a StorageVersionMigration is written only through its subresource

    Scenario Outline: A condition is dropped from a patch of the object, and kept from one of its status
      Given <case> "a-$ID" exists with:
        """
        spec: {<spec>}
        """
      When I send the status of <case> "a-$ID" this strategic merge patch:
        """
        status: {conditions: [{type: Checked, status: "True", reason: Status, message: a, lastTransitionTime: "2030-01-01T00:00:00Z"}]}
        """
      And I send <case> "a-$ID" this strategic merge patch:
        """
        status: {conditions: [{type: Checked, reason: Object}]}
        """
      Then the status of <case> "a-$ID" has:
        | status.conditions[?(@.type=="Checked")].reason | [Status] |

      Examples:
        | case                    | spec                                                                       |
        | DeviceTaintRule         | deviceSelector: {driver: $GROUP}, taint: {key: broken, effect: NoSchedule} |
        | StorageVersionMigration | resource: {group: $GROUP, resource: widgets}                               |

  @API-503 @since:1.34
  Rule: The status of a ResourceClaim is written only through its subresource

    Scenario: An allocation is dropped from a patch of the claim, and kept from one of its status
      Given ResourceClaim "a" exists
      When I send ResourceClaim "a" this merge patch:
        """
        status: {allocation: {nodeSelector: {nodeSelectorTerms: [{matchExpressions: [{key: rack, operator: Exists}]}]}}}
        """
      Then ResourceClaim "a" has:
        | status.allocation | (absent) |
      When I send the status of ResourceClaim "a" this merge patch:
        """
        status: {allocation: {nodeSelector: {nodeSelectorTerms: [{matchExpressions: [{key: rack, operator: Exists}]}]}}}
        """
      Then the status of ResourceClaim "a" has:
        | status.allocation.nodeSelector.nodeSelectorTerms[0].matchExpressions[0].key | rack |

  @API-504 @since:1.37 @gate:DRADeviceTaints
  Rule: A DeviceTaintRule's taint needs a key and an effect that devices have, and is given the time

    Scenario: A taint is given the time, and one without a key or with PreferNoSchedule is refused
      When I create DeviceTaintRule "a-$ID" with:
        """
        spec: {deviceSelector: {driver: $GROUP}, taint: {key: broken, effect: NoExecute}}
        """
      Then the response is 201 with:
        | spec.taint.timeAdded | (present) |
      When I create DeviceTaintRule "b-$ID" with:
        """
        spec: {deviceSelector: {driver: $GROUP}, taint: {key: "no key", effect: PreferNoSchedule}}
        """
      Then the response is 422 Invalid for these causes:
        | field             | reason                 |
        | spec.taint.key    | FieldValueInvalid      |
        | spec.taint.effect | FieldValueNotSupported |

  @API-505 @since:1.36 @gate:DRADeviceTaints
  Rule: A device in a ResourceSlice keeps its taints

    Scenario: A driver publishes a device with a taint
      When I create ResourceSlice "a-$ID" using "dryRun=All" with:
        """
        spec:
          driver: $GROUP
          allNodes: true
          pool: {name: a, resourceSliceCount: 1}
          devices: [{name: card, taints: [{key: hot, effect: NoSchedule}]}]
        """
      Then the response is 201 with:
        | spec.devices[0].taints[0].key       | hot       |
        | spec.devices[0].taints[0].timeAdded | (present) |

  @API-506 @since:1.36 @gate:DRAExtendedResource
  Rule: A DeviceClass may stand for an extended resource, and not for one of Kubernetes' own

    Scenario: A class may be called example.com/gpu, and not cpu
      When I create DeviceClass "a-$ID" using "dryRun=All" with:
        """
        spec: {extendedResourceName: example.com/gpu}
        """
      Then the response is 201 with:
        | spec.extendedResourceName | example.com/gpu |
      When I create DeviceClass "a-$ID" using "dryRun=All" with:
        """
        spec: {extendedResourceName: cpu}
        """
      Then the response is 422 Invalid for these causes:
        | field                     |
        | spec.extendedResourceName |

  @API-507 @since:1.37
  Rule: ResourceSlices can be selected by their pool

    Scenario: Of a driver's two slices, a selector finds that of one pool
      Given these objects exist:
        """
        {kind: ResourceSlice, metadata: {name: a-$ID}, spec: {driver: $GROUP, allNodes: true, pool: {name: a, resourceSliceCount: 1}}}
        ---
        {kind: ResourceSlice, metadata: {name: b-$ID}, spec: {driver: $GROUP, allNodes: true, pool: {name: b, resourceSliceCount: 1}}}
        """
      When I list ResourceSlices using "fieldSelector=spec.driver=$GROUP,spec.pool.name=b"
      Then the response lists "b-$ID"

  @API-508 @since:1.37
  Rule: A StorageVersionMigration of a served resource succeeds, and cannot be turned to another
    The controller waits until its cache of the resource has passed the migration's resourceVersion. A write spares it the wait for a bookmark.

    Scenario: A migration of Widgets succeeds and leaves them as they were
      Given the custom kind Widget is defined
      And Widget "a" exists with:
        """
        spec: {size: 3}
        """
      When I create StorageVersionMigration "a-$ID" with:
        """
        spec: {resource: {group: $GROUP, resource: widgets}}
        """
      Then StorageVersionMigration "a-$ID" soon has:
        | status.resourceVersion | (present) |
      When I create Widget "b"
      Then StorageVersionMigration "a-$ID" soon has the condition Succeeded
      And Widget "a" has:
        | spec                | {size: 3} |
        | metadata.generation | 1         |
      When I send StorageVersionMigration "a-$ID" this merge patch:
        """
        spec: {resource: {resource: gadgets}}
        """
      Then the response is 422 Invalid
