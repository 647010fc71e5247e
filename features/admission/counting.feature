@admission
Feature: What admission counts and adds
  Each Pod or claim here differs from an admitted one in the point that a plugin looks at.

  @ADM-2210 @assumes:no-sidecars
  Rule: A RuntimeClass adds the tolerations that a pod lacks, and refuses a selector or an overhead of another value

    Scenario: Pods have a toleration, a selector and an overhead of their own
      Given RuntimeClass "a-$ID" exists with:
        """
        handler: a
        overhead: {podFixed: {cpu: 100m, memory: 1Mi}}
        scheduling: {nodeSelector: {a: b}, tolerations: [{key: a, operator: Exists}, {key: b, operator: Exists}]}
        """
      Then dry runs that create Pod "a" at "spec" get these answers:
        | with                                                               | returns                                                                                          | answer | saying                                                                              |
        | runtimeClassName: a-$ID, tolerations: [{key: b, operator: Exists}] | .tolerations[?(@.key=="b")].operator = [Exists]; .tolerations[?(@.key=="a")].operator = [Exists] | 201    |                                                                                     |
        | runtimeClassName: a-$ID, nodeSelector: {a: c}                      |                                                                                                  | 403    | conflict: runtimeClass.scheduling.nodeSelector[a] = b; pod.spec.nodeSelector[a] = c |
        | runtimeClassName: a-$ID, overhead: {cpu: 1}                        |                                                                                                  | 403    | pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead          |
        | overhead: {cpu: 1}                                                 |                                                                                                  | 403    | pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead  |

  @ADM-2211 @detail
  Rule: A quota with a scope for pods counts no other kind

    Scenario: A quota for pods that end names Secrets and pods
      Given ResourceQuota "a" exists with:
        """
        spec: {scopes: [Terminating], hard: {count/secrets: 0, pods: 0}}
        """
      And ResourceQuota "a" soon has:
        | status.used.pods | "0" |
      Then these reads and dry runs soon get these answers:
        | verb   | object     | with                             | answer | saying            |
        | create | Pod "a"    | spec: {activeDeadlineSeconds: 1} | 403    | exceeded quota: a |
        | create | Secret "a" |                                  | 201    |                   |

  @ADM-2212 @detail
  Rule: A pod's labels narrow its affinity only where it has them, and an image with too long a name is not pulled always

    Scenario: A pod lacks the label that its affinity names, and another has a very long image
      Then dry runs that create Pod "a" get these answers:
        | with                                                                                                                                                                       | returns                                                                                        | answer |
        | metadata: {labels: null}, spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, labelSelector: {}, matchLabelKeys: [team]}]}}} | spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].labelSelector = {} | 201    |
        | spec: {containers: [{name: a, image: "(250 × a)/(200 × b):latest"}]}                                                                                                       | spec.containers[0].imagePullPolicy = IfNotPresent                                              | 201    |
