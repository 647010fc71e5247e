@client @subject:client @client-requires:commands
Feature: What a command cannot work with
  Each scenario ends with a command that succeeds, so that a client which always fails does not pass.

  @CLI-2200
  Rule: create takes only files whose documents are objects with a type, in the namespace of the command

    Scenario: Files are no mapping, lack a type, name another namespace or are empty
      Given the client reaches the cluster through a recording proxy
      And the file "word.yaml" holds:
        """
        word
        """
      And the file "untyped.yaml" holds:
        """
        metadata: {name: a}
        """
      And the file "elsewhere.yaml" holds:
        """
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: a, namespace: $OTHER_NAMESPACE}
        """
      And the file "empty.yaml" holds:
        """
        # nothing
        """
      And the file "bare.yaml" holds:
        """
        apiVersion: v1
        kind: ConfigMap
        """
      And the file "good.yaml" holds:
        """
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: a, namespace: ""}
        """
      When the client runs `kubectl create -f word.yaml`
      Then the client fails
      When the client runs `kubectl create -f untyped.yaml`
      Then the client fails, saying "error validating data: [apiVersion not set, kind not set]"
      When the client runs `kubectl create -f elsewhere.yaml -n $NAMESPACE`
      Then the client fails, saying 'the namespace from the provided object "$OTHER_NAMESPACE" does not match the namespace "$NAMESPACE"'
      When the client runs `kubectl create -f empty.yaml`
      Then the client fails, saying "no objects passed to create"
      When the client runs `kubectl apply -f empty.yaml`
      Then the client fails, saying "no objects passed to apply"
      When the client runs `kubectl create -f bare.yaml`
      Then the client fails, saying "name or generateName is required"
      When the client runs `kubectl create -f good.yaml`
      Then ConfigMap "a" has:
        | metadata.namespace | $NAMESPACE |

  @CLI-2201
  Rule: replace sends the resourceVersion that its file names, and so fails if that is stale

    Scenario: A file has the version of before a change
      Given the client reaches the cluster through a recording proxy
      And ConfigMap "a" exists
      And the file "stale.yaml" describes ConfigMap "a" with:
        """
        metadata: {resourceVersion: "$VERSION"}
        """
      And the file "fresh.yaml" describes ConfigMap "a"
      And I send ConfigMap "a" this merge patch:
        """
        data: {colour: red}
        """
      When the client runs `kubectl replace -f stale.yaml`
      Then the client fails, saying "the object has been modified"
      When the client runs `kubectl replace -f fresh.yaml`
      Then ConfigMap "a" has:
        | data | (absent) |

  @CLI-2202 @client-requires:subresources
  Rule: edit writes nothing if the editor fails or renames the object

    Scenario: Editors fail, rename and change a label
      Given the client reaches the cluster through a recording proxy
      And ConfigMap "a" exists with:
        """
        data: {colour: red}
        """
      And the program "change" is:
        """
        #!/bin/sh
        text=$(sed "$1" "$2") && echo "$text" >"$2"
        """
      And the variable EDITOR is "false"
      When the client runs `kubectl edit configmap a`
      Then the client fails, saying 'there was a problem with the editor "false"'
      When the variable EDITOR is "./change s/name:.a/&b/"
      And the client runs `kubectl edit configmap a`
      Then the client fails, saying "At least one of apiVersion, kind and name was changed"
      And the client sends no write requests
      When the variable EDITOR is "./change s/red/blue/"
      And the client runs `kubectl edit configmap a`
      Then the last of the client's write requests has:
        | headers.content-type | application/strategic-merge-patch+json |
        | body                 | {data: {colour: blue}}                 |

  @CLI-2203
  Rule: apply removes the last item of a merged list without an order for it

    Scenario: A template loses its only pull secret, and an object its only finalizer
      Given the client reaches the cluster through a recording proxy
      And the client applies PodTemplate "a" with:
        """
        {metadata: {finalizers: [a.example/keep]}, template: {spec: {containers: [{name: a, image: a}], imagePullSecrets: [{name: a}]}}}
        """
      When the client applies PodTemplate "a" with:
        """
        {metadata: {finalizers: []}, template: {spec: {containers: [{name: a, image: a}], imagePullSecrets: []}}}
        """
      Then the last of the client's write requests has:
        | body.template.spec | {imagePullSecrets: [{$patch: delete, name: a}]} |
      And PodTemplate "a" has:
        | metadata.finalizers            | (absent) |
        | template.spec.imagePullSecrets | (absent) |

  @CLI-2204
  Rule: describe shows what an object has, and a placeholder for what it lacks

    Scenario: A bound pod, its controller's template and a Service with an unnamed port are described
      Given the client reaches the cluster through a recording proxy
      And Pod "web" exists with:
        """
        {metadata: {labels: {colour: red}}, spec: {nodeName: none-$ID}}
        """
      And ReplicationController "web" exists with:
        """
        spec: {replicas: 0}
        """
      And Service "web" exists with:
        """
        spec: {clusterIP: None}
        """
      And Endpoints "web" exists with:
        """
        subsets: [{addresses: [{ip: 192.0.2.1}]}]
        """
      When the client runs `kubectl describe pod web`
      Then the client's description has:
        | Node   | none-$ID/ |
        | Status | Pending   |
      When the client runs `kubectl describe rc web`
      Then the client's description has:
        | Replicas    | 0 current / 0 desired                          |
        | Pods Status | 0 Running / 0 Waiting / 0 Succeeded / 0 Failed |
      And the client's output has:
        | text | (contains) Pod Template: |
      When the client runs `kubectl describe service web`
      Then the client's description has:
        | IP   | None           |
        | Port | <unset> 80/TCP |
        | Type | ClusterIP      |

  @CLI-2205 @client-requires:explain
  Rule: explain tells a named scalar type, and says so where a field has no description

    Scenario: A time of a built-in kind and a bare field of a custom kind are explained
      Given the client reaches the cluster through a recording proxy
      And the custom kind Widget is defined with:
        """
        names: {shortNames: [w$ID]}
        spec: {properties: {size: {type: integer}}}
        """
      And I send GET "/openapi/v3"
      And the response soon is 200 with:
        | paths['apis/$GROUP/v1'] | (present) |
      When the client runs `kubectl explain pods.metadata.creationTimestamp`
      Then the client's output has:
        | text | (contains) FIELD: creationTimestamp <string> |
      When the client runs `kubectl explain w$ID.spec`
      Then the client's output has:
        | text | (contains) <no description> |
