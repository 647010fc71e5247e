@controller-runtime
Feature: Recording events
  A controller tells what it did in Events, which are written in the background and kept few.

  @CTL-038
  Rule: A recorded event becomes an Event beside the object that it is about

    @subject:client @client-requires:event-recorder
    Scenario Outline: A client's recorder creates an Event beside its object
      Given the client reaches the cluster through a recording proxy
      And <case> "a-$ID" exists
      And the client's event recorder knows the kind <case>
      When it records these events about <case> "a-$ID":
        | reason  | message  |
        | Painted | In green |
      Then the Events in namespace "<namespace>" using "fieldSelector=involvedObject.name=a-$ID" soon are:
        | name                 | involvedObject.uid | type   | reason  | message  | source.component | count |
        | (starts with) a-$ID. | $UID               | Normal | Painted | In green | kube-tck         | 1     |

      Examples:
        | case      | namespace  |
        | Secret    | $NAMESPACE |
        | Namespace | default    |

    @detail
    Scenario: The controller manager records an Event beside its object
      Given ReplicaSet "web" exists
      Then the Events using "fieldSelector=involvedObject.name=web" soon are:
        | name               | involvedObject.uid | reason           | source.component      | reportingComponent    | count |
        | (starts with) web. | $UID               | SuccessfulCreate | replicaset-controller | replicaset-controller | 1     |

  @CTL-039 @subject:client @client-requires:event-recorder
  Rule: An event that cannot be written is dropped, and the next goes on

    Background:
      Given the client reaches the cluster through a recording proxy
      And Secret "a" exists
      And the client's event recorder knows the kind Secret

    Scenario: An event whose type is neither Normal nor Warning is dropped
      When it records these events about Secret "a":
        | type    | reason |
        | Urgent  | First  |
        | Warning | Second |
      Then the client's next requests are:
        | body.reason |
        | Second      |

    Scenario: An event that the server refuses is not sent again
      Given the proxy itself answers:
        | request | times | status |
        | POST    | 1     | 403    |
      When it records these events about Secret "a":
        | reason |
        | First  |
        | Second |
      Then the client's next requests are:
        | body.reason |
        | First       |
        | Second      |

  @CTL-040
  Rule: The same event again raises the count of the first

    @subject:client @client-requires:event-recorder
    Scenario: A repeated event is patched, and created anew after its Event was deleted
      Given the client reaches the cluster through a recording proxy
      And Secret "a" exists
      And the client's event recorder knows the kind Secret
      When it records these events about Secret "a":
        | reason  | times |
        | Painted | 2     |
      Then the client's next requests are:
        | request             | body.count |
        | (starts with) POST  | 1          |
        | (starts with) PATCH | 2          |
      And the Events soon are:
        | count |
        | 2     |
      When I delete all Events
      And it records these events about Secret "a":
        | reason  |
        | Painted |
      Then the Events soon are:
        | count |
        | 3     |

    @detail
    Scenario: A ReplicaSet that keeps failing raises the count of one Event
      Given ReplicaSet "web" exists with:
        """
        spec: {template: {spec: {serviceAccountName: nobody}}}
        """
      Then the Events using "fieldSelector=involvedObject.name=web" soon are:
        | reason       | count          |
        | FailedCreate | (between) 3 25 |

  @CTL-041 @detail
  Rule: Similar events are combined from the tenth on, and after 25 about one object they are dropped

    Scenario: A ReplicaSet of twelve pods has ten Events
      Given ReplicaSet "web" exists with:
        """
        spec: {replicas: 12}
        """
      Then there are soon 12 Pods
      And there are soon 10 Events using "fieldSelector=involvedObject.name=web"
      When things have settled
      And I list Events using "fieldSelector=involvedObject.name=web"
      Then the response is 200 OK with:
        | items[?(@.count==3)].reason | [SuccessfulCreate]                        |
        | items[9].message            | (contains) (combined from similar events) |

    @subject:client @client-requires:event-recorder
    Scenario: Of forty events with different reasons, 25 are kept
      Given the client reaches the cluster through a recording proxy
      And Secret "a" exists
      And the client's event recorder knows the kind Secret
      When it records these events about Secret "a":
        | type    | reason   | times |
        | Normal  | Reason$N | 40    |
        | Warning | Last     | 1     |
      Then there is soon one Event using "fieldSelector=type=Warning"
      And there are 25 Events using "fieldSelector=type=Normal"

  @CTL-043 @subject:client @client-requires:event-recorder
  Rule: To record an event sends nothing by itself, but only through a sink

    Scenario: A broadcaster that only logs sends no Event
      Given the client reaches the cluster through a recording proxy
      And Secret "a" exists
      And the client's event recorder knows the kind Secret, and only logs
      When it records these events about Secret "a":
        | reason  | message  |
        | Painted | In green |
      Then it soon logs "type: 'Normal' reason: 'Painted' In green"
      When things have settled
      Then the client sends no requests

  @CTL-044 @subject:client @client-requires:event-recorder
  Rule: A program can name only the kinds that are in its scheme
    An object from a typed client does not tell its own kind, so the recorder must look its type up.

    Scenario Outline: An event about a custom object needs its kind in the scheme
      Given the client reaches the cluster through a recording proxy
      And the custom kind Widget is defined
      And Widget "a" exists
      And the client's event recorder knows the kind <known>
      When it records these events about Widget "a":
        | reason  |
        | Painted |
      And things have settled
      Then there are soon <count> Events

      Examples:
        | case           | known  | count |
        | registered     | Widget | 1     |
        | not registered | Secret | 0     |
