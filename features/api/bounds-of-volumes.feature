@api
Feature: What each type of volume needs
  A pod's volume and a PersistentVolume each have exactly one type, and most types are common to both.

  @API-930
  Rule: Each type of volume has fields that it cannot do without

    Scenario: A pod's volume of any type is refused without them
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {volumes: [{name: v}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0]" get these answers:
        | with                      | causes                                                                                              |
        | hostPath: {}              | .hostPath.path Required                                                                             |
        | gcePersistentDisk: {}     | (detail) .persistentDisk.pdName Required                                                            |
        | awsElasticBlockStore: {}  | .awsElasticBlockStore.volumeID Required                                                             |
        | nfs: {}                   | (detail) .nfs.path Invalid, .nfs.path Required, .nfs.server Required                                |
        | iscsi: {}                 | .iscsi.iqn Required, .iscsi.targetPortal Required                                                   |
        | glusterfs: {}             | .glusterfs.endpoints Required, .glusterfs.path Required                                             |
        | flocker: {}               | .flocker Required                                                                                   |
        | rbd: {}                   | .rbd.image Required, .rbd.monitors Required                                                         |
        | cinder: {}                | .cinder.volumeID Required                                                                           |
        | cephfs: {}                | .cephfs.monitors Required                                                                           |
        | quobyte: {}               | .quobyte.registry Required, .quobyte.volume Required                                                |
        | fc: {}                    | .fc.targetWWNs Required                                                                             |
        | flexVolume: {}            | .flexVolume.driver Required                                                                         |
        | azureFile: {}             | .azureFile.secretName Required, .azureFile.shareName Required                                       |
        | vsphereVolume: {}         | .vsphereVolume.volumePath Required                                                                  |
        | photonPersistentDisk: {}  | .photonPersistentDisk.pdID Required                                                                 |
        | portworxVolume: {}        | .portworxVolume.volumeID Required                                                                   |
        | azureDisk: {}             | (detail) .azureDisk.diskName Required, .azureDisk.diskURI NotSupported, .azureDisk.diskURI Required |
        | storageos: {}             | .storageos.volumeName Required                                                                      |
        | scaleIO: {}               | .scaleIO.gateway Required, .scaleIO.system Required, .scaleIO.volumeName Required                   |
        | csi: {}                   | (detail) .csi.driver Invalid, .csi.driver Required                                                  |
        | gitRepo: {}               | .gitRepo.repository Required                                                                        |
        | secret: {}                | .secret.secretName Required                                                                         |
        | configMap: {}             | .configMap.name Required                                                                            |
        | persistentVolumeClaim: {} | .persistentVolumeClaim.claimName Required                                                           |
        | ephemeral: {}             | .ephemeral.volumeClaimTemplate Required                                                             |
        | emptyDir: {}              | none                                                                                                |
        | downwardAPI: {}           | none                                                                                                |
        | projected: {}             | none                                                                                                |

    Scenario: So is a PersistentVolume, which must also have a type
      Given PersistentVolume "a-$ID" is drafted with:
        """
        spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}
        """
      Then dry runs that create PersistentVolume "a-$ID" at "spec" get these answers:
        | with                     | causes                                                                                              | saying                                                |
        | hostPath: {}             | .hostPath.path Required                                                                             |                                                       |
        | gcePersistentDisk: {}    | (detail) .persistentDisk.pdName Required                                                            |                                                       |
        | awsElasticBlockStore: {} | .awsElasticBlockStore.volumeID Required                                                             |                                                       |
        | nfs: {}                  | (detail) .nfs.path Invalid, .nfs.path Required, .nfs.server Required                                |                                                       |
        | iscsi: {}                | .iscsi.iqn Required, .iscsi.targetPortal Required                                                   |                                                       |
        | glusterfs: {}            | .glusterfs.endpoints Required, .glusterfs.path Required                                             |                                                       |
        | flocker: {}              | .flocker Required                                                                                   | one of datasetName and datasetUUID is required        |
        | rbd: {}                  | .rbd.image Required, .rbd.monitors Required                                                         |                                                       |
        | cinder: {}               | .cinder.volumeID Required                                                                           |                                                       |
        | cephfs: {}               | .cephfs.monitors Required                                                                           |                                                       |
        | quobyte: {}              | .quobyte.registry Required, .quobyte.volume Required                                                |                                                       |
        | fc: {}                   | .fc.targetWWNs Required                                                                             | must specify either targetWWNs or wwids, but not both |
        | flexVolume: {}           | .flexVolume.driver Required                                                                         |                                                       |
        | azureFile: {}            | .azureFile.secretName Required, .azureFile.shareName Required                                       |                                                       |
        | vsphereVolume: {}        | .vsphereVolume.volumePath Required                                                                  |                                                       |
        | photonPersistentDisk: {} | .photonPersistentDisk.pdID Required                                                                 |                                                       |
        | portworxVolume: {}       | .portworxVolume.volumeID Required                                                                   |                                                       |
        | azureDisk: {}            | (detail) .azureDisk.diskName Required, .azureDisk.diskURI NotSupported, .azureDisk.diskURI Required |                                                       |
        | storageos: {}            | .storageos.volumeName Required                                                                      |                                                       |
        | scaleIO: {}              | .scaleIO.gateway Required, .scaleIO.system Required, .scaleIO.volumeName Required                   |                                                       |
        | csi: {}                  | (detail) .csi.driver Invalid, .csi.driver Required, .csi.volumeHandle Required                      |                                                       |
        | local: {}                | .local.path Required, .nodeAffinity Required                                                        | Local volume requires node affinity                   |
        | storageClassName: a      | . Required                                                                                          | must specify a volume type                            |

    Scenario: A volume has a name of its own and one type
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {volumes: [{name: v}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0]" get these answers:
        | with                                  | causes                         | saying                                  |
        | name: ""                              | .name Required                 |                                         |
        | name: a.b                             | .name Invalid                  |                                         |
        | emptyDir: {}, configMap: {name: a}    | .configMap Forbidden           | may not specify more than 1 volume type |
        | emptyDir: {}, cephfs: {monitors: [a]} | (detail) .cephFS Forbidden     |                                         |
        | emptyDir: {}, downwardAPI: {}         | (detail) .downwarAPI Forbidden | may not specify more than 1 volume type |
      And dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | with                            | causes                     |
        | volumes: [{name: v}, {name: v}] | .volumes[1].name Duplicate |
        | volumes: [{name: v}, {name: w}] | none                       |
      When PersistentVolume "a-$ID" is drafted with:
        """
        spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}
        """
      Then dry runs that create PersistentVolume "a-$ID" at "spec" get these answers:
        | with                                                              | causes                      | saying                                  |
        | nfs: {server: a, path: /}, hostPath: {path: /a}                   | .nfs Forbidden              | may not specify more than 1 volume type |
        | nfs: {server: a, path: /}, cephfs: {monitors: [a]}                | (detail) .cephFS Forbidden  | may not specify more than 1 volume type |
        | nfs: {server: a, path: /}, flexVolume: {}                         | .flexVolume.driver Required |                                         |
        | flexVolume: {driver: a}                                           | none                        |                                         |
        | flexVolume: {driver: a}, azureFile: {secretName: a, shareName: a} | .azureFile Forbidden        | may not specify more than 1 volume type |

  @API-931
  Rule: The fields of a volume's source have the forms that its storage calls for

    Scenario: Paths stay below their root, and numbers within a byte
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {volumes: [{name: v}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0]" get these answers:
        | with                                                | causes                                     | saying                                                                                                                |
        | hostPath: {path: /a, type: BlockDevice}             | none                                       |                                                                                                                       |
        | hostPath: {path: /a, type: CharDevice}              | none                                       |                                                                                                                       |
        | hostPath: {path: /a, type: Directory}               | none                                       |                                                                                                                       |
        | hostPath: {path: /a, type: DirectoryOrCreate}       | none                                       |                                                                                                                       |
        | hostPath: {path: /a, type: File}                    | none                                       |                                                                                                                       |
        | hostPath: {path: /a, type: FileOrCreate}            | none                                       |                                                                                                                       |
        | hostPath: {path: /a, type: Socket}                  | none                                       |                                                                                                                       |
        | hostPath: {path: /a, type: Pipe}                    | .hostPath.type NotSupported                | supported values: "", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket" |
        | hostPath: {path: /a/../b}                           | .hostPath.path Invalid                     |                                                                                                                       |
        | hostPath: {path: "", type: Pipe}                    | .hostPath.path Required                    |                                                                                                                       |
        | emptyDir: {sizeLimit: 0}                            | none                                       |                                                                                                                       |
        | emptyDir: {sizeLimit: -1}                           | .emptyDir.sizeLimit Forbidden              | SizeLimit field must be a valid resource quantity                                                                     |
        | gitRepo: {repository: a, directory: .}              | none                                       |                                                                                                                       |
        | gitRepo: {repository: a, directory: ../a}           | .gitRepo.directory Invalid                 |                                                                                                                       |
        | nfs: {server: a, path: /a}                          | none                                       |                                                                                                                       |
        | nfs: {server: a, path: a/}                          | .nfs.path Invalid                          | must be an absolute path                                                                                              |
        | awsElasticBlockStore: {volumeID: a, partition: 255} | none                                       |                                                                                                                       |
        | awsElasticBlockStore: {volumeID: a, partition: 256} | .awsElasticBlockStore.partition Invalid    |                                                                                                                       |
        | gcePersistentDisk: {pdName: a, partition: 1}        | none                                       |                                                                                                                       |
        | gcePersistentDisk: {pdName: a, partition: -1}       | (detail) .persistentDisk.partition Invalid | must be between 1 and 255, inclusive                                                                                  |
        | fc: {wwids: [a]}                                    | none                                       |                                                                                                                       |
        | fc: {targetWWNs: [a]}                               | .fc.lun Required                           | lun is required if targetWWNs is specified                                                                            |
        | fc: {targetWWNs: [a], lun: 255}                     | none                                       |                                                                                                                       |
        | fc: {targetWWNs: [a], lun: 256}                     | .fc.lun Invalid                            | must be between 0 and 255, inclusive                                                                                  |
        | fc: {targetWWNs: [a], lun: 0, wwids: [a]}           | .fc.targetWWNs Invalid                     | targetWWNs and wwids can not be specified simultaneously                                                              |

    Scenario: An iSCSI target has a name in one of three forms, and a Secret if it uses CHAP
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {volumes: [{name: v, iscsi: {targetPortal: a, iqn: "iqn.2001-04.com.example:disk"}}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0].iscsi" get these answers:
        | with                                                | causes                                     | saying                                                                         |
        | iqn: "iqn.2001-04.com.example"                      | .iqn Invalid                               |                                                                                |
        | iqn: "iqn.201-04.com.example:a"                     | .iqn Invalid                               |                                                                                |
        | iqn: "iqn.2001-4.com.example:a"                     | .iqn Invalid                               |                                                                                |
        | iqn: "iqn.2001-04.com.example:a b"                  | .iqn Invalid                               |                                                                                |
        | iqn: "my.iqn.2001-04.a:b"                           | .iqn Invalid                               |                                                                                |
        | iqn: "eui.(16 × A)"                                 | none                                       |                                                                                |
        | iqn: "eui.(15 × A)"                                 | .iqn Invalid                               |                                                                                |
        | iqn: "eui.(17 × A)"                                 | .iqn Invalid                               |                                                                                |
        | iqn: "xeui.(16 × A)"                                | .iqn Invalid                               |                                                                                |
        | iqn: "naa.(32 × 1)"                                 | none                                       |                                                                                |
        | iqn: "naa.(31 × 1)"                                 | .iqn Invalid                               |                                                                                |
        | iqn: "naa.(33 × 1)"                                 | .iqn Invalid                               |                                                                                |
        | iqn: "xnaa.(32 × 1)"                                | .iqn Invalid                               |                                                                                |
        | lun: 255                                            | none                                       |                                                                                |
        | lun: 256                                            | .lun Invalid                               |                                                                                |
        | chapAuthDiscovery: true                             | .secretRef Required                        |                                                                                |
        | chapAuthSession: true                               | .secretRef Required                        |                                                                                |
        | chapAuthSession: true, secretRef: {name: a}         | none                                       |                                                                                |
        | initiatorName: a                                    | (detail) .initiatorname Invalid            | must be valid format starting with iqn, eui, or naa                            |
        | initiatorName: eui.(16 × A), targetPortal: (62 × a) | none                                       |                                                                                |
        | initiatorName: eui.(16 × A), targetPortal: (63 × a) | spec.template.spec.volumes[0].name Invalid | Total length of <volume name>:<iscsi.targetPortal> must be under 64 characters |
        | targetPortal: (63 × a)                              | none                                       |                                                                                |

    Scenario: The older plug-ins have rules of their own
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {volumes: [{name: v}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0]" get these answers:
        | with                                                                  | causes                                                                                                | warning                                       | saying                                                                                                              |
        | flocker: {datasetName: a}                                             | none                                                                                                  | deprecated in v1.22, non-functional in v1.25+ |                                                                                                                     |
        | flocker: {datasetUUID: a}                                             | none                                                                                                  |                                               |                                                                                                                     |
        | flocker: {datasetName: a/b}                                           | .flocker.datasetName Invalid                                                                          |                                               | must not contain '/'                                                                                                |
        | flocker: {datasetName: a, datasetUUID: a}                             | .flocker Invalid                                                                                      |                                               | datasetName and datasetUUID can not be specified simultaneously                                                     |
        | quobyte: {volume: a, registry: "ab:10,cd:20"}                         | none                                                                                                  |                                               |                                                                                                                     |
        | quobyte: {volume: a, registry: "ab"}                                  | .quobyte.registry Invalid                                                                             |                                               | must be a host:port pair or multiple pairs separated by commas                                                      |
        | quobyte: {volume: a, registry: "ab:1,cd"}                             | .quobyte.registry Invalid                                                                             |                                               |                                                                                                                     |
        | quobyte: {volume: a, registry: "[::1]:10"}                            | none                                                                                                  |                                               |                                                                                                                     |
        | quobyte: {volume: a, registry: "a:b:1"}                               | .quobyte.registry Invalid                                                                             |                                               |                                                                                                                     |
        | quobyte: {volume: a, registry: "ab:1]"}                               | .quobyte.registry Invalid                                                                             |                                               |                                                                                                                     |
        | quobyte: {volume: a, registry: "a:1", tenant: (64 × a)}               | none                                                                                                  |                                               |                                                                                                                     |
        | quobyte: {volume: a, registry: "a:1", tenant: (65 × a)}               | .quobyte.tenant Required                                                                              |                                               | must be a UUID and may not exceed a length of 64 characters                                                         |
        | flexVolume: {driver: a, options: {a: b}}                              | none                                                                                                  |                                               |                                                                                                                     |
        | flexVolume: {driver: a, options: {kubernetes.io/a: b}}                | .flexVolume.options[kubernetes.io/a] Invalid                                                          |                                               |                                                                                                                     |
        | flexVolume: {driver: a, options: {my.K8s.io/a: b}}                    | .flexVolume.options[my.K8s.io/a] Invalid                                                              |                                               |                                                                                                                     |
        | flexVolume: {driver: a, options: {k8s.io: b}}                         | .flexVolume.options[k8s.io] Invalid                                                                   |                                               | kubernetes.io and k8s.io namespaces are reserved                                                                    |
        | flexVolume: {driver: a, options: {myk8s.io/a: b}}                     | none                                                                                                  |                                               |                                                                                                                     |
        | flexVolume: {driver: a, options: {k8s.iox: b}}                        | none                                                                                                  |                                               |                                                                                                                     |
        | flexVolume: {driver: a, options: {a/b.k8s.io: b}}                     | none                                                                                                  |                                               |                                                                                                                     |
        | azureDisk: {diskName: a, diskURI: "https://a"}                        | none                                                                                                  |                                               |                                                                                                                     |
        | azureDisk: {diskName: a, diskURI: /subscriptions/a}                   | .azureDisk.diskURI NotSupported                                                                       |                                               | supported values: "https://{account-name}.blob.core.windows.net/{container-name}/{disk-name}.vhd"                   |
        | azureDisk: {diskName: a, diskURI: /subscriptions/a, kind: Managed}    | none                                                                                                  |                                               |                                                                                                                     |
        | azureDisk: {diskName: a, diskURI: "https://a", kind: Managed}         | .azureDisk.diskURI NotSupported                                                                       |                                               | supported values: "/subscriptions/{sub-id}/resourcegroups/{group-name}/providers/microsoft.compute/disks/{disk-id}" |
        | azureDisk: {diskName: a, diskURI: "https://a", kind: Dedicated}       | none                                                                                                  |                                               |                                                                                                                     |
        | azureDisk: {diskName: a, diskURI: "https://a", kind: Own}             | .azureDisk.kind NotSupported                                                                          |                                               | supported values: "Dedicated", "Managed", "Shared"                                                                  |
        | azureDisk: {diskName: a, diskURI: "https://a", cachingMode: None}     | none                                                                                                  |                                               |                                                                                                                     |
        | azureDisk: {diskName: a, diskURI: "https://a", cachingMode: ReadOnly} | none                                                                                                  |                                               |                                                                                                                     |
        | azureDisk: {diskName: a, diskURI: "https://a", cachingMode: Some}     | .azureDisk.cachingMode NotSupported                                                                   |                                               | supported values: "None", "ReadOnly", "ReadWrite"                                                                   |
        | cinder: {volumeID: a, secretRef: {}}                                  | .cinder.secretRef.name Required                                                                       |                                               |                                                                                                                     |
        | storageos: {volumeName: A, volumeNamespace: A, secretRef: {}}         | .storageos.secretRef.name Required, .storageos.volumeName Invalid, .storageos.volumeNamespace Invalid |                                               |                                                                                                                     |
        | csi: {driver: Example.com}                                            | none                                                                                                  |                                               |                                                                                                                     |
        | csi: {driver: (63 × a)}                                               | none                                                                                                  |                                               |                                                                                                                     |
        | csi: {driver: (64 × a)}                                               | .csi.driver TooLong                                                                                   |                                               |                                                                                                                     |
        | csi: {driver: a_b}                                                    | .csi.driver Invalid                                                                                   |                                               |                                                                                                                     |
        | csi: {driver: a, nodePublishSecretRef: {}}                            | .csi.nodePublishSecretRef.name Required                                                               |                                               |                                                                                                                     |
        | csi: {driver: a, nodePublishSecretRef: {name: a}}                     | none                                                                                                  |                                               |                                                                                                                     |
        | csi: {driver: a, nodePublishSecretRef: {name: A}}                     | (detail) .csi.name Invalid                                                                            |                                               |                                                                                                                     |

    Scenario: A PersistentVolume names the namespace of each Secret
      Given PersistentVolume "a-$ID" is drafted with:
        """
        spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}
        """
      Then dry runs that create PersistentVolume "a-$ID" at "spec" get these answers:
        | with                                                                               | causes                                                                                            | warning                                                       |
        | csi: {driver: a, volumeHandle: a, controllerPublishSecretRef: {}}                  | .csi.controllerPublishSecretRef.name Required, .csi.controllerPublishSecretRef.namespace Required |                                                               |
        | csi: {driver: a, volumeHandle: a, controllerExpandSecretRef: {}}                   | .csi.controllerExpandSecretRef.name Required, .csi.controllerExpandSecretRef.namespace Required   |                                                               |
        | csi: {driver: a, volumeHandle: a, nodePublishSecretRef: {}}                        | .csi.nodePublishSecretRef.name Required, .csi.nodePublishSecretRef.namespace Required             |                                                               |
        | csi: {driver: a, volumeHandle: a, nodeExpandSecretRef: {}}                         | .csi.nodeExpandSecretRef.name Required, .csi.nodeExpandSecretRef.namespace Required               |                                                               |
        | csi: {driver: a, volumeHandle: a, nodePublishSecretRef: {name: a.b, namespace: a}} | none                                                                                              |                                                               |
        | csi: {driver: a, volumeHandle: a, nodePublishSecretRef: {name: A, namespace: a.b}} | .csi.nodePublishSecretRef.name Invalid, .csi.nodePublishSecretRef.namespace Invalid               |                                                               |
        | cinder: {volumeID: a, secretRef: {}}                                               | .cinder.secretRef.name Required, .cinder.secretRef.namespace Required                             |                                                               |
        | storageos: {volumeName: a, secretRef: {}}                                          | .storageos.secretRef.name Required, .storageos.secretRef.namespace Required                       |                                                               |
        | iscsi: {targetPortal: a, iqn: eui.(16 × A), secretRef: {}}                         | .iscsi.secretRef.name Required                                                                    |                                                               |
        | iscsi: {targetPortal: a, iqn: eui.(16 × A), secretRef: {name: a}}                  | none                                                                                              |                                                               |
        | iscsi: {targetPortal: a, iqn: eui.(16 × A), initiatorName: eui.(16 × A)}           | none                                                                                              |                                                               |
        | iscsi: {targetPortal: (64 × a), iqn: eui.(16 × A), initiatorName: eui.(16 × A)}    | (detail) .iscsi.targetportal Invalid                                                              |                                                               |
        | azureFile: {secretName: a, shareName: a, secretNamespace: a}                       | none                                                                                              |                                                               |
        | azureFile: {secretName: a, shareName: a, secretNamespace: ""}                      | .azureFile.secretNamespace Required                                                               |                                                               |
        | glusterfs: {endpoints: a, path: a, endpointsNamespace: a}                          | none                                                                                              | spec.glusterfs: deprecated in v1.25, non-functional in v1.26+ |
        | glusterfs: {endpoints: a, path: a, endpointsNamespace: a.b}                        | .glusterfs.endpointsNamespace Invalid                                                             |                                                               |

  @API-932
  Rule: The files of a volume have relative paths and modes up to 0777

    Scenario: A file of a ConfigMap, a Secret or the downward API stays inside its volume
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {volumes: [{name: v}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0]" get these answers:
        | at                    | with                                                                                    | causes                                                                                                                                                                      | saying                                                                                                                                       |
        |                       | configMap: {name: a, items: [{key: a, path: a/..b}]}                                    | none                                                                                                                                                                        |                                                                                                                                              |
        |                       | configMap: {name: a, items: [{key: a, path: ""}]}                                       | .configMap.items[0].path Required                                                                                                                                           |                                                                                                                                              |
        |                       | configMap: {name: a, items: [{key: a, path: /a}]}                                       | .configMap.items[0].path Invalid                                                                                                                                            |                                                                                                                                              |
        |                       | configMap: {name: a, items: [{key: a, path: ../a}]}                                     | .configMap.items[0].path Invalid                                                                                                                                            |                                                                                                                                              |
        |                       | configMap: {name: a, items: [{key: a, path: ..a}]}                                      | .configMap.items[0].path Invalid                                                                                                                                            | must not start with '..'                                                                                                                     |
        |                       | secret: {secretName: a, items: [{key: a, mode: 511, path: a}]}                          | none                                                                                                                                                                        |                                                                                                                                              |
        |                       | secret: {secretName: a, items: [{key: a, mode: 512, path: a}]}                          | .secret.items[0].mode Invalid                                                                                                                                               |                                                                                                                                              |
        |                       | secret: {secretName: a, items: [{key: "", path: a}]}                                    | .secret.items[0].key Required                                                                                                                                               |                                                                                                                                              |
        |                       | configMap: {name: a, defaultMode: 0}                                                    | none                                                                                                                                                                        |                                                                                                                                              |
        |                       | configMap: {name: a, defaultMode: 512}                                                  | .configMap.defaultMode Invalid                                                                                                                                              |                                                                                                                                              |
        |                       | secret: {secretName: a, defaultMode: 0}                                                 | none                                                                                                                                                                        |                                                                                                                                              |
        |                       | secret: {secretName: a, defaultMode: 512}                                               | .secret.defaultMode Invalid                                                                                                                                                 | must be a number between 0 and 0777 (octal), both inclusive                                                                                  |
        |                       | downwardAPI: {defaultMode: 0}                                                           | none                                                                                                                                                                        |                                                                                                                                              |
        |                       | downwardAPI: {defaultMode: 512}                                                         | .downwardAPI.defaultMode Invalid                                                                                                                                            |                                                                                                                                              |
        |                       | projected: {defaultMode: 0}                                                             | none                                                                                                                                                                        |                                                                                                                                              |
        |                       | projected: {defaultMode: 512}                                                           | .projected.defaultMode Invalid                                                                                                                                              |                                                                                                                                              |
        | .downwardAPI.items[0] | path: a, fieldRef: {fieldPath: metadata.labels}                                         | none                                                                                                                                                                        |                                                                                                                                              |
        | .downwardAPI.items[0] | path: a, fieldRef: {fieldPath: metadata.annotations}                                    | none                                                                                                                                                                        |                                                                                                                                              |
        | .downwardAPI.items[0] | path: a, fieldRef: {fieldPath: metadata.uid}                                            | none                                                                                                                                                                        |                                                                                                                                              |
        | .downwardAPI.items[0] | path: a, fieldRef: {fieldPath: status.podIP}                                            | (detail) spec.template.spec.volumes[0].downwardAPI.fieldRef.fieldPath NotSupported                                                                                          | supported values: "metadata.annotations", "metadata.labels", "metadata.name", "metadata.namespace", "metadata.uid"                           |
        | .downwardAPI.items[0] | path: a                                                                                 | spec.template.spec.volumes[0].downwardAPI Required                                                                                                                          | one of fieldRef and resourceFieldRef is required                                                                                             |
        | .downwardAPI.items[0] | path: /a, mode: -1                                                                      | (detail) spec.template.spec.volumes[0].downwardAPI Required, spec.template.spec.volumes[0].downwardAPI.mode Invalid, spec.template.spec.volumes[0].downwardAPI.path Invalid |                                                                                                                                              |
        | .downwardAPI.items[0] | path: a, resourceFieldRef: {resource: limits.cpu}                                       | (detail) spec.template.spec.volumes[0].downwardAPI.resourceFieldRef.containerName Required                                                                                  |                                                                                                                                              |
        | .downwardAPI.items[0] | path: a, resourceFieldRef: {resource: limits.cpu, containerName: app}                   | none                                                                                                                                                                        |                                                                                                                                              |
        | .downwardAPI.items[0] | path: a, resourceFieldRef: {resource: limits.gpu}                                       | (detail) spec.template.spec.volumes[0].downwardAPI.resourceFieldRef.containerName Required                                                                                  |                                                                                                                                              |
        | .downwardAPI.items[0] | path: a, resourceFieldRef: {resource: limits.gpu, containerName: app}                   | (detail) spec.template.spec.volumes[0].downwardAPI.resourceFieldRef.resource NotSupported                                                                                   | supported values: "limits.cpu", "limits.ephemeral-storage", "limits.memory", "requests.cpu", "requests.ephemeral-storage", "requests.memory" |
        | .downwardAPI.items[0] | path: a, resourceFieldRef: {resource: limits.cpu, containerName: app, divisor: 1k}      | (detail) spec.template.spec.volumes[0].downwardAPI.resourceFieldRef.divisor Invalid                                                                                         | only divisor's values 1m and 1 are supported with the cpu resource                                                                           |
        | .downwardAPI.items[0] | path: a, fieldRef: {fieldPath: metadata.name}, resourceFieldRef: {resource: limits.cpu} | spec.template.spec.volumes[0].downwardAPI Invalid                                                                                                                           | fieldRef and resourceFieldRef can not be specified simultaneously                                                                            |

    Scenario: Each source of a projected volume is of one sort, and no two give the same file
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {volumes: [{name: v, projected: {sources: [{secret: {name: a, items: [{key: a, path: taken}]}}]}}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0].projected.sources[1]" get these answers:
        | with                                                                        | causes                                                         | saying                                              |
        | secret: {items: [{key: "", path: b}]}                                       | .secret.items[0].key Required, .secret.name Required           |                                                     |
        | secret: {name: b, items: [{key: a, path: taken}]}                           | spec.template.spec.volumes[0].projected Invalid                | conflicting duplicate paths                         |
        | secret: {name: b}                                                           | none                                                           |                                                     |
        | configMap: {items: [{key: "", path: b}]}                                    | .configMap.items[0].key Required, .configMap.name Required     |                                                     |
        | configMap: {name: b, items: [{key: a, path: taken}]}                        | spec.template.spec.volumes[0].projected Invalid                |                                                     |
        | configMap: {name: b}                                                        | none                                                           |                                                     |
        | downwardAPI: {items: [{path: taken, fieldRef: {fieldPath: metadata.name}}]} | spec.template.spec.volumes[0].projected Invalid                |                                                     |
        | downwardAPI: {items: [{path: /b, fieldRef: {fieldPath: metadata.name}}]}    | (detail) .downwardAPI.path Invalid                             |                                                     |
        | downwardAPI: {items: [{path: b, fieldRef: {fieldPath: metadata.name}}]}     | none                                                           |                                                     |
        | secret: {name: b}, configMap: {name: b}                                     | . Forbidden                                                    | may not specify more than 1 volume type per source  |
        | serviceAccountToken: {path: ""}                                             | (detail) spec.template.spec.volumes[0].projected.path Required |                                                     |
        | serviceAccountToken: {path: ../a}                                           | (detail) spec.template.spec.volumes[0].projected.path Invalid  |                                                     |
        | serviceAccountToken: {path: a, expirationSeconds: 599}                      | .serviceAccountToken.expirationSeconds Invalid                 |                                                     |
        | serviceAccountToken: {path: a, expirationSeconds: 600}                      | none                                                           |                                                     |
        | serviceAccountToken: {path: a, expirationSeconds: 4294967296}               | none                                                           |                                                     |
        | serviceAccountToken: {path: a, expirationSeconds: 4294967297}               | .serviceAccountToken.expirationSeconds Invalid                 | may not specify a duration larger than 2^32 seconds |

    Scenario: The template of an ephemeral claim has only labels and annotations for metadata
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {volumes: [{name: v, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0].ephemeral.volumeClaimTemplate" get these answers:
        | with                                            | causes                           |
        | metadata: {labels: {a: b}, annotations: {a: b}} | none                             |
        | metadata: {labels: {a: "b c"}}                  | .metadata.labels Invalid         |
        | metadata: {annotations: {"a b": c}}             | .metadata.annotations Invalid    |
        | metadata: {name: a}                             | .metadata.name Forbidden         |
        | metadata: {uid: a}                              | (detail) .metadata.uID Forbidden |
        | spec: {accessModes: []}                         | .spec.accessModes Required       |

  @API-933
  Rule: A volume's source is given the defaults of its type

    Scenario: Modes, types and the settings of older plug-ins are filled in
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {volumes: [{name: v}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0]" get these answers:
        | with                                                                                                          | returns                                                                                                               | warning                                       |
        | name: v                                                                                                       | .emptyDir = {}                                                                                                        |                                               |
        | hostPath: {path: /a}                                                                                          | .hostPath.type = ""; .emptyDir = (absent)                                                                             |                                               |
        | configMap: {name: a}                                                                                          | .configMap.defaultMode = 420                                                                                          |                                               |
        | secret: {secretName: a}                                                                                       | .secret.defaultMode = 420                                                                                             |                                               |
        | downwardAPI: {items: [{path: a, fieldRef: {fieldPath: metadata.name}}]}                                       | .downwardAPI.defaultMode = 420; .downwardAPI.items[0].fieldRef.apiVersion = v1                                        |                                               |
        | projected: {sources: [{serviceAccountToken: {path: a}}]}                                                      | .projected = {sources: [{serviceAccountToken: {expirationSeconds: 3600, path: a}}], defaultMode: 420}                 |                                               |
        | projected: {sources: [{downwardAPI: {items: [{path: a, fieldRef: {fieldPath: metadata.name}}]}}]}             | .projected.sources[0].downwardAPI.items[0].fieldRef.apiVersion = v1                                                   |                                               |
        | iscsi: {targetPortal: a, iqn: eui.(16 × A)}                                                                   | .iscsi.iscsiInterface = default                                                                                       |                                               |
        | rbd: {monitors: [a], image: a}                                                                                | .rbd.pool = rbd; .rbd.user = admin; .rbd.keyring = /etc/ceph/keyring                                                  | deprecated in v1.28, non-functional in v1.31+ |
        | azureDisk: {diskName: a, diskURI: "https://a"}                                                                | .azureDisk = {diskName: a, diskURI: "https://a", cachingMode: ReadWrite, fsType: ext4, readOnly: false, kind: Shared} |                                               |
        | scaleIO: {gateway: a, system: a, volumeName: a}                                                               | .scaleIO.storageMode = ThinProvisioned; .scaleIO.fsType = xfs                                                         |                                               |
        | ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1}}}}} | .ephemeral.volumeClaimTemplate.spec.volumeMode = Filesystem                                                           |                                               |
      When PersistentVolume "a-$ID" is drafted with:
        """
        spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}
        """
      Then dry runs that create PersistentVolume "a-$ID" at "spec" get these answers:
        | with                 | returns                                                                                                                                                    |
        | hostPath: {path: /a} | .hostPath.type = ""; .persistentVolumeReclaimPolicy = Retain; .volumeMode = Filesystem; status.phase = Pending; status.lastPhaseTransitionTime = (present) |
