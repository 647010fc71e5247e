# Every common kind, as kubectl shows it.
kubectl create -f kinds.yaml
kubectl get -f kinds.yaml
kubectl get -f kinds.yaml -o wide
kubectl get -f kinds.yaml -o yaml --show-managed-fields
# When a real server's cache lags, it warns that a new Service has no address. So events are compared below, without that one.
kubectl describe -f kinds.yaml --show-events=false
kubectl get all
kubectl get horizontalpodautoscalers.v1.autoscaling web -o yaml
kubectl get pods -A --field-selector "metadata.namespace=$NAMESPACE,status.phase=Pending" --show-labels
kubectl get services --sort-by .metadata.name --chunk-size 1 -L app
kubectl get pod web -o 'jsonpath={.spec.containers[*].image}'
kubectl get pod web -o custom-columns=NAME:.metadata.name,QOS:.status.qosClass
kubectl get deployment web --subresource scale
kubectl get deployment web --subresource status
kubectl get pod nothing
kubectl get nothings
kubectl get pods -l 'app in web'
kubectl get pods -l 'app=no way'
kubectl get pods --field-selector spec.priority=1
kubectl get events --field-selector reason!=ClusterIPNotAllocated
kubectl logs web
kubectl exec web -- true
kubectl get namespace default kube-system
kubectl get clusterrole view -o yaml
kubectl get service kubernetes -n default -o wide
kubectl api-versions
kubectl api-resources -o wide
kubectl auth can-i get pods --as jane
kubectl auth can-i delete pods --as jane
kubectl get secrets --as jane
kubectl auth whoami --as jane --as-group team
# The built-in schemas come without descriptions.
for field in pod.spec.containers deployment.spec.strategy service.spec; do
  kubectl explain "$field" --recursive | sed '/^DESCRIPTION:/,/^FIELDS:/d'
done
kubectl delete -f kinds.yaml --wait=false
kubectl get pvc,pv
