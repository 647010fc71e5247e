@api
Feature: The limits of kinds and fields that were turned on after 1.34
  Each is tried with values on both sides of what it allows.

  @API-1320 @since:1.37 @gate:ClusterTrustBundle
  Rule: A trust bundle holds only certificates of authorities, and keeps its signer

    Scenario: Each block that is not the certificate of an authority is refused
      Given $CA is the certificate of a new authority
      And $LEAF stands for "MIHrMIGeoAMCAQICFDGuNoBXpxl4YKjv6+XKs9tNKDzxMAUGAytlcDAMMQowCAYDVQQDDAFhMCAXDTI2MTIzMTA0MzgxNFoYDzIxMjYxMjA3MDQzODE0WjAMMQowCAYDVQQDDAFhMCowBQYDK2VwAyEAl1F0QmPjAhAYyGXw/+fOaZoHc9NdQf6OYcKcvFMfV3GjEDAOMAwGA1UdEwEB/wQCMAAwBQYDK2VwA0EAATh1F6+YsuvtaWVtqkMBlsQDFUVVSywaweht0DXIkyk3EhplToyDirRk9Y+1qSTd71hJlIsOgXjVl8Ujz3/vBg==" repeated 1 times
      Then dry runs that create ClusterTrustBundle "a-$ID" at "spec" get these answers:
        | with                                                                                 | causes                                     | saying                                                           |
        | trustBundle: "$CA"                                                                   | none                                       |                                                                  |
        | trustBundle: "$CA\\n-----BEGIN CERTIFICATE-----\\n$LEAF\\n-----END CERTIFICATE-----" | .trustBundle Invalid                       | entry 1 does not have the CA bit set                             |
        | trustBundle: "$CA\\n-----BEGIN CERTIFICATE-----\\nYQ==\\n-----END CERTIFICATE-----"  | .trustBundle Invalid                       | entry 1 does not parse as X.509                                  |
        | trustBundle: "$CA\\n-----BEGIN POEM-----\\nYQ==\\n-----END POEM-----"                | .trustBundle Invalid                       | entry 1 has bad block type: POEM                                 |
        | trustBundle: "$CA\\n(1048576 × a)"                                                   | .trustBundle TooLong                       |                                                                  |
        | trustBundle: "$CA", signerName: a                                                    | .signerName Invalid, metadata.name Invalid | ClusterTrustBundle for signerName a must be named with prefix a: |

    @detail
    Scenario: A bundle is shown and selected by its signer, which cannot change
      Given $CA is the certificate of a new authority
      And ClusterTrustBundle "$GROUP:pods:a" exists with:
        """
        spec: {signerName: $GROUP/pods, trustBundle: "$CA"}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                             | using                                     | with                       | causes                                         | returns                                    | shows                    | saying                                                               |
        | change | ClusterTrustBundle "$GROUP:pods:a" |                                           | spec: {signerName: null}   | metadata.name Invalid, spec.signerName Invalid |                                            |                          | ClusterTrustBundle without signer name must not have ":" in its name |
        | change | ClusterTrustBundle "$GROUP:pods:a" |                                           | spec: {trustBundle: a}     | spec.trustBundle Invalid                       |                                            |                          |                                                                      |
        | list   | ClusterTrustBundles                | fieldSelector=spec.signerName=$GROUP/pods |                            |                                                | items[*].metadata.name = ["$GROUP:pods:a"] |                          |                                                                      |
        | get    | ClusterTrustBundle "$GROUP:pods:a" |                                           |                            |                                                |                                            | SignerName = $GROUP/pods |                                                                      |
        | create | ClusterTrustBundle "a-$ID"         |                                           | spec: {trustBundle: "$CA"} |                                                |                                            | SignerName = <none>      |                                                                      |

  @API-1321 @since:1.37 @gate:ClusterTrustBundle @gate:ClusterTrustBundleProjection
  Rule: A volume picks trust bundles either by name or by signer, for a file of their own

    Scenario: Each way to name a bundle is tried
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0]" get these answers:
        | with                                                                                                                                | causes                                                                     | saying                                           |
        | name: a, projected: {sources: [{clusterTrustBundle: {path: a, name: a}}]}                                                           | none                                                                       |                                                  |
        | name: a, projected: {sources: [{clusterTrustBundle: {path: a, name: "a.example:b:c"}}]}                                             | none                                                                       |                                                  |
        | name: a, projected: {sources: [{clusterTrustBundle: {path: a, name: "a.example:b:C"}}]}                                             | .projected.sources[0].clusterTrustBundle.name Invalid                      |                                                  |
        | name: a, projected: {sources: [{clusterTrustBundle: {path: a}}]}                                                                    | .projected.sources[0].clusterTrustBundle Required                          | either name or signerName must be specified      |
        | name: a, projected: {sources: [{clusterTrustBundle: {path: a, name: a, signerName: a.example/b}}]}                                  | .projected.sources[0].clusterTrustBundle Invalid                           | only one of name and signerName may be used      |
        | name: a, projected: {sources: [{clusterTrustBundle: {path: a, name: a, labelSelector: {}}}]}                                        | .projected.sources[0].clusterTrustBundle.labelSelector Invalid             | labelSelector must be unset if name is specified |
        | name: a, projected: {sources: [{clusterTrustBundle: {path: a, signerName: a}}]}                                                     | .projected.sources[0].clusterTrustBundle.signerName Invalid                |                                                  |
        | name: a, projected: {sources: [{clusterTrustBundle: {path: a, signerName: a.example/b, labelSelector: {matchLabels: {a: "b c"}}}}]} | .projected.sources[0].clusterTrustBundle.labelSelector.matchLabels Invalid |                                                  |
        | name: a, projected: {sources: [{clusterTrustBundle: {path: /a, name: a}}]}                                                          | .projected.sources[0].clusterTrustBundle.path Invalid                      |                                                  |
        | name: a, projected: {sources: [(2 × {clusterTrustBundle: {path: a, name: a#}},)]}                                                   | .projected Invalid                                                         | conflicting duplicate paths                      |

  @API-1322 @since:1.37 @gate:PodCertificateRequest
  Rule: A volume's certificate has a signer, a known type of key, and files of its own

    Scenario: Each field of a podCertificate is tried
      Given Deployment "a" is drafted with:
        """
        spec: {template: {spec: {volumes: [{name: a, projected: {sources: [{podCertificate: {signerName: a.example/b, keyType: ED25519, keyPath: a}}]}}]}}}
        """
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0].projected.sources[0].podCertificate" get these answers:
        | with                                                            | causes                                                                         | saying                                                                                   |
        | keyType: RSA3072                                                | none                                                                           |                                                                                          |
        | keyType: RSA4096                                                | none                                                                           |                                                                                          |
        | keyType: ECDSAP384                                              | none                                                                           |                                                                                          |
        | keyType: ECDSAP521                                              | none                                                                           |                                                                                          |
        | keyType: RSA2048                                                | .keyType NotSupported                                                          |                                                                                          |
        | keyType: null                                                   | .keyType NotSupported                                                          | supported values: "RSA3072", "RSA4096", "ECDSAP256", "ECDSAP384", "ECDSAP521", "ED25519" |
        | signerName: a                                                   | .signerName Invalid                                                            |                                                                                          |
        | keyPath: null                                                   | . Required                                                                     | specify at least one of credentialBundlePath, keyPath, and certificateChainPath          |
        | keyPath: null, credentialBundlePath: a                          | none                                                                           |                                                                                          |
        | keyPath: null, certificateChainPath: a                          | none                                                                           |                                                                                          |
        | keyPath: /a, credentialBundlePath: /b, certificateChainPath: /c | .keyPath Invalid, .credentialBundlePath Invalid, .certificateChainPath Invalid |                                                                                          |
        | credentialBundlePath: a                                         | spec.template.spec.volumes[0].projected Invalid                                |                                                                                          |
        | certificateChainPath: a                                         | spec.template.spec.volumes[0].projected Invalid                                |                                                                                          |
        | maxExpirationSeconds: 86400, signerName: kubernetes.io/a        | none                                                                           |                                                                                          |
        | maxExpirationSeconds: 86401, signerName: kubernetes.io/a        | .maxExpirationSeconds Invalid                                                  |                                                                                          |
        | maxExpirationSeconds: 86401, signerName: ab.kubernetes.io/a     | .maxExpirationSeconds Invalid                                                  |                                                                                          |
        | maxExpirationSeconds: 86401, signerName: not-kubernetes.io/a    | none                                                                           |                                                                                          |

  @API-1323 @since:1.36 @gate:MutatingAdmissionPolicy
  Rule: A mutation has the one expression that its type calls for, and is not for deletions

    Background:
      Given MutatingAdmissionPolicy "$ID" is drafted with:
        """
        spec:
          reinvocationPolicy: Never
          matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets]}]}
          mutations: [{patchType: JSONPatch, jsonPatch: {expression: "[JSONPatch{op: 'copy', from: '/a', path: '/b'}]"}}]
        """

    Scenario: Each field of a mutating policy is tried
      Then dry runs that create MutatingAdmissionPolicy "$ID" at "spec" get these answers:
        | at                                 | with                                                       | causes                                                               | saying                                                             |
        |                                    | reinvocationPolicy: IfNeeded                               | none                                                                 |                                                                    |
        |                                    | reinvocationPolicy: null                                   | .reinvocationPolicy Required                                         |                                                                    |
        |                                    | reinvocationPolicy: Always                                 | .reinvocationPolicy NotSupported                                     | supported values: "IfNeeded", "Never"                              |
        |                                    | mutations: null                                            | .mutations Required                                                  | mutations must contain at least one item                           |
        | .mutations[0]                      | patchType: "", jsonPatch: null                             | .patchType Required                                                  |                                                                    |
        | .mutations[0]                      | patchType: Merge, jsonPatch: null                          | .patchType NotSupported                                              | supported values: "ApplyConfiguration", "JSONPatch"                |
        | .mutations[0]                      | jsonPatch: null                                            | .jsonPatch Required                                                  | must be specified when patchType is JSONPatch                      |
        | .mutations[0]                      | patchType: ApplyConfiguration                              | .applyConfiguration Required, .jsonPatch Invalid                     |                                                                    |
        | .mutations[0]                      | applyConfiguration: {expression: "Object{}"}               | .applyConfiguration Invalid                                          | must not be specified when patchType is JSONPatch                  |
        | .mutations[0]                      | jsonPatch: {expression: " "}                               | .jsonPatch.expression Required                                       |                                                                    |
        | .mutations[0]                      | jsonPatch: {expression: "Object{}"}                        | .jsonPatch.expression Invalid                                        | must evaluate to list(JSONPatch) but got Object                    |
        | .mutations[0]                      | jsonPatch: {expression: "[JSONPatch{colour: 'a'}]"}        | .jsonPatch.expression Invalid                                        |                                                                    |
        | .mutations[0]                      | jsonPatch: {expression: "[JSONPatch{op: 1}]"}              | .jsonPatch.expression Invalid                                        | expected type of field 'op' is 'string' but provided type is 'int' |
        | .mutations[0]                      | jsonPatch: {expression: "[JSONPatch{value: Objects{}}]"}   | .jsonPatch.expression Invalid                                        |                                                                    |
        | .mutations[0]                      | jsonPatch: {expression: "[JSONPatch{value: My.Object{}}]"} | .jsonPatch.expression Invalid                                        |                                                                    |
        | .matchConstraints.resourceRules[0] | operations: [CONNECT, UPDATE]                              | none                                                                 |                                                                    |
        | .matchConstraints.resourceRules[0] | operations: ["*"]                                          | none                                                                 |                                                                    |
        | .matchConstraints.resourceRules[0] | operations: [DELETE]                                       | (detail) spec.matchConstraints.resourceRules.operations NotSupported | supported values: "*", "CONNECT", "CREATE", "UPDATE"               |

    @detail
    Scenario: A mutating policy's row counts its mutations
      Then dry runs that create MutatingAdmissionPolicy "$ID" get these answers:
        | shows         |
        | Mutations = 1 |

  @API-1324 @since:1.37 @gate:DRADeviceTaints
  Rule: A DeviceTaintRule selects by well-formed names, and a toleration suits its operator

    Scenario: Each name of a rule's selector is tried
      Given DeviceTaintRule "$ID" is drafted with:
        """
        spec: {deviceSelector: {driver: $GROUP}, taint: {key: a, effect: NoSchedule}}
        """
      Then dry runs that create DeviceTaintRule "$ID" at "spec" get these answers:
        | with                                                 | causes                                                                                       |
        | deviceSelector: {driver: null, pool: a/b, device: a} | none                                                                                         |
        | deviceSelector: {driver: a_b, pool: A, device: a.b}  | .deviceSelector.driver Invalid, .deviceSelector.pool Invalid, .deviceSelector.device Invalid |
        | taint: {value: "a b"}                                | .taint.value Invalid                                                                         |
        | taint: {effect: ""}                                  | .taint.effect Required                                                                       |

    Scenario: Each field of a claim's toleration is tried
      Given ResourceClaim "a" is drafted with:
        """
        spec: {devices: {requests: [{name: a, exactly: {deviceClassName: a}}]}}
        """
      Then dry runs that create ResourceClaim "a" at "spec.devices.requests[0].exactly.tolerations[0]" get these answers:
        | with                                    | causes                                             | returns           |
        | key: a, value: b, effect: NoExecute     |                                                    | .operator = Equal |
        | operator: Exists, effect: NoSchedule    | none                                               |                   |
        | operator: Exists, value: b              | .value Invalid                                     |                   |
        | key: "a b", value: "b c", effect: Never | .key Invalid, .value Invalid, .effect NotSupported |                   |
        | key: a, operator: Above, value: "b c"   | .operator NotSupported                             |                   |

  @API-1325 @since:1.35 @gate:ContainerRestartRules
  Rule: A container has a known restart policy, and at most 20 restart rules of at most 255 exit codes

    Scenario: Restart policies and rules are tried at their limits
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0]" get these answers:
        | with                                                                                                             | causes                      | saying                                           |
        | restartPolicy: OnFailure                                                                                         | none                        |                                                  |
        | restartPolicy: Sometimes                                                                                         | .restartPolicy NotSupported | supported values: "Always", "Never", "OnFailure" |
        | restartPolicy: Never, restartPolicyRules: [(20 × {action: Restart, exitCodes: {operator: NotIn, values: [#]}},)] | none                        |                                                  |
        | restartPolicy: Never, restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [(255 × #,)]}}]   | none                        |                                                  |
      And dry runs that create Deployment "a" at "spec.template.spec.containers[0]" get these answers:
        | with                                                                                                             | answer |
        | restartPolicy: Never, restartPolicyRules: [(21 × {action: Restart, exitCodes: {operator: NotIn, values: [#]}},)] | 422    |
        | restartPolicy: Never, restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [(256 × #,)]}}]   | 422    |

  @API-1326 @since:1.36 @gate:DRAExtendedResource
  Rule: The extended resource of a DeviceClass is a qualified name outside Kubernetes' domain

    Scenario: Names near the reserved ones are tried
      Then dry runs that create DeviceClass "$ID" at "spec" get these answers:
        | with                                        | causes                        | saying                                 |
        | extendedResourceName: kubernetes.io/a       | .extendedResourceName Invalid | must be a valid extended resource name |
        | extendedResourceName: ab.kubernetes.io/a    | .extendedResourceName Invalid |                                        |
        | extendedResourceName: requests.example/a    | .extendedResourceName Invalid |                                        |
        | extendedResourceName: my.requests.example/a | none                          |                                        |
        | extendedResourceName: "example.com/a b"     | .extendedResourceName Invalid |                                        |
