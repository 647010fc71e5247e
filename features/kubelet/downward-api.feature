@kubelet @requires:nodes
Feature: The downward API
  A container can be told of its own pod, in variables or in files, without a request to the API server.

  @KLT-140
  Rule: A variable can hold the pod's name, namespace, uid, node, account or addresses

    Scenario: Each downward API variable holds what the API shows
      Given Pod "web" is started and ready with:
        """
        spec:
          containers:
            - env:
                - {name: A, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
                - {name: B, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
                - {name: C, valueFrom: {fieldRef: {fieldPath: metadata.uid}}}
                - {name: D, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
                - {name: E, valueFrom: {fieldRef: {fieldPath: spec.serviceAccountName}}}
                - {name: F, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
                - {name: G, valueFrom: {fieldRef: {fieldPath: status.podIPs}}}
                - {name: H, valueFrom: {fieldRef: {fieldPath: status.hostIP}}}
                - {name: I, valueFrom: {fieldRef: {fieldPath: status.hostIPs}}}
        """
      And $NODE is the "spec.nodeName" of Pod "web"
      And $ADDRESS is the "status.podIP" of Pod "web"
      And $HOST is the "status.hostIP" of Pod "web"
      Then `echo $A $B $C $D $E` in "web" soon prints "web $NAMESPACE $UID $NODE default"
      And `echo $F ${G%,*} $H ${I%,*}` in "web" soon prints "$ADDRESS $ADDRESS $HOST $HOST"

  @KLT-141 @assumes:own-resources
  Rule: A container is told its requests and limits in whole cores and bytes, or in its divisor's units, rounded up

    Scenario: Variables tell a container its requests and limits
      Given Pod "web" is started and ready with:
        """
        spec:
          containers:
            - resources: {requests: {cpu: 5m, memory: 32Mi}, limits: {cpu: 1250m, memory: 64Mi}}
              env:
                - {name: A, valueFrom: {resourceFieldRef: {resource: requests.cpu}}}
                - {name: B, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
                - {name: C, valueFrom: {resourceFieldRef: {resource: requests.memory}}}
                - {name: D, valueFrom: {resourceFieldRef: {resource: limits.memory}}}
                - {name: E, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1m}}}
                - {name: F, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1M}}}
        """
      Then `echo $A $B $C $D $E $F` in "web" soon prints "1 2 33554432 67108864 1250 68"

    Scenario: Downward API and projected files tell a container its requests and limits
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes:
            - name: plain
              downwardAPI: &sizes
                items:
                  - {path: a, resourceFieldRef: {containerName: app, resource: requests.cpu}}
                  - {path: b, resourceFieldRef: {containerName: app, resource: limits.cpu}}
                  - {path: c, resourceFieldRef: {containerName: app, resource: requests.memory}}
                  - {path: d, resourceFieldRef: {containerName: app, resource: limits.memory}}
                  - {path: e, resourceFieldRef: {containerName: app, resource: requests.cpu, divisor: 1m}}
            - {name: projected, projected: {sources: [{downwardAPI: *sizes}]}}
          containers:
            - resources: {requests: {cpu: 5m, memory: 32Mi}, limits: {cpu: 1250m, memory: 64Mi}}
              volumeMounts: [{name: plain, mountPath: /plain}, {name: projected, mountPath: /projected}]
        """
      Then `grep -h "" /plain/*` in "web" soon prints "1 2 33554432 67108864 5"
      And `grep -h "" /projected/*` in "web" soon prints "1 2 33554432 67108864 5"

  @KLT-142 @assumes:own-resources
  Rule: A container without limits is told what its node can allocate

    Scenario: Variables and volumes give the node's allocatable amounts for missing limits
      Given a node $NODE
      And $CORES is the "status.allocatable.cpu" of Node "$NODE"
      And $MEMORY is the "status.allocatable.memory" of Node "$NODE"
      And Pod "web" is started and ready with:
        """
        spec:
          nodeName: $NODE
          volumes:
            - name: plain
              downwardAPI: &limits
                items:
                  - {path: a, resourceFieldRef: {containerName: app, resource: limits.cpu, divisor: 1m}}
                  - {path: b, resourceFieldRef: {containerName: app, resource: limits.memory}}
            - {name: projected, projected: {sources: [{downwardAPI: *limits}]}}
          containers:
            - env: &variables
                - {name: A, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1m}}}
                - {name: B, valueFrom: {resourceFieldRef: {resource: limits.memory}}}
                - {name: C, valueFrom: {resourceFieldRef: {resource: requests.memory}}}
              volumeMounts: [{name: plain, mountPath: /plain}, {name: projected, mountPath: /projected}]
            - {name: limited, env: *variables, resources: {requests: {cpu: 1m, memory: 1Mi}, limits: {cpu: "$CORES", memory: "$MEMORY"}}}
        """
      When $LIMITS is what `echo $A $B` prints in "web/limited"
      Then `echo $A $B $C` in "web" soon prints "$LIMITS 0"
      And `grep -h "" /plain/* /projected/*` in "web" soon prints "$LIMITS $LIMITS"

  @KLT-143 @assumes:own-security-context
  Rule: A downward API file has its item's mode, or else its volume's defaultMode, or else 0644

    Scenario Outline: Two downward API files get their modes
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes:
            - {name: usual, <opening> items: [{path: a, fieldRef: &name {fieldPath: metadata.name}}, {path: b, mode: 0400, fieldRef: *name}]<closing>}}
            - {name: strict, <opening> items: [{path: a, fieldRef: *name}, {path: b, mode: 0444, fieldRef: *name}]<closing>, defaultMode: 0400}}
          containers: [{volumeMounts: [{name: usual, mountPath: /usual}, {name: strict, mountPath: /strict}]}]
        """
      Then `stat -L -c %a /usual/* /strict/*; cat /usual/a` in "web" soon prints "644 400 400 444 web"

      Examples:
        | case                  | opening                               | closing |
        | a downward API volume | downwardAPI: {                        |         |
        | a projected volume    | projected: {sources: [{downwardAPI: { | }}]     |

  @KLT-144
  Rule: A downward API file follows the pod's labels and annotations, and a variable does not

    Scenario Outline: A downward API file follows a change and an addition while the pod runs
      Given Pod "web" is started and ready with:
        """
        metadata: {<case>: {team: blue}}
        spec:
          volumes:
            - {name: plain, downwardAPI: &own {items: [{path: all, fieldRef: {fieldPath: metadata.<case>}}]}}
            - {name: projected, projected: {sources: [{downwardAPI: *own}]}}
          containers:
            - env: [{name: TEAM, valueFrom: {fieldRef: {fieldPath: "metadata.<case>['team']"}}}]
              volumeMounts: [{name: plain, mountPath: /plain}, {name: projected, mountPath: /projected}]
        """
      And `grep -h ^team /plain/all /projected/all` in "web" soon prints 'team="blue" team="blue"'
      When I send Pod "web" this merge patch:
        """
        metadata: {<case>: {team: green, teammate: ann}}
        """
      Then `grep -h ^team /plain/all /projected/all` in "web" soon prints 'team="green" teammate="ann" team="green" teammate="ann"'
      And `echo $TEAM` in "web" soon prints "blue"

      Examples:
        | case        |
        | labels      |
        | annotations |
