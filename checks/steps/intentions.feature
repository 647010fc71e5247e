Feature: What looks like a mistake and is none

  Scenario: An unknown field is sent to see it dropped
    Given ConfigMap "a" exists with:
      """
      colour: red
      """
    Then ConfigMap "a" has:
      | colour | (absent) |

  Scenario: An unknown field is sent to see it refused
    When I create ConfigMap "a" using "fieldValidation=Strict" with:
      """
      colour: red
      """
    Then the response is 400

  Scenario: A custom kind keeps any field
    Given the custom kind Widget is defined
    And Widget "a" exists with:
      """
      spec: {anything: 1}
      """
    Then Widget "a" has:
      | spec.other | (absent) |

  Scenario: A script has variables of its own
    Given ConfigMap "a" exists with:
      """
      data:
        start: |
          echo $HOME
      """
    Then ConfigMap "a" has:
      | data.start | (contains) echo $HOME |

  Scenario: A description runs over lines
    It goes on,
    and then on.

    Then there are no Secrets

  Scenario: The objects come as a list
    Given these objects exist:
      """
      apiVersion: v1
      kind: List
      items:
      - {apiVersion: v1, kind: Secret, metadata: {name: a}}
      - {apiVersion: v1, kind: SecretList, items: [{metadata: {name: b}}]}
      """
    Then the Secrets are:
      | name |
      | a    |
      | b    |
