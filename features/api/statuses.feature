@api
Feature: What an answer says besides its code
  A client reads the reason and the details of a Status, and the headers of any response.

  @API-1500
  Rule: A Status names the object that it is about, with its group and its resource or kind

    Scenario: Each refusal of a request about a Lease has its reason and its details
      Given Lease "a" exists
      Then these requests, one after another, get these answers:
        | user | request                                                          | type       | with                             | answer                   | returns                                                                                                                | saying                                                                                            |
        |      | GET Lease "b"                                                    |            |                                  | 404 NotFound             | kind: Status; apiVersion: v1; status: Failure; code: 404; details: {name: b, group: coordination.k8s.io, kind: leases} |                                                                                                   |
        |      | GET Secret "b"                                                   |            |                                  | 404 NotFound             | details: {name: b, kind: secrets}                                                                                      |                                                                                                   |
        |      | POST Lease "a"                                                   |            |                                  | 409 AlreadyExists        | details: {name: a, group: coordination.k8s.io, kind: leases}                                                           |                                                                                                   |
        |      | PATCH Lease "a"                                                  | merge      | metadata: {resourceVersion: "1"} | 409 Conflict             | details: {name: a, group: coordination.k8s.io, kind: leases}                                                           |                                                                                                   |
        |      | DELETE Lease "a"                                                 |            | preconditions: {uid: other}      | 409 Conflict             | details.name: a; details.group: coordination.k8s.io                                                                    | deleted and then recreated                                                                        |
        |      | PATCH Lease "a"                                                  | merge      | spec: {leaseTransitions: -1}     | 422 Invalid              | details.name: a; details.group: coordination.k8s.io; details.kind: Lease                                               | must be greater than or equal to 0                                                                |
        |      | POST /apis/coordination.k8s.io/v1/namespaces/$NAMESPACE/leases/a |            | {}                               | 405 MethodNotAllowed     |                                                                                                                        |                                                                                                   |
        |      | PUT Lease "a"                                                    | text/plain |                                  | 415 UnsupportedMediaType |                                                                                                                        | the body of the request was in an unknown format - accepted media types include: application/json |
        |      | PATCH Lease "a"                                                  | text/plain | {}                               | 415 UnsupportedMediaType |                                                                                                                        | 415: Unsupported Media Type                                                                       |
        | $ID  | GET Lease "a"                                                    |            |                                  | 403 Forbidden            | details: {name: a, group: coordination.k8s.io, kind: leases}                                                           |                                                                                                   |
        | $ID  | GET Secrets                                                      |            |                                  | 403 Forbidden            | details: {kind: secrets}                                                                                               |                                                                                                   |
        | $ID  | GET /$ID                                                         |            |                                  | 403 Forbidden            | details.kind: (absent); details.name: (absent)                                                                         |                                                                                                   |
        |      | DELETE Lease "a"                                                 |            |                                  | 200                      | kind: Status; apiVersion: v1; status: Success; details: {name: a, group: coordination.k8s.io, kind: leases, uid: $UID} |                                                                                                   |

  @API-1501 @detail
  Rule: Invalid options and invalid subresources are refused as objects of their own kinds

    Scenario: Each 422 names the kind that was validated
      Given Deployment "a" exists with:
        """
        spec: {replicas: 0}
        """
      And Pod "a" exists
      And Lease "a" exists
      Then these requests, one after another, get these answers:
        | request                                    | using                      | type  | with                                                        | answer | causes                   | returns                                                                         | saying                                          |
        | POST Secret "a"                            | dryRun=Some                |       |                                                             | 422    | dryRun                   | details.group: meta.k8s.io; details.kind: CreateOptions; details.name: (absent) |                                                 |
        | PUT Lease "a"                              | dryRun=Some                |       |                                                             | 422    | dryRun                   | details.kind: UpdateOptions                                                     |                                                 |
        | PATCH Lease "a"                            | force=true                 | merge | {}                                                          | 422    | force                    | details.kind: PatchOptions                                                      | may not be specified for non-apply patch        |
        | PATCH Lease "a"                            |                            | apply | {}                                                          | 422    | fieldManager             | details.kind: PatchOptions                                                      |                                                 |
        | DELETE Lease "a"                           | dryRun=Some                |       |                                                             | 422    | dryRun                   | details.kind: DeleteOptions                                                     |                                                 |
        | GET Leases                                 | resourceVersionMatch=Exact |       |                                                             | 422    | resourceVersionMatch     | details.kind: ListOptions                                                       |                                                 |
        | PUT Lease "a"                              |                            |       |                                                             | 422    | metadata.resourceVersion | details.kind: leases; details.group: coordination.k8s.io                        | must be specified for an update                 |
        | PATCH Lease "a"                            |                            | merge | spec: {leaseTransitions: a}                                 | 422    | patch                    | details.kind: (absent); details.group: (absent); details.name: (absent)         |                                                 |
        | PATCH the scale of Deployment "a"          |                            | merge | spec: {replicas: -1}                                        | 422    | spec.replicas            | details.group: autoscaling; details.kind: Scale; details.name: a                | must be greater than or equal to 0              |
        | PUT the scale of Deployment "a"            | dryRun=Some                |       | {apiVersion: autoscaling/v1, kind: Scale}                   | 422    | dryRun                   | details.kind: UpdateOptions                                                     |                                                 |
        | GET the log of Pod "a"                     | container=app&tailLines=-1 |       |                                                             | 422    | tailLines                | details.kind: PodLogOptions; details.name: a; details.group: (absent)           | must be greater than or equal to 0              |
        | POST the token of ServiceAccount "default" |                            |       | spec: {expirationSeconds: 599}                              | 422    | spec.expirationSeconds   | details.group: authentication.k8s.io; details.kind: TokenRequest                | may not specify a duration less than 10 minutes |
        | PATCH Namespace "$NAMESPACE"               | dryRun=All                 | merge | metadata: {labels: {pod-security.kubernetes.io/warn: loud}} | 422    |                          | details.kind: Namespace; details.group: (absent)                                | must be one of privileged, baseline, restricted |

  @API-1502
  Rule: A refusal comes in a format that the client accepts, and in JSON if there is none

    Scenario: A missing object is told of in YAML, in protobuf and in JSON
      Then these requests, one after another, get these answers:
        | request           | header                                      | answer | headers                                               |
        | GET Lease "a"     | Accept: application/yaml                    | 404    | Content-Type: application/yaml                        |
        | GET Lease "a"     | Accept: application/vnd.kubernetes.protobuf | 404    | Content-Type: application/vnd.kubernetes.protobuf     |
        | GET Lease "a"     | Accept: text/html, application/yaml         | 404    | Content-Type: application/yaml                        |
        | GET Lease "a"     | Accept: text/html                           | 406    | Content-Type: application/json; Retry-After: (absent) |
        | GET /apis/apps/v1 | Accept: application/yaml                    | 200    | Content-Type: application/yaml                        |
        | GET /apis/apps/v1 | Accept: application/vnd.kubernetes.protobuf | 200    | Content-Type: application/vnd.kubernetes.protobuf     |

  @API-1503 @detail
  Rule: An answer is not to be cached, and a path outside the built-in groups is missed in plain text

    Scenario: Objects, health checks and unknown paths each have their headers
      Given the custom kind Widget is defined
      Then these requests, one after another, get these answers:
        | request                              | answer       | returns                                            | headers                                                                  |
        | GET Leases                           | 200          |                                                    | Cache-Control: no-cache, private; Audit-Id: (present); Warning: (absent) |
        | GET /livez                           | 200          |                                                    | Content-Type: (starts with) text/plain; X-Content-Type-Options: nosniff  |
        | GET /$ID                             | 404          |                                                    |                                                                          |
        | GET /apis/none.$GROUP/v1/widgets     | 404          | text: (starts with) 404 page not found             | Content-Type: (starts with) text/plain                                   |
        | GET /apis/$GROUP/v1/gadgets          | 404          | text: (starts with) 404 page not found             |                                                                          |
        | GET /api/v2                          | 404 NotFound |                                                    |                                                                          |
        | GET /api/v1/nothings                 | 404 NotFound |                                                    |                                                                          |
        | GET /openapi/v2/more                 | 404          |                                                    |                                                                          |
        | GET /.well-known/other               | 404          |                                                    |                                                                          |
        | GET /api/v1/componentstatuses/etcd-0 | 200          | metadata.name: etcd-0; conditions[0].type: Healthy |                                                                          |
        | POST /version                        | 405          |                                                    |                                                                          |

    @since:1.33
    Scenario: The status of an unknown component is not found
      When I send GET "/api/v1/componentstatuses/none"
      Then the response is 404

  @API-1504
  Rule: An option that is given without a value has its default

    Scenario: Empty options change nothing
      Given ConfigMap "a" exists with:
        """
        data: {old: value}
        """
      Then these requests, one after another, get these answers:
        | request           | using                                                         | header                                               | text                                                         | answer | returns                                            | headers                    |
        | GET ConfigMap "a" | timeout=&resourceVersion=                                     |                                                      |                                                              | 200    | metadata.name: a                                   |                            |
        | GET ConfigMap "a" | timeout=0s                                                    |                                                      |                                                              | 200    | metadata.name: a                                   |                            |
        | GET ConfigMap "a" | includeObject=                                                | Accept: application/json;as=Table;g=meta.k8s.io;v=v1 |                                                              | 200    | rows[0].object.kind: PartialObjectMetadata         |                            |
        | GET ConfigMaps    | continue=&labelSelector=&fieldSelector=&resourceVersionMatch= |                                                      |                                                              | 200    | items[*].metadata.name: (contains) a               |                            |
        | PUT ConfigMap "a" | fieldValidation=&fieldManager=                                | User-Agent: tool                                     | {"metadata": {"name": "a"}, "data": {"a": "b"}, "colour": 1} | 200    | metadata.managedFields[*].manager: (contains) tool | Warning: (contains) colour |

  @API-1505
  Rule: A patch may take away what the server knows already, and must leave an object of the same kind

    Scenario: A patch that removes the kind or the resourceVersion is stored, and one that makes another kind is not
      Given ConfigMap "a" exists
      And Deployment "a" exists with:
        """
        spec: {replicas: 0}
        """
      Then these requests, one after another, get these answers:
        | request                           | type      | with                                                         | answer | returns                                    | saying                                                                                      |
        | PATCH ConfigMap "a"               | merge     | {kind: null, data: {a: z}}                                   | 200    |                                            |                                                                                             |
        | PATCH ConfigMap "a"               | strategic | {apiVersion: null, kind: null, data: {a: b}}                 | 200    | apiVersion: v1; kind: ConfigMap; data.a: b |                                                                                             |
        | PATCH ConfigMap "a"               | merge     | {metadata: {resourceVersion: null, uid: null}, data: {a: c}} | 200    | data.a: c; metadata.uid: (present)         |                                                                                             |
        | PATCH ConfigMap "a"               | merge     | kind: Secret                                                 | 422    |                                            |                                                                                             |
        | PATCH ConfigMap "a"               | JSON      | [{op: replace, path: /apiVersion, value: v2}]                | 422    |                                            |                                                                                             |
        | PATCH ConfigMap "a"               | JSON      | [{op: test, path: /data/a, value: c}, 1]                     | 400    |                                            |                                                                                             |
        | PATCH ConfigMap "a"               | JSON      | [{op: add, path: /data/b, value: d, option: 1, prop: 1}]     | 200    | data.b: d                                  |                                                                                             |
        | PATCH the scale of Deployment "a" | merge     | {metadata: {resourceVersion: null}, spec: {replicas: 0}}     | 200    | metadata.resourceVersion: (present)        |                                                                                             |
        | PATCH the scale of Deployment "a" | merge     | {metadata: {resourceVersion: "1"}, spec: {replicas: 1}}      | 409    |                                            | the object has been modified; please apply your changes to the latest version and try again |

    @detail
    Scenario: A merge patch that removes the apiVersion of a built-in object is refused
      Given ConfigMap "a" exists
      When I send ConfigMap "a" this merge patch:
        """
        {apiVersion: null, data: {a: b}}
        """
      Then the response is 400 BadRequest, saying "the name of the object (a based on URL) was undeterminable: name must be provided"

  @API-1506
  Rule: A YAML body must be UTF-8, and must hold an object

    Scenario: YAML that is no UTF-8 gets 400, and YAML with only a comment 422
      Then these requests, one after another, get these answers:
        | request            | type             | hex                                               | answer |
        | POST ConfigMap "a" | application/yaml | 6d657461646174613a207b6e616d653a20617d0a2320 c3a9 | 201    |
        | POST ConfigMap "b" | application/yaml | 6d657461646174613a207b6e616d653a20627d0a2320 e9   | 400    |
        | POST ConfigMap "b" | application/yaml | 2320 61                                           | 422    |

  @API-1507
  Rule: A list with a limit and a resourceVersion shows that version, and one without a limit the present

    Scenario: An object that came later is only in the list without a limit
      Given Lease "a" exists
      And $FIRST is the "metadata.resourceVersion" of Lease "a"
      And Lease "b" exists
      Then these requests, one after another, get these answers:
        | request    | using                                                              | answer | returns                                                            |
        | GET Leases | resourceVersion=$FIRST&limit=5                                     | 200    | items[*].metadata.name: [a]; metadata.resourceVersion: "$FIRST"    |
        | GET Leases | resourceVersion=$VERSION&limit=5&resourceVersionMatch=NotOlderThan | 200    | items[*].metadata.name: [a, b]                                     |
        | GET Leases | resourceVersion=$VERSION                                           | 200    | items[*].metadata.name: [a, b]                                     |
        | GET Leases | limit=2                                                            | 200    | items[*].metadata.name: [a, b]; metadata.continue: (absent)        |
        | GET Leases | limit=1&fieldSelector=metadata.name!=a                             | 200    | items[*].metadata.name: [b]; metadata.remainingItemCount: (absent) |

  @API-1508 @detail
  Rule: A kind without a namespace can be selected by the empty one, unless it has selectable fields of its own

    Scenario: ClusterRoles take a selector on the namespace, and Nodes and Namespaces do not
      Given ClusterRole "$ID" exists
      Then these requests, one after another, get these answers:
        | request          | using                                                | answer | returns                       | saying                                        |
        | GET ClusterRoles | fieldSelector=metadata.name=$ID,metadata.namespace=  | 200    | items[*].metadata.name: [$ID] |                                               |
        | GET ClusterRoles | fieldSelector=metadata.name=$ID,metadata.namespace=a | 200    | items: []                     |                                               |
        | GET Nodes        | fieldSelector=metadata.namespace=                    | 400    |                               | field label not supported: metadata.namespace |
        | GET Namespaces   | fieldSelector=metadata.namespace=                    | 400    |                               |                                               |

  @API-1509 @detail @slow
  Rule: Hundreds of changes that are some seconds old can still be watched, and listed from before

    Scenario: A watch from before 101 Pods were made and orphaned delivers every change
      Given Pod "first" exists
      And $FIRST is the "metadata.resourceVersion" of Pod "first"
      And ReplicaSet "web" exists with:
        """
        spec: {replicas: 101}
        """
      And there are soon 102 Pods
      And I list Pods
      And I note the response's "metadata.resourceVersion" as $MIDDLE
      And I delete ReplicaSet "web" using "propagationPolicy=Orphan"
      And ReplicaSet "web" is soon gone
      And 11 seconds pass
      And Pod "last" exists
      When I watch Pods using "resourceVersion=$FIRST"
      And I watch Pods using "resourceVersion=$MIDDLE"
      Then there are soon 203 events of watch 1
      And there are soon 102 events of watch 2
      When I list Pods using "resourceVersion=$FIRST&resourceVersionMatch=Exact"
      Then the response lists "first"

  @API-1510
  Rule: A list of more than a hundred objects comes whole, also a second time

    Scenario: The 101 Pods of a ReplicaSet are listed twice
      Given ReplicaSet "web" exists with:
        """
        spec: {replicas: 101}
        """
      Then there are soon 101 Pods
      When I list Pods
      Then the response is 200 with:
        | kind                             | PodList   |
        | metadata.resourceVersion         | (present) |
        | items[100].metadata.generateName | web-      |

  @API-1511
  Rule: A budget that wants no healthy Pod and allows no disruption keeps a running Pod that is not ready, until it has succeeded

    Scenario: A Pod that is not ready is refused its eviction
      Given Pod "a" exists with:
        """
        metadata: {labels: {app: web}}
        """
      And I send the status of Pod "a" this merge patch:
        """
        status: {phase: Running}
        """
      And PodDisruptionBudget "all" exists with:
        """
        spec: {minAvailable: 0, selector: {matchLabels: {app: web}}}
        """
      And PodDisruptionBudget "all" soon has:
        | status.observedGeneration | 1 |
      Then these requests, one after another, get these answers:
        | request                      | type  | with                                                         | answer              | returns                                 | headers               | saying                                             |
        | POST the eviction of Pod "a" |       | {apiVersion: policy/v1, kind: Eviction, metadata: {name: b}} | 400                 |                                         |                       | name in URL does not match name in Eviction object |
        | POST the eviction of Pod "a" |       | {apiVersion: policy/v1, kind: Eviction, metadata: {name: a}} | 429 TooManyRequests |                                         | Retry-After: (absent) |                                                    |
        | PATCH the status of Pod "a"  | merge | status: {phase: Succeeded}                                   | 200                 |                                         |                       |                                                    |
        | POST the eviction of Pod "a" |       | {apiVersion: policy/v1, kind: Eviction, metadata: {name: a}} | 201                 | kind: Status; apiVersion: v1; code: 201 |                       |                                                    |
