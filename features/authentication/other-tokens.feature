@authentication @requires:component-flags
Feature: Tokens from a file, from an identity provider, and for joining nodes
  Each of these methods is off until a flag turns it on.

  @AUTHN-010
  Rule: --token-auth-file lists tokens with their users

    Background:
      Given the API server's file "tokens.csv" holds:
        """
        first-secret,alice,1001,"dev,qa"
        second-secret,bob,1002
        """
      And the API server runs with "--token-auth-file=tokens.csv"

    Scenario Outline: A token in the token file authenticates as its user
      Given I present the token "<token>"
      When I ask who I am
      Then the response is 201 with:
        | status.userInfo | <user> |

      Examples:
        | case           | token         | user                                                                      |
        | with groups    | first-secret  | {username: alice, uid: "1001", groups: [dev, qa, "system:authenticated"]} |
        | without groups | second-secret | {username: bob, uid: "1002", groups: ["system:authenticated"]}            |

    Scenario: The start of a listed token gets 401
      Given I present the token "first"
      When I ask who I am
      Then the response is 401 Unauthorized

  @AUTHN-011
  Rule: The file of --token-auth-file is read once, when the server starts

    Scenario: A change to the token file has no effect on a running server
      Given the API server's file "tokens.csv" holds:
        """
        old-secret,alice,1001
        """
      And an API server that nothing else uses runs with "--token-auth-file=tokens.csv"
      When the API server's file "tokens.csv" holds:
        """
        new-secret,alice,1001
        """
      And I present the token "new-secret"
      And I ask who I am
      Then the response is 401 Unauthorized
      When I present the token "old-secret"
      And I ask who I am
      Then the response is 201
      When the API server restarts
      And I ask who I am
      Then the response is 401 Unauthorized

  @AUTHN-021 @requires:callbacks
  Rule: A JWT from the configured OIDC issuer authenticates

    Background:
      Given an OIDC issuer at $ISSUER, whose authority is in the API server's file "issuer.crt"
      And the issuer makes a $TOKEN with:
        """
        {aud: kube, sub: u1, nick: jane, teams: [dev, qa]}
        """

    Scenario Outline: An OIDC token's claims give the user and the groups
      Given the API server runs with "--oidc-issuer-url=$ISSUER --oidc-client-id=kube --oidc-ca-file=issuer.crt <flags>"
      When I present the token "$TOKEN"
      And I ask who I am
      Then the response soon is 201 with:
        | status.userInfo.username | <user>   |
        | status.userInfo.groups   | <groups> |

      Examples:
        | case          | flags                                                  | user       | groups                            |
        | by default    | --oidc-groups-claim=teams                              | $ISSUER#u1 | [dev, qa, "system:authenticated"] |
        | another claim | --oidc-username-claim=nick --oidc-username-prefix=sso: | sso:jane   | ["system:authenticated"]          |

  @AUTHN-022 @myth @requires:callbacks
  Rule: The API server checks OIDC tokens itself, with keys that it has fetched once
    Myth: The API server asks the issuer about each token.
    The issuer never sees one.

    Scenario: Two OIDC tokens are checked with one fetch of the keys
      Given an OIDC issuer at $ISSUER, whose authority is in the API server's file "issuer.crt"
      And the API server runs with "--oidc-issuer-url=$ISSUER --oidc-client-id=kube --oidc-ca-file=issuer.crt"
      And the issuer makes a $TOKEN with:
        """
        {aud: kube, sub: u1}
        """
      And I present the token "$TOKEN"
      And I ask who I am
      And the response soon is 201
      When the issuer makes a $TOKEN with:
        """
        {aud: kube, sub: u2}
        """
      And I present the token "$TOKEN"
      And I ask who I am
      Then the calls to the issuer are, in order:
        | path                              | authorization |
        | /.well-known/openid-configuration | (absent)      |
        | /keys                             | (absent)      |

  @AUTHN-023 @requires:callbacks
  Rule: An OIDC token needs the right signature, issuer and audience, and must be in date

    Scenario: Four bad OIDC tokens are refused after a good one
      Given an OIDC issuer at $ISSUER, whose authority is in the API server's file "issuer.crt"
      And the API server runs with "--oidc-issuer-url=$ISSUER --oidc-client-id=kube --oidc-ca-file=issuer.crt"
      And the issuer makes a $TOKEN with:
        """
        {aud: [kube, other], sub: u1}
        """
      And I present the token "$TOKEN"
      And I ask who I am
      And the response soon is 201
      When the $TOKEN is signed with another key
      And I present the token "$TOKEN"
      And I ask who I am
      Then the response is 401 Unauthorized
      When the issuer makes a $TOKEN with:
        """
        {aud: kube, sub: u1, iss: "https://elsewhere.example"}
        """
      And I present the token "$TOKEN"
      And I ask who I am
      Then the response is 401 Unauthorized
      When the issuer makes a $TOKEN with:
        """
        {aud: other, sub: u1}
        """
      And I present the token "$TOKEN"
      And I ask who I am
      Then the response is 401 Unauthorized
      When the issuer makes a $TOKEN with:
        """
        {aud: kube, sub: u1, exp: 1000}
        """
      And I present the token "$TOKEN"
      And I ask who I am
      Then the response is 401 Unauthorized

  @AUTHN-030
  Rule: A bootstrap token is a Secret in kube-system

    Background:
      Given the API server runs with "--enable-bootstrap-token-auth"

    Scenario: A bootstrap token with its Secret authenticates
      Given Secret "bootstrap-token-abcdef" in namespace "kube-system" exists with:
        """
        type: bootstrap.kubernetes.io/token
        stringData: {token-id: abcdef, token-secret: 0123456789abcdef, usage-bootstrap-authentication: "true"}
        """
      When I present the token "abcdef.0123456789abcdef"
      And I ask who I am
      Then the response soon is 201 with:
        | status.userInfo | {username: "system:bootstrap:abcdef", groups: ["system:bootstrappers", "system:authenticated"]} |

    Scenario Outline: A bootstrap token whose Secret does not vouch for it gets 401
      Given Secret "bootstrap-token-<id>" in namespace "kube-system" exists with:
        """
        type: bootstrap.kubernetes.io/token
        stringData: {token-id: <id>, token-secret: <secret>, usage-bootstrap-authentication: "<usable>", expiration: "<until>"}
        """
      When I present the token "<id>.0123456789abcdef"
      And I ask who I am
      Then the response is 401 Unauthorized

      Examples:
        | case           | id     | secret           | usable | until                |
        | another secret | aaaaaa | fedcba9876543210 | true   | 2100-01-01T00:00:00Z |
        | another usage  | bbbbbb | 0123456789abcdef | false  | 2100-01-01T00:00:00Z |
        | expired        | cccccc | 0123456789abcdef | true   | 2020-01-01T00:00:00Z |
