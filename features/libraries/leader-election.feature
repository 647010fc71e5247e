@libraries @subject:client @client-requires:library @client-requires:leader-election
Feature: Leader election
  Candidates compete for a Lease. Here each asks for 6 s at a time, tries every second, and steps down after 4 s without a renewal.

  Background:
    Given the client reaches the cluster through a recording proxy

  @LIB-060
  Rule: A candidate takes a Lease that nobody holds, and keeps renewing it

    Scenario: A candidate creates a missing Lease, and leads
      When the library makes these calls:
        | call     | object       | using       |
        | campaign | Lease "lock" | identity=me |
      Then the reports from the library soon are:
        | type    |
        | LEADING |
      And Lease "lock" has:
        | spec.holderIdentity       | me |
        | spec.leaseDurationSeconds | 6  |

    Scenario: A leader's renewal moves the time of renewal, and not that of acquisition
      Given the library makes these calls:
        | call     | object       | using       |
        | campaign | Lease "lock" | identity=me |
      And there is soon one report from the library
      And $ACQUIRED is the "spec.acquireTime" of Lease "lock"
      And $RENEWED is the "spec.renewTime" of Lease "lock"
      Then Lease "lock" soon has:
        | spec.renewTime   | (not) "$RENEWED" |
        | spec.acquireTime | "$ACQUIRED"      |

    Scenario Outline: A candidate takes a Lease that is free
      Given Lease "lock" exists with:
        """
        spec: <spec>
        """
      When the library makes these calls:
        | call     | object       | using       |
        | campaign | Lease "lock" | identity=me |
      Then the reports from the library soon are:
        | type    |
        | LEADING |

      Examples:
        | case                                    | spec                                                                                                                                                     |
        | its holder has released it              | {holderIdentity: "", leaseDurationSeconds: 1, acquireTime: "2024-01-02T03:04:05.000000Z", renewTime: "2024-01-02T03:04:05.000000Z", leaseTransitions: 0} |
        | a chart has made it, with an empty spec | {}                                                                                                                                                       |

    Scenario: A candidate that takes a released Lease is told only once that it leads
      Given Lease "lock" exists with:
        """
        spec: {holderIdentity: "", leaseDurationSeconds: 1, leaseTransitions: 0, acquireTime: "2024-01-02T03:04:05.000000Z", renewTime: "2024-01-02T03:04:05.000000Z"}
        """
      And the library makes these calls:
        | call     | object       | using       |
        | campaign | Lease "lock" | identity=me |
      And there are soon some reports from the library
      And $RENEWED is the "spec.renewTime" of Lease "lock"
      Then Lease "lock" soon has:
        | spec.renewTime | (not) "$RENEWED" |
      And there is one report from the library

  @LIB-061
  Rule: A candidate takes over from a holder that has stopped renewing, and only from the version that it read

    Background:
      Given Lease "lock" exists with:
        """
        metadata: {labels: {team: blue}}
        spec:
          holderIdentity: other
          leaseDurationSeconds: 2
          leaseTransitions: 4
          acquireTime: "2024-01-02T03:04:05.000000Z"
          renewTime: "2024-01-02T03:04:05.000000Z"
        """
      When the library makes these calls:
        | call     | object       | using       |
        | campaign | Lease "lock" | identity=me |

    Scenario: A candidate takes over with a write that names the version it read
      Then the client's next write requests are:
        | text                |
        | (contains) $VERSION |

    Scenario: A candidate that takes over leaves the Lease its labels
      Then Lease "lock" soon has:
        | spec.holderIdentity  | me   |
        | metadata.labels.team | blue |

    @detail
    Scenario: A candidate that takes over counts the change of leader
      Then Lease "lock" soon has:
        | spec.holderIdentity   | me |
        | spec.leaseTransitions | 5  |

  @LIB-062
  Rule: A candidate waits out the holder's duration on its own clock
    The times in a Lease come from another machine, whose clock may be behind.

    Scenario Outline: A candidate leaves a Lease alone that another holds for an hour
      Given Lease "lock" exists with:
        """
        spec: {holderIdentity: other, leaseDurationSeconds: 3600, leaseTransitions: 0, acquireTime: "<time>", renewTime: "<time>"}
        """
      When the library makes these calls:
        | call     | object       | using       |
        | campaign | Lease "lock" | identity=me |
      # A slow start must not use up the wait.
      And the client's next resource requests are:
        | request                 |
        | (contains) /leases/lock |
      And the library makes these calls:
        | call | object | using             |
        | wait |        | seconds=<seconds> |
      Then Lease "lock" is unchanged
      And the last of the client's requests has:
        | request | (contains) /leases/lock |

      Examples:
        | case                                    | time                        | seconds |
        | its clock is behind                     | 2024-01-02T03:04:05.000000Z | 3       |
        | the candidate's own duration is shorter | 2124-01-02T03:04:05.000000Z | 9       |

  @LIB-063
  Rule: A candidate whose write is refused does not lead

    Scenario: A candidate does not lead when another was first to create the Lease
      Given the proxy itself answers:
        | request | status | reason        |
        | POST    | 409    | AlreadyExists |
      When the library makes these calls:
        | call     | object       | using       |
        | campaign | Lease "lock" | identity=me |
      Then the client's next write requests are:
        | request            |
        | (starts with) POST |
        | (starts with) POST |
      And there are no reports from the library

  @LIB-064
  Rule: A leader that cannot renew its Lease steps down

    Background:
      Given the library makes these calls:
        | call     | object       | using       |
        | campaign | Lease "lock" | identity=me |
      And there is soon one report from the library

    Scenario: A leader steps down when its requests are refused
      When the proxy itself answers:
        | request | status |
        |         | 403    |
      Then the reports from the library soon are, in order:
        | type    |
        | LEADING |
        | DEPOSED |

    Scenario: A leader steps down when it can read its Lease and not write it
      When the proxy itself answers:
        | request | status |
        | PUT     | 403    |
        | PATCH   | 403    |
      Then the reports from the library soon are, in order:
        | type    |
        | LEADING |
        | DEPOSED |

    Scenario: A leader steps down when its requests get no answer
      When the proxy holds back ""
      And the library makes these calls:
        | call | object | using     |
        | wait |        | seconds=5 |
      Then the reports from the library soon are, in order:
        | type    |
        | LEADING |
        | DEPOSED |

    Scenario: A leader steps down when somebody else has its Lease
      When I send Lease "lock" this merge patch:
        """
        spec: {holderIdentity: other, leaseDurationSeconds: 3600}
        """
      Then the reports from the library soon are, in order:
        | type    |
        | LEADING |
        | DEPOSED |
      And Lease "lock" has:
        | spec.holderIdentity | other |
