@authentication
Feature: Service accounts' tokens
  A program in a Pod proves who it is with a JWT that the API server has signed.

  Background:
    Given ServiceAccount "robot" exists

  @AUTHN-012
  Rule: A service account's token is a signed JWT that names the account

    @quick
    Scenario: A token's claims and its user both name the service account
      When I ask for a $TOKEN of ServiceAccount "robot"
      Then the claims of the $TOKEN have:
        | sub               | system:serviceaccount:$NAMESPACE:robot                            |
        | ['kubernetes.io'] | {namespace: $NAMESPACE, serviceaccount: {name: robot, uid: $UID}} |
        | iss               | (present)                                                         |
        | aud               | (present)                                                         |
        | nbf               | (present)                                                         |
        | jti               | (present)                                                         |
      When I present the token "$TOKEN"
      And I ask who I am
      Then the response is 201 with:
        | status.userInfo.username | system:serviceaccount:$NAMESPACE:robot                                                  |
        | status.userInfo.uid      | $UID                                                                                    |
        | status.userInfo.groups   | ["system:serviceaccounts", "system:serviceaccounts:$NAMESPACE", "system:authenticated"] |

  @AUTHN-013
  Rule: Every container of a Pod gets the service account's token as a file

    @assumes:own-mounts
    Scenario: Both containers of a Pod mount the token
      When I create Pod "web" using "dryRun=All" with:
        """
        spec: {containers: [{name: a, image: app}, {name: b, image: app}]}
        """
      Then the response is 201 with:
        | spec.volumes[0].projected.sources[0].serviceAccountToken.path | token                                         |
        | spec.containers[0].volumeMounts[0].mountPath                  | /var/run/secrets/kubernetes.io/serviceaccount |
        | spec.containers[1].volumeMounts[0].mountPath                  | /var/run/secrets/kubernetes.io/serviceaccount |

  @AUTHN-014
  Rule: automountServiceAccountToken: false leaves the token out, and the Pod's word beats the account's

    @assumes:own-mounts
    Scenario Outline: The Pod's automount setting wins over its account's
      Given ServiceAccount "shy" exists with:
        """
        automountServiceAccountToken: <account>
        """
      When I create Pod "web" using "dryRun=All" with:
        """
        spec: {serviceAccountName: shy, automountServiceAccountToken: <pod>}
        """
      Then the response is 201 with:
        | spec.volumes | <volume> |

      Examples:
        | case                | account | pod   | volume    |
        | the account says no | false   | null  | (absent)  |
        | the Pod says no     | true    | false | (absent)  |
        | the Pod says yes    | false   | true  | (present) |

  @AUTHN-015 @requires:keys
  Rule: A service account's token must name one of the server's issuers

    Scenario Outline: A token that the right key signed is judged by its issuer
      Given I ask for a $TOKEN of ServiceAccount "robot"
      And the $TOKEN is signed again by the cluster's key, with:
        """
        <claims>
        """
      When I present the token "$TOKEN"
      And I ask who I am
      Then the response is <status>

      Examples:
        | case            | claims                         | status |
        | the same issuer | jti: another                   | 201    |
        | another issuer  | iss: https://elsewhere.example | 401    |

  @AUTHN-016
  Rule: A service account's token must be signed by the cluster, over exactly its claims

    Scenario: A token that another key signed gets 401
      Given I ask for a $TOKEN of ServiceAccount "robot"
      And the $TOKEN is signed with another key
      When I present the token "$TOKEN"
      And I ask who I am
      Then the response is 401 Unauthorized

    Scenario: A token that was changed after signing gets 401
      Given I ask for a $TOKEN of ServiceAccount "robot"
      And the $TOKEN is changed after signing
      When I present the token "$TOKEN"
      And I ask who I am
      Then the response is 401 Unauthorized

    Scenario: An unsigned token gets 401
      Given I ask for a $TOKEN of ServiceAccount "robot"
      And the $TOKEN is made unsigned, with alg none
      When I present the token "$TOKEN"
      And I ask who I am
      Then the response is 401 Unauthorized

  @AUTHN-017
  Rule: A token can be bound to a Pod, which the server then knows of

    Background:
      Given Pod "web" exists with:
        """
        spec: {serviceAccountName: robot, schedulerName: nobody}
        """

    Scenario: A bound token names its Pod in the claims and in the user's extra fields
      When I ask for a $TOKEN of ServiceAccount "robot" with:
        """
        boundObjectRef: {apiVersion: v1, kind: Pod, name: web}
        """
      Then the claims of the $TOKEN have:
        | ['kubernetes.io'].pod | {name: web, uid: $UID} |
      When I present the token "$TOKEN"
      And I ask who I am
      Then the response is 201 with:
        | status.userInfo.extra['authentication.kubernetes.io/pod-name'] | [web]  |
        | status.userInfo.extra['authentication.kubernetes.io/pod-uid']  | [$UID] |

    Scenario: A token cannot be bound to a kind of another group that is also called Pod
      When I ask for a $TOKEN of ServiceAccount "robot" with:
        """
        boundObjectRef: {apiVersion: a.example/v1, kind: Pod, name: web}
        """
      Then the response is 400 BadRequest

    Scenario: A token cannot be bound to a Pod of another account
      When I ask for a $TOKEN of ServiceAccount "default" with:
        """
        boundObjectRef: {apiVersion: v1, kind: Pod, name: web}
        """
      Then the response is 400 BadRequest, saying "different serviceaccount name"

  @AUTHN-018
  Rule: A token ends with its account or its Pod, and a new object of that name does not revive it
    The server remembers a token that it has accepted for 10 seconds.

    Scenario: A token gets 401 after its account is made anew
      Given I ask for a $TOKEN of ServiceAccount "robot"
      And I delete ServiceAccount "robot"
      And ServiceAccount "robot" exists
      When I present the token "$TOKEN"
      And I ask who I am
      Then the response soon is 401 Unauthorized

    Scenario: A bound token gets 401 after its Pod is deleted
      Given Pod "web" exists with:
        """
        spec: {serviceAccountName: robot, schedulerName: nobody}
        """
      And I ask for a $TOKEN of ServiceAccount "robot" with:
        """
        boundObjectRef: {apiVersion: v1, kind: Pod, name: web}
        """
      And I delete Pod "web"
      When I present the token "$TOKEN"
      And I ask who I am
      Then the response soon is 401 Unauthorized

  @AUTHN-019
  Rule: A token for another audience is of no use at the API server, but that audience can have it checked

    Background:
      Given I ask for a $TOKEN of ServiceAccount "robot" with:
        """
        audiences: [vault]
        """

    Scenario: A token for another audience gets 401 at the API server
      When I present the token "$TOKEN"
      And I ask who I am
      Then the response is 401 Unauthorized

    Scenario: A review that names the token's audience accepts it
      When I create TokenReview "" with:
        """
        spec: {token: $TOKEN, audiences: [vault]}
        """
      Then the response is 201 with:
        | status.authenticated | true    |
        | status.audiences     | [vault] |

    Scenario: A review that does not name the token's audience rejects it
      When I create TokenReview "" with:
        """
        spec: {token: $TOKEN}
        """
      Then the response is 201 with:
        | status.authenticated | (absent)                                                                 |
        | status.error         | (contains) token audiences ["vault"] is invalid for the target audiences |

  @AUTHN-020
  Rule: A token lasts an hour unless another time is asked for, and at least ten minutes

    Scenario Outline: A token has the lifetime that was asked for, or an hour
      When I ask for a $TOKEN of ServiceAccount "robot" with:
        """
        <spec>
        """
      Then the claims of the $TOKEN have:
        | lifetime | <seconds> |

      Examples:
        | case         | spec                     | seconds |
        | by default   | {}                       | 3600    |
        | the shortest | {expirationSeconds: 600} | 600     |

    Scenario: A token of five minutes is refused
      When I ask for a $TOKEN of ServiceAccount "robot" with:
        """
        expirationSeconds: 300
        """
      Then the response is 422 Invalid, saying "may not specify a duration less than 10 minutes"

    @requires:keys
    Scenario Outline: A token outside its time gets 401
      Given I ask for a $TOKEN of ServiceAccount "robot"
      And the $TOKEN is signed again by the cluster's key, with:
        """
        <claims>
        """
      When I present the token "$TOKEN"
      And I ask who I am
      Then the response is 401 Unauthorized

      Examples:
        | case          | claims                             |
        | expired       | {iat: 1000, nbf: 1000, exp: 2000}  |
        | not valid yet | {nbf: 4000000000, exp: 4000003600} |

  @AUTHN-029
  Rule: A TokenReview tells whether a token is valid, and whose it is

    Scenario: A review of a valid token names its user
      Given I ask for a $TOKEN of ServiceAccount "robot"
      When I create TokenReview "" with:
        """
        spec: {token: $TOKEN}
        """
      Then the response is 201 with:
        | status.authenticated | true                                   |
        | status.user.username | system:serviceaccount:$NAMESPACE:robot |

    Scenario: A review of an invalid token is no HTTP error
      When I create TokenReview "" with:
        """
        spec: {token: nonsense}
        """
      Then the response is 201 with:
        | status | {user: {}, error: invalid bearer token} |

  @AUTHN-032
  Rule: A Secret of the token type is filled with a token that lasts as long as the Secret

    Background:
      Given Secret "key" exists with:
        """
        metadata: {annotations: {kubernetes.io/service-account.name: robot}}
        type: kubernetes.io/service-account-token
        """
      And Secret "key" soon has:
        | data.token     | (present) |
        | data.namespace | (present) |
        | data['ca.crt'] | (present) |
      And the $TOKEN is the one in Secret "key"

    Scenario: The token in a Secret has no expiry
      When I present the token "$TOKEN"
      And I ask who I am
      Then the response soon is 201 with:
        | status.userInfo.username | system:serviceaccount:$NAMESPACE:robot |
      And the claims of the $TOKEN have:
        | exp | (absent) |

    Scenario: The token in a Secret ends with that Secret
      When I delete Secret "key"
      And I present the token "$TOKEN"
      And I ask who I am
      Then the response soon is 401 Unauthorized

    Scenario: A token's Secret is deleted with its account
      When I delete ServiceAccount "robot"
      Then Secret "key" is soon gone
