apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: bound }
spec:
  {
    accessModes: [ReadWriteOnce],
    storageClassName: growing,
    volumeName: disk,
    volumeAttributesClassName: fast,
    resources: { requests: { storage: 2Gi } },
    selector: { matchLabels: { disk: fast } },
  }
status:
  {
    phase: Bound,
    accessModes: [ReadWriteOnce],
    capacity: { storage: 1Gi },
    allocatedResources: { storage: 2Gi },
    allocatedResourceStatuses: { storage: NodeResizePending },
    currentVolumeAttributesClassName: fast,
  }
---
{
  apiVersion: v1,
  kind: PersistentVolumeClaim,
  metadata: { name: cloned },
  spec:
    {
      accessModes: [ReadWriteOncePod],
      volumeMode: Block,
      resources: { requests: { storage: 1Gi } },
      dataSource: { kind: PersistentVolumeClaim, name: bound },
    },
}
---
{
  apiVersion: v1,
  kind: PersistentVolumeClaim,
  metadata: { name: filled },
  spec:
    {
      accessModes: [ReadOnlyMany],
      resources: { requests: { storage: 1Gi } },
      dataSourceRef: { apiGroup: example.com, kind: Backup, name: last },
    },
}
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: driven }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce, ReadOnlyMany]
  storageClassName: growing
  volumeAttributesClassName: fast
  claimRef: { namespace: cases, name: bound }
  csi:
    {
      driver: disk.example.com,
      volumeHandle: disk-1,
      nodePublishSecretRef: { name: login, namespace: cases },
      nodeStageSecretRef: { name: login, namespace: cases },
    }
status: { phase: Bound }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: local }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /mnt/disk }
  nodeAffinity:
    { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: host, operator: In, values: [node-a] }] }] } }
---
{
  apiVersion: v1,
  kind: PersistentVolume,
  metadata: { name: host },
  spec:
    {
      capacity: { storage: 1Gi },
      accessModes: [ReadWriteMany],
      persistentVolumeReclaimPolicy: Recycle,
      hostPath: { path: /data },
    },
}
---
{
  apiVersion: v1,
  kind: PersistentVolume,
  metadata: { name: iscsi },
  spec:
    {
      capacity: { storage: 1Gi },
      accessModes: [ReadWriteOnce],
      iscsi: { targetPortal: portal, iqn: eui.0123456789abcdef, lun: 0, secretRef: { name: login, namespace: cases } },
    },
}
---
{
  apiVersion: v1,
  kind: PersistentVolume,
  metadata: { name: gluster },
  spec:
    {
      capacity: { storage: 1Gi },
      accessModes: [ReadWriteOnce],
      glusterfs: { endpoints: gluster, path: data, endpointsNamespace: cases },
    },
}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: zoned }
provisioner: example.com/disk
parameters: { type: ssd }
mountOptions: [ro]
volumeBindingMode: WaitForFirstConsumer
allowedTopologies: [{ matchLabelExpressions: [{ key: zone, values: [a, b] }] }]
---
{
  apiVersion: storage.k8s.io/v1,
  kind: CSIDriver,
  metadata: { name: disk.example.com },
  spec:
    {
      attachRequired: false,
      fsGroupPolicy: File,
      volumeLifecycleModes: [Persistent, Ephemeral],
      tokenRequests: [{ audience: vault, expirationSeconds: 600 }],
    },
}
---
{
  apiVersion: storage.k8s.io/v1,
  kind: CSINode,
  metadata: { name: node-a },
  spec:
    { drivers: [{ name: disk.example.com, nodeID: a, topologyKeys: [example.com/zone], allocatable: { count: 8 } }] },
}
---
{
  apiVersion: storage.k8s.io/v1,
  kind: CSIStorageCapacity,
  metadata: { name: room },
  storageClassName: growing,
  capacity: 1Ti,
  maximumVolumeSize: 100Gi,
  nodeTopology: { matchLabels: { zone: a } },
}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: { name: attached }
spec: { attacher: disk.example.com, nodeName: node-a, source: { persistentVolumeName: driven } }
status: { attached: true, attachmentMetadata: { device: sdb }, detachError: { message: busy } }
---
{
  apiVersion: storage.k8s.io/v1,
  kind: VolumeAttachment,
  metadata: { name: inline },
  spec:
    {
      attacher: disk.example.com,
      nodeName: node-a,
      source:
        { inlineVolumeSpec: { accessModes: [ReadWriteOnce], csi: { driver: disk.example.com, volumeHandle: disk-1 } } },
    },
}
---
{
  apiVersion: storage.k8s.io/v1,
  kind: VolumeAttributesClass,
  metadata: { name: fast },
  driverName: disk.example.com,
  parameters: { iops: "3000" },
}
