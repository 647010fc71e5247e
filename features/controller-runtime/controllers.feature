@controller-runtime @subject:bundled
Feature: How a controller uses its caches and its queue
  The example is the Logger operator, which gives each Logger a Deployment and then marks the Logger as available.

  Background:
    Given the client reaches the cluster through a recording proxy
    And the Logger kind is defined
    And Logger "a" exists

  @CTL-021
  Rule: A controller changes a copy, and never the cached object

    Scenario: A controller still updates a Logger's status after its first write was refused
      Given the proxy itself answers:
        | request             | times | status |
        | PUT /apis/$GROUP/v1 | 1     | 500    |
      When the Logger operator runs
      Then Logger "a" soon has:
        | status.state | Available |

  @CTL-024
  Rule: No worker of a controller starts before every cache has synced

    Scenario: A controller waits for a late list of its dependents
      Given the proxy holds back "GET /apis/apps/v1"
      When the Logger operator runs
      And there is soon one open watch
      And things have settled
      Then the client sends no write requests
      When the proxy lets go
      Then there is soon one Deployment

  @CTL-026 @myth
  Rule: A controller's queue holds keys, and a worker acts on the latest state
    Myth: An item of the queue is an action, such as "create" or "update", with its object.

    Scenario: After three changes, a worker that was busy acts on the latest
      Given the proxy holds back "POST /apis/apps/v1"
      And the Logger operator runs
      And the client's next Deployment write requests are:
        | request            |
        | (starts with) POST |
      When I send Logger "a" this merge patch:
        """
        spec: {replicas: 5}
        """
      And I send Logger "a" this merge patch:
        """
        spec: {replicas: 7}
        """
      And I send Logger "a" this merge patch:
        """
        spec: {replicas: 0}
        """
      And things have settled
      Then the client sends no Deployment write requests
      When the proxy lets go
      Then Deployment "shop" soon has:
        | spec.replicas       | 0 |
        | metadata.generation | 2 |

  @CTL-036
  Rule: A controller does not retry a key whose object is gone

    Scenario: Retries end when their Logger is deleted
      Given the proxy itself answers:
        | request            | status |
        | POST /apis/apps/v1 | 500    |
      And the Logger operator runs
      And it soon logs "requeuing"
      When I delete Logger "a"
      And things have settled
      And the requests so far are set aside
      And I create Logger "b" with:
        """
        spec: {name: other}
        """
      Then the client's next Deployment write requests are:
        | body.metadata.name |
        | other              |
        | other              |
        | other              |
        | other              |
        | other              |
        | other              |
        | other              |
        | other              |

  @CTL-037
  Rule: A change to a dependent queues its controller

    Scenario: Editing a dependent makes its owner's controller act
      Given the Logger operator runs
      And there is soon one Deployment
      When I send Deployment "shop" this JSON patch:
        """
        - {op: replace, path: /spec/template/spec/containers/0/args, value: [wrong]}
        """
      Then Deployment "shop" soon has:
        | spec.template.spec.containers[0].args | [shop, "3000"] |
