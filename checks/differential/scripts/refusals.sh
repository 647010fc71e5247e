# Invalid input, with the code, reason, path and message of each refusal.
pod() { try "{\"apiVersion\":\"v1\",\"kind\":\"Pod\",\"metadata\":{\"name\":\"a\"},\"spec\":{\"containers\":[{\"name\":\"a\",\"image\":\"a\"$1}]$2}}"; }
pod ',"name":"A_"'
pod ',"ports":[{"containerPort":70000,"protocol":"tcp","name":"Too-Long-A-Name-Here"},{}]'
pod ',"env":[{"name":"a=b"},{"name":"a","value":"x","valueFrom":{"fieldRef":{"fieldPath":"spec.nothing"}}}]'
pod ',"env":[{"name":"a","value":1}]'
pod ',"resources":{"limits":{"cpu":"1"},"requests":{"cpu":"2"}}'
pod ',"resources":{"limits":{"gpu":"1"}}'
pod ',"resources":{"limits":{"memory":"1GB"}}'
pod ',"resources":{"requests":{"memory":"-1"}}'
pod ',"volumeMounts":[{"name":"none","mountPath":"/a"}]'
pod ',"livenessProbe":{"successThreshold":2}'
pod ',"readinessProbe":{"httpGet":{"port":0},"tcpSocket":{"port":1}}'
pod ',"imagePullPolicy":"Often"' ',"restartPolicy":"Maybe","dnsPolicy":"None"'
pod ',"command":"sh"'
pod '' ',"volumes":[{"name":"a","emptyDir":{},"secret":{"secretName":"a"}},{"name":"b"},{"name":"b"}]'
pod '' ',"tolerations":[{"operator":"Equal","tolerationSeconds":1}],"nodeSelector":{"a b":"c"}'
pod '' ',"serviceAccountName":"nobody"'
pod '' ',"priorityClassName":"none"'
pod '' ',"activeDeadlineSeconds":0'
pod '' ',"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"a","operator":"In"}]}]}}}'
pod '' ',"affinity":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":0,"podAffinityTerm":{"topologyKey":"a"}}]}}'
pod '' ',"topologySpreadConstraints":[{"maxSkew":0,"whenUnsatisfiable":"Never"}]'
pod ',"securityContext":{"runAsUser":-1}'
pod ',"securityContext":{"seccompProfile":{"type":"Some"}}' ',"securityContext":{"fsGroup":-1}'
pod ',"lifecycle":{"preStop":{}},"envFrom":[{},{"configMapRef":{}}]'
pod ',"restartPolicy":"Sometimes"'
pod ',"image":" a"'
pod ',"ports":[{"containerPort":80,"hostPort":80},{"containerPort":81,"hostPort":80}]'
pod ',"ports":[{"containerPort":80,"hostPort":81}]' ',"hostNetwork":true'
pod ',"ports":[{"containerPort":80},{"containerPort":80}],"env":[{"name":"A"},{"name":"A"}],"resources":{"limits":{"memory":"1m"}}'
pod '' ',"volumes":[{"name":"a","hostPath":{"path":"/a/../b","type":"Folder"}},{"name":"b","configMap":{"name":"a","defaultMode":999,"items":[{"key":"a","path":"/a"}]}},{"name":"c","emptyDir":{"sizeLimit":"-1"}}]'
pod '' ',"affinity":{"podAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{}]},"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{}}}'
pod '' ',"affinity":{"nodeAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":101,"preference":{"matchExpressions":[{"key":"a","operator":"Near"},{"key":"a","operator":"Gt"}]}}]}}'
pod '' ',"hostAliases":[{"ip":"here","hostnames":["A_"]}],"readinessGates":[{"conditionType":"a b"}],"schedulingGates":[{"name":"a"}],"nodeName":"a"'
pod '' ',"initContainers":[{"name":"a","image":"a","readinessProbe":{"exec":{"command":["a"]}}}]'

