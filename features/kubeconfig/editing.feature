@kubeconfig @subject:client @client-requires:config-commands
Feature: Showing and editing kubeconfigs
  kubectl config works on the merged view, and writes each change back to one of the files.

  Background:
    Given a mock server that stands for every cluster
    And these kubeconfig files:
      | file        | contexts | current-context |
      | first.yaml  | red      | red             |
      | second.yaml | blue     | blue            |
    And the variable KUBECONFIG is "missing.yaml:first.yaml:second.yaml"

  @CFG-029
  Rule: A changed kubeconfig entry goes to the file that defines it, and anything new to the first file that exists

    Scenario: A change to an entry of the second kubeconfig is written there
      When the client runs `kubectl config set-context blue --namespace garden`
      Then the file "second.yaml" has:
        | contexts[*].context | [{cluster: blue, user: blue, namespace: garden}] |
      And the file "first.yaml" has:
        | contexts[*].name | [red] |

    Scenario: A new current context is written to the first kubeconfig
      When the client runs `kubectl config use-context blue`
      Then the file "first.yaml" has:
        | current-context | blue |

    Scenario Outline: A new entry is written to the first kubeconfig
      When the client runs `kubectl config <command>`
      Then the file "first.yaml" has:
        | <case>[*].name | [green, red] |
      And the file "second.yaml" has:
        | <case>[*].name | [blue] |

      Examples:
        | case     | command                                   |
        | contexts | set-context green --cluster blue          |
        | clusters | set-cluster green --server $GREEN_SERVER  |
        | users    | set-credentials green --token green-token |

    Scenario: A kubeconfig is created with mode 0600 when none exists
      Given the variable KUBECONFIG is "one.yaml:two.yaml"
      When the client runs `kubectl config set-context green`
      Then the file "two.yaml" has:
        | contexts[*].name | [green] |
        | file mode        | "0600"  |

    Scenario: Only a defined context can become the current one
      When the client runs `kubectl config use-context ghost`
      Then the client fails, saying "ghost"
      And the file "first.yaml" has:
        | current-context | red |
      When the client runs `kubectl config use-context blue`
      Then the file "first.yaml" has:
        | current-context | blue |

  @CFG-030
  Rule: kubectl config view hides secrets unless it is asked to be complete

    Scenario: config view hides tokens and certificate data
      When the client runs `kubectl config view`
      Then the client's output has:
        | users[*].user.token                            | [REDACTED, REDACTED] |
        | clusters[0].cluster.certificate-authority-data | DATA+OMITTED         |

    Scenario: A minified view has only what the current context uses
      When the client runs `kubectl config view --minify`
      Then the client's output has:
        | contexts[*].name | [red] |
        | clusters[*].name | [red] |
        | users[*].name    | [red] |

    Scenario: A flattened view holds the data of the files that it names
      Given the folder "." holds ca.crt, jane.crt and jane.key
      And the kubeconfig "first.yaml" has the context "red" with:
        """
        cluster: {certificate-authority-data: null, certificate-authority: ca.crt}
        """
      When the client runs `kubectl config view --minify --flatten`
      Then the client's output has:
        | clusters[0].cluster.certificate-authority-data | $CA       |
        | clusters[0].cluster.certificate-authority      | (absent)  |
        | users[0].user.token                            | red-token |
