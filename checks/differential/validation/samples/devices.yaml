apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: { name: gpu }
spec:
  {
    selectors: [{ cel: { expression: "device.driver == 'gpu.example.com'" } }],
    config: [{ opaque: { driver: gpu.example.com, parameters: { mode: shared } } }],
  }
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: { name: gpu }
spec:
  devices:
    requests:
      - {
          name: first,
          exactly:
            {
              deviceClassName: gpu,
              count: 2,
              selectors: [{ cel: { expression: "device.attributes['example.com'].model == 'big'" } }],
            },
        }
      - {
          name: second,
          firstAvailable:
            [{ name: big, deviceClassName: gpu }, { name: all, deviceClassName: gpu, allocationMode: All }],
        }
    constraints: [{ requests: [first, second/big], matchAttribute: example.com/bus }]
    config: [{ requests: [first], opaque: { driver: gpu.example.com, parameters: { mode: shared } } }]
status:
  allocation:
    devices:
      results: [{ request: first, driver: gpu.example.com, pool: node-a, device: gpu-0 }]
      config:
        [{ source: FromClaim, requests: [first], opaque: { driver: gpu.example.com, parameters: { mode: shared } } }]
    nodeSelector: { nodeSelectorTerms: [{ matchFields: [{ key: metadata.name, operator: In, values: [node-a] }] }] }
  reservedFor: [{ resource: pods, name: web, uid: "1234" }]
  devices:
    [
      {
        driver: gpu.example.com,
        pool: node-a,
        device: gpu-0,
        data: { a: b },
        networkData: { interfaceName: eth1, ips: [192.0.2.5/24], hardwareAddress: "02:00:00:00:00:01" },
      },
    ]
---
{
  apiVersion: resource.k8s.io/v1,
  kind: ResourceClaimTemplate,
  metadata: { name: nic },
  spec:
    {
      metadata: { labels: { a: b } },
      spec: { devices: { requests: [{ name: first, exactly: { deviceClassName: nic } }] } },
    },
}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: { name: gpus }
spec:
  driver: gpu.example.com
  nodeName: node-a
  pool: { name: node-a, generation: 1, resourceSliceCount: 1 }
  devices:
    [
      {
        name: gpu-0,
        attributes: { model: { string: big }, example.com/bus: { int: 1 }, firmware: { version: 1.2.3 } },
        capacity: { memory: { value: 8Gi } },
      },
    ]
---
{
  apiVersion: resource.k8s.io/v1,
  kind: ResourceSlice,
  metadata: { name: shared },
  spec:
    {
      driver: nic.example.com,
      pool: { name: rack/one, resourceSliceCount: 2 },
      nodeSelector: { nodeSelectorTerms: [{ matchExpressions: [{ key: rack, operator: In, values: [one] }] }] },
    },
}