object() { try "{\"apiVersion\":\"$1\",\"kind\":\"$2\",\"metadata\":{\"name\":\"${NAME:-a}\"$4}${3:+,$3}}"; }
template='"template":{"metadata":{"labels":{"a":"b"}},"spec":{"containers":[{"name":"a","image":"a"}]}}'
selector='"selector":{"matchLabels":{"a":"b"}}'
object apps/v1 Deployment
object apps/v1 Deployment "\"spec\":{\"replicas\":-1,\"selector\":{\"matchLabels\":{\"a\":\"c\"}},$template}"
object apps/v1 Deployment "\"spec\":{\"selector\":{},$template}"
object apps/v1 Deployment "\"spec\":{\"replicas\":\"2\",$selector,$template}"
object apps/v1 Deployment "\"spec\":{\"strategy\":{\"rollingUpdate\":{\"maxSurge\":0,\"maxUnavailable\":\"0%\"}},$selector,$template}"
object apps/v1 Deployment "\"spec\":{\"strategy\":{\"type\":\"Slowly\"},$selector,$template}"
object apps/v1 StatefulSet "\"spec\":{\"podManagementPolicy\":\"Any\",$selector,$template}"
object apps/v1 DaemonSet "\"spec\":{$template}"
object batch/v1 Job "\"spec\":{$template}"
object batch/v1 CronJob "\"spec\":{\"schedule\":\"61 * * * *\",\"jobTemplate\":{\"spec\":{$template}}}"
object batch/v1 CronJob '"spec":{"schedule":"often","concurrencyPolicy":"Some"}'
object v1 Service
object v1 Service '"spec":{"ports":[{"port":80},{"port":80}]}'
object v1 Service '"spec":{"ports":[{"port":0,"nodePort":1}]}'
object v1 Service '"spec":{"type":"Open","ports":[{"port":80}]}'
object v1 Service '"spec":{"type":"ExternalName"}'
object v1 Service '"spec":{"clusterIP":"192.0.2.1","ports":[{"port":80}]}'
NAME=1a object v1 Service '"spec":{"ports":[{"port":80}]}'
NAME=a.b object v1 Namespace
object v1 Secret '"data":{"a":"not base64"}'
object v1 Secret '"type":"kubernetes.io/tls"'
object v1 ConfigMap '"data":{"..":"a"}'
object v1 ConfigMap '' ',"labels":{"a/b/c":"d"},"annotations":{"-":""}'
object v1 ConfigMap '' ',"ownerReferences":[{"name":"a"}]'
object v1 ConfigMap '' ',"finalizers":["plain"]'
object v1 ConfigMap '' ',"creationTimestamp":"yesterday"'
object v1 PersistentVolumeClaim
object v1 PersistentVolume '"spec":{"capacity":{"storage":"1Gi"},"accessModes":["Sometimes"]}'
object v1 ResourceQuota '"spec":{"hard":{"pods":"-1"}}'
object networking.k8s.io/v1 Ingress '"spec":{"rules":[{"http":{"paths":[{"path":"a","backend":{"service":{"name":"a","port":{"number":80}}}}]}}]}'
object networking.k8s.io/v1 Ingress '"spec":{"rules":[{"host":"A_","http":{"paths":[{"path":"/","pathType":"Prefix","backend":{"service":{"name":"a"}}}]}}]}'
object networking.k8s.io/v1 NetworkPolicy '"spec":{"ingress":[{"from":[{"ipBlock":{"cidr":"wide"}}]}]}'
object rbac.authorization.k8s.io/v1 Role '"rules":[{"verbs":[]}]'
object rbac.authorization.k8s.io/v1 RoleBinding '"roleRef":{"kind":"Part","name":"a"},"subjects":[{"kind":"Robot"}]'
object autoscaling/v2 HorizontalPodAutoscaler '"spec":{"minReplicas":2,"maxReplicas":1,"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"a"}}'
object policy/v1 PodDisruptionBudget '"spec":{"minAvailable":"half"}'
object apps/v1 StatefulSet "\"spec\":{\"updateStrategy\":{\"type\":\"Soon\"},\"volumeClaimTemplates\":[{\"metadata\":{\"name\":\"a\"}}],$selector,$template}"
object apps/v1 DaemonSet "\"spec\":{\"updateStrategy\":{\"type\":\"Soon\"},$selector,$template}"
object apps/v1 DaemonSet "\"spec\":{\"updateStrategy\":{\"rollingUpdate\":{\"maxSurge\":1}},$selector,$template}"
object apps/v1 ReplicaSet "\"spec\":{\"selector\":{\"matchExpressions\":[{\"key\":\"a\",\"operator\":\"Near\"}]},$template}"
NAME=a.b object apps/v1 Deployment "\"spec\":{$selector,$template}"
work='"template":{"spec":{"restartPolicy":"Never","containers":[{"name":"a","image":"a"}]}}'
object batch/v1 Job "\"spec\":{\"completionMode\":\"Indexed\",\"parallelism\":2,\"backoffLimit\":-1,$work}"
object batch/v1 CronJob "\"spec\":{\"schedule\":\"@daily\",\"timeZone\":\"Mars/Base\",\"successfulJobsHistoryLimit\":-1,\"jobTemplate\":{\"spec\":{$work}}}"
object v1 Service '"spec":{"externalTrafficPolicy":"Local","internalTrafficPolicy":"Near","ports":[{"port":80}]}'
object v1 Service '"spec":{"type":"NodePort","clusterIP":"None","ports":[{"port":80}]}'
object v1 Service '"spec":{"clusterIP":"here","ports":[{"port":80}]}'
object v1 Secret '"type":"kubernetes.io/dockerconfigjson","stringData":{".dockerconfigjson":"text"}'
object v1 PersistentVolumeClaim '"spec":{"accessModes":["ReadWriteOnce"],"volumeMode":"Raw","resources":{"requests":{"storage":"0"}}}'
object v1 ResourceQuota '"spec":{"hard":{"toys":"1"}}'
object v1 LimitRange '"spec":{"limits":[{"type":"Container","min":{"cpu":"2"},"max":{"cpu":"1"}}]}'
object storage.k8s.io/v1 StorageClass '"provisioner":"a","reclaimPolicy":"Keep","volumeBindingMode":"Later"'
object networking.k8s.io/v1 Ingress '"spec":{}'
object autoscaling/v2 HorizontalPodAutoscaler '"spec":{"maxReplicas":1,"metrics":[{"type":"Resource"},{"type":"Resource","resource":{"name":"cpu","target":{}}}],"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"a"}}'
object policy/v1 PodDisruptionBudget '"spec":{"minAvailable":1,"maxUnavailable":1}'
object scheduling.k8s.io/v1 PriorityClass '"value":2000000000'
object scheduling.k8s.io/v1 PriorityClass '"preemptionPolicy":"Often"'
object v1 Service '"spec":{"ports":[{"port":80}],"ipFamilyPolicy":"Both"}'
object v1 Service '"spec":{"clusterIP":"None","ipFamilies":["IPv5"]}'
object v1 Endpoints '"subsets":[{"ports":[{"port":80}]}]'
object discovery.k8s.io/v1 EndpointSlice '"addressType":"IPv4","ports":[{"protocol":"ICMP"}]'
object networking.k8s.io/v1 Ingress '"spec":{"defaultBackend":{"service":{"name":"A","port":{"number":80}}}}'
object networking.k8s.io/v1 NetworkPolicy '"spec":{"egress":[{"ports":[{"protocol":"ICMP"},{"port":0},{"port":"53&"}]}]}'
object autoscaling/v2 HorizontalPodAutoscaler '"spec":{"maxReplicas":1,"behavior":{"scaleUp":{"policies":[{"type":"Nodes"}]}},"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"a"}}'
object storage.k8s.io/v1 StorageClass '"provisioner":"a!"'
object rbac.authorization.k8s.io/v1 RoleBinding '"roleRef":{"kind":"Role","name":"a"},"subjects":[{"kind":"User","name":"a","apiGroup":"a"}]'

