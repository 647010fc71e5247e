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
      Then the response soon is 503
      When I send GET "/apis/$GROUP"
      Then the response soon is 200 with:
        | versions[*].version | [v1beta1, v2, v1] |
      When I delete all APIServices using "labelSelector=life=$ID"
      And I send GET "/apis/$GROUP"
      Then the response soon is 404
