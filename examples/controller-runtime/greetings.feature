@exclusive:greetings
Feature: Greetings
  In this folder, run `go build -o operator` and then `kube-tck run greetings.feature`.

  Scenario: A Greeting gets a ConfigMap, which is put right after the operator has been away
    Given Service "greetings" leads to the program
    And the objects of the chart "chart" exist
    And the program "./operator --namespace $NAMESPACE --webhook-host 127.0.0.1 --webhook-port $WEBHOOK_PORT" runs as ServiceAccount "greetings"
    And it soon logs "Starting workers"
    When I create Greeting "a" with:
      """
      spec: {to: world}
      """
    Then ConfigMap "a" soon has:
      | data.text | Hello, world |
    When it is stopped
    And I send ConfigMap "a" this merge patch:
      """
      data: {text: Go away}
      """
    Then ConfigMap "a" still has:
      | data.text | Go away |
    When it is started again
    Then ConfigMap "a" soon has:
      | data.text | Hello, world |

  Scenario: The webhook refuses to greet nobody
    Given Service "greetings" leads to the program at port 9443
    And the objects of the chart "chart" exist
    And the program "./operator --namespace $NAMESPACE --webhook-host 127.0.0.1" runs
    When I create Greeting "a" using "dryRun=All" with:
      """
      spec: {to: nobody}
      """
    Then the response soon is 403 Forbidden, saying "somebody to greet"

  Scenario: Without the right to create ConfigMaps, the operator makes none
    Given Service "greetings" leads to the program
    And the objects of the chart "chart" exist with:
      """
      verbs: [get, list, watch]
      """
    And the program "./operator --namespace $NAMESPACE --webhook-host 127.0.0.1 --webhook-port $WEBHOOK_PORT" runs as ServiceAccount "greetings"
    And it soon logs "Starting workers"
    When I create Greeting "a" with:
      """
      spec: {to: world}
      """
    Then it soon logs "configmaps is forbidden"
    And ConfigMap "a" does not exist
