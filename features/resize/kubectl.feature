@resize @subject:client @since:1.33 @client-requires:subresources
Feature: Resizing with kubectl
  kubectl has no verb for a resize. patch, edit and apply each reach the subresource with --subresource resize.

  Background:
    Given Pod "web" exists with:
      """
      spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 500m, memory: 64Mi}}}]}
      """
    And the client reaches the cluster through a recording proxy

  @RSZ-100
  Rule: kubectl patch resizes a pod only with --subresource resize

    Scenario: A patch of resources fails without --subresource resize, and works with it
      When the client runs `kubectl patch pod web -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"600m"}}}]}}'`
      Then the client fails
      When the client runs `kubectl patch pod web --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"600m"}}}]}}'`
      Then the client sends these write requests:
        | request                                             |
        | PATCH /api/v1/namespaces/$NAMESPACE/pods/web/resize |
      And the client reports "pod/web patched"
      And Pod "web" has:
        | spec.containers[?(@.name=="app")].resources.requests | [{cpu: 600m, memory: 64Mi}] |

  @RSZ-101
  Rule: kubectl edit --subresource resize reads the subresource, and sends it what the editor has changed

    Background:
      Given the program "editor" is:
        """
        #!/bin/sh
        text=$(sed "s/cpu: $old/cpu: 600m/" "$1") && echo "$text" >"$1"
        """
      And the variable KUBE_EDITOR is "./editor"

    Scenario: edit sends the resize subresource a changed CPU amount
      Given the variable old is "500m"
      When the client runs `kubectl edit pod web --subresource resize`
      Then the client sends these resource requests:
        | request                                             |
        | GET /api/v1/namespaces/$NAMESPACE/pods/web/resize   |
        | PATCH /api/v1/namespaces/$NAMESPACE/pods/web/resize |
      And the client reports "pod/web edited"
      And Pod "web" has:
        | spec.containers[?(@.name=="app")].resources.requests | [{cpu: 600m, memory: 64Mi}] |

    Scenario: edit sends nothing when the editor changes nothing
      Given the variable old is "900m"
      When the client runs `kubectl edit pod web --subresource resize`
      Then the client sends these resource requests:
        | request                                           |
        | GET /api/v1/namespaces/$NAMESPACE/pods/web/resize |

  @RSZ-102
  Rule: kubectl apply --subresource resize needs --server-side, and --force-conflicts to replace a size that another wrote

    Scenario: apply resizes a pod only with --subresource, --server-side and --force-conflicts
      Given the file "web.yaml" describes Pod "web" with:
        """
        spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 600m, memory: 64Mi}}}]}
        """
      When the client runs `kubectl apply -f web.yaml --subresource resize`
      Then the client fails, saying "--subresource can only be specified for --server-side"
      When the client runs `kubectl apply -f web.yaml --subresource resize --server-side`
      Then the client fails, saying "conflict"
      When the client runs `kubectl apply -f web.yaml --subresource resize --server-side --force-conflicts`
      Then the client sends these write requests:
        | request                                             |
        | PATCH /api/v1/namespaces/$NAMESPACE/pods/web/resize |
      And Pod "web" has:
        | spec.containers[?(@.name=="app")].resources.requests | [{cpu: 600m, memory: 64Mi}] |
