@api
Feature: The limits of states, values and expressions
  What may be written depends on what has been written before, and on the types of the fields.

  @API-1330
  Rule: A signing request has one verdict, which its status cannot give, and one certificate for good

    Scenario: Two verdicts, a verdict through the status and a second certificate are refused
      Given I make a key and submit CertificateSigningRequest "$ID" for "/CN=ann" to the signer "example.com/nobody"
      Then these reads and dry runs soon get these answers:
        | verb   | object                                        | at                | with                               | causes      | saying                                             |
        | change | the status of CertificateSigningRequest "$ID" | status.conditions | [{type: Approved, status: "True"}] | . Forbidden | updates may not add a condition of type "Approved" |
        | change | the status of CertificateSigningRequest "$ID" | status.conditions | [{type: Failed, status: "True"}]   | none        |                                                    |
      And dry runs that change the approval of CertificateSigningRequest "$ID" at "status.conditions" get these answers:
        | with                                                               | answer | saying                                                |
        | [{type: Denied, status: "True"}]                                   | 200    |                                                       |
        | [{type: Approved, status: "True"}, {type: Denied, status: "True"}] | 422    | Approved and Denied conditions are mutually exclusive |
      When I send the status of CertificateSigningRequest "$ID" this merge patch:
        """
        status: {certificate: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSHJNSUdlb0FNQ0FRSUNGREd1Tm9CWHB4bDRZS2p2NitYS3M5dE5LRHp4TUFVR0F5dGxjREFNTVFvd0NBWURWUVFEREFGaE1DQVhEVEkyTVRJek1UQTBNemd4TkZvWUR6SXhNall4TWpBM01EUXpPREUwV2pBTU1Rb3dDQVlEVlFRRERBRmhNQ293QlFZREsyVndBeUVBbDFGMFFtUGpBaEFZeUdYdy8rZk9hWm9IYzlOZFFmNk9ZY0tjdkZNZlYzR2pFREFPTUF3R0ExVWRFd0VCL3dRQ01BQXdCUVlESzJWd0EwRUFBVGgxRjYrWXN1dnRhV1Z0cWtNQmxzUURGVVZWU3l3YXdlaHQwRFhJa3lrM0VocGxUb3lEaXJSazlZKzFxU1RkNzFoSmxJc09nWGpWbDhVanozL3ZCZz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
        """
      Then dry runs that change the status of CertificateSigningRequest "$ID" at "status" get these answers:
        | with                                       | causes                 | saying                                              |
        | conditions: [{type: Seen, status: "True"}] | none                   |                                                     |
        | certificate: null                          | .certificate Forbidden | updates may not modify existing certificate content |

  @API-1331
  Rule: A Job cannot both succeed and fail

    Scenario: Conditions that contradict each other are refused
      Given Job "a" exists with:
        """
        spec: {managedBy: example.com/other, completionMode: Indexed, completions: 2, successPolicy: {rules: [{succeededCount: 1}]}}
        """
      Then dry runs that change the status of Job "a" at "status" get these answers:
        | with                                                                                                                                                                  | causes              | saying                                                                             |
        | conditions: [{type: Complete, status: "True"}, {type: SuccessCriteriaMet, status: "True"}], startTime: "2020-01-01T00:00:00Z", completionTime: "2020-01-01T00:00:00Z" | none                |                                                                                    |
        | conditions: [{type: Complete, status: "True"}], startTime: "2020-01-01T00:00:00Z", completionTime: "2020-01-01T00:00:00Z"                                             | .conditions Invalid | cannot set Complete=True for Job with SuccessPolicy unless SuccessCriteriaMet=True |
        | conditions: [{type: Complete, status: "True"}, {type: Failed, status: "True"}], startTime: "2020-01-01T00:00:00Z", completionTime: "2020-01-01T00:00:00Z"             | .conditions Invalid | cannot set Complete=True and Failed=true conditions                                |
        | conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Failed, status: "True"}], startTime: "2020-01-01T00:00:00Z"                                           | .conditions Invalid | cannot set SuccessCriteriaMet=True and Failed=true conditions                      |

  @API-1332 @since:1.34
  Rule: A claim cannot give up the class of attributes that is in force

    Scenario: A bound claim drops its class until the class has been applied, and then may only change it
      Given PersistentVolume "$ID" exists with:
        """
        spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, storageClassName: $ID, csi: {driver: $GROUP, volumeHandle: a}}
        """
      And PersistentVolumeClaim "a" exists with:
        """
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: $ID, volumeName: $ID}
        """
      And PersistentVolumeClaim "a" soon has:
        | status.phase | Bound |
      And I send PersistentVolumeClaim "a" this merge patch:
        """
        spec: {volumeAttributesClassName: a}
        """
      Then dry runs that change PersistentVolumeClaim "a" at "spec" get these answers:
        | with                            | causes |
        | volumeAttributesClassName: null | none   |
      When I send the status of PersistentVolumeClaim "a" this merge patch:
        """
        status: {currentVolumeAttributesClassName: a}
        """
      Then dry runs that change PersistentVolumeClaim "a" at "spec" get these answers:
        | with                            | causes                               | saying                                                                                      |
        | volumeAttributesClassName: b    | none                                 |                                                                                             |
        | volumeAttributesClassName: null | .volumeAttributesClassName Forbidden | update to nil is forbidden when status.currentVolumeAttributesClassName is not nil          |
        | volumeAttributesClassName: ""   | .volumeAttributesClassName Forbidden | update to empty string is forbidden when status.currentVolumeAttributesClassName is not nil |

  @API-1333 @detail
  Rule: A DaemonSet counts the changes of its template in an annotation

    Scenario: The count starts at one or where it is told to, and only a new template raises it
      Given DaemonSet "a" exists with:
        """
        spec: {template: {spec: {nodeSelector: {none: $ID}}}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                      | with                                                                       | answer | returns                                                                 | saying                                         |
        | get    | DaemonSet "a"               |                                                                            | 200    | metadata.annotations["deprecated.daemonset.template.generation"] = "1"  |                                                |
        | create | DaemonSet "b"               | metadata: {annotations: {deprecated.daemonset.template.generation: "+12"}} | 201    | metadata.annotations["deprecated.daemonset.template.generation"] = "12" |                                                |
        | create | DaemonSet "b"               | metadata: {annotations: {deprecated.daemonset.template.generation: 1a}}    | 400    |                                                                         | strconv.ParseInt: parsing "1a": invalid syntax |
        | create | DaemonSet "b"               | metadata: {annotations: {deprecated.daemonset.template.generation: a1}}    | 400    |                                                                         |                                                |
        | change | DaemonSet "a"               | spec: {minReadySeconds: 1}                                                 | 200    | metadata.annotations["deprecated.daemonset.template.generation"] = "1"  |                                                |
        | change | DaemonSet "a"               | spec: {template: {spec: {hostname: a}}}                                    | 200    | metadata.annotations["deprecated.daemonset.template.generation"] = "2"  |                                                |
        | change | the status of DaemonSet "a" | metadata: {annotations: {deprecated.daemonset.template.generation: "7"}}   | 200    | metadata.annotations["deprecated.daemonset.template.generation"] = "1"  |                                                |

  @API-1334
  Rule: Two ports of a Service share a node port only if their protocols differ

    Scenario: A node port that is named twice is refused in a change
      Given Service "a" exists with:
        """
        spec: {type: NodePort, ports: [{name: a, port: 1}, {name: b, port: 1, protocol: UDP}]}
        """
      And $PORT is the "spec.ports[0].nodePort" of Service "a"
      Then dry runs that change Service "a" at "spec.ports" get these answers:
        | with                                                                                      | answer | returns              | saying                   |
        | [{name: a, port: 1, nodePort: $PORT}, {name: b, port: 2, nodePort: $PORT, protocol: UDP}] | 200    | [1].nodePort = $PORT |                          |
        | [{name: a, port: 1, nodePort: $PORT}, {name: b, port: 2, nodePort: $PORT}]                | 500    |                      | duplicate nodePort: {TCP |

  @API-1335 @detail @since:1.33
  Rule: A mirror pod takes no ephemeral container, no resize, and no token without an account

    Scenario: What a static pod cannot have is refused
      Given Pod "a" exists with:
        """
        metadata: {annotations: {kubernetes.io/config.mirror: a}}
        spec: {nodeName: $ID, containers: [{name: app, image: a, resources: {requests: {cpu: 1}}}]}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                             | with                                                                         | answer | saying                                          |
        | change | the ephemeralcontainers of Pod "a" | spec: {ephemeralContainers: [{name: a, image: a}]}                           | 422    | static pods do not support ephemeral containers |
        | change | the resize of Pod "a"              | spec: {containers: [{name: app, image: a, resources: {requests: {cpu: 2}}}]} | 422    | static pods cannot be resized                   |
        | change | Pod "a"                            | spec: {activeDeadlineSeconds: 5}                                             | 200    |                                                 |
      And dry runs that change Pod "a" at "spec" get these answers:
        | with                                                                           | causes                                                                      | saying                                                   |
        | volumes: [{name: a, projected: {sources: [{serviceAccountToken: {path: a}}]}}] | . Forbidden, .volumes[0].projected.sources[0].serviceAccountToken Forbidden | must not be specified when serviceAccountName is not set |

  @API-1336
  Rule: A time, a number or bytes of the wrong form cannot be read, and a time is stored in UTC

    Scenario: Each type is tried just inside and just outside its form
      Then these requests, one after another, get these answers:
        | request                     | using      | with                                                  | answer | returns                                       | saying                                                                                    |
        | POST Lease "a"              | dryRun=All | spec: {renewTime: "2020-01-01T01:00:00.000001+01:00"} | 201    | spec.renewTime: "2020-01-01T00:00:00.000001Z" |                                                                                           |
        | POST Lease "a"              | dryRun=All | spec: {renewTime: "2020-01-01T00:00:00Z"}             | 400    |                                               |                                                                                           |
        | POST Lease "a"              | dryRun=All | spec: {renewTime: "2020-01-01T00:00:00.001Z"}         | 400    |                                               | cannot parse ".001Z" as ".000000"                                                         |
        | POST Lease "a"              | dryRun=All | spec: {leaseTransitions: 2147483647}                  | 201    | spec.leaseTransitions: 2147483647             |                                                                                           |
        | POST Lease "a"              | dryRun=All | spec: {leaseTransitions: 2147483648}                  | 400    |                                               |                                                                                           |
        | POST Lease "a"              | dryRun=All | spec: {leaseTransitions: 1.5}                         | 400    |                                               |                                                                                           |
        | POST Lease "a"              | dryRun=All | spec: []                                              | 400    |                                               | json: cannot unmarshal array into Go struct field Lease.spec of type v1.LeaseSpec         |
        | POST ControllerRevision "a" | dryRun=All | {data: {}, revision: 1.5}                             | 400    |                                               |                                                                                           |
        | POST ControllerRevision "a" | dryRun=All | {data: {}, revision: 1.0e+30}                         | 400    |                                               |                                                                                           |
        | POST Secret "a"             | dryRun=All | data: {a: "YW\\nJj"}                                  | 201    | data.a: YWJj                                  |                                                                                           |
        | POST Secret "a"             | dryRun=All | data: {a: "+/8="}                                     | 201    | data.a: "+/8="                                |                                                                                           |
        | POST Secret "a"             | dryRun=All | data: {a: YQ}                                         | 400    |                                               | Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 0 |
        | POST Secret "a"             | dryRun=All | data: {a: Y=Jj}                                       | 400    |                                               |                                                                                           |
        | POST Secret "a"             | dryRun=All | data: {a: "!WJj"}                                     | 400    |                                               |                                                                                           |
        | POST Secret "a"             | dryRun=All | data: {a: 1}                                          | 400    |                                               | json: cannot unmarshal number into Go struct field Secret.data of type []uint8            |
        | POST Secret "a"             | dryRun=All | data: []                                              | 400    |                                               |                                                                                           |
        | POST Service "a"            | dryRun=All | spec: {ports: [{port: 1, targetPort: 1.5}]}           | 400    |                                               |                                                                                           |
        | POST Service "a"            | dryRun=All | spec: {ports: {}}                                     | 400    |                                               |                                                                                           |
        | POST ResourceQuota "a"      | dryRun=All | spec: {hard: {cpu: " 1 ", memory: 0.5}}               | 201    | spec.hard: {cpu: "1", memory: 500m}           |                                                                                           |
      Given Event "a" is drafted with:
        """
        involvedObject: {namespace: $NAMESPACE}
        """
      Then dry runs that create Event "a" get these answers:
        | with                                           | answer | returns                                 | saying                                                                                 |
        | firstTimestamp: "2024-02-29T23:59:59.75-01:30" | 201    | firstTimestamp = "2024-03-01T01:29:59Z" |                                                                                        |
        | firstTimestamp: "0001-01-01T00:00:00Z"         | 201    | firstTimestamp = null                   |                                                                                        |
        | firstTimestamp: "2023-02-29T00:00:00Z"         | 400    |                                         | out of range                                                                           |
        | firstTimestamp: "2023-13-01T00:00:00Z"         | 400    |                                         |                                                                                        |
        | firstTimestamp: "2023-01-00T00:00:00Z"         | 400    |                                         |                                                                                        |
        | firstTimestamp: "2023-01-01T24:00:00Z"         | 400    |                                         |                                                                                        |
        | firstTimestamp: "2023-01-01T00:60:00Z"         | 400    |                                         |                                                                                        |
        | firstTimestamp: "2023-01-01T00:00:60Z"         | 400    |                                         |                                                                                        |
        | firstTimestamp: "2023-01-01T00:00:00"          | 400    |                                         |                                                                                        |
        | firstTimestamp: "2023-01-01T00:00:00Zulu"      | 400    |                                         | extra text: "ulu"                                                                      |
        | firstTimestamp: " 2023-01-01T00:00:00Z"        | 400    |                                         |                                                                                        |
        | firstTimestamp: 1                              | 400    |                                         | json: cannot unmarshal number into Go struct field Event.firstTimestamp of type string |

  @API-1337 @detail
  Rule: A TLS Secret whose key cannot be read draws a warning

    Scenario: A sound certificate stands beside a key that is none
      Given $CA is the certificate of a new authority
      Then dry runs that create Secret "a" get these answers:
        | with                                                                  | warning              |
        | type: kubernetes.io/tls, stringData: {tls.crt: "$CA", tls.key: "$CA"} | tls:                 |
        | type: kubernetes.io/tls, stringData: {tls.crt: "$CA", tls.key: a}     | in key input         |
        | type: kubernetes.io/tls, stringData: {tls.crt: a, tls.key: "$CA"}     | in certificate input |

  @API-1338
  Rule: A policy's expression can name each field of the request and of the namespace, with its type

    Background:
      Given ValidatingAdmissionPolicy "$ID" is drafted with:
        """
        spec:
          matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets]}]}
          validations: [{expression: "true"}]
        """

    Scenario: Known fields compile, and others do not
      Then dry runs that create ValidatingAdmissionPolicy "$ID" at "spec.validations[0]" get these answers:
        | with                                                                                                                                                                    | causes               | saying                                             |
        | expression: "[request.subResource, request.requestSubResource, request.name, request.namespace, request.operation] == ['']"                                             | none                 |                                                    |
        | expression: "[request.kind, request.requestKind].all(k, k.group + k.version == k.kind)"                                                                                 | none                 |                                                    |
        | expression: "[request.resource, request.requestResource].all(r, r.group + r.version == r.resource)"                                                                     | none                 |                                                    |
        | expression: "request.kind == request.resource"                                                                                                                          | .expression Invalid  |                                                    |
        | expression: "[request.userInfo].all(u, u.username + u.uid in u.groups + u.extra.a)"                                                                                     | none                 |                                                    |
        | expression: "request.dryRun && request.options.a"                                                                                                                       | none                 |                                                    |
        | expression: "request.colour == ''"                                                                                                                                      | .expression Invalid  | undefined field 'colour'                           |
        | expression: "[namespaceObject.metadata].all(m, m.name + m.generateName + m.namespace + m.UID + m.resourceVersion in m.finalizers)"                                      | none                 |                                                    |
        | expression: "[namespaceObject.metadata].all(m, m.labels == m.annotations && m.creationTimestamp < m.deletionTimestamp && m.generation < m.deletionGracePeriodSeconds)"  | none                 |                                                    |
        | expression: "namespaceObject.status.phase in namespaceObject.spec.finalizers"                                                                                           | none                 |                                                    |
        | expression: "namespaceObject.status.conditions.all(c, c.status + c.type + c.message == c.reason && c.lastTransitionTime > timestamp(0))"                                | none                 |                                                    |
        | expression: "namespaceObject.metadata.generation == ''"                                                                                                                 | .expression Invalid  |                                                    |
        | expression: "[authorizer.requestResource.subresource('a').name('b').fieldSelector('c').labelSelector('d').check('get')].all(d, d.errored() && d.error() == d.reason())" | none                 |                                                    |
        | expression: "params.a == 1"                                                                                                                                             | .expression Invalid  | undeclared reference to 'params' (in container '') |
        | expression: " "                                                                                                                                                         | .expression Required | expression is not specified                        |

    Scenario: A variable keeps a plain type, and loses any other
      Then dry runs that create ValidatingAdmissionPolicy "$ID" at "spec" get these answers:
        | with                                                                                                    | causes                                  | saying                      |
        | variables: [{name: a, expression: "{'a': [1]}"}], validations: [{expression: "variables.a.a[0] == 1"}]  | none                                    |                             |
        | variables: [{name: a, expression: "{'a': [1]}"}], validations: [{expression: "variables.a.a[0] == ''"}] | .validations[0].expression Invalid      |                             |
        | variables: [{name: a, expression: "[request]"}], validations: [{expression: "variables.a[0] == ''"}]    | none                                    |                             |
        | variables: [{name: a, expression: "optional.of(1)"}], validations: [{expression: "variables.a == ''"}]  | none                                    |                             |
        | variables: [{name: a, expression: "ip('::1')"}], validations: [{expression: "variables.a == ''"}]       | none                                    |                             |
        | variables: [{name: a, expression: " "}]                                                                 | .variables[0].expression Required       | expression is not specified |
        | matchConditions: [{name: a, expression: " "}]                                                           | .matchConditions[0].expression Required |                             |

    @detail
    Scenario: An expression may be neither very deep nor very long
      Given $OPEN stands for "(" repeated 100 times
      And $CLOSE stands for ")" repeated 100 times
      Then dry runs that create ValidatingAdmissionPolicy "$ID" at "spec.validations[0]" get these answers:
        | with                                                      | causes              | saying                                   |
        | expression: "$OPEN true $CLOSE"                           | none                |                                          |
        | expression: "$OPEN $OPEN $OPEN true $CLOSE $CLOSE $CLOSE" | .expression Invalid | expression recursion limit exceeded: 250 |
        | expression: "object(100 × .a) == 1"                       | none                |                                          |
        | expression: "object(300 × .a) == 1"                       | .expression Invalid |                                          |
        | expression: "1(300 × +1) == 1"                            | .expression Invalid |                                          |
        | expression: "(300 × true&&)true"                          | none                |                                          |
        | expression: "'(99994 × a)'==''"                           | none                |                                          |
        | expression: "'(99995 × a)'==''"                           | .expression Invalid |                                          |
        | expression: "true true"                                   | .expression Invalid |                                          |

  @API-1339 @assumes:own-resources @assumes:no-sidecars
  Rule: A pod's class of service compares amounts, and not their spelling

    Scenario: A request and a limit that are written differently make a Guaranteed pod
      Then dry runs that create Pod "a" at "spec.containers[0].resources" get these answers:
        | with                                                            | returns                      |
        | requests: {cpu: 1, memory: 1Ki}, limits: {cpu: 1, memory: 1024} | status.qosClass = Guaranteed |
        | requests: {cpu: 1, memory: 1Ki}, limits: {cpu: 1, memory: 1025} | status.qosClass = Burstable  |
        | requests: {cpu: 0, memory: 0}                                   | status.qosClass = BestEffort |

  @API-2801
  Rule: A write to a signing request's status leaves its verdict as it was given

    Scenario Outline: The status brings another reason for the verdict, and a condition of its own
      Given I make a key and submit CertificateSigningRequest "$ID" for "/CN=ann" to the signer "example.com/nobody"
      And I send the approval of CertificateSigningRequest "$ID" this merge patch:
        """
        status: {conditions: [{type: <case>, status: "True", reason: First}]}
        """
      When I send the status of CertificateSigningRequest "$ID" this merge patch:
        """
        status: {conditions: [{type: <case>, status: "True", reason: Second}, {type: Seen, status: "True", reason: Own}]}
        """
      Then the conditions of CertificateSigningRequest "$ID" are:
        | type   | reason |
        | <case> | First  |
        | Seen   | Own    |

      Examples:
        | case     |
        | Approved |
        | Denied   |

  @API-2802 @detail
  Rule: A new Service gives one node port to the protocols of one port, and another to another port

    Scenario: A Service has port 53 over TCP and over UDP, and port 54
      When I create Service "a" with:
        """
        spec: {type: NodePort, ports: [{name: a, port: 53}, {name: b, port: 53, protocol: UDP}, {name: c, port: 54, protocol: UDP}]}
        """
      And $PORT is the "spec.ports[0].nodePort" of Service "a"
      Then Service "a" has:
        | spec.ports[1].nodePort | $PORT       |
        | spec.ports[2].nodePort | (not) $PORT |
