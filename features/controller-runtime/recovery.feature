@controller-runtime @subject:client @client-requires:informer
Feature: How an informer recovers
  Whatever happens to its requests, the cache must come to hold what the server does.

  Background:
    Given the client reaches the cluster through a recording proxy
    And Secret "a" exists

  @CTL-100
  Rule: A change that a broken watch has swallowed still reaches an informer's cache

    Scenario Outline: An informer caches an object that is created as its stream fails
      Given the client's informer is watching Secrets
      When the proxy <mishap> the open watches
      And I create Secret "b" with:
        """
        metadata: {annotations: {word: "é 役 🚀"}}
        """
      Then its cache soon holds "$NAMESPACE/a, $NAMESPACE/b"

      Examples:
        | case                                  | mishap                          |
        | the connection is lost                | drops                           |
        | it is lost in the middle of the event | breaks off in the next event of |
        | the event comes in pieces             | splits each event of            |

    Scenario: An informer goes on after an error event with 500
      Given the client's informer is watching Secrets
      When the proxy ends the open watches with the error 500 InternalError
      And I create Secret "b"
      Then its cache soon holds "$NAMESPACE/a, $NAMESPACE/b"

  @CTL-101
  Rule: After an expired watch an informer's cache holds only what is still there

    Background:
      Given the client's informer is watching Secrets
      And the proxy withholds the events of the open watches
      And I delete Secret "a"

    Scenario: An informer empties its cache when the new list is empty
      When the proxy ends the open watches with the error 410 Expired
      Then its cache soon holds ""

    Scenario: An informer lists again when the 410 is the status of its next watch
      Given the proxy itself answers:
        | request | times | status | reason  |
        | WATCH   | 1     | 410    | Expired |
      When the proxy ends the open watches
      Then its cache soon holds ""

    Scenario: An informer repeats a new list that fails at first
      Given the proxy itself answers:
        | request                 | times | status |
        | GET /api/v1/namespaces/ | 1     | 500    |
      When the proxy ends the open watches with the error 410 Expired
      Then its cache soon holds ""

  @CTL-102
  Rule: An informer whose first list fails keeps trying

    Scenario Outline: An informer fills its cache after its first list was refused
      Given the proxy itself answers:
        | request                 | times | status   |
        | GET /api/v1/namespaces/ | 1     | <status> |
      When the client starts an informer on Secrets
      Then its cache soon holds "$NAMESPACE/a"

      Examples:
        | case                      | status |
        | its Role is not bound yet | 403    |
        | the server is starting    | 503    |

    Scenario: An informer fills its cache after the token for its second page has expired
      Given Secret "b" exists
      And the proxy cuts lists into pages of 1
      And the proxy itself answers:
        | request | parameter | times | status | reason  |
        | GET     | continue  | 1     | 410    | Expired |
      When the client starts an informer on Secrets
      Then its cache soon holds "$NAMESPACE/a, $NAMESPACE/b"

  @CTL-103
  Rule: An informer whose watches are refused pauses between its tries
    Thousands of informers that do not would keep a server from ever recovering.

    Scenario: An informer that may list but not watch pauses between its watches
      Given the proxy itself answers:
        | request | status |
        | WATCH   | 403    |
      When the client starts an informer on Secrets
      Then the pauses between the client's next watch requests are "100 to 10000, 100 to 10000" ms
