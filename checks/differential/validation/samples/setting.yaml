# What the other samples refer to. These are stored first, and no case is made from them.
{ apiVersion: v1, kind: Namespace, metadata: { name: cases } }
---
{ apiVersion: v1, kind: Namespace, metadata: { name: limited } }
---
{ apiVersion: v1, kind: ServiceAccount, metadata: { name: runner }, automountServiceAccountToken: false }
---
{ apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: { name: urgent }, value: 1000 }
---
{
  apiVersion: node.k8s.io/v1,
  kind: RuntimeClass,
  metadata: { name: sandbox },
  handler: sandbox,
  overhead: { podFixed: { cpu: 10m } },
  scheduling: { nodeSelector: { sandbox: "yes" } },
}
---
{
  apiVersion: storage.k8s.io/v1,
  kind: StorageClass,
  metadata: { name: growing },
  provisioner: disk.example.com,
  allowVolumeExpansion: true,
}
