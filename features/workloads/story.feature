@workloads @requires:nodes @client-requires:commands
Feature: From a manifest to an answered request
  The whole way, with every component at work. The client applies a Deployment and a Service, controllers make the pods and
  list their addresses, the scheduler places them, kubelets run them, and kube-proxy leads a customer there.

  Three things keep that customer served while pods come and go. A readiness probe holds traffic back from a pod that is
  starting. A pause before the stop lets every node forget a pod that is leaving. A budget slows a drain down.

  Background:
    Given the client reaches the cluster through a recording proxy
    And the file "shop.yaml" holds:
      """
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        replicas: 2
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec:
            # Where the scenario has a node of its own, the pods like it best.
            tolerations: [{key: kube-tck.example/scenario, value: $ID}]
            affinity:
              nodeAffinity:
                preferredDuringSchedulingIgnoredDuringExecution:
                - {weight: 100, preference: {matchFields: [{key: metadata.name, operator: In, values: [$ID]}]}}
            containers:
            - name: app
              image: $IMAGE
              env: [{name: EDITION, value: first}]
              command: [sh, -c, "trap 'exit 0' TERM; echo $EDITION >/tmp/index.html; sleep 1; httpd -p 8080 -h /tmp; sleep 1d & wait"]
              readinessProbe: {httpGet: {port: 8080}, periodSeconds: 1}
              lifecycle: {preStop: {sleep: {seconds: 5}}}
      ---
      apiVersion: v1
      kind: Service
      metadata: {name: shop}
      spec:
        selector: {app: shop}
        ports: [{port: 80, targetPort: 8080}]
      ---
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: shop}
      spec:
        selector: {matchLabels: {app: shop}}
        maxUnavailable: 1
      """
    And Pod "customer" is started and ready with:
      """
      spec:
        containers:
        - script: |
            trap 'exit 0' TERM
            until test -f /tmp/address; do sleep 1; done
            while true; do timeout 5 wget -q -O - http://$(cat /tmp/address)/ || echo failed; sleep 0.2; done >/tmp/answers
      """

  @WKL-310
  Rule: An applied Deployment answers through its Service, and no request fails during a rolling update

    Scenario: A Deployment keeps answering through its Service during a rolling update
      When the client runs `kubectl apply -f shop.yaml`
      Then Deployment "shop" soon has:
        | status.availableReplicas | 2 |
      And $SHOP is the "spec.clusterIP" of Service "shop"
      And connections from "customer" to "$SHOP" soon reach "first"
      When `echo $SHOP >/tmp/address` runs in "customer"
      And `sort -u /tmp/answers` in "customer" soon prints "first"
      And the client runs `kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","env":[{"name":"EDITION","value":"second"}]}]}}}}'`
      Then the Pods using "labelSelector=app=shop" soon are:
        | spec.containers[?(@.name=="app")].env[?(@.name=="EDITION")].value |
        | [second]                                                          |
        | [second]                                                          |
      And connections from "customer" to "$SHOP" soon reach "second"
      And `sort -u /tmp/answers` in "customer" soon prints "first second"

  @WKL-311 @requires:node-control @disruptive
  Rule: An applied Deployment answers through its Service, and no request fails while its node is drained

    Scenario: A Deployment keeps answering through its Service while its node is drained
      Given a node $NODE of its own
      When the client runs `kubectl apply -f shop.yaml`
      Then PodDisruptionBudget "shop" soon has:
        | status.currentHealthy | 2 |
      And there are some Pods using "fieldSelector=spec.nodeName=$NODE"
      And $SHOP is the "spec.clusterIP" of Service "shop"
      And connections from "customer" to "$SHOP" soon reach "first"
      When `echo $SHOP >/tmp/address` runs in "customer"
      And `sort -u /tmp/answers` in "customer" soon prints "first"
      And the client runs `kubectl drain $NODE --ignore-daemonsets --timeout 10m`
      Then there are no Pods using "fieldSelector=spec.nodeName=$NODE"
      And Deployment "shop" soon has:
        | status.availableReplicas | 2 |
      And `sort -u /tmp/answers` in "customer" soon prints "first"
