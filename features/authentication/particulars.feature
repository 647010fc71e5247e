@authentication
Feature: The particulars of tokens and of the flags for them
  What a request for a token returns, and how files and flags are read.

  @AUTHN-940
  Rule: The answer to a request for a token names the account, and repeats the request with its defaults

    Scenario: A request without a lifetime gets an hour, and one for ten minutes is granted
      Given ServiceAccount "robot" exists
      And Secret "anchor" exists
      Then these requests, one after another, get these answers:
        | request                                  | with                                                                             | answer       | returns                                                                                                                                                                                                        | saying                                                                         |
        | POST the token of ServiceAccount "robot" | spec: {audiences: []}                                                            | 201          | kind: TokenRequest; apiVersion: authentication.k8s.io/v1; metadata.name: robot; metadata.namespace: $NAMESPACE; spec.expirationSeconds: 3600; spec.audiences: (present); status.expirationTimestamp: (present) |                                                                                |
        | POST the token of ServiceAccount "robot" | spec: {audiences: [a], expirationSeconds: 600}                                   | 201          | spec.expirationSeconds: 600; spec.audiences: [a]                                                                                                                                                               |                                                                                |
        | POST the token of ServiceAccount "robot" | spec: {boundObjectRef: {apiVersion: v1, kind: Secret, name: anchor, uid: $UID}}  | 201          | spec.boundObjectRef.name: anchor                                                                                                                                                                               |                                                                                |
        | POST the token of ServiceAccount "robot" | spec: {boundObjectRef: {apiVersion: v1, kind: Secret, name: anchor, uid: other}} | 409 Conflict | details.name: anchor                                                                                                                                                                                           | the UID in the bound object reference (other) does not match the UID in record |
        | POST the token of ServiceAccount "robot" | spec: {boundObjectRef: {apiVersion: v1, kind: Secret, name: none}}               | 404 NotFound | details: {name: none, kind: secrets}                                                                                                                                                                           |                                                                                |

  @AUTHN-941
  Rule: The issuer's documents have their own media types, and may be cached

    Scenario: The configuration and the keys are fetched
      Then these requests, one after another, get these answers:
        | request                               | answer | headers                                                                               |
        | GET /.well-known/openid-configuration | 200    | Content-Type: application/json; Cache-Control: (starts with) public, max-age=         |
        | GET /openid/v1/jwks                   | 200    | Content-Type: application/jwk-set+json; Cache-Control: (starts with) public, max-age= |
      When I send GET "/.well-known/openid-configuration"
      Then the response is 200 with:
        | subject_types_supported | [public] |
      When I send GET "/openid/v1/jwks"
      Then the response is 200 with:
        | keys[0].use | sig       |
        | keys[0].kid | (present) |
        | keys[0].alg | (present) |

  @AUTHN-942 @requires:component-flags
  Rule: The file of --token-auth-file is read as CSV

    Scenario: Quoted cells are unquoted, and a line without a token is passed over
      Given the API server's file "tokens.csv" holds:
        """
        "a,secret","Ann ""A"" Lee",1,dev

        ,nobody,2
        b-secret,bob,3
        """
      And the API server runs with "--token-auth-file=tokens.csv"
      Then these requests, one after another, get these answers:
        | request                                          | with                      | answer | returns                                                                              |
        | POST /apis/authentication.k8s.io/v1/tokenreviews | spec: {token: "a,secret"} | 201    | status.user.username: Ann "A" Lee; status.user.groups: [dev, "system:authenticated"] |
        | POST /apis/authentication.k8s.io/v1/tokenreviews | spec: {token: b-secret}   | 201    | status.user.uid: "3"; status.audiences: (present)                                    |
        | POST /apis/authentication.k8s.io/v1/tokenreviews | spec: {token: c-secret}   | 201    | status.authenticated: (absent); status.error: (present)                              |

  @AUTHN-943 @requires:component-flags @requires:callbacks
  Rule: With the prefix "-", an OIDC user's name is the claim alone

    Scenario: A token's subject is its user's name
      Given an OIDC issuer at $ISSUER, whose authority is in the API server's file "issuer.crt"
      And the API server runs with "--oidc-issuer-url=$ISSUER --oidc-client-id=kube --oidc-ca-file=issuer.crt --oidc-username-prefix=- --oidc-groups-claim=teams --oidc-signing-algs=ES256,RS256"
      And the issuer makes a $TOKEN with:
        """
        {aud: kube, sub: u1}
        """
      When I present the token "$TOKEN"
      And I ask who I am
      Then the response soon is 201 with:
        | status.userInfo.username | u1                       |
        | status.userInfo.groups   | ["system:authenticated"] |

  @AUTHN-944 @requires:component-flags
  Rule: The server refuses to start with a flag whose value is malformed, or whose companion is missing

    Scenario Outline: One flag keeps the server from starting
      When I start an API server with "<flag>"
      Then it refuses to start, saying "<message>"

      Examples:
        | case                             | flag                         | message                    |
        | a duration                       | --request-timeout=soon       | --request-timeout          |
        | a number                         | --max-requests-inflight=1x   | --max-requests-inflight    |
        | an OIDC client without an issuer | --oidc-client-id=kube        | must be specified together |
        | the mode Webhook without a file  | --authorization-mode=Webhook | config file not passed     |
