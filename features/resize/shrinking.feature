@resize @requires:nodes @since:1.34
Feature: A memory limit below what is in use
  The container here holds 24 MiB, as a file in a volume that is kept in memory.

  Background:
    Given Pod "web" is started and ready with:
      """
      spec:
        volumes: [{name: hold, emptyDir: {medium: Memory}}]
        containers: [{resources: {requests: {cpu: 2m, memory: 8Mi}, limits: {memory: 64Mi}}, volumeMounts: [{name: hold, mountPath: /hold}]}]
      """
    And `dd if=/dev/zero of=/hold/ballast bs=1M count=24` runs in "web"

  @RSZ-027
  Rule: A resize that cannot be applied stays in progress, with the reason Error

    Scenario: A resize keeps the reason Error until a new one replaces it
      When I resize "web" to "limits: {memory: 16Mi}"
      Then the conditions of Pod "web" soon include:
        | type                | status | reason | message                        |
        | PodResizeInProgress | True   | Error  | (contains) below current usage |
      When I resize "web" to "limits: {memory: 48Mi}"
      Then Pod "web" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress

  @RSZ-028
  Rule: The kubelet keeps the old memory limit until usage has fallen below the new one

    Scenario: A lower memory limit is applied once the memory is given back
      Given I resize "web" to "limits: {memory: 16Mi}"
      And Pod "web" soon has the condition PodResizeInProgress with the reason Error
      Then the cgroup of "web" soon has:
        | memory limit | 67108864 |
      When `rm /hold/ballast` runs in "web"
      Then Pod "web" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress
      And the container "web" has:
        | restartCount | 0 |

  @RSZ-032 @until:1.35
  Rule: Each resize condition names the generation that it is about

    Scenario: A stuck resize and the pending one after it name their own generations
      Given I resize "web" to "limits: {memory: 16Mi}"
      And Pod "web" soon has the condition PodResizeInProgress with the reason Error
      When I resize "web" to "requests: {cpu: 1000}"
      Then the conditions of Pod "web" soon include:
        | type                | observedGeneration |
        | PodResizeInProgress | 2                  |
        | PodResizePending    | 3                  |
