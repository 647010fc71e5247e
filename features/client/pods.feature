@client @subject:client @requires:nodes @client-requires:pod-commands
Feature: The commands that reach into a pod
  kubectl logs is a read. exec, cp and port-forward each upgrade a connection to the API server.

  Background:
    Given the client reaches the cluster through a recording proxy

  @CLI-120
  Rule: logs prints a container's output and its errors, or the part that its options ask for

    Background:
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{script: "seq 3"}, {name: other, script: "echo oops >&2"}]
        """
      And I read the log of Pod "web" using "container=app"
      And the response soon is 200 with:
        | text | "1\\n2\\n3\\n" |

    Scenario Outline: logs prints the part of three lines that is asked for
      When the client runs `kubectl logs web -c app <options>`
      Then the client's output has:
        | text | <text> |

      Examples:
        | case                  | options         | text        |
        | all                   |                 | "1\\n2\\n3" |
        | the last              | --tail=1        | "3"         |
        | the first byte        | --limit-bytes=1 | "1"         |
        | those of the last day | --since=24h     | "1\\n2\\n3" |

    Scenario: logs puts a timestamp before the last line
      When the client runs `kubectl logs web -c app --tail=1 --timestamps`
      Then the client's output has:
        | text | (starts with) 20 |
        | text | (contains) Z 3   |
        | text | (lacks) Z 2      |

    Scenario: logs prints nothing for a second in which nothing was written
      Given I read the log of Pod "web" using "container=app&sinceSeconds=1"
      And the response soon is 200 with:
        | text | "" |
      When the client runs `kubectl logs web -c app --since=1s`
      Then the client's output has:
        | text | "" |

    Scenario: logs prints the standard error of another container
      Given I read the log of Pod "web" using "container=other"
      And the response soon is 200 with:
        | text | "oops\\n" |
      When the client runs `kubectl logs web -c other`
      Then the client's output has:
        | text | oops |

  @CLI-121
  Rule: Without a container's name, logs and exec take the one that the pod's annotation names, or else the first

    @assumes:no-sidecars
    Scenario Outline: logs and exec choose a container of a pod that has two
      Given Pod "web" is started and ready with:
        """
        metadata: {annotations: {<annotation>}}
        spec:
          containers: [{name: one, env: [{name: WHO, value: one}]}, {name: two, env: [{name: WHO, value: two}]}]
        """
      When the client runs `kubectl exec web -- sh -c 'echo ${WHO}'`
      Then the client's output has:
        | text | <chosen> |
      When the client runs `kubectl logs web`
      Then the last of the client's resource requests has:
        | query.container | <chosen> |

      Examples:
        | case                | annotation                                   | chosen |
        | with no annotation  |                                              | one    |
        | with the annotation | kubectl.kubernetes.io/default-container: two | two    |

  @CLI-122
  Rule: exec prints what the command prints, and fails if the command does

    Scenario: exec fails with its command, and succeeds over one WebSocket
      Given Pod "web" is started and ready
      When the client runs `kubectl exec web -c app -- sh -c 'exit 3'`
      Then the client fails, saying "exit code 3"
      When the client runs `kubectl exec web -c app -- echo 'two  spaces'`
      Then the client's output has:
        | text | two  spaces |
      And the client sends these stream requests:
        | headers.upgrade | status |
        | websocket       | 101    |

  @CLI-123
  Rule: port-forward leads a local port to a pod, and uses a Service only to choose the pod and its port

    Background:
      Given these ready pods:
        | name | role   | port       |
        | a    | server | name: main |
      And a Service for the servers, at $SERVICE_IP, with:
        """
        ports: [{port: 80, targetPort: main}]
        """

    Scenario Outline: port-forward carries two local connections over one to the API server
      When the client starts `kubectl port-forward <target>`
      Then the page "/" from the client has:
        | text | a |
      And the page "/missing" from the client has:
        | status | 404 |
      And the client sends these stream requests:
        | request                                              | status |
        | GET /api/v1/namespaces/$NAMESPACE/pods/a/portforward | 101    |

      Examples:
        | case          | target          |
        | for a pod     | pod/a :8080     |
        | for a Service | service/web :80 |

    Scenario: port-forward goes over SPDY where a WebSocket is refused
      Given the proxy itself answers:
        | request                                              | status |
        | GET /api/v1/namespaces/$NAMESPACE/pods/a/portforward | 400    |
      When the client starts `kubectl port-forward pod/a :8080`
      Then the page "/" from the client has:
        | text | a |
      And the last of the client's stream requests has:
        | headers.upgrade | SPDY/3.1 |
