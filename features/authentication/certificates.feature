@authentication
Feature: Certificates
  In the TLS handshake the server proves who it is, and the client may do the same.

  @AUTHN-002 @subject:client
  Rule: The client checks the server's certificate against the kubeconfig's authority

    Scenario: The client refuses a server of another authority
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
    Scenario: The server notes which client certificate authenticated a request
      Given I present a certificate for "/CN=jane"
      When I ask who I am
      Then the response is 201 with:
        | status.userInfo.username                                               | jane                      |
        | status.userInfo.extra['authentication.kubernetes.io/credential-id'][0] | (starts with) X509SHA256= |

  @AUTHN-004 @requires:keys
  Rule: A client certificate's common name is the user, and each organization a group

    Scenario: A certificate authenticates a user whom nobody has registered
      Given I present a certificate for "/CN=jane/O=g1/O=g2"
      When I ask who I am
      Then the response is 201 with:
        | status.userInfo.username | jane                             |
        | status.userInfo.groups   | [g1, g2, "system:authenticated"] |
        | status.userInfo.uid      | (absent)                         |

  @AUTHN-005 @myth @subject:client
  Rule: A certificate is of use only with its key, which stays with the client
    Myth: The client sends both its certificate and its key.
    The key only signs the handshake: see also CFG-019.

    Scenario: A certificate with somebody else's key does not authenticate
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

    Scenario: A certificate of another authority gets 401 on a path that is open to all
      Given I present a certificate for "/CN=root/O=system:masters" that another authority signed
      When I send GET "/version"
      Then the response is 401 Unauthorized

  @AUTHN-007 @requires:keys
  Rule: A certificate must be in date, and meant for clients

    Scenario: An expired certificate gets 401
      Given I present a certificate for "/CN=jane" that has expired
      When I ask who I am
      Then the response is 401 Unauthorized

    Scenario: A certificate that is not valid yet gets 401
      Given I present a certificate for "/CN=jane" that is not valid yet
      When I ask who I am
      Then the response is 401 Unauthorized

    Scenario: A server's certificate gets 401 as a client's
      Given I present a certificate for "/CN=jane" that is for servers only
      When I ask who I am
      Then the response is 401 Unauthorized

  @AUTHN-700 @assumes:client-certificates
  Rule: A certificate that the cluster has signed makes its common name the user, and each organization a group

    Scenario: A user with two organizations is in both groups
      Given I make a key and submit CertificateSigningRequest "$ID" for "/CN=jane-$ID/O=dev-$ID/O=ops-$ID" to the signer "kubernetes.io/kube-apiserver-client", to last 600 seconds
      When I approve CertificateSigningRequest "$ID"
      And I present the certificate that CertificateSigningRequest "$ID" soon gets
      And I ask who I am
      Then the response is 201 with:
        | status.userInfo.username | jane-$ID                                                  |
        | status.userInfo.groups   | (in any order) [dev-$ID, ops-$ID, "system:authenticated"] |
