@authentication @since:1.37
Feature: Certificates for pods
  For a podCertificate volume the kubelet makes a key, and asks a signer to certify it in a PodCertificateRequest. The
  scenarios play the signer.

  @AUTHN-510 @gate:PodCertificateRequest
  Rule: A pod may ask for a certificate that lasts from an hour to 91 days

    Scenario: A second less than an hour is refused, and so is a second more than 91 days
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                                                                                                                                           | answer | saying                                               |
        | create | Pod "a" | spec: {volumes: [{name: a, projected: {sources: [{podCertificate: {signerName: $GROUP/pods, keyType: ED25519, keyPath: a, maxExpirationSeconds: 3599}}]}}]}    | 422    | if provided, maxExpirationSeconds must be >= 3600    |
        | create | Pod "a" | spec: {volumes: [{name: a, projected: {sources: [{podCertificate: {signerName: $GROUP/pods, keyType: ED25519, keyPath: a, maxExpirationSeconds: 3600}}]}}]}    | 201    |                                                      |
        | create | Pod "a" | spec: {volumes: [{name: a, projected: {sources: [{podCertificate: {signerName: $GROUP/pods, keyType: ED25519, keyPath: a, maxExpirationSeconds: 7862400}}]}}]} | 201    |                                                      |
        | create | Pod "a" | spec: {volumes: [{name: a, projected: {sources: [{podCertificate: {signerName: $GROUP/pods, keyType: ED25519, keyPath: a, maxExpirationSeconds: 7862401}}]}}]} | 422    | if provided, maxExpirationSeconds must be <= 7862400 |

  @AUTHN-511 @requires:nodes @gate:PodCertificateRequest
  Rule: A pod starts once its certificate is issued, and finds it in its volume beside the key

    Scenario Outline: The kubelet asks in the pod's name, and mounts what the signer issues
      Given Pod "web" is started with:
        """
        spec:
          volumes:
            - name: own
              projected:
                sources:
                  - podCertificate:
                      signerName: $GROUP/pods
                      keyType: <key>
                      maxExpirationSeconds: <asked>
                      keyPath: key
                      certificateChainPath: chain
          containers: [{volumeMounts: [{name: own, mountPath: /own}]}]
        """
      And $POD is the "metadata.uid" of Pod "web"
      And $NODE is the "spec.nodeName" of Pod "web"
      Then the PodCertificateRequests soon are:
        | spec.signerName | spec.podUID | spec.nodeName | spec.serviceAccountName | spec.maxExpirationSeconds |
        | $GROUP/pods     | $POD        | $NODE         | default                 | <seconds>                 |
      And Pod "web" still has:
        | status.phase | Pending |
      When I list PodCertificateRequests
      And I note the response's "items[0].metadata.name" as $REQUEST
      And I sign PodCertificateRequest "$REQUEST"
      Then Pod "web" soon has the condition Ready
      And `grep -h BEGIN /own/key /own/chain` in "web" soon prints "-----BEGIN PRIVATE KEY----- -----BEGIN CERTIFICATE-----"
      And $LINE is what `head -n 3 /own/chain | tail -n 1` prints in "web"
      And PodCertificateRequest "$REQUEST" has:
        | status.certificateChain | (contains) $LINE |

      Examples:
        | case             | key       | asked | seconds |
        | a day by default | ED25519   | null  | 86400   |
        | an hour if asked | ECDSAP256 | 3600  | 3600    |

  @AUTHN-512 @requires:nodes @gate:PodCertificateRequest
  Rule: A request that has been denied cannot be signed any more, and its pod does not start

    Scenario: A signer denies a request, and then tries to sign it
      Given Pod "web" is started with:
        """
        spec:
          volumes: [{name: own, projected: {sources: [{podCertificate: {signerName: $GROUP/pods, keyType: ED25519, credentialBundlePath: both}}]}}]
          containers: [{volumeMounts: [{name: own, mountPath: /own}]}]
        """
      And there is soon one PodCertificateRequest
      And I list PodCertificateRequests
      And I note the response's "items[0].metadata.name" as $REQUEST
      When I deny PodCertificateRequest "$REQUEST"
      And I sign PodCertificateRequest "$REQUEST"
      Then the response is 422 Invalid
      And PodCertificateRequest "$REQUEST" has:
        | status.conditions[*].type | [Denied] |
      And Pod "web" still has:
        | status.phase | Pending |

  @AUTHN-513 @requires:nodes
  Rule: The kubelet passes a volume's userAnnotations on to the signer

    Scenario: An annotation of the volume is in the request
      When Pod "web" is started with:
        """
        spec:
          volumes:
            - name: own
              projected:
                sources:
                  - podCertificate: {signerName: $GROUP/pods, keyType: ED25519, keyPath: key, userAnnotations: {example.com/role: shop}}
          containers: [{volumeMounts: [{name: own, mountPath: /own}]}]
        """
      Then the PodCertificateRequests soon are:
        | spec.unverifiedUserAnnotations |
        | {example.com/role: shop}       |

  @AUTHN-514
  Rule: A PodCertificateRequest's spec is fixed, and a certificate is written through its status

    Scenario: A request keeps its signer, and is signed
      Given PodCertificateRequest "a" exists
      When I send PodCertificateRequest "a" this merge patch:
        """
        spec: {signerName: $GROUP/other}
        """
      Then the response is 422 Invalid
      When I sign PodCertificateRequest "a"
      Then the status of PodCertificateRequest "a" has:
        | status.conditions[*].type | [Issued]  |
        | status.certificateChain   | (present) |
