@api
Feature: The edges of a request
  A path, a query or a header that is nearly right is refused, and the one beside it is served.

  @API-1100
  Rule: A path must name exactly what its method acts on

    Scenario: A method on the wrong kind of path gets 404 or 405
      Given ConfigMap "a" exists
      And Deployment "a" exists with:
        """
        spec: {replicas: 0}
        """
      Then these requests, one after another, get these answers:
        | request                                                           | type  | with                | answer | saying                                                                            |
        | GET /api/v1/namespaces/$NAMESPACE/configmaps/a                    |       |                     | 200    |                                                                                   |
        | GET /api/v1/configmaps/a                                          |       |                     | 404    | the server could not find the requested resource                                  |
        | GET /api/v1/namespaces/$NAMESPACE/nodes                           |       |                     | 404    |                                                                                   |
        | GET /api/v1/namespaces/$NAMESPACE/configmaps/a/status             |       |                     | 404    |                                                                                   |
        | GET /apis/apps/v1/namespaces/$NAMESPACE/deployments/a/status      |       |                     | 200    |                                                                                   |
        | GET /apis/apps/v1/namespaces/$NAMESPACE/deployments/a/status/more |       |                     | 404    |                                                                                   |
        | DELETE /apis/apps/v1/namespaces/$NAMESPACE/deployments/a/status   |       |                     | 405    | the server does not allow this method on the requested resource                   |
        | GET /api/v1/namespaces/$NAMESPACE/configmaps/a%25b                |       |                     | 400    | Name parameter invalid: "a%b": may not contain '%'                                |
        | POST /api/v1/namespaces/$NAMESPACE/configmaps/b                   |       | metadata: {name: b} | 405    |                                                                                   |
        | PUT /api/v1/namespaces/$NAMESPACE/configmaps                      |       | metadata: {name: a} | 405    |                                                                                   |
        | PATCH /api/v1/namespaces/$NAMESPACE/configmaps                    | merge | {}                  | 405    |                                                                                   |
        | POST /api/v1/configmaps?dryRun=All                                |       | metadata: {name: b} | 405    |                                                                                   |
        | PUT /api/v1/namespaces/$NAMESPACE/configmaps/a                    |       | metadata: {}        | 400    | the name of the object (a based on URL) was undeterminable: name must be provided |
        | GET /apis/$GROUP                                                  |       |                     | 404    | 404 page not found                                                                |
        | GET /openapi/v4                                                   |       |                     | 404    |                                                                                   |
        | GET /openapi/v3/apis/v1                                           |       |                     | 404    |                                                                                   |

  @API-1101
  Rule: The options of a list must be well formed, and must agree with each other

    Scenario: Lists and watches with options that cannot be followed are refused
      Given ConfigMap "a" exists
      And ConfigMap "b" exists
      And I list ConfigMaps using "limit=1"
      And I note the response's "metadata.continue" as $NEXT
      Then these requests, one after another, get these answers:
        | request        | using                                                                         | answer         | causes               | saying                                                                           |
        | GET ConfigMaps | limit=1x                                                                      | 400 BadRequest |                      | strconv.ParseInt: parsing "1x": invalid syntax                                   |
        | GET ConfigMaps | limit=x1                                                                      | 400 BadRequest |                      |                                                                                  |
        | GET ConfigMaps | timeout=soon                                                                  | 400 BadRequest |                      | invalid timeout specified in the request URL - time: invalid duration "soon"     |
        | GET ConfigMaps | watch=0                                                                       | 200            |                      |                                                                                  |
        | GET ConfigMaps | watch=False                                                                   | 200            |                      |                                                                                  |
        | GET ConfigMaps | continue=$NEXT                                                                | 200            |                      |                                                                                  |
        | GET ConfigMaps | continue=e30                                                                  | 400 BadRequest |                      | invalid continue token: continue key is not valid                                |
        | GET ConfigMaps | continue=$NEXT&resourceVersion=0                                              | 200            |                      |                                                                                  |
        | GET ConfigMaps | continue=$NEXT&resourceVersion=$VERSION                                       | 400 BadRequest |                      | specifying resource version is not allowed when using continue                   |
        | GET ConfigMaps | continue=$NEXT&resourceVersion=0&resourceVersionMatch=NotOlderThan            | 422 Invalid    | resourceVersionMatch | resourceVersionMatch is forbidden when continue is provided                      |
        | GET ConfigMaps | resourceVersion=0&resourceVersionMatch=NotOlderThan                           | 200            |                      |                                                                                  |
        | GET ConfigMaps | resourceVersion=0&resourceVersionMatch=Exact                                  | 422 Invalid    | resourceVersionMatch | resourceVersionMatch "exact" is forbidden for resourceVersion "0"                |
        | GET ConfigMaps | resourceVersion=0&resourceVersionMatch=Newest                                 | 422 Invalid    | resourceVersionMatch | supported values: "Exact", "NotOlderThan", ""                                    |
        | GET ConfigMaps | resourceVersionMatch=NotOlderThan                                             | 422 Invalid    | resourceVersionMatch | resourceVersionMatch is forbidden unless resourceVersion is provided             |
        | GET ConfigMaps | sendInitialEvents=true                                                        | 422 Invalid    | sendInitialEvents    | sendInitialEvents is forbidden for list                                          |
        | GET ConfigMaps | watch=true&timeoutSeconds=1&resourceVersionMatch=NotOlderThan                 | 422 Invalid    | resourceVersionMatch | resourceVersionMatch is forbidden for watch unless sendInitialEvents is provided |
        | GET ConfigMaps | watch=true&timeoutSeconds=1&sendInitialEvents=true                            | 422 Invalid    |                      | sendInitialEvents requires setting resourceVersionMatch to NotOlderThan          |
        | GET ConfigMaps | watch=true&timeoutSeconds=1&sendInitialEvents=true&resourceVersionMatch=Exact | 422 Invalid    |                      | supported values: "NotOlderThan"                                                 |

  @API-1102
  Rule: A read at a resourceVersion that the server has not reached gets 504, and a time to come back

    Scenario: A list from the future is refused, with a cause that a client can recognise
      Given ConfigMap "a" exists
      Then these requests, one after another, get these answers:
        | request           | using                           | answer      | returns                                                                                        | headers                     | saying                                                        |
        | GET ConfigMap "a" | resourceVersion=$VERSION        | 200         |                                                                                                |                             |                                                               |
        | GET ConfigMaps    | resourceVersion=999999999999999 | 504 Timeout | details.causes[*].reason: [ResourceVersionTooLarge]; details.retryAfterSeconds: (between) 1 60 | Retry-After: (between) 1 60 | Timeout: Too large resource version: 999999999999999, current |

    @detail @since:1.34
    Scenario: A resourceVersion that is no number is refused
      Given ConfigMap "a" exists
      Then these requests, one after another, get these answers:
        | request            | using              | with                             | answer | saying                                                                                          |
        | GET ConfigMaps     | resourceVersion=1x |                                  | 400    | invalid resource version: resourceVersion: Invalid value: "1x": strconv.ParseUint: parsing "1x" |
        | GET ConfigMaps     | resourceVersion=x1 |                                  | 400    |                                                                                                 |
        | GET ConfigMap "a"  | resourceVersion=x  |                                  | 500    | resourceVersion: Invalid value: "x": strconv.ParseUint: parsing "x": invalid syntax             |
        | PUT ConfigMap "a"  |                    | metadata: {resourceVersion: 1x}  | 500    | strconv.ParseUint: parsing "1x": invalid syntax                                                 |
        | PUT ConfigMap "a"  |                    | metadata: {resourceVersion: x1}  | 500    |                                                                                                 |
        | PUT ConfigMap "a"  |                    | metadata: {resourceVersion: "0"} | 200    |                                                                                                 |
        | POST ConfigMap "b" |                    | metadata: {resourceVersion: "7"} | 500    | resourceVersion should not be set on objects to be created                                      |
        | POST ConfigMap "b" | dryRun=All         | metadata: {resourceVersion: "7"} | 201    |                                                                                                 |
        | POST ConfigMap "b" |                    | metadata: {resourceVersion: "0"} | 201    |                                                                                                 |

  @API-1103
  Rule: A manager's name is printable and at most 128 bytes long, and by default is the client's own

    Scenario: Writes name their managers by the query or by the User-Agent
      Given $LONGEST stands for "é" repeated 64 times
      And $AGENT stands for "a" repeated 128 times
      Then these requests, one after another, get these answers:
        | request                                                          | using                             | header                             | with                | answer | causes          | returns                                     | saying                                           |
        | POST ConfigMap "a"                                               | dryRun=All&fieldManager=$LONGEST  |                                    | data: {a: b}        | 201    |                 | metadata.managedFields[0].manager: $LONGEST |                                                  |
        | POST ConfigMap "a"                                               | dryRun=All&fieldManager=a$LONGEST |                                    |                     | 422    | fieldManager    |                                             |                                                  |
        | POST /api/v1/namespaces/$NAMESPACE/configmaps?fieldManager=a%09b |                                   |                                    | metadata: {name: a} | 422    | fieldManager    |                                             | invalid character U+0009 (at position 1)         |
        | POST ConfigMap "a"                                               | dryRun=All&fieldValidation=strict |                                    |                     | 422    | fieldValidation |                                             | supported values: "", "Ignore", "Strict", "Warn" |
        | POST ConfigMap "a"                                               | dryRun=All&dryRun=Some            |                                    |                     | 422    | dryRun          |                                             |                                                  |
        | POST ConfigMap "a"                                               | dryRun=All                        | User-Agent: tool/1.0 (linux/amd64) | data: {a: b}        | 201    |                 | metadata.managedFields[0].manager: tool     |                                                  |
        | POST ConfigMap "a"                                               | dryRun=All                        | User-Agent: $AGENT-more            | data: {a: b}        | 201    |                 | metadata.managedFields[0].manager: $AGENT   |                                                  |

  @API-1104
  Rule: The options of a delete say in one way what becomes of the dependents, and a later delete can change that

    Scenario: Each delete replaces the collector's finalizer, and keeps the others
      Given ConfigMap "a" exists with:
        """
        metadata: {finalizers: [a.example/keep]}
        """
      And ConfigMap "b" exists with:
        """
        metadata: {finalizers: [foregroundDeletion, a.example/keep]}
        """
      Then these requests, one after another, get these answers:
        | request              | using                                          | with           | answer            | causes            | returns                                                   | saying                                                        |
        | DELETE ConfigMap "a" | propagationPolicy=Orphan&orphanDependents=true |                | 422               | propagationPolicy |                                                           | orphanDependents and deletionPropagation cannot be both set   |
        | DELETE ConfigMap "a" | propagationPolicy=orphan                       |                | 422               | propagationPolicy |                                                           | supported values: "Foreground", "Background", "Orphan", "nil" |
        | DELETE ConfigMap "a" |                                                | dryRun: [Some] | 422               | dryRun            |                                                           | supported values: "All"                                       |
        | DELETE ConfigMap "a" | dryRun=All&orphanDependents=true               |                | 200               |                   | metadata.finalizers: [a.example/keep, orphan]             |                                                               |
        | DELETE ConfigMap "b" | dryRun=All                                     |                | 200               |                   | metadata.finalizers: [foregroundDeletion, a.example/keep] |                                                               |
        | DELETE ConfigMap "b" | dryRun=All&propagationPolicy=Orphan            |                | 200               |                   | metadata.finalizers: [a.example/keep, orphan]             |                                                               |
        | DELETE ConfigMap "b" | dryRun=All&propagationPolicy=Background        |                | 200               |                   | metadata.finalizers: [a.example/keep]                     |                                                               |
        | DELETE ConfigMap "b" | dryRun=All&orphanDependents=false              |                | 202               |                   | metadata.finalizers: [a.example/keep]                     |                                                               |
        | DELETE ConfigMap "a" |                                                |                | 200               |                   | metadata.deletionGracePeriodSeconds: 0                    |                                                               |
        | POST ConfigMap "a"   |                                                |                | 409 AlreadyExists |                   |                                                           | object is being deleted:                                      |

  @API-1105
  Rule: The server completes and tidies the metadata of a new object

    @assumes:no-warnings
    Scenario: A long prefix is cut, a repeated owner is dropped, and what only the server sets is ignored
      Given $PREFIX stands for "a" repeated 58 times
      Then these requests, one after another, get these answers:
        | request                | using      | with                                                                                                                            | answer | returns                                                                    | headers                                                        |
        | POST Service "a"       | dryRun=All | {metadata: {name: null, generateName: $PREFIX-more-}, spec: {clusterIP: None}}                                                  | 201    | metadata.name: (starts with) $PREFIX; metadata.name: (lacks) -             |                                                                |
        | POST ConfigMap "a"     | dryRun=All | metadata: {generateName: b-, namespace: ""}                                                                                     | 201    | metadata.name: a; metadata.namespace: $NAMESPACE                           |                                                                |
        | POST ConfigMap "a"     | dryRun=All | metadata: {selfLink: /a, deletionGracePeriodSeconds: 5}                                                                         | 201    | metadata.selfLink: (absent); metadata.deletionGracePeriodSeconds: (absent) |                                                                |
        | POST ClusterRole "$ID" | dryRun=All | metadata: {namespace: $NAMESPACE}                                                                                               | 201    | metadata.namespace: (absent)                                               |                                                                |
        | POST ConfigMap "a"     | dryRun=All | metadata: {ownerReferences: [&b {apiVersion: v1, kind: Secret, name: b, uid: b}, *b]}                                           | 201    | metadata.ownerReferences[*].uid: [b]                                       | Warning: (contains) ownerReferences contains duplicate entries |
        | POST ConfigMap "a"     | dryRun=All | metadata: {ownerReferences: [{apiVersion: v1, kind: Secret, name: b, uid: b}, {apiVersion: v1, kind: Secret, name: c, uid: c}]} | 201    | metadata.ownerReferences[*].uid: [b, c]                                    | Warning: (absent)                                              |

  @API-1106
  Rule: A client chooses what a table's rows hold, and metadata alone comes as an object or a list to fit the request

    Scenario: Each view is served for the requests that it fits
      Given ConfigMap "a" exists with:
        """
        {metadata: {labels: {team: blue}}, data: {colour: red}}
        """
      And Deployment "a" exists with:
        """
        spec: {replicas: 0}
        """
      Then these requests, one after another, get these answers:
        | request                         | using                  | header                                                                   | answer            | returns                                                                                                                      | saying                                                                          |
        | GET ConfigMap "a"               | includeObject=Object   | Accept: application/json;as=Table;g=meta.k8s.io;v=v1                     | 200               | rows[0].object.data.colour: red                                                                                              |                                                                                 |
        | GET ConfigMap "a"               | includeObject=Metadata | Accept: application/json;as=Table;g=meta.k8s.io;v=v1                     | 200               | rows[0].object.kind: PartialObjectMetadata; metadata.resourceVersion: (present)                                              |                                                                                 |
        | GET ConfigMap "a"               | includeObject=None     | Accept: application/json;as=Table;g=meta.k8s.io;v=v1                     | 200               | rows[0].object: null                                                                                                         |                                                                                 |
        | GET ConfigMap "a"               | includeObject=All      | Accept: application/json;as=Table;g=meta.k8s.io;v=v1                     | 400               |                                                                                                                              | Unable to convert to Table as requested: includeObject: Invalid value: "All"    |
        | GET ConfigMap "a"               |                        | Accept: application/json;as=Table;g=meta.k8s.io;v=v1beta1                | 200               | apiVersion: meta.k8s.io/v1beta1                                                                                              |                                                                                 |
        | GET ConfigMap "a"               |                        | Accept: application/json;as=Table;g=meta.k8s.io;v=v10                    | 406               |                                                                                                                              | only the following media types are accepted: application/json, application/yaml |
        | GET ConfigMap "a"               |                        | Accept: application/json;as=Table;g=a.example;v=v1                       | 406               |                                                                                                                              |                                                                                 |
        | GET ConfigMap "a"               |                        | Accept: application/json;as=Chart;g=meta.k8s.io;v=v1                     | 406               |                                                                                                                              |                                                                                 |
        | GET ConfigMap "a"               |                        | Accept: application/json;as=Chart;g=meta.k8s.io;v=v1, application/json   | 200               | kind: ConfigMap                                                                                                              |                                                                                 |
        | GET ConfigMap "a"               |                        | Accept: application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1 | 406 NotAcceptable |                                                                                                                              | you requested PartialObjectMetadataList, but the requested object is not a list |
        | GET ConfigMaps                  |                        | Accept: application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1     | 406 NotAcceptable |                                                                                                                              | you requested PartialObjectMetadata, but the requested object is a list         |
        | GET ConfigMaps                  | labelSelector=team     | Accept: application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1 | 200               | kind: PartialObjectMetadataList; items[*].kind: [PartialObjectMetadata]; items[0].metadata.name: a                           |                                                                                 |
        | GET the scale of Deployment "a" |                        | Accept: application/json;as=Table;g=meta.k8s.io;v=v1                     | 200               | rows[0].cells[0]: a; rows[0].cells[1]: 0; rows[0].cells[2]: 0; columnDefinitions[*].type: [string, integer, integer, string] |                                                                                 |

  @API-1107
  Rule: The server answers in the format that the client likes best, and reads a body in the one that it names

    Scenario: Accept is followed by its weights, and a body must be an object of the path's type
      Given ConfigMap "a" exists
      Then these requests, one after another, get these answers:
        | request           | header                                                 | type                                | text                                                 | answer | headers                        | saying                                                                                                                                                      |
        | GET ConfigMap "a" | Accept: application/json;q=0.5, application/yaml       |                                     |                                                      | 200    | Content-Type: application/yaml |                                                                                                                                                             |
        | GET ConfigMap "a" | Accept: application/yaml;q=0.5, application/json;q=0.9 |                                     |                                                      | 200    | Content-Type: application/json |                                                                                                                                                             |
        | GET ConfigMap "a" | Accept: text/html, */*                                 |                                     |                                                      | 200    | Content-Type: application/json |                                                                                                                                                             |
        | GET ConfigMap "a" | Accept: */*, application/yaml                          |                                     |                                                      | 200    | Content-Type: application/yaml |                                                                                                                                                             |
        | PUT ConfigMap "a" |                                                        | Application/JSON; charset=utf-8     | {"metadata": {"name": "a"}}                          | 200    |                                |                                                                                                                                                             |
        | PUT ConfigMap "a" |                                                        | application/yaml                    | {"metadata": {name: a}}                              | 200    |                                |                                                                                                                                                             |
        | PUT ConfigMap "a" |                                                        | application/yaml                    | {metadata: [                                         | 400    |                                |                                                                                                                                                             |
        | PUT ConfigMap "a" |                                                        |                                     | []                                                   | 400    |                                | couldn't get version/kind; json parse error: json … struct { APIVersion string "json:\\"apiVersion,omitempty\\""; Kind string "json:\\"kind,omitempty\\"" } |
        | PUT ConfigMap "a" |                                                        |                                     | {"kind": 1, "metadata": {"name": "a"}}               | 400    |                                |                                                                                                                                                             |
        | PUT ConfigMap "a" |                                                        |                                     | {"apiVersion": "apps/v1", "metadata": {"name": "a"}} | 400    |                                | no kind "ConfigMap" is registered for version "apps/v1"                                                                                                     |
        | PUT ConfigMap "a" |                                                        | application/vnd.kubernetes.protobuf | {"metadata": {"name": "a"}}                          | 400    |                                | provided data does not appear to be a protobuf message, expected prefix [107 56 115 0]                                                                      |

  @API-1108
  Rule: A label selector can compare whole numbers, and a field selector's value can have escaped signs

    Scenario: Comparisons leave out the bound itself, and any label that is no number
      Given these objects exist:
        """
        {kind: Role, metadata: {name: one, labels: {size: "1"}}}
        ---
        {kind: Role, metadata: {name: ten, labels: {size: "10"}}}
        ---
        {kind: Role, metadata: {name: two, labels: {size: "2"}}}
        ---
        {kind: Role, metadata: {name: word, labels: {size: 2x}}}
        ---
        {kind: Role, metadata: {name: "x=y,z", labels: {size: ""}}}
        """
      Then these requests, one after another, get these answers:
        | request   | using                                                          | answer | returns                                | saying                                                                                 |
        | GET Roles | labelSelector=size>2                                           | 200    | items[*].metadata.name: [ten]          |                                                                                        |
        | GET Roles | labelSelector=size<2                                           | 200    | items[*].metadata.name: [one]          |                                                                                        |
        | GET Roles | labelSelector=size>1,size<10                                   | 200    | items[*].metadata.name: [two]          |                                                                                        |
        | GET Roles | labelSelector=weight<2                                         | 200    | items: []                              |                                                                                        |
        | GET Roles | labelSelector=size<x2                                          | 400    |                                        | values[0]: Invalid value: "x2": for 'Gt', 'Lt' operators, the value must be an integer |
        | GET Roles | labelSelector=size=                                            | 200    | items[*].metadata.name: ["x=y,z"]      |                                                                                        |
        | GET Roles | labelSelector=size=,!weight                                    | 200    | items[*].metadata.name: ["x=y,z"]      |                                                                                        |
        | GET Roles | labelSelector=size in (1,)                                     | 200    | items[*].metadata.name: [one, "x=y,z"] |                                                                                        |
        | GET Roles | labelSelector=size in 1                                        | 400    |                                        | unable to parse requirement: found '1' expected: '('                                   |
        | GET Roles | labelSelector=size=(                                           | 400    |                                        | unable to parse requirement: found '(', expected: identifier                           |
        | GET Roles | labelSelector=!=1                                              | 400    |                                        | found '!=', expected: !, identifier, or 'end of string'                                |
        | GET Roles | labelSelector=!                                                | 400    |                                        | unable to parse requirement: found '', expected: identifier                            |
        | GET Roles | labelSelector=!size=1                                          | 400    |                                        | found '=', expected: ',' or 'end of string'                                            |
        | GET Roles | fieldSelector=metadata.name==x\=y\,z                           | 200    | items[*].metadata.name: ["x=y,z"]      |                                                                                        |
        | GET Roles | fieldSelector=metadata.name=one,metadata.namespace=$NAMESPACE  | 200    | items[*].metadata.name: [one]          |                                                                                        |
        | GET Roles | fieldSelector=metadata.name=one,metadata.namespace!=$NAMESPACE | 200    | items: []                              |                                                                                        |

  @API-1109
  Rule: Times, numbers and bytes are read only in their own forms, and times come back in UTC

    Scenario: Values at the edges of their forms are read, and those beyond get 400
      Then these requests, one after another, get these answers:
        | request                | using      | with                                                   | answer | returns                                     | saying                                                                                              |
        | POST Lease "a"         | dryRun=All | spec: {renewTime: "2020-01-01T01:00:00.123456+01:00"}  | 201    | spec.renewTime: 2020-01-01T00:00:00.123456Z |                                                                                                     |
        | POST Lease "a"         | dryRun=All | spec: {renewTime: "2020-01-01T00:00:00.123Z"}          | 400    |                                             |                                                                                                     |
        | POST Lease "a"         | dryRun=All | spec: {renewTime: "2020-01-01T00:00:00Z"}              | 400    |                                             |                                                                                                     |
        | POST Lease "a"         | dryRun=All | spec: {renewTime: "2020-02-30T00:00:00.000000Z"}       | 400    |                                             |                                                                                                     |
        | POST Lease "a"         | dryRun=All | spec: {renewTime: "2020-01-01T00:00:00.000000Z later"} | 400    |                                             |                                                                                                     |
        | POST Lease "a"         | dryRun=All | spec: {renewTime: 2020}                                | 400    |                                             |                                                                                                     |
        | POST Lease "a"         | dryRun=All | spec: {leaseTransitions: 2147483647}                   | 201    | spec.leaseTransitions: 2147483647           |                                                                                                     |
        | POST Lease "a"         | dryRun=All | spec: {leaseTransitions: -2147483649}                  | 400    |                                             |                                                                                                     |
        | POST Lease "a"         | dryRun=All | spec: {leaseTransitions: true}                         | 400    |                                             |                                                                                                     |
        | POST Lease "a"         | dryRun=All | metadata: {generation: 1.5}                            | 400    |                                             | json: cannot unmarshal number 1.5 into Go struct field ObjectMeta.metadata.generation of type int64 |
        | POST Lease "a"         | dryRun=All | metadata: {generation: 1.0e+19}                        | 400    |                                             |                                                                                                     |
        | POST Lease "a"         | dryRun=All | metadata: {labels: [a]}                                | 400    |                                             |                                                                                                     |
        | POST Secret "a"        | dryRun=All | data: {a: "?Q=="}                                      | 400    |                                             |                                                                                                     |
        | POST Secret "a"        | dryRun=All | data: {a: "YW\\nJj"}                                   | 201    | data.a: YWJj                                |                                                                                                     |
        | POST ResourceQuota "a" | dryRun=All | spec: {hard: {cpu: 1.5, memory: " 1Gi "}}              | 201    | spec.hard: {cpu: 1500m, memory: 1Gi}        |                                                                                                     |
        | POST ResourceQuota "a" | dryRun=All | spec: {hard: {cpu: true}}                              | 400    |                                             |                                                                                                     |
        | POST Service "a"       | dryRun=All | spec: {ports: [{port: 80, targetPort: true}]}          | 400    |                                             | json: cannot unmarshal bool into Go struct field ServicePort.spec.ports.targetPort of type int32    |

  @API-1110 @detail
  Rule: The health checks and the version are served beside the API, and discovery is only read

    Scenario: A health check lists its parts on request, and each has a path
      Then these requests, one after another, get these answers:
        | request                                          | answer | returns                                                                                                                |
        | GET /livez                                       | 200    | text: ok                                                                                                               |
        | GET /readyz?verbose                              | 200    | text: (contains) [+]ping ok; text: (contains) readyz check passed                                                      |
        | GET /healthz/ping                                | 200    | text: ok                                                                                                               |
        | GET /healthz/pong                                | 404    |                                                                                                                        |
        | GET /version/more                                | 404    |                                                                                                                        |
        | POST /apis/apps/v1                               | 405    |                                                                                                                        |
        | GET /api/v1/componentstatuses                    | 200    | kind: ComponentStatusList; items[*].metadata.name: (contains) controller-manager; items[0].conditions[0].type: Healthy |
        | GET /api/v1/componentstatuses/controller-manager | 200    | metadata.name: controller-manager                                                                                      |

  @API-1111 @detail
  Rule: The older path with /watch/ in it still watches a collection or one object

    Scenario: A watch by path hears of what its path names
      Given Secret "a" exists
      And Secret "b" exists
      Then these requests, one after another, get these answers:
        | request                                           | using                                          | answer | returns                              |
        | GET /api/v1/watch/namespaces/$NAMESPACE/secrets/b | timeoutSeconds=1                               | 200    | type: ADDED; object.metadata.name: b |
        | GET /api/v1/watch/namespaces/$NAMESPACE/secrets   | timeoutSeconds=1&fieldSelector=metadata.name=a | 200    | type: ADDED; object.metadata.name: a |

  @API-1700 @detail
  Rule: A signing request's approval, and the status of an APIService or of a definition, cannot be had as a Table

    Scenario: A Table of each part is refused, and a client that also takes JSON gets the object
      Given I make a key and submit CertificateSigningRequest "$ID" for "/CN=$ID" to the signer "$GROUP/a"
      And the custom kind Widget is defined
      Then these requests, one after another, get these answers:
        | request                                                     | header                                                                | answer            | returns                         |
        | GET the status of CertificateSigningRequest "$ID"           | Accept: application/json;as=Table;g=meta.k8s.io;v=v1                  | 200               | kind: Table                     |
        | GET the approval of CertificateSigningRequest "$ID"         | Accept: application/json;as=Table;g=meta.k8s.io;v=v1                  | 406 NotAcceptable |                                 |
        | GET the approval of CertificateSigningRequest "$ID"         | Accept: application/json;as=Table;g=meta.k8s.io;v=v1,application/json | 200               | kind: CertificateSigningRequest |
        | GET APIService "v1.apps"                                    | Accept: application/json;as=Table;g=meta.k8s.io;v=v1                  | 200               | kind: Table                     |
        | GET the status of APIService "v1.apps"                      | Accept: application/json;as=Table;g=meta.k8s.io;v=v1                  | 406 NotAcceptable |                                 |
        | GET the status of APIService "v1.apps"                      | Accept: application/json;as=Table;g=meta.k8s.io;v=v1,application/json | 200               | kind: APIService                |
        | GET the status of CustomResourceDefinition "widgets.$GROUP" | Accept: application/json;as=Table;g=meta.k8s.io;v=v1                  | 406 NotAcceptable |                                 |
        | GET the status of CustomResourceDefinition "widgets.$GROUP" | Accept: application/json;as=Table;g=meta.k8s.io;v=v1,application/json | 200               | kind: CustomResourceDefinition  |

  @API-1701 @detail
  Rule: An Accept of application/* alone is enough for a custom resource, but not for a built-in one

    Scenario: A ConfigMap and a Widget are asked for in any application type
      Given ConfigMap "a" exists
      And the custom kind Widget is defined
      And Widget "a" exists
      Then these requests, one after another, get these answers:
        | request           | header                                 | answer            | headers                        |
        | GET ConfigMap "a" | Accept: application/*                  | 406 NotAcceptable |                                |
        | GET ConfigMaps    | Accept: application/*                  | 406 NotAcceptable |                                |
        | GET ConfigMap "a" | Accept: application/*,application/yaml | 200               | Content-Type: application/yaml |
        | GET Widget "a"    | Accept: application/*                  | 200               | Content-Type: application/json |

  @API-1702 @detail
  Rule: A JSON patch that leaves something other than an object is refused

    Scenario: A patch replaces the whole ConfigMap with a list
      Given ConfigMap "a" exists
      Then these requests, one after another, get these answers:
        | request             | type | text                                         | answer      |
        | PATCH ConfigMap "a" | JSON | [{"op": "replace", "path": "", "value": []}] | 422 Invalid |
      And ConfigMap "a" is unchanged

  @API-1709 @detail @since:1.33
  Rule: A pod's status can be had as a Table, and its ephemeralcontainers and resize cannot

    Scenario: A Table of each part of a pod is asked for
      Given Pod "a" exists
      Then these requests, one after another, get these answers:
        | request                                | header                                               | answer            |
        | GET the status of Pod "a"              | Accept: application/json;as=Table;g=meta.k8s.io;v=v1 | 200               |
        | GET the ephemeralcontainers of Pod "a" | Accept: application/json;as=Table;g=meta.k8s.io;v=v1 | 406 NotAcceptable |
        | GET the resize of Pod "a"              | Accept: application/json;as=Table;g=meta.k8s.io;v=v1 | 406 NotAcceptable |
