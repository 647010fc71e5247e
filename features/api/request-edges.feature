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
        | request                                                           | type  | with                | answer |
        | GET /api/v1/namespaces/$NAMESPACE/configmaps/a                    |       |                     | 200    |
        | GET /api/v1/configmaps/a                                          |       |                     | 404    |
        | GET /api/v1/namespaces/$NAMESPACE/nodes                           |       |                     | 404    |
        | GET /api/v1/namespaces/$NAMESPACE/configmaps/a/status             |       |                     | 404    |
        | GET /apis/apps/v1/namespaces/$NAMESPACE/deployments/a/status      |       |                     | 200    |
        | GET /apis/apps/v1/namespaces/$NAMESPACE/deployments/a/status/more |       |                     | 404    |
        | DELETE /apis/apps/v1/namespaces/$NAMESPACE/deployments/a/status   |       |                     | 405    |
        | GET /api/v1/namespaces/$NAMESPACE/configmaps/a%25b                |       |                     | 400    |
        | POST /api/v1/namespaces/$NAMESPACE/configmaps/b                   |       | metadata: {name: b} | 405    |
        | PUT /api/v1/namespaces/$NAMESPACE/configmaps                      |       | metadata: {name: a} | 405    |
        | PATCH /api/v1/namespaces/$NAMESPACE/configmaps                    | merge | {}                  | 405    |
        | POST /api/v1/configmaps?dryRun=All                                |       | metadata: {name: b} | 405    |
        | PUT /api/v1/namespaces/$NAMESPACE/configmaps/a                    |       | metadata: {}        | 400    |
        | GET /apis/$GROUP                                                  |       |                     | 404    |
        | GET /openapi/v4                                                   |       |                     | 404    |
        | GET /openapi/v3/apis/v1                                           |       |                     | 404    |

  @API-1101
  Rule: The options of a list must be well formed, and must agree with each other

    Scenario: Lists and watches with options that cannot be followed are refused
      Given ConfigMap "a" exists
      And ConfigMap "b" exists
      And I list ConfigMaps using "limit=1"
      And I note the response's "metadata.continue" as $NEXT
      Then these requests, one after another, get these answers:
        | request        | using                                                                         | answer         | causes               |
        | GET ConfigMaps | limit=1x                                                                      | 400 BadRequest |                      |
        | GET ConfigMaps | limit=x1                                                                      | 400 BadRequest |                      |
        | GET ConfigMaps | timeout=soon                                                                  | 400 BadRequest |                      |
        | GET ConfigMaps | watch=0                                                                       | 200            |                      |
        | GET ConfigMaps | watch=False                                                                   | 200            |                      |
        | GET ConfigMaps | continue=$NEXT                                                                | 200            |                      |
        | GET ConfigMaps | continue=e30                                                                  | 400 BadRequest |                      |
        | GET ConfigMaps | continue=$NEXT&resourceVersion=0                                              | 200            |                      |
        | GET ConfigMaps | continue=$NEXT&resourceVersion=$VERSION                                       | 400 BadRequest |                      |
        | GET ConfigMaps | continue=$NEXT&resourceVersion=0&resourceVersionMatch=NotOlderThan            | 422 Invalid    | resourceVersionMatch |
        | GET ConfigMaps | resourceVersion=0&resourceVersionMatch=NotOlderThan                           | 200            |                      |
        | GET ConfigMaps | resourceVersion=0&resourceVersionMatch=Exact                                  | 422 Invalid    | resourceVersionMatch |
        | GET ConfigMaps | resourceVersion=0&resourceVersionMatch=Newest                                 | 422 Invalid    | resourceVersionMatch |
        | GET ConfigMaps | resourceVersionMatch=NotOlderThan                                             | 422 Invalid    | resourceVersionMatch |
        | GET ConfigMaps | sendInitialEvents=true                                                        | 422 Invalid    | sendInitialEvents    |
        | GET ConfigMaps | watch=true&timeoutSeconds=1&resourceVersionMatch=NotOlderThan                 | 422 Invalid    | resourceVersionMatch |
        | GET ConfigMaps | watch=true&timeoutSeconds=1&sendInitialEvents=true                            | 422 Invalid    |                      |
        | GET ConfigMaps | watch=true&timeoutSeconds=1&sendInitialEvents=true&resourceVersionMatch=Exact | 422 Invalid    |                      |

  @API-1102
  Rule: A read at a resourceVersion that the server has not reached gets 504, and a time to come back

    Scenario: A list from the future is refused, with a cause that a client can recognise
      Given ConfigMap "a" exists
      Then these requests, one after another, get these answers:
        | request           | using                           | answer      | returns                                                                                        | headers                     |
        | GET ConfigMap "a" | resourceVersion=$VERSION        | 200         |                                                                                                |                             |
        | GET ConfigMaps    | resourceVersion=999999999999999 | 504 Timeout | details.causes[*].reason: [ResourceVersionTooLarge]; details.retryAfterSeconds: (between) 1 60 | Retry-After: (between) 1 60 |

    @detail @since:1.34
    Scenario: A resourceVersion that is no number is refused
      Given ConfigMap "a" exists
      Then these requests, one after another, get these answers:
        | request            | using              | with                             | answer |
        | GET ConfigMaps     | resourceVersion=1x |                                  | 400    |
        | GET ConfigMaps     | resourceVersion=x1 |                                  | 400    |
        | GET ConfigMap "a"  | resourceVersion=x  |                                  | 500    |
        | PUT ConfigMap "a"  |                    | metadata: {resourceVersion: 1x}  | 500    |
        | PUT ConfigMap "a"  |                    | metadata: {resourceVersion: x1}  | 500    |
        | PUT ConfigMap "a"  |                    | metadata: {resourceVersion: "0"} | 200    |
        | POST ConfigMap "b" |                    | metadata: {resourceVersion: "7"} | 500    |
        | POST ConfigMap "b" | dryRun=All         | metadata: {resourceVersion: "7"} | 201    |
        | POST ConfigMap "b" |                    | metadata: {resourceVersion: "0"} | 201    |

  @API-1103
  Rule: A manager's name is printable and at most 128 bytes long, and by default is the client's own

    Scenario: Writes name their managers by the query or by the User-Agent
      Given $LONGEST stands for "é" repeated 64 times
      And $AGENT stands for "a" repeated 128 times
      Then these requests, one after another, get these answers:
        | request                                                          | using                             | header                             | with                | answer | causes          | returns                                     |
        | POST ConfigMap "a"                                               | dryRun=All&fieldManager=$LONGEST  |                                    | data: {a: b}        | 201    |                 | metadata.managedFields[0].manager: $LONGEST |
        | POST ConfigMap "a"                                               | dryRun=All&fieldManager=a$LONGEST |                                    |                     | 422    | fieldManager    |                                             |
        | POST /api/v1/namespaces/$NAMESPACE/configmaps?fieldManager=a%09b |                                   |                                    | metadata: {name: a} | 422    | fieldManager    |                                             |
        | POST ConfigMap "a"                                               | dryRun=All&fieldValidation=strict |                                    |                     | 422    | fieldValidation |                                             |
        | POST ConfigMap "a"                                               | dryRun=All&dryRun=Some            |                                    |                     | 422    | dryRun          |                                             |
        | POST ConfigMap "a"                                               | dryRun=All                        | User-Agent: tool/1.0 (linux/amd64) | data: {a: b}        | 201    |                 | metadata.managedFields[0].manager: tool     |
        | POST ConfigMap "a"                                               | dryRun=All                        | User-Agent: $AGENT-more            | data: {a: b}        | 201    |                 | metadata.managedFields[0].manager: $AGENT   |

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
        | request              | using                                          | with           | answer            | causes            | returns                                                   |
        | DELETE ConfigMap "a" | propagationPolicy=Orphan&orphanDependents=true |                | 422               | propagationPolicy |                                                           |
        | DELETE ConfigMap "a" | propagationPolicy=orphan                       |                | 422               | propagationPolicy |                                                           |
        | DELETE ConfigMap "a" |                                                | dryRun: [Some] | 422               | dryRun            |                                                           |
        | DELETE ConfigMap "a" | dryRun=All&orphanDependents=true               |                | 200               |                   | metadata.finalizers: [a.example/keep, orphan]             |
        | DELETE ConfigMap "b" | dryRun=All                                     |                | 200               |                   | metadata.finalizers: [foregroundDeletion, a.example/keep] |
        | DELETE ConfigMap "b" | dryRun=All&propagationPolicy=Orphan            |                | 200               |                   | metadata.finalizers: [a.example/keep, orphan]             |
        | DELETE ConfigMap "b" | dryRun=All&propagationPolicy=Background        |                | 200               |                   | metadata.finalizers: [a.example/keep]                     |
        | DELETE ConfigMap "b" | dryRun=All&orphanDependents=false              |                | 202               |                   | metadata.finalizers: [a.example/keep]                     |
        | DELETE ConfigMap "a" |                                                |                | 200               |                   | metadata.deletionGracePeriodSeconds: 0                    |
        | POST ConfigMap "a"   |                                                |                | 409 AlreadyExists |                   |                                                           |

  @API-1105
  Rule: The server completes and tidies the metadata of a new object

    @assumes:no-warnings
    Scenario: A long prefix is cut, a repeated owner is dropped, and what only the server sets is ignored
      Given $PREFIX stands for "a" repeated 58 times
      Then these requests, one after another, get these answers:
        | request                | using      | with                                                                                                                            | answer | returns                                                                    | headers            |
        | POST Service "a"       | dryRun=All | {metadata: {name: null, generateName: $PREFIX-more-}, spec: {clusterIP: None}}                                                  | 201    | metadata.name: (starts with) $PREFIX; metadata.name: (lacks) -             |                    |
        | POST ConfigMap "a"     | dryRun=All | metadata: {generateName: b-, namespace: ""}                                                                                     | 201    | metadata.name: a; metadata.namespace: $NAMESPACE                           |                    |
        | POST ConfigMap "a"     | dryRun=All | metadata: {selfLink: /a, deletionGracePeriodSeconds: 5}                                                                         | 201    | metadata.selfLink: (absent); metadata.deletionGracePeriodSeconds: (absent) |                    |
        | POST ClusterRole "$ID" | dryRun=All | metadata: {namespace: $NAMESPACE}                                                                                               | 201    | metadata.namespace: (absent)                                               |                    |
        | POST ConfigMap "a"     | dryRun=All | metadata: {ownerReferences: [&b {apiVersion: v1, kind: Secret, name: b, uid: b}, *b]}                                           | 201    | metadata.ownerReferences[*].uid: [b]                                       | Warning: (present) |
        | POST ConfigMap "a"     | dryRun=All | metadata: {ownerReferences: [{apiVersion: v1, kind: Secret, name: b, uid: b}, {apiVersion: v1, kind: Secret, name: c, uid: c}]} | 201    | metadata.ownerReferences[*].uid: [b, c]                                    | Warning: (absent)  |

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
        | request                         | using                  | header                                                                   | answer            | returns                                                                                            |
        | GET ConfigMap "a"               | includeObject=Object   | Accept: application/json;as=Table;g=meta.k8s.io;v=v1                     | 200               | rows[0].object.data.colour: red                                                                    |
        | GET ConfigMap "a"               | includeObject=Metadata | Accept: application/json;as=Table;g=meta.k8s.io;v=v1                     | 200               | rows[0].object.kind: PartialObjectMetadata; metadata.resourceVersion: (present)                    |
        | GET ConfigMap "a"               | includeObject=None     | Accept: application/json;as=Table;g=meta.k8s.io;v=v1                     | 200               | rows[0].object: null                                                                               |
        | GET ConfigMap "a"               | includeObject=All      | Accept: application/json;as=Table;g=meta.k8s.io;v=v1                     | 400               |                                                                                                    |
        | GET ConfigMap "a"               |                        | Accept: application/json;as=Table;g=meta.k8s.io;v=v1beta1                | 200               | apiVersion: meta.k8s.io/v1beta1                                                                    |
        | GET ConfigMap "a"               |                        | Accept: application/json;as=Table;g=meta.k8s.io;v=v10                    | 406               |                                                                                                    |
        | GET ConfigMap "a"               |                        | Accept: application/json;as=Table;g=a.example;v=v1                       | 406               |                                                                                                    |
        | GET ConfigMap "a"               |                        | Accept: application/json;as=Chart;g=meta.k8s.io;v=v1                     | 406               |                                                                                                    |
        | GET ConfigMap "a"               |                        | Accept: application/json;as=Chart;g=meta.k8s.io;v=v1, application/json   | 200               | kind: ConfigMap                                                                                    |
        | GET ConfigMap "a"               |                        | Accept: application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1 | 406 NotAcceptable |                                                                                                    |
        | GET ConfigMaps                  |                        | Accept: application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1     | 406 NotAcceptable |                                                                                                    |
        | GET ConfigMaps                  | labelSelector=team     | Accept: application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1 | 200               | kind: PartialObjectMetadataList; items[*].kind: [PartialObjectMetadata]; items[0].metadata.name: a |
        | GET the scale of Deployment "a" |                        | Accept: application/json;as=Table;g=meta.k8s.io;v=v1                     | 200               | rows[0].cells[0]: a; rows[0].cells[1]: 0; rows[0].cells[2]: 0                                      |

  @API-1107
  Rule: The server answers in the format that the client likes best, and reads a body in the one that it names

    Scenario: Accept is followed by its weights, and a body must be an object of the path's type
      Given ConfigMap "a" exists
      Then these requests, one after another, get these answers:
        | request           | header                                                 | type                                | text                                                 | answer | headers                        |
        | GET ConfigMap "a" | Accept: application/json;q=0.5, application/yaml       |                                     |                                                      | 200    | Content-Type: application/yaml |
        | GET ConfigMap "a" | Accept: application/yaml;q=0.5, application/json;q=0.9 |                                     |                                                      | 200    | Content-Type: application/json |
        | GET ConfigMap "a" | Accept: text/html, */*                                 |                                     |                                                      | 200    | Content-Type: application/json |
        | GET ConfigMap "a" | Accept: */*, application/yaml                          |                                     |                                                      | 200    | Content-Type: application/yaml |
        | PUT ConfigMap "a" |                                                        | Application/JSON; charset=utf-8     | {"metadata": {"name": "a"}}                          | 200    |                                |
        | PUT ConfigMap "a" |                                                        | application/yaml                    | {"metadata": {name: a}}                              | 200    |                                |
        | PUT ConfigMap "a" |                                                        | application/yaml                    | {metadata: [                                         | 400    |                                |
        | PUT ConfigMap "a" |                                                        |                                     | []                                                   | 400    |                                |
        | PUT ConfigMap "a" |                                                        |                                     | {"kind": 1, "metadata": {"name": "a"}}               | 400    |                                |
        | PUT ConfigMap "a" |                                                        |                                     | {"apiVersion": "apps/v1", "metadata": {"name": "a"}} | 400    |                                |
        | PUT ConfigMap "a" |                                                        | application/vnd.kubernetes.protobuf | {"metadata": {"name": "a"}}                          | 400    |                                |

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
        | request   | using                                                          | answer | returns                                |
        | GET Roles | labelSelector=size>2                                           | 200    | items[*].metadata.name: [ten]          |
        | GET Roles | labelSelector=size<2                                           | 200    | items[*].metadata.name: [one]          |
        | GET Roles | labelSelector=size>1,size<10                                   | 200    | items[*].metadata.name: [two]          |
        | GET Roles | labelSelector=weight<2                                         | 200    | items: []                              |
        | GET Roles | labelSelector=size<x2                                          | 400    |                                        |
        | GET Roles | labelSelector=size=                                            | 200    | items[*].metadata.name: ["x=y,z"]      |
        | GET Roles | labelSelector=size=,!weight                                    | 200    | items[*].metadata.name: ["x=y,z"]      |
        | GET Roles | labelSelector=size in (1,)                                     | 200    | items[*].metadata.name: [one, "x=y,z"] |
        | GET Roles | labelSelector=size in 1                                        | 400    |                                        |
        | GET Roles | labelSelector=size=(                                           | 400    |                                        |
        | GET Roles | labelSelector=!=1                                              | 400    |                                        |
        | GET Roles | labelSelector=!                                                | 400    |                                        |
        | GET Roles | labelSelector=!size=1                                          | 400    |                                        |
        | GET Roles | fieldSelector=metadata.name==x\=y\,z                           | 200    | items[*].metadata.name: ["x=y,z"]      |
        | GET Roles | fieldSelector=metadata.name=one,metadata.namespace=$NAMESPACE  | 200    | items[*].metadata.name: [one]          |
        | GET Roles | fieldSelector=metadata.name=one,metadata.namespace!=$NAMESPACE | 200    | items: []                              |

  @API-1109
  Rule: Times, numbers and bytes are read only in their own forms, and times come back in UTC

    Scenario: Values at the edges of their forms are read, and those beyond get 400
      Then these requests, one after another, get these answers:
        | request                | using      | with                                                   | answer | returns                                     |
        | POST Lease "a"         | dryRun=All | spec: {renewTime: "2020-01-01T01:00:00.123456+01:00"}  | 201    | spec.renewTime: 2020-01-01T00:00:00.123456Z |
        | POST Lease "a"         | dryRun=All | spec: {renewTime: "2020-01-01T00:00:00.123Z"}          | 400    |                                             |
        | POST Lease "a"         | dryRun=All | spec: {renewTime: "2020-01-01T00:00:00Z"}              | 400    |                                             |
        | POST Lease "a"         | dryRun=All | spec: {renewTime: "2020-02-30T00:00:00.000000Z"}       | 400    |                                             |
        | POST Lease "a"         | dryRun=All | spec: {renewTime: "2020-01-01T00:00:00.000000Z later"} | 400    |                                             |
        | POST Lease "a"         | dryRun=All | spec: {renewTime: 2020}                                | 400    |                                             |
        | POST Lease "a"         | dryRun=All | spec: {leaseTransitions: 2147483647}                   | 201    | spec.leaseTransitions: 2147483647           |
        | POST Lease "a"         | dryRun=All | spec: {leaseTransitions: -2147483649}                  | 400    |                                             |
        | POST Lease "a"         | dryRun=All | spec: {leaseTransitions: true}                         | 400    |                                             |
        | POST Lease "a"         | dryRun=All | metadata: {generation: 1.5}                            | 400    |                                             |
        | POST Lease "a"         | dryRun=All | metadata: {generation: 1.0e+19}                        | 400    |                                             |
        | POST Lease "a"         | dryRun=All | metadata: {labels: [a]}                                | 400    |                                             |
        | POST Secret "a"        | dryRun=All | data: {a: "?Q=="}                                      | 400    |                                             |
        | POST Secret "a"        | dryRun=All | data: {a: "YW\\nJj"}                                   | 201    | data.a: YWJj                                |
        | POST ResourceQuota "a" | dryRun=All | spec: {hard: {cpu: 1.5, memory: " 1Gi "}}              | 201    | spec.hard: {cpu: 1500m, memory: 1Gi}        |
        | POST ResourceQuota "a" | dryRun=All | spec: {hard: {cpu: true}}                              | 400    |                                             |
        | POST Service "a"       | dryRun=All | spec: {ports: [{port: 80, targetPort: true}]}          | 400    |                                             |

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
