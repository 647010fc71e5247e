# Both kinds of apply, diff, and the move from one to the other.
deployment() {
  cat <<YAML
apiVersion: apps/v1
kind: Deployment
metadata: {name: ${NAME:-web}, labels: {$1}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [$2]
$3
YAML
}
deployment 'a: one, b: two' '{name: app, image: "nginx:1", ports: [{containerPort: 80}], env: [{name: A, value: "1"}, {name: B}]}, {name: side, image: busybox}' '  replicas: 2' >first.yaml
deployment 'a: one' '{name: new, image: busybox}, {name: app, image: "nginx:2", env: [{name: B}, {name: C}], resources: {limits: {cpu: 1}}}' >second.yaml

kubectl diff -f first.yaml
kubectl apply -f first.yaml
kubectl apply -f first.yaml
kubectl diff -f second.yaml
kubectl apply -f second.yaml -o yaml
owners deployment web
kubectl apply -f first.yaml --server-side --field-manager ann
kubectl apply -f first.yaml --server-side -o yaml
owners deployment web
kubectl apply -f second.yaml --server-side --field-manager ann --force-conflicts -o yaml
owners deployment web
kubectl diff -f first.yaml --server-side --force-conflicts
kubectl delete -f first.yaml

kubectl apply -f first.yaml --server-side -o yaml --show-managed-fields
kubectl scale deployment web --replicas 3
kubectl apply -f first.yaml --server-side
kubectl apply -f second.yaml --server-side -o yaml
owners deployment web
kubectl apply --server-side --subresource status --field-manager watcher -f - <<<'{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"web"},"status":{"replicas":1}}'
kubectl apply --server-side --field-manager scaler -f - <<<'{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"web"},"spec":{"replicas":3}}'
owners deployment web
kubectl apply --server-side -f - <<<'{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"web"}}'

kubectl apply -f kinds.yaml --server-side -l '!node-role.kubernetes.io/worker' --dry-run=server -o yaml --show-managed-fields --force-conflicts --field-manager all | grep -v 'clusterIP\|10\.96'
ssa() { kubectl apply --server-side -o yaml --show-managed-fields -f - "${@:2}" <<<"$1"; }
ssa '{"apiVersion":"v1","kind":"Service","metadata":{"name":"web"},"spec":{"selector":{"a":"b"},"ports":[{"name":"a","port":53},{"name":"b","port":53,"protocol":"UDP"}]}}'
ssa '{"apiVersion":"v1","kind":"Service","metadata":{"name":"web"},"spec":{"selector":{"c":"d"}}}' --field-manager bob
ssa '{"apiVersion":"v1","kind":"Service","metadata":{"name":"web"},"spec":{"ports":[{"name":"a","port":53}]}}'
ssa '{"apiVersion":"v1","kind":"Service","metadata":{"name":"web"},"spec":{"ports":[{"port":53},{"port":53}]}}'
ssa '{"apiVersion":"v1","kind":"Secret","metadata":{"name":"login","finalizers":["example.com/a"]},"stringData":{"a":"b"}}'
ssa '{"apiVersion":"v1","kind":"Secret","metadata":{"name":"login"},"data":{}}'
ssa '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"bad"},"data":{"a":1}}'
ssa '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"bad"},"data":{"a":true}}'
ssa '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"bad"},"data":["a"]}'
ssa '{"apiVersion":"v1","kind":"Pod","metadata":{"name":"bad"},"spec":{"containers":[{"image":"a"}]}}'
ssa '{"apiVersion":"v1","kind":"Pod","metadata":{"name":"bad"},"spec":{"containers":[{"name":"a","img":"a"}]}}'
ssa '{"apiVersion":"v1","kind":"Pod","metadata":{"name":"bad"},"spec":{"priority":"high"}}'
ssa '{"apiVersion":"v1","kind":"Pod","metadata":{"name":"bad"},"spec":{"hostPID":"yes"}}'
ssa '{"apiVersion":"v1","kind":"Pod","metadata":{"name":"bad"},"spec":{"containers":[{"name":"a","image":"a","resources":{"limits":{"cpu":"much"}}}]}}'
for manager in ann bob; do
  ssa '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"empty","labels":{}}}' --field-manager "$manager"
done

# A List is checked by kubectl itself, against OpenAPI v2.
kubectl apply -f - <<<'{"apiVersion":"v1","kind":"List","items":[{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"listed","labels":{"set":"a"}}}]}'
kubectl apply -f - <<<'{"apiVersion":"v1","kind":"List","items":[{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"listed"},"date":{}}]}'
printf '\xef\xbb\xbf---\r\n---\r\napiVersion: v1\r\nkind: ConfigMap\r\nmetadata: {name: saved, labels: &shared {set: a}}\r\ndata: *shared\r\n' >saved.yaml
kubectl apply -f saved.yaml --prune -l set=a --prune-allowlist core/v1/ConfigMap
kubectl replace -f saved.yaml --force