# A dry run does not try to allocate.
kubectl create service nodeport a --tcp 80 --node-port 80
kubectl create service clusterip a --tcp 80 --clusterip 10.96.0.1

maps=/api/v1/namespaces/$NAMESPACE/configmaps
request POST "$maps" json '{"metadata":{"name":"a"},"data":{"a":"1","a":"2"},"extra":1}'
request POST "$maps" json '{"metadata":'
request POST "$maps" json '[]'
request POST "$maps" json '{"kind":"Secret"}'
request POST "$maps" json '{"apiVersion":"v9","kind":"ConfigMap"}'
request POST "$maps" json '{"metadata":{"name":"b","resourceVersion":"5"}}'
request POST "$maps?dryRun=All" yaml $'metadata: {name: b}\ndata: {a: yes}'
request POST "$maps?fieldValidation=Strict" yaml $'metadata: {name: b}\ndata:\n  a: b\n  a: c'
request POST "$maps?fieldValidation=Loose" json '{}'
request POST "$maps/a" json '{}'
request POST /api/v1/configmaps json '{}'
request PUT "$maps/a" json '{"metadata":{"name":"a","uid":"other"}}'
request PUT "$maps/a" json '{}'
request PATCH "$maps/a" merge-patch+json '{"metadata":{"name":"b"}}'
request PATCH "$maps/a" merge-patch+json '{"metadata":{"uid":"b"}}'
request PATCH "$maps/a" merge-patch+json '{'
request PATCH "$maps/a" merge-patch+json '[]'
request PATCH "$maps/a" json-patch+json '{}'
request PATCH "$maps/a" json-patch+json '[{"op":"jump","path":"/a"}]'
request PATCH "$maps/a" strategic-merge-patch+json '{"data":{"$patch":"burn"}}'
request PATCH "$maps/a" strategic-merge-patch+json '{"data":{"a":1}}'
request PATCH "$maps/a" strategic-merge-patch+json '[]'
request PATCH "$maps/a" json-patch+json '[{"op":"add","path":1}]'
request PATCH "$maps/a" strategic-merge-patch+json '{"kind":"Secret"}' | grep -o '"kind": *"[A-Za-z]*"'
request PATCH "$maps/a" json '{}'
request PATCH "$maps/a" apply-patch+yaml '{}'
request PATCH "$maps/a?fieldManager=m" apply-patch+yaml '{"apiVersion":"v1","kind":"Secret"}'
request PATCH "$maps/b?fieldManager=m" apply-patch+yaml '{"apiVersion":"v1","kind":"ConfigMap"}'
request DELETE "$maps/a" json '{"preconditions":{"uid":"other"}}'
request DELETE "$maps/a?propagationPolicy=Later"
request GET "$maps?limit=many"
request GET "$maps?resourceVersion=old"
request GET "$maps?resourceVersionMatch=Near"
request GET "$maps?fieldSelector=name"
request GET "$maps/a/status"
request GET /api/v1/configmaps/a
request GET /api/v2
request GET /apis/nothing.example
request DELETE /api/v1/namespaces
kubectl create deployment a --image a
kubectl patch deployment a -p '{"spec":{"replicas":"many"}}'
kubectl patch deployment a --type merge -p '{"spec":{"replicas":"many"}}' | sed 's/Invalid value: ".*": json/json/'
