@resize
Feature: Asking for another size
  A pod's CPU and memory can be changed through its subresource resize. The API server's part of that needs no node.

  Background:
    Given Pod "web" exists with:
      """
      spec:
        initContainers:
          - {name: init, image: app, resources: {requests: {cpu: 100m}}}
          - {name: side, image: app, restartPolicy: Always, resources: {requests: {cpu: 100m}}}
        containers:
          - {name: app, image: app, resources: {requests: {cpu: 500m, memory: 64Mi}, limits: {cpu: 800m}}}
      """

  @RSZ-001 @myth @since:1.33
  Rule: Resizing is on without any feature gate
    Myth: The feature gate InPlacePodVerticalScaling must be turned on first.
    It has been on by default since 1.33.

    Scenario: Discovery lists the resize subresource
      When I send GET "/api/v1"
      Then the response is 200 with:
        | resources[?(@.name=="pods/resize")].kind  | [Pod]                  |
        | resources[?(@.name=="pods/resize")].verbs | [[get, patch, update]] |

  @RSZ-002 @detail
  Rule: In-place resize is beta until 1.35

    @since:1.33 @until:1.34
    Scenario: The server's metrics show in-place resize as beta
      Then the metrics at "/metrics" soon have:
        | kubernetes_feature_enabled{name="InPlacePodVerticalScaling",stage="BETA"} | 1 |

    @since:1.35
    Scenario: The server's metrics show stable in-place resize without a stage
      Then the metrics at "/metrics" soon have:
        | kubernetes_feature_enabled{name="InPlacePodVerticalScaling",stage=""} | 1 |

  @RSZ-003
  Rule: An ordinary update cannot change a pod's resources

    @quick
    Scenario: A patch of the pod itself cannot change its resources
      When I send Pod "web" this strategic merge patch:
        """
        spec: {containers: [{name: app, resources: {requests: {cpu: 600m}}}]}
        """
      Then the response is 422 Invalid, saying "pod updates may not change fields other than"

  @RSZ-004
  Rule: New resources in a Deployment's template mean new pods

    Scenario: A Deployment gets a second ReplicaSet for new resources, and has no resize subresource
      Given Deployment "shop" exists
      And there is soon one ReplicaSet
      When I send Deployment "shop" this strategic merge patch:
        """
        spec: {template: {spec: {containers: [{name: app, resources: {requests: {cpu: 1m}}}]}}}
        """
      Then there are soon 2 ReplicaSets
      When I read the resize of Deployment "shop"
      Then the response is 404

  @RSZ-005 @since:1.33 @assumes:no-sidecars
  Rule: A patch of the resize subresource changes the spec at once

    Scenario: A strategic merge patch of resize keeps what it leaves out
      When I resize "web" to "requests: {cpu: 800m}"
      Then Pod "web" has:
        | spec.containers[0].resources | {requests: {cpu: 800m, memory: 64Mi}, limits: {cpu: 800m}} |

    Scenario: A JSON patch of resize lowers a request
      When I send the resize of Pod "web" this JSON patch:
        """
        [{op: replace, path: /spec/containers/0/resources/requests/memory, value: 32Mi}]
        """
      Then Pod "web" has:
        | spec.containers[0].resources.requests.memory | 32Mi |

  @RSZ-006 @since:1.33
  Rule: Reading the resize subresource gives the whole pod, and putting that back with another size resizes it

    @assumes:no-sidecars
    Scenario: An update of resize is recorded under that subresource
      When I read the resize of Pod "web"
      Then the response is 200 with:
        | kind                                      | Pod  |
        | metadata.uid                              | $UID |
        | spec.containers[0].resources.requests.cpu | 500m |
      When my requests carry the header "User-Agent: editor"
      And I read the resize of Pod "web" and put it back with:
        """
        spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 600m, memory: 64Mi}, limits: {cpu: 800m}}}]}
        """
      Then Pod "web" has:
        | spec.containers[0].resources.requests.cpu | 600m |
      And the fields of Pod "web" have these owners:
        | spec.containers[name=app].resources.requests.cpu | editor (Update of resize) |

  @RSZ-007 @myth @since:1.33 @assumes:no-sidecars
  Rule: A server-side apply to the resize subresource conflicts with whoever wrote the old size
    Myth: To resize, it is enough to edit the manifest and apply it to the subresource.
    Even the same manager's name needs force.

    Scenario Outline: An apply to resize conflicts with the pod's creator unless it is forced
      When "kube-tck" applies the resize of Pod "web" using "force=<force>" with:
        """
        spec: {containers: [{name: app, resources: {requests: {cpu: 600m}}}]}
        """
      Then the response is <status>
      And Pod "web" has:
        | spec.containers[0].resources.requests.cpu | <cpu> |

      Examples:
        | case          | force | status       | cpu  |
        | without force | false | 409 Conflict | 500m |
        | with force    | true  | 200          | 600m |

  @RSZ-011 @since:1.33
  Rule: The default resizePolicy is not written into the pod

    Scenario: Neither a create nor a resize writes the default resizePolicy
      When I resize "web" to "requests: {cpu: 600m}"
      Then Pod "web" has:
        | spec.containers[0].resizePolicy | (absent) |

  @RSZ-012 @myth @since:1.33
  Rule: resizePolicy has at most one entry for cpu and one for memory, on each container
    Myth: resizePolicy is a field of the pod that decides whether the pod restarts.

    Scenario Outline: An invalid resizePolicy is refused
      When I create Pod "other" with:
        """
        spec: {containers: [{name: app, image: app, resizePolicy: [<policy>]}]}
        """
      Then the response is 422 Invalid, saying '<message>'

      Examples:
        | case              | policy                                                        | message                                             |
        | an unknown policy | {resourceName: cpu, restartPolicy: Foo}                       | supported values: "NotRequired", "RestartContainer" |
        | another resource  | {resourceName: ephemeral-storage, restartPolicy: NotRequired} | supported values: "cpu", "memory"                   |
        | no policy         | {resourceName: cpu}                                           | Required value                                      |

      @since:1.34
      Examples:
        | case  | policy                                                                                           | message                |
        | twice | {resourceName: cpu, restartPolicy: NotRequired}, {resourceName: cpu, restartPolicy: NotRequired} | Duplicate value: "cpu" |

  @RSZ-015 @since:1.33
  Rule: A pod that never restarts cannot have the policy RestartContainer

    Scenario: A new pod with restartPolicy Never and RestartContainer is refused
      When I create Pod "other" with:
        """
        spec: {restartPolicy: Never, containers: [{name: app, image: app, resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]}]}
        """
      Then the response is 422 Invalid, saying "must be 'NotRequired' when `restartPolicy` is 'Never'"

  @RSZ-016 @since:1.33
  Rule: resizePolicy cannot be added later

    @until:1.34
    Scenario: resizePolicy cannot be added through the resize subresource
      When I send the resize of Pod "web" this strategic merge patch:
        """
        spec: {containers: [{name: app, resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]}]}
        """
      Then the response is 422 Invalid, saying "only cpu and memory resources are mutable"

    Scenario: resizePolicy cannot be added by an ordinary update
      When I send Pod "web" this strategic merge patch:
        """
        spec: {containers: [{name: app, resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]}]}
        """
      Then the response is 422 Invalid

  @RSZ-029 @since:1.33
  Rule: A pod's generation counts the resizes that change something

    Scenario: Only a real resize raises the generation, and not an equal size, a dry run or a label
      When I resize "web" to "requests: {cpu: 0.5}"
      And I send the resize of Pod "web" this JSON patch using "dryRun=All":
        """
        [{op: replace, path: /spec/containers/0/resources/requests/cpu, value: 600m}]
        """
      And I send Pod "web" this merge patch:
        """
        metadata: {labels: {team: blue}}
        """
      Then Pod "web" has:
        | metadata.generation | 1 |
      When I resize "web" to "requests: {cpu: 600m}"
      Then Pod "web" has:
        | metadata.generation | 2 |

  @RSZ-033 @since:1.33
  Rule: Only CPU and memory can be resized

    Scenario: A resize of ephemeral storage is refused
      When I resize "web" to "requests: {ephemeral-storage: 1Gi}"
      Then the response is 422 Invalid, saying "only cpu and memory resources are mutable"

  @RSZ-034 @since:1.33 @assumes:no-sidecars @assumes:own-resources
  Rule: A Guaranteed pod must stay Guaranteed through a resize

    Scenario: Resizing a Guaranteed pod's request below its limit is refused
      Given Pod "sure" exists with:
        """
        spec: {containers: [{name: app, image: app, resources: {limits: {cpu: 1, memory: 1Gi}}}]}
        """
      When I resize "sure" to "requests: {cpu: 500m}"
      Then the response is 422 Invalid, saying '"Guaranteed": Pod QOS Class may not change as a result of resizing'

  @RSZ-035 @since:1.33 @assumes:no-sidecars @assumes:own-resources
  Rule: A Burstable pod must stay Burstable through a resize

    Scenario Outline: A resize may not make a Burstable pod Guaranteed
      Given Pod "bursty" exists with:
        """
        spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 500m, memory: 1Gi}, limits: {cpu: 1}}}]}
        """
      When I resize "bursty" to "<size>"
      Then the response is <status>

      Examples:
        | case             | size                                      | status      |
        | for one resource | requests: {cpu: 1}                        | 200         |
        | for both         | requests: {cpu: 1}, limits: {memory: 1Gi} | 422 Invalid |

      @since:1.34
      Examples:
        | case        | size                  | status |
        | a new limit | limits: {memory: 1Gi} | 200    |

  @RSZ-036 @since:1.33 @assumes:own-resources @assumes:no-sidecars
  Rule: A resize cannot give a BestEffort pod any resources

    Scenario: A BestEffort pod's first request is refused
      Given Pod "modest" exists
      When I resize "modest" to "requests: {cpu: 1m}"
      Then the response is 422 Invalid, saying '"BestEffort": Pod QOS Class may not change as a result of resizing'

  @RSZ-037 @since:1.33
  Rule: An ordinary init container cannot be resized, and an ephemeral one has no resources

    @until:1.34
    Scenario: A resize of an ordinary init container is refused
      When I resize "web/init" to "requests: {cpu: 200m}"
      Then the response is 422 Invalid, saying "resources for non-sidecar init containers are immutable"

    Scenario: Resources for an ephemeral container are refused
      When I send the ephemeralcontainers of Pod "web" this strategic merge patch:
        """
        spec: {ephemeralContainers: [{name: debug, image: app, resources: {requests: {cpu: 1}}}]}
        """
      Then the response is 422 Invalid, saying "cannot be set for an Ephemeral Container"

  @RSZ-038 @since:1.33 @assumes:no-sidecars
  Rule: A sidecar can be resized

    Scenario: A sidecar's request is resized
      When I resize "web/side" to "requests: {cpu: 200m}"
      Then Pod "web" has:
        | spec.initContainers[1].resources.requests.cpu | 200m |

  @RSZ-039 @since:1.33 @assumes:no-sidecars @assumes:own-resources
  Rule: A resize cannot take a limit or a request away

    Scenario Outline: A resize that removes a limit or a request is refused
      When I resize "web" to "<size>"
      Then the response is 422 Invalid, saying "resource <case> cannot be removed"

      Examples:
        | case     | size                     |
        | limits   | limits: null             |
        | requests | requests: {memory: null} |

    Scenario: A removed request that has a limit is defaulted to it
      When I resize "web" to "requests: {cpu: null}"
      Then Pod "web" has:
        | spec.containers[0].resources.requests.cpu | 800m |

  @RSZ-040 @since:1.33 @assumes:own-security-context
  Rule: Some pods cannot be resized at all

    Scenario Outline: A resize of a pod that cannot be resized is refused
      Given Pod "odd" exists with:
        """
        metadata: {annotations: {<annotations>}}
        spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 1m}}}], <spec>}
        """
      When I resize "odd" to "requests: {cpu: 2m}"
      Then the response is 422 Invalid, saying "<case> cannot be resized"

      Examples:
        | case         | annotations                    | spec                |
        | windows pods |                                | os: {name: windows} |
        | static pods  | kubernetes.io/config.mirror: x | nodeName: $ID       |

      @since:1.34 @until:1.34
      Examples:
        | case                          | annotations | spec                            |
        | pods with pod-level resources |             | resources: {requests: {cpu: 1}} |

  @RSZ-044 @since:1.33 @assumes:own-labels @assumes:own-images @assumes:no-sidecars
  Rule: The resize subresource drops other changes, and refuses what makes no sense

    Scenario: A resize ignores a new label and a new image
      When I send the resize of Pod "web" this strategic merge patch:
        """
        {metadata: {labels: {team: blue}}, spec: {containers: [{name: app, image: other}]}}
        """
      Then Pod "web" has:
        | metadata.labels          | (absent) |
        | spec.containers[0].image | app      |

    Scenario: A resize is refused for other containers, a request above its limit, or an old version
      Then these reads and dry runs soon get these answers:
        | verb  | object                  | with                                                                                    | answer | saying                                               |
        | patch | the resize of Pod "web" | spec: {containers: [{name: app, image: app}, {name: more, image: app}]}                 | 422    | containers may not be added or removed on resize     |
        | patch | the resize of Pod "web" | spec: {containers: [{name: other, image: app}]}                                         | 422    | containers may not be renamed or reordered on resize |
        | patch | the resize of Pod "web" | spec: {containers: [{name: app, resources: {requests: {cpu: 1}, limits: {cpu: 800m}}}]} | 422    | must be less than or equal to cpu limit of 800m      |
        | patch | the resize of Pod "web" | metadata: {resourceVersion: "1"}                                                        | 409    |                                                      |

  @RSZ-045 @since:1.33
  Rule: Resizing needs an RBAC rule of its own

    Scenario: The role admin may not resize a pod
      Given RoleBinding "admin" gives ClusterRole "admin" to Group "team"
      And Role "resizer" has these rules:
        | verbs | resources   |
        | patch | pods/resize |
      And RoleBinding "resizer" gives Role "resizer" to User "jane"
      Then these reads and dry runs soon get these answers:
        | user | groups | verb  | object                  | answer |
        | bob  | team   | patch | Pod "web"               | 200    |
        | bob  | team   | patch | the resize of Pod "web" | 403    |
        | jane |        | patch | the resize of Pod "web" | 200    |

  @RSZ-046 @since:1.33 @assumes:own-resources @assumes:no-sidecars
  Rule: Quotas and limit ranges apply to a resize

    Scenario: A quota is charged the difference of a resize
      Given ResourceQuota "budget" exists with:
        """
        spec: {hard: {requests.cpu: 700m}}
        """
      And ResourceQuota "budget" soon has:
        | status.used['requests.cpu'] | 600m |
      And these reads and dry runs soon get these answers:
        | verb   | object      | answer |
        | create | Pod "trial" | 403    |
      When I resize "web" to "requests: {cpu: 800m}"
      Then the response is 403 Forbidden, saying "requested: requests.cpu=300m, used: requests.cpu=600m, limited: requests.cpu=700m"

    Scenario: A LimitRange refuses a resize above its maximum
      Given Pod "capped" exists with:
        """
        spec: {containers: [{name: app, image: app, resources: {limits: {cpu: 1}}}]}
        """
      And LimitRange "bounds" exists with:
        """
        spec: {limits: [{type: Container, max: {cpu: 3}}]}
        """
      And these reads and dry runs soon get these answers:
        | verb   | object      | with                                                                     | answer |
        | create | Pod "trial" | spec: {containers: [{name: a, image: a, resources: {limits: {cpu: 4}}}]} | 403    |
      When I resize "capped" to "limits: {cpu: 4}"
      Then the response is 403 Forbidden, saying "maximum cpu usage per Container is 3, but limit is 4"

  @RSZ-047 @since:1.33
  Rule: A pod whose kubelet reports no resources cannot be resized

    Scenario: A resize is refused for a running container whose status has no resources
      Given I send the status of Pod "web" this merge patch:
        """
        status: {containerStatuses: [{name: app, state: {running: {}}}]}
        """
      When I resize "web" to "requests: {cpu: 600m}"
      Then the response is 422 Invalid, saying "Pod running on node without support for resize"

  @RSZ-050 @assumes:own-resources @assumes:no-sidecars
  Rule: A pod's QoS class follows from its requests and limits

    Scenario Outline: The QoS class counts a container and an init container
      When I create Pod "other" using "dryRun=All" with:
        """
        spec: {containers: [{name: app, image: app, resources: {<app>}}], initContainers: [{name: init, image: app, resources: {<init>}}]}
        """
      Then the response is 201 with:
        | status.qosClass | <class> |

      Examples:
        | case                        | app                                | init                          | class      |
        | limits alone                | limits: {cpu: 1, memory: 1Gi}      | limits: {cpu: 1, memory: 1Gi} | Guaranteed |
        | the init container has none | limits: {cpu: 1, memory: 1Gi}      |                               | Burstable  |
        | one request                 | requests: {cpu: 1}                 |                               | Burstable  |
        | another resource            | requests: {ephemeral-storage: 1Gi} |                               | BestEffort |

  @RSZ-052 @since:1.33 @assumes:no-sidecars
  Rule: A resize needs no kubectl, since it is a PATCH of the pod's path with /resize added
    kubectl before 1.32 refuses --subresource resize by itself. That refusal is not tested here.

    @was:RSZ-052/over-plain-http
    Scenario: A request written by hand, as for curl, resizes a pod
      When I send PATCH "/api/v1/namespaces/$NAMESPACE/pods/web/resize" with this "application/strategic-merge-patch+json" body:
        """
        {"spec": {"containers": [{"name": "app", "resources": {"requests": {"cpu": "600m"}}}]}}
        """
      Then Pod "web" has:
        | spec.containers[0].resources.requests.cpu | 600m |
