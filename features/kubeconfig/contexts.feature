@kubeconfig @subject:client
Feature: Contexts
  A context ties a cluster to a user, and perhaps to a namespace.

  Background:
    Given a mock server that stands for every cluster
    And the file "~/.kube/config" holds:
      """
      apiVersion: v1
      kind: Config
      current-context: work
      contexts:
      - {name: play, context: {cluster: red, user: ann}}
      - {name: work, context: {cluster: blue, user: bob, namespace: office}}
      clusters:
      - {name: red, cluster: {server: "$RED_SERVER", certificate-authority-data: $CA}}
      - {name: blue, cluster: {server: "$BLUE_SERVER", certificate-authority-data: $CA}}
      users:
      - {name: ann, user: {token: ann-token}}
      - {name: bob, user: {token: bob-token}}
      """

  @CFG-009
  Rule: Requests go to the cluster of the current context

    @quick
    Scenario: The client reaches the current context's cluster, which is not the file's first
      When the client runs `kubectl get --raw /ping`
      Then the client sends these requests:
        | request        |
        | GET /blue/ping |

  @CFG-040
  Rule: An incomplete entry that is not in use does not spoil a kubeconfig

    Scenario Outline: The client uses a whole context beside an incomplete entry
      Given the file "~/.kube/config" holds:
        """
        apiVersion: v1
        kind: Config
        current-context: work
        contexts:
        - {name: old, context: {<context>}}
        - {name: work, context: {cluster: blue, user: bob}}
        clusters:
        - {name: red, cluster: {<cluster>}}
        - {name: blue, cluster: {server: "$BLUE_SERVER", certificate-authority-data: $CA}}
        users:
        - {name: ann, user: {<user>}}
        - {name: bob, user: {token: bob-token}}
        """
      When the client runs `kubectl get --raw /ping`
      Then the client sends these requests:
        | request        | headers.authorization |
        | GET /blue/ping | Bearer bob-token      |

      Examples:
        | case                            | context                  | cluster                        | user                                               |
        | a cluster without a server      | cluster: red, user: ann  | insecure-skip-tls-verify: true | token: a                                           |
        | a context without a user        | cluster: red             | server: "$RED_SERVER"          | token: a                                           |
        | a context whose cluster is gone | cluster: gone, user: ann | server: "$RED_SERVER"          | token: a                                           |
        | a user whose key file is gone   | cluster: red, user: ann  | server: "$RED_SERVER"          | client-certificate: gone.crt, client-key: gone.key |

  @CFG-041
  Rule: A client does not go around its cluster's proxy-url

    Scenario: The client fails when its proxy is down, although the server is up
      Given the kubeconfig "proxied" has the context "red" with:
        """
        cluster: {proxy-url: "http://127.0.0.1:1"}
        """
      When the client runs `kubectl get --raw /ping --kubeconfig proxied`
      Then the client fails
      And the client sends no requests
      When the client runs `kubectl get --raw /ping`
      Then the client sends these requests:
        | request        |
        | GET /blue/ping |

  @CFG-010
  Rule: Requests carry the credentials of the current context's user

    Scenario: The client sends the current user's credentials, which are not the file's first
      When the client runs `kubectl get --raw /ping`
      Then the client sends these requests:
        | headers.authorization | certificate |
        | Bearer bob-token      | (absent)    |

  @CFG-011
  Rule: A client's namespace is that of its context, or else "default"

    Scenario Outline: The client reads a ConfigMap in its context's namespace
      When the client runs `kubectl get configmap a --context <context>`
      Then the last of the client's requests has:
        | request | GET /<cluster>/api/v1/namespaces/<namespace>/configmaps/a |

      Examples:
        | case                  | context | cluster | namespace |
        | the context names one | work    | blue    | office    |
        | it names none         | play    | red     | default   |

  @CFG-014 @myth @detail
  Rule: Without a current context the client goes to localhost:8080
    Myth: Without a current context, kubectl stops and asks for one.

    Scenario: With contexts but no current one, the client goes to localhost:8080
      Given these kubeconfig files:
        | file           | contexts |
        | ~/.kube/config | red      |
      When the client runs `kubectl get --raw /ping`
      Then the client falls back to localhost:8080, with no token

  @CLI-200
  Rule: Without a current context the client does not pick one

    Scenario: A context's token is not sent unless that context is chosen
      Given these kubeconfig files:
        | file           | contexts |
        | ~/.kube/config | red      |
      When the client runs `kubectl get --raw /ping`
      Then there are no credentials sent to "red"
      When the client runs `kubectl get --raw /ping --context red`
      Then the client reaches "red" with the token "red-token"

  @CFG-016
  Rule: --context chooses another context, for one command

    Scenario: After a command with --context, the next is back at the current context
      When the client runs `kubectl get --raw /ping --context play`
      Then the client reaches "red" with the token "ann-token"
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "blue" with the token "bob-token"

  @CFG-017
  Rule: --context needs no current context

    Scenario: --context works when no current context is set
      Given these kubeconfig files:
        | file           | contexts  |
        | ~/.kube/config | red, blue |
      When the client runs `kubectl get --raw /ping --context blue`
      Then the client reaches "blue" with the token "blue-token"

  @CFG-022
  Rule: Selecting a context, cluster or user that the kubeconfig does not define is an error

    Scenario: An undefined --context is an error
      When the client runs `kubectl get configmap a --context ghost`
      Then the client fails
      And the client sends no requests
      When the client runs `kubectl get configmap a --context play`
      Then the client reaches "red" with the token "ann-token"

    Scenario: An undefined current context is an error
      Given these kubeconfig files:
        | file           | contexts | current-context |
        | ~/.kube/config | red      | ghost           |
      When the client runs `kubectl get configmap a`
      Then the client fails
      And the client sends no requests
      Given these kubeconfig files:
        | file           | contexts | current-context |
        | ~/.kube/config | red      | red             |
      When the client runs `kubectl get configmap a`
      Then the client reaches "red" with the token "red-token"

    @client-requires:overrides
    Scenario Outline: An undefined cluster or user in a flag is an error
      When the client runs `kubectl get --raw /ping --<case> ghost`
      Then the client fails, saying "ghost"
      When the client runs `kubectl get --raw /ping --<case> <defined>`
      Then the client reaches "<cluster>" with the token "<token>"

      Examples:
        | case    | defined | cluster | token     |
        | cluster | red     | red     | bob-token |
        | user    | ann     | blue    | ann-token |

  @CFG-023 @client-requires:overrides
  Rule: A flag replaces its own part of the context and keeps the rest

    Scenario Outline: One flag replaces only its own part of the context
      When the client runs `kubectl get --raw /ping --<case> <value>`
      Then the client reaches "<cluster>" with the token "<token>"

      Examples:
        | case    | value         | cluster | token     |
        | cluster | red           | red     | bob-token |
        | user    | ann           | blue    | ann-token |
        | server  | $GREEN_SERVER | green   | bob-token |
        | token   | my-token      | blue    | my-token  |

  @CFG-024
  Rule: A namespace in a flag or a manifest wins over the context's, and those two must agree

    Background:
      Given the file "a.yaml" holds:
        """
        ---
        {apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: garden}}
        """

    Scenario: The namespace of a flag wins over the context's
      When the client runs `kubectl get configmap a -n kitchen`
      Then the last of the client's requests has:
        | request | GET /blue/api/v1/namespaces/kitchen/configmaps/a |

    Scenario: The namespace of a manifest wins over the context's
      When the client runs `kubectl create -f a.yaml --validate=false`
      Then the last of the client's requests has:
        | request | POST /blue/api/v1/namespaces/garden/configmaps |

    @client-requires:commands
    Scenario: A flag and a manifest that name different namespaces are refused
      When the client runs `kubectl create -f a.yaml --validate=false -n kitchen`
      Then the client fails, saying "garden"
      And the client sends no write requests
      When the client runs `kubectl create -f a.yaml --validate=false -n garden`
      Then the last of the client's requests has:
        | request | POST /blue/api/v1/namespaces/garden/configmaps |
