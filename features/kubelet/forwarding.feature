@kubelet @requires:nodes
Feature: Port-forwards and the API server's proxy
  Both lead from the API server to a pod's port. A port-forward carries bytes, and ends inside the pod's network namespace.
  The proxy carries HTTP requests to the pod's address. The server here has a page that repeats the request.

  Background:
    Given ConfigMap "programs" exists with:
      """
      data:
        index.cgi: |
          #!/bin/sh
          printf 'Content-Type: text/plain\r\nX-Method: %s\r\n\r\n' $REQUEST_METHOD
          test $REQUEST_METHOD = HEAD || printf '%s' "$REQUEST_METHOD $REQUEST_URI"
        body: |
          #!/bin/sh
          printf 'Content-Type: text/plain\r\n\r\n'
          head -c $CONTENT_LENGTH
      """
    And Pod "web" is started and ready with:
      """
      metadata: {labels: {app: web}}
      spec:
        volumes: [{name: programs, configMap: {name: programs, defaultMode: 493}}]
        containers:
          - script: |
              mkdir -p /tmp/other/folder
              printf other >/tmp/other/name.txt
              printf '<a href="/name.txt">near</a> <a href="http://far.example/a">far</a>' >/tmp/other/index.html
              httpd -p 127.0.0.1:7070 -h /tmp/other
              httpd -p 9090 -h /tmp/other
              httpd -p 8080 -h /www
            ports: [{name: main, containerPort: 8080}]
            readinessProbe: {periodSeconds: 1, tcpSocket: {port: main}}
            volumeMounts: [{name: programs, mountPath: /www/cgi-bin}]
      """
    And Service "web" exists with:
      """
      spec: {selector: {app: web}, ports: [{name: echo, port: 80, targetPort: main}, {name: files, port: 81, targetPort: 9090}, {name: tls, port: 443, targetPort: 8443}]}
      """

  @KLT-260
  Rule: A port-forward reaches any port of a pod, also one that is open only on the pod's loopback

    Scenario Outline: A page is fetched through a port-forward
      Then the page "/name.txt" through a port-forward to "web:7070" over <way> has:
        | text     | other      |
        | protocol | <protocol> |
        | error    | (absent)   |

      Examples:
        | case                         | way                                                         | protocol                    |
        | over SPDY                    | SPDY                                                        | portforward.k8s.io          |
        | over SPDY inside a WebSocket | a WebSocket with the protocol "SPDY/3.1+portforward.k8s.io" | SPDY/3.1+portforward.k8s.io |
        | over a WebSocket's channels  | a WebSocket with the protocol "v4.channel.k8s.io"           | v4.channel.k8s.io           |

  @KLT-261
  Rule: A port-forward to a closed port is accepted, and fails only on the stream for errors

    Scenario: A port-forward to a port where nothing listens reports an error
      Then the page "/" through a port-forward to "web:7071" over SPDY has:
        | protocol | portforward.k8s.io            |
        | text     | (absent)                      |
        | error    | (contains) connection refused |

  @KLT-262
  Rule: The proxy of a pod or a Service passes on a request of any method, with its path and its query

    Scenario Outline: The proxy passes a request on to a path and to its root
      When I send <case> "/api/v1/namespaces/$NAMESPACE/pods/web/proxy/cgi-bin/index.cgi/some/path?a=1"
      Then the response soon is 200 with:
        | text | <case> /cgi-bin/index.cgi/some/path?a=1 |
      When I send <case> "/api/v1/namespaces/$NAMESPACE/services/web:echo/proxy/cgi-bin/index.cgi/some/path?a=1"
      Then the response soon is 200 with:
        | text | <case> /cgi-bin/index.cgi/some/path?a=1 |
      When I send <case> "/api/v1/namespaces/$NAMESPACE/pods/web/proxy<root>?a=1"
      Then the response soon is 200 with:
        | text | <case> /?a=1 |
      When I send <case> "/api/v1/namespaces/$NAMESPACE/services/web:echo/proxy<root>?a=1"
      Then the response soon is 200 with:
        | text | <case> /?a=1 |

      Examples:
        | case    | root |
        | GET     | /    |
        | POST    |      |
        | PUT     |      |
        | PATCH   |      |
        | DELETE  |      |
        | OPTIONS |      |

    Scenario Outline: A HEAD through the proxy gets the pod's headers
      When I send HEAD "/api/v1/namespaces/$NAMESPACE/<place>/proxy/cgi-bin/index.cgi/some/path"
      Then the response soon is 200
      And the response has these headers:
        | X-Method | HEAD |

      Examples:
        | case                | place             |
        | through the pod     | pods/web          |
        | through the Service | services/web:echo |

    Scenario: A body arrives through the proxy as it was sent
      When I send POST "/api/v1/namespaces/$NAMESPACE/pods/web/proxy/cgi-bin/body" with this "text/plain" body:
        """
        no object at all
        """
      Then the response soon is 200 with:
        | text | no object at all |

  @KLT-263
  Rule: A GET or a HEAD of a proxy without a slash at its end is redirected to the one with a slash

    Scenario Outline: The proxy's redirection to a slash keeps the query
      When I send <method> "/api/v1/namespaces/$NAMESPACE/<place>/proxy?a=1"
      Then the response soon is 301
      And the response has these headers:
        | Location | /api/v1/namespaces/$NAMESPACE/<place>/proxy/?a=1 |

      Examples:
        | case                   | method | place             |
        | in a GET of a pod      | GET    | pods/web          |
        | in a HEAD of a pod     | HEAD   | pods/web          |
        | in a GET of a Service  | GET    | services/web:echo |
        | in a HEAD of a Service | HEAD   | services/web:echo |

  @KLT-264
  Rule: The name in a proxy's path may have a scheme before it and a port after it

    Scenario: The proxy takes a pod's port by number, and a Service's by name or number
      Then these reads and dry runs soon get these answers:
        | verb | object                                                            | answer |
        | get  | /api/v1/namespaces/$NAMESPACE/pods/web:9090/proxy/name.txt        | 200    |
        | get  | /api/v1/namespaces/$NAMESPACE/pods/http:web:9090/proxy/name.txt   | 200    |
        | get  | /api/v1/namespaces/$NAMESPACE/pods/web/proxy/name.txt             | 404    |
        | get  | /api/v1/namespaces/$NAMESPACE/services/web:files/proxy/name.txt   | 200    |
        | get  | /api/v1/namespaces/$NAMESPACE/services/http:web:81/proxy/name.txt | 200    |
        | get  | /api/v1/namespaces/$NAMESPACE/services/web:echo/proxy/name.txt    | 404    |
        | get  | /api/v1/namespaces/$NAMESPACE/services/web:9090/proxy/name.txt    | 503    |
        | get  | /api/v1/namespaces/$NAMESPACE/services/web:none/proxy/name.txt    | 503    |
        | get  | /api/v1/namespaces/$NAMESPACE/pods/ftp:web:9090/proxy/name.txt    | 400    |

  @KLT-265
  Rule: The proxy cannot reach a port that is open only on a pod's loopback

    Scenario: The proxy answers 503 for a loopback port, and serves another port
      Given I send GET "/api/v1/namespaces/$NAMESPACE/pods/web:9090/proxy/name.txt"
      And the response soon is 200
      When I send GET "/api/v1/namespaces/$NAMESPACE/pods/web:7070/proxy/name.txt"
      Then the response is 503 ServiceUnavailable, saying "error trying to reach service"

  @KLT-266
  Rule: The proxy rewrites a page's links and a redirection, so that they lead through the proxy too

    Scenario: The proxy rewrites a link from the root, and not one to another host
      When I send GET "/api/v1/namespaces/$NAMESPACE/pods/web:9090/proxy/"
      Then the response soon is 200 with:
        | text | (contains) href="/api/v1/namespaces/$NAMESPACE/pods/web:9090/proxy/name.txt" |
        | text | (contains) href="http://far.example/a"                                       |

    Scenario: The proxy rewrites the Location of a redirection
      When I send GET "/api/v1/namespaces/$NAMESPACE/pods/web:9090/proxy/folder"
      Then the response soon is 302
      And the response has these headers:
        | Location | (contains) /api/v1/namespaces/$NAMESPACE/pods/web:9090/proxy/folder/ |

  @KLT-267
  Rule: The proxy of a node leads to its kubelet

    Scenario: A node's proxy serves the kubelet's health page
      Given $NODE is the "spec.nodeName" of Pod "web"
      When I send GET "/api/v1/nodes/$NODE/proxy/healthz"
      Then the response is 200 with:
        | text | ok |

  @KLT-268
  Rule: With https before the name, the proxy speaks TLS to the pod, and takes any certificate

    Scenario Outline: The proxy reaches a TLS server whose authority the cluster does not know
      Then the answer to GET "/api/v1/namespaces/$NAMESPACE/<place>/proxy/a" from a TLS server behind "web:8443" has:
        | status | 200    |
        | text   | GET /a |

      Examples:
        | case                | place                  |
        | through the pod     | pods/https:web:8443    |
        | through the Service | services/https:web:tls |
