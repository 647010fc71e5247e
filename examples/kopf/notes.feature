@exclusive:notes
Feature: Notes
  In this folder, run `pip install -r requirements.txt` and then `kube-tck run notes.feature`.

  Background:
    Given the objects of the folder "manifests" exist
    And the variable SEPARATOR is ","
    And the program "kopf run notes.py --standalone --namespace $NAMESPACE" runs as ServiceAccount "notes"
    And Note "a" exists with:
      """
      spec: {text: "milk,brown bread,tea"}
      """
    And Note "a" soon has:
      | status.words | 3 |

  Scenario: A change is counted after a restart
    When it is restarted
    And I send Note "a" this merge patch:
      """
      spec: {text: "milk,tea"}
      """
    Then Note "a" soon has:
      | status.words | 2 |

  Scenario: A Note that is deleted while the operator is down waits for its receipt
    When it is killed
    And I delete Note "a"
    Then Note "a" still has:
      | metadata.deletionTimestamp | (present) |
    When it is started again
    Then Note "a" is soon gone
    And ConfigMap "a-receipt" has:
      | data.text | milk,brown bread,tea |
