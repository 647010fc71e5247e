@api
Feature: Fields that hold a small language
  A schedule and a device's selector are texts with a grammar of their own, which is checked when they are written.

  @API-1164
  Rule: A schedule has five fields of numbers, names, ranges and steps, or is a known word

    Scenario: Each field is tried at its ends, and each word is known
      Then these reads and dry runs soon get these answers:
        | verb   | object      | with                                              | answer |
        | create | CronJob "a" | spec: {schedule: " 59  23 31 12 ?"}               | 201    |
        | create | CronJob "a" | spec: {schedule: "60 * * * *"}                    | 422    |
        | create | CronJob "a" | spec: {schedule: "* 24 * * *"}                    | 422    |
        | create | CronJob "a" | spec: {schedule: "* * 0 * *"}                     | 422    |
        | create | CronJob "a" | spec: {schedule: "* * 32 * *"}                    | 422    |
        | create | CronJob "a" | spec: {schedule: "* * * 13 *"}                    | 422    |
        | create | CronJob "a" | spec: {schedule: "10/15 1-5/2 * JAN-dec sun-Sat"} | 201    |
        | create | CronJob "a" | spec: {schedule: "* * * sun *"}                   | 422    |
        | create | CronJob "a" | spec: {schedule: "1-2-3 * * * *"}                 | 422    |
        | create | CronJob "a" | spec: {schedule: "*/2/3 * * * *"}                 | 422    |
        | create | CronJob "a" | spec: {schedule: "*/2x * * * *"}                  | 422    |
        | create | CronJob "a" | spec: {schedule: "*5 * * * *"}                    | 422    |
        | create | CronJob "a" | spec: {schedule: "@yearly"}                       | 201    |
        | create | CronJob "a" | spec: {schedule: "@annually"}                     | 201    |
        | create | CronJob "a" | spec: {schedule: "@monthly"}                      | 201    |
        | create | CronJob "a" | spec: {schedule: "@weekly"}                       | 201    |
        | create | CronJob "a" | spec: {schedule: "@daily"}                        | 201    |
        | create | CronJob "a" | spec: {schedule: "@hourly"}                       | 201    |
        | create | CronJob "a" | spec: {schedule: "@every 1.25h30m"}               | 201    |
        | create | CronJob "a" | spec: {schedule: "@every 1d"}                     | 422    |
        | create | CronJob "a" | spec: {schedule: "@every 1h!"}                    | 422    |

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
