@controller-runtime @subject:client
Feature: The work queue
  Handlers put keys in, and workers take them out. Here "get" gives "nothing" where a worker would have to wait, and
  "retry" is AddRateLimited, whose result is the delay.

  @CTL-027 @client-requires:work-queue
  Rule: Keys leave a work queue in the order in which they went in, and a waiting key is not added twice

    Scenario: A key that is added ten times leaves the work queue once
      Then the client's work queue behaves like this:
        | call           | result  |
        | add a          |         |
        | add b          |         |
        | add a 10 times |         |
        | get            | a       |
        | get            | b       |
        | done a         |         |
        | get            | nothing |

  @CTL-028 @client-requires:work-queue
  Rule: A key is with one worker at a time, and comes once more if it was added meanwhile

    Scenario: A key that is added while it is worked on comes once more
      Then the client's work queue behaves like this:
        | call          | result  |
        | add a         |         |
        | get           | a       |
        | add a 3 times |         |
        | add b         |         |
        | get           | b       |
        | get           | nothing |
        | done a        |         |
        | get           | a       |
        | done a        |         |
        | get           | nothing |

  @CTL-029 @client-requires:work-queue
  Rule: A key for which nobody calls Done never comes again

    Scenario: A key never comes again after its worker forgets Done
      Then the client's work queue behaves like this:
        | call        | result  |
        | add a       |         |
        | get         | a       |
        | add a       |         |
        | wait 3600 s |         |
        | get         | nothing |

  @CTL-030 @myth @client-requires:work-queue
  Rule: A worker waits on the queue, and wakes as soon as there is a key
    Myth: A worker looks at its queue at intervals.

    Scenario: A waiting worker gets a key as soon as it is added
      Then the client's work queue behaves like this:
        | call  | result  |
        | get   | nothing |
        | add a |         |
        | get   | a       |

  @CTL-031 @myth @client-requires:work-queue @detail
  Rule: A failed key waits 5 ms, twice as long after each failure, and at most 1000 s
    Myth: A failed key is put back with a plain add.

    Scenario: The delay of a key that keeps failing doubles up to its limit
      Then the client's work queue behaves like this:
        | call             | result     |
        | retry a          | 5 ms       |
        | retry a          | 10 ms      |
        | retry a          | 20 ms      |
        | retry b          | 5 ms       |
        | retry a 15 times | 655360 ms  |
        | retry a          | 1000000 ms |
        | retry a 30 times | 1000000 ms |

  @CTL-032 @client-requires:work-queue
  Rule: All retries of a work queue share a bucket of 100 and 10 a second, but a plain add is never held back

    @detail
    Scenario: When many keys fail at once, the later retries wait for the bucket
      Then the client's work queue behaves like this:
        | call                   | result           |
        | retry key$N 100 times  | 5 ms             |
        | retry more$N 100 times | 5000 to 10000 ms |

    Scenario: A key that is backing off comes at once when it is added anew
      Then the client's work queue behaves like this:
        | call             | result    |
        | retry a 17 times |           |
        | wait 1 s         |           |
        | get              | a         |
        | retry a          | 655360 ms |
        | done a           |           |
        | get              | nothing   |
        | add a            |           |
        | get              | a         |

  @CTL-033 @myth @client-requires:work-queue
  Rule: Forget resets a key's backoff, and does nothing else
    Myth: Forget removes a key from the queue, and without it the key comes back.

    Scenario: Forget resets the backoff after ten failures
      Then the client's work queue behaves like this:
        | call             | result  |
        | retry a 10 times | 2560 ms |
        | forget a         |         |
        | retry a          | 5 ms    |

    Scenario: Forget neither removes a key nor queues it again
      Then the client's work queue behaves like this:
        | call      | result  |
        | add a     |         |
        | forget a  |         |
        | get       | a       |
        | done a    |         |
        | wait 60 s |         |
        | get       | nothing |

  @CTL-034 @client-requires:work-queue
  Rule: A delayed key comes once, at the earlier of its times

    Scenario: A key with two delays comes once, after the shorter
      Then the client's work queue behaves like this:
        | call             | result  |
        | add-after a 60 s |         |
        | add-after a 30 s |         |
        | add-after b 0 s  |         |
        | get              | b       |
        | wait 20 s        |         |
        | get              | nothing |
        | wait 10 s        |         |
        | get              | a       |
        | done a           |         |
        | wait 60 s        |         |
        | get              | nothing |

  @CTL-035
  Rule: Shutting down drains the queue and ends the watches

    @client-requires:work-queue
    Scenario: A work queue that is shut down hands out what it has and takes no more
      Then the client's work queue behaves like this:
        | call      | result   |
        | add a     |          |
        | shut-down |          |
        | add b     |          |
        | get       | a        |
        | get       | shutdown |

    @client-requires:informer
    Scenario: An informer that is shut down ends its watch
      Given the client reaches the cluster through a recording proxy
      And the client's informer is watching Secrets
      When it is stopped
      Then there are soon no open watches
      When things have settled
      Then the client sends no requests
