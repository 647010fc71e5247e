@libraries @subject:client @client-requires:library
Feature: Errors, and when to try again
  A program decides what to do by an error's code and reason. It cannot where a library hides them, or acts for it.

  Background:
    Given the client reaches the cluster through a recording proxy
    And ConfigMap "a" exists

  @LIB-010
  Rule: A refusal reaches a library's caller with the server's code and reason

    Scenario Outline: A library passes on the code and reason of the cluster's refusal
      When the library makes these calls:
        | call   | object             | with   | answer   |
        | <call> | ConfigMap "<name>" | <with> | an error |
      Then the library's answer has:
        | code   | <code>   |
        | reason | <reason> |

      Examples:
        | case                         | call        | name | with                             | code | reason        |
        | reading what is not there    | get         | b    |                                  | 404  | NotFound      |
        | deleting what is not there   | delete      | b    |                                  | 404  | NotFound      |
        | patching what is not there   | merge patch | b    | data: {a: b}                     | 404  | NotFound      |
        | creating what is there       | create      | a    |                                  | 409  | AlreadyExists |
        | replacing an old version     | replace     | a    | metadata: {resourceVersion: "1"} | 409  | Conflict      |
        | a patch that makes a bad key | merge patch | a    | data: {"a b": c}                 | 422  | Invalid       |

    Scenario Outline: A library passes on the code and reason of a read that is turned away
      Given the proxy itself answers:
        | request                 | status | reason   |
        | GET /api/v1/namespaces/ | <code> | <reason> |
      When the library makes these calls:
        | call | object        | answer   |
        | get  | ConfigMap "a" | an error |
      Then the library's answer has:
        | code   | <code>   |
        | reason | <reason> |

      Examples:
        | case                                    | code | reason         |
        | unknown credentials                     | 401  | Unauthorized   |
        | no permission                           | 403  | Forbidden      |
        | a reason that is newer than the library | 400  | NotYetInvented |

  @LIB-011
  Rule: A library's error about an invalid object names each field that is wrong

    Scenario: A library passes on both wrong fields of a ConfigMap
      When the library makes these calls:
        | call   | object        | with                                           | answer      |
        | create | ConfigMap "b" | {metadata: {labels: {a: "-"}}, data: {"!": x}} | 422 Invalid |
      Then the library's answer has:
        | fields | (in any order) [metadata.labels, "data[!]"] |

  @LIB-012
  Rule: A library gives the HTTP code of an error that is no Status

    Scenario Outline: A library passes on the code of an error from a gateway
      Given the proxy itself answers:
        | request                 | status | content-type | body   |
        | GET /api/v1/namespaces/ | <code> | <type>       | <body> |
      When the library makes these calls:
        | call | object        | answer   |
        | get  | ConfigMap "a" | an error |
      Then the library's answer has:
        | code | <code> |

      Examples:
        | case                 | code | type             | body                 |
        | a page of HTML       | 403  | text/html        | <h1>Blocked</h1>     |
        | plain text           | 400  | text/plain       | no such route        |
        | JSON of another kind | 403  | application/json | {"error": "blocked"} |

  @LIB-013
  Rule: To a library, a broken answer is an error, and never an empty result

    Scenario Outline: A library takes no broken answer with 200 for an empty list
      Given the proxy itself answers:
        | request                 | times | status | content-type | content-length | connection | body   |
        | GET /api/v1/namespaces/ | 1     | 200    | <type>       | <length>       | close      | <body> |
      Then the library makes these calls:
        | call | object     | using                         | answer         | lists |
        | list | ConfigMaps | fieldSelector=metadata.name=a | an error or ok | a     |
        | list | ConfigMaps | fieldSelector=metadata.name=a | ok             | a     |
      And the last of the client's requests has:
        | status | 200 |

      Examples:
        | case                    | type             | length | body                                                     |
        | a login page            | text/html        |        | <html>Please sign in</html>                              |
        | half of the JSON        | application/json |        | {"apiVersion": "v1", "kind": "ConfigMapList", "items": [ |
        | less than was announced | application/json | 500    | {"apiVersion": "v1", "kind": "ConfigMapList", "items": [ |

  @LIB-014
  Rule: A library does not repeat a create that may have taken effect
    With generateName, each try would make another object.

    Scenario Outline: A library sends a create only once when its outcome is unknown
      Given the proxy itself answers:
        | request | times | status   |
        | POST    | 1     | <status> |
      When the library makes these calls:
        | call   | object     | with                                     | answer         |
        | create | Secret "b" | metadata: {name: null, generateName: b-} | an error or ok |
      Then the client sends "POST /api/v1/namespaces/$NAMESPACE/secrets" 1 time

      Examples:
        | case                       | status |
        | the answer is lost         | lost   |
        | a gateway gives up waiting | 504    |
        | the server fails           | 500    |

  @LIB-015
  Rule: A library does not try again after a refusal that waiting cannot cure

    Scenario Outline: A library sends a refused write only once
      Given the proxy itself answers:
        | request | times | status |
        | PUT     | 1     | <code> |
      When the library makes these calls:
        | call    | object        | with                                    | answer |
        | replace | ConfigMap "a" | metadata: {resourceVersion: "$VERSION"} | <code> |
      Then the client sends "PUT /api/v1/namespaces/$NAMESPACE/configmaps/a" 1 time

      Examples:
        | case          | code |
        | as forbidden  | 403  |
        | as a conflict | 409  |
        | as invalid    | 422  |

  @LIB-016 @client-requires:retries
  Rule: A library that tries again waits as long as Retry-After says, and sends the same request

    Scenario Outline: A library repeats a read only after the two seconds of Retry-After
      Given the proxy itself answers:
        | request                 | times | status | Retry-After |
        | GET /api/v1/namespaces/ | 1     | <code> | 2           |
      When the library makes these calls:
        | call | object        |
        | get  | ConfigMap "a" |
      Then its resource requests are at least 2 seconds apart

      Examples:
        | case                        | code |
        | by flow control             | 429  |
        | by a server that shuts down | 503  |

    Scenario: A library repeats a patch only after the two seconds of Retry-After
      Given the proxy itself answers:
        | request | times | status | Retry-After |
        | PATCH   | 1     | 429    | 2           |
      When the library makes these calls:
        | call        | object        | with                |
        | merge patch | ConfigMap "a" | data: {colour: red} |
      Then its write requests are at least 2 seconds apart

    Scenario: A library repeats a throttled create with its body
      Given the proxy itself answers:
        | request | times | status | Retry-After |
        | POST    | 1     | 429    | 1           |
      When the library makes these calls:
        | call   | object        | with                |
        | create | ConfigMap "b" | data: {colour: red} |
      Then the client sends these write requests:
        | status | body.data.colour |
        | 429    | red              |
        | 201    | red              |

  @LIB-017
  Rule: A library's call that meets a 429 ends in the result or in that code, whatever its Retry-After holds

    Scenario Outline: A library copes with the Retry-After of a 429
      Given the proxy itself answers:
        | request                 | times | status | Retry-After |
        | GET /api/v1/namespaces/ | 1     | 429    | <header>    |
      When the library makes these calls:
        | call | object        | answer    |
        | get  | ConfigMap "a" | ok or 429 |
        | get  | ConfigMap "a" | ok        |
      Then the library's answer has:
        | object.metadata.uid | $UID |

      Examples:
        | case               | header                        |
        | no header          |                               |
        | zero seconds       | 0                             |
        | a date in the past | Mon, 01 Jan 2001 00:00:00 GMT |

  @LIB-018
  Rule: A warning does not fail a library's call

    Scenario: A library reads an answer that has a Warning header
      Given the proxy itself answers:
        | request                 | status | warning                                 | body                                                                 |
        | GET /api/v1/namespaces/ | 200    | 299 - "it is old, and \\"deprecated\\"" | {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}} |
      When the library makes these calls:
        | call | object        |
        | get  | ConfigMap "a" |
      Then the library's answer has:
        | object.metadata.name | a |
