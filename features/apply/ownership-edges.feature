@apply
Feature: The edges of ownership
  What an apply owns, removes and disputes where a value is empty, a schema changes or a version goes.

  @APL-920 @detail
  Rule: An apply may give an amount as a number or a text, and cannot give a count as a truth

    Scenario: A quota takes amounts of both forms, and a Lease no truth for a count
      Then these requests, one after another, get these answers:
        | request                 | using                       | type  | with                                | answer | returns                            | saying                                    |
        | PATCH ResourceQuota "a" | fieldManager=ann&dryRun=All | apply | spec: {hard: {cpu: 1, memory: 1Gi}} | 201    | spec.hard: {cpu: "1", memory: 1Gi} |                                           |
        | PATCH Lease "a"         | fieldManager=ann&dryRun=All | apply | spec: {leaseTransitions: true}      | 500    |                                    | expected numeric (int or float), got bool |

  @APL-921
  Rule: Once a list has turned atomic, whoever owned one of its items owns all of it

    Scenario: An apply of another item conflicts after the list's type has changed
      Given the custom kind Widget is defined with:
        """
        spec:
          properties: {names: {type: array, items: {type: string}, x-kubernetes-list-type: set}}
        """
      And "ann" applies Widget "a" with:
        """
        spec: {names: [a]}
        """
      And these requests, one after another, get these answers:
        | request          | using                       | type  | with               | answer | causes |
        | PATCH Widget "a" | fieldManager=bob&dryRun=All | apply | spec: {names: [b]} | 200    |        |
      When I send CustomResourceDefinition "widgets.$GROUP" this JSON patch:
        """
        - {op: replace, path: /spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/names/x-kubernetes-list-type, value: atomic}
        - {op: add, path: /spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/size, value: {type: integer, default: 1}}
        """
      And Widget "a" soon has:
        | spec | {names: [a], size: 1} |
      Then these requests, one after another, get these answers:
        | request          | using                       | type  | with               | answer       | causes      |
        | PATCH Widget "a" | fieldManager=bob&dryRun=All | apply | spec: {names: [b]} | 409 Conflict | .spec.names |

  @APL-922 @detail
  Rule: The record of a manager in a version that does not exist is dropped

    Scenario: Of two records that a patch brings, only the one in a known version is kept
      Given ConfigMap "a" exists with:
        """
        data: {a: b, c: d}
        """
      When I send ConfigMap "a" this merge patch:
        """
        metadata:
          managedFields:
            - {manager: ann, operation: Update, apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {"f:data": {"f:a": {}}}}
            - {manager: bob, operation: Update, apiVersion: v9, fieldsType: FieldsV1, fieldsV1: {"f:data": {"f:c": {}}}}
        """
      Then the response is 200 OK with:
        | metadata.managedFields[*].manager | [ann] |

  @APL-923 @detail
  Rule: A server-side apply as kubectl keeps the last-applied annotation true, and trusts it only for its own version

    Scenario: The annotation excuses a conflict only if it is of the applied version, and is then rewritten
      Given these objects exist:
        """
        {kind: ConfigMap, metadata: {name: a, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"ConfigMap","data":{"a":"b"}}'}}, data: {a: b}}
        ---
        {kind: ConfigMap, metadata: {name: b, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v2","kind":"ConfigMap","data":{"a":"b"}}'}}, data: {a: b}}
        ---
        {kind: ConfigMap, metadata: {name: c, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"ConfigMap","data":{"a":"z"}}'}}, data: {a: b}}
        """
      Then these requests, one after another, get these answers:
        | request             | using                | type  | with          | answer | returns                                                                                     |
        | PATCH ConfigMap "b" | fieldManager=kubectl | apply | data: {a: c}  | 409    |                                                                                             |
        | PATCH ConfigMap "c" | fieldManager=kubectl | apply | data: {a: c}  | 409    |                                                                                             |
        | PATCH ConfigMap "a" | fieldManager=ann     | apply | data: {a: c}  | 409    |                                                                                             |
        | PATCH ConfigMap "a" | fieldManager=kubectl | apply | data: {a: <c} | 200    | metadata.annotations["kubectl.kubernetes.io/last-applied-configuration"]: (contains) u003cc |

  @APL-924 @detail
  Rule: Nobody owns an object's type or the metadata that the server sets

    Scenario: An apply that repeats the server's metadata owns only its data
      Given ConfigMap "a" exists
      When "ann" applies ConfigMap "a" with:
        """
        metadata: {namespace: $NAMESPACE, uid: $UID, resourceVersion: "$VERSION", generation: 0, selfLink: "", creationTimestamp: null}
        data: {a: b}
        """
      Then the response is 200 OK with:
        | metadata.managedFields[?(@.manager=="ann")].fieldsV1 | [{"f:data": {"f:a": {}}}] |
