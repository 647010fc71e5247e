@authentication
Feature: What a token is bound to, and when it is good
  A token can be bound to a Pod, a Secret or a Node, and is good only while that object is there.

  @AUTHN-900
  Rule: A token is issued only for an account that exists, bound only to an object that exists and fits

    Scenario: Requests for tokens and for reviews are refused for what they lack
      Given ServiceAccount "robot" exists
      And Pod "web" exists
      Then these requests, one after another, get these answers:
        | request                                                    | with                                                                 | answer | saying                                                  |
        | POST the token of ServiceAccount "none"                    | spec: {}                                                             | 404    |                                                         |
        | POST the token of ServiceAccount "default"                 | spec: {boundObjectRef: {apiVersion: v1, kind: Pod, name: web}}       | 201    |                                                         |
        | POST the token of ServiceAccount "robot"                   | spec: {boundObjectRef: {apiVersion: v1, kind: Pod, name: web}}       | 400    |                                                         |
        | POST the token of ServiceAccount "robot"                   | spec: {boundObjectRef: {apiVersion: v1, kind: Secret, name: web}}    | 404    |                                                         |
        | POST the token of ServiceAccount "robot"                   | spec: {boundObjectRef: {apiVersion: v1, kind: Node, name: $ID}}      | 404    |                                                         |
        | POST the token of ServiceAccount "robot"                   | spec: {boundObjectRef: {apiVersion: v1, kind: ConfigMap, name: web}} | 400    | cannot bind token to object of type /v1, Kind=ConfigMap |
        | POST /apis/authentication.k8s.io/v1/tokenreviews           | spec: {}                                                             | 400    | token is required for TokenReview in authentication     |
        | POST /apis/authorization.k8s.io/v1/selfsubjectrulesreviews | spec: {}                                                             | 400    | no namespace on request                                 |

  @AUTHN-901 @disruptive
  Rule: A token that is bound to a Node names it, and ends with it

    @slow
    Scenario: A Node's token stops working when the Node is deleted
      Given Node "$ID" exists
      And I ask for a $TOKEN of ServiceAccount "default" with:
        """
        boundObjectRef: {apiVersion: v1, kind: Node, name: $ID}
        """
      And I take note of Node "$ID"
      Then these requests, one after another, get these answers:
        | request                                          | with                  | answer | returns                                                                                                                                |
        | POST /apis/authentication.k8s.io/v1/tokenreviews | spec: {token: $TOKEN} | 201    | status.user.extra['authentication.kubernetes.io/node-name']: [$ID]; status.user.extra['authentication.kubernetes.io/node-uid']: [$UID] |
      When I delete Node "$ID"
      And I present the token "$TOKEN"
      And I ask who I am
      Then the response soon is 401

  @AUTHN-902 @slow
  Rule: A token outlives the start of its object's deletion by a minute, and no longer

    Scenario: A finalizer keeps a deleted Secret, and does not keep its token good
      Given Secret "anchor" exists with:
        """
        metadata: {finalizers: [a.example/keep]}
        """
      And I ask for a $TOKEN of ServiceAccount "default" with:
        """
        boundObjectRef: {apiVersion: v1, kind: Secret, name: anchor}
        """
      When I delete Secret "anchor"
      And I present the token "$TOKEN"
      And 30 seconds pass
      And I ask who I am
      Then the response is 201
      When 30 seconds pass
      And I ask who I am
      Then the response soon is 401

  @AUTHN-903 @requires:component-flags
  Rule: A bootstrap token needs a Secret of its type and its id, whose extra groups are those of bootstrappers

    Scenario: Of tokens whose Secrets differ in one point, only the sound one authenticates
      Given the API server runs with "--enable-bootstrap-token-auth"
      And these objects exist:
        """
        kind: List
        items:
          - kind: Secret
            metadata: {name: bootstrap-token-opaque, namespace: kube-system}
            stringData: {token-id: opaque, token-secret: 0123456789abcdef, usage-bootstrap-authentication: "true"}
          - kind: Secret
            type: bootstrap.kubernetes.io/token
            metadata: {name: bootstrap-token-astray, namespace: kube-system}
            stringData: {token-id: abcdef, token-secret: 0123456789abcdef, usage-bootstrap-authentication: "true"}
          - kind: Secret
            type: bootstrap.kubernetes.io/token
            metadata: {name: bootstrap-token-greedy, namespace: kube-system}
            stringData: {token-id: greedy, token-secret: 0123456789abcdef, usage-bootstrap-authentication: "true", auth-extra-groups: "system:bootstrappers:a,admins"}
          - kind: Secret
            type: bootstrap.kubernetes.io/token
            metadata: {name: bootstrap-token-sound1, namespace: kube-system}
            stringData:
              token-id: sound1
              token-secret: 0123456789abcdef
              usage-bootstrap-authentication: "true"
              expiration: "2100-01-01T00:00:00Z"
              auth-extra-groups: system:bootstrappers:west,system:bootstrappers:east
        """
      When I present the token "sound1.0123456789abcdef"
      And I ask who I am
      Then the response soon is 201 with:
        | status.userInfo.groups | ["system:bootstrappers", "system:bootstrappers:east", "system:bootstrappers:west", "system:authenticated"] |
      When I am the administrator
      Then these requests, one after another, get these answers:
        | request                                          | with                                                       | answer | returns                        |
        | POST /apis/authentication.k8s.io/v1/tokenreviews | spec: {token: opaque.0123456789abcdef}                     | 201    | status.user.username: (absent) |
        | POST /apis/authentication.k8s.io/v1/tokenreviews | spec: {token: astray.0123456789abcdef}                     | 201    | status.user.username: (absent) |
        | POST /apis/authentication.k8s.io/v1/tokenreviews | spec: {token: greedy.0123456789abcdef}                     | 201    | status.user.username: (absent) |
        | POST /apis/authentication.k8s.io/v1/tokenreviews | spec: {token: sound1.0123456789abcdef0}                    | 201    | status.user.username: (absent) |
        | POST /apis/authentication.k8s.io/v1/tokenreviews | spec: {token: asound1.0123456789abcdef}                    | 201    | status.user.username: (absent) |
        | POST /apis/authentication.k8s.io/v1/tokenreviews | spec: {token: sound1.0123456789abcdef, audiences: [other]} | 201    | status.user.username: (absent) |

  @AUTHN-904 @requires:component-flags @requires:callbacks
  Rule: An OIDC user who is named by email gets no prefix, and the address must not be marked as unverified

    Scenario: A token counts with an address, and not with an unverified one or none
      Given an OIDC issuer at $ISSUER, whose authority is in the API server's file "issuer.crt"
      And the API server runs with "--oidc-issuer-url=$ISSUER --oidc-client-id=kube --oidc-ca-file=issuer.crt --oidc-username-claim=email --oidc-groups-claim=team --oidc-groups-prefix=sso:"
      And the issuer makes a $TOKEN with:
        """
        {aud: kube, sub: u1, email: jane@a.example, team: dev}
        """
      When I present the token "$TOKEN"
      And I ask who I am
      Then the response soon is 201 with:
        | status.userInfo.username | jane@a.example                      |
        | status.userInfo.groups   | ["sso:dev", "system:authenticated"] |
      When the issuer makes a $TOKEN with:
        """
        {aud: kube, sub: u1, email: jane@a.example, email_verified: false}
        """
      And I present the token "$TOKEN"
      And I ask who I am
      Then the response is 401
      When the issuer makes a $TOKEN with:
        """
        {aud: kube, sub: u1}
        """
      And I present the token "$TOKEN"
      And I ask who I am
      Then the response is 401

  @AUTHN-905 @requires:component-flags
  Rule: --api-audiences names the audiences that a token gets by default, and one of which it must have

    Scenario: A token for either of the server's audiences authenticates, and one for another does not
      Given the API server runs with "--api-audiences=one,two"
      And ServiceAccount "robot" exists
      Then these requests, one after another, get these answers:
        | request                                  | with     | answer | returns                    |
        | POST the token of ServiceAccount "robot" | spec: {} | 201    | spec.audiences: [one, two] |
      When I ask for a $TOKEN of ServiceAccount "robot" with:
        """
        audiences: [two]
        """
      And I present the token "$TOKEN"
      And I ask who I am
      Then the response is 201
      When I am the administrator
      And I ask for a $TOKEN of ServiceAccount "robot" with:
        """
        audiences: [three]
        """
      And I present the token "$TOKEN"
      And I ask who I am
      Then the response is 401
