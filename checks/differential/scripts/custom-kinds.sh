# A definition with most of what one can say, and definitions that are refused.
kubectl apply -f widgets.yaml
kubectl wait -f widgets.yaml --for condition=Established
kubectl get -f widgets.yaml -o 'jsonpath={.status}'
kubectl get crd widgets.toys.example
for _ in {1..100}; do command kubectl explain widgets >/dev/null 2>&1 && break; done
kubectl api-resources --api-group toys.example -o wide
kubectl explain widget.spec
kubectl explain widget.spec --recursive
kubectl get --raw /apis/toys.example/v1

manifest() { echo "{\"apiVersion\":\"toys.example/v1\",\"kind\":\"Widget\",\"metadata\":{\"name\":\"${NAME:-a}\"},\"spec\":{$1}}"; }
widget() { unordered try "$(manifest "$1")"; }
widget '"colour":"blue","replicas":-1,"limit":1,"weight":10.5'
widget '"tags":["a","a"],"parts":[{"name":"a"},{"name":"a"},{}]'
widget '"made":"today","port":true,"serial":"abc","sizes":{"a":"1","b":1,"c":1}'
widget '"source":{}'
widget '"source":{"url":"a","path":"b"}'
widget '"template":{"metadata":{"name":"a"}}'
widget '"replicas":3,"limit":2,"tags":["no1"]'
widget '"made":"2200-01-01T00:00:00Z","memory":"2Gi"'
widget '"memory":"much"'
widget '"replicas":1.5'
widget '"unknown":1,"parts":[{"name":"a","more":1}]'

kubectl apply -o yaml -f - <<<"$(manifest '"tags":["one"],"serial":"1","note":null,"parts":[{"name":"wheel"}]')"
NAME=b; kubectl apply --server-side -o yaml --show-managed-fields -f - <<<"$(manifest '"colour":"green","tags":["one"],"parts":[{"name":"wheel"}],"sizes":{"a":1}')"
kubectl apply --server-side --field-manager bob -o yaml -f - <<<"$(manifest '"tags":["two"],"parts":[{"name":"axle"}]')"
owners widget b
kubectl apply --server-side -o yaml -f - <<<"$(manifest '"colour":"green"')"
kubectl apply --server-side -f - <<<"$(manifest '"shape":"round"')"
kubectl apply --server-side --field-manager bob -f - <<<"$(manifest '"colour":"red"')"
kubectl patch widget a --type merge -p '{"spec":{"serial":"2"}}'
kubectl patch widget a -p '{"spec":{"replicas":2}}'
kubectl patch widget a --subresource status --type merge -p '{"status":{"replicas":1,"conditions":[{"type":"Ready","status":"True"}]}}'
kubectl scale widget a --replicas 4
kubectl get widget a --subresource scale -o yaml
kubectl wait widget a --for condition=Ready
KUBE_EDITOR='sed -i s/wheel/tyre/' kubectl edit widget a
kubectl get toys -o wide
kubectl get wd --field-selector spec.colour=green
kubectl get wd --field-selector spec.replicas=1
kubectl get widgets.v1beta1.toys.example a -o yaml
kubectl describe widget a
kubectl get widget nothing
request GET "/apis/toys.example/v1/namespaces/$NAMESPACE/widgets?labelSelector=none"
request PUT "/apis/toys.example/v1/namespaces/$NAMESPACE/widgets/b" json "$(manifest)"
request POST "/apis/toys.example/v1/namespaces/$NAMESPACE/widgets" json '{"apiVersion":"toys.example/v1","kind":"Gadget","metadata":{"name":"c"}}'
request POST "/apis/toys.example/v1/namespaces/$NAMESPACE/widgets" json '{"metadata":{"name":"c"}}'
request DELETE "/apis/toys.example/v1/namespaces/$NAMESPACE/widgets/b"

definition() {
  unordered try "{\"apiVersion\":\"apiextensions.k8s.io/v1\",\"kind\":\"CustomResourceDefinition\",\"metadata\":{\"name\":\"things.toys.example\"},\"spec\":{\"group\":\"toys.example\",\"scope\":\"Namespaced\",\"names\":{\"kind\":\"Thing\",\"plural\":\"things\"},\"versions\":[{\"name\":\"v1\",\"served\":true,\"storage\":true,\"schema\":{\"openAPIV3Schema\":$1}$2}]$3}}"
}
field() { definition "{\"type\":\"object\",\"properties\":{\"a\":$1}}"; }
definition '{"type":"string"}'
definition '{"type":"object","properties":{"metadata":{"type":"object","properties":{"labels":{"type":"object"}}}}}'
definition '{"type":"object"}' ',"additionalPrinterColumns":[{"name":"A","type":"text","jsonPath":"a"}]'
definition '{"type":"object"}' ',"subresources":{"scale":{"specReplicasPath":".a","statusReplicasPath":""}}'
definition '{"type":"object"}' ',"selectableFields":[{"jsonPath":".spec.a"}]'
definition '{"type":"object"}' '' ',"conversion":{"strategy":"Webhook"}'
definition '{"type":"object"}' '' ',"scope":"Wide","names":{"kind":"A thing","plural":"things"}'
definition '{"type":"object"}' ',"storage":false'
field '{"type":"text"}'
field '{"type":"array"}'
field '{"$ref":"#/a"}'
field '{"type":"string","pattern":"(?=a)"}'
field '{"type":"integer","default":"one"}'
field '{"type":"integer","default":0,"minimum":1}'
field '{"type":"object","default":{"b":1}}'
field '{"type":"array","uniqueItems":true,"items":{"type":"string"}}'
field '{"type":"array","x-kubernetes-list-type":"map","items":{"type":"object"}}'
field '{"type":"array","x-kubernetes-list-type":"set","items":{"type":"object"}}'
field '{"type":"object","properties":{"b":{"type":"string"}},"additionalProperties":false}'
field '{"type":"object","anyOf":[{"type":"object"}]}'
field '{"type":"string","x-kubernetes-validations":[{"rule":"self == 1"},{"rule":"self"},{"rule":"other"},{"rule":"self.a"}]}'
field '{"type":"array","maxItems":2,"items":{"type":"integer","x-kubernetes-validations":[{"rule":"self == oldSelf"}]}}'
kubectl delete -f widgets.yaml
kubectl get widgets
