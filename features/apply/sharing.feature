@apply
Feature: Applying to lists and maps that are shared
  A list or a map that merges can hold the entries of several writers.

  @APL-910
  Rule: When a map turns atomic, whoever owned one of its entries owns all of it

    Scenario: A second manager can share a map, and conflicts once it is atomic
      Given the custom kind Widget is defined with:
        """
        spec: {properties: {map: {type: object, additionalProperties: {type: string}}}}
        """
      And "ann" applies Widget "a" with:
        """
        spec: {map: {a: x}}
        """
      And "bob" applies Widget "a" using "dryRun=All" with:
        """
        spec: {map: {b: x}}
        """
      When I redefine the custom kind Widget with:
        """
        spec: {properties: {map: {type: object, additionalProperties: {type: string}, x-kubernetes-map-type: atomic}}}
        """
      And "bob" applies Widget "a" using "dryRun=All" with:
        """
        spec: {map: {b: x}}
        """
      Then the response soon is 409 Conflict for these causes:
        | field     |
        | .spec.map |

  @APL-911 @subject:client @client-requires:commands
  Rule: Client-side apply adds, drops and orders the texts of a list that merges, and keeps those of others

    Scenario: Finalizers are dropped and ordered by apply, beside one that somebody else has added
      Given the client reaches the cluster through a recording proxy
      And the client applies ConfigMap "a" with:
        """
        metadata: {finalizers: [a.example/a, a.example/b, a.example/c]}
        """
      And I send ConfigMap "a" this JSON patch:
        """
        [{op: add, path: /metadata/finalizers/-, value: a.example/foreign}]
        """
      When the client applies ConfigMap "a" with:
        """
        metadata: {finalizers: [a.example/a, a.example/c, a.example/d]}
        """
      Then ConfigMap "a" has:
        | metadata.finalizers | (in any order) [a.example/a, a.example/c, a.example/d, a.example/foreign] |
      And the last of the client's write requests has:
        | body.metadata.finalizers | [a.example/d] |
      When the client applies ConfigMap "a" with:
        """
        metadata: {finalizers: [a.example/d, a.example/c, a.example/a]}
        """
      Then ConfigMap "a" has:
        | metadata.finalizers[?(@!="a.example/foreign")] | [a.example/d, a.example/c, a.example/a] |
      And the last of the client's write requests has:
        | body.metadata.finalizers | (absent) |

  @APL-970 @detail
  Rule: Whoever creates a namespace does not own the status that it gets by default

    Scenario: A new namespace is Active, and its creator owns only metadata
      When I create Namespace "a-$ID" using "dryRun=All&fieldManager=ann"
      Then the response is 201 with:
        | status.phase                                     | Active    |
        | metadata.managedFields[*].manager                | [ann]     |
        | metadata.managedFields[0].fieldsV1['f:metadata'] | (present) |
        | metadata.managedFields[0].fieldsV1['f:status']   | (absent)  |

  @APL-971 @detail
  Rule: An applier owns the fields of a custom object's declared struct, and not the struct itself

    Scenario: One field of a Widget's spec is applied
      Given the custom kind Widget is defined with:
        """
        versions:
          - name: v1
            schema:
              type: object
              properties: {spec: {type: object, properties: {size: {type: integer}}}}
        """
      When "ann" applies Widget "a" with:
        """
        spec: {size: 3}
        """
      Then Widget "a" has:
        | metadata.managedFields[0].fieldsV1['f:spec'] | {"f:size": {}} |
