@api
Feature: Networks, storage, nodes and devices keep every field
  Most of these fields are read by a controller or a driver that is no part of Kubernetes, which relies on getting them back.

  @API-704
  Rule: Every field of a Service, its endpoints, an Ingress or a network policy comes back as it was written

    Scenario: A load balancer's fields come back
      When I create Service "a" with:
        """
        spec:
          type: LoadBalancer
          loadBalancerClass: $GROUP/nobody
          loadBalancerIP: 192.0.2.1
          loadBalancerSourceRanges: [192.0.2.128/25, 192.0.2.0/26]
          allocateLoadBalancerNodePorts: false
          externalTrafficPolicy: Local
          internalTrafficPolicy: Local
          trafficDistribution: PreferClose
          ipFamilyPolicy: PreferDualStack
          publishNotReadyAddresses: true
          sessionAffinity: ClientIP
          sessionAffinityConfig: {clientIP: {timeoutSeconds: 70}}
          selector: {app: web}
          ports: [{name: dns, port: 53, targetPort: dns, protocol: UDP, appProtocol: example.com/dns}]
        """
      And I read Service "a"
      Then the response has all that was written
      When I send the status of Service "a" this merge patch:
        """
        status:
          conditions: [{type: example.com/Checked, status: "False", reason: ByHand, message: not yet, lastTransitionTime: "2030-01-02T03:04:05Z"}]
          loadBalancer:
            ingress: [{ip: 192.0.2.1, ipMode: Proxy, hostname: a.example, ports: [{port: 53, protocol: UDP, error: example.com/Busy}]}]
        """
      And I read Service "a"
      Then the response has all that was written

    Scenario: The fields of Endpoints come back
      When I create Endpoints "a" with:
        """
        subsets:
        - addresses: [{ip: 192.0.2.1, hostname: first, nodeName: a, targetRef: {kind: Pod, name: web}}]
          notReadyAddresses: [{ip: 192.0.2.2}]
          ports: [{name: dns, port: 53, protocol: UDP, appProtocol: example.com/dns}]
        """
      And I read Endpoints "a"
      Then the response has all that was written

    Scenario: An EndpointSlice's fields come back
      When I create EndpointSlice "a" with:
        """
        addressType: IPv6
        ports: [{name: dns, port: 53, protocol: UDP, appProtocol: example.com/dns}]
        endpoints:
        - addresses: ["2001:db8::1"]
          conditions: {ready: false, serving: true, terminating: true}
          hostname: first
          nodeName: a
          zone: east
          hints: {forZones: [{name: west}]}
          targetRef: {kind: Pod, name: web}
        """
      And I read EndpointSlice "a"
      Then the response has all that was written

    Scenario: An Ingress's fields come back
      When I create Ingress "a" with:
        """
        spec:
          ingressClassName: a-$ID
          defaultBackend: {resource: {apiGroup: example.com, kind: Bucket, name: a}}
          tls: [{hosts: [$GROUP], secretName: a}]
          rules:
          - host: $GROUP
            http:
              paths:
              - {path: /b, pathType: Exact, backend: {service: {name: b, port: {name: web}}}}
              - {path: /a, pathType: Prefix, backend: {service: {name: a, port: {number: 81}}}}
        """
      And I read Ingress "a"
      Then the response has all that was written
      When I send the status of Ingress "a" this merge patch:
        """
        status: {loadBalancer: {ingress: [{ip: 192.0.2.1, hostname: a.example, ports: [{port: 81, protocol: TCP, error: example.com/Busy}]}]}}
        """
      And I read Ingress "a"
      Then the response has all that was written

    Scenario: An IngressClass's fields come back
      When I create IngressClass "a-$ID" with:
        """
        spec:
          controller: $GROUP/nobody
          parameters: {apiGroup: example.com, kind: Settings, scope: Namespace, namespace: $NAMESPACE, name: a}
        """
      And I read IngressClass "a-$ID"
      Then the response has all that was written

    Scenario: A network policy's fields come back
      When I create NetworkPolicy "a" with:
        """
        spec:
          podSelector: {matchLabels: {app: web}}
          policyTypes: [Egress, Ingress]
          ingress:
          - from: [{podSelector: {matchLabels: {app: shop}}, namespaceSelector: {matchLabels: {team: blue}}}]
            ports: [{port: web}]
          egress:
          - to: [{ipBlock: {cidr: 192.0.2.0/24, except: [192.0.2.0/28]}}]
            ports: [{protocol: UDP, port: 5000, endPort: 5009}]
        """
      And I read NetworkPolicy "a"
      Then the response has all that was written

    @since:1.33
    Scenario: An IPAddress's fields come back from a dry run
      When I create IPAddress "192.0.2.201" using "dryRun=All" with:
        """
        spec: {parentRef: {group: $GROUP, resource: widgets, namespace: a, name: b}}
        """
      Then the response has all that was written

    @since:1.33
    Scenario: A ServiceCIDR's ranges come back from a dry run
      When I create ServiceCIDR "a-$ID" using "dryRun=All" with:
        """
        spec: {cidrs: ["2001:db8:201::/112", 192.0.2.0/28]}
        """
      Then the response has all that was written

  @API-705
  Rule: Every field of a volume, a claim, a class or a CSI driver's objects comes back as it was written

    Scenario: A CSI volume's fields come back
      When I create PersistentVolume "a-$ID" with:
        """
        spec:
          storageClassName: a-$ID
          capacity: {storage: 3Gi}
          accessModes: [ReadWriteMany, ReadOnlyMany]
          persistentVolumeReclaimPolicy: Retain
          mountOptions: [soft, noatime]
          claimRef: {namespace: $NAMESPACE, name: none}
          csi:
            driver: $GROUP
            volumeHandle: a
            fsType: xfs
            readOnly: true
            volumeAttributes: {speed: low}
            controllerPublishSecretRef: {namespace: $NAMESPACE, name: a}
            controllerExpandSecretRef: {namespace: $NAMESPACE, name: b}
            nodeStageSecretRef: {namespace: $NAMESPACE, name: c}
            nodePublishSecretRef: {namespace: $NAMESPACE, name: d}
            nodeExpandSecretRef: {namespace: $NAMESPACE, name: e}
        """
      And I read PersistentVolume "a-$ID"
      Then the response has all that was written
      When I send the status of PersistentVolume "a-$ID" this merge patch:
        """
        status: {reason: ByHand, message: written by hand}
        """
      Then the response has all that was written

    Scenario Outline: The source of a volume comes back
      When I create PersistentVolume "a-$ID" with:
        """
        spec:
          storageClassName: a-$ID
          capacity: {storage: 1Gi}
          accessModes: [ReadWriteOnce]
          volumeMode: <mode>
          nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: nowhere, operator: In, values: [$ID]}]}]}}
          <case>: {<source>}
        """
      And I read PersistentVolume "a-$ID"
      Then the response has all that was written

      Examples:
        | case     | mode       | source                                                                                                                                                                                                                                                                |
        | local    | Filesystem | path: /none, fsType: xfs                                                                                                                                                                                                                                              |
        | hostPath | Filesystem | path: /none, type: Directory                                                                                                                                                                                                                                          |
        | nfs      | Filesystem | server: a.example, path: /a, readOnly: true                                                                                                                                                                                                                           |
        | fc       | Block      | wwids: ["3600"]                                                                                                                                                                                                                                                       |
        | iscsi    | Block      | targetPortal: 192.0.2.1, portals: [192.0.2.2], iqn: iqn.2020-01.com.example:a, initiatorName: iqn.2020-01.com.example:b, iscsiInterface: own, lun: 1, fsType: xfs, readOnly: true, chapAuthDiscovery: true, chapAuthSession: true, secretRef: {namespace: a, name: b} |

    Scenario: A claim's fields come back
      When I create PersistentVolumeClaim "a" with:
        """
        spec:
          storageClassName: a-$ID
          accessModes: [ReadWriteOncePod]
          volumeMode: Block
          volumeName: none-$ID
          resources: {requests: {storage: 1Gi}, limits: {storage: 2Gi}}
          selector: {matchLabels: {speed: low}}
          dataSource: {apiGroup: $GROUP, kind: Backup, name: b}
          dataSourceRef: {apiGroup: $GROUP, kind: Backup, name: b}
        """
      And I read PersistentVolumeClaim "a"
      Then the response has all that was written
      When I send the status of PersistentVolumeClaim "a" this merge patch:
        """
        status:
          accessModes: [ReadWriteOncePod]
          capacity: {storage: 1Gi}
          allocatedResources: {storage: 2Gi}
          allocatedResourceStatuses: {storage: NodeResizePending}
          conditions: [{type: example.com/Checked, status: "False", reason: ByHand, message: not yet, lastTransitionTime: "2030-01-02T03:04:05Z", lastProbeTime: "2030-01-02T03:04:05Z"}]
        """
      Then the response has all that was written

    @since:1.34
    Scenario: The attributes class of a claim comes back
      When I create PersistentVolumeClaim "a" with:
        """
        spec: {storageClassName: a-$ID, volumeAttributesClassName: fast-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And I read PersistentVolumeClaim "a"
      Then the response has all that was written
      When I send the status of PersistentVolumeClaim "a" this merge patch:
        """
        status:
          currentVolumeAttributesClassName: slow-$ID
          modifyVolumeStatus: {targetVolumeAttributesClassName: fast-$ID, status: InProgress}
        """
      Then the response has all that was written

    @since:1.34
    Scenario: A VolumeAttributesClass's fields come back
      When I create VolumeAttributesClass "a-$ID" with:
        """
        {driverName: $GROUP, parameters: {speed: low}}
        """
      And I read VolumeAttributesClass "a-$ID"
      Then the response has all that was written

    Scenario: A StorageClass's fields come back
      When I create StorageClass "a-$ID" with:
        """
        provisioner: $GROUP/nobody
        parameters: {speed: low}
        reclaimPolicy: Retain
        mountOptions: [soft, noatime]
        allowVolumeExpansion: true
        volumeBindingMode: WaitForFirstConsumer
        allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [b, a]}]}]
        """
      And I read StorageClass "a-$ID"
      Then the response has all that was written

    Scenario: A CSIDriver's fields come back
      When I create CSIDriver "$GROUP" with:
        """
        spec:
          attachRequired: false
          podInfoOnMount: true
          requiresRepublish: true
          seLinuxMount: true
          storageCapacity: true
          fsGroupPolicy: File
          volumeLifecycleModes: [Ephemeral, Persistent]
          tokenRequests: [{audience: vault, expirationSeconds: 700}]
        """
      And I read CSIDriver "$GROUP"
      Then the response has all that was written

    Scenario: A CSINode's fields come back from a dry run
      When I create CSINode "a-$ID" using "dryRun=All" with:
        """
        spec: {drivers: [{name: $GROUP, nodeID: a, topologyKeys: [zone], allocatable: {count: 7}}]}
        """
      Then the response has all that was written

    Scenario: A CSIStorageCapacity's fields come back
      When I create CSIStorageCapacity "a" with:
        """
        {storageClassName: a-$ID, capacity: 9Gi, maximumVolumeSize: 2Gi, nodeTopology: {matchLabels: {zone: a}}}
        """
      And I read CSIStorageCapacity "a"
      Then the response has all that was written

    Scenario: A VolumeAttachment's fields come back
      When I create VolumeAttachment "a-$ID" with:
        """
        spec:
          attacher: $GROUP
          nodeName: a-$ID
          source: {inlineVolumeSpec: {accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: a}}}
        """
      And I read VolumeAttachment "a-$ID"
      Then the response has all that was written
      When I send the status of VolumeAttachment "a-$ID" this merge patch:
        """
        status:
          attached: true
          attachmentMetadata: {device: /dev/a}
          attachError: {message: busy, time: "2030-01-02T03:04:05Z"}
          detachError: {message: stuck}
        """
      And I read VolumeAttachment "a-$ID"
      Then the response has all that was written

  @API-706
  Rule: Every field of a Node, a RuntimeClass or a PriorityClass comes back as it was written

    Scenario: A Node's fields come back from a dry run
      When I create Node "a-$ID" using "dryRun=All" with:
        """
        spec:
          providerID: example://a
          unschedulable: true
          podCIDR: 192.0.2.0/28
          podCIDRs: [192.0.2.0/28, "2001:db8::/112"]
          taints: [{key: team, value: blue, effect: NoExecute, timeAdded: "2030-01-02T03:04:05Z"}]
        status:
          capacity: {cpu: "4"}
          allocatable: {cpu: "3"}
          addresses: [{type: InternalIP, address: 192.0.2.1}]
          daemonEndpoints: {kubeletEndpoint: {Port: 10251}}
          conditions: [{type: example.com/Checked, status: "False", reason: ByHand, message: not yet, lastTransitionTime: "2030-01-02T03:04:05Z", lastHeartbeatTime: "2030-01-02T03:04:05Z"}]
          images: [{names: ["b:1", "a:1"], sizeBytes: 5000000000}]
          volumesInUse: [a]
          volumesAttached: [{name: a, devicePath: /dev/a}]
          runtimeHandlers: [{name: own, features: {recursiveReadOnlyMounts: true}}]
          nodeInfo:
            architecture: arm64
            operatingSystem: linux
            osImage: Own
            kernelVersion: "6.1"
            containerRuntimeVersion: own://1
            kubeletVersion: v1.30.0
            machineID: a
            systemUUID: b
            bootID: c
        """
      Then the response has all that was written

    Scenario: A RuntimeClass's fields come back
      When I create RuntimeClass "a-$ID" with:
        """
        handler: own
        overhead: {podFixed: {cpu: 5m}}
        scheduling: {nodeSelector: {sandbox: own}, tolerations: [{key: sandbox, operator: Exists}]}
        """
      And I read RuntimeClass "a-$ID"
      Then the response has all that was written

    Scenario: A PriorityClass's fields come back
      When I create PriorityClass "a-$ID" with:
        """
        {value: -7, preemptionPolicy: Never, description: for what can wait}
        """
      And I read PriorityClass "a-$ID"
      Then the response has all that was written

  @API-707
  Rule: Every stable field of a device's class, slice or claim comes back as it was written

    @since:1.34
    Scenario: A DeviceClass's fields come back
      When I create DeviceClass "a-$ID" with:
        """
        spec:
          selectors: [{cel: {expression: device.driver == "$GROUP"}}]
          config: [{opaque: {driver: $GROUP, parameters: {any: [thing, 2]}}}]
        """
      And I read DeviceClass "a-$ID"
      Then the response has all that was written

    @since:1.34
    Scenario: A ResourceSlice's fields come back
      When I create ResourceSlice "a-$ID" with:
        """
        spec:
          driver: $GROUP
          pool: {name: a, generation: 3, resourceSliceCount: 2}
          nodeSelector: {nodeSelectorTerms: [{matchExpressions: [{key: nowhere, operator: In, values: [$ID]}]}]}
          devices:
          - name: first
            attributes: {fast: {bool: true}, cores: {int: 8}, model: {string: a}, firmware: {version: 1.2.3}}
            capacity: {memory: {value: 4Gi}}
        """
      And I read ResourceSlice "a-$ID"
      Then the response has all that was written

    @since:1.34
    Scenario: A ResourceClaimTemplate's fields come back
      When I create ResourceClaimTemplate "a" with:
        """
        spec:
          metadata: {labels: {a: b}}
          spec: {devices: {requests: [{name: a, exactly: {deviceClassName: a-$ID, allocationMode: All}}]}}
        """
      And I read ResourceClaimTemplate "a"
      Then the response has all that was written

    @since:1.34
    Scenario: A ResourceClaim's fields come back
      When I create ResourceClaim "a" with:
        """
        spec:
          devices:
            requests:
            - {name: a, exactly: {deviceClassName: a-$ID, count: 2, selectors: [{cel: {expression: "true"}}]}}
            - name: b
              firstAvailable: [{name: c, deviceClassName: a-$ID, allocationMode: ExactCount, count: 3, selectors: [{cel: {expression: "true"}}]}]
            constraints: [{requests: [a], matchAttribute: example.com/model}]
            config: [{requests: [a], opaque: {driver: $GROUP, parameters: {a: b}}}]
        """
      And I read ResourceClaim "a"
      Then the response has all that was written
      When I send the status of ResourceClaim "a" this merge patch:
        """
        status:
          reservedFor: [{apiGroup: $GROUP, resource: widgets, name: a, uid: u}]
          allocation:
            nodeSelector: {nodeSelectorTerms: [{matchExpressions: [{key: nowhere, operator: Exists}]}]}
            devices:
              results: [{request: a, driver: $GROUP, pool: a, device: first}]
              config: [{source: FromClaim, requests: [a], opaque: {driver: $GROUP, parameters: {a: b}}}]
          devices:
          - driver: $GROUP
            pool: a
            device: first
            data: {a: b}
            conditions: [{type: example.com/Checked, status: "False", reason: ByHand, message: not yet, lastTransitionTime: "2030-01-02T03:04:05Z"}]
            networkData: {interfaceName: eth1, hardwareAddress: "02:00:00:00:00:01", ips: [192.0.2.1/24]}
        """
      Then the response has all that was written
