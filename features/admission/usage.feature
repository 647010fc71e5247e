@admission
Feature: Quotas and limit ranges over time
  A quota's status follows what comes and goes in its namespace, and a changed limit holds for the next Pod.

  @ADM-150
  Rule: A quota counts an object from its creation to its deletion

    Scenario Outline: A quota's count rises and falls with one object
      Given ResourceQuota "budget" exists with:
        """
        spec: {hard: {<resource>: 5, resourcequotas: 1}}
        """
      And ResourceQuota "budget" soon has:
        | status.hard | {<resource>: "5", resourcequotas: "1"} |
        | status.used | {<resource>: "0", resourcequotas: "1"} |
      When I create <case> "a" with:
        """
        {<fields>}
        """
      Then ResourceQuota "budget" soon has:
        | status.used['<resource>'] | 1 |
      When I delete <case> "a"
      Then ResourceQuota "budget" soon has:
        | status.used['<resource>'] | 0 |

      Examples:
        | case                  | resource               | fields                                                                                                            |
        | Secret                | secrets                |                                                                                                                   |
        | ReplicaSet            | count/replicasets.apps | spec: {replicas: 0}                                                                                               |
        | ReplicationController | replicationcontrollers | spec: {replicas: 0, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: $IMAGE}]}}} |

    @quick
    Scenario: A quota counts a ConfigMap beside those that the namespace comes with
      Given ConfigMap "kube-root-ca.crt" soon has:
        | metadata.uid | (present) |
      And ConfigMap "a" exists
      And things have settled
      And I list ConfigMaps using "limit=1"
      And I note the response's "metadata.remainingItemCount" as $ALL_BUT_ONE
      And ResourceQuota "budget" exists with:
        """
        spec: {hard: {configmaps: 100}}
        """
      And $ALL is the "status.used.configmaps" of ResourceQuota "budget"
      When I delete ConfigMap "a"
      Then ResourceQuota "budget" soon has:
        | status.used.configmaps | $ALL_BUT_ONE |
        | status.used.configmaps | (not) "$ALL" |
      When I create ConfigMap "a"
      Then ResourceQuota "budget" soon has:
        | status.used.configmaps | $ALL |

  @ADM-151
  Rule: A quota counts Services and their node ports, and refuses a load balancer whose port would exceed it

    Scenario: A quota counts one Service of each type
      Given ResourceQuota "budget" exists with:
        """
        spec: {hard: {services: 10, services.nodeports: 1, services.loadbalancers: 1}}
        """
      And ResourceQuota "budget" soon has:
        | status.used | {services: "0", services.nodeports: "0", services.loadbalancers: "0"} |
      When I create Service "inner"
      And I create Service "outer" with:
        """
        spec: {type: NodePort}
        """
      Then ResourceQuota "budget" soon has:
        | status.used | {services: "2", services.nodeports: "1", services.loadbalancers: "0"} |
      And these reads and dry runs soon get these answers:
        | verb   | object             | with                       | answer |
        | create | Service "balanced" | spec: {type: LoadBalancer} | 403    |
      When I delete Service "inner"
      And I delete Service "outer"
      Then ResourceQuota "budget" soon has:
        | status.used | {services: "0", services.nodeports: "0", services.loadbalancers: "0"} |

  @ADM-152 @assumes:no-sidecars @assumes:own-resources
  Rule: A quota holds a Pod's requests until it is deleted, and an update cannot lower them

    Scenario: A quota holds a Pod's CPU, memory, storage and extended resource
      Given ResourceQuota "budget" exists with:
        """
        spec: {hard: {pods: 5, cpu: 1, memory: 500Mi, ephemeral-storage: 50Gi, requests.example.com/dongle: 3}}
        """
      And ResourceQuota "budget" soon has:
        | status.used.pods | 0 |
      When I create Pod "a" with:
        """
        spec:
          containers:
            - name: app
              image: $IMAGE
              resources:
                requests: {cpu: 500m, memory: 252Mi, ephemeral-storage: 30Gi, example.com/dongle: 2}
                limits: {example.com/dongle: 2}
        """
      Then ResourceQuota "budget" soon has:
        | status.used | {pods: "1", cpu: 500m, memory: 252Mi, ephemeral-storage: 30Gi, requests.example.com/dongle: "2"} |
      And these reads and dry runs soon get these answers:
        | verb   | object  | with                                                                                                                 | answer |
        | create | Pod "b" | spec: {containers: [{name: app, image: $IMAGE, resources: {limits: {cpu: 600m, memory: 1Mi}}}]}                      | 403    |
        | create | Pod "b" | spec: {containers: [{name: app, image: $IMAGE, resources: {limits: {cpu: 1m, memory: 1Mi, example.com/dongle: 2}}}]} | 403    |
        | create | Pod "b" | spec: {containers: [{name: app, image: $IMAGE, resources: {limits: {cpu: 1m, memory: 1Mi, example.com/dongle: 1}}}]} | 201    |
      When I send Pod "a" this JSON patch:
        """
        [{op: replace, path: /spec/containers/0/resources/requests/cpu, value: 100m}]
        """
      Then the response is 422 Invalid
      And ResourceQuota "budget" has:
        | status.used.cpu | 500m |
      When I delete Pod "a"
      Then ResourceQuota "budget" soon has:
        | status.used | {pods: "0", cpu: "0", memory: "0", ephemeral-storage: "0", requests.example.com/dongle: "0"} |

  @ADM-153 @assumes:no-sidecars @assumes:own-resources
  Rule: A quota with a scope counts the Pods of that scope, and its opposite does not

    Scenario Outline: Quotas count a Pod by its quality of service
      Given these objects exist:
        """
        {kind: ResourceQuota, metadata: {name: own}, spec: {scopes: [<case>], hard: {pods: 5}}}
        ---
        {kind: ResourceQuota, metadata: {name: opposite}, spec: {scopes: [<opposite>], hard: {pods: 5}}}
        """
      And the ResourceQuotas soon are:
        | status.used.pods |
        | 0                |
        | 0                |
      When I create Pod "a" with:
        """
        spec: {containers: [{name: app, image: $IMAGE, resources: <resources>}]}
        """
      Then the ResourceQuotas soon are:
        | name     | status.used.pods |
        | own      | 1                |
        | opposite | 0                |
      When I delete Pod "a"
      Then ResourceQuota "own" soon has:
        | status.used.pods | 0 |

      Examples:
        | case          | opposite      | resources               |
        | BestEffort    | NotBestEffort | {}                      |
        | NotBestEffort | BestEffort    | {requests: {cpu: 500m}} |

    Scenario Outline: Quotas count a Pod by whether it has a deadline
      Given these objects exist:
        """
        kind: ResourceQuota
        metadata: {name: own}
        spec: {scopes: [<case>], hard: {pods: 5, requests.cpu: 1, requests.memory: 1Gi, limits.cpu: 2, limits.memory: 2Gi}}
        ---
        kind: ResourceQuota
        metadata: {name: opposite}
        spec: {scopes: [<opposite>], hard: {pods: 5, requests.cpu: 1, requests.memory: 1Gi, limits.cpu: 2, limits.memory: 2Gi}}
        """
      And the ResourceQuotas soon are:
        | status.used.pods |
        | 0                |
        | 0                |
      When I create Pod "a" with:
        """
        spec:
          activeDeadlineSeconds: <deadline>
          containers: [{name: app, image: $IMAGE, resources: {requests: {cpu: 500m, memory: 200Mi}, limits: {cpu: 1, memory: 400Mi}}}]
        """
      Then the ResourceQuotas soon are:
        | name     | status.used                                                                                    |
        | own      | {pods: "1", requests.cpu: 500m, requests.memory: 200Mi, limits.cpu: "1", limits.memory: 400Mi} |
        | opposite | {pods: "0", requests.cpu: "0", requests.memory: "0", limits.cpu: "0", limits.memory: "0"}      |
      When I delete Pod "a"
      Then ResourceQuota "own" soon has:
        | status.used | {pods: "0", requests.cpu: "0", requests.memory: "0", limits.cpu: "0", limits.memory: "0"} |

      Examples:
        | case           | opposite       | deadline |
        | Terminating    | NotTerminating | 3600     |
        | NotTerminating | Terminating    | null     |

  @ADM-154
  Rule: A quota's status can be written without touching its spec, and follows the spec when that changes

    Scenario: A quota's status is updated and patched apart from its spec
      Given ResourceQuota "budget" exists with:
        """
        spec: {hard: {cpu: 500m, memory: 500Mi}}
        """
      And ResourceQuota "budget" soon has:
        | status.hard | {cpu: 500m, memory: 500Mi} |
      When I read the status of ResourceQuota "budget" and put it back with:
        """
        status: {hard: {cpu: 600m}}
        """
      Then the response is 200 OK with:
        | status.hard | {cpu: 600m, memory: 500Mi} |
      When I send the status of ResourceQuota "budget" this strategic merge patch:
        """
        spec: {hard: {cpu: 9}}
        status: {hard: {cpu: 700m}}
        """
      Then the response is 200 OK with:
        | status.hard.cpu | 700m                       |
        | spec.hard       | {cpu: 500m, memory: 500Mi} |
      When I send ResourceQuota "budget" this strategic merge patch:
        """
        spec: {hard: {cpu: 1, memory: 1Gi}}
        """
      Then the status of ResourceQuota "budget" soon has:
        | spec.hard   | {cpu: "1", memory: 1Gi} |
        | status.hard | {cpu: "1", memory: 1Gi} |

  @ADM-155 @assumes:no-sidecars @assumes:own-resources
  Rule: A LimitRange completes and bounds each new Pod, as it stands at that time

    Background:
      Given LimitRange "usual" exists with:
        """
        spec:
          limits:
            - type: Container
              min: {cpu: 50m, memory: 100Mi, ephemeral-storage: 100Gi}
              max: {cpu: 500m, memory: 500Mi, ephemeral-storage: 500Gi}
              default: {cpu: 500m, memory: 500Mi, ephemeral-storage: 500Gi}
              defaultRequest: {cpu: 100m, memory: 200Mi, ephemeral-storage: 200Gi}
        """

    Scenario Outline: A LimitRange completes what a container leaves out
      When I create Pod "a" using "dryRun=All" with:
        """
        spec: {containers: [{name: app, image: $IMAGE, resources: <written>}]}
        """
      Then the response soon is 201 with:
        | spec.containers[0].resources.requests | <requests>                                              |
        | spec.containers[0].resources.limits   | {cpu: <limit>, memory: 500Mi, ephemeral-storage: 500Gi} |

      Examples:
        | case       | written                                                                    | requests                                             | limit |
        | everything | {}                                                                         | {cpu: 100m, memory: 200Mi, ephemeral-storage: 200Gi} | 500m  |
        | a part     | {requests: {memory: 150Mi, ephemeral-storage: 150Gi}, limits: {cpu: 300m}} | {cpu: 300m, memory: 150Mi, ephemeral-storage: 150Gi} | 300m  |

    Scenario: New Pods follow a LimitRange that is lowered and then deleted
      Given these reads and dry runs soon get these answers:
        | verb   | object      | with                                                                                | answer |
        | create | Pod "small" | spec: {containers: [{name: app, image: $IMAGE, resources: {requests: {cpu: 10m}}}]} | 403    |
        | create | Pod "large" | spec: {containers: [{name: app, image: $IMAGE, resources: {limits: {cpu: 600m}}}]}  | 403    |
      When I read LimitRange "usual" and put it back with:
        """
        spec: {limits: [{type: Container, min: {cpu: 9m}, max: {cpu: 500m}}]}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object      | with                                                                                | answer |
        | create | Pod "small" | spec: {containers: [{name: app, image: $IMAGE, resources: {requests: {cpu: 10m}}}]} | 201    |
        | create | Pod "large" | spec: {containers: [{name: app, image: $IMAGE, resources: {limits: {cpu: 600m}}}]}  | 403    |
      When I delete LimitRange "usual"
      Then these reads and dry runs soon get these answers:
        | verb   | object      | with                                                                               | answer |
        | create | Pod "large" | spec: {containers: [{name: app, image: $IMAGE, resources: {limits: {cpu: 600m}}}]} | 201    |
