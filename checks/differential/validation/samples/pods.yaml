# Their specs also fill the templates of workloads.yaml.
apiVersion: v1
kind: Pod
metadata:
  name: web
  labels: { app: web }
  annotations: { controller.kubernetes.io/pod-deletion-cost: "5" }
  finalizers: [example.com/hold]
  ownerReferences: [{ apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: "1234", controller: true }]
spec:
  serviceAccountName: runner
  nodeName: node-a
  terminationGracePeriodSeconds: 20
  imagePullSecrets: [{ name: registry }]
  readinessGates: [{ conditionType: example.com/warm }]
  initContainers:
    - { name: setup, image: "busybox:1.35", command: [sh], resources: { requests: { cpu: 10m } } }
    - {
        name: proxy,
        image: proxy,
        restartPolicy: Always,
        ports: [{ containerPort: 15000 }],
        startupProbe: { grpc: { port: 15000 } },
        resources: { limits: { cpu: 100m, memory: 32Mi } },
      }
  containers:
    - name: web
      image: example.com/web:1
      ports:
        [
          { name: http, containerPort: 80, hostPort: 8080, hostIP: 192.0.2.1 },
          { name: dns, containerPort: 53, protocol: UDP },
        ]
      resources: { requests: { cpu: 100m, memory: 64Mi }, limits: { cpu: "1", memory: 128Mi } }
      resizePolicy: [{ resourceName: cpu, restartPolicy: NotRequired }]
      livenessProbe:
        {
          httpGet: { path: /live, port: http, httpHeaders: [{ name: X-Probe, value: live }] },
          terminationGracePeriodSeconds: 5,
        }
      readinessProbe: { tcpSocket: { port: 80 }, successThreshold: 2 }
      startupProbe: { exec: { command: ["true"] }, failureThreshold: 30 }
      lifecycle: { postStart: { httpGet: { port: 80, scheme: HTTPS } }, preStop: { sleep: { seconds: 5 } } }
status:
  phase: Running
  conditions:
    [
      { type: Ready, status: "True", lastTransitionTime: "2020-01-01T00:00:00Z" },
      { type: example.com/warm, status: "False", observedGeneration: 1 },
    ]
  hostIP: 192.0.2.1
  hostIPs: [{ ip: 192.0.2.1 }]
  podIP: 10.244.0.5
  podIPs: [{ ip: 10.244.0.5 }, { ip: "2001:db8::5" }]
  initContainerStatuses: [{ name: setup, image: busybox, state: { terminated: { exitCode: 0 } } }]
  containerStatuses:
    [
      {
        name: web,
        image: web,
        ready: true,
        state: { running: {} },
        resources: { requests: { cpu: 100m } },
        user: { linux: { uid: 1, gid: 1, supplementalGroups: [2] } },
      },
    ]
---
apiVersion: v1
kind: Pod
metadata: { name: configured }
spec:
  serviceAccountName: runner
  restartPolicy: Never
  activeDeadlineSeconds: 600
  resourceClaims: [{ name: gpu, resourceClaimName: gpu }, { name: nic, resourceClaimTemplateName: nic }]
  containers:
    - name: main
      image: main:latest
      env:
        - { name: PLAIN, value: one }
        - { name: NODE, valueFrom: { fieldRef: { fieldPath: spec.nodeName } } }
        - { name: LABEL, valueFrom: { fieldRef: { fieldPath: "metadata.labels['app']" } } }
        - { name: MEMORY, valueFrom: { resourceFieldRef: { resource: limits.memory, divisor: 1Mi } } }
        - { name: MODE, valueFrom: { configMapKeyRef: { name: settings, key: mode } } }
        - { name: TOKEN, valueFrom: { secretKeyRef: { name: login, key: token } } }
      envFrom: [{ prefix: APP_, configMapRef: { name: settings } }, { secretRef: { name: login } }]
      resources:
        limits: { memory: 1Gi, hugepages-2Mi: 4Mi, example.com/gpu: "1", ephemeral-storage: 1Gi }
        claims: [{ name: gpu }, { name: nic, request: first }]
