@authentication
Feature: Which changes of a trust bundle need its signer's word
  The garbage collector changes owners and finalizers, and has no right to attest.

  @AUTHN-2220 @disruptive @since:1.37 @gate:ClusterTrustBundle
  Rule: A trust bundle's finalizers can be changed without the right to attest, and its labels cannot

    Scenario: A user who may only write bundles changes one of a signer
      Given $CA is the certificate of a new authority
      And ClusterTrustBundle "$GROUP:a:b" exists with:
        """
        spec: {signerName: $GROUP/a, trustBundle: "$CA"}
        """
      And ClusterRole "$ID" has these rules:
        | verbs | apiGroups           | resources           |
        | patch | certificates.k8s.io | clustertrustbundles |
      And ClusterRoleBinding "$ID" gives ClusterRole "$ID" to User "$ID"
      And I am the user "$ID"
      Then these reads and dry runs soon get these answers:
        | verb  | object                          | with                                     | answer | saying                                                 |
        | patch | ClusterTrustBundle "$GROUP:a:b" | metadata: {finalizers: [a.example/keep]} | 200    |                                                        |
        | patch | ClusterTrustBundle "$GROUP:a:b" | metadata: {labels: {a: b}}               | 403    | user not permitted to attest for signerName "$GROUP/a" |
        | patch | ClusterTrustBundle "$GROUP:a:b" | metadata: {annotations: {a: b}}          | 403    |                                                        |
