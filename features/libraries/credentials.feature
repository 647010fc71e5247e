@libraries @subject:client @client-requires:library
Feature: Credentials and proxies of a program that keeps running
  A command reads its credentials once. A program outlives them.

  Background:
    Given a mock server that stands for every cluster

  @LIB-080
  Rule: A library keeps a plugin's token until it expires or is refused, and then runs the plugin again

    Background:
      Given the program "~/.kube/plugin" is:
        """
        #!/bin/sh
        # Its arguments are the first token and its end. Each later run gives a token for years.
        if [ -e "$0.ran" ]; then set -- later-token 2124-01-01T00:00:00Z; fi
        if [ "$2" = soon ]; then set -- "$1" "$(date -u -d '3 seconds' +%FT%TZ 2>/dev/null || date -u -v+3S +%FT%TZ)"; fi
        touch "$0.ran"
        echo '{"apiVersion": "client.authentication.k8s.io/v1beta1", "kind": "ExecCredential",
          "status": {"token": "'$1'", "expirationTimestamp": "'$2'"}}'
        """

    Scenario Outline: A library chooses the token for its second call
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user: {token: null, exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: $HOME/.kube/plugin, args: [<token>, "<end>"]}}
        """
      When the library makes these calls:
        | call | object        | using           | answer   |
        | get  | ConfigMap "a" |                 | <answer> |
        | wait |               | seconds=<pause> |          |
        | get  | ConfigMap "a" |                 | ok       |
      Then the last of the client's requests has:
        | headers.authorization | Bearer <sent> |

      Examples:
        | case                    | token         | end                  | answer    | pause | sent        |
        | the token is still good | first-token   | 2124-01-01T00:00:00Z | ok        | 0     | first-token |
        | it has expired          | first-token   | soon                 | ok        | 4     | later-token |
        | the server refuses it   | revoked-token | 2124-01-01T00:00:00Z | 401 or ok | 0     | later-token |

    Scenario: A library keeps a plugin's token that has no time of expiry
      Given the program "~/.kube/plugin" is:
        """
        #!/bin/sh
        if [ -e "$0.renewed" ]; then token=later-token; else token=first-token; fi
        echo '{"apiVersion": "client.authentication.k8s.io/v1beta1", "kind": "ExecCredential", "status": {"token": "'$token'"}}'
        """
      And the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user: {token: null, exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: $HOME/.kube/plugin}}
        """
      And the library makes these calls:
        | call | object        |
        | get  | ConfigMap "a" |
      When the file "~/.kube/plugin.renewed" holds:
        """
        """
      And the library makes these calls:
        | call | object        |
        | get  | ConfigMap "a" |
      Then the last of the client's requests has:
        | headers.authorization | Bearer first-token |

  @LIB-081
  Rule: A library presents a plugin's certificate, and replaces it when it expires

    Background:
      Given the program "~/.kube/plugin" is:
        """
        #!/bin/sh
        pem() { echo "$1" | base64 -d | awk '{printf "%s\\n", $0}'; }
        if [ "$1" = soon ]; then set -- "$(date -u -d '3 seconds' +%FT%TZ 2>/dev/null || date -u -v+3S +%FT%TZ)"; fi
        set -- "$1" $CERTIFICATE $KEY
        if [ -e "$0.renewed" ]; then set -- 2124-01-01T00:00:00Z $OTHER_CA $OTHER_KEY; fi
        printf '{"apiVersion": "client.authentication.k8s.io/v1beta1", "kind": "ExecCredential", "status":
          {"expirationTimestamp": "%s", "clientCertificateData": "%s", "clientKeyData": "%s"}}' "$1" "$(pem $2)" "$(pem $3)"
        """
      And the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user: {token: null, exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: $HOME/.kube/plugin, args: [soon]}}
        """
      And the library makes these calls:
        | call | object        |
        | get  | ConfigMap "a" |

    Scenario: A library presents the certificate that its plugin prints
      Then the last of the client's requests has:
        | certificate | jane |

    Scenario: A library presents a plugin's new certificate after the first has expired
      Given the file "~/.kube/plugin.renewed" holds:
        """
        """
      When the library makes these calls:
        | call | object        | using     |
        | wait |               | seconds=4 |
        | get  | ConfigMap "a" |           |
      Then the last of the client's requests has:
        | certificate | stranger |

  @LIB-082 @slow
  Rule: A library reads a token's file again, so that a rotated token is in use after a minute or so

    Scenario: A library goes over from a revoked token to the new one in its file
      Given the file "~/.kube/token" holds:
        """
        revoked-token
        """
      And the file "~/.kube/token" is saved without a last newline
      And the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user: {token: null, tokenFile: $HOME/.kube/token}
        """
      And the library makes these calls:
        | call | object        | answer         |
        | get  | ConfigMap "a" | an error or ok |
      When the file "~/.kube/token" holds:
        """
        rotated-token
        """
      And the file "~/.kube/token" is saved without a last newline
      And the library makes these calls:
        | call | object | using      |
        | wait |        | seconds=65 |
      Then the library makes these calls:
        | call | object        |
        | get  | ConfigMap "a" |
      And the last of the client's requests has:
        | headers.authorization | Bearer rotated-token |

  @LIB-083
  Rule: A cluster's proxy-url is a library's way to its server

    Scenario Outline: A library reaches its server through the proxy of its kubeconfig
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        cluster: {proxy-url: "http://<login>$PROXY"}
        """
      When the library makes these calls:
        | call | object        |
        | get  | ConfigMap "a" |
      Then the tunnels through the HTTP proxy include:
        | credentials   |
        | <credentials> |
      And the last of the client's requests has:
        | headers.authorization | Bearer red-token            |
        | headers               | (lacks) proxy-authorization |

      Examples:
        | case                            | login       | credentials |
        | for anybody                     |             | none        |
        | with a password                 | ann:secret@ | ann:secret  |
        | with a password that is escaped | ann:p%40ss@ | ann:p@ss    |

    Scenario: A library checks the server's certificate inside a proxy's tunnel
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        cluster: {proxy-url: "http://$PROXY", certificate-authority-data: $OTHER_CA}
        """
      When the library makes these calls:
        | call | object        | answer   |
        | get  | ConfigMap "a" | an error |
      Then there are some tunnels through the HTTP proxy
      And the client sends no requests

  @LIB-084
  Rule: A server's own path comes before that of each of a library's requests

    Scenario Outline: A library keeps the path in its server's address
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        cluster: {server: "$RED_SERVER<path>"}
        """
      When the library makes these calls:
        | call | object                         |
        | get  | ConfigMap "a" in namespace "x" |
      Then the last of the client's requests has:
        | request | GET /red<start>/api/v1/namespaces/x/configmaps/a |

      Examples:
        | case         | path              | start             |
        | a path       | /k8s/clusters/c-1 | /k8s/clusters/c-1 |
        | only a slash | /                 |                   |

  @LIB-085
  Rule: A user who is to act as another does so in every request of a library
    A library that ignores this acts with the user's own rights, which are usually greater.

    Scenario: A library impersonates the user and the group in its kubeconfig
      Given the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user: {as: ann, as-groups: [readers]}
        """
      When the library makes these calls:
        | call | object        |
        | get  | ConfigMap "a" |
      Then the last of the client's requests has:
        | headers.impersonate-user  | ann     |
        | headers.impersonate-group | readers |

  @LIB-086
  Rule: A library runs a plugin whose args and env are null, as kubectl writes them

    Scenario: A library gets its token from a plugin with null for args and env
      Given the program "~/.kube/plugin" is:
        """
        #!/bin/sh
        echo '{"apiVersion": "client.authentication.k8s.io/v1beta1", "kind": "ExecCredential", "status": {"token": "plugin-token"}}'
        """
      And the file "~/.kube/config" holds:
        """
        apiVersion: v1
        kind: Config
        current-context: red
        contexts: [{name: red, context: {cluster: red, user: red}}]
        clusters: [{name: red, cluster: {server: "$RED_SERVER", certificate-authority-data: $CA}}]
        users:
        - name: red
          user:
            exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: $HOME/.kube/plugin, args: null, env: null}
        """
      When the library makes these calls:
        | call | object        |
        | get  | ConfigMap "a" |
      Then the last of the client's requests has:
        | headers.authorization | Bearer plugin-token |
