@kubelet @requires:nodes
Feature: Logs, exec and attach
  The API server passes each on to the pod's kubelet.

  @KLT-045 @myth
  Rule: A log is what the container has printed, as the kubelet reads it from the runtime's files
    Myth: Logs use the same streaming API as exec.
    They are an ordinary response.

    Background:
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{script: "seq 3"}]
        """

    @assumes:no-sidecars
    Scenario Outline: A log gives the part that its options ask for
      When I read the log of Pod "web" using "<query>"
      Then the response soon is 200 with:
        | text | <text> |

      Examples:
        | case          | query                       | text           |
        | all           | container=app               | "1\\n2\\n3\\n" |
        | the last line | tailLines=1                 | "3\\n"         |
        | with times    | tailLines=1&timestamps=true | (contains) Z 3 |

    Scenario: The previous log of a container that has not restarted gets 400
      When I read the log of Pod "web" using "previous=true"
      Then the response is 400 BadRequest, saying 'previous terminated container "app" in pod "web" not found'

    @assumes:no-sidecars
    Scenario: The log of a second in which nothing was printed is empty
      Given I read the log of Pod "web" using "sinceSeconds=3600"
      And the response soon is 200 with:
        | text | "1\\n2\\n3\\n" |
      When I read the log of Pod "web" using "sinceSeconds=1"
      Then the response soon is 200 with:
        | text | "" |

    @assumes:no-sidecars
    Scenario: A log is cut at a number of bytes
      When I read the log of Pod "web" using "limitBytes=3"
      Then the response soon is 200 with:
        | text | "1\\n2" |

  @KLT-036
  Rule: Of a container's dead runs, the kubelet keeps the latest

    @assumes:no-sidecars
    Scenario: The previous log is that of the container's latest dead run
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

    Scenario: An exec's output, errors and exit code come back apart
      Given Pod "web" is started and ready
      When I exec `sh -c 'cat; echo oops >&2; exit 3'` in "web", with the input "hello"
      Then the exec has:
        | stdout | hello |
        | stderr | oops  |
        | code   | 3     |

    Scenario: An exec of a program that the image lacks fails
      Given Pod "web" is started and ready
      When I exec `nonsense` in "web"
      Then the exec has:
        | error | (contains) executable file not found |

    Scenario: An exec in a container that has ended fails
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
    Myth: An exec is one request with the headers of both WebSocket and SPDY.
    kubectl tries the first, and falls back to the second.

    Scenario: An exec over WebSocket speaks v5.channel.k8s.io
      Given Pod "web" is started and ready
      When I exec `true` in "web"
      Then the exec has:
        | protocol | v5.channel.k8s.io |
        | code     | 0                 |

    Scenario: An exec over SPDY has input, output, errors and an exit code
      Given Pod "web" is started and ready
      When I exec `sh -c 'cat; echo oops >&2; exit 3'` in "web" over SPDY, with the input "hello"
      Then the exec has:
        | protocol | v4.channel.k8s.io |
        | stdout   | hello             |
        | stderr   | oops              |
        | code     | 3                 |

    @subject:client @client-requires:pod-commands
    Scenario: A client that is refused the WebSocket asks for SPDY
      Given the client reaches the cluster through a recording proxy
      And Pod "web" is started and ready
      And the proxy itself answers:
        | request                                         | status |
        | GET /api/v1/namespaces/$NAMESPACE/pods/web/exec | 400    |
      When the client runs `kubectl exec web -c app -- echo inside`
      Then the client's output has:
        | text | inside |
      And the client sends these stream requests:
        | request            | headers.upgrade | status |
        | (starts with) GET  | websocket       | 400    |
        | (starts with) POST | SPDY/3.1        | 101    |

  @KLT-048 @subject:client @client-requires:pod-commands
  Rule: kubectl cp is an exec of tar

    Background:
      Given the client reaches the cluster through a recording proxy
      And Pod "web" is started and ready

    @was:KLT-048/a-folder-is-packed-and-unpacked-as-the-two-directions-do-it
    Scenario: A folder goes into a container, whose tar unpacks it
      Given the file "up/inner/note" holds:
        """
        hello
        """
      When the client runs `kubectl cp up web:/tmp/copy -c app`
      Then the last of the client's stream requests has:
        | request       | (contains) /pods/web/exec |
        | query.command | (starts with) tar -x      |
        | query.stdin   | "true"                    |
      And `cat /tmp/copy/inner/note` in "web" soon prints "hello"

    Scenario: A folder comes out of a container, whose tar packs it
      Given `mkdir -p /tmp/from/inner; echo 'word: hello' >/tmp/from/inner/note` runs in "web"
      When the client runs `kubectl cp web:/tmp/from down -c app`
      Then the client sends these stream requests:
        | request                   | query.command      |
        | (contains) /pods/web/exec | tar cf - /tmp/from |
      And the file "down/inner/note" has:
        | word | hello |

  @KLT-049
  Rule: Logs and exec need a node, and a container's name if there are several

    @assumes:no-sidecars
    Scenario: A pod without a node has an empty log and takes no exec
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

    Scenario: The log of a container that has not started gets 400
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
    Scenario: Before 1.35 the verb get is enough for an exec over WebSocket
      Given Pod "web" is started and ready
      And Role "reader" has these rules:
        | verbs | resources |
        | get   | pods/exec |
      And RoleBinding "reader" gives Role "reader" to User "$ID"
      When I am the user "$ID"
      Then `echo inside` in "web" soon prints "inside"

    @since:1.35
    Scenario: Since 1.35 an exec over WebSocket needs the verb create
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

  @KLT-250
  Rule: An exec over WebSocket also speaks the older protocols, in bytes or in base64

    Background:
      Given Pod "web" is started and ready

    Scenario Outline: An older exec protocol brings output and errors back apart
      When I exec `sh -c 'head -c 5; echo oops >&2'` in "web" over a WebSocket with the protocol "<case>", with the input "hello"
      Then the exec has:
        | protocol | <case> |
        | stdout   | hello  |
        | stderr   | oops   |
        | code     | 0      |

      Examples:
        | case                     |
        | channel.k8s.io           |
        | base64.channel.k8s.io    |
        | v4.channel.k8s.io        |
        | v4.base64.channel.k8s.io |

    Scenario: Before protocol version 4, a failed exec is told in words and has no exit code
      When I exec `false` in "web" over a WebSocket with the protocol "channel.k8s.io"
      Then the exec has:
        | code  | (absent)  |
        | error | (present) |

  @KLT-251
  Rule: A log that is followed brings each new line, and ends when the container does

    Background:
      Given Pod "web" is started and ready with:
        """
        spec:
          restartPolicy: Never
          containers: [{script: "echo before; until test -f /tmp/go; do sleep 0.2; done; echo after; sleep 1; exit"}]
        """

    Scenario Outline: A followed log brings old and new lines over a WebSocket
      When I follow the log of "web" over a WebSocket with the protocol "<protocol>"
      Then the followed log soon has:
        | text   | "before\\n" |
        | isOver | false       |
      When `touch /tmp/go` runs in "web"
      Then the followed log soon has:
        | text   | "before\\nafter\\n" |
        | isOver | true                |

      Examples:
        | case      | protocol             |
        | in bytes  | binary.k8s.io        |
        | in base64 | base64.binary.k8s.io |

    Scenario: A followed log brings old and new lines in one ordinary response
      When I follow the log of "web"
      Then the followed log soon has:
        | text   | "before\\n" |
        | isOver | false       |
      When `touch /tmp/go` runs in "web"
      Then the followed log soon has:
        | text   | "before\\nafter\\n" |
        | isOver | true                |

  @KLT-252
  Rule: The options of a log are checked before any kubelet is asked

    Scenario: Log options out of range, or in conflict, are refused
      Given Pod "web" exists
      Then these reads and dry runs soon get these answers:
        | verb | object               | using                                                       | answer |
        | get  | the log of Pod "web" | container=app&tailLines=0&limitBytes=1&sinceSeconds=1       | 204    |
        | get  | the log of Pod "web" | container=app&tailLines=-1                                  | 422    |
        | get  | the log of Pod "web" | container=app&limitBytes=0                                  | 422    |
        | get  | the log of Pod "web" | container=app&sinceSeconds=0                                | 422    |
        | get  | the log of Pod "web" | container=app&sinceSeconds=1&sinceTime=2030-01-01T00:00:00Z | 422    |

  @KLT-253
  Rule: An attach talks to a container's first process, and starts no other
    The containers read with tee, since busybox's cat has been seen to lose a part of a container's input.

    Scenario Outline: With stdinOnce, the end of the client's input is the end of the container's
      Given Pod "web" is started and ready with:
        """
        spec:
          restartPolicy: Never
          containers: [{stdin: true, stdinOnce: true, script: "tee; echo oops >&2; exit 3"}]
        """
      When I attach to "web" over <way>, with the input "hello"
      Then the attachment has:
        | stdout | hello |
        | stderr | oops  |
      And the container "web" soon has:
        | state.terminated.exitCode | 3 |

      Examples:
        | case             | way                                               |
        | over a WebSocket | a WebSocket with the protocol "v5.channel.k8s.io" |
        | over SPDY        | SPDY                                              |

    Scenario: Without stdinOnce, the container reads on from the next client
      Given Pod "web" is started and ready with:
        """
        spec:
          containers: [{stdin: true, script: "exec tee /tmp/heard"}]
        """
      When I attach to "web", with the input "one"
      And I attach to "web", with the input "two"
      Then `cat /tmp/heard` in "web" soon prints "onetwo"
