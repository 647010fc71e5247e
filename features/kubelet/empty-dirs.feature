@kubelet @requires:nodes
Feature: emptyDir volumes
  An emptyDir is made for one pod, on the node's disk or in its memory, and goes with that pod.

  @KLT-120 @assumes:own-security-context
  Rule: An emptyDir starts empty with the mode 0777, and keeps the files and modes that any user writes

    Scenario Outline: An emptyDir keeps files with the modes 0644, 0666 and 0777
      Given Pod "web" is started and ready with:
        """
        spec:
          securityContext: {runAsUser: <user>}
          volumes: [{name: desk, emptyDir: {medium: <medium>}}]
          containers: [{workingDir: /desk, volumeMounts: [{name: desk, mountPath: /desk}]}]
        """
      Then `echo "[$(ls -A)]"; stat -c %a . | grep -o 777` in "web" soon prints "[] 777"
      When `for mode in 644 666 777; do echo in-$mode >$mode; chmod $mode $mode; done` runs in "web"
      Then `stat -c %a:%u *; cat *` in "web" soon prints "644:<user> 666:<user> 777:<user> in-644 in-666 in-777"

      Examples:
        | case                    | medium | user |
        | root, on disk           | ""     | 0    |
        | another user, on disk   | ""     | 1001 |
        | root, in memory         | Memory | 0    |
        | another user, in memory | Memory | 1001 |

  @KLT-121
  Rule: An emptyDir with the medium Memory is a tmpfs, and its sizeLimit is its size

    Scenario: A memory emptyDir of 1Mi takes a file of 512Ki, and has no space for one of 2Mi
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: desk, emptyDir: {medium: Memory, sizeLimit: 1Mi}}]
          containers: [{volumeMounts: [{name: desk, mountPath: /desk}]}]
        """
      Then `stat -f -c %T /desk` in "web" soon prints "tmpfs"
      When `dd if=/dev/zero of=/desk/small bs=512k count=1` runs in "web"
      Then `dd if=/dev/zero of=/desk/large bs=1M count=2; rm /desk/large` in "web" soon prints "(contains) No space left on device"

  @KLT-122
  Rule: The containers of a pod share an emptyDir, and another pod has its own

    Scenario: Two containers share an emptyDir at different paths
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: desk, emptyDir: {}}]
          containers:
            - {name: writer, script: "echo hello >/out/note", volumeMounts: [{name: desk, mountPath: /out}]}
            - {name: reader, volumeMounts: [{name: desk, mountPath: /in}]}
        """
      And $NODE is the "spec.nodeName" of Pod "web"
      Then `cat /in/note` in "web/reader" soon prints "hello"
      When Pod "other" is started and ready with:
        """
        spec: {nodeName: $NODE, volumes: [{name: desk, emptyDir: {}}], containers: [{volumeMounts: [{name: desk, mountPath: /in}]}]}
        """
      Then `echo "[$(ls /in)]"` in "other" soon prints "[]"

  @KLT-123
  Rule: An emptyDir outlives a restart of its container, and the container's own files do not

    Scenario: After a restart, the file in the emptyDir is there and the container's own is gone
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: desk, emptyDir: {}}]
          containers: [{volumeMounts: [{name: desk, mountPath: /desk}]}]
        """
      And `touch /desk/kept /tmp/lost` runs in "web"
      When I exec `kill 1` in "web"
      Then the container "web" soon has:
        | restartCount | 1 |
      And `echo "[$(ls /desk)] [$(ls /tmp)]"` in "web" soon prints "[kept] []"

  @KLT-124
  Rule: With an fsGroup, what is made in an emptyDir belongs to that group

    Scenario: fsGroup owns a new file in an emptyDir, and not one outside it
      Given Pod "web" is started and ready with:
        """
        spec:
          securityContext: {runAsUser: 1000, runAsGroup: 3000, fsGroup: 2000}
          volumes: [{name: desk, emptyDir: {}}]
          containers: [{volumeMounts: [{name: desk, mountPath: /desk}]}]
        """
      When `mkdir /desk/folder; touch /desk/folder/file /tmp/file` runs in "web"
      Then `stat -c %u:%g /desk /desk/folder/file /tmp/file` in "web" soon prints "0:2000 1000:2000 1000:3000"

  @KLT-125 @slow
  Rule: A pod whose emptyDir on disk outgrows its sizeLimit is evicted
    A kubelet of 1.34 may report Succeeded instead, with no reason, if the containers then exit with 0.

    Scenario: A pod that writes 2Mi into an emptyDir with a sizeLimit of 1Mi is evicted
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: desk, emptyDir: {sizeLimit: 1Mi}}]
          containers: [{script: "trap 'exit 1' TERM; sleep 1d & wait", volumeMounts: [{name: desk, mountPath: /desk}]}]
        """
      When `dd if=/dev/zero of=/desk/large bs=1M count=2` runs in "web"
      And 45 seconds pass
      And 30 seconds pass
      Then the events about Pod "web" soon include:
        | type    | reason  | message                                                            |
        | Warning | Evicted | (contains) Usage of EmptyDir volume "desk" exceeds the limit "1Mi" |
      And Pod "web" soon has:
        | status.phase  | Failed  |
        | status.reason | Evicted |
