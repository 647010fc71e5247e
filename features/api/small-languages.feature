@api
Feature: Fields that hold a small language
  A schedule and a device's selector are texts with a grammar of their own, which is checked when they are written.

  @API-1164
  Rule: A schedule has five fields of numbers, names, ranges and steps, or is a known word

    Scenario: Each field is tried at its ends, and each word is known
      Then these reads and dry runs soon get these answers:
        | verb   | object      | with                                              | answer | saying                                                                      |
        | create | CronJob "a" | spec: {schedule: " 59  23 31 12 ?"}               | 201    |                                                                             |
        | create | CronJob "a" | spec: {schedule: "60 * * * *"}                    | 422    | end of range (60) above maximum (59): 60                                    |
        | create | CronJob "a" | spec: {schedule: "* 24 * * *"}                    | 422    |                                                                             |
        | create | CronJob "a" | spec: {schedule: "* * 0 * *"}                     | 422    | beginning of range (0) below minimum (1): 0                                 |
        | create | CronJob "a" | spec: {schedule: "* * 32 * *"}                    | 422    |                                                                             |
        | create | CronJob "a" | spec: {schedule: "* * * 13 *"}                    | 422    |                                                                             |
        | create | CronJob "a" | spec: {schedule: "10/15 1-5/2 * JAN-dec sun-Sat"} | 201    |                                                                             |
        | create | CronJob "a" | spec: {schedule: "* * * sun *"}                   | 422    |                                                                             |
        | create | CronJob "a" | spec: {schedule: "1-2-3 * * * *"}                 | 422    | too many hyphens: 1-2-3                                                     |
        | create | CronJob "a" | spec: {schedule: "*/2/3 * * * *"}                 | 422    | too many slashes: */2/3                                                     |
        | create | CronJob "a" | spec: {schedule: "*/0 * * * *"}                   | 422    | step of range should be a positive number: */0                              |
        | create | CronJob "a" | spec: {schedule: "5-1 * * * *"}                   | 422    | beginning of range (5) beyond end of range (1): 5-1                         |
        | create | CronJob "a" | spec: {schedule: "@never"}                        | 422    | unrecognized descriptor: @never                                             |
        | create | CronJob "a" | spec: {schedule: "@every soon"}                   | 422    | time: invalid duration "soon"                                               |
        | create | CronJob "a" | spec: {schedule: "*/2x * * * *"}                  | 422    |                                                                             |
        | create | CronJob "a" | spec: {schedule: "*5 * * * *"}                    | 422    | failed to parse int from *5: strconv.Atoi: parsing "*5": invalid syntax     |
        | create | CronJob "a" | spec: {schedule: "@yearly"}                       | 201    |                                                                             |
        | create | CronJob "a" | spec: {schedule: "@annually"}                     | 201    |                                                                             |
        | create | CronJob "a" | spec: {schedule: "@monthly"}                      | 201    |                                                                             |
        | create | CronJob "a" | spec: {schedule: "@weekly"}                       | 201    |                                                                             |
        | create | CronJob "a" | spec: {schedule: "@daily"}                        | 201    |                                                                             |
        | create | CronJob "a" | spec: {schedule: "@hourly"}                       | 201    |                                                                             |
        | create | CronJob "a" | spec: {schedule: "@every 1.25h30m"}               | 201    |                                                                             |
        | create | CronJob "a" | spec: {schedule: "@every 1d"}                     | 422    | failed to parse duration @every 1d: time: unknown unit "d" in duration "1d" |
        | create | CronJob "a" | spec: {schedule: "@every 1h!"}                    | 422    | unknown unit "h!"                                                           |

  @API-1165 @since:1.34
  Rule: An expression that selects devices must compile, and give a truth or a value of unknown type

    Scenario: A DeviceClass takes expressions about a device's driver and attributes, and no others
      When I create DeviceClass "$ID" using "dryRun=All" with:
        """
        spec:
          selectors:
            - cel: {expression: "device.driver == 'a' && 'a' in device.capacity['a']"}
            - cel: {expression: "device.attributes['a'].fast"}
            - cel: {expression: "cel.bind(d, device.driver, d == 'a')"}
            - cel: {expression: "device.driver"}
            - cel: {expression: "device.colour == 'red'"}
        """
      Then the response is 422 Invalid for these causes:
        | field                            |
        | spec.selectors[3].cel.expression |
        | spec.selectors[4].cel.expression |
      And the response is 422 Invalid, saying "must evaluate to bool or the unknown type, not string"

  @API-1703
  Rule: A large quantity is returned with the largest suffix of its own family that keeps it whole

    Scenario: Amounts up to exabytes move to the next suffix, and halves to the one before
      Then dry runs that create ResourceQuota "a" at "spec" get these answers:
        | with                             | returns                             |
        | hard: {requests.storage: 1000k}  | .hard['requests.storage'] = "1M"    |
        | hard: {requests.storage: 1000M}  | .hard['requests.storage'] = "1G"    |
        | hard: {requests.storage: 1000G}  | .hard['requests.storage'] = "1T"    |
        | hard: {requests.storage: 1000T}  | .hard['requests.storage'] = "1P"    |
        | hard: {requests.storage: 1000P}  | .hard['requests.storage'] = "1E"    |
        | hard: {requests.storage: 0.5T}   | .hard['requests.storage'] = "500G"  |
        | hard: {requests.storage: 0.5E}   | .hard['requests.storage'] = "500P"  |
        | hard: {requests.storage: 1024Mi} | .hard['requests.storage'] = "1Gi"   |
        | hard: {requests.storage: 1024Gi} | .hard['requests.storage'] = "1Ti"   |
        | hard: {requests.storage: 1024Ti} | .hard['requests.storage'] = "1Pi"   |
        | hard: {requests.storage: 1024Pi} | .hard['requests.storage'] = "1Ei"   |
        | hard: {requests.storage: 0.5Ei}  | .hard['requests.storage'] = "512Pi" |
