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

  @API-1550 @assumes:no-sidecars
  Rule: A log can start at a time

    Scenario: A time in the past gives all lines, and one in the future none
      When I read the log of Pod "web" using "sinceTime=2020-01-01T00:00:00Z"
      Then the response soon is 200 with:
        | text | "hello\\n" |
      And the response has these headers:
        | Content-Type | (starts with) text/plain |
      When I read the log of Pod "web" using "sinceTime=2100-01-01T00:00:00Z"
      Then the response is 200 with:
        | text | "" |

  @API-1551 @detail
  Rule: An upgrade is refused if it asks for no stream, or offers no protocol that the server knows
    The server hangs up after such a refusal, so each request gives up its connection too.

    Scenario: An exec and a port-forward over SPDY are refused before they start
      Then these requests, one after another, get these answers:
        | request                           | using                                | header                                                                                      | answer | saying                                                                                                  |
        | POST the exec of Pod "web"        | container=app&command=ls             | Connection: Upgrade, close; Upgrade: SPDY/3.1; X-Stream-Protocol-Version: v4.channel.k8s.io | 400    | you must specify at least 1 of stdin, stdout, stderr                                                    |
        | POST the exec of Pod "web"        | container=app&command=ls&stdout=true | Connection: Upgrade, close; Upgrade: SPDY/3.1; X-Stream-Protocol-Version: v9.channel.k8s.io | 403    | unable to negotiate protocol: client supports [v9.channel.k8s.io] … v3.channel.k8s.io v2.channel.k8s.io |
        | POST the portforward of Pod "web" |                                      | Connection: Upgrade, close; Upgrade: SPDY/3.1; X-Stream-Protocol-Version: v9.channel.k8s.io | 403    | unable to negotiate protocol                                                                            |

  @API-1552
  Rule: The proxy of a Service leads only to an address that belongs to the Pod which its Endpoints name

    Scenario: Endpoints that are written by hand count once they name the right Pod
      Given Pod "site" is started and ready with:
        """
        spec:
          containers: [{script: "mkdir /tmp/www; echo here >/tmp/www/a.txt; httpd -p 8080 -h /tmp/www"}]
        """
      And $ADDRESS is the "status.podIP" of Pod "site"
      And Service "site" exists
      And Endpoints "site" exists with:
        """
        subsets: [{addresses: [{ip: $ADDRESS, targetRef: {kind: Pod, namespace: $NAMESPACE, name: web}}], ports: [{port: 8080}]}]
        """
      When I send GET "/api/v1/namespaces/$NAMESPACE/services/site:80/proxy/a.txt"
      Then the response is 503 ServiceUnavailable
      When I send Endpoints "site" this merge patch:
        """
        subsets: [{addresses: [{ip: $ADDRESS, targetRef: {kind: Pod, namespace: $NAMESPACE, name: site}}], ports: [{port: 8080}]}]
        """
      And I send GET "/api/v1/namespaces/$NAMESPACE/services/site:80/proxy/a.txt"
      Then the response soon is 200 with:
        | text | "here\\n" |
      When I send GET "/api/v1/namespaces/$NAMESPACE/services/site/proxy/a.txt"
      Then the response is 200

  @API-1553 @detail
  Rule: The proxy rewrites each sort of link from the root in a page, once, and nothing in other text

    Scenario: The same markup is served as HTML and as plain text
      Given Pod "site" is started and ready with:
        """
        spec:
          containers:
            - script: |
                mkdir /tmp/www
                echo '<img alt="x" src="/a"><form action="/b"></form><a href="c">c</a><a href="//far.example/d">d</a>' >/tmp/www/a.html
                echo '<a href="/api/v1/namespaces/$NAMESPACE/pods/site:8080/proxy/e">e</a>' >>/tmp/www/a.html
                cat /tmp/www/a.html >/tmp/www/a.txt
                httpd -p 8080 -h /tmp/www
        """
      When I send GET "/api/v1/namespaces/$NAMESPACE/pods/site:8080/proxy/a.html"
      Then the response soon is 200 with:
        | text | (contains) src="/api/v1/namespaces/$NAMESPACE/pods/site:8080/proxy/a"    |
        | text | (contains) action="/api/v1/namespaces/$NAMESPACE/pods/site:8080/proxy/b" |
        | text | (contains) href="c"                                                      |
        | text | (contains) href="//far.example/d"                                        |
        | text | (contains) href="/api/v1/namespaces/$NAMESPACE/pods/site:8080/proxy/e"   |
      When I send GET "/api/v1/namespaces/$NAMESPACE/pods/site:8080/proxy/a.txt"
      Then the response is 200 with:
        | text | (contains) src="/a" |
