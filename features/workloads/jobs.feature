@workloads
Feature: Jobs and CronJobs
  A Job runs pods to their end, and a CronJob makes Jobs by the clock.

  @WKL-033 @myth
  Rule: A CronJob creates a Job, which it owns, at each scheduled time
    Its version is batch/v1. The batch/v2alpha1 of old manifests is gone: see API-006.

    @slow
    Scenario: Every minute
      Given CronJob "often" exists with:
        """
        spec: {schedule: "* * * * *", concurrencyPolicy: Forbid}
        """
      When 61 seconds pass
      Then the Jobs soon are:
        | name                 | owner.uid |
        | (starts with) often- | $UID      |

    Scenario Outline: A time that was missed
      Given CronJob "yearly" exists with:
        """
        spec: {schedule: "0 0 1 1 *", suspend: true}
        """
      And I send the status of CronJob "yearly" this merge patch:
        """
        status: {lastScheduleTime: "2024-06-01T00:00:00Z"}
        """
      When I send CronJob "yearly" this merge patch:
        """
        spec: <change>
        """
      And things have settled
      Then there are soon <count> Jobs

      Examples:
        | case            | change                                       | count |
        | is made up once | {suspend: false}                             | 1     |
        | while suspended | {suspend: true}                              | 0     |
        | past a deadline | {suspend: false, startingDeadlineSeconds: 1} | 0     |

  @WKL-039
  Rule: A Job runs pods, so many at a time, until enough have succeeded

    Scenario: Three completions, two at a time
      Given Job "batch" exists with:
        """
        spec: {completions: 3, parallelism: 2}
        """
      Then there are soon 2 Pods
      When 2 Pods of the image "busybox:1.35" succeed
      And 1 Pod of the image "busybox:1.35" succeeds
      Then Job "batch" soon has:
        | status.succeeded          | 3                   |
        | status.conditions[*].type | (contains) Complete |
        | status.completionTime     | (present)           |
      And there are 3 Pods

  @WKL-040
  Rule: A Job fails when its pods fail too often, or take too long

    Scenario: No retry is allowed
      Given Job "batch" exists with:
        """
        spec: {backoffLimit: 0}
        """
      When 1 Pod of the image "busybox:1.35" fails
      Then Job "batch" soon has:
        | status.failed                                 | 1                      |
        | status.conditions[?(@.type=="Failed")].reason | [BackoffLimitExceeded] |

    Scenario: The deadline passes
      Given Job "batch" exists with:
        """
        spec: {activeDeadlineSeconds: 2}
        """
      Then Job "batch" soon has:
        | status.conditions[?(@.type=="Failed")].reason | [DeadlineExceeded] |
      And there are soon 0 Pods
