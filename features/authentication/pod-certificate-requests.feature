@authentication @since:1.37 @requires:nodes
Feature: Who may write what in a request for a pod's certificate
  The kubelet makes the request. The scenarios then play a signer that errs, and a node that asks for too much.

  @AUTHN-2210 @gate:PodCertificateRequest
  Rule: The kubelet also asks for certificates with an RSA key and with keys on the larger curves

    Scenario: One volume names three types of key, and each gets its request
      When Pod "web" is started with:
        """
        spec:
          volumes:
            - name: own
              projected:
                sources:
                  - podCertificate: {signerName: $GROUP/rsa, keyType: RSA3072, keyPath: a}
                  - podCertificate: {signerName: $GROUP/p384, keyType: ECDSAP384, keyPath: b}
                  - podCertificate: {signerName: $GROUP/p521, keyType: ECDSAP521, keyPath: c}
          containers: [{volumeMounts: [{name: own, mountPath: /own}]}]
        """
      Then the PodCertificateRequests soon include:
        | spec.signerName |
        | $GROUP/rsa      |
        | $GROUP/p384     |
        | $GROUP/p521     |

  @AUTHN-2211 @detail @gate:PodCertificateRequest
  Rule: A request takes one verdict from its own signer, and a node asks only in the true name of its pod

    Scenario: A pending request is listed, answered wrongly, and imitated
      Given Pod "web" is started with:
        """
        spec:
          volumes: [{name: own, projected: {sources: [{podCertificate: {signerName: $GROUP/pods, keyType: ED25519, keyPath: a}}]}}]
          containers: [{volumeMounts: [{name: own, mountPath: /own}]}]
        """
      And there is soon one PodCertificateRequest
      And I list PodCertificateRequests
      And I note the response's "items[0].metadata.name" as $REQUEST
      And $NODE is the "spec.nodeName" of PodCertificateRequest "$REQUEST"
      And $NODE_UID is the "spec.nodeUID" of PodCertificateRequest "$REQUEST"
      And $POD_UID is the "spec.podUID" of PodCertificateRequest "$REQUEST"
      And $ACCOUNT_UID is the "spec.serviceAccountUID" of PodCertificateRequest "$REQUEST"
      And $CA is the certificate of a new authority
      And Role "writer" has these rules:
        | verbs | apiGroups           | resources                     |
        | patch | certificates.k8s.io | podcertificaterequests/status |
      And RoleBinding "writer" gives Role "writer" to User "$ID"
      Then there is one PodCertificateRequest using "fieldSelector=spec.signerName=$GROUP/pods,spec.podName=web,spec.nodeName=$NODE"
      And these reads and dry runs soon get these answers:
        | verb | object                           | shows                                                                                                    |
        | get  | PodCertificateRequest "$REQUEST" | PodName = web; ServiceAccountName = default; NodeName = $NODE; SignerName = $GROUP/pods; State = Pending |
      And dry runs that change the status of PodCertificateRequest "$REQUEST" at "status" get these answers:
        | with                                                                                                                                                                                                                 | answer | causes                                           | saying                                                                                     |
        | conditions: [{type: Failed, status: "True", reason: A, message: "", lastTransitionTime: "2030-01-01T00:00:00Z"}]                                                                                                     | 200    |                                                  |                                                                                            |
        | conditions: [{type: Approved, status: "True", reason: A, message: "", lastTransitionTime: "2030-01-01T00:00:00Z"}]                                                                                                   | 422    | (detail) status.conditions.[0].type NotSupported | Unsupported value: "Approved": supported values: "Issued", "Denied", "Failed"              |
        | conditions: [{type: Denied, status: "True", reason: A, message: "", lastTransitionTime: "2030-01-01T00:00:00Z"}, {type: Failed, status: "True", reason: A, message: "", lastTransitionTime: "2030-01-01T00:00:00Z"}] | 422    | (detail) status.conditions.[1].type Invalid      | Invalid value: "Failed": … may be at most one                                              |
        | conditions: [{type: Issued, status: "True", reason: A, message: "", lastTransitionTime: "2030-01-01T00:00:00Z"}]                                                                                                     | 422    | status.certificateChain Invalid                  |                                                                                            |
        | conditions: [{type: Issued, status: "True", reason: A, message: "", lastTransitionTime: "2030-01-01T00:00:00Z"}], certificateChain: "$CA"                                                                            | 422    | status.certificateChain Invalid                  | leaf certificate was not issued to the requested public key                                |
        | conditions: [{type: Denied, status: "True", reason: A, message: "", lastTransitionTime: "2030-01-01T00:00:00Z"}], certificateChain: "$CA"                                                                            | 422    | status Invalid                                   | Invalid value: non-condition status fields must be empty when denying or failing           |
        | certificateChain: "$CA"                                                                                                                                                                                              | 422    | status Invalid                                   | Invalid value: status is immutable unless transitioning to "Issued", "Denied", or "Failed" |
      And these reads and dry runs soon get these answers:
        | user | verb  | object                                         | with                                                                                                                       | answer |
        | $ID  | patch | the status of PodCertificateRequest "$REQUEST" | {}                                                                                                                         | 200    |
        | $ID  | patch | the status of PodCertificateRequest "$REQUEST" | status: {conditions: [{type: Denied, status: "True", reason: A, message: "", lastTransitionTime: "2030-01-01T00:00:00Z"}]} | 422    |
      When I am the user "system:node:$NODE" in the groups "system:nodes"
      # The first is let in, and lacks only its key.
      Then these requests, one after another, get these answers:
        | request                        | text                                                                                                                                                                                                                          | answer |
        | POST PodCertificateRequest "a" | {"metadata": {"name": "a"}, "spec": {"signerName": "$GROUP/pods", "podName": "web", "podUID": "$POD_UID", "serviceAccountName": "default", "serviceAccountUID": "$ACCOUNT_UID", "nodeName": "$NODE", "nodeUID": "$NODE_UID"}} | 422    |
        | POST PodCertificateRequest "a" | {"metadata": {"name": "a"}, "spec": {"signerName": "$GROUP/pods", "podName": "web", "podUID": "$POD_UID", "serviceAccountName": "default", "serviceAccountUID": "$ACCOUNT_UID", "nodeName": "other", "nodeUID": "$NODE_UID"}} | 403    |
        | POST PodCertificateRequest "a" | {"metadata": {"name": "a"}, "spec": {"signerName": "$GROUP/pods", "podName": "web", "podUID": "$POD_UID", "serviceAccountName": "default", "serviceAccountUID": "$ACCOUNT_UID", "nodeName": "$NODE", "nodeUID": "other"}}     | 500    |
        | POST PodCertificateRequest "a" | {"metadata": {"name": "a"}, "spec": {"signerName": "$GROUP/pods", "podName": "web", "podUID": "other", "serviceAccountName": "default", "serviceAccountUID": "$ACCOUNT_UID", "nodeName": "$NODE", "nodeUID": "$NODE_UID"}}    | 500    |
        | POST PodCertificateRequest "a" | {"metadata": {"name": "a"}, "spec": {"signerName": "$GROUP/pods", "podName": "web", "podUID": "$POD_UID", "serviceAccountName": "other", "serviceAccountUID": "$ACCOUNT_UID", "nodeName": "$NODE", "nodeUID": "$NODE_UID"}}   | 403    |
        | POST PodCertificateRequest "a" | {"metadata": {"name": "a"}, "spec": {"signerName": "$GROUP/pods", "podName": "web", "podUID": "$POD_UID", "serviceAccountName": "default", "serviceAccountUID": "other", "nodeName": "$NODE", "nodeUID": "$NODE_UID"}}        | 500    |
      And these reads and dry runs soon get these answers:
        | verb   | object                           | using                             | answer |
        | get    | PodCertificateRequest "$REQUEST" |                                   | 200    |
        | list   | PodCertificateRequests           | fieldSelector=spec.nodeName=$NODE | 200    |
        | list   | PodCertificateRequests           |                                   | 403    |
        | delete | PodCertificateRequest "$REQUEST" |                                   | 403    |
