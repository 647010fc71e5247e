{
  apiVersion: v1,
  kind: Namespace,
  metadata: { name: team, labels: { pod-security.kubernetes.io/warn: baseline } },
  spec: { finalizers: [example.com/clean] },
}
---
apiVersion: v1
kind: Node
metadata: { name: node-a }
spec:
  {
    podCIDR: 10.244.0.0/24,
    podCIDRs: [10.244.0.0/24, "2001:db8::/64"],
    providerID: "example://a",
    taints: [{ key: dedicated, value: web, effect: NoSchedule }],
  }
status:
  capacity: { cpu: "4", pods: "110", example.com/gpu: "1" }
  addresses: [{ type: InternalIP, address: 192.0.2.1 }]
  conditions: [{ type: Ready, status: "True" }]
  config:
    {
      active:
        {
          configMap:
            { namespace: kube-system, name: kubelet, uid: "1", resourceVersion: "1", kubeletConfigKey: config },
        },
    }
---
{ apiVersion: v1, kind: ConfigMap, metadata: { name: settings }, data: { mode: fast }, binaryData: { logo.png: AAEC } }
---
{ apiVersion: v1, kind: ConfigMap, metadata: { name: frozen }, immutable: true, data: { mode: fast } }
---
{
  apiVersion: v1,
  kind: Secret,
  metadata: { name: login },
  type: kubernetes.io/basic-auth,
  stringData: { username: me },
}
---
{
  apiVersion: v1,
  kind: Secret,
  metadata: { name: tls },
  type: kubernetes.io/tls,
  immutable: true,
  data: { tls.crt: AAEC, tls.key: AAEC },
}
---
{
  apiVersion: v1,
  kind: Secret,
  metadata: { name: registry },
  type: kubernetes.io/dockerconfigjson,
  data: { .dockerconfigjson: e30= },
}
---
{ apiVersion: v1, kind: Secret, metadata: { name: ssh }, type: kubernetes.io/ssh-auth, data: { ssh-privatekey: AAEC } }
---
{
  apiVersion: v1,
  kind: ServiceAccount,
  metadata: { name: robot },
  secrets: [{ name: login }],
  imagePullSecrets: [{ name: registry }],
}
---
apiVersion: v1
kind: LimitRange
metadata: { name: sizes, namespace: limited }
spec:
  limits:
    - {
        type: Container,
        min: { cpu: 100m },
        max: { cpu: "2" },
        default: { cpu: "1", example.com/gpu: "1" },
        defaultRequest: { cpu: 500m },
        maxLimitRequestRatio: { cpu: "4" },
      }
    - { type: Pod, max: { memory: 1Gi } }
    - { type: PersistentVolumeClaim, min: { storage: 1Gi } }
---
{
  apiVersion: v1,
  kind: ResourceQuota,
  metadata: { name: all, namespace: limited },
  spec: { hard: { services: "5", requests.storage: 1Ti, count/jobs.batch: "3" } },
  status: { hard: { services: "5" }, used: { services: "1" } },
}
---
{
  apiVersion: v1,
  kind: ResourceQuota,
  metadata: { name: scoped, namespace: limited },
  spec:
    {
      hard: { pods: "5", limits.cpu: "2" },
      scopes: [NotTerminating],
      scopeSelector: { matchExpressions: [{ scopeName: PriorityClass, operator: In, values: [urgent] }] },
    },
}
---
{
  apiVersion: v1,
  kind: Event,
  metadata: { name: old },
  involvedObject: { kind: Pod, namespace: cases, name: web },
  reason: Started,
  message: It runs,
  type: Normal,
  count: 1,
  source: { component: kubelet },
}
---
{
  apiVersion: v1,
  kind: Event,
  metadata: { name: timed },
  involvedObject: { kind: Pod, namespace: cases, name: web },
  eventTime: "2020-01-01T00:00:00.000000Z",
  reportingComponent: example.com/agent,
  reportingInstance: one,
  action: Start,
  reason: Started,
}
---
apiVersion: events.k8s.io/v1
kind: Event
metadata: { name: new }
eventTime: "2020-01-01T00:00:00.000000Z"
regarding: { kind: Pod, namespace: cases, name: web }
series: { count: 2, lastObservedTime: "2020-01-01T00:01:00.000000Z" }
reportingController: example.com/agent
reportingInstance: one
action: Start
reason: Started
note: It runs
type: Normal
---
{
  apiVersion: coordination.k8s.io/v1,
  kind: Lease,
  metadata: { name: leader },
  spec: { holderIdentity: one, leaseDurationSeconds: 15, leaseTransitions: 1 },
}
---
{
  apiVersion: scheduling.k8s.io/v1,
  kind: PriorityClass,
  metadata: { name: patient },
  value: 100,
  preemptionPolicy: Never,
}
---
{
  apiVersion: node.k8s.io/v1,
  kind: RuntimeClass,
  metadata: { name: heavy },
  handler: heavy,
  overhead: { podFixed: { memory: 64Mi } },
  scheduling: { nodeSelector: { heavy: "yes" }, tolerations: [{ key: heavy, operator: Exists }] },
}
---
{ apiVersion: v1, kind: Binding, metadata: { name: configured }, target: { kind: Node, name: node-a } }
---
{
  apiVersion: apiregistration.k8s.io/v1,
  kind: APIService,
  metadata: { name: v1.absent.example.com },
  spec:
    {
      group: absent.example.com,
      version: v1,
      groupPriorityMinimum: 100,
      versionPriority: 10,
      insecureSkipTLSVerify: true,
      service: { namespace: cases, name: absent },
    },
}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: widgets.example.com }
spec:
  group: example.com
  scope: Namespaced
  names: { plural: widgets, kind: Widget, shortNames: [wd], categories: [toys] }
  versions:
    - name: v1
      served: true
      storage: true
      subresources: { status: {}, scale: { specReplicasPath: .spec.size, statusReplicasPath: .status.size } }
      additionalPrinterColumns: [{ name: Size, type: integer, jsonPath: .spec.size }]
      schema:
        {
          openAPIV3Schema:
            {
              type: object,
              properties: { spec: { type: object, properties: { size: { type: integer, minimum: 1 } } } },
            },
        }
