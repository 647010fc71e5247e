@logger-operator @subject:bundled
Feature: What the operator makes of a Logger
  Unless a scenario says otherwise, a Logger has the spec {name: shop, timeInterval: 3000}.

  Background:
    Given the client reaches the cluster through a recording proxy
    And the Logger kind is defined
    And Logger "a" exists

  @LOG-006
  Rule: A Logger is only stored until an operator runs

    Scenario: A Logger gets its Deployment when the operator starts later
      Then there are still no Deployments
      When the Logger operator runs
      Then there is soon one Deployment

  @LOG-008
  Rule: Each Logger gets one Deployment, named by its spec, in its namespace

    Scenario: The operator creates a Logger's Deployment with one request
      When the Logger operator runs
      Then the client's next Deployment write requests are:
        | request                                              | body.metadata.name | body.metadata.labels | body.metadata.annotations |
        | POST /apis/apps/v1/namespaces/$NAMESPACE/deployments | shop               | (absent)             | (absent)                  |

  @LOG-009
  Rule: The selector and the pod labels of a Logger's Deployment name the app and the Logger

    Scenario: A Logger's Deployment selects its pods by app and name
      When the Logger operator runs
      Then Deployment "shop" soon has:
        | spec.selector.matchLabels     | {app: user_activity_logger, name: shop} |
        | spec.template.metadata.labels | {app: user_activity_logger, name: shop} |

  @LOG-010
  Rule: The one container of a Logger's Deployment gets the name and the interval as its arguments

    Scenario: A Logger's container has its image and arguments
      When the Logger operator runs
      Then Deployment "shop" soon has:
        | spec.template.spec.containers[*].name            | [shop]                      |
        | spec.template.spec.containers[0].image           | user_activity_logger:latest |
        | spec.template.spec.containers[0].imagePullPolicy | Never                       |
        | spec.template.spec.containers[0].command         | (absent)                    |
        | spec.template.spec.containers[0].args            | [shop, "3000"]              |

  @LOG-011
  Rule: The Deployment has the Logger's replica count, or else the server's default

    Scenario Outline: A Logger's replica count reaches its Deployment
      Given I send Logger "a" this merge patch:
        """
        spec: {replicas: <asked>}
        """
      When the Logger operator runs
      Then Deployment "shop" soon has:
        | spec.replicas | <got> |

      Examples:
        | case | asked | got |
        | two  | 2     | 2   |
        | zero | 0     | 0   |
        | none | null  | 1   |

  @LOG-012
  Rule: The Logger is the Deployment's one owner, and its controller

    Scenario: A Logger's Deployment has one controlling owner reference
      When the Logger operator runs
      Then Deployment "shop" soon has:
        | metadata.ownerReferences | [{apiVersion: $GROUP/v1, kind: Logger, name: a, uid: "$UID", controller: true, blockOwnerDeletion: true}] |

  @LOG-015 @myth
  Rule: A Logger's Deployment is looked up by the name in the Logger's spec
    Myth: The Deployment can be looked up by the name in the queue's key.
    That is the Logger's own name. Where the two differ, such a lookup never finds the Deployment, and tries to create
    it for ever.

    Scenario: The operator finds the Deployment of a Logger whose two names differ
      Given the Logger operator runs
      And Logger "a" soon has:
        | status.state | Available |
      And things have settled
      And the requests so far are set aside
      When I send Logger "a" this merge patch:
        """
        metadata: {labels: {team: blue}}
        """
      And things have settled
      Then the client sends no Deployment write requests

  @LOG-027
  Rule: A replica count in the Logger is enforced, and without one the Deployment's is left alone

    Scenario Outline: The operator undoes scaling by hand only if the Logger has a replica count
      Given I send Logger "a" this merge patch:
        """
        spec: {replicas: <asked>}
        """
      And the Logger operator runs
      And there is soon one Deployment
      When I send Deployment "shop" this merge patch:
        """
        spec: {replicas: 0}
        """
      And things have settled
      Then Deployment "shop" soon has:
        | spec.replicas | <left> |

      Examples:
        | case    | asked | left |
        | a count | 2     | 2    |
        | none    | null  | 0    |

  @LOG-028 @myth
  Rule: A Logger's new interval reaches the container, and so rolls the pods
    Myth: Comparing the replica count is enough to keep the Deployment up to date.

    Scenario: Changing only a Logger's interval updates its Deployment
      Given the Logger operator runs
      And there is soon one ReplicaSet
      When I send Logger "a" this merge patch:
        """
        spec: {timeInterval: 500}
        """
      Then the ReplicaSets soon are:
        | spec.template.spec.containers[0].args |
        | [shop, "3000"]                        |
        | [shop, "500"]                         |

  @LOG-029
  Rule: A new name in a Logger's spec gives a new Deployment, and the old one stays

    Scenario: A renamed Logger has two Deployments
      Given the Logger operator runs
      And there is soon one Deployment
      When I send Logger "a" this merge patch:
        """
        spec: {name: blog}
        """
      Then the Deployments soon are:
        | name | owner.uid |
        | shop | $UID      |
        | blog | $UID      |

  @LOG-030
  Rule: A successful sync marks the Logger as available, without waiting for pods, and then rests

    Scenario: A Logger is available although no pod is ready
      When the Logger operator runs
      Then Logger "a" soon has:
        | status              | {state: Available} |
        | metadata.generation | 2                  |
      When things have settled
      And the requests so far are set aside
      And things have settled
      Then the client sends no Logger write requests

  @LOG-031
  Rule: The operator records a successful sync as an event

    Scenario: A synced Logger gets the event Synced
      When the Logger operator runs
      Then the Events using "fieldSelector=involvedObject.kind=Logger" soon are:
        | type   | reason | message                                   | source.component  |
        | Normal | Synced | Logger '$NAMESPACE/a' successfully synced | logger-controller |

  @LOG-033 @slow
  Rule: The garbage collector clears up after a deleted Logger, with no operator running

    Scenario: A deleted Logger's Deployment goes although the operator has stopped
      Given the Logger operator runs
      And there is soon one Pod
      And it is stopped
      When I delete Logger "a"
      And 31 seconds pass
      Then there are soon no Deployments
      And there are soon no Pods
