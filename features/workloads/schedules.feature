@workloads
Feature: The schedule of a CronJob
  There are many dialects of cron. These scenarios date the last run back, so that a time is due at once.

  @WKL-250
  Rule: A CronJob runs at the times that Kubernetes' dialect of cron gives

    Scenario Outline: A CronJob finds its latest time from a last run in June 2024
      Given CronJob "report" exists with:
        """
        spec: {schedule: "<schedule>", timeZone: Etc/UTC}
        """
      When I send the status of CronJob "report" this merge patch:
        """
        status: {lastScheduleTime: "2024-06-01T00:07:00Z"}
        """
      Then the Jobs soon include:
        | metadata.annotations['batch.kubernetes.io/cronjob-scheduled-timestamp'] |
        | (contains) <time>                                                       |

      Examples:
        | case                                 | schedule         | time             |
        | a step from a number runs to the end | 0/30 * * * *     | 0:00Z            |
        | a step counts from its start         | 59/30 * * * *    | :59:00Z          |
        | a step stays within its range        | 10-30/40 * * * * | :10:00Z          |
        | a month has a name, and ? is any day | 5 4 3 Feb ?      | -02-03T04:05:00Z |
        | @monthly is the first at midnight    | @monthly         | -01T00:00:00Z    |
        | @every counts from the last run      | @every 1h        | :07:00Z          |

  @WKL-251
  Rule: Where a schedule restricts both the day of the month and that of the week, either will do

    Scenario Outline: A schedule that lists every day of the month runs whatever its day of the week
      Given CronJob "report" exists with:
        """
        spec: {schedule: "* * 1-31 * <day>", startingDeadlineSeconds: 120}
        """
      When I send the status of CronJob "report" this merge patch:
        """
        status: {lastScheduleTime: "2024-06-01T00:00:00Z"}
        """
      Then there are soon some Jobs

      Examples:
        | case                  | day |
        | the weekday is Sunday | SUN |
        | the weekday is Friday | 5   |

  @WKL-252
  Rule: A schedule in another dialect of cron is refused

    Scenario: Schedules of other cron dialects are refused, beside ones that are accepted
      Then these reads and dry runs soon get these answers:
        | verb   | object      | with                                     | answer |
        | create | CronJob "a" | spec: {schedule: "0 22-23,0-2 * * *"}    | 201    |
        | create | CronJob "a" | spec: {schedule: "0 22-2 * * *"}         | 422    |
        | create | CronJob "a" | spec: {schedule: "*/90 * * * *"}         | 201    |
        | create | CronJob "a" | spec: {schedule: "*/0 * * * *"}          | 422    |
        | create | CronJob "a" | spec: {schedule: "0 0 * * 6"}            | 201    |
        | create | CronJob "a" | spec: {schedule: "0 0 * * 7"}            | 422    |
        | create | CronJob "a" | spec: {schedule: "0 0 30 2 *"}           | 201    |
        | create | CronJob "a" | spec: {schedule: "0 0 L * *"}            | 422    |
        | create | CronJob "a" | spec: {schedule: "0 0 * * 1#2"}          | 422    |
        | create | CronJob "a" | spec: {schedule: "0 0 0 * * *"}          | 422    |
        | create | CronJob "a" | spec: {schedule: "@midnight"}            | 201    |
        | create | CronJob "a" | spec: {schedule: "@reboot"}              | 422    |
        | create | CronJob "a" | spec: {schedule: "TZ=Etc/UTC 0 0 * * *"} | 422    |

  @WKL-253
  Rule: A CronJob's Job is annotated with its scheduled time, in the CronJob's time zone

    Scenario: A Job for New Year in Kathmandu is annotated with that time
      Given CronJob "yearly" exists with:
        """
        spec: {schedule: "0 0 1 1 *", timeZone: Asia/Kathmandu}
        """
      When I send the status of CronJob "yearly" this merge patch:
        """
        status: {lastScheduleTime: "2024-06-01T00:00:00Z"}
        """
      Then the Jobs soon are:
        | metadata.annotations['batch.kubernetes.io/cronjob-scheduled-timestamp'] |
        | (contains) -01-01T00:00:00+05:45                                        |

  @WKL-254
  Rule: A Job that was made by hand does not hold up a CronJob that forbids concurrency

    Scenario: A CronJob runs beside a Job that was made from it by hand
      Given CronJob "yearly" exists with:
        """
        spec: {schedule: "0 0 1 1 *", concurrencyPolicy: Forbid}
        """
      And Job "by-hand" exists with:
        """
        metadata: {ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: yearly, uid: "$UID", controller: true}]}
        """
      And there is soon one Pod
      When I send the status of CronJob "yearly" this merge patch:
        """
        status: {lastScheduleTime: "2024-06-01T00:00:00Z"}
        """
      Then there are soon 2 Jobs

  @WKL-2709
  Rule: A schedule for a day that never comes starts no Job, until it is changed

    Scenario: A CronJob for the 30th of February moves to the 28th
      Given CronJob "report" exists with:
        """
        spec: {schedule: "0 0 30 2 *"}
        """
      And I send the status of CronJob "report" this merge patch:
        """
        status: {lastScheduleTime: "2024-06-01T00:00:00Z"}
        """
      And there are still no Jobs
      When I send CronJob "report" this merge patch:
        """
        spec: {schedule: "0 0 28 2 *", suspend: true}
        """
      And I send CronJob "report" this merge patch:
        """
        spec: {suspend: false}
        """
      Then there is soon one Job
