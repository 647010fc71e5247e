@authentication
Feature: Certificates
  In the TLS handshake the server proves who it is, and the client may do the same.

  @AUTHN-002 @subject:client
  Rule: The client checks the server's certificate against the kubeconfig's authority

    Scenario: Another authority
      Given a mock server that stands for every cluster
      And the kubeconfig "~/.kube/config" has the context "red" with:
        """
        cluster: {certificate-authority-data: $OTHER_CA}
        """
      When the client runs `kubectl get configmap a`
      Then the client fails
      And the client sends no requests
      When the kubeconfig "~/.kube/config" has the context "red" with:
        """
        cluster: {certificate-authority-data: $CA}
        """
      And the client runs `kubectl get configmap a`
      Then the client reaches "red" with the token "red-token"

  @AUTHN-003 @requires:keys
  Rule: A client certificate from the cluster's authority authenticates the request

    @since:1.32
    Scenario: The server notes which certificate it was
      Given I present a certificate for "/CN=jane"
      When I ask who I am
      Then the response is 201 with:
        | status.userInfo.username                                               | jane                      |
        | status.userInfo.extra['authentication.kubernetes.io/credential-id'][0] | (starts with) X509SHA256= |

  @AUTHN-004 @requires:keys
  Rule: The common name is the user, and each organization a group

    Scenario: Nobody has to register Jane first
      Given I present a certificate for "/CN=jane/O=g1/O=g2"
      When I ask who I am
      Then the response is 201 with:
        | status.userInfo.username | jane                             |
        | status.userInfo.groups   | [g1, g2, "system:authenticated"] |
        | status.userInfo.uid      | (absent)                         |

  @AUTHN-005 @myth @subject:client
  Rule: A certificate is of use only with its key, which stays with the client
    Some say that the client sends both. The key only signs the handshake: see also CFG-019.

    Scenario: A certificate with somebody else's key
      Given a mock server that stands for every cluster
      And the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user: {token: null, client-certificate-data: $CERTIFICATE, client-key-data: $OTHER_KEY}
        """
      When the client runs `kubectl get configmap a`
      Then the client fails
      And the client sends no requests
      When the kubeconfig "~/.kube/config" has the context "red" with:
        """
        user: {token: null, client-certificate-data: $CERTIFICATE, client-key-data: $KEY}
        """
      And the client runs `kubectl get configmap a`
      Then the last of the client's requests has:
        | certificate | jane |

  @AUTHN-006
  Rule: A certificate from another authority completes the handshake, and gets 401

    Scenario: Even on a path that is open to all
      Given I present a certificate for "/CN=root/O=system:masters" that another authority signed
      When I send GET "/version"
      Then the response is 401 Unauthorized

  @AUTHN-007 @requires:keys
  Rule: A certificate must be in date, and meant for clients

    Scenario: One that has expired
      Given I present a certificate for "/CN=jane" that has expired
      When I ask who I am
      Then the response is 401 Unauthorized

    Scenario: One that is not valid yet
      Given I present a certificate for "/CN=jane" that is not valid yet
      When I ask who I am
      Then the response is 401 Unauthorized

    Scenario: A server's
      Given I present a certificate for "/CN=jane" that is for servers only
      When I ask who I am
      Then the response is 401 Unauthorized
