@storage
Feature: What drivers report
  Drivers and their helpers write what they have done into the status of claims, volumes and attachments.

  @STO-030
  Rule: The status of a claim, a volume or an attachment can be read, patched and updated through its subresource

    Scenario Outline: A storage object's status is patched and then updated
      Given <case> "a-$ID" exists with:
        """
        spec: {<spec>}
        """
      And <case> "a-$ID" soon has:
        | <settled> | <as> |
      When I send the status of <case> "a-$ID" this merge patch:
        """
        status: {<patch>}
        """
      Then the response is 200 OK with:
        | <path> | <patched> |
      When I read the status of <case> "a-$ID" and put it back with:
        """
        status: {<update>}
        """
      Then the response is 200 OK with:
        | metadata.uid | $UID      |
        | <path>       | <updated> |

      Examples:
        | case                  | settled         | as        | path                        | patch                                                        | patched | update                                                       | updated | spec                                                                                                                    |
        | PersistentVolumeClaim | status.phase    | Pending   | status.conditions[0].reason | conditions: [{type: Checked, status: "True", reason: First}] | First   | conditions: [{type: Checked, status: "True", reason: Later}] | Later   | storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}                            |
        | PersistentVolume      | status.phase    | Available | status.reason               | reason: First                                                | First   | reason: Later                                                | Later   | storageClassName: a-$ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: a} |
        | VolumeAttachment      | status.attached | false     | status.attached             | attached: true                                               | true    | attached: false                                              | false   | attacher: $GROUP, nodeName: a-$ID, source: {persistentVolumeName: a-$ID}                                                |

  @STO-800
  Rule: A volume's lastPhaseTransitionTime moves when its phase changes, and only then

    Scenario: A volume keeps a time that was written into it until it is bound
      Given PersistentVolume "$ID" exists with:
        """
        spec: {storageClassName: $ID, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: $GROUP, volumeHandle: a}}
        """
      And PersistentVolume "$ID" soon has:
        | status.phase | Available |
      When I send the status of PersistentVolume "$ID" this merge patch:
        """
        status: {lastPhaseTransitionTime: "2001-02-03T04:05:06Z"}
        """
      And I send the status of PersistentVolume "$ID" this merge patch:
        """
        status: {lastPhaseTransitionTime: null, message: looked at}
        """
      Then the response is 200 with:
        | status.lastPhaseTransitionTime | 2001-02-03T04:05:06Z |
      When PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: $ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      Then PersistentVolume "$ID" soon has:
        | status.phase                   | Bound                      |
        | status.lastPhaseTransitionTime | (not) 2001-02-03T04:05:06Z |
