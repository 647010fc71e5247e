@workloads
Feature: What the control plane writes down unasked
  Fields that no client sets, and that other programs go by.

  @WKL-970 @assumes:direct-authentication
  Rule: A signing request records the uid, the groups and the extras of whoever made it

    Scenario: A service account asks for a certificate
      Given ServiceAccount "robot" exists
      And ClusterRole "$ID" has these rules:
        | verbs        | apiGroups           | resources                  |
        | create, list | certificates.k8s.io | certificatesigningrequests |
      And ClusterRoleBinding "$ID" gives ClusterRole "$ID" to ServiceAccount "robot"
      And $ACCOUNT is the "metadata.uid" of ServiceAccount "robot"
      And I ask for a $TOKEN of ServiceAccount "robot"
      And I present the token "$TOKEN"
      And these reads and dry runs soon get these answers:
        | verb | object                     | answer |
        | list | CertificateSigningRequests | 200    |
      When I make a key and submit CertificateSigningRequest "$ID" for "/CN=jane" to the signer "example.com/$ID"
      Then CertificateSigningRequest "$ID" has:
        | spec.username                                            | system:serviceaccount:$NAMESPACE:robot       |
        | spec.uid                                                 | $ACCOUNT                                     |
        | spec.groups                                              | (contains) system:serviceaccounts:$NAMESPACE |
        | spec.extra['authentication.kubernetes.io/credential-id'] | (present)                                    |

  @WKL-971
  Rule: A disruption budget's condition says whether it allows a disruption, and of which generation it speaks

    Scenario: A budget is eased
      Given Pod "web" exists
      And Pod "web" becomes ready
      And PodDisruptionBudget "web" exists with:
        """
        spec: {selector: {}, minAvailable: 1}
        """
      And the conditions of PodDisruptionBudget "web" soon include:
        | type              | status  | reason           | observedGeneration |
        | DisruptionAllowed | "False" | InsufficientPods | 1                  |
      When I send PodDisruptionBudget "web" this merge patch:
        """
        spec: {minAvailable: 0}
        """
      Then the conditions of PodDisruptionBudget "web" soon include:
        | type              | status | reason         | observedGeneration |
        | DisruptionAllowed | "True" | SufficientPods | 2                  |

  @WKL-972
  Rule: A controller's writes to a status are recorded in managedFields under that subresource

    Scenario: A ReplicaSet has an entry for its maker, and one for its controller
      When ReplicaSet "web" exists
      Then ReplicaSet "web" soon has:
        | metadata.managedFields[?(@.subresource=="status")].operation  | [Update]  |
        | metadata.managedFields[?(@.subresource=="status")].apiVersion | [apps/v1] |

  @WKL-973
  Rule: The APIService of a built-in version has the condition Available

    Scenario: The group apps is available
      Then APIService "v1.apps" soon has the condition Available
