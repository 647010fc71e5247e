@admission @since:1.35 @gate:PodTopologyLabelsAdmission @disruptive
Feature: A pod learns where its node is
  Admission copies two labels from the node, so that a pod can read them through the downward API.

  Background:
    Given Node "$ID" exists with:
      """
      metadata: {labels: {topology.kubernetes.io/zone: west-1, topology.kubernetes.io/region: west, rack: r7}}
      spec: {unschedulable: true}
      """

  @ADM-210
  Rule: A pod that is created on a node gets that node's zone and region, and none of its other labels

    Scenario: The node's zone replaces the one that a new pod claims
      When I create Pod "web" using "dryRun=All" with:
        """
        {metadata: {labels: {topology.kubernetes.io/zone: east-1}}, spec: {nodeName: $ID}}
        """
      Then the response soon is 201 with:
        | metadata.labels['topology.kubernetes.io/zone']   | west-1   |
        | metadata.labels['topology.kubernetes.io/region'] | west     |
        | metadata.labels.rack                             | (absent) |

  @ADM-211
  Rule: A pod gets the zone and region of its node when it is bound

    Scenario: A binding adds the node's zone to the labels of a pod
      Given Pod "web" exists with:
        """
        metadata: {labels: {app: web}}
        """
      And things have settled
      When Pod "web" is bound to Node "$ID"
      Then Pod "web" has:
        | metadata.labels['topology.kubernetes.io/zone']   | west-1 |
        | metadata.labels['topology.kubernetes.io/region'] | west   |
        | metadata.labels.app                              | web    |
