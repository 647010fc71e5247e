@kubeconfig @subject:client
Feature: Merging the files of KUBECONFIG
  The files are read in order, and the first to say something has the last word on it.

  Background:
    Given a mock server that stands for every cluster
    And the variable KUBECONFIG is "first.yaml:second.yaml"

  @CFG-006
  Rule: The clusters, users and contexts of all files are merged

    Background:
      Given these kubeconfig files:
        | file        | contexts | current-context |
        | first.yaml  | red      | red             |
        | second.yaml | blue     |                 |

    Scenario Outline: A context of either file
      When the client runs `kubectl get --raw /ping --context <case>`
      Then the client reaches "<case>" with the token "<case>-token"

      Examples:
        | case |
        | red  |
        | blue |

    @client-requires:config-commands
    Scenario: The merged view is sorted by name
      When the client runs `kubectl config view`
      Then the client's output has:
        | clusters[*].name | [blue, red] |
        | users[*].name    | [blue, red] |
        | contexts[*].name | [blue, red] |

  @CFG-007
  Rule: A context can use a cluster and a user from other files

    Scenario: Three files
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
  Rule: Of two entries with one name, the first file's wins whole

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

    Scenario: Both set a field
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "red" with the token "red-token"

    Scenario: Only the later one sets a field
      When the client runs `kubectl get configmap a`
      Then the last of the client's requests has:
        | request | GET /red/api/v1/namespaces/default/configmaps/a |

  @CFG-012
  Rule: The first file's current-context wins

    Scenario Outline: Both files set one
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
  Rule: An empty current-context does not count

    Scenario: Only the second file sets one
      Given these kubeconfig files:
        | file        | contexts | current-context |
        | first.yaml  | red      |                 |
        | second.yaml | blue     | blue            |
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "blue" with the token "blue-token"

  @CFG-015
  Rule: The client can tell the merged current-context, if there is one

    Scenario: A later file sets it
      Given these kubeconfig files:
        | file        | contexts | current-context |
        | first.yaml  | red      |                 |
        | second.yaml | blue     | blue            |
      When the client runs `kubectl config current-context`
      Then the client's output has:
        | text | blue |

    Scenario: No file sets it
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