status:
  phase: Failed
  nominatedNodeName: node-b
  containerStatuses: [{ name: main, image: main, state: { terminated: { exitCode: 1 } } }]
  resourceClaimStatuses: [{ name: nic, resourceClaimName: nic-1 }]
---
apiVersion: v1
kind: Pod
metadata: { name: mounting }
spec:
  serviceAccountName: runner
  containers:
    - name: main
      image: main:1
      volumeMounts:
        - { name: scratch, mountPath: /scratch, subPath: mine, mountPropagation: HostToContainer }
        - { name: host, mountPath: /host, readOnly: true, recursiveReadOnly: IfPossible }
        - { name: all, mountPath: /all, subPathExpr: $(POD) }
      volumeDevices: [{ name: disk, devicePath: /dev/disk }]
  volumes:
    - { name: scratch, emptyDir: { medium: Memory, sizeLimit: 1Gi } }
    - { name: host, hostPath: { path: /var/log, type: Directory } }
    - { name: disk, persistentVolumeClaim: { claimName: disk } }
    - { name: login, secret: { secretName: login, items: [{ key: token, path: token, mode: 256 }] } }
    - { name: settings, configMap: { name: settings, defaultMode: 288, items: [{ key: mode, path: etc/mode }] } }
    - {
        name: self,
        downwardAPI:
          {
            items:
              [
                { path: labels, fieldRef: { fieldPath: metadata.labels } },
                { path: cpu, resourceFieldRef: { containerName: main, resource: limits.cpu, divisor: 1m } },
              ],
          },
      }
    - name: all
      projected:
        sources:
          - secret: { name: login, items: [{ key: token, path: login }] }
          - configMap: { name: settings, items: [{ key: mode, path: mode }] }
          - downwardAPI: { items: [{ path: name, fieldRef: { fieldPath: metadata.name } }] }
          - serviceAccountToken: { path: token, audience: api, expirationSeconds: 600 }
    - {
        name: own,
        ephemeral:
          {
            volumeClaimTemplate:
              {
                metadata: { labels: { a: b } },
                spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } },
              },
          },
      }
    - { name: driven, csi: { driver: disk.example.com, nodePublishSecretRef: { name: login } } }
---
apiVersion: v1
kind: Pod
metadata: { name: legacy }
spec:
  serviceAccountName: runner
  containers: [{ name: main, image: "main:1" }]
  volumes:
    - { name: a, nfs: { server: nfs.example.com, path: /export } }
    - {
        name: b,
        iscsi:
          {
            targetPortal: "192.0.2.1:3260",
            iqn: "iqn.2020-01.com.example:disk",
            lun: 1,
            chapAuthSession: true,
            secretRef: { name: login },
            initiatorName: "iqn.2020-01.com.example:me",
          },
      }
    - { name: c, gitRepo: { repository: repo, directory: src } }
    - { name: d, gcePersistentDisk: { pdName: disk, partition: 1 } }
    - { name: e, awsElasticBlockStore: { volumeID: vol-1 } }
    - { name: f, glusterfs: { endpoints: gluster, path: data } }
    - { name: g, flocker: { datasetName: data } }
    - { name: h, rbd: { monitors: ["192.0.2.1:6789"], image: data } }
    - { name: i, cinder: { volumeID: vol-1, secretRef: { name: login } } }
    - { name: j, cephfs: { monitors: ["192.0.2.1:6789"] } }
    - { name: k, quobyte: { registry: "registry:7861", volume: data } }
    - { name: l, fc: { targetWWNs: ["5000"], lun: 2 } }
    - { name: m, flexVolume: { driver: example/flex, options: { size: big } } }
    - { name: o, azureFile: { secretName: login, shareName: data } }
    - { name: p, vsphereVolume: { volumePath: disk.vmdk } }
    - { name: q, photonPersistentDisk: { pdID: disk } }
    - { name: r, portworxVolume: { volumeID: vol-1 } }
    - { name: s, azureDisk: { diskName: disk, diskURI: "https://disks.example.com/disk.vhd" } }
    - { name: t, storageos: { volumeName: data, volumeNamespace: default, secretRef: { name: login } } }
    - { name: u, scaleIO: { gateway: gateway, system: system, volumeName: data, secretRef: { name: login } } }
