@logger-operator @subject:bundled
Feature: When the operator acts, and what it does when it cannot
  Unless a scenario says otherwise, a Logger has the spec {name: shop, timeInterval: 3000}.

  Background:
    Given the client reaches the cluster through a recording proxy

  @LOG-016
  Rule: A Logger is queued when it is added or changed, and not when it is deleted

    Scenario: The operator acts on a Logger's creation and change, and not on its deletion
      Given the Logger kind is defined
      And the Logger operator runs
      When I create Logger "a"
      Then Logger "a" soon has:
        | status.state | Available |
      When I send Logger "a" this merge patch:
        """
        spec: {replicas: 0}
        """
      Then Deployment "shop" soon has:
        | spec.replicas | 0 |
      When things have settled
      And the requests so far are set aside
      And I delete Logger "a"
      And things have settled
      Then the client sends no write requests

  @LOG-017
  Rule: Only a Deployment that a Logger controls queues that Logger

    Scenario: The operator ignores a stranger's Deployment, and acts on its own
      Given the Logger kind is defined
      And Logger "a" exists
      And the Logger operator runs
      And Deployment "shop" soon has:
        | status.replicas | 1 |
      And things have settled
      And the requests so far are set aside
      When I create Deployment "stranger"
      And things have settled
      Then the client sends no write requests
      When I send Deployment "shop" this merge patch:
        """
        metadata: {labels: {team: blue}}
        """
      Then the client's next write requests are:
        | body.message                   |
        | (contains) successfully synced |

  @LOG-018
  Rule: The operator reads from its caches, and after a restart waits for them

    Scenario: A restarted operator waits for a slow list of Deployments
      Given the Logger kind is defined
      And Logger "a" exists
      And the Logger operator runs
      And there is soon one Deployment
      And it is stopped
      And things have settled
      And the requests so far are set aside
      And the proxy holds back "GET /apis/apps/v1"
      When the Logger operator runs
      And things have settled
      And the proxy lets go
      And there are soon 2 open watches
      And things have settled
      Then the client sends no Deployment write requests
      And the client sends "GET /apis/apps/v1/namespaces/$NAMESPACE/deployments/shop" 0 times

  @LOG-019
  Rule: The operator drops a key whose Logger is gone

    Scenario: A retry ends when its Logger is deleted
      Given the Logger kind is defined
      And Logger "a" exists
      And the proxy holds back "POST /apis/apps/v1"
      And the proxy itself answers:
        | request            | times | status |
        | POST /apis/apps/v1 | 1     | 500    |
      And the Logger operator runs
      And the client's next Deployment write requests are:
        | body.metadata.name |
        | shop               |
      When I delete Logger "a"
      And things have settled
      And the proxy lets go
      And it soon logs "requeuing"
      And things have settled
      Then the client sends no Deployment write requests

  @LOG-020
  Rule: The operator logs a Logger's empty name, and does not retry until the Logger changes

    Scenario: The operator logs a Logger's empty name, and writes nothing until it is mended
      Given the Logger kind is defined with "minLength: 0" in place of "minLength: 1"
      And Logger "a" exists with:
        """
        spec: {name: ""}
        """
      When the Logger operator runs
      Then it soon logs "$NAMESPACE/a: deployment name must be specified"
      And the client sends no write requests
      When I send Logger "a" this merge patch:
        """
        spec: {name: shop}
        """
      Then there is soon one Deployment

  @LOG-021
  Rule: The operator retries a failed write with a growing delay

    Background:
      Given the Logger kind is defined
      And Logger "a" exists

    Scenario: The operator retries a failing create with doubling delays
      Given the proxy itself answers:
        | request            | times | status |
        | POST /apis/apps/v1 | 11    | 500    |
      When the Logger operator runs
      Then the pauses between the client's next Deployment write requests are "5, 10, 20, 40, 80, 160, 320, 640, 1280, 2560, 5120" ms
      And there is soon one Deployment

    Scenario: The operator retries a failing update
      Given the proxy itself answers:
        | request           | times | status |
        | PUT /apis/apps/v1 | 5     | 500    |
      And the Logger operator runs
      And there is soon one Deployment
      When I send Logger "a" this merge patch:
        """
        spec: {replicas: 0}
        """
      Then Deployment "shop" soon has:
        | spec.replicas | 0 |

  @LOG-022
  Rule: The name in a Logger's spec must be a DNS label, since it is the container's too

    Scenario: A Logger's name with a dot gets no Deployment
      Given the Logger kind is defined
      And Logger "a" exists with:
        """
        spec: {name: my.shop}
        """
      When the Logger operator runs
      Then it soon logs "spec.template.spec.containers[0].name"
      And Logger "a" is still unchanged

  @LOG-023
  Rule: The operator leaves a stranger's Deployment of a Logger's name alone, and reports it again and again

    Scenario: The operator reports that a Logger's name is taken
      Given the Logger kind is defined
      And Deployment "shop" exists
      And Logger "a" exists
      When the Logger operator runs
      Then the Events using "fieldSelector=involvedObject.kind=Logger" soon are:
        | type    | reason            | message                                                     | count          |
        | Warning | ErrResourceExists | Resource "shop" already exists and is not managed by Logger | (between) 2 99 |
      And the client sends no Deployment write requests
      And Logger "a" is still unchanged

  @LOG-024
  Rule: The uid decides which Logger controls a Deployment

    Scenario: A second Logger with the same name does not take over the Deployment
      Given the Logger kind is defined
      And Logger "a" exists
      And the Logger operator runs
      And there is soon one Deployment
      When I create Logger "b"
      Then the Events using "fieldSelector=reason=ErrResourceExists" soon are:
        | involvedObject.name |
        | b                   |
      And Deployment "shop" has:
        | metadata.ownerReferences[*].uid | ["$UID"] |

  @LOG-025
  Rule: Once a stranger's Deployment of its name is gone, a retry makes the Logger's own

    Scenario: A Logger gets its Deployment when the conflict ends
      Given the Logger kind is defined
      And Deployment "shop" exists
      And Logger "a" exists
      And the Logger operator runs
      And it soon logs "already exists"
      When I delete Deployment "shop"
      Then Deployment "shop" soon has:
        | metadata.ownerReferences[*].uid | ["$UID"] |

  @LOG-026
  Rule: The operator makes a Logger's deleted Deployment again

    Scenario: A Logger's Deployment comes back after its deletion
      Given the Logger kind is defined
      And Logger "a" exists
      And the Logger operator runs
      And there is soon one Deployment
      And I take note of Deployment "shop"
      When I delete Deployment "shop"
      Then Deployment "shop" soon has:
        | metadata.uid | (not) $UID |

  @LOG-032 @myth
  Rule: The operator's events go into the namespace of their Logger
    Myth: An event sink that is bound to the namespace "default" records the events of every Logger.
    It would lose those of every other namespace.

    Scenario: One operator records events in two namespaces
      Given the Logger kind is defined
      And Logger "a" exists
      And Logger "b" in namespace "$OTHER_NAMESPACE" exists
      When the Logger operator runs for all namespaces
      Then the Events using "fieldSelector=reason=Synced" soon are:
        | involvedObject.name |
        | a                   |
      And the Events in namespace "$OTHER_NAMESPACE" using "fieldSelector=reason=Synced" soon are:
        | involvedObject.name |
        | b                   |

  @LOG-034 @slow
  Rule: An orphaned Deployment is not adopted by the next Logger

    Scenario: A Logger that is made again does not adopt its predecessor's Deployment
      Given the Logger kind is defined
      And Logger "a" exists
      And the Logger operator runs
      And there is soon one Deployment
      When 31 seconds pass
      And I delete Logger "a" using "propagationPolicy=Orphan"
      Then Logger "a" is soon gone
      When I create Logger "a"
      And I take note of Logger "a"
      Then there is soon one Event using "fieldSelector=reason=ErrResourceExists,involvedObject.uid=$UID"
      And Deployment "shop" has:
        | metadata.ownerReferences | (absent) |
