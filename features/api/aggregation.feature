@api
Feature: APIs that another server serves
  An APIService hands one version of a group to the server behind a Service. A broken one keeps every namespace from
  going, so a scenario that makes one has an API server to itself.

  @API-230 @requires:component-flags @requires:callbacks
  Rule: Requests for an available APIService go to its server, which is told who the caller is

    Background:
      Given a cluster of its own, with no nodes and no scheduler
      And an extension server for the kind Gadget is behind Service "api", at $PORT with the authority $CA_BUNDLE
      And APIService "v1.$GROUP" exists with:
        """
        metadata: {labels: {life: $ID}}
        spec:
          group: $GROUP
          version: v1
          groupPriorityMinimum: 2000
          versionPriority: 200
          caBundle: $CA_BUNDLE
          service: {namespace: $NAMESPACE, name: api, port: $PORT}
        """
      And APIService "v1.$GROUP" soon has:
        | status.conditions[?(@.type=="Available")].status | ["True"] |
        | status.conditions[?(@.type=="Available")].reason | [Passed] |
      And I list Gadgets
      And the response soon is 200

    Scenario: An object is created, listed, watched and deleted on an extension server
      Given I watch Gadgets
      When I create Gadget "a"
      Then the response is 201 Created with:
        | apiVersion    | $GROUP/v1 |
        | kind          | Gadget    |
        | metadata.name | a         |
      When I list Gadgets
      Then the response lists "a"
      When I delete Gadget "a"
      Then there are no Gadgets
      And Gadget "a" does not exist
      And the watch delivers:
        | type    | name |
        | ADDED   | a    |
        | DELETED | a    |

    Scenario: An extension server's resources are in discovery
      When I send GET "/apis"
      Then the response soon is 200 OK with:
        | groups[?(@.name=="$GROUP")].preferredVersion.version | [v1] |
      When I send GET "/apis/$GROUP/v1"
      Then the response is 200 OK with:
        | resources[*].name | [gadgets] |
      When my requests carry the header "Accept: application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"
      And I send GET "/apis"
      Then the response soon is 200 OK with:
        | items[?(@.metadata.name=="$GROUP")].versions[*].freshness             | [Current] |
        | items[?(@.metadata.name=="$GROUP")].versions[*].resources[*].resource | [gadgets] |

    Scenario: An extension server is told the authorized caller, and gets no token
      Given ServiceAccount "robot" exists
      And Role "reader" has these rules:
        | verbs | apiGroups | resources |
        | list  | $GROUP    | gadgets   |
      And RoleBinding "reader" gives Role "reader" to ServiceAccount "robot"
      And I ask for a $TOKEN of ServiceAccount "robot"
      And I present the token "$TOKEN"
      And my requests carry the header "X-Remote-Group: system:masters"
      When I list Gadgets using "limit=7"
      Then the response soon is 200
      And the calls to the extension server include:
        | url                 | user                                   | groups                 | authorization |
        | (contains) ?limit=7 | system:serviceaccount:$NAMESPACE:robot | (lacks) system:masters | (absent)      |
      When I create Gadget "a"
      Then the response is 403 Forbidden
      And there are no Gadgets

    Scenario: An extension server with a certificate of another authority gets no request
      When I send APIService "v1.$GROUP" this merge patch:
        """
        spec: {caBundle: null}
        """
      And I list Gadgets
      Then the response soon is 503

    Scenario: An APIService takes every verb, and its API goes with it
      When I send APIService "v1.$GROUP" this merge patch:
        """
        spec: {versionPriority: 400}
        """
      And I read APIService "v1.$GROUP" and put it back with:
        """
        metadata: {labels: {updated: $ID}}
        """
      And I list APIServices using "labelSelector=updated=$ID"
      Then the response is 200 OK with:
        | items[*].spec.versionPriority | [400] |
      When I watch APIServices using "labelSelector=life=$ID"
      And I read the status of APIService "v1.$GROUP" and put it back with:
        """
        status: {conditions: [{type: Checked, status: "True", reason: Updated}]}
        """
      And I send the status of APIService "v1.$GROUP" this merge patch:
        """
        status: {conditions: [{type: Checked, status: "True", reason: Patched}]}
        """
      Then the status of APIService "v1.$GROUP" soon has:
        | status.conditions[*].reason | (in any order) [Patched, Passed] |
      When I delete all APIServices using "labelSelector=life=$ID"
      Then the events of watch 1 soon include, in order:
        | type     | status.conditions[*].reason |
        | MODIFIED | (contains) Updated          |
        | MODIFIED | (contains) Patched          |
        | DELETED  |                             |
      When I list Gadgets
      Then the response soon is 404

  @API-231 @requires:component-flags
  Rule: An APIService whose Service leads nowhere is unavailable and says why, and its group is listed as stale

    Scenario Outline: An unavailable APIService says what is missing
      Given a cluster of its own, with no nodes and no scheduler
      And Service "empty" exists
      And Service "unready" exists
      And EndpointSlice "unready" exists with:
        """
        metadata: {labels: {kubernetes.io/service-name: unready}}
        addressType: IPv4
        ports: [{name: "", port: 80}]
        """
      And Endpoints "unready" exists
      When I create APIService "v1.$GROUP" with:
        """
        spec:
          group: $GROUP
          version: v1
          groupPriorityMinimum: 2000
          versionPriority: 200
          service: {namespace: $NAMESPACE, name: <service>, port: <port>}
        """
      Then APIService "v1.$GROUP" soon has:
        | status.conditions[?(@.type=="Available")].status | ["False"]  |
        | status.conditions[?(@.type=="Available")].reason | [<reason>] |
      And the conditions of APIService "v1.$GROUP" are:
        | type      | message              |
        | Available | (contains) <message> |
      When I send GET "/apis/$GROUP/v1"
      Then the response soon is 503
      When my requests carry the header "Accept: application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"
      And I send GET "/apis"
      Then the response soon is 200 OK with:
        | items[?(@.metadata.name=="$GROUP")].versions[*].freshness | [Stale] |

      Examples:
        | case          | service | port | reason            | message                                     |
        | the Service   | none    | 80   | ServiceNotFound   | service/none in "$NAMESPACE" is not present |
        | the port      | empty   | 443  | ServicePortError  | is not listening on port 443                |
        | the endpoints | empty   | 80   | EndpointsNotFound | cannot find endpoint                        |
        | an address    | unready | 80   | MissingEndpoints  | have no addresses with port name ""         |

  @API-232 @requires:component-flags @requires:callbacks
  Rule: An APIService is available only while its server answers for its version

    Background:
      Given a cluster of its own, with no nodes and no scheduler
      And an extension server for the kind Gadget is behind Service "api", at $PORT with the authority $CA_BUNDLE
      And these objects exist:
        """
        kind: APIService
        metadata: {name: v1.$GROUP}
        spec: {group: $GROUP, version: v1, groupPriorityMinimum: 2000, versionPriority: 200, caBundle: $CA_BUNDLE, service: {namespace: $NAMESPACE, name: api, port: $PORT}}
        ---
        kind: APIService
        metadata: {name: v2.$GROUP}
        spec: {group: $GROUP, version: v2, groupPriorityMinimum: 2000, versionPriority: 100, caBundle: $CA_BUNDLE, service: {namespace: $NAMESPACE, name: api, port: $PORT}}
        """

    Scenario: An APIService for a version that its server does not know is unavailable
      Then APIService "v2.$GROUP" soon has:
        | status.conditions[*].reason | [FailedDiscoveryCheck] |

    Scenario: An APIService becomes unavailable when its Service is deleted
      Given APIService "v1.$GROUP" soon has:
        | status.conditions[*].reason | [Passed] |
      When I delete Service "api"
      Then APIService "v1.$GROUP" soon has:
        | status.conditions[*].reason | [ServiceNotFound] |

  @API-233
  Rule: Each version that the API server serves itself has a local APIService

    Scenario: A built-in version has a local APIService
      Then APIService "v1.apps" soon has:
        | spec.service                | (absent) |
        | status.conditions[*].reason | [Local]  |

    Scenario: A custom kind's version has a local APIService while it is defined
      Given the custom kind Widget is defined
      Then APIService "v1.$GROUP" soon has:
        | spec.service                | (absent) |
        | status.conditions[*].reason | [Local]  |
      When I delete CustomResourceDefinition "widgets.$GROUP"
      Then APIService "v1.$GROUP" is soon gone

  @API-234 @requires:component-flags @slow
  Rule: A namespace does not finish its deletion while an APIService is unavailable

    Scenario: A namespace stays terminating until the unavailable APIService is deleted
      Given an API server that nothing else uses
      And the controller manager starts
      And Secret "a" exists
      And APIService "v1.$GROUP" exists with:
        """
        spec: {group: $GROUP, version: v1, groupPriorityMinimum: 2000, versionPriority: 200, service: {namespace: $NAMESPACE, name: none}}
        """
      And APIService "v1.$GROUP" soon has:
        | status.conditions[*].reason | [ServiceNotFound] |
      When I delete Namespace "$NAMESPACE"
      Then Namespace "$NAMESPACE" soon has:
        | status.conditions[?(@.status=="True")].type | [NamespaceDeletionDiscoveryFailure] |
      And Secret "a" does not exist
      When I delete APIService "v1.$GROUP"
      Then Namespace "$NAMESPACE" is soon gone
