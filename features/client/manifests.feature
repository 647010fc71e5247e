@client @subject:client @client-requires:commands
Feature: From a file to a request
  The client reads the YAML and checks that it can be addressed. The fields are the server's to check.

  Background:
    Given the client reaches the cluster through a recording proxy
    And the file "typo.yaml" describes Pod "typo" with:
      """
      spec:
        containers: [{name: app, image: "$IMAGE", imagePullPolice: Never}]
      """

  @CLI-013
  Rule: A file that does not parse, or holds no object, fails in the client

    Scenario Outline: A file with nothing to send fails in the client
      Given the file "a.yaml" holds:
        """
        <content>
        """
      When the client runs `kubectl apply -f a.yaml`
      Then the client fails, saying "<complaint>"
      And the client sends no resource requests
      When the file "a.yaml" describes ConfigMap "a"
      And the client runs `kubectl apply -f a.yaml`
      Then the client reports "configmap/a created"

      Examples:
        | case           | content   | complaint     |
        | broken YAML    | kind: [   | error parsing |
        | only a comment | # nothing | no objects    |

  @CLI-014
  Rule: A manifest needs an apiVersion and a kind, and for apply a name

    Scenario Outline: The client refuses a manifest that lacks a required part
      Given the file "a.yaml" describes ConfigMap "a" with:
        """
        <removal>
        """
      When the client runs `kubectl apply -f a.yaml`
      Then the client fails, saying "<complaint>"
      And the client sends no write requests
      When the file "a.yaml" describes ConfigMap "a"
      And the client runs `kubectl apply -f a.yaml`
      Then the client reports "configmap/a created"

      Examples:
        | case       | removal                | complaint             |
        | apiVersion | apiVersion: null       | apiVersion not set    |
        | kind       | kind: null             | kind not set          |
        | name       | metadata: {name: null} | name may not be empty |

  @CLI-015 @myth @detail
  Rule: A YAML manifest is sent as JSON, and an object that a command makes up may go as protobuf
    Myth: The body of every request is JSON.

    Scenario Outline: Each command sends its body as JSON or as protobuf
      Given the file "a.yaml" describes ConfigMap "a"
      When the client runs `kubectl <command>`
      Then the client sends these write requests:
        | headers.content-type | status |
        | application/<format> | 201    |

      Examples:
        | case              | command                               | format                  |
        | create from file  | create -f a.yaml                      | json                    |
        | apply             | apply -f a.yaml                       | json                    |
        | run               | run web --image $IMAGE                | json                    |
        | create deployment | create deployment web --image $IMAGE  | vnd.kubernetes.protobuf |
        | create configmap  | create configmap a --from-literal a=1 | vnd.kubernetes.protobuf |

  @CLI-016 @myth
  Rule: A misspelt field fails the command, because the client asks the server to be strict
    Myth: kubectl checks a manifest's fields itself, against its cached schema.

    Scenario: By default a misspelt field fails the command
      When the client runs `kubectl apply -f typo.yaml`
      Then the client fails, saying "spec.containers[0].imagePullPolice"
      And the client sends these write requests:
        | query.fieldValidation | status |
        | Strict                | 400    |
      And Pod "typo" does not exist

  @CLI-017
  Rule: A dry run on the client does not find a misspelt field

    Scenario Outline: A client's dry run accepts a misspelt field
      When the client runs `kubectl <case> -f typo.yaml --dry-run=client`
      Then the client reports "pod/typo created (dry run)"

      Examples:
        | case   |
        | apply  |
        | create |

  @CLI-018
  Rule: --validate=warn has unknown fields dropped with a warning

    Scenario: With --validate=warn an unknown field is dropped with a warning
      When the client runs `kubectl create -f typo.yaml --validate=warn`
      Then the client warns "spec.containers[0].imagePullPolice"
      And Pod "typo" has:
        | spec.containers[0].imagePullPolice | (absent) |

    Scenario: With --validate=warn an invalid object is still refused
      Given the file "a.yaml" describes Pod "a" with:
        """
        spec: {containers: [{name: app, img: busybox}]}
        """
      When the client runs `kubectl create -f a.yaml --validate=warn`
      Then the client fails, saying "spec.containers[0].image"
      And the client sends these write requests:
        | query.fieldValidation | status |
        | Warn                  | 422    |

  @CLI-019
  Rule: --validate=false has unknown fields dropped in silence, but wrong types are still refused

    @assumes:no-warnings
    Scenario: With --validate=false an unknown field is dropped in silence
      When the client runs `kubectl create -f typo.yaml --validate=false`
      Then there are no warnings from the client
      And the client sends no OpenAPI requests
      And the client sends these write requests:
        | query.fieldValidation | status |
        | Ignore                | 201    |

    Scenario: With --validate=false a number where text belongs is refused
      Given the file "a.yaml" describes ConfigMap "a" with:
        """
        data: {size: 1}
        """
      When the client runs `kubectl create -f a.yaml --validate=false`
      Then the client fails
      And ConfigMap "a" does not exist
      When the file "a.yaml" describes ConfigMap "a" with:
        """
        data: {size: "1"}
        """
      And the client runs `kubectl create -f a.yaml --validate=false`
      Then the client reports "configmap/a created"

  @CLI-039
  Rule: When one object of a file is refused, the others are still applied

    Scenario: Two good objects are applied around one with a bad name
      Given the file "three.yaml" holds:
        """
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: before}
        ---
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: NOT_OKAY}
        ---
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: after}
        """
      When the client runs `kubectl apply -f three.yaml`
      Then the client fails, saying "NOT_OKAY"
      And the client reports "configmap/before created, configmap/after created"

  @CLI-040
  Rule: A folder stands for its manifests in name order, and for its subfolders only on request

    Scenario Outline: Applying a folder takes its manifests in name order
      Given the file "app/b.yaml" describes ConfigMap "b"
      And the file "app/a.yml" describes ConfigMap "a"
      And the file "app/c.txt" describes ConfigMap "c"
      And the file "app/more/d.yaml" describes ConfigMap "d"
      When the client runs `kubectl create -f app <flag>`
      Then the client reports "configmap/a created, configmap/b created<more>"

      Examples:
        | case      | flag | more                  |
        | flat      |      |                       |
        | recursive | -R   | , configmap/d created |

  @CLI-043
  Rule: A manifest is read however an editor saved it, with its anchors and blank documents

    Scenario Outline: A manifest with an editor's marks is read
      Given the file "a.yaml" holds:
        """
        ---
        # Nothing here yet.
        ---
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: a
          labels: &shared
            colour: red
        data:
          <<: *shared
          text: |
            one
            two
        ---
        """
      And the file "a.yaml" is saved <case>
      When the client runs `kubectl apply -f a.yaml`
      Then ConfigMap "a" has:
        | data | {colour: red, text: "one\\ntwo\\n"} |

      Examples:
        | case       |
        | with a BOM |
        | with CRLF  |
        | as UTF-16  |
