@workloads
Feature: Jobs and CronJobs
  A Job runs pods to their end, and a CronJob makes Jobs by the clock.

  @WKL-033 @myth
  Rule: A CronJob creates a Job, which it owns, at each scheduled time
    Myth: A CronJob's version is batch/v2alpha1.
    It is batch/v1, and the old version is gone: see API-006.

    @slow
    Scenario: A CronJob for every minute creates a Job
      Given CronJob "often" exists with:
        """
        spec: {schedule: "* * * * *", concurrencyPolicy: Forbid}
        """
      When 61 seconds pass
      Then the Jobs soon are:
        | name                 | owner.uid |
        | (starts with) often- | $UID      |

    Scenario Outline: A CronJob makes up a missed time once, unless it is suspended or past its deadline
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

    @quick
    Scenario: A Job runs three completions, two at a time
      Given Job "batch" exists with:
        """
        spec: {completions: 3, parallelism: 2}
        """
      Then there are soon 2 Pods
      When 2 Pods of the image "$IMAGE" succeed
      And 1 Pod of the image "$IMAGE" succeeds
      Then Job "batch" soon has:
        | status.succeeded          | 3                   |
        | status.conditions[*].type | (contains) Complete |
        | status.completionTime     | (present)           |
      And there are 3 Pods

  @WKL-040
  Rule: A Job fails when its pods fail too often, or take too long

    Scenario: A Job that allows no retry fails with BackoffLimitExceeded
      Given Job "batch" exists with:
        """
        spec: {backoffLimit: 0}
        """
      When 1 Pod of the image "$IMAGE" fails
      Then Job "batch" soon has:
        | status.failed                                 | 1                      |
        | status.conditions[?(@.type=="Failed")].reason | [BackoffLimitExceeded] |

    Scenario: A Job whose deadline passes fails with DeadlineExceeded
      Given Job "batch" exists with:
        """
        spec: {activeDeadlineSeconds: 2}
        """
      Then Job "batch" soon has:
        | status.conditions[?(@.type=="Failed")].reason  | [DeadlineExceeded]                              |
        | status.conditions[?(@.type=="Failed")].message | [Job was active longer than specified deadline] |
      And there are soon no Pods

  @WKL-041
  Rule: A CronJob reads its schedule in its time zone

    Scenario: A CronJob runs at New Year in Tokyo
      Given CronJob "yearly" exists with:
        """
        spec: {schedule: "0 0 1 1 *", timeZone: Asia/Tokyo}
        """
      When I send the status of CronJob "yearly" this merge patch:
        """
        status: {lastScheduleTime: "2024-06-01T00:00:00Z"}
        """
      Then CronJob "yearly" soon has:
        | status.lastScheduleTime | (contains) -12-31T15:00:00Z |

  @WKL-042
  Rule: concurrencyPolicy says what happens when a time comes and the last Job still runs
    The schedule is moved a minute on here, so that a second time is due as soon as the CronJob is resumed.

    Background:
      Given CronJob "yearly" exists with:
        """
        spec: {schedule: "0 0 1 1 *"}
        """
      And I send the status of CronJob "yearly" this merge patch:
        """
        status: {lastScheduleTime: "2024-06-01T00:00:00Z"}
        """
      And $FIRST is the name of one of the Jobs
      And CronJob "yearly" soon has:
        | status.active[*].name | [$FIRST] |
      And I send CronJob "yearly" this merge patch:
        """
        spec: {schedule: "1 0 1 1 *", suspend: true}
        """

    Scenario: concurrencyPolicy Allow runs both Jobs
      When I send CronJob "yearly" this merge patch:
        """
        spec: {suspend: false, concurrencyPolicy: Allow}
        """
      Then there are soon 2 Jobs

    Scenario: concurrencyPolicy Forbid makes the new Job wait
      When I send CronJob "yearly" this merge patch:
        """
        spec: {suspend: false, concurrencyPolicy: Forbid}
        """
      And things have settled
      Then the Jobs soon are:
        | name   |
        | $FIRST |
      When 1 Pod of the image "$IMAGE" succeeds
      Then there are soon 2 Jobs

    Scenario: concurrencyPolicy Replace deletes the old Job
      When I send CronJob "yearly" this merge patch:
        """
        spec: {suspend: false, concurrencyPolicy: Replace}
        """
      Then the Jobs soon are:
        | name         |
        | (not) $FIRST |

  @WKL-043
  Rule: A CronJob keeps only so many finished Jobs, and counts successes and failures apart

    Scenario Outline: A CronJob's history limit of zero deletes only the Jobs of that outcome
      Given CronJob "yearly" exists with:
        """
        spec: {schedule: "0 0 1 1 *", <limit>: 0, jobTemplate: {spec: {backoffLimit: 0}}}
        """
      And I send the status of CronJob "yearly" this merge patch:
        """
        status: {lastScheduleTime: "2024-06-01T00:00:00Z"}
        """
      And CronJob "yearly" soon has:
        | status.active | (present) |
      When 1 Pod of the image "$IMAGE" <ends>
      Then CronJob "yearly" soon has:
        | status.active | (absent) |
      And things have settled
      And there are soon <count> Jobs

      Examples:
        | case            | limit                      | ends     | count |
        | a success goes  | successfulJobsHistoryLimit | succeeds | 0     |
        | a failure goes  | failedJobsHistoryLimit     | fails    | 0     |
        | a success stays | failedJobsHistoryLimit     | succeeds | 1     |

  @WKL-044 @since:1.34
  Rule: A suspended Job has no pods, and those that it loses have not failed
    On 1.33.4 a resumed Job's status is stuck, unless the Job is resumed within the second in which it started.

    Scenario: A Job loses its pods when it is suspended, and gets new ones when resumed
      Given Job "batch" exists
      And there is soon one Pod
      When I send Job "batch" this merge patch:
        """
        spec: {suspend: true}
        """
      Then there are soon no Pods
      And Job "batch" soon has:
        | status.conditions[?(@.type=="Suspended")].status | ["True"] |
      When I send Job "batch" this merge patch:
        """
        spec: {suspend: false}
        """
      Then Job "batch" soon has:
        | status.active | 1        |
        | status.failed | (absent) |

  @WKL-045
  Rule: An Indexed Job gives each of its pods a number

    @assumes:own-mounts @assumes:own-images @assumes:no-sidecars
    Scenario: An Indexed Job numbers three completions, two at a time
      Given Job "batch" exists with:
        """
        spec: {completions: 3, parallelism: 2, completionMode: Indexed}
        """
      Then the Pods soon are:
        | name                   | spec.hostname | metadata.annotations['batch.kubernetes.io/job-completion-index'] | spec.containers[0].env[0].name |
        | (starts with) batch-0- | batch-0       | "0"                                                              | JOB_COMPLETION_INDEX           |
        | (starts with) batch-1- | batch-1       | "1"                                                              | JOB_COMPLETION_INDEX           |
      When 2 Pods of the image "$IMAGE" succeed
      And 1 Pod of the image "$IMAGE" succeeds
      Then Job "batch" soon has:
        | status.completedIndexes   | "0-2"               |
        | status.conditions[*].type | (contains) Complete |
