@kubelet @requires:nodes
Feature: Logs and exec
  The API server passes both on to the pod's kubelet.

  @KLT-045 @myth
  Rule: A log is what the container has printed, as the kubelet reads it from the runtime's files
    Logs are said to use the streaming API of exec. They are an ordinary response.

    Background:
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{script: "seq 3"}]
        """

    @assumes:no-sidecars
    Scenario Outline: Parts of it
      When I read the log of Pod "web" using "<query>"
      Then the response soon is 200 with:
        | text | <text> |

      Examples:
        | case          | query                       | text           |
        | all           | container=app               | "1\\n2\\n3\\n" |
        | the last line | tailLines=1                 | "3\\n"         |
        | with times    | tailLines=1&timestamps=true | (contains) Z 3 |

    Scenario: Of a run that has not happened
      When I read the log of Pod "web" using "previous=true"
      Then the response is 400 BadRequest, saying 'previous terminated container "app" in pod "web" not found'

    @assumes:no-sidecars
    Scenario: Of the last second, in which nothing was printed
      Given I read the log of Pod "web" using "sinceSeconds=3600"
      And the response soon is 200 with:
        | text | "1\\n2\\n3\\n" |
      When I read the log of Pod "web" using "sinceSeconds=1"
      Then the response soon is 200 with:
        | text | "" |

    @assumes:no-sidecars
    Scenario: Up to a number of bytes
      When I read the log of Pod "web" using "limitBytes=3"
      Then the response soon is 200 with:
        | text | "1\\n2" |

  @KLT-036
  Rule: Of a container's dead runs, the kubelet keeps the latest

    @assumes:no-sidecars
    Scenario: The previous log is that of the run before this one
      Given Pod "web" is started with:
        """
        spec:
          volumes: [{name: notes, emptyDir: {}}]
          containers: [{script: "echo >>/n/runs; wc -l </n/runs; test $(wc -l </n/runs) = 3 || exit 1", volumeMounts: [{name: notes, mountPath: /n}]}]
        """
      And the container "web" soon has:
        | restartCount  | 2         |
        | state.running | (present) |
      When I read the log of Pod "web" using "previous=true"
      Then the response soon is 200 with:
        | text | "2\\n" |

  @KLT-046
  Rule: An exec runs a command in a running container

    Scenario: Its output, its errors and its exit code come back apart
      Given Pod "web" is started and ready
      When I exec `sh -c 'cat; echo oops >&2; exit 3'` in "web", with the input "hello"
      Then the exec has:
        | stdout | hello |
        | stderr | oops  |
        | code   | 3     |

    Scenario: A program that the image lacks
      Given Pod "web" is started and ready
      When I exec `nonsense` in "web"
      Then the exec has:
        | error | (contains) executable file not found |

    Scenario: A container that has ended
      Given Pod "web" is started with:
        """
        spec: {restartPolicy: Never, containers: [{name: app}, {name: done, script: exit}]}
        """
      And the container "web/done" soon has:
        | state.terminated | (present) |
      When I exec `true` in "web/done"
      Then the exec has:
        | error | (contains) container not found ("done") |

  @KLT-047 @myth
  Rule: An exec is a WebSocket, or else a SPDY connection
    Some accounts show one request with the headers of both. kubectl tries the first, and falls back to the second.

    Scenario: The WebSocket's protocol
      Given Pod "web" is started and ready
      When I exec `true` in "web"
      Then the exec has:
        | protocol | v5.channel.k8s.io |
        | code     | 0                 |

  @KLT-048
  Rule: kubectl cp is an exec of tar

    Scenario: A folder is packed and unpacked, as the two directions do it
      Given Pod "web" is started and ready
      When `mkdir /tmp/from /tmp/to; echo hello >/tmp/from/note; tar cf - /tmp/from | tar -xmf - -C /tmp/to` runs in "web"
      Then `cat /tmp/to/tmp/from/note` in "web" soon prints "hello"

  @KLT-049
  Rule: Logs and exec need a node, and a container's name if there are several

    @assumes:no-sidecars
    Scenario: A pod that has no node
      Given Pod "web" exists
      And Pod "pair" exists with:
        """
        spec: {containers: [{name: a, image: app}, {name: b, image: app}]}
        """
      Then these reads and dry runs soon get these answers:
        | verb | object                | using                  | answer | saying                                                                |
        | get  | the log of Pod "web"  |                        | 204    |                                                                       |
        | get  | the exec of Pod "web" | command=ls&stdout=true | 400    | pod web does not have a host assigned                                 |
        | get  | the log of Pod "pair" |                        | 400    | a container name must be specified for pod pair, choose one of: [a b] |

    Scenario: A container that has not started
      Given Pod "web" is started with:
        """
        spec:
          containers: [{envFrom: [{secretRef: {name: missing}}]}]
        """
      And the container "web" soon has:
        | state.waiting.reason | CreateContainerConfigError |
      When I read the log of Pod "web"
      Then the response soon is 400 BadRequest, saying "is waiting to start: CreateContainerConfigError"

  @KLT-050
  Rule: An exec over WebSocket is a GET, and from 1.35 needs the verb create all the same

    @until:1.34
    Scenario: Before that, get is enough
      Given Pod "web" is started and ready
      And Role "reader" has these rules:
        | verbs | resources |
        | get   | pods/exec |
      And RoleBinding "reader" gives Role "reader" to User "$ID"
      When I am the user "$ID"
      Then `echo inside` in "web" soon prints "inside"

    @since:1.35
    Scenario: Since then it is not
      Given Pod "web" is started and ready
      And Role "reader" has these rules:
        | verbs | resources       |
        | get   | pods, pods/exec |
      And RoleBinding "reader" gives Role "reader" to User "$ID"
      When I am the user "$ID"
      And I read Pod "web"
      Then the response soon is 200
      When I exec `echo inside` in "web"
      Then the exec has:
        | error | (starts with) 403                 |
        | error | (contains) cannot create resource |
