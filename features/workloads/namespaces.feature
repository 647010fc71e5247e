@workloads
Feature: What a namespace holds, and how it goes
  A controller furnishes each new namespace, and another empties one that is deleted.

  @WKL-100 @assumes:working-aggregation @assumes:no-namespace-backlog
  Rule: The Pods and Services of a deleted namespace are not in a new one of its name

    Scenario: A namespace whose name is used again has none of the old Pods and Services
      Given Pod "web" exists
      And Service "web" exists
      When I delete Namespace "$NAMESPACE"
      Then Namespace "$NAMESPACE" is soon gone
      When I create Namespace "$NAMESPACE"
      Then Pod "web" does not exist
      And Service "web" does not exist

  @WKL-101 @since:1.33 @assumes:working-aggregation @assumes:no-namespace-backlog
  Rule: A deleted namespace keeps its other objects until its Pods are gone

    Scenario: A Pod with a finalizer keeps a deleted namespace's other objects
      Given Pod "held" exists with:
        """
        metadata: {finalizers: [example.com/keep]}
        """
      And ConfigMap "settings" exists
      When I delete Namespace "$NAMESPACE"
      Then Namespace "$NAMESPACE" soon has:
        | status.conditions[*].type | (contains) NamespaceDeletionContentFailure |
      And Pod "held" has:
        | metadata.deletionTimestamp | (present) |
      And ConfigMap "settings" is still unchanged
      When I send Pod "held" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then Namespace "$NAMESPACE" is soon gone

  @WKL-102
  Rule: A namespace starts active, and the finalizers in its spec change only through the subresource finalize

    Scenario: A namespace's finalizer is added and removed through finalize
      Given the status of Namespace "$NAMESPACE" has:
        | status.phase | Active |
      When I read Namespace "$NAMESPACE" and put it back with:
        """
        spec: {finalizers: [kubernetes, example.com/ignored]}
        """
      Then the response is 200 OK with:
        | spec.finalizers | [kubernetes] |
      When I replace the finalize of Namespace "$NAMESPACE" with:
        """
        spec: {finalizers: [kubernetes, example.com/keep]}
        """
      Then Namespace "$NAMESPACE" has:
        | spec.finalizers | [kubernetes, example.com/keep] |
      When I replace the finalize of Namespace "$NAMESPACE" with:
        """
        spec: {finalizers: [kubernetes]}
        """
      Then Namespace "$NAMESPACE" has:
        | spec.finalizers | [kubernetes] |

  @WKL-103
  Rule: Every namespace has the cluster's authority in a ConfigMap, which is restored when it is deleted or changed

    Background:
      Given ConfigMap "kube-root-ca.crt" soon has:
        | data['ca.crt'] | (contains) BEGIN CERTIFICATE |
      And I take note of ConfigMap "kube-root-ca.crt"

    Scenario: kube-root-ca.crt comes back when it is deleted
      When I delete ConfigMap "kube-root-ca.crt"
      Then ConfigMap "kube-root-ca.crt" soon has:
        | metadata.uid   | (not) $UID                   |
        | data['ca.crt'] | (contains) BEGIN CERTIFICATE |

    Scenario: kube-root-ca.crt is restored when it is changed
      When I read ConfigMap "kube-root-ca.crt" and put it back with:
        """
        data: {ca.crt: ""}
        """
      Then ConfigMap "kube-root-ca.crt" soon has:
        | data['ca.crt'] | (contains) BEGIN CERTIFICATE |

    Scenario Outline: kube-root-ca.crt gets its only key back
      When I send ConfigMap "kube-root-ca.crt" this merge patch:
        """
        data: <data>
        """
      Then ConfigMap "kube-root-ca.crt" soon has:
        | data['ca.crt'] | (contains) BEGIN CERTIFICATE |
        | data.other     | (absent)                     |

      Examples:
        | case           | data          |
        | it is emptied  | null          |
        | a key is added | {other: text} |

  @WKL-1070 @assumes:working-aggregation @assumes:no-namespace-backlog
  Rule: A namespace that has been emptied says so, and stays for the other finalizers in its spec

    Scenario: A deleted namespace has a second finalizer
      Given ConfigMap "settings" exists
      And I replace the finalize of Namespace "$NAMESPACE" with:
        """
        spec: {finalizers: [kubernetes, example.com/keep]}
        """
      When I delete Namespace "$NAMESPACE"
      Then Namespace "$NAMESPACE" soon has:
        | spec.finalizers | [example.com/keep] |
      And the conditions of Namespace "$NAMESPACE" include:
        | type                              | status  | reason                 | message                                    |
        | NamespaceDeletionDiscoveryFailure | "False" | ResourcesDiscovered    | All resources successfully discovered      |
        | NamespaceContentRemaining         | "False" | ContentRemoved         | All content successfully removed           |
        | NamespaceFinalizersRemaining      | "False" | ContentHasNoFinalizers | All content-preserving finalizers finished |
      And there are still no ConfigMaps
      When I replace the finalize of Namespace "$NAMESPACE" with:
        """
        spec: {finalizers: []}
        """
      Then Namespace "$NAMESPACE" is soon gone
