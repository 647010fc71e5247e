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
