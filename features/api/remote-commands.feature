@api @requires:nodes
Feature: The options of an upgraded request
  A port-forward over channels names its ports in the query, since it has no other place for them.

  @API-2230 @detail
  Rule: A port-forward over channels needs ports from 1 to 65535, and tells of a port that is closed

    Scenario: The query has no port or a bad one, and then one where nothing listens
      Given Pod "web" is started and ready
      Then these requests, one after another, get these answers:
        | request                          | using                                         | header                                                                                                         | answer | saying                                                                                                                                                                                        |
        | GET the portforward of Pod "web" |                                               | Connection: Upgrade, close; Upgrade: websocket; Sec-WebSocket-Protocol: v4.channel.k8s.io                      | 400    | query parameter "port" is required                                                                                                                                                            |
        | GET the portforward of Pod "web" | ports=0                                       | Connection: Upgrade, close; Upgrade: websocket; Sec-WebSocket-Protocol: v4.channel.k8s.io                      | 400    |                                                                                                                                                                                               |
        | GET the portforward of Pod "web" | ports=80,65536                                | Connection: Upgrade, close; Upgrade: websocket; Sec-WebSocket-Protocol: v4.channel.k8s.io                      | 400    |                                                                                                                                                                                               |
        | GET the portforward of Pod "web" | ports=1x                                      | Connection: Upgrade, close; Upgrade: websocket; Sec-WebSocket-Protocol: v4.channel.k8s.io                      | 400    |                                                                                                                                                                                               |
        | GET the portforward of Pod "web" | ports=x1                                      | Connection: Upgrade, close; Upgrade: websocket; Sec-WebSocket-Protocol: v4.channel.k8s.io                      | 400    |                                                                                                                                                                                               |
        | POST the exec of Pod "web"       | container=app&command=ls&stderr=true&tty=true | Connection: Upgrade, close; Upgrade: SPDY/3.1; X-Stream-Protocol-Version: v4.channel.k8s.io                    | 400    | you must specify at least 1 of stdin, stdout, stderr                                                                                                                                          |
        | POST the exec of Pod "web"       | container=app&command=ls&stderr=true          | Connection: Upgrade, close; Upgrade: SPDY/3.1; X-Stream-Protocol-Version: v8.channel.k8s.io, v9.channel.k8s.io | 403    | unable to upgrade: unable to negotiate protocol: client supports [v8.channel.k8s.io v9.channel.k8s.io], server accepts [v4.channel.k8s.io v3.channel.k8s.io v2.channel.k8s.io channel.k8s.io] |
      And the page "/" through a port-forward to "web:65535" has:
        | error | (contains) error forwarding port 65535 to pod |
