@resize @requires:nodes @since:1.34
Feature: A memory limit below what is in use
  The container here holds 24 MiB, as a file in a volume that is kept in memory.

  Background:
    Given a ready pod "web" with:
      """
      volumes: [{name: hold, emptyDir: {medium: Memory}}]
      containers: [{resources: {requests: {cpu: 2m, memory: 8Mi}, limits: {memory: 64Mi}}, volumeMounts: [{name: hold, mountPath: /hold}]}]
      """
    And `dd if=/dev/zero of=/hold/ballast bs=1M count=24` runs in "web"

  @RSZ-027
  Rule: A resize that cannot be applied stays in progress, with the reason Error

    Scenario: Until a new one replaces it
      When I resize "web" to "limits: {memory: 16Mi}"
      Then the pod "web" soon has these conditions:
        | type                | status | reason | message                        |
        | PodResizeInProgress | True   | Error  | (contains) below current usage |
      When I resize "web" to "limits: {memory: 48Mi}"
      Then the resize of "web" is soon done

  @RSZ-028
  Rule: The kubelet keeps the old limit until usage has fallen

    Scenario: The memory is given back
      Given I resize "web" to "limits: {memory: 16Mi}"
      And the resize of "web" is soon Error
      Then the cgroup of "web" soon has:
        | memory limit | 67108864 |
      When `rm /hold/ballast` runs in "web"
      Then the resize of "web" is soon done
      And the container "web" has:
        | restartCount | 0 |

  @RSZ-032
  Rule: Each condition names the generation that it is about

    Scenario: One resize is stuck, and the next is pending
      Given I resize "web" to "limits: {memory: 16Mi}"
      And the resize of "web" is soon Error
      When I resize "web" to "requests: {cpu: 1000}"
      Then the pod "web" soon has these conditions:
        | type                | observedGeneration |
        | PodResizeInProgress | 2                  |
        | PodResizePending    | 3                  |
