# The life of a release whose chart has a CRD, with each of helm's ways to apply.
state() { kubectl get deployment,service,shelves,configmap -l app.kubernetes.io/managed-by=Helm -o yaml; }
for serverSide in true false; do
  helm install shop ./chart --server-side="$serverSide"
  state
  helm upgrade shop ./chart --set replicas=3,colour=green,banner=false
  state
  helm upgrade shop ./chart --set colour=blue
  helm rollback shop 1
  state
  helm history shop
  helm list
  helm uninstall shop --wait
  state
done
kubectl get crd shelves.shop.example -o name
kubectl get secrets
