# controllers: all
# There are no nodes, so this plays the kubelet until the rollout is complete.
complete_rollout() {
  local ready='{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}}'
  until command kubectl rollout status deployment/rolled --watch=false | grep -q successfully; do
    for pod in $(command kubectl get pods -o name --field-selector status.phase=Pending); do
      command kubectl patch "$pod" --subresource status -p "$ready" >/dev/null 2>&1
    done
  done
}
revisions() {
  kubectl get replicasets --sort-by '.metadata.annotations.deployment\.kubernetes\.io/revision' -o wide
}

kubectl create deployment rolled --image busybox:1 --replicas 2
quietly kubectl wait deployment/rolled --for jsonpath='{.status.updatedReplicas}'=2
kubectl rollout status deployment/rolled --watch=false
kubectl get deployment rolled -o wide
complete_rollout
kubectl rollout status deployment/rolled
kubectl scale deployment/rolled --replicas 3 --current-replicas 1
kubectl scale deployment/rolled --replicas 3 --current-replicas 2
complete_rollout
kubectl get deployment rolled

kubectl set image deployment/rolled busybox=busybox:2
kubectl annotate deployment/rolled kubernetes.io/change-cause="the second image"
complete_rollout
revisions
kubectl rollout history deployment/rolled
kubectl rollout history deployment/rolled --revision 1
kubectl rollout undo deployment/rolled --to-revision 7
kubectl rollout undo deployment/rolled
complete_rollout
revisions
kubectl rollout history deployment/rolled

kubectl rollout pause deployment/rolled
kubectl rollout restart deployment/rolled
kubectl rollout undo deployment/rolled
kubectl rollout resume deployment/rolled
kubectl rollout restart deployment/rolled
complete_rollout
revisions
kubectl get deployment rolled -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'

kubectl delete deployment rolled --cascade foreground
kubectl get replicasets,pods
