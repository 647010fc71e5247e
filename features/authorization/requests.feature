@authorization
Feature: Signing requests and access reviews as resources
  Both are asked for by creating an object. A signing request is stored, and a review is only answered.

  @AUTHZ-100 @disruptive
  Rule: A signing request takes every verb, and its approval and its status can be read, updated and patched

    Background:
      Given I make a key and submit CertificateSigningRequest "a-$ID" for "/CN=jane" to the signer "example.com/$ID"

    Scenario: A signing request takes every verb
      Given I make a key and submit CertificateSigningRequest "b-$ID" for "/CN=jane" to the signer "example.com/$ID"
      And I make a key and submit CertificateSigningRequest "c-$ID" for "/CN=jane" to the signer "example.com/other-$ID"
      When I list CertificateSigningRequests using "fieldSelector=spec.signerName=example.com/$ID"
      Then the response is 200 OK with:
        | items[*].metadata.name          | [a-$ID, b-$ID] |
        | items[*].spec.expirationSeconds | [600, 600]     |
      And I note the response's "metadata.resourceVersion" as $LISTED
      When I watch CertificateSigningRequests using "fieldSelector=spec.signerName=example.com/$ID&resourceVersion=$LISTED"
      And I send CertificateSigningRequest "a-$ID" this merge patch:
        """
        metadata: {annotations: {step: patched}}
        """
      And I read CertificateSigningRequest "a-$ID" and put it back with:
        """
        metadata: {annotations: {step: updated}}
        """
      And I delete CertificateSigningRequest "a-$ID"
      And I delete all CertificateSigningRequests using "fieldSelector=spec.signerName=example.com/$ID"
      Then the watch delivers:
        | type     | name  | metadata.annotations.step |
        | MODIFIED | a-$ID | patched                   |
        | MODIFIED | a-$ID | updated                   |
        | DELETED  | a-$ID | updated                   |
        | DELETED  | b-$ID | (absent)                  |
      And CertificateSigningRequest "b-$ID" does not exist
      And there is one CertificateSigningRequest using "fieldSelector=spec.signerName=example.com/other-$ID"

    Scenario: A signing request's approval is read, updated and patched
      When I send the approval of CertificateSigningRequest "a-$ID" this merge patch:
        """
        metadata: {annotations: {step: patched}}
        status: {conditions: [{type: Checked, status: "True"}]}
        """
      Then the approval of CertificateSigningRequest "a-$ID" has:
        | kind                      | CertificateSigningRequest |
        | metadata.annotations.step | patched                   |
        | status.conditions[*].type | [Checked]                 |
      When I read the approval of CertificateSigningRequest "a-$ID" and put it back with:
        """
        status: {conditions: [{type: Checked, status: "True"}, {type: Approved, status: "True"}]}
        """
      Then CertificateSigningRequest "a-$ID" has:
        | status.conditions[*].type | [Checked, Approved] |

    Scenario: A signing request's status is read, updated and patched
      And I make a key and submit CertificateSigningRequest "b-$ID" for "/CN=$ID" to the signer "kubernetes.io/kube-apiserver-client"
      And I approve CertificateSigningRequest "b-$ID"
      And $CERTIFICATE is the "status.certificate" of CertificateSigningRequest "b-$ID"
      When I send the status of CertificateSigningRequest "a-$ID" this merge patch:
        """
        metadata: {annotations: {step: patched}}
        status: {certificate: $CERTIFICATE}
        """
      Then the status of CertificateSigningRequest "a-$ID" has:
        | metadata.annotations.step | patched      |
        | status.certificate        | $CERTIFICATE |
      When I read the status of CertificateSigningRequest "a-$ID" and put it back with:
        """
        status: {conditions: [{type: Checked, status: "True"}]}
        """
      Then CertificateSigningRequest "a-$ID" has:
        | status.conditions[*].type | [Checked] |

  @AUTHZ-101
  Rule: A review of a service account's access, for the cluster or within a namespace, agrees with what its request gets

    Scenario Outline: An access review agrees on one right that an account has and one that it lacks
      Given ServiceAccount "robot" exists
      And Role "reader" has these rules:
        | verbs | resources  |
        | list  | configmaps |
      And RoleBinding "reader" gives Role "reader" to ServiceAccount "robot"
      And these reads and dry runs soon get these answers:
        | user                                   | verb | object     | answer |
        | system:serviceaccount:$NAMESPACE:robot | list | ConfigMaps | 200    |
        | system:serviceaccount:$NAMESPACE:robot | list | Secrets    | 403    |
      When I create <review> "" with:
        """
        spec:
          user: system:serviceaccount:$NAMESPACE:robot
          resourceAttributes: {verb: list, resource: <resource>, namespace: $NAMESPACE}
        """
      Then the response is 201 with:
        | status.allowed | <allowed> |

      Examples:
        | case             | review                   | resource   | allowed |
        | allowed          | SubjectAccessReview      | configmaps | true    |
        | refused          | SubjectAccessReview      | secrets    | false   |
        | allowed, locally | LocalSubjectAccessReview | configmaps | true    |
        | refused, locally | LocalSubjectAccessReview | secrets    | false   |