---
apiVersion: v1
kind: Pod
metadata: { name: placed, labels: { app: web, track: stable } }
spec:
  serviceAccountName: runner
  containers: [{ name: main, image: "main:1" }]
  priorityClassName: urgent
  runtimeClassName: sandbox
  schedulingGates: [{ name: example.com/quota }, { name: example.com/budget }]
  nodeSelector: { disk: fast }
  tolerations:
    [
      { key: dedicated, value: web, effect: NoSchedule },
      { key: flaky, operator: Exists, effect: NoExecute, tolerationSeconds: 60 },
    ]
  topologySpreadConstraints:
    - {
        maxSkew: 1,
        topologyKey: zone,
        whenUnsatisfiable: DoNotSchedule,
        minDomains: 2,
        nodeTaintsPolicy: Honor,
        labelSelector: { matchLabels: { app: web } },
        matchLabelKeys: [track],
      }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: zone, operator: In, values: [a, b] }, { key: cores, operator: Gt, values: ["4"] }]
            matchFields: [{ key: metadata.name, operator: NotIn, values: [node-a] }]
      preferredDuringSchedulingIgnoredDuringExecution:
        [{ weight: 10, preference: { matchExpressions: [{ key: ssd, operator: Exists }] } }]
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        [
          {
            topologyKey: zone,
            namespaces: [cache],
            labelSelector: { matchLabels: { app: cache } },
            matchLabelKeys: [track],
          },
        ]
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - {
            weight: 50,
            podAffinityTerm:
              {
                topologyKey: host,
                namespaceSelector: {},
                mismatchLabelKeys: [track],
                labelSelector: { matchExpressions: [{ key: app, operator: In, values: [web] }] },
              },
          }
---
apiVersion: v1
kind: Pod
metadata: { name: secured }
spec:
  serviceAccountName: runner
  os: { name: linux }
  hostUsers: false
  shareProcessNamespace: true
  hostname: secured
  subdomain: pods
  dnsPolicy: None
  dnsConfig: { nameservers: [192.0.2.53], searches: [example.com], options: [{ name: ndots, value: "2" }] }
  hostAliases: [{ ip: 192.0.2.1, hostnames: [db.example.com] }]
  resources: { requests: { cpu: 500m }, limits: { cpu: "1", memory: 1Gi } }
  securityContext:
    {
      runAsUser: 1000,
      runAsGroup: 1000,
      fsGroup: 2000,
      supplementalGroups: [3000],
      supplementalGroupsPolicy: Strict,
      fsGroupChangePolicy: Always,
      seLinuxChangePolicy: Recursive,
      sysctls: [{ name: net.core.somaxconn, value: "1024" }, { name: kernel.shmmax, value: "1" }],
      seccompProfile: { type: RuntimeDefault },
    }
  containers:
    - name: main
      image: main:1
      resources: { requests: { cpu: 100m, memory: 64Mi }, limits: { cpu: 500m } }
      securityContext:
        {
          allowPrivilegeEscalation: false,
          procMount: Unmasked,
          runAsUser: 1,
          capabilities: { add: [NET_ADMIN], drop: [ALL] },
          seccompProfile: { type: Localhost, localhostProfile: profiles/main.json },
          appArmorProfile: { type: Localhost, localhostProfile: main },
        }
---
apiVersion: v1
kind: Pod
metadata: { name: windows }
spec:
  serviceAccountName: runner
  os: { name: windows }
  hostNetwork: true
  securityContext: { windowsOptions: { hostProcess: true, runAsUserName: 'NT AUTHORITY\SYSTEM' } }
  containers:
    - {
        name: main,
        image: "main:1",
        ports: [{ containerPort: 80 }],
        securityContext: { windowsOptions: { gmsaCredentialSpecName: web, gmsaCredentialSpec: "{}" } },
      }
