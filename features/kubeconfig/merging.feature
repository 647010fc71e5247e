@kubeconfig @subject:client
Feature: Merging the files of KUBECONFIG
  The files are read in order, and the first to say something has the last word on it.

  Background:
    Given a mock server that stands for every cluster
    And the variable KUBECONFIG is "first.yaml:second.yaml"

  @CFG-006
  Rule: The clusters, users and contexts of all files in KUBECONFIG are merged

    Background:
      Given these kubeconfig files:
        | file        | contexts | current-context |
        | first.yaml  | red      | red             |
        | second.yaml | blue     |                 |

    Scenario Outline: A context of either merged kubeconfig can be used
      When the client runs `kubectl get --raw /ping --context <case>`
      Then the client reaches "<case>" with the token "<case>-token"

      Examples:
        | case |
        | red  |
        | blue |

    @client-requires:config-commands
    Scenario: The view of merged kubeconfigs is sorted by name
      When the client runs `kubectl config view`
      Then the client's output has:
        | clusters[*].name | [blue, red] |
        | users[*].name    | [blue, red] |
        | contexts[*].name | [blue, red] |

  @CFG-007
  Rule: A context can use a cluster and a user from other files

    Scenario: A context, its cluster and its user come from three kubeconfigs
      Given the file "mixed.yaml" holds:
        """
        current-context: mixed
        contexts: [{name: mixed, context: {cluster: red, user: blue}}]
        """
      And these kubeconfig files:
        | file        | contexts |
        | first.yaml  | red      |
        | second.yaml | blue     |
      And the variable KUBECONFIG is "mixed.yaml:first.yaml:second.yaml"
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "red" with the token "blue-token"

  @CFG-008
  Rule: Of two kubeconfig entries with one name, the first file's wins whole

    Background:
      Given these kubeconfig files:
        | file       | contexts | current-context |
        | first.yaml | red      | red             |
      And the kubeconfig "second.yaml" has the context "red" with:
        """
        cluster: {server: $GREEN_SERVER}
        user: {token: second-token}
        context: {namespace: second}
        """

    Scenario: The first kubeconfig's entry wins where both set a field
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "red" with the token "red-token"

    Scenario: A field that only the later kubeconfig's entry sets is ignored
      When the client runs `kubectl get configmap a`
      Then the last of the client's requests has:
        | request | GET /red/api/v1/namespaces/default/configmaps/a |

  @CFG-012
  Rule: Among merged kubeconfigs, the first file's current-context wins

    Scenario Outline: Of two kubeconfigs with a current-context, the first wins
      Given these kubeconfig files:
        | file        | contexts | current-context |
        | first.yaml  | red      | red             |
        | second.yaml | blue     | blue            |
      And the variable KUBECONFIG is "<list>"
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "<winner>" with the token "<winner>-token"

      Examples:
        | case     | list                   | winner |
        | in order | first.yaml:second.yaml | red    |
        | reversed | second.yaml:first.yaml | blue   |

  @CFG-013
  Rule: An empty current-context does not count when kubeconfigs are merged

    Scenario: The second kubeconfig's current-context is used when the first has none
      Given these kubeconfig files:
        | file        | contexts | current-context |
        | first.yaml  | red      |                 |
        | second.yaml | blue     | blue            |
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "blue" with the token "blue-token"

  @CFG-015
  Rule: The client can tell the merged current-context, if there is one

    Scenario: current-context prints what a later kubeconfig sets
      Given these kubeconfig files:
        | file        | contexts | current-context |
        | first.yaml  | red      |                 |
        | second.yaml | blue     | blue            |
      When the client runs `kubectl config current-context`
      Then the client's output has:
        | text | blue |

    Scenario: current-context fails when no kubeconfig sets one
      Given these kubeconfig files:
        | file        | contexts |
        | first.yaml  | red      |
        | second.yaml | blue     |
      When the client runs `kubectl config current-context`
      Then the client fails
      Given these kubeconfig files:
        | file       | contexts | current-context |
        | first.yaml | red      | red             |
      When the client runs `kubectl config current-context`
      Then the client's output has:
        | text | red |
