# The imperative commands, patches, and deletion.
kubectl create namespace "$NAMESPACE-more" -o yaml
kubectl create deployment web --image nginx:1 --port 80 --replicas 2 -o yaml --show-managed-fields
kubectl create configmap settings --from-literal colour=red -o yaml
kubectl create secret generic login --from-literal user=jane -o yaml
kubectl create secret docker-registry pull --docker-username a --docker-password b -o yaml
kubectl create serviceaccount robot -o yaml
kubectl create job once --image busybox -o yaml
kubectl create cronjob yearly --image busybox --schedule '0 0 1 1 *'
kubectl create job by-hand --from cronjob/yearly -o yaml
kubectl create role reader --verb get,list --resource pods,deployments -o yaml
kubectl create rolebinding reader --role reader --user jane -o yaml
kubectl create service nodeport open --tcp 80:8080 -o yaml
kubectl create service externalname far --external-name far.example -o yaml
kubectl create ingress web --rule 'web.example/*=web:80' -o yaml
kubectl create quota room --hard pods=5 -n "$NAMESPACE-more" -o yaml
kubectl create configmap settings
kubectl run web --image nginx --env A=1 --labels app=web
kubectl expose deployment web --port 80 -o yaml
kubectl autoscale deployment web --max 4 -o yaml
kubectl scale deployment web --replicas 3
kubectl scale deployment web --replicas 4 --current-replicas 3
kubectl set image deployment/web nginx=nginx:2
kubectl set env deployment/web A=1 B=2
kubectl set resources deployment/web --limits cpu=1500m,memory=0.5Gi
kubectl rollout pause deployment/web
kubectl get deployment web -o yaml
owners deployment web
kubectl label configmap settings team=blue
kubectl label configmap settings team=red
kubectl label configmap settings 'team=no way' --overwrite
kubectl annotate configmap settings note=hello
kubectl label configmap settings team-
KUBE_EDITOR='sed -i s/red/green/' kubectl edit configmap settings
KUBE_EDITOR=true kubectl edit configmap settings
kubectl patch configmap settings --type json -p '[{"op":"copy","from":"/data/colour","path":"/data/hue"}]'
kubectl patch configmap settings --type json -p '[{"op":"replace","path":"/data/none","value":"x"}]'
kubectl patch configmap settings --type json -p '[{"op":"remove","path":"/data/absent"}]'
kubectl patch configmap settings --type merge -p '{"data":{"hue":null},"colour":1}'
kubectl patch configmap settings -p '{"immutable":true}'
kubectl patch configmap settings -p '{"data":{"colour":"blue"}}'
kubectl get configmap settings -o yaml
owners configmap settings
kubectl patch service web -p '{"spec":{"type":"NodePort"}}' -o yaml
kubectl patch service web -p '{"spec":{"type":"ClusterIP"}}' -o yaml
kubectl patch service web -p '{"spec":{"clusterIP":"None"}}'
kubectl patch service far -p '{"spec":{"type":"ClusterIP","externalName":null,"ports":[{"port":80}]}}' -o yaml
kubectl patch deployment web -p '{"spec":{"selector":{"matchLabels":{"app":"other"}}}}'
kubectl patch deployment web -p '{"spec":{"template":{"spec":{"containers":[{"image":"x"}]}}}}'
kubectl patch deployment web --subresource status --type merge -p '{"status":{"replicas":1,"conditions":[{"type":"Available","status":"True"}]}}'
kubectl patch deployment web --subresource status --type merge -p '{"status":{"readyReplicas":2}}'
kubectl wait deployment web --for condition=Available
kubectl wait deployment web --for 'jsonpath={.status.replicas}=1'
kubectl wait deployment web --for condition=Progressing --timeout 1s
kubectl patch pod web -p '{"spec":{"containers":[{"name":"web","image":"nginx:2"}]}}'
kubectl patch pod web -p '{"spec":{"restartPolicy":"Never"}}' | sed -n '1,2p;$p'
kubectl patch pod web --subresource status -p '{"status":{"phase":"Running","podIP":"192.0.2.7","containerStatuses":[{"name":"web","restartCount":2,"state":{"waiting":{"reason":"CrashLoopBackOff"}}}]}}'
kubectl get pod web -o wide
kubectl patch job once -p '{"spec":{"completions":3}}'
kubectl patch rolebinding reader -p '{"roleRef":{"name":"other"}}'
kubectl patch secret login -p '{"type":"example.com/other","stringData":{"more":"text"}}'

quietly kubectl create -f - <<<'{"apiVersion":"v1","kind":"Node","metadata":{"name":"second"}}'
kubectl cordon second
kubectl taint node second wet=paint:NoSchedule
kubectl taint node second wet=paint:Sometimes
kubectl run placed --image nginx --overrides '{"spec":{"nodeName":"second"}}'
kubectl delete pod placed --wait=false
kubectl get pod placed -o 'jsonpath={.metadata.deletionGracePeriodSeconds} {.metadata.generation}'
kubectl get pod placed
kubectl delete pod placed --force --grace-period 0
kubectl drain second
kubectl delete node second

# The watch has begun once it has printed what exists.
exec 3< <(command kubectl get secrets --watch --output-watch-events --field-selector metadata.name=login --request-timeout 4s)
read -r -u 3 heading && read -r -u 3 first && echo "$heading" && echo "$first"
kubectl label secret login seen=yes
kubectl delete secret login
cat <&3

kubectl delete deployment web --cascade orphan --wait=false
kubectl get deployment web -o 'jsonpath={.metadata.finalizers} {.metadata.generation}'
kubectl delete configmap nothing
kubectl delete services --all
kubectl delete namespace default
kubectl delete namespace "$NAMESPACE-more"
kubectl create configmap late -n "$NAMESPACE-more"
