@api
Feature: What the server adds to a volume, a claim or a workload
  A client that compares what it sent with what is stored meets these defaults and warnings.

  @API-630
  Rule: A volume's source gets the defaults of its type

    Scenario Outline: What a source leaves out is filled in
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {volumes: [{name: v, <fields>}]}}}
        """
      Then the response is 201 Created with:
        | spec.template.spec.volumes[0].<field> | <value> |

      Examples:
        | case                       | fields                                                                        | field                 | value             |
        | iSCSI                      | iscsi: {targetPortal: a.example, iqn: "iqn.2001-04.com.example:a", lun: 0}    | iscsi.iscsiInterface  | default           |
        | RBD, pool                  | rbd: {monitors: [a.example], image: a}                                        | rbd.pool              | rbd               |
        | RBD, user                  | rbd: {monitors: [a.example], image: a}                                        | rbd.user              | admin             |
        | RBD, keyring               | rbd: {monitors: [a.example], image: a}                                        | rbd.keyring           | /etc/ceph/keyring |
        | an Azure disk, cachingMode | azureDisk: {diskName: a, diskURI: "https://a.example/a.vhd"}                  | azureDisk.cachingMode | ReadWrite         |
        | an Azure disk, fsType      | azureDisk: {diskName: a, diskURI: "https://a.example/a.vhd"}                  | azureDisk.fsType      | ext4              |
        | an Azure disk, kind        | azureDisk: {diskName: a, diskURI: "https://a.example/a.vhd"}                  | azureDisk.kind        | Shared            |
        | an Azure disk, readOnly    | azureDisk: {diskName: a, diskURI: "https://a.example/a.vhd"}                  | azureDisk.readOnly    | false             |
        | ScaleIO, storageMode       | scaleIO: {gateway: a.example, system: a, volumeName: a, secretRef: {name: a}} | scaleIO.storageMode   | ThinProvisioned   |
        | ScaleIO, fsType            | scaleIO: {gateway: a.example, system: a, volumeName: a, secretRef: {name: a}} | scaleIO.fsType        | xfs               |

  @API-631
  Rule: Ports, probes, claims and classes get their defaults

    Scenario Outline: What an object leaves out is filled in
      When I create <kind> "$ID" using "dryRun=All" with:
        """
        {<fields>}
        """
      Then the response is 201 Created with:
        | <field> | <value> |

      Examples:
        | case                   | kind                  | fields                                                                                                                             | field                                               | value                               |
        | a gRPC probe           | Deployment            | spec: {template: {spec: {containers: [{name: app, image: "$IMAGE", livenessProbe: {grpc: {port: 80}}}]}}}                          | spec.template.spec.containers[0].livenessProbe.grpc | {port: 80, service: ""}             |
        | a port of Endpoints    | Endpoints             | subsets: [{addresses: [{ip: 192.0.2.1}], ports: [{port: 80}]}]                                                                     | subsets[0].ports[0].protocol                        | TCP                                 |
        | a port of a slice      | EndpointSlice         | addressType: IPv4, endpoints: [], ports: [{port: 80}]                                                                              | ports[0]                                            | {name: "", protocol: TCP, port: 80} |
        | a class's parameters   | IngressClass          | spec: {controller: example.com/a, parameters: {kind: Settings, name: a}}                                                           | spec.parameters.scope                               | Cluster                             |
        | a claim's older source | PersistentVolumeClaim | spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, dataSourceRef: {kind: PersistentVolumeClaim, name: b}} | spec.dataSource.name                                | b                                   |

      @since:1.34
      Examples:
        | case                                   | kind          | fields                                                                                    | field                                                     | value      |
        | a request for devices, allocationMode  | ResourceClaim | spec: {devices: {requests: [{name: a, exactly: {deviceClassName: a}}]}}                   | spec.devices.requests[0].exactly.allocationMode           | ExactCount |
        | a request for devices, count           | ResourceClaim | spec: {devices: {requests: [{name: a, exactly: {deviceClassName: a}}]}}                   | spec.devices.requests[0].exactly.count                    | 1          |
        | an alternative request, allocationMode | ResourceClaim | spec: {devices: {requests: [{name: a, firstAvailable: [{name: b, deviceClassName: a}]}]}} | spec.devices.requests[0].firstAvailable[0].allocationMode | ExactCount |
        | an alternative request, count          | ResourceClaim | spec: {devices: {requests: [{name: a, firstAvailable: [{name: b, deviceClassName: a}]}]}} | spec.devices.requests[0].firstAvailable[0].count          | 1          |

  @API-632 @detail
  Rule: A template or a Service that is allowed, but cannot do what it says, gets a warning

    Scenario Outline: A template that cannot mean what it says gets a warning
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {<fields>}}}
        """
      Then the response is 201 Created
      And the response has these headers:
        | Warning | (contains) <words> |

      Examples:
        | case                               | fields                                                                                                      | words                                               |
        | a port twice                       | containers: [{name: app, image: "$IMAGE", ports: [{containerPort: 80}, {containerPort: 80}]}]               | containers[0].ports[1]: duplicate port definition   |
        | a port with and without the node's | containers: [{name: app, image: "$IMAGE", ports: [{containerPort: 80}, {containerPort: 80, hostPort: 90}]}] | containers[0].ports[1]: overlapping port definition |
        | a node's address without a port    | containers: [{name: app, image: "$IMAGE", ports: [{containerPort: 80, hostIP: 192.0.2.1}]}]                 | containers[0].ports[0]: hostIP set without hostPort |
        | a pull secret twice                | imagePullSecrets: [{name: a}, {name: a}]                                                                    | imagePullSecrets[1].name: duplicate name            |
        | a pull secret without a name       | imagePullSecrets: [{name: ""}]                                                                              | imagePullSecrets[0].name: invalid empty name        |
        | an alias twice                     | hostAliases: [{ip: 192.0.2.1, hostnames: [a]}, {ip: 192.0.2.1, hostnames: [b]}]                             | hostAliases[1].ip: duplicate ip                     |
        | a negative grace period            | terminationGracePeriodSeconds: -1                                                                           | terminationGracePeriodSeconds: must be >= 0         |
        | a retired kind of volume           | volumes: [{name: v, glusterfs: {endpoints: a, path: a}}]                                                    | volumes[0].glusterfs: deprecated in v1.25           |

      @since:1.34
      Examples:
        | case                              | fields                                                                                                                                                 | words                                             |
        | one port name in two containers   | containers: [{name: a, image: "$IMAGE", ports: [{name: web, containerPort: 80}]}, {name: b, image: "$IMAGE", ports: [{name: web, containerPort: 81}]}] | containers[1].ports[0]: duplicate port name       |
        | a name server with a leading zero | dnsConfig: {nameservers: [192.0.02.1]}                                                                                                                 | dnsConfig.nameservers[0]: non-standard IP address |

    Scenario Outline: Another object that cannot mean what it says gets a warning
      When I create <kind> "a" using "dryRun=All" with:
        """
        {<fields>}
        """
      Then the response is 201 Created
      And the response has these headers:
        | Warning | (contains) <words> |

      Examples:
        | case             | kind    | fields                                                                      | words                                                               |
        | an outdated hint | Service | metadata: {annotations: {service.kubernetes.io/topology-aware-hints: auto}} | annotation service.kubernetes.io/topology-aware-hints is deprecated |

      @since:1.34
      Examples:
        | case                        | kind          | fields                                                       | words                                                 |
        | affinity without an address | Service       | spec: {clusterIP: None, sessionAffinity: ClientIP}           | spec.SessionAffinity is ignored for headless services |
        | a block with a host's bits  | NetworkPolicy | spec: {ingress: [{from: [{ipBlock: {cidr: 192.0.2.1/24}}]}]} | spec.ingress[0].from[0].ipBlock.cidr: CIDR value      |
