# What authorization and admission say.
pod() { try "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: a, $1}], $2}}"; }
quietly kubectl create serviceaccount robot
quietly kubectl create role some --verb=get,create --resource=pods,roles,rolebindings
quietly kubectl create rolebinding some --role=some --user=jane
quietly kubectl label namespace pipeline pod-security.kubernetes.io/enforce=baseline
kubectl auth whoami --as=jane --as-group=dev
kubectl auth can-i get pods --as=jane
kubectl auth can-i get pods --subresource=log --as=jane
kubectl auth can-i get /metrics --as=jane
unordered kubectl auth can-i --list --as=jane
kubectl get secrets --as=jane
kubectl get nodes --as=system:serviceaccount:pipeline:robot
kubectl get secret a --as=system:node:n1 --as-group=system:nodes
kubectl create role more --verb=get,list --resource=pods,secrets --as=jane
kubectl create rolebinding more --clusterrole=system:heapster --user=bob --as=jane
kubectl create token robot --duration=1m
kubectl create token ghost
pod 'ports: [{containerPort: 1, hostPort: 80}]' 'hostPID: true, hostIPC: true'
pod 'securityContext: {capabilities: {add: [NET_ADMIN, CHOWN]}, seccompProfile: {type: Unconfined}}' 'securityContext: {sysctls: [{name: kernel.msgmax, value: "1"}]}'
pod 'securityContext: {seLinuxOptions: {user: u, type: t}, appArmorProfile: {type: Unconfined}}' 'volumes: [{name: a, hostPath: {path: /}}]'
quietly kubectl label --overwrite namespace pipeline pod-security.kubernetes.io/enforce=restricted
kubectl label namespace pipeline pod-security.kubernetes.io/warn=strict
pod 'securityContext: {runAsUser: 0}' 'volumes: [{name: a, nfs: {server: a, path: /}}]'
kubectl create deployment web --image=a --dry-run=server
quietly kubectl label namespace pipeline pod-security.kubernetes.io/enforce-
kubectl apply -f - <<<'{apiVersion: v1, kind: LimitRange, metadata: {name: a}, spec: {limits: [{type: Container, max: {memory: 1Gi}, min: {cpu: 10m}}, {type: Pod, max: {cpu: 1}}]}}'
kubectl get limitrange a -o 'jsonpath={.spec}'
pod '' ''
pod 'resources: {limits: {memory: 2Gi, cpu: 2}}' ''
admission='apiVersion: admissionregistration.k8s.io/v1, metadata: {name: a}'
try "{$admission, kind: ValidatingWebhookConfiguration, webhooks: [{name: a, clientConfig: {}, rules: [{operations: [GET]}], failurePolicy: No thanks}]}"
try "{$admission, kind: ValidatingAdmissionPolicy, spec: {}}"
try "{$admission, kind: ValidatingAdmissionPolicyBinding, spec: {validationActions: [Deny, Warn]}}"
flow='apiVersion: flowcontrol.apiserver.k8s.io/v1, metadata: {name: a}'
try "{$flow, kind: FlowSchema, spec: {matchingPrecedence: 10001, rules: [{}]}}"
try "{$flow, kind: PriorityLevelConfiguration, spec: {type: Limited, limited: {lendablePercent: 101, limitResponse: {type: Queue}}}}"
kubectl get prioritylevelconfigurations
