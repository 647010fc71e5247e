@libraries @subject:client @client-requires:library @requires:nodes
Feature: Logs and commands through a library
  A log is text, whatever it looks like. A command has three streams and an exit code, on one connection.

  Background:
    Given the client reaches the cluster through a recording proxy

  @LIB-070 @assumes:no-sidecars
  Rule: A library returns a log as the container wrote it

    Background:
      Given Pod "job" is started with:
        """
        spec:
          restartPolicy: Never
          containers:
            - {name: lines, script: "echo one; echo; echo 'é 役'; exit 0"}
            - {name: json, script: "echo '{\"ok\": true, \"id\": null}'; exit 0"}
        """
      And Pod "job" soon has:
        | status.phase | Succeeded |

    Scenario Outline: A library returns the log of a finished container
      When the library makes these calls:
        | call   | object    | using   |
        | <call> | Pod "job" | <using> |
      Then the library's answer has:
        | text | <text> |

      Examples:
        | case                | call       | using                       | text                                  |
        | read at once        | read log   | container=lines             | "one\\n\\né 役\\n"                     |
        | followed to its end | follow log | container=lines             | "one\\n\\né 役\\n"                     |
        | its last line       | read log   | container=lines&tailLines=1 | "é 役\\n"                              |
        | none of its lines   | read log   | container=lines&tailLines=0 | ""                                    |
        | a log that is JSON  | read log   | container=json              | "{\\"ok\\": true, \\"id\\": null}\\n" |

    Scenario Outline: A library fails on the log of a container that is not there
      When the library makes these calls:
        | call   | object    | using           | answer   |
        | <case> | Pod "job" | container=ghost | an error |
        | <case> | Pod "job" | container=json  | ok       |
      Then the library's answer has:
        | text | (contains) ok |

      Examples:
        | case       |
        | read log   |
        | follow log |

  @LIB-071
  Rule: A command that a library runs gets its arguments and input as they are, and its output and exit code come back

    Background:
      Given Pod "web" is started and ready

    Scenario Outline: A library runs a command in a pod
      When the library makes these calls:
        | call | object    | using               | with      |
        | exec | Pod "web" | container=app<more> | <command> |
      Then the library's answer has:
        | text     | <text>   |
        | stderr   | <errors> |
        | exitCode | <code>   |

      Examples:
        | case                             | command                            | more         | text                                  | errors   | code |
        | output and errors are kept apart | [sh, -c, "echo out; echo err >&2"] |              | "out\\n"                              | "err\\n" | 0    |
        | a failure keeps its output       | [sh, -c, "echo out; exit 3"]       |              | "out\\n"                              | ""       | 3    |
        | signs that a URL reserves        | [echo, "a+b c&d=%20#e"]            |              | "a+b c&d=%20#e\\n"                    | ""       | 0    |
        | an empty argument                | [echo, a, "", b]                   |              | "a  b\\n"                             | ""       | 0    |
        | letters beyond ASCII             | [echo, "é 役"]                      |              | "é 役\\n"                              | ""       | 0    |
        | output that is JSON              | [echo, '{"ok": true, "id": null}'] |              | "{\\"ok\\": true, \\"id\\": null}\\n" | ""       | 0    |
        | input                            | [head, -c, "5"]                    | &input=hello | hello                                 | ""       | 0    |

    Scenario: A library reads a command's output that takes many frames
      When the library makes these calls:
        | call | object    | using         | with           |
        | exec | Pod "web" | container=app | [seq, "20000"] |
      Then the library's answer has:
        | text | (contains) 20000 |

    Scenario: A library fails on a command that is forbidden
      Given the proxy itself answers:
        | request                                         | times | status |
        | GET /api/v1/namespaces/$NAMESPACE/pods/web/exec | 2     | 403    |
        | POST                                            | 2     | 403    |
      When the library makes these calls:
        | call | object    | using         | with     | answer   |
        | exec | Pod "web" | container=app | ["true"] | an error |
      Then the last of the client's stream requests has:
        | status | 403 |
