@storage @requires:nodes @requires:host-access
Feature: Data in a volume
  The volume here is a folder of the node, since that is the one sort that needs no driver.

  @STO-040
  Rule: What a pod writes into a claim outlives the pod, and what it writes elsewhere does not

    Scenario: A second pod on the node reads what the first wrote into the claim
      Given a node $NODE
      And PersistentVolume "$ID" exists with:
        """
        spec:
          storageClassName: a-$ID
          capacity: {storage: 1Gi}
          accessModes: [ReadWriteOnce]
          hostPath: {path: /tmp/kube-tck-$ID, type: DirectoryOrCreate}
          claimRef: {namespace: $NAMESPACE, name: data}
        """
      And PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: a-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And Pod "first" is started and ready with:
        """
        spec:
          nodeName: $NODE
          volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
          containers: [{volumeMounts: [{name: data, mountPath: /data}]}]
        """
      And `echo kept >/data/note && echo lost >/tmp/note` runs in "first"
      When I delete Pod "first"
      And Pod "first" is soon gone
      And Pod "second" is started and ready with:
        """
        spec:
          nodeName: $NODE
          volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
          containers: [{volumeMounts: [{name: data, mountPath: /data}]}]
        """
      Then `test -e /tmp/note || cat /data/note` in "second" soon prints "kept"
