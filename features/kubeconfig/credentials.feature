@kubeconfig @subject:client
Feature: Trust and credentials
  The cluster entry says which server to believe, and the user entry how to prove who is asking.
  Unless a scenario says otherwise, the context "red" trusts the mock server and has the token "red-token".

  Background:
    Given a mock server that stands for every cluster

  @CFG-018
  Rule: The server's certificate must come from the cluster's authority and bear the right name

    Scenario Outline: The client refuses a server whose certificate fails a check
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        cluster: {<setting>}
        """
      When the client runs `kubectl get --raw /ping`
      Then the client fails
      And the client sends no requests
      When the kubeconfig "~/.kube/config" has the context "red" with:
        """
        cluster: {certificate-authority-data: $CA}
        """
      And the client runs `kubectl get --raw /ping`
      Then the client reaches "red" with the token "red-token"

      Examples:
        | case              | setting                               |
        | another authority | certificate-authority-data: $OTHER_CA |
        | no authority      | certificate-authority-data: null      |
        | another name      | tls-server-name: other.test           |

    Scenario: tls-server-name is the name that is asked for and checked
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        cluster: {tls-server-name: mock.test}
        """
      When the client runs `kubectl get --raw /ping`
      Then the last of the client's requests has:
        | serverName | mock.test |

    Scenario: insecure-skip-tls-verify turns the checks of authority and name off
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        cluster: {certificate-authority-data: null, tls-server-name: other.test, insecure-skip-tls-verify: true}
        """
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "red" with the token "red-token"

  @CFG-019 @myth
  Rule: A client certificate is presented in the TLS handshake
    Myth: kubectl sends the client's key along with the certificate.
    The key only signs the handshake.

    Scenario Outline: The client presents its user's certificate
      Given the folder "~/.kube" holds ca.crt, jane.crt and jane.key
      And the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user: {token: null, <settings>}
        """
      When the client runs `kubectl get --raw /ping`
      Then the last of the client's requests has:
        | certificate           | jane                |
        | headers.authorization | (absent)            |
        | headers               | (lacks) $KEY        |
        | headers               | (lacks) PRIVATE KEY |
        | body                  | (absent)            |

      Examples:
        | case     | settings                                                     |
        | as data  | client-certificate-data: $CERTIFICATE, client-key-data: $KEY |
        | as files | client-certificate: jane.crt, client-key: jane.key           |

    @detail
    Scenario: A client certificate without its key is an error
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user: {token: null, client-certificate-data: $CERTIFICATE}
        """
      When the client runs `kubectl get --raw /ping`
      Then the client fails
      And the client sends no requests
      When the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user: {token: null, client-certificate-data: $CERTIFICATE, client-key-data: $KEY}
        """
      And the client runs `kubectl get --raw /ping`
      Then the last of the client's requests has:
        | certificate | jane |

  @CFG-020
  Rule: A token is sent as a bearer token, also beside a certificate

    Scenario: A user with a token and a certificate sends both
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user: {client-certificate-data: $CERTIFICATE, client-key-data: $KEY}
        """
      When the client runs `kubectl get --raw /ping`
      Then the last of the client's requests has:
        | headers.authorization | Bearer red-token |
        | certificate           | jane             |

  @CFG-025
  Rule: A relative path in a kubeconfig starts at that file's folder, and one in a flag at the working directory

    Background:
      Given the folder "team/keys" holds ca.crt, jane.crt and jane.key

    Scenario: Relative paths of certificates start at the kubeconfig's folder
      Given the kubeconfig "team/config" has the context "red" with:
        """
        cluster: {certificate-authority-data: null, certificate-authority: keys/ca.crt}
        user: {client-certificate: keys/jane.crt, client-key: keys/jane.key}
        """
      When the client runs `kubectl get --raw /ping --kubeconfig team/config`
      Then the last of the client's requests has:
        | certificate | jane |

    Scenario: A kubeconfig's path is not looked up from the working directory
      Given the kubeconfig "team/config" has the context "red" with:
        """
        cluster: {certificate-authority-data: null, certificate-authority: team/keys/ca.crt}
        """
      When the client runs `kubectl get --raw /ping --kubeconfig team/config`
      Then the client fails
      When the kubeconfig "config" has the context "red" with:
        """
        cluster: {certificate-authority-data: null, certificate-authority: team/keys/ca.crt}
        """
      And the client runs `kubectl get --raw /ping --kubeconfig config`
      Then the client reaches "red" with the token "red-token"

    Scenario Outline: The path of a token's source starts at the kubeconfig's folder
      Given the file "team/token" holds:
        """
        found-token
        """
      And the program "team/plugin" is:
        """
        #!/bin/sh
        echo '{"apiVersion": "client.authentication.k8s.io/v1beta1", "kind": "ExecCredential", "status": {"token": "found-token"}}'
        """
      And the kubeconfig "team/config" has the context "red" with:
        """
        user: {token: null, <source>}
        """
      When the client runs `kubectl get --raw /ping --kubeconfig team/config`
      Then the client reaches "red" with the token "found-token"

      Examples:
        | case     | source                                                                      |
        | a file   | tokenFile: token                                                            |
        | a plugin | exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: ./plugin} |

    @client-requires:overrides
    Scenario: A relative path in a flag starts at the working directory
      Given the kubeconfig "team/config" has the context "red" with:
        """
        cluster: {certificate-authority-data: $OTHER_CA}
        """
      When the client runs `kubectl get --raw /ping --kubeconfig team/config --certificate-authority team/keys/ca.crt`
      Then the client reaches "red" with the token "red-token"

  @CFG-026
  Rule: A token can come from a file, and a password is sent as Basic authentication

    Scenario: A token file wins over an inline token, and is trimmed
      Given the file "~/.kube/token" holds:
        """
          file-token
        """
      And the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user: {tokenFile: token}
        """
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "red" with the token "file-token"

    @detail
    Scenario: A username and a password are sent as Basic authentication
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user: {token: null, username: jane, password: secret}
        """
      When the client runs `kubectl get --raw /ping`
      Then the last of the client's requests has:
        | headers.authorization | Basic amFuZTpzZWNyZXQ= |

    Scenario: A token together with a password is an error
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user: {username: jane, password: secret}
        """
      When the client runs `kubectl get --raw /ping`
      Then the client fails
      And the client sends no requests
      When the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user: {token: red-token}
        """
      And the client runs `kubectl get --raw /ping`
      Then the client reaches "red" with the token "red-token"

  @CFG-027
  Rule: A credential plugin is run with its arguments and variables, and prints the token

    Background:
      Given the program "~/.kube/plugin" is:
        """
        #!/bin/sh
        [ "$1" = fail ] && exit 3
        case "$KUBERNETES_EXEC_INFO" in *ExecCredential*) told=told ;; *) told=untold ;; esac
        echo '{"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": {"token": "'$1-$colour-$told'"}}'
        """

    Scenario Outline: The client runs a credential plugin for its token
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user:
          token: <own token>
          exec:
            apiVersion: client.authentication.k8s.io/v1
            interactiveMode: Never
            command: $HOME/.kube/plugin
            args: [hello]
            env: [{name: colour, value: green}]
        """
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "red" with the token "<sent>"

      Examples:
        | case                  | own token | sent             |
        | the user has no token | null      | hello-green-told |

      @detail
      Examples:
        | case                     | own token | sent      |
        | the user has one as well | red-token | red-token |

    Scenario Outline: The client fails when its credential plugin gives no token
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user:
          token: null
          exec: {apiVersion: client.authentication.k8s.io/v1, <settings>}
        """
      When the client runs `kubectl get --raw /ping`
      Then the client fails
      And the client sends no requests
      When the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user:
          token: null
          exec: {apiVersion: client.authentication.k8s.io/v1, interactiveMode: Never, command: $HOME/.kube/plugin, args: [hello]}
        """
      And the client runs `kubectl get --raw /ping`
      Then the last of the client's requests has:
        | headers.authorization | (starts with) Bearer hello- |

      Examples:
        | case            | settings                                                          |
        | it exits with 3 | interactiveMode: Never, command: $HOME/.kube/plugin, args: [fail] |
        | it is missing   | interactiveMode: Never, command: no-such-plugin                   |

      @detail
      Examples:
        | case               | settings                    |
        | no interactiveMode | command: $HOME/.kube/plugin |

  @CFG-028
  Rule: A client never sends its kubeconfig's token without TLS

    @detail
    Scenario: A server at an http address gets no token
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        cluster: {server: $PLAIN_SERVER, certificate-authority-data: null}
        """
      When the client runs `kubectl get --raw /ping`
      Then the client reaches "red" with no token

    Scenario: The client may refuse an http address, or go there without the token
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        cluster: {server: $PLAIN_SERVER, certificate-authority-data: null}
        """
      When the client runs `kubectl get --raw /ping`
      Then there are no credentials sent to "red"
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        cluster: {server: $RED_SERVER}
        """
      When the client runs `kubectl get --raw /ping`
      Then there are some credentials sent to "red"
