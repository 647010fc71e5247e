# controllers: all
# There are no kubelets, so this plays them.
report() { quietly kubectl patch pod "$1" --subresource status -p "{\"status\":$2}"; }
ready='{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}'
complete_rollout() {
  until command kubectl rollout status "$1" --watch=false | grep -qE 'successfully|complete'; do
    for pod in $(command kubectl get pods -o name --field-selector status.phase=Pending); do
      command kubectl patch "$pod" --subresource status -p "{\"status\":$ready}" >/dev/null 2>&1
    done
  done
}
await() { quietly kubectl wait "$1" --for "jsonpath={.status.$2}=$3"; }
template() { echo "{metadata: {labels: {app: $1}}, spec: {schedulerName: nobody, tolerations: [{operator: Exists}], containers: [{name: app, image: 'busybox:1'}]}}"; }

quietly kubectl create -f - <<<'{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "drained"}}'
for kind in StatefulSet DaemonSet; do
  name=${kind,,}
  kubectl apply -f - <<<"---
{apiVersion: apps/v1, kind: $kind, metadata: {name: rolled}, spec: {selector: {matchLabels: {app: $name}}, template: $(template "$name")}}"
  complete_rollout "$name/rolled"
  kubectl get "$name" rolled -o wide
  kubectl set image "$name/rolled" app=busybox:2
  complete_rollout "$name/rolled"
  kubectl rollout history "$name/rolled"
  kubectl rollout history "$name/rolled" --revision 1
  kubectl rollout undo "$name/rolled" --to-revision 2
  kubectl rollout undo "$name/rolled" --to-revision 7
  kubectl rollout undo "$name/rolled"
  complete_rollout "$name/rolled"
  kubectl rollout status "$name/rolled"
  kubectl rollout history "$name/rolled"
  kubectl get "$name" rolled -o jsonpath='{.status}{"\n"}'
  kubectl get pods -o jsonpath='{range .items[*]}{.metadata.labels} {.spec.tolerations} {.spec.containers[0].image}{"\n"}{end}'
  kubectl delete "$name" rolled --cascade foreground
done

kubectl create job done --image busybox:1
await job/done active 1
report "$(command kubectl get pods -o jsonpath='{.items[0].metadata.name}')" '{"phase":"Succeeded"}'
kubectl wait job/done --for condition=Complete
kubectl get job done -o jsonpath='{.status}{"\n"}'
kubectl delete job done --cascade foreground

kubectl run guarded --image busybox:1 --overrides '{"spec":{"nodeName":"drained","terminationGracePeriodSeconds":0}}'
report guarded "$ready"
kubectl create pdb guard --selector run=guarded --min-available 1
await pdb/guard currentHealthy 1
kubectl get pdb guard -o jsonpath='{.status}{"\n"}'
kubectl get pdb
kubectl drain drained
kubectl patch pdb guard -p '{"spec":{"minAvailable":0}}'
await pdb/guard disruptionsAllowed 1
kubectl drain drained --force
kubectl delete node drained
