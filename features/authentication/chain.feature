@authentication
Feature: Who is asking
  Before anything else, the API server works out a user name and groups from the request's credentials.
  It keeps no list of users. It tries each method that it was started with, and the first that succeeds decides.

  @AUTHN-001
  Rule: Bad credentials get 401, before any other part of the server sees the request

    Scenario Outline: A token that nobody issued gets 401
      Given I present the token "nonsense"
      When I send GET "<path>"
      Then the response is 401 Unauthorized, saying "Unauthorized"
      And the response has these headers:
        | X-Kubernetes-PF-FlowSchema-UID | (absent) |
        | WWW-Authenticate               | (absent) |

      Examples:
        | case                       | path               |
        | a resource                 | /api/v1/namespaces |
        | a path that does not exist | /nowhere           |

  @AUTHN-008
  Rule: Every authenticated user is in the group system:authenticated

    @requires:keys
    Scenario: A certificate that names no group is in system:authenticated
      Given I present a certificate for "/CN=jane"
      When I ask who I am
      Then the response is 201 with:
        | status.userInfo.groups | ["system:authenticated"] |

    Scenario: A token's user is in system:authenticated
      Given I ask for a $TOKEN of ServiceAccount "default"
      And I present the token "$TOKEN"
      When I ask who I am
      Then the response is 201 with:
        | status.userInfo.groups | (contains) system:authenticated |

  @AUTHN-009
  Rule: A token counts only in the Authorization header, after the word Bearer

    Background:
      Given I ask for a $TOKEN of ServiceAccount "default"
      And my requests carry no credentials

    Scenario Outline: The scheme of the Authorization header decides whether a token counts
      Given my requests carry the header "Authorization: <scheme> $TOKEN"
      When I list Secrets
      Then the response is 403 Forbidden, saying "<user>"

      Examples:
        | case          | scheme | user                                     |
        | as usual      | Bearer | system:serviceaccount:$NAMESPACE:default |
        | in lower case | bearer | system:serviceaccount:$NAMESPACE:default |

      @assumes:anonymous-access
      Examples:
        | case           | scheme | user             |
        | another scheme | Basic  | system:anonymous |

    @assumes:anonymous-access
    Scenario: A token in the query is ignored
      When I list Secrets using "access_token=$TOKEN"
      Then the response is 403 Forbidden, saying "system:anonymous"

  @AUTHN-024 @assumes:anonymous-access
  Rule: A request without credentials goes on as system:anonymous

    Scenario: A request without credentials reaches authorization
      Given my requests carry no credentials
      When I list Secrets
      Then the response is 403 Forbidden, saying 'User "system:anonymous" cannot list'

    @disruptive
    Scenario: A binding to system:unauthenticated admits anonymous requests
      Given Role "reader" has these rules:
        | verbs | resources |
        | list  | secrets   |
      And RoleBinding "anybody" gives Role "reader" to Group "system:unauthenticated"
      And my requests carry no credentials
      When I list Secrets
      Then the response soon is 200

  @AUTHN-025 @assumes:anonymous-access
  Rule: By default, anonymous requests may read the health checks and the version

    Scenario: Anonymous requests reach only the paths that are open to all
      Given my requests carry no credentials
      Then these reads and dry runs soon get these answers:
        | verb | object      | answer |
        | get  | /healthz    | 200    |
        | get  | /livez      | 200    |
        | get  | /readyz     | 200    |
        | get  | /version    | 200    |
        | get  | /api        | 403    |
        | get  | /apis       | 403    |
        | get  | /openapi/v3 | 403    |
        | get  | /metrics    | 403    |
        | list | Namespaces  | 403    |

  @AUTHN-026 @requires:component-flags
  Rule: --anonymous-auth=false turns requests without credentials away

    Scenario: Without anonymous access even the health checks need credentials
      Given the API server runs with "--anonymous-auth=false"
      And my requests carry no credentials
      Then these reads and dry runs soon get these answers:
        | verb | object     | answer |
        | get  | /healthz   | 401    |
        | get  | /version   | 401    |
        | list | Namespaces | 401    |

  @AUTHN-027 @myth @assumes:anonymous-access
  Rule: Failed credentials do not fall back to anonymous access
    Myth: A request that fails every method of authentication is then tried as anonymous.
    It gets 401.

    Scenario: A bad token gets 401 on a path that is open to all
      Given my requests carry no credentials
      When I send GET "/version"
      Then the response is 200
      When I present the token "nonsense"
      And I send GET "/version"
      Then the response is 401 Unauthorized

  @AUTHN-028 @detail @requires:keys
  Rule: A certificate is tried before a token, and the first method to succeed decides

    Background:
      Given I ask for a $TOKEN of ServiceAccount "default"

    Scenario Outline: A valid certificate wins over a token
      Given I present a certificate for "/CN=jane"
      And I present the token "<token>"
      When I ask who I am
      Then the response is 201 with:
        | status.userInfo.username | jane |

      Examples:
        | case                  | token    |
        | over a valid token    | $TOKEN   |
        | over an invalid token | nonsense |

    Scenario: A valid token makes up for an invalid certificate
      Given I present a certificate for "/CN=jane" that has expired
      And I present the token "$TOKEN"
      When I ask who I am
      Then the response is 201 with:
        | status.userInfo.username | system:serviceaccount:$NAMESPACE:default |

  @AUTHN-031
  Rule: A user with the verb impersonate can act as another

    Scenario: An administrator impersonates a user with groups
      Given I am the user "jane" in the groups "dev, qa"
      When I ask who I am
      Then the response is 201 with:
        | status.userInfo.username | jane                              |
        | status.userInfo.groups   | [dev, qa, "system:authenticated"] |

    Scenario: An impersonated service account has its groups
      Given I am the user "system:serviceaccount:shop:robot"
      When I ask who I am
      Then the response is 201 with:
        | status.userInfo.groups | ["system:serviceaccounts", "system:serviceaccounts:shop", "system:authenticated"] |

    Scenario: Impersonation without the permission is forbidden
      Given I ask for a $TOKEN of ServiceAccount "default"
      And I present the token "$TOKEN"
      And my requests carry the header "Impersonate-User: jane"
      When I ask who I am
      Then the response is 403 Forbidden, saying "cannot impersonate"

    Scenario: The permission to impersonate a user does not cover a group
      Given ClusterRole "$ID" has these rules:
        | verbs       | resources | resourceNames |
        | impersonate | users     | jane          |
      And ClusterRoleBinding "$ID" gives ClusterRole "$ID" to ServiceAccount "default"
      And I ask for a $TOKEN of ServiceAccount "default"
      And I present the token "$TOKEN"
      And my requests carry the header "Impersonate-User: jane"
      When I ask who I am
      Then the response soon is 201
      When my requests carry the header "Impersonate-Group: system:masters"
      And I ask who I am
      Then the response is 403 Forbidden, saying "cannot impersonate"
