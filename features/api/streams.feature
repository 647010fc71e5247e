@api @requires:nodes
Feature: Requests that stay open to a container
  Exec, copy and logs go to the API server, which passes them on to the kubelet of the pod.

  Background:
    Given Pod "web" is started and ready with:
      """
      spec:
        containers: [{script: "echo hello"}]
      """

  @API-046 @myth
  Rule: An exec needs its connection upgraded
    Myth: An exec asks for WebSocket and SPDY in one request.
    They are two transports: see KLT-047.

    @quick
    Scenario: An exec works over WebSocket
      When I exec `echo hello` in "web"
      Then the exec has:
        | stdout | hello |

    Scenario: An exec without an upgrade gets 400
      When I read the exec of Pod "web" using "command=ls&stdout=true"
      Then the response is 400, saying "Upgrade request required"

  @API-047
  Rule: Copying a file has no endpoint of its own, and needs the right to exec

    Scenario: Pods have a subresource for exec and none for cp
      When I send GET "/api/v1"
      Then the response is 200 with:
        | resources[*].name | (lacks) pods/cp      |
        | resources[*].name | (contains) pods/exec |

    Scenario: A user who may only read a pod cannot exec in it
      Given RoleBinding "viewer" gives ClusterRole "view" to User "$ID"
      And I am the user "$ID"
      When I exec `tar cf - /etc/hostname` in "web"
      Then the exec has:
        | error | (starts with) 403 |

  @API-048
  Rule: A log is a plain GET, and with follow its response stays open

    @assumes:no-sidecars
    Scenario: A followed log stays open until the container ends
      Given Pod "brief" is started and ready with:
        """
        spec: {restartPolicy: Never, containers: [{script: "echo early; sleep 3; echo late; exit"}]}
        """
      When I read the log of Pod "brief" using "follow=true"
      Then the response is 200 with:
        | text | "early\\nlate\\n" |
      And the response has these headers:
        | Transfer-Encoding | chunked |
