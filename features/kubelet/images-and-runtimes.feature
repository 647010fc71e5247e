@kubelet
Feature: A node's images and runtime handlers
  A node keeps the images that it has pulled for as long as it has room. Its runtime may have several ways to run a pod.

  @KLT-210 @requires:node-control @requires:second-handler
  Rule: A pod runs under the handler that its RuntimeClass names, and a pod without a class under the default one

    Scenario: Only a pod with the RuntimeClass runs under the node's second handler
      Given a node $NODE of its own, whose runtime also has the handler "sandboxed"
      And RuntimeClass "$ID" exists with:
        """
        handler: sandboxed
        """
      When Pod "guarded" is started with:
        """
        spec: {runtimeClassName: $ID}
        """
      And Pod "plain" is started
      Then `echo handler=$RUNTIME_HANDLER` in "guarded" soon prints "handler=sandboxed"
      And `echo handler=$RUNTIME_HANDLER` in "plain" soon prints "handler="

  @KLT-211
  Rule: A pod that names a deleted RuntimeClass is refused

    Scenario: A pod is taken while its RuntimeClass exists, and refused afterwards
      Given RuntimeClass "$ID" exists with:
        """
        handler: runc
        """
      And these reads and dry runs soon get these answers:
        | verb   | object    | with                          | answer |
        | create | Pod "web" | spec: {runtimeClassName: $ID} | 201    |
      When I delete RuntimeClass "$ID"
      Then these reads and dry runs soon get these answers:
        | verb   | object    | with                          | answer | saying                       |
        | create | Pod "web" | spec: {runtimeClassName: $ID} | 403    | RuntimeClass "$ID" not found |

  @KLT-212 @requires:node-control @slow
  Rule: A node that is short of disk removes an image once no container uses it

    Scenario: A node short of disk keeps an image until the pod that uses it is deleted
      Given a node $NODE of its own, whose kubelet has:
        """
        {evictionHard: {nodefs.available: 99.9%}, imageMinimumGCAge: 20s}
        """
      And Pod "web" is started and ready with:
        """
        spec: {priorityClassName: system-node-critical}
        """
      When 55 seconds pass
      Then Node "$NODE" has:
        | status | (contains) $IMAGE |
      When I delete Pod "web"
      And 30 seconds pass
      Then Node "$NODE" soon has:
        | status | (lacks) $IMAGE |
