@admission
Feature: How admission explains itself
  A refusal or a warning lists everything that is wrong, and names who is to blame for each part.

  @ADM-2200 @detail @assumes:no-sidecars @assumes:own-security-context
  Rule: A breach of the baseline names each container and each value, in the singular or the plural

    @since:1.34
    Scenario: Pods break one demand in one container and in two
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}
        """
      Then dry runs that create Pod "a" at "spec" get these answers:
        | with                                                                                                                                                                                                                                | answer | saying                                                                                                                                                                                                                       |
        | containers: [{name: a, image: a, ports: [{containerPort: 81, hostPort: 81}, {containerPort: 82}]}, {name: b, image: a, ports: [{containerPort: 80, hostPort: 80}]}]                                                                 | 403    | violates PodSecurity "baseline:latest": hostPort (containers "a", "b" use hostPorts 80, 81)                                                                                                                                  |
        | containers: [{name: a, image: a, startupProbe: {tcpSocket: {port: 1, host: b.example}}, lifecycle: {postStart: {httpGet: {port: 1, host: a.example}}}}, {name: b, image: a, readinessProbe: {httpGet: {port: 1, host: a.example}}}] | 403    | violates PodSecurity "baseline:latest": probe or lifecycle host (containers "a", "b" use probe or lifecycle hosts "a.example", "b.example")                                                                                  |
        | containers: [{name: a, image: a, lifecycle: {preStop: {httpGet: {port: 1, host: a.example}}}}]                                                                                                                                      | 403    | violates PodSecurity "baseline:latest": probe or lifecycle host (container "a" uses probe or lifecycle host "a.example")                                                                                                     |
        | hostUsers: true, securityContext: {appArmorProfile: {type: Unconfined}}, containers: [{name: a, image: a, securityContext: {seccompProfile: {type: Unconfined}}}]                                                                   | 403    | violates PodSecurity "baseline:latest": forbidden AppArmor profile (pod must not set AppArmor profile type to "Unconfined"), seccompProfile (container "a" must not set securityContext.seccompProfile.type to "Unconfined") |
        | securityContext: {seLinuxOptions: {type: xcontainer_t, user: a}}, containers: [{name: a, image: a, securityContext: {seLinuxOptions: {type: container_tx, role: a}}}]                                                               | 403    | violates PodSecurity "baseline:latest": seLinuxOptions (pod and container "a" set forbidden securityContext.seLinuxOptions: types "container_tx", "xcontainer_t"; user may not be set; role may not be set)                  |
        | securityContext: {seLinuxOptions: {type: container_kvm_t}}, containers: [{name: a, image: a, securityContext: {seLinuxOptions: {type: container_engine_t}}}]                                                                        | 201    |                                                                                                                                                                                                                              |
        | securityContext: {sysctls: [{name: kernel.msgmax, value: "1"}, {name: net.ipv4.tcp_xmem, value: "1"}, {name: net.ipv4.tcp_wmem, value: "1"}]}                                                                                       | 403    | violates PodSecurity "baseline:latest": forbidden sysctls (kernel.msgmax, net.ipv4.tcp_xmem)                                                                                                                                 |
        | containers: [{name: a, image: a, securityContext: {capabilities: {add: [SYS_TIME, NET_RAW]}}}, {name: b, image: a, securityContext: {capabilities: {add: [NET_RAW]}}}]                                                              | 403    | violates PodSecurity "baseline:latest": non-default capabilities (containers "a", "b" must not include "NET_RAW", "SYS_TIME" in securityContext.capabilities.add)                                                            |
        | hostIPC: true, hostPID: true, volumes: [{name: a, hostPath: {path: /a}}, {name: b, hostPath: {path: /b}}, {name: c}]                                                                                                                | 403    | violates PodSecurity "baseline:latest": host namespaces (hostPID=true, hostIPC=true), hostPath volumes (volumes "a", "b")                                                                                                    |

  @ADM-2201 @detail @assumes:no-sidecars @assumes:own-security-context
  Rule: A level that only warns covers the templates of every kind of workload

    Scenario: Each kind of workload has a template that breaks the level
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/warn: baseline, pod-security.kubernetes.io/warn-version: v1.30}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                    | with                                                                 | answer | warning                                                                    |
        | create | StatefulSet "a"           | spec: {template: {spec: {hostIPC: true}}}                            | 201    | would violate PodSecurity "baseline:v1.30": host namespaces (hostIPC=true) |
        | create | DaemonSet "a"             | spec: {template: {spec: {hostIPC: true}}}                            | 201    | would violate PodSecurity "baseline:v1.30": host namespaces (hostIPC=true) |
        | create | ReplicaSet "a"            | spec: {template: {spec: {hostIPC: true}}}                            | 201    | would violate PodSecurity "baseline:v1.30": host namespaces (hostIPC=true) |
        | create | ReplicationController "a" | spec: {template: {spec: {hostIPC: true}}}                            | 201    | would violate PodSecurity "baseline:v1.30": host namespaces (hostIPC=true) |
        | create | Job "a"                   | spec: {template: {spec: {hostIPC: true}}}                            | 201    | would violate PodSecurity "baseline:v1.30": host namespaces (hostIPC=true) |
        | create | CronJob "a"               | spec: {jobTemplate: {spec: {template: {spec: {hostIPC: true}}}}}     | 201    | would violate PodSecurity "baseline:v1.30": host namespaces (hostIPC=true) |
        | create | PodTemplate "a"           | template: {spec: {hostIPC: true, containers: [{name: a, image: a}]}} | 201    | would violate PodSecurity "baseline:v1.30": host namespaces (hostIPC=true) |

    Scenario: A Pod has volumes of two types that the level restricted forbids
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/warn: restricted}}
        """
      Then dry runs that create Pod "a" at "spec" get these answers:
        | with                                                                                                                                   | answer | warning                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                           |
        | volumes: [{name: a, nfs: {server: a, path: /a}}, {name: b, fc: {wwids: [a]}}, {name: c, downwardAPI: {}}, {name: d, csi: {driver: a}}] | 201    | would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "app" must set securityContext.capabilities.drop=["ALL"]), restricted volume types (volumes "a", "b" use restricted volume types "fc", "nfs"), runAsNonRoot != true (pod or container "app" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "app" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost") |

  @ADM-2202 @detail @assumes:no-sidecars @assumes:own-security-context
  Rule: A stricter level is accepted with a warning that counts the pods which already break it, and a level must be known

    Scenario: Three pods break the baseline in one way
      Given these objects exist:
        """
        {kind: Pod, metadata: {name: a}, spec: {hostIPC: true, schedulerName: none, containers: [{name: a, image: $IMAGE}]}}
        ---
        {kind: Pod, metadata: {name: b}, spec: {hostIPC: true, schedulerName: none, containers: [{name: a, image: $IMAGE}]}}
        ---
        {kind: Pod, metadata: {name: c}, spec: {hostIPC: true, schedulerName: none, containers: [{name: a, image: $IMAGE}]}}
        """
      Then these reads and dry runs soon get these answers:
        | verb  | object                 | with                                                                                                               | answer | causes                                                            | saying                                                                   | warning                                                                                                                                     |
        | patch | Namespace "$NAMESPACE" | metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}                                                 | 200    |                                                                   |                                                                          | existing pods in namespace "$NAMESPACE" violate the new PodSecurity enforce level "baseline:latest" … a (and 2 other pods): host namespaces |
        | patch | Namespace "$NAMESPACE" | metadata: {labels: {pod-security.kubernetes.io/audit-version: v1.30x}}                                             | 422    | metadata.labels[pod-security.kubernetes.io/audit-version] Invalid | Invalid value: "v1.30x": must be "latest" or "v1.x"                      | none                                                                                                                                        |
        | patch | Namespace "$NAMESPACE" | metadata: {labels: {pod-security.kubernetes.io/audit-version: xlatest}}                                            | 422    | metadata.labels[pod-security.kubernetes.io/audit-version] Invalid | Invalid value: "xlatest": must be "latest" or "v1.x"                     | none                                                                                                                                        |
        | patch | Namespace "$NAMESPACE" | metadata: {labels: {pod-security.kubernetes.io/audit: strict}}                                                     | 422    | metadata.labels[pod-security.kubernetes.io/audit] Invalid         | Invalid value: "strict": must be one of privileged, baseline, restricted | none                                                                                                                                        |
        | patch | Namespace "$NAMESPACE" | metadata: {labels: {pod-security.kubernetes.io/audit-version: latest, my.pod-security.kubernetes.io/warn: strict}} | 200    |                                                                   |                                                                          | none                                                                                                                                        |

  @ADM-2203 @detail @assumes:no-sidecars
  Rule: A LimitRange's refusal says which amount is missing or out of bounds

    Scenario: Pods lack a request or a limit, and one has a generated name
      Given LimitRange "a" exists with:
        """
        spec: {limits: [{type: Pod, min: {cpu: 100m}, max: {memory: 1Gi}, maxLimitRequestRatio: {cpu: 2}}]}
        """
      Then dry runs that create Pod "a" at "spec.containers[0].resources" get these answers:
        | with                                                       | answer | saying                                                                                                                                                                                                               |
        | requests: {memory: 1Mi}                                    | 403    | [minimum cpu usage per Pod is 100m.  No request is specified, maximum memory usage per Pod is 1Gi.  No limit is specified, cpu max limit to request ratio per Pod is 2, but no request is specified or request is 0] |
        | requests: {cpu: 1}, limits: {memory: 1Gi}                  | 403    | cpu max limit to request ratio per Pod is 2, but no limit is specified or limit is 0                                                                                                                                 |
        | requests: {cpu: 100m}, limits: {cpu: 200m, memory: 1Gi}    | 201    |                                                                                                                                                                                                                      |
        | requests: {cpu: 100m}, limits: {cpu: 201m, memory: 1025Mi} | 403    | [maximum memory usage per Pod is 1Gi, but limit is 1025Mi, cpu max limit to request ratio per Pod is 2, but provided ratio is 2.010000]                                                                              |

  @ADM-2204 @requires:callbacks @detail
  Rule: A webhook's refusal keeps a code from 400 up, and is explained by its message or else its reason

    Scenario: Webhooks refuse with codes at the bounds, and with less and less to say
      Given these admission webhooks:
        | name     | kind       | settings                                       | answer                                                                  |
        | low      | validating | objectSelector: {matchLabels: {try: low}}      | {allowed: false, status: {code: 400, reason: Closed}}                   |
        | high     | validating | objectSelector: {matchLabels: {try: high}}     | {allowed: false, status: {code: 599, reason: Closed, message: not now}} |
        | mute     | validating | objectSelector: {matchLabels: {try: mute}}     | {allowed: false, status: {code: 401}}                                   |
        | patching | validating | objectSelector: {matchLabels: {try: patching}} | {patch: W10=}                                                           |
        | nameless | validating | objectSelector: {matchLabels: {try: nameless}} | {uid: null}                                                             |
      Then these requests, one after another, get these answers:
        | request         | with                                | answer | saying                                                                                                                                                           |
        | POST Secret "a" | metadata: {labels: {try: low}}      | 400    | admission webhook "low.kube-tck.example" denied the request: Closed                                                                                              |
        | POST Secret "a" | metadata: {labels: {try: high}}     | 599    | admission webhook "high.kube-tck.example" denied the request: not now                                                                                            |
        | POST Secret "a" | metadata: {labels: {try: mute}}     | 401    | admission webhook "mute.kube-tck.example" denied the request without explanation                                                                                 |
        | POST Secret "a" | metadata: {labels: {try: patching}} | 500    | Internal error occurred: failed calling webhook "patching.kube-tck.example": received invalid webhook response: validating webhook may not return response.patch |
        | POST Secret "a" | metadata: {labels: {try: nameless}} | 500    | Internal error occurred: failed calling webhook "nameless.kube-tck.example": received invalid webhook response: expected response.uid="                          |

  @ADM-2205 @detail
  Rule: A call to a webhook fails with the reason if its Service is missing, is headless or lacks the port

    Scenario: Three webhooks name Services that lead nowhere
      Given Service "headless" exists with:
        """
        spec: {clusterIP: None, ports: [{port: 443}]}
        """
      And Service "other-port" exists with:
        """
        spec: {ports: [{name: a, port: 80}, {name: b, port: 81}]}
        """
      And ValidatingWebhookConfiguration "a-$ID" exists with:
        """
        webhooks:
          - name: missing.kube-tck.example
            clientConfig: {service: {namespace: $NAMESPACE, name: missing, path: /a}}
            objectSelector: {matchLabels: {try: missing-$ID}}
            rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [secrets]}]
            sideEffects: None
            admissionReviewVersions: [v1]
          - name: headless.kube-tck.example
            clientConfig: {service: {namespace: $NAMESPACE, name: headless}}
            objectSelector: {matchLabels: {try: headless-$ID}}
            rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [secrets]}]
            sideEffects: None
            admissionReviewVersions: [v1]
          - name: other-port.kube-tck.example
            clientConfig: {service: {namespace: $NAMESPACE, name: other-port}}
            objectSelector: {matchLabels: {try: other-port-$ID}}
            rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [secrets]}]
            sideEffects: None
            admissionReviewVersions: [v1]
        """
      And dry runs that create Secret "a" get these answers:
        | with                                   | answer |
        | metadata: {labels: {try: missing-$ID}} | 500    |
      Then dry runs that create Secret "a" get these answers:
        | with                                      | answer | saying                                                                                                                                                                                                               |
        | metadata: {labels: {try: missing-$ID}}    | 500    | Internal error occurred: failed calling webhook "missing.kube-tck.example": failed to call webhook: Post "https://missing.$NAMESPACE.svc:443/a?timeout=10s": service "missing" not found                             |
        | metadata: {labels: {try: headless-$ID}}   | 500    | Internal error occurred: failed calling webhook "headless.kube-tck.example": failed to call webhook: Post "https://headless.$NAMESPACE.svc:443/?timeout=10s": cannot route to service with ClusterIP "None"          |
        | metadata: {labels: {try: other-port-$ID}} | 500    | Internal error occurred: failed calling webhook "other-port.kube-tck.example": failed to call webhook: Post "https://other-port.$NAMESPACE.svc:443/?timeout=10s": no service port 443 found for service "other-port" |

  @ADM-2206
  Rule: A policy's expressions can name each field of the request and of the namespace, with its type

    Scenario: An expression uses every field, and others use a field with the wrong type
      Given ValidatingAdmissionPolicy "a-$ID" is drafted with:
        """
        spec: {matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets]}]}}
        """
      Then dry runs that create ValidatingAdmissionPolicy "a-$ID" at "spec.validations[0]" get these answers:
        | with                                                                                                                                                                                          | answer | causes                                 | saying                                                                                                                                                                                                                                                           |
        | expression: "[request.kind.group, request.kind.version, request.requestKind.kind, request.resource.group, request.resource.version, request.requestResource.resource] == []"                  | 201    |                                        |                                                                                                                                                                                                                                                                  |
        | expression: "[request.subResource, request.requestSubResource, request.namespace, request.operation, request.userInfo.uid, request.userInfo.groups[0], request.userInfo.extra['a'][0]] == []" | 201    |                                        |                                                                                                                                                                                                                                                                  |
        | expression: "request.dryRun && request.options.any"                                                                                                                                           | 201    |                                        |                                                                                                                                                                                                                                                                  |
        | expression: "[namespaceObject.metadata].all(m, [m.name, m.generateName, m.namespace, m.UID, m.resourceVersion, m.labels.a, m.annotations.a, m.finalizers[0]] == [])"                          | 201    |                                        |                                                                                                                                                                                                                                                                  |
        | expression: "[namespaceObject.metadata].all(m, m.creationTimestamp < m.deletionTimestamp && m.generation < m.deletionGracePeriodSeconds)"                                                     | 201    |                                        |                                                                                                                                                                                                                                                                  |
        | expression: "namespaceObject.status.conditions.all(c, [c.status, c.type, c.message, c.reason] == [] && c.lastTransitionTime > timestamp(0))"                                                  | 201    |                                        |                                                                                                                                                                                                                                                                  |
        | expression: "namespaceObject.spec.finalizers[0] == namespaceObject.status.phase"                                                                                                              | 201    |                                        |                                                                                                                                                                                                                                                                  |
        | expression: "size(request, request.kind, request.resource, request.userInfo)"                                                                                                                 | 422    | spec.validations[0].expression Invalid | ERROR: <input>:1:5: found no matching overload for 'size' applied to '(kubernetes.AdmissionRequest, kubernetes.GroupVersionKind, kubernetes.GroupVersionResource, kubernetes.UserInfo)'                                                                          |
        | expression: "size(namespaceObject, namespaceObject.metadata, namespaceObject.spec, namespaceObject.status, namespaceObject.status.conditions)"                                                | 422    | spec.validations[0].expression Invalid | ERROR: <input>:1:5: found no matching overload for 'size' applied to '(kubernetes.Namespace, kubernetes.NamespaceMetadata, kubernetes.NamespaceSpec, kubernetes.NamespaceStatus, list(kubernetes.NamespaceCondition))'                                           |
        | expression: "size(authorizer, authorizer.path('/'), authorizer.group(''), authorizer.requestResource, authorizer.path('/').check('get'))"                                                     | 422    | spec.validations[0].expression Invalid | ERROR: <input>:1:5: found no matching overload for 'size' applied to '(kubernetes.authorization.Authorizer, kubernetes.authorization.PathCheck, kubernetes.authorization.GroupCheck, kubernetes.authorization.ResourceCheck, kubernetes.authorization.Decision)' |
        | expression: "request.name"                                                                                                                                                                    | 422    | spec.validations[0].expression Invalid | Invalid value: "request.name": must evaluate to bool but got string                                                                                                                                                                                              |

  @ADM-2207 @detail
  Rule: An expression that asks the authorizer gets its reason, and fails for a name that is none

    Scenario: Each Secret makes the policy ask in another way
      Given ServiceAccount "robot" exists
      And Role "reader" has these rules:
        | verbs | apiGroups | resources      |
        | get   | $GROUP    | widgets/status |
      And RoleBinding "reader" gives Role "reader" to ServiceAccount "robot"
      And a ValidatingAdmissionPolicy with:
        """
        variables:
          - {name: asked, expression: "authorizer.serviceAccount('$NAMESPACE', 'robot').group('$GROUP').resource('widgets').subresource('status').namespace('$NAMESPACE').check('get')"}
        validations:
          - {expression: "object.metadata.name != 'reason' || !variables.asked.reason().contains('reader/$NAMESPACE') || variables.asked.errored()", message: granted by the binding}
          - {expression: "object.metadata.name != 'name' || authorizer.serviceAccount('a', 'A').path('/').check('get').allowed()"}
          - {expression: "object.metadata.name != 'namespace' || authorizer.serviceAccount('a.b', 'a').path('/').check('get').allowed()"}
          - {expression: "object.metadata.name != 'path' || authorizer.path(' ').check('get').allowed()"}
          - {expression: "object.metadata.name != 'resource' || authorizer.group('').resource('').check('get').allowed()"}
          - {expression: "object.metadata.name != 'unknown' || dyn(variables).other"}
          - {expression: " object.metadata.name != 'plain' "}
          - {expression: "object.metadata.name != 'padded'", message: " no padding ", reason: RequestEntityTooLarge}
        """
      And the policy is bound
      And dry runs that create Secret "reason" get these answers:
        | answer | saying                 |
        | 422    | granted by the binding |
      Then these reads and dry runs soon get these answers:
        | verb   | object             | answer | saying                                                                                                                |
        | create | Secret "name"      | 422    | resulted in error: Invalid service account name                                                                       |
        | create | Secret "namespace" | 422    | resulted in error: Invalid service account namespace                                                                  |
        | create | Secret "path"      | 422    | resulted in error: path must not be empty                                                                             |
        | create | Secret "resource"  | 422    | resulted in error: resource must not be empty                                                                         |
        | create | Secret "unknown"   | 422    | resulted in error: no such key: other                                                                                 |
        | create | Secret "plain"     | 422    | ValidatingAdmissionPolicy '$ID' with binding '$ID' denied request: failed expression: object.metadata.name != 'plain' |
        | create | Secret "padded"    | 413    | ValidatingAdmissionPolicy '$ID' with binding '$ID' denied request: no padding                                         |
        | create | Secret "other"     | 201    |                                                                                                                       |

  @ADM-2208 @detail
  Rule: A policy's refusal names the object and its cause in the details

    Scenario: A policy refuses a Secret
      Given a ValidatingAdmissionPolicy with:
        """
        validations: [{expression: "false", message: closed today}]
        """
      And the policy is bound
      When I create Secret "a"
      Then the response is 422 Invalid with:
        | details.name              | a                       |
        | details.kind              | secrets                 |
        | details.causes[0].message | (contains) closed today |

  @ADM-2209 @requires:component-flags
  Rule: The server knows its admission plugins by name, and those that are turned off refuse nothing

    Scenario: A server runs without most of its plugins
      Given the API server runs with "--enable-admission-plugins=LimitRanger --disable-admission-plugins=NamespaceLifecycle,CertificateApproval,CertificateSigning,CertificateSubjectRestriction,ClusterTrustBundleAttest,PersistentVolumeClaimResize,RuntimeClass,Priority,PodSecurity"
      Then these reads and dry runs soon get these answers:
        | verb   | object                                   | with                                                           | answer |
        | create | ConfigMap "a" in namespace "missing-$ID" |                                                                | 201    |
        | create | Pod "a"                                  | spec: {runtimeClassName: missing, priorityClassName: missing}  | 201    |
        | patch  | Namespace "$NAMESPACE"                   | metadata: {labels: {pod-security.kubernetes.io/audit: strict}} | 200    |
