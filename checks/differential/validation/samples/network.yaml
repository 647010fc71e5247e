# A Service names whatever would be allocated, so that both servers store the same.
apiVersion: v1
kind: Service
metadata: { name: inner }
spec:
  clusterIP: 10.96.0.50
  selector: { app: web }
  sessionAffinity: ClientIP
  sessionAffinityConfig: { clientIP: { timeoutSeconds: 60 } }
  externalIPs: [192.0.2.10]
  trafficDistribution: PreferClose
  ports: [{ name: http, port: 80, targetPort: http, appProtocol: http }, { name: dns, port: 53, protocol: UDP }]
---
{
  apiVersion: v1,
  kind: Service,
  metadata: { name: headless },
  spec: { clusterIP: None, selector: { app: web }, ipFamilyPolicy: SingleStack, ipFamilies: [IPv4] },
}
---
{ apiVersion: v1, kind: Service, metadata: { name: alias }, spec: { type: ExternalName, externalName: db.example.com } }
---
{
  apiVersion: v1,
  kind: Service,
  metadata: { name: exposed },
  spec: { type: NodePort, clusterIP: 10.96.0.51, ports: [{ port: 80, nodePort: 30010 }] },
}
---
apiVersion: v1
kind: Service
metadata: { name: balanced }
spec:
  type: LoadBalancer
  clusterIP: 10.96.0.52
  externalTrafficPolicy: Local
  healthCheckNodePort: 30020
  loadBalancerClass: example.com/balancer
  loadBalancerSourceRanges: [192.0.2.0/24]
  ports: [{ name: http, port: 80, nodePort: 30030 }, { name: https, port: 443, nodePort: 30040 }]
status:
  {
    loadBalancer:
      {
        ingress:
          [{ ip: 192.0.2.20, ipMode: Proxy, ports: [{ port: 80, protocol: TCP }] }, { hostname: lb.example.com }],
      },
  }
---
apiVersion: v1
kind: Endpoints
metadata: { name: manual }
subsets:
  - addresses: [{ ip: 10.244.0.5, hostname: web-0, nodeName: node-a, targetRef: { kind: Pod, name: web-0 } }]
    notReadyAddresses: [{ ip: 10.244.0.6 }]
    ports: [{ name: http, port: 80, appProtocol: http }, { name: dns, port: 53, protocol: UDP }]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: { name: slice }
addressType: IPv4
endpoints:
  [
    {
      addresses: [10.244.0.5],
      conditions: { ready: true },
      hostname: web-0,
      nodeName: node-a,
      zone: a,
      hints: { forZones: [{ name: a }], forNodes: [{ name: node-a }] },
    },
  ]
ports: [{ name: http, port: 80, appProtocol: http }, { name: dns, port: 53, protocol: UDP }]
---
{
  apiVersion: discovery.k8s.io/v1,
  kind: EndpointSlice,
  metadata: { name: six },
  addressType: IPv6,
  endpoints: [{ addresses: ["2001:db8::5"] }],
}
---
{
  apiVersion: discovery.k8s.io/v1,
  kind: EndpointSlice,
  metadata: { name: named },
  addressType: FQDN,
  endpoints: [{ addresses: [db.example.com] }],
}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: front }
spec:
  ingressClassName: public
  defaultBackend: { resource: { apiGroup: example.com, kind: Bucket, name: static } }
  tls: [{ hosts: [www.example.com, "*.example.com"], secretName: tls }]
  rules:
    - host: www.example.com
      http:
        paths:
          - { path: /api, pathType: Prefix, backend: { service: { name: api, port: { number: 80 } } } }
          - { path: /, pathType: ImplementationSpecific, backend: { service: { name: web, port: { name: http } } } }
    - host: "*.example.com"
status: { loadBalancer: { ingress: [{ ip: 192.0.2.20 }, { hostname: lb.example.com }] } }
---
{
  apiVersion: networking.k8s.io/v1,
  kind: IngressClass,
  metadata: { name: public },
  spec:
    {
      controller: example.com/ingress,
      parameters: { apiGroup: example.com, kind: Settings, name: public, scope: Namespace, namespace: ingress },
    },
}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: fence }
spec:
  podSelector: { matchLabels: { app: web } }
  policyTypes: [Ingress, Egress]
  ingress:
    [
      {
        ports: [{ port: http }, { port: 8000, endPort: 9000, protocol: UDP }],
        from: [{ podSelector: {}, namespaceSelector: { matchLabels: { team: a } } }],
      },
    ]
  egress: [{ to: [{ ipBlock: { cidr: 192.0.2.0/24, except: [192.0.2.128/25] } }] }]
---
{
  apiVersion: networking.k8s.io/v1,
  kind: IPAddress,
  metadata: { name: 192.0.2.77 },
  spec: { parentRef: { group: example.com, resource: gateways, namespace: cases, name: front } },
}
---
{
  apiVersion: networking.k8s.io/v1,
  kind: ServiceCIDR,
  metadata: { name: more },
  spec: { cidrs: ["2001:db8:1::/112"] },
  status: { conditions: [{ type: Ready, status: "False", reason: New, lastTransitionTime: "2020-01-01T00:00:00Z" }] },
}
