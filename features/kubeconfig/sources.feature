@kubeconfig @subject:client
Feature: Which kubeconfig a client reads
  A flag, a variable and the home folder are tried in that order, and the first that is set is the only one used.
  In these tables each context has a cluster and a user of its own name, and the user "red" has the token "red-token".

  Background:
    Given a mock server that stands for every cluster
    And these kubeconfig files:
      | file           | contexts | current-context |
      | ~/.kube/config | home     | home            |
      | red.yaml       | red      | red             |
      | blue.yaml      | blue     | blue            |

  @CFG-001
  Rule: By default the client reads ~/.kube/config

    Scenario: Without KUBECONFIG the client reads the file at home
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "home" with the token "home-token"

    @detail
    Scenario: With an empty KUBECONFIG the client reads the file at home
      Given the variable KUBECONFIG is ""
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "home" with the token "home-token"

  @CFG-002
  Rule: KUBECONFIG takes the place of ~/.kube/config

    Background:
      Given the variable KUBECONFIG is "red.yaml"

    Scenario: The client uses the file that KUBECONFIG names
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "red" with the token "red-token"

    Scenario: The file at home is not merged with those of KUBECONFIG
      When the client runs `kubectl get --raw /ping --context home`
      Then the client fails
      And the client sends no requests
      When the client runs `kubectl get --raw /ping --context red`
      Then the client reaches "red" with the token "red-token"

  @CFG-003
  Rule: --kubeconfig takes the place of KUBECONFIG

    Background:
      Given the variable KUBECONFIG is "red.yaml"

    Scenario: The file of --kubeconfig is used although KUBECONFIG is set
      When the client runs `kubectl get --raw /ping --kubeconfig blue.yaml`
      Then the client reaches "blue" with the token "blue-token"

    Scenario: The files of KUBECONFIG are not merged with that of --kubeconfig
      When the client runs `kubectl get --raw /ping --kubeconfig blue.yaml --context red`
      Then the client fails
      And the client sends no requests
      When the client runs `kubectl get --raw /ping --kubeconfig blue.yaml --context blue`
      Then the client reaches "blue" with the token "blue-token"

  @CFG-004
  Rule: --kubeconfig takes the place of ~/.kube/config, and names one file

    Scenario: The file of --kubeconfig is used in place of the one at home
      When the client runs `kubectl get --raw /ping --kubeconfig blue.yaml`
      Then the client reaches "blue" with the token "blue-token"

    @detail
    Scenario: A list in --kubeconfig is taken for one file name
      When the client runs `kubectl get --raw /ping --kubeconfig red.yaml:blue.yaml`
      Then the client fails
      When the client runs `kubectl get --raw /ping --kubeconfig red.yaml`
      Then the client reaches "red" with the token "red-token"

  @CFG-005
  Rule: A client does not fall back to ~/.kube/config when the files of KUBECONFIG are missing

    @detail
    Scenario: KUBECONFIG names only a missing file
      Given the variable KUBECONFIG is "missing.yaml"
      When the client runs `kubectl get --raw /ping`
      Then the client falls back to localhost:8080, with no token

    Scenario: The file at home does not stand in for a missing one
      Given the variable KUBECONFIG is "missing.yaml"
      When the client runs `kubectl get --raw /ping`
      Then there are no credentials sent to "home"
      Given the variable KUBECONFIG is "red.yaml"
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "red" with the token "red-token"

  @CFG-021
  Rule: KUBECONFIG may list files that are missing or empty, but none that is broken

    Scenario Outline: A missing or empty item of KUBECONFIG is skipped
      Given the file "empty.yaml" holds:
        """
        """
      And the variable KUBECONFIG is "<list>"
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "red" with the token "red-token"

      Examples:
        | case          | list       |
        | an empty item | :red.yaml: |

      @detail
      Examples:
        | case           | list                  |
        | a missing file | missing.yaml:red.yaml |
        | an empty file  | empty.yaml:red.yaml   |

    Scenario Outline: A broken file in KUBECONFIG fails the client, also after a complete one
      Given the file "broken.yaml" holds:
        """
        <content>
        """
      And the variable KUBECONFIG is "red.yaml:broken.yaml"
      When the client runs `kubectl get --raw /ping`
      Then the client fails
      And the client sends no requests
      When the file "broken.yaml" holds:
        """
        users: [{name: u, user: {}}]
        """
      And the client runs `kubectl get --raw /ping`
      Then the client reaches "red" with the token "red-token"

      Examples:
        | case     | content     |
        | not YAML | clusters: [ |

      @detail
      Examples:
        | case                 | content                                           |
        | a name defined twice | users: [{name: u, user: {}}, {name: u, user: {}}] |

    Scenario: The file of --kubeconfig must exist
      When the client runs `kubectl get --raw /ping --kubeconfig missing.yaml`
      Then the client fails
      When the client runs `kubectl get --raw /ping --kubeconfig red.yaml`
      Then the client reaches "red" with the token "red-token"

  @CFG-031
  Rule: A kubeconfig is read however an editor saved it

    Scenario Outline: A kubeconfig with an editor's marks is read
      Given the file "~/.kube/config" is saved <case>
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "home" with the token "home-token"

      Examples:
        | case      |
        | with CRLF |

      @detail
      Examples:
        | case       |
        | with a BOM |
        | as UTF-16  |
