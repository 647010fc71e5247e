@api @disruptive @exclusive:all
Feature: Aggregation, as any cluster shows it
  While an APIService is unavailable, no namespace finishes its deletion. So these scenarios run alone, and remove it at once.

  @API-1140 @requires:callbacks
  Rule: On any cluster an APIService puts another server's resources into discovery, and hands requests to it

    Scenario: An extension server's kind is discovered and used, and goes with its APIService
      Given an extension server for the kind Gadget is behind Service "api", at $PORT with the authority $CA_BUNDLE
      And APIService "v1.$GROUP" exists with:
        """
        spec:
          group: $GROUP
          version: v1
          groupPriorityMinimum: 2000
          versionPriority: 200
          caBundle: $CA_BUNDLE
          service: {namespace: $NAMESPACE, name: api, port: $PORT}
        """
      And APIService "v1.$GROUP" soon has the condition Available
      And RoleBinding "boss" gives ClusterRole "cluster-admin" to User "$ID"
      And I am the user "$ID" in the groups "dev"
      When I list Gadgets
      Then the response soon is 200
      And these requests, one after another, get these answers:
        | request          | answer | returns                                                            |
        | POST Gadget "a"  | 201    | metadata.name: a                                                   |
        | GET Gadget "b"   | 404    |                                                                    |
        | GET /apis/$GROUP | 200    | kind: APIGroup; versions: [{groupVersion: $GROUP/v1, version: v1}] |
      And the calls to the extension server include:
        | method | user | groups                        | authorization |
        | POST   | $ID  | [dev, "system:authenticated"] | (absent)      |
      When my requests carry the header "Accept: application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"
      And I send GET "/apis"
      Then the response soon is 200 OK with:
        | items[?(@.metadata.name=="$GROUP")].versions[*].resources[*].scope             | [Namespaced]                       |
        | items[?(@.metadata.name=="$GROUP")].versions[*].resources[*].singularResource  | [gadget]                           |
        | items[?(@.metadata.name=="$GROUP")].versions[*].resources[*].responseKind.kind | [Gadget]                           |
        | items[?(@.metadata.name=="$GROUP")].versions[*].resources[*].verbs[*]          | [create, delete, get, list, watch] |
      When I am the administrator
      And I delete APIService "v1.$GROUP"
      And I send GET "/apis/$GROUP/v1"
      Then the response soon is 404

  @API-1141
  Rule: On any cluster an APIService without its Service is unavailable, and a group's versions go by their priority

    Scenario: Three unavailable versions are listed by priority, and then by their names
      Given these objects exist:
        """
        kind: APIService
        metadata: {name: v1.$GROUP, labels: {life: $ID}}
        spec: {group: $GROUP, version: v1, groupPriorityMinimum: 2000, versionPriority: 100, service: {namespace: $NAMESPACE, name: none}}
        ---
        kind: APIService
        metadata: {name: v1beta1.$GROUP, labels: {life: $ID}}
        spec: {group: $GROUP, version: v1beta1, groupPriorityMinimum: 2000, versionPriority: 200, service: {namespace: $NAMESPACE, name: none}}
        ---
        kind: APIService
        metadata: {name: v2.$GROUP, labels: {life: $ID}}
        spec: {group: $GROUP, version: v2, groupPriorityMinimum: 2000, versionPriority: 100, service: {namespace: $NAMESPACE, name: none}}
        """
      Then APIService "v1.$GROUP" soon has:
        | status.conditions[?(@.type=="Available")].reason | [ServiceNotFound] |
      When I send GET "/apis/$GROUP/v1"
      Then the response soon is 503, saying "service unavailable"
      When I send GET "/apis/$GROUP"
      Then the response soon is 200 with:
        | versions[*].version | [v1beta1, v2, v1] |
      When I delete all APIServices using "labelSelector=life=$ID"
      And I send GET "/apis/$GROUP"
      Then the response soon is 404

  @API-1530
  Rule: On any cluster an APIService says what its Service lacks, and its version is listed as stale meanwhile

    Scenario: The reason follows the Service as it gets a port and slices without a ready address for that port
      Given APIService "v1.$GROUP" exists with:
        """
        spec: {group: $GROUP, version: v1, groupPriorityMinimum: 2000, versionPriority: 200, service: {namespace: $NAMESPACE, name: api}}
        """
      And APIService "v1.$GROUP" soon has:
        | status.conditions[*].reason | [ServiceNotFound] |
      When I create Service "api" with:
        """
        spec: {ports: [{name: web, port: 80}]}
        """
      Then APIService "v1.$GROUP" soon has:
        | status.conditions[*].reason | [ServicePortError] |
      When I send Service "api" this merge patch:
        """
        spec: {ports: [{name: web, port: 80}, {name: tls, port: 443}]}
        """
      Then APIService "v1.$GROUP" soon has:
        | status.conditions[*].reason | [EndpointsNotFound] |
      When these objects exist:
        """
        kind: EndpointSlice
        metadata: {name: other-port, labels: {kubernetes.io/service-name: api}}
        addressType: IPv4
        ports: [{name: web, port: 80}]
        endpoints: [{addresses: [192.0.2.7], conditions: {ready: true}}]
        ---
        kind: EndpointSlice
        metadata: {name: unready, labels: {kubernetes.io/service-name: api}}
        addressType: IPv4
        ports: [{name: tls, port: 443}]
        endpoints: [{addresses: [192.0.2.7], conditions: {ready: false}}]
        ---
        kind: Endpoints
        metadata: {name: api}
        """
      Then APIService "v1.$GROUP" soon has:
        | status.conditions[*].reason | [MissingEndpoints] |
      And APIService "v1.$GROUP" still has:
        | status.conditions[*].status | ["False"]          |
        | status.conditions[*].reason | [MissingEndpoints] |
      When my requests carry the header "Accept: application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"
      And I send GET "/apis"
      Then the response soon is 200 with:
        | items[?(@.metadata.name=="$GROUP")].versions[*].freshness | [Stale] |

  @API-1531 @requires:callbacks
  Rule: On any cluster an extension server is watched through the API server, for as long as it is trusted and answers for the version

    Scenario: A watch passes through, an unknown version is unavailable, and a server that is not trusted gets nothing
      Given an extension server for the kind Gadget is behind Service "api", at $PORT with the authority $CA_BUNDLE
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
      And I list Gadgets
      And the response soon is 200
      When I watch Gadgets
      And I create Gadget "a"
      Then the watch delivers:
        | type  | name |
        | ADDED | a    |
      And APIService "v2.$GROUP" soon has:
        | status.conditions[*].reason | [FailedDiscoveryCheck] |
      When I send APIService "v1.$GROUP" this merge patch:
        """
        spec: {caBundle: null}
        """
      And I list Gadgets
      Then the response soon is 503, saying "error trying to reach service"
      When I send APIService "v1.$GROUP" this merge patch:
        """
        spec: {insecureSkipTLSVerify: true}
        """
      And I list Gadgets
      Then the response soon is 200
      When I delete Service "api"
      Then APIService "v1.$GROUP" soon has:
        | status.conditions[*].reason | [ServiceNotFound] |

  @API-1532 @slow @assumes:working-aggregation
  Rule: On any cluster an unavailable APIService holds up the deletion of a namespace

    Scenario: A namespace is emptied, and goes only after the APIService
      Given Secret "a" exists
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
