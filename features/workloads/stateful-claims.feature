@workloads
Feature: The claims of a StatefulSet
  Each pod gets a claim from each template. These claims name a class that does not exist, so no volume is made for them.

  Background:
    Given StatefulSet "db" exists with:
      """
      spec:
        replicas: 2
        podManagementPolicy: Parallel
        template: {spec: {volumes: [{name: data, emptyDir: {}}]}}
        volumeClaimTemplates:
        - metadata: {name: data, labels: {tier: gold}}
          spec: {storageClassName: none-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
      """
    And there are soon 2 Pods

  @WKL-210
  Rule: Each pod of a StatefulSet has claims of its own, which its successor gets too

    Scenario: A StatefulSet's claim is named after its template and its pod
      Then the PersistentVolumeClaims soon are:
        | name      | metadata.labels.app | metadata.labels.tier | spec.resources.requests.storage | owner    |
        | data-db-0 | web                 | gold                 | 1Gi                             | (absent) |
        | data-db-1 | web                 | gold                 | 1Gi                             | (absent) |
      And Pod "db-1" has:
        | spec.volumes[?(@.name=="data")] | [{name: data, persistentVolumeClaim: {claimName: data-db-1}}] |

    Scenario: A StatefulSet's deleted pod has a successor with the same claim
      Given $FIRST is the "metadata.uid" of Pod "db-1"
      And I take note of PersistentVolumeClaim "data-db-1"
      When I delete Pod "db-1"
      Then Pod "db-1" soon has:
        | metadata.uid                                                    | (not) $FIRST |
        | spec.volumes[?(@.name=="data")].persistentVolumeClaim.claimName | [data-db-1]  |
      And PersistentVolumeClaim "data-db-1" has:
        | metadata.uid | $UID |

  @WKL-211
  Rule: The retention policy says whether claims go when a StatefulSet is scaled down, and when it is deleted

    Scenario Outline: Claims follow the retention policy as a StatefulSet is scaled down and deleted
      Given I send StatefulSet "db" this merge patch:
        """
        spec: {persistentVolumeClaimRetentionPolicy: <policy>}
        """
      And things have settled
      When I send StatefulSet "db" this merge patch:
        """
        spec: {replicas: 1}
        """
      Then there is soon one Pod
      And there are soon <after scaling> PersistentVolumeClaims
      And there are still <after scaling> PersistentVolumeClaims
      When I delete StatefulSet "db"
      Then there are soon no Pods
      And there are soon <after deleting> PersistentVolumeClaims
      And there are still <after deleting> PersistentVolumeClaims

      Examples:
        | case                         | policy                | after scaling | after deleting |
        | by default all claims stay   | {}                    | 2             | 2              |
        | claims go with a scaled pod  | {whenScaled: Delete}  | 1             | 1              |
        | claims go with a deleted set | {whenDeleted: Delete} | 2             | 0              |

    Scenario: A pod that is merely deleted keeps its claim, whatever the policy
      Given I send StatefulSet "db" this merge patch:
        """
        spec: {persistentVolumeClaimRetentionPolicy: {whenScaled: Delete, whenDeleted: Delete}}
        """
      And PersistentVolumeClaim "data-db-1" soon has:
        | metadata.ownerReferences[*].name | [db] |
      And I take note of PersistentVolumeClaim "data-db-1"
      When I delete Pod "db-1"
      Then PersistentVolumeClaim "data-db-1" still has:
        | metadata.uid               | $UID     |
        | metadata.deletionTimestamp | (absent) |
