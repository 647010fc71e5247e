@authentication
Feature: Service accounts' tokens, for others to use
  A token reaches a Pod unless somebody opts out, and another system can verify it without asking the API server about it.

  @AUTHN-100
  Rule: A service account can fetch the issuer's name and keys, which verify its token

    Scenario: OpenID Connect discovery leads to the keys that verify a token
      Given ServiceAccount "robot" exists
      And I ask for a $TOKEN of ServiceAccount "robot"
      And I present the token "$TOKEN"
      And I send GET "/.well-known/openid-configuration"
      And the response is 200 OK with:
        | jwks_uri                              | (starts with) https:// |
        | response_types_supported              | [id_token]             |
        | id_token_signing_alg_values_supported | (present)              |
      And I note the response's "issuer" as $ISSUER
      When I send GET "/openid/v1/jwks"
      Then the $TOKEN is signed by one of the keys in the response
      And the claims of the $TOKEN have:
        | iss | $ISSUER                                |
        | sub | system:serviceaccount:$NAMESPACE:robot |

  @AUTHN-101 @assumes:own-mounts
  Rule: Whether a Pod gets a token is up to the Pod, then to its account, and otherwise it does

    Scenario Outline: The Pod's and the account's automount settings decide on the token
      Given ServiceAccount "robot" exists with:
        """
        automountServiceAccountToken: <account>
        """
      When I create Pod "web" using "dryRun=All" with:
        """
        spec: {serviceAccountName: robot, automountServiceAccountToken: <pod>}
        """
      Then the response is 201 with:
        | spec.containers[0].volumeMounts[?(@.mountPath=="/var/run/secrets/kubernetes.io/serviceaccount")] | <mount> |

      Examples:
        | case                    | account | pod   | mount     |
        | neither says            | null    | null  | (present) |
        | the account says yes    | true    | null  | (present) |
        | the account says no     | false   | null  | (absent)  |
        | the Pod says yes        | null    | true  | (present) |
        | both say yes            | true    | true  | (present) |
        | the Pod overrules a no  | false   | true  | (present) |
        | the Pod says no         | null    | false | (absent)  |
        | the Pod overrules a yes | true    | false | (absent)  |
        | both say no             | false   | false | (absent)  |

  @AUTHN-102
  Rule: A review of a token that has just been issued finds it valid, with no error

    Scenario: A new account's token passes its review
      Given ServiceAccount "robot" exists
      And I ask for a $TOKEN of ServiceAccount "robot"
      When I create TokenReview "" with:
        """
        spec: {token: $TOKEN}
        """
      Then the response is 201 with:
        | status.authenticated | true     |
        | status.error         | (absent) |

  @AUTHN-103 @requires:nodes @assumes:own-mounts
  Rule: The files of a Pod's service account hold a token of that account, the cluster's authority and the namespace

    Scenario: A Pod's files hold the token of its own service account
      Given ServiceAccount "robot" exists
      And Pod "web" is started and ready with:
        """
        spec: {serviceAccountName: robot}
        """
      And $FILE is what `cat /var/run/secrets/kubernetes.io/serviceaccount/ca.crt` prints in "web"
      And $TOKEN is what `cat /var/run/secrets/kubernetes.io/serviceaccount/token` prints in "web"
      When I create TokenReview "" with:
        """
        spec: {token: $TOKEN}
        """
      Then the response is 201 with:
        | status.authenticated                                            | true                                         |
        | status.user.username                                            | system:serviceaccount:$NAMESPACE:robot       |
        | status.user.groups                                              | (contains) system:authenticated              |
        | status.user.groups                                              | (contains) system:serviceaccounts            |
        | status.user.groups                                              | (contains) system:serviceaccounts:$NAMESPACE |
        | status.user.extra['authentication.kubernetes.io/pod-name']      | [web]                                        |
        | status.user.extra['authentication.kubernetes.io/pod-uid']       | (present)                                    |
        | status.user.extra['authentication.kubernetes.io/node-name']     | (present)                                    |
        | status.user.extra['authentication.kubernetes.io/node-uid']      | (present)                                    |
        | status.user.extra['authentication.kubernetes.io/credential-id'] | (present)                                    |
      And ConfigMap "kube-root-ca.crt" has:
        | data['ca.crt'] | (contains) $FILE |
      And `cat /var/run/secrets/kubernetes.io/serviceaccount/namespace` in "web" soon prints "$NAMESPACE"

  @AUTHN-104 @requires:nodes
  Rule: A projected volume of the Pod's own holds a token of the Pod's account

    Scenario: A projected volume holds a token that lasts an hour
      Given Pod "web" is started and ready with:
        """
        spec:
          automountServiceAccountToken: false
          volumes: [{name: own, projected: {sources: [{serviceAccountToken: {path: pass, expirationSeconds: 3600}}]}}]
          containers: [{volumeMounts: [{name: own, mountPath: /own}]}]
        """
      When $TOKEN is what `cat /own/pass` prints in "web"
      Then the claims of the $TOKEN have:
        | sub | system:serviceaccount:$NAMESPACE:default |
