@authorization
Feature: What a node may do, and how it gets its certificate
  A kubelet gets only what its own Pods need. Here the node is called $ID.

  @AUTHZ-011
  Rule: The Node authorizer wants both the name system:node:NAME and the group system:nodes

    Scenario: A node needs both its name and its group
      Then these reads and dry runs soon get these answers:
        | user            | groups       | verb | object   | answer |
        | system:node:$ID | system:nodes | list | Services | 200    |
        | system:node:$ID |              | list | Services | 403    |
        | $ID             | system:nodes | list | Services | 403    |

  @AUTHZ-012
  Rule: A node may register itself, report events and keep its Lease

    Scenario: A node may look after itself, and may not touch workloads
      Given I am the user "system:node:$ID" in the groups "system:nodes"
      Then these reads and dry runs soon get these answers:
        | verb   | object                                       | with                                    | answer | saying                                                               |
        | create | Node "$ID"                                   |                                         | 201    |                                                                      |
        | create | Event "a" as v1                              | involvedObject: {namespace: $NAMESPACE} | 201    |                                                                      |
        | create | Lease "$ID" in namespace "kube-node-lease"   |                                         | 201    |                                                                      |
        | get    | Lease "other" in namespace "kube-node-lease" |                                         | 403    | can only access node lease with the same name as the requesting node |
        | create | Lease "$ID"                                  |                                         | 403    | can only access leases in the "kube-node-lease" system namespace     |
        | list   | Deployments                                  |                                         | 403    |                                                                      |

  @AUTHZ-013
  Rule: A node may read a Secret or a ConfigMap while one of its Pods refers to it

    Background:
      Given Secret "needed" exists
      And ConfigMap "needed" exists
      And Pod "web" exists with:
        """
        spec:
          nodeName: $ID
          imagePullSecrets: [{name: needed}]
          volumes: [{name: settings, configMap: {name: needed}}]
        """
      And these reads and dry runs soon get these answers:
        | user            | groups       | verb | object             | answer |
        | system:node:$ID | system:nodes | get  | Secret "needed"    | 200    |
        | system:node:$ID | system:nodes | get  | ConfigMap "needed" | 200    |

    Scenario: A node's access to a Secret covers no other object, verb or node
      Then these reads and dry runs soon get these answers:
        | user              | groups       | verb  | object          | answer | saying                                                   |
        | system:node:$ID   | system:nodes | get   | Secret "other"  | 403    | no relationship found between node '$ID' and this object |
        | system:node:$ID   | system:nodes | list  | Secrets         | 403    | No Object name found                                     |
        | system:node:$ID   | system:nodes | patch | Secret "needed" | 403    | can only read resources of this type                     |
        | system:node:other | system:nodes | get   | Secret "needed" | 403    | no relationship found                                    |
      # A refusal means nothing once the Pod has been collected, as one without a node is after a minute.
      And Pod "web" has:
        | status.phase | Pending |

    Scenario: A node loses access to a Secret when the Pod is deleted
      When I delete Pod "web" using "gracePeriodSeconds=0"
      Then these reads and dry runs soon get these answers:
        | user            | groups       | verb | object          | answer |
        | system:node:$ID | system:nodes | get  | Secret "needed" | 403    |

  @AUTHZ-014
  Rule: A node sees its own Pods and its own Node

    Scenario: A node must ask for just its own Pods and its own Node
      Given I am the user "system:node:$ID" in the groups "system:nodes"
      Then these reads and dry runs soon get these answers:
        | verb  | object                 | using                             | answer | saying                                                     |
        | list  | Pods in all namespaces | fieldSelector=spec.nodeName=$ID   | 200    |                                                            |
        | list  | Pods in all namespaces | fieldSelector=spec.nodeName=other | 403    |                                                            |
        | watch | Pods in all namespaces |                                   | 403    | can only list/watch pods with spec.nodeName field selector |
        | get   | Node "$ID"             |                                   | 404    | nodes "$ID" not found                                      |
        | get   | Node "other"           |                                   | 403    | node '$ID' cannot read 'other', only its own Node object   |

  @AUTHZ-015
  Rule: The NodeRestriction plugin keeps a node's writes to what is its own

    Scenario: NodeRestriction limits a node's writes to Pods and Nodes
      Given Pod "mine" exists with:
        """
        spec: {nodeName: $ID}
        """
      And Pod "theirs" exists with:
        """
        spec: {nodeName: $ID-other}
        """
      And I am the user "system:node:$ID" in the groups "system:nodes"
      Then these reads and dry runs soon get these answers:
        | verb   | object                     | with                                                                 | answer | saying                                                               |
        | patch  | the status of Pod "mine"   | status: {message: hello}                                             | 200    |                                                                      |
        | patch  | the status of Pod "theirs" | status: {message: hello}                                             | 403    | can only update pod status for pods with spec.nodeName set to itself |
        | delete | Pod "theirs"               |                                                                      | 403    | can only delete pods with spec.nodeName set to itself                |
        | create | Node "other"               |                                                                      | 403    | node "$ID" is not allowed to modify node "other"                     |
        | create | Node "$ID"                 | metadata: {labels: {node-restriction.kubernetes.io/trusted: "true"}} | 403    | is not allowed to set the following labels                           |

  @AUTHZ-016
  Rule: A joining node asks for a certificate for a key of its own, and has to wait for approval

    Scenario: A node's signing request records who made it
      Given ClusterRoleBinding "$ID" gives ClusterRole "system:node-bootstrapper" to Group "$ID"
      And I am the user "system:bootstrap:abcdef" in the groups "$ID"
      And these reads and dry runs soon get these answers:
        | verb | object                     | answer |
        | list | CertificateSigningRequests | 200    |
      When I make a key and submit CertificateSigningRequest "$ID" for "/CN=system:node:$ID/O=system:nodes" to the signer "kubernetes.io/kube-apiserver-client-kubelet"
      Then CertificateSigningRequest "$ID" still has:
        | spec.username | system:bootstrap:abcdef |
        | status        | {}                      |

  @AUTHZ-017
  Rule: An approved signing request of a node gets a certificate, which authenticates as the node

    @assumes:client-certificates
    Scenario: A node authenticates with the certificate that it asked for
      Given I make a key and submit CertificateSigningRequest "$ID" for "/CN=system:node:$ID/O=system:nodes" to the signer "kubernetes.io/kube-apiserver-client-kubelet"
      When I approve CertificateSigningRequest "$ID"
      And I present the certificate that CertificateSigningRequest "$ID" soon gets
      And I ask who I am
      Then the response is 201 with:
        | status.userInfo.username | system:node:$ID                          |
        | status.userInfo.groups   | ["system:nodes", "system:authenticated"] |

    @assumes:client-certificates
    Scenario: A node's certificate lasts as asked, and starts five minutes in the past
      Given I make a key and submit CertificateSigningRequest "$ID" for "/CN=jane" to the signer "kubernetes.io/kube-apiserver-client", to last 600 seconds
      When I approve CertificateSigningRequest "$ID"
      Then the certificate in CertificateSigningRequest "$ID" soon has:
        | lifetime | 900 |

    Scenario: A request to an unknown signer is left to that signer
      Given I make a key and submit CertificateSigningRequest "$ID" for "/CN=jane" to the signer "example.com/own"
      When I approve CertificateSigningRequest "$ID"
      Then CertificateSigningRequest "$ID" still has:
        | status.certificate | (absent) |

  @AUTHZ-018
  Rule: A node's signing request is approved automatically if its sender may create certificatesigningrequests/nodeclient

    @assumes:client-certificates
    Scenario: A signing request is approved when its sender has the nodeclient permission
      Given ClusterRoleBinding "$ID" gives ClusterRole "system:certificates.k8s.io:certificatesigningrequests:nodeclient" to Group "$ID"
      And ClusterRoleBinding "$ID-sends" gives ClusterRole "system:node-bootstrapper" to Group "$ID"
      And I am the user "system:bootstrap:abcdef" in the groups "$ID"
      And these reads and dry runs soon get these answers:
        | verb | object                     | answer |
        | list | CertificateSigningRequests | 200    |
      When I make a key and submit CertificateSigningRequest "$ID" for "/CN=system:node:$ID/O=system:nodes" to the signer "kubernetes.io/kube-apiserver-client-kubelet"
      Then CertificateSigningRequest "$ID" soon has:
        | status.conditions[*].reason | [AutoApproved] |
        | status.certificate          | (present)      |

    Scenario: A denied signing request gets no certificate
      Given I make a key and submit CertificateSigningRequest "$ID" for "/CN=jane" to the signer "kubernetes.io/kube-apiserver-client"
      When I deny CertificateSigningRequest "$ID"
      Then CertificateSigningRequest "$ID" still has:
        | status.conditions[*].type | [Denied] |
        | status.certificate        | (absent) |

    Scenario: Nobody may ask for a certificate of the group system:masters
      When I make a key and submit CertificateSigningRequest "$ID" for "/CN=jane/O=system:masters" to the signer "kubernetes.io/kube-apiserver-client"
      Then the response is 403 Forbidden, saying "signer with system:masters group is not allowed"

    Scenario: Approving a signing request takes a right on its signer too
      Given I make a key and submit CertificateSigningRequest "$ID" for "/CN=jane" to the signer "example.com/own"
      And ClusterRole "$ID" has these rules:
        | verbs      | apiGroups           | resources                                                       |
        | get, patch | certificates.k8s.io | certificatesigningrequests, certificatesigningrequests/approval |
      And ClusterRoleBinding "$ID" gives ClusterRole "$ID" to User "$ID"
      And I am the user "$ID"
      When I approve CertificateSigningRequest "$ID"
      Then the response soon is 403 Forbidden, saying 'not permitted to approve requests with signerName "example.com/own"'

  @AUTHZ-019 @requires:node-control
  Rule: A kubelet that has joined keeps its certificate on disk, and uses it from then on

    Scenario: A kubelet goes on after the credentials with which it joined are withdrawn
      Given ClusterRoleBinding "$ID" gives ClusterRole "system:node-bootstrapper" to ServiceAccount "default"
      And ClusterRoleBinding "$ID-approved" gives ClusterRole "system:certificates.k8s.io:certificatesigningrequests:nodeclient" to ServiceAccount "default"
      And I ask for a $TOKEN of ServiceAccount "default"
      When a node $NODE of its own joins with the $TOKEN
      Then the certificate in the kubelet's file "pki/kubelet-client-current.pem" has:
        | commonName | system:node:$NODE |
        | hasKey     | true              |
      When I delete ClusterRoleBinding "$ID"
      And Pod "web" is started
      Then Pod "web" is soon ready
