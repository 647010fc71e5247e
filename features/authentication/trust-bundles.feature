@authentication @since:1.37 @gate:ClusterTrustBundle
Feature: Trust bundles
  A ClusterTrustBundle publishes the certificates of authorities to the whole cluster, and a projected volume shows them to a pod.

  Background:
    Given $FIRST is the certificate of a new authority
    And $SECOND is the certificate of a new authority

  @AUTHN-500
  Rule: A trust bundle holds at least one certificate, and each only once

    Scenario: A bundle of two authorities is accepted, and one of none or of the same twice is not
      Then these reads and dry runs soon get these answers:
        | verb   | object                     | with                                    | answer | saying                                     |
        | create | ClusterTrustBundle "a-$ID" | spec: {trustBundle: "$FIRST\\n$SECOND"} | 201    |                                            |
        | create | ClusterTrustBundle "a-$ID" | spec: {trustBundle: "$FIRST\\n$FIRST"}  | 422    | duplicate trust anchor                     |
        | create | ClusterTrustBundle "a-$ID" | spec: {trustBundle: "no certificate"}   | 422    | at least one trust anchor must be provided |

  @AUTHN-501
  Rule: A trust bundle's name starts with that of its signer, and has no colon if there is none

    Scenario: A bundle's name must agree with its signer
      Then these reads and dry runs soon get these answers:
        | verb   | object                              | with                                                   | answer |
        | create | ClusterTrustBundle "$GROUP:pods:a"  | spec: {trustBundle: "$FIRST", signerName: $GROUP/pods} | 201    |
        | create | ClusterTrustBundle "$GROUP:nodes:a" | spec: {trustBundle: "$FIRST", signerName: $GROUP/pods} | 422    |
        | create | ClusterTrustBundle "$GROUP:pods:a"  | spec: {trustBundle: "$FIRST"}                          | 422    |

  @AUTHN-502
  Rule: To publish a signer's bundle takes the verb attest on that signer

    Scenario: A user may publish for the signer that she may attest, and for none, but not for another
      Given ClusterRole "a-$ID" has these rules:
        | verbs  | apiGroups           | resources           | resourceNames |
        | create | certificates.k8s.io | clustertrustbundles |               |
        | attest | certificates.k8s.io | signers             | $GROUP/pods   |
      And ClusterRoleBinding "a-$ID" gives ClusterRole "a-$ID" to User "jane-$ID"
      Then these reads and dry runs soon get these answers:
        | user     | verb   | object                              | with                                                    | answer | saying                                                     |
        | jane-$ID | create | ClusterTrustBundle "$GROUP:pods:a"  | spec: {trustBundle: "$FIRST", signerName: $GROUP/pods}  | 201    |                                                            |
        | jane-$ID | create | ClusterTrustBundle "a-$ID"          | spec: {trustBundle: "$FIRST"}                           | 201    |                                                            |
        | jane-$ID | create | ClusterTrustBundle "$GROUP:nodes:a" | spec: {trustBundle: "$FIRST", signerName: $GROUP/nodes} | 403    | user not permitted to attest for signerName "$GROUP/nodes" |

  @AUTHN-503 @requires:nodes @gate:ClusterTrustBundleProjection @assumes:own-security-context
  Rule: A volume shows the trust bundle that it names, in a file with the mode 0644

    Scenario: Two volumes show a bundle each, without the text around its certificates
      Given these objects exist:
        """
        {kind: ClusterTrustBundle, metadata: {name: a-$ID}, spec: {trustBundle: "A remark\n$FIRST"}}
        ---
        {kind: ClusterTrustBundle, metadata: {name: b-$ID}, spec: {trustBundle: "$SECOND"}}
        """
      And Pod "web" is started and ready with:
        """
        spec:
          volumes:
            - {name: a, projected: {sources: [{clusterTrustBundle: {name: a-$ID, path: ca.pem}}]}}
            - {name: b, projected: {sources: [{clusterTrustBundle: {name: b-$ID, path: ca.pem}}]}}
          containers: [{volumeMounts: [{name: a, mountPath: /a}, {name: b, mountPath: /b}]}]
        """
      When I exec `cat /a/ca.pem` in "web"
      Then the exec has:
        | stdout | "$FIRST" |
      When I exec `cat /b/ca.pem` in "web"
      Then the exec has:
        | stdout | "$SECOND" |
      And `stat -L -c %a /a/ca.pem` in "web" soon prints "644"

  @AUTHN-504 @requires:nodes @gate:ClusterTrustBundleProjection
  Rule: A volume joins the bundles of a signer that its selector matches, and shows each certificate once
    The missing selector is tried on another signer. Beside an empty selector for the same signer, the kubelet of 1.34 does not
    leave its file empty.

    Scenario: Of a signer's bundles a selector picks some, an empty one all, and a missing one none
      Given $THIRD is the certificate of a new authority
      And these objects exist:
        """
        {kind: ClusterTrustBundle, metadata: {name: "$GROUP:pods:a", labels: {use: live}}, spec: {signerName: $GROUP/pods, trustBundle: "$FIRST"}}
        ---
        {kind: ClusterTrustBundle, metadata: {name: "$GROUP:pods:b"}, spec: {signerName: $GROUP/pods, trustBundle: "$FIRST\n$SECOND"}}
        ---
        {kind: ClusterTrustBundle, metadata: {name: "$GROUP:nodes:a", labels: {use: live}}, spec: {signerName: $GROUP/nodes, trustBundle: "$THIRD"}}
        """
      And Pod "web" is started and ready with:
        """
        spec:
          volumes:
            - name: trust
              projected:
                sources:
                  - clusterTrustBundle: {path: some, signerName: $GROUP/pods, labelSelector: {matchLabels: {use: live}}}
                  - clusterTrustBundle: {path: all, signerName: $GROUP/pods, labelSelector: {}}
                  - clusterTrustBundle: {path: none, signerName: $GROUP/nodes, optional: true}
          containers: [{volumeMounts: [{name: trust, mountPath: /trust}]}]
        """
      When I exec `cat /trust/some /trust/none` in "web"
      Then the exec has:
        | stdout | "$FIRST" |
      And `grep -c BEGIN /trust/all` in "web" soon prints "2"

  @AUTHN-505 @requires:nodes @gate:ClusterTrustBundleProjection
  Rule: A pod waits for a trust bundle that is missing, unless it is optional

    Scenario Outline: Only the pod whose missing bundle is optional starts, with an empty file
      When Pod "strict" is started with:
        """
        spec:
          volumes: [{name: trust, projected: {sources: [{clusterTrustBundle: {path: ca.pem, <choice>}}]}}]
          containers: [{volumeMounts: [{name: trust, mountPath: /trust}]}]
        """
      And Pod "lenient" is started and ready with:
        """
        spec:
          volumes: [{name: trust, projected: {sources: [{clusterTrustBundle: {path: ca.pem, optional: true, <choice>}}]}}]
          containers: [{volumeMounts: [{name: trust, mountPath: /trust}]}]
        """
      Then `wc -c < /trust/ca.pem` in "lenient" soon prints "0"
      And the events about Pod "strict" soon include:
        | type    | reason      |
        | Warning | FailedMount |
      And Pod "strict" still has:
        | status.phase | Pending |

      Examples:
        | case      | choice                                                             |
        | by name   | name: none-$ID                                                     |
        | by signer | signerName: $GROUP/pods, labelSelector: {matchLabels: {use: live}} |
